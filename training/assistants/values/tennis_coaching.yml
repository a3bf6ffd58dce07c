flows:
  find_coach:
    description: Find a tennis coach.
    requests: |
      I'm looking for a [patient](coach_style) tennis coach in [Surbiton](town).
      who coaches at [elm park tennis club](club)
      My backhand is terrible and I need somebody to help. Who is around?
      Find a [strict](coach_style) coach at [Richmond Lawn](club) in [Twickenham](town), under [50](max_rate=50) an hour.
      Will be great a [technical](coach_style) coach near [Boca Raton](town) who [does video analysis](uses_video=yes)
      tennis coaches
      anyone [friendly](coach_style) teaching tennis for less than [thirty](max_rate=30)
      I watched a video of my serve and was shocked. Show me coaches in [Hove](town).
      I have no coach at present. Could you suggest some?
      coaches at [court 1 academy](club), [no filming needed](uses_video=no)
      I'd like to compare tennis instructors.
      is there a [junior](coach_style) coach about
      [The Hurst](club) is my favourite club. Who teaches there?
      Tennis pros in [Naples](town), [80](max_rate=80) max.
    slots:
      town:
        ask: Which town?
        type: text
        answers: |
          I'm based in [Solihull](town).
          [la jolla](town)
          [Bromley](town), at [Chester Road Courts](club).
          In [Cary](town). I can pay [45](max_rate=45).
          a [calm](coach_style) one in [ilkley](town)
          At [Net & Post](club) in [Dunblane](town), [with video feedback](uses_video=yes).
      club:
        ask: At which club?
        type: text
        answers: |
          I'm a member of [The Baseline](club).
          [west side racquets](club)
          [Windsor Tennis](club), the branch in [Slough](town).
          [Love All](club). Someone [encouraging](coach_style).
          [park 22](club), up to [60](max_rate=60)
          A [doubles](coach_style) coach from [Courts by the Lake](club), [no cameras](uses_video=no).
      coach_style:
        ask: What sort of coach do you want?
        type: text
        answers: |
          The [tough](coach_style) type.
          someone [relaxed](coach_style)
          A [tactical](coach_style) one in [Roehampton](town).
          [Fun](coach_style), and no more than [25](max_rate=25).
          a [fitness](coach_style) coach who [films the lessons](uses_video=yes)
          An [old-school](coach_style) coach at [Ivy Lane](club) in [Newport](town).
      max_rate:
        ask: What is the most you'd pay an hour?
        type: number
        answers: |
          [Forty](max_rate=40).
          i could do [55](max_rate=55)
          [35](max_rate=35), somewhere in [Leeds](town).
          [100](max_rate=100) for a really [experienced](coach_style) one.
          [20](max_rate=20) so [forget video](uses_video=no)
          At [Match Point](club) in [Irvine](town) I'd pay [70](max_rate=70).
      uses_video:
        ask: Should the coach use video analysis?
        type: bool
        answers: |
          [I hate seeing myself on screen](uses_video=no).
          [that would really help](uses_video=yes)
          [Verbal tips are fine](uses_video=no). Keep it under [38](max_rate=38).
          [I want my strokes recorded](uses_video=yes), by someone [precise](coach_style).
          [i can do without](uses_video=no), just be in [epsom](town)
          [Yes](uses_video=yes), at the club [High Toss](club), for [65](max_rate=65) tops.
    corrections: |
      No, in [Harpenden](town).
      The club is [Deuce](club) and the town is [Marlow](town).
      id rather have a [gentle](coach_style) one
      That's too much, say [28](max_rate=28).
      Change the rate to [75](max_rate=75) and [include video](uses_video=yes).
      actually [no need to film me](uses_video=no)
      Not [strict](-coach_style), [cheerful](coach_style), and in [Plano](town).
      The club should be [Grass & Clay](club).
      nope a [serious](coach_style) coach at [the dome](club), [90](max_rate=90) max
      Sorry I play now at [Riverside 8](club)
      Town is [Sutton](town), not [Luton](-town).
      I changed my mind, [I want the replays](uses_video=yes), and up to [sixty](max_rate=60).
      coach type [wheelchair](coach_style) please
      Make it [Tampa](town), [without video](uses_video=no).
    agreements: |
      Yes, find someone.
      ace, thats right
      Correct. Do I get to keep the videos?
      yes must i join the club
      That is right does the rate include the court?
      Good, who has the best reviews?
    refusals: |
      No, that's off.
      no you misheard
    asides: |
      Who won the 1998 hockey final?
      find me a roofer in Woking
      What is 144 divided by 6?
      I'm on the coach to London, so typing is hard.
      no wonder my elbow hurts
      I played a bit at school.
    hedges: |
      ok are they all qualified
      Sure, once my wrist is better.
      Yeah, I think I'll stay with my old coach.
      yes but im not sure i have time
    cancels: |
      Stop the coach search.
      forfeit
      ah leave it, i'll hit against a wall
  book_programme:
    description: Book a tennis programme by its name.
    requests: |
      Please book [Back in the Game](programme) for me.
      sign [two](players=2) of us up for [serve & volley](programme)
      I want [6](sessions=6) sessions of [First Serve In](programme) with [Lena Ortiz](coach).
      I've chosen my course of lessons and want to enrol.
      I like to join [Tennis at 60](programme) from [April 3](start_date), [1](players=1) player, [ten](sessions=10) lessons
      book lessons
      Put my twins on [Coach Dev](coach)'s [Small Shots](programme), that's [2](players=2) kids.
      can i start [no more double faults](programme) on [monday](start_date)
      Reserve me a place in the clinic, please.
      I'd like to book [Marco Bellini](coach) for [four](sessions=4) lessons.
      [Summer in Eastbourne](programme), [3](players=3) players
      ready to pay for my tennis course
      My friend did [The Long Rally](programme) and loved it. Register me.
      Get us started [next Saturday](start_date) with [Jo Pike](coach).
    slots:
      programme:
        ask: Which programme?
        type: text
        answers: |
          It's called [Point by Point](programme).
          [game on](programme)
          [The Second Serve](programme), run by [Ian Roach](coach).
          I want [Rusty 2 Ready](programme). We are [4](players=4).
          [8](sessions=8) sessions of [hit & hope](programme)
          [Mia Novak](coach)'s [Over the Net](programme), from [the 12th](start_date).
      coach:
        ask: With which coach?
        type: text
        answers: |
          [Sam Okafor](coach) is my favourite.
          [miss hale](coach)
          [Pablo Rey](coach), for [five](sessions=5) lessons.
          With [Tina Wu](coach). We'd begin [Thursday](start_date).
          [greg](coach), he does [eyes on the ball](programme)
          [Three](players=3) of us with [Anya Roth](coach), [12](sessions=12) sessions.
      players:
        ask: How many players?
        type: number
        answers: |
          [Just myself](players=1).
          [5](players=5)
          [Two](players=2), for [9](sessions=9) sessions.
          There are [four](players=4). We want [Luis Mata](coach).
          [3](players=3) from [tomorrow](start_date)
          For [Your Advantage](programme), [6](players=6) players, [two](sessions=2) lessons.
      sessions:
        ask: How many sessions?
        type: number
        answers: |
          Let's begin with [three](sessions=3).
          [20](sessions=20)
          [Eight](sessions=8), for [2](players=2) people.
          [7](sessions=7), starting [June 16](start_date).
          [a dozen](sessions=12) with [kit ferris](coach)
          [One](players=1) player, [5](sessions=5) sessions of [Stay in the Point](programme).
      start_date:
        ask: When do you want to start?
        type: text
        answers: |
          As of [May 4th](start_date).
          [this sunday](start_date)
          [The 21st](start_date), if [Beth Cole](coach) is free.
          [Next Tuesday](start_date). Make it [10](sessions=10) sessions.
          [sept 1](start_date) for [new balls please](programme)
          [Four](players=4) of us from [Friday](start_date), [six](sessions=6) lessons.
    corrections: |
      Nope. My partner is injured, so only [1](players=1).
      No, I'd rather have [Down the Line](programme).
      make it [10](sessions=10) sessions with [raf silva](coach)
      The start date is [March 8](start_date).
      The coach is [Nell Ward](coach) and the programme is [Zero to 40](programme).
      not [6](-sessions) lessons, [4](sessions=4)
      I changed my mind, I want [Hiro Abe](coach) to teach us.
      Players [3](players=3), sessions [8](sessions=8).
      no [wednesday](start_date), and theres [two](players=2) of us
      Sorry is [Spin & Slice](programme), from [the 19th](start_date), [five](sessions=5) times
      Change the number of players to [4](players=4).
      were away then so [july 7](start_date)
      Coach should be [Dot Ames](coach), not [Jo Pike](-coach), starting [tomorrow](start_date).
      Switch to [The Big Finish](programme) for [six](players=6) players.
    agreements: |
      Yes, book that.
      all good thanks
      That's correct. How long is each session?
      yes does the coach lend rackets
      Fine can a player join later?
      Great, what's the cost and is it indoors?
    refusals: |
      No, don't book it.
      thats wrong im afraid
    asides: |
      What's the highest mountain in Africa?
      message Polly that I'm 15 minutes away
      Who wrote about whales in 1851?
      My knees won't thank me.
      hold on asking the others
      No one in my family is sporty.
    hedges: |
      Yes, if missed lessons can be made up.
      ok so whats that in total
      Sure, after I check with my doubles partner.
      yeah i'll carry on with my current group
    cancels: |
      Please cancel this enrolment.
      retire me from this
      nah no lessons
  search_rackets:
    description: Search for tennis rackets.
    requests: |
      Show me [lightweight](racket_kind) rackets made by [Strato](maker).
      what rackets are endorsed by [ana belic](endorser)
      I need a new racket. What is available?
      I want a [Rafe Conti](endorser) endorsed [power](racket_kind) racket from the maker [Volley Works](maker).
      anything [forgiving](racket_kind) please, [nothing fancy](price_range=budget)
      I like to see rackets from the [Kestrel](maker) collection, [top of the range](price_range=premium)
      rackets
      [Milo Jansen](endorser) is my favourite player. Which frames does he use?
      Could I look through your tennis racquets?
      Find [mid-priced](price_range=mid) [control](racket_kind) frames.
      whats [tensa](maker)'s latest
      i have no clue about rackets, show me a few
      Some [junior](racket_kind) rackets for my son, [the cheapest](price_range=budget).
      List the ones [Orla Quinn](endorser) plays with that [Arcline](maker) builds.
    slots:
      maker:
        ask: Which maker?
        type: text
        answers: |
          I've always played with [Dunmore](maker).
          [topspin co](maker)
          Made by [Harlan](maker), used by [Eva Roos](endorser).
          [Gut & Frame](maker), the [stiff](racket_kind) ones.
          [zephyr](maker), [low end](price_range=budget)
          The [Nik Sorel](endorser) signature line by [Axis 9](maker), [premium](price_range=premium).
      endorser:
        ask: Endorsed by any particular player?
        type: text
        answers: |
          Whatever [Lia Moreno](endorser) uses.
          [tomas berg](endorser)
          [Kai Dunn](endorser) plays it and [John Slater](maker) makes it.
          [Yuki Ono](endorser)'s [spin](racket_kind) racket.
          [ben achebe](endorser), [average price](price_range=mid)
          A [Corsa](maker) built [heavy](racket_kind) frame as used by [Pia Lang](endorser).
      racket_kind:
        ask: What kind of racket?
        type: text
        answers: |
          The [oversize](racket_kind) type.
          something [flexible](racket_kind)
          [Wooden](racket_kind) ones made by [Ashby](maker).
          A [beginner](racket_kind) racket. [As cheap as possible](price_range=budget).
          [graphite](racket_kind), endorsed by [cy ward](endorser)
          A [Lumo](maker) [balanced](racket_kind) one in the [mid](price_range=mid) range.
      price_range:
        ask: Budget, mid or premium?
        type: budget|mid|premium
        answers: |
          [The best there is](price_range=premium).
          [budget](price_range=budget)
          [Somewhere in the middle](price_range=mid), and [light](racket_kind).
          [Premium](price_range=premium), from the brand [Vantor](maker).
          [bargain basement](price_range=budget), even if [zoe tate](endorser) endorses it
          [Mid](price_range=mid), a [Ridley](maker) made [tour](racket_kind) racket.
    corrections: |
      No, I'd rather have [comfort](racket_kind) ones.
      The maker is [Flint](maker) and the player is [Ola Nyberg](endorser).
      too pricey, [the cheap ones](price_range=budget)
      Change the range to [premium](price_range=premium) and the kind to [pro](racket_kind).
      Not [Strato](-maker), [Strata](maker).
      i meant the one [gus marin](endorser) plays with
      Nope, a [Halcyon](maker) made [short](racket_kind) racket.
      Type should be [aluminium](racket_kind).
      Sorry endorsed by [Ida Kroll](endorser), and [medium price](price_range=mid)
      no [classic](racket_kind), by the maker [wick & son](maker), [high end](price_range=premium)
      Make the manufacturer [Pivot](maker).
      I got a bonus, so [the most expensive](price_range=premium).
      You swapped them. [Leo Hart](maker) makes, [Sam Royce](endorser) endorses.
      not [power](-racket_kind), [touch](racket_kind), and [budget](price_range=budget)
    agreements: |
      Yes, show me.
      yep
      Fine. Who is the maker of the lightest?
      correct do they come strung
      That's right, what do they cost?
      Yes can I try one in a lesson?
    refusals: |
      No, not what I meant.
      no wrong ones
    asides: |
      How many time zones does Russia have?
      find me a drain cleaner
      Look up the 2002 election in Brazil.
      The neighbours are making a racket.
      mine snapped on sunday
      No hurry, I'm just having tea.
    hedges: |
      ok are those adult size
      Sure, after I ask my coach.
      Yeah, I think I'll restring the old one.
      right but only if theyre in stock
    cancels: |
      Drop the racket search.
      cease and desist
      forget it, i'll borrow one
  buy_racket:
    description: Buy a racket by model name.
    requests: |
      I'd like to buy [The Equaliser](model).
      order [two](quantity=2) of the [pure 98](model)
      Please get me [Game Set Go](model) with grip [3](grip_size=3), [ready strung](is_strung=yes).
      I know the racket I want. Let me pay.
      I like to purchase [Touch & Go](model), [1](quantity=1) piece, [frame only](is_strung=no)
      buy racket
      The club needs [10](quantity=10) of [My First Ace](model) in grip size [1](grip_size=1).
      ill take [made for melbourne](model)
      I've had a string of losses, so order me [No Excuses](model).
      Put that racquet through the till for me.
      [Inside Out](model), grip [four](grip_size=4)
      i wanna order the frame my coach picked
      Buy me [three](quantity=3) rackets [with strings in](is_strung=yes).
      My daughter wants [Just Over](model). Purchase it please.
    slots:
      model:
        ask: Which model?
        type: text
        answers: |
          It says [The Sweet Spot](model) on the side.
          [edge 16](model)
          [Last Word](model), grip [2](grip_size=2).
          I want [Whip & Dip](model). [Two](quantity=2) of them.
          [not out](model), [unstrung](is_strung=no)
          [One](quantity=1) [Clay by Design](model), [strung please](is_strung=yes).
      grip_size:
        ask: What grip size?
        type: number
        answers: |
          I use a [three](grip_size=3).
          [0](grip_size=0)
          [4](grip_size=4), and I need [2](quantity=2) rackets.
          Size [2](grip_size=2). [I'll string it myself](is_strung=no).
          a [5](grip_size=5) on the [big hitter](model)
          [Three](quantity=3) rackets in grip [one](grip_size=1), [ready to play](is_strung=yes).
      quantity:
        ask: How many rackets?
        type: number
        answers: |
          [Just the one](quantity=1).
          [6](quantity=6)
          [A pair](quantity=2), both grip [3](grip_size=3).
          [Four](quantity=4) of [Early Bird 100](model).
          [3](quantity=3), [no strings](is_strung=no)
          In grip [4](grip_size=4), [five](quantity=5) of [The Wall](model).
      is_strung:
        ask: Would you like it strung?
        type: bool
        answers: |
          [The bare frame is fine](is_strung=no).
          [i want to play straight away](is_strung=yes)
          [My coach does that for me](is_strung=no). The grip is [2](grip_size=2).
          [Leave the strings in](is_strung=yes), on [both](quantity=2).
          [no](is_strung=no), just send [quiet please](model)
          [That would save me a trip](is_strung=yes). [One](quantity=1) racket, grip [3](grip_size=3).
    corrections: |
      No, I want [Hold Serve](model).
      I need a spare, so [2](quantity=2).
      change the grip to [4](grip_size=4) and [dont string it](is_strung=no)
      Actually [put strings on](is_strung=yes).
      The model is [Rally 300](model) and the grip is [one](grip_size=1).
      my hands are small, make it a [0](grip_size=0)
      I changed my mind, [three](quantity=3) of [Cut & Thrust](model).
      Quantity should be [8](quantity=8), not [10](-quantity).
      nope [1](quantity=1) racket, grip [2](grip_size=2), [strung](is_strung=yes)
      Sorry is [The Other Hand](model)
      Grip size [5](grip_size=5), please.
      [Send it empty](is_strung=no), and I want [four](quantity=4).
      not [inside out](-model), [outside in](model), grip [3](grip_size=3)
      Model [Born in Bath](model), [with stringing](is_strung=yes).
    agreements: |
      Yes, order it.
      great stuff
      Correct. What strings do you use?
      yes can i change the grip later
      That's right who is the maker?
      Good, does it come with a cover and when?
    refusals: |
      No, don't order.
      no thats not mine
    asides: |
      Who discovered penicillin in 1928?
      phone Mr Castellano
      How many litres in 4 gallons?
      I need to get a grip on my spending.
      wait, finding my card
      No one told me they cost so much.
    hedges: |
      Yes, if I can send it back.
      ok how heavy is it
      Sure, once I've tried the demo.
      yeah i'll keep the old one
    cancels: |
      Scrap the racket order.
      terminate
      I will not be purchasing after all.
unserved: |
  Can you restring my racket?
  i want to enter a tournament
  What is the fee for missing a lesson?
  how long does a racket take to arrive
  I already signed up for the programme.
  my dad ordered the racket for me
  Don't book any lessons.
  i am not looking for a coach
