flows:
  apply_loan:
    description: Collects the user's name, loan type, amount and income to start a application.
    requests: |
      apply
      need a loan
      borrow money
      I'd like to take out some finance.
      hi can you lend me some funds
      apply for a [business](loan_type=business) loan
      I need to borrow [8000](amount=8000).
      hi I'm [Sam Okoye](name), I want a [personal](loan_type=personal) loan
      [education](loan_type=education) loan of [20k](amount=20000) pls
      I earn [3200](income=3200) a month and want to apply.
    slots:
      name:
        ask: Great! May I have your name?
        type: text
        answers: |
          [Penny Banks](name)
          [mohammed farouk](name)
          I am [Teresa Quinn](name).
          [Ajay](name), looking for [5000](amount=5000)
          full name [Lindiwe Dube](name)
      loan_type:
        ask: Personal, business or education?
        type: personal|business|education
        answers: |
          [personal](loan_type=personal)
          [Business](loan_type=business)
          it's for [college](loan_type=education)
          For [my shop](loan_type=business), about [15000](amount=15000).
          i need [2500](amount=2500)
      amount:
        ask: How much would you like?
        type: number
        answers: |
          [10000](amount=10000)
          [2 lakh](amount=200000)
          around [seven thousand](amount=7000)
          [$4,500](amount=4500) would cover it.
          [6k](amount=6000), i make [2100](income=2100)
      income:
        ask: And your monthly income?
        type: number
        answers: |
          [2800](income=2800)
          [45k](income=45000)
          roughly [1900](income=1900)
          I take home [four thousand](income=4000).
          varies but say [3500](income=3500)
    corrections: |
      borrow [12000](amount=12000) not [10000](-amount)
      No, it's [business](loan_type=business).
      income is [2950](income=2950)
      name [Theresa Quinn](name)
      [personal](loan_type=personal) and only [3000](amount=3000)
    agreements: |
      yes apply
      All correct. Who will contact me?
    refusals: |
      no
      Do not submit.
    asides: |
      before tax or after?
      never borrowed before
      let me look at my statement
    hedges: |
      ok will it hit my credit score
      sure, once my brother agrees
      yeah I should compare banks first
    cancels: |
      I don't want the loan anymore
      abort application
      I'll save up instead, forget it
  emi_calc:
    description: EMI calculator
    requests: |
      emi
      calculate repayments
      monthly instalment?
      What would I pay back each month?
      hey run the numbers for me
      emi on [50000](amount=50000) for [24](months=24) months
      Work out payments on [9k](amount=9000).
      instalments over [36](months=36) months?
      Hi, estimate [1200](amount=1200) across [six](months=6) months.
      what's the monthly on [fifteen thousand](amount=15000)
    slots:
      amount:
        ask: Sure! What loan amount?
        type: number
        answers: |
          [25000](amount=25000)
          [3.5k](amount=3500)
          try [eighteen thousand](amount=18000)
          Say [7,000](amount=7000) over [12](months=12) months.
          term would be [48](months=48) months
      months:
        ask: Over how many months?
        type: number
        answers: |
          [60](months=60)
          [eighteen](months=18)
          [two years](months=24) i guess
          Spread it over [30](months=30).
          as short as [9](months=9)
    corrections: |
      [48](months=48) months instead
      No, the amount is [2500](amount=2500).
      not [60](-months), [72](months=72)
      use [20000](amount=20000) and [36](months=36) months
      Bump the loan to [30k](amount=30000).
    agreements: |
      calculate
      Yes. Does it include interest?
    refusals: |
      nope
      Those figures are wrong.
    asides: |
      maths isn't my thing
      only curious for now
      getting a pen
    hedges: |
      ok this doesn't commit me, does it
      yeah I'm unsure about the term
      right, wait till I get the builder's figure
    cancels: |
      I'll use a spreadsheet, never mind
      skip the calculation
      exit
  callback:
    description: Use this flow when the customer wants a loan officer to phone them or to speak with a human. Do NOT use when they simply want to begin borrowing, in that case use apply_loan which takes their details in the chat.
    requests: |
      call me
      human
      request callback
      I'd rather discuss this with a person.
      hi can an officer ring me
      call me on [555-0139](phone)
      Have someone phone [tomorrow at 11](call_time).
      ring [07700 900845](phone) [after 6pm](call_time)
      Hello, I'd like to talk to an adviser [this afternoon](call_time).
      get an agent to dial [202-555-0158](phone)
    slots:
      phone:
        ask: Of course! What's your number?
        type: text
        answers: |
          [07700900377](phone)
          [555-0195](phone)
          use [+1 202 555 0122](phone)
          It's [555 0167](phone), [Monday morning](call_time) is best.
          i'm free [5pm](call_time)
      call_time:
        ask: When should we call?
        type: text
        answers: |
          [now](call_time)
          [Friday 3pm](call_time)
          at [lunchtime](call_time) pls
          Any time [before 10](call_time).
          try [saturday](call_time)
    corrections: |
      [4pm Friday](call_time)
      No, [555-0159](phone).
      not [now](-call_time), [tonight](call_time)
      number's [07700900773](phone)
      [555 0176](phone) at [noon](call_time) instead
    agreements: |
      yes call
      Fine, thanks. Which number will show?
    refusals: |
      no don't ring
      Nope, wrong.
    asides: |
      I'm at work so whispering
      signal's poor here
      hold on
    hedges: |
      ok will I get sales calls forever
      yeah I may be driving then
      sure, if my wife can join
    cancels: |
      don't bother calling
      I'll visit the branch, drop it
      cancel the callback
  interest_rates:
    description: 'Handles "interest rate", "APR", "ROI"'
    requests: |
      rates
      APR?
      interest rate
      What percentage do you charge?
      hi is the rate fixed or floating
      lowest interest on business loans
      Have your rates gone up this year?
      whats the roi for students
  eligibility:
    description: Explain who can gets a loan.
    requests: |
      eligibility
      minimum age?
      who qualifies
      Do you accept self-employed people?
      hello what credit score do i need
      can pensioners qualify
      Is there a minimum income?
      what are the criteria
  loan_status:
    description: loan status
    requests: |
      status
      approved?
      track application
      Has a decision been made on my loan?
      hi applied on monday, any update
      check LN-20417 for me
      Is my file still under review?
      was my loan sanctioned or not
  greet:
    description: Opening greeting.
    requests: |
      hello
      hi bot
      Good morning.
      hey, anybody here
      Hi, my name is Carlos.
      hello how r u
      Good day, hope you're well.
      hi there loan assistant
unserved: |
  open a savings account
  pay off my existing loan early
  I want a credit card
  change my repayment date
  is there a processing fee
  how long does the application form take
  I already applied
  someone called me already
  I don't need a loan
  please don't phone me
