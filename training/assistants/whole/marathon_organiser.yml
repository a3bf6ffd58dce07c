flows:
  enter_race:
    description: Enter one of the races.
    requests: |
      This is the year that I finally do it. Sign me up for the [full](distance=marathon).
      entry for the [half](distance=half)
      i wanna run
      Please register [Imelda Roche](runner) for the [10K](distance=ten_k).
      can i still get a place
      I run for [Valley Harriers](club) and would like to take part.
      i want participate in [42km](distance=marathon), my time about [4 hours](target_time)
      lost a bet so i need a bib
      Put [Tom Adeyinka](runner) in the [half marathon](distance=half), aiming for [1:45](target_time).
      race registration
      My friends are all doing it and I'd like to join them on the start line.
      enter me, name's [cass whitlock](runner)
    slots:
      runner:
        ask: What is the runner's name?
        type: text
        answers: |
          I'm [Dermot Quigley](runner).
          [aiko mori](runner)
          its for my wife, [Sunita Rao](runner), doing the [10k](distance=ten_k)
          [Pieter de Wet](runner), of [Harbour AC](club).
          hoping to go under [3:30](target_time)
      distance:
        ask: Marathon, half or 10K?
        type: marathon|half|ten_k
        answers: |
          the [whole 26.2](distance=marathon)
          Just the [half](distance=half) for me.
          [10k](distance=ten_k)
          [13.1](distance=half), in about [two hours](target_time)
          I'll start with the [shortest](distance=ten_k).
      target_time:
        ask: What finish time do you expect?
        type: text
        answers: |
          Somewhere around [4:15](target_time).
          [55 minutes](target_time)
          id be happy with [five and a half hours](target_time)
          [2h10](target_time) on a good day
          I'm a member of [Run Like the Wind](club).
      club:
        ask: Which running club are you in, if any?
        type: text
        answers: |
          I'm with [Eastside Striders](club).
          [unattached](club)
          we're called [Sole Sisters](club)
          [Tring Road Runners](club), and it's the [marathon](distance=marathon).
          just joined [north end track club](club)
    corrections: |
      Who am I kidding? The [half](distance=half).
      put [4:45](target_time) not [4:15](-target_time)
      It's [Diarmuid Quigley](runner) officially.
      club is [Westside Striders](club)
      no the [full](distance=marathon), in [3:50](target_time)
      I've left [Harbour AC](-club) for [City Flyers](club).
      [Aiko Mouri](runner), not [Aiko Mori](-runner)
      Say [an hour](target_time), to be safe.
    agreements: |
      Yes, before I change my mind.
      lets do it
      Confirmed, thanks. Is there a medal?
      yes! will there be pacers?
    refusals: |
      No, my knees have just objected.
      nope not ready
    asides: |
      what have i got myself into
      I haven't run since school.
      let me check my watch stats
      Will I come last?
      is 50 too old to start lol
  check_entry:
    description: Confirm that an entry exists, or get a ballot result.
    requests: |
      did i get in through the ballot
      I never had a confirmation. Am I actually registered?
      entry status
      Is my name on the start list?
      was i picked in the lottery
      The site crashed as I paid, so did it go through?
      i am inscribed or not
      check im down for sunday
  change_distance:
    description: Switch an entry to another distance.
    requests: |
      Training hasn't gone well. Can I drop to the half?
      upgrade to the full
      entered the 10k but feeling ambitious
      I'd like to run the shorter race instead.
      swap distance
      I ticked marathon by mistake and meant half.
      i want pass from 42 to 21 km
      move me down to the ten
  defer:
    description: This flow lets runners carry their place over to next year.
    requests: |
      I've got a stress fracture. Can I keep my place for next year?
      defer entry
      pregnant so ill run the following one instead
      Please roll me over to the 2028 race.
      cant do this year, save it for the next
      Is it possible to postpone my place by twelve months?
      i am injured, i want run next edition
      carry my spot forward
  transfer_bib:
    description: Give a place to another runner.
    requests: |
      My brother would like to run in my place.
      transfer bib [4471](bib) to [Jonas Weil](new_runner)
      can i give my number to a friend
      [Carla Dunn](runner) is out, and [Bev Tan](new_runner) will take her entry.
      found a buyer for my spot
      Please reassign my entry to [Mo Siddiq](new_runner), at [mo.s@example.com](email).
      i want cede my dorsal to other person
      name swap on [B-2093](bib)
      I can't run, and it seems a shame to waste it when my clubmate missed out.
      hand [eric lowe](runner)'s place over to someone else
      Could [Yvonne Clarke](new_runner) go on the entry in place of me?
      bib transfer
    slots:
      bib:
        ask: What's the bib number?
        type: text
        answers: |
          I was given [10852](bib).
          [H-336](bib)
          its [7719](bib), under [Nina Falk](runner)
          The email says [F2204](bib).
          the new person is [Lars Eklund](new_runner)
      runner:
        ask: Whose entry is it at the moment?
        type: text
        answers: |
          Mine, [Patrick Oduya](runner).
          [jen mccabe](runner)
          [Hal Brennan](runner) has it and [Suki Dhillon](new_runner) wants it
          It's in my husband's name, [Rui Matos](runner).
          booked as [A. Kowalska](runner)
      new_runner:
        ask: Who is taking it over?
        type: text
        answers: |
          My neighbour, [Gwen Pritchard](new_runner).
          [diego salas](new_runner)
          give it to [Femi Cole](new_runner), [femi@example.org](email)
          [Hannah Voigt](new_runner) is.
          number's [22016](bib) btw
      email:
        ask: What's the new runner's e-mail?
        type: text
        answers: |
          [gwenruns@example.net](email)
          He uses [dsalas@example.com](email).
          should be [h.voigt@example.org](email)
          Write to [suki.d@example.com](email), please.
          [lars_e@example.net](email) i think
    corrections: |
      Wrong way round: from [Hal](runner) to [Suki](new_runner).
      bib is [10582](bib) not [10852](-bib)
      It's going to [Owen Pritchard](new_runner) instead.
      email [d.salas@example.com](email), with a dot
      The entry is under [Jennifer McCabe](runner).
      [femi](-new_runner) backed out, its [Ade Cole](new_runner) now, [ade@example.org](email)
      No, [H-363](bib).
      Use [gwen.p@example.net](email) rather than [gwenruns@example.net](-email).
    agreements: |
      Yes, it's all hers.
      ok transfer
      Right, thanks. Does he need to accept it?
      yes. does she get my t shirt too
    refusals: |
      No, I'm going to try to run it.
      stop, not yet
    asides: |
      sixteen weeks of training wasted
      I'm messaging her now.
      hes way faster than me anyway
      Where's that printed?
      stupid achilles
  bib_pickup:
    description: Where and when to collect race packs
    requests: |
      where do i get my number
      What are the expo hours?
      packet pickup
      I arrive late on Saturday. Can I collect my chip on race morning?
      do you post the bibs out
      Do I need ID to get my race pack?
      where i take my kit of runner
      can my mate fetch my pack for me
  start_time:
    description: Tell runners when their wave starts.
    requests: |
      what time's the gun
      When does the green wave go off?
      my start
      How early must I be in my pen?
      when do corrals close
      Does the half set off before the marathon?
      at what hour begins the race
      which wave am i in and when
  route:
    description: Describe the course, its hills and its water stations.
    requests: |
      is it hilly
      Where are the drinks stations?
      course map
      I'm planning my pacing. What's the elevation like after mile 20?
      does it go over the bridge
      Is it one loop or two?
      there are toilets on the way?
      send me the gpx
  results:
    description: Look up a finishing time.
    requests: |
      what was my chip time
      Where did I come in my age group?
      results
      My watch died at mile 18, so I've no idea how I did.
      who won the womens race
      Can I see my splits?
      in which position i finished
      official time for 4471
  track_runner:
    description: Follow a runner live during the race.
    requests: |
      where's my daughter got to
      Has number 882 passed halfway?
      live tracking
      We're waiting at mile 22. How far away is Dad?
      is she still going
      I'd like to follow my friend on the map while he runs.
      where is now my husband in the race
      eta at the finish for bib 1290
  road_closures:
    description: Residents ask which roads are shut on race day.
    requests: |
      will i be able to get out of my street on sunday
      When does Bridge Road reopen?
      closures list
      I run a shop on the High Street. Is it being shut off?
      which streets are blocked for the race
      What time do the barriers go up in our area?
      my road is cut for marathon?
      is the ring road affected
  volunteer:
    description: Sign up to help on race day.
    requests: |
      I don't run, but I'd love to lend a hand.
      can i [hand out medals](role)
      volunteer signup
      Our scout troop, [twelve](helpers=12) of us, could staff a [water station](role).
      happy to do [marshalling](role) near [the park](area)
      Do you need any helpers?
      i want help as voluntary, my name [Ionut Barbu](helper_name)
      [Two](helpers=2) of us are free to work at [the finish](area).
      injured so id like to be useful on the day instead
      This is [Maureen Platt](helper_name), offering to do [bag drop](role) again.
      put me on the crew
      I could give you a few hours around [mile 9](area).
    slots:
      helper_name:
        ask: What's your name?
        type: text
        answers: |
          It's [Clive Hartnell](helper_name).
          [zee](helper_name)
          [Bronwyn Tait](helper_name), and there's [three](helpers=3) of us
          You can put [Mr K. Anand](helper_name).
          id like [first aid](role) if poss
      role:
        ask: Which job would you like?
        type: text
        answers: |
          I'd enjoy [giving out goody bags](role).
          [course marshal](role)
          maybe [litter picking](role), round [the start](area)
          Put me on [the information desk](role).
          [tail walker](role) sounds fun
      area:
        ask: Where on the course would suit you?
        type: text
        answers: |
          I live by [Abbey Bridge](area).
          [km 30](area)
          anywhere in [the old town](area)
          Near [the seafront](area), please.
          we are [five](helpers=5)
      helpers:
        ask: How many are in your group?
        type: number
        answers: |
          [only me](helpers=1)
          We can muster [eight](helpers=8).
          [20](helpers=20)
          [four](helpers=4), for [handing out gels](role)
          There are [fifteen](helpers=15) from the office.
    corrections: |
      We're [six](helpers=6) now, not [four](-helpers).
      id rather do [bag drop](role)
      No, at [the finish line](area).
      name's [Zeenat Ali](helper_name) in full
      [water station](role) instead of [litter picking](-role), at [mile 13](area)
      Not [km 30](-area), [km 13](area).
      just [2](helpers=2) sorry
      List it under [Jean Hartnell](helper_name), not [Clive Hartnell](-helper_name).
    agreements: |
      Yes, count on us.
      yep
      Good, thanks. Is there a briefing?
      sure, do we get a hi vis
    refusals: |
      No, I've realised that I'm away.
      cant commit, no
    asides: |
      i have a very loud cheer
      Should I bring a chair?
      asking the others now
      I always well up watching them.
      hope its not too cold
unserved: |
  write me a training plan
  Which shoes should I buy?
  i want to sell coffee at the finish
  Can my company sponsor the race?
  enter me in the green card lottery
  My knee hurts. What's wrong with it?
  track my order of running socks
  I'd like to engrave my medal.
  Why is a marathon 26.2 miles?
  how do timing chips work
  where does the word bib come from
  I'm not deferring, I'll crawl if I have to.
  dont change my distance
  The volunteers were wonderful last year.
