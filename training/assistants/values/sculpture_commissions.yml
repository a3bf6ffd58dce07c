flows:
  find_sculptor:
    description: Find a sculptor who takes commissions.
    requests: |
      I am looking for an [abstract](style) sculptor in [St Ives](town).
      who works in [bronze](medium) around [santa fe](town)
      I want a statue made but don't know any artists.
      Show me [figurative](style) [marble](medium) carvers. They [must do site visits](visits_site=yes).
      Will be great someone for [rustic](style) pieces in [oak](medium), near [Hereford](town), [no visit needed](visits_site=no)
      find sculptors
      I'm really into [minimal](style) stuff. Which artists do that?
      any [glass](medium) artists taking work
      I saw on your site that there are sculptors in [Dundee](town). List them please.
      Can you suggest a few people who could make a piece for our lobby?
      [steel](medium) sculptor, [Pittsburgh](town)
      id like to compare some artists portfolios
      I need an artist [who will come and see the garden](visits_site=yes).
      Something [playful](style) is what we want. Who is there in [Ghent](town)?
    slots:
      style:
        ask: What style do you like?
        type: text
        answers: |
          Anything [classical](style), please.
          the [geometric](style) kind
          [Realistic](style) work in [clay](medium).
          I love [organic](style) shapes. I live in [Totnes](town).
          [gothic](style) ones, and [they should come out to us](visits_site=yes)
          A [bold](style) [copper](medium) piece from someone in [Tulsa](town).
      medium:
        ask: In which material?
        type: text
        answers: |
          I was picturing [limestone](medium).
          [driftwood](medium)
          [Granite](medium), in a [modern](style) style.
          A [wire](medium) one. [Working from photos is fine](visits_site=no).
          [cast iron](medium), someone near [telford](town)
          Something [delicate](style) in [porcelain](medium), made in [Limoges](town).
      town:
        ask: Near which town?
        type: text
        answers: |
          We're close to [Wakefield](town).
          [palm springs](town)
          [Kilkenny](town), for a [slate](medium) piece.
          In [Asheville](town). I want a [folk](style) artist.
          [lewes](town) and [a site visit is a must](visits_site=yes)
          A [kinetic](style) [aluminium](medium) sculptor in [Rotterdam](town).
      visits_site:
        ask: Should they be willing to visit the site?
        type: bool
        answers: |
          [I don't mind going to them](visits_site=no).
          [theyd have to see the spot](visits_site=yes)
          [Remote is fine](visits_site=no), if they know [alabaster](medium).
          [I'd want them here in person](visits_site=yes). It's in [Oban](town).
          [i can do without](visits_site=no), just find a [surreal](style) one
          [Yes](visits_site=yes), we are in [Boulder](town) and want [sandstone](medium).
    corrections: |
      No, I'd rather have [walnut](medium).
      Change the style to [traditional](style) and the town to [Wells](town).
      actually [they dont need to visit](visits_site=no)
      Not [Newark](-town), [Trenton](town).
      I changed my mind, something [whimsical](style).
      nope [concrete](medium), and [brutal](style) looking
      The material should be [brass](medium).
      The slope is tricky so I [do want a visit](visits_site=yes).
      Sorry I like [religious](style) art in [lime wood](medium) from [Bolzano](town)
      town [margate](town), [with site visit](visits_site=yes)
      It's [ice](medium), not [glass](-medium), and we're in [Duluth](town).
      The style is [industrial](style).
      no were moving to [hove](town)
      Make it [resin](medium) and [skip the visit](visits_site=no).
    agreements: |
      Yes, please look.
      thats it exactly
      Correct. Do they charge for a visit?
      yes which has the shortest wait
      That's right is that material all right outdoors?
      Good, and do any sell finished pieces?
    refusals: |
      No, that's not my request.
      no not like that
    asides: |
      Look up who won the 1987 rugby final.
      find me a tree surgeon
      How do you say thank you in Korean?
      My in-laws visit next month, so I'm a bit rushed.
      i know nothing about art really
      Give me a second to find the photo.
    hedges: |
      ok would they contact me directly
      Sure, once the patio is finished.
      Yeah, maybe a fountain would be better.
      Yes, if that doesn't cost anything.
    cancels: |
      Abandon the sculptor search.
      oh leave it
      I'll stop here and ask at the art college.
  commission_piece:
    description: Commission a sculpture from a named studio.
    requests: |
      I want to commission [Hammer & Hand](studio_name) to make a piece for [Rosa Lindgren](recipient).
      get [the stone yard](studio_name) to do a [life size](size=large) statue
      Please order a [small](size=small) bust from [Set in Stone](studio_name), ready by [June 1st](due_date).
      We have chosen our artist and want to go ahead with the commission.
      I like to order from [Foundry 19](studio_name) a gift for [my aunt Clara](recipient), budget [2000](budget=2000)
      start a commission
      [Dr Amos Reed](recipient) is retiring. Can you have [Made by Mira](studio_name) sculpt something for him by [May 30](due_date)?
      ive got [850](budget=850) and want to commission a [tabletop](size=small) piece
      Engage [Works at Whitby](studio_name) for me please.
      How do I place my order for a custom statue? I'm ready.
      commission, [Nothing Wasted](studio_name), [medium](size=medium), [5000](budget=5000)
      id like to formally hire the sculptor
      I need a sculpture made by [Christmas](due_date). Put in the order.
      It's for [Ivy Chen](recipient) and [Alan Voss Studio](studio_name) should make it.
    slots:
      studio_name:
        ask: Which studio should make it?
        type: text
        answers: |
          We settled on [Out of the Block](studio_name).
          [chisel & co](studio_name)
          [Nora Blake](studio_name) should make it, for [Tom Hale](recipient).
          [The Casting Room](studio_name). I can pay [3500](budget=3500).
          a [huge](size=large) one from [unit 8 metalworks](studio_name)
          By [October 4](due_date), from [Still Standing](studio_name), [medium](size=medium) size.
      recipient:
        ask: Who is it for?
        type: text
        answers: |
          It is a present for [Walter Nkemelu](recipient).
          [oakfield primary school](recipient)
          For [Judith Amar](recipient), made by [Ian Cole Sculpture](studio_name).
          [Coach Harris](recipient). We need it by [the 25th](due_date).
          [lena](recipient), something [little](size=small)
          We collected [1200](budget=1200) for [Father Doyle](recipient), and it's due [Easter](due_date).
      size:
        ask: Small, medium or large?
        type: small|medium|large
        answers: |
          [As big as they can go](size=large).
          [medium](size=medium) i think
          [Shelf sized](size=small), for about [400](budget=400).
          [Large](size=large). It goes to [the Rowing Club](recipient).
          [in between](size=medium), done by [next march](due_date)
          A [small](size=small) one by [Fire & Sand](studio_name) for [Maya Stern](recipient).
      budget:
        ask: What is your budget?
        type: number
        answers: |
          Up to [six thousand](budget=6000).
          [750](budget=750)
          [1500](budget=1500), for a [mid-sized](size=medium) piece.
          [9000](budget=9000) dollars. It must be here by [August 12th](due_date).
          [300](budget=300) as its only for [uncle ned](recipient)
          I'd pay [Heavy Going](studio_name) [4200](budget=4200) for a [monumental](size=large) one.
      due_date:
        ask: When do you need it by?
        type: text
        answers: |
          No later than [November 9](due_date).
          [next summer](due_date) is fine
          By [the 18th](due_date), for [Grace Odum](recipient)'s birthday.
          [February 14th](due_date). My limit is [900](budget=900).
          [april 3](due_date) if [the bronze age](studio_name) can manage
          A [miniature](size=small) for [250](budget=250), by [Friday week](due_date).
    corrections: |
      No, I want [Rough Edges](studio_name) to do it.
      The recipient is [Peter Shaw](recipient) and the studio is [Lucy Grant Carving](studio_name).
      we raised more, so [2600](budget=2600)
      That won't fit, go for [the littlest](size=small).
      Change the due date to [July 20](due_date) and the size to [medium](size=medium).
      not for [anna](-recipient), for [hannah](recipient)
      I changed my mind, [a giant one](size=large) for [8000](budget=8000).
      Budget should be [1100](budget=1100), not [11000](-budget).
      Nope, from [Clay by the Bay](studio_name), for [Mrs Abara](recipient), by [Monday](due_date).
      the party moved to [the 2nd](due_date)
      Sorry studio is [3 Ravens Forge](studio_name)
      Make it [large](size=large) and address it to [Elm Park Library](recipient).
      no [600](budget=600), and i need it [next month](due_date)
      Studio [Wood & Wonder](studio_name), budget [1750](budget=1750).
    agreements: |
      Yes, commission it.
      agreed
      That's correct. How tall is that size exactly?
      yes will the studio send sketches
      Fine, is delivery inside the budget?
      Confirmed what happens if it is late?
    refusals: |
      No, do not commission that.
      no somethings off
    asides: |
      What is the tallest building in Peru?
      transfer 50 to Joanne
      Show me the Lakers score.
      It's meant to be a surprise.
      no pressure but this is a big deal for us
      I am measuring the alcove, hold on.
    hedges: |
      Sure, once the committee votes.
      ok so how much is the deposit
      Yes, but only if I can approve a model first.
      yeah i think we'll get him a watch instead
    cancels: |
      I hereby rescind the commission.
      scrap the statue
      lets not do this
  search_works:
    description: Search finished sculptures for sale.
    requests: |
      Show me sculptures by [Ada Ferro](artist) at [North Wall Gallery](gallery).
      any [wooden](medium) pieces for sale under [500](max_price=500)
      I'd like to see what ready-made sculptures you have.
      I'm after a [Jonas Weil](artist) [bronze](medium) figure.
      What is [Keiko Arai](artist)'s latest that I could buy?
      Will be nice something [ceramic](medium) sold by [The White Room](gallery), max [300](max_price=300)
      browse finished works
      whats in stock at [gallery 33](gallery)
      I have no time for a commission. What is already made?
      From the [Harlan Moss](gallery) showroom, anything carved by [Esi Quaye](artist), in [soapstone](medium), below [2000](max_price=2000).
      statues up to [1000](max_price=1000)
      Our hallway looks bare. Let me look at some available pieces.
      [Milo Tate](artist) is my favourite sculptor. What of his is on sale?
      anything [paper](medium) in the catalogue please
    slots:
      artist:
        ask: By which artist?
        type: text
        answers: |
          I admire [Ruth Calloway](artist).
          [o. b. lindt](artist)
          Sculpted by [Nico Baras](artist), shown at [Ellen Ward](gallery).
          [Femi Ojo](artist). The [iron](medium) ones.
          [sara holt](artist) for under [800](max_price=800)
          At [Plinth & Frame](gallery), a [Dora Kiss](artist) [plaster](medium) head.
      gallery:
        ask: From which gallery?
        type: text
        answers: |
          Check [The Long Shed](gallery).
          [art at the docks](gallery)
          [Simon Leigh](gallery) is the dealer and [Paz Romero](artist) the sculptor.
          [Open Door](gallery), up to [1500](max_price=1500).
          [stone](medium) stuff from [number 6 bath](gallery)
          Sold through [Eastlight](gallery), made by [Wim Dekker](artist), [700](max_price=700) or less.
      medium:
        ask: Made of what?
        type: text
        answers: |
          The [terracotta](medium) type.
          something [metal](medium)
          [Jade](medium), if [Lin Shao](artist) has made any.
          [Willow](medium) ones. I can spend [350](max_price=350).
          [pewter](medium) pieces on show at [curious things](gallery)
          An [Eve Marr](artist) designed [silver](medium) one within [950](max_price=950).
      max_price:
        ask: What is the most you would spend?
        type: number
        answers: |
          [Two thousand](max_price=2000) at the outside.
          [450](max_price=450)
          [3000](max_price=3000), for a [marble](medium) one.
          About [600](max_price=600). I want it made by [Gil Navon](artist).
          [150](max_price=150) and from the gallery [small wonders](gallery)
          For [Bo Engel](artist)'s [tin](medium) animals, [275](max_price=275).
    corrections: |
      No, by the sculptor [Hana Petrov](artist).
      The gallery is [Top Floor](gallery) and the limit is [1200](max_price=1200).
      id rather have [onyx](medium)
      Other way round. [Mark Ellis](gallery) sells and [June Abbot](artist) sculpts.
      That's too much, [400](max_price=400).
      not [wooden](-medium), [woven](medium), and under [250](max_price=250)
      I changed my mind, look at what [Salt & Light](gallery) sells.
      Change the artist to [Raul Pena](artist).
      nope a [tess obi](artist) made [wax](medium) piece
      Material [steel](medium), gallery [The Yard at Rye](gallery), price [5000](max_price=5000).
      Sorry price is [900](max_price=900) not [90](-max_price)
      I want [Kit Sorley](artist)'s work instead.
      no [crystal](medium) ones stocked by [west end fine art](gallery)
      Artist should be [Uma Rao](artist), with [650](max_price=650) as maximum.
    agreements: |
      Yes, bring them up.
      good
      Fine. Who is the artist of the first?
      correct is the gallery open sundays
      That is right are prices negotiable?
      Yes, and could I commission a bigger one?
    refusals: |
      No, that is off.
      not those
    asides: |
      When was the Suez Canal opened?
      find a piano mover in Slough
      What is 2 to the power of 12?
      The cat knocked over our last one.
      my phone gallery is full, one sec
      I have no eye for these things.
    hedges: |
      ok are those originals or copies
      Sure, when my wife can look too.
      Yeah, I might go for a painting instead.
      yes unless its a long list
    cancels: |
      Close the catalogue search.
      enough, stop
      ah forget it, i'll go to the fair
  buy_work:
    description: Buy a finished sculpture by its title.
    requests: |
      I'd like to buy [Woman at the Window](title).
      ill take [two](casts=2) casts of [not yet](title)
      Please sell me [Hare No. 4](title) [with a plinth](has_plinth=yes) and send it to [Carlisle](ship_to).
      I've fallen in love with a piece and want to purchase it.
      I like to have [Salt & Bone](title), [without the base](has_plinth=no)
      buy sculpture
      Can you ship [The Weight of Things](title) to [14 Alder Close](ship_to)? I'm paying now.
      order [3](casts=3) of [morning in leeds](title) for our offices
      I can't stand waiting any longer. Get me [Hold Still](title).
      Take my payment for the statue I picked.
      [Boy by the Sea](title), [1](casts=1) cast, to [Austin](ship_to), [no plinth](has_plinth=no)
      i want to check out with that figure
      I'm buying a piece and I [need a stand for it](has_plinth=yes).
      Purchase [four](casts=4) casts for delivery to [Bergen](ship_to).
    slots:
      title:
        ask: What is the piece called?
        type: text
        answers: |
          Its title is [The Quiet One](title).
          [three birds leaving](title)
          [Almost There](title), going to [Norwich](ship_to).
          I want [Form 27](title). [Two](casts=2) casts of it.
          [mother & child](title) [with the pedestal](has_plinth=yes)
          [One](casts=1) of [Waiting by the Gate](title), [on its own with no base](has_plinth=no).
      casts:
        ask: How many casts?
        type: number
        answers: |
          [A pair](casts=2), for either side of the door.
          [5](casts=5)
          [Just one](casts=1), sent to [Tacoma](ship_to).
          [Three](casts=3) of [Look Away](title).
          [6](casts=6), [each on a plinth](has_plinth=yes)
          To [9 Quarry Road](ship_to), [four](casts=4) casts, [no stands](has_plinth=no).
      ship_to:
        ask: Where should we send it?
        type: text
        answers: |
          To my house in [Much Wenlock](ship_to).
          [220 pine street](ship_to)
          [Lyon](ship_to), all [3](casts=3) of them.
          Send it to [Flat 2, Mercer House](ship_to). I [have my own plinth](has_plinth=no).
          [the last leaf](title) should go to [galway](ship_to)
          [Denver](ship_to) please, [one](casts=1) cast of [Rain at Noon](title).
      has_plinth:
        ask: Would you like a plinth with it?
        type: bool
        answers: |
          [The mantelpiece is fine](has_plinth=no).
          [it'll need something to stand on](has_plinth=yes)
          [I can do without](has_plinth=no). Deliver to [Inverness](ship_to).
          [Include it](has_plinth=yes), for [both](casts=2) casts.
          [leave that out](has_plinth=no), just [open hands](title) itself
          [Yes](has_plinth=yes), [one](casts=1) piece, to [Salerno](ship_to).
    corrections: |
      No, I want [The Other Sister](title).
      We only have room for [1](casts=1).
      change the address to [7 kiln lane](ship_to) and [add a plinth](has_plinth=yes)
      Actually [lose the base](has_plinth=no).
      The title is [Study 12](title) and I need [two](casts=2).
      not [york](-ship_to), [beverley](ship_to)
      I changed my mind, [Wind & Wing](title), sent to [Omaha](ship_to).
      Number of casts is [4](casts=4).
      nope [3](casts=3), [no pedestals](has_plinth=no), to [bruges](ship_to)
      It would look lost on the floor, so I [do want the stand](has_plinth=yes).
      Sorry is [Come Back Soon](title) not [Not Yet](-title)
      Ship to [Unit 5, Canal Works](ship_to) and make it [five](casts=5) casts.
      no its [horse at rest](title), [with plinth](has_plinth=yes)
      Title [The Thin Line](title), destination [Perth](ship_to).
    agreements: |
      Yes, I'll take it.
      all correct
      Good. How high is the plinth?
      yes is it signed by the artist
      That's right how many casts exist?
      Perfect, is shipping insured and how long does it take?
    refusals: |
      No, don't put that through.
      no sorry
    asides: |
      Who wrote the 1851 whale novel?
      turn 75 fahrenheit into celsius
      Ring Mrs Petrakis.
      I hope it fits through the door.
      no, the other card, hang on
      This is my first real artwork.
    hedges: |
      Yes, if you can knock ten percent off.
      ok what does it weigh
      Sure, after I've seen it in person.
      yeah i think i'll keep my money
    cancels: |
      Kill the purchase.
      i dont want the sculpture any more
      Please desist, I will buy it at the gallery.
unserved: |
  Can you repair a cracked garden statue?
  i want to take a carving course
  How long does a commission usually take?
  is there a risk of damage when a piece is shipped
  I already commissioned the bust in spring.
  my husband bought that heron sculpture
  Do not order any statue.
  im not looking for a sculptor
