flows:
  pace_for_goal:
    description: Work out the pace for a goal time
    requests: |
      what pace for a 4 hour marathon
      Work out my pace for a 25 minute 5k.
      pace per mile needed for a 1:45 half
      how fast must each km be to break 50 for 10k
      What splits give me a six minute mile?
      minutes per k for ten miles in 80
      I want sub 3:30 in Berlin and don't know what speed to hold.
      sub-20 pace
  predict_time:
    description: Predict a race time
    requests: |
      predict my marathon time from a 1:52 half
      What race time could I expect for 10k if I do 5k in 27?
      can you give me a prediction for the half
      what would I finish 10 miles in off a 48 minute 10k
      What's a 6:30 mile equivalent to over 5k?
      estimate my finish for Sunday's 15k
      I did parkrun in 23:10 and wonder what that means for 26.2.
      race predictor
  calories:
    description: Estimate the calories a run burns
    requests: |
      how many calories does a 5k burn
      Estimate calories for 8 miles at 70 kg.
      calories burned jogging for 40 minutes
      how much energy does a marathon use
      What's the kcal for an hour of hills?
      kilojoules in a 12 km run
      I'm 190 pounds and want to know if three miles cancels out a doughnut.
      10k kcal
  heart_zones:
    description: Work out heart rate zones
    requests: |
      work out my heart rate zones, I'm 44
      What's zone 2 if my max is 186?
      give me zones for resting 52 and max 191
      what bpm should easy runs be at age 30
      Where should my pulse sit for threshold work?
      aerobic range in beats per minute for a 58 year old
      My plan says stay in Z3 and I don't know my numbers.
      HR zones
  explain_workout:
    description: Explain a type of workout
    requests: |
      explain a tempo workout
      What type of workout is fartlek?
      can you explain Yasso 800s
      what are strides
      What's meant by a progression run?
      how do hill repeats work
      The club's doing "pyramids" tonight and I don't know what that is.
      intervals meaning
  stretch:
    description: Show a stretch for a muscle
    requests: |
      show me a calf stretch
      How do I stretch my hip flexors?
      any good stretches for that muscle down the back of the thigh
      how can I loosen my quads
      What lengthens the glutes after a run?
      a move to release my IT band
      My hamstrings are as tight as guitar strings.
      groin stretch
  strengthen:
    description: Show a strength exercise for a muscle
    requests: |
      show me a strength exercise for glutes
      How do I strengthen my ankles?
      exercises to make my calf muscles stronger
      what builds up the quads
      Which lifts would toughen my hamstrings?
      resistance band work for hips
      I've been told my core is weak.
      soleus strength
  what_to_wear:
    description: Say what to wear for a run
    requests: |
      what should I wear to run in 5 degrees
      What do I wear for a rainy half marathon?
      should i wear gloves at 40F
      shorts or tights this morning, it's frosty
      How many layers for minus ten?
      what kit for a humid 30C evening
      I always overdress and it's 12 and breezy out.
      snow outfit
  start_run:
    description: Start tracking a run
    requests: |
      start my run
      Start tracking an easy 6k.
      can you track this run
      begin recording, I'm on the treadmill
      Get the GPS going.
      time me from now
      Laces tied and I'm heading out the door this second.
      go
  pause_run:
    description: Pause the run
    requests: |
      pause my run
      Can you pause for a minute?
      pause tracking, my lace is undone
      hold the clock
      Freeze the timer while I cross.
      suspend it for a sec
      I'm stuck at a level crossing and don't want this wait counted.
      pause
  finish_run:
    description: Finish and save the run
    requests: |
      finish my run
      Save the run, I'm done.
      please finish and save as Canal Loop
      end the workout
      That's it for today, stop recording.
      wrap this session up
      I'm home and in the shower queue and it's still timing me.
      end run
  mileage:
    description: Tell how far I ran in a period
    requests: |
      how far did I run last week
      How far have I run since January?
      tell me the distance I ran in October
      what's my mileage this month
      How many kilometres have I logged this year?
      total miles for the past 30 days
      I'm aiming at 100k in May and have lost count of what I've done.
      weekly mileage
  personal_best:
    description: Tell my personal best
    requests: |
      what's my personal best for 5k
      Tell me my best half marathon time.
      show my personal bests
      what's my 10k PR
      What's the quickest I've ever done a mile?
      my record over 15 km
      I think today's 24:40 might be my fastest and need the old mark.
      marathon PB
  create_plan:
    description: Create a training plan
    requests: |
      create a 12 week half marathon plan
      I need a training plan for my first 10k.
      can you make me a plan with three runs a week
      build me a couch to 5k programme
      Put together a schedule for an April marathon.
      design a block to get me under 22 minutes
      I've signed up for a 50k and have no structure at all.
      new plan
  todays_workout:
    description: Tell today's planned workout
    requests: |
      what's today's workout
      What have you planned for me today?
      tell me which workout I'm doing this evening
      is it a rest day
      How far am I meant to go this morning?
      what session's next on my programme
      I'm changed and ready but can't remember what I'm down for.
      today's run
  find_race:
    description: Find a race
    requests: |
      find a 10k race near Bristol
      Are there any trail races in June?
      find me a flat marathon in the autumn
      what halves are on around Chicago
      Any fun runs this weekend?
      where's my closest parkrun
      I need an event to aim for in spring.
      local races
unserved: |
  which shoes are best for flat feet
  What's the marathon world record?
  why do my knees hurt
  plot me a 7k route from here
  How much water should I drink on a long run?
  delete Tuesday's run
  how many steps have I taken today
  don't pause it, I'm still moving
  That last hill was brutal.
  I don't want a plan, I just run for fun
