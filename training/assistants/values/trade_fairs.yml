flows:
  find_fairs:
    description: Search upcoming trade fairs.
    requests: |
      Which trade shows are coming up?
      I'm looking for [packaging](industry) fairs in [Cologne](city).
      [textile](industry) expos in [march](when)
      We make wooden toys and want to meet buyers. Are there [toy](industry) shows that are [closed to the public](trade_only=yes)?
      fair calendar
      Please list exhibitions with at least [three hundred](exhibitors=300) exhibitors. [Public ones are fine too](trade_only=no).
      whats on in [las vegas](city) [next month](when)
      Could you find a [trade-only](trade_only=yes) [furniture](industry) event?
      I'd like to see what [Birmingham](city) is hosting [this autumn](when).
      big [mining](industry) shows, [500](exhibitors=500)+ stands
    slots:
      industry:
        ask: Which industry?
        type: text
        answers: |
          We're in [renewable energy](industry).
          [plastics](industry)
          Our line is [pet products](industry).
          [Farming](industry), somewhere near [Lyon](city).
          [security](industry), [professionals only](trade_only=yes)
          [Lighting](industry), in [April](when), with [two hundred](exhibitors=200) exhibitors or more.
      city:
        ask: In which city?
        type: text
        answers: |
          [São Paulo](city) would be best for us.
          [milan](city)
          Try [Kuala Lumpur](city), please.
          [Hanover](city), during [the second half of May](when).
          [chicago](city), for [hardware](industry)
          [Nice](city). [I don't mind consumer shows](trade_only=no).
      when:
        ask: When would you like to go?
        type: text
        answers: |
          Some time in [September](when).
          [q3](when)
          I'm free [the week of the 15th](when).
          [Early June](when), in [Dubai](city).
          [feb](when), min [80](exhibitors=80) exhibitors
          [Next spring](when), for [stationery](industry).
      exhibitors:
        ask: What is the smallest number of exhibitors worth your while?
        type: number
        answers: |
          At least [a hundred and fifty](exhibitors=150).
          [50](exhibitors=50)
          It's not worth flying for under [a thousand](exhibitors=1000).
          [Sixty](exhibitors=60), provided it's [business visitors only](trade_only=yes).
          [400](exhibitors=400), in [shanghai](city)
          [Ninety](exhibitors=90). It's [beekeeping](industry), so they're small.
      trade_only:
        ask: Only fairs closed to the public?
        type: bool
        answers: |
          [Yes](trade_only=yes), we don't sell retail.
          [either](trade_only=no)
          [There's no need to restrict it](trade_only=no).
          [Yes](trade_only=yes), in [October](when).
          [no](trade_only=no), any [boating](industry) show
          [Please](trade_only=yes), in [Madrid](city), with over [250](exhibitors=250) stands.
    corrections: |
      Try [Frankfurt](city), not [Cologne](-city).
      [printing](industry), in [july](when)
      Lower it to [seventy](exhibitors=70).
      [Trade visitors only](trade_only=yes), please.
      No, [November](when), and [open shows are fine](trade_only=no).
      [footwear](industry) rather than [textile](-industry)
      Make it [Osaka](city), with [six hundred](exhibitors=600) or more.
      [late jan](when)
      Look for [robotics](industry) in [Boston](city) [next year](when).
      [120](exhibitors=120) min, [no public](trade_only=yes)
    agreements: |
      Yes, list them.
      ok by date pls
      Correct, thank you.
    refusals: |
      No, our budget's been frozen.
      no stop
    asides: |
      My feet still hurt from the last one.
      are those last years figures
      Let me ask my director.
      We're a very small firm.
  book_stand:
    description: Reserve exhibition space at a fair.
    requests: |
      We would like to exhibit.
      Please reserve a [twelve](sqm=12) square metre [corner](position=corner) stand at [Build It Live](fair).
      booth for [nordic knives](company)
      Good morning. I represent [Clean Slate Software](company). We'd like space at [Future of Work 27](fair), [with electricity](power=yes).
      book stand
      Could we have an [island](position=island) booth? [We won't need power](power=no).
      [20](sqm=20) sqm at [agritech north](fair)
      I want a [powered](power=yes) [nine](sqm=9)-metre pitch.
      [Top Shelf Ltd](company) wishes to take a stand [in an ordinary row](position=row).
      get us a booth at [print week](fair)
    slots:
      fair:
        ask: At which fair?
        type: text
        answers: |
          It's [Made in Wales](fair).
          [interpack east](fair)
          The one called [Tomorrow's Home](fair).
          [Gift and Card 2027](fair), for [Paper Moon](company).
          [the water show](fair), [16](sqm=16) sqm
          [Safety First](fair). We'd like a [corner](position=corner), [with sockets](power=yes).
      company:
        ask: What is the exhibiting company?
        type: text
        answers: |
          We are [Hold Fast Adhesives](company).
          [rossi gmbh](company)
          Please list us as [3D Makers Co-op](company).
          [Even Keel](company), at [Marine Expo](fair).
          [tiny forge](company), [row](position=row) is fine
          [Blue Sky Drones](company). We need [thirty](sqm=30) metres.
      sqm:
        ask: How many square metres?
        type: number
        answers: |
          [Eighteen](sqm=18) should be ample.
          [6](sqm=6)
          We had [twenty-four](sqm=24) last time, so the same.
          [Sixty](sqm=60), [open on all four sides](position=island).
          [15](sqm=15), [no electrics](power=no)
          [Forty](sqm=40), for [Heavy Lift](company) at [Plant and Site](fair).
      position:
        ask: Row, corner or island?
        type: row|corner|island
        answers: |
          [Where two aisles meet](position=corner), please.
          [island](position=island)
          A [row](position=row) stand is all we can afford.
          [Corner](position=corner), of [ten](sqm=10) metres.
          [in line with the others](position=row), [with power](power=yes)
          [Island](position=island), at [Light Up](fair).
      power:
        ask: Do you need electricity?
        type: bool
        answers: |
          [Yes](power=yes), for our demonstrations.
          [no](power=no)
          [We can run on batteries](power=no).
          [We do](power=yes), on a [corner](position=corner) plot.
          [not needed](power=no), only [4](sqm=4) sqm
          [Yes](power=yes). Invoice [Sharp End Tools](company).
    corrections: |
      Increase it to [sixteen](sqm=16) metres.
      [island](position=island), [36](sqm=36) sqm
      The fair is [Build It South](fair).
      We [do need a power supply](power=yes).
      No, the exhibitor is [Nordic Blades](company), in a [row](position=row).
      [no power](power=no), [8](sqm=8) metres
      It's [Print Month](fair), not [Print Week](-fair).
      [end of the aisle with two open sides](position=corner)
      Put [Good Measure](company) at [Lab Days](fair), [with mains](power=yes).
      [25](sqm=25) not [20](-sqm)
    agreements: |
      Yes, reserve the space.
      good when do we get the floor plan
      Confirmed. Many thanks.
    refusals: |
      No, I need sign-off first.
      no dont reserve
    asides: |
      Is carpet included?
      measuring our banner
      It's our first time exhibiting.
      Who will be next to us?
  visitor_badge:
    description: Register to attend a fair as a visitor.
    requests: |
      I'd like to attend as a visitor.
      Please register [Elif Demir](attendee) for [Smart Cities Now](fair).
      [2](days=2) day pass for [the toy fair](fair)
      I'm a [buyer](job) for a small chain. Could I have an entry badge [that includes the seminars](seminars=yes)?
      visitor badge
      I need a [one](days=1)-day ticket, [exhibition only](seminars=no).
      badge for [carl osei](attendee), [engineer](job)
      Can I get into [Retail 360](fair) for all [three](days=3) days?
      Please issue a visitor pass to our [managing director](job).
      register me for [wood works](fair) [plus talks](seminars=yes)
    slots:
      fair:
        ask: Which fair will you visit?
        type: text
        answers: |
          I'm going to [All About Glass](fair).
          [logimove](fair)
          It's [Spring Fair 27](fair), I think.
          [Care and Share](fair), for [two](days=2) days.
          [green build](fair), [no seminars](seminars=no)
          [On the Move](fair). The badge is for [Rita Bauer](attendee), our [planner](job).
      attendee:
        ask: What name should go on the badge?
        type: text
        answers: |
          Please print [Dr Samuel Achterberg](attendee).
          [mei ling](attendee)
          It's for my colleague, [Grant Fields](attendee).
          [Noor Haddad](attendee), [architect](job).
          [joe king](attendee), [1](days=1) day
          [Ana Prieto](attendee). [She'd like the talks too](seminars=yes).
      job:
        ask: And the job title?
        type: text
        answers: |
          I'm the [head of purchasing](job).
          [student](job)
          Just put [owner](job).
          [Sales manager](job), and the name is [Luis Ferro](attendee).
          [designer](job), for [4](days=4) days
          [Journalist](job), covering [Next Gen Energy](fair).
      days:
        ask: For how many days?
        type: number
        answers: |
          I can only spare [one](days=1).
          [3](days=3)
          [Both](days=2) days, please.
          [Five](days=5), [seminars included](seminars=yes).
          [2](days=2) at [metal matters](fair)
          [Three](days=3), for [Kofi Blay](attendee), a [consultant](job).
      seminars:
        ask: Add the seminar programme?
        type: bool
        answers: |
          [Yes](seminars=yes), that's mainly why I'm going.
          [no](seminars=no)
          [The halls alone will be fine](seminars=no).
          [Please](seminars=yes), on all [four](days=4) days.
          [skip](seminars=no), name's [ida berg](attendee)
          [Yes](seminars=yes), as I'm a [lecturer](job).
    corrections: |
      It's [Elif Demirel](attendee).
      [3](days=3) days [with seminars](seminars=yes)
      My title is [senior buyer](job), not [buyer](-job).
      No, the fair is [Smart Farms Now](fair).
      [drop the talks](seminars=no)
      Put [Karl Osei](attendee), [technician](job).
      [One](days=1) day rather than [two](-days).
      [paper world](fair), [2](days=2) days
      Change it to [Jo Marsh](attendee) at [Open Source Expo](fair), [with the lectures](seminars=yes).
      title [founder](job), [floor only](seminars=no)
    agreements: |
      Yes, register me.
      ok do i print it myself
      That's correct, thanks.
    refusals: |
      No, I can't get away after all.
      no dont
    asides: |
      Is there a cloakroom?
      checking how she spells it
      I hear it gets very crowded.
      Will exhibitors get my details?
  arrange_meeting:
    description: Ask an exhibitor for a meeting during the fair.
    requests: |
      I'd like to sit down with one of the exhibitors.
      Please set up a [thirty](minutes=30)-minute meeting with [Bright Spark Cables](exhibitor).
      meet [zeta pumps](exhibitor) at [11](time)
      We're keen to discuss [distribution](topic) with a supplier. Could you arrange it, [with an interpreter](interpreter=yes)?
      request meeting
      Can I get [fifteen](minutes=15) minutes with [One Touch](exhibitor) about [pricing](topic)?
      supplier meeting [3:30pm](time), [no translator](interpreter=no)
      I want an appointment at the [Hanse Marine](exhibitor) stand.
      Could you book me a slot at [half past ten](time) to talk about [licensing](topic)?
      need [an hour](minutes=60) with an exhibitor
    slots:
      exhibitor:
        ask: Which exhibitor?
        type: text
        answers: |
          The firm is [Tight Fit Seals](exhibitor).
          [kanto precision](exhibitor)
          I'd like to see [4 Corners Freight](exhibitor).
          [New Leaf](exhibitor), at [two in the afternoon](time).
          [alba mills](exhibitor) re [samples](topic)
          [Dong Hai](exhibitor), for [forty](minutes=40) minutes. [An interpreter would help](interpreter=yes).
      topic:
        ask: What is it about?
        type: text
        answers: |
          It concerns [spare parts](topic).
          [lead times](topic)
          We want to explore a [joint venture](topic).
          [Bulk discounts](topic). [Twenty](minutes=20) minutes will do.
          [warranty terms](topic), with [iron gate](exhibitor)
          [Exports](topic), at [9:40](time) if possible.
      time:
        ask: At what time?
        type: text
        answers: |
          I'm free at [quarter past four](time).
          [12:00](time)
          Shall we say [ten to three](time)?
          [1:15 pm](time), for [half an hour](minutes=30).
          [5ish](time), [we both speak english](interpreter=no)
          [Ten](time), with [Clear View](exhibitor), about [training](topic).
      minutes:
        ask: How many minutes do you need?
        type: number
        answers: |
          [Forty-five](minutes=45), to be safe.
          [10](minutes=10)
          Just [a quarter of an hour](minutes=15).
          [Ninety](minutes=90), [with translation](interpreter=yes).
          [25](minutes=25) from [2.20](time)
          [Fifty](minutes=50), as it's about [contract renewal](topic).
      interpreter:
        ask: Do you need an interpreter?
        type: bool
        answers: |
          [Yes](interpreter=yes), my Italian is poor.
          [no](interpreter=no)
          [We'll manage without](interpreter=no).
          [Please](interpreter=yes), from [11:30](time).
          [no need](interpreter=no), its [maple tools](exhibitor)
          [I do](interpreter=yes), for [twenty](minutes=20) minutes on [patents](topic).
    corrections: |
      Could it be [noon](time) instead?
      [45](minutes=45) mins about [delivery](topic)
      It's [Beta Pumps](exhibitor), not [Zeta Pumps](-exhibitor).
      We [will want an interpreter](interpreter=yes).
      No, [4 pm](time), and [cancel the interpreter](interpreter=no).
      topic is [quality control](topic)
      Ask [True Grit Abrasives](exhibitor) for [twenty](minutes=20) minutes.
      [9:15](time) not [11](-time)
      Make it [sponsorship](topic) with [Wide Angle](exhibitor) at [half past three](time).
      [35](minutes=35) minutes, [with translator](interpreter=yes)
    agreements: |
      Yes, send the request.
      fine. when will they reply
      That's it, thank you.
    refusals: |
      No, I'll just drop by.
      no forget it
    asides: |
      Which hall are they in?
      looking at the catalogue
      We met briefly last year.
      I must remember my business cards.
  getting_there:
    description: Directions to the exhibition centre.
    requests: |
      How do I get to the venue?
      nearest station?
      directions
      I land at the airport at eight. What's the best way to reach the halls?
      Is there a shuttle bus to the fairground?
      which tram goes to the expo
      What is the address of the exhibition centre?
      can i walk from the city centre
      Which entrance should I head for?
      Please tell me how to find you.
unserved: |
  I'd like to be a keynote speaker.
  someone nicked our banner
  How many visitors came last year?
  We aren't booking a stand this year.
