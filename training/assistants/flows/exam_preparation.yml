flows:
  greet:
    description: Say hello to the student
    requests: |
      hi
      Hello there, study bot!
      good evening
      hey, it's Tomasz again
      Morning! Anyone around?
      just saying hello, I'm new here
      hiya how's it going
      Greetings from Lagos
  start_mock:
    description: Start a full timed mock exam
    requests: |
      start a mock for GCSE biology
      Can I sit the whole maths paper now against the clock?
      mock exam please
      I need a dress rehearsal, the full three hours like on the day
      Give me a timed exam in organic chemistry.
      lets do a complete simulated SAT
      I've got the afternoon free and I want to take a new full-length test
      would you launch mock number 4
  resume_mock:
    description: Continue a paused mock
    requests: |
      continue my physics mock
      I paused at question 31 yesterday, can I carry on?
      resume test
      My laptop died halfway through the exam and I'd like to finish it.
      take me back to where i stopped in paper 2
      Can you unpause the history one?
      how do i get back into the mock i left half done
      ok back from lunch, let's pick the test up again
  mock_results:
    description: Show the score of a finished mock
    requests: |
      what did I score on Tuesday's mock
      my marks
      How did I do in the geography practice exam?
      Show me the result for mock 2, please.
      i handed in the trial paper an hour ago and still don't know if i passed
      tell me how many I got right out of 80
      is there a score yet for the one i just finished
      What percentage did I get on the statistics simulation?
  past_papers:
    description: Handles past paper downloads
    requests: |
      download the June 2022 chemistry paper
      Do you have last year's questions as a PDF?
      past papers
      I need old economics exams to print out.
      where can i find what they set in 2019 for french
      Please send me the past paper for Higher English.
      my tutor wants me to bring three previous years' exams and i have none
      can I get a copy of the November sitting's question booklet
  mark_schemes:
    description: Get the official mark scheme for a paper
    requests: |
      mark scheme for 2021 physics paper 1
      Where are the examiners' answers to the June paper?
      answer key
      I did the 2018 algebra paper but have nothing to check it against.
      can you send the official solutions for last summer's accounting
      I'd like the marking guide for the poetry paper
      Is there a mark scheme for the specimen exam?
      need the board's rubric showing how points were awarded in 2023
  make_flashcards:
    description: Create a new flashcard deck
    requests: |
      create flashcards on the Tudors
      Can you turn my enzyme notes into cards?
      new deck
      I have 60 Spanish verbs to memorise and no cards for them yet
      make me a set of cue cards for contract law
      How do I build a deck for trig identities?
      put together 20 revision cards about volcanoes pls
      I want to set up a fresh flashcard pack called Cranial Nerves.
  review_flashcards:
    description: Practise with an existing deck
    requests: |
      practise my anatomy deck
      Run me through the cards that are due today.
      drill my cards
      i keep forgetting the ones in my Cold War set, go over them with me
      Can we flip through the German flashcards I made on Sunday?
      test me on the deck called Acids
      I have ten minutes on the bus and want to review my cards
      shuffle the Latin set and quiz me from it
  delete_deck:
    description: Delete a deck
    requests: |
      delete the Macbeth deck
      Please get rid of my Year 10 flashcards.
      remove card set
      I dropped sociology so those cards are just clutter now
      how do i bin a deck i made twice
      can you erase the pack named test123
      Wipe all 140 cards in Plant Biology, I'm done with it.
      i need to delete one of my flashcard sets
  faq_1:
    description: This flow is for when the user asks about the exam date
    requests: |
      what date is the maths exam
      When do we sit English Literature?
      exam dates
      I've lost my timetable and have no idea which day biology falls on
      would you know if paper 3 is in May or June
      Tell me the date of the next bar exam.
      how many days until the real thing for chemistry
      is the autumn resit on the 4th or the 11th
  faq_2:
    description: How long an exam lasts
    requests: |
      how long is the computing exam
      How many minutes do we get for the listening section?
      exam duration
      Does paper 2 last two hours or three?
      my dad is collecting me and needs to know how long I'll be in the hall
      what's the time limit on the real GRE
      Tell me how long the oral lasts.
      is there 90 mins allowed for religious studies
  faq_3:
    description: What you may bring into the exam hall
    requests: |
      can I bring a graphing calculator
      Are water bottles allowed in the hall?
      permitted items
      I only own a smartwatch and I'm worried they'll take it off me at the door
      what may i take in with me on friday
      Is a bilingual dictionary OK on the desk?
      does my pencil case have to be see-through
      Please list what's banned from the exam hall.
  grade_boundaries:
    description: Tell the marks needed for each grade
    requests: |
      how many marks for a grade 7 in maths
      What's the pass mark in the nursing entrance test?
      grade boundaries
      I need an A in psychology and don't know where the cut-off is
      would 112 out of 160 be a B
      Tell me the threshold for a distinction.
      what percent counts as a C on foundation tier
      Can you show the marks needed for each grade in art history?
  syllabus:
    description: List the topics an exam covers
    requests: |
      which topics are in physics paper 2
      Is calculus on the test?
      syllabus
      I don't want to revise stuff that can't come up in geography, what's included
      what does the level 1 finance exam cover
      Please list the topics for IB Biology.
      do we have to know the French Revolution for unit 3
      show me the course specification for business studies
  essay_feedback:
    description: Mark a practice essay and comment on it
    requests: |
      mark my essay on Of Mice and Men
      Could you read my 600 words on inflation and say what's weak?
      essay check
      I wrote a practice piece for task 2 but nobody will look at it
      is my argument about the causes of WW1 any good, I'll paste it
      Please comment on this essay.
      how would an examiner rate the composition i wrote last night
      critique my long answer on utilitarianism
  human_tutor:
    description: Hand over to a live tutor
    requests: |
      can I talk to a live tutor
      real person please
      A bot isn't enough for this, I need a teacher.
      put me through to someone on your staff
      Is there a human online right now?
      hand me over to Ms Okafor or whoever's on duty
      i'm going round in circles and want to chat with an actual tutor
      How do I reach one of the instructors?
unserved: |
  which room is my chemistry exam in
  Can you share my Tudors deck with a classmate?
  how much does it cost to enter the resit
  I need to apply for extra time because of dyslexia
  make me a mind map about rivers
  How do I appeal my real A-level grade?
  download the textbook for economics
  don't delete the deck, I still use it
  that mock was brutal
  no flashcards today, I'm too tired
