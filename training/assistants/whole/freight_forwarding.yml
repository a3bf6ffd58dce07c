flows:
  get_rate:
    description: Quote a freight rate between two places.
    requests: |
      how much from [Ningbo](origin) to [Felixstowe](destination) by [sea](mode=sea)
      I'd like a price for moving some cargo.
      rate request
      What would you charge to [fly](mode=air) [320](weight_kg=320) kg to [Nairobi](destination)?
      We have a new supplier in [Izmir](origin) and need an idea of shipping costs.
      ballpark for [two tonnes](weight_kg=2000) by [truck](mode=road) to [Lyon](destination)
      dear sir kindly advise best offer [Chittagong](origin) - [Hamburg](destination)
      what are your freight prices like at the moment
      [LAX](origin) to [Sydney](destination) cost?
      Can you estimate [rail](mode=rail) out of [Chengdu](origin)?
      comparing forwarders, need a figure from you
      quote [850](weight_kg=850) kilos ex [Porto](origin)
    slots:
      origin:
        ask: Where is the cargo coming from?
        type: text
        answers: |
          [Ho Chi Minh City](origin)
          The factory is in [Monterrey](origin).
          out of [antwerp](origin), bound for [lagos](destination)
          ex works [Pune, India](origin)
          It has to end up in [Calgary](destination).
      destination:
        ask: Where is it going?
        type: text
        answers: |
          to [Jebel Ali](destination)
          Our depot in [Milton Keynes](destination).
          [santos](destination), by [ocean](mode=sea)
          final stop is [Salt Lake City](destination)
          [Gdańsk](destination) would be closest
      mode:
        ask: By sea, air, road or rail?
        type: sea|air|road|rail
        answers: |
          [air](mode=air)
          No hurry, so put it on a [ship](mode=sea).
          [lorry](mode=road) is fine, its only [600](weight_kg=600) kg
          let's try the [train](mode=rail)
          it leaves from [Busan](origin)
      weight_kg:
        ask: What is the gross weight in kilos?
        type: number
        answers: |
          [1450](weight_kg=1450)
          About [75](weight_kg=75) kg with the crate.
          [eighteen tonnes](weight_kg=18000) give or take
          packing list says [3,260](weight_kg=3260)
          [half a tonne](weight_kg=500), and I'd prefer [airfreight](mode=air)
    corrections: |
      No, into [Southampton](destination).
      weight is [1540](weight_kg=1540) not [1450](-weight_kg)
      price it by [air](mode=air) instead
      It ships from [Shenzhen](origin), not [Ningbo](-origin).
      other direction! [Hamburg](origin) to [Chittagong](destination)
      make it [900](weight_kg=900) kg by [road](mode=road)
      swap [Lyon](-destination) for [Marseille](destination)
      Sorry: [Taipei](origin), [sea](mode=sea), [4000](weight_kg=4000) kilos.
    agreements: |
      Yes, price that up.
      correct
      ok. how long is the quote valid?
      That's the one, thank you kindly.
    refusals: |
      no, the order fell through
      Don't bother for now.
    asides: |
      does that include the pallet itself
      I'm waiting on the supplier to text me.
      first time importing so bear with me
      Will it be in dollars?
      what does gross mean here
  book_collection:
    description: Arrange for cargo to be picked up from the shipper.
    requests: |
      goods are ready, come and get them
      Please collect [six](pallets=6) pallets from [Unit 4, Brunel Way](pickup_address) on [Thursday](pickup_date).
      book pickup
      can you send a truck [tomorrow morning](pickup_date)
      We've [12](pallets=12) skids waiting at [900 Harbor Blvd](pickup_address).
      need a driver to call at [our Tilburg plant](pickup_address), [tail lift needed](tail_lift=yes)
      I would like to schedule the haulier for our export order.
      [one](pallets=1) pallet to go [monday](pickup_date)
      When can you fetch it? We could do [the 22nd](pickup_date).
      the load is wrapped and sitting on our dock
      collection from [Via Roma 18, Brescia](pickup_address) pls
      Have someone come for [three](pallets=3) pallets; [we have a forklift](tail_lift=no).
    slots:
      pickup_address:
        ask: What is the collection address?
        type: text
        answers: |
          [27 Foundry Lane, Leicester](pickup_address)
          We're at [Industriestrasse 5, Kassel](pickup_address).
          go to [gate b, eastside trade park](pickup_address), [friday](pickup_date) ideally
          the warehouse on [Route 9 in Edison](pickup_address)
          there'll be [eight](pallets=8) pallets
      pickup_date:
        ask: When should we come?
        type: text
        answers: |
          any time [Wednesday](pickup_date)
          It'll be packed by [14 February](pickup_date).
          [next tues after 2](pickup_date)
          Could you manage [today](pickup_date)? It's only [two](pallets=2) pallets.
          lets do [3/9](pickup_date)
      pallets:
        ask: How many pallets?
        type: number
        answers: |
          [10](pallets=10)
          [Four](pallets=4), none stackable.
          full load, [twenty six](pallets=26)
          just [a single one](pallets=1) and [we cant lift it ourselves](tail_lift=yes)
          They're at [Mill Yard, Stroud](pickup_address).
      tail_lift:
        ask: Does the truck need a tail lift?
        type: bool
        answers: |
          [yes please](tail_lift=yes)
          [No, there's a loading dock.](tail_lift=no)
          [it does](tail_lift=yes), we're at street level
          [not necessary](tail_lift=no)
          [Better bring one](tail_lift=yes), and come on [the 5th](pickup_date).
    corrections: |
      its [seven](pallets=7) pallets now
      No, [Friday](pickup_date), not [Thursday](-pickup_date).
      forklift's broken so [we do need the lift](tail_lift=yes)
      The address is [72 Foundry Lane, Leicester](pickup_address).
      [5](pallets=5) rather than [4](-pallets), on [the 23rd](pickup_date)
      [no tail lift](tail_lift=no)
      not [gate b](-pickup_address), [gate d](pickup_address)
      Production slipped. Make it [next Monday](pickup_date) from [Canal Works, Wigan](pickup_address).
    agreements: |
      book it
      Yes, all in order.
      fine thanks, will the driver phone ahead?
      Perfect. Does he bring the labels?
    refusals: |
      No, hold off until I hear from the buyer.
      no cancel that
    asides: |
      let me ask the lads in the yard
      Are euro pallets okay?
      the road in is quite narrow
      what's a tail lift
      Will it be your own vehicle?
  track_shipment:
    description: Where a shipment is and when it will arrive
    requests: |
      where's my container
      Has MSKU7734120 been discharged yet?
      eta pls
      My customer keeps asking when her goods will land.
      did our cargo make the flight last night
      track AWB 176-55012233
      Is the vessel carrying our order still on schedule?
      any movement on the box from qingdao
  transit_times:
    description: Tell the user how long a route usually takes, before anything is booked.
    requests: |
      how many days is shanghai to rotterdam normally
      How much quicker is air than sea from India?
      typical lead time to australia
      If I ordered from Vietnam, how long would it be on the water?
      transit times
      is rail from china faster than ship
      Roughly how many weeks should I allow for Brazil?
      whats the usual door to door duration to Poland
  amend_booking:
    description: Change the details of an existing booking.
    requests: |
      the consignee on our booking is wrong
      Can we roll to the following week's sailing?
      amend booking
      We booked a 20ft but it's going to need a 40.
      need to alter the delivery address on FW-20981
      weight has gone up since i booked, pls update
      Could the collection I arranged be pushed back a day?
      add a notify party to my shipment
  cancel_booking:
    description: Cancel a booking.
    requests: |
      buyer pulled out, we're not shipping
      Please release the space we reserved for the 18th.
      cancel FW-33107
      call off the truck and the whole job
      We no longer require that container.
      i booked twice by accident, void one
      How do I withdraw a shipment that hasn't left?
      scrap our slot on that vessel
  cargo_claim:
    description: This flow lets customers claim for goods lost or damaged in transit.
    requests: |
      half the cartons arrived soaked
      I want to claim [3,800](claim_value=3800) dollars on shipment [FW-11820](shipment_ref).
      damage claim
      The delivery on [Monday](delivered_on) was short and we expect compensation.
      forklift went straight through our crate, ref [HBL99031](shipment_ref)
      Who pays for the broken goods?
      [TGHU4410982](shipment_ref) turned up [yesterday](delivered_on) with the seal cut and stock missing
      we lost about [900](claim_value=900) euros of tiles to breakage
      Machine is arrive with big dent, we want money for repair.
      Everything in [AIR-7702](shipment_ref) was crushed.
      cargo received [6 jan](delivered_on) is ruined, [15k](claim_value=15000) worth
      reimburse us for the pallet you destroyed on job [55019](shipment_ref)
    slots:
      shipment_ref:
        ask: What is the shipment reference?
        type: text
        answers: |
          [FW-40276](shipment_ref)
          The bill of lading is [OOLU2209815](shipment_ref).
          your ref [rd/8812](shipment_ref), came [friday](delivered_on)
          i only have the container no, [CMAU 118204-7](shipment_ref)
          We're out by [2200](claim_value=2200).
      delivered_on:
        ask: When was it delivered?
        type: text
        answers: |
          on [the 30th](delivered_on)
          We signed for it [last Wednesday](delivered_on).
          [this morning](delivered_on), still unpacking
          POD is dated [12.11.2026](delivered_on)
          [Two days ago](delivered_on), under [FW-50012](shipment_ref).
      claim_value:
        ask: How much are you claiming?
        type: number
        answers: |
          [640](claim_value=640)
          Invoice value is £[11,250](claim_value=11250).
          about [five thousand](claim_value=5000)
          [1800](claim_value=1800) usd at cost
          it got here on [saturday](delivered_on)
      damage:
        ask: Please describe the loss or damage.
        type: prose
        answers: |
          Water got in through the roof and the top layer has gone mouldy.
          cartons slit open and emptied
          glass smashed, frames bent, looks like it was dropped
          The reefer was off, so all the fruit is rotten.
          drums leaking
    corrections: |
      The amount is [4,100](claim_value=4100).
      no ref is [FW-40267](shipment_ref)
      delivered [tuesday](delivered_on) not [monday](-delivered_on)
      We found more, so [1300](claim_value=1300) instead of [900](-claim_value).
      wrong job, its [AIR-7720](shipment_ref) from [the 3rd](delivered_on)
      Put [29 December](delivered_on) as the date.
      not [55019](-shipment_ref), [55091](shipment_ref)
      No: [HBL99044](shipment_ref), and we want [7000](claim_value=7000).
    agreements: |
      Yes, submit the claim.
      thats accurate
      Agreed. Should we keep the packaging for a surveyor?
      yes thank you
    refusals: |
      No, I'll speak to my boss first.
      dont file it
    asides: |
      I have photos if you want them
      My customer is furious.
      just getting the delivery note
      Does it matter that we signed it clean?
      never had this before with you
  customs_hold:
    description: Explain why customs is holding a shipment.
    requests: |
      why hasn't my cargo cleared
      It says "held for examination". What's the problem?
      customs hold reason
      what do the border people want with our container
      Our goods have been detained at the port and nobody has told us why.
      how come they pulled it for inspection
      What is blocking the import release?
      stuck in customs, whats wrong
  duty_estimate:
    description: Estimate import duty and taxes
    requests: |
      what tariff will i pay on bicycles from taiwan
      How much VAT is due when the goods come in?
      duty on HS 6109
      are there anti-dumping charges on steel screws
      I'm working out landed cost and need the tax part.
      what % does the government take on imported furniture
      Will ceramics enter Canada duty free?
      import tax calc
  get_documents:
    description: Send a copy of a shipping document.
    requests: |
      need the bill of lading
      Could you email me the proof of delivery for last week's load?
      copy of AWB
      The bank wants the transport paperwork for the letter of credit.
      lost the arrival notice, resend pls
      where can i download the CMR
      Our auditor is asking for the customs entry PDFs.
      send draft BL
  insure_cargo:
    description: Add insurance to a shipment.
    requests: |
      i want cover in case the ship sinks
      Please insure next week's consignment for its full value.
      add all risks
      These machines are expensive and I'd like them protected in transit.
      can i buy a marine policy through you
      cargo insurance
      Is it too late to take out cover on FW-61100?
      dont want this one travelling uninsured
  faq_dangerous_goods:
    description: Answers questions about hazardous and prohibited cargo.
    requests: |
      can you carry lithium batteries
      Is perfume classed as hazardous?
      DG rules
      what stuff do you refuse to ship
      We make paint. Are there special packing requirements for flammables?
      are aerosols allowed by air
      Do I need a safety data sheet for cleaning chemicals?
      un3480 accepted?
unserved: |
  can you store our stock for three months
  I'd like to buy a used shipping container.
  open a credit account
  Find me a supplier of garden chairs in China.
  pay my invoice
  Can I book a cabin on a cargo ship?
  are you hiring drivers
  I need a carbon report for last year's freight.
  Why is it called a bill of lading?
  how many containers fit on the biggest ships
  Do customs officers use sniffer dogs?
  don't cancel anything, the order's back on
  No damage at all this time, so no claim.
  we won't be needing insurance
