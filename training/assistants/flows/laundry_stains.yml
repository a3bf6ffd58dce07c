flows:
  remove_stain:
    description: Tell how to remove a stain
    requests: |
      how do I remove a red wine stain
      Grass stains on cricket whites, what works?
      best way to remove biro from a shirt
      what gets blood out of sheets
      Will anything shift turmeric?
      how to lift a grease spot from chinos
      I've dropped coffee all down my cream blouse.
      ink stain
  remove_smell:
    description: Tell how to remove a smell
    requests: |
      how do I remove the smell of smoke from a coat
      My towels smell musty, what do I do?
      get the sweat smell out of gym tops
      how to deodorise a vintage dress
      What kills diesel odour in overalls?
      freshen a jumper that reeks of mothballs
      His football kit stinks even when it's clean.
      damp smell
  remove_bobbles:
    description: Tell how to remove bobbles
    requests: |
      how do I remove bobbles from a jumper
      Can you get bobbles off a wool coat?
      what's best for bobbly leggings
      how to de-pill cashmere
      Does a razor work on pilling?
      get the fuzz balls off a fleece
      My cardigan is covered in tiny lumps of fibre under the arms.
      pilling
  wash_temperature:
    description: Tell what temperature to wash something at
    requests: |
      what temperature do I wash towels at
      Washing temperature for linen trousers?
      is 60 too high a temperature for bedding
      hot or cold for jeans
      Should baby clothes go on 30 or 40?
      how warm can the water be for merino
      I've a load of dark cottons in and don't know how many degrees to pick.
      silk wash temp
  iron_setting:
    description: Tell what heat to iron something at
    requests: |
      what heat do I iron silk at
      Iron setting for polyester?
      how hot should the iron be for linen
      how many dots for pressing viscose
      Can I press wool trousers on high?
      where do I turn the dial to get creases out of satin
      I'm about to press a nylon flag and I'm scared of melting it.
      ironing rayon
  can_tumble_dry:
    description: Say whether something can be tumble dried
    requests: |
      can I tumble dry a down jacket
      Is it OK to tumble dry trainers?
      do bath mats tumble dry
      can a wool blanket go in the dryer
      Will the drier ruin my swimsuit?
      is machine drying safe for bras
      It's raining, the duvet's wet and I'm eyeing the dryer.
      dryer ok, denim?
  can_bleach:
    description: Say whether something can be bleached
    requests: |
      can I bleach a polyester shirt
      Is bleach safe on linen napkins?
      would bleaching damage lace
      can you use Clorox on spandex
      Will chlorine whitener harm wool?
      is it ok to soak cloth nappies in Domestos
      I've a bottle of bleach and grey net curtains but daren't risk it.
      bleach silk?
  care_symbol:
    description: Explain a care label symbol
    requests: |
      what does the triangle symbol mean
      Explain the care label with a P in a circle.
      there's a symbol like a tub with two lines under it, what is that
      what's a square with a dot in a circle
      What is the crossed-out twisty thing on the tag?
      meaning of a hand in a bucket
      The tag's all little pictures and I can't read any of them.
      label symbols
  machine_error:
    description: Explain a washing machine error code
    requests: |
      what does error E18 mean on a Bosch
      Explain code 4C on my Samsung washer.
      washing machine error F05, what is it
      why is the display flashing UE
      What's OE on an LG?
      decode H20 on a Hotpoint
      It stopped mid-cycle and just says E21.
      F08 Miele
  detergent_amount:
    description: Tell how much detergent to use
    requests: |
      how much detergent for a 7 kg load
      Do I use more detergent in hard water?
      amount of detergent for a half load
      how many scoops of powder for muddy kit
      One pod or two?
      how many ml of liquid for a hand wash
      There are suds everywhere so I must have the dose wrong.
      soap dose
  unshrink:
    description: Explain how to rescue shrunken clothes
    requests: |
      how do I rescue a shrunken jumper
      My jeans shrank, can they be saved?
      explain fixing a shrunk cotton tee
      how to stretch wool back to size
      Does conditioner really loosen felted knits?
      get a dress back to its old length after a hot wash
      My husband's cashmere came out small enough for a child.
      unshrink
  colour_run:
    description: Explain how to fix a colour run
    requests: |
      how do I fix a colour run
      The color ran in the wash, what now?
      explain undoing a colour run on striped tops
      how to reverse dye transfer
      Can I save a load that new jeans bled into?
      get whites back after washing them with something purple
      A red sock has turned everything pink.
      dye bleed
  fold:
    description: Explain how to fold something
    requests: |
      how do I fold a fitted sheet
      Explain folding a dress shirt.
      best way to fold a suit for a case
      how do shops get t-shirts so square
      What's the trick for rolling towels neatly?
      how to make hoodies stack flat in a drawer
      My duvet covers end up as a ball in the cupboard.
      folding socks
  clean_machine:
    description: Explain how to clean the washing machine
    requests: |
      how do I clean my washing machine
      Explain cleaning the detergent drawer.
      can i clean the drum with vinegar
      how to descale a washer
      What's the way to do a maintenance cycle?
      scrub the gunk from the door seal, how
      There's black slime all round the rubber gasket.
      washer cleaning
  find_launderette:
    description: Find a launderette
    requests: |
      find a launderette near me
      Is there a launderette in Bangor?
      any launderettes open on Sunday nearby
      nearest laundromat
      Where can I use a coin-op washer in Austin?
      self-service wash place by the campus
      My machine's died and I need somewhere to take three bags.
      laundromat nearby
  wash_frequency:
    description: Tell how often to wash something
    requests: |
      how often should I wash jeans
      How often do pillows need washing?
      is once a month often enough to wash sheets
      how many wears before laundering a bra
      Do towels need doing weekly?
      how regularly should curtains be laundered
      I've worn these pyjamas five nights and wonder if they're due.
      duvet, how often
unserved: |
  how do I waterproof a jacket
  Which washing machine should I buy?
  what does a wash cost in electricity
  find a cobbler near me
  How do I keep moths away?
  can I dye a cotton dress black
  how do i polish leather shoes
  the stain came out, thanks
  I'm never ironing again.
  no need for a launderette, it's fixed
