flows:
  species_temperature:
    description: Tell what temperature a fish needs
    requests: |
      what temperature do discus need
      Best water temperature for a betta?
      is 24C the right temperature for guppies
      how warm should it be for neon tetras
      Do white clouds need a heater?
      how many degrees for fancy goldfish
      I've bought rams and don't know what to set the thermostat to.
      molly temp
  species_ph:
    description: Tell what pH a fish needs
    requests: |
      what pH do angelfish need
      Ideal pH for Malawi cichlids?
      is pH 7.8 ok for cardinals
      do rasboras like acidic water
      How alkaline should it be for platies?
      what acidity suits apistos
      My tap comes out at 8.2 and I don't know if gouramis can take that.
      cory pH
  species_diet:
    description: Tell what to feed a fish
    requests: |
      what do I feed a bristlenose
      Best food for pea puffers?
      can i feed bloodworm to danios
      what do otocinclus eat
      Flakes or pellets for an oscar?
      what's a kuhli loach's diet
      I've brought home a killifish and have nothing for its dinner.
      betta food
  species_size:
    description: Tell how big a fish grows
    requests: |
      how big does a common pleco grow
      Do clown loaches get big?
      tell me how large silver dollars grow
      adult length of a bala shark
      How many inches will a comet reach?
      do ember tetras stay tiny
      The shop's arowana is four inches and I doubt it stops there.
      oscar size
  species_lifespan:
    description: Tell how long a fish lives
    requests: |
      how long do bettas live
      Can goldfish live twenty years?
      tell me how long a zebra danio lives
      lifespan of a clownfish
      What age do corydoras reach?
      life expectancy for endlers
      My guppy is three and I wonder if that's old.
      koi lifespan
  compatibility:
    description: Say whether two species can live together
    requests: |
      can bettas and shrimp live together
      Do tiger barbs go together with angelfish?
      are these two species ok together, mollies and goldfish
      will an oscar eat my tetras
      Are gouramis compatible with guppies?
      would a red tail shark get on with loaches
      I have cichlids and I'm tempted to add a pleco but fear a fight.
      snails with puffers?
  sex_fish:
    description: Explain how to tell males from females
    requests: |
      how do I tell male and female platies apart
      Is my angelfish male or female?
      explain spotting a female cherry barb
      how do you sex kribs
      Which swordtails are the boys?
      how can i know my goldfish's gender
      I want a pair of rams but they all look alike to me.
      sexing mollies
  breed_fish:
    description: Explain how to breed a fish
    requests: |
      how do I breed bettas
      Explain breeding corydoras.
      what do I need to breed neons
      how to get angelfish to spawn
      What triggers egg laying in danios?
      how can i get fry from my killies
      I'd love some babies from my bristlenose pair but nothing's happening.
      breeding guppies
  diagnose:
    description: Identify a fish disease
    requests: |
      what disease gives white spots like salt
      Can you identify this disease? Ragged fins, red edges.
      identify the illness, scales sticking out like a pinecone
      what's wrong with my goldfish, it floats upside down
      Is fluffy stuff on the mouth a fungus?
      why has my molly got one bulging eye
      My tetra's gone pale and has a lump on its side.
      sick fish
  tank_volume:
    description: Work out a tank's volume
    requests: |
      volume of a tank 90 by 40 by 45 cm
      Work out the volume for 48 x 12 x 18 inches.
      what's my tank's volume if it's a 30 cm cube
      how many litres is a 60x30x30
      How many gallons does a 3 foot by 1 by 1 hold?
      capacity of a cylinder 40 wide and 50 tall
      I got it second hand, it's 120 by 50 by 50, and I don't know how much it holds.
      litres 80x35x40
  heater_size:
    description: Recommend a heater for a tank
    requests: |
      what heater for a 100 litre tank
      Recommend a heater for a 5 gallon.
      is a 50W heater enough for 70 litres
      how many watts to warm 55 gallons
      Which heating unit suits a nano in a cold room?
      wattage for a four foot tropical setup
      My 200 litre never gets above 21 so I need something stronger.
      heater wattage
  filter_size:
    description: Recommend a filter for a tank
    requests: |
      what filter for a 240 litre tank
      Recommend a filter for a 10 gallon.
      is a sponge filter enough for 60 litres
      canister or hang-on-back for a 40 breeder
      How many litres per hour of turnover for a 125?
      which filtration suits a small cube
      My little internal can't keep up with 180 litres and needs replacing.
      filter choice
  algae:
    description: Tell how to get rid of algae
    requests: |
      how do I get rid of algae
      What kills black beard algae?
      brown algae on the glass, what do I do
      how to clear green water
      What's the cure for diatoms?
      remove the stringy green hair from my plants
      Everything in the tank is growing green fur.
      algae help
  snails:
    description: Tell how to get rid of snails
    requests: |
      how do I get rid of pest snails
      What's the best snail trap?
      too many bladder snails, what can I do
      how to cull ramshorns
      Can I wipe out Malaysian trumpets without chemicals?
      stop the little shelled hitchhikers multiplying
      One came in on a plant and now there are hundreds of shells on the glass.
      snail outbreak
  log_water_change:
    description: Record a water change
    requests: |
      record a 30% water change
      Add a water change for the big tank, 50 litres.
      note that I changed the water today
      log two buckets swapped
      Put down a 25 percent WC on Sunday.
      mark the nano as drained and refilled
      I've just siphoned out a third and topped up, and want it noted.
      log change
  last_water_change:
    description: Tell when the water was last changed
    requests: |
      when did I last change the water
      Date of the last water change on the reef?
      tell me when the shrimp tank's water was changed
      how long since my previous WC
      Did I do the buckets last weekend?
      how many days since I drained and refilled
      I've lost track of when the goldfish last had fresh water.
      last change?
unserved: |
  how much does a discus cost
  Where do neon tetras come from?
  record nitrate at 20 ppm
  which light is best for a planted tank
  How do I reseal a leaking tank?
  find a fish shop near me
  how do I move house with an aquarium
  don't log it, I only topped up
  The tank looks lovely tonight.
  I like the snails, they can stay
