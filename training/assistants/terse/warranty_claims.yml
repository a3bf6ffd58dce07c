flows:
  register_product:
    description: Registers a newly bought product for warranty.
    requests: |
      register
      activate warranty
      product registration
      I just bought one of your machines and want it on record.
      hi the leaflet says to sign up my appliance
      register my [AirPure 300](product)
      Please activate cover for serial [SN88120A](serial).
      bought a [cordless drill](product) on [Dec 20](bought_on), need to register
      Hello, add my new [dehumidifier](product) to the guarantee.
      start the warranty for [x9-00417](serial)
    slots:
      product:
        ask: Congrats! Which product is it?
        type: text
        answers: |
          [Cash Register CR-20](product)
          [steam iron](product)
          its the [TurboDry Pro](product)
          A [tower fan](product), bought [last week](bought_on).
          serial is [77A0921](serial)
      serial:
        ask: What's the serial number?
        type: text
        answers: |
          [SN40917C](serial)
          [0021-8845-17](serial)
          sticker says [wd5512x](serial)
          I think it's [K7-330019](serial).
          [B1188](serial), from [2 Nov](bought_on)
      bought_on:
        ask: When did you buy it?
        type: text
        answers: |
          [yesterday](bought_on)
          [15/12/2026](bought_on)
          on [Black Friday](bought_on)
          The invoice says [October 3](bought_on).
          about [two weeks ago](bought_on)
    corrections: |
      serial [SN40971C](serial)
      No, bought [October 13](bought_on).
      it's a [desk fan](product) not a [tower fan](-product)
      [wd5521x](serial) and [Dec 1](bought_on)
      Model is [TurboDry Max](product).
    agreements: |
      yes register it
      Right. Do I get a certificate?
    refusals: |
      no
      That's incorrect.
    asides: |
      sticker's on the bottom, hang on
      it was a present
      so heavy to turn over
    hedges: |
      ok will you send me marketing
      yeah I might return it though
      sure, when I've unboxed it
    cancels: |
      I don't want to register anymore
      I'll post the card instead
      stop
  claim:
    description: Use this flow when a product has failed and the customer wants it repaired or replaced under warranty. Do NOT use when they ask about a claim which was already made, use claim_status, or what is included, use coverage instead.
    requests: |
      claim
      faulty product
      it broke
      My vacuum died after three months.
      hi i want to use my guarantee
      claim for my [pressure washer](product)
      My [hair dryer](product) failed and I want a [replacement](choice=replace).
      need a warranty [repair](choice=repair)
      Hello, the [SoundBar S2](product) is defective.
      pls [fix](choice=repair) my [sewing machine](product) under warranty
    slots:
      product:
        ask: Oh dear! Which product?
        type: text
        answers: |
          [Status Monitor 24](product)
          [heat gun](product)
          the [QuietCool fan](product)
          It's my [electric razor](product), and I'd like [a new one](choice=replace).
          i just want it [repaired](choice=repair)
      details:
        ask: What's gone wrong?
        type: prose
        answers: |
          won't register any button
          E04
          It runs for a minute, smells of burning and cuts out.
          the cover cracked by itself
          Battery goes from full to empty in about five minutes.
      choice:
        ask: Repair or replace?
        type: repair|replace
        answers: |
          [repair](choice=repair)
          [Replace](choice=replace)
          just [swap it](choice=replace)
          I'd rather have it [mended](choice=repair).
          [new one](choice=replace) obviously
    corrections: |
      [replace](choice=replace) actually
      No, it's the [glue gun](product).
      a [repair](choice=repair) is fine instead
      not [electric razor](-product), [beard trimmer](product)
      [QuietCool Mini](product), and [replace](choice=replace) it
    agreements: |
      yes submit
      That's right. Do I send the box too?
    refusals: |
      no wait
      Don't submit it.
    asides: |
      barely used it
      I have a video of it
      let me plug it in again
    hedges: |
      ok what if it's rejected
      yeah it sort of works sometimes
      sure, if I find the receipt
    cancels: |
      it was the fuse, never mind
      drop the claim
      I'll take it back to the shop myself
  extend:
    description: extend warranty
    requests: |
      extend warranty
      extra cover
      longer guarantee
      My protection runs out soon and I want more.
      hey can i buy additional years
      add [2](years=2) years to my warranty
      Extend cover on [SN7001B](serial).
      [three](years=3) more years for [44-1092](serial)
      Hi, I'd like [one](years=1) further year.
      renew the plan for [m2x881](serial)
    slots:
      serial:
        ask: Smart move! Serial number?
        type: text
        answers: |
          [SN2209F](serial)
          [918-2200-4](serial)
          label has [zt60113](serial)
          It's [H5-7781](serial), for [two](years=2) years.
          i want [5](years=5) years
      years:
        ask: How many extra years?
        type: number
        answers: |
          [3](years=3)
          [one](years=1)
          go for [4](years=4)
          [A couple](years=2), please.
          [five](years=5) if thats possible
    corrections: |
      [2](years=2) not [3](-years)
      No, [SN2290F](serial).
      just [one](years=1) year
      other unit, [zt60131](serial)
      [H5-7718](serial) for [4](years=4)
    agreements: |
      yes extend
      Please do, thanks.
    refusals: |
      nope
      No, not that.
    asides: |
      things always break right after
      need a torch to read it
      it's been good so far
    hedges: |
      ok so what would that cost
      yeah my home insurance may do the same
      sure, closer to the expiry
    cancels: |
      I'll take my chances, forget it
      no extension
      cancel
  claim_status:
    description: 'Handles "claim status", "any update", "RMA"'
    requests: |
      claim status
      RMA update
      approved yet?
      What's happening with my claim?
      hi sent my drill in 2 weeks ago, any news
      has my replacement shipped
      Please look up WC-3319.
      did you decide on my case
  coverage:
    description: Tells what the warranty cover and not.
    requests: |
      what's covered
      warranty terms
      exclusions
      Is water damage included?
      hello are batteries under guarantee
      does it apply to second hand buyers
      Is the warranty valid abroad?
      do accidental drops count
  service_centres:
    description: Find service centre.
    requests: |
      service centre
      nearest workshop
      authorised dealers
      Where is your closest repair point?
      hi any service center in Pune
      address of your depot pls
      Do you have a centre near Denver?
      list your service locations
  agent:
    description: Human handoff
    requests: |
      agent
      person please
      customer care
      I want to speak to a representative.
      hello can someone real help
      Transfer this chat to staff.
      no bots, human only
      get me your supervisor
unserved: |
  send me the user manual
  I want to buy spare filters
  transfer my warranty to my brother
  how do I descale it
  how much does extending cost
  how long does registering take
  I already registered it
  I've submitted the claim form already
  I don't want extended cover
  I'm not making a claim
