flows:
  tickets:
    description: Buy day tickets to the park.
    requests: |
      We've promised the kids a day on the rides. Can you get us in on [Saturday](visit_day)?
      [2](adults=2) adults [3](children=3) kids
      id like to buy entry
      Admission for [four](adults=4) grown-ups on [October 31st](visit_day), please.
      want to come [tomorrow](visit_day) with my [two](children=2) boys
      day passes
      how do i pay to get in
      i want purchase entrance for [one](adults=1) adult, send to [li.na@example.com](email)
      Can I book online rather than queue at the gate?
      need tix for [the 8th](visit_day)
      There are [six](adults=6) of us, all over eighteen, and we [want the car park too](parking=yes).
      sort us out for [easter monday](visit_day) would you
    slots:
      visit_day:
        ask: Which day are you coming?
        type: text
        answers: |
          We're aiming for [July 19](visit_day).
          [this sunday](visit_day)
          on [the 2nd of june](visit_day), me and [one](children=1) child
          [Labor Day](visit_day), if you're open.
          we [wont need parking](parking=no) btw
      adults:
        ask: How many adults?
        type: number
        answers: |
          [Two](adults=2), my partner and me.
          [3](adults=3)
          [five](adults=5) adults and [four](children=4) little ones
          im the only [one](adults=1)
          Well, there are [three](children=3) children.
      children:
        ask: How many children?
        type: number
        answers: |
          [none](children=0) thank god
          We have [two](children=2) with us.
          [seven](children=7), its a big family
          [1](children=1)
          [the twins](children=2), and [yes we need to park](parking=yes)
      parking:
        ask: Add parking?
        type: bool
        answers: |
          [Yes](parking=yes), one car.
          [we're getting the shuttle](parking=no)
          [better had](parking=yes)
          [No thank you](parking=no).
          [yeah add it](parking=yes), email is [dpratt@example.org](email)
      email:
        ask: Where should I send the tickets?
        type: text
        answers: |
          To [the.okoros@example.com](email), please.
          [jm1984@example.net](email)
          use my work one [s.haddad@example.org](email)
          [bex_and_co@example.com](email) all lowercase
          My address is [rollerdad@example.net](email).
    corrections: |
      It's [three](adults=3) adults and [two](children=2) children, the other way round.
      no, [sunday](visit_day), forecast is better
      [Take off the parking](parking=no).
      email is [jm1948@example.net](email) not [jm1984@example.net](-email)
      one more kid so [4](children=4)
      Not [the 8th](-visit_day) but [the 9th](visit_day), and we [will be parking](parking=yes).
      adults should be [2](adults=2), not [5](-adults)
      Send them to [nan.hughes@example.com](email) instead.
    agreements: |
      Yes! They'll be thrilled.
      buy em
      That's correct, thanks. Do I need to print them?
      ok go. can we leave and come back in?
    refusals: |
      No, that's more than I thought.
      never mind
    asides: |
      shh its a surprise
      Let me count heads.
      will i get soaked
      I haven't been since 1998!
      whats your favourite ride
  change_visit:
    description: Move tickets already bought to another date.
    requests: |
      It's going to pour on our day. Can we come another time?
      move order [TP-77301](order_no) to [next saturday](new_day)
      swap ticket date
      We have tickets for [the 5th](visit_day) but can only do [the 12th](new_day).
      bought for the wrong day oops
      Could our booking be pushed to [August](new_day)?
      kids are ill so [tomorrow](visit_day) wont work, need to reschedule
      i have the tickets already but i want other day
      Order [440912](order_no) needs a different date, please.
      can we use [friday](visit_day)'s passes on [sunday](new_day) instead
      bring our visit forward to [this week](new_day)
      Please redate [WX5T9](order_no) from [May 1](visit_day) to [May 29](new_day).
    slots:
      order_no:
        ask: What's the order number?
        type: text
        answers: |
          Under the barcode it says [TP-10288](order_no).
          [9930417](order_no)
          got it, [kk82-pl](order_no)
          [TP-65540](order_no), which is for [June 6th](visit_day).
          we'd like [the 23rd](new_day) if thats free
      visit_day:
        ask: Which date are the tickets for now?
        type: text
        answers: |
          They say [Monday 14 April](visit_day).
          for [today](visit_day) unfortunately
          [7/4](visit_day)
          [the 10th](visit_day), and we want [the 24th](new_day)
          I booked [New Year's Eve](visit_day).
      new_day:
        ask: Which date would you prefer?
        type: text
        answers: |
          Let's try [September 2nd](new_day).
          [the following weekend](new_day)
          can we do [thurs](new_day)
          [Halloween](new_day) would be fun.
          found the order no, [TP-31176](order_no)
    corrections: |
      No, to [the 25th](new_day).
      order is [TP-10828](order_no)
      They're currently for [Tuesday](visit_day), not [Monday](-visit_day).
      [aug 9](new_day) rather than [aug 2](-new_day)
      You've mixed them up. From [the 10th](visit_day), to [the 24th](new_day).
      not [9930417](-order_no), that's last year's. [9951002](order_no)
      my husband says [saturday week](new_day) is better
      Sorry, it's order [B7731](order_no) and we want [March 16](new_day).
    agreements: |
      Yes, change them.
      perfect
      Do that, thanks. Will the old barcodes stop working?
      yeah thats it, ty
    refusals: |
      No, we'll brave the rain.
      leave as is
    asides: |
      typical british summer
      Give me a moment to search my inbox.
      is it the long number or the short one
      The children are going to sulk.
      can you see what i bought?
  ticket_refund:
    description: The user wants money back for tickets that they will not use.
    requests: |
      We can't come at all now. Can I be reimbursed?
      refund pls
      bought one too many, want to return it
      Our holiday has fallen through, so please cancel the tickets.
      i dont want another date i want my money
      How do I get unused admissions credited to my card?
      give back the payment, we not coming
      Undo my purchase from last night.
  wait_times:
    description: Current queue lengths
    requests: |
      how long is the line for the big coaster
      Which ride has the shortest wait?
      queue times
      We're by the log flume and can't see the end of the queue. How bad is it?
      anything walk-on right now?
      How many minutes for the ghost train?
      is drop tower still an hour
      much waiting at the pirate ship?
  ride_limits:
    description: Give the height, age and health limits for rides.
    requests: |
      My son is 110cm. What can he go on?
      min height for the looping one
      can i ride if im pregnant
      Is there a weight limit on the swings?
      is 6 old enough for the dodgems
      I have a bad back. Which attractions am I barred from?
      how tall u gotta be
      Do under-eights need an adult with them on the rapids?
  ride_closures:
    description: This flow says which rides are shut, and why.
    requests: |
      why has the wheel stopped
      Is anything down for maintenance next week?
      closed rides today
      We're coming just for the Kraken. Will it be running?
      when does the water slide reopen
      There's a barrier across the mine train. What's going on?
      is everything working today
      do the coasters shut in this wind
  fast_pass:
    description: Buy a queue-skipping pass.
    requests: |
      can i pay to jump the lines
      I'd like express access for the three of us.
      add fast track
      These queues are killing us. Sell me whatever gets us to the front.
      priority wristband
      Upgrade our tickets so that we don't have to wait.
      i want the skip the line thing
      how to get into quick lane
  renew_annual_pass:
    description: Renew an annual pass.
    requests: |
      My season ticket runs out next month and I want another year.
      renew pass
      our yearly cards have expired
      Can I extend our family membership?
      keep me as a passholder for next season
      Another twelve months, please.
      gate said my pass lapsed, lets fix that
      i want prolong the year card
  book_party:
    description: Arrange a birthday party at the park.
    requests: |
      [Elsie](birthday_child) is turning seven and wants to celebrate with you.
      birthday package
      can we have a [pirate](theme=pirates) party for [12](guests=12)
      I'd like to hold my son's birthday there on [March 22](party_day).
      do a bday bash for my kid
      We'd like the [space](theme=space) room for [Jonah](birthday_child) on [the 6th](party_day).
      i want organize anniversary party for my daughter, [ten](guests=10) friends
      Could you host a children's celebration?
      party for [15](guests=15) kids [next sunday](party_day)
      My nephew [Ravi](birthday_child) would love a party with the mascots.
      reserve a party room
      [jungle](theme=jungle) themed birthday pls
    slots:
      birthday_child:
        ask: Whose birthday is it?
        type: text
        answers: |
          Our little girl, [Matilda](birthday_child).
          [jayden](birthday_child)
          its [Oisín](birthday_child)'s, on [feb 11](party_day)
          He likes to be called [AJ](birthday_child).
          we're expecting [eighteen](guests=18)
      party_day:
        ask: When is the party?
        type: text
        answers: |
          The closest weekend day is [April 5th](party_day).
          [sat 30th](party_day)
          hoping for [the first day of the holidays](party_day)
          On [11 May](party_day), with [nine](guests=9) guests.
          [friday afternoon](party_day) after school
      guests:
        ask: How many guests?
        type: number
        answers: |
          [a dozen](guests=12)
          We've invited [twenty](guests=20).
          about [8](guests=8)
          [14](guests=14), and they all love [rockets and planets](theme=space)
          the name for the banner is [Priya](birthday_child)
      theme:
        ask: Pirates, space or jungle?
        type: pirates|space|jungle
        answers: |
          Oh, [pirates](theme=pirates), without a doubt.
          the [astronaut](theme=space) one
          [jungle](theme=jungle)
          she's mad about monkeys so [jungle](theme=jungle)
          Let's go [buccaneer](theme=pirates).
    corrections: |
      He's changed his mind and wants [space](theme=space).
      [16](guests=16) now not [14](-guests)
      It's [Mathilda](birthday_child), with an h.
      no do [the 13th](party_day)
      [jungle](theme=jungle) instead, and [ten](guests=10) guests
      Not [Saturday](-party_day), [Sunday](party_day).
      the birthday boy is [Sam](birthday_child), [Max](-birthday_child) is his brother
      Can we say [June 1](party_day), [pirates](theme=pirates), [11](guests=11) children?
    agreements: |
      Wonderful, book it.
      yes yes
      All good, thanks! Can we bring balloons?
      confirmed. do parents stay?
    refusals: |
      No, I need to talk to her dad first.
      dont book yet
    asides: |
      cant believe shes nearly eight
      Nobody ever RSVPs, do they?
      hold on im looking at the class list
      Is the mascot frightening for little ones?
      will there be other groups around
  show_times:
    description: Times of parades, shows and fireworks.
    requests: |
      when's the parade
      What time do the fireworks start?
      todays entertainment
      We missed the stunt show. Is there another performance?
      when can we see the characters
      Is anything on at the main stage this afternoon?
      wat time magic act
      at which hour is the laser spectacle
  ride_photos:
    description: Find and download on-ride photographs.
    requests: |
      where's the picture of us screaming on the coaster
      I'd like a copy of our log flume snap.
      ride pics
      The camera flashed on the big drop. How do I see that?
      download my photos
      We were given a code for our pictures last week and I want to get them.
      can i get the shot of my dad on the rapids
      i want the foto from the attraction
  directions:
    description: Direct a guest to a place inside the park.
    requests: |
      nearest toilets
      How do I get from the carousel to the exit?
      where's first aid
      We're completely lost, somewhere near a big dragon.
      park map
      Which way is the baby changing room?
      cant find the lockers
      point me to the kiddie zone
unserved: |
  can i get a summer job operating rides
  I want to buy the plush dragon from your shop online.
  Do you do wedding ceremonies?
  i'd like to fly my drone over the park
  renew my driving licence
  Can you donate tickets to our school raffle?
  I want to hire a stroller.
  tell the guy on the teacups he was great
  Who built your oldest roller coaster?
  how do they make fireworks blue
  why do people like being scared on rides
  I don't want a refund, we had a great time.
  no fast pass for us, we like queueing
  Keep the date as it is.
