flows:
  credit_left:
    description: Check remaining credit
    requests: |
      how much credit have i got
      Check the credit on 07700 900418.
      can you tell me my remaining credit
      what's my airtime balance
      Is there any money left on this SIM?
      do i still have that fiver on my phone
      I don't know if there's enough cash on my line for a call.
      balance
  data_left:
    description: Check remaining data
    requests: |
      how much data is left
      Please check my remaining data for this week.
      am i nearly out of data
      how many gigs do I still have
      What's left of my 10GB?
      have i used up all my internet
      I streamed a whole match and I'm scared there's no MB left.
      GB remaining
  topup_card:
    description: Top up with a bank card
    requests: |
      top up £10 with my card
      I'd like to top up 25 from the Visa ending 8802.
      can i put credit on by debit card
      recharge 200 rupees on my mastercard
      Charge my Amex twenty dollars for airtime.
      use the saved card and load 15
      I'm out of credit and have my bank card here ready.
      card recharge
  topup_voucher:
    description: Redeem a top-up voucher
    requests: |
      redeem voucher 4490 1123 8876
      How do I use a top-up voucher?
      i have a £20 voucher to put on
      load this scratch card for me
      Where do I type the 16 digit refill PIN?
      apply the recharge code from the corner shop
      The kiosk gave me a slip with a long number for my airtime.
      enter voucher
  send_credit:
    description: Send credit to another number
    requests: |
      send £5 of my credit to 07700 900233
      Can I send some credit to my brother?
      move half my credit to another number
      share 50 airtime with Amina
      How do I pass some of my balance to a friend?
      give my daughter's phone 3 dollars from mine
      Mum has run out and I've got plenty on my line to spare her.
      airtime transfer
  borrow_credit:
    description: Borrow emergency credit
    requests: |
      can i borrow some credit
      I need £2 emergency credit.
      let me borrow 100 and take it off my next recharge
      lend me airtime till friday
      Could you advance me enough for one call?
      is there a talk now pay later thing
      I'm stranded with zero balance and no way to pay until tomorrow.
      airtime loan
  buy_data:
    description: Buy a data bundle
    requests: |
      buy the 5GB bundle
      I want a weekend data bundle.
      can i buy more data for today
      add 2 gigs please
      Get me the unlimited night internet pack.
      activate the 500mb daily
      My internet's run out and I need more for a video call.
      extra data
  buy_minutes:
    description: Buy a bundle of minutes
    requests: |
      buy 300 minutes
      I'd like the weekly minutes bundle.
      add another 60 minutes to my line
      get me a talk pack
      Can you activate the unlimited calls add-on?
      i need more voice time, the £4 one
      I've got hours of phoning to do this week and my call allowance is gone.
      voice bundle
  bundle_expiry:
    description: Tell when a bundle expires
    requests: |
      when does my bundle expire
      What's the expiry on the 3GB I bought on Sunday?
      is my bundle valid until the 20th
      how many days are left on my pack
      Does my weekly pass end at midnight?
      till when can i use these minutes
      I've forgotten what date my add-on lapses.
      pack validity
  rates_intl:
    description: Price of calling other countries
    requests: |
      what's the price of calling Nigeria
      How much are calls to other countries?
      price per minute to a polish mobile from here
      what do you charge to ring India
      Is it expensive to phone my aunt in Manila?
      tell me the tariff for dialling +1 numbers
      My family's in Ghana and I need to know what ringing them will cost.
      international rates
  rates_roaming:
    description: Price of using the phone abroad
    requests: |
      what does it cost to use my phone abroad
      Price of texting while I'm in Turkey?
      how much is data when abroad in the US
      is roaming free in spain
      Will I be charged for picking up calls on my trip to Dubai?
      what'll i pay per MB on holiday in Morocco
      I fly to Canada on Monday and don't want my credit eaten by surprise charges.
      roaming charges
  puk:
    description: Get the PUK code
    requests: |
      i need my PUK
      What's the PUK code for 07700 900771?
      phone is asking for a puk, where do i find it
      give me the 8 digit unblocking key
      How do I unblock my SIM after three wrong PINs?
      can you send the personal unlock key for my sim
      My kid kept guessing the SIM PIN and now it's locked.
      PUK
  block_sim:
    description: Block a lost or stolen SIM
    requests: |
      block my sim please
      My phone was stolen on the 43 bus, block the number.
      i lost my SIM and want it barred
      suspend my line right now
      Can you stop anyone making calls on my missing phone?
      freeze 07700 900650, i was pickpocketed
      Someone has my handset and is burning through my airtime.
      stolen phone
  my_number:
    description: Tell the user their own number
    requests: |
      what's my number
      Can you tell me my own mobile number?
      which number belongs to this sim
      what do people dial to reach me
      Read out my digits, please.
      show the msisdn for this line
      A form wants my mobile and I never memorised it.
      own number
  apn:
    description: internet settings
    requests: |
      send me the internet settings
      What settings does a Pixel need for mobile internet?
      i need data settings for my new samsung
      what's your APN
      How do I configure the access point?
      text me the 4g configuration
      I reset my phone and the access point name is blank.
      apn details
  collect_info:
    description: Register a new SIM with ID
    requests: |
      register my new sim
      How do I register this SIM with my passport?
      where do i give my ID for the sim i just bought
      link my national identity number to this line
      Can I do the KYC check here?
      put this starter pack under my name
      I got a text saying I'll be cut off unless I prove who I am.
      SIM registration
unserved: |
  i want to buy a new handset
  block the spam caller who keeps ringing me
  What's the signal like in Inverness?
  how do i set up voicemail
  send me a list of the calls I made in May
  can i bring my number over from another network
  when does your shop in Leeds open
  don't block it, I found the phone in the sofa
  No top-up today, I'm fine.
  I hardly ever use my minutes
