documents:
  faq.txt: |
    Q: Is there a monthly fee for the Everyday account?
    A: No. The Everyday account has no maintenance fee and no minimum balance.
    >> does it cost anything to keep an account open | do i need to keep a certain amount in there | acount charges

    Q: How long do transfers to other banks take?
    A: Standard transfers arrive in one to three business days. Instant transfers arrive within minutes and cost 1.5%.
    >> when will my landlord get the money i sent | is there a faster way to move money | how much is an instant transfer | are bank transfers free | do transfers go through on the same day

    Q: What is the daily ATM withdrawal limit?
    A: You can take out up to $500 a day. Premium members can take out $1,000.
    >> how much cash can i get from a machine | max withdrawal | the cashpoint wouldnt give me 800, why

    Q: What happens when I freeze my card?
    A: New purchases are declined at once. Subscriptions that you already approved still go through, and you can unfreeze it whenever you like.
    >> will netflix still bill me if the card is locked | is blocking a card permanent | what does freezing do | can a frozen card be unfrozen | do direct debits work while its frozen

    Q: Are my deposits insured?
    A: Yes, up to $250,000 per depositor through our partner bank, a member of the FDIC.
    >> what if you go bust | is my money protected | are you fdic

    Q: Can I use my card abroad?
    A: Yes, anywhere Mastercard is accepted. We add no foreign transaction fee, and you do not need to tell us that you are travelling.
    >> going to italy next week, will the card work | do i have to give a travel notice | any charge for paying in euros | can i pay for things in japan

    Q: How do I dispute a transaction?
    A: Tap the transaction in the app and choose Report a problem within 60 days. We give a provisional credit within ten days while we investigate.
    >> how long do i have to challenge a charge | how do chargebacks work | do i get the money back while you look into it | where in the app are disputes made | dispute time limit

    Q: Do you offer overdrafts?
    A: Customers with a regular direct deposit can go up to $200 below zero with no interest.
    >> can my balance go negative | what if i spend more than i have | overdraft intrest | whats the overdraft limit

    Q: Can I deposit cash?
    A: Yes, at the checkout of any Walgreens or 7-Eleven. The store may charge up to $4.95.
    >> i get paid in bills, how do they get into the account | where can i pay in notes

    Q: How do I deposit a check?
    A: Sign the back and photograph both sides in the app. Funds are available in five days.
    >> grandma mailed me a cheque what do i do with it | how long until a check clears | is mobile check deposit a thing

    Q: Who can open an account?
    A: US residents who are 18 or older and have a Social Security number.
    >> can my 16 year old sign up | do i need an ssn | eligibility

    Q: What interest does the Savings Pot earn?
    A: 3.1% APY, paid on the first of each month. The rate can change.
    >> whats the savings rate | when is interest paid out | is the apy fixed

    Q: How long does a replacement card take?
    A: Seven to ten days by post, for free. Express delivery takes two days and costs $25.
    >> is there a fee for a new card | how soon would a new card show up | can a replacement be rushed | replacement card cost

    Q: Do you have branches?
    A: No, we are online only.
    >> can i come in and see someone | where's your nearest location
unanswered: |
  do you do car loans
  can i open a joint account
  what is your swift code
  do you support zelle
  can i get a business account
  is there cashback on purchases
  how do i buy stocks
  do you have safe deposit boxes
  who won the game last night
  how do i bake bread
  what's the speed of light
flows:
  check_balance:
    description: Show the user's account balance.
    requests: |
      how much have i got
      what's my balance?
      balance
      am i overdrawn?
  transfer_money:
    description: Send money to another person or account.
    requests: |
      send 50 to dave
      can i make a transfer
      i need to move money to my other bank
      how do i send money to my mum
  freeze_card:
    description: Block or freeze a card that is lost or stolen.
    requests: |
      lock my card
      my wallet got stolen
      can you freeze the card for me?
  dispute_transaction:
    description: Dispute a charge on the account.
    requests: |
      there's a charge i don't recognise
      i want to dispute a payment
      amazon billed me twice
  replace_card:
    description: Order a replacement card.
    requests: |
      need a new card
      could you send me another card, this one is cracked
  list_transactions:
    description: List recent transactions.
    requests: |
      what did i spend yesterday
      show my last payments
      did my salary come in?
  exchange_rate:
    description: Tell the user today's exchange rate for a currency.
    requests: |
      what's the rate for yen
      how many euros is a dollar
      exchange rates
  find_atm:
    description: Find the nearest cash machine.
    requests: |
      where is the closest atm
      is there a cashpoint near me
