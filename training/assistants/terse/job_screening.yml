flows:
  apply:
    description: Collects the candidate's name, role, experience, email and relocation for screening.
    requests: |
      apply
      job application
      start screening
      I'd like to be considered for a position.
      hi saw your ad and want to put myself forward
      hi I'm [Sam Reyes](name), applying for [QA Engineer](role)
      I want the [warehouse lead](role) job.
      applying with [4](years=4) years experience
      Please consider me for [Data Analyst](role), I [can relocate](relocate=yes).
      new application, email [n.bell@example.com](user_email)
    slots:
      name:
        ask: Great! May I have your name?
        type: text
        answers: |
          [Job Mwangi](name)
          [ana sofia leal](name)
          My name is [Derek Shaw](name).
          [Ritu](name), [6](years=6) years in the field
          im [Hassan Jama](name)
      role:
        ask: Which role are you after?
        type: text
        answers: |
          [Recruiter](role)
          [Application Support](role)
          the [junior designer](role) opening
          I'm going for [REQ-2208](role).
          well i have [two](years=2) years behind me
      years:
        ask: How many years of experience?
        type: number
        answers: |
          [3](years=3)
          [eleven](years=11)
          [none](years=0), im a fresher
          About [7.5](years=7.5) years.
          [5](years=5), and [happy to move](relocate=yes)
      user_email:
        ask: What's your email?
        type: text
        answers: |
          [hireme@example.org](user_email)
          [d.shaw81@example.com](user_email)
          its [ritu.s@example.net](user_email)
          Contact me at [hjama@example.com](user_email).
          [leal@example.org](user_email) is my personal one
      relocate:
        ask: Are you open to relocating?
        type: bool
        answers: |
          [Yes](relocate=yes)
          [no](relocate=no)
          [anywhere you like](relocate=yes)
          [I have to stay put](relocate=no), sorry.
          [remote only](relocate=no) for me
    corrections: |
      [4](years=4) years not [3](-years)
      No, [Senior Designer](role).
      i [can't relocate](relocate=no) actually
      email is [d.shaw18@example.com](user_email)
      [Ritu Sen](name), and [yes to moving](relocate=yes)
    agreements: |
      yes submit
      All accurate. When might I hear back?
    refusals: |
      no
      Please don't submit.
    asides: |
      do internships count?
      bit nervous
      opening my CV
    hedges: |
      ok will my current boss find out
      yeah I should polish my CV first
      sure, if it's not night shifts
    cancels: |
      I don't want to apply anymore
      not for me, stop
      let's abandon this
  reschedule_interview:
    description: Use this flow when a candidate has an interview already and needs a different time. Do NOT use when they want to pull out of the hiring process completely, the withdraw flow is the right one for that kind of message.
    requests: |
      reschedule
      move interview
      different slot
      I can't make the time you gave me.
      hello could we do the interview another day
      move my interview to [Thursday 2pm](new_time)
      Candidate [C-1180](candidate_id), I need a new slot.
      push my call to [next week](new_time) pls
      Hi, can [77402](candidate_id) be seen on [the 9th](new_time) instead?
      postpone my technical round till [monday](new_time)
    slots:
      candidate_id:
        ask: No problem! Your candidate ID?
        type: text
        answers: |
          [C-3045](candidate_id)
          [910238](candidate_id)
          invite says [cand_66a](candidate_id)
          I'm [C-712](candidate_id), hoping for [Friday](new_time).
          id prefer [10am tomorrow](new_time)
      new_time:
        ask: When works better?
        type: text
        answers: |
          [Tuesday 11:30](new_time)
          [jan 18](new_time)
          could do [wednesday afternoon](new_time)
          I'm available [the 21st at 4](new_time).
          [same time next week](new_time) maybe
    corrections: |
      [Tuesday 12:30](new_time)
      No, my ID is [C-3054](candidate_id).
      [jan 19](new_time) not [jan 18](-new_time)
      its [910283](candidate_id), and [Monday 9am](new_time)
      Better make it [Friday morning](new_time).
    agreements: |
      yes move it
      Perfect, thank you. Same link?
    refusals: |
      no that's bad
      Don't change it.
    asides: |
      so sorry about this
      which time zone are you in?
      checking my diary
    hedges: |
      ok does it look bad if I move it
      yeah I might manage the original
      sure, if I can swap shifts
    cancels: |
      keep the old time, never mind
      forget rescheduling
      I'll email them directly
  refer:
    description: refer a friend
    requests: |
      referral
      refer someone
      recommend a friend
      I know a person who'd be great for you.
      hey can i put my old colleague forward
      refer [Mina Park](friend)
      I'd like to recommend [Joe Tully](friend) for [Sales Manager](role).
      my cousin would suit the [driver](role) post, referring him
      Hi, referral for [DevOps](role).
      nominating [Ade Cole](friend) as a candidate
    slots:
      friend:
        ask: Awesome! Who are you referring?
        type: text
        answers: |
          [Hope Walker](friend)
          [stefan lutz](friend)
          my ex teammate [Uma Krishnan](friend)
          Her name is [Carys Bowen](friend), for [Accountant](role).
          its for the [welder](role) job
      role:
        ask: For which role?
        type: text
        answers: |
          [Help Desk Agent](role)
          [interview coordinator](role)
          probably [backend dev](role)
          He'd fit [Site Supervisor](role).
          the [copywriter](role) vacancy
    corrections: |
      [Stephan Lutz](friend)
      No, for [frontend dev](role).
      not [Accountant](-role), [Auditor](role)
      surname's wrong, [Hope Waller](friend)
      [Uma Krishna](friend) for [Team Lead](role)
    agreements: |
      yes refer her
      Go ahead. Will you mention me?
    refusals: |
      nope
      No, don't.
    asides: |
      we worked together for years
      let me look at his profile
      she's brilliant honestly
    hedges: |
      sure, once he says it's okay
      ok what's in it for me
      yeah she may not be looking
    cancels: |
      he's not interested, drop it
      cancel the referral
      never mind
  openings:
    description: 'Lists open jobs - "vacancies", "are you hiring"'
    requests: |
      vacancies
      open roles
      hiring?
      What positions are available?
      hi any remote jobs going
      do you have internships
      Show me openings in Manchester.
      anything in marketing at the moment
  application_status:
    description: Tell candidate where their application is at.
    requests: |
      status
      shortlisted?
      any news
      Have you reviewed my CV?
      hello interviewed last week, whats the result
      did i get through to round two
      Am I still being considered?
      update on my application pls
  withdraw:
    description: withdraw
    requests: |
      withdraw
      remove my application
      pulling out
      I've accepted another offer, so take me off.
      hi please close my candidacy
      delete the application i sent
      I wish to leave the hiring process.
      take me out of the running
  recruiter:
    description: Connects to a human recruiter.
    requests: |
      recruiter
      human please
      talk to HR
      May I speak with the hiring manager?
      hi is a real person there
      i have something to ask a human
      Please have someone from talent contact me.
      switch me to your staff
  bye:
    description: Ends chat
    requests: |
      bye
      farewell
      I'm done
      That's all for now, goodbye.
      ok leaving the chat
      Speak soon, bye.
      see you around then
      have a nice weekend
unserved: |
  rewrite my CV for me
  I need a reference letter
  our agency wants to supply candidates
  give me practice questions
  is there a fee to apply
  how long does the screening take
  I already applied
  I referred her last month
  don't withdraw my application
  I don't want to reschedule
