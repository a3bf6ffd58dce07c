flows:
  glasses_ready:
    description: Check if ordered glasses are ready
    requests: |
      are my glasses ready
      Have the varifocals I ordered on the 5th come in?
      specs ready yet
      You said ten days for my new pair and it's been fourteen
      can i collect my son's spectacles today
      Please check on glasses order 30417.
      is my tortoiseshell pair back from the lab
      tell me when my new readers will be done
  contacts_delivery:
    description: Track a contact lens delivery
    requests: |
      track my contact lens delivery
      Have my dailies been posted?
      contacts tracking
      The box of monthlies should've come on Tuesday and it hasn't
      where's the parcel with my contacts
      Will my torics arrive before the weekend?
      has the courier got contact order CL-882
      can you see when my lens shipment is due at my door
  reorder_contacts:
    description: Reorder contact lenses
    requests: |
      reorder my contact lenses
      Can I get another three months of dailies?
      more contacts
      I'm down to my last four pairs of disposables
      send two boxes for the left eye, same as before
      I need to restock my monthlies.
      how do i repeat my last contacts order
      please post me a 90 pack of the usual
  order_solution:
    description: Order lens solution
    requests: |
      order two bottles of lens solution
      Can I buy some saline from you?
      contact solution
      I've nothing left to soak my contacts in
      send me the travel size multipurpose fluid
      I'd like a three-pack of the peroxide cleaner.
      please post more of the liquid for my monthlies
      how do i get another bottle of solution
  rx_copy:
    description: Send a copy of the prescription
    requests: |
      send me a copy of my prescription
      Can you email the numbers from my last eye test?
      my prescription
      A website is asking for my sphere and axis and I've lost the slip
      i need my daughter's Rx in writing
      Please print out my results from March.
      how do i get my script for another shop
      could I have a PDF of my lens powers
  rx_explain:
    description: Explain the terms on a prescription
    requests: |
      explain CYL on a prescription
      What does minus 2.75 mean?
      OD and OS
      I'm looking at my slip and none of the abbreviations make sense
      is a plus number long or short sighted
      What's the ADD column for?
      tell me what axis 180 signifies
      would you know what prism means on the form
  rx_expiry:
    description: Tell when the prescription runs out
    requests: |
      when does my prescription run out
      Is my Rx from 2025 still valid?
      prescription expiry
      I can't tell if my last results are too old to order with
      how long is my current script good for
      Check whether my contacts prescription has expired.
      will mine still be in date in august
      tell me the valid-until date on my record
  repair_frames:
    description: Repair broken frames
    requests: |
      can you repair my frames
      The arm has snapped off my glasses.
      glasses repair
      I sat on my specs and the bridge is in two pieces
      i need a broken hinge mended
      Do you solder metal frames? Mine have split.
      a screw fell out and the side came away, please fix it
      how do i get my son's cracked frame put right
  adjust_fit:
    description: Adjust glasses that fit badly
    requests: |
      adjust my glasses please
      They keep sliding down my nose.
      tighten my specs
      My new pair pinches behind the ears after an hour
      can you straighten them, they sit lopsided
      I need the nose pads tweaked as they dig in.
      is there a way to get the fit loosened
      my frames are too wide and fall off when i bend
  reglaze:
    description: Put new lenses in existing frames
    requests: |
      put new lenses in my existing frames
      Can I keep my old frames and just update the glass?
      reglaze
      My lenses are badly scratched but I love this pair
      i have vintage frames that need my prescription fitted
      Please swap the lenses in my aviators.
      how do i get only the lenses replaced
      I'd like stronger lenses in the glasses I already own.
  frame_advice:
    description: Suggest frames for a face shape
    requests: |
      suggest frames for a round face
      Would cat-eye glasses suit me?
      frame styles
      I have a long narrow face and everything looks odd on me
      what shape goes with a square jaw
      Can you help me choose a flattering pair?
      rimless or chunky for a small face
      which specs look good with high cheekbones
  price_lenses:
    description: Prices of spectacle lenses and coatings
    requests: |
      price of varifocal lenses
      How much is the anti-glare coating?
      lens prices
      I'm a minus 7 and need to budget for thinning
      what do photochromics cost
      Is the blue light filter extra?
      tell me what you charge for bifocals
      how much more for polarised tint
  price_frames:
    description: Prices of frames
    requests: |
      what are your frame prices
      How much are the titanium ones?
      cheapest frames
      I only have £60 for the frame and wonder if that's enough
      what do designer frames start at
      Tell me the cost of children's frames.
      is the rimless range expensive
      price of the green acetate pair in your window
  faq_insurance:
    description: Which vision plans are accepted
    requests: |
      which vision plans do you accept
      Can I use my insurance with you?
      insurance accepted
      I have eye cover through work and don't know if you're in network
      do you take optical vouchers
      Will you bill my health insurer directly?
      is my union's eyecare plan ok at your shop
      tell me the insurers you work with
  hi:
    description: Welcome message
    requests: |
      hi there
      Good morning to you.
      hello?
      hey, is this the opticians
      Afternoon! It's Mrs Pell here.
      howdy
      Hello, first time on this chat
      hii anyone there
  contact_shop:
    description: Give the shop's address and phone number
    requests: |
      what's the shop's address
      Which number do I ring you on?
      phone number
      I'm on the High Street and can't find you
      where are you located
      Can I have your contact details?
      tell me the postcode of your store
      i'd like to call the branch later, what do i dial
unserved: |
  do you sell hearing aids
  Can I donate my old glasses?
  how do I put contacts in
  I want to cancel my glasses order
  what's the price of laser surgery
  order a hard case for my specs
  are you open on Sunday
  don't reorder, I've plenty of contacts
  These new frames get lots of compliments.
  no need to repair them, I bought a spare
