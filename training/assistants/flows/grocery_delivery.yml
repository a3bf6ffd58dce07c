flows:
  book_slot:
    description: Book a delivery slot
    requests: |
      book a slot for Thursday evening
      Can you reserve me a van between 8 and 9 tomorrow?
      book delivery
      My trolley's full but I've no time picked for it to come
      i'd like the groceries brought on saturday morning
      Grab me the earliest window on the 23rd.
      how do i get a delivery slot for next week
      please hold 6-7pm Monday for a new shop
  move_slot:
    description: Move a delivery to another time
    requests: |
      move my delivery to Sunday
      Can the van come at 7 instead of 5?
      reschedule
      I've been called into work during the window I booked
      push tomorrow's shop back a day
      I need to swap my 10am slot for an afternoon one.
      is there any way to bring friday's order forward
      we won't be home till late so please make it another time
  cancel_delivery:
    description: Cancel a whole order
    requests: |
      cancel Wednesday's order
      Please don't deliver anything this week, scrap the lot.
      cancel order
      We're going away suddenly and won't need any of the shopping
      how do i call off order G-77120
      I placed the same shop twice and want one cancelled.
      can you stop the entire delivery
      drop tonight's groceries altogether
  add_item:
    description: Add items to an open order
    requests: |
      add six eggs to my order
      Can you put oat milk in tomorrow's delivery?
      add bananas
      I checked out and forgot the nappies
      throw in two tins of chickpeas as well
      I need a 5kg bag of basmati on Friday's shop too.
      is it too late to include dishwasher tablets
      please stick some cheddar in with the rest
  remove_item:
    description: Take an item off an open order
    requests: |
      take the salmon off my order
      Can you remove both bags of spinach?
      remove bread
      Turns out we've plenty of butter so I don't need the one I ordered
      delete the cola from saturday's shop
      Leave out the avocados, please.
      how do i drop one thing from an order i've placed
      keep everything but lose the ice cream
  driver_eta:
    description: Tell where the driver is now
    requests: |
      where's my driver
      How many stops before the van gets to me?
      ETA
      My slot ended at 4 and nobody has knocked
      is the shopping nearly here
      Can you tell me how far away the driver is?
      have i got ten minutes to pop out before he arrives
      show the van on the map
  driver_note:
    description: Leave instructions for the driver
    requests: |
      tell the driver the gate code is 4471
      Please ask them to knock softly, baby's asleep.
      delivery instructions
      Our buzzer is broken so he'll need to phone from outside
      can you note that we're the blue door round the back
      Have the bags left in the porch.
      i need to leave instructions about the lift being out
      let whoever's delivering know to use the side lane
  tip_driver:
    description: Tip the driver
    requests: |
      tip the driver $5
      Can I add a gratuity for today's delivery?
      leave a tip
      She carried it all up four floors and deserves a bit extra
      give the courier 10 percent from my card
      How do I tip without cash?
      i'd like to send three pounds to the lad who came this morning
      please put a tip on order 88213
  missing_item:
    description: Report items missing from a delivery
    requests: |
      the milk is missing from my delivery
      I paid for four yoghurts and got two.
      missing items
      unpacked everything and there's no sign of the chicken
      I think a whole bag of frozen stuff stayed on the van.
      can you refund the lemons that never came
      How do I report something that wasn't in the crates?
      coffee's on the receipt but not in the bags
  bad_quality:
    description: Report spoiled or damaged food
    requests: |
      the strawberries came spoiled
      Half the eggs were smashed.
      mouldy bread
      The mince smells off and it only arrived an hour ago
      i want to report a damaged carton of juice
      Can I be refunded for rotten potatoes?
      you sent cream that's two days out of date
      my ice lollies turned up completely melted
  subs_pref:
    description: Turn substitutions on or off
    requests: |
      turn off substitutions
      If something's sold out, feel free to send the closest thing.
      no swaps
      I keep getting odd replacements and I'd rather go without
      can you allow substitutes on friday's order
      How do I stop the pickers choosing alternatives?
      switch replacements back on please
      never swap my gluten free items for anything else
  past_orders:
    description: Show previous orders
    requests: |
      show my previous orders
      What did I buy on the 14th?
      order history
      I can't remember which olive oil I had last time
      can i see everything i ordered in november
      How much was my shop two weeks ago?
      bring up my last five deliveries
      tell me when I last bought washing powder
  faq_fees:
    description: This flow is for when the user asks about delivery fees
    requests: |
      what's the delivery fee
      How much extra do you charge to bring it on a Sunday?
      delivery cost
      There's £4.50 for delivery at checkout and I don't understand the rates
      is it cheaper to have the van come late at night
      Do you ever deliver for free?
      tell me the fees for same-day
      would you know the charge for a one hour window
  faq_area:
    description: Which areas we deliver to
    requests: |
      do you deliver to BS16
      Does your van come out as far as Glenrothes?
      delivery area
      I'm moving to a small village near Hexham and hope you reach it
      is zip 97211 covered
      Which towns do you serve?
      can you check if my mum's postcode is in range
      are you operating on the north side of the river yet
  goodbye:
    description: Says bye
    requests: |
      bye for now
      That's everything, see you next week.
      goodbye
      right i'm off
      Nothing else, have a good night!
      ciao
      I'm done here and I'll close the chat
      catch you later
  capabilities:
    description: The user wants to know what this bot is able to help with
    requests: |
      what are you able to help with
      So what does this bot do?
      help
      I've never used the chat and am not sure what it's for
      show me the things i can ask
      Can you list your commands?
      what sort of stuff do you handle
      give me a rundown of your skills
unserved: |
  is there a minimum spend
  Can I collect from the store instead?
  what's on offer this week
  I want to apply to be a driver
  change my payment card
  how many calories are in the granola
  I got somebody else's bag as well as mine
  don't move the slot, Thursday's fine
  Nothing was missing this time.
  leave the salmon on, I do want it
