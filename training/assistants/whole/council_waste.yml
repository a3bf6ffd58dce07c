flows:
  missed_collection:
    description: Report a bin that was not emptied.
    requests: |
      The lorry went straight past us [this morning](due_day).
      my [recycling](bin=recycling) is still sitting there full
      missed bin
      Nobody came for the [garden waste](bin=garden) at [8 Orchard Way](address).
      they did next door but not mine
      Our [trash](bin=general) wasn't picked up on [Monday](due_day), and [it was out the night before](out_on_time=yes).
      you forgot us again
      [food caddy](bin=food) not emptied
      I'd like to report that the crew skipped [Wellington Mews](address).
      rubbish men not come [yesterday](due_day)
      Could the truck come back? Ours never got done.
      no pickup at [415 Birchwood Ct](address) [last friday](due_day)
    slots:
      address:
        ask: What's the address?
        type: text
        answers: |
          [23 Nightingale Road](address)
          We're [the end house, Chapel Fold](address).
          its [flat 6 marlowe house](address), the [general](bin=general) one
          I live at [1 Pound Lane, Upper Clatford](address).
          they shouldve come [wednesday](due_day)
      bin:
        ask: Which bin was missed?
        type: general|recycling|garden|food
        answers: |
          the [ordinary rubbish](bin=general)
          The one for [cans and cardboard](bin=recycling).
          [grass cuttings](bin=garden) one, due [the 4th](due_day)
          It's the little [kitchen scraps](bin=food) one.
          just [recycling](bin=recycling), they took the rest
      due_day:
        ask: When was it due?
        type: text
        answers: |
          should have been [today](due_day)
          It was meant to go on [Thursday 7th](due_day).
          [two days ago](due_day) and it stinks
          [Dec 29](due_day), according to your leaflet.
          [it was on the kerb by six](out_on_time=yes)
      out_on_time:
        ask: Was it out by 7am?
        type: bool
        answers: |
          [Yes, it always is](out_on_time=yes).
          [no i overslept a bit](out_on_time=no)
          [course it was](out_on_time=yes)
          [More like half past eight](out_on_time=no), to be honest.
          [yep](out_on_time=yes), right outside [50 Canal Street](address)
    corrections: |
      not recycling, the [garden](bin=garden) bin
      No, it was due [Tuesday](due_day).
      were at [18 Orchard Way](address) not [8 Orchard Way](-address)
      My son now tells me [he put it out late](out_on_time=no).
      [food](bin=food) waste, and it was [the 5th](due_day)
      no it [WAS out on time](out_on_time=yes)
      Change [Monday](-due_day) to [last Saturday](due_day).
      The street's wrong. It's [Wellington Place](address).
    agreements: |
      Yes, report it.
      thats right
      Please do. Should I leave it out overnight?
      yes ta, hope they come soon
    refusals: |
      Oh, no need, they've just turned up.
      no dont
    asides: |
      the foxes have been at it already
      Is this a person or a computer?
      let me look out the window
      I do pay my council tax, you know.
      will the crew get in trouble
  collection_day:
    description: Look up bin days
    requests: |
      when do the bins go
      Is it recycling or general this week?
      garbage day?
      We've just moved in and have no idea which morning the lorry comes.
      are pickups different over easter
      What date is my next collection?
      do i put anything out tonight
      which day is come the truck
  book_bulky:
    description: Book a collection for large items such as furniture.
    requests: |
      I need an [old sofa](item) taken away.
      bulky pickup
      can you fetch a [fridge freezer](item) from [61 Dale View](address)
      We've got [three](pieces=3) big things that won't fit in the car.
      How do I get the council to come for furniture?
      [mattress](item) collection [next tuesday](pickup_day) pls
      Clearing my late aunt's house and there's a [wardrobe](item) to go.
      i have big stuff too heavy for bin, come take
      Could a crew come on [the 20th](pickup_day) for [2](pieces=2) [armchairs](item)?
      large item haul away
      want rid of a [broken treadmill](item), ive no transport
      Please arrange a special uplift at [14 Glebe Crescent](address).
    slots:
      item:
        ask: What needs collecting?
        type: text
        answers: |
          It's a [double bed frame](item).
          [washing machine](item)
          some [dining chairs](item), [six](pieces=6) of them
          an enormous [chest of drawers](item) that's seen better days
          id like it gone by [friday](pickup_day)
      pieces:
        ask: How many pieces are there?
        type: number
        answers: |
          [a single](pieces=1) piece
          It comes apart into [four](pieces=4).
          [5](pieces=5) altogether
          [a pair](pieces=2), at [9 Fell Lane](address)
          I counted [seven](pieces=7).
      address:
        ask: Where should we collect from?
        type: text
        answers: |
          outside [112 Morley Avenue](address)
          From [Garage 3, Tennyson Court](address), please.
          [77 e. walnut](address), on [the 11th](pickup_day) if you can
          My mother's, [2 The Green, Hartest](address).
          It's a [tumble dryer](item), by the way.
      pickup_day:
        ask: Which day would you like?
        type: text
        answers: |
          [Any Monday](pickup_day) suits.
          the new one arrives on the 14th so [the 15th](pickup_day)
          go for [Feb 2](pickup_day)
          How about [the day after tomorrow](pickup_day)?
          [thurs](pickup_day) pls
    corrections: |
      Its a [sofa bed](item) really, not a [sofa](-item).
      [4](pieces=4) pieces, found another
      no, come [Wednesday](pickup_day)
      Collect from [Back Dale View](address) instead.
      only [two](pieces=2) now not [three](-pieces), and make it [the 27th](pickup_day)
      I can't do [the 20th](-pickup_day). [The 22nd](pickup_day)?
      swap that for a [chest freezer](item)
      No, [one](pieces=1) [bookcase](item) from [5 Ivy Street](address).
    agreements: |
      Yes, book that in.
      ok great
      That's fine. Do I have to be at home?
      yes thanks. what if it rains on it
    refusals: |
      No, a friend says she'll have it.
      dont book it
    asides: |
      it weighs a ton
      Will they come up the stairs?
      wait ill go and count
      Seems a shame to throw it out.
      should i take the doors off first
  cancel_bulky:
    description: Cancel a booked large-item collection.
    requests: |
      Someone took the sofa, so don't send the van.
      cancel bulky
      i sold the fridge, call off thursdays pickup
      We're keeping the wardrobe after all. Please scrap the booking.
      no longer need the furniture collection
      The shop is taking the old mattress, so you can take me off the list.
      undo my large item appointment
      please not come for the bed, is gone already
  replace_bin:
    description: Order a replacement for a lost, stolen or broken bin.
    requests: |
      my wheelie bin's been nicked
      The lid has snapped off.
      bin split down the side
      Our cart fell into the back of the truck and never came out.
      wheel came off, can i get another bin
      Kids set fire to ours and it's melted.
      caddy blew away
      I need a new one, the old bin is cracked.
  bigger_bin:
    description: This flow lets large households apply for more bin capacity.
    requests: |
      There are seven of us and one bin isn't enough.
      larger bin pls
      with twins in nappies we overflow every week
      Can we have a second recycling bin?
      upgrade to the 360 litre
      We run out of room days before collection.
      my bin too small for family
      I have medical waste and need extra capacity.
  report_flytipping:
    description: Report rubbish dumped illegally.
    requests: |
      Someone has dumped a load of tyres in [Cuckoo Lane](location).
      fly tipping
      theres a heap of builders rubble [behind the scout hut](location)
      I [watched a van unload](saw_it=yes) junk on the verge [last night](noticed).
      illegal dumping at [Route 9 underpass](location)
      People keep leaving bags in our alley and it isn't ours.
      a mattress appeared in the woods on [sunday](noticed)
      Who do I tell about waste abandoned on public land?
      somebody throw many garbage near [Victoria Park gates](location)
      Pile of junk in [the lay-by on Heath Road](location), [no idea who left it](saw_it=no).
      want to report a dump site
      I came across a tipped load [this morning](noticed) while walking the dog.
    slots:
      location:
        ask: Where is it?
        type: text
        answers: |
          It's at [the corner of Mill Street and Bank Road](location).
          [opposite the primary school](location)
          on [Sandy Lane](location), been there since [monday](noticed)
          Down by [the canal bridge](location), you can't miss it.
          [i didnt see who did it](saw_it=no)
      noticed:
        ask: When did you first notice it?
        type: text
        answers: |
          first saw it [about a week ago](noticed)
          On [Christmas Day](noticed), of all days.
          [7 this morning](noticed)
          It turned up [overnight](noticed), in [Foxglove Drive](location).
          probably [the 12th](noticed)
      what_is_there:
        ask: Describe what has been dumped.
        type: prose
        answers: |
          About twenty black sacks, a door and some paint tins.
          looks like a whole bathroom, tiles everywhere
          old fridge
          grey corrugated sheets, im worried it could be asbestos
          Mostly branches and soil, with a child's bike on top.
      saw_it:
        ask: Did you see who left it?
        type: bool
        answers: |
          [Yes, two men in a white pickup](saw_it=yes).
          [afraid not](saw_it=no)
          [i did, and i got the plate](saw_it=yes)
          [No](saw_it=no), it was already there on [Friday](noticed).
          its next to [the cemetery wall](location)
    corrections: |
      no its [Cuckoo Hill](location) not [Cuckoo Lane](-location)
      I first saw it [Saturday](noticed), come to think of it.
      put that [i didnt witness it](saw_it=no)
      Actually [I did see them](saw_it=yes), [yesterday at dusk](noticed).
      more like [the far end of the car park](location)
      Not [Monday](-noticed); [Tuesday](noticed).
      wrong, [Bank Road](location), [three days ago](noticed)
      The place should say [under the railway arch](location).
    agreements: |
      Yes, send the report.
      all true
      Go ahead. Will my name be kept out of it?
      yep, thanks for sorting it
    refusals: |
      No, I don't want to get involved.
      cancel that
    asides: |
      It makes me so angry.
      should i look through it for an address
      trying to find the street name, hold on
      Do you ever catch them?
      third time this year
  garden_subscription:
    description: Sign up for paid garden waste collections.
    requests: |
      I'd like to start having my grass cuttings collected.
      join brown bin scheme
      how do i subscribe for yard waste
      We've got a big hedge now and want the fortnightly green service.
      garden waste signup
      Can I pay for this year's garden permit sticker?
      put me down for the leaves and prunings round
      i want begin service for garden rubbish
  which_bin:
    description: Tell the user what goes in which bin.
    requests: |
      can pizza boxes be recycled
      Where do I put broken glass?
      batteries which bin
      Is polystyrene allowed in the blue one?
      do teabags go in the caddy
      I never know what to do with yoghurt pots.
      what goes in recycling
      foil is ok for recycle?
  tip_hours:
    description: Recycling centre opening times
    requests: |
      is the tip open today
      What time does the dump close on Sundays?
      recycling centre hours
      I've a car full of rubble. Will the site still be open at five?
      do you open the tip on bank holidays
      How early can I get into the transfer station?
      when is open the waste centre
      which days is the depot shut to the public
  assisted_collection:
    description: The user cannot move their bins and wants the crew to fetch them.
    requests: |
      I've had a hip operation and can't wheel the bin out.
      assisted collection
      could the men come up the path for mine, im 91
      My mother uses a wheelchair and can't get her rubbish to the kerb.
      need help putting bins out
      Is there a pull-out service for disabled residents?
      too heavy for me now with my arthritis
      Please have the crew take it from my back gate, as I can't manage the steps.
  why_bin_tagged:
    description: Explain a warning tag or sticker left on a bin.
    requests: |
      Why is there a red tag on my bin?
      what does this contamination sticker mean
      crew left a yellow notice, what did i do wrong
      I found a label saying "rejected" on the handle.
      oops tag??
      Can you explain the warning hanger I got today?
      they put paper on my bin with cross, why
      whats the orange card on the lid about
unserved: |
  there's a pothole outside my house
  I want to pay my council tax.
  can i hire a skip from you
  Report a broken streetlight
  we have rats, send pest control
  I need a waste contract for my shop.
  are you hiring bin men
  Can I buy compost from the council?
  How much does a bin lorry weigh?
  why do people fly tip
  who chose the colours of the bins
  They didn't miss my bin, my mistake.
  i dont need a bigger bin thanks
  The crew were lovely this morning.
