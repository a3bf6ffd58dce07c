flows:
  find_trainer:
    description: Search for a personal trainer.
    requests: |
      I want to get fit but need someone to push me. Who is there?
      personal trainers near me
      Find a [boxing](speciality) trainer in [Salford](town).
      Which trainers work at [Iron & Oak](gym)?
      any [strength](speciality) coaches under [40](max_rate=40) an hour
      I like to find trainer in [Tempe](town) [who trains outside](outdoors=yes).
      Show me [Fit for Life](gym)-based [rehab](speciality) trainers.
      im really into [endurance](speciality) stuff, who could coach me
      Can you recommend a fitness coach?
      Search near [Ayr](town), max [30](max_rate=30). [Indoors is fine](outdoors=no).
      I work outdoors and my back hurts. Find me a [mobility](speciality) trainer.
      need a pt, show me some
      [The Sweat Box](gym) is my favourite gym. Who trains people at the [Hull](town) one?
      I have no motivation, so let me see trainers for [25](max_rate=25) or less.
    slots:
      speciality:
        ask: What kind of training?
        type: text
        answers: |
          Something [gentle](speciality) please.
          [weight loss](speciality)
          The [cardio](speciality) kind, [in the park](outdoors=yes).
          [kettlebell](speciality) stuff at [gym 24](gym)
          Anything [postnatal](speciality) in [Ely](town), up to [35](max_rate=35).
          A [Peak Form](gym) [running](speciality) coach.
      town:
        ask: Which town?
        type: text
        answers: |
          I work in [West Bromwich](town).
          i can pay [45](max_rate=45)
          [Denver](town), for [climbing](speciality).
          [bath](town), at [bristol barbell](gym)
          [Reno](town). [I'd rather stay inside](outdoors=no).
          Near [Cork](town), below [fifty](max_rate=50).
      gym:
        ask: At which gym?
        type: text
        answers: |
          I belong to [No Excuses](gym).
          [the workhouse](gym)
          [Lift & Shift](gym), in [Leeds](town).
          [one more rep](gym), someone [sporty](speciality)
          The [Dayton](town) branch of [Body Works](gym).
          [Unit 5 Fitness](gym), at [28](max_rate=28) tops.
      max_rate:
        ask: What's the most per hour?
        type: number
        answers: |
          I can afford [sixty](max_rate=60).
          i want [yoga](speciality)
          [32](max_rate=32), around [Luton](town).
          [20](max_rate=20), [in the fresh air](outdoors=yes)
          For a [powerlifting](speciality) coach, [75](max_rate=75).
          [38](max_rate=38), at [Full Stretch](gym).
      outdoors:
        ask: Do you want to train outdoors?
        type: bool
        answers: |
          [I don't mind the rain](outdoors=yes).
          [the gym floor is fine](outdoors=no)
          [I'd love some sunshine](outdoors=yes), doing [circuit](speciality) work.
          [too cold for that](outdoors=no), im in [fargo](town)
          [No](outdoors=no), inside [The Engine Room](gym).
          [That's the idea](outdoors=yes), for [30](max_rate=30) or less in [Poole](town).
    corrections: |
      No, I'd rather do [swimming](speciality).
      [stockport](town) and max [36](max_rate=36)
      Actually [keep it indoors](outdoors=no).
      The gym is [Iron & Ash](gym), not [Iron & Oak](-gym).
      Money's tight, so only [22](max_rate=22).
      I changed my mind, I want [core](speciality) work at [Centre Point](gym).
      im moving to [Mesa](town)
      no [outside please](outdoors=yes), something [intense](speciality)
      No Gym is [Pump House](gym), Rate [42](max_rate=42)
      someone from [good form](gym) instead
      something [easy](speciality)
      Make it [sprint](speciality) training in [Derby](town), [outdoors](outdoors=yes).
      [55](max_rate=55) not [40](-max_rate)
      Change the town to [Troy](town) and the gym to [Fit 4 All](gym).
    agreements: |
      Yes, search.
      yep thats it
      Correct. What if it rains outdoors?
      yes do i have to join the gym
      That's right who is cheapest?
      Good, do they write programmes too?
    refusals: |
      No, that's wrong.
      nah not that
    asides: |
      Hang on, catching my breath.
      who won the 2012 Olympic marathon
      I need new trainers, mine have holes.
      Find me a physio supply shop.
      i havent exercised since school
      Convert 82 kilos to stone.
    hedges: |
      ok if they do early mornings
      Sure, after the holidays.
      Yes, though I doubt I'll stick at it.
      yeah I'll just go jogging alone
    cancels: |
      Stop the trainer search.
      I give up
      Never mind, the sofa wins.
  book_sessions:
    description: Book sessions with a named trainer.
    requests: |
      I've picked a trainer and want to start.
      book pt sessions
      Please book me with [Marcus Bell](trainer).
      I want [10](sessions=10) sessions with [Tina Okafor](trainer) at [Iron Works](gym).
      book [jo strand](trainer) from [monday](start_date)
      I like to reserve [six](sessions=6) trainings of [45](minutes=45) minutes.
      [Leo Cruz](trainer) is my favourite coach. Book him, [with a meal plan](meal_plan=yes).
      Can I pay for a block of workouts with my coach?
      book [4](sessions=4) sessions, [an hour](minutes=60) long, with [kim vale](trainer), [no diet advice](meal_plan=no)
      I plan to run a 10k, so book [Ade Foster](trainer) for me.
      sign me up with that coach
      Reserve a [Sara Holt](trainer) session at [The Yard](gym) for [tomorrow](start_date).
      At [Strong & Steady](gym) I want [two](sessions=2) sessions.
      I'm ready to commit to training. Book it.
    slots:
      trainer:
        ask: Which trainer?
        type: text
        answers: |
          I had a trial with [Danielle Roux](trainer).
          [big mike](trainer)
          [Jim Power](trainer), at [Power Gym](gym).
          [ana reis](trainer), [8](sessions=8) sessions
          [Owen Tate](trainer), from [Friday](start_date), [30](minutes=30) minutes each.
          At [Level Up](gym), coached by [Bea Kwan](trainer).
      gym:
        ask: At which gym?
        type: text
        answers: |
          The one called [Feel the Burn](gym).
          i want [5](sessions=5) sessions
          [Studio 88](gym), starting [the 4th](start_date).
          [move it](gym), with [cal dunn](trainer)
          [Sweat & Tears](gym). [Sort my food too](meal_plan=yes).
          [Gym on the Green](gym), for [50](minutes=50) minutes.
      start_date:
        ask: When do you want to start?
        type: text
        answers: |
          Let's say [January 5th](start_date).
          [next week](start_date)
          [Tuesday](start_date), for [twelve](sessions=12) sessions.
          [today](start_date), [half an hour](minutes=30)
          [The 17th](start_date), if [Nia Brooks](trainer) is free.
          [Saturday](start_date) at [Base Camp](gym), [no meal plan](meal_plan=no).
      sessions:
        ask: How many sessions?
        type: number
        answers: |
          Just [one](sessions=1) for now.
          make them [40](minutes=40) minutes
          [20](sessions=20), of [60](minutes=60) minutes.
          [three](sessions=3) with [raj modi](trainer)
          [Eight](sessions=8), [plus the diet sheet](meal_plan=yes).
          [6](sessions=6), from [March 2](start_date).
      minutes:
        ask: How many minutes each?
        type: number
        answers: |
          [Twenty](minutes=20) is all I'd survive.
          [90](minutes=90) please
          [45](minutes=45), [10](sessions=10) times.
          [an hour](minutes=60) at [core club](gym)
          [75](minutes=75), beginning [Thursday](start_date).
          [55](minutes=55) with [Eve Lark](trainer), [food is my business](meal_plan=no).
      meal_plan:
        ask: Would you like a meal plan too?
        type: bool
        answers: |
          [I eat well already](meal_plan=no).
          [i live on crisps so i'd better](meal_plan=yes)
          [Add it on](meal_plan=yes) for all [5](sessions=5) sessions.
          [exercise alone is fine](meal_plan=no), from [sunday](start_date)
          [Yes](meal_plan=yes), if [Tom Reyes](trainer) writes it.
          [I can do without](meal_plan=no). Just [30](minutes=30) minutes at [Quick Fit](gym).
    corrections: |
      No, I'd rather train with [Marcia Bell](trainer).
      [8](sessions=8) sessions of [30](minutes=30) minutes
      [Drop the meal plan](meal_plan=no).
      The gym is [Steel Works](gym), not [Iron Works](-gym).
      I pulled a muscle, so [the 24th](start_date).
      I changed my mind, I want [Lou Grant](trainer) at [Heavy Metal](gym).
      thats pricey, only [4](sessions=4)
      no [include the diet](meal_plan=yes), starting [wednesday](start_date)
      No Minutes is [60](minutes=60), sessions [twelve](sessions=12)
      do it at [the arches](gym)
      Change the trainer to [Zoe Marr](trainer) and start [Feb 1](start_date).
      [40](minutes=40) not [45](-minutes)
      Make it [two](sessions=2) sessions at [Club 9](gym), [no food plan](meal_plan=no).
      sorry, [pete amis](trainer), [tomorrow](start_date)
    agreements: |
      Yes, book them.
      lets do it
      That is correct is the meal plan vegetarian?
      Fine. What's her hourly rate?
      yes does the gym have showers
      Good, can we do some outdoors?
    refusals: |
      No, don't book.
      no thats not right
    asides: |
      Let me check my shifts.
      how many minutes to boil an egg
      I'm dreading the burpees.
      Look up Usain Bolt's 200m time.
      my kit doesnt fit anymore
      Text Mum that I'll be late.
    hedges: |
      yes if my doctor okays it
      Okay, what's the total?
      Sure, after payday.
      right, I'll stay with my old coach
    cancels: |
      Cancel the sessions booking.
      abort
      Ah leave it, I'll work out at home.
  browse_programmes:
    description: Browse ready-made workout programmes.
    requests: |
      I'd like a routine to follow alone. What programmes are there?
      workout plans
      Show me [low-impact](workout_style) programmes.
      Any plans written by [Greg Noble](author)?
      programmes demonstrated by [tess kim](presenter) under [8](max_weeks=8) weeks
      I like to find [dance](workout_style) plan, [very light](intensity=low).
      Look for a [Mia Lund](author) [bodyweight](workout_style) plan with [Sol Adams](presenter) in the videos.
      im into [military](workout_style) stuff, got any routines
      What training plans can I choose from?
      I have [six](max_weeks=6) weeks until the beach. Show me [brutal](intensity=high) plans.
      [Ray Osei](presenter) is my favourite presenter. What's his latest?
      list your exercise programmes
      I have no gym, so search [home](workout_style) plans.
      Any [Kay Dunn](author)-designed [moderate](intensity=moderate) programmes?
    slots:
      workout_style:
        ask: What style of workout?
        type: text
        answers: |
          Anything [quick](workout_style) please.
          the [barbell](workout_style) type
          [Stretching](workout_style) ones, [nothing strenuous](intensity=low).
          some [seated](workout_style) plans by [ann roe](author)
          [Interval](workout_style) stuff, [4](max_weeks=4) weeks max.
          Something [fun](workout_style) presented by [Jay Cole](presenter).
      author:
        ask: Who should have written it?
        type: text
        answers: |
          I trust [Dr Lena Fisk](author).
          it should be presented by [Bo Tran](presenter)
          [Carl Weiss](author), with [Ivy Marsh](presenter) demonstrating.
          [sam odell](author), his [rowing](workout_style) ones
          Shown by [Nell Ward](presenter) but devised by [Omar Pike](author).
          [Rita Shaw](author), [high](intensity=high) intensity, within [10](max_weeks=10) weeks.
      presenter:
        ask: Who would you like in the videos?
        type: text
        answers: |
          [Coach Benny](presenter) makes me laugh.
          [lucy tam](presenter)
          [Kofi Grant](presenter), doing a plan by [Eli Stern](author).
          [dana fox](presenter), something [calm](workout_style)
          [Max Ito](presenter), for [twelve](max_weeks=12) weeks at most.
          [Zara Bell](presenter), at [a middling pace](intensity=moderate).
      max_weeks:
        ask: How many weeks at most?
        type: number
        answers: |
          [A fortnight](max_weeks=2).
          keep it [easy going](intensity=low)
          [16](max_weeks=16), for a [marathon](workout_style) plan.
          [5](max_weeks=5), [as hard as possible](intensity=high)
          [Nine](max_weeks=9), written by [Hal Voss](author).
          [3](max_weeks=3), with [Pia Moss](presenter) on screen.
      intensity:
        ask: Low, moderate or high intensity?
        type: low|moderate|high
        answers: |
          [I want to be dripping](intensity=high).
          [low](intensity=low) to begin with
          [Somewhere in between](intensity=moderate), over [8](max_weeks=8) weeks.
          [high](intensity=high), [boxing](workout_style) style
          [Barely a sweat](intensity=low), by the writer [Una Kerr](author).
          [Moderate](intensity=moderate), led on video by [Ted Ames](presenter).
    corrections: |
      No, I'd rather have [pilates](workout_style).
      [6](max_weeks=6) weeks and [low](intensity=low)
      The author is [Craig Noble](author), not [Greg Noble](-author).
      That would kill me. [The mildest](intensity=low).
      Swap them. [Sol Adams](author) wrote it and [Mia Lund](presenter) presents.
      I changed my mind, I want [walking](workout_style) plans by [Jo Hart](author).
      the wedding is sooner, so [4](max_weeks=4)
      no with [ali rao](presenter) in the videos
      No Intensity is [high](intensity=high), weeks [ten](max_weeks=10)
      something [outdoor](workout_style) instead
      Make it [moderate](intensity=moderate), presented by [Fay Lin](presenter).
      one [vic moran](author) devised
      Change the style to [balance](workout_style) and the limit to [7](max_weeks=7).
      nope, [kit daly](presenter) presenting, [really tough](intensity=high)
    agreements: |
      Yes, show me.
      ok good
      Correct. Do I need equipment?
      yes who wrote the shortest
      That's right how many days a week?
      Good, does the presenter do private sessions?
    refusals: |
      No, that's not it.
      wrong
    asides: |
      One sec, moving the coffee table.
      what programme is on BBC Two at 9
      My downstairs neighbour will hate this.
      Find me a scales repair shop.
      i always quit by week two
      How many weeks until Easter?
    hedges: |
      sure if they're ok for bad knees
      Okay, what do they cost?
      Yes, starting next year maybe.
      yeah I'll keep my old routine
    cancels: |
      Drop the programme search.
      quit
      Forget the plans, I'm too tired.
  buy_programme:
    description: Buy a workout programme by title.
    requests: |
      I've decided on a programme and want to buy it.
      purchase workout plan
      I want to buy [Off the Couch](programme).
      Get me [The Long Run](programme) by [Nora Pace](author).
      buy [abs in 28 days](programme) starting [monday](start_date)
      I like to purchase [Lean & Mean](programme), [with check-ins](check_ins=yes).
      Order [Ian Webb](author)'s [Fit by Forty](programme), [the cheapest tier](tier=basic).
      Let me pay for the routine I was looking at.
      [not today gravity](programme) please, [no coach calls](check_ins=no)
      My friend told me to check out [Strong Enough](programme), so I'll buy it.
      unlock that plan for me
      I'll take the [pro](tier=pro) version of [Up and Running](programme) from [the 1st](start_date).
      Sell me the new [Lia Moor](author) programme.
      Can I buy a specific training plan here?
    slots:
      programme:
        ask: Which programme?
        type: text
        answers: |
          It's called [The Comeback Year](programme).
          [just keep going](programme)
          [Push & Pull](programme), by [Dev Hart](author).
          [5k in 6 weeks](programme), from [tomorrow](start_date)
          [Road to Boston](programme), [pro](tier=pro), [with weekly calls](check_ins=yes).
          [Amy Stone](author) titled it [Rock Solid](programme).
      author:
        ask: Who wrote it?
        type: text
        answers: |
          I think it's by [Gareth Oyelaran](author).
          i want to start [Friday](start_date)
          [Sue Lind](author). The [basic](tier=basic) one.
          [stand tall](programme) is by [mo keane](author)
          It's a [Cy Brandt](author) plan, and [I'll go it alone](check_ins=no).
          [Hana Reed](author), beginning [June 1](start_date).
      start_date:
        ask: When should it begin?
        type: text
        answers: |
          After my trip, on [April 14th](start_date).
          [today](start_date)
          [Next Monday](start_date), [with check-ins](check_ins=yes).
          [the 8th](start_date), [everything included](tier=pro)
          Start [Fresh Legs](programme) on [Sunday](start_date).
          [Wednesday](start_date), the [plus](tier=plus) tier of [Al Frey](author)'s plan.
      tier:
        ask: Basic, plus or pro?
        type: basic|plus|pro
        answers: |
          [Nothing fancy](tier=basic).
          the title is [Back in Shape](programme)
          [The middle one](tier=plus), from [Thursday](start_date).
          [pro](tier=pro), [and keep tabs on me](check_ins=yes)
          [Top of the range](tier=pro) for [Go Hard](programme).
          [Basic](tier=basic), by [Kim Rowe](author), [no calls](check_ins=no).
      check_ins:
        ask: Would you like weekly coach check-ins?
        type: bool
        answers: |
          [I need the nagging](check_ins=yes).
          [im fine on my own](check_ins=no)
          [Leave them on](check_ins=yes), from [the 3rd](start_date).
          [i can do without](check_ins=no), just [basic](tier=basic)
          [Yes](check_ins=yes), [No Pain No Gain](programme) looks tough.
          [They'd help](check_ins=yes), as [Ty Moss](author)'s plans are hard. [Plus](tier=plus) please.
    corrections: |
      No, I'd rather have [Off the Bench](programme).
      [plus](tier=plus) and start [saturday](start_date)
      [Turn the check-ins off](check_ins=no).
      It's by [Norah Price](author), not [Nora Pace](-author).
      That's dear. [The entry one](tier=basic).
      I changed my mind, I want [Fast & Free](programme) by [Ed Lowe](author).
      i have a cold so [next week](start_date)
      no [i want the calls](check_ins=yes), on [pro](tier=pro)
      No Programme is [Abs in 56 Days](programme), Start [May 5](start_date)
      the one [jill adey](author) wrote
      Make it [the best tier](tier=pro), from [Jan 10](start_date), [no check-ins](check_ins=no).
      sorry, [one step more](programme)
      Change the author to [Rob Finn](author) and the tier to [plus](tier=plus).
      not [monday](-start_date), [tuesday](start_date)
    agreements: |
      Yes, buy it.
      go ahead
      That is correct who does the check-ins?
      Fine. Who is the presenter?
      yes how many weeks is it
      Good, can I upgrade the tier later?
    refusals: |
      No, don't buy it.
      no thats off
    asides: |
      Let me grab my card.
      when does check-in open for flight 302
      My brother lost loads of weight last year.
      Look up the height of LeBron James.
      i hate lunges
      Find a bike rack installer.
    hedges: |
      ok if I can pause it
      Sure, is it a one-off payment?
      Yes, once my ankle heals.
      fine, I'll use the free videos
    cancels: |
      Scrap the purchase.
      retract that
      Don't bother with the programme.
unserved: |
  I want to sell my treadmill.
  how do i qualify as a trainer
  What's the fee if I miss a session?
  are the programmes risky with a bad heart
  I already booked my sessions.
  my wife bought me that programme
  Don't book me a trainer.
  i do not want a workout plan
