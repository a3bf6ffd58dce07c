flows:
  book_repair:
    description: Send an engineer to a broken boiler.
    requests: |
      The boiler's packed in and we're freezing.
      no hot water, need someone [today](day)
      repair
      My [Veltherm](make) keeps cutting out. Can you come to [6 Ashdown Road](address)?
      its dripping from underneath, send an engineer
      We've no heating and [there's a newborn in the house](vulnerable=yes).
      [Ideal Home 30](make) making a banging noise, come [tomorrow](day)?
      I've tried resetting it and it's still dead.
      boiler is broke at [flat 2, 19 north parade](address)
      Could somebody fix our furnace on [Monday](day)?
      radiators stone cold, help
      heater not make fire, please send man
    slots:
      address:
        ask: What's the address?
        type: text
        answers: |
          We're at [52 Lime Tree Avenue](address).
          [the granary, holt road](address)
          its my dads, [3 Coronation Cottages](address), [hes 90](vulnerable=yes)
          Come to [1820 Fremont St](address), side door.
          its a [Norheat](make) if that helps
      make:
        ask: What make is the boiler?
        type: text
        answers: |
          The front says [Calora Eco 24](make).
          [brandt](make) i think
          an ancient [Potter & Lowe](make)
          It's a [Warm Front Combi](make), and [Wednesday](day) would suit.
          [Thermia](make)
      fault:
        ask: What is it doing, or not doing?
        type: prose
        answers: |
          It fires up for ten seconds, clicks and goes off again.
          heating works but taps run cold
          nothing at all, screen is blank
          There's a puddle beneath it and the needle keeps falling.
          make noise like kettle, very loud in night
      vulnerable:
        ask: Is anyone in the home elderly, very young or unwell?
        type: bool
        answers: |
          [My wife has a heart condition](vulnerable=yes).
          [no, just two cold adults](vulnerable=no)
          [yes a baby](vulnerable=yes)
          [Nobody](vulnerable=no), so [Friday](day) is fine.
          [we're all fit](vulnerable=no)
      day:
        ask: When can we come?
        type: text
        answers: |
          [as soon as humanly possible](day)
          I'm in [this afternoon](day).
          [thurs](day) after the school run is ok
          Someone will be home on [the 6th](day).
          we're at [11 Spinney Close](address)
    corrections: |
      can you do [tonight](day) rather than [tomorrow](-day)
      It's number [60 Ashdown Road](address).
      no its a [Veltherm Plus](make)
      I should have said, [my mother's 85 and lives with us](vulnerable=yes).
      not [Norheat](-make), [Norvik](make). and [tuesday](day)
      [No one vulnerable](vulnerable=no), the baby's at her gran's.
      No, [flat 4, 19 north parade](address).
      Make it [Saturday](day).
    agreements: |
      Yes, please hurry.
      book it
      That's right. Will he carry parts with him?
      yes thank you, youre a star
    refusals: |
      No, it's just come back on.
      no leave it
    asides: |
      I can see my breath in here.
      always happens on a weekend
      Let me go up in the loft and look.
      should i switch it off at the wall
      We've got three jumpers on each.
  book_service:
    description: Book the annual service.
    requests: |
      It's been a year, so the boiler's due its check-up.
      annual service
      can you service mine on [the 14th](day) in the [morning](window=morning)
      Nothing's wrong, I just want it looked over to keep the warranty.
      routine maintenance at [77 Kingfisher Drive](address)
      I'd like a tune-up for my [oil](fuel=oil) boiler.
      got your postcard saying im due
      Yearly inspection, please, [next Thursday](day) if you can.
      i want the every year cleaning of [gas](fuel=gas) boiler
      service for [Moor View, Tavistock](address), [pm](window=afternoon)
      We haven't had it serviced since we moved in.
      boiler mot
    slots:
      address:
        ask: Where is the boiler?
        type: text
        answers: |
          [14 Cobden Street](address)
          At my home, [903 Timberline Dr](address).
          same as last yr, [2 rectory gardens](address)
          It's [High Barn, Askrigg](address). We're on [LPG](fuel=lpg).
          id like a [morning](window=morning)
      fuel:
        ask: Does it run on gas, oil or LPG?
        type: gas|oil|lpg
        answers: |
          [mains gas](fuel=gas)
          We have a [kerosene](fuel=oil) tank.
          [propane](fuel=lpg)
          It's [gas](fuel=gas), and I'm free [Tuesday](day).
          [heating oil](fuel=oil) i believe
      day:
        ask: Which day suits?
        type: text
        answers: |
          No hurry, say [mid February](day).
          [next monday](day) [after lunch](window=afternoon)
          I work from home on [Fridays](day).
          how about [jan 27](day)
          The house is [8 Pear Tree Walk](address).
      window:
        ask: Morning or afternoon?
        type: morning|afternoon
        answers: |
          [first call of the day](window=morning) if poss
          [Afternoon](window=afternoon), I'm not an early riser.
          [before 12](window=morning)
          Any time [after two](window=afternoon).
          [am](window=morning), on [the 9th](day)
    corrections: |
      [afternoon](window=afternoon) instead
      No, [the 15th](day). I'm out on [the 14th](-day).
      its [lpg](fuel=lpg), not mains
      The address is [71 Kingfisher Drive](address).
      [wednesday](day) [morning](window=morning) would be better
      Not [14 Cobden Street](-address), we've moved to [5 Bright Street](address).
      sorry its [oil](fuel=oil)
      Push it back to [March 3](day), please.
    agreements: |
      Yes, that's fine.
      smashing
      Good. How long does it take?
      yes thanks, is it dave again?
    refusals: |
      No, I'll ring nearer the time.
      dont book
    asides: |
      It's behind a lot of coats.
      does he take sugar
      Just getting my diary.
      we have a cat that bolts, so you know
      Should it be cold when he arrives?
  move_appointment:
    description: Reschedule a visit
    requests: |
      I can't be in on Thursday after all.
      change my slot
      can the engineer come a different day
      A funeral has come up. Could we put the visit back a week?
      rebook service
      Any chance of an earlier date than the one I have?
      i must move appointment
      swap my morning for an afternoon
  cancel_appointment:
    description: Cancel a visit.
    requests: |
      It's working again, so don't come.
      cancel engineer
      my brother fixed it, call off the visit
      Please take Tuesday's service out of your book. I won't be rebooking.
      dont need anyone now
      We've sold the house, so the appointment isn't wanted.
      delete my booking
      please not send the man, no need
  engineer_eta:
    description: The user wants to know when today's engineer will arrive.
    requests: |
      Where's your engineer?
      eta
      was told 8 to 1 and its half twelve
      Have I time to pop to the shop before he gets here?
      is he on his way
      How many jobs are ahead of mine?
      i wait all morning, when he come
      track my technician
  new_boiler_quote:
    description: This flow lets users get a quote for a replacement boiler.
    requests: |
      Ours is twenty years old and it's time for a new one.
      new boiler price
      quote for a [combi](boiler_type=combi), [10](radiators=10) rads
      What would it cost to replace the whole thing at [4 Sandpiper Way](address)?
      im done repairing it, want a replacement
      Please send an estimate for a new installation to [t.brennan@example.com](email).
      upgrade to an efficient [system boiler](boiler_type=system)
      We're extending and will need a bigger one for [fifteen](radiators=15) radiators.
      i want buy new boiler how much
      swap out my old furnace
      Could you price a like-for-like [heat-only](boiler_type=regular) model?
      supply and fit quote, email [carys88@example.org](email)
    slots:
      boiler_type:
        ask: Combi, system or regular?
        type: combi|system|regular
        answers: |
          a [combination](boiler_type=combi) one
          [Conventional](boiler_type=regular), with the tank in the loft.
          plumber said [system](boiler_type=system), we've [12](radiators=12) radiators
          I'd like a [combi](boiler_type=combi) to free up the cupboard.
          theres [8](radiators=8) radiators
      radiators:
        ask: How many radiators do you have?
        type: number
        answers: |
          [seven](radiators=7) counting the towel rail
          I make it [13](radiators=13).
          only [4](radiators=4), small flat
          There are [nine](radiators=9), at [26 Warren Hill](address).
          [twenty](radiators=20)
      address:
        ask: Where would it be installed?
        type: text
        answers: |
          At [Keeper's Lodge, Longdon](address).
          [330 harbor view rd](address)
          our bungalow, [17 Meadowside](address)
          It's for [9 Albert Terrace, York](address).
          Send the price to [ng.family@example.net](email).
      email:
        ask: Where shall we email the quote?
        type: text
        answers: |
          [p.sandhu@example.com](email)
          To my husband at [alan.frew@example.org](email).
          its [warmhouse22@example.net](email) thanks
          Use [m_oduya@example.com](email), and price a [combi](boiler_type=combi).
          try [info@example.co.uk](email)
    corrections: |
      [11](radiators=11), forgot the landing
      No, a [system](boiler_type=system) boiler.
      email's [t.brennan@example.org](email), not [t.brennan@example.com](-email)
      It's [14 Sandpiper Way](address).
      [combi](boiler_type=combi) and [six](radiators=6) radiators
      Not [fifteen](-radiators), [fourteen](radiators=14).
      no its for the annexe, [4a Sandpiper Way](address)
      Please send it to [work.carys@example.com](email) instead.
    agreements: |
      Yes, send the quote.
      thats right
      Fine. Does that include taking the old one away?
      yes cheers, bracing myself
    refusals: |
      No, we'll limp on another winter.
      not now
    asides: |
      walking round counting, hold on
      It's older than my eldest.
      Are the new ones quieter?
      im getting three quotes just so you know
      The current one's in the bedroom.
  error_code:
    description: Explain a fault code on the display.
    requests: |
      What does F22 mean?
      flashing E119
      theres a code on the screen, whats it telling me
      Could you look up error L2 for me?
      meaning of the spanner symbol
      The display shows EA and I can't find the manual.
      what is signify F75
      fault code list
  top_up_pressure:
    description: Walk the user through repressurising the boiler.
    requests: |
      The needle's in the red. How do I top it up myself?
      repressurise
      how do i use the filling loop
      Talk me through getting it back to 1.5 bar.
      gauge at zero after bleeding rads, which tap do i turn
      Can I add water to the system on my own?
      how to make pressure up
      diy steps for low pressure
  smell_gas:
    description: Urgent safety advice for a gas smell or carbon monoxide.
    requests: |
      I can smell gas.
      co detector is going off
      rotten egg smell by the meter and a hissing
      We all get headaches when the heating's on, and there's soot on the casing.
      gas leak
      I think fumes are coming out of it.
      is strong smell of gas in kitchen
      carbon monoxide?? feel dizzy
  join_care_plan:
    description: Sign up for monthly boiler cover
    requests: |
      I'd like to pay monthly and have breakdowns included.
      join care plan
      sign me up for the maintenance contract
      After that last bill I want some cover in place.
      can i become a member
      Put us on your protection scheme.
      i want subscription for boiler
      start homecare cover
  callout_prices:
    description: Give prices for call-outs and services.
    requests: |
      What's your call-out charge?
      how much is a service
      hourly rate
      Is it dearer on a Sunday?
      do i pay if he cant fix it
      Are parts extra on top of labour?
      what cost for engineer visit
      is there a fee just to diagnose
  service_record:
    description: Send a copy of the service record or safety certificate.
    requests: |
      The buyer's solicitor wants proof it's been serviced.
      copy of gas certificate
      engineer never left the paperwork
      Can you email the report from October's visit?
      service history pls
      The manufacturer needs evidence of yearly checks.
      i lose the paper from last inspection
      resend my safety cert
unserved: |
  My toilet won't flush.
  do you fit air conditioning
  can you sweep my chimney
  I need 500 litres of heating oil delivered.
  fix my washing machine
  Do you take on apprentices?
  i want to change gas supplier
  Will you buy my old boiler for scrap?
  how does a condensing boiler work
  Why is a pilot light blue?
  how many boilers do you fix a day
  Don't cancel, I'll be in.
  i dont want a new boiler, this ones fine
  The engineer was spot on time, thanks.
