flows:
  start_meditation:
    description: Start a guided meditation
    requests: |
      start a ten minute meditation
      I'd like a guided meditation on gratitude.
      can we meditate for a bit
      lead me through a body scan
      Run a short mindfulness session.
      talk me through some loving-kindness
      I've fifteen minutes before work and want to sit with some guidance.
      meditate
  start_breathing:
    description: Start a breathing exercise
    requests: |
      start a breathing exercise
      Can we do box breathing for three minutes?
      i need a quick breathing session before my interview
      count me through 4-7-8
      Pace my inhales and exhales.
      guide some slow deep breaths
      My breath's gone fast and shallow and I need help slowing it.
      breathe
  sleep_story:
    description: Tell a bedtime story
    requests: |
      tell me a bedtime story
      Can I have the story about the night train?
      a bedtime story for my five year old please
      read me something to drift off to
      Narrate a slow tale set by the sea.
      put on the lighthouse keeper tale
      I nod off best with someone reading to me.
      story please
  ambient_sound:
    description: Play a background sound
    requests: |
      play rain sounds
      Can you play the sound of waves for an hour?
      i want a background sound, maybe a crackling fire
      put on white noise
      Give me a thunderstorm.
      some forest ambience please
      Next door are noisy and I need a steady hum to mask it.
      brown noise
  stop_session:
    description: Stop the session
    requests: |
      stop the session
      Please stop, someone's at the door.
      can you end this session early
      turn it off
      That's enough for now.
      quit the body scan
      The baby's woken so I can't carry on with this.
      stop
  change_voice:
    description: Change the narrator's voice
    requests: |
      change the voice
      Can I have a female narrator?
      switch to the Irish voice
      use a different speaker
      Let someone else do the guiding.
      swap him for the deeper one
      This man's accent grates on me.
      other narrator
  log_sleep:
    description: Record last night's sleep
    requests: |
      record 7 hours of sleep
      Last night I slept from 11.30 to 6, please record it.
      add last night, five and a half hours, woke twice
      log that I was in bed by ten and up at seven
      Put down a rough night, about four hours.
      note eight solid hours for Sunday
      I wasn't wearing the tracker but got six hours and want it counted.
      log sleep
  log_dream:
    description: Record a dream
    requests: |
      record a dream about a flooded school
      Add last night's dream to my journal.
      can you save this dream, I was flying over Leeds
      log a nightmare
      Write down that I dreamt of my old dog.
      jot this in the dream diary, endless staircase
      I've just woken from something really vivid and want it kept before it fades.
      new dream
  sleep_history:
    description: Show how I have slept
    requests: |
      how have I slept this week
      Show my sleep for February.
      how long did i sleep on Thursday
      what's my nightly average
      Am I getting more hours than last month?
      pull up my recent nights
      I feel wrecked and want to see whether the numbers agree.
      sleep stats
  meditation_history:
    description: Show how much I have meditated
    requests: |
      how much have I meditated this month
      Show my meditation minutes.
      how many times did i meditate last week
      what's my streak
      How many days in a row have I sat?
      total mindful minutes this year
      I think I've been skipping practice and want to see the record.
      my streak
  dream_meaning:
    description: Tell what a dream may mean
    requests: |
      what does it mean to dream of losing teeth
      Tell me the meaning of a dream about snakes.
      i dreamt I missed an exam, what might that mean
      interpret being chased through a maze
      What does water symbolise when you're asleep?
      is there any significance to falling over and over in the night
      My late grandmother keeps appearing in my dreams and I wonder why.
      spider dream meaning
  hours_needed:
    description: Tell how much sleep someone needs
    requests: |
      how much sleep does a teenager need
      How much sleep do I need at 67?
      is six hours enough sleep for an adult
      how many hours should a nine year old get
      What's the recommended amount a night in pregnancy?
      ideal nightly hours for an athlete
      My son's 15 and gets seven, I don't know if that's too little.
      hours for adults
  affects_sleep:
    description: Say whether something affects sleep
    requests: |
      does coffee at 3pm affect sleep
      How does alcohol affect my sleep?
      is exercise in the evening bad for sleep
      will green tea keep me awake
      Do screens make it harder to drop off?
      can cheese give you a restless night
      I vape before bed and wonder if that's why I toss and turn.
      chocolate before bed?
  explain_technique:
    description: Explain a meditation technique
    requests: |
      explain the vipassana technique
      What is transcendental meditation?
      can you explain the noting technique
      what's zazen
      How does a mantra practice work?
      what does metta involve
      A friend swears by yoga nidra and I don't know what it is.
      tonglen?
  explain_disorder:
    description: Explain a sleep disorder
    requests: |
      explain sleep apnoea
      What sort of disorder is narcolepsy?
      can you explain sleep paralysis
      what's restless legs syndrome
      What are night terrors?
      tell me what bruxism is
      My letter mentions "parasomnia" and I don't understand it.
      hypersomnia meaning
  jet_lag:
    description: Give advice on jet lag
    requests: |
      how do I beat jet lag
      Any jet lag advice for London to Singapore?
      tips for a jetlagged toddler
      how can I adjust to a nine hour time difference
      What resets your body clock after flying east?
      when should I get daylight after landing in LA
      I got back from Tokyo on Monday and I'm still on their time.
      jet lag
unserved: |
  which mattress is best for a bad back
  Start a yoga workout.
  how do I stop my husband snoring
  how long do cats sleep
  Find a meditation retreat in Wales.
  cancel my premium plan
  log my mood as anxious
  don't stop, this is lovely
  I slept like a log, thank you.
  no story tonight
