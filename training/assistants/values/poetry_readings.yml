flows:
  search_readings:
    description: Search for poetry readings.
    requests: |
      Are there any [comic](genre) poetry readings in [Norwich](town)?
      find evenings where [amara lowe](poet) is reading
      I'd love to hear some poems read live. What's coming up?
      I want a reading by [Sean Tully](poet), hosted by [Bea Kaplan](host).
      [Dilys Rowe](host) is my favourite compere. What is she presenting in [Swansea](town)?
      Will be great a [Joon Lee](poet) [love](genre) poetry night in [Oakland](town)
      poetry nights
      anything [political](genre) being read soon
      I'm really into [slam](genre) stuff. Where can I hear it?
      I have no plans and fancy a literary evening. Show me some.
      readings in [ann arbor](town)
      can you list spoken word events
      Look for a [Max Oduya](host) hosted night with poems from [Ruth Vance](poet).
      Some [nature](genre) verse evenings, please, with [Col Harker](host) as MC.
    slots:
      poet:
        ask: Which poet would you like to hear?
        type: text
        answers: |
          I've always wanted to see [Lorna Quay](poet).
          [t. j. abara](poet)
          [Nia Pryce](poet) reading and [Hal Burton](host) hosting.
          [Omar Reyes](poet), if he comes to [Tucson](town).
          [fay linden](poet) doing her [dark](genre) ones
          In [Derry](town), introduced by [Una Keel](host), the poet [Des Marlow](poet).
      host:
        ask: Any particular host?
        type: text
        answers: |
          [Gita Rao](host) runs a good night.
          [big tony](host)
          Presented by [Al Finch](host), featuring [Cora Dunne](poet).
          [Mel Sato](host). Her [experimental](genre) evenings.
          [jo baptiste](host) in [brixton](town)
          A [Kip Waller](host) compered [folk](genre) night in [Hebden Bridge](town).
      town:
        ask: In which town?
        type: text
        answers: |
          I'm staying in [Ledbury](town).
          [iowa city](town)
          [Galway](town), for [Eoin Shaw](poet)'s poems.
          Near [Leith](town). Something [lyrical](genre).
          [hull](town), with [pam reddy](host) as host
          [War](genre) poems read by [Ivo Stern](poet) in [Oswestry](town).
      genre:
        ask: What kind of poetry?
        type: text
        answers: |
          The [funny](genre) sort.
          something [modern](genre)
          [Romantic](genre) ones in [Keswick](town).
          [Spiritual](genre). I'd like [Asha Nur](poet) to be reading.
          [nonsense](genre) verse hosted by [lew grant](host)
          A [Zadie Kerr](poet) [protest](genre) reading in [Detroit](town).
    corrections: |
      No, I'd rather hear [Milo Frayne](poet).
      The host is [Tess Oakes](host) and the poet is [Ravi Dutt](poet).
      make it [sheffield](town)
      Not [political](-genre), I've had enough. Something [light](genre).
      Change the town to [Camden](town) and the genre to [urban](genre).
      no [ida moss](host) is presenting, [leon park](poet) is reading
      I changed my mind, one that [Sal Romero](host) hosts.
      The kind should be [traditional](genre).
      Nope, a [Wren Adair](poet) [sea](genre) poems night in [Whitby](town).
      town is [athens](town) not [atlanta](-town)
      Sorry I like [sad](genre) ones, in [Cork](town)
      Poet should be [Hope Mensah](poet).
      actually [epic](genre) stuff with [dan yeo](host) compering
      Try [Bangor](town), with poems by [Gwil Parry](poet).
    agreements: |
      Yes, search for it.
      indeed
      Fine. Who is the host of the next one?
      yes does the poet sign books
      That is correct are they free and is there seating?
      Right, how long do they usually run?
    refusals: |
      No, that's not correct.
      nope not it
    asides: |
      Look up who won the 1978 chess title.
      find me a damp specialist
      How far is Lisbon from Madrid?
      I haven't read a poem since school.
      no sorry, my train is in a tunnel
      I have a whole host of errands today.
    hedges: |
      ok are any of them online
      Sure, once I know my shifts.
      Yeah, I think I'll just read at home.
      yes though i may not like it
    cancels: |
      Leave the readings search.
      adieu, never mind
      stop this please
  book_reading:
    description: Book seats at a poetry reading by its name.
    requests: |
      Please book [two](seats=2) seats for [Words After Dark](event_name).
      get me into [say it again](event_name) at [the lamp room](name_of_venue)
      I want to attend [Lines & Spaces](event_name) on [Thursday](date), and I [need the hearing loop](needs_loop=yes).
      I know which reading I want and would like tickets.
      I like to reserve [3](seats=3) places in [Corn Hall](name_of_venue) for [14 Lines](event_name) on [May 9th](date)
      book a reading
      My friend kept me in the loop about [The Open Window](event_name). Reserve it for me.
      [four](seats=4) tickets for the poetry [tomorrow](date), [no hearing support needed](needs_loop=no)
      Can you save me a chair at the recital?
      Reserve the reading held at [Books by the Bridge](name_of_venue).
      [Not a Word](event_name), [Friday](date), [1](seats=1) seat
      id like to pay for the spoken word night
      [The Old Dairy](name_of_venue) is putting on [Poems from Preston](event_name). Book it please.
      We are [six](seats=6) and want to book for the poets' evening.
    slots:
      event_name:
        ask: What is the reading called?
        type: text
        answers: |
          It's billed as [The Rest Is Noise and Rain](event_name).
          [yes and no](event_name)
          [Out Loud](event_name), at [The Blue Door](name_of_venue).
          [Ink & Ale](event_name). I need [2](seats=2) seats.
          [poets at 8](event_name) on [sunday](date)
          At [Hope Chapel](name_of_venue), the night named [Small Hours](event_name), [with the loop on](needs_loop=yes).
      name_of_venue:
        ask: At which venue?
        type: text
        answers: |
          It takes place in [The Reading Room](name_of_venue).
          [cellar 35](name_of_venue)
          [Fox & Quill](name_of_venue), where they're doing [Last Orders](event_name).
          At [Leeds Central Library](name_of_venue), on [the 13th](date).
          [five](seats=5) of us at [upstairs at mo's](name_of_venue)
          [The Boathouse](name_of_venue), [next Monday](date), [one](seats=1) seat.
      date:
        ask: Which date?
        type: text
        answers: |
          The one on [October 6](date).
          [this saturday](date)
          [Tonight](date), for [three](seats=3).
          [The 27th](date). [I hear fine without help](needs_loop=no).
          [june 1](date) at [the glasshouse](name_of_venue)
          [Between the Lines](event_name) on [Wednesday](date), [2](seats=2) seats.
      seats:
        ask: How many seats?
        type: number
        answers: |
          [Just mine](seats=1).
          we need [7](seats=7)
          [Two](seats=2), and one of us [relies on the loop](needs_loop=yes).
          [4](seats=4) for [March 21](date).
          [three](seats=3) for [speak now](event_name)
          In [Market Hall](name_of_venue) on [Tuesday](date), [eight](seats=8).
      needs_loop:
        ask: Do you need the hearing loop?
        type: bool
        answers: |
          [My ears are fine](needs_loop=no).
          [leave it on](needs_loop=yes), i wear an aid
          [We can do without](needs_loop=no). It's [2](seats=2) seats.
          [I'd miss half the words otherwise](needs_loop=yes). I'm going [Friday](date).
          [no](needs_loop=no), [the snug](name_of_venue) is a tiny venue
          [That would help](needs_loop=yes), for [one](seats=1) at [A Quiet Word](event_name).
    corrections: |
      No, I want [Under the Breath](event_name).
      Nope. My sister can't come, so only [1](seats=1).
      the venue is [the print works](name_of_venue) and the date is [the 5th](date)
      Actually I [will need the loop](needs_loop=yes).
      The event is [Verse & Worse](event_name), [four](seats=4) seats.
      not [thursday](-date), [next friday](date)
      It has moved to [St Anne's Hall](name_of_venue).
      Number of seats should be [5](seats=5).
      no [3](seats=3) people, [saturday](date), [loop off](needs_loop=no)
      I changed my mind, [Ten by Ten](event_name) at [Cafe Meridian](name_of_venue).
      Sorry date is [April 2](date)
      Grandad is joining, so [three](seats=3), [with hearing assistance](needs_loop=yes).
      change the venue to [dock 7](name_of_venue) and [drop the loop](needs_loop=no)
      I meant [Said in Salford](event_name), on [the 30th](date).
    agreements: |
      Yes, reserve them.
      lovely yes
      That is correct does the loop cover every seat?
      Good. Where exactly is the venue?
      yep who is the poet that night
      Perfect, what time do doors open?
    refusals: |
      No, don't reserve those.
      thats not the one
    asides: |
      What is the atomic number of tin?
      email Yusuf the 2 drafts
      Who built the Brooklyn Bridge?
      I keep hearing good things about it.
      one sec im looking at the flyer
      Do people clap between poems?
    hedges: |
      Yes, if it ends before ten.
      ok how much are they
      Sure, once Maggie replies.
      yeah i'll stick with the tickets i have
    cancels: |
      Abandon the booking.
      strike that, no seats
      ah leave it, i'll chance the door
  search_collections:
    description: Search for poetry collections to buy.
    requests: |
      Show me collections written by [Pavel Rusu](poet) and translated by [Anne Garth](translator).
      any [pastoral](genre) poetry books under [12](max_price=12)
      I'd like a book of poems but don't know which.
      What is [Isla Crane](poet)'s latest collection?
      I like to find a [Tom Hale](translator) translated book of [mystical](genre) verse
      browse poetry books
      anything [uplifting](genre) in print please
      [Mina Sol](translator) is my favourite translator. Which volumes has she done for less than [20](max_price=20)?
      There are no poems on my shelf at all. What do you stock?
      pamphlets up to [six](max_price=6) pounds
      I want to see a [Li Qiao](poet) [travel](genre) collection, put into English by [Ben Royce](translator).
      can you suggest an anthology
      Books of [childhood](genre) poems penned by [Etta Moon](poet).
      which poetry volumes did [carl ibsen](translator) translate
    slots:
      poet:
        ask: By which poet?
        type: text
        answers: |
          I just discovered [Noor Alami](poet).
          [jan wolski](poet)
          Poems by [Eli Baran](poet), translation by [Kate Frome](translator).
          [Rosa Mir](poet). Her [elegiac](genre) ones.
          [hugo lenz](poet) under [15](max_price=15)
          In [Ed Lacey](translator)'s translation, a [Yuna Mori](poet) [haiku](genre) book.
      translator:
        ask: Do you prefer a translator?
        type: text
        answers: |
          The versions by [Clare Upton](translator) read best.
          [d. m. okoye](translator)
          [Paul Renn](translator) translating [Sofia Vale](poet).
          [Lucy Amis](translator), for [ten](max_price=10) or less.
          the [ancient](genre) ones [greg toll](translator) translated
          The poet is [Ivan Brod](poet), rendered by [May Chen](translator), up to [25](max_price=25).
      genre:
        ask: What sort of poems?
        type: text
        answers: |
          I'm into [surreal](genre) stuff.
          [short](genre) ones
          [Satirical](genre) poems written by [Ned Farrow](poet).
          Something [tender](genre). My limit is [18](max_price=18).
          [devotional](genre), translated by [ira bloom](translator)
          A [Lena Haas](poet) [winter](genre) collection for under [nine](max_price=9).
      max_price:
        ask: How much would you spend at most?
        type: number
        answers: |
          [Thirty](max_price=30).
          about [14](max_price=14)
          [8](max_price=8), for something [witty](genre).
          Up to [40](max_price=40) if the poet is [Amos Kiel](poet).
          [22](max_price=22) for a [ros daly](translator) translation
          For [narrative](genre) poems written by [Tia Bloch](poet), [16](max_price=16).
    corrections: |
      No, poems by [Olga Senn](poet).
      The translator is [Rhys Bevan](translator) and the poet is [Marta Gil](poet).
      i can only do [7](max_price=7)
      I'd rather have [joyful](genre) ones.
      Change the price to [35](max_price=35) and the genre to [heroic](genre).
      no [sam adler](translator) translated it, [kei ono](poet) wrote it
      I changed my mind, [Fran Tate](translator)'s translations.
      The poet should be [Abel Nunes](poet).
      Nope, a [Dara Finn](poet) [city](genre) collection under [11](max_price=11).
      not [mystical](-genre), [mythical](genre)
      Sorry price is [13](max_price=13) not [30](-max_price)
      Translator [Joy Ekwe](translator), kind [confessional](genre).
      actually [rhyming](genre) ones, [twenty](max_price=20) max
      Make it written by [Piet Roos](poet) with a limit of [17](max_price=17).
    agreements: |
      Yes, show those.
      quite right
      Fine. Who is the translator of the newest?
      yes is the original text included
      Correct does the poet have a reading soon?
      Good, are any second hand?
    refusals: |
      No, that's not my search.
      no not so
    asides: |
      What year did the Euro start?
      find me a sign writer in Ely
      Convert 9 inches to centimetres.
      My stamp collection takes up all the shelves.
      no i was talking to my son
      Let me think how it's spelled.
    hedges: |
      ok would that include ebooks
      Sure, after I finish the one I'm on.
      Yes, well, the library may have it.
      alright if its quick
    cancels: |
      Quit looking for books.
      shelve it
      I no longer want to browse collections.
  order_collection:
    description: Order a poetry collection by title.
    requests: |
      I'd like to order [What the River Kept](title).
      buy [two](copies=2) copies of [salt & other debts](title)
      Please send [Nothing to Declare](title), [signed by the poet](is_signed=yes), in the [deluxe](edition=deluxe) edition.
      I heard a book at the reading and want to buy it.
      I like to order [40 Small Griefs](title), [the cheapest version](edition=basic), [unsigned](is_signed=no)
      order a collection
      Our book group needs [9](copies=9) of [A Field in Leitrim](title).
      ill take the [clothbound](edition=cloth) [not today, thanks](title)
      I just signed in. Can you order [The Night Bus Home](title)?
      Let me pay for the poetry book, please.
      [Lit by Rain](title), [1](copies=1) copy
      i want to purchase that anthology
      Get me [three](copies=3) [autographed](is_signed=yes) copies of the book.
      My mother would love [Here, Have This](title). Buy it for her.
    slots:
      title:
        ask: What is the title?
        type: text
        answers: |
          It's [The Year of Small Things](title).
          [and then what](title)
          [Breakfast at the End](title), [2](copies=2) copies.
          I want [Room 11](title). [Get it autographed](is_signed=yes).
          [bread & weather](title) in the [plainest](edition=basic) edition
          [One](copies=1) [deluxe](edition=deluxe) copy of [No Further Questions](title).
      copies:
        ask: How many copies?
        type: number
        answers: |
          [Only the one](copies=1).
          [12](copies=12) please
          [Four](copies=4), [bound in fabric](edition=cloth).
          [3](copies=3) of [Letters to Leeds](title).
          [five](copies=5), [no signature](is_signed=no)
          In [basic](edition=basic), [six](copies=6), [all signed](is_signed=yes).
      edition:
        ask: Basic, cloth or deluxe edition?
        type: basic|cloth|deluxe
        answers: |
          [Top of the range](edition=deluxe).
          [cloth](edition=cloth)
          [Nothing fancy](edition=basic), and [two](copies=2) of them.
          [Deluxe](edition=deluxe). It [needn't be signed](is_signed=no).
          [the linen covered one](edition=cloth) of [still here](title)
          [Basic](edition=basic), [10](copies=10) copies of [The Short Way Down](title).
      is_signed:
        ask: Would you like it signed?
        type: bool
        answers: |
          [A clean copy is fine](is_signed=no).
          [an autograph would make her day](is_signed=yes)
          [I don't care about that](is_signed=no). Send [3](copies=3).
          [Have the poet write her name in it](is_signed=yes), the [finest](edition=deluxe) edition.
          [i can do without](is_signed=no), i just want to read [after all](title)
          [Yes](is_signed=yes), [both](copies=2) copies, in [cloth](edition=cloth).
    corrections: |
      No, I want [The Same Moon](title).
      Two people dropped out, so [7](copies=7).
      change the edition to [cloth](edition=cloth) and [have it signed](is_signed=yes)
      Actually [skip the autograph](is_signed=no).
      The title is [Stone by Stone](title) and I need [two](copies=2).
      id rather have [the least expensive](edition=basic)
      I changed my mind, [Us & Them Again](title), [the luxury one](edition=deluxe).
      Copies should be [4](copies=4), not [14](-copies).
      nope [1](copies=1), [basic](edition=basic), [not signed](is_signed=no)
      Sorry the book is [3 a.m. Poems](title)
      Edition [deluxe](edition=deluxe), please.
      It's a gift, so I [do want a signature](is_signed=yes), and [three](copies=3) copies.
      not [lit by rain](-title), [lit by snow](title), in [cloth](edition=cloth)
      Make the title [Come In, Sit Down](title) and the quantity [8](copies=8).
    agreements: |
      Yes, order that.
      splendid
      Correct. Is it signed by hand?
      yes who is the translator
      That's right what colour is that edition?
      Fine, how much with postage?
    refusals: |
      No, don't order it.
      no thats incorrect
    asides: |
      Who was prime minister in 1964?
      ring Odette at work
      What is the wind speed in Chicago?
      Maybe it's a sign that I should read more.
      hang on finding my purse
      No one buys poetry these days.
    hedges: |
      Sure, if it's a first printing.
      ok when would it get here
      Yes, but let me check she hasn't got it.
      yeah my old copy will do
    cancels: |
      Scrap the book order.
      expunge it
      I've decided not to continue, thank you.
unserved: |
  Can I read my own poems at an open mic?
  write me a sonnet about my dog
  How long does a reading usually last?
  whats the postage fee on a collection
  I already booked seats for Thursday.
  my niece ordered the book for me
  Don't reserve anything, I was only asking.
  i dont want to buy any poetry
