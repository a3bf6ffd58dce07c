flows:
  book_repair:
    description: Book a repair visit
    requests: |
      book a repair for my tumble dryer
      Can you send someone to fix the fridge on Thursday?
      repair visit
      The washer died mid-cycle and I need a technician out.
      i want an engineer to come and mend our dishwasher
      Our freezer's stopped freezing, please get somebody round.
      how do i arrange a call-out for a broken extractor
      is there a repairman free tomorrow for a leaking machine
  book_install:
    description: Book installation of a new appliance
    requests: |
      book installation of a new dishwasher
      Can you plumb in the washing machine I just bought?
      installation
      Our new American fridge is still in its box and needs connecting
      i need someone to fit an integrated freezer on the 18th
      Please send a fitter to hook up a new dryer.
      how do i get my new hood mounted
      the replacement arrives friday and i'd like you to install it
  book_disposal:
    description: Collect an old appliance for recycling
    requests: |
      collect my old fridge for recycling
      Can you haul away a dead washer?
      appliance disposal
      There's a rusty chest freezer in the garage that I want gone
      i need a scrap dryer picked up from the third floor
      How do I get rid of an old dishwasher through you?
      please take the broken one away on monday
      send a van for two worn-out machines, they're for the tip
  change_visit:
    description: Move a visit to another day
    requests: |
      move my visit to the 22nd
      Could the engineer come Friday instead?
      reschedule
      I've got a funeral on the day you're due and need another date
      bring job 7714 forward if you can
      I'd like to swap Monday for any day next week.
      how do i change when the technician comes
      postpone the washer appointment a few days
  cancel_visit:
    description: Cancel a visit
    requests: |
      cancel Wednesday's visit
      No need for the engineer any more.
      cancel job
      We bought a new one so the repair appointment is pointless
      please call off booking R-5530
      It was just a tripped fuse, tell him not to come.
      how do i cancel the technician
      scrap tomorrow's call-out
  tech_eta:
    description: When the technician will arrive today
    requests: |
      when will the technician arrive
      Is the engineer on his way?
      engineer ETA
      I was told 8 to 12 and it's nearly one
      how many jobs are ahead of mine today
      Can you narrow down this afternoon's window?
      do i have time for the school run before she gets here
      tell me how far off the van is
  order_part:
    description: Order a spare part
    requests: |
      order a door seal for model WM814
      Can I buy a new salad drawer?
      spare parts
      The dishwasher's cutlery basket has snapped and I need another
      i want a drain pump, i'll fit it myself
      Please send me two carbon filters for the hood.
      how do i get a replacement fridge shelf
      sell me a drive belt for a 7kg dryer
  part_status:
    description: Handles parts on order
    requests: |
      has the part I ordered come in
      Where's the heating element you were getting for me?
      part order status
      It's been three weeks waiting on that control board
      did my door hinge ship yet
      Can you track parts order P-2208?
      is the compressor still on back order
      tell me when the pump i paid for is due
  error_code:
    description: Explain an error code
    requests: |
      what does error E18 mean
      My washer is showing F05, what's that?
      code 4C
      There's a flashing H2O on the display and I don't understand it
      can you explain OE on a dishwasher
      Would you know what dF stands for on the fridge panel?
      look up fault code E24 for me
      dryer says Err 3, meaning?
  howto_filter:
    description: How to clean a filter
    requests: |
      how do I clean the dishwasher filter
      What's the way to clear the lint trap?
      filter cleaning
      The pump filter is full of gunk and I've never had it out
      can i wash the hood's grease mesh in the sink
      Talk me through rinsing the dryer's filter.
      how to get coins and fluff out of the little trap at the bottom
      please give me the steps for unclogging the strainer
  howto_defrost:
    description: How to defrost a freezer
    requests: |
      how do I defrost a chest freezer
      What's the quickest way to get the ice off?
      defrosting
      The drawers are frozen solid with two inches of frost
      can i use a hairdryer to melt the build-up
      Tell me the steps to thaw out the freezer compartment.
      how long should it stay unplugged to defrost
      best way to de-ice it without flooding the floor
  howto_descale:
    description: How to descale a machine
    requests: |
      how do I descale a washing machine
      Will vinegar shift the limescale in my dishwasher?
      descaling steps
      We have hard water and the drum's covered in white crust
      what cycle do i run with citric acid
      Explain how to remove calcium deposits from the element.
      how much descaler goes in
      is there a way to get the chalky build-up out of the spray arms
  get_manual:
    description: Send a user manual
    requests: |
      send the manual for DW6020
      Do you have the instruction booklet for my dryer?
      user guide
      The washer came with the house and there's no handbook
      can i download the fridge's instructions in spanish
      I need a PDF of the owner's manual.
      where's the documentation for model FZ-190
      please email me the leaflet that came with it, mine's lost
  faq_1:
    description: call-out fee
    requests: |
      what's your call-out fee
      How much just to have someone look at it?
      diagnostic charge
      I don't want a surprise bill for the engineer simply turning up
      is the visit charge higher on saturdays
      Do I pay for the call-out if it can't be fixed?
      tell me the minimum charge for coming to the house
      what do you ask for a service call
  faq_2:
    description: Which brands we repair
    requests: |
      which brands do you repair
      Do you work on Miele?
      supported makes
      Mine's an obscure Italian make and I'm not sure you'd touch it
      are your engineers trained on Samsung and LG
      Is Beko one of the brands you handle?
      list the manufacturers you service
      are there any makes you won't take on
  get_invoice:
    description: Send the invoice for a finished job
    requests: |
      send the invoice for job 6631
      Can I have a receipt for last week's repair?
      copy of invoice
      My landlord will pay me back but wants the paperwork
      email me the bill for the fridge fix in october
      I need an itemised statement of the work you did.
      the engineer left no receipt and i'd like one
      where can i download the invoice for Tuesday's fitting
unserved: |
  do you sell reconditioned washers
  How do I reverse the fridge door?
  I want a monthly cover plan
  your engineer scratched my floor
  which detergent is best for wool
  can I rent a freezer for a week
  how do I turn off the child lock
  don't cancel, it's playing up again
  The dryer's been fine since the repair.
  I won't order the part for now
