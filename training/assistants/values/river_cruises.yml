flows:
  search_cruises:
    description: Search for river cruises between two ports.
    requests: |
      I am looking for a river cruise from [Passau](from_port) to [Budapest](to_port).
      any [romantic](theme) cruises ending in [basel](to_port)
      We retire this year and want to see what river trips there are.
      Show me [luxury](price_level=luxury) boats leaving [Porto](from_port).
      Will be great a [wine](theme) cruise to [Avignon](to_port) from [Lyon](from_port), [nothing fancy](price_level=budget)
      river cruises
      My husband is really into [Roman](theme) stuff. What sailings would suit him?
      whats sailing out of [memphis](from_port)
      Can you find a [mid-priced](price_level=standard) trip that arrives at [Aswan](to_port)?
      I have no route in mind. Give me some cruise ideas.
      [Cologne](from_port) to [Mainz](to_port), [festive](theme)
      i'd like to compare boats before deciding
      Find [the cheapest](price_level=budget) [scenic](theme) cruises please.
      [Vienna](to_port) is where we want to finish. Which cruises go there?
    slots:
      from_port:
        ask: Where would you like to set off?
        type: text
        answers: |
          We can get to [Rouen](from_port) easily.
          [st louis](from_port)
          From [Arles](from_port), going up to [Chalon](to_port).
          Board in [Luxor](from_port). I want [top of the range](price_level=luxury).
          a [wildlife](theme) one out of [manaus](from_port)
          To [Prague](to_port) from [Dresden](from_port), at a [standard](price_level=standard) price.
      to_port:
        ask: And where should it end?
        type: text
        answers: |
          [Amsterdam](to_port), I think.
          drop us at [baton rouge](to_port)
          End in [Belgrade](to_port), starting at [Linz](from_port).
          [Strasbourg](to_port). Something [relaxing](theme) please.
          [trier](to_port) and [keep it cheap](price_level=budget)
          A [Koblenz](from_port) departure that gets to [Bamberg](to_port), the [historic](theme) kind.
      theme:
        ask: What sort of cruise do you fancy?
        type: text
        answers: |
          We love [garden](theme) ones.
          anything [quiet](theme)
          An [art](theme) cruise that finishes in [Paris](to_port).
          [Cycling](theme) type. [Money is no object](price_level=luxury).
          something [active](theme) leaving from [bordeaux](from_port)
          A [family](theme) trip, [budget](price_level=budget) class, from [Seville](from_port).
      price_level:
        ask: Budget, standard or luxury?
        type: budget|standard|luxury
        answers: |
          [Somewhere in the middle](price_level=standard).
          [luxury](price_level=luxury) please
          [As low as it goes](price_level=budget), and ending at [Ruse](to_port).
          [Standard](price_level=standard). We would start in [Nuremberg](from_port).
          [the very best](price_level=luxury), a [castle](theme) cruise
          [Budget](price_level=budget), from [Ghent](from_port) to [Arnhem](to_port).
    corrections: |
      No, we leave from [Regensburg](from_port).
      Other way round, [Budapest](from_port) to [Passau](to_port).
      id rather have [tulip](theme) cruises
      Change the price level to [standard](price_level=standard) and the destination to [Bratislava](to_port).
      Nope. We can't afford that, [the cheap ones](price_level=budget).
      The arrival port is [Bonn](to_port), not [Bern](-to_port).
      no make it [cultural](theme) and [high end](price_level=luxury)
      I changed my mind, I want to get off at [Natchez](to_port).
      Departure [Melk](from_port), theme [walking](theme).
      Sorry I like a [birdwatching](theme) trip from [Tulcea](from_port) until [Sulina](to_port)
      the starting port should be [nantes](from_port)
      Not [romantic](-theme), it's with my mother. Something [leisurely](theme).
      Please set the theme to [photography](theme) and the price to [budget](price_level=budget).
      actually [luxury](price_level=luxury), out of [cairo](from_port)
    agreements: |
      Yes, that's the search.
      sounds right
      That is correct how long is the trip and is it expensive?
      Fine. What is the ship called?
      yes do they have balconies
      Lovely, which port do they stop at first?
    refusals: |
      No, that is wrong.
      nope not that
    asides: |
      What is the square root of 529?
      find me a gardener in Frome
      Who painted the ceiling in 1512?
      I do get a little seasick.
      no hurry, my wife is fetching the atlas
      Our neighbours go every spring.
    hedges: |
      ok but is the river even high enough then
      Sure, after I speak to my husband.
      Yeah, we will probably just drive.
      Alright, hmm, I am unsure about the route.
    cancels: |
      Let's drop the cruise search.
      halt
      ah leave it, i'll get a brochure
  book_cruise:
    description: Book a named river cruise.
    requests: |
      I want to book [The Slow Way South](cruise_name) for [two](passengers=2) people.
      reserve [castles & vines](cruise_name) on [may 14](sail_date)
      Put [4](passengers=4) of us in [2](cabins=2) cabins on [Seven Bridges in 7 Days](cruise_name).
      We have made up our minds and would like to book the sailing.
      I like to take [Danube by Candlelight](cruise_name) [with the drinks package](has_drinks=yes)
      book a cruise
      Could I get [one](cabins=1) cabin on [Take It Easy](cruise_name) for [September 3rd](sail_date)? [No drinks plan](has_drinks=no).
      sign us up for the boat, theres [six](passengers=6) of us
      It's our anniversary, so let's drink to that. Please reserve [Autumn at Rudesheim](cruise_name).
      I need to secure my place on board.
      [Round the Bend](cruise_name), [next Saturday](sail_date), [3](passengers=3) passengers
      can you take my reservation for the river trip
      We need [three](cabins=3) cabins for the [June 20](sail_date) departure, [drinks included](has_drinks=yes).
      Get me tickets on [All the Way to the Sea](cruise_name).
    slots:
      cruise_name:
        ask: Which cruise is it?
        type: text
        answers: |
          The brochure calls it [Go with the Flow](cruise_name).
          [locks & legends](cruise_name)
          [A Week on the Water](cruise_name), for [5](passengers=5) people.
          We want [Rhine 500](cruise_name). It sails [April 9th](sail_date).
          [two](cabins=2) cabins on [the painters' river](cruise_name)
          [Why Not Lisbon](cruise_name) on [the 30th](sail_date), and [skip the drinks](has_drinks=no).
      sail_date:
        ask: Which sailing date?
        type: text
        answers: |
          We were thinking [October 12](sail_date).
          [the 6th](sail_date)
          [Next Friday](sail_date), for [two](passengers=2).
          On [July 1st](sail_date). [Add the drinks too](has_drinks=yes).
          the [march 28](sail_date) sailing of [spring tide](cruise_name)
          [3](cabins=3) cabins, [7](passengers=7) guests, on [August 15](sail_date).
      passengers:
        ask: How many passengers?
        type: number
        answers: |
          [Me and my wife](passengers=2).
          we are [8](passengers=8)
          [Five](passengers=5), sharing [two](cabins=2) cabins.
          [3](passengers=3). We'd sail [this Sunday](sail_date).
          [just me](passengers=1) and [ill pay for drinks as i go](has_drinks=no)
          In [one](cabins=1) cabin, [four](passengers=4) people, on [Mills by Moonlight](cruise_name).
      cabins:
        ask: How many cabins do you need?
        type: number
        answers: |
          [One](cabins=1) will do.
          better make it [4](cabins=4)
          [Two](cabins=2), as there are [3](passengers=3) of us.
          [5](cabins=5) cabins on [November 2](sail_date).
          [three](cabins=3), all [with the drinks package](has_drinks=yes)
          For [Home Waters](cruise_name) we need [6](cabins=6). We are [twelve](passengers=12).
      has_drinks:
        ask: Would you like the drinks package?
        type: bool
        answers: |
          [We only drink water](has_drinks=no).
          [might as well](has_drinks=yes)
          [I can do without](has_drinks=no). We need [2](cabins=2) cabins though.
          [Throw it in](has_drinks=yes) for all [four](passengers=4) of us.
          [leave that off](has_drinks=no), and the date is [dec 5](sail_date)
          [Yes](has_drinks=yes), on [The Long Reach](cruise_name), [one](cabins=1) cabin.
    corrections: |
      Nope. My sister can't come, so only [3](passengers=3).
      No, I'd rather have [Three Rivers & a Lake](cruise_name).
      make it [2](cabins=2) cabins for [5](passengers=5) people
      Actually [take the drinks off](has_drinks=no).
      The date is [May 21](sail_date), not [May 12](-sail_date), and we [do want drinks](has_drinks=yes).
      can we go [the 18th](sail_date) instead
      Change the cruise to [Not Far Now](cruise_name) and the date to [next Monday](sail_date).
      He snores, so [two](cabins=2) cabins please.
      no [six](passengers=6) of us on [lights of vienna](cruise_name)
      I changed my mind, [include the bar package](has_drinks=yes).
      Passengers [2](passengers=2), cabins [1](cabins=1), [without drinks](has_drinks=no).
      Sorry the name is [Downstream 21](cruise_name)
      We will go [June 4th](sail_date) and be [nine](passengers=9).
      not [4](-cabins) cabins, [3](cabins=3), and sailing [saturday](sail_date)
    agreements: |
      Yes, please book.
      wonderful go ahead
      That is correct which drinks are covered?
      Good. How big are the cabins?
      yes and where does it leave from
      All fine, what's the deposit and when is it due?
    refusals: |
      No, hold the booking, it's wrong.
      no dont
    asides: |
      Look up the population of Ghana.
      message Theo that the 5 boxes came
      How far is Mars from the sun?
      I could use a drink after all this typing.
      let me find the passports
      Is the captain English speaking?
    hedges: |
      sure, once my brother agrees
      Okay, so what does that come to each?
      Yes, only if the cabin has a window.
      yeah i think we'll stay home this year
    cancels: |
      Please void this booking.
      scrap the cruise
      we're out, sorry
  search_excursions:
    description: Find shore excursions at a port of call.
    requests: |
      What is there to do ashore in [Bratislava](port)?
      find [walking](activity) excursions led by [marta kovac](guide)
      I want to see the shore trips rated at least [4](min_rating=4) stars.
      We have a free afternoon off the boat. Any suggestions?
      Are there [pottery](activity) outings in [Delft](port) lasting [3](max_hours=3) hours or less?
      [Henri Blanc](guide) is my favourite guide. What does he lead in [Tournon](port)?
      shore excursions list
      I like a [Ilse Brandt](guide) guided [market](activity) tour with [5](min_rating=5) stars
      something [gentle](activity) on land, [two](max_hours=2) hours tops
      Can I browse the day trips from the ship?
      tours in [mark twain landing](port)
      We have no more than [6](max_hours=6) hours in [Speyer](port). Show me outings.
      what are the options when we dock
      Any [vineyard](activity) visits scoring [4.5](min_rating=4.5) or better?
    slots:
      port:
        ask: At which port?
        type: text
        answers: |
          When we stop at [Krems](port).
          [novi sad](port)
          In [Vernon](port), with [Claire Petit](guide) as guide.
          [Cochem](port). We only have [4](max_hours=4) hours.
          a [kayak](activity) trip in [pinhao](port)
          [Esna](port) please, a [temple](activity) tour rated [four](min_rating=4) and up.
      guide:
        ask: Is there a guide you would like?
        type: text
        answers: |
          Friends recommended [Omar Fathy](guide).
          [lotte](guide) if shes around
          [Jan Breda](guide), in [Dordrecht](port).
          One of [Rosa Leal](guide)'s [tasting](activity) tours.
          [piet smit](guide), [3](max_hours=3) hours max
          At [Worms](port), led by [Karl Ebner](guide), minimum [3](min_rating=3) stars.
      activity:
        ask: What kind of outing?
        type: text
        answers: |
          I'm really into [medieval](activity) stuff.
          [shopping](activity)
          A [bike](activity) tour of under [five](max_hours=5) hours.
          The [museum](activity) ones in [Mannheim](port).
          anything [outdoor](activity) with [eva toth](guide)
          [Fishing](activity) trips in [Vidin](port) that have [4](min_rating=4) stars.
      min_rating:
        ask: What is the lowest rating you would accept?
        type: number
        answers: |
          [Three](min_rating=3) stars is okay.
          [4.2](min_rating=4.2)
          [4](min_rating=4), and no longer than [2](max_hours=2) hours.
          Only [five](min_rating=5) star ones. We dock in [Visegrad](port).
          [3.5](min_rating=3.5) for [hiking](activity) tours
          Within [8](max_hours=8) hours, rated [4](min_rating=4), guided by [Nils Roth](guide).
      max_hours:
        ask: How many hours can you spare?
        type: number
        answers: |
          About [four](max_hours=4).
          [an hour](max_hours=1) really
          [5](max_hours=5), and it should be rated [3](min_rating=3) or more.
          Up to [seven](max_hours=7) while we are in [Kalocsa](port).
          [2](max_hours=2) hours of something [cultural](activity)
          [Six](max_hours=6) if it's a [Dana Pop](guide) [village](activity) tour.
    corrections: |
      No, at [Boppard](port).
      Make it [2](max_hours=2) hours and [5](min_rating=5) stars.
      id rather go with [sofia reis](guide)
      The port is [Viviers](port) and the guide is [Luc Amar](guide).
      Not [hiking](-activity), my hip is bad. [Coach](activity) tours.
      lower the rating to [3](min_rating=3)
      I changed my mind, a [cave](activity) trip in [Mohacs](port).
      The ship leaves early so only [three](max_hours=3).
      no a [tomas vrba](guide) led [brewery](activity) visit
      Change the activity to [sketching](activity), the rating to [4](min_rating=4) and the hours to [6](max_hours=6).
      Sorry is [Regua](port) not [Porto](-port)
      Guide should be [Anke Moll](guide).
      nope [wertheim](port), [one](max_hours=1) hour
      At least [4.5](min_rating=4.5) stars please, and something [historical](activity).
    agreements: |
      Yes, find those.
      ok correct
      That's right. Does the guide speak French?
      yes which has the best rating
      Good, how much are they and is there much walking?
      Exactly do they start at the dock?
    refusals: |
      No, you misunderstood.
      not that no
    asides: |
      What time is it in Auckland?
      look up the 1966 world cup score
      Find me a chimney sweep.
      The signal on deck is poor.
      i left my guide book in the cabin
      No one else in my group is awake yet.
    hedges: |
      Fine, but wait until I see the schedule.
      ok would we be back by sailing time
      Yes, well, I may just stay aboard.
      sure if its not raining
    cancels: |
      Forget the excursions.
      cease
      nah we'll wander round on our own
  book_excursion:
    description: Book a shore excursion by name.
    requests: |
      Please book [Behind the Abbey Walls](excursion) for [2](tickets=2).
      i want [three](tickets=3) tickets for [cheese & windmills](excursion) on [tuesday](date)
      Sign me up for [Up the Hill](excursion). I [need the shuttle](needs_shuttle=yes).
      I have picked my shore trip and want to pay.
      I like to join [Budapest by Night](excursion) [tomorrow](date), [we will walk to the start](needs_shuttle=no)
      book an excursion
      Can you reserve [The 300 Steps](excursion)? There is no one else, it's [just me](tickets=1).
      put us on the outing for [the 9th](date)
      My friends are all going on [Meet the Locals](excursion), so add me too.
      Could you save seats on the day tour for us?
      [Four](tickets=4) places on the land trip, [with transport from the ship](needs_shuttle=yes).
      need to get my name on the tour list
      On [Thursday](date) we want [Tea at the Palace](excursion). Book it please.
      [A Day Off](excursion), [5](tickets=5) tickets
    slots:
      excursion:
        ask: What is the excursion called?
        type: text
        answers: |
          I believe it's [The Other Side of Town](excursion).
          [salt & silver](excursion)
          [Follow Me](excursion), for [six](tickets=6) people.
          We chose [Old Rouen on Foot](excursion). It's on [Friday](date).
          [top 10 towers](excursion) and [we need a ride there](needs_shuttle=yes)
          [Two](tickets=2) for [Down in the Cellar](excursion) on [May 8](date).
      date:
        ask: For which day?
        type: text
        answers: |
          [This Wednesday](date), please.
          we dock on [the 23rd](date)
          [Tomorrow](date), [3](tickets=3) tickets.
          [June 11th](date). [We won't use the shuttle](needs_shuttle=no).
          [sunday](date) for [picnic by the ruins](excursion)
          I need [one](tickets=1) on [Monday](date), [shuttle included](needs_shuttle=yes).
      tickets:
        ask: How many tickets?
        type: number
        answers: |
          [7](tickets=7)
          Enough for [the two of us](tickets=2).
          [Four](tickets=4), for [Saturday](date).
          [three](tickets=3) for [look up](excursion)
          [5](tickets=5). [We can make our own way there](needs_shuttle=no).
          For [The Miller's Road](excursion) on [the 2nd](date) I want [eight](tickets=8).
      needs_shuttle:
        ask: Do you need the shuttle from the ship?
        type: bool
        answers: |
          [I don't mind walking](needs_shuttle=no).
          [a ride would be good](needs_shuttle=yes)
          [On foot is fine](needs_shuttle=no). It's [2](tickets=2) tickets.
          [Please pick us up](needs_shuttle=yes), on [Thursday](date).
          [no](needs_shuttle=no) not for [around the harbour](excursion)
          [My mother can't walk that far](needs_shuttle=yes). We are [three](tickets=3), going [April 17](date).
    corrections: |
      No, I want [Secrets of the Square](excursion).
      My son is staying aboard, so [3](tickets=3).
      change the date to [friday](date) and [add the shuttle](needs_shuttle=yes)
      Actually [we'll walk](needs_shuttle=no).
      The excursion is [Bells & Towers](excursion), and [two](tickets=2) tickets.
      not [monday](-date), [the 14th](date)
      I changed my mind, [One Fine Morning](excursion) on [Sunday](date).
      Tickets should be [six](tickets=6).
      nope [4](tickets=4) people, [tomorrow](date), [no shuttle](needs_shuttle=no)
      It looks like rain so we [do need the bus](needs_shuttle=yes).
      Sorry, I meant [Linz in 90 Minutes](excursion), not [Up the Hill](-excursion).
      Make the day [July 6](date) and the number of tickets [1](tickets=1).
      no its [lunch at the fort](excursion) and [we want collecting](needs_shuttle=yes)
      [Wednesday](date) is better, and we are [five](tickets=5) now.
    agreements: |
      Yes, that's perfect.
      do it
      Correct. What time does the shuttle go?
      yes who is the guide
      That works how many hours is it?
      Great, can it go on my cabin bill?
    refusals: |
      No, I don't confirm.
      thats not it
    asides: |
      Define the word estuary.
      send 20 euros to Katya
      Who is the mayor of Chicago?
      The airport shuttle was awful by the way.
      one moment, asking the others
      Should I bring a coat?
    hedges: |
      Yes, as long as there are no stairs.
      ok how much per ticket
      Sure, tomorrow, when I've seen the forecast.
      right i'll keep the tour i already have
    cancels: |
      Call off the excursion booking.
      bin it
      oh forget that, i'll ask at the desk
unserved: |
  I'd like to apply for a job as a deckhand.
  can i charter a whole barge
  What is the cancellation fee on a cruise?
  are shore excursions safe for pregnant women
  We already booked the Rhine trip last month.
  my daughter got our tour tickets
  Do not reserve any cabin for me.
  i dont want to look at excursions
