flows:
  trail_length:
    description: Tell how long a trail is in distance
    requests: |
      what's the distance of the West Highland Way
      Trail length for Angels Landing?
      how long is the Ridgeway in miles
      how many km is the Tongariro Crossing
      How far is it round the Fairfield Horseshoe?
      mileage of the john muir trail end to end
      I can manage ten miles and don't know if the Malham loop is more.
      Pennine Way miles
  trail_time:
    description: Tell how much time a trail takes
    requests: |
      how much time does Snowdon take by the Pyg Track
      What's the walking time for Half Dome?
      time needed for the Samaria Gorge trail
      how many hours up and down Scafell Pike
      How many days should I allow for the Tour du Mont Blanc?
      can Catbells be done in a morning
      We start Pen y Fan at two and I want to know when we'd be back.
      Trolltunga hours
  trail_ascent:
    description: Tell how much climbing a trail has
    requests: |
      how much climbing is there on the Yorkshire Three Peaks
      Total climb for the Grouse Grind?
      tell me the metres of climbing on the Inca Trail
      what's the elevation gain on Mount Si
      How many feet of ascent up Helvellyn from Glenridding?
      how much uphill in the Cotswold Way
      I'm training for 1,000 m of vertical and wonder if Ben Lomond gives me that.
      Skiddaw ascent
  trail_difficulty:
    description: Tell how difficult a trail is
    requests: |
      how difficult is Crib Goch
      What's the difficulty of the Kalalau Trail?
      is the GR20 a difficult one
      is Old Rag ok for beginners
      How hard is the Laugavegur?
      what grade is Besseggen
      My parents are seventy and I'm not sure they'd cope with Mam Tor.
      Tryfan grade
  dogs_allowed:
    description: Say whether dogs are allowed on a trail
    requests: |
      are dogs allowed on the Mist Trail
      Can I take my dog up Cadair Idris?
      is the Seven Sisters path dog friendly
      may my spaniel come along on Bright Angel
      Are pets banned at Cradle Mountain?
      is a leashed pup ok on Skyline loop
      I'd hate to get to Dovedale and find Bertie can't come.
      Kinder dogs ok?
  permit_needed:
    description: Say whether a trail needs a permit
    requests: |
      do I need a permit for Mount Whitney
      Is a permit required on the Overland Track?
      does the Wave need permits in winter
      must you register to walk the Milford Track
      Can I just turn up at the Enchantments without a pass?
      is official permission needed for Annapurna base camp
      I've heard rangers turn people back from the Narrows without paperwork.
      Havasupai permit?
  trail_closures:
    description: Report closures on a trail
    requests: |
      any closures on the South West Coast Path
      Is the Eagle Creek trail closed?
      check for closed sections near Lulworth
      has the path to Hanging Lake reopened
      Are there diversions on Offa's Dyke this week?
      is the Path of the Gods open right now
      There was a landslip at Whitby and I don't know if the path's still shut.
      trail closures
  trailhead_parking:
    description: Tell where to park for a trail
    requests: |
      where do I park for Ben Nevis
      Is there parking at the Rattlesnake Ledge trailhead?
      best car park for the Old Man of Storr
      where can I leave the van for Blencathra
      Which lot is closest to the start of Emerald Lake?
      any lay-bys near the foot of Pendle Hill
      We're driving to Stanage and I've no idea where the car goes.
      Snowdon parking
  water_sources:
    description: Tell where to get water on a trail
    requests: |
      where can I get water on the South Downs Way
      Are there water sources along the Kaibab trail?
      is there drinking water between Edale and Crowden
      where do I refill my bottle on stage 3
      Any taps or springs on the Larapinta?
      next stream I can filter from
      I'm down to half a litre with nine miles to go.
      refill points
  summit_forecast:
    description: Give the forecast for a summit
    requests: |
      summit forecast for Cairn Gorm tomorrow
      What's the forecast on top of Mount Washington?
      give me Saturday's forecast for the summit of Triglav
      how windy will it be up Great Gable
      Will Ben More be in cloud at noon?
      is it going to snow on the Zugspitze on Friday
      It's sunny in the valley but I don't trust what it's doing on the tops.
      Helvellyn weather
  find_trail:
    description: Find a trail near a place
    requests: |
      find a trail near Buxton
      Are there any trails around Asheville with a waterfall?
      find me a circular trail close to here
      suggest a walk in the Mournes
      Where's good to hike outside Denver?
      recommend a ramble from Hebden Bridge station
      We've a free day in Innsbruck and our boots with us.
      hikes nearby
  download_map:
    description: Download a map for offline use
    requests: |
      download the map for Dartmoor
      Can I get the Dolomites map offline?
      please download maps along the Coast to Coast
      save the Cairngorms topo to my phone
      Cache the area around Lake Louise.
      make this route available without signal
      There's no reception in Knoydart and I'll still need the map.
      offline map
  start_tracking:
    description: Start recording a hike
    requests: |
      start recording my hike
      Begin a recording called Sunday Ridge.
      can you start tracking now
      switch the GPS log on
      Track my route from here.
      trace where we walk today
      We're setting off from the gate and I want this one captured.
      start hike
  stop_tracking:
    description: Stop recording a hike
    requests: |
      stop recording
      End the hike and save it.
      please stop tracking me now
      finish the GPS log
      Wrap up today's track.
      turn the route logger off
      We're back at the car and it's still counting.
      end hike
  past_hikes:
    description: Show my past hikes
    requests: |
      show my past hikes
      Which hikes did I do in September?
      list my hikes over 15 km
      when did I walk Ingleborough
      How far have I trekked this year?
      pull up the route we did at Easter
      I can't recall which Wainwrights I've already been up.
      hike history
  share_location:
    description: Share my location with someone
    requests: |
      share my location with Ellie
      Can you share where I am with the group?
      send my location to Dad until 6pm
      text Marco my coordinates
      Let my wife see my position.
      ping my grid reference to the leader
      Hana's behind us and doesn't know where we've got to.
      share location
unserved: |
  which boots are best for wide feet
  Is there a bus to the start of the Ridgeway?
  are there bears on the Mist Trail
  how do I take a compass bearing
  Can I ride a mountain bike on the Pennine Way?
  who first climbed the Eiger
  delete yesterday's hike
  don't share my location with anyone
  That climb nearly finished me off.
  no, keep recording, we're only resting
