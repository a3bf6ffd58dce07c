flows:
  agreement_in_principle:
    description: Get a decision in principle (pre-approval) before making an offer on a home.
    requests: |
      The estate agent won't let us offer without a lender's letter.
      preapproval
      we're [first time buyers](buyer=first_time) with [30k](deposit=30000) saved, would you lend to us
      I'd like a decision in principle for a house in [Shrewsbury](area).
      i earn [52000](income=52000), can i get approved
      We're [selling up and buying bigger](buyer=mover), and want to know what you'd offer us.
      need an AIP for [Brigid Halloran](applicant)
      How much could I borrow?
      hello i want loan for buy house in [Tacoma](area)
      Prequalify me, please. I have [sixty thousand](deposit=60000) to put down.
      found a place we love!! how do we get the ball rolling
      This is [Anselm Okoye](applicant). I make [71,500](income=71500) a year and hope to buy.
    slots:
      applicant:
        ask: What's the main applicant's name?
        type: text
        answers: |
          That's me, [Joanna Petrakis](applicant).
          [luis armando reyes](applicant)
          put my wife first, [Hyun-woo Adler](applicant), she's on [64k](income=64000)
          It'll be in the name of [Colm Devereux](applicant).
          we've [never owned before](buyer=first_time)
      income:
        ask: What is your yearly household income?
        type: number
        answers: |
          Between us, [88,000](income=88000).
          about [forty two thousand](income=42000) before tax
          [115k](income=115000), with [50k](deposit=50000) in the bank for it
          Last year I cleared [36900](income=36900).
          its [59500](income=59500) give or take
      deposit:
        ask: How much deposit do you have?
        type: number
        answers: |
          we've scraped together [18000](deposit=18000)
          My parents are giving us [twenty-five thousand](deposit=25000).
          [140k](deposit=140000) from [selling our current home](buyer=mover)
          Only [9,500](deposit=9500) so far.
          were looking around [Stirling](area)
      buyer:
        ask: Are you a first-time buyer, moving home or buying a second home?
        type: first_time|mover|second_home
        answers: |
          [this is our first](buyer=first_time)
          We're [downsizing](buyer=mover).
          its a [weekend place](buyer=second_home) in [Cape May](area)
          [Moving](buyer=mover), for the schools.
          a [second property](buyer=second_home)
      area:
        ask: Where are you looking to buy?
        type: text
        answers: |
          somewhere in [south Manchester](area)
          We've set our hearts on [Ross-on-Wye](area).
          [Ann Arbor](area) hopefully
          Near my work, so [Milton Keynes](area).
          [fort collins, co](area)
    corrections: |
      income's [56000](income=56000) with my bonus, not [52000](-income)
      No, the deposit is [35,000](deposit=35000).
      i did own a flat once and im selling it, so [home mover](buyer=mover)
      We've switched to [Telford](area), as [Shrewsbury](-area) is too dear.
      It's [Bridget Halloran](applicant).
      no, [80k](income=80000) income and [20k](deposit=20000) down
      Put [Luis Reyes](applicant) as the applicant and [Olympia](area) as the place.
      were [first timers](buyer=first_time) actually
    agreements: |
      Yes, run it.
      thats all correct
      Go ahead. Will it leave a mark on my credit file?
      yes please, thanks, so nervous
    refusals: |
      No, I'm not ready for a check.
      lets not
    asides: |
      House prices are insane.
      is that before or after tax
      let me ask her what she's got saved
      We've been looking for two years.
      does being on probation at work matter here
  application_status:
    description: Progress of a mortgage application
    requests: |
      has underwriting looked at our file yet
      When will we get the formal offer?
      application update
      The seller is getting twitchy. Where are we with the loan?
      did the valuation come back
      I uploaded everything a fortnight ago. Any decision?
      are we clear to close
      my case is approve?
  make_overpayment:
    description: Pay a lump sum off the mortgage.
    requests: |
      I've come into some money and want to knock [10,000](lump_sum=10000) off the loan.
      overpay
      extra principal payment on [M-7745120](mortgage_no)
      Can I chuck in [two grand](lump_sum=2000) to [finish sooner](effect=shorter_term)?
      want to pay a chunk down on [friday](pay_on)
      Please take an additional [750](lump_sum=750) this month.
      i'd like to put my bonus towards the house
      One-off payment to [bring my monthly cost down](effect=lower_payment), please.
      i want pay more than normal, account [3009 4417](mortgage_no)
      My savings earn nothing, so I may as well reduce the debt.
      lump sum [5k](lump_sum=5000) [tomorrow](pay_on)
      How do I send you a bit on top of the usual?
    slots:
      mortgage_no:
        ask: What's your mortgage account number?
        type: text
        answers: |
          [81-220-4476](mortgage_no)
          The statement has [HL0093315](mortgage_no).
          loan number [5560 1128 09](mortgage_no), paying [3000](lump_sum=3000)
          It should be [m-2207781](mortgage_no).
          take it on [the 1st](pay_on)
      lump_sum:
        ask: How much do you want to overpay?
        type: number
        answers: |
          [fifteen hundred](lump_sum=1500)
          A round [20,000](lump_sum=20000).
          just [400](lump_sum=400) this time
          I'll do [6250](lump_sum=6250), to [cut the years](effect=shorter_term).
          lets say [8k](lump_sum=8000)
      effect:
        ask: Should it shorten the term or lower your payments?
        type: shorter_term|lower_payment
        answers: |
          i want to be [done earlier](effect=shorter_term)
          [Smaller payments](effect=lower_payment), please.
          [shorten it](effect=shorter_term), and collect [today](pay_on)
          I'd rather [pay less each month](effect=lower_payment).
          the amount is [1200](lump_sum=1200)
      pay_on:
        ask: When shall we take it?
        type: text
        answers: |
          [straight away](pay_on)
          My bond matures on the 11th, so [12 February](pay_on).
          on [monday](pay_on) pls
          Wait until [the end of the week](pay_on).
          any time on [3/31](pay_on)
    corrections: |
      Only [8,000](lump_sum=8000), not [10,000](-lump_sum).
      no, [reduce the monthly](effect=lower_payment)
      take it [next wednesday](pay_on)
      That's the wrong sub-account. Use [M-7745121](mortgage_no).
      [2500](lump_sum=2500) and [shorten the term](effect=shorter_term)
      Not [tomorrow](-pay_on), the funds clear on [the 6th](pay_on).
      no its [3009 4471](mortgage_no)
      Let's go bigger: [twelve thousand](lump_sum=12000) on [Feb 1](pay_on).
    agreements: |
      Yes, take it.
      ok proceed
      Please do. Will I get a new schedule?
      yes, feels good! thanks
    refusals: |
      No, I'd better keep it for emergencies.
      no hold on to that
    asides: |
      It was my gran's money.
      which do most people choose
      logging into my bank, sec
      Can't wait to be rid of this thing.
      can i get it back later if im stuck
  overpayment_rules:
    description: Explain overpayment limits and early repayment charges.
    requests: |
      Is there a penalty for paying extra?
      whats the 10% allowance about
      prepayment fee?
      How much am I allowed to overpay each year?
      when does the overpayment limit reset
      Could you explain how the early repayment charge is worked out?
      do you fine people for clearing it early
      is there maximum for pay in advance
  mortgage_balance:
    description: Show the outstanding balance.
    requests: |
      how much is left on the house
      What do we still owe?
      remaining principal
      Just out of interest, are we under 100k yet?
      current balance pls
      I'd like to see how far the loan has come down.
      how big is my debt now
      whats outstanding as of today, roughly
  redemption_statement:
    description: Issue a formal payoff statement for a solicitor or another lender.
    requests: |
      My conveyancer needs a redemption figure.
      payoff letter
      title company is asking for the official payoff good through the 30th
      We're selling and need the exact settlement amount in writing.
      new lender wants a closing statement from you
      Please issue the document for discharging the mortgage.
      redemption stmt for completion next week
      lawyer need paper with final sum to close loan
  switch_rate:
    description: This flow lets existing borrowers move to a new deal.
    requests: |
      My fix ends in May and I want to line up another.
      product transfer
      get me off the variable rate
      I'd like to take the five-year deal you wrote to me about.
      lock me in before they go up again
      Can we swap our loan onto a tracker?
      refi with you to a lower rate
      i want change my interest to fixed
  current_rates:
    description: Today's mortgage rates
    requests: |
      what are your rates
      How much is a two-year fix at the moment?
      30 year apr today
      Just browsing: what's your standard variable?
      have your rates dropped this week
      What interest do you charge at 90% loan to value?
      rate table
      how many percent is mortgage now
  payment_break:
    description: The user is struggling and wants to pause payments.
    requests: |
      I've [lost my job](hardship=job_loss) and can't make next month's payment.
      payment holiday
      can we skip [three](break_months=3) months from [February](break_from)
      I'm [having chemotherapy](hardship=illness) and need some breathing space.
      forbearance on [7702 1193](mortgage_no)
      Money is very tight. Is there any way to stop paying for a while?
      [baby due](hardship=new_baby) in [june](break_from), would like to pause from then
      Please freeze my instalments for [two](break_months=2) months.
      i cannot pay for some time, help
      We need to defer, starting with [the next payment](break_from).
      put the mortgage on hold
      Could account [M-110934](mortgage_no) have a [six](break_months=6) month rest?
    slots:
      mortgage_no:
        ask: Which mortgage account is it?
        type: text
        answers: |
          its [4481 0027](mortgage_no)
          Account [HL7720153](mortgage_no), in joint names.
          [m-908812](mortgage_no)
          I have it here: [66-301-9925](mortgage_no).
          ill look, but its because i was [laid off](hardship=job_loss)
      hardship:
        ask: What has changed?
        type: job_loss|illness|new_baby|separation
        answers: |
          the factory shut and [im out of work](hardship=job_loss)
          My husband [had a stroke](hardship=illness).
          [we've just had twins](hardship=new_baby), need about [4](break_months=4) months
          [My partner has left](hardship=separation).
          [divorce](hardship=separation)
      break_months:
        ask: How many months do you need?
        type: number
        answers: |
          [one](break_months=1) might be enough
          [Half a year](break_months=6), if that's allowed.
          [3](break_months=3), from [march](break_from)
          I'd hope no more than [five](break_months=5).
          it should start [immediately](break_from)
      break_from:
        ask: Starting when?
        type: text
        answers: |
          from [the 1st of next month](break_from)
          I can cover January, so [February](break_from).
          [now](break_from) really
          Beginning on [15 April](break_from).
          as of [this month](break_from)
    corrections: |
      could it be [4](break_months=4) rather than [three](-break_months)
      No, from [March](break_from).
      its more the [illness](hardship=illness) than the job
      The account's [7702 1139](mortgage_no).
      not [june](-break_from), [may](break_from), and just [2](break_months=2) months
      The reason is our [break-up](hardship=separation).
      no [six](break_months=6)
      Use [M-110943](mortgage_no) and begin on [Jan 28](break_from).
    agreements: |
      Yes, please request it.
      yes
      That's right. Do the missed ones get added at the end?
      ok. thank you for not judging
    refusals: |
      No, I'll try to struggle on.
      dont do anything yet
    asides: |
      This is embarrassing.
      are we going to lose the house
      give me a minute
      We've never missed one before.
      does my ex get told
  change_payment_day:
    description: Move the monthly due date.
    requests: |
      Can it come out on the 25th instead of the 1st?
      change due date
      the mortgage goes out two days too early for me every month
      I'd like the collection to fall later in the month from now on.
      shift my debit day
      Please line my payment up with the end of the month.
      other day for monthly payment pls
      make it the 15th going forward
  borrow_more:
    description: Apply for additional borrowing on an existing mortgage.
    requests: |
      We'd like another 25,000 for a loft conversion.
      further advance
      can i add to my mortgage to do the kitchen
      I want to release some of the equity in our home.
      top up the loan
      The roof needs replacing. Would you increase what we've borrowed?
      cash out on my existing mortgage
      i have mortgage with you, need extra money on it
  why_payment_changed:
    description: Explain a change in the monthly payment.
    requests: |
      Why did you take 90 more this month?
      payment went up??
      my escrow seems to have changed the amount, how come
      The instalment is lower than usual and I don't know why.
      explain new monthly figure
      Is the base rate the reason mine has jumped?
      why is different amount from last time
      first payment was huge, whats that about
unserved: |
  Can you find me a house?
  i want to take my ex off the mortgage
  do you do car loans
  I need a solicitor recommendation.
  open a savings account
  Could I borrow to buy a fishing boat?
  where are my title deeds
  I'd like to insure the building through you.
  Will house prices fall next year?
  where does the word mortgage come from
  do most people overpay
  I don't need a payment holiday, we're fine.
  not switching, happy as i am
  We won't be borrowing any more, that's for sure.
