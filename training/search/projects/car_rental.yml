documents:
  terms.txt: |
    Question: How old must I be to rent?
    Answer: 21, with a licence held for a year. Drivers under 25 pay 20 a day more.
    >> im 19 can i hire a car | young driver surcharge | i only passed my test last month | can i rent at 22

    Question: What do I bring to the counter?
    Answer: Your licence, a passport and a credit card in the driver's name. Licences in another alphabet need an international permit.
    >> which documents are needed | is a chinese licence accepted | can i use my dad's card

    Question: How large is the deposit?
    Answer: We hold 300 on your card, and release it within ten days of the return.
    >> why is there a pending 300 on my visa | when does the hold come off

    Question: What is the fuel policy?
    Answer: Full to full. Otherwise we charge the missing litres and 25 for the service. Return electric cars at 70% or more.
    >> do i have to fill the tank | how charged should the ev be when i bring it back

    Question: Is mileage limited?
    Answer: Not for cars. Vans include 200 km a day.
    >> how far can i drive | unlimited kilometres? | is there a distance cap on vans

    Question: What insurance is included?
    Answer: Damage and theft cover with an excess of 1,200. Full Protection brings that to zero and adds tyres and glass.
    >> what do i pay if i scratch it | is the windscreen covered | whats full protection

    Question: Can somebody else drive?
    Answer: Yes, for 9 a day. They must come to the counter.
    >> can my wife share the driving | second driver cost | does an extra driver have to be there | can two of us drive

    Question: Can I cross a border?
    Answer: Within the EU, for a fee of 40. Ferries are not allowed.
    >> can i take it to france | ok to go over to an island by boat

    Question: Can I return it somewhere else?
    Answer: Yes, at any of our stations, for a one-way fee that is shown when you book.
    >> pick up in rome drop off in milan | one way rentals

    Question: What if I am late?
    Answer: There is a grace period of 59 minutes. After it we charge another day.
    >> stuck in traffic and wont make the drop off time | late fee | what happens if i keep it an extra hour

    Question: Can I return it when you are closed?
    Answer: Park in our bays and put the key in the box.
    >> my flight is at 5am, how do i give it back | after hours drop

    Question: What if the car breaks down?
    Answer: Ring the number on the key ring at any hour. We repair or replace it for free.
    >> engine wont start | is roadside assistance included

    Question: Who pays tolls and fines?
    Answer: You do, with 30 for our handling of each fine.
    >> i got flashed by a speed camera | are motorway charges included

    Question: Is cancelling free?
    Answer: Until 48 hours before pick-up. Later, we keep one day's price.
    >> will i be charged if i call it off | cancellation terms | how late can i cancel for free

    Question: Do you have child seats?
    Answer: For all ages, at 8 a day.
    >> travelling with a baby | booster seat price
unanswered: |
  can i smoke in the car
  do you have automatics
  are pets allowed
  do you rent motorbikes
  is there a sat nav
  do you have snow chains
  is there a loyalty scheme
  can i tow a trailer
  how do i play chess
  what causes earthquakes
flows:
  book_car:
    description: Reserve a rental car.
    requests: |
      i need a car in malaga next week
      can i rent a van
      book me something small
  cancel_booking:
    description: Cancel a reservation.
    requests: |
      cancel my rental
      i don't need the car any more
  extend_rental:
    description: Extend a current rental.
    requests: |
      can i keep it two more days
      extend my booking
  add_driver:
    description: Add a driver to a booking.
    requests: |
      add my husband as a driver
      put another driver on
  find_booking:
    description: Show the details of a booking.
    requests: |
      what time is my pick up?
      show my reservation
  station_hours:
    description: Answer a quick question about the address or opening hours of a rental station.
    requests: |
      when does the malaga desk open
      where is your office at the airport
      is the rome station open on sunday
