flows:
  register_product:
    description: Register a new product
    requests: |
      register my new 55 inch TV
      I bought a monitor on Saturday and want to activate the guarantee.
      product registration
      The card in the box says to tell you about my purchase within 30 days
      can you add serial TX40981 under my name
      How do I register a tablet?
      just unboxed the camera, i'd like it on your records
      please enrol my projector, got it on 2 Jan
  check_warranty:
    description: Check if a device is still under warranty
    requests: |
      is my laptop still under warranty
      When does the cover on serial 88AC120 end?
      warranty status
      I got this telly about two years ago and can't tell if the guarantee's run out
      how many months do i have left on the router
      Please check whether my headphones are in warranty.
      has the protection on my dashcam expired
      tell me the end date for my console's guarantee
  extend_warranty:
    description: Buy an extended warranty
    requests: |
      buy an extended warranty for my OLED
      Can I add two more years of cover?
      extend cover
      My guarantee ends in March and I'd like to stay protected
      sign me up for the five year care plan
      How do I lengthen the warranty on a gaming PC?
      i'll take the extra 36 months for the camera
      I want to purchase longer protection for both monitors.
  transfer_warranty:
    description: Transfer a warranty to a new owner
    requests: |
      transfer the warranty to my nephew
      I sold my laptop, can the buyer have the remaining cover?
      change of owner
      Bought this second hand and the guarantee is still in the seller's name
      how do i sign the plan over to someone else
      Please put the TV's cover in Mei's name, it's hers now.
      i gave the tablet to dad and want the warranty to go with it
      can you transfer plan 55102 to its new owner
  faq_coverage:
    description: What kinds of damage are covered
    requests: |
      is water damage covered
      Does the guarantee include worn-out batteries?
      coverage exclusions
      I'm not sure whether screen burn-in counts as a defect under your terms
      what kinds of damage do you pay for
      Are accidental drops included?
      would a lightning surge be excluded
      tell me what the policy covers and what it doesn't
  new_claim:
    description: Open a warranty claim
    requests: |
      open a claim for my monitor
      My six month old TV has died and I want it fixed under the guarantee.
      RMA request
      the left earbud stopped charging, you need to repair or replace it
      How do I make a warranty claim?
      can i send in a faulty keyboard for free repair
      There's a green line down the display and I'd like to file for it
      please start a case, model P14 won't power on
  claim_status:
    description: Handles claim status
    requests: |
      status of claim 70412
      Has my RMA been approved?
      claim update
      You've had my laptop for 19 days and I've heard nothing
      have the technicians looked at my camera yet
      Can you tell me how my repair case is going?
      is there a decision on what i filed last wednesday
      any progress with the tablet I sent in
  withdraw_claim:
    description: Withdraw a claim
    requests: |
      withdraw claim 66310
      Please cancel my RMA.
      drop my claim
      It was only a bad cable so I don't need the repair case any more
      can you close the case i opened for the printer, it's working again
      I've changed my mind about sending the TV in.
      how do i take back a claim filed by mistake
      call off the warranty repair, the shop swapped it for me
  shipping_label:
    description: Get a prepaid label to send a device in
    requests: |
      send me the prepaid label for RMA 3381
      Where's the postage sticker I'm meant to print?
      shipping label
      The laptop is boxed up but I have nothing to stick on the parcel
      can you email the label again
      I need the freepost slip for my approved repair.
      is there a QR code for free postage at the drop-off
      my label got torn and i need a new one
  upload_receipt:
    description: Submit proof of purchase
    requests: |
      submit proof of purchase for case 9120
      Where do I upload my receipt?
      attach invoice
      You asked for evidence of when I bought it and I've now found some
      can i send you a photo of the till slip
      I have the order confirmation as a PDF for you.
      here's my store receipt, add it to the file
      how do i get my proof of purchase over to you
  find_serial:
    description: Where to find the serial number
    requests: |
      where is the serial number on a TV
      How do I see the S/N of my tablet?
      locate serial
      The form wants a serial and I can't spot one anywhere on the earbuds
      is the device ID under the battery
      Can I find the serial in the settings menu?
      which of these codes on the sticker is the serial
      box is gone, where else is the unit's number printed
  service_centres:
    description: Find an authorised service centre
    requests: |
      find a service centre near Leicester
      Is there an approved repairer in Tucson?
      repair locations
      I'd rather hand it over in person than post it, I live in Cork
      closest authorised workshop to 60614
      Which shops in Mumbai are certified to fix your cameras?
      tell me where your nearest technicians are
      list official service points in Bavaria
  repair_price:
    description: Price of an out-of-warranty repair
    requests: |
      price of an out-of-warranty screen repair
      How much to replace the battery if I pay myself?
      repair cost
      My cover ended last year and I need to know what a new hinge would set me back
      what do you charge to fix an HDMI port
      Can I get an estimate for a cracked lens?
      is a mainboard swap more than $200
      ballpark figure for mending a 2019 TV backlight
  recalls:
    description: Check for safety recalls
    requests: |
      is there a recall on the PB200 power bank
      Has my charger been declared unsafe?
      safety recalls
      I saw on the news that some of your batteries catch fire and I own one
      which models have been recalled
      Please check batch 2311 against the safety notices.
      are you calling back the X5 adapters
      would you know if my laptop is on the recall list
  agent:
    description: Transfer to a support agent
    requests: |
      transfer me to an agent
      I want to speak with a human being.
      representative
      This is too complicated for a robot
      can a real person take over
      Get me a supervisor, please.
      is anybody from support available to chat live
      stop the automated answers and connect me to staff
  welcome:
    description: Greets the customer
    requests: |
      hello
      Good afternoon!
      hey there
      hi, is this the warranty chat?
      Greetings, my name is Farid.
      yo anybody home
      Morning, hope you're well
      helo good day to you
unserved: |
  where can I download the latest firmware
  Can I borrow a laptop while mine's away?
  I want to buy a spare remote
  how do I recycle my old TV
  cancel my extended plan and refund it
  find a shop that sells your cameras
  How do I pair the headphones with my phone?
  I don't want the extended warranty
  no need to open a claim just yet
  The repaired monitor looks good as new.
