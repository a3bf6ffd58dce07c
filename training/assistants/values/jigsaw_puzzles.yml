flows:
  search_puzzles:
    description: Search for jigsaw puzzles.
    requests: |
      I'm looking for [seaside](theme) jigsaws painted by [Nora Ellery](artist).
      what puzzles does [piecewise](maker) make
      The evenings are long and I fancy a jigsaw. What have you got?
      Show me a [Jon Amberg](artist) illustrated [fantasy](theme) puzzle made by [Corner First](maker).
      anything [floral](theme) please, [the easiest](difficulty=easy)
      Will be great some [hard](difficulty=hard) puzzles from the [Tessel](maker) collection
      jigsaws
      [Mei Rourke](artist) is my favourite painter. Is her work on any puzzles?
      I'm really into [railway](theme) stuff. Find me some jigsaws.
      Can you suggest a puzzle for my gran?
      [fiendish](difficulty=hard) puzzles
      i have no puzzles left to do, show me more
      Some [cosy](theme) ones of [middling difficulty](difficulty=medium), please.
      whats the latest from the manufacturer [oak & offcut](maker)
    slots:
      theme:
        ask: What sort of picture?
        type: text
        answers: |
          Something [nostalgic](theme).
          the [map](theme) kind
          [Wildlife](theme) ones painted by [Carl Toft](artist).
          [Snowy](theme) scenes. [Nothing too taxing](difficulty=easy).
          [spooky](theme) ones made by [gibbet](maker)
          A [Lia Fenn](artist) painted [garden](theme) puzzle, [medium](difficulty=medium).
      artist:
        ask: Any particular artist?
        type: text
        answers: |
          I adore [Edwin Pask](artist).
          [suzu kato](artist)
          Art by [Rae Dillon](artist), cut by [Wren Ltd](maker).
          [Olu Bankole](artist)'s [city](theme) pictures.
          [pip harker](artist), [as tough as they come](difficulty=hard)
          The brand is [John Ames](maker) and the painter [Vi Corbett](artist).
      maker:
        ask: Which maker?
        type: text
        answers: |
          [Snug Fit](maker) pieces are the best.
          [puzzlery](maker)
          Made by [Ada Holt](maker), with pictures by [Tom Sayer](artist).
          [Four Corners](maker), the [comic](theme) ones.
          [interlock](maker), [easy](difficulty=easy) level
          A [Bramble](maker) made [village](theme) scene, [not easy but not brutal](difficulty=medium).
      difficulty:
        ask: Easy, medium or hard?
        type: easy|medium|hard
        answers: |
          [I want a real challenge](difficulty=hard).
          [medium](difficulty=medium)
          [Simple](difficulty=easy), and with a [farm](theme) picture.
          [Hard](difficulty=hard). The maker should be [Edge Case](maker).
          [average](difficulty=medium), drawn by [kit lowe](artist)
          [Easy](difficulty=easy) [cartoon](theme) ones from the [Tiny Hands](maker) range.
    corrections: |
      No, I'd rather have [space](theme) ones.
      The artist is [Greta Moon](artist) and the maker is [Lockwood](maker).
      she'd struggle, so [the simplest](difficulty=easy)
      Change the difficulty to [hard](difficulty=hard) and the theme to [abstract](theme).
      Not [Tessel](-maker), [Tassel](maker).
      i meant paintings by [abe linden](artist)
      Nope, a [Cleo Barr](artist) illustrated [ocean](theme) one.
      Theme should be [festive](theme).
      Sorry maker is [1000 Bits](maker), and [in between](difficulty=medium)
      no [rustic](theme), made by [hollin](maker), [really tricky](difficulty=hard)
      Make the artist [Faye Okoro](artist).
      I changed my mind, the [Box Lid](maker) collection.
      You swapped them. [Ian Rudd](artist) paints, [May Cole](maker) manufactures.
      not [floral](-theme), [tropical](theme), and [medium](difficulty=medium)
    agreements: |
      Yes, show me those.
      that fits
      Fine. Who is the artist on the biggest?
      yes how many pieces counts as hard
      Correct does that maker use thick board?
      Good, are any on offer?
    refusals: |
      No, that's wrong.
      nah not those
    asides: |
      Who won the 1986 World Cup?
      find me a chimney liner fitter
      What's 1000 divided by 8?
      It's hard to type on this thing.
      the dog ate a piece last time
      No table in this house is big enough.
    hedges: |
      ok are they all rectangular
      Sure, once I finish the current one.
      Yeah, I think I'll redo an old one.
      yes although maybe she prefers crosswords
    cancels: |
      Stop the puzzle search.
      pack it in
      ah leave it, i'll try the charity shop
  buy_puzzle:
    description: Buy a jigsaw by its title.
    requests: |
      I'd like to buy [The Last Train Home](title).
      order [cats & dogs](title) in [500](pieces=500) pieces
      Please send [two](boxes=2) boxes of [Market Day in Ludlow](title), [with the reference poster](has_poster=yes).
      I've chosen my jigsaw and want to pay.
      I like to purchase [Nothing but Sky](title), [1000](pieces=1000) piece, [1](boxes=1) box, [no poster](has_poster=no)
      buy a jigsaw
      The care home needs [6](boxes=6) of [Tea at 4](title).
      ill take the [2000](pieces=2000) piece one
      I saw [Mind the Cat](title) on a poster and must have it. Order it.
      Put the puzzle in my basket and check out.
      [Cottage by the Stream](title), [three](boxes=3) boxes
      id like to order that jigsaw for my dad
      Buy me the puzzle and [include the big picture sheet](has_poster=yes).
      There's no rush, but I want to order [Where Was I](title).
    slots:
      title:
        ask: Which puzzle?
        type: text
        answers: |
          The box says [A Busy Street](title).
          [not again](title)
          [The Potting Shed](title), [750](pieces=750) pieces.
          I want [99 Doors](title). [Two](boxes=2) of them.
          [fish & ships](title), [poster too](has_poster=yes)
          [One](boxes=1) box of the [300](pieces=300) piece [Sunday at Nan's](title).
      pieces:
        ask: How many pieces?
        type: number
        answers: |
          [A thousand](pieces=1000).
          [250](pieces=250) is enough
          [1500](pieces=1500), and [2](boxes=2) boxes.
          The [100](pieces=100) version. [The lid picture will do](has_poster=no).
          [3000](pieces=3000) for [all the stars](title)
          [Four](boxes=4) boxes at [500](pieces=500) each, [with posters](has_poster=yes).
      boxes:
        ask: How many boxes?
        type: number
        answers: |
          [Only one](boxes=1).
          [5](boxes=5)
          [Three](boxes=3), of [200](pieces=200) pieces.
          [2](boxes=2) of [Up in the Attic](title).
          [eight](boxes=8), [skip the posters](has_poster=no)
          Of the [1000](pieces=1000) piece [Harbour Lights](title), [a couple](boxes=2).
      has_poster:
        ask: Do you want the reference poster?
        type: bool
        answers: |
          [The box is fine](has_poster=no).
          [my eyes need it](has_poster=yes)
          [That would be cheating](has_poster=no). Make it [2000](pieces=2000) pieces.
          [Leave it in](has_poster=yes), for [both](boxes=2) boxes.
          [i can do without](has_poster=no), just [low tide](title)
          [Yes](has_poster=yes), [one](boxes=1) box, [500](pieces=500) pieces.
    corrections: |
      No, I want [The Corner Shop](title).
      That's too big for my table, so [500](pieces=500).
      change the boxes to [3](boxes=3) and [add the poster](has_poster=yes)
      Actually [leave the sheet out](has_poster=no).
      The title is [Rain on Route 9](title), [1500](pieces=1500) pieces.
      my sister wants one too so [two](boxes=2)
      I changed my mind, [Bees & Trees](title), [one](boxes=1) box.
      Piece count should be [750](pieces=750), not [500](-pieces).
      nope [4](boxes=4) boxes, [100](pieces=100) pieces, [no poster](has_poster=no)
      Sorry is [Look Who's Here](title)
      Number of boxes is [seven](boxes=7).
      I [do want the guide picture](has_poster=yes), and [1000](pieces=1000) pieces.
      not [tea at 4](-title), [tea at the ritzy](title), and [5](boxes=5) of them
      Title [Made by Hand](title), [with poster](has_poster=yes).
    agreements: |
      Yes, buy it.
      lovely job
      That is correct how big is the poster?
      Good. What if a piece is missing?
      yes who is the maker
      Right, when will it come and what's the total?
    refusals: |
      No, don't buy that.
      no somethings wrong
    asides: |
      What is the deepest ocean trench?
      text Lorraine that I've got 2 tickets
      Who invented the light bulb?
      I'm in pieces after today.
      hang on measuring the table
      No one helps me with the sky bits.
    hedges: |
      Yes, if it arrives before Sunday.
      ok how big is it finished
      Sure, once I check he hasn't done it.
      yeah i've enough in the cupboard really
    cancels: |
      Scrap the order.
      unpick all that, im not buying
      I would like to stop, thanks.
  search_contests:
    description: Find jigsaw contests.
    requests: |
      Are there any [speed](contest_kind) puzzling contests in [Leeds](town)?
      find jigsaw competitions on [saturday](date)
      I'm pretty quick at jigsaws. Where can I compete?
      Show me [charity](contest_kind) contests near [Duluth](town) costing under [15](max_fee=15).
      I like to find a [junior](contest_kind) puzzle race in [Valladolid](town) on [May 10](date)
      puzzle contests
      anything [friendly](contest_kind) to compete in
      Which tournaments charge [ten](max_fee=10) pounds or less?
      I have no experience of competing, but list some events.
      competitions in [st paul](town) [next weekend](date)
      Could you look up puzzling championships?
      whats coming up for competitive puzzlers
      I'm really into [relay](contest_kind) stuff. Any contests?
      Contests [tomorrow](date), max [20](max_fee=20).
    slots:
      town:
        ask: In which town?
        type: text
        answers: |
          Close to [Newmarket](town).
          [des moines](town)
          [Preston](town), on [the 8th](date).
          In [Eugene](town). I prefer [casual](contest_kind) ones.
          [bath](town), under [12](max_fee=12)
          A [pairs](contest_kind) contest in [Adelaide](town) [this Sunday](date).
      date:
        ask: On what date?
        type: text
        answers: |
          I'm free [June 21](date).
          [next friday](date)
          [The 30th](date), around [Wells](town).
          [Today](date). Nothing over [five](max_fee=5) dollars.
          [march 2](date) for a [timed](contest_kind) one
          In [Salem](town) on [Halloween](date), a [midnight](contest_kind) contest.
      contest_kind:
        ask: What kind of contest?
        type: text
        answers: |
          The [marathon](contest_kind) type.
          something [serious](contest_kind)
          [Family](contest_kind) ones in [Stoke](town).
          A [solo](contest_kind) race. I'd pay up to [25](max_fee=25).
          [regional](contest_kind) ones on [april 19](date)
          [Blindfold](contest_kind) contests near [Omaha](town), below [30](max_fee=30).
      max_fee:
        ask: What is the most you'd pay to enter?
        type: number
        answers: |
          [Twenty](max_fee=20).
          about [8](max_fee=8)
          [50](max_fee=50), for a [national](contest_kind) one.
          [18](max_fee=18). It needs to be in [Derby](town).
          [6](max_fee=6) and on [monday](date)
          For [July 4](date) in [Boston](town), [40](max_fee=40).
    corrections: |
      No, in [Harlow](town).
      The date is [the 12th](date) and the fee limit is [22](max_fee=22).
      id rather do [team](contest_kind) ones
      I can go up to [35](max_fee=35).
      Change the town to [Provo](town) and the kind to [amateur](contest_kind).
      not [saturday](-date), [sunday](date)
      I changed my mind, [relaxed](contest_kind) ones in [Fargo](town).
      Contest type should be [senior](contest_kind).
      nope [york](town), [oct 3](date), [14](max_fee=14) max
      Sorry I am in [Little Rock](town) that week
      Max fee is [9](max_fee=9), not [90](-max_fee).
      Make it [next Thursday](date) and something [outdoor](contest_kind).
      no [mystery](contest_kind) contests under [sixteen](max_fee=16)
      The day should be [February 6](date).
    agreements: |
      Yes, find them.
      correct go
      Right. Does the fee include the puzzle?
      yes are there prizes
      That's it how long do they last?
      Good, where in town are they held?
    refusals: |
      No, not that search.
      wrong no
    asides: |
      How tall is a giraffe?
      find me a window fitter in Corby
      Look up the 2008 Olympics medal table.
      My record is just under an hour.
      no contest, my sister is faster
      Let me see which days I'm off.
    hedges: |
      ok can i just watch instead
      Sure, once I've practised more.
      Yeah, I think I'll puzzle at home.
      yes if theyre not too serious
    cancels: |
      Forget the contests.
      i concede, stop
      Please end this search.
  enter_contest:
    description: Enter a team in a named contest.
    requests: |
      Please enter us in [Against the Clock](contest_name) as [The Missing Pieces](team_name).
      sign [four](members=4) of us up for [edges first 2027](contest_name)
      Our team [Sky Is Hard](team_name) wants to register for [Pieces & Pints](contest_name), [expert](division=expert) division.
      We've picked our competition and want to enter.
      I like to register in [The Big Sort](contest_name), [2](members=2) persons, [the lowest division](division=novice)
      enter contest
      Put [Corner Shop](team_name) down as a team. We are [three](members=3).
      can we get a place in [done by dinner](contest_name)
      I want to submit our entry for the tournament.
      Register us in [the top bracket](division=expert), please.
      [Puzzle Off Perth](contest_name), team [Just Browsing](team_name)
      id like to pay our entry fee and get on the list
      There's no stopping us this year. Enter us for [One Piece Left](contest_name).
      We call ourselves [Mum & Me](team_name) and want to compete.
    slots:
      contest_name:
        ask: Which contest?
        type: text
        answers: |
          It's called [Ready Steady Sort](contest_name).
          [the winter 500](contest_name)
          [All in Place](contest_name), and our team is [Lost the Lid](team_name).
          [Fit & Finish](contest_name). There are [5](members=5) of us.
          [jigsaws at the mill](contest_name), [open](division=open) division
          Team [No Idea](team_name) for [The Long Table](contest_name), [first-timers' level](division=novice).
      team_name:
        ask: What is your team called?
        type: text
        answers: |
          We go by [The Straight Edges](team_name).
          [not that bit](team_name)
          [Bits & Bobs](team_name), entering [Race to the Middle](contest_name).
          [3 Wise Women](team_name). We're [novice](division=novice) level.
          [under the sofa](team_name), [4](members=4) members
          For [Final Piece](contest_name) we're [Slow but Sure](team_name), [two](members=2) people.
      members:
        ask: How many are in the team?
        type: number
        answers: |
          [Me and my daughter](members=2).
          [6](members=6)
          [Four](members=4), in [the toughest group](division=expert).
          [3](members=3). We're named [Try It Sideways](team_name).
          [five](members=5) for [beat the box](contest_name)
          [Good Fit](team_name) has [4](members=4) players, [open](division=open) class.
      division:
        ask: Novice, open or expert division?
        type: novice|open|expert
        answers: |
          [We've never competed before](division=novice).
          [open](division=open)
          [With the champions](division=expert), all [three](members=3) of us.
          [Novice](division=novice). The team is [Here for Cake](team_name).
          [the one anybody can join](division=open) at [sunday scramble](contest_name)
          [Expert](division=expert), [2](members=2) members, as [The Finishers](team_name).
    corrections: |
      No, we want to enter [Time's Up](contest_name).
      Nope. Jan dropped out, so only [3](members=3).
      the team name is [piece of cake](team_name) and the division is [open](division=open)
      We're not that good, put us with [the beginners](division=novice).
      The contest is [24 Hours of Cardboard](contest_name), [five](members=5) members.
      we're now calling ourselves [last minute](team_name)
      I changed my mind, [Sort It Out](contest_name), [top level](division=expert).
      Members should be [2](members=2), not [4](-members).
      no [the lids](team_name) is the team, [flip & fit](contest_name) is the contest
      Sorry we are [six](members=6) and [expert](division=expert)
      Change the division to [novice](division=novice).
      Not [Corner Shop](-team_name), [Corner Stop](team_name), with [four](members=4) people.
      team name [yes we can fit](team_name)
      Make it [Puzzling in Poole](contest_name), [open](division=open), [3](members=3) of us.
    agreements: |
      Yes, enter us.
      thats us
      Correct. How many teams are in that division?
      yes can we swap a member later
      That's right what is the fee?
      Great, which puzzle do they use?
    refusals: |
      No, don't enter us.
      not correct
    asides: |
      Who won the 2021 Formula 1 title?
      call Bridget's office
      How many yards in 5 metres?
      I was never good at long division.
      hold on were still arguing
      No idea what we'll wear.
    hedges: |
      Sure, once everyone says yes.
      ok when would we have to pay
      Yes, if there's parking.
      yeah we'll sit this one out
    cancels: |
      Withdraw our entry.
      scratch us
      oh forget it, next year
unserved: |
  Can you make a jigsaw from my own photo?
  i need a replacement for a missing piece
  What are the rules at a speed contest?
  how much is postage on a puzzle
  I already bought the lighthouse jigsaw.
  my friend entered our team
  Don't order any puzzles.
  i dont want to compete
