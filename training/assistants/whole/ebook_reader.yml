flows:
  buy_book:
    description: Buy an e-book for yourself.
    requests: |
      i'll take [The Quiet Tide](title)
      I finished the sample and want the rest.
      buy book
      Please get me [A House of Small Rooms](title) by [Nora Ellery](author).
      purchase the new [Tomas Vik](author) and put it on [my tablet](device)
      How do I pay for a novel?
      get [Winter Orchard](title) [with the narration](with_audio=yes)
      My book club is doing [What the River Kept](title), so I need a copy.
      want to add a title from the store to my collection
      order [Bread and Iron](title) to [the bedroom reader](device)
      I'd like to own something by [Adaeze Obi](author).
      pay for [north of nowhere](title), [no audio](with_audio=no)
    slots:
      title:
        ask: What is the title?
        type: text
        answers: |
          [Before the Snow](title)
          It's called [Nobody Home](title), by [P. J. Harrow](author).
          something like [the last lighthouse](title)
          The second in the series, [Ash and Ember](title).
          the author is [Mirela Stan](author)
      author:
        ask: Who wrote it?
        type: text
        answers: |
          [Colm Devlin](author)
          by [yuki arai](author)
          A historian named [Ruth Ann Sayles](author).
          I think it's [de la Vega](author).
          [K. Osei](author), and send it to [my phone](device)
      device:
        ask: Which device should it go to?
        type: text
        answers: |
          [Jan's Reader](device)
          To [the iPad](device), please.
          my [glow 7](device)
          [Travel Reader](device), [no audio](with_audio=no)
          put it on [the old one](device)
      with_audio:
        ask: Add the audio narration?
        type: bool
        answers: |
          [no thanks](with_audio=no)
          [Yes, for the commute.](with_audio=yes)
          [i only read](with_audio=no)
          [go on](with_audio=yes)
          [I'd love that](with_audio=yes).
    corrections: |
      no, [After the Snow](title)
      The author's [Nora Ellerby](author), not [Nora Ellery](-author).
      send it to [my laptop](device)
      [Drop the narration](with_audio=no).
      i have [Winter Orchard](-title) already, get [Summer Orchard](title)
      [add audio](with_audio=yes) and use [Kitchen Tablet](device)
      Not [the iPad](-device), [the Glow](device).
      No: [Small Mercies of May](title) by [Ida Brandt](author).
    agreements: |
      buy it
      Yes, that's the one.
      yes! is it the unabridged one?
      Lovely, thank you.
    refusals: |
      no i'll wait for a sale
      Don't buy it.
    asides: |
      my to-read pile is ridiculous
      It had a blue cover.
      who's the narrator
      Let me check the spelling.
      no spoilers pls
  gift_book:
    description: Send an e-book to someone as a present.
    requests: |
      send [The Glass Meadow](title) to [Hattie](recipient) as a present
      I'd like to buy a book for my nephew.
      gift an ebook
      Can [Uncle Femi](recipient) get one from me on [his birthday](send_on)?
      treat [lou@post.example](recipient_email) to [Far From Shore](title)
      My friend is laid up and I want to give her something to read.
      how do i pay for a book for someone else
      Have [Moon Over Marrow](title) arrive for [Dad](recipient) on [Christmas morning](send_on).
      surprise my wife with a novel
      a copy of [Start Small](title) for my colleague
      Present for [Ines](recipient), [ines@sol.example](recipient_email).
      id like to give one away, delivered [friday](send_on)
    slots:
      title:
        ask: Which book would you like to give?
        type: text
        answers: |
          [The Long Way Round the Bay](title)
          She'd love [Paper Birds](title).
          [how to keep bees](title), for [grandpa](recipient)
          Let's go with [Ten Thousand Mornings](title).
          It's for [Marguerite](recipient).
      recipient:
        ask: Who is it for?
        type: text
        answers: |
          my sister [Jo](recipient)
          [Mr Alvarez](recipient)
          For [Tariq](recipient), at [tariq@mail.example](recipient_email).
          her name's [Wren](recipient)
          it should arrive [tomorrow](send_on)
      recipient_email:
        ask: What is their e-mail address?
        type: text
        answers: |
          [jo.b@inbox.example](recipient_email)
          He uses [alvarez@school.example](recipient_email).
          i think its [wren22@post.example](recipient_email)
          Send it to [m.roux@lettre.example](recipient_email) on [the 14th](send_on).
          try [bigfemi@mail.example](recipient_email)
      send_on:
        ask: When should it be delivered?
        type: text
        answers: |
          [right now](send_on)
          On [June 21](send_on), please.
          her birthday's [next tuesday](send_on) so then
          [Mother's Day](send_on)
          first thing on [the 3rd](send_on)... if that's possible
    corrections: |
      deliver it [saturday](send_on)
      No, it's for [Hettie](recipient).
      email is [jo.c@inbox.example](recipient_email)
      She's read [Paper Birds](-title). Send [Paper Boats](title).
      [June 12](send_on) not [June 21](-send_on)
      Give it to [Sam](recipient) instead, [sam@post.example](recipient_email).
      change the book to [Out of the Woods](title)
      not [lou@post.example](-recipient_email), [louise@post.example](recipient_email), and send [today](send_on)
    agreements: |
      yes send
      Perfect. He won't see the price?
      thats it, thanks
      All correct.
    refusals: |
      No, she prefers paper.
      no leave it
    asides: |
      he's so hard to buy for
      Does she need one of your readers?
      finding his address
      I cried at the ending.
      can they swap it
  return_book:
    description: Return a purchased book for a refund.
    requests: |
      bought it by accident
      My cat stepped on the screen and ordered a thriller. Money back, please.
      refund
      its the german edition, i cant read that, take it back
      I was charged for a novel I already own.
      undo that purchase
      The formatting is unreadable and I'd like to be reimbursed.
      can i give this book back
  recommend:
    description: Suggest something to read
    requests: |
      what should i read next
      I loved that last mystery. Anything similar?
      recommendations
      need something light for the beach
      What's good in science fiction lately?
      ideas for a ten year old who likes dragons
      I'm in a reading slump, inspire me.
      whats everyone reading
  missing_book:
    description: A book the user owns is not showing or will not download.
    requests: |
      paid for it but its not on my reader
      Half my library has vanished.
      stuck on downloading
      The cover's there but it says "queued" for ever.
      wheres the book i bought yesterday
      It's on my phone but never reached the e-reader.
      preorder came out today and hasnt appeared
      My purchases aren't coming through.
  sync_position:
    description: Keep the reading position the same across devices.
    requests: |
      my phone is three chapters behind my reader
      It keeps losing my place when I switch devices.
      sync page
      jump to the furthest point i've read
      How do I carry on from the same spot on the tablet?
      bookmarks dont match between the app and the device
      Make both of them remember where I stopped.
      opens at the wrong page on my other gadget
  text_settings:
    description: Change font, size, spacing or page colour.
    requests: |
      the print is too tiny
      Is there a typeface for dyslexia?
      bigger font
      white on black please
      The lines are too close together for me.
      narrower margins
      My eyes aren't good. Can the letters be bolder?
      turn off justified text
  export_highlights:
    description: This flow lets readers export their highlights and notes.
    requests: |
      get my highlights from [Deep Roots](title)
      I need all the passages I underlined for an essay.
      export notes
      Email my annotations to [sara@uni.example](recipient_email) as a [PDF](format=pdf).
      dump my clippings to [csv](format=csv)
      Can I have the quotes I marked in [The Patient Mind](title), [with my comments](with_notes=yes)?
      how do i get my marginalia off this thing
      [plain text](format=text) of what i saved in [On Walking](title)
      I'd like to print the bits I highlighted.
      send my marked passages to [me@desk.example](recipient_email)
      download annotations, [quotes only](with_notes=no)
      Copy out everything I flagged in that book.
    slots:
      title:
        ask: From which book?
        type: text
        answers: |
          [A Short History of Salt](title)
          The one I've just finished, [Slow Water](title).
          [thinking in maps](title), as [pdf](format=pdf)
          from [Letters to a Young Baker](title)
          mail it to [notes@home.example](recipient_email)
      format:
        ask: As PDF, CSV or plain text?
        type: pdf|csv|text
        answers: |
          [pdf](format=pdf)
          Something for a [spreadsheet](format=csv).
          [txt](format=text) is fine
          [CSV](format=csv), and [include my notes](with_notes=yes).
          I'd prefer [plain text](format=text).
      with_notes:
        ask: Include your own notes?
        type: bool
        answers: |
          [yes all of them](with_notes=yes)
          [No, they're embarrassing.](with_notes=no)
          [just the quotes](with_notes=no)
          [Please](with_notes=yes).
          [yep](with_notes=yes)
      recipient_email:
        ask: Which address should it go to?
        type: text
        answers: |
          [d.kim@college.example](recipient_email)
          My work one, [pia@firm.example](recipient_email).
          to [bookclub@group.example](recipient_email) pls
          Use [olaf@nord.example](recipient_email).
          make it a [PDF](format=pdf)
    corrections: |
      [csv](format=csv) actually
      No, from [Shallow Roots](title).
      [leave my notes out](with_notes=no)
      Send it to [pia@home.example](recipient_email), not [pia@firm.example](-recipient_email).
      [text](format=text) and [keep the notes in](with_notes=yes)
      Not [Slow Water](-title), [Still Water](title).
      address is [sarah@uni.example](recipient_email)
      No: [On Running](title), as a [PDF](format=pdf).
    agreements: |
      export
      Yes. Will it have page numbers?
      great thanks
      That's fine.
    refusals: |
      no i havent finished it yet
      Never mind.
    asides: |
      i highlighted half the book
      Do the colours come through?
      essay's due tomorrow
      Just a moment.
      which is easiest to open
  library_loans:
    description: Explain how to borrow e-books from a public library.
    requests: |
      can i use my library card with this
      How do I borrow rather than buy?
      public library ebooks
      my town lends digital books, how do they get on here
      Does it work with the county's lending service?
      want to check out books for free from my branch
      What are the steps for a library loan?
      link library account how
  send_own_file:
    description: Put the user's own documents on the reader
    requests: |
      how do i get a pdf onto it
      I've an EPUB from another shop that I want to read here.
      sideload
      want to read my own manuscript on the device
      Can I transfer work reports by USB?
      upload a file from my laptop
      I downloaded some free classics and need to copy them over.
      email a doc to my reader
  deregister_device:
    description: Remove a device from the account.
    requests: |
      im selling my reader, unlink it
      I left it on a train. Make sure nobody can buy books with it.
      deregister
      take my old phone off the account
      It says I have too many devices, so drop one.
      giving it to my niece, sign me out of it for good
      Please disconnect the stolen tablet.
      remove Jan's Reader from my list
  reading_stats:
    description: Tell the user how much they have read.
    requests: |
      how many books did i finish last year
      What's my reading streak?
      my stats
      hours read this week
      How fast do I read?
      am i on track for 50 books
      How many pages did I get through yesterday?
      show my year in reading
unserved: |
  my screen is cracked
  I want to publish my own novel.
  buy a paperback
  Can I order a leather cover?
  how does the book end
  leave a review
  Change my payment card.
  sell my used ebooks
  How does e-ink work?
  do authors see what i highlight
  Who designed the default font?
  i'm not returning it, it got better
  No recommendations, thanks, I've plenty to read.
  my mum loved the book I gave her
