flows:
  can_dog_eat:
    description: Say whether a food is safe for dogs
    requests: |
      are grapes safe for dogs
      Is peanut butter a safe food for my beagle?
      tell me if cooked salmon is safe for a puppy
      can dogs have cheese
      Is it OK to give Biscuit a bit of mango?
      will onion hurt him
      She's begging for my popcorn and I don't know if it's allowed.
      blueberries ok?
  is_plant_toxic:
    description: Say whether a plant is poisonous to dogs
    requests: |
      are daffodils poisonous to dogs
      Is this plant dangerous for a puppy? It's a peace lily.
      would you know if ivy is poisonous for my lab
      is foxglove toxic
      Can I grow lavender with a dog around?
      do azaleas harm spaniels
      We've moved to a garden full of laburnum and he chews everything.
      tulips toxic?
  food_amount:
    description: Work out how much to feed a dog
    requests: |
      how much should I feed a 12 kg cockapoo
      Work out daily feed for a 4 month old husky.
      am i feeding too much at 400g a day for a collie
      how many cups of kibble for a 70 pound shepherd
      What portion size suits an elderly pug?
      calories per day for a neutered whippet
      I just fill Mabel's bowl to the top and I suspect that's wrong.
      dachshund portions
  exercise_amount:
    description: Tell how much exercise a dog needs
    requests: |
      how much exercise does a vizsla need
      Is 30 minutes' exercise enough for a bulldog?
      exercise needs of a 14 week puppy
      how far should I walk a ten year old retriever
      How many walks a day for a greyhound?
      do shih tzus need long outings
      Rolo gets one lap of the park and I worry it's too little.
      beagle exercise
  breed_temperament:
    description: Describe a breed's temperament
    requests: |
      what's the temperament of an akita
      Describe the Samoyed's temperament.
      is the basenji a friendly breed
      are boxers good with children
      What sort of personality do corgis have?
      are dalmatians highly strung
      We're considering a chow but I've heard they're aloof.
      saluki character
  breed_size:
    description: Tell how big a breed gets
    requests: |
      how big does a Bernese get
      What's the adult size of the cavapoo breed?
      tell me how big great danes grow
      what does a grown rottweiler weigh
      How tall is an Irish wolfhound at the shoulder?
      do miniature schnauzers stay small
      My leonberger pup has huge paws and I wonder what he'll end up as.
      shiba size
  breed_lifespan:
    description: Tell how long a breed lives
    requests: |
      how long do labradors live
      Which age does the Jack Russell breed usually live to?
      do mastiffs live long
      life expectancy of a french bulldog
      How many years can I expect with a toy poodle?
      is fifteen a typical innings for a westie
      My doberman is nine and I'm wondering how much time we have left.
      chihuahua lifespan
  teach_sit:
    description: Explain how to teach a dog to sit
    requests: |
      how do I teach my puppy to sit
      Explain training sit with a clicker.
      can you teach an older rescue to sit
      how do i get his bottom on the floor on cue
      What's the lure method for a sit?
      get Luna to park her bum when asked
      I say "sit" and he just stands there wagging.
      sit command
  teach_recall:
    description: Explain how to teach a dog to come back
    requests: |
      how do I teach my dog to come back
      Teach me to get a lurcher coming when called.
      explain training him to come to a whistle
      how can i improve her recall
      What's the way to make Otis return off lead?
      long line exercises so she returns to me
      Once he's loose in the field he ignores his name completely.
      recall training
  stop_barking:
    description: Give advice on barking
    requests: |
      how do I stop him barking at the postman
      Any advice for a terrier that barks all night?
      what can i do about barking in the garden
      how to make my yorkie less yappy
      Can I get her to stay quiet when the doorbell goes?
      cure for woofing at every passer-by
      The neighbours have complained about the noise Max makes.
      constant yapping
  stop_chewing:
    description: Give advice on chewing
    requests: |
      how do I stop my pup chewing shoes
      Advice please, she chews the table legs.
      what helps with destructive chewing
      how to keep him from gnawing the skirting
      Does bitter spray stop them eating the furniture?
      stop Nala shredding cushions with her teeth
      That's the third remote control he's destroyed this month.
      chewing problem
  trim_nails:
    description: Explain how to trim a dog's nails
    requests: |
      how do I trim my dog's nails
      Explain how to cut black nails safely.
      how short should i trim the nails on a pug
      how to clip claws without hitting the quick
      What's the technique with a claw grinder?
      do I snip the dewclaw too and at what angle
      She clicks on the floor when she walks, they've got so long.
      claw clipping
  clean_teeth:
    description: Explain how to clean a dog's teeth
    requests: |
      how do I clean my dog's teeth
      Explain brushing a greyhound's teeth.
      best way of cleaning puppy teeth
      how to shift plaque on a cavalier
      How do you use a finger brush and that meaty paste?
      dental routine for an old terrier
      Bruno's molars are going brown with tartar.
      tooth brushing
  log_weight:
    description: Record the dog's weight
    requests: |
      record Poppy's weight as 18.4 kg
      New weight for Duke, 62 pounds.
      can you record that she weighs 7 kilos
      log 23.1 on the scales today
      Put Milo down as 9.5 kg.
      save this morning's weigh-in, 31 kilos
      He came out at 14 kg just now and I want that kept.
      add weight
  weight_history:
    description: Show the dog's past weights
    requests: |
      show Poppy's past weights
      Can I see the weight chart since January?
      weight history for Teddy
      how heavy was he in June
      Has Bella slimmed down over the last three months?
      what were her last five weigh-ins
      He looks rounder and I want to compare with the earlier numbers.
      weight trend
  human_years:
    description: Convert a dog's age to human years
    requests: |
      what's 7 in human years for a labrador
      Convert my pug's age, he's 11.
      how old is an 18 month pup in human terms
      if Daisy were a person how old would she be
      Is a 13 year old collie like a pensioner of 80?
      people equivalent of a five year old dane
      Rex turns 9 and I want the person age for his card.
      dog years 4
unserved: |
  how do I teach him to roll over
  How much does a corgi puppy cost?
  how often should i bath a spaniel
  is tuna safe for cats
  How do I remove a tick?
  suggest a name for a black puppy
  how long are dogs pregnant
  don't record that, the scales were wrong
  He's finally stopped barking.
  no need for training tips, she's perfect
