flows:
  next_train:
    description: Find the next train between two stations
    requests: |
      next train from York to Durham
      I'm at Reading now, how soon can I leave for Oxford?
      next departure
      just missed the one to Ghent, when's another
      Is there anything going to Pune in the coming half hour?
      tell me the next service to the airport
      I've just finished work and need the soonest train to Croydon
      what's leaving for Utrecht next
  last_train:
    description: Time of the last train of the day
    requests: |
      when's the last train to Brighton
      How late can I get back from Cardiff on Saturday?
      last train
      The gig ends at 11 and I don't want to be stranded in Leeds overnight
      what time is the final service out of Central
      would you know when trains to Bray stop for the night
      Tell me the last departure from Perth on Sundays.
      latest one home to Luton tonight?
  running_status:
    description: Say whether a train is running late
    requests: |
      is the 17:42 to Bristol running late
      Has train 12951 been held up?
      live status
      I've been waiting twenty minutes and the Hull service hasn't shown
      how far behind is the express from Glasgow
      Can you check that the 8:05 is on time?
      any delay on my daughter's train from Exeter
      is the Chennai Mail keeping to schedule today
  platform:
    description: Which platform a train leaves from
    requests: |
      which platform for the 10:15 to Norwich
      What track does the Albany train leave from?
      platform number
      I'm at Crewe and don't know where to stand for the Chester one
      does the Dover service go from 4 or 5
      Tell me the platform for my connection at Derby.
      the board is broken, where do i board for Inverness
      which gate and track for the 6pm to Baltimore
  engineering_works:
    description: Planned engineering works and line closures
    requests: |
      any engineering works next weekend
      Will the coast line be shut over Easter?
      planned closures
      I heard they're digging up the track near Stroud in May and need the dates
      is there maintenance scheduled between Ely and Cambridge
      Please list the line closures for February.
      are buses replacing trains on the 23rd
      when does the tunnel repair work finish
  fare:
    description: This flow is for when the user asks about single or return fares
    requests: |
      what's the fare from Bath to Swindon
      How much is a day return to Whitby?
      one-way price
      I've only got 20 quid and need to know if that gets me to Stoke
      cost of an off-peak single, Penrith to Carlisle
      Can you tell me the first class fare to Edinburgh?
      what would two adults pay to Ludlow and back
      is it expensive to go to Antwerp just for the day
  season_price:
    description: Price of a season ticket
    requests: |
      how much is an annual season from Woking
      What would a monthly pass to Manchester cost?
      season ticket price
      I start commuting from Didcot five days a week and need to budget for a pass
      quote me for a weekly between Wigan and Bolton
      Tell me the price of a flexi season.
      what do you charge for a year's unlimited travel on my route
      would you know the rate for a three month commuter card
  buy_ticket:
    description: Buy a ticket
    requests: |
      buy a ticket to Sheffield for Friday
      Get me two returns, Truro to Plymouth.
      book train
      I'm travelling to Aberdeen on the 9th and have no ticket yet
      can i purchase a single on the 14:20
      I'd like to buy one adult and one child to Windsor.
      please sell me an open return to Lincoln
      how do i pay for a trip to Bangor through this chat
  refund_ticket:
    description: Refund an unused ticket
    requests: |
      refund my unused ticket to Preston
      I decided not to travel, can I have my money back?
      ticket refund
      My meeting was called off so the £64 return is no use to me
      how do i hand back a ticket i bought twice
      Please refund booking 4HT92K.
      i was ill and never made the trip, i'd like the fare returned
      can you take back the Saturday singles and repay my card
  delay_repay:
    description: Claim compensation for a delayed journey
    requests: |
      claim compensation for yesterday's 18:10
      We got into Euston 70 minutes late and I want something for it.
      delay repay
      You made me two hours late on Monday, I think I'm owed
      how do i claim for a delayed journey
      Can I get part of the fare back as we were stuck outside Rugby for ages?
      i need the form for late arrival payouts
      please compensate me for the hold-up on 3 January
  bikes_on_board:
    description: Rules for taking bicycles
    requests: |
      can I take my bicycle on the train
      Are e-bikes allowed at rush hour?
      bike rules
      I'm cycling from Oban and have to get the thing up there first
      does a folding Brompton count as luggage
      What's the rule on tandems?
      how many cycles do you carry per train
      is there any restriction on bringing a mountain bike on sundays
  pets_on_board:
    description: Rules for travelling with pets
    requests: |
      are pets allowed on the sleeper
      Can my labrador come with me?
      dogs on trains
      I have to get a cat to Swansea and I don't drive
      does a rabbit need to be in a carrier
      Tell me the rules for travelling with animals.
      is there a limit on how many dogs per passenger
      would my parrot be ok in the carriage
  book_assistance:
    description: Book passenger assistance
    requests: |
      book assistance at Doncaster for the 12th
      Can someone meet me with a wheelchair ramp?
      passenger assist
      My father is blind and can't manage the change at Birmingham alone.
      i need staff to help me board on tuesday, i'm on crutches
      Please arrange a buggy from the entrance to the carriage.
      how do i request help getting off at Poole
      I'm 84 and would like assistance with the steps on my trip
  lost_item:
    description: Report something left on a train
    requests: |
      I left my laptop on the 7:50 to Waterloo
      How do I report a lost coat?
      lost property
      my kid's teddy is still in coach C and we got off at Tamworth
      Has anyone handed in a green rucksack?
      report a phone left on a train last night
      i forgot my umbrella in the overhead rack
      Can you help me trace a violin that went on to Penzance without me?
  station_parking:
    description: station car park info
    requests: |
      is there a car park at Kettering station
      How much to leave the car at Stafford all day?
      station parking
      I'm driving to the station and don't know where to put the van
      how many spaces does Ashford have
      Can I park overnight at Taunton?
      tell me about the car park at Didcot Parkway
      would you know if parking's free on weekends at Alnmouth
  station_toilets:
    description: Toilets at a station
    requests: |
      are there toilets at Hexham
      Where's the restroom in Union Station?
      station loos
      I'll need to change a nappy when we get off at Newark
      does Selby have an accessible toilet
      Do you pay to use the WC at Victoria?
      tell me if the gents at Lewes is open after 10
      is there a bathroom i can use while waiting at Thirsk
unserved: |
  what time is the first train to Gatwick in the morning
  Is there wifi on board?
  I need to renew my railcard
  can I take a surfboard on the train
  are there luggage lockers at Bath station
  Move my seat to the quiet coach.
  report a broken ticket machine at Hove
  no refund needed, I'll use it after all
  The train was spotless today.
  I'm not buying anything yet
