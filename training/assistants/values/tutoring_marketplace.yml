flows:
  find_tutor:
    description: Search for a tutor.
    requests: |
      My son is falling behind at school. Who could help him?
      looking for a tutor
      Find me a [chemistry](subject) tutor.
      I need a [patient](manner) teacher for [algebra](subject).
      any tutors in [reading](town) who [come to the house](home_visits=yes)
      I like to find [French](subject) teacher under [30](max_rate=30) dollars the hour.
      Show me some [strict](manner) tutors near [Dayton](town).
      Can you list people who give private lessons?
      My exam is close and I have no idea about [statistics](subject). Who is available?
      search [latin](subject) tutors, max [25](max_rate=25), [i can travel to them](home_visits=no)
      Is there anyone [friendly](manner) who teaches [creative writing](subject) in [Cork](town)?
      I'd like to compare a few tutors first.
      I am stuck at home with my [physics](subject) homework. Please look for a tutor.
      tutors around [east lansing](town)
    slots:
      subject:
        ask: Which subject?
        type: text
        answers: |
          She struggles with [long division](subject).
          [biology](subject)
          [Economics](subject), with someone [encouraging](manner).
          [german](subject) lessons in [preston](town)
          It's for [world history](subject). I can pay [40](max_rate=40) an hour.
          A [calm](manner) [maths](subject) tutor [who visits us](home_visits=yes).
      manner:
        ask: What teaching manner suits you?
        type: text
        answers: |
          Somebody [gentle](manner) please.
          we live in [Tempe](town)
          The [demanding](manner) type, for [calculus](subject).
          someone [fun](manner) and no more than [20](max_rate=20)
          I learn best from [practical](manner) teachers. [I'll go to their place](home_visits=no).
          Anyone [organised](manner) near [Woking](town) who knows [geography](subject).
      town:
        ask: Which town are you in?
        type: text
        answers: |
          We just moved to [Saint Paul](town).
          im in [luton](town)
          [Nashua](town), and [they need to come to me](home_visits=yes).
          [ayr](town), for [english](subject)
          Around [Fresno](town), at [35](max_rate=35) dollars or less.
          I want a [cheerful](manner) one in [Ely](town).
      max_rate:
        ask: What is the most you'd pay per hour?
        type: number
        answers: |
          I could stretch to [fifty](max_rate=50).
          the subject is [computing](subject)
          [28](max_rate=28), or thereabouts, in [Bolton](town).
          [45](max_rate=45) with [home visits](home_visits=yes)
          For an [experienced](manner) tutor, [60](max_rate=60).
          [Fifteen](max_rate=15) only. It is basic [spelling](subject) and [we can travel](home_visits=no).
      home_visits:
        ask: Should the tutor come to your home?
        type: bool
        answers: |
          [I don't mind travelling](home_visits=no).
          [that would be much easier](home_visits=yes)
          [We have no car, so they'd have to](home_visits=yes). We're in [Truro](town).
          [meeting elsewhere is fine](home_visits=no), under [22](max_rate=22)
          [Yes](home_visits=yes), for [Italian](subject).
          [I can do without that](home_visits=no), if they are [thorough](manner) and in [Akron](town).
    corrections: |
      No, I'd rather do [geometry](subject).
      town is [slough](town) and budget [32](max_rate=32)
      Actually [they should come to us](home_visits=yes).
      not [strict](-manner), more like [relaxed](manner)
      I lost some shifts, so only [18](max_rate=18).
      I changed my mind, I want a [lively](manner) [Spanish](subject) teacher.
      no [we'll drive over](home_visits=no), anywhere in [salem](town)
      We'll be at my mother's in [Hexham](town).
      No Subject is [accounting](subject), rate [55](max_rate=55), [at my house](home_visits=yes)
      someone [kind](manner) matters more
      Make it [philosophy](subject) in [Durham](town).
      [38](max_rate=38) rather than [30](-max_rate)
      Change the manner to [firm](manner) and the rate to [forty](max_rate=40).
      sorry, [coding](subject), [no home visits](home_visits=no)
    agreements: |
      Yes, that's what we need.
      ok search
      That is correct do they charge extra for home visits?
      Good. What other subjects do they teach?
      yes are they background checked
      Right, how do I book a lesson afterwards?
    refusals: |
      No, that's not right.
      nope wrong
    asides: |
      Let me look at his report card.
      whats the atomic number of zinc
      I hated school, honestly.
      Find me a gardener in Epsom.
      nobody is home till six
      Who won the 2011 Super Bowl?
    hedges: |
      sure, if my daughter is willing
      Okay, how many would that give me?
      Yes, but wait until the grades come out.
      yeah maybe I'll teach him myself
    cancels: |
      Stop the tutor search.
      dismiss
      Forget it, her uncle says he'll help.
  book_lessons:
    description: Book lessons with a named tutor.
    requests: |
      I have chosen a tutor and want to start.
      book lessons
      Please book [Mrs Adeyemi](tutor) for me.
      I want [five](lessons=5) lessons with [Karl Jensen](tutor) for my daughter [Lily](pupil).
      [noah](pupil) needs a session with [ms. harlow](tutor) on [tuesday](first_day)
      I like to reserve [10](lessons=10) classes of [45](minutes=45) minutes.
      [Priti Shaw](tutor) is our favourite teacher. Book her from [March 2nd](first_day).
      Can you set up sessions with the tutor I liked?
      sign [Mateo](pupil) up with [Dr Boyle](tutor), [recorded](record_it=yes)
      Book a [Simon Leck](tutor) lesson, [an hour](minutes=60) long, [no recording](record_it=no).
      For the record, I'm happy with [Alice Wong](tutor), so book her.
      we're ready to pay for tutoring sessions
      Arrange [3](lessons=3) lessons for [Hannah Reese](pupil) starting [next week](first_day).
      id like [jo baptiste](tutor) to teach my son [eli](pupil)
    slots:
      tutor:
        ask: Which tutor?
        type: text
        answers: |
          We liked the profile of [Martin Oyelowo](tutor).
          [miss clarke](tutor)
          [Rina Das](tutor) will be teaching [Oscar](pupil).
          [mr fell](tutor), [4](lessons=4) sessions
          With [Yvonne Carr](tutor), from [Monday](first_day), [30](minutes=30) minutes each.
          [Zara](pupil) wants to study under [Tom Healy](tutor).
      pupil:
        ask: Who are the lessons for?
        type: text
        answers: |
          They're for my niece, [Amelie](pupil).
          start on [the 6th](first_day)
          [Jacob Stern](pupil), taught by [Lucy Ames](tutor).
          for [kofi](pupil), [six](lessons=6) of them
          [Maya](pupil) is the student. [Please record them](record_it=yes).
          Me, [Dan Whitlow](pupil), for [90](minutes=90) minutes on [Saturday](first_day).
      first_day:
        ask: When should the first lesson be?
        type: text
        answers: |
          Could we begin on [September 9th](first_day)?
          [tomorrow](first_day) ideally
          [Thursday](first_day), and [8](lessons=8) lessons in all.
          [the 15th](first_day) for [an hour](minutes=60)
          [Ruby](pupil) is free [next Friday](first_day).
          [This Sunday](first_day) with [Ms Ito](tutor), [unrecorded](record_it=no).
      lessons:
        ask: How many lessons?
        type: number
        answers: |
          Just [one](lessons=1) to try it.
          make them [40](minutes=40) minutes
          [12](lessons=12), each [50](minutes=50) minutes.
          [two](lessons=2) for [ben](pupil)
          [Six](lessons=6), beginning [Jan 20](first_day).
          [4](lessons=4) with [Paul Nkemelu](tutor), and [save the videos](record_it=yes).
      minutes:
        ask: How many minutes per lesson?
        type: number
        answers: |
          [Half an hour](minutes=30) is all he can manage.
          [75](minutes=75) i guess
          [60](minutes=60) minutes, [5](lessons=5) times.
          [ninety](minutes=90) and [dont record](record_it=no)
          [45](minutes=45) is right for [Isla](pupil).
          [Two hours](minutes=120), from [Wednesday](first_day), with [Greg Sousa](tutor).
      record_it:
        ask: Should the lessons be recorded?
        type: bool
        answers: |
          [She'd like to watch them back](record_it=yes).
          [id feel awkward on camera](record_it=no)
          [Leave it on](record_it=yes) for all [3](lessons=3).
          [notes are enough](record_it=no), start [monday](first_day)
          [No](record_it=no), [Felix](pupil) is shy.
          [I don't mind being recorded](record_it=yes), if [Mrs Grey](tutor) agrees to [60](minutes=60) minutes.
    corrections: |
      No, I'd rather have [Mr Sandhu](tutor) teach.
      [6](lessons=6) lessons of [30](minutes=30) minutes
      We're away then, so [the 19th](first_day).
      It's for [Leo](pupil), not [Lily](-pupil).
      [Turn recording off](record_it=no) and start [Friday](first_day).
      That's too dear, just [2](lessons=2) of them.
      You swapped them. [Anna Roy](tutor) teaches and [Sam](pupil) learns.
      oh [do record it](record_it=yes)
      No the Tutor is [Eve Marlin](tutor) and length [80](minutes=80)
      [45](minutes=45) not [60](-minutes) minutes
      I changed my mind, I want [ten](lessons=10) with [Dr Amin](tutor).
      its her brother [theo](pupil) who needs it
      Make it [April 4](first_day), [one](lessons=1) lesson, [recorded](record_it=yes).
      nope, for [grace](pupil), from [today](first_day)
    agreements: |
      Yes, book them.
      sounds right
      That's correct what is her hourly rate?
      Fine. Where are recordings kept?
      yes does he do home visits too
      Perfect, can we add more lessons later?
    refusals: |
      No, don't book those.
      no thats mixed up
    asides: |
      Hold on, I'm checking his football schedule.
      what's the world record for the 400 metres
      Teenagers are hard work.
      Look up the bus times for route 17.
      should we buy a notebook
      How do you spell necessary?
    hedges: |
      ok, once my ex agrees to split it
      Yes, if the first one is free.
      Sure, what would it come to?
      yeah I think we'll stay with the old tutor
    cancels: |
      Drop the lessons.
      abort booking
      Ah leave it, we'll manage on our own.
  search_courses:
    description: Browse recorded courses.
    requests: |
      I'd like to study in my own time. What video courses are there?
      browse courses
      Show me some [drawing](field) courses.
      Find courses taught by [Nina Koval](instructor).
      anything from [bright path academy](school) for [complete beginners](difficulty=easy)
      I like to search [finance](field) course [with certificate](has_certificate=yes).
      What is [Omar Wells](instructor)'s latest course at [Open Door Learning](school)?
      im really into [language](field) stuff, got any courses
      Can you recommend a self-paced class?
      Look for a [Bea Lomax](instructor) [grammar](field) course, [advanced](difficulty=hard).
      I have no degree and want to look at [marketing](field) courses.
      Any [Study Hall](school)-produced courses? [I don't need a certificate](has_certificate=no).
      what online classes do you offer
      List [intermediate](difficulty=medium) [programming](field) courses.
    slots:
      field:
        ask: What field do you want to study?
        type: text
        answers: |
          Something [scientific](field), I think.
          [psychology](field)
          The [business](field) ones, from [Level Up](school).
          [design](field) stuff by [aldo finn](instructor)
          [Law](field), but [the simplest](difficulty=easy), and [I want proof I finished](has_certificate=yes).
          Anything [technical](field) and [tough](difficulty=hard).
      instructor:
        ask: Any preferred instructor?
        type: text
        answers: |
          I've heard [Celia Marchant](instructor) explains well.
          it should come from [The Night School](school)
          [Hiro Blake](instructor), who teaches at [Learn & Grow](school).
          [tess okon](instructor), her [writing](field) courses
          [Ivan Prell](instructor) is my favourite. [Medium](difficulty=medium) level.
          Taught by [Ruth Engel](instructor), [certificate not needed](has_certificate=no).
      school:
        ask: From which school?
        type: text
        answers: |
          The one called [Never Too Late](school).
          [campus 24](school) please
          [Kingsway Online](school), for [history](field).
          [good marks](school), with [dev rao](instructor) presenting
          [Lea Stone](instructor)'s courses from [Stone Bridge College](school).
          [Ten Minute Tutor](school). [Easy](difficulty=easy) ones [that give a certificate](has_certificate=yes).
      difficulty:
        ask: Easy, medium or hard?
        type: easy|medium|hard
        answers: |
          [I'm starting from zero](difficulty=easy).
          i want [astronomy](field)
          [Hard](difficulty=hard), with [Prof. Adler](instructor).
          [somewhere in between](difficulty=medium), [no certificate](has_certificate=no)
          [Give me a real challenge](difficulty=hard) in [logic](field).
          [Easy](difficulty=easy) ones from [First Steps](school).
      has_certificate:
        ask: Do you need a certificate?
        type: bool
        answers: |
          [It's just for fun](has_certificate=no).
          [my boss will want to see one](has_certificate=yes)
          [I can do without](has_certificate=no), if it's [medium](difficulty=medium).
          [itd be good for my cv](has_certificate=yes), in [bookkeeping](field)
          [Yes](has_certificate=yes), issued by [Northgate Institute](school).
          [Not bothered](has_certificate=no). I just want [Ali Crane](instructor)'s [poetry](field) classes.
    corrections: |
      No, I'd rather study [geology](field).
      make it [hard](difficulty=hard) and [with a certificate](has_certificate=yes)
      The instructor is [Nina Kovac](instructor), not [Nina Koval](-instructor).
      That's beyond me. [The basics](difficulty=easy) please.
      I changed my mind, I want [creative](field) ones from [Make Something](school).
      [forget the certificate](has_certificate=no)
      try [Class of One](school) instead
      No School is [Eastwood Online](school) and teacher [Mo Faris](instructor)
      id rather learn from [gwen tully](instructor)
      [Medium](difficulty=medium) [sociology](field) courses, sorry.
      Change the field to [data](field), taught by [Lars Ek](instructor).
      something [artistic](field) instead
      Go with [Pen & Page](school), [beginner level](difficulty=easy), [no diploma](has_certificate=no).
      nope [expert level](difficulty=hard), by [una webb](instructor)
    agreements: |
      Yes, list them.
      exactly that
      Correct. Is the certificate recognised?
      yes who teaches the most popular one
      That's right how many hours do they take?
      Good, does that instructor tutor privately?
    refusals: |
      No, that's not what I asked.
      no no no
    asides: |
      Give me a second, the kettle is on.
      who discovered penicillin in 1928
      I can't find my birth certificate anywhere.
      Find a car wash in Tulsa.
      i never finish things
      What is 12 cubed?
    hedges: |
      fine, if they have subtitles
      Okay, I'm not sure I have the time though.
      sure but are they expensive
      Right, I'll get a library book instead.
    cancels: |
      No more course browsing.
      quit this
      Please disregard my search.
  enrol_in_course:
    description: Enrol in a course by its title.
    requests: |
      I've decided on a course. Please sign me up.
      enrol me
      I want to join [Maths Without Tears](course_title).
      Enrol me in [Say It Right](course_title) by [Paula Dent](instructor).
      buy [python in 30 days](course_title), [the cheapest plan](plan=basic)
      I like to register to [Words & Numbers](course_title) from [Monday](start_date).
      Get me [3](months=3) months of [Learn by Doing](course_title) for [2](learners=2) people.
      How do I pay for the class I picked? Let's do it now.
      put me on [Ken Abara](instructor)'s new course, [premium](plan=premium)
      My friend took [The Art of Asking](course_title) and I want the same.
      can you add me to a specific course
      Register [four](learners=4) learners for [A Summer in Latin](course_title), starting [June 1](start_date).
      I want access to [Not Rocket Science](course_title) for [a year](months=12).
      sign up for the [mia holm](instructor) course [think again](course_title)
    slots:
      course_title:
        ask: What is the course called?
        type: text
        answers: |
          It's named [How to Read a Poem](course_title).
          [back to basics](course_title)
          [Chemistry at Home](course_title), taught by [Will Oduya](instructor).
          [essays 101](course_title) for [6](months=6) months
          [Two](learners=2) of us want [Speak Up](course_title) on the [plus](plan=plus) plan.
          From [tomorrow](start_date) I'd like [The Big Picture](course_title).
      instructor:
        ask: Who teaches it?
        type: text
        answers: |
          I believe it's [Sandra Vickers](instructor).
          i want to begin on [the 10th](start_date)
          [Jamal Peters](instructor). The course is [Sums & Stuff](course_title).
          [dr lin](instructor), [basic](plan=basic) plan
          [Stand and Deliver](course_title) is by [Cora Nye](instructor).
          It's an [Erik Moe](instructor) course. [One](months=1) month for [three](learners=3) people.
      start_date:
        ask: When do you want to start?
        type: text
        answers: |
          Let me start on [February 1st](start_date).
          [today](start_date)
          [Next Monday](start_date), for [4](months=4) months.
          [the 20th](start_date), with [everything included](plan=premium)
          We [five](learners=5) can begin in [October](start_date).
          [Saturday](start_date), when [Fresh Start](course_title) opens.
      months:
        ask: For how many months?
        type: number
        answers: |
          [Half a year](months=6).
          there are [2](learners=2) learners
          [3](months=3) months, [1](learners=1) learner.
          [two](months=2) from [may 5](start_date)
          [Nine](months=9), on [the middle tier](plan=plus).
          [12](months=12), as [Ada Quist](instructor)'s course is long.
      learners:
        ask: How many learners?
        type: number
        answers: |
          [Only me](learners=1).
          my [three](learners=3) kids
          [4](learners=4) people for [2](months=2) months.
          [two](learners=2), [nothing fancy](plan=basic)
          [Seven](learners=7) of us, starting [Thursday](start_date).
          [2](learners=2) for [Mind the Grammar](course_title) by [Joy Tan](instructor).
      plan:
        ask: Basic, plus or premium?
        type: basic|plus|premium
        answers: |
          [Whichever costs least](plan=basic).
          [plus](plan=plus) sounds ok
          [Top of the range](plan=premium), for [one](months=1) month.
          [basic](plan=basic) for [6](learners=6) learners
          [The middle one](plan=plus), from [the 1st](start_date).
          [Premium](plan=premium) for [Go Figure](course_title).
    corrections: |
      No, I'd rather take [Maths With Cake](course_title).
      [6](months=6) months and [3](learners=3) learners
      My friend backed out, so [just me](learners=1).
      Downgrade to [the cheapest](plan=basic) and start [Friday](start_date).
      The instructor is [Paula Kent](instructor), not [Paula Dent](-instructor).
      I changed my mind, I want [Write On](course_title) by [Abe Sorel](instructor).
      no, [next month](start_date)
      [two](months=2) months is plenty
      No Plan is [plus](plan=plus) for [five](months=5) months
      the one [hana grieg](instructor) teaches
      Make it [Python in 60 Days](course_title), [premium](plan=premium), from [July 3](start_date).
      lets have [the best tier](plan=premium)
      Change the start to [the 12th](start_date) and learners to [four](learners=4).
      sorry, [easy as pi](course_title) for [2](learners=2) people
    agreements: |
      Yes, enrol me.
      all fine
      That is correct is there a certificate at the end?
      Great. Which school runs it?
      yes what does premium add
      OK, and how hard is it?
    refusals: |
      No, don't enrol me.
      incorrect
    asides: |
      Wait, I'm looking for my password.
      how many months until the 2028 Olympics
      My laptop is very slow.
      Get me the number for Barclays.
      i was never a quick learner
      What's the tallest building in Manila?
    hedges: |
      yes if there's a trial period
      Okay, is that billed monthly?
      Sure, after my exams are over.
      fine, I'll finish my current one first
    cancels: |
      Scrap the enrolment.
      withdraw
      I've thought better of it, leave the course.
unserved: |
  I'd like to apply to be a tutor.
  can someone write my essay for me
  What is the fee for missing a lesson?
  how long does a course take to finish
  I already enrolled in that course.
  his mother booked the lessons yesterday
  Please don't book any more lessons.
  we do not need a tutor
