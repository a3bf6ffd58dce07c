flows:
  suggest_course:
    description: Use this flow when the learner does not know what to study and wants a recommendation. Do NOT use when they have picked a course and want to join it, the enroll flow should be used for that one instead.
    requests: |
      recommend something
      which course?
      need guidance
      I can't decide what to learn.
      hi what would suit someone like me
      suggest something in [data science](interest)
      I'm a [beginner](level=beginner) interested in [photography](interest), any ideas?
      whats good for an [advanced](level=advanced) learner
      Hello, I have [5](hours=5) hours a week, what should I take?
      help me pick a [marketing](interest) class
    slots:
      interest:
        ask: Fun! What are you interested in?
        type: text
        answers: |
          [Account Management](interest)
          [drop shipping](interest)
          mostly [web design](interest)
          I've always liked [psychology](interest).
          [ai](interest), but im [totally new](level=beginner)
      level:
        ask: Beginner, intermediate or advanced?
        type: beginner|intermediate|advanced
        answers: |
          [intermediate](level=intermediate)
          [Beginner](level=beginner)
          [never done it before](level=beginner)
          I'd say [advanced](level=advanced).
          i've got [six](hours=6) hours a week
      hours:
        ask: How many hours a week can you study?
        type: number
        answers: |
          [10](hours=10)
          [three](hours=3)
          maybe [4](hours=4) on a good week
          No more than [eight](hours=8).
          [20](hours=20), im between jobs
    corrections: |
      more like [intermediate](level=intermediate)
      No, [graphic design](interest).
      [7](hours=7) not [10](-hours)
      [finance](interest) and [2](hours=2) hours
      Put me as a [beginner](level=beginner).
    agreements: |
      yes show me
      That's me. Thanks!
    refusals: |
      no
      Not quite.
    asides: |
      I left school ages ago
      hmm good question
      my kids keep me busy
    hedges: |
      ok will you just push the priciest
      yeah I'm not sure that's my thing
      sure, let me think about the hours first
    cancels: |
      I'll browse by myself
      no suggestions, forget it
      stop
  enroll:
    description: enroll
    requests: |
      enroll
      sign me up
      join course
      I've decided and want a seat.
      hey how do i register for the class
      enrol me in [Python Basics](course)
      hi I'm [Sam](name), I want to join [UX 101](course)
      Register me for the [evening](batch=evening) batch.
      admission to [Tally Prime](course), [weekend](batch=weekend) group
      Please add [Lina Haddad](name) to the class.
    slots:
      course:
        ask: Excellent! Which course?
        type: text
        answers: |
          [Giving Feedback](course)
          [CS-204](course)
          the [excel for finance](course) one
          [Spoken English](course), in the [morning](batch=morning).
          I'm [Theo Marsh](name), by the way.
      name:
        ask: May I have your name?
        type: text
        answers: |
          [Pooja Nair](name)
          [kevin o'neil](name)
          My name is [Salma Idris](name).
          its for my son [Aarav Jain](name)
          [Ruth](name), [evenings](batch=evening) please
      batch:
        ask: Morning, evening or weekend?
        type: morning|evening|weekend
        answers: |
          [evening](batch=evening)
          [Weekend](batch=weekend)
          [before noon](batch=morning) is best
          Only [Saturdays and Sundays](batch=weekend).
          i work so [evening](batch=evening)
    corrections: |
      [weekend](batch=weekend) actually
      No, [Advanced Python](course).
      [Puja Nair](name), not [Pooja Nair](-name)
      [CS-240](course) in the [morning](batch=morning)
      full name is [Ruth Abara](name)
    agreements: |
      yes enroll me
      Confirmed. Do I need a laptop?
    refusals: |
      no not now
      That's incorrect.
    asides: |
      excited to start
      is the group big?
      checking my timetable
    hedges: |
      sure, if my company sponsors it
      ok can I back out later
      yeah I'd like a trial first
    cancels: |
      I don't want to register anymore
      cancel enrolment
      maybe next intake, leave it
  drop_course:
    description: Collects student id and course and remove them from it.
    requests: |
      drop course
      withdraw
      unenroll me
      I can't keep up and want to leave the class.
      hi need to quit one of my modules
      drop [Statistics II](course)
      I'm [ST-4410](student_id) and wish to withdraw.
      take [s20931](student_id) off [Java Bootcamp](course)
      Hello, I no longer want to attend [French A1](course).
      remove me from [bio-110](course)
    slots:
      student_id:
        ask: Sorry to hear it! Your student ID?
        type: text
        answers: |
          [ST-0872](student_id)
          [2026114](student_id)
          portal shows [u77301](student_id)
          It's [ST-951](student_id), for [Calculus](course).
          the class is [Public Speaking](course)
      course:
        ask: Which course are you dropping?
        type: text
        answers: |
          [Career Advice Skills](course)
          [mkt301](course)
          just [cloud fundamentals](course)
          I want out of [Intro to Law](course).
          that awful [Econometrics](course)
    corrections: |
      id is [ST-0827](student_id)
      No! [Statistics I](course).
      [mkt310](course) not [mkt301](-course)
      my number's [2026141](student_id)
      [u77310](student_id) and [Linear Models](course)
    agreements: |
      yes drop it
      Yes. Thanks for making it easy.
    refusals: |
      no keep it
      Wrong, don't.
    asides: |
      the tutor was nice though
      logging in to see
      feel like a quitter
    hedges: |
      yeah I think I'll stick it out
      ok does it show on my record
      sure, if I fail the midterm
    cancels: |
      never mind, I'll stay in
      forget I asked
      stop, I'll see my tutor first
  get_info:
    description: Answer general questions about the institute
    requests: |
      accreditation?
      campus address
      faculty list
      Are your certificates recognised abroad?
      hi do you help with placements
      how old is the institute
      Is there parking for students?
      which days is the front office open
  fee_structure:
    description: 'For "fees", "price", "EMI"'
    requests: |
      fees
      course price
      EMI options
      How much is the Python course?
      hello can i pay tuition in parts
      whats the cheapest program
      Does the tuition include books?
      send fee structure pls
  thanks:
    description: Respond to gratitude.
    requests: |
      thanks
      thank you!
      super helpful
      Thanks, that clears it up.
      ty for the advice
      I appreciate your patience.
      many thanks dear bot
      great help, cheers
unserved: |
  mark my assignment
  reset my LMS password
  I want to apply as a trainer
  reissue my certificate
  is there a penalty for dropping
  how long does enrolling take
  I already enrolled
  dropped it last week
  I don't want recommendations
  don't withdraw me
