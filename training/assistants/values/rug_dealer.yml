flows:
  search_rugs:
    description: Search the rugs in stock.
    requests: |
      I'm looking for a [tribal](style) rug woven by [Atlas Looms](weaver).
      what rugs has [nina farr](designer) designed
      Our floor is so bare. What do you have?
      Show me an [Omid Rahimi](designer) designed [floral](style) carpet from the [Tabriz House](weaver) workshop.
      anything [shaggy](style) please, [nothing fancy](price_band=budget)
      Will be great a [geometric](style) rug that [can go in the machine](is_washable=yes), [mid-priced](price_band=mid)
      rugs
      [Lale Demir](designer) is my favourite designer. What's her latest?
      I was doing the washing and noticed our rug is ruined. Show me [plain](style) ones.
      Could I browse your carpets?
      [washable](is_washable=yes) rugs
      i have no idea what rug suits, give me options
      I'm really into [faded](style) stuff. [Dry clean only is fine](is_washable=no).
      List [the finest](price_band=luxury) rugs you have.
    slots:
      style:
        ask: What style do you like?
        type: text
        answers: |
          Something [traditional](style).
          the [striped](style) kind
          [Abstract](style) ones designed by [Eli Shaw](designer).
          [Rustic](style). [Keep it cheap](price_band=budget).
          [woollen](style) ones woven by [hill tribe co](weaver)
          A [Mara Kent](designer) designed [bold](style) rug, [machine washable](is_washable=yes).
      designer:
        ask: Any particular designer?
        type: text
        answers: |
          I love [Ines Holm](designer)'s patterns.
          [j. okada](designer)
          Designed by [Tom Vey](designer), woven by [Sara Azar](weaver).
          [Ada Quill](designer), her [modern](style) ones.
          [luc marin](designer), [top of the range](price_band=luxury)
          [Warp & Weft](weaver) weaves them and [Bo Lang](designer) draws them, [mid](price_band=mid) price.
      weaver:
        ask: From which weaver?
        type: text
        answers: |
          Our last came from [The Konya Loom](weaver).
          [knots 400](weaver)
          Knotted by [Ali Naderi](weaver) to a design by [Fay Moor](designer).
          [Desert Thread](weaver), the [flat](style) ones.
          [mill lane](weaver), [no need to wash it](is_washable=no)
          A [Zahra Bek](weaver) woven [silk](style) rug, [luxury](price_band=luxury).
      price_band:
        ask: Budget, mid or luxury?
        type: budget|mid|luxury
        answers: |
          [The cheapest](price_band=budget).
          [mid](price_band=mid)
          [Heirloom quality, whatever it costs](price_band=luxury), and [antique](style).
          [Budget](price_band=budget). It [has to survive the washer](is_washable=yes).
          [somewhere in the middle](price_band=mid), designed by [cy roth](designer)
          [Luxury](price_band=luxury), a [Persian](style) one woven by [Old Shiraz](weaver).
      is_washable:
        ask: Does it need to be washable?
        type: bool
        answers: |
          [I don't mind sending it to be cleaned](is_washable=no).
          [with three kids it had better be](is_washable=yes)
          [Spot cleaning is fine](is_washable=no). Make it [colourful](style).
          [That's a must](is_washable=yes), and [low cost](price_band=budget).
          [i can do without](is_washable=no), if the weaver is [red loom](weaver)
          [Yes](is_washable=yes), a [neutral](style) one in the [mid](price_band=mid) range.
    corrections: |
      No, I'd rather have [braided](style) ones.
      The designer is [Uma Roy](designer) and the weaver is [Cedar Looms](weaver).
      actually [it needn't be washable](is_washable=no)
      That's beyond us, [the bargain ones](price_band=budget).
      Change the price band to [luxury](price_band=luxury) and the style to [ornate](style).
      not [tribal](-style), [folk](style)
      I changed my mind, designed by [Pia Stone](designer).
      Weaver should be [Hand & Shuttle](weaver).
      nope a [reza kia](weaver) woven [dark](style) one, [washable](is_washable=yes)
      Sorry I like [average price](price_band=mid) and [round](style) ones
      The designer is [Gil Ames](designer).
      We're getting a puppy, so [I need to be able to wash it](is_washable=yes).
      no [ann lowe](weaver) weaves, [ben sato](designer) designs
      Style [checked](style), [not washable is okay](is_washable=no).
    agreements: |
      Yes, show me.
      thats it
      Fine. Who is the weaver of the red one?
      yes what temperature can i wash them at
      Correct what do they cost and do they shed?
      Good, could I try one at home?
    refusals: |
      No, that's not right.
      no not those
    asides: |
      Who won the 1997 Open?
      find me a floor sander in Hove
      What's 8 by 10 feet in metres?
      I need to wash my hair later.
      no the cat chose the last one
      Let me look at the curtains.
    hedges: |
      ok are they handmade
      Sure, once we've painted.
      Yeah, I think we'll keep the old one.
      yes but my husband prefers bare boards
    cancels: |
      Stop the rug search.
      roll it up, im done
      ah leave it, i'll try the market
  buy_rug:
    description: Buy a rug by its name.
    requests: |
      I'd like to buy [The Winter Garden](rug_name).
      order [sand & stone](rug_name), [3](length=3) metres by [2](width=2)
      Please get me [Evening in Fez](rug_name) [with underlay](has_underlay=yes).
      I've chosen my rug and want to pay.
      I like to purchase [Pattern 19](rug_name), [four](length=4) metres long, [no pad](has_underlay=no)
      buy rug
      I tripped on my aunt's underlay once. Anyway, order [Soft Landing](rug_name).
      ill take it in [1.5](width=1.5) metres wide
      Can you ring up that carpet for me?
      My wife wants [Down by the Water](rug_name). Buy it.
      [Not Quite Blue](rug_name), width [2](width=2), length [5](length=5)
      ready to check out with the runner
      Order the rug and [add the non-slip pad](has_underlay=yes).
      No more looking, I want [All Roads](rug_name).
    slots:
      rug_name:
        ask: Which rug?
        type: text
        answers: |
          The tag says [The Tree of Days](rug_name).
          [come in](rug_name)
          [Red Sky](rug_name), [3](length=3) metres long.
          I want [Moss & Slate](rug_name). It should be [two](width=2) wide.
          [1001 knots](rug_name), [underlay too](has_underlay=yes)
          A [4](length=4) long, [3](width=3) wide [Market at Herat](rug_name).
      length:
        ask: How long, in metres?
        type: number
        answers: |
          About [three](length=3).
          [2.4](length=2.4)
          [5](length=5), and [1](width=1) across.
          [Six](length=6) metres. [I have a pad already](has_underlay=no).
          [2](length=2) for [first frost](rug_name)
          [2.5](width=2.5) wide and [3.5](length=3.5) long, [with underlay](has_underlay=yes).
      width:
        ask: And how wide?
        type: number
        answers: |
          [Two](width=2) metres.
          [1.2](width=1.2)
          [3](width=3), with a length of [4](length=4).
          [One](width=1) metre. The rug is [The Long Hall](rug_name).
          [1.8](width=1.8), [skip the underlay](has_underlay=no)
          [Warm Feet](rug_name), [6](length=6) long and [4](width=4) wide.
      has_underlay:
        ask: Would you like underlay?
        type: bool
        answers: |
          [The rug alone is fine](has_underlay=no).
          [our floor is slippery so id better](has_underlay=yes)
          [I can do without](has_underlay=no). Make it [3](length=3) long.
          [Leave it on the order](has_underlay=yes), [2](width=2) metres wide.
          [no](has_underlay=no), just [quiet room](rug_name)
          [Yes](has_underlay=yes), for a [5](length=5) long by [3](width=3) wide.
    corrections: |
      No, I want [The Blue Door](rug_name).
      I measured again, it's [3.2](length=3.2) long.
      change the width to [2](width=2) and [add underlay](has_underlay=yes)
      Actually [forget the pad](has_underlay=no).
      The rug is [Fig & Vine](rug_name) and the length is [four](length=4).
      it only needs to be [1.4](width=1.4) across
      I changed my mind, [Route 7](rug_name), [with the gripper](has_underlay=yes).
      Length should be [2](length=2), not [3](-length).
      nope [6](length=6) long, [1](width=1) wide, [no underlay](has_underlay=no)
      Sorry is [Stay a While](rug_name)
      Width is [2.7](width=2.7).
      Other way round, [2](length=2) long and [3](width=3) wide.
      no [dawn in delhi](rug_name), [5](length=5) metres long
      The name is [Under the Table](rug_name).
    agreements: |
      Yes, buy it.
      lovely go ahead
      Correct. How thick is the underlay?
      yes does the length include the fringe
      That's right who is the weaver?
      Good, when would it be delivered?
    refusals: |
      No, don't buy it.
      no thats wrong
    asides: |
      How long is the Great Wall?
      text Farah I'll be home at 6
      Who ruled Spain in 1600?
      We discussed it at length last night.
      hang on tape measure snapped back
      No shoes on it, that's the rule.
    hedges: |
      Yes, if I can return it.
      ok what does that size cost
      Sure, once the floor is laid.
      yeah the old one will do another year
    cancels: |
      Scrap the rug order.
      annul
      I no longer wish to purchase.
  search_cleaners:
    description: Find rug cleaning and repair specialists.
    requests: |
      I'm looking for someone who cleans [silk](rug_kind) rugs in [Harrow](town).
      who repairs carpets near [tacoma](town)
      Wine went all over my rug. Who could save it?
      Show me [antique](rug_kind) rug restorers rated [4](min_rating=4) or more, under [150](max_price=150).
      Will be great a specialist for [wool](rug_kind) carpets around [Ghent](town), maximum [90](max_price=90)
      rug cleaners
      anyone who handles [oriental](rug_kind) ones
      Which cleaners have [five](min_rating=5) stars?
      I have no idea who to trust with my carpet. List some.
      rug washing below [sixty](max_price=60)
      Could I compare restorers?
      [jute](rug_kind) rug cleaning, [Bath](town)
      moths got my rug, who is out there
      Find carpet menders in [Santa Fe](town) with [4.5](min_rating=4.5) stars.
    slots:
      town:
        ask: Which town?
        type: text
        answers: |
          I'm in [Kidderminster](town).
          [palo alto](town)
          [Wilton](town), for a [velvet](rug_kind) rug.
          Near [Albany](town). Up to [100](max_price=100).
          [stroud](town), [4](min_rating=4) stars up
          A [Turkish](rug_kind) rug expert in [Enfield](town) under [200](max_price=200).
      rug_kind:
        ask: What kind of rug is it?
        type: text
        answers: |
          The [sheepskin](rug_kind) type.
          a [cotton](rug_kind) one
          [Handmade](rug_kind), and I live in [Ely](town).
          It's [synthetic](rug_kind). I'd pay [40](max_price=40).
          [fragile](rug_kind), so [5](min_rating=5) stars only
          A [Moroccan](rug_kind) carpet in [Leith](town), rated [three](min_rating=3) or more.
      min_rating:
        ask: What minimum rating?
        type: number
        answers: |
          At least [four](min_rating=4).
          [3.5](min_rating=3.5)
          [3](min_rating=3), if it's under [50](max_price=50).
          [5](min_rating=5). They should be in [York](town).
          [4.8](min_rating=4.8), its a [rare](rug_kind) one
          For [120](max_price=120) I expect [4](min_rating=4) stars, in [Mesa](town).
      max_price:
        ask: What's the most you would pay?
        type: number
        answers: |
          [Eighty](max_price=80).
          [300](max_price=300)
          [70](max_price=70), with [4](min_rating=4) stars.
          Up to [500](max_price=500) as it's a [vintage](rug_kind) piece.
          [45](max_price=45) around [luton](town)
          For a [sisal](rug_kind) rug in [Derry](town), [65](max_price=65).
    corrections: |
      No, in [Pinner](town).
      Change the kind to [linen](rug_kind) and the price to [110](max_price=110).
      i can pay [250](max_price=250) actually
      The rating should be [5](min_rating=5).
      Not [silk](-rug_kind), [viscose](rug_kind), and in [Reno](town).
      its a [hooked](rug_kind) one really
      Nope, [3](min_rating=3) stars and [55](max_price=55) pounds.
      Town is [Salem](town).
      I changed my mind, [Cork](town), [four](min_rating=4) stars.
      price limit [75](max_price=75) not [175](-max_price)
      Sorry the rug is at my mother in [Ripon](town)
      Make the rating [4.2](min_rating=4.2) and the kind [Afghan](rug_kind).
      no a [felt](rug_kind) one, under [thirty](max_price=30)
      Rug type is [tufted](rug_kind).
    agreements: |
      Yes, find them.
      correct yes
      Right. Does the price include collection?
      yes who has the top rating
      That's it how long do they take?
      Good, are they insured?
    refusals: |
      No, that's off.
      nope
    asides: |
      What's the deepest lake in Africa?
      find me a maths tutor for year 9
      Who won the 2015 Ashes?
      It was my grandmother's.
      no, salt didnt help
      My brother-in-law did it, naturally.
    hedges: |
      ok do they use bleach
      Sure, after I ask my insurer.
      Yeah, I think I'll scrub it myself.
      yes but it may be beyond saving
    cancels: |
      Forget the cleaners.
      wash my hands of it, stop
      Please end the search.
  book_cleaning:
    description: Book a named rug cleaner.
    requests: |
      Please book [Good as New](cleaner) to collect on [Monday](pickup_date) and return on [Friday](return_date).
      get [beat & brush](cleaner) to clean [two](rugs=2) rugs
      I want [The Rug Bath](cleaner) for [3](rugs=3) carpets, [the most thorough wash](service=deep).
      I've picked a cleaner and want to book.
      I like to reserve [Clean 24](cleaner), [the cheapest service](service=basic), pickup [May 2](pickup_date)
      book rug cleaning
      My neighbour used [Out Damned Spot](cleaner). Book them.
      have my rug fetched for washing [tomorrow](pickup_date)
      Can you schedule my carpet's wash?
      I need it back by [the 20th](return_date). Reserve [Washed by Hand](cleaner).
      [Fresh in Frome](cleaner), [standard](service=standard), [1](rugs=1) rug
      ready to book the restorers in
      Arrange cleaning for [four](rugs=4) rugs.
      No need to compare, go with [Spotless Again](cleaner).
    slots:
      cleaner:
        ask: Which cleaner?
        type: text
        answers: |
          They're called [The Clean Sweep](cleaner).
          [no more stains](cleaner)
          [Pile & Fringe](cleaner), collecting [Tuesday](pickup_date).
          [Wash 99](cleaner). I have [2](rugs=2) rugs.
          [bright side](cleaner), [deep](service=deep) clean
          From [the 3rd](pickup_date) to [the 10th](return_date) with [Rugs at Rest](cleaner).
      rugs:
        ask: How many rugs?
        type: number
        answers: |
          [Just the one](rugs=1).
          [5](rugs=5)
          [Three](rugs=3), [a quick freshen](service=basic).
          [2](rugs=2). Fetch them [Saturday](pickup_date).
          [six](rugs=6) for [suds & sons](cleaner)
          [Four](rugs=4), back by [June 30](return_date), [standard](service=standard).
      service:
        ask: Basic, standard or deep clean?
        type: basic|standard|deep
        answers: |
          [The full works](service=deep).
          [standard](service=standard)
          [Nothing fancy](service=basic), for [two](rugs=2) rugs.
          [Deep](service=deep). I need it by [Easter](return_date).
          [the normal one](service=standard) from [all clear](cleaner)
          [Basic](service=basic), [1](rugs=1) rug, collected [today](pickup_date).
      pickup_date:
        ask: When should they collect?
        type: text
        answers: |
          I'm home on [the 14th](pickup_date).
          [next wednesday](pickup_date)
          [March 6](pickup_date), returning [March 13](return_date).
          [Thursday](pickup_date). There are [3](rugs=3).
          [friday](pickup_date) by [second life](cleaner)
          Back [the 28th](return_date), out [the 21st](pickup_date), [deep](service=deep).
      return_date:
        ask: When do you need it back?
        type: text
        answers: |
          Before the party on [July 9](return_date).
          [next sunday](return_date)
          [The 17th](return_date), if they take it [the 11th](pickup_date).
          [Monday](return_date), [both](rugs=2) of them.
          [dec 20](return_date), [just a light clean](service=basic)
          [The Dust Busters](cleaner), out [tomorrow](pickup_date), home [Saturday](return_date).
    corrections: |
      No, I'd rather use [Like It Never Happened](cleaner).
      I found another stain, so [3](rugs=3) rugs.
      pickup [the 5th](pickup_date), return [the 12th](return_date)
      It's filthy, give it [the heaviest treatment](service=deep).
      The cleaner is [Soap & Water](cleaner) and the service is [basic](service=basic).
      dont fetch it [monday](-pickup_date), fetch it [thursday](pickup_date)
      I changed my mind, [Studio 8 Rugs](cleaner), back by [April 4](return_date).
      Number of rugs is [1](rugs=1).
      no [2](rugs=2) rugs, [the regular wash](service=standard), collected [today](pickup_date)
      Sorry I need it home on [Wednesday](return_date)
      Service should be [standard](service=standard).
      Make it [five](rugs=5) rugs and [deep](service=deep).
      its [cleaners of cork](cleaner), picking up [aug 8](pickup_date)
      Change the return date to [October 16](return_date).
    agreements: |
      Yes, book it.
      fine thanks
      That is correct what does that service include?
      Good. What time is the pickup?
      yes is the cleaner insured
      Right, what is the cost per rug?
    refusals: |
      No, don't book that.
      no its muddled
    asides: |
      What's the tallest waterfall?
      ring Anselm at 9
      Who won the 1970 World Cup?
      The phone service here is dreadful.
      hold on moving the sofa
      No one admits to the spill.
    hedges: |
      Yes, if the colours won't run.
      ok so what would that cost
      Sure, once the builders leave.
      yeah i'll keep the booking i had
    cancels: |
      Call off the cleaning.
      scrub that
      oh leave it, i'll hire a machine
unserved: |
  Would you buy my old carpet?
  can you value a rug for insurance
  Is there a risk that cleaning shrinks a rug?
  how long does delivery of a new rug take
  I already bought the runner.
  my mother booked the cleaners
  Don't order any rug.
  i dont need a cleaner
