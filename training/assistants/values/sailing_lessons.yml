flows:
  find_courses:
    description: Search for sailing courses.
    requests: |
      I've always wanted to sail. What courses are there?
      sailing courses
      Find [dinghy](boat_kind) lessons in [Poole](harbour).
      What is [Anna Tregear](instructor) teaching?
      courses run by [fair winds](school) for [total novices](level=beginner)
      I like to find [catamaran](boat_kind) course [with certificate](certified=yes).
      Show me [Rob Keel](instructor)'s classes at [Sail & Sun](school).
      im really into [racing](boat_kind) stuff, where can i learn
      Can you suggest somewhere to learn the ropes?
      Search [advanced](level=advanced) courses near [Annapolis](harbour). [No qualification needed](certified=no).
      I'm a certified landlubber. Any courses in [Largs](harbour)?
      what sailing tuition do you list
      [Jo Marlin](instructor) is my favourite coach. Anything of hers in [Cowes](harbour)?
      Any [Blue Water](school)-run [keelboat](boat_kind) courses?
    slots:
      boat_kind:
        ask: What kind of boat?
        type: text
        answers: |
          Anything [small](boat_kind) please.
          [yacht](boat_kind)
          The [wooden](boat_kind) type, in [Falmouth](harbour).
          [foiling](boat_kind) ones with [max oram](instructor)
          Something [stable](boat_kind). [I've never sailed](level=beginner).
          A [Tack & Gybe](school) [cruising](boat_kind) course, [with a qualification](certified=yes).
      harbour:
        ask: At which harbour?
        type: text
        answers: |
          We holiday at [Wells-next-the-Sea](harbour).
          im [intermediate](level=intermediate)
          [Newport](harbour), on [classic](boat_kind) boats.
          [hamble](harbour), with the [solent sailing](school) school
          [Kinsale](harbour), taught by [Finn Daly](instructor).
          [Oban](harbour). [Just for fun](certified=no).
      instructor:
        ask: Any instructor you'd like?
        type: text
        answers: |
          My friend learned with [Petra Holm](instructor).
          [skipper dan](instructor)
          [Lee Shore](instructor), from [Offshore Academy](school).
          [ana cruz](instructor), in [vigo](harbour)
          At [Go Sail](school), under [Tim Rudd](instructor).
          [Mo Haines](instructor), for [seasoned sailors](level=advanced).
      school:
        ask: Which sailing school?
        type: text
        answers: |
          The one called [All at Sea](school).
          it should be in [Dartmouth](harbour)
          [Sail 360](school), with [Kay Brandt](instructor).
          [plain sailing](school), the [junior](boat_kind) boats
          [Wind & Tide](school), [certificate included](certified=yes).
          [True North](school) in [Halifax](harbour), [beginner](level=beginner).
      level:
        ask: Beginner, intermediate or advanced?
        type: beginner|intermediate|advanced
        answers: |
          [I don't know port from starboard](level=beginner).
          [advanced](level=advanced) i'd say
          [I've done a season or two](level=intermediate), in [open](boat_kind) boats.
          [beginner](level=beginner), near [rye](harbour)
          [The top level](level=advanced), with [Gil Soto](instructor).
          [Intermediate](level=intermediate), [no exam](certified=no).
      certified:
        ask: Should it lead to a certificate?
        type: bool
        answers: |
          [I don't care about paperwork](certified=no).
          [i need it to hire boats abroad](certified=yes)
          [I can do without](certified=no), I'm a [beginner](level=beginner).
          [that would be useful](certified=yes), from [first mate](school)
          [Yes](certified=yes), for [offshore](boat_kind) boats.
          [Fun alone is fine](certified=no), with [Una Reid](instructor) at [Bangor](harbour).
    corrections: |
      No, I'd rather sail [trimaran](boat_kind).
      [weymouth](harbour) and [intermediate](level=intermediate)
      Actually [I do want the certificate](certified=yes).
      The instructor is [Hannah Tregear](instructor), not [Anna Tregear](-instructor).
      I oversold myself. [The easiest](level=beginner).
      I changed my mind, I want [traditional](boat_kind) boats at [Old Salts](school).
      [Lymington](harbour) is closer
      no [skip the exam](certified=no), with [ed foy](instructor)
      No School is [High Tide](school), Harbour [Tenby](harbour)
      something [fast](boat_kind) instead
      Sorry, [Sandy Bay](instructor) teaches and [Bay Sailing](school) is the school.
      go with [learn the ropes](school)
      Make it [advanced](level=advanced), [certified](certified=yes), in [Brest](harbour).
      nope, [ivy lam](instructor)'s [skiff](boat_kind) course
    agreements: |
      Yes, search.
      aye aye
      Correct. Is the certificate valid abroad?
      yes who teaches the first
      That's right do they have regattas too?
      Good, is there parking at the harbour?
    refusals: |
      No, that's not it.
      nope
    asides: |
      Hold on, it's windy here.
      who won the America's Cup in 1983
      I get seasick in the bath.
      Find me a sailmaker's awning repair.
      my grandad was in the navy
      How fast is 12 knots?
    hedges: |
      ok if I needn't swim well
      Sure, when the weather warms up.
      Yes, though I'm a bit scared.
      yeah maybe I'll stick to rowing
    cancels: |
      Stop the course search.
      belay that
      Never mind the sailing.
  book_course:
    description: Book a sailing course by name.
    requests: |
      I've picked my course. Please book it.
      book sailing lessons
      Book me on [Zero to Hero](course_name).
      I want [2](students=2) places on [The Art of Tacking](course_name).
      [level 1 start sailing](course_name) from [may 4](start_date), book it
      I like to reserve [Knots & Sails](course_name) for [5](number_of_days=5) days.
      Sign us up for [A Week in Cowes](course_name). [We need waterproofs](hire_kit=yes).
      Can I pay for the lessons I chose?
      [three](students=3) of us for [ready about](course_name), [got our own kit](hire_kit=no)
      My son Kit wants [Pirates in Training](course_name), so book it.
      put me on the sailing course
      Reserve [two](number_of_days=2) days of [Steer by Stars](course_name) from [Saturday](start_date).
      I'm ready to enrol for sailing.
      Will be great to book [Hold Fast](course_name).
    slots:
      course_name:
        ask: Which course?
        type: text
        answers: |
          It's [The Confident Skipper](course_name).
          [get afloat](course_name)
          [Rig & Race](course_name), from [Monday](start_date).
          [sailing 101](course_name) for [4](students=4)
          [Out of the Harbour](course_name), [3](number_of_days=3) days, [with kit hire](hire_kit=yes).
          On [June 9](start_date) we start [First Tack](course_name).
      start_date:
        ask: When do you want to start?
        type: text
        answers: |
          We arrive on [August 3rd](start_date).
          there are [2](students=2) of us
          [Next Friday](start_date), for [four](number_of_days=4) days.
          [the 12th](start_date), [just me](students=1)
          [Tomorrow](start_date), if [Fair Weather](course_name) has space.
          [July 1](start_date). [We'll bring our own gear](hire_kit=no).
      students:
        ask: How many students?
        type: number
        answers: |
          [My daughter and me](students=2).
          [6](students=6) scouts
          [3](students=3), for [2](number_of_days=2) days.
          [one](students=1), [i need everything lent](hire_kit=yes)
          [Five](students=5) on [All Hands](course_name).
          [4](students=4), from [Sunday](start_date).
      number_of_days:
        ask: For how many days?
        type: number
        answers: |
          [A week](number_of_days=7).
          we start [Tuesday](start_date)
          [5](number_of_days=5) days, [2](students=2) people.
          [one](number_of_days=1), on [the 20th](start_date)
          [Three](number_of_days=3), [no kit needed](hire_kit=no).
          [10](number_of_days=10) of [Coast to Coast](course_name).
      hire_kit:
        ask: Do you need to hire sailing kit?
        type: bool
        answers: |
          [I only own a raincoat](hire_kit=yes).
          [ours is fine](hire_kit=no)
          [Add it on](hire_kit=yes), for all [3](students=3) of us.
          [i can do without](hire_kit=no) for [2](number_of_days=2) days
          [Yes](hire_kit=yes), [Wet & Wild](course_name) sounds soggy.
          [We're fully equipped](hire_kit=no). See you [Thursday](start_date).
    corrections: |
      Nope. My wife can't come, so only [1](students=1).
      [4](number_of_days=4) days from [monday](start_date)
      No, I'd rather do [Hero to Skipper](course_name).
      [Take the kit off](hire_kit=no).
      not [may 4](-start_date), [may 14](start_date)
      I changed my mind, I want [Sun & Spray](course_name) for [three](students=3).
      we can stay longer, [6](number_of_days=6) days
      no [we need the gear](hire_kit=yes), [2](students=2) sets
      No Course is [Level 2 Basic Skills](course_name), days [five](number_of_days=5)
      make it [next week](start_date)
      Change the start to [Sept 2](start_date) and students to [4](students=4).
      sorry, [come about](course_name)
      Make it [one](number_of_days=1) day of [Taste of Salt](course_name), [with kit](hire_kit=yes).
      [5](students=5) people on [the 8th](start_date)
    agreements: |
      Yes, book it.
      anchors away, yes
      That is correct what's in the kit?
      Fine. Who is the instructor?
      yes do we get a certificate
      Good, how long is each day?
    refusals: |
      No, don't book.
      thats not right
    asides: |
      Let me check the tide table.
      how many days to sail to Bermuda
      Of course it will rain.
      Look up Ellen MacArthur's record.
      i cant tie my shoes let alone knots
      Find a sun cream stockist.
    hedges: |
      yes if it's refundable in storms
      Okay, what's the total?
      Sure, once my leave is approved.
      right, my uncle might teach me instead
    cancels: |
      Scrap the course booking.
      abandon ship
      Forget it, we'll stay on the beach.
  find_regattas:
    description: Find regattas for learners.
    requests: |
      I'd like to try racing. What events are on?
      regatta list
      Are there regattas at [Torquay](harbour)?
      Find [friendly](race_kind) races between [June 1](start_date) and [June 20](end_date).
      races hosted by [the royal ness](club)
      I like to find [youth](race_kind) regatta until [August](end_date).
      What is [Bay & Lake Club](club) holding in [Bala](harbour)?
      im into [pursuit](race_kind) stuff, anything from [saturday](start_date)
      Where could I test my new skills against others?
      Show me [Island SC](club)-hosted [evening](race_kind) races.
      I'm in [Marblehead](harbour) till [the 9th](end_date). Any racing?
      upcoming sailing races
      I have no trophies yet. Find regattas after [Easter](start_date).
      Search [coastal](race_kind) races near [Howth](harbour).
    slots:
      race_kind:
        ask: What kind of race?
        type: text
        answers: |
          Something [casual](race_kind), please.
          near [Whitby](harbour)
          The [team](race_kind) type, at [Cowes](harbour).
          [handicap](race_kind) ones by [west quay club](club)
          [Novice](race_kind) races from [tomorrow](start_date).
          Anything [short](race_kind) before [Sunday](end_date).
      harbour:
        ask: At which harbour?
        type: text
        answers: |
          My boat is kept at [Burnham-on-Crouch](harbour).
          [kiel](harbour)
          [Fowey](harbour), [the 5th](start_date) to [the 12th](end_date).
          a [fun](race_kind) one in [salcombe](harbour)
          [Bangor](harbour), hosted by [Belfast Sailors](club).
          [Mystic](harbour), up to [July 4](end_date).
      club:
        ask: Any host club you prefer?
        type: text
        answers: |
          I belong to [The Mudlarks](club).
          [club 1888](club)
          [Rope & Anchor](club), in [Deal](harbour).
          [up the creek](club), their [family](race_kind) ones
          [North Shore YC](club), after [May 1](start_date).
          [Slow Boats](club), before [October](end_date).
      start_date:
        ask: From what date?
        type: text
        answers: |
          My course ends [April 18th](start_date), so from then.
          i want [winter](race_kind) races
          [Friday](start_date) until [Monday](end_date).
          [today](start_date), at [rock](harbour)
          To [Sept 9](end_date), from [Sept 2](start_date).
          [Next week](start_date), with [Harbour Lights](club) hosting.
      end_date:
        ask: Until what date?
        type: text
        answers: |
          The boat comes out on [November 1](end_date).
          [the 27th](end_date)
          Until [Thursday](end_date), starting [Tuesday](start_date).
          [midsummer](end_date), [open](race_kind) ones
          By [March](end_date), around [Largs](harbour).
          [Next Saturday](end_date), any [Tideway](club) race at [Putney](harbour).
    corrections: |
      No, I'd rather race at [Brixham](harbour).
      [july 2](start_date) to [july 16](end_date)
      I'm free until [the 31st](end_date).
      not [youth](-race_kind), [veteran](race_kind)
      The club is [The Royal Tay](club) and the harbour [Dundee](harbour).
      I changed my mind, I want [night](race_kind) races in [Cork](harbour).
      no from [wednesday](start_date)
      one that [little ships](club) hosts
      No End is [Aug 8](end_date), Kind [charity](race_kind)
      something [serious](race_kind)
      Try [Mylor](harbour), [Saturday](start_date) to [Sunday](end_date).
      [june 8](start_date) not [june 1](-start_date)
      Make it [Mast & Boom](club), before [September](end_date).
      nope, [sprint](race_kind), from [today](start_date)
    agreements: |
      Yes, find them.
      thats it
      Correct. Which club hosts the first?
      yes can beginners enter
      That's right are there prizes?
      Good, how do I enter one?
    refusals: |
      No, that's wrong.
      no
    asides: |
      One sec, tying up.
      who won the Boat Race in 2012
      I always come last.
      Find me a trailer mechanic.
      my hands are blistered
      What's the wind in Biscay on the 7th?
    hedges: |
      sure if I find a crew
      Okay, are they very competitive?
      Yes, after more practice.
      yeah I'll just watch from shore
    cancels: |
      Drop the regatta search.
      stand down
      Oh, don't bother with races.
  enter_regatta:
    description: Enter a boat in a named regatta.
    requests: |
      I've chosen a regatta and want to enter.
      enter race
      Enter me in [The Frostbite Cup](regatta).
      Put [Second Wind](boat_name) in [Round the Rocks](regatta).
      enter [harbour 500](regatta) with [3](crew=3) crew
      I like to register boat [Salt & Vinegar](boat_name), skipper is [Ana Voss](skipper).
      Sign us up for [Race to Ryde](regatta). [We need a berth](needs_mooring=yes).
      Can I pay the race entry now?
      [no rush](boat_name) is entering [last gasp](regatta), [no mooring](needs_mooring=no)
      I saw a poster by the moorings for [Dash at Dawn](regatta). Enter me.
      put us on the start list
      [Tom Reed](skipper) will helm [Lady Jane](boat_name). Register us.
      Enter a [Kim Ola](skipper)-skippered boat with [two](crew=2) crew.
      I want a place in [Beat the Tide](regatta).
    slots:
      regatta:
        ask: Which regatta?
        type: text
        answers: |
          It's [The Commodore's Plate](regatta).
          [there and back](regatta)
          [Sail & Ale](regatta), aboard [Tipsy](boat_name).
          [the 3 buoys](regatta), [4](crew=4) crew
          [Autumn in Dale](regatta), with [Lou Pryce](skipper) skippering. [Save us a berth](needs_mooring=yes).
          [Blue Moon](boat_name) is racing in [Moonlight Cup](regatta).
      boat_name:
        ask: What's the boat called?
        type: text
        answers: |
          She's named [Not Again](boat_name).
          we have [5](crew=5) crew
          [Mary Rose II](boat_name), skippered by [Rose Marr](skipper).
          [wet dog](boat_name), in [spring series](regatta)
          [Ben Hale](skipper) sails [Jenny Wren](boat_name).
          [Time Out](boat_name). [She goes home on the trailer](needs_mooring=no).
      skipper:
        ask: Who is the skipper?
        type: text
        answers: |
          That's me, [Iain Galbraith](skipper).
          [cat osei](skipper)
          [Nora Finn](skipper), on [Grace Kelly](boat_name).
          [al moss](skipper) plus [2](crew=2) crew
          [Dee Lang](skipper), and [she wants a mooring](needs_mooring=yes).
          [Raj Sen](skipper), for [The Long Haul](regatta).
      crew:
        ask: How many crew?
        type: number
        answers: |
          [None](crew=0), I sail solo.
          the boat is [Puffin](boat_name)
          [Three](crew=3), under [Eve Marsh](skipper).
          [6](crew=6), [with a berth](needs_mooring=yes)
          [One](crew=1), on [Just Us](boat_name).
          [4](crew=4) for [Island Hop](regatta), [no mooring](needs_mooring=no).
      needs_mooring:
        ask: Do you need a mooring?
        type: bool
        answers: |
          [The slipway is fine](needs_mooring=no).
          [we're staying overnight so please](needs_mooring=yes)
          [We'll have to](needs_mooring=yes), [Big Bertha](boat_name) can't be lifted.
          [we can do without](needs_mooring=no), theres [2](crew=2) crew
          [Yes](needs_mooring=yes), under skipper [Gus Wray](skipper).
          [We have our own](needs_mooring=no) near [Home Waters](regatta).
    corrections: |
      No, I'd rather enter [The Sunshine Cup](regatta).
      [4](crew=4) crew and [a mooring](needs_mooring=yes)
      The boat is [Third Wind](boat_name), not [Second Wind](-boat_name).
      One broke his wrist, so only [2](crew=2).
      I changed my mind, I want [Wind & Waves](regatta) in [Osprey](boat_name).
      [drop the berth](needs_mooring=no)
      [pia dunn](skipper) is helming now
      no [max roe](skipper) on [high hopes](boat_name)
      No Regatta is [Harbour 1000](regatta), crew [five](crew=5)
      we're taking [old faithful](boat_name) instead
      Sorry, [Sally Brown](boat_name) is the boat and [Sal Green](skipper) the skipper.
      sorry, [first light](regatta)
      Make it [one](crew=1) crew, [without a mooring](needs_mooring=no).
      Change the skipper to [Jo Keel](skipper) and the race to [Sprint at Sark](regatta).
    agreements: |
      Yes, enter us.
      aye do it
      That is correct how much is the mooring?
      Fine. Which club is hosting?
      yes can we swap crew later
      Good, when is the skippers' briefing?
    refusals: |
      No, don't enter us.
      no thats wrong
    asides: |
      Let me ask the crew.
      how many crew were on Apollo 13
      The hull needs a scrub.
      Look up high tide at Dover on the 2nd.
      we capsized last time
      Call the chandlery at 9.
    hedges: |
      ok if it's under force five
      Sure, what's the entry fee?
      Yes, once the mast is mended.
      fine, we'll just go cruising
    cancels: |
      Withdraw our entry.
      scuttle that
      Ah leave it, we're not ready.
unserved: |
  I want to buy a used dinghy.
  can you repair my mainsail
  Are sailing lessons dangerous?
  how long does a regatta last
  I already booked the course.
  our skipper entered us yesterday
  Don't enter me in any race.
  i dont want sailing lessons
