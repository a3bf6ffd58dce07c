flows:
  add_lead:
    description: Collects the lead's name and company and email and saves to CRM.
    requests: |
      add lead
      new contact
      create prospect
      I met someone promising at the expo, let's save them.
      hey need to put a person in the system
      add [Julia Stern](name) from [Northwind Glass](company)
      New lead at [Orbit Freight](company).
      save [k.ade@example.com](email) as a prospect
      Hi, create a record for [Manoj Iyer](name).
      enter [bob tan](name), [bob@example.org](email), as a lead
    slots:
      name:
        ask: Nice! What's their name?
        type: text
        answers: |
          [Will Deal](name)
          [francesca russo](name)
          Her name is [Amal Yassin](name).
          [Pete Kroll](name) at [Kroll Metals](company)
          they're from [Vantage Dairy](company)
      company:
        ask: Which company?
        type: text
        answers: |
          [Pipeline Services, Inc.](company)
          [close brothers joinery](company)
          he's with [Redwood Analytics](company)
          She runs [Call Me Cupcake](company).
          [Juno AG](company), mail is [info@example.net](email)
      email:
        ask: And their email?
        type: text
        answers: |
          [leads@example.com](email)
          [f.russo@example.org](email)
          card says [amal@example.net](email)
          It's [pkroll@example.com](email).
          [buying@example.org](email) i believe
    corrections: |
      [Peter Kroll](name)
      No, the company is [Juno GmbH](company).
      [amal.y@example.net](email) not [amal@example.net](-email)
      its [Franca Russo](name) at [Russo Tiles](company)
      change email to [sales@example.org](email)
    agreements: |
      save
      Yes. Is it assigned to me?
    refusals: |
      no
      Don't save that.
    asides: |
      seemed really keen
      where did I put that card
      driving, one sec
    hedges: |
      yeah she might be in there already
      ok will he get an automatic email
      sure, once I've qualified them
    cancels: |
      not a real lead, scrap it
      I'll add it from my desk
      cancel
  update_deal:
    description: Use this flow when the rep wants to change the stage or value of an existing deal. Do NOT use it for only looking at deals without changing anything, which is show_pipeline, or for writing call notes, which is log_call.
    requests: |
      update deal
      change stage
      edit opportunity
      One of my deals has moved forward.
      hi i need to amend an opp
      mark [Acme Renewal](deal) as [won](stage=won)
      We [lost](stage=lost) one, please record that.
      set [D-2041](deal) to [18000](value=18000)
      Move [Harbor Pilot](deal) to [negotiation](stage=negotiation).
      bump my deal value to [40k](value=40000)
    slots:
      deal:
        ask: Sure! Which deal?
        type: text
        answers: |
          [New Lead Portal](deal)
          [OPP-7730](deal)
          the [zenith upsell](deal)
          [City Schools Q1](deal), we [won](stage=won) it.
          its at [proposal](stage=proposal) now
      stage:
        ask: What stage is it at?
        type: proposal|negotiation|won|lost
        answers: |
          [won](stage=won)
          [Proposal](stage=proposal)
          still [haggling](stage=negotiation)
          They [went with a rival](stage=lost).
          [signed](stage=won) for [9500](value=9500)
      value:
        ask: What's it worth?
        type: number
        answers: |
          [12000](value=12000)
          [7.5k](value=7500)
          roughly [sixty thousand](value=60000)
          It comes to [$3,200](value=3200).
          down to [800](value=800) after discount
    corrections: |
      value [21000](value=21000) not [12000](-value)
      No, [negotiation](stage=negotiation).
      wrong deal, [OPP-7703](deal)
      [won](stage=won) at [10k](value=10000)
      I meant [Zenith Renewal](deal).
    agreements: |
      yep update
      Correct, thanks. Does my manager see it?
    refusals: |
      nope
      Don't change it.
    asides: |
      took six months, this one
      let me open the contract
      what a quarter
    hedges: |
      yes, as soon as they sign
      ok does that alter my forecast
      yeah maybe it's too early
    cancels: |
      leave the deal alone
      forget the update
      abort
  log_call:
    description: log call
    requests: |
      log call
      call notes
      record activity
      I just got off the phone with a client.
      hey note down a conversation i had
      log a call with [Sue Abbot](name)
      Record a [20](minutes=20) minute call.
      spoke to [Diego](name) for [ten](minutes=10) mins, log it
      Hi, add my chat with [Mr. Haas](name) to the history.
      write up a [5](minutes=5) min phone call
    slots:
      name:
        ask: Got it! Who did you speak to?
        type: text
        answers: |
          [Nina Log](name)
          [arjun](name)
          their CFO, [Beatrix Kun](name)
          It was [Len Ward](name), for [15](minutes=15) minutes.
          lasted [40](minutes=40) min
      minutes:
        ask: How many minutes?
        type: number
        answers: |
          [30](minutes=30)
          [eight](minutes=8)
          [a full hour](minutes=60)
          Barely [3](minutes=3).
          about [25](minutes=25) i reckon
      details:
        ask: Any notes?
        type: prose
        answers: |
          wants a report
          no budget
          She likes the product but has to run it past legal first.
          asked to cancel the trial and talk again in spring
          Send pricing for 50 seats, they're comparing vendors.
    corrections: |
      [35](minutes=35) mins
      No, it was [Ken Ward](name).
      not [30](-minutes), [13](minutes=13)
      [Arjun Mehta](name), [twelve](minutes=12) minutes
      contact should be [Bea Kun](name)
    agreements: |
      log it
      All good, thank you.
    refusals: |
      no
      That's not right.
    asides: |
      he talks so much
      checking my phone history
      need coffee
    hedges: |
      ok can the whole team read it
      yeah the dialer may have logged it
      sure, after I ring her back
    cancels: |
      not worth logging, skip it
      discard
      I'll write it up later
  show_pipeline:
    description: 'Shows open deals. "pipeline", "my deals"'
    requests: |
      pipeline
      my deals
      open opps
      What's due to close this month?
      hi list everything in negotiation
      which deals am i working on
      Show me my funnel.
      biggest open opportunities pls
  quota:
    description: Tells rep how far they is from target.
    requests: |
      quota
      my target
      attainment?
      Am I on track this quarter?
      hey how much more do i need to sell
      what percent of goal have i hit
      How far off my number am I?
      did i make target
  help:
    description: Lists what the assistant can do.
    requests: |
      help
      features
      menu
      What can I ask you?
      hi im a new rep, how does this bot work
      show available commands
      What are you good for?
      give me a rundown of your abilities
unserved: |
  delete a contact
  merge these duplicate accounts
  generate an invoice
  send a bulk email campaign
  does adding a lead use up credits
  how long does a deal update take to sync
  I already logged that call
  added her yesterday
  don't update the deal
  I don't want to add a lead
