flows:
  sight_hours:
    description: Opening hours of an attraction
    requests: |
      opening hours of the castle
      Is the maritime museum open on Mondays?
      cathedral hours
      We arrive at half four and I'm afraid the abbey will be shut
      what time does the botanic garden close
      Can you tell me how early we can get into the caves?
      when is last entry at the clock tower
      does the aquarium open on new year's day
  sight_prices:
    description: Entry price of an attraction
    requests: |
      entry price for the citadel
      How much is it to go up the lighthouse?
      admission fees
      There are five of us and I need to budget for the palace
      is the folk museum free
      What do children pay at the Roman baths?
      tell me the senior rate for the salt mine
      would you know the cost of getting into the zoo
  sight_access:
    description: Wheelchair access at an attraction
    requests: |
      does the castle have wheelchair access
      Is there a lift in the town museum?
      step-free access
      My husband uses a mobility scooter and we'd like to see the gardens
      can you get round the ramparts without stairs
      How accessible is the old mint for disabled visitors?
      are there ramps at the basilica
      please tell me if a power chair fits through the catacombs
  directions:
    description: Directions to an attraction
    requests: |
      directions to the fish market
      How do I get from the station to the fortress?
      way to cathedral
      We're lost by the fountain and trying to reach the art gallery
      which street leads to the old bridge
      Can you tell me the route to the amphitheatre?
      where is the viewpoint from here
      i'm at the harbour and need to find the monastery
  tour_times:
    description: When guided walks leave
    requests: |
      when do the guided walks leave
      What time is the ghost tour tonight?
      tour times
      We only have the morning and don't know if a guide goes out then
      is there an old town walk on sunday
      How often does the English-language tour run?
      tell me the schedule for the street art walks
      when's the last guided round of the day
  tour_book:
    description: Book places on a guided walk
    requests: |
      book two places on the old town walk
      Can we join the 11 o'clock tour tomorrow?
      book tour
      Six of us want to go round with a guide on Friday
      reserve a spot on the lantern walk for Haruto
      I'd like tickets for the architecture tour.
      sign me and my mum up for the 2pm guide
      how do i get us onto saturday's history walk
  tour_cancel:
    description: Cancel a guided walk booking
    requests: |
      cancel my guided walk booking
      We can't make the ghost tour after all.
      cancel tour
      My wife has twisted her ankle so our places tomorrow are free for others
      please take us off the 3pm walk
      How do I cancel reservation W-318?
      give up my two spots with the guide on sunday
      i need to withdraw from the harbour walk
  pass_info:
    description: What the City Card includes
    requests: |
      what does the City Card include
      Are buses covered by the tourist pass?
      card benefits
      I can't work out which sights the visitor pass gets me into
      is the funicular part of the 48 hour card
      Tell me what comes with the City Card.
      does the pass let you skip queues
      which museums are in the card scheme
  pass_buy:
    description: Buy a City Card
    requests: |
      buy two City Cards
      I'll take a 72 hour visitor pass starting Monday.
      purchase pass
      We land tomorrow and still haven't got our tourist cards
      can i pay for a family card here
      Please order me one student City Card.
      how do i get the sightseeing pass on my phone
      i want three adult passes and I'll pay now
  events:
    description: Festivals and events in town
    requests: |
      any events this weekend
      When is the lantern festival?
      what's on
      We're here 10 to 14 July and would hate to miss a parade or fair
      is there anything happening in the main square tonight
      List the festivals in autumn.
      are there fireworks on the national day
      can you tell me the dates of the medieval fair
  rainy_day:
    description: Suggest indoor things to do
    requests: |
      suggest some indoor things to do
      Where can we go when it's pouring?
      rainy day ideas
      It's hailing and we've a whole afternoon to fill
      anything under cover worth seeing
      Can you recommend somewhere warm and dry to spend a few hours?
      what do visitors do here in bad weather
      too hot outside and we need indoor activities
  beaches:
    description: Recommend a beach
    requests: |
      recommend a beach for toddlers
      Where's the best place to swim in the sea?
      good beaches
      We want sand and no crowds for a day
      which cove is nicest for snorkelling
      Is there a beach you'd suggest with a lifeguard?
      tell me a good stretch of shore for sunbathing
      what's the prettiest bay round here to lay a towel
  get_map:
    description: Sends the town map
    requests: |
      send me the town map
      Do you have a street plan I can download?
      map pdf
      I won't have data abroad and need something printable showing the streets
      can i get a map of the centre in german
      I'd like the tourist map on my phone.
      is there an offline plan of the old quarter
      please email a map with the sights marked
  luggage:
    description: Where to leave luggage
    requests: |
      where can I leave my luggage
      Are there lockers near the bus station?
      bag storage
      Our ferry isn't until 9pm and we're dragging three suitcases
      can you mind a backpack for a few hours
      Is there a left luggage office in the centre?
      somewhere to stash our cases for the day please
      would you know a safe place to drop bags by the port
  toilets:
    description: Find public toilets
    requests: |
      find a public toilet near the market
      Where's the closest restroom?
      WC
      My five year old needs to go right now and we're on the promenade
      are there loos in the park
      Is there a public bathroom open late in the centre?
      please where is toilet near to old bridge
      tell me where the free lavatories are
  faq_7:
    description: Where to change money
    requests: |
      where can I change money
      Is there a bureau de change open on Sunday?
      currency exchange
      I only have dollars on me and nobody takes them
      who swaps pounds for local cash near the square
      Can you point me to a money changer with fair rates?
      i need to convert 200 francs somewhere
      would you know an exchange office by the station
unserved: |
  where can I hire a bicycle
  Is the tap water safe to drink?
  recommend a shop for souvenirs
  can I take my dog into the castle
  book a hot air balloon ride
  find a pharmacy that's open
  I lost my City Card, can it be replaced
  we don't want a guided tour, thanks
  The cathedral was stunning.
  no map needed, I know the town
