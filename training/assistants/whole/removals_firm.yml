flows:
  ballpark_cost:
    description: Rough prices, with no booking made.
    requests: |
      what does a three bed move usually come to
      Do you charge by the hour or by the job?
      rates?
      I'm only at the budgeting stage. What sort of money are we talking for London to York?
      how much for two men and a van
      Is it more expensive at weekends?
      give me a rough figure for a studio
      What's your minimum charge?
  book_move:
    description: Book a crew and van for a house move.
    requests: |
      We've exchanged contracts and need movers!
      hire a van and crew
      I have to get everything I own across town and I'd like you to do it.
      happy with the quote, lets lock it in
      We're moving from [8 Linnet Close, Derby](from_address) to [22 Park Row, Bath](to_address) on [3 April](move_date).
      need movers [june 30](move_date), [2](bedrooms=2) bed
      Can you shift a [four](bedrooms=4)-bedroom house to [Inverness](to_address)?
      im leaving [Peckham](from_address) and want you to move me, [packing included](packing=yes)
      Please reserve a lorry for [the last Friday in May](move_date).
      We relocate from [Tacoma](from_address) to [Boise](to_address), please book.
      [one](bedrooms=1) bed move, [already boxed up](packing=no)
      so we get the keys on [the 12th](move_date) and we'd like your lads for the day
    slots:
      from_address:
        ask: Where are you moving from?
        type: text
        answers: |
          We're currently at [51 Cromer Road, Norwich](from_address).
          [flat 4, 90 holloway rd](from_address)
          out of [Ash Farm](from_address) and into [6 The Green, Sedgefield](to_address)
          From [1730 Maple Ave, Evanston](from_address), a [three](bedrooms=3) bedroom.
          the new place is [10 Dene Court](to_address)
      to_address:
        ask: And where to?
        type: text
        answers: |
          To [Seal Cottage, St Ives](to_address).
          just round the corner, [14 Nelson Street](to_address)
          [405 W 9th St, Austin](to_address)
          We've bought [2 Vicarage Lane](to_address) and complete on [Feb 19](move_date).
          heading up to [Dundee](to_address)
      move_date:
        ask: What's the moving date?
        type: text
        answers: |
          Solicitor says [26 March](move_date).
          [three weeks on saturday](move_date)
          it has to be [the 1st](move_date)
          On [August 8](move_date), all being well.
          we'd want [you to do the packing](packing=yes)
      bedrooms:
        ask: How many bedrooms does your current home have?
        type: number
        answers: |
          [Three](bedrooms=3), plus a very full loft.
          its a [2](bedrooms=2) bed terrace
          [5](bedrooms=5)
          only [one](bedrooms=1), and [i'll pack](packing=no)
          We've got [four](bedrooms=4).
      packing:
        ask: Would you like us to pack for you?
        type: bool
        answers: |
          [Heavens, yes](packing=yes).
          [we'll do our own](packing=no)
          [no](packing=no) cant afford it
          [That would be a relief](packing=yes).
          [Yes](packing=yes). It's [six](bedrooms=6) bedrooms, mind.
    corrections: |
      No, the date's [4 April](move_date).
      we're going to [24 Park Row](to_address), not [22 Park Row](-to_address)
      count the study and it's [4](bedrooms=4) bedrooms
      On second thoughts [we'll pack ourselves](packing=no).
      Wrong way round! From [Boise](from_address) to [Tacoma](to_address).
      [add packing](packing=yes) and make it [the 2nd](move_date)
      no pickup is [15 Cromer Road](from_address)
      It's [two](bedrooms=2) bedrooms rather than [three](-bedrooms).
    agreements: |
      Yes, book it in.
      yep. what time will they turn up?
      That's all right. What a weight off, thank you.
      sounds right
    refusals: |
      No, not until we've exchanged.
      dont book, still getting quotes
    asides: |
      This is the most stressful thing I've ever done.
      do the crew drink tea
      let me find the solicitor's email
      The lane's quite narrow, just so you know.
      Have you been going long?
  home_survey:
    description: The user wants an estimator to look at their belongings before a fixed quote.
    requests: |
      can someone come and see how much stuff we have
      I'd like a pre-move survey.
      book estimator
      It's hard to describe it all. Better if one of you has a look round.
      Could a surveyor visit [19 Holt Drive](address) on [Tuesday at ten](survey_time)?
      can we do the walkthrough [over video](mode=video)
      I'd like an assessment [in person](mode=visit), call me on [07700 900412](phone).
      send your assessor round [thursday evening](survey_time)
      We need someone to size up the contents of [The Old Rectory](address).
      [facetime](mode=video) survey [tomorrow 1pm](survey_time)?
      Please come for see my furnitures before quote, I am in [3 Canal Side](address).
      id like a firm price so get someone to view the house, my number's [555-0142](phone)
    slots:
      mode:
        ask: By video call or a home visit?
        type: video|visit
        answers: |
          [video](mode=video) is quicker
          I'd rather [somebody came](mode=visit).
          A [visit](mode=visit), on [Monday morning](survey_time).
          [over the phone camera](mode=video) is fine
          [face to face](mode=visit)
      address:
        ask: What's the address of the property?
        type: text
        answers: |
          It's [7 Quarry Bank, Matlock](address).
          [260 Ocean Pkwy #5F](address)
          we're at [11 fern hill](address), ring [07700 900188](phone) when outside
          My mother's house, [Greystones, Abbey Road](address).
          could it be [friday at 4](survey_time)
      survey_time:
        ask: When would be convenient?
        type: text
        answers: |
          [Wednesday around 2](survey_time)
          I work from home on [the 13th](survey_time).
          maybe [sat 9am](survey_time)
          Let's try [next Thursday after lunch](survey_time).
          [this evening](survey_time), by [video](mode=video)
      phone:
        ask: What number can we reach you on?
        type: text
        answers: |
          Mobile's [07700 900731](phone).
          [(312) 555-0177](phone)
          try the landline [01632 960204](phone)
          You can get me on [+44 7700 900555](phone) any time.
          the house is [8 Tern Way](address)
    corrections: |
      No, [Wednesday at ten](survey_time).
      lets do it by [video](mode=video) instead
      number is [07700 900713](phone), not [07700 900731](-phone)
      It's [91 Holt Drive](address).
      actually [come in person](mode=visit), [saturday 11am](survey_time)
      Use my husband's phone, [555-0190](phone).
      not [friday at 4](-survey_time), [friday at 5](survey_time)
      No, the address is [Greystones, Abbey Lane](address), and call [01632 960877](phone).
    agreements: |
      That suits us.
      yes thanks. does he need to go in the attic?
      Correct. Roughly how long will it last?
      ok
    refusals: |
      No, let's leave it for now.
      no dont arrange it
    asides: |
      I'd better tidy up first
      Please excuse the state of the garage.
      i never remember my own number
      Are they on commission?
      two secs
  order_boxes:
    description: Order packing materials
    requests: |
      we've run out of cartons
      Can you supply bubble wrap and tape?
      need boxes
      I'm about to start packing and have nothing to put anything in.
      Send [thirty](box_count=30) boxes to [5 Weir Road](address), please.
      [10](box_count=10) [wardrobe](box_type=wardrobe) cartons by [friday](deliver_by)
      I'd like some [book](box_type=book) boxes dropped off.
      can i get [20](box_count=20) more of the [regular](box_type=standard) ones
      We need packing stuff before [the weekend](deliver_by).
      Please bring empty boxes at [48 Union Road](address).
      those [tall ones with a hanging rail](box_type=wardrobe), i want [four](box_count=4)
      Could I buy [fifty](box_count=50) moving cartons from you?
    slots:
      box_type:
        ask: Standard, book or wardrobe boxes?
        type: standard|book|wardrobe
        answers: |
          just the [normal](box_type=standard) kind
          The [small strong ones for books](box_type=book).
          [wardrobe](box_type=wardrobe)
          [Standard](box_type=standard), about [25](box_count=25).
          id need them by [tuesday](deliver_by)
      box_count:
        ask: How many do you want?
        type: number
        answers: |
          Let's start with [fifteen](box_count=15).
          [40](box_count=40)
          [two dozen](box_count=24) should cover it
          I'd guess [12](box_count=12), to [9 Moss Lane](address).
          send [sixty](box_count=60), we're hoarders
      address:
        ask: Where should we drop them?
        type: text
        answers: |
          At the old house, [33 Beech Grove](address).
          [1504 Juniper St](address), on the porch
          [Flat 2, Regent Mansions](address)
          my address is [70 cable street](address)
          Make them [book](box_type=book) boxes, by the way.
      deliver_by:
        ask: When do you need them by?
        type: text
        answers: |
          No later than [the 17th](deliver_by).
          [tomorrow](deliver_by) ideally
          we start packing [monday](deliver_by) so then
          By [mid-February](deliver_by) is fine.
          [jan 9](deliver_by)
    corrections: |
      better make it [45](box_count=45)
      No, the [wardrobe](box_type=wardrobe) sort.
      [20](box_count=20) not [thirty](-box_count), and by [wednesday](deliver_by)
      Drop them at my neighbour's, [35 Beech Grove](address).
      i need them sooner, [the 10th](deliver_by)
      Not [Friday](-deliver_by). [Thursday](deliver_by).
      no [standard](box_type=standard) ones, [18](box_count=18) of them
      It's [50 Weir Road](address), I missed a zero.
    agreements: |
      Yes, send them over.
      cheers, do they come flat?
      That's right, thanks a million.
      go ahead
    refusals: |
      No, a friend has just offered me hers.
      scrap it
    asides: |
      how did we get so many mugs
      Is cardboard all right in a damp garage?
      counting cupboards, hang on
      I've been labelling everything by colour.
      can i change my answer later
  change_move_date:
    description: Move an existing booking to another day.
    requests: |
      completion's slipped by a week
      Our buyers want to go earlier. Can you bring our booking forward?
      reschedule move
      the keys wont be ready on the day we booked you
      We need to postpone the van until the 20th.
      can the crew come monday instead
      The closing got delayed, so our date has to change.
      Is it possible another day for my booked removal?
  cancel_move:
    description: Cancel a removal.
    requests: |
      chain collapsed, we're not going anywhere
      Please cancel our booking for the 14th.
      call off the van
      We've decided to stay put and won't need you.
      my brother's doing it with his truck now so drop my booking
      The job abroad fell through. Release our date.
      i want to cancel the movers
      Take us out of the diary altogether, please.
  crew_eta:
    description: Find out where the crew is on moving day.
    requests: |
      they were due at 8 and it's half past
      How far away is the lorry?
      van eta
      We're at the new house already. When will our things get here?
      are the guys on their way
      No sign of your men yet.
      has the truck left the depot
      Can you check whether the team is stuck somewhere?
  claim_breakage:
    description: Claim for things damaged during the move.
    requests: |
      your men dropped my dresser
      We unpacked and found the TV smashed.
      damage claim
      There's a gouge in the banister from when they carried the bed down.
      half the plates you packed are broken
      I want compensation for a torn sofa.
      the fridge has a huge dent since tuesday's move
      My mirror was cracked in your van, who pays?
  pay_invoice:
    description: This flow takes the deposit or the final balance.
    requests: |
      want to pay the deposit
      I'd like to settle up for last week's move.
      pay bill
      Can I put the remaining £600 on my credit card?
      got your invoice, ready to pay it
      Send me a payment link, please.
      let me clear whats outstanding
      I owe you the second half and want to get it done.
  parking_permit:
    description: Ask us to arrange a parking suspension for the van.
    requests: |
      it's all residents bays outside, can you sort that
      Please get the council to reserve space for your lorry.
      bay suspension
      We're on double yellows, so you'll need to apply for a dispensation.
      can you get the no-parking signs put up for moving day
      I'd like you to organise the permit for the truck.
      nowhere for a van to stop on our street, book some space pls
      Could you cone off the kerb at the new address?
  faq_what_we_move:
    description: Which items we can and can't carry
    requests: |
      do you move pianos
      Will you take a fish tank?
      can houseplants go on the van
      Is there anything your crew refuses to load?
      hot tub?
      We have a very heavy safe. Is that something you handle?
      are gas bottles allowed on the truck
      Can you transport a pool table?
  faq_cover:
    description: Explain the insurance that comes with a move.
    requests: |
      are you insured
      What's the limit per item on your cover?
      is there an excess
      If I pack the boxes myself, are they still protected?
      goods in transit policy details
      Before I book, what would happen if something got broken?
      does your liability include antiques
      How much are my belongings covered for?
unserved: |
  can you store our things for two months
  I need the house cleaned after we leave.
  any jobs for porters
  Will you collect our empty boxes afterwards?
  redirect my post to the new address
  Can you take a load of rubbish to the tip?
  i need a gas fitter to disconnect the cooker
  I'd like to buy one of your old vans.
  What's the busiest day of the year for moving?
  how do your crews not wreck their backs
  Why is it called a Luton van?
  nothing got broken, not even a cup
  Don't change the date, it's all going ahead.
  we have plenty of boxes thanks
