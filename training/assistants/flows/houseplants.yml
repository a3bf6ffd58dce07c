flows:
  watering_frequency:
    description: Tell how often to water a plant
    requests: |
      how often should I water a monstera
      Watering routine for a snake plant in winter?
      do i water an orchid weekly
      how thirsty is a boston fern
      Should a jade dry out between drinks?
      how many days between soakings for an air plant
      I've been given a calathea and I'm scared of drowning it.
      cactus watering
  light_needs:
    description: Tell how much light a plant needs
    requests: |
      how much light does a fiddle leaf fig need
      Is low light OK for a ZZ plant?
      light needs of string of pearls
      can an aloe take full sun
      Would a north-facing window do for a hoya?
      does pothos like shade
      My hallway is gloomy and I'm not sure the yucca will cope.
      begonia light
  humidity_needs:
    description: Tell what humidity a plant likes
    requests: |
      what humidity does an alocasia like
      Is 40% humidity too low for a maidenhair?
      tell me how humid it should be for anthuriums
      should I mist my parlour palm
      Would a fittonia enjoy a steamy bathroom?
      does a rubber plant mind dry air
      The air in my flat is bone dry and I've just bought a prayer plant.
      fern misting
  soil_type:
    description: Recommend soil for a plant
    requests: |
      what soil for a venus flytrap
      Recommend a soil mix for philodendrons.
      is ordinary soil fine for echeveria
      which compost does a lemon tree want
      Bark or moss for a phalaenopsis?
      how much perlite in the potting mix for peperomia
      I've got a bare-root bonsai and nothing to put round the roots.
      aroid mix
  fertiliser:
    description: Recommend a fertiliser for a plant
    requests: |
      which fertiliser for african violets
      Recommend a fertilizer for my bird of paradise.
      is tomato fertiliser any good on a hibiscus
      what should I feed a dracaena
      What NPK suits a kentia?
      best plant food for spider plants
      My cheese plant has had no nutrients in two years and I need to buy something.
      orchid feed
  propagate:
    description: Explain how to propagate a plant
    requests: |
      how do I propagate a pilea
      Explain propagating succulents from leaves.
      can you propagate a ficus in water
      how to take cuttings from tradescantia
      What's the way to root a monstera node?
      how do i make more plants from my aloe's pups
      My sister wants a piece of my Christmas cactus to grow on.
      pothos cuttings
  repot:
    description: Explain how to repot a plant
    requests: |
      how do I repot an orchid
      Explain repotting a big spiky cactus.
      steps to repot a peace lily
      how to move a palm into a larger container
      What's the method for potting on a dragon tree?
      transplant a rootbound fern, how
      Roots are pouring out of the bottom of my umbrella plant.
      repotting
  prune:
    description: Explain how to prune a plant
    requests: |
      how do I prune a weeping fig
      Explain pruning an indoor olive.
      where should i prune my jade to make it branch
      how to cut back a leggy geranium
      Can I lop the top off a yucca, and where?
      trimming an overgrown ivy
      My rubber plant has hit the ceiling.
      bonsai pruning
  yellow_leaves:
    description: Explain why leaves turn yellow
    requests: |
      why are my pothos leaves turning yellow
      Explain the yellowing on my money tree.
      what causes yellow lower leaves on a dieffenbachia
      why's the gardenia losing its green
      What makes foliage go pale and lemony?
      reason for chlorosis on a citrus
      Half my monstera has gone the colour of a banana.
      yellow leaves
  no_flowers:
    description: Explain why a plant will not flower
    requests: |
      why won't my peace lily flower
      Explain why an amaryllis has leaves but no flowers.
      what stops a hoya flowering
      how come my orchid never blooms
      Why no buds on the Easter cactus this year?
      reason a kalanchoe wouldn't rebloom
      Three years I've had this clivia and not one blossom.
      not blooming
  pests:
    description: Tell how to get rid of a pest
    requests: |
      how do I get rid of fungus gnats
      What's the treatment for pests like thrips?
      getting rid of mealybugs on a jade
      what kills spider mites
      Does neem oil work on scale insects?
      how to treat greenfly on a chilli
      Tiny white bugs are crawling all over my croton.
      aphids
  pet_safety:
    description: Say whether a plant is safe for pets
    requests: |
      is a spider plant safe for cats
      Are calatheas pet safe?
      would a sago palm be safe around a puppy
      is philodendron toxic to rabbits
      Could poinsettia poison my kitten?
      will it hurt the parrot to nibble a fern
      I'd love some lilies but the cat chews everything.
      aloe toxic dogs?
  identify_plant:
    description: Identify a plant
    requests: |
      identify this plant for me
      Can you identify one with pink and green striped leaves?
      i need an ID on the plant in this photo
      what's the one with round coin-shaped leaves called
      Which species has purple triangles that fold at night?
      what have I got here, it's trailing and silvery
      The label's gone and I don't know what I bought.
      plant ID
  log_watering:
    description: Mark a plant as watered
    requests: |
      mark the monstera as watered
      I watered the kitchen herbs, please mark them.
      set all the bedroom plants to watered
      log that the fern had a drink today
      Record a soak for the orchids this morning.
      tick off the palm, it's had 500ml
      Just been round the cacti with the can and want that noted.
      watered the ficus
  last_watered:
    description: Tell when a plant was last watered
    requests: |
      when did I last water the yucca
      When was the office aloe last watered?
      tell me the last watering date for the hoya
      how long since the fig had a drink
      Did I do the succulents on Sunday?
      how many days has the begonia gone without
      I can't remember if I've already soaked the bonsai this week.
      last watered?
  add_plant:
    description: Add a plant to my collection
    requests: |
      add a string of hearts to my collection
      Please add a new plant, a variegated rubber tree.
      put two haworthias in my collection
      register my new alocasia
      Create a profile for the lemon tree in the porch.
      start tracking a staghorn fern called Gerald
      I came home with another philodendron and it's not in the app yet.
      new plant
unserved: |
  how tall does a kentia palm grow
  Where is the monstera native to?
  remove the dead fern from my collection
  what's the lowest temperature an aloe can stand
  How much is a Thai Constellation worth?
  why is my lawn full of moss
  where can i buy terracotta pots
  don't mark it, I haven't watered yet
  My orchid has five flowers on it now.
  I refuse to repot that cactus again
