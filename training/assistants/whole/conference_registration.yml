flows:
  register:
    description: Register an attendee for the conference.
    requests: |
      I'd like to attend this year.
      one [student](pass_type=student) pass for [Wiktor Sadowski](attendee)
      sign me up, im with [Northwind Labs](organisation)
      My manager has approved the trip, so I need a ticket.
      Please enrol [Dr Amal Farouk](attendee) of [the University of Leeds](organisation).
      i want to join [online](pass_type=virtual), mail is [t.ito@example.org](email)
      delegate registration
      can i still get a place at the summit
      We're sending [Grace Mbeki](attendee), [full conference](pass_type=full), [with the gala](gala=yes).
      get me a [livestream](pass_type=virtual) ticket
      i would like inscribe to the congress as [student](pass_type=student)
      Count me in. You can reach me at [pk@example.com](email).
    slots:
      attendee:
        ask: What is the attendee's name?
        type: text
        answers: |
          It's [Prof. Helga Brandvold](attendee).
          [omar el-sayed](attendee)
          me, [Dani Rosenthal](attendee), from [Tidewater Analytics](organisation)
          I'm booking for my boss, [Colin Achterberg](attendee).
          a [full](pass_type=full) pass is what i need
      organisation:
        ask: Which organisation are they from?
        type: text
        answers: |
          I work at [Bright & Early Ltd](organisation).
          [ETH Zurich](organisation)
          just put [freelance](organisation)
          [Ministry of Transport](organisation), email [r.diaz@example.org](email)
          we're a startup called [Open Door](organisation)
      email:
        ask: Which e-mail address should we use?
        type: text
        answers: |
          [h.brand@example.edu](email)
          Please write to [events-team@example.com](email).
          my personal one is better, [danir88@example.net](email)
          [c.wu@example.org](email), and [no gala](gala=no)
          send stuff to [office@example.com](email) thx
      pass_type:
        ask: Full, student or virtual pass?
        type: full|student|virtual
        answers: |
          I'll be [watching remotely](pass_type=virtual).
          the [whole thing in person](pass_type=full)
          im a phd candidate so [student](pass_type=student)
          [Full](pass_type=full), [plus the gala](gala=yes).
          My affiliation is [Kestrel Robotics](organisation).
      gala:
        ask: Will they come to the gala evening?
        type: bool
        answers: |
          [Wouldn't miss it](gala=yes).
          [no](gala=no), flying home that night
          [sure why not](gala=yes)
          [I'll pass](gala=no), thanks.
          [Yes](gala=yes)
    corrections: |
      Switch that to [virtual](pass_type=virtual).
      email's wrong, [c.wu@example.com](email)
      It's [Stephen Adjei](attendee), not [Steven Adjei](-attendee).
      [add the gala](gala=yes) actually
      We've rebranded, so put [Kestrel AI](organisation) rather than [Kestrel Robotics](-organisation).
      no: [student](pass_type=student) rate and [skip the gala](gala=no)
      Use [mina@example.net](email), and the company is [Fieldwork](organisation).
      register [Lucia Ferrante](attendee) instead
    agreements: |
      Confirmed.
      yep all good
      Yes, thank you. Where do I collect the lanyard?
      go ahead, is there an app too?
    refusals: |
      No, I need sign-off first.
      abort
    asides: |
      Will sponsors get my details?
      sorry, on another call
      this'll be my first one
      How many people usually come?
      do titles matter
  transfer_ticket:
    description: Hand a registration over to somebody else.
    requests: |
      I can't go, but my colleague can. May she take my place?
      substitute delegate
      give my pass to [Ingrid Maas](new_attendee)
      [Tom Reilly](attendee) has left the company, and [Aisha Karim](new_attendee) will come instead.
      reassign [REG-20418](reg_code) to someone else
      is it ok if a coworker uses my ticket
      Please put [Bao Tran](new_attendee) ([bao@example.com](email)) in my seat.
      we need to send a different person than [paul](attendee)
      my place i want to pass to [Mr Castellanos](new_attendee)
      Swap who's attending on booking [C9-5512](reg_code).
      sold my spot to a friend, how do we make it official
      move [Jill Onyango](attendee)'s registration to another team member
    slots:
      reg_code:
        ask: What is the registration code?
        type: text
        answers: |
          [REG-77015](reg_code)
          The confirmation shows [DX4-991](reg_code).
          its [a0048](reg_code), under [neil sorensen](attendee)
          I believe [27-CONF-316](reg_code).
          the person taking over is [Fatou Diallo](new_attendee)
      attendee:
        ask: Who holds the ticket now?
        type: text
        answers: |
          I do. [Rebecca Stroud](attendee).
          [j. park](attendee)
          currently [Anders Holm](attendee), going to [Vik Mehra](new_attendee)
          It was bought for [Carmen Ybarra](attendee).
          our old intern [Lewis Tate](attendee)
      new_attendee:
        ask: Who will attend instead?
        type: text
        answers: |
          My deputy, [Shauna McVeigh](new_attendee).
          [Hiro Matsuda](new_attendee)
          [eva lindt](new_attendee), shes on [eva.l@example.org](email)
          We'd like [Dr Paul Nwosu](new_attendee) to go.
          code is [REG-00932](reg_code) before i lose it
      email:
        ask: What is their e-mail address?
        type: text
        answers: |
          He's at [hmatsuda@example.com](email).
          [shauna@example.net](email)
          pretty sure its [v.mehra2@example.org](email)
          Try [research.desk@example.edu](email).
          [fd@example.com](email) should reach her
    corrections: |
      No, it goes from [Anders](attendee) to [Vik](new_attendee).
      her email is [shauna.m@example.net](email)
      Give it to [Noel Baptiste](new_attendee) instead of [Hiro Matsuda](-new_attendee).
      code [REG-77051](reg_code), i swapped two digits
      The current holder is [Becky Stroud](attendee).
      change of plan, [ana ruiz](new_attendee) is going, [aruiz@example.com](email)
      Not [DX4-991](-reg_code) but [DX4-997](reg_code).
      [fd@example.com](-email) bounces, use [fatou@example.com](email)
    agreements: |
      Yes, transfer it.
      correct
      That's right, thanks. Will she be notified?
      do it. does my QR stop working then?
    refusals: |
      No, I may be able to go after all.
      hold it, no
    asides: |
      gutted to miss it honestly
      Let me ask him on Slack.
      Does she need to be here for this?
      where was that code again
      It's been a chaotic quarter.
  cancel_registration:
    description: Cancel a registration
    requests: |
      I can no longer attend and there's nobody to send in my place.
      unregister me
      travel budget got cut, need to pull out
      Please take me off the delegate list and refund the fee.
      not coming anymore
      How do I give up my ticket and get my money back?
      i must annul my participation
      cancle my pass
  fix_badge:
    description: Correct what is printed on a name badge.
    requests: |
      my name is misspelt on the badge
      Could my pronouns go on my name tag?
      badge edit
      I've been promoted, so the job title on my lanyard will be out of date.
      print Bill rather than William pls
      The accent is missing from my surname in the badge preview.
      dont want my company shown on my tag
      can i change what my name card says
  get_invoice:
    description: The user wants an invoice or receipt for their fee.
    requests: |
      Finance needs proof of what I paid.
      vat invoice pls
      can i get a receipt
      I'm doing my expenses and have nothing to show for the ticket.
      need a bill with our PO number on
      Please resend the payment document.
      factura for the registration
      wheres my tax receipt
  visa_letter:
    description: Request an invitation letter for a visa application.
    requests: |
      The embassy wants proof that I'm invited.
      visa support letter
      I hold a passport from [Nigeria](country) and need an official invitation.
      letter for the consulate in [Mumbai](consulate) please
      my visa interview is soon and i need something from the organisers
      Kindly issue an invitation for [Rustam Aliyev](attendee), passport [C0391772](passport_no).
      i am citizen of [Iran](country), i require document for entry permit
      Can you write to the [Lagos](consulate) visa office confirming my attendance?
      invitation letter for [Chen Yuxi](attendee) from [china](country)
      Immigration paperwork: what can you send me to back my application?
      need the schengen invite, passport no [EK204518](passport_no)
      Our speaker [Dr Lina Haddad](attendee) can't get her visa without a letter from you.
    slots:
      attendee:
        ask: What is the name exactly as in the passport?
        type: text
        answers: |
          [OKECHUKWU JAMES EZE](attendee)
          It reads [Maria Fernanda Quispe Rojas](attendee).
          full name is [Tran Van Minh](attendee), from [vietnam](country)
          Please write [Sana Iqbal](attendee).
          i will apply in [Ankara](consulate)
      country:
        ask: Which country issued the passport?
        type: text
        answers: |
          It's from [Peru](country).
          [bangladesh](country)
          [Kenya](country), number [AK0918274](passport_no)
          issued by [the Philippines](country)
          I am a national of [Egypt](country).
      passport_no:
        ask: What is the passport number?
        type: text
        answers: |
          The number is [Z5520917](passport_no).
          [p 7781 204](passport_no)
          new one is [B11930476](passport_no)
          [N8842015](passport_no), and the appointment is in [Colombo](consulate).
          mine is issued in [Ukraine](country)
      consulate:
        ask: In which city will you apply?
        type: text
        answers: |
          At the embassy in [Nairobi](consulate).
          [são paulo](consulate)
          i study abroad so in [Kuala Lumpur](consulate)
          Most likely [New Delhi](consulate).
          [Accra](consulate) has the earliest slots
    corrections: |
      The passport is [Z5520971](passport_no), not [Z5520917](-passport_no).
      no i apply in [Chennai](consulate)
      Please include my middle name: [Sana Noor Iqbal](attendee).
      country is [Niger](country) not [Nigeria](-country)
      I'll use my other passport, from [Lebanon](country), number [RL3301928](passport_no).
      [abuja](consulate) instead of [lagos](-consulate)
      surname first please, [Minh Tran Van](attendee)
      Sorry, it should be addressed to [Istanbul](consulate).
    agreements: |
      Yes, everything is accurate.
      ok please issue
      Correct, thank you very much. Will it be stamped?
      yes. is it a pdf?
    refusals: |
      No, please do not issue it yet.
      no, something is wrong
    asides: |
      Is my data stored safely?
      wait i bring the passport
      Last year it took me three months.
      sorry for my english
      is that a zero or an O, hmm
  agenda:
    description: Show the programme of talks.
    requests: |
      who's giving the keynote
      What's on during the second afternoon?
      schedule
      I only care about the security track. When are those talks?
      is the speaker lineup out
      What time does the closing panel finish?
      which sessions are on day 1
      send me the programme
  book_workshop:
    description: This flow lets attendees take a seat in a hands-on workshop.
    requests: |
      save me a seat in the Rust tutorial
      I'm already registered and would like to add the pre-conference masterclass.
      workshop signup
      Any room left in the hands-on lab? I want in.
      put me down for the half day training
      I'd like to join the grant-writing clinic.
      i want participate the practical session tuesday
      enroll me in the bootcamp add-on
  submit_talk:
    description: Propose a talk or poster.
    requests: |
      I'd like to speak at the event.
      where do i send my abstract
      cfp submission
      We have some results that we'd love to present.
      can i put in a poster
      I have an idea for a lightning talk.
      i wish to propose my paper
      pitching a session, how
  talk_status:
    description: Find out whether a proposal was accepted.
    requests: |
      did my abstract get in
      I sent a proposal in March and have heard nothing.
      submission status
      Have the reviewers decided on my paper?
      am i speaking or not
      Any news about our poster?
      my talk is accepted or rejected?
      still waiting on the programme committee's verdict
  faq_prices:
    description: Ticket prices and early-bird rates.
    requests: |
      how much is it to attend
      When does the early-bird rate end?
      group discount?
      I need a figure for my budget request.
      is virtual cheaper
      What do non-profits pay?
      cost of student pass
      what is the fee for participants
  venue_info:
    description: Tell attendees where the event is held and how to reach it.
    requests: |
      where is it being held
      Which station is closest to the convention centre?
      venue address
      I land at the airport at eight. How do I get to you?
      which entrance do we use
      Is the hall walkable from downtown?
      in what building is the congress
      directions pls
  attendance_certificate:
    description: Issue a certificate of attendance after the event.
    requests: |
      I need proof that I was there for my CPD record.
      certificate pls
      how do i claim my continuing education credits
      My university wants confirmation that I took part last week.
      can i get something showing the hours i attended
      Please send my participation diploma.
      never got my attendence cert
      Is there a document to say I completed all three days?
unserved: |
  we'd like to sponsor a booth
  Can I have the attendee mailing list?
  book my flight
  I want to volunteer as a room monitor.
  register my company for VAT
  can you design my slides
  I'd like to review papers next year.
  i left my charger in hall B
  Why do conferences always use lanyards?
  who picked the keynote speaker
  What are the badges made of?
  Don't cancel me, I'm definitely coming.
  i dont need a visa letter, im local
  The workshop last year was excellent.
