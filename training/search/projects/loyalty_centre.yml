documents:
  2201-How-do-I-join-Basket-Club-.txt: |
    How Do I Join Basket Club Download the Greenway app or pick up a card at any till, then register it online. Membership is free for anyone over 16.
    >> is it free to become a member | where do i get a loyalty card
  2202-How-do-I-earn-Basket-Club-points-.txt: |
    How Do I Earn Basket Club Points Scan your card or app when you pay. You get one point for each pound. Tobacco, stamps and baby formula earn none.
    >> how many points per pound | do cigarettes count toward rewards | do i get points on everything
  2203-What-are-my-Basket-Club-points-worth-.txt: |
    What Are My Basket Club Points Worth Every 200 points become a 2 pound voucher, issued four times a year.
    >> value of 1000 points | when do vouchers get sent | what can i do with my points
  2204-Do-Basket-Club-points-expire-.txt: |
    Do Basket Club Points Expire Points are removed if the card is not used for 18 months. Vouchers last two years.
    >> havent shopped in ages, are my points gone | how long is a voucher valid | can points run out
  2205-I-forgot-to-scan-my-Basket-Club-card-.txt: |
    I Forgot To Scan My Basket Club Card Take the receipt to the service desk within 14 days and we will add the points.
    >> left my card at home, can points be added later | didnt swipe at the till
  2206-I-lost-my-Basket-Club-card-.txt: |
    I Lost My Basket Club Card Order a new one in the app. Your points move across by themselves.
    >> do i keep my points if the card goes missing
  2207-Can-I-share-my-Basket-Club-account-.txt: |
    Can I Share My Basket Club Account Two people at one address can link their cards and collect together.
    >> can my wife and i pool points
  2208-Can-I-give-my-Basket-Club-points-to-charity-.txt: |
    Can I Give My Basket Club Points To Charity Yes, vouchers can be donated to our food bank partners in the app.
    >> donate my rewards
  2301-What-is-Scan-and-Go-.txt: |
    What Is Scan And Go Scan items with your phone as you shop, pack as you go and pay at a dedicated till without unloading.
    >> how does self scanning work | can i skip the checkout queue
  2302-Why-was-my-Scan-and-Go-shop-checked-.txt: |
    Why Was My Scan And Go Shop Checked Checks are random and help us to see that barcodes work. They are no accusation.
    >> staff rescanned my bags, why | do you think im stealing
  2303-Can-I-buy-alcohol-with-Scan-and-Go-.txt: |
    Can I Buy Alcohol With Scan And Go Yes. A colleague will confirm your age and remove any tags at the till.
    >> is beer ok when self scanning
  2304-An-item-will-not-scan-with-Scan-and-Go-.txt: |
    An Item Will Not Scan With Scan And Go Keep it to one side and a colleague will add it when you pay.
    >> barcode isnt reading
  2401-How-much-does-home-delivery-cost-.txt: |
    How Much Does Home Delivery Cost Slots cost from 1.50 to 6 pounds. Baskets under 40 pounds carry a 4 pound surcharge.
    >> is there a minimum order | delivery fee | is delivery ever free
  2402-Can-I-change-my-home-delivery-order-.txt: |
    Can I Change My Home Delivery Order You can amend or cancel until 11 pm on the night before.
    >> whats the cutoff for adding things | how late can an order be cancelled | can an order be edited after checkout
  2403-What-are-substitutions-.txt: |
    What Are Substitutions If something is out of stock we send the nearest match and never charge more. Hand it back to the driver if you do not want it.
    >> why did i get a different brand | can i refuse a replacement item
  2404-What-if-I-am-not-at-home-for-my-delivery-.txt: |
    What If I Am Not At Home For My Delivery The driver phones and waits ten minutes. We cannot leave chilled food outside.
    >> will they leave it on the doorstep | i might be out when the van comes | what happens if i miss the driver
  2405-Why-is-the-amount-charged-different-from-my-order-.txt: |
    Why Is The Amount Charged Different From My Order The total is a guide. Loose produce is weighed on the day and offers may have ended.
    >> bill was higher than at checkout
  2406-How-does-Click-and-Collect-work-.txt: |
    How Does Click And Collect Work Order online, drive to the marked bays in your slot and we load your boot. It is free.
    >> can i pick up my groceries myself | curbside pickup
  2501-How-do-I-check-a-gift-card-balance-.txt: |
    How Do I Check A Gift Card Balance Ask at any till or ring the number on the back.
    >> how can i see whats left on a giftcard
  2502-Are-dogs-allowed-in-stores-.txt: |
    Are Dogs Allowed In Stores Only assistance dogs.
    >> can i bring my puppy in
  2503-Do-you-have-a-quiet-hour-.txt: |
    Do You Have A Quiet Hour Every Saturday from 9 to 10 we dim the lights and turn off the music.
    >> my son is autistic, when is a calm time to shop
  2504-How-do-I-become-a-supplier-.txt: |
    How Do I Become A Supplier Send your range and certificates to our buying team through the supplier portal.
    >> i make jam and want you to stock it
  2505-What-is-a-product-recall-.txt: |
    What Is A Product Recall If a product may be unsafe we withdraw it. Do not eat it, and bring it back for a refund without a receipt.
    >> i bought the hummus that was on the news
unanswered: |
  are you open on christmas day
  do you have a pharmacy
  can i use points on petrol
  is your chicken halal
  do you give a staff discount
  can i pay with amex
  do you deliver to ireland
  how do i change a nappy
  who wrote hamlet
flows:
  points_balance:
    description: Tell the member their points balance.
    requests: |
      how many points have i got
      check my points
  track_delivery:
    description: Track a grocery delivery.
    requests: |
      where's my shopping
      is the driver close?
  greet_user:
    description: Greet and offer help.
    requests: |
      hello
  store_finder:
    description: Find a store and its opening hours.
    requests: |
      where is my nearest store
      what time does the leeds branch close
      is there a shop in bath
