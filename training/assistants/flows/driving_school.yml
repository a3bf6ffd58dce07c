flows:
  book_lesson:
    description: Book a driving lesson
    requests: |
      book a lesson for Saturday at 10
      Can I get two hours behind the wheel on the 14th?
      new lesson
      I've nothing lined up next week and want to keep practising
      fit me in with Gareth on thursday after college
      I'd like to book my very first driving lesson.
      is there a slot tomorrow i can take
      please put me down for an evening drive on Monday
  move_lesson:
    description: Move a lesson to another time
    requests: |
      move Tuesday's lesson to Friday
      Could we start at 5 instead of 4 tomorrow?
      reschedule lesson
      My shift's changed and clashes with my drive, I need another day
      push my session back a week
      How do I swap my morning slot for an afternoon?
      can my lesson on the 9th be earlier
      i want to keep the lesson but on a different date
  cancel_lesson:
    description: Cancel a lesson
    requests: |
      cancel my lesson on the 21st
      Tell Sue not to come tomorrow, I'm ill.
      cancel lesson
      I've broken my wrist so Wednesday's drive is off
      scrap this afternoon's session
      I won't be there Saturday and don't want to rebook.
      how do i call off a lesson
      please drop my 3pm slot
  my_lessons:
    description: List upcoming lessons
    requests: |
      list my upcoming lessons
      When am I driving next?
      my bookings
      I forgot to write down what time Imran's coming
      have i got anything booked this week
      Can you show my lessons for February?
      was it 2 or 3 o'clock on friday
      tell me the dates I'm down for
  book_theory:
    description: Book the theory test
    requests: |
      book my theory test
      Can you get me a date for the written exam?
      theory booking
      I'm scoring 48 out of 50 on the app so I'm ready for the real one
      i want to sit the multiple choice and hazard perception in march
      Please enter me for the theory at the Derby centre.
      how do i sign up for the knowledge test
      get me the earliest slot for the permit exam on the computer
  book_practical:
    description: Book the practical test
    requests: |
      book my practical
      I'd like a road test date in April.
      practical test booking
      Passed theory and my instructor says I'm ready for the examiner
      can you put me in for the behind-the-wheel exam
      Find me a practical test at Wood Green and reserve it.
      failed on the roundabout last time, enter me again please
      how do i schedule the on-road test
  prices:
    description: This flow is for when the user asks about lesson fees
    requests: |
      what are your lesson fees
      How much is an hour in an automatic?
      lesson prices
      I'm comparing schools and need your hourly rate
      do weekend lessons cost more
      What would a block of ten come to?
      tell me the price for a 90 minute session
      is it cheaper for students per hour
  buy_block:
    description: Buy a block of prepaid hours
    requests: |
      buy a block of 10 hours
      Can I pay upfront for twenty lessons?
      top up hours
      I've used all my credit and want to load some more
      i'll take the five hour bundle
      Please add another prepaid package to my account.
      how do i purchase a lesson pack
      charge my card for 15 more hours
  hours_left:
    description: Tell how many prepaid hours remain
    requests: |
      how many prepaid hours remain
      Do I have any lessons left from my bundle?
      credit balance
      Mum paid for twenty and I've lost count of what I've used
      is my block finished yet
      Can you check my remaining hours?
      how much of the package is still unspent
      tell me if i've enough credit for two more sessions
  change_instructor:
    description: Switch to a different instructor
    requests: |
      switch me to a different instructor
      Could I have a woman teach me instead?
      new instructor
      I really don't get on with Neil, he shouts.
      i'd like to learn with someone who speaks Polish from now on
      How do I change teacher?
      can you transfer me from Dave to Amina
      please assign me somebody else, we don't click
  change_pickup:
    description: Change the pick-up address
    requests: |
      change my pick-up to 4 Orchard Way
      Can I be collected from college instead of home?
      pickup address
      I'll be at my dad's on Thursday so the car needs to come there
      meet me at the leisure centre from now on
      I've moved and need fetching from the new flat.
      how do i set a different place to start from
      have the instructor get me outside work please
  progress:
    description: Show the pupil's progress record
    requests: |
      show my progress record
      Which skills have I been signed off on?
      progress report
      I've had 18 lessons and can't tell how far along I am
      what rating did i get for parallel parking
      Can I see my instructor's notes on how I'm doing?
      what have i still got to master
      tell me how my driving is coming on
  faq_age:
    description: Minimum age to learn
    requests: |
      what's the minimum age to learn
      Can a 16 year old take lessons?
      age limit
      My daughter's birthday isn't till June and I don't know if she's old enough
      how old do i have to be to start
      Do you teach under 17s?
      is fifteen and a half too young
      tell me from what age you accept pupils
  faq_test_day:
    description: What to bring on test day
    requests: |
      what do I bring on test day
      Does the examiner need to see my theory certificate?
      test documents
      My practical's tomorrow and I don't know which papers to take
      do i need my passport at the test centre
      Is the provisional card enough ID for the exam?
      tell me what to have with me for the road test
      should i take my glasses and the booking email along
  hello:
    description: greeting
    requests: |
      hiya
      Hello, is this the driving school?
      good morning
      hey it's Kayleigh
      Hi there, how are you?
      evening all
      sup
      Hello again, I chatted with you yesterday
  talk_to_office:
    description: Pass the chat to a person in the office
    requests: |
      pass me to someone in the office
      Can I speak to an actual person?
      human please
      You're not understanding me, I need a member of staff
      is the receptionist there
      I'd like to chat with the owner directly.
      get somebody real on this chat
      how do i talk to a person and not a machine
unserved: |
  do you teach motorbike riding
  I need to move my practical test to June
  how do I apply for a provisional licence
  Can I train to be an instructor?
  refund the hours I didn't use
  what's the stopping distance at 50
  what is your pass rate
  don't cancel Saturday, I can make it
  I'm happy with my instructor
  not booking the test yet, too nervous
