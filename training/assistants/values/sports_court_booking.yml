flows:
  find_courts:
    description: Look for sports centres with courts nearby.
    requests: |
      Where could I play around here?
      I've just moved to [Didsbury](area) and I miss my [badminton](sport). Which centres have courts?
      [indoor](indoor=yes) [tennis](sport) near [clapham](area)
      Please list [squash](sport) courts within [five](miles=5) miles.
      court finder
      Is there anywhere for [pickleball](sport) in [East Nashville](area)? [Outdoors would be fine](indoor=no).
      what venues are there within [2](miles=2) miles of [the university](area)
      I'm looking for somewhere [with a roof](indoor=yes) to play [netball](sport).
      Could you search for sports halls in [Leith](area)?
      any [open air](indoor=no) [basketball](sport) courts, [ten](miles=10) miles max
    slots:
      sport:
        ask: Which sport?
        type: text
        answers: |
          We mostly play [padel](sport).
          [table tennis](sport)
          I'd like to take up [volleyball](sport) again.
          [Five-a-side](sport), somewhere in [Salford](area).
          [handball](sport) and it [has to be inside](indoor=yes)
          I can travel [eight](miles=8) miles from [Penrith](area) for [racquetball](sport).
      area:
        ask: Which area should I look in?
        type: text
        answers: |
          Anywhere close to [Shepherd's Bush](area).
          [LS6](area)
          I work in [the old town](area), so there, please.
          [Burnaby](area), within [three](miles=3) miles.
          [I don't mind playing outside](indoor=no). I'm in [Ely](area).
          [futsal](sport) round [south shields](area)
      miles:
        ask: How many miles can you travel?
        type: number
        answers: |
          I'm on foot, so only [one](miles=1).
          [15](miles=15)
          No further than [twelve](miles=12), please.
          [Six](miles=6), provided it's [under cover](indoor=yes).
          [4](miles=4) from [headington](area)
          I'd drive [twenty](miles=20) for a decent [real tennis](sport) court.
      indoor:
        ask: Does it have to be indoors?
        type: bool
        answers: |
          At this time of year, [yes](indoor=yes).
          [not really](indoor=no)
          [A bit of rain doesn't bother us](indoor=no).
          [It does](indoor=yes). The sport is [dodgeball](sport).
          [no](indoor=no), but keep it to [7](miles=7) miles
          [Indoors, please](indoor=yes), for [bowls](sport) in [Worthing](area).
    corrections: |
      I meant [squash](sport), not [tennis](-sport).
      Please widen it to [nine](miles=9) miles.
      [outside is ok](indoor=no), and look in [peckham](area)
      No, around [West End](area).
      Could you do [hockey](sport) within [fourteen](miles=14) miles of [Truro](area)?
      It really [must be indoors](indoor=yes).
      [3](miles=3) miles not [13](-miles)
      Let's say [basketball](sport), [in a hall](indoor=yes).
      swap [leith](-area) for [portobello](area), [2](miles=2) miles
      Change it to [softball](sport). There's [no need for a roof](indoor=no).
    agreements: |
      Yes, please search.
      right. will it give prices?
      That is all correct, thanks.
    refusals: |
      No, never mind.
      thats not it
    asides: |
      I'm not very good, to be honest.
      is that as the crow flies
      Bear with me, someone's at the door.
      Do these places tend to have showers?
  book_court:
    description: Reserve a court at a named centre.
    requests: |
      I would like to reserve a court.
      Please book [two](courts=2) courts at [Riverside Leisure](centre) for [Thursday](date) at [7 pm](time).
      court at [the hive](centre) [tonight](date)
      Hello. My brother's over [the day after tomorrow](date) and we fancy a game. Could you hold a court [with the floodlights on](lights=yes)?
      book court
      Can I get [one](courts=1) court from [half past 6](time)? We [won't need lights](lights=no).
      need [3](courts=3) [floodlit](lights=yes) courts on [the 18th](date)
      I'd like the [8:00](time) slot at [Court 22 Club](centre).
      Would you put my name down for a court at [Ash Lane](centre) on [Feb 6](date)?
      grab us a court for [quarter to five](time)
    slots:
      centre:
        ask: At which centre?
        type: text
        answers: |
          We usually go to [Game Set Match](centre).
          [meadowbank](centre)
          The [King George V Sports Hall](centre), please.
          [Top Spin](centre), at [9 in the morning](time).
          We need [four](courts=4) courts on [Sunday](date). It's [Parkside](centre).
          [the dome](centre), [lights on](lights=yes)
      date:
        ask: For which day?
        type: text
        answers: |
          I was hoping for [next Monday](date).
          [tmrw](date)
          Let's do [the 11th of this month](date).
          [Saturday](date) at [ten thirty](time).
          [3 march](date), [a single](courts=1) court
          [Wednesday the 4th](date) at [Northgate Arena](centre). [Daylight will do](lights=no).
      time:
        ask: Starting at what time?
        type: text
        answers: |
          Straight after work, so [5:45 pm](time).
          [1900](time)
          Could we start at [twenty past eight](time)?
          [Nine at night](time), so [we'll want the lights](lights=yes).
          [7am](time) on [friday](date)
          It's [two](courts=2) courts at [Oak Hill](centre), from [midday](time).
      courts:
        ask: How many courts?
        type: number
        answers: |
          We only need [the one](courts=1).
          [2](courts=2)
          It's a club night, so [five](courts=5).
          [Three](courts=3), starting at [6.30](time).
          [two](courts=2) and [no floodlights](lights=no)
          [Six](courts=6) at [Westway](centre) on [April 19](date).
      lights:
        ask: Will you need floodlights?
        type: bool
        answers: |
          [We will](lights=yes), it gets dark early.
          [no](lights=no)
          [There's no need](lights=no), thank you.
          [Yes](lights=yes), on [both](courts=2) courts.
          [shouldnt think so](lights=no), its at [2pm](time) [today](date)
          [Please switch them on](lights=yes). We're playing at [Fair Play](centre).
    corrections: |
      Could you push it back to [eight o'clock](time)?
      no [tuesday](date) at [6](time)
      We need [three](courts=3) courts, [with lights](lights=yes).
      It's [Eastfield](centre), not [Westway](-centre).
      [drop the floodlights](lights=no)
      Please make it [the 25th](date) at [Net Gains](centre), [one](courts=1) court.
      Sorry, [7:15 pm](time) rather than [7 pm](-time).
      [4](courts=4) courts, [sunday morning](date)
      I'd like [half past 4 in the evening](time), and we [had better have the lights](lights=yes).
      The day is wrong. It should be [January 30th](date).
    agreements: |
      Yes, that's our booking.
      sweet, do we pay there
      Please go ahead. Many thanks.
    refusals: |
      No, my partner has just dropped out.
      dont book
    asides: |
      What surface are they?
      checking the group chat
      I haven't played since the summer.
      Are black soles allowed?
  hire_coach:
    description: The user wants a lesson with one of the coaches.
    requests: |
      My backhand is hopeless. Can someone teach me?
      I'd like [three](lessons=3) [beginner](level=beginner) [tennis](sport) lessons.
      lesson with [marta kowal](coach)
      Could I have some [squash](sport) coaching from [Ben Ashworth](coach)? I'd like it [recorded on video](video=yes).
      coaching
      I [play at county standard](level=advanced) and want a coach for [ten](lessons=10) sessions.
      book [2](lessons=2) [padel](sport) lessons, [no filming](video=no)
      I have [never held a racket](level=beginner). Please find me an instructor.
      Is [Coach Idris](coach) taking on [intermediate](level=intermediate) pupils? I'd like to start.
      want some one to one [badminton](sport) training
    slots:
      sport:
        ask: Which sport is the coaching for?
        type: text
        answers: |
          It's for [pickleball](sport).
          [netball](sport)
          I want to improve at [ping pong](sport).
          [Tennis](sport). I'm [about average](level=intermediate).
          [squash](sport) with [noor](coach)
          [Four](lessons=4) lessons of [volleyball](sport), [filmed](video=yes) if possible.
      coach:
        ask: Which coach would you like?
        type: text
        answers: |
          I've heard good things about [Elena Voss](coach).
          [big dave](coach)
          Could I have [Mr Tanaka](coach) again?
          [Will Green](coach), for [six](lessons=6) lessons.
          I'm a [beginner](level=beginner), so perhaps [Aisha](coach).
          [jo pereira](coach) for [basketball](sport), [no video](video=no)
      level:
        ask: What is your level?
        type: beginner|intermediate|advanced
        answers: |
          I'm [completely new to it](level=beginner).
          [intermediate](level=intermediate)
          I would say [advanced](level=advanced).
          [Intermediate](level=intermediate), and I'd like [five](lessons=5) sessions.
          [beginner](level=beginner) at [padel](sport)
          I'm [very experienced](level=advanced). [Video analysis would help](video=yes).
      lessons:
        ask: How many lessons?
        type: number
        answers: |
          Let me try [one](lessons=1) first.
          [8](lessons=8)
          A block of [twelve](lessons=12), please.
          [Two](lessons=2), with [Rafael Ortiz](coach).
          [3](lessons=3) and [id rather not be filmed](video=no)
          [Seven](lessons=7) [advanced](level=advanced) [badminton](sport) lessons.
      video:
        ask: Would you like video analysis?
        type: bool
        answers: |
          [That would be useful](video=yes).
          [god no](video=no)
          [I can do without it](video=no).
          [Yes](video=yes), if [Sunita](coach) offers it.
          [no](video=no), im [only just starting](level=beginner)
          [Go on then](video=yes). Make it [four](lessons=4) lessons.
    corrections: |
      I'm more of an [intermediate](level=intermediate), really.
      [kofi](coach) not [noor](-coach)
      Please make it [six](lessons=6) lessons, [without the video](video=no).
      No, it's [racketball](sport).
      I'd like [Helen Strand](coach) for [tennis](sport).
      [add the filming](video=yes)
      Put me as [a total novice](level=beginner), and only [two](lessons=2) lessons.
      [5](lessons=5) instead of [10](-lessons), with [pavel](coach)
      Sorry, [advanced](level=advanced) [squash](sport), [with video](video=yes).
      I can only afford [three](lessons=3).
    agreements: |
      Yes, sign me up.
      Fine. Do I bring my own racket?
      ya thats it
    refusals: |
      No, I've changed my mind.
      not now
    asides: |
      I have a slightly dodgy knee.
      are they qualified
      Just a minute, please.
      Am I too old to learn?
  join_league:
    description: Enter a team in a local league.
    requests: |
      We'd like to play competitively. How do we enter?
      Please register [Net Results](team) for the [volleyball](sport) league.
      league entry for [8](players=8) players
      A few of us from work have formed a side called [The Late Starters](team). We want to join the [mixed](mixed=yes) league.
      enter team
      Can I sign up a [seven](players=7)-player [netball](sport) squad?
      put [hoops i did it](team) in the league, [not the mixed one](mixed=no)
      I want to enter our [futsal](sport) team for the spring season.
      We are [six](players=6), [men and women together](mixed=yes), and we'd like regular league fixtures.
      add [unit 5](team) to the [basketball](sport) division
    slots:
      team:
        ask: What is your team called?
        type: text
        answers: |
          We go by [Just for Kicks](team).
          [the spare parts](team)
          Please put [Holloway Hornets B](team).
          [Second Serve](team). There are [four](players=4) of us.
          We play [korfball](sport) as [Orange Army](team), and we're [mixed](mixed=yes).
          [no subs left](team), [5](players=5) players
      sport:
        ask: Which sport do you play?
        type: text
        answers: |
          We're a [walking football](sport) side.
          [dodgeball](sport)
          It's [indoor cricket](sport) that we play.
          [Handball](sport), with a squad of [eleven](players=11).
          [badminton](sport), [women only](mixed=no)
          [Tennis](sport), and the name is [Love All](team).
      players:
        ask: How many players are in the squad?
        type: number
        answers: |
          We have [nine](players=9) so far.
          [10](players=10)
          Including me, [thirteen](players=13).
          [Twelve](players=12). [Mixed would be fine](mixed=yes).
          [6](players=6) for [hockey](sport)
          [Monday Club](team) has [fifteen](players=15), [all men](mixed=no).
      mixed:
        ask: Is it for the mixed division?
        type: bool
        answers: |
          [Yes, it is](mixed=yes).
          [no](mixed=no) were all lads
          [The single-sex one](mixed=no), please.
          [That's right](mixed=yes), for [touch rugby](sport).
          [yep](mixed=yes), [8](players=8) of us
          [No](mixed=no). We're the [Valley Ladies](team), [ten](players=10) players.
    corrections: |
      The name is [Net Profits](team), not [Net Results](-team).
      were [9](players=9) now
      Please put us in [the mixed division](mixed=yes), with [twelve](players=12) players.
      No, we play [water polo](sport).
      [not mixed](mixed=no), and its [netball](sport)
      We've renamed ourselves [Plan B](team).
      It should say [Old Boys](team), [basketball](sport), [seven](players=7) players.
      [14](players=14) not [4](-players)
      We [have women on the team too](mixed=yes), and we're called [All Sorts](team).
      [futsal](sport) rather than [handball](-sport), [6](players=6) players
    agreements: |
      Yes, enter us.
      spot on. when do fixtures come out
      That's everything, thank you.
    refusals: |
      No, I must ask the others first.
      no dont enter us
    asides: |
      We came last the previous time.
      is there a trophy
      Let me count again.
      Who provides the referee?
  membership_prices:
    description: Membership costs.
    requests: |
      How much is it to become a member?
      membership fees
      I play twice a week. What would an annual pass cost me?
      is there a student rate for joining
      What do members pay per month?
      Could you tell me the price of a family membership?
      any joining fee?
      I'd like to know what the subscription comes to.
      whats the cheapest plan
      Do pensioners pay less to be members?
unserved: |
  Can you restring my racket?
  the vending machine ate my coin
  Who won the league last season?
  I don't need a coach, I was only reading the board.
