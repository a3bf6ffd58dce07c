flows:
  ring_size:
    description: Help measure a ring size
    requests: |
      how do i measure my ring size
      Can I measure for a ring with a bit of string?
      help me find her ring size without her knowing
      my finger is 54mm round, what do i order
      What's the best way to size a finger at home?
      how do i tell which band will go over my knuckle
      I've never worn a ring and have no clue what fits me.
      ring sizing
  chain_length:
    description: Help choose a necklace length
    requests: |
      what necklace length should i get
      Which length suits a V-neck dress?
      help me choose between a 16 and 18 inch necklace
      where does a 50cm chain sit
      How long should a man's chain be?
      how many inches to hang just under the collarbone
      My pendants always end up too high on my neck.
      chain length
  bracelet_size:
    description: Help measure for a bracelet
    requests: |
      how do i measure for a bracelet
      What bracelet size for a 6.5 inch wrist?
      measure a child for a christening bracelet
      which bangle will go over my hand
      How much slack should I add to my wrist measurement?
      small or medium cuff for 15cm
      I have tiny wrists and everything slides off.
      bangle size
  clean_silver:
    description: Tell how to clean silver
    requests: |
      how do i clean a silver locket
      Is baking soda OK for cleaning silver?
      best way to clean sterling hoops
      how to get tarnish off
      What will make my 925 bangle shine again?
      can you polish sterling with toothpaste
      Gran's silver brooch has gone completely black.
      tarnish removal
  clean_pearls:
    description: Tell how to clean pearls
    requests: |
      how should i clean my pearls
      Can pearls be cleaned with soapy water?
      tell me how to clean a freshwater pearl bracelet
      what gets makeup off an akoya strand
      Is it safe to wash a string of pearls?
      how to wipe down tahitian studs
      My mother's pearls look grubby and dull.
      pearl cleaning
  hallmark:
    description: Explain what a hallmark means
    requests: |
      what does the hallmark 375 mean
      Can you explain a hallmark with an anchor and a lion?
      help me read the hallmarks on this spoon ring
      it's stamped 750, what's that
      What do the letters GF inside the band stand for?
      would you know what PT950 on a clasp is
      There are tiny symbols punched in my bangle that I can't interpret.
      585 stamp
  birthstone:
    description: Tell the birthstone for a month
    requests: |
      what's the birthstone for March
      Which birthstone goes with 22 October?
      tell me december's birthstones
      which gem belongs to june babies
      Is ruby for July?
      what stone is my birth month, i'm february
      My niece was born in May and I want the matching gem.
      august stone
  anniversary_gem:
    description: Tell the gem for a wedding anniversary
    requests: |
      what's the gem for a 40th anniversary
      Which stone marks a fifteenth wedding anniversary?
      anniversary gemstone for year 5
      is sapphire 45 years married
      What jewel is traditional after thirty years together?
      ten years since the wedding, which stone is that
      My parents will have been married 55 years and I want the proper jewel.
      20th anniversary stone
  stone_hardness:
    description: Say how hard-wearing a stone is
    requests: |
      is opal hard-wearing
      How hard is morganite?
      which is the harder stone, topaz or garnet
      will tanzanite scratch if i wear it daily
      What's emerald on the Mohs scale?
      does moonstone chip easily
      I work with my hands and worry an amethyst won't survive.
      peridot durability
  diamond_grades:
    description: Explain diamond grades
    requests: |
      explain diamond grades to me
      What does a VS2 grade mean?
      is G a good colour grade for a diamond
      what are the four Cs
      How is SI1 different from VVS?
      what's triple excellent on a GIA report
      The certificate says H, I1 and it's all Greek to me.
      clarity scale
  spot_fake_gold:
    description: Tell how to test whether gold is real
    requests: |
      how can i test if gold is real
      Is there a home test for a gold chain?
      tell me if my gold bangle is real
      does the magnet trick prove it's solid gold
      How do I spot plated brass passed off as 18 carat?
      ways to check a sovereign pendant isn't counterfeit
      I bought a gold ring at a market and suspect I was conned.
      fake gold
  spot_fake_diamond:
    description: Tell how to test whether a diamond is real
    requests: |
      how do i know my diamond is real
      Does the fog test work on diamonds?
      test a diamond at home
      is this stone a diamond or cubic zirconia
      How can I tell a solitaire isn't just glass?
      would you know how to check if it's secretly moissanite
      I inherited diamond studs but my aunt says they're paste.
      fake diamond check
  allergy:
    description: Suggest metals for sensitive skin
    requests: |
      which metals are ok for sensitive skin
      Suggest a metal for someone with eczema.
      is titanium good for sensitive ears
      what can i wear with a nickel allergy
      Are surgical steel studs hypoallergenic?
      what won't give me a rash
      Every pair of earrings makes my lobes itch and swell.
      hypoallergenic options
  storage:
    description: Advise on storing jewellery
    requests: |
      how should i store my jewellery
      Is the bathroom a bad place to store necklaces?
      tips for storing rings long term
      pouch or box for keeping brooches
      Where's best to keep pieces I rarely wear?
      how do i put chains away so they don't knot
      Everything is in one heap in a drawer, getting scratched.
      storage tips
  gold_price:
    description: Give today's gold price
    requests: |
      what's the gold price today
      Price of 22 carat gold per gram, please.
      today's gold rate in rupees
      how much is an ounce of gold going for
      What's bullion trading at this morning?
      would you know what 9ct scrap fetches a gram
      I want to know where the gold market stands before I go to the dealer.
      gold spot
  stuck_ring:
    description: Help remove a stuck ring
    requests: |
      my ring is stuck
      How do I remove a ring from a swollen finger?
      help, wedding ring stuck and it won't turn
      how to get a tight band off
      Does the dental floss trick get it over the knuckle?
      i tried soap and it still won't come off my finger
      I tried on my sister's signet and now it won't budge.
      ring won't shift
unserved: |
  how do i clean a leather watch strap
  what's the price of platinum today
  Can you value my grandmother's brooch?
  how do i test if amber is real
  where can i get my ears pierced
  which hand does an engagement ring go on
  help me choose words for an engraving
  I never bother cleaning my silver, I like it dark.
  no need, I already know my size
  she loved the pearls
