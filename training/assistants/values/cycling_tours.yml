flows:
  find_ride:
    description: Search guided bike rides by region and distance.
    requests: |
      What guided rides do you run?
      I'm looking for a [flat](terrain=flat) ride of about [twenty](km=20) kilometres in [Norfolk](region).
      [street art](theme) bike tours
      We'll be in [the Loire Valley](region) in spring. Are there any rides that are [away from traffic](car_free=yes)?
      ride finder
      Please show me [really steep](terrain=mountainous) routes. [I don't mind roads](car_free=no).
      anything under [40](km=40)k with [windmills](theme)
      Could you list [rolling](terrain=hilly) [vineyard](theme) tours?
      I'd like to see [traffic-free](car_free=yes) options around [Lake Garda](region).
      what rides in [fife](region)
    slots:
      region:
        ask: Which region?
        type: text
        answers: |
          Somewhere in [the New Forest](region).
          [mallorca](region)
          We're based near [Cape Cod](region) that week.
          [Flanders](region), up to [sixty](km=60) kilometres.
          [the peaks](region), [hilly](terrain=hilly) is good
          [Cycle paths only](car_free=yes), please, in [North Holland](region).
      theme:
        ask: What would you like to see on the way?
        type: text
        answers: |
          I'm interested in [battlefields](theme).
          [canals](theme)
          We'd love some [coastline](theme).
          [Architecture](theme), on [level ground](terrain=flat).
          [forests](theme), [25](km=25) km ish
          [Old railways](theme) in [Cumbria](region). [Quiet lanes would be fine](car_free=no).
      km:
        ask: How many kilometres at most?
        type: number
        answers: |
          I can manage [thirty-five](km=35).
          [100](km=100)
          No more than [fifteen](km=15) with the children.
          [Eighty](km=80), and [mountainous](terrain=mountainous).
          [12](km=12), [no cars](car_free=yes)
          [Fifty](km=50), past [orchards](theme) in [Kent](region).
      terrain:
        ask: Flat, hilly or mountainous?
        type: flat|hilly|mountainous
        answers: |
          [No climbing at all](terrain=flat), please.
          [hilly](terrain=hilly)
          I'd like it [mountainous](terrain=mountainous).
          [Flat](terrain=flat), with [birdlife](theme).
          [a few ups and downs](terrain=hilly), [45](km=45) km
          [Mountainous](terrain=mountainous), in [the Dolomites](region).
      car_free:
        ask: Must the route be traffic-free?
        type: bool
        answers: |
          [Yes](car_free=yes), cars frighten me.
          [no](car_free=no)
          [We're used to roads](car_free=no).
          [It must](car_free=yes), and within [eighteen](km=18) kilometres.
          [not bothered](car_free=no), want [villages](theme)
          [Yes, please](car_free=yes), somewhere [flat](terrain=flat) in [Suffolk](region).
    corrections: |
      Make it [thirty](km=30) kilometres.
      [devon](region), [hilly](terrain=hilly)
      I'd prefer [rivers](theme) to [canals](-theme).
      It [does need to be off the roads](car_free=yes).
      No, [as level as possible](terrain=flat), and only [ten](km=10).
      [roads are ok](car_free=no), up to [70](km=70)
      Try [Brittany](region) rather than [Normandy](-region).
      [high passes](terrain=mountainous) pls
      Let's have [gardens](theme) in [Cheshire](region), [without traffic](car_free=yes).
      [castles](theme), [55](km=55) km
    agreements: |
      Yes, show me the rides.
      yep. with maps?
      Just so, thank you.
    refusals: |
      No, don't search.
      no thats wrong
    asides: |
      I haven't cycled for years.
      whats that in miles
      Let me ask the others.
      Do people wear lycra?
  book_ride:
    description: Book riders onto a named tour.
    requests: |
      I'd like to sign up for a ride.
      Please book [three](riders=3) riders on [Hills and Mills](tour).
      [dawn patrol](tour) on [sunday](date)
      Hello. My wife and I would like [two](riders=2) places on [the 15th](date), [on e-bikes](ebike=yes).
      book ride
      Can I join the [9:30](time) departure? [An ordinary bike is fine](ebike=no).
      [4](riders=4) [electric](ebike=yes) bikes on [city in a day](tour)
      I want to reserve [Follow the River](tour) at [half past one](time).
      Could you put [one](riders=1) more on [tomorrow](date)'s tour?
      sign me up for [route 51](tour)
    slots:
      tour:
        ask: Which tour?
        type: text
        answers: |
          It's named [Downhill All the Way](tour).
          [three bridges](tour)
          We fancy [Pedal and Paddle](tour).
          [Slow Lane](tour), for [five](riders=5).
          [night lights](tour) at [8pm](time)
          [Round the Bay](tour) on [May 8](date). [Electric would be nice](ebike=yes).
      date:
        ask: On what date?
        type: text
        answers: |
          [The last Friday in June](date), please.
          [22/4](date)
          We could do [the day after tomorrow](date).
          [Saturday](date), at [ten in the morning](time).
          [aug 1](date), [6](riders=6) riders
          [The 3rd](date), for [Back Roads](tour).
      time:
        ask: Which start time?
        type: text
        answers: |
          The early one, at [7:15 am](time).
          [2](time)
          We'd prefer [half past 5 in the evening](time).
          [Eleven](time), on [Wednesday](date).
          [10.45](time), [no motor](ebike=no)
          [Quarter to nine](time), for [two](riders=2) on [Market Run](tour).
      riders:
        ask: How many riders?
        type: number
        answers: |
          We're a group of [nine](riders=9).
          [3](riders=3)
          [I'm on my own](riders=1).
          [Four](riders=4). [No need for e-bikes](ebike=no).
          [7](riders=7) at [noon](time)
          [Twelve](riders=12), for [Tour de Town](tour) [next Monday](date).
      ebike:
        ask: Would you like e-bikes?
        type: bool
        answers: |
          [Yes](ebike=yes), my knees insist.
          [no](ebike=no)
          [We don't mind pedalling](ebike=no).
          [Please](ebike=yes), for all [six](riders=6).
          [nah](ebike=no), were doing [easy does it](tour)
          [Yes](ebike=yes), for [3 pm](time) on [the 28th](date).
    corrections: |
      There are [four](riders=4) of us.
      [monday](date) at [10](time)
      I meant [Hills and Thrills](tour).
      We'd [better have the electric ones](ebike=yes).
      No, [2:30 pm](time), and [normal bikes](ebike=no).
      [2](riders=2) not [3](-riders)
      Change it to [Sea to Summit](tour) on [July 9th](date).
      [the 16th](date) instead of [the 15th](-date)
      Make it [eight](riders=8) riders at [nine sharp](time), [with battery assist](ebike=yes).
      [old town loop](tour), [5](riders=5) of us
    agreements: |
      Yes, book us on.
      great are helmets included
      That's right, thanks.
    refusals: |
      No, the forecast looks awful.
      no dont
    asides: |
      What if I can't keep up?
      checking train times
      Is there a rest stop?
      My saddle at home is agony.
  luggage_transfer:
    description: Have bags carried to the end of a ride.
    requests: |
      Can you take our bags while we cycle?
      Please move [three](bags=3) bags from [Alnwick](from_place) to [Berwick](to_place).
      bag transfer to [the ferry terminal](to_place)
      We don't want to ride with panniers. Could you collect [two](bags=2) cases at [8:30](time)?
      luggage transfer
      I'd like my rucksack taken from [Spokes Depot](from_place), [with insurance](insure=yes).
      [5](bags=5) bags to [lands end](to_place), [no cover needed](insure=no)
      Could the van carry my things? The name is [Petra Holm](owner).
      Please pick up luggage for [Mr Ansah](owner) at [quarter to ten](time).
      take our stuff from [central station](from_place)
    slots:
      from_place:
        ask: Where shall we collect the bags?
        type: text
        answers: |
          From [Gate 2 Visitor Centre](from_place).
          [keswick](from_place)
          They'll be at [The Bike Barn](from_place).
          [Hexham](from_place), going to [Tynemouth](to_place).
          [the marina](from_place) at [9](time)
          [Bridge End](from_place). There are [four](bags=4), labelled [Suzuki](owner).
      to_place:
        ask: Where should they be taken?
        type: text
        answers: |
          To [Robin Hood's Bay](to_place), please.
          [ilfracombe](to_place)
          We finish at [Journey's End Car Park](to_place).
          [Bath](to_place), from [Devizes](from_place).
          [south pier](to_place), [insured](insure=yes)
          [Amble](to_place). It's just [one](bags=1) holdall.
      bags:
        ask: How many bags?
        type: number
        answers: |
          We have [six](bags=6) between us.
          [2](bags=2)
          [A single](bags=1) suitcase.
          [Three](bags=3), ready at [7:50 am](time).
          [8](bags=8), name [okeefe](owner)
          [Four](bags=4). [They're not worth insuring](insure=no).
      time:
        ask: When will they be ready?
        type: text
        answers: |
          By [half past eight](time).
          [10am](time)
          We set off at [twenty past nine](time), so then.
          At [seven](time), in [Wooler](from_place).
          [8.15](time), [3](bags=3) bags
          [Eleven o'clock](time), bound for [Whitehaven](to_place).
      owner:
        ask: What name is on the labels?
        type: text
        answers: |
          They're marked [J. Castellanos](owner).
          [ng](owner)
          Mine, [Heather Moss](owner).
          [Van Dijk](owner), on all [five](bags=5).
          [pat rider](owner), going to [filey](to_place)
          [Dr Amin](owner). [Please insure them](insure=yes).
      insure:
        ask: Would you like them insured?
        type: bool
        answers: |
          [Yes](insure=yes), my laptop is inside.
          [no](insure=no)
          [I'll take the risk](insure=no).
          [Please](insure=yes), [both](bags=2) of them.
          [no need](insure=no), pickup [9:10](time)
          [Yes](insure=yes), from [Settle](from_place) to [Hawes](to_place).
    corrections: |
      It's from [Berwick](from_place) to [Alnwick](to_place).
      [4](bags=4) bags at [9am](time)
      The labels say [Petra Holmes](owner).
      Please [add the insurance](insure=yes).
      No, take them to [North Beach](to_place), [uninsured](insure=no).
      [half seven](time) not [8:30](-time)
      Collect from [Chain Gang Cycles](from_place) instead.
      name [lindo](owner), [2](bags=2) bags
      Not [Filey](-to_place), but [Scarborough](to_place).
      Make it [seven](bags=7), from [Reeth](from_place), at [ten](time).
    agreements: |
      Yes, please arrange it.
      ok will they beat us there
      Correct, thank you.
    refusals: |
      No, we'll carry them.
      no cancel
    asides: |
      I always overpack.
      is there a weight limit
      Let me check the itinerary.
      One has a broken wheel.
  buy_jersey:
    description: Order a souvenir cycling jersey.
    requests: |
      Do you sell the tour jerseys? I want one.
      I'd like [two](quantity=2) [large](size=large) [yellow](colour) jerseys.
      [king of the hill](design) jersey
      I finished the ride and want a memento. Could I order a [long-sleeved](long_sleeves=yes) top in [navy](colour)?
      buy jersey
      Please send [one](quantity=1) [small](size=small) [Coast 200](design) shirt.
      [3](quantity=3) jerseys, [short sleeves](long_sleeves=no)
      May I buy the [I Made It](design) jersey in [green](colour)?
      I want a [medium](size=medium) cycling top like the guides wear.
      order a [pink](colour) jersey
    slots:
      design:
        ask: Which design?
        type: text
        answers: |
          The one called [Keep Turning](design).
          [classic stripe](design)
          I like [Summit 27](design) best.
          [Tailwind](design), in [orange](colour).
          [last one home](design), size [L](size=large)
          [Open Road](design). I'd like [two](quantity=2), [with long sleeves](long_sleeves=yes).
      colour:
        ask: In what colour?
        type: text
        answers: |
          [Sky blue](colour), if you have it.
          [black](colour)
          Something visible, so [lime green](colour).
          [Red](colour), in [the middle size](size=medium).
          [white](colour) x[4](quantity=4)
          [Purple](colour). [Short sleeves would be fine](long_sleeves=no).
      size:
        ask: Small, medium or large?
        type: small|medium|large
        answers: |
          [The roomiest you have](size=large).
          [small](size=small)
          I usually take a [medium](size=medium).
          [Large](size=large), in [grey](colour).
          [S](size=small), [3](quantity=3) of them
          [Medium](size=medium), in the [Free Wheel](design) design.
      quantity:
        ask: How many?
        type: number
        answers: |
          [One](quantity=1) is enough.
          [5](quantity=5)
          We'd like [a matching pair](quantity=2).
          [Six](quantity=6), all [large](size=large).
          [2](quantity=2), [full sleeve](long_sleeves=yes)
          [Ten](quantity=10) of [Team Effort](design) in [teal](colour).
      long_sleeves:
        ask: Do you want long sleeves?
        type: bool
        answers: |
          [Yes](long_sleeves=yes), for the winter.
          [short](long_sleeves=no)
          [No need](long_sleeves=no), I get too warm.
          [I do](long_sleeves=yes), in [burgundy](colour).
          [no](long_sleeves=no), just [1](quantity=1)
          [Yes, please](long_sleeves=yes), on a [small](size=small) [First Light](design).
    corrections: |
      I'd better have a [large](size=large).
      [blue](colour), [3](quantity=3) of them
      No, the [Queen of the Hill](design) one.
      Make the [sleeves long](long_sleeves=yes).
      [Gold](colour) instead of [yellow](-colour), in [the smallest size](size=small).
      [short sleeved](long_sleeves=no), [medium](size=medium)
      Only [one](quantity=1), not [two](-quantity).
      [mile eater](design) in [silver](colour)
      I'd like [four](quantity=4) of [Up and Over](design), [sleeves to the wrist](long_sleeves=yes).
      [olive](colour) actually
    agreements: |
      Yes, order it.
      nice, does it have pockets
      That's right. Thanks.
    refusals: |
      No, I have too many already.
      no skip it
    asides: |
      Do they come up tight?
      getting a tape measure
      I'll wear it with pride.
      Can it be tumble dried?
  age_rules:
    description: Age limits for riders.
    requests: |
      How old do you have to be to ride?
      can a 9 year old come
      minimum age
      My father is eighty-two. Is there an upper age limit?
      Are teenagers allowed without a parent?
      do you allow toddlers in a child seat
      From what age may children join?
      is it over 18s only
      Please tell me your rules about minors.
      Is my twelve-year-old too young?
unserved: |
  Can you mend my puncture?
  do you sell off your old bikes
  Who plans the routes?
  I don't want a jersey, I was just admiring yours.
