flows:
  reserve_book:
    description: Handles book reservations.
    requests: |
      reserve
      place a hold
      reserve a book
      Could you keep a novel aside for me?
      hi i want to get in the queue for a title
      reserve [Middlemarch](title)
      Please hold [The Long Way Home](title) at [Central](branch).
      put [dune](title) aside for card [2900 1184](card_no)
      Hello, I'd like to request a book for pickup at [Westfield](branch).
      can you save me a copy of [Things Fall Apart](title)
    slots:
      title:
        ask: Lovely! Which book?
        type: text
        answers: |
          [The Help](title)
          [Goodbye to All That](title)
          it's called [never let me go](title)
          [A Brief History of Time](title), at [Northgate](branch) please.
          looking for [Return of the Native](title)
      branch:
        ask: Which branch will you collect from?
        type: text
        answers: |
          [Riverside](branch)
          [main library](branch)
          the one on [Albert Road](branch)
          [Hillcrest](branch) is nearest to me.
          my card is [L-55012](card_no)
      card_no:
        ask: And your library card number?
        type: text
        answers: |
          [29004471](card_no)
          [L-80233](card_no)
          barcode reads [B0017745](card_no)
          Here it is, [4410 9921](card_no).
          use my son's, [J-2081](card_no)
    corrections: |
      no, [Dune Messiah](title)
      I'll collect at [Old Town](branch) rather than [Riverside](-branch).
      card is [29004417](card_no)
      make it [Persuasion](title) at [central](branch)
      Wrong branch, I meant [Southbank](branch).
    agreements: |
      yes please hold it
      That's it. Will you text me?
    refusals: |
      no thank you
      wrong, don't
    asides: |
      my friend said it's brilliant
      is it hardback?
      hang on, glasses
    hedges: |
      ok how long is the wait
      yes, unless my sister has a copy
      yeah I may just buy it
    cancels: |
      forget the hold
      I don't want the book anymore
      leave it, I'll browse the shelves
  renew:
    description: renew
    requests: |
      renew
      extend loan
      renew my book
      I haven't finished reading and it's due tomorrow.
      hiya can i keep my book a bit longer
      renew [Wolf Hall](title)
      Extend [Small Island](title) by [two](weeks=2) weeks.
      need [1](weeks=1) more week with my loan
      Hi, more time on [Clean Code](title) please.
      push the due date back [3](weeks=3) weeks
    slots:
      title:
        ask: Sure! What's the title?
        type: text
        answers: |
          [No Time to Spare](title)
          [beloved](title)
          The book is [Half of a Yellow Sun](title).
          [how to stop time](title) for [2](weeks=2) weeks
          that big one, [War and Peace](title)
      weeks:
        ask: How many extra weeks?
        type: number
        answers: |
          [3](weeks=3)
          [one](weeks=1)
          [a fortnight](weeks=2) will do
          Give me [four](weeks=4), I'm slow.
          the book is [Emma](title) btw
    corrections: |
      [4](weeks=4) weeks please
      No, the other one, [Bring Up the Bodies](title).
      not [3](-weeks), just [1](weeks=1)
      title is [Jazz](title) not [beloved](-title)
      sorry, [Kindred](title) for [two](weeks=2) weeks
    agreements: |
      yes
      Lovely, do that. What's the new date?
    refusals: |
      no no
      Don't renew that.
    asides: |
      it's 900 pages!
      let me look at the cover
      is anyone waiting for it?
    hedges: |
      yeah or I could finish it tonight
      ok does it cost anything
      sure, only if nobody else wants it
    cancels: |
      I'll just bring it back, never mind
      stop the renewal
      skip it
  new_card:
    description: Use this flow when someone wants to become a member and get a library card.
    requests: |
      library card
      join library
      register me
      I just moved here and want to start borrowing.
      how do i get a membership
      hi I'm [Nora Lindqvist](name), I want a card
      Sign up my daughter, she's [9](age=9).
      new member, living at [3 Orchard Close, Derby](address)
      I'm [34](age=34) and would like to join.
      make a card for [Kwame Boateng](name)
    slots:
      name:
        ask: Welcome! May I have your name?
        type: text
        answers: |
          [Paige Reed](name)
          [Okafor, Chidi](name)
          i am [luis herrera](name)
          [Mei Sato](name), aged [17](age=17)
          It's [Mrs Olive Brandt](name).
      age:
        ask: How old are you?
        type: number
        answers: |
          [42](age=42)
          [sixteen](age=16)
          just turned [70](age=70)
          I am [25](age=25) years old.
          I live at [8 Quay St, Galway](address)
      address:
        ask: What's your home address?
        type: text
        answers: |
          [14 Library Lane, Ely, CB7 4AA](address)
          [502 W 3rd St, Apt 9, Duluth](address)
          we're at [27 Birch Grove](address)
          It's [Rose Cottage, Mill End, Thame](address).
          [61 canal road, flat 2](address) since august
    corrections: |
      I'm [43](age=43) actually
      No, [Reid](name), not [Reed](-name).
      address is [29 Birch Grove](address)
      put [Luis A. Herrera](name), age [26](age=26)
      Use my new place, [1 Fen View, Ely](address).
    agreements: |
      all correct
      Yes, thanks! Can I borrow today?
    refusals: |
      no that's wrong
      Not like that.
    asides: |
      why do you need my age?
      haven't had one since school
      one minute, doorbell
    hedges: |
      okay but who sees my details
      yes well I may have an old card somewhere
      sure, when my mum says so
    cancels: |
      I don't want to register anymore
      abort
      I'll fill in the paper form instead, bye for now
  check_fines:
    description: Shows the user how much they owes in late fees.
    requests: |
      fines
      my late fees
      overdue charges?
      Do I owe the library anything?
      hi i brought a book back late, whats the damage
      How much is outstanding on my card?
      check if i have a penalty
      tell me my fine balance
  recommend:
    description: Suggest something to read.
    requests: |
      recommend a book
      any suggestions
      good thrillers?
      What should I read next?
      hello, need something for a 7 year old who loves dragons
      i like history, pick one for me
      Give me a light holiday read.
      what's worth borrowing these days
  hello:
    description: 'Greetings like "hi", "hello", "good morning"'
    requests: |
      hello
      hey there
      Morning!
      Good afternoon, library bot.
      hi how are you today
      hello, my name is Edith
      anyone there? just saying hi
      Greetings from a fellow bookworm
unserved: |
  I want to donate some books
  book a study room
  can you print a document for me
  my ebook app won't open
  does it cost anything to reserve
  how long does getting a card take
  I already renewed it
  I've signed up for a card already
  don't reserve anything
  I do not want to extend my loan
