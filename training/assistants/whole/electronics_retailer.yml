flows:
  reserve_in_store:
    description: Put a product aside for pickup at a branch.
    requests: |
      can you hold one for me till I get there
      click and collect
      I'd like to have something set aside so that I can fetch it after work.
      keep one behind the counter for me pls
      Reserve a [Nimbus 14 laptop](product) at [Reading](store), please.
      put by [two](quantity=2) [HDMI cables](product) under [Okonjo](name)
      I'm driving to your [Fort Kinnaird](store) shop this afternoon. Could they save me the [Clear View 55 TV](product)?
      hold [3](quantity=3) [wireless mice](product)
      i want to bag the last [air purifier](product) before someone else does
      Please keep for me the [action camera](product), my name is [Wei Zhang](name).
      pickup order at [downtown denver](store)
      Can I have my name put on a [graphics tablet](product)? I'll pay when I come in.
    slots:
      product:
        ask: Which product would you like to reserve?
        type: text
        answers: |
          the [2TB portable SSD](product)
          I'm after the [Go Anywhere power bank](product), [two](quantity=2) of them.
          [e-reader](product)
          It's the [27 inch curved monitor](product) from your ad.
          I'd be collecting from [Stockport](store).
      store:
        ask: Which store will you collect from?
        type: text
        answers: |
          [Cribbs Causeway](store) is closest.
          the one at [westfield](store)
          Either would do, but let's say [Ann Arbor](store).
          [milton keynes](store), name's [Baxter](name)
          I work near your [Queen Street](store) branch.
      quantity:
        ask: How many do you need?
        type: number
        answers: |
          [one](quantity=1) is plenty
          Make it [4](quantity=4).
          [a pair](quantity=2), for the twins
          we need [ten](quantity=10) for the office, i'll get them at [Slough](store)
          hold it under [Marisol](name)
      name:
        ask: What name should it be under?
        type: text
        answers: |
          [Fiona Gallagher](name)
          under [patel](name) pls
          My husband will fetch it, so [Anders Holm](name).
          just say [Kez](name)
          The name is [Dr. Amina Yusuf](name).
    corrections: |
      no, [Swindon](store), [Reading](-store) is too far
      I only need [one](quantity=1).
      Can you switch it to the [4TB portable SSD](product)?
      it's [Gallacher](name) with a c
      [3](quantity=3) not [4](-quantity), and under [Jo Baxter](name)
      Not the [wireless mice](-product), the [wired mice](product).
      actually ill go to [Bluewater](store)
      No. [Two](quantity=2) of the [USB-C dock](product) at [Luton](store).
    agreements: |
      Yes, reserve it.
      lovely, how long will they hold it?
      that's right ty
      Sounds good.
    refusals: |
      No, I'll shop around first.
      dont reserve it
    asides: |
      Will I need to show ID?
      checking the map one sec
      It's a birthday present, so fingers crossed.
      is there parking there
      your site is really slow today
  price_match:
    description: The user has seen a lower price elsewhere and wants us to match it.
    requests: |
      it's cheaper down the road, can you do the same
      Will you beat a competitor's price?
      price match
      I'd rather buy from you, but another site has it for thirty less.
      [Voltz](competitor) has the [Aero 2 drone](product) for [299](price=299), match it?
      I found the [laser printer](product) at [120](price=120) elsewhere. Can you come down to that?
      same [router](product) is way less on [gadgetbarn.com](competitor)
      Could you equal what [Harris Electrical](competitor) is charging?
      saw it for [450](price=450) somewhere else, what can u do
      I'd like to use your lowest-price promise on the [Bright Side projector](product).
      In [MegaByte](competitor) shop this cost only [89](price=89), you give me same?
      you've been undercut on the [gaming chair](product), want it at their price
    slots:
      product:
        ask: Which product is it?
        type: text
        answers: |
          It's the [Lumo X5 camera](product).
          that [mechanical keyboard](product), they want [65](price=65) for it
          [cordless vacuum](product)
          the [Swift Pro 13](product) in silver
          i saw it at [Tech Depot](competitor)
      competitor:
        ask: Who is selling it for less?
        type: text
        answers: |
          a site called [plugged-in.co.uk](competitor)
          [Brandt & Sons](competitor), at [610](price=610).
          It was in the window at [Circuit Corner](competitor).
          [bargain box](competitor) has it
          They're called [Northern Digital](competitor), and [they have plenty](in_stock=yes).
      price:
        ask: What is their price?
        type: number
        answers: |
          $[349](price=349)
          They're asking [ninety-nine](price=99).
          its [1200](price=1200) delivered
          Down to [58](price=58) this week, although [it's sold out](in_stock=no).
          it's the [label maker](product) I mean
      in_stock:
        ask: Do they have it in stock right now?
        type: bool
        answers: |
          [yep](in_stock=yes), just checked
          [No](in_stock=no), it's on back order.
          [it says 5 available](in_stock=yes)
          [They do](in_stock=yes), for [215](price=215).
          [not at the moment](in_stock=no)
    corrections: |
      Sorry, it's [329](price=329), not [349](-price).
      no the shop is [Volt City](competitor)
      just refreshed and [they've run out](in_stock=no)
      I meant the [Lumo X7 camera](product), which is [700](price=700) there.
      it was [Tech Depot](competitor) not [MegaByte](-competitor)
      They [do have stock](in_stock=yes), actually.
      its dropped again, [275](price=275)
      No, the product's the [inkjet printer](product).
    agreements: |
      yes send the request
      Exactly right. When will I hear back?
      Correct, much appreciated.
      sure
    refusals: |
      no never mind
      Don't put it through, it isn't worth the fuss.
    asides: |
      I've got a screenshot if that's any use
      let me open the other tab
      Do a lot of people ask for this?
      I've been a customer for fifteen years.
      oops my battery is on 2%
  warranty_claim:
    description: Report a product that has failed under guarantee
    requests: |
      my tablet died and its only 5 months old
      I need to claim on the guarantee.
      faulty item, still covered
      Something I bought from you in spring has packed up, and I'd like it repaired or replaced.
      The [Nimbus 14](product) I bought on [3 June](purchase_date) has stopped working.
      warranty claim for serial [SN88Q4412](serial_number)
      [dash cam](product) is dead, i want a [new one](remedy=replace)
      Could you [fix](remedy=repair) my [games console](product) under warranty?
      got this [monitor](product) [last october](purchase_date) and its already broken
      My [electric shaver](product) is defect, guarantee is still valid.
      Unit [7H2-00918](serial_number) has failed and I'd like [my money back](remedy=refund).
      so the [scanner](product) you sold me has given up the ghost
    slots:
      product:
        ask: What is the product?
        type: text
        answers: |
          A [Pace Setter fitness watch](product).
          its a [dehumidifier](product) i got in [august](purchase_date)
          my son's [handheld console](product)
          The [65-inch OLED](product) in our living room.
          [webcam](product)
      serial_number:
        ask: What's the serial number?
        type: text
        answers: |
          sticker says [C02XK1ZZ](serial_number)
          [4481-2290-77](serial_number)
          Found it underneath, [RT5500319](serial_number). I'd prefer a [repair](remedy=repair).
          i make it [b7n44q0](serial_number)
          Can't get at the back, but I bought it on [9 September](purchase_date).
      purchase_date:
        ask: When did you buy it?
        type: text
        answers: |
          On [Black Friday](purchase_date).
          receipt is dated [04/11/2026](purchase_date)
          about [eight months ago](purchase_date)
          It was [March 22](purchase_date), and the serial is [LM-20931](serial_number).
          just [swap it for another](remedy=replace) please
      fault:
        ask: What's wrong with it?
        type: prose
        answers: |
          It switches itself off after about ten minutes and gets very hot.
          green lines across the display
          wont charge with any cable
          There was a pop and a burning smell, and since then nothing.
          buttons only work if you really mash them
      remedy:
        ask: Would you prefer a repair, a replacement or a refund?
        type: repair|replace|refund
        answers: |
          [refund](remedy=refund)
          I'd like it [mended](remedy=repair), all my files are on it.
          send a [replacement](remedy=replace)
          I've lost faith in it, so [money back](remedy=refund).
          [another one the same](remedy=replace), serial on this is [ZP-7713](serial_number)
    corrections: |
      On reflection I'd prefer a [refund](remedy=refund).
      serial is [C02XK1Z2](serial_number), last one's a two
      No, I bought it in [July](purchase_date), not [August](-purchase_date).
      its the [55-inch OLED](product)
      not a repair, [replace it](remedy=replace)
      The date was [11 April](purchase_date) and the serial [RT5500391](serial_number).
      nope, [air cooler](product) not [dehumidifier](-product)
      Make that a [repair](remedy=repair), and it was bought [last Christmas](purchase_date).
    agreements: |
      Yes, that's everything.
      ok go. do i need to wipe it first?
      All correct, thank you kindly.
      please proceed
    refusals: |
      No, stop, it's just come back on.
      not yet
    asides: |
      need my glasses for this
      Where would I find that?
      They don't make things to last, do they?
      i threw the box out, is that a problem
      Hang on while I unplug it.
  check_stock:
    description: Check availability
    requests: |
      have you got any of the new consoles in
      Is the 256GB model available at Croydon?
      in stock?
      Before I drive over, do you actually have that printer on the shelf?
      how many of those tablets are left
      Are you sold out of graphics cards everywhere?
      any branch still have the white one
      Just wondering whether you carry micro SD cards at the moment.
  recommend_product:
    description: Help the user choose what to buy.
    requests: |
      which laptop is good for a student
      I have about £400 and no idea what TV to get.
      best budget camera
      What would you suggest for an elderly parent who only wants video calls?
      oled or qled for a bright room
      I can't decide between these two tablets. Help?
      need advice picking a printer
      whats a decent monitor for photo editing
  book_installation:
    description: Have an engineer set up or mount a product at home.
    requests: |
      can someone put my tv on the wall
      I need the new washing machine plumbed in.
      book install
      I'm hopeless with cables. Could you send a person round to set it all up?
      want an engineer to fit the dishwasher
      Please arrange your home setup service for my desktop.
      get a guy out to mount the projector
      The dryer is sitting in its box and we need it connected by a professional.
  trade_in:
    description: Trade in an old device for credit.
    requests: |
      what'll you give me for my old ipad
      I'd like to part-exchange my laptop.
      trade in
      Can I put my current phone toward the cost of a new one?
      do you buy back working consoles
      I have a two-year-old camera that I'd like to turn into store credit.
      swap old watch for voucher
      Value my used tablet, please.
  faq_recycling:
    description: How to dispose of dead electricals and batteries.
    requests: |
      where do i get rid of a dead printer
      Do your shops have a bin for used batteries?
      e-waste
      I've a drawer of ancient chargers and I don't want them in landfill.
      can i dump a broken crt with you
      How does your recycling scheme work?
      what should i do with a fridge thats only fit for scrap
      Will you take empty toner cartridges?
  extend_warranty:
    description: This flow sells extra years of cover for a product.
    requests: |
      my guarantee runs out next month, can I buy more
      Add the three-year protection plan to my TV.
      extended cover
      I said no to the care plan at the till and now I regret it.
      want accidental damage protection on my new laptop
      Can I pay to have it covered for longer?
      top up my warranty to 5 yrs
      Sign me up for extra protection on the freezer.
  faq_finance:
    description: Information about paying in instalments.
    requests: |
      can i pay monthly
      What's the APR on your credit plans?
      buy now pay later?
      I can't afford it all at once. What are my options?
      is there 0% finance on tvs
      Do you run a credit check for instalments?
      whats the minimum spend to spread the cost
      How big a deposit would I need on a 24-month plan?
  copy_receipt:
    description: Resend a receipt.
    requests: |
      lost my receipt
      My insurer wants proof that I bought the laptop from you.
      duplicate invoice pls
      Could you email the till slip from last Saturday again?
      need a vat receipt for my accountant
      The ink on my proof of purchase has faded. Can I get another?
      never got the e-receipt
      I have to expense this monitor and I've no paperwork for it.
  store_hours:
    description: Tells the user when branches are open.
    requests: |
      what time do u shut
      Are you open on Sundays?
      opening times leeds
      If I get there at 8am, will the doors be open?
      any late night opening this week
      Is the shop closed on New Year's Day?
      how late is the mall branch open
      Holiday hours, please.
unserved: |
  cancel my installation appointment
  I want to pay off my finance agreement early.
  where's the TV I ordered online
  Can I rent a laptop for a week?
  release the camera I reserved, I'm not coming
  can you recover photos from a dead hard drive
  Transfer my warranty to the person I sold it to.
  got any saturday jobs going
  Why are receipts always so long?
  do your installation engineers work on commission
  Who decides your prices?
  I'm not trading it in, I love that old thing
  no need to hold anything for me
  The warranty people were excellent, by the way.
