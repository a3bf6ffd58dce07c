flows:
  shade_foundation:
    description: Match a foundation shade
    requests: |
      match me to a foundation shade
      I'm olive with golden undertones, which base colour do I need?
      foundation finder
      Every foundation I try turns out too orange on me
      am i 120 or 130 in the Silk Tint
      Can you work out my shade of foundation for very deep skin?
      what's your equivalent of the warm beige base i wear now
      pale and freckly and i need the right tone of BB cream
  shade_lipstick:
    description: Suggest a lipstick colour
    requests: |
      suggest a lipstick for a green dress
      Which red would suit cool-toned lips?
      lip colour ideas
      Nude lipsticks always wash me out.
      what should i wear on my lips for a june wedding
      Can you pick a lipstick colour for a redhead?
      i want a berry lip that's okay for the office
      coral or pink lippy for tanned skin
  skincare_reco:
    description: Recommend skincare for a skin type
    requests: |
      recommend skincare for oily skin
      Which moisturiser is best at 60?
      serum suggestions
      My cheeks get tight and flaky every winter.
      what cleanser should i get for blackheads
      Can you put together a simple routine for combination skin?
      is there a face cream you'd advise for redness
      my teenage son has spots and needs something gentle
  fragrance_reco:
    description: Recommend a perfume
    requests: |
      recommend a perfume for summer
      I like vanilla and sandalwood, what scent should I try?
      fragrance finder
      My wife's bored of florals and I'm stuck for what she could spray instead
      something that smells fresh and citrusy under £50
      Which cologne would you pick for evenings?
      help me choose a signature scent
      is there a light perfume you'd suggest for work
  ingredients:
    description: List a product's ingredients
    requests: |
      list the ingredients of the Dew Drop serum
      Is there almond oil in the body butter?
      INCI list
      I react to lanolin so I need to know what's in the lip mask
      does the night cream contain retinol
      What is the Cloud primer made of?
      tell me if the mascara has parabens
      can i see the full formula for the clay mask
  how_to_apply:
    description: Explain how to apply a product
    requests: |
      how do I apply the cream blush
      Does the toner go on with a pad or fingers?
      application tips
      I got the self tan mousse and have no clue what to do with it
      how long do i leave the peel on
      Explain how to use the brow wax.
      how many drops of the face oil should I put on
      what's the technique for the magnetic lashes
  faq_2:
    description: animal testing policy
    requests: |
      do you test on animals
      Are your brands cruelty free?
      animal testing
      I won't buy anything that's been tried out on rabbits, so I need to be sure
      is the Petal range certified by Leaping Bunny
      What's your policy on animal experiments?
      were any creatures harmed to trial this eyeliner
      tell me if your suppliers use lab animals
  in_stock:
    description: Check whether an item is in stock
    requests: |
      is the Velvet Matte in 07 in stock
      Do you have any of the 100ml rose mist?
      stock check
      I need three of the brown kohl and don't know if you've got that many
      has the Sunset palette sold out
      Can you check availability of the travel size cleanser?
      any SPF 50 sticks left
      is the advent box still available
  restock_alert:
    description: Notify when an item is back
    requests: |
      notify me when the Honey gloss is back
      Can you email me once shade 240 returns?
      restock alert
      The setting spray's sold out again and I don't want to miss the next batch
      put me on the waitlist for the copper palette
      Text me as soon as you get more lash serum.
      i'd like a heads up when the big tub comes in
      is there a way to be told when it's restocked
  track:
    description: Handles order tracking
    requests: |
      track order 550921
      Where's my parcel?
      tracking link
      I ordered two lipsticks last Monday and nothing's turned up
      has my perfume been dispatched
      Will my package get here by Friday?
      can you tell me which courier has my stuff and where it is
      what's happening with the order I placed on the 28th
  cancel_order:
    description: Cancel an order before dispatch
    requests: |
      cancel order 551007
      Please don't send the things I bought this morning.
      cancel purchase
      My daughter checked out £90 of glitter without asking, stop it going out
      can i call off an order from ten minutes ago
      I clicked pay twice and need the second one voided.
      how do i cancel before it ships
      scrap my order for the brush set
  return_item:
    description: Return an unwanted item
    requests: |
      return an unopened concealer
      I'd like to send back the gift set.
      start a return
      The palette arrived fine but it's just not me and I want my money back
      how do i post back a sealed perfume
      Can you take back two of the three nail polishes?
      got the same cream for christmas so i need to return mine
      please set up a return for order 549880
  damaged_item:
    description: Report an item that arrived damaged
    requests: |
      my blush arrived damaged
      The toner leaked all over the box.
      arrived broken
      opened the parcel and the powder is in a hundred pieces
      I need to report a cracked perfume bottle in order 550114.
      who do i tell that the lipstick came melted
      The pump was snapped off when I unpacked it and I have photos
      can you do something about a crushed eyeshadow delivery
  samples:
    description: Request free samples
    requests: |
      can I get free samples
      Send me a sachet of the eye cream to try.
      testers please
      I don't want to spend £70 before trying a little of it
      how do i request a sample of the Oud Noir
      I'd love a few complimentary minis of the new range.
      is there a trial vial you could post me
      please pop some free testers in the mail
  points_balance:
    description: Tell the Beauty Club points balance
    requests: |
      how many Beauty Club points do I have
      What's on my rewards card?
      my points
      I've shopped loads lately and have no idea what I've built up
      am i at 500 points yet
      Please check the loyalty balance for card 20931.
      tell me my total after yesterday's purchase points went on
      can you show how much I've collected in the club
  points_redeem:
    description: Turn points into a voucher
    requests: |
      turn 400 points into a voucher
      Can I cash in my rewards?
      redeem points
      I've a pile of points sitting there and want money off with them
      swap my club balance for a £10 code
      How do I convert points to a coupon?
      i'd like to spend what i've collected
      please issue a voucher from my loyalty card
unserved: |
  recommend a shampoo for curly hair
  Suggest a nail polish colour for autumn.
  do you ship to Norway
  I want to buy a gift card
  change the address on my order
  can I bring empty jars in for recycling
  how long does mascara keep once opened
  don't cancel the order, I do want it
  I'm keeping the concealer after all
  My sister swears by your foundation.
