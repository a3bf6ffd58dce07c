documents:
  welcome.txt: |
    Meet Pouch, the wallet that makes money simple!

    Splitting dinner has never been easier. Snap the bill, tap your friends, and Pouch works out who
    owes what and nudges anyone who forgets. No more awkward conversations.
    >> can it divide a restaurant check | does it remind people who owe me

    Watch your savings grow without lifting a finger. Pouch rounds each purchase up to the next dollar
    and tucks the change away toward a goal that you choose, be it a holiday or a rainy day.
    >> how do round ups work | does the app help me save

    But there is more! Top up any prepaid phone, settle electricity and water bills, and buy cinema
    tickets, all without leaving the app. We have teamed up with hundreds of providers so that
    everything you need is in one place.
    >> are utilities payable through pouch | do you do movie tickets | is mobile recharge supported | which bills does the app support

    We guard your money like our own. Face and fingerprint login, bank-grade encryption and round the
    clock fraud monitoring let you rest easy.
    >> is it secure | does it support face id

    Millions already love Pouch. Get it today on iPhone and Android and feel the difference.
    >> which phones does it run on
  penny.txt: |
    Say Hello to Penny: Your Personal Money Companion

    Penny is the friendly assistant who lives inside Pouch. Powered by modern language technology, she
    understands plain English and Spanish and is awake day and night.
    >> who is penny | hablas espanol, does the bot speak it | is the assistant available 24/7

    What can Penny do? Whatever you can do by tapping, Penny can do by chatting: paying friends,
    finding old receipts or setting a goal. You can also reach her on Telegram and Signal, so help is
    always in the conversation that you already have open.
    >> what is the assistant capable of | can i use it from telegram

    Penny was created with our friends at Northlight Labs. She never sees your PIN, and your chats are
    erased after ninety days. Try Penny today and let her take the work out of your wallet.
    >> who built the bot | how long do you keep conversations
  faq.txt: |
    Q: How do I pay a friend with Pouch?
    A: Open the Pay tab, pick the person, type the amount and confirm. Or just ask Penny!
    >> where in the app do i go to pay somebody | what are the steps for paying a person | how does paying someone work

    Q: Can I see my past payments?
    A: Of course! The Activity tab lists everything from the last seven years.
    >> how far back does the history go | which screen shows old transactions | does the app keep old payments | where in the app are past payments

    Q: How do I add or remove a payee?
    A: Go to People and tap the plus sign, or swipe left on a name to delete it.
    >> how does managing payees work | where in the app are saved recipients | can payees be deleted | where in the app do i remove a person

    Q: What is a Pouch tag?
    A: It is your unique public name, which starts with a plus sign.
    >> whats the +name thing | do i have a username

    Q: Does Pouch charge for payments?
    A: Payments from your balance or a debit card are free. Credit cards cost 3%.
    >> do you take a commission | is there a fee for sending money | why was i charged extra on my credit card | is it free to pay friends

    Q: How can I raise my limits?
    A: Confirm your identity with a photo of your licence, and your weekly limit goes from $300 to $5,000.
    >> whats the most i can send | why should i verify | it says ive hit my cap | what does verification involve | weekly limit

    Q: Can I pay someone in another country?
    A: Not yet. Pouch works only in the United States and only in dollars.
    >> can i send pesos | does it work in canada | international payments | can i send money to my cousin in india

    Q: What if I paid the wrong person?
    A: Ask them to send it back, and tell support if they do not. Payments cannot be reversed.
    >> sent it to the wrong tag | can a payment be undone

    Q: How do I reach support?
    A: Write to us from the Help tab. We reply within a day.
    >> is there a help desk | customer service contact
unanswered: |
  does pouch pay interest
  can i get a loan
  do you have a physical card
  can i buy crypto
  is there a referral bonus
  can businesses use it
  how do i close my account
  do you send tax forms
  how long do elephants live
  what's on tv
flows:
  send_payment:
    description: send money to a friend
    requests: |
      pay lisa 15
      i owe mark for lunch, send it
      can i send some cash to my sister
  add_payee:
    description: add a payee to your list
    requests: |
      add a new payee
      save +tom as a recipient
  remove_payee:
    description: remove a payee from your list
    requests: |
      delete tom from my payees
      can you remove someone
  list_payments:
    description: lists the last payments of the user
    requests: |
      show my activity
      what have i paid this week?
  verify_identity:
    description: Verify the user's identity for higher limits
    requests: |
      verify me
      i want to get my id confirmed
  pay_bill:
    description: pay a utility bill
    requests: |
      pay my water bill
      i need to settle the electric
  current_offers:
    description: tell the user about current offers and promotions
    requests: |
      are there any promotions
      what offers are on this week
