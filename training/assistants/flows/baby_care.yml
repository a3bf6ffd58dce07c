flows:
  log_feed:
    description: Record a feed
    requests: |
      record a feed, 120 ml at 3pm
      Please add a feed for Isla, left side, fifteen minutes.
      can you note that I just fed him
      log a 4 oz bottle
      She nursed from 2.10 to 2.35.
      put down 90ml of expressed milk
      Theo's just drained his bottle and I'll forget unless it's written down.
      log feed
  log_nappy:
    description: Record a nappy change
    requests: |
      record a wet nappy
      Add a nappy change at 6.45 this morning.
      can you put in that i changed her nappy
      log a dirty diaper
      One poo, ten minutes ago, note it please.
      mark Arlo as changed, wee only
      We've just had a huge blowout and it needs to go on the tracker.
      wet diaper
  log_nap:
    description: Record a nap
    requests: |
      record a nap from 1 to 2.30
      Add a forty minute nap for Zara.
      please save this morning's nap, 9.15 till 10
      log that he slept an hour in the pram
      She dozed off at noon and woke at one, put that in.
      note a 20 min snooze
      Finn has just woken after two hours and I want it counted.
      add nap
  last_feed:
    description: Tell when the baby was last fed
    requests: |
      when was she last fed
      What time was Omar's last feed?
      tell me how long since the previous feed
      when did he have his bottle
      How many hours since I nursed?
      did the baby get milk after midnight
      I've just taken over from my wife and don't know when Ivy ate.
      last feed?
  last_nappy:
    description: Tell when the nappy was last changed
    requests: |
      when was his nappy last changed
      What time was the last nappy?
      how long ago did we change Mia
      when did she last poo
      Has he had a fresh diaper since lunch?
      most recent wet one was when
      I can't remember how long Leo's been in this diaper.
      last change
  sleep_total:
    description: Show how much the baby has slept
    requests: |
      how much has she slept today
      Show me Noah's sleep for this week.
      how long did the baby sleep on tuesday in total
      add up today's naps
      How many hours did Ada get yesterday?
      what's his daily shut-eye been lately
      She's so cranky, I need to see how little rest she's had since morning.
      sleep totals
  milk_needed:
    description: Tell how much milk a baby needs
    requests: |
      how much milk does a 6 week old need
      What amount of milk should a 5 kg baby have daily?
      is 600ml a day all the milk she needs at 4 months
      how many ounces per bottle for a newborn
      Recommended formula intake at nine months?
      how many bottles a day is normal at 12 weeks
      He's two months and I don't know if I'm offering enough formula.
      newborn ounces
  sleep_needed:
    description: Tell how much sleep a baby needs
    requests: |
      how much sleep does a 3 month old need
      Sleep needs at one year?
      is 13 hours of sleep enough for a newborn
      how many naps should a 7 month old take
      What's the recommended number of hours at 18 months?
      how long ought a ten week old be down for in 24 hours
      My mother says five-month-olds should get far more rest than mine does.
      toddler sleep hours
  milestone_age:
    description: Tell when babies reach a milestone
    requests: |
      when do babies start crawling
      At what age is the rolling over milestone?
      when do most babies reach sitting up alone
      how old are they when they first smile
      What month do first words come?
      should she be walking by 14 months
      He's ten months and not waving yet, I wonder if that's late.
      clapping age
  food_age:
    description: Tell from what age a food is allowed
    requests: |
      from what age is honey allowed
      What age can babies have egg?
      is yoghurt an allowed food at 6 months
      when can I introduce peanut butter
      Can an eight month old eat strawberries?
      how old before she gets whole grapes
      Grandad wants to give him prawns and he's only just one.
      shellfish when
  soothe_teething:
    description: Give tips for teething
    requests: |
      any tips for teething
      What helps a teething 7 month old?
      how do i ease teething at night
      what can I do for sore gums
      Do chilled rings help when a tooth is coming?
      how to comfort her while the molars cut
      He's drooling, red-cheeked and gnawing his fist with a tooth on the way.
      teething help
  soothe_wind:
    description: Give tips for trapped wind
    requests: |
      tips for trapped wind please
      How do I get a newborn's wind up?
      what's the best position for winding
      how do you burp a baby
      What relieves gas in a 3 week old?
      do bicycle legs help a gassy tummy
      She pulls her knees up after every bottle and the burp won't come.
      burping
  treat_nappy_rash:
    description: Give tips for nappy rash
    requests: |
      what do I do about nappy rash
      Tips for a nappy rash that keeps returning?
      which cream is best for nappy rash
      how to clear up diaper rash
      How can I soothe a chafed bottom?
      does air time help a sore bum heal
      His skin is red raw where the diaper sits.
      sore bottom
  sterilise_bottles:
    description: Explain how to sterilise bottles
    requests: |
      how do I sterilise bottles
      Explain cold water sterilising.
      can i sterilize the bottles in a microwave
      how long do you boil teats to kill germs
      What's the way to sanitize feeding gear?
      how to get the bottles germ free in a tent
      Our steam unit has died and I've six dirty bottles to make safe.
      sterilising
  store_milk:
    description: Explain how to store milk
    requests: |
      how do I store breast milk
      Explain storing made-up formula.
      what should expressed milk be stored in
      how long does pumped milk keep in the fridge
      Can I freeze what I've expressed?
      is a bottle ok left out for three hours
      I've pumped 200 ml more than she needs and don't want it to spoil.
      milk storage
  what_to_wear:
    description: Say what a baby should wear to bed
    requests: |
      what should she wear to bed at 18 degrees
      What does a newborn wear in bed during a heatwave?
      should he wear a vest under the sleepsuit tonight
      which tog sleeping bag for a 22C room
      How many layers overnight in winter?
      are pyjamas and a swaddle too much
      The nursery's 64F and I don't know how to dress Ezra for the night.
      tog guide
unserved: |
  record her temperature as 37.2
  When was his last bath?
  how do I fit a car seat
  any tips for cradle cap
  Which pram is best for gravel?
  how much should a 6 month old weigh
  suggest girls' names starting with R
  don't log that, she didn't take any
  He slept through for the first time!
  I'm not worried about milestones
