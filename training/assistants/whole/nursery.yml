flows:
  apply_for_place:
    description: Apply for a nursery place.
    requests: |
      I'm going back to work in [March](start_date) and need childcare.
      place for [Noah](child), [3](days_per_week=3) days a week
      id like to put my baby's name down
      Do you have room for a toddler from [September](start_date)? We'd like to enrol her.
      register my son, born [2 Feb 2026](birth_date)
      We loved the visit and want [Aaliyah](child) to come to you.
      i need inscribe my daughter in the creche
      [Full time](days_per_week=5) from [the 6th of January](start_date), please.
      new child application
      Our eldest was with you and now it's [Barnaby](child)'s turn.
      need daycare [two](days_per_week=2) days, starting [after easter](start_date)
      How do we get our little one in?
    slots:
      child:
        ask: What is your child's name?
        type: text
        answers: |
          She's called [Winnie Osei](child).
          [leo fernandez](child)
          [Arjun](child), born [last june](birth_date)
          We've named him [Tadhg](child).
          we'd need [four](days_per_week=4) days
      birth_date:
        ask: What's their date of birth?
        type: text
        answers: |
          He arrived on [14 August 2025](birth_date).
          [11/03/2024](birth_date)
          she was born [christmas day 2025](birth_date)
          [May 9, 2026](birth_date), and we'd start in [April](start_date).
          its [30th sept 24](birth_date)
      start_date:
        ask: When would you like them to start?
        type: text
        answers: |
          Ideally on [June 1st](start_date).
          [asap](start_date)
          from [the autumn term](start_date), [3](days_per_week=3) days
          My job begins on [the 17th](start_date), so then.
          her name's [Freya Lund](child) by the way
      days_per_week:
        ask: How many days a week?
        type: number
        answers: |
          [All five](days_per_week=5).
          just [one](days_per_week=1) to begin with
          [2](days_per_week=2)
          Granny does the rest, so [three](days_per_week=3).
          [four](days_per_week=4), from [february](start_date)
    corrections: |
      [Four](days_per_week=4) days, not [three](-days_per_week).
      no he was born [14 april 2025](birth_date)
      Start in [May](start_date) rather than [April](-start_date).
      full name is [Winifred Osei](child)
      Could we say [two](days_per_week=2) days from [July 5](start_date)?
      [03/11/2024](birth_date) not [11/03/2024](-birth_date)
      It's [Theo](child), not [Leo](-child).
      sorry, [october](start_date)
    agreements: |
      Yes, please apply.
      thats all right
      Yes, thank you. When will we hear?
      yep, do you need the birth certificate
    refusals: |
      No, I need to talk to my partner.
      not just yet
    asides: |
      typing with a baby on me
      I'll probably cry more than she does.
      is he too little?
      Sorry, nappy emergency.
      he's not walking yet
  book_visit:
    description: Arrange a look round the nursery.
    requests: |
      Could we come and see the place first?
      show round pls
      id like to meet the staff before deciding
      We're comparing nurseries and would love a tour.
      can i pop in and see the baby room
      Is there an open morning that we could attend?
      i want visit and look the installations
      viewing for prospective parents
  waitlist_position:
    description: This flow tells parents where they are on the waiting list.
    requests: |
      how far up the list are we
      We applied in the spring. Has a space come up?
      waitlist update
      How many families are ahead of us?
      any news on mia's place
      I'm still waiting to hear whether you can take him.
      our application is in which position
      are we next
  off_today:
    description: Say that a child will not be coming in.
    requests: |
      Ollie has a temperature, so he's staying home.
      not in today
      we're on holiday next week so dont expect her
      Grandma is having him on Friday instead.
      pls mark zara absent
      She was sick in the night and won't be with you.
      my son not come tomorrow
      keeping the twins off
  extra_session:
    description: Book an extra one-off session.
    requests: |
      Could you take [Ruby](child) on [Thursday](day) as well this week?
      extra [morning](session=morning) pls
      my childminder's let me down, can he come [tomorrow](day)
      I've been called into work on [the 12th](day) and need a [full day](session=full_day).
      ad hoc session for [idris](child)
      Is there space for one additional [afternoon](session=afternoon)?
      i need one day more only this week
      Can [Posy](child) come in on a day that she doesn't normally?
      one off on [friday](day), [with lunch](lunch=yes)
      I have an interview and nobody to watch the baby. Can you fit her in just that once?
      add [monday](day) [pm](session=afternoon) for [Kit](child), this time only
      emergency cover needed
    slots:
      child:
        ask: Which child is it for?
        type: text
        answers: |
          For [Elodie](child).
          [sami k](child)
          [Hugo](child) in the toddler room, on [wednesday](day)
          My youngest, [Nell](child).
          just the [morning](session=morning)
      day:
        ask: Which day?
        type: text
        answers: |
          It's [next Tuesday](day) I'm stuck for.
          [19 jan](day)
          [this friday](day), [all day](session=full_day)
          On [the 30th](day), please.
          would [tomorrow](day) be cheeky
      session:
        ask: Morning, afternoon or the full day?
        type: morning|afternoon|full_day
        answers: |
          [till lunchtime](session=morning)
          I'll need the [whole day](session=full_day).
          [afternoon](session=afternoon), [no lunch](lunch=no)
          [Mornings](session=morning) suit her best.
          its for [Otto](child)
      lunch:
        ask: Will they have lunch with us?
        type: bool
        answers: |
          [Yes please](lunch=yes), he eats better for you.
          [ill feed her at home](lunch=no)
          [she will](lunch=yes)
          [No](lunch=no), thanks.
          [yes](lunch=yes), and its [thursday](day)
    corrections: |
      Better make it the [full day](session=full_day).
      [wednesday](day) not [tuesday](-day)
      No, it's for [Nell](child), not [Hugo](-child).
      he [will need lunch](lunch=yes) actually
      [afternoon](session=afternoon) only and [skip lunch](lunch=no)
      The meeting has moved to [the 31st](day).
      other sami, [Sami Rahman](child)
      Sorry, [Friday](day) [morning](session=morning).
    agreements: |
      Yes, you're a lifesaver.
      yes pls
      That's it, thanks. Will it go on next month's bill?
      great, same room as usual?
    refusals: |
      No, my mum can have her now.
      dont worry about it
    asides: |
      work is a nightmare atm
      Hold on, he's drawing on the wall.
      she'll be delighted
      Is it confusing for them?
      let me see my rota
  change_days:
    description: Permanently change a child's regular days.
    requests: |
      My shifts have changed, so we need [Tuesdays](new_days) instead of [Mondays](old_days) from now on.
      change weekly pattern
      can [Esme](child) switch to [Wed and Thu](new_days) for good
      We'd like to alter our usual days from [April](start_date).
      drop [fridays](old_days) and do [thursdays](new_days) going forward
      I'm going part-time and need to rework his regular schedule.
      i want other days every week for my son
      From [next term](start_date), please put [Callan](child) on [Monday to Wednesday](new_days).
      our set days dont work anymore
      Could her standing booking move off [Wednesdays](old_days)?
      permanent swap for [yusuf](child)
      new routine from [1 sept](start_date): [tue thu fri](new_days)
    slots:
      child:
        ask: Whose days are changing?
        type: text
        answers: |
          It's for [Marnie Cole](child).
          [jude](child)
          our son [Takumi](child), who does [mon and tues](old_days)
          [Ada](child), in Butterflies.
          my daughter [Inaya](child)
      old_days:
        ask: Which days do they come now?
        type: text
        answers: |
          At the moment, [Monday and Friday](old_days).
          [thursdays](old_days)
          hes in [tue-thu](old_days) but we need [wed-fri](new_days)
          She does [every weekday](old_days).
          what we want is [mondays](new_days)
      new_days:
        ask: Which days would you like?
        type: text
        answers: |
          We'd like [Tuesday and Wednesday](new_days).
          [mon wed fri](new_days)
          just [Fridays](new_days), from [june](start_date)
          [Thursday and Friday](new_days) would be perfect.
          can he do [monday to thursday](new_days)
      start_date:
        ask: From when?
        type: text
        answers: |
          Beginning [the 1st of next month](start_date).
          [feb 8](start_date)
          from [half term](start_date) on
          My new hours start on [October 4](start_date).
          this is about [Rory](child) btw
    corrections: |
      No, she does [Mondays](old_days) now and needs [Tuesdays](new_days).
      from [march 1](start_date) instead
      [Wednesday and Friday](new_days), not [Thursday and Friday](-new_days).
      its [Jude Ellery](child), theres two judes
      His current days are [Tuesday and Thursday](old_days).
      [july](start_date) not [june](-start_date)
      Let's have [Monday and Tuesday](new_days), from [the 15th](start_date).
      not [Ada](-child), her brother [Abe](child)
    agreements: |
      Yes, that's the new plan.
      correct
      Lovely, thanks. Will she keep her key worker?
      yes, do i have to sign anything
    refusals: |
      No, wait until my rota is confirmed.
      keep it as it was
    asides: |
      he'll miss his best friend
      My manager keeps changing her mind.
      one min, bath's running
      Do they adapt quickly?
      the juggle is real
  daily_update:
    description: See how a child's day is going.
    requests: |
      did she stop crying after i left
      Has he napped?
      todays diary
      How much did Ivy eat at lunch?
      any photos from this morning
      I'm just wondering how my little man is doing.
      my baby is ok? she drink the milk?
      what have they been up to
  running_late:
    description: Warn staff of a late pick-up.
    requests: |
      train's cancelled, wont get there till 6.20
      I'm going to be about fifteen minutes late for Max.
      late pickup
      My meeting has overrun. Please hang on to her a little longer.
      so sorry on my way, be there soon as i can
      I shan't make it by closing time.
      i arrive with delay for take my son
      tell him mummy's coming, just held up
  allergy_update:
    description: Record an allergy or dietary need.
    requests: |
      We've just found out that she's allergic to egg.
      no dairy for ben from now on
      update allergies
      He came out in hives after strawberries, so please don't give him any.
      we're raising her vegetarian pls note it
      Can you put halal only on his file?
      my daughter cannot eat the gluten
      hes outgrown the soya thing, you can take it off
  fees:
    description: Fees and funded hours
    requests: |
      how much is a day
      Do you accept the 30 free hours?
      sibling discount?
      I'm trying to see whether going back to work is worth it. What's the monthly cost?
      is it cheaper once they turn 3
      Are nappies included in the price?
      what is price for half day
      fee sheet pls
  illness_policy:
    description: The parent asks how long a child must stay away after an illness.
    requests: |
      when can he come back after chickenpox
      Is it 48 hours for a tummy bug?
      conjunctivitis rules
      She only has a runny nose. Is she allowed in?
      do you exclude for hand foot and mouth
      Can he attend while on antibiotics?
      how many days at home after fever
      whats the policy on nits
  give_notice:
    description: End a child's place.
    requests: |
      We're moving away, so July will be her last month.
      giving notice
      hes starting school and wont need his space
      We've decided to get a nanny instead.
      want to take her out for good
      How do I end our contract?
      my son will leave the nursery definitively
      terminate our place
unserved: |
  do you sell tomato plants
  Could one of the staff babysit on Saturday night?
  how do i potty train
  I want to apply for a job in the baby room.
  can i have another parent's number
  We'd like to donate some toys.
  which pram should i buy
  Change the colour of the uniform, please.
  Why do toddlers bite?
  are allergies more common than they used to be
  who thought up the room names
  I'm not going to be late after all.
  we're not leaving, she adores it
  He is coming in today as normal.
