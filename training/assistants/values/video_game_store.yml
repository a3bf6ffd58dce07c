flows:
  find_games:
    description: Search the store for video games.
    requests: |
      I finished my last game and need a new one. Any ideas?
      browse games
      Find me some [racing](genre) games.
      What has [Tiny Anvil](developer) developed?
      games published by [big moon](publisher) under [20](max_price=20)
      I like to find [puzzle](genre) game [to play with friends](multiplayer=yes).
      Show me a [Night Shift Studio](developer) [horror](genre) title released by [Red Door](publisher).
      im really into [strategy](genre) stuff
      Can you recommend something to play this weekend?
      Search for [relaxing](genre) games, [solo is fine](multiplayer=no), up to [15](max_price=15).
      My friends are all away, so show me what [adventure](genre) games you have.
      whats good in the store
      [Hollow Oak](developer) is my favourite studio. What's their latest?
      Any [Pixel & Pine](developer)-made games for [30](max_price=30) or less?
    slots:
      genre:
        ask: What kind of game?
        type: text
        answers: |
          Anything [cute](genre) please.
          [survival](genre)
          The [fighting](genre) type, [for two of us on the sofa](multiplayer=yes).
          some [retro](genre) ones by [eight bit barn](developer)
          Something [tactical](genre) from the publisher [North Gate](publisher), below [40](max_price=40).
          A [Mika Sorel](developer) [farming](genre) game.
      developer:
        ask: Any developer you like?
        type: text
        answers: |
          I love everything by [Two Left Thumbs](developer).
          it should be published by [Good Times](publisher)
          [Studio 404](developer), released through [Wide Net](publisher).
          [lone fox](developer), their [stealth](genre) ones
          Put out by [Iron Gate Media](publisher) and made by [Paper Boat](developer).
          [Jo Tanaka](developer), under [25](max_price=25), [single player](multiplayer=no).
      publisher:
        ask: From which publisher?
        type: text
        answers: |
          They're called [Press Start](publisher).
          [level 9](publisher) i think
          [Bright & Early](publisher), for [sports](genre) games.
          [no filter](publisher), developed by [soft rock](developer)
          [Games of Quebec](publisher), [ten](max_price=10) dollars at most.
          [All Together](publisher), [with co-op](multiplayer=yes).
      max_price:
        ask: What's your price limit?
        type: number
        answers: |
          I have [thirty five](max_price=35) in my wallet.
          i want something [spooky](genre)
          [60](max_price=60), if [my mates can join](multiplayer=yes).
          [5](max_price=5) for a [casual](genre) one
          For a [Deep Well](developer) creation, [70](max_price=70).
          [18](max_price=18), from the [Budget Bin](publisher) label.
      multiplayer:
        ask: Does it need multiplayer?
        type: bool
        answers: |
          [I don't mind playing alone](multiplayer=no).
          [my brother wants to join in](multiplayer=yes)
          [I can do without](multiplayer=no), if it's [atmospheric](genre).
          [thats the whole point](multiplayer=yes), max [45](max_price=45)
          [No](multiplayer=no), just something [Quiet Owl](developer) built.
          [Leave it on](multiplayer=yes). [Party](genre) games published by [Big Laugh](publisher).
    corrections: |
      No, I'd rather have [platform](genre) games.
      under [12](max_price=12) and [multiplayer](multiplayer=yes)
      The developer is [Tiny Hammer](developer), not [Tiny Anvil](-developer).
      My allowance is gone, so only [8](max_price=8).
      I changed my mind, I want [rhythm](genre) ones from the publisher [Off Beat](publisher).
      [on my own is fine](multiplayer=no)
      Wrong way. [Red Door](developer) made it and [Night Shift Studio](publisher) published.
      something [violent](genre) instead
      No Publisher is [Blue Peak](publisher), Price [50](max_price=50)
      ones that [old crow](developer) made
      Make it [flying](genre), [with friends](multiplayer=yes), under [33](max_price=33).
      released by [small fry](publisher) rather
      [22](max_price=22) not [30](-max_price)
      nope, [Ana Lux](developer)'s [narrative](genre) games
    agreements: |
      Yes, search.
      yeah go
      Correct. How many can play at once?
      yes who developed the top one
      That's right are any on sale?
      Good, are there tournaments for them?
    refusals: |
      No, that's not it.
      nah
    asides: |
      Hang on, my controller died.
      who won the Yankees game on the 4th
      I'm terrible at aiming.
      Find me a TV repair shop.
      my backlog is huge
      How many bytes in 3 gigabytes?
    hedges: |
      ok if they run on my laptop
      Sure, when the sale starts.
      Yes, though I barely have time.
      yeah I'll just replay the old one
    cancels: |
      Stop searching games.
      ragequit
      Never mind, I'll go outside.
  buy_game:
    description: Buy a game by its title.
    requests: |
      I know what game I want. Let me buy it.
      buy game
      I want to purchase [The Last Lighthouse](title).
      Get me [Try Again](title) for [PC](platform).
      [2](copies=2) copies of [star miner 3](title)
      I like to buy [Swords & Sandwiches](title), [with everything included](edition=ultimate).
      Order [Escape from Toledo](title) on [Switch](platform), [on a cartridge](physical=yes).
      My son has begged for a certain game and I'm giving in.
      buy [it's fine](title), [the cheapest](edition=standard), [download only](physical=no)
      My physical therapist plays [Touched by Fire](title) and now I want to buy it.
      take my money, i've picked one
      The [deluxe](edition=deluxe) [Xbox](platform) version of [No Man Left](title), please.
      Can I order [three](copies=3) of [Go Home](title)?
      I'd like to check out with a game.
    slots:
      title:
        ask: Which game?
        type: text
        answers: |
          It's called [A Short Walk Home](title).
          [one more turn](title)
          [Rust & Ruin](title), on [PlayStation 5](platform).
          [kart club 64](title), [deluxe](edition=deluxe)
          [Two](copies=2) of [Night in Osaka](title), [boxed](physical=yes).
          For [Mac](platform) I want [Do Not Open](title).
      platform:
        ask: For which platform?
        type: text
        answers: |
          We have a [Switch Lite](platform).
          i want the [ultimate](edition=ultimate) one
          [PS4](platform), [on disc](physical=yes).
          [pc](platform), [4](copies=4) copies
          [Linux](platform), if [Small World](title) runs on it.
          My [Steam Deck](platform). [The base game](edition=standard), [as a code](physical=no).
      edition:
        ask: Standard, deluxe or ultimate?
        type: standard|deluxe|ultimate
        answers: |
          [No frills](edition=standard).
          [deluxe](edition=deluxe) i guess
          [Top of the range](edition=ultimate), for [Xbox One](platform).
          [standard](edition=standard), [two](copies=2) of them
          [The middle one](edition=deluxe), [in a real box](physical=yes).
          [Ultimate](edition=ultimate) for [Kings of Nothing](title).
      copies:
        ask: How many copies?
        type: number
        answers: |
          [Only mine](copies=1).
          its for [Windows](platform)
          [3](copies=3), all [digital](physical=no).
          [two](copies=2), [the plain version](edition=standard)
          [Five](copies=5) of [Team Up](title).
          [2](copies=2) for [PS5](platform), [deluxe](edition=deluxe).
      physical:
        ask: Do you want a physical copy?
        type: bool
        answers: |
          [A download is fine](physical=no).
          [i like having it on the shelf](physical=yes)
          [My console has no drive](physical=no). It's a [Series S](platform).
          [something to unwrap would be nice](physical=yes), just [1](copies=1)
          [Yes](physical=yes), the [ultimate](edition=ultimate) box.
          [I can do without](physical=no) for [Quick Fix](title).
    corrections: |
      No, I'd rather have [The First Lighthouse](title).
      [xbox](platform) and [deluxe](edition=deluxe)
      [Make it a download](physical=no).
      My cousin bought his own, so only [1](copies=1).
      not [star miner 3](-title), [star miner 4](title)
      I changed my mind, I want [Hide & Seek](title) on [PC](platform).
      That's a lot. [The basic one](edition=standard).
      no [i want the disc](physical=yes), [2](copies=2) of them
      No Platform is [PS5](platform), Edition [ultimate](edition=ultimate)
      he actually has a [switch](platform)
      Change the game to [Dawn at Sea](title), [three](copies=3) copies.
      go for [the best one](edition=ultimate)
      Make it [Wait for It](title), [standard](edition=standard), [boxed](physical=yes).
      sorry, [mac](platform), [digital](physical=no)
    agreements: |
      Yes, buy it.
      do it
      That is correct does the box include a manual?
      Fine. Who is the developer?
      yes is it multiplayer
      Good, what's in the deluxe edition?
    refusals: |
      No, don't buy it.
      no wrong one
    asides: |
      Let me check my storage.
      which platform is the 9:15 to Bath
      My mum says games rot the brain.
      Look up who founded Atari.
      hope its not buggy
      Find a pizza oven supplier.
    hedges: |
      yes if it's refundable
      Okay, what's the age rating?
      Sure, after the reviews are out.
      right, I'll wait for a discount
    cancels: |
      Cancel the purchase.
      abort mission
      Ah leave it, I'll borrow it.
  find_tournaments:
    description: Find gaming tournaments.
    requests: |
      I think I'm good enough to compete. What events are on?
      tournaments list
      Are there any tournaments in [Manchester](city)?
      Find [amateur](kind) competitions between [July 1](start_date) and [July 14](end_date).
      any contests hosted by [frag city](host)
      I like to find [team](kind) tournament [with prize money](has_prize=yes).
      What is [Game On](host) running in [Dallas](city) before [Friday](end_date)?
      im into [speedrun](kind) stuff, any events from [tomorrow](start_date)
      Where could my son compete at video games?
      Show me [Lag Free](host)-hosted [junior](kind) cups. [No cash prize needed](has_prize=no).
      I prize a friendly crowd. Find tournaments in [Ottawa](city).
      search esports events
      I'm in [Malmo](city) until [the 19th](end_date). Any competitions?
      List [casual](kind) tournaments after [Easter](start_date).
    slots:
      city:
        ask: In which city?
        type: text
        answers: |
          I can travel to [Birmingham](city).
          [san jose](city)
          [Leeds](city), from [Saturday](start_date) to [Monday](end_date).
          a [ranked](kind) one in [tampa](city)
          In [Phoenix](city), run by [Phoenix Down](host).
          [Glasgow](city), [with money on the line](has_prize=yes).
      kind:
        ask: What kind of tournament?
        type: text
        answers: |
          Something [friendly](kind), please.
          i'm free from [the 5th](start_date)
          The [knockout](kind) type, in [Denver](city).
          [charity](kind) ones, [just for fun](has_prize=no)
          Anything [professional](kind) before [March](end_date).
          A [Button Mash](host) [retro](kind) cup.
      host:
        ask: Any host you prefer?
        type: text
        answers: |
          [The Loading Bar](host) does good ones.
          [arena 51](host)
          [Win & Grin](host), in [Cork](city).
          [good game](host), their [student](kind) ones
          Organised by [Kai Moreno](host), after [June 2](start_date).
          [High Score](host), [if there's a purse](has_prize=yes).
      start_date:
        ask: From which date?
        type: text
        answers: |
          Once exams end on [May 28th](start_date).
          look in [Seattle](city)
          [Today](start_date) up to [next Sunday](end_date).
          [the 10th](start_date), [solo](kind) events
          Finishing by [Aug 30](end_date), starting [Aug 20](start_date).
          From [Thursday](start_date), anything [Respawn Cafe](host) hosts.
      end_date:
        ask: Until which date?
        type: text
        answers: |
          Before school starts on [September 4](end_date).
          [the 31st](end_date)
          Until [Tuesday](end_date), from [Friday](start_date).
          [new year](end_date), around [hull](city)
          By [April 9](end_date), [prize or not](has_prize=no).
          [Next month](end_date), the [open](kind) ones in [Reno](city).
      has_prize:
        ask: Must there be a cash prize?
        type: bool
        answers: |
          [Bragging rights are fine](has_prize=no).
          [im not playing for nothing](has_prize=yes)
          [I can do without](has_prize=no), if it's [local](kind).
          [i need the money](has_prize=yes), before [the 25th](end_date)
          [Yes](has_prize=yes), in [Atlanta](city).
          [A medal would do](has_prize=no). Try [Couch League](host) from [Monday](start_date).
    corrections: |
      No, I'd rather go to [Liverpool](city).
      [aug 1](start_date) to [aug 8](end_date)
      Actually [there must be a prize](has_prize=yes).
      The host is [Frag Town](host), not [frag city](-host).
      I can play until [the 27th](end_date).
      I changed my mind, I want [doubles](kind) events in [Austin](city).
      no [forget the money](has_prize=no), from [saturday](start_date)
      something [beginner](kind) instead
      No Host is [Top Tier](host) and City [Lille](city)
      not before [Wednesday](start_date)
      one that [pixel pit](host) runs
      Make it [seasonal](kind) cups, until [December](end_date), [with prizes](has_prize=yes).
      Change the start to [Feb 3](start_date) and the city to [Boise](city).
      nope, [side quest](host)'s [mixed](kind) ones
    agreements: |
      Yes, find those.
      gg thats right
      Correct. How big are the prizes?
      yes who hosts the nearest
      That's right can I enter here?
      Good, which starts first?
    refusals: |
      No, that's wrong.
      no not that
    asides: |
      One sec, mid match.
      who won the 2019 Nobel peace prize
      I get so nervous with people watching.
      Find me a barber supply shop.
      my ping is awful
      How far is Leeds from Hull?
    hedges: |
      sure if my parents let me
      Okay, is there an age limit?
      Yes, once I've practised more.
      yeah I'll just watch the stream
    cancels: |
      Drop the tournament search.
      forfeit
      Don't bother, I'm not good enough.
  enter_tournament:
    description: Enter a named tournament.
    requests: |
      We've picked a tournament. Sign us up.
      enter tournament
      Register me for [The Winter Clash](tournament).
      Enter [Late Again](team_name) in [King of the Hill](tournament).
      sign up [4](players=4) players for [summer slam 25](tournament)
      I like to join [Bits & Blades](tournament), captain is [Omar Reed](captain).
      Put us in [Battle at Brixton](tournament). [We'll borrow your controllers](borrow_gear=yes).
      Can I pay the entry for the cup?
      our team [the noobs](team_name) has [5](players=5) players and [1](subs=1) sub, enter us
      [Mia Novak](captain) leads [Send Help](team_name), and we want to register.
      We are gearing up for [Last One Standing](tournament). Book our place.
      add our squad to the bracket
      Enter us for [Friday Night Fights](tournament), [we have our own pads](borrow_gear=no).
      Please register [two](players=2) of us in [Double Trouble](tournament).
    slots:
      tournament:
        ask: Which tournament?
        type: text
        answers: |
          It's [The Road to Glory](tournament).
          [winner stays on](tournament)
          [Clash in Cardiff](tournament), as team [Welsh Cakes](team_name).
          [cup 3000](tournament), [3](players=3) players
          [Rise & Grind](tournament). [Tia Moss](captain) is captain and [we need gear](borrow_gear=yes).
          [No Mercy](team_name) wants to play in [The Mercy Cup](tournament).
      team_name:
        ask: What's your team called?
        type: text
        answers: |
          We go by [Not the Face](team_name).
          we have [2](subs=2) subs
          [Lag & Order](team_name), led by [Ben Cho](captain).
          [404 skill not found](team_name), [five](players=5) of us
          [Ana Roy](captain) captains [The Night Owls](team_name).
          [Just Here for Snacks](team_name), entering [Spring Open](tournament).
      captain:
        ask: Who is the captain?
        type: text
        answers: |
          That's me, [Devon Clarke](captain).
          [yuki hale](captain)
          [Sam Ortiz](captain), of [Sam's Army](team_name).
          [lee park](captain), with [4](players=4) players and [no](subs=0) subs
          [Nora Fisk](captain). [She's bringing the kit](borrow_gear=no).
          [Raj Dunn](captain) will lead us at [The Big One](tournament).
      players:
        ask: How many players?
        type: number
        answers: |
          We field [six](players=6).
          the team is [Git Gud](team_name)
          [5](players=5), plus [2](subs=2) reserves.
          [three](players=3), [all needing headsets](borrow_gear=yes)
          [Four](players=4), under [Eli Brandt](captain).
          [2](players=2) for [Side by Side](tournament).
      subs:
        ask: How many substitutes?
        type: number
        answers: |
          [None](subs=0), sadly.
          just [one](subs=1)
          [2](subs=2), behind [4](players=4) starters.
          [three](subs=3), [we've got equipment](borrow_gear=no)
          [1](subs=1), says our captain [Zed Amari](captain).
          [Two](subs=2) for [Bench Warmers](team_name).
      borrow_gear:
        ask: Do you need to borrow equipment?
        type: bool
        answers: |
          [Our own is fine](borrow_gear=no).
          [we're coming by bus so that'd help](borrow_gear=yes)
          [We'll have to](borrow_gear=yes), for [5](players=5) players.
          [i only trust my own mouse](borrow_gear=no), and we have [1](subs=1) sub
          [Yes](borrow_gear=yes), ask for [Kit Lowe](captain), the captain.
          [We can do without](borrow_gear=no) at [Home Turf](tournament).
    corrections: |
      Nope. Jay quit, so only [3](players=3) players.
      [5](players=5) players, [2](subs=2) subs
      No, we'd rather play [The Summer Clash](tournament).
      The team is [Early Again](team_name), not [Late Again](-team_name).
      [We do need loaners](borrow_gear=yes) after all.
      I changed my mind, I want [Fast & Loose](tournament) with [Ivy Tran](captain) leading.
      [cam doyle](captain) is in charge now
      no [skip the gear](borrow_gear=no), and [zero](subs=0) subs
      No Team is [Red Shift](team_name), Captain [Al Perez](captain)
      call us [second place](team_name) instead
      Sorry, [Game Over](team_name) is us and [Game On Open](tournament) is the event.
      we found a reserve, so [1](subs=1)
      Make it [four](players=4) players for [Cup 26](tournament), [with borrowed kit](borrow_gear=yes).
      rename us [the b team](team_name) with [6](players=6) players
    agreements: |
      Yes, enter us.
      lets go
      That is correct what gear do you lend?
      Fine. Is there a cash prize?
      yes can subs swap mid match
      Good, who is the host?
    refusals: |
      No, don't enter us.
      no thats wrong
    asides: |
      Let me ping the team.
      who captained England in 1966
      We've never won anything.
      Look up subway times for line 2.
      we should get matching shirts
      Find an optician in Leith.
    hedges: |
      ok if everyone's free
      Sure, what's the entry fee?
      Yes, once our captain agrees.
      yeah we'll sit this one out
    cancels: |
      Withdraw our entry.
      concede
      Forget it, the team's split up.
unserved: |
  I want to trade in my old console.
  can you fix my controller
  What's the refund rule for games?
  how long do tournaments go on
  I already bought that game.
  our captain entered us yesterday
  Don't buy anything on my account.
  i dont want to enter a tournament
