flows:
  return_item:
    description: Send an item back for a refund.
    requests: |
      this dress looks nothing like the photo and I want my money back
      return label pls
      I've changed my mind about something I bought last week. How do I get it back to you?
      dont want it anymore, not interested in a swap either
      I'd like to return the [linen wrap skirt](item) from order [FS-208841](order_number).
      sending back the [chelsea boots](item), they're [damaged](reason=faulty)
      Order [7719302](order_number) arrived but I [just don't like it](reason=changed_mind). Refund please.
      can u take back the [Sunday Morning cardigan](item) and refund me as [store credit](refund_to=credit)
      The [black blazer](item) [doesn't fit](reason=fit) at all, so I'd rather have the money [on my card](refund_to=card).
      um so I got this [raincoat](item) and I'd like to give it back
      i wish to make return for order [a55190](order_number)
      refund [cargo trousers](item)
    slots:
      order_number:
        ask: What's the order number?
        type: text
        answers: |
          [FS-771204](order_number)
          The email says [9930 1128](order_number), if that's the right one.
          its [uk44817](order_number) and the thing going back is the [denim jacket](item)
          I think it's [#60233](order_number)
          can't see a number but it's the [pleated midi](item)
      item:
        ask: Which item are you returning?
        type: text
        answers: |
          the [green silk blouse](item)
          It's called [Out of Office shirt](item) on the packing slip.
          only the [sandals](item), keeping the rest
          The [wool coat](item), because [a seam has split](reason=faulty).
          those [high waisted mom jeans](item) i got in the sale
      reason:
        ask: Why is it coming back?
        type: fit|faulty|changed_mind
        answers: |
          [too tight](reason=fit) across the shoulders
          Well, [the zip is broken](reason=faulty).
          nothing wrong with it i just [changed my mind](reason=changed_mind)
          It's [faulty](reason=faulty), and I'd like the refund as [credit](refund_to=credit).
          put the money back on my [visa](refund_to=card) please
      refund_to:
        ask: Would you like the refund on your card or as store credit?
        type: card|credit
        answers: |
          [card](refund_to=card)
          I'll take [store credit](refund_to=credit), I'm always on here anyway.
          back to [the way I paid](refund_to=card) thanks
          a [voucher](refund_to=credit) is fine
          To my [debit card](refund_to=card), please. The order was [FS-100457](order_number).
    corrections: |
      Wait, it's order [FS-771240](order_number).
      not the [blouse](-item), the [camisole](item)
      actually make it [store credit](refund_to=credit)
      No, the reason should be that it's [faulty](reason=faulty).
      I gave you [60233](-order_number) but it's [60323](order_number), and the item is the [tan belt](item)
      no no, money to [card](refund_to=card)
      It's the [navy chinos](item) I'm returning, they're [too long](reason=fit).
      [88412-B](order_number) is the right number sorry
    agreements: |
      Yes, go ahead.
      all correct, thanks a lot
      That's right. Does it need to be in the original bag?
      yep do it
    refusals: |
      No, I think I'll keep it after all.
      dont submit that
    asides: |
      one sec, the box is in the other room
      Does it matter that I've tried it on?
      I haven't got a printer, by the way
      am I talking to a person
      Such a shame, I'd been looking forward to it.
  exchange_size:
    description: The user wants to swap something they have received for another size.
    requests: |
      love the jumper but I need it bigger
      Could I swap this for the next size down?
      size exchange
      My daughter's top came and she's swimming in it. We'd like the same one, only smaller.
      swap my [trench coat](item) for a [14](new_size)
      I bought the [Harper loafers](item) in a [6](old_size) and need a [6.5](new_size) instead.
      can i get a [large](new_size) in place of the [medium](old_size) you sent
      The [ribbed tank](item) is too snug, please send one that's roomier.
      got [32R](old_size), need [34R](new_size), [slim fit jeans](item)
      Hello, I received [XS](old_size) but is too little for me, possible to change?
      want to trade these [ankle boots](item) for a size up and have the courier [pick them up](home_pickup=yes)
      exhange for [xxl](new_size) plz
    slots:
      item:
        ask: Which item would you like to exchange?
        type: text
        answers: |
          [corduroy overshirt](item)
          It's the [Long Way Home parka](item).
          my [running leggings](item), they came in [S](old_size)
          That would be the [striped pyjama set](item) I got on Monday.
          i need it in a [10](new_size)
      old_size:
        ask: What size do you have now?
        type: text
        answers: |
          label says [M](old_size)
          I have the [UK 12](old_size) at the moment.
          a [42](old_size) but i should have gone for [44](new_size)
          they sent [petite small](old_size)
          [W30 L32](old_size)
      new_size:
        ask: And which size would you like?
        type: text
        answers: |
          Let's try [extra large](new_size).
          [8](new_size) should do it
          probably [EU 39](new_size), and [i'll post the old ones myself](home_pickup=no)
          Send me a [16 tall](new_size) if you have one.
          the one i've got is a [3XL](old_size)
      home_pickup:
        ask: Do you want a courier to collect the old one?
        type: bool
        answers: |
          [yes please](home_pickup=yes)
          [No need](home_pickup=no), there's a drop-off point round the corner.
          [that would help](home_pickup=yes), i don't drive
          [nah](home_pickup=no) im never in
          [Sure](home_pickup=yes), and make the new pair a [9](new_size).
    corrections: |
      hmm, go for [XL](new_size) rather than [L](-new_size)
      No, the one I have is a [10](old_size).
      I'll [drop it off myself](home_pickup=no) after all
      It's the [quilted vest](item), not the [parka](-item).
      other way round, i have [38](old_size) and want [40](new_size)
      Could you [send the courier](home_pickup=yes) as well?
      nope, [small](new_size)
      Sorry, wrong item. [Satin slip dress](item), replacement in [US 4](new_size).
    agreements: |
      Perfect.
      yes thats the one, cheers
      Please do. Will it be the same colour?
      ok
    refusals: |
      no leave it, I'll get it taken in
      Not for now, thanks.
    asides: |
      let me find the tag
      I'm never the same size in two shops
      Will I get an email about this?
      why do they print these labels so tiny
      Bear with me, I'm on the train.
  change_delivery_address:
    description: Redirect an order that has not shipped yet
    requests: |
      I just checked out and realised it's going to my old flat!
      wrong address on order
      Is it too late to have my things sent somewhere else?
      autofill put in my ex's place, help
      Please send order [FS-39920](order_number) to [17 Alder Grove, Leeds](new_address).
      can my parcel go to [440 Pine St Apt 6](new_address) instead
      I won't be home next week, so could you readdress my order to [Maya Lindqvist](recipient) at [2 Kiln Lane](new_address)?
      reroute [55810](order_number)
      typo in the shipping details, should be [91 Victoria Road](new_address)
      I need order [ZX-4471](order_number) delivered to my office, care of [Tom Abara](recipient).
      pls ship to [flat 3, 8 marine parade](new_address) not my house
      The street is mistaken on my order [300918](order_number), I want to correct.
    slots:
      order_number:
        ask: Which order is it?
        type: text
        answers: |
          the one from this morning, [FS-90017](order_number)
          [447120](order_number)
          Order [WEB-2291](order_number), and it should go to [5 Chapel Row](new_address).
          ref is [k88302](order_number) i believe
          It needs to be addressed to [Priya Nair](recipient).
      new_address:
        ask: Where should it go instead?
        type: text
        answers: |
          To [1208 West Elm Avenue, Tulsa](new_address), please.
          my mums, [the old forge, church street, ludlow](new_address)
          Send it to [Unit 9, Riverside Business Park](new_address) for the attention of [Gareth](recipient).
          [66 Bellfield Drive G44 3PT](new_address)
          im at [14b canal walk](new_address) now
      recipient:
        ask: Whose name should be on the parcel?
        type: text
        answers: |
          Mine, [Helen Okafor](recipient).
          put [j. marchetti](recipient) on it
          my flatmate [Soo-jin Bae](recipient) will take it in
          [Mr and Mrs Doyle](recipient)
          oh and the order is [FS-61188](order_number)
    corrections: |
      It's [71 Alder Grove](new_address), not [17 Alder Grove](-new_address).
      no put [Dani Reyes](recipient) as the name
      wrong order, i meant [FS-90071](order_number)
      Actually send it to [300 Market Street, Suite 12](new_address), addressed to [Noor Haddad](recipient).
      spelled [Katharine](recipient) not [Catherine](-recipient)
      No, use [6 Mill Close](new_address).
      the number's [447210](order_number)
      Hold on, make that order [WEB-2300](order_number) going to [23 Park Crescent](new_address).
    agreements: |
      yes update it
      That's all correct. Thank you for catching it in time!
      Looks good, will the driver ring the bell?
      Confirmed.
    refusals: |
      no, forget it
      Please don't change anything yet.
    asides: |
      just texting her for the postcode
      Do you need the county as well?
      i always do this lol
      Is this chat secure?
      give me two minutes
  track_order:
    description: Where is my order
    requests: |
      has my stuff shipped yet
      I ordered a suit nine days ago and there's no sign of it.
      tracking link?
      Could you tell me which day my package is due?
      still waiting on those trainers
      It said dispatched on Monday. Where has it got to?
      wheres my parcle
      I need the dress for Saturday, is the one I bought on its way?
  cancel_order:
    description: Cancel an order before dispatch.
    requests: |
      I hit buy by accident, please stop it
      Don't send the things I ordered last night.
      cancel order
      ordered twice by mistake, kill the second one
      The party is off, so I no longer need the outfit. It hasn't left your warehouse yet.
      can i back out of a purchase i made 10 mins ago
      Please call off my order.
      my kid bought stuff on my phone just now, undo it
  refund_status:
    description: This flow lets users check on the money for a return they have already sent.
    requests: |
      posted my return two weeks ago and no money yet
      Have you received the coat I sent back?
      refund update
      When will I be reimbursed for the shoes? You signed for them on the 3rd.
      nothing in my bank from that return
      Has my refund been processed?
      I am send back the jacket already, when come the money
      chasing up what you owe me for the returned jeans
  size_guide:
    description: Explain sizing and measurements.
    requests: |
      do your jeans run small
      I'm a US 8. What's that in your sizes?
      size chart
      With a 40 inch chest, should I order medium or large?
      how do i measure my inside leg
      What height is the petite range cut for?
      im between two sizes which do i pick
      Are the boots true to size?
  restock_alert:
    description: Ask to be told when a sold-out product is available again.
    requests: |
      email me when the red one's back
      The cashmere scarf is sold out. Can you let me know if more come in?
      notify me restock
      is there a waitlist for the barrel jeans
      I keep missing that jacket. Ping me next time it drops.
      my size is greyed out, tell me when it isnt
      Put me down for a text as soon as you have it again.
      back in stock alert please
  faq_shipping_costs:
    description: Delivery prices
    requests: |
      how much is next day
      What do I have to spend to get free shipping?
      postage to ireland?
      Is there a charge for standard delivery?
      I'm in Canada and wondering what it would cost to have an order sent here.
      shipping rates
      do u charge extra for saturday delivery
      Is express much dearer than the normal post?
  promo_code_help:
    description: Explains why a discount code was rejected at checkout.
    requests: |
      WELCOME10 isn't working
      It says my voucher is invalid, but I only got it yesterday.
      coupon error
      why didnt the 20% come off my basket
      The checkout won't accept the code from your newsletter.
      promo keeps getting rejected
      I typed in the discount and the total stayed exactly the same.
      code says expired?? it's meant to run till sunday
  care_advice:
    description: Give washing and care instructions for a garment.
    requests: |
      can the merino jumper go in the machine
      What temperature should I wash these at?
      tumble dry ok?
      I cut the label out and now I don't know whether the skirt can be ironed.
      how do i stop black denim fading
      Best way to look after suede boots?
      will the linen shrink if i wash it
      Is that blouse hand wash only?
  unsubscribe:
    description: Stop marketing messages.
    requests: |
      stop emailing me
      Three sale texts a day is too many. Take me off the list.
      unsubscribe
      I don't want your newsletter any more.
      how do i opt out of the promos
      No more offers in my inbox, please.
      ur ads are spamming my phone make it stop
      I'd like to withdraw my marketing consent.
unserved: |
  can I add a pair of socks to the order I just placed
  I'd like to buy a gift card.
  change the email on my account
  Do you take old clothes for recycling?
  I need a VAT invoice for my order
  can you embroider initials on a shirt
  I'm an influencer and would love to collaborate.
  delete my saved credit card
  What happens to all the clothes that people return?
  who writes your newsletter
  Are your delivery bags made of recycled plastic?
  don't cancel anything, I still want it all
  The size was spot on, no exchange needed.
  got my refund this morning, ta
