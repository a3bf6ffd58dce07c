flows:
  find_coaches:
    description: Search for coaches available to charter.
    requests: |
      Our club needs transport and I don't know what's available. Can you look?
      coach options
      Find me a coach with [50](seats=50) seats.
      Are there any [luxury](coach_style) coaches run by [Greenway Travel](operator)?
      what coaches are based in [wigan](depot_town)
      I like to see buses [with toilet](has_toilet=yes) for [30](seats=30) persons.
      Show me a [Star Line](operator) [double-decker](coach_style) coach.
      we'd love something [vintage](coach_style), what buses are there
      Can I compare a few charter buses?
      Search near [Dayton](depot_town) for [small](coach_style) ones. [We can stop for the loo](has_toilet=no).
      [Baker & Sons](operator) is our favourite firm. What do they have in [Yeovil](depot_town)?
      I have no idea what size we need, just list the fleet.
      any [Roam Free](operator)-operated buses seating [16](seats=16)
      We're delivering toilet rolls for charity and need to find a coach near [Hull](depot_town).
    slots:
      depot_town:
        ask: Which town should the coach be based near?
        type: text
        answers: |
          Our school is in [Market Harborough](depot_town).
          [spokane](depot_town)
          [Swindon](depot_town), with at least [45](seats=45) seats.
          an [electric](coach_style) one near [leiden](depot_town)
          [Preston](depot_town), from the firm [Lancaster Coaches](operator).
          Around [Macon](depot_town). It's a long way so [we need a restroom](has_toilet=yes).
      operator:
        ask: Any operator you prefer?
        type: text
        answers: |
          Last year we used [Here to There](operator).
          it needs [70](seats=70) seats
          [A1 Wheels](operator), out of [Grantham](depot_town).
          [happy days](operator), their [executive](coach_style) ones
          In [Bangor](depot_town) I'd pick [Jones Brothers](operator), [no toilet needed](has_toilet=no).
          [Blue Arrow](operator), a [33](seats=33) seater.
      coach_style:
        ask: What kind of coach?
        type: text
        answers: |
          Anything [modern](coach_style) please.
          the [sleeper](coach_style) type
          Something [basic](coach_style) for [25](seats=25).
          a [comfortable](coach_style) one [with a loo](has_toilet=yes)
          [Open-top](coach_style), if [City Hoppers](operator) has one.
          Some [accessible](coach_style) ones around [Stirling](depot_town).
      seats:
        ask: How many seats do you need?
        type: number
        answers: |
          There will be [forty two](seats=42) of us.
          somewhere near [Carlisle](depot_town)
          [57](seats=57), and [a bathroom on board](has_toilet=yes).
          [20](seats=20), something [quiet](coach_style)
          About [35](seats=35), from [Go Together](operator).
          [Twelve](seats=12) only, near [Provo](depot_town), [toilet doesn't matter](has_toilet=no).
      has_toilet:
        ask: Does it need a toilet on board?
        type: bool
        answers: |
          [Service stations are fine](has_toilet=no).
          [with thirty kids, definitely](has_toilet=yes)
          [We can do without](has_toilet=no), if it seats [60](seats=60).
          [that would be wise](has_toilet=yes), and make it [spacious](coach_style)
          [Yes](has_toilet=yes), from a depot in [Exeter](depot_town).
          [It's only a short hop](has_toilet=no). Try [Village Link](operator) in [Diss](depot_town).
    corrections: |
      No, I'd rather have a [mini](coach_style) one.
      [53](seats=53) seats and near [bolton](depot_town)
      Actually [we do need the toilet](has_toilet=yes).
      Not [Star Line](-operator), [Starling Travel](operator).
      Half the team dropped out, so only [14](seats=14).
      I changed my mind, I want a [classic](coach_style) bus from [Old Timers](operator).
      [Toledo](depot_town) is closer
      no [forget the loo](has_toilet=no), [28](seats=28) seats
      No Operator is [Swift & Sure](operator), Town [Newry](depot_town)
      use [on our way](operator) instead
      Change the style to [premium](coach_style), [with a restroom](has_toilet=yes).
      something [plain](coach_style) is fine
      [49](seats=49) rather than [45](-seats)
      Make it [Kendal](depot_town), [articulated](coach_style), [eighty](seats=80) seats.
    agreements: |
      Yes, search for that.
      roger
      That is right do they have seat belts?
      Good. Who operates the biggest?
      yes is the toilet wheelchair friendly
      Correct, how soon could I charter one?
    refusals: |
      No, that's not it.
      no thats wrong
    asides: |
      Hold on, I'm getting the register.
      who coaches the Dallas Cowboys
      I get travel sick at the back.
      Find me a printer repair shop.
      our toilet at home is leaking
      What is 840 divided by 12?
    hedges: |
      ok if the committee approves
      Sure, but are drivers included?
      Yes, well, numbers might change.
      yeah we might just car share
    cancels: |
      Stop the coach search.
      halt this
      Never mind, we'll take the train.
  charter_coach:
    description: Charter a named coach for a journey.
    requests: |
      We've picked the coach and want to book it.
      charter a bus
      I'd like to charter [The Silver Lady](coach_name).
      Book [Highland Flyer](coach_name) from [Perth](origin) to [Oban](destination).
      need the bus to [blackpool](destination) on [june 3](travel_date), book it
      I like to reserve [Cruiser 53](coach_name) for [48](passengers=48) passengers, [both ways](is_return=yes).
      Please book a [Leeds](destination)-bound coach leaving [Selby](origin).
      Can you confirm a coach hire for our choir?
      reserve [old reliable](coach_name) for [saturday](travel_date), [one way](is_return=no)
      We are [22](passengers=22) going from [St Mary's School](origin). Book [Pride of Kent](coach_name).
      I am a returning customer and want [Easy Street](coach_name) again.
      lock in our coach please
      [Bath](origin) is where we start and [Wembley](destination) is where we end. Charter it for [the 18th](travel_date).
      Hire [Sun & Sand](coach_name) for us.
    slots:
      coach_name:
        ask: Which coach would you like?
        type: text
        answers: |
          The one you call [King of the Road](coach_name).
          [big red](coach_name)
          [Spirit of Derby](coach_name), going to [Skegness](destination).
          [voyager 2](coach_name) on [friday](travel_date)
          [Thirty](passengers=30) of us on [Are We There Yet](coach_name), [there and back](is_return=yes).
          From [Ames](origin) we want [The Prairie Dog](coach_name).
      origin:
        ask: Where should it pick you up?
        type: text
        answers: |
          Outside [Trinity Church Hall](origin), please.
          we're headed to [Alton](destination)
          From [Corby](origin) to [Great Yarmouth](destination).
          [the rugby club](origin), [40](passengers=40) people
          We go to [Albany](destination), leaving [Troy](origin) on [May 2](travel_date).
          [Wells](origin). [We won't need bringing back](is_return=no).
      destination:
        ask: Where are you going?
        type: text
        answers: |
          We're off to [Chester Zoo](destination).
          [niagara falls](destination)
          [Cardiff](destination), out of [Hereford](origin).
          to [york races](destination) on [the 24th](travel_date)
          [Whitby](destination), [and home again](is_return=yes), for [19](passengers=19).
          Take [Lucky Seven](coach_name) to [Gate B Stadium](destination).
      travel_date:
        ask: On what date?
        type: text
        answers: |
          The match is on [April 13th](travel_date).
          there are [26](passengers=26) of us
          [Next Sunday](travel_date), from [Goole](origin).
          [tomorrow](travel_date), [single journey](is_return=no)
          [July 30](travel_date), to [Brighton](destination), with [52](passengers=52) aboard.
          [The 5th](travel_date), if [Morning Star](coach_name) is free.
      passengers:
        ask: How many passengers?
        type: number
        answers: |
          I count [thirty six](passengers=36).
          roughly [44](passengers=44)
          [18](passengers=18), [round trip](is_return=yes).
          [55](passengers=55) getting on at [north gate](origin)
          [Two dozen](passengers=24), on [Monday](travel_date).
          [29](passengers=29) going to [Durham](destination) from [Hexham](origin).
      is_return:
        ask: Do you need the return journey too?
        type: bool
        answers: |
          [We'll find our own way home](is_return=no).
          [dont leave us stranded](is_return=yes)
          [Just the drop-off is fine](is_return=no), at [Dover Docks](destination).
          [we need to get back](is_return=yes), all [31](passengers=31) of us
          [Yes](is_return=yes), same day, [August 9](travel_date).
          [Leave it on](is_return=yes). We board [The Duchess](coach_name) in [Ripon](origin).
    corrections: |
      No, we're going to [Southport](destination).
      from [crewe](origin) to [chester](destination) actually
      Three more signed up, so [51](passengers=51).
      [Drop the return](is_return=no) and make it [Sunday](travel_date).
      I'd rather have [The Golden Lady](coach_name).
      not [june 3](-travel_date), [june 13](travel_date)
      Backwards. We leave [Oban](origin) and arrive in [Perth](destination).
      we [do want a ride home](is_return=yes)
      No Passengers are [38](passengers=38), Coach [Cruiser 49](coach_name)
      collect us at [the library](origin) instead
      I changed my mind, I want [Home James](coach_name) on [the 27th](travel_date).
      The match moved to [Wednesday](travel_date).
      Make it [20](passengers=20) people to [Tenby](destination), [one way](is_return=no).
      change pickup to [mill lane](origin) and date to [oct 1](travel_date)
    agreements: |
      Yes, charter it.
      all correct
      That is correct what is the cost and is there a toilet?
      Fine. Who is the operator?
      yes what time is the return
      Right, how many seats will be spare?
    refusals: |
      No, don't book it.
      nope thats not our trip
    asides: |
      Let me ring the secretary.
      when is my tax return due
      The children will sing all the way.
      Look up the 1966 World Cup score.
      i hope the driver is patient
      Find a florist in Kettering.
    hedges: |
      yes once everybody has paid
      Okay, so what's the deposit?
      Sure, unless the game is called off.
      right, I think we'll use the school minibus
    cancels: |
      Scrap the charter.
      the outing's off, stop
      Countermand that.
  find_excursions:
    description: Look for ready-made group day trips.
    requests: |
      Our retirement group wants a day out. What do you suggest?
      day trip ideas
      Find [garden](theme) excursions from [Norwich](departure_town).
      Any day trips hosted by [Maureen Platt](host)?
      trips between [may 5](start_date) and [may 20](end_date)
      I like to find some [shopping](theme) excursion, [nothing costly](price_band=low).
      we're into [historic](theme) stuff, what outings do you run
      What excursions leave [Dundee](departure_town) after [Easter](start_date)?
      Show me your packaged outings.
      Search for a [Len Garrity](host) [seaside](theme) trip before [August](end_date).
      [Pam Osei](host) is our favourite host. What is she leading?
      I have no destination in mind. Inspire me with some trips.
      [top end](price_band=high) excursions from [boise](departure_town)
      Are there [festive](theme) trips from [Dec 1](start_date) to [Dec 20](end_date)?
    slots:
      theme:
        ask: What sort of trip?
        type: text
        answers: |
          Something [cultural](theme), please.
          [castle](theme) ones
          The [mystery](theme) kind, from [Rugby](departure_town).
          anything [scenic](theme) with [bill toner](host)
          [Wildlife](theme) trips, [mid-priced](price_band=medium), from [Monday](start_date).
          Some [sporting](theme) outings before [the 30th](end_date).
      departure_town:
        ask: Which town would you leave from?
        type: text
        answers: |
          We all live around [Bury St Edmunds](departure_town).
          keep it [cheap](price_band=low)
          [Lancaster](departure_town), for a [railway](theme) trip.
          [erie](departure_town), from [the 2nd](start_date) to [the 16th](end_date)
          Out of [Paisley](departure_town) with [Morag Dunn](host) hosting.
          [Taunton](departure_town), and [spare no expense](price_band=high).
      host:
        ask: Any tour host you'd like?
        type: text
        answers: |
          Everyone loves [Derek Amadi](host).
          [sue lam](host) if poss
          [Chester Boyd](host), leaving from [Chester](departure_town).
          [anita roy](host)'s [literary](theme) trips
          [Glen Foy](host), any time until [October](end_date).
          With [Rita Cole](host), after [next Friday](start_date), [low](price_band=low) price.
      start_date:
        ask: From what date?
        type: text
        answers: |
          Not before [June 10th](start_date).
          we want a [river](theme) trip
          [March 1](start_date) to [March 31](end_date).
          [next month](start_date), from [ayr](departure_town)
          Ending [the 19th](end_date), starting [the 12th](start_date).
          From [tomorrow](start_date), with [Ken Ito](host).
      end_date:
        ask: Until what date?
        type: text
        answers: |
          It has to be done by [Thanksgiving](end_date).
          [the 26th](end_date) at most
          Up to [July 15](end_date), from [July 1](start_date).
          [friday](end_date), [medium](price_band=medium) price
          Before [November](end_date), something [autumnal](theme).
          [Next Sunday](end_date), departing [Poole](departure_town).
      price_band:
        ask: Low, medium or high price?
        type: low|medium|high
        answers: |
          [We're all on pensions](price_band=low).
          [medium](price_band=medium) is ok
          [The fanciest](price_band=high), with [Vi Harmon](host).
          [low](price_band=low), from [stoke](departure_town)
          [Middle of the road](price_band=medium). A [heritage](theme) one.
          [High](price_band=high), between [the 4th](start_date) and [the 8th](end_date).
    corrections: |
      No, I'd rather do a [theatre](theme) one.
      [april 6](start_date) till [april 27](end_date)
      Funds are short, so [the cheapest](price_band=low).
      From [Ipswich](departure_town), not [Norwich](-departure_town).
      The host should be [Noreen Pratt](host) and the price [medium](price_band=medium).
      I changed my mind, I want [coastal](theme) trips from [Louth](departure_town).
      we can go up to [September 9](end_date)
      no with [ted okafor](host)
      No Start is [the 15th](start_date), theme [market](theme)
      not before [Tuesday](start_date), sorry
      Make it [high](price_band=high), hosted by [Iris Penn](host), until [New Year](end_date).
      something [relaxing](theme) instead
      Change the town to [Wick](departure_town) and the end to [May 2](end_date).
      nope, [gus reed](host)'s [canal](theme) trips
    agreements: |
      Yes, show me those.
      thats the ticket
      Correct. Who hosts the first one?
      yes is lunch included
      That's right do the coaches have toilets?
      Good, which is cheapest?
    refusals: |
      No, that's not right.
      no not them
    asides: |
      Just a minute, I need my glasses.
      who hosted the 1992 Olympics
      Half our members are over eighty.
      Find me a key cutter.
      last year it poured all day
      How many feet in 3 metres?
    hedges: |
      okay, if there isn't much walking
      Sure, after Thursday's meeting.
      Yes, hmm, I'm not sure they'd enjoy it.
      fine but how long are they
    cancels: |
      Forget the day trips.
      adjourn
      Please drop this, we'll organise our own.
  book_excursion:
    description: Book a group onto a named excursion.
    requests: |
      We've voted on a trip and I want to book it.
      book day trip
      Please book [A Day by the Sea](excursion).
      I need [12](adults=12) adults and [4](children=4) children on [Castles & Cream Teas](excursion).
      book [the 3 counties tour](excursion), boarding at [market square](boarding_stop)
      I like to reserve [Christmas in Bruges](excursion) [with packed lunch](packed_lunch=yes).
      Put [twenty](adults=20) adults on [Who Knows Where](excursion).
      Can you sign our group up for one of the outings in the brochure?
      [lakes and peaks](excursion) for [6](adults=6) grown ups, [we'll bring sandwiches](packed_lunch=no)
      I read about [Full Steam](excursion) over lunch and want to book.
      We'll get on at [The Red Lion](boarding_stop). Book [Off We Go](excursion) please.
      seats on the excursion pls
      Reserve [15](children=15) child places for [Down on the Farm](excursion).
      I am ready to pay for our outing.
    slots:
      excursion:
        ask: Which excursion?
        type: text
        answers: |
          It's [The Best of the Borders](excursion).
          [out and about](excursion)
          [Tulips at Spalding](excursion), from [Bridge Street](boarding_stop).
          [route 66 in a day](excursion) for [9](adults=9) adults
          [Fish & Ships](excursion). [Five](children=5) kids, and [lunch please](packed_lunch=yes).
          We board at [Town Hall](boarding_stop) for [Over the Hills](excursion).
      boarding_stop:
        ask: Where will you board?
        type: text
        answers: |
          The stop by [St John's Church](boarding_stop).
          we are [14](adults=14) adults
          [Bay 3](boarding_stop), with [8](children=8) children.
          [the green](boarding_stop), for [hidden villages](excursion)
          At [Station Approach](boarding_stop). [No lunches](packed_lunch=no).
          [Oak Cross](boarding_stop), [ten](adults=10) adults and [two](children=2) kids.
      adults:
        ask: How many adults?
        type: number
        answers: |
          We have [seventeen](adults=17).
          [25](adults=25) at last count
          [4](adults=4), looking after [28](children=28) pupils.
          [11](adults=11) and [feed us](packed_lunch=yes)
          [Eight](adults=8), getting on at [Mill Road](boarding_stop).
          [30](adults=30) for [Sunday Best](excursion).
      children:
        ask: How many children?
        type: number
        answers: |
          [None at all](children=0).
          we board at [Park Gates](boarding_stop)
          [6](children=6), with [3](adults=3) parents.
          [nine](children=9), [theyll bring their own food](packed_lunch=no)
          [A dozen](children=12) for [Dinosaur Day](excursion).
          [2](children=2) children and [13](adults=13) adults from [Quay Side](boarding_stop).
      packed_lunch:
        ask: Would you like packed lunches?
        type: bool
        answers: |
          [We'll find a cafe](packed_lunch=no).
          [that saves us the bother](packed_lunch=yes)
          [Put them on](packed_lunch=yes), for [16](adults=16) adults.
          [we can do without](packed_lunch=no), theres only [1](children=1) child
          [Yes](packed_lunch=yes), since [The Long Haul](excursion) takes all day.
          [Our own food is fine](packed_lunch=no). Meet us at [Elm Corner](boarding_stop).
    corrections: |
      No, I'd rather book [A Night by the Sea](excursion).
      [15](adults=15) adults, [5](children=5) children
      Two ladies cancelled, so only [10](adults=10).
      [Take off the lunches](packed_lunch=no) and board at [High Cross](boarding_stop).
      not [market square](-boarding_stop), [market street](boarding_stop)
      I changed my mind, I want [Moors & More](excursion), [with lunch](packed_lunch=yes).
      [we'd like the food after all](packed_lunch=yes)
      the grandkids are coming, [3](children=3) of them
      No Stop is [Post Office](boarding_stop) and adults [21](adults=21)
      pick us up at [the war memorial](boarding_stop)
      Change the trip to [Spring in Kew](excursion), [no children](children=0).
      [7](children=7) kids not [4](-children)
      Make it [Go West](excursion), [18](adults=18) adults, from [Bay 9](boarding_stop).
      sorry, the [up north](excursion) one
    agreements: |
      Yes, book us in.
      lovely ta
      That is correct what is in the packed lunch?
      Fine. Who is the host?
      yes do children go half price
      Right, when does it leave our stop?
    refusals: |
      No, hold off, that's wrong.
      no dont book
    asides: |
      Let me find the sign-up sheet.
      how many calories in 2 bananas
      I haven't had lunch yet.
      Ring Councillor Abbott.
      someone always turns up late
      What's the population of Malta?
    hedges: |
      sure, if the treasurer agrees
      OK, and what if somebody drops out?
      Yes, next week perhaps.
      yeah I think we'll do last year's again ourselves
    cancels: |
      Cancel the excursion booking.
      ditch the outing
      Ah leave it, nobody can agree.
unserved: |
  I left my scarf on one of your coaches.
  do you have jobs for drivers
  What's the cancellation fee on a charter?
  is alcohol allowed on excursions
  I already chartered the coach.
  our secretary booked the day trip
  Please don't book a coach.
  we do not want any excursions
