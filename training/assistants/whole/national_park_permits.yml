flows:
  wilderness_permit:
    description: Apply for a backcountry permit.
    requests: |
      We're planning to backpack from [Cold Creek](entry_point) to [Granite Pass](exit_point).
      wilderness permit for [3](group_size=3), [aug 12](start_date)
      i want to do a multi day trek in the backcountry
      I'd like to hike in at [Lost Lake Trailhead](entry_point) on [June 30](start_date) for [four](nights=4) nights.
      overnight hiking permit
      [Two](group_size=2) of us are walking the high route and need the paperwork.
      i need permission for trekking [5](nights=5) nights in the mountains
      Can you get me a spot in the trail quota for [Labor Day](start_date)?
      [solo](group_size=1) thru hike ending at [south rim](exit_point)
      My son and I want to head into the wild for a few days.
      backpacking pass pls
      Please issue a backcountry permit starting [Friday](start_date).
    slots:
      entry_point:
        ask: Which trailhead will you start from?
        type: text
        answers: |
          We'll set off from [Bear Notch](entry_point).
          [twin falls](entry_point)
          in at [Elk Meadow](entry_point), out at [Miller's Ford](exit_point)
          The one called [End of the Road](entry_point).
          we finish at [Sawtooth Gap](exit_point)
      exit_point:
        ask: Where will you come out?
        type: text
        answers: |
          At [Juniper Flat](exit_point), where we've left a car.
          [north fork](exit_point)
          its a loop so [Bear Notch](exit_point) again
          [Hidden Valley](exit_point), after [three](nights=3) nights.
          should pop out by [the dam](exit_point)
      start_date:
        ask: What day do you start?
        type: text
        answers: |
          Early on [July 18](start_date).
          [9/2](start_date)
          hoping for [the 5th](start_date), [4](group_size=4) people
          We begin [next Thursday](start_date).
          there's [six](group_size=6) in the party
      nights:
        ask: How many nights will you be out?
        type: number
        answers: |
          Just [one](nights=1).
          [6](nights=6)
          [a week](nights=7) if the food lasts
          We've planned for [two](nights=2).
          [ten](nights=10), from [may 20](start_date)
      group_size:
        ask: How many are in your group?
        type: number
        answers: |
          I'm going [alone](group_size=1).
          [5](group_size=5)
          [me and a buddy](group_size=2)
          There are [eight](group_size=8), all adults.
          we are [three](group_size=3) persons
    corrections: |
      Reverse it: start at [Miller's Ford](entry_point) and finish at [Elk Meadow](exit_point).
      [3](nights=3) nights and [4](group_size=4) people, not the other way
      No, [July 19](start_date).
      exit at [south fork](exit_point) not [north fork](-exit_point)
      We're down to [five](group_size=5) from [six](-group_size).
      going in from [Upper Twin Falls](entry_point) instead
      Add a night, so [eight](nights=8).
      [9/3](start_date) rather than [9/2](-start_date)
    agreements: |
      Yes, submit it.
      looks good
      Correct, thanks. Must I carry a printed copy?
      yep, do we check in with a ranger
    refusals: |
      No, we need to rethink the route.
      hold off
    asides: |
      unfolding the map, one sec
      This has been on my bucket list for years.
      hope the mosquitoes arent bad
      Do you get out there much yourself?
      my pack weighs a ton already
  vehicle_pass:
    description: Buy a timed entry pass for a vehicle.
    requests: |
      We'd like to drive in on [Saturday](start_date).
      day pass for the car
      timed entry at [west gate](gate), [8am](entry_time)
      I hear that you need a reservation just to get through the entrance. Get me one.
      entry ticket for plate [7KLM204](plate)
      Can I book a slot for our minivan on [October 10](start_date)?
      i want enter the park with my auto [tomorrow](start_date)
      We're only coming for the scenic drive, via [Canyon Entrance](gate).
      need to get in at [sunrise](entry_time) on [the 4th](start_date)
      One vehicle admission, please.
      road tripping through, need a pass for the day
      Reserve park entry for [noon](entry_time), licence [BX19 TRV](plate).
    slots:
      start_date:
        ask: Which day are you visiting?
        type: text
        answers: |
          We'll be there on [Memorial Day](start_date).
          [june 3](start_date)
          [this sunday](start_date), round [10](entry_time)
          It's for [the 26th](start_date).
          coming in by [the south entrance](gate)
      entry_time:
        ask: What time will you enter?
        type: text
        answers: |
          By [seven](entry_time), to beat the crowds.
          [1pm](entry_time)
          prob [9:30](entry_time) at [Pine Gate](gate)
          Not until [four o'clock](entry_time).
          we aim for [11](entry_time)
      gate:
        ask: Which entrance?
        type: text
        answers: |
          Through [Big Oak](gate).
          [east](gate)
          gps says [Lakeshore Station](gate)
          We're nearest to [Red Bluff](gate).
          the tag is [GHT 5521](plate)
      plate:
        ask: What's the licence plate?
        type: text
        answers: |
          It's [8ABX331](plate).
          [wander1](plate)
          just ran outside, [KD66 PLO](plate)
          The plate reads [JT4-90R](plate).
          [CRV 0182](plate), for [friday](start_date)
    corrections: |
      The plate is [8ABX313](plate), not [8ABX331](-plate).
      no [north gate](gate)
      Make it [9am](entry_time) rather than [seven](-entry_time).
      [june 4](start_date) sorry
      We're taking the truck, [TRK 7740](plate), on [Monday](start_date).
      [west](gate) not [east](-gate)
      Let's come at [two](entry_time).
      not [saturday](-start_date), [sunday](start_date) at [8](entry_time)
    agreements: |
      Yes, that's it.
      sure
      Great, thanks. Does it go on the dashboard?
      yes, can we drive out and back in
    refusals: |
      No, we'll go another year.
      dont buy it
    asides: |
      who knows their own plate lol
      The kids want to see a moose.
      let me ask the driver
      Is there phone signal up there?
      never used to need all this
  special_use:
    description: This flow lets users apply to hold an event or a commercial activity in the park. A ranger reviews each request.
    requests: |
      We'd like to hold our [wedding](activity) at [Sunset Point](site).
      permit for a [commercial photo shoot](activity)
      [Trailblazers Inc](organiser) wants to run a [charity race](activity) on [May 8](start_date).
      can we hold a gathering of [60](group_size=60) in the park
      special use application
      I'd like permission for an [ash scattering](activity) at [Mirror Pond](site).
      my company want organize event inside the park
      Our church is hoping to have a [sunrise service](activity) there.
      need approval to run paid [yoga classes](activity) at [the meadow](site)
      What do I file to stage a ceremony on park land? I'd like to start it now.
      event permit for [sept 19](start_date)
      This is [Nora Whitcomb](organiser), seeking authorisation for a [geology field course](activity).
    slots:
      organiser:
        ask: Who is the organiser?
        type: text
        answers: |
          That's me, [Elias Thorne](organiser).
          [Blue Sky Outfitters](organiser)
          the [Cedar Valley Rotary](organiser), for a [fun run](activity)
          Put down [Friends of the Forest](organiser).
          we expect [forty](group_size=40)
      activity:
        ask: What is the activity?
        type: text
        answers: |
          A small [wedding](activity).
          [catalogue shoot](activity)
          its a [family reunion](activity) at [Aspen Grove](site)
          We're running a [stargazing night](activity).
          [guided climbing](activity), for paying clients
      site:
        ask: Where in the park?
        type: text
        answers: |
          Up at [Eagle Overlook](site).
          [the amphitheater](site)
          on the shore of [Loon Lake](site)
          [Cathedral Rocks](site), on [April 17](start_date).
          it would be [next saturday](start_date)
      start_date:
        ask: On what date?
        type: text
        answers: |
          We've chosen [October 2nd](start_date).
          [6/21](start_date)
          on [the summer solstice](start_date)
          [August 30](start_date), with [fifteen](group_size=15) attending.
          probably [the 12th](start_date)
      group_size:
        ask: How many people will attend?
        type: number
        answers: |
          About [thirty-five](group_size=35).
          [120](group_size=120)
          a crew of [nine](group_size=9)
          Only [four](group_size=4) of us.
          could be [75](group_size=75)
    corrections: |
      It's [fifty](group_size=50) people, not [forty](-group_size).
      no at [Heron Point](site)
      Call it a [vow renewal](activity) rather than a [wedding](-activity).
      date moved to [october 9](start_date)
      The organiser should be [Thorne Media LLC](organiser).
      [Aspen Grove](site) instead of [Loon Lake](-site), [20](group_size=20) people
      Not [6/21](-start_date) but [6/22](start_date).
      its a [trail race](activity), run by [Peak Events](organiser)
    agreements: |
      Yes, send it for review.
      thats correct
      Thank you, yes. Who will contact me?
      ok submit. may we bring folding chairs
    refusals: |
      No, we're looking at other places.
      not yet
    asides: |
      we'll leave no trace, promise
      It's where we first met.
      checking with my business partner
      Do you get many of these?
      more forms than i expected
  fishing_permit:
    description: Get a fishing permit.
    requests: |
      I'd like to try for trout in the upper river.
      fishing license 3 day
      need to be legal to cast a line
      My grandson and I want to go angling on the lake.
      fly fishing pass pls
      Can you sell me a rod permit?
      i want permission for catch the fish
      bringing my tackle, sort me the paperwork
  annual_pass:
    description: Buy an annual pass.
    requests: |
      We visit every month, so a yearly one makes sense.
      annual pass
      i want the card that gets me in all year
      Mine expired in December and I'd like another twelve months.
      get the all parks season pass
      Could I purchase unlimited entry for 2027?
      i buy ticket for whole year
      renew my park pass
  permit_status:
    description: Check an application or a lottery result.
    requests: |
      did i win the lottery for the dome
      I applied in March. Has it been approved?
      permit status
      Any word on our wedding application?
      is my request still pending
      Were we drawn for the river trip?
      my permit is accepted or not
      havent heard back about my backcountry dates
  change_permit:
    description: Change the details on an issued permit.
    requests: |
      We need to start a day later than our permit says.
      add a person to my permit
      got a different car now, update my pass
      Can I switch the trailhead on the one I already have?
      edit reservation
      The trip leader is now my wife, so please amend it.
      i want modify the date of my permit
      shorten our booked trip by a night
  cancel_permit:
    description: The user wants to give up a permit.
    requests: |
      We can't go, so let somebody else have our spot.
      cancel my permit
      blew out my knee, trip's off
      Please release our entry reservation and refund it.
      dont need the pass anymore
      I'd like to hand back the dates that I won.
      we not come, annul the permission
      void permit 55812
  trail_conditions:
    description: Trail and road conditions
    requests: |
      is there still snow on the pass
      Has the bridge at Cold Creek been repaired?
      closures?
      Is the summit road open yet?
      how high are the river crossings
      We're heading up tomorrow. Is any of the loop washed out?
      the path to waterfall is open?
      is it muddy on the rim trail
  fire_rules:
    description: Say whether fires and stoves are allowed.
    requests: |
      can we have a campfire
      Is there a burn ban at the moment?
      fire restrictions
      Are gas stoves permitted above the tree line?
      ok to collect dead wood to burn
      May I light charcoal at the picnic area?
      is forbidden make fire?
      whats the fire danger level and what does it rule out
  bear_rules:
    description: Explain food storage and bear safety.
    requests: |
      do i need a bear can
      Is hanging my food good enough?
      bear spray allowed?
      What should I do if I meet a grizzly?
      can i leave a cooler in the car overnight
      Does toothpaste have to go in the locker too?
      how i protect my food from the bears
      food storage regs
  permit_fees:
    description: Tell users what permits and entry cost.
    requests: |
      how much is it to get in
      Is the backcountry fee per person or per group?
      fee schedule
      Do seniors pay less?
      what does a wedding permit run
      Are there any free-entry days?
      what is cost for motorcycle
      price of the annual vs a single visit
unserved: |
  i want a hunting licence
  How do I become a ranger?
  can i get a building permit for my garage
  I'd like to hire a mountain guide.
  order a poster from the gift shop
  Can I buy land next to the park?
  identify this mushroom
  I lost my camera near the falls.
  Which was the first national park?
  how many bears live there
  who names the trails
  Don't cancel our permit, we're still coming.
  we wont be fishing so skip that
  The trail was stunning last week.
