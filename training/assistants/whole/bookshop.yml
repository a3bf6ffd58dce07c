flows:
  order_book:
    description: Order a book in for the customer.
    requests: |
      can you get a title in for me
      I'd like to buy a book that isn't on your shelves.
      special order
      My tutor has set something obscure and I need you to source a copy.
      Please order [The Salt Orchard](title) by [Miriam Vale](author).
      i want [What We Left Behind](title) in [paperback](format=paperback)
      Could you get me [eight](copies=8) copies of [A Short Walk Home](title) for my class?
      ill take the new [Tobias Renn](author), [hardback](format=hardback)
      buy [Nobody Is Coming](title)
      I am wanting to purchase [Grammar in Ten Days](title), [2](copies=2) pieces.
      Put me down for the [audiobook](format=audio) of [Call Me Tomorrow](title).
      get me a copy of [how to stop](title) by [j. k. amadi](author) pls
    slots:
      title:
        ask: What's the title?
        type: text
        answers: |
          It's called [Yes, But Not Today](title).
          [the glass harbour](title)
          [All the Small Hours](title), by [Nuala Finch](author).
          something like [A History of Rain](title)
          the writer is [Ismail Kerrouche](author)
      author:
        ask: Who is the author?
        type: text
        answers: |
          It's by [Penelope Ashgrove](author).
          someone called [d. r. mbeki](author)
          [Hiro Matsuda](author), and I'd like it in [hardcover](format=hardback).
          [Lowell](author) is the surname
          I need [three](copies=3) of them.
      format:
        ask: Hardback, paperback or audio?
        type: hardback|paperback|audio
        answers: |
          [softcover](format=paperback), it's for the beach
          As it's a present, [hardback](format=hardback).
          [audio](format=audio)
          The one [read aloud on CD](format=audio), please.
          [paperback](format=paperback) x[2](copies=2)
      copies:
        ask: How many copies?
        type: number
        answers: |
          Only [one](copies=1).
          [30](copies=30), whole year group
          we'll need [five](copies=5)
          [Two](copies=2), both [hardbacks](format=hardback).
          better get [a couple](copies=2)
    corrections: |
      No, the sequel, [The Salt Road](title).
      [paperback](format=paperback) is fine actually
      make it [6](copies=6) instead of [5](-copies)
      The author is [Miriam Dale](author), not [Miriam Vale](-author).
      its [A History of Snow](title) not [A History of Rain](-title), my bad
      Just [one](copies=1), in [hardback](format=hardback).
      no it's by [Nora Finch](author)
      I'd prefer [Leave the Light On](title) by [Carys Bell](author), on [audio](format=audio).
    agreements: |
      Yes, order it.
      brill, will you ring when it's in?
      That's the one. Many thanks.
      yes
    refusals: |
      No, I'll try the library.
      dont order
    asides: |
      I heard about it on the radio
      let me check the note on my phone
      Have you read it?
      my to-read pile is out of control
      Is the shop cat still around?
  event_tickets:
    description: Book seats at an author talk or signing.
    requests: |
      I'd love to come to the poetry night, can I get a seat
      tickets for signing
      A writer I admire is visiting your shop and I want to be there.
      save us some chairs for the launch
      [Two](seats=2) tickets for [An Evening with Nuala Finch](event), please.
      book me into [Crime After Dark](event)
      Could I reserve [4](seats=4) places at the author talk under [Henshaw](name)?
      me and my lad want to go to [Draw a Dragon](event), so [2](seats=2)
      I'd like to attend [First Lines](event) and have [a signed copy](signed_copy=yes) waiting.
      rsvp [Olu Bankole](name) for the reading
      Is possible [three](seats=3) entries for the writer meeting?
      put me on the door for [the translators panel](event)
    slots:
      event:
        ask: Which event?
        type: text
        answers: |
          The one called [Meet the Mapmaker](event).
          [saturday storytime](event)
          It's [Poems for Winter](event), for [three](seats=3) of us.
          that [Tobias Renn launch](event) on your poster
          book it under [Castellanos](name)
      seats:
        ask: How many seats?
        type: number
        answers: |
          [just me](seats=1)
          There will be [six](seats=6) of us.
          [2](seats=2) please, name of [Whitlock](name)
          I think [five](seats=5).
          it's for [Ghost Stories by Candlelight](event)
      name:
        ask: What name for the guest list?
        type: text
        answers: |
          [Eleanor Prys](name)
          put [Sanjay R](name)
          I'm [Birgit Lund](name).
          Use my partner's, [Cole Jefferson](name), and [no book](signed_copy=no).
          [mrs tran](name) will do
      signed_copy:
        ask: Add a signed copy to the booking?
        type: bool
        answers: |
          [Ooh, yes](signed_copy=yes).
          [already own it](signed_copy=no)
          [No thank you](signed_copy=no), only the seats.
          [definitely](signed_copy=yes)
          [why not](signed_copy=yes), and we're [4](seats=4) now
    corrections: |
      One's dropped out, so [three](seats=3).
      no, [Crime Before Breakfast](event)
      It's [Price](name), not [Prys](-name).
      [add the signed book](signed_copy=yes) after all
      [2](seats=2) not [6](-seats), under [Lund](name)
      No, [leave off the signed copy](signed_copy=no).
      I meant [Poems for Spring](event) rather than [Poems for Winter](-event).
      change name to [Ade Bankole](name)
    agreements: |
      Lovely, book them.
      yes! is there a Q&A after?
      Quite right, thank you.
      yep
    refusals: |
      No, I've just seen I'm busy.
      leave it thanks
    asides: |
      Will there be wine?
      I get so tongue-tied around authors
      hang on ill ask my friend
      Is it upstairs?
      The last one was packed.
  sell_books:
    description: The user wants to sell used books to the shop.
    requests: |
      do you want to buy my old paperbacks
      I'm downsizing and would like an offer on my library.
      sell books
      My late uncle left shelves and shelves, and we hope you'll take them for a fair sum.
      I have [forty](book_count=40) [crime novels](subject) to sell.
      bringing in [12](book_count=12) books [saturday](visit_day) for you to price up
      Would you buy some [nursing textbooks](subject)?
      want to trade my [manga](subject) for [shop credit](payment=credit)
      I'd like [cash](payment=cash) for about [100](book_count=100) volumes.
      can your buyer look at my [military history](subject) on [the 9th](visit_day)
      I finish my study and want sell the [law books](subject).
      offloading a box of [sci-fi](subject), interested?
    slots:
      subject:
        ask: What sort of books are they?
        type: text
        answers: |
          Mostly [travel writing](subject).
          [kids picture books](subject), about [25](book_count=25)
          they're all [art and architecture](subject)
          [philosophy](subject)
          I could bring them on [Friday](visit_day).
      book_count:
        ask: About how many?
        type: number
        answers: |
          maybe [sixty](book_count=60)
          I counted [17](book_count=17).
          [200](book_count=200) give or take
          Only [nine](book_count=9), and I'd take [credit](payment=credit).
          they're [railway books](subject)
      visit_day:
        ask: Which day can you bring them?
        type: text
        answers: |
          I have the car on [Thursday](visit_day).
          [tomorrow](visit_day) ok?
          not till [feb 6](visit_day)
          [Next Monday](visit_day), with all [35](book_count=35).
          Probably [the weekend](visit_day).
      payment:
        ask: Cash or shop credit?
        type: cash|credit
        answers: |
          [cash](payment=cash)
          [Credit](payment=credit), I'll only spend it with you anyway.
          id rather have [the money](payment=cash)
          a [voucher](payment=credit) suits me
          [Cash](payment=cash), and I'll come [Wednesday](visit_day).
    corrections: |
      it's nearer [80](book_count=80) than [sixty](-book_count)
      No, I'll come on [Sunday](visit_day).
      switch me to [credit](payment=credit)
      They're really [biographies](subject).
      not [friday](-visit_day), [the 15th](visit_day), and [cash](payment=cash)
      I'm keeping a few, so [thirty](book_count=30).
      no, [fantasy](subject) not [sci-fi](-subject)
      Say [50](book_count=50) books, mainly [natural history](subject).
    agreements: |
      Yes, that's arranged then.
      ok. can i pull up outside to unload?
      Good, thanks for your time.
      correct
    refusals: |
      No, I can't let them go.
      no forget it
    asides: |
      A few have my name written inside.
      they weigh an absolute ton
      let me go count
      Who does the valuing?
      feels like giving away friends
  in_stock:
    description: Check the shelves for a title.
    requests: |
      have you got The Glass Harbour in
      Is there a copy of the new Renn in the shop right now?
      stock check
      before i walk down, do u have any road atlases
      Do you carry the Highway Code?
      is the prize winner sold out
      Could you see whether volume two is on the shelf?
      any french dictionaries in store today
  my_order:
    description: Tells the user whether an ordered book has come in.
    requests: |
      has my book arrived
      You were getting a title in for me last week. Any news?
      order update
      still not heard about the atlas i paid for
      When is my special order expected?
      Is the copy I asked for waiting at the till yet?
      chasing the textbook i ordered
      It's been a fortnight since I ordered. What's the hold-up?
  cancel_book_order:
    description: Cancel an order
    requests: |
      found it elsewhere, dont get it in
      Please strike off the book I ordered on Tuesday.
      cancel preorder
      I was given it for my birthday, so I no longer need the one on order.
      can i pull out of that special order
      The course changed its reading list. Stop my order, please.
      never mind about the hardback i asked you to get
      I'd like to withdraw my request for those ten copies.
  recommend:
    description: Suggest something to read.
    requests: |
      what should i read next
      I need a present for a ten-year-old who hates reading.
      good thrillers?
      I loved that long family saga and want something similar.
      got anything funny for a plane journey
      Where would you start with Japanese fiction?
      staff picks
      My dad likes boats and wars. Ideas?
  identify_book:
    description: Help work out a book whose title the user has forgotten.
    requests: |
      it had a blue cover and a fox on it, any idea
      I can't remember what it's called, but it's about twins in a lighthouse.
      name that book
      There was a story I read as a child with a talking clock. What was it?
      trying to figure out the title of a novel from the 90s
      It was in your window last month, something about bees. Do you know which I mean?
      forgot the author and title, can describe the plot
      Help me track down the name of a half-remembered memoir.
  return_book:
    description: Return a purchase for a refund or exchange.
    requests: |
      bought the same one twice, can i bring it back
      Pages 90 to 120 are missing and I'd like a refund.
      return
      I was given a novel I already own. May I swap it?
      picked up the wrong edition yesterday, want my money back
      The spine cracked on first opening, so it's coming back to you.
      exchange an unread gift
      I'd like to give back this guidebook, I have the receipt.
  book_token:
    description: Buy a gift token.
    requests: |
      £20 voucher for my niece
      I'd like to let him choose his own. Can I get a gift card?
      book token
      need a thank you for a teacher, a certificate to spend with you
      Can you email someone fifty dollars of shop credit from me?
      buy egift
      I want three ten-pound tokens as school prizes.
      Sell me a gift voucher, please.
  join_book_club:
    description: Sign up to the shop's monthly reading group.
    requests: |
      can i join your reading group
      I'm new in town and would like to discuss novels with people.
      book club signup
      add me to the tuesday circle
      I'd like to become a member of the monthly fiction group.
      my teen wants in on the YA club
      Is there room for one more in the club? Count me in.
      Enrol me with the readers who meet upstairs.
  opening_hours:
    description: Opening hours.
    requests: |
      open today?
      What time do you close on Saturdays?
      when do u open
      Will anyone be there if I come by at half six?
      sunday hours
      Do you shut for lunch?
      are you trading on boxing day
      Which days is the shop closed?
unserved: |
  will you stock my self-published novel
  I'd like to leave the book club.
  can you rebind my family bible
  what's the balance on my gift token
  I want a refund on my event ticket.
  Can I hire the upstairs room for a party?
  i left my umbrella in the poetry section
  Could you proofread my manuscript?
  Why do hardbacks come out first?
  do authors get paid for signings
  What does ISBN stand for?
  I'd never sell my books.
  no recommendations thanks, just browsing
  Don't cancel it, I'm happy to wait.
