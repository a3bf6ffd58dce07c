flows:
  estimate_tax:
    description: Collects the user's income, filing status and dependents and estimates the tax.
    requests: |
      estimate
      tax calculator
      calculate my tax
      How much will I owe this year?
      hi can you work out my liability
      tax on [52000](income=52000)
      I'm [single](status=single) and made [38k](income=38000), what's my bill?
      estimate for a [married](status=married) couple with [2](dependents=2) kids
      Hello, figure the tax on [ninety thousand](income=90000).
      what do i owe with [one](dependents=1) dependent
    slots:
      income:
        ask: Let's see! What's your yearly income?
        type: number
        answers: |
          [61000](income=61000)
          [$24,500](income=24500)
          about [75k](income=75000)
          We made [110000](income=110000), [filing jointly](status=married).
          well im [single](status=single)
      status:
        ask: Single or married?
        type: single|married
        answers: |
          [single](status=single)
          [Married](status=married)
          [got hitched in june](status=married)
          I'm [unmarried](status=single), with [no kids](dependents=0).
          [married](status=married) for 20 years
      dependents:
        ask: How many dependents?
        type: number
        answers: |
          [3](dependents=3)
          [none](dependents=0)
          [just my mother](dependents=1)
          We have [four](dependents=4) children.
          [2](dependents=2) at home
    corrections: |
      income is [64000](income=64000)
      No, [married](status=married).
      [2](dependents=2) not [3](-dependents)
      [single](status=single) and [47k](income=47000)
      Make it [zero](dependents=0) dependents.
    agreements: |
      yes calculate
      Correct. Is that federal only?
    refusals: |
      no
      Those numbers are off.
    asides: |
      I dread this every year
      gross or net?
      finding my papers
    hedges: |
      ok does this get sent to the IRS
      yeah those are only guesses though
      sure, once I've added my side gig
    cancels: |
      I'd rather not know, stop
      forget the estimate
      I'll let my accountant do it
  refund_status:
    description: refund status
    requests: |
      refund status
      where's my refund
      rebate update
      The money I'm owed hasn't arrived.
      hey has the tax office paid me back yet
      track my [2025](year) refund
      Check the refund on [ACK-771204](ack_no).
      any sign of my rebate for [last year](year)
      Hi, refund for [2024-25](year), reference [5590213](ack_no).
      is refund [r-8812](ack_no) issued
    slots:
      ack_no:
        ask: Sure! What's the acknowledgement number?
        type: text
        answers: |
          [ACK-309915](ack_no)
          [188204470](ack_no)
          it says [EF26-00A7](ack_no)
          That's [TX-6621](ack_no), for [2023](year).
          the year is [2026](year)
      year:
        ask: Which tax year?
        type: text
        answers: |
          [2025](year)
          [FY 25/26](year)
          for [2022](year)
          It was the [2024](year) return.
          [this year](year) i guess
    corrections: |
      [2024](year) not [2025](-year)
      No, [ACK-309951](ack_no).
      year should be [2021](year)
      typo, [188204407](ack_no)
      [TX-6612](ack_no) for [2022](year)
    agreements: |
      yes check
      That's it, thanks.
    refusals: |
      nope
      Not correct.
    asides: |
      really need that money
      is it top right of the page?
      just a sec
    hedges: |
      ok will asking flag my account
      yeah that may be my husband's
      right, let me check my bank first
    cancels: |
      it landed today, never mind
      cancel
      I'll look another time
  file_return:
    description: Use this flow when the user wants us to prepare and submit their tax return. Do NOT use when they only want to know roughly how much they will owe, since estimate_tax does that without sending anything to the authority.
    requests: |
      file taxes
      start my return
      ITR filing
      Can you do my taxes for me?
      hi i need to submit my self assessment
      file my [2026](year) return
      I'm [Dana Whitfield](name), please prepare my return.
      im [a freelancer](self_employed=yes) and need to file
      Hello, lodge the [2025](year) return for [Piotr Zajac](name).
      do my taxes, [not self employed](self_employed=no)
    slots:
      name:
        ask: Great! What's your legal name?
        type: text
        answers: |
          [Owen Moore, Jr.](name)
          [kavya reddy](name)
          It's [Marie-Claire Dubois](name).
          [Tom Ng](name), for [2024](year)
          legally [Roberto Silva Neto](name)
      year:
        ask: Which year are we filing?
        type: text
        answers: |
          [2026](year)
          [2025-26](year)
          i missed [2023](year) so that one
          For [last year](year), please.
          fyi i [run my own business](self_employed=yes)
      self_employed:
        ask: Are you self-employed?
        type: bool
        answers: |
          [yes](self_employed=yes)
          [No](self_employed=no)
          [sole trader](self_employed=yes) since may
          [I'm retired](self_employed=no).
          [nah, regular job](self_employed=no)
    corrections: |
      year [2025](year)
      I [am self-employed](self_employed=yes), actually.
      [Thomas Ng](name), not [Tom Ng](-name)
      no, [2022](year) and [not freelance](self_employed=no)
      spell it [Kaavya Reddy](name)
    agreements: |
      yes start
      Go ahead. Can I review it before it's sent?
    refusals: |
      no don't file
      That's wrong.
    asides: |
      my receipts are in a shoebox
      first time doing this
      hold please
    hedges: |
      ok what do you charge
      sure, when my last form arrives
      yeah I could probably do it myself
    cancels: |
      I don't want to file today
      stop the return
      too stressful, leave it
  deadlines:
    description: '"deadline", "due date", "last day to file"'
    requests: |
      deadline
      due date?
      key dates
      When is the last day to file?
      hi when are quarterly payments due
      has the cutoff been extended
      By when must I pay?
      how many days left till tax day
  deductions:
    description: Explains which deductions user can claims.
    requests: |
      deductions
      write offs
      tax reliefs
      Can I deduct my home office?
      hello are charity gifts deductible
      what can i claim to lower my tax
      Does student loan interest count?
      whats the standard deduction
  accountant:
    description: Talk to an accountant.
    requests: |
      accountant
      human expert
      need a CPA
      I'd like to speak with a professional.
      hi can a real adviser take this
      Transfer me to your staff.
      this is too complex for a bot, get someone
      is a person available
  greet:
    description: Use for greetings.
    requests: |
      hi
      hello taxbot
      Good evening.
      hey hows it going
      Hi, I'm Walter.
      hello anybody there
      Morning, hope you're well!
      hi there, new here
unserved: |
  register my company for VAT
  which stocks should I buy
  I need a new tax ID card
  appeal a penalty notice
  what's your fee for filing
  is there an audit risk if I file through you
  I already filed
  got my refund last week
  I don't want an estimate
  don't submit my return
