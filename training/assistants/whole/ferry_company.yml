flows:
  buy_crossing:
    description: Book a ferry crossing.
    requests: |
      [Oban](from_port) to [Craignure](to_port) on [friday](sail_date)
      I need to get over to the island. Can you sell me a ticket?
      [two](passengers=2) of us [on foot](vehicle=none) to [Belfast](to_port)
      We'd like to sail from [Portsmouth](from_port) on [the 3rd of August](sail_date) with the [camper](vehicle=van).
      boat tickets please
      can i get on the one to [Nanaimo](to_port) [tomorrow morning](sail_date)
      i need passage for [4](passengers=4) person and [car](vehicle=car)
      Could you reserve us a sailing?
      My aunt lives in [Stromness](to_port) and I want to take the boat up to see her.
      leaving [piraeus](from_port), [one](passengers=1) adult
      new booking
      Get me to [Calais](to_port) out of [Dover](from_port), please.
    slots:
      from_port:
        ask: Which port are you leaving from?
        type: text
        answers: |
          We'll board at [Holyhead](from_port).
          [anacortes](from_port)
          from [Ullapool](from_port) across to [Stornoway](to_port)
          [woods hole](from_port) is closest
          I'm trying to reach [Rosslare](to_port).
      to_port:
        ask: Where are you sailing to?
        type: text
        answers: |
          over to [St Peter Port](to_port)
          [Tallinn](to_port), on [the 17th](sail_date).
          heading for [friday harbor](to_port)
          [Picton](to_port)
          The destination is [Palma de Mallorca](to_port).
      sail_date:
        ask: When do you want to travel?
        type: text
        answers: |
          We were thinking of [Good Friday](sail_date).
          [22 may](sail_date) if theres space
          [Tonight](sail_date)
          on [sept 4th](sail_date), [3](passengers=3) of us
          we're bringing a [motorcycle](vehicle=motorbike) btw
      passengers:
        ask: How many passengers?
        type: number
        answers: |
          [Five](passengers=5), including the children.
          [just myself](passengers=1)
          [2](passengers=2) plus the [car](vehicle=car)
          a party of [eleven](passengers=11)
          [7](passengers=7)
      vehicle:
        ask: Are you bringing a vehicle?
        type: none|car|van|motorbike
        answers: |
          no we're [walking on](vehicle=none)
          Yes, a small [hatchback](vehicle=car).
          my [transit van](vehicle=van)
          I'll be on the [motorbike](vehicle=motorbike), travelling [alone](passengers=1).
          [foot passengers](vehicle=none)
    corrections: |
      Other way round: [Calais](from_port) to [Dover](to_port).
      [six](passengers=6) of us, not [five](-passengers)
      No, we'll take the [van](vehicle=van).
      go on [the 10th](sail_date) instead
      i'm going to [Brodick](to_port) not [Rothesay](-to_port)
      Let's [leave the car behind](vehicle=none) and sail on [Sunday](sail_date).
      departure is wrong, should be [poole](from_port)
      no no, [3](passengers=3) people, [june 30](sail_date), into [cherbourg](to_port)
    agreements: |
      Aye, go ahead.
      looks right to me
      Yes, thank you. Is the ticket sent to my phone?
      book it! can we sit outside?
    refusals: |
      No, we'll fly instead.
      stop, dont buy
    asides: |
      i get terribly seasick
      Might we see dolphins?
      hang on, asking the others
      Is it one of the big ships?
      havent done this since i was a kid
  move_crossing:
    description: Move an existing booking to a different sailing.
    requests: |
      We're not going to make our boat. Can we go on a later one?
      change [FX20931](booking_ref) to [saturday](new_sailing)
      I'm on the [9.15](old_sailing) but would prefer the [13.40](new_sailing).
      amend my travel date
      can i switch to the [first boat tomorrow](new_sailing)
      The booking is under [Halloran](surname), and we need to come home a day early.
      booked for [the 6th](old_sailing) by mistake, needs to be another day
      rebook ref [8KD2LM](booking_ref)
      is possible exchange my ticket for other time
      Please transfer us from [Monday](old_sailing) to [Wednesday](new_sailing), reference [552-908](booking_ref).
      loving it here, want to push our return back
      name's [Petrakis](surname), shift us onto the [evening sailing](new_sailing)
    slots:
      booking_ref:
        ask: What is the booking reference?
        type: text
        answers: |
          [QW77120](booking_ref)
          The email has [FX-44019](booking_ref) at the top.
          its [h3n9tt](booking_ref) under [mcleish](surname)
          erm [6620 1184](booking_ref) i believe
          Can't see it, but the name is [Van der Berg](surname).
      surname:
        ask: What is the lead passenger's surname?
        type: text
        answers: |
          That'd be [O'Riordan](surname).
          [tanaka](surname)
          my wife booked so try [Lindqvist](surname)
          [Abara](surname), and we're on the [noon boat](old_sailing) at present.
          last name [de la Cruz](surname)
      old_sailing:
        ask: Which sailing are you on now?
        type: text
        answers: |
          We're down for [Tuesday at 08:00](old_sailing).
          the [4pm](old_sailing), and i want the [6pm](new_sailing)
          [12 July](old_sailing)
          currently [tonight at ten](old_sailing)
          what we'd like is [thursday](new_sailing)
      new_sailing:
        ask: Which sailing would you like instead?
        type: text
        answers: |
          Anything on [the 15th](new_sailing).
          put us on the [17:25](new_sailing)
          [Sunday afternoon](new_sailing) would be ideal.
          [aug 2](new_sailing)
          we could make [half past seven](new_sailing) i reckon
    corrections: |
      No, the [11:30](new_sailing) please.
      surname's [Macrae](surname) not [McRae](-surname)
      It's our [Friday](old_sailing) crossing that needs moving.
      ref ends differently sorry, [QW77102](booking_ref)
      Rather than [the 15th](-new_sailing), could we have [the 16th](new_sailing)?
      from the [7am](old_sailing) to the [10am](new_sailing), thats what i meant
      Use my other booking, [TT5810](booking_ref), in the name of [Ferris](surname).
      hmm [monday night](new_sailing) is better
    agreements: |
      Yes, switch it.
      grand
      That's it, thanks. Does the reference stay the same?
      yes ok. will you text me the new ticket
    refusals: |
      No, leave us where we are.
      nah we might still make it
    asides: |
      Sorry, the signal is awful out here.
      where would i find that
      the kids are screaming, bear with me
      Is it always this busy in July?
      its my own fault really
  cancel_crossing:
    description: Cancel a booking and refund the fare.
    requests: |
      The trip's off, so we won't need our tickets.
      cancel ferry
      we arent travelling anymore, can i have the fare back
      Please scrap Saturday's reservation altogether.
      i booked twice, get rid of one
      My father is ill and we have to call off the crossing.
      dont need the boat now
      i want annul my ticket
  sailing_status:
    description: Live news on whether boats are running to time.
    requests: |
      is the 2 oclock still going in this wind
      Any disruption today?
      ferry delayed?
      I'm at the pier to meet my son. Is the boat running late?
      have tonights sailings been called off
      There's thick fog here. Are you operating?
      live service updates
      has the morning one left on time
  timetable:
    description: This flow shows the regular departure times for a route.
    requests: |
      what time is the last boat back
      How often do you sail in winter?
      summer schedule
      I'd like to see the departures for Sundays.
      whens the first ferry normally
      Do you run every day to Islay?
      times pls
      how many sailings a day are there
  fares:
    description: Quote fares.
    requests: |
      how much for a car and two adults
      What does a return cost?
      do kids go free
      I'm only pricing it up for now. What would a motorhome be?
      foot passenger price
      Is it cheaper midweek?
      what u charge one way
      Are there reduced rates for seniors?
  crossing_time:
    description: How long the voyage takes
    requests: |
      how long are we at sea
      Is it more than two hours to get across?
      journey duration
      I need to know how much time the trip takes, port to port.
      how much quicker is the catamaran
      is it a long crossing
      how many hours takes the ship
      Roughly how long will I be on board?
  add_pet:
    description: The user wants to add an animal to a booking they already have.
    requests: |
      We've decided to bring the dog after all.
      put my cat on the booking
      need a kennel for our crossing on the 9th
      I forgot to mention our spaniel when I bought the tickets.
      add pet
      Can you include two rabbits on my reservation?
      dogsitter fell through so hes sailing with us, pls add him
      my puppy need ticket also
  request_assistance:
    description: Arrange help with boarding for a passenger with reduced mobility.
    requests: |
      My mother uses a wheelchair and will need a hand getting on.
      can we be parked next to the lift, i cant do stairs
      special assistance
      I'm blind and travelling alone. Could somebody meet me at the terminal?
      on crutches, need help up the gangway
      Please arrange a buggy to the ship for my elderly father.
      disabled boarding support for thursday
      i cant walk far, can staff get me aboard
  faq_check_in:
    description: Say how early passengers must be at the port.
    requests: |
      how early do we need to turn up
      When does check-in close?
      is 20 mins before enough
      We have a long drive. What's the latest we can reach the terminal?
      gate closing time
      Do cars have to arrive earlier than people on foot?
      how long before departure i must be there
      what time should i join the queue at the dock
  lost_property:
    description: Report something left on board. We search the vessel and get in touch.
    requests: |
      I left my [camera bag](item) on the boat [yesterday](sail_date).
      lost property
      has anyone handed in a [green scarf](item)
      We came off at [Larne](to_port) without my daughter's [toy rabbit](item).
      i think i dropped something on deck
      forgot my [kindle](item) in the lounge, ring me on [07700 900314](phone)
      Who do I speak to about belongings left behind?
      [wallet](item) missing since the [saturday](sail_date) crossing
      i forget my things in the ship
      Something of mine is still aboard the ferry that docked at [Douglas](to_port) [this morning](sail_date).
      pretty sure my [car keys](item) are under seat 40
      Could the crew look for a [walking stick](item)? My number is [555-0148](phone).
    slots:
      item:
        ask: What did you lose?
        type: text
        answers: |
          A [navy waterproof jacket](item).
          my [reading glasses](item), on [tuesday](sail_date)
          its a [small black rucksack](item)
          [iPad](item)
          I'm afraid it was my [wedding ring](item).
      sail_date:
        ask: When did you travel?
        type: text
        answers: |
          it was [last night](sail_date)
          On [the 29th](sail_date), going to [Fishguard](to_port).
          [two days ago](sail_date)
          We crossed on [December 23](sail_date).
          best number for me is [0491 570 156](phone)
      to_port:
        ask: Which port did you arrive at?
        type: text
        answers: |
          got off in [Ryde](to_port)
          We landed at [Hook of Holland](to_port).
          [bainbridge](to_port)
          [Lerwick](to_port), and you can call [01632 960221](phone).
          it came into [split](to_port) i think
      phone:
        ask: What number can we reach you on?
        type: text
        answers: |
          Try [07700 900872](phone).
          [206-555-0117](phone)
          my mobile, [+353 20 910 4471](phone)
          use [01632 960945](phone), thats the landline
          I should have said that it's a [red umbrella](item).
    corrections: |
      It's a [grey fleece](item), not a [grey coat](-item).
      no it was [wednesday](sail_date)
      Ring [07700 900655](phone) instead.
      we docked at [Cowes](to_port) not [Yarmouth](-to_port)
      sorry that was the way out. i lost it on [the 2nd](sail_date) coming into [mallaig](to_port)
      The phone number is wrong. It's [555-0193](phone).
      put [prescription sunglasses](item) as the item
      Not [Sunday](-sail_date), [Monday](sail_date).
    agreements: |
      Yes, please send it.
      yep thats everything
      Correct, and thanks. How soon might I hear?
      yes, could you post it if it turns up?
    refusals: |
      No, wait, I've just found it!
      dont bother
    asides: |
      I'm always doing this.
      do things usually turn up
      let me check the boot once more
      It isn't worth much, except to me.
      do the cleaners go round every trip?
  delay_claim:
    description: Claim compensation for a late or cancelled sailing.
    requests: |
      We got in four hours late last week and I expect something for it.
      delay compensation
      you cancelled on us and we were stranded, who pays our costs
      How do I claim for Monday's hold-up?
      sat in the harbour half the day, i want some money back
      Your engine failure made me miss my train. I'd like to be reimbursed.
      compo for late boat
      ship was very late yesterday, i ask for indemnity
unserved: |
  can i charter a whole boat for a party
  I need a quote for shipping twelve pallets.
  book me a train from the port
  Are you hiring deckhands?
  i want to order duty free in advance
  Cancel my newsletter, please.
  what's the wifi password on board
  Can my son visit the bridge?
  How old is the ship?
  who decides what the ferries are named
  why are tickets orange now
  Don't move our booking, the traffic has cleared.
  we're not bringing the dog so no need to add him
  That was the smoothest crossing I've ever had.
