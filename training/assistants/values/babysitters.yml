flows:
  find_sitter:
    description: Search for babysitters nearby.
    requests: |
      Who babysits around here?
      I'm looking for a [French](language)-speaking sitter in [Chiswick](area).
      sitters under [15](rate=15) an hour [with a car](drives=yes)
      We've just moved to [Park Slope](area) and don't know anyone. Could you show me people who are good with [toddlers](experience)?
      find sitter
      Please list sitters with experience of [twins](experience). They [needn't drive](drives=no).
      anyone near [roath](area) who speaks [urdu](language)
      I'd like to browse [newborn](experience) carers at up to [twenty](rate=20) an hour.
      Are there any sitters [who can drive](drives=yes) in [St Albans](area)?
      whos available for [12](rate=12) quid an hr
    slots:
      area:
        ask: Where do you live?
        type: text
        answers: |
          We're in [Bishop's Stortford](area).
          [n16](area)
          Just off [Green Lanes](area).
          [Hove](area). I can pay [fourteen](rate=14) an hour.
          [oak park](area), [must drive](drives=yes)
          In [Jesmond](area), and we speak [Greek](language) at home.
      experience:
        ask: What should they have experience of?
        type: text
        answers: |
          Ideally [autism](experience).
          [babies](experience)
          Somebody used to [homework help](experience).
          [Allergies](experience). [No need for a car](drives=no).
          [teenagers](experience), around [filton](area)
          [Potty training](experience), in [Spanish](language), for [sixteen](rate=16) at most.
      language:
        ask: Which language should they speak?
        type: text
        answers: |
          [English](language) is all we need.
          [mandarin](language)
          My son is happiest in [Romanian](language).
          [Arabic](language), and near [Edgware](area).
          [german](language), [18](rate=18) max
          [Sign language](language), with knowledge of [epilepsy](experience).
      rate:
        ask: What is the most you would pay an hour?
        type: number
        answers: |
          Up to [seventeen](rate=17).
          [13](rate=13)
          We paid our last one [eleven](rate=11), so that.
          [Twenty-five](rate=25), if [they have their own car](drives=yes).
          [19](rate=19), for [night feeds](experience)
          [Ten](rate=10) pounds, in [Bangor](area).
      drives:
        ask: Do they need to drive?
        type: bool
        answers: |
          [Yes](drives=yes), there are no buses here.
          [no](drives=no)
          [I don't mind running them home](drives=no).
          [They do](drives=yes), as we're out in [Little Snoring](area).
          [not needed](drives=no), just [polish](language)
          [Yes](drives=yes), for [school runs](experience), at [twenty-two](rate=22).
    corrections: |
      I could pay [eighteen](rate=18).
      [acton](area) not [chiswick](-area), and [italian](language)
      They [will have to drive](drives=yes).
      No, experience with [asthma](experience).
      [no car is fine](drives=no), max [14](rate=14)
      Please change the language to [Tamil](language).
      Try [Upper Norwood](area), for [infants](experience).
      [21](rate=21) rather than [25](-rate)
      Make it [Korean](language), [with a licence](drives=yes), in [New Malden](area).
      [bedtime routines](experience), [16](rate=16) an hour
    agreements: |
      Yes, show me their profiles.
      yes, are there reviews
      That's right. Thank you.
    refusals: |
      No, my mother has offered.
      no stop
    asides: |
      We've never left her before.
      sorry baby crying brb
      How old are they usually?
      Our last one went to university.
  book_sitter:
    description: Book a named sitter for an evening or a day.
    requests: |
      I need to book someone to watch the children.
      Could [Amy Lowe](sitter) look after my [two](children=2) on [Friday](date)?
      book [precious](sitter) [7pm](start) til [11](end)
      Hello. We have a wedding on [the 22nd](date) and need cover until [midnight](end), [including putting them to bed](bedtime=yes).
      book babysitter
      Please send a sitter for [three](children=3) children at [half past 5 in the evening](start).
      need [noah](sitter) [tomorrow](date), [theyll already be asleep](bedtime=no)
      I'd like to book [Mrs Clay](sitter) again.
      Can you arrange childcare for [one](children=1) little boy [next Saturday](date)?
      sitter [tonight](date) from [6:30](start)
    slots:
      sitter:
        ask: Which sitter would you like?
        type: text
        answers: |
          The children adore [Rosie Tan](sitter).
          [esme](sitter)
          Could we have [Daniela Kovac](sitter)?
          [April Day](sitter), on [Thursday](date).
          [jamal](sitter) from [4](start) to [8](end)
          [Miss Honeywell](sitter). There are [four](children=4), and [she'd do bedtime](bedtime=yes).
      date:
        ask: For which date?
        type: text
        answers: |
          It's for [Valentine's night](date).
          [6 mar](date)
          We're out on [the 11th of this month](date).
          [This Sunday](date), from [noon](start).
          [weds](date), [2](children=2) kids
          [June 12th](date), with [Isla](sitter), until [ten thirty](end).
      start:
        ask: What time should they arrive?
        type: text
        answers: |
          At [quarter to seven](start), please.
          [18:00](start)
          We leave at eight, so [7:45 pm](start).
          [Five](start), and we'll be home by [nine](end).
          [9am](start) on [monday](date)
          [Eight in the evening](start). [No need to do bedtime](bedtime=no).
      end:
        ask: When will you be home?
        type: text
        answers: |
          By [half past eleven](end) at the latest.
          [1am](end)
          We should be back around [10:15](end).
          [Eleven](end), having left at [six](start).
          [3pm](end), just [the one](children=1) child
          [Twenty past ten](end), so [they'll need tucking in](bedtime=yes).
      children:
        ask: How many children?
        type: number
        answers: |
          We have [three](children=3).
          [2](children=2)
          With the cousins it's [five](children=5).
          [One](children=1), and she knows [Bella](sitter).
          [twins](children=2), [ill settle them first](bedtime=no)
          [Four](children=4), on [the 8th](date) from [5.30](start).
      bedtime:
        ask: Should the sitter put them to bed?
        type: bool
        answers: |
          [Yes](bedtime=yes), with a story.
          [no](bedtime=no)
          [Letting them stay up would be fine](bedtime=no).
          [Please](bedtime=yes), [both](children=2) of them.
          [no need](bedtime=no), were back at [7](end)
          [Yes](bedtime=yes). [Carmen](sitter) knows the routine.
    corrections: |
      We'll be later, about [half past twelve](end).
      [saturday](date), from [6pm](start)
      I'd like [Amy Rowe](sitter), not [Amy Lowe](-sitter).
      It's [three](children=3) children, and they [will need putting to bed](bedtime=yes).
      [no bedtime](bedtime=no)
      No, from [7:30](start) to [10:30](end).
      Only [one](children=1), as the other has a sleepover.
      [layla](sitter) on [the 23rd](date)
      Please come at [five](start) instead of [six](-start).
      Make it [Tom Birch](sitter), [next Tuesday](date), until [9 pm](end).
    agreements: |
      Yes, please book her.
      brilliant, do i pay him direct
      All correct. What a relief.
    refusals: |
      No, we're staying in now.
      no dont book
    asides: |
      Should I leave a snack out?
      hang on, spilt juice
      It's our first night out in months.
      We have a cat, by the way.
  add_child:
    description: Add a child to the family profile.
    requests: |
      I need to put another child on our account.
      Please add my [four](age=4)-year-old, [Matilda](child).
      add [kai](child) to our profile
      My stepson has come to live with us. He's [nine](age=9) and goes to [Holy Trinity](school). Can you add him?
      new child
      I'd like to register [Zainab](child). She [carries an inhaler](medication=yes).
      add a kid, [6](age=6), loves [dinosaurs](likes)
      Could you create a profile for [Little Joe](child)? [He takes no medicines](medication=no).
      Our daughter at [Busy Bees](school) isn't listed yet.
      put [wren](child) on there too, shes into [painting](likes)
    slots:
      child:
        ask: What is the child's name?
        type: text
        answers: |
          She's called [Summer](child).
          [idris](child)
          His full name is [Jean-Luc Abara](child).
          [Olive](child), and she's [seven](age=7).
          [benji](child), [no meds](medication=no)
          [Aarav](child). He's at [Hill Top Infants](school) and adores [trains](likes).
      age:
        ask: How old are they?
        type: number
        answers: |
          He has just turned [three](age=3).
          [10](age=10)
          She's [five](age=5), going on fifteen.
          [Eight](age=8), and mad about [football](likes).
          [2](age=2), name's [pip](child)
          [Eleven](age=11). [She has tablets at night](medication=yes).
      school:
        ask: Which school or nursery do they attend?
        type: text
        answers: |
          She goes to [First Steps](school).
          [ps 107](school)
          He started at [Our Lady's Primary](school) in autumn.
          [Moor End](school). He's [six](age=6).
          [tiny toes](school), likes [sand](likes)
          [Freya](child) is at [Westbrook Academy](school).
      likes:
        ask: What do they enjoy?
        type: text
        answers: |
          Anything to do with [horses](likes).
          [jigsaws](likes)
          He'd spend all day on [building blocks](likes).
          [Dressing up](likes). She's only [four](age=4).
          [space](likes), and [he needs his insulin](medication=yes)
          [Otis](child) loves [hide and seek](likes).
      medication:
        ask: Do they take any medication?
        type: bool
        answers: |
          [Yes](medication=yes), I'll leave instructions.
          [none](medication=no)
          [Nothing at all](medication=no), thankfully.
          [She does](medication=yes), and [Larkfield School](school) keeps a spare.
          [no](medication=no), hes [12](age=12)
          [Yes](medication=yes), [Nell](child) has eye drops.
    corrections: |
      It's [Mathilde](child), not [Matilda](-child).
      hes [5](age=5) and likes [diggers](likes)
      I forgot, she [does take medicine](medication=yes).
      No, he's moved to [Castle View](school).
      [no medication](medication=no), age [7](age=7)
      Put [swimming](likes) instead of [painting](-likes).
      Her name is [Evie May](child), at [Acorn House](school).
      [9](age=9) not [8](-age)
      Please write [Sami](child), [three](age=3), fond of [animals](likes).
      school is [st pauls](school) and [hes off the tablets now](medication=no)
    agreements: |
      Yes, save that.
      yep who can see this
      That's her. Thank you.
    refusals: |
      No, don't add him yet.
      no cancel
    asides: |
      He's shy at first.
      shes pulling my sleeve one sec
      Do you need a photo?
      They grow so quickly.
  tip_sitter:
    description: Send a tip after a sitting.
    requests: |
      I'd like to give our sitter a little extra.
      Please tip [Hannah Yoo](sitter) [ten](amount=10) pounds.
      tip [5](amount=5) for [last night](date)
      [Marisol](sitter) was wonderful on [Saturday](date). May I add a bonus?
      leave tip
      Send a [fifteen](amount=15)-dollar tip from my [business card](card), and [email me a receipt](receipt=yes).
      bung [ollie](sitter) a tip, [no receipt](receipt=no)
      Could I add a gratuity for the sitting on [New Year's Eve](date)?
      I want to tip using the [joint account](card).
      extra [20](amount=20) for [bex](sitter) pls
    slots:
      sitter:
        ask: Who is the tip for?
        type: text
        answers: |
          For [Gloria Nkem](sitter), please.
          [tash](sitter)
          The young man, [Robin Frost](sitter).
          [Yara](sitter). Give her [twelve](amount=12).
          [mrs b](sitter), from [tuesday](date)
          [Connie Vale](sitter), on my [debit card](card). [No need for a receipt](receipt=no).
      amount:
        ask: How much?
        type: number
        answers: |
          Let's say [eight](amount=8).
          [25](amount=25)
          She's earned [thirty](amount=30).
          [Six](amount=6), [with a receipt](receipt=yes).
          [10](amount=10) to [finn](sitter)
          [Twenty](amount=20), for [December 19](date), from [savings](card).
      date:
        ask: Which sitting was it?
        type: text
        answers: |
          The one on [the 28th](date).
          [yesterday](date)
          It was [a week last Friday](date).
          [Monday](date), with [Adele](sitter).
          [dec 31](date), [40](amount=40) quid
          [Last Thursday](date). Use the [travel card](card).
      card:
        ask: Which saved card shall I use?
        type: text
        answers: |
          The one I named [Household](card).
          [visa 4417](card)
          Please use [Mum's card](card).
          [Everyday](card), and [I'd like it in writing](receipt=yes).
          [amex](card), [7](amount=7) dollars
          Take [fourteen](amount=14) from [Rainy Day](card) for [Lin](sitter).
      receipt:
        ask: Would you like a receipt?
        type: bool
        answers: |
          [Yes](receipt=yes), for my records.
          [no](receipt=no)
          [I can do without](receipt=no).
          [Please](receipt=yes), showing [the 30th](date).
          [nope](receipt=no), just send the [9](amount=9)
          [Yes](receipt=yes), as it's on the [work card](card).
    corrections: |
      Make it [fifteen](amount=15).
      its for [anna yoo](sitter), [sunday](date)
      Use [Personal](card), not [Household](-card).
      I [will have a receipt](receipt=yes).
      No, [twenty](amount=20), from the [credit card](card).
      [no receipt](receipt=no), [11](amount=11) quid
      It was [Friday](date) rather than [Saturday](-date).
      [moira](sitter) not [marisol](-sitter)
      Give [Jas](sitter) [eighteen](amount=18), and [send me proof](receipt=yes).
      For [January 1](date), on [Mastercard 02](card).
    agreements: |
      Yes, send it with our thanks.
      yes does she get all of it
      That's right.
    refusals: |
      No, I'll hand her cash.
      no wait
    asides: |
      She even did the washing up.
      whats normal to give
      Let me find my purse.
      The boys keep asking for her.
  vetting:
    description: Explains how sitters are checked.
    requests: |
      How do you check your sitters?
      are they police checked
      vetting
      I'm nervous about strangers. How do I know they're safe?
      Do you follow up their references?
      do u interview them in person
      What screening do applicants go through?
      Is their identity verified?
      how often are background checks redone
      Can just anybody sign up to be a sitter with you?
unserved: |
  Could someone walk our dog too?
  i need a cot to borrow
  At what age can children be left alone?
  I don't need a sitter, my plans fell through.
