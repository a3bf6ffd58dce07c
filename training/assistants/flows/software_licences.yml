flows:
  buy_licence:
    description: Buy a new licence
    requests: |
      buy a licence for DraftPro
      I'd like to purchase three copies for my studio.
      purchase
      My trial's over and I'm ready to pay for the full program
      how do i get the paid edition
      Can I order a perpetual licence for Mac?
      sell me one home user key
      we're new customers and want ten licences
  renew_licence:
    description: Renew a licence
    requests: |
      renew licence 8841-QP
      Can I pay for another year?
      renewal
      The banner says mine runs out in six days and I want to keep using it
      extend our five keys to 2029
      How do I renew one that lapsed in August?
      please prolong my annual plan
      i got the reminder and I'd like to carry on for twelve months
  licence_expiry:
    description: Tell when a licence expires
    requests: |
      when does my licence expire
      Is our key still valid in June?
      expiry date
      I can't recall if I paid for one year or two, so I don't know when it ends
      how many days are left on mine
      Check the end date for key 7HX2.
      has my subscription run out
      tell me how long we're licensed for
  resend_key:
    description: Resend a lost licence key
    requests: |
      resend my licence key
      Can you look up the serial I bought in 2023?
      lost key
      I deleted the purchase email and the code was in it
      what's my product key
      Please mail the registration code again.
      paid an hour ago and no key came
      how do i recover my serial number
  activate:
    description: Activate the software on a computer
    requests: |
      activate it on my new laptop
      Where do I enter the key to unlock it?
      activation
      I've paid and have the code but it's still in demo mode
      how do i register this PC with my serial
      Please activate workstation CAD-04.
      can you enable my licence on the iMac
      just installed it and need to switch on the full version with my key
  deactivate:
    description: Deactivate a computer to free a seat
    requests: |
      deactivate my old desktop
      Can you release the seat used by LAB-12?
      free a seat
      My laptop was stolen and it's still holding one of my slots
      how do i unregister a machine
      Take the licence off the office PC, please.
      i'm selling this mac and want it deauthorised
      remove the dead ThinkPad from my activations
  list_devices:
    description: List the computers using a licence
    requests: |
      list the computers on my licence
      Which machines is our key active on?
      my devices
      We have ten seats and I don't know where they're all in use
      is my home PC one of the registered ones
      Show current activations for 5520-KL.
      how many installs are we using
      can you tell me the hostnames tied to this serial
  transfer_owner:
    description: Transfer a licence to another person
    requests: |
      transfer my licence to Yusuf
      Can I sign my key over to a buyer?
      change owner
      The colleague it's registered to has left and it should be in my name
      i'd like to give my copy to my granddaughter
      How do I move ownership to another company?
      put licence 3307 under my business partner
      sold it on a forum and the new guy needs to be the holder
  get_trial:
    description: Start a free trial
    requests: |
      start a free trial of PixelForge
      Can I try it before paying?
      trial key
      I'm not sure it'll open my files so I want to test it first
      send me an evaluation licence
      I'd like the 30 day demo.
      is there a way to have a go for free
      sign our team up for a trial
  extend_trial:
    description: Extend a trial
    requests: |
      extend my trial by two weeks
      Could I have more time to evaluate?
      trial extension
      I was off sick and the demo ran out before I'd opened it
      can you reset the 30 day clock
      Our evaluation ends Friday and we need until the 20th.
      give me a few extra free days please
      how do i make the test period longer
  download:
    description: Handles installer downloads
    requests: |
      download the Windows installer
      Where do I get the setup file for version 11?
      download link
      I've wiped my disk and have nothing to reinstall from
      can you send the dmg
      I need the 64-bit Linux package.
      is there a link to the latest build
      please point me to the MSI
  refund:
    description: Refund a purchase
    requests: |
      refund order 99120
      I'd like my money back.
      refund
      I bought the Windows edition by mistake and can't use it
      can you reverse yesterday's $149 purchase
      How do I use the 30 day money-back guarantee?
      it doesn't do what i hoped, please repay me
      i need to return the licence i got on monday
  faq_edu:
    description: Student and teacher discounts
    requests: |
      is there a student discount
      Do teachers pay less?
      academic pricing
      I'm doing a PhD and the full price is beyond me
      what do you knock off with a university email
      Tell me about your education offer.
      does a college ID get me a reduction
      can a school lecturer get it cheaper
  faq_commercial:
    description: This flow is for when the user asks whether commercial use is allowed
    requests: |
      is commercial use allowed
      Can I sell designs made with the Home edition?
      business use
      I've started taking paid clients and I'm unsure my licence permits it
      may i use the free version at work
      Does the EULA let me monetise what I create?
      is freelancing ok on a personal key
      tell me if for-profit projects are permitted
  faq_4:
    description: System requirements
    requests: |
      what are the system requirements
      Will it run on 8 GB of RAM?
      minimum specs
      My PC is from 2015 and I doubt it can cope
      does version 12 work on Windows 10
      Do I need a dedicated graphics card?
      how much disk space does it take
      is Apple silicon supported
  volume_quote:
    description: Request a written quote for many licences
    requests: |
      send a quote for 200 licences
      Can you price up a site-wide deal for us?
      volume quote
      Procurement needs a formal figure for 75 users before they'll approve anything
      i'd like a bulk estimate in writing
      Please prepare a quotation for our three offices.
      what would you offer on 500 seats, as a PDF
      how do i request enterprise pricing for the whole company
unserved: |
  I want to become a reseller
  the program crashes when I export
  what's new in version 12
  send me the invoice for my order
  Is there a discount for veterans?
  do you run training courses
  change the card you bill
  I don't want to renew this year
  don't deactivate the desktop, I still use it
  The installer ran without a hitch.
