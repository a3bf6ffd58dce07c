flows:
  start_application:
    description: Begin a new application for a degree.
    requests: |
      I'd like to apply for [Marine Biology](course), starting in [September 2028](intake).
      how do i put myself forward for a place
      apply now
      I've finished college and decided that your university is the one for me. Can we get the form going?
      wanna do a [masters](level=masters) in [data science](course) with you
      Please open an application in the name of [Ifeoma Brandt](applicant).
      i am from [Vietnam](home_country) and i wish to become [PhD](level=phd) student at your university
      sign me up as a candidate for [history and politics](course)
      Can I still get an application in for [this autumn](intake)?
      um so I haven't applied yet and I'd like to
      new [undergrad](level=bachelors) aplication, [Law](course), [spring term](intake)
      My name is [Callum Oyelaran](applicant) and I want to study [Architecture](course) here.
    slots:
      applicant:
        ask: What is your full name?
        type: text
        answers: |
          [Mei-Ling Forsythe](applicant)
          on my passport it's [Joao Pedro Alcantara Reis](applicant)
          I'm [Hattie Vane](applicant), from [New Zealand](home_country).
          put [dmitri solak](applicant) please
          before I forget, it's for the [January](intake) start
      course:
        ask: Which subject do you want to study?
        type: text
        answers: |
          I've settled on [Philosophy, Politics and Economics](course).
          [civil engineering](course) i think
          the one called [Writing for Children](course), at [master's](level=masters) level
          hoping for [midwifery](course) if my grades hold up
          [Physics](course)
      level:
        ask: Is that a bachelor's, a master's or a PhD?
        type: bachelors|masters|phd
        answers: |
          it'd be my [first degree](level=bachelors)
          The [MSc](level=masters), please.
          [doctorate](level=phd), in [linguistics](course)
          just a [BA](level=bachelors) for now
          I should mention that I live in [Ghana](home_country).
      intake:
        ask: When would you like to start?
        type: text
        answers: |
          Ideally in [October](intake).
          [fall 2027](intake)
          im taking a gap year so [next september](intake)
          [February](intake) would suit me, and the subject is [Fine Art](course).
          lets say [the second semester](intake)
      home_country:
        ask: Which country do you live in?
        type: text
        answers: |
          I've been in [Scotland](home_country) all my life.
          [the netherlands](home_country) at the moment
          i am living in [Sri Lanka](home_country) since 2019
          [USA](home_country)
          We're based in [Trinidad and Tobago](home_country).
    corrections: |
      No, the subject should be [Biochemistry](course).
      not [september](-intake), [january](intake)
      You've misspelt me. It's [Katharine Obuya](applicant).
      its a [phd](level=phd) actually
      Change [Austria](-home_country) to [Australia](home_country), please.
      wait make it [geography](course), [bachelors](level=bachelors), from [autumn 2028](intake)
      Nearly right, but I live in [Portugal](home_country) now.
      i said [sociology](course) not [social work](-course)
    agreements: |
      Yes, that's all correct.
      go for it
      Perfect, thank you. Will I get a copy by email?
      yep open it, can i save halfway through?
    refusals: |
      No, I'm not ready after all.
      nah leave it
    asides: |
      do middle names matter here
      One second, I'm looking for my passport.
      sorry im really nervous about this
      Does a real person read these?
      how many more questions are there
  application_status:
    description: Check where a submitted application stands.
    requests: |
      have i got in
      I applied in November and haven't heard a thing.
      any decision on mine yet?
      Could you tell me whether my file has reached the department?
      application status
      My friend already has her offer and I'm starting to worry about mine.
      is it still under reveiw
      i sent form six week ago, what is happening with it
  withdraw:
    description: The user wants to pull out an application that is still being considered.
    requests: |
      Please take me out of the running.
      i've got a job so stop considering me
      withdraw application
      I applied last month, but I've chosen to go elsewhere. You needn't make a decision.
      how do I retract what I submitted
      scrap my application pls
      Can you close my file? I no longer wish to be a candidate.
      dont want to be assessed anymore, remove me
  accept_offer:
    description: Accept an offered place
    requests: |
      I got the offer and the answer is yes!
      where do i click to take my place
      make you my firm choice
      Your letter came this morning, and I'd be delighted to join you.
      confirm my spot
      i want accept the admission
      How do I let you know that I'm definitely coming?
      been admitted, ready to commit
  defer_entry:
    description: Postpone the start of an offered place. A reason is needed.
    requests: |
      Could you hold my place for a year?
      defer to [2029](new_intake)
      I'm due to start in [September](old_intake) but need to push it to [January](new_intake).
      applicant [AP-55102](applicant_id), i want to begin later than planned
      gap year, keep my offer
      Something has come up at home and I can't come [this fall](old_intake). Can I join later?
      move my [nursing](course) place back to [next spring](new_intake)
      is possible to delay my entry until [October 2028](new_intake)? my number [7730418](applicant_id)
      deferral request
      I have an offer for [Veterinary Science](course) and I'd like to put it off.
      cant afford to start yet, can my place wait
      Please roll offer [U27/9044](applicant_id) over to [the following year](new_intake).
    slots:
      applicant_id:
        ask: What is your applicant number?
        type: text
        answers: |
          The letter says [AP-80317](applicant_id).
          [22904416](applicant_id)
          think its [u27/1180](applicant_id), for [chemistry](course)
          ok found it, [PG 40 771](applicant_id)
          [X9921B](applicant_id) is what's in the email
      course:
        ask: Which course is the offer for?
        type: text
        answers: |
          It's for [International Relations](course).
          i got onto [sport and exercise science](course)
          [Dance](course), beginning [this September](old_intake)
          the [MBA](course) one
          I'd want to come in [March](new_intake) instead.
      old_intake:
        ask: When were you due to start?
        type: text
        answers: |
          was meant to be [sept 2027](old_intake)
          On [the 4th of October](old_intake).
          [this winter](old_intake) but i'd prefer [the summer term](new_intake)
          [August](old_intake)
          The offer has me down for [semester one](old_intake).
      new_intake:
        ask: When would you like to start instead?
        type: text
        answers: |
          Could it be [autumn 2028](new_intake)?
          [a year later](new_intake) please
          i should be free by [next may](new_intake)
          Let's go with [January 2029](new_intake).
          oh and my ID is [AP-10265](applicant_id)
      reason:
        ask: Why do you need to defer?
        type: prose
        answers: |
          My mother is having an operation and I'll be looking after my brothers.
          need to save up some money first
          military service
          I've been offered a placement on a research ship, and it's too good to miss.
          my bank did not approve the loan in time
    corrections: |
      Sorry, I'd rather start in [April](new_intake).
      no the number is [AP-80371](applicant_id), not [AP-80317](-applicant_id)
      It's from [October](old_intake) to [February](new_intake). You have them backwards.
      course is [french and german](course)
      [2029](new_intake) rather than [2028](-new_intake)
      No. My original start was [this spring](old_intake).
      oops wrong offer, its [pharmacology](course), id [6618203](applicant_id)
      Yes, except make the new date [next fall](new_intake).
    agreements: |
      Please do.
      thats right
      Yes, thanks so much. Who has to approve it?
      all good, will i get a new letter?
    refusals: |
      No, I'll try to come as planned.
      dont send that yet
    asides: |
      is this a common thing to ask for
      Let me dig out the offer letter.
      will the tutors think badly of me?
      my dad's reading over my shoulder lol
      Is what I tell you confidential?
  book_open_day:
    description: Reserve places at an open day.
    requests: |
      I'd love to look round before I apply.
      open day on [14 june](visit_date), [3](visitors=3) of us
      Can I visit the [Riverside](campus) campus on [Saturday](visit_date)?
      campus tour
      We're in town [next week](visit_date) and my son would like to see the university.
      put [two](visitors=2) down for the visit day, we'll [need parking](parking=yes)
      can prospective students come and see the place
      i want to come see [city centre](campus) site with my own eyes
      Register me for the applicants' tour on [October 9th](visit_date), please.
      any spaces for [4](visitors=4) at the [North Hill](campus) open day
      get me on one of those guided walks round the uni
      I'd like to attend the open house [on my own](visitors=1). I [won't be bringing a car](parking=no).
    slots:
      campus:
        ask: Which campus would you like to see?
        type: text
        answers: |
          the one at [Whitlow Park](campus)
          [Docklands](campus)
          We'd like [St Aldric's](campus), on [the 21st](visit_date) if possible.
          probably [south](campus) as thats where the labs are
          There'll be [five](visitors=5) of us.
      visit_date:
        ask: Which date suits you?
        type: text
        answers: |
          We can manage [July 2nd](visit_date).
          [the last saturday in june](visit_date) works
          how about [11/10](visit_date), [2](visitors=2) people
          [Wednesday](visit_date)
          i'm off school on [friday the 8th](visit_date) so then
      visitors:
        ask: How many people are coming, including you?
        type: number
        answers: |
          [only me](visitors=1)
          [Three](visitors=3), counting my parents.
          we are [4](visitors=4) and [yes to a parking space](parking=yes)
          [6](visitors=6)
          It'll be the [two](visitors=2) of us.
      parking:
        ask: Do you need a parking space?
        type: bool
        answers: |
          [Yes please](parking=yes), we're driving down.
          [no](parking=no) we're on the train
          [that would help](parking=yes)
          [No need](parking=no), and there are [three](visitors=3) of us.
          it's the [Old Mill](campus) site we want
    corrections: |
      Gran's coming too, so [four](visitors=4).
      no, [sunday](visit_date)
      We [won't need the parking](parking=no) after all.
      [Eastfield](campus) campus, not [Westfield](-campus)
      make that [2](visitors=2) instead of [3](-visitors) and the date [5 July](visit_date)
      actually [do save us a space for the car](parking=yes)
      Could we switch from [the 12th](-visit_date) to [the 19th](visit_date)?
      wrong site, i meant [harbourside](campus)
    agreements: |
      Yes, book it.
      sounds gd
      Lovely, thanks. Where do we meet?
      correct! do we need to print anything
    refusals: |
      No, we can't come after all.
      hmm no forget it
    asides: |
      Is there a lot of walking?
      just asking mum hold on
      hope it doesnt rain
      Are the guides students?
      what do people usually wear
  entry_requirements:
    description: Explains which grades and tests are needed to get in.
    requests: |
      what grades do i need for economics
      Would BBC at A level be enough?
      minimum IELTS
      I have a 3.1 GPA. Do I stand a chance?
      do you take the international baccalaureate
      Is maths compulsory to get onto computer science?
      what qualifications are you looking for
      i left school with no exams, am i eligble
  faq_tuition:
    description: Tuition fee information
    requests: |
      How much is a year's study?
      fees for overseas students
      what's the whole degree going to set me back
      I'm working out a budget. What do you charge for a master's?
      is it cheaper if im in-state
      tuition?
      how many money costs one semester
      Do part-time students pay the same price?
  scholarships:
    description: This flow lets users learn about scholarships and bursaries.
    requests: |
      is there any financial help
      My family is on a low income. Are there grants?
      bursaries
      Do you give money to talented athletes?
      what funding could i get
      I came top of my year and wondered about merit awards.
      any full ride scholerships
      cant pay without support, what's out there
  deadlines:
    description: Give the closing dates for applications.
    requests: |
      When do applications close?
      whats the cutoff for early decision
      last day to submit
      I'm still polishing my essay. How long have I got?
      has the deadline passed
      By what date must postgraduate forms be in?
      until when you are accepting the candidates
      key dates for applying pls
  upload_documents:
    description: Add a transcript or certificate to an application.
    requests: |
      I've got my final transcript now. Where does it go?
      need to attach my diploma
      send passport scan
      You asked for proof of my English test, and I have the PDF ready.
      forgot to include my portfolio
      can i add a file to what i already sent
      uplaod certificate
      Here are the translated mark sheets that you wanted.
  change_referee:
    description: Replace a referee.
    requests: |
      my teacher has retired, can someone else write my reference
      I'd like to name a different recommender.
      swap referee
      The professor I listed isn't replying, so I've asked another.
      put the wrong person down for my letter of recommendation
      Can my coach vouch for me instead of my tutor?
      new refree details
      i need to take mr h off as my reference and use my head of year
  rejection_feedback:
    description: The user wants to know why they were turned down.
    requests: |
      Why didn't I get in?
      i had the grades and you still said no, how come
      feedback on rejection
      I'd like to understand what let my application down.
      what was wrong with my interview, i got refused
      Could someone explain the reasons for my unsuccessful result?
      denied. why
      My letter just says that you regret you can't offer a place. On what grounds?
unserved: |
  I need a transcript of the degree I finished in 2015
  can i apply for a job in the library
  Book me a study room for this afternoon.
  how do I join the rowing club
  I want to pay my graduation gown fee.
  can you write my personal statement for me
  check the status of my visa with the embassy
  I'd like to donate to the alumni fund.
  Who invented the idea of open days?
  how many people defer each year
  Do referees get paid for writing?
  don't withdraw anything, I was just thinking aloud
  The open day was lovely, by the way.
  im not accepting any offer today
