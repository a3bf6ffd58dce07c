flows:
  book_collection:
    description: Arrange for a driver to pick up parcels to be sent.
    requests: |
      I've got something to send, can you come and fetch it
      book pickup
      We've just sold a lamp online and need it taken to the buyer.
      can a driver swing by for an outgoing box
      Please collect [two](parcels=2) boxes from [8 Station Approach](from_address) [tomorrow](date).
      need to ship a package to [41 Rue Oberkampf, Paris](to_address)
      I want a parcel taken from [Holly Farm, Tring](from_address) to [19 Dock Road, Hull](to_address).
      [express](service=express) pickup [this friday](date)
      hi ive [5](parcels=5) cartons ready to go out
      Could somebody call at [220 Lakeview Drive](from_address) for a shipment? [Economy](service=economy) is fine.
      i like to send [one](parcels=1) packet on [12 May](date) from my home
      Set up a collection for [Monday morning](date), please.
    slots:
      from_address:
        ask: Where are we collecting from?
        type: text
        answers: |
          [3 Beacon Hill, Exeter](from_address)
          from our shop at [77 high street](from_address)
          I'm at [Apt 14C, 900 Grand Concourse](from_address), and it's going to [12 Birch Ct, Albany](to_address).
          The warehouse, which is [Bay 2, Northgate Estate](from_address).
          it's headed for [6 Quay Street, Galway](to_address)
      to_address:
        ask: What's the destination address?
        type: text
        answers: |
          It's going to [Lindenstrasse 40, Bremen](to_address).
          my son's place, [28 cowley road oxford](to_address)
          [510 Mission Blvd](to_address), by [overnight](service=overnight) if you can
          deliver to [The Granary, Wells](to_address) pls
          That'll be [1 Castle Wynd, Stirling](to_address).
      date:
        ask: Which day should the driver come?
        type: text
        answers: |
          any chance of [today](date)
          I'm home all day on [Wednesday the 9th](date).
          [jan 18](date) works, there'll be [four](parcels=4) of them
          Let's say [the day after tomorrow](date).
          there's [3](parcels=3) boxes btw
      parcels:
        ask: How many parcels are there?
        type: number
        answers: |
          [6](parcels=6)
          Only [a single one](parcels=1).
          about [a dozen](parcels=12), all small
          I've packed it into [two](parcels=2), and [the cheapest service](service=economy) will do.
          we have [nine](parcels=9) going
      service:
        ask: Economy, express or overnight?
        type: economy|express|overnight
        answers: |
          no rush so [economy](service=economy)
          It has to be there [the very next morning](service=overnight).
          go with [express](service=express)
          [Overnight](service=overnight), collected on [Thursday](date).
          whichever is [slowest and cheapest](service=economy)
    corrections: |
      It's [three](parcels=3) parcels now, not [two](-parcels).
      no come on [saturday](date)
      The pickup is at [79 High Street](from_address), sorry.
      bump it up to [overnight](service=overnight)
      No, they go to [82 Cowley Road](to_address) and [economy](service=economy) is enough.
      [tuesday](date) instead of [today](-date) pls
      You've mixed them up. From [Holly Farm](from_address), to [19 Dock Road](to_address).
      make it [7](parcels=7) boxes, [express](service=express), on [the 21st](date)
    agreements: |
      Book it.
      yes all good. does the driver bring the labels?
      Spot on, thanks very much.
      yeah
    refusals: |
      No, I don't want to book.
      nah scrap that
    asides: |
      still taping it up, hold on
      Is it all right that the box has an old logo on it?
      our dog barks but he's friendly
      What was the last question?
      I've not used you before.
  redeliver:
    description: Rebook a missed delivery
    requests: |
      I was out when you came
      There's a "sorry we missed you" card on my mat. Can you try again?
      redelivery
      didnt hear the door, pls bring it back
      Missed the driver today, could he come again on [Thursday](date)?
      second attempt for [PX449201773GB](tracking_number) please
      I was in the shower! Try [tomorrow](date) and [leave it in the porch if I'm out](leave_safe=yes).
      card says [RD-5518](tracking_number), want it brought round again [monday](date)
      Nobody was in the office when you called. We reopen on [4 January](date).
      rebook [1Z88 4410](tracking_number)
      Your courier came while I was working. Please to come again [next Saturday](date).
      can you reattempt parcel [770013](tracking_number), [hand it to me only](leave_safe=no)
    slots:
      tracking_number:
        ask: What's the number on the card?
        type: text
        answers: |
          looks like [MC 2087 331](tracking_number)
          [PX100482217GB](tracking_number)
          It reads [55-90812](tracking_number). I'd like it on [Friday](date).
          his writing's awful but i think [h7720945](tracking_number)
          I'll be in on [the 16th](date).
      date:
        ask: When would you like us to try again?
        type: text
        answers: |
          [Tuesday](date) is my day off
          Could you do [Feb 2nd](date)?
          make it [this weekend](date), and [dont leave it outside](leave_safe=no)
          not before then, so [next wed](date)
          On [the 30th](date), if possible.
      leave_safe:
        ask: May we leave it in a safe place if you're out?
        type: bool
        answers: |
          [Yes](leave_safe=yes), behind the bins.
          [please don't](leave_safe=no), things get nicked round here
          [thats fine](leave_safe=yes)
          [I'd rather you didn't](leave_safe=no). Come on [Monday](date) and I'll be here.
          the full number is [PX66310042GB](tracking_number) by the way
    corrections: |
      Oh wait, I'm away then. [Wednesday](date)?
      no, [don't leave it unattended](leave_safe=no)
      number ends differently, its [MC 2087 313](tracking_number)
      Not [Friday](-date). [Saturday](date).
      on second thought [you can leave it](leave_safe=yes)
      I misread it, [H7720946](tracking_number) rather than [H7720945](-tracking_number)
      change the day to [6 feb](date) and [the porch is ok](leave_safe=yes)
      No, it's [55-90821](tracking_number), for [tomorrow](date).
    agreements: |
      Yes please.
      great, will i get a text when he's close
      That's it, thank you, I'll listen out this time.
      correct
    refusals: |
      no dont bother
      No, I need to check my shifts first.
    asides: |
      where did I put that card
      The doorbell is a bit temperamental.
      will it be the same driver
      I swear I was only gone five minutes
      Sorry, someone's on the other line.
  damage_claim:
    description: The user's parcel arrived damaged and they want compensation.
    requests: |
      box turned up crushed and everything inside is in bits
      I'd like to make a claim for breakage.
      smashed in transit
      Who pays when you ruin something I sent?
      The [ceramic table lamp](contents) in parcel [PX7781200GB](tracking_number) arrived in pieces.
      you broke my [monitor](contents), it cost [240](value=240) quid
      Shipment [88-12094](tracking_number) was soaked through and I want compensation.
      claiming [75](value=75) dollars for a cracked [picture frame](contents)
      My customer says the [chess set](contents) was wrecked when she opened it.
      need to be paid back for dented [paint tins](contents)
      Goods of [500](value=500) euro are destroyed by your transport, number [DE4409](tracking_number).
      damage report for [t902217](tracking_number)
    slots:
      tracking_number:
        ask: What is the tracking number?
        type: text
        answers: |
          On the label it's [PX3302918GB](tracking_number).
          [4410 9982 0031](tracking_number)
          its [ab77120](tracking_number), had a [teapot](contents) in it
          here you go [CN-650-118](tracking_number)
          The label's torn, but it was a [sewing machine](contents).
      contents:
        ask: What was in the parcel?
        type: text
        answers: |
          a set of [wine glasses](contents)
          My grandmother's [mantel clock](contents), worth about [300](value=300).
          it was [camera lenses](contents)
          Just [printed brochures](contents) for a trade show.
          [laptop](contents)
      value:
        ask: How much was it worth, in whole pounds?
        type: number
        answers: |
          I paid [85](value=85) for it.
          roughly [two hundred](value=200)
          £[1150](value=1150) according to the invoice
          [forty five](value=45) pounds, it was a [mirror](contents)
          tracking is [PX5500127GB](tracking_number)
      what_happened:
        ask: Please describe the damage.
        type: prose
        answers: |
          One corner of the box was caved in and the thing inside has snapped in half.
          wet right through, smells of diesel
          there's a hole like a forklift went into it
          It rattled when I picked it up. Once I'd opened it I found shards everywhere.
          deep scratches all down one side
    corrections: |
      The value is [185](value=185), not [85](-value).
      no it was a [carriage clock](contents)
      tracking should read [AB77210](tracking_number)
      Found the receipt, it came to [320](value=320).
      they were [champagne flutes](contents) not [wine glasses](-contents), and worth [sixty](value=60)
      No, that's the other parcel. Use [CN-650-119](tracking_number).
      put [tablet and keyboard](contents) for the contents
      Sorry, [PX3302981GB](tracking_number) and [90](value=90) pounds.
    agreements: |
      Yes, submit the claim.
      thats accurate. should i hang on to the packaging?
      Go ahead, and thanks for your help.
      yup send it
    refusals: |
      No, hold off on that.
      i dont want to file it now
    asides: |
      It had FRAGILE written on every side.
      would photos help
      let me dig out the invoice
      I'm really quite upset about this.
      does a human read these
  track:
    description: Show where a parcel is now.
    requests: |
      wheres my package
      Is it out for delivery yet?
      track parcel
      I'm waiting in for something. How many stops away is the van?
      hasnt moved since tuesday, any news
      Can you tell me whether the box I sent has got there?
      eta on my delivery
      Has my shipment left the hub?
  cancel_collection:
    description: Call off a booked pickup.
    requests: |
      don't send the driver tomorrow, i've nothing to send now
      The buyer pulled out, so please cancel my collection.
      scrap the pickup
      I took it to the shop myself, no need for anyone to come
      Can I withdraw the booking I made this morning?
      we wont be shipping today after all, stand the van down
      Remove Friday's pickup, please.
      cancle collection
  get_quote:
    description: Tell the user what sending a parcel costs.
    requests: |
      how much for 5kg to spain
      What would you charge for a shoebox going to Glasgow?
      prices
      I'm comparing couriers. Could you give me a figure for next-day?
      is it expensive to send to australia
      Cheapest rate for a small packet?
      ballpark cost for 3 boxes cross country
      I'd like a quote before I commit.
  faq_prohibited:
    description: Items we will not carry
    requests: |
      can i send perfume
      Are lithium batteries allowed?
      banned items list
      I want to post a kitchen knife to my brother. Is that permitted?
      do you take liquids
      Is there anything I mustn't put in the box?
      r aerosols ok to ship
      Would you refuse a parcel with alcohol in it?
  faq_size_limits:
    description: Maximum weight and dimensions.
    requests: |
      whats the heaviest you'll take
      Is 1.8 metres too long for your vans?
      max box size
      My crate is 34 kilos. Is that over the limit?
      how big can a parcel be
      Do you have a weight cap per item?
      would a pair of skis count as oversize
      I need the largest dimensions you accept.
  find_dropoff:
    description: Find a nearby parcel shop or locker.
    requests: |
      nearest locker
      Where can I hand in a parcel around here?
      any shops in croydon that take your packages
      I've printed my label and just need somewhere to leave the box.
      drop off points near me
      Is there a depot within walking distance of the station?
      which corner store does your drop offs
      Show me the closest parcel shop.
  pay_customs:
    description: This flow lets users pay import duty on a held parcel.
    requests: |
      got a letter saying I owe duty, want to settle it
      How do I pay the import fee so you'll release my package?
      pay customs
      It's being held until I cough up 18 quid in VAT. Take my card.
      need to clear the charges on my box from japan
      I'd like to deal with the border tax on my shipment.
      link to pay the tariff pls
      Let me pay the clearance bill now.
  driver_complaint:
    description: Complain about a driver's behaviour.
    requests: |
      your driver was so rude to my mum
      I want to report the man who delivered today.
      courier swore at me
      He drove across our lawn and laughed when I mentioned it.
      who do i speak to about a van guy's attitude
      The delivery person keeps leaving our gate open despite the sign, and I've had enough.
      complaint re driver
      One of your couriers walked into my house without knocking.
  proof_of_delivery:
    description: Get the signature or photo recorded at delivery. Senders often need it for disputes.
    requests: |
      who signed for it
      I need evidence that my customer received the goods.
      POD please
      can you send me the doorstep photo
      The buyer has opened a dispute and I have to show it was handed over.
      copy of the signature
      Could I have a delivery confirmation document for our records?
      is there a picture of where he left it
unserved: |
  I want to become a delivery driver
  can i buy boxes and bubble wrap from you
  Open a business account for my company.
  reset my password
  I'd like to leave a tip for the driver.
  my shop would like to host one of your lockers
  Can you store a pallet for three months?
  update the card you bill us on
  How many parcels do you track in a day?
  are the collection vans electric
  Who invented customs duty anyway?
  no damage at all, it came in perfect shape
  Don't cancel the pickup, I was only asking.
  I'm not complaining, the driver was lovely.
