flows:
  submit_expense:
    description: Collects the item, amount and date and submits a expense.
    requests: |
      new expense
      claim
      submit receipt
      I bought something for work with my own card.
      hi i need to get reimbursed
      claim [45](amount=45) for [printer ink](item)
      I'd like to expense a [train ticket](item) from [Monday](date).
      spent [120.50](amount=120.50) on [conference entry](item), pls reimburse
      Hello, log a [USB hub](item) as an expense.
      put in a claim for [thirty](amount=30) euros
    slots:
      item:
        ask: Sure! What did you buy?
        type: text
        answers: |
          [policy handbook](item)
          [Status Page subscription](item)
          it was a [laptop stand](item)
          Some [whiteboard markers](item), for [9.99](amount=9.99).
          i bought it on [3 Dec](date)
      amount:
        ask: How much was it?
        type: number
        answers: |
          [62](amount=62)
          [$18.40](amount=18.40)
          came to [two hundred](amount=200)
          The total was [1,150](amount=1150).
          [75](amount=75), paid [yesterday](date)
      date:
        ask: And when was that?
        type: text
        answers: |
          [yesterday](date)
          [2026-12-14](date)
          on [the 9th](date)
          The receipt is dated [Nov 28](date).
          i think [last friday](date)
    corrections: |
      [26](amount=26), not [62](-amount)
      No, it was [the 8th](date).
      item is [monitor arm](item)
      make it [19.40](amount=19.40) on [Dec 2](date)
      Call it [postage](item) instead.
    agreements: |
      submit
      Yes, that's right. Who approves it?
    refusals: |
      no
      Don't submit that.
    asides: |
      the receipt is all faded
      with or without VAT?
      hang on, opening my bank app
    hedges: |
      yeah it's hardly worth claiming
      ok will it be taxed
      sure, once I find the receipt
    cancels: |
      forget it, I'll pay for it myself
      discard this claim
      I'll do it tomorrow, stop
  edit_claim:
    description: Use this flow when the amount on a claim that was already submitted needs fixing. Do NOT use it to make a brand new claim, which is submit_expense, nor to ask if it was approved, which is claim_status.
    requests: |
      edit claim
      fix amount
      amend expense
      I typed the wrong total on something I sent in.
      hey my last claim has a typo in the figure
      change [EXP-301](claim_id) to [54](amount=54)
      Please correct claim [7718](claim_id).
      the one i submitted should be [88.20](amount=88.20)
      update the total on [exp-0042](claim_id)
      Hi, [EXP-990](claim_id) needs to read [300](amount=300).
    slots:
      claim_id:
        ask: No worries! Which claim?
        type: text
        answers: |
          [EXP-1204](claim_id)
          [5561](claim_id)
          ref is [C/2026/77](claim_id)
          It's [EXP-87](claim_id) and should be [41](amount=41).
          the right amount is [16](amount=16)
      amount:
        ask: What should the amount be?
        type: number
        answers: |
          [97](amount=97)
          [12.75](amount=12.75)
          should say [sixty](amount=60)
          Make it [£230](amount=230).
          [505](amount=505) including tax
    corrections: |
      no [79](amount=79)
      The claim is [EXP-1240](claim_id).
      not [5561](-claim_id), [5516](claim_id)
      sorry [13.75](amount=13.75)
      [EXP-78](claim_id), and [forty](amount=40) even
    agreements: |
      yes update it
      Exactly, thank you.
    refusals: |
      nope
      No, that's still wrong.
    asides: |
      fat fingers, sorry
      where do I see the ref?
      let me add it up again
    hedges: |
      ok does it go to the back of the queue
      yeah maybe the original was right
      fine, after I ask accounts
    cancels: |
      leave it as it is
      no edit needed after all
      abort
  request_card:
    description: Request a company card.
    requests: |
      company card
      corporate card please
      need purchasing card
      I'm tired of fronting costs, can I get a work Visa?
      hi how do i apply for a business card to pay with
      I'm [Noor Aziz](name) and I need a company card
      card for the [Marketing](department) team please
      Apply for a corporate card with a [2000](limit=2000) limit.
      [Ed Frame](name), [Facilities](department), requesting a spending card
      can i have a work card good for [500](limit=500) a month
    slots:
      name:
        ask: Okay! What name goes on the card?
        type: text
        answers: |
          [Bill Cash](name)
          [sunita verma](name)
          Print [J. R. Mbeki](name) on it.
          mine, [Clara Holt](name)
          [Ivan Petrov](name) from [IT](department)
      department:
        ask: Which department are you in?
        type: text
        answers: |
          [Claims](department)
          [Policy and Research](department)
          i'm in [sales ops](department)
          I work for [Legal](department).
          limit of [750](limit=750) would do
      limit:
        ask: What monthly limit do you need?
        type: number
        answers: |
          [1000](limit=1000)
          [3k](limit=3000)
          around [eight hundred](limit=800)
          [250](limit=250) is plenty.
          we'd need [4500](limit=4500)
    corrections: |
      limit [1500](limit=1500)
      No, I'm in [Procurement](department).
      [William Cash](name) rather than [Bill Cash](-name)
      lower it to [600](limit=600), dept is [Design](department)
      name should be [Klara Holt](name)
    agreements: |
      go ahead
      Yes please. Is it posted to the office?
    refusals: |
      no don't
      That's not correct.
    asides: |
      everyone else on my team has one
      is it contactless?
      sec, meeting starting
    hedges: |
      sure, if my manager's okay with it
      ok am I personally liable
      yeah I may not use it enough
    cancels: |
      I don't want the card anymore
      withdraw this request
      nah skip it
  claim_status:
    description: claim status
    requests: |
      status
      approved yet?
      my pending claims
      Has finance looked at my expenses?
      hi still waiting on my reimbursement, any news
      was EXP-220 accepted
      Where has my claim got to?
      check if my receipts went through
  policy:
    description: Answer questions about what can be claimed under the expense policy
    requests: |
      expense policy
      spending caps
      receipt rules
      Is first class rail allowed?
      hello are client gifts claimable
      whats the most i can spend on a headset
      Do I need a receipt under ten pounds?
      does the company cover home internet
  thanks:
    description: '"thanks", "thank you", "cheers"'
    requests: |
      cheers
      thanks bot
      Thank you!
      great, thanks for sorting that
      That was quick, much obliged.
      appreciate the help
      thanks a million
      ty, lifesaver
unserved: |
  approve my team's claims
  change my bank details
  raise a purchase order
  export last year's expenses to excel
  how long does a company card take to arrive
  is there any risk of an audit if I edit a claim
  I already submitted the receipt
  I've fixed the amount already
  I don't want a company card
  not claiming for that one
