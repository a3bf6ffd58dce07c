flows:
  tee_time:
    description: Book a tee time.
    requests: |
      Can you get [four](players=4) of us out on [Saturday](day) around [8](time)?
      fancy a round [tomorrow](day)
      tee time
      I'd like to play the [Heath](course) course, [with a buggy](buggy=yes).
      [2](players=2) ball [sunday](day) [7.40](time)
      My brother-in-law is visiting and we want to get eighteen in.
      i want play golf on [friday](day), [walking](buggy=no)
      Put me on the start sheet for [the 14th](day).
      squeeze a [single](players=1) in at [twilight](time)?
      We'd like a slot on [the Old Links](course) for [three](players=3).
      can i get out for a quick nine
      Reserve us a game, please.
    slots:
      day:
        ask: Which day would you like to play?
        type: text
        answers: |
          [Thursday](day) looks dry.
          [6 april](day)
          on [bank holiday monday](day), about [10](time)
          We were hoping for [next Wednesday](day).
          its a [fourball](players=4)
      time:
        ask: What time?
        type: text
        answers: |
          as close to [7am](time) as you have
          [13:20](time)
          Say [half past nine](time).
          [2ish](time), on the [Lakes](course)
          We like to be off by [8.15](time).
      players:
        ask: How many players?
        type: number
        answers: |
          [Just myself](players=1).
          a [threesome](players=3)
          [4](players=4), and [we'll take a cart](buggy=yes)
          There'll be [two](players=2) of us.
          [me and the wife](players=2)
      course:
        ask: Which course?
        type: text
        answers: |
          The [Championship](course), if we're allowed.
          [west](course)
          lets do [Badger's Run](course)
          We prefer [the Meadow](course), [on foot](buggy=no).
          tee off at [11.04](time) ideally
      buggy:
        ask: Do you want a buggy?
        type: bool
        answers: |
          with my knees, [yes](buggy=yes)
          [No, we'll carry](buggy=no).
          [please](buggy=yes)
          [need the exercise so no](buggy=no)
          [Go on then](buggy=yes), and we're [three](players=3).
    corrections: |
      Bob's dropped out, so [three](players=3).
      [9.10](time) not [8.10](-time)
      No, the [East](course) course.
      [scrap the buggy](buggy=no)
      Make it [Sunday](day) at [noon](time) instead.
      [4](players=4) rather than [2](-players), and we [do need a cart](buggy=yes)
      not [thursday](-day), [tuesday](day)
      Could we play [the Pines](course) rather than [the Meadow](-course)?
    agreements: |
      Splendid, yes.
      book it
      Yes, thanks. Do we check in at the pro shop?
      yep. are we off the 1st or 10th
    refusals: |
      No, the lads can't make it.
      leave it ta
    asides: |
      my slice is shocking lately
      Let me check the group chat.
      is the heron still on the 7th
      Don't tell my boss.
      new driver to try out
  cancel_tee_time:
    description: Give up a booked tee time.
    requests: |
      My back's gone, so I shan't be playing tomorrow.
      cancel our 8.32
      take us off the sheet for sunday
      We won't be needing Saturday's slot.
      cant make my round
      Please release the fourball booked under my name.
      i not come to play friday, remove
      calling off todays game
  course_status:
    description: Is the course open, and in what condition?
    requests: |
      are you open after all that rain
      Is there a frost delay?
      temp greens today?
      Are trolleys banned this morning?
      hows the course playing
      I heard that you've been hollow-tining. What state are the greens in?
      the field is playable today?
      all 18 in play?
  green_fees:
    description: Visitor prices
    requests: |
      how much for 18 holes
      What does a member's guest pay?
      twilight rate
      I'm not a member. What would a weekend round cost?
      is it cheaper for juniors
      What's the price with a cart included?
      how much cost to play one time
      visitor fees pls
  membership_enquiry:
    description: This flow lets people apply to become members.
    requests: |
      I'd like to join the club.
      put me on the waiting list for membership
      played as a guest and loved it, want to make this my home club
      I've retired and fancy becoming a five-day member.
      membership application
      A friend has offered to propose me. What next?
      i want be socio of the club
      sign my daughter up as a junior member
  submit_score:
    description: Enter a score for handicap purposes.
    requests: |
      I shot [84](gross=84) [today](day) and want it to count.
      post a score
      [91](gross=91) off the [yellows](tees=yellow), marked by [Ken Ashby](marker)
      Here's my card from [Sunday](day).
      log my round
      Went round in [seventy-eight](gross=78) from the [whites](tees=white)!
      i want register my result for handicap
      [Moira](marker) signed for my [102](gross=102) [yesterday](day)
      forgot to hand in my scorecard
      Please record a general play round off the [reds](tees=red).
      put an [88](gross=88) on my record
      I've just come off the 18th and need to enter my total.
    slots:
      day:
        ask: When did you play?
        type: text
        answers: |
          [This morning](day).
          it was [last saturday](day)
          on [the 3rd](day), with [Pete Lomax](marker) marking
          We went out on [May 11](day).
          i had [95](gross=95)
      gross:
        ask: What was your gross score?
        type: number
        answers: |
          An embarrassing [108](gross=108).
          [76](gross=76)
          [eighty nine](gross=89), with a triple on the last
          I took [93](gross=93) off the [white](tees=white) tees.
          came to [81](gross=81)
      tees:
        ask: White, yellow or red tees?
        type: white|yellow|red
        answers: |
          off the [yellows](tees=yellow)
          [Red](tees=red), as always.
          we played the [whites](tees=white)
          [yellow](tees=yellow)
          My marker was [Anita Shah](marker).
      marker:
        ask: Who marked your card?
        type: text
        answers: |
          That was [Colm Feeney](marker).
          [big jim](marker)
          my playing partner [Sun-hee Park](marker)
          [Dr Wallace](marker) did, on [Tuesday](day).
          [Geoff Tranter](marker) can vouch for it
    corrections: |
      I added it up wrong. It's [86](gross=86), not [84](-gross).
      no the [reds](tees=red)
      Marker was [Jim Doherty](marker).
      played [friday](day) not [saturday](-day)
      [90](gross=90), and off the [whites](tees=white)
      It was [Anil Shah](marker) rather than [Anita Shah](-marker).
      forgot a penalty stroke, [77](gross=77)
      No, [June 2](day), signed by [Liz Crane](marker).
    agreements: |
      Yes, sadly that's right.
      post it
      Correct, thanks. Does it update overnight?
      yes, do you need the paper card too
    refusals: |
      No, let me recount first.
      dont post that
    asides: |
      three putted five times
      The card's gone soggy, bear with me.
      wind was brutal
      Should have seen my chip on the 12th.
      can other members see this
  my_handicap:
    description: Look up a member's handicap.
    requests: |
      what am i playing off
      Have I been cut after last week?
      my index
      I need my current handicap for an away day.
      how many shots do i get
      Am I down to single figures yet?
      which is my hcp now
      has my handycap gone up
  enter_competition:
    description: Enter a club competition.
    requests: |
      put my name in for the monthly medal
      I'd like to play in the club championship.
      comp entry
      Sheila and I want a go at the mixed foursomes.
      count me in for captains day
      Is there still room in Saturday's Stableford? Add me.
      i want participate in tournament
      sign up for the winter league
  competition_results:
    description: Show the leaderboard of a competition.
    requests: |
      who won the medal
      Where did I finish on Sunday?
      leaderboard
      Was 38 points enough for a prize?
      who got nearest the pin
      How does the winter league stand?
      classification of the tournament please
      did we make the cut
  book_lesson:
    description: The user wants coaching from a club professional.
    requests: |
      I can't get out of bunkers and need professional help.
      lesson with [Gareth](pro) on [monday](day)
      can the pro look at my [putting](focus)
      I've never held a club and would like to be taught.
      coaching pls
      Could [Miss Lindgren](pro) spare half an hour at [4pm](time) for my [driving](focus)?
      i need teacher for my swing
      got the shanks, can someone sort me out on [saturday](day)
      I'd like some tuition on [chipping](focus).
      one to one session [wednesday](day) [10am](time)
      Book me in with [Raj](pro), please.
      wanna work on [long irons](focus) with a coach
    slots:
      pro:
        ask: Which pro would you like?
        type: text
        answers: |
          I had [Stuart](pro) last time.
          [emma keane](pro)
          the young one, [Nico](pro), for [pitching](focus)
          People recommend [Mr Baird](pro).
          it has to be on [friday](day)
      focus:
        ask: What would you like to work on?
        type: text
        answers: |
          Mostly my [short game](focus).
          [bunker shots](focus)
          my [grip and stance](focus) i reckon
          I need help with [course management](focus).
          id like [Carys](pro) to take it
      day:
        ask: Which day?
        type: text
        answers: |
          I'm free on [the 22nd](day).
          [tues](day)
          [tomorrow](day) at [3](time)
          Let's try [March 9th](day).
          [this sunday](day) if he works weekends
      time:
        ask: At what time?
        type: text
        answers: |
          [Eleven](time) would be ideal.
          [5.30pm](time)
          before my round, so [8.45](time)
          Around [two](time), with [Alasdair](pro).
          could do [midday](time)
    corrections: |
      No, with [Emma](pro), not [Stuart](-pro).
      lets do [putting](focus) instead
      [Thursday](day) at [four](time), sorry.
      [10.30](time) rather than [11.30](-time)
      It's my [fairway woods](focus) that need it, not my [driving](-focus).
      make it [the 23rd](day)
      Is [Nico](pro) about? I'd prefer him.
      no, [friday](day), [wedges](focus)
    agreements: |
      Yes, book that.
      ideal
      Thanks, yes. Do I meet him at the range?
      ok, are balls included
    refusals: |
      No, I'm beyond help.
      not this week
    asides: |
      youtube has only made it worse
      I'm left-handed, if it matters.
      wait, checking with my wife
      Will he film me?
      forty years and still rubbish
  dress_code:
    description: What to wear on the course and in the clubhouse.
    requests: |
      can i wear jeans in the bar
      Do shirts need a collar?
      shorts ok?
      My guest only has trainers. Will he be turned away?
      are hoodies allowed now
      Is it jacket and tie after seven?
      which clothes are obligatory
      dress rules
  hire_clubs:
    description: Hire a set of clubs.
    requests: |
      The airline lost my sticks. Can I borrow some?
      rental set
      need left handed clubs for saturday
      My friend hasn't any equipment of her own.
      do u have a loaner bag i can take out
      Please put aside a ladies' set for tomorrow.
      i want rent the golf sticks
      travelling light so ill need to use your irons
unserved: |
  can you regrip my putter
  I'd like to hold a funeral tea in the function room.
  a ball from your course broke my window
  Get me tickets for the Open.
  i want a job as a greenkeeper
  Can I fish in the lake on the 9th?
  sell my old clubs for me
  I've forgotten the code for the locker room.
  Why are there eighteen holes?
  who came up with the handicap system
  why do golf balls have dimples
  Don't cancel, we'll play in the rain.
  im definitely not submitting that score
  The lesson last week did wonders.
