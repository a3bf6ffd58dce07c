flows:
  find_wall:
    description: Find a climbing wall.
    requests: |
      I'm looking for a [bouldering](wall_kind) wall in [Sheffield](town).
      any climbing gyms near [golden](town)
      I want to try climbing. Where can I go?
      Show me [lead](wall_kind) walls at least [15](min_height=15) metres high [with auto belays](has_autobelay=yes).
      Will be great an [outdoor](wall_kind) wall near [Arco](town), under [12](max_price=12) euros
      climbing walls
      anything [indoor](wall_kind) to climb please
      I read about auto belays and got curious about climbing. Find centres in [Leeds](town).
      I have no gym at the moment. Could you list some?
      walls in [reno](town), [i have a partner so no machines needed](has_autobelay=no)
      I'm really into [speed](wall_kind) stuff. Which centres have it?
      id like to compare climbing centres
      Find somewhere to climb for less than [ten](max_price=10) pounds.
      Which walls are over [20](min_height=20) metres?
    slots:
      town:
        ask: Which town?
        type: text
        answers: |
          I'm near [Ambleside](town).
          [chattanooga](town)
          [Bristol](town), a [top-rope](wall_kind) wall.
          In [Ogden](town). I can pay [18](max_price=18).
          [perth](town), [with auto belays](has_autobelay=yes)
          An [ice](wall_kind) wall in [Kinlochleven](town), [10](min_height=10) metres or more.
      wall_kind:
        ask: What kind of wall?
        type: text
        answers: |
          The [overhanging](wall_kind) type.
          something [easy](wall_kind)
          A [competition](wall_kind) wall in [Ratho](town).
          [Slab](wall_kind) ones. At least [eight](min_height=8) metres.
          [children's](wall_kind) walls under [9](max_price=9)
          A [steep](wall_kind) one in [Bend](town), [no auto belay needed](has_autobelay=no).
      min_height:
        ask: How high should it be at least, in metres?
        type: number
        answers: |
          [Twelve](min_height=12) or so.
          [4](min_height=4) is plenty
          [18](min_height=18), for no more than [20](max_price=20) dollars.
          [25](min_height=25) metres. I'm in [Glasgow](town).
          [6](min_height=6), a [training](wall_kind) wall
          For [14](max_price=14) pounds I want [16](min_height=16) metres, [auto belays included](has_autobelay=yes).
      max_price:
        ask: What's the most you'd pay for entry?
        type: number
        answers: |
          [Fifteen](max_price=15).
          [11](max_price=11)
          [22](max_price=22), if it's [17](min_height=17) metres high.
          About [8](max_price=8). Look in [Hull](town).
          [25](max_price=25) for a [modern](wall_kind) one
          In [Tulsa](town), [13](max_price=13), and [I'll bring a belayer instead](has_autobelay=no).
      has_autobelay:
        ask: Do you need auto belays?
        type: bool
        answers: |
          [My friend holds the rope](has_autobelay=no).
          [i climb alone so id need them](has_autobelay=yes)
          [Ordinary ropes are fine](has_autobelay=no), somewhere in [Derby](town).
          [Those are a must](has_autobelay=yes), on a [tall](wall_kind) wall.
          [i can do without](has_autobelay=no), keep it under [7](max_price=7)
          [Yes](has_autobelay=yes), [14](min_height=14) metres up, near [Boise](town).
    corrections: |
      No, in [Stockport](town).
      Change the height to [10](min_height=10) and the price to [16](max_price=16).
      actually [forget the auto belays](has_autobelay=no)
      I'd rather have a [vertical](wall_kind) one.
      Not [lead](-wall_kind), [traverse](wall_kind), and in [Provo](town).
      i can only spend [6](max_price=6)
      Town should be [Kendal](town).
      Nope, [natural](wall_kind) walls, [30](min_height=30) metres, [Moab](town).
      My partner quit, so I [do need the machines](has_autobelay=yes).
      Sorry height is [13](min_height=13) not [30](-min_height)
      Wall type is [crack](wall_kind).
      I changed my mind, [Cardiff](town), [with auto belays](has_autobelay=yes).
      no [quiet](wall_kind) ones under [twelve](max_price=12)
      Make it [York](town) and [19](max_price=19) at most.
    agreements: |
      Yes, search.
      on belay, go
      Correct. How many auto belays do they have?
      yes does the price cover shoes
      That's right which is the highest?
      Good, are they open late?
    refusals: |
      No, that's wrong.
      no not it
    asides: |
      Who climbed K2 in 1954?
      find me a plasterer in Leek
      What's 60 feet in metres?
      Prices keep climbing everywhere.
      no head for heights, me
      The kids are driving me up the wall.
    hedges: |
      ok do they make you take a test
      Sure, once my finger heals.
      Yeah, I think I'll stay at my old gym.
      yes but im nervous about it
    cancels: |
      Stop looking for walls.
      bail
      ah leave it, i'll go running
  book_slot:
    description: Book a session at a named climbing centre.
    requests: |
      Please book [Hold On Tight](centre) for [Saturday](date).
      reserve [chalk & cheese](centre) for [three](climbers=3)
      I want [2](hours=2) hours at [The Crux](centre) for [4](climbers=4) climbers, [with shoe hire](needs_shoes=yes).
      We know which centre and want to reserve a slot.
      I like to book [Level 9 Climbing](centre) on [June 1](date), [I have own shoes](needs_shoes=no)
      book a climb
      In your shoes I'd be bored of me, but please book [Up We Get](centre) again.
      hold a slot for [five](climbers=5) [tomorrow](date)
      Can you reserve our wall time?
      My daughter loves [Rocks at the Docks](centre). Book it.
      [Boulder Bristol](centre), [Friday](date), [1](hours=1) hour
      id like to pay for a session
      Reserve me a session and [set aside hire shoes](needs_shoes=yes).
      No need to search, we want [Don't Let Go](centre).
    slots:
      centre:
        ask: Which centre?
        type: text
        answers: |
          It's called [The High Life](centre).
          [get a grip](centre)
          [Top Out](centre), on [Sunday](date).
          [Rope & Rock](centre). We are [6](climbers=6).
          [3](hours=3) hours at [unit 5 walls](centre)
          [Two](climbers=2) of us at [Climb by the Canal](centre), [renting shoes](needs_shoes=yes).
      date:
        ask: Which day?
        type: text
        answers: |
          We'd like [the 19th](date).
          [today](date)
          [Next Tuesday](date), for [four](climbers=4).
          [August 7](date). [Two](hours=2) hours will do.
          [thursday](date) at [off the ground](centre)
          [3](climbers=3) climbers, [Monday](date), [no shoe hire](needs_shoes=no).
      climbers:
        ask: How many climbers?
        type: number
        answers: |
          [My partner and me](climbers=2).
          [9](climbers=9)
          [Five](climbers=5), for [3](hours=3) hours.
          [4](climbers=4), and [none of us has shoes](needs_shoes=yes).
          [seven](climbers=7) on [the 2nd](date)
          For [one](hours=1) hour at [The Overhang](centre), [8](climbers=8) people.
      hours:
        ask: For how many hours?
        type: number
        answers: |
          [Two](hours=2) is all my arms can take.
          [4](hours=4)
          [Three](hours=3), with [2](climbers=2) climbing.
          [1.5](hours=1.5) on [March 22](date).
          [five](hours=5), [bringing our own shoes](needs_shoes=no)
          [Six](climbers=6) of us, [2](hours=2) hours, at [Reach](centre).
      needs_shoes:
        ask: Do you need to hire shoes?
        type: bool
        answers: |
          [My own pair is fine](needs_shoes=no).
          [ive only got sandals](needs_shoes=yes)
          [We're all kitted out](needs_shoes=no). Make it [3](hours=3) hours.
          [Put some by for us](needs_shoes=yes). We are [four](climbers=4).
          [i can do without](needs_shoes=no), and its for [wednesday](date)
          [Yes](needs_shoes=yes), [1](climbers=1) climber at [Hang Time](centre).
    corrections: |
      Nope. My brother can't come, so only [2](climbers=2).
      No, I'd rather go to [The Next Move](centre).
      make it [3](hours=3) hours on [sunday](date)
      Actually [we have shoes](needs_shoes=no).
      The centre is [Pinch & Pull](centre) and we are [six](climbers=6).
      not [saturday](-date), [the 27th](date)
      We only have time for [one](hours=1).
      Climbers [5](climbers=5), hours [2](hours=2).
      no [wall 360](centre), [tomorrow](date), [with hire shoes](needs_shoes=yes)
      Sorry my niece comes so [three](climbers=3), and [she needs shoes](needs_shoes=yes)
      Change the date to [October 10](date).
      Hours should be [4](hours=4).
      its [summit in salford](centre), for [7](climbers=7)
      Switch the day to [Friday](date) and [drop the shoes](needs_shoes=no).
    agreements: |
      Yes, book it.
      sweet
      That is correct how much are the shoes?
      Good. Can we stay past our hours?
      yes does the centre have showers
      Right, must every climber sign a waiver?
    refusals: |
      No, don't book.
      no thats wrong
    asides: |
      What's the capital of Nepal?
      text Jonah we're 10 minutes off
      Who won the 2020 Tour?
      I'm stuck in the shopping centre.
      wait counting who's in
      No upper body strength at all here.
    hedges: |
      Yes, if it's not too busy.
      ok how much each
      Sure, once Kat replies.
      yeah we'll keep the old slot
    cancels: |
      Scrap the session.
      lower me off, im out
      I would like to stop this booking.
  search_routes:
    description: Search the routes set at the walls.
    requests: |
      Show me [technical](route_style) routes set by [Mika Rowe](setter).
      what problems did [jon abel](first_climber) climb first
      I've done everything on my circuit. What other routes are there?
      Find a [Lia Stern](setter) set [crimpy](route_style) route first climbed by [Ty Okafor](first_climber).
      anything [dynamic](route_style) to try please, [the hardest](grade=hard)
      Will be nice some [easy](grade=easy) routes that are [juggy](route_style)
      list routes
      [Ola Dahl](setter) is my favourite setter. What's her latest?
      I have no project right now. Suggest a problem.
      [middling](grade=medium) routes
      Could I browse the new climbs?
      routes whose first ascent went to [ana ruiz](first_climber)
      id like to see whats been set this week
      I'm really into [balancy](route_style) stuff. Any problems like that?
    slots:
      route_style:
        ask: What style of route?
        type: text
        answers: |
          Something [powerful](route_style).
          the [slopey](route_style) kind
          [Long](route_style) ones set by [Ed Marr](setter).
          [Delicate](route_style). [Nothing too difficult](grade=easy).
          [roof](route_style) problems first sent by [kim lo](first_climber)
          A [Raf Nunn](setter) set [pumpy](route_style) route, [hard](grade=hard).
      setter:
        ask: Set by anyone in particular?
        type: text
        answers: |
          I enjoy [Tess Varga](setter)'s setting.
          [big al](setter)
          Set by [Noor Ali](setter), first climbed by [Sam Holt](first_climber).
          [Ben Ito](setter), his [weird](route_style) ones.
          [cat doyle](setter), [medium](grade=medium)
          [Ivy Chen](first_climber) topped it first and [Gus Lamb](setter) put it up.
      first_climber:
        ask: First climbed by whom?
        type: text
        answers: |
          Ones that [Zara Bell](first_climber) got first.
          [leo p](first_climber)
          First ascent by [Max Orr](first_climber), setting by [Fay Wu](setter).
          [Dev Rao](first_climber), the [reachy](route_style) ones.
          [jo kerr](first_climber), [the toughest](grade=hard)
          A [short](route_style) [easy](grade=easy) one that [Pip Lane](first_climber) climbed first.
      grade:
        ask: Easy, medium or hard?
        type: easy|medium|hard
        answers: |
          [Warm-up level](grade=easy).
          [medium](grade=medium)
          [At my absolute limit](grade=hard), and [steep](route_style).
          [Easy](grade=easy). The setter should be [Una Fox](setter).
          [in between](grade=medium), first done by [hal yu](first_climber)
          [Hard](grade=hard) [corner](route_style) routes set by [Bo Reid](setter).
    corrections: |
      No, I'd rather have [flowing](route_style) ones.
      The setter is [Eli Ward](setter) and the first climber is [Mo Said](first_climber).
      im tired, [the simplest](grade=easy)
      Change the grade to [hard](grade=hard) and the style to [compression](route_style).
      Not [crimpy](-route_style), [pinchy](route_style).
      i meant set by [ruth amis](setter)
      Nope, a [Kit Sato](setter) set [static](route_style) problem.
      First ascent should be [Vi Lund](first_climber).
      Sorry setter is [Al Frey](setter), and [average difficulty](grade=medium)
      no [scary](route_style), first climbed by [cy moor](first_climber), [brutal grade](grade=hard)
      The style is [sustained](route_style).
      I changed my mind, ones [Ida Best](first_climber) topped first.
      You swapped them. [Tom Ek](setter) set it, [Amy Roy](first_climber) climbed it first.
      grade [easy](grade=easy), style [fun](route_style)
    agreements: |
      Yes, list them.
      yep
      Fine. Who is the setter of the newest?
      yes are the grades soft
      Correct when do they get stripped?
      Good, what colour are the holds?
    refusals: |
      No, not those.
      nah wrong
    asides: |
      How many bones are in the foot?
      find me a bike mechanic
      Who won the 1993 Derby?
      My red setter wants a walk.
      no skin left on my fingers
      My son got a good grade today.
    hedges: |
      ok are they still up
      Sure, after I've warmed up.
      Yeah, I think I'll stay on my old project.
      yes but i doubt i can do them
    cancels: |
      Forget the route search.
      abort
      never mind, i'll wander round
  book_course:
    description: Book a climbing course by name.
    requests: |
      Please book me on [Learn to Fall](course_name).
      enrol me in [knots & ropes](course_name) with [jade hollis](instructor)
      I want [Lead in 3 Days](course_name) from [May 4](start_date) to [May 6](end_date).
      I've picked my course and want to sign up.
      I like to join [Sam Ekdal](instructor)'s [The First Hold](course_name), starting [Monday](start_date)
      book a course
      Of course I'll do [Trust Your Feet](course_name). Register me.
      sign me up for lessons beginning [the 8th](start_date)
      Can I get a place on the climbing class?
      Book me the course taught by [Rory Quinn](instructor).
      [Inside to Outside](course_name), ending [June 30](end_date)
      ready to pay for my tuition
      My friend did [A Week at Stanage](course_name). Put me on it.
      No more excuses, enrol me in [Don't Look Back Down](course_name).
    slots:
      course_name:
        ask: Which course?
        type: text
        answers: |
          It's named [The Sharp End](course_name).
          [belay 101](course_name)
          [Move Better](course_name), with [Ian Pryce](instructor).
          [Clip & Go](course_name). I'd start [Saturday](start_date).
          [one hold more](course_name) until [the 25th](end_date)
          From [the 1st](start_date) to [the 5th](end_date), [Over the Edge](course_name).
      instructor:
        ask: With which instructor?
        type: text
        answers: |
          [Lena Brandt](instructor) is my favourite.
          [coach mo](instructor)
          [Tia Walsh](instructor), who teaches [Head Game](course_name).
          [Nick Osei](instructor), from [April 9](start_date).
          [bea](instructor), through [friday](end_date)
          Starting [Tuesday](start_date) with [Hugo Lim](instructor), finishing [Thursday](end_date).
      start_date:
        ask: When do you want to start?
        type: text
        answers: |
          I can begin on [the 13th](start_date).
          [next sunday](start_date)
          [July 2](start_date), ending [July 9](end_date).
          [Tomorrow](start_date), if [Ana Roth](instructor) is free.
          [sept 6](start_date) for [up from here](course_name)
          Done by [March 20](end_date), beginning [March 10](start_date).
      end_date:
        ask: When should it finish?
        type: text
        answers: |
          I must be done by [August 18](end_date).
          [wednesday](end_date)
          [The 22nd](end_date), with a start on [the 15th](start_date).
          [Next Friday](end_date). I'd like [Cal Dunn](instructor) teaching.
          [nov 3](end_date) for [strong & steady](course_name)
          [Rock by Night](course_name) from [today](start_date) till [Monday](end_date).
    corrections: |
      No, I'd rather do [Hands and Heels](course_name).
      Start date [the 7th](start_date), end date [the 14th](end_date).
      i want [pia moss](instructor) to teach me
      I'm away then, so I'd begin [June 11](start_date).
      The course is [Grade 6 and Up](course_name) and the instructor is [Joe Tan](instructor).
      not until [may 6](-end_date), until [may 8](end_date)
      I changed my mind, [Slow & Smooth](course_name) from [Thursday](start_date).
      Instructor should be [Meg Shaw](instructor).
      nope [oct 1](start_date) to [oct 4](end_date) with [raj nair](instructor)
      Sorry is [Not Afraid](course_name)
      Change the finish to [December 12](end_date).
      Make it [Kay Orr](instructor)'s [The Top Rope](course_name).
      no [lars vik](instructor), done by [sunday](end_date)
      The start is [February 2](start_date).
    agreements: |
      Yes, enrol me.
      great do it
      Correct. Is the instructor certified?
      yes what time on the first day
      That's right is gear included?
      Good, do I get a certificate at the end?
    refusals: |
      No, don't enrol me.
      no not right
    asides: |
      What's the boiling point at 3000 metres?
      call Wendell's shop
      Who wrote the 1859 book on evolution?
      I only know the golf course round here.
      hang on checking my rota
      No one my age does this.
    hedges: |
      Yes, if the group is small.
      ok whats the fee
      Sure, once my shoulder is cleared.
      yeah i'll stay on my present course
    cancels: |
      Withdraw me from this enrolment.
      ditch the course
      oh forget it
unserved: |
  Can you build a wall in my garage?
  i want to buy a harness
  How risky is the lead course?
  whats the fee for missing a session
  I already booked Saturday's slot.
  my partner enrolled me on the course
  Don't reserve any session.
  i dont want to see routes
