flows:
  log_mood:
    description: Record how the user feels today
    requests: |
      record my mood as 4 out of 10
      Put me down as cheerful today.
      mood check-in
      I haven't told you how I'm feeling yet and it's a pretty flat day
      can you note that i feel irritable this afternoon
      Today's feeling is calm, save that please.
      i'd like to rate my day, it's a 7
      mark this morning as low
  mood_history:
    description: Show past moods
    requests: |
      show my moods for November
      Have I been happier this week than last?
      mood chart
      I can't remember how I was feeling around Easter
      what did i rate last thursday
      Can you graph my ups and downs since the 1st?
      how many low days did I have this month
      Let me see my past mood scores.
  log_sleep:
    description: Record last night's sleep
    requests: |
      log 6 hours of sleep
      I went to bed at 11 and woke at 5:30, please note it.
      add sleep
      last night is still missing from my tracker, it was about seven hours
      Can you record that I slept badly and woke three times?
      put down a full eight hours for last night
      i need to enter how long I was asleep
      Save this: dozed off at 2am, up at nine.
  sleep_history:
    description: Show sleep over recent weeks
    requests: |
      how has my sleep been over the past fortnight
      What's my average hours a night?
      sleep stats
      I suspect I've been getting less rest since the new job and want to see the numbers
      show the nights i got under five hours
      Tell me how long I slept on the 12th.
      are my bedtimes getting later lately
      Can I see the sleep report for March?
  journal_new:
    description: Write a journal entry
    requests: |
      I want to write in my journal
      new diary entry
      Can I jot down what happened with my sister today?
      there's a lot in my head and i need to get it on the page
      open a blank page for tonight's reflections
      Add an entry titled First Day Back.
      how do i start today's journal
      Please take down a few thoughts about the move to Leeds.
  journal_read:
    description: Read old journal entries
    requests: |
      read me my entry from 3 May
      What did I write on my birthday?
      old entries
      I know I wrote something about Grandad and I'd like to see it again
      can i look back through last winter's diary
      Bring up yesterday's journal page.
      show what i put in the diary after the interview
      is there a way to reread my first few entries
  journal_delete:
    description: Delete a journal entry
    requests: |
      delete Monday's journal entry
      Please erase what I wrote about Karim.
      remove entry
      I regret that angry page from last night and don't want it kept
      how do i get rid of one diary note
      Can you delete the entry called Rough Week?
      trash the thing i wrote at 3am
      I need the 14 February page gone from my journal.
  breathing:
    description: Guide a breathing exercise
    requests: |
      guide me through some breathing
      Can we do the 4-7-8 thing?
      box breathing
      my breath is all quick and shallow, help me slow it
      Count my inhales and exhales for two minutes.
      i have a presentation at ten and want a quick breathing exercise
      talk me through a few deep breaths
      Is there a belly breath routine we could do now?
  meditation:
    description: Play a guided meditation
    requests: |
      play a ten minute meditation
      I'd like a mindfulness session, please.
      meditate
      I've got a quiet quarter hour and want to sit with a voice guiding me
      can you put on the loving-kindness one
      Start the beginner's guided meditation.
      is there a body scan i can listen to
      let's do day 5 of the mindful mornings audio
  stress_quiz:
    description: Runs the stress questionnaire
    requests: |
      run the stress questionnaire
      Can you assess how stressed I am?
      stress test
      I can't tell if this is normal pressure or too much, is there a way to measure it
      ask me those ten questions about tension again
      I'd like to take the monthly stress survey.
      give me the self-assessment for feeling overwhelmed
      my coach said to fill in your stress scale before friday
  tips_sleep:
    description: Tips for falling asleep
    requests: |
      any tips for falling asleep
      How do I nod off faster?
      insomnia advice
      I lie awake until 3 every night.
      what helps you drop off after a late shift
      Tell me some ways to wind down so I can sleep.
      would you know how to get back to sleep after waking at four
      i need bedtime tips, counting sheep is useless
  tips_lonely:
    description: Advice on loneliness
    requests: |
      advice for loneliness please
      How do I make friends at 52?
      coping with isolation
      I moved to Denver in June and I have nobody to spend time with.
      what can i do about feeling cut off working from home
      Is there any way to be less lonely at weekends?
      tell me how other people handle being on their own so much
      the kids have left and the house is so empty, any ideas
  helpline:
    description: Give crisis helpline numbers
    requests: |
      what's the crisis helpline in Ireland
      Is there someone I can ring at 2am if things get bad?
      crisis line
      My friend is in a really dark place and I need a number for her right now.
      give me an emergency mental health phone number
      Can you tell me a helpline that takes texts?
      who do i call if i don't feel safe with myself
      I need a 24 hour support hotline in Ontario
  export_data:
    description: Export all check-in data as a file
    requests: |
      export my data
      Can I get everything I've logged as a spreadsheet?
      csv download
      I'm switching apps and need to take my records with me
      please make a PDF file of all my check-ins
      How do I back up the whole lot to my laptop?
      is there an export button somewhere
      email me a copy of all my records since 2024
  privacy_faq:
    description: This flow is for when the user asks who can see their data
    requests: |
      who can see my data
      Does my employer get to read this?
      privacy
      I'm nervous that what I type here ends up with advertisers
      are my check-ins confidential
      Can your staff see my journal?
      tell me whether you share anything with insurers
      would my parents have access to my answers
  streak:
    description: Tell the current check-in streak
    requests: |
      what's my streak
      How many days in a row have I checked in?
      streak count
      I skipped Sunday and I'm afraid my run is broken
      am i at 30 consecutive days yet
      Tell me how long my current streak is.
      how long have i kept this up without missing a day
      is my daily chain still going
unserved: |
  log two litres of water
  Show my step count for last week.
  any tips for giving up smoking
  Can you guide me through a yoga routine?
  run the personality questionnaire
  how much is the premium version
  import my data from another app
  I don't want to meditate right now
  leave that journal entry where it is
  the breathing thing yesterday was quite nice
