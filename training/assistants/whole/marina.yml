flows:
  visitor_berth:
    description: Reserve a visitor's berth.
    requests: |
      This is the yacht [Second Wind](boat), looking for a spot [tonight](arrival).
      transient slip for [3](nights=3) nights
      got room for a [38ft](length) sloop?
      We're cruising down the coast and would like to tie up with you on [Friday](arrival).
      need somewhere to moor for the weekend
      [Blue Heron](boat), [11.5m](length), arriving [the 9th](arrival), [shore power please](power=yes).
      we are french boat and search a place for [two](nights=2) nights
      Could we have a pontoon for a short stay?
      weather's turning, can we duck in for [one](nights=1) night
      Please save a guest dock for [Knot Again](boat).
      visitor mooring [july 14](arrival)
      Passing through with a [42 foot](length) cat and hoping to stop over.
    slots:
      boat:
        ask: What is the boat's name?
        type: text
        answers: |
          She's [Morning Star](boat).
          [tern](boat)
          [Time and Tide](boat), [32 feet](length)
          We're aboard [La Paloma II](boat).
          should be with you [around dusk](arrival)
      length:
        ask: What is her length overall?
        type: text
        answers: |
          Just under [ten metres](length).
          [45'](length)
          [27ft](length) with the bowsprit
          She measures [13.2 m](length), and we [need electricity](power=yes).
          about [twenty four feet](length)
      arrival:
        ask: When will you arrive?
        type: text
        answers: |
          On [Thursday evening](arrival), wind permitting.
          [aug 3](arrival)
          eta [1600 today](arrival)
          [Saturday](arrival), for [four](nights=4) nights.
          boat's called [Why Not](boat)
      nights:
        ask: How many nights?
        type: number
        answers: |
          Only the [one](nights=1).
          [a week](nights=7)
          [5](nights=5)
          Probably [two](nights=2), and [no hook-up](power=no).
          lets say [three](nights=3) till it blows over
      power:
        ask: Do you need shore power?
        type: bool
        answers: |
          [Yes](power=yes), the batteries are flat.
          [no we've got solar](power=no)
          [affirmative](power=yes)
          [We can do without](power=no).
          [30 amp please](power=yes)
    corrections: |
      She's [36ft](length), not [38ft](-length).
      make it [4](nights=4) nights
      We've lost the wind, so [Sunday morning](arrival).
      its [Turn](boat) not [Tern](-boat)
      We [will want power](power=yes) after all.
      [two](nights=2) rather than [three](-nights), from [the 10th](arrival)
      Negative, the vessel is [Evening Star](boat), [12 metres](length).
      [skip the electric](power=no)
    agreements: |
      Roger, confirm.
      aye thats it
      Yes, thanks. Which side should we rig the fenders?
      all good, will someone take our lines?
    refusals: |
      No, we'll anchor off.
      belay that
    asides: |
      bit lumpy out here
      Stand by, tacking.
      crew's desperate for a shower
      Does the dinghy count?
      only one bar of signal
  annual_berth:
    description: Apply for a permanent berth.
    requests: |
      I've just bought a boat and need a home for her.
      year round slip
      put me on the list for a long term mooring
      We'd like to move our yacht here permanently.
      annual contract pls
      Could I base my motor cruiser with you from next season?
      i want fixed place for my boat all year
      how do i become a berth holder
  swap_berth:
    description: This flow lets berth holders ask for a different berth.
    requests: |
      My spot is a nightmare in a crosswind. Can I have another?
      move to C pontoon
      id like a slip nearer the gate
      The boat next door is so wide that I can't get in. Please relocate me.
      change berth
      Is the hammerhead free? I'd rather be there than where I am.
      i want other place, mine is too shallow
      shift us away from the noisy bar
  give_up_berth:
    description: End a berthing contract.
    requests: |
      I've sold her, so I shan't need the mooring.
      notice on my slip
      we're sailing off to the med for good
      Please don't renew my contract in April.
      vacating B14 end of month
      I'm moving the boat to another harbour and want to terminate.
      i stop to rent my place
      giving up the berth
  lift_out:
    description: Book the hoist to take a boat out of the water.
    requests: |
      [Kittiwake](boat) needs to come out for antifouling.
      haul out on [monday](lift_day)
      can you crane her onto the hard, [with a jet wash](wash=yes)
      I've a survey on [the 18th](lift_day) and need the travel lift.
      winter ashore from [november 1](lift_day) to [march 20](launch_day)
      There's a rope round my prop, so she'll have to be hoisted.
      i must take my boat from water, is [9 tonnes](weight)
      Please lift [Solace](boat) and put her back on [Friday](launch_day).
      book the hoist
      Time to get her bottom done. When can you have her out?
      pull [reel therapy](boat), about [12,000 lbs](weight)
      need her on dry land for a fortnight
    slots:
      boat:
        ask: Which boat is it?
        type: text
        answers: |
          It's [Lady Eleanor](boat).
          [osprey](boat)
          the blue ketch, [Far and Away](boat)
          [Mistral](boat), roughly [six tons](weight).
          id like her [washed off](wash=yes) too
      weight:
        ask: What does she weigh?
        type: text
        answers: |
          Around [4.5 tonnes](weight).
          [18000 lb](weight)
          papers say [7,200 kg](weight)
          Fully laden, [eleven tons](weight).
          can you do it on [wednesday](lift_day)
      lift_day:
        ask: When should we lift her?
        type: text
        answers: |
          On [October 30](lift_day), please.
          [next tues](lift_day)
          out [the 4th](lift_day), back in [the 11th](launch_day)
          [Tomorrow](lift_day), if the hoist is free.
          she has to be afloat again by [easter](launch_day)
      launch_day:
        ask: And when should she go back in?
        type: text
        answers: |
          Not until [April 2nd](launch_day).
          [same day](launch_day)
          paint should be dry by [thursday](launch_day)
          Relaunch on [the 25th](launch_day).
          [may 1](launch_day), and [dont bother washing](wash=no)
      wash:
        ask: Shall we pressure-wash the hull?
        type: bool
        answers: |
          [Please](wash=yes), she's got a beard.
          [ill do it myself](wash=no)
          [yes](wash=yes)
          [No](wash=no), it's only an inspection.
          [might as well](wash=yes)
    corrections: |
      No, OUT on [the 4th](lift_day) and IN on [the 11th](launch_day).
      shes nearer [8 tonnes](weight)
      [Do wash her](wash=yes), on second thoughts.
      launch [april 9](launch_day) not [april 2](-launch_day)
      It's my other boat, [Little Auk](boat).
      lift [thursday](lift_day) instead of [tuesday](-lift_day), [no wash](wash=no)
      [15,000 lb](weight), not [18000 lb](-weight).
      name's [Mistral II](boat)
    agreements: |
      Yes, book the lift.
      spot on
      Good, thanks. Do I need to be aboard?
      yep, should i slacken the backstay
    refusals: |
      No, I'll dry her out on the beach.
      not yet
    asides: |
      dread to think whats growing down there
      I always hate seeing her in the slings.
      let me dig out the manual
      A hole in the water to pour money into!
      is dave still driving it
  report_fault:
    description: Report a problem with the marina's facilities.
    requests: |
      no power on [pontoon D](place)
      There's a rotten plank by [berth 41](place), and [somebody will get hurt](dangerous=yes).
      showers are cold again
      The tap at [the end of C dock](place) has been leaking since [Monday](noticed).
      broken cleat
      I'd like to tell maintenance about a light that's out.
      the electricity post not work at [E12](place)
      Noticed [this morning](noticed) that the security gate won't shut.
      washing machine in [the laundry](place) ate my coins
      [Not a hazard](dangerous=no), but my finger pontoon squeaks terribly.
      something needs fixing on the dock
      The ladder on [the north wall](place) has come loose.
    slots:
      place:
        ask: Where is the problem?
        type: text
        answers: |
          Halfway along [A pontoon](place).
          [slip 207](place)
          in [the gents](place), since [friday](noticed)
          It's at [the top of the ramp](place).
          its [properly dangerous](dangerous=yes)
      details:
        ask: What exactly is wrong?
        type: prose
        answers: |
          The socket trips as soon as anything is plugged in.
          bolt sheared and the whole thing tilts when you step on it
          no water pressure
          There's a cable hanging down into the sea.
          the door lock is turning but not open
      noticed:
        ask: When did you first notice it?
        type: text
        answers: |
          Only [an hour ago](noticed).
          [last week](noticed)
          after the gale on [sunday night](noticed)
          It's been like that since [June](noticed).
          [yesterday](noticed), over by [the bins](place)
      dangerous:
        ask: Is it a danger to anyone?
        type: bool
        answers: |
          [Yes](dangerous=yes), especially after dark.
          [just annoying](dangerous=no)
          [i nearly went in, so yes](dangerous=yes)
          [I shouldn't think so](dangerous=no).
          [no](dangerous=no)
    corrections: |
      It's [pontoon B](place), not [pontoon D](-place).
      actually it [is dangerous](dangerous=yes), its sparking
      I first saw it on [Saturday](noticed).
      no, [slip 270](place)
      It's [no real risk](dangerous=no), so don't alarm anyone.
      since [tuesday](noticed) not [monday](-noticed)
      Wrong. [The ladies' showers](place), from [last night](noticed).
      more like [two weeks ago](noticed)
    agreements: |
      Yes, pass it on.
      yep
      That's it, thanks. Will they come today?
      correct, can you let me know when its done
    refusals: |
      No, someone's already fixing it.
      no scrap it
    asides: |
      not blaming anyone
      I'll walk over and read the number.
      for what we pay, honestly
      Has anybody else mentioned it?
      gulls are deafening today
  fuel:
    description: Fuel dock hours and prices
    requests: |
      how much is diesel today
      Can I fill up on a Sunday?
      fuel berth open?
      Do you sell petrol as well?
      running on fumes, till when can i get some
      What's your price per gallon?
      you have gasoil for boats?
      is the pump self service
  tides:
    description: Give tide times and the depth at the entrance.
    requests: |
      whens high water
      I draw two metres. Can I get over the sill at six?
      tide table
      How much water is there on the bar at low springs?
      is it ebbing or flooding
      What's the depth in the channel this afternoon?
      at what hour is low sea tomorrow
      hw saturday?
  berthing_rates:
    description: The user asks what mooring costs.
    requests: |
      how much per metre per night
      What would a year cost for a thirty-footer?
      rates
      Do catamarans pay extra?
      is winter cheaper
      Just pricing things up. What's a monthly slip?
      what is tarif for the place
      do you charge for a lunchtime stop
  pay_account:
    description: Pay marina dues.
    requests: |
      We're leaving at dawn, so I'd like to settle up now.
      pay my bill
      take this quarters fees off my card
      I gather that I'm in arrears. Let me put that right.
      clear my electric account
      I want to pay for last night.
      i wish to pay the port
      square up what i owe
  pump_out:
    description: Request a holding tank pump-out.
    requests: |
      our holding tank is full
      Could the honey boat call by?
      pumpout pls
      We need to empty the black water before we go.
      heads are backing up, tank needs sucking out
      Please put us on today's sewage round.
      i must empty the toilet tank
      waste tank service at B9
  gate_code:
    description: Get the current code for the gates and showers.
    requests: |
      whats the number for the gate
      I'm locked out of the pontoon.
      shower code?
      Has the keypad combination changed?
      back from the pub and cant get in
      My crew arrives tonight and will need the entry PIN.
      which is code for door of toilets
      forgot the access digits
unserved: |
  can you sell my boat for me
  I'd like sailing lessons.
  i need a diesel mechanic
  Can I charter a yacht for the day?
  where do i buy a fishing licence
  Please repair my mainsail.
  register my boat under a new flag
  Any crew looking for a deckhand?
  Why are boats called she?
  what causes tides
  whats the biggest yacht you ever had in
  I'm not giving up my berth, whatever you've heard.
  dont lift her, ive freed the prop
  The new showers are excellent.
