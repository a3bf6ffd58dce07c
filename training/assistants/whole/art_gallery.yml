flows:
  current_show:
    description: What's on the walls now and next.
    requests: |
      who are you showing at the moment
      When does the landscape exhibition close?
      whats on
      Is there a new show opening in March?
      any sculpture up right now
      I walked past and saw some huge blue canvases. What's the exhibition?
      upcoming shows
      What's your programme for the spring?
  price_of_work:
    description: Tell the user the price of a work and whether it has sold.
    requests: |
      how much is the big one in the window
      Is Low Tide still available?
      price list pls
      There was no figure on the label. What are you asking for it?
      has the little bronze sold
      What do her etchings go for?
      anything under 500 in this show
      Is that a red dot on number 7, or is it still for sale?
  buy_artwork:
    description: Buy a work.
    requests: |
      I can't stop thinking about it, I'll take it
      We'd like to purchase one of the paintings.
      buy a print
      My wife fell in love with something on Saturday and I want to get it for her.
      I'd like to buy [After the Flood](title) by [Nell Okoro](artist).
      put a red dot on [Untitled No. 4](title) for me
      We'll have the [Jonas Brekke](artist), and [pay it all now](payment=full).
      can i get [She Said Tomorrow](title) on [instalments](payment=instalments)
      Please sell me [Three Pears](title) and send it to [10 Cheyne Row](address).
      I wish to acquire the drawing of [Mina Sato](artist).
      ill take [Red Over Grey](title)
      I'm ready to go ahead with [Harbour, Evening](title).
    slots:
      title:
        ask: Which work?
        type: text
        answers: |
          It's titled [Nothing to Declare](title).
          [blue interior](title)
          the one called [Wait for Me](title), by [Ada Ferrand](artist)
          [Study of Hands II](title), by the stairs.
          cant recall but its by [Tom Ashby](artist)
      artist:
        ask: Who is the artist?
        type: text
        answers: |
          [Rasheeda Malik](artist)
          The card said [P. J. Lacey](artist).
          that young painter, [iker zubiri](artist)
          It's a [Greta Holm](artist), and I'd like to [spread the cost](payment=instalments).
          the piece is [Field Notes](title)
      payment:
        ask: Will you pay in full or in instalments?
        type: full|instalments
        answers: |
          [In full](payment=full).
          [monthly](payment=instalments) would help
          I'll [settle the lot today](payment=full).
          [over ten months](payment=instalments) pls
          [outright](payment=full), and deliver to [5 Mount Pleasant](address)
      address:
        ask: Where should we deliver it?
        type: text
        answers: |
          To [42 Belsize Grove](address).
          [88 Greene St, 4th floor](address)
          our place in the country, [Weir House, Bampton](address)
          Please bring it to [3 Royal Circus, Edinburgh](address).
          home, [17 tay street](address)
    corrections: |
      No, [Untitled No. 5](title), not [Untitled No. 4](-title).
      ill do [instalments](payment=instalments) actually
      The artist is [Nell Okoro-Smith](artist).
      send it to [24 Belsize Grove](address)
      I've mixed them up. It's [Morning, Late](title) by [Ada Ferrand](artist).
      no, [all at once](payment=full)
      Not [10 Cheyne Row](-address), it's a surprise. Use [2 Gray's Inn Square](address).
      its by [Tim Ashby](artist) not [Tom Ashby](-artist)
    agreements: |
      Yes, it's mine.
      yes! does it stay up till the show ends?
      Quite right. Thank you, I'm delighted.
      go ahead
    refusals: |
      No, I'd better sleep on it.
      no sorry i cant
    asides: |
      I've never bought real art before.
      measuring above the sofa
      Will the artist know who bought it?
      it reminds me of where i grew up
      My heart's pounding.
  rsvp_opening:
    description: The user would like to attend a private view.
    requests: |
      got your invite, count me in
      I'd like to come to the opening night.
      rsvp
      A friend of mine is in your next show and I want to be there for the launch.
      Please put [Clare Dunphy](name) on the list for [New Ground](show).
      [2](guests=2) of us for the private view
      I'll be at the preview of [Slow Looking](show), party of [three](guests=3).
      add me to the guest list, [marco bellini](name)
      We'd love to attend the [Winter Group Show](show) reception.
      I confirm my presence to the vernissage, [Odile Marchand](name).
      yes to thursday's opening, confirm to [kt@example.com](email)
      May I come along to the first night of [Paper Cuts](show)?
    slots:
      show:
        ask: Which opening?
        type: text
        answers: |
          The one for [Close to Home](show).
          [graduate showcase](show)
          It's [Salt and Stone](show), and we'll be [four](guests=4).
          the card says [What Remains](show)
          my name's [Ben Adler](name)
      name:
        ask: What name shall I put on the list?
        type: text
        answers: |
          [Yasmin Qureshi](name)
          It's [Professor Hale](name).
          put [dom and ali](name)
          I'm [Sigrid Moen](name), at [sigrid.m@example.org](email).
          under [Whitcombe](name) please
      guests:
        ask: How many in your party, including you?
        type: number
        answers: |
          [me plus one](guests=2)
          I'll be [on my own](guests=1).
          [5](guests=5)
          [Three](guests=3), for [Night Windows](show).
          probably [six](guests=6) of us
      email:
        ask: Where shall we send the confirmation?
        type: text
        answers: |
          [c.dunphy@example.com](email)
          To my assistant, [office@halestudio.example](email).
          use [marcob@example.net](email)
          My email is [odile.m@example.org](email).
          we're [2](guests=2) by the way
    corrections: |
      We'll be [four](guests=4), not [three](-guests).
      no, the [Spring Group Show](show)
      It's [Claire Dunphy](name), with an i.
      send to [kt.jones@example.com](email) instead of [kt@example.com](-email)
      [just me](guests=1) now
      Not [New Ground](-show), [Common Ground](show), under [Adler](name).
      no put [Ali Rahman](name) rather than [dom and ali](-name)
      Use [yq@example.net](email) and make it [2](guests=2).
    agreements: |
      Yes, see you there.
      lovely. will the artist be around?
      That's right, thanks for inviting me.
      yep
    refusals: |
      No, I've just realised I'm away.
      no dont put me down
    asides: |
      What do people wear to these?
      i never know what to say about art
      Let me ask if she's free.
      The last one was such a crush.
      will there be somewhere to put coats
  submit_portfolio:
    description: Artists can submit work to be considered for representation.
    requests: |
      I'm a painter and would love to show with you
      Would your director look at my work?
      artist submission
      I've just finished my MA and I'm searching for a gallery.
      My name is [Lena Vogt](name) and I work in [ceramics](medium). Please consider me.
      have a look at my stuff, [inkandash.example](link)
      I'd like to submit my [woodcuts](medium) for consideration.
      seeking representation, portfolio at [www.rkoh.example/work](link)
      I am [oil](medium) painter from Georgia, I want expose in your gallery.
      [Theo Marsh](name) here, applying to exhibit
      Can I send you images of my [textile pieces](medium)? I've [never exhibited](exhibited=no).
      how do i get my [photography](medium) on your walls
    slots:
      name:
        ask: What's your name?
        type: text
        answers: |
          I'm [Nino Beridze](name).
          [kofi mensah](name)
          I work as [J. Wren](name), mainly in [charcoal](medium).
          It's [Abigail Stroud-Lee](name).
          my site is [abstroud.example](link)
      medium:
        ask: What medium do you work in?
        type: text
        answers: |
          Mostly [egg tempera](medium).
          [mixed media](medium)
          i make things out of [reclaimed steel](medium)
          [Watercolour](medium), and [I've had two solo shows](exhibited=yes).
          these days its [screenprint](medium)
      link:
        ask: Where can we see your work online?
        type: text
        answers: |
          It's all at [lenavogt.example](link).
          [@kofi.makes](link)
          best is my insta, [@wren_draws](link)
          Try [portfolio.example/nino](link), under recent work.
          i should say i do [glass](medium)
      statement:
        ask: Tell us a little about your practice.
        type: prose
        answers: |
          I paint the edges of towns at dusk, usually from memory.
          its about migration and what people carry with them
          Self-taught, started at sixty, and I'm interested in how things decay.
          big, loud, abstract, lots of pink
          Each piece begins with a found object and grows from there.
      exhibited:
        ask: Have you exhibited before?
        type: bool
        answers: |
          [Yes](exhibited=yes), in a few group shows.
          [never](exhibited=no)
          [This would be my first](exhibited=no).
          [loads](exhibited=yes), mostly in berlin
          [not yet](exhibited=no), but see [theomarsh.example](link)
    corrections: |
      Use my working name, [L. Vogt](name).
      no, [porcelain](medium) specifically
      The link is [lena-vogt.example](link), not [lenavogt.example](-link).
      if degree shows count then [i have exhibited](exhibited=yes)
      [linocut](medium) rather than [screenprint](-medium)
      No, [I haven't shown before](exhibited=no).
      its [Kofi Mensa](name), no h, and the handle is [@kofi_makes](link)
      Put [gouache](medium) and [jwren.example](link).
    agreements: |
      Yes, submit it.
      eek ok. do you reply to everyone?
      That's correct. Thank you for the opportunity.
      send
    refusals: |
      No, my website isn't ready.
      dont submit
    asides: |
      I hate writing about myself.
      sorry, paint on my hands
      Who sits on the panel?
      ive admired your space for years
      Give me a minute to pluck up courage.
  home_trial:
    description: Borrow a work on approval to see it at home.
    requests: |
      could i see how it looks on my wall before deciding
      I'd like to take the painting on approval for a week.
      try before buying
      The light in our hall is odd. May we live with it for a few days first?
      bring it round so we can hold it up in the room
      Can I have two of the prints on trial?
      want to test it in my flat over the weekend
      We can't commit without seeing it in situ.
  framing:
    description: Order a frame
    requests: |
      can you frame a print for me
      I'd like the drawing I bought put in oak with a white mount.
      reframe
      It's been rolled in a tube for a year and deserves to be behind glass.
      need a tray frame for a canvas
      Please have my etching mounted with UV glazing.
      the gilt surround is hideous, want a plain black one
      I want to order frame for my aquarelle.
  certificate:
    description: Issue a certificate of authenticity for a work bought from us.
    requests: |
      i need paperwork proving it's an original
      I've mislaid the certificate that came with my print.
      COA pls
      My insurer wants provenance for the painting you sold me.
      never got the authenticity letter
      Could you issue a signed document confirming the edition number?
      proof that my sculpture is genuine
      Please send a duplicate of the artist's certificate.
  commission_artist:
    description: This flow asks one of our artists to make a new work to order.
    requests: |
      would she paint our house
      I'd like to commission a portrait.
      custom piece
      I love his seascapes but need one twice the size. Would he do one for me?
      can one of your sculptors make something for our lobby
      We want a painting created for our anniversary.
      get the artist to do one like that but in green
      Could you ask Ada Ferrand to draw my dog?
  artist_info:
    description: Background on an artist.
    requests: |
      tell me about Nell Okoro
      Where did the painter of these train?
      artist bio
      Is Brekke in any public collections?
      what's her work about
      Who made the bronzes, and is he still living?
      could i read his cv
      I'd like to know more about the person behind the woodcuts.
  hire_space:
    description: Hire the gallery for an event.
    requests: |
      can we hold a drinks reception in your space
      I'd like to rent the gallery for a book launch.
      venue hire
      Our firm is looking for somewhere stylish for sixty clients one evening.
      want to do a fashion shoot in your main room
      May I book the upstairs for my fortieth?
      private event in june, is the place free
      We'd like to take over the gallery for a product launch.
  mailing_list:
    description: Join the mailing list
    requests: |
      keep me posted about future shows
      Please add me to your newsletter.
      subscribe
      I always hear about your exhibitions too late. Can you email me in future?
      id like to get your invites from now on
      Put me on your list for news of new work.
      sign me up for updates
      I want receive your monthly letter.
unserved: |
  can you value a painting I inherited
  I'd like to resell a work I bought from you.
  do you run life drawing classes
  Could you clean a smoke-damaged oil?
  take me off your mailing list
  I'm looking for an internship.
  I want to return the print I bought.
  can someone come and rehang all my pictures
  Why are gallery walls always white?
  why's it called a private view if anyone can go
  Who decides what counts as art?
  I'm not buying, only looking.
  don't frame it, I like the raw edge
  The opening last week was great fun.
