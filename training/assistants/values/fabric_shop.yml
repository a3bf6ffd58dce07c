flows:
  search_fabrics:
    description: Search the shop's fabrics.
    requests: |
      I'm making a dress and need ideas for cloth. What have you got?
      browse fabric
      Show me some [floral](look) fabrics.
      Do you have anything designed by [Orla Keene](designer)?
      cloth woven by [abbey mills](mill) under [20](max_price=20) a metre
      I like to find [striped](look) material [that stretches](stretchy=yes).
      Look for an [Anna Sato](designer) [geometric](look) print from [Weft & Warp](mill).
      im really into [tweedy](look) stuff
      Can you help me choose material for curtains?
      Search [plain](look) fabrics, [no stretch](stretchy=no), max [12](max_price=12).
      My budget won't stretch far. Show me fabrics below [8](max_price=8).
      what materials are in stock
      [Jules Amari](designer) is my favourite designer. What is his latest?
      Any [Calder Valley](mill)-woven [woollen](look) cloth?
    slots:
      look:
        ask: What kind of fabric are you after?
        type: text
        answers: |
          Anything [silky](look) please.
          [tartan](look)
          The [spotty](look) kind, [with some give](stretchy=yes).
          some [sheer](look) ones by [lena voigt](designer)
          Something [heavy](look) from [Harris Looms](mill), up to [45](max_price=45).
          A [Pia Moreno](designer) [tropical](look) print.
      designer:
        ask: Any designer in particular?
        type: text
        answers: |
          I adore [Tamsin Roe](designer).
          it should come from [Old Bridge Weavers](mill)
          [Kaffe Lund](designer), woven at [North Star](mill).
          [ola brandt](designer), her [bold](look) ones
          Made at [Mill No. 3](mill) to a design by [Ruth Ade](designer).
          [Niko Hall](designer), under [25](max_price=25). [Rigid is fine](stretchy=no).
      mill:
        ask: From which mill?
        type: text
        answers: |
          The one named [Spin a Yarn](mill).
          [fox & sons](mill)
          [Linen of Lisburn](mill), something [natural](look).
          [good threads](mill), designed by [mae chu](designer)
          [Como Silk Works](mill), if it's below [sixty](max_price=60).
          [Knit Wit](mill), [the elastic sort](stretchy=yes).
      max_price:
        ask: What's the most per metre?
        type: number
        answers: |
          I'd go to [fifteen](max_price=15).
          i want it [velvety](look)
          [30](max_price=30), for something [embroidered](look).
          [9](max_price=9) and [non stretch](stretchy=no)
          For [Eli Stern](designer)'s designs, [40](max_price=40).
          [22](max_price=22), from [Dyers Yard](mill).
      stretchy:
        ask: Does it need to stretch?
        type: bool
        answers: |
          [It's for leggings](stretchy=yes).
          [stiff is fine](stretchy=no)
          [I can do without](stretchy=no), as long as it's [soft](look).
          [it has to move with me](stretchy=yes), up to [18](max_price=18)
          [No](stretchy=no), just something by [Ida Marsh](designer).
          [A bit of give would help](stretchy=yes). Try [Jersey House](mill), the [ribbed](look) ones.
    corrections: |
      No, I'd rather have [checked](look).
      limit [14](max_price=14) and [stretchy](stretchy=yes)
      The designer is [Orla Keating](designer), not [Orla Keene](-designer).
      I need lots, so only [6](max_price=6) a metre.
      I changed my mind, I want [quilted](look) ones from [Patch & Piece](mill).
      [it neednt stretch](stretchy=no)
      try [Riverside Looms](mill)
      no by [sam ito](designer), something [abstract](look)
      No Mill is [Three Sheep](mill), Price [35](max_price=35)
      anything [shiny](look) instead
      Sorry, [Cotton Mather-Lee](designer) designed it and [Lee Cotton Co](mill) wove it.
      one that [bea ford](designer) drew
      Make it [lacy](look), [with stretch](stretchy=yes), under [28](max_price=28).
      [16](max_price=16) rather than [20](-max_price)
    agreements: |
      Yes, show me those.
      thats it yes
      Correct. How much do they stretch?
      yes where is that mill
      That's right can I get swatches?
      Good, is there a pattern to suit them?
    refusals: |
      No, that's not what I meant.
      nope
    asides: |
      Let me find my tape.
      how many inches in 2 metres
      I should stretch my legs.
      Find me a sewing machine mechanic.
      my stash is already enormous
      Who won the 1999 Booker prize?
    hedges: |
      ok if they're washable
      Sure, after I've measured.
      Yes, hmm, I'm torn about the look.
      yeah I'll use up my leftovers instead
    cancels: |
      Stop the fabric search.
      cut it short
      Never mind, I'll come into the shop.
  buy_fabric:
    description: Order lengths of a named fabric.
    requests: |
      I've chosen my fabric and want some cut.
      order fabric
      I'd like to buy [Strawberry Morning](fabric_name).
      Cut me [3](metres=3) metres of [A Walk in the Park](fabric_name).
      [stripe no. 7](fabric_name) in [navy](colour) please, ill buy it
      I like to order [2](pieces=2) pieces of [4](metres=4) metres, [prewashed](prewash=yes).
      Send me the [sage green](colour) [Birds & Berries](fabric_name).
      The swatch was perfect. How do I get the real thing?
      [five](metres=5) metres of [rain in paris](fabric_name), [dont wash it](prewash=no)
      I ruined my last lot in the wash, so I need to order [Blue Monday](fabric_name) again.
      can you sell me some yardage
      Order [three](pieces=3) lengths of [Kissed by Frost](fabric_name) in [ivory](colour).
      I want to pay for [The Secret Garden](fabric_name), [1.5](metres=1.5) metres.
      Please put through a cloth order for me.
    slots:
      fabric_name:
        ask: What is the fabric called?
        type: text
        answers: |
          The selvedge says [Over the Rainbow](fabric_name).
          [just dots](fabric_name)
          [Red Sky at Night](fabric_name), in [grey](colour).
          [2](metres=2) metres of [twill 400](fabric_name)
          [Fern & Feather](fabric_name), [two](pieces=2) pieces, [washed first](prewash=yes).
          The [mustard](colour) version of [Sunday Best](fabric_name).
      colour:
        ask: In which colour?
        type: text
        answers: |
          I think the [dusty pink](colour) one.
          i need [6](metres=6) metres
          [Teal](colour), [one](pieces=1) piece.
          [black](colour), its the [white noise](fabric_name) print
          [Burnt orange](colour). [I'll wash it myself](prewash=no).
          [Cream](colour), [4](pieces=4) lengths of [2.5](metres=2.5) metres.
      metres:
        ask: How many metres per piece?
        type: number
        answers: |
          [Half a metre](metres=0.5) is all I need.
          about [8](metres=8)
          [Three](metres=3) metres, [twice](pieces=2).
          [10](metres=10) in [red](colour)
          [Four](metres=4) of [Little Boats](fabric_name).
          [2](metres=2), and [shrink it for me](prewash=yes).
      pieces:
        ask: How many separate pieces?
        type: number
        answers: |
          [All in one](pieces=1).
          make it [charcoal](colour)
          [6](pieces=6), each [1](metres=1) metre.
          [two](pieces=2), [unwashed](prewash=no)
          [Four](pieces=4), in [lilac](colour).
          [3](pieces=3) of [Made in Madras](fabric_name), [5](metres=5) metres long.
      prewash:
        ask: Shall we prewash it?
        type: bool
        answers: |
          [Straight off the bolt is fine](prewash=no).
          [that would save me time](prewash=yes)
          [Please do](prewash=yes), [crimson](colour) always bleeds.
          [i can do that at home](prewash=no), just cut [7](metres=7) metres
          [Yes](prewash=yes), [both](pieces=2) pieces.
          [Don't bother](prewash=no) with [Easy Care](fabric_name).
    corrections: |
      No, I'd rather have [olive](colour).
      [4](metres=4) metres and [3](pieces=3) pieces
      It's [Raspberry Morning](fabric_name), not [Strawberry Morning](-fabric_name).
      [Skip the washing](prewash=no).
      I mismeasured, I need [3.5](metres=3.5).
      I changed my mind, I want [Stars & Moons](fabric_name) in [silver](colour).
      theres only one window so [1](pieces=1) piece
      no [do prewash](prewash=yes), and [sky blue](colour)
      No Colour is [white](colour), metres [six](metres=6)
      sorry, [stripe no. 9](fabric_name)
      Change the fabric to [Home Again](fabric_name) and cut [two](pieces=2) lengths.
      [plum](colour) not [navy](-colour)
      Make it [12](metres=12) metres of [rust](colour), [not washed](prewash=no).
      nope, [2](metres=2) metres of [tea at four](fabric_name)
    agreements: |
      Yes, cut it.
      all good
      That is correct does prewashing cost more?
      Fine. Who is the designer?
      yes is it stretchy
      Good, will the pieces be from one bolt?
    refusals: |
      No, don't cut it.
      no thats wrong
    asides: |
      Hold on, redoing my sums.
      what colour is the flag of Estonia
      My washing machine is so loud.
      Look up the 100 metres record.
      i hate hemming
      Call Mrs Odell at 3.
    hedges: |
      yes if it's the same dye lot
      Okay, how wide is it?
      Sure, once my client approves.
      fine, I'll reuse the old curtains
    cancels: |
      Scrap the fabric order.
      annul
      Ah leave it, I've no time to sew.
  find_patterns:
    description: Look for sewing patterns.
    requests: |
      I want to sew something but need a pattern. What is there?
      sewing patterns
      Find me a [skirt](garment) pattern.
      Any [retro](style) patterns drafted by [Elsie Marr](drafter)?
      [coat](garment) patterns for [someone who's never sewn](skill=beginner)
      I like to see patterns from the [Weekend Wardrobe](range) range.
      Show me a [Jo Lindo](drafter) [casual](style) [shirt](garment).
      im into [boho](style) stuff, got any patterns
      Could you suggest my next sewing project?
      What's [Ana Bell](drafter)'s latest in the [Made to Last](range) collection?
      Search [advanced](skill=advanced) [jacket](garment) patterns.
      I have cloth and no plan. Let me browse templates.
      any [smart](style) [trouser](garment) patterns
      Will be great some [Tiny Threads](range) patterns, [middling level](skill=intermediate).
    slots:
      garment:
        ask: What do you want to make?
        type: text
        answers: |
          I was thinking of a [wrap dress](garment).
          [pyjamas](garment)
          A [blouse](garment), something [romantic](style).
          an [apron](garment), [the simplest](skill=beginner)
          A [waistcoat](garment) drafted by [Hugh Tate](drafter).
          [Dungarees](garment) from [Work & Play](range), [intermediate](skill=intermediate).
      style:
        ask: In what style?
        type: text
        answers: |
          Anything [loose](style) please.
          it should be by [Nell Okoro](drafter)
          The [tailored](style) kind. [I've sewn for decades](skill=advanced).
          a [sporty](style) [hoodie](garment)
          [Minimal](style) ones from [Less Is More](range).
          Something [frilly](style) that [Dot Ray](drafter) drew.
      drafter:
        ask: Any pattern maker you like?
        type: text
        answers: |
          [Gretchen Hall](drafter)'s always fit me.
          maybe [kiko tan](drafter)
          [Rae Simons](drafter), from her [City Life](range) line.
          [liv moen](drafter), a [cape](garment)
          In [Paris 1950](range), the ones by [Paris Doyle](drafter).
          [Tom Ash](drafter), [classic](style) and [beginner](skill=beginner).
      range:
        ask: From which range?
        type: text
        answers: |
          It's called [Sew It in a Day](range).
          i want to make a [tunic](garment)
          [The Basics](range), for [a novice](skill=beginner).
          [curves & co](range), by [mia roth](drafter)
          [Studio 5](range), a [modern](style) [jumpsuit](garment).
          [Back to School](range). I need a [pinafore](garment).
      skill:
        ask: Beginner, intermediate or advanced?
        type: beginner|intermediate|advanced
        answers: |
          [I can just about thread a needle](skill=beginner).
          [intermediate](skill=intermediate) id say
          [The hardest you have](skill=advanced), for a [corset](garment).
          [beginner](skill=beginner), something [boxy](style)
          [I've made a few things](skill=intermediate). Try [Next Steps](range).
          [Advanced](skill=advanced), by [Yves Colt](drafter).
    corrections: |
      No, I'd rather make [shorts](garment).
      [formal](style) and [advanced](skill=advanced)
      The maker is [Elsie Barr](drafter), not [Elsie Marr](-drafter).
      That's too hard for me, [the easiest](skill=beginner).
      I changed my mind, I want a [fitted](style) [blazer](garment).
      look in [Weekday Wardrobe](range)
      something [floaty](style) instead
      no a [robe](garment) by [su lin](drafter)
      No Range is [Little Ones](range), level [intermediate](skill=intermediate)
      one [cal frey](drafter) drafted
      Change the garment to [kimono](garment) and the range to [At Home](range).
      not [coat](-garment), [raincoat](garment)
      Make it [vintage](style), by [Peg Lowe](drafter), from [Swing Time](range).
      nope, [beginner](skill=beginner) [vest](garment) patterns
    agreements: |
      Yes, find them.
      exactly right
      Correct. What sizes do they cover?
      yes how much fabric would i need
      That's it who drafted the first?
      Good, are they hard for a beginner?
    refusals: |
      No, that's wrong.
      no not those
    asides: |
      Wait, I've dropped my pins.
      what's the weather pattern for Friday in Cork
      My mother made all our clothes.
      Find me a shoe mender.
      zips terrify me
      How tall is Big Ben?
    hedges: |
      sure if they come in tall sizes
      Okay, are there videos with them?
      Yes, once I finish this quilt.
      yeah I'll just trace my old one
    cancels: |
      Forget the patterns.
      quit looking
      I'd like to end this search.
  buy_pattern:
    description: Buy a sewing pattern by name.
    requests: |
      I've decided on a pattern and want to buy it.
      purchase pattern
      I'll take [The Everyday Tee](pattern_name).
      Buy [Not Too Fancy](pattern_name) by [Iris Nolan](drafter).
      order [model 2210](pattern_name) in size [14](size=14)
      I like to buy [Tea & Toast](pattern_name), [to download](format=pdf).
      Get me [Lou Perrin](drafter)'s [Summer in Rome](pattern_name), [with the video lesson](with_video=yes).
      My sewing teacher told us which pattern to get. Can I order it?
      [2](copies=2) [printed](format=paper) copies of [easy does it](pattern_name)
      I saw [Cut by Hand](pattern_name) in a video and want to buy it.
      can i pay for a pattern
      Order [The Big Coat](pattern_name), size [ten](size=10), [no tutorial](with_video=no).
      Please sell me that new [Bo Hanley](drafter) pattern.
      add [twirl](pattern_name) to my order and check out
    slots:
      pattern_name:
        ask: What's the pattern called?
        type: text
        answers: |
          It's [The One with Pockets](pattern_name).
          [good to go](pattern_name)
          [Pleats & Thank You](pattern_name), by [Una Marsh](drafter).
          [dress 101](pattern_name), size [8](size=8)
          [Lazy Sunday](pattern_name), [in the post](format=paper), [with video](with_video=yes).
          [Clara Finn](drafter) calls it [Clara's Cardigan](pattern_name).
      drafter:
        ask: Who drafted it?
        type: text
        answers: |
          The envelope says [Marion Teague](drafter).
          i need size [18](size=18)
          [Dee Asante](drafter), and I want the [PDF](format=pdf).
          [first date](pattern_name) is by [jo wren](drafter)
          It's a [Hana Vik](drafter) pattern. [Three](copies=3) copies.
          [Rob Lacey](drafter). [Written steps are enough](with_video=no).
      size:
        ask: Which size?
        type: number
        answers: |
          I'm usually a [twelve](size=12).
          [20](size=20) to be safe
          [16](size=16), [2](copies=2) copies.
          [6](size=6), [on tissue](format=paper)
          [Size 22](size=22) in [Room to Move](pattern_name).
          [10](size=10), as [Eva Cole](drafter) cuts large. [Add the video](with_video=yes).
      copies:
        ask: How many copies?
        type: number
        answers: |
          [Just the one](copies=1).
          i'd like it [emailed](format=pdf)
          [8](copies=8), for my class, in size [14](size=14).
          [two](copies=2), [no video](with_video=no)
          [Four](copies=4) of [Party Piece](pattern_name).
          [5](copies=5), on [paper](format=paper).
      format:
        ask: Paper or PDF?
        type: paper|pdf
        answers: |
          [I'll print it at home](format=pdf).
          [paper](format=paper) please
          [A real envelope](format=paper), size [12](size=12).
          [pdf](format=pdf), [with the tutorial](with_video=yes)
          [Digital](format=pdf), [one](copies=1) copy.
          [Paper](format=paper), if [Ty Morgan](drafter) prints [Long Story](pattern_name).
      with_video:
        ask: Would you like the video tutorial too?
        type: bool
        answers: |
          [The booklet is fine](with_video=no).
          [i learn best by watching](with_video=yes)
          [I can do without](with_video=no). Size [16](size=16), by the way.
          [throw it in](with_video=yes) with the [pdf](format=pdf)
          [No](with_video=no), I've made [Old Favourite](pattern_name) before.
          [That would help](with_video=yes) all [six](copies=6) of us buying a copy.
    corrections: |
      No, I'd rather have [The Everyday Shirt](pattern_name).
      size [16](size=16) and [paper](format=paper)
      [Drop the video](with_video=no).
      It's by [Iris Dolan](drafter), not [Iris Nolan](-drafter).
      My printer died, so [post it](format=paper).
      I changed my mind, I want [Rain or Shine](pattern_name) by [Kit Amos](drafter).
      my friend wants one too so [2](copies=2)
      no [include the lesson](with_video=yes), size [12](size=12)
      No Format is [PDF](format=pdf), copies [one](copies=1)
      I've lost weight, make it a [10](size=10).
      Change it to [Model 2201](pattern_name), [as a download](format=pdf).
      the [ann reis](drafter) one
      Make it [3](copies=3) copies, size [18](size=18), [without video](with_video=no).
      sorry, [second skin](pattern_name) in [8](size=8)
    agreements: |
      Yes, buy it.
      perfect ta
      That is correct how long is the video?
      Fine. Which range is it from?
      yes does that size run small
      Good, what fabric suits it?
    refusals: |
      No, don't buy that.
      thats not right
    asides: |
      Let me measure my waist.
      what size is A0 paper
      My nephew watches videos all day.
      Look up who invented the zip.
      i need new scissors too someday
      Find a bus to Wakefield at 2.
    hedges: |
      ok if seam allowance is included
      Sure, how many pages is it?
      Yes, after I find the right cloth.
      right, I'll borrow my sister's copy
    cancels: |
      Cancel the pattern.
      unpick all that
      Don't worry, I won't buy it today.
unserved: |
  Can you alter my wedding dress?
  i want to sell my leftover fabric
  What's the rule on returning cut fabric?
  how long do paper patterns take to arrive
  I already ordered the linen.
  my mum bought me that pattern
  Please don't cut any fabric.
  i'm not after a pattern
