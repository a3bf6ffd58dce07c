flows:
  report_absence:
    description: Tell the school that a child will be away.
    requests: |
      [Maisie](child) has been up all night and won't be in [today](first_day).
      sick note
      keeping my son home
      [Tariq Hussein](child) in [4B](class_name) will be off on [Thursday](first_day).
      my daughter wont be at school for [3](days=3) days
      I need to let the office know that my child can't attend.
      pls mark [ollie](child) absent [tomorrow](first_day)
      We'll be at a funeral on [the 12th](first_day), so [Nia](child) will miss [one](days=1) day.
      my boy he cannot come to the lessons
      calling in for [Jasper](child), [Mrs Dunn's class](class_name)
      Please excuse my daughter from school from [Monday](first_day) for [two](days=2) days.
      [year 6](class_name) pupil off poorly
    slots:
      child:
        ask: What is your child's name?
        type: text
        answers: |
          She's [Amara Whitfield](child).
          [ben kowalczyk](child)
          its [Rafi](child), in [Otters](class_name)
          My stepson, [Luca Bianchi-Ward](child).
          it'll be for [two](days=2) days
      class_name:
        ask: Which class are they in?
        type: text
        answers: |
          he's in [3rd grade](class_name)
          [Sycamore](class_name), I believe.
          [9K](class_name)
          She has just moved up to [Reception](class_name).
          [room 14](class_name), and its from [wednesday](first_day)
      first_day:
        ask: What is the first day of absence?
        type: text
        answers: |
          Starting [this morning](first_day).
          [jan 18](first_day)
          from [friday](first_day), for [four](days=4) days
          It'll be [next Tuesday](first_day).
          sorry, her full name is [Zoe Adeyemi](child)
      days:
        ask: How many school days will they miss?
        type: number
        answers: |
          hopefully only [one](days=1)
          The nurse said [five](days=5).
          [2](days=2)
          [three](days=3) at a guess
          [A single day](days=1), [the 9th](first_day).
      reason:
        ask: What is the reason?
        type: prose
        answers: |
          High temperature and a nasty cough.
          chickenpox
          she threw up twice after breakfast
          We have to go to the embassy to renew his passport.
          he fall from the trampoline and the ankle is big
    corrections: |
      No, it's [Ellie](child) who's ill, not [Evie](-child).
      better say [3](days=3) days
      class is [5C](class_name)
      From [tomorrow](first_day), not [today](-first_day).
      [two](days=2) days rather than [four](-days), starting [the 20th](first_day)
      Sorry, he's in [Badgers](class_name) this year.
      spelt [Siobhán](child)
      no its [kai](child) in [7R](class_name), [1](days=1) day
    agreements: |
      Yes, that's right.
      send it
      Yes, thanks. Will her teacher be told?
      correct. do i still need to phone as well
    refusals: |
      No, he's perked up, so he's coming in.
      dont submit
    asides: |
      Half the class seems to have it.
      sorry shes calling me, brb
      Do you get a lot of these in winter?
      i've had about two hours sleep
      is anyone in the office reading this
  attendance_record:
    description: View a child's attendance so far.
    requests: |
      how many days has she missed this year
      What's my son's attendance percentage?
      late marks
      I suspect he's been skipping. Was he in registration last week?
      show me her absences
      Did my daughter actually turn up this morning?
      is he under 90 percent
      tardies this semester pls
  view_grades:
    description: This flow lets parents see marks and reports.
    requests: |
      how did he do in the maths test
      I'd like to read the end-of-term report.
      report card
      Is my daughter failing anything?
      whats her gpa now
      He says his results were fine, but I want to see for myself.
      show the notes of my son in the exams
      latest marks
  homework:
    description: List the homework that has been set.
    requests: |
      she says she has nothing to do tonight, true?
      What assignments are due this week?
      homework
      My son has lost the sheet with his spellings. What was set?
      when does the volcano project have to be in
      Which pages are they meant to read for tomorrow?
      any hw for the weekend
      what tasks teacher gave for home
  top_up_lunch:
    description: Add money to a child's lunch account.
    requests: |
      put [£20](amount) on [Freya](child)'s dinner money
      The canteen says he has run out of credit.
      lunch top up
      I'd like to load [$35](amount) onto the cafeteria account.
      add funds for [mateo](child) and [keep it topping up by itself](auto_top_up=yes)
      How do I pay in for school meals?
      [15 quid](amount) on her lunch card, [just this once](auto_top_up=no)
      Please charge [30 euros](amount) to my [Visa](card) for [Anouk](child)'s lunches.
      i need to recharge the canteen of my son
      [Dev](child) couldn't buy food today, so I'd better add something.
      use my [debit card](card) to refill the meal balance
      dinner money [ten pounds](amount)
    slots:
      child:
        ask: Which child is it for?
        type: text
        answers: |
          the youngest, [Poppy](child)
          For [Isaiah Greene](child), please.
          [wen](child)
          [Hamza](child), and make it [£25](amount).
          take it off the [mastercard](card)
      amount:
        ask: How much would you like to add?
        type: text
        answers: |
          Let's do [$50](amount).
          [12.50](amount)
          [twenty pounds](amount) should last her
          just [£5](amount) till payday, from the [joint account card](card)
          I'll put in [40 dollars](amount).
      card:
        ask: Which saved card should I use?
        type: text
        answers: |
          The [Amex](card), please.
          the one [ending 4417](card)
          [credit card](card)
          my [Monzo](card), and [no auto top-ups](auto_top_up=no)
          This is for [Clementine](child), in case I didn't say.
      auto_top_up:
        ask: Should it top up automatically when it runs low?
        type: bool
        answers: |
          [god yes](auto_top_up=yes) i always forget
          [No](auto_top_up=no), I like to keep an eye on it.
          [That would be handy](auto_top_up=yes).
          [rather not](auto_top_up=no)
          [ok](auto_top_up=yes), using the [visa debit](card)
    corrections: |
      Make it [£30](amount).
      no thats for [Arlo](child) not [Poppy](-child)
      [Turn the automatic bit off](auto_top_up=no), please.
      that card expired, use the one [ending 9902](card)
      [$15](amount), not [$50](-amount)!
      actually [do make it recurring](auto_top_up=yes) and put [25](amount) on
      Pay with the [Discover](card) instead of the [Amex](-card).
      wrong kid lol, [noor](child)
    agreements: |
      Yes, pay it.
      fine
      Go ahead, thanks. Will it show by lunchtime?
      yep. do i get a receipt
    refusals: |
      No, don't take the money.
      nope, ill send sandwiches
    asides: |
      He eats like a horse.
      is this page secure
      wheres my wallet gone
      It was all coins in an envelope in my day.
      just checking my bank app
  lunch_balance:
    description: Check the lunch account balance.
    requests: |
      how much dinner money has she got left
      Is there enough on his canteen card for this week?
      meal balance
      I can't remember whether we're in credit with the cafeteria.
      do we owe anything for lunches
      What's remaining of the twenty I put on?
      how many money is in the food account
      is the lunch card empty
  trip_consent:
    description: Give permission for a school trip.
    requests: |
      Yes, he may go to the museum with his class.
      sign permission slip
      theres a form for the farm visit i need to ok
      I'd like to authorise my daughter's place on the excursion.
      field trip consent
      She says she can't get on the coach unless I approve it today.
      where do i agree to the outing
      i allow my son go to the castle with school
  message_teacher:
    description: The parent wants to send a message to a member of staff.
    requests: |
      Can you pass a note to [Mr Ashworth](teacher)?
      write to teacher
      I need to contact [Ms. Delgado](teacher) about [seating in class](topic).
      want to drop a line to whoever teaches [Ivy](child)
      How do I get in touch with the staff who teach my son?
      message [the head of year](teacher) re [bullying](topic), [its urgent](urgent=yes)
      i would like say something to the professor of my daughter
      [No rush](urgent=no), but I have a question for [Miss Okafor](teacher).
      send a note about [Henry](child) and [reading levels](topic)
      email her form tutor for me, i mean [mrs bright](teacher)
      There's something I'd like to raise in writing with a teacher.
      dm [coach reyes](teacher)
    slots:
      teacher:
        ask: Who should receive it?
        type: text
        answers: |
          It's for [Dr Penhale](teacher).
          [mr singh](teacher)
          send it to [the principal](teacher), about [playground supervision](topic)
          [Madame Roux](teacher), if she's back.
          It concerns my son [Felix](child).
      child:
        ask: Which child is it about?
        type: text
        answers: |
          about [Imogen](child)
          My eldest, [Kwame Boateng](child).
          [sofia r](child)
          It's [Declan](child), and it [can't wait](urgent=yes).
          [Yara](child) again im afraid
      topic:
        ask: What should the subject line be?
        type: text
        answers: |
          Just put [Missing PE kit](topic).
          [extra help with fractions](topic)
          call it [Friendship worries](topic)
          "[A quick thank you](topic)" will do.
          make sure it goes to [mrs lam](teacher)
      body:
        ask: What would you like to say?
        type: prose
        answers: |
          He can't see the board from the back. Could he move forward?
          shes been coming home upset and wont say why, have you noticed anything
          Please call me when you have five minutes.
          thanks for all the extra time you gave him this term
          we dont understand the long division method, can you send example
      urgent:
        ask: Shall I mark it as urgent?
        type: bool
        answers: |
          [Please do](urgent=yes).
          [no](urgent=no) whenever is fine
          [yes](urgent=yes) i need a reply today
          [It can wait](urgent=no) until after the weekend.
          [nah](urgent=no), its only about [lost gloves](topic)
    corrections: |
      Send it to [Mrs Ashworth](teacher), not [Mr Ashworth](-teacher).
      actually [flag it urgent](urgent=yes)
      No, the subject should be [Spelling groups](topic).
      its about [toby](child)
      [Not urgent](urgent=no), and address it to [the deputy head](teacher).
      change [bullying](-topic) to [an incident at break](topic)
      wrong twin! [Mila](child) not [Mia](-child)
      no, [ms park](teacher), titled [science fair](topic)
    agreements: |
      Yes, send that.
      ok good
      That reads fine, thank you. When do they usually reply?
      yes go on, will i see when its been read
    refusals: |
      No, I'll sleep on it.
      delete it, dont send
    asides: |
      I don't want to be that parent.
      is there a word limit
      Let me think how to put this.
      can the kids see these?
      teachers must get hundreds
  term_dates:
    description: Term and holiday dates
    requests: |
      when do they break up
      Which week is spring break?
      next inset day
      I'm planning childcare. When do they go back in September?
      is school closed on the 3rd of may
      What's the last day before Christmas?
      half term dates
      when finish the summer vacation
  uniform_rules:
    description: Explain the dress code.
    requests: |
      are black trainers allowed
      What do they have to wear for PE?
      uniform policy
      My daughter has had her ears pierced. Can she keep the studs in?
      does the jumper need the logo
      Can boys wear shorts in summer?
      is dyed hair against the rules
      what colour must be the trousers
  update_contact:
    description: Change the parent's own phone number, e-mail or address on file.
    requests: |
      I've got a new mobile number.
      we moved house
      The newsletters are going to my old work email.
      edit my contact details
      you keep ringing a landline we dont have anymore
      Please correct our postcode in your records.
      my telephone is changed
      need to give the office my new adress
  authorise_pickup:
    description: Name another adult who may collect a child. The office adds them to the gate list.
    requests: |
      Grandma is getting him today.
      add someone to the pickup list
      can my neighbour fetch her on fridays
      We have a new childminder, who'll be at the gate from next week.
      im stuck at work so my brother will collect
      Please allow my partner to take the children home.
      different person at hometime
      i give permission for aunt to take my son after class
unserved: |
  I want to enrol my younger child for next year.
  can i order the class photo
  Where is the school bus right now?
  id like to join the PTA
  Can I hire the hall for a party?
  top up my phone
  please change my son to a different class
  I need to report a broken streetlight outside the gates.
  Does homework really do any good?
  who designed the uniform
  Why are the grades numbers now rather than letters?
  she's not absent, she's just left the house
  No need to message the teacher, we sorted it out.
  he loved the trip, talked about it all night
