flows:
  greet:
    description: greet
    requests: |
      hi
      Hello there!
      good morning
      hey bot, how are you doing
      Hi, is anyone online here?
      hello I'm Anjali, nice to meet you
      heyy whats up campus bot
      Good evening to you, assistant.
  college_info:
    description: Answer general questions about the college
    requests: |
      library timings
      Where is the main auditorium?
      placement record?
      who is the head of the physics department
      Hi, does the campus have a swimming pool?
      when was the college founded
      dress code
      Which clubs can first years join?
  bonafide_flow:
    description: Collects the student's name and roll number and issues a bonafide certificate.
    requests: |
      bonafide
      need study certificate
      enrolment letter please
      The bank wants proof that I study here.
      how do i get a letter saying im a student
      hi I'm [Rohit Menon](name), I need a bonafide certificate
      Please issue a bonafide for my [passport application](purpose).
      bonafide for roll no [21CS044](roll_no)
      I need proof of enrolment for a [scholarship](purpose), my number is [ME-2209](roll_no).
      can u make a student status letter for [Grace Otieno](name)
    slots:
      name:
        ask: Sure thing! May I have your full name?
        type: text
        answers: |
          [Divya Lakshmi Raman](name)
          [tom](name)
          My name is [Imran Qureshi](name).
          its [Neha Joshi](name), roll [22EC101](roll_no)
          put it as [K. Arvind](name) please
      roll_no:
        ask: Thanks! And your roll number?
        type: text
        answers: |
          [20BT017](roll_no)
          [1904552](roll_no)
          i think its [cs/23/088](roll_no)
          Roll number is [EE21B030](roll_no).
          it's for an [internship](purpose) by the way
      purpose:
        ask: What do you need the certificate for?
        type: text
        answers: |
          [exam registration](purpose)
          [Education Loan](purpose)
          for a [rail concession](purpose)
          I need it for [opening a bank account](purpose).
          just [visa paperwork](purpose), nothing else
    corrections: |
      no the roll number is [21CS045](roll_no)
      It's [Neha Joshy](name), with a y.
      not [internship](-purpose), [scholarship renewal](purpose)
      change name to [Thomas Kurian](name) and roll to [20BT071](roll_no)
      Sorry, it's actually for [address proof](purpose).
    agreements: |
      yes issue it
      All correct, thanks. Will it have the seal?
    refusals: |
      no
      No, that isn't right.
    asides: |
      one sec, finding my card
      who signs it?
      my wifi is so slow today
    hedges: |
      ok but is it stamped or not
      sure, after I check with the bank
      yeah maybe the old letter will do
    cancels: |
      leave it, I'll go to the office myself
      I don't need the certificate anymore
      stop
  exam_registration:
    description: Use this flow when a student wants to register for an exam.
    requests: |
      exam registration
      register for exam
      resit signup
      I want to sit the end semester papers.
      hello, where do I put my name down for the supplementary
      Register me for the [Thermodynamics](subject) exam.
      i need to [retake](is_resit=yes) [linear algebra](subject), sign me up
      exam form for semester [4](semester=4)
      Hi, I'm [23IT012](roll_no) and I want to enter for the [Compiler Design](subject) paper.
      enter me for my [third](semester=3) sem exam
    slots:
      roll_no:
        ask: Okay! What's your roll number?
        type: text
        answers: |
          [23CE009](roll_no)
          [b220871](roll_no)
          mine is [MBA-24-61](roll_no)
          [19ME140](roll_no), semester [8](semester=8)
          The card says [PH0034](roll_no).
      subject:
        ask: Which subject is it for?
        type: text
        answers: |
          [Account Management](subject)
          [information retrieval](subject)
          the [Signals and Systems](subject) paper
          [organic chemistry 2](subject), [i failed it last time](is_resit=yes)
          I'm in semester [five](semester=5)
      semester:
        ask: Which semester are you in?
        type: number
        answers: |
          [6](semester=6)
          [two](semester=2)
          im in [7th](semester=7)
          This is my [first](semester=1) semester.
          sem [3](semester=3), subject is [Microeconomics](subject)
      is_resit:
        ask: Is this a resit?
        type: bool
        answers: |
          [yes](is_resit=yes)
          [nope](is_resit=no)
          [It's my first attempt](is_resit=no).
          [second try](is_resit=yes) sadly
          [no, never sat it](is_resit=no), and it's sem [4](semester=4)
    corrections: |
      semester [5](semester=5) not [6](-semester)
      No, the paper is [Fluid Mechanics](subject).
      wait [it is a resit](is_resit=yes)
      my roll should be [23CE090](roll_no)
      make it [Data Structures](subject), sem [2](semester=2)
    agreements: |
      yep register me
      Go ahead. When does the hall ticket come?
    refusals: |
      no don't submit
      That's wrong.
    asides: |
      ugh I hate exams
      let me check the syllabus
      why do you need that?
    hedges: |
      yes well I might skip this sitting
      okay so how much is the exam fee
      fine, if my tutor approves it first
    cancels: |
      I don't want to register anymore
      forget it, next term
      cancel this exam form
  lost_id:
    description: Handles lost or damaged ID cards.
    requests: |
      lost my id
      duplicate ID card
      card broken
      I can't find my student card anywhere.
      hey, the gate won't read my id, need a new one
      my card got [stolen](reason=stolen) yesterday
      I'm [Felix Amadi](name) and I need a replacement ID.
      my id is [snapped in half](reason=damaged), can i get another
      New card please, I [lost](reason=lost) mine. Send it to [12, Temple Road, Mysuru](address).
      reissue the college card for [Sana Mirza](name)
    slots:
      name:
        ask: Oh no! What name is on the card?
        type: text
        answers: |
          [Joel P. Mathew](name)
          [wei ling tan](name)
          It says [Harpreet Gill](name).
          [Aditi Rao](name), and it was [stolen](reason=stolen)
          should be under [Moses Kariuki](name)
      reason:
        ask: Was it lost, stolen or damaged?
        type: lost|stolen|damaged
        answers: |
          [lost](reason=lost)
          [Damaged](reason=damaged)
          someone [took it from my bag](reason=stolen)
          It [went through the wash](reason=damaged).
          post it to [7 College Lane](address)
      address:
        ask: Where should we post the new one?
        type: text
        answers: |
          [Flat 3B, Lake View Apartments, Kochi 682020](address)
          [44 Mill St, Leeds](address)
          send to [Plot 9, Sector 14, Gurgaon](address)
          My parents' place, [18 Nehru Nagar, Bhopal](address).
          [PO Box 311, Nakuru](address) is best
    corrections: |
      it was [stolen](reason=stolen) actually
      No, [45 Mill St, Leeds](address).
      name is [Harpreet Kaur Gill](name)
      not [7 College Lane](-address), use [2 Station Approach, York](address)
      mark it [damaged](reason=damaged) and the name's [Joel Mathew](name)
    agreements: |
      Yes please.
      correct, thank you so much
    refusals: |
      nah
      Please don't order it.
    asides: |
      this is the second time this year lol
      will it have the same photo?
      hold on
    hedges: |
      yeah let me search my room once more
      ok is there a fine though
      right, I'd have to ask my dad first
    cancels: |
      oh never mind, found it!
      drop the card request
      I'll sort it out at the admin block instead
  goodbye:
    description: Says bye to user when they leaves.
    requests: |
      bye
      see you
      Good night!
      ok that's all for today
      I have to go to class now.
      catch you later bot
      I'm done here, goodbye.
      gtg, talk some other time
unserved: |
  reset my student portal password
  I want to pay my tuition now
  send my transcript to another university
  Please correct my attendance for last week.
  is it risky to put my address on a bonafide request
  how many minutes does this replacement card form take
  I already registered for the exam
  got my bonafide yesterday
  I don't want a new ID card
  do not enter me for any exam
