flows:
  treat_burn:
    description: Explain how to treat a burn
    requests: |
      how do I treat a burn
      What's the first aid for a burnt finger?
      should i put ice on a burn from the iron
      what to do for a scald
      How long do I run it under the tap after touching a hot pan?
      can cling film go on scalded skin
      I've just tipped boiling water over my wrist.
      burn help
  treat_cut:
    description: Explain how to treat a cut
    requests: |
      how do i treat a cut on my thumb
      Explain cleaning and covering a cut.
      what should I put on a cut knee
      how to dress a gash
      What's the way to stop a sliced finger bleeding?
      do I wash a graze before the plaster
      My son has opened his palm on some broken glass.
      cut finger
  treat_sprain:
    description: Explain how to treat a sprain
    requests: |
      how do I treat a sprained ankle
      Ice or heat for a sprain?
      first aid for a wrist sprain from netball
      what do you do for a twisted knee
      How should I look after a rolled ankle?
      talk me through rest ice compression elevation
      I went over on my foot on the kerb and it's puffing up.
      sprain
  treat_sting:
    description: Explain how to treat a sting
    requests: |
      how do I treat a wasp sting
      What helps a jellyfish sting?
      explain getting a bee sting out
      a hornet got me, what do I put on it
      How do I calm nettle rash?
      should i scrape or pull the barb a bee left
      My daughter trod on a bee and her toe's throbbing.
      stung
  treat_nosebleed:
    description: Explain how to stop a nosebleed
    requests: |
      how do you stop a nosebleed
      Head forward or back for a nosebleed?
      my six year old has a nosebleed, what do I do
      how long do I pinch a bleeding nose
      What's the way to stem blood from a nostril?
      first aid for a bloody nose
      There's blood dripping out of Grandad's nose and it won't quit.
      nosebleed
  help_choking:
    description: Explain how to help someone choking
    requests: |
      how do I help someone who's choking
      What do you do for a choking toddler?
      explain the steps for choking when you're alone
      how to do the Heimlich
      How many back blows before abdominal thrusts?
      how do you clear food stuck in a windpipe
      A sweet has gone down the wrong way and he can't cough it up.
      choking
  cpr:
    description: Explain how to do CPR
    requests: |
      how do I do CPR
      Explain CPR on a baby.
      talk me through cpr for an adult
      how fast should chest compressions be
      How many rescue breaths to how many pushes?
      how do you resuscitate someone
      He's collapsed and isn't breathing, the ambulance is on its way.
      CPR steps
  recovery_position:
    description: Explain the recovery position
    requests: |
      how do I put someone in the recovery position
      Explain the recovery position for a pregnant woman.
      which arm goes where in the recovery position
      how do you roll an unconscious person on their side
      What's the safe way to lay someone who's out cold but breathing?
      how should i position him so he won't swallow vomit
      My friend has passed out drunk on her back, she's breathing fine.
      recovery position
  stroke_signs:
    description: List the signs of a stroke
    requests: |
      what are the signs of a stroke
      List stroke symptoms in older women.
      how can I tell if it's a stroke
      what does FAST stand for
      How do you recognise a TIA?
      what would a clot in the brain look like from outside
      One side of Mum's face has dropped and I need to know what else to look for.
      stroke symptoms
  concussion_signs:
    description: List the signs of concussion
    requests: |
      what are the signs of concussion
      How do I know if my son is concussed?
      list concussion symptoms after a rugby tackle
      what should I watch for after a bang on the head
      Is being sick a warning after hitting your skull?
      red flags following a head knock
      She fell off the swing onto her head and I don't know what to look out for.
      concussion check
  heatstroke_signs:
    description: List the signs of heatstroke
    requests: |
      what are the signs of heatstroke
      Heatstroke symptoms in children?
      how do i spot heat stroke in a runner
      how can you tell someone's dangerously overheated
      What does sunstroke feel like?
      is it a warning when they stop sweating on a hot day
      Dad's been out in 38 degrees and I need to know what would show he's had too much.
      sunstroke symptoms
  medicine_purpose:
    description: Tell what a medicine is for
    requests: |
      what is loratadine for
      What's this medicine for? It says loperamide.
      tell me what hydrocortisone is used for
      what does Gaviscon treat
      Why would someone carry a GTN spray?
      what do you take omeprazole against
      There's a box marked cetirizine in the kit and I don't know what it does.
      naproxen uses
  side_effects:
    description: List a medicine's side effects
    requests: |
      side effects of ibuprofen
      Does codeine have side effects?
      list the common side effects for amoxicillin
      can Piriton make you drowsy
      What unwanted reactions does aspirin cause?
      is an upset stomach normal on naproxen
      I've felt jittery since using the inhaler and wonder if it does that.
      Sudafed side effects
  emergency_number:
    description: Give a country's emergency number
    requests: |
      what's the emergency number in Japan
      Emergency number for Australia, please.
      is 112 the emergency number in Turkey
      what do you dial for an ambulance in Italy
      What's Mexico's equivalent of 999?
      does 911 work in India
      We're off to Thailand and I wouldn't know what to ring in a crisis.
      Brazil ambulance number
  find_defibrillator:
    description: Find the nearest defibrillator
    requests: |
      where's the nearest defibrillator
      Find a defibrillator near Market Square.
      is there a defib in this station
      closest AED
      Where's one of those heart shock machines round here?
      locate a public AED by the sports ground
      I'm stewarding at the park and need to know where the defib cabinet is.
      AED nearby
  find_pharmacy:
    description: Find the nearest pharmacy
    requests: |
      where's the nearest pharmacy
      Find a pharmacy that's open after ten.
      is there a pharmacy in Keswick
      closest chemist please
      Any drugstores around here?
      where can I get a prescription filled nearby
      We're out of bandages and I don't know a chemist in this town.
      chemist nearby
unserved: |
  how do I get a splinter out
  What are the signs of diabetes?
  sign me up for a first aid course
  what should go in a first aid kit
  How do I treat frostbite?
  when does my certificate expire
  how do you cure hiccups
  it's fine, the bleeding has stopped
  I don't need a pharmacy, I found some
  I did a CPR course years ago.
