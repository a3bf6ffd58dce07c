flows:
  resize_ring:
    description: Have a ring made larger or smaller.
    requests: |
      my ring keeps spinning round my finger
      It won't go over my knuckle any more. Can you stretch it?
      resize
      She said yes, but it's far too loose on her!
      Please take my [engagement ring](piece) from an [N](current_size) to an [L](new_size).
      need a [platinum](metal=platinum) band made a [9](new_size)
      My [signet ring](piece) is too tight.
      its a [6.5](current_size) and it slides right off, can you make it smaller
      I inherited a [gold](metal=gold) [eternity ring](piece) and would like it to fit me.
      Is possible make my [wedding band](piece) more big, size [58](new_size)?
      size up to [Q](new_size) pls
      Could your workshop adjust a [silver](metal=silver) ring that's currently a [T](current_size)?
    slots:
      piece:
        ask: What kind of ring is it?
        type: text
        answers: |
          A [sapphire cluster](piece).
          my husband's [wedding ring](piece), in [white gold](metal=gold)
          [solitaire](piece)
          It's an old [class ring](piece).
          i need it to be a [P](new_size)
      metal:
        ask: Gold, silver or platinum?
        type: gold|silver|platinum
        answers: |
          [18 carat](metal=gold), yellow
          It's stamped 925, so [silver](metal=silver).
          [platinum](metal=platinum)
          [Rose gold](metal=gold), size [M](current_size) at present.
          pretty sure its [sterling](metal=silver)
      current_size:
        ask: What size is it now?
        type: text
        answers: |
          It was sold as a [K](current_size).
          [7](current_size)
          an [O and a half](current_size), and i want [M](new_size)
          The receipt says [54](current_size).
          no clue, but my finger measures [J](new_size)
      new_size:
        ask: What size should it be?
        type: text
        answers: |
          I was measured at [R](new_size).
          down to [5.75](new_size)
          [US 8](new_size)
          Let's try [N 1/2](new_size).
          a [52](new_size) would be comfy
    corrections: |
      No, to an [M](new_size), not an [L](-new_size).
      it's [platinum](metal=platinum) apparently
      Right now it's an [O](current_size).
      other way about, from [L](current_size) to [N](new_size)
      It's the [dress ring](piece), not the [signet ring](-piece).
      make it [8.5](new_size), my hands swell in summer
      No, it's [gold](metal=gold), a [three stone ring](piece).
      its a [7.5](current_size) now, not [7](-current_size)
    agreements: |
      Yes, that's right.
      ok. will you be able to see the join?
      Lovely, thank you for explaining.
      yes pls
    refusals: |
      No, I'll wait till after the baby.
      no leave it
    asides: |
      my hand will feel naked without it
      Let me squint at the hallmark.
      Is it done in your own workshop?
      nearly lost it down the sink
      I've had it forty years.
  engraving:
    description: Add an inscription to a piece
    requests: |
      can you put some words on the back
      I'd like to have something personalised with initials.
      engraving
      It's our anniversary and I want a message cut inside her present.
      Engrave [Always and Then Some](inscription) on a [bangle](piece).
      i want [J & K](inscription) in [script](font=script)
      Could you inscribe a [hip flask](piece) by [the 14th](needed_by)?
      put [No Matter What](inscription) inside my [wedding ring](piece)
      I need a [locket](piece) lettered in [block capitals](font=block).
      Please write on the [bracelet](piece) the name [Soraya](inscription).
      initials on [cufflinks](piece) for [saturday](needed_by)
      We'd like [Thank You Coach](inscription) etched on something we bought from you.
    slots:
      piece:
        ask: What are we engraving?
        type: text
        answers: |
          A [christening spoon](piece).
          the back of a [watch](piece)
          [dog tag pendant](piece), saying [Come Home Safe](inscription)
          It's a little [heart charm](piece).
          has to be done by [friday](needed_by)
      inscription:
        ask: What should it say?
        type: text
        answers: |
          Just [Yes](inscription).
          it should say [To the moon](inscription)
          [12.06.2027](inscription)
          I'd like [Love, Mum](inscription), in [joined-up writing](font=script).
          the letters [R.T.B.](inscription) and nothing else
      font:
        ask: Script, block or typewriter lettering?
        type: script|block|typewriter
        answers: |
          the [swirly one](font=script)
          [Block](font=block), he's not a fancy man.
          [typewriter](font=typewriter) sounds cute
          [Plain capitals](font=block), ready for [May 2](needed_by).
          [script](font=script)
      needed_by:
        ask: When do you need it?
        type: text
        answers: |
          Before [Valentine's Day](needed_by).
          her birthday's [the 23rd](needed_by)
          [next wednesday](needed_by)
          Any time up to [10 March](needed_by).
          it's a [compact mirror](piece), did i say
    corrections: |
      Make it [Love, Mam](inscription), not [Love, Mum](-inscription).
      no, [typewriter](font=typewriter)
      I need it sooner, by [the 11th](needed_by).
      put it on the [pendant](piece) instead of the [bangle](-piece)
      [K & J](inscription), and in [block](font=block)
      No, the date's wrong. It should read [21.06.2027](inscription).
      [thursday](needed_by) not [friday](-needed_by)
      It's a [tankard](piece), and I'd like [script](font=script).
    agreements: |
      Yes, exactly like that.
      perfect. it won't wear off will it?
      Go ahead, and thank you so much.
      yep
    refusals: |
      No, I need to think about the wording.
      dont do it yet
    asides: |
      is that too cheesy
      It's a private joke.
      Is it done by hand?
      shh she's just walked in
      Give me a second to count the letters.
  commission_piece:
    description: The user wants something designed and made to order.
    requests: |
      I can't find what I want anywhere, could you make it
      I'd like a one-off piece designed.
      bespoke
      I have a sketch and need a goldsmith to bring it to life.
      Could you create a [brooch](piece) with an [opal](stone)?
      custom [engagement ring](piece), budget [3000](budget=3000)
      I'd love something made around my gran's [diamond](stone), which [I'd supply](own_stone=yes).
      design me a [pendant](piece) for about [500](budget=500)
      I want to commission [drop earrings](piece).
      I search unique jewel with [emerald](stone), made special for me.
      got [two thousand](budget=2000) to spend on something handmade from scratch
      Can you make a [tie pin](piece) to my own design?
    slots:
      piece:
        ask: What would you like made?
        type: text
        answers: |
          I'm imagining a [cuff bracelet](piece).
          [necklace](piece)
          a [cocktail ring](piece) with a big [garnet](stone)
          Matching [wedding bands](piece) for us both.
          i can go to [1800](budget=1800)
      stone:
        ask: Which stone?
        type: text
        answers: |
          Her birthstone, [aquamarine](stone).
          [lab grown diamond](stone)
          i love [moss agate](stone), [you'd have to find one](own_stone=no)
          A [black pearl](stone), if that's feasible.
          maybe [tanzanite](stone)?
      own_stone:
        ask: Will you be providing the stone?
        type: bool
        answers: |
          [Yes](own_stone=yes), it's from an old pin.
          [no, please source it](own_stone=no)
          [I have it here](own_stone=yes).
          [afraid not](own_stone=no)
          [No](own_stone=no), and keep the total under [900](budget=900).
      budget:
        ask: What budget do you have in mind?
        type: number
        answers: |
          Somewhere around [1,500](budget=1500).
          [six hundred](budget=600)
          max [4k](budget=4000)
          I've saved [2200](budget=2200).
          the stone should be a [ruby](stone)
    corrections: |
      I could stretch to [3500](budget=3500).
      no, a [moonstone](stone) rather than an [opal](-stone)
      [I won't be supplying the stone](own_stone=no).
      make it a [choker](piece)
      [400](budget=400) not [six hundred](-budget), sorry
      Actually [I do have the gem](own_stone=yes), it's a [topaz](stone).
      Not a [brooch](-piece). A [hair comb](piece).
      No, [studs](piece), with [amethyst](stone), for [350](budget=350).
    agreements: |
      Yes, send that to the designer.
      so exciting! will i see drawings first?
      That sums it up, thank you.
      correct
    refusals: |
      No, I'm not ready to commit.
      not just now
    asides: |
      She hates anything showy.
      i can't draw at all
      Who does your designs?
      let me find the picture i saved
      I'm more nervous than I expected.
  repair:
    description: Mend broken jewellery.
    requests: |
      my chain snapped
      A stone has fallen out of my earring.
      clasp broken
      The baby grabbed my pearls and they went everywhere. Can you restring them?
      one of the claws is bent and catches on things
      Could you solder a charm back on?
      need a brooch pin fixed
      My ring had to be cut off and I'd like it joined up again.
  watch_battery:
    description: Replace a watch battery.
    requests: |
      my quartz has stopped
      Could you put a new cell in my watch?
      watch battery
      The second hand is jumping every four seconds, which I'm told means low power.
      got three dead watches needing batteries
      The display on my Casio has faded to nothing.
      battery and reseal pls
      My wristwatch is out of power, you can change?
  clean_polish:
    description: Book a professional clean and polish.
    requests: |
      my diamond's lost its sparkle
      I'd like my rings shined up before the wedding.
      ultrasonic clean
      This silver necklace has gone quite black. Can you bring it back?
      can you buff the scratches out of my band
      Please give my bracelet a good spruce-up.
      want everything cleaned by you, its full of hand cream
      Book my earrings in for a polish.
  workshop_status:
    description: Is my piece back from the workshop?
    requests: |
      is my ring ready
      I left a necklace with you ten days ago. Any news?
      ticket 5521 status
      has the engraver finished with my flask
      When can I collect my watch?
      How is my commission coming along?
      still waiting to hear about mums locket
      You said Thursday, so I'm checking that it's done.
  insurance_valuation:
    description: Obtain a written valuation for insurers.
    requests: |
      my insurer wants to know what my ring's worth
      I need an appraisal certificate.
      valuation for policy
      We're renewing our contents cover and the last figures are from 2009.
      can you document the replacement value of my watch
      I'd like my jewellery formally appraised.
      need paperwork stating the value of a necklace
      Could you write up an official valuation of three pieces?
  sell_gold:
    description: This flow is for selling unwanted gold or jewellery to us.
    requests: |
      do you buy scrap gold
      I've a bag of odd earrings and I'd like cash for them.
      sell my ring
      The divorce is through and I want rid of the band. Make me an offer.
      what would you pay me for two sovereigns
      I'd like to sell some old chains by weight.
      turn my broken bits into money
      Would you purchase my grandmother's bracelet?
  find_ring_size:
    description: How to work out a ring size.
    requests: |
      how do i find her size without her knowing
      What's a US 7 in UK letters?
      ring size chart
      Does the string method work?
      i dont know what size my finger is
      Should I measure in the morning or the evening?
      17mm across, what size is that
      Do wide bands need a bigger size?
  faq_sourcing:
    description: Where our stones and metals come from
    requests: |
      are your diamonds conflict free
      Do you use recycled gold?
      ethical sourcing
      Which country are your sapphires mined in?
      can you trace a stone to the mine
      It matters to me that no one was exploited. What's your policy?
      is it fairtrade
      Who supplies your gems?
  return_purchase:
    description: Return or exchange something bought from us.
    requests: |
      she said no. can i bring it back
      I'd like a refund on the earrings I bought last week.
      return necklace
      My wife would prefer the silver one. May we exchange it?
      got given a bracelet from you that's not me at all, want to swap
      It's unworn and boxed, and I want my money back.
      take back this watch pls
      The pendant is smaller than it looked online, so I'm sending it back.
unserved: |
  do you pierce ears
  Can I borrow a tiara for a ball?
  I'd like a loan against my watch.
  remove the engraving from a ring
  Can you keep my jewellery in your safe while I travel?
  i want to take a silversmithing class
  Can I pay for a ring in instalments?
  my smartwatch won't sync
  Why is the wedding ring worn on that finger?
  what's the longest thing you've ever engraved
  What does carat mean?
  It fits beautifully now, no resizing needed.
  don't polish it, I like the patina
  I would never sell it.
