documents:
  help.txt: |
    1. What plans are there?
    Basic is 5.99 with adverts. Standard is 10.99 in HD on two screens. Premium is 15.99 in 4K on four.
    >> how much does it cost | how many people can watch at once | which tier has ultra hd | can i get rid of the ads | whats the difference between the plans | premium price

    2. What happens after I cancel?
    You can watch until the end of the paid month. We keep your profiles and lists for ten months.
    >> do i lose access straight away if i quit | will my watchlist be there if i come back | what happens to my profile if i cancel

    3. Can I pause my membership?
    Yes, for one to three months, once a year.
    >> how long can a subscription be on hold | is it possible to take a break | how often can i pause | is there a limit on pausing

    4. Which payment methods do you take?
    Cards, PayPal and gift codes.
    >> is paypal ok | ways to pay | can i pay with a gift code

    5. What if a payment fails?
    We try again for seven days, and then suspend the account.
    >> my card was declined, will i be cut off | what happens if a bill bounces

    6. Can I download titles?
    On phones and tablets, up to 25 at a time. They expire 48 hours after you press play.
    >> can i watch offline | why did my saved film disappear

    7. Can I share my account?
    Only with people who live with you. An extra member elsewhere costs 3.99.
    >> can my daughter use it at uni | password sharing rules

    8. Does it work abroad?
    Yes, for 30 days, though the catalogue differs by country.
    >> will it play on holiday in greece | why are shows missing when i travel

    9. Which devices are supported?
    Smart TVs from 2018 on, Roku, Fire TV, PlayStation, Xbox and browsers.
    >> does it run on a ps5 | my telly is ten years old will it work

    10. How fast must my connection be?
    5 Mbps for HD and 20 for 4K.
    >> what broadband speed do i need | picture is blurry

    11. How do I keep children safe?
    Make a Kids profile and put a PIN on the others.
    >> stop my 6 year old seeing horror films | parental lock

    12. How do I turn on subtitles?
    Press the speech bubble while a title plays. Audio description is in the same menu.
    >> im deaf, are there captions | change the audio language

    13. Why do titles leave?
    We license them for a limited time. Those in their last month are marked.
    >> the series i was watching has vanished

    14. What does error 4012 mean?
    A VPN or proxy was detected. Turn it off.
    >> getting code 4012 | can i use a vpn
unanswered: |
  do you have live sport
  is there a student price
  when is season 3 out
  can i request a film
  is there a free trial
  how do i delete my viewing history
  do you have dolby atmos
  how do i clean an oven
  what is a prime number
flows:
  cancel_subscription:
    description: This flow helps users cancel their subscription. It verifies the account and confirms the end date.
    requests: |
      cancel my account
      i want to quit
      how can i cancel
  pause_subscription:
    description: This flow lets users put their membership on hold for a while.
    requests: |
      pause my membership
      can i freeze it for two months
  change_plan:
    description: This flow moves the user to another plan.
    requests: |
      switch me to premium
      i want the cheaper plan
  update_payment:
    description: This flow updates the payment method.
    requests: |
      i have a new card
      change my billing details
  next_bill:
    description: This flow tells the user the date and amount of their next bill.
    requests: |
      when's my next payment
      how much do i owe?
  recommend:
    description: This flow recommends something to watch.
    requests: |
      what should i watch tonight
      any good comedies
      what's popular right now
  gift_code_questions:
    description: Answer a quick informational question about gift codes only, such as their value and expiry.
    requests: |
      do gift codes expire
      what amounts do gift cards come in
      where are gift codes sold
