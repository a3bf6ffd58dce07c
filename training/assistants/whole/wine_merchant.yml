flows:
  order_wine:
    description: Order bottles for delivery.
    requests: |
      the rack's empty, time to stock up
      I'd like to buy some wine, please.
      place an order
      We loved what we had from you at Christmas and want more sent.
      [Six](bottles=6) bottles of [Picpoul de Pinet](wine), please.
      send [a dozen](bottles=12) [house claret](wine) to [9 Vine Street](address)
      I'll have the [Two Left Feet Shiraz](wine), for [Friday](day).
      [3](bottles=3) x [Rioja Reserva 2018](wine)
      Could you deliver some [Crémant](wine) on [the 30th](day)?
      I wish to command [24](bottles=24) bottle of [Grüner Veltliner](wine).
      get a [tawny port](wine) over to [14 Abbots Way](address)
      Put me down for [two](bottles=2) of the [Over the Hill Pinot](wine).
    slots:
      wine:
        ask: Which wine would you like?
        type: text
        answers: |
          The [Chablis 2022](wine).
          that [argentinian malbec](wine), [six](bottles=6) of them
          [Last Light rosé](wine)
          I think it was called [Quinta do Vale Branco](wine).
          it needs to be here [saturday](day)
      bottles:
        ask: How many bottles?
        type: number
        answers: |
          [Half a dozen](bottles=6).
          [18](bottles=18)
          just [one](bottles=1) to try
          We'll take [twelve](bottles=12), to [Manor Farm, Iden](address).
          oh go on, [nine](bottles=9)
      address:
        ask: Where are we delivering?
        type: text
        answers: |
          To the house, [27 Clarence Square](address).
          [640 Sonoma Way](address)
          my chambers, [3 Pump Court](address), on [monday](day)
          It's [Flat 5, 11 Royal Parade](address).
          make it the [Sancerre](wine)
      day:
        ask: Which day will someone be in?
        type: text
        answers: |
          I'm home on [Wednesday](day).
          [tomorrow](day)
          any time on [the 19th](day)
          [Next Thursday](day) is best.
          we're back [jan 11](day)
    corrections: |
      Make it [twelve](bottles=12) rather than [six](-bottles).
      no, the [Rioja Gran Reserva](wine)
      [Thursday](day), not [Friday](-day).
      its [19 Vine Street](address)
      Swap the [Chablis](-wine) for the [Mâcon-Villages](wine), [8](bottles=8) bottles.
      No, to my office at [1 Bishop's Square](address), on [Tuesday](day).
      only [4](bottles=4)
      I meant the [2019 Barolo](wine).
    agreements: |
      Yes, send it along.
      lovely. will the driver want id?
      Quite right. Cheers!
      yep
    refusals: |
      No, I'm meant to be doing Dry January.
      dont order it
    asides: |
      I can never pronounce it.
      let me look at the empty bottle
      It's not all for me, honestly.
      Have you tried it yourself?
      hold on, someone at the door
  book_tasting:
    description: Reserve places at a tasting
    requests: |
      id love to come to one of your evenings
      Can I book onto a tutored tasting?
      tasting tickets
      We know nothing about wine and fancy a night learning by sipping.
      [Two](places=2) places for [A Tour of the Loire](tasting), please.
      book [Fizz on Friday](tasting) under [Mallory](name)
      Is there room for [five](places=5) at the tasting on [March 9](day)?
      sign me up for [Old World v New](tasting)
      I'd like to attend the [sherry masterclass](tasting) on [the 22nd](day).
      We are [3](places=3) friends and want to join degustation.
      seats at [thursday](day)'s tasting pls
      [Ines Carvalho](name) here, I'd like a spot at your next tasting.
    slots:
      tasting:
        ask: Which tasting?
        type: text
        answers: |
          The [Big Reds](tasting) night.
          [wine for beginners](tasting)
          It's called [Guess the Grape](tasting), on [Feb 4](day).
          that [natural wine](tasting) one
          there'd be [four](places=4) of us
      day:
        ask: On which date?
        type: text
        answers: |
          The one on [the 17th](day).
          [next friday](day)
          We can only do [April 28](day).
          [this saturday](day), for [2](places=2)
          it's the [Port and Madeira](tasting) i mean
      places:
        ask: How many places?
        type: number
        answers: |
          [Just myself](places=1).
          [8](places=8), its a hen do
          We'll be [six](places=6), in the name of [Thackeray](name).
          [a couple](places=2)
          i need [three](places=3)
      name:
        ask: What name shall I put down?
        type: text
        answers: |
          [Oliver Nwosu](name)
          Put [Dr Feld](name).
          its [shona](name)
          Book it as [the Harpers](name), please.
          My surname's [Villanueva](name).
    corrections: |
      We're [three](places=3) now.
      no, [A Tour of the Rhône](tasting)
      The [March 16](day) one, not [March 9](-day).
      [Malory](name), one l
      [4](places=4) instead of [six](-places), on [the 24th](day)
      I'd prefer [Crisp Whites](tasting) to [Big Reds](-tasting).
      no put it under [Ewan Reid](name)
      Make that [ten](places=10) for [Fizz on Friday](tasting).
    agreements: |
      Yes, book us in.
      great, are there nibbles?
      That's right, thanks, looking forward to it.
      ok
    refusals: |
      No, we've no babysitter.
      no not that
    asides: |
      Does one have to spit?
      it all tastes of grapes to me
      checking with the others
      I won't be driving, don't worry.
      Is it very formal?
  faulty_bottle:
    description: The user opened a bottle that was corked or spoiled.
    requests: |
      opened one last night and it was off
      I think you've sold me a corked bottle.
      bad bottle
      We had to pour it down the sink in front of our guests.
      The [Fleurie](wine) I bought is undrinkable.
      [two](bottles=2) of the [Soave](wine) were corked, [replace them](remedy=replace) pls
      I'd like a [refund](remedy=refund) on a spoiled [Meursault 2017](wine).
      [3](bottles=3) bottles from my case have turned
      Something's wrong with the [Long Lunch white](wine).
      The [Chianti](wine) is become vinegar.
      your [prosecco](wine) was flat as a pancake
      [One](bottles=1) of them is oxidised, I'm sorry to say.
    slots:
      wine:
        ask: Which wine was it?
        type: text
        answers: |
          It was the [Côtes du Rhône](wine).
          [albariño](wine), [2](bottles=2) bottles
          your [Reserve Merlot](wine)
          The label says [Stony Ground Riesling](wine).
          i just want a [refund](remedy=refund)
      bottles:
        ask: How many bottles were affected?
        type: number
        answers: |
          Only [the one](bottles=1) so far.
          [4](bottles=4)
          all [six](bottles=6)!
          [Two](bottles=2), and I'd like them [swapped](remedy=replace).
          it was the [Muscadet](wine)
      fault:
        ask: What was wrong with it?
        type: prose
        answers: |
          It smelled of wet cardboard and had no fruit at all.
          brown and tasted like sherry
          The cork had pushed up and it had leaked under the foil.
          fizzy when it shouldnt be
          Like nail varnish remover, to be frank.
      remedy:
        ask: Replacement or refund?
        type: replace|refund
        answers: |
          [Another bottle](remedy=replace), please, it's usually lovely.
          [refund](remedy=refund)
          I'll have [my money back](remedy=refund).
          [replace](remedy=replace) all [3](bottles=3)
          just [credit my card](remedy=refund)
    corrections: |
      Opened another, so it's [three](bottles=3) now.
      no, [refund](remedy=refund) please
      It was the [Morgon](wine), not the [Fleurie](-wine).
      [1](bottles=1) not [2](-bottles), the other was fine
      I'll take a [replacement](remedy=replace) after all.
      sorry, the [Gavi](wine)
      No, [five](bottles=5) of the [Reserve Cabernet](wine).
      its the [2016 Meursault](wine) and id like it [replaced](remedy=replace)
    agreements: |
      Yes, that's it.
      right. do you want the bottle back?
      Correct, and thanks for being so decent about it.
      yes do
    refusals: |
      No, it's improved with air.
      leave it, no
    asides: |
      We'd been saving it, too.
      fishing it out of the recycling
      How common is this?
      my husband drank it anyway
      I hate to make a fuss.
  recommend:
    description: Recommend a wine.
    requests: |
      whats good for under 15
      I like Malbec. What else might I enjoy?
      need a bottle to impress my boss
      Could you suggest a dry white that isn't Sauvignon?
      something like champagne but cheaper
      I'm a beginner and don't know where to start with reds.
      your best rosé?
      What are you excited about at the moment?
  find_vintage:
    description: Source a rare bottle or a particular year.
    requests: |
      can you track down something from 1977
      I'm hunting for a bottle from my daughter's birth year.
      rare wine search
      We drank a tiny producer's wine in Sicily. Could you get hold of it?
      source me an old sauternes
      It isn't on your list, but can you find me a 1990 Hermitage?
      looking for a discontinued champagne
      Please ask your brokers for a magnum of the '05.
  order_progress:
    description: Delivery tracking.
    requests: |
      wheres my wine
      The case I ordered on Monday hasn't appeared.
      has the van left
      Guests arrive at seven. Will my order be here by then?
      delivery eta
      Have my bottles been dispatched yet?
      been waiting in all morning for you
      Could you check where my delivery is?
  join_club:
    description: Join the wine club.
    requests: |
      id like a mixed case every quarter
      Please enrol me in your club.
      wine subscription
      I'd enjoy being sent a surprise selection regularly.
      sign me up to the monthly six
      How do I become a member?
      start me on the discovery plan
      We want to be on your regular case scheme.
  leave_club:
    description: Leave the wine club.
    requests: |
      stop the quarterly cases
      I've given up drinking, so please end my membership.
      cancel club
      We can't keep up with the bottles and want out.
      no more monthly boxes thanks
      I wish to resign from the wine club.
      take me off the plan
      Please don't send or bill any further club selections.
  drink_window:
    description: Says when a wine is ready and how long it will keep.
    requests: |
      is my 2015 barolo ready
      How long can I keep this Champagne?
      drink now or hold
      I found a 1998 claret under the stairs. Is it past it?
      will this riesling improve with age
      When will the 2020 Burgundies peak?
      does rosé keep till next summer
      Should I open it this year or wait?
  glass_hire:
    description: Borrow glasses for a party.
    requests: |
      can i borrow 60 flutes
      We don't own enough glasses for Saturday's do.
      glass loan
      I'd like to hire stemware for a reception.
      need a few crates of wine glasses for the weekend
      Please reserve four dozen tumblers and an ice bucket.
      lend us some glassware
      Could you supply the glasses for our office party?
  how_much_for_party:
    description: This flow estimates how many bottles an event needs.
    requests: |
      how much wine for 80 guests
      How many glasses do you get from a bottle of fizz?
      party quantities
      I don't want to run dry at the wedding. What should I allow per head?
      red to white ratio for a summer do
      Will two cases be enough for thirty people?
      how many bottles for a toast
      Help me work out the drink for a three-hour reception.
  vegan_organic:
    description: Vegan, organic and sulphite information
    requests: |
      is the house red vegan
      Which of your wines are organic?
      sulphites?
      I'm allergic to egg. Is it used in fining any of these?
      is that one biodynamic
      Does the Picpoul contain animal products?
      anything certified pesticide free
      Are there additives in the Rioja?
unserved: |
  will you buy my late father's cellar
  Can you store my cases for me?
  I'd like to invest in fine wine.
  cancel my tasting tickets
  do you arrange vineyard trips
  I make my own, would you stock it?
  can you fix my wine fridge
  Print a personalised label for me.
  Why do bottles have a dent in the bottom?
  how do tasters stay sober
  How many members does the club have?
  I'm not leaving the club, I love it.
  it wasn't corked, just needed to breathe
  We've enough glasses, thanks.
