flows:
  find_scooter:
    description: Locate the nearest available scooter.
    requests: |
      any scooters round here
      I'm outside the library. Where's the closest one?
      nearest ride
      Is there one with a decent charge near the station?
      cant see any on my street
      Show me what's available nearby.
      where i can find a patinete
      are there two free near the pier
  reserve:
    description: Hold a scooter for a few minutes.
    requests: |
      hold [K482](scooter_id) for me
      Don't let anyone take the one on [Birch Street](location), I'm on my way.
      reserve
      Can you keep a scooter for [ten](minutes=10) minutes?
      dibs on the one outside [the arena](location)
      I'm just paying for my shopping and want to be sure it's still there when I come out.
      save [77-310](scooter_id) for [15](minutes=15) min
      i want block one scooter until i arrive
      Please set aside [SC0921](scooter_id) at [Dock Square](location).
      bagsy a scooter, be there in [5](minutes=5)
      Put a hold on one for me, please.
      keep the one by [aldi](location) free
    slots:
      scooter_id:
        ask: What's the scooter's number?
        type: text
        answers: |
          The app shows [B2217](scooter_id).
          [904-118](scooter_id)
          its [zx55](scooter_id), on [park lane](location)
          Number [30671](scooter_id), I think.
          ill be [eight](minutes=8) minutes
      location:
        ask: Where is it?
        type: text
        answers: |
          On the corner of [3rd and Main](location).
          [student union](location)
          next to [the cathedral](location)
          At [Wharf Road tram stop](location). Give me [twelve](minutes=12) minutes.
          its parked in [Plaza Nueva](location)
      minutes:
        ask: For how many minutes?
        type: number
        answers: |
          [quarter of an hour](minutes=15)
          I only need [three](minutes=3).
          [20](minutes=20)
          say [10](minutes=10) to be safe
          the code on it is [M7740](scooter_id)
    corrections: |
      [15](minutes=15) mins not [5](-minutes)
      No, [B2271](scooter_id).
      the one at [the museum](location) is closer, do that
      Hold [K490](scooter_id) instead of [K482](-scooter_id), as it has more battery.
      make it [twenty](minutes=20)
      It's on [Beech Street](location), not [Birch Street](-location).
      nah [55102](scooter_id) by [the gym](location), [7](minutes=7) minutes
      I'll need longer, say [half an hour](minutes=30).
    agreements: |
      ya
      Yes, hold it.
      cool thx, will it beep when im near?
      That's the one. Does the timer start now?
    refusals: |
      no my bus just came
      Don't bother.
    asides: |
      walking as fast as i can
      My phone's on 4%.
      wait crossing the road
      Is it one of the new green ones?
      freezing out here
  cant_unlock:
    description: Help when a ride will not start.
    requests: |
      scanned the qr and nothing happens
      It says unlocking but the wheel stays locked.
      wont start
      I've been standing here for five minutes trying to get this thing going.
      error when i tap begin ride
      The code won't scan in the dark. How else can I release it?
      i can not open the scooter
      unlock failed
  cant_end_ride:
    description: Stop a ride that is still running.
    requests: |
      im home and the meter's still going
      The app won't let me finish my trip.
      end ride!!
      My phone died before I could lock it, so I think it's still charging me.
      forgot to stop my session
      I've parked, but the timer keeps counting.
      cannot terminate the travel
      please close my current trip from your side
  report_damage:
    description: Report a broken scooter.
    requests: |
      brakes dont work on [H3309](scooter_id)
      This one has a flat tyre.
      broken scooter at [Mill Bridge](location)
      The handlebar on [41-882](scooter_id) is loose and it's [not safe to ride](rideable=no).
      someones smashed the display on one
      I'd like to flag a fault. It [still goes](rideable=yes), but it rattles.
      the light not function on [T100](scooter_id)
      There's a vandalised one outside [the post office](location).
      needs a mechanic
      Throttle sticks on number [62054](scooter_id), which I left at [Union Street](location).
      kickstand snapped off
      One of yours by [the skate park](location) has wires hanging out.
    slots:
      scooter_id:
        ask: Which scooter is it?
        type: text
        answers: |
          The sticker reads [P8812](scooter_id).
          [19-445](scooter_id)
          [g207](scooter_id), its at [the bus depot](location)
          under the qr it says [AA731](scooter_id)
          you [cant ride it at all](rideable=no)
      location:
        ask: Where is it now?
        type: text
        answers: |
          I left it on [Cobden Avenue](location).
          [central park west](location)
          outside [22 Quay Street](location)
          It's by [the hospital entrance](location), number [R5006](scooter_id).
          near [lidl](location)
      fault:
        ask: What's wrong with it?
        type: prose
        answers: |
          The back brake does nothing at all.
          cuts out going uphill
          front wheel wobbles like mad over 10mph
          Somebody has cut the cable and bent the mudguard.
          make strange noise and smell of burn
      rideable:
        ask: Can it still be ridden?
        type: bool
        answers: |
          [no way](rideable=no)
          [Yes, just about](rideable=yes).
          [it moves fine](rideable=yes), only cosmetic
          [I wouldn't risk it](rideable=no).
          [nope](rideable=no), dumped it at [Elm Square](location)
    corrections: |
      its [P8821](scooter_id), my bad
      No, it's on [Cobden Road](location), not [Cobden Avenue](-location).
      actually it [wont move at all now](rideable=no)
      To be fair, it [can be ridden](rideable=yes).
      [AA781](scooter_id) not [AA731](-scooter_id)
      I pushed it to [the station forecourt](location).
      wrong, [j440](scooter_id) at [north beach](location)
      Mark it [unrideable](rideable=no), and the number is [19-454](scooter_id).
    agreements: |
      Yes, report it.
      yup
      Correct, thanks. Should I wait with it?
      send it, i wont get blamed right?
    refusals: |
      No, it seems fine now.
      forget it
    asides: |
      wasnt me btw
      Let me wipe the mud off the label.
      people treat these so badly
      Do you want a picture?
      its dark hang on
  bad_parking:
    description: Anyone can report a scooter that is in the way.
    requests: |
      One of your scooters is blocking my driveway.
      3 dumped across the pavement again
      come and move this thing
      I use a wheelchair and can't get past the one lying on the ramp.
      theres a scooter in my front garden
      Somebody has left one in front of our fire exit.
      your machine obstruct the door of my shop
      abandoned in the bike lane on 5th
  report_accident:
    description: The user had a crash or a fall and needs to tell the company.
    requests: |
      I came off on [Castle Hill](location) [last night](happened) and [broke my wrist](injured=yes).
      had a crash
      i hit a parked van, [nobody hurt](injured=no)
      A car door knocked me over while I was riding [this morning](happened).
      accident report
      I need to tell you about a collision at [Queen's Roundabout](location).
      i fall down from scooter [yesterday](happened)
      wiped out on the tram tracks n [cut my knee open](injured=yes)
      One of your riders ran into me on [the promenade](location).
      For insurance, I have to log an incident from [March 9](happened).
      bumped a cyclist, call me on [07700 900533](phone)
      I skidded into a wall during my ride.
    slots:
      happened:
        ask: When did it happen?
        type: text
        answers: |
          About [twenty minutes ago](happened).
          [sat 11pm](happened)
          on [tuesday](happened), at [Ferry Lane](location)
          It was [the 2nd, around six](happened).
          [no one was injured](injured=no) thankfully
      location:
        ask: Where did it happen?
        type: text
        answers: |
          At the junction of [Hope Street and Vine](location).
          [the river path](location)
          going down [Telegraph Ave](location)
          Just outside [Westgate School](location), [today](happened).
          in [the market square](location)
      injured:
        ask: Was anyone hurt?
        type: bool
        answers: |
          [only my pride](injured=no)
          [Yes](injured=yes), I needed stitches.
          [we're both fine](injured=no)
          [she sprained her ankle](injured=yes)
          [No](injured=no). My number is [555-0134](phone).
      phone:
        ask: What's the best number to reach you?
        type: text
        answers: |
          [07700 900862](phone)
          You can call [415-555-0187](phone).
          mine's smashed so use [07700 900145](phone)
          Work line, [020 7946 0710](phone).
          it was on [sunday](happened), i should say
    corrections: |
      It was [Friday](happened), not [Saturday](-happened).
      turns out i [am hurt](injured=yes), its fractured
      No, on [Ferry Road](location).
      number is [07700 900826](phone)
      [Nobody was injured](injured=no), I misspoke.
      [the canal path](location) rather than [the river path](-location), about [9pm](happened)
      Ring [555-0143](phone) instead of [555-0134](-phone).
      more like [an hour ago](happened)
    agreements: |
      Yes, that's accurate.
      yeah file it
      Right, thank you. Will I get a case number?
      yes. who's going to call me
    refusals: |
      No, I want to get advice first.
      dont file that
    asides: |
      still a bit shaky sorry
      Am I in trouble?
      it all happened so fast
      Let me look at the time on my photos.
      never again honestly
  pricing:
    description: Ride prices
    requests: |
      how much per minute
      Is there an unlock fee?
      rates
      What would a twenty-minute trip come to?
      does it cost more at night
      Am I billed while it's paused?
      what is the tarif
      is it cheaper than the bus
  day_pass:
    description: Buy a day or month pass.
    requests: |
      I'll be riding all day, so give me the unlimited option.
      24h pass
      i want the monthly subscription
      I commute on these now and would like a bundle.
      get me the free unlocks plan
      We're tourists and want to purchase the weekend ticket.
      i buy pass for one day
      sign me up for the ride pack
  contest_charge:
    description: This flow lets riders challenge a fee or fine.
    requests: |
      You fined me £10 but I parked in the bay.
      charged for a ride i never took
      refund
      Eighteen dollars for six minutes is obviously a mistake.
      billed twice last tuesday
      I want to appeal a penalty.
      you take money but scooter never moved, give back
      that fee is bogus
  riding_rules:
    description: Tell riders the laws and rules of use.
    requests: |
      do i have to wear a helmet
      Can two people share one?
      min age
      Am I allowed on the sidewalk?
      do u need a driving licence
      I've had two pints. Is it illegal to ride?
      is permitted in bus lane?
      whats the legal speed limit on these
  zones:
    description: Show the service area and parking bays.
    requests: |
      where am i allowed to leave it
      Can I ride as far as the beach, or is that out of bounds?
      no go areas
      Why did it slow to a crawl in the park?
      nearest parking bay
      Does your coverage reach the university?
      what means the red part on map
      how far does the boundary go
  payment_method:
    description: Change the card on the account.
    requests: |
      my card expired
      I'd like rides to go on Apple Pay from now on.
      update billing
      I've switched banks and need to enter the new details.
      take my dads visa off and put mine
      How do I add a different credit card?
      i want pay with other card always
      new debit card to put in
unserved: |
  can i buy one of your old scooters
  I want to earn money charging them.
  fix my own e-scooter
  Please launch in my town.
  can i get one delivered to my house
  I'd like to put an advert on the scooters.
  unlock my phone
  Do you have a referral code for my friend?
  What kind of battery is inside?
  who invented electric scooters
  how many accidents do you get a year
  No damage to report, it rode beautifully.
  dont reserve anything im just looking
  That charge was correct, I checked.
