flows:
  find_gigs:
    description: Search for stand-up gigs.
    requests: |
      I could use a laugh this month. What comedy is on?
      stand up gigs
      Find [surreal](humour) comedy in [Leicester](city).
      Is [Dara Finch](comedian) performing anywhere?
      any nights hosted by [mo kelly](compere)
      I like to find comedy in [Chicago](city) on [Friday](date), [clean only](clean=yes).
      Show me a [Lou Amadi](comedian) gig with [Pat Rourke](compere) as MC.
      im really into [dark](humour) stuff, whos on [tonight](date)
      Can you suggest a comedy night for a date?
      Search [political](humour) acts. [Swearing is fine](clean=no).
      Once I clean the flat I'm going out. Any gigs in [Leeds](city)?
      whats on at the comedy clubs
      [Nina Bose](comedian) is my favourite comic. Is she in [Dublin](city) soon?
      Any [Gus Hale](compere)-hosted [improv](humour) nights on [the 12th](date)?
    slots:
      humour:
        ask: What kind of humour do you like?
        type: text
        answers: |
          Anything [silly](humour) please.
          [deadpan](humour)
          The [observational](humour) kind, like [Tom Reddy](comedian).
          something [dry](humour) in [york](city)
          [Gentle](humour) stuff, [suitable for my nan](clean=yes), on [Sunday](date).
          A [satirical](humour) night compered by [Jo Platt](compere).
      comedian:
        ask: Any comedian in particular?
        type: text
        answers: |
          I saw [Femi Larkin](comedian) on TV and liked him.
          it should be hosted by [Sal Dunn](compere)
          [Rosie Tan](comedian), introduced by [Ed Marsh](compere).
          [paris moore](comedian) in [london](city)
          With [Kit Oyama](compere) hosting and [Bev Stone](comedian) headlining.
          [Al Petrov](comedian), on [Saturday](date), [uncensored](clean=no).
      compere:
        ask: Any compere you'd like?
        type: text
        answers: |
          [Big Sue](compere) is great with the crowd.
          [danny wu](compere)
          [Ola Byrne](compere), with [Max Idris](comedian) top of the bill.
          [ray cole](compere), in [derby](city)
          [Tess Ward](compere), for something [rowdy](humour).
          [Vik Rao](compere) on [June 6](date), [family friendly](clean=yes).
      city:
        ask: In which city?
        type: text
        answers: |
          I'm visiting [New Orleans](city).
          i'm free [tomorrow](date)
          [Glasgow](city), on [the 20th](date).
          [austin](city), the [alternative](humour) type
          [Cardiff](city), if [Ann Pryce](comedian) is playing.
          [Boston](city). [The ruder the better](clean=no).
      date:
        ask: On what date?
        type: text
        answers: |
          My birthday, [March 18th](date).
          [this thursday](date)
          [Next Friday](date), in [Bristol](city).
          [tonight](date), anything [weird](humour)
          [The 2nd](date), with [Hal Okon](compere) as host.
          [Monday](date), to see [Zed Lyle](comedian), [no filth](clean=yes).
      clean:
        ask: Should it be clean comedy only?
        type: bool
        answers: |
          [I don't mind rude jokes](clean=no).
          [my vicar is coming](clean=yes)
          [Anything goes](clean=no), the [edgy](humour) kind.
          [keep it polite](clean=yes), in [bath](city)
          [Yes](clean=yes), on [Wednesday](date).
          [Blue is fine](clean=no), it's [Roy Tubb](comedian) I'm after.
    corrections: |
      No, I'd rather have [slapstick](humour).
      [manchester](city) on [saturday](date)
      Actually [keep it clean](clean=yes).
      The comic is [Cara Finch](comedian), not [Dara Finch](-comedian).
      Other way. [Pat Rourke](comedian) headlines and [Lou Amadi](compere) hosts.
      I changed my mind, I want [Ivy Nash](comedian) in [Perth](city).
      im working, so [the 14th](date)
      no [swearing's ok](clean=no), and [sarcastic](humour)
      No Compere is [Ben Ito](compere), City [Tampa](city)
      [Hull](city) is nearer
      id like [fay dunn](compere) to host
      something [clever](humour) instead
      Make it [Joe Malik](comedian), [tomorrow](date), [nothing crude](clean=yes).
      Change the date to [May 9](date) and the humour to [absurd](humour).
    agreements: |
      Yes, find those.
      ha yes thats it
      Correct. Is the support act clean too?
      yes who is the compere
      That's right how much are tickets?
      Good, does she have a special out?
    refusals: |
      No, that's not it.
      nope
    asides: |
      Hang on, texting my mate.
      who won the Perrier award in 1997
      I dread being picked on.
      Find me an oven cleaner.
      my laugh is so loud
      How many gigs is a terabyte?
    hedges: |
      ok if it finishes before the last train
      Sure, when I hear from Sam.
      Yes, though I'm not really in the mood.
      yeah I'll probably stay in
    cancels: |
      Stop the gig search.
      pull it
      Never mind the comedy.
  buy_tickets:
    description: Buy tickets for a named comedy show.
    requests: |
      I know the show I want. Get me tickets.
      comedy tickets
      Book [two](tickets=2) for [Sorry I'm Late](show_title).
      I want to see [The Worst of Me](show_title) at [The Chuckle Hut](club).
      tickets for [40 and fuming](show_title) on [friday](date)
      I like to buy [4](tickets=4) seats in [Laugh & Half](club), [right at the front](seating=front).
      Get me into [Alive in Swindon](show_title), [far from the stage](seating=back).
      Can I pay for seats at a stand-up show?
      [3](tickets=3) for [no offence](show_title) [tomorrow](date)
      [The Cellar](club) has [Raised by Aunts](show_title) on. Book it.
      reserve comedy seats for us
      I'm back in town and want tickets to [Is This On](show_title).
      Book [Studio 2B](club) on [the 8th](date) for [six](tickets=6).
      Will be great tickets for [Yes Dear](show_title).
    slots:
      show_title:
        ask: What is the show called?
        type: text
        answers: |
          It's [A Bit Much](show_title).
          [please clap](show_title)
          [Tea & Trauma](show_title), at [The Stand Off](club).
          [99 problems](show_title) on [sunday](date)
          [Five](tickets=5) for [Lost in Luton](show_title), [middle](seating=middle) rows.
          [Punch Line](club) is showing [Hear Me Out](show_title).
      club:
        ask: At which club?
        type: text
        answers: |
          Down at [The Frog and Trumpet](club).
          we need [3](tickets=3) tickets
          [Giggles](club), on [April 1](date).
          [just for laughs](club), the show is [never mind](show_title)
          [Last Orders](show_title) is on at [First Draft](club).
          [Basement 51](club), [two](tickets=2) seats [at the back](seating=back).
      date:
        ask: Which night?
        type: text
        answers: |
          The one on [November 7th](date).
          [tonight](date) pls
          [Thursday](date), for [four](tickets=4).
          [the 19th](date), [up close](seating=front)
          [Next Saturday](date) at [The Glee Shed](club).
          [Monday](date), the opening of [Work in Progress](show_title).
      tickets:
        ask: How many tickets?
        type: number
        answers: |
          [Just me](tickets=1), sadly.
          put us in the [middle](seating=middle)
          [8](tickets=8), on [Friday](date).
          [two](tickets=2), [where we wont get picked on](seating=back)
          [Three](tickets=3) for [Big Feelings](show_title).
          [12](tickets=12), at [Mic Drop](club) on [Dec 15](date).
      seating:
        ask: Front, middle or back?
        type: front|middle|back
        answers: |
          [Hide us in the last row](seating=back).
          [front](seating=front), im brave
          [Halfway](seating=middle), [2](tickets=2) together.
          [back](seating=back), on [wednesday](date)
          [In the firing line](seating=front) for [Heckle Me](show_title).
          [Middle](seating=middle), since [The Attic](club) is small. [Six](tickets=6) seats.
    corrections: |
      Nope. My sister can't come, so only [2](tickets=2).
      [saturday](date) and [5](tickets=5) tickets
      No, I'd rather see [Sorry I'm Early](show_title).
      The club is [The Chuckle Barn](club), not [The Chuckle Hut](-club).
      He's shy, so [well away from the stage](seating=back).
      I changed my mind, I want [Love & Taxes](show_title) at [Red Rose](club).
      no, [the 23rd](date)
      [front](seating=front) row, [4](tickets=4) of us
      No Date is [Oct 3](date), Seats [middle](seating=middle)
      its at [up the creek](club)
      Change the show to [50 and Fine](show_title) on [Tuesday](date).
      [7](tickets=7) not [6](-tickets)
      Make it [Who Asked](show_title), [three](tickets=3) tickets, [centre](seating=middle).
      sorry, [dead funny](show_title)
    agreements: |
      Yes, buy them.
      sorted, go
      That is correct is the show clean?
      Fine. Who is the compere?
      yes does the club serve food
      Good, are the seats together?
    refusals: |
      No, don't buy.
      no thats wrong
    asides: |
      Let me see who's coming.
      how do I pay a speeding ticket
      My back is killing me today.
      Look up Charlie Chaplin's height.
      i hope theres no heckler
      Find a cash machine on Dean Street.
    hedges: |
      yes if there's no booking fee
      Okay, when do doors open?
      Sure, once we find a sitter.
      right, I'll wait for it on telly
    cancels: |
      Forget the tickets.
      nix it
      I'd like to abandon this booking.
  find_specials:
    description: Browse recorded comedy specials.
    requests: |
      I want some stand-up to watch at home. What recordings are there?
      browse specials
      Show me [witty](humour) specials.
      Any recordings starring [Gina Marsh](comedian)?
      specials directed by [bo lindo](director) under [60](max_minutes=60) minutes
      I like to find recorded show with [4](min_rating=4) stars.
      Look for a [Ravi Cole](comedian) special that [Eve Stark](director) directed.
      im into [awkward](humour) stuff, what can i stream
      Recommend a taped comedy set.
      I have [30](max_minutes=30) minutes. Any [5](min_rating=5) star specials?
      [Ted Okoro](comedian) is my favourite. What's his latest recording?
      what specials do you have
      I have no energy to go out. Search [cheerful](humour) recordings.
      Any [Amy Voss](director)-directed [storytelling](humour) specials?
    slots:
      comedian:
        ask: Starring whom?
        type: text
        answers: |
          I'm a fan of [Wanda Price](comedian).
          [jim osei](comedian)
          [Lara Quinn](comedian), directed by [Sam Bell](director).
          [ken daly](comedian), his [angry](humour) ones
          Shot by [Ida Roe](director), with [Noel Fry](comedian) on stage.
          [Mia Chu](comedian), under [45](max_minutes=45) minutes.
      director:
        ask: Any director in particular?
        type: text
        answers: |
          [Paul Renner](director) films them nicely.
          it should star [Dot Amis](comedian)
          [Una Park](director), with [Cy Moss](comedian) performing.
          [lee grant](director), something [wry](humour)
          [Jo Salt](director), rated [4.5](min_rating=4.5) or more.
          [Abe Lund](director), [an hour](max_minutes=60) at most.
      humour:
        ask: What sort of humour?
        type: text
        answers: |
          Something [wholesome](humour), please.
          the [cynical](humour) type
          [Nerdy](humour) ones by the comic [Al Hart](comedian).
          anything [filthy](humour) with [4](min_rating=4) stars
          [Topical](humour), up to [50](max_minutes=50) minutes.
          [Physical](humour) comedy that [Kay Dorn](director) directed.
      max_minutes:
        ask: How long at most, in minutes?
        type: number
        answers: |
          [Ninety](max_minutes=90) is my limit.
          at least [3](min_rating=3) stars
          [40](max_minutes=40), with [five](min_rating=5) stars.
          [20](max_minutes=20), something [light](humour)
          For [Rita Oake](comedian), [120](max_minutes=120).
          [75](max_minutes=75), from the director [Gil Wu](director).
      min_rating:
        ask: What minimum rating?
        type: number
        answers: |
          [Four](min_rating=4) and up.
          [2](min_rating=2), im not picky
          [5](min_rating=5), within [55](max_minutes=55) minutes.
          [3.5](min_rating=3.5) if its [goofy](humour)
          [Three](min_rating=3), featuring [Bea Tull](comedian).
          [4](min_rating=4), directed by [Ned Cho](director), [65](max_minutes=65) minutes.
    corrections: |
      No, I'd rather have [bleak](humour).
      [45](max_minutes=45) minutes and [4](min_rating=4) stars
      The star is [Tina Marsh](comedian), not [Gina Marsh](-comedian).
      It's late, so only [25](max_minutes=25).
      Swap them. [Eve Stark](comedian) performs and [Ravi Cole](director) directs.
      I changed my mind, I want [musical](humour) ones with [Ty Penn](comedian).
      [3](min_rating=3) stars will do
      one [ana kerr](director) directed
      No Director is [Hugh Lam](director), rating [five](min_rating=5)
      something [warm](humour) instead
      Make it [Sid Roy](comedian), under [70](max_minutes=70).
      id rather watch [pam ito](comedian)
      Change the humour to [crude](humour) and the director to [Max Fell](director).
      nope, [80](max_minutes=80) minutes, [quirky](humour)
    agreements: |
      Yes, show me.
      yup
      Correct. Who directed the newest?
      yes how long is the top one
      That's right are there subtitles?
      Good, is he touring as well?
    refusals: |
      No, that's wrong.
      not those
    asides: |
      One sec, finding the remote.
      who is the director of NASA
      Nothing special happened today.
      Find me an aerial fitter.
      my flatmate hates stand up
      What is 96 minus 37?
    hedges: |
      sure if they're cheap
      Okay, can I watch on my TV?
      Yes, after dinner maybe.
      yeah I'll just go to bed
    cancels: |
      Drop the specials search.
      exit
      Oh leave it, I'll read.
  get_special:
    description: Rent or buy a comedy special by title.
    requests: |
      I've chosen a special and want to pay for it.
      get comedy special
      I want to [buy](access=buy) [Too Soon](show_title).
      [Rent](access=rent) me [The Long Pause](show_title) by [Cal Reyes](comedian).
      get [live at 35](show_title) for [3](screens=3) screens
      I like to order [Bits & Bobs](show_title) [with subtitles](subtitles=yes).
      Order [Meg Doyle](comedian)'s [Banned in Boise](show_title), [to keep forever](access=buy).
      Unlock the recording I was told about, please.
      [my bad](show_title), [just for one viewing](access=rent), [no subs](subtitles=no)
      I paid my rent so I can treat myself. Get me [Broke Again](show_title).
      checkout that special
      I'll take [Saved by Sarcasm](show_title) on [two](screens=2) devices.
      Get me the new [Ike Moran](comedian) special.
      Can I pay to watch a particular special?
    slots:
      show_title:
        ask: Which special?
        type: text
        answers: |
          The title is [Things I Shouldn't Say](show_title).
          [fine thanks](show_title)
          [Sweet & Sour](show_title), by [Lil Haddad](comedian).
          [take 2](show_title), as a [rental](access=rent)
          [Alone in Reno](show_title), [4](screens=4) screens, [captions on](subtitles=yes).
          [Joy Best](comedian) called it [Best of Joy](show_title).
      comedian:
        ask: Who is the comedian?
        type: text
        answers: |
          That Irish one, [Niamh Tolan](comedian).
          i want to [own it](access=buy)
          [Rex Abara](comedian), on [one](screens=1) screen.
          [oh well](show_title) is [dee fox](comedian)'s
          It's a [Stu Pike](comedian) show, [no subtitles](subtitles=no).
          [Vera Lam](comedian). I'll [rent](access=rent) it.
      access:
        ask: Rent or buy?
        type: rent|buy
        answers: |
          [I'll only watch it once](access=rent).
          [buy](access=buy) please
          [For keeps](access=buy), on [2](screens=2) screens.
          [rent](access=rent), [with captions](subtitles=yes)
          [Just borrow](access=rent) [Small Talk](show_title).
          [Buy](access=buy), I rewatch [Otto Grey](comedian) a lot.
      screens:
        ask: On how many screens?
        type: number
        answers: |
          [Only the telly](screens=1).
          the title is [Good Grief](show_title)
          [Three](screens=3), [to own](access=buy).
          [2](screens=2), [subs off](subtitles=no)
          [Five](screens=5) for [Family Matters Less](show_title).
          [4](screens=4), [rented](access=rent), the [Ava Roth](comedian) one.
      subtitles:
        ask: Do you want subtitles?
        type: bool
        answers: |
          [Leave them on](subtitles=yes).
          [they spoil the punchlines](subtitles=no)
          [I'll need them](subtitles=yes), [Tam Baird](comedian) talks so fast.
          [i can do without](subtitles=no), just [rent](access=rent) it
          [Yes](subtitles=yes), on [both](screens=2) screens.
          [Sound alone is fine](subtitles=no) for [Loud Enough](show_title).
    corrections: |
      No, I'd rather have [Too Late](show_title).
      [buy](access=buy) it, [2](screens=2) screens
      [Switch subtitles on](subtitles=yes).
      It's by [Hal Reyes](comedian), not [Cal Reyes](-comedian).
      That's dear, [just for tonight](access=rent).
      I changed my mind, I want [Wine & Whine](show_title) by [Bea Nash](comedian).
      my sister's out so only [1](screens=1)
      no [without captions](subtitles=no), and [rent](access=rent)
      No Title is [Live at 45](show_title), screens [three](screens=3)
      the [jon amis](comedian) one
      Make it [permanent](access=buy), [with subtitles](subtitles=yes).
      sorry, [your turn](show_title)
      Change the comedian to [Pia Dunn](comedian) and screens to [4](screens=4).
      [5](screens=5) not [3](-screens)
    agreements: |
      Yes, get it.
      go on
      That is correct what languages are the subtitles?
      Fine. Who is the director?
      yes how long does a rental last
      Good, how many minutes is it?
    refusals: |
      No, don't charge me.
      thats not it
    asides: |
      Let me get the popcorn.
      what's the average rent in Madrid
      My phone screen is cracked.
      Look up the 1977 Grand National.
      i hope its as good as the last
      Call Denise at 8.
    hedges: |
      ok if it's in HD
      Sure, what's the price?
      Yes, when my wife gets home.
      fine, I'll watch clips instead
    cancels: |
      Cancel the special.
      scratch it
      Never mind, I've lost interest.
unserved: |
  I want to perform at an open mic.
  tell me a joke
  Is there an age limit at the clubs?
  what's the fee for refunding tickets
  I already got the tickets.
  my brother rented that special
  Don't buy any tickets.
  i dont want to watch a special
