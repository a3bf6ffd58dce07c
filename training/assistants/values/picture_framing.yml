flows:
  browse_frames:
    description: Look through ready-made frames.
    requests: |
      What ready-made frames do you have?
      Could you show me [large](size=large) [oak](material) frames?
      [silver](material) frames under [20](budget=20)
      I'm doing up the hallway. What is there in the [Gallery Line](collection) range?
      browse frames
      I'd like to see [small](size=small) ones [that stand on a shelf](standing=yes).
      any [bamboo](material) ones in [back to basics](collection)
      Please list [wall-hanging](standing=no) frames for up to [fifty](budget=50) dollars.
      Do you stock [mid-sized](size=medium) [brass](material) frames?
      whats in stock for [15](budget=15) quid
    slots:
      material:
        ask: What material would you like?
        type: text
        answers: |
          I'm fond of [walnut](material).
          [metal](material)
          Perhaps [reclaimed pine](material).
          [Leather](material), and [free-standing](standing=yes).
          [acrylic](material), [small](size=small)
          [Ash](material), from [Clean Lines](collection), under [forty](budget=40).
      size:
        ask: Small, medium or large?
        type: small|medium|large
        answers: |
          [The biggest you sell](size=large).
          [medium](size=medium)
          [Small](size=small), for a snapshot.
          [Large](size=large), in [aluminium](material).
          [tiny](size=small), [10](budget=10) max
          [Medium](size=medium). [It doesn't need a stand](standing=no).
      collection:
        ask: Which collection?
        type: text
        answers: |
          The one named [Old Masters](collection).
          [studio 5](collection)
          I saw [By the Sea](collection) in your window.
          [Thin Edge](collection), in [steel](material).
          [everyday](collection), [big](size=large) ones
          [Heirloom](collection), for no more than [seventy](budget=70).
      budget:
        ask: What is your budget?
        type: number
        answers: |
          About [thirty](budget=30) pounds.
          [25](budget=25)
          I could go to [sixty-five](budget=65).
          [Eighteen](budget=18), for a [small](size=small) one.
          [45](budget=45), [cherry](material) if poss
          [Twelve](budget=12). It [has to stand on my desk](standing=yes).
      standing:
        ask: Does it need a stand?
        type: bool
        answers: |
          [Yes](standing=yes), it's for the mantelpiece.
          [no](standing=no)
          [A hook would be fine](standing=no).
          [It does](standing=yes), in [pewter](material).
          [nope](standing=no), [large](size=large)
          [Yes](standing=yes), from [Little Moments](collection), below [22](budget=22).
    corrections: |
      I'd prefer [beech](material) to [oak](-material).
      [medium](size=medium), up to [35](budget=35)
      Try the [New Classics](collection) range.
      It [should stand up by itself](standing=yes).
      No, [copper](material), and [for the wall](standing=no).
      [80](budget=80) not [50](-budget)
      Make it [the littlest size](size=small), from [Pocket](collection).
      [large](size=large) actually
      Show me [maple](material) in [True North](collection), under [ninety](budget=90).
      [with a stand](standing=yes), [28](budget=28) max
    agreements: |
      Yes, let me see those.
      yep with pics
      That's right, thanks.
    refusals: |
      No, I'll come into the shop.
      no
    asides: |
      Our walls are a sort of grey.
      is the glass real
      Let me hold it up to the light.
      I never know what goes with what.
  custom_frame:
    description: Order a made-to-measure frame.
    requests: |
      I need something framed to measure.
      Please frame my [watercolour](artwork). It's [forty](width=40) centimetres wide and [thirty](height=30) high.
      custom frame in [black tie](moulding)
      I inherited a [tapestry](artwork) of an odd size. Could you make a frame [with non-reflective glass](anti_glare=yes)?
      bespoke frame
      I'd like a [Rustic No. 4](moulding) frame made, [sixty](height=60) tall. [Plain glass is fine](anti_glare=no).
      frame my [football shirt](artwork)
      Can you build one [55](width=55) wide by [80](height=80) high?
      I want my [diploma](artwork) done in [Fine Gold](moulding).
      made to measure for a [map](artwork), [anti glare](anti_glare=yes)
    slots:
      artwork:
        ask: What are we framing?
        type: text
        answers: |
          It's a [charcoal sketch](artwork).
          [poster](artwork)
          My grandfather's [medals](artwork).
          A [jigsaw](artwork), [seventy](width=70) across.
          [wedding photo](artwork), in [soft white](moulding)
          An [oil painting](artwork). [No need for special glass](anti_glare=no).
      width:
        ask: How wide is it, in centimetres?
        type: number
        answers: |
          It measures [forty-two](width=42) across.
          [30](width=30)
          I make it [a hundred and ten](width=110).
          [Fifty](width=50), and the height is [35](height=35).
          [21](width=21), its a [certificate](artwork)
          It's [ninety](height=90) tall and [64](width=64) wide.
      height:
        ask: And how high?
        type: number
        answers: |
          From top to bottom it's [fifty-nine](height=59).
          [45](height=45)
          Exactly [twenty](height=20).
          [Thirty-three](height=33) high, [48](width=48) wide.
          [75](height=75), [no reflections pls](anti_glare=yes)
          [Twenty-eight](height=28). I'd like [Driftwood](moulding) round it.
      moulding:
        ask: Which moulding have you chosen?
        type: text
        answers: |
          The sample was labelled [Morning Mist](moulding).
          [box 20](moulding)
          I've gone for [Plain and Simple](moulding).
          [Venetian](moulding), for a [portrait](artwork).
          [deep ebony](moulding), [normal glass](anti_glare=no)
          [Barn Door](moulding), [36](width=36) wide by [24](height=24) high.
      anti_glare:
        ask: Would you like anti-glare glass?
        type: bool
        answers: |
          [Yes](anti_glare=yes), it will face a window.
          [no](anti_glare=no)
          [I don't mind a bit of shine](anti_glare=no).
          [Please](anti_glare=yes), as it's a dark [etching](artwork).
          [standard](anti_glare=no), with [slim oak](moulding)
          [Yes](anti_glare=yes). It's [52](height=52) high, by the way.
    corrections: |
      I had them reversed. It's [thirty](width=30) wide and [forty](height=40) high.
      [antique gold](moulding) not [fine gold](-moulding)
      It's really a [print](artwork).
      I [will have the anti-glare](anti_glare=yes).
      No, the height is [62](height=62), and [ordinary glass will do](anti_glare=no).
      width [57](width=57) not [55](-width)
      Use [Night Sky](moulding) for the [embroidery](artwork).
      [cross stitch](artwork), [25](width=25) wide
      Make it [81](height=81) tall, in [Chalk](moulding), [non-reflective](anti_glare=yes).
      height is [44](height=44)
    agreements: |
      Yes, please make it.
      great how many weeks
      Those are the measurements. Thanks.
    refusals: |
      No, I want to measure again.
      no hold it
    asides: |
      It has great sentimental value.
      wheres my ruler
      Do I include the white border?
      It's been in a tube for years.
  hanging_service:
    description: Book someone to hang pictures.
    requests: |
      Could somebody put my pictures up for me?
      Please hang [six](pictures=6) pictures at [Harley Chambers](place) on [Friday](date).
      picture hanging [tomorrow](date) at [2](time)
      We've just redecorated. I have [ten](pictures=10) frames to go on a [brick](wall) wall.
      hanging service
      I need [one](pictures=1) mirror hung over the stairs, so [bring a tall ladder](ladder=yes).
      hang stuff at [12 mill close](place), [all at eye level](ladder=no)
      Can your installer come at [half past nine](time)?
      I'd like some canvases mounted on [plasterboard](wall) at [The Reading Room](place).
      need [3](pictures=3) put up on [the 20th](date)
    slots:
      place:
        ask: Where is the job?
        type: text
        answers: |
          At our office, [Second Floor Studios](place).
          [4 larch way](place)
          The house is called [Wits End](place).
          [Bay Tree Clinic](place), on [Monday](date).
          [the corner gallery](place), [14](pictures=14) pieces
          [Flat 9, Rowan Court](place). The walls are [concrete](wall).
      pictures:
        ask: How many pictures?
        type: number
        answers: |
          There are [eight](pictures=8).
          [2](pictures=2)
          About [a dozen](pictures=12).
          [Five](pictures=5), and [some go very high up](ladder=yes).
          [4](pictures=4) on [stone](wall)
          [Nine](pictures=9), at [3 pm](time) on [Thursday](date).
      wall:
        ask: What are the walls made of?
        type: text
        answers: |
          I believe they're [lath and plaster](wall).
          [drywall](wall)
          It's all [wood panelling](wall).
          [Tile](wall), but it's only [one](pictures=1) picture.
          [breeze block](wall), [no ladder needed](ladder=no)
          [Cob](wall). It's [Rose Cottage](place).
      date:
        ask: On which day?
        type: text
        answers: |
          [Next Wednesday](date) would suit.
          [jan 18](date)
          Could you do [the 2nd of February](date)?
          [Saturday](date), at [ten fifteen](time).
          [the 9th](date), at [unit 6](place)
          [This Tuesday](date), for [seven](pictures=7) frames.
      time:
        ask: At what time?
        type: text
        answers: |
          After the school run, say [9:20 am](time).
          [4pm](time)
          I'm home from [six in the evening](time).
          [Noon](time) on [the 27th](date).
          [8.30](time), [bring steps](ladder=yes)
          [Quarter to two](time), at [Kings Lodge](place).
      ladder:
        ask: Will we need a long ladder?
        type: bool
        answers: |
          [Yes](ladder=yes), the ceilings are very high.
          [no](ladder=no)
          [Everything is within reach](ladder=no).
          [You will](ladder=yes), and it's [granite](wall).
          [nope](ladder=no), just [3](pictures=3) small ones
          [Yes](ladder=yes). Come to [Chapel House](place) at [eleven](time).
    corrections: |
      It's [seven](pictures=7) pictures now.
      [monday](date) at [10am](time)
      The address is [21 Mill Close](place), not [12 Mill Close](-place).
      You [will need the ladder](ladder=yes).
      No, the wall is [plaster](wall), and there are [four](pictures=4).
      [no ladder](ladder=no), come at [5](time)
      Please move it to [the 22nd](date).
      [stud wall](wall) not [brick](-wall)
      Make it [Park View](place), [Thursday](date), [half past one](time).
      [11](pictures=11) pics, [ladder needed](ladder=yes)
    agreements: |
      Yes, book it in.
      ok do they bring hooks
      That's fine, thank you.
    refusals: |
      No, my neighbour will help.
      no dont come
    asides: |
      Mine always end up crooked.
      tapping the wall to check
      Will they advise on placement?
      There may be pipes behind.
  engrave_plaque:
    description: Order a small engraved plate for a frame.
    requests: |
      Can I have a nameplate made for a painting?
      I'd like a [brass](metal) plaque reading [Evening on the Dart](title).
      [2](quantity=2) engraved plates
      My late mother painted it. Could you engrave her name, [Edith Crane](artist), on a little plate?
      plaque order
      Please make [one](quantity=1) [self-adhesive](adhesive=yes) label in [steel](metal).
      plate saying [study no 3](title) by [l. okada](artist)
      I need [five](quantity=5) title plates. [Screws would be fine](adhesive=no).
      Could you engrave [Home at Last](title) for my frame?
      [copper](metal) nameplate pls
    slots:
      title:
        ask: What is the picture's title?
        type: text
        answers: |
          It's called [Waiting for the Bus](title).
          [blue nude 2](title)
          Please engrave [Where We Met](title).
          [First Snow](title), by [Anders Moe](artist).
          [two pears](title), on [silver](metal)
          [No Way Back](title). I'd like [two](quantity=2), [stick-on](adhesive=yes).
      artist:
        ask: And the artist's name?
        type: text
        answers: |
          The painter is [Marguerite Osei](artist).
          [h. b. lowe](artist)
          My son did it, so [Archie Dunn](artist).
          [Ivo Petrov](artist), and the title is [Low Tide](title).
          [sky walker-jones](artist), [bronze](metal)
          [Nan Fielding](artist). Just [one](quantity=1) plate.
      metal:
        ask: Which metal?
        type: text
        answers: |
          I think [antique brass](metal) would suit.
          [nickel](metal)
          Do it in [brushed aluminium](metal).
          [Pewter](metal), [with a sticky back](adhesive=yes).
          [chrome](metal), [3](quantity=3) of them
          [Gold plate](metal), for [The Old Mill](title).
      quantity:
        ask: How many plates?
        type: number
        answers: |
          [Only one](quantity=1).
          [4](quantity=4)
          We have [three](quantity=3) prints of it.
          [Two](quantity=2), in [zinc](metal).
          [6](quantity=6), [screw on](adhesive=no)
          [Ten](quantity=10), all crediting [Yara Said](artist).
      adhesive:
        ask: Do you want an adhesive back?
        type: bool
        answers: |
          [Yes](adhesive=yes), that's easiest.
          [no](adhesive=no)
          [I'd rather pin it on](adhesive=no).
          [Please](adhesive=yes), on [both](quantity=2).
          [no glue](adhesive=no), in [tin](metal)
          [Yes](adhesive=yes). It should say [Sunday Best](title), by [Cy Marr](artist).
    corrections: |
      The title is [Morning on the Dart](title).
      [steel](metal), [3](quantity=3) plates
      It's [Edyth Crane](artist), not [Edith Crane](-artist).
      Please [make it stick-on](adhesive=yes).
      No, [After Rain](title), by [Tom Vail](artist).
      [screws instead](adhesive=no), and just [1](quantity=1)
      I'd like [bronze](metal) rather than [brass](-metal).
      [8](quantity=8) of them
      Put [Still Here](title) on [copper](metal), [adhesive](adhesive=yes).
      artist [m. ruiz](artist), [2](quantity=2) plates
    agreements: |
      Yes, engrave it.
      yes what font is it
      That's spelled correctly. Thanks.
    refusals: |
      No, I must check the title.
      no dont
    asides: |
      Will it tarnish?
      turning the canvas over
      She never sold a single one.
      How tiny is the lettering?
  order_ready:
    description: Check whether a framing order is ready.
    requests: |
      Is my picture ready to collect?
      any news on my frame
      order status
      I left a print with you a fortnight ago. Has it been finished?
      Can I come and fetch my painting yet?
      is it done
      How far along is my order?
      I haven't heard from you about my frames.
      still waiting on my framing, whats happening
      Could you check on the job I dropped off?
unserved: |
  Could you value an old painting?
  do you buy second hand frames
  Why are old frames so often gilded?
  I don't need it hung, it can lean on the shelf.
