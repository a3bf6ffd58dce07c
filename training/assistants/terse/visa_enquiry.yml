flows:
  check_eligibility:
    description: Use this flow when the user asks whether they need a visa for a trip. Do NOT use when they have decided and want to begin the paperwork, that is start_application, or ask about papers to bring, that is documents.
    requests: |
      visa needed?
      check eligibility
      visa free?
      Do I need a visa for my trip?
      hi can i travel with just my passport
      do I need a visa for [Japan](destination)
      I'm [Nigerian](nationality), can I enter [Qatar](destination) without one?
      is [vietnam](destination) visa free for [german](nationality) citizens
      Hello, does a [Filipino](nationality) passport holder require a visa?
      entry permit required for [Chile](destination)?
    slots:
      nationality:
        ask: Happy to check! What's your nationality?
        type: text
        answers: |
          [Indian](nationality)
          [south african](nationality)
          I hold a [Turkish](nationality) passport.
          im [brazilian](nationality), going to [Canada](destination)
          trip is to [Morocco](destination)
      destination:
        ask: Where are you going?
        type: text
        answers: |
          [United Kingdom](destination)
          [uae](destination)
          flying to [New Zealand](destination)
          We plan to see [Georgia](destination).
          [France](destination) for now
    corrections: |
      no, [Austria](destination)
      I'm [Nepali](nationality), not [Indian](-nationality).
      check [Oman](destination) instead
      use my other passport, [Irish](nationality)
      [Portuguese](nationality) going to [Mexico](destination)
    agreements: |
      yes check
      Correct, thank you.
    refusals: |
      no
      That is not right.
    asides: |
      first time abroad
      these rules change so often
      one second please
    hedges: |
      ok is your answer official
      yeah the country isn't decided really
      sure, after I ask where we're landing
    cancels: |
      trip is off, never mind
      I'll look at the embassy site
      stop
  start_application:
    description: Collects the applicant's name, passport number, visa type and travel date.
    requests: |
      apply
      new application
      get a visa
      I'm ready to begin the paperwork.
      hello please open a file for me
      apply for a [student](visa_type=student) visa
      Hi, I'm [Chen Yu](name) and I want to apply.
      start a [tourist](visa_type=tourist) application, flying [10 May](travel_date)
      Please file a [work](visa_type=work) visa for passport [K4471902](passport_no).
      process my visa for travel in [August](travel_date)
    slots:
      name:
        ask: Great! Your name as in the passport?
        type: text
        answers: |
          [ADEYEMI, Folake Grace](name)
          [juan pablo rios](name)
          It reads [Nguyen Thi Lan](name).
          [Sara Malik](name), passport [AB129930](passport_no)
          i am [Viktor Hrytsenko](name)
      passport_no:
        ask: Passport number, please?
        type: text
        answers: |
          [Z8810234](passport_no)
          [533019827](passport_no)
          number is [p0092217a](passport_no)
          Here you go, [EK770145](passport_no).
          its a [work](visa_type=work) visa by the way
      visa_type:
        ask: Tourist, student or work?
        type: tourist|student|work
        answers: |
          [tourist](visa_type=tourist)
          [Work](visa_type=work)
          going for [my masters](visa_type=student)
          Just [a holiday](visa_type=tourist).
          [student](visa_type=student), leaving [Sept 2](travel_date)
      travel_date:
        ask: When do you travel?
        type: text
        answers: |
          [14/06/2027](travel_date)
          [next month](travel_date)
          around [20th March](travel_date)
          My flight is on [July 7](travel_date).
          hopefully [early october](travel_date)
    corrections: |
      passport is [Z8810243](passport_no)
      No, [work](visa_type=work) visa.
      [July 17](travel_date) not [July 7](-travel_date)
      name must be [Sarah Malik](name)
      [tourist](visa_type=tourist), and travel [1 April](travel_date)
    agreements: |
      yes proceed
      Everything is correct. What comes next?
    refusals: |
      no don't submit
      There is a mistake.
    asides: |
      passport is in the safe, wait
      I'm so nervous about this
      do middle names matter?
    hedges: |
      ok is the fee refunded if refused
      yes, once my offer letter comes
      yeah I may use another agency
    cancels: |
      I don't want to apply anymore
      discard the application
      leave it for today
  track_application:
    description: track application
    requests: |
      status
      visa update
      decision yet?
      Has my visa been approved?
      hi applied three weeks ago and heard nothing
      track [VA-220914](ref)
      Any news on file [GWF0661](ref)?
      status pls, born [3 March 1994](dob)
      Check [77-1032](ref), date of birth [12/08/1988](dob).
      hello where is application [v9921](ref) now
    slots:
      ref:
        ask: Sure! What's your reference?
        type: text
        answers: |
          [VA-310077](ref)
          [DEL/0425/19](ref)
          receipt has [AA00B7K2](ref)
          The reference is [5520931](ref).
          i was born [1 jan 2000](dob) if that helps
      dob:
        ask: And your date of birth?
        type: text
        answers: |
          [22-11-1990](dob)
          [May 5, 1979](dob)
          born on [9 feb 2003](dob)
          It's [1985-07-30](dob).
          [4/4/96](dob), file [VA-6018](ref)
    corrections: |
      ref is [VA-310770](ref)
      No, [May 15, 1979](dob).
      not [5520931](-ref), [5520913](ref)
      birthday [21-11-1990](dob)
      [VA-6081](ref) and [4/5/96](dob)
    agreements: |
      yes please
      Right. Fingers crossed, thanks!
    refusals: |
      nope
      No, not those.
    asides: |
      I can't sleep from waiting
      day first or month first?
      looking for the receipt
    hedges: |
      ok does checking affect my case
      yeah that might be my wife's number
      sure, in a minute when I'm braver
    cancels: |
      email just came, forget it
      I'll check later
      cancel
  documents:
    description: 'Lists required documents ("checklist", "what papers")'
    requests: |
      checklist
      required documents
      photo size?
      What papers do I have to submit?
      hi do i need bank statements
      is an invitation letter compulsory
      Must my certificates be translated?
      what to bring for student visa
  fees:
    description: fees
    requests: |
      fees
      visa cost
      service charge?
      How much is a tourist visa?
      hello what do you charge in total
      is the price lower for children
      What is the express surcharge?
      how much money for the work permit
  counsellor:
    description: Connects the user to an counsellor.
    requests: |
      counsellor
      talk to agent
      human help
      My case is complicated, I need a person.
      hi can a consultant call me
      Put me through to your office.
      i dont want a bot for this
      is some officer available to chat
  bye:
    description: User ends conversation
    requests: |
      bye
      goodbye sir
      that's it
      No more questions, good day.
      ok i will leave now
      See you next time.
      signing off for tonight
      we can end here
unserved: |
  renew my passport
  book my flight
  I want to appeal a refusal
  find me a job in Canada
  how long does visa processing take
  is it risky to apply twice
  I already applied
  I've submitted the form already
  I'm not applying for a visa
  don't track anything
