flows:
  schedule_pickup:
    description: Have dirty garments collected for cleaning.
    requests: |
      I've a pile of work clothes that need doing, can you come for them
      Could your van fetch my cleaning?
      laundry pickup
      I can't get to the shop this week but my suits are overdue a clean.
      Collect [five](pieces=5) shirts from [12 Garnet Street](address), please.
      can someone grab my bag [tomorrow before 9](time)
      I have [3](pieces=3) dresses to be cleaned and I'm home on [Tuesday evening](time).
      pickup at [88 Fulton St apt 2R](address), [light starch](starch=light)
      Please to take my dirty coats from [Marlin House, Quayside](address).
      [a dozen](pieces=12) shirts, [no starch](starch=none), come get em
      Would [Friday at 7am](time) be possible for you to take away some dry cleaning?
      send the driver round to [6 the crescent](address) for this weeks load
    slots:
      address:
        ask: Where should we collect from?
        type: text
        answers: |
          [45 Wren Avenue](address)
          My office, at [Level 3, 10 Exchange Square](address).
          from [flat 9 dunmore court](address), [monday 8am](time) ideally
          The doorman at [215 East 68th](address) will have it.
          there's [seven](pieces=7) things in the bag
      time:
        ask: When suits you?
        type: text
        answers: |
          Some time [Thursday morning](time).
          im around [tonight after 6](time)
          [Sat 10-12](time)
          Could he come on [the 5th at noon](time)? It's only [two](pieces=2) jackets.
          lets do [wednesday](time)
      pieces:
        ask: How many pieces?
        type: number
        answers: |
          I count [eight](pieces=8).
          [14](pieces=14)
          just [one](pieces=1) overcoat
          [Six](pieces=6) in all, with [heavy](starch=heavy) starch.
          it's [2 Orchard Mews](address) you're coming to
      starch:
        ask: Starch on shirts - none, light or heavy?
        type: none|light|heavy
        answers: |
          [None](starch=none), it makes me itch.
          [just a touch](starch=light)
          I like them [stiff as a board](starch=heavy).
          [light](starch=light) is good
          [leave it out](starch=none) thanks
    corrections: |
      found two more so its [ten](pieces=10)
      No, [Friday morning](time), I'm out on [Thursday morning](-time).
      go [heavy](starch=heavy) on the starch
      Come to [54 Wren Avenue](address).
      [4](pieces=4) items not [5](-pieces), [without starch](starch=none)
      no not the office, home, [31 Lime Walk](address)
      Could it be [7pm](time) instead?
      Sorry. [Nine](pieces=9) pieces, [Sunday at 11](time).
    agreements: |
      Yes, that's fine.
      ta, see him then
      Right. Do they have to be on hangers?
      all good
    refusals: |
      No, don't send anyone.
      cancel that, no
    asides: |
      emptying the pockets as we speak
      Is a bin bag all right?
      The buzzer's a bit faint.
      is Maria still working there
      one moment
  book_alteration:
    description: The user wants clothing mended or altered.
    requests: |
      can you take these up an inch for me
      I've a few things that need a stitch.
      repair job
      I've lost weight and nothing fits, so I'd like your seamstress to have a go.
      The [zip](job=zip) has gone on my [winter coat](garment).
      [hem](job=hem) my [grey trousers](garment) by [friday](needed_by)
      I need [buttons](job=buttons) sewn back on a [blazer](garment).
      my [school skirt](garment) needs mending
      Could you [patch](job=patch) a hole before [the 18th](needed_by)?
      There is a problem with my [silk dress](garment), it needs sewing please.
      [shorten](job=hem) some [curtains](garment)
      I'd like a small alteration done in time for [Saturday night](needed_by).
    slots:
      garment:
        ask: What's the garment?
        type: text
        answers: |
          A pair of [suit trousers](garment).
          its my [waxed jacket](garment), the [zipper](job=zip) is stuck
          [bridesmaid dress](garment)
          An old [tweed waistcoat](garment) of my father's.
          I'd want it by [Monday](needed_by).
      job:
        ask: Is it a hem, a zip, buttons or a patch?
        type: hem|zip|buttons|patch
        answers: |
          needs [taking up](job=hem)
          A new [zip](job=zip), please.
          two [buttons](job=buttons) have come off
          [Patch](job=patch) on the elbow, ready for [next Thursday](needed_by).
          [hem](job=hem)
      needed_by:
        ask: When do you need it back?
        type: text
        answers: |
          I fly on [the 12th](needed_by), so by then.
          [end of next week](needed_by) is fine
          before [tuesday lunchtime](needed_by)
          By [March 1](needed_by), and [clean it too](also_clean=yes).
          it's a [kilt](garment) by the way
      also_clean:
        ask: Shall we clean it while it's here?
        type: bool
        answers: |
          [May as well](also_clean=yes).
          [no](also_clean=no), only just had it done
          [yes pls](also_clean=yes) its grubby
          [Just the repair](also_clean=no), thanks.
          [Do](also_clean=yes), provided I have it by [Wednesday](needed_by).
    corrections: |
      No, it's the [navy trousers](garment).
      i need it [thursday](needed_by) not [friday](-needed_by)
      it's the [buttons](job=buttons), the zip is ok
      [Don't bother cleaning it](also_clean=no).
      wait, [give it a clean](also_clean=yes) as well and [the 20th](needed_by) will do
      It's a [cardigan](garment), not a [blazer](-garment).
      no a [patch](job=patch)
      Make that a [hem](job=hem) on the [linen skirt](garment).
    agreements: |
      That's the job, yes.
      yes. will the thread match?
      Super, thanks ever so much.
      k go ahead
    refusals: |
      No, I'll have a go myself.
      not now
    asides: |
      I can't sew to save my life
      Is it done on the premises?
      let me get it out the wardrobe
      Should I pin it first?
      It's my favourite thing I own.
  missing_garment:
    description: Report an item missing from a finished order.
    requests: |
      I gave you six things and got five back
      Something of mine wasn't in the bundle.
      lost item
      I think one of my things has gone home with another customer.
      My [white dress shirt](garment) wasn't with ticket [4471](ticket).
      you've lost my [silk tie](garment)
      Order [D-882](ticket) came back one short.
      picked up [yesterday](collected_on) and theres no [belt](garment) with the coat
      When I unwrapped everything from [Monday](collected_on), the [pinstripe trousers](garment) were absent.
      ticket [20913](ticket), [cream blouse](garment) not returned
      I don't find my [wool scarf](garment) in the bag you gave.
      um the [waistcoat](garment) from my three piece has vanished at your end
    slots:
      ticket:
        ask: What's the number on your ticket?
        type: text
        answers: |
          The pink stub says [5530](ticket).
          [B 1207](ticket)
          its [0098](ticket), i fetched it [last friday](collected_on)
          Number [77-314](ticket), I believe.
          no idea but it's a [black pencil skirt](garment)
      garment:
        ask: Which item is missing?
        type: text
        answers: |
          My [camel cashmere sweater](garment).
          the [hood off my parka](garment)
          One [blue oxford shirt](garment) from order [6612](ticket).
          it's a [linen tablecloth](garment)
          [cummerbund](garment)
      collected_on:
        ask: When did you get the order back?
        type: text
        answers: |
          [this morning](collected_on)
          It came on [December 29th](collected_on).
          think it was [wed](collected_on)
          My son collected it [two days ago](collected_on).
          the ticket was [A409](ticket)
    corrections: |
      It's [5350](ticket), I swapped the digits.
      no the [striped shirt](garment), i found the [white dress shirt](-garment)
      Come to think of it, it was [Tuesday](collected_on).
      ticket [4417](ticket) not [4471](-ticket)
      No, I collected on [the 30th](collected_on), under [B 1270](ticket).
      put [bow tie](garment)
      It wasn't [yesterday](-collected_on), it was [Saturday](collected_on).
      It's a [charcoal skirt](garment), to be exact.
    agreements: |
      Yes, please look for it.
      right. will someone ring me?
      That's all accurate, thanks.
      yes log it
    refusals: |
      No, stop, it was under the others.
      dont report it yet
    asides: |
      I've checked the car twice
      It has sentimental value.
      do things usually turn up
      hold on, looking in my purse
      I'm not blaming anyone.
  order_ready:
    description: Is it ready yet?
    requests: |
      is my suit done
      I left two dresses on Monday. Can I come for them?
      ticket status
      any word on my duvet
      I'm passing in ten minutes and wondered if my things are finished.
      are my shirts back from the plant
      Has my order been pressed yet?
      ready for collection?
  arrange_delivery:
    description: Bring cleaned clothes back to the customer.
    requests: |
      can you drop my finished stuff at my house
      I got the text that it's ready but I can't get in. Please bring it over.
      deliver my order
      send the clean shirts to my office
      I'd like my suits returned by van rather than fetching them.
      stuck at home, could the driver run my dress back to me
      Please book a drop-off for the things you've cleaned.
      get my pressed clothes to me tonight
  cancel_pickup:
    description: Cancel a booked collection.
    requests: |
      nothing to send this week, dont come
      Please call off tomorrow's van.
      cancel pickup
      I dropped the bag in myself, so the driver can skip me.
      won't be needing the collection i booked
      We're all ill here. Take us off today's round.
      scratch my 8am slot
      Tell him not to call on Thursday after all.
  price_list:
    description: Quotes cleaning prices.
    requests: |
      how much for a two piece suit
      What do you charge per shirt?
      prices pls
      Is a king-size duvet expensive to do?
      cost to clean a long coat
      Do you have a deal for five shirts?
      whats the damage for 3 dresses and a tie
      I'd like to know your rates before I bring anything in.
  faq_turnaround:
    description: How long cleaning normally takes.
    requests: |
      do you do same day
      If I bring it in on Wednesday, when would it be done?
      turnaround time
      How many days for curtains, usually?
      whats the cutoff for express
      I have an interview tomorrow. How quick can you be?
      does leather take longer
      What's the typical wait for shirts?
  stain_advice:
    description: Advise on what to do about a fresh stain.
    requests: |
      red wine on silk HELP
      Should I dab it or leave it alone until I bring it in?
      will biro come out of wool
      I've just got bike oil on my chinos. What do I do?
      blood stain tips
      Is salt any good on a coffee spill?
      candle wax all over my sleeve, any hope
      Can old yellow marks on a collar be shifted?
  damage_complaint:
    description: This flow handles garments that came back harmed by cleaning.
    requests: |
      you've shrunk my jumper
      There's a scorch mark on my jacket that wasn't there before.
      dress ruined
      The colour has run and I expect compensation.
      half the sequins melted off
      My trousers came back shiny and with a tear at the knee.
      i want to complain, lining is ripped since you had it
      After your cleaning my coat is lose its shape.
  wedding_dress:
    description: Order cleaning and boxed preservation of a bridal gown.
    requests: |
      i want my wedding dress boxed up to keep
      We married in June and I'd like the gown preserved.
      bridal preservation
      I'd like to save my dress and veil for my daughter one day.
      book my gown in for the acid free box thing
      Please put me down for the heirloom service.
      need my mum's 1980s wedding frock cleaned and packed for storage
      Can I order the keepsake treatment for a bridal outfit?
  faq_solvents:
    description: What chemicals we use
    requests: |
      do you use perc
      Is your process eco-friendly?
      what do you actually clean with
      I have eczema, so I need to know what's in your detergents.
      non toxic?
      Are the solvents safe for baby clothes?
      is it wet cleaning or hydrocarbon
      Do your products contain fragrance?
unserved: |
  can you resole my shoes
  I'd like to hire a dinner jacket.
  dye my faded jeans black
  Will you come and steam the carpets?
  i need a receipt for last months cleaning
  Open a monthly account for our firm's uniforms.
  do you want these wire hangers back
  I've been given someone else's shirt as an extra.
  Why is it called dry cleaning?
  how many wedding dresses do you see a year
  Who drives your pickup van?
  nothing's missing, I miscounted
  Don't alter it, I like it long.
  that stain came out beautifully
