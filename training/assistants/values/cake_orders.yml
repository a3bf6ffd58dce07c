flows:
  order_cake:
    description: Order a celebration cake.
    requests: |
      I need a cake for a party.
      I'd like a [gluten-free](gluten_free=yes) [lemon](flavour) cake for [twelve](servings=12).
      [chocolate](flavour) cake for [saturday](date)
      Hello there. My daughter turns six on [the 20th](date). Could you make a [heart-shaped](shape=heart) cake with [Poppy](name_on_cake) written on it?
      order cake
      Please may I order a [square](shape=square) [carrot](flavour) cake? [Ordinary flour is fine](gluten_free=no).
      birthday cake saying [grandad joe](name_on_cake), feeds [20](servings=20)
      Can you do a [thirty](servings=30)-portion [red velvet](flavour) by [next Friday](date)?
      We'd like a [round](shape=round) cake for our colleague, iced with the name [Mr Okoye](name_on_cake).
      want a [coeliac safe](gluten_free=yes) birthday cake for [tomorrow](date)
    slots:
      flavour:
        ask: What flavour would you like?
        type: text
        answers: |
          She adores [coffee and walnut](flavour).
          [vanilla](flavour)
          Could it be [salted caramel](flavour)?
          [Ginger](flavour), please. It's for [eight](servings=8).
          [strawberry](flavour) and [no gluten](gluten_free=yes)
          A [circular](shape=round) [fruit](flavour) cake, for [3 May](date).
      shape:
        ask: Round, square or heart?
        type: round|square|heart
        answers: |
          [Square](shape=square) is easier to cut.
          [heart](shape=heart)
          Just [the usual circle](shape=round), thanks.
          [Round](shape=round), with [Amelia Rose](name_on_cake) on top.
          [four equal sides](shape=square), [16](servings=16) slices
          A [heart](shape=heart), in [white chocolate](flavour). [Gluten isn't a problem](gluten_free=no).
      servings:
        ask: How many should it serve?
        type: number
        answers: |
          We're expecting [twenty-four](servings=24).
          [10](servings=10)
          Enough for [six](servings=6), I'd say.
          [Forty](servings=40). The party is on [Sunday week](date).
          [15](servings=15), [banana](flavour)
          It [must be wheat-free](gluten_free=yes), and it's for [eighteen](servings=18).
      name_on_cake:
        ask: Whose name shall we pipe on it?
        type: text
        answers: |
          Please write [Auntie Bea](name_on_cake).
          [theo](name_on_cake)
          It's for the twins, so [Max and Lily](name_on_cake).
          [Class 4B](name_on_cake). There are [28](servings=28) children.
          [sunny](name_on_cake), on a [square](shape=square) one
          Put [Ngozi](name_on_cake). I need it [the day after tomorrow](date), in [coconut](flavour).
      date:
        ask: When do you need it?
        type: text
        answers: |
          By [Thursday the 14th](date), please.
          [aug 8](date)
          Her birthday is [the 2nd of next month](date), so then.
          [This Friday](date). [No need for gluten-free](gluten_free=no).
          [12/12](date), name is [ravi](name_on_cake)
          I'd like it on [Valentine's Day](date), [shaped like a love heart](shape=heart), for [two](servings=2).
      gluten_free:
        ask: Does it need to be gluten-free?
        type: bool
        answers: |
          [Yes](gluten_free=yes), that's very important.
          [normal is fine](gluten_free=no)
          [No](gluten_free=no), nobody has allergies.
          [It does](gluten_free=yes). [Orange and almond](flavour) would be nice.
          [nope](gluten_free=no), [round](shape=round), for [14](servings=14)
          [We can all eat gluten](gluten_free=no). It's for [Monday](date).
    corrections: |
      It's spelled [Poppie](name_on_cake), not [Poppy](-name_on_cake).
      Could you make it [toffee](flavour), for [twenty](servings=20)?
      [gluten free](gluten_free=yes) after all
      No, I need it on [the 19th](date).
      [square](shape=square) and [regular flour](gluten_free=no)
      I'd like [cherry](flavour) instead of [lemon](-flavour).
      Please write [Dad](name_on_cake), and have it ready [Wednesday](date).
      [35](servings=35) servings
      Let's have a [heart](shape=heart) for [ten](servings=10), in [marble](flavour).
      Make it [a circle](shape=round), and put [Team 7](name_on_cake) on it.
    agreements: |
      Yes, that sounds delicious.
      perfect, do candles come with it
      That's the order. Thank you so much.
    refusals: |
      No, please don't make it.
      no ill leave it
    asides: |
      She has no idea about the party.
      how long will it keep
      Hold on, I'm asking my partner.
      Are your eggs free range?
  cupcake_boxes:
    description: Buy boxes of cupcakes from the ready-made ranges.
    requests: |
      Do you sell cupcakes? I'd like some.
      Please send [three](boxes=3) boxes of the [Garden Party](range) cupcakes.
      [2](boxes=2) boxes [vegan](vegan=yes) cupcakes
      It's my last day at work. I'd like [mint](flavour) cupcakes to pick up at [8:30 am](time).
      cupcakes
      May I have [one](boxes=1) box of [Little Monsters](range)? They [don't have to be vegan](vegan=no).
      [peanut butter](flavour) fairy cakes for [4pm](time)
      I would like [five](boxes=5) [plant-based](vegan=yes) [raspberry](flavour) cupcake boxes.
      Could you put aside some [Over the Rainbow](range) cupcakes for [noon](time)?
      ill take [a couple](boxes=2) of boxes of the little cakes
    slots:
      range:
        ask: Which range would you like?
        type: text
        answers: |
          The [Pretty in Pink](range) ones, please.
          [classic 12](range)
          I saw some in the window called [Under the Sea](range).
          [Thank You Teacher](range), [four](boxes=4) boxes.
          [midnight feast](range), [vegan](vegan=yes) ones
          I'll come at [ten](time) for [Spring Fling](range) in [lime](flavour).
      flavour:
        ask: Which flavour?
        type: text
        answers: |
          I think [blueberry](flavour) would go down well.
          [mocha](flavour)
          Everyone likes [cookies and cream](flavour).
          [Apple](flavour). [Dairy is fine](vegan=no).
          [plain](flavour), [6](boxes=6) boxes
          [Pistachio](flavour) from the [Gold Leaf](range) range, for [half past two](time).
      boxes:
        ask: How many boxes?
        type: number
        answers: |
          [Two](boxes=2) should be enough.
          [7](boxes=7)
          It's a big office, so [ten](boxes=10).
          [One](boxes=1), ready for [5:15 pm](time).
          [3](boxes=3) of [high five](range)
          [Four](boxes=4) of the [honey](flavour). [No need for vegan](vegan=no).
      time:
        ask: What time will you collect them?
        type: text
        answers: |
          I'll pop in at [quarter past twelve](time).
          [9ish](time)
          Not before [3 in the afternoon](time).
          At [11:00](time). Please make them [without any animal products](vegan=yes).
          [1pm](time), [two](boxes=2) boxes
          [Five to six](time), for the [Tea for Two](range).
      vegan:
        ask: Should they be vegan?
        type: bool
        answers: |
          [Yes, all of them](vegan=yes).
          [no](vegan=no)
          [We don't mind eggs and butter](vegan=no).
          [Please](vegan=yes), in [dark chocolate](flavour).
          [regular](vegan=no), ill be there at [7.45](time)
          [They should](vegan=yes). [Eight](boxes=8) boxes of [Wild Things](range).
    corrections: |
      Better make that [four](boxes=4) boxes.
      [mango](flavour) not [mint](-flavour), and [vegan](vegan=yes)
      I can't come until [half five](time).
      No, I wanted [Starry Night](range).
      They [needn't be vegan](vegan=no), and [one](boxes=1) box is plenty.
      [2pm](time) instead of [noon](-time)
      Please switch to [Hello Baby](range) in [vanilla](flavour).
      [9](boxes=9) boxes at [8am](time)
      Sorry, they [do have to be plant-based](vegan=yes).
      I'd like [three](boxes=3) of [Snow Day](range), for [10:20](time).
    agreements: |
      Yes, box them up.
      yum yes
      That's right. Can I pay by card?
    refusals: |
      No, I won't take them.
      no thanks
    asides: |
      How many come in a box?
      im meant to be on a diet
      Just a second, my other phone is ringing.
      Will they survive a bus ride?
  book_tasting:
    description: Arrange a wedding cake tasting.
    requests: |
      We're getting married and would like to try some samples.
      Could [two](people=2) of us come for a tasting at the [Market Square](branch) shop?
      tasting on [saturday](date)
      Our wedding is on [September 6th](wedding_date). May we sample your cakes [next Tuesday](date)?
      wedding cake tasting
      I'd like a tasting for [four](people=4), and to [meet the designer](designer=yes).
      can we try flavours at [bridge end](branch), [no need to see the designer](designer=no)
      Please arrange a sampling session for [the 3rd](date) at [Number 9](branch).
      We marry [next June](wedding_date) and want to taste before we choose.
      [3](people=3) for a cake tasting [tomorrow](date)
    slots:
      branch:
        ask: Which shop would you like to visit?
        type: text
        answers: |
          Your [Castle Street](branch) one is closest.
          [harborne](branch)
          We'd like [The Sugar Loft](branch).
          [Mill Yard](branch), on [Friday the 8th](date).
          [west quay](branch), [5](people=5) of us
          [Seeing the designer would be great](designer=yes). We'll come to [Old Market](branch).
      date:
        ask: When would you like the tasting?
        type: text
        answers: |
          We're both off on [the 17th](date).
          [this sun](date)
          Would [February 22](date) be possible?
          [Next Wednesday](date). The wedding itself is [12 July](wedding_date).
          [march 1](date) at [northcote](branch)
          [Monday](date), for [three](people=3), [just the samples](designer=no).
      wedding_date:
        ask: When is the wedding?
        type: text
        answers: |
          The big day is [the 30th of May](wedding_date).
          [14/08/27](wedding_date)
          We're marrying on [New Year's Eve](wedding_date).
          It's [October 9](wedding_date), so we'd like to taste on [April 3](date).
          [easter saturday](wedding_date), and we [want the design chat](designer=yes)
          [Late August](wedding_date). [Two](people=2) of us will come to [High Cross](branch).
      people:
        ask: How many are coming?
        type: number
        answers: |
          [My fiancé and me](people=2).
          [4](people=4)
          Both mothers insist, so [six](people=6).
          [Three](people=3), on [the 10th](date).
          [just me](people=1), at [station road](branch)
          [Five](people=5). We [don't need a design consultation](designer=no).
      designer:
        ask: Would you like to meet our designer too?
        type: bool
        answers: |
          [We'd love to](designer=yes).
          [not yet](designer=no)
          [No](designer=no), we know how it should look.
          [Yes](designer=yes), since the wedding is as soon as [March 20th](wedding_date).
          [no thanks](designer=no), [2](people=2) of us [thursday](date)
          [Certainly](designer=yes), at [Kings Parade](branch).
    corrections: |
      The tasting should be on [the 24th](date).
      No, the wedding is [June 19](wedding_date) and the tasting is [January 19](date).
      [4](people=4) of us, at [cheap street](branch)
      We [would like the designer there](designer=yes) after all.
      Not [Harborne](-branch). [Moseley](branch), please.
      [no designer](designer=no), and come [friday](date)
      We've moved the wedding to [2 October](wedding_date).
      It will be [three](people=3), not [two](-people).
      Please make it [next Saturday](date) at [The Arcade](branch) for [five](people=5).
      wedding's [may 8](wedding_date), [add the designer](designer=yes)
    agreements: |
      Yes, we'll see you then.
      Lovely. How long does it take?
      yes pls
    refusals: |
      No, I must check with her first.
      no not that
    asides: |
      There's so much to organise.
      can we bring pictures
      Let me text my mum.
      Should we come hungry?
  arrange_delivery:
    description: Have a cake that is already ordered delivered instead of collected.
    requests: |
      I can't collect my cake after all. Could you bring it?
      Please deliver my order to [The Boat House](venue) at [2 pm](time).
      drop my cake at [ivy hall](venue)
      I ordered under [Fiona Blake](customer). It has [three](tiers=3) tiers and won't fit in my car, so I need it delivered.
      cake delivery
      Could your driver bring the [two](tiers=2)-tier cake and [set it up](set_up=yes)?
      deliver the order for [nguyen](customer) by [11](time), [just leave it boxed](set_up=no)
      I'd like the cake I ordered taken to [Studio 54 Community Rooms](venue).
      Can my order be driven over at [half past ten](time) and [assembled there](set_up=yes)?
      switch [k. osei](customer) from pickup to delivery
    slots:
      customer:
        ask: What name is the order under?
        type: text
        answers: |
          It should be under [Harriet Cole](customer).
          [dimitriou](customer)
          My wife placed it. She's [Anjali Shah](customer).
          [Mark Page](customer). It's going to [The Orangery](venue).
          [lopez](customer), the [4](tiers=4) tier one
          [Mrs Winter](customer). Please come at [noon](time) and [put it on the stand](set_up=yes).
      venue:
        ask: Where should we take it?
        type: text
        answers: |
          To [St Mark's Church Hall](venue), please.
          [the rugby club](venue)
          The party is at [Jump Around](venue).
          [Long Barn](venue), by [quarter to four](time).
          [18 elm grove](venue), [we'll unpack it](set_up=no)
          It's the [single](tiers=1)-tier for [Bianchi](customer), going to [Pier View](venue).
      time:
        ask: What time should it arrive?
        type: text
        answers: |
          No later than [1:30 pm](time).
          [10am](time)
          The room opens at [six in the evening](time), so then.
          [Three o'clock](time), at [Willow Court](venue).
          [16:45](time) and [pls assemble it](set_up=yes)
          [Nine](time) sharp. The name is [Tom Ellery](customer).
      tiers:
        ask: How many tiers does it have?
        type: number
        answers: |
          It has [five](tiers=5).
          [2](tiers=2)
          Only [one](tiers=1), but it's wide.
          [Three](tiers=3). [I don't mind stacking them myself](set_up=no).
          [4](tiers=4), to [the guildhall](venue)
          [Two](tiers=2), ordered by [Sara Holm](customer) for [5 pm](time).
      set_up:
        ask: Should the driver set it up?
        type: bool
        answers: |
          [Yes](set_up=yes), I daren't touch it.
          [no need](set_up=no)
          [Handing it over will be fine](set_up=no).
          [Please](set_up=yes), as there are [four](tiers=4) tiers.
          [no](set_up=no) just get it there by [12.15](time)
          [That would be kind](set_up=yes). It's at [Rose and Crown Gardens](venue).
    corrections: |
      It needs to be there by [one](time), not [two](-time).
      no its [holly hall](venue), at [3:30](time)
      The order is in the name of [Fiona Black](customer).
      Please [do set it up](set_up=yes). It's [four](tiers=4) tiers.
      [2](tiers=2) tiers
      We've moved to [The Pavilion](venue), and the staff [will set it up themselves](set_up=no).
      Try [Mehta](customer) rather than [Shah](-customer).
      [no setup](set_up=no) thanks
      Make it [ten past five](time) at [Dock 3](venue), under [Ellis](customer).
      It's [three](tiers=3) tiers, for [11 in the morning](time).
    agreements: |
      Yes, please arrange that.
      great will the driver ring ahead
      That is correct, thanks.
    refusals: |
      No, I'll fetch it myself.
      no dont
    asides: |
      Is the van refrigerated?
      looking for the receipt
      The lane is quite bumpy.
      I'm so relieved you offer this.
  faq_storage:
    description: How to store a cake.
    requests: |
      Should the cake go in the fridge?
      can i freeze it
      I've collected it a day early. How do I keep it fresh?
      storage advice
      Will the icing melt if it's left out overnight?
      What is the best way to keep leftovers?
      box or tin for keeping it?
      We want to save the top tier for a year. How?
      where do i keep it till the party
      Does buttercream need to be chilled?
unserved: |
  Do you have any Saturday jobs going?
  can i hire just a cake stand
  Who won your decorating competition?
  I don't want cupcakes, I only said they looked nice.
