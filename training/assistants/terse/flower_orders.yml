flows:
  order_flowers:
    description: Collects the bouquet, recipient, address and date and places the order.
    requests: |
      order flowers
      send a bouquet
      buy flowers
      I'd like something delivered to my mum.
      hi i forgot our anniversary, need a bunch sent
      send [red roses](item) to [Elena](recipient)
      I want [tulips](item) delivered [tomorrow](day).
      bouquet to [12 Vine St, Bath](address) pls
      Hello, one [Spring Morning](item) for [Mrs Adler](recipient).
      flowers for [Feb 14](day)
    slots:
      item:
        ask: Lovely! Which flowers?
        type: text
        answers: |
          [Thank You Bouquet](item)
          [forget me nots](item)
          some [white lilies](item)
          The [Hello Sunshine](item), for [Gran](recipient).
          they're for [Nadia Karim](recipient)
      recipient:
        ask: Who's the lucky person?
        type: text
        answers: |
          [Rose Gardner](recipient)
          [aunt bev](recipient)
          my wife [Chiara](recipient)
          Address them to [Dr. Owusu](recipient).
          [Jin](recipient), on [friday](day)
      address:
        ask: Where should they go?
        type: text
        answers: |
          [Ward 6, City Hospital, Derby](address)
          [88 Sunset Dr, Apt 3, Tampa](address)
          she's at [4 Larch Way](address)
          Deliver to [Floor 2, 30 Queen St](address).
          [17 moss lane](address), blue door
      day:
        ask: And which day?
        type: text
        answers: |
          [today](day)
          [March 8](day)
          on [Mother's Day](day)
          It has to be [Saturday](day).
          [the 19th](day) if you can
    corrections: |
      [pink roses](item) not [red roses](-item)
      No, [Sunday](day).
      her name is [Kiara](recipient)
      it's [14 Larch Way](address)
      [peonies](item) on [the 20th](day) instead
    agreements: |
      yes send them
      Beautiful, go ahead. Is a card included?
    refusals: |
      no
      Don't send those.
    asides: |
      she'll be so surprised
      texting her sister for it
      I know nothing about flowers
    hedges: |
      ok what's that come to
      yeah chocolates might be safer
      sure, if she's home that day
    cancels: |
      I don't want to order anymore
      leave it, I'll get some at the market
      stop
  cancel_order:
    description: cancel order
    requests: |
      cancel order
      stop the delivery
      undo my order
      I no longer want the bouquet I paid for.
      hi please dont send what i ordered yesterday
      cancel [FL-2290](order_id)
      Call off order [5514](order_id), [wrong date](reason).
      need to cancel my flowers because [we broke up](reason)
      Hello, void [#R771](order_id) please.
      scrap my order, [party postponed](reason)
    slots:
      order_id:
        ask: No problem! What's the order number?
        type: text
        answers: |
          [FL-8031](order_id)
          [220476](order_id)
          email has [fl-19](order_id)
          It's [#D402](order_id), [bought twice](reason).
          not sure, but [she's away](reason)
      reason:
        ask: May I ask the reason?
        type: text
        answers: |
          [delivery fee too high](reason)
          [ordered flowers elsewhere](reason)
          its her [pollen allergy](reason)
          Just put [change of plans](reason).
          cos [event cancelled](reason)
    corrections: |
      no [FL-8013](order_id)
      Reason is [too expensive](reason).
      [220467](order_id), not [220476](-order_id)
      put [duplicate](reason) instead
      [fl-91](order_id) and [wrong address](reason)
    agreements: |
      yes cancel
      Yes please. Sorry for the trouble.
    refusals: |
      no keep it
      Not that one!
    asides: |
      long story
      looking in my emails
      hope they aren't cut yet
    hedges: |
      yeah I think I'll keep it
      ok do I get all my money back
      sure, unless she calls tonight
    cancels: |
      never mind, let it go out
      forget cancelling
      we made up, leave the order alone
  subscription:
    description: Use this flow when the customer wants fresh flowers on a regular repeating basis. Do NOT use it for a single bouquet on one occasion such as a birthday, since that must be done through the order_flowers flow instead of this.
    requests: |
      subscription
      regular flowers
      flower club
      I'd love fresh stems arriving automatically.
      hey do you do a repeat delivery, sign me up
      flowers [every week](frequency=weekly) please
      Start a [monthly](frequency=monthly) plan at [30](budget=30) a time.
      standing order for [Suite 4, 10 Bank Row](address)
      Hi, a [fortnightly](frequency=fortnightly) bunch for our lobby.
      subscribe me for about [20](budget=20) per box
    slots:
      frequency:
        ask: How nice! Weekly, fortnightly or monthly?
        type: weekly|fortnightly|monthly
        answers: |
          [weekly](frequency=weekly)
          [Monthly](frequency=monthly)
          [every two weeks](frequency=fortnightly) i think
          [Once a month](frequency=monthly), around [45](budget=45).
          i can spend [25](budget=25)
      budget:
        ask: How much per delivery?
        type: number
        answers: |
          [35](budget=35)
          [fifty](budget=50)
          under [£18](budget=18)
          Let's keep it to [40](budget=40).
          [22](budget=22) or so
      address:
        ask: Where do we deliver?
        type: text
        answers: |
          [2 Orchard Rise, Lewes, BN7 1AA](address)
          [610 5th Ave, Seattle](address)
          home, [33 Tanner St](address)
          To my studio at [Unit 9, Canal Yard](address).
          [71 park view](address) please
    corrections: |
      [fortnightly](frequency=fortnightly) actually
      Make it [28](budget=28).
      no, [35 Tanner St](address)
      [30](budget=30) not [50](-budget), and [weekly](frequency=weekly)
      Send them to [6 Dene Road](address) instead.
    agreements: |
      yes start it
      Wonderful. Are they seasonal?
    refusals: |
      no thanks
      That's not right.
    asides: |
      I need a bigger vase
      a treat for myself
      one sec
    hedges: |
      ok is there a minimum term
      yeah maybe after the holidays
      sure, if the office pays
    cancels: |
      I don't want to subscribe now
      drop it
      too much commitment, never mind
  catalogue:
    description: 'Shows bouquets and prices for "catalogue", "what do you have"'
    requests: |
      catalogue
      show bouquets
      prices?
      What's in season right now?
      hi do you have orchids
      how much is a dozen roses
      Let me see your best sellers.
      anything under 20 quid
  care_tips:
    description: Tips for keep flowers fresh.
    requests: |
      care tips
      roses drooping
      vase water?
      How do I make them last longer?
      hello should i trim the stems
      is a sunny window bad for cut tulips
      What do I do with the little sachet?
      my bouquet is wilting, advice pls
  greet:
    description: Welcomes the customer
    requests: |
      hello
      hi florist
      Morning!
      Hi there, how are you?
      hey its Daisy again
      good afternoon to you all
      Hello, is someone there?
      hiya hope ur well
unserved: |
  do you run arranging workshops
  I'm a grower and want to supply you
  where is the driver now
  can you landscape my garden
  is there a cancellation fee
  how long is the subscription contract
  I already ordered
  cancelled it by phone earlier
  don't cancel my order
  I don't want a subscription
