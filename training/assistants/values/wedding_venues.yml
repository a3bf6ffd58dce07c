flows:
  find_venues:
    description: Search for wedding venues.
    requests: |
      We just got engaged and have no idea where to marry. Can you help?
      wedding venues list
      Find a [rustic](style) venue near [Ludlow](town).
      Which places can hold [120](guests=120) wedding guests?
      any venues managed by [ever after estates](manager)
      I like to find [modern](style) wedding place [with a garden](has_garden=yes).
      Show me [Grand & Co](manager)-run venues in [Savannah](town) for [80](guests=80).
      we're really into [industrial](style) stuff, where could we have the reception
      Where do people get married around here? I'd like some options.
      Search [intimate](style) venues. [Indoors only is fine](has_garden=no).
      He proposed in my garden! Now we need to look at venues in [Bath](town).
      need somewhere to tie the knot
      [Two Doves](manager) is our favourite company. What venues do they have?
      Will be great a [seaside](style) venue for [50](guests=50) persons.
    slots:
      style:
        ask: What style of venue?
        type: text
        answers: |
          Anything [romantic](style) please.
          [gothic](style)
          The [grand](style) kind, for [200](guests=200).
          some [quirky](style) ones near [hebden](town)
          Something [rural](style), [with outdoor space](has_garden=yes).
          A [Heritage Halls](manager) [Tudor](style) place would be lovely.
      town:
        ask: Near which town?
        type: text
        answers: |
          Her family is in [Stratford-upon-Avon](town).
          we expect [ninety](guests=90)
          [Charleston](town), somewhere [elegant](style).
          [kent](town), run by [york weddings](manager)
          Near [Sligo](town), for [60](guests=60), [no garden needed](has_garden=no).
          [Napa](town). [We want to say our vows outside](has_garden=yes).
      manager:
        ask: Any venue company you prefer?
        type: text
        answers: |
          My sister used [Happily Ever After](manager).
          [venue 21](manager)
          [Lace & Stone](manager), around [Ripon](town).
          [i do](manager), their [woodland](style) ones
          In [Derby](town), operated by [Chester Estates](manager).
          [The Big Day](manager), with room for [150](guests=150).
      guests:
        ask: How many guests?
        type: number
        answers: |
          The list is at [seventy five](guests=75).
          we want it [simple](style)
          [110](guests=110), close to [Tulsa](town).
          [30](guests=30), [with a lawn](has_garden=yes)
          [Forty](guests=40), somewhere [cosy](style).
          [250](guests=250), if [Regal Rooms](manager) has anything in [Leeds](town).
      has_garden:
        ask: Does it need a garden?
        type: bool
        answers: |
          [It's a winter wedding, so inside is fine](has_garden=no).
          [we'd love photos among the flowers](has_garden=yes)
          [We can do without](has_garden=no), if it's [glamorous](style).
          [the kids need to run about](has_garden=yes), we're [100](guests=100)
          [Yes](has_garden=yes), near [Truro](town).
          [Not fussed](has_garden=no). Try [City Vows](manager), for [45](guests=45).
    corrections: |
      No, we'd rather have [vintage](style).
      [140](guests=140) guests near [oxford](town)
      Actually [a garden is a must](has_garden=yes).
      The company is [Grant & Co](manager), not [Grand & Co](-manager).
      We cut the cousins, so only [55](guests=55).
      I changed my mind, I want a [lakeside](style) one in [Keswick](town).
      [Mobile](town) is closer for gran
      no [skip the garden](has_garden=no), something [urban](style)
      No Manager is [Bells & Bows](manager), guests [85](guests=85)
      one that [forever yours](manager) runs
      something [relaxed](style) instead
      Make it [Wells](town), [historic](style), [with grounds](has_garden=yes).
      [95](guests=95) not [80](-guests)
      Change the town to [Ayr](town) and the company to [Thistle Days](manager).
    agreements: |
      Yes, please search.
      thats us
      Correct. Can the ceremony be in the garden?
      yes who manages the prettiest
      That's right can we view them first?
      Good, do they have florists they use?
    refusals: |
      No, that's not right.
      no not that
    asides: |
      Hold on, my fiancee is calling.
      when did Charles marry Diana
      My mother has opinions about everything.
      Find me a ring engraver.
      this is so stressful
      What's 4500 divided by 90?
    hedges: |
      ok if they're within budget
      Sure, once we've set a date.
      Yes, although we might elope.
      right, are those licensed for ceremonies
    cancels: |
      Stop the venue search.
      postpone all this, actually drop it
      Never mind, we'll use the registry office.
  book_viewing:
    description: Book a viewing at a named venue.
    requests: |
      We've shortlisted a place and want to see it in person.
      book venue viewing
      Please arrange a visit to [The Old Mill House](name_of_venue).
      I'd like to view [Barn at Bibury](name_of_venue) on [Saturday](visit_date).
      show us round [no. 4 park lane](name_of_venue), [3](visitors=3) of us
      I like to visit [Oak & Ivy](name_of_venue) with coordinator [Helen Marsh](coordinator).
      Book a [Tom Avery](coordinator)-led viewing for [the 9th](visit_date), [with a menu tasting](with_tasting=yes).
      Can we come and look around before we commit?
      viewing at [somewhere only we know](name_of_venue), [no tasting](with_tasting=no)
      [Castle by the Sea](name_of_venue) is just our taste. Book a look round.
      set up a showround please
      [Priya Nair](coordinator) said she'd show us [The Orangery](name_of_venue). Book it for [two](visitors=2).
      Can I see [High Hopes](name_of_venue) [tomorrow](visit_date)?
      I want an appointment to inspect a venue.
    slots:
      name_of_venue:
        ask: Which venue?
        type: text
        answers: |
          It's called [The House in the Woods](name_of_venue).
          [merry meadows](name_of_venue)
          [Bell & Candle](name_of_venue), on [Friday](visit_date).
          [pier 17](name_of_venue), with [jo lund](coordinator)
          [Four](visitors=4) of us for [Abbey at Dore](name_of_venue), [food samples too](with_tasting=yes).
          [Rose Hall](coordinator) is the coordinator at [Lily Hall](name_of_venue).
      coordinator:
        ask: Which coordinator should meet you?
        type: text
        answers: |
          We spoke to [Annika Ross](coordinator).
          we can come on [June 3](visit_date)
          [Marco Bell](coordinator), at [The Glass Barn](name_of_venue).
          [sue adair](coordinator), for [5](visitors=5) people
          [Dan Okoye](coordinator), on [Sunday](visit_date). [Skip the food](with_tasting=no).
          At [Willow Court](name_of_venue), ask for [Fay Court](coordinator).
      visit_date:
        ask: When would you like to visit?
        type: text
        answers: |
          We're both off on [February 11th](visit_date).
          [next thursday](visit_date)
          [Monday](visit_date), [just the two of us](visitors=2).
          [the 22nd](visit_date), [with the tasting](with_tasting=yes)
          [This weekend](visit_date), if [Lena Voss](coordinator) is in.
          [May 1](visit_date), at [Journey's End](name_of_venue).
      visitors:
        ask: How many are coming?
        type: number
        answers: |
          [Six](visitors=6), with both sets of parents.
          the place is [Stone Cross](name_of_venue)
          [3](visitors=3), on [Tuesday](visit_date).
          [only me](visitors=1), [no need to feed me](with_tasting=no)
          [Two](visitors=2), meeting [Ivy Chen](coordinator).
          [4](visitors=4) for [The Long Room](name_of_venue) on [the 15th](visit_date).
      with_tasting:
        ask: Would you like a menu tasting too?
        type: bool
        answers: |
          [Just looking is fine](with_tasting=no).
          [we never turn down cake](with_tasting=yes)
          [Leave it on](with_tasting=yes), for [3](visitors=3).
          [we have our own caterer](with_tasting=no), see you [wednesday](visit_date)
          [Yes](with_tasting=yes), [Gil Roth](coordinator) recommended it.
          [We can do without](with_tasting=no) at [Hope Farm](name_of_venue).
    corrections: |
      No, we'd rather see [The New Mill House](name_of_venue).
      [sunday](visit_date) with [4](visitors=4) people
      [Add the tasting](with_tasting=yes).
      The coordinator is [Ellen Marsh](coordinator), not [Helen Marsh](-coordinator).
      Nope. Mum can't come, so only [2](visitors=2).
      I changed my mind, I want [Love & Honour](name_of_venue) on [the 30th](visit_date).
      he's working, so [next monday](visit_date)
      no [drop the food](with_tasting=no), and meet [kay singh](coordinator)
      No Venue is [Loft 9](name_of_venue), visitors [five](visitors=5)
      we'd like [rob ames](coordinator) to show us
      Change the date to [July 2](visit_date), [with tasting](with_tasting=yes).
      sorry, [the boat house](name_of_venue)
      Make it [Nia Frost](coordinator) at [Frost Hall](name_of_venue), [three](visitors=3) of us.
      not [saturday](-visit_date), [friday](visit_date)
    agreements: |
      Yes, book the viewing.
      wonderful thanks
      That is correct is the tasting free?
      Fine. Does it have a garden?
      yes how do i reach the coordinator
      Good, how many guests does it hold?
    refusals: |
      No, don't book it.
      no thats wrong
    asides: |
      Let me ask my partner.
      what's the view like from Snowdon
      I still haven't found a dress.
      Look up train times to Diss on the 5th.
      my dad will cry for sure
      Who designed the Sydney Opera House?
    hedges: |
      yes if our date is still open
      Okay, how long does it take?
      Sure, when my mother gets back.
      yeah I think we'll stick with the first place
    cancels: |
      Cancel the viewing.
      call it off
      Ah leave it, we've seen enough places.
  find_florists:
    description: Search for wedding florists.
    requests: |
      We need flowers for the big day. Who could do them?
      wedding florists
      Find a florist in [Exeter](town).
      I'm looking for [wild](style) arrangements under [800](budget=800).
      florists recommended by [clara boyd](planner)
      I like to find florist with [4](min_rating=4) stars near [Tampa](town).
      Show me [Ed Lyle](planner)-approved [classic](style) florists.
      im into [dried](style) stuff, who does bouquets like that
      Can you suggest someone for bouquets and buttonholes?
      We have [1500](budget=1500) for flowers. Which [5](min_rating=5) star florists are there?
      [Nora Finch](planner) is our planner. Which florists does she use in [York](town)?
      compare flower people for me
      I have no eye for it, so find me [minimal](style) florists.
      Search florists around [Santa Rosa](town), up to [600](budget=600).
    slots:
      town:
        ask: In which town?
        type: text
        answers: |
          The wedding is in [Much Wenlock](town).
          [boise](town)
          [Perth](town), for [500](budget=500) or less.
          someone [modern](style) in [hove](town)
          [Dover](town), on planner [Al Devon](planner)'s list.
          Around [Salem](town), [four](min_rating=4) stars up.
      style:
        ask: What style of flowers?
        type: text
        answers: |
          Something [loose](style), please.
          we can spend [900](budget=900)
          The [tropical](style) kind, in [Miami](town).
          [pastel](style) ones, rated [4.5](min_rating=4.5)
          Anything [seasonal](style) that [Jo Pratt](planner) recommends.
          [Dramatic](style), up to [2000](budget=2000).
      planner:
        ask: Which planner's recommendations should I use?
        type: text
        answers: |
          We hired [Simone Achebe](planner).
          [plan b weddings](planner)
          [Iris Bloom](planner), in [Lewes](town).
          [max hale](planner), he knows our [formal](style) taste
          In [Austin](town), go by [Dallas Reed](planner)'s picks.
          [Knot & Note](planner), with [700](budget=700) as the cap.
      budget:
        ask: What is your flower budget?
        type: number
        answers: |
          About [a thousand](budget=1000).
          they need [5](min_rating=5) stars
          [450](budget=450), and [3](min_rating=3) stars is fine.
          [1200](budget=1200) for something [lush](style)
          [300](budget=300), near [Wigan](town).
          [Ava Stone](planner), our planner, says [2500](budget=2500).
      min_rating:
        ask: What minimum rating?
        type: number
        answers: |
          At least [four](min_rating=4).
          [4.7](min_rating=4.7) or better
          [5](min_rating=5), within [1800](budget=1800).
          [three](min_rating=3), in [ely](town)
          [4](min_rating=4), and [colourful](style).
          [4.5](min_rating=4.5), suggested by [Lu Grant](planner), under [650](budget=650).
    corrections: |
      No, I'd rather have [traditional](style).
      budget [750](budget=750) and [4](min_rating=4) stars
      The planner is [Clare Boyd](planner), not [clara boyd](-planner).
      The dress cost more, so only [400](budget=400).
      I changed my mind, I want [bold](style) ones in [Bristol](town).
      [3.5](min_rating=3.5) stars is enough
      try [Taunton](town)
      no use [mia kerr](planner)'s list, up to [1100](budget=1100)
      No Town is [Fresno](town), rating [five](min_rating=5)
      something [delicate](style) instead
      Make it [autumnal](style), near [Keene](town), for [950](budget=950).
      we switched planners to [White Day](planner)
      [1300](budget=1300) not [1500](-budget)
      Change the style to [green](style) and the planner to [Hal Wynn](planner).
    agreements: |
      Yes, find them.
      right
      Correct. Do they deliver to the venue?
      yes who has the best rating
      That's it does the budget cover setup?
      Good, can I order a package here?
    refusals: |
      No, that's wrong.
      nope
    asides: |
      One moment, looking at my mood board.
      what is the national flower of Peru
      The groom has hay fever.
      Find me a suit hire shop in Cork.
      peonies are so pretty
      When is the 2028 budget speech?
    hedges: |
      sure if they're free in June
      Okay, do they charge to consult?
      Yes, after we pick our colours.
      yeah my aunt might just do them
    cancels: |
      Forget the florists.
      desist
      Please end this, we're going without.
  order_flowers:
    description: Order a named wedding flower package.
    requests: |
      We've chosen our flowers and want to order.
      order wedding flowers
      I'd like the [Something Blue](package) package.
      Order [A Midsummer Night](package) from [Petal & Stem](florist).
      buy [bouquet set 3](package) for [june 14](wedding_date)
      I like to order [10](centrepieces=10) centrepieces and [4](bouquets=4) bouquets.
      Get us [Daisy Chain](florist)'s [Love Is All](package), [the top tier](tier=luxury).
      Can I pay for the flower package now?
      [just married](package) please, [nothing fancy](tier=simple), [2](bouquets=2) bouquets
      We want [The Flower Pot](florist) to do [Spring in Paris](package) on [the 21st](wedding_date).
      confirm our bouquets
      Book [Swept by Roses](package) with [twelve](centrepieces=12) table pieces.
      I have no more doubts. Order [Yes Please](package).
      Please place the floral order for our wedding.
    slots:
      package:
        ask: Which package?
        type: text
        answers: |
          It's named [The Secret Meadow](package).
          [head over heels](package)
          [Milk & Honey](package), by [Wild Things](florist).
          [first dance](package) for [sept 6](wedding_date)
          [Bud & Bloom](florist) calls it [Forever After](package). [Classic](tier=classic) tier.
          [100 Roses](package), with [three](bouquets=3) bouquets.
      florist:
        ask: From which florist?
        type: text
        answers: |
          The shop is [Oops a Daisy](florist).
          we marry on [August 2nd](wedding_date)
          [Flowers by Fran](florist), [8](centrepieces=8) centrepieces.
          [true love](package) is from [stem 42](florist)
          [The Cutting Garden](florist), [their best](tier=luxury).
          [In Bloom](florist), for [May 30](wedding_date), [5](bouquets=5) bouquets.
      wedding_date:
        ask: When is the wedding?
        type: text
        answers: |
          The big day is [October 10th](wedding_date).
          [new year's eve](wedding_date)
          [July 19](wedding_date), with [15](centrepieces=15) tables to dress.
          [next saturday](wedding_date), keep it [simple](tier=simple)
          [April 4](wedding_date), if [Posy & Co](florist) is free.
          [The 28th](wedding_date). We want [Golden Hour](package).
      bouquets:
        ask: How many bouquets?
        type: number
        answers: |
          [Just mine](bouquets=1).
          we need [9](centrepieces=9) centrepieces
          [6](bouquets=6), and [14](centrepieces=14) for the tables.
          [four](bouquets=4), [mid range](tier=classic)
          [Two](bouquets=2) from [Bunch of Love](florist).
          [3](bouquets=3), by [March 8](wedding_date).
      centrepieces:
        ask: How many centrepieces?
        type: number
        answers: |
          There are [eleven](centrepieces=11) tables.
          [none](centrepieces=0) thanks
          [20](centrepieces=20), plus [7](bouquets=7) bouquets.
          [6](centrepieces=6), [the cheapest](tier=simple)
          [Five](centrepieces=5) in the [Wild at Heart](package) package.
          [16](centrepieces=16), [luxury](tier=luxury), for [June 1](wedding_date).
      tier:
        ask: Simple, classic or luxury?
        type: simple|classic|luxury
        answers: |
          [Go all out](tier=luxury).
          [classic](tier=classic) please
          [The budget one](tier=simple), with [2](bouquets=2) bouquets.
          [luxury](tier=luxury), from [gilded lily](florist)
          [The middle option](tier=classic), [ten](centrepieces=10) centrepieces.
          [Simple](tier=simple), for [Less Is More](package).
    corrections: |
      No, I'd rather have [Something Borrowed](package).
      [5](bouquets=5) bouquets and [13](centrepieces=13) centrepieces
      A bridesmaid dropped out, so only [3](bouquets=3).
      The florist is [Petal & Thorn](florist), not [Petal & Stem](-florist).
      Too pricey. [The plainest](tier=simple).
      I changed my mind, I want [Autumn in Rome](package) from [Leaf & Berry](florist).
      we moved it to [July 26](wedding_date)
      no [luxury](tier=luxury), and [18](centrepieces=18) tables
      No Date is [Sept 20](wedding_date), bouquets [two](bouquets=2)
      use [pick of the bunch](florist) instead
      Change the package to [Bouquet Set 5](package), [classic](tier=classic).
      we lost a table so [9](centrepieces=9)
      Make it [At Last](package) on [May 17](wedding_date).
      [top of the range](tier=luxury) actually, [6](bouquets=6) bouquets
    agreements: |
      Yes, order them.
      i do
      That is correct how tall are the centrepieces?
      Fine. What rating does the florist have?
      yes when do they arrive
      Good, can we add a bouquet later?
    refusals: |
      No, don't order.
      no thats not ours
    asides: |
      Let me count the tables.
      where is my package from Amazon
      I hope nobody fights over the toss.
      Look up sunset on August 9.
      the cake is next on my list
      Call Father Brennan.
    hedges: |
      yes if they're in season
      Okay, what's the deposit?
      Sure, once he's seen the photos.
      right, silk ones might do instead
    cancels: |
      Scrap the flower order.
      annul it
      The wedding's off, so forget it.
unserved: |
  Can you write my wedding speech?
  we need someone to bake the cake
  Is there a charge for viewings?
  how long will wedding flowers stay fresh
  We already viewed the barn.
  my mother ordered the flowers
  Don't book us a viewing.
  we aren't looking for a florist
