flows:
  locked_out:
    description: Send a locksmith to someone who can't get in.
    requests: |
      door slammed behind me and my keys are inside
      I can't get into my house!
      locked out
      I only went to put the bins out and now I'm on the step in my slippers.
      I'm shut out of [14 Prospect Place](address), please come.
      key snapped in the [front door](door) and im stuck outside
      Lost my keys and can't get in. Call me on [07700 900521](phone).
      need someone to open the [back door](door) at [3 Mill Cottages](address)
      I'm locked out and [my toddler's inside](anyone_inside=yes)!
      I cannot enter my flat, key is not turning, address [88 Albert Road](address).
      cant get in my shop, the [shutter](door) wont unlock, [555-0156](phone)
      Could you let me into [Flat 6, Elgin Court](address)? [Nobody's home](anyone_inside=no).
    slots:
      address:
        ask: Where are you?
        type: text
        answers: |
          Outside [52 Greenbank Road](address).
          [1809 Walnut St, unit 3](address)
          im at [7 kings mews](address), its the [side door](door)
          The house is [Rookery End, Church Lane](address).
          ring me on [07700 900764](phone)
      door:
        ask: Which door is it?
        type: text
        answers: |
          The [main entrance](door).
          [patio door](door)
          its my own [flat door](door), i can get into the building
          The [garage door](door), and [there's no one in](anyone_inside=no).
          just the [kitchen door](door)
      anyone_inside:
        ask: Is a child or vulnerable person inside?
        type: bool
        answers: |
          [No](anyone_inside=no), only the cat.
          [yes my mum, she's 91](anyone_inside=yes)
          [place is empty](anyone_inside=no)
          [Yes](anyone_inside=yes), the baby's asleep upstairs.
          [nope](anyone_inside=no). number is [555-0183](phone)
      phone:
        ask: What number can the locksmith call?
        type: text
        answers: |
          [07700 900238](phone)
          I'm on my neighbour's, [01632 960145](phone).
          this one, [(503) 555-0121](phone)
          Try [07700 900677](phone), though the battery's low.
          it's [29 Cross Street](address) he needs
    corrections: |
      It's [41 Prospect Place](address), not [14 Prospect Place](-address).
      no, call [07700 900512](phone)
      the [back door](door) would be easier
      Wait, [my son is in there](anyone_inside=yes).
      [nobody's inside](anyone_inside=no), i misread the question
      Not the [front door](-door), the [porch door](door), and use [555-0165](phone).
      no its [Flat 9, Elgin Court](address)
      My phone's about to die, so [01632 960154](phone) rather than [07700 900238](-phone).
    agreements: |
      Yes, hurry please.
      yes. my id is inside, is that a problem?
      Correct. Thank you so much.
      YES
    refusals: |
      No, my neighbour's found the spare.
      dont send him, im in
    asides: |
      it's freezing out here
      I feel such an idiot.
      Will he have to drill it?
      hang on trying a window
      I can see the keys on the table.
  book_plumber:
    description: Book a plumber for a leak, blockage or other fault.
    requests: |
      there's a puddle on my floor that shouldn't be there
      I need a plumber to come and look at something.
      plumber pls
      We've got a damp patch on the ceiling under the bathroom and it's growing.
      My [kitchen tap](fixture) won't stop dripping.
      [toilet](fixture) is blocked at [6 Fir Close](address)
      Could someone see to the [shower](fixture) on [Tuesday morning](when)?
      burst [pipe](fixture)!! come [now](when)
      Please send a plumber to [210 Harrow Lane](address).
      Water is not going down in the [bath](fixture), can you come [tomorrow](when)?
      [radiator valve](fixture) weeping, [ive turned the water off](water_off=yes)
      The [waste disposal](fixture) is leaking into the cupboard.
    slots:
      fixture:
        ask: What needs attention?
        type: text
        answers: |
          The [downstairs loo](fixture).
          [outside tap](fixture)
          its the [hot water tank](fixture), at [9 Glebe Road](address)
          I think it's the [pipe under the sink](fixture).
          could he come [friday](when)
      problem:
        ask: Describe what's happening.
        type: prose
        answers: |
          It gurgles and then everything comes back up, and the smell is dreadful.
          steady drip, fills a bucket overnight
          There's a loud banging whenever we turn it off.
          barely a trickle comes out
          I tried tightening it and now it's spraying sideways.
      water_off:
        ask: Have you turned the water off?
        type: bool
        answers: |
          [Yes](water_off=yes), at the mains.
          [not yet](water_off=no)
          [it's still on](water_off=no), we need it for the kids
          [Done that](water_off=yes).
          [no](water_off=no), and we're at [17 Bank Street](address)
      address:
        ask: What's the address?
        type: text
        answers: |
          [44 Hawthorn Drive](address)
          We're at [Basement flat, 5 Lansdown Place](address).
          my mother's, [732 Orchard Ave](address), [monday after 2](when)
          It's [The Coach House, Eling](address).
          number [12 tanner row](address)
      when:
        ask: When would you like the plumber?
        type: text
        answers: |
          [as soon as possible](when)
          I'm home on [Thursday from noon](when).
          [sat 8am](when) would be ideal
          Could it be [the 18th](when)?
          it's the [basin](fixture) by the way
    corrections: |
      No, [Wednesday morning](when).
      its the [bathroom tap](fixture) not the [kitchen tap](-fixture)
      We're [16 Fir Close](address).
      [water's off now](water_off=yes)
      getting worse, make it [today](when) instead of [friday](-when)
      I thought I had, but [it isn't off](water_off=no).
      No, the [upstairs toilet](fixture), at [46 Hawthorn Drive](address).
      can he do [4pm](when)
    agreements: |
      Yes, book him.
      ok. should i clear out the cupboard first?
      That's right, thanks a bunch.
      yes
    refusals: |
      No, my brother-in-law wants a go first.
      no dont book
    asides: |
      running out of towels here
      The last owner did all his own DIY.
      Is he all right with dogs?
      hold on emptying the bucket
      Why is it always at the weekend?
  change_locks:
    description: The user wants existing locks replaced.
    requests: |
      just moved in and no idea who has keys
      My ex still has a key and I'd like that to stop mattering.
      new locks
      My bag was stolen with my keys and address in it. I'm indoors, but I don't feel safe.
      Please replace [three](lock_count=3) locks at [20 Ivy Terrace](address).
      swap the barrel for an [anti-snap cylinder](lock_type)
      My insurer wants a [five-lever mortice](lock_type) fitted by [the 31st](when).
      rekey [2](lock_count=2) doors [tomorrow](when)
      I'd like all the locks changed at [Unit 8, Forge Park](address).
      I want to put new [deadbolt](lock_type) in place of old one.
      [four](lock_count=4) locks changing, [all on one key](keyed_alike=yes)
      Can you come on [Monday afternoon](when) and change our locks?
    slots:
      lock_count:
        ask: How many locks?
        type: number
        answers: |
          Front and back, so [two](lock_count=2).
          [5](lock_count=5)
          only [one](lock_count=1), a [night latch](lock_type)
          I count [six](lock_count=6).
          the house is [3 Larkfield](address)
      lock_type:
        ask: What type of lock would you like?
        type: text
        answers: |
          A [euro cylinder](lock_type), like now.
          [sash lock](lock_type)
          the police suggested [3 star anti-snap](lock_type)
          [Deadlocks](lock_type), with [separate keys](keyed_alike=no).
          whatever a [rim lock](lock_type) is, that
      keyed_alike:
        ask: Should one key open them all?
        type: bool
        answers: |
          [That'd be handy](keyed_alike=yes).
          [no](keyed_alike=no), the lodger only gets the front
          [yes pls](keyed_alike=yes)
          [Keep them different](keyed_alike=no).
          [yeah](keyed_alike=yes), all [3](lock_count=3)
      address:
        ask: At what address?
        type: text
        answers: |
          The new house, [67 Sefton Park Road](address).
          [450 Mesa Verde Dr](address)
          at [2b market hill](address), [friday at 1](when)
          It's our office, [First Floor, 9 Wood Street](address).
          [Yew Tree Farm](address) please
      when:
        ask: When shall we come?
        type: text
        answers: |
          We get the keys at [noon on the 12th](when).
          [tonight](when) if you can
          [Next Wednesday](when) is fine.
          while he's at work, so [thursday 10am](when)
          there's [four](lock_count=4) to do
    corrections: |
      I forgot the shed, so [four](lock_count=4).
      no, [mortice locks](lock_type)
      Come on [Tuesday](when), not [tomorrow](-when).
      [one key for all](keyed_alike=yes) actually
      It's [22 Ivy Terrace](address), and [2](lock_count=2) locks rather than [three](-lock_count).
      No, [different keys](keyed_alike=no).
      [thumbturn cylinder](lock_type) instead of the [deadbolt](-lock_type)
      make it [saturday 9am](when) at [76 Sefton Park Road](address)
    agreements: |
      Yes, please do.
      good. how many keys come with them?
      That's correct. I'll sleep better, thank you.
      ok go ahead
    refusals: |
      No, the keys have been handed in.
      not now thanks
    asides: |
      going round counting doors
      It's been a horrible week.
      Is your van marked?
      they must be fifty years old
      I don't know the proper names for these things.
  cut_keys:
    description: Order spare keys
    requests: |
      need a couple of copies of my house key
      Could you cut a spare for the cleaner?
      key cutting
      I'm down to my last key and want duplicates.
      can you copy a padlock key
      I'd like ten more office keys for new staff.
      extra key from the code on my card
      Please make me second key same as this.
  open_safe:
    description: Open a safe that is locked shut.
    requests: |
      forgot the combination to my safe
      My late father left a strongbox and nobody has the key.
      safe wont open
      The keypad on our shop safe is dead with the takings inside.
      passports are stuck in the safe
      We found an old floor safe in our cellar and would love it opened.
      need a safe engineer
      The dial turns but the handle on my safe won't budge.
  boiler_service:
    description: Book the annual boiler service.
    requests: |
      boiler's due its yearly check
      I need it serviced to keep the warranty valid.
      annual gas service
      Nothing's wrong with the heating, but it hasn't been looked at for three years.
      book my combi in for its mot
      Could an engineer do the routine boiler inspection before winter?
      time for the furnace tune-up
      You serviced our boiler last January, and we'd like the same again.
  engineer_eta:
    description: Where is the engineer?
    requests: |
      how much longer is he going to be
      You said between 8 and 12 and it's nearly one.
      eta?
      Is the locksmith on his way?
      still waiting for the plumber
      Have I got time to nip to the shop before your man arrives?
      is he lost
      Could you find out where your van has got to?
  cancel_callout:
    description: Cancel a visit.
    requests: |
      got in through the window, no need to come
      The blockage has cleared, so please cancel the plumber.
      cancel callout
      Another firm got here first.
      tell him not to bother, fixed it myself
      I no longer need Thursday's visit.
      call off my job
      Please stand your engineer down.
  callout_charges:
    description: This flow gives call-out fees and hourly rates.
    requests: |
      is there a call out fee
      What's your hourly rate?
      how much on a sunday night
      Do you charge extra after six?
      typical price to unblock a drain
      Before I commit, what would a lock change cost?
      are parts on top
      Is there a minimum charge?
  find_stopcock:
    description: Explain how to shut off the water.
    requests: |
      wheres the stopcock usually
      How do I turn the water off?
      main shutoff valve location
      Which way do I turn it to close it?
      can i isolate just the toilet
      I'm going away and want to cut the supply, but I don't know how.
      stop tap is stiff, any trick
      In a flat, where would the mains tap be?
  pay_bill:
    description: Pay for completed work.
    requests: |
      want to pay for yesterday's job
      Your plumber's card machine wasn't working, so I still owe you.
      pay invoice
      Can I settle the £140 over chat?
      send me your bank details and ill transfer it
      I've had the bill for the locks and would like to clear it.
      payment link pls
      Let me square up for the call-out.
  credentials:
    description: Licences, vetting and insurance
    requests: |
      are you gas safe registered
      Are your locksmiths background checked?
      licensed?
      How do I know you're not cowboys?
      do you carry liability insurance
      Which trade bodies do you belong to?
      whats your registration number
      Are your plumbers properly qualified?
unserved: |
  I need an electrician
  can you fit a burglar alarm
  My roof is leaking.
  Would you design and tile a new bathroom?
  teach me lock picking
  Do you take on apprentices?
  i need a copy of last year's invoice
  Can you replace a broken window pane?
  Why is it called plumbing?
  do locksmiths ever get locked out
  What's the oddest thing you've found in a safe?
  don't cancel, I still need him
  The tap hasn't dripped once since you came.
  I'm not locked out, just saving your number.
