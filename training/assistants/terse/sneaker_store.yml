flows:
  buy:
    description: buy shoes
    requests: |
      buy
      cop a pair
      order sneakers
      I'd like to get some new trainers.
      yo i wanna purchase some kicks
      [Air Max 90](item) in size [9](size=9) please
      I'll take the [Samba OG](item).
      order me a size [10.5](size=10.5)
      Hi, ship the [Gel-Kayano 14](item) to [3 Wharf Rd, Leeds](address).
      add [chuck 70](item) to my cart and check out
    slots:
      item:
        ask: Sweet! Which pair?
        type: text
        answers: |
          [Track Runner](item)
          [new balance 550](item)
          the [Dunk Low Panda](item)
          I want [Old Skool](item) in a [7](size=7).
          im a size [11](size=11)
      size:
        ask: What size?
        type: number
        answers: |
          [8](size=8)
          [42](size=42)
          usually [nine and a half](size=9.5)
          UK [6](size=6), please.
          go with [12](size=12)
      address:
        ask: Where are we shipping?
        type: text
        answers: |
          [118 Court St, Brooklyn, NY 11201](address)
          [5 lime grove, flat c](address)
          to [22 Jalan Ampang, KL](address)
          My address is [9 Beach Pde, Geelong](address).
          [740 Oak Ave](address), leave on porch
    corrections: |
      size [8.5](size=8.5)
      No, the [Dunk High](item).
      [43](size=43) not [42](-size)
      ship to [181 Court St, Brooklyn](address)
      [Gazelle](item) instead, in [ten](size=10)
    agreements: |
      yessir
      Order it. Do they come with spare laces?
    refusals: |
      nah
      No, don't place it.
    asides: |
      been wanting these forever
      checking my old pair's tag
      they look so clean
    hedges: |
      ok whats shipping gonna be
      yeah I'll wait for a sale tho
      sure, if my mom pays
    cancels: |
      not buying anymore
      empty my cart, I'm out
      forget it
  exchange_size:
    description: Use this flow when the shoes were delivered but do not fit and the customer wants another size. Do NOT use it for ordering a fresh pair, that is buy, or for advice on which size to pick, that is size_guide.
    requests: |
      exchange
      swap size
      too tight
      The pair you sent doesn't fit.
      hey these came too big, can i change them
      exchange [SN-7712](order_id) for a [10](size=10)
      I need to swap mine for size [5](size=5).
      order [30984](order_id) pinches, want a bigger one
      Hello, different size for [#K221](order_id) please.
      trade these for an [eight](size=8)
    slots:
      order_id:
        ask: No stress! Order number?
        type: text
        answers: |
          [SN-4056](order_id)
          [771209](order_id)
          box label says [sn-903](order_id)
          It's [#B8814](order_id) and I need [11](size=11).
          i need a [7.5](size=7.5)
      size:
        ask: Which size do you want instead?
        type: number
        answers: |
          [9](size=9)
          [thirteen](size=13)
          half up, so [10.5](size=10.5)
          Let's try [39](size=39).
          a [6](size=6) should do it
    corrections: |
      no, [9.5](size=9.5)
      Order is [SN-4065](order_id).
      [40](size=40) rather than [39](-size)
      wrong order, its [771290](order_id)
      [sn-930](order_id), size [twelve](size=12)
    agreements: |
      yes swap them
      Great, thanks. Same colour, right?
    refusals: |
      no
      That's not what I want.
    asides: |
      only wore them indoors
      my feet are weird
      lemme grab the box
    hedges: |
      yeah they might stretch though
      ok do I pay postage
      sure, after I try thinner socks
    cancels: |
      I'll keep these, never mind
      cancel the exchange
      leave it, giving them to my brother
  raffle:
    description: Enters the user in the raffle for a limited release.
    requests: |
      raffle
      enter draw
      raffle entry pls
      I want a shot at the limited pair.
      hi put my name in the hat
      enter me for the [Jordan 4 Bred](item)
      Raffle entry for [kix@example.com](user_email).
      im in for the [Moon Shoe](item) draw, size [9](size=9)
      Hey, add me to the lottery in a [7](size=7).
      sign [dre@example.org](user_email) up for the ballot
    slots:
      item:
        ask: Good luck! Which release?
        type: text
        answers: |
          [Lost and Found](item)
          [DZ5485-612](item)
          the [kobe 6](item) obviously
          I'm going for [Foam Runner](item).
          [Wave Rider](item), size [8](size=8)
      size:
        ask: Your size?
        type: number
        answers: |
          [11](size=11)
          [4.5](size=4.5)
          mens [ten](size=10)
          I wear a [44](size=44).
          email is [sole@example.net](user_email)
      user_email:
        ask: Which email do we notify?
        type: text
        answers: |
          [buy.kicks@example.com](user_email)
          [tia_23@example.org](user_email)
          hit me at [jmo@example.net](user_email)
          Use [r.sato@example.com](user_email).
          [lacey@example.org](user_email) pls
    corrections: |
      size [11.5](size=11.5)
      No, the [Kobe 8](item).
      email [tia_32@example.org](user_email)
      not [44](-size), [45](size=45)
      [Jordan 3](item) and send to [jm@example.net](user_email)
    agreements: |
      lock it in
      Yes! When's the draw?
    refusals: |
      nope
      Don't enter that.
    asides: |
      I never win these
      bots always get them
      hold up
    hedges: |
      ok am I charged automatically if I win
      yeah not sure I can afford them
      sure, once I see real photos
    cancels: |
      I don't wanna enter anymore
      skip the raffle
      nvm
  where_is_order:
    description: '"where is my order", "tracking", "has it shipped"'
    requests: |
      tracking
      order status
      shipped yet?
      Where are my shoes?
      hi ordered last week and nothing came
      is SN-5120 out for delivery
      When will my package get here?
      any update on my parcel
  size_guide:
    description: Help user choosing the size.
    requests: |
      size chart
      sizing help
      US to EU
      Do these run small?
      hello how do i measure my foot
      whats a uk 8 in american
      Should I go half a size up in Converse?
      which size for 27 cm
  new_drops:
    description: Shows upcoming releases.
    requests: |
      new drops
      release dates
      what's new
      Anything coming out this month?
      yo whats dropping friday
      show latest arrivals
      When is the next launch?
      any collabs on the way
  greet:
    description: greet
    requests: |
      yo
      wassup
      Hey there
      Hello, how are you doing?
      hi im Dre
      good morning sneaker bot
      ayy whats good
      Hi, first time here.
  promo_codes:
    description: Handles questions on discounts and coupons.
    requests: |
      coupon
      any discounts
      promo code?
      Is there a sale on?
      hi do students get money off
      got a voucher for first orders
      What offers are running today?
      hook me up with a deal
unserved: |
  can I sell my pair to you
  legit check these for me
  how do I clean suede
  I want a gift card
  does the raffle cost anything
  how long does an exchange take
  I already entered the draw
  bought them yesterday
  I don't want to exchange them
  not ordering today
