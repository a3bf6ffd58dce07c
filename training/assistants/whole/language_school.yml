flows:
  enrol:
    description: Enrol on a language course.
    requests: |
      I've always wanted to learn [Italian](language). Sign me up.
      [evening](timetable=evening) [japanese](language) from [january](start)
      i want study [english](language) in your school
      I'd like to join a class at [B1](level).
      new student registration
      We're moving to Lisbon and I need to start [Portuguese](language) [next week](start).
      hello i like to make inscription for [intensive](timetable=intensive) course
      Please put [Hana Dvorak](student) in [beginners'](level) [Arabic](language).
      can i do [german](language) on [saturdays](timetable=weekend)
      My in-laws speak no English, so it's time I took lessons.
      get me on a course asap
      I'm [Paulo Teixeira](student) and I would like a place from [March 1](start).
    slots:
      student:
        ask: What is the student's name?
        type: text
        answers: |
          My name is [Kim Da-eun](student).
          [abdullah saleh](student)
          i am called [Mariela Pinto](student), level [A2](level)
          It's for my husband, [Graham Toll](student).
          the language is [Korean](language)
      language:
        ask: Which language?
        type: text
        answers: |
          I'd like to do [modern Greek](language).
          [spanish](language)
          [business english](language), in the [evenings](timetable=evening)
          [British Sign Language](language), if you run it.
          going for [mandarin](language)
      level:
        ask: What level are you?
        type: text
        answers: |
          The test said [upper intermediate](level).
          [C1](level)
          i am [absolute beginner](level)
          Around [A2](level), and I can begin on [Monday](start).
          i could only come at [weekends](timetable=weekend)
      timetable:
        ask: Intensive, evening or weekend?
        type: intensive|evening|weekend
        answers: |
          [after work](timetable=evening)
          I want to go [full time](timetable=intensive).
          [weekend](timetable=weekend)
          [Saturday mornings](timetable=weekend) are best.
          [intensive](timetable=intensive), from [6 july](start)
      start:
        ask: When would you like to start?
        type: text
        answers: |
          At the beginning of [October](start).
          [the 13th](start)
          i arrive soon so [next monday](start)
          Could I begin on [February 3rd](start)?
          [after the summer](start) maybe
    corrections: |
      No, [B2](level), not [B1](-level).
      [evening](timetable=evening) is better for me
      I said [Swedish](language), not [Spanish](-language).
      start [the 20th](start) pls
      my name write [Abdallah Salih](student)
      Make it the [weekend](timetable=weekend) course from [April](start).
      [november](start) instead of [october](-start)
      Sorry, [French](language), [elementary](level).
    agreements: |
      Sí! I mean yes.
      yes is correct
      Yes, thank you. How many are in a class?
      ok good, do i bring a notebook
    refusals: |
      No, I must think more.
      not now sorry
    asides: |
      sorry i use translator
      I was dreadful at languages at school.
      one moment please
      Are the other students mostly young?
      ive got a 400 day app streak lol
  placement_test:
    description: Take a test to find your level.
    requests: |
      i have no idea what level i am
      Could you assess my French?
      level check
      I studied it years ago and don't know how much has stuck. Can you test me?
      i want do the exam for know my class
      Is there a quiz that tells me where I'd fit?
      am i a2 or b1, lets find out
      start the entry assessment
  change_class:
    description: This flow lets students move to a different class.
    requests: |
      my group is too easy
      I'm completely lost in [B2 Evening](current_class) and would like to go down.
      move me to [the morning group](new_class)
      Can I switch from [Tuesday Spanish](current_class) to [Thursday Spanish](new_class)?
      i want other class, teacher speak very fast
      My work hours have changed, so I need a different group from [next week](start).
      class transfer for [Ivan Petrenko](student)
      I think I'm ready for [Advanced 1](new_class).
      put me with my friend in [room 6](new_class) from [monday](start)
      Please take [Lucia](student) out of [Juniors A](current_class) and put her up a level.
      swap groups
      this class isnt right for me, is there another
    slots:
      student:
        ask: What's your name?
        type: text
        answers: |
          It's [Noémie Garnier](student).
          [wei jie](student)
          i am [Tesfaye Bekele](student) from [Elementary 2](current_class)
          You'll have me as [Robert Finch](student).
          i want go to [Intermediate B](new_class)
      current_class:
        ask: Which class are you in now?
        type: text
        answers: |
          I'm in [French 3](current_class).
          [A1 morning](current_class)
          now [Pre-Intermediate](current_class) but i want [Intermediate](new_class)
          The one called [Speak Easy](current_class).
          with [Marta's group](current_class)
      new_class:
        ask: Which class would you like?
        type: text
        answers: |
          I'd prefer [French 2](new_class).
          [the 7pm group](new_class)
          maybe [IELTS Prep](new_class), from [the 8th](start)
          Could I try [Conversation Plus](new_class)?
          at present im in [C1 Saturday](current_class)
      start:
        ask: From when?
        type: text
        answers: |
          From [tomorrow](start), if possible.
          [next term](start)
          i can begin [wednesday](start)
          Let's say [May 12](start).
          [right away](start) please
    corrections: |
      No, I'm in [French 3](current_class) and want [French 2](new_class).
      from [thursday](start) not [wednesday](-start)
      [The 6pm group](new_class), rather than [the 7pm group](-new_class).
      name is [Wei Jie Tan](student)
      my class now is [A2 morning](current_class)
      Make it [Exam Skills](new_class), starting [June 2](start).
      no no, after holiday, [the 19th](start)
      It's [Roberta Finch](student), not [Robert Finch](-student).
    agreements: |
      Yes, move me.
      ok is good
      Thanks, yes. Is it the same textbook?
      yes, will you tell my teacher
    refusals: |
      No, I'll give it another week.
      no i stay
    asides: |
      i hope teacher is not sad
      The subjunctive has broken me.
      wait i look my paper
      Is that a common request?
      my classmates are very nice
  book_exam:
    description: Register for an official language exam.
    requests: |
      I need to sit [IELTS](exam) before my visa runs out.
      book [DELF B2](exam) on [june 14](exam_date)
      exam registration
      My university wants a recognised language qualification. Can I take one with you?
      i want inscribe for [TOEFL](exam) [on computer](exam_mode=computer)
      Please enter [Sergio Blanco](student) for [Cambridge First](exam).
      put me in for the official test in [march](exam_date)
      I failed by half a point and want to resit.
      [JLPT N4](exam) seat pls
      Is there a place at the [December](exam_date) sitting? I'd like the [paper](exam_mode=paper) version.
      need to take the citizenship language exam
      sign me up as a candidate
    slots:
      exam:
        ask: Which exam?
        type: text
        answers: |
          The [Goethe B1](exam).
          [DELE](exam)
          i need [IELTS Academic](exam), on [the 22nd](exam_date)
          They asked for [C1 Advanced](exam).
          i prefer [typing](exam_mode=computer)
      exam_date:
        ask: Which date?
        type: text
        answers: |
          I'd like [November 8](exam_date).
          [first saturday of may](exam_date)
          must be on [15/03](exam_date)
          Let's do [the 30th](exam_date), [on paper](exam_mode=paper).
          its the [HSK 3](exam) by the way
      exam_mode:
        ask: On paper or on a computer?
        type: paper|computer
        answers: |
          [Pen and paper](exam_mode=paper), please.
          my handwriting is bad so [computer](exam_mode=computer)
          [paper](exam_mode=paper)
          The [on-screen](exam_mode=computer) one.
          [digital](exam_mode=computer) is faster no?
      student:
        ask: What is the candidate's name, as on their ID?
        type: text
        answers: |
          It says [Fatemeh Rostami](student).
          [JOAO VITOR LIMA](student)
          in passport is [Aigerim Nurlanova](student)
          [Thomas O'Dea](student), for [DALF](exam).
          my daughter, [Mai Kobayashi](student)
    corrections: |
      [IELTS General](exam), not [IELTS Academic](-exam).
      no, on [computer](exam_mode=computer)
      I need more time, so [December 6](exam_date).
      name is [Fatemeh Rostami Far](student)
      [paper](exam_mode=paper) and [the 29th](exam_date) please
      Not [15/03](-exam_date). [15/04](exam_date).
      better i do [Goethe A2](exam)
      The candidate is [Yui Kobayashi](student), not [Mai Kobayashi](-student).
    agreements: |
      Yes, register me.
      all is right
      Correct, thanks. Is the oral on the same day?
      yes. can i bring water
    refusals: |
      No, I'm not ready.
      dont book it
    asides: |
      i am so nervous for speaking part
      Let me reread the university's email.
      do many people fail
      My whole future depends on it.
      passport is in other room
  exam_result:
    description: Get the result of an exam.
    requests: |
      did i pass
      I sat the test three weeks ago. What did I get?
      my band score
      Are the June marks out?
      i want know my note of the exam
      How did I do in the listening paper?
      results yet?
      tell me if i got the B2
  miss_class:
    description: Tell the school about an absence.
    requests: |
      i cant come tonight
      I'll be away on business for Thursday's lesson.
      absent tomorrow
      Please let my teacher know that I'm ill.
      today i no go to school, i have fever
      I have to skip next week, but I'll be back after.
      wont make class, kid's sick
      mark me off for the 12th
  extend_course:
    description: Add more weeks to a course.
    requests: |
      I'm loving it and want to stay another month.
      extend by 2 weeks
      my course finish friday but i want continue
      Can I carry on into next term?
      add more weeks
      I'm not ready to stop yet. Keep me on until August.
      i like prolong my studies
      renew for the next block
  quit_course:
    description: The student wants to leave a course early.
    requests: |
      I can't keep it up, so I'm stopping.
      cancel my course
      i must go back to my country and not finish
      Please withdraw me and refund the unused weeks.
      dropping out of italian
      I shan't be attending any further lessons.
      i dont want study here more
      end my enrolment
  course_fees:
    description: Course prices
    requests: |
      how much is one week
      What does a term of evening classes cost?
      fees
      Are books included in the price?
      is cheaper if i take 6 months?
      Is there a registration charge on top?
      how many euros for intensive
      any discount for two of us
  visa_letter:
    description: Issue an acceptance letter for a student visa.
    requests: |
      embassy ask me paper from school
      I need a letter of acceptance for my visa.
      I-20 please
      The consulate wants proof that I've enrolled and paid.
      document for immigration
      Can you send something that I can show at the border?
      for extend my permit i need confirmation from you
      visa support doc
  social_events:
    description: List conversation clubs and outings.
    requests: |
      any activities this weekend
      When is the conversation evening?
      social programme
      I don't know anyone here. Do students get together outside class?
      there is excursion this month?
      Do you run a language exchange night?
      what trips are coming up
      i want know about parties of the school
  textbook:
    description: Say which books a class uses and where to get them.
    requests: |
      which book do i need
      Is the old edition of the coursebook all right?
      isbn for level 2
      Where can I get the workbook?
      what material i must buy
      I start on Monday and haven't been told what text we use.
      is there an ebook version
      reading list for my class
unserved: |
  translate this contract for me
  How do you say butterfly in German?
  i want to teach at your school
  Can you find me an interpreter for court?
  correct my cover letter
  I need help to open a bank account.
  book my driving theory exam
  Do you have bike parking?
  Which language is the hardest?
  why is english spelling so weird
  who writes the exam questions
  I don't want to change class, I like it.
  im not quitting, just tired today
  The trip on Saturday was great fun.
