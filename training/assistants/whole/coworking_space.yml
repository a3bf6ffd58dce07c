flows:
  book_meeting_room:
    description: Reserve a meeting room.
    requests: |
      is there somewhere [six](people=6) of us can sit down [tomorrow](day), if so grab it
      I'd like [the Loft](room) from [2pm](start_time) to [4pm](end_time).
      book a room
      Clients are coming on [Wednesday](day) and I need a private space to talk.
      hold [Fishbowl](room) for me at [10](start_time)
      Could I reserve the [boardroom](room) on [12 March](day) for [ten](people=10)?
      need four walls and a door for an interview
      conference space till [noon](end_time) pls
      We're running a workshop for [14](people=14) and want somewhere with a whiteboard.
      can i get a huddle room
      put me in [Ada](room) [friday](day) [9:30](start_time)
      I want make reservation for team meeting
    slots:
      room:
        ask: Which room would you like?
        type: text
        answers: |
          [The Library](room)
          I liked [Blue Sky](room) last time.
          [room 3](room) if its free, from [11](start_time)
          let's take [the Greenhouse](room)
          There'll be [five](people=5) of us.
      day:
        ask: On what day?
        type: text
        answers: |
          [this thursday](day)
          It's for [the 19th](day).
          [today](day), [3](start_time) til [5](end_time)
          [Monday next](day), please.
          we've agreed on [feb 2](day)
      start_time:
        ask: From what time?
        type: text
        answers: |
          from [half nine](start_time)
          [13:00](start_time)
          They arrive at [10.15](start_time).
          say [8am](start_time) through [11am](end_time)
          we have to be out by [six](end_time)
      end_time:
        ask: Until what time?
        type: text
        answers: |
          until [4:30](end_time)
          We should be done by [lunchtime](end_time).
          [17:00](end_time) latest
          [3pm](end_time), and it's [eight](people=8) people
          better keep it to [closing](end_time)
      people:
        ask: For how many people?
        type: number
        answers: |
          [4](people=4)
          [Just the two of us](people=2).
          [seven](people=7) counting me
          Up to [twelve](people=12), so maybe [the Studio](room).
          prob [3](people=3)
    corrections: |
      no start at [2:30](start_time)
      We'll be [nine](people=9), not [six](-people).
      [thursday](day) sorry
      Can we have [the Cellar](room) instead of [the Loft](-room)?
      push it an hour, [3pm](start_time) to [5pm](end_time)
      Finish at [1](end_time) rather than [noon](-end_time).
      not [friday](-day), [the 20th](day), and [5](people=5) people
      No: [Turing](room), [tomorrow](day), until [6pm](end_time).
    agreements: |
      lock it in
      Yes, lovely.
      yep. is there an hdmi cable in there?
      That's all right, thanks a million.
    refusals: |
      no they want to do it online now
      Don't book it.
    asides: |
      which is the one with the big window
      I'm just checking with the others.
      hope the aircon's on
      Can we bring our own sandwiches?
      sec, on a call
  book_desk:
    description: Reserve a hot desk for a day
    requests: |
      save me a seat for tomorrow
      I'm coming in on Thursday and need somewhere to work.
      day pass
      can i get a spot by the window monday
      One hot desk, please.
      Visiting town for a day and want to plug in my laptop at yours.
      grab me a workstation in the quiet zone
      Put me down for a desk all Friday.
  cancel_booking:
    description: Cancel a room or desk booking.
    requests: |
      not coming in tomorrow, free up my desk
      Our meeting's off, so someone else can have the Loft.
      cancel my 2pm
      release the room
      I won't need Thursday's reservation after all.
      drop the boardroom i held
      How do I undo a booking?
      sick today, give my seat away
  my_bookings:
    description: List the member's upcoming bookings.
    requests: |
      which room did i get
      What have I got reserved this week?
      my reservations
      did my booking for friday go through
      I've forgotten what time I have the Library.
      am i down for a desk tomorrow
      Show me everything under my name.
      when's my next slot
  register_guest:
    description: Tell reception that a visitor is coming.
    requests: |
      [Ana Beltrán](guest) is coming to see me at [11](start_time)
      I need to put a visitor on the list.
      guest pass
      My accountant, [Mr Feldman](guest), will drop by on [Tuesday](day).
      let the front desk know to expect someone [tomorrow](day)
      Please sign in [Kofi Mensah](guest); [he'll need parking](parking=yes).
      how do i get a friend past reception
      expecting [jess](guest) around [4ish](start_time), [no car](parking=no)
      An investor is visiting on [the 8th](day) at [9am](start_time).
      can you print a badge for [Dr Yamamoto](guest)
      someone's popping in to meet me
      Add [Hattie Cole](guest) to [today](day)'s visitors.
    slots:
      guest:
        ask: What is your guest's name?
        type: text
        answers: |
          [Piotr Zielinski](guest)
          She's called [Imogen Shaw](guest).
          its [mo](guest), he'll be here [friday](day)
          My client [Grace Abara](guest).
          they're due at [2.45](start_time)
      day:
        ask: Which day are they coming?
        type: text
        answers: |
          later [today](day)
          On [January 21](day), about [10](start_time).
          [wed](day)
          I believe it's [next Monday](day).
          the name's [Leon Fischer](guest)
      start_time:
        ask: What time will they arrive?
        type: text
        answers: |
          around [midday](start_time)
          Her train gets her here for [9:20](start_time).
          [3pm](start_time) and [he's driving so he needs a space](parking=yes)
          [quarter to five](start_time)
          should be [14:00](start_time) or so
      parking:
        ask: Do they need a parking space?
        type: bool
        answers: |
          [no she cycles](parking=no)
          [Yes, if there's one going.](parking=yes)
          [nope](parking=no)
          [they do](parking=yes)
          [He's walking over](parking=no).
    corrections: |
      its [Anna Beltrán](guest), two n's
      No, [11:30](start_time).
      [he does need parking](parking=yes)
      [Wednesday](day), not [Tuesday](-day).
      [jess](-guest) cant make it, [Rory Quinn](guest) is coming instead
      make it [the 9th](day) at [10am](start_time)
      [Forget the parking](parking=no).
      not [3pm](-start_time), [1pm](start_time)
    agreements: |
      yes ta
      Correct. Will you message me when she's here?
      That's him.
      great, thank you
    refusals: |
      No, we're meeting at a café instead.
      no scrap it
    asides: |
      do they need ID
      Let me find her email.
      he's always late
      Is the lift working for her pram?
      who's on reception these days
  membership_prices:
    description: What each membership costs and includes.
    requests: |
      how much is a dedicated desk
      What are your monthly plans?
      rates
      is there a startup discount
      What do I get on the Flex tier?
      price of a 4 person office
      I'm freelance and shopping around. What do you charge?
      does the basic plan include room credits
  change_membership:
    description: Move to a different membership plan.
    requests: |
      upgrade me to [Resident](new_plan)
      I'm hardly in these days and want a smaller package.
      switch plan
      Please move me from [Flex 10](old_plan) to [Unlimited](new_plan) on [1 February](day).
      [part time](old_plan) isnt enough any more
      I'd like to go onto [Nights and Weekends](new_plan).
      downgrade from [next month](day)
      We've hired, so put us on [Team Studio](new_plan) for [four](people=4).
      can i swap my tier
      Take me off [Fixed Desk](old_plan) and onto [Drop In](new_plan).
      want to go full time here
      How do I step up a level?
    slots:
      old_plan:
        ask: Which plan are you on now?
        type: text
        answers: |
          [Starter](old_plan)
          I think it's called [Five a Month](old_plan).
          on [flex](old_plan), want [resident](new_plan)
          We've had [Small Office](old_plan) since spring.
          I'm after [All Access](new_plan).
      new_plan:
        ask: Which plan do you want?
        type: text
        answers: |
          the [Early Bird](new_plan) one
          [Unlimited Plus](new_plan)
          Let's try [Home Base](new_plan), from [Monday](day).
          go with [virtual](new_plan)
          [Private Suite](new_plan), for [six](people=6) of us.
      day:
        ask: From what date?
        type: text
        answers: |
          [the 1st](day)
          Starting [15 April](day), please.
          [immediately](day) if poss
          from [the new year](day)
          right now I'm on [Lite](old_plan)
      people:
        ask: How many people will it cover?
        type: number
        answers: |
          [only me](people=1)
          We're [three](people=3) now.
          [5](people=5)
          [me and my cofounder](people=2)
          Make it [eight](people=8).
    corrections: |
      no, [Resident Plus](new_plan)
      Start on [1 March](day) instead.
      im actually on [Flex 5](old_plan), not [Flex 10](-old_plan)
      [five](people=5) people
      [Unlimited](-new_plan) is too pricey, do [Flex 15](new_plan)
      It's [two](people=2) of us, from [the 15th](day).
      not [monday](-day), [june](day)
      No, from [Lite](old_plan) to [Starter](new_plan).
    agreements: |
      do it
      Yes. Is this month pro-rated?
      sounds right, cheers
      Please go ahead.
    refusals: |
      No, I'll stay as I am.
      hmm no
    asides: |
      doing the sums
      Would I get a new card?
      business is finally picking up
      I need to tell my bookkeeper.
      can i go back later
  end_membership:
    description: Give notice to leave.
    requests: |
      i'm leaving at the end of the month
      We've signed a lease of our own, so this is our notice.
      quit membership
      Please stop my plan altogether.
      got a full time job, wont need the space any more
      How do I resign as a member?
      moving cities, close my account
      terminate our contract
  wifi:
    description: Give the Wi-Fi details
    requests: |
      wifi password?
      How do I get online here?
      which network do i join
      My visitor needs internet. What should I tell him?
      whats the wlan key
      I can see three SSIDs and don't know which is ours.
      internet login pls
      Has the wireless code changed?
  report_problem:
    description: The member reports something broken, dirty or empty in the building.
    requests: |
      coffee machine's leaking
      The second-floor toilets are out of paper.
      my chair is broken
      its freezing on the mezzanine can someone look at the heating
      A light is flickering above desk 22.
      socket dead in phone booth 2
      Nobody's emptied the kitchen bins for days.
      maintenance issue
  lost_keycard:
    description: Replace a lost access card or fob.
    requests: |
      cant find my fob
      My wallet was stolen with the door pass in it.
      new keycard
      I left my badge on the train.
      need another swipe card, mine's gone
      Could you deactivate my old pass and issue a fresh one?
      dog ate my entry tag, seriously
      How do I get a replacement key?
  check_mail:
    description: Check whether post has arrived for the member.
    requests: |
      any post for me
      Has my parcel turned up at reception?
      courier says delivered, do you have it
      mail?
      I'm expecting a letter from the tax office. Is it in?
      anything in our pigeonhole
      Did a box come for Sprout Ltd?
      are there packages waiting
  opening_hours:
    description: When the building is open and staffed.
    requests: |
      are you open sundays
      How late can I stay?
      hours
      what time does reception start
      Is the building shut over Easter?
      can members get in at 5am
      When do the doors lock?
      open on the holiday monday?
unserved: |
  can i rent a locker
  I'd like a tour before joining.
  top up my printing credits
  Can I hold my birthday party on the roof?
  send me a VAT invoice
  is there a designer here you could introduce me to
  Are dogs allowed?
  order lunch for my meeting
  Who named the meeting rooms?
  how many members do you have
  where did you buy these desks
  don't cancel the room, we're just running late
  Found my keycard, panic over.
  I'm not leaving, I love it here.
