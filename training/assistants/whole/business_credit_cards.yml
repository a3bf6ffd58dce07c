flows:
  apply:
    description: Apply for a business credit card account.
    requests: |
      My company hasn't got a credit card and it's time we did.
      open an account
      im sick of putting stock on my personal card, sign the business up
      We're a two-year-old design studio and would like to become customers.
      new business card application
      How does a sole trader get one of your cards?
      i want credit card for my firm, first time
      we'd like to move our company cards over to you
  add_cardholder:
    description: Order a card for a member of staff.
    requests: |
      Our new site manager, [Declan Furey](holder), needs his own card.
      add employee card
      get [Yasmin Haddou](holder) a card with a [2000](limit=2000) cap
      I'd like an extra card on our account, sent to [the Leeds office](deliver_to).
      another one for my assistant pls, [no cash withdrawals](cash_ok=no)
      Please issue plastic to a colleague.
      authorised user, [500](limit=500) a month
      I'm tired of lending mine to the sales team. Can they have their own?
      my worker [Joao Pires](holder) need card also
      Post a card for [Nell Armitage](holder) to [8 Wharf Road](deliver_to).
      new starter needs a company card
      Put my business partner on the account with a limit of [ten thousand](limit=10000).
    slots:
      holder:
        ask: Whose name should be on the card?
        type: text
        answers: |
          [Temperance Moyo](holder)
          It's for [Luca Di Stefano](holder), our buyer.
          put [k. j. lindqvist](holder), limit [1500](limit=1500)
          She goes by [Dr Amal Nasser](holder).
          send it to [head office](deliver_to)
      limit:
        ask: What monthly limit should they have?
        type: number
        answers: |
          start him on [750](limit=750)
          [Three thousand](limit=3000) should be ample.
          [5k](limit=5000), and [atm use is fine](cash_ok=yes)
          No more than [250](limit=250).
          $[1,200](limit=1200)
      cash_ok:
        ask: May they withdraw cash?
        type: bool
        answers: |
          [absolutely not](cash_ok=no)
          [Yes, she travels a lot](cash_ok=yes).
          [purchases only](cash_ok=no)
          [I suppose so](cash_ok=yes).
          the name is [Owen Tice](holder) by the way
      deliver_to:
        ask: Where should we send it?
        type: text
        answers: |
          to [Unit 4, Brunel Way](deliver_to)
          Her home, [227 Juniper Ln, Boise](deliver_to).
          [our warehouse](deliver_to)
          Send it to [Floor 3, 60 Bishop Street](deliver_to), and [block cash](cash_ok=no).
          the shop, [19 high st](deliver_to)
    corrections: |
      It's [Declan Fury](holder), no E.
      limit [1000](limit=1000) not [2000](-limit)
      No, [don't allow cash](cash_ok=no).
      send it to [the York office](deliver_to) rather than [the Leeds office](-deliver_to)
      [4,000](limit=4000), and [let him use cash machines](cash_ok=yes)
      Not [Nell Armitage](-holder). Her proper name is [Eleanor Armitage](holder).
      no, [18 Wharf Road](deliver_to)
      Lower it to [six hundred](limit=600).
    agreements: |
      Yes, order it.
      all good
      Fine. Does the PIN come separately?
      yep thanks, he'll be chuffed
    refusals: |
      No, I'll wait until her probation's over.
      dont order
    asides: |
      I hope I don't regret this.
      will they see what i spend
      Just checking the spelling with her.
      we're growing so fast
      Is he credit-checked?
  remove_cardholder:
    description: Cancel one employee's card for good.
    requests: |
      Declan has left the company, so his card should go.
      remove cardholder
      take yasmin off the account
      My bookkeeper retires on Friday. Please close her card.
      revoke a staff card permanently
      The intern doesn't need one any more.
      this worker is not with us now, delete his card
      one less authorised user
  set_card_limit:
    description: This flow lets an administrator change how much one cardholder can spend.
    requests: |
      Let [Marta Kovacs](holder) spend up to [4000](limit=4000) while she's at the trade fair.
      change an employee's limit
      [raj](holder) is spending too freely, cap him at [300](limit=300)
      One of my team keeps hitting her ceiling. Raise it from [Monday](from_date).
      bump the card ending [4471](card_end) to [2.5k](limit=2500)
      I'd like to tighten what an individual can put on their card.
      staff card cap, until [the 31st](until)
      Give [Ben Achterberg](holder) more headroom from [tomorrow](from_date) to [Friday](until).
      i want my driver can spend less
      Adjust the allowance on card [0092](card_end).
      per person spending limit needs changing
      Drop our apprentice to [a hundred](limit=100).
    slots:
      holder:
        ask: Whose card is it?
        type: text
        answers: |
          It's [Siân Probert](holder)'s.
          [kwame](holder)
          our rep, [Jill Vandenberg](holder), ending [8830](card_end)
          The one for [Hiro Matsuda](holder).
          i want it at [900](limit=900)
      card_end:
        ask: What are the card's last four digits?
        type: text
        answers: |
          ends in [2216](card_end)
          [0057](card_end)
          I think it's [7741](card_end).
          She says [3908](card_end), and she needs [6,000](limit=6000).
          dont know, its [Paolo Greco](holder)'s
      limit:
        ask: What should the new limit be?
        type: number
        answers: |
          [fifteen hundred](limit=1500)
          Take it down to [200](limit=200).
          [8k](limit=8000) until [march 10](until)
          up to [3250](limit=3250) pls
          Let's say [seven hundred](limit=700).
      from_date:
        ask: Starting when?
        type: text
        answers: |
          [now](from_date), hes at the till
          From [the 11th](from_date) to [the 18th](until).
          [next billing cycle](from_date)
          She flies on [Sunday](from_date), so then.
          It only has to last until [Wednesday](until).
      until:
        ask: Until when?
        type: text
        answers: |
          till [end of june](until)
          [Further notice](until).
          through [2/28](until)
          He's back on [the 20th](until).
          just until [tonight](until)
    corrections: |
      [3000](limit=3000), not [4000](-limit)
      No, it's [Marta Kowal](holder), the other Marta.
      card ends [4417](card_end)
      Start on [Thursday](from_date) instead of [Monday](-from_date).
      run it to [the 5th](until)
      Not [Friday](-until), [Saturday](until), and make it [1,800](limit=1800).
      no its [ravi](holder) not [raj](-holder), card [6620](card_end)
      From [today](from_date) through [April 30](until), please.
    agreements: |
      Yes, apply it.
      do it
      Right. Will she get a message about it?
      yes ta, thatll stop the phone calls
    refusals: |
      No, I'll have a word with him first.
      leave it
    asides: |
      You should see his lunch receipts.
      does it go back automatically after
      Messaging her now, one sec.
      trade shows cost a fortune
      I'm between meetings, sorry.
  raise_credit_line:
    description: Ask for more credit on the whole account.
    requests: |
      The business has outgrown its 20,000 facility.
      credit line increase
      we keep maxing out the whole account
      Turnover has doubled, so could you review our overall limit?
      need more total credit for the busy season
      Please extend the company's borrowing ceiling.
      my firm need bigger credit in total
      up our account limit to 50k
  pay_balance:
    description: Make a payment to the card account.
    requests: |
      Pay [the whole statement](pay_what=statement) from our [operating account](from_account).
      pay card bill
      just do the [minimum](pay_what=minimum) this month
      I'd like to clear [everything we owe](pay_what=full) [today](pay_on).
      schedule a payment for [the 25th](pay_on)
      A client has finally paid us, so let's pay you.
      knock the balance down using [business checking](from_account)
      Can I settle up before the due date?
      i want pay the card [tomorrow](pay_on)
      Take the [statement balance](pay_what=statement), and [do the same each month](autopay=yes).
      make a repayment
      We need to free up some room, so I'll send money now.
    slots:
      pay_what:
        ask: The minimum, the statement balance or the full balance?
        type: minimum|statement|full
        answers: |
          [the least i can get away with](pay_what=minimum)
          Whatever's [on the last bill](pay_what=statement).
          [all of it, down to zero](pay_what=full)
          [Minimum](pay_what=minimum), on [Friday](pay_on).
          take it from [Reserve](from_account)
      from_account:
        ask: Which bank account should it come from?
        type: text
        answers: |
          our [main trading account](from_account)
          Use [Harbour Bank 4410](from_account).
          [tax savings](from_account), dont tell my accountant
          From [No. 2 account](from_account), [this afternoon](pay_on).
          the one called [Rainy Day](from_account)
      pay_on:
        ask: On what date?
        type: text
        answers: |
          on [the due date](pay_on)
          [Right now](pay_on).
          wait till [jan 15](pay_on)
          Make it [next Tuesday](pay_on), [as a one-off](autopay=no).
          I want to pay [the full amount](pay_what=full).
      autopay:
        ask: Do this automatically every month?
        type: bool
        answers: |
          [yes, i always forget](autopay=yes)
          [No, cash flow's too lumpy](autopay=no).
          [good idea](autopay=yes)
          [I prefer to do it by hand](autopay=no).
          [sure](autopay=yes), from [ops checking](from_account)
    corrections: |
      only the [minimum](pay_what=minimum) actually
      No, from [Reserve](from_account), not the [operating account](-from_account).
      [the 27th](pay_on) not [the 25th](-pay_on)
      [Turn the automatic bit off](autopay=no).
      go for the [full balance](pay_what=full) on [monday](pay_on)
      Yes to the amount, but [make it monthly](autopay=yes).
      no use [Prairie Bank 0921](from_account)
      Just the [statement amount](pay_what=statement), [the day after tomorrow](pay_on).
    agreements: |
      Yes, pay it.
      confirmed
      Go ahead. How soon is the credit available again?
      yes thanks, ouch
    refusals: |
      No, that cheque hasn't cleared.
      dont take it
    asides: |
      December was expensive.
      let me see whats in the bank
      Does it count if it's a weekend?
      my accountant usually does this
      Sorry, a customer's just walked in.
  lost_stolen:
    description: Lost or stolen card
    requests: |
      One of my drivers has lost his company card.
      card stolen
      left my business card in a machine at the airport
      Her handbag was taken with the corporate Visa inside.
      cant find mine, block and replace
      The office card has gone missing from the drawer.
      my worker lose the card
      wallet gone, need a new one urgently
  dispute:
    description: Dispute a transaction.
    requests: |
      None of us recognises this 640 charge.
      chargeback
      supplier billed us twice
      We cancelled that software and they've charged us anyway.
      goods never came, reverse the payment
      I'd like to contest an item on the statement.
      this transaction is not from our company
      fraudulent charge on the marketing card
  why_declined:
    description: Explain why a card was declined.
    requests: |
      Why did my card just get refused?
      declined
      payment wont go through and we're well under the limit
      My colleague was embarrassed at a checkout. What went wrong?
      our ads got paused, card rejected, how come
      It works in shops but fails online.
      card say not authorized why
      whats blocking my purchase
  export_transactions:
    description: The user wants statements or a transaction file for the accounts.
    requests: |
      My accountant needs last quarter's spending as a spreadsheet.
      download csv
      send me decembers statement
      I'd like a report of all card activity by employee.
      export for the bookkeeping software
      Could I have the year's statements as PDFs?
      need file with all transactions
      pull the card data for our audit
  redeem_rewards:
    description: Spend points or cash back.
    requests: |
      We've 80,000 points and I'd like to use them.
      redeem cashback
      turn our points into gift cards for the team
      Please put our rewards towards the bill.
      move points to my airline
      It's time we cashed in what we've earned.
      i want use my bonus points
      claim rewards
  faq_rates_fees:
    description: Interest rates and fees.
    requests: |
      What's the APR?
      annual fee per card
      do you charge for foreign transactions
      How many interest-free days do we get?
      cash advance fee?
      What does it cost if we pay late?
      how much is the percent on this card
      are extra cards free
  faq_liability:
    description: Who is liable for the debt. Covers personal guarantees.
    requests: |
      Am I personally on the hook if the company folds?
      personal guarantee?
      if an employee goes on a spree who pays
      Does the card affect my own credit score?
      can you come after my house
      Is it the business or the director that owes the money?
      who is responsible for debt, me or firm
      are cardholders liable for their own spend
unserved: |
  I need a card machine for my shop.
  can you print me some business cards
  We'd like a term loan for a new van.
  i want a personal credit card
  Put our logo on the cards.
  change our company address
  Can you do our tax return?
  book me into an airport lounge
  Why are card numbers sixteen digits?
  what do other firms spend the most on
  How do you make money from rewards?
  Don't cancel her card, she's staying.
  our limit's fine as it is
  I'm not disputing it, I remember it now.
