flows:
  flight_status:
    description: Live arrivals and departures
    requests: |
      has the plane from Lisbon landed
      Is ZX412 on time?
      departures board
      I'm collecting my sister and wonder if her flight is running late.
      which gate for the 14:05 to oslo
      Has boarding started for Denver?
      my flight is cancelled or no?
      eta on the dubai arrival
  book_lounge:
    description: Reserve entry to an airport lounge.
    requests: |
      I've a five-hour layover and want somewhere quiet with a sofa.
      lounge for [2](guests=2) on [friday](date)
      Can I pay to use the club room in [Terminal 3](terminal)?
      vip lounge pass
      We'd like to start our honeymoon with free fizz before flight [ZX88](flight_no).
      get me into the executive area [tomorrow](date), [with a shower](shower=yes)
      i want access the salon of business in [T1](terminal)
      Please reserve [four](guests=4) lounge places for [June 12th](date).
      flying economy but id like the posh waiting room
      [one](guests=1) for the lounge, im on [QF 207](flight_no)
      Is there space in the Skyview lounge? I'll take it if so.
      lounge [tonight](date), [south terminal](terminal)
    slots:
      date:
        ask: Which day are you flying?
        type: text
        answers: |
          We leave on [the 19th](date).
          [oct 3](date)
          [this evening](date), from [Concourse B](terminal)
          It's [a week on Sunday](date).
          there are [three](guests=3) of us
      terminal:
        ask: Which terminal?
        type: text
        answers: |
          I think it's [Terminal 2](terminal).
          [north](terminal)
          we go from [international](terminal), flight [LM550](flight_no)
          The ticket says [T5](terminal).
          over in [pier C](terminal)
      flight_no:
        ask: What's your flight number?
        type: text
        answers: |
          [VA1093](flight_no)
          I'm on [KL 1002](flight_no).
          its [u2 8841](flight_no) to nice
          [DL47](flight_no), on [Monday](date).
          id [like a shower](shower=yes) too
      guests:
        ask: How many guests?
        type: number
        answers: |
          [Just me](guests=1).
          [5](guests=5)
          [two](guests=2) of us, [no showers](shower=no)
          We're a family of [four](guests=4).
          put [three](guests=3) down
      shower:
        ask: Would you like a shower slot?
        type: bool
        answers: |
          after 13 hours in the air, [yes](shower=yes)
          [No need](shower=no).
          [ooh please](shower=yes)
          [I'll skip that](shower=no), thanks.
          [Yes](shower=yes), and it's [Terminal 4](terminal).
    corrections: |
      It's [Terminal 1](terminal), not [Terminal 2](-terminal).
      [3](guests=3) guests now
      no the flight is [VA1039](flight_no)
      We fly on [the 20th](date), just after midnight.
      [forget the shower](shower=no)
      They've rebooked me on [DL49](flight_no), [Tuesday](date).
      [two](guests=2) rather than [four](-guests), and we [do want showers](shower=yes)
      [south](terminal) sorry not [north](-terminal)
    agreements: |
      Yes, reserve it.
      sweet, yes
      Very good, thank you. Is there a dress code?
      ok book. how long can we stay
    refusals: |
      No, I'll sit at the gate.
      too pricey, no
    asides: |
      pulling up my boarding pass
      I've never been in one before.
      are there plugs
      Does it look out on the runway?
      so jetlagged
  fast_track:
    description: Buy a pass for the priority security lane.
    requests: |
      can i pay to skip the security line
      I'll be cutting it fine, so I want the express lane.
      fast track x2
      We'd like priority screening for Saturday morning.
      sell me the quick way through the scanners
      How do I get into the short queue at security?
      i want buy rapid control pass
      add speedy security
  security_wait:
    description: Tell the user how long security is taking.
    requests: |
      how bad is security right now
      What's the wait at the checkpoint at 6am, typically?
      tsa line?
      I've heard horror stories about the queues. How long should I allow for screening?
      is it busy at the scanners
      Minutes to get airside at the moment?
      much people in the control?
      current queue time T2
  hand_luggage_rules:
    description: This flow explains what can be taken through security.
    requests: |
      can i take nail scissors
      Is the 100ml limit still in force?
      power bank in carry on?
      I'm travelling with baby milk. Will they let it through?
      does peanut butter count as a liquid
      Are knitting needles prohibited?
      is allowed lighter in the cabin bag
      banned items list
  assistance:
    description: Request special assistance through the airport.
    requests: |
      My mother [Edith Marsh](passenger) will need a [wheelchair](need=wheelchair) on [Tuesday](date).
      special assistance
      i cant walk as far as the gates
      I'm partially sighted and need [someone to guide me](need=guide) to flight [BA2761](flight_no).
      can we get the [electric cart](need=buggy) for my grandad
      Our son is autistic and we'd appreciate support getting through the terminal.
      help for disabled passenger on [EI 154](flight_no), [9 may](date)
      my father [Harjit Gill](passenger) is old and need help until the plane
      Just had knee surgery, so please arrange a [chair](need=wheelchair).
      reduced mobility, flying [tomorrow](date)
      Could a member of staff look after [Mrs Adeleke](passenger) from check-in to boarding?
      need a [buggy](need=buggy) off the [TK1980](flight_no)
    slots:
      passenger:
        ask: Who needs the assistance?
        type: text
        answers: |
          It's for me, [Walter Brandt](passenger).
          [yolanda cruz](passenger)
          my nan, [Pearl Simmons](passenger), on [sunday](date)
          The name on the ticket is [Mohammed Al-Harbi](passenger).
          she'll want a [wheelchair](need=wheelchair)
      need:
        ask: A wheelchair, a buggy or a guide?
        type: wheelchair|buggy|guide
        answers: |
          A [wheelchair](need=wheelchair), all the way to the seat.
          the [little golf cart](need=buggy)
          just [someone to walk with him](need=guide)
          [buggy](need=buggy)
          An [escort](need=guide), please, for [AF1281](flight_no).
      flight_no:
        ask: Which flight?
        type: text
        answers: |
          She's booked on [AC857](flight_no).
          [fr 2204](flight_no)
          [UA919](flight_no) on [the 7th](date)
          should be [LH903](flight_no)
          The date is [April 30](date).
      date:
        ask: On what date?
        type: text
        answers: |
          That's on [December 18](date).
          [next thurs](date)
          he flies [the day after tomorrow](date)
          [2/14](date), early.
          Travelling [Monday the 3rd](date).
    corrections: |
      A [buggy](need=buggy) would be better.
      flight is [AC875](flight_no) not [AC857](-flight_no)
      No, it's on [the 17th](date).
      her passport says [Margaret Simmons](passenger), not [Pearl Simmons](-passenger)
      they changed it to [UA921](flight_no) on [friday](date)
      He can walk, he only needs a [guide](need=guide).
      [wednesday](date) instead of [tuesday](-date)
      It's for [Ilse Brandt](passenger), and a [wheelchair](need=wheelchair).
    agreements: |
      Yes, that's a weight off my mind.
      correct
      Thank you, yes. Where should she report?
      yes pls, can i go along with him?
    refusals: |
      No, he refuses to be helped.
      dont book it
    asides: |
      She's 91 and flying alone!
      let me find the itinerary
      Is one supposed to tip?
      he's very proud so be tactful
      sorry lots of noise here
  lost_in_terminal:
    description: Report an item lost inside the airport.
    requests: |
      I left my [laptop](item) in the tray at [security](place).
      lost and found
      has a [brown teddy](item) turned up near [gate 22](place)
      I put something down in the terminal [yesterday](date) and walked off without it.
      my [passport](item) fell out somewhere in [duty free](place)
      Who do I ask about things mislaid in the departure hall?
      i forgot my [jacket](item) on a seat in airport
      [airpods](item) gone, was there on [the 6th](date)
      If anyone hands in a [silver bracelet](item), please write to [nell@example.com](email).
      think i dropped something while waiting to board
      Left my [tablet](item) charging in [the food court](place) [this morning](date).
      misplaced a personal item in your building
    slots:
      item:
        ask: What have you lost?
        type: text
        answers: |
          A [black leather belt](item).
          my [hearing aid case](item), by [check-in desk 40](place)
          [kindle](item)
          its a [blue neck pillow](item)
          It happened on [Sunday](date).
      place:
        ask: Where did you last have it?
        type: text
        answers: |
          In [the ladies' toilets in arrivals](place).
          [gate B7](place)
          somewhere round [passport control](place), [last night](date)
          I had it at [the coffee stand](place).
          probably on [the shuttle](place)
      date:
        ask: When was that?
        type: text
        answers: |
          About [an hour ago](date).
          [jan 1st](date)
          it was [last monday](date)
          On [the 28th](date). My email is [g.ferro@example.org](email).
          we came through on [christmas eve](date)
      email:
        ask: What's your e-mail address?
        type: text
        answers: |
          [kwan.j@example.com](email)
          You can use [bettyandal@example.net](email).
          its [travelbug7@example.org](email)
          Write to [m.osei@example.com](email), thanks.
          i should add its a [pink water bottle](item)
    corrections: |
      It was [gate B17](place), not [gate B7](-place).
      no its a [navy cardigan](item)
      The day was [Saturday](date).
      email [kwan.jo@example.com](email)
      [iPad](item) not [laptop](-item), and it was at [the bookshop](place)
      Use [al.home@example.net](email) rather than [bettyandal@example.net](-email).
      with the time difference it was [the 27th](date)
      Thinking back, I left it in [baggage reclaim](place) on [Friday](date).
    agreements: |
      Yes, log it.
      thats all correct
      Yes, thanks. How long do you keep things?
      yep, can you ship abroad?
    refusals: |
      No, it's here in my bag!
      never mind, no
    asides: |
      im such an idiot
      Do you have cameras there?
      We were running for the plane.
      let me retrace my steps
      it was a present
  missing_suitcase:
    description: The user's checked bag did not arrive.
    requests: |
      the belt has stopped and my case isnt on it
      My luggage didn't make the connection.
      delayed baggage
      I checked in two bags and only one came out.
      everyone else got their suitcase but me
      Can you trace a hold bag from Tuesday's flight?
      my valise not arrive with the plane
      airline sent my bag somewhere else, where is it
  store_bags:
    description: Leave bags in storage.
    requests: |
      can i dump my suitcase for a few hours
      We want to pop into town between flights without our cases.
      left luggage lockers
      I need you to keep a pair of skis for a week.
      somewhere to stash a backpack overnight
      Please hold two bags until this evening.
      i want deposit my baggage
      reserve bag storage
  wifi:
    description: Help connecting to the airport wifi.
    requests: |
      how do i get online here
      Which network is the free one?
      wifi pw
      The internet login page won't load.
      my hour of wireless ran out
      I have no roaming and need to connect.
      there is internet in terminal?
      keeps kicking me off the wi-fi
  trains_buses:
    description: Public transport between the airport and the city.
    requests: |
      whats the cheapest way into town
      Is there a train to the centre?
      night bus?
      I land at 23:30. Will the metro still be running?
      how often does the express go
      Where does the coach to the city leave from?
      how i arrive downtown with public transport
      rail link times
  noise_complaint:
    description: Residents can complain about aircraft noise. Each complaint is logged.
    requests: |
      A plane woke my whole house at 4am.
      noise complaint
      why are they suddenly flying right over my garden, its deafening
      I live in Hartley and the night flights are unbearable.
      jets rattling my windows again
      I wish to object to the racket from engine testing.
      the airplanes are too loud for my baby
      log a low loud aircraft at 6.10 today
unserved: |
  book me a flight to rome
  Can I change my seat to a window?
  i want to upgrade to business class
  I'd like to open a shop in the terminal.
  do i need a visa for thailand
  Order me 300 euros in cash.
  can i land my own plane there
  Any baggage handler jobs?
  How do the scanners see through bags?
  who is the airport named after
  why are runways numbered like that
  My suitcase arrived fine, thanks.
  we dont need assistance, mum can manage
  No lounge for me, I like watching the crowds.
