flows:
  reserve_book:
    description: Place a hold on a book.
    requests: |
      Could you put [The Salt Orchard](title) aside for me?
      place a hold
      i want to be next in line for [When We Were Rivers](title)
      Please send [A Short History of Glue](title) to [Eastfield](branch) for me to pick up.
      reserve the [large print](format=large_print) of [Nobody's Fool Twice](title)
      My book club is reading something you have and I'd like to bag a copy.
      add me to the waiting list
      can i get [tell me later](title) on [audio](format=audio)
      I'd like to request a novel and collect it at [Central](branch).
      keep for me one book please, card [2901 4456 7780](card_no)
      hold [Cold Harbour Morning](title) pls
      How do I get a book saved behind the desk?
    slots:
      title:
        ask: Which title?
        type: text
        answers: |
          It's called [The Last of the Light](title).
          [how to keep bees](title)
          I think it's [Yes, Please, Goodbye](title), in [paperback](format=print).
          the new one, [Under a Paper Moon](title)
          ill collect from [Marsh Lane](branch)
      format:
        ask: Print, large print or audiobook?
        type: print|large_print|audio
        answers: |
          just a [normal book](format=print)
          [Big type](format=large_print), my eyes aren't what they were.
          the [CDs](format=audio) please
          [Audiobook](format=audio), to [Kingsmead](branch).
          [hardback](format=print) if you have it
      branch:
        ask: Where will you collect it?
        type: text
        answers: |
          at [Westgate](branch)
          My nearest is [Carnegie Road](branch).
          [the mobile library](branch), it stops outside
          [downtown](branch) works, card is [P0045182](card_no)
          I'd want it in [large print](format=large_print).
      card_no:
        ask: What's your library card number?
        type: text
        answers: |
          Under the barcode it says [21187 00342](card_no).
          [d4409921](card_no)
          use my son's, [2901 8830 1102](card_no)
          Mine is [LIB-77302](card_no).
          ok its [600 412 95](card_no)
    corrections: |
      no, the sequel, [The Salt Harvest](title)
      I'll collect at [Northside](branch), not [Eastfield](-branch).
      [audio](format=audio) instead pls
      My card's [21187 00324](card_no).
      Not [Tell Me Later](-title). It's [Tell Me Tomorrow](title).
      [regular print](format=print) and send it to [central](branch)
      No, put it on [D4409930](card_no), for pickup at [Hill Top](branch).
      sorry title is [A Long History of Glue](title)
    agreements: |
      Yes, reserve it.
      thats the one
      Lovely. How will I know when it's in?
      yes ty!
    refusals: |
      No, I'll buy it.
      dont bother actually
    asides: |
      Have you read it?
      everyone at work is on about it
      my card's in my other coat, sec
      I hope it's not too sad.
      can someone else pick it up for me
  cancel_hold:
    description: Cancel a reservation
    requests: |
      I got it for Christmas, so take me off the waiting list.
      remove my hold
      dont need the book i reserved
      Let the next person have the one that's waiting for me.
      cancel request
      I won't be collecting that novel after all.
      unreserve it pls
      i ordered book but no want now
  renew_loan:
    description: Extend a loan.
    requests: |
      I haven't finished it yet. Can I keep it longer?
      renew all
      need another couple of weeks with my books
      They're due tomorrow and I'm stuck at home with flu.
      extend due date
      Please check my items out to me again.
      slow reader here, more time?
      can i hold on to the atlas till february
  my_loans:
    description: This flow lets users see what they have borrowed and when it is due.
    requests: |
      what have i got out
      When are my books due back?
      my checkouts
      The kids borrowed a pile and I've lost count.
      is anything overdue on my card
      List the items on my account, please.
      how many books i have at home from you
      did the one i returned come off my card
  search_catalogue:
    description: Check whether the library stocks something.
    requests: |
      Do you have anything on Roman Britain?
      catalogue search
      is there a copy of the highway atlas on the shelf
      I'm wondering whether you stock Polish-language novels.
      got any manga
      Which branches own books about beekeeping?
      look up an author for me
      you have grammar books for english?
  suggest_purchase:
    description: The user wants the library to buy a book it does not own.
    requests: |
      You really ought to stock [Small Hours, Big Sky](title).
      purchase suggestion
      could you buy the new [Ottoline Varga](author)
      It's not in your catalogue. Would you consider ordering it in?
      please acquire [The Quiet Engine](title) by [Tobias Renn](author)
      I'd like to recommend a book for the collection.
      you have books 1 and 2 but not [Third Time Under](title), can you get it
      my friend [Nadia Belkacem](author) has published a memoir and the library should own it
      Please add [Maps for the Lost](title) to your shelves, and [I'd like it first](reserve=yes).
      i propose library buy one book
      any chance of getting more by [k. j. amadi](author)
      Suggesting [What the Tide Left](title) for your next order.
    slots:
      title:
        ask: What's the book called?
        type: text
        answers: |
          [All the Way Down](title)
          The title is [Notes from a Narrow Boat](title).
          [im still here](title) by [lena okpara](author)
          Something like [Ten Ways to Mend a Net](title).
          its by [Hugh Pettifer](author), i know that much
      author:
        ask: Who wrote it?
        type: text
        answers: |
          by [Rosalind Achterberg](author)
          A Chilean writer, [Ignacio Tello Marín](author).
          [dr p. s. rao](author) i believe
          It's [Wren Halliday](author), and [no need to hold it for me](reserve=no).
          The author's name is [Sun-hee Baek](author).
      reserve:
        ask: If we buy it, shall we reserve it for you?
        type: bool
        answers: |
          [ooh yes](reserve=yes)
          [No, I've read it already](reserve=no).
          [That would be kind](reserve=yes).
          [nah its for others](reserve=no)
          the full title is [Stone, Paper, Sea](title)
    corrections: |
      Author is [Tobias Wren](author), not [Tobias Renn](-author).
      no its [The Quiet Engineer](title)
      oh and [do put my name on it](reserve=yes)
      [Don't reserve it](reserve=no), I'll be away.
      mixed them up, [Open Water](title) by [Cass Imrie](author)
      Not [All the Way Down](-title) but [All the Way Home](title).
      surname's [Ottoline Vargas](author) with an s
      No, [Winter Sums](title), and [yes to the hold](reserve=yes).
    agreements: |
      Yes, pass it on.
      yup
      That's it. Will someone tell me what they decide?
      great, thanks for considering it
    refusals: |
      No, I've just seen you do have it.
      skip it
    asides: |
      It won some prize or other.
      i know budgets are tight
      Let me find the review I cut out.
      do you need the isbn
      The cover is green, if that's any help.
  book_study_room:
    description: Book a study room.
    requests: |
      I need somewhere quiet for [four](people=4) of us on [Thursday](day).
      study room
      can i get a room at [Central](branch) from [2pm](start) to [4pm](end)
      We have a group project and nowhere to meet.
      reserve a private space [tomorrow](day) at [10](start)
      Is one of the little glass rooms free for me to take?
      carrel for [one](people=1) pls
      I'd like to book a meeting space at [Oak Park](branch).
      need room for revise exam, [saturday](day) until [5](end)
      Our reading circle of [eight](people=8) wants a room.
      id like a door i can shut for an online interview
      Put me down for a room on [the 12th](day), starting [half nine](start).
    slots:
      branch:
        ask: At which library?
        type: text
        answers: |
          [Riverside](branch)
          The one on [Albert Square](branch).
          [south shore](branch), on [monday](day)
          Preferably [Old Town](branch).
          there'll be [3](people=3) of us
      day:
        ask: On what day?
        type: text
        answers: |
          this [friday](day)
          We were thinking [January 19th](day), from [noon](start).
          [today](day) if theres one going
          My exam's on the 9th, so [the 8th](day).
          on [sun](day)
      start:
        ask: From what time?
        type: text
        answers: |
          from [9am](start)
          [1:30](start) till [3](end)
          I can be there by [quarter past four](start).
          about [eleven](start)
          We have to be out by [6pm](end).
      end:
        ask: Until when?
        type: text
        answers: |
          till [closing](end)
          We'll be done by [12.30](end).
          [seven](end) or so
          Until [15:00](end), for [two](people=2).
          say [5 o'clock](end)
      people:
        ask: How many people?
        type: number
        answers: |
          [just me](people=1)
          There will be [six](people=6).
          [me and a friend](people=2)
          [5](people=5) including the tutor
          It's at [Elm Street](branch) that we want it.
    corrections: |
      start at [3pm](start) not [2pm](-start)
      We're [five](people=5) now.
      no, [wednesday](day)
      Can we run on until [6](end)?
      [Westgate](branch) rather than [Central](-branch), [10](start) to [1](end)
      Two dropped out, so [2](people=2) instead of [four](-people).
      No, finish at [4:30](end), on [the 13th](day).
      wrong library, [Park View](branch)
    agreements: |
      Yes, book it.
      sounds right
      Great. Is there a whiteboard in there?
      yes thanks, lifesaver
    refusals: |
      No, we'll meet elsewhere.
      no cancel that
    asides: |
      can we bring coffee in
      I'm just messaging the others.
      Are there plug sockets?
      im so behind on this essay
      It was freezing in there last time.
  join_library:
    description: Become a member.
    requests: |
      I'm new in town and would like to borrow books.
      get a library card
      sign my daughter up
      I've never been a member. How do I start?
      registration
      Can I enrol online?
      i want be member of library
      first time here, need an account
  replace_card:
    description: Replace a lost or worn card
    requests: |
      lost my library card
      The barcode has rubbed off and won't scan.
      my card snapped
      My purse was stolen with my membership card inside.
      need a duplicate card
      I'm a member but haven't seen my card in years.
      card is missing, make me other one
      Could you reissue my ticket?
  pay_fines:
    description: Pay overdue charges.
    requests: |
      I owe you 3.40 and want to clear it.
      pay fine
      my account's blocked for late fees, can i settle here
      Let me pay for being late with those books.
      take my overdue money
      I'd like to square up my charges by card.
      how i pay the penalty
      wipe my slate, ive got my debit card ready
  opening_hours:
    description: Give branch opening times.
    requests: |
      are you open sunday
      What time does Central shut tonight?
      hours
      I finish work at six. Is any branch still open then?
      open on new years day?
      Which is your late night?
      when library is opening in morning
      do you close for lunch
  borrowing_rules:
    description: Explain loan limits, loan lengths and late fee rates.
    requests: |
      How many books can I take at once?
      how long is a normal loan
      whats the late fee per day
      Do children get charged for overdue items?
      borrowing limit
      Can reference books leave the building?
      how many times is one allowed to renew
      is it permitted to return at different branch
unserved: |
  I'd like to donate some boxes of books.
  can i print something from my phone
  Do you need volunteers?
  book a computer for an hour
  when is toddler story time
  I left my umbrella there yesterday.
  can you help me trace my family tree
  I'd like to buy one of your withdrawn books.
  who invented the dewey system
  What's the longest a book has ever been overdue?
  do authors get paid when i borrow
  Don't cancel my hold, I'm coming Saturday.
  no need to renew, ive finished them
  The study rooms look nice since the refit.
