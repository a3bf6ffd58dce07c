flows:
  suggest_games:
    description: Find games in the library that suit a group.
    requests: |
      What should we play this weekend?
      Could you suggest a [cooperative](coop=yes) [mystery](kind) game for [four](players=4)?
      [easy](weight=light) games for [6](players=6)
      My in-laws are visiting. They enjoyed [Harvest Moon Market](similar_to), so what else might they like?
      game ideas
      I'm after a [really demanding](weight=heavy) [trading](kind) game.
      something like [roll for it](similar_to) but for [2](players=2)
      Please show me [word](kind) games. [We like competing with each other](coop=no).
      What do you have where [we all play on the same side](coop=yes)?
      browse [medium](weight=medium) weight [dice](kind) games
    slots:
      kind:
        ask: What sort of game do you like?
        type: text
        answers: |
          We enjoy [bluffing](kind) most.
          [trivia](kind)
          Anything involving [drawing](kind).
          [Strategy](kind), for [three](players=3) players.
          [party](kind), [nothing complicated](weight=light)
          [Deck building](kind), along the lines of [Star Traders](similar_to). [No need for it to be cooperative](coop=no).
      players:
        ask: How many players?
        type: number
        answers: |
          There'll be [five](players=5) at the table.
          [8](players=8)
          I play [on my own](players=1).
          [Seven](players=7), and [co-op would be good](coop=yes).
          [2](players=2), [racing](kind) maybe
          [Four](players=4) of us, all fond of [heavy](weight=heavy) games.
      weight:
        ask: Light, medium or heavy rules?
        type: light|medium|heavy
        answers: |
          [Something we can learn in five minutes](weight=light).
          [heavy](weight=heavy)
          [Medium](weight=medium), I suppose.
          [Light](weight=light), like [Pass the Parrot](similar_to).
          [middling](weight=medium), [6](players=6) players
          [Heavy](weight=heavy), please, with [war](kind) as the theme.
      similar_to:
        ask: Name a game you have enjoyed.
        type: text
        answers: |
          We loved [Who Goes There](similar_to).
          [seven seas](similar_to)
          Our favourite is [Route 66 Rally](similar_to).
          [Sinking Island](similar_to), and we'd like [another team game against the board](coop=yes).
          [guess again](similar_to), for [9](players=9) ppl
          [Tiny Kingdoms](similar_to). We like [tile laying](kind).
      coop:
        ask: Should it be cooperative?
        type: bool
        answers: |
          [Yes](coop=yes), my son hates losing.
          [no](coop=no)
          [We prefer having a winner](coop=no).
          [It should](coop=yes), for [two](players=2) adults.
          [nope](coop=no), and keep it [light](weight=light)
          [Yes, please](coop=yes). An [escape room](kind) sort, like [Locked In](similar_to).
    corrections: |
      We'll be [six](players=6), not [four](-players).
      [puzzle](kind), [simple rules](weight=light)
      Make it [cooperative](coop=yes), please.
      I was thinking of [Harvest Home](similar_to).
      No, [medium](weight=medium), and [competitive is fine](coop=no).
      [cards](kind) instead of [dice](-kind)
      More like [Out of Time](similar_to), for [five](players=5).
      [heavy](weight=heavy) actually
      Try [memory](kind) games for [three](players=3), [played as a team](coop=yes).
      [10](players=10) players, like [say anything now](similar_to)
    agreements: |
      Yes, what do you suggest?
      yep. are they all in stock
      That describes us well, thanks.
    refusals: |
      No, we'll go for a walk instead.
      no thats not us
    asides: |
      My uncle always cheats.
      what does weight mean
      Let me look on the shelf.
      Have you played them all?
  rent_game:
    description: Rent a particular game for some days.
    requests: |
      I'd like to borrow a game.
      Please rent me [Castles in the Air](game) for [five](days=5) days.
      rent [ticket to nowhere](game) from [friday](start)
      Hello. We're having friends over on [the 9th](start). Could I hire [Double Cross](game) [with the expansion](expansion=yes)?
      rent game
      I'll take a game for [a week](days=7) and collect it at [Meeple Corner](shop).
      [3](days=3) day hire of [go west](game), [base game only](expansion=no)
      Can I pick up a rental at your [Union Street](shop) shop [tomorrow](start)?
      I want to take [Catch 22 Cats](game) home.
      borrow one for [2](days=2) days from [the dice box](shop)
    slots:
      game:
        ask: Which game?
        type: text
        answers: |
          It's called [Last One Standing](game).
          [river barons](game)
          We'd like to try [Sorry Not Sorry](game).
          [Deep Dive](game), for [four](days=4) days.
          [1848](game) [plus the add on](expansion=yes)
          I'll come to [Westgate](shop) on [Saturday](start) for [King for a Day](game).
      start:
        ask: From what date?
        type: text
        answers: |
          From [this Thursday](start), please.
          [12 feb](start)
          I'd collect it [the day after tomorrow](start).
          [The 26th](start), for [ten](days=10) days.
          [today](start) at [your move](shop)
          [March 5th](start). [The basic box will be fine](expansion=no).
      days:
        ask: For how many days?
        type: number
        answers: |
          [Three](days=3) should do.
          [14](days=14)
          I need it for just [one](days=1) day.
          [Six](days=6), starting [Monday](start).
          [a fortnight](days=14), [with extras](expansion=yes)
          [Two](days=2) days of [Hide and Sneak](game).
      shop:
        ask: Which shop will you collect from?
        type: text
        answers: |
          The one at [Corn Hill](shop).
          [square one](shop)
          [Counters East](shop) is near my work.
          [Easton](shop), on [the 2nd](start).
          [table 9](shop), for [5](days=5) days
          [Broad Lane](shop), if they have [Night Market](game).
      expansion:
        ask: Include the expansion?
        type: bool
        answers: |
          [Yes, why not](expansion=yes).
          [no](expansion=no)
          [We won't need it](expansion=no) for a first go.
          [Yes](expansion=yes), and I'll keep it [eight](days=8) days.
          [nah](expansion=no), picking up [weds](start)
          [Please](expansion=yes), the one for [Iron Roads](game), at [Northside](shop).
    corrections: |
      I'd like it for [seven](days=7) days.
      [go east](game) not [go west](-game), from [sunday](start)
      Please [add the expansion](expansion=yes).
      I'll collect from [Park Row](shop) instead.
      No, from [the 10th](start), for [two](days=2) days.
      [no expansion](expansion=no), [high street](shop) shop
      Swap it for [Mind Your Step](game).
      [next friday](start) rather
      Make it [Five Crowns Keep](game), [with the extra set](expansion=yes), for [four](days=4) days.
      Not [Easton](-shop) but [Weston](shop), on [Tuesday](start).
    agreements: |
      Yes, put it aside for me.
      ace. is there a deposit
      That's right, thank you.
    refusals: |
      No, the evening's been called off.
      no dont
    asides: |
      Are the rules in the box?
      asking my flatmate
      I watched a video about it.
      How big a table does it take?
  missing_pieces:
    description: The user reports lost or missing components.
    requests: |
      Some bits are missing from the box.
      [Two](count=2) [dice](piece) are missing from [Lucky Streak](game).
      lost a [card](piece)
      I'm very sorry. [Our dog chewed](my_fault=yes) [three](count=3) [tokens](piece).
      missing pieces
      Rental [R-5520](rental_id) came without its [rule book](piece). [It was like that when I opened it](my_fault=no).
      [town and country](game) is short [4](count=4) bits
      I need to report an incomplete copy of [Full Steam](game).
      [I've mislaid](my_fault=yes) the [timer](piece), I'm afraid.
      parts gone from order [88213](rental_id)
    slots:
      game:
        ask: Which game is it?
        type: text
        answers: |
          It's [Up the Creek](game).
          [spice route](game)
          The copy of [Nine Lives](game) I took on Friday.
          [Gold Rush Town](game). A [pawn](piece) has gone.
          [top secret](game), rental [a7710](rental_id)
          [Bird Song](game) lacks [five](count=5) [eggs](piece), and [it wasn't us](my_fault=no).
      piece:
        ask: What is missing?
        type: text
        answers: |
          The [score pad](piece).
          [red cubes](piece)
          We can't find the [little wooden boat](piece).
          [Coins](piece), about [six](count=6).
          [spinner](piece), [my fault](my_fault=yes)
          Some [letter tiles](piece) from [Spell It Out](game).
      count:
        ask: How many are missing?
        type: number
        answers: |
          I make it [seven](count=7).
          [1](count=1)
          [A couple](count=2), I think.
          [Three](count=3) [marbles](piece).
          [4](count=4), [they were never there](my_fault=no)
          [Nine](count=9). The reference is [BG-204](rental_id).
      rental_id:
        ask: What is your rental reference?
        type: text
        answers: |
          The slip says [R-9031](rental_id).
          [66120](rental_id)
          I think it's [MX 447](rental_id).
          [T5582](rental_id), for [Paper Planes](game).
          [k-118](rental_id), [2](count=2) missing
          [RN7004](rental_id). [We lost](my_fault=yes) the [cloth bag](piece).
      my_fault:
        ask: Did they go missing while you had the game?
        type: bool
        answers: |
          [Yes](my_fault=yes), I must own up.
          [no](my_fault=no)
          [They were gone before we started](my_fault=no).
          [I'm afraid so](my_fault=yes), [both](count=2) of them.
          [no](my_fault=no), the [map](piece) wasnt in there
          [Yes](my_fault=yes), while playing [Tower Up](game) in the garden.
    corrections: |
      We found one, so it's [two](count=2).
      its the [blue cubes](piece), [3](count=3) of them
      The reference is [R-5502](rental_id), not [R-5520](-rental_id).
      To be honest, [it was probably us](my_fault=yes).
      No, the game is [Lucky Break](game), and [we didn't lose them](my_fault=no).
      [counters](piece) not [cards](-piece)
      It's [High Noon Express](game), rental [P3317](rental_id).
      [8](count=8) now
      Put [one](count=1) [key](piece), [lost by me](my_fault=yes).
      ref [70045](rental_id), game [not it](game)
    agreements: |
      Yes, that's the situation.
      yes will i be charged
      Correct. Thanks for understanding.
    refusals: |
      No, wait, it was under the sofa.
      no dont report it
    asides: |
      I'll have one more look.
      theyre so tiny
      Does this happen often?
      We still finished the game.
  join_game_night:
    description: Sign up for an event in the shop.
    requests: |
      I'd like to come to one of your evenings.
      Please save [two](seats=2) seats at [Learn and Play](event).
      game night [thursday](date)
      I'm new in town and keen to meet people. Can I join the [7 pm](time) session [with someone to teach me](teacher=yes)?
      event signup
      Put [four](seats=4) of us down for [Friday Night Fights](event). [We know the rules](teacher=no).
      [1](seats=1) spot at [all day epic](event) on [the 16th](date)
      Could we have a table at the meetup at [half past six](time)?
      I want to attend [Under 12s Club](event) with my daughter.
      sign [3](seats=3) up for [tonight](date)'s tournament
    slots:
      event:
        ask: Which event?
        type: text
        answers: |
          The poster said [Bring a Friend](event).
          [dice and slice](event)
          I'm interested in [New Releases Night](event).
          [Winter Open](event), on [January 23](date).
          [just one more turn](event), [5](seats=5) seats
          [Old Favourites](event) at [2 pm](time). [A rules explanation would help](teacher=yes).
      date:
        ask: On which date?
        type: text
        answers: |
          [The first Wednesday of February](date), please.
          [sat 30th](date)
          We can do [next Sunday](date).
          [Tomorrow](date), at [quarter to eight](time).
          [9/4](date), for [2](seats=2)
          [The 12th](date). [No need for a teacher](teacher=no).
      time:
        ask: Which session time?
        type: text
        answers: |
          The one at [6:15 pm](time).
          [8](time)
          We'd like [eleven in the morning](time).
          [Half seven](time), for [six](seats=6).
          [1400](time) on [saturday](date)
          [Five o'clock](time), for [Family Hour](event).
      seats:
        ask: How many seats?
        type: number
        answers: |
          [One](seats=1), I'm coming alone.
          [4](seats=4)
          We're [a trio](seats=3).
          [Two](seats=2), and [we'll need showing how to play](teacher=yes).
          [7](seats=7) at [6.30](time)
          [Five](seats=5) for [Quiz and Quest](event) on [Monday](date).
      teacher:
        ask: Would you like a host to teach the rules?
        type: bool
        answers: |
          [Yes, please](teacher=yes), we're novices.
          [were fine](teacher=no)
          [I don't mind reading them myself](teacher=no).
          [We would](teacher=yes). There are [eight](seats=8) of us.
          [no](teacher=no), the [9pm](time) one
          [Yes](teacher=yes), for [Heavy Tuesday](event) on [the 19th](date).
    corrections: |
      Make it [three](seats=3) seats.
      [friday](date) at [8pm](time)
      No, the event is [Play and Stay](event).
      We [would like a teacher](teacher=yes), and we're [five](seats=5).
      [no teacher](teacher=no)
      Could we do [half past four](time) rather than [two](-time)?
      [spring open](event), on [april 10](date)
      It's [the 17th](date), not [the 16th](-date).
      Put [two](seats=2) for [Solo Social](event) at [6 pm](time).
      [1](seats=1) seat and [i know the rules](teacher=no)
    agreements: |
      Yes, count us in.
      great when does it finish
      That's it, thanks very much.
    refusals: |
      No, I can't make it.
      no not this time
    asides: |
      Is it very competitive?
      checking my shifts
      I'm a bit shy.
      Does it get noisy?
  late_fees:
    description: What it costs to bring a game back late.
    requests: |
      What happens if I return it late?
      late fee?
      I forgot to bring the box back yesterday. How much is the fine?
      is there a grace period
      Do you charge by the day for overdue games?
      whats the penalty for keeping it too long
      Is there a cap on overdue charges?
      Please explain your fines.
      do sundays count towards late charges
      How much would I owe for being overdue?
unserved: |
  I've designed a game. Will you publish it?
  can i sell you my old games
  What's the oldest board game in the world?
  No pieces are missing, we counted twice.
