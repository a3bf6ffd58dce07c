flows:
  find_alley:
    description: Find a bowling alley.
    requests: |
      I'm looking for a [retro](alley_kind) bowling alley in [Dayton](town).
      which alleys does [kingpin leisure](chain) run
      We fancy going bowling. Where can we go?
      Show me [cheap](price_level=budget) alleys near [Wigan](town) that [have a bar](has_bar=yes).
      Will be great a [Rollway](chain) [boutique](alley_kind) alley, [top of the range](price_level=premium)
      bowling near me
      anything [glow](alley_kind) for bowling please
      I just passed my bar exam and want to bowl. Find places in [Albany](town).
      I have no idea where the lanes are around here.
      alleys in [luton](town), [no bar needed](has_bar=no)
      [Tenpin Town](chain) is my favourite chain. Do they have one in [Derby](town)?
      could you list some bowling centres
      Find a [family](alley_kind) alley with [ordinary prices](price_level=standard).
      We want somewhere to bowl [where we can get a beer](has_bar=yes).
    slots:
      town:
        ask: Which town?
        type: text
        answers: |
          We're in [Basildon](town).
          [green bay](town)
          [Swindon](town), a [Boston Lanes](chain) one.
          Near [Akron](town). Something [quiet](alley_kind).
          [poole](town), [with a bar](has_bar=yes)
          A [budget](price_level=budget) [duckpin](alley_kind) alley in [Baltimore](town).
      chain:
        ask: Do you prefer a chain?
        type: text
        answers: |
          I have a loyalty card for [Strike & Spare](chain).
          [bowlarama](chain)
          [York Bowl](chain), their site in [Selby](town).
          One of [Lucky 10](chain)'s [modern](alley_kind) ones.
          [pinfall](chain), [nothing fancy](price_level=budget)
          In [Mesa](town), run by [Big Roll](chain), [drinks don't matter](has_bar=no).
      alley_kind:
        ask: What kind of alley?
        type: text
        answers: |
          The [traditional](alley_kind) type.
          something [lively](alley_kind)
          A [candlepin](alley_kind) place in [Worcester](town).
          [Neon](alley_kind) ones. [It must serve drinks](has_bar=yes).
          [tournament](alley_kind) ones owned by [lanemaster](chain)
          A [small](alley_kind) alley in [Hove](town), [mid-priced](price_level=standard).
      price_level:
        ask: Budget, standard or premium?
        type: budget|standard|premium
        answers: |
          [The cheapest](price_level=budget).
          [standard](price_level=standard)
          [The poshest](price_level=premium), in [Chelsea](town).
          [Budget](price_level=budget). We [don't need a bar](has_bar=no).
          [average](price_level=standard), a [vintage](alley_kind) one
          [Premium](price_level=premium), the [Alley Cat](chain) chain, in [Reno](town).
      has_bar:
        ask: Does it need a bar?
        type: bool
        answers: |
          [We're all driving](has_bar=no).
          [a pint is half the fun](has_bar=yes)
          [Soft drinks are fine](has_bar=no). Keep it [low cost](price_level=budget).
          [That's essential](has_bar=yes), somewhere in [Cardiff](town).
          [we can do without](has_bar=no), just a [cosy](alley_kind) place
          [Yes](has_bar=yes), a [premium](price_level=premium) one run by [Ten Up](chain).
    corrections: |
      No, in [Crawley](town).
      The chain is [Spare Time](chain) and the town is [Tulsa](town).
      actually [forget the bar](has_bar=no)
      I'd rather have a [rooftop](alley_kind) one.
      Change the price to [standard](price_level=standard) and [make sure there's a bar](has_bar=yes).
      money's tight so [the least expensive](price_level=budget)
      Not [retro](-alley_kind), [new](alley_kind), and in [Salford](town).
      Chain should be [Frame 12](chain).
      nope a [hook shot](chain) [cosmic](alley_kind) alley, [high end](price_level=premium)
      Sorry the lads [want drinks](has_bar=yes)
      Town is [Erie](town), not [Ely](-town).
      I changed my mind, [outdoor](alley_kind) ones near [Tampa](town).
      alley type [mini](alley_kind) please
      Make it [Stoke](town), [no bar](has_bar=no).
    agreements: |
      Yes, search that.
      bang on
      Correct. When does the bar close?
      yes is shoe hire in the price
      That's right which is nearest to town?
      Good, do they run leagues?
    refusals: |
      No, that's not it.
      no wrong
    asides: |
      Who won the 1996 Super Bowl?
      find me a garage door fitter
      How many pounds in 7 kilos?
      I've only one bar of signal.
      no good at it but i love it
      My bike chain snapped today.
    hedges: |
      ok are they open on holidays
      Sure, once the others reply.
      Yeah, I think we'll do mini golf.
      yes but my back may not be up to it
    cancels: |
      Stop looking for alleys.
      gutter it
      ah leave it, we'll stay in
  book_lane:
    description: Book lanes at a named alley.
    requests: |
      Please book a lane at [Right Up Your Alley](alley_name) on [Friday](date).
      reserve [pins & pints](alley_name) for [six](players=6) players
      I want [two](games=2) games for [4](players=4) at [The Back Ten](alley_name), [with bumpers](has_bumpers=yes).
      We know where we're bowling and need to reserve.
      I like to book [Bowl 300](alley_name) for [May 12](date), [3](games=3) games, [no rails](has_bumpers=no)
      book a lane
      We've had a bumper year, so book the office into [Lanes by the Lake](alley_name).
      hold a lane for [five](players=5) [tomorrow](date)
      Can you reserve our bowling?
      My son wants his party at [Knock Them Down](alley_name). Book it.
      [Strike Leeds](alley_name), [Saturday](date), [1](games=1) game
      id like to lock in a lane before they go
      Reserve us a lane and [put the sides up](has_bumpers=yes).
      There's no question, we want [Let It Roll](alley_name). Reserve it.
    slots:
      alley_name:
        ask: Which alley?
        type: text
        answers: |
          It's called [The Perfect Game](alley_name).
          [split happens](alley_name)
          [Down the Middle](alley_name), on [Sunday](date).
          [Rock & Bowl 22](alley_name). We are [8](players=8).
          [3](games=3) games at [one more frame](alley_name)
          [Four](players=4) of us at [Bowl at the Pier](alley_name), [bumpers down](has_bumpers=no).
      date:
        ask: What day?
        type: text
        answers: |
          We'd like [the 16th](date).
          [tonight](date)
          [Next Thursday](date), for [seven](players=7).
          [July 2](date). [Two](games=2) games will do.
          [monday](date) at [heads up](alley_name)
          [5](players=5) bowlers, [Wednesday](date), [with the rails](has_bumpers=yes).
      players:
        ask: How many players?
        type: number
        answers: |
          [Me and my mate](players=2).
          [12](players=12)
          [Three](players=3), for [4](games=4) games.
          [6](players=6) kids, so [bumpers please](has_bumpers=yes).
          [nine](players=9) on [the 3rd](date)
          For [one](games=1) game at [The Gutter Club](alley_name), [10](players=10) people.
      games:
        ask: How many games?
        type: number
        answers: |
          [Just the one](games=1).
          [5](games=5)
          [Two](games=2), with [4](players=4) bowling.
          [3](games=3) games on [March 8](date).
          [four](games=4), [without the rails](has_bumpers=no)
          [Six](players=6) players, [2](games=2) games, at [Ten Down](alley_name).
      has_bumpers:
        ask: Would you like the bumpers up?
        type: bool
        answers: |
          [I don't mind the odd gutter ball](has_bumpers=no).
          [leave them up](has_bumpers=yes)
          [A plain lane is fine](has_bumpers=no). It's [3](games=3) games.
          [The little ones need them](has_bumpers=yes). There are [five](players=5) of us.
          [we can do without](has_bumpers=no), and its for [tuesday](date)
          [Yes](has_bumpers=yes), [2](players=2) players at [Happy Lanes](alley_name).
    corrections: |
      Nope. My sister can't come, so only [3](players=3).
      No, I'd rather go to [The Tenth Frame](alley_name).
      make it [3](games=3) games on [sunday](date)
      Actually [put the rails down](has_bumpers=no).
      The alley is [Chalk & Roll](alley_name) and we are [seven](players=7).
      not [friday](-date), [the 24th](date)
      We only have time for [one](games=1) game.
      Players [8](players=8), games [2](games=2).
      no [lane 9 social](alley_name), [tomorrow](date), [bumpers on](has_bumpers=yes)
      Sorry my nephew comes so [five](players=5), and [we need bumpers](has_bumpers=yes)
      Change the date to [August 30](date).
      Number of games should be [4](games=4).
      its [bowled over in bath](alley_name), for [2](players=2)
      Switch the day to [Monday](date) and [remove the bumpers](has_bumpers=no).
    agreements: |
      Yes, book it.
      nice one
      That is correct can the bumpers be set per player?
      Good. How long does a game take?
      yes is there a bar
      Right, what's the cost with shoes?
    refusals: |
      No, don't book that.
      thats off no
    asides: |
      What's the capital of Estonia?
      text Rafe that we're 6 tonight
      Who invented basketball in 1891?
      My son is glued to his games console.
      hold on counting who's in
      No one ever beats my gran.
    hedges: |
      Yes, if the lanes are side by side.
      ok so how much each
      Sure, once my brother agrees.
      yeah we'll keep the old slot
    cancels: |
      Scrap the lane booking.
      strike that
      I'd like to back out, thanks.
  search_balls:
    description: Search for bowling balls.
    requests: |
      Show me [marbled](finish) balls made by [Torque](maker).
      what bowling balls does [the pro shop](seller) sell
      I'm tired of house balls and want to see ones I could own.
      I want a [Vortex Lab](maker) [matte](finish) ball under [150](max_price=150).
      anything [sparkly](finish) in bowling balls please
      I like to see balls from the [Hammerhead](maker) collection sold by [Pin Supply](seller)
      bowling balls
      What is the maker [Dale Orton](maker)'s latest ball?
      I have no ball of my own. What are the choices?
      balls below [ninety](max_price=90)
      Could I browse the balls?
      Find [polished](finish) ones at the shop [Grip & Rip](seller), max [200](max_price=200).
      id like to compare a few bowling balls
      [Orbix](maker) is my favourite brand. Who has them?
    slots:
      finish:
        ask: What finish do you like?
        type: text
        answers: |
          Something [shiny](finish).
          the [pearl](finish) kind
          [Clear](finish) ones made by [Axle](maker).
          [Sanded](finish). I can spend [120](max_price=120).
          [swirly](finish) ones from the store [ball barn](seller)
          A [Nova 8](maker) made [solid](finish) ball under [180](max_price=180).
      maker:
        ask: Which maker?
        type: text
        answers: |
          My coach uses [Ironcore](maker).
          [rolltech](maker)
          Made by [Ed Brandt](maker), sold by [Sue Kwan](seller).
          [Curve & Co](maker), the [dull](finish) ones.
          [zenith](maker), up to [100](max_price=100)
          At the shop [Spare Parts](seller), a [Quake](maker) [metallic](finish) ball.
      seller:
        ask: From which seller?
        type: text
        answers: |
          I've bought from [Lane Side](seller) before.
          [bowlers depot](seller)
          [Al Finney](seller) sells them, [Ruth Mayer](maker) makes them.
          [The Ball Return](seller), for [75](max_price=75) or less.
          [neon](finish) ones stocked by [shop 10](seller)
          Buying from [Top Pin](seller), the brand [Helix](maker), [140](max_price=140) tops.
      max_price:
        ask: What's your top price?
        type: number
        answers: |
          [Two hundred](max_price=200).
          [65](max_price=65)
          [110](max_price=110), for a [glossy](finish) one.
          About [250](max_price=250). The maker should be [Tempest](maker).
          [80](max_price=80) at the store [oil & wax](seller)
          For a [Drift](maker) made [rough](finish) ball, [160](max_price=160).
    corrections: |
      No, I'd rather have [plain](finish) ones.
      The maker is [Pivotal](maker) and the seller is [Frame Shop](seller).
      i can go to [175](max_price=175)
      Not [matte](-finish), [satin](finish), and under [130](max_price=130).
      I want to buy from [Deck & Pin](seller).
      change the maker to [goliath](maker)
      Nope, a [Redline](maker) made [speckled](finish) ball.
      Price [95](max_price=95), finish [smooth](finish).
      I changed my mind, the [Comet](maker) collection.
      no sold by [kegler's](seller), made by [arc 7](maker), [210](max_price=210) max
      Seller should be [Bowl Mart](seller).
      Sorry price is [60](max_price=60) not [160](-max_price)
      Make it [striped](finish) ones stocked by [Good Roll](seller).
      brand [hefty](maker) and limit [85](max_price=85)
    agreements: |
      Yes, show me.
      correct
      Fine. Who is the maker of the cheapest?
      yes does the price include drilling
      That's it will the seller let me try one?
      Good, does the finish wear off?
    refusals: |
      No, not those.
      nope mistake
    asides: |
      When did Concorde first fly?
      find me a paver in Telford
      What's 16 times 14?
      Let me finish my sandwich.
      no my thumb got stuck last time
      We had a ball last week.
    hedges: |
      ok are they league legal
      Sure, after I get my hand measured.
      Yeah, I think I'll keep the old ball.
      yes if they deliver
    cancels: |
      Drop the ball search.
      cease
      never mind, house balls will do
  join_league:
    description: Join a bowling league by name.
    requests: |
      I'd like to join [Tuesday Night Lights](league_name).
      put team [split ends](team_name) in [the winter ladder](league_name)
      Please register [five](players=5) of us for [Over 50s & Friends](league_name) from [September 4](start_date).
      We've chosen a league and want to sign up.
      I like to enter [Just for Fun](league_name), our team is [The Gutter Gang](team_name), [4](players=4) persons
      join a league
      We're called [No Spares](team_name) and we want to join the league.
      can we start in [beat the boss](league_name) on [monday](start_date)
      Enrol my team for the season, please.
      My uncle bowls in [Kings of Kettering](league_name). Add us too.
      [Division 2 Doubles](league_name), [2](players=2) players
      id like to pay our league dues and get in
      Sign [Three Fingers](team_name) up as a team, starting [next week](start_date).
      No more practising, enter us in [The Real Thing](league_name).
    slots:
      league_name:
        ask: Which league?
        type: text
        answers: |
          It's named [After Work](league_name).
          [sunday 6](league_name)
          [The Long Season](league_name), as team [Pin Pals](team_name).
          [Mums & Sons](league_name). We're [4](players=4).
          [all comers](league_name) from [the 9th](start_date)
          Team [Not Again](team_name) for [Bowl by Night](league_name), [three](players=3) players.
      team_name:
        ask: What's your team's name?
        type: text
        answers: |
          We go by [The Late Arrivals](team_name).
          [spare us](team_name)
          [Oil & Water](team_name), joining [City Cup](league_name).
          [7 10 Split](team_name). We can start [Friday](start_date).
          [mind the line](team_name), [6](players=6) of us
          In [The Friendly](league_name) we'll be [Close Enough](team_name), from [May 1](start_date).
      players:
        ask: How many players in the team?
        type: number
        answers: |
          [Four](players=4).
          theres [7](players=7) with subs
          [Five](players=5), from [January 12](start_date).
          [3](players=3). We're called [Wrong Lane](team_name).
          [two](players=2) for [couples only](league_name)
          [Big Shoes](team_name) has [6](players=6), starting [tomorrow](start_date).
      start_date:
        ask: When do you want to start?
        type: text
        answers: |
          We're ready from [October 3](start_date).
          [next wednesday](start_date)
          [The 18th](start_date), with [five](players=5) players.
          [This Sunday](start_date). The team is [Last Place](team_name).
          [feb 2](start_date) in [spring fling](league_name)
          [4](players=4) of us in [Top Flight](league_name) from [Thursday](start_date).
    corrections: |
      No, we want to join [Early Birds](league_name).
      Nope. Pete moved away, so [3](players=3).
      the team is [heavy going](team_name) and the start is [the 21st](start_date)
      Start date should be [November 6](start_date).
      The league is [Pins at 8](league_name), [six](players=6) players.
      we're now calling ourselves [on a roll](team_name)
      I changed my mind, [Rain or Shine](league_name) from [Tuesday](start_date).
      Players should be [5](players=5), not [4](-players).
      no [the misfits of hull](team_name) is the team, [north & south](league_name) the league
      Sorry we are [two](players=2), from [April 9](start_date)
      Team name is [Yes We Bowl](team_name).
      not [monday](-start_date), [next saturday](start_date)
      Make it [The Open](league_name), [8](players=8) players, as [Dead Wood](team_name).
      Not [No Spares](-team_name), [No Stress](team_name), with [four](players=4) people.
    agreements: |
      Yes, sign us up.
      were in
      Correct. How many teams are in the league?
      yes can we add a player later
      That's right which alley is it at?
      Good, do we need matching shirts?
    refusals: |
      No, don't sign us up.
      no thats wrong
    asides: |
      Who topped the Premier League in 2016?
      call Darnell at work
      How deep is 20 fathoms?
      They're probably out of our league.
      wait the group chat is going off
      No one wants to be captain.
    hedges: |
      Sure, once all five commit.
      ok how much are the dues
      Yes, if we can miss a week.
      yeah we'll stay in our old league
    cancels: |
      Withdraw our league entry.
      forfeit it
      oh leave it, maybe next season
unserved: |
  I left my jacket at the alley.
  can you drill new holes in my ball
  What is the fee for cancelling a lane?
  how long does a league season run
  I already booked two lanes.
  our captain signed us up for the league
  Don't reserve any lane.
  i dont want to look at balls
