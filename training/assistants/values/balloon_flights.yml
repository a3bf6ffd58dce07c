flows:
  search_flights:
    description: Search for hot air balloon flights.
    requests: |
      I'm looking for a [sunrise](flight_kind) balloon flight near [Bath](launch_town).
      any balloons piloted by [greta marsh](pilot)
      I have always dreamed of going up in a balloon. What are my options?
      Show me [romantic](flight_kind) flights, [with the basket to ourselves](is_private=yes).
      Will be great a [Hugo Lantz](pilot) piloted [mountain](flight_kind) flight from [Gstaad](launch_town), [sharing is fine](is_private=no)
      balloon rides
      [Ken Ibarra](pilot) is my favourite pilot. Does he fly out of [Taos](launch_town)?
      anything [scenic](flight_kind) in the air please
      It's a private joke that I'm scared of heights. Find me flights from [York](launch_town) anyway.
      Could you list the balloon trips you know of?
      [private](is_private=yes) flights, [Napa](launch_town)
      i have no idea where balloons go from, show me some
      What [evening](flight_kind) ascents are there?
      We want to compare [group](is_private=no) flights around [Kendal](launch_town).
    slots:
      launch_town:
        ask: Where would you like to launch from?
        type: text
        answers: |
          Anywhere close to [Tiverton](launch_town).
          [park city](launch_town)
          From [Perth](launch_town), with [Ally Reid](pilot) flying.
          [Sonoma](launch_town). I fancy a [vineyard](flight_kind) one.
          [thame](launch_town), and [no strangers aboard](is_private=yes)
          A [winter](flight_kind) flight out of [Aspen](launch_town), [shared](is_private=no).
      flight_kind:
        ask: What kind of flight?
        type: text
        answers: |
          Something [peaceful](flight_kind).
          the [tethered](flight_kind) type
          A [desert](flight_kind) flight from [Phoenix](launch_town).
          [Sunset](flight_kind) ones. [Other people don't bother us](is_private=no).
          [long](flight_kind) ones flown by [isa brandt](pilot)
          A [Rex Dolan](pilot) [coastal](flight_kind) flight near [Del Mar](launch_town).
      pilot:
        ask: Is there a pilot you prefer?
        type: text
        answers: |
          Our friends flew with [Captain Moyo](pilot).
          [jill sato](pilot)
          [Preston Hale](pilot), taking off at [Lancaster](launch_town).
          One of [Ana Duval](pilot)'s [dawn](flight_kind) trips.
          [mo farley](pilot), [exclusively for us](is_private=yes)
          At [Ripon](launch_town), with [Ted Quist](pilot) at the burner, something [gentle](flight_kind).
      is_private:
        ask: Do you want a private basket?
        type: bool
        answers: |
          [I don't mind sharing](is_private=no).
          [im proposing so just us](is_private=yes)
          [A group is fine](is_private=no), if it's from [Bristol](launch_town).
          [We'd like to be alone](is_private=yes), on a [champagne](flight_kind) flight.
          [no](is_private=no), but i want [lars ek](pilot) as pilot
          [Keep it to our family](is_private=yes). A [morning](flight_kind) one near [Stowe](launch_town).
    corrections: |
      No, from [Ludlow](launch_town).
      The pilot is [Dee Warner](pilot) and the town is [Reno](launch_town).
      actually [we can share](is_private=no)
      I'd rather have a [lake](flight_kind) flight.
      Not [sunrise](-flight_kind), too early. [Afternoon](flight_kind), and [private](is_private=yes).
      change the pilot to [sven olin](pilot)
      Nope, a [Cat Byrne](pilot) flown [city](flight_kind) trip.
      Launch site should be [Temecula](launch_town).
      I changed my mind, [only the two of us in the basket](is_private=yes).
      no [autumn](flight_kind) ones, [quechee](launch_town), [with others is ok](is_private=no)
      Sorry I want to fly with [Raj Bains](pilot)
      Make the kind [short](flight_kind) and the place [Oxford](launch_town).
      its [bala](launch_town) not [bath](-launch_town)
      Type [festival](flight_kind), and [not private](is_private=no).
    agreements: |
      Yes, search.
      thats right yes
      Correct. How much more is a private one?
      yes how long has the pilot been flying
      That's it, where do they land?
      Good do they go all year?
    refusals: |
      No, that's not right.
      no not that
    asides: |
      Who won the 1982 World Series?
      find me a loft insulator
      What's 3000 feet in metres?
      My boiler's pilot light has gone out, one moment.
      no one believes ill actually do it
      Is it cold up there?
    hedges: |
      ok but are they insured
      Sure, once I've talked her round.
      Yeah, I think I'll keep my feet on the ground.
      yes maybe, i get vertigo though
    cancels: |
      Stop searching for balloons.
      jettison that
      ah leave it, silly idea
  book_flight:
    description: Book a named balloon flight.
    requests: |
      Please book [Above It All](flight_name) for [two](passengers=2).
      reserve [mist & meadows](flight_name) on [june 9](date)
      I want [4](passengers=4) places on [Up at 5](flight_name). The heaviest of us is [95](top_weight=95) kilos.
      We have decided on our flight and want to reserve it.
      I like to book [The Quiet Hour](flight_name) for [Sunday](date), [3](passengers=3) persons
      book a balloon
      Dad turns seventy on [the 18th](date). Put him on [Dawn over Dorset](flight_name) that day.
      can you hold [six](passengers=6) spots in the basket
      I'd like to confirm seats on the balloon trip.
      Get me on [Gone by Breakfast](flight_name). I weigh [70](top_weight=70) kg.
      [Head in the Clouds](flight_name), [tomorrow](date), [1](passengers=1)
      im ready to pay for going up
      Reserve the ascent on [next Saturday](date), please.
      No need to show others, I'll take [Where the Wind Goes](flight_name).
    slots:
      flight_name:
        ask: Which flight is it?
        type: text
        answers: |
          It is listed as [A Little Higher](flight_name).
          [look no hands](flight_name)
          [The Big Lift](flight_name), on [Friday](date).
          We want [Sky & Cider](flight_name). There are [5](passengers=5) of us.
          [3000 feet up](flight_name), heaviest is [88](top_weight=88) kilos
          [Two](passengers=2) on [Morning at Longleat](flight_name), [August 4](date).
      date:
        ask: What date?
        type: text
        answers: |
          Our anniversary, which is [May 27](date).
          [this thursday](date)
          [The 2nd](date), for [three](passengers=3).
          [September 14th](date). Nobody is over [80](top_weight=80) kg.
          [monday](date) on [off we float](flight_name)
          [4](passengers=4) people, [next Wednesday](date), top weight [102](top_weight=102).
      passengers:
        ask: How many passengers?
        type: number
        answers: |
          [My wife and me](passengers=2).
          [8](passengers=8)
          [Three](passengers=3), the biggest being [110](top_weight=110) kilos.
          [Just one](passengers=1), on [July 30](date).
          [seven](passengers=7) for [the slow drift](flight_name)
          On [Saturday](date), [5](passengers=5) adults for [Hold My Hat](flight_name).
      top_weight:
        ask: What does the heaviest passenger weigh, in kilos?
        type: number
        answers: |
          That's me, at [ninety](top_weight=90).
          [76](top_weight=76) ish
          [84](top_weight=84), and there are [4](passengers=4) of us.
          About [120](top_weight=120). We want [the 11th](date).
          [65](top_weight=65), its for [light as air](flight_name)
          Of the [two](passengers=2) flying [Tuesday](date), he's [99](top_weight=99).
    corrections: |
      Nope. Mum lost her nerve, so only [2](passengers=2).
      No, I'd rather have [The View from Here](flight_name).
      make it [friday](date) for [5](passengers=5)
      The weight should be [105](top_weight=105), not [95](-top_weight).
      The flight is [Rise & Shine 360](flight_name) and the date is [April 23](date).
      he says hes actually [92](top_weight=92) kilos
      I changed my mind, [Not Coming Down](flight_name) for [three](passengers=3).
      Passengers [6](passengers=6), weight [87](top_weight=87).
      cant do [sunday](-date), try [the 25th](date)
      Sorry we are [four](passengers=4), on [tomorrow](date), biggest [100](top_weight=100) kg
      Change the date to [October 8](date).
      no its [over oxford](flight_name), [next monday](date)
      The number of passengers is [nine](passengers=9).
      My brother is joining, so [3](passengers=3) people and [115](top_weight=115) kilos.
    agreements: |
      Yes, book us in.
      fantastic do it
      That's correct. Will they weigh us on the day?
      yes who is the pilot
      Good what happens if it's windy on that date?
      Right, how much is it and is it private?
    refusals: |
      No, don't book that.
      nope thats wrong
    asides: |
      What's the population of Fiji?
      send Carla 30 dollars
      Who flew the Atlantic solo in 1927?
      That's a weight off my mind.
      hang on im asking him, awkward
      Should we bring gloves?
    hedges: |
      Yes, if we get a refund for bad weather.
      ok what time would we need to be up
      Sure, once my brother agrees.
      yeah we'll keep the old date
    cancels: |
      Ground it, we're not booking.
      cancel the balloon
      I wish to withdraw.
  search_festivals:
    description: Find balloon festivals in a period.
    requests: |
      Which balloon festivals are on in [New Mexico](region) between [October 1](start_date) and [October 15](end_date)?
      any [night](festival_kind) balloon festivals
      I'd love to watch lots of balloons take off together. Where does that happen?
      Find [family](festival_kind) fiestas in [Somerset](region).
      I like to know the balloon meets from [July 3](start_date) until [August 3](end_date)
      balloon festivals
      I'm really into [competition](festival_kind) stuff. What gatherings are there in [Bavaria](region)?
      whats on for balloon spotters before [the 20th](end_date)
      We have no wish to fly, only watch. Show me events.
      Could you list the big ballooning shows?
      fiestas in [catalonia](region) after [may 5](start_date)
      Something [small](festival_kind) in the way of a balloon rally, please.
      I'm in [Ontario](region) from [Friday](start_date) to [Tuesday](end_date). Any [charity](festival_kind) balloon events?
      Look up festivals in [the Loire Valley](region).
    slots:
      region:
        ask: In which region?
        type: text
        answers: |
          We'll be touring [Tuscany](region).
          [north wales](region)
          [Colorado](region), from [June 10](start_date).
          In [Yorkshire](region). I like the [traditional](festival_kind) ones.
          [queensland](region) until [the 9th](end_date)
          Between [Monday](start_date) and [Sunday](end_date), around [Alsace](region).
      festival_kind:
        ask: What sort of festival?
        type: text
        answers: |
          The [international](festival_kind) kind.
          something [free](festival_kind)
          [Novelty](festival_kind) ones in [Kent](region).
          A [racing](festival_kind) one. I'm off from [August 6](start_date).
          [local](festival_kind) ones up to [sept 30](end_date)
          [Snow](festival_kind) festivals in [Tyrol](region), starting [January 8](start_date).
      start_date:
        ask: From what date?
        type: text
        answers: |
          Any time after [Easter](start_date).
          [next weekend](start_date)
          [March 3](start_date) to [March 24](end_date).
          From [the 15th](start_date), in [Nevada](region).
          [today](start_date) onward for [vintage](festival_kind) ones
          I leave [Umbria](region) on [July 28](end_date) and arrive [July 14](start_date).
      end_date:
        ask: Up to what date?
        type: text
        answers: |
          I go home on [November 2](end_date).
          [the 31st](end_date)
          Until [Thursday](end_date), starting [tomorrow](start_date).
          [June 30th](end_date). Keep it to [Devon](region).
          before [christmas](end_date), the [glow](festival_kind) type
          [May 19](end_date), from [May 1](start_date), in [Vermont](region).
    corrections: |
      No, in [Provence](region).
      Start date [June 2](start_date), end date [June 22](end_date).
      id rather see [historic](festival_kind) ones
      We're staying longer, until [the 29th](end_date).
      Change the region to [Idaho](region) and the kind to [rural](festival_kind).
      not from [friday](-start_date), from [wednesday](start_date)
      I changed my mind, [big](festival_kind) ones in [Jalisco](region).
      The region should be [County Meath](region).
      nope [aug 1](start_date) through [aug 12](end_date), [fife](region)
      Sorry the end is [October 20](end_date)
      Something [colourful](festival_kind) instead.
      Make the start [next Saturday](start_date) and the type [evening](festival_kind).
      no [utah](region), up to [labor day](end_date)
      Festival type is [amateur](festival_kind).
    agreements: |
      Yes, look them up.
      correct yes
      Fine. Which is the biggest in that region?
      yes can you fly at them too
      That's right do they charge for entry?
      Good, are the dates fixed or weather dependent?
    refusals: |
      No, those details are wrong.
      nah not that
    asides: |
      How many bones are in the hand?
      find me a shed builder in Stroud
      Who won the 2018 Giro?
      The kids have never seen one up close.
      no signal here, sorry for the delay
      I need to check the school term.
    hedges: |
      ok do they get very crowded
      Sure, when our trip is booked.
      Yeah, we'll probably skip it this year.
      yes if dogs are allowed
    cancels: |
      Forget the festivals.
      cut it
      I'd like to stop looking now.
  buy_voucher:
    description: Buy a named balloon gift voucher.
    requests: |
      I'd like to buy the [Up You Go](voucher_name) voucher for [Marian](recipient), from [Geoff](sender).
      get the [sky for 2](voucher_name) gift card
      Please order the [gold](tier=gold) voucher for [Uncle Pete](recipient).
      I want to give someone a balloon flight as a present.
      I like to purchase [Thanks a Million](voucher_name) voucher, [the cheapest level](tier=bronze), signed [all at the office](sender)
      buy a voucher
      From [Nana](sender) to [Josie](recipient), one [Many Happy Landings](voucher_name) voucher, [in the post](by_post=yes).
      can i get a gift certificate, [email is fine](by_post=no)
      I saw your post about the [Any Day You Like](voucher_name) voucher and want one.
      My parents should pick their own date, so sell me a gift token.
      [Wings & Wishes](voucher_name) voucher, [silver](tier=silver)
      need a present, ill take a flight voucher
      [Dr Amin](recipient) is leaving us. Order her [the very best](tier=gold) voucher.
      Buy the [Weekdays in Wiltshire](voucher_name) voucher and [mail a printed card](by_post=yes).
    slots:
      voucher_name:
        ask: Which voucher?
        type: text
        answers: |
          The one called [You Deserve It](voucher_name).
          [fly by 50](voucher_name)
          [The Open Sky](voucher_name), for [Leila](recipient).
          [Just Married](voucher_name). Say it's from [the Parkers](sender).
          [love & altitude](voucher_name), [middle level](tier=silver)
          For [Omar](recipient), [One Fine Day](voucher_name), [sent by email](by_post=no).
      recipient:
        ask: Who is it for?
        type: text
        answers: |
          It's going to [Beatrice Long](recipient).
          [grandpa joe](recipient)
          To [Anil](recipient), from [Sunita](sender).
          [Mrs Kovacs](recipient). She'd like [a real card](by_post=yes).
          [tess](recipient), the [bronze](tier=bronze) one
          [Carl](sender) is giving it and [Dina](recipient) is getting it, [gold](tier=gold) level.
      sender:
        ask: Who shall we say it's from?
        type: text
        answers: |
          Sign it [Mum and Dad](sender).
          [the night shift](sender)
          From [Rob](sender), for [Yasmin](recipient).
          [Aunt Flo](sender). [Digital is okay](by_post=no).
          [nick](sender), and make it [top tier](tier=gold)
          A [Go On Then](voucher_name) voucher with love from [Ellie](sender) to [Max](recipient).
      tier:
        ask: Bronze, silver or gold?
        type: bronze|silver|gold
        answers: |
          [Nothing fancy](tier=bronze).
          [silver](tier=silver)
          [Top of the range](tier=gold), since it's for [Ingrid](recipient).
          [Bronze](tier=bronze), and [post it](by_post=yes).
          [the one in between](tier=silver), from [team four](sender)
          [Gold](tier=gold), the [High Time](voucher_name) voucher, for [Lew](recipient).
      by_post:
        ask: Shall we post a printed voucher?
        type: bool
        answers: |
          [Email is fine](by_post=no).
          [something to unwrap would be nice](by_post=yes)
          [I'll print it myself](by_post=no). Put [Harriet](recipient) as the receiver.
          [Send the paper one](by_post=yes), from [Uncle Ray](sender).
          [i can do without](by_post=no), and [the basic level](tier=bronze) will do
          [Yes](by_post=yes), [silver](tier=silver), to [Noel](recipient).
    corrections: |
      No, I want [Something to Look Forward To](voucher_name).
      The sender is [Paula](sender) and the recipient is [Finn](recipient).
      actually [just email it](by_post=no)
      Let's splash out on [the dearest](tier=gold).
      Change the tier to [silver](tier=silver) and [put it in the mail](by_post=yes).
      its for [joanna](recipient) not [joanne](-recipient)
      Other way round, from [Marian](sender) to [Geoff](recipient).
      The voucher should be [Cloud 10](voucher_name).
      nope [bronze](tier=bronze), for [mr ali](recipient), [no paper copy](by_post=no)
      Sorry sign it [Kim and Lou](sender)
      I changed my mind, [Lift Off in Leeds](voucher_name), [the cheap level](tier=bronze).
      Recipient is [Stella Marr](recipient).
      no [drift & dream](voucher_name), from [your sisters](sender)
      She has no computer, so [do post it](by_post=yes), and go for [gold](tier=gold).
    agreements: |
      Yes, buy it.
      perfect, go
      Correct. How long does the post take?
      yes what does that tier include
      That's right can the recipient change the name?
      Good, when does it expire?
    refusals: |
      No, don't buy it.
      thats not it at all
    asides: |
      What is the price of gold in euros?
      call Winston at 6
      Look up who designed the Eiffel Tower.
      He is impossible to buy for.
      no hints please, shes in the room
      Let me check the spelling.
    hedges: |
      Sure, if it's valid for two years.
      ok so what does it cost
      Yes, once everyone has chipped in.
      yeah i'll get her flowers i think
    cancels: |
      Scrap the voucher.
      void
      oh never mind, i'll think of another gift
unserved: |
  I want to learn to pilot a balloon.
  can i put my company logo on a balloon
  How risky is a balloon flight?
  what are the rules on extending a voucher
  We already booked our flight in May.
  my son bought the gift voucher
  Do not book me on any balloon.
  i dont want a voucher
