flows:
  search_trainers:
    description: Search for trainers and sneakers.
    requests: |
      I'm looking for [retro](style) trainers by [Volo](brand).
      show me sneakers designed by [kai mercer](designer)
      My running shoes are falling apart. What have you got?
      I want a [Nina Adler](designer) designed [chunky](style) pair from the brand [Stryde](brand).
      anything [plain](style) in trainers please, [nothing fancy](price_band=budget)
      Will be great some [Arco](brand) [tennis](style) sneakers, [top of the range](price_band=premium)
      trainers
      What is [Theo Banks](designer)'s latest design for [Pace Lab](brand)?
      I'm really into [skate](style) stuff. Show me sneakers like that.
      Can I browse your gym shoes?
      [mid-priced](price_band=mid) sneakers
      i have no idea which trainers to get, any suggestions
      [Fleetfoot](brand) is my favourite make. Which trainers of theirs are in?
      Find [the cheapest](price_band=budget) [canvas](style) sneakers for my son.
    slots:
      brand:
        ask: Which brand?
        type: text
        answers: |
          I usually wear [Kinetik](brand).
          [north & low](brand)
          [Ralph Keen](brand), the ones [Suki Han](designer) designed.
          [Orbit](brand). Their [trail](style) ones.
          [zenno](brand), [low cost](price_band=budget)
          A [Lou Ferro](designer) design made by [Upstep](brand), something [sleek](style).
      designer:
        ask: Any particular designer?
        type: text
        answers: |
          I follow [Jade Okon](designer).
          [marco lisle](designer)
          Designed by [Ty Rivers](designer) for [Halo](brand).
          [Ines Berg](designer)'s [minimalist](style) ones.
          [dex tanaka](designer), and [price is no issue](price_band=premium)
          The label is [Ground Up](brand), the designer [Ola Smit](designer), [mid](price_band=mid) range.
      style:
        ask: What style are you after?
        type: text
        answers: |
          Something [sporty](style).
          the [high-top](style) kind
          [Casual](style) ones made by [Rova](brand).
          [Running](style) shoes. [Keep it cheap](price_band=budget).
          [colourful](style) ones that [ben achter](designer) drew up
          A [Tread Co](brand) [vintage](style) pair, [premium](price_band=premium).
      price_band:
        ask: Budget, mid or premium?
        type: budget|mid|premium
        answers: |
          [Neither cheap nor dear](price_band=mid).
          [budget](price_band=budget)
          [The best you've got](price_band=premium), from the brand [Apexa](brand).
          [Mid](price_band=mid). I like the [classic](style) look.
          [bargain ones](price_band=budget), designed by [cleo marsh](designer)
          [Premium](price_band=premium) [leather](style) ones from the [Solace](brand) label.
    corrections: |
      No, I'd rather have [lightweight](style) ones.
      The brand is [Jetty](brand) and the designer is [Ari Blum](designer).
      too dear, show me [the lowest priced](price_band=budget)
      Change the price band to [mid](price_band=mid) and the style to [court](style).
      Not [Volo](-brand), [Vela](brand).
      i changed my mind, i want [noa levin](designer)'s designs
      Nope, a [Dash 9](brand) [knitted](style) pair.
      Style should be [smart](style).
      Sorry designer is [Remy Cole](designer), and [high end](price_band=premium)
      no [wide](style) ones made by [footloose](brand), [average price](price_band=mid)
      Make the brand [Hightail](brand).
      It's my birthday, so [the really expensive ones](price_band=premium).
      You swapped them, [Eva Lunn](designer) designs and [Carl Roos](brand) is the make.
      not [chunky](-style), [slim](style), and [budget](price_band=budget)
    agreements: |
      Yes, show me.
      thats the one
      Fine. Who is the designer of the white pair?
      yes does that brand run small
      Correct what do they cost and are any on sale?
      Right, do they do boots too?
    refusals: |
      No, that's not what I want.
      nah wrong
    asides: |
      Look up who won the 2006 Wimbledon final.
      find me a plasterer
      How many feet in 3 miles?
      My personal trainer told me to get some.
      no wait my battery is low
      I go through a pair a year.
    hedges: |
      ok are they in my size though
      Sure, after payday.
      Yeah, I think I'll keep the old pair.
      yes if it only shows mens
    cancels: |
      Stop the trainer search.
      sack it off
      Never mind, I'll try the market.
  buy_trainers:
    description: Buy a pair of trainers by model name.
    requests: |
      I want to buy the [Run for It](model) trainers in a [9](shoe_size=9).
      order [two](pairs=2) pairs of [cloud 900](model) sneakers
      Please get me the [Out & About](model) trainers in [navy](colour), [with spare laces](spare_laces=yes).
      I've picked my sneakers and want to check out.
      I like to purchase [The Daily Mile](model) sneakers, size [42](shoe_size=42), [1](pairs=1) pair, [white](colour)
      buy trainers
      The team needs [11](pairs=11) pairs of [Match Day](model) trainers. [No extra laces](spare_laces=no).
      ill take those sneakers in [red](colour)
      I tripped on my laces and ruined mine. Order the [Never Stop](model) trainers again.
      Can you ring up the running shoes for me?
      [Brooklyn by Night](model) sneakers, size [ten](shoe_size=10)
      im ready to pay for my trainers
      Send me [3](pairs=3) pairs of gym shoes in size [6](shoe_size=6).
      A [black](colour) pair of [Easy Now](model) trainers please, I'm buying.
    slots:
      model:
        ask: Which model?
        type: text
        answers: |
          They're called [One Step Ahead](model).
          [air lane 3](model)
          [The Weekender](model), in [grey](colour).
          I want [Fast & Loose](model). I'm a size [8](shoe_size=8).
          [2](pairs=2) pairs of [why walk](model)
          [Tokyo 84](model), size [7.5](shoe_size=7.5), and [add extra laces](spare_laces=yes).
      shoe_size:
        ask: What size?
        type: number
        answers: |
          I take an [eleven](shoe_size=11).
          [39](shoe_size=39)
          [5](shoe_size=5), and [3](pairs=3) pairs.
          Size [12](shoe_size=12). I'd like [olive](colour).
          a [6](shoe_size=6) in the [late again](model)
          [Two](pairs=2) pairs in [nine](shoe_size=9), [skip the spare laces](spare_laces=no).
      colour:
        ask: Which colour?
        type: text
        answers: |
          The [cream](colour) ones, please.
          [light blue](colour)
          [Green](colour), size [4](shoe_size=4).
          In [burgundy](colour). [Just one](pairs=1) pair.
          [pink](colour) with [a second set of laces](spare_laces=yes)
          A [silver](colour) [Track & Yield](model) in [44](shoe_size=44).
      pairs:
        ask: How many pairs?
        type: number
        answers: |
          [One](pairs=1) for now.
          go on then [2](pairs=2)
          [Four](pairs=4), all size [10](shoe_size=10).
          [3](pairs=3) of the [yellow](colour).
          [five](pairs=5) of [the slow lane](model)
          In size [7](shoe_size=7) I need [2](pairs=2), [with backup laces](spare_laces=yes).
      spare_laces:
        ask: Would you like spare laces?
        type: bool
        answers: |
          [The ones they come with are fine](spare_laces=no).
          [pop some in](spare_laces=yes)
          [I can do without](spare_laces=no). Make the shoes [orange](colour).
          [Those always come in handy](spare_laces=yes). My size is [13](shoe_size=13).
          [no](spare_laces=no), only the [2](pairs=2) pairs
          [Leave them on the order](spare_laces=yes), with [one](pairs=1) pair of [Up at Six](model).
    corrections: |
      No, I want [Second Wind](model).
      They run small, so give me a [10](shoe_size=10).
      change the colour to [tan](colour) and the size to [8.5](shoe_size=8.5)
      Actually [forget the laces](spare_laces=no).
      The model is [Street 21](model), [two](pairs=2) pairs.
      not [black](-colour), [charcoal](colour)
      I changed my mind, [Rise & Run](model) in [teal](colour).
      Number of pairs should be [3](pairs=3).
      nope size [6](shoe_size=6), [1](pairs=1) pair, [with extra laces](spare_laces=yes)
      Sorry my twin wants them too so [2](pairs=2)
      Size [41](shoe_size=41), not [14](-shoe_size).
      Make them [purple](colour) and [include spare laces](spare_laces=yes).
      no its [made for miami](model), in a [nine](shoe_size=9)
      Colour [sand](colour), pairs [4](pairs=4).
    agreements: |
      Yes, buy them.
      sweet go ahead
      That is correct what colour are the spare laces?
      Good. Can I swap the size if they pinch?
      yes whos the designer
      Right, how much is it and when do they ship?
    refusals: |
      No, don't buy.
      thats all wrong
    asides: |
      What's the capital of Paraguay?
      text Jamal I'll be there at 8
      Who holds the 400 metre record?
      My sister has the same ones.
      hold on im tying my laces
      Is this site safe for cards?
    hedges: |
      Yes, if returns are free.
      ok so whats the total
      Sure, when the sale starts.
      yeah ill make do with what ive got
    cancels: |
      Empty my basket and stop.
      scrap the trainers
      abort purchase
  search_boots:
    description: Search for boots.
    requests: |
      Show me [hiking](style) boots made by [Fellgate](maker).
      what boots does [the cobbler's shelf](seller) sell
      Winter is coming and I need to look at boots.
      I want [Anders Holm](maker) [work](style) boots. They [must keep water out](is_waterproof=yes).
      anything [rugged](style) in boots, [needn't be waterproof](is_waterproof=no)
      I like to see boots from the [Redmoor](maker) collection at the shop [Outdoor Annie](seller)
      boots please
      Are there any [ankle](style) boots stocked by [Heel Street](seller)?
      I spilled water on my keyboard, sorry for typos. I'm after some [cowboy](style) boots.
      Could you help me choose some boots?
      [waterproof](is_waterproof=yes) boots
      i own no boots at all, what is there
      [Tarn & Tor](maker) is my favourite bootmaker. What's new from them?
      Find [riding](style) boots sold by [Mary Dunn](seller) and made by [Joe Petrie](maker).
    slots:
      style:
        ask: What kind of boots?
        type: text
        answers: |
          The [desert](style) type.
          something [warm](style)
          [Combat](style) boots made by [Ironheel](maker).
          [Dressy](style) ones. [Getting damp doesn't bother me](is_waterproof=no).
          [snow](style) boots from the store [base camp 2](seller)
          A [Lund](maker) [walking](style) boot that [stays dry inside](is_waterproof=yes).
      maker:
        ask: Which maker?
        type: text
        answers: |
          My dad swore by [Hobb & Nail](maker).
          [crag](maker)
          [Vera Stone](maker) makes them, [Ian Moss](seller) sells them.
          [Drover](maker), the [tall](style) ones.
          [pennine](maker) and [fully waterproof](is_waterproof=yes)
          At the shop [Sole Trader Leeds](seller), a [Birkett](maker) [biker](style) boot.
      seller:
        ask: From which seller?
        type: text
        answers: |
          I have a voucher for [Best Foot](seller).
          [the boot room](seller)
          Sold by [Hill Supply](seller), crafted by [Oxley](maker).
          [Mud & Co](seller). I want [garden](style) boots.
          [shoes at no 4](seller), [dry weather ones are fine](is_waterproof=no)
          [Suede](style) ones that [Town Walk](seller) stocks, by the maker [Renna](maker).
      is_waterproof:
        ask: Do they need to be waterproof?
        type: bool
        answers: |
          [I don't mind wet feet](is_waterproof=no).
          [ill be wading through bogs](is_waterproof=yes)
          [Ordinary is fine](is_waterproof=no), as long as they're [elegant](style).
          [That's the whole point](is_waterproof=yes). Try the maker [Skarn](maker).
          [not bothered](is_waterproof=no), just use the shop [lace up](seller)
          [Yes](is_waterproof=yes), [Moorland](maker) made [hunting](style) boots.
    corrections: |
      No, I'd rather have [flat](style) ones.
      The maker is [Tundra Works](maker) and the seller is [Gear Barn](seller).
      actually they [do have to be watertight](is_waterproof=yes)
      Not [work](-style), [party](style) boots, and [no need for waterproofing](is_waterproof=no).
      I changed my mind, made by [Elk & Ash](maker).
      seller should be [corner shoes](seller)
      Nope, a [Gorse](maker) made [mountain](style) boot.
      Change the style to [western](style).
      I'd prefer to buy from [Step Right In](seller).
      no [furry](style) ones sold by [polar post](seller), [rainproof](is_waterproof=yes)
      Sorry maker is [Dunmore](maker) not [Redmoor](-maker)
      They're for the office so [water doesn't matter](is_waterproof=no).
      Kind [safety](style), maker [Hardy Toe](maker).
      the shop is [wade in](seller) and [make them waterproof](is_waterproof=yes)
    agreements: |
      Yes, look for those.
      aye
      Correct. How long does the waterproofing last?
      yes who is the maker of the top pair
      That's right does the seller deliver?
      Good, do they need breaking in?
    refusals: |
      No, not that.
      you got it wrong
    asides: |
      When did the Titanic sink?
      find me a gutter cleaner in Bath
      What's 12 percent of 85?
      My laptop takes ages to boot.
      it hasnt stopped raining all week
      No rush, I'm on my break.
    hedges: |
      ok is that womens or mens
      Sure, once I know where we're hiking.
      Yeah, I could just get mine resoled.
      hmm yes but im not certain of the make
    cancels: |
      Forget the boots.
      discontinue
      ah leave it, i'll borrow my brother's
  buy_boots:
    description: Buy a pair of boots by model name.
    requests: |
      I'd like to buy the [Come Rain or Shine](model) boots.
      order [the long march](model) boots in a [10](shoe_size=10)
      Please send the [Peak 8000](model) boots to [4 Quarry Lane](address), [as fast as you can](delivery=express).
      I've settled on my boots and want to pay.
      I like to buy [Stand Firm](model) boots size [43](shoe_size=43) with [standard](delivery=standard) post
      buy boots
      Get me the [Mud & Glory](model) boots. [Whatever postage is cheapest](delivery=economy).
      can i order those boots to [19 lake drive](address)
      My friend has the [Made in Kendal](model) boots and I want to order the same.
      Take my order for the wellingtons please.
      [Walk on By](model) boots, size [five](shoe_size=5), [express](delivery=express)
      id like to check out with the boots
      I need to purchase boots in size [7](shoe_size=7).
      There's no time to browse, just order the [Old Faithful](model) boots.
    slots:
      model:
        ask: Which boots are they?
        type: text
        answers: |
          The name on the box was [Not for Turning](model).
          [ranger 2](model)
          [The High Road](model), in a [nine](shoe_size=9).
          I want [Frost & Fire](model). Send them to [8 Glebe Street](address).
          [over the top](model), [next day](delivery=express)
          Size [38](shoe_size=38) of [Down to Earth](model), by [economy](delivery=economy) post.
      shoe_size:
        ask: What size do you take?
        type: number
        answers: |
          Usually an [eight](shoe_size=8).
          [45](shoe_size=45)
          [6](shoe_size=6), with [normal shipping](delivery=standard).
          A [12](shoe_size=12). The boots are [Heavy Weather](model).
          [4](shoe_size=4), going to [2 manor court](address)
          [Rush them](delivery=express) to [71 Cedar Avenue](address) in size [10.5](shoe_size=10.5).
      address:
        ask: Where should they be sent?
        type: text
        answers: |
          To [Hilltop Farm, Alston](address), please.
          [650 ocean blvd](address)
          [13 Union Row](address). [Slow post is fine](delivery=economy).
          My work, [Unit 3 Forge Park](address), in size [11](shoe_size=11).
          send [miles to go](model) to [27 kings walk](address)
          [Flat 9, Tay House](address), size [40](shoe_size=40), [standard](delivery=standard).
      delivery:
        ask: Economy, standard or express delivery?
        type: economy|standard|express
        answers: |
          [The quickest](delivery=express).
          [standard](delivery=standard) is fine
          [The cheapest](delivery=economy), to [5 Beck Side](address).
          [Express](delivery=express). And I'm a size [3](shoe_size=3).
          [the usual way](delivery=standard) for [the night shift](model)
          [Economy](delivery=economy), [First Snow](model) in a [7](shoe_size=7).
    corrections: |
      No, I want [Against the Wind](model).
      I'll wear thick socks, so [11](shoe_size=11).
      change delivery to [express](delivery=express) and the address to [30 dale view](address)
      I'm in no hurry, use [the slowest](delivery=economy).
      The model is [Trek 44](model) and the size is [six](shoe_size=6).
      not [4 quarry lane](-address), [40 quarry lane](address)
      I changed my mind, [Oak & Iron](model), [sent overnight](delivery=express).
      Size should be [9.5](shoe_size=9.5).
      nope [8](shoe_size=8), to [1 chapel yard](address), [regular post](delivery=standard)
      Sorry the boots is [Lost in Leeds](model)
      The address is [Pine Lodge, Aviemore](address).
      Make it [standard](delivery=standard) and a size [37](shoe_size=37).
      no [hard going](model) in a [13](shoe_size=13)
      Model [The Far Side of the Hill](model), address [62 Bridge End](address).
    agreements: |
      Yes, place it.
      grand
      That's correct. What day will delivery be?
      yes are they waterproof
      Fine is that a UK size?
      Go ahead, and do I have to sign for them?
    refusals: |
      No, don't place that order.
      no, theres a mistake
    asides: |
      Who won the Nobel Peace Prize in 1993?
      call Rosalind's mobile
      Show me the weather in Tromso.
      The postman never finds our house.
      wait im measuring my foot
      I hope they don't squeak.
    hedges: |
      Yes, so long as they come by Friday.
      ok what does express add
      Sure, once I've tried my cousin's on.
      yeah the old boots have another winter in them
    cancels: |
      Cancel the boot order, please.
      nullify
      oh forget it i'll go to the shop
unserved: |
  Can you resole my old boots?
  i want to trade in some used sneakers
  How long does delivery of boots take?
  is there a fee to return trainers
  I already ordered the trainers last night.
  my mum bought me the boots
  Please don't order any shoes.
  im not shopping for boots
