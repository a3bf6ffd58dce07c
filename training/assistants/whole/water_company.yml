flows:
  report_leak:
    description: Report a leak in the street or other public place.
    requests: |
      Water is [gushing](severity=gushing) out of the road on [Tanyard Lane](location).
      burst main
      theres a [little dribble](severity=trickle) from a cover [outside the post office](location)
      The pavement has been wet since [Monday](since) and it hasn't rained.
      id like to tell you about a leak
      A hydrant at [5th and Alder](location) is running.
      clean water bubbling up through the tarmac
      There's a fountain where the verge used to be, and [cars are swerving](danger=yes).
      pipe broke in street, much water since [this morning](since)
      leak [Station Hill](location)
      You're losing gallons down our road.
      Somebody should look at the [steady stream](severity=steady) coming from the stop tap in the footpath.
    slots:
      location:
        ask: Where is the leak?
        type: text
        answers: |
          On [Coldharbour Road](location).
          [by the bus stop on king street](location)
          its at [the Fairview roundabout](location), [really pouring](severity=gushing)
          Right in front of [140 Cedar Avenue](location).
          been going since [friday](since)
      severity:
        ask: Is it a trickle, a steady flow or gushing?
        type: trickle|steady|gushing
        answers: |
          [barely a seep](severity=trickle)
          [Like a tap left on](severity=steady).
          its [shooting six feet up](severity=gushing), [someone'll get hurt](danger=yes)
          I'd call it [steady](severity=steady).
          only a [trickle](severity=trickle) so far
      since:
        ask: When did it start?
        type: text
        answers: |
          [twenty minutes ago](since)
          I first saw it on [New Year's Eve](since).
          since [last week](since) at least
          Around [5am](since), the milkman says.
          It's in [Pound Close](location), I forgot to say.
      danger:
        ask: Is it a danger to people or property?
        type: bool
        answers: |
          [Yes, it's freezing into a sheet](danger=yes).
          [not really](danger=no)
          [its heading for someones front door](danger=yes)
          [No](danger=no), it's only a [drip](severity=trickle).
          [i dont think so](danger=no)
    corrections: |
      It's [Tanyard Close](location), not [Tanyard Lane](-location).
      its got worse, [gushing](severity=gushing) now
      no, since [saturday](since)
      Actually [it is dangerous](danger=yes), a cyclist just slipped.
      [steady](severity=steady) and [no risk to anyone](danger=no)
      Not [Monday](-since). It began [Wednesday night](since).
      no the other end, [near the church](location)
      Make that [6th and Alder](location), from [noon](since).
    agreements: |
      Yes, log it.
      correct
      That's it. How soon will a crew come?
      yep, thanks, hate seeing it wasted
    refusals: |
      No need, your van's just arrived.
      no dont report it
    asides: |
      my shoes are soaked
      Has anyone else rung about it?
      let me walk over and see
      They only resurfaced it last year.
      do you want a video
  no_water:
    description: No supply
    requests: |
      nothing coming out of the taps
      We woke up and the water's off.
      dry taps whole street
      I turned on the shower and it just gurgled.
      when will the water be back on
      Is there an outage in my area? We haven't a drop.
      water is stop in my home
      toilet wont refill and the kitchen tap is dead too
  low_pressure:
    description: The user has water but the flow is weak.
    requests: |
      It takes half an hour to fill the bath.
      low pressure
      shower's just a dribble lately
      The taps run, but very feebly.
      hardly any force upstairs
      Every evening the flow drops to almost nothing, then recovers.
      water come very weak
      my hose barely reaches the flowerbed now
  water_quality:
    description: Report water that looks, smells or tastes wrong.
    requests: |
      It's coming out brown.
      tastes like a swimming pool
      cloudy water, is it ok to drink
      There are black specks in my glass.
      tap water smells of eggs
      My tea has had a metallic flavour since Tuesday.
      water is yellow colour today
      milky and fizzy from the cold tap
  blocked_sewer:
    description: Report a blocked or overflowing sewer.
    requests: |
      There's sewage coming up in the garden.
      manhole overflowing
      all the drains in our row are backing up
      The stench from the sewer in the lane is unbearable.
      blocked drain outside
      Toilet paper is floating out of the cover in the road.
      dirty water come up from ground, smell very bad
      when next door flushes it comes up in our yard
  request_meter:
    description: Apply to have a water meter fitted.
    requests: |
      I [live alone](occupants=1) and would rather pay for what I use.
      get a water meter
      can you fit a meter at [16 Sycamore Drive](address)
      There are only [two](occupants=2) of us now, so the flat rate seems unfair. Switch us to metered.
      meter install, acct [W-5520418](account_no)
      I'd like to go onto measured billing.
      put one in on [the 9th](survey_day) if you can
      My neighbour saved a fortune with hers and I want one too.
      i want counter for water in [Flat 3, Regent Court](address)
      Could a surveyor come on [Tuesday](survey_day) to see about metering us?
      apply for meter
      We're a family of [3](occupants=3) at [Willow End](address) and want metering.
    slots:
      account_no:
        ask: What is your customer number?
        type: text
        answers: |
          [7100 4482 16](account_no)
          On the bill it's [W-0093471](account_no).
          customer no [ac66120](account_no)
          I've got [882-14-550](account_no), for [9 Mead Way](address).
          no idea, theres [four](occupants=4) of us if that helps
      address:
        ask: Which property is it for?
        type: text
        answers: |
          It's for [203 Hollybush Lane](address).
          [the old bakery, west st](address)
          my home, [5530 Desert Rose Dr](address)
          [1A Clifton Villas](address), where it's [just me](occupants=1).
          We're at [27 Brook Street, Tring](address).
      occupants:
        ask: How many people live there?
        type: number
        answers: |
          [me and my husband](occupants=2)
          We are [five](occupants=5).
          [3](occupants=3) plus a cat
          Only [one](occupants=1), and I'm in on [Thursday](survey_day).
          could they come [next week](survey_day)
      survey_day:
        ask: When can our surveyor call?
        type: text
        answers: |
          [Any Wednesday](survey_day) is good.
          im home [jan 20](survey_day)
          try [the day after tomorrow](survey_day)
          Let's say [Monday the 8th](survey_day).
          [friday](survey_day)
    corrections: |
      there's [3](occupants=3) of us not [two](-occupants), my son's back
      No, [Thursday](survey_day) for the survey.
      it's [61 Sycamore Drive](address)
      Customer number [W-5520481](account_no), sorry.
      [the 11th](survey_day) instead of [the 9th](-survey_day)
      No: [Flat 8, Regent Court](address), [one](occupants=1) person.
      i misread, [7100 4482 61](account_no)
      Can we do [March 2](survey_day), and put [4](occupants=4) occupants?
    agreements: |
      Yes, apply for me.
      fine by me
      Yes. Can I change back if it costs more?
      thats right ta
    refusals: |
      No, I'll stay as I am.
      dont think so, no
    asides: |
      Where would it go, under the sink?
      we do have a big garden
      One moment, the kettle's boiling.
      will you dig up my drive
      I only ever take showers.
  give_reading:
    description: Submit a meter reading
    requests: |
      my meter's on 01482
      I've lifted the lid and got the digits for you.
      enter reading
      The bill was a guess, so here is the real figure.
      can i send in my cubic metres
      You left a card asking for a read.
      i want tell number from water meter
      update my usage, dial shows 733
  pay_water_bill:
    description: Take a payment.
    requests: |
      I'd like to pay.
      settle bill
      got a reminder, heres my card
      Let me clear the half-year's charges.
      pay 62.10
      Where do I send what I owe?
      want to get my water rates paid off
      i pay invoice now
  help_with_bills:
    description: This flow lets customers on low incomes apply for a reduced tariff.
    requests: |
      I can't afford my water bill.
      social tariff
      is there a discount for people on benefits
      I'm on a small pension and falling behind.
      hardship scheme pls
      We're choosing between food and your charges.
      bill too much for me, i have little money
      Could I be put on the capped rate for low earners?
  leak_allowance:
    description: Claim money back for water lost through a leak on the customer's own pipes.
    requests: |
      Our pipe leaked and the bill is enormous. Can you take some off?
      leak allowance
      plumber fixed it on [dec 12](fixed_on), want the lost water credited
      I was charged [860](bill=860) because of a burst under the drive.
      leak adjustment for [W-771204](account_no)
      It was seeping from [October](leak_began) until [last week](fixed_on). Must I pay for all that?
      rebate for water that went into the ground
      The leak's mended and [I have the invoice](has_invoice=yes), so I'd like to claim.
      my pipe was broken, now repair, please reduce the [540](bill=540) bill
      Do I get anything back after a hidden leak?
      refund wasted water since [the summer](leak_began)
      We'd like our bill recalculated now the supply pipe is repaired.
    slots:
      account_no:
        ask: Your customer number, please.
        type: text
        answers: |
          its [3340 9917 02](account_no)
          [W-118640](account_no)
          That's [WS/20/7753](account_no), billed [1,020](bill=1020).
          should be [90041276](account_no)
          the repair was done [monday](fixed_on)
      leak_began:
        ask: When do you think the leak began?
        type: text
        answers: |
          Probably [early September](leak_began).
          in [the cold snap](leak_began) i reckon
          from [nov 3](leak_began) to [nov 28](fixed_on)
          The meter jumped around [six months ago](leak_began).
          All I know is it was mended on [the 19th](fixed_on).
      fixed_on:
        ask: When was it repaired?
        type: text
        answers: |
          [yesterday](fixed_on)
          They finished on [22 December](fixed_on).
          did it myself [last sunday](fixed_on) so [no invoice](has_invoice=no)
          It was sorted [two weeks back](fixed_on).
          on [1/2](fixed_on)
      bill:
        ask: How much was the high bill?
        type: number
        answers: |
          An eye-watering [2,300](bill=2300).
          [four hundred](bill=400) odd
          it came to [687.45](bill=687.45)
          [955](bill=955), on account [W-300218](account_no)
          They want [1180](bill=1180) from me.
      has_invoice:
        ask: Do you have the plumber's invoice?
        type: bool
        answers: |
          [Right here](has_invoice=yes).
          [no, paid cash](has_invoice=no)
          [yes he emailed it](has_invoice=yes)
          [I never got one](has_invoice=no).
          it all started in [august](leak_began)
    corrections: |
      repair was [dec 14](fixed_on) not [dec 12](-fixed_on)
      No, it began in [September](leak_began).
      The bill was [680](bill=680); [860](-bill) was a slip.
      [found the invoice](has_invoice=yes)!
      started [july](leak_began), fixed [november 5](fixed_on)
      Account is [W-771240](account_no).
      no [i havent got any paperwork](has_invoice=no)
      It's [545](bill=545), and it was fixed on [Tuesday](fixed_on).
    agreements: |
      Yes, put the claim in.
      all correct yes
      Please. Will it come as a credit or a cheque?
      yes thank you so much
    refusals: |
      No, let me check the dates first.
      not yet
    asides: |
      I nearly fainted when I opened it.
      we never saw a drop
      Looking through my emails now.
      is this a common thing
      The lawn was suspiciously green.
  hosepipe_ban:
    description: Information on water restrictions
    requests: |
      Is there a hosepipe ban?
      am i allowed to use the sprinkler
      can we fill the paddling pool
      When will the drought rules be lifted?
      watering days for odd numbers
      Does the ban apply to newly laid turf?
      restrictions now?
      is forbidden to water garden?
  hardness:
    description: Tell the user how hard their water is.
    requests: |
      Is our water hard or soft?
      hardness ppm
      my new dishwasher wants a hardness setting
      Why does the kettle fur up so quickly?
      how much calcium is in the supply
      I keep tropical fish and need the mineral level.
      lots of limescale here, is that normal for the area
      what degree dH is water
unserved: |
  My kitchen tap drips. Can you send a plumber?
  can i go fishing at your reservoir
  I need a new connection for a house I'm building.
  do you deliver bottled water
  no hot water, boiler's broken
  I want to empty my septic tank.
  send me a water butt
  Can my class tour the treatment works?
  How old are the sewers?
  how does a meter count water
  Which country uses the most water?
  I don't want a meter, so don't ask.
  pressure's lovely now
  It wasn't a leak, only a puddle.
