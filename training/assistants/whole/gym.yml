flows:
  join:
    description: Sign up as a new member.
    requests: |
      I want to get fit this year, how do I become a member?
      sign me up for [off-peak](plan=off_peak) at [Castle Quay](club)
      new membership
      I've just moved to the area and would like to start training with you on [Monday](start_date).
      can i get the [premium](plan=premium) package from [the 1st](start_date)
      Hello, [Ruben Achterberg](member_name) here. I'd like to enrol.
      id like to join the [croydon](club) branch
      ok you've convinced me, take my money, I'm in
      i want make subscription, [standard](plan=standard) one, [with induction](induction=yes)
      Please set up a membership for [Tess Okonjo](member_name) at [Mill Lane](club), beginning [tomorrow](start_date).
      never been to a gym before so id [need showing round the machines](induction=yes), can i register
      where do i sign
    slots:
      member_name:
        ask: What name should go on the membership?
        type: text
        answers: |
          Make it out to [Bernadette Kowal](member_name).
          [sam idris](member_name)
          its [Yusuf Demirkan](member_name) and i want [premium](plan=premium)
          [Lou Pickering-Shah](member_name), with a hyphen
          my name [Nguyen Thi Hoa](member_name)
      club:
        ask: Which club will you mostly use?
        type: text
        answers: |
          [Union Square](club) is nearest to work.
          the one on [bridge road](club)
          mostly [Leith](club), starting [next week](start_date)
          [Downtown](club)
          I'm only after the [off-peak](plan=off_peak) deal.
      plan:
        ask: Off-peak, standard or premium?
        type: off_peak|standard|premium
        answers: |
          the [regular](plan=standard) one will do
          I'll treat myself to [premium](plan=premium).
          [quiet hours only](plan=off_peak), im retired
          [Standard](plan=standard), and [skip the induction](induction=no).
          give me the [top tier](plan=premium)
      start_date:
        ask: When should it start?
        type: text
        answers: |
          [today](start_date) if poss
          From [February 1st](start_date), please.
          i get paid on [the 28th](start_date) so then
          [This weekend](start_date)
          can you note that it's for the [Parkhead](club) gym
      induction:
        ask: Would you like an induction session?
        type: bool
        answers: |
          [yeah](induction=yes) i havent a clue what im doing
          [No thanks](induction=no), I've lifted for years.
          [probably wise](induction=yes)
          [nope](induction=no), just start me on [friday](start_date)
          [I would](induction=yes), if it's short.
    corrections: |
      Actually, go with [standard](plan=standard).
      no start it on [the 15th](start_date)
      It's [Jon Maddox](member_name), not [John Maddox](-member_name).
      on second thoughts [i'll have the induction](induction=yes)
      [Kingsway](club) instead of [Queensway](-club), and [premium](plan=premium)
      No, [drop the induction](induction=no) and begin on [March 6](start_date).
      home club shd be [salford](club)
      [monday](-start_date) is too soon, say [a week on monday](start_date)
    agreements: |
      Yes, let's do this!
      all correct
      Great, thanks. When do I get my key fob?
      yup. do i need a photo?
    refusals: |
      No, I want to think it over.
      not now sorry
    asides: |
      am i too old for this at 67
      Hold on, I'm finding my glasses.
      are the showers any good
      My wife put me up to this.
      do I bring my own towel?
  freeze_membership:
    description: Pause a membership for a while.
    requests: |
      I've broken my wrist and can't train for a bit. Can you put me on hold?
      freeze from [1 may](freeze_from) to [30 june](freeze_until)
      suspend membership [M-44810](member_no) temporarily
      I'm abroad until [Easter](freeze_until), so please stop my payments till then.
      need a break but dont want to quit
      can i take some time off starting [next monday](freeze_from)
      pause pls
      Baby's due on [the 9th](freeze_from) and I'd like things on ice from then.
      member [209931](member_no), put it to sleep until [september](freeze_until)
      Is there a way to skip the summer and come back afterwards?
      um I'm away between [Jan 10](freeze_from) and [March 2](freeze_until), don't wanna pay for that
      Hold my account from [tomorrow](freeze_from), number [GX 5521](member_no).
    slots:
      member_no:
        ask: What's your membership number?
        type: text
        answers: |
          my fob says [883012](member_no)
          [M-10457](member_no)
          It's [GX 7740](member_no), and I'm back on [the 3rd](freeze_until).
          should be [00561-b](member_no) unless thats a 6
          i want it to begin [this friday](freeze_from)
      freeze_from:
        ask: When should the pause begin?
        type: text
        answers: |
          As of [April 12th](freeze_from).
          [right away](freeze_from)
          from [the 20th](freeze_from) till [the end of august](freeze_until)
          I fly out on [Sunday](freeze_from).
          [next month](freeze_from) would be fine
      freeze_until:
        ask: And when should it end?
        type: text
        answers: |
          should be healed by [mid july](freeze_until)
          Until [1 November](freeze_until), please.
          [6/15](freeze_until)
          Let's say [New Year](freeze_until) to be safe.
          you'll want my number, it's [772104](member_no)
    corrections: |
      No, keep it paused until [October](freeze_until).
      start [the 8th](freeze_from) not [the 18th](-freeze_from)
      I misread my card, it's [M-10475](member_no).
      [june 1](freeze_from) to [aug 1](freeze_until) please
      can the end be [the 25th](freeze_until) instead
      That's my husband's number. Mine is [390226](member_no).
      nope, [may](-freeze_until) is too early, [july](freeze_until)
      Sorry, the trip has moved, so from [Thursday](freeze_from).
    agreements: |
      Those are the dates, yes.
      ok do it
      Yes thank you. Does it restart by itself?
      spot on, cheers
    refusals: |
      no keep it running
      Don't. I'll manage somehow.
    asides: |
      im going to lose all my progress aren't i
      Where on the card is the number?
      checking my flights, one mo
      Will you want to see a sick note?
      this is easier than ringing up
  cancel_membership:
    description: End a membership for good.
    requests: |
      I never go, so I'd like to leave.
      terminate my contract
      I'm moving to Canada permanently. Please close my account.
      how do i quit
      Consider this my month's notice.
      stop the direct debit, im not coming back
      cancle membership
      found a cheaper gym so i'm done with you
  book_class:
    description: This flow lets members reserve a place in a group class.
    requests: |
      get me into [spin](class_name) [tonight](class_time)
      I'd like to try one of the group sessions. Can you save me a place?
      Is there room for [two](places=2) in [Legs, Bums and Tums](class_name)?
      book class
      [yoga](class_name) at [Castle Street](club), [sat 9am](class_time)
      Put my name down for [Rise and Grind](class_name), please.
      me and my mates want to do a class, [3](places=3) spots
      can i reserve a mat for [tuesday lunchtime](class_time)
      i want participate in [zumba](class_name) lesson
      add me to the list for a workout class
      I'm at the [Brixton](club) club this week and fancy joining [Boxfit](class_name).
      grab me a spot in a session before they fill up
    slots:
      class_name:
        ask: Which class?
        type: text
        answers: |
          the [kettlebells](class_name) one
          I think it's called [Stretch and Breathe](class_name).
          [HIIT](class_name)
          [reformer pilates](class_name) on [thursday at 7](class_time)
          I need [two](places=2) places, by the way.
      class_time:
        ask: Which day and time?
        type: text
        answers: |
          [Wednesday at 6.30pm](class_time) suits me.
          i can only do [tomorrow morning](class_time)
          [sun 10:15](class_time)
          Go for [noon on Friday](class_time), at [Elm Park](club).
          the one at [7 tonight](class_time)
      club:
        ask: At which club?
        type: text
        answers: |
          my usual, [Northgate](club)
          Over at [Canal Wharf](club).
          [midtown east](club) pls
          It'll have to be [Didsbury](club), for [one](places=1).
          it's [circuits](class_name) i'm after
      places:
        ask: How many places?
        type: number
        answers: |
          [just mine](places=1)
          [Two](places=2), as my sister's coming.
          we need [4](places=4)
          [3](places=3)
          [five](places=5) if theres room
    corrections: |
      I meant [Power Yoga](class_name), not [Gentle Yoga](-class_name).
      no the later one, [8pm](class_time)
      only [1](places=1) now, she's bailed
      Can we do it at [Riverside](club) on [Saturday](class_time) instead?
      [three](places=3) places not [two](-places)
      swap to [barre](class_name)
      No: [Abs Blast](class_name), [Monday at 5](class_time), [2](places=2) people.
      not [hove](-club)!! [brighton marina](club)
    agreements: |
      yes pls
      That's the one.
      Brilliant, thanks. How early should I arrive?
      yeah book it, is there a water fountain in there?
    refusals: |
      no im too tired actually
      Please don't reserve it.
    asides: |
      will i be the only beginner
      Is the studio air-conditioned?
      texting my friend, sec
      I could barely walk after the last one.
      do they shout at you
  drop_class:
    description: Give up a booked class place.
    requests: |
      cant make spin tonight
      Please take me off tomorrow's Pilates.
      unbook yoga
      I'm stuck at work, so give my 6pm spot to someone else.
      cancel the class i reserved
      woke up with a cold, won't be at bootcamp
      How do I pull out of a session I signed up for?
      booked zumba by mistake remove it
  timetable:
    description: Show the class timetable.
    requests: |
      what classes are on today
      When does aqua aerobics run?
      studio schedule
      I'm only free early in the morning. What sessions do you put on then?
      is there any yoga on sundays
      Could I see this week's programme?
      wat time is body combat
      list the evening group workouts
  my_classes:
    description: The user wants to see the classes that they have already booked.
    requests: |
      what am i booked into this week
      Did my Thursday reservation go through?
      my bookings
      I've forgotten which sessions I signed up for.
      am i down for the 6 or the 7 oclock
      Show me everything I have reserved.
      do i have a spot in circuits or not
      which lessons i already registered
  prices:
    description: Membership prices
    requests: |
      how much a month
      What's the difference in cost between standard and premium?
      is there a joining fee
      I'm comparing a few gyms. What are your rates?
      student discount?
      Does it work out cheaper to pay for a year?
      price list pls
      what would it cost me to be a member
  faq_hours:
    description: Tell the user when the gym is open.
    requests: |
      are you 24 hours
      What time do you shut on Sundays?
      open on boxing day?
      I finish my shift at eleven at night. Will the doors still be unlocked?
      how early can i get in
      opening times
      until what hour works the gym
      Is the club closed for the holiday?
  how_busy:
    description: Report how crowded the gym is, now or typically.
    requests: |
      is it packed right now
      When's the quietest time to come?
      current occupancy
      I hate queueing for the squat rack. How's it looking in there?
      many people in?
      Are Monday evenings usually rammed?
      how full is the weights floor
      worth coming now or shall i wait for the rush to die down
  replace_fob:
    description: Replace a lost or broken entry fob.
    requests: |
      lost my key tag
      The turnstile won't read my fob since it went through the wash.
      new entry card please
      My bag was stolen with my gym pass in it.
      the little thing i beep in with has snapped
      Can I get another fob?
      dog chewed my access band
      i cannot find my chip for the door
  report_equipment:
    description: Report a faulty machine. Staff are sent to check it.
    requests: |
      treadmill 4 keeps cutting out
      The cable on the lat pulldown is badly frayed.
      broken rower
      Someone ought to look at the bench by the window, because it wobbles.
      who do i tell about a dodgy machine
      screen on the cross trainer is dead again
      A pedal has come off one of the bikes.
      leg press is stuck n wont move
unserved: |
  can you write me a diet plan
  I'd like to book a personal trainer.
  do you sell protein powder
  I left my hoodie in the changing room.
  i want to teach classes for you, any vacancies
  Can I rent a locker permanently?
  cancel my magazine subscription
  I want to buy one of your old treadmills.
  Why is it called spin?
  how many members do you have in total
  who makes your machines
  Don't freeze anything, I'm feeling better.
  found my fob, panic over
  I've no intention of cancelling, I love it here.
