flows:
  start_workout:
    description: Begin recording a workout now.
    requests: |
      start a [run](activity)
      I'm heading out, track me
      [thirty](minutes=30) minute [bike ride](activity) [with GPS](gps=yes)
      Begin [yoga](activity).
      let's go [rowing](activity) for [twenty](minutes=20) minutes
      record this session
      about to get in the pool time my [swim](activity)
      [treadmill](activity) now, [no GPS](gps=no)
      workout on
      Can you track the next [forty five](minutes=45) minutes of exercise?
      I'm ready to train
      kick off a [hike](activity)
    slots:
      activity:
        ask: What activity?
        type: text
        answers: |
          [pilates](activity)
          I'm doing [strength training](activity)
          Just a [walk](activity), for [an hour](minutes=60).
          uh [cross country skiing](activity)
          about [fifteen](minutes=15) minutes
      minutes:
        ask: For how many minutes?
        type: number
        answers: |
          [forty](minutes=40)
          let's say [half an hour](minutes=30)
          I've only got [ten](minutes=10).
          [ninety](minutes=90) and [map it](gps=yes)
          go for [twenty five](minutes=25) minutes
      gps:
        ask: Use GPS?
        type: bool
        answers: |
          [yes](gps=yes)
          [no I'm indoors](gps=no)
          [Yeah, I want the route.](gps=yes)
          [leave it off](gps=no)
          [sure](gps=yes) it's a [trail run](activity)
    corrections: |
      no a [jog](activity)
      make it [fifty](minutes=50) minutes
      [turn GPS on](gps=yes)
      Not [yoga](-activity), [stretching](activity).
      [fifteen](minutes=15) not [fifty](-minutes)
      [no GPS](gps=no) and only [twenty](minutes=20) minutes
      I said [spinning](activity)
      Actually [elliptical](activity) for [thirty five](minutes=35).
    agreements: |
      go
      Yep, let's do it.
      yes will you buzz at halfway
      okay thanks
    refusals: |
      no it's pouring
      Not now.
    asides: |
      hang on tying my shoe
      is the strap tight enough
      my legs are so stiff
      What did you ask?
      come on Biscuit
  end_workout:
    description: Stop and save the workout in progress
    requests: |
      I'm done
      finish run
      Stop tracking.
      that's enough for today save it
      end session
      I'm home you can quit recording
      wrap up this ride
      okay workout over
  log_past_workout:
    description: Add a workout that the watch did not record.
    requests: |
      I played [tennis](activity) [yesterday](day) without my watch
      add a workout I missed
      put in [forty](minutes=40) minutes of [boxing](activity) for [Tuesday](day)
      I forgot to press start [this morning](day).
      manual entry
      the battery died so my [run](activity) didn't count can you add it
      Log a [hard](effort=hard) [circuits](activity) class from [last night](day).
      give me credit for [an hour](minutes=60) at the gym earlier
      I left you on the charger while I exercised
      did an [easy](effort=easy) [swim](activity) on [Sunday](day) write that down
      backdate a session
      Enter [Saturday](day)'s [football](activity).
    slots:
      activity:
        ask: What did you do?
        type: text
        answers: |
          I went [climbing](activity)
          [Zumba](activity)
          It was [squash](activity), [pretty brutal](effort=hard).
          a bit of [paddle boarding](activity)
          it was on [Monday](day)
      day:
        ask: When was it?
        type: text
        answers: |
          [Thursday evening](day)
          on [the ninth](day)
          That was [two days ago](day).
          [lunchtime today](day) for [twenty](minutes=20) minutes
          um [last Friday](day) I think
      minutes:
        ask: How many minutes did it last?
        type: number
        answers: |
          around [fifty five](minutes=55)
          [Two hours](minutes=120).
          [three quarters of an hour](minutes=45) or so
          only [twelve](minutes=12) minutes
          I took it [easy](effort=easy)
      effort:
        ask: Was it easy, moderate or hard?
        type: easy|moderate|hard
        answers: |
          [moderate](effort=moderate)
          [it nearly killed me](effort=hard)
          Quite [gentle](effort=easy), really.
          [somewhere in the middle](effort=moderate)
          [hard](effort=hard), a full [seventy](minutes=70) minutes
    corrections: |
      no it was [Wednesday](day)
      [badminton](activity) not [tennis](-activity)
      More like [thirty](minutes=30) minutes.
      put it as [hard](effort=hard)
      not [Sunday](-day) [Saturday](day) and it was [moderate](effort=moderate)
      [sixty](minutes=60) not [sixteen](-minutes)
      It was [kickboxing](activity), sorry.
      no [eighty](minutes=80) minutes of [hockey](activity) [yesterday](day)
    agreements: |
      yes add it
      That's right, thank you.
      yeah does it keep my streak going
      correct
    refusals: |
      no never mind
      No, it's there already.
    asides: |
      let me think
      does gardening count
      I won by the way
      Can you speak up?
      still aching from it
  steps:
    description: Tell the user their step count.
    requests: |
      how many steps
      have I hit ten thousand yet
      How much have I walked today?
      pedometer
      what was my step total yesterday
      how many more paces to go
      Steps this week, please.
      have I been on my feet much
  heart_rate:
    description: Read the user's pulse.
    requests: |
      what's my pulse
      how fast is my heart going
      BPM
      Which zone am I in?
      resting heart rate this week
      my chest is thumping give me the number
      Check my heartbeat.
      how many beats a minute right now
  sleep_report:
    description: The user asks how they slept.
    requests: |
      how was my night
      how many hours did I get
      Sleep score.
      did I get much REM
      what time did I drop off
      I feel wrecked was I tossing and turning
      How often did I wake up?
      am I sleeping better than last month
  calories_burned:
    description: Energy burned today
    requests: |
      how many calories have I burned
      what's my burn so far
      Active energy.
      have I worked off that doughnut
      kilojoules used today
      how much energy did I use yesterday
      Am I over two thousand kcal yet?
      calorie count
  personal_best:
    description: Look up the user's records.
    requests: |
      what's my fastest five K
      longest ride ever
      Was that a PB?
      tell me my records
      what's the furthest I've ever swum
      best mile time
      When did I set my half marathon PR?
      what's the time I have to beat for ten K
  set_goal:
    description: Set or change a fitness target.
    requests: |
      set my [steps](metric) goal to [twelve thousand](target=12000)
      my target's too easy
      I want to aim for [thirty](target=30) [miles](metric) [a week](period=weekly)
      New goal.
      lower my [calories](metric) target
      make it my aim to climb [ten](target=10) [floors](metric) [every day](period=daily)
      Can I have a [monthly](period=monthly) challenge starting [Monday](day)?
      I'd like something to work towards
      from [tomorrow](day) I want [eight thousand](target=8000) [steps](metric)
      bump up my [daily](period=daily) target
      change what I'm shooting for
      Give me a goal for [active minutes](metric).
    slots:
      metric:
        ask: What should the goal measure?
        type: text
        answers: |
          [kilometres](metric)
          let's do [pool lengths](metric)
          [Workouts](metric), [four](target=4) of them.
          I care about [standing hours](metric)
          make it a [weekly](period=weekly) thing
      target:
        ask: What number are you aiming for?
        type: number
        answers: |
          [fifteen thousand](target=15000)
          maybe [six hundred](target=600)
          I'll try [fifty](target=50).
          [a hundred](target=100) [per month](period=monthly)
          [seven](target=7) sounds doable
      period:
        ask: Daily, weekly or monthly?
        type: daily|weekly|monthly
        answers: |
          [weekly](period=weekly)
          [each day](period=daily) please
          Over [the month](period=monthly).
          [per week](period=weekly) from [the first](day)
          oh [daily](period=daily) I suppose
      day:
        ask: Starting when?
        type: text
        answers: |
          [today](day)
          from [next Sunday](day)
          Let's begin on [February first](day).
          [Wednesday](day) when I'm over this cold
          the number's [nine thousand](target=9000)
    corrections: |
      no [eleven thousand](target=11000)
      [weekly](period=weekly) not daily
      Start [Saturday](day).
      in [kilometres](metric) not [miles](-metric)
      [fifty](-target) is too many say [forty](target=40)
      no make it [monthly](period=monthly) and [two hundred](target=200)
      Not [tomorrow](-day), [next week](day).
      change it to [five](target=5) [runs](metric)
    agreements: |
      set it
      Yes, thanks.
      sounds good do I get a badge
      that's the one
    refusals: |
      no keep the old one
      Forget it.
    asides: |
      hmm
      what do most people pick
      I'm being ambitious here
      Is that a lot?
      wait someone's at the door
  battery:
    description: Say how much charge the watch has.
    requests: |
      battery
      how much juice have you got
      Will you last through a marathon?
      do I need to charge you tonight
      what percent are you on
      are you about to die
      Power level, please.
      how long till the watch goes flat
  log_weight:
    description: Record body weight.
    requests: |
      I weigh eighty two kilos
      add a weigh in
      Scale says one sixty five.
      update my weight
      put me down as eleven stone four
      I've lost two pounds note that
      just got off the scales save the number
      Can you record how heavy I am today?
  find_phone:
    description: Make the paired phone ring
    requests: |
      where's my phone
      ping my mobile
      I've lost my iPhone again.
      make my cell beep
      phone finder
      it's somewhere in the gym bag can you make it ring
      Help me find my handset.
      sound my phone
unserved: |
  what's my blood pressure
  change the watch face
  text Sam I'm running late
  delete yesterday's run
  Find me a gym nearby.
  how many calories in a banana
  pay with my card
  is it going to rain
  who decided on ten thousand steps
  Do dolphins sleep?
  how does the pulse sensor work
  don't stop the workout I'm just catching my breath
  I'm not telling you my weight
  never mind the phone it was in my pocket
