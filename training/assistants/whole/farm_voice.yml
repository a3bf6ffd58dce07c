flows:
  log_spraying:
    description: Record a spray application on a field.
    requests: |
      log a spray
      just put [glyphosate](product) on [Long Acre](field)
      record [two hundred](litres=200) litres of [copper fungicide](product) on [the top orchard](field)
      I've finished spraying, write it down
      we sprayed [Mill Piece](field) [yesterday](day)
      Add [Clean Sweep](product) to the spray book for [this morning](day).
      um note that [field nine](field) got its herbicide
      new pesticide entry
      [sixty](litres=60) litres of [MCPA](product) went on [today](day)
      Can you take down a fungicide pass?
      done the [river flat](field) with the sprayer
      Put down that I used [pendimethalin](product) on [Tuesday](day).
    slots:
      field:
        ask: Which field?
        type: text
        answers: |
          [Church Close](field)
          it was [the north forty](field)
          uh [behind the barn](field) we call it
          That was [Stony Bank](field), [last Thursday](day).
          I used [Axial](product)
      product:
        ask: What product did you use?
        type: text
        answers: |
          it's [prothioconazole](product)
          the can says [Green Guard Plus](product)
          [Dicamba](product), about [ninety](litres=90) litres.
          some of that [liquid sulphur](product)
          went with [2,4-D](product) this time
      litres:
        ask: How many litres?
        type: number
        answers: |
          [forty five](litres=45)
          roughly [three hundred](litres=300)
          A full tank, so [1200](litres=1200).
          [eighteen](litres=18) litres over [Pond Meadow](field)
          got through [a hundred and ten](litres=110) I reckon
      day:
        ask: What day was that?
        type: text
        answers: |
          just [today](day)
          on [the third of May](day)
          It would have been [Saturday](day), before the rain.
          [day before yesterday](day) I think
          it came to [seventy](litres=70) litres
    corrections: |
      no [eighty](litres=80) litres
      not [Long Acre](-field), [Little Acre](field)
      change the day to [Wednesday](day)
      It was [Starane](product), sorry.
      [fifteen](litres=15) not [fifty](-litres)
      no it was [the bottom ground](field) and it was [Monday](day)
      scratch [dicamba](-product) put [clopyralid](product)
      Make it [thirty](litres=30) litres of [boron](product) on [Hill Top](field).
    agreements: |
      yep save it
      That's right, thanks.
      aye, will that show up for the inspector
      correct
    refusals: |
      no scrap that
      Don't save it.
    asides: |
      hang on let me turn the engine off
      do you need the batch number too
      get down Meg
      I can't read this label.
      can you hear me over this
  spray_history:
    description: Tell the user when a field was last sprayed and with what.
    requests: |
      when did we last spray Long Acre
      what went on the barley last time
      read me the spray book
      Has the top field had its fungicide yet?
      how many days since the orchard was treated
      which herbicide did I use in April
      last application on field six
      did anybody do the beans with insecticide
  move_stock:
    description: Record animals being moved between paddocks
    requests: |
      moved the [heifers](mob) to [Brook Field](to_paddock)
      record a stock move
      [forty](head=40) [ewes](mob) from [the hill](from_paddock) down to [home paddock](to_paddock)
      We've shifted some cattle.
      the [dry cows](mob) are in [number seven](to_paddock) now
      I've taken [twelve](head=12) out of [Rushy Bottom](from_paddock)
      log a paddock change
      Put the [store lambs](mob) down as gone from [West Bank](from_paddock) to [the turnips](to_paddock).
      just turned the [yearlings](mob) out on fresh grass
      I need to update where the sheep are
      walked [six](head=6) [rams](mob) over to [Gorse End](to_paddock)
      emptied [creek pasture](from_paddock) they're all next door now
    slots:
      mob:
        ask: Which group of animals?
        type: text
        answers: |
          [milkers](mob)
          it's the [in-calf heifers](mob)
          The [Angus steers](mob), all [twenty two](head=22).
          them [Texel hoggs](mob)
          they came off [the marsh](from_paddock)
      head:
        ask: How many head?
        type: number
        answers: |
          I counted [sixty three](head=63)
          [nine](head=9)
          Just [a pair](head=2).
          [hundred and fifty](head=150) give or take
          [thirty](head=30) of them into [Oak Ley](to_paddock)
      from_paddock:
        ask: Where were they before?
        type: text
        answers: |
          they were in [Far Moor](from_paddock)
          out of [paddock twelve](from_paddock)
          From [the lambing shed](from_paddock) to [Sunny Side](to_paddock).
          uh [windmill block](from_paddock) since last week
          they're going in [the aftermath](to_paddock)
      to_paddock:
        ask: Where are they now?
        type: text
        answers: |
          [Cuckoo Pen](to_paddock)
          up on [the ridge](to_paddock)
          I've put them in [south pasture](to_paddock) for now.
          in [B four](to_paddock), came from [B three](from_paddock)
          [lane end](to_paddock) where the trough is
    corrections: |
      no there's [forty one](head=41)
      they went to [Oak Ley](to_paddock) not [Ash Ley](-to_paddock)
      other way round, from [the ridge](from_paddock) to [the marsh](to_paddock)
      It's the [bullocks](mob).
      not [ewes](-mob), [gimmers](mob), [twenty](head=20) of them
      they came out of [paddock two](from_paddock) actually
      I said [sixteen](head=16), not [sixty](-head).
      change where they are to [the yard](to_paddock)
    agreements: |
      that's it
      Yes, ta.
      yeah go on, does Dad see this on his phone
      all correct
    refusals: |
      no leave it
      Nope, don't record that.
    asides: |
      wait I'm shutting the gate
      let me count again
      do the calves count separately
      It's awfully muddy down here.
      say that again
  herd_count:
    description: Say how many animals there are and where they are grazing.
    requests: |
      how many sheep have we got
      where are the heifers
      headcount
      What's in the bottom paddock at the moment?
      total cattle on the farm
      which field did the rams end up in
      tell me the flock size
      are there any animals on the hill
  start_irrigation:
    description: Turn on irrigation.
    requests: |
      water the [potatoes](zone)
      run [pivot two](zone) for [ninety](minutes=90) minutes
      start irrigating
      Get the sprinklers going on [the strawberry rows](zone) at [six tonight](start_time).
      the crop's parched give it a drink
      drip on in [tunnel three](zone) [with feed](fertigate=yes)
      pump on
      give [block C](zone) [half an hour](minutes=30), [plain water](fertigate=no)
      Can you set the rain gun off at [four a.m.](start_time)?
      I want some water on the fields
      [twenty](minutes=20) minutes of watering [right now](start_time)
      soak the [lettuce beds](zone) please
    slots:
      zone:
        ask: Which zone should I water?
        type: text
        answers: |
          [east pivot](zone)
          do the [young vines](zone)
          Just [zone five](zone), for [forty](minutes=40) minutes.
          er the [onion ground](zone) please
          start at [dusk](start_time)
      minutes:
        ask: For how many minutes?
        type: number
        answers: |
          [an hour](minutes=60)
          give it [twenty five](minutes=25)
          [Two hours](minutes=120) should do it.
          [ten](minutes=10) and [no fertiliser](fertigate=no)
          oh about [seventy five](minutes=75) minutes
      start_time:
        ask: When should it start?
        type: text
        answers: |
          [straight away](start_time)
          at [half past eight](start_time)
          Wait until [midnight](start_time), the power's cheaper.
          kick off at [five tomorrow morning](start_time) and run [fifty](minutes=50) minutes
          it's for the [carrots](zone)
      fertigate:
        ask: Add fertiliser to the water?
        type: bool
        answers: |
          [yes](fertigate=yes)
          [no just water](fertigate=no)
          [Go on, give them a feed](fertigate=yes).
          [not this time](fertigate=no), and make it [nine p.m.](start_time)
          [yeah dose it](fertigate=yes)
    corrections: |
      make it [forty five](minutes=45) minutes
      no the [west pivot](zone)
      [leave the fertiliser out](fertigate=no)
      Start at [seven](start_time) instead of [six](-start_time).
      actually [do add the feed](fertigate=yes) and cut it to [fifteen](minutes=15) minutes
      not [tunnel three](-zone) [tunnel four](zone)
      No, [the leeks](zone), [thirty five](minutes=35) minutes, at [sunrise](start_time).
      [sixty](-minutes) is too long do [forty](minutes=40)
    agreements: |
      yes go
      Do it, thank you.
      sure, will it shut off by itself
      okay that's fine
    refusals: |
      no don't bother
      No, hold off.
    asides: |
      one sec
      is that on the night tariff
      been a dry old month
      What were my options?
      I'm talking to Bill not you
  stop_irrigation:
    description: Shut off watering that is running
    requests: |
      water off
      kill the pump
      Stop the pivot.
      that's enough on the potatoes they're swimming
      there's a burst pipe shut the sprinklers down
      can you cut the drip in tunnel one
      end irrigation now
      close the valves it's started raining
  soil_moisture:
    description: Read out the soil moisture probes.
    requests: |
      how dry is the ground in block C
      moisture readings
      What do the probes say?
      is the soil wet enough under the maize
      which field is driest
      give me the water deficit for the potatoes
      how damp is it at root depth
      Did last night's rain soak in?
  grain_prices:
    description: The user asks for today's market price of a crop.
    requests: |
      what's wheat making
      corn futures
      How much a tonne for feed barley today?
      has canola gone up
      what would I get for my oats if I sold now
      grain markets please
      what's the elevator bidding on soybeans
      Tell me where rapeseed closed.
  feed_level:
    description: Check how much is left in the feed bins.
    requests: |
      how much cake is left
      bin levels
      Are we low on layer pellets?
      will the feed last till Monday
      what's in silo two
      is the pig meal nearly out
      how many tons of ration have we still got
      check the hopper for me
  reorder_feed:
    description: Repeat the usual feed order with the mill.
    requests: |
      order more feed
      get the mill to send the usual
      We need another load of dairy nuts.
      same pellets again please
      book a feed lorry
      have them come and top up the bins
      Can you buy in some more calf starter?
      restock the ewe rolls
  record_birth:
    description: Note a calving or lambing in the herd book.
    requests: |
      cow two one four has calved
      twin lambs just born
      Add a newborn.
      we've a new heifer calf this morning
      log a lambing
      Daisy had a bull calf overnight put it in the book
      register a birth
      the old Suffolk ewe's just dropped triplets
  field_weather:
    description: Gives the forecast for the farm, including wind and frost.
    requests: |
      is it going to rain
      will it be too windy to spray this afternoon
      Any frost tonight?
      forecast
      have I got three dry days for hay
      how hot's it getting tomorrow
      what's the weather doing this week
      Are there storms on the way?
unserved: |
  order more diesel
  sell fifty tonnes of wheat
  call the vet
  how much milk did we send yesterday
  turn on the grain dryer
  Is the electric fence live?
  record a dead ewe
  what are lambs fetching at the mart
  why do cows lie down together
  Who makes those soil probes?
  is glyphosate banned in France
  don't order any feed we've plenty
  I'm not moving the sheep today
  that new irrigation reel was a good buy
