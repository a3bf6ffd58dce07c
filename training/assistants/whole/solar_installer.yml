flows:
  get_quote:
    description: Get a quote for solar panels.
    requests: |
      What would panels cost for [18 Furze Hill](address)?
      solar quote
      our bill's [220](monthly_bill=220) a month and im ready to go solar, price me up
      I'd like an estimate for a system [with a battery](battery=yes).
      how much to do my [flat roof](roof=flat)
      Next door had theirs done by you and now we want a figure too.
      ballpark for a 3 bed house
      Please email a proposal to [h.castellanos@example.com](email).
      i want put panels on my house, how much
      We've a big [slate](roof=slate) roof at [Manor Farm, Eardley](address). Can you price it?
      pv estimate, [panels only](battery=no)
      Thinking of generating my own power. What would you charge?
    slots:
      address:
        ask: What's the address of the property?
        type: text
        answers: |
          [2714 Mesa Verde Dr](address)
          We're at [5 Southdown Terrace, Lewes](address).
          its [the old chapel, pen y bryn](address), [slate](roof=slate) roof
          The house is [93 Acacia Road](address).
          we pay about [160](monthly_bill=160) a month
      roof:
        ask: Is the roof tile, slate, metal or flat?
        type: tile|slate|metal|flat
        answers: |
          ordinary [clay tiles](roof=tile)
          It's [corrugated steel](roof=metal).
          [flat](roof=flat), rubber i think
          [Welsh slate](roof=slate), and [we'd want storage](battery=yes).
          [tin](roof=metal)
      monthly_bill:
        ask: What's your monthly electricity bill?
        type: number
        answers: |
          around [ninety](monthly_bill=90)
          With the pool it's [410](monthly_bill=410).
          [135](monthly_bill=135) averaged over the year
          We're on [275](monthly_bill=275), sadly.
          send it to [owen.p@example.org](email)
      battery:
        ask: Would you like a battery included?
        type: bool
        answers: |
          [yes for blackouts](battery=yes)
          [Not at this stage](battery=no).
          [include one](battery=yes)
          [No, too dear](battery=no).
          [go on then](battery=yes)
      email:
        ask: Where should we send the quote?
        type: text
        answers: |
          [sunnyside@example.net](email)
          My email is [f.abubakar@example.com](email).
          to [the.lees@example.org](email) pls
          Use [greta_m@example.com](email), I check that one.
          its [rj2040@example.net](email)
    corrections: |
      bill's more like [260](monthly_bill=260) than [220](-monthly_bill)
      No, it's [tiled](roof=tile).
      [drop the battery](battery=no)
      Email should be [h.castellanos@example.org](email).
      its [81 Furze Hill](address), not [18 Furze Hill](-address)
      [Add a battery](battery=yes) and put the bill at [300](monthly_bill=300).
      no quote for the barn, [metal](roof=metal) roof, [Lower Farm, Eardley](address)
      Not [owen.p@example.org](-email); try [owen.price@example.com](email).
    agreements: |
      Yes, send it over.
      all good
      That's right. Is scaffolding included in the figure?
      yep thanks, excited
    refusals: |
      No, I'm only daydreaming.
      no dont email me
    asides: |
      There's a big oak on one side.
      i dont want a salesman round
      Let me find a bill.
      which way is south lol
      My husband's the sceptic.
  book_survey:
    description: Book a technical survey of the roof.
    requests: |
      I like quote [Q-20418](quote_no). Can someone come and measure up?
      site survey
      send a surveyor [next tuesday](day)
      I'd like one of your people to inspect the roof before we commit.
      can you assess the house on [the 12th](day) at [10am](time)
      What's the next step? I gather you need to visit.
      book the pre-install visit, ask for [Marisol](contact)
      Could the site assessment be at [half past two](time)?
      please come look my roof if is good for panels
      home visit for quote [77-0931](quote_no)
      We're in on [Saturday](day) if you want to see the loft and fuse board.
      need the shading check done in person
    slots:
      quote_no:
        ask: What's your quote number?
        type: text
        answers: |
          [Q-31177](quote_no)
          The PDF is headed [SQ 2026 884](quote_no).
          its [q9902](quote_no), and [wednesday](day) suits
          I have [EST-5540-B](quote_no).
          cant open it. ask for [Dev](contact) when you come
      day:
        ask: Which day?
        type: text
        answers: |
          could do [friday](day)
          [January 22nd](day), at [nine](time).
          I get back on [the 8th](day), so that day.
          [tomorrow](day) if you're quick
          It has to be about [4pm](time).
      time:
        ask: At what time?
        type: text
        answers: |
          [11ish](time)
          While it's light, say [1:30](time).
          at [8 sharp](time) before i leave
          [Midday](time) would be ideal.
          make it [3](time), on [monday](day)
      contact:
        ask: Who will be there to meet us?
        type: text
        answers: |
          me, [Aled Pugh](contact)
          My father-in-law, [Mr Banerjee](contact), will let you in.
          [Trish](contact)
          ask for [yolanda king](contact)
          It'll be [Sven](contact), from [ten](time).
    corrections: |
      [11am](time) not [10am](-time)
      No, [Thursday](day).
      itll be my son [Nico](contact) there
      The newer quote is [Q-20481](quote_no).
      [the 14th](day) at [2](time) instead
      [Marisol](-contact) is away, so ask for [Jorge](contact).
      not [saturday](-day), [sunday](day)
      No, use [77-0944](quote_no) and come at [noon](time).
    agreements: |
      Yes, that's booked then.
      works for me
      Fine. Does he need to get into the attic?
      yes ta, do they bring a ladder
    refusals: |
      No, I need to check with my wife.
      dont book it
    asides: |
      The loft is a tip, I warn you.
      do you use a drone
      Just looking at the diary.
      what if it snows
      We're the house with the red door.
  install_progress:
    description: The user has ordered and wants to know where the installation has got to.
    requests: |
      When are my panels going up?
      install date?
      paid the deposit in october, whats happening
      Has the grid approval for our job come through?
      is the scaffolding still coming this week
      I'd like an update on my order.
      when you come for install
      any news on our project
  cancel_order:
    description: Cancel an order before installation
    requests: |
      We've changed our minds about going solar.
      cancel my install
      im in the cooling off period and want out
      We're selling the house, so please tear up the contract.
      call the job off and return my deposit
      I no longer want the system I signed for.
      stop my order please
      pulling out, sorry
  report_fault:
    description: Report a system that is not working properly.
    requests: |
      The [inverter](part=inverter) has a red light on it.
      system down
      no generation since [tuesday](since) even in full sun
      One of the [panels](part=panel) is cracked.
      [battery](part=battery) wont charge, system [SYS-40917](system_id)
      It's showing [Isolation Fault](error_text) and beeping.
      somethings wrong with my solar
      Our output fell to nothing [after the storm](since). Please send someone.
      my solar is broken, screen say [E031](error_text)
      I need a warranty repair.
      it keeps tripping the breaker
      Installation [PV/2291](system_id) has stopped working.
    slots:
      system_id:
        ask: What's your system ID? It's on the handover pack.
        type: text
        answers: |
          [SYS-11862](system_id)
          The sticker says [PV/7740](system_id).
          got it, [hx20-5591](system_id)
          It's [0048 2216](system_id), and it's the [battery](part=battery).
          no clue, its been off since [new year](since)
      part:
        ask: Is it a panel, the inverter or the battery?
        type: panel|inverter|battery
        answers: |
          the [box that converts the power](part=inverter)
          One of the [modules on the roof](part=panel).
          [storage unit](part=battery), says [BMS comms lost](error_text)
          I think the [inverter](part=inverter).
          [panel](part=panel)
      error_text:
        ask: What does the display say?
        type: text
        answers: |
          just [Waiting for grid](error_text)
          It reads [Error 504](error_text).
          [no ac connection](error_text), over and over
          It's flashing [Check Fan](error_text), since [Sunday](since).
          The system is [SYS-90055](system_id).
      since:
        ask: Since when?
        type: text
        answers: |
          [yesterday noon](since)
          The graph goes flat on [December 18](since).
          about [a month ago](since), only just noticed
          Since [the power cut](since).
          started [this morning](since)
    corrections: |
      no its the [battery](part=battery)
      The code is [E013](error_text), not [E031](-error_text).
      since [monday](since) actually
      System [SYS-40971](system_id), sorry.
      now it says [Grid Overvoltage](error_text), on the [inverter](part=inverter)
      Not [Tuesday](-since). It's been [two weeks](since).
      id is [PV/2219](system_id) not [PV/2291](-system_id)
      No, it's a [panel](part=panel), from [the 30th](since).
    agreements: |
      Yes, raise the ticket.
      correct
      That's it. Is it safe to leave on?
      yes thanks, hate wasting the sunshine
    refusals: |
      No, it's just come back to life.
      never mind
    asides: |
      It's only two years old.
      going to the garage to look
      Would a photo help?
      im not going on the roof
      Typical, the one sunny week.
  generation:
    description: Show how much the system has produced.
    requests: |
      How much did we generate yesterday?
      kwh this month
      what are my panels making right now
      I'd like to compare this year's output with last.
      show production
      Was June our best month?
      how many energy my roof make
      total since install
  app_login:
    description: Help getting into the monitoring app
    requests: |
      I can't sign in to the app.
      monitoring password reset
      new phone, how do i get the dashboard back
      The portal says my email isn't recognised.
      never got my login
      Could you set my wife up with access to the app?
      application not let me enter
      locked out of monitoring
  add_battery:
    description: This flow lets existing customers add storage to their system.
    requests: |
      You fitted our panels in 2022 and now we'd like a battery.
      retrofit storage
      i export loads, want to keep it for the evening
      Can I bolt a second battery onto what I have?
      add backup to my existing array
      We already have solar and want to store the surplus.
      have panels already, need accumulator
      battery upgrade
  book_cleaning:
    description: Book panel cleaning.
    requests: |
      They're covered in pigeon droppings.
      panel wash
      can someone get the moss off
      There's a thick layer of dust on the array after the summer.
      book a clean
      I'd like them scrubbed before spring.
      my panels very dirty
      lichen round the edges, send the cleaners
  finance_options:
    description: Explain loans and monthly payment options.
    requests: |
      Can I pay monthly?
      0% finance?
      i havent got 9k lying around, is there a loan
      Do you lease systems?
      what deposit do you need
      What's the APR over ten years?
      is possible pay in parts
      ways to spread the cost
  grants:
    description: Grants and tax credits
    requests: |
      Is there any government help for solar?
      tax credit
      are there rebates in my state
      I heard pensioners can get it subsidised. Is that so?
      what incentives are going
      Do any council schemes chip in?
      state give money for panels?
      is the grant still running
  export_payments:
    description: Explain how owners are paid for power sent to the grid.
    requests: |
      Do I get paid for what I don't use?
      net metering
      how does selling back work
      What's the going rate per exported unit?
      who pays me for the surplus
      Could you explain the feed-in arrangements?
      extra electricity go to grid, i get money?
      export tariff info
unserved: |
  Do you fit heat pumps?
  can you retile my roof
  I'd like a wind turbine.
  clean my gutters while you're up there
  sell me a camping solar charger
  I want to lease you my field.
  do you have installer jobs
  Can you switch my electricity supplier?
  What are panels made from?
  could the sahara power the world
  who invented the solar cell
  Don't cancel, we're still keen.
  i dont want a battery
  The system's working beautifully.
