flows:
  search_plants:
    description: Search the nursery's rare plants.
    requests: |
      I have an empty windowsill. What unusual plants do you have?
      browse plants
      Show me some [variegated](habit) plants.
      Do you have anything bred by [Hilde Maas](breeder)?
      plants grown by [fern hollow](grower) under [40](max_price=40)
      I like to find [trailing](habit) plant [safe for cats](pet_safe=yes).
      Look for a [Kenji Oda](breeder) [dwarf](habit) variety raised at [Glass & Green](grower).
      im really into [carnivorous](habit) stuff
      Can you suggest something for a collector?
      Search [spiky](habit) plants up to [25](max_price=25). [Toxic ones are fine](pet_safe=no).
      My pet project is a shady corner. Find me [woodland](habit) plants.
      whats rare in stock
      [Rosa Quill](breeder) is my favourite breeder. What's her latest?
      Any [Top of the Hill](grower)-grown [alpine](habit) ones?
    slots:
      habit:
        ask: What kind of plant?
        type: text
        answers: |
          Anything [fragrant](habit) please.
          [climbing](habit)
          The [tropical](habit) kind, [that won't hurt my dog](pet_safe=yes).
          some [hardy](habit) ones from [north field nursery](grower)
          Something [leafy](habit), below [thirty](max_price=30).
          An [Ada Voss](breeder) [miniature](habit) hybrid.
      breeder:
        ask: Any breeder in particular?
        type: text
        answers: |
          I collect hybrids by [Piet Oudry](breeder).
          it should be grown by [Roots & Shoots](grower)
          [Lin Harrow](breeder), propagated at [The Potting Shed](grower).
          [tom avery](breeder), his [ruffled](habit) ones
          Raised by [Moss Side](grower) but bred by [Ivy Moss](breeder).
          [Sana Idris](breeder), under [90](max_price=90). [I have no animals](pet_safe=no).
      grower:
        ask: From which grower?
        type: text
        answers: |
          They trade as [Leaf It to Us](grower).
          [greenhouse 12](grower)
          [Plants of Penzance](grower), something [exotic](habit).
          [slow growth](grower), bred by [mo kerr](breeder)
          [Bloom & Grow](grower), [fifty](max_price=50) at most.
          [Cloud Forest](grower), [non-toxic only](pet_safe=yes).
      max_price:
        ask: What's your limit?
        type: number
        answers: |
          I could manage [a hundred](max_price=100).
          i want something [evergreen](habit)
          [35](max_price=35), and [rabbit friendly](pet_safe=yes).
          [20](max_price=20) for a [succulent](habit) one
          For a [Gil Soto](breeder) cross, [250](max_price=250).
          [60](max_price=60), from the grower [Wild at Heart](grower).
      pet_safe:
        ask: Does it need to be safe for pets?
        type: bool
        answers: |
          [My kitten chews everything](pet_safe=yes).
          [i dont mind poisonous](pet_safe=no)
          [It'll be out of reach](pet_safe=no). I'd like a [hanging](habit) one.
          [better had be](pet_safe=yes), max [45](max_price=45)
          [No](pet_safe=no), just one that [Eva Lund](breeder) bred.
          [Leave that on](pet_safe=yes). Try [Kind Leaves](grower) for [bushy](habit) ones.
    corrections: |
      No, I'd rather have [flowering](habit) ones.
      limit [55](max_price=55) and [pet safe](pet_safe=yes)
      The breeder is [Hilda Moss](breeder), not [Hilde Maas](-breeder).
      I kill most of them, so only [15](max_price=15).
      I changed my mind, I want [aquatic](habit) ones from [Pond Life](grower).
      [never mind the cat](pet_safe=no), she ignores plants
      try [Under Glass](grower) instead
      no bred by [cy abara](breeder), something [silver](habit)
      No Grower is [Seven Acres](grower), Price [80](max_price=80)
      anything [tall](habit)
      Sorry, [Fern Hill](breeder) bred it and [Hill Ferns](grower) grew it.
      one of [noor wells](breeder)'s hybrids
      Make it [desert](habit) plants, [harmless to dogs](pet_safe=yes), under [70](max_price=70).
      [28](max_price=28) not [40](-max_price)
    agreements: |
      Yes, show me.
      thats right
      Correct. Are they safe for birds too?
      yes who is the grower of the first
      That's it how much light do they need?
      Good, do you have seeds of them?
    refusals: |
      No, not those.
      nope wrong
    asides: |
      Hold on, I'm watering.
      where is the nearest power plant
      My last orchid sulked for a year.
      Find me a dog groomer.
      my flat is a jungle already
      Who won the 2003 Ashes?
    hedges: |
      ok if they're easy to keep
      Sure, after the frosts.
      Yes, but I'm running out of room.
      yeah I'll just take a cutting from mum
    cancels: |
      Stop the plant search.
      weed that out, I'm done
      Never mind the plants.
  order_plant:
    description: Order a plant by its variety name.
    requests: |
      I've chosen a plant and want to order it.
      buy plant
      I'd like to buy [Queen of the Night](variety).
      Order [3](quantity=3) of [Touch Me Not](variety).
      send [pink princess](variety) on [tuesday](ship_date)
      I like to purchase [Fire & Ice](variety), [the biggest](pot_size=large), [with heat pack](heat_pack=yes).
      Get me [two](quantity=2) [small](pot_size=small) [Bishop of Dover](variety) plants.
      That fern on your front page, I'll have it.
      buy [hybrid 27](variety), [no warmer needed](heat_pack=no)
      The heat killed my [Blue Moon](variety), so I want to order another.
      can i pay for a specimen
      Please ship [Kissed by the Sun](variety) on [March 20th](ship_date).
      I'll take [one](quantity=1) [The Dark Lady](variety) in a [medium](pot_size=medium) pot.
      I'm ready to place my plant order.
    slots:
      variety:
        ask: Which variety?
        type: text
        answers: |
          The label reads [String of Hearts](variety).
          [white knight](variety)
          [Salt & Pepper](variety), [four](quantity=4) of them.
          [thai constellation](variety), [a baby one](pot_size=small)
          [Morning in Madeira](variety), sent [Monday](ship_date), [kept warm](heat_pack=yes).
          A [large](pot_size=large) [Forget Me Not](variety).
      quantity:
        ask: How many plants?
        type: number
        answers: |
          [A pair](quantity=2), please.
          ship it on [the 14th](ship_date)
          [5](quantity=5), in [medium](pot_size=medium) pots.
          [one](quantity=1), [no heat pack](heat_pack=no)
          [Six](quantity=6) of [Little Gem](variety).
          [3](quantity=3), [fully grown](pot_size=large), on [Friday](ship_date).
      pot_size:
        ask: Small, medium or large pot?
        type: small|medium|large
        answers: |
          [The cheapest starter size](pot_size=small).
          [medium](pot_size=medium) i think
          [As big as they come](pot_size=large), just [1](quantity=1).
          [small](pot_size=small), [with a warmer](heat_pack=yes)
          [In between](pot_size=medium), for [Green Velvet](variety).
          [Large](pot_size=large), posted [next week](ship_date).
      ship_date:
        ask: When should we ship it?
        type: text
        answers: |
          I'm home again on [April 2nd](ship_date).
          i want [4](quantity=4)
          [Tomorrow](ship_date), and [pack it warm](heat_pack=yes).
          [wednesday](ship_date), [2](quantity=2) plants
          Send [Silver Dollar](variety) on [the 9th](ship_date).
          [June 1](ship_date). [It'll be mild enough](heat_pack=no) for a [small](pot_size=small) one.
      heat_pack:
        ask: Shall we add a heat pack?
        type: bool
        answers: |
          [It's snowing here](heat_pack=yes).
          [it'll be fine without](heat_pack=no)
          [Better safe](heat_pack=yes), [Tender Heart](variety) hates cold.
          [we're in florida so skip it](heat_pack=no), ship [today](ship_date)
          [Yes](heat_pack=yes), for all [three](quantity=3).
          [Leave it off](heat_pack=no), and use the [large](pot_size=large) pot.
    corrections: |
      No, I'd rather have [King of the Night](variety).
      [2](quantity=2) plants, [large](pot_size=large)
      [Add the heat pack](heat_pack=yes).
      I'm away then, so [the 23rd](ship_date).
      not [hybrid 27](-variety), [hybrid 72](variety)
      I changed my mind, I want [Peaches & Cream](variety) on [Thursday](ship_date).
      The shelf is full, so only [1](quantity=1).
      no [lose the warmer](heat_pack=no), and [small](pot_size=small)
      No Quantity [five](quantity=5), date [May 6](ship_date)
      [the littlest](pot_size=small) will do
      Change the variety to [Stay at Home](variety) and the pot to [medium](pot_size=medium).
      sorry, [black magic](variety)
      Make it [four](quantity=4), [Monday](ship_date), [with heat](heat_pack=yes).
      nope, [3](quantity=3) of [red dragon](variety)
    agreements: |
      Yes, order it.
      lovely thanks
      That is correct how long does the heat pack last?
      Fine. Who is the breeder?
      yes is it safe for cats
      Good, how wide is that pot?
    refusals: |
      No, don't order it.
      no thats not it
    asides: |
      Let me look at the windowsill.
      what's the temperature in Minsk
      My heating bill is enormous.
      Look up ship arrivals at Dover.
      my husband says no more plants
      Call the Lindqvists.
    hedges: |
      yes if it's well rooted
      Okay, can I see a photo first?
      Sure, once it warms up outside.
      right, I'll nurse the old one along
    cancels: |
      Scrap the plant order.
      uproot that
      Ah leave it, it would only die.
  search_seeds:
    description: Look for rare seeds.
    requests: |
      I'd like to grow something from scratch. What seeds are there?
      seed catalogue
      Find me some [edible](seed_kind) seeds.
      Any seeds collected by [Tom Hart-Dyce](collector)?
      seeds from [chile](origin) that sprout within [20](max_days=20) days
      I like to find [heirloom](seed_kind) seeds, [not difficult](difficulty=easy).
      Show me [Mara Singh](collector)'s [meadow](seed_kind) seeds from [Nepal](origin).
      im into [giant](seed_kind) stuff, what can i sow
      What could I sow this spring?
      Search for [Jo Bright](collector)-gathered seeds, [expert level](difficulty=hard).
      I have no patience. Seeds that come up in [7](max_days=7) days please.
      let me browse the packets
      Do you list [native](seed_kind) seeds from [Western Australia](origin)?
      [Ian Frew](collector) is my favourite plant hunter. What seeds of his are in?
    slots:
      seed_kind:
        ask: What kind of seeds?
        type: text
        answers: |
          Anything [medicinal](seed_kind) please.
          the [ornamental](seed_kind) type
          [Cactus](seed_kind) ones from [Mexico](origin).
          something [wild](seed_kind) and [foolproof](difficulty=easy)
          [Perennial](seed_kind) seeds that [Liv Aas](collector) collected.
          [Spicy](seed_kind) ones, up in [14](max_days=14) days.
      collector:
        ask: Any collector you follow?
        type: text
        answers: |
          I read the diaries of [Frank Ward-Lee](collector).
          they should be from [Yunnan](origin)
          [Georgia Penn](collector), from her trip to [Georgia](origin).
          [ali demir](collector), his [bulb](seed_kind) ones
          From [Jordan](origin), gathered by [Chad Ross](collector).
          [Nan Ito](collector), [moderate](difficulty=moderate), within [30](max_days=30) days.
      origin:
        ask: From which part of the world?
        type: text
        answers: |
          Somewhere like [the Canary Islands](origin).
          [madagascar](origin)
          [South Africa](origin), the [shrubby](seed_kind) ones.
          [peru](origin), found by [luz vega](collector)
          [Tasmania](origin). [I like a challenge](difficulty=hard).
          [Crete](origin), sprouting in [ten](max_days=10) days or less.
      max_days:
        ask: Within how many days should they sprout?
        type: number
        answers: |
          [Three weeks](max_days=21) at most.
          keep it [easy](difficulty=easy)
          [60](max_days=60), for [tree](seed_kind) seeds.
          [12](max_days=12), and [simple to grow](difficulty=easy)
          I'd wait [90](max_days=90) for anything from [Bhutan](origin).
          [45](max_days=45), if [Ed Mallory](collector) collected them.
      difficulty:
        ask: Easy, moderate or hard to grow?
        type: easy|moderate|hard
        answers: |
          [It's for a six year old](difficulty=easy).
          [moderate](difficulty=moderate) is ok
          [The fussiest you have](difficulty=hard), from [Borneo](origin).
          [easy](difficulty=easy), [annual](seed_kind) ones
          [Somewhere in the middle](difficulty=moderate), within [25](max_days=25) days.
          [Hard](difficulty=hard), from [Una Roe](collector)'s collecting.
    corrections: |
      No, I'd rather have [scented](seed_kind).
      [japan](origin) and [easy](difficulty=easy)
      The collector is [Mira Singh](collector), not [Mara Singh](-collector).
      Term ends soon, so only [5](max_days=5) days.
      I changed my mind, I want [prairie](seed_kind) seeds from [Kansas](origin).
      [nothing tricky](difficulty=easy) please
      from [Bolivia](origin) instead
      no gathered by [ben oak](collector), within [40](max_days=40) days
      No Kind is [herb](seed_kind), difficulty [moderate](difficulty=moderate)
      something [colourful](seed_kind)
      Sorry, [India Cole](collector) collected them in [Kenya](origin).
      [28](max_days=28) not [20](-max_days)
      Make it [hard](difficulty=hard) [orchid](seed_kind) seeds from [Ecuador](origin).
      the ones [pia holt](collector) brought back
    agreements: |
      Yes, search them.
      yep
      Correct. Who collected the rarest?
      yes how many days do most take
      That's right how many seeds in a packet?
      Good, do you sell them as plants too?
    refusals: |
      No, that's not right.
      no sorry
    asides: |
      Wait, I'm in the greenhouse.
      who is the number 1 seed at Wimbledon
      The slugs got everything last year.
      Find me a shed builder.
      i never label my trays
      How many days until June 21?
    hedges: |
      sure if they're legal to import
      Okay, how fresh are they?
      Yes, when I've cleared a bed.
      yeah I'll sow last year's instead
    cancels: |
      Forget the seeds.
      terminate
      I'm done with this search, thanks.
  buy_seeds:
    description: Buy packets of a named seed.
    requests: |
      I know which seeds I want. Please send them.
      order seeds
      I want to buy [Love in a Mist](seed_name) seeds.
      Order [4](packets=4) packets of [Moon & Stars](seed_name).
      buy [early girl 2](seed_name) seed from [the seed vault](supplier)
      I like to purchase [Pride of Madeira](seed_name) seeds, [with growing guide](with_guide=yes).
      Get me [Sow What](supplier)'s [Black Beauty](seed_name), [50](seeds_each=50) seeds a packet.
      I circled a packet in the catalogue and want to order it.
      [two](packets=2) packs of [mind your own business](seed_name), [no leaflet](with_guide=no)
      Our tour guide mentioned [Painted by Hand](seed_name) seeds. I'll buy some.
      checkout seed packets
      Send [3](packets=3) packets of [20](seeds_each=20) seeds from [Pod & Pip](supplier).
      Please sell me [The Czar](seed_name) seeds.
      Can I pay for some seeds now?
    slots:
      seed_name:
        ask: What is the seed called?
        type: text
        answers: |
          It's listed as [Snow in Summer](seed_name).
          [lazy housewife](seed_name)
          [Bells of Ireland](seed_name), from [Green Thumb](supplier).
          [sweet 100](seed_name), [5](packets=5) packets
          [Bread & Butter](seed_name), the [25](seeds_each=25) seed pack, [with instructions](with_guide=yes).
          [Real Roots](supplier) sells it as [Good King Henry](seed_name).
      supplier:
        ask: Which supplier?
        type: text
        answers: |
          A small firm called [From the Ground Up](supplier).
          i need [6](packets=6) packets
          [Seeds of Sussex](supplier), [two](packets=2) packs.
          [lucky dip](seed_name) comes from [plot 29](supplier)
          [Kin & Kernel](supplier). [I know how to sow them](with_guide=no).
          [Old Ways](supplier), in packets of [100](seeds_each=100).
      packets:
        ask: How many packets?
        type: number
        answers: |
          [One](packets=1) will be plenty.
          lets do [8](packets=8)
          [3](packets=3), with [10](seeds_each=10) in each.
          [two](packets=2), [plus the guide](with_guide=yes)
          [A dozen](packets=12) of [Happy Days](seed_name).
          [4](packets=4), from [Small Beginnings](supplier).
      seeds_each:
        ask: How many seeds per packet?
        type: number
        answers: |
          The [thirty](seeds_each=30) size.
          its the [Ruby Moon](seed_name) one
          [200](seeds_each=200) each, [2](packets=2) packets.
          [15](seeds_each=15), [no guide](with_guide=no)
          [Fifty](seeds_each=50), if [Hedge Row](supplier) does that.
          [5](seeds_each=5) of [Giant of Naples](seed_name) in [one](packets=1) packet.
      with_guide:
        ask: Would you like the growing guide?
        type: bool
        answers: |
          [I've no idea what I'm doing, so please](with_guide=yes).
          [the back of the packet is fine](with_guide=no)
          [Pop it in](with_guide=yes) with the [3](packets=3) packets.
          [i can do without](with_guide=no), ive grown [old spice](seed_name) before
          [Yes](with_guide=yes), the one [True Leaf Farm](supplier) supplies.
          [Save the paper](with_guide=no). Just [40](seeds_each=40) seeds a pack.
    corrections: |
      No, I'd rather have [Love Lies Bleeding](seed_name).
      [2](packets=2) packets of [50](seeds_each=50)
      [Leave out the guide](with_guide=no).
      The supplier is [The Seed Bank](supplier), not [the seed vault](-supplier).
      My plot is tiny, so only [1](packets=1) packet.
      I changed my mind, I want [Sun & Shade](seed_name) from [Grow Your Own](supplier).
      [i do want instructions](with_guide=yes)
      no [75](seeds_each=75) in each, and [three](packets=3) packs
      No Seed is [Early Girl 3](seed_name), packets [six](packets=6)
      get them from [back garden](supplier)
      Change the pack size to [12](seeds_each=12) and [add the guide](with_guide=yes).
      sorry, [midnight in paris](seed_name)
      Make it [five](packets=5) of [Tall Story](seed_name), [no leaflet](with_guide=no).
      [10](seeds_each=10) seeds not [20](-seeds_each)
    agreements: |
      Yes, buy them.
      all fine
      That is correct is the guide free?
      Fine. Who was the collector?
      yes how many days till they sprout
      Good, where is the supplier based?
    refusals: |
      No, don't send them.
      thats wrong
    asides: |
      Let me check my seed tin.
      show me the TV guide for channel 4
      The pigeons will probably eat them.
      Look up rainfall in Bergen for 2020.
      i buy more than i sow
      Find a compost bin installer.
    hedges: |
      ok if they're this year's harvest
      Sure, what's the postage?
      Yes, once I get my allotment.
      fine, I'll save my own seed
    cancels: |
      Cancel the seed order.
      bin it
      Oh don't bother, it's too late to sow.
unserved: |
  Can you tell me what's wrong with my fern?
  i'd like to sell you some cuttings
  Is there a risk plants die in the post?
  what are the rules on sending seeds abroad
  I already ordered the orchid.
  my neighbour bought the seeds for me
  Don't send me any more plants.
  i do not want seeds
