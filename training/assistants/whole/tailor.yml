flows:
  order_bespoke:
    description: Have a garment made to measure.
    requests: |
      nothing off the peg ever fits me, I want something made
      I'd like you to make me something from scratch.
      bespoke order
      I've been promoted and think it's time I had clothes cut for me.
      I'd like a [three-piece suit](garment) in [charcoal flannel](cloth).
      make me an [overcoat](garment) for [november](needed_by)
      Could you cut a [slim](fit=slim) [dinner jacket](garment)?
      want something in that [Prince of Wales check](cloth) from your window
      I need a [morning coat](garment) made by [12 June](needed_by).
      Please sew for me [two-button blazer](garment) from [navy hopsack](cloth).
      custom [trousers](garment), [roomy](fit=relaxed) cut
      I'm after a made-to-measure [linen](cloth) [waistcoat](garment).
    slots:
      garment:
        ask: What would you like us to make?
        type: text
        answers: |
          A [double-breasted suit](garment).
          [sports jacket](garment), in [donegal tweed](cloth)
          im thinking a [trouser suit](garment)
          I'd like a [Nehru jacket](garment), please.
          it's for [the 4th of May](needed_by)
      cloth:
        ask: In which cloth?
        type: text
        answers: |
          The [midnight blue mohair](cloth).
          [brown corduroy](cloth)
          your book had one called [Morning Mist](cloth)
          [Cream seersucker](cloth), with an [easy](fit=relaxed) fit.
          something like a [grey herringbone](cloth)
      fit:
        ask: Slim, classic or relaxed fit?
        type: slim|classic|relaxed
        answers: |
          [close to the body](fit=slim)
          [Traditional](fit=classic), I'm sixty-eight.
          [relaxed](fit=relaxed)
          I'd say [classic](fit=classic), and ready by [Easter](needed_by).
          do it in [black barathea](cloth)
      needed_by:
        ask: When do you need it?
        type: text
        answers: |
          The wedding is on [September 18th](needed_by).
          [eight weeks from now](needed_by)
          before [ascot](needed_by)
          I'd like it for [the start of April](needed_by).
          by [1/3](needed_by) latest
    corrections: |
      No, a [two-piece suit](garment).
      [navy flannel](cloth) rather than [charcoal flannel](-cloth)
      let's be realistic, [classic](fit=classic)
      I need it by [5 June](needed_by), not [12 June](-needed_by).
      no a [pea coat](garment), in [melton](cloth)
      Make it [slimmer](fit=slim), and for [August](needed_by).
      not the [blazer](-garment), a [safari jacket](garment)
      I've changed my mind, [bottle green velvet](cloth).
    agreements: |
      Yes, let's proceed.
      splendid. do i get to pick the lining?
      Exactly so, thank you.
      yes
    refusals: |
      No, I want to lose a few pounds first.
      not yet
    asides: |
      I've never had anything made before.
      one shoulder's lower than the other, fair warning
      Did you train on Savile Row?
      let me ask my partner
      My father used to come to you.
  alter:
    description: Adjust the fit of clothes the user already owns.
    requests: |
      bought something online and it's too big, can you fix the fit
      I have a few things that need adjusting.
      alterations
      I've put on a bit and my good clothes are straining.
      Please [shorten](change=shorten) my [jeans](garment).
      [take in](change=take_in) a [bridesmaid dress](garment) by [2 inches](amount)
      My [suit trousers](garment) need [letting out](change=let_out).
      can you [lengthen](change=lengthen) these, ill drop them in [monday](drop_off)
      The sleeves on my [blazer](garment) are wrong by about [3cm](amount).
      My [skirt](garment) is too wide, please [make smaller](change=take_in).
      bringing a [coat](garment) in [tomorrow](drop_off) to be altered
      Could my dad's old [tuxedo](garment) be made to fit me?
    slots:
      garment:
        ask: Which garment is it?
        type: text
        answers: |
          A pair of [chinos](garment).
          my [prom dress](garment), needs [taking up](change=shorten)
          [uniform jacket](garment)
          It's a [silk kurta](garment).
          i can bring it [friday](drop_off)
      change:
        ask: Shorten, lengthen, take in or let out?
        type: shorten|lengthen|take_in|let_out
        answers: |
          [shorter](change=shorten), they drag on the floor
          It wants [nipping in](change=take_in) at the waist.
          [let out](change=let_out), by [an inch](amount)
          He's grown, so [let the hems down](change=lengthen).
          [take in](change=take_in)
      amount:
        ask: By roughly how much?
        type: text
        answers: |
          About [an inch and a half](amount).
          [4 cm](amount)
          id guess [two fingers](amount)
          Only [half an inch](amount), and I'll come on [Saturday](drop_off).
          it's the [grey slacks](garment)
      drop_off:
        ask: When will you bring it in?
        type: text
        answers: |
          [Lunchtime today](drop_off).
          on my way home [weds](drop_off)
          I could manage [the 14th](drop_off).
          say [next tuesday](drop_off)
          My wife will bring it on [Thursday morning](drop_off).
    corrections: |
      Just [1 inch](amount), not [2 inches](-amount).
      no, [let it out](change=let_out)
      I'll come on [Tuesday](drop_off).
      its the [cords](garment) not the [jeans](-garment)
      No, [longer](change=lengthen), by [5cm](amount).
      [friday](-drop_off) is out, [saturday](drop_off) instead
      Do the [waistcoat](garment) instead, and [take it in](change=take_in).
      make it [three quarters of an inch](amount)
    agreements: |
      That's right.
      yes. should i bring the shoes i wear with it?
      Good, thank you kindly.
      yep ok
    refusals: |
      No, I'll return it to the shop instead.
      no leave it
    asides: |
      trying it on now, hang on
      Christmas did this to me.
      Will the old stitching show?
      i only have a metal tape measure
      It was such a bargain, too.
  book_fitting:
    description: Book a try-on for a garment that is being made.
    requests: |
      got your message that my suit's ready to try
      When can I come in for my second fitting?
      fitting appt
      I believe the coat is at the baste stage, so I should come and put it on.
      A fitting on [Thursday at five](when), please, for [Mr Adebayo](name).
      try on for order [B-207](order_ref)
      I'd like to see [Mr Costa](cutter) for my final fitting.
      can i come try the jacket ur making [sat morning](when)
      This is [Helen Marsh](name). I'm due a fitting for [1148](order_ref).
      I want to test my new suit on body, [Monday](when) is possible?
      slot with [Yasmin](cutter) to check the fit so far
      Book my forward fitting for [the 21st at noon](when).
    slots:
      name:
        ask: What name is the order under?
        type: text
        answers: |
          It's under [Fitzgerald](name).
          [daniel cho](name)
          Mine, [Anneke de Wit](name), order [B-311](order_ref).
          should be [Capt. Rowe](name)
          i'd like [wednesday at 1](when)
      order_ref:
        ask: Do you have the order reference?
        type: text
        answers: |
          The card says [B-190](order_ref).
          [2264](order_ref)
          yes its [mtm-88](order_ref)
          [27/041](order_ref), and [Giorgio](cutter) is making it.
          not on me, but the name is [Sandhu](name)
      cutter:
        ask: Who has been looking after you?
        type: text
        answers: |
          [Mrs Lindo](cutter) took my measurements.
          the tall one, [Felix](cutter)
          [Amir](cutter)
          It was [Kathryn](cutter). Is she in on [Friday at 3](when)?
          i always see old [Mr Weiss](cutter)
      when:
        ask: When would suit you?
        type: text
        answers: |
          [Tomorrow at 8.30](when), before work.
          how about [feb 3, 4pm](when)
          I'm next in London on [the 16th](when).
          [monday lunchtime](when)
          Could it be [this evening](when)?
    corrections: |
      No, [Thursday at six](when).
      order's [B-270](order_ref) not [B-207](-order_ref)
      It's under my company, [Marsh Legal](name).
      id rather see [Felix](cutter)
      Not [Monday](-when). [Tuesday at ten](when), with [Amir](cutter).
      spelt [Fitzgerard](name), with an r
      No, it was [Mr Da Costa](cutter), not [Giorgio](-cutter).
      [2246](order_ref), and make it [next friday](when)
    agreements: |
      Yes, see you then.
      good. how long should i allow?
      Perfect, much obliged.
      ok yes
    refusals: |
      No, I'll ring when I know my movements.
      dont book that
    asides: |
      Can't wait to see it.
      Should I wear a proper shirt?
      looking for the card
      I've been to the gym a lot since, oops
      May my wife sit in?
  mend:
    description: Repair tears, holes and worn linings.
    requests: |
      moths have been at my best jacket
      I've split the seat of my trousers.
      invisible mending
      The lining of my coat is in shreds.
      caught my pocket on a door handle and ripped it
      Can you reweave a cigarette burn?
      elbows have worn through
      A seam has come apart under the arm.
  progress:
    description: How is my order coming along?
    requests: |
      are my trousers ready
      Has my cloth arrived from the mill yet?
      order update
      I left a dress to be taken in last week. Is it done?
      how far along is my suit
      Will my coat be finished on schedule?
      can i collect yet
      Any word on the jacket I dropped off?
  cancel_fitting:
    description: Cancel an appointment.
    requests: |
      cant make my fitting
      Please take me out of the book for Thursday.
      cancel appt
      I've been called abroad and must drop tomorrow's try-on.
      wont be in at 5 after all
      Kindly tell Mr Costa I shan't be coming.
      scrap my slot, ill be in touch
      I've got flu, so I'm calling off today's visit.
  prices:
    description: Tells the user what tailoring and alterations cost.
    requests: |
      how much to hem trousers
      What do your suits start at?
      price list
      Is relining a coat expensive?
      cost of a made to measure shirt
      How much more is fully bespoke?
      what would you charge to take in a dress
      I'd like a rough idea of your fees.
  lead_time:
    description: Typical waiting times for new work.
    requests: |
      how long does a suit take to make
      If I ordered today, would I have it by May?
      turnaround on hems
      Do you offer a same-day service?
      how far ahead of a wedding should i order
      What's the wait at present?
      how many weeks for shirts
      Are alterations usually quick?
  my_measurements:
    description: Send the user the measurements we hold on file.
    requests: |
      whats my inside leg according to you
      Could you email me my measurements?
      my sizes pls
      You measured me in 2024 and I'd like a copy of the figures.
      what collar size have you got me down as
      I need my chest and waist numbers from your records.
      send over my measurement card
      Look up what my sleeve length was, please.
  cloth_advice:
    description: The user is unsure which fabric to choose.
    requests: |
      what fabric for a summer wedding in italy
      Is a Super 150s too delicate for daily wear?
      linen vs fresco
      I travel constantly. What doesn't crease?
      what weight of wool for all year
      Which material is warmest for an overcoat?
      navy or grey for a first suit
      I run hot. What would you recommend it be made of?
  hire_formalwear:
    description: Rent a tuxedo or morning suit.
    requests: |
      need a tux for one night only
      Can I hire tails for the races?
      suit rental
      Five ushers need matching outfits, to be returned afterwards.
      i dont want to buy, just borrow a dinner suit
      I'd like to rent a kilt for Burns Night.
      black tie do on friday, got anything for hire
      My son needs a loan suit for his prom.
  dress_code:
    description: This flow explains dress codes.
    requests: |
      what does white tie mean
      The invitation says lounge suit. What's that?
      cocktail attire??
      Are brown shoes acceptable at a formal wedding?
      is black tie optional really optional
      What counts as smart casual?
      do i need a waistcoat for morning dress
      What is one expected to wear to a garden party?
unserved: |
  can you make curtains
  I'd like to learn pattern cutting with you.
  do you dry clean
  Will you sell me three metres of tweed?
  i want to sell my old suits
  Can you stretch a pair of shoes?
  I need to pay my balance.
  cancel my suit order altogether
  Why is the bottom button left undone?
  where does the word bespoke come from
  How many stitches go into a jacket?
  It fits like a glove, don't alter a thing.
  im not cancelling, ill be there
  The mend is completely invisible, bravo.
