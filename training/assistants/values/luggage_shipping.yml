flows:
  search_carriers:
    description: Search for luggage shipping services on a route.
    requests: |
      I need to see who ships bags from [Leeds](from_city) to [Malaga](to_city).
      any carriers for [golf](bag_kind) bags going to [faro](to_city)
      I don't want to drag suitcases through the airport. What are my options?
      Show me [the fastest](speed=express) services out of [Boston](from_city), [with tracking](has_tracking=yes).
      Will be great a carrier for [fragile](bag_kind) luggage to [Lima](to_city) from [Madrid](from_city), [the cheapest](speed=economy)
      luggage couriers
      who takes [oversized](bag_kind) stuff
      I've lost track of prices. Compare carriers to [Sydney](to_city) for me.
      I have no idea who ships suitcases. Could you list some?
      [Oslo](from_city) to [Rome](to_city), [no tracking needed](has_tracking=no)
      id like to compare baggage shippers
      [Denver](to_city) is where my [ski](bag_kind) bag has to end up. Who goes there?
      Look up [standard](speed=standard) luggage services.
      What companies forward cases?
    slots:
      from_city:
        ask: Where is the luggage leaving from?
        type: text
        answers: |
          It's at my flat in [Glasgow](from_city).
          [san diego](from_city)
          From [Lyon](from_city) to [Dublin](to_city).
          [Toronto](from_city). They're [heavy](bag_kind) bags.
          [cork](from_city), [as quick as possible](speed=express)
          To [Austin](to_city) out of [Newark](from_city), [tracked](has_tracking=yes).
      to_city:
        ask: Where is it going?
        type: text
        answers: |
          I'm moving to [Lisbon](to_city).
          [cape town](to_city)
          To [Geneva](to_city), collected in [Bristol](from_city).
          [Tokyo](to_city). [Slow is okay](speed=economy).
          a [bike](bag_kind) case to [girona](to_city)
          A [Perth](from_city) pickup and an [Auckland](to_city) drop, [standard](speed=standard).
      bag_kind:
        ask: What kind of luggage?
        type: text
        answers: |
          The [hard-shell](bag_kind) type.
          just [ordinary](bag_kind) ones
          A [surf](bag_kind) bag bound for [Bali](to_city).
          [Soft](bag_kind) bags. I [want to follow them online](has_tracking=yes).
          [antique](bag_kind) trunks leaving [bath](from_city)
          [Student](bag_kind) luggage from [Delhi](from_city) to [Leicester](to_city).
      speed:
        ask: Economy, standard or express?
        type: economy|standard|express
        answers: |
          [Whatever costs least](speed=economy).
          [standard](speed=standard)
          [Overnight if they can](speed=express), to [Paris](to_city).
          [Economy](speed=economy). [Untracked is fine](has_tracking=no).
          [normal pace](speed=standard) for [camping](bag_kind) bags
          [Express](speed=express), from [Miami](from_city) to [Quito](to_city).
      has_tracking:
        ask: Do you need tracking?
        type: bool
        answers: |
          [I don't mind not knowing](has_tracking=no).
          [id worry without it](has_tracking=yes)
          [I can do without](has_tracking=no), if it's [dirt cheap](speed=economy).
          [Leave it on](has_tracking=yes). They're [valuable](bag_kind) bags.
          [no](has_tracking=no), its only going to [york](to_city)
          [Yes](has_tracking=yes), all the way from [Seoul](from_city) to [Berlin](to_city).
    corrections: |
      No, from [Sheffield](from_city).
      Other way round, [Malaga](from_city) to [Leeds](to_city).
      they're [diving](bag_kind) bags actually
      I need them sooner, [the quickest](speed=express).
      Change the speed to [standard](speed=standard) and the destination to [Porto](to_city).
      actually [forget tracking](has_tracking=no)
      Not [golf](-bag_kind), [fishing](bag_kind) bags, and [with tracking](has_tracking=yes).
      The origin should be [Tampa](from_city).
      nope [light](bag_kind) cases, to [nice](to_city), [budget](speed=economy)
      Sorry they go to [Vienna](to_city)
      Luggage type is [wheeled](bag_kind).
      I changed my mind, out of [Derry](from_city), [tracked](has_tracking=yes).
      destination [genoa](to_city) not [geneva](-to_city)
      Make it [economy](speed=economy) from [Omaha](from_city).
    agreements: |
      Yes, compare them.
      right yes
      Correct. How often does tracking update?
      yes how many days is that speed
      That's right do they collect from the door?
      Good, which is cheapest?
    refusals: |
      No, that's not the route.
      no wrong
    asides: |
      Who won the 2006 Le Mans?
      find me a shed painter
      What's 23 kilos in pounds?
      I ran on the track this morning.
      no airline ever finds my bag
      I always overpack.
    hedges: |
      ok do they deal with customs
      Sure, once my flight is booked.
      Yeah, I think I'll check them in.
      yes but im not sure of the address
    cancels: |
      Stop comparing carriers.
      offload that
      ah leave it, i'll carry them
  book_shipment:
    description: Book a luggage shipment with a named carrier.
    requests: |
      Please book [Bags Ahead](carrier) to collect on [Monday](pickup_date) and deliver by [Friday](arrival_date).
      ship [two](bags=2) cases with [there & back](carrier)
      I want [Travel Light](carrier) to take [3](bags=3) bags, [20](kilos=20) kilos each.
      I've chosen a carrier and want to book the pickup.
      I like to send [1](bags=1) suitcase by [Door 2 Door](carrier), to arrive [June 9](arrival_date)
      book a shipment
      My sister used [See You There](carrier). Book them for me.
      have my bags picked up [tomorrow](pickup_date)
      Can you arrange collection of my suitcases?
      Book shipping for a [32](kilos=32) kg trunk.
      [Cases by Air](carrier), pickup [the 4th](pickup_date), [4](bags=4) bags
      ready to pay and send my luggage
      It must be there by [the 18th](arrival_date). Reserve [The Porter](carrier).
      No need to compare, go with [Hands Free](carrier).
    slots:
      carrier:
        ask: Which carrier?
        type: text
        answers: |
          They're called [On Its Way](carrier).
          [send 24](carrier)
          [The Luggage Line](carrier), collecting [Thursday](pickup_date).
          [Trunk & Co](carrier). I have [5](bags=5) bags.
          [no heavy lifting](carrier), arriving [may 2](arrival_date)
          [Two](bags=2) cases of [15](kilos=15) kg with [Couriers of Kent](carrier).
      bags:
        ask: How many bags?
        type: number
        answers: |
          [Just the one](bags=1).
          [6](bags=6)
          [Three](bags=3), about [25](kilos=25) kilos each.
          [2](bags=2). Collect them [Saturday](pickup_date).
          [four](bags=4) with [gone before you](carrier)
          At [18](kilos=18) kg each, [seven](bags=7), due [the 30th](arrival_date).
      kilos:
        ask: How many kilos is each bag?
        type: number
        answers: |
          Roughly [twenty](kilos=20).
          [12](kilos=12)
          [30](kilos=30), and there are [2](bags=2).
          [23](kilos=23) kilos. I need them by [Sunday](arrival_date).
          [9](kilos=9), going with [easy case](carrier)
          [Three](bags=3) at [28](kilos=28), picked up [July 1](pickup_date).
      pickup_date:
        ask: When should they collect?
        type: text
        answers: |
          I'll be packed by [the 12th](pickup_date).
          [next tuesday](pickup_date)
          [April 3](pickup_date), to arrive [April 8](arrival_date).
          [Today](pickup_date). It's [one](bags=1) bag.
          [friday](pickup_date) by [first class bags](carrier)
          Deliver [the 20th](arrival_date), collect [the 15th](pickup_date), [22](kilos=22) kg each.
      arrival_date:
        ask: When must it arrive?
        type: text
        answers: |
          Before I land on [August 14](arrival_date).
          [wednesday](arrival_date)
          By [the 9th](arrival_date), leaving here [the 5th](pickup_date).
          [Next Monday](arrival_date), all [four](bags=4).
          [dec 22](arrival_date) with [home for good](carrier)
          [2](bags=2) bags out [tomorrow](pickup_date) and there by [Saturday](arrival_date).
    corrections: |
      No, I'd rather use [Wheels Up](carrier).
      Nope. It all fitted, so only [1](bags=1).
      pickup [the 7th](pickup_date), arrival [the 11th](arrival_date)
      I weighed them and they're [26](kilos=26).
      The carrier is [Pack & Wave](carrier) and there are [three](bags=3) bags.
      dont collect [monday](-pickup_date), collect [thursday](pickup_date)
      I changed my mind, [Route 66 Freight](carrier), there by [May 20](arrival_date).
      Weight should be [14](kilos=14), not [40](-kilos).
      no [5](bags=5) bags, [19](kilos=19) kg, collected [tomorrow](pickup_date)
      Sorry I need them arrived on [Tuesday](arrival_date)
      Number of bags is [4](bags=4).
      Make it [two](bags=2) at [31](kilos=31) kilos.
      its [leave it to us](carrier), picking up [june 6](pickup_date)
      Change the arrival date to [September 2](arrival_date).
    agreements: |
      Yes, book it.
      all set
      That is correct what if a bag is overweight?
      Good. What time is the pickup?
      yes does the carrier insure them
      Right, is it tracked and what's the total?
    refusals: |
      No, don't book that.
      no thats off
    asides: |
      What's the voltage in Japan?
      text Milo the 2 gate numbers
      Who sailed round the world in 1522?
      I have bags under my eyes from packing.
      hold on im on the scales
      No idea where my padlock is.
    hedges: |
      Yes, if they guarantee the date.
      ok so what would that cost
      Sure, once my visa comes.
      yeah i'll keep the booking i made before
    cancels: |
      Terminate the shipment.
      scrap the pickup
      oh don't bother, i'll take them myself
  search_cases:
    description: Search for suitcases to buy.
    requests: |
      Show me [lightweight](case_style) suitcases made by [Voyagr](maker).
      what cases does [the bag shop](seller) sell
      My suitcase lost a wheel. What new ones are there?
      I want a [Hanna Roos](maker) [leather](case_style) case under [200](max_price=200).
      anything [sturdy](case_style) in suitcases please
      I like to see cases from the [Atlas](maker) collection sold by [Gate 9](seller)
      suitcases for sale
      What is the maker [Trent & Bow](maker)'s latest trunk?
      I have no proper luggage. Let me see some.
      cases below [eighty](max_price=80)
      Could I browse your travel bags?
      Find [vintage](case_style) trunks at the shop [Far Flung](seller), max [350](max_price=350).
      id like ideas for a new suitcase
      [Nomad 5](maker) is my favourite brand. Show me their cases.
    slots:
      case_style:
        ask: What kind of case?
        type: text
        answers: |
          Something [expandable](case_style).
          the [cabin](case_style) type
          [Aluminium](case_style) ones made by [Korr](maker).
          [Bright](case_style) ones. I can spend [100](max_price=100).
          [canvas](case_style) bags from the store [bon voyage](seller)
          A [Pell](maker) made [folding](case_style) case under [60](max_price=60).
      maker:
        ask: Which maker?
        type: text
        answers: |
          My last was a [Stanmore](maker).
          [rollo](maker)
          Made by [Ed Sayer](maker), sold by [Jill Moss](seller).
          [Wander Co](maker), the [tough](case_style) ones.
          [aero 3](maker), up to [150](max_price=150)
          At the shop [Departures](seller), a [Lund](maker) [slim](case_style) case.
      seller:
        ask: From which seller?
        type: text
        answers: |
          I have a voucher for [Case in Point](seller).
          [luggage land](seller)
          [Ann Drew](seller) sells them, [Paul Ito](maker) makes them.
          [Strap & Buckle](seller), for [90](max_price=90) or less.
          [waterproof](case_style) ones stocked by [outbound](seller)
          Buying from [The Trunk Room](seller), the brand [Osk](maker), [300](max_price=300) tops.
      max_price:
        ask: What's your price limit?
        type: number
        answers: |
          [Seventy](max_price=70).
          [250](max_price=250)
          [120](max_price=120), for a [large](case_style) one.
          About [400](max_price=400). The maker should be [Bellamy](maker).
          [45](max_price=45) at the store [pack it in](seller)
          For a [Tern](maker) made [smart](case_style) case, [180](max_price=180).
    corrections: |
      No, I'd rather have [plain](case_style) ones.
      The maker is [Halt & Go](maker) and the seller is [Travel Barn](seller).
      i can go to [220](max_price=220)
      Not [leather](-case_style), [nylon](case_style), and under [75](max_price=75).
      I want to buy from [Check In](seller).
      change the maker to [meridian](maker)
      Nope, a [Dray](maker) made [ribbed](case_style) case.
      Price [130](max_price=130), kind [compact](case_style).
      I changed my mind, the [Orient](maker) collection.
      no sold by [bags 4 less](seller), made by [kite](maker), [55](max_price=55) max
      Seller should be [Miles Away](seller).
      Sorry price is [95](max_price=95) not [950](-max_price)
      Make it [tartan](case_style) ones stocked by [High Road](seller).
      brand [juno](maker) and limit [160](max_price=160)
    agreements: |
      Yes, show me.
      yep thats it
      Fine. Who is the maker of the lightest?
      yes does the seller give a warranty
      Correct do they fit in the cabin?
      Good, is the price for a set?
    refusals: |
      No, not those.
      nope incorrect
    asides: |
      When did the Channel Tunnel open?
      find me an upholsterer in Bath
      What's 55 centimetres in inches?
      In any case I'm not leaving until June.
      no the zip went too
      Let me look in the loft first.
    hedges: |
      ok do they have four wheels
      Sure, when the sales begin.
      Yeah, I think I'll fix the old one.
      yes if theyre in stock
    cancels: |
      Drop the suitcase search.
      zip it, im done
      never mind, i'll borrow one
  buy_case:
    description: Buy a suitcase by model name.
    requests: |
      I'd like to buy [The Long Weekend](model).
      order [two](quantity=2) of the [orbit 55](model)
      Please get me [Here & There](model) in [navy](colour), [with my initials on](has_monogram=yes).
      I've picked my suitcase and want to pay.
      I like to purchase [Never Late](model), [1](quantity=1) piece, [red](colour), [no monogram](has_monogram=no)
      buy suitcase
      My initial choice was right. Order [Made for Milan](model).
      ill take that case in [green](colour)
      Can you ring up the trunk for me?
      The family needs [4](quantity=4) of [Off We Go](model).
      [Carry On Regardless](model), [black](colour)
      ready to check out with the bag
      Buy the case and [have it monogrammed](has_monogram=yes).
      No more looking, I want [Side by Side](model).
    slots:
      model:
        ask: Which model?
        type: text
        answers: |
          It's called [The Grand Tour](model).
          [just in case](model)
          [Aisle Seat](model), in [silver](colour).
          I want [Flight 70](model). [Two](quantity=2) of them.
          [sun & snow](model), [with initials](has_monogram=yes)
          [One](quantity=1) [yellow](colour) [Home by Sunday](model).
      colour:
        ask: Which colour?
        type: text
        answers: |
          The [burgundy](colour) one, please.
          [sky blue](colour)
          [Orange](colour), [3](quantity=3) of them.
          In [grey](colour). [Leave it unmarked](has_monogram=no).
          a [tan](colour) [last call](model)
          [Two](quantity=2) in [white](colour), [monogrammed](has_monogram=yes).
      quantity:
        ask: How many?
        type: number
        answers: |
          [Only one](quantity=1).
          [5](quantity=5)
          [A pair](quantity=2), in [teal](colour).
          [3](quantity=3) of [The Overnighter](model).
          [four](quantity=4), [no lettering](has_monogram=no)
          In [pink](colour), [six](quantity=6) of [Small World](model).
      has_monogram:
        ask: Would you like a monogram?
        type: bool
        answers: |
          [Blank is fine](has_monogram=no).
          [that would help me spot it](has_monogram=yes)
          [I can do without](has_monogram=no). Make it [purple](colour).
          [Put my letters on](has_monogram=yes), on [both](quantity=2).
          [no](has_monogram=no), just the [far and away](model)
          [Yes](has_monogram=yes), [one](quantity=1) in [cream](colour).
    corrections: |
      No, I want [The Red Eye](model).
      My wife wants one too, so [2](quantity=2).
      change the colour to [olive](colour) and [add the monogram](has_monogram=yes)
      Actually [leave my initials off](has_monogram=no).
      The model is [Pack 365](model), [three](quantity=3) of them.
      not [black](-colour), [bronze](colour)
      I changed my mind, [Rail & Sail](model) in [mint](colour).
      Quantity should be [1](quantity=1).
      nope [4](quantity=4), [blue](colour), [plain with no letters](has_monogram=no)
      Sorry is [Wish You Were Near](model)
      Colour should be [charcoal](colour).
      I [do want it personalised](has_monogram=yes), and [five](quantity=5) of them.
      no [bound for boston](model), [with initials](has_monogram=yes)
      Model [Take Me Along](model), colour [coral](colour).
    agreements: |
      Yes, buy it.
      great thanks
      Correct. Where does the monogram go?
      yes who is the maker
      That's right does that colour scuff?
      Good, when will it arrive?
    refusals: |
      No, don't buy it.
      no thats wrong
    asides: |
      Who flew first, in 1903?
      phone Marguerite
      How cold is it in Quebec?
      My daughter is a model, always travelling.
      wait wrong card
      No cupboard will fit it, oh well.
    hedges: |
      Yes, if it's within airline limits.
      ok how heavy is it empty
      Sure, after payday.
      yeah i'll keep the old one
    cancels: |
      Cancel the suitcase order.
      jettison it
      I've decided against going on with this.
unserved: |
  The airline lost my bag, can you trace it?
  i want to ship my car
  What items are banned in a shipped suitcase?
  how long does a bought case take to arrive
  I already booked the collection.
  my son ordered the suitcase
  Don't ship anything.
  i dont want a new case
