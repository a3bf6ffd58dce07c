flows:
  find_kayaks:
    description: See which kayaks are available to hire.
    requests: |
      I've never paddled before. What boats could I choose from?
      show kayaks
      Do you have any [inflatable](boat_style) kayaks?
      Find kayaks made by [Seabird Craft](builder) at [Mill Quay](base).
      any [touring](boat_style) ones with [2](seats=2) seats
      I like to see [Northwind](builder) kayaks [with rudder](has_rudder=yes).
      What is available at the [Heron Point](base) boathouse?
      im into [racing](boat_style) stuff, what have you got
      Can you search your fleet for something that suits me?
      Look for a [Pike & Perch](builder) [fishing](boat_style) kayak, [no rudder](has_rudder=no).
      I have no sense of steering, so show me [stable](boat_style) boats.
      We need a boat that seats [three](seats=3). What are the options at [Lock 9](base)?
      which kayaks can be rented
      Any [Tidewater](builder)-built [single](seats=1) kayaks?
    slots:
      boat_style:
        ask: What style of kayak?
        type: text
        answers: |
          Something [light](boat_style) please.
          [sit-on-top](boat_style)
          The [sea](boat_style) kind, from [Orca Boats](builder).
          a [wooden](boat_style) one at [ferry steps](base)
          Anything [wide](boat_style) for [two](seats=2), [with a rudder](has_rudder=yes).
          I like [folding](boat_style) ones. [Paddle steering is fine](has_rudder=no).
      builder:
        ask: Any make you prefer?
        type: text
        answers: |
          I've always trusted [Blue Otter](builder).
          it needs [2](seats=2) seats
          [Fjord Works](builder), kept at [South Beach](base).
          [go with the flow](builder), their [whitewater](boat_style) ones
          At [Sandy Hook](base) I'd like one built by [Sandpiper](builder).
          [K2 Marine](builder) is my favourite make. A [solo](seats=1) one [with rudder](has_rudder=yes).
      base:
        ask: Which base would you collect from?
        type: text
        answers: |
          The closest is [Willow Bend](base).
          from [the old boathouse](base)
          [Pier 6](base), and something [short](boat_style).
          [lakeside north](base), a [riverline](builder) boat
          [Cobb's Landing](base). There are [three](seats=3) of us in one boat.
          [Eel Pie Slip](base), [rudderless](has_rudder=no), a [plastic](boat_style) one.
      seats:
        ask: How many seats in the boat?
        type: number
        answers: |
          [A tandem](seats=2), please.
          i want to collect at [Gull Rock](base)
          [One](seats=1), and [I need a rudder](has_rudder=yes).
          [2](seats=2), the [recreational](boat_style) type
          [Four](seats=4) if [Big Dipper](builder) makes those.
          [3](seats=3) seats, from [Town Bridge](base).
      has_rudder:
        ask: Do you want a rudder?
        type: bool
        answers: |
          [I can steer without](has_rudder=no).
          [it helps in the wind](has_rudder=yes)
          [I'd be lost without one](has_rudder=yes). [Two](seats=2) seats too.
          [they only get in the way](has_rudder=no), just something [fast](boat_style)
          [Yes](has_rudder=yes), on an [Arctic Tern](builder) boat.
          [Either is fine](has_rudder=no), if it's at [Reed Marsh](base).
    corrections: |
      No, I'd rather have a [rigid](boat_style) one.
      [2](seats=2) seats and from [east dock](base)
      Actually [I do want the rudder](has_rudder=yes).
      The make is [Southwind](builder), not [Northwind](-builder).
      My friend wants her own, so [one](seats=1) seat.
      I changed my mind, I want [surf](boat_style) boats by [Wave & Co](builder).
      [Kingfisher Wharf](base) is closer for us
      no [lose the rudder](has_rudder=no) and make it [narrow](boat_style)
      No Base is [Harbour End](base), seats [three](seats=3), [With rudder](has_rudder=yes)
      one made by [true course](builder) instead
      Change the style to [expedition](boat_style) and the base to [Long Reach](base).
      anything [sturdy](boat_style) really
      A [double](seats=2) from the [Skua](builder) range.
      not [mill quay](-base), [mill pond](base)
    agreements: |
      Yes, show me.
      aye thats it
      Correct. How heavy are they?
      yes do they all have rudders
      That's right who makes the lightest one?
      Good, what does a day's hire cost?
    refusals: |
      No, that's wrong.
      nope not those
    asides: |
      Hang on, I'm asking my mate.
      how long is the Danube
      I can swim, in case you wondered.
      Find me a chimney sweep in Ludlow.
      my shoulders will ache tomorrow
      Who won the 1976 Stanley Cup?
    hedges: |
      ok if the water's calm
      Sure, but give me five minutes.
      Yes, or maybe a canoe would be better, I don't know.
      right, and do they tip easily
    cancels: |
      Forget the kayak search.
      belay that
      I'd like to stop here, thanks.
  hire_kayak:
    description: Hire a kayak by its model name.
    requests: |
      I know which boat I want. Please reserve it.
      rent kayak
      I'd like to hire the [Sea Breeze 14](model).
      Book [two](kayaks=2) of the [Easy Rider](model) for [3](number_of_days=3) days.
      can i take the [little dipper](model) out on [saturday](pickup_date)
      I like to rent [Wind & Wave](model), [with insurance](insured=yes).
      Reserve [The Wanderer](model) under the name [Colin Frayne](hirer).
      We are going paddling and need to pay for the boats.
      [4](kayaks=4) kayaks for [one](number_of_days=1) day from [june 8](pickup_date), [no cover](insured=no)
      This is [Asha Morel](hirer). I want the [No Worries](model) for [a week](number_of_days=7).
      Please hold a kayak for me.
      I work in insurance and need a break, so hire me the [Day Off](model).
      hire [the pacific 2](model) [tomorrow](pickup_date)
      Will be great to have [Quiet Water](model) for [five](number_of_days=5) days.
    slots:
      model:
        ask: Which model?
        type: text
        answers: |
          The one called [Second Wind](model).
          [scout 120](model)
          [Up the Creek](model), [three](kayaks=3) of them.
          [river runner](model) for [2](number_of_days=2) days
          On [Friday](pickup_date) I'd like [The Minnow](model), [insured](insured=yes).
          [Out to Sea](model), and book it for [Ben Tully](hirer).
      hirer:
        ask: Whose name is the hire in?
        type: text
        answers: |
          Put it under [Marguerite Olsen](hirer).
          we need [2](kayaks=2) boats
          [Dev Patil](hirer), collecting on [the 4th](pickup_date).
          [sara quinn](hirer), for the [mary jane](model)
          My name is [Luis Arce](hirer). [I'll skip the insurance](insured=no).
          [Kim Novotny](hirer), [one](kayaks=1) boat for [four](number_of_days=4) days.
      pickup_date:
        ask: When will you pick it up?
        type: text
        answers: |
          We'll come by on [August 2nd](pickup_date).
          [this sunday](pickup_date)
          [Monday](pickup_date), keeping it [6](number_of_days=6) days.
          [the 30th](pickup_date), [five](kayaks=5) kayaks
          [Today](pickup_date), if the [Swift 17](model) is in.
          [Thursday](pickup_date). The name is [Owen Pryor](hirer) and [add cover](insured=yes).
      kayaks:
        ask: How many kayaks?
        type: number
        answers: |
          [A pair](kayaks=2) will do.
          for [3](number_of_days=3) days
          [3](kayaks=3) boats for [2](number_of_days=2) days.
          just [1](kayaks=1), the [lazy days](model)
          [Six](kayaks=6), [all insured](insured=yes).
          [Four](kayaks=4), on [May 18](pickup_date), for [Ingrid Holt](hirer).
      number_of_days:
        ask: For how many days?
        type: number
        answers: |
          [A fortnight](number_of_days=14).
          only [the one](number_of_days=1)
          [Two](number_of_days=2) days, [three](kayaks=3) boats.
          [5](number_of_days=5) from [wednesday](pickup_date)
          [Four](number_of_days=4). [I'll take my chances without cover](insured=no).
          I want the [Far Horizon](model) for [10](number_of_days=10).
      insured:
        ask: Would you like damage insurance?
        type: bool
        answers: |
          [I'm clumsy, so I'd better](insured=yes).
          [ill risk it](insured=no)
          [Leave it on](insured=yes), for [both](kayaks=2) boats.
          [my own policy covers it](insured=no), its only [1](number_of_days=1) day
          [Yes](insured=yes), in the name of [Tara Webb](hirer).
          [I can do without](insured=no). We collect the [Puddle Jumper](model) on [Tuesday](pickup_date).
    corrections: |
      No, I'd rather have the [Sea Breeze 16](model).
      Nope. Two friends dropped out, so only [2](kayaks=2).
      [4](number_of_days=4) days from [sunday](pickup_date)
      [Take the insurance off](insured=no).
      The name is [Colin Frame](hirer), not [Colin Frayne](-hirer).
      I changed my mind, I want [three](kayaks=3) of the [Big Easy](model).
      it'll be windy then, do [the 11th](pickup_date)
      Actually [cover us](insured=yes), and for [two](number_of_days=2) days.
      No Kayaks are [5](kayaks=5) and days [1](number_of_days=1)
      put it under my wife, [elena cruz](hirer)
      Change the model to [Salt & Spray](model) and pickup to [July 9](pickup_date).
      we want longer, [six](number_of_days=6) days
      Make it [Joe Maki](hirer), [one](kayaks=1) boat, [uninsured](insured=no).
      sorry the [drifter](model), [tomorrow](pickup_date)
    agreements: |
      Yes, hire it.
      grand, go ahead
      That is correct does it have a rudder?
      Fine. Who is the maker?
      yes what does the insurance cover
      Right, are life jackets included?
    refusals: |
      No, don't reserve that.
      no thats not ok
    asides: |
      Let me see if the roof rack fits.
      what's the wind speed in Plymouth
      It took me days to recover last time.
      Transfer 50 euros to Niall.
      will i get very wet
      Look up who invented Velcro.
    hedges: |
      yes unless there's a storm
      Okay, how big is the deposit?
      Sure, once I hear from the others.
      yeah I think I'll borrow my uncle's
    cancels: |
      Cancel the hire.
      jettison that
      oh forget it, we'll go for a walk
  find_routes:
    description: Search for paddling routes.
    requests: |
      Where is good to paddle around here?
      kayak route ideas
      Find a route from [Henley](start_point) to [Marlow](end_point).
      I'm after some [scenic](scenery) routes under [10](max_miles=10) miles.
      any trips ending at [seal island](end_point)
      I like to find [easy](grade=easy) route leaving [Port Ellen](start_point).
      Show me ways to get to [Crab Cove](end_point) by kayak from [West Jetty](start_point).
      we love [wild](scenery) places, where could we paddle
      Can you suggest a trip on the water?
      Search for [urban](scenery) routes, [the toughest](grade=hard), up to [20](max_miles=20) miles.
      [Ross-on-Wye](start_point) is where we put in. What routes go from there?
      I need a course to follow but don't know any.
      Is there a [moderate](grade=moderate) [Ely](end_point)-bound paddle?
      routes of [5](max_miles=5) miles max
    slots:
      start_point:
        ask: Where will you set off from?
        type: text
        answers: |
          We'd launch at [Bishop's Lock](start_point).
          [glenridding](start_point)
          From [Dartmouth](start_point) up to [Totnes](end_point).
          [north ramp](start_point), no more than [8](max_miles=8) miles
          We finish in [Bray](end_point) and begin at [Cookham](start_point).
          Out of [Friday Harbor](start_point), something [rocky](scenery) and [gentle going](grade=easy).
      end_point:
        ask: Where do you want to finish?
        type: text
        answers: |
          Ideally at [Lighthouse Bay](end_point).
          i want it [leafy](scenery)
          [Symonds Yat](end_point), coming from [Kerne Bridge](start_point).
          to [otter falls](end_point), [hard](grade=hard) is ok
          The car is at [Mile End Weir](end_point). Keep it within [12](max_miles=12) miles.
          A [coastal](scenery) run into [St Mawes](end_point).
      scenery:
        ask: What kind of scenery?
        type: text
        answers: |
          Anything [peaceful](scenery) please.
          the [marshy](scenery) sort
          [Dramatic](scenery) views, but [nothing difficult](grade=easy).
          some [forest](scenery) ones from [pine landing](start_point)
          [Rural](scenery), about [6](max_miles=6) miles at most.
          I like [historic](scenery) stretches that end in [Chester](end_point).
      max_miles:
        ask: How many miles at most?
        type: number
        answers: |
          We can manage [seven](max_miles=7).
          we start at [Cray Dock](start_point)
          [15](max_miles=15), and [moderate](grade=moderate).
          [4](max_miles=4), something [sheltered](scenery)
          [Nine](max_miles=9) miles, finishing at [Abbey Steps](end_point).
          Up to [25](max_miles=25), from [Fort William](start_point) towards [Gairlochy](end_point).
      grade:
        ask: Easy, moderate or hard?
        type: easy|moderate|hard
        answers: |
          [We're total beginners](grade=easy).
          [moderate](grade=moderate) i reckon
          [Bring on the rapids](grade=hard), for [10](max_miles=10) miles.
          [easy](grade=easy) and [pretty](scenery)
          [Neither too tame nor too rough](grade=moderate), from [Bala](start_point).
          [Hard](grade=hard), down to [Devil's Elbow](end_point).
    corrections: |
      No, I'd rather finish at [Windsor](end_point).
      other way, from [marlow](start_point) to [henley](end_point)
      The kids are coming, so only [3](max_miles=3).
      make it [hard](grade=hard) and [18](max_miles=18) miles
      Not [urban](-scenery), I want [green](scenery).
      I changed my mind, we leave from [East Jetty](start_point).
      That's scary. [The gentlest](grade=easy) please.
      No Start is [Loch End](start_point), scenery [mountain](scenery)
      something [remote](scenery) that ends at [bell rock](end_point)
      [11](max_miles=11) not [20](-max_miles)
      Change the finish to [Tarn Foot](end_point) and the grade to [moderate](grade=moderate).
      somewhere [sandy](scenery) instead
      Launch at [Quarry Bank](start_point), land at [Holme](end_point), [six](max_miles=6) miles max.
      nope, [mid level](grade=moderate), from [the boat club](start_point)
    agreements: |
      Yes, find those.
      bang on
      That's right. Is there parking at the start?
      yes how many miles is the shortest
      Correct are there guided trips on it?
      Good, can I leave the kayak at the end?
    refusals: |
      No, not that.
      thats incorrect
    asides: |
      Wait, my map is upside down.
      how many miles from Paris to Rome
      We saw an otter once.
      Find a pharmacy open after 9.
      i should pack sandwiches
      When did Iceland become independent?
    hedges: |
      sure, depending on the tide
      OK, but are there any weirs?
      Yes, later, once we've had lunch.
      fine, we'll just potter near the jetty
    cancels: |
      Leave the routes.
      stand down
      I don't want a route any more, thank you.
  book_guided_trip:
    description: Book a guided kayak trip by name.
    requests: |
      I want to reserve one of your guided outings.
      book guided paddle
      Please book [Seals at Sunset](trip_name).
      I'd like [3](paddlers=3) places on [The Long Way Down](trip_name) with [Finn Carrow](guide).
      [two](paddlers=2) for [paddle & picnic](trip_name) on [sunday](trip_date)
      I like to join [7 Bridges](trip_name), [need wetsuit](needs_wetsuit=yes).
      Get us on [Mel Asante](guide)'s trip [next Friday](trip_date).
      We'd like an instructor to take us out. We've picked the trip.
      reserve [lost in norfolk](trip_name), [we have our own wetsuits](needs_wetsuit=no)
      Sign [five](paddlers=5) of us up for the [Ola Berg](guide)-led [First Light](trip_name).
      I don't care if it's wet, book [Rain or Shine](trip_name).
      can i pay for a place on the group trip
      Book [Caves by Kayak](trip_name) for [July 14th](trip_date).
      [Jude Hale](guide) is my favourite guide. Put me on his trip.
    slots:
      trip_name:
        ask: Which trip?
        type: text
        answers: |
          It's listed as [Round the Island](trip_name).
          [go with the tide](trip_name)
          [Moon on the Water](trip_name), led by [Ana Reis](guide).
          [the 5 mile splash](trip_name) on [the 12th](trip_date)
          We are [four](paddlers=4) for [Wrecks & Reefs](trip_name), [with wetsuits](needs_wetsuit=yes).
          [Pete Lomas](guide) runs it. It's called [Keep Up](trip_name).
      guide:
        ask: Which guide?
        type: text
        answers: |
          We'd like [Shona Muir](guide) again.
          there are [6](paddlers=6) of us
          [Tariq Noon](guide), on [Saturday](trip_date).
          [big dave](guide), for [up the estuary](trip_name)
          [Heron Watch](trip_name) with [Robin Marsh](guide), please.
          [Cass Ibe](guide). [Two](paddlers=2) people and [no suits needed](needs_wetsuit=no).
      trip_date:
        ask: On which date?
        type: text
        answers: |
          How about [May 27th](trip_date)?
          [tomorrow](trip_date) if theres space
          [Wednesday](trip_date), for [3](paddlers=3).
          [the 9th](trip_date), with [lena fox](guide)
          [This weekend](trip_date). It'll be cold so [we need wetsuits](needs_wetsuit=yes).
          [Dawn Patrol](trip_name) on [June 21](trip_date), [just me](paddlers=1).
      paddlers:
        ask: How many paddlers?
        type: number
        answers: |
          [My brother and me](paddlers=2).
          we want [Monday](trip_date)
          [8](paddlers=8), [all needing suits](needs_wetsuit=yes).
          [five](paddlers=5) for [harbour lights](trip_name)
          [Three](paddlers=3), going with [Iain Roth](guide).
          We're [4](paddlers=4), on [the 3rd](trip_date), [in our own gear](needs_wetsuit=no).
      needs_wetsuit:
        ask: Do you need wetsuits?
        type: bool
        answers: |
          [Shorts are fine for us](needs_wetsuit=no).
          [i feel the cold terribly](needs_wetsuit=yes)
          [We don't own any](needs_wetsuit=yes), and we are [3](paddlers=3).
          [got my own](needs_wetsuit=no), see you [friday](trip_date)
          [Yes](needs_wetsuit=yes), since [White Water Wednesday](trip_name) sounds splashy.
          [We can do without](needs_wetsuit=no). Just tell [Gina Holt](guide) it's [two](paddlers=2) of us.
    corrections: |
      No, I'd rather do [Seals at Sunrise](trip_name).
      My cousin is joining, so [4](paddlers=4).
      [saturday](trip_date) with [rob keane](guide)
      [We will want wetsuits after all](needs_wetsuit=yes).
      The guide is [Mel Asanti](guide), not [Mel Asante](-guide).
      I changed my mind, I want [Over the Bar](trip_name) on [the 22nd](trip_date).
      no, [next thursday](trip_date)
      [2](paddlers=2) paddlers and [scrap the suits](needs_wetsuit=no)
      No Trip is [Mud & Glory](trip_name), Guide [Eli Stroud](guide)
      we'd prefer [nora vik](guide) to take us
      Change the date to [Aug 5](trip_date) and the number to [seven](paddlers=7).
      [3](paddlers=3) not [5](-paddlers)
      Make it [Slow Boat to Ely](trip_name), [six](paddlers=6) people, [with suits](needs_wetsuit=yes).
      sorry, [out and back](trip_name), [today](trip_date)
    agreements: |
      Yes, book us on.
      brilliant yes
      That is correct how many miles is it?
      Good. What sizes are the wetsuits?
      yes is the guide first aid trained
      Fine, where does it start from?
    refusals: |
      No, don't book it.
      no thats not the one
    asides: |
      One moment, someone is calling.
      what's the water temperature of the Red Sea
      My suit is still at the cleaners.
      Look up the 1984 marathon winner.
      i get seasick on ferries
      Find me a vet in Oban.
    hedges: |
      ok provided beginners can come
      Sure, what time does it leave?
      Yes, once I've persuaded my wife.
      right, I think we'll go out by ourselves
    cancels: |
      Pull us out of this booking.
      scuttle it
      Never mind the guided trip.
unserved: |
  I want to sell my old kayak.
  do you store private boats over winter
  What's the late fee on a kayak hire?
  is the guided trip risky for children
  I already hired two kayaks this morning.
  my sister booked the sunset trip
  Don't reserve a kayak for me.
  i dont want any route suggestions
