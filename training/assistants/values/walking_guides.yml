flows:
  search_walks:
    description: Search for guided walks.
    requests: |
      I'm looking for a [coastal](walk_kind) walk from [Staithes](from_place) to [Whitby](to_place).
      any guided walks ending in [grasmere](to_place)
      We want to get out on foot with someone who knows the way. What is there?
      Show me [easy](grade=easy) walks starting at [Edale](from_place) where [dogs can come](dog_friendly=yes).
      Will be great a [historic](walk_kind) walk to [Old Sarum](to_place) from [Salisbury](from_place), [the toughest](grade=strenuous)
      guided walks
      anything [woodland](walk_kind) on foot please
      I'm dog tired of the city. Find me hikes out of [Boulder](from_place).
      I have no route in mind. Could you suggest some walks?
      [moderate](grade=moderate) hikes, [no dog with us](dog_friendly=no)
      I'm really into [ghost](walk_kind) stuff. Any walking tours?
      id like to see what rambles you run
      [Malham Cove](to_place) is where I want to get to. Which walks go there?
      List walks [I can bring my spaniel on](dog_friendly=yes).
    slots:
      from_place:
        ask: Where would you like to start?
        type: text
        answers: |
          We're staying in [Hawes](from_place).
          [muir beach](from_place)
          From [Lynton](from_place) over to [Porlock](to_place).
          [Braemar](from_place). [Something demanding](grade=strenuous).
          a [river](walk_kind) walk leaving [henley](from_place)
          To [Seaford](to_place) from [Alfriston](from_place), [with our dog](dog_friendly=yes).
      to_place:
        ask: Where should it finish?
        type: text
        answers: |
          At [the lighthouse](to_place), ideally.
          [bear lake](to_place)
          End in [Buxton](to_place), setting off from [Bakewell](from_place).
          [Tintern](to_place). I like [ruin](walk_kind) walks.
          [zennor](to_place), [nothing steep](grade=easy)
          A [Keld](from_place) start and a [Reeth](to_place) finish, [moderate](grade=moderate).
      walk_kind:
        ask: What kind of walk?
        type: text
        answers: |
          Something [rural](walk_kind).
          the [foraging](walk_kind) type
          A [mountain](walk_kind) one up to [Red Tarn](to_place).
          [Literary](walk_kind) ones. [We're leaving the dog home](dog_friendly=no).
          [urban](walk_kind) walks from [the station](from_place)
          A [moorland](walk_kind) hike, [strenuous](grade=strenuous), from [Haworth](from_place).
      grade:
        ask: Easy, moderate or strenuous?
        type: easy|moderate|strenuous
        answers: |
          [Just a stroll](grade=easy).
          [moderate](grade=moderate)
          [As hard as you've got](grade=strenuous), ending at [Glen Nevis](to_place).
          [Easy](grade=easy). [The puppy is coming](dog_friendly=yes).
          [somewhere in between](grade=moderate), a [canal](walk_kind) one
          [Strenuous](grade=strenuous), from [Llanberis](from_place) to [Beddgelert](to_place).
      dog_friendly:
        ask: Does it need to allow dogs?
        type: bool
        answers: |
          [We haven't got one](dog_friendly=no).
          [i never go anywhere without him](dog_friendly=yes)
          [People only is fine](dog_friendly=no). Keep it [gentle](grade=easy).
          [My collie would insist](dog_friendly=yes). We start at [Alston](from_place).
          [doesnt matter](dog_friendly=no), as long as its a [waterfall](walk_kind) walk
          [Yes](dog_friendly=yes), a [beach](walk_kind) walk to [Bamburgh](to_place).
    corrections: |
      No, we set off from [Coniston](from_place).
      Other way round, [Whitby](from_place) to [Staithes](to_place).
      id rather have a [lakeside](walk_kind) one
      My knee is bad, so [the gentlest](grade=easy).
      Change the grade to [moderate](grade=moderate) and the finish to [Dent](to_place).
      actually [the dog is staying with mum](dog_friendly=no)
      Not [coastal](-walk_kind), [hill](walk_kind) walks, and [dogs allowed](dog_friendly=yes).
      The start should be [Castleton](from_place).
      nope [night](walk_kind) walks, from [avebury](from_place), [easy](grade=easy)
      Sorry I want to arrive in [Fowey](to_place)
      Walk type is [wildflower](walk_kind).
      I changed my mind, [a proper slog](grade=strenuous) up to [High Cup](to_place).
      destination [rye](to_place), not [ryde](-to_place)
      Make it from [Moab](from_place), and [we are bringing the dog](dog_friendly=yes).
    agreements: |
      Yes, look for that.
      sounds good
      Correct. Must dogs be on a lead?
      yes how do we get back to the start
      That is right how many miles is it?
      Fine, who is the guide?
    refusals: |
      No, that's not it.
      nope wrong way
    asides: |
      Look up who won the 1999 Grand National.
      find me a dry stone waller
      What is 14 miles in kilometres?
      Next door's dog won't stop barking.
      no map reading skills here
      I need to dig out my boots.
    hedges: |
      ok do they run in the rain
      Sure, once I see the forecast.
      Yeah, I think we'll go by ourselves.
      yes but im not sure im fit enough
    cancels: |
      Stop looking for walks.
      turn back, forget it
      quit
  book_walk:
    description: Book a guided walk by name.
    requests: |
      Please book [The Long Way Down](walk_name) for [two](walkers=2).
      i want [smugglers & saints](walk_name) with [meg harlow](guide)
      Reserve [4](walkers=4) places on [Seven Hills by Noon](walk_name) for [Sunday](date).
      We've settled on a walk and want to book.
      I like to join [Tom Birkin](guide)'s [Mind the Sheep](walk_name) on [May 17](date)
      book a walk
      My aunt raved about [Hidden York](walk_name). Put me on it.
      save [three](walkers=3) spots on the hike [tomorrow](date)
      Can you sign us up for the ramble?
      Book us the walk led by [Ana Silva](guide).
      [Route 12 at Dusk](walk_name), [the 9th](date), [5](walkers=5) people
      ready to pay for the guided hike
      I'd like to reserve a place for [next Saturday](date).
      No need to search, I want [Are We Lost](walk_name).
    slots:
      walk_name:
        ask: Which walk?
        type: text
        answers: |
          It's the one called [Off the Path](walk_name).
          [up and over](walk_name)
          [The Drovers' Road](walk_name), with [Ian Moffat](guide).
          [Mud & Marsh](walk_name). There are [6](walkers=6) of us.
          [5 bridges](walk_name) on [friday](date)
          [Two](walkers=2) for [Tea at the Top](walk_name) on [June 3](date).
      guide:
        ask: Which guide would you like?
        type: text
        answers: |
          [Sian Rees](guide) is my favourite.
          [old bill](guide)
          [Kofi Asante](guide), who leads [Back Streets](walk_name).
          With [Jean Muir](guide), on [the 20th](date).
          [lars](guide), for [4](walkers=4) people
          On [Monday](date), guided by [Petra Holm](guide), [just me](walkers=1).
      date:
        ask: Which day?
        type: text
        answers: |
          We'd like [April 26](date).
          [this wednesday](date)
          [Tomorrow](date), for [seven](walkers=7).
          [The 4th](date), if [Nick Adair](guide) is leading.
          [aug 11](date) on [one foot more](walk_name)
          [Three](walkers=3) of us, [Saturday](date), with [Rosa Quill](guide).
      walkers:
        ask: How many walkers?
        type: number
        answers: |
          [My husband and I](walkers=2).
          [10](walkers=10)
          [Five](walkers=5), on [September 7](date).
          [8](walkers=8). We'd like [Dev Patil](guide) to take us.
          [one](walkers=1) for [the quiet side](walk_name)
          For [Walls of Chester](walk_name) [next Tuesday](date), [4](walkers=4).
    corrections: |
      Nope. My sister can't come, so only [2](walkers=2).
      No, I'd rather do [Before the Rain](walk_name).
      make it [thursday](date) with [al tennant](guide)
      The guide should be [Mona Reid](guide).
      The walk is [Stones & Bones](walk_name) and we are [six](walkers=6).
      not [sunday](-date), [the 15th](date)
      I changed my mind, I want [Hugh Parry](guide) to lead.
      Walkers [3](walkers=3), date [July 19](date).
      no [the 39 stiles](walk_name), [tomorrow](date), [5](walkers=5) of us
      Sorry we are [nine](walkers=9) and the guide is [Bea Lund](guide)
      Change the date to [October 2](date).
      its [home by the river](walk_name) not [hidden york](-walk_name), on [monday](date)
      Number of walkers is [4](walkers=4).
      Switch to [Cath Boyle](guide)'s [Nearly There](walk_name).
    agreements: |
      Yes, book it.
      grand thanks
      That's correct. Where does the guide meet us?
      yes can the dog come
      Good what does it cost and how long is it?
      Right, could another walker join?
    refusals: |
      No, don't book.
      thats not what i said
    asides: |
      What's the capital of Bhutan?
      message Ollie I'm 20 minutes out
      Who mapped Australia's coast in 1802?
      The TV guide says it'll be stormy.
      wait im ringing round
      No one has proper socks.
    hedges: |
      Yes, as long as there's a toilet stop.
      ok what time would it finish
      Sure, once Dad agrees.
      yeah we'll keep the earlier booking
    cancels: |
      Call off the walk.
      abandon ship
      ah leave it, we'll follow the signs
  search_guidebooks:
    description: Search for walking guidebooks.
    requests: |
      Show me [pocket](book_kind) guidebooks for [the Cotswolds](region).
      what walking books has [alf renshaw](author) written
      I'd like a book of routes to follow on my own. What is there?
      I want a guidebook written by [Jill Oram](author) with maps by [Pete Sandor](mapmaker).
      anything [illustrated](book_kind) about walking please
      I like to find a [Nan Cowie](mapmaker) mapped [circular](book_kind) route book for [Skye](region)
      guidebooks
      What is [Ros Tanner](author)'s latest walking book?
      I have no guidebook for [Vermont](region). Which ones exist?
      books where [h. k. lund](mapmaker) drew the maps
      Could I browse your trail books?
      [family](book_kind) walk books, [Dorset](region)
      can you recommend a route book
      [Ewan Tait](author) is my favourite writer. Has he covered [the Borders](region)?
    slots:
      region:
        ask: For which region?
        type: text
        answers: |
          We're off to [Northumberland](region).
          [the ozarks](region)
          [Kerry](region), written by [Una Walsh](author).
          [The Dolomites](region). Something [detailed](book_kind).
          [fife](region), with [ann gow](mapmaker)'s maps
          A [Mark Devon](author) authored [pub](book_kind) walks book on [Kent](region).
      author:
        ask: By which author?
        type: text
        answers: |
          I like how [Cyril Moss](author) writes.
          [tess ward](author)
          Text by [Ivy Shaw](author), maps by [Raj Kohli](mapmaker).
          [Bill Frey](author), on [Utah](region).
          [lou penn](author)'s [humorous](book_kind) ones
          [Dot Hale](mapmaker) did the maps and [Sam Orr](author) the words, about [Gower](region).
      mapmaker:
        ask: Any preferred mapmaker?
        type: text
        answers: |
          The ones [Olive Strang](mapmaker) draws are clearest.
          [contour & co](mapmaker)
          Mapped by [Ned Aske](mapmaker), written by [Flo Baird](author).
          [Kim Soto](mapmaker), for [Patagonia](region).
          [jo wick](mapmaker), a [waterproof](book_kind) edition
          A [Leo Marr](mapmaker) mapped [slim](book_kind) guide to [Arran](region).
      book_kind:
        ask: What kind of guidebook?
        type: text
        answers: |
          The [long-distance](book_kind) sort.
          something [chatty](book_kind)
          [Geology](book_kind) ones for [Cornwall](region).
          A [classic](book_kind) one. The writer should be [Ada Kerr](author).
          [winter](book_kind) guides with cartography by [ian foss](mapmaker)
          [Short](book_kind) ones that [Gus Bell](author) wrote about [Maine](region).
    corrections: |
      No, for [Snowdonia](region).
      The author is [Liz Garner](author) and the mapmaker is [Tim Achebe](mapmaker).
      id rather have [photographic](book_kind) ones
      You mixed them. [Joe Lacey](mapmaker) maps, [Amy Finch](author) writes.
      Change the region to [Madeira](region) and the kind to [beginner](book_kind).
      not [dorset](-region), [somerset](region)
      I changed my mind, written by [Carl Innes](author).
      Mapmaker should be [Vera Toll](mapmaker).
      nope a [pat doyle](author) written [pilgrim](book_kind) guide
      Sorry I need [large](book_kind) type, about [Tasmania](region)
      The author is [Hana Berg](author).
      I want the maps drawn by [Rob Esk](mapmaker).
      no [the peaks](region), [scenic](book_kind) ones, by the writer [di lowe](author)
      Kind [spiral-bound](book_kind), region [Galloway](region).
    agreements: |
      Yes, show me.
      thats right
      Fine. Who is the author of the newest?
      yes what scale are the maps
      Correct do they cover the whole region?
      Good, are any under ten pounds?
    refusals: |
      No, not right.
      no thats muddled
    asides: |
      When was the Great Fire of London?
      find me a thatcher near Honiton
      What's 72 times 11?
      My last one fell in a stream.
      no, the kettle, hang on
      I always hold maps upside down.
    hedges: |
      ok are they recent editions
      Sure, once we've chosen where to go.
      Yeah, I'll probably use my phone.
      yes if its not a long list
    cancels: |
      Drop the guidebook search.
      desist please
      never mind, the library has some
  order_guidebook:
    description: Order a guidebook by title.
    requests: |
      I'd like to order [Keep the Sea on Your Left](title).
      buy [two](copies=2) of [50 walks by train](title)
      Please send [Hills & Hollows](title) to [6 Tarn Road](address), [with the fold-out map](has_map=yes).
      I know which route book I want and I'm ready to buy.
      I like to purchase [On Foot in Ghent](title), [1](copies=1) copy, [book only](has_map=no)
      order guidebook
      Our club needs [15](copies=15) of [Not Much Further](title).
      post the walking book to [31 elm drive](address)
      I can't read a map, so I need [Just Follow Me](title). Order it.
      Let me pay for that trail guide.
      [The Old Ways North](title), [three](copies=3) copies
      id like to check out with the book
      Buy the guidebook for me and [add the map](has_map=yes).
      My brother wants [Out Before Breakfast](title). Please get it.
    slots:
      title:
        ask: What is the title?
        type: text
        answers: |
          It's [A Good Day Out](title).
          [which way now](title)
          [The High Ground](title), [2](copies=2) copies.
          I want [Gates & Stiles](title). Send it to [9 Fell View](address).
          [100 summits](title), [map included](has_map=yes)
          [One](copies=1) of [Lunch at the Cairn](title), [without the map](has_map=no).
      copies:
        ask: How many copies?
        type: number
        answers: |
          [Just one](copies=1).
          [4](copies=4)
          [Three](copies=3), to [12 Mill Bank](address).
          [6](copies=6) of [Slowly Does It](title).
          [two](copies=2), [each with a map](has_map=yes)
          To [The Old Forge, Reeth](address), [five](copies=5), [no maps](has_map=no).
      address:
        ask: Where shall we send it?
        type: text
        answers: |
          I live at [48 Heather Close](address).
          [1200 canyon rd](address)
          [Flat 1, Moor House](address). Make it [2](copies=2) copies.
          To [7 Church Walk](address), and [put the map in](has_map=yes).
          [rain later](title) should go to [3 quay street](address)
          [PO Box 55, Kendal](address), [one](copies=1) copy of [Downhill All Day](title).
      has_map:
        ask: Would you like the fold-out map too?
        type: bool
        answers: |
          [The book alone is fine](has_map=no).
          [id be lost without it](has_map=yes)
          [I use my phone for that](has_map=no). I need [3](copies=3) books.
          [Leave it in](has_map=yes), and post to [20 Ridge Lane](address).
          [i can do without](has_map=no), only [edge of the moor](title)
          [Yes](has_map=yes), with [both](copies=2), to [5 Ash Grove](address).
    corrections: |
      No, I want [The Scenic Route](title).
      More people joined, so [18](copies=18).
      the address is [14 beacon hill](address) and [no map](has_map=no)
      Actually I [do want the fold-out](has_map=yes).
      The title is [Paths & Pubs](title), [two](copies=2) copies.
      not [6 tarn road](-address), [16 tarn road](address)
      I changed my mind, [12 Easy Miles](title), sent to [8 Holly Row](address).
      Copies should be [7](copies=7).
      nope [1](copies=1), to [2 west end](address), [with map](has_map=yes)
      Sorry [take the map off](has_map=no)
      Change the address to [Stone Barn, Dent](address).
      Make it [Walk by Water](title) and [four](copies=4) of them.
      no its [out of breath](title), [map too](has_map=yes)
      Title is [Around Ambleside](title).
    agreements: |
      Yes, order it.
      all fine
      Correct. Is the map waterproof?
      yes who is the author
      That's right when will it be delivered?
      Good, can I change the address later?
    refusals: |
      No, don't send that.
      no its off
    asides: |
      Who won the 2012 Ryder Cup?
      phone Mrs Iwu at 3
      How hot is Venus?
      We need to map out our whole summer.
      one moment, what's our postcode love
      No room on the shelf, but never mind that.
    hedges: |
      Yes, if it's the latest edition.
      ok and postage is how much
      Sure, after I check my shelf.
      yeah my old copy is good enough
    cancels: |
      Cancel the guidebook order.
      junk it
      I'll leave it for today, thanks.
unserved: |
  I'd like to work as a walking guide.
  can you carry our bags between villages
  How dangerous is the ridge walk?
  whats the fee if i cancel a walk
  I already booked the moor walk.
  my wife ordered the guidebook
  Do not sign me up for a hike.
  i dont need any guidebooks
