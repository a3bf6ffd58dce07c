flows:
  when_to_sow:
    description: Say when a plant should be sown or planted out.
    requests: |
      when do I sow runner beans
      is it too late for garlic
      What month do tulip bulbs go in?
      can I start tomatoes yet
      best time to plant a pear tree
      how early can sweet peas be started
      Is March right for onion sets?
      planting season for dahlias
  how_to_prune:
    description: Pruning advice
    requests: |
      how do I cut back a hydrangea
      my roses are leggy where do I snip
      When should wisteria be trimmed?
      can I chop the lavender hard
      pruning apple trees
      how much can I take off the hedge
      Which raspberry canes come out?
      should I deadhead the buddleia or shear it
  watering_advice:
    description: Tell the gardener how much water a plant needs.
    requests: |
      how often should I water courgettes
      do succulents need a drink in winter
      Are ferns thirsty?
      how many cans a week for a new tree
      morning or evening for watering
      does the lawn need a soak in this heat
      How wet should blueberries be kept?
      is once a day enough for hanging baskets
  diagnose_problem:
    description: Work out what is wrong with a sick plant.
    requests: |
      my [tomatoes](plant) look poorly
      something's eating the [leaves](part=leaves) on my [hostas](plant)
      What's wrong with my [lemon tree](plant)?
      plant doctor
      the [cucumbers](plant) have been wilting since [Sunday](since)
      there's black spots all over the [foliage](part=leaves)
      I think I've got a disease in the border
      Why is the [fruit](part=fruit) rotting on my [plum](plant)?
      help my [fiddle leaf fig](plant) is dying
      the [stems](part=stems) went mushy [last week](since)
      can you tell me what pest this is
      [box hedge](plant) turning brown
    slots:
      plant:
        ask: Which plant is it?
        type: text
        answers: |
          a [camellia](plant)
          it's my [climbing rose](plant), mainly the [leaves](part=leaves)
          The [leeks](plant).
          um I think it's a [Japanese maple](plant)
          it started [a fortnight ago](since)
      part:
        ask: Is it the leaves, stems, roots or fruit?
        type: leaves|stems|roots|fruit
        answers: |
          [roots](part=roots)
          mostly the [stalks](part=stems)
          It's on the [berries](part=fruit).
          the lower [leaves](part=leaves) since [June](since)
          just the [new foliage](part=leaves)
      since:
        ask: When did you first notice it?
        type: text
        answers: |
          [this morning](since)
          about [three days ago](since)
          It was [last autumn](since).
          oh [Tuesday](since) maybe
          it's a [gooseberry](plant) by the way
      symptoms:
        ask: What does it look like?
        type: prose
        answers: |
          sort of a white powder
          Yellow with green veins and curling at the edges.
          lots of little holes and slime
          sticky with tiny green bugs underneath
          brown and sunken
    corrections: |
      no it's a [rhododendron](plant)
      the [stems](part=stems) not the leaves
      More like [a month ago](since).
      [potatoes](plant) not [tomatoes](-plant)
      not [Sunday](-since) [Friday](since)
      Actually it's the [roots](part=roots), since [spring](since).
      I meant the [lime tree](plant)
      no the [fruit](part=fruit) on the [peppers](plant)
    agreements: |
      yes that's it
      Right, thank you.
      yeah will it spread
      correct
    refusals: |
      no never mind I'll pull it up
      No, stop.
    asides: |
      let me get closer
      it was my mother's
      Ow, nettles.
      do you need a picture
      next door's is fine
  log_planting:
    description: Note in the garden journal what has been planted.
    requests: |
      I've just put in [twelve](count=12) [leeks](plant)
      add a planting to my journal
      sowed [carrots](plant) in [bed two](bed) [today](day)
      Note that the [dahlias](plant) went in on [Saturday](day).
      write down what I've planted
      [three](count=3) [Queen of Night tulips](plant) in [the blue pot](bed)
      log some seeds I've sown
      the [front border](bed) has new [salvias](plant) record that
      I got the [broad beans](plant) in [yesterday](day)
      Keep a note of a new shrub for me.
      planted out [six](count=6) [kale](plant)
      new sowing entry
    slots:
      plant:
        ask: What did you plant?
        type: text
        answers: |
          [rainbow chard](plant)
          some [forget me nots](plant)
          [Gardener's Delight](plant), [eight](count=8) of them.
          it's a [Bramley apple](plant)
          they're in [the cold frame](bed)
      count:
        ask: How many?
        type: number
        answers: |
          [twenty](count=20)
          [just the one](count=1)
          About [two dozen](count=24).
          [five](count=5) along [the back fence](bed)
          I squeezed in [nine](count=9)
      bed:
        ask: Where in the garden?
        type: text
        answers: |
          in [the greenhouse](bed)
          [raised bed four](bed)
          Over by [the pond](bed).
          [the shady corner](bed) on [Monday](day)
          there were [fifteen](count=15)
      day:
        ask: On what day?
        type: text
        answers: |
          [this afternoon](day)
          on [the second of April](day)
          It was [last Sunday](day).
          [Good Friday](day) like always
          er [Wednesday](day) I believe
    corrections: |
      no [ten](count=10)
      [parsnips](plant) not [carrots](-plant)
      They're in [bed three](bed).
      it was [Thursday](day)
      [fourteen](count=14) not [forty](-count) and in [the polytunnel](bed)
      Not [the blue pot](-bed), [the window box](bed).
      change it to [French beans](plant) [yesterday](day)
      no [Sunday](day) not [Saturday](-day)
    agreements: |
      yes save that
      Lovely, thanks.
      that's right can I add a photo later
      yep
    refusals: |
      no I did that already
      Don't write it.
    asides: |
      where's the packet gone
      my knees are killing me
      Oh look, a robin.
      do you want the Latin name
      hold on muddy hands
  what_is_planted:
    description: Look up in the journal what was planted, where and when.
    requests: |
      what did I put in bed two
      when did I sow the carrots
      Where are my daffodils?
      read me my garden diary
      what was in the greenhouse last year
      which variety of potato did I plant
      Something's coming up by the shed, what did I put there?
      how many leeks did I put in
  log_harvest:
    description: Record a harvest.
    requests: |
      picked two kilos of beans
      add six cucumbers to my tally
      Log today's crop.
      just dug the first potatoes note it down
      I got a basket of plums write that in
      record a pound of strawberries
      Put down three lettuces cut.
      harvest entry
  ready_to_pick:
    description: Explain how to tell that a crop is ripe
    requests: |
      how do I know when sweetcorn's ready
      when can I dig my potatoes
      Should pears be soft before I pick them?
      how long do radishes take to mature
      signs a pumpkin is ripe
      is garlic done when the tops fall over
      How big should a courgette be before cutting?
      can I pull rhubarb yet
  frost_risk:
    description: The user asks whether frost is expected.
    requests: |
      will it freeze tonight
      do I need to put the fleece on
      Frost warning?
      how cold is it getting overnight
      should I bring the geraniums in this evening
      any nights below zero this week
      Have we had the last frost?
      is there a cold snap coming
  companion_plants:
    description: Suggest which plants grow well together.
    requests: |
      what goes well next to tomatoes
      can onions and peas share a bed
      Good neighbours for cabbage?
      what should I keep away from fennel
      do marigolds help beans
      companions for strawberries
      What can I grow under roses?
      will mint and basil get along
  is_it_toxic:
    description: Say whether a plant is poisonous to people or pets.
    requests: |
      are lilies bad for cats
      is foxglove poisonous
      Would yew berries hurt a child?
      can the dog chew tulip bulbs safely
      is euphorbia sap dangerous
      are rhubarb leaves okay for chickens
      Is this ivy pet safe?
      toxicity of laburnum
  order_seeds:
    description: Order packets of seed.
    requests: |
      order [two](packets=2) packets of [basil](plant)
      I need to buy seeds
      get me some [organic](organic=yes) [beetroot](plant) seed
      Buy [Little Gem](plant) from [Hedgerow Seeds](shop).
      I'm out of [radish](plant) seed send more
      can you get [sunflowers](plant) delivered, [three](packets=3) packs
      place an order with [Green Thumb](shop)
      seed shopping
      I'd like to purchase a packet of something
      restock my [spinach](plant)
      [five](packets=5) packets of [wildflower mix](plant) please
      Send off for some [cosmos](plant).
    slots:
      plant:
        ask: Which seeds?
        type: text
        answers: |
          [sugar snap peas](plant)
          I fancy [Black Beauty aubergine](plant)
          [Love in a mist](plant), [two](packets=2) packets.
          some [coriander](plant) I think
          get them from [Valley Growers](shop)
      packets:
        ask: How many packets?
        type: number
        answers: |
          [one](packets=1)
          better have [four](packets=4)
          [A couple](packets=2).
          [six](packets=6) and [organic](organic=yes)
          oh go on [ten](packets=10)
      shop:
        ask: From which supplier?
        type: text
        answers: |
          [Root and Branch](shop)
          from [Millers Nursery](shop)
          I usually use [the Seed Barn](shop).
          try [Prairie Heirlooms](shop)
          make it [three](packets=3) packets
      organic:
        ask: Do they have to be organic?
        type: bool
        answers: |
          [yes](organic=yes)
          [not fussed](organic=no)
          [They do](organic=yes), please.
          [no ordinary's fine](organic=no)
          [always](organic=yes)
    corrections: |
      make it [three](packets=3)
      no [Thai basil](plant)
      From [Green Thumb](shop) instead.
      [they needn't be organic](organic=no)
      [one](packets=1) not [five](-packets)
      not [radish](-plant) [rocket](plant) and [make it organic](organic=yes)
      Not [the Seed Barn](-shop), [Cottage Seeds](shop).
      no [two](packets=2) of [zinnias](plant)
    agreements: |
      yes order them
      Please do.
      yep when will they come
      smashing thanks
    refusals: |
      no I've found a packet
      No, don't.
    asides: |
      let me look in the tin
      how many come in one
      I always buy too many.
      what was that
      mind the hose
unserved: |
  order a ton of topsoil
  find me a tree surgeon
  what bird is that singing
  How do I lay a patio?
  my mower won't start
  how do I make compost
  is the garden centre open
  design me a border
  why are seeds so expensive these days
  Who invented secateurs?
  what's the biggest pumpkin ever harvested
  don't order any more seeds I've got hundreds
  I'm not pruning anything today
  the frost looked beautiful this morning
