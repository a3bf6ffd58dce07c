flows:
  search_plots:
    description: Search for vacant allotment plots.
    requests: |
      I'm looking for a [sunny](plot_kind) allotment in [Walsall](town).
      any plots free near [madison](town)
      I'd love to grow my own veg but have no garden. What's available?
      Show me [small](size=small) [organic](plot_kind) plots that [have a shed](has_shed=yes).
      Will be great a [flat](plot_kind) plot around [Utrecht](town), [the biggest](size=large), [no shed needed](has_shed=no)
      allotments near me
      anything [sheltered](plot_kind) to grow on please
      Can you shed some light on which plots are vacant in [Hove](town)?
      Could you list the community gardens with space?
      [medium](size=medium) plots, [Derby](town)
      id like to compare allotment sites
      We want to find a patch [with somewhere to lock up tools](has_shed=yes).
      I'm really into [wild](plot_kind) stuff. Any plots like that?
      where could i dig a bit of ground
    slots:
      town:
        ask: Which town?
        type: text
        answers: |
          We live in [Stourbridge](town).
          [eugene](town)
          [Leith](town), a [raised](plot_kind) plot.
          Near [Akron](town). [Just a little one](size=small).
          [ely](town), [with a shed](has_shed=yes)
          A [large](size=large) [fenced](plot_kind) plot in [Bury](town).
      plot_kind:
        ask: What kind of plot?
        type: text
        answers: |
          Something [shady](plot_kind).
          the [accessible](plot_kind) type
          A [cleared](plot_kind) one in [Luton](town).
          [Sandy](plot_kind) ones. I [don't need a shed](has_shed=no).
          [corner](plot_kind) plot, [average size](size=medium)
          A [riverside](plot_kind) one near [Ware](town), [small](size=small).
      size:
        ask: Small, medium or large?
        type: small|medium|large
        answers: |
          [As much ground as I can get](size=large).
          [medium](size=medium)
          [A couple of beds' worth](size=small), in [Salem](town).
          [Large](size=large). [It has to have a hut](has_shed=yes).
          [in between](size=medium), and [level](plot_kind)
          [Small](size=small), a [quiet](plot_kind) one in [Ripon](town).
      has_shed:
        ask: Does it need a shed?
        type: bool
        answers: |
          [I don't mind carrying my tools](has_shed=no).
          [id need somewhere out of the rain](has_shed=yes)
          [Bare ground is fine](has_shed=no), in [Crewe](town).
          [That's essential](has_shed=yes), on a [big](size=large) plot.
          [i can do without](has_shed=no), if its [fertile](plot_kind)
          [Yes](has_shed=yes), a [medium](size=medium) plot near [Boise](town).
    corrections: |
      No, in [Dudley](town).
      Change the size to [medium](size=medium) and the town to [Provo](town).
      actually [forget the shed](has_shed=no)
      I'd rather have a [dry](plot_kind) one.
      Not [sunny](-plot_kind), [terraced](plot_kind), and [with a shed](has_shed=yes).
      my back wont cope, [the tiniest](size=small)
      Town should be [Selby](town).
      Nope, a [walled](plot_kind) plot in [Frome](town).
      I have no car, so I [do need a hut there](has_shed=yes).
      Sorry I want [the roomiest](size=large), near [Cork](town)
      Plot type is [shared](plot_kind).
      I changed my mind, [Kendal](town), [no shed](has_shed=no).
      no [overgrown](plot_kind) ones, [mid sized](size=medium)
      Size [large](size=large), please.
    agreements: |
      Yes, search.
      thats it
      Correct. Do the sheds lock?
      yes how many metres is that size
      That's right is there a waiting list?
      Good, is there water on site?
    refusals: |
      No, that's wrong.
      no not that
    asides: |
      Who won the 1983 FA Cup?
      find me a drain unblocker
      How many square yards in 2 acres?
      I've lost the plot today.
      no green fingers in this family
      My grandad grew leeks.
    hedges: |
      ok are they all council run
      Sure, when spring comes.
      Yeah, I think I'll stick to window boxes.
      yes but i may not have time
    cancels: |
      Stop looking for plots.
      bury that idea
      ah leave it
  apply_for_plot:
    description: Apply for a plot at a named site.
    requests: |
      Please apply for a plot at [The Old Orchard](site_name) for me.
      put [jean moffat](applicant) down for [spade & fork](site_name)
      I want [two](plots=2) plots at [Field 9](site_name) for [3](years=3) years.
      I've chosen the site and want to apply.
      I like to rent at [Gardens by the Line](site_name), name is [Ana Petrov](applicant), referred by [Bill Shaw](referee)
      apply for allotment
      [Tom Reed](referee) will vouch for me. Sign me up at [Dig In](site_name).
      id like to take a plot for [five](years=5) years
      Can you submit my allotment application?
      My neighbour gardens at [Grow Your Own Way](site_name). Get me in there.
      [Top Meadow](site_name), [1](plots=1) plot
      ready to sign for my patch
      Make the application in the name of [Ravi Lal](applicant).
      No need to search, I want [Beans of Bolton](site_name).
    slots:
      site_name:
        ask: Which site?
        type: text
        answers: |
          It's called [The Long Acre](site_name).
          [back to earth](site_name)
          [Mary Webb Gardens](site_name), for [Sue Dale](applicant).
          [Root & Branch](site_name). I'd like [2](plots=2) plots.
          [gate 3 allotments](site_name) for [four](years=4) years
          [Al Kerr](referee) recommended me for [Over the Wall](site_name).
      applicant:
        ask: Who is applying?
        type: text
        answers: |
          Put it under [Grace Obi](applicant).
          [m. t. nguyen](applicant)
          [Ian Frost](applicant), with [Pat Lowe](referee) as referee.
          [Lena Roth](applicant), for [two](years=2) years.
          [dev shah](applicant) at [green end](site_name)
          [Nora Bell](referee) is vouching and [Sam Bell](applicant) is applying, [one](plots=1) plot.
      referee:
        ask: Who is your referee?
        type: text
        answers: |
          [Harold Pike](referee) has known me for years.
          [mrs adeyemi](referee)
          Referred by [Kay Moss](referee). I'm [Joe Tan](applicant).
          [Eli Ward](referee), who gardens at [The Patch](site_name).
          [fay orr](referee), and its for [3](years=3) years
          [Una Cole](applicant) wants [two](plots=2) plots and [Ben Ash](referee) will speak for her.
      plots:
        ask: How many plots?
        type: number
        answers: |
          [One](plots=1) is plenty.
          [3](plots=3)
          [Two](plots=2), for [5](years=5) years.
          [4](plots=4), under the name [Zara Malik](applicant).
          [one](plots=1) at [sow far](site_name)
          For [ten](years=10) years, [2](plots=2) at [Hill View](site_name).
      years:
        ask: For how many years?
        type: number
        answers: |
          Let's try [one](years=1).
          [7](years=7)
          [Three](years=3), on [2](plots=2) plots.
          [2](years=2). My referee is [Gus Lane](referee).
          [six](years=6) at [the common ground](site_name)
          [Mo Said](applicant) is applying for [1](plots=1) plot, [4](years=4) years.
    corrections: |
      No, I'd rather have [Down the Lane](site_name).
      Nope. My sister backed out, so only [1](plots=1) plot.
      the applicant is [ivy chen](applicant) and the referee is [ray dunn](referee)
      That's too long, make it [2](years=2).
      The site is [Peas & Quiet](site_name), for [five](years=5) years.
      [liz hart](referee) will vouch for me instead
      I changed my mind, [three](plots=3) plots at [Acre 21](site_name).
      Years should be [4](years=4), not [3](-years).
      other way round, [bill shaw](applicant) applies, [ana petrov](referee) refers
      Sorry my name is spelled [Jeanne Moffatt](applicant)
      Number of plots is [2](plots=2).
      Make it [one](years=1) year and [one](plots=1) plot.
      no [plots at the park](site_name), referred by [cy bose](referee)
      Site should be [The Far Field](site_name).
    agreements: |
      Yes, submit it.
      grand
      Correct. Will you contact my referee?
      yes whats the rent per year
      That's right does the plot have a shed?
      Good, when would I get the site key?
    refusals: |
      No, don't submit that.
      no thats wrong
    asides: |
      What's the wettest place on earth?
      text Maud that I've 6 jars for her
      Who was president in 1933?
      The referee ruined last night's match.
      hold on finding his surname
      No idea what I'll plant first.
    hedges: |
      Yes, if I can keep hens.
      ok how long is the wait
      Sure, once my referee agrees.
      yeah i'll keep my old plot
    cancels: |
      Withdraw the application.
      uproot that, im not applying
      oh never mind
  search_seeds:
    description: Search the seed shop.
    requests: |
      Show me [hardy](seed_kind) seeds bred by [Edith Marsh](breeder).
      what seeds does [good earth supply](seller) sell
      I don't know what to sow. What do you have?
      I want a [Tom Vale](breeder) bred [early](seed_kind) variety under [3](max_price=3) pounds.
      anything [heritage](seed_kind) in seeds please
      I like to see seeds from the breeder [Fen Farm](breeder) sold by [Packet 99](seller)
      seeds
      What is the breeder [Ola Brandt](breeder)'s latest variety?
      I have no seeds left. Let me see some.
      packets below [two](max_price=2) dollars
      Could I browse the seed list?
      Find [climbing](seed_kind) ones at the shop [Sow & Grow](seller), max [5](max_price=5).
      id like ideas for spring sowing
      I'm really into [giant](seed_kind) stuff. Any seeds?
    slots:
      seed_kind:
        ask: What kind of seeds?
        type: text
        answers: |
          Something [fast-growing](seed_kind).
          the [dwarf](seed_kind) type
          [Winter](seed_kind) ones bred by [Al Roe](breeder).
          [Herb](seed_kind) seeds. I can spend [4](max_price=4).
          [wildflower](seed_kind) ones from the shop [the potting bench](seller)
          A [Mei Sato](breeder) bred [sweet](seed_kind) variety under [six](max_price=6).
      breeder:
        ask: Any particular breeder?
        type: text
        answers: |
          I trust [Hugh Lacey](breeder).
          [north acre](breeder)
          Bred by [Ida Finn](breeder), sold by [Joe Marr](seller).
          [Stone & Stem](breeder), the [late](seed_kind) ones.
          [r. okoro](breeder), up to [3.5](max_price=3.5)
          At the shop [Green Things](seller), a [Kit Dahl](breeder) bred [purple](seed_kind) variety.
      seller:
        ask: From which seller?
        type: text
        answers: |
          I usually buy from [The Seed Tin](seller).
          [plot shop](seller)
          [Ann Lowe](seller) sells them, [Raj Gill](breeder) breeds them.
          [From Little Things](seller), for [2.5](max_price=2.5) or less.
          [organic](seed_kind) ones stocked by [row 7](seller)
          Buying from [Seeds of Suffolk](seller), bred by [Vi Holt](breeder), [8](max_price=8) tops.
      max_price:
        ask: What's the most you'd pay a packet?
        type: number
        answers: |
          [Three](max_price=3) pounds.
          [1.5](max_price=1.5)
          [10](max_price=10), for [rare](seed_kind) ones.
          About [5](max_price=5). The breeder should be [Eva Tull](breeder).
          [2](max_price=2) at the store [dibber](seller)
          For [Bo Nash](breeder) bred [hot](seed_kind) ones, [7](max_price=7).
    corrections: |
      No, I'd rather have [perennial](seed_kind) ones.
      The breeder is [Sal Dunn](breeder) and the seller is [First Shoots](seller).
      i can go to [9](max_price=9)
      Not [early](-seed_kind), [autumn](seed_kind), and under [4](max_price=4).
      I want to buy from [Pod & Pip](seller).
      change the breeder to [lars moen](breeder)
      Nope, a [Fay Ito](breeder) bred [compact](seed_kind) variety.
      Price [2](max_price=2), kind [salad](seed_kind).
      I changed my mind, bred by [Clay Hill](breeder).
      no sold by [grow 4 it](seller), bred by [ned ash](breeder), [6](max_price=6) max
      Seller should be [The Trading Hut](seller).
      Sorry price is [3](max_price=3) not [30](-max_price)
      Make it [scented](seed_kind) ones stocked by [In Bloom](seller).
      breeder [una pell](breeder) and limit [5](max_price=5)
    agreements: |
      Yes, show me.
      aye thats it
      Fine. Who is the breeder of the first?
      yes does the seller post them
      Correct how many seeds for that price?
      Good, when should they be sown?
    refusals: |
      No, not those.
      nope mistaken
    asides: |
      Who was the top seed at Wimbledon in 1990?
      find me a fence painter
      What's 17 times 23?
      The pigeons had everything last year.
      no rain for weeks here
      Let me look in my tin.
    hedges: |
      ok are they this years stock
      Sure, after the frosts.
      Yeah, I think I'll save my own.
      yes if they suit clay
    cancels: |
      Drop the seed search.
      desist
      never mind, i'll swap with a neighbour
  order_seeds:
    description: Order seeds by variety name.
    requests: |
      I'd like to order [Pride of Kent](variety).
      buy [three](packets=3) packets of [sweet & early](variety)
      Please send [Red 66](variety) [as fast as possible](postage=express), [with the growing guide](has_guide=yes).
      I know which seeds I want and I'm ready to pay.
      I like to purchase [Come Again](variety), [5](packets=5) packets, [no leaflet](has_guide=no)
      order seeds
      The tour guide at the show praised [The Gardener's Friend](variety). Order it.
      ill take [ten](packets=10) packets, [cheapest post](postage=economy)
      Can you put my seed order through?
      Dad always grew [Best by Far](variety). Buy me some.
      [Never Fails](variety), [standard](postage=standard) post
      want to check out with the beans
      Order the seeds and [include instructions](has_guide=yes).
      No more browsing, get me [Summer in Paris](variety).
    slots:
      variety:
        ask: Which variety?
        type: text
        answers: |
          The packet says [The Long Green](variety).
          [first of all](variety)
          [Golden Hour](variety), [2](packets=2) packets.
          I want [Salt & Pepper](variety). Send it [express](postage=express).
          [90 day wonder](variety), [guide too](has_guide=yes)
          [Four](packets=4) of [Not So Hot](variety), [by the slow post](postage=economy).
      packets:
        ask: How many packets?
        type: number
        answers: |
          [A couple](packets=2).
          [12](packets=12)
          [Six](packets=6), by [normal post](postage=standard).
          [3](packets=3) of [Little and Often](variety).
          [one](packets=1), [skip the guide](has_guide=no)
          By [express](postage=express), [eight](packets=8), [with the leaflet](has_guide=yes).
      postage:
        ask: Economy, standard or express postage?
        type: economy|standard|express
        answers: |
          [The quickest](postage=express).
          [standard](postage=standard)
          [Whatever is cheapest](postage=economy), for [5](packets=5) packets.
          [Express](postage=express). I [don't need the guide](has_guide=no).
          [the usual](postage=standard) for [tall story](variety)
          [Economy](postage=economy), [two](packets=2) of [King of the Row](variety).
      has_guide:
        ask: Would you like the growing guide?
        type: bool
        answers: |
          [I've grown them for years](has_guide=no).
          [i need all the help i can get](has_guide=yes)
          [Seeds alone are fine](has_guide=no). Make it [7](packets=7) packets.
          [Leave it in](has_guide=yes), and [rush the order](postage=express).
          [i can do without](has_guide=no) for [easy does it](variety)
          [Yes](has_guide=yes), [three](packets=3) packets, [standard](postage=standard).
    corrections: |
      No, I want [The Early Riser](variety).
      My neighbour wants some, so [6](packets=6).
      change postage to [express](postage=express) and [add the guide](has_guide=yes)
      Actually [leave the leaflet out](has_guide=no).
      The variety is [Black & Blue](variety), [two](packets=2) packets.
      no hurry, use [the slowest](postage=economy)
      I changed my mind, [Number 1 Giant](variety), [next day](postage=express).
      Packets should be [4](packets=4), not [10](-packets).
      nope [1](packets=1), [regular post](postage=standard), [no guide](has_guide=no)
      Sorry is [Here Comes Summer](variety)
      Postage [standard](postage=standard), please.
      I [do want the instructions](has_guide=yes), and [nine](packets=9) packets.
      no [belle of bath](variety), [with the guide](has_guide=yes)
      Variety should be [Pick Me](variety).
    agreements: |
      Yes, order them.
      lovely
      Correct. Is the guide printed?
      yes how many seeds per packet
      That's right what does the postage cost?
      Good, who is the breeder?
    refusals: |
      No, don't order.
      no thats off
    asides: |
      How tall can bamboo grow?
      call Ernesto after 3
      Who won the 2007 rugby final?
      I like a bit of variety in life.
      wait muddy hands
      No slugs yet, touch wood.
    hedges: |
      Yes, if they come before April.
      ok whats the total
      Sure, once I've dug the bed.
      yeah last years seeds will do
    cancels: |
      Scrap the seed order.
      compost that
      I'd like to stop without ordering.
unserved: |
  I want to report a broken tap on the site.
  can you send someone to dig my plot
  What are the rules about bonfires on a plot?
  how long do seeds take to arrive
  I already applied last autumn.
  my wife ordered the seeds
  Don't put me down for a plot.
  i dont want any seeds
