flows:
  order_transcript:
    description: Order an official transcript.
    requests: |
      A graduate school wants an official record of my marks.
      [2](copies=2) transcripts to [Lakemont University](recipient)
      transcript
      Please send my academic record to [the Bar Standards Office](recipient) [electronically](format=digital).
      need my grades sealed and stamped, [on paper](format=paper)
      Student [20418873](student_id), requesting [three](copies=3) certified mark sheets.
      i need official list of all my subjects and notes for employer
      How do I get a formal copy of my results sent to someone?
      [pdf](format=digital) transcript pls, id [s3391020](student_id)
      I graduated in 2016, and [Orchard Recruitment](recipient) is asking for my module grades.
      can u mail my transcipt
      [One](copies=1) [hard copy](format=paper) of my academic history, please.
    slots:
      student_id:
        ask: What is your student number?
        type: text
        answers: |
          [19077342](student_id)
          It's [B00761254](student_id).
          i think it was [u1408821](student_id), been a while
          [K22-0915](student_id), and I need [two](copies=2).
          it has to go to [the Nursing Council](recipient)
      recipient:
        ask: Who should receive it?
        type: text
        answers: |
          Send it to [Harlow & Finch LLP](recipient).
          [Graduate Admissions, Tolland College](recipient)
          to me, [Renata Sousa](recipient)
          [the Fulton Scholarship Board](recipient), [by email](format=digital)
          a company called [Second Wind](recipient)
      format:
        ask: Paper or digital?
        type: paper|digital
        answers: |
          They insist on a [sealed envelope](format=paper).
          [digital](format=digital)
          a [PDF](format=digital) will do
          [printed](format=paper), [four](copies=4) of them
          my number is [21330498](student_id)
      copies:
        ask: How many copies?
        type: number
        answers: |
          A [single](copies=1) one.
          [5](copies=5)
          better get [three](copies=3)
          [Two](copies=2), both [paper](format=paper).
          id like [half a dozen](copies=6)
    corrections: |
      No, [digital](format=digital).
      [3](copies=3) copies not [2](-copies)
      It should go to [Tolland Law School](recipient).
      id is [19077432](student_id)
      [paper](format=paper), and just [one](copies=1)
      Not [Second Wind](-recipient). Address it to [Amira Joshi](recipient).
      [u1408821](-student_id) was my undergrad one, use [p2001176](student_id)
      Make it [four](copies=4), for [the Teaching Agency](recipient).
    agreements: |
      Yes, place the order.
      all good
      Correct, thank you. Is it tracked?
      yes, will it have the seal on
    refusals: |
      No, I'll wait for my final marks.
      dont order yet
    asides: |
      will they see my first year, yikes
      Let me reread their instructions.
      is that the number on my card
      It's been ten years since I left.
      one moment
  enrolment_letter:
    description: Issue a letter confirming current student status.
    requests: |
      The council wants proof that I'm a student.
      bank letter
      need something saying i study here full time
      My insurer is asking for enrollment verification.
      status certificate pls
      Can you confirm in writing that I'm registered this year?
      i need paper that i am your student for embassy
      council tax exemption cert
  add_module:
    description: This flow lets students register for a module.
    requests: |
      put me in [PSY204](module)
      I'd like to pick up [Medieval Europe](module) in [the spring](term).
      add a class
      I'm ten credits short and need to take something else.
      can i [audit](for_credit=no) [Intro to Logic](module)
      Register [22001847](student_id) for [Fluid Mechanics](module), [for credit](for_credit=yes).
      i want inscribe in one more subject
      Is it possible to get onto [Law and Society](module) for [semester 2](term)?
      sign up for elective
      My adviser says I must take [STAT 310](module).
      theres a seat free in [game theory](module), grab it for me
      I want another course on my schedule [this fall](term).
    slots:
      student_id:
        ask: Your student number, please?
        type: text
        answers: |
          Sure, [23118806](student_id).
          [a0459921](student_id)
          card says [C-771 204](student_id)
          [24550012](student_id), and the module's [BIO150](module).
          mine is [w1893307](student_id)
      module:
        ask: Which module?
        type: text
        answers: |
          It's called [Mind and World](module).
          [ECON 2101](module)
          [creative nonfiction](module), in [summer session](term)
          I'd like [Plants and People](module).
          id only be [sitting in](for_credit=no)
      term:
        ask: For which term?
        type: text
        answers: |
          For [Michaelmas](term).
          [next semester](term)
          it runs in [winter quarter](term)
          [Spring 2028](term), and [it should count](for_credit=yes).
          the code is [HIS118](module)
      for_credit:
        ask: Are you taking it for credit?
        type: bool
        answers: |
          [Yes](for_credit=yes), I need it to graduate.
          [no just auditing](for_credit=no)
          [of course](for_credit=yes)
          [Purely for interest](for_credit=no).
          [yeah](for_credit=yes), in [term 3](term)
    corrections: |
      [ECON 2102](module), not [ECON 2101](-module).
      no the [autumn](term) one
      I'll [just audit it](for_credit=no).
      student no is [23118860](student_id)
      Sorry, it [is for credit](for_credit=yes), in [semester 1](term).
      do [Ethics at Work](module) instead
      [spring](term) rather than [fall](-term)
      No, I'm [A0459912](student_id) and it's [CHEM 101](module).
    agreements: |
      Yes, register me.
      yep
      Great, thanks. When will it show on the portal?
      ok do it. does the lecturer get told
    refusals: |
      No, it clashes with my lab.
      wait no
    asides: |
      heard its an easy A
      Let me open the handbook.
      is it a big class
      My flatmate took it last year.
      why are the codes so confusing
  drop_module:
    description: Drop a module.
    requests: |
      I've taken on too much and need to lose one class.
      get me out of organic chem
      drop MATH220
      Please deregister me from the Tuesday seminar course.
      dont want to do the statistics elective anymore
      I'd like to withdraw from one subject only.
      remove a course from my schedule
      i want leave the module of french
  view_results:
    description: Show exam and module results.
    requests: |
      did i pass
      Are the January marks out yet?
      my gpa
      I just want a look at what I got in contract law.
      show grades
      What's my average this year?
      i want see my exam notes
      have i got any resits
  exam_timetable:
    description: Personal exam dates and rooms
    requests: |
      when's my first final
      Which hall is the anatomy paper in?
      exam schedule
      I want to buy a train ticket home. What day do my exams finish?
      whats my seat number for tomorrow
      Is the resit morning or afternoon?
      at what hour is my examen
      do i have two papers on the same day
  change_name:
    description: Change the name on a student's record. Evidence may be requested.
    requests: |
      I got married and I'm now [Helen Achterberg](new_name).
      name change
      you have me as [Micheal Dunne](old_name), it should be [Michael Dunne](new_name)
      I've done a deed poll and want my records to match.
      i go by [Ash Moreno](new_name) now, pls update the system
      My surname is wrong on the register.
      im still listed as [Wang Fang](old_name) and thats not my legal name anymore
      Student [21660934](student_id): please amend my name to [Noor El-Amin](new_name).
      my family name and first name are in reverse in your database
      Following my divorce, I've gone back to [Clare Whitby](new_name).
      want to be called something different officially
      From [Daniel Roy](old_name) to [Dana Roy](new_name), please.
    slots:
      student_id:
        ask: What's your student ID?
        type: text
        answers: |
          [20937715](student_id)
          That would be [N0884102](student_id).
          its [t-55120](student_id), under [kate lin](old_name)
          ID [18264400](student_id).
          the new name is [Robin Achebe](new_name)
      old_name:
        ask: What name do we have at present?
        type: text
        answers: |
          You have [Susan Pratt](old_name).
          [jose garcia](old_name)
          currently [Ali Hasan](old_name), should be [Ali Hassan](new_name)
          My maiden name, [Eleni Papas](old_name).
          it shows [T. Nguyen](old_name)
      new_name:
        ask: And what should it be?
        type: text
        answers: |
          Please put [Susan Pratt-Okoye](new_name).
          [José García Ruiz](new_name)
          now im [Wren Calloway](new_name)
          It ought to read [Thuy Nguyen](new_name).
          before that, my id is [22840071](student_id)
    corrections: |
      No, [Ali Hasan](old_name) is the old one and [Ali Hassan](new_name) the new.
      no hyphen, [Susan Pratt Okoye](new_name)
      The ID is [20937751](student_id).
      you've got me under [Katherine Lin](old_name), not [Kate Lin](-old_name)
      [Wren Callaway](new_name), not [Wren Calloway](-new_name).
      add my middle name: [Robin Ade Achebe](new_name)
      [N0884120](student_id) rather than [N0884102](-student_id)
      Sorry, I'm [19002238](student_id), becoming [Mara Voss](new_name).
    agreements: |
      Yes, that's me.
      finally, yes
      That's correct, thanks. Will my email change too?
      yes. are my parents informed?
    refusals: |
      No, I'll wait for the certificate.
      dont change it yet
    asides: |
      this means a lot to me
      Can your system do accents?
      getting the document, sec
      Everyone gets it wrong.
      who can see the old one
  replace_id_card:
    description: Replace a student card.
    requests: |
      lost my student id
      My campus card has snapped.
      new uni card
      The library gates don't read my card any more.
      wallet got nicked with my ID in it
      How do I get a duplicate card?
      my carnet of student is disappeared
      id photo's worn off, need a reprint
  interrupt_studies:
    description: The student wants a break from studies and plans to return.
    requests: |
      I need a year out for my health.
      intermit
      can i pause my degree and come back in september
      Things are hard at home and I'd like to suspend for a term.
      taking a semester off, how
      I want to step away temporarily without losing my place.
      i want freeze my studies
      stop out for spring then return
  leave_university:
    description: Withdraw permanently.
    requests: |
      I've decided that university isn't for me.
      dropping out
      i want to quit the whole degree
      I've been offered a job and won't be returning.
      terminate my enrolment for good
      Please remove me from the programme entirely.
      i abandon my studies definitively
      im leaving and not coming back
  change_major:
    description: Switch degree programme.
    requests: |
      I hate accounting and would rather do history.
      switch majors
      can i move from the BSc to the MEng
      I'd like to transfer to a different department.
      picked the wrong degree
      How do I go from joint honours to just English?
      i want change my career to biology
      redeclare as computer science
  holds:
    description: Explain why there is a hold on the record.
    requests: |
      why am i blocked from registering
      There's a red flag on my account and I don't know what for.
      account hold?
      It says my record is restricted. What have I done?
      whats this bursar block
      Do I have any holds?
      portal say i am sanctioned, why
      what do i have to clear to get unlocked
unserved: |
  can you bump my grade up
  I need a parking permit.
  renew my library books
  I want to see my roommate's results.
  book a counselling session
  What will be on the exam?
  order a university hoodie
  I'd like to start a chess society.
  Why is it called a transcript?
  how many students fail each year
  who decides the module codes
  I'm not dropping out, just having a bad week.
  found my card, no need for a new one
  Leave my modules as they are.
