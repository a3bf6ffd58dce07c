flows:
  find_day_out:
    description: Suggest coach day trips that leave from your town.
    requests: |
      We fancy a day out. What do you suggest?
      Are there any [garden](interest) trips from [Kettering](from_town) [next Sunday](date)?
      [seaside](interest) day trips under [40](max_fare=40) quid
      My grandchildren are staying on [the 13th](date). I'm looking for an outing that's [suitable for children](kids=yes).
      day trip ideas
      What excursions leave [Market Harborough](from_town)? It's [adults only in our party](kids=no).
      anything with [steam trains](interest) [this weekend](date)
      Please list outings from [Albany](from_town) for [sixty](max_fare=60) dollars or less.
      I'd like to see your [child-friendly](kids=yes) [wildlife](interest) excursions.
      where do the coaches go from [rugby](from_town)
    slots:
      from_town:
        ask: Which town would you leave from?
        type: text
        answers: |
          We're nearest to [Newton Abbot](from_town).
          [corby](from_town)
          I can get myself to [March](from_town) easily.
          [Stafford](from_town), on [Bank Holiday Monday](date).
          [barry](from_town), we like [markets](interest)
          From [Telford](from_town), for [thirty](max_fare=30) at most. [No children are coming](kids=no).
      interest:
        ask: What sort of place would you like to visit?
        type: text
        answers: |
          We both enjoy [stately homes](interest).
          [shopping](interest)
          Somewhere with [waterfalls](interest) would be lovely.
          [Cathedrals](interest), starting from [Grantham](from_town).
          [farms](interest), [ive got two toddlers](kids=yes)
          [Lakes](interest), on [July 7](date), for up to [fifty](max_fare=50).
      date:
        ask: Which day are you thinking of?
        type: text
        answers: |
          Possibly [the second Saturday in May](date).
          [18 aug](date)
          I'm free [the day after tomorrow](date).
          [Good Friday](date). We'd like [ruins](interest).
          [weds](date), max [25](max_fare=25)
          [The 30th](date), out of [Kendal](from_town), and it [must suit kids](kids=yes).
      max_fare:
        ask: What is the most you would pay each?
        type: number
        answers: |
          No more than [thirty-five](max_fare=35).
          [45](max_fare=45)
          We could run to [seventy](max_fare=70) for something special.
          [Twenty](max_fare=20), leaving from [Goole](from_town).
          [55](max_fare=55), [doesnt need to be for kids](kids=no)
          [Eighty](max_fare=80) for [vineyards](interest) on [Saturday](date).
      kids:
        ask: Must it be suitable for children?
        type: bool
        answers: |
          [Yes](kids=yes), they're five and eight.
          [no](kids=no)
          [We're all pensioners](kids=no).
          [It must](kids=yes). They love [dinosaurs](interest).
          [not really](kids=no), going [tomorrow](date)
          [Yes, please](kids=yes), from [Yeovil](from_town) and below [28](max_fare=28).
    corrections: |
      We'd leave from [Wells](from_town), not [Yeovil](-from_town).
      [castles](interest) on [the 6th](date)
      Raise it to [sixty-five](max_fare=65).
      The little ones [are coming after all](kids=yes).
      No, [next Thursday](date), and [it needn't suit children](kids=no).
      [beaches](interest) rather than [lakes](-interest)
      Please try [Hexham](from_town), up to [42](max_fare=42) pounds.
      [sept 3](date)
      Let's have [zoos](interest), [family-friendly](kids=yes), from [Diss](from_town).
      I can only pay [fifteen](max_fare=15), and it has to be [Friday](date).
    agreements: |
      Yes, let's see what there is.
      thats it ta
      Correct. Are they all back by evening?
    refusals: |
      No, don't look just now.
      no no
    asides: |
      I hope the weather holds.
      are the coaches air conditioned
      I'll just call through to my husband.
      We went with you years ago.
  book_excursion:
    description: Reserve seats on a named day excursion.
    requests: |
      I'd like to book one of the trips in your brochure.
      Please reserve [two](adults=2) adults and [three](children=3) children on [Peaks and Puddles](trip).
      [4](adults=4) adults for [a day in york](trip)
      Hello. Could I book [Coast to Coast](trip), getting on at [the Corn Market](stop)? I'd like [to sit at the front](front_seats=yes).
      book excursion
      I want [one](adults=1) adult seat on the [Mystery Tour](trip). [Anywhere on the coach is fine](front_seats=no).
      book us on, [2](adults=2) grown ups [1](children=1) kid, from [bus station bay 6](stop)
      Can you save me [front-row](front_seats=yes) seats on [Five Dales](trip)?
      We would like to book and be picked up at [Church Green](stop).
      put me down for [lavender fields](trip)
    slots:
      trip:
        ask: Which excursion?
        type: text
        answers: |
          The one titled [Rails and Sails](trip).
          [bronte country](trip)
          We've picked [Over the Border](trip).
          [Tulip Time](trip), for [six](adults=6) adults.
          [3 castles](trip), boarding at [the library](stop)
          [Beside the Sea](trip). There are [two](children=2) children, who [need to be near the front](front_seats=yes).
      adults:
        ask: How many adults?
        type: number
        answers: |
          There will be [five](adults=5).
          [2](adults=2)
          [Only me](adults=1).
          [Three](adults=3), plus [four](children=4) children.
          [2](adults=2), [no kids](children=0), [back seats are fine](front_seats=no)
          [Eight](adults=8) for [Hidden Valleys](trip).
      children:
        ask: How many children?
        type: number
        answers: |
          [None](children=0) this time.
          [3](children=3)
          Just [my grandson](children=1).
          [Two](children=2), with [one](adults=1) adult.
          [4](children=4), get us at [school lane](stop)
          [One](children=1). She gets sick, so [front seats, please](front_seats=yes).
      stop:
        ask: Where will you board?
        type: text
        answers: |
          Outside [the Red Lion](stop), please.
          [war memorial](stop)
          [Victoria Road West](stop) is the handiest.
          At [Tesco Roundabout](stop). We're [four](adults=4) adults.
          [the clock tower](stop), [dont care where we sit](front_seats=no)
          [Park and Ride North](stop), for [Wild Wales](trip).
      front_seats:
        ask: Would you like front seats for a small extra charge?
        type: bool
        answers: |
          [Yes](front_seats=yes), for the view.
          [no thanks](front_seats=no)
          [We don't mind the back](front_seats=no).
          [We would](front_seats=yes), for [two](adults=2) adults.
          [nah](front_seats=no), we get on at [mill bridge](stop)
          [Yes, please](front_seats=yes). It's [Autumn Colours](trip), with [one](children=1) child.
    corrections: |
      It's [three](adults=3) adults and [two](children=2) children.
      well get on at [the square](stop)
      No, we want [Moors and More](trip).
      Please [give us the front seats](front_seats=yes).
      [1](children=1) child not [3](-children), [ordinary seats](front_seats=no)
      Change it to [Secret Gardens](trip), from [Station Approach](stop).
      My sister is joining, so [five](adults=5) adults.
      [no children](children=0) and [up front](front_seats=yes)
      Not [Church Green](-stop), but [Church Street](stop).
      Make it [two](adults=2) adults on [Market Day Special](trip).
    agreements: |
      Yes, book the seats.
      lovely what time do we get back
      All in order, thank you.
    refusals: |
      No, I need to ask my friend.
      no not yet
    asides: |
      Is there a comfort stop?
      ive lost the page
      Can we bring a flask?
      Your driver last time was marvellous.
  hire_coach_for_group:
    description: Hire a whole coach for a club or school outing.
    requests: |
      Our club needs its own coach for the day.
      I'm the secretary of [Young at Heart](group). We'd like a private coach to [Llandudno](destination).
      coach for [45](passengers=45) to [alton](destination)
      Could we hire a coach [with a wheelchair lift](lift=yes), leaving at [7:30 am](leave_at) and back by [6 pm](back_by)?
      group coach hire
      We have [thirty](passengers=30) members and want a vehicle to ourselves. [No lift is needed](lift=no).
      whole coach for [3rd hale scouts](group)
      Please arrange private transport to [the Eden Project](destination) for [fifty-two](passengers=52).
      [Oak Primary](group) would like to charter a bus from [quarter to nine](leave_at).
      need our own coach, home by [10pm](back_by)
    slots:
      group:
        ask: What is your group called?
        type: text
        answers: |
          We are the [Knit and Natter Circle](group).
          [elm park bowls](group)
          Book it under [Friends of the Park](group).
          [Probus 88](group). There are [forty](passengers=40) of us.
          [st lukes youth](group), going to [blackpool](destination)
          [Best Foot Forward](group), and we [do need the lift](lift=yes).
      destination:
        ask: Where do you want to go?
        type: text
        answers: |
          The members voted for [Bourton-on-the-Water](destination).
          [skegness](destination)
          To [Hadrian's Wall](destination), please.
          [Cambridge](destination), setting off at [eight](leave_at).
          [kew](destination), [33](passengers=33) people
          [Sandwich](destination). We must be home by [half past seven](back_by).
      leave_at:
        ask: What time do you want to leave?
        type: text
        answers: |
          Bright and early, at [6:45](leave_at).
          [9am](leave_at)
          I think [ten past eight](leave_at) is about right.
          At [8.30](leave_at), returning by [5.30](back_by).
          [10](leave_at), [everyone can do steps](lift=no)
          [Seven in the morning](leave_at), for [Stratford](destination), with [26](passengers=26) aboard.
      back_by:
        ask: When must you be back?
        type: text
        answers: |
          By [quarter past three](back_by), for the school bell.
          [20:00](back_by)
          Any time before [nine at night](back_by).
          [Six](back_by), if we go at [half nine](leave_at).
          [midnight](back_by), its for [the night owls](group)
          [7 pm](back_by). [A lift would be a help](lift=yes).
      passengers:
        ask: How many passengers?
        type: number
        answers: |
          We have [thirty-eight](passengers=38) names.
          [49](passengers=49)
          Roughly [twenty](passengers=20).
          [Sixty](passengers=60), from [Hillside Academy](group).
          [24](passengers=24), [2 of them in wheelchairs](lift=yes)
          [Sixteen](passengers=16), to [Rye](destination) at [9:15](leave_at).
      lift:
        ask: Do you need a wheelchair lift?
        type: bool
        answers: |
          [We do](lift=yes), for one lady.
          [no](lift=no)
          [An ordinary coach would be fine](lift=no).
          [Yes](lift=yes). We're [twenty-nine](passengers=29) in total.
          [no need](lift=no), back by [4](back_by) pls
          [Yes](lift=yes), it's [Wheels in Motion](group) going to [Southport](destination).
    corrections: |
      We'll leave at [8 am](leave_at) and be back by [7 pm](back_by).
      [47](passengers=47) now
      It's [Whitby](destination), not [Whitley Bay](-destination).
      We [will need the lift](lift=yes), and we're [thirty-one](passengers=31).
      The group is [4th Hale Scouts](group).
      [no lift](lift=no), leave [9:45](leave_at)
      Could we stay out until [half past eight](back_by)?
      No, [Ludlow](destination), for [Silver Surfers](group).
      depart [7](leave_at) not [8](-leave_at)
      Make it [Bakewell](destination), [fifty](passengers=50) people, home by [six thirty](back_by).
    agreements: |
      Yes, please reserve the coach.
      good, do we tip the driver
      That's all correct. Many thanks.
    refusals: |
      No, the committee hasn't agreed.
      no scrap it
    asides: |
      Do the seats have belts?
      let me find the minutes
      Organising this lot is exhausting.
      Is there a microphone?
  rate_trip:
    description: Leave feedback on an excursion you went on.
    requests: |
      I'd like to tell you how our trip went.
      I'm giving [Rivers and Ruins](trip) [five](stars=5) stars.
      review for guide [maureen](guide)
      We went on your outing [last Saturday](date) and I want to leave a review. [You may publish it](publish=yes).
      feedback
      Please record [two](stars=2) stars for the [Dickens Day](trip), but [keep it private](publish=no).
      [4](stars=4) stars for [yesterday](date)'s trip
      [Mr Singh](guide) was a splendid guide and I'd like to rate him.
      Can I score the [Top of the World](trip) excursion from [the 9th](date)?
      rate my day out with [big al](guide), [3](stars=3) out of 5
    slots:
      trip:
        ask: Which excursion was it?
        type: text
        answers: |
          We did [Tea and Towers](trip).
          [northern lights special](trip)
          It was advertised as [Off the Beaten Track](trip).
          [Two Counties](trip), on [June 3rd](date).
          [by the lake](trip), [5](stars=5) stars
          [Smugglers' Way](trip), led by [Denise](guide). [Feel free to post it](publish=yes).
      date:
        ask: When did you go?
        type: text
        answers: |
          We went on [the 27th of December](date).
          [last tues](date)
          It was [three days ago](date).
          [Boxing Day](date), with [Keith](guide).
          [11/10](date), id give it [2](stars=2)
          On [Sunday](date). It was [Winter Wonders](trip).
      guide:
        ask: Who was your guide?
        type: text
        answers: |
          Her badge said [Philippa](guide).
          [tariq](guide)
          A young man named [Owen Bright](guide).
          [Mrs Lacey](guide), who deserves [five](stars=5) stars.
          [gus](guide), but [dont put this online](publish=no)
          [Rosalind](guide), on [Abbeys and Ales](trip) [last Friday](date).
      stars:
        ask: How many stars out of five?
        type: number
        answers: |
          I would say [four](stars=4).
          [1](stars=1)
          [Full marks](stars=5) from me.
          [Three](stars=3). [I don't mind it being shown](publish=yes).
          [4](stars=4), mostly thanks to [jan](guide)
          [Two](stars=2) for [City Lights](trip), and [for your eyes only](publish=no).
      publish:
        ask: May we publish your review?
        type: bool
        answers: |
          [By all means](publish=yes).
          [rather not](publish=no)
          [No](publish=no), it's just for the office.
          [Yes](publish=yes), and do mention [Barbara](guide).
          [no](publish=no), its only [2](stars=2) stars
          [You may](publish=yes). We went on [May 15](date).
    corrections: |
      I was harsh. Make it [four](stars=4).
      guide was [doreen](guide) not [maureen](-guide)
      Please [don't publish it](publish=no), and lower it to [three](stars=3).
      It was [Rivers and Rails](trip), on [the 8th](date).
      [you can post it](publish=yes)
      No, we went [last Thursday](date).
      [5](stars=5) stars for [colm](guide)
      The trip was [Harbour Hop](trip).
      It was [Monday](date), not [Sunday](-date), with [Alice Tran](guide).
      Put [one](stars=1) star for [Grand Day Out](trip), [publicly](publish=yes).
    agreements: |
      Yes, submit that.
      yep will the guide see it
      That's fair. Thank you.
    refusals: |
      No, I'd rather not say anything.
      no delete it
    asides: |
      It poured all afternoon.
      do you actually read these
      I'm trying to remember.
      My friend may write one as well.
  what_to_bring:
    description: Advice on clothing and things to pack for a day trip.
    requests: |
      What should I bring with me?
      do i need walking boots
      packing advice
      It's my first trip with you. Is there anything I ought to carry?
      Should we take waterproofs?
      will i need cash on the day
      What do people normally wear?
      is a jumper enough or should i pack a coat
      Do I have to bring identification along?
      Could you give me some tips on what to pack?
unserved: |
  Can I advertise on the side of your coaches?
  i think i left my hat on the coach
  Who chooses the destinations?
  I'm not booking today, only dreaming.
