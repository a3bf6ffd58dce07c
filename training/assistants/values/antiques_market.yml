flows:
  search_antiques:
    description: Search the market's antiques.
    requests: |
      I'm furnishing an old cottage. What have your dealers got?
      browse antiques
      Show me some [Victorian](period) pieces.
      I'm looking for anything made by [Josiah Thorne](maker).
      what is [Second Time Around](seller) selling under [200](max_price=200)
      I like to find [Georgian](period) furniture, [already restored](restored=yes).
      Find an [Elsa Brandt](maker) [art deco](period) lamp.
      im really into [mid-century](period) stuff
      Can you help me hunt for something old and interesting?
      Any [Hale & Sons](maker)-made clocks sold by [Tick Tock Antiques](seller)?
      You have restored my faith in markets. Now show me [colonial](period) things.
      I have [500](max_price=500) to spend. [Original condition is fine](restored=no). What is there?
      whats in stock at the market
      [Mabel's Attic](seller) is my favourite dealer. Does she have any [Lorenz Weber](maker) work?
    slots:
      period:
        ask: Which period or style?
        type: text
        answers: |
          Anything [Edwardian](period) please.
          [baroque](period)
          The [rustic](period) kind, under [150](max_price=150).
          some [gothic](period) pieces by [a. w. penn](maker)
          [Regency](period) ones from the dealer [Past Caring](seller).
          Something [industrial](period), [left as found](restored=no).
      maker:
        ask: Any particular maker?
        type: text
        answers: |
          My grandmother collected [Clarice Dunn](maker).
          i want to buy from [Stall 19](seller)
          [Morel Freres](maker), sold by [The French Corner](seller).
          [tobias reed](maker), his [federal](period) work
          Made by [Ward & Webb](maker), [fully repaired](restored=yes).
          At [Odds & Ends](seller) I saw some [Anton Grau](maker). Up to [900](max_price=900).
      seller:
        ask: Which dealer should I look at?
        type: text
        answers: |
          I've had luck with [Days Gone By](seller).
          try [old harry](seller)
          [The Curious Magpie](seller), for [Tudor](period) things.
          [finders keepers](seller), max [75](max_price=75)
          Whatever [Lena Voss](seller) stocks by [Karl Voss](maker).
          [Then & Now](seller). [I don't mind wear and tear](restored=no).
      max_price:
        ask: What is your top price?
        type: number
        answers: |
          I can go to [three hundred](max_price=300).
          it should be [Shaker](period)
          [1200](max_price=1200), if it's [been done up](restored=yes).
          [80](max_price=80) for something [retro](period)
          For a real [Ida Lowell](maker), [2000](max_price=2000).
          [450](max_price=450), from [Good Bones](seller).
      restored:
        ask: Should it be restored?
        type: bool
        answers: |
          [A few scratches are fine](restored=no).
          [i want it looking like new](restored=yes)
          [I'll fix it up myself](restored=no), so keep it below [100](max_price=100).
          [ready to use please](restored=yes), something [french](period)
          [No](restored=no), I like [Seth Marlow](maker)'s work untouched.
          [That would be best](restored=yes). Check [Time After Time](seller) for [rococo](period) ones.
    corrections: |
      No, I'd rather have [Jacobean](period).
      dealer [bygones](seller) and limit [350](max_price=350)
      Actually [restored only](restored=yes).
      The maker is [Josiah Horne](maker), not [Josiah Thorne](-maker).
      My wife says only [120](max_price=120).
      I changed my mind, I want [nautical](period) things from [Ship Shape](seller).
      [unrestored is ok](restored=no), up to [60](max_price=60)
      No, made by [Petit & Fils](maker) and sold by [Ann Gilroy](seller).
      No Period is [classical](period), price [700](max_price=700), [Restored](restored=yes)
      see what [the back room](seller) has instead
      something [ornate](period)
      Make it an [Olga Renn](maker) [modernist](period) piece.
      one that [wm. tate](maker) crafted
      [250](max_price=250) not [200](-max_price), and [country](period) style
    agreements: |
      Yes, search for that.
      quite right
      Correct. Who did the restoring?
      yes is the dealer open to offers
      That's it how old is the oldest?
      Good, will they be at the next fair?
    refusals: |
      No, that's not what I'm after.
      no wrong
    asides: |
      Wait while I measure the alcove.
      when did Queen Victoria die
      My knees are the real antiques here.
      Find me an upholsterer in Lewes.
      i watch all those auction shows
      Convert 300 guineas to pounds.
    hedges: |
      ok if they're genuine
      Sure, though I doubt I can afford any.
      Yes, in a moment, I'm not done thinking.
      yeah maybe I'll just buy new
    cancels: |
      End the antiques search.
      desist
      oh leave it, the house is full anyway
  buy_antique:
    description: Buy a listed antique.
    requests: |
      I've found the item and want to purchase it.
      buy an antique
      I'll take [The Captain's Chair](listing).
      Please buy [Girl with a Goose](listing) from [Yesterday's News](seller).
      offer [180](offer=180) for [lot 52 oak chest](listing)
      I like to purchase [Sun & Moon Clock](listing), [with appraisal](with_appraisal=yes).
      Get me [Bell Book and Candle](seller)'s [View of Delft](listing), [I'll collect](delivery=pickup).
      That mirror I saw on Sunday, I want it. How do I pay?
      i want [blue willow platter](listing) [by courier](delivery=courier), [no valuation](with_appraisal=no)
      I will give [Moth & Rust](seller) [95](offer=95) dollars for the [Tin Soldier Set](listing).
      I really value old things, so I'm buying [A Pair of Spaniels](listing).
      put through my purchase from a dealer
      Order [Desk by the Window](listing) with [white glove](delivery=white_glove) delivery.
      I've made up my mind about a piece. Let's do the sale.
    slots:
      listing:
        ask: What is the listing called?
        type: text
        answers: |
          It's down as [The Little Red Cabinet](listing).
          [brass telescope 1890](listing)
          [Lady at Her Toilette](listing), sold by [Fine & Dandy](seller).
          [mind the step sign](listing), ill offer [40](offer=40)
          [Map of Old Boston](listing). [Post it to me](delivery=courier), [with a valuation](with_appraisal=yes).
          [Hidden Treasure](seller) has it as [Three Wise Monkeys](listing).
      seller:
        ask: Who is selling it?
        type: text
        answers: |
          A stall named [Better with Age](seller).
          my offer is [220](offer=220)
          [Gordon Pell](seller), and [I'll fetch it](delivery=pickup).
          [unit 7 vintage](seller), the [walnut sewing box](listing)
          [The Grey Mare](listing) belongs to [The White Horse](seller).
          From [Lost & Found](seller), at [600](offer=600), [no appraisal](with_appraisal=no).
      offer:
        ask: How much do you offer?
        type: number
        answers: |
          Let's try [four hundred](offer=400).
          [65](offer=65) and not a penny more
          [310](offer=310), including [an expert's report](with_appraisal=yes).
          [150](offer=150) and ill [pick up](delivery=pickup)
          Tell [Nora Quill](seller) I'll pay [85](offer=85).
          For [Storm at Sea](listing), [1000](offer=1000).
      delivery:
        ask: Pickup, courier or white glove delivery?
        type: pickup|courier|white_glove
        answers: |
          [I have a van](delivery=pickup).
          i want [the appraisal](with_appraisal=yes)
          [Your most careful service](delivery=white_glove), since [The Glass Swan](listing) is fragile.
          [courier](delivery=courier), and offer [70](offer=70)
          [Pickup](delivery=pickup), straight from [Dusty's](seller).
          [Just a normal parcel](delivery=courier), [without the valuation](with_appraisal=no).
      with_appraisal:
        ask: Would you like an independent appraisal?
        type: bool
        answers: |
          [I trust the dealer](with_appraisal=no).
          [my insurer will need one](with_appraisal=yes)
          [Better to be sure](with_appraisal=yes), at [800](offer=800) pounds.
          [i can do without](with_appraisal=no), just send it by [courier](delivery=courier)
          [Yes](with_appraisal=yes), I don't know [Relics R Us](seller) well.
          [The label is enough for me](with_appraisal=no). I'll [collect](delivery=pickup) [Old Faithful](listing) myself.
    corrections: |
      No, I'd rather have [The Captain's Table](listing).
      offer [200](offer=200) and use the [courier](delivery=courier)
      [Add the appraisal](with_appraisal=yes) after all.
      The seller is [Tomorrow's News](seller), not [Yesterday's News](-seller).
      It has a chip, so only [130](offer=130).
      I changed my mind, I want [Boy with a Drum](listing) from [Attic Salt](seller).
      [ill drive over for it](delivery=pickup)
      no [skip the expert](with_appraisal=no), and [white glove](delivery=white_glove)
      No the Offer is [540](offer=540), seller [Ivy House](seller)
      its [lot 25 oak chest](listing)
      Change it to [Fish & Fowl Tureen](listing) at [275](offer=275).
      [crow's nest](seller) is who has it
      [90](offer=90) not [95](-offer)
      Make it [the premium delivery](delivery=white_glove), [appraised](with_appraisal=yes), offering [1500](offer=1500).
    agreements: |
      Yes, buy it.
      deal
      That is correct who does the appraisal?
      Fine. Who is the maker?
      yes has it been restored at all
      Good, when would the courier come?
    refusals: |
      No, don't put that through.
      no deal
    asides: |
      Let me check my balance.
      what is the price of gold today
      I have my work appraisal on Monday, ugh.
      Find a van hire place in Crewe.
      it reminds me of my gran's house
      Who won the Derby in 1981?
    hedges: |
      yes if there's no woodworm
      Okay, can I return it though?
      Sure, once my husband has seen the photo.
      right, I think I'll keep my money
    cancels: |
      Withdraw my offer.
      renege
      Forget it, I don't need more clutter.
  find_fairs:
    description: Find antiques fairs by place and date.
    requests: |
      I fancy a day rummaging. Are any fairs coming up?
      antique fairs list
      Are there fairs in [Newark](town)?
      Find [vintage](speciality) fairs between [April 2](start_date) and [April 9](end_date).
      any fairs organised by [Arthur Swale Events](organiser)
      I like to search [jewellery](speciality) fair in [Brimfield](town), [under a roof](indoors=yes).
      What does [Fair Play](organiser) have on before [Christmas](end_date)?
      im into [military](speciality) stuff, any markets from [saturday](start_date)
      Where are the dealers gathering next?
      Show me [Bow & Arrow](organiser)-run fairs near [Ardingly](town). [Outdoors is fine](indoors=no).
      I've been indoors all week and want to find a fair in [Lille](town).
      can you look up flea markets for me
      I'm visiting [Round Top](town) until [the 6th](end_date). Any fairs?
      Search for [toy](speciality) fairs after [next Monday](start_date).
    slots:
      town:
        ask: Near which town?
        type: text
        answers: |
          Somewhere close to [Harrogate](town).
          [tongeren](town)
          [Malvern](town), from [Friday](start_date) to [Sunday](end_date).
          a [book](speciality) fair in [hay](town)
          In [Pasadena](town), one that [Rose Events](organiser) puts on.
          [Buxton](town). It always rains so [inside](indoors=yes).
      speciality:
        ask: What should the fair specialise in?
        type: text
        answers: |
          The [decorative](speciality) kind.
          i'm free from [the 14th](start_date)
          [Furniture](speciality) ones near [Lincoln](town).
          anything [rural](speciality), [a field is fine](indoors=no)
          [Silver](speciality) fairs, up to [May 30th](end_date).
          A [Grand Affairs](organiser) [textile](speciality) fair.
      organiser:
        ask: Any organiser you prefer?
        type: text
        answers: |
          The best are by [Love It Again](organiser).
          [b2b markets](organiser) usually
          [Penny Lane Fairs](organiser), in [Chester](town).
          [sue ede](organiser), her [glass](speciality) ones
          In [Kempton](town), run by [Sunbury & Co](organiser), [covered](indoors=yes).
          [Old Hat](organiser), any time after [June 1](start_date).
      start_date:
        ask: From when?
        type: text
        answers: |
          From [the first of March](start_date).
          look around [Tetbury](town)
          [Tomorrow](start_date) until [the 20th](end_date).
          [next week](start_date), [coin](speciality) fairs
          I leave [Aug 12](end_date), having arrived [Aug 5](start_date).
          [Thursday](start_date) onwards, [indoor](indoors=yes) only.
      end_date:
        ask: Until when?
        type: text
        answers: |
          No later than [Halloween](end_date).
          till [the 28th](end_date)
          To [Monday](end_date), from [Saturday](start_date).
          [july 4](end_date), near [hudson](town)
          By [September](end_date), for any [Town & Country](organiser) fair.
          [Sunday week](end_date). [Salvage](speciality) ones, [open air is okay](indoors=no).
      indoors:
        ask: Does it need to be indoors?
        type: bool
        answers: |
          [I don't mind a bit of rain](indoors=no).
          [i cant stand the cold](indoors=yes)
          [A hall would be better](indoors=yes), in [Ripon](town).
          [outside is fine](indoors=no), from [the 3rd](start_date)
          [Yes](indoors=yes), as I'm after [paper](speciality) things.
          [I have wellies](indoors=no). Just see what [Field Finds](organiser) has before [Easter](end_date).
    corrections: |
      No, I'd rather go to [Stamford](town).
      [may 3](start_date) to [may 17](end_date)
      The forecast is bad, [keep me dry](indoors=yes).
      not [toy](-speciality), [tool](speciality) fairs
      The organiser is [Fair Game](organiser) and the town [Derby](town).
      I changed my mind, I want [ceramic](speciality) ones in [Stafford](town).
      I can go until [the 31st](end_date) now.
      no [outdoor ones too](indoors=no), starting [today](start_date)
      No Start date [Oct 8](start_date), organiser [Mint Events](organiser)
      one put on by [jay & jay](organiser)
      something [general](speciality) instead
      Try [Arezzo](town), [Friday](start_date) through [Tuesday](end_date).
      from [the 9th](start_date) rather than [the 2nd](-start_date)
      Make it [retro](speciality) and [indoors](indoors=yes).
    agreements: |
      Yes, that's it.
      ok look
      Correct. Is the biggest one indoors?
      yes who organises that one
      Right how much are tickets?
      That's fine, which dealers are going?
    refusals: |
      No, those are wrong.
      nah
    asides: |
      One moment, fetching my diary.
      will it snow in Calgary on the 15th
      That doesn't seem fair, does it?
      Find me a tree surgeon.
      i always buy too much
      How old is Stonehenge?
    hedges: |
      sure, if I can get a lift
      Okay, how far away would they be?
      Yes, but not until I've checked my dates.
      yeah I'll just shop online I think
    cancels: |
      Drop the fair search.
      cease
      Don't worry about it, I'll look in the paper.
  fair_tickets:
    description: Book entry to a named antiques fair.
    requests: |
      I know which fair I'm going to and need tickets.
      book fair entry
      Get me tickets for [The Big Brocante](fair_name).
      I need [3](tickets=3) tickets to [Antiques at the Abbey](fair_name) on [Sunday](day).
      book [old & gold](fair_name) at [the showground](name_of_venue)
      I like to buy [two](tickets=2) entries for [Fair 2000](fair_name), [first in the door](entry=early_bird).
      Reserve [Everything Must Go](fair_name) with [1](parking_spaces=1) parking space.
      Can I pay for admission in advance?
      the [Town Hall](name_of_venue) fair on [the 7th](day), [4](tickets=4) tickets pls
      Please book [A Day in the Past](fair_name), [general](entry=general) entry, [2](parking_spaces=2) cars.
      My friend and I are set on that fair, so sort out passes.
      I have no ticket for [Rust Never Sleeps](fair_name) yet. Please book [two](tickets=2).
      [trade](entry=trade) pass for [bath decorative](fair_name)
      [Elm Park](name_of_venue) is hosting [Hidden Gems](fair_name) and I want in.
    slots:
      fair_name:
        ask: Which fair?
        type: text
        answers: |
          It's called [The Great Clear Out](fair_name).
          [bits and bobs](fair_name)
          [Treasures by the Sea](fair_name), at [The Winter Gardens](name_of_venue).
          [100 stalls](fair_name) on [saturday](day)
          [Five](tickets=5) for [Past Perfect](fair_name), [early bird](entry=early_bird).
          [Corn Exchange](name_of_venue) has it, the name is [Still Standing](fair_name).
      name_of_venue:
        ask: Where is it held?
        type: text
        answers: |
          At [Ripley Castle Barns](name_of_venue).
          we need [2](parking_spaces=2) parking spots
          [Hall 4](name_of_venue), on [May 11th](day).
          [the racecourse](name_of_venue), for [spring clean](fair_name)
          [Grand Old Days](fair_name) is in [The Grand Pavilion](name_of_venue).
          [Dock & Yard](name_of_venue). [Two](tickets=2) tickets, [ordinary ones](entry=general).
      day:
        ask: Which day will you go?
        type: text
        answers: |
          We plan on [the 16th](day).
          [friday](day) i think
          [Tomorrow](day), [3](tickets=3) people and [one](parking_spaces=1) car.
          [nov 9](day), [before the crowds](entry=early_bird)
          [Next Sunday](day), at [Mill Meadow](name_of_venue).
          [Monday](day), the last day of [Going for a Song](fair_name).
      tickets:
        ask: How many tickets?
        type: number
        answers: |
          [Just one](tickets=1).
          make it [general](entry=general) entry
          [Six](tickets=6), and [2](parking_spaces=2) for parking.
          [2](tickets=2) on [thursday](day)
          [Four](tickets=4), [we're dealers](entry=trade).
          [3](tickets=3) for [Worth a Look](fair_name).
      parking_spaces:
        ask: How many parking spaces?
        type: number
        answers: |
          [None](parking_spaces=0), we're on the bus.
          [one](parking_spaces=1) for the van
          [2](parking_spaces=2) spaces for [7](tickets=7) people.
          [three](parking_spaces=3), on [the 22nd](day)
          [1](parking_spaces=1), if [Manor Farm](name_of_venue) has a car park.
          [Two](parking_spaces=2), with [trade](entry=trade) passes.
      entry:
        ask: General, early bird or trade entry?
        type: general|early_bird|trade
        answers: |
          [The cheapest](entry=general).
          its at [the drill shed](name_of_venue)
          [I want first pick at dawn](entry=early_bird), [two](tickets=2) tickets.
          [trade](entry=trade), with [1](parking_spaces=1) space
          [Nothing special](entry=general), on [Saturday](day).
          [Early bird](entry=early_bird) for [The Last Chance Fair](fair_name).
    corrections: |
      Nope. My uncle can't come, so only [2](tickets=2).
      [4](tickets=4) tickets and [2](parking_spaces=2) spaces
      No, I'd rather go to [The Little Brocante](fair_name).
      The venue is [The Old Showground](name_of_venue) and the day [Saturday](day).
      I can't get up that early. [Normal admission](entry=general).
      we're taking the train so [no](parking_spaces=0) parking
      I changed my mind, I want [Silver & Song](fair_name) on [the 24th](day).
      not [sunday](-day), [monday](day)
      No Entry is [trade](entry=trade), tickets [one](tickets=1)
      it moved to [beacon hall](name_of_venue)
      Make it [early bird](entry=early_bird) for [three](tickets=3), with [one](parking_spaces=1) car.
      [June 14](day) instead
      Change the fair to [Attic to Cellar](fair_name) at [Union Depot](name_of_venue).
      sorry [5](tickets=5) of us, [tomorrow](day)
    agreements: |
      Yes, book those.
      thats all right
      That is correct is the parking close to the gate?
      Good. Who is the organiser?
      yes is it indoors
      Fine what time does early bird start?
    refusals: |
      No, don't book.
      not correct
    asides: |
      Let me ask who's driving.
      how do I appeal a parking ticket in Leeds
      I must remember to bring cash.
      What's the capital of Eritrea?
      last year it was heaving
      Look up the 1990 Tour winner.
    hedges: |
      ok as long as they're transferable
      Sure, what's the total with parking?
      Yes, when my friend gets back to me.
      yeah we'll probably just pay on the gate
    cancels: |
      Cancel the tickets.
      can it
      We're not going, so stop.
unserved: |
  Can you value my grandmother's vase?
  i want to rent a stall
  Is there a buyer's fee on antiques?
  are dogs allowed at the fairs
  I already bought the oak chest.
  my neighbour got our fair tickets
  Don't make any offer for me.
  i have no wish to go to a fair
