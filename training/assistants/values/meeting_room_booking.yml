flows:
  search_rooms:
    description: Check which meeting rooms would suit a group.
    requests: |
      Which meeting rooms are free?
      I'm looking for a [ten](people=10)-person [boardroom](layout) in [Kings Tower](building).
      any rooms with [a screen](screen=yes) [tomorrow](date)
      Good morning. We have [twenty-five](people=25) trainees coming on [the 19th](date). What spaces could hold them?
      room availability
      Could you show me what [1 Canal Street](building) has? We [won't need a display](screen=no).
      whats free for [4](people=4) in [the hub](building)
      Please list rooms that can be set out [classroom style](layout).
      Is there anything with a [horseshoe](layout) arrangement [next Monday](date)?
      options for [6](people=6) ppl, [must have a tv to present on](screen=yes)
    slots:
      building:
        ask: In which building?
        type: text
        answers: |
          Preferably [Atlas House](building).
          [block c](building)
          Our visitors are coming to [The Exchange](building).
          [Forty Below](building), on [Friday](date).
          [north wing](building), for [12](people=12)
          We [need a screen](screen=yes), and it should be in [Unity Place](building).
      people:
        ask: For how many people?
        type: number
        answers: |
          There will be [eight](people=8) round the table.
          [30](people=30)
          It's only [the two of us](people=2).
          [Fifty](people=50), in [theatre rows](layout).
          [5](people=5), [no screen needed](screen=no)
          [Sixteen](people=16), at [Regent Court](building) on [4 March](date).
      layout:
        ask: What layout would you like?
        type: text
        answers: |
          We'd like [cabaret](layout), please.
          [u shape](layout)
          A simple [circle of chairs](layout) would do.
          [Banquet](layout), for [forty](people=40).
          [standing](layout), in [the annex](building)
          [Small tables](layout). [A screen would be useful](screen=yes).
      date:
        ask: On what date?
        type: text
        answers: |
          It's planned for [Tuesday the 12th](date).
          [2/9](date)
          I need it for [the last day of this month](date).
          [Today](date), for [three](people=3) people.
          [next weds](date), [lounge](layout) seating
          [April 6](date), in [Tower 42](building). [We can manage without a screen](screen=no).
      screen:
        ask: Do you need a screen?
        type: bool
        answers: |
          [Yes](screen=yes), I have slides.
          [no](screen=no)
          [We're only talking](screen=no), thanks.
          [We do](screen=yes), big enough for [twenty](people=20).
          [not needed](screen=no), its [thursday](date)
          [Please](screen=yes), with an [interview](layout) layout in [Mercer House](building).
    corrections: |
      We are [fourteen](people=14) now.
      try [block d](building) on [the 20th](date)
      No, [classroom](layout), not [cabaret](-layout).
      We [will need a screen](screen=yes) after all.
      Please look at [Wednesday](date), for [nine](people=9).
      [forget the screen](screen=no), [7](people=7) people
      I meant [Queens Tower](building).
      Make it [open square](layout) at [Albion Works](building), [with a display](screen=yes).
      [jan 15](date) not [jan 5](-date)
      Could it be [rows](layout) for [thirty-six](people=36)?
    agreements: |
      Yes, show me what's free.
      yep, with photos if poss
      That's correct. Thank you.
    refusals: |
      No, the meeting is off.
      no dont
    asides: |
      Do they all have windows?
      checking who accepted
      The last one was freezing.
      Is the wifi any good?
  reserve_room:
    description: Reserve a named room for a set time.
    requests: |
      I'd like to reserve a room, please.
      Please book the [Darwin Room](room) from [10 am](start) to [noon](end).
      book [blue sky](room) for [6](people=6)
      Hi. We have clients in at [half past 2](start). Could I take [Room 3B](room), [with tea and coffee](refreshments=yes)?
      reserve room
      Hold a room for [eleven](people=11) until [5:30 pm](end). There's [no need for drinks](refreshments=no).
      grab [the snug](room) [9](start) to [10](end)
      I want to put my name down for [Think Tank](room).
      Can you book us in from [quarter past one](start), [refreshments included](refreshments=yes)?
      need to book for [3](people=3) people at [16:00](start)
    slots:
      room:
        ask: Which room?
        type: text
        answers: |
          We like the one called [Elbow Room](room).
          [2.14](room)
          The [Nightingale Suite](room), if it's available.
          [Big Picture](room), from [eleven](start).
          [oak](room), [8](people=8) of us, [no coffee](refreshments=no)
          We'll be done by [3 pm](end). Please give us [The Fishbowl](room).
      start:
        ask: From what time?
        type: text
        answers: |
          People arrive at [8:45](start).
          [2pm](start)
          Let's begin at [twenty to ten](start).
          From [1](start) until [half past 3](end).
          [0930](start) in [saturn](room)
          [Four in the afternoon](start). [Some tea would be welcome](refreshments=yes).
      end:
        ask: Until when?
        type: text
        answers: |
          We should finish by [12:30](end).
          [5](end)
          Keep it until [half past 6 in the evening](end), to be safe.
          Until [11:15](end), starting at [ten](start).
          [4pm](end), [12](people=12) attending
          [Ten to one](end), in [Quiet Corner](room). [We'll bring our own drinks](refreshments=no).
      people:
        ask: How many will attend?
        type: number
        answers: |
          I expect [seven](people=7).
          [18](people=18)
          [Just myself](people=1), for a call.
          [Nine](people=9), and [please lay on coffee](refreshments=yes).
          [4](people=4), til [2.30](end)
          [Twenty-two](people=22) in [Lecture 1](room) from [9 am](start).
      refreshments:
        ask: Would you like tea and coffee served?
        type: bool
        answers: |
          [That would be lovely](refreshments=yes).
          [no](refreshments=no)
          [Tap water will be fine](refreshments=no).
          [Yes](refreshments=yes), for [fifteen](people=15).
          [skip it](refreshments=no), were out by [10:30](end)
          [Yes, please](refreshments=yes). It's [Maple](room) at [3 o'clock](start).
    corrections: |
      Please start at [10:30](start) and end at [12:30](end).
      [newton](room) not [darwin room](-room)
      There will be [thirteen](people=13), and we [do want coffee](refreshments=yes).
      We'll run on until [six](end).
      [no drinks](refreshments=no)
      No, [Open Mind](room), from [quarter to three](start).
      It's [five](people=5) rather than [eight](-people).
      [1pm](start)-[2pm](end), [4](people=4) people
      Could we begin at [nine](start) instead of [ten](-start)?
      Move us to [Room 7](room) and [cancel the tea](refreshments=no).
    agreements: |
      Yes, reserve it.
      ok do i need a door code
      Perfect, thanks a lot.
    refusals: |
      No, we'll do it by phone.
      dont book that
    asides: |
      Which floor is that on?
      sec, boss is messaging
      These things always overrun.
      Are there whiteboard pens?
  register_visitor:
    description: Let reception know that outside guests are coming.
    requests: |
      I have a guest coming and reception should know.
      Please register [Irene Falk](visitor) of [Northern Star Media](company).
      visitor pass for [tom adey](visitor), seeing [gita](host)
      We're expecting [three](passes=3) people from [Clear Water Legal](company). They [will need parking](parking=yes).
      sign in a guest
      [Dr Moreau](visitor) is visiting [Sean Daly](host). She's [coming by train, so no parking](parking=no).
      [2](passes=2) guest badges pls
      Could you add someone from [360 Audit](company) to the door list?
      I'd like [one](passes=1) visitor badge and [a parking space](parking=yes).
      tell front desk [mr abara](visitor) is coming
    slots:
      visitor:
        ask: What is the lead visitor's name?
        type: text
        answers: |
          His name is [Lars Eriksen](visitor).
          [maya cohen](visitor)
          We're expecting [Ms Faith Long](visitor).
          [Ahmed Zaki](visitor), to see [Julie Barnes](host).
          [bo chen](visitor) from [up and running](company)
          [Carol West](visitor), with colleagues, so [four](passes=4) passes. [No car](parking=no).
      company:
        ask: Which company are they from?
        type: text
        answers: |
          They're with [Fox & Field](company).
          [brightside](company)
          A firm named [Next Step Partners](company).
          [K2 Design](company). It's [Nils Berg](visitor) who's coming.
          [plain sailing ltd](company), [2](passes=2) badges
          [Orchard Bank](company), and [they'll be driving in](parking=yes).
      host:
        ask: Who are they here to see?
        type: text
        answers: |
          They'll ask for me, [Dina Rossi](host).
          [phil](host)
          Our director, [Mrs Achterberg](host).
          [Ken Obi](host) is hosting [Sally Marr](visitor).
          [zara k](host), [no parking needed](parking=no)
          [Hamish Orr](host). There are [five](passes=5) from [True North](company).
      passes:
        ask: How many passes?
        type: number
        answers: |
          Please print [six](passes=6).
          [1](passes=1)
          [A couple](passes=2) should cover it.
          [Three](passes=3), and [save them a space](parking=yes).
          [7](passes=7), host is [anya](host)
          [Two](passes=2), for [Pedro Luz](visitor) and his assistant from [Solid Ground](company).
      parking:
        ask: Do they need parking?
        type: bool
        answers: |
          [Yes, they do](parking=yes).
          [theyre walking](parking=no)
          [No need](parking=no), thank you.
          [Yes](parking=yes), under the name [Ruth Engel](visitor).
          [no](parking=no), just [3](passes=3) passes
          [They will](parking=yes). [Marco Bell](host) will meet them.
    corrections: |
      It's [Irina Falk](visitor), not [Irene Falk](-visitor).
      [4](passes=4) passes and [parking](parking=yes)
      No, [Gita](visitor) is the guest and [Tom Adey](host) is the host.
      The firm is now called [Clearer Legal](company).
      [they dont need a space](parking=no)
      They're seeing [Fran Cole](host) instead, and there are [two](passes=2).
      [jon pike](visitor) from [red kite](company)
      Make it [eight](passes=8), please.
      [Lucia](host) is hosting, not [Phil](-host), and they [are bringing a car](parking=yes).
      Put [One Stop Print](company), [one](passes=1) pass.
    agreements: |
      Yes, let reception know.
      cool will they ring me
      That's right. Thanks.
    refusals: |
      No, they have just cancelled.
      no leave it
    asides: |
      Will they need photo ID?
      looking at her email signature
      They're always early.
      Is there somewhere to wait?
  report_fault:
    description: Report broken equipment in a room.
    requests: |
      Something in our meeting room isn't working.
      The [projector](equipment) in [Galileo](room) is broken.
      [2](count=2) wobbly [chairs](equipment)
      Sorry to bother you. The [speakerphone](equipment) has been dead since [9 this morning](since), and [we need it fixed at once](urgent=yes).
      report fault
      There's a problem in [Room 12](room), though [it can wait](urgent=no).
      [blinds](equipment) stuck in [top deck](room)
      I'd like to report [three](count=3) faulty [sockets](equipment).
      Could a technician come to [The Bridge](room) [urgently](urgent=yes)?
      [camera](equipment) not working since [monday](since)
    slots:
      room:
        ask: Which room is it in?
        type: text
        answers: |
          We're in [Fresh Air](room).
          [4c](room)
          It's the [Lovelace Room](room), at the end.
          [Cedar](room). The [radiator](equipment) is leaking.
          [pod 2](room), [no rush](urgent=no)
          [Long View](room), and it's been so since [last week](since).
      equipment:
        ask: What is broken?
        type: text
        answers: |
          It's the [air conditioning](equipment).
          [hdmi cable](equipment)
          The [door handle](equipment) has come off.
          The [lights](equipment), [four](count=4) of them.
          [microphone](equipment), [need it asap](urgent=yes)
          The [clock](equipment) in [Harbour](room) stopped [yesterday](since).
      count:
        ask: How many are affected?
        type: number
        answers: |
          [Only one](count=1), as far as I can see.
          [5](count=5)
          I've counted [six](count=6).
          [Both](count=2) [monitors](equipment).
          [3](count=3), in [venus](room)
          [Two](count=2). [Whenever you get a chance is fine](urgent=no).
      since:
        ask: Since when?
        type: text
        answers: |
          I first noticed at [half past ten](since).
          [friday](since)
          It's been like that since [the 22nd of December](since).
          Since [lunchtime](since), and [it's holding us up badly](urgent=yes).
          [2pm](since), its the [remote](equipment)
          [Two days ago](since), in [Meeting Point](room).
      urgent:
        ask: Is it urgent?
        type: bool
        answers: |
          [Yes](urgent=yes), the client is waiting.
          [not really](urgent=no)
          [I don't mind if it's next week](urgent=no).
          [Very](urgent=yes). All [eight](count=8) are out.
          [no](urgent=no), only the [flip chart](equipment)
          [It is](urgent=yes), as [Summit](room) has been unusable since [8:15](since).
    corrections: |
      It's the [screen](equipment), not the [projector](-equipment).
      were in [room 21](room), and [its urgent](urgent=yes)
      There are [four](count=4) broken.
      No, since [Tuesday](since).
      [There's no hurry](urgent=no), and it's just [one](count=1).
      [kepler](room) not [galileo](-room)
      Please put [table legs](equipment), [two](count=2) of them, in [Birch](room).
      It started at [quarter to nine](since), and [we can't wait](urgent=yes).
      [keyboard](equipment), since [this morning](since)
      I'd call it [low priority](urgent=no), really.
    agreements: |
      Yes, please log it.
      yes. whos coming?
      That's it. Thanks for your help.
    refusals: |
      No, it has started working again.
      nvm no
    asides: |
      It wasn't me who broke it.
      trying it off and on again
      Does this happen a lot?
      There's an odd buzzing too, but that's outside.
  cancellation_terms:
    description: Explain the charges for late cancellation and no-shows.
    requests: |
      What is your cancellation policy?
      do we get charged if nobody turns up
      no-show fee
      If the client drops out on the day, would we still have to pay?
      How much notice do you need to avoid a charge?
      is it free to cancel
      Could you explain the refund terms for rooms?
      whats the cutoff for cancelling
      Is there a penalty for calling off a booking late?
      Would I lose the deposit if plans change?
unserved: |
  Can you take the minutes for us?
  i want to rent a permanent desk
  Why are the rooms named after scientists?
  Nothing's broken, I just pressed the wrong button.
