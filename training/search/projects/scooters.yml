documents:
  about_us.txt: |
    Zippa: The Smarter Way Across Town

    Tired of traffic? Zippa puts thousands of electric scooters on the streets of Lisbon, Porto and
    Madrid, ready whenever you are. Just open the app, scan the code on the handlebar and glide away.
    >> which cities are you in | how do i unlock one | what is zippa | are you in barcelona

    We started in 2018, when two engineering students decided that the last mile should be the best
    part of the day. Today more than two million riders agree with them.
    >> how long has the company been around | who started this

    Our planet matters to us. Every scooter is charged with wind and solar power, and our field teams
    swap batteries from cargo bikes instead of vans. When a scooter retires, 96% of its parts are
    recycled. Riding with Zippa is a choice that you can feel good about, every single day.
    >> are you eco friendly | what happens to old scooters | where does the electricity come from

    Your safety comes first. Each ride includes third-party liability insurance at no extra cost, and
    our scooters have dual brakes, indicators and a top speed of 25 km/h. We strongly recommend a
    helmet, and will post you one for free after your tenth ride.
    >> am i insured if i hit someone | how fast do they go | do i have to wear a helmet | can i get a free helmet | who pays if i damage a parked car

    Join the movement. Download Zippa today and discover how good getting there can feel!
  zippa_pass.txt: |
    Introducing Zippa Pass: Ride More, Pay Less

    Commuting every day? With Zippa Pass you never pay the one euro unlock fee again, and your first
    thirty minutes each day are on us. All of that for just 14.99 a month. Without a pass, rides
    cost 22 cents a minute.
    >> is there a subscription | how much per minute | whats the price of the monthly plan | what do i get with the pass | is the pass worth it for commuting | pass price

    Flexible by Design

    Life changes, and so can your pass. Cancel at any time in the Wallet tab, and keep your benefits
    >> where in the app is the pass cancelled | can i quit the pass whenever
    until the end of the billing period. There is no minimum term and no penalty.
    >> am i locked into a contract | what happens if i cancel the pass mid month | is there a cancellation fee

    Students Save Even More

    Verify your university email address and get 40% off, for as long as you study.
    >> any discount for uni kids | im at college, is it cheaper
  riding.txt: |
    Where to ride

    Use cycle lanes wherever they exist, and never ride on the pavement. In the yellow zones on the map
    the scooter slows down to walking pace by itself, and in red zones the motor stops.
    >> can i go on the sidewalk | why did it suddenly slow down | what do the colours on the map mean

    Ending your ride

    Leave the scooter upright in a marked bay and take a photo of it. Badly parked scooters block
    >> can i end a ride anywhere
    wheelchairs and prams, so we charge 20 euros if we have to move one.
    >> where do i leave it when im done | why was i fined 20 euro | parking rules

    Who may ride

    You must be 18. One person per scooter, up to 100 kg, and never after drinking.
    >> can my girlfriend ride on the back | is there a weight limit | ok to ride home from the pub? | minimum age

    If the battery runs out

    The ride ends by itself and you pay only for the minutes used. Push the scooter to the side of the street.
    >> scooter died halfway, now what | do i get charged when it goes flat
unanswered: |
  do you rent bikes too
  can i buy a scooter from you
  do i need a driving licence
  can i take it on the metro
  do you take paypal
  are you hiring
  can i reserve one in advance
  do they work in the rain
  what's a good tapas place
  translate hello into french
flows:
  buy_pass:
    description: Subscribe to Zippa Pass.
    requests: |
      sign me up for the pass
      i want the monthly plan
      can i get a pass
  cancel_pass:
    description: cancel the user's subscription
    requests: |
      stop my subscription
      i don't want the pass any more
      how do i cancel my pass
  report_damage:
    description: report a broken scooter
    requests: |
      the brakes on this one don't work
      scooter has a flat tyre
  ride_history:
    description: lists the user's past rides
    requests: |
      show my rides
      how much was my last trip?
  human_handoff:
    description: Connect the user to a human support agent.
    requests: |
      get me a human
      can i talk to someone
  find_scooter:
    description: Find the nearest available scooter.
    requests: |
      are there any scooters near me
      where is the closest one
