flows:
  match_tickets:
    description: Buy tickets for a home match.
    requests: |
      [two](seats=2) for the [Rovers](opponent) game
      I'd like to take my daughter to her first home match.
      any seats left in the [North Stand](stand) for [Saturday](match_date)? ill have them
      home tickets
      Can I get [4](seats=4) together against [Port Albion](opponent)?
      i want go to the stadium for see the game on [14 March](match_date)
      sort me a seat in the [kop](stand)
      We're visiting from Norway and would love to watch the team play at your ground.
      need [3](seats=3) tix, [print at home](delivery=email)
      Book me in for [Athletic](opponent) at home on [Boxing Day](match_date).
      wanna come to the next one at our place
      [One](seats=1) in the [family enclosure](stand), please, to [collect on the day](delivery=collect).
    slots:
      opponent:
        ask: Who are we playing?
        type: text
        answers: |
          It's the one against [Harwick Town](opponent).
          [united](opponent)
          [Real Costa](opponent), on [the 9th](match_date)
          the derby, [Eastborough](opponent)
          I'll want [five](seats=5) seats.
      match_date:
        ask: What date is the match?
        type: text
        answers: |
          I believe it's [Tuesday night](match_date).
          [22 jan](match_date)
          its on [new years day](match_date)
          [Sunday the 6th](match_date), versus [Wanderers](opponent).
          they moved it to [april 11](match_date)
      stand:
        ask: Which stand?
        type: text
        answers: |
          We always sit in the [Railway End](stand).
          [east upper](stand)
          anywhere in the [Main Stand](stand), [2](seats=2) of us
          [Block 114](stand), if you can.
          can you [post](delivery=post) them
      seats:
        ask: How many seats?
        type: number
        answers: |
          [me and my dad](seats=2)
          We need [six](seats=6).
          [1](seats=1)
          [three](seats=3) in the [south terrace](stand)
          There'll be [eight](seats=8) from the pub.
      delivery:
        ask: By e-mail, by post, or collect at the ground?
        type: email|post|collect
        answers: |
          [email](delivery=email)'s fine
          I like a proper ticket, so [mail them](delivery=post).
          ill [pick up at the window](delivery=collect)
          [E-tickets](delivery=email), please.
          [box office](delivery=collect)
    corrections: |
      [three](seats=3) not [two](-seats), our kid's coming
      No, the [City](opponent) match.
      Put us in the [West Stand](stand) rather than the [Railway End](-stand).
      ill [collect](delivery=collect) actually
      its [the 23rd](match_date)
      Not [Rovers](-opponent), [Rangers](opponent), on [February 5](match_date).
      make it [4](seats=4) and [post](delivery=post) them
      no [lower tier](stand), dad cant do steps
    agreements: |
      Get in! Yes.
      aye
      That's right, thanks. When do the turnstiles open?
      yes mate. are we under cover there?
    refusals: |
      No, I'm working that day.
      nah too dear
    asides: |
      we'll probably lose anyway
      Hang on, I'm ringing my brother.
      Been coming since 1974, you know.
      is the view decent
      reckon the gaffer lasts the season?
  away_travel:
    description: Book a seat on the supporters' coach to an away game.
    requests: |
      is there a bus going to the away leg, i want on it
      I've got my ticket for their ground but no way of getting there.
      supporters coach
      Two seats on the official transport to Harwick, please.
      can i travel up with the club on saturday
      Put me on the fans' bus for the cup tie.
      i want go with autobus to away match
      need a lift with the away lot next week
  renew_season_ticket:
    description: Renew a season ticket.
    requests: |
      Same seat again next year, please.
      renew ST
      God help me, I'm signing up for another season.
      dont let my seat go, i want it for 27/28
      My season card is expiring and I'd like to carry on.
      roll my pass over
      i want extend my abono
      How do I keep my place in row F for the coming campaign?
  release_seat:
    description: This flow lets season ticket holders put their seat up for resale for one match.
    requests: |
      I can't make Saturday. Can somebody buy my seat?
      ticket exchange listing
      sell my spot for the derby
      I'm away for the next home game and hate to leave it empty.
      put mine up for resale tues
      How do I hand my seat back to the club for one fixture?
      missing one match, want credit for my place
      free up my seat this weekend
  fixtures:
    description: Upcoming matches and kick-off times
    requests: |
      who have we got next
      What time is kick-off on Sunday?
      fixture list
      Are we home or away at Easter?
      has the derby been moved for tv
      When is the cup replay?
      when plays the team again
      games in march
  results:
    description: Give scores and the league position.
    requests: |
      did we win
      I was on a plane all afternoon. How did it finish?
      score?
      Where are we in the table?
      who scored last night
      How many points off the play-offs are we?
      result of yesterday match
      pls tell me we didnt lose again
  order_shirt:
    description: Order a replica shirt with printing.
    requests: |
      I'd like the new [home](kit=home) top in a [large](size).
      shirt with [OKAFOR](print_name) [9](print_number=9) on the back
      buy jersey
      My grandson wants the [away](kit=away) kit for Christmas, [age 7-8](size).
      can i get my own name printed on a top
      one [keeper](kit=goalkeeper) shirt number [1](print_number=1)
      i want the camiseta of the team size [M](size)
      I'm after this season's strip.
      need a replica saying [GRANDAD](print_name)
      Could you do me an [XXL](size) in the [away](kit=away) colours with a [10](print_number=10)?
      my old top's falling apart, time for a new one
      personalised shirt pls
    slots:
      kit:
        ask: Home, away or goalkeeper?
        type: home|away|goalkeeper
        answers: |
          Has to be [home](kit=home).
          the [goalie](kit=goalkeeper) one
          [away](kit=away), in [small](size)
          [home](kit=home)
          I'd like [LEWIS](print_name) on it.
      size:
        ask: What size?
        type: text
        answers: |
          I'm usually a [medium](size).
          [3XL](size)
          better go [women's 14](size)
          [Youth L](size), with number [7](print_number=7).
          hes tiny so [age 3](size)
      print_name:
        ask: What name on the back?
        type: text
        answers: |
          Put [BIG DAVE](print_name).
          [martínez](print_name)
          her name, [Isla](print_name), and [11](print_number=11)
          I want it to say [Top Dad](print_name).
          its the [away](kit=away) one im after
      print_number:
        ask: And which number?
        type: number
        answers: |
          lucky [thirteen](print_number=13)
          [23](print_number=23)
          He's turning [sixty](print_number=60), so that.
          number [4](print_number=4) like i wore at school
          Give it an [eight](print_number=8), under [NOVAK](print_name).
    corrections: |
      Go up a size to [XL](size).
      [17](print_number=17) not [7](-print_number)
      No, the [away](kit=away) shirt.
      spelling is [ISLAY](print_name)
      [small](size) instead of [medium](-size) and number [5](print_number=5)
      Change [BIG DAVE](-print_name) to [DAVID](print_name).
      he plays in net now so [goalkeeper](kit=goalkeeper), [1](print_number=1)
      no no, [home](kit=home), [age 9-10](size), [RUBY](print_name)
    agreements: |
      Yes, print it.
      class, yes
      Spot on, thanks. Will it come before the weekend?
      yeah. can it go in the tumble dryer
    refusals: |
      No, I'll wait for the sale.
      dont order
    asides: |
      not keen on the sponsor tbh
      Do they come up small?
      let me look at the label on his old one
      Last year's was nicer.
      are the letters white?
  stadium_tour:
    description: Book a stadium tour.
    requests: |
      can we see the dressing rooms
      I'd love to walk down the tunnel and sit in the dugout.
      ground tour for 2
      We want a look behind the scenes on a non-match day.
      guided visit of the stadium pls
      Could I take my dad round the trophy room?
      i want visit inside of arena with guide
      book the backstage thing
  junior_trial:
    description: The user wants to put a child forward for an academy trial.
    requests: |
      My son [Kieran](player) is a brilliant [left back](position). How does he get seen?
      academy trials
      daughter's [12](age=12) and wants to try out for you
      Can a scout look at my lad? He plays for [Moorside Colts](current_team).
      put [Amadou Sy](player) down for a tryout, hes [fifteen](age=15)
      i have boy very talented, he want enter your youth team
      How can my child get into the junior set-up?
      [goalkeeper](position), age [9](age=9), looking for a trial
      I coach [St Anne's Girls](current_team) and want to put forward [Leah Brook](player).
      register for youth tryouts
      She's the top [striker](position) in her league and deserves a shot with you.
      my nephew wants a go at getting in the academy
    slots:
      player:
        ask: What is the player's name?
        type: text
        answers: |
          He's [Tyrese Campbell-Obi](player).
          [megan fay](player)
          [Ilyas Benali](player), aged [ten](age=10)
          My granddaughter, [Rosa Quinlan](player).
          plays on the [right wing](position)
      age:
        ask: How old are they?
        type: number
        answers: |
          She was [eleven](age=11) last month.
          [14](age=14)
          only [7](age=7) but big for it
          [Thirteen](age=13), and with [Dale Juniors](current_team).
          he has [16](age=16) years
      position:
        ask: What position do they play?
        type: text
        answers: |
          mostly [centre mid](position)
          He's a natural [sweeper](position).
          [winger](position)
          She's best at [number ten](position).
          his team is [Parkside Pumas](current_team)
      current_team:
        ask: Who do they play for now?
        type: text
        answers: |
          A Sunday side called [Red Star Hilltop](current_team).
          [westbrook middle school](current_team)
          shes at [AFC Lionesses](current_team), as [centre half](position)
          With [Young Boys of Ferndale](current_team) since he was five.
          the local lot, [Canal Road FC](current_team)
    corrections: |
      He's [twelve](age=12), not [eleven](-age).
      no shes a [defender](position)
      It's [Meghan Fay](player), with an h.
      he left [Dale Juniors](-current_team), now at [Brookvale](current_team)
      [left wing](position) not [right wing](-position)
      Sorry, that's his brother. This is [Idris Benali](player), who's [8](age=8).
      team should be [Pumas Under 13s](current_team)
      Put [holding midfield](position), and the age is [15](age=15).
    agreements: |
      Yes, put him forward.
      all right that
      Correct, thanks. What boots should she bring?
      yes! can parents watch
    refusals: |
      No, he's decided that he isn't ready.
      leave it for this year
    asides: |
      gets it from his mother
      I'm not one of those pushy parents.
      one sec ill ask her
      Do many of them make it?
      he never stops kicking a ball
  ground_rules:
    description: Explain what may be brought into or done in the stadium.
    requests: |
      can i bring a rucksack
      Are flags on poles allowed?
      vaping in the stand ok?
      My little one needs snacks. Will the stewards confiscate them?
      bag policy
      Am I permitted to take a big camera in?
      is forbidden the umbrella?
      can you drink beer at your seat
  report_abuse:
    description: Report abusive or discriminatory behaviour at a match. Reports are confidential.
    requests: |
      The man behind me was shouting racist things all game.
      report a fan
      homophobic chanting in block 12
      Someone threatened my son in the concourse on Saturday.
      lads throwing coins at the away end, who do i tell
      I'd like to flag some vile behaviour near my seat.
      a supporter insult me for my religion
      being harassed in row K right now
  matchday_parking:
    description: Where to park on match days.
    requests: |
      where can i leave the car
      Is there a car park at the ground?
      park and ride?
      We're driving down for the game. Are the streets nearby permit-only?
      blue badge bays at the stadium
      How much is it to park on a match day?
      place for my auto near stadium
      best spot to stick the van for the match
unserved: |
  can i put a bet on the game
  I'd like a signed photo of the captain.
  we want to sponsor the match ball
  Can I scatter my dad's ashes on the pitch?
  tell the manager to play two up front
  I want to buy shares in the club.
  renew my passport
  can our five a side hire the training pitch
  Why do we play in green?
  who was the first ever season ticket holder
  what's the offside rule
  I'm not selling my seat, I'll be there.
  dont want a shirt, got three already
  The stadium tour last summer was brilliant.
