flows:
  find_tastings:
    description: Look for wine tastings to attend.
    requests: |
      I want to learn more about wine. Are there any events I could try?
      tastings near me
      Find me a tasting in [Napa](city).
      I'm looking for some [sparkling](wine_style) tastings, [nothing too advanced](level=beginner).
      any tastings presented by [Colette Amari](sommelier)
      I like to find [natural](wine_style) wine evening in [Porto](city).
      Show me [Hugh Farrow](sommelier)'s upcoming [red](wine_style) sessions.
      What wine events are going on? My in-laws are visiting.
      search [expert](level=expert) tastings in [adelaide](city) [with a cellar tour](includes_tour=yes)
      I'm really into [sweet](wine_style) stuff. Where can I sample some?
      Is there an [Ines Duarte](sommelier)-hosted tasting in [Bath](city)? [I don't need a tour](includes_tour=no).
      can you suggest a wine tasting
      I am touring around [Mendoza](city) and have no plans. Any tastings?
      Please look for [intermediate](level=intermediate) tastings.
    slots:
      city:
        ask: In which city?
        type: text
        answers: |
          I will be staying in [Stellenbosch](city).
          [walla walla](city)
          [Bordeaux](city), and I'm [a total novice](level=beginner).
          something [fruity](wine_style) around [sonoma](city)
          In [Leeds](city) with [Marc Oduya](sommelier) pouring.
          Try [Hobart](city). [I'd like to see the cellars](includes_tour=yes).
      wine_style:
        ask: What style of wine?
        type: text
        answers: |
          Anything [dry](wine_style) please.
          it should be in [Verona](city)
          The [bold](wine_style) kind, at [expert](level=expert) level.
          some [orange](wine_style) ones with [pia lorenz](sommelier)
          I prefer [fortified](wine_style) wines. [Skip the tour](includes_tour=no).
          A [Leon Achterberg](sommelier) [white](wine_style) tasting in [Ghent](city).
      sommelier:
        ask: Is there a sommelier you'd like?
        type: text
        answers: |
          My colleague recommended [Beatriz Sol](sommelier).
          that guy [tom nakagawa](sommelier)
          [Adele Finch](sommelier) is my favourite, she works in [Chester](city).
          [victoria lane](sommelier), for [organic](wine_style) wines
          With [Yusuf Keel](sommelier). I [know a little already](level=intermediate).
          [Rhea Monti](sommelier), [tour included](includes_tour=yes), in [Siena](city).
      level:
        ask: Beginner, intermediate or expert?
        type: beginner|intermediate|expert
        answers: |
          [I can barely tell one from another](level=beginner).
          i just want [rose](wine_style)
          [Intermediate](level=intermediate), in [Denver](city).
          [the most advanced](level=expert), with [clive oram](sommelier)
          [Beginner](level=beginner) please, and something [light](wine_style).
          [Somewhere in the middle](level=intermediate). [A tour would be nice](includes_tour=yes).
      includes_tour:
        ask: Should it include a cellar tour?
        type: bool
        answers: |
          [Just the tasting is fine](includes_tour=no).
          [id love a look around](includes_tour=yes)
          [I can do without](includes_tour=no), as long as it's [vintage](wine_style) wine.
          [thats the best bit](includes_tour=yes), look in [reims](city)
          [Yes](includes_tour=yes), and for [beginners](level=beginner).
          [Seen one cellar, seen them all](includes_tour=no). I only care that [Nell Ashar](sommelier) hosts.
    corrections: |
      No, I'd rather try [dessert](wine_style) wines.
      change the city to [lyon](city) and level to [expert](level=expert)
      Actually [add the tour](includes_tour=yes).
      That sounds too hard. [The easiest one](level=beginner).
      Not [Hugh Farrow](-sommelier), [Hugo Farrell](sommelier).
      I changed my mind, I want [crisp](wine_style) ones in [Nelson](city).
      no [without the cellar part](includes_tour=no), and with [dana weiss](sommelier)
      We'll be in [Santa Rosa](city) instead.
      No Sommelier is [Karim Bast](sommelier), style [oaky](wine_style), [intermediate](level=intermediate)
      id prefer [Lotte Ruiz](sommelier) to host
      [Turin](city), [with a tour](includes_tour=yes)
      make it [sparkling](wine_style) not [still](-wine_style)
      I've done lots of these, so [advanced](level=expert), and [no tour](includes_tour=no).
      Sorry, the city is [Eugene](city) and the host is [Austin Pike](sommelier).
    agreements: |
      Yes, that's right.
      go on then
      Correct how long is the cellar tour?
      Good. Who is the sommelier at the first one?
      yes can i buy bottles there too
      That is it, are they suitable for beginners?
    refusals: |
      No, that's not it.
      no wrong
    asides: |
      Bear with me, I'm on the train.
      who won the Giro in 2014
      I never remember grape names.
      Find me a window cleaner in Hove.
      our cellar flooded last spring
      How many kilometres is 26 miles?
    hedges: |
      ok if they aren't too pricey
      Yes, although I'm not sure my wife drinks that.
      sure, later this evening
      Right, I think I'll just open a bottle at home.
    cancels: |
      Stop the tasting search.
      nix that
      Oh never mind, I've gone off the idea.
  book_tasting:
    description: Book places at a named tasting.
    requests: |
      I picked a tasting and would like to reserve.
      book wine tasting
      Please book [Around the World in 8 Glasses](tasting_name).
      I need [four](guests=4) places at [Red or Dead](tasting_name) on [Friday](date).
      reserve [first sip](tasting_name) at [hollow creek estate](winery)
      I like to book the [Domaine Perrin-Roy](winery) tasting for [2](guests=2) persons.
      It's our anniversary. Get us into [Bubbles by Candlelight](tasting_name), [the top package](package=vip).
      Can you hold some spots at a tasting I've heard about?
      [Stone & Vine](winery) is running [Old Friends](tasting_name). Book [3](guests=3) for [May 9th](date).
      tickets for [a night in tuscany](tasting_name), [nothing fancy](package=classic)
      Sign me up for the wine evening, I have its name.
      Book [Why Not](tasting_name) for [the 20th](date). I have no car, so I can drink.
      I'd like the [reserve](package=reserve) package at [Bellwether Cellars](winery) [tomorrow](date).
      [six](guests=6) of us want to attend [The Blind Test](tasting_name)
    slots:
      tasting_name:
        ask: What is the tasting called?
        type: text
        answers: |
          I think it's [The Grape Escape](tasting_name).
          [just one more](tasting_name)
          [Port & Starboard](tasting_name), hosted by [Quay Cellars](winery).
          [class of 2009](tasting_name) on [saturday](date)
          We are [five](guests=5) for [Summer in a Glass](tasting_name).
          [Lark Hill](winery)'s [Meet the Maker](tasting_name), [the basic ticket](package=classic).
      winery:
        ask: Which winery is hosting?
        type: text
        answers: |
          It's over at [Two Rivers Vineyard](winery).
          the date is [october 4](date)
          [Casa Alvear](winery), for [2](guests=2) guests.
          [the crooked barn](winery), the event is [after dark](tasting_name)
          [Slow Down](tasting_name) is put on by [Block 17 Wines](winery).
          At [Finch & Sons](winery) on [Sunday](date), [VIP](package=vip).
      date:
        ask: On what date?
        type: text
        answers: |
          Let's do [next Thursday](date).
          [the 27th](date) if possible
          [March 14th](date), and there are [eight](guests=8) of us.
          [tonight](date), [middle package](package=reserve)
          We visit [High Meadow](winery) on [June 3](date).
          [This Friday](date) for [Pretty in Pink](tasting_name), [just me](guests=1).
      guests:
        ask: How many guests?
        type: number
        answers: |
          We are a party of [ten](guests=10).
          make it the [classic](package=classic) one
          [3](guests=3), on [Wednesday](date).
          [me and my husband](guests=2), [the works](package=vip)
          [Four](guests=4) for [Young at Heart](tasting_name).
          It's [7](guests=7) people going to [Clos Marin](winery) on [the 1st](date).
      package:
        ask: Classic, reserve or VIP?
        type: classic|reserve|vip
        answers: |
          [The cheapest](package=classic) will do.
          ill have [reserve](package=reserve)
          [Top of the range](package=vip), for [two](guests=2).
          [classic](package=classic) on [april 6](date)
          [One up from the basic](package=reserve). It's at [Saddleback Winery](winery).
          [VIP](package=vip) for [Best in Show](tasting_name), [3](guests=3) tickets.
    corrections: |
      Nope. My sister can't come, so only [3](guests=3).
      move it to [sunday](date) and go [vip](package=vip)
      No, I'd rather do [Second Sip](tasting_name).
      The winery is [Willow Creek Estate](winery), not [Hollow Creek Estate](-winery).
      That's too dear. [The entry level one](package=classic).
      I changed my mind, I want [Hidden Gems](tasting_name) at [The Press House](winery).
      [5](guests=5) people on [the 18th](date)
      no [next saturday](date)
      No the Package is [reserve](package=reserve) and we are [nine](guests=9)
      Make it [Wine at the Weir](tasting_name), [July 7th](date), [2](guests=2) guests.
      its hosted by [marlow & grey](winery) actually
      [6](guests=6) rather than [4](-guests)
      Change the date to [Nov 12](date) and the winery to [Bodega Luz](winery).
      let's splash out on [the best one](package=vip), for [four](guests=4)
    agreements: |
      Yes, book it please.
      spot on
      That is correct what is the price and is there a tour?
      Lovely. Who is the sommelier?
      yes what comes with the vip package
      Fine, what's the address of the winery?
    refusals: |
      No, don't book.
      thats not correct
    asides: |
      Just checking the group chat.
      what year did the Berlin Wall fall
      Red wine gives my friend headaches.
      Send 20 pounds to Marguerite.
      do people really spit it out
      Is the post office on Elm Road open?
    hedges: |
      sure, once everyone has paid me
      Okay, so how much per head?
      Yes, unless it clashes with the match.
      yeah I think we'll give it a miss
    cancels: |
      Call the tasting off.
      rescind
      ah forget it, I'll ring the winery myself
  search_bottles:
    description: Search the cellar for bottles of wine.
    requests: |
      I need a wine for a gift but I don't know which. What have you got?
      browse bottles
      Show me some [smooth](character) wines from [Rioja](region).
      Do you stock anything made by [Elise Garnier](winemaker)?
      bottles under [25](price_limit=25) dollars scoring [90](min_score=90) or more
      I like to find a [spicy](character) bottle from the [Barossa](region).
      I'm looking for a [Paolo Verri](winemaker) [earthy](character) wine.
      What wines could I take home? Give me options.
      [Anna Roth](winemaker) is my favourite producer. Anything of hers for less than [40](price_limit=40)?
      im into [buttery](character) stuff, what bottles do you have
      Search for [Mosel](region) wines with at least [92](min_score=92) points.
      help me choose a wine
      Any [Kit Malan](winemaker)-made [fresh](character) bottles from [Swartland](region), max [30](price_limit=30)?
      Please list what you have from [Central Otago](region).
    slots:
      region:
        ask: From which region?
        type: text
        answers: |
          I am fond of [the Loire](region).
          [finger lakes](region)
          [Alsace](region), and no more than [35](price_limit=35) euros.
          a [rich](character) one from [puglia](region)
          [Jonas Eder](winemaker)'s wines from [Wachau](region).
          From [Douro](region), [88](min_score=88) points and up, below [20](price_limit=20).
      winemaker:
        ask: Any particular winemaker?
        type: text
        answers: |
          The last one I loved was by [Sofia Brandt](winemaker).
          just something [mellow](character)
          [Luc Tessier](winemaker), in [Jura](region).
          [margaret hale](winemaker) from [margaret river](region)
          [Diego Paz](winemaker), if it's under [fifty](price_limit=50).
          A [floral](character) wine by [Noa Stern](winemaker) rated [93](min_score=93).
      character:
        ask: How should it taste?
        type: text
        answers: |
          Something [zesty](character), I think.
          the [full-bodied](character) type
          [Smoky](character) ones from [Etna](region).
          anything [soft](character) up to [15](price_limit=15) quid
          I like [Ruth Calder](winemaker)'s [mineral](character) wines.
          [Juicy](character) please, with a score of [89](min_score=89) or better.
      price_limit:
        ask: What is your limit per bottle?
        type: number
        answers: |
          No more than [sixty](price_limit=60).
          it should score [95](min_score=95)
          [22](price_limit=22) dollars, and [87](min_score=87) points minimum.
          [100](price_limit=100) for a good [burgundy](region)
          Around [18](price_limit=18), for something [easy](character).
          For [Teo Marin](winemaker) I'd go to [80](price_limit=80).
      min_score:
        ask: What is the lowest critics' score you'd take?
        type: number
        answers: |
          I'd say [ninety](min_score=90).
          [85](min_score=85) is ok
          [94](min_score=94), but under [70](price_limit=70) dollars.
          [91](min_score=91) and from [tasmania](region)
          At least [86](min_score=86). I want it [peppery](character).
          My budget is [45](price_limit=45) and the score [92](min_score=92), by [Ida Kranz](winemaker).
    corrections: |
      No, I'd rather have [sweet](character).
      limit [30](price_limit=30) and score [88](min_score=88)
      I meant [Ribera](region), not [Rioja](-region).
      Money is tight, so only [12](price_limit=12) dollars.
      The winemaker should be [Claude Imbert](winemaker) and the region [Provence](region).
      no something [lighter](character) from [chablis](region)
      I changed my mind, I want [Vera Dunn](winemaker)'s bottles.
      [96](min_score=96) points not [90](-min_score)
      No Price is [55](price_limit=55), taste [dry](character), made by [Otto Lenz](winemaker)
      try [georgia](region) instead
      Lower the score to [84](min_score=84) and look in [Maipo](region).
      anything [bubbly](character) would be better
      Sorry, by [Mina Aoki](winemaker), up to [65](price_limit=65).
      nope, [velvety](character) and [93](min_score=93) plus
    agreements: |
      Yes, please search.
      thats the idea
      Right. Which has the highest score?
      correct who is the winemaker of the cheapest
      Yes, can I try them at a tasting?
      OK good. Do those prices include tax?
    refusals: |
      No, not like that.
      nope thats wrong
    asides: |
      Let me look at the old label.
      what's the score in the Lakers game
      I lost my corkscrew again.
      Look up flights to Riga on the 14th.
      critics never agree with me
      Define the word ephemeral.
    hedges: |
      fine, if there's more than one
      Okay, but whose scores are those?
      Sure, hold on until I check my rack.
      yeah I'll probably give chocolates instead
    cancels: |
      Leave the bottles, thanks.
      abandon
      I don't need a wine any more.
  order_wine:
    description: Order a wine by its label.
    requests: |
      I know the wine I want. Please send me some.
      buy wine
      I'd like to order [The Black Sheep](label).
      Send me [six](bottles=6) bottles of [Bin 28 Reserve](label).
      order [sunday best](label) by [cold spring vineyards](producer)
      I like to buy [12](bottles=12) of [Kiss & Tell](label), deliver [Friday](delivery_day).
      We tasted [No Regrets](label) last week and loved it. I'll take [two](bottles=2), [in a gift box](gift_box=yes).
      Can I get a case delivered? I have the name written down.
      get me [Ferncliff](producer)'s [Late for Dinner](label), [no box](gift_box=no)
      I want to purchase the [Maison Aubert](producer) bottle called [Blue Hour](label) for [tomorrow](delivery_day).
      I've run out of my usual red and need to reorder.
      [3](bottles=3) x [out of the box](label) please
      Please ship [one](bottles=1) bottle from [Redgate & Co](producer).
      Buy [A Walk in Umbria](label) for me.
    slots:
      label:
        ask: What is the name on the label?
        type: text
        answers: |
          It says [The Patient Man](label).
          [good intentions](label)
          [Lot 404](label), from [Ridgeback Estate](producer).
          [4](bottles=4) bottles of [down by the sea](label)
          [Vina Clara](producer) makes it, it's [Little Sister](label). [Box it up nicely](gift_box=yes).
          [Thick as Thieves](label), to arrive on [Monday](delivery_day).
      producer:
        ask: Who produces it?
        type: text
        answers: |
          It comes from [Chateau Belrose](producer).
          i need it by [the 23rd](delivery_day)
          [Seven Stones](producer). I want [a dozen](bottles=12).
          [wild goose](label) is made by [hart & hind](producer)
          It's a [Morning Star](producer) wine, and [plain packaging is fine](gift_box=no).
          [Weingut Falk](producer), [2](bottles=2) bottles for [Saturday](delivery_day).
      bottles:
        ask: How many bottles?
        type: number
        answers: |
          [Half a dozen](bottles=6).
          ill take [3](bottles=3)
          [One](bottles=1), [gift boxed](gift_box=yes).
          [24](bottles=24) for a party on [june 8](delivery_day)
          [Five](bottles=5) of [Second Thoughts](label).
          Just [2](bottles=2) from [Alder Lane](producer), [without the box](gift_box=no).
      delivery_day:
        ask: When should it arrive?
        type: text
        answers: |
          I am home on [Wednesday](delivery_day).
          make it [eight](bottles=8) bottles
          [December 20th](delivery_day), [in a presentation box](gift_box=yes).
          [tomorrow](delivery_day) pls, [4](bottles=4) of them
          Bring [Home Ground](label) on [the 5th](delivery_day).
          [Next Tuesday](delivery_day), and check it's by [Quinta Nova Luz](producer).
      gift_box:
        ask: Would you like a gift box?
        type: bool
        answers: |
          [It's only for me](gift_box=no).
          [that would look nice](gift_box=yes)
          [Save the cardboard](gift_box=no). Deliver on [Thursday](delivery_day).
          [why not](gift_box=yes), its just [1](bottles=1) bottle
          [No](gift_box=no), only the [three](bottles=3) bottles of [True North](label).
          [Add one](gift_box=yes), since [Castel Mori](producer) is a special producer.
    corrections: |
      No, I'd rather have [The White Sheep](label).
      More guests are coming, so [18](bottles=18).
      deliver [saturday](delivery_day) and [drop the box](gift_box=no)
      The producer is [Warm Spring](producer), not [Cold Spring](-producer).
      I changed my mind, I want [Rain or Shine](label) by [Tolle Brothers](producer).
      oh [do put it in a gift box](gift_box=yes)
      I'm away then. [The 9th](delivery_day) is better.
      [2](bottles=2) not [12](-bottles)
      No Quantity is [four](bottles=4) and the day [Monday](delivery_day), [with box](gift_box=yes)
      sorry its [bin 82](label)
      Make it [ten](bottles=10) of [Easy Street](label).
      the [oak & ivy](producer) one, for [friday](delivery_day)
      Change the label to [Last Light at Sancerre](label) and [no gift packaging](gift_box=no).
      nope, [one](bottles=1) bottle, [today](delivery_day)
    agreements: |
      Yes, order it.
      all correct cheers
      That's right. What region is it from?
      yes what score did it get and how much is the box
      Good, who is the winemaker?
      Confirmed do I have to sign for the delivery?
    refusals: |
      No, don't send it.
      no no
    asides: |
      Hang on, my card is in the other room.
      how old is the Eiffel Tower
      We still have boxes from the move.
      Find me a piano tuner in Albany.
      i hope the courier is careful
      What is 15 percent of 240?
    hedges: |
      yes if delivery is free
      Okay, which year is it though?
      Sure, when I'm back from my trip.
      right, I reckon we have enough wine already
    cancels: |
      Scrap the wine order.
      void it
      Don't bother, I'll pick some up myself.
unserved: |
  Can you value my grandfather's wine collection?
  i want to work the grape harvest
  How long does a tasting last?
  is there an age rule for ordering wine
  I already ordered the six bottles.
  my boss booked the tasting for us
  Please do not book a tasting.
  i'm not buying any wine today
