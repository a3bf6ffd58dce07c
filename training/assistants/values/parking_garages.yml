flows:
  find_garage:
    description: Find a parking garage near a place.
    requests: |
      I need somewhere to park near [Union Station](landmark) in [Denver](city).
      find me an [underground](garage_kind) garage in [leeds](city)
      What garages are close to [the Corn Exchange](landmark)? I [need a lift](has_lift=yes) for the pram.
      Where can I park?
      I am driving to [Antwerp](city) for a meeting. Show me some [guarded](garage_kind) car parks.
      parking by [st mary's market](landmark), [stairs are fine](has_lift=no)
      Will be great a [covered](garage_kind) place in [Porto](city) near of [Crystal Gardens](landmark) [with elevator](has_lift=yes)
      list some car parks
      I have no idea where to park in [Tacoma](city). Can you look?
      anything [multi-storey](garage_kind) around [the old docks](landmark)
      Could you show me the garage options before I set off?
      garages [Omaha](city)
      I'm giving my aunt a lift to [Pier 39](landmark) and want to see what parking there is.
      i want to compare a few places to leave the car
    slots:
      city:
        ask: Which city?
        type: text
        answers: |
          I'll be in [Nottingham](city).
          [salt lake city](city)
          [Ghent](city), close to [the castle](landmark).
          Near [Riverside Arena](landmark). That's in [Peoria](city).
          [glasgow](city) and id like a [secure](garage_kind) one
          An [open-air](garage_kind) lot in [Tucson](city). I [don't need an elevator](has_lift=no).
      landmark:
        ask: What should it be near?
        type: text
        answers: |
          As close as possible to [the town hall](landmark).
          im going to [kings square](landmark)
          [The Museum of Glass](landmark) in [Sunderland](city).
          By [Terminal 2](landmark). It [has to have a lift](has_lift=yes).
          something [valet](garage_kind) next to [the law courts](landmark)
          In [Albany](city), a [heated](garage_kind) garage near [Empire Plaza](landmark) please.
      garage_kind:
        ask: What kind of garage do you prefer?
        type: text
        answers: |
          The [automated](garage_kind) type.
          i usually go for [rooftop](garage_kind) ones
          Something [indoor](garage_kind), near [the cathedral](landmark).
          [Staffed](garage_kind) please. I [can manage steps](has_lift=no).
          a [gated](garage_kind) one in [cardiff](city)
          Any [public](garage_kind) garage [with a lift](has_lift=yes) around [Bell Wharf](landmark).
      has_lift:
        ask: Does it need to have a lift?
        type: bool
        answers: |
          [I don't mind the stairs](has_lift=no).
          [i cant do steps](has_lift=yes) with my knee
          [That is a must](has_lift=yes). And it should be in [Bremen](city).
          [I can do without](has_lift=no), as long as it's a [well-lit](garage_kind) garage.
          [yes](has_lift=yes) and near [the ferry port](landmark)
          [Walking up is fine](has_lift=no). I'm visiting [City Library](landmark) in [Dundee](city).
    corrections: |
      No, I'm going to [Sheffield](city).
      Make it near [the botanic garden](landmark), and I [do need a lift](has_lift=yes).
      id rather have a [private](garage_kind) one
      The city is [Portland](city) and the landmark is [Pioneer Square](landmark).
      Actually [forget the elevator](has_lift=no).
      not [underground](-garage_kind), [surface](garage_kind)
      Nope, [Lille](city), by [the opera house](landmark), something [supervised](garage_kind).
      Change the kind to [covered](garage_kind).
      my dad is coming in his wheelchair so [it needs a lift](has_lift=yes)
      I changed my mind, close to [Gate 4](landmark).
      no the city should be [hull](city) and [stairs are ok](has_lift=no)
      Sorry I want [indoor](garage_kind) parking in [Fresno](city)
      Near [the zoo](landmark) rather than [the stadium](-landmark), and a [fenced](garage_kind) lot.
      garage type [valet](garage_kind), city [Miami](city)
    agreements: |
      Yes, search for that.
      right
      That is correct what do they charge and is there a lift?
      Good. How far is it from the station?
      yep, do any sell monthly passes
      Fine. What is the height limit?
    refusals: |
      No, that's incorrect.
      dont do that one
    asides: |
      Who was president in 1974?
      translate good morning into Polish
      Email Farida the 2 photos.
      The last lift I used got stuck for an hour.
      no wonder people take the bus
      Give me a moment to find the address.
    hedges: |
      ok but are those open at night
      Sure, when I know where the meeting is.
      Yeah, I think I'll take the train.
      well maybe, not certain about the area
    cancels: |
      Stop looking for garages.
      leave it ill find a spot on the street
      dismiss
  reserve_space:
    description: Reserve a space at a named garage.
    requests: |
      Please reserve a space at [Park & Go Central](garage_name) from [Monday](start_date) to [Thursday](end_date).
      book me into [the yard at 5th street](garage_name)
      I want a [large](bay_size=large) bay at [Safe and Sound](garage_name). I am flying out on [June 3rd](start_date).
      I have chosen the garage and want to hold a spot.
      I like to book [Level Best Parking](garage_name) until [the 20th](end_date)
      reserve a space
      Can you save me [the smallest spot](bay_size=compact) at [Quayside Decks Newcastle](garage_name), arriving [tomorrow](start_date), leaving [Sunday](end_date)?
      need a spot held [today](start_date) through [friday](end_date)
      My colleague always uses [The Old Tram Shed](garage_name). Get me a place there.
      Could you guarantee me a bay? I don't want to turn up and find it full.
      [Stop Here 24](garage_name), [standard](bay_size=standard) bay, book it
      Hold a space [big enough for a van](bay_size=large) starting [next Tuesday](start_date).
      i want to prebook my parking
      I'm back on [March 9](end_date) and go on [March 2](start_date). Reserve [Right Up Front](garage_name) for that.
    slots:
      garage_name:
        ask: Which garage would you like?
        type: text
        answers: |
          It's named [Parking by the Bridge](garage_name).
          [deck 7 north](garage_name)
          [The Corner Lot](garage_name), from [Saturday](start_date).
          I need a [regular](bay_size=standard) space in [Mason & Third](garage_name).
          [easy in easy out](garage_name) till [the 8th](end_date)
          From [May 1](start_date) to [May 6](end_date), at [Under the Arches](garage_name) please.
      start_date:
        ask: When do you arrive?
        type: text
        answers: |
          I get there on [the 12th](start_date).
          [this wednesday](start_date)
          [Friday](start_date), and I leave on [Monday](end_date).
          On [April 4th](start_date). A [compact](bay_size=compact) bay is enough.
          ill pull into [harbour view garage](garage_name) [tomorrow](start_date)
          I collect it [the 30th](end_date) and drop it [the 25th](start_date), need [extra wide](bay_size=large)
      end_date:
        ask: When will you leave?
        type: text
        answers: |
          I should be gone by [Sunday](end_date).
          until [nov 18](end_date)
          [The 9th](end_date), having come in on [the 5th](start_date).
          [Next Thursday](end_date). Please give me a [normal size](bay_size=standard) spot.
          leaving [one stop parking](garage_name) on [tuesday](end_date)
          Out [July 7](end_date), in [July 2](start_date), at [The Vault](garage_name).
      bay_size:
        ask: Compact, standard or large bay?
        type: compact|standard|large
        answers: |
          [The roomiest you have](bay_size=large).
          [standard](bay_size=standard) is ok
          [A little one](bay_size=compact) will do. I arrive [today](start_date).
          [Large](bay_size=large), and keep it until [the 16th](end_date).
          [just the usual](bay_size=standard) at [plenty of room](garage_name)
          [Compact](bay_size=compact), from [Thursday](start_date) through [Saturday](end_date).
    corrections: |
      No, I'd rather use [Market Street Stack](garage_name).
      My flight moved, so [the 6th](start_date) to [the 13th](end_date).
      change the bay to [large](bay_size=large)
      The end date should be [Wednesday](end_date), not [Tuesday](-end_date).
      Nope, [the tiny one](bay_size=compact) at [Nice & Near](garage_name).
      i come in [saturday](start_date) actually
      Start date [August 2](start_date), end date [August 5](end_date), [standard](bay_size=standard) bay.
      I changed my mind, I want [Garage 88](garage_name).
      no the garage is [down below](garage_name) and i leave [friday](end_date)
      We're taking the minibus so give me [the biggest](bay_size=large).
      Please move the arrival to [next Monday](start_date) and make the bay [compact](bay_size=compact).
      Is not [City Deck](-garage_name), is [City Deck at Canal Road](garage_name), from [tomorrow](start_date)
      keep it till [the 28th](end_date) instead
      Wrong size and place. [Ordinary](bay_size=standard), at [The Ramp](garage_name).
    agreements: |
      Yes, reserve it.
      looks good to me
      That's correct. How wide is the bay?
      ok great is there a lift there
      Confirmed, can I leave a day later if needed?
      Yes what is the address and the price?
    refusals: |
      No, do not reserve that.
      nah thats off
    asides: |
      What is 18 percent of 240?
      find me a locksmith in Poole
      Show the news about Ecuador.
      I am checking my flight details.
      is it a large building
      Last time I forgot which floor I was on.
    hedges: |
      Yes, provided I can cancel for free.
      ok so what would that cost
      Sure, in a bit, my trip isn't approved yet.
      yeah ill just leave the car at home
    cancels: |
      Withdraw my reservation request.
      forget the space
      oh never mind, my brother will drop me
  search_passes:
    description: Search for long-term parking passes.
    requests: |
      What season passes are there in [Bristol](city)?
      I start a new job soon and want to see the long-term parking deals.
      show me [overnight](pass_kind) passes run by [apex parking](operator)
      Are there any [Blue Kerb](operator) [weekday](pass_kind) permits under [120](max_price=120) a month?
      I'm looking for a [student](pass_kind) pass in [Madison](city). I can't pay over [60](max_price=60).
      compare parking passes
      I like to see what [Norden](operator) offers for regular parkers in [Malmo](city)
      any [weekend](pass_kind) permits
      Paying daily is getting expensive. What kinds of pass exist?
      Find a [resident](pass_kind) permit from [Metro Lots](operator) in [Newark](city), up to [90](max_price=90) dollars.
      passes below [200](max_price=200)
      [Civic Park](operator) is my favourite company. What passes do they do?
      can you look up monthly parking plans
      Something [flexible](pass_kind) in the way of a pass, for [Reading](city).
    slots:
      city:
        ask: In which city do you need the pass?
        type: text
        answers: |
          I work in [Milton Keynes](city).
          [raleigh](city)
          [Leicester](city), with [Greyline](operator) if possible.
          It's for [Spokane](city). My limit is [150](max_price=150).
          a [commuter](pass_kind) one in [swindon](city)
          [Townsend](operator) operated, in [Halifax](city), for [eighty](max_price=80) at most.
      operator:
        ask: Which operator do you prefer?
        type: text
        answers: |
          I have always used [Sterling Spaces](operator).
          [parkwise](operator) i guess
          [York Garages](operator), in [Durham](city).
          A [Redgate](operator) [evening](pass_kind) pass.
          go with [a1 lots](operator), under [75](max_price=75)
          In [Austin](city) the ones run by [Lone Oak](operator). I want the [unlimited](pass_kind) type.
      pass_kind:
        ask: What kind of pass?
        type: text
        answers: |
          An [off-peak](pass_kind) one would suit me.
          [business](pass_kind)
          Something [shared](pass_kind), for no more than [100](max_price=100).
          The [motorcycle](pass_kind) kind. I'm in [Brighton](city).
          [daytime](pass_kind) ones from [kerbside co](operator)
          A [senior](pass_kind) pass by [Union Decks](operator) in [Toledo](city), please.
      max_price:
        ask: What is the most you would pay a month?
        type: number
        answers: |
          [110](max_price=110)
          I could stretch to [two hundred](max_price=200).
          [95](max_price=95) tops, for a [night](pass_kind) pass
          About [140](max_price=140). It has to be in [Oxford](city).
          [Fifty](max_price=50) pounds, and managed by [Halden](operator).
          for [corporate](pass_kind) parking in [dallas](city) id pay [300](max_price=300)
    corrections: |
      No, I can only afford [70](max_price=70).
      Change the operator to [Brightbay](operator) and the city to [Exeter](city).
      i want [annual](pass_kind) ones instead
      Not [Leeds](-city). The office is in [Bradford](city).
      Raise the price to [180](max_price=180) and look for [reserved](pass_kind) passes.
      nope, run by [fairway parking](operator)
      I changed my mind, [Boston](city), up to [250](max_price=250).
      The pass type is [part-time](pass_kind).
      Sorry, a [Crown Lots](operator) [visitor](pass_kind) permit in [Derry](city).
      max should be [85](max_price=85) not [58](-max_price)
      No I prefer [Wichita](city)
      kind [weekend](pass_kind), budget [40](max_price=40)
      Try [Stack & Store](operator) instead, and [130](max_price=130) is my ceiling.
      wrong city its [cork](city), and [early bird](pass_kind) passes please
    agreements: |
      Yes, show me.
      that's it
      Correct. Who operates the cheapest one?
      yes do they renew automatically
      That is fine, and which garages do they cover?
      Right is there a joining fee?
    refusals: |
      No, that's not it.
      negative
    asides: |
      How old is the Golden Gate Bridge?
      ring Mr Takeda at 4
      Look up flight 212 from Oslo.
      My boss might pay for some of it.
      hold on someone is at the door
      Prices have gone up so much.
    hedges: |
      Okay, does searching commit me to anything?
      sure once i know which office im in
      Yes, though I doubt I'd use it enough.
      right, i'll stick with paying daily
    cancels: |
      skip the pass search
      I would like to discontinue this.
      eh don't bother
  buy_pass:
    description: Buy a parking pass by its name.
    requests: |
      I want to buy the [Nine to Five](pass_name) pass for [6](number_of_months=6) months.
      get me [park all day plus](pass_name) for [two](number_of_cars=2) cars
      I'll take [The Night Owl](pass_name), and [let it renew by itself](auto_renew=yes).
      I have decided on a pass. How do I pay for it here?
      I like to purchase [Zone 3 Saver](pass_name), [three](number_of_months=3) months, [1](number_of_cars=1) car, [no renewal](auto_renew=no)
      buy pass
      Our firm has [5](number_of_cars=5) vehicles. Please sign them up for [Come & Go](pass_name).
      can i order a permit for [twelve](number_of_months=12) months
      Please issue me the season ticket we talked about.
      My gym renewal is paid so now I can afford [Weekends in Chester](pass_name). Order it.
      [Always Welcome](pass_name) pass, [one-off only](auto_renew=no)
      im ready to purchase my parking permit
      Set me up with [Park by the Month](pass_name) for [4](number_of_months=4) months and [keep it rolling](auto_renew=yes).
      I need to pay for a pass covering [3](number_of_cars=3) cars for [2](number_of_months=2) months.
    slots:
      pass_name:
        ask: Which pass do you want?
        type: text
        answers: |
          I'd like [The Early Start](pass_name).
          [downtown 365](pass_name)
          [Home by Six](pass_name), for [nine](number_of_months=9) months.
          It is called [Shop & Stay](pass_name). We have [2](number_of_cars=2) cars.
          [no worries](pass_name) pass and [dont auto renew](auto_renew=no)
          For [one](number_of_cars=1) car, [5](number_of_months=5) months of [Anytime at the Quay](pass_name).
      number_of_months:
        ask: For how many months?
        type: number
        answers: |
          [Eight](number_of_months=8).
          lets do [a full year](number_of_months=12)
          [3](number_of_months=3), for [4](number_of_cars=4) vehicles.
          Just [one](number_of_months=1). [It should stop after that](auto_renew=no).
          [6](number_of_months=6) months of [the daily grind](pass_name)
          [Two](number_of_cars=2) cars for [ten](number_of_months=10) months, [renewing automatically](auto_renew=yes).
      number_of_cars:
        ask: How many cars should it cover?
        type: number
        answers: |
          [Just mine](number_of_cars=1).
          we've got [3](number_of_cars=3)
          [Two](number_of_cars=2), for [7](number_of_months=7) months.
          [6](number_of_cars=6) vans. The pass is [Fleet Street Flex](pass_name).
          [one](number_of_cars=1) and [turn renewal on](auto_renew=yes)
          I need [18](number_of_months=18) months on [four](number_of_cars=4) cars, [without renewing](auto_renew=no).
      auto_renew:
        ask: Should it renew automatically?
        type: bool
        answers: |
          [Leave it on](auto_renew=yes).
          [id rather renew by hand](auto_renew=no)
          [That saves me remembering](auto_renew=yes). Start with [three](number_of_months=3) months.
          [Let it run out](auto_renew=no). It's for [2](number_of_cars=2) cars by the way.
          [automatic is fine](auto_renew=yes) for [just the ticket](pass_name)
          [No](auto_renew=no), only [4](number_of_months=4) months of [Summer in the City](pass_name).
    corrections: |
      No, I want [Open All Hours](pass_name).
      We sold one, so only [1](number_of_cars=1) car.
      make it [9](number_of_months=9) months and [switch off renewal](auto_renew=no)
      Actually I [do want it to renew](auto_renew=yes).
      The pass should be [Level 2 Local](pass_name), for [three](number_of_cars=3) cars.
      not [6](-number_of_months), thats too long, say [4](number_of_months=4)
      I changed my mind, [Rain or Shine](pass_name) for [a year](number_of_months=12).
      Cars [2](number_of_cars=2), months [5](number_of_months=5).
      nope [let it just end](auto_renew=no)
      Sorry is [The Commuter's Friend](pass_name) I want, and [keep it going after](auto_renew=yes)
      Change the number of months to [eleven](number_of_months=11).
      no its [in & out](pass_name), [4](number_of_cars=4) cars, [2](number_of_months=2) months
      I'd rather have [Park at Will](pass_name) than [Nine to Five](-pass_name).
      My wife needs it too, so [two](number_of_cars=2) cars, and [no auto renewal](auto_renew=no).
    agreements: |
      Yes, buy it.
      all correct thank you
      That's right when does it renew?
      Good. Can I add another car later?
      yes please, who is the operator
      Go ahead. Do I get a card or a sticker?
    refusals: |
      No, don't charge me.
      that isnt right
    asides: |
      Who won the Tour de France in 2011?
      find a window cleaner near Hove
      Spell the word Mississippi.
      I also have to renew my passport, what a month.
      no hang on, wrong wallet
      Is this chat secure?
    hedges: |
      Sure, once accounts signs it off.
      ok whats the total first
      yeah I think I'll keep the old one
      Yes if it starts right away, otherwise no.
    cancels: |
      terminate
      Scrap the pass, I'll pay at the machine.
      i dont want to go on with this purchase
unserved: |
  I want to appeal a parking fine.
  can i rent out my driveway through you
  What is the penalty for overstaying a reserved space?
  how long does a pass take to activate
  I already reserved a bay this morning.
  my employer bought the pass for me
  Please don't look for any garages.
  I am not going to buy a permit.
