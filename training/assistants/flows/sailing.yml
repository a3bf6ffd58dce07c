flows:
  wind_forecast:
    description: Give the wind forecast for an area
    requests: |
      wind forecast for the Solent tomorrow
      What's the wind doing off Falmouth this afternoon?
      how windy will Chesapeake Bay be on Sunday
      how many knots are we expecting in the Minch
      Will it blow more than a force 5 in Lyme Bay?
      any breeze on Lake Garda at noon
      I can't decide whether to reef before we leave Cowes, it depends on the gusts.
      Biscay wind
  wave_forecast:
    description: Give the wave forecast for an area
    requests: |
      wave forecast for the Irish Sea
      How big will the waves be off Cape Cod on Friday?
      wave height near Ushant tonight please
      what's the swell outside Nazare
      What sea state should we expect in Bass Strait?
      will it be choppy crossing to Alderney
      My crew gets seasick over two metres and we're due round Portland tomorrow.
      Channel swell
  tide_height:
    description: Tell the times of high and low water
    requests: |
      when is high water at Dover
      Low water times for St Malo on the 6th?
      tell me tomorrow's high and low for Oban
      what are the tides at Lymington
      When does it bottom out in Poole today?
      tide table for Bar Harbor
      We can only cross the sill at the top of the tide and I don't know when that is.
      HW Plymouth
  harbour_depth:
    description: Tell the depth of a harbour
    requests: |
      what's the depth in Yarmouth harbour
      How deep is the entrance to Salcombe?
      charted depth at Tobermory pontoons
      how much water is there over Chichester bar at datum
      Is Wells too shallow for a fin keel?
      least sounding in the channel to Honfleur
      We draw 2.1 metres and I'm not sure we'll get into Rye.
      Newport depth
  harbour_channel:
    description: Give a harbour's VHF channel
    requests: |
      what VHF channel is Portsmouth harbour on
      Which channel for Cherbourg port control?
      give me the vhf for Dun Laoghaire
      what do I call Ramsgate on
      Which frequency does the Annapolis harbormaster monitor?
      radio working number for the Kiel locks
      We're a mile off Brixham and I don't know what to tune to.
      Dartmouth VHF
  find_anchorage:
    description: Find an anchorage
    requests: |
      find an anchorage near Mull
      Is there a sheltered anchorage on Paxos?
      where can we anchor around Studland
      somewhere to drop the hook tonight
      Any quiet coves with good holding nearby?
      suggest a bay to lie in with a northerly
      We won't make port before dark and need a spot to swing.
      anchorages nearby
  find_fuel:
    description: Find a fuel dock
    requests: |
      find a fuel dock near Troon
      Where's the nearest fuel berth?
      is there fuel on the water at Split
      where can we get diesel alongside
      Any pumps for boats around Key Largo?
      closest place to fill the tank
      We've motored all day and the gauge is on red.
      diesel nearby
  distance_between:
    description: Tell the distance between two ports
    requests: |
      distance from Plymouth to Roscoff
      What's the distance between Palma and Ibiza by sea?
      tell me the sailing distance Miami to Bimini
      how many nautical miles from Harwich to Ostend
      How far is Horta from Lisbon?
      miles across from Holyhead to Howth
      I'm planning Hobart to Eden and need the length of the leg.
      Dover Calais nm
  bearing_to:
    description: Give the bearing to a place
    requests: |
      what's the bearing to the Needles
      Give me a bearing from here to Fastnet Rock.
      magnetic bearing to waypoint 4
      what heading for Braye
      Which course do I steer for Catalina?
      how many degrees to the fairway buoy from us
      The fog's down and I don't know which way to point for Fowey.
      course to Cowes
  explain_term:
    description: Explain a sailing term
    requests: |
      explain the term leeward
      What does the sailing term "heave to" mean?
      can you explain what a halyard is
      what's a broad reach
      What is meant by weather helm?
      which bit is the clew
      The skipper keeps shouting about the kicker and I don't know what that is.
      gybe meaning
  flag_meaning:
    description: Tell what a signal flag means
    requests: |
      what does flag Q mean
      Meaning of the blue and white signal flag?
      tell me what the red flag with a white diagonal signals
      what's the Blue Peter for
      Why would a boat hoist Alpha?
      what's a red and white striped pennant telling us
      The committee boat has run up something chequered and I can't read it.
      flag Oscar
  buoy_meaning:
    description: Tell what a buoy means
    requests: |
      what does a yellow buoy mean
      Explain the buoy with two cones pointing up.
      what's a red and white striped buoy for
      what is a black mark with two balls on top
      What does a green cone in the channel indicate?
      which cardinal has nine quick flashes
      There's a black and yellow floating post ahead and I don't know what it marks.
      south cardinal?
  right_of_way:
    description: Say which boat gives way
    requests: |
      who gives way, port or starboard tack
      Does a motorboat give way to a dinghy?
      which boat must give way when overtaking
      who has priority, windward or leeward
      Am I the stand-on vessel against a trawler?
      do I keep clear of a ferry when I'm under sail
      A yacht's converging from my right under engine and I don't know who should move.
      head-on, who yields
  tie_knot:
    description: Explain how to tie a knot
    requests: |
      how do I tie a bowline
      Explain the rolling hitch knot.
      which way do you tie a reef knot
      how do you make off a line on a cleat
      Steps for a sheet bend, please.
      how to put a fender on the rail with a clove hitch
      My figure of eight always comes out as an overhand.
      round turn hitch
  add_log_entry:
    description: Add an entry to the logbook
    requests: |
      add a log entry, 1400, passed Start Point
      Put in the logbook that we reefed at noon.
      new entry, engine on, 1,204 hours
      note barometer 1008 and falling
      Write down that we left Kinsale at six.
      record dolphins off the bow
      We've just changed watch and that should be written up.
      log position
  read_log:
    description: Read back the logbook
    requests: |
      read back yesterday's log
      What's the last entry in the logbook?
      show the logbook for our Brittany trip
      what did we note at 0300
      When did we write that we left Weymouth?
      go through this morning's entries
      I've just come on deck and need to catch up on what was recorded overnight.
      show log
unserved: |
  book a berth at Lymington
  How do I bleed a diesel engine?
  what's the water temperature at Cowes
  how much is a second-hand Contessa 32
  Who won the last America's Cup?
  find a sailmaker near me
  what licence do I need to sail in Greece
  don't put that in the log
  What a sail that was.
  we don't need fuel, tank's full
