flows:
  browse_prints:
    description: Search the catalogue of art prints.
    requests: |
      My walls are bare. Can you show me some art?
      print ideas
      I'm looking for [abstract](style) prints.
      Do you have anything painted by [Maren Oakes](artist)?
      show me a [Tomas Ibarra](artist) [botanical](style) print
      I like to see works from the [Northern Light](collection) collection.
      Find [moody](style) pictures, [limited editions only](limited_only=yes).
      What sort of posters do you carry? I want to look around.
      [Suki Brandt](artist) is my favourite painter. What of hers is in [City After Rain](collection)?
      im really into [geometric](style) stuff
      Search the [Rooms & Windows](collection) range for [Abel Frost](artist)'s latest. [Open editions are fine](limited_only=no).
      I have limited wall space and no taste, please find me some [simple](style) prints.
      help me find artwork for the hallway
      Any [Ola Winter](artist)-drawn [vintage](style) posters in [Series 9](collection)?
    slots:
      artist:
        ask: Which artist do you like?
        type: text
        answers: |
          I recently discovered [Imani Roux](artist).
          [felix dunmore](artist)
          [Greta Sol](artist), from her [Still Water](collection) collection.
          something [colourful](style) by [j. m. okoro](artist)
          Work by [Pavel Lind](artist). [It must be a numbered run](limited_only=yes).
          In [Far From Home](collection), the [dreamy](style) ones that [Wren Adler](artist) did.
      collection:
        ask: From which collection?
        type: text
        answers: |
          The one called [A Year in the Garden](collection).
          the artist is [Noor Halabi](artist)
          [Paris 1925](collection), anything [elegant](style).
          from [small things](collection), by [eli marsh](artist)
          [Salt & Sky](collection). [I don't mind mass-produced ones](limited_only=no).
          Try [Dara Quill](artist)'s pieces in the [Look Again](collection) series.
      style:
        ask: What style are you after?
        type: text
        answers: |
          Anything [rustic](style) please.
          the [minimal](style) kind
          Some [bold](style) ones, by [Hana Petrov](artist) if possible.
          [coastal](style), and [only rare editions](limited_only=yes)
          I want something [playful](style) from [Once Upon a Time](collection).
          A [Luis Ferro](artist) [surreal](style) piece, [any edition](limited_only=no).
      limited_only:
        ask: Should I show only limited editions?
        type: bool
        answers: |
          [Ordinary ones are fine](limited_only=no).
          [i want something exclusive](limited_only=yes)
          [Show me everything](limited_only=no) that is [floral](style).
          [thats all i collect](limited_only=yes), mainly [ruth amsel](artist)
          [Yes](limited_only=yes), from [The Blue Room](collection).
          [I don't mind either way](limited_only=no). Look for [Kofi Strand](artist) in [Night Trains](collection).
    corrections: |
      No, I'd rather have [modern](style).
      artist [bea lund](artist), collection [early days](collection)
      Actually [limited ones only](limited_only=yes).
      Not [Maren Oakes](-artist), [Karen Oakes](artist).
      I changed my mind, I want [dark](style) pictures by [Ivo Kessler](artist).
      look in [Southern Light](collection) instead
      Those will be expensive, so [include the regular editions](limited_only=no).
      no [pastel](style) ones from [by the shore](collection)
      No the Style is [retro](style) and [not limited](limited_only=no)
      I was thinking of [Amara Voss](artist).
      Sorry, [Rose Garden](collection) is the collection and [Rose Gardner](artist) painted it.
      something [calmer](style)
      Make it [Ned Aziz](artist), [urban](style), [numbered editions](limited_only=yes).
      Change the collection to [Twelve Doors](collection) and the style to [folk](style).
    agreements: |
      Yes, show me those.
      correct
      That's right. Are any of them limited?
      yes what sizes do they come in
      Good who else is in that collection?
      Perfect, do you sell frames for them?
    refusals: |
      No, that's not my taste.
      no not that
    asides: |
      Let me go and look at the wall.
      who won the Nobel prize for physics in 1965
      My time is rather limited today.
      Find me a decorator in Salford.
      i cant draw at all myself
      How deep is Lake Baikal?
    hedges: |
      ok as long as they ship abroad
      Sure, after my flatmate has a say.
      Yes, hmm, I'm doubtful about that style.
      yeah I'll keep the old poster up I think
    cancels: |
      Stop browsing prints.
      exit
      ah leave it, I'll paint something myself
  buy_print:
    description: Buy a print by its title.
    requests: |
      I've found the picture I want and would like to pay.
      order a print
      I want to buy [Woman at a Window](title).
      Please order [Not Yet Spring](title) by [Carl Imrie](artist).
      [2](quantity=2) copies of [study no. 4](title), [the smallest](size=small)
      I like to purchase [The Harbour at Whitby](title), [framed](framed=yes).
      Get me [Lena Moor](artist)'s [Bread & Roses](title) in [large](size=large), [no frame](framed=no).
      It's my mother's birthday, and I know just the print. Can I order it?
      ill take [surprised by joy](title)
      Can you send me [three](quantity=3) of that [Oskar Bell](artist) print?
      I'm in the right frame of mind to buy [Yellow Chair](title) today.
      checkout with an art print
      Order a [medium](size=medium) [Stay a While](title).
      The print I am buying is [Two Boats](title), just [one](quantity=1).
    slots:
      title:
        ask: What is the title of the print?
        type: text
        answers: |
          It's called [The Day We Left](title).
          [almost blue](title)
          [Pears on a Plate](title) by [Ana Kovic](artist).
          [7 am](title), [as big as you do](size=large)
          [Two](quantity=2) of [Here & There](title), [ready to hang](framed=yes).
          [Milo Grant](artist) painted it. The name is [Snow in Kyoto](title).
      artist:
        ask: Who is the artist?
        type: text
        answers: |
          The signature says [Edith Crane](artist).
          i want it [unframed](framed=no)
          [Sami Toivo](artist), and I need [4](quantity=4).
          [red field](title) is by [joy abbott](artist)
          It's a [Vera Nash](artist) print, [medium](size=medium) please.
          [Idris Cole](artist). The piece is [Wait for Me](title), [with a frame](framed=yes).
      size:
        ask: Small, medium or large?
        type: small|medium|large
        answers: |
          [Big enough to fill a wall](size=large).
          [small](size=small) i think
          [The in-between one](size=medium), [framed](framed=yes).
          [postcard size](size=small), [10](quantity=10) of them
          [Large](size=large), for [Open Road](title).
          [Medium](size=medium). [One](quantity=1) copy and [just the paper](framed=no).
      quantity:
        ask: How many would you like?
        type: number
        answers: |
          [A couple](quantity=2), please.
          the title is [Low Tide](title)
          [1](quantity=1), in [the biggest size](size=large).
          [five](quantity=5) and [dont frame them](framed=no)
          [Three](quantity=3) of the [Paula Reis](artist) one.
          I need [6](quantity=6) [small](size=small) copies of [Thank You](title).
      framed:
        ask: Would you like it framed?
        type: bool
        answers: |
          [Rolled in a tube is fine](framed=no).
          [saves me a job](framed=yes)
          [I have a frame already](framed=no), a [medium](size=medium) one.
          [please do](framed=yes), [both](quantity=2) of them
          [No](framed=no), just send [The Orange Tree](title).
          [I want to hang it right away](framed=yes). Make sure it's [Theo Marr](artist)'s, in [large](size=large).
    corrections: |
      No, I'd rather have [Man at a Door](title).
      It won't fit. [The little one](size=small) please.
      [3](quantity=3) copies and [add frames](framed=yes)
      The artist is [Carla Imrie](artist), not [Carl Imrie](-artist).
      I changed my mind, I want [After the Fair](title) by [Dev Anand-Lee](artist).
      [leave the frame off](framed=no)
      My aunt wants one too, so [2](quantity=2).
      no [study no. 5](title) in [medium](size=medium)
      No Size must be [large](size=large), quantity [one](quantity=1), [Framed](framed=yes)
      the one [june park](artist) did
      Make it [four](quantity=4), [without frames](framed=no).
      [go bigger, the biggest](size=large)
      Change the title to [Me & My Shadow](title) and the size to [small](size=small).
      sorry, [rui santos](artist)'s [green door](title)
    agreements: |
      Yes, I'll buy it.
      great go ahead
      That is correct what colour is the frame?
      Fine. Is it a limited edition?
      yes which collection is that from
      Right, and what does large measure exactly?
    refusals: |
      No, don't order it.
      thats a no
    asides: |
      One moment, I need my tape measure.
      what time is it in Auckland
      My glasses frame just snapped.
      Look up the 2002 World Cup winner.
      the light in my flat is terrible
      Email Dorothea that I'm on my way.
    hedges: |
      yes, if the colours match the photo
      Okay, what's the postage?
      Sure, once the room is painted.
      fine, I'll make do with the one I have
    cancels: |
      Cancel the print.
      scratch that whole thing
      I wish to withdraw my order.
  find_exhibitions:
    description: Find print exhibitions to visit.
    requests: |
      I'd like to see some prints in person. What is showing?
      exhibitions on now
      Are there any exhibitions in [Glasgow](city)?
      Find [woodcut](technique) shows curated by [Alma Reyes](curator).
      any shows between [may 1](start_date) and [may 15](end_date)
      I like to find [etching](technique) exhibition in [Antwerp](city) until [Sunday](end_date).
      What has [Piers Okafor](curator) curated lately?
      I have a free weekend and fancy a gallery. Any suggestions?
      im into [screenprint](technique) stuff, whats on in [portland](city)
      Search for a [Mina Holt](curator)-curated show from [next week](start_date).
      Show me exhibitions in [Basel](city), [the 3rd](start_date) to [the 8th](end_date).
      where can i go look at some art
      Will be great some [digital](technique) exhibitions for my students.
      List gallery shows that open after [Easter](start_date).
    slots:
      city:
        ask: Which city?
        type: text
        answers: |
          I'm based in [St Louis](city).
          [margate](city)
          [Lisbon](city), from [Friday](start_date).
          some [lino](technique) shows in [cardiff](city)
          I am in [Chicago](city) between [the 10th](start_date) and [the 14th](end_date).
          Whatever [Sofia Berg](curator) has organised in [Sofia](city).
      technique:
        ask: What kind of printmaking interests you?
        type: text
        answers: |
          Mostly the [letterpress](technique) type.
          it has to be before [June 2](end_date)
          [Lithograph](technique) ones, in [Dublin](city).
          anything [experimental](technique) put together by [ray tanaka](curator)
          [Collage](technique) shows from [tomorrow](start_date) on.
          Something [traditional](technique) in [Osaka](city), up to [the 19th](end_date).
      curator:
        ask: Any curator in particular?
        type: text
        answers: |
          I follow the work of [Delphine Amos](curator).
          maybe [kurt ellery](curator)
          [Zoe Mbeki](curator), in [Cape Town](city).
          [ian frome](curator) and his [engraving](technique) shows
          [Lara Nunes](curator) is the best curator. Look from [March](start_date) to [May](end_date).
          Curated by [Owen Shah](curator), starting [this Saturday](start_date).
      start_date:
        ask: From which date?
        type: text
        answers: |
          Starting [October 6th](start_date).
          look in [Tacoma](city)
          [Monday](start_date) through [Thursday](end_date).
          [today](start_date), [stencil](technique) shows only
          I must be back by [the 29th](end_date), and I can go from [the 24th](start_date).
          I land in [Vienna](city) on [Feb 2](start_date).
      end_date:
        ask: Until which date?
        type: text
        answers: |
          Up until [the end of July](end_date).
          [next friday](end_date) at the latest
          To [the 12th](end_date), from [the 7th](start_date).
          [sunday](end_date), then i leave [ghent](city)
          By [April 30th](end_date), for anything [Nia Prosser](curator) curated.
          [Christmas](end_date). I'd like [photographic](technique) ones in [Leeds](city).
    corrections: |
      No, I'd rather go to [Edinburgh](city).
      [june 4](start_date) until [june 11](end_date)
      I can stay on till [Wednesday](end_date).
      not [etching](-technique), [aquatint](technique)
      The curator is [Bram Sutter](curator) and the city is [Utrecht](city).
      I changed my mind, I want [monotype](technique) shows in [Boston](city).
      no from [the 16th](start_date)
      I'd prefer one that [Hedy Laurent](curator) organised.
      No End date is [August 3](end_date) and technique [relief](technique)
      [handmade](technique) stuff instead
      Try [Turin](city) from [Saturday](start_date) to [Monday](end_date).
      swap [ray tanaka](-curator) for [rei tanaka](curator)
      Change the start to [next month](start_date), curated by [Joel Asante](curator).
      nope, [derry](city), before [the 2nd](end_date)
    agreements: |
      Yes, that's all correct.
      sure thing
      Right. Who curated the biggest one?
      yes are the prints there for sale
      That's it how much is entry?
      Good, which closes first?
    refusals: |
      No, those details are wrong.
      nah not that
    asides: |
      Hold on, checking my train times.
      how do you say museum in Polish
      I always get sore feet in galleries.
      Find a cobbler near Union Square.
      my printer is out of ink again
      What is the square root of 529?
    hedges: |
      alright, if I get the time off
      Okay, are they open late?
      Yes, but not just yet.
      yeah I'll likely just look online
    cancels: |
      Forget about exhibitions.
      discard
      Please close this search, I'm done.
  exhibition_tickets:
    description: Get tickets for a named exhibition.
    requests: |
      I've chosen an exhibition and need to get in.
      buy gallery tickets
      Book [two](adult_tickets=2) adult tickets for [Ink & Paper](exhibition).
      I want to see [The Art of Doing Nothing](exhibition) at [The White Shed](gallery).
      tickets for [100 years of posters](exhibition) on [saturday](visit_date)
      I like to book [3](student_tickets=3) student entries in [Gallery 33](gallery).
      Please reserve [Made by Hand](exhibition), [with the audio guide](audio_guide=yes).
      My tutor told us to go to a certain show. Can you book admission?
      [1](adult_tickets=1) adult and [2](student_tickets=2) students for [first impressions](exhibition), [no headsets](audio_guide=no)
      Get me into the [Kiln House](gallery) show [Lost in Venice](exhibition) [tomorrow](visit_date).
      can i pay for exhibition entry here
      The guide book praises [Over the Line](exhibition), so I want tickets.
      Reserve entry at [Pier Arts Loft](gallery) for [June 5th](visit_date).
      book [black on white](exhibition) pls
    slots:
      exhibition:
        ask: Which exhibition?
        type: text
        answers: |
          The one titled [What the Eye Misses](exhibition).
          [second nature](exhibition)
          [Pressed for Time](exhibition), at [The Print Room](gallery).
          [cut & fold](exhibition) on [the 8th](visit_date)
          [Four](adult_tickets=4) adults for [Women of 1920](exhibition).
          [Eastside Projects Hall](gallery) is showing [Hello Stranger](exhibition). [Add the audio](audio_guide=yes).
      gallery:
        ask: At which gallery?
        type: text
        answers: |
          It's on at [The Old Dairy](gallery).
          we are going on [Sunday](visit_date)
          [Marsh & Bloom](gallery), for [2](student_tickets=2) students.
          [unit 5](gallery), the show is [paper trails](exhibition)
          [Bright Ideas](exhibition) is hanging in [North Wall](gallery).
          At [Casa Azul Norte](gallery) on [Friday](visit_date), [one](adult_tickets=1) adult.
      visit_date:
        ask: What day will you visit?
        type: text
        answers: |
          We thought [next Wednesday](visit_date).
          [nov 3](visit_date)
          [Today](visit_date), [three](adult_tickets=3) adults and [one](student_tickets=1) student.
          [the 21st](visit_date) and [no audio](audio_guide=no)
          I can get to [The Annex](gallery) on [Tuesday](visit_date).
          [This weekend](visit_date), before [Going Going Gone](exhibition) closes.
      adult_tickets:
        ask: How many adult tickets?
        type: number
        answers: |
          [Just mine](adult_tickets=1).
          we have [5](student_tickets=5) students
          [2](adult_tickets=2), and [12](student_tickets=12) for students.
          [six](adult_tickets=6) for [monday](visit_date)
          [Three](adult_tickets=3), [each with a headset](audio_guide=yes).
          I need [4](adult_tickets=4) for [True Colours](exhibition) at [Bankside Loft](gallery).
      student_tickets:
        ask: How many student tickets?
        type: number
        answers: |
          [None](student_tickets=0) of us are students.
          [two](student_tickets=2) i believe
          [8](student_tickets=8), with [1](adult_tickets=1) adult.
          [one](student_tickets=1) and [she wants the audio tour](audio_guide=yes)
          [Twenty](student_tickets=20), coming on [March 9th](visit_date).
          [3](student_tickets=3) for [Under Pressure](exhibition).
      audio_guide:
        ask: Do you want the audio guide?
        type: bool
        answers: |
          [Reading the labels is fine](audio_guide=no).
          [i like a bit of commentary](audio_guide=yes)
          [Leave it on](audio_guide=yes), for [two](adult_tickets=2) adults.
          [we can do without](audio_guide=no), were coming [thursday](visit_date)
          [Yes](audio_guide=yes), if [The Mint](gallery) has one.
          [I prefer silence](audio_guide=no). It's [1](adult_tickets=1) adult and [1](student_tickets=1) student.
    corrections: |
      No, let's go on [Sunday](visit_date).
      My dad can't come, so only [1](adult_tickets=1) adult.
      [3](adult_tickets=3) adults, [4](student_tickets=4) students
      I'd rather see [Last Impressions](exhibition).
      [Remove the audio guide](audio_guide=no) and make it [the 14th](visit_date).
      not [gallery 33](-gallery), [gallery 35](gallery)
      I changed my mind, I want [Out of Print](exhibition) at [The Corn Hall](gallery).
      oh [we do want headsets](audio_guide=yes)
      No Students are [six](student_tickets=6) and date is [April 2](visit_date)
      its at [stone & glass](gallery)
      Change the exhibition to [A Line in Berlin](exhibition), [with audio](audio_guide=yes).
      [7](student_tickets=7) students rather than [5](-student_tickets)
      Make it [tomorrow](visit_date), [two](adult_tickets=2) adults, [no students](student_tickets=0).
      sorry, [in the making](exhibition) on [friday](visit_date)
    agreements: |
      Yes, get the tickets.
      thats fine thank you
      Correct what languages is the audio guide in?
      Yes. Who is the curator?
      ok good do students need id
      That's right, does the gallery have a lift?
    refusals: |
      No, don't buy them.
      no thats mistaken
    asides: |
      Wait, I'm counting the class.
      who painted the Sistine ceiling in 1510
      The audio on this call is crackly.
      Navigate to 40 Hanover Street.
      i was a student once too
      What's the exchange rate for the rand?
    hedges: |
      sure, provided we can change the day
      OK so what's the total?
      Yes, when the others confirm.
      right, maybe we'll go to the park instead
    cancels: |
      Drop the tickets.
      annul it
      Never mind, we'll pay at the door.
unserved: |
  I'd like to sell my own paintings here.
  can you restore a water damaged print
  How long does framing take?
  is photography allowed at exhibitions
  I already ordered the framed print.
  our teacher got the exhibition tickets
  Don't buy that print for me.
  no exhibitions please, i'm not interested
