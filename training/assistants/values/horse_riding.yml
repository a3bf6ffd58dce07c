flows:
  find_stables:
    description: Find riding stables.
    requests: |
      I'm looking for [western](discipline) riding near [Bozeman](town).
      stables in [newbury](town) for [someone whos never ridden](level=novice)
      My daughter keeps asking to ride a horse. Where could we go?
      Find me [dressage](discipline) yards that [have an indoor school](has_arena=yes).
      Will be great a [jumping](discipline) stable around [Kildare](town), I am [expert](level=expert), [outdoors is fine](has_arena=no)
      riding schools nearby
      I'm really into [endurance](discipline) stuff. Who teaches it?
      where can a [competent](level=competent) rider go in [ocala](town)
      I've been stuck indoors all week. Show me stables near [Thirsk](town).
      Could you list a few places to ride?
      [polo](discipline) yards
      i have no horse of my own, what riding centres are there
      We need a centre [with a covered arena](has_arena=yes) close to [Lexington](town).
      Anything [classical](discipline) in the way of riding schools, please.
    slots:
      town:
        ask: Near which town?
        type: text
        answers: |
          We live in [Market Harborough](town).
          [cody](town)
          [Lambourn](town), for [cross country](discipline).
          Around [Aiken](town). I'm [brand new to it](level=novice).
          [kelso](town) and [it needs an indoor ring](has_arena=yes)
          A [trail](discipline) barn near [Sedona](town), for an [expert](level=expert).
      discipline:
        ask: What type of riding?
        type: text
        answers: |
          The [English](discipline) kind.
          [side saddle](discipline) if possible
          [Eventing](discipline), near [Malton](town).
          Something [leisurely](discipline). I [don't need an arena](has_arena=no).
          [vaulting](discipline), im [fairly decent](level=competent)
          I want [bareback](discipline) lessons in [Taos](town), [under a roof](has_arena=yes).
      level:
        ask: Are you a novice, competent or expert rider?
        type: novice|competent|expert
        answers: |
          [I've only sat on a donkey](level=novice).
          [competent](level=competent)
          [I ride at the top level](level=expert), mostly [show](discipline) riding.
          [Novice](level=novice). Please look in [Brecon](town).
          [about average](level=competent), and [a field is fine](has_arena=no)
          [Expert](level=expert), and I want [reining](discipline) near [Waco](town).
      has_arena:
        ask: Do you need an indoor arena?
        type: bool
        answers: |
          [I don't mind the rain](has_arena=no).
          [in winter i'd want one](has_arena=yes)
          [Open air is fine](has_arena=no), somewhere by [Dorking](town).
          [That's a must](has_arena=yes). I'm [a first timer](level=novice).
          [no](has_arena=no), its [beach](discipline) riding i want
          [I'd only go if they have it](has_arena=yes), for [pony](discipline) riding in [Ennis](town).
    corrections: |
      No, near [Cirencester](town).
      The level is [competent](level=competent) and the town is [Tryon](town).
      id rather do [mountain](discipline) riding
      Actually [we can skip the arena](has_arena=no).
      Not [dressage](-discipline), [hunter](discipline), and [with an indoor school](has_arena=yes).
      to be honest im [just starting out](level=novice)
      Change the type to [carriage](discipline).
      Nope, [ranch](discipline) riding in [Laramie](town).
      town should be [alnwick](town) not [alton](-town)
      I changed my mind, [indoors is needed](has_arena=yes).
      Sorry I am [very experienced](level=expert) and live in [Naas](town)
      Make my level [novice](level=novice).
      no [forest](discipline) riding, [lyndhurst](town), [outside is ok](has_arena=no)
      Discipline [jumping](discipline), level [expert](level=expert).
    agreements: |
      Yes, find them.
      thats correct
      Good. How big is the arena?
      yes do they lend hats
      That is right is there a weight limit?
      Fine, which is nearest to town?
    refusals: |
      No, that's wrong.
      not really no
    asides: |
      Look up who won the 1992 Olympic 100 metres.
      find me a bricklayer
      What's the time in Lima?
      I fell off once as a child.
      no, get down, sorry thats my cat
      Horses are bigger than I remember.
    hedges: |
      ok are they all licensed
      Sure, when the weather improves.
      Yeah, I think we'll stay at our old yard.
      yes well, im a bit scared actually
    cancels: |
      Stop looking for stables.
      whoa, forget it
      I'd prefer to end this here.
  book_ride:
    description: Book a named guided ride.
    requests: |
      Please book [Over the Hill](ride_name) for [two](riders=2) riders.
      i want [sunset at the dunes](ride_name) on [saturday](date)
      Reserve [3](hours=3) hours on [Hooves & Heather](ride_name) for [4](riders=4) of us.
      We've chosen our trek and want to book it.
      I like to go on [The 10 Mile Loop](ride_name) at [May 6](date), [1](riders=1) person, [two](hours=2) hours
      book a ride
      It's my wife's birthday on [the 12th](date). Get us on [Easy Does It](ride_name) that day.
      save [five](riders=5) saddles for us [tomorrow](date)
      Can I make a reservation for the hack?
      Sign me up for [Down by the Ford](ride_name), please.
      [Wild Exmoor](ride_name), [Sunday](date), [6](riders=6) riders
      id like to lock in our horse trek
      I want to reserve a [one](hours=1) hour ride.
      There's no doubt, [Follow the Leader](ride_name) is the one. Book it.
    slots:
      ride_name:
        ask: Which ride would you like?
        type: text
        answers: |
          The leaflet calls it [The Long Way Round](ride_name).
          [first light](ride_name)
          [Hold Your Horses](ride_name), on [Friday](date).
          We want [Ridge & River](ride_name). There are [3](riders=3) of us.
          [2](hours=2) hours of [trail 9](ride_name)
          [Four](riders=4) riders for [Back by Teatime](ride_name) on [June 14](date).
      date:
        ask: On what date?
        type: text
        answers: |
          How about [next Sunday](date)?
          [aug 3](date)
          [The 24th](date), for [four](hours=4) hours.
          [This Monday](date). It's [just me](riders=1).
          [wednesday](date) for [into the woods](ride_name)
          [Two](riders=2) people, [3](hours=3) hours, [October 1st](date).
      riders:
        ask: How many riders?
        type: number
        answers: |
          [My son and I](riders=2).
          [7](riders=7)
          [Three](riders=3), for [an hour](hours=1).
          We'll be [5](riders=5) on [Thursday](date).
          [eight](riders=8) for [picnic at the tarn](ride_name)
          For [2](hours=2) hours on [Not Too Fast](ride_name), [6](riders=6) riders.
      hours:
        ask: For how many hours?
        type: number
        answers: |
          [Two](hours=2) is all my back can take.
          [5](hours=5)
          [1.5](hours=1.5) hours, [4](riders=4) people.
          [Three](hours=3). We'd come [the 8th](date).
          [six](hours=6) if its [coast to castle](ride_name)
          On [July 22](date), [three](riders=3) of us for [4](hours=4).
    corrections: |
      Nope. My brother backed out, so only [3](riders=3).
      No, I'd rather have [Up with the Lark](ride_name).
      make it [2](hours=2) hours on [tuesday](date)
      The date should be [April 19](date).
      The ride is [Moor & More](ride_name) and there are [five](riders=5) riders.
      not [4](-hours) hours, [1](hours=1)
      I changed my mind, [The Old Coach Road](ride_name) [next Saturday](date).
      Riders [2](riders=2), hours [3](hours=3).
      rain is forecast so [the 16th](date)
      Sorry we are [six](riders=6), for [two](hours=2) hours, on [Sunday](date)
      Change the number of riders to [9](riders=9).
      no its [3 peaks by pony](ride_name), [5](hours=5) hours
      I meant [Home Stretch](ride_name), not [Over the Hill](-ride_name).
      Switch the day to [tomorrow](date), and [only I](riders=1) will ride.
    agreements: |
      Yes, book it please.
      super
      That's right. Who leads the ride?
      yes is there a break in those hours
      Correct what should we wear and what does it cost?
      Good, can another rider join on the day?
    refusals: |
      No, don't book.
      no thats muddled
    asides: |
      How many people live in Iceland?
      send Noor the 4 pictures
      Who flew on Apollo 11?
      It took hours to talk him into this.
      hang on im checking with them
      Do horses mind glasses?
    hedges: |
      Yes, provided the horses are calm.
      ok what would that be per person
      Sure, once my doctor says I can.
      yeah we'll go walking instead
    cancels: |
      Call off the ride.
      pull the plug
      ah leave it, we'll turn up and see
  search_horses:
    description: Search horses available on loan.
    requests: |
      Show me [calm](temperament) horses trained by [Jess Hartley](trainer).
      any horses for loan bred by [oakridge stud](breeder)
      I'd like to see which horses are available to share.
      I'm after a [Tom Quill](breeder) bred [bold](temperament) gelding under [10](max_age=10) years old.
      [Rita Soames](trainer) is my favourite trainer. Which of her horses can be loaned?
      Will be great a [gentle](temperament) pony, schooled by [Ali Demir](trainer), from the breeder [High Fell](breeder)
      loan horses
      anything [steady](temperament) please, for a nervous rider
      I have no wish to buy, but what could I lease? Show me the list.
      horses no older than [8](max_age=8)
      What's available from the [Marlow Farm](breeder) bloodline?
      can i look through the ponies
      Find a [Kay Brennan](trainer) trained mare, [twelve](max_age=12) at most.
      Some [lively](temperament) ones up to age [6](max_age=6), please.
    slots:
      temperament:
        ask: What temperament suits you?
        type: text
        answers: |
          Something [quiet](temperament).
          the [forward](temperament) type
          A [patient](temperament) one that [Sue Lam](trainer) has schooled.
          [Brave](temperament). Not over [nine](max_age=9).
          [friendly](temperament) ones bred at [willow end](breeder)
          A [Cole Ranch](breeder) bred [sensible](temperament) cob, under [14](max_age=14).
      trainer:
        ask: Trained by anyone in particular?
        type: text
        answers: |
          I trust [Will Farrant](trainer).
          [mia kowal](trainer)
          Trained by [Ned Orr](trainer) and bred by [Pia Lund](breeder).
          [Carmen Diaz](trainer). Her [willing](temperament) ones.
          [joss reed](trainer), up to [7](max_age=7) years
          The breeder is [Sam Tully](breeder) but [Ava North](trainer) broke them in. I want a [kind](temperament) one.
      breeder:
        ask: From which breeder?
        type: text
        answers: |
          [Four Winds Stud](breeder), if you have any.
          born at [blackthorn](breeder)
          [Hugh Dacre](breeder) bred, [Lena Fisk](trainer) trained.
          [Mill & Meadow](breeder), no older than [11](max_age=11).
          a [spirited](temperament) one from [red gate](breeder)
          Produced at [Glen Arden](breeder) stud, taught by [Bo Carver](trainer), [five](max_age=5) or younger.
      max_age:
        ask: What is the oldest you would take?
        type: number
        answers: |
          [Fifteen](max_age=15).
          id say [13](max_age=13)
          [20](max_age=20), if it's [docile](temperament).
          Up to [ten](max_age=10). The trainer should be [Greg Amos](trainer).
          [16](max_age=16) and bred by [starling farm](breeder)
          For a [keen](temperament) horse schooled by [Isla Munro](trainer), [18](max_age=18).
    corrections: |
      No, I want a [placid](temperament) one.
      The trainer is [Dan Whelan](trainer) and the breeder is [Cora Finn](breeder).
      older is ok, say [17](max_age=17)
      You mixed them up. [Amy Roe](breeder) bred them, [Karl Voigt](trainer) trained them.
      I'd rather have one schooled by [Pat Ng](trainer).
      not [lively](-temperament), [lazy](temperament), and under [12](max_age=12)
      Change the breeder to [Longacre](breeder).
      Nope, a [Fern Hollow](breeder) bred [confident](temperament) mare.
      max age [9](max_age=9) please
      I changed my mind, from the [Two Rivers](breeder) herd.
      Sorry temperament is [relaxed](temperament) and age [fourteen](max_age=14)
      Trainer should be [Elsa Byrne](trainer).
      no [honest](temperament) ones trained by [raj gill](trainer), [8](max_age=8) tops
      Make the breeder [Ashby & Sons](breeder) and the limit [6](max_age=6) years.
    agreements: |
      Yes, list them.
      exactly that
      Fine. Who is the breeder of the youngest?
      yes are they good in traffic
      Correct, can I meet the trainer?
      That's right how tall are they?
    refusals: |
      No, that isn't it.
      no no no
    asides: |
      What is the longest river in Asia?
      find me a stonemason in Bakewell
      Divide 918 by 27.
      I need new trainers for mucking out.
      its been ages since i had a horse
      One moment, my instructor is texting.
    hedges: |
      ok does looking oblige me to anything
      Sure, after I've found a field.
      Yeah, I think I'll keep my old pony.
      maybe, if my parents allow it
    cancels: |
      Drop the horse search.
      desist
      oh never mind, i'll ask round the yard
  loan_horse:
    description: Take a horse on loan by its name.
    requests: |
      I'd like to take [Not My Fault](horse_name) on loan from [March 1](start_date) to [September 1](end_date).
      lease [mister biscuit](horse_name) for me
      Please arrange the loan of [The Grey Lady](horse_name), [with her saddle and bridle](with_tack=yes).
      I've met the horse and I want to go ahead with the loan.
      I like to loan [Lucky 7](horse_name) starting [next Monday](start_date), [I have own tack](with_tack=no)
      start a horse loan
      Can I have [Salt & Pepper](horse_name) until [the 30th](end_date)?
      draw up the lease from [saturday](start_date) please
      I'm a bit saddle sore, but I loved [Made in Dublin](horse_name). Sign me up for him.
      My daughter has chosen her pony and we want to make it official.
      [Home by Dark](horse_name), [June 5](start_date) until [August 20](end_date), [tack included](with_tack=yes)
      i wanna sign for the mare
      Reserve [Just a Minute](horse_name) for me to lease.
      We'd take the pony through [Christmas](end_date), [without any gear](with_tack=no).
    slots:
      horse_name:
        ask: What is the horse's name?
        type: text
        answers: |
          He's called [Second Thoughts](horse_name).
          [penny for them](horse_name)
          [The Last Laugh](horse_name), from [Friday](start_date).
          It's [Catch 22 Boy](horse_name). I [need his tack too](with_tack=yes).
          [yes sir](horse_name) until [may 9](end_date)
          From [the 4th](start_date) to [the 25th](end_date), [Belle of York](horse_name).
      start_date:
        ask: When should the loan begin?
        type: text
        answers: |
          We could collect on [April 12](start_date).
          [tomorrow](start_date)
          [July 1st](start_date), through to [October 31st](end_date).
          [Next Sunday](start_date). [No tack needed](with_tack=no).
          id fetch [bits & bobs](horse_name) on [the 7th](start_date)
          Back on [June 2](end_date), out on [February 2](start_date), [with all the gear](with_tack=yes).
      end_date:
        ask: When should it end?
        type: text
        answers: |
          I'd return her on [November 15](end_date).
          [next spring](end_date)
          [The 28th](end_date), beginning [the 1st](start_date).
          Until [Easter](end_date). The horse is [Tell Me More](horse_name).
          [dec 20](end_date) and [send the saddle along](with_tack=yes)
          [Off the Cuff](horse_name) from [today](start_date) till [January 5](end_date).
      with_tack:
        ask: Do you need the tack as well?
        type: bool
        answers: |
          [My own saddle is fine](with_tack=no).
          [i dont own any so id need it](with_tack=yes)
          [Just the horse](with_tack=no), from [Tuesday](start_date).
          [Send everything](with_tack=yes). I'll keep it until [August 8](end_date).
          [i can do without](with_tack=no) for [little by little](horse_name)
          [Yes](with_tack=yes), from [May 3](start_date) to [July 3](end_date).
    corrections: |
      No, I want [Better Late](horse_name).
      Start date [the 10th](start_date), end date [the 24th](end_date).
      actually [i do need the bridle and saddle](with_tack=yes)
      The stable isn't ready, so I'd collect [next Thursday](start_date).
      The horse is [King of Kent](horse_name) and [leave out the tack](with_tack=no).
      not until [june 1](-end_date), until [sept 15](end_date)
      I changed my mind, [Rhythm & Rain](horse_name) from [Monday](start_date).
      Change the end to [March 20](end_date).
      nope [no gear](with_tack=no), i bought some
      Sorry name is [Number 9 Dream Girl](horse_name)
      Make it [April 1](start_date) to [December 1](end_date), [tack and all](with_tack=yes).
      The start should be [the 18th](start_date).
      no [the quiet man's mare](horse_name), back on [halloween](end_date)
      It's [So Far So Good](horse_name), not [Not My Fault](-horse_name), and [I'll use my tack](with_tack=no).
    agreements: |
      Yes, arrange it.
      brilliant thanks
      Correct. Does the tack include a rug?
      yes how old is he again
      That's right who pays the farrier?
      Agreed, and can I end it early?
    refusals: |
      No, don't arrange that.
      thats not right no
    asides: |
      Who won the 2019 cricket World Cup?
      navigate to 12 Harbour Road
      What does ubiquitous mean?
      We had to change tack on the whole plan.
      no one has told my husband yet
      Let me get a pen.
    hedges: |
      Sure, once the vet has looked at him.
      ok whats the monthly cost
      Yes, if there's a trial week.
      yeah im going to stay with the school horses
    cancels: |
      Please dissolve this loan request.
      scrap the lease
      no more, stop here
unserved: |
  I want to sell my horse.
  can you find a farrier for tomorrow
  How dangerous is a guided ride for a beginner?
  what are the rules when you loan a horse
  I already booked the beach ride.
  my instructor arranged the loan for me
  Don't book any ride.
  i do not want to see stables
