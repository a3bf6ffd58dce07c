flows:
  translate_into:
    description: Translate English into another language
    requests: |
      translate good morning into Polish
      Can you translate "I've lost my bag" to Italian?
      i need the word for bridge in Turkish translated
      how do you say thank you in Korean
      What's the German for hedgehog?
      put where is the beach into Greek
      I want to tell my Brazilian neighbour her garden is lovely and don't have the words.
      cat in Welsh
  translate_from:
    description: Translate a foreign phrase into English
    requests: |
      translate "tant pis" into English
      What's "Feierabend" in English?
      english translation of la sobremesa please
      what does "dziekuje" mean
      What is someone saying with "ittekimasu"?
      meaning of in bocca al lupo
      The sign says "ingang verboden" and I don't understand.
      "saudade" meaning
  detect_language:
    description: Say which language a text is in
    requests: |
      what language is "hyvaa huomenta"
      Which language is this text in?
      can you tell the language of "terima kasih"
      is this Czech or Slovak
      What tongue is "eskerrik asko" from?
      identify what this label's written in
      I've a postcard full of dots and squiggles and can't even tell whose speech it is.
      which language?
  pronounce:
    description: Pronounce a foreign word
    requests: |
      pronounce "ecureuil"
      How is "Eichhornchen" pronounced?
      give me the pronunciation of gnocchi
      say "xiexie" out loud
      What should "perro" sound like?
      let me hear szczescie slowly
      I can read "Llanelli" but can't get my mouth round it.
      pronounce gracias
  conjugate:
    description: Conjugate a verb
    requests: |
      conjugate tener
      Can you conjugate "aller" in the future?
      conjugation of the verb sein
      what's the nosotros form of ir
      Run through essere in the imperfect.
      all the present endings for falar
      I know "pouvoir" but not what it becomes after "ils".
      hacer preterite
  noun_gender:
    description: Give the gender of a noun
    requests: |
      what gender is "Tisch"
      Gender of the French noun "plage"?
      tell me the gender of mano in Spanish
      is it le or la fromage
      Der, die or das for Madchen?
      is ponte masculine or feminine
      I never know whether "huis" takes de or het.
      problema, el or la
  example_sentence:
    description: Use a word in an example sentence
    requests: |
      use "doch" in a sentence
      Give me an example with "aunque".
      can I have three example sentences for depuis
      show me magari in context
      How would a native work "quedar" into a line?
      sample usage of "gezellig"
      I know what "pourtant" means but have never seen it used.
      "ojala" examples
  explain_grammar:
    description: Explain a grammar point
    requests: |
      explain the Spanish subjunctive
      Can you explain the grammar of German cases?
      grammar question, when is it por and when para
      how does word order work in Dutch
      What's the difference between wa and ga?
      when do French past participles agree
      Russian verb aspect makes no sense to me.
      ser vs estar
  start_lesson:
    description: Start the next lesson
    requests: |
      start my next lesson
      Begin lesson 12 in Swedish.
      can we do today's Italian lesson
      carry on with the course
      Open the following unit.
      teach me the next bit of Japanese
      I finished unit four yesterday and I'm ready for more.
      next lesson
  vocab_quiz:
    description: Start a vocabulary quiz
    requests: |
      start a vocabulary quiz
      Quiz me on Spanish animals.
      i'd like a vocab quiz, twenty words
      test me on this week's words
      Drill the French colours with me.
      fire some German nouns at me to translate
      I've a word test on Friday and need checking.
      vocab quiz
  conversation:
    description: Start a practice conversation
    requests: |
      start a conversation in French
      Can we practise a conversation at the market?
      i want conversation practice, beginner Mandarin
      chat with me in Spanish
      Let's role-play buying a stamp in German.
      talk to me in Portuguese about football
      I've nobody to speak Italian with.
      let's chat
  dictation:
    description: Start a dictation exercise
    requests: |
      start a dictation
      Give me a short dictation in French.
      can we do a dictation exercise at B1
      read some Spanish and I'll type what I hear
      Say sentences for me to write down.
      let's do listen-and-write in Danish
      I need practice spelling Russian from hearing it.
      dictation
  my_streak:
    description: Tell my streak
    requests: |
      what's my streak
      How long is my Spanish streak now?
      did I keep my streak yesterday
      how many days in a row have I practised
      Have I reached 100 consecutive days?
      what's my unbroken run
      I think I skipped Sunday and fear my chain of days is gone.
      streak?
  my_level:
    description: Tell my current level
    requests: |
      what level am I
      Tell me my current level in German.
      which level has my French reached
      am I B1 yet
      Do I count as intermediate?
      where do I sit on the CEFR scale
      A job form asks how advanced my Dutch is and I don't know.
      my level
  switch_language:
    description: Switch the language being learned
    requests: |
      switch to learning Italian
      Change the language I'm learning to Hindi.
      can you switch my course over to Greek
      I want to study Korean instead
      Put me back on the Spanish course.
      swap French for Norwegian
      We're now moving to Lisbon, not Madrid, so I'm on the wrong course.
      switch course
  set_goal:
    description: Set the daily goal
    requests: |
      set my daily goal to 15 minutes
      Change the goal to two lessons a day.
      can you lower my daily goal
      make my target ten words each day
      Raise the bar to half an hour per day.
      aim me at 50 XP from now on
      Twenty minutes every day is more than I can manage.
      new goal
unserved: |
  how many people speak Swahili
  Find me a language exchange partner.
  when is the next DELE exam
  recommend a novel in easy Spanish
  Which language is the hardest?
  show the leaderboard
  cancel my subscription
  no lesson today, I'm shattered
  German words are so long.
  don't translate it, let me guess
