flows:
  walking_directions:
    description: Give walking directions
    requests: |
      walking directions to the cathedral
      How do I walk to Pier 39?
      give me a walking route from here to Mill Road
      guide me to the library on foot
      Which way do I stroll for the old town?
      pedestrian route to King's Cross
      I'm on foot and lost, trying to reach the Rialto.
      walk to Tesco
  cycling_directions:
    description: Give cycling directions
    requests: |
      cycling directions to Richmond Park
      How do I cycle to the university?
      find a quiet cycle route to Leith
      get me to the lido by bike
      Which way should I pedal for Vondelpark?
      bike lanes from here to Union Square
      I'm on my Brompton and don't know the way to the docks.
      bike to work
  transit_directions:
    description: Give directions by public transport
    requests: |
      public transport to the Science Museum
      Directions to Wembley by public transport, please.
      how do i get to the airport on public transit
      which bus goes to the hospital
      What subway do I take for Coney Island?
      tram and train route to Altona
      I've only got a travelcard and need to reach Kew.
      metro to Louvre
  distance_to:
    description: Tell how far away a place is
    requests: |
      how far is Stonehenge from here
      How far away is the coast?
      tell me how far Tucson is from Phoenix
      what's the distance to Ghent
      How many miles between York and Hull?
      is the castle more than 2 km off
      I've no sense of whether Sintra is close or miles away.
      distance to Bath
  where_am_i:
    description: Tell my current location
    requests: |
      what's my current location
      Tell me where I am.
      show my location on the map
      what street is this
      Which village are we in?
      give me my coordinates
      I got off at the wrong stop and don't recognise anything.
      where am I
  opening_hours:
    description: Tell a place's opening hours
    requests: |
      opening hours for the Prado
      Is the post office on Bridge Street open now?
      what are IKEA's hours on Sunday
      when does the aquarium close
      What time does Lidl shut tonight?
      how early can you get into the botanic garden
      I can't reach the tip before five and it might be shut by then.
      Costco hours
  place_phone:
    description: Give a place's phone number
    requests: |
      phone number for the town hall
      What's the number of Boots in Exeter?
      can you get me a phone for the ice rink
      how do I ring the central library
      What do I dial for Denver Zoo?
      telephone for the Apple store on Regent Street
      I left my scarf at the gallery and need to ring them.
      museum's number
  place_rating:
    description: Tell how a place is rated
    requests: |
      how is the wax museum rated
      What's the rating for Harbour Bowl?
      tell me the ratings of that launderette
      is the maritime museum any good
      How many stars does the climbing wall get?
      what do reviewers say about Sunny's Hardware
      I don't want to waste an afternoon at the caves if people hate them.
      zoo reviews
  step_free:
    description: Say whether a place is wheelchair accessible
    requests: |
      is the Tate wheelchair accessible
      Can a wheelchair get into Edinburgh Castle?
      how accessible is Bank station
      does the town hall have a ramp
      Is there step-free entry at the Guggenheim?
      has the abbey got a lift for disabled visitors
      Mum can't do stairs and we're thinking of the lighthouse museum.
      Pantheon step-free?
  find_atm:
    description: Find a cash machine
    requests: |
      find a cash machine
      Is there a free cash machine near the station?
      where can I get cash out in Ludlow
      nearest ATM please
      Any cashpoints on this street?
      closest hole in the wall
      The market doesn't take cards and my wallet's empty.
      ATM
  find_toilet:
    description: Find a public toilet
    requests: |
      find a public toilet
      Are there toilets near Trafalgar Square?
      where's the closest toilet with baby changing
      nearest restroom please
      Is there a loo in this park?
      any WCs along the seafront
      My four year old needs a wee right now.
      bathroom nearby
  find_supermarket:
    description: Find a supermarket
    requests: |
      find a supermarket near me
      Is there a big supermarket in Alnwick?
      closest supermarket to the campus
      where can I buy groceries round here
      Any Aldi or Lidl nearby?
      nearest grocery store
      We've just arrived and have no milk or bread.
      food shop nearby
  find_playground:
    description: Find a playground
    requests: |
      find a playground nearby
      Is there a playground near Marine Parade?
      any good playgrounds for toddlers in Delft
      where are the nearest swings
      Somewhere with a slide and climbing frame, please.
      closest kids' play area
      The twins have been cooped up and need some monkey bars.
      play park
  save_place:
    description: Save a place
    requests: |
      save this place
      Please save 14 Quay Street as Work.
      add the viewpoint to my saved places
      bookmark that bookshop
      Drop a pin here and keep it.
      star the flea market
      I love this little beach and want to be able to find it again.
      save spot
  saved_places:
    description: Show my saved places
    requests: |
      show my saved places
      Which places did I save in Rome?
      list what I've saved near here
      open my pins
      What have I starred in Brooklyn?
      bring up my favourite spots
      I bookmarked a shop in Ghent last year and forget its name.
      my places
  satellite_view:
    description: Switch to satellite view
    requests: |
      switch to satellite view
      Can I see this by satellite?
      put the satellite layer on
      show the aerial imagery
      Use real photos from above instead of the drawing.
      change the map to earth mode
      I can't make out the rooftops on this plain map.
      satellite
unserved: |
  find a postbox
  How much is entry to the Prado?
  when was the cathedral built
  is there a laundrette near here
  Delete my location history.
  what's the weather like in Bath
  report a wrong street name
  I don't need directions, I know the way
  That was further than it looked.
  don't save it, we won't be back
