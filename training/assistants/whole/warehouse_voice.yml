flows:
  locate_item:
    description: Say where a product is stored.
    requests: |
      where are the blue tarps
      which aisle for cable ties
      Find SKU four four one nine.
      I can't see the printer paper where do we keep it
      location for dog beds
      what bin's the hand soap in
      Where would I get the large hinges from?
      point me to the kettles
  stock_level:
    description: Tell the worker how many units are on hand
    requests: |
      how many desk lamps have we got
      are we out of AA batteries
      Quantity on hand for this one.
      what does the system show for wood glue
      have we enough gloves to fill an order of two hundred
      stock check on bike pumps
      Any red mugs left?
      is the shrink film running low
  move_stock:
    description: Record goods moved from one location to another.
    requests: |
      moving [paint rollers](item) to [C twelve](to_bin)
      bin transfer
      I've taken [twenty](quantity=20) from [A four](from_bin) and put them in [A nine](to_bin)
      Relocate the [garden hoses](item).
      I'm shifting some stock
      [six](quantity=6) cases of [olive oil](item) out of [overflow](from_bin)
      this pallet's going up to [the mezzanine](to_bin) update it
      Can you change the slot for [door mats](item)?
      I put these somewhere else and the system needs to know
      transfer [fifty](quantity=50) [light bulbs](item) from [bulk two](from_bin) to [the pick face](to_bin)
      clearing out [D seven](from_bin) into another bay
      log a move
    slots:
      item:
        ask: Which item?
        type: text
        answers: |
          [masking tape](item)
          it's the [Bright Day shampoo](item)
          code [seven seven two B](item)
          The [folding chairs](item), [eight](quantity=8) of them.
          uh these [steel brackets](item) here
      quantity:
        ask: How many?
        type: number
        answers: |
          [thirty six](quantity=36)
          I've got [fourteen](quantity=14) here
          [Two dozen](quantity=24).
          all [ninety](quantity=90) going to [F one](to_bin)
          they're from [rack eleven](from_bin)
      from_bin:
        ask: From which location?
        type: text
        answers: |
          from [B three two](from_bin)
          They were in [goods in](from_bin).
          [K-14](from_bin) over to [K-20](to_bin)
          off [the returns shelf](from_bin)
          [aisle six top](from_bin) I think
      to_bin:
        ask: To which location?
        type: text
        answers: |
          [echo five](to_bin)
          into [the cage](to_bin)
          I'm putting them in [G-02-3](to_bin).
          [cold store two](to_bin) there's room there
          it's [sixteen](quantity=16) boxes
    corrections: |
      no [C twenty](to_bin)
      [thirteen](quantity=13) not [thirty](-quantity)
      They came from [B four](from_bin).
      wrong item it's [paint trays](item)
      not [the cage](-to_bin), [quarantine](to_bin)
      flip it, from [A nine](from_bin) to [A four](to_bin)
      Make that [ten](quantity=10) [bar stools](item).
      negative, [forty](quantity=40), out of [bulk one](from_bin) into [delta two](to_bin)
    agreements: |
      confirm
      Yep, cheers.
      that's right, do I need a new label
      affirmative
    refusals: |
      no it won't fit
      Cancel that.
    asides: |
      hold on truck coming through
      louder please
      is that in cases or singles
      Let me put this down.
      my headset's dying
  adjust_count:
    description: Correct the stock figure for a bin after counting it.
    requests: |
      system says ten but there's only seven
      enter a cycle count
      The number for this bin is wrong.
      I've counted forty two update it
      set B nine to zero it's empty
      found three extra put them on the books
      stock adjustment
      Can I fix the quantity? It doesn't match the shelf.
  next_pick:
    description: Give the picker the next line to pick.
    requests: |
      what's next
      give me a pick
      I'm free, what do you want me to grab?
      next line
      ready for another order
      where am I headed now
      What's after this one on my run?
      done that send me the following one
  report_damage:
    description: Write off or flag damaged goods.
    requests: |
      dropped a case of [pickle jars](item)
      I've got some broken stock here
      [four](quantity=4) [table fans](item) crushed in [H two](location)
      Log damaged goods.
      the [bleach](item) is leaking and [none of it can be sold](sellable=no)
      there's ripped cartons at [dock three](location)
      write off [two](quantity=2) [mirrors](item)
      Mice have been at the [bird seed](item).
      boxes dented on the [toasters](item) but [they're still good to sell](sellable=yes)
      breakage in [aisle nineteen](location)
      a pallet tipped and the product's wrecked
      put [twelve](quantity=12) down as smashed
    slots:
      item:
        ask: What got damaged?
        type: text
        answers: |
          some [floor tiles](item)
          [cat litter](item), [three](quantity=3) bags
          It's the [Summer Breeze candles](item).
          [picture frames](item)
          they're over by [the wrapper](location)
      quantity:
        ask: How many units?
        type: number
        answers: |
          only [one](quantity=1)
          looks like [seven](quantity=7)
          The whole layer, [forty eight](quantity=48).
          [five](quantity=5) and [they're only fit for the skip](sellable=no)
          [half a dozen](quantity=6) or so
      location:
        ask: Where is it?
        type: text
        answers: |
          in [J fifteen](location)
          I left it at [packing bench four](location).
          [end of aisle two](location)
          right here at [inbound](location), [nine](quantity=9) of them
          it's [tinned tomatoes](item)
      sellable:
        ask: Can it still be sold?
        type: bool
        answers: |
          [no chance](sellable=no)
          [Yes, it's just the outer box.](sellable=yes)
          [it's in bits](sellable=no)
          [should be okay](sellable=yes) with a wipe
          [nope](sellable=no)
    corrections: |
      no it's [six](quantity=6)
      actually [they can be sold](sellable=yes)
      [H three](location) not [H two](-location)
      It's the [wall tiles](item), not the [floor tiles](-item).
      I said [two](-quantity) but there's [five](quantity=5)
      I've moved it to [the damage cage](location)
      No, [they're scrap](sellable=no), all [eleven](quantity=11).
      change the item to [desk fans](item)
    agreements: |
      yeah log it
      Correct.
      that's it, am I going to get in trouble
      yes thanks mate
    refusals: |
      no forget it
      Don't put that through.
    asides: |
      it wasn't me by the way
      hang on I'm opening the box
      Do you need a photo?
      it stinks
      Kev give us a hand
  print_label:
    description: Print barcode labels.
    requests: |
      print [ten](copies=10) labels for [wall hooks](item)
      this barcode won't scan I need a new one
      stickers for the [yoga mats](item) to [the dock printer](printer)
      Reprint label.
      run off [three](copies=3) tags on [Zebra two](printer)
      the label's come off these [storage tubs](item)
      I need some barcodes
      send [one](copies=1) to [packing](printer) for [item five oh six](item)
      Can I get a fresh sticker for this?
      label up the [tent pegs](item)
      [twenty five](copies=25) barcodes please
      these came in with no labels make me some
    slots:
      item:
        ask: Which item are the labels for?
        type: text
        answers: |
          for the [extension leads](item)
          [PX-2210](item)
          It's [Good Boy dog treats](item), [thirty](copies=30) labels.
          them [oven gloves](item)
          use [my belt printer](printer)
      copies:
        ask: How many copies?
        type: number
        answers: |
          [a couple](copies=2)
          give me [fifteen](copies=15)
          I'll need [a hundred](copies=100).
          [four](copies=4) on [station nine](printer)
          better do [sixty](copies=60)
      printer:
        ask: Which printer?
        type: text
        answers: |
          [receiving](printer)
          the one at [bay five](printer)
          Send them to [the office](printer), mine's jammed.
          [printer three](printer) is closest
          I want [eighteen](copies=18) of them
    corrections: |
      make it [twelve](copies=12)
      no [Zebra one](printer)
      They're for the [coat hooks](item).
      not [packing](-printer), [dispatch](printer)
      [fifty](copies=50) not [fifteen](-copies)
      no [eight](copies=8) and send them to [bay two](printer)
      Change [yoga mats](-item) to [yoga blocks](item).
      sorry [PX-2201](item), [five](copies=5) copies
    agreements: |
      print
      yes go ahead
      Good, thanks.
      yep are they the big ones
    refusals: |
      no I found one
      Stop, don't print.
    asides: |
      wait a sec
      is there ink in that thing
      what did you say
      It's freezing in here.
      let me see what's on the box
  inbound_schedule:
    description: Tell which deliveries are due in.
    requests: |
      what's coming in today
      when's the next supplier truck
      Is the container still due at two?
      inbound list
      how many loads are we unloading this afternoon
      which door is the paper delivery arriving at
      Anything else expected before six?
      are we getting any deliveries tonight
  receive_delivery:
    description: Book in a delivery that has arrived.
    requests: |
      truck's here book it in
      receive PO eight eight one two
      I've unloaded the paper, check it in.
      start goods receipt
      mark this delivery as arrived
      got ten pallets off the supplier put them on the system
      Sign this load in for me.
      driver's just dropped the order I need to accept it
  carrier_cutoff:
    description: Gives the time at which each carrier collects outbound parcels.
    requests: |
      when does UPS pick up
      what's the cutoff for next day
      How long have I got before the post van leaves?
      last collection today
      if I pack this now will it make the DHL run
      what time does the outbound trailer close
      courier times
      Has the evening parcel pickup gone yet?
  my_rate:
    description: The worker asks about their own picking performance.
    requests: |
      how am I doing
      what's my pick rate
      How many lines have I done this shift?
      am I on target
      my stats
      units per hour so far
      Was I quicker than yesterday?
      tell me my accuracy
  call_forklift:
    description: Summon a forklift driver
    requests: |
      need a forklift in aisle eight
      get someone to bring this pallet down
      Send the reach truck over.
      it's on the top rack I can't get to it
      forks to dock two please
      this is too heavy for the pump truck get me a driver
      Can I have a lift truck here?
      radio the hi-lo
  report_hazard:
    description: Alert the supervisor to a safety hazard.
    requests: |
      there's oil on the floor someone's going to slip
      the fire exit's blocked
      Report a near miss.
      this racking upright looks like it could collapse
      safety issue
      bare wires hanging by the charger
      The lights are out on the stairs and it's dangerous.
      guard's missing off the conveyor
unserved: |
  order more pallets
  open dock door four
  how much does this box weigh
  Who's the supervisor tonight?
  cancel that customer's order
  print the staff newsletter
  where's my locker key
  speed up the conveyor
  who invented the barcode
  How fast can a forklift go?
  why do they call it picking
  I don't need the forklift any more thanks
  nothing's damaged it just looked bad
  don't move those they're fine where they are
