flows:
  find_groomer:
    description: Find a pet groomer in the area.
    requests: |
      Who could groom my dog near here?
      I'm looking for a [mobile](mobile=yes) groomer in [Bramley](area).
      [rabbit](animal) groomers under [30](budget=30)
      We have a very matted [Persian cat](animal). Is there anybody around [Kings Heath](area) who would take her on?
      groomer search
      Please show me people who do [hand stripping](treatment). [I don't mind travelling to them](mobile=no).
      who does [nail clipping](treatment) in [astoria](area)
      I'd like to compare [poodle](animal) groomers charging up to [sixty](budget=60).
      Are there any groomers [who come to the house](mobile=yes)?
      [deshedding](treatment) for [45](budget=45) or less, who offers it
    slots:
      animal:
        ask: What kind of pet is it?
        type: text
        answers: |
          He's a [border terrier](animal).
          [guinea pig](animal)
          We have an elderly [sheepdog](animal).
          A [cockapoo](animal), in need of a [full trim](treatment).
          [cat](animal), [has to be at home](mobile=yes)
          A [husky](animal). We're in [Cheadle](area) and can pay [eighty](budget=80).
      area:
        ask: Where are you?
        type: text
        answers: |
          On the edge of [Market Drayton](area).
          [se23](area)
          We live in [Barking](area), believe it or not.
          [Redland](area). It's for a [ferret](animal).
          [stirling](area), [35](budget=35) max
          [Fair Oak](area), and [going to a shop is fine](mobile=no).
      treatment:
        ask: What needs doing?
        type: text
        answers: |
          Just a [bath and brush](treatment).
          [ear cleaning](treatment)
          She's due a [summer cut](treatment).
          A [flea wash](treatment), for under [twenty-five](budget=25).
          [dematting](treatment), hes a [collie](animal)
          A [paw tidy](treatment), [at our place](mobile=yes) in [Ewell](area).
      budget:
        ask: What is the most you would pay?
        type: number
        answers: |
          Around [fifty](budget=50).
          [40](budget=40)
          I wouldn't go past [seventy-five](budget=75).
          [Ninety](budget=90), as she's a [Newfoundland](animal).
          [15](budget=15), only [claws](treatment)
          [Fifty-five](budget=55), if [they bring the van to us](mobile=yes).
      mobile:
        ask: Should the groomer come to you?
        type: bool
        answers: |
          [Yes](mobile=yes), he hates the car.
          [no](mobile=no)
          [There's no need](mobile=no), I can drive.
          [Please](mobile=yes). We're in [Old Town](area).
          [ill go to them](mobile=no), budget [38](budget=38)
          [Yes](mobile=yes), for a [spaniel](animal) needing a [shampoo](treatment).
    corrections: |
      She's a [labradoodle](animal), not a [poodle](-animal).
      [horsforth](area), up to [50](budget=50)
      Make it a [puppy cut](treatment).
      They [will have to come to us](mobile=yes).
      No, [teeth brushing](treatment), and [I can go there](mobile=no).
      [65](budget=65) not [45](-budget)
      Try [Moseley](area) for a [chinchilla](animal).
      [blow dry](treatment) instead of [shampoo](-treatment)
      Look in [West Park](area), [home visits only](mobile=yes), below [forty-two](budget=42).
      its a [pug](animal), [20](budget=20) max
    agreements: |
      Yes, who is there?
      yep best rated first
      That's right, thank you.
    refusals: |
      No, I'll bath him myself.
      no stop
    asides: |
      He rolled in something dreadful.
      shes sitting on my keyboard
      Are they all qualified?
      There's fur everywhere.
  book_groom:
    description: Book a pet in for grooming.
    requests: |
      My dog needs an appointment.
      Please book [Biscuit](pet) in at [Posh Paws](parlour) on [Thursday](date).
      groom for [2](pets=2) dogs at [10am](time)
      Good morning. [Mr Pickles](pet) can hardly see through his fringe. Could he come in [tomorrow](date), and [have his nails done too](nails=yes)?
      book groom
      I'd like a slot at [half past 3](time). [Leave the claws alone](nails=no).
      get [luna](pet) into [wash and wag](parlour)
      Can [K9 Cuts](parlour) take [three](pets=3) terriers?
      I want a wash [with a nail trim](nails=yes) on [the 12th](date).
      appointment for [bear](pet) [sat](date) [9.15](time)
    slots:
      pet:
        ask: What is your pet's name?
        type: text
        answers: |
          She's called [Honey](pet).
          [sir barks a lot](pet)
          He answers to [Monday](pet), oddly enough.
          [Salt and Pepper](pet), so that's [two](pets=2).
          [ziggy](pet), [nails too](nails=yes)
          [Captain](pet). We'd like [Friday](date) at [Muddy Paws](parlour).
      parlour:
        ask: Which groomer?
        type: text
        answers: |
          We always use [Top Dog](parlour).
          [the dog house](parlour)
          I'd like to try [Fur and Away](parlour).
          [Short Bark and Sides](parlour), at [eleven](time).
          [4 paws](parlour) for [milo](pet)
          [Clean Slate Pets](parlour), on [March 4](date). [No need for nails](nails=no).
      date:
        ask: Which day?
        type: text
        answers: |
          [Next Tuesday](date) is good for us.
          [15 jan](date)
          Could it be [the 29th of this month](date)?
          [Wednesday](date), at [2:45 pm](time).
          [today](date), [just one](pets=1) dog
          [The day after tomorrow](date), for [Peanut](pet).
      time:
        ask: What time?
        type: text
        answers: |
          After his walk, say [ten thirty](time).
          [4](time)
          I can drop her at [quarter past eight](time).
          [Noon](time) on [Saturday the 9th](date).
          [1.30](time), [clip claws pls](nails=yes)
          [Five in the evening](time), at [Shaggy Chic](parlour).
      pets:
        ask: How many pets are coming?
        type: number
        answers: |
          [Only the one](pets=1).
          [2](pets=2)
          All [four](pets=4), heaven help you.
          [Three](pets=3), at [9 am](time).
          [1](pets=1), her name's [dot](pet)
          [Both](pets=2). [Their nails are fine as they are](nails=no).
      nails:
        ask: Add a nail trim?
        type: bool
        answers: |
          [Yes](nails=yes), they click on the floor.
          [no](nails=no)
          [The vet did them last week](nails=no).
          [Please](nails=yes), for [both](pets=2).
          [no need](nails=no), see you [friday](date)
          [Yes](nails=yes), if [Waffles](pet) will allow it.
    corrections: |
      Could we do [half past eleven](time)?
      [monday](date), at [pampered pups](parlour)
      It's [Crumble](pet) who's coming, not [Biscuit](-pet).
      Please [do the nails as well](nails=yes).
      No, [two](pets=2) dogs, at [3 pm](time).
      [skip the nails](nails=no), [the 13th](date)
      I meant [Wag and Wash](parlour).
      [1](pets=1) not [3](-pets)
      Make it [Lady](pet), [next Thursday](date), [with claws clipped](nails=yes).
      [8:45](time) instead of [10am](-time)
    agreements: |
      Yes, book him in.
      great how long will she be
      That's perfect, thanks.
    refusals: |
      No, she's a bit poorly.
      no dont book
    asides: |
      He's scared of the dryer.
      one sec hes got my sock
      May I stay and watch?
      She sulks for days afterwards.
  buy_products:
    description: Order shampoos and other coat care products.
    requests: |
      I'd like to buy the shampoo you used.
      Please send [two](quantity=2) [large](size=large) bottles of [Silky Coat](product).
      [3](quantity=3) [lavender](scent) dog shampoos
      She smelled wonderful after her last visit. Can I order [Fresh as a Daisy](product) [as a regular delivery](subscribe=yes)?
      buy shampoo
      I want a [travel-size](size=small) conditioner, [just this once](subscribe=no).
      order [no more knots](product) in [coconut](scent)
      Could I have [one](quantity=1) [oatmeal](scent) coat spray?
      Please put me down for [Formula 5](product) [every month](subscribe=yes).
      need a [big](size=large) bottle of pet wash
    slots:
      product:
        ask: Which product?
        type: text
        answers: |
          It's labelled [Dirty Dog](product).
          [bright white](product)
          The groomer recommended [Itch Be Gone](product).
          [Shine On](product), [two](quantity=2) bottles.
          [puppy love](product), [small](size=small)
          [Easy Brush](product) in [aloe](scent). [A one-off is fine](subscribe=no).
      scent:
        ask: Which scent?
        type: text
        answers: |
          I like the [baby powder](scent) one.
          [mint](scent)
          [Unscented](scent), as he has sensitive skin.
          [Blueberry](scent), in the [large](size=large) bottle.
          [cedar](scent) x[4](quantity=4)
          [Chamomile](scent), if [Calm Down](product) comes in that.
      size:
        ask: Small or large bottle?
        type: small|large
        answers: |
          [The little one](size=small), to try it.
          [large](size=large)
          [Small](size=small), she's only a chihuahua.
          [The family size](size=large), in [apple](scent).
          [small](size=small), [5](quantity=5) of them
          [Large](size=large), and [keep them coming monthly](subscribe=yes).
      quantity:
        ask: How many bottles?
        type: number
        answers: |
          [One](quantity=1) will last ages.
          [6](quantity=6)
          I'd better take [three](quantity=3).
          [Two](quantity=2) of [Mud Off](product).
          [4](quantity=4), [no subscription](subscribe=no)
          [A dozen](quantity=12) [small](size=small) [rose](scent) ones.
      subscribe:
        ask: Repeat the order every month?
        type: bool
        answers: |
          [Yes](subscribe=yes), that saves remembering.
          [no](subscribe=no)
          [I'll order when I run out](subscribe=no).
          [Please](subscribe=yes), [one](quantity=1) each time.
          [not yet](subscribe=no), want to test the [mango](scent)
          [Yes](subscribe=yes), the [large](size=large) [Soft Touch](product).
    corrections: |
      Make it [three](quantity=3) bottles.
      [small](size=small), [vanilla](scent)
      I wanted [Glossy Coat](product), not [Silky Coat](-product).
      Do [make it monthly](subscribe=yes).
      No, [the bigger bottle](size=large), and [only this time](subscribe=no).
      [honey](scent) not [mint](-scent)
      Change it to [two](quantity=2) of [Wet Nose](product).
      [1](quantity=1) only
      I'll have [Deep Clean 2](product) in [lemon](scent), [on repeat](subscribe=yes).
      [8](quantity=8) [large](size=large)
    agreements: |
      Yes, order those.
      ok is it safe for cats too
      That's correct. Thanks.
    refusals: |
      No, I've found half a bottle.
      no cancel
    asides: |
      Does it sting their eyes?
      reading the old label
      Bath time is a battle.
      Do I dilute it?
  pet_shuttle:
    description: Have a pet collected for its grooming visit and brought home.
    requests: |
      I can't get him to his appointment. Could you fetch him?
      Please collect [Rolo](pet) from [8 Heron Way](address) at [9 am](pickup).
      shuttle for [2](pets=2) dogs
      I'm at work all day. Could your van take [Princess](pet) and return her by [half past five](dropoff)?
      pet pickup
      My cat needs a lift to you, and [I'll need to borrow a crate](crate=yes).
      pick up from [the old dairy](address), [we have our own carrier](crate=no)
      Can the driver call at [ten to eleven](pickup) for [one](pets=1) greyhound?
      I'd like [Scout](pet) collected and brought home.
      van at [8](pickup), back by [1](dropoff)
    slots:
      pet:
        ask: Who are we collecting?
        type: text
        answers: |
          His name is [Major Tom](pet).
          [noodle](pet)
          It's our beagle, [Lucky](pet).
          [Fig](pet), from [3 Canal Row](address).
          [bonnie and clyde](pet), [2](pets=2) of them
          [Shadow](pet), at [8:20](pickup). [He'll need a crate](crate=yes).
      address:
        ask: From what address?
        type: text
        answers: |
          We're at [41 Windmill Rise](address).
          [flat 2, dove court](address)
          From my mother's, [Holly Lodge](address).
          [90 Park Avenue North](address), at [ten](pickup).
          [6 the green](address), ask for [teddy](pet)
          [Brook Farm](address). There are [three](pets=3).
      pickup:
        ask: What time shall we collect?
        type: text
        answers: |
          Before I leave, at [7:40 am](pickup).
          [11](pickup)
          Would [quarter past one](pickup) work?
          At [nine](pickup), and home by [noon](dropoff).
          [10.30](pickup), [no crate needed](crate=no)
          [Two o'clock](pickup), for [Maple](pet).
      dropoff:
        ask: When should we bring them home?
        type: text
        answers: |
          I'm back at [6:15 pm](dropoff).
          [3ish](dropoff)
          Please make it [half past 4 in the afternoon](dropoff).
          By [five](dropoff), if you collect at [one](pickup).
          [12:45](dropoff), to [17 ash road](address)
          [Four](dropoff), for [both](pets=2) of them.
      pets:
        ask: How many animals?
        type: number
        answers: |
          [Just her](pets=1).
          [3](pets=3)
          There are [two](pets=2), and they travel together.
          [Four](pets=4), so [please bring cages](crate=yes).
          [1](pets=1), called [boots](pet)
          [Two](pets=2), ready at [half eight](pickup).
      crate:
        ask: Do you need us to bring a crate?
        type: bool
        answers: |
          [Yes](crate=yes), ours is broken.
          [no](crate=no)
          [His harness will be fine](crate=no).
          [Please](crate=yes), a big one for [Tank](pet).
          [got one](crate=no), come at [9:10](pickup)
          [Yes](crate=yes). It's [one](pets=1) cat at [5 Quay Street](address).
    corrections: |
      Collect at [ten](pickup) and return at [two](dropoff).
      its [18 heron way](address) not [8 heron way](-address)
      It's [Polo](pet) who is going.
      We [will need a crate](crate=yes), for [two](pets=2) animals.
      [no crate](crate=no)
      No, home by [six thirty](dropoff).
      Fetch [Daisy](pet) from [Mill House](address) instead.
      [3](pets=3) dogs, at [8.45](pickup)
      [Half past nine](pickup) rather than [9 am](-pickup).
      Make it [one](pets=1), [Ginger](pet), back at [4 pm](dropoff).
    agreements: |
      Yes, please send the van.
      thanks yes, will he text when close
      That's all correct.
    refusals: |
      No, my husband can take her.
      no dont
    asides: |
      She gets carsick sometimes.
      trying to catch him
      Is the van heated?
      He barks at men in hats.
  vaccination_rules:
    description: Which vaccinations a pet needs before grooming.
    requests: |
      Does my dog have to be vaccinated to come?
      do u need to see his jab card
      vaccine requirements
      Our puppy has only had her first injections. Will you accept her?
      Is kennel cough cover compulsory?
      booster is overdue, is that a problem
      Which shots do you insist on for cats?
      Should I bring proof of rabies vaccination?
      how long after jabs can he be groomed
      Please tell me your immunisation policy.
unserved: |
  Can you look after my dog for a week?
  my cat is limping what do i do
  Why do dogs shake after a bath?
  Don't send the van, I was only asking about it.
