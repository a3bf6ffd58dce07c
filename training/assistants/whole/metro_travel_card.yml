flows:
  top_up:
    description: Add credit to a travel card.
    requests: |
      stick [a tenner](amount) on my card
      The gate flashed red and said insufficient funds, so I'd better load some.
      top up
      Please add [$25](amount) to card [6032 1187 4450](card_no).
      reload [20](amount) with [paypal](pay_with=paypal)
      i need more money on my metro card
      Can I put [fifteen euros](amount) on from my [bank account](pay_with=bank)?
      recharge [0771-9920](card_no)
      I'm nearly out and have a week of commuting ahead.
      how i can fill the card
      [£40](amount) on [the debit card](pay_with=card) pls, travel card no [55120983](card_no)
      bump my credit up by [5 dollars](amount)
    slots:
      card_no:
        ask: What's the number on your travel card?
        type: text
        answers: |
          [0418 2276 9031](card_no)
          On the back it has [77301945](card_no).
          its [MC-204-881](card_no), add [£10](amount)
          half rubbed off but i think [3309 5512](card_no)
          I want to put on [thirty](amount).
      amount:
        ask: How much shall I add?
        type: text
        answers: |
          Make it [£15](amount).
          [50](amount)
          only got [seven dollars](amount) spare
          [€12.50](amount), by [PayPal](pay_with=paypal).
          [twenty quid](amount) ought to do it
      pay_with:
        ask: Pay by card, PayPal or bank transfer?
        type: card|paypal|bank
        answers: |
          my [visa](pay_with=card)
          I'll use [PayPal](pay_with=paypal).
          [straight from my checking account](pay_with=bank)
          [credit card](pay_with=card) is fine
          [Transfer](pay_with=bank), and the number you wanted is [9088 1420](card_no).
    corrections: |
      [£20](amount) not [£200](-amount)!!
      No, take it from [PayPal](pay_with=paypal).
      thats my old card, do [77309901](card_no)
      Let's go up to [$30](amount).
      use the [bank](pay_with=bank) and make it [45](amount)
      The number ends differently: [0418 2276 9013](card_no).
      nah just [a fiver](amount)
      Load [6610 2245](card_no) rather than [3309 5512](-card_no), paying by [debit card](pay_with=card).
    agreements: |
      yes load it
      Go ahead.
      ok thanks, can i use it straight away?
      That's fine. Do I need to tap somewhere to activate it?
    refusals: |
      no ill use the machine
      Don't charge me.
    asides: |
      going into a tunnel 1 sec
      Which side is the number on?
      it goes so fast these days
      Is this safe on public wifi?
      hang on my hands are full
  balance:
    description: Check remaining credit.
    requests: |
      how much is on my card
      Have I got enough to get home?
      bal
      I found an old card in a drawer. Is there anything left on it?
      am i in the negative
      What's my credit looking like?
      how many money rest
      did this mornings tenner show up in my total
  journey_history:
    description: This flow lists the trips made with a card.
    requests: |
      show my trips for last month
      I need a list of my commutes for expenses.
      travel statement
      What time did I tap in on Tuesday?
      where has my card been used
      Could I see my recent rides?
      export all my taps
      my journies this week
  report_lost:
    description: Block a lost or stolen card.
    requests: |
      cant find my card anywhere
      My purse was snatched with my pass inside.
      block it quick
      I think I dropped it on the platform. Please stop anyone using it.
      stolen travelcard
      Somebody else has my card and is riding on my money.
      i have losed the metro card
      left it on the bus, kill it pls
  order_card:
    description: Order a new card by post.
    requests: |
      I've just moved to the city and need one of your cards.
      send a [child](card_type=child) card to [18 Weir Street](address)
      get a metro card
      I'd like a card for my father, [Stanislaw Wojcik](holder), who is a [pensioner](card_type=senior).
      sick of paper tickets, can you mail me the plastic thing
      One [adult](card_type=adult) card in the name of [Priya Raman](holder), please.
      how do i get my first card
      i want obtain the transport card, i live [55 Calle Mayor](address)
      Could you post me [two](quantity=2) cards?
      my son [eli](holder) starts high school and needs his own
      need [3](quantity=3) [regular](card_type=adult) cards for the family
      Mine has cracked in half, so please send a fresh one to [Apt 12, 400 Grand Ave](address).
    slots:
      holder:
        ask: Whose name should it be registered to?
        type: text
        answers: |
          Register it to [Noreen Gallacher](holder).
          [kofi asante](holder)
          me, [Jun Seo Lim](holder)
          [Abigail Stern](holder). She's a [kid](card_type=child).
          post it to [7 Cable Row](address)
      card_type:
        ask: Adult, child or senior?
        type: adult|child|senior
        answers: |
          just the [normal](card_type=adult) one
          I'm 71, so [senior](card_type=senior).
          [child](card_type=child)
          [Over-65s](card_type=senior), and [two](quantity=2) of them.
          its for a [nine year old](card_type=child)
      quantity:
        ask: How many cards?
        type: number
        answers: |
          [one](quantity=1)'s enough
          I'll take [four](quantity=4).
          [2](quantity=2)
          [a pair](quantity=2), under [Marta Silva](holder)
          They should be [adult](card_type=adult) ones.
      address:
        ask: Where should we post it?
        type: text
        answers: |
          To [29 Linden Gardens, N4 2QT](address).
          [PO Box 615](address)
          my office, [1 Exchange Plaza, floor 9](address)
          I live at [310 Maple Street](address).
          [flat 6 dunmore house](address) please
    corrections: |
      No, a [senior](card_type=senior) card.
      only [1](quantity=1), not [2](-quantity)
      Send it to [92 Linden Gardens](address).
      name is [Kofi Asare](holder)
      [three](quantity=3) cards, all [adult](card_type=adult)
      We're moving, so use [8 Sycamore Close](address) instead of [7 Cable Row](-address).
      put it under [Ben Stern](holder) not [Abigail Stern](-holder)
      oh he's 12, so [child](card_type=child), and the name's [Teo Marin](holder)
    agreements: |
      Yes, post it.
      sure
      All correct, thanks. How many days will it take?
      yep. does it fit through a letterbox
    refusals: |
      No, I'll get one at the station.
      cancel that
    asides: |
      do they come in other colours
      I'm still learning my own postcode.
      wait a sec
      Is it made from recycled plastic?
      the trains here are so much cleaner than back home
  dispute_fare:
    description: The user was overcharged for a journey and wants it put right.
    requests: |
      I was charged the maximum fare for going two stops.
      forgot to tap out at [Elm Cross](exit_station) [yesterday](trip_date)
      overcharged
      You took [£8.90](charged) for [Bankside](entry_station) to [Museum](exit_station), which can't be right.
      billed twice for one ride on [monday](trip_date)
      The gates were open at [Central](exit_station) and now I have an incomplete journey.
      i want the difference back, [$7](charged) is way too much
      machine took too many money from me
      Please correct the fare for my trip from [Airport South](entry_station).
      reader at [king street](entry_station) glitched and i got a penalty
      I'd like to contest a deduction made on [3 March](trip_date).
      wrong fare taken, fix it
    slots:
      trip_date:
        ask: When was the journey?
        type: text
        answers: |
          It was [last Friday evening](trip_date).
          [12/28](trip_date)
          [this morning](trip_date), from [Hillcrest](entry_station)
          on [the 16th](trip_date) i think
          They took [nine pounds](charged)!
      entry_station:
        ask: Where did you get on?
        type: text
        answers: |
          I started at [Victoria Park](entry_station).
          [34th street](entry_station)
          on at [Seven Dials](entry_station), off at [Stadium](exit_station)
          [University](entry_station), as usual.
          i got off at [Green Lanes](exit_station)
      exit_station:
        ask: And where did you get off?
        type: text
        answers: |
          came out at [Town Hall](exit_station)
          [Porte Neuve](exit_station)
          At [West End Lane](exit_station), and it cost me [$11](charged).
          i went as far as [the docks](exit_station)
          My stop is [North Quay](exit_station).
      charged:
        ask: How much were you charged?
        type: text
        answers: |
          A ridiculous [£9.40](charged).
          [6.75](charged)
          app shows [$12](charged)
          It came to [eight euros](charged), on [Sunday](trip_date).
          [five fifty](charged) or thereabouts
    corrections: |
      No, I got ON at [Stadium](entry_station) and OFF at [Seven Dials](exit_station).
      it was [thursday](trip_date) not [friday](-trip_date)
      The charge was [£9.80](charged).
      exit was [Town Hall East](exit_station)
      I boarded at [Hillside](entry_station), not [Hillcrest](-entry_station).
      sorry [the 17th](trip_date), and [$13](charged)
      [7.65](charged) rather than [6.75](-charged)
      Ah, that day I started from [Canal Street](entry_station).
    agreements: |
      Yes, submit it.
      thats what happened
      Right, thanks. Does it go back onto the card?
      yes, how long till i hear
    refusals: |
      No, I've realised that it was my mistake.
      forget it
    asides: |
      third time this month btw
      Let me open my statement.
      It's the principle of the thing.
      do you believe me
      the staff there were no help
  buy_pass:
    description: Buy a weekly, monthly or annual pass.
    requests: |
      I'd like unlimited travel for a month.
      weekly zones 1-3
      my season ticket ends friday, need the next one
      I commute daily now, so put an annual on my card.
      get me a 7 day pass
      Can I purchase the all-you-can-ride thing?
      i want abonnement for month
      renew my monthly
  auto_reload:
    description: Set up, change or stop automatic top-ups.
    requests: |
      can it refill itself when it gets low
      Stop taking twenty pounds whenever I drop below five.
      autoload off
      I keep running out at the gate. Can the credit be added automatically?
      change my auto top up threshold
      I'd like a recurring reload.
      make it so i never have to think about adding money
      disable automatic recharge pls
  faq_fares:
    description: What journeys cost
    requests: |
      how much from the airport to downtown
      Is there a daily cap?
      off peak price
      What would a monthly pass cost me?
      do i pay again if i change to a bus
      I'm visiting for a day. What's a single ride?
      zone 2 fare?
      how expensive is one trip
  student_discount:
    description: Apply a student discount to a card. Proof of enrolment is needed.
    requests: |
      I've started college and want the cheaper rate.
      link my student id
      how do i get the uni concession on my card
      I'm a full-time undergraduate but I'm still paying adult fares.
      add student discount
      My campus said you give us 30% off. Please set that up.
      i am studying, want reduced tariff
      apply for scholar fares
  service_status:
    description: Report delays and closures on the lines.
    requests: |
      is the red line running
      Any engineering works this weekend?
      delays?
      We've been stuck outside the station for ten minutes. What's happening?
      is there a strike tomorrow
      Is Central station closed?
      why no trains on line 4
      all good on the circle this morning?
  move_credit:
    description: Move credit from one card to another.
    requests: |
      I have two cards and want all the money on one.
      transfer balance
      can my old card's funds go onto the new one
      Please shift what's on my card over to my wife's.
      merge my cards
      The replacement has arrived. How do I get my twelve pounds across to it?
      pass the saldo to other card
      send some of my credit to my son's card
  cash_out:
    description: Close a card and pay back its remaining credit.
    requests: |
      I'm leaving the country and want what's left on my card back.
      refund unused credit
      dont need this card anymore, can i get the deposit
      Can the balance be paid into my bank?
      close card n return my money
      Our holiday is over and there's still nine euros on it that I'd like returned.
      i want give back the card
      surrender my metrocard
unserved: |
  i left my umbrella on the train
  Can I busk in the station?
  I want to advertise on the escalators.
  block my credit card
  how do i become a train driver
  Please put a bench at my stop.
  can i rent a bike locker
  I'd like to report graffiti in a carriage.
  How does the chip in the card work?
  which is the oldest line
  who decided where the zones go
  Don't block it, it was in my other coat.
  im not disputing anything, the fare was fine
  No top-up today, thanks.
