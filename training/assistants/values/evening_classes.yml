flows:
  browse_classes:
    description: Find evening classes by subject.
    requests: |
      What can I learn in the evenings?
      I retired last month and have time on my hands. Do you run any [woodwork](subject) classes?
      [online](online=yes) [spanish](subject) courses
      Please show me what's on offer at [Mill Road College](campus) for under [100](budget=100) pounds.
      course list
      Are there any [in-person](online=no) [life drawing](subject) classes on [Tuesdays](evening)?
      anything on [thursday nights](evening) at [the annexe](campus)
      I'm looking for a [creative writing](subject) course that costs [eighty](budget=80) at most.
      Could you see whether [Trinity Hall](campus) teaches [sign language](subject)?
      what can i study [from home](online=yes) for [50](budget=50) quid
    slots:
      subject:
        ask: What subject interests you?
        type: text
        answers: |
          I have always wanted to try [pottery](subject).
          [first aid](subject)
          Something to do with [family history](subject), I think.
          [Public speaking](subject). [Online would be fine](online=yes).
          [sewing](subject) on a [monday](evening)
          I've [120](budget=120) to spend on [philosophy](subject) at [City Campus](campus).
      campus:
        ask: Which of our centres do you prefer?
        type: text
        answers: |
          [The Old Library](campus) is on my bus route.
          [north site](campus)
          I'd like to stay with [Building 4](campus).
          [St Anne's](campus), on [Wednesdays](evening).
          [greenhill](campus), i [want to be in the room](online=no)
          For [upholstery](subject) I'd go to [Canal Works](campus).
      evening:
        ask: Which evening are you free?
        type: text
        answers: |
          Only on [Fridays](evening), unfortunately.
          [weds](evening)
          I can manage [any weeknight](evening).
          [Mondays](evening), and no more than [ninety](budget=90) pounds.
          [sunday](evening), [over video](online=yes)
          [Thursday](evening) is best. The subject is [astronomy](subject).
      budget:
        ask: What is your budget for the course?
        type: number
        answers: |
          I could go to [two hundred](budget=200).
          £[75](budget=75)
          under [60](budget=60) ideally
          About [150](budget=150), for [photography](subject).
          [Forty](budget=40). I [would rather attend in person](online=no).
          [110](budget=110), [tuesdays](evening) at [park house](campus)
      online:
        ask: Do you want an online class?
        type: bool
        answers: |
          [Yes](online=yes), I can't get a sitter.
          [face to face](online=no)
          [No](online=no), I look at a screen all day.
          [Please](online=yes), for [bookkeeping](subject).
          [no](online=no) id go to [hill street](campus)
          [I don't mind it being remote](online=yes), if it's under [seventy](budget=70).
    corrections: |
      Make it [Italian](subject) rather than [Spanish](-subject).
      [wednesdays](evening), and up to [130](budget=130)
      No, I'd like it [in a classroom](online=no).
      Please look at [Abbey Centre](campus) instead.
      Could you try [knitting](subject), [online](online=yes)?
      budget is [45](budget=45)
      I'm busy on [Mondays](-evening), so [Thursdays](evening) at [South Bank](campus).
      [welding](subject) at [the forge](campus), [300](budget=300) max
      Sorry, my free night is [Friday](evening).
      I can afford [ninety-five](budget=95), and [remote learning is fine](online=yes).
    agreements: |
      Yes, let me see them.
      ok. do they come with certificates
      That's right, thank you.
    refusals: |
      No, don't bother.
      no wrong
    asides: |
      I haven't studied since I was sixteen.
      is there homework
      One moment, I need my glasses.
      Are the classes mostly older people?
  enrol:
    description: Enrol someone on a specific course.
    requests: |
      I've found the course I want. Please sign me up.
      I'd like [two](places=2) places on [Drawing for the Terrified](course).
      enrol [mina haddad](student) on [french 2](course)
      Good evening. My husband, [Colin Frost](student), would like to join the group that begins on [January 14th](start).
      enrolment
      Can I register for [Know Your Camera](course) and [pay in instalments](instalments=yes)?
      [3](places=3) spots on [start to sew](course) from [next week](start)
      Please enrol me and I'll [pay the whole fee now](instalments=no). My name is [Ruth Abara](student).
      I want to take [one](places=1) place in the class starting [the 5th of February](start).
      sign me up for [excel made easy](course)
    slots:
      course:
        ask: What is the course title?
        type: text
        answers: |
          The brochure lists it as [Write That Novel](course).
          [maths for parents](course)
          It's [Ceramics 101](course), I believe.
          [Mind Your Money](course), starting on [March 2](start).
          [Two](places=2) of us want [Grow Your Own](course). [Paying monthly would help](instalments=yes).
          [back to basics](course) for [omar said](student)
      student:
        ask: What is the student's name?
        type: text
        answers: |
          It's for me, [Patricia Oyelaran](student).
          [jun park](student)
          Please put it under [Mr A. Lindqvist](student).
          [May Fisher](student). She'd like to begin [after Easter](start).
          [tariq b](student), [paying upfront](instalments=no)
          [Grace Ng](student), for [Stars and Planets](course), [one](places=1) place.
      start:
        ask: Which start date?
        type: text
        answers: |
          I'd like the group beginning [the 9th](start).
          [sept 16](start)
          Could I start [a week on Monday](start)?
          [6 May](start), for [four](places=4) people.
          [next tues](start), its [german for travel](course)
          [The first of October](start). There's [no need to spread the cost](instalments=no).
      places:
        ask: How many places?
        type: number
        answers: |
          [Only mine](places=1), thanks.
          [2](places=2)
          There are [three](places=3) of us doing it together.
          [Five](places=5), under the name [Deborah Klein](student).
          [two](places=2), [split into payments](instalments=yes)
          [One](places=1) on [Fix It Yourself](course) from [April 7th](start).
      instalments:
        ask: Would you like to pay in instalments?
        type: bool
        answers: |
          [That would be easier](instalments=yes) for me.
          [all at once](instalments=no)
          [No](instalments=no), I'd like it out of the way.
          [Yes, please](instalments=yes), as it's [two](places=2) places.
          [nah](instalments=no). name's [luca ferri](student)
          [I would](instalments=yes). I'm starting on [the 21st](start).
    corrections: |
      It's [French 3](course), not [French 2](-course).
      Her name is spelled [Meena Haddad](student).
      [3](places=3) places and [instalments](instalments=yes) pls
      I'd prefer to start on [February 11](start).
      No, I'll [settle it in one go](instalments=no).
      Please change it to [Paint What You See](course), beginning [next month](start).
      its for [dan oakes](student), just [1](places=1) place
      Not [the 9th](-start) but [the 16th](start), and [monthly payments](instalments=yes).
      We need [four](places=4).
      [word by word](course), [2](places=2) places, under [ali khan](student)
    agreements: |
      Yes, please enrol me.
      Wonderful. Which room is it in?
      yes thx
    refusals: |
      No, I'm not ready to commit.
      no hold off
    asides: |
      Who teaches it?
      wait the brochure is upstairs
      I'm rather nervous about going.
      Is there a tea break?
  report_absence:
    description: Tell the tutor that you will miss some sessions. Notes can be sent on.
    requests: |
      I won't be able to come to class.
      Please tell [Mrs Dunn](tutor) that I'll miss [two](sessions=2) sessions.
      cant make [french 2](course) [tonight](from_date)
      I'm having an operation and will be away from [the 12th](from_date). Could the tutor [send me the notes](notes=yes)?
      report absence
      I shall be missing [three](sessions=3) weeks of [Clay and Wheel](course).
      let [jorge](tutor) know im off [tomorrow](from_date), [no need for handouts](notes=no)
      Apologies, but I have to skip [one](sessions=1) lesson of [Money Matters](course).
      Would you mark me absent from [next Wednesday](from_date)?
      missing [look up](course) this time, [notes please](notes=yes)
    slots:
      course:
        ask: Which course are you on?
        type: text
        answers: |
          I'm in [Speak with Confidence](course).
          [yoga level 1](course)
          The one named [Our Town's Past](course).
          [Bricks and Mortar](course), with [Alan Pryce](tutor).
          [first steps in code](course), ill miss [2](sessions=2)
          I'm away from [Monday](from_date). It's [Ink and Brush](course), and [I'd like the notes](notes=yes).
      tutor:
        ask: Who is your tutor?
        type: text
        answers: |
          Her name is [Farida Noor](tutor).
          [steve](tutor)
          We have [Dr Bell](tutor) this term.
          [Ms Carvalho](tutor). She [needn't send anything](notes=no).
          [hugh](tutor), who takes [plain english](course)
          Tell [Ingrid](tutor) it's [four](sessions=4) classes from [3 June](from_date).
      from_date:
        ask: What is the first date you will miss?
        type: text
        answers: |
          It will be [this Thursday](from_date).
          [19/11](from_date)
          I'm away as of [the day after tomorrow](from_date).
          [March 8th](from_date), and [just that one](sessions=1).
          [today](from_date), [send the slides](notes=yes) pls
          [The 27th](from_date). Please pass it on to [Mr Wu](tutor).
      sessions:
        ask: How many sessions will you miss?
        type: number
        answers: |
          Probably [three](sessions=3).
          [1](sessions=1)
          I'm afraid it could be [five](sessions=5).
          [A couple](sessions=2), starting [next week](from_date).
          [4](sessions=4) but [i can copy a friends notes](notes=no)
          [Six](sessions=6) of [Read the Sky](course) with [Naomi](tutor).
      notes:
        ask: Shall the tutor send you the notes?
        type: bool
        answers: |
          [I'd be grateful](notes=yes).
          [no its fine](notes=no)
          [Please don't trouble them](notes=no).
          [Yes](notes=yes), for [both](sessions=2) sessions.
          [no](notes=no), just tell [karl](tutor)
          [If possible, yes](notes=yes). I'm off from [April 1](from_date).
    corrections: |
      It's only [two](sessions=2) sessions.
      no from [the 15th](from_date), and [3](sessions=3) classes
      My tutor is [Mrs Gunn](tutor), not [Mrs Dunn](-tutor).
      On second thoughts, [do send the notes](notes=yes).
      The course is [Hand Made](course), taught by [Petra](tutor).
      [skip the notes](notes=no), its just [1](sessions=1)
      I'm away from [Tuesday](from_date), not [Monday](-from_date).
      its [yoga level 2](course)
      Please say [four](sessions=4) sessions from [May 20](from_date), [with handouts](notes=yes).
      Tell [Owen Rees](tutor) instead, and I [won't need the material](notes=no).
    agreements: |
      Yes, please pass that on.
      thats it, will i fall behind?
      Correct. Thanks for your help.
    refusals: |
      No, don't send it. I may make it after all.
      no wait dont
    asides: |
      I hate missing it.
      does this affect my attendance
      Let me look at my flight details.
      It's such a friendly group.
  request_certificate:
    description: Order a certificate for a finished course.
    requests: |
      I finished my course and need proof for my employer.
      Could I have [two](copies=2) [printed](printed=yes) certificates for [Safe at Work](course)?
      certificate for [nadia rahimi](student)
      I passed [Bookkeeping Stage 1](course) in [2019](year) but have lost the certificate. May I have another?
      cert please
      Please issue a certificate in the name of [Joseph Mbeki](student). [A PDF would be fine](printed=no).
      need [3](copies=3) copies of my diploma from [last summer](year)
      I would like a [paper](printed=yes) record of completing [Teach Adults](course).
      Can you send [one](copies=1) completion certificate for [Eve Summers](student)?
      i did [web from scratch](course), want the certificate
    slots:
      course:
        ask: Which course did you complete?
        type: text
        answers: |
          I completed [Counting the Cost](course).
          [english b2](course)
          It was named [Working with Wood](course) at the time.
          [Help in a Hurry](course), back in [2021](year).
          [touch typing plus](course), [email is fine](printed=no)
          [Two](copies=2) for [Make It Last](course), in the name [Sofia Marin](student).
      student:
        ask: What name should appear on it?
        type: text
        answers: |
          Please use my full name, [Katherine J. Doyle](student).
          [abdul rahman](student)
          It should read [Bill Rivers](student).
          [Chen Yu](student), and I'd like it [on paper](printed=yes).
          [olga ivanova](student), finished [last year](year)
          [Peter Quill-Adams](student). I need [three](copies=3).
      year:
        ask: When did you finish?
        type: text
        answers: |
          That was in [June 2023](year).
          [2018](year)
          I finished [two terms ago](year).
          [Last December](year). The course was [Lead a Team](course).
          [2024](year), just [1](copies=1) copy
          In [spring 2022](year), as [Lena Hart](student). [Digital will do](printed=no).
      copies:
        ask: How many copies?
        type: number
        answers: |
          [A single](copies=1) copy is enough.
          [4](copies=4)
          I'd like [two](copies=2), to keep a spare.
          [Three](copies=3), [properly printed](printed=yes).
          [2](copies=2) for [marcus lee](student)
          [Five](copies=5), for [Signs and Symbols](course) in [2020](year).
      printed:
        ask: Do you need it printed and posted?
        type: bool
        answers: |
          [Yes](printed=yes), they insist on an original.
          [pdf is ok](printed=no)
          [There's no need to post it](printed=no).
          [I do](printed=yes), [two](copies=2) of them.
          [no](printed=no), and put [zoe clarke](student) on it
          [Yes, please](printed=yes). It's from [autumn 2025](year).
    corrections: |
      It's [Catherine](student) with a C, not [Katherine](-student).
      [2017](year) actually
      I'd like [three](copies=3), and [by post](printed=yes).
      No, the course was [Bookkeeping Stage 2](course).
      [just email it](printed=no), name [raj patel](student)
      Sorry, I took [Open Doors](course) in [May 2022](year).
      [One](copies=1) will do, not [two](-copies).
      I [do want a hard copy](printed=yes).
      [2](copies=2) copies, [amy stone](student), [2024](year)
      Please change it to [Fresh Start](course), [four](copies=4) copies.
    agreements: |
      Yes, that's how it should read.
      good, how long does it take
      Please do. Thank you.
    refusals: |
      No, I've just found the old one.
      no cancel
    asides: |
      Will it show my grade?
      hm let me think
      It's for a job interview.
      Who signs them?
  term_dates:
    description: Gives the dates of terms and breaks.
    requests: |
      When does the spring term end?
      term dates
      Are there classes during half term?
      when do you break up for christmas
      I'm planning a trip and need to know which weeks the college is closed.
      How many weeks are there in the summer term?
      when are we back after easter
      Could I see the academic year's dates?
      is there a break in february
      What day does teaching resume?
unserved: |
  I'd like to teach a class for you.
  can i get a parking permit for the college
  Who decides which courses are run?
  I'm not enrolling, I just came with a friend.
