flows:
  search_lockers:
    description: Search for storage lockers in an area.
    requests: |
      I need to find a [dry](locker_kind) locker in [Croydon](area).
      what storage does [keepwell](company) have around [east austin](area)
      My garage is overflowing. Where could I put some boxes?
      Show me [drive-up](locker_kind) units with [round the clock access](night_access=yes).
      Will be great a [Boxhaven](company) [heated](locker_kind) locker near [Salford](area), [daytime entry is enough](night_access=no)
      lockers near me
      [Stowaway](company) is my favourite firm. Do they have anything free?
      anything [indoor](locker_kind) for storage please
      I was up all night packing. Can you look for storage in [Tooting](area)?
      I have no space left and want to see the options.
      storage, [Queens](area), [24 hour entry](night_access=yes)
      id like to compare some self storage places
      Are there [ground floor](locker_kind) lockers run by [Attic Plus](company)?
      List the units in [Jackson Heights](area) that belong to [Lincoln Storage](company).
    slots:
      area:
        ask: Which area?
        type: text
        answers: |
          Somewhere around [Headingley](area).
          [north beach](area)
          [Clifton](area), with [Big Cupboard](company) if they are there.
          In [Decatur](area). I want a [cool](locker_kind) unit.
          [govan](area) and [i need to get in at night](night_access=yes)
          A [Safehold](company) [walk-in](locker_kind) locker in [Mill Hill](area).
      company:
        ask: Do you prefer a company?
        type: text
        answers: |
          My brother uses [Lock & Leave](company).
          [spacemate](company)
          [Camden Keep](company), their place in [Barnet](area).
          One of [Tuckaway](company)'s [outdoor](locker_kind) ones.
          [u stash](company), [office hours are fine](night_access=no)
          Near [Tempe](area), operated by [Room 2 Spare](company), something [alarmed](locker_kind).
      locker_kind:
        ask: What kind of locker?
        type: text
        answers: |
          The [ventilated](locker_kind) type.
          something [tall](locker_kind)
          A [bike](locker_kind) locker in [Jericho](area).
          [Fireproof](locker_kind). I [might come at any hour](night_access=yes).
          [wine](locker_kind) ones from [cellarsafe](company)
          A [basic](locker_kind) one in [Parkdale](area), [no night entry needed](night_access=no).
      night_access:
        ask: Do you need access at night?
        type: bool
        answers: |
          [I don't mind if it shuts in the evening](night_access=no).
          [i work shifts so i'd need that](night_access=yes)
          [Daytime is fine](night_access=no), but it has to be [insulated](locker_kind).
          [It should always be open](night_access=yes). Look in [Ealing](area).
          [nope](night_access=no), and try the firm [holdall](company)
          [That's important](night_access=yes), for a [tool](locker_kind) locker in [Fishtown](area).
    corrections: |
      No, around [Peckham](area).
      The company is [Nook Storage](company) and the area is [Hyde Park](area).
      actually [i wont go at night](night_access=no)
      I'd rather have a [waterproof](locker_kind) one.
      Change the kind to [document](locker_kind) and [add night access](night_access=yes).
      not [keepwell](-company), [keepsake](company)
      I changed my mind, [upstairs](locker_kind) ones in [Bellevue](area).
      The area should be [Old Trafford](area).
      Nope, a [Vaultline](company) [steel](locker_kind) locker.
      My job changed, so I [do need late entry](night_access=yes).
      Sorry company is [Mr Box](company), and [days only is ok](night_access=no)
      no im moving to [didsbury](area)
      Type [refrigerated](locker_kind), please.
      Try [Extra Shelf](company) in [Midtown](area), [open all night](night_access=yes).
    agreements: |
      Yes, search that.
      right you are
      Correct. Is there a guard at night?
      yes which company is cheapest
      That is right what sizes do they have?
      Fine, can I rent one today?
    refusals: |
      No, that's not what I asked.
      no wrong
    asides: |
      Who won the 2010 snooker final?
      find me a carpet fitter
      How many days until March 17?
      I barely slept last night.
      no idea how we got so much junk
      Let me count the boxes.
    hedges: |
      ok do they all want a deposit
      Sure, once we have a moving date.
      Yeah, I think I'll use Mum's shed.
      well yes but im not sure about that area
    cancels: |
      Quit the locker search.
      forget it ill sell the stuff
      stand down
  rent_locker:
    description: Rent a locker at a named facility.
    requests: |
      I want to rent a locker at [Out of the Way](facility) from [Monday](start_date) until [June 30](end_date).
      get me [two](lockers=2) lockers at [store & more](facility)
      Please reserve [the biggest](size=large) unit at [The Spare Room](facility).
      I have picked the place and I'm ready to sign.
      I like to take [1](lockers=1) [small](size=small) locker in [Depot 51](facility) starting [tomorrow](start_date)
      rent a locker
      I'm abroad until [September 5th](end_date). Book me storage at [Leave It Here](facility).
      need [three](lockers=3) units held from [the 1st](start_date)
      Can you put a unit in my name?
      My neighbour recommended [Lockers by the Lock](facility), so I'll go with them.
      [Boxed In Bristol](facility), [medium](size=medium), [May 2](start_date) to [August 2](end_date)
      id like to start a storage contract
      Reserve [something mid-sized](size=medium) through [next Friday](end_date).
      There's no need to search, just book [Keep It Simple](facility).
    slots:
      facility:
        ask: Which facility?
        type: text
        answers: |
          The sign says [All Your Things](facility).
          [arch 17 storage](facility)
          [The Back Room](facility), from [Saturday](start_date).
          It's [Pack & Stack](facility). I need [2](lockers=2) lockers.
          a [tiny](size=small) one at [see you later](facility)
          From [the 3rd](start_date) to [the 27th](end_date) at [Storage at Kings Cross](facility).
      size:
        ask: Small, medium or large?
        type: small|medium|large
        answers: |
          [Just enough for a suitcase](size=small).
          [large](size=large)
          [The middle one](size=medium), starting [July 8](start_date).
          [Small](size=small), but [four](lockers=4) of them.
          [as roomy as possible](size=large) at [the hangar](facility)
          [Medium](size=medium), until [December 1](end_date), [one](lockers=1) locker.
      lockers:
        ask: How many lockers?
        type: number
        answers: |
          [One](lockers=1) is enough.
          probably [5](lockers=5)
          [Two](lockers=2), both [large](size=large).
          [3](lockers=3). We move in [next Wednesday](start_date).
          [six](lockers=6) up to [the 20th](end_date)
          At [Under Cover](facility) I want [2](lockers=2) of [the smallest](size=small).
      start_date:
        ask: When should the rental start?
        type: text
        answers: |
          I'll bring things on [the 11th](start_date).
          [today](start_date)
          [April 6](start_date), ending [October 6](end_date).
          [This Thursday](start_date). Make it a [medium](size=medium).
          [feb 2nd](start_date) at [tidy away](facility)
          I clear it [Sunday](end_date) and fill it [Tuesday](start_date), [one](lockers=1) unit.
      end_date:
        ask: And when should it end?
        type: text
        answers: |
          I'll have it emptied by [March 31](end_date).
          [next january](end_date)
          [The 15th](end_date), with a start on [the 2nd](start_date).
          Until [New Year's Eve](end_date), for [both](lockers=2) lockers.
          keep the [big](size=large) one till [nov 10](end_date)
          [Friday](end_date), at [Just in Case](facility), from [tomorrow](start_date).
    corrections: |
      No, I'd rather use [Home from Home Storage](facility).
      The sofa won't fit, so [the largest](size=large).
      start date [the 9th](start_date), end date [the 29th](end_date)
      Nope. We gave a lot away, so only [1](lockers=1).
      The facility is [Bay 6](facility) and the size is [small](size=small).
      not till [may 1](-end_date), till [july 1](end_date)
      I changed my mind, [three](lockers=3) [medium](size=medium) ones.
      Change the start to [next Monday](start_date).
      no [safe & snug](facility), from [wednesday](start_date), [2](lockers=2) units
      Sorry I need it beginning [August 14](start_date)
      Number of lockers should be [four](lockers=4).
      Make it [a little one](size=small) and finish on [the 18th](end_date).
      Wrong place, it's [Not at Home](facility), and until [Easter](end_date).
      size [large](size=large) and [5](lockers=5) lockers please
    agreements: |
      Yes, rent it.
      good to go
      That is correct how big is that in feet?
      Fine. Can I extend the end date later?
      yes do i bring my own padlock
      Great, is it open at night and is there a trolley?
    refusals: |
      No, don't rent that.
      incorrect
    asides: |
      What's the currency of Vietnam?
      text Bram that I've got 3 keys
      Look up who invented Velcro.
      Moving is such a large headache.
      wait the van man is calling
      Are there mice in those places?
    hedges: |
      Yes, if I can leave without notice.
      ok so whats that per week
      Sure, once the sale goes through.
      yeah ill keep the unit i have now
    cancels: |
      Terminate this rental request.
      bin the locker idea
      ah no matter, i'll sort it myself
  search_supplies:
    description: Search for boxes and packing supplies.
    requests: |
      Show me [sturdy](supply_kind) boxes made by [Cartonex](brand).
      what packing things do you have under [10](max_price=10)
      I need something to pack my stuff in. What is there?
      I'm looking for [Gripwell](brand) [clear](supply_kind) tubs rated [4](min_rating=4) stars or more.
      anything [recycled](supply_kind) for wrapping please
      I like to see the [Packrite](brand) range, maximum [25](max_price=25) dollars, minimum [3](min_rating=3) stars
      packing supplies
      Which crates have a [5](min_rating=5) star rating?
      Can I browse your tape and bubble wrap?
      [Nestle & Nook](brand) is the make I trust. What of theirs do you stock?
      [plastic](supply_kind) boxes, up to [fifteen](max_price=15)
      ive no boxes at all, show me some choices
      Find [padded](supply_kind) covers please.
      Any [wardrobe](supply_kind) cartons from [Haulmark](brand) for less than [30](max_price=30)?
    slots:
      supply_kind:
        ask: What kind of supplies?
        type: text
        answers: |
          The [heavy duty](supply_kind) sort.
          [airtight](supply_kind) ones
          [Stackable](supply_kind) crates by [Tuffy](brand).
          Something [reusable](supply_kind). No more than [20](max_price=20).
          [archive](supply_kind) boxes with [4](min_rating=4) stars
          A [Corra](brand) [flat](supply_kind) box for under [six](max_price=6).
      brand:
        ask: Any brand in particular?
        type: text
        answers: |
          I had good luck with [Box Brothers](brand).
          [sealtite](brand)
          [Wrapsody](brand), the [foam](supply_kind) stuff.
          From the [Ironside](brand) line, up to [40](max_price=40).
          [moveo](brand) if rated [three](min_rating=3) plus
          [Lidded](supply_kind) ones made by [K & R](brand), [12](max_price=12) at most.
      max_price:
        ask: What is your price limit?
        type: number
        answers: |
          [Eight](max_price=8) pounds.
          id stop at [35](max_price=35)
          [5](max_price=5), with a rating of [4](min_rating=4).
          Under [50](max_price=50). I want [wooden](supply_kind) crates.
          [18](max_price=18) for [strapco](brand)
          With [five](min_rating=5) stars I'd pay [60](max_price=60) for [vacuum](supply_kind) bags.
      min_rating:
        ask: What minimum rating?
        type: number
        answers: |
          At least [four](min_rating=4).
          [3.5](min_rating=3.5)
          [2](min_rating=2) stars will do if it is under [3](max_price=3) dollars.
          [5](min_rating=5), and made by [Holdfast](brand).
          [4.5](min_rating=4.5) for the [cardboard](supply_kind) ones
          [Three](min_rating=3) stars, [Bindle](brand) brand, below [22](max_price=22).
    corrections: |
      No, [collapsible](supply_kind) ones.
      Change the brand to [Kratos Pack](brand) and the price to [14](max_price=14).
      i can spend [45](max_price=45) actually
      The rating should be [5](min_rating=5).
      Not [plastic](-supply_kind), [paper](supply_kind), and [4](min_rating=4) stars.
      id rather have [snugfit](brand)
      Nope, [3](min_rating=3) stars and [9](max_price=9) pounds.
      The kind is [insulated](supply_kind).
      I changed my mind, [Orbo](brand) [metal](supply_kind) trunks.
      price limit [16](max_price=16) not [60](-max_price)
      Sorry I want from [True North](brand)
      Make the type [narrow](supply_kind), the rating [4.2](min_rating=4.2) and the limit [11](max_price=11).
      no something [strong](supply_kind) under [28](max_price=28)
      Brand [Plyform](brand), rating [two](min_rating=2).
    agreements: |
      Yes, show them.
      yep fine
      Right. Which brand is best rated?
      correct does the price include tax
      That's it, can they go straight to my locker?
      Yes how much weight do they hold?
    refusals: |
      No, not those.
      thats mistaken
    asides: |
      How deep is Lake Baikal?
      find me a glazier in Romford
      What happened on July 20 1969?
      I've got a paper cut already.
      this is a brand new phone, bear with me
      My husband packs very badly.
    hedges: |
      ok are those sold singly
      Sure, after I ask the supermarket for spares.
      Yes, although we may have enough.
      fine but only if theres free delivery
    cancels: |
      Stop, I don't need to look at supplies.
      chuck it
      never mind the boxes
  order_kit:
    description: Order a packing kit by name.
    requests: |
      I'd like to order [The Whole House](kit_name) kit.
      send [two](kits=2) of [student starter 20](kit_name) to [halls of residence b](address)
      Please get me [Wrap & Go](kit_name) [with a padlock](has_padlock=yes).
      I know which packing bundle I want, so let's order.
      I like to buy [Handle with Care](kit_name), [3](kits=3) sets, [no lock](has_padlock=no)
      order a kit
      Deliver [This Way Up](kit_name) to [18 Birch Road](address).
      can i buy [4](kits=4) packing kits
      I got locked out today, so I'm running late. Order [Room by Room](kit_name) for me.
      Put the moving pack on my card please.
      [Just the Basics](kit_name), [1](kits=1)
      i wanna purchase the box bundle
      Ship a kit to [Unit 9, Dock Lane](address) and [include a lock](has_padlock=yes).
      We move on Friday and need to buy [Off to London](kit_name).
    slots:
      kit_name:
        ask: Which kit?
        type: text
        answers: |
          I'll go for [A Fresh Start](kit_name).
          [books & bits](kit_name)
          [One Bed Flat](kit_name), [two](kits=2) of them.
          It's [Nothing Broken](kit_name). Send it to [5 Vine Street](address).
          [the big 50](kit_name), [padlock too](has_padlock=yes)
          [Three](kits=3) of [Ready by Noon](kit_name), [without locks](has_padlock=no).
      kits:
        ask: How many kits?
        type: number
        answers: |
          [A couple](kits=2).
          only [1](kits=1)
          [Five](kits=5), to [the Elm Court office](address).
          [4](kits=4) of [Glass Act](kit_name).
          [six](kits=6) and [i have locks already](has_padlock=no)
          To [81 Park Avenue](address), [2](kits=2) kits, [each with a padlock](has_padlock=yes).
      address:
        ask: Where shall we deliver?
        type: text
        answers: |
          I'm at [3 Orchard Way](address).
          [407 west 9th](address)
          [Rose Cottage, Amble](address). Make it [three](kits=3) kits.
          To [22 Canal Side](address), and [put a lock in](has_padlock=yes).
          [up in the loft](kit_name) goes to [6 fern grove](address)
          [Apartment 12C](address), [one](kits=1) of [Small Move](kit_name).
      has_padlock:
        ask: Do you want a padlock included?
        type: bool
        answers: |
          [I'll use my own](has_padlock=no).
          [i could do with one](has_padlock=yes)
          [Boxes alone are fine](has_padlock=no). I want [2](kits=2) kits.
          [Leave it in](has_padlock=yes), and deliver to [90 Hill Rise](address).
          [i can do without](has_padlock=no), just send [tape & twine](kit_name)
          [Yes](has_padlock=yes), with all [four](kits=4), to [1 Station Yard](address).
    corrections: |
      No, I want [Everything Must Go](kit_name).
      My flatmate needs one too, so [2](kits=2).
      the address is [44 mill road](address) and [no padlock](has_padlock=no)
      Actually I [lost my lock, so add one](has_padlock=yes).
      Change the kit to [Kitchen 30](kit_name) and the quantity to [three](kits=3).
      not [18 birch road](-address), [80 birch road](address)
      I changed my mind, [one](kits=1) of [Light Load](kit_name).
      Number of kits is [7](kits=7).
      nope [here & there](kit_name), to [2 abbey mews](address), [with the lock](has_padlock=yes)
      Sorry [take the padlock out](has_padlock=no)
      I'll be at work, so send it to [Brunel House](address).
      Kit name should be [The Long Haul](kit_name).
      no [5](kits=5), delivered to [16 moor lane](address)
      Make it [Pack by Numbers](kit_name), [minus the lock](has_padlock=no).
    agreements: |
      Yes, order it.
      spot on
      Correct. Is the padlock a combination one?
      yes how many boxes are in it
      That's fine when does it come?
      Good, and what brand is the tape?
    refusals: |
      No, hold off, that's wrong.
      nope
    asides: |
      Who was the first person on Everest in 1953?
      call the Anderson office
      What's 15 stone in kilos?
      My screen keeps locking.
      no sorry im still here
      I hate the smell of tape.
    hedges: |
      Sure, if it arrives by Thursday.
      ok how much is delivery
      Yes, later, let me count things first.
      yeah the old boxes will do actually
    cancels: |
      Scrap the kit order.
      retract
      i'd like to stop without buying
unserved: |
  I lost the key to my locker.
  can you send movers to carry my piano
  What am I not allowed to keep in a locker?
  how long does kit delivery take
  I already rented a unit on Tuesday.
  my son ordered the packing kit
  Do not reserve a locker for me.
  i dont want to browse boxes
