flows:
  order_status:
    description: Tell where an order is
    requests: |
      where is my order 48213
      Can you check the status of the order I placed on Monday?
      any news on order #A-7731, the two lamps
      has my raincoat shipped yet
      Is the kettle on its way?
      i bought trainers last week and want to know how far they've got
      It's been nine days and nothing has turned up.
      track package
  past_orders:
    description: List earlier orders
    requests: |
      show my earlier orders
      Could I get a list of everything I ordered in 2024?
      pull up my order history since june
      what did i buy from you last christmas
      How many times have I shopped here?
      let me see all the stuff I've bought
      I can't remember which towels I got in the spring.
      previous purchases
  cancel_order:
    description: Cancel an order before it ships
    requests: |
      please cancel order 90412
      I need to cancel the desk I ordered an hour ago.
      how do i cancel my order
      don't send the boots, I've changed my mind
      Is it too late to call off this morning's purchase?
      stop the blender going out and scrap the whole thing
      My toddler bought a trampoline on my phone five minutes ago and I don't want it.
      cancel purchase
  change_addr:
    description: This flow is for when the user wants an order sent to another address
    requests: |
      change the address on order 55120 to 8 Mill Lane
      Can my order go to my work address instead?
      wrong address on the thing i just bought, pls fix
      send the headphones to my mum's in Derby instead
      Would you redirect Tuesday's parcel to flat 4B?
      is there a way to reroute it to Portland
      I checked out with my old postcode by mistake.
      redirect delivery
  start_return:
    description: Return an item for a refund
    requests: |
      I want to return the green cardigan
      how do i return a toaster from order 3318
      Please set up a return for the curtains and put the money back on my card.
      can i send these sandals back
      Take the rug back, I'd rather have my £60.
      i'd like my money back for the backpack, it's unused
      The vase looks nothing like the photo so I'm not keeping it.
      return item
  exchange:
    description: Exchange an item for another size or colour
    requests: |
      can i exchange these jeans for a 32
      I'd like the same duvet cover in a different colour, navy rather than the grey I got.
      exchange the medium hoodie for a large please
      Could you swap my slippers for a size up?
      trade the red case you sent for the black one
      how do I switch the belt I received for a longer one
      The shirt came and it's too tight, I need a 16.
      size swap
  refund_status:
    description: Check whether a refund has been paid
    requests: |
      has my refund been paid yet
      What's happening with the refund for return R-2209?
      check on my $45 refund please
      you got the coat back on the 3rd, where's my money
      Have you credited my Visa for the lamp?
      did the reimbursement go through
      I posted the shoes back two weeks ago and my bank still shows nothing.
      refund status
  faq_3:
    description: How many days you have to return things
    requests: |
      how many days do i have to return something
      What's the time limit on returns?
      is the return window longer over christmas
      How long can I keep a dress before deciding?
      would you know the deadline for sending things back
      is it 14 or 30 days to change your mind
      I'm buying a gift six weeks early and worry the send-back period will run out.
      returns deadline
  shipping_cost:
    description: Tell what shipping costs
    requests: |
      how much is shipping to Ireland
      What does express shipping cost?
      tell me the cost of sending a mirror to Alaska
      is postage free over 50 quid
      Do you charge for delivery?
      whats p&p on one paperback
      I have £30 to spend in total, so I need to know what you add for carriage.
      delivery fee
  shipping_countries:
    description: Tell which countries we ship to
    requests: |
      which countries do you ship to
      Do you ship to New Zealand?
      is Norway on your list of countries
      can you deliver outside the EU
      Will you post things to Japan?
      do u send abroad
      I live in Chile and I'm not sure you reach this far.
      international delivery available?
  get_invoice:
    description: Send the invoice for an order
    requests: |
      send me the invoice for 77104
      I need a VAT invoice for the office chair.
      where do i download an invoice
      Can you email a receipt for Friday's purchase?
      proof of purchase for the drill please
      find the bill for my monitor and send it as a pdf
      My accountant wants paperwork for the shelves I bought.
      receipt copy
  promo_not_working:
    description: Help with a rejected discount code
    requests: |
      my discount code was rejected
      Why won't the code SPRING15 work?
      the 10% discount isn't applying at checkout
      it says my coupon is invalid
      Can you see what's wrong with this voucher, WELCOME5?
      promo comes up as expired but i only got it today
      I typed in FREEBIE and the total didn't budge.
      coupon error
  stock_check:
    description: Check if a product is in stock
    requests: |
      is the oak side table in stock
      Check stock on the yellow wellies, size 6.
      do you have item 20931 in stock right now
      Are there any cast iron doorstops left?
      have the wool throws sold out
      can i still get the 40 litre rucksack
      I need twelve of the glass jars and don't know if you have that many.
      availability SKU 8812
  greet:
    description: Say hello
    requests: |
      hello there
      Hello, shop bot!
      just saying hello
      good morning to you
      Hey, how's it going?
      hiya, anyone there
      Evening, it's my first time on this chat.
      hi
  human_handoff:
    description: Pass the chat to a person
    requests: |
      let me chat to a person
      Can you pass me to someone on your team?
      i want a real person please
      put me through to customer service
      Is there a human I can talk to?
      get me your supervisor
      A bot isn't going to be able to sort this out.
      agent
  thanks:
    description: Reply when the user says thanks
    requests: |
      thanks a lot
      Thanks, that sorted it.
      ok great thank you so much
      much appreciated
      You've been really helpful.
      cheers for that mate
      That's a weight off my mind, I'm grateful.
      ty
unserved: |
  can you gift wrap the scarf
  how do i cancel my newsletter emails
  What's the balance on my gift card?
  check if the oak table is solid wood
  I'd like to add a second lamp to order 48213
  which countries are your towels made in
  send me a printed catalogue
  don't cancel anything, I still want the desk
  I've decided against returning the cardigan.
  my sister orders from you all the time
