flows:
  find_rooms:
    description: Search for escape rooms.
    requests: |
      We want to try an escape game but don't know which. What is there?
      escape rooms nearby
      Find a [spooky](theme) room in [Nottingham](city).
      Are there any rooms designed by [Petra Quill](designer)?
      something [not too tough](difficulty=easy) for [5](players=5) people, what rooms fit
      I like to find [pirate](theme) escape room [with live actors](has_actors=yes).
      Show me an [Ivo Marsh](designer)-designed [heist](theme) game.
      we're really into [detective](theme) stuff, any rooms in [tulsa](city)
      Could you suggest a puzzle room for a team outing?
      Search [hard](difficulty=hard) rooms for [two](players=2). [No performers please](has_actors=no).
      My brother is an actor and bored. Find us rooms in [Lyon](city).
      what games do you have
      [Lock & Key Studio](designer) is my favourite designer. What is their latest?
      I have no preference, just list the rooms in [Perth](city).
    slots:
      theme:
        ask: What theme would you like?
        type: text
        answers: |
          Anything [magical](theme) please.
          [prison](theme)
          The [scary](theme) kind, [with someone jumping out](has_actors=yes).
          a [space](theme) one for [4](players=4)
          Something [funny](theme) in [Bristol](city), [for first timers](difficulty=easy).
          A [Noor Eddy](designer) [Victorian](theme) room would be great.
      city:
        ask: Which city?
        type: text
        answers: |
          We'll be in [Kansas City](city) that weekend.
          there are [six](players=6) of us
          [Budapest](city), something [historical](theme).
          [leeds](city), built by [dark matter games](designer)
          [Austin](city). We are [3](players=3) and want it [brutal](difficulty=hard).
          Around [Swansea](city), [no actors](has_actors=no).
      designer:
        ask: Any designer you like?
        type: text
        answers: |
          We loved the last one by [Felix Arno](designer).
          [no way out ltd](designer)
          [Mira Stone](designer), in [Dublin](city).
          [paris bell](designer), her [spy](theme) ones
          In [Orlando](city), created by [Orla Dunn](designer), [medium](difficulty=medium) level.
          [Twist & Turn](designer), for [eight](players=8) players.
      players:
        ask: How many players?
        type: number
        answers: |
          [Me and my girlfriend](players=2).
          we want a [zombie](theme) one
          [7](players=7), in [Cardiff](city).
          [four](players=4), [medium](difficulty=medium)
          [Five](players=5), and [actors are welcome](has_actors=yes).
          We're [10](players=10), after something [silly](theme) and [simple](difficulty=easy).
      difficulty:
        ask: Easy, medium or hard?
        type: easy|medium|hard
        answers: |
          [We've never done one](difficulty=easy).
          [hard](difficulty=hard) obviously
          [About average](difficulty=medium), for [3](players=3).
          [the toughest you have](difficulty=hard) by [sol rees](designer)
          [Easy](difficulty=easy), and [nobody in costume](has_actors=no).
          [Medium](difficulty=medium). A [jungle](theme) room in [Miami](city).
      has_actors:
        ask: Do you want live actors in the room?
        type: bool
        answers: |
          [Just the puzzles are fine](has_actors=no).
          [that sounds like a laugh](has_actors=yes)
          [I'd scream, so leave them out](has_actors=no). Keep it [cosy](theme).
          [bring them on](has_actors=yes), we are [6](players=6)
          [No](has_actors=no), but make it [hard](difficulty=hard).
          [I don't mind a few](has_actors=yes), in [York](city).
    corrections: |
      No, I'd rather have [Egyptian](theme).
      [4](players=4) players in [derby](city)
      Actually [no actors](has_actors=no).
      The designer is [Petra Hill](designer), not [Petra Quill](-designer).
      Grandma is coming, so [the gentlest](difficulty=easy).
      I changed my mind, I want a [submarine](theme) one, [really difficult](difficulty=hard).
      two more joined so [7](players=7)
      no [we do want the performers](has_actors=yes), and [creepy](theme)
      No City is [Raleigh](city), difficulty [medium](difficulty=medium)
      [Brighton](city) is easier for us
      one that [ty okafor](designer) dreamed up
      Make it [three](players=3) people, [easy](difficulty=easy), by [Red Herring](designer).
      something [futuristic](theme) instead
      Change the city to [Graz](city) and the theme to [vampire](theme).
    agreements: |
      Yes, search.
      thats us
      Correct. Do the actors touch you?
      yes who designed the top one
      That's right how many people escape?
      Good, are there take-home versions?
    refusals: |
      No, that's not it.
      nah wrong
    asides: |
      Hang on, asking the group.
      who played Sherlock in 1984
      I'm a bit claustrophobic.
      Find me a locksmith in Barnet.
      we argue over jigsaws
      What is the cube root of 343?
    hedges: |
      ok if they're near a station
      Sure, once everyone replies.
      Yes, though bowling might be better.
      right, are you really locked in
    cancels: |
      Stop the room search.
      bail
      Never mind, we'll go to the pub.
  book_room:
    description: Book an escape room by name.
    requests: |
      We've chosen our room. Please book it.
      book escape room
      I want to book [The Clockmaker's Secret](room_name).
      Reserve [Don't Look Back](room_name) at [Breakout House](name_of_venue).
      [cell 13](room_name) for [4](players=4) at [7pm](start_time)
      I like to book [Smoke & Mirrors](room_name) on [Saturday](day), [with hints](hints=yes).
      Get us a slot at [Exit Strategy](name_of_venue) [tomorrow](day) at [half past two](start_time).
      It's my son's birthday and he knows the game he wants. Can I reserve?
      book [last train to berlin](room_name), [no clues](hints=no)
      My wife dropped a hint about [The Vault](room_name), so book it.
      lock us in please, we know which one
      [Puzzle Palace](name_of_venue) has [Trapped by the Tide](room_name). Book [six](players=6) people.
      Can I reserve [Game Over](room_name) for [noon](start_time)?
      I'd like to pay for an escape session.
    slots:
      room_name:
        ask: Which room?
        type: text
        answers: |
          It's called [The House on the Hill](room_name).
          [help me](room_name)
          [Cloak & Dagger](room_name), at [The Great Escape](name_of_venue).
          [apollo 19](room_name) on [friday](day)
          [Five](players=5) of us for [Nobody Home](room_name) at [6:30](start_time).
          [Tick Tock](name_of_venue) runs it, it's [Out of Time](room_name).
      name_of_venue:
        ask: At which venue?
        type: text
        answers: |
          The place is [Get Me Out](name_of_venue).
          we want [8 pm](start_time)
          [Room 101 Games](name_of_venue), on [the 12th](day).
          [clue hq north](name_of_venue), for [the lab](room_name)
          [Buried Alive](room_name) is at [Underground](name_of_venue).
          [Think & Run](name_of_venue). [Three](players=3) players, [hints on](hints=yes).
      day:
        ask: Which day?
        type: text
        answers: |
          We're all free [next Sunday](day).
          [oct 31](day)
          [Thursday](day) at [quarter to five](start_time).
          [today](day), [2](players=2) of us
          [The 9th](day), at [Key Moments](name_of_venue).
          [Monday](day), for [Dead End](room_name), [unaided](hints=no).
      start_time:
        ask: What time?
        type: text
        answers: |
          Around [3 in the afternoon](start_time).
          there will be [seven](players=7) of us
          [11am](start_time) on [Wednesday](day).
          [19:15](start_time), [help us if we're stuck](hints=yes)
          [Nine o'clock](start_time), for [4](players=4) people.
          [5 pm](start_time), if [The Attic](room_name) is free.
      players:
        ask: How many players?
        type: number
        answers: |
          We make [eight](players=8).
          only [2](players=2)
          [6](players=6), at [6 pm](start_time).
          [three](players=3) on [june 5](day)
          [Four](players=4), and [we want no help](hints=no).
          [5](players=5) for [Midnight in Cairo](room_name) at [Riddle Me This](name_of_venue).
      hints:
        ask: Would you like hints during the game?
        type: bool
        answers: |
          [We'll need all the help we can get](hints=yes).
          [we can do without](hints=no)
          [Leave them on](hints=yes), there are only [2](players=2) of us.
          [thats cheating](hints=no), see you at [4pm](start_time)
          [Yes](hints=yes), [The Final Exam](room_name) sounds hard.
          [Let us struggle](hints=no). It's [Tuesday](day), [five](players=5) players.
    corrections: |
      Nope. Dan can't come, so only [3](players=3).
      [sunday](day) at [1pm](start_time)
      No, I'd rather play [The Toymaker's Secret](room_name).
      [Switch the hints off](hints=no).
      The venue is [Breakout Barn](name_of_venue), not [Breakout House](-name_of_venue).
      I changed my mind, I want [Cell 31](room_name) for [five](players=5).
      we'll be late, so [8:45](start_time)
      no [give us clues](hints=yes), and its [6](players=6) players
      No Day is [the 18th](day), Time [10 am](start_time), players [two](players=2)
      use the [Way Out West](name_of_venue) branch
      Change the room to [Lost & Alone](room_name) on [Friday](day).
      not [saturday](-day), [next saturday](day)
      Make it [Run for It](room_name) at [Maze Works](name_of_venue).
      sorry, [noon](start_time), [no hints](hints=no)
    agreements: |
      Yes, book it.
      we're in
      That is correct how many hints do we get?
      Fine. Who is the designer?
      yes are there actors in it
      Good, is there parking at the venue?
    refusals: |
      No, don't book that.
      no thats off
    asides: |
      Let me check the bus times.
      what time is sunset in Oslo
      I never take a hint, my wife says.
      Look up Houdini's birthday.
      we lost badly last time
      Text Priya that I'm 5 minutes away.
    hedges: |
      yes if we can add people later
      Okay, how much each?
      Sure, after I collect the money.
      yeah I think we'll do karaoke instead
    cancels: |
      Cancel this booking.
      pull the plug
      Ah forget it, nobody's keen.
  find_kits:
    description: Browse play-at-home puzzle kits.
    requests: |
      We'd like an escape game for the kitchen table. What do you sell?
      browse home kits
      Show me [murder](genre) kits.
      Any boxed games written by [Cora Vane](writer)?
      kits published by [odd box](publisher) under [25](max_price=25)
      I like to find [fantasy](genre) puzzle box for age [10](age=10).
      Look for a [Jon Ekberg](writer) [noir](genre) kit from [Paper Trail](publisher).
      im into [ghost](genre) stuff, what can i play at home
      It's raining all week. Suggest some boxed puzzles.
      What has [Black Cat Press](publisher) put out for a [12](age=12) year old?
      I have [40](max_price=40) dollars for a home escape game. Options?
      list the take home games
      [Amy Roth](writer) is my favourite puzzle writer. What's her latest box?
      Search for [family](genre) kits, no more than [15](max_price=15).
    slots:
      genre:
        ask: What kind of story?
        type: text
        answers: |
          Something [eerie](genre), please.
          the [adventure](genre) type
          [Crime](genre) ones by [Len Achu](writer).
          anything [festive](genre) for a [7](age=7) year old
          [Wartime](genre) stories, under [30](max_price=30).
          Some [nautical](genre) kits from [Anchor Games](publisher).
      writer:
        ask: Any writer in particular?
        type: text
        answers: |
          I enjoyed one by [Sylvia Crane](writer).
          it should be from [Sealed Envelope](publisher)
          [Max Tolan](writer), for the publisher [Tin Can](publisher).
          [ro patel](writer), her [gothic](genre) ones
          Put out by [Open Me](publisher) and plotted by [Gus Lind](writer).
          [Eve Sorrel](writer), up to [35](max_price=35), age [14](age=14).
      publisher:
        ask: From which publisher?
        type: text
        answers: |
          They're called [Think Inside the Box](publisher).
          [221 games](publisher)
          [Pen & Padlock](publisher), with [Ida Moon](writer) writing.
          [good night in](publisher), something [light](genre)
          [Little Sleuths](publisher), for age [eight](age=8).
          [Cipher House](publisher), [fifty](max_price=50) at most.
      age:
        ask: How old is the youngest player?
        type: number
        answers: |
          She just turned [nine](age=9).
          my limit is [20](max_price=20)
          [11](age=11), and I'll spend [18](max_price=18).
          [16](age=16) so [horror](genre) is ok
          [Six](age=6). He likes [Bo Finch](writer)'s puzzles.
          [13](age=13), from the [Junior Agents](publisher) label.
      max_price:
        ask: What is your price limit?
        type: number
        answers: |
          Not above [thirty](max_price=30).
          say [22](max_price=22)
          [45](max_price=45), youngest is [15](age=15).
          [12](max_price=12) for something [quirky](genre)
          For a [Nell Harker](writer) kit, [60](max_price=60).
          [28](max_price=28), from [Loose Ends](publisher), a [spy](genre) one.
    corrections: |
      No, I'd rather have [western](genre).
      age [8](age=8) and limit [20](max_price=20)
      The writer is [Nora Vane](writer), not [Cora Vane](-writer).
      I'm skint, so only [10](max_price=10).
      I changed my mind, I want [medieval](genre) ones from [Old Keep](publisher).
      her little brother is [5](age=5)
      try [Second Guess](publisher) instead
      no written by [al drury](writer), under [33](max_price=33)
      No Publisher is [Red String](publisher) and age [twelve](age=12)
      something [cheerful](genre)
      Sorry, [Paige Turner](writer) wrote it and [Turner & Co](publisher) printed it.
      one [kim osei](writer) came up with
      Make it [sci-fi](genre), age [17](age=17), up to [55](max_price=55).
      [26](max_price=26) not [40](-max_price)
    agreements: |
      Yes, show me.
      fine by me
      Correct. Can they be replayed?
      yes who wrote the cheapest
      That's right what age is on the box?
      Good, how fast do they ship?
    refusals: |
      No, those aren't right.
      not that
    asides: |
      Hold on, the kids are shouting.
      how old is the Pope
      I need to wash his football kit.
      Find me a toy repair shop.
      we always lose the pieces
      Who won the 2018 Ryder Cup?
    hedges: |
      sure if no app is needed
      Okay, are they in English?
      Yes, in a minute.
      yeah we've probably got enough games
    cancels: |
      Drop the kit search.
      discard it
      Don't bother with the boxes.
  order_kit:
    description: Order a puzzle kit by title.
    requests: |
      I know which box I want. Please send it.
      order home kit
      I'd like to buy [The Missing Heiress](kit_title).
      Order [2](copies=2) copies of [Open with Care](kit_title).
      send [case 47](kit_title) to [lucy grant](recipient)
      I like to purchase [Ink & Blood](kit_title), [the fanciest version](edition=collector).
      Post [Death at Dover](kit_title) to [Uncle Ray](recipient) from [Maddie](sender).
      I've picked a boxed game as a present and want to pay.
      buy [who did it](kit_title), [with the answer booklet](with_solutions=yes)
      I found the solution to my gift problem: order [Found by Chance](kit_title).
      checkout puzzle box
      The card should say from [The Okafors](sender). I want the [standard](edition=standard) [Gone Fishing](kit_title) kit.
      Get me [three](copies=3) of [The Long Night](kit_title), [no solutions](with_solutions=no).
      Can I order a kit for [Sam Whitlow](recipient)?
    slots:
      kit_title:
        ask: Which kit?
        type: text
        answers: |
          The title is [A Letter from Nowhere](kit_title).
          [trust no one](kit_title)
          [Salt & Secrets](kit_title), for [Nina Bose](recipient).
          [flight 404](kit_title), [two](copies=2) boxes
          The [collector](edition=collector) edition of [The Quiet Guest](kit_title), [answers included](with_solutions=yes).
          [Look Closer](kit_title), as a gift from [Grandad](sender).
      recipient:
        ask: Who is it going to?
        type: text
        answers: |
          It's for my godson, [Oliver Nash](recipient).
          say its from [Auntie Jo](sender)
          To [Mei Carter](recipient), from [Ben](sender).
          [dom rossi](recipient), [1](copies=1) copy
          [Lara](sender) is sending it to [Kate Dunn](recipient).
          [The Patel Family](recipient). [The plain box](edition=standard) is fine.
      sender:
        ask: Who shall I say it's from?
        type: text
        answers: |
          Sign it [Mum and Dad](sender).
          [your secret santa](sender)
          From [Theo Marsh](sender) to [Ivy Marsh](recipient).
          [carla](sender), and [hide the answers](with_solutions=no)
          [Joel](recipient) gets it, with love from [Nana Rose](sender).
          [Team 6](sender). Send [four](copies=4) of [Overtime](kit_title).
      copies:
        ask: How many copies?
        type: number
        answers: |
          [One](copies=1) is enough.
          make it the [collector](edition=collector) one
          [3](copies=3), all to [Pat Lowry](recipient).
          [five](copies=5), [nothing fancy](edition=standard)
          [A couple](copies=2), [with solutions](with_solutions=yes).
          [6](copies=6) of [Snowed In](kit_title), from [Mr Hale](sender).
      edition:
        ask: Standard or collector's edition?
        type: standard|collector
        answers: |
          [The cheaper one](edition=standard).
          [collectors](edition=collector) please
          [Top of the range](edition=collector), it's for [Dee Amato](recipient).
          [standard](edition=standard), [2](copies=2) of them
          [The special one](edition=collector), [minus the answers](with_solutions=no).
          [Regular](edition=standard) for [The Red Door](kit_title).
      with_solutions:
        ask: Include the solutions booklet?
        type: bool
        answers: |
          [He'd only peek](with_solutions=no).
          [pop it in just in case](with_solutions=yes)
          [They can do without](with_solutions=no). It's from [Uncle Vik](sender).
          [that might save an argument](with_solutions=yes), in all [3](copies=3)
          [Yes](with_solutions=yes), [Ellie Shaw](recipient) gets stuck easily.
          [Leave it out](with_solutions=no), and go [standard](edition=standard).
    corrections: |
      No, I'd rather have [The Missing Heir](kit_title).
      [3](copies=3) copies, [collector](edition=collector)
      Send it to [Lucy Brant](recipient), not [Lucy Grant](-recipient).
      [Put the answers in](with_solutions=yes) after all.
      It's backwards. From [Uncle Ray](sender) to [Maddie](recipient).
      That's steep. [The basic one](edition=standard).
      I changed my mind, I want [Case 74](kit_title), [no booklet](with_solutions=no).
      they can share, so only [1](copies=1)
      No Sender is [Aunt Bea](sender), copies [two](copies=2)
      sign it from [all of us](sender)
      Change the kit to [Murder by Post](kit_title) and address it to [Hal Dunn](recipient).
      nope, [say nothing](kit_title)
      Make it [the deluxe box](edition=collector) for [Zara Ong](recipient), [with solutions](with_solutions=yes).
      [4](copies=4) not [2](-copies)
    agreements: |
      Yes, order it.
      send it off
      That is correct are the solutions sealed?
      Fine. Who is the writer?
      yes whats extra in the collectors one
      Good, what age is it for?
    refusals: |
      No, don't order.
      no thats muddled
    asides: |
      Let me look up her postcode.
      how much is a first class stamp
      He collects bottle tops, of all things.
      Find a bakery open at 7.
      i hope she hasnt got it
      What's the capital of Laos?
    hedges: |
      yes if it comes by the 20th
      Okay, what's the postage?
      Sure, once I've asked his mum.
      right, a voucher might be safer
    cancels: |
      Scrap the kit order.
      void that
      Leave it, I'll get something in town.
unserved: |
  Can you build an escape room in my office?
  tell me the answer to the third puzzle
  Are the rooms safe if there's a fire?
  is there a fee for returning a kit
  I already booked the room for Saturday.
  my aunt ordered the kit for me
  Don't book us a room.
  i don't want any home kits
