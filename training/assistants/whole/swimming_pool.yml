flows:
  book_swim:
    description: Book a swim session.
    requests: |
      I'd like to get some lengths in [tomorrow](day) at [7](time).
      [fast lane](lane=fast) [tonight](day)
      book a swim
      Can [three](swimmers=3) of us come for a dip on [Sunday](day)?
      need a slot at [6.30am](time)
      It's boiling and we want to get in the water. Save us [four](swimmers=4) places.
      i want reserve for swimming on [friday](day), i am [slow](lane=slow)
      Put me in for the [lunchtime](time) session, please.
      lane swim for [1](swimmers=1)
      My physio says I should swim, so could I have a place?
      [medium](lane=medium) lane, [sat](day), [9.15](time)
      get me a spot in the pool
    slots:
      day:
        ask: Which day?
        type: text
        answers: |
          I was thinking [Wednesday](day).
          [today](day)
          on [the 11th](day) at [8pm](time)
          [Next Monday](day), please.
          theres [two](swimmers=2) of us
      time:
        ask: What time?
        type: text
        answers: |
          before work, [6.45](time)
          [Half past three](time).
          the [12:00](time) one
          Around [5pm](time), in the [slow](lane=slow) lane.
          [ten](time) would suit
      swimmers:
        ask: How many swimmers?
        type: number
        answers: |
          [Only me](swimmers=1).
          [2](swimmers=2)
          we're [five](swimmers=5) altogether
          [Me and my two sisters](swimmers=3).
          [four](swimmers=4), on [thursday](day)
      lane:
        ask: Slow, medium or fast lane?
        type: slow|medium|fast
        answers: |
          I only do a [gentle breaststroke](lane=slow).
          [fast](lane=fast)
          the [middle](lane=medium) one i guess
          [Quickest](lane=fast), as I'm in training.
          can we come at [2](time)
    corrections: |
      [7.30](time), not [7](-time).
      no [tuesday](day)
      I'm flattering myself. [Medium](lane=medium) lane.
      [3](swimmers=3) of us now
      Make it [Saturday](day) at [eleven](time) for [two](swimmers=2).
      [slow](lane=slow) pls, shoulder's sore
      Just [one](swimmers=1) rather than [two](-swimmers).
      not [today](-day), [tomorrow](day)
    agreements: |
      Yes, book it.
      ya
      Thanks, that's right. How long do I get?
      ok. do i just give my name at the desk
    refusals: |
      No, I've gone off the idea.
      nah dont
    asides: |
      where did i put my goggles
      I haven't swum in years.
      do people overtake a lot
      Hold on, checking the bus.
      chlorine wrecks my hair
  cancel_swim:
    description: Cancel a booked swim.
    requests: |
      overslept, not going to make my 7am
      Please release my lane for this evening.
      cancel my swim
      I've an ear infection, so take me off Thursday's session.
      we wont be coming for our dip after all
      Someone else can have my slot.
      i not come to the pool today, delete booking
      unbook sunday
  timetable:
    description: Pool timetable
    requests: |
      when's lane swimming on
      Is there a women-only hour?
      opening times
      What time does the inflatable session run?
      is the pool open to the public at 4
      Which mornings do the schools have it?
      until what hour i can swim
      this weeks sessions
  enrol_lessons:
    description: This flow lets users enrol a child or an adult in swimming lessons.
    requests: |
      I want [Poppy](pupil) to learn to swim.
      lessons for my [5](age=5) year old
      im [43](age=43) and never learned, can you teach me
      Have you a place in [Stage 2](stage) on [Saturdays](day)? We'd like it.
      swim school signup
      Please put [Zain Malik](pupil) down for classes. He [can't swim at all](can_swim=no).
      my daughter need learn the natation
      We'd like to start [Ducklings](stage) with the baby.
      [eli](pupil) [can already do a width](can_swim=yes) but needs proper teaching
      I'd like weekly instruction to sort out my front crawl.
      enrol my son for [tuesdays](day)
      He's [seven](age=7) and it's high time he had lessons.
    slots:
      pupil:
        ask: Who are the lessons for?
        type: text
        answers: |
          My daughter, [Anaya Desai](pupil).
          [freddie](pupil)
          for myself, [Gloria Nkemelu](pupil)
          [Mats](pupil), who's [six](age=6).
          we can only do [sundays](day)
      age:
        ask: How old are they?
        type: number
        answers: |
          She's just [four](age=4).
          [9](age=9)
          im [58](age=58), is that silly
          [Three](age=3), and [not a swimmer yet](can_swim=no).
          he turned [eleven](age=11) in may
      can_swim:
        ask: Can they swim unaided?
        type: bool
        answers: |
          [Only with armbands](can_swim=no).
          [yes](can_swim=yes), doggy paddle
          [sinks like a stone](can_swim=no)
          [She can](can_swim=yes), and she's ready for [Stage 4](stage).
          [no](can_swim=no)
      stage:
        ask: Which class would you like?
        type: text
        answers: |
          I think [Stage 1](stage).
          [adult beginners](stage)
          the one called [Little Otters](stage)
          [Improvers](stage), on [Thursdays](day).
          his name's [Jonty](pupil) btw
      day:
        ask: Which day of the week?
        type: text
        answers: |
          [Mondays](day) are clear.
          [weds](day)
          ideally [friday](day) after school
          It would have to be [Saturday](day).
          we'd like [tuesday](day), same as her friend
    corrections: |
      He's [eight](age=8), not [seven](-age).
      no [Stage 3](stage)
      [Thursdays](day) instead of [Mondays](-day), please.
      well she [cant really swim alone](can_swim=no)
      It's [Frederick Amos](pupil) on his records.
      [Dolphins](stage) not [Little Otters](-stage), on [sundays](day)
      His dad says he [can swim unaided](can_swim=yes).
      sorry its for [Ria](pupil), age [5](age=5)
    agreements: |
      Yes, enrol her.
      great yes
      Thanks, that's correct. Can I watch from the side?
      yep, do i have to get in too
    refusals: |
      No, he's dug his heels in.
      not this term
    asides: |
      she screams at hair washing so good luck
      I had a fright in the sea as a child.
      one sec hes climbing something
      Are the teachers patient?
      we're going to spain in summer
  lesson_progress:
    description: See how a pupil is getting on in lessons.
    requests: |
      is she ready to move up a stage
      Has Freddie earned his 25 metre badge?
      swim progress
      He's been in the same class for a year. What's he still missing?
      which skills has she ticked off
      I'd like to see the teacher's assessment.
      how is going my son in the lessons
      did he pass stage 3
  stop_lessons:
    description: Leave the lesson programme.
    requests: |
      She can swim well now, so we'll finish at the end of the month.
      cancel swimming lessons
      he hates it and im done fighting him, take him out
      Please stop the direct debit for swim school.
      giving up our saturday class for good
      We're moving and won't need the lesson place.
      my daughter not continue the course
      withdraw from stage 2
  hire_pool:
    description: Hire a pool privately for a party or a club.
    requests: |
      Could we have the whole place to ourselves for a birthday?
      pool party on [the 24th](day) for [20](swimmers=20)
      private hire
      [Riverside Canoe Club](organiser) would like the [main pool](pool) for rolling practice.
      can i rent the [teaching pool](pool) at [5pm](time)
      We'd like exclusive use on [Sunday](day), [with the inflatable](inflatable=yes).
      i want reserve all the piscina for my group
      Our scout troop of [thirty](swimmers=30) needs a closed session.
      splash party for my 8 yr old
      This is [Dee Harmon](organiser), wanting to hire the [diving pit](pool).
      book it out for our team, no public
      How do I take over the baths for an evening?
    slots:
      organiser:
        ask: Whose name is the hire in?
        type: text
        answers: |
          Put it under [Colette Byrne](organiser).
          [3rd Ashby Scouts](organiser)
          we're [Deep End Divers](organiser), [twelve](swimmers=12) of us
          Mine, [Imran Sheikh](organiser).
          its the [small pool](pool) we want
      pool:
        ask: Which pool?
        type: text
        answers: |
          The [leisure pool](pool), with the slide.
          [lido](pool)
          we need the [50m](pool)
          The [learner pool](pool), on [March 13](day).
          [outdoor](pool) if its warm
      day:
        ask: On which date?
        type: text
        answers: |
          Her birthday's on [July 7](day).
          [sat 18th](day)
          [next friday](day) from [7pm](time)
          We'd like [the first Sunday in May](day).
          there will be [25](swimmers=25) kids
      time:
        ask: Starting at what time?
        type: text
        answers: |
          From [four](time), please.
          [18:30](time)
          once you close, so [9pm](time)
          [Two o'clock](time), and [no inflatable](inflatable=no).
          about [11am](time)
      swimmers:
        ask: How many will be in the water?
        type: number
        answers: |
          No more than [eighteen](swimmers=18).
          [40](swimmers=40)
          [two dozen](swimmers=24) ish
          We've had [fifteen](swimmers=15) replies.
          [ten](swimmers=10), and [yes to the bouncy thing](inflatable=yes)
      inflatable:
        ask: Would you like the giant inflatable?
        type: bool
        answers: |
          [thats the whole point](inflatable=yes)
          [No](inflatable=no), it's a training session.
          [Oh, go on](inflatable=yes).
          [theyre too little for it](inflatable=no)
          [yes pls](inflatable=yes)
    corrections: |
      [Twenty-two](swimmers=22), not [eighteen](-swimmers).
      no the [main pool](pool)
      Start at [five](time) rather than [four](-time).
      we [do want the inflatable](inflatable=yes)
      It should be under [Ashby Sea Scouts](organiser).
      [the 25th](day) at [3pm](time), sorry
      [Drop the inflatable](inflatable=no), and give us the [teaching pool](pool) instead of the [lido](-pool).
      [july 8](day) not [july 7](-day)
    agreements: |
      Yes, that's the lot.
      brill, yes
      Confirmed, thanks. Are lifeguards provided?
      yes, can we bring a cake
    refusals: |
      No, I need the committee's approval.
      hold fire
    asides: |
      i must be mad
      Let me count the replies.
      will it be very noisy
      Last year we did bowling.
      do the parents usually get in
  prices:
    description: Say what a swim costs.
    requests: |
      how much for an adult
      Do babies go free?
      entry fee
      What's a family ticket these days?
      do i pay just to watch
      Is there a concession for over-sixties?
      what is price for one hour swim
      how much are lessons a month
  swim_pass:
    description: Buy a monthly or multi-swim pass.
    requests: |
      I come three times a week, so I'd like the unlimited deal.
      10 swim card pls
      get me a monthly
      I'd like to take out a swim-only membership.
      my punch card's used up, need another
      Sell me a season ticket for the lido.
      i want buy abonement
      sign me up for the annual pass
  water_temperature:
    description: Report the water temperature.
    requests: |
      how cold is it today
      Is the teaching pool warm enough for a baby?
      water temp
      It was freezing last week. Has the heating been fixed?
      whats the lido at this morning
      Will I want a wetsuit, or is it mild?
      how many degrees has the water
      is it heated
  child_supervision:
    description: The user asks the rules on children and accompanying adults.
    requests: |
      can my 9 year old swim alone
      How many under-eights may one adult bring?
      adult to child ratio
      Do I have to be in the water with my toddler?
      can a 15 yr old take his little sister
      From what age can they come without me?
      i can leave my kids and wait outside?
      is one parent enough for three small ones
  swimwear_rules:
    description: What may be worn or used in the water.
    requests: |
      do i need a cap
      Are burkinis allowed?
      can i use fins
      My son wants to keep his T-shirt on. Is that all right?
      board shorts ok?
      Must babies wear swim nappies?
      is permitted the snorkel
      any rule against mermaid tails
  pool_hoist:
    description: Arrange the hoist or other help getting into the water.
    requests: |
      I can't manage the ladder. Could someone help me in?
      need the pool lift tomorrow
      my husband uses a wheelchair and wants to swim
      Please have the hoist ready at ten.
      disabled access into the water
      Since my hip operation I need lowering in.
      my mother cannot enter by stairs, need the chair
      can staff set up the ramp for me
unserved: |
  can you clean my pool at home
  I want to train as a lifeguard.
  left my towel in cubicle 6
  Can my dog have a swim?
  do you sell hot tubs
  I'd like a massage.
  book a squash court
  The vending machine swallowed my pound.
  Why do fingers wrinkle in water?
  how many litres does the pool hold
  who invented butterfly
  Don't stop her lessons, she's changed her mind.
  im not cancelling, just might be slow getting changed
  The water was lovely this morning.
