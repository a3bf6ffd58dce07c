documents:
  questions.md: |
    ## Tickets

    **What is the difference between Advance and Anytime tickets?**
    Advance tickets are cheaper but valid on one train only. Anytime tickets work on any service that day.
    >> can i take an earlier train with an advance | which fare is flexible

    **When is off-peak?**
    After 9:30 on weekdays, except from 16:00 to 19:00, and all weekend.
    >> what are rush hour times | is saturday morning peak

    **Can I get a refund?**
    Anytime and off-peak tickets are refunded less a 5 pound fee. Advance tickets can only be exchanged.
    >> are tickets refundable | is there an admin charge for refunds | can an advance ticket be refunded | refund fee

    **Do children pay?**
    Under-fives travel free, and those up to 15 pay half.
    >> does my toddler need a ticket | fare for a 12 year old | do i have to buy a ticket for a baby

    **What if I travel without a ticket?**
    You may be charged a penalty of 100 pounds plus the fare.
    >> can i just pay on board | how big is the fine for fare dodging | can i buy a ticket on the train

    **Which railcards do you accept?**
    All national ones, for a third off. Carry it with you.
    >> is there a senior discount | do i have to show my railcard

    ## On board

    **Can I bring a bicycle?**
    Yes, with a free reservation. Folding bikes need none. Electric scooters are banned.
    >> are bikes allowed | can i take my brompton | escooter on the train? | do i have to book for a bike | is it free to take a cycle

    **Can I bring my pet?**
    Two animals travel free, on a lead or in a carrier, and off the seats.
    >> does my labrador need a ticket | travelling with a cat

    **How much luggage can I take?**
    Three pieces that you can carry yourself.
    >> suitcase limit | ive got 4 bags is that ok

    **Is there food?**
    A trolley serves snacks on journeys of over an hour. First class includes a meal.
    >> can i get a coffee on the train | what do you get in first

    **Is there wifi?**
    Yes, free, and every seat has a socket. Streaming is blocked.
    >> can i charge my laptop | internet on board

    ## When things go wrong

    **What if my train is late?**
    You get 25% back after 15 minutes, half after 30 and everything after an hour. Claim within 28 days.
    >> how much compensation for a 40 min delay | how does delay repay work | how late does a train have to be for compensation | deadline for delay claims

    **What if I miss a connection?**
    If our delay caused it, take the next train. If it was the last one, we arrange a taxi.
    >> will i be stranded if the first leg runs behind

    **I left something on a train**
    Found items go to the office at Central and are kept for three months.
    >> where does lost property end up | how long do you hold on to lost things | what happens to things left on trains

    **Can I get help at the station?**
    Staff can meet you with a ramp or guide you. Ask two hours ahead.
    >> my mum uses a wheelchair | assistance for blind passengers
unanswered: |
  is there parking at the station
  can i smoke or vape
  do you have sleeper trains
  are there strikes next week
  how much is a season ticket
  is there a quiet coach
  can i drink alcohol on board
  how do i get a mortgage
  what rhymes with orange
flows:
  book_ticket:
    description: Book a train ticket.
    requests: |
      two returns to leeds please
      i need to get to york tomorrow
      can i buy a ticket
  refund_ticket:
    description: Refund a ticket.
    requests: |
      refund my ticket
      i'm not travelling, give me my money back
  train_status:
    description: Tell whether a train is on time.
    requests: |
      is the 8:15 running late?
      when's the next train to hull
  claim_delay:
    description: Claim compensation for a delay.
    requests: |
      my train was an hour late and i want compensation
      make a delay claim
  reserve_bike:
    description: Reserve a bicycle space.
    requests: |
      book a space for my bike
      can you reserve a cycle spot on the 10:05
  report_lost_item:
    description: Report lost property.
    requests: |
      i left my coat on the train
      report a lost phone
  station_facilities:
    description: Answer questions about a station's facilities, such as toilets, lifts and shops.
    requests: |
      does york station have a lift
      are there toilets at selby
      what shops are at central
  group_fares:
    description: Answer questions about group discounts.
    requests: |
      is there a discount for groups
      how many people count as a group
