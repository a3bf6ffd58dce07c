flows:
  search_photos:
    description: Search for stock photos.
    requests: |
      I need [moody](style) photos shot by [Ines Calder](photographer).
      show me pictures from the [northlight](agency) collection
      Our brochure looks empty. What images do you have?
      Find a [Ravi Stone](photographer) [aerial](style) shot distributed by [Open Frame](agency), [with nobody in it](has_people=no).
      anything [bright](style) in photos please, [wide format](orientation=landscape)
      Will be great some [candid](style) pictures [with people](has_people=yes), [square](orientation=square)
      stock photos
      [Lou Meyer](photographer) is my favourite photographer. What stills of his are there?
      People keep saying my site is dull. Show me some [colourful](style) photos.
      Could I browse the image library?
      [upright](orientation=portrait) pictures
      i have no pictures for my blog, help me look
      I'm really into [retro](style) stuff. Any photographs?
      What is [Ana Pike](photographer)'s latest photo at the agency [Pixel & Grain](agency)?
    slots:
      style:
        ask: What style of photo?
        type: text
        answers: |
          Something [minimal](style).
          the [corporate](style) kind
          [Dramatic](style) ones taken by [Joe Varga](photographer).
          [Rustic](style). [Keep humans out of them](has_people=no).
          [dreamy](style) stuff from the agency [wide eye](agency)
          A [Mia Holt](photographer) shot [urban](style) picture, [portrait](orientation=portrait).
      photographer:
        ask: Any particular photographer?
        type: text
        answers: |
          I've used [Sana Idris](photographer) before.
          [k. bergman](photographer)
          Shot by [Eli Frost](photographer), licensed through [Carol Dean](agency).
          [Tomo Arai](photographer)'s [misty](style) ones.
          [bea quist](photographer), [horizontal](orientation=landscape)
          The agency is [Still Life](agency), the photographer [Ray Okon](photographer), [with models](has_people=yes).
      agency:
        ask: From which agency?
        type: text
        answers: |
          We have an account with [Good Light](agency).
          [image 24](agency)
          [Paul Hart](agency) distributes and [Una Bell](photographer) shoots.
          [The Picture Desk](agency), something [natural](style).
          [snapbank](agency), [equal sides](orientation=square)
          From the [Halide](agency) archive, [gritty](style) ones, [empty of people](has_people=no).
      orientation:
        ask: Landscape, portrait or square?
        type: landscape|portrait|square
        answers: |
          [Taller than it is wide](orientation=portrait).
          [square](orientation=square)
          [Wide, for a banner](orientation=landscape), and [calm](style).
          [Portrait](orientation=portrait), taken by [Dov Lerner](photographer).
          [one to one](orientation=square), [with faces in](has_people=yes)
          [Landscape](orientation=landscape), [sunny](style) ones from the [Daybreak](agency) collection.
      has_people:
        ask: Should there be people in them?
        type: bool
        answers: |
          [Just scenery is fine](has_people=no).
          [a few faces would warm it up](has_people=yes)
          [I can do without](has_people=no). Make them [abstract](style).
          [Leave them in](has_people=yes), and go [vertical](orientation=portrait).
          [no](has_people=no), and only ones shot by [ola wren](photographer)
          [We need a crowd](has_people=yes), something [festive](style), [landscape](orientation=landscape).
    corrections: |
      No, I'd rather have [pastel](style) ones.
      The photographer is [Gil Amado](photographer) and the agency is [True Colour](agency).
      actually [no people](has_people=no)
      It's for a phone screen, so [tall](orientation=portrait).
      Change the orientation to [square](orientation=square) and the style to [vintage](style).
      not [moody](-style), [cheerful](style)
      I changed my mind, taken by [Fern Ito](photographer).
      Agency should be [Lens & Ledger](agency).
      nope a [max duru](photographer) shot [industrial](style) one, [with workers in it](has_people=yes)
      Sorry I need [sideways](orientation=landscape), from the [Vista 9](agency) collection
      The style is [monochrome](style).
      It looks lonely, so I [do want somebody in shot](has_people=yes).
      no [ann kray](agency) is the agency, [ted loom](photographer) took them
      Orientation [portrait](orientation=portrait), [without anyone](has_people=no).
    agreements: |
      Yes, search.
      thats the brief
      Fine. Who is the photographer of the top one?
      yes have the people signed releases
      Correct what does that agency charge?
      Good, can I crop them?
    refusals: |
      No, that's not right.
      nope off
    asides: |
      Look up who won the 2003 Masters.
      find me a carpenter in Leith
      What's Nokia's stock price?
      My deadline is in an hour.
      some people never answer emails
      No, my boss is calling, wait.
    hedges: |
      ok are they watermarked
      Sure, once the designer replies.
      Yeah, I think I'll take my own.
      yes if theyre not ai made
    cancels: |
      Stop the photo search.
      axe it
      never mind, we'll go without pictures
  license_photo:
    description: License a photo by its title.
    requests: |
      I'd like to license the photo [Woman at a Crossing](title).
      buy the picture [salt & sky](title) for [two](years=2) years
      Please get me the image [The Morning After Rain](title) in [the highest resolution](size=large), [exclusively](is_exclusive=yes).
      I've found my picture and want the rights to it.
      I like to license the photo [Gate 14](title) for [5](users=5) users, [3](years=3) years, [not exclusive](is_exclusive=no)
      license a photo
      We're running an exclusive on housing. Buy the still [Not for Sale](title) for it.
      ill take that image in [small](size=small)
      Can I pay for the photograph now?
      Our [12](users=12) designers need the picture [Boats at Brixham](title). License it.
      photo [Side by Side](title), [medium](size=medium), [1](years=1) year
      i wanna download the pic properly, no watermark
      Get me [sole rights](is_exclusive=yes) to the photo.
      Purchase the image called [Back to Work](title).
    slots:
      title:
        ask: What is the photo's title?
        type: text
        answers: |
          It's captioned [The Empty Chair](title).
          [hands up](title)
          [Two Dogs Waiting](title), in [large](size=large).
          I want [Bread & Roses 3](title). It's for [4](users=4) users.
          [almost home](title) for [five](years=5) years
          [Dusk in Denver](title), [thumbnail size](size=small), [shared rights are fine](is_exclusive=no).
      size:
        ask: Small, medium or large?
        type: small|medium|large
        answers: |
          [Big enough for a billboard](size=large).
          [medium](size=medium)
          [The tiniest](size=small), for [one](years=1) year.
          [Large](size=large). [Nobody else should have it](is_exclusive=yes).
          [the middle one](size=medium) of [look left](title)
          [Small](size=small), [3](users=3) users, [2](years=2) years.
      users:
        ask: How many users need it?
        type: number
        answers: |
          [Only me](users=1).
          [25](users=25)
          [Six](users=6), for [4](years=4) years.
          [2](users=2) people. We need [full resolution](size=large).
          [ten](users=10), [non exclusive](is_exclusive=no)
          For [3](years=3) years, [8](users=8) seats on [First Day Back](title).
      years:
        ask: For how many years?
        type: number
        answers: |
          [A decade](years=10).
          [2](years=2)
          [Three](years=3), for [15](users=15) users.
          [1](years=1) year, in [medium](size=medium).
          [five](years=5) and [just for us](is_exclusive=yes)
          [Seven](users=7) staff, [two](years=2) years, on [The Long Queue](title).
      is_exclusive:
        ask: Do you want exclusive rights?
        type: bool
        answers: |
          [I don't mind others using it](is_exclusive=no).
          [our rivals mustnt get it](is_exclusive=yes)
          [Shared is fine](is_exclusive=no). Make it [4](years=4) years.
          [Lock it to us](is_exclusive=yes), in [the biggest size](size=large).
          [i can do without](is_exclusive=no), its only [2](users=2) users
          [Yes](is_exclusive=yes), [one](years=1) year on [Open Late](title).
    corrections: |
      No, I want [The Other Window](title).
      We hired more people, so [9](users=9).
      change the size to [large](size=large) and the years to [3](years=3)
      Actually [others can use it too](is_exclusive=no).
      The title is [Rope & Rust](title), for [two](users=2) users.
      its only for the web so [the littlest](size=small)
      I changed my mind, [Lane 5](title), [for us alone](is_exclusive=yes).
      Years should be [5](years=5), not [2](-years).
      nope [1](users=1) user, [1](years=1) year, [medium](size=medium)
      Sorry the photo is [Come as You Are Now](title)
      Number of users is [twenty](users=20).
      Make it [exclusive](is_exclusive=yes) and [four](years=4) years.
      no [fog over fife](title), [top quality](size=large)
      Size [medium](size=medium), please.
    agreements: |
      Yes, license it.
      approved
      That is correct how many pixels is that size?
      Good. Can I add users later?
      yes who is the photographer
      Fine, what happens when the years run out?
    refusals: |
      No, don't license that.
      no thats wrong
    asides: |
      What's the GDP of Portugal?
      email Sunniva the 6 mockups
      Who painted the Night Watch?
      I haven't done this in years.
      hold on finding the company card
      No one here reads the small print.
    hedges: |
      Yes, if we can use it on packaging.
      ok so what would that cost
      Sure, once legal signs off.
      yeah we'll keep the old image
    cancels: |
      Terminate the licence request.
      scrap the photo
      oh leave it
  search_footage:
    description: Search for stock video clips.
    requests: |
      I'm looking for [drone](clip_kind) footage of [Lisbon](location).
      any clips filmed by [noah brandt](videographer)
      I need some moving shots for our advert. What is there?
      Show me a [Kira Sol](videographer) [timelapse](clip_kind) clip under [20](max_seconds=20) seconds.
      anything [slow](clip_kind) in video please
      I like to find videos shot in [Iceland](location), maximum [15](max_seconds=15) seconds
      stock video
      What is [Omar Teller](videographer)'s latest footage?
      I have no b-roll at all. Let me see some.
      clips no longer than [ten](max_seconds=10) seconds
      Could I browse the video library?
      [underwater](clip_kind) clips, [Belize](location)
      id like to look at some footage options
      Find video that [Paris Lane](videographer) recorded in [Austin](location).
    slots:
      clip_kind:
        ask: What kind of footage?
        type: text
        answers: |
          The [handheld](clip_kind) type.
          something [cinematic](clip_kind)
          [Night](clip_kind) clips of [Seoul](location).
          [Looping](clip_kind) ones. Keep them under [8](max_seconds=8) seconds.
          [nature](clip_kind) stuff filmed by [ida moor](videographer)
          A [Jon Reyes](videographer) [crowd](clip_kind) shot from [Rio](location).
      location:
        ask: Filmed where?
        type: text
        answers: |
          Somewhere in [the Alps](location).
          [new orleans](location)
          [Cairo](location), by [Dina Samir](videographer).
          In [Wales](location). I want [stormy](clip_kind) footage.
          [osaka](location), up to [30](max_seconds=30) seconds
          [Archive](clip_kind) clips of [Berlin](location), [12](max_seconds=12) seconds max.
      videographer:
        ask: Any particular videographer?
        type: text
        answers: |
          I like [Sven Aker](videographer)'s work.
          [m. okafor](videographer)
          [Sydney Cole](videographer), shooting in [Perth](location).
          [Lara Finn](videographer), her [macro](clip_kind) clips.
          [raj bose](videographer), [five](max_seconds=5) seconds or less
          From [Kenya](location), a [Tess Amoah](videographer) [wildlife](clip_kind) clip.
      max_seconds:
        ask: How many seconds at most?
        type: number
        answers: |
          [Half a minute](max_seconds=30).
          [45](max_seconds=45)
          [6](max_seconds=6), and [animated](clip_kind).
          Up to [60](max_seconds=60). It must show [Dublin](location).
          [25](max_seconds=25), shot by [cy dunn](videographer)
          For [sunset](clip_kind) clips of [Malibu](location), [18](max_seconds=18).
    corrections: |
      No, of [Porto](location).
      The videographer is [Al Nakai](videographer) and the location is [Utah](location).
      id rather have [static](clip_kind) ones
      That's too long, [7](max_seconds=7).
      Change the length to [40](max_seconds=40) and the kind to [aerial](clip_kind).
      not [iceland](-location), [ireland](location)
      I changed my mind, filmed by [Bea Strom](videographer).
      Footage type should be [grainy](clip_kind).
      nope a [leo kwan](videographer) [street](clip_kind) clip in [taipei](location)
      Sorry I need [fast](clip_kind) ones, [nine](max_seconds=9) seconds
      The location is [Cape Town](location).
      Max seconds [14](max_seconds=14), videographer [Uli Roth](videographer).
      no [norway](location), under [22](max_seconds=22)
      Make the videographer [Pam Ortiz](videographer).
    agreements: |
      Yes, find them.
      roll it
      Correct. Are they all in 4K?
      yes does the videographer take requests
      That's right do they have sound?
      Good, can I trim the length?
    refusals: |
      No, not that.
      no you misread
    asides: |
      How many seconds are in a day?
      find me a signwriter in Derby
      Who won the 1994 Stanley Cup?
      Give me a second, my editor crashed.
      the client keeps changing things
      No budget for a real shoot, sadly.
    hedges: |
      ok can i preview them free
      Sure, when the script is final.
      Yeah, I think we'll reuse last year's.
      yes but i doubt youll have any
    cancels: |
      Cut the footage search.
      abort
      ah forget it, i'll shoot it myself
  buy_bundle:
    description: Buy a download credit bundle by name.
    requests: |
      I'd like to buy the [Little and Often](bundle_name) bundle.
      get [two](bundles=2) of the [studio 100](bundle_name) credit packs
      Please order the [All You Can Click](bundle_name) bundle for [Marlow Design](company), starting [Monday](start_date).
      I've run out of credits and want to buy more.
      I like to purchase the [Pick & Mix](bundle_name) pack, [3](bundles=3) of them, from [June 1](start_date)
      buy credits
      Bill [Hill & Vale Ltd](company) for [The Big Year](bundle_name) bundle.
      top up our downloads from [tomorrow](start_date)
      Can you sell me a credit package?
      I have no downloads left. Order the [Just a Few](bundle_name) pack.
      [Pay by the Picture](bundle_name) bundle, [1](bundles=1)
      need to add download credits to the account
      We want [four](bundles=4) credit bundles for [Second Floor Media](company).
      My colleague has the [Made for Teams](bundle_name) bundle. I'll buy the same.
    slots:
      bundle_name:
        ask: Which bundle?
        type: text
        answers: |
          The one named [Plenty to Go On](bundle_name).
          [starter 10](bundle_name)
          [The Full Roll](bundle_name), billed to [Acorn Print](company).
          [Now & Then](bundle_name). [Two](bundles=2) of those.
          [no limits](bundle_name) from [the 1st](start_date)
          For [Good News Ltd](company), [5](bundles=5) of [Weekend Project](bundle_name).
      company:
        ask: Which company should we invoice?
        type: text
        answers: |
          Make it out to [The Paper Boat](company).
          [unit 7 creative](company)
          [Ask Alice](company), for the [Everyday Plus](bundle_name) bundle.
          [Signs of Leeds](company). Start it [Friday](start_date).
          [bloom & co](company), [3](bundles=3) bundles
          From [March 1](start_date), [one](bundles=1) pack for [Words by Wendy](company).
      bundles:
        ask: How many bundles?
        type: number
        answers: |
          [A single one](bundles=1).
          [6](bundles=6)
          [Three](bundles=3), from [next week](start_date).
          [2](bundles=2), invoiced to [Top Drawer](company).
          [ten](bundles=10) of [small change](bundle_name)
          [Four](bundles=4) of [Agency 500](bundle_name), beginning [today](start_date).
      start_date:
        ask: When should it start?
        type: text
        answers: |
          Let it begin [April 6](start_date).
          [today](start_date)
          [The 15th](start_date), for [2](bundles=2) packs.
          [Next Tuesday](start_date). The invoice goes to [Far & Wide](company).
          [jan 10](start_date) for [keep them coming](bundle_name)
          [Studio at the Mill](company) needs [three](bundles=3) from [Thursday](start_date).
    corrections: |
      No, I want [More Than Enough](bundle_name).
      The budget was cut, so only [1](bundles=1).
      the company is [red kite press](company) and the start is [the 20th](start_date)
      Start date should be [September 1](start_date).
      The bundle is [Pro 250](bundle_name), [two](bundles=2) of them.
      not [monday](-start_date), [wednesday](start_date)
      We rebranded, so bill [Plain Speaking](company).
      Number of bundles is [5](bundles=5).
      nope [3](bundles=3) of [click & keep](bundle_name), from [tomorrow](start_date)
      Sorry invoice is for [Made in Cork](company), and [four](bundles=4) packs
      Change the company to [North 53](company).
      I changed my mind, [The Daily Post](bundle_name) from [July 7](start_date).
      no [try it out](bundle_name) is the bundle, [big ideas](company) is the firm
      Make it [six](bundles=6), beginning [next Friday](start_date).
    agreements: |
      Yes, buy it.
      fine go
      Correct. When do the credits expire?
      yes does the bundle cover video too
      That's right will the invoice show VAT?
      Good, can the whole company use it?
    refusals: |
      No, don't charge that.
      no not right
    asides: |
      Who founded Rome, and when?
      ring Mr Oyelowo at 2
      Convert 300 euros to pounds.
      I'm a bundle of nerves about this launch.
      wait getting the po number
      No one told me we'd run low.
    hedges: |
      Sure, once finance approves.
      ok whats that per image
      Yes, if unused ones roll over.
      yeah we'll stay on the current plan
    cancels: |
      Void the bundle purchase.
      ditch the credits
      I prefer not to continue.
unserved: |
  I want to sell my own photos here.
  can you retouch a picture for me
  What are the rules on using a licensed photo in adverts?
  how long do bundle credits last
  I already licensed that image.
  our manager bought the credits
  Do not buy any photo.
  i dont need video clips
