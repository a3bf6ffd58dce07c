flows:
  identify_by_look:
    description: Identify a bird from its appearance
    requests: |
      identify a small bird with a red face and yellow wing bars
      Can you identify this one from its appearance? Black, white rump, long tail.
      help me ID a brown bird with a speckled chest
      what bird is bright blue with an orange belly
      Which wader has a long curved beak and grey legs?
      what's the duck with the green head called
      There's something pink and crested on my fence and I don't know what it is.
      identify this photo
  identify_by_sound:
    description: Identify a bird from its call
    requests: |
      identify this call for me
      Whose call sounds like a squeaky wheelbarrow?
      can you listen and identify the bird
      what bird goes teacher teacher
      Which one makes a laughing noise in the woods?
      who's that singing right now
      Something screeches outside at 2am and I can never see it.
      ID by sound
  play_call:
    description: Play a bird's call
    requests: |
      play the call of a curlew
      Could you play a nightingale for me?
      i want to hear the tawny owl's call
      what does a chiffchaff sound like
      Let me listen to a wood thrush.
      got a recording of a bittern booming
      I need to learn the blackcap by ear before Sunday.
      cuckoo audio
  show_picture:
    description: Show a picture of a species
    requests: |
      show me a picture of a waxwing
      Have you got pictures of a female bullfinch?
      show a juvenile herring gull
      what does a hoopoe look like
      Let me see a cardinal in flight.
      bring up an image of a snow bunting
      I wouldn't know a redstart if I saw one, so I need a photo.
      dunnock photo
  diet:
    description: Tell what a bird eats
    requests: |
      what do goldfinches eat
      Do herons eat ducklings?
      tell me what a treecreeper eats in winter
      what's the diet of a red kite
      What does a kestrel prey on?
      which food do nuthatches go for
      A thrush visits daily and I don't know what it likes for food.
      puffin diet
  habitat:
    description: Tell where a species lives
    requests: |
      where do dippers live
      What kind of place does the bearded tit live in?
      does this species live on coasts, the chough
      what's the habitat of a nightjar
      Are crossbills found in conifer forest?
      natural range of the roadrunner
      I don't know whether to try marsh or moor for golden plover.
      ptarmigan habitat
  migration_time:
    description: Tell when a species migrates
    requests: |
      when do swallows migrate
      What month is the pink-footed goose migration?
      tell me when ospreys migrate south
      when do the swifts get back
      How soon will hummingbirds leave Ohio?
      what time of year do fieldfares arrive
      It's late April and my house martins still haven't turned up.
      redwing arrival
  nesting_time:
    description: Tell when a species nests
    requests: |
      when do blue tits nest
      What's the nesting season for barn owls?
      are blackbirds still nesting in august
      when do robins lay
      Which months do swans breed?
      how early do rooks start raising young
      I want to cut the hedge but not while the sparrows have chicks.
      wren breeding season
  wingspan:
    description: Give a bird's wingspan
    requests: |
      what's the wingspan of an albatross
      Golden eagle wingspan in feet, please.
      can you give me the span for a buzzard
      how wide is a condor with its wings out
      How far is it tip to tip on a gannet?
      how long are a pelican's wings across
      I'm cutting out a life-size flying stork and need the width.
      raven wingspan
  lifespan:
    description: Give a bird's lifespan
    requests: |
      what's the lifespan of a robin
      Average lifespan for a mute swan?
      give me a magpie's life span
      how long do puffins live
      What age can a fulmar reach?
      life expectancy of a chickadee
      The same crow seems to have come for twelve years and I wonder if they last that long.
      pigeon longevity
  conservation_status:
    description: Say whether a species is endangered
    requests: |
      is the turtle dove endangered
      What's the conservation status of the kakapo?
      are lapwings an endangered species
      is the starling on the red list
      Are whooping cranes at risk of dying out?
      how threatened is the capercaillie
      I hardly see greenfinches now and I fear they're in trouble.
      curlew status
  nearby_sightings:
    description: Show what others have seen nearby
    requests: |
      what's been seen nearby today
      Show other people's sightings around Minsmere.
      have others seen any owls near me
      any rarities reported in Norfolk
      What are local birders finding this week?
      has anyone had a shrike round here
      There's a crowd with scopes at the reservoir and I wonder what's turned up.
      local reports
  my_sightings:
    description: Show my own sightings
    requests: |
      show my sightings for May
      Can I see my own records from Skomer?
      list my sightings of raptors
      how many species have I had this year
      When did I last get a kingfisher?
      have i ever ticked a hawfinch
      I've forgotten what I logged on that Texas trip.
      my records
  add_sighting:
    description: Record a sighting
    requests: |
      record a sighting of two avocets
      Please record a peregrine over the cathedral at 9.15.
      new sighting, little egret, Rye Harbour
      log 40 brent geese
      Put me down for a firecrest this morning.
      tick off water rail
      I just saw my first ever wryneck and it has to go in the book.
      add goldcrest
  remove_sighting:
    description: Remove a sighting
    requests: |
      remove the merlin sighting
      Can you remove what I entered on 6 June?
      delete my last sighting
      untick marsh tit
      Strike the smew from my records.
      erase yesterday's sandpiper
      That eagle I logged was a plastic kite so it can't stay.
      delete entry
  find_hide:
    description: Find a bird hide
    requests: |
      find a bird hide near Lancaster
      Is there a hide with wheelchair access at Slimbridge?
      where's the closest hide
      any viewing blinds around Cape May
      Where can I watch from a shelter on this estuary?
      nearest observation hut please
      It's pouring and I need somewhere covered to watch the lagoon from.
      hides nearby
unserved: |
  how fast can a peregrine fly
  What colour are a dunnock's eggs?
  which binoculars should i buy
  identify this butterfly
  What's the Latin name for a jackdaw?
  i found an injured pigeon what do i do
  how do I build a nest box
  don't play the call, you'll scare it off
  The swifts were lovely this evening.
  no don't record that, I'm not sure of it
