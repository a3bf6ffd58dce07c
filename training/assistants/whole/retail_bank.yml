flows:
  send_money:
    description: Make a one-off payment to someone.
    requests: |
      I owe [Priyanka](payee) [45](amount=45) quid for the tickets, can you sort that
      bank transfer
      Could you move [three hundred](amount=300) from my [savings](from_account=savings) to [Delroy Whitcombe](payee)?
      pay [the window cleaner](payee) [tomorrow](send_on)
      My plumber has just sent his bill and I'd like to settle it.
      wire [1,200](amount=1200) dollars to [Hartley & Sons](payee)
      um I need to get some cash over to [my sister](payee), just this once
      how do i pay a friend back
      Please send [80](amount=80) with the reference [INV 2291](reference).
      i want make one payment from [joint account](from_account=joint)
      On [the 28th](send_on) I need a single payment to go to [Northfield Rugby Club](payee).
      can i ping some money across to somebody
    slots:
      payee:
        ask: Who are you paying?
        type: text
        answers: |
          It's going to [Marguerite Oyelaran](payee).
          [tom b](payee)
          a company called [Green Door Joinery](payee), [640](amount=640) in total
          send it to [dad](payee) please
          take it out of [checking](from_account=current)
      amount:
        ask: How much would you like to send?
        type: number
        answers: |
          [25.50](amount=25.5) should cover it
          Let's say [ninety](amount=90) pounds.
          £[410](amount=410), and it needs to go [today](send_on)
          only [a tenner](amount=10)
          the bill says [2375](amount=2375)
      from_account:
        ask: Which account should it come from?
        type: current|savings|joint
        answers: |
          my everyday [current account](from_account=current)
          Use the [one I share with my wife](from_account=joint).
          [savings](from_account=savings) i guess, theres nothing in the other
          From the [joint](from_account=joint) one, marked [school trip](reference).
          oh and it's [60](amount=60) dollars
      send_on:
        ask: When should it be sent?
        type: text
        answers: |
          [right now](send_on) if possible
          Hold it until [1 February](send_on), please.
          i get paid thursday so [friday](send_on)
          on [12/03](send_on)
          [Monday morning](send_on) is fine. Put [deposit](reference) on it.
      reference:
        ask: What reference should they see?
        type: text
        answers: |
          just put [happy birthday](reference)
          They asked me to quote [AC-77120](reference).
          [thanks for lunch](reference) will do
          ref is [plot 9 fence](reference)
          It should leave on [the 15th](send_on).
    corrections: |
      no it's [54](amount=54) not [45](-amount)
      Sorry, use my [savings](from_account=savings) instead.
      wrong person, i meant [Aunt Bea](payee)
      Could it go on [Wednesday](send_on) rather than [Monday](-send_on)?
      change the ref to [March fees](reference) and make it [120](amount=120)
      Not [Jon Pell](-payee). [Joan Pell](payee).
      Almost. [Two hundred](amount=200), from the [joint account](from_account=joint), [tonight](send_on).
      yes but the reference should read [Q-4410](reference)
    agreements: |
      Yes, send it.
      all correct
      Go ahead. Will she get a notification?
      yep thats the one, cheers
    refusals: |
      No, hold off, I want to speak to him first.
      nah dont send
    asides: |
      one sec, finding the invoice
      Does the name have to match exactly?
      I always get nervous doing this online.
      can they see my balance from their end?
      sorry, what was that last question
  setup_standing_order:
    description: The user wants a fixed sum paid to someone on a repeating schedule.
    requests: |
      I'd like to give [Callum](payee) [20](amount=20) [every week](frequency=weekly) as pocket money.
      new standing order
      can you pay [St Anne's Nursery](payee) automatically [each month](frequency=monthly)
      I keep forgetting to pay my piano teacher. Can it just go out by itself?
      recurring transfer of [150](amount=150) starting [June 1st](first_payment)
      set up a [yearly](frequency=yearly) payment to [the allotment society](payee)
      i need same money go to my mother again and again
      From [next Friday](first_payment) onwards I want a regular payment going out.
      autopay [75](amount=75) bucks [monthly](frequency=monthly) to [Lakeside Storage](payee)
      Is there a way to schedule a repeating transfer?
      standing ordr for [Wen Jie](payee) pls
      Put [500](amount=500) on repeat until [December](last_payment).
    slots:
      payee:
        ask: Who should receive the payments?
        type: text
        answers: |
          my daughter, [Ffion Prosser](payee)
          They go to [Little Acorns Ltd](payee).
          [Mr Adeyemi](payee) and its [35](amount=35) a time
          the name on the account is [K R Lindqvist](payee)
          [Second Wind Running Club](payee)
      amount:
        ask: How much each time?
        type: number
        answers: |
          [fifteen](amount=15) each time
          It comes to [212.40](amount=212.4).
          [100](amount=100) [a month](frequency=monthly)
          i can manage [65](amount=65) i think
          Start it on [the 3rd](first_payment).
      frequency:
        ask: How often?
        type: weekly|monthly|yearly
        answers: |
          [once a week](frequency=weekly) please
          Just [annually](frequency=yearly).
          [monthly](frequency=monthly), from [end of Jan](first_payment) through [next August](last_payment)
          oh, [every seven days](frequency=weekly)
          They bill [per calendar month](frequency=monthly), so the same.
      first_payment:
        ask: When is the first payment?
        type: text
        answers: |
          kick off on [April 6](first_payment)
          The first is due [this Saturday](first_payment).
          [2nd sept](first_payment) and stop [2nd july](last_payment)
          lets begin [tomorrow](first_payment)
          I know the last one is [30 November](last_payment).
      last_payment:
        ask: And the last?
        type: text
        answers: |
          run it till [may 2029](last_payment)
          It should finish on [Christmas Eve](last_payment).
          [01/10/28](last_payment) is when the contract ends
          around [the end of term](last_payment)
          Stop after [March 31st](last_payment), thanks.
    corrections: |
      [weekly](frequency=weekly), not monthly
      No, it starts on [the 9th](first_payment) and ends [in a year's time](last_payment).
      bump it up to [85](amount=85)
      The recipient is [Little Oaks](payee), I said [Little Acorns](-payee) by mistake.
      end it in [October](last_payment) instead
      hmm [100](-amount) is too much, do [70](amount=70)
      Can the first one wait until [after Easter](first_payment)?
      no no, [once a year](frequency=yearly), [240](amount=240), to [Siobhan](payee)
    agreements: |
      That's right, set it up.
      ok
      Perfect, thank you. What happens if it lands on a weekend?
      sure, and thanks for the help
    refusals: |
      No, I'd rather keep paying by hand.
      scrap it
    asides: |
      will i get a text each time it goes
      Let me look at the letter they sent.
      what if theres not enough in there that day
      My old bank made me fill in a paper form for this!
      Are you a real person?
  stop_standing_order:
    description: Cancel a standing order
    requests: |
      I've left the club, so the monthly transfer I set up needs to end.
      kill the recurring payment to my ex
      stop standing order
      My son has a job now and doesn't need the weekly allowance going out.
      how do i turn off an automatic transfer
      pls delete the repeat payment of 40
      I don't want that regular transfer to go again, ever.
      we finish paying the builder, remove him from scheduled payments
  balance:
    description: Show account balance.
    requests: |
      how much have i got
      Am I in the red?
      balance pls
      I'm at the till and need to know if there's enough in checking.
      whats left in savings
      Could you tell me my available funds?
      how broke am i
      money in account now how many
  recent_transactions:
    description: This flow lets users see what has gone in and out of their account lately.
    requests: |
      what did i spend over the weekend
      Has my refund come in yet?
      last ten transactions
      I'd like to run through this week's activity.
      did the check i wrote clear
      Show me everything that's gone out since Monday.
      wheres all my money gone this month lol
      list latest debits and credits
  dispute_charge:
    description: Challenge a card payment that is wrong or unrecognised. The bank investigates and may refund it.
    requests: |
      There's a charge from [ZQ Digital](merchant) that I never made.
      i got billed twice at [Pump and Go](merchant) [yesterday](charge_date)
      chargeback
      Someone has taken [89.99](amount=89.99) off my card and it wasn't me!
      The sofa never arrived and I want the bank to claw the money back.
      dont recognise a payment on [14 Dec](charge_date)
      [Bright Ideas](merchant) overcharged me and [I've already complained to them](contacted_merchant=yes).
      how do i contest a transaction
      so there's this weird [300](amount=300) dollar thing from [last Tuesday](charge_date) that is not mine
      I want to dispute a purchase at [Kettle & Crane](merchant).
      shop take wrong money from card, please investigate
      fraud payment, [shopmax.biz](merchant), [17](amount=17) pounds
    slots:
      merchant:
        ask: What name is shown against the payment?
        type: text
        answers: |
          it shows as [PAYLNK*TRADING 0092](merchant)
          Something called [Over the Moon](merchant), for [62](amount=62) pounds.
          [fenwick tools](merchant) i think, its cut off
          The statement says [Novak Outdoor Supply](merchant).
          it was on [new years day](charge_date)
      charge_date:
        ask: What date was it taken?
        type: text
        answers: |
          [Nov 19](charge_date)
          It posted [three days ago](charge_date).
          went through on [sunday night](charge_date) while i was asleep
          On [the 22nd](charge_date), and [I haven't spoken to the shop](contacted_merchant=no).
          looks like [5/12](charge_date)
      contacted_merchant:
        ask: Have you contacted the seller?
        type: bool
        answers: |
          [yes, twice](contacted_merchant=yes)
          [No, I don't even know who they are](contacted_merchant=no).
          [i emailed them](contacted_merchant=yes) and got nothing back
          [not yet](contacted_merchant=no), it only appeared [this morning](charge_date)
          the total was [133](amount=133) by the way
      amount:
        ask: How much was the charge?
        type: number
        answers: |
          They took [749](amount=749).
          [twelve](amount=12) dollars, small but still
          exactly [58.20](amount=58.2)
          it was [40](amount=40) to [Club Vertex](merchant)
          A whole [thousand](amount=1000), would you believe.
      what_happened:
        ask: Tell me what went wrong.
        type: prose
        answers: |
          I ordered a coat, they sent an empty box, and now they ignore me.
          card machine said declined so i tapped again and both went through
          never heard of them
          I ended the trial in time but was billed anyway. I have a screenshot.
          price on shelf was much less than what they take
    corrections: |
      The date's wrong, it was [the 21st](charge_date).
      actually [i did ring them](contacted_merchant=yes)
      no, [98.99](amount=98.99), i typed [89.99](-amount) by accident
      It's the [Harbor Freightways](merchant) one, not [ZQ Digital](-merchant).
      [saturday](charge_date) and [31](amount=31) pounds, sorry
      To be honest [I never got in touch with the seller](contacted_merchant=no).
      the shop's spelled [Kettel and Crane](merchant)
      Wait: [Dec 4](charge_date) rather than [Dec 14](-charge_date).
    agreements: |
      Yes, please raise it.
      thats everything, go on
      Correct. How soon might I see the money?
      yeah do it, really appreciate it
    refusals: |
      Oh no, don't. I've just remembered what it was.
      no leave it
    asides: |
      This has really shaken me.
      will the shop know it was me who complained
      hold on the app logged me out
      Do I need to keep the receipt?
      does this happen a lot
  lost_card:
    description: Block a lost or stolen card and send another.
    requests: |
      My wallet was taken on the train.
      cant find my debit card anywhere
      card stolen
      I think I left my card in the cash machine and walked off.
      pickpocketed!! block it now
      Please shut my card down, it's gone missing.
      i am lose my bank card need new
      dropped my purse somewhere in town with the visa in it
  pin:
    description: PIN reminder
    requests: |
      forgot my pin
      My mind went blank at the ATM. What are my four digits?
      where can i view the code for my card
      I haven't used this card in a year and can't recall the number you type in.
      pin number?
      Could you resend my PIN?
      the letter with my secret number got thrown out
      need to see what to key in at the checkout, ive had two wrong goes
  request_overdraft:
    description: Apply for an overdraft or a higher overdraft limit.
    requests: |
      I'm going to be short before payday. Could you let me go below zero?
      overdraft increase
      can i get a 500 buffer on my account
      I'd like to arrange an overdraft.
      my limit of 200 in the red isnt enough anymore
      Please add a facility so that I can be overdrawn.
      need permission to go minus for few weeks
      sign me up for overdraft protection
  faq_overdraft_cost:
    description: Explain what being overdrawn costs
    requests: |
      What do you charge if I go overdrawn?
      overdraft interest rate
      if im 100 in the red for a week whats the damage
      Is the first bit of an overdraft free?
      why was there a fee for going negative
      how expensive is dipping below zero
      Are unarranged overdrafts dearer than arranged ones?
      is it daily fee or percent when account is minus
  faq_transfer_times:
    description: Tell the user how long payments take to arrive.
    requests: |
      how long does a transfer take
      If money is sent on a Sunday, when does it land?
      are payments instant
      What's the cut-off for same-day wires?
      My brother's with another bank. How many hours do payments to them usually need?
      transfer speed
      do bank holidays slow things down when paying someone
      how many days for money reach abroad
  close_account:
    description: Close an account.
    requests: |
      I'm leaving you for another bank.
      shut my savings account
      i dont use this account anymore, get rid of it
      We're emigrating and need to wind up our banking here.
      account closure
      How do I stop being a customer?
      done with you lot, terminate everything
      Please end the joint account, we've both agreed.
unserved: |
  I'd like to open an account for my daughter
  can i order a chequebook
  I need 400 euros in cash for next week.
  change the address on my account
  Can I get a personal loan?
  my card is cracked but i still have it, can i pick a new design
  cancel my paper statements
  I want to pay in a bag of coins.
  Who invented standing orders?
  what are your cards made of
  Do other customers dispute charges often?
  don't close my account, I was only grumbling
  found my card, no need to block anything
  I don't want an overdraft, thanks.
