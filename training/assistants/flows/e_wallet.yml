flows:
  wallet_balance:
    description: Show the wallet balance
    requests: |
      show my wallet balance
      How much money have I got in here?
      balance
      I'm in the queue and not sure I have enough for a 450 peso purchase
      what's left in my account
      Can you tell me my available funds?
      am i down to zero
      check how much is in the wallet right now
  txn_history:
    description: List recent transactions
    requests: |
      list my recent transactions
      What did I spend on last weekend?
      payment history
      Money's been disappearing fast and I want to see where it went
      show everything in and out since the 1st
      Can I see my last five payments?
      who have i paid this week
      pull up December's activity
  top_up:
    description: Add money to the wallet
    requests: |
      add 500 to my wallet
      Can I load $40 from my debit card?
      top up
      The wallet's empty and I need to put something in
      how do i cash in
      Please fund my account with 2,000 rupees.
      move fifty from my bank into here
      i want to add money before the trip
  cash_out:
    description: Withdraw money to a bank account
    requests: |
      withdraw 300 to my bank
      Can I move my balance back to my checking account?
      cash out
      I've too much sitting in the app and want it in my own savings account
      how do i take money out to the bank
      Please pay out everything to my account ending 7720.
      i need to withdraw yesterday's takings
      empty the wallet into my current account
  send_money:
    description: Send money to another person
    requests: |
      send 25 to Wanjiru
      Can you pay my brother 1,500?
      send money
      I owe Luca twelve euros for the tickets
      transfer 80 to the number ending 3391
      I'd like to give my niece $20 for her birthday.
      how do i get cash to a friend on the app
      shoot @tobi a tenner
  request_money:
    description: Ask someone for money
    requests: |
      ask Dev for 30
      Can you send Hana a payment request for 15 euros?
      request money
      Marcus still hasn't paid me back the 60 he borrowed
      i need to collect 200 from my cousin
      Bill my classmate $8 for the printing.
      how do i ask someone to pay me
      make a request to @zuri for last month's petrol
  pay_bill:
    description: Pay a utility bill
    requests: |
      pay my electricity bill
      Can I settle the water account from my wallet?
      utility payment
      The gas is due today, consumer number 880214
      put 1,200 towards my power company account
      I need to pay the broadband bill.
      how do i clear my utilities here
      please take care of this month's meter charges, 64 dollars
  buy_airtime:
    description: Buy mobile airtime
    requests: |
      buy 100 airtime
      Can you recharge my prepaid SIM?
      phone credit
      I've run out of call credit and need to ring home
      load 50 onto my mum's mobile number
      I'd like ten dollars of talk time.
      how do i purchase airtime for another network
      top up my phone line with 200 naira
  link_card:
    description: Link a bank card
    requests: |
      link my Visa card
      How do I connect a debit card to the app?
      add card
      I got a new Mastercard and it isn't in the wallet yet
      can you save a second card for me
      I'd like to register my credit union card.
      hook up the card ending 5582
      where do i enter a card so it's linked
  unlink_card:
    description: Remove a linked card
    requests: |
      remove my linked Amex
      Please disconnect the card ending 0917.
      unlink card
      That Visa expired and it's still showing in the app
      how do i delete a saved card
      I don't want my wife's card attached any more.
      can you take the old debit card off
      forget my stored mastercard
  freeze:
    description: Freeze the wallet
    requests: |
      freeze my wallet
      Block all payments right now!
      lock account
      My phone was snatched on the bus with the app open
      can you suspend it so nobody can spend
      I think someone's got in, please freeze everything.
      how do i temporarily disable my wallet
      put a stop on my account until i find my mobile
  unfreeze:
    description: Unfreeze the wallet
    requests: |
      unfreeze my wallet
      Can you lift the block I put on yesterday?
      unlock account
      Found my phone under the sofa so I'd like to be able to pay again
      how do i reactivate after freezing
      Please take the hold off my account.
      it's safe now, switch payments back on
      i locked it by mistake, undo that
  reset_pin:
    description: Reset the wallet PIN
    requests: |
      reset my PIN
      I can't remember my six digit passcode.
      forgot pin
      None of the codes I try work at checkout
      how do i set a new MPIN
      Can you send a link to choose another PIN?
      my kid saw my passcode and i want a fresh one
      i need to recover my payment code
  collect_info:
    description: Verify the user's identity (KYC)
    requests: |
      verify my identity
      Where do I upload my national ID and selfie?
      KYC
      The app keeps saying I'm unverified
      i want to get fully verified with my passport
      Can I do the ID check now?
      how do i prove who i am to you
      please start the verification, i have my driving licence here
  faq_fees:
    description: This flow is for when the user asks about fees
    requests: |
      what are your fees
      Is it free to send to another user?
      charges list
      I don't want to lose a cut when I withdraw, so what do you take
      how much commission on a credit card top-up
      Is there a monthly fee?
      tell me the cost of an instant payout
      what percent do you charge on transfers
  faq_limits:
    description: Daily and monthly limits
    requests: |
      what's the daily limit
      How much can I send in one go?
      transaction caps
      I have 90,000 to move this month and don't know if that's allowed
      is there a maximum on withdrawals
      Tell me the monthly limit for basic accounts.
      what's the most i can load per day
      would 5k in a day go over the ceiling
unserved: |
  can I get a loan through the app
  Buy 50 dollars of bitcoin.
  I sent money to the wrong person, reverse it
  close my wallet permanently
  change my registered phone number
  convert my euros to pounds
  any cashback offers today
  don't send anything to Luca
  no need to freeze it, I found the phone
  This app is handy at the market.
