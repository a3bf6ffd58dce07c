flows:
  search_books:
    description: Search for children's books by author, illustrator and kind.
    requests: |
      My niece has just started reading. Can you suggest some [funny](style) books for her?
      I am looking for anything written by [Hattie Broome](author) and illustrated by [Kenji Oda](illustrator).
      show me [spooky](style) stories with drawings by [lena voss](illustrator)
      What do you have from [Tom Adeyemi](author)? It needs to have [large print](large_print=yes).
      i need ideas for what to read to my kids
      I like to find a [Priya Nair](illustrator) illustrated [adventure](style) book
      [rhyming](style) books
      [Oscar Finch](author) is my son's favourite writer. Please list his [animal](style) stories, [normal size text is fine](large_print=no).
      Can you help me browse the children's titles? I have nothing particular in mind.
      anything [gentle](style) please, its for a child who gets scared easily
      Will be great some books with pictures from [Ana Ruiz](illustrator), words from [B. K. Marsh](author), in [big letters](large_print=yes)
      We have no good books left at home. What else is out there?
      whats [nell garvey](author)'s latest
      Recommend a kids book.
    slots:
      author:
        ask: Which author would you like?
        type: text
        answers: |
          [Miriam Stoll](author)
          I think her name is [Jo Whitlock](author), if I remember right.
          The pictures should be by [Ravi Menon](illustrator) and the story by [Clare Dunn](author).
          go with [sam okoro](author). we like his [silly](style) ones
          Let's try [Edith Vane](author). My daughter [needs the bigger type](large_print=yes).
          A [Peter Lund](author) [mystery](style) story, with art by [Mei Tan](illustrator).
      illustrator:
        ask: Do you have an illustrator in mind?
        type: text
        answers: |
          I just love how [Greta Holm](illustrator) draws.
          maybe [dario conti](illustrator)
          [Yuki Mori](illustrator), please. The writer should be [Alan Pryce](author).
          Something [magical](style) that [Fern Ashby](illustrator) did the artwork for.
          [noor haddad](illustrator) and i [dont need big print](large_print=no)
          I want [Ivy Cole](author) for author and [Luc Perrin](illustrator) for the drawings, a [fairy](style) tale if possible
      style:
        ask: What kind of story are you after?
        type: text
        answers: |
          He is really into [pirate](style) stuff at the moment.
          the [educational](style) type
          Some [scary](style) ones written by [Hugh Tarrant](author).
          [Historical](style) would be good. [Regular print will do](large_print=no).
          a [bea lomax](illustrator) illustrated [nature](style) book
          Something [short](style), and [with large letters](large_print=yes). [Wanda Pike](author) is the writer we like.
      large_print:
        ask: Do you need large print?
        type: bool
        answers: |
          [I can do without](large_print=no).
          her eyesight is poor so [that would help](large_print=yes)
          [Small text is fine](large_print=no). Just make sure they are [detective](style) stories.
          [The bigger the better](large_print=yes), and I want the ones drawn by [Otto Kray](illustrator).
          [no](large_print=no), but it should be a [space](style) book by [carl nwosu](author)
          Written by [Dee Farrow](author) please. [Keep the letters big](large_print=yes).
    corrections: |
      No, I'd rather have [fantasy](style).
      Sorry, the author is [Ruth Kemble](author) and the illustrator is [Max Oyelaran](illustrator).
      actually [ordinary print is ok](large_print=no)
      Not [spooky](-style), she gets nightmares. Try [cheerful](style) ones by the writer [Lil Baxter](author).
      I changed my mind, I want something drawn by [Suki Rao](illustrator).
      nope. [dinosaur](style) books, [in large print](large_print=yes)
      Change the illustrator to [Paolo Greco](illustrator).
      Grandpa will be reading it so we [do need big type](large_print=yes).
      no i meant written by [finn doyle](author), pictures [asha bell](illustrator), and [classic](style) ones
      Make it [sad](style) instead, he asked for that.
      It's [Tess Morland](author) who writes them, not [Tess Moore](-author).
      Please change the kind to [science](style) and [drop the large print](large_print=no).
      No no, I like a [Gil Hart](illustrator) illustrated [counting](style) book
      author [Una Reddy](author), [big print](large_print=yes)
    agreements: |
      Yes, that is what I want.
      sure go ahead
      That is correct how many are there and are any in large print?
      Fine. Who is the illustrator on the newest one?
      yep thats it, what age are they for
      Sounds good. Can they be gift wrapped?
    refusals: |
      No, that is not right.
      nope dont search that
    asides: |
      Look up who won the 1998 cup final.
      find me a roofer in Dudley
      How many ounces are in 3 pounds?
      She has no patience for long car journeys, poor thing.
      hang on the print on my screen is tiny
      Let me ask my son what he read last.
    hedges: |
      ok so how many results would that be
      Sure, once I have asked her teacher.
      yeah I think we'll just reread what we have
      Right, I am not sure that's the writer she meant.
    cancels: |
      ah leave it, I'll ask at the library
      Please stop the book search.
      abort
  buy_book:
    description: Buy a children's book by its title.
    requests: |
      I would like to buy [The Bear Who Said No](title) for my grandson.
      order [two](copies=2) copies of [not today](title)
      Please send me [Tea at Granny's House](title) in [hardback](binding=hardback). It is a present so [wrap it](gift_wrap=yes).
      I know which book I want and I am ready to pay.
      I like to purchase [101 Things Under My Bed](title), [the cheapest edition](binding=paperback)
      can i get [owl & otter go to leeds](title), [no wrapping](gift_wrap=no)
      Our class needs [25](copies=25) of [Down by the River](title). [Soft covers](binding=paperback) are fine and [don't bother wrapping](gift_wrap=no).
      buy a book
      There is no rush, but I want to order [Yes Please, Mr Fox](title).
      ill take the [board](binding=board) version of [where is my hat](title)
      Can you put through an order for that picture book?
      [Three](copies=3) books please, [wrapped as gifts](gift_wrap=yes).
      My daughter chose her story and I need to check out.
      Get me [A Very Small Dragon](title). It's a birthday gift for a neighbour.
    slots:
      title:
        ask: What is the title?
        type: text
        answers: |
          It is called [The Long Way Home](title).
          [go to sleep, little goat](title)
          I want [Ten Ducks at the Door](title). I need [4](copies=4) of them.
          the [hardcover](binding=hardback) of [me too](title) please
          [Mabel & the Moon](title), and [please put it in gift paper](gift_wrap=yes).
          Just [one](copies=1) [paperback](binding=paperback). The book is [What Happened on Tuesday](title).
      copies:
        ask: How many copies?
        type: number
        answers: |
          [6](copies=6)
          They are twins so I'd better get [two](copies=2).
          [a dozen](copies=12), in [whatever costs least](binding=paperback)
          I need [5](copies=5) copies of [3 Little Robots](title).
          [Only one](copies=1). [It can come unwrapped](gift_wrap=no).
          Make it [eight](copies=8) with the [thick cardboard pages](binding=board), [each wrapped](gift_wrap=yes)
      binding:
        ask: Paperback, hardback or board book?
        type: paperback|hardback|board
        answers: |
          [Nothing fancy](binding=paperback), he will ruin it anyway.
          [hardback](binding=hardback) i think
          The [chew-proof baby kind](binding=board), and [3](copies=3) of those.
          [Paperback](binding=paperback) is fine. I [would like it wrapped](gift_wrap=yes).
          i want [stand by me, sheep](title) with the [stiff cover](binding=hardback)
          [Board](binding=board) please, [2](copies=2) copies, [no gift paper](gift_wrap=no).
      gift_wrap:
        ask: Shall we gift wrap it?
        type: bool
        answers: |
          [I'll wrap it myself](gift_wrap=no).
          [that would be lovely](gift_wrap=yes)
          [Plain is fine](gift_wrap=no). I want [seven](copies=7) by the way.
          [Make it look pretty](gift_wrap=yes), and send the [top of the range edition](binding=hardback).
          [dont trouble](gift_wrap=no), just be sure its [the last biscuit](title)
          [Yes](gift_wrap=yes) please. It's [two](copies=2) of [Goodnight, Harbour](title).
    corrections: |
      No, I want [Nobody Likes Mondays](title).
      Nope. Her cousin has it already, so only [1](copies=1).
      make it [3](copies=3) copies in [hardback](binding=hardback)
      Actually [leave the wrapping off](gift_wrap=no).
      The title is [Up We Go](title), not [Off We Go](-title), and I need [four](copies=4).
      I changed my mind, give me [the cheap one](binding=paperback).
      no [wrap them](gift_wrap=yes) and change the binding to [board](binding=board)
      Sorry I like [A Pig in Paris](title) better, [two](copies=2) of it, [hard cover](binding=hardback)
      not [5](-copies), [15](copies=15)
      Please change the book to [Look Behind You](title).
      No. [Paperback](binding=paperback), [unwrapped](gift_wrap=no).
      there are [9](copies=9) kids at the party now and i [do want gift wrap](gift_wrap=yes)
      Oh wait, he asked for [the boy at number 12](title).
      The number of copies should be [10](copies=10) and the title [Socks & Rocks](title).
    agreements: |
      Yes, please order it.
      perfect thanks
      That's right. Who is the author of it?
      correct what colour is the gift wrap
      Great, and how much is the total? Is it large print?
      All good when will it arrive?
    refusals: |
      No, don't order that.
      thats wrong
    asides: |
      What is the weather in Tulsa on the 9th?
      call Aunt Bernice
      tell me the height of Mount Kenya
      It is so hard to pick a gift for a six year old.
      one second, no idea where my card is
      Is the wrapping paper recycled?
    hedges: |
      Yes, if it gets here before her birthday.
      ok and what would postage be
      sure, after I check she doesn't own it
      Fine, I guess I will borrow it instead.
    cancels: |
      scrap the order
      I no longer wish to buy the book, thank you.
      forget it
  search_story_times:
    description: Find story time sessions for children.
    requests: |
      Are there any story times in [Harrogate](town) on [Saturday](date)?
      I want to find somewhere my toddler can hear a story read aloud.
      any [puppet](theme) story sessions near [leith](town)
      I'm looking for readings for a [4](child_age=4) year old. We are free [next Monday](date).
      What [bilingual](theme) story hours are on in [San Mateo](town) for age [three](child_age=3)?
      story times nearby
      Will be nice a [seaside](theme) reading [this weekend](date)
      we're visiting [Cork](town) and have no plans, any readings for kids
      Show me what read-aloud events you have.
      My boy is [six](child_age=6). Find him a [monster](theme) session in [Bath](town) on [May 2nd](date).
      whats on for little listeners [tomorrow](date)
      Could you list the storytelling sessions so I can compare them?
      Something [interactive](theme) for story hour, please.
      readings, [Derby](town), age [5](child_age=5)
    slots:
      town:
        ask: Which town should I look in?
        type: text
        answers: |
          We live just outside [Kendal](town).
          [st albans](town)
          In [Fort Wayne](town), on [the 11th](date).
          She is [two](child_age=2). Look around [Whitby](town).
          try [east grinstead](town) for [woodland](theme) ones
          [Perth](town) please, [Sunday](date), for a [7](child_age=7) year old.
      date:
        ask: What day suits you?
        type: text
        answers: |
          Probably [this Friday](date).
          we could do [june 6](date)
          [Today](date) if there is any in [Ely](town).
          [The day after tomorrow](date). He likes [noisy](theme) sessions.
          she turns [5](child_age=5) on [the 20th](date) so then
          A [farm](theme) one in [Dayton](town) on [next Wednesday](date) would be ideal.
      theme:
        ask: What sort of session would you like?
        type: text
        answers: |
          Anything [quiet](theme) please.
          shes mad about [princess](theme) stuff
          The [sensory](theme) kind. He is only [one](child_age=1).
          [Jungle](theme) stories, somewhere in [Luton](town).
          a [winter](theme) one on [december 12th](date)
          For age [eight](child_age=8) I like something [creepy](theme), in [Salem](town)
      child_age:
        ask: How old is the child?
        type: number
        answers: |
          [3](child_age=3)
          He has just turned [four](child_age=4).
          [six](child_age=6), and we're in [truro](town)
          She's [5](child_age=5). We can come on [April 8](date).
          My son is [nine](child_age=9) and loves [myth](theme) sessions.
          [Thursday](date) in [Reno](town) for a [two](child_age=2) year old
    corrections: |
      No, look in [Stroud](town).
      Sorry, she is [4](child_age=4) and the day is [Tuesday](date).
      id rather have [superhero](theme) ones
      Change the town to [Macon](town) and the theme to [ocean](theme).
      We can't do [Saturday](-date). Try [the 17th](date).
      nope [hexham](town), [next sunday](date)
      The age should be [seven](child_age=7).
      I changed my mind, something [calm](theme) for my [2](child_age=2) year old.
      not [york](-town), [selby](town)
      Make the date [March 30th](date), the town [Boise](town) and the age [6](child_age=6).
      No it's for his brother who is [eight](child_age=8)
      different theme please, [circus](theme)
      Actually we are at my mother's in [Ripon](town) [tomorrow](date), so search that.
      wrong day, its [friday week](date), and [outdoor](theme) sessions only
    agreements: |
      Yes, look for those.
      exactly
      That is right. Who reads at them?
      ok good are they free and can i bring a buggy
      Correct, what is the youngest age they take?
      Yes please how long do they last
    refusals: |
      No, that isn't what I said.
      no thanks
    asides: |
      Text Marlon that I am 10 minutes late.
      whats the capital of Latvia
      Find me a plumber open after 6.
      Sorry, the baby is crying.
      i used to love these when i was small
      Do parents usually stay?
    hedges: |
      yes but let me check with her dad first
      Okay, would that include libraries?
      Sure, unless it takes ages.
      yeah no we'll probably stay in
    cancels: |
      Never mind about story time.
      quit
      oh drop it, i'll read to him myself
  book_story_time:
    description: Reserve places at a named story time.
    requests: |
      Please book us in for [Tales Under the Table](name_of_session).
      I need [3](children=3) children and [2](adults=2) adults at [Once Upon a Sunday](name_of_session).
      reserve [books & blankets](name_of_session) for [friday](date)
      We picked a session and would like to save our seats.
      I like to book [Stories at 11](name_of_session) for [two](children=2) kids on [July 9th](date)
      sign my daughter up for the reading
      Can you get [one](adults=1) grown-up and [one](children=1) child into [Are We There Yet](name_of_session) [tomorrow](date)?
      My sister recommended [Little Ears Bristol](name_of_session). Put our names down please.
      book story time
      hold places for [4](children=4) little ones at [read by torchlight](name_of_session)
      I want to reserve the story hour on [the 3rd](date). There will be [two](adults=2) parents.
      Could I make a reservation for the storytelling before it fills up?
      tickets for [The Big Red Chair](name_of_session), [next Saturday](date)
      There are [five](children=5) children in my group and I must book their places.
    slots:
      name_of_session:
        ask: Which session is it?
        type: text
        answers: |
          The one called [Sit Down & Listen](name_of_session).
          [rhymes by the fire](name_of_session)
          [Just One More Page](name_of_session), on [Monday](date).
          It's [The 3 O'Clock Dragon](name_of_session). I'm bringing [two](children=2) kids.
          [2](adults=2) adults for [pyjama tales at the mill](name_of_session)
          We want [Hello Again](name_of_session) on [August 1](date) for [3](children=3) children and [1](adults=1) adult.
      date:
        ask: Which date?
        type: text
        answers: |
          Let's say [the 22nd](date).
          [next thursday](date) works
          [This Sunday](date), with [four](children=4) children.
          On [October 5th](date). Both grandparents come so [2](adults=2) adults.
          the [saturday](date) one of [wiggle and read](name_of_session)
          [One](children=1) child, [one](adults=1) adult, [today](date).
      children:
        ask: How many children are coming?
        type: number
        answers: |
          [Two](children=2).
          just my son, so [1](children=1)
          [Three](children=3), plus [two](adults=2) adults.
          There will be [6](children=6) on [February 10](date).
          [1](adults=1) mum and [4](children=4) kids
          I have [five](children=5) for [Tell Me Another](name_of_session), coming [Wednesday](date).
      adults:
        ask: And how many adults?
        type: number
        answers: |
          [Only me](adults=1).
          there'll be [3](adults=3) of us
          [Two](adults=2), looking after [seven](children=7) children.
          [4](adults=4) adults. We would like [the 15th](date).
          [one](adults=1), its for [the snug in ludlow](name_of_session)
          For [next Tuesday](date) it is [2](children=2) toddlers with [2](adults=2) of us.
    corrections: |
      Nope. Her friend is ill, so only [2](children=2) kids.
      No, we want [Under the Story Tree](name_of_session).
      make it [3](adults=3) adults and [5](children=5) children
      Change the date to [Sunday](date).
      I'd rather do [Not Sleepy Yet](name_of_session) on [the 19th](date).
      my husband is coming too so [two](adults=2) grown ups
      Not [Monday](-date), [Thursday](date).
      The session should be [Pages & Puddles](name_of_session), with [one](children=1) child.
      no, [tomorrow](date), and [4](children=4) little ones
      Sorry I mistake, is [Chapter 1 Club](name_of_session)
      Adults [1](adults=1), children [3](children=3), date [May 14](date).
      can we go [next friday](date) instead
      Actually [six](children=6) children not [four](-children), and [two](adults=2) adults.
      Please switch the session to [Tall Tales by the Sea](name_of_session) and the day to [June 2nd](date).
    agreements: |
      Yes, book it.
      thats all correct
      Perfect. Do adults have to pay?
      yes what is the theme that day
      That works, which town is it in and is there parking?
      Good. Can I buy the book afterwards?
    refusals: |
      No, please don't reserve it.
      not right
    asides: |
      Convert 40 dollars to yen.
      who wrote to me last, was it Denise
      Search the web for Saturn's 5 biggest moons.
      I hope he can sit still that long.
      wait im counting heads
      No one told me it was so popular.
    hedges: |
      Sure, once the other mums confirm.
      ok is it refundable though
      Yes, well, maybe she is too young.
      alright i think we'll keep the booking we had
    cancels: |
      Please abandon this reservation.
      nah we wont go
      cancel the story time thing
unserved: |
  Can you publish a children's book that I wrote?
  i want to sell our old picture books
  How long does delivery of a book usually take?
  is there a fee if we miss a story time
  I already ordered the dragon book yesterday.
  My wife booked the reading for us.
  Don't buy any books, I was only curious.
  i do not want a story session
