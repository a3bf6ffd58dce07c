flows:
  yarn_amount:
    description: Work out how much yarn a project takes
    requests: |
      how much yarn for an adult cardigan
      Work out the yarn for a 90 by 120 cm blanket.
      is 400m of yarn enough for socks
      how many balls of DK for a toddler jumper
      How many skeins does a long scarf take?
      yardage for a chunky hat
      I've three hanks of aran and don't know if they'll stretch to a vest.
      shawl yardage
  fabric_amount:
    description: Work out how much fabric a project takes
    requests: |
      how much fabric for a circle skirt
      Work out the fabric for two 18 inch cushions.
      is 2 metres of fabric enough for size 16 trousers
      how many yards of cotton for a twin quilt back
      What length of linen should I buy for a shirt?
      metres of material for a tote bag
      I'm at the cutting counter and don't know how much to ask for for pyjamas.
      apron fabric amount
  knitting_needle_size:
    description: Recommend knitting needles for a yarn
    requests: |
      what knitting needles for super chunky
      Recommend a needle size to knit 4 ply.
      are 4mm needles right for worsted yarn
      which circulars go with lace weight
      What size DPNs for sock wool?
      what pins do I knit mohair on
      The ball band's missing from this aran and I don't know what to knit it with.
      needles for DK
  machine_needle:
    description: Recommend a machine needle for a fabric
    requests: |
      which machine needle for denim
      Recommend a sewing machine needle for silk.
      do I need a special needle in the machine for jersey fabric
      ballpoint or stretch for lycra
      Is a 90/14 right for canvas?
      what should I fit in my Janome to sew leather
      I keep snapping needles on this upholstery velvet.
      needle for chiffon
  abbreviation:
    description: Explain a pattern abbreviation
    requests: |
      what does the abbreviation ssk mean
      Explain "psso" in my pattern.
      what's the abbreviation M1L short for
      what does k2tog stand for
      What is meant by RST?
      decode yfwd for me
      Row 7 says "tbl" and I've never seen those letters.
      wyif?
  cast_on:
    description: Explain how to cast on
    requests: |
      how do I cast on
      Explain the long-tail cast on.
      show me a stretchy cast-on for cuffs
      how do you get the first stitches onto the needle
      What's the thumb method for starting?
      how to begin a piece of knitting from a slip knot
      I've got wool and two empty needles and no idea how to get going.
      casting on
  cast_off:
    description: Explain how to cast off
    requests: |
      how do I cast off
      Explain casting off in rib.
      what's a loose cast off for a neckline
      how to bind off
      How do you get the knitting off the needles at the end?
      steps for a picot bind-off
      My scarf's long enough and I don't know how to finish the last row.
      binding off
  dropped_stitch:
    description: Explain how to pick up a dropped stitch
    requests: |
      how do I pick up a dropped stitch
      Explain fixing a dropped stitch in garter.
      i dropped a stitch six rows back, what now
      how to repair a ladder with a crochet hook
      Can I rescue a loop that slid off the needle?
      catch a runaway purl
      One slipped off and it's unravelling down my sleeve.
      dropped stitch
  sew_button:
    description: Explain how to sew on a button
    requests: |
      how do I sew on a button
      Explain sewing a four-hole button.
      best way to sew a coat button so it stays
      how to attach a toggle
      How do you make a thread shank?
      reattach the fastener that popped off my cuff, the little pearl button
      A button's come off my shirt and I've never held a needle.
      button sewing
  sew_zip:
    description: Explain how to sew in a zip
    requests: |
      how do I sew in a zip
      Explain putting an invisible zip in a dress.
      steps for sewing a zip into a cushion
      how to install a zipper
      How do you do a fly front?
      insert a lapped zipper in a skirt
      The pouch is done apart from the zipper and I'm scared of it.
      zipper insertion
  sew_hem:
    description: Explain how to hem
    requests: |
      how do I hem jeans
      Explain a blind hem by hand.
      can you talk me through hemming a curved skirt
      how to take up trousers
      What's the way to turn up curtains?
      finish the bottom edge of a dress with a double fold
      These school trousers are three inches too long.
      rolled hem
  thread_machine:
    description: Explain how to thread a sewing machine
    requests: |
      how do I thread my sewing machine
      Explain threading a Singer 4423.
      which way does the top thread go through the machine
      what's the path from spool to needle
      How do I get the cotton through all the guides?
      rethread an overlocker
      I've inherited Nan's Bernina and can't work out where the cotton goes.
      threading help
  find_knitting_pattern:
    description: Find a knitting pattern
    requests: |
      find a knitting pattern for baby bootees
      Any free patterns to knit a Fair Isle hat?
      i need a pattern for a knitted dinosaur
      show me some cabled sweater designs
      Got instructions for fingerless mitts in 4 ply?
      something easy to knit with one ball
      I fancy knitting a tea cosy but have nothing to follow.
      sock patterns
  find_sewing_pattern:
    description: Find a sewing pattern
    requests: |
      find a sewing pattern for dungarees
      Is there a beginner pattern to sew a wrap dress?
      i'd like a pattern for sewing a child's cape
      show me some blouse designs for viscose
      Got a printable template for a fabric bucket hat?
      something to run up from two fat quarters
      I want to sew a waistcoat and have nothing to cut from.
      dressmaking patterns
  add_row:
    description: Add to the row counter
    requests: |
      add a row
      Add three to my row counter.
      can you put the counter up by one on the sleeve
      count another one
      That's one more round finished.
      tick off two more on the blanket
      I've just got to the end of another and my hands are full.
      plus one
  current_row:
    description: Tell which row I am on
    requests: |
      which row am I on
      What does the row counter say?
      tell me my row on the green cardigan
      how many rounds have I done
      Where had I got to with the shawl?
      what's the count so far
      I put this down a month ago and have lost my place.
      row count?
unserved: |
  how do I sew on a patch
  How do you crochet a granny square?
  find a wool shop in Harrogate
  how do i dye yarn
  Which sewing machine should I buy?
  reset the counter to zero
  what could I charge for a handmade jumper
  don't count that row, I'm undoing it
  I finally finished the cardigan!
  I don't need a pattern, I make it up
