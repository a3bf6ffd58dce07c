flows:
  submit_reading:
    description: Give a meter reading.
    requests: |
      meter says [48213](reading=48213)
      I've been out to the cupboard and have the numbers for you.
      Here's [this morning](read_on)'s figure for account [A-90331B](account_no): [7741](reading=7741).
      send reading
      you emailed asking me to read my meter
      I took a reading on [New Year's Eve](read_on) and forgot to pass it on.
      [20518](reading=20518) kwh on the dial as of [today](read_on)
      where do i type in whats on the display
      Please log [3096](reading=3096) so I'm not estimated again.
      i want tell you the counter number, account [5512 0087](account_no)
      reading for [700412993](account_no), [got a photo too](has_photo=yes)
      It's the end of the quarter, so here's my read: [61002](reading=61002).
    slots:
      account_no:
        ask: What's your account number?
        type: text
        answers: |
          [A-1207FF](account_no)
          Top of the bill says [8830 1146 02](account_no).
          its [el449021](account_no) and the meter shows [15530](reading=15530)
          Would that be [63-0019-4](account_no)?
          i read it [yesterday](read_on)
      reading:
        ask: What does the meter show?
        type: number
        answers: |
          It shows [90417](reading=90417).
          [33812](reading=33812) ignoring the red one
          i make it [5208](reading=5208), [no picture though](has_photo=no)
          The display reads [11,964](reading=11964) kWh.
          ok torch on... [72650](reading=72650)
      read_on:
        ask: When did you take it?
        type: text
        answers: |
          [just now](read_on)
          I wrote it down on [Tuesday](read_on).
          on [30 dec](read_on) before we went away
          That was [about an hour ago](read_on). [I snapped it on my phone](has_photo=yes).
          my neighbour did it [last weekend](read_on)
      has_photo:
        ask: Do you have a photo of the meter?
        type: bool
        answers: |
          [i do](has_photo=yes)
          [No, sorry, I didn't think to](has_photo=no).
          [yeah a blurry one](has_photo=yes)
          [my phone has no camera](has_photo=no)
          The figure was [40077](reading=40077).
    corrections: |
      sorry [48231](reading=48231), not [48213](-reading)
      No, I took it on [Monday](read_on).
      account is [A-90331D](account_no), d for dog
      Turns out [I do have a picture](has_photo=yes).
      just rechecked, [7749](reading=7749) as of [this evening](read_on)
      That's my old account. Replace [5512 0087](-account_no) with [5512 9140](account_no).
      [no photo](has_photo=no), i deleted it
      it was [the 29th](read_on) not [the 30th](-read_on)
    agreements: |
      Yes, that's the reading.
      yep submit
      Correct. When will the bill be updated?
      thats it, thanks a lot
    refusals: |
      No, I think I read the wrong meter.
      stop, dont save that
    asides: |
      there are so many spiders in here
      Do I include the digits after the point?
      need my glasses one min
      The screen keeps cycling through things.
      is it the grey box or the white one
  moving_home:
    description: Tell us you are moving. We close the old address and can supply the new one.
    requests: |
      We're leaving [12 Foundry Row](old_address) on [the 26th](move_date).
      moving house
      I've bought a place at [5 Heron Quay, Ipswich](new_address) and [want to bring you with me](keep_supply=yes).
      relocating [next month](move_date), what do i need to do
      I won't be living here much longer.
      transfer service from [801 Pine St](old_address) to [77 Calle Verde](new_address)
      the removal van comes [friday](move_date) so i should probably tell you
      Our sale has gone through and we're packing up.
      i change my home soon, go to [Flat 2, Albion Court](new_address)
      need to let you know im moving out
      I'm vacating [The Old Forge](old_address) and [won't need you at the next place](keep_supply=no).
      new address from [1 Feb](move_date)
    slots:
      old_address:
        ask: Which address are you leaving?
        type: text
        answers: |
          We're currently at [19 Beacon Terrace](old_address).
          [apt 12, 340 w 9th st](old_address)
          leaving [2 Kirk Wynd](old_address) for [58 Seaview Road](new_address)
          It's [Rose Cottage, Church Lane, Elmsett](old_address).
          the new one is [6 Pippin Close](new_address)
      new_address:
        ask: Where are you moving to?
        type: text
        answers: |
          to [4417 Magnolia Blvd](new_address)
          It'll be [Plot 31, Meadow Gate](new_address), from [May 12](move_date).
          my daughters, [8 Cromwell Gardens, Leeds](new_address)
          just round the corner, [102 high street](new_address)
          The new house is [Am Markt 3, Bremen](new_address), so [no supply needed](keep_supply=no).
      move_date:
        ask: What's the moving date?
        type: text
        answers: |
          We hand over the keys on [17 March](move_date).
          [a week on saturday](move_date)
          should be [the 2nd](move_date) if nothing falls through
          already did, [last thursday](move_date)
          I'm going from [70 Ash Grove](old_address).
      keep_supply:
        ask: Shall we supply your new home too?
        type: bool
        answers: |
          [Yes, I'm happy with you](keep_supply=yes).
          [nah its already sorted](keep_supply=no)
          [may as well](keep_supply=yes)
          [No thank you](keep_supply=no).
          [sure](keep_supply=yes), from [the 9th](move_date)
    corrections: |
      You've got them backwards. I'm leaving [58 Seaview Road](old_address) and going to [2 Kirk Wynd](new_address).
      date's changed to [the 30th](move_date)
      no, [dont supply the new place](keep_supply=no)
      The new one is [15 Heron Quay](new_address), not [5 Heron Quay](-new_address).
      [saturday](move_date) rather than [friday](-move_date)
      I've thought again and [I'll stay with you](keep_supply=yes).
      old address should have the flat, [12C Foundry Row](old_address)
      No: [June 3](move_date), to [9 Linden Walk](new_address).
    agreements: |
      Yes, all of that is right.
      go ahead
      Yes. Where will the final bill be sent?
      perfect thanks, one less job
    refusals: |
      No, the sale has just collapsed.
      wait no dont
    asides: |
      Moving is so stressful.
      should i switch everything off at the fuse box when i go
      let me find the postcode
      Do you need the buyers' names?
      we're surrounded by boxes here
  power_cut:
    description: Report an outage
    requests: |
      the lights have all gone out
      Our whole street is dark.
      no power
      We've had no electricity since six and the trip switches are all up.
      blackout on elm road
      there was a bang outside and now nothing works
      current is gone in my house
      I need to let you know the supply has failed.
  pay_bill:
    description: Pay what is owed.
    requests: |
      I'd like to settle up.
      pay now
      can i clear my balance by card
      I got a red reminder and want to deal with it right away.
      take the 84 pounds i owe
      Where can I make a payment?
      let me give you some money before i forget
      i want pay the light bill
  view_bill:
    description: This flow lets users see their latest bill.
    requests: |
      what do i owe
      Could you show me December's statement?
      latest bill
      I haven't seen an invoice for this quarter. Pull it up, please.
      how much was it this month
      download pdf of my bill
      Let me have a look at the most recent charges.
      has my new statement come out
  change_direct_debit:
    description: Change the amount or day of the monthly Direct Debit.
    requests: |
      can you take it on the 28th instead
      I'd like to lower my monthly payment to 90.
      adjust autopay
      Winter's coming, so put my instalments up a bit.
      the dd goes out before my money comes in, move it
      Please amend my Direct Debit.
      youre collecting too much each month, reduce it
      different day for the automatic payment please
  refund_credit:
    description: Refund a credit balance.
    requests: |
      I'm 300 in credit and I'd like it back.
      give me my overpayment
      refund pls
      You're sitting on a lot of my money. Please return it to my bank.
      can i withdraw the surplus on my account
      We built up a balance over the summer and could do with the cash.
      i paid twice, send one back
      cash out my credit
  switch_tariff:
    description: Move to another tariff.
    requests: |
      Put me on the fixed deal.
      my fix is ending and i want to pick a new one
      change plan
      I'd like to go over to the cheap overnight rate.
      sign me up for the green tariff
      Get me off the standard variable, please.
      can i lock in for two years
      want different price plan
  unit_rates:
    description: Give current unit rates and standing charges.
    requests: |
      how much per kwh
      What is the daily standing charge?
      whats the night rate
      Could you tell me your current prices?
      unit cost?
      I'm working out what my heater costs to run. What do I pay for a unit?
      is peak dearer than off peak and by how much
      price of one kilowatt hour please
  book_smart_meter:
    description: The user wants an engineer to fit a smart meter.
    requests: |
      I'm fed up with reading the meter. Can I have one that does it itself?
      smart meter install
      can someone fit a smart meter on [tuesday](visit_day) [morning](slot_time=morning)
      I'd like the old dial meter at [3 Weavers Yard](address) upgraded.
      book the meter swap for [Feb 9](visit_day)
      got a leaflet about the free digital meter, yes please
      Any [afternoon](slot_time=afternoon) appointments for getting a smart one put in?
      i want the new meter with little screen
      Please send an engineer to modernise my meter. Ring [07700 900654](phone) to confirm.
      smart meter for [912 Dunmore Ave](address), [evening](slot_time=evening) if poss
      We're ready to go smart, [any Friday](visit_day) works.
      my dad needs an automatic meter fitting at [Holly Bank, Mill Road](address)
    slots:
      address:
        ask: Where is the meter?
        type: text
        answers: |
          at [26 Garibaldi Street](address)
          The address is [Unit 5, 1800 Lakeshore Rd](address).
          [basement flat, 11 royal crescent](address)
          home, which is [44 Tanners Hill](address). [mornings](slot_time=morning) are best
          We live at [Brook Farm, Nether Stowey](address).
      visit_day:
        ask: What day suits you?
        type: text
        answers: |
          I'm home on [Wednesday the 13th](visit_day).
          [tomorrow](visit_day) too soon?
          could do [jan 21](visit_day), [after lunch](slot_time=afternoon)
          Try [the first Monday in March](visit_day).
          it has to be an [evening](slot_time=evening)
      slot_time:
        ask: Morning, afternoon or evening?
        type: morning|afternoon|evening
        answers: |
          [first thing](slot_time=morning)
          I'd prefer the [afternoon](slot_time=afternoon).
          [after 6pm](slot_time=evening) please
          [before noon](slot_time=morning), and my number's [0113 496 0721](phone)
          [Evening](slot_time=evening), once the kids are fed.
      phone:
        ask: What number can the engineer call?
        type: text
        answers: |
          my mobile, [07700 900072](phone)
          Use [617-555-0151](phone), but let it ring.
          [01632 960448](phone)
          he can get my wife on [07700900939](phone)
          Just to say, [Thursday](visit_day) is the day I want.
    corrections: |
      [afternoon](slot_time=afternoon) would be better
      No, not [Tuesday](-visit_day). I'm away until [Friday](visit_day).
      phone should be [07700 900645](phone)
      It's [30 Weavers Yard](address), you've missed the zero.
      change to [the 16th](visit_day) in the [morning](slot_time=morning)
      dont use [01632 960448](-phone), call [07700 900210](phone)
      no its for my other place, [2 Dock Cottages](address)
      Sorry! [Monday](visit_day) [evening](slot_time=evening), on [555-0187](phone).
    agreements: |
      Book it, please.
      yeah that works
      Yes. How long will the power be off?
      sounds good, thank you!
    refusals: |
      No, I'll keep the old one.
      forget it
    asides: |
      I've got a big dog, is that a problem?
      do they carry id
      just looking at my diary
      My neighbour swears by hers.
      is there anything i need to clear out of the way
  priority_register:
    description: Join the priority services register for vulnerable customers
    requests: |
      My husband relies on an oxygen machine and you ought to have that on file.
      im 88 and live alone, is there a list for extra help
      priority services
      Please flag our home as medically dependent on power.
      i keep insulin in the fridge, can you note us as vulnerable
      I'm registered blind and would like the additional support.
      we have a newborn, can we go on the at-risk register
      sign my mum up for special assistance
  why_estimated:
    description: Explain why a bill was estimated.
    requests: |
      Why does my bill have an E next to the reading?
      how come you guessed my usage
      estimated bill why
      I have a smart meter, so why are you still estimating?
      where did you get that reading from, nobody came
      What makes you use an estimate rather than the real figure?
      why number on bill is not actual one
      you seem to have made up my consumption, whats the reason
unserved: |
  I need an electrician to rewire my kitchen.
  do you supply water too
  can you move the pylon behind my house
  I'd like to sell you the power from my wind turbine.
  change the name on the bill to my married name
  Send me some free light bulbs.
  book a gas safety check
  I think my neighbour is stealing electricity.
  how does a meter actually measure anything
  What was the biggest power cut in history?
  who prints your bills
  We're not moving after all.
  i do not want a smart meter, ever
  Leave my Direct Debit alone.
