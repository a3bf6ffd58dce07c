flows:
  add_channel:
    description: Add a channel pack
    requests: |
      add the sports pack
      Can I add the kids' channels from today?
      i'd like the Spanish language pack added
      subscribe me to the cricket
      How do I get the documentary bundle on my plan?
      turn on the premium news tier
      The playoffs start Sunday and I don't have the station they're on.
      more channels
  drop_channel:
    description: Remove a channel pack
    requests: |
      remove the sports pack
      Please remove the Hindi channels from 1 July.
      can i take the lifestyle pack off
      unsubscribe me from the golf
      I want to drop the cartoons and keep the rest.
      stop the racing add-on
      Nobody here watches the history bundle we pay extra for.
      drop pack
  channel_number:
    description: Tell which number a channel is on
    requests: |
      what number is CNN on
      Which channel number is Eurosport 2?
      number for the weather channel please
      where do i find BBC Four
      What do I punch in for Nickelodeon?
      is discovery still on 120
      You've reshuffled the lineup and I can't find Al Jazeera.
      ESPN number
  view_bill:
    description: Show the latest bill
    requests: |
      show me my latest bill
      How much is this month's bill?
      can i see the november bill
      what do i owe
      Pull up my current statement.
      what's the amount due on account 30981
      I haven't seen what you're charging me this time.
      my bill
  pay_bill:
    description: Pay the bill
    requests: |
      pay my bill
      I'd like to pay $84.50 with my debit card.
      can i pay the overdue bill here
      let me settle up
      Charge the balance to the card on file.
      clear what's outstanding on my account
      I got a red letter and want to get square today.
      make a payment
  change_due_date:
    description: Change the billing day
    requests: |
      change my billing day to the 28th
      Can the billing date be later in the month?
      i need a different day for my bill
      move my due date
      Could you collect on the 5th from now on?
      shift the direct debit to month end
      You always charge me two days before my pension comes in.
      new due date
  no_signal:
    description: Fix a missing picture
    requests: |
      there's no picture
      How do I fix a missing picture on every channel?
      picture's gone but i can hear it
      tv says no signal
      Why is my screen black?
      all i get is a blue screen since the storm
      I switched on for the news and there's nothing to see.
      blank screen
  no_sound:
    description: Fix missing sound
    requests: |
      there's no sound
      Can you fix the sound? It vanished at lunchtime.
      sound missing on the HD channels
      the audio has cut out
      Why can't I hear anything from the box?
      everything's silent and it isn't on mute
      Their lips are moving but nothing comes out.
      no audio
  pair_remote:
    description: Pair a remote with the box
    requests: |
      how do i pair my remote
      Pair the new remote with the bedroom box.
      my remote needs pairing again
      how to sync the clicker
      What buttons do I hold to link the controller?
      program the handset to work the receiver
      The replacement zapper arrived but the box doesn't recognise it yet.
      remote setup
  order_remote:
    description: Order a new remote
    requests: |
      i need to order a new remote
      Can you send a remote with big buttons?
      order a spare remote to 14 Elm Court
      ship me another clicker
      How do I get a replacement controller?
      i'd like to buy a second zapper
      The puppy chewed the remote to pieces.
      replacement remote
  extra_box:
    description: Order a box for another room
    requests: |
      order a box for the bedroom
      Can I have a second box in another room?
      i want one more box for the basement
      how do i get multiroom
      Send an additional receiver for my son's TV.
      we'd like cable upstairs as well
      We've got two tellies and only one is hooked up.
      extra receiver
  return_equipment:
    description: Explain how to return a box
    requests: |
      how do i return my old box
      Where can I return the box in Toledo?
      need a label to return two boxes
      where do i drop off the receiver
      Can I mail your equipment back?
      will you collect the decoder or do i post it
      I've still got your old DVR sitting in the hall.
      equipment return
  parental_lock:
    description: Set up parental controls
    requests: |
      set up parental controls
      How do I turn on parental controls for after 9pm?
      parental lock on the living room box please
      block adult channels
      Can I put a PIN on anything rated 18?
      restrict what the kids can watch
      My seven year old keeps landing on violent programmes.
      child lock
  subtitles:
    description: Turn subtitles on or off
    requests: |
      turn on subtitles
      How do I switch the subtitles off?
      i want subtitles on the quiz shows
      enable closed captions
      Can you get rid of the words at the bottom of the screen?
      where's the CC setting
      My husband's hard of hearing and needs to read what they say.
      captions
  move_service:
    description: Move service to a new address
    requests: |
      move my service to 22 Birch Road
      I have a new address from 3 April and want the TV there.
      can the service move with me to Akron
      how do i take my cable to the new house
      Please relocate my connection to apartment 9.
      transfer my subscription across town
      We get the keys to our new place on Friday and need telly there.
      moving house
  disconnect:
    description: Handles cancelling the TV service
    requests: |
      cancel my tv service
      I want to cancel everything at the end of May.
      how do i cancel cable altogether
      disconnect me
      Please terminate my contract.
      close account 55102 for good
      We only stream now and are done with you.
      end subscription
unserved: |
  how do i record a series
  i'd like to add broadband
  What's on at eight tonight?
  can you mount my tv on the wall
  change the name on my account
  turn off the marketing calls
  which television should i buy
  leave the sports pack as it is
  The picture came back by itself.
  there's never anything good on
