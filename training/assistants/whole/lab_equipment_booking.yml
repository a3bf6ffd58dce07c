flows:
  reserve_instrument:
    description: Book time on an instrument.
    requests: |
      can i get the [confocal](instrument) [thursday](day) [2](start_time) to [5](end_time)
      I'd like to reserve the [600 MHz NMR](instrument).
      book a slot
      My cells will be ready [tomorrow](day), so put me on the [flow cytometer](instrument).
      need machine time, charge [BB/T00412](grant_code)
      Please block out the [SEM](instrument) from [9am](start_time).
      sign me up for [qPCR 2](instrument) on [the 11th](day)
      I have samples to run myself and need a session.
      [ultracentrifuge](instrument) until [midnight](end_time) pls
      How do I get on the schedule?
      hold [monday](day) [08:00](start_time) for me on the [plate reader](instrument)
      I want to make reservation of microscope time
    slots:
      instrument:
        ask: Which instrument?
        type: text
        answers: |
          [Orbitrap](instrument)
          The [light sheet](instrument), on [Friday](day).
          the new [x-ray diffractometer](instrument)
          We call it [Big Bertha](instrument).
          I'd start at [10:30](start_time)
      day:
        ask: For which day?
        type: text
        answers: |
          [next Wednesday](day)
          It has to be [17 Jan](day), that's my time point.
          [today](day) from [4](start_time)
          this [saturday](day), sadly
          let's say [the 30th](day)
      start_time:
        ask: Starting at what time?
        type: text
        answers: |
          [7am](start_time)
          From [half past one](start_time).
          [14:00](start_time) till [18:00](end_time)
          after group meeting, so [11](start_time)
          I'll be finished by [3pm](end_time).
      end_time:
        ask: And finishing when?
        type: text
        answers: |
          by [6](end_time)
          [12:45](end_time)
          It should be done at [9pm](end_time).
          [noon](end_time), on [R01-4471](grant_code)
          keep it til [5.30](end_time) in case
      grant_code:
        ask: Which grant should be charged?
        type: text
        answers: |
          [ERC-88120](grant_code)
          Use the [Hartley startup fund](grant_code).
          my PI said [wt 2209](grant_code)
          It goes on [NSF-1934](grant_code).
          same as before, [CHEM/07](grant_code)
    corrections: |
      no [friday](day)
      Start at [3](start_time), not [2](-start_time).
      i need it till [7pm](end_time)
      The [TEM](instrument), not the [SEM](-instrument).
      [ERC-88120](-grant_code) has ended, use [ERC-90455](grant_code)
      shift it, [10am](start_time) to [1pm](end_time) on [the 12th](day)
      other one, [qPCR 1](instrument)
      No, [Tuesday](day), and bill [MRC-310](grant_code).
    agreements: |
      yes book
      That's right, thanks.
      yep. will the lasers be warmed up?
      Confirmed.
    refusals: |
      no my cells just died
      Don't book it.
    asides: |
      gloves on, one sec
      Does that include set-up time?
      reviewer 2 wants this experiment
      Let me ask my supervisor.
      do i bring my own slides
  check_availability:
    description: Show when an instrument is free.
    requests: |
      is the confocal free this afternoon
      When's the next gap on the NMR?
      open slots SEM
      how busy is the sorter next week
      Is anybody on the plate reader right now?
      just looking, any space on friday for the AFM
      Show me the Orbitrap's schedule.
      whos got the cryostat at 3
  move_booking:
    description: Change the time of an existing booking
    requests: |
      can i push my slot back an hour
      My incubation overran, so I need tomorrow instead of today.
      reschedule
      extend my current session by 30 min
      Please shift my Thursday NMR time to Friday.
      id like to come earlier than i booked
      Could my reservation be shortened to two hours?
      swap my morning for the afternoon
  cancel_booking:
    description: Give up a booking.
    requests: |
      experiment failed, dont need the scope
      Please release my 2pm on the cytometer.
      cancel
      Someone else can have my Friday slot.
      take me off the SEM tomorrow
      I'm ill and won't make my session.
      delete all my reservations this week
      contaminated cultures, drop my booking
  my_bookings:
    description: List the user's own bookings.
    requests: |
      what time am i on
      Which slots do I hold this week?
      my sessions
      did i book the confocal or only think about it
      Remind me when my NMR time is.
      list what ive reserved
      Do I have anything tomorrow?
      am i down for monday
  request_training:
    description: Ask to be trained on an instrument. Training is required before booking.
    requests: |
      i've never used the [AFM](instrument), can someone show me
      Our new student [Ifeoma Nwosu](trainee) needs an induction.
      training request
      How do I get signed off on the [cell sorter](instrument)?
      teach me the [cryostat](instrument), im a [total beginner](experience=none)
      Could [Pablo](trainee) have a lesson on [Tuesday](day)?
      it says im not an authorised user, i want to become one
      I've [used one a little](experience=some) elsewhere and need your [ICP-MS](instrument) course.
      refresher on the [Raman](instrument) [next week](day)
      We'd like [Dr Sato](trainee) qualified on the [micro-CT](instrument).
      put me in the next intro session
      need to learn how to run it myself
    slots:
      instrument:
        ask: Which instrument is the training for?
        type: text
        answers: |
          the [two-photon](instrument)
          [HPLC](instrument)
          It's the [sputter coater](instrument), for [Jonas](trainee).
          mainly the [slide scanner](instrument)
          I've [never touched one](experience=none).
      trainee:
        ask: What is the trainee's name?
        type: text
        answers: |
          me, [Leila Haddadi](trainee)
          [Xu Ming](trainee)
          Our postdoc [Catriona Bell](trainee), who's [very experienced](experience=expert).
          its for [tom r](trainee)
          She could do [Thursday](day).
      experience:
        ask: How much experience is there - none, some or expert?
        type: none|some|expert
        answers: |
          [zero](experience=none)
          [A few sessions](experience=some) during my master's.
          [ran one daily for five years](experience=expert)
          [some](experience=some), and [monday](day) would suit
          Honestly, [none](experience=none).
      day:
        ask: What day would suit?
        type: text
        answers: |
          [Friday](day) is best
          Any time on [8 February](day).
          [the 15th](day)
          could we do [tomorrow](day)
          I teach most days, so [Wednesday week](day).
    corrections: |
      no the [UPLC](instrument)
      It's [Katriona Bell](trainee), with a K.
      put [some](experience=some) experience
      [Thursday](day) instead of [Tuesday](-day).
      not [Pablo](-trainee), [Marisol](trainee), and she's [a complete novice](experience=none)
      Make it the [FTIR](instrument) on [the 16th](day).
      id say [expert](experience=expert) actually
      [analyser](instrument), not the [cell sorter](-instrument)
    agreements: |
      Yes please.
      sounds good, anything to read first?
      Correct, thank you.
      ok
    refusals: |
      no, a labmate will run it for me
      Not just yet.
    asides: |
      is there a test at the end
      I've only been here a week.
      timer's going, brb
      Should I bring a real sample?
      it looks terrifying
  report_fault:
    description: Tell facility staff that an instrument is faulty.
    requests: |
      the 488 laser isnt firing
      The centrifuge is shaking badly and I've switched it off.
      instrument broken
      I think I cracked the 63x objective, sorry.
      sorter clogged and leaking sheath fluid
      Someone should look at the SEM; it won't pump down.
      acquisition pc crashes on every scan
      I'd like to log a problem with the autosampler.
  instrument_status:
    description: The user asks whether an instrument is in service.
    requests: |
      is the TEM working again
      When will the NMR be back from repair?
      anything down today?
      has the engineer finished with the mass spec
      I heard the confocal was out of order. Still true?
      planned maintenance dates
      Is the sequencer operational?
      is the sorter fixed
  submit_samples:
    description: Hand in samples for facility staff to run.
    requests: |
      can you run [12](samples=12) tubes for [LC-MS](analysis)
      I'd prefer the staff to do the measurement for me.
      sample submission
      I have [eight](samples=8) powders for [elemental analysis](analysis), on [CHEM/22](grant_code).
      drop off for [sanger sequencing](analysis)
      Could the facility process these? They're [non-hazardous](hazardous=no).
      full service [RNA-seq](analysis) pls, [24](samples=24) libraries
      Where do I leave vials for your technician to analyse?
      sending over [3](samples=3) [toxic](hazardous=yes) compounds for you to measure
      Please queue my tissue for [paraffin sectioning](analysis).
      i dont want to run it myself, just get the data
      new service job against [EP/V5521](grant_code)
    slots:
      analysis:
        ask: Which analysis do you need?
        type: text
        answers: |
          [proton NMR](analysis)
          We're after [whole genome sequencing](analysis).
          just [accurate mass](analysis) on [two](samples=2) of them
          [particle sizing](analysis) i think its called
          There are [forty](samples=40).
      samples:
        ask: How many samples?
        type: number
        answers: |
          [96](samples=96)
          [Six](samples=6), controls included.
          only [the one](samples=1)
          [18](samples=18) and [theyre harmless](hazardous=no)
          It comes to [thirty-six](samples=36) in all.
      hazardous:
        ask: Are they hazardous?
        type: bool
        answers: |
          [no just buffer](hazardous=no)
          [Yes, they contain cadmium.](hazardous=yes)
          [not at all](hazardous=no)
          [they are](hazardous=yes), human blood
          charge it to [KI-7730](grant_code)
      grant_code:
        ask: Which grant is paying?
        type: text
        answers: |
          [DFG-4402](grant_code)
          Put it on the [departmental account](grant_code).
          its [r21-0098](grant_code)
          [ARC DP2301](grant_code), I'm told.
          our industry one, [IND-56](grant_code)
    corrections: |
      [14](samples=14) samples not [12](-samples)
      No, [GC-MS](analysis).
      [they are hazardous](hazardous=yes) sorry
      The code is [DFG-4420](grant_code).
      [carbon NMR](analysis) rather than [proton NMR](-analysis), and [five](samples=5) of them
      I checked the sheet and [they're safe](hazardous=no).
      not [IND-56](-grant_code), [IND-65](grant_code)
      No, [48](samples=48), on [NIH-2210](grant_code).
    agreements: |
      submit
      Yes. Do I get the leftovers back?
      all right, thanks
      That is correct.
    refusals: |
      no they need repurifying
      Hold off, please.
    asides: |
      counting tubes
      Should they be on dry ice?
      these took me three months to make
      Is marker pen okay for the labels?
      fingers crossed
  get_data:
    description: Retrieve data files from a session
    requests: |
      where are my images from yesterday
      I need the raw files from last week's run.
      download results
      how do i get my spectra off the instrument pc
      Can you send the link to my sequencing output?
      lost my usb stick, is my data still on the server
      Fetch my FCS files, please.
      want a copy of monday's scans
  hourly_rates:
    description: What the instruments cost to use.
    requests: |
      how much is the confocal per hour
      Is it cheaper overnight?
      price list
      what do external users pay
      I'm costing a grant and need your fees.
      per sample charge for mass spec?
      Does training cost anything?
      tem rate
  booking_rules:
    description: Explain the limits on booking, such as notice, maximum hours and no-shows.
    requests: |
      how far ahead can i reserve
      Is there a cap on hours per week?
      no-show policy
      are undergrads allowed to use things unsupervised
      How much notice must I give to avoid a penalty?
      am i allowed in at weekends
      Can one person hold back-to-back peak slots?
      what happens if im 20 min late
unserved: |
  order more pipette tips
  Can you analyse my data for me?
  i need liquid nitrogen
  Book the seminar room.
  get rid of my chemical waste
  Could the facility buy a second confocal?
  write the methods section for my paper
  my lab coat needs washing
  Who invented the electron microscope?
  why does the NMR need helium
  What's the oldest instrument you have?
  don't cancel my slot, i'm on my way
  Nothing's wrong with it, I'd left the cap on.
  the training last week was really good
