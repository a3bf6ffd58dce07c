flows:
  buy_tickets:
    description: Buy tickets for a show
    requests: |
      i want to buy two tickets for Friday
      Can I buy four standing for the Glasgow date?
      tickets for the 14 June show please, three adults
      get me a pair in the balcony
      Book one seat for Saturday at the Corn Exchange.
      i'll take 2 general admission
      My girlfriend's desperate to go on the 9th and we have no way in yet.
      purchase tickets
  buy_parking:
    description: Buy a parking pass
    requests: |
      buy a parking pass for Saturday
      Can I add parking to booking TX4410?
      one parking pass for the north lot please
      reserve me a space at the arena
      How do I prepay for the multi-storey?
      i need a bay for a minibus on the 20th
      We're driving in and will need somewhere to leave the car.
      venue parking
  waitlist:
    description: Join the waiting list for a sold-out show
    requests: |
      put me on the waiting list for Dublin
      Is there a waiting list I can join for the sold-out night?
      join the list for 3 May, two seats
      tell me if any returns come up
      Can I queue for cancellations?
      ping me when more get released for sunday
      They all went in five minutes and I want to be next in line.
      waitlist
  resend_tickets:
    description: Send the e-tickets again
    requests: |
      send my e-tickets again
      Can you resend the tickets for order 66120?
      e-tickets never arrived, please send to my gmail
      i need another copy of my QR codes
      Please re-email the PDF for tonight.
      where can i download my barcode a second time
      I deleted the email with my entry passes in it.
      resend
  transfer_ticket:
    description: Transfer a ticket to a friend
    requests: |
      transfer one ticket to my friend Jo
      How do I transfer seat F12?
      can my friend have my ticket on her account
      give both of mine to my brother
      I'd like to pass my spare on to a colleague for free.
      move the second one into my cousin's app
      My sister's going in my place and needs it on her phone.
      ticket transfer
  resell_ticket:
    description: Put a ticket up for resale
    requests: |
      put my ticket up for resale
      How does one list two seats on your resale site?
      resell row C for £55 each
      i want to sell my spare
      Can I offer mine to other fans at face value?
      list my saturday pair on the marketplace
      I've got an extra and I'm hoping someone will buy it off me.
      sell tickets
  refund_cancelled:
    description: Refund for a cancelled show
    requests: |
      the show was cancelled, i want a refund
      Please refund my three tickets for the cancelled Leeds date.
      how do i get a refund now the tour's off
      give me my money back for the night that got pulled
      Can you reimburse the £140 since it isn't going ahead?
      they called it off and i'd like repaying
      The event was scrapped and you've still got my cash.
      cancellation refund
  upgrade_seat:
    description: Upgrade to better seats
    requests: |
      can i upgrade to VIP
      I'd like better seats than row ZZ.
      upgrade both of us to the front block
      move me closer to the stage
      Could I pay the difference and sit in a box?
      swap my upper tier for lower tier
      The ones I bought are behind a pillar and I'd pay more to see.
      seat upgrade
  doors_time:
    description: Tell when doors open
    requests: |
      what time do doors open
      When are doors on Thursday at the Apollo?
      are the doors open by 6
      how early can we get in
      When do they start letting people inside?
      what time do the gates unlock at the park
      I don't want to stand in the cold before entry begins.
      doors
  finish_time:
    description: Tell when a show ends
    requests: |
      when does the show end
      What time will Saturday's show be over?
      does it end before 11
      when's curfew at the Roundhouse
      How late will it run tonight?
      what time do people come out
      I'm collecting my teenager afterwards and need to know when to be outside.
      finish time
  faq_age:
    description: Age limits
    requests: |
      is there an age limit
      What's the minimum age for the standing area?
      age rules for the 8 March show
      can my 13 year old come
      Is it over 18s only?
      do under 16s need an adult with them
      My son's only nine and I'm not sure they'll let him in.
      age restriction
  faq_bags:
    description: What you can bring in
    requests: |
      what can i bring in
      Can I bring a water bottle?
      am i allowed to bring a camera into the stadium
      are backpacks ok
      Which items are banned at the gate?
      will security take my umbrella
      I'm coming straight from work with a laptop bag.
      bag policy
  accessibility:
    description: This flow is for when the user asks about disabled access
    requests: |
      is there disabled access at the Forum
      Tell me about access for wheelchair users.
      does the hall have disabled toilets
      is it step free
      Do you have a hearing loop or a sign interpreter?
      is there a lift to the circle
      My dad can't manage stairs.
      accessibility info
  login_help:
    description: Help signing in
    requests: |
      i can't sign in
      Help me sign in to my account, please.
      signing in just gives an error
      forgot my password
      How do I log on with my old hotmail address?
      the login code never comes
      I'm locked out of my account and the sale starts at ten.
      reset password
  leave_feedback:
    description: Collect feedback on our service
    requests: |
      i'd like to give some feedback
      Where can I leave feedback about the booking site?
      feedback for you: the queue page is awful
      can i rate this chat
      I have a suggestion for your app.
      let me leave a review of your box office
      Someone at your company should hear what I thought of the checkout.
      comments
  talk_to_staff:
    description: Connect to box office staff
    requests: |
      connect me to the box office
      Can I speak to a member of staff?
      i want box office staff, not a robot
      get me a human
      Is a live person available?
      transfer me to an operator
      This is too complicated for a chatbot.
      representative
unserved: |
  i want to buy a tour t-shirt
  can i get a gift voucher for my nephew
  I left my coat at the venue last night
  what time does the bar close
  how do i hire the hall for a private event
  is there a smoking area
  delete my account
  I'm not selling mine, no way.
  we won't need parking, we're walking
  last night was brilliant
