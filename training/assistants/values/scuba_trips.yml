flows:
  search_trips:
    description: Search for scuba diving trips.
    requests: |
      I'm looking for [wreck](dive_kind) diving trips in [Malta](destination).
      what trips does [blue below](operator) run
      I haven't been underwater in a year. Where could I go?
      Show me [reef](dive_kind) trips for [total beginners](level=beginner), [with nitrox](has_nitrox=yes).
      Will be great a [Deep Six Tours](operator) [cave](dive_kind) trip to [Tulum](destination), [advanced](level=advanced)
      dive trips
      anything [tropical](dive_kind) to dive please
      My buddy keeps going on about nitrox. Anyway, show me trips to [Bonaire](destination).
      I have no destination in mind. Could you suggest dives?
      trips in [palau](destination), [plain air is fine](has_nitrox=no)
      I'm really into [shark](dive_kind) stuff. Any trips?
      id like to compare scuba outings
      [Fin & Flow](operator) is my favourite operator. What's their latest?
      Find dives for [moderately experienced people](level=intermediate).
    slots:
      destination:
        ask: Where would you like to dive?
        type: text
        answers: |
          We're thinking of [the Red Sea](destination).
          [key largo](destination)
          [Gozo](destination), with [Sicily Divers](operator).
          In [Fiji](destination). I like [drift](dive_kind) dives.
          [orkney](destination), [expert level](level=advanced)
          A [night](dive_kind) trip off [Kona](destination), [on nitrox](has_nitrox=yes).
      dive_kind:
        ask: What kind of diving?
        type: text
        answers: |
          Something [shallow](dive_kind).
          the [wall](dive_kind) type
          [Ice](dive_kind) diving in [Norway](destination).
          [Gentle](dive_kind) ones. I'm [newly qualified](level=beginner).
          [kelp](dive_kind) dives run by [cold water co](operator)
          A [Sea Legs](operator) [macro](dive_kind) trip, [no nitrox](has_nitrox=no).
      operator:
        ask: Any particular operator?
        type: text
        answers: |
          Friends went with [Under the Surface](operator).
          [dive 360](operator)
          [Cairns Ocean](operator), going to [Osprey Reef](destination).
          One of [Good Buddy](operator)'s [deep](dive_kind) trips.
          [bubble up](operator), [mid level](level=intermediate)
          In [Belize](destination), run by [Slack Tide](operator), [enriched air available](has_nitrox=yes).
      level:
        ask: Beginner, intermediate or advanced?
        type: beginner|intermediate|advanced
        answers: |
          [I've only done a pool dive](level=beginner).
          [intermediate](level=intermediate)
          [I'm an instructor](level=advanced), after [technical](dive_kind) dives.
          [Beginner](level=beginner). Somewhere like [Crete](destination).
          [about average](level=intermediate), and [normal air will do](has_nitrox=no)
          [Advanced](level=advanced), with [Far Blue](operator), in [Komodo](destination).
      has_nitrox:
        ask: Do you need nitrox?
        type: bool
        answers: |
          [Air is fine](has_nitrox=no).
          [i get too tired without it](has_nitrox=yes)
          [I'm not certified for it](has_nitrox=no). I'm [a novice](level=beginner).
          [That's a must](has_nitrox=yes), for [Cozumel](destination).
          [i can do without](has_nitrox=no) on [shore](dive_kind) dives
          [Yes](has_nitrox=yes), an [advanced](level=advanced) trip run by [Ten Fathoms](operator).
    corrections: |
      No, to [Madeira](destination).
      The operator is [Salt & Fin](operator) and the destination is [Aruba](destination).
      actually [i dont need nitrox](has_nitrox=no)
      I'd rather do [lagoon](dive_kind) dives.
      Change the level to [intermediate](level=intermediate) and [add nitrox](has_nitrox=yes).
      im rusty, so [the easiest](level=beginner)
      Not [wreck](-dive_kind), [coral](dive_kind), and in [Bali](destination).
      Operator should be [Down Time](operator).
      nope a [manta co](operator) [pelagic](dive_kind) trip, [for experts](level=advanced)
      Sorry I [do want enriched air](has_nitrox=yes)
      Destination is [Tobago](destination).
      I changed my mind, [freshwater](dive_kind) dives in [Iceland](destination).
      dive type [boat](dive_kind) please
      Make it [Oman](destination), [regular air](has_nitrox=no).
    agreements: |
      Yes, search.
      ok thats right
      Correct. Is nitrox extra?
      yes is the operator certified
      That's right how warm is the water?
      Good, will they check my level?
    refusals: |
      No, that's wrong.
      no not that
    asides: |
      Who won the 1998 Tour?
      find me a tiler in Poole
      What's 30 metres in feet?
      I nearly had a trip on the stairs just now.
      no idea where my logbook is
      My ears always play up.
    hedges: |
      ok is it the right season
      Sure, once my buddy is free.
      Yeah, I think I'll just snorkel.
      yes but my card may have lapsed
    cancels: |
      Stop the trip search.
      abort
      ah leave it, next year
  book_trip:
    description: Book a dive trip by name.
    requests: |
      Please book [Into the Deep End](trip_name) for [two](divers=2).
      reserve [wrecks & reefs](trip_name) from [june 3](start_date) to [june 10](end_date)
      I want [6](dives=6) dives on [The Big Drop](trip_name) for [3](divers=3) divers.
      We've chosen our trip and want to book.
      I like to join [20 Leagues](trip_name) starting [Monday](start_date), [1](divers=1) person
      book a dive trip
      My buddy loved [Sunrise at Dahab](trip_name). Put me on it.
      hold [four](divers=4) spots on the boat until [the 15th](end_date)
      Can you confirm our scuba booking?
      Book me a [ten](dives=10) dive package.
      [Down by the Pier](trip_name), [tomorrow](start_date), [2](dives=2) dives
      ready to pay for the diving
      Sign us up for [Don't Hold Your Breath](trip_name).
      No need to search, we want [All the Fish](trip_name).
    slots:
      trip_name:
        ask: Which trip?
        type: text
        answers: |
          It's called [The Silent Fleet](trip_name).
          [just add water](trip_name)
          [Out of Sight](trip_name), from [Friday](start_date).
          [Rays & Bays](trip_name). We are [5](divers=5).
          [8](dives=8) dives on [blue 40](trip_name)
          From [the 2nd](start_date) to [the 6th](end_date), [A Week in Gozo](trip_name).
      divers:
        ask: How many divers?
        type: number
        answers: |
          [Me and my buddy](divers=2).
          [7](divers=7)
          [Three](divers=3), doing [4](dives=4) dives.
          [6](divers=6). We arrive [Saturday](start_date).
          [one](divers=1) for [stay down](trip_name)
          For [12](dives=12) dives, [four](divers=4) of us, until [May 20](end_date).
      dives:
        ask: How many dives each?
        type: number
        answers: |
          [Five](dives=5) should do.
          [14](dives=14)
          [Nine](dives=9), for [2](divers=2) people.
          [3](dives=3), beginning [April 8](start_date).
          [six](dives=6) on [the long swim](trip_name)
          [8](divers=8) divers, [two](dives=2) dives, done by [Sunday](end_date).
      start_date:
        ask: When do you want to start?
        type: text
        answers: |
          We land on [the 9th](start_date).
          [next tuesday](start_date)
          [July 1](start_date), through [July 7](end_date).
          [Tomorrow](start_date). It's [just me](divers=1).
          [oct 4](start_date) for [light below](trip_name)
          Ending [the 28th](end_date), starting [the 22nd](start_date), [10](dives=10) dives.
      end_date:
        ask: And when should it end?
        type: text
        answers: |
          Our last day is [August 16](end_date).
          [thursday](end_date)
          [The 19th](end_date), with a start on [the 14th](start_date).
          [Next Friday](end_date), after [seven](dives=7) dives.
          [march 3](end_date) on [home by dark](trip_name)
          [Two](divers=2) of us from [today](start_date) till [Wednesday](end_date).
    corrections: |
      Nope. My sister can't come, so only [2](divers=2).
      No, I'd rather do [The Garden Wall](trip_name).
      start date [the 5th](start_date), end date [the 12th](end_date)
      That's too tiring, make it [4](dives=4) dives.
      The trip is [Tide & Time](trip_name) and we are [five](divers=5).
      not until [june 10](-end_date), until [june 13](end_date)
      I changed my mind, [Reef 9](trip_name) from [Sunday](start_date).
      Divers [3](divers=3), dives [8](dives=8).
      our flight moved so we begin [wednesday](start_date)
      Sorry we are [six](divers=6), finishing [Monday](end_date)
      Number of dives is [eleven](dives=11).
      no [lost at lundy](trip_name), [3](dives=3) dives
      Change the end to [September 9](end_date).
      Make it [one](divers=1) diver from [May 2](start_date).
    agreements: |
      Yes, book it.
      awesome
      That is correct how deep are the dives?
      Good. Can another diver join?
      yes is there nitrox
      Right, can I fly on the end date?
    refusals: |
      No, don't book that.
      no thats off
    asides: |
      What's the currency of Egypt?
      text Ines we land at 7
      Who found the Titanic in 1985?
      That pub was a real dive.
      wait asking my buddy
      No one told me about the early starts.
    hedges: |
      Yes, if I pass the medical.
      ok so what would that cost
      Sure, once my brother agrees.
      yeah we'll keep the old dates
    cancels: |
      Call off the dive trip.
      scuttle it
      I'd like to withdraw.
  search_gear:
    description: Search for scuba gear.
    requests: |
      Show me [thick](gear_style) wetsuits made by [Pelago](maker).
      what dive gear does [the air station](seller) sell
      I'm tired of rental kit. What could I own?
      I want a [Nereid](maker) [lightweight](gear_style) regulator under [300](max_price=300).
      anything [compact](gear_style) in dive kit please
      I like to see fins from the [Orca Lab](maker) collection sold by [Tank 12](seller)
      scuba gear
      What is the maker [Jan Roos](maker)'s latest mask?
      I have no equipment. Let me look at some.
      masks below [fifty](max_price=50)
      Could I browse your diving stuff?
      Find [split](gear_style) fins at the shop [Wet & Ready](seller), max [120](max_price=120).
      id like to compare dive computers
      [Abyssa](maker) is my favourite brand. What's in stock?
    slots:
      gear_style:
        ask: What kind of gear?
        type: text
        answers: |
          Something [warm](gear_style).
          the [frameless](gear_style) type
          [Travel](gear_style) gear made by [Skua](maker).
          [Rugged](gear_style) ones. I can spend [200](max_price=200).
          [junior](gear_style) kit from the shop [splash down](seller)
          A [Halo 5](maker) made [dry](gear_style) suit under [900](max_price=900).
      maker:
        ask: Which maker?
        type: text
        answers: |
          My instructor uses [Tidewell](maker).
          [aquila](maker)
          Made by [Ed Voss](maker), sold by [Ann Reilly](seller).
          [Kelp & Co](maker), the [stiff](gear_style) ones.
          [benthos](maker), up to [150](max_price=150)
          At the shop [Go Under](seller), a [Marlo](maker) [tinted](gear_style) mask.
      seller:
        ask: From which seller?
        type: text
        answers: |
          I get my fills at [The Dive Locker](seller).
          [scuba shed](seller)
          [Sam Hale](seller) sells them, [Lia Berg](maker) makes them.
          [Mask & Fin](seller), for [80](max_price=80) or less.
          [bright](gear_style) ones stocked by [sea store](seller)
          Buying from [Divers of Dover](seller), the brand [Nauta](maker), [400](max_price=400) tops.
      max_price:
        ask: What's your limit?
        type: number
        answers: |
          [Two hundred](max_price=200).
          [75](max_price=75)
          [500](max_price=500), for [professional](gear_style) kit.
          About [250](max_price=250). The maker should be [Corvo](maker).
          [60](max_price=60) at the store [low tide](seller)
          For a [Riptide](maker) made [hooded](gear_style) vest, [90](max_price=90).
    corrections: |
      No, I'd rather have [thin](gear_style) ones.
      The maker is [Sounder](maker) and the seller is [Deep End](seller).
      i can go to [350](max_price=350)
      Not [thick](-gear_style), [stretchy](gear_style), and under [180](max_price=180).
      I want to buy from [Kit & Caboodle](seller).
      change the maker to [triton works](maker)
      Nope, a [Vela](maker) made [long](gear_style) fin.
      Price [110](max_price=110), kind [basic](gear_style).
      I changed my mind, the [Moray](maker) collection.
      no sold by [dive 4 less](seller), made by [okea](maker), [140](max_price=140) max
      Seller should be [Surface Time](seller).
      Sorry price is [45](max_price=45) not [450](-max_price)
      Make it [rubber](gear_style) ones stocked by [The Slipway](seller).
      brand [lumen sea](maker) and limit [220](max_price=220)
    agreements: |
      Yes, show me.
      yep
      Fine. Who is the maker of the cheapest?
      yes does the seller service them
      Correct is tax in the price?
      Good, can I try them in a pool?
    refusals: |
      No, not those.
      nope wrong
    asides: |
      How salty is the Dead Sea?
      find me a shed roofer
      Who won the 2012 Ryder Cup?
      I can't get into gear this morning.
      no the last mask leaked
      I've put on a bit since last year.
    hedges: |
      ok do they have my size
      Sure, after payday.
      Yeah, I think I'll keep renting.
      yes if theyre in stock
    cancels: |
      Drop the gear search.
      ditch it
      never mind, i'll borrow some
  book_course:
    description: Book a scuba course by name.
    requests: |
      Please book me on the course [First Breath](course_name).
      enrol [two](students=2) of us in [search & recover](course_name)
      I want the [Down to 30](course_name) course with [Maya Lund](instructor), [with kit hire](needs_kit=yes).
      I've picked my certification course and want to enrol.
      I like to join [Tom Ade](instructor)'s [Float On](course_name) class, [I have own gear](needs_kit=no)
      book a scuba course
      Of course I want to qualify. Enrol me in [Ready When You Are](course_name).
      sign [three](students=3) students up for lessons
      Can I get a place on the training?
      Book me the class taught by [Rosa Kerr](instructor).
      course [Learn by Night](course_name), [1](students=1) student
      ready to pay for my dive lessons
      Enrol me and [lend me the equipment](needs_kit=yes).
      No more waiting, put me on the [Rescue in Roatan](course_name) course.
    slots:
      course_name:
        ask: Which course?
        type: text
        answers: |
          It's named [The Next Step Down](course_name).
          [buoyancy 101](course_name)
          [Back in the Water](course_name), with [Ian Soto](instructor).
          [Map & Compass](course_name). We are [4](students=4).
          [keep calm](course_name), [using my own kit](needs_kit=no)
          [Two](students=2) for [Eva Nash](instructor)'s [Go Deeper](course_name).
      instructor:
        ask: With which instructor?
        type: text
        answers: |
          [Kai Moana](instructor) is my favourite.
          [big dave](instructor)
          [Lena Frey](instructor), who teaches [Find Your Way](course_name).
          [Omar Bell](instructor), for [3](students=3) of us.
          [jo tan](instructor), and [i need gear](needs_kit=yes)
          [Just me](students=1) with [Pia Roth](instructor), [no hire](needs_kit=no).
      students:
        ask: How many students?
        type: number
        answers: |
          [My son and I](students=2).
          [6](students=6)
          [Five](students=5), taught by [Al Dunn](instructor).
          [4](students=4), and [none of us owns kit](needs_kit=yes).
          [one](students=1) for [small bubbles](course_name)
          For [Under Pressure Again](course_name), [three](students=3), [own equipment](needs_kit=no).
      needs_kit:
        ask: Do you need to hire kit?
        type: bool
        answers: |
          [Mine is fine](needs_kit=no).
          [i only own a swimsuit](needs_kit=yes)
          [We're fully equipped](needs_kit=no). There are [2](students=2) of us.
          [Leave it on the booking](needs_kit=yes). I'd like [Sue Amos](instructor) to teach.
          [i can do without](needs_kit=no) for [on the line](course_name)
          [Yes](needs_kit=yes), [four](students=4) sets, for [Open Sea](course_name).
    corrections: |
      No, I'd rather do [The Slow Ascent](course_name).
      Nope. One dropped out, so [2](students=2).
      change the instructor to [ben ueda](instructor) and [add kit hire](needs_kit=yes)
      Actually [I'll bring my own](needs_kit=no).
      The course is [Lift & Carry](course_name) and we are [five](students=5).
      i want [fay cole](instructor) to teach me
      I changed my mind, [Level 2 Diver](course_name) with [Raj Moss](instructor).
      Students should be [3](students=3).
      no [1](students=1) person, [no gear needed](needs_kit=no)
      Sorry my suit tore so I [do need to hire](needs_kit=yes)
      Instructor is [Nia Holt](instructor), not [Maya Lund](-instructor).
      Make it [Start in Sliema](course_name), [with equipment](needs_kit=yes).
      its [one breath more](course_name), for [6](students=6)
      Course name is [Look Around You](course_name).
    agreements: |
      Yes, enrol me.
      great
      Correct. What does the kit include?
      yes does the instructor speak German
      That's right is there an exam?
      Good, can another student join?
    refusals: |
      No, don't enrol me.
      no not right
    asides: |
      What's the biggest octopus?
      call Leopold at 8
      Who won the 1995 Open?
      I haven't studied since I was a student.
      hang on checking my card
      No one in my family can swim.
    hedges: |
      Yes, if the class is small.
      ok whats the fee
      Sure, once I've passed the swim test.
      yeah i'll stay on my current course
    cancels: |
      Withdraw my enrolment.
      sink that plan
      oh forget the course
unserved: |
  Can you fill my air tank?
  i want to sell my old wetsuit
  How risky is a cave diving trip?
  how long does the course take
  We already booked the wreck trip.
  my buddy enrolled me on the course
  Don't book any dives.
  i dont want to look at gear
