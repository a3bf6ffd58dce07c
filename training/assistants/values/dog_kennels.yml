flows:
  find_kennels:
    description: Search for boarding kennels.
    requests: |
      We're going abroad and the dog can't come. Where could he stay?
      kennels near me
      Find kennels in [Shrewsbury](town).
      I'm looking for a [quiet](atmosphere) kennel under [30](max_price=30) a night.
      any kennels run by [Maggie Thorne](manager)
      I like to find kennel in [Boulder](town) [with heating](heated=yes).
      Show me some [rural](atmosphere) places for my spaniel, rated [4](min_rating=4) or more.
      [Don Pickett](manager) is my favourite keeper. Where does he work near [Ripon](town)?
      Can you compare dog boarding options?
      search [small](atmosphere) kennels, [unheated is ok](heated=no)
      After a heated debate we decided to look for kennels near [Ayr](town).
      I have no one to mind the dog. What's around?
      Any [Sue Lindo](manager)-run [homely](atmosphere) kennels for [25](max_price=25) or less?
      [5](min_rating=5) star dog boarding in [mesa](town)
    slots:
      town:
        ask: Near which town?
        type: text
        answers: |
          Close to [Gatwick](town), so we can drop her on the way.
          [fort collins](town)
          [Kendal](town), up to [28](max_price=28) a night.
          somewhere [spacious](atmosphere) near [truro](town)
          [Duluth](town). It's freezing so [he needs warmth](heated=yes).
          In [Selby](town), managed by [Tom Selby](manager), [4](min_rating=4) stars.
      atmosphere:
        ask: What kind of place suits your dog?
        type: text
        answers: |
          Anything [calm](atmosphere) please.
          i can pay [35](max_price=35)
          The [sociable](atmosphere) type, in [Frome](town).
          a [lively](atmosphere) one with [5](min_rating=5) stars
          Something [luxurious](atmosphere), [with warm floors](heated=yes).
          [Traditional](atmosphere) ones, like [Jean Orr](manager) runs.
      manager:
        ask: Any kennel manager you trust?
        type: text
        answers: |
          Our vet speaks well of [Carol Nwosu](manager).
          [pete hale](manager)
          [Ivy Marsden](manager), over in [Otley](town).
          [raj bell](manager), if hes under [40](max_price=40)
          Near [Salem](town) there is [Beth Crow](manager). [Heating isn't needed](heated=no).
          [Lou Grant](manager)'s [friendly](atmosphere) place.
      max_price:
        ask: What is the most per night?
        type: number
        answers: |
          I'd stop at [twenty two](max_price=22).
          look in [Penrith](town)
          [45](max_price=45), for [five](min_rating=5) stars.
          [18](max_price=18) and [no heating](heated=no)
          [50](max_price=50) for somewhere [modern](atmosphere).
          [32](max_price=32) around [Eugene](town), with [Al Dorsey](manager) in charge.
      min_rating:
        ask: What is the lowest rating you'd accept?
        type: number
        answers: |
          She deserves [five](min_rating=5).
          [3.5](min_rating=3.5) i suppose
          [4](min_rating=4), at [26](max_price=26) or less.
          [three](min_rating=3), somewhere [clean](atmosphere)
          [4.5](min_rating=4.5) and [heated](heated=yes).
          [Four](min_rating=4) stars in [Brecon](town).
      heated:
        ask: Do the pens need to be heated?
        type: bool
        answers: |
          [He's a husky, cold is fine](heated=no).
          [she shivers easily](heated=yes)
          [A blanket will do](heated=no), if it's under [20](max_price=20).
          [keep it toasty](heated=yes), and [peaceful](atmosphere)
          [Yes](heated=yes), near [Fargo](town).
          [He can do without](heated=no). Just [4](min_rating=4) stars and [Nan Petrie](manager) running it.
    corrections: |
      No, I'd rather have somewhere [busy](atmosphere).
      [telford](town) and max [24](max_price=24)
      Actually [it should be heated](heated=yes).
      The manager is [Maggie Horne](manager), not [Maggie Thorne](-manager).
      It's a long trip, so only [19](max_price=19) a night.
      I changed my mind, I want a [cosy](atmosphere) one in [Louth](town).
      [3](min_rating=3) stars is enough
      no [forget the heating](heated=no), [5](min_rating=5) stars
      No Price is [38](max_price=38), rating [four](min_rating=4)
      nearer [Stansted](town) please
      one that [gil moran](manager) looks after
      Change the town to [Bend](town) and the manager to [Kay Ito](manager).
      something [secure](atmosphere) instead
      Make it [outdoorsy](atmosphere), up to [thirty](max_price=30), [unheated](heated=no).
    agreements: |
      Yes, look for those.
      thats right yeah
      Correct. How warm are the pens kept?
      yes who manages the closest one
      That's it does the price include food?
      Good, do they do training classes?
    refusals: |
      No, that's not right.
      nope not that
    asides: |
      Hang on, he's chewing my shoe.
      who won Crufts in 2009
      Our boiler is on the blink.
      Find me a fencing contractor.
      she hates car rides
      What's the weather in Faro on the 12th?
    hedges: |
      ok if I can visit first
      Sure, once the flights are paid.
      Yes, but I feel guilty leaving him.
      yeah my neighbour might take her instead
    cancels: |
      Stop looking for kennels.
      drop it
      The holiday's cancelled, so never mind.
  book_kennel:
    description: Book a dog into a named kennel.
    requests: |
      I've chosen the kennel and need to book the dog in.
      book dog boarding
      Please book a stay at [Wags & Whiskers](kennel).
      Book [Bruno](dog_name) into [The Dog House](kennel) from [Friday](drop_off) to [Monday](pick_up).
      reserve [home from home](kennel) for [luna](dog_name)
      I like to leave my dog in [K9 Lodge](kennel) until [the 14th](pick_up), [with extra walks](extra_walks=yes).
      [Pepper](dog_name) needs a place from [July 2](drop_off). Book it please.
      Can you hold a pen for my labrador?
      book [barking mad](kennel), [the biggest pen](pen_size=large), [no extra walks](extra_walks=no)
      I walk past [Paws at Preston](kennel) daily and want to book there.
      We fly next week, so confirm the dog's stay.
      Reserve a [small](pen_size=small) pen for [Mr Darcy](dog_name).
      [Sit Stay Play](kennel) is where [Rolo](dog_name) should go, [tomorrow](drop_off).
      check my dog in to the kennels
    slots:
      kennel:
        ask: Which kennel?
        type: text
        answers: |
          It's called [The Good Boy Inn](kennel).
          [happy tails](kennel)
          [Four Paws Farm](kennel), for [Teddy](dog_name).
          [run by the river](kennel) from [the 3rd](drop_off) to [the 10th](pick_up)
          [Willow](dog_name) loves [Willow Bank](kennel). A [medium](pen_size=medium) pen.
          [Bark & Ride](kennel), [with more walks](extra_walks=yes).
      dog_name:
        ask: What is your dog's name?
        type: text
        answers: |
          She answers to [Lady Jane](dog_name).
          we drop off on [Saturday](drop_off)
          [Max](dog_name), a great dane, so [lots of room](pen_size=large).
          [noodle](dog_name), going to [top dog](kennel)
          It's [Friday](dog_name), and we collect him [Tuesday](pick_up).
          [Scout](dog_name). He's old so [the usual walk is plenty](extra_walks=no).
      drop_off:
        ask: When will you drop off?
        type: text
        answers: |
          We'll bring her on [August 4th](drop_off).
          [this thursday](drop_off)
          [The 6th](drop_off), back on [the 13th](pick_up).
          [monday](drop_off), with [ziggy](dog_name)
          I collect [May 9](pick_up) and drop off [May 2](drop_off).
          [Tomorrow](drop_off) at [Meadow View](kennel), [small](pen_size=small) pen.
      pick_up:
        ask: When will you pick up?
        type: text
        answers: |
          We land on [September 1st](pick_up).
          he needs a [large](pen_size=large) pen
          [Sunday](pick_up), having left him [Wednesday](drop_off).
          [the 22nd](pick_up), and [tire her out](extra_walks=yes)
          I'll fetch [Olive](dog_name) on [Boxing Day](pick_up).
          [Next Monday](pick_up), from [Hound Hill](kennel).
      pen_size:
        ask: Small, medium or large pen?
        type: small|medium|large
        answers: |
          [The tiniest is plenty](pen_size=small).
          [medium](pen_size=medium) should do
          [As roomy as possible](pen_size=large) for [Bear](dog_name).
          [small](pen_size=small), until [friday](pick_up)
          [The middle size](pen_size=medium), [plus extra walks](extra_walks=yes).
          [Large](pen_size=large), at [Off the Lead](kennel) from [June 8](drop_off).
      extra_walks:
        ask: Would you like extra walks?
        type: bool
        answers: |
          [He has endless energy](extra_walks=yes).
          [once a day is fine](extra_walks=no)
          [She'd love that](extra_walks=yes). Her name is [Maple](dog_name).
          [he can do without](extra_walks=no), just a [big](pen_size=large) pen
          [Yes](extra_walks=yes), every day until [the 18th](pick_up).
          [Leave them off](extra_walks=no). We arrive at [Good Dog](kennel) on [Sunday](drop_off).
    corrections: |
      No, I'd rather use [The Dog's Dinner](kennel).
      [the 5th](drop_off) to [the 12th](pick_up)
      Our flight back moved to [Wednesday](pick_up).
      His name is [Bruce](dog_name), not [Bruno](-dog_name).
      [Add the walks](extra_walks=yes) and go [large](pen_size=large).
      I changed my mind, I want [Tails & Trails](kennel) from [Saturday](drop_off).
      shes only little, [the smallest](pen_size=small)
      no [cut the extra walks](extra_walks=no)
      No Dog is [Coco](dog_name) and pick up [March 3](pick_up)
      we leave earlier, [tomorrow](drop_off)
      Change the pen to [medium](pen_size=medium) and the kennel to [Unit 9 Dogs](kennel).
      its for our other one, [pickle](dog_name)
      Make it [Duke](dog_name), from [Oct 10](drop_off) until [Oct 17](pick_up).
      nope, [stay a while](kennel), [with walks](extra_walks=yes)
    agreements: |
      Yes, book him in.
      all correct thanks
      That is correct is the pen heated?
      Fine. Who is the manager there?
      yes how long are the extra walks
      Good, what time is pick up?
    refusals: |
      No, don't book.
      no thats all wrong
    asides: |
      Let me find her vaccination card.
      how long is the walk from Soho to Camden
      He snores like a tractor.
      Look up flight BA 117.
      i need a pen to write this down
      Find me a suitcase shop.
    hedges: |
      yes if he can bring his bed
      Okay, what's that in total?
      Sure, after his jabs are done.
      right, I think we'll take him with us
    cancels: |
      Scrap the kennel booking.
      abort
      Forget it, my sister will have her.
  find_classes:
    description: Search dog training classes.
    requests: |
      My dog won't listen to me. What training is there?
      dog classes
      Find [agility](class_kind) classes in [Harlow](town).
      Are there any classes taught by [Bev Ashworth](trainer)?
      any [obedience](class_kind) ones for [a very young dog](age_group=puppy)
      I like to find class from [Clever Paws](school) with max [6](max_dogs=6) dogs.
      Show me a [Nico Farr](trainer) [recall](class_kind) class.
      we're into [scent](class_kind) stuff, what's on near [ithaca](town)
      He pulls on the lead terribly. Can you list some courses?
      What is [Dana Wolfe](trainer) teaching at [Good Manners](school)?
      Search for [senior](age_group=senior) dog classes, [four](max_dogs=4) dogs at most.
      what training options do you have
      [Sit & Stay](school) is my favourite school. Anything of theirs in [Poole](town)?
      I need to look at [basic](class_kind) lessons for my terrier.
    slots:
      class_kind:
        ask: What kind of class?
        type: text
        answers: |
          Something [gentle](class_kind), she is nervous.
          [trick](class_kind) ones
          The [social](class_kind) type, for [a pup](age_group=puppy).
          [gundog](class_kind) classes with [will hart](trainer)
          Anything [advanced](class_kind) in [Tacoma](town), up to [5](max_dogs=5) dogs.
          [Behaviour](class_kind) ones from [Calm Canines](school).
      trainer:
        ask: Any trainer you prefer?
        type: text
        answers: |
          The breeder suggested [Alison Reyes](trainer).
          it should be in [Witney](town)
          [Joe Barker](trainer), from [Barker's Academy](school).
          [mo singh](trainer), her [flyball](class_kind) group
          At [Lead the Way](school), taught by [Tess Lyon](trainer).
          [Ken Oda](trainer). My dog is [fully grown](age_group=adult).
      school:
        ask: From which training school?
        type: text
        answers: |
          I've seen vans for [Who's a Good Dog](school).
          [dogs 101](school)
          [Best Friends](school), in [Camden](town).
          [heel & toe](school), with [ana frey](trainer)
          [New Tricks](school), as he's [getting on in years](age_group=senior).
          [Pack Leaders](school), [8](max_dogs=8) dogs tops, something [fun](class_kind).
      town:
        ask: In which town?
        type: text
        answers: |
          We live in [Leighton Buzzard](town).
          no more than [3](max_dogs=3) dogs
          [Provo](town), for [tracking](class_kind).
          [bath](town), with [cal dunn](trainer)
          Near [Alnwick](town), [adult](age_group=adult) dogs.
          [Moab](town), run by the [Desert Dogs](school) school.
      age_group:
        ask: Puppy, adult or senior?
        type: puppy|adult|senior
        answers: |
          [She's only twelve weeks](age_group=puppy).
          [adult](age_group=adult) i guess
          [He's an old boy](age_group=senior), so something [slow](class_kind).
          [puppy](age_group=puppy), in [ely](town)
          [In her prime](age_group=adult). Max [six](max_dogs=6) in the class.
          [Senior](age_group=senior), with [Fran Oakes](trainer) at [Grey Muzzles](school).
      max_dogs:
        ask: At most how many dogs in the class?
        type: number
        answers: |
          He copes with [five](max_dogs=5) or so.
          [10](max_dogs=10) is ok
          [4](max_dogs=4), all [puppies](age_group=puppy).
          [two](max_dogs=2), with [eli moss](trainer)
          [Eight](max_dogs=8) for a [jumping](class_kind) class.
          [7](max_dogs=7), around [Stroud](town).
    corrections: |
      No, I'd rather do [rally](class_kind).
      [epping](town) and max [4](max_dogs=4)
      She's older than that, [a grown dog](age_group=adult).
      The trainer is [Bev Ashford](trainer), not [Bev Ashworth](-trainer).
      I changed my mind, I want [herding](class_kind) at [Come By](school).
      crowds scare him so only [3](max_dogs=3)
      try [Paws for Thought](school)
      no [puppy](age_group=puppy) classes by [li tran](trainer)
      No Town is [Keene](town), kind [manners](class_kind)
      id like [rob vance](trainer) to teach
      Sorry, [Hunter Lane](trainer) is the trainer and [Hunters](school) the school.
      something [easy](class_kind) instead
      Make it [senior](age_group=senior), in [Deal](town), up to [five](max_dogs=5).
      change school to [first class dogs](school) and size to [6](max_dogs=6)
    agreements: |
      Yes, search those.
      yup
      Correct. Is the trainer qualified?
      yes how many dogs are signed up
      That's right do they board dogs too?
      Good, where does that school meet?
    refusals: |
      No, that's wrong.
      no sorry
    asides: |
      Wait, she's barking at the postman.
      when is the next train to Crewe
      I need new trainers myself.
      Look up how long tortoises live.
      he ate a sock yesterday
      Find a carpet cleaner in Ware.
    hedges: |
      sure if they use treats
      Okay, are they outdoors?
      Yes, once she's had her shots.
      yeah I might just train him myself
    cancels: |
      Forget the classes.
      cease this
      Leave it, he's beyond help.
  enrol_dog:
    description: Enrol a dog in a named class.
    requests: |
      I've picked a class and want to sign my dog up.
      enrol dog
      Sign us up for [Walk This Way](class_name).
      Enrol [Milo](dog_name) in [Come When Called](class_name) for [6](sessions=6) sessions.
      book [puppy 101](class_name) from [tuesday](start_date)
      I like to register [Bella](dog_name), handler is [Jon Reyes](handler).
      Put [Rex](dog_name) in [Leave It](class_name). [I'll stay and join in](owner_attends=yes).
      Can I pay for the training course we talked about?
      [4](sessions=4) sessions of [jumps & tunnels](class_name), [ill drop her and go](owner_attends=no)
      [Amy Poole](handler) will bring [Otis](dog_name) to [No More Barking](class_name). Book it.
      I attended your open day and want [Best in Class](class_name).
      reserve a training place for my beagle
      Register for [Tricks by Treats](class_name), starting [March 4th](start_date).
      [Daisy](dog_name) should join [Settle Down](class_name).
    slots:
      class_name:
        ask: Which class?
        type: text
        answers: |
          It's called [The Polite Pup](class_name).
          [down boy](class_name)
          [Nose to the Ground](class_name), for [Hugo](dog_name).
          [level 2 recall](class_name), [8](sessions=8) sessions
          [Fetch & Carry](class_name) from [Monday](start_date), [with me there](owner_attends=yes).
          [Sara Kemp](handler) is taking him to [Good as Gold](class_name).
      dog_name:
        ask: What's the dog's name?
        type: text
        answers: |
          We call him [Captain](dog_name).
          we want [5](sessions=5) sessions
          [Molly](dog_name), handled by [Polly Shaw](handler).
          [bean](dog_name), for [wait for it](class_name)
          [George Hale](handler) is the human and [Henry](dog_name) is the dog.
          [Nala](dog_name), beginning [the 16th](start_date).
      handler:
        ask: Who is the handler?
        type: text
        answers: |
          That would be my husband, [Victor Amis](handler).
          me, [jen oakley](handler)
          [Tom Reilly](handler), with [Finn](dog_name) on the lead.
          [ada cruz](handler), from [saturday](start_date)
          [Neil Foy](handler), but [he won't stay for the lessons](owner_attends=no).
          [Kim Lau](handler), for [ten](sessions=10) sessions of [Off Lead](class_name).
      start_date:
        ask: When would you like to start?
        type: text
        answers: |
          We can begin [next Wednesday](start_date).
          the dog is [Waffles](dog_name)
          [April 8](start_date), for [three](sessions=3) sessions.
          [tomorrow](start_date), [ill be watching](owner_attends=yes)
          [The 20th](start_date), when [First Steps](class_name) begins.
          [Sunday](start_date). [Bo Ellis](handler) will bring [Juno](dog_name).
      sessions:
        ask: How many sessions?
        type: number
        answers: |
          [A dozen](sessions=12), he needs it.
          try [2](sessions=2) first
          [Six](sessions=6), from [June 1](start_date).
          [4](sessions=4) for [poppy](dog_name)
          [Nine](sessions=9), [without me present](owner_attends=no).
          [1](sessions=1) of [Just Sit](class_name), with [Ray Dodd](handler) handling.
      owner_attends:
        ask: Will you stay during the sessions?
        type: bool
        answers: |
          [I want to learn too](owner_attends=yes).
          [he behaves better without me](owner_attends=no)
          [I wouldn't miss it](owner_attends=yes), all [7](sessions=7).
          [ill be at work](owner_attends=no), starting [friday](start_date)
          [Yes](owner_attends=yes), [Tilly](dog_name) cries if I go.
          [Dropping off is fine](owner_attends=no) for [Day School](class_name).
    corrections: |
      No, I'd rather do [Run This Way](class_name).
      [8](sessions=8) sessions from [thursday](start_date)
      Her name is [Stella](dog_name), not [Bella](-dog_name).
      [I will stay after all](owner_attends=yes).
      It's pricey, so only [3](sessions=3).
      Other way round. [Charlie](dog_name) is the dog and [Max Webb](handler) the handler.
      I changed my mind, I want [Paws & Think](class_name) on [the 11th](start_date).
      my daughter [eve lang](handler) will take him
      No Sessions are [five](sessions=5), and [I don't attend](owner_attends=no)
      we're away, so [may 19](start_date)
      Change the dog to [Archie](dog_name) and the class to [Puppy 201](class_name).
      sorry, [stay put](class_name)
      Make it [Lee Novak](handler) handling, [ten](sessions=10) sessions, from [today](start_date).
      nope, [shadow](dog_name), [2](sessions=2) sessions
    agreements: |
      Yes, enrol her.
      great stuff
      That is correct how long is each session?
      Fine. Who is the trainer?
      yes can the handler change each week
      Good, how many dogs are in it?
    refusals: |
      No, don't enrol him.
      no thats not it
    asides: |
      One second, he's got the remote.
      what breed was Laika
      I hope she doesn't embarrass me.
      Call Grandma Ruth at 4.
      we've run out of treats
      How many weeks are in 200 days?
    hedges: |
      ok as long as there are no big dogs
      Sure, what should we bring?
      Yes, when his paw has healed.
      fine, we'll carry on with the old class
    cancels: |
      Cancel the enrolment.
      withdraw us
      Oh never mind the training.
unserved: |
  Do you have any puppies for adoption?
  i need my cat looked after
  Is kennel cough a risk when boarding?
  how long does a training class last
  I already booked Bruno's stay.
  my wife enrolled the puppy yesterday
  Don't put my dog in kennels.
  he doesn't need any classes
