flows:
  find_workshops:
    description: Search for pottery workshops.
    requests: |
      I have always wanted to try clay. What classes are there?
      pottery classes near me
      Find [throwing](technique) workshops in [Stoke](town).
      Are there any classes run by [Ingrid Sayer](potter)?
      any [glazing](technique) ones in the [evening](time_of_day=evening)
      I like to find workshop in [Asheville](town) [where children can come](for_children=yes).
      [Kenzo Hart](potter) is my favourite potter. Is he teaching in [St Ives](town)?
      im really into [raku](technique) stuff, anything coming up
      Can you suggest somewhere to learn ceramics?
      Show me a [Mae Tolan](potter) [sculpting](technique) class, [adults only](for_children=no).
      I did pottery as a child and want to see what's on in [Frome](town).
      I need a new hobby. List your workshops please.
      Search for classes [before lunch](time_of_day=morning) near [Taos](town).
      [Lou Varga](potter)-taught workshops pls
    slots:
      technique:
        ask: Which technique interests you?
        type: text
        answers: |
          The [wheel](technique) kind, like on TV.
          [coiling](technique)
          Something [decorative](technique), with [Ben Achterberg](potter).
          [slab](technique) classes in [ludlow](town)
          [Painting](technique) ones, [after work](time_of_day=evening).
          Anything [basic](technique), as [my six year old is coming](for_children=yes).
      potter:
        ask: Any potter you'd like to learn from?
        type: text
        answers: |
          I admire [Clara Niemi](potter) very much.
          it has to be in [Hebden Bridge](town)
          [Josh Amadi](potter), for [carving](technique).
          [devon clay](potter), hes in [exeter](town)
          With [Yuki Marsh](potter) in the [afternoon](time_of_day=afternoon).
          In [Berea](town) there's [Hal Pruitt](potter). [No kids involved](for_children=no).
      town:
        ask: In which town?
        type: text
        answers: |
          I can get to [Farnham](town) easily.
          near [santa cruz](town)
          [Kilkenny](town), [mornings](time_of_day=morning).
          [delft](town), some [tile](technique) workshops
          [Seagrove](town), and [it should suit kids](for_children=yes).
          Wherever [Pia Lund](potter) teaches [porcelain](technique) in [Bristol](town).
      time_of_day:
        ask: Morning, afternoon or evening?
        type: morning|afternoon|evening
        answers: |
          [Once it's dark](time_of_day=evening) suits me.
          i want [Sol Reyes](potter) as teacher
          [Afternoon](time_of_day=afternoon), in [Lewes](town).
          [first thing](time_of_day=morning), [with the children](for_children=yes)
          [Evening](time_of_day=evening), for a [handbuilding](technique) class.
          [After lunch](time_of_day=afternoon) with [Ann Birch](potter), [grown-ups only](for_children=no).
      for_children:
        ask: Does it need to be suitable for children?
        type: bool
        answers: |
          [It's just me](for_children=no).
          [im bringing my twins](for_children=yes)
          [That's the whole point](for_children=yes). Something [messy](technique).
          [an adult class is fine](for_children=no), in the [evening](time_of_day=evening)
          [Yes](for_children=yes), around [Bend](town).
          [I'd prefer some peace](for_children=no), with [Rafi Stone](potter) in [Bath](town).
    corrections: |
      No, I'd rather try [mosaic](technique).
      [whitby](town) and in the [morning](time_of_day=morning)
      The sitter cancelled so [it must take children](for_children=yes).
      Not [Ingrid Sayer](-potter), [Ingrid Sawyer](potter).
      I work days. [After six](time_of_day=evening) please.
      I changed my mind, I want [casting](technique) with [Noel Faraday](potter).
      no [kids arent coming](for_children=no), and look in [hove](town)
      [Ithaca](town) would be nearer.
      No Technique is [firing](technique), time [afternoon](time_of_day=afternoon)
      id like [bess okoro](potter) to teach it
      Change the town to [Perth](town) and the potter to [Al Munro](potter).
      something [traditional](technique) instead
      Make it [family friendly](for_children=yes), [early in the day](time_of_day=morning), in [Rye](town).
      nope, [pinching](technique) in [corning](town)
    agreements: |
      Yes, look for those.
      thats right ta
      Correct. What age can children start?
      yes who teaches the first one
      That is it do we keep what we make?
      Good, does that potter sell her work?
    refusals: |
      No, that isn't it.
      wrong sorry
    asides: |
      Hold on, my hands are wet.
      at what temperature does copper melt
      Good evening, by the way.
      Find me a glazier in Croydon.
      i'm not artistic at all
      Who won the 2016 Masters?
    hedges: |
      ok if they aren't full
      Sure, when I know my shifts.
      Yes, though I might be hopeless at it.
      yeah I'll probably just watch videos
    cancels: |
      Stop searching for classes.
      shelve it
      Oh, leave the pottery for now.
  book_workshop:
    description: Book a place on a named workshop.
    requests: |
      I've seen a workshop I like and want a place.
      book pottery class
      Please book [Mud, Sweat & Cheers](workshop).
      I want [two](places=2) places on [Your First Bowl](workshop) at [The Kiln Room](studio).
      book [throw like a pro](workshop) for [saturday](date)
      I like to reserve at [Studio 8](studio) for [3](places=3) persons, [with firing](fire_pieces=yes).
      Sign me up for [A Mug in a Day](workshop) on [March 15th](date).
      It's a present for my mum, and I know the class. Can I pay now?
      [Earth & Fire](studio) is running [Get a Handle on It](workshop). Book it.
      [4](places=4) spots for [clay by candlelight](workshop), [dont fire anything](fire_pieces=no)
      I'm all fired up about [Just Play](workshop). Reserve it please.
      save me a wheel at the class
      Can you book the [Hands On](studio) workshop [next Tuesday](date)?
      I'd like to attend [The Perfect Teapot](workshop).
    slots:
      workshop:
        ask: What is the workshop called?
        type: text
        answers: |
          It's [Round and Round](workshop).
          [pots for plants](workshop)
          [Made in Margate](workshop), at [Seaside Clay](studio).
          [3 bowls in 3 hours](workshop) on [the 8th](date)
          We are [five](places=5) for [Start Small](workshop), and [we want them fired](fire_pieces=yes).
          [The Mud Hut](studio) calls it [Back to Earth](workshop).
      studio:
        ask: Which studio is it at?
        type: text
        answers: |
          Over at [The Old Forge Pottery](studio).
          for [2](places=2) people
          [Slip & Score](studio), on [Sunday](date).
          [turning point](studio), the class is [lids](workshop)
          [Big Plates](workshop) is held in [Arch 47](studio).
          [Red Barn Ceramics](studio). [One](places=1) place, [no firing](fire_pieces=no).
      date:
        ask: Which date?
        type: text
        answers: |
          The one on [October 12th](date).
          [next friday](date) pls
          [Thursday](date), for [six](places=6) of us.
          [the 25th](date) at [clay corner](studio)
          [Tomorrow](date), and [put my pots in the kiln](fire_pieces=yes).
          [Feb 14](date), [two](places=2) places on [Date Night](workshop).
      places:
        ask: How many places?
        type: number
        answers: |
          [Only myself](places=1).
          we want the [June 2](date) one
          [Three](places=3), [firing included](fire_pieces=yes).
          [8](places=8) for [hen do pots](workshop)
          [Four](places=4) at [Wheelhouse](studio).
          It'll be [2](places=2) of us on [Monday](date).
      fire_pieces:
        ask: Would you like your pieces fired afterwards?
        type: bool
        answers: |
          [I'd love to use them at home](fire_pieces=yes).
          [its only practice](fire_pieces=no)
          [Go ahead and bake them](fire_pieces=yes), for all [3](places=3) of us.
          [you can recycle the clay](fire_pieces=no), i'm coming [wednesday](date)
          [Yes](fire_pieces=yes), if [Kiln & Co](studio) can do it.
          [I can do without](fire_pieces=no) for [Have a Go](workshop).
    corrections: |
      Nope. My friend is ill, so only [1](places=1).
      [sunday](date) and [3](places=3) places
      No, I'd rather do [Your Second Bowl](workshop).
      [Skip the firing](fire_pieces=no).
      The studio is [Studio 18](studio), not [Studio 8](-studio).
      I changed my mind, I want [Vases & Vessels](workshop) at [The Clay Loft](studio).
      [the 19th](date) is better for me
      Actually [do fire them](fire_pieces=yes), and we're [five](places=5).
      No Date is [April 6](date) and Studio [Potter's Yard](studio)
      its at [mudlark](studio)
      Change it to [Off Centre](workshop), [Friday](date), [two](places=2) people.
      [4](places=4) not [2](-places)
      make it [next week](date), [unfired](fire_pieces=no)
      sorry, the [keep it simple](workshop) one for [6](places=6)
    agreements: |
      Yes, book it.
      perfect
      That is correct how long does firing take?
      Lovely. Who is the potter?
      yes can children come along
      Fine, is there parking at the studio?
    refusals: |
      No, please don't.
      thats not what i said
    asides: |
      Let me just text my friend.
      where is the nearest fire station
      I will need to cut my nails.
      Look up the 1969 moon landing crew.
      does clay wash out of jeans
      What's 250 grams in ounces?
    hedges: |
      yes if I can get a babysitter
      Okay, what does it cost each?
      Sure, tomorrow maybe.
      right, I'll stick with my evening class
    cancels: |
      Cancel the workshop booking.
      chuck it
      I'd prefer not to go on with this.
  browse_pots:
    description: Browse ceramics for sale.
    requests: |
      I need a wedding present. What ceramics do you sell?
      look at pots
      Show me some [speckled](finish) bowls.
      Do you have pieces thrown by [Edda Rune](maker)?
      anything from the [Low Tide](range) range under [40](budget=40)
      I like to see [matte](finish) mugs, [dishwasher safe](dishwasher_safe=yes).
      Find me a [Tom Iwata](maker) [glossy](finish) vase.
      im really into [rustic](finish) stuff, what's in the shop
      Could I browse the handmade tableware?
      What is [Ama Boateng](maker)'s latest in [Morning Light](range)?
      I have [60](budget=60) pounds for some pottery. [Hand washing is fine](dishwasher_safe=no).
      My dishwasher broke all my plates. Show me some [plain](finish) ones.
      what pottery is for sale
      Any [Sven Oake](maker)-made pieces in [Salt & Stone](range), up to [100](budget=100)?
    slots:
      maker:
        ask: Whose work are you after?
        type: text
        answers: |
          I collect [Lucie Harrow](maker).
          [nat bloom](maker)
          [Piet Vos](maker), from his [Black Earth](range) line.
          something [crackled](finish) by [uma desai](maker)
          [Ros Keel](maker), if there's any below [50](budget=50).
          From [Everyday](range), the ones [Jo Tennant](maker) makes. [They must survive the dishwasher](dishwasher_safe=yes).
      range:
        ask: From which range?
        type: text
        answers: |
          The one called [A Quiet Table](range).
          i can spend [30](budget=30)
          [No. 12](range), in a [satin](finish) finish.
          [home again](range) by [carl ng](maker)
          [Winter in Skye](range). [Washing by hand is okay](dishwasher_safe=no).
          [Fern Ashby](maker)'s [Fern & Moss](range) collection, to [80](budget=80) dollars.
      finish:
        ask: What finish do you like?
        type: text
        answers: |
          Anything [shiny](finish) please.
          the [rough](finish) type
          [Unglazed](finish) ones by [Milo Strand](maker).
          some [blue](finish) pieces from [harbour](range)
          Something [smooth](finish), for [25](budget=25) or less.
          [Striped](finish), and [machine washable](dishwasher_safe=yes).
      budget:
        ask: What is your budget?
        type: number
        answers: |
          About [seventy](budget=70) at the most.
          it should be by [Hana Pike](maker)
          [45](budget=45), for something [earthy](finish).
          [20](budget=20) and [dishwasher proof](dishwasher_safe=yes)
          I'd pay [150](budget=150) for the [Old Gold](range) range.
          [90](budget=90) for an [Ivo Lenz](maker) [metallic](finish) piece.
      dishwasher_safe:
        ask: Must it be dishwasher safe?
        type: bool
        answers: |
          [I don't mind washing up](dishwasher_safe=no).
          [everything goes in the machine here](dishwasher_safe=yes)
          [It's only for display](dishwasher_safe=no). I'd like it [painted](finish).
          [life's too short for the sink](dishwasher_safe=yes), max [35](budget=35)
          [No](dishwasher_safe=no), as long as [Gwen Ito](maker) made it.
          [That matters a lot](dishwasher_safe=yes). Try [Daily Bread](range), the [white](finish) ones.
    corrections: |
      No, I'd rather have [dappled](finish).
      budget [55](budget=55) and maker [ola fenn](maker)
      Actually [it has to go in the dishwasher](dishwasher_safe=yes).
      The range is [High Tide](range), not [Low Tide](-range).
      I overspent this month, so only [15](budget=15).
      I changed my mind, I want [textured](finish) ones from [Bare Bones](range).
      the ones [ezra kohl](maker) throws
      no [hand wash is ok](dishwasher_safe=no), up to [120](budget=120)
      No Finish is [pearly](finish), by [Tia Romano](maker), price [65](budget=65)
      look in [Sunday Lunch](range) instead
      Sorry, [Heather Moor](maker) is the maker and [Moorland](range) the range.
      anything [dark](finish)
      Make it [green](finish) and [dishwasher safe](dishwasher_safe=yes).
      [85](budget=85) rather than [40](-budget), from [first frost](range)
    agreements: |
      Yes, show them.
      yeah thats it
      Right. Can they go in the microwave too?
      correct who is the maker of the cheapest
      Yes, what else is in that range?
      Good does she run workshops?
    refusals: |
      No, that's not my thing.
      no not right
    asides: |
      Let me count my cupboards.
      who was the first emperor of Japan
      I just dropped a cup, sorry.
      Find me a dishwasher repairman.
      we have far too many mugs
      How far is Reno from Elko?
    hedges: |
      sure, if you ship to Canada
      Okay, are those seconds or firsts?
      Yes, hang on, I'm not ready.
      yeah I'll keep my old plates actually
    cancels: |
      Never mind the pots.
      discontinue
      I'm finished browsing, drop it.
  buy_pot:
    description: Buy a ceramic piece by name.
    requests: |
      I've chosen a piece and would like to buy it.
      order ceramics
      I want to buy the [Big Hug](piece) mug.
      Order [four](quantity=4) of [The Sunday Bowl](piece) by [Rhea Colt](maker).
      send [jug no. 3](piece) to [amy lister](recipient)
      I like to purchase [Bread & Butter](piece), [the fastest shipping](shipping=express).
      Get me [Otto Pym](maker)'s [Moon over Delft](piece). [I'll pick it up](shipping=collect).
      That vase in your window, I'll have it.
      [2](quantity=2) of the [just enough](piece) dish, [standard](shipping=standard) post
      Please send [Nell Varma](recipient) a [Cy Booth](maker) teapot called [Tea for One](piece).
      can i pay for a pot
      My aunt [Rosa Klein](recipient) should receive [Still Life](piece). Order it please.
      buy [the tall one](piece)
      I'm ready to check out with my pottery.
    slots:
      piece:
        ask: What is the piece called?
        type: text
        answers: |
          The tag says [Rain on the Roof](piece).
          [half full](piece)
          [The Fat Hen](piece), made by [Dina Shore](maker).
          [six](quantity=6) of [cup 22](piece)
          [Ebb & Flow](piece), going to [Marcus Hale](recipient) by [next-day](shipping=express) post.
          [Lars Bode](maker) calls it [Good Morning](piece).
      maker:
        ask: Who made it?
        type: text
        answers: |
          It's stamped [Wilma Orr](maker).
          its going to [Jean Abbot](recipient)
          [Kai Turner](maker), and it's for [Kay Potter](recipient).
          [sef adjei](maker), [3](quantity=3) please
          [Night Garden](piece) is by [Lia Moss](maker).
          It's an [Arno Weiss](maker) piece. [I'll come and get it](shipping=collect).
      recipient:
        ask: Who should it go to?
        type: text
        answers: |
          Address it to [Beatrice Kwan](recipient).
          me, [phil dorsey](recipient)
          [Tomas Rey](recipient), by [ordinary post](shipping=standard).
          [gran ellis](recipient) gets [two](quantity=2)
          For [Nadia Frost](recipient), the one from [Ed Lacey](maker).
          [Sunil Rao](recipient) would love [Small Mercies](piece), [express](shipping=express).
      quantity:
        ask: How many?
        type: number
        answers: |
          A set of [eight](quantity=8).
          i'll [collect](shipping=collect) it
          [One](quantity=1), [as soon as possible](shipping=express).
          [2](quantity=2) for [ivy chen](recipient)
          [Five](quantity=5) of [Open Hands](piece).
          [3](quantity=3) of the [Bo Nilsen](maker) ones, [standard](shipping=standard) delivery.
      shipping:
        ask: Standard, express, or will you collect?
        type: standard|express|collect
        answers: |
          [No rush, normal post](shipping=standard).
          [express](shipping=express) please
          [I'll swing by the shop](shipping=collect) for [both](quantity=2).
          [standard](shipping=standard), to [leo marsh](recipient)
          [The quickest](shipping=express), as [Happy Returns](piece) is a birthday gift.
          [Collect](shipping=collect). I hope to meet the maker, [Zoe Arden](maker).
    corrections: |
      No, I'd rather have [Little Hug](piece).
      [6](quantity=6) and [express](shipping=express)
      Send it to [Amy Foster](recipient), not [Amy Lister](-recipient).
      The shelf is small, so only [2](quantity=2).
      I changed my mind, I want [Pebble & Pool](piece) by [Finn Oram](maker).
      [ill fetch it myself](shipping=collect)
      Wrong way round. [Nell Varma](maker) made it and it goes to [Cy Booth](recipient).
      the [maud ellery](maker) one
      No Quantity [three](quantity=3), shipping [standard](shipping=standard)
      its for my dad, [hank moser](recipient)
      Change the piece to [Jug No. 5](piece) and send it [overnight](shipping=express).
      nope, [the short one](piece)
      Make it [one](quantity=1), for [Pru Denham](recipient).
      sorry, [four](quantity=4) of [ana lind](maker)'s [deep end](piece)
    agreements: |
      Yes, order it.
      all good thanks
      That is correct is it dishwasher safe?
      Fine. Which range is it from?
      yes how much is express
      Right, will the recipient see the price?
    refusals: |
      No, don't buy it.
      no thats a mistake
    asides: |
      Hang on, I'm finding her address.
      when does the express to Leeds leave
      The last parcel arrived in pieces.
      Look up who built the Taj Mahal.
      i do love a good teapot
      Call 555 0142.
    hedges: |
      yes as long as it's well packed
      Okay, how big is it exactly?
      Sure, after payday.
      fine, I'll make one myself instead
    cancels: |
      Scrap the order.
      nullify it
      ah never mind the pot
unserved: |
  Can I rent your kiln for my own work?
  i need ten kilos of raw clay
  How long does a workshop last?
  what's the rule on returning pots
  I already bought the teapot.
  my colleague booked the class for us
  Don't put me on any workshop.
  i'm not looking to buy pottery
