flows:
  search_gear:
    description: Search for cameras and lenses to hire.
    requests: |
      I'm looking to see which [mirrorless](gear_kind) cameras by [Optika](maker) you have.
      what gear does [lens library](shop) carry
      I'm shooting a wedding and need some equipment ideas.
      Show me [Halden](maker) [macro](gear_kind) lenses stocked by [Focus Point](shop), under [40](max_daily=40) a day.
      anything [underwater](gear_kind) please
      I like to browse the [Zenar](maker) range, maximum [25](max_daily=25) per day
      cameras for hire
      [Verity](maker) is my favourite brand. What have you got of theirs?
      I'm really into [vintage](gear_kind) stuff. Which cameras are there?
      I have no decent lens. Could you show me a few?
      lenses below [sixty](max_daily=60)
      id like to compare camera bodies
      Is there a [Tom Brandt](maker) made [wide](gear_kind) lens at the shop [Alice Moore](shop)?
      Find [compact](gear_kind) ones at [Shutter & Stop](shop).
    slots:
      gear_kind:
        ask: What kind of gear?
        type: text
        answers: |
          A [telephoto](gear_kind) lens.
          the [instant](gear_kind) type
          [Portrait](gear_kind) lenses made by [Lumar](maker).
          Something [rugged](gear_kind). Up to [30](max_daily=30) a day.
          [action](gear_kind) cameras from the shop [click 24](shop)
          A [Norra](maker) [zoom](gear_kind) lens for under [55](max_daily=55).
      maker:
        ask: Which maker?
        type: text
        answers: |
          My mount only takes [Kessler](maker).
          [sunmark](maker)
          Made by [Iris Works](maker), hired out by [The Darkroom](shop).
          [Palo](maker), their [fisheye](gear_kind) ones.
          [vexa](maker), max [20](max_daily=20)
          At [Kit Cupboard](shop), an [Oberon](maker) [prime](gear_kind) lens.
      shop:
        ask: From which hire shop?
        type: text
        answers: |
          [Cameras by the Day](shop) is near me.
          [f8 rentals](shop)
          [Neil Grant](shop) hires them out, [Eva Stahl](maker) makes them.
          [Point & Shoot](shop), for [45](max_daily=45) or less.
          [studio](gear_kind) lights at [the grip store](shop)
          Through [Snap Leeds](shop), the [Riko](maker) brand, [35](max_daily=35) tops.
      max_daily:
        ask: What is the most you would pay a day?
        type: number
        answers: |
          [Fifty](max_daily=50).
          no more than [15](max_daily=15)
          [120](max_daily=120), for a [professional](gear_kind) body.
          About [70](max_daily=70). It should be made by [Castell](maker).
          [28](max_daily=28) at the shop [borrowed light](shop)
          For [Axon](maker)'s [tilt](gear_kind) lens, [90](max_daily=90).
    corrections: |
      No, I'd rather have [manual](gear_kind) ones.
      The maker is [Solara](maker) and the shop is [Frame One](shop).
      i can stretch to [80](max_daily=80)
      Not [macro](-gear_kind), [wildlife](gear_kind) lenses, up to [100](max_daily=100).
      I want to get it from [Good Glass](shop).
      change the maker to [tessar & co](maker)
      Nope, a [Mirano](maker) made [panoramic](gear_kind) camera.
      Daily limit [18](max_daily=18), kind [basic](gear_kind).
      I changed my mind, the [Quill](maker) line.
      no stocked by [aperture house](shop), built by [dyna](maker), [65](max_daily=65) max
      The shop should be [Hire 4 Less](shop).
      Sorry the price is [22](max_daily=22) not [220](-max_daily)
      Make it [thermal](gear_kind) cameras at the store [Night Eyes](shop).
      brand [elmo park](maker) and rate [42](max_daily=42)
    agreements: |
      Yes, search that.
      sure thats it
      Fine. Who is the maker of the cheapest?
      yes does the daily rate include batteries
      Correct is that shop open Sundays?
      Right, do they need a deposit?
    refusals: |
      No, that's inaccurate.
      nope
    asides: |
      Look up who won the 1990 Ashes.
      find me a scaffolder
      What's the speed of light in miles?
      I can't focus today, sorry.
      no, my contact lens fell out
      The bride is my cousin.
    hedges: |
      ok would they fit my camera
      Sure, once the client confirms.
      Yeah, I think my phone will do.
      yes though im unsure about the brand
    cancels: |
      End the gear search.
      cut
      ah leave it, i'll borrow a friend's
  hire_kit:
    description: Hire a named camera kit.
    requests: |
      I want to hire [The Wedding Bag](kit_name) from [Friday](start_date) to [Monday](end_date).
      reserve [run & gun](kit_name) for me
      Please book [two](kits=2) of [Studio in a Box](kit_name), [with damage cover](is_insured=yes).
      I've picked my kit and want to reserve it.
      I like to rent [Safari 600](kit_name) until [August 20](end_date), [without insurance](is_insured=no)
      hire a kit
      Our class needs [8](kits=8) of [Start Here](kit_name) from [the 6th](start_date).
      can i take [stars by night](kit_name) [tomorrow](start_date)
      I'm shooting a magazine cover. Hold [Nothing but Light](kit_name) for me.
      Put the camera package aside under my name.
      [Weekend in Paris](kit_name), [May 3](start_date) to [May 6](end_date), [1](kits=1) kit
      id like to confirm the equipment rental
      Book me the outfit through [Sunday](end_date) and [insure it](is_insured=yes).
      I need to reserve [three](kits=3) camera kits.
    slots:
      kit_name:
        ask: Which kit?
        type: text
        answers: |
          The one named [All You Need](kit_name).
          [street 35](kit_name)
          [Up Close](kit_name), from [Wednesday](start_date).
          I want [Land & Sea](kit_name). [Two](kits=2) of them.
          [the quiet observer](kit_name), [insured](is_insured=yes)
          From [the 2nd](start_date) to [the 9th](end_date), [Say Cheese](kit_name).
      start_date:
        ask: When will you collect it?
        type: text
        answers: |
          I'll come by on [June 12](start_date).
          [today](start_date)
          [Saturday](start_date), returning [Tuesday](end_date).
          [The 17th](start_date). [I have my own cover](is_insured=no).
          [next monday](start_date) for [light work](kit_name)
          Back [July 5](end_date), out [July 1](start_date), [4](kits=4) kits.
      end_date:
        ask: When will you return it?
        type: text
        answers: |
          You'll have it back on [the 23rd](end_date).
          [thursday](end_date)
          [March 10](end_date), after collecting [March 7](start_date).
          [Next Friday](end_date), all [three](kits=3).
          [oct 2](end_date) and [add the protection](is_insured=yes)
          [Long Shot](kit_name) from [tomorrow](start_date) until [Sunday](end_date).
      kits:
        ask: How many kits?
        type: number
        answers: |
          [One](kits=1) will do.
          [5](kits=5)
          [Two](kits=2), from [April 14](start_date).
          [3](kits=3) of [The Second Shooter](kit_name).
          [six](kits=6), [ill risk it uninsured](is_insured=no)
          Until [the 30th](end_date) I need [4](kits=4), [fully covered](is_insured=yes).
      is_insured:
        ask: Would you like damage cover?
        type: bool
        answers: |
          [I'll take my chances](is_insured=no).
          [leave it on](is_insured=yes), im clumsy
          [My own policy is fine](is_insured=no). I collect [Monday](start_date).
          [Better safe than sorry](is_insured=yes), for [both](kits=2) kits.
          [i can do without](is_insured=no), its back by [saturday](end_date)
          [Yes](is_insured=yes), on [one](kits=1) [Rain or Shine](kit_name) kit.
    corrections: |
      No, I want [The Full Picture](kit_name).
      The shoot moved, so [the 11th](start_date) to [the 13th](end_date).
      actually [take the cover off](is_insured=no)
      My assistant is ill, so only [1](kits=1).
      The kit is [Flash & Go](kit_name) and the quantity is [three](kits=3).
      not back [monday](-end_date), back [wednesday](end_date)
      I changed my mind, [Birds at 800](kit_name), [with insurance](is_insured=yes).
      Start date should be [November 4](start_date).
      nope [2](kits=2) kits, from [friday](start_date), [no cover](is_insured=no)
      Sorry it's on a boat so I [do want it protected](is_insured=yes)
      Change the return date to [January 9](end_date).
      no [made for motion](kit_name), until [the 27th](end_date)
      Number of kits is [5](kits=5).
      Collection [tomorrow](start_date), return [next Thursday](end_date).
    agreements: |
      Yes, reserve it.
      thats everything yes
      That is correct what does the cover exclude?
      Good. What time is it due back?
      yes are memory cards in the kit
      Fine, who is the maker and what's the deposit?
    refusals: |
      No, don't reserve that.
      no its wrong
    asides: |
      When is sunset in Oslo on the 21st?
      text Dmitri the 2 addresses
      Who invented the telephone?
      I have to cover for a colleague, back in a sec.
      no pressure, its only my first paid job
      I hope it isn't heavy.
    hedges: |
      Yes, if I can pick it up before nine.
      ok so what would that cost
      Sure, when the client pays me.
      yeah i'll make do with my own kit
    cancels: |
      Terminate the hire.
      thats a wrap, dont book
      scrap it
  search_workshops:
    description: Find photography workshops.
    requests: |
      Are there [landscape](subject) workshops in [Keswick](town)?
      find classes taught by [ruth ansel](tutor)
      I don't know how to use half these buttons. What courses are there?
      I want a [Kofi Darko](tutor) [street](subject) workshop for [complete beginners](level=beginner).
      Will be nice something [advanced](level=advanced) in [Portland](town) about [night](subject) photography
      photo workshops
      [Mina Park](tutor) is my favourite tutor. Is she teaching in [Leeds](town)?
      anything [abstract](subject) to learn please
      Could you list your photography lessons?
      workshops for [people who know the basics](level=intermediate)
      I'm really into [fashion](subject) stuff. Show me classes.
      i have no training and want to see whats taught
      Classes in [Austin](town), [intermediate](level=intermediate).
      What is [Leo Brandl](tutor)'s latest course?
    slots:
      subject:
        ask: What kind of photography?
        type: text
        answers: |
          Mostly [wildlife](subject).
          the [documentary](subject) kind
          [Sports](subject) photography with [Dan Reyes](tutor).
          [Newborn](subject) pictures. I'm [just starting](level=beginner).
          [aerial](subject) stuff near [reno](town)
          A [product](subject) class in [Bristol](town), [advanced](level=advanced).
      tutor:
        ask: Any tutor in mind?
        type: text
        answers: |
          I follow [Ada Whitlock](tutor).
          [j. p. moreau](tutor)
          [Florence Hart](tutor), when she's in [Chester](town).
          [Sam Iqbal](tutor)'s [travel](subject) course.
          [nora beck](tutor), [the hardest level](level=advanced)
          In [Savannah](town), led by [Troy Mills](tutor), on [architecture](subject).
      town:
        ask: In which town?
        type: text
        answers: |
          I can reach [Lincoln](town).
          [santa cruz](town)
          [Whitby](town), for [seascape](subject) work.
          [Boise](town). The tutor I want is [Gail Nye](tutor).
          [derby](town), [middling level](level=intermediate)
          A [beginner](level=beginner) [flower](subject) workshop in [Kew](town).
      level:
        ask: Beginner, intermediate or advanced?
        type: beginner|intermediate|advanced
        answers: |
          [I've only used auto mode](level=beginner).
          [intermediate](level=intermediate)
          [Expert](level=advanced), in [studio](subject) photography.
          [Beginner](level=beginner). I live in [Ayr](town).
          [not new but not great](level=intermediate), with [eli stone](tutor) please
          [Advanced](level=advanced), a [Rin Abe](tutor) class in [Seattle](town).
    corrections: |
      No, I'd rather learn [pet](subject) photography.
      The tutor is [Owen Marsh](tutor) and the town is [Ely](town).
      that sounds hard, [the easiest](level=beginner)
      Change the level to [advanced](level=advanced) and the subject to [macro](subject).
      Not [Keswick](-town), [Kendal](town).
      i want to study under [bea costa](tutor)
      Nope, a [Hal Winter](tutor) [portrait](subject) class.
      Subject should be [event](subject).
      Sorry I am in [Tacoma](town) and [halfway there](level=intermediate)
      no [urban](subject), in [glasgow](town), [for novices](level=beginner)
      Make the tutor [Zara Quist](tutor).
      I changed my mind, [Brighton](town).
      Level [intermediate](level=intermediate), tutor [Ian Pell](tutor).
      not [night](-subject), [nature](subject), near [bend](town)
    agreements: |
      Yes, look for those.
      right on
      Correct. Has the tutor published anything?
      yes do i need my own camera
      That's it how big are the groups?
      Good, can I switch level if it's too easy?
    refusals: |
      No, that's not it.
      not quite no
    asides: |
      How long is the Nile in kilometres?
      find me a pest controller in Hull
      Who won the 2014 Masters?
      My dad had a workshop in the garage.
      all my photos are blurry
      No, wait, the doorbell.
    hedges: |
      ok are they at weekends
      Sure, after I get a camera.
      Yeah, I'll probably teach myself.
      yes provided theyre cheap
    cancels: |
      Never mind the workshops.
      abandon
      I'd like to stop this search.
  book_workshop:
    description: Book a photography workshop by title.
    requests: |
      Please book me on [Get Off Auto](title).
      [two](places=2) places on [light & shadow](title) for [saturday](date)
      I want to attend [The Golden Hour](title), and I [need to borrow a camera](needs_camera=yes).
      I have chosen a class and want to sign up.
      I like to reserve [50 Frames a Day](title) on [June 8](date), [3](places=3) people, [we bring own cameras](needs_camera=no)
      book workshop
      I'm camera shy myself, so I'd like to be behind one. Enrol me in [Look Again](title).
      save [four](places=4) seats at the class [tomorrow](date)
      Can you register me for the photo course?
      My wife would love [A Morning in Margate](title). Book it.
      [Step by Step](title), [the 14th](date)
      id like to pay for the lesson
      Reserve [one](places=1) place and [lend me a camera](needs_camera=yes).
      Put my name down for [Don't Say Smile](title).
    slots:
      title:
        ask: Which workshop?
        type: text
        answers: |
          Its name is [What the Eye Misses](title).
          [flash 101](title)
          [Hold It There](title), on [Sunday](date).
          [Rust & Ruin](title). We need [2](places=2) places.
          [after dark](title), [using my own gear](needs_camera=no)
          [Three](places=3) for [The Long Exposure](title) on [May 20](date).
      date:
        ask: On which date?
        type: text
        answers: |
          The [October 11](date) one.
          [next wednesday](date)
          [The 3rd](date), for [five](places=5).
          [This Friday](date). I'll [need a loan camera](needs_camera=yes).
          [april 9](date) for [seeing things](title)
          [One](places=1) place, [Monday](date), [no camera needed](needs_camera=no).
      places:
        ask: How many places?
        type: number
        answers: |
          [Only me](places=1).
          [6](places=6)
          [Two](places=2), on [the 26th](date).
          [4](places=4). [None of us owns a camera](needs_camera=yes).
          [three](places=3) on [faces at work](title)
          For [In Plain Sight](title) on [July 15](date), [7](places=7).
      needs_camera:
        ask: Do you need to borrow a camera?
        type: bool
        answers: |
          [Mine is fine](needs_camera=no).
          [ive only got a phone so id better](needs_camera=yes)
          [I'm bringing one](needs_camera=no). Book [2](places=2) places.
          [Put one aside for me](needs_camera=yes), for [Thursday](date).
          [i can do without](needs_camera=no) for [small worlds](title)
          [Yes](needs_camera=yes), there are [three](places=3) of us on [March 1](date).
    corrections: |
      No, I want [Out of Focus](title).
      Nope. My friend is busy, so [1](places=1).
      change the date to [the 22nd](date) and [add a camera](needs_camera=yes)
      Actually [I'll bring my own](needs_camera=no).
      The workshop is [Black & White in Bath](title), [four](places=4) places.
      not [saturday](-date), [sunday](date)
      I changed my mind, [Take 2](title) on [August 5](date).
      Number of places should be [3](places=3).
      no [2](places=2) people, [friday](date), [no loan needed](needs_camera=no)
      Sorry mine broke, I [need to borrow](needs_camera=yes)
      The date is [next Tuesday](date).
      Make it [The Whole Story](title) and [lend us cameras](needs_camera=yes).
      [five](places=5) not [four](-places), for [tomorrow](date)
      Title [Closer Still](title), date [September 18](date).
    agreements: |
      Yes, book it.
      smashing
      Correct. Which camera would I be lent?
      yes who is the tutor
      That's fine what time does it start?
      Good, can I add a place later?
    refusals: |
      No, don't book that one.
      no mixed up
    asides: |
      What's 35 percent of 900?
      call Aunt Mirela
      Show me the headlines from Kenya.
      My place is such a mess today.
      one sec, checking my shifts
      Will there be much walking?
    hedges: |
      Yes, if it's not all theory.
      ok whats the fee
      Sure, once I find a babysitter.
      yeah ill stay on the one i booked before
    cancels: |
      Withdraw the workshop booking.
      nix
      oh leave it, another time
unserved: |
  Can you clean my camera's sensor?
  i want to sell you a lens
  What is the late fee on a hired kit?
  how long does a workshop last
  I already reserved the kit by phone.
  my editor booked the workshop for me
  Do not hire anything for me.
  i dont want to see any classes
