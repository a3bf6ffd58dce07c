flows:
  search_handymen:
    description: List local handymen for a type of work.
    requests: |
      Who does odd jobs near me?
      I'm looking for an [insured](insured=yes) person for [tiling](trade) in [Gosforth](area).
      [carpentry](trade), [4](rating=4) stars and up
      My usual man has retired. Could you show me who covers [Long Eaton](area)?
      handyman search
      Please find someone for [gutter cleaning](trade). [I'm not worried about insurance](insured=no).
      whos good at [plastering](trade) round [tooting](area)
      I'd like to compare [five](rating=5)-star handymen charging under [forty](rate=40) an hour.
      Is there anyone [with liability cover](insured=yes) for [thirty](rate=30) an hour?
      list [decorating](trade) ppl
    slots:
      trade:
        ask: What kind of work is it?
        type: text
        answers: |
          Mostly [fencing](trade).
          [flooring](trade)
          I need a bit of [pressure washing](trade) done.
          [Painting](trade), in [Cold Ash](area).
          [roof repairs](trade), [must be insured](insured=yes)
          [Grouting](trade), at no more than [25](rate=25), rated [four](rating=4) or better.
      area:
        ask: In which area?
        type: text
        answers: |
          I live in [Sutton Coldfield](area).
          [bs7](area)
          The house is near [Five Ways](area).
          [Paisley](area). It's for [bricklaying](trade).
          [the heights](area), under [50](rate=50)
          [Otley](area), and [uninsured would be fine](insured=no).
      rate:
        ask: What is your top hourly rate?
        type: number
        answers: |
          I'd pay [thirty-five](rate=35).
          [28](rate=28)
          Not above [sixty](rate=60), please.
          [Forty-five](rate=45), for someone with [five](rating=5) stars.
          [20](rate=20), its only [weeding](trade)
          [Thirty-two](rate=32), around [Kirkby](area), [with insurance](insured=yes).
      rating:
        ask: What is the lowest star rating you would accept?
        type: number
        answers: |
          At least [four](rating=4).
          [3](rating=3)
          I only want [five](rating=5)-star people.
          [Three](rating=3), if they charge [22](rate=22) or less.
          [4](rating=4), for [glazing](trade)
          [Two](rating=2) will do. There aren't many in [Alston](area).
      insured:
        ask: Must they be insured?
        type: bool
        answers: |
          [Absolutely](insured=yes).
          [not fussed](insured=no)
          [There's no need](insured=no) for such a small job.
          [Yes](insured=yes), since it's [loft boarding](trade).
          [no](insured=no), but [4](rating=4) stars min
          [They must](insured=yes). I'm in [Bude](area) and can pay [38](rate=38).
    corrections: |
      It's [wallpapering](trade), not [painting](-trade).
      up to [55](rate=55), [5](rating=5) stars
      Look in [Heaton](area) instead.
      They [should be insured](insured=yes), on reflection.
      No, [decking](trade) in [Old Basing](area).
      [3](rating=3) stars is ok and [skip the insurance](insured=no)
      My limit is [twenty-six](rate=26).
      [balham](area) not [tooting](-area)
      Try [sealing](trade), [insured only](insured=yes), under [forty-two](rate=42).
      Make it [four](rating=4) stars, near [Crook](area).
    agreements: |
      Yes, who have you got?
      ok nearest first
      That's correct, thanks.
    refusals: |
      No, I'll try it myself.
      no leave it
    asides: |
      The last one never turned up.
      are the reviews genuine
      Just a moment, the kettle's on.
      I'm hopeless with a drill.
  book_visit:
    description: Book a handyman to come and do a job.
    requests: |
      I'd like to get someone booked in for a job.
      Please book [Fix It Felix Ltd](firm) to mend a [gate](item) on [Monday](date).
      [2](hours=2) hours with [dave the handyman](firm)
      Good morning. My [bathroom door](item) has come off. Could somebody come at [ten past nine](time)?
      book handyman
      I need a [three](hours=3)-hour visit [tomorrow](date), and [they should bring the materials](materials=yes).
      send someone for my [shelf](item), [ive got the screws etc](materials=no)
      Could [No Job Too Small](firm) call round at [4 pm](time)?
      I want an appointment on [the 14th](date) to have a [curtain rail](item) repaired.
      get [a2z repairs](firm) out [fri](date)
    slots:
      firm:
        ask: Who would you like to book?
        type: text
        answers: |
          I'd like [Right First Time](firm).
          [kowalski & son](firm)
          My neighbour recommends [Handy Andy](firm).
          [Nuts and Bolts](firm), for [four](hours=4) hours.
          [odd job bob](firm), [weds](date) at [8](time)
          [Level Best](firm). It's the [banister](item), and [they'll need to supply the wood](materials=yes).
      item:
        ask: What needs fixing?
        type: text
        answers: |
          The [kitchen drawer](item) keeps sticking.
          [letterbox](item)
          It's our [shed roof](item).
          A [floorboard](item). [One](hours=1) hour should do.
          [towel rail](item), [i have the parts](materials=no)
          The [loft hatch](item), on [Thursday](date) if possible.
      date:
        ask: Which day?
        type: text
        answers: |
          I'm at home on [Tuesday the 19th](date).
          [feb 2](date)
          Could it be [the day after tomorrow](date)?
          [Saturday](date), at [half past ten](time).
          [the 7th](date), with [home help 24](firm)
          [Next Friday](date), for [two](hours=2) hours on the [patio door](item).
      time:
        ask: At what time?
        type: text
        answers: |
          Not before [9:30 am](time).
          [2ish](time)
          I get in at [quarter past 5 in the evening](time).
          [Eight](time), on [Monday the 25th](date).
          [13:00](time) for [3](hours=3) hrs
          [Noon](time). [No need to bring anything](materials=no).
      hours:
        ask: How many hours shall I book?
        type: number
        answers: |
          I'd guess [five](hours=5).
          [1](hours=1)
          [A couple](hours=2) ought to be enough.
          [Six](hours=6), starting at [7:45](time).
          [4](hours=4), [materials included](materials=yes)
          [Three](hours=3), with [Mend and Make Do](firm), for the [skirting board](item).
      materials:
        ask: Should they bring the materials?
        type: bool
        answers: |
          [Yes](materials=yes), I have nothing here.
          [no](materials=no)
          [I've already bought everything](materials=no).
          [Please](materials=yes), whatever a [cat flap](item) needs.
          [nope](materials=no), just come at [11](time)
          [They should](materials=yes). Book [two](hours=2) hours on [the 3rd](date).
    corrections: |
      Could they come at [eleven](time) instead?
      [tuesday](date), [3](hours=3) hours
      It's the [fence panel](item), not the [gate](-item).
      I'd rather have [Square Deal](firm).
      Please [have them bring the parts](materials=yes), and allow [four](hours=4) hours.
      [ill get the materials myself](materials=no)
      No, [the 15th](date) at [half past two](time).
      [jack of all](firm), for the [window catch](item)
      [One](hours=1) hour rather than [two](-hours).
      Make it [Top Notch](firm), [Wednesday](date), [8:15 am](time).
    agreements: |
      Yes, book that.
      good will he call first
      That's all fine, thank you.
    refusals: |
      No, my son says he'll do it.
      no dont send him
    asides: |
      The doorbell doesn't always work.
      going to look at it now
      Will it make much mess?
      It's been like that for a year.
  flat_pack:
    description: Have flat-pack furniture assembled.
    requests: |
      I've got furniture in boxes and can't put it together.
      Please assemble [two](units=2) [wardrobes](furniture) from [Home and Dry](store).
      build my [bunk bed](furniture) [saturday](date)
      The instructions have defeated me. Could someone build a [bookcase](furniture) and [fix it to the wall](anchor=yes)?
      flat pack assembly
      I have [six](units=6) [dining chairs](furniture) to be put together. [Nothing needs anchoring](anchor=no).
      [3](units=3) flatpacks from [nordhus](store) need building
      Can you assemble a delivery from [Rooms 2 Go Direct](store) on [the 18th](date)?
      I'd like a [desk](furniture) built [next week](date).
      assemble and [wall mount](anchor=yes) [one](units=1) unit
    slots:
      furniture:
        ask: What is the furniture?
        type: text
        answers: |
          It's a [chest of drawers](furniture).
          [cot](furniture)
          We bought a [corner sofa](furniture).
          [Bedside tables](furniture), [two](units=2) of them.
          [shoe rack](furniture), [freestanding is fine](anchor=no)
          A [sideboard](furniture) from [Oak and Ash](store), arriving for [Friday](date).
      store:
        ask: Which shop is it from?
        type: text
        answers: |
          I ordered it from [Make Room](store).
          [flatline](store)
          The boxes say [Casa Bonita](store).
          [Good Wood](store). There are [four](units=4) pieces.
          [bargain barn](store), its a [tv stand](furniture)
          [Loft 21](store), and [it should be secured](anchor=yes).
      units:
        ask: How many pieces are there?
        type: number
        answers: |
          There are [five](units=5).
          [2](units=2)
          Only [one](units=1), but it's enormous.
          [Eight](units=8) [stools](furniture).
          [3](units=3), for [monday](date)
          [Two](units=2) from [Simply Shelves](store). [No drilling, please](anchor=no).
      date:
        ask: When should we come?
        type: text
        answers: |
          Any time on [January 20](date).
          [tmrw](date)
          It's delivered Monday, so [Tuesday](date).
          [The 6th](date), to build a [dresser](furniture).
          [this sun](date), [7](units=7) items
          [Next Thursday](date). [Wall fixing would be wise](anchor=yes).
      anchor:
        ask: Should it be fixed to the wall?
        type: bool
        answers: |
          [Yes](anchor=yes), we have a toddler.
          [no](anchor=no)
          [The landlord won't allow it](anchor=no).
          [Yes](anchor=yes), all [three](units=3).
          [no need](anchor=no), its a [coffee table](furniture)
          [Please](anchor=yes). [Tall Order](store) included brackets. Come on [the 12th](date).
    corrections: |
      There are [three](units=3), not [two](-units).
      its a [cabinet](furniture), [anchor it](anchor=yes)
      Could you come on [Sunday](date) instead?
      No, it came from [Home Again](store).
      [dont fix it to the wall](anchor=no)
      It's [four](units=4) [benches](furniture), on [the 21st](date).
      [day bed](furniture) not [bunk bed](-furniture)
      The shop is [Pine Time](store), and there's only [one](units=1).
      [feb 9](date), [secured to the wall](anchor=yes)
      Make it [five](units=5) pieces from [Urban Nest](store).
    agreements: |
      Yes, please send someone.
      yes do they take the cardboard
      Correct, many thanks.
    refusals: |
      No, I'll have another try.
      no thanks
    asides: |
      There are about ninety screws.
      counting boxes
      Will they bring their own tools?
      The diagram makes no sense.
  dispute_invoice:
    description: Challenge a bill for finished work.
    requests: |
      I think I've been overcharged.
      [Quick Fix Co](firm) quoted [eighty](quoted=80) but billed me [130](billed=130).
      dispute invoice [inv-3302](invoice)
      I was surprised to get a bill for [two hundred](billed=200). Please look into it and [ring me](call_back=yes).
      wrong bill
      I'd like to contest the charge from [Hammer Time](firm). [No need to phone](call_back=no).
      was told [60](quoted=60), now its [95](billed=95)
      Invoice [20417](invoice) doesn't match what we agreed.
      Could someone [call me](call_back=yes) about an inflated bill from [Steady Hands](firm)?
      not paying [310](billed=310) on [b-77](invoice), thats too much
    slots:
      invoice:
        ask: What is the invoice number?
        type: text
        answers: |
          At the top it says [HM-5581](invoice).
          [00912](invoice)
          It's number [2027/04](invoice).
          [A449](invoice), from [Spirit Level](firm).
          [inv 631](invoice), for [175](billed=175)
          [Z-208](invoice). The quote was [ninety](quoted=90). [Email is fine](call_back=no).
      firm:
        ask: Who did the work?
        type: text
        answers: |
          A firm called [Done and Dusted](firm).
          [mick obrien](firm)
          It was [1st Choice Repairs](firm).
          [All Hands](firm), who promised [fifty](quoted=50).
          [two men and a ladder](firm), invoice [7781](invoice)
          [Patch Up](firm). They want [240](billed=240).
      quoted:
        ask: How much were you quoted?
        type: number
        answers: |
          He said [seventy-five](quoted=75).
          [120](quoted=120)
          We shook hands on [a hundred](quoted=100).
          [Forty](quoted=40), and they charged [sixty-eight](billed=68).
          [150](quoted=150), [pls phone me](call_back=yes)
          [Sixty-five](quoted=65), by [Neat Work](firm).
      billed:
        ask: How much were you billed?
        type: number
        answers: |
          The total is [one hundred and ninety](billed=190).
          [88](billed=88)
          They're asking for [260](billed=260).
          [145](billed=145), against a quote of [110](quoted=110).
          [99](billed=99) on [c3310](invoice)
          [Three hundred](billed=300). [I'd rather not be called](call_back=no).
      call_back:
        ask: Would you like a call about it?
        type: bool
        answers: |
          [Yes](call_back=yes), I'd like to talk it through.
          [just message](call_back=no)
          [A letter would be fine](call_back=no).
          [Please](call_back=yes), quoting [JB-16](invoice).
          [no](call_back=no), just get it back to the [70](quoted=70) he quoted
          [I would](call_back=yes). [Tight Ship](firm) won't explain the [210](billed=210).
    corrections: |
      The quote was [eighty-five](quoted=85).
      quoted [100](quoted=100), billed [160](billed=160)
      It's [INV-3320](invoice), not [INV-3302](-invoice).
      Please [do call me](call_back=yes).
      No, it was [Quick Fit Homes](firm), and they billed [135](billed=135).
      [no phone calls](call_back=no), invoice [5509](invoice)
      They charged [220](billed=220) rather than [200](-billed).
      firm is [on the level](firm)
      It's [D-90](invoice) from [Brush and Nail](firm), quoted at [fifty-five](quoted=55).
      I was billed [102](billed=102), and [a call would help](call_back=yes).
    agreements: |
      Yes, please raise it.
      yes, do i pay in the meantime
      Those are the figures. Thank you.
    refusals: |
      No, I misread it.
      no forget it
    asides: |
      The work itself was good.
      getting the paperwork
      I don't like to complain.
      Will he know it was me?
  guarantee:
    description: Information on the workmanship guarantee.
    requests: |
      Is the work guaranteed?
      what if it breaks again next month
      warranty info
      Before I commit, how long are repairs covered for?
      Do you stand behind your handymen's work?
      does the guarantee cover parts
      What would void the warranty?
      Would a botched job be redone for free?
      how long am i covered
      Please explain your workmanship promise.
unserved: |
  Can I borrow a ladder?
  i want to list myself as a handyman
  Which drill would you buy?
  I'm not disputing the bill, it was very fair.
