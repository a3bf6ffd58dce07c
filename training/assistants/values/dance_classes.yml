flows:
  search_classes:
    description: Search for dance classes.
    requests: |
      I want to find [salsa](dance_style) classes taught by [Elena Cruz](teacher).
      any [tap](dance_style) lessons at [mill street studio](studio)
      I need more exercise and thought of dancing. What is on offer?
      [Marcus Bell](teacher) is my favourite teacher. Show me his [advanced](level=advanced) classes.
      I have [never danced before](level=beginner). Is there something [slow](dance_style) where I [can come without a partner](has_partner=no)?
      dance classes
      Will be great a [Nadia Volk](teacher) [ballroom](dance_style) class in [The Loft](studio), I [bring my husband](has_partner=yes)
      what does [step inside](studio) have for [intermediate](level=intermediate) people
      I'm really into [swing](dance_style) stuff. Where can I learn?
      Could you show me the timetable of lessons?
      My business partner says I should try [Irish](dance_style) dancing. Look some classes up.
      lessons with [kofi mensah](teacher)
      i have no clue which class to pick, show me some
      Find a class at [Dance at 44](studio) for [me and my girlfriend as a couple](has_partner=yes).
    slots:
      dance_style:
        ask: What style of dance?
        type: text
        answers: |
          Something [modern](dance_style), I think.
          [hip hop](dance_style)
          The [Latin](dance_style) ones that [Rafa Ortiz](teacher) teaches.
          [Ballet](dance_style). I am [a total novice](level=beginner).
          anything [lively](dance_style) at [the old chapel](studio)
          A [tango](dance_style) class, [advanced](level=advanced), and I [have someone to dance with](has_partner=yes).
      teacher:
        ask: Do you have a teacher in mind?
        type: text
        answers: |
          I enjoyed learning from [Miss Aldous](teacher).
          [jin park](teacher) maybe
          [Tanya Reeve](teacher), over at [Laura Dean Studios](studio).
          One of [Bruno Sá](teacher)'s [street](dance_style) classes.
          [polly nash](teacher). [ill be on my own](has_partner=no)
          At [Heel & Toe](studio) with [Dev Anand Rao](teacher), [middle level](level=intermediate).
      studio:
        ask: Which studio is best for you?
        type: text
        answers: |
          [The Sprung Floor](studio) is closest.
          [studio 5 camden](studio)
          [Anna Kemp Academy](studio), with [Leo Marsh](teacher) teaching.
          I like [Move It](studio). They do [contemporary](dance_style) classes.
          [two left feet](studio), [beginner](level=beginner) level
          A [line](dance_style) class at [Barn by the Green](studio), [coming solo](has_partner=no).
      level:
        ask: Beginner, intermediate or advanced?
        type: beginner|intermediate|advanced
        answers: |
          [I'm starting from scratch](level=beginner).
          [intermediate](level=intermediate) i guess
          [The hardest you have](level=advanced), in [flamenco](dance_style).
          [Beginner](level=beginner). [My wife will join me](has_partner=yes).
          [i know the basics](level=intermediate), and id like [cara wynn](teacher) to teach
          [Advanced](level=advanced) [acrobatic](dance_style) classes at [Up and Away](studio).
      has_partner:
        ask: Are you bringing a partner?
        type: bool
        answers: |
          [It's only me](has_partner=no).
          [my friend is coming along](has_partner=yes)
          [I don't mind being paired with a stranger](has_partner=no). I want [country](dance_style) dancing.
          [We come as a pair](has_partner=yes), both [complete newcomers](level=beginner).
          [no](has_partner=no), and it should be at [the annexe](studio)
          [I've got that covered](has_partner=yes). We want [Ines Moura](teacher)'s [waltz](dance_style) class.
    corrections: |
      No, I'd rather do [belly](dance_style) dancing.
      The teacher is [Sam Ferris](teacher) and the studio is [On Your Toes](studio).
      actually [im coming alone](has_partner=no)
      That sounds too hard, give me [the easiest](level=beginner).
      Change the level to [intermediate](level=intermediate) and the style to [disco](dance_style).
      not [the loft](-studio), [room 2 dance](studio)
      I changed my mind, I want to learn with [Yara Said](teacher).
      Nope, a [Pete Lomas](teacher) [jive](dance_style) class, and [my fiance is joining](has_partner=yes).
      Studio should be [Rise & Turn](studio).
      no [expert level](level=advanced), at [the warehouse](studio)
      Sorry I [do have a partner](has_partner=yes) now
      Make the style [classical](dance_style), not [modern](-dance_style), with teacher [Olga Brandt](teacher).
      something [gentle](dance_style) and [for first timers](level=beginner) instead
      Level [advanced](level=advanced), [no partner](has_partner=no).
    agreements: |
      Yes, that's what I'm after.
      correct
      Good. Who is the teacher on weekends?
      yes do partners pay separately
      That is right what do they cost and is the studio upstairs?
      Sure, and can I move up a level later?
    refusals: |
      No, that's not right at all.
      no dont search
    asides: |
      Who won the 2016 marathon in Boston?
      find me an electrician
      What is 7 times 86?
      My partner thinks this is hilarious.
      i hope my knees hold up
      One moment, the kettle is on.
    hedges: |
      ok are they all in the evening
      Sure, once my ankle heals.
      Yeah, I think I'll stick to swimming.
      fine i suppose, though im having doubts
    cancels: |
      Forget about dance classes.
      exit
      ah leave it, i'll ask my friend where she goes
  enrol_in_course:
    description: Enrol in a dance course by its name.
    requests: |
      Please enrol me in [Shall We Begin](course_name).
      sign [two](dancers=2) of us up for [salsa at 7](course_name)
      I want [8](number_of_weeks=8) weeks of [Quick Quick Slow](course_name), starting [Monday](start_date).
      I've chosen my course and would like to register.
      I like to join [Tango by the River](course_name) from [January 10](start_date), [3](dancers=3) persons, [six](number_of_weeks=6) weeks
      enrol me
      Our wedding is coming up. Book us on [The First Dance](course_name).
      can i take a place on [rock & stroll](course_name) for [4](number_of_weeks=4) weeks
      Put my name down for the class please.
      We are [five](dancers=5) friends who want to sign up from [next Thursday](start_date).
      [Ballet in Bedford](course_name), register [1](dancers=1) person
      id like to pay for the term and get my spot
      There's no way I'm missing [Don't Look Down](course_name). Add me to it.
      Register me for [ten](number_of_weeks=10) weeks of lessons.
    slots:
      course_name:
        ask: Which course?
        type: text
        answers: |
          It's the one named [Back on Your Feet](course_name).
          [tap 101](course_name)
          [Lead & Follow](course_name), for [2](dancers=2) people.
          I want [Never Too Late](course_name). I'd start on [the 5th](start_date).
          [12](number_of_weeks=12) weeks of [the friday shuffle](course_name)
          [One More Time](course_name) from [March 1st](start_date), [just myself](dancers=1).
      start_date:
        ask: When would you like to start?
        type: text
        answers: |
          I can begin [this Saturday](start_date).
          [sept 9](start_date)
          [Next Tuesday](start_date), for [five](number_of_weeks=5) weeks.
          From [the 16th](start_date). There are [4](dancers=4) of us.
          [tomorrow](start_date) if [moves by moonlight](course_name) has room
          [Two](dancers=2) dancers, [9](number_of_weeks=9) weeks, from [April 20](start_date).
      dancers:
        ask: How many people are enrolling?
        type: number
        answers: |
          [Only me](dancers=1).
          there's [3](dancers=3) of us
          [Two](dancers=2), for [eight](number_of_weeks=8) weeks.
          [6](dancers=6) people. We begin [Wednesday](start_date).
          [four](dancers=4) for [all together now](course_name)
          For [3](number_of_weeks=3) weeks of [Swing Out Sunday](course_name) we'll be [7](dancers=7).
      number_of_weeks:
        ask: For how many weeks?
        type: number
        answers: |
          Let's try [four](number_of_weeks=4).
          [16](number_of_weeks=16)
          [Six](number_of_weeks=6), for [both of us](dancers=2).
          [A fortnight](number_of_weeks=2), beginning [June 3](start_date).
          [10](number_of_weeks=10) weeks on [mind your step](course_name)
          Starting [Friday](start_date), [5](dancers=5) people for [7](number_of_weeks=7) weeks.
    corrections: |
      Nope. My sister can't come, so only [2](dancers=2).
      No, I'd rather have [Waltz This Way](course_name).
      make it [12](number_of_weeks=12) weeks from [the 8th](start_date)
      The start date should be [next Monday](start_date).
      The course is [Level 3 Latin](course_name) and we are [four](dancers=4).
      not [8](-number_of_weeks) weeks, [6](number_of_weeks=6)
      I changed my mind, [Spin & Dip](course_name) from [October 2nd](start_date).
      Dancers [3](dancers=3), weeks [5](number_of_weeks=5).
      im away then, say [may 15](start_date)
      Sorry, is [The Last Waltz in Hull](course_name), [one](dancers=1) person, [nine](number_of_weeks=9) weeks
      Please change the number of people to [six](dancers=6).
      no [thursday](start_date) and theres [2](dancers=2) of us
      I meant [Stand Tall](course_name), not [Don't Look Down](-course_name).
      We can only manage [three](number_of_weeks=3) weeks, and we'd start [tomorrow](start_date).
    agreements: |
      Yes, sign us up.
      great thats it
      Correct. Who teaches it?
      yes what if we miss a week
      That's fine do I need special shoes?
      All good, which studio is it in and what time?
    refusals: |
      No, don't enrol me.
      thats not correct
    asides: |
      Look up the boiling point of ethanol.
      text Priya I'm on bus 36
      Who is the king of Norway?
      It has been one of those weeks.
      hold on im asking him
      Will people be watching us?
    hedges: |
      Yes, if I can pay in instalments.
      ok what would the whole term cost
      Sure, as soon as Dan says he's in.
      yeah no i'll stay in my current class
    cancels: |
      Please withdraw my enrolment.
      scratch that, no course
      i give up
  search_dancewear:
    description: Search for dance shoes and clothing.
    requests: |
      Show me [satin](material) dance shoes made by [Corvina](maker).
      what dancewear does [the ballet box](seller) sell
      I need something to wear to class. What have you got?
      I'm looking for a [Lisa Moreau](maker) [velvet](material) leotard under [60](max_price=60).
      anything [leather](material) please, for dancing in
      I like to see shoes from the [Alto](maker) collection, sold by [Stage Door Supplies](seller)
      browse dance shoes
      Are there any practice skirts for less than [25](max_price=25) pounds?
      [Pirelle](maker) is my favourite brand. Does [Footwork](seller) stock them?
      my old tights have holes, lets see some options
      Find [cotton](material) warm-ups by the maker [Jory](maker) at the shop [Tutu Much](seller), max [40](max_price=40).
      [canvas](material) slippers
      Can I look through your costumes?
      whats new from the designer [ren okada](maker)
    slots:
      maker:
        ask: Which maker do you like?
        type: text
        answers: |
          I always wear [Danzo](maker).
          [marie fell](maker)
          Made by [Voltine](maker) and sold by [Centre Stage](seller).
          [Hart & Sole](maker), the [suede](material) ones.
          [brio](maker) if its under [80](max_price=80)
          From the shop [Encore](seller), a [Tomas Rey](maker) [silk](material) wrap.
      seller:
        ask: Which shop should I look at?
        type: text
        answers: |
          I usually buy from [Barre None](seller).
          [dancers corner](seller)
          [Emma Clarke](seller) sells them. [Paul Sorel](maker) makes them.
          [The Shoe Room](seller), up to [fifty](max_price=50).
          try [point 5](seller) for [mesh](material) tops
          [Wool](material) leg warmers at [Backstage Leeds](seller), for [15](max_price=15) at most.
      material:
        ask: What material would you like?
        type: text
        answers: |
          Something [stretchy](material).
          the [patent](material) type
          [Lace](material), designed by [Ida Strand](maker).
          [Soft](material) ones. I can spend [35](max_price=35).
          [nylon](material) stuff from the store [leaps](seller)
          A [Fiora](maker) made [chiffon](material) skirt for under [45](max_price=45).
      max_price:
        ask: What is your top price?
        type: number
        answers: |
          No more than [70](max_price=70).
          [thirty](max_price=30)
          [100](max_price=100), if they're [sequinned](material).
          Around [55](max_price=55). The brand should be [Kessa](maker).
          [20](max_price=20) dollars, buying from [second act](seller)
          For [Nuvo](maker)'s [rubber](material) soled range I'd go to [90](max_price=90).
    corrections: |
      No, I want [linen](material).
      The maker is [Adagio](maker) and the seller is [Curtain Up](seller).
      i can go up to [120](max_price=120) actually
      Not [satin](-material), it stains. [Leather](material), and under [65](max_price=65).
      I'd rather buy from [Ribbons & Bows](seller).
      change the maker to [sol vega](maker)
      Nope, an [Etta Lind](maker) designed [knitted](material) top.
      Price [28](max_price=28), material [jersey](material).
      I changed my mind, the [Orla](maker) collection.
      no sold by [the kit bag](seller), made by [tempo](maker), [50](max_price=50) max
      The shop should be [Dance Depot 2](seller).
      Sorry too much, only [18](max_price=18)
      Make it [glittery](material) ones stocked by [Showtime](seller).
      brand [lumen](maker) and limit [75](max_price=75) please
    agreements: |
      Yes, show me those.
      ok yes
      Fine. Who is the maker of the cheapest?
      thats right is the material washable
      Correct, does that shop take returns?
      Yes do they come in half sizes?
    refusals: |
      No, that's mistaken.
      nah
    asides: |
      How many moons does Neptune have?
      call Gareth on his 2nd number
      Find a dog groomer in Tempe.
      My feet are two different sizes.
      no one warned me this hobby is so pricey
      Let me look in my wardrobe first.
    hedges: |
      ok does that price include postage
      Sure, after I measure my feet.
      Yes, hmm, my old pair may last a bit longer.
      right, but only if theyre in stock
    cancels: |
      Stop the dancewear search.
      nix it
      never mind ill try some on in town
  buy_show_tickets:
    description: Buy tickets for a named dance showcase.
    requests: |
      I want [two](tickets=2) tickets for [Light on Our Feet](show_name).
      get me into [the end of term](show_name) on [saturday](date)
      Please buy [4](tickets=4) of [the best seats](seating=premium) for [Steps & Stories](show_name). We [need step-free access](step_free=yes).
      My daughter is performing and I need to get tickets.
      I like to attend [Winter at the Palais](show_name), [the cheapest](seating=economy), on [December 12](date)
      showcase tickets
      Can I book [three](tickets=3) [standard](seating=standard) seats? [Stairs are no problem](step_free=no).
      ill take [1](tickets=1) for [not now, maybe later](show_name)
      What is my next step to buy seats for [Take 5](show_name)?
      I would like to pay for admission to the recital.
      [Made by Us](show_name), [Friday](date), [6](tickets=6) seats
      reserve seats for the student show
      Grandma is coming to [A Night in Seville](show_name), so book [a wheelchair space](step_free=yes).
      Buy me [front row](seating=premium) tickets for [the 21st](date).
    slots:
      show_name:
        ask: Which show is it?
        type: text
        answers: |
          The poster says [Here We Go Again](show_name).
          [class of 27](show_name)
          [The Big Finish](show_name), on [Sunday](date).
          It's [Silk & Steel](show_name). I need [5](tickets=5) seats.
          [look at me](show_name) in the [cheap seats](seating=economy)
          [Two](tickets=2) for [Dancing in Derby](show_name), [with level access](step_free=yes).
      date:
        ask: Which date?
        type: text
        answers: |
          We can make [July 18th](date).
          [next friday](date)
          [Tomorrow](date), [three](tickets=3) tickets.
          On [the 9th](date). [Regular](seating=standard) seats will do.
          [march 30](date) for [out of line](show_name)
          [Premium](seating=premium) on [Thursday](date), and [steps are fine](step_free=no).
      tickets:
        ask: How many tickets?
        type: number
        answers: |
          [Eight](tickets=8), the whole family.
          just [1](tickets=1)
          [4](tickets=4), [top of the range](seating=premium).
          [Two](tickets=2). One of us [can't do stairs](step_free=yes).
          [seven](tickets=7) for [this saturday](date)
          For [The Last Word](show_name) on [May 5](date) I need [3](tickets=3).
      seating:
        ask: Economy, standard or premium seats?
        type: economy|standard|premium
        answers: |
          [Nothing fancy](seating=economy).
          [premium](seating=premium)
          [The normal ones](seating=standard), [five](tickets=5) of them.
          [Economy](seating=economy), as long as there is [a ramp to them](step_free=yes).
          [the priciest](seating=premium), its her solo in [first light](show_name)
          [Standard](seating=standard), [2](tickets=2) seats, [Wednesday](date).
      step_free:
        ask: Do you need step-free access?
        type: bool
        answers: |
          [We don't mind steps](step_free=no).
          [dad uses a walker so that would help](step_free=yes)
          [Stairs are fine](step_free=no). Make it [six](tickets=6) tickets.
          [We can't manage without it](step_free=yes). We are coming [the 14th](date).
          [we can do without](step_free=no), [lowest price](seating=economy) is what matters
          [Yes](step_free=yes), for [2](tickets=2) people at [Round & Round](show_name).
    corrections: |
      No, it's [Best Foot Forward](show_name).
      Her aunt wants to come, so [5](tickets=5).
      change the seating to [standard](seating=standard) and the date to [sunday](date)
      Actually we [do need a ramp](step_free=yes).
      I'd rather have [the budget ones](seating=economy).
      The show is [12 Small Dances](show_name), [three](tickets=3) tickets.
      not [friday](-date), [the 22nd](date)
      Nope, [2](tickets=2) in [the VIP section](seating=premium), and [stairs are okay](step_free=no).
      Number of tickets should be [nine](tickets=9).
      I changed my mind, [Home by Ten](show_name) on [June 7](date).
      no [take off the step free thing](step_free=no)
      Sorry date is [tomorrow](date) and we need [wheelchair access](step_free=yes)
      [four](tickets=4) not [two](-tickets), and [economy](seating=economy)
      Switch the show to [The Spring Thing](show_name) with [mid-priced](seating=standard) seats.
    agreements: |
      Yes, buy them.
      lovely thanks
      That is correct what is the cost and is there a ramp?
      Good. Are the seats together?
      yep how long is the show
      Right, can I add one more ticket later?
    refusals: |
      No, don't buy those.
      no thats wrong
    asides: |
      What's the exchange rate for 100 Swiss francs?
      who discovered Pluto
      Email Mr Dunne the March report.
      She has been practising for months.
      wait my card is upstairs
      Are photos allowed?
    hedges: |
      Yes, provided she is actually dancing that night.
      ok how much altogether
      Sure, once I hear from her father.
      yeah we'll just watch the recording
    cancels: |
      Drop the ticket purchase.
      revoke
      oh don't worry, i'll pay on the door
unserved: |
  I'd like to hire a studio for a private rehearsal.
  can i apply to teach here
  Is there a risk of injury in the advanced course?
  whats the booking fee on show tickets
  I already enrolled last week.
  her grandma bought the showcase seats
  Please don't sign me up for anything.
  i dont need to see any dance shoes
