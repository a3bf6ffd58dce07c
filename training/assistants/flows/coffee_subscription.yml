flows:
  subscribe:
    description: Start a coffee subscription
    requests: |
      start a subscription for me
      I'd like beans sent to my door every month.
      sign up
      I keep buying your bags at the market and would rather they just came regularly
      how do i join the coffee club
      Can I subscribe to the Roaster's Choice plan?
      new customer here and i want to set up recurring deliveries
      put me down as a member starting February
  skip_next:
    description: Skip the next shipment only
    requests: |
      skip my next shipment
      Can I miss just the 15 January bag?
      skip one
      I've still got a full bag so this one delivery isn't needed
      leave out the coming box and carry on as normal after
      Please pass over this week's coffee.
      how do i skip a single order
      not this time, but the one after is fine to send
  pause:
    description: Pause the subscription for a while
    requests: |
      pause my subscription until May
      Can you put everything on hold for three months?
      pause
      I'll be in Peru all summer with nobody home to take the coffee
      freeze my plan till i say otherwise
      I need a break from deliveries during the pregnancy.
      is there a way to suspend it without leaving
      hold all my boxes until after the house move
  resume:
    description: Resume a paused subscription
    requests: |
      resume my subscription
      I'm back from my trip, start the coffee again.
      unpause
      My plan's been on hold since October and I miss it
      can you take my account off hold from monday
      How do I reactivate deliveries?
      lift the freeze please
      ready for the beans to begin coming again
  cancel:
    description: End the subscription for good
    requests: |
      end my subscription
      I want to leave the club permanently.
      cancel membership
      I've given up caffeine so I won't be needing you any more
      how do i quit
      Please stop all shipments and charges for good.
      found a local roaster, close my plan
      can you unsubscribe me from the coffee altogether
  change_grind:
    description: Change the grind
    requests: |
      change my grind to espresso
      Can you send whole beans from now on?
      coarser please
      I've switched to a French press and what you send is too fine
      got a grinder for christmas so stop grinding it
      I'd like it milled for a moka pot.
      how do i set the grind to filter
      make my bags pre-ground for V60
  change_roast:
    description: Change the roast level
    requests: |
      change me to a dark roast
      Can I have something lighter in future boxes?
      switch roast
      What you send tastes too burnt for me and I'd like it less roasted
      go from light to medium please
      I want the French roast level instead.
      how do i update my roast preference
      set my plan to the darkest you do
  change_frequency:
    description: Change how often coffee ships
    requests: |
      ship every two weeks instead
      Can I get it less often?
      change frequency
      Monthly leaves too long a gap between deliveries
      make it weekly from now on
      I'd like to change how often it comes to every six weeks.
      is there a way to space the boxes out more
      switch my schedule to fortnightly
  change_size:
    description: Change the bag size
    requests: |
      change my bag size to 1kg
      Can I go down to the 250g?
      bigger bag
      The 12 ounce pouch is too small now there are three of us
      i'd like half as much coffee in each pack
      Please send the two pound size in future.
      how do i pick a smaller bag
      up me from 500 grams to a kilo
  update_addr:
    description: address update
    requests: |
      update my address to 8 Foundry Lane
      Can you send it to my office from now on?
      new address
      We moved to Spokane and the coffee's still going to the old place
      my flat number is wrong, it should be 3B
      I need to change where the boxes go.
      ship to my parents' house in Galway in future
      how do i fix the postcode you have for me
  next_ship_date:
    description: When the next bag ships
    requests: |
      when does my next bag ship
      What day is the upcoming dispatch?
      next shipment date
      I'm down to my last scoop and wondering when you'll send more
      is one due to go out this week
      Tell me when the February box leaves you.
      how many days till you post the next lot
      would you know if mine ships before the 20th
  origin_info:
    description: Tell where a coffee was grown
    requests: |
      where was this month's coffee grown
      Which farm does the Sunrise blend come from?
      bean origin
      The label only says East Africa and I'd like to know more exactly
      is the house espresso from brazil
      Tell me about the producer of the Huila lot.
      what country and altitude are these beans from
      who grows your decaf
  tasting_notes:
    description: Describe how a coffee tastes
    requests: |
      how does the Guji taste
      Is the Sumatra fruity or earthy?
      tasting notes
      I can't place the flavour in this bag, something like blueberry?
      describe the flavour of the winter blend
      How acidic is the Kenyan?
      what should i be picking up when i sip the Antigua
      would you call Night Owl chocolatey
  faq_storage:
    description: How to store beans
    requests: |
      how should I store the beans
      Is it OK to freeze coffee?
      storage tips
      My coffee goes stale a week after I open it
      fridge or cupboard for an open bag
      Do I need an airtight tin?
      tell me the best way to keep it fresh
      can i leave them in the hopper or is a jar better
  gift_sub:
    description: Give a subscription as a gift
    requests: |
      gift a 3 month subscription to my brother
      Can I buy this for someone else's birthday?
      gift plan
      My boss is retiring and she'd love half a year of your coffee
      how do i give a subscription as a present
      I want to treat Dad to a bag a month for Father's Day.
      send a prepaid plan to a friend in Austin from me
      is there a wedding present option i can order
  referral:
    description: Get a referral link
    requests: |
      get my referral link
      How do I invite a friend and earn the free bag?
      refer a friend
      A colleague wants to join and I'd like the credit for it
      what's my invite code
      Can you give me the link to share with my followers?
      i lost the personal code for recommending you
      please send my referral URL again
unserved: |
  switch me to decaf
  Do you sell grinders?
  change my card on file
  is the packaging compostable
  my bag arrived split open
  can I tour the roastery
  Do you do wholesale for offices?
  don't skip anything, I need it
  the grind is perfect as it is
  I'm not cancelling, just browsing
