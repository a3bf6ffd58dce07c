flows:
  find_entertainer:
    description: Find a party entertainer.
    requests: |
      I'm looking for a [magic](act_kind) act in [Reading](town).
      who does [juggling](act_kind) shows near [plano](town)
      My son turns six and I need someone to keep the kids busy. Who is there?
      Show me [cheap](price_level=budget) entertainers from the [Big Smile](agency) agency. They [must be police checked](is_checked=yes).
      Will be great a [Top Hat Talent](agency) [puppet](act_kind) act, [top of the range](price_level=premium)
      party entertainers
      anything [silly](act_kind) for a party please
      I checked with the other parents and we want to see entertainers in [Hove](town).
      I have no entertainment planned. Could you suggest some?
      its adults only so [no background check needed](is_checked=no), find a [comedy](act_kind) act
      She's really into [science](act_kind) stuff. Any performers like that?
      id like to compare some clowns and such
      [Encore Kids](agency) is my favourite agency. Who do they have?
      Find performers with [ordinary prices](price_level=standard) in [Akron](town).
    slots:
      act_kind:
        ask: What kind of act?
        type: text
        answers: |
          The [bubble](act_kind) type.
          something [spooky](act_kind)
          A [circus](act_kind) act in [Luton](town).
          [Pirate](act_kind) ones. [Nothing fancy](price_level=budget).
          [reptile](act_kind) shows through [wild bunch](agency)
          A [Star Turn](agency) [mime](act_kind) act, [fully vetted](is_checked=yes).
      town:
        ask: Where is the party?
        type: text
        answers: |
          It's in [Maidstone](town).
          [long beach](town)
          [Bolton](town), using the [York Players](agency) agency.
          In [Cary](town). We want a [princess](act_kind) act.
          [ayr](town), [mid range](price_level=standard)
          A [premium](price_level=premium) [fire](act_kind) act near [Tempe](town).
      agency:
        ask: Do you prefer an agency?
        type: text
        answers: |
          We used [Fun & Games](agency) last year.
          [acts 4 you](agency)
          [London Laughs](agency), for a party in [Slough](town).
          One of [Curtain Call](agency)'s [balloon](act_kind) acts.
          [ta da](agency), [the cheapest](price_level=budget)
          In [Erie](town), represented by [The Party People](agency), [vetting doesn't matter](is_checked=no).
      price_level:
        ask: Budget, standard or premium?
        type: budget|standard|premium
        answers: |
          [As little as possible](price_level=budget).
          [standard](price_level=standard)
          [The best in the business](price_level=premium), for an [illusion](act_kind) act.
          [Budget](price_level=budget), but [they have to be vetted](is_checked=yes).
          [about average](price_level=standard), in [derby](town)
          [Premium](price_level=premium), from the agency [Limelight](agency), near [Bath](town).
      is_checked:
        ask: Must they be background checked?
        type: bool
        answers: |
          [I don't mind, I'll be in the room](is_checked=no).
          [the school insists](is_checked=yes)
          [References alone are fine](is_checked=no). Keep it [low cost](price_level=budget).
          [I wouldn't have them otherwise](is_checked=yes). We're in [Corby](town).
          [not needed](is_checked=no), its a [caricature](act_kind) act for grown ups
          [Yes](is_checked=yes), a [clown](act_kind) act from [Red Nose Co](agency).
    corrections: |
      No, in [Woking](town).
      The agency is [Show Time](agency) and the town is [Macon](town).
      actually [they do need the check](is_checked=yes)
      I'd rather have a [dinosaur](act_kind) one.
      Change the price to [standard](price_level=standard) and [drop the vetting](is_checked=no).
      too much, [the least expensive](price_level=budget)
      Not [magic](-act_kind), [craft](act_kind), and in [Ely](town).
      Agency should be [Jolly Good](agency).
      nope a [hoopla](agency) [acrobat](act_kind) act, [high end](price_level=premium)
      Sorry no children come so [unchecked is ok](is_checked=no)
      Town is [Selby](town), not [Derby](-town).
      I changed my mind, [superhero](act_kind) acts near [Provo](town).
      act type [storytelling](act_kind) please
      Make it [Leeds](town), [background checked](is_checked=yes).
    agreements: |
      Yes, find some.
      thats the ticket
      Correct. Can I see their check certificates?
      yes does the agency add a fee
      That's right how long is an act?
      Good, do they travel out of town?
    refusals: |
      No, that's not right.
      no wrong
    asides: |
      Who won the 2005 Champions League?
      find me a gutter repairer
      What's 24 times 15?
      I need to get my act together.
      no, put that down, sorry my toddler
      Last year's was a disaster.
    hedges: |
      ok are they insured
      Sure, once I know numbers.
      Yeah, I think Grandad will do card tricks.
      yes but she may be too old for it
    cancels: |
      Stop the entertainer search.
      vanish it
      ah leave it, we'll do games
  book_act:
    description: Book an entertainer by stage name.
    requests: |
      Please book [The Great Muddle](act_name) for [Saturday](date).
      get [bubbles & bo](act_name) for [ellie](birthday_child)'s party
      I want [Captain 7 Seas](act_name) for [two](hours=2) hours with [20](guests=20) guests.
      We've chosen our performer and want to book.
      I like to hire [Now You See Me Not](act_name) on [May 16](date), the birthday boy is [Mateo](birthday_child)
      book entertainer
      [Oscar](birthday_child) adores [Silly Sam](act_name). Reserve him.
      lock in the magician for [the 9th](date)
      Can you confirm the clown for our party?
      We have [15](guests=15) children coming and want to book the act.
      [Tricks by Trixie](act_name), [Sunday](date), [1](hours=1) hour
      ready to pay the performer's deposit
      My neighbour had [The Wizard of Wigan](act_name). Book the same.
      No one else will do, get [Oh No It Isn't](act_name).
    slots:
      act_name:
        ask: Which entertainer?
        type: text
        answers: |
          She goes by [The Balloon Lady](act_name).
          [mr oops](act_name)
          [Daisy Doodle](act_name), for [Poppy](birthday_child).
          [Smoke & Giggles](act_name). The party is [Friday](date).
          [3](hours=3) hours of [just joking](act_name)
          It's [Leo](birthday_child)'s day and he wants [Magic Max](act_name), for [12](guests=12) kids.
      birthday_child:
        ask: Whose party is it?
        type: text
        answers: |
          It's for my daughter [Amara](birthday_child).
          [little joe](birthday_child)
          [Finn](birthday_child)'s, with [Benny Bright](act_name) performing.
          [Isla Rose](birthday_child). She has [18](guests=18) friends coming.
          [zain](birthday_child), on [june 2](date)
          [Two](hours=2) hours for [Mei](birthday_child) [next Sunday](date).
      date:
        ask: What date is the party?
        type: text
        answers: |
          We're holding it on [the 23rd](date).
          [this saturday](date)
          [April 11](date), for [three](hours=3) hours.
          [Tomorrow](date). There will be [25](guests=25) guests.
          [oct 30](date) with [the last minute show](act_name)
          [Noah](birthday_child)'s party is [July 5](date), [ten](guests=10) kids.
      guests:
        ask: How many guests?
        type: number
        answers: |
          About [thirty](guests=30).
          [8](guests=8)
          [16](guests=16), for [2](hours=2) hours.
          [A dozen](guests=12), on [Wednesday](date).
          [22](guests=22), all of [ruby](birthday_child)'s class
          For [one](hours=1) hour of [Pop Goes Pete](act_name), [40](guests=40).
      hours:
        ask: For how many hours?
        type: number
        answers: |
          [One](hours=1) is plenty.
          [4](hours=4)
          [Two](hours=2), with [14](guests=14) children.
          [1.5](hours=1.5) on [March 7](date).
          [three](hours=3) of [look behind you](act_name)
          [9](guests=9) guests, [2](hours=2) hours, for [Theo](birthday_child).
    corrections: |
      Nope. Some can't come, so only [11](guests=11) kids.
      No, I'd rather have [The Amazing Almost](act_name).
      make it [3](hours=3) hours on [sunday](date)
      The child's name is [Aisha](birthday_child), not [Asha](-birthday_child).
      The entertainer is [Hat & Rabbit](act_name) and there are [24](guests=24) guests.
      not [saturday](-date), [the 30th](date)
      They'll get restless, so just [one](hours=1) hour.
      Guests [17](guests=17), hours [2](hours=2).
      no [jolly jack](act_name) performs, its [harry](birthday_child)'s birthday
      Sorry party is for [Luna](birthday_child), on [Friday](date)
      Change the date to [August 21](date).
      Hours should be [4](hours=4).
      its [2 daft dads](act_name), for [35](guests=35) people
      I changed my mind, [Fairy at Large](act_name) [next Saturday](date).
    agreements: |
      Yes, book it.
      hooray yes
      That is correct does setup count in the hours?
      Good. Can I add more guests later?
      yes is he background checked
      Right, what's the cost and the deposit?
    refusals: |
      No, don't book that.
      no thats wrong
    asides: |
      What's the largest desert?
      text Nadine we need 20 chairs
      Who invented the Rubik's cube?
      I've been up for hours wrapping.
      hold on counting replies
      No nuts allowed at the hall.
    hedges: |
      Yes, if she can come early.
      ok so what would that cost
      Sure, once the hall confirms.
      yeah we'll keep the one we booked before
    cancels: |
      Call off the entertainer.
      terminate
      oh never mind, no party act
  search_costumes:
    description: Search party costumes for hire.
    requests: |
      Show me [scary](costume_style) costumes made by [Stitch Witch](maker).
      what outfits does [the dressing up box](shop) have
      I need something to wear to a fancy dress party. Ideas?
      I want a [Rosa Vane](maker) [medieval](costume_style) costume under [40](max_price=40).
      anything [glittery](costume_style) to dress up in please
      I like to see costumes from the [Masque](maker) collection at the shop [Party 365](shop)
      costumes
      What is the maker [Ned Tully](maker)'s latest outfit?
      I have no costume yet. What's available?
      outfits below [twenty](max_price=20)
      Could I browse the fancy dress?
      Find [animal](costume_style) suits at the store [Hide & Seek](shop), max [35](max_price=35).
      id like to see some disguises
      He's really into [space](costume_style) stuff. Any costumes?
    slots:
      costume_style:
        ask: What sort of costume?
        type: text
        answers: |
          Something [funny](costume_style).
          the [victorian](costume_style) kind
          [Furry](costume_style) ones made by [Paws Up](maker).
          [Royal](costume_style). I can spend [60](max_price=60).
          [cowboy](costume_style) outfits from the shop [dress circle](shop)
          An [Ida Lowe](maker) made [gothic](costume_style) gown under [75](max_price=75).
      maker:
        ask: Any particular maker?
        type: text
        answers: |
          I hear [Needle & Sequin](maker) are good.
          [fabrika](maker)
          Sewn by [Amy Dorr](maker), hired out by [Tim Gale](shop).
          [Cape Co](maker), the [heroic](costume_style) ones.
          [tinsel](maker), up to [30](max_price=30)
          At the shop [All Change](shop), a [Bram](maker) [Viking](costume_style) outfit.
      shop:
        ask: From which shop?
        type: text
        answers: |
          [Who Am I](shop) is nearest.
          [the wardrobe](shop)
          [Sue Marsh](shop) stocks them, [Lee Kwan](maker) sews them.
          [Masks of Leeds](shop), for [25](max_price=25) or less.
          [disco](costume_style) ones at [glad rags](shop)
          Hiring from [Act 2](shop), made by [Velour](maker), [50](max_price=50) tops.
      max_price:
        ask: What's your limit?
        type: number
        answers: |
          [Forty](max_price=40).
          [15](max_price=15)
          [80](max_price=80), for an [elegant](costume_style) one.
          About [55](max_price=55). The maker should be [Harlequin](maker).
          [28](max_price=28) at the store [make believe](shop)
          For a [Pip Orr](maker) made [inflatable](costume_style) suit, [45](max_price=45).
    corrections: |
      No, I'd rather have [cute](costume_style) ones.
      The maker is [Thimble](maker) and the shop is [Quick Change](shop).
      i can go to [70](max_price=70)
      Not [scary](-costume_style), [friendly](costume_style), and under [22](max_price=22).
      I want to hire from [Frills & Spills](shop).
      change the maker to [una best](maker)
      Nope, a [Jester](maker) made [Roman](costume_style) outfit.
      Price [33](max_price=33), style [retro](costume_style).
      I changed my mind, the [Carnival](maker) collection.
      no stocked by [dress 4 fun](shop), sewn by [moth](maker), [48](max_price=48) max
      Shop should be [In Disguise](shop).
      Sorry price is [18](max_price=18) not [80](-max_price)
      Make it [tropical](costume_style) ones at the store [Big Night](shop).
      maker [lace lane](maker) and limit [65](max_price=65)
    agreements: |
      Yes, show me.
      spot on
      Fine. Who is the maker of the dragon?
      yes is the price per day
      Correct does the shop clean them?
      Good, do they come with wigs?
    refusals: |
      No, not those.
      nope mistaken
    asides: |
      When was the Battle of Hastings?
      find me a skip hire firm
      What's 38 inches in centimetres?
      Dressing up isn't really my style.
      no way am i wearing tights
      Let me reread the invitation.
    hedges: |
      ok do they have my size
      Sure, when I know the theme.
      Yeah, I think I'll wear last year's.
      yes if theyre in stock
    cancels: |
      Drop the costume search.
      quit
      never mind, i'll use a bedsheet
  hire_inflatable:
    description: Hire a named bouncy castle.
    requests: |
      I'd like to hire [The Big Bounce](castle_name) from [Friday](start_date) to [Sunday](end_date).
      reserve the [slide & splash](castle_name) castle
      Please book the inflatable [Jungle 3000](castle_name), [with a rain cover](has_cover=yes).
      We've picked our bouncy castle and want to reserve it.
      I like to rent the castle [Up and Down](castle_name) until [June 8](end_date), [no roof](has_cover=no)
      hire bouncy castle
      Grandma will cover the cost, so book the inflatable [King for a Day](castle_name).
      have the bounce house delivered [tomorrow](start_date)
      Can you reserve the inflatable for us?
      The twins want the [Castle by the Sea](castle_name) bouncer. Book it.
      inflatable [Jump for Joy](castle_name), [the 5th](start_date) to [the 6th](end_date)
      ready to pay for the jumping castle
      Book the bouncer and [put the canopy on](has_cover=yes).
      No need to show others, hire the [Shoes Off](castle_name) castle.
    slots:
      castle_name:
        ask: Which castle?
        type: text
        answers: |
          It's called [The Wobbly Tower](castle_name).
          [all fall down](castle_name)
          [Dragon's Keep](castle_name), from [Saturday](start_date).
          [Hop & Drop](castle_name). [Include the rain cover](has_cover=yes).
          [fort 12](castle_name) until [monday](end_date)
          From [May 1](start_date) to [May 2](end_date), [A Day at the Zoo](castle_name).
      start_date:
        ask: When should it be delivered?
        type: text
        answers: |
          Bring it on [the 17th](start_date).
          [next friday](start_date)
          [July 3](start_date), collected [July 5](end_date).
          [Thursday](start_date). [Open top is fine](has_cover=no).
          [today](start_date) for [higher still](castle_name)
          Gone by [Sunday](end_date), here on [Saturday](start_date), [covered](has_cover=yes).
      end_date:
        ask: When should we collect it?
        type: text
        answers: |
          Any time on [the 21st](end_date).
          [tuesday](end_date)
          [August 9](end_date), after dropping it [August 7](start_date).
          [Next Monday](end_date). It's [The Pink Palace](castle_name).
          [april 2](end_date), [no canopy](has_cover=no)
          [One More Go](castle_name) from [tomorrow](start_date) till [Wednesday](end_date).
      has_cover:
        ask: Do you want the rain cover?
        type: bool
        answers: |
          [It'll be indoors](has_cover=no).
          [leave it on](has_cover=yes), this is england
          [I don't mind a shower](has_cover=no). Deliver it [Friday](start_date).
          [The forecast is bad, so we'd better](has_cover=yes). We keep it until [the 12th](end_date).
          [we can do without](has_cover=no) on [sky high](castle_name)
          [Yes](has_cover=yes), from [June 14](start_date) to [June 15](end_date).
    corrections: |
      No, we want [The Soft Landing](castle_name).
      The party moved, so [the 10th](start_date) to [the 11th](end_date).
      actually [take the cover off](has_cover=no)
      Bring it [Thursday](start_date) instead.
      The castle is [Knights & Dragons](castle_name), [with the roof](has_cover=yes).
      dont collect [sunday](-end_date), collect [monday](end_date)
      I changed my mind, [Rocket 5](castle_name) from [Saturday](start_date).
      End date should be [September 4](end_date).
      nope [may 8](start_date) till [may 9](end_date), [uncovered](has_cover=no)
      Sorry it will rain so I [do want the canopy](has_cover=yes)
      The start date is [March 28](start_date).
      no [bounce in boston](castle_name), until [friday](end_date)
      Castle name is [Mind Your Head](castle_name).
      Delivery [today](start_date), and [add the rain cover](has_cover=yes).
    agreements: |
      Yes, reserve it.
      brill
      That is correct does the cover keep out wind?
      Good. What time is delivery?
      yes how big is the castle
      Right, can adults go on it?
    refusals: |
      No, don't reserve it.
      no thats not it
    asides: |
      How old is Windsor Castle?
      call Mr Banerjee at 4
      What's the pollen count in Dallas?
      I have to cover the flower beds.
      wait im pacing out the lawn
      No sleep for me that weekend.
    hedges: |
      Yes, if it fits through the gate.
      ok does it need a socket
      Sure, once my husband agrees.
      yeah we'll make do with the trampoline
    cancels: |
      Scrap the castle.
      deflate that plan
      I'd like to stop the hire, please.
unserved: |
  Can you print party invitations?
  i want to join your books as a magician
  How safe is a bouncy castle in wind?
  whats the fee for cancelling an entertainer
  I already booked the clown.
  my sister hired the castle
  Don't book any act.
  i dont need a costume
