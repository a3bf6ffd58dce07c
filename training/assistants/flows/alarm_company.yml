flows:
  quote_burglar:
    description: Get a quote for a burglar alarm
    requests: |
      quote for a burglar alarm in a small warehouse
      How much would an intruder system be for my shop?
      intruder alarm price
      We were broken into last week and need to know what sirens and sensors would cost
      can you price up four door contacts and two motion detectors
      I'd like an estimate for a break-in system at our office.
      what do you charge to put a security alarm in a three bed semi
      give me a figure for alarming a lock-up
  quote_cctv:
    description: Get a quote for CCTV
    requests: |
      quote for CCTV at our yard
      What would eight cameras and a recorder cost?
      CCTV price
      Stock keeps vanishing and I want to know the outlay for filming the storeroom
      can you price video surveillance for a car wash
      I need an estimate for two outdoor cameras.
      how much to have the forecourt covered on video
      please send costs for a CCTV setup in a village hall
  book_service:
    description: Book the annual maintenance visit
    requests: |
      book our annual maintenance
      Can an engineer do the yearly inspection in March?
      annual service
      It's been over twelve months since anyone checked the system
      i got your letter about the routine check and want to fix a date
      Please schedule the maintenance visit for Unit 9.
      how do i arrange the regular servicing
      we're due our yearly once-over, any Tuesday is fine
  move_visit:
    description: Reschedule an engineer visit
    requests: |
      reschedule Friday's engineer
      Can the technician come in the afternoon instead?
      move appointment
      Nobody will be on site on the 8th when your man is due
      push the visit back a week
      I need a different day for job 40218.
      is there any chance of bringing the engineer forward to monday
      please change our 9am visit to 2
  cancel_visit:
    description: Cancel an engineer visit
    requests: |
      cancel tomorrow's engineer visit
      Don't send the technician, we no longer need him.
      cancel callout
      The fault cleared by itself so Thursday's appointment is pointless
      call off job 39977
      How do I cancel the visit without rebooking?
      tell your fitter not to come at all
      please take our appointment on the 19th off the books
  keyholder_add:
    description: Add a keyholder
    requests: |
      add Priya as a keyholder
      Can you also ring my neighbour if it goes off?
      new keyholder
      We've a new night manager who should be on your call-out sheet
      put my son down as a third emergency contact
      How do I nominate another person to respond?
      i need our caretaker included, his number ends 4402
      Please add a backup keyholder for the Dover branch.
  keyholder_remove:
    description: Remove a keyholder
    requests: |
      remove Colin as keyholder
      Stop calling my ex-husband when it triggers.
      delete keyholder
      Our supervisor left in May and you still phone her at night
      take the second contact off the call-out sheet
      Can you strike my old neighbour from the responders?
      i don't want my mother listed any more, she's handed the key back
      how do i remove someone from the emergency contacts
  keyholder_list:
    description: Show the current keyholders
    requests: |
      show our keyholders
      Who do you ring when it goes off?
      keyholder list
      I've just taken over the site and don't know who's on the call-out sheet
      is Marta down as a contact
      Read me the names and numbers of our responders.
      who's first to be called for account 7721
      can you tell me how many keyholders we have
  test_mode:
    description: Put monitoring on test so no one is dispatched
    requests: |
      put us on test for two hours
      Can you ignore any signals until 4pm?
      test mode
      Builders will be tripping the sensors all morning and I don't want police sent
      i'm about to walk-test the zones so don't dispatch anyone
      Please place account 5530 on test.
      tell the monitoring centre to disregard us today till noon
      how do i set the site to test while the electrician's here
  false_alarm:
    description: Stand down a false alarm happening now
    requests: |
      it's a false alarm, stand down
      I just set it off by accident, don't send anyone!
      false alarm
      the cleaner tripped it a minute ago and everything's fine here
      Call back the guard, it was only the cat.
      that signal just now was me opening up, no break-in
      Can you cancel the response? I pressed the panic button by mistake.
      we're all safe, please turn the patrol around
  activation_log:
    description: List past activations
    requests: |
      list the activations for December
      Did it go off while we were closed for the holidays?
      event history
      Next door says our siren sounded on Saturday and I want to see the record
      how many times has it triggered this year
      Which zone tripped on the 11th?
      can i get a log of past alerts at the depot
      tell me when the last activation was
  faq_beeping:
    description: Why the keypad is beeping
    requests: |
      why is my keypad beeping
      What does a chirp every 30 seconds mean?
      panel beeping
      The box by the door has been bleeping since the power cut
      what's causing the three short tones from the control unit
      Can you explain the beeps and the amber light?
      keypad pips all night and i don't know what it wants
      would you know why the panel keeps chirping
  faq_code:
    description: How to change the keypad code
    requests: |
      how do I change the keypad code
      What are the steps to set a new PIN on the panel?
      change code
      Too many former staff know our four digits
      we're still on the factory 1234 and want our own
      Can you walk me through reprogramming the master code?
      i need a different entry number on the keypad
      which buttons do i press to replace my user PIN
  insurance_cert:
    description: Send a monitoring certificate for insurers
    requests: |
      send me a monitoring certificate
      My insurer wants proof that we have a monitored system.
      insurance certificate
      The broker won't give the discount without a document from you
      can you email a letter confirming our grade 2 cover for the underwriters
      I need this year's certificate for the policy renewal.
      where do i download evidence of monitoring
      please reissue the cert for 14 Foundry Road
  verify_user:
    description: Log the customer in
    requests: |
      log me in
      I'd like to sign in with account 66201.
      customer login
      I'm an existing client and it isn't recognising me yet
      can i identify myself so you can see my account
      How do I sign on here?
      my session timed out, let me back in
      please verify me, I have my customer number ready
  contact:
    description: Office phone number and email
    requests: |
      what's your office phone number
      Is there an email I can write to?
      contact info
      I'd like to ring you later but can't find a number
      how do i reach head office
      Give me the accounts department's email, please.
      do you have a freephone line
      tell me your contact details for my records
unserved: |
  quote for a sprinkler system
  I want to pay my monitoring bill
  can I order more window stickers
  How do I get last night's camera footage?
  end my monitoring contract
  I need two extra key fobs
  are you hiring engineers
  don't remove Colin, he's staying on
  The engineer was very tidy.
  no quote needed, we went elsewhere
