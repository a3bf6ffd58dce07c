flows:
  create_flashcard:
    description: Create a flashcard
    requests: |
      create a flashcard, front osmosis, back movement of water
      New flashcard for French, "pourtant" means "yet".
      can you make flashcards from these notes
      add a card about the Treaty of Versailles
      Put Ohm's law in my physics deck.
      turn that definition into a cue card
      I keep forgetting the cranial nerves and they aren't in my deck yet.
      new card
  review_flashcards:
    description: Review flashcards
    requests: |
      review my biology flashcards
      Let's go through the flashcards due today.
      i want to review 20 Spanish cards
      test me on my anatomy deck
      Drill the ones I got wrong yesterday.
      run through the contract law cards
      I've ten minutes on the bus and a pile of cards waiting.
      review cards
  delete_flashcard:
    description: Delete a flashcard
    requests: |
      delete this flashcard
      Please delete the card about mitosis.
      remove the flashcard for "Schadenfreude"
      bin that one from the deck
      Get rid of the duplicate Pythagoras card.
      scrap the last card I made
      That card's not on the syllabus so it shouldn't be in there.
      delete card
  log_study:
    description: Record time spent studying
    requests: |
      record two hours of studying chemistry
      I spent 45 minutes on maths, please record it.
      add an hour of study time for yesterday
      log 90 mins of essay reading
      Put down three hours in the library for economics.
      note that I revised German from 4 to 5
      I did a whole morning of statistics and it isn't counted yet.
      log revision
  study_total:
    description: Tell how long I have studied
    requests: |
      how long have I studied this week
      How much study time have I put into history?
      tell me how long I studied on Monday
      what are my revision hours for March
      Have I done more physics or more English?
      total hours at the books this term
      Dad says I've done no work and I want the numbers to prove otherwise.
      study hours
  add_grade:
    description: Record a grade
    requests: |
      record a grade of B+ in sociology
      Add my grade for the lab report, 68.
      new grade, 17 out of 20, French vocab
      log 74% on the midterm
      Enter a first for my Chaucer essay.
      save my mock result, a 6 in maths
      Just got 82 back for organic and it needs to go in.
      add mark
  grade_average:
    description: Tell my average grade
    requests: |
      what's my average grade
      Tell me my average in psychology.
      average of my grades this semester
      what's my GPA
      Where do I stand overall in second year?
      mean mark across all my modules
      The scholarship form asks for my overall percentage and I don't know it.
      current GPA
  grade_needed:
    description: Work out the mark needed on an exam
    requests: |
      what mark do I need on the final to get 70 overall
      Work out what I need in the exam if coursework was 58.
      mark needed on a paper worth 40% to pass
      what must I score to keep an A
      How badly can I do on Friday and still get a 2:1?
      minimum on the last test for a B in calculus
      I'm on 64 with half the credit to go and I'm aiming for a distinction.
      required score
  explain_method:
    description: Explain a study method
    requests: |
      explain the Pomodoro method
      What's the Cornell method?
      can you explain spaced repetition
      how does the Feynman technique work
      What is interleaving?
      what do people mean by active recall
      My tutor suggested "blurting" and I've never heard of it.
      SQ3R?
  explain_command_word:
    description: Explain what an exam command word asks for
    requests: |
      what does the command word evaluate ask for
      Explain what "discuss" means in an exam question.
      in exams what's wanted by the word justify
      what does the examiner expect from "to what extent"
      How am I meant to answer when it says "outline"?
      what's a question after when it starts with assess
      The paper says "critically analyse" and I don't know what they want.
      "account for" meaning
  mnemonic:
    description: Suggest a mnemonic
    requests: |
      suggest a mnemonic for the planets
      Is there a mnemonic for the reactivity series?
      i need a mnemonic for the carpal bones
      how can I remember the order of taxonomy
      Give me a memory trick for trig ratios.
      make up a silly phrase for Henry's six wives
      The Great Lakes just won't stick in my head.
      resistor colours acronym
  syllabus:
    description: List the topics on a syllabus
    requests: |
      what topics are on the GCSE biology syllabus
      List the syllabus for AP Statistics.
      is calculus a topic in IB maths SL
      what does A level geography cover
      Which units come up in Higher chemistry?
      what's on the spec for AQA psychology paper 2
      I don't know which chapters I'm actually examined on for SAT math.
      IGCSE physics topics
  past_papers:
    description: Find past papers
    requests: |
      find past papers for Edexcel maths
      Have you got the 2022 English Language paper?
      i need past papers in microeconomics
      any old exams for the LSAT
      Get me last June's biology questions.
      previous years' tests for Leaving Cert Irish
      I want to practise on the real thing for A level French.
      physics papers
  find_tutorial:
    description: Find a video lesson on a topic
    requests: |
      find a video on photosynthesis
      Is there a video lesson about integration by parts?
      i'd like a short video explaining supply and demand
      something to watch on the Cold War
      Any good clips that teach moles?
      get me a recorded lecture on Kant
      Reading about vectors isn't working, I need to see someone do it.
      titration video
  cite_source:
    description: Format a citation
    requests: |
      format a citation for this article in APA
      How do I cite Orwell's 1984 in MLA?
      i need a Harvard citation for a BBC web page
      reference this book Chicago style
      Turn this DOI into a bibliography entry.
      do the footnote for Donoghue v Stevenson in OSCOLA
      I've quoted a podcast and don't know how it goes in the references.
      cite this
  block_distractions:
    description: Block distracting apps
    requests: |
      block distracting apps for an hour
      Block Instagram until I finish this chapter.
      can you block YouTube and Reddit till 6
      turn on focus mode
      Lock me out of social media.
      keep TikTok off limits this afternoon
      I can't stop checking my phone and the essay's due tonight.
      focus mode
unserved: |
  write my essay on Macbeth
  Find me a maths tutor.
  share my deck with Priti
  what grades does Durham ask for
  How do I apply for a student loan?
  find a quiet place to study
  delete my chemistry grade
  don't block anything, I need the internet
  I'm so sick of revising.
  no flashcards now, maybe later
