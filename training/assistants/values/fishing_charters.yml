flows:
  find_charters:
    description: Search for fishing charters.
    requests: |
      I'd like a day fishing at sea. What boats go out?
      fishing charters
      Find [deep-sea](fishing_style) trips from [Looe](port).
      Which boats does [Ron Tasker](captain) skipper?
      charters run by [tight lines](company) for [6](anglers=6) people
      I like to find [reef](fishing_style) charter [with a cabin](has_cabin=yes).
      Show me a [Mia Soares](captain)-captained boat from the [Hook & Line](company) fleet.
      im really into [wreck](fishing_style) stuff, who goes out of [whitby](port)
      Can you suggest a fishing boat for my dad's birthday?
      Search near [Destin](port) for [four](anglers=4). [An open boat is fine](has_cabin=no).
      I have cabin fever. Find me a charter in [Homer](port).
      what angling trips are there
      [Old Tom](captain) is my favourite skipper. Is he sailing from [Wick](port)?
      Any [night](fishing_style) fishing trips?
    slots:
      fishing_style:
        ask: What kind of fishing?
        type: text
        answers: |
          Anything [inshore](fishing_style) please.
          [fly](fishing_style)
          The [big game](fishing_style) kind, off [Key West](port).
          some [shark](fishing_style) trips with [al reyes](captain)
          Something [relaxed](fishing_style) for [3](anglers=3), [with shelter](has_cabin=yes).
          A [Reel Time](company) [trolling](fishing_style) trip.
      port:
        ask: From which port?
        type: text
        answers: |
          We're staying near [Port Isaac](port).
          there are [five](anglers=5) of us
          [Montauk](port), for [bass](fishing_style).
          [amble](port), with the firm [gone fishing](company)
          [Kodiak](port). It's cold so [we need somewhere indoors](has_cabin=yes).
          Out of [Dingle](port) under [Pat Keane](captain).
      captain:
        ask: Any captain you prefer?
        type: text
        answers: |
          Last time we had [Sal Moretti](captain).
          [captain jo](captain)
          [Ben Fisher](captain), who works for [Fisher & Sons](company).
          [ivy lund](captain), from [bergen](port)
          With [Catch of the Day](company), skippered by [Dai Rees](captain).
          [Hank Obi](captain), for [two](anglers=2) of us.
      company:
        ask: Which charter company?
        type: text
        answers: |
          They're called [The One That Got Away](company).
          it should be [offshore](fishing_style)
          [Bait 24](company), in [Galveston](port).
          [full net](company), with [lou pike](captain) at the helm
          [Salt Life Trips](company), [no cabin needed](has_cabin=no).
          [Early Bite](company), for [8](anglers=8) rods.
      anglers:
        ask: How many anglers?
        type: number
        answers: |
          [Me and my son](anglers=2).
          about [10](anglers=10)
          [7](anglers=7), from [Poole](port).
          [three](anglers=3), [bottom](fishing_style) fishing
          [Six](anglers=6), and [a roof would be good](has_cabin=yes).
          [4](anglers=4), with [Nan Holt](captain) of [Sea Dogs](company).
      has_cabin:
        ask: Does the boat need a cabin?
        type: bool
        answers: |
          [We don't mind getting wet](has_cabin=no).
          [grandad will want to warm up](has_cabin=yes)
          [We can do without](has_cabin=no), for [harbour](fishing_style) fishing.
          [that would be wise](has_cabin=yes), we're [9](anglers=9)
          [Yes](has_cabin=yes), out of [Oban](port).
          [Deck only is fine](has_cabin=no), if [Gil Marr](captain) is captain.
    corrections: |
      No, I'd rather do [estuary](fishing_style).
      [5](anglers=5) of us from [fowey](port)
      Actually [we need the cabin](has_cabin=yes).
      The captain is [Don Tasker](captain), not [Ron Tasker](-captain).
      Two backed out, so only [4](anglers=4).
      I changed my mind, I want [tuna](fishing_style) trips with the company [Blue Fin](company).
      [Tampa](port) is nearer
      no [open boat is ok](has_cabin=no), with [ed sato](captain)
      No Company is [Rod & Reel](company), Port [Cobh](port)
      something [gentle](fishing_style) instead
      Sorry, [Marlin Gray](captain) is the skipper and [Gray Marlin](company) the firm.
      use [good catch](company)
      Make it [twelve](anglers=12) anglers, [with a cabin](has_cabin=yes), from [Hull](port).
      nope, [una roe](captain)'s [drift](fishing_style) trips
    agreements: |
      Yes, search.
      aye
      Correct. Is there a toilet in the cabin?
      yes who captains the biggest
      That's right do we keep the fish?
      Good, is tackle supplied?
    refusals: |
      No, that's not it.
      nope
    asides: |
      Hold on, asking the lads.
      who captained the Titanic in 1912
      I never catch anything.
      Find me a chest freezer repairer.
      my wife hates the smell
      How deep is 20 fathoms?
    hedges: |
      ok if the sea's flat
      Sure, once I know numbers.
      Yes, though I do get seasick.
      yeah we'll just fish off the pier
    cancels: |
      Stop the charter search.
      cut the line, I'm done
      Never mind the boats.
  book_boat:
    description: Book a named charter boat.
    requests: |
      We've chosen the boat. Please book it.
      book fishing boat
      I'd like to book [The Salty Dog](boat_name).
      Reserve [Reel Therapy](boat_name) for [6](hours=6) hours on [Saturday](trip_date).
      [lucky 7](boat_name) for [4](anglers=4) anglers, book it
      I like to charter [Wind & Water](boat_name) [with rods](rod_hire=yes).
      Get us [Pride of Padstow](boat_name) on [July 9](trip_date).
      Can I pay the deposit on our fishing trip?
      book [gone again](boat_name), [we have our own tackle](rod_hire=no)
      My mate Rod recommended [Hooked by Noon](boat_name), so book it.
      lock in that charter
      [Five](anglers=5) of us want [Sea Esta](boat_name) for [eight](hours=8) hours.
      Reserve the boat for [tomorrow](trip_date) please.
      I am ready to confirm a charter.
    slots:
      boat_name:
        ask: Which boat?
        type: text
        answers: |
          She's called [The Other Office](boat_name).
          [why knot](boat_name)
          [Fish & Tips](boat_name), on [Sunday](trip_date).
          [osprey 2](boat_name) for [4](hours=4) hours
          [Three](anglers=3) of us on [Maid of Mull](boat_name), [rods please](rod_hire=yes).
          On [the 14th](trip_date) we want [Last Cast](boat_name).
      trip_date:
        ask: On what date?
        type: text
        answers: |
          Father's Day, so [June 20th](trip_date).
          we are [6](anglers=6)
          [Friday](trip_date), for [five](hours=5) hours.
          [the 3rd](trip_date), [2](anglers=2) of us
          [Next Monday](trip_date), if [High Hopes](boat_name) is free.
          [August 8](trip_date). [We'll bring rods](rod_hire=no).
      anglers:
        ask: How many anglers?
        type: number
        answers: |
          We make [seven](anglers=7).
          [just me](anglers=1)
          [4](anglers=4), for [10](hours=10) hours.
          [eight](anglers=8), [all borrowing tackle](rod_hire=yes)
          [Two](anglers=2) on [Second Wife](boat_name).
          [5](anglers=5), on [Thursday](trip_date).
      hours:
        ask: For how many hours?
        type: number
        answers: |
          [Three](hours=3) is plenty.
          the boat is [Early Riser](boat_name)
          [12](hours=12) hours, [6](anglers=6) people.
          [four](hours=4), on [may 2](trip_date)
          [Eight](hours=8), [no rod hire](rod_hire=no).
          [2](hours=2), aboard [Short Trip](boat_name).
      rod_hire:
        ask: Do you need to hire rods?
        type: bool
        answers: |
          [Ours are fine](rod_hire=no).
          [we own nothing](rod_hire=yes)
          [Put them on](rod_hire=yes), for all [4](anglers=4).
          [i only use my own](rod_hire=no), see you [tuesday](trip_date)
          [Yes](rod_hire=yes), for the whole [6](hours=6) hours.
          [We can do without](rod_hire=no) on [Keep It Reel](boat_name).
    corrections: |
      Nope. My brother can't come, so only [3](anglers=3).
      [8](hours=8) hours on [sunday](trip_date)
      No, I'd rather have [The Salty Cat](boat_name).
      [Add the rods](rod_hire=yes).
      There's a gale, so [the 21st](trip_date).
      I changed my mind, I want [Ebb & Flow](boat_name) for [six](anglers=6).
      the kids will flag, so [3](hours=3) hours
      no [skip the tackle](rod_hire=no), [5](anglers=5) anglers
      No Boat is [Lucky 8](boat_name), Date [Sept 4](trip_date)
      not [saturday](-trip_date), [friday](trip_date)
      Change it to [two](anglers=2) people and [four](hours=4) hours.
      sorry, [day off](boat_name)
      Make it [Star of Skye](boat_name), [tomorrow](trip_date), [with rods](rod_hire=yes).
      [9](hours=9) not [6](-hours) hours, [no rods](rod_hire=no)
    agreements: |
      Yes, book her.
      grand so
      That is correct is bait included with the rods?
      Fine. Who is the captain?
      yes does it have a cabin
      Good, which port does she leave from?
    refusals: |
      No, don't book.
      no thats wrong
    asides: |
      Let me check the forecast myself.
      how many hours ahead is Tokyo
      I need a new curtain rod too.
      Look up the record cod of 2013.
      we'll bring a flask
      Call Uncle Des at 6.
    hedges: |
      yes if you refund for storms
      Okay, how much each?
      Sure, once the lads pay up.
      right, we may take my cousin's boat
    cancels: |
      Scrap the charter.
      scupper it
      Forget it, nobody can make it.
  find_derbies:
    description: Find fishing competitions.
    requests: |
      I fancy competing this year. What contests are on?
      fishing derbies
      Are there competitions at [Cromer](port)?
      Find [salmon](fishing_style) derbies between [May 1](start_date) and [May 30](end_date).
      contests sponsored by [big hook tackle](sponsor)
      I like to find [shore](fishing_style) competition until [October](end_date).
      What is [Line & Sinker](sponsor) backing in [Seward](port)?
      im into [kayak](fishing_style) stuff, any matches from [friday](start_date)
      Where can I win something with my rod?
      Show me [Bait Barn](sponsor)-sponsored [junior](fishing_style) events.
      I'm in [Islamorada](port) till [the 12th](end_date). Any tournaments?
      list angling matches
      I have no luck alone. Find contests after [Easter](start_date).
      Search [pier](fishing_style) competitions near [Deal](port).
    slots:
      fishing_style:
        ask: What kind of contest?
        type: text
        answers: |
          Something [friendly](fishing_style), please.
          near [Filey](port)
          The [beach](fishing_style) type, at [Dungeness](port).
          [lure](fishing_style) ones backed by [spin city](sponsor)
          [Halibut](fishing_style) derbies from [June](start_date).
          Anything [saltwater](fishing_style) before [Sunday](end_date).
      port:
        ask: Near which port?
        type: text
        answers: |
          I live by [Ocean City](port).
          [arbroath](port)
          [Valdez](port), [the 2nd](start_date) to [the 9th](end_date).
          a [boat](fishing_style) one in [conwy](port)
          [Dover](port), sponsored by [Calais Marine](sponsor).
          [Biloxi](port), up to [July 4](end_date).
      sponsor:
        ask: Any sponsor in particular?
        type: text
        answers: |
          [Get Hooked](sponsor) gives good prizes.
          [tackle 365](sponsor)
          [Net & Knot](sponsor), in [Rye](port).
          [cast away](sponsor), their [charity](fishing_style) ones
          [The Angler's Rest](sponsor), after [March 3](start_date).
          [Deep Blue](sponsor), before [winter](end_date).
      start_date:
        ask: From what date?
        type: text
        answers: |
          The season opens [April 1st](start_date).
          i want [surf](fishing_style) contests
          [Saturday](start_date) through [Tuesday](end_date).
          [today](start_date), at [mallaig](port)
          Until [Aug 15](end_date), from [Aug 8](start_date).
          [Next week](start_date), any that [Rod Shop](sponsor) backs.
      end_date:
        ask: Until what date?
        type: text
        answers: |
          My licence ends [December 31](end_date).
          [the 24th](end_date)
          To [Friday](end_date), from [Monday](start_date).
          [labor day](end_date), [family](fishing_style) ones
          By [November](end_date), around [Looe](port).
          [Next month](end_date), sponsored by [Sea Gear](sponsor) in [Cork](port).
    corrections: |
      No, I'd rather fish at [Tenby](port).
      [june 2](start_date) to [june 23](end_date)
      I can go until [the 29th](end_date).
      not [salmon](-fishing_style), [trout](fishing_style)
      The sponsor is [Little Hook Tackle](sponsor) and the port [Ayr](port).
      I changed my mind, I want [ice](fishing_style) derbies near [Duluth](port).
      no from [thursday](start_date)
      one that [wet flies](sponsor) backs
      No End is [Sept 6](end_date), Kind [team](fishing_style)
      something [serious](fishing_style)
      Try [Sitka](port), [Friday](start_date) to [Sunday](end_date).
      [may 8](start_date) not [may 1](-start_date)
      Make it [Hull & Keel](sponsor), before [July](end_date).
      nope, [open](fishing_style) ones, from [tomorrow](start_date)
    agreements: |
      Yes, find them.
      thats it
      Correct. Who sponsors the biggest?
      yes what are the prizes
      That's right do I need a boat?
      Good, which starts first?
    refusals: |
      No, that's wrong.
      nah
    asides: |
      One sec, untangling a line.
      who won the Kentucky Derby in 2005
      My brother always beats me.
      Find me a wellington stockist.
      the gulls stole my lunch
      What's 11 pounds in kilos?
    hedges: |
      sure if amateurs can enter
      Okay, are they catch and release?
      Yes, after I fix my reel.
      yeah I'll just fish for fun
    cancels: |
      Drop the contest search.
      cease
      Oh leave it, I'd only lose.
  enter_derby:
    description: Enter a named fishing competition.
    requests: |
      I've picked a competition. Sign me up.
      enter derby
      Enter me in [The Big Cod Classic](derby_name).
      Put team [Reel Deal](team_name) in [Catch & Release Cup](derby_name).
      enter [bass bash 30](derby_name), [3](anglers=3) anglers
      I like to register for [Battle at Brixham](derby_name), [kids' section](division=junior).
      Sign us up for [One Last Cast](derby_name), [with the jackpot bet](side_pot=yes).
      Can I pay the contest entry?
      [no bites](team_name) wants to enter [hook it](derby_name), [no side pot](side_pot=no)
      I'll bring a lobster pot, but first enter me in [Caught by Dawn](derby_name).
      put my name down for the match
      Register [The Codfathers](team_name) in the [open](division=open) class.
      [Two](anglers=2) of us are entering [King of the Pier](derby_name).
      I want a place in that fishing tournament.
    slots:
      derby_name:
        ask: Which competition?
        type: text
        answers: |
          It's [The Mayor's Mackerel Cup](derby_name).
          [fish on](derby_name)
          [Rods & Rum](derby_name), as [Old Soaks](team_name).
          [24 hour challenge](derby_name), [4](anglers=4) anglers
          [Spring in Sitka](derby_name), [over sixties](division=veteran), [count us in the pot](side_pot=yes).
          [Big Fish](team_name) is entering [Small Pond](derby_name).
      team_name:
        ask: What's your team name?
        type: text
        answers: |
          We're [Just for the Halibut](team_name).
          there are [5](anglers=5) of us
          [Bait & Switch](team_name), in the [open](division=open).
          [crew 9](team_name), for [autumn open](derby_name)
          [Nothing Yet](team_name). [No side bet](side_pot=no).
          [The Tiddlers](team_name), [three](anglers=3) [juniors](division=junior).
      anglers:
        ask: How many anglers?
        type: number
        answers: |
          [Only me](anglers=1).
          we are [six](anglers=6)
          [4](anglers=4), all [retired](division=veteran).
          [two](anglers=2), [in the jackpot](side_pot=yes)
          [Three](anglers=3), called [Slack Lines](team_name).
          [5](anglers=5) for [Tide Turner](derby_name).
      division:
        ask: Junior, open or veteran?
        type: junior|open|veteran
        answers: |
          [They're all under twelve](division=junior).
          our team is [Wet Socks](team_name)
          [Open](division=open), [2](anglers=2) anglers.
          [the old timers one](division=veteran), [skip the pot](side_pot=no)
          [The all-comers class](division=open) at [Grand Slam](derby_name).
          [Veteran](division=veteran), as [Grey Mullets](team_name).
      side_pot:
        ask: Do you want to join the side pot?
        type: bool
        answers: |
          [I'm feeling lucky](side_pot=yes).
          [i dont gamble](side_pot=no)
          [Go on then](side_pot=yes), all [4](anglers=4) of us.
          [the basic entry is fine](side_pot=no), [junior](division=junior)
          [Yes](side_pot=yes), [Sure Thing](team_name) can't lose.
          [We can do without](side_pot=no) at [Penny Cup](derby_name).
    corrections: |
      No, I'd rather enter [The Big Ling Classic](derby_name).
      [4](anglers=4) anglers, [open](division=open)
      The team is [Raw Deal](team_name), not [Reel Deal](-team_name).
      [Take us out of the pot](side_pot=no).
      One is ill, so only [2](anglers=2).
      I changed my mind, I want [Sea & Shore](derby_name), [with the side pot](side_pot=yes).
      we qualify for [the seniors](division=veteran)
      no call us [gone fishin](team_name), [5](anglers=5) of us
      No Division is [junior](division=junior), Team [Small Fry](team_name)
      sorry, [bass bash 31](derby_name)
      Sorry, [Top Rod](team_name) is us and [Top Rod Trophy](derby_name) is the contest.
      we're [second best](team_name) now
      Make it [three](anglers=3), [veteran](division=veteran), [no bet](side_pot=no).
      Change the contest to [Dusk at Dover](derby_name) and anglers to [6](anglers=6).
    agreements: |
      Yes, enter us.
      tight lines, go
      That is correct how big is the side pot?
      Fine. Who is the sponsor?
      yes what age is veteran
      Good, where is the weigh-in?
    refusals: |
      No, don't enter.
      thats not right
    asides: |
      Let me ring the team.
      who tops Division 2
      I nearly won in my twenties.
      Look up sunrise in Looe on the 4th.
      we need more squid
      Find a scales supplier in Hull.
    hedges: |
      ok if it isn't rained off
      Sure, what's the fee?
      Yes, once we've got a boat.
      fine, we'll watch this year
    cancels: |
      Withdraw the entry.
      forfeit
      Ah leave it, the team's fallen out.
unserved: |
  Can you sell me a fishing licence?
  i want my catch stuffed and mounted
  What's the cancellation fee on a charter?
  what are the size rules in the derbies
  I already booked the boat.
  my mate entered us last week
  Don't book any charter.
  i dont want to enter a competition
