flows:
  top_up:
    description: Add credit to a pay-as-you-go phone.
    requests: |
      stick [ten](amount=10) quid on my phone
      I've run out of credit.
      Please load [25](amount=25) dollars onto [555-0142](number).
      recharge
      can i put some money on my son's sim, its [07700 900318](number)
      It says I have insufficient funds to make a call. Can I fix that here?
      topup [15](amount=15) by [paypal](pay_with=paypal)
      I bought a [voucher](pay_with=voucher) at the corner shop and want to apply it.
      need airtime
      refill my prepaid with [30](amount=30) and [text me a receipt](receipt=yes)
      Could you use my [debit card](pay_with=card) to add some credit?
      hello i want charge balance of [0770 090 0555](number) with [5](amount=5)
    slots:
      number:
        ask: Which number is the credit for?
        type: text
        answers: |
          [07700900761](number)
          It's my mum's, [07700 900 204](number).
          put [20](amount=20) on [202-555-0177](number)
          this one, [+44 7700 900913](number), thanks
          ill be paying by [card](pay_with=card)
      amount:
        ask: How much credit?
        type: number
        answers: |
          just [a fiver](amount=5)
          [Forty](amount=40) should see me through.
          do [12](amount=12), [no receipt](receipt=no)
          $[50](amount=50) please
          I'll go with [35](amount=35) this time.
      pay_with:
        ask: How will you pay?
        type: card|voucher|paypal
        answers: |
          the [visa](pay_with=card) you have saved
          I have a [scratch-off code](pay_with=voucher).
          [PayPal](pay_with=paypal) is easiest, and [do send confirmation](receipt=yes).
          by [credit card](pay_with=card) i suppose
          its for [415 555 0119](number)
      receipt:
        ask: Would you like a receipt by text?
        type: bool
        answers: |
          [yes please](receipt=yes)
          [Don't bother](receipt=no).
          [i'd better have one](receipt=yes), its for expenses
          [nope](receipt=no), and use [paypal](pay_with=paypal)
          [That would be handy](receipt=yes), thanks.
    corrections: |
      make that [20](amount=20)
      No, the number ends differently: [07700 900381](number).
      use the [voucher](pay_with=voucher) not my card
      Oh, I [do want a receipt](receipt=yes) after all.
      [15](amount=15) not [50](-amount)!
      not [555-0142](-number), thats my old one. [555-0166](number)
      Switch to [card](pay_with=card), drop it to [ten](amount=10) and [skip the text](receipt=no).
      sorry can it be [paypal](pay_with=paypal)
    agreements: |
      yes top it up
      That's all fine.
      Go for it. Does the credit expire?
      yup thx
    refusals: |
      no ill do it at the shop
      Please don't charge me.
    asides: |
      wait my battery's about to die
      Is it safe to pay in this chat?
      i never remember my own number
      Teenagers get through it so fast.
      whats the smallest amount people usually do
  port_number_in:
    description: This flow lets new customers bring their number over from another network.
    requests: |
      I've just joined you from [Skylark Mobile](old_network) and want to keep my number.
      port in
      got my pac code, its [KLM482913](transfer_code)
      Can [07700 900442](number) be moved onto the SIM you sent me?
      everyone knows my old number, i dont want the new one you gave me
      Bring my number across from [Tello Norte](old_network) on [Monday](switch_day), please.
      how do i carry my digits over to you guys
      i come from [bluewave](old_network), want same number here
      My previous provider gave me [774 201 BXT](transfer_code) to pass on to you.
      I've had the same number for twenty years and would like it on your network.
      move [312-555-0108](number) over to you [tomorrow](switch_day)
      number transfer from [One Plus One Telecom](old_network), code [RRD100457](transfer_code)
    slots:
      number:
        ask: What number do you want to keep?
        type: text
        answers: |
          The one I want is [07700 900027](number).
          its [646 555 0190](number), with [Pinecone Wireless](old_network) at the moment
          keep [07700900850](number) pls
          [(503) 555-0133](number), had it since college
          [0770 0900 116](number)
      old_network:
        ask: Which network are you leaving?
        type: text
        answers: |
          I was with [Talk More](old_network).
          [zing](old_network), sadly
          a little outfit called [Highland Cellular Co-op](old_network)
          leaving [Orbita](old_network), they gave me [PQA556120](transfer_code)
          can it happen on [the 8th](switch_day)
      transfer_code:
        ask: What transfer code did they give you?
        type: text
        answers: |
          the text says [ABX903311](transfer_code)
          Let me see... [60-4471-Z](transfer_code).
          [tty209876](transfer_code) if im reading it right
          Code [HGF 118 240](transfer_code), and [Thursday](switch_day) would suit.
          The provider is [Nimbus](old_network).
      switch_day:
        ask: Which day should the switch happen?
        type: text
        answers: |
          [as soon as possible](switch_day)
          My contract ends on the 19th, so [the 20th](switch_day).
          do it [next wed](switch_day)
          I'm off on [January 11](switch_day), so then.
          maybe [friday afternoon](switch_day)?
    corrections: |
      the code is [KLM482931](transfer_code), i swapped two digits
      Not [Monday](-switch_day), I need my phone then. [Tuesday](switch_day).
      no im leaving [Zing Business](old_network)
      Wrong number! It should be [07700 900424](number).
      push it to [the 25th](switch_day) and use the new code [WSE771002](transfer_code)
      It's [Orbita](old_network) rather than [Nimbus](-old_network).
      nope, [646 555 0109](number) from [Redwood Cell](old_network)
      could we say [next week](switch_day) instead
    agreements: |
      Yes, move it over.
      spot on
      That's correct. Will I lose service during the switch?
      great thanks, go ahead
    refusals: |
      No, I'm not ready yet.
      dont do it, having second thoughts
    asides: |
      will my contacts come too
      Give me a moment, the code is on the other phone.
      they tried so hard to make me stay lol
      Should I leave the old SIM in for now?
      what does PAC stand for
  get_leaving_code:
    description: Issue a code for taking a number to another network.
    requests: |
      I'm switching to someone cheaper and taking my number with me.
      need my pac
      my new carrier wants a port-out pin from you
      How do I move this number away from you?
      leaving, give me the code
      I've signed with a competitor and they asked for an authorisation from your side.
      port out
      i go other company but want keep number
  add_roaming_pass:
    description: Buy a roaming pass for a trip.
    requests: |
      I'm off to [Portugal](country) on [Saturday](start_date) and want my phone to work there.
      travel pass
      add roaming for [ten](days=10) days
      get me a bundle for [Japan](country) [with data](with_data=yes)
      Going abroad soon, please set me up so I don't get a monster bill.
      just landed in [mexico](country), need a pass from [today](start_date)
      I'd like to purchase an international add-on.
      [3](days=3) day pass [Switzerland](country)
      We sail for [the Faroe Islands](country) on [9 July](start_date). Can you put an overseas package on my line?
      turn on the holiday bolt-on
      i visit family in [Ghana](country) for [21](days=21) days, want buy roaming
      an abroad pack, [calls only](with_data=no)
    slots:
      country:
        ask: Where are you travelling?
        type: text
        answers: |
          to [New Zealand](country)
          It's a work trip to [South Korea](country), [five](days=5) days.
          [türkiye](country)
          we'll be in [Bosnia and Herzegovina](country) mostly
          I fly on [the 17th](start_date).
      start_date:
        ask: When should the pass start?
        type: text
        answers: |
          from [tonight](start_date)
          We land on [August 2nd](start_date).
          [boxing day](start_date), for [a fortnight](days=14)
          start it [this coming thursday](start_date) pls
          I think it's [4/18](start_date).
      days:
        ask: For how many days?
        type: number
        answers: |
          [a week](days=7)
          Only [two](days=2), it's a quick visit.
          [30](days=30) and [i need internet](with_data=yes)
          better say [12](days=12) to be safe
          its [Canada](country) im going to
      with_data:
        ask: Should it include data?
        type: bool
        answers: |
          [Definitely](with_data=yes), I need maps.
          [no just calls and texts](with_data=no)
          [yeah](with_data=yes)
          [I'll stick to wifi](with_data=no), thanks.
          [include it](with_data=yes), starting [sunday](start_date)
    corrections: |
      its [Austria](country) not [Australia](-country)
      Make it [nine](days=9) days from [the 6th](start_date).
      on second thought [leave the data off](with_data=no)
      No, we go on [Sunday](start_date).
      [14](days=14) days, [7](-days) wont be enough
      Plans changed, it's [Peru](country) now, [with data](with_data=yes).
      start [a day earlier](start_date) please
      no, [Slovenia](country), [4](days=4) days, from [may 1](start_date)
    agreements: |
      Yes, add it.
      looks good to me
      Lovely, thanks. Do I need to restart my phone when I land?
      ok buy it. does it switch off by itself?
    refusals: |
      no ill get a local sim
      Not now, thank you.
    asides: |
      Let me check my boarding pass.
      first holiday in three years!
      do i dial the plus sign over there
      Can you repeat that?
      my husband is asking me something, sec
  roaming_prices:
    description: Roaming rates by country
    requests: |
      How much is it per minute to ring home from Spain?
      is roaming free in europe
      what would data cost me in the states
      roaming rates
      Will I be charged for receiving texts while overseas?
      Just pricing things up: what do the travel passes go for?
      is expensive use phone in Morocco?
      what are the fees for calls on a cruise ship
  check_usage:
    description: The user wants to see how much data, minutes and texts remain.
    requests: |
      how many gigs have i got left
      Am I close to my limit this month?
      data left
      I've been streaming all week and dread to think what I've used.
      minutes remaining?
      Show me where I am with my allowance.
      did i use all my internet already
      whats my usage looking like
  buy_extra_data:
    description: Buy a one-time data boost for use at home.
    requests: |
      out of data, need more till the 20th
      Can I have another 5GB just for this month?
      data boost
      I'm tethering my laptop this week and need a few extra gigs.
      sell me some more internet
      My allowance is gone. Add a one-off bundle, please.
      gimme 1 gb now
      megabytes finish, i want buy little more
  change_plan:
    description: Move to a different monthly plan.
    requests: |
      I'm paying for far more than I use. Put me on something smaller.
      switch me to unlimited
      downgrade tariff
      I run out every single month, so I need a permanently bigger package.
      can i go sim only
      We'd like to move onto the family deal.
      this plan doesnt suit me any more
      want cheaper contract with you
  replace_sim:
    description: Send a replacement SIM
    requests: |
      My phone keeps saying "no SIM detected" and the card looks scratched.
      need a nano sim, mine's too big
      new sim pls
      I snapped the little chip getting it out of the tray.
      can you post me another sim card
      The SIM fell down a drain, don't ask.
      sim is dead in every phone i try
      Could I have a duplicate card for the same number?
  unlock_handset:
    description: Unlock a phone so it works on any network.
    requests: |
      I'm selling my old phone and the buyer needs it open to all carriers.
      network unlock code
      it says sim not supported when my sister puts hers in
      Please remove the carrier lock.
      my handset is paid off, free it up
      How can I make this device accept other companies' SIMs?
      unlock fone
      phone is tied to you and i want it untied
  signal_problem:
    description: Report poor or missing signal. We check nearby masts for faults.
    requests: |
      no bars since this morning
      My calls keep dropping in the kitchen.
      is a tower down near me
      The whole village has had no reception for two days.
      stuck on emergency calls only
      4g is crawling round here
      People say I sound like a robot and then the line cuts out.
      network very weak my area
  why_bill_higher:
    description: Explains why a bill is more than usual.
    requests: |
      Why is this month 18 pounds more?
      my bill doubled??
      what are these extra charges
      I normally pay $40 and you've taken $67.
      bill too high explain
      Can you break down the latest invoice? It looks off.
      first bill is way over what the guy in the store said
      how come the price went up in april
unserved: |
  I want to buy the newest phone
  can you block a number that keeps calling me
  Set up my voicemail, please.
  my screen is smashed, do you repair them
  I'd like a brand new number, an easy one to remember.
  change the name on my account
  do you do home broadband
  Can I trade in a tablet?
  what's the gold on a sim card for
  Why is it called roaming?
  who designs your plans
  I don't need a top up, I was just saying hi.
  leave my plan as it is
  signal's been great lately actually
