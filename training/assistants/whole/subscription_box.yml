flows:
  skip_box:
    description: Skip only the next box.
    requests: |
      leave me out this month
      I haven't opened the last one yet, so don't send February's.
      skip next
      Can I miss a single delivery and carry on as normal afterwards?
      not fussed about this theme, ill pass on it
      Money's tight, so no box just this once, please.
      sit this one out
      I want jump over the coming box only.
  subscribe:
    description: Start a subscription for yourself.
    requests: |
      saw an unboxing and now I want in
      I'd like to begin getting your boxes.
      sign me up
      My friend gets one every month and I'm jealous.
      I'd like the [Paper and Ink](box) box, [monthly](frequency=monthly).
      start sending [Make Something](box) to [31 Albany Road](address)
      Can I join with the code [HELLO15](promo)?
      [quarterly](frequency=quarterly) [puzzle](box) box for me pls
      I want to become a subscriber to [Little Scientists](box).
      i would like receive your box [each two months](frequency=bimonthly)
      New customer here, at [908 Willow Bend, Plano](address), with coupon [POD20](promo).
      treat myself to the [sock](box) subscription
    slots:
      box:
        ask: Which box would you like?
        type: text
        answers: |
          The [Slow Sunday](box) one.
          [tea explorer](box)
          I'm torn, but [Grow Your Own](box), [every month](frequency=monthly).
          gimme [Mystery Minis](box)
          ive got a code, [NEWYEAR](promo)
      frequency:
        ask: Monthly, every two months or quarterly?
        type: monthly|bimonthly|quarterly
        answers: |
          [Once a month](frequency=monthly) sounds right.
          [every other month](frequency=bimonthly)
          [four times a year](frequency=quarterly) is enough
          [monthly](frequency=monthly), to [6 Rope Walk](address)
          I'll start with [quarterly](frequency=quarterly).
      address:
        ask: Where should we send it?
        type: text
        answers: |
          [Flat 12, Osprey House, Cardiff](address)
          I live at [47 Duncan Street](address).
          to my dorm, [210 Baker Hall](address)
          Ship to [5 Rue Neuve, Lille](address), with code [EURO5](promo).
          it's the [candle](box) box i'm after
      promo:
        ask: What's your promo code?
        type: text
        answers: |
          The podcast said [LISTEN10](promo).
          [firstfree](promo)
          try [AMY-4821](promo), its my friend's
          I have [SPRING27](promo) from a leaflet.
          think it was [BOX50](promo)
    corrections: |
      No, the [Tea Explorer](box).
      [every two months](frequency=bimonthly) is more my budget
      it's [74 Duncan Street](address), not [47 Duncan Street](-address)
      Use [HELLO25](promo) instead, it's a better one.
      swap [Slow Sunday](-box) for [Night Owl](box) and make it [monthly](frequency=monthly)
      no send it to work, [1 Mint Square](address)
      The code is [LISTEN20](promo), not [LISTEN10](-promo).
      Let's do [Knit Along](box), [quarterly](frequency=quarterly).
    agreements: |
      Yes, start it!
      yay. will it fit through my letterbox?
      That's correct, thank you.
      sure thing
    refusals: |
      No, I shouldn't really.
      not today
    asides: |
      I love getting post
      Let me find that code.
      is the packaging as cute as in the videos
      Who picks what goes in?
      my boyfriend's going to roll his eyes
  send_gift:
    description: Buy a fixed-length subscription as a present for someone else.
    requests: |
      I'd like to give this to my sister for her birthday
      Can I pay for someone else to get a few boxes?
      gift sub
      My colleague's retiring and this would make a lovely present.
      [Three](months=3) months for [Imogen Clarke](recipient), please.
      gift [a year](months=12) of boxes to my dad [Ron](recipient)
      I want to treat [Farah](recipient), from [Mum and Dad](sender).
      present for [13 Holm Oak Drive](address), [6](months=6) months
      Could you send my niece [Tilly](recipient) a gift subscription?
      I wish offer it to a friend, signed [Giulia](sender).
      secret santa, just [one](months=1) month for a coworker
      I'd like my grandson at [77 Prairie View Rd](address) to get your boxes on me.
    slots:
      recipient:
        ask: Who is the gift for?
        type: text
        answers: |
          It's for [Hannah Liebermann](recipient).
          my best mate [deano](recipient)
          [Mrs P. Singh](recipient), at [4 Clover Close](address)
          [Wren](recipient)
          say it's from [Auntie Jo](sender)
      sender:
        ask: Who shall we say it's from?
        type: text
        answers: |
          From [Grandma](sender).
          [everyone at Unit 5](sender)
          me, [Caleb](sender)
          Put [Lou and Stevie](sender), and make it [six](months=6) months.
          it's going to [Martine](recipient)
      address:
        ask: What's their address?
        type: text
        answers: |
          She's at [19 Salter Street, Stafford](address).
          [1420 Alder St, Eugene OR](address)
          i think its [8 the hollies](address)
          Send it to [Dove Barn, Kirtling](address).
          just moved to [Flat C, 55 Byres Road](address)
      months:
        ask: For how many months?
        type: number
        answers: |
          [3](months=3)
          Let's do [the full year](months=12).
          [half a year](months=6) seems generous enough
          [Two](months=2), from [Nico](sender).
          i can afford [four](months=4)
    corrections: |
      Oh go on, [twelve](months=12) months.
      its [Hanna](recipient) not [Hannah](-recipient)
      No, from [Granny and Grandpa](sender).
      Her number is [91 Salter Street](address).
      [3](months=3) instead of [six](-months), from [Lou](sender)
      You've swapped us. It's for [Farah](recipient), from [Caleb](sender).
      no send to his office, [200 Lake St](address)
      Sign it [Josephine](sender) rather than [Auntie Jo](-sender).
    agreements: |
      Yes, send it.
      perfect. she wont see the price right?
      Lovely, thanks for your help.
      thats all correct
    refusals: |
      No, I think he has it already.
      dont go ahead
    asides: |
      She's impossible to buy for.
      looking up the postcode
      does it come wrapped
      I'm so late with this.
      hope he likes it
  pause:
    description: The user wants a break of several months, then to carry on.
    requests: |
      I need a few months off but don't want to quit
      Can you freeze my subscription for a while?
      pause
      We're renovating until summer, so put things on ice.
      Suspend my boxes from [March](pause_from) until [July](resume_on).
      put me on hold till [september](resume_on), [im travelling](reason=away)
      I'd like a long break starting [next month](pause_from).
      [cant afford it](reason=cost) for a while, freeze it pls
      I have [a backlog of unopened boxes](reason=too_much). Hold everything until [Easter](resume_on).
      Please stop temporary from [1 February](pause_from), I come back later.
      snooze my sub until [the new year](resume_on)
      I'm [working abroad](reason=away) for a season and need it suspended.
    slots:
      pause_from:
        ask: When should the break start?
        type: text
        answers: |
          [immediately](pause_from)
          From [April](pause_from), please.
          start it on [the 20th](pause_from) and end it [june 1](resume_on)
          I leave on [10 Feb](pause_from).
          id want to be back by [october](resume_on)
      resume_on:
        ask: And when should boxes start again?
        type: text
        answers: |
          Pick up again in [August](resume_on).
          [15 may](resume_on)
          maybe [the autumn](resume_on), when [i've got money again](reason=cost)
          I'm home on [November 3rd](resume_on).
          lets say [july](resume_on)
      reason:
        ask: Is that because of cost, being away, or having too much?
        type: cost|away|too_much
        answers: |
          [money](reason=cost), honestly
          I'll be [out of the country](reason=away).
          [it's all piling up](reason=too_much)
          [Away](reason=away), from [Monday](pause_from).
          mostly the [cost](reason=cost)
    corrections: |
      No, restart in [June](resume_on).
      begin the pause in [May](pause_from), not [April](-pause_from)
      the real reason is [the price](reason=cost)
      From [1 March](pause_from) to [1 September](resume_on), sorry.
      not [july](-resume_on), [december](resume_on)
      No, it's because [I'm travelling](reason=away).
      start it [today](pause_from)
      Put that I have [too much stuff](reason=too_much), and come back in [January](resume_on).
    agreements: |
      Yes, pause it.
      great, do i keep my old price?
      Right. Thanks for understanding.
      ok
    refusals: |
      No, let it run.
      hm no, leave it
    asides: |
      It's nothing you've done.
      let me look at my flights
      Will you email me beforehand?
      ill miss it tbh
      That was easier to find than I expected.
  cancel:
    description: End the subscription for good.
    requests: |
      i want out
      Please stop the boxes permanently and don't charge me again.
      cancel
      The novelty has worn off and I'm done.
      how do i unsubscribe from the whole thing
      Turn off auto-renew, I won't be back.
      my daughter's outgrown it, end it pls
      I'd like to terminate my membership.
  reactivate:
    description: Restart a paused or cancelled subscription now.
    requests: |
      I miss my boxes, turn them back on
      I'm home early, so you can end the pause.
      unpause
      I cancelled last year and would like to come back.
      resume my sub
      Can you revive my old account's deliveries?
      ready to start again after my break
      Take me off hold, please.
  switch_box:
    description: Change to a different box or tier
    requests: |
      can i get the craft one instead of the tea one
      I'd like to move up to the deluxe plan.
      downgrade to mini
      My son's too old for the junior box. Put him on the next level.
      bored of candles, swap me to something else
      Change my plan, please.
      i picked the wrong theme when i joined
      Is it possible to go from classic to premium?
  where_box:
    description: Track this month's box.
    requests: |
      everyone on instagram has theirs except me
      Has January's shipped?
      tracking
      It's usually here by the 10th and there's no sign.
      when's my box landing
      Could you tell me where my delivery has got to?
      box is late
      I was charged a week ago but nothing has come.
  item_problem:
    description: Report a missing or broken item inside a box.
    requests: |
      the card lists five things and i got four
      The mug was in pieces when I opened it.
      item missing
      Something leaked all over the rest of the contents.
      got two left socks lol
      The pen in this month's box doesn't work. May I have another?
      no yarn in my knitting kit
      One of the products came crushed.
  spoilers:
    description: This flow reveals what's in the upcoming box.
    requests: |
      whats in next months
      Can I have a sneak peek?
      spoilers pls
      Has the March theme been announced?
      any hints about whats coming
      I'd like to know the contents before it ships.
      will there be a notebook in the next one
      Tell me what I'm getting.
  update_payment:
    description: Change the card on file.
    requests: |
      my card expired
      I've switched banks and need to give you new details.
      change payment method
      got an email that my payment failed, want to use another card
      Please bill my PayPal from now on.
      put it on the joint account instead
      The Visa you have was stolen and I have a replacement.
      new debit card to add
  faq_billing_date:
    description: When customers are charged
    requests: |
      what day do you take the money
      When is my next payment due?
      renewal date
      Do you bill before or after the box ships?
      will it come out before payday
      Is it always the first of the month?
      when do i get charged
      I'm planning my budget and need to know when you debit me.
unserved: |
  can I buy just the candle from last month
  I've moved, change my delivery address.
  We make soap and would like to be in your box.
  give me a referral link
  Can I order a box from last year?
  i forgot my password
  Cancel the gift I sent my cousin.
  I'd like to return a box unopened for a refund.
  Who thought up subscription boxes?
  do lots of people skip in january
  Where do you pack the boxes?
  don't cancel me, I love it
  I'm not pausing, I only wondered.
  no spoilers please!!
