flows:
  buy_furniture:
    description: Place an order for a piece of furniture.
    requests: |
      We've made up our minds and we're ready to buy.
      place order
      I sat on it in the showroom yesterday and I want it
      can i purchase through this chat
      I'd like the [Marlowe three-seater](product) in [moss green](finish).
      [six](quantity=6) [Shaker dining chairs](product) pls
      Order me the [Good Night bed frame](product), and [put it together for me](assembly=yes).
      ill have the [ladder shelf](product) in [walnut](finish)
      We'll take [two](quantity=2) of the [Otto bedside tables](product).
      i want buy [corner desk](product), colour [white](finish)
      Could you put through a [Fenwick armchair](product) for me?
      add a [round coffee table](product) to a new order, [i'll build it myself](assembly=no)
    slots:
      product:
        ask: Which piece would you like?
        type: text
        answers: |
          The [Hudson sideboard](product).
          its the [Take It Easy recliner](product) in [tan leather](finish)
          [bunk bed](product)
          We liked your [extending farmhouse table](product).
          it has to be in [light oak](finish)
      finish:
        ask: In which colour or finish?
        type: text
        answers: |
          [ink blue velvet](finish)
          Let's go for [smoked ash](finish).
          the [oatmeal](finish) one, [2](quantity=2) of them
          My partner insists on [matt black](finish).
          in [natural](finish) i think
      quantity:
        ask: How many?
        type: number
        answers: |
          [One](quantity=1) is all we have room for.
          a set of [four](quantity=4)
          [8](quantity=8)
          [three](quantity=3), and [yes to assembly](assembly=yes)
          make sure it's the [charcoal](finish)
      assembly:
        ask: Would you like us to assemble it?
        type: bool
        answers: |
          [Please](assembly=yes), it'll save my marriage.
          [no](assembly=no) im handy enough
          [We'll manage](assembly=no).
          [yeah go on](assembly=yes)
          [No thanks](assembly=no), but make it [two](quantity=2).
    corrections: |
      [rust](finish) instead of [moss green](-finish)
      No, the [Marlowe two-seater](product).
      we only need [4](quantity=4)
      I [would like it assembled](assembly=yes) after all.
      [five](quantity=5) not [six](-quantity), in [beech](finish)
      no, [leave it flat packed](assembly=no)
      Swap the [ladder shelf](-product) for the [cube unit](product).
      Let's say the [Hudson dresser](product), [dark oak](finish), just [one](quantity=1).
    agreements: |
      Yes, place the order.
      thats it! do they take the packaging away?
      Perfect, thank you, I can't wait.
      confirm
    refusals: |
      No, we need to sleep on it.
      dont order yet
    asides: |
      just running the tape measure over the wall
      We've been sitting on boxes for a month.
      is it made in this country
      My cat will destroy it, of course.
      sorry what was that
  rebook_delivery:
    description: Change the delivery day
    requests: |
      nobody will be in when the sofa's due
      Can the lorry come on a different day?
      move delivery
      The floor isn't laid yet, so we have to put off the wardrobe's arrival.
      Please move order [SO-44120](order_ref) to [16 March](new_date).
      can you bring it [saturday](new_date) instead of [thursday](old_date)
      My table is booked for [the 4th](old_date) and I'm away then.
      switch [771-209](order_ref) to an [afternoon](window=afternoon)
      I'd like the bed sooner, on [Monday](new_date) [morning](window=morning) if you can.
      Delivery of [12 Feb](old_date) is not good for me, please another.
      postpone [f88231](order_ref) til [after Easter](new_date)
      We're down for [tomorrow](old_date) but need [next Friday](new_date).
    slots:
      order_ref:
        ask: What is your order reference?
        type: text
        answers: |
          [SO-90314](order_ref)
          Top of the invoice says [118/2277](order_ref).
          its [w5502](order_ref), due [tuesday](old_date)
          I have it here, [LN-73310](order_ref).
          the day i want is [the 23rd](new_date)
      old_date:
        ask: Which day is it booked for at present?
        type: text
        answers: |
          It's meant to be [January 14th](old_date).
          [this wednesday](old_date)
          You gave us [the 8th](old_date), but [the 10th](new_date) would be better.
          text said [fri 22](old_date)
          Currently [3 May](old_date).
      new_date:
        ask: Which day would you prefer?
        type: text
        answers: |
          Could we have [the following Monday](new_date)?
          [april 2](new_date), [after lunch](window=afternoon)
          im off on [the 19th](new_date)
          [Sunday](new_date), if you do weekends.
          it's down for [the 6th](old_date) right now
      window:
        ask: Morning or afternoon?
        type: morning|afternoon
        answers: |
          [am](window=morning)
          [Afternoon](window=afternoon), I do the school run first.
          [as early as you can](window=morning)
          [after 1](window=afternoon) pls
          [Morning](window=morning), on [the 27th](new_date).
    corrections: |
      No, [17 March](new_date).
      [morning](window=morning) would be better
      The reference is [SO-44102](order_ref), not [SO-44120](-order_ref).
      it's currently booked for [friday](old_date), my mistake
      not [saturday](-new_date), make it [the 30th](new_date) in the [afternoon](window=afternoon)
      You have them backwards. From [the 8th](old_date) to [the 10th](new_date).
      no its order [w5520](order_ref)
      Can we go for [pm](window=afternoon)?
    agreements: |
      Yes, move it.
      great, do they phone ahead?
      That'll do nicely, thanks.
      fine
    refusals: |
      No, keep the original day.
      dont change it
    asides: |
      builders, honestly
      Let me look at my shifts.
      we're on the third floor fyi
      Is it two men or one?
      Sorry to mess you about.
  request_swatches:
    description: Post free fabric samples to the user.
    requests: |
      I can't tell the colour on screen, can you send bits of the material
      free samples
      Before choosing a sofa I'd like to feel the upholstery at home.
      could i get some swatches
      Please post me a cutting of [Harbour Grey linen](fabric).
      send [mustard velvet](fabric) samples to [3 Pound Lane](address)
      I'd like to see the [Soft Landing boucle](fabric) against my carpet. My name is [Ruth Ekwueme](name).
      swatch pack to [812 Cypress Dr, Tampa](address)
      Can I have a little square of the [oxblood leather](fabric)?
      i like to touch the [corduroy](fabric) before buy, you can mail?
      samples for [Jo Marsh](name), [14 Bridge End](address)
      A snippet of your [pet-proof weave](fabric) in the post would be great.
    slots:
      fabric:
        ask: Which fabric would you like to see?
        type: text
        answers: |
          The [sage chenille](fabric), please.
          one called [After the Rain](fabric)
          [brushed cotton](fabric)
          im curious about [teal wool](fabric), send to [5 Abbey Walk](address)
          Address it to [Mr Halloran](name).
      name:
        ask: Who should we address it to?
        type: text
        answers: |
          To me, [Celia Brandt](name).
          [T. Nakamura](name)
          put [Femi and Claire](name)
          [Isla Munro](name) at [40 Seaview Terrace](address).
          my name is [oleksandr koval](name)
      address:
        ask: And the postal address?
        type: text
        answers: |
          We're at [The Maltings, Ware SG12 9LT](address).
          [77 north 6th st brooklyn](address)
          send them to [2a Priory Gardens](address) thanks
          It's [156 Kingsway, Hove](address).
          oh and it's the [blush velvet](fabric) i want
    corrections: |
      No, the [olive chenille](fabric).
      it's [2b Priory Gardens](address) not [2a Priory Gardens](-address)
      Surname has no d, [Celia Brant](name).
      id rather see [ochre velvet](fabric) than [mustard velvet](-fabric)
      send to my work, [9 Corn Street](address), for [C. Lowe](name)
      no put [Claire Adams](name) on it
      Make it [slate linen](fabric), to [165 Kingsway, Hove](address).
      wrong one, i want [Before the Storm](fabric)
    agreements: |
      Yes, pop them in the post.
      ty! will they fit through the letterbox?
      All correct. Do I have to send them back?
      yes pls
    refusals: |
      No, I'll come and look instead.
      no don't bother
    asides: |
      we can never agree on colours
      The room faces north.
      How big are the pieces?
      hang on, doorbell
      who names these things
  where_is_my_order:
    description: Progress of an existing order.
    requests: |
      has my sofa been made yet
      It's week nine and we've heard nothing about our table.
      order status
      is the truck close
      Could you tell me whether my wardrobe has reached your warehouse?
      what day is my bed coming again
      Any news on the chairs I paid for in October?
      track my furniture
  cancel_purchase:
    description: The user no longer wants furniture that hasn't been delivered yet.
    requests: |
      house sale fell through, we cant take the sofa
      I want to cancel and have my deposit back.
      cancel order
      Please don't make the armchair, we've changed our minds.
      sick of waiting, forget the whole thing
      Is it too late to back out of the bed I ordered on Sunday?
      stop the dining set, found one cheaper
      We'd like to withdraw from our purchase before it ships.
  missing_parts:
    description: Get screws or fittings that were left out of the box.
    requests: |
      there's no screws in the box
      I'm on step 7 and two dowels short.
      missing hardware
      The table came with only three legs.
      bag C wasnt included
      Could you send the hinges that should have been in the pack?
      no allen key or bolts anywhere
      One shelf is absent from my bookcase kit.
  report_damage:
    description: Report furniture that arrived damaged or has developed a fault.
    requests: |
      big gouge across the table top
      Our sofa is sagging after four months.
      arrived broken
      The mirror on the wardrobe was cracked when we unwrapped it.
      recliner mechanism has jammed
      There's a rip in the back of the new armchair.
      veneer is peeling off already, not impressed
      A slat on the bed is snapped in the first night.
  assembly_guide:
    description: Find the instructions for building a product.
    requests: |
      lost the manual for my bunk bed
      Is there a video showing how the desk goes together?
      instructions pdf
      I don't understand the diagram for the drawer runners.
      how do i put this wardrobe up
      Could you send the build steps for the Otto table?
      which way round does panel B go
      The leaflet is only in German. Do you have it in English?
  dimensions:
    description: Gives product measurements.
    requests: |
      how wide is the marlowe
      Will the corner sofa go through a 75cm door?
      table height?
      What size is the box the bookcase comes in?
      seat depth on the fenwick
      I have a 2 metre alcove. Would the sideboard fit?
      how long is it when extended
      Measurements of the king bed frame, please.
  take_away_old:
    description: Book removal of the user's old furniture.
    requests: |
      can you take my old couch when you bring the new one
      I need the previous mattress hauled off.
      old sofa removal
      We've no way to get the worn-out suite to the tip. Can your team have it?
      add the recycling pickup for my current bed
      Please cart away the wardrobe we're replacing.
      get rid of my knackered armchair for me
      I'd like to pay for your disposal service.
  faq_care:
    description: How to clean and look after wood, leather and fabric
    requests: |
      how do i get a water ring off oak
      Should the leather be conditioned?
      cleaning velvet
      Can the cushion covers go in the wash?
      what oil for the table top
      How often ought I to turn the mattress?
      is polish bad for walnut
      I'd like to keep the sofa looking new. Any tips?
  faq_credit:
    description: This flow explains interest-free credit.
    requests: |
      can we spread the payments
      How does your four years interest-free work?
      finance options
      What would the monthly amount be on a £2,000 sofa?
      do i need good credit to pay in instalments
      Is there anything to pay up front on finance?
      pay later available?
      We can't manage it in one go. Do you offer a plan?
unserved: |
  can you reupholster my grandmother's chair
  I'd like to rent furniture for a show home.
  change the colour on the sofa I already ordered
  Do you fit kitchens?
  what time does the showroom shut
  I need someone to design my living room.
  deliver it to a different address
  Can I get a trade account?
  Who invented flat-pack?
  what do you do with leftover swatches
  How many deliveries does a crew do in a day?
  no parts missing, went together like a dream
  Don't take the old one, my son wants it.
  I'm not cancelling, just impatient
