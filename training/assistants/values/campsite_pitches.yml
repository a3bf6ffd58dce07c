flows:
  search_pitches:
    description: Search for tent pitches in an area.
    requests: |
      We just bought a tent and have nowhere to put it up. Any ideas?
      look for campsites
      Find me a [shady](setting) pitch near [Keswick](area).
      Which campsites around [Lake Placid](area) [take dogs](allows_dogs=yes)?
      im after some [coastal](setting) camping spots
      I like to search pitches in [the Gower](area) with [4](stars=4) stars.
      Show me sites run by [Green Acre Camping](operator).
      Where could a family go camping? I want to compare a few.
      any [Wild Fern](operator)-run [woodland](setting) sites in [devon](area)
      I am dog tired of the city. Please find campgrounds near [Moab](area).
      Looking for a [quiet](setting) field, [three](stars=3) stars or more, [dogs not needed](allows_dogs=no).
      what pitches are out there
      [Happy Trails](operator) is my favourite chain. Do they have anything in [Vermont](area)?
      Can you give me a list of places to pitch a tent?
    slots:
      area:
        ask: Where would you like to camp?
        type: text
        answers: |
          Somewhere around [Betws-y-Coed](area).
          [big sur](area)
          Near [Aviemore](area), and [the spaniel is coming](allows_dogs=yes).
          a [riverside](setting) spot in [herefordshire](area)
          We are heading to [the Ozarks](area). I want [4](stars=4) stars at least.
          Try [Pitch Perfect Ltd](operator)'s sites in [Norfolk](area).
      setting:
        ask: What kind of setting do you like?
        type: text
        answers: |
          Anything [remote](setting) please.
          close to [Tenby](area) is all I ask
          The [grassy](setting) type, [pets welcome](allows_dogs=yes).
          i love [mountain](setting) ones, like those from [high camp co](operator)
          Something [sheltered](setting) with [five](stars=5) stars.
          Some [lakeside](setting) pitches outside [Bemidji](area) would be great.
      operator:
        ask: Do you prefer a particular operator?
        type: text
        answers: |
          We had a good time with [Out & About](operator).
          the one called [under canvas uk](operator)
          [Forest Friends](operator), somewhere in [Argyll](area).
          [Camp 365](operator). [We have no pets](allows_dogs=no).
          a [sunny](setting) site managed by [the barlow family](operator)
          In [Oregon](area) I would go with [Tall Pines](operator), [3](stars=3) stars minimum.
      stars:
        ask: How many stars at least?
        type: number
        answers: |
          [Two](stars=2) is plenty for us.
          it needs to be [flat](setting)
          [4](stars=4), and it [must accept dogs](allows_dogs=yes).
          [three](stars=3) if its near [whitby](area)
          The full [5](stars=5). I want a [secluded](setting) one.
          I accept [one](stars=1) star when [Field Days](operator) runs it.
      allows_dogs:
        ask: Does the site need to allow dogs?
        type: bool
        answers: |
          [I never go anywhere without my collie](allows_dogs=yes).
          [doesnt matter to us](allows_dogs=no)
          [He is staying with my mum](allows_dogs=no). Just find something [peaceful](setting).
          [it has to](allows_dogs=yes), and near [exmoor](area)
          [Yes](allows_dogs=yes), with [four](stars=4) stars.
          [I can do without that](allows_dogs=no). Look at [Base Camp](operator) in [Utah](area).
    corrections: |
      No, I'd rather go to [Snowdonia](area).
      make it [wooded](setting) and [4](stars=4) stars
      Oh, [we are bringing the puppy after all](allows_dogs=yes).
      not [devon](-area), [dorset](area)
      The operator should be [Simply Tents](operator) and the area [Maine](area).
      That will be too pricey, [2](stars=2) is fine.
      I changed my mind, I want [open](setting) ground near [Taos](area).
      [forget the dog thing](allows_dogs=no)
      No Please stars is [five](stars=5), and [dog friendly](allows_dogs=yes)
      something [rustic](setting) instead
      Go with [Meadow & Moor](operator) rather than [Wild Fern](-operator).
      nope, [sandy](setting) sites by [dune life](operator) in [fife](area)
      Set the rating to [3](stars=3), and [dogs don't matter](allows_dogs=no).
      Let's try [Isle of Arran](area), with [Island Pitches](operator) running it.
    agreements: |
      Yes, search away.
      thats it
      Correct. Do those allow campfires?
      yes and do they charge for dogs
      That's right who runs the best one?
      Fine, can I book one straight away after?
    refusals: |
      No, that's not what I want.
      nope
    asides: |
      Hold on, I'm unfolding the map.
      how many stars are in Orion's belt
      My neighbour's dog barks all night.
      Find me an electrician in Stroud.
      i always forget the tent pegs
      Who won the 1987 rugby world cup?
    hedges: |
      ok if the forecast improves
      Sure, but let me check with the kids first.
      yeah maybe we'll just camp in the garden
      Right, and how far are those from me?
    cancels: |
      Drop the campsite search.
      desist
      oh leave it, it's going to rain anyway
  reserve_pitch:
    description: Reserve a pitch at a named campsite.
    requests: |
      I've settled on a campsite and want to hold a pitch.
      book pitch
      Please reserve a pitch at [Three Oaks Farm](campsite).
      I want to book [The Field by the Sea](campsite) for [4](number_of_nights=4) nights.
      [2](tents=2) tents at [nowhere special](campsite) from [friday](arrival_date) pls
      I like to reserve in [Camp 49](campsite), [with electric](has_hookup=yes).
      Can you save us a spot at [Hill & Dale](campsite) in [Buxton](village)? We arrive [June 6th](arrival_date).
      We have the tent packed and just need the reservation made.
      book me into the [Corfe](village) site [Back of Beyond](campsite) for [two](number_of_nights=2) nights
      A pitch for [one](tents=1) tent for [3](number_of_nights=3) nights from [the 12th](arrival_date), [no power needed](has_hookup=no).
      I hear the atmosphere is electric at [Sunny Side Up](campsite). Book it for me.
      can i pay for a camping spot now
      Reserve [Little Switzerland](campsite) starting [tomorrow](arrival_date).
      Please put my name down for a tent pitch.
    slots:
      campsite:
        ask: Which campsite?
        type: text
        answers: |
          It is called [The Old Orchard](campsite).
          [happy valley](campsite)
          [Tents at Tintern](campsite), for [five](number_of_nights=5) nights.
          [rest awhile](campsite) over in [hawes](village)
          We would like [Mile 22 Campground](campsite) from [Saturday](arrival_date), [with a hook-up](has_hookup=yes).
          [Three](tents=3) tents at [Fox & Fern](campsite).
      village:
        ask: Which village is it in or near?
        type: text
        answers: |
          Just outside [St Davids](village).
          we arrive on [may 2](arrival_date)
          [Grasmere](village). The site is [Stone's Throw](campsite).
          its in [bar harbor](village), we want [6](number_of_nights=6) nights
          [Wells View](campsite) is in [Wookey](village).
          [Edale](village), and we have [two](tents=2) tents coming [next Thursday](arrival_date).
      arrival_date:
        ask: When do you arrive?
        type: text
        answers: |
          We should get there on [August 14th](arrival_date).
          probably [this weekend](arrival_date)
          [The 3rd](arrival_date), for [3](number_of_nights=3) nights with [4](tents=4) tents.
          [monday](arrival_date) and [we need power](has_hookup=yes)
          We reach [Ullapool](village) on [July 1](arrival_date).
          [Tonight](arrival_date), if [The Paddock](campsite) has room.
      number_of_nights:
        ask: How many nights?
        type: number
        answers: |
          [A week](number_of_nights=7).
          there are [3](tents=3) tents
          [2](number_of_nights=2) nights and [1](tents=1) tent.
          just [one](number_of_nights=1), on [the 9th](arrival_date)
          [Ten](number_of_nights=10). [We can live without electricity](has_hookup=no).
          We have [two](tents=2) tents and will stay [four](number_of_nights=4) nights at [Windy Ridge](campsite).
      tents:
        ask: How many tents?
        type: number
        answers: |
          Only [the one](tents=1), but it is big.
          i think [5](tents=5)
          [Two](tents=2), for [six](number_of_nights=6) nights.
          [3](tents=3) and [a socket would be good](has_hookup=yes)
          [Four](tents=4) tents arriving [Sunday](arrival_date).
          [2](tents=2) small ones at [Journey's End](campsite) in [Zennor](village).
      has_hookup:
        ask: Do you want an electric hook-up?
        type: bool
        answers: |
          [Torches are fine for us](has_hookup=no).
          [i have to charge my laptop](has_hookup=yes)
          [That would be handy](has_hookup=yes), as it's [8](number_of_nights=8) nights.
          [we like it off grid](has_hookup=no), [2](tents=2) tents
          [No](has_hookup=no). We come on [April 20th](arrival_date).
          [Put it on](has_hookup=yes), if [Brook Meadow](campsite) has them.
    corrections: |
      No, we come on [Saturday](arrival_date).
      Nope. My brother dropped out, so only [1](tents=1) tent.
      make it [5](number_of_nights=5) nights and [3](tents=3) tents
      [Take the hook-up off](has_hookup=no).
      I changed my mind, I want [Far From It All](campsite) in [Dent](village).
      not [4](-number_of_nights) nights, [2](number_of_nights=2)
      Actually [we will need electric](has_hookup=yes), and we arrive [the 15th](arrival_date).
      its the one in [bakewell](village)
      The campsite is [Two Oaks Farm](campsite), not [Three Oaks Farm](-campsite).
      No the Date is [July 8](arrival_date) for [three](number_of_nights=3) nights, [without power](has_hookup=no)
      id rather stay at [the hideaway](campsite)
      Change the village to [Beer](village) and the tents to [two](tents=2).
      We want to stay longer, [nine](number_of_nights=9) nights from [Wednesday](arrival_date).
      no, [Sheep & Stars](campsite), [one](number_of_nights=1) night
    agreements: |
      Yes, reserve it.
      lovely, do it
      That is correct do they allow dogs and is there a shower block?
      Good. How many stars does it have?
      yep how much is the hookup per night
      All right. Who operates that site?
    refusals: |
      No, don't reserve it.
      no thats off
    asides: |
      One second, I'm asking my husband.
      what's 68 fahrenheit in celsius
      Our power went out twice last week.
      Look up the share price of Siemens.
      is it muddy there usually
      Phone Uncle Bertrand.
    hedges: |
      yes as long as it's refundable
      Okay, what time could we arrive?
      Sure, after I've checked the tent for holes.
      fine, I think we'll stay home
    cancels: |
      Scrap the reservation.
      we're not going camping after all
      Revoke this request, please.
  find_camp_activities:
    description: Find outdoor activities for campers.
    requests: |
      What is there to do while we are camping?
      activity ideas
      Find some [watery](kind) activities for the kids.
      Are there any outings led by [Bryn Talbot](leader)?
      show me [craft](kind) sessions that are [free](cost=free)
      I want to see what's on between [Monday](from_date) and [Thursday](to_date).
      I like to find a [nature](kind) activity, [nothing expensive](cost=budget).
      The children are bored at the tent. Can you suggest anything?
      [Ranger Molly](leader) is our favourite guide. What is she doing from [the 8th](from_date)?
      anything [active](kind) before [sunday](to_date)
      Search for [Ike Sorrel](leader)-led [survival](kind) courses, [price no object](cost=premium).
      Please list the things campers can join.
      we're really into [wildlife](kind) stuff, whats on
      Look for [evening](kind) activities from [July 3](from_date) to [July 9](to_date).
    slots:
      kind:
        ask: What sort of activity?
        type: text
        answers: |
          Something [gentle](kind), my knees are bad.
          [climbing](kind)
          The [messy](kind) kind, and [at no charge](cost=free).
          some [foraging](kind) ones with [ada greaves](leader)
          Anything [sporty](kind) from [Tuesday](from_date) onward.
          We like [creative](kind) things. We are here until [the 17th](to_date).
      leader:
        ask: Any leader you would like?
        type: text
        answers: |
          Last year we had [Joss Kimber](leader) and he was great.
          keep it [cheap](cost=budget)
          [Femi Cross](leader), for her [birdwatching](kind) trips.
          [old pete](leader), any time after [tomorrow](from_date)
          With [Sian Roper](leader), [the 2nd](from_date) through [the 6th](to_date).
          I'd pay [top price](cost=premium) for [Anders Holm](leader).
      from_date:
        ask: Starting from which day?
        type: text
        answers: |
          We are free from [Wednesday](from_date).
          lets say [aug 4](from_date)
          [Today](from_date) until [Friday](to_date).
          [the 10th](from_date), [outdoor](kind) things only
          Up to [June 30th](to_date), beginning [June 25th](from_date).
          From [next Saturday](from_date), and only [free](cost=free) ones.
      to_date:
        ask: Up to which day?
        type: text
        answers: |
          We pack up on [the 21st](to_date).
          i want [Lou Danner](leader) to lead it
          Until [Sunday](to_date), starting [Thursday](from_date).
          [sept 2](to_date), and [low cost](cost=budget)
          Before [the bank holiday](to_date). Something [adventurous](kind).
          [Monday](to_date) at the latest, with [Carla Voss](leader).
      cost:
        ask: Free, budget or premium?
        type: free|budget|premium
        answers: |
          [I don't want to pay anything](cost=free).
          [budget](cost=budget) i suppose
          [The very best](cost=premium), ideally with [Hamish Orr](leader).
          [free](cost=free) and [educational](kind)
          [Nothing fancy](cost=budget). We leave on [the 5th](to_date).
          [Premium](cost=premium) [riding](kind) outings from [Friday](from_date).
    corrections: |
      No, I'd rather do something [calm](kind).
      from [the 3rd](from_date) to [the 7th](to_date) actually
      We have run out of cash, so [only ones that cost nothing](cost=free).
      not [joss kimber](-leader), [jess kimber](leader)
      Change the leader to [Tilly Marsh](leader) and the price to [premium](cost=premium).
      We go home earlier, on [Tuesday](to_date).
      I changed my mind, I want [fishing](kind) trips, [inexpensive](cost=budget).
      no start [tomorrow](from_date)
      No the Type is [night](kind) and until [May 19](to_date)
      Let's have [Raj Whitby](leader) instead.
      Make it [indoor](kind) ones by [Eva Lund](leader) from [Sunday](from_date).
      [go all out](cost=premium)
      The last day is [the 28th](to_date) not [the 21st](-to_date), and [budget](cost=budget) please.
      sorry [archery](kind), starting [june 1](from_date)
    agreements: |
      Yes, show me.
      right you are
      That's correct. Can dogs come along?
      yes who leads the first one
      Exactly, are any of them free?
      Good do we need a pitch booked to join?
    refusals: |
      No, that is wrong.
      not that no
    asides: |
      Wait, the baby just woke up.
      who is the leader of Portugal
      It was so windy last night.
      Track my order number 5512.
      the kids have too much energy
      Spell Mississippi for me.
    hedges: |
      okay, provided it stays dry
      Yes, well, I doubt the kids will go.
      sure, in a little while
      Alright, but what ages are they for?
    cancels: |
      Never mind, we'll entertain ourselves.
      cease
      Please end the activity search.
  join_activity:
    description: Sign up for a camp activity by name.
    requests: |
      I know which activity we want. Please sign us up.
      enrol in camp activity
      Put us down for [Bats by Moonlight](activity).
      I want to join [Build a Raft](activity) with [2](adults=2) adults and [3](children=3) children.
      book [into the woods](activity) for [saturday](day)
      I like to register [one](children=1) child to [Knots 101](activity).
      Sign me up for [Fire & Flint](activity). [I'll need to borrow the gear](borrow_gear=yes).
      We saw the poster by the showers and want places on that walk.
      [Two](adults=2) grown-ups for [Up at Dawn](activity) on [the 9th](day), [we have our own kit](borrow_gear=no).
      can you add our names to one of the sessions
      My daughter keeps asking for [The Great Bug Hunt](activity), so let's book it.
      reserve [4](children=4) kids places [tomorrow](day)
      I have no experience but I'm gearing up for [Get Lost](activity). Book it please.
      Will be great to book [A Taste of Dartmoor](activity) for [next Friday](day).
    slots:
      activity:
        ask: Which activity?
        type: text
        answers: |
          The one named [Who Goes There](activity).
          [pond dipping for beginners](activity)
          [Over the Top](activity), on [Sunday](day).
          [5 peaks in a day](activity) for [3](adults=3) adults
          We want [Sticks & Stones](activity). [Two](children=2) kids, and [please lend us equipment](borrow_gear=yes).
          On [the 16th](day) there is [Walk with Llamas](activity), that one.
      day:
        ask: Which day?
        type: text
        answers: |
          [Thursday](day) suits us best.
          its for [2](children=2) children
          [July 22nd](day), with [four](adults=4) adults.
          [tomorrow](day) and [we brought our own stuff](borrow_gear=no)
          Whenever, let's say [the 30th](day), for [Look Up](activity).
          [This Monday](day). There's [1](adults=1) adult and [1](children=1) child.
      adults:
        ask: How many adults?
        type: number
        answers: |
          [My wife and I](adults=2).
          only [1](adults=1)
          [Three](adults=3), plus [five](children=5) little ones.
          [2](adults=2) and [no kids](children=0)
          There will be [6](adults=6) of us on [Friday](day).
          [Four](adults=4), and [we all need kit](borrow_gear=yes).
      children:
        ask: How many children?
        type: number
        answers: |
          [None](children=0) this time.
          we want to go on [wednesday](day)
          [2](children=2) children with [1](adults=1) parent.
          [three](children=3) for [mud glorious mud](activity)
          Just [one](children=1), and [she has her own gear](borrow_gear=no).
          I'm bringing [seven](children=7) scouts on [May 5th](day).
      borrow_gear:
        ask: Do you need to borrow equipment?
        type: bool
        answers: |
          [We came with nothing](borrow_gear=yes).
          [ours is fine](borrow_gear=no)
          [If you could](borrow_gear=yes), for [two](children=2) children.
          [all sorted already](borrow_gear=no), see you [tuesday](day)
          [Yes](borrow_gear=yes), enough for [3](adults=3) adults and [2](children=2) kids.
          [I can manage without](borrow_gear=no) for [Easy Does It](activity).
    corrections: |
      No, make it [Monday](day).
      Grandpa is coming too, so [3](adults=3) grown-ups.
      [1](adults=1) adult and [4](children=4) kids
      I'd rather do [Owls After Dark](activity).
      Actually [we do need to borrow things](borrow_gear=yes), and the day is [the 11th](day).
      not [saturday](-day), [sunday](day)
      I changed my mind, I want [Sink or Swim](activity) on [Friday](day).
      [cancel the equipment](borrow_gear=no), we found ours
      No Children are [two](children=2) and adults [two](adults=2)
      nope, [tracks and trails](activity)
      My son is poorly, so only [1](children=1) child, and [tomorrow](day) instead.
      The activity should be [Knots 201](activity), [with loaned gear](borrow_gear=yes).
      [5](adults=5) adults not [6](-adults)
      Switch to [Down by the River](activity), [June 12](day), [no children](children=0).
    agreements: |
      Yes, sign us up.
      ok thats right
      Correct. Who is the leader?
      that works is the gear free to borrow
      Yes, and do children pay less?
      Great where do we meet?
    refusals: |
      No, don't sign us up.
      no incorrect
    asides: |
      Let me find out who's coming.
      when is the next lunar eclipse in Spain
      I wasn't outdoorsy as a child.
      Find a bike shop open after 6.
      these midges are awful
      What is the capital of Manitoba?
    hedges: |
      sure, if my knee holds up
      OK, is it safe for a toddler?
      Yeah, we'll probably just go for a stroll ourselves.
      Fine, but wait until I've asked them.
    cancels: |
      Count us out.
      bin the sign up
      I do not want to continue with this activity booking.
unserved: |
  I want to buy a new tent.
  can you deliver firewood to my pitch
  What is the cancellation fee for a pitch?
  are the camp activities dangerous
  I already reserved our pitch last week.
  my husband signed the kids up for the raft thing
  Don't book any campsite for me.
  we dont want to join any activities
