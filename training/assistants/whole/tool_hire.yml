flows:
  which_tool:
    description: Advise which tool suits a job.
    requests: |
      what do i need to break up a concrete path
      I'm stripping old floorboards. Drum sander or orbital?
      best thing for a tree stump
      I've never laid a patio. What equipment does it take?
      would a mini digger be overkill for a pond
      What would you recommend for cutting porcelain tiles?
      not sure what machine does lawn aeration
      How big a generator runs two heaters?
  hire_tool:
    description: Hire a tool or machine.
    requests: |
      need to rent some kit for a job
      I'd like to book equipment for the weekend after I've cleared the site.
      new hire
      no point buying one for a single afternoon, can i borrow yours
      I'd like a [cement mixer](tool) from [Friday](start_date) for [three](days=3) days.
      [wacker plate](tool) [tomorrow](start_date), [i'll pick it up](delivery=no)
      Can I reserve a [scaffold tower](tool) at your [Swindon](depot) depot?
      book us a [1.5 ton digger](tool), [delivered](delivery=yes)
      We want a [wallpaper steamer](tool) for [a week](days=7).
      I need rent [pressure washer](tool) on [6 March](start_date).
      put my name on a [post hole borer](tool)
      so I'm after a [carpet cleaner](tool) for just the [one](days=1) day
    slots:
      tool:
        ask: What would you like to hire?
        type: text
        answers: |
          A [petrol hedge trimmer](tool).
          one of them [floor sanders](tool) for [2](days=2) days
          [SDS drill](tool)
          I'm told I need a [rotavator](tool).
          it'd be from [monday](start_date)
      start_date:
        ask: From which day?
        type: text
        answers: |
          Starting [the 15th](start_date).
          [today](start_date) if you've got one
          from [sat](start_date), out of [Bolton](depot)
          The skip comes on [April 2](start_date), so that day.
          [next Thursday](start_date)
      days:
        ask: For how many days?
        type: number
        answers: |
          [four](days=4) should do it
          [A fortnight](days=14).
          say [5](days=5), and [bring it to me](delivery=yes)
          I'll be done in [two](days=2).
          [Croydon](depot) is my local depot
      depot:
        ask: Which depot?
        type: text
        answers: |
          [Avonmouth](depot)
          the yard on [Gasworks Road](depot)
          I usually use [Fresno North](depot).
          [kettering](depot) and [ill collect](delivery=no)
          Whichever's near me, so [Perth](depot).
      delivery:
        ask: Do you need it delivered?
        type: bool
        answers: |
          [Yes](delivery=yes), it won't go in a hatchback.
          [got a trailer, so no](delivery=no)
          [I'll fetch it](delivery=no).
          [aye](delivery=yes)
          [please](delivery=yes), on [the 9th](start_date)
    corrections: |
      make it [5](days=5) days, [three](-days) is tight
      No, the [electric mixer](tool).
      rain's forecast, start [tuesday](start_date)
      I'll go to [Chippenham](depot), not [Swindon](-depot).
      van's broken so [i do need delivery](delivery=yes)
      No, [I'll collect](delivery=no), on [Saturday](start_date).
      [belt sander](tool) instead of the [floor sander](-tool), for [one](days=1) day
      Could it be [ten](days=10) days from [the 20th](start_date)?
    agreements: |
      Yes, book it out.
      sound. does it come with fuel?
      That's the lot, cheers mate.
      correct
    refusals: |
      No, my neighbour says he has one.
      leave it for now
    asides: |
      Is it very noisy?
      just shouting to my mate, hang on
      I've watched a lot of videos so I'm practically an expert
      Do I get goggles with that?
      hands are covered in plaster, sorry for typos
  extend_hire:
    description: The user wants to keep hired equipment for longer.
    requests: |
      job's overrunning, can i hang on to it
      I won't be finished by the return date.
      extend hire
      We lost two days to the weather and need more time with the machine.
      Can I keep the [breaker](tool) until [Monday](new_end)?
      add some days to contract [H-55102](contract)
      The [dehumidifier](tool) needs to stay a while, the walls are still wet.
      push the return on [88213](contract) back to [the 24th](new_end)
      I'd like to carry on with the [mini digger](tool) through [next Friday](new_end).
      Is ok I bring back later, on [Wednesday](new_end)?
      not done with the [tile saw](tool) yet, renew it
      Prolong [TH/0931](contract), please, and [charge the same card](same_card=yes).
    slots:
      contract:
        ask: What's the hire contract number?
        type: text
        answers: |
          Paperwork says [H-60218](contract).
          [449071](contract)
          its [th/1184](contract) for the [chipper](tool)
          I've got [C2-7730](contract) on the tag.
          can't find it, it's the [plate compactor](tool)
      tool:
        ask: Which item do you want to keep?
        type: text
        answers: |
          Only the [generator](tool).
          the [acrow props](tool), till [the 30th](new_end)
          [turf cutter](tool)
          That big [extension ladder](tool).
          need it through [sunday](new_end)
      new_end:
        ask: Until when?
        type: text
        answers: |
          until [Thursday night](new_end)
          I should be through by [18 January](new_end).
          [end of the month](new_end)
          [Saturday](new_end), on [the card you have](same_card=yes).
          lets say [a week on tuesday](new_end) to be safe
      same_card:
        ask: Shall we charge the same card?
        type: bool
        answers: |
          [yeah same one](same_card=yes)
          [No](same_card=no), that one's maxed out.
          [I'll use a different card](same_card=no).
          [Fine by me](same_card=yes).
          [yes](same_card=yes), contract [H-70044](contract)
    corrections: |
      No, until [Tuesday](new_end).
      its [H-55120](contract) not [H-55102](-contract)
      It's the [dumper](tool) I'm keeping, not the [mini digger](-tool).
      [not that card](same_card=no)
      Give me till [the 26th](new_end) rather than [the 24th](-new_end).
      no [use the same card](same_card=yes), easier
      Sorry, the [heater](tool), on [449017](contract).
      [friday](new_end) will do actually
    agreements: |
      Yes, extend it.
      ta. do i need to sign anything?
      That's right, thanks for being flexible.
      yeah that
    refusals: |
      No, I'll crack on and finish tonight.
      no dont
    asides: |
      everything takes twice as long as you think
      the docket's in the van, one min
      We hit solid clay.
      Is Steve on the counter today?
      can you hear me, signal's rubbish on site
  breakdown:
    description: Report hired equipment that has stopped working
    requests: |
      the thing i hired won't start
      Your machine has died on me halfway through the job.
      kit faulty
      I've got three men standing about because your equipment's packed up.
      The [cement mixer](tool) has seized.
      [digger](tool) broke down at [Plot 7, Mill Meadows](site_address)
      Your [generator](tool) keeps cutting out. Ring me on [07700 900266](phone).
      need a fitter out to [18 Cobden Street](site_address), machine's dead
      Smoke is coming from the [floor sander](tool) I rented.
      The [jackhammer](tool) it is not working since morning.
      swap this [strimmer](tool), its useless, wont run
      I have a fault with the [scissor lift](tool) at [Unit 4, Dockside](site_address).
    slots:
      tool:
        ask: Which machine is it?
        type: text
        answers: |
          It's the [log splitter](tool).
          [disc cutter](tool)
          the [water pump](tool) we've got at [Low Farm](site_address)
          Your orange [stump grinder](tool).
          call me, [07700 900903](phone)
      symptom:
        ask: What is it doing?
        type: prose
        answers: |
          Fires up, runs for ten seconds, then stalls.
          hydraulic oil all over the drive
          nothing at all when you pull the cord
          There's a horrible grinding and the drum has stopped turning.
          trips the fuse box every time
      site_address:
        ask: Where is it at the moment?
        type: text
        answers: |
          In the back garden at [62 Sandy Lane](site_address).
          [2200 Industrial Pkwy](site_address)
          on site, [St Mark's School, Bell Road](site_address)
          We're at [9 Heath View](site_address), and my mobile is [07700 900340](phone).
          it's the [compressor](tool) that's gone
      phone:
        ask: What number should the fitter call?
        type: text
        answers: |
          [07700 900871](phone)
          get the foreman on [555-0163](phone)
          Mine, [01632 960518](phone).
          best is [+1 415 555 0109](phone), text first
          He can ring [07700 900024](phone) when he's near.
    corrections: |
      No, it's at [26 Sandy Lane](site_address).
      ring [07700 900817](phone) instead
      its the [small mixer](tool), not the [pump](-tool)
      We've moved it to [Plot 9](site_address) from [Plot 7](-site_address).
      battery's dying so use [555-0128](phone)
      No, the [angle grinder](tool).
      [High Farm](site_address), sorry, and the number is [01632 960581](phone)
      not [07700 900266](-phone), thats my old one. [07700 900662](phone)
    agreements: |
      Yes, get him out here.
      right. will i be charged for the lost time?
      All correct, thanks for the quick reply.
      yes asap
    refusals: |
      No, hold on, it's running again.
      dont send anyone
    asides: |
      And yes, it has petrol in it.
      client's breathing down my neck
      Let me walk over to it.
      it looks older than me
      Nobody's hurt, by the way.
  off_hire:
    description: End a hire and have the equipment collected.
    requests: |
      finished with the digger, come and get it
      Please stop the clock on the tower, we're done.
      off hire
      The mixer's washed and waiting on the drive for your lorry.
      dont need the heaters any more, take them away
      We wrapped up early, so you can have it back today.
      ready for collection from site
      I'd like to end the rental on the generator I've had since Monday.
  cancel_reservation:
    description: Cancel a hire that hasn't started.
    requests: |
      wont need the sander i booked for next week
      The job's been called off, so scrap my reservation.
      cancel booking
      I reserved a chipper for Saturday but have bought one instead.
      dont send tomorrow's digger
      Please withdraw my upcoming hire.
      customer pulled out before we started, drop the order
      I won't be picking up that ladder after all.
  hire_rates:
    description: Daily, weekend and weekly prices.
    requests: |
      how much is a mini digger a day
      Is there a weekend rate?
      price for a carpet cleaner
      What would a tower cost me for a fortnight?
      is it cheaper by the week
      Do your prices include VAT?
      whats a breaker go for
      Half-day charges, please.
  faq_id_deposit:
    description: What ID and deposit are needed to hire
    requests: |
      what do i need to bring
      Will a driving licence do as identification?
      how big is the deposit
      Do you need proof of address?
      can i leave cash as security
      I'm a first-time customer. What documents do you ask for?
      id requirements
      Do you put a hold on my card?
  deposit_refund:
    description: Chase a deposit after the equipment has gone back.
    requests: |
      returned it last week, where's my deposit
      You're still holding £200 of mine.
      deposit not back
      When will the hold come off my card now that you have the sander?
      still waiting on my security money
      I brought everything back clean and haven't been repaid.
      can you release my bond
      Has the deposit from my December hire been refunded?
  operating_help:
    description: This flow explains how to use a tool safely.
    requests: |
      how do i start the wacker plate
      Which way does the paper go on the drum sander?
      user manual for the breaker
      I've got the digger here and don't know what the levers do.
      what fuel mix for the cutter
      Talk me through putting up the tower safely.
      how do you change the blade
      Where's the choke on this thing?
  trade_account:
    description: Open a credit account for a business.
    requests: |
      we hire a lot, can we go on 30 day terms
      I'd like to set up an account for my building firm.
      trade account application
      Can my company be invoiced monthly instead of paying each time?
      register us as a contractor customer
      I'm a self-employed landscaper and want a credit line with you.
      sign my business up for trade terms
      How do we apply for a company account?
  buy_ex_hire:
    description: Buy used equipment from the fleet.
    requests: |
      do you sell off your old mixers
      I'd like to purchase a second-hand plate compactor.
      ex hire sale
      I've rented this so often I'd rather own it. Will you sell?
      any retired generators going cheap
      Show me the used machines you have for sale.
      want to buy one of your old towers
      I'm in the market for an ex-fleet digger.
unserved: |
  can you service my own chainsaw
  I need a man to drive the digger for me.
  order a skip
  Do you sell sand and cement?
  the hired mixer's been stolen off site
  I'd like to book a forklift training course.
  raise the credit limit on our trade account
  Would you like to buy my old tools?
  Which tool gets hired the most?
  how often do you replace your diggers
  Why is all your equipment painted orange?
  no need to extend, we finished on time
  It hasn't broken down, I'd just not plugged it in.
  dont collect it yet
