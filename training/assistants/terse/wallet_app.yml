flows:
  send_money:
    description: Use this flow when the user wants to pay money out to another person. Do NOT use when the user wants another person to pay them, that is request_money, or to put funds in their own wallet, that is add_funds.
    requests: |
      send money
      transfer
      pay someone
      I owe a friend and want to settle up.
      hi need to move cash to my sister
      send [20](amount=20) to [Maya](contact)
      Pay [Luis Ortega](contact) for [concert parking](note).
      transfer [fifty](amount=50) bucks
      Hello, give [@benji](contact) [12.50](amount=12.50).
      zap [mum](contact) some money
    slots:
      contact:
        ask: Sure! Who's it going to?
        type: text
        answers: |
          [Bill](contact)
          [@cash_queen](contact)
          to [Anita Desai](contact)
          My flatmate [Rory](contact), [35](amount=35) dollars.
          its [60](amount=60)
      amount:
        ask: How much?
        type: number
        answers: |
          [100](amount=100)
          [$8.75](amount=8.75)
          lets do [forty](amount=40)
          Exactly [215](amount=215).
          [15](amount=15) for [stamps](note)
      note:
        ask: Add a note?
        type: text
        answers: |
          [balance owed](note)
          [thanks](note)
          write [happy birthday](note)
          Just put [gas bill](note).
          say [for the tickets](note)
    corrections: |
      [25](amount=25) not [20](-amount)
      No, to [Anika Desai](contact).
      note should be [water bill](note)
      [30](amount=30) to [Rob](contact) instead
      Make it [ninety](amount=90).
    agreements: |
      send it
      Yes. Does she get an alert?
    refusals: |
      no
      Don't send!
    asides: |
      should have paid weeks ago
      checking our chat
      he keeps nagging
    hedges: |
      ok can I reverse it later
      yeah I might give him cash
      sure, once she confirms the amount
    cancels: |
      stop the transfer
      I'll pay in person, leave it
      never mind
  request_money:
    description: Collects contact and amount and send them a payment request.
    requests: |
      request money
      get paid
      payment request
      My friend still hasn't paid me back.
      hey can i bill someone
      ask [Tom](contact) for [18](amount=18)
      Request [45](amount=45) dollars.
      [Ines](contact) owes me, chase her
      Hi, charge [@dmitri](contact) [seven](amount=7) euros.
      collect from [Coach Bell](contact)
    slots:
      contact:
        ask: Who owes you?
        type: text
        answers: |
          [Penny](contact)
          [555-0178](contact)
          my brother [Kenji](contact)
          From [Sofia Marin](contact), [22](amount=22).
          that would be [@oli_w](contact)
      amount:
        ask: And how much?
        type: number
        answers: |
          [30](amount=30)
          [sixteen](amount=16)
          her share is [27.40](amount=27.40)
          Ask for [150](amount=150).
          it's [Gabe](contact) who owes it
    corrections: |
      [33](amount=33) actually
      No, from [Jenny](contact).
      not [150](-amount), [115](amount=115)
      ask [@oli_v](contact) instead
      [Kenji Mori](contact), [19](amount=19)
    agreements: |
      yep request it
      Go ahead, thanks.
    refusals: |
      nah
      No, that's wrong.
    asides: |
      so awkward
      doing the maths
      he always forgets
    hedges: |
      yeah I'll give her another day
      ok will it look rude
      sure, if he hasn't paid by tonight
    cancels: |
      she just paid, forget it
      I'll let it slide
      cancel request
  add_funds:
    description: add funds
    requests: |
      top up
      add funds
      load wallet
      I need more money in here.
      hi how do i fill up my wallet
      add [50](amount=50)
      Top up from my [card](source=card).
      pull [200](amount=200) from my [bank](source=bank)
      Hello, deposit [seventy](amount=70) into my wallet.
      load [1k](amount=1000) by [debit card](source=card)
    slots:
      amount:
        ask: Great! How much to add?
        type: number
        answers: |
          [75](amount=75)
          [three hundred](amount=300)
          just [10](amount=10) for now
          Put in [120](amount=120) from the [bank](source=bank).
          use my [visa](source=card)
      source:
        ask: From card or bank?
        type: card|bank
        answers: |
          [card](source=card)
          [Bank](source=bank)
          my [checking account](source=bank)
          The [Mastercard](source=card), please.
          [bank](source=bank) this time
    corrections: |
      [bank](source=bank) not card
      No, [57](amount=57).
      [100](amount=100) instead of [300](-amount)
      use the [card](source=card) and add [80](amount=80)
      Double it, [240](amount=240).
    agreements: |
      confirm
      Yes, thank you. Do I need my PIN?
    refusals: |
      no don't
      Incorrect.
    asides: |
      it empties so fast
      card's upstairs
      hold on
    hedges: |
      ok is there a card fee
      yes, on Friday when I've got it
      yeah maybe I have enough
    cancels: |
      skip the top up
      I don't want to add any now
      exit
  balance:
    description: 'Triggers - "balance", "how much do I have"'
    requests: |
      balance
      funds left?
      bal
      How much is in my wallet?
      hi am i broke
      what have i got available
      Show my current total.
      do i still have money in here
  history:
    description: Shows recent transactions.
    requests: |
      history
      recent payments
      statement
      What did I spend last week?
      hey list my last five transfers
      who have i paid this month
      Let me see my activity.
      show incoming payments
  lock_wallet:
    description: Locks the wallet if it been compromised.
    requests: |
      lock wallet
      freeze account
      I'm hacked
      Someone else is using my account, shut it down.
      hi phone stolen, block all payments
      disable my wallet right now
      Please put a hold on everything.
      i gave my code to a scammer, secure my money
  support:
    description: Human support
    requests: |
      support
      live agent
      human
      Can I talk to an employee?
      hello get me a real person
      bot cant solve this, escalate
      Connect me to your help desk.
      someone from your team pls
  capabilities:
    description: Tell user what this assistant can do.
    requests: |
      menu
      options
      your features
      What can you do for me?
      hi just installed this, what are you for
      which things can i ask
      Show me the commands.
      how do i use this chat
unserved: |
  buy bitcoin
  order a physical card
  raise my daily limit
  change my registered number
  is there a fee for sending money
  how long does a top up take
  I already sent it
  topped up this morning
  don't lock my wallet
  I don't want to pay him
