flows:
  search_teas:
    description: Search the tea range.
    requests: |
      I'm looking for a [smoky](flavour) tea grown by [Misty Ridge](grower).
      what teas has [ada finch](blender) blended
      I'm bored of my usual cuppa. What else do you have?
      Show me a [Leo Tan](blender) blended [floral](flavour) tea from the [Glenrock](grower) estate.
      anything [fruity](flavour) please, [without caffeine](has_caffeine=no)
      Will be great some [malty](flavour) teas, [top of the range](grade=finest), [full caffeine](has_caffeine=yes)
      teas
      [Kanoa Gardens](grower) is my favourite grower. What of theirs is in stock?
      I read an article on caffeine and it made me want tea. Show me some [earthy](flavour) ones.
      Could you suggest a tea for a present?
      [decaf](has_caffeine=no) teas, [the cheapest](grade=everyday)
      i have no idea about tea, let me browse
      I'm really into [spicy](flavour) stuff. Any teas like that?
      List your [select](grade=select) grade teas.
    slots:
      flavour:
        ask: What flavour do you like?
        type: text
        answers: |
          Something [grassy](flavour).
          the [nutty](flavour) kind
          [Sweet](flavour) ones blended by [Mira Joshi](blender).
          [Minty](flavour). It's for bedtime so [no caffeine](has_caffeine=no).
          [strong](flavour) stuff grown at [high bank](grower)
          A [Sato Farm](grower) grown [mellow](flavour) tea, [nothing fancy](grade=everyday).
      grower:
        ask: From which grower?
        type: text
        answers: |
          I liked the one from [Cloud Terrace](grower).
          [three rivers](grower)
          Grown by [Anil Rai](grower), blended by [Kate Moor](blender).
          [Lin Family Gardens](grower), the [roasted](flavour) ones.
          [kericho 9](grower), [finest](grade=finest) grade
          [Tom Bell](blender) mixes it and [Eva Perera](grower) farms it. [Caffeinated](has_caffeine=yes).
      blender:
        ask: Any particular blender?
        type: text
        answers: |
          [Hugh Carmody](blender) never lets me down.
          [pot & kettle](blender)
          Blended by [Noor Aziz](blender) with leaf from [Red Hill](grower).
          [Ivy Chan](blender)'s [citrus](flavour) blends.
          [sam dorr](blender), [mid range](grade=select)
          A [Rue Baptiste](blender) blended [brisk](flavour) tea [with a caffeine kick](has_caffeine=yes).
      grade:
        ask: Everyday, select or finest?
        type: everyday|select|finest
        answers: |
          [The very best](grade=finest).
          [select](grade=select)
          [Just ordinary](grade=everyday), and [bitter](flavour).
          [Finest](grade=finest), from the [Moon Valley](grower) estate.
          [one step up from basic](grade=select), [decaffeinated](has_caffeine=no)
          [Everyday](grade=everyday), something [light](flavour) that [Jo Platt](blender) blends.
      has_caffeine:
        ask: Do you want it with caffeine?
        type: bool
        answers: |
          [It keeps me awake, so better not](has_caffeine=no).
          [leave it in](has_caffeine=yes)
          [I can do without](has_caffeine=no). Make it [creamy](flavour).
          [I need it to wake up](has_caffeine=yes). [The cheap stuff](grade=everyday) will do.
          [decaf is fine](has_caffeine=no), grown by [elm estate](grower)
          [Yes](has_caffeine=yes), a [bold](flavour) one in the [finest](grade=finest) grade.
    corrections: |
      No, I'd rather have [delicate](flavour) ones.
      The grower is [Jade Slope](grower) and the blender is [Al Winter](blender).
      actually [i shouldnt have caffeine](has_caffeine=no)
      That's too dear, [the plain sort](grade=everyday).
      Change the grade to [finest](grade=finest) and the flavour to [honeyed](flavour).
      not [smoky](-flavour), [woody](flavour)
      I changed my mind, blended by [Pia Roos](blender).
      Grower should be [Old Bridge](grower).
      nope a [tara hill](grower) grown [green](flavour) tea, [with caffeine](has_caffeine=yes)
      Sorry I like [middle quality](grade=select) and [peppery](flavour)
      The blender is [Otto Nash](blender).
      It's for mornings, so [keep the caffeine](has_caffeine=yes).
      no [ben ito](grower) grows it, [lucy wade](blender) blends it
      Flavour [tangy](flavour), [caffeine free](has_caffeine=no).
    agreements: |
      Yes, show me.
      just so
      Fine. Who is the grower of the first?
      yes how much caffeine is in them
      That is correct what do they cost at that grade?
      Good, can I get samples?
    refusals: |
      No, that's not my cup of tea.
      no wrong
    asides: |
      Who won the 1975 cricket final?
      find me a kitchen fitter
      How far away is the moon?
      My blender broke this morning too.
      no milk in the house, typical
      I drink six mugs a day.
    hedges: |
      ok are they organic
      Sure, once this caddy is empty.
      Yeah, I think I'll stick with my usual.
      yes though i may switch to coffee
    cancels: |
      Stop the tea search.
      pour it away, forget it
      quit please
  order_tea:
    description: Order a tea by name.
    requests: |
      I'd like to order [Rainy Afternoon](tea_name).
      send me [250](grams=250) grams of [smoke & honey](tea_name)
      Please get me [three](packs=3) packs of [The Early Shift](tea_name), [loose leaf](is_loose=yes).
      I know which tea I want and I'm ready to pay.
      I like to buy [Blend No. 7](tea_name), [2](packs=2) packs of [100](grams=100) g, [in bags](is_loose=no)
      order tea
      I'm at a loose end without it, so please reorder [Just One More](tea_name).
      ill take [five](packs=5) packets
      Can you put through my usual tea purchase?
      My mother loves [Breakfast in Dublin](tea_name). Buy her some.
      [Tea by the Fire](tea_name), [500](grams=500) grams
      i wanna check out with the tea
      Order it for me [as teabags](is_loose=no), please.
      We have no [Wake Up Call](tea_name) left. Send more.
    slots:
      tea_name:
        ask: Which tea?
        type: text
        answers: |
          The label says [The Slow Sunday](tea_name).
          [yes please](tea_name)
          [Five O'Clock](tea_name), [2](packs=2) packs.
          I want [Rose & Thorn](tea_name). The [125](grams=125) gram size.
          [not too strong](tea_name), [loose](is_loose=yes)
          [One](packs=1) pack of [Morning at Kandy](tea_name), [bagged](is_loose=no).
      packs:
        ask: How many packs?
        type: number
        answers: |
          [A couple](packs=2).
          [6](packs=6)
          [Four](packs=4), of [50](grams=50) grams.
          [3](packs=3) of [Home Again](tea_name).
          [one](packs=1), [just the leaves](is_loose=yes)
          At [200](grams=200) g each, [ten](packs=10), [in teabags](is_loose=no).
      grams:
        ask: How many grams in each pack?
        type: number
        answers: |
          [A hundred](grams=100).
          [75](grams=75)
          [250](grams=250), and [two](packs=2) of those.
          The [500](grams=500). [I have a strainer, so loose](is_loose=yes).
          [150](grams=150) of [after the rain](tea_name)
          [Five](packs=5) packs, [80](grams=80) grams, of [Garden 21](tea_name).
      is_loose:
        ask: Would you like it loose leaf?
        type: bool
        answers: |
          [Bags are fine](is_loose=no).
          [i always use a pot and strainer](is_loose=yes)
          [Too messy for me](is_loose=no). Send [4](packs=4) packs.
          [That tastes better](is_loose=yes), in the [250](grams=250) gram size.
          [no](is_loose=no), not for [office hours](tea_name)
          [Leave it loose](is_loose=yes), [two](packs=2) packs of [300](grams=300).
    corrections: |
      No, I want [The Last Drop](tea_name).
      We have guests, so [5](packs=5) packs.
      change the weight to [200](grams=200) and [make it bags](is_loose=no)
      Actually [I prefer it loose](is_loose=yes).
      The tea is [Lemon & Lull](tea_name), [three](packs=3) packs.
      not [500](-grams), [50](grams=50)
      I changed my mind, [Platform 2](tea_name), [125](grams=125) grams.
      Number of packs should be [1](packs=1).
      nope [2](packs=2) packs, [400](grams=400) g, [leaves not bags](is_loose=yes)
      Sorry is [Good Night Then](tea_name)
      Grams per pack should be [60](grams=60).
      It's for work, so [teabags](is_loose=no), and [eight](packs=8) packs.
      no [fog in halifax](tea_name), [loose](is_loose=yes)
      Tea [Put Your Feet Up](tea_name), weight [250](grams=250).
    agreements: |
      Yes, order it.
      lovely ta
      Correct. How long does loose tea keep?
      yes has it got caffeine
      That's right how many cups does a pack make?
      Fine, who is the grower?
    refusals: |
      No, don't order that.
      no not quite
    asides: |
      What's the longest bridge in Europe?
      text Hamish I'll be 5 late
      Who was queen in 1850?
      I have a loose tooth, it's distracting.
      hang on checking the cupboard
      No one else here drinks it.
    hedges: |
      Yes, if it's this year's harvest.
      ok whats that come to
      Sure, at the end of the month.
      yeah we have plenty left actually
    cancels: |
      Scrap the tea order.
      countermand that
      oh don't bother, i'll pop in
  search_teaware:
    description: Search for teapots and cups.
    requests: |
      Show me [rustic](style) teapots made by [Hana Ogden](potter).
      any cups painted by [luc ferrand](decorator)
      My teapot cracked. What do you have?
      I'm after a [Wim Roos](potter) thrown [plain](style) pot under [40](max_price=40).
      anything [elegant](style) in teaware please
      I like to see pots made by [Ash Kiln](potter) and decorated by [Sue Imai](decorator), up to [90](max_price=90)
      teapots
      What is the potter [Mo Keane](potter)'s latest?
      I have no decent cups. Could I see some?
      mugs below [fifteen](max_price=15)
      Can I browse your tea sets?
      A [Rita Bloom](decorator) painted [colourful](style) cup is what I'm looking for.
      id like ideas for a nice pot
      Some [modern](style) saucers for no more than [25](max_price=25).
    slots:
      style:
        ask: What style?
        type: text
        answers: |
          Something [dainty](style).
          the [speckled](style) type
          [Antique](style) ones made by [Cole & Clay](potter).
          [Minimal](style). I can spend [60](max_price=60).
          [striped](style) ones painted by [eli marsh](decorator)
          A [Jun Park](potter) made [chunky](style) mug under [20](max_price=20).
      potter:
        ask: By which potter?
        type: text
        answers: |
          I collect [Bernadette Shaw](potter).
          [kiln 5](potter)
          Thrown by [Oli Grant](potter), glazed by [May Dunn](decorator).
          [Ines Valo](potter), her [matte](style) ones.
          [red earth](potter), up to [75](max_price=75)
          [Ty Wells](decorator) paints them and [Ann Roe](potter) makes them, [floral](style) ones.
      decorator:
        ask: Decorated by anyone in particular?
        type: text
        answers: |
          I love [Cora Lisle](decorator)'s brushwork.
          [n. adebayo](decorator)
          Painted by [Flo Hart](decorator) on pots by [Gus Reid](potter).
          [Kei Mura](decorator), for [120](max_price=120) at most.
          [zed palmer](decorator), the [gilded](style) ones
          An [Ida Voss](decorator) decorated [folk](style) teapot, below [55](max_price=55).
      max_price:
        ask: What is your limit?
        type: number
        answers: |
          [Thirty](max_price=30) pounds.
          [85](max_price=85)
          [50](max_price=50), for something [traditional](style).
          Up to [200](max_price=200) if the potter is [Raf Nolan](potter).
          [35](max_price=35), painted by [lia stone](decorator)
          For a [glossy](style) pot made by [The Wheel House](potter), [70](max_price=70).
    corrections: |
      No, I'd rather have [quirky](style) ones.
      The potter is [Sal Ewing](potter) and the decorator is [Bo Lindt](decorator).
      i can go to [100](max_price=100)
      Not [plain](-style), [ornate](style), and under [150](max_price=150).
      I meant painted by [Vi Torres](decorator).
      change the potter to [mud lark](potter)
      Nope, a [Ken Abara](potter) made [square](style) pot.
      Price [45](max_price=45), style [vintage](style).
      I changed my mind, thrown by [Elsa Roy](potter).
      no [dan frew](decorator) decorates, [amy cho](potter) pots, [65](max_price=65) max
      Decorator should be [Nell Ashe](decorator).
      Sorry only [18](max_price=18)
      Make it [spotted](style) ones that [Ravi Sen](decorator) painted.
      potter [two hands](potter) and limit [80](max_price=80)
    agreements: |
      Yes, show those.
      quite so
      Fine. Where is that potter based?
      yes are they dishwasher safe
      Correct is the price for a set?
      Good, do they drip?
    refusals: |
      No, not those.
      thats incorrect
    asides: |
      How many states joined before 1800?
      find me a house painter in Rugby
      What's the time in Nairobi?
      I just potter about most days.
      no the cat broke it, not me
      Let me look at my shelf.
    hedges: |
      ok are they handmade
      Sure, after my birthday.
      Yeah, I think I'll glue the old one.
      yes if you ship abroad
    cancels: |
      Forget the teapots.
      halt this
      ah leave it, i'll use a mug
  book_tasting:
    description: Book a tea tasting by name.
    requests: |
      Please book [From Leaf to Cup](tasting_name) for [two](guests=2).
      reserve [steep & sip](tasting_name) at the [harrogate](branch) shop
      I want [4](guests=4) seats at [Around the World in 8 Pots](tasting_name) on [Saturday](date).
      I've picked a tasting and would like to reserve.
      I like to attend [A Morning in Assam](tasting_name) in your [Bath](branch) branch on [May 5](date)
      book a tasting
      My friend has good taste and says [Hold the Milk](tasting_name) is great. Book me in.
      save [three](guests=3) places at the sampling [tomorrow](date)
      Can you sign me up for the tea session?
      Put us down for the tasting at [Covent Garden](branch).
      [Tea by Lamplight](tasting_name), [the 11th](date), [6](guests=6) people
      id like to pay for the sampling event
      Reserve a tasting seat for [next Friday](date).
      No need to describe it, just book [The First Flush](tasting_name).
    slots:
      tasting_name:
        ask: Which tasting?
        type: text
        answers: |
          It's called [Take Your Time](tasting_name).
          [green 101](tasting_name)
          [The Dark Side](tasting_name), at [Leeds](branch).
          [Pots & Pairings](tasting_name). We are [5](guests=5).
          [one lump or two](tasting_name) on [sunday](date)
          At [York](branch), [Evening in Kyoto](tasting_name), for [two](guests=2).
      branch:
        ask: At which branch?
        type: text
        answers: |
          [Canal Street](branch) is nearest.
          the [old town](branch) one
          [Ilkley](branch), for [Spring in Ceylon](tasting_name).
          In [Norwich](branch), on [the 23rd](date).
          [brooklyn](branch), [3](guests=3) of us
          [Four](guests=4) people at [Market Square](branch) [this Thursday](date).
      date:
        ask: Which date?
        type: text
        answers: |
          We can do [June 18](date).
          [next monday](date)
          [The 7th](date), for [eight](guests=8).
          [Tomorrow](date), in the [Chester](branch) shop.
          [nov 9](date) for [warm hands](tasting_name)
          [Just me](guests=1), [Wednesday](date), at [Hove](branch).
      guests:
        ask: How many guests?
        type: number
        answers: |
          [Mum and me](guests=2).
          [7](guests=7)
          [Three](guests=3), on [March 14](date).
          [10](guests=10). We'd come to [Durham](branch).
          [one](guests=1) for [read the leaves](tasting_name)
          For [Second Cup](tasting_name) on [Friday](date), [4](guests=4).
    corrections: |
      Nope. One can't come, so only [3](guests=3).
      No, I'd rather do [Off the Boil](tasting_name).
      make it [tuesday](date) at [ripon](branch)
      The branch should be [King's Road](branch).
      The tasting is [Black & Gold](tasting_name) and we are [six](guests=6).
      not [saturday](-date), [the 19th](date)
      We're nearer to [Oxford](branch), actually.
      Guests [2](guests=2), date [August 8](date).
      no [tea at 3](tasting_name), [sunday](date), [5](guests=5) of us
      Sorry we are [nine](guests=9), in [Lewes](branch)
      Change the date to [April 1](date).
      its [not just breakfast](tasting_name), at the [exeter](branch) store
      Number of guests is [4](guests=4).
      I changed my mind, [The Whole Pot](tasting_name) [next Thursday](date).
    agreements: |
      Yes, book it.
      delightful thanks
      That's correct. Is that branch step-free?
      yes how many teas do we try
      Good can I bring an extra guest?
      Right, what time and how much?
    refusals: |
      No, don't book it.
      no thats not it
    asides: |
      Who won the Booker in 2009?
      call Imogen on speaker
      What's 8 cubed?
      A branch just fell on our shed.
      wait im asking my aunt
      No sugar for me these days.
    hedges: |
      Yes, if they have decaf.
      ok how long does it go on
      Sure, once my sister confirms.
      yeah we'll keep the other one
    cancels: |
      Please cancel the tasting request.
      can it
      never mind, we'll just drop by
unserved: |
  Do you sell coffee beans?
  i want to stock your tea in my shop
  How long does a tasting last?
  whats the delivery fee on tea
  I already ordered three packs.
  my daughter booked the tasting
  Don't send me any tea.
  im not interested in teapots
