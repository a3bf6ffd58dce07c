flows:
  group_lessons:
    description: Book a place in group lessons.
    requests: |
      I'd like to put [Emil](student) in ski school from [Monday](start_day).
      [5](days=5) days group, [never skied](level=beginner)
      join a class
      Is there a [snowboard](sport=snowboard) group that I could join for [three](days=3) days?
      happy to learn with other people, sign me up
      Our daughter [Saskia](student) would love to be in with other kids.
      i want collective course of [ski](sport=ski) from [12 february](start_day)
      A week of shared lessons, please.
      [intermediate](level=intermediate) adults class starting [sunday](start_day)
      We arrive on the 20th and want group tuition.
      enrol [tom](student) in the [boarding](sport=snowboard) club
      Have you a space in the [advanced](level=advanced) group? I'll take it.
    slots:
      student:
        ask: Who is the lesson for?
        type: text
        answers: |
          For my son, [Anton Reiter](student).
          [chloe](student)
          me, [Priscilla Wong](student), a [total novice](level=beginner)
          Her name's [Maud](student).
          we'd start on [the 27th](start_day)
      sport:
        ask: Ski or snowboard?
        type: ski|snowboard
        answers: |
          [two planks](sport=ski) for me
          He insists on [snowboarding](sport=snowboard).
          [ski](sport=ski)
          [Board](sport=snowboard), for [four](days=4) days.
          I'll stick to [skis](sport=ski).
      level:
        ask: Beginner, intermediate or advanced?
        type: beginner|intermediate|advanced
        answers: |
          She has [never seen snow](level=beginner).
          [somewhere in the middle](level=intermediate)
          pretty [expert](level=advanced) tbh
          [Intermediate](level=intermediate), on [skis](sport=ski).
          [first timer](level=beginner)
      start_day:
        ask: Which day should the lessons start?
        type: text
        answers: |
          Our first full day is [Sunday](start_day).
          [feb 15](start_day)
          from [tomorrow](start_day) for [two](days=2) days
          On [the 2nd of January](start_day), please.
          its for [Oskar](student)
      days:
        ask: For how many days?
        type: number
        answers: |
          All [six](days=6).
          [3](days=3)
          just [one](days=1) to see if he likes it
          We'll do [five](days=5).
          [four](days=4) i think
    corrections: |
      She's more [intermediate](level=intermediate), really.
      [5](days=5) days not [6](-days)
      No, [snowboard](sport=snowboard).
      start [monday](start_day), we land late
      It's for [Clara](student), not [Chloe](-student).
      [skiing](sport=ski), [beginner](level=beginner), sorry
      From [the 16th](start_day) rather than [the 15th](-start_day), for [three](days=3) days.
      spelt [Oscar](student)
    agreements: |
      Yes, book it.
      ja perfect
      Super, thanks. How big are the groups?
      yes. does she get a badge at the end
    refusals: |
      No, he's refusing to go.
      not now
    asides: |
      i'll be on my backside all week
      Let me look at our transfer times.
      She's fearless, it's terrifying.
      will he make friends
      gloves off, one sec
  private_lesson:
    description: Book a private instructor.
    requests: |
      I'd like someone all to myself for a morning.
      private with [Jean-Luc](instructor) [tomorrow 9am](lesson_time)
      one on one for [2](hours=2) hours
      Could we have an instructor just for our family of [four](people=4)?
      lost my nerve and dont want an audience, just me and a teacher
      Is there a private coach who speaks [Dutch](language)? I'd like to book.
      i want monitor particular on [thursday afternoon](lesson_time)
      [Three](hours=3) hours with [Heidi](instructor), please.
      personal coaching for the [two](people=2) of us
      We want individual tuition in [English](language) on [the 8th at 1pm](lesson_time).
      book a 1:1
      I'd like to hire my own teacher to crack moguls.
    slots:
      lesson_time:
        ask: When would you like the lesson?
        type: text
        answers: |
          [Wednesday at ten](lesson_time), when the sun's on it.
          [today 2pm](lesson_time)
          could do [first lift friday](lesson_time), for [2](hours=2) hrs
          Let's say [March 4 at noon](lesson_time).
          we'd like [Matteo](instructor) again
      hours:
        ask: For how many hours?
        type: number
        answers: |
          my legs will last [one](hours=1)
          [A couple](hours=2).
          [4](hours=4)
          We'd like [three](hours=3), for [two](people=2) people.
          go for [six](hours=6)
      people:
        ask: How many people?
        type: number
        answers: |
          [Me alone](people=1).
          [3](people=3) of us
          [my son and i](people=2)
          We're [five](people=5), and need [Spanish](language).
          it should be in [german](language)
      instructor:
        ask: Which instructor would you like?
        type: text
        answers: |
          Friends raved about [Sepp](instructor).
          [anna k](instructor)
          the tall kiwi, [Brodie](instructor)
          [Margaux](instructor), if she's free on [Saturday](lesson_time).
          last year we had [Old Pete](instructor)
      language:
        ask: In which language?
        type: text
        answers: |
          [English](language), please.
          we only speak [polish](language)
          [Italian](language)
          The children are happiest in [French](language).
          in [portuguese](language) if possible
    corrections: |
      [Three](hours=3) hours, not [two](-hours).
      no its [2](people=2) people and [4](hours=4) hours
      Could we have [Anna B](instructor) instead of [Anna K](-instructor)?
      [thursday at 11](lesson_time) is better
      Do it in [Swedish](language), please.
      my wife's joining so [3](people=3)
      [English](language) rather than [German](-language), with [Luca](instructor).
      not [today 2pm](-lesson_time), [tomorrow 2pm](lesson_time)
    agreements: |
      Oui, parfait.
      lock it in
      Yes, thanks. Will he have my mobile number?
      yep, do we skip the lift line with her
    refusals: |
      No, that's beyond our budget.
      no leave it
    asides: |
      on the chairlift, might lose you
      I learned in the eighties on straight skis.
      is it normal to tip
      Let me ask the others.
      my thighs are on fire
  which_level:
    description: Help users work out their ability level before booking.
    requests: |
      i can snowplough but not parallel, what does that make me
      How do your levels work?
      ability guide
      I skied twice, ten years ago. Do I count as a beginner?
      whats the difference between level 3 and 4
      She got her second star in France. What's your equivalent?
      i dont know which is my niveau
      am i intermediate if i do reds
  change_group:
    description: Move a pupil to an easier or harder group.
    requests: |
      My son is bored stiff in his class. Can he go up?
      move me down a group
      everyone's way faster than me, i want out of this one and into a slower one
      Could Lily be put in with her cousin's group?
      today was too easy, bump me up
      She was in tears because her class is too hard.
      i want change to other group
      switch class
  cancel_lessons:
    description: This flow cancels booked lessons.
    requests: |
      I've torn a ligament, so that's the end of my lessons.
      cancel ski school
      our trip's off, remove the booking
      He refuses to go back, so please drop the remaining days.
      dont need tomorrows private anymore
      We'd like to call off the whole week.
      i must annul the course
      take us off for friday, we're leaving early
  meeting_point:
    description: Where and when lessons meet
    requests: |
      where do we go in the morning
      Is it the top or the bottom of the gondola?
      meeting spot
      I'm by the ticket office and can't see any red jackets.
      what time do i drop the kids
      Where do I collect her afterwards?
      where i find my monitor
      which flag do we stand at
  rent_gear:
    description: Reserve rental equipment.
    requests: |
      I haven't any kit of my own.
      need [skis](sport=ski) and boots size [42](boot_size)
      gear rental
      Can I hire a [board](sport=snowboard) for [four](days=4) days, [with a helmet](helmet=yes)?
      im [5'9"](height) and need stuff to ride on
      Please have equipment ready for my daughter, who is [128 cm](height).
      i want rent the material for [6](days=6) days
      Our bags are stuck in Geneva, so we'll have to borrow everything.
      [skis](sport=ski) n poles, [got my own lid](helmet=no)
      I take a [UK 9](boot_size) and would like to reserve a set.
      hire boots
      Sort me out with rentals for the week, please.
    slots:
      sport:
        ask: Skis or a snowboard?
        type: ski|snowboard
        answers: |
          A pair of [skis](sport=ski).
          [snowboard](sport=snowboard)
          [board](sport=snowboard) pls, [3](days=3) days
          [Carvers](sport=ski), if you have them.
          my feet are a [44](boot_size)
      height:
        ask: How tall are you?
        type: text
        answers: |
          About [six foot one](height).
          [172cm](height)
          shes [1.35m](height), shoe size [34](boot_size)
          I'm [5 ft 4](height) on a good day.
          last measured [160](height)
      boot_size:
        ask: What shoe size?
        type: text
        answers: |
          Normally a [39](boot_size).
          [US 11](boot_size)
          hes a [kids 13](boot_size)
          [Seven and a half](boot_size), and [yes to a helmet](helmet=yes).
          mondo [27.5](boot_size)
      days:
        ask: For how many days?
        type: number
        answers: |
          [A week](days=7).
          only [2](days=2)
          We're here for [five](days=5).
          [ten](days=10)
          i'm [180](height) tall btw
      helmet:
        ask: Do you need a helmet?
        type: bool
        answers: |
          [Absolutely](helmet=yes).
          [brought mine](helmet=no)
          [yes](helmet=yes) a big one
          [No, thank you](helmet=no).
          [i suppose i should](helmet=yes)
    corrections: |
      Boots in [43](boot_size), not [42](-boot_size).
      [add a helmet](helmet=yes)
      No, I'm [178cm](height).
      [skis](sport=ski) actually, for [6](days=6) days
      [Four](days=4) days instead of [five](-days).
      found mine so [no helmet](helmet=no)
      She has grown! [1.41m](height) and size [36](boot_size).
      ill try the [snowboard](sport=snowboard) instead
    agreements: |
      Yes, reserve those.
      sick, yes
      Right, thanks. Can I swap if they pinch?
      ok. can i pick up the night before
    refusals: |
      No, a friend's lending me hers.
      nah
    asides: |
      rental boots always kill me
      I'm converting from inches, hold on.
      do they come in blue
      One foot is bigger than the other.
      why does height matter
  lesson_prices:
    description: Give lesson prices.
    requests: |
      how much is a week for a child
      What's the hourly rate for a private?
      tariffs
      Is half-term more expensive?
      any family discount
      I'd like to compare the cost of group and one-to-one.
      what is price of the course
      do afternoons cost less
  lift_pass_faq:
    description: The user asks whether a lift pass is needed or included.
    requests: |
      does the lesson come with a lift ticket
      Do beginners need a pass on day one?
      lift pass included?
      Which pass should I get for my son's class?
      is the magic carpet free to use
      Must I buy the full area pass for lessons?
      the forfait is inside the course?
      do 4 year olds need a pass for ski school
  weather_running:
    description: Say whether lessons are going ahead in bad weather.
    requests: |
      its a whiteout, are lessons still on
      The top lifts are shut for wind. Is school running?
      classes on today?
      There's hardly any snow. Will you be teaching?
      minus 20 out there, are the kids still going out
      Has the storm stopped this afternoon's session?
      with this fog there is course?
      is the avalanche warning affecting lessons
  minimum_age:
    description: Age limits for children
    requests: |
      how young do you take them
      Is three too little to start?
      min age snowboard
      My son turns four in March. Is he old enough?
      can a 14 year old go in with adults
      What ages is the kids' club for?
      from how many years the children can begin
      do you teach toddlers
  instructor_feedback:
    description: Leave praise or a complaint about an instructor.
    requests: |
      Marco was wonderful and I'd like his boss to know.
      complaint about our teacher
      she left my kid behind on the slope, not ok
      I want to say thank you for such patient teaching.
      rate my instructor
      He spent the whole lesson on his phone.
      our monitor was very very good, five stars
      leave a review for heidi
unserved: |
  can you wax my own skis
  I'd like to go heli-skiing.
  book an airport transfer
  How do I qualify as an instructor?
  i want to buy a jacket
  Do you do ice skating lessons?
  rent me a snowmobile
  Can you sell me travel insurance?
  Why are the runs coloured blue, red and black?
  who invented the snowboard
  what do instructors do all summer
  Don't move her, she loves her group.
  we've got our own gear so no rental
  im not cancelling, its only a bruise
