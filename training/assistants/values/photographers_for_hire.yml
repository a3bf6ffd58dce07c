flows:
  find_photographer:
    description: Search for photographers.
    requests: |
      We need some nice pictures taken but don't know anyone. Who is there?
      photographers near me
      Find a [portrait](style) photographer in [Leicester](city).
      Who works for the [Bright Eyes](agency) agency?
      any [candid](style) photographers rated [4](min_rating=4) or more
      I like to find photographer in [Tampa](city) [who has a drone](has_drone=yes).
      Show me [Frame & Focus](agency)-represented people near [Ghent](city).
      im really into [moody](style) stuff, who shoots like that
      Can you recommend someone with a camera for our event?
      Search for [5](min_rating=5) star [newborn](style) photographers. [No aerial shots needed](has_drone=no).
      I won't drone on. I just need to find a photographer in [Derry](city).
      I want to compare portfolios.
      [Snap Happy](agency) is my favourite agency. Who do they have for [fashion](style) work?
      list photographers around [salt lake city](city)
    slots:
      style:
        ask: What style of photography?
        type: text
        answers: |
          Anything [natural](style) please.
          [documentary](style)
          The [formal](style) kind, in [Oxford](city).
          some [product](style) ones from [sharp practice](agency)
          Something [dramatic](style), [with shots from above](has_drone=yes).
          I like [vintage](style) looks. [Four](min_rating=4) stars at least.
      city:
        ask: In which city?
        type: text
        answers: |
          The party is in [San Antonio](city).
          they need [4.5](min_rating=4.5) stars
          [Dundee](city), for [pet](style) pictures.
          [paris](city), through [london calling](agency)
          [Nashville](city). [Ground level is fine](has_drone=no).
          A [sports](style) one in [Cork](city) rated [3](min_rating=3) or up.
      agency:
        ask: From any particular agency?
        type: text
        answers: |
          My cousin used [Say Cheese](agency).
          [studio 35](agency) maybe
          [Light & Shade](agency), their [Bristol](city) people.
          [the picture people](agency), someone [artistic](style)
          In [Denver](city), signed with [Mile High Images](agency), [5](min_rating=5) stars.
          [Golden Hour](agency), [if they fly drones](has_drone=yes).
      min_rating:
        ask: What minimum rating?
        type: number
        answers: |
          No lower than [four](min_rating=4).
          i want [street](style) photos
          [4.8](min_rating=4.8), in [Boston](city).
          [3](min_rating=3) is ok, [no drone](has_drone=no)
          [Five](min_rating=5), from [Click Collective](agency).
          [4](min_rating=4) stars, a [playful](style) one near [Hove](city).
      has_drone:
        ask: Do they need to have a drone?
        type: bool
        answers: |
          [A normal camera is fine](has_drone=no).
          [i want the whole farm from the air](has_drone=yes)
          [I can do without](has_drone=no). I'd like [classic](style) shots.
          [that would be cool](has_drone=yes), in [reno](city)
          [No](has_drone=no), but [4.5](min_rating=4.5) stars please.
          [It's a must](has_drone=yes). Try [Up & Away](agency) in [Leeds](city).
    corrections: |
      No, I'd rather have [editorial](style).
      [glasgow](city) and [5](min_rating=5) stars
      Actually [a drone is needed](has_drone=yes).
      The agency is [Bright Ideas](agency), not [Bright Eyes](-agency).
      That's too picky, [3.5](min_rating=3.5) will do.
      I changed my mind, I want [family](style) ones in [Orlando](city).
      no [nothing aerial](has_drone=no), from [still life](agency)
      The event moved to [Bruges](city).
      No Style is [corporate](style), rating [four](min_rating=4), [with Drone](has_drone=yes)
      go through [Open Shutter](agency) instead
      someone [quirky](style)
      Change the city to [Omaha](city) and the agency to [F8 Partners](agency).
      [4](min_rating=4) not [5](-min_rating)
      Make it [nature](style) photographers near [Banff](city).
    agreements: |
      Yes, find them.
      yep thats me
      Correct. Are they licensed for drones?
      yes who has the top rating
      That's right what do they charge an hour?
      Good, does the agency take a cut?
    refusals: |
      No, that's not it.
      no wrong stuff
    asides: |
      Hold on, my fiance is saying something.
      who invented the Polaroid in 1948
      I always blink in photos.
      Find me a caterer's supply shop.
      my phone camera is cracked
      What's the time difference to Seoul?
    hedges: |
      ok if they aren't all booked up
      Sure, after we set the budget.
      Yes, although my nephew might do it.
      right, and can I see samples first
    cancels: |
      Stop the photographer search.
      cut
      Never mind, we'll use our phones.
  book_shoot:
    description: Book a named photographer for a shoot.
    requests: |
      I've chosen my photographer and want to book.
      book a photo shoot
      Please book [Elena Marsh](photographer) for me.
      I want [Kofi Brandt](photographer) to photograph [Baby Isla](subject) on [Sunday](shoot_date).
      book [jo yamada](photographer) for [3](hours=3) hours at [the botanic garden](location)
      I like to reserve a shoot in [Pier 39](location), [with retouching](retouch=yes).
      My son [Caleb](subject) needs headshots by [Nina Roth](photographer). Book it.
      Can you confirm a session with the one I picked?
      [Dario Fenn](photographer) is my favourite. Get him for [May 14th](shoot_date).
      [two](hours=2) hour shoot [tomorrow](shoot_date), [leave the pics unedited](retouch=no)
      I've been in touch with [Ruth Ames](photographer) and now want to book her.
      set up a sitting for me
      Book an [Omar Keel](photographer) session at [Castle by the Lake](location).
      Schedule photos of [The Hendry Family](subject) for [the 9th](shoot_date).
    slots:
      photographer:
        ask: Which photographer?
        type: text
        answers: |
          We settled on [Priya Holm](photographer).
          [sam dacosta](photographer)
          [Lars Egan](photographer), shooting [Grandpa Joe](subject).
          [mia fox](photographer) for [4](hours=4) hours
          [Tilly](subject) should be photographed by [Ann Weller](photographer) on [Friday](shoot_date).
          [Ben Okri-Shaw](photographer), at [Union Station](location).
      subject:
        ask: Who is being photographed?
        type: text
        answers: |
          It's my daughter, [Francesca](subject).
          it should be at [Kew Bridge](location)
          [Martin Lowe](subject), with [Zoe Park](photographer) behind the camera.
          our dog [biscuit](subject), for [an hour](hours=1)
          Pictures of [Aunt May](subject), and [smooth the wrinkles](retouch=yes).
          [Ravi and Tess](subject), on [June 20](shoot_date) at [Rose Court](location).
      location:
        ask: Where will the shoot be?
        type: text
        answers: |
          Down at [The Old Tram Shed](location).
          [12 harbour view](location)
          [Central Park](location), on [Saturday](shoot_date).
          [salt & light studio](location), [2](hours=2) hours
          At [Bluebell Wood](location) with [Ida Stern](photographer).
          [City Hall](location), where [Noel](subject) graduates. [No editing](retouch=no).
      shoot_date:
        ask: On what date?
        type: text
        answers: |
          We were thinking [October 3rd](shoot_date).
          we need [5](hours=5) hours
          [Next Tuesday](shoot_date), for [three](hours=3) hours.
          [the 27th](shoot_date) at [west beach](location)
          [Monday](shoot_date), if [Hugo Lane](photographer) can.
          [April 1](shoot_date), which is [Lottie](subject)'s birthday. [Touch them up](retouch=yes) too.
      hours:
        ask: For how many hours?
        type: number
        answers: |
          [One](hours=1) should be enough.
          about [6](hours=6)
          [Two](hours=2), [with airbrushing](retouch=yes).
          [8](hours=8) on [august 16](shoot_date)
          [Four](hours=4) at [The Grange](location).
          [3](hours=3) hours of [Cal Reyes](photographer) taking pictures of [Dana](subject).
      retouch:
        ask: Would you like the photos retouched?
        type: bool
        answers: |
          [I don't mind my freckles](retouch=no).
          [make me look ten years younger](retouch=yes)
          [As they come is fine](retouch=no). Just [2](hours=2) hours.
          [a little polish please](retouch=yes), [eddie](subject) has a black eye
          [No](retouch=no), [Vera Lund](photographer) gets it right first time.
          [Leave it on](retouch=yes), and come [Thursday](shoot_date) to [Mill House](location).
    corrections: |
      No, I'd rather have [Helena Marsh](photographer) take them.
      [4](hours=4) hours on [saturday](shoot_date)
      [Skip the retouching](retouch=no).
      It will rain, so [The Glasshouse](location) instead.
      It's [Callum](subject) in the photos, not [Caleb](-subject).
      You swapped us. [Nina Roth](subject) poses and [Caleb Orr](photographer) shoots.
      I changed my mind, I want [the 21st](shoot_date) at [Dock 5](location).
      we can only afford [1](hours=1)
      No Photographer is [Ian Bose](photographer), hours [two](hours=2), [with editing](retouch=yes)
      do it [next friday](shoot_date)
      Change the place to [Town & Gown](location) and [do retouch](retouch=yes).
      photograph my mum [gloria](subject) instead
      Make it [Ava Nash](photographer) on [July 7](shoot_date).
      nope, [3](hours=3) hours at [the quarry](location)
    agreements: |
      Yes, book the shoot.
      super, confirm
      That is correct how much is retouching?
      Fine. Which agency is she with?
      yes does he bring a drone
      Good, can we run over the hours?
    refusals: |
      No, don't book it.
      no thats muddled
    asides: |
      Let me check the sunset time myself.
      how many hours to fly to Dubai
      I need a haircut first.
      Look up the 2010 Oscar host.
      the baby never smiles for strangers
      Find a key cutter in Soho.
    hedges: |
      yes if the weather holds
      Okay, when would I get the pictures?
      Sure, once my wife has seen his work.
      yeah I think the old photos will do
    cancels: |
      Call off the shoot.
      scrub it
      I no longer need the session, thank you.
  search_stock:
    description: Search ready-made stock photos.
    requests: |
      I need an image for my website. What do you already have?
      stock photos
      Find [cheerful](mood) stock pictures.
      Show me photos taken by [Anya Kroll](photographer).
      any [wide](orientation=landscape) images from the [city at night](collection) collection
      I like to search [calm](mood) images, [without people](with_people=no).
      Look for a [Theo Baptiste](photographer) [wintry](mood) shot.
      im after [gritty](mood) stuff for a poster, whats in the library
      Can I browse your image library?
      What is [Mei Sandoval](photographer)'s latest in [Work & Play](collection)?
      Search [square](orientation=square) pictures [with people in them](with_people=yes).
      People say your library is good. Show me [bright](mood) ones.
      need pics for a brochure, let me look
      Any [Rolf Dane](photographer)-shot [upright](orientation=portrait) photos in [Slow Mornings](collection)?
    slots:
      mood:
        ask: What mood should the photo have?
        type: text
        answers: |
          Something [warm](mood), please.
          [mysterious](mood)
          The [festive](mood) type, [with a crowd](with_people=yes).
          [lonely](mood) ones by [erik sato](photographer)
          Anything [fresh](mood) from [Green Living](collection), [horizontal](orientation=landscape).
          A [Lou Amari](photographer) [nostalgic](mood) picture.
      photographer:
        ask: By any photographer in particular?
        type: text
        answers: |
          I like the eye of [Carmen Voss](photographer).
          it should be [square](orientation=square)
          [Nate Ibe](photographer), from [On the Road](collection).
          [uli berg](photographer), something [stormy](mood)
          In [Faces of Lima](collection), the ones [Lima Torres](photographer) took.
          [Gail Prior](photographer), [empty scenes only](with_people=no).
      collection:
        ask: From which collection?
        type: text
        answers: |
          The one named [A Day at the Office](collection).
          [summer 2024](collection)
          [Land & Sea](collection), by [Finn Oakes](photographer).
          [close to home](collection), [cosy](mood) ones
          [Big Skies](collection), [tall](orientation=portrait) format.
          [Just Us](collection). [I want faces in it](with_people=yes), something [happy](mood).
      orientation:
        ask: Landscape, portrait or square?
        type: landscape|portrait|square
        answers: |
          [Wide, for a banner](orientation=landscape).
          i want it [peaceful](mood)
          [Portrait](orientation=portrait), by [Aya Moor](photographer).
          [equal sides](orientation=square), [nobody in it](with_people=no)
          [Vertical](orientation=portrait), from [High Places](collection).
          [Landscape](orientation=landscape), [sunny](mood), [with people](with_people=yes).
      with_people:
        ask: Should there be people in it?
        type: bool
        answers: |
          [Just scenery is fine](with_people=no).
          [a few humans would be nice](with_people=yes)
          [I can do without them](with_people=no). Keep it [minimal](mood).
          [it needs some life](with_people=yes), [square](orientation=square) please
          [No](with_people=no), like [Jan Pirro](photographer)'s work.
          [Leave them in](with_people=yes), from [Market Day](collection).
    corrections: |
      No, I'd rather have [gloomy](mood).
      [portrait](orientation=portrait) and [no people](with_people=no)
      The photographer is [Anja Kroll](photographer), not [Anya Kroll](-photographer).
      It's for a slide, so [sideways](orientation=landscape).
      I changed my mind, I want [vivid](mood) ones from [City by Day](collection).
      [do include people](with_people=yes)
      try [Far Afield](collection)
      no by [dov klein](photographer), [square](orientation=square)
      No Mood is [serious](mood), Collection [Board Room](collection)
      the ones [sia lund](photographer) shot
      Make it [romantic](mood), [with a couple in it](with_people=yes), [upright](orientation=portrait).
      something [sleepy](mood) instead
      Sorry, [River Lee](photographer) took them and [Rivers](collection) is the set.
      change collection to [top 100](collection) and [lose the people](with_people=no)
    agreements: |
      Yes, show me.
      right on
      Correct. Did the people sign releases?
      yes how much is a licence
      That's it who took the first one?
      Good, can I crop them square?
    refusals: |
      No, not like that.
      wrong
    asides: |
      One sec, opening my layout.
      how is Apple stock doing
      I'm in a strange mood today.
      Find me a sign writer in Bury.
      my designer quit last week
      How many people live in Osaka?
    hedges: |
      sure if they're high resolution
      Okay, but will they have watermarks?
      Yes, after I speak to the client.
      fine, I'll take one myself
    cancels: |
      Drop the image search.
      quit
      Oh forget the stock photos.
  license_photo:
    description: Buy a licence for a named photo.
    requests: |
      I've found the image and need the rights to it.
      license a picture
      I want to license [Rain on Fifth Avenue](photo_title).
      Buy [The Last Bus](photo_title) by [Ines Calder](photographer) for [2](years=2) years.
      licence [dog in a hat](photo_title) for [my own use](usage=personal)
      I like to purchase [Sunrise No. 8](photo_title) for the company [Oak & Ash Ltd](licensee).
      Get me [Pavel Rusk](photographer)'s [Almost There](photo_title), [for an ad campaign](usage=commercial).
      How can I pay to use one of your photos? Let's do it.
      rights to [look at me](photo_title) in the name of [the daily post](licensee), [editorial](usage=editorial)
      I need [five](years=5) years on [Stopped by Snow](photo_title).
      ill buy that stock image
      License a [Hana Quist](photographer) photo to [Bloom Dental Supplies](licensee).
      Please sell me [Two Chairs](photo_title).
      Will be great to license [Harbour at Six](photo_title) for [one](years=1) year.
    slots:
      photo_title:
        ask: What is the photo called?
        type: text
        answers: |
          Its title is [The Way Back Down](photo_title).
          [not now](photo_title)
          [Bread & Milk](photo_title), taken by [Yara Nell](photographer).
          [platform 9](photo_title) for [3](years=3) years
          [Morning in Hanoi](photo_title), for [a news story](usage=editorial) in [Weekly World](licensee).
          [Tom Birch](photographer) named it [Hold Still](photo_title).
      photographer:
        ask: Who took it?
        type: text
        answers: |
          The credit says [Odile Marchand](photographer).
          its for [commercial](usage=commercial) use
          [Jay Patel](photographer), and the licence goes to [Kay Patel](licensee).
          [red door](photo_title) is by [leo finch](photographer)
          It's a [Rosa Dunn](photographer) picture. [Ten](years=10) years please.
          [Ali Moss](photographer), [just for my wall](usage=personal).
      licensee:
        ask: Whose name should the licence be in?
        type: text
        answers: |
          Make it out to [Fresh Start Cleaning](licensee).
          me, [greg holloway](licensee)
          [Made by Us](licensee), for [4](years=4) years.
          [north star press](licensee), [editorial](usage=editorial)
          [Studio 7 Design](licensee) is buying, and [Eva Roth](photographer) is the photographer.
          [Lena Cho](licensee), for [First Steps](photo_title).
      usage:
        ask: Personal, editorial or commercial use?
        type: personal|editorial|commercial
        answers: |
          [It's going on our packaging](usage=commercial).
          we need it [2](years=2) years
          [For a magazine article](usage=editorial), in [Town Life](licensee).
          [personal](usage=personal), [1](years=1) year
          [Only for my scrapbook](usage=personal). It's [Low Sun](photo_title).
          [Commercial](usage=commercial), [three](years=3) years, for [Bolt & Nut](licensee).
      years:
        ask: For how many years?
        type: number
        answers: |
          [A decade](years=10).
          just [one](years=1)
          [Two](years=2), for [advertising](usage=commercial).
          [5](years=5) under [hill farm shop](licensee)
          [Seven](years=7) for [Empty Pool](photo_title).
          [3](years=3), on the [Max Orlov](photographer) shot, [editorial](usage=editorial).
    corrections: |
      No, I'd rather have [The First Bus](photo_title).
      [3](years=3) years, [commercial](usage=commercial)
      The licensee is [Oak & Elm Ltd](licensee), not [Oak & Ash Ltd](-licensee).
      The budget shrank, so only [1](years=1).
      I changed my mind, I want [Fog at Dover](photo_title) by [Una Pell](photographer).
      [its just for me at home](usage=personal)
      put it in [marta silva](licensee)'s name
      no [kit rowe](photographer) took it
      No Usage is [editorial](usage=editorial), Name [The Evening Echo](licensee)
      Sorry, [Ed Gray](photographer) shot it and [Gray Matters](licensee) is buying.
      Make it [Sunrise No. 9](photo_title) for [six](years=6) years.
      [4](years=4) not [2](-years)
      We'll be [selling things with it](usage=commercial), for [five](years=5) years.
      nope, [cat in a box](photo_title), [personal](usage=personal)
    agreements: |
      Yes, buy the licence.
      agreed
      That is correct can I renew after those years?
      Fine. Must I credit the photographer?
      yes which collection is it from
      Good, does commercial cover billboards?
    refusals: |
      No, don't buy it.
      no thats incorrect
    asides: |
      Wait, I need the company card.
      how many years did the Ming dynasty last
      Our lawyer is on holiday.
      Find a courier in Basel.
      this is all new to me
      What's 18 percent of 350?
    hedges: |
      ok provided nobody else is using it
      Sure, what's the total?
      Yes, as soon as my editor signs off.
      yeah we'll keep the current picture
    cancels: |
      Cancel the licence purchase.
      rescind it
      ah leave it, I'll find a free one
unserved: |
  I want to list myself as a photographer.
  can you develop a roll of film
  What's the fee for moving a shoot?
  what are the rules on editing a licensed photo
  I've already booked the photographer.
  our designer licensed that image last week
  Don't book any shoot.
  i dont need stock photos
