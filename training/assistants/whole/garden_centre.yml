flows:
  bulk_delivery:
    description: Order compost, bark, gravel or soil for delivery.
    requests: |
      I need far more sacks than my car can carry
      Can you drop off a load of stuff for my new raised beds?
      bulk bag order
      We're redoing the borders and want materials brought to the house.
      [Ten](bags=10) bags of [peat-free compost](material) to [4 Tithe Barn Lane](address), please.
      [bark chippings](material) delivered [saturday](day)
      I'd like [two](bags=2) jumbo sacks of [topsoil](material).
      can u bring [pea gravel](material) round to [81 Lawn Ave](address)
      Send me [25](bags=25) of the [farmyard manure](material) on [the 11th](day).
      I need [mulch](material), please deliver in my house.
      lorry load of [sharp sand](material) for [next week](day)
      Our allotment society wants [sixty](bags=60) bags delivered.
    slots:
      material:
        ask: What would you like delivered?
        type: text
        answers: |
          The [ericaceous compost](material).
          [slate chips](material), [8](bags=8) bags
          some of that [Grow For It soil improver](material)
          I was after [play sand](material).
          it's going to [2 Well Close](address)
      bags:
        ask: How many bags?
        type: number
        answers: |
          I worked it out at [fourteen](bags=14).
          [30](bags=30)
          [half a dozen](bags=6) should do
          [Twenty](bags=20), on [Friday](day) if you can.
          just [3](bags=3)
      address:
        ask: Where to?
        type: text
        answers: |
          [Wisteria Cottage, Back Lane](address)
          To [Plot 19, Moor Road Allotments](address).
          we're [5520 Aspen Ct](address), leave it on the drive
          It's [38 Rectory Gardens](address).
          could it be [wednesday](day)
      day:
        ask: Which day?
        type: text
        answers: |
          My son's here to help on [Sunday](day).
          [march 12](day)
          before the rain, so [tomorrow](day)
          [Thursday](day), to [7 Pound Hill](address).
          Let's say [the 3rd](day).
    corrections: |
      [twelve](bags=12), not [ten](-bags)
      No, the [composted bark](material).
      come [monday](day) instead
      It's [83 Rectory Gardens](address).
      [grit](material) rather than [sharp sand](-material), and only [4](bags=4)
      No, take it to [Plot 91](address) on [Saturday](day).
      not [the 11th](-day), [the 18th](day)
      I'd better have [forty](bags=40).
    agreements: |
      Yes, that's the order.
      grand. do i have to be home?
      Lovely, thank you, dear.
      yep
    refusals: |
      No, I've got my sums wrong.
      dont send it
    asides: |
      My back aches just thinking about it.
      let me pace it out
      Is it a big lorry?
      the neighbours will love the smell
      Sorry, muddy fingers.
  plant_doctor:
    description: The user has a sick plant and wants to know what's wrong.
    requests: |
      something's killing my plant and I don't know what
      Could one of your experts diagnose a poorly shrub?
      plant looks ill
      It was thriving in the autumn and now it's a sorry sight. Help!
      What's the matter with my [fiddle leaf fig](plant)?
      [roses](plant) have looked awful since [august](since)
      My [indoor](place=indoors) [lemon tree](plant) is struggling.
      the [tomatoes](plant) in my [greenhouse](place=greenhouse) are diseased
      Something has been eating my [hostas](plant) for [two weeks](since).
      My [orchid](plant) is sad, why?
      is my [box hedge](plant) dying or can it be saved
      One of my [outdoor](place=outdoors) pots is ailing and I'd like an opinion.
    slots:
      plant:
        ask: Which plant is it?
        type: text
        answers: |
          It's a [Japanese maple](plant).
          [monstera](plant), in the [living room](place=indoors)
          the label says [Love in a Mist](plant)
          Our old [apple tree](plant).
          started around [christmas](since)
      symptoms:
        ask: What are you seeing?
        type: prose
        answers: |
          The leaves go yellow from the bottom up and then drop.
          white fluffy stuff in the joints
          Black spots, and the buds rot before they open.
          just flopped overnight even though the soil's wet
          little webs and everything's sticky
      place:
        ask: Is it indoors, outdoors or in a greenhouse?
        type: indoors|outdoors|greenhouse
        answers: |
          on the [bathroom windowsill](place=indoors)
          [Outside](place=outdoors), against a fence.
          [greenhouse](place=greenhouse)
          It's been [in the garden](place=outdoors), going downhill since [October](since).
          [inside](place=indoors) by the radiator
      since:
        ask: When did it start?
        type: text
        answers: |
          About [a month ago](since).
          [last tuesday](since)
          i noticed it in [early spring](since)
          It began [three days ago](since).
          it's a [camellia](plant), i forgot to say
    corrections: |
      It's a [rubber plant](plant), not a [fiddle leaf fig](-plant).
      no its [outside](place=outdoors)
      More like [six weeks ago](since).
      since [july](since) not [august](-since)
      I've moved it into the [greenhouse](place=greenhouse), actually.
      my wife says its a [rhododendron](plant)
      No, it lives [indoors](place=indoors), and it started [yesterday](since).
      the [cucumbers](plant), sorry, since [the weekend](since)
    agreements: |
      Yes, ask the expert.
      thats it. would a photo help?
      Correct, thanks ever so.
      yes pls
    refusals: |
      No, I'll just compost it.
      no dont bother them
    asides: |
      I kill everything I touch
      It was a cutting from my mother's.
      popping out to look, one min
      Does talking to them help?
      its name is Gerald
  reserve_plant:
    description: Put plants by for collection
    requests: |
      can you keep some back for me till I get there
      I'd like to reserve a few things from the nursery.
      hold plants
      They sold out last year, so please put my name on some this time.
      Please set aside [three](quantity=3) [lavender](plant) for [Mrs Okoye](name).
      save me a [Victoria plum](plant), ill be in [saturday](day)
      Could you hold [24](quantity=24) [geraniums](plant)?
      put by a [christmas tree](plant) under [Dunleavy](name)
      I'll come on [the 15th](day) and want some [Bishop of Llandaff](plant) waiting.
      Please guard for me [two](quantity=2) [olive trees](plant).
      click and collect [sweet peas](plant)
      Stick a sold label on that big [tree fern](plant) for me.
    slots:
      plant:
        ask: Which plant shall we put by?
        type: text
        answers: |
          The climbing rose, [New Dawn](plant).
          [hellebores](plant), [five](quantity=5) of them
          some [forget me nots](plant)
          I'd like [Acer palmatum](plant).
          name's [Trevor](name)
      quantity:
        ask: How many?
        type: number
        answers: |
          [a dozen](quantity=12)
          Only [one](quantity=1), at that price.
          [40](quantity=40), its for a hedge
          I'll take [seven](quantity=7) and fetch them [Sunday](day).
          think [9](quantity=9)
      name:
        ask: What name shall we put on the label?
        type: text
        answers: |
          [Philippa Grey](name)
          It's [Mr Banerjee](name).
          put [holly](name), yes like the bush
          Under [Van der Berg](name), for [tomorrow](day).
          i'll be over on [thursday](day)
      day:
        ask: When will you collect?
        type: text
        answers: |
          [this afternoon](day)
          Not until [Friday week](day).
          probably [april 4](day)
          I can get a lift on [Monday](day).
          on [the bank holiday](day)
    corrections: |
      Make it [five](quantity=5), odd numbers look better.
      no, [rosemary](plant) not [lavender](-plant)
      The name's [Gray](name), with an a.
      ill come [sunday](day) not [saturday](-day)
      [36](quantity=36) instead of [24](-quantity), under [Okoye](name)
      No, the [Conference pear](plant).
      my daughter's fetching them so put [Anjali](name), [tuesday](day)
      Just [two](quantity=2) of the [clematis](plant).
    agreements: |
      Yes, put them by.
      ta. you'll keep them watered?
      That's lovely, thank you.
      right
    refusals: |
      No, I've nowhere to put them.
      no dont hold them
    asides: |
      I said I wouldn't buy any more.
      Will they fit in a small car?
      checking my planting plan
      The bees adore them.
      pick me nice bushy ones
  suggest_plants:
    description: Suggest plants for a spot.
    requests: |
      what grows in deep shade
      I have a windy balcony and no idea what would survive.
      ideas for clay soil
      We want to screen the neighbours quickly. What would you put in?
      houseplant i cant kill
      What's good for attracting butterflies?
      something colourful for a pot by the front door
      Recommend a small tree for a tiny garden.
  when_to_plant:
    description: Sowing and planting times.
    requests: |
      is it too late for tulip bulbs
      When should I sow runner beans?
      what to sow in feb
      Can bedding go out before the last frost?
      best month to put in a hedge
      I've bought seed potatoes. How soon can they go in the ground?
      when do i start chillies off
      Is autumn or spring better for laying a lawn?
  care_tips:
    description: How to water, feed and prune a healthy plant.
    requests: |
      how often do i water a snake plant
      How hard can I cut back a buddleia?
      feeding citrus
      I've been given a bonsai. How do I look after it?
      should i deadhead dahlias
      Does my olive need wrapping for winter?
      how to repot a cactus
      What's the right way to prune wisteria?
  is_it_toxic:
    description: Says whether a plant is poisonous to pets or children.
    requests: |
      are lilies bad for cats
      Is foxglove dangerous with a toddler about?
      pothos toxic?
      Our puppy chews everything. Is laurel safe?
      would those berries hurt a child
      Can rabbits be near daffodils?
      which of your houseplants are poisonous
      Does euphorbia sap burn skin?
  plant_guarantee:
    description: Claim a refund or replacement for a plant that died under guarantee.
    requests: |
      the tree I bought from you is stone dead, I want another
      I'd like to claim on your five-year hardy plant promise.
      dead shrub refund
      None of the bare-root roses took, and I have the receipt.
      it never came back after winter, do i get my money
      Will you replace a clematis that gave up within a month?
      hedging all died, want a swap
      I'm bringing back a dead magnolia for a credit.
  garden_design:
    description: Book a designer to visit and draw up a plan.
    requests: |
      can someone come and plan my whole garden
      We've a new-build with a square of mud and want a professional layout.
      design consultation
      I'd like your landscaper to look at our yard and draw something.
      book the garden designer
      We're ready to pay for a proper scheme for the back.
      need a home visit to redo the front
      Could I have an appointment with your design service?
  santa_grotto:
    description: Tickets for the Christmas grotto
    requests: |
      i want to bring the kids to see santa
      Two children for Father Christmas on the 18th, please.
      grotto tickets
      Can we book the elf trail?
      slot to meet the big man in red
      My granddaughter would love your reindeer and Santa visit. Reserve us a time.
      get us in to the winter wonderland thing
      I'd like a quiet session at the grotto for my son.
  recycle_pots:
    description: This flow explains our take-back scheme for pots and trays.
    requests: |
      can i bring back my plastic pots
      I've a shed full of empty trays. Do you want them?
      pot recycling
      Where do I leave used compost sacks?
      do you take black pots or only taupe
      Must they be washed before I drop them in your crate?
      what do i do with all these old containers
      How does the pot return scheme work?
  visiting_info:
    description: Opening hours, parking and dogs.
    requests: |
      are you open easter sunday
      May I bring my dog round?
      closing time
      Is there space to park a minibus?
      what time do you open
      Do you have disabled bays near the entrance?
      winter hours?
      Is the car park free?
unserved: |
  can someone come and mow my lawn
  I need a tree cut down.
  do you sharpen shears
  Would you like to buy my spare seedlings?
  cancel my compost delivery
  Can I hire plants for an event?
  water my garden while im on holiday
  I'd like a weekend job with you.
  Why do plants have Latin names?
  who plays your santa
  How many plants do you sell a year?
  my fern has perked up, no diagnosis needed
  I don't want a designer, I like it wild.
  The gravel came, thank you.
