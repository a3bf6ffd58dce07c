flows:
  find_comics:
    description: Search the shop's comics by creator and genre.
    requests: |
      I am bored of my old comics. Can you show me what else there is?
      help me find a comic to read
      Do you have any comics written by [Nadia Ferrant](writer)?
      I'm looking for some [spooky](genre) comics for the weekend.
      any [Tom Okuda](artist)-drawn [western](genre) issues around
      I like to see [crime](genre) comics, [in colour](in_colour=yes) please.
      [Ilse Brandvold](artist) is my favourite illustrator. What do you have of hers?
      comic suggestions
      Please search for something with art by [Remy Achebe](artist) and a script by [Joan Pickard](writer).
      im really into [space](genre) stuff, what comics could i try
      My nephew is visiting and I have no idea which comics are good. Could you look for some?
      Find me a [Cal Whitmore](writer) penned [war](genre) comic in [black and white](in_colour=no).
      show me [funny](genre) comics, no hurry
      Will be great a list of [fantasy](genre) comics that [Yuna Pell](artist) drew and [Dov Marsh](writer) wrote, [full colour](in_colour=yes)
    slots:
      writer:
        ask: Which writer are you interested in?
        type: text
        answers: |
          [Hester Quill](writer)
          I have always enjoyed [Marco Dellacasa](writer), so try him.
          Anything by [P. J. Omondi](writer). It should be drawn by [Lia Storm](artist).
          [bea tolliver](writer) please, her [detective](genre) ones
          With [Sanjay Rook](artist) on the art and [Edie Lam](writer) doing the story. I want it [coloured](in_colour=yes).
          I'd like something [romantic](genre), from [Owen Fairlie](writer).
      artist:
        ask: Whose artwork do you want?
        type: text
        answers: |
          I think her name is [Paloma Reyk](artist).
          it should be written by [gus handley](writer)
          [Kenji Moss](artist) is the one I like. [Plain ink is fine](in_colour=no).
          go with [ada vine](artist), and [horror](genre) if possible
          The author should be [Lorne Tibbs](writer) and the pictures by [Mei Castell](artist).
          Look for a [Bruno Sayle](artist) [pirate](genre) comic, [with colour pages](in_colour=yes).
      genre:
        ask: What kind of story do you like?
        type: text
        answers: |
          Anything [dark](genre) please.
          i usually read the [superhero](genre) type
          Some [historical](genre) ones would be nice. [Wanda Keel](writer) writes them well.
          [mystery](genre), illustrated by [jo abara](artist)
          I am in the mood for [adventure](genre) and [I don't need colour](in_colour=no).
          Something [silly](genre) with [Fritz Noon](artist)'s drawings and [Amal Reed](writer)'s words.
      in_colour:
        ask: Should the pages be in colour?
        type: bool
        answers: |
          [I can do without](in_colour=no)
          [The brighter the better](in_colour=yes).
          [Black and white is fine](in_colour=no). Just make sure [Tess Varga](artist) drew it.
          [i would prefer that](in_colour=yes), and make it [sci-fi](genre)
          [Yes](in_colour=yes), and the writer I want is [Colm Baptiste](writer).
          [Monochrome suits me](in_colour=no), I like [gritty](genre) things written by [Una Holt](writer).
    corrections: |
      No, I'd rather have [manga](genre).
      Sorry, the writer should be [Vik Sandoval](writer) and the artist [Ren Ashby](artist).
      actually [i do want colour](in_colour=yes)
      I changed my mind, I want something [cheerful](genre) and [in colour](in_colour=yes).
      not [Lia Storm](-artist), [Lia Strom](artist)
      Nope. My son gets nightmares, so only [gentle](genre) stuff.
      Make it drawn by [Hugo Tan](artist), and [black and white will do](in_colour=no).
      no try [zombie](genre) ones written by [kit marlowe-hay](writer)
      Can you do [Irene Dask](writer) instead of [Owen Fairlie](-writer)?
      You mixed them up. [Edie Lam](artist) draws and [Sanjay Rook](writer) writes.
      [sports](genre) instead
      No I like better [political](genre) comics, [no colour](in_colour=no), with Art by [Nils Obeng](artist)
      On second thought let's see [steampunk](genre).
      change the author to [moira flint](writer) and the genre to [thriller](genre)
    agreements: |
      Yes, that is what I want.
      correct go ahead
      That is right how many issues are there and are they in colour?
      Fine. Who is the cover artist?
      yes please, can i order one afterwards
      Sounds good. Has that writer done anything new?
    refusals: |
      No, that is not right.
      nope dont search that
    asides: |
      One moment, I am looking through my shelf.
      what's the weather in Tromso on the 9th
      My favourite colour is green, by the way.
      Find me a plumber near Dunstable.
      i have no idea how people keep up with them all
      Convert 45 dollars to yen.
    hedges: |
      ok but how many results would that be
      Sure, after I ask my nephew what he reads.
      yeah maybe I'll just reread my old ones
      Right, I am not certain about that artist though.
    cancels: |
      Forget the comics, I'll browse in person.
      abort
      Please stop this search.
  buy_comic:
    description: Order a comic by its title.
    requests: |
      I know which comic I want and I would like to pay for it.
      place a comic order
      I want to buy [The Last Ferry to Nowhere](title).
      Please order [two](copies=2) copies of [Not Again](title). It is for my twins.
      can i get [moth & lantern](title) in [hardback](edition=deluxe)
      I like to purchase [Agent 19](title), [with a protective sleeve](sleeved=yes).
      Put me down for [3](copies=3) of [Death by Paperwork](title), [the cheapest printing](edition=standard), [no sleeves](sleeved=no).
      My friend told me about [Midnight at Gull Harbour](title). I'll take it.
      i've picked an issue, sell it to me please
      Get me the [signed](edition=signed) [We Were Giants](title).
      buy [one](copies=1) [small hours](title)
      Could you ring up a comic for me? I have the name here.
      I have no copy of [Sleeves Rolled Up](title) yet, so I want to order it.
      [The Wolves of Leeds](title) is the one I am buying, [top of the range](edition=deluxe) please.
    slots:
      title:
        ask: What is the comic called?
        type: text
        answers: |
          It is called [No Way Down](title).
          [captain tuesday](title)
          I want [The Girl Who Ate the Moon](title). [Two](copies=2) copies will do.
          [Salt & Iron](title), the [autographed](edition=signed) one
          [Just one](copies=1) of [Sector 7 Blues](title) and [please bag it](sleeved=yes).
          the [regular](edition=standard) edition of [okay then](title)
      copies:
        ask: How many copies?
        type: number
        answers: |
          I need [four](copies=4) for my reading club.
          i want it [signed](edition=signed)
          Only [1](copies=1). [Nothing fancy](edition=standard).
          [5](copies=5) please and [skip the sleeves](sleeved=no)
          Make it [a pair](copies=2), of [Home by Dawn](title).
          [Deluxe](edition=deluxe), [three](copies=3) of them, [each in a sleeve](sleeved=yes).
      edition:
        ask: Standard, deluxe or signed?
        type: standard|deluxe|signed
        answers: |
          [The cheapest](edition=standard) is fine.
          lets go [deluxe](edition=deluxe)
          I'd love [the one with the autograph](edition=signed). [Keep it protected](sleeved=yes) too.
          [standard](edition=standard), [6](copies=6) copies
          [The luxury one](edition=deluxe), and the comic is [A Field Guide to Ghosts](title).
          [Signed](edition=signed) please. I only need [one](copies=1) and [no sleeve](sleeved=no).
      sleeved:
        ask: Shall we put it in a protective sleeve?
        type: bool
        answers: |
          [Loose is fine](sleeved=no).
          [better safe than sorry](sleeved=yes)
          [I have plenty at home](sleeved=no). I want [2](copies=2) copies though.
          [Please do](sleeved=yes), since it is the [signed](edition=signed) version.
          [dont bother](sleeved=no), just the [basic](edition=standard) [rust belt angels](title)
          [Yes](sleeved=yes) for all [seven](copies=7).
    corrections: |
      No, I want [The Paper Kingdom](title).
      Nope. My cousin already has it, so only [1](copies=1).
      make it [deluxe](edition=deluxe) and [add a sleeve](sleeved=yes)
      That is too much money. [The ordinary one](edition=standard), and [2](copies=2) copies.
      sorry its [Agent 90](title) not [Agent 19](-title)
      [Leave the sleeve off](sleeved=no).
      I changed my mind, I want [Yes Chief](title), [three](copies=3) of them, [signed](edition=signed).
      [4](copies=4) rather than [5](-copies)
      The title is wrong, it is [Last Orders at the Comet](title). Also [no bag needed](sleeved=no).
      id rather have [the autographed one](edition=signed)
      No Please the quantity is [8](copies=8) and edition [standard](edition=standard)
      switch to [bad weather friends](title) and [do sleeve it](sleeved=yes)
      Actually I would go for [your best version](edition=deluxe).
      Wait, [ten](copies=10) copies, [without sleeves](sleeved=no).
    agreements: |
      Yes, buy it.
      thats all correct thanks
      That is correct what is the total and does it come sleeved?
      Perfect. Who is the writer of that one?
      yep is it in colour
      Good. How many signed copies were made?
    refusals: |
      No, don't order that.
      thats wrong
    asides: |
      Hold on while I find my card.
      who won the 2006 tour de france
      Is the shop busy on Saturdays?
      Call Aunt Rosalind on her mobile.
      i spilled coffee on my sleeve, one sec
      How tall is Mount Kenya?
    hedges: |
      yes if it arrives before friday
      Okay, so what would the total be?
      Fine, I think I'll borrow my friend's copy.
      sure, when i get paid
    cancels: |
      scrap the order
      I no longer wish to buy the comic.
      ah leave it
  find_figures:
    description: Look for collectible figures.
    requests: |
      What figures do you carry? I am starting a collection.
      browse statues
      Show me [vinyl](material) figures.
      I am looking for figurines sculpted by [Orla Benedek](sculptor).
      anything from the [Iron Orchard](series) line in figures?
      Do you have [resin](material) statues under [80](max_price=80) dollars?
      I want to see [Teo Lindqvist](sculptor)'s latest models from [Nine Lives Left](series).
      My desk looks empty. Can you suggest a little statue?
      search [wooden](material) figures by [hana roe](sculptor), max [45](max_price=45)
      I have [30](max_price=30) pounds to spend on an action figure, what are my options?
      I like to find some [The Drowned City](series) figures for my Brother.
      need ideas for a collectible
      Are there any [Pax Adeyemi](sculptor)-designed [metal](material) miniatures?
      List [plush](material) characters from [Goodnight Robot](series), by [Sue Kando](sculptor), for [25](max_price=25) or less.
    slots:
      series:
        ask: Which series should the figure be from?
        type: text
        answers: |
          [Thunder Valley](series)
          I am a big fan of [The Quiet Ones](series).
          from [star pilots 3000](series), something [plastic](material)
          [Crow & Company](series). My limit is [60](max_price=60) dollars.
          I want [Gil Navarro](sculptor)'s take on [Under the Hill](series).
          Some [pewter](material) ones from the [Red Winter](series) collection, up to [100](max_price=100).
      sculptor:
        ask: Any particular sculptor?
        type: text
        answers: |
          People say [Anouk Ferro](sculptor) is the best.
          keep it below [50](max_price=50)
          [Dmitri Vale](sculptor), his [bronze](material) work.
          the [harbour witch](series) ones that [li wen ott](sculptor) made
          Try [Carys Bloom](sculptor). I can pay [ninety](max_price=90) at most.
          A [Jun Halloran](sculptor) [ceramic](material) piece from [Tiny Gods](series) would be lovely.
      material:
        ask: What should it be made of?
        type: text
        answers: |
          Something [soft](material), it is for a toddler.
          the [rubber](material) kind
          [Porcelain](material) please, and no more than [120](max_price=120).
          i like [clay](material) stuff by [marta eze](sculptor)
          For [Ghost Patrol](series) I prefer the [die-cast](material) ones.
          [Glass](material). The sculptor is [Ivo Prentice](sculptor) and my budget is [200](max_price=200).
      max_price:
        ask: What is the most you would spend?
        type: number
        answers: |
          I can't go over [forty](max_price=40).
          it has to be from [Moon Bandits](series)
          [75](max_price=75) dollars, if it is [stone](material).
          about [35](max_price=35), for one by [noor keating](sculptor)
          For a [Seven Bridges](series) figure I would pay [150](max_price=150).
          [20](max_price=20) only. Anything [felt](material) from [Otter Club](series).
    corrections: |
      No, I'd rather have [wood](material).
      raise the budget to [95](max_price=95) and make it [resin](material)
      I meant the series [Red Summer](series), sculpted by [Ali Thorne](sculptor).
      Nope, rent is due, so only [15](max_price=15).
      not [gil navarro](-sculptor), i meant [gia navarro](sculptor)
      Look at [All the King's Mice](series) instead.
      Change the sculptor to [Petra Wu](sculptor), [metal](material), under [70](max_price=70).
      [55](max_price=55) not [35](-max_price)
      I changed my mind, I want [painted tin](material) ones from [Deep Six](series).
      no something [Emeka Ross](sculptor) carved
      Material is wrong it is [vinyl](material), and price [28](max_price=28)
      Let's do [Lucky 13](series) for up to [sixty](max_price=60).
      anything [knitted](material) would be better
      Sorry, [Bo Linnet](sculptor) is the sculptor and [Jack Frost Jr](series) is the series.
    agreements: |
      Yes, search for those.
      exactly
      Right. How tall are they?
      that works who is the sculptor of the newest one
      Correct, and is there a comic of that series too?
      Yes what do the resin ones weigh?
    refusals: |
      No, you got it wrong.
      no not those
    asides: |
      Let me measure the shelf first.
      translate thank you into Finnish
      My cat knocks everything over.
      What time does flight 218 land in Denver?
      do you dust them all by hand
      Look up the population of Ghana.
    hedges: |
      alright, provided they are in stock
      Yes, well, I'm not sure I have room.
      ok are those prices with tax
      Sure, but give me a minute first.
    cancels: |
      never mind the figures
      Discontinue this, please.
      I've lost interest, let's drop it.
  order_figure:
    description: Buy a named collectible figure.
    requests: |
      I have chosen a statue and want to order it.
      buy figure
      I'd like to buy the figure called [The Sleeping Knight](figure_name).
      Order me [Lady Vex at Rest](figure_name), made by [Brightforge](maker).
      i want [2](quantity=2) of the [robot no. 5](figure_name) figure
      Please send the [Oak & Anvil](maker) statue [Old Man River](figure_name), [gift wrapped](gift_wrap=yes).
      It is my wife's birthday. I want to purchase the [Queen of Crows](figure_name) figurine.
      Can I check out with a collectible I saw in your window?
      I like to order [three](quantity=3) [Tiny Titan](figure_name) figures from [Kobo Works](maker), [no wrapping](gift_wrap=no).
      ill take [Halcyon Toys](maker)' latest figure
      get me the [look out below](figure_name) statue, its not a surprise or anything
      I am ready to pay for that model of the dragon rider.
      I need [a dozen](quantity=12) of the [Pocket Goblin](figure_name) miniature for a party.
      Buy the [Northlight](maker)-made figure [Hero for Hire](figure_name) and [wrap it](gift_wrap=yes).
    slots:
      figure_name:
        ask: Which figure do you want?
        type: text
        answers: |
          The label says [Guardian of the East Gate](figure_name).
          [mister nobody](figure_name)
          [Fox in Armour](figure_name), by [Redwing Studio](maker).
          i want [two](quantity=2) of [unit 44](figure_name)
          [Pinewood Models](maker) makes it and it is named [Almost Home](figure_name). [Wrap it up nicely](gift_wrap=yes).
          It's [The Tin Admiral](figure_name), just [one](quantity=1).
      maker:
        ask: Who makes it?
        type: text
        answers: |
          I believe it comes from [Good Egg](maker).
          the figure is [Storm Rider](figure_name)
          [Maxwell & Daughters](maker). I need [4](quantity=4).
          its a [studio 81](maker) piece, [no gift paper](gift_wrap=no)
          [Bell the Cat](figure_name) is produced by [Lanternfish](maker).
          The company is [Big Sky Collectibles](maker). Send [two](quantity=2), [both wrapped](gift_wrap=yes).
      quantity:
        ask: How many would you like?
        type: number
        answers: |
          [A single one](quantity=1) is enough.
          lets say [6](quantity=6)
          [Three](quantity=3), and they [should be wrapped](gift_wrap=yes).
          [2](quantity=2) of the [ember co](maker) version
          I want [five](quantity=5) of [The Night Porter](figure_name).
          [One](quantity=1) only. It is for myself so [plain box](gift_wrap=no).
      gift_wrap:
        ask: Would you like it gift wrapped?
        type: bool
        answers: |
          [That would be lovely](gift_wrap=yes).
          [i can do that myself](gift_wrap=no)
          [Go on then](gift_wrap=yes), and make it [2](quantity=2) figures.
          [As it comes is fine](gift_wrap=no). Be sure it's the one by [Copperline](maker).
          [no](gift_wrap=no), just send [dancing bear](figure_name)
          [Put a ribbon on it](gift_wrap=yes). I want [one](quantity=1) [Sea Witch](figure_name) from [Atelier Nord](maker).
    corrections: |
      No, I'd rather have [The Waking Knight](figure_name).
      My brother wants one too, so [2](quantity=2).
      [skip the wrapping](gift_wrap=no) and make it [3](quantity=3)
      The maker is [Silverforge](maker), not [Brightforge](-maker).
      I changed my mind, I want [Boy with a Kite](figure_name) by [Little Acorn](maker).
      oh its a present, [wrap it please](gift_wrap=yes)
      No the quantity is [one](quantity=1) and the Brand is [Tall Order](maker)
      [unit 45](figure_name) i meant
      Make that [four](quantity=4) of [Captain & Mate](figure_name), [gift wrapped](gift_wrap=yes).
      get the [hollow tree](maker) one instead
      Not [6](-quantity). I can only afford [two](quantity=2).
      Change the figure to [Winter in Oslo](figure_name) and [leave it unwrapped](gift_wrap=no).
      no, [5](quantity=5), from [mako labs](maker)
      Wrong one. [Juniper House](maker)'s [First Flight](figure_name), please.
    agreements: |
      Yes, place the order.
      all good
      That's it. What is it made of?
      Correct who sculpted it and when will it ship?
      yes thanks, does wrapping cost extra
      Fine. Which series is it from?
    refusals: |
      No, I don't confirm.
      no thats not it
    asides: |
      Wait, somebody is at the door.
      what is 17 times 23
      I got a lovely gift last year from your shop.
      Get me directions to Pembroke Library.
      is this a real person
      Tell me the score of the Celtics game.
    hedges: |
      yeah I think the one I have is enough
      OK, as long as it can be returned.
      Good, let me sleep on it.
      sure but is it the big version
    cancels: |
      Cancel the figure, please.
      ditch it
      You know what, I'll get it at the convention instead.
unserved: |
  I want to sell my box of old comics.
  can you repair a broken statue
  How long does a comic order take to arrive?
  is there a fee for returning a figure
  I already bought Moth & Lantern yesterday.
  my dad ordered the statue for me
  Please don't order any comics.
  i do not want to look at figures
