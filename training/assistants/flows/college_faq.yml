flows:
  faq_1:
    description: Tuition fees
    requests: |
      what are the tuition fees for BCom
      How much is tuition for international students?
      fees per semester for mechanical engineering
      what does the nursing diploma cost
      How expensive is it to study here part time?
      price per credit hour please
      My parents want to know what a year of classes will set them back.
      course fee
  faq_2:
    description: Scholarships on offer
    requests: |
      what scholarships do you offer
      Is there a scholarship for athletes?
      tell me about merit scholarships for first years
      are there any bursaries
      Can low-income students get a grant?
      do you have awards that pay for toppers' studies
      I can't afford to come without some financial help.
      financial aid
  entry_requirements:
    description: Tell the grades needed to get in
    requests: |
      what grades do i need for computer science
      Are my grades, BBC, enough to get in?
      marks needed to get into pharmacy
      what's the minimum GPA
      Would you take someone with 68 percent in twelfth?
      tell me last year's cutoff for economics
      I failed maths and I'm not sure I qualify for business studies.
      entry requirements
  application_deadline:
    description: Tell the last day to apply
    requests: |
      what's the last day to apply
      Can I still apply for September or has the date passed?
      last date to apply for the MBA
      when do admissions close
      By when must my form be in for spring intake?
      is 15 january the closing date for applicants
      I'm worried I've left my application too late.
      application deadline
  courses_offered:
    description: List the courses taught
    requests: |
      what courses do you teach
      Is there a course in graphic design?
      list your postgraduate courses
      can i study psychology here
      Which majors are available in the science faculty?
      do you do plumbing or electrical
      I'm into marine biology and looking for a degree in it.
      programmes
  term_dates:
    description: Tell when terms start and end
    requests: |
      when does term start
      What day does the autumn term end?
      give me the term dates for 2027
      when do classes begin for freshers
      What's the last day of the spring semester?
      when are we back after easter
      I'm buying flights home and need to know when teaching finishes.
      semester dates
  exam_dates:
    description: Tell when exams are held
    requests: |
      when are the second year exams
      What date is the organic chemistry exam?
      is the exam timetable out for May
      when do finals start
      Which week are midterms?
      what day do i sit Accounting 201
      I need to plan my revision and don't know when the papers are.
      exam schedule
  results_date:
    description: Tell when results come out
    requests: |
      when do results come out
      What day are third semester results published?
      any date yet for the resit results
      when will we get our marks
      How long after finals are grades posted?
      when do i find out if i passed statistics
      I sat my last paper a month ago and I'm still waiting to hear.
      results day
  library_hours:
    description: Library opening hours
    requests: |
      what time does the library open
      Is the library open on Sundays?
      library hours during reading week please
      how late can i stay in the reading room
      When does the book issue desk shut?
      can i get in to borrow books at 7am
      I need to return a textbook tonight and hope the library isn't shut.
      library timings
  office_hours:
    description: Admin office opening hours
    requests: |
      when is the admin office open
      Does the admin office close for lunch?
      office hours on saturday for the administration block
      what time does the registrar's counter shut
      Will anyone be at student records at 4.30?
      how early can i turn up at the registry
      I have a form to hand in at admin and only have mornings free.
      admin timings
  transcript:
    description: Explain how to get a transcript
    requests: |
      how do i get my transcript
      I graduated in 2019 and need two sealed transcripts.
      can a transcript be sent to another university
      where do i request my academic record
      What's the process for a consolidated mark sheet?
      i need an official list of my modules and grades
      An employer is asking for a record of all my marks.
      transcript request
  placements:
    description: This flow is for when the user asks about graduate jobs and placement figures
    requests: |
      what are your placement figures
      How many graduates get jobs within six months?
      placement record for civil engineering
      which companies hire from here
      What's the average starting salary of your alumni?
      do people find work after the media degree
      I don't want to finish three years and be unemployed.
      employment rate
  clubs:
    description: Tell about student clubs
    requests: |
      what clubs are there
      Is there a student chess club?
      tell me about the robotics club
      do you have a debating society
      What extracurriculars can I join?
      any groups for people who like hiking
      I'd like to meet people through a hobby outside class.
      societies
  bot_capabilities:
    description: Explain what this bot can answer
    requests: |
      what can you answer
      What is this bot for?
      explain what you can do
      which topics do you know about
      How can you help me?
      what sort of things should i ask
      I've just opened this chat and have no idea what it does.
      menu
  contact:
    description: Give the college phone number and email
    requests: |
      what's the college phone number
      Can I have an email for the college?
      give me a number for reception
      how do i get in touch with you
      Is there a helpline I can ring?
      who do i write to with an enquiry
      My dad would rather call than type.
      contact details
  bye:
    description: End the conversation
    requests: |
      ok let's end the conversation here
      You can end the chat now.
      that's the end of my questions, bye
      see you later
      Goodbye!
      gotta go, take care
      My lecture's starting so I'm off.
      bye bye
unserved: |
  what time does the swimming pool open
  when is the graduation ceremony
  How do I get a parking permit?
  who is the principal
  is there a dress code
  how do i get on the campus wifi
  what's the minimum attendance
  I don't need a transcript after all.
  exams are the worst
  my cousin went here years ago
