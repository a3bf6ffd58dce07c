flows:
  get_quote:
    description: Price up a courier job between two places.
    requests: |
      How much would it cost to send something?
      What would you charge to take a [five](kilos=5) kilo box from [Reading](origin) to [Hull](destination)?
      price for [same day](same_day=yes) to [croydon](destination)
      Good morning. I've sold a [guitar stand](contents) online and need a price for getting it to [Fort William](destination).
      quote pls
      I'd like an estimate for sending [books](contents) out of [Derby](origin). [There's no rush](same_day=no).
      [12](kilos=12)kg of [tiles](contents), how much
      Could you quote for a run to [Jersey City](destination) from [Queens](origin)?
      Please tell me the cost of shipping [legal papers](contents) [so they arrive today](same_day=yes).
      rates from [new cross](origin)?
    slots:
      origin:
        ask: Where is it coming from?
        type: text
        answers: |
          From our office in [Slough](origin).
          [M4 5JD](origin)
          It's sitting at my mother's in [Ross-on-Wye](origin).
          [Lincoln](origin), going to [Boston](destination).
          [camden](origin), its [shoes](contents)
          It weighs [nine](kilos=9) kilos and starts in [Perth](origin). [Tomorrow would be fine](same_day=no).
      destination:
        ask: Where is it going?
        type: text
        answers: |
          It has to reach [Great Yarmouth](destination).
          [swindon](destination)
          To a customer on [the Isle of Wight](destination).
          [Chester](destination), from [Wrexham](origin).
          [canary wharf](destination), [needs to be there today](same_day=yes)
          [Sale](destination). It's [three](kilos=3) kilos of [wool](contents).
      contents:
        ask: What are you sending?
        type: text
        answers: |
          Just some [baby clothes](contents).
          [keys](contents)
          It's a box of [spare parts](contents).
          A [mirror](contents), about [seven](kilos=7) kilos.
          [samples](contents) to [dundee](destination)
          [No need for same-day](same_day=no). They're only [old photographs](contents).
      kilos:
        ask: How many kilos does it weigh?
        type: number
        answers: |
          The scales say [fourteen](kilos=14).
          [2](kilos=2) kg
          I'd guess around [twenty](kilos=20).
          [Six](kilos=6). It's leaving from [Bolton](origin).
          [1](kilos=1) kilo, [same day](same_day=yes) pls
          [Thirty](kilos=30), as it's a [printer](contents) bound for [Exeter](destination).
      same_day:
        ask: Do you need same-day delivery?
        type: bool
        answers: |
          [Yes](same_day=yes), it's rather urgent.
          [no hurry](same_day=no)
          [I don't mind waiting a few days](same_day=no).
          [I do](same_day=yes). It's a [passport](contents).
          [no](same_day=no), and its [8](kilos=8) kilos
          [Please](same_day=yes), from [Luton](origin) to [Ware](destination).
    corrections: |
      It's the other way round, from [Hull](origin) to [Reading](destination).
      [11](kilos=11) kilos not [5](-kilos)
      Sorry, it [does have to arrive today](same_day=yes).
      No, it's [glassware](contents), and it's going to [Leek](destination).
      from [woking](origin)
      [Standard speed is fine](same_day=no), and it's only [four](kilos=4) kilos.
      I said [Bradford](destination), not [Bedford](-destination).
      [tools](contents), [18](kilos=18)kg, out of [crewe](origin)
      Please describe it as [stationery](contents).
      Start it from [Deal](origin) and make it [same-day](same_day=yes).
    agreements: |
      Yes, what does that come to?
      right
      Those details are correct, thanks.
    refusals: |
      No, forget the quote.
      no thats off
    asides: |
      I'm just fetching the bathroom scales.
      does that include vat
      I've never used a courier before.
      Do you use vans or bikes?
  book_pickup:
    description: Send a driver to collect parcels from a business.
    requests: |
      Please send a driver round.
      Could you collect [six](parcels=6) parcels from [Paper and String](business) [tomorrow](date)?
      pickup at [3pm](time) for [delta dental labs](business)
      Hello again. We have [two](parcels=2) [fragile](fragile=yes) boxes ready to go.
      book collection
      I'd like a collection on [Monday the 9th](date) at [half past 8](time).
      [15](parcels=15) packages to pick up, [nothing breakable](fragile=no)
      This is [A1 Fixings](business). We need a van to call.
      Can somebody fetch [one](parcels=1) parcel at [ten to five](time) [today](date)?
      need a collection [fri](date), [its glass so go gently](fragile=yes)
    slots:
      business:
        ask: Which business are we collecting from?
        type: text
        answers: |
          We're called [Made by Hand](business).
          [hartley & sons](business)
          The sign over the door says [Print 4 Less](business).
          [Blue Door Books](business). There are [nine](parcels=9) boxes.
          [good as new](business), at [2](time) [tomorrow](date)
          [They're delicate](fragile=yes). Come to [Kiln House](business).
      date:
        ask: On which day?
        type: text
        answers: |
          They'll be packed by [Wednesday](date).
          [7 jan](date)
          Please come on [the 21st of this month](date).
          [Today](date), at [4:40 pm](time) if you can.
          [thurs](date), [3](parcels=3) parcels
          [Next Tuesday](date), from [Norris Optical](business). [Please handle with care](fragile=yes).
      time:
        ask: At what time?
        type: text
        answers: |
          We open at [nine](time), so then.
          [13:30](time)
          Would [quarter past 5 in the evening](time) be too late?
          [11 am](time) on [the 6th](date).
          [midday](time), [not fragile](fragile=no)
          [Half two](time). It's [twelve](parcels=12) cartons at [Top Drawer](business).
      parcels:
        ask: How many parcels are there?
        type: number
        answers: |
          There are [seventeen](parcels=17) in all.
          [4](parcels=4)
          [Only the one](parcels=1) today.
          [Five](parcels=5), and [no need for special care](fragile=no).
          [8](parcels=8), ready by [10.15](time)
          [Twenty](parcels=20) from [Bright Ideas Ltd](business) on [March 3](date).
      fragile:
        ask: Is anything fragile?
        type: bool
        answers: |
          [Yes](fragile=yes), there's china inside.
          [nope](fragile=no)
          [You could drop them and they'd be fine](fragile=no).
          [Very](fragile=yes), [both](parcels=2) of them.
          [no](fragile=no). come at [6pm](time)
          [It is](fragile=yes). We're [Lamp and Shade](business), and [Saturday](date) suits.
    corrections: |
      There are [seven](parcels=7) now.
      make it [4pm](time) [wednesday](date)
      Please [mark them fragile](fragile=yes).
      It's [A2 Fixings](business), not [A1 Fixings](-business).
      No, [the 10th](date), with [three](parcels=3) parcels.
      [theyre not fragile](fragile=no) and theres [10](parcels=10)
      We shut at five, so [half past four](time), please.
      Collect from [The Print Room](business) at [9:30](time) instead.
      [monday](date) not [tomorrow](-date)
      It's [two](parcels=2) [breakable](fragile=yes) ones from [Olive Tree](business).
    agreements: |
      Yes, we'll have them ready.
      ok will he bring labels
      Book it, thank you.
    refusals: |
      No, they aren't packed yet.
      dont send anyone
    asides: |
      Parking outside is awkward.
      brb customer
      Will it be our usual driver?
      Is brown tape all right?
  redirect_parcel:
    description: Have a parcel that is on its way handed to somebody else.
    requests: |
      The person I sent it to is away. Can it go to someone else?
      Please give parcel [CX40917](tracking) to [Leo Martins](new_recipient) instead of [Ann Boyd](old_recipient).
      redirect [zt-2281](tracking)
      [Mr Haas](old_recipient) has left the company. Could his package be handed to [Carla Diaz](new_recipient)?
      change recipient
      I'd like [both](parcels=2) parcels redirected to [Jean Moss](new_recipient), [with a signature](signature=yes).
      hand it to my neighbour [pat](new_recipient) instead, [no need to sign](signature=no)
      Can you reroute the [three](parcels=3) boxes meant for [Dr Iqbal](old_recipient)?
      I addressed [77120045](tracking) to the wrong person.
      someone else has to take [sue lin](old_recipient)'s delivery, [get it signed for](signature=yes)
    slots:
      tracking:
        ask: What is the tracking number?
        type: text
        answers: |
          The label reads [GB 5521 09](tracking).
          [pk88310](tracking)
          I have it here. It's [R-70412](tracking).
          [LM2290](tracking), addressed to [Hugo Brandt](old_recipient).
          [440918](tracking), [2](parcels=2) boxes
          It's [QQ17A](tracking). [Nina Roy](new_recipient) will take it, and she [should sign](signature=yes).
      old_recipient:
        ask: Who is it addressed to now?
        type: text
        answers: |
          It has [Martin Oduya](old_recipient) on the front.
          [kim tran](old_recipient)
          I sent it to [Professor Lang](old_recipient).
          [Beth Cary](old_recipient), but [Ian Cary](new_recipient) should have it.
          [accounts dept](old_recipient), ref [hh3021](tracking)
          All [four](parcels=4) are for [Rosa Vidal](old_recipient).
      new_recipient:
        ask: Who should receive it instead?
        type: text
        answers: |
          Her colleague, [Stefan Novak](new_recipient).
          [amir](new_recipient)
          Please ask for [Mrs Goodall](new_recipient).
          [Tess Young](new_recipient), in place of [Rob Young](old_recipient).
          [reception](new_recipient), [no signature](signature=no)
          [Kwame Asante](new_recipient) can take all [five](parcels=5).
      parcels:
        ask: How many parcels does this cover?
        type: number
        answers: |
          It covers [three](parcels=3).
          [1](parcels=1)
          The whole consignment, which is [eight](parcels=8).
          [Two](parcels=2), under [BN6604](tracking).
          [6](parcels=6), all to [jade](new_recipient)
          [One](parcels=1). It's valuable, so [have it signed for](signature=yes).
      signature:
        ask: Must they sign for it?
        type: bool
        answers: |
          [Yes, they must](signature=yes).
          [not necessary](signature=no)
          [Just handing it over would be fine](signature=no).
          [Yes](signature=yes), and only [Paul Ng](new_recipient) may do so.
          [no](signature=no), number is [x90022](tracking)
          [Please](signature=yes). It's [two](parcels=2) boxes that were for [Edna Price](old_recipient).
    corrections: |
      It should go to [Leah Martins](new_recipient).
      number ends differently, [CX40971](tracking)
      No, it was for [Ian Cary](old_recipient) and goes to [Beth Cary](new_recipient).
      [no signature needed](signature=no), [3](parcels=3) parcels
      There are [two](parcels=2), not [four](-parcels).
      Please [insist on a signature](signature=yes).
      Not [Amir](-new_recipient). Give it to [Samir](new_recipient), [signed for](signature=yes).
      [tt5108](tracking), originally for [mo farley](old_recipient)
      The current name on it is [Dr Irving](old_recipient).
      It's [one](parcels=1) parcel, [WD-19](tracking), for [Lucy Amis](new_recipient) to take.
    agreements: |
      Yes, please redirect it.
      good. will they get a text
      That's right, thanks.
    refusals: |
      No, leave it as addressed.
      no stop
    asides: |
      It was my own silly mistake.
      will this slow it down
      I'm searching my emails.
      Does the driver check ID?
  order_packaging:
    description: Order empty packing materials.
    requests: |
      We've run out of things to pack in.
      Please send [fifty](quantity=50) [large](size=large) [padded envelopes](material).
      [20](quantity=20) [poster tubes](material) for [ink spot](business)
      We're trying to be greener. Could we order [recycled](recycled=yes) [boxes](material)?
      packaging order
      I'd like [a hundred](quantity=100) [small](size=small) [mailing bags](material). They [needn't be recycled](recycled=no).
      more packing supplies for [two birds studio](business) pls
      Can I buy some [mid-sized](size=medium) [cartons](material) from you?
      [Harper Tools](business) needs [thirty](quantity=30) empty [crates](material).
      need [bubble bags](material), [the biggest you do](size=large)
    slots:
      material:
        ask: What kind of packaging?
        type: text
        answers: |
          We need [bottle boxes](material).
          [document wallets](material)
          Some [book wraps](material) would be ideal.
          [Envelopes](material), [two hundred](quantity=200) of them.
          [small](size=small) [tubes](material), [recycled](recycled=yes)
          [Garment bags](material), to be sent to [Wear It Again](business).
      size:
        ask: Small, medium or large?
        type: small|medium|large
        answers: |
          [The in-between size](size=medium), please.
          [large](size=large)
          [Small](size=small) will do for jewellery.
          [Medium](size=medium), and [forty](quantity=40) of them.
          [the little ones](size=small), [any material is fine](recycled=no)
          [Large](size=large) [sacks](material) for [Green Lane Feeds](business).
      quantity:
        ask: How many?
        type: number
        answers: |
          Let's start with [twenty-five](quantity=25).
          [500](quantity=500)
          [Two dozen](quantity=24), please.
          [Sixty](quantity=60) in [medium](size=medium).
          [10](quantity=10) [flat boxes](material)
          [Eighty](quantity=80). [Recycled would be preferable](recycled=yes).
      business:
        ask: Which business is the order for?
        type: text
        answers: |
          It's for [Soap and Glory Days](business).
          [patel electrical](business)
          Our account is under [Unit 8 Ceramics](business).
          [Little Acorns](business). We'd like [seventy](quantity=70).
          [off the shelf](business), [big](size=large) ones
          [Marsh Supplies](business), and [don't worry about recycled](recycled=no).
      recycled:
        ask: Do you want the recycled range?
        type: bool
        answers: |
          [Yes](recycled=yes), our customers expect it.
          [standard is fine](recycled=no)
          [Not if it costs more, no](recycled=no).
          [We do](recycled=yes), in [small](size=small).
          [no](recycled=no), [150](quantity=150) normal [pouches](material)
          [Please](recycled=yes). Bill it to [Seed to Seed](business).
    corrections: |
      Double that to [a hundred](quantity=100).
      [medium](size=medium) and [recycled](recycled=yes)
      I wanted [tubes](material), not [boxes](-material).
      The account is [Ink Spot North](business).
      [Ordinary ones will do](recycled=no), but make it [ninety](quantity=90).
      [35](quantity=35) [large](size=large) [mailers](material)
      We'd better have [the smallest](size=small).
      No, [card envelopes](material) for [Fold and Co](business).
      [45](quantity=45) not [25](-quantity)
      Please switch to [the eco range](recycled=yes), for [Birch Interiors](business).
    agreements: |
      Yes, send those.
      fine, do they come flat
      That's the lot. Thank you.
    refusals: |
      No, I've found a stack in the back.
      no dont order
    asides: |
      Our storeroom is tiny.
      measuring one now
      Do they have your logo on?
      It's been a busy month.
  prohibited_items:
    description: What cannot be carried.
    requests: |
      Is there anything you refuse to carry?
      can i send batteries
      banned items
      I want to post some perfume. Is that permitted?
      Are aerosols allowed in a parcel?
      do you take live plants
      Please send me the list of restricted goods.
      is it ok to ship paint
      Would your driver accept a box with knives in it?
      What am I not allowed to put in?
unserved: |
  I'd like to become one of your drivers.
  your van scraped my gate
  How many parcels do you handle in a year?
  No pickup needed, I was just checking the app works.
