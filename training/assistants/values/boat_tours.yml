flows:
  search_trips:
    description: This flow lets users see which boat trips leave from a harbour.
    requests: |
      What sort of boat trips are there?
      We're spending a week near [Tenby](harbour). Are there any [seal watching](theme) trips?
      [dog friendly](dog=yes) boat rides from [mallaig](harbour)
      Please show me [two](hours=2)-hour [sunset](theme) cruises.
      I'd like to get out on the water but don't know what the options are.
      anything under [3](hours=3) hours
      Could you find a [lighthouse](theme) trip out of [Bar Harbor](harbour)? We [aren't bringing the dog](dog=no).
      list [fishing](theme) trips
      I have [four](hours=4) hours to spare in [Port Isaac](harbour) and [my spaniel is with me](dog=yes). What's available?
      What sails from [Pier 17](harbour)?
    slots:
      harbour:
        ask: Where would you like to sail from?
        type: text
        answers: |
          The nearest to us is [Wells-next-the-Sea](harbour).
          [oban](harbour)
          From [Fisherman's Quay](harbour), if anything leaves there.
          [Dingle](harbour). We're hoping for [dolphins](theme).
          No more than [one](hours=1) hour, starting at [Town Steps](harbour).
          [whitby](harbour) and [the dog's coming](dog=yes)
      theme:
        ask: What kind of trip interests you?
        type: text
        answers: |
          The children would love [pirates](theme).
          something with [caves](theme)
          I'm keen on [local history](theme).
          [Bird watching](theme), for about [five](hours=5) hours.
          [No pets with us](dog=no). We'd like [sightseeing](theme) from [Poole](harbour).
          [shipwrecks](theme), out of [key largo](harbour)
      hours:
        ask: How many hours at most?
        type: number
        answers: |
          I think [three](hours=3) would be plenty.
          [6](hours=6)
          no longer than [a couple](hours=2)
          [An hour](hours=1) only. It [has to allow dogs](dog=yes).
          Up to [eight](hours=8) if it's [whale watching](theme).
          I haven't decided, but we'd leave from [St Ives](harbour).
      dog:
        ask: Does the boat need to take dogs?
        type: bool
        answers: |
          [It does](dog=yes), we have a labrador.
          [no dog](dog=no)
          [That doesn't matter to us](dog=no).
          [Yes](dog=yes). He'll only sit still for [two](hours=2) hours.
          [nope](dog=no), just want [island hopping](theme) from [split](harbour)
          [We can't leave her behind](dog=yes). Try [Looe](harbour).
    corrections: |
      Try [Padstow](harbour) instead, please.
      not [fishing](-theme), [wildlife](theme), and max [2](hours=2) hours
      Sorry, we [will have the puppy with us](dog=yes).
      We could manage [five](hours=5) hours.
      No, from [North Dock](harbour), and [dogs needn't be allowed](dog=no).
      [stargazing](theme) rather
      I said [Newport](harbour), not [Newquay](-harbour).
      Make it [castles](theme) from [Seahouses](harbour), [three](hours=3) hours at the outside.
      [1](hours=1) hr, [dogs allowed](dog=yes)
      Could you look for [fireworks](theme) trips leaving [Cowes](harbour)?
    agreements: |
      Yes, show me those.
      thats right, cheers
      Exactly. Do they run all year?
    refusals: |
      No, that's not what I want.
      stop, dont search
    asides: |
      I do get a little seasick.
      is it colder out on the water
      Wait a moment while I look at the map.
      Are these all your own boats?
  book_trip:
    description: Book places on a scheduled boat tour.
    requests: |
      I would like to reserve places on one of your tours.
      Please book [four](passengers=4) [upper deck](deck=upper) places on the [Puffin Express](tour).
      [2](passengers=2) tickets for the [10:30](departure) boat
      Good afternoon. A friend recommended [Seven Bridges](tour), and I'd like to book it [with the audio guide](audio_guide=yes).
      book boat
      Can you get [three](passengers=3) of us on the sailing at [half past 4 in the evening](departure)? We'd like to sit [downstairs](deck=lower).
      put me down for [round the rock](tour), [no headset](audio_guide=no)
      I want [one](passengers=1) ticket for [Harbour Lights](tour) at [8 pm](departure).
      We'll take [six](passengers=6) seats [up top](deck=upper), please.
      id like to pay for the [smugglers coast](tour) tour
    slots:
      tour:
        ask: Which tour would you like?
        type: text
        answers: |
          The leaflet calls it [Above and Below](tour).
          [estuary explorer](tour)
          We have settled on [Route 2](tour), thank you.
          [Morning Tide](tour), for [five](passengers=5).
          The [1:15](departure) sailing of [Three Islands](tour). [Audio guides would be good](audio_guide=yes).
          [the big loop](tour) on the [lower](deck=lower) deck
      departure:
        ask: Which departure time?
        type: text
        answers: |
          We should make the [quarter past nine](departure).
          [14:00](departure)
          Is there one at [six in the evening](departure)? That would be ideal.
          [11 am](departure), please. It's for [two](passengers=2).
          [noon](departure), [top deck](deck=upper), [no commentary](audio_guide=no)
          I'd like [Gull Point](tour) at [3.45](departure).
      passengers:
        ask: How many passengers?
        type: number
        answers: |
          We are [seven](passengers=7), counting the baby.
          just [1](passengers=1)
          [My wife and I](passengers=2).
          [Ten](passengers=10), all on the [upper](deck=upper) deck.
          There's [no need for audio guides](audio_guide=no). There are [three](passengers=3) of us.
          [4](passengers=4) on the [5pm](departure) [city by water](tour)
      deck:
        ask: Upper or lower deck?
        type: upper|lower
        answers: |
          [Lower](deck=lower), in case it rains.
          [upstairs](deck=upper)
          We would prefer the [upper](deck=upper) one.
          [Down below](deck=lower), on the [12:40](departure).
          [upper](deck=upper) for [8](passengers=8) [with headsets](audio_guide=yes)
          Whichever is quieter. The tour is [Last Light](tour).
      audio_guide:
        ask: Would you like audio guides?
        type: bool
        answers: |
          [Yes](audio_guide=yes), that sounds interesting.
          [we'll pass](audio_guide=no)
          [I'd rather just enjoy the view](audio_guide=no).
          [Please](audio_guide=yes), for all [five](passengers=5) of us.
          [No, thanks](audio_guide=no). Could we have the [lower](deck=lower) deck at [ten past two](departure)?
          [sure](audio_guide=yes), its for [old docks](tour)
    corrections: |
      We won't make [10:30](-departure). Please book [12:30](departure).
      its [5](passengers=5) of us and we want the [top](deck=upper)
      No, the tour is [Wild Shores](tour).
      Please [take the audio guides off](audio_guide=no).
      Change it to [Four Forts](tour) at [half past one](departure) for [two](passengers=2).
      [lower](deck=lower) deck actually
      [Three](passengers=3) rather than [two](-passengers), and we [will have the commentary](audio_guide=yes).
      not [route 2](-tour), [route 4](tour), at [9am](departure)
      Could we go at [6:15 pm](departure)?
      We'd be warmer [downstairs](deck=lower), and we [don't need headsets](audio_guide=no).
    agreements: |
      Yes, book those for us.
      Great. How early should we be at the jetty?
      yes ta
    refusals: |
      No, don't book it just yet.
      no thats not right
    asides: |
      Is there a toilet on board?
      hang on asking the others
      The children are very excited.
      What language is the guide in?
  private_charter:
    description: Hire a whole boat for a private occasion.
    requests: |
      Can we have a boat all to ourselves?
      I'd like to charter the [Lady Eleanor](boat) for a [retirement party](occasion).
      private boat for [20](guests=20) on [july 4](date)
      My parents have been married forty years. I want to hire a [skippered](skipper=yes) boat for their [anniversary](occasion).
      charter enquiry
      Could we take [Second Wind](boat) out privately [this Sunday](date)? [I'll steer her myself](skipper=no).
      need a whole boat for a [hen do](occasion), [12](guests=12) people
      We would like exclusive use of a vessel on [the 2nd of August](date).
      Please arrange a private [thirty](guests=30)-guest [birthday](occasion) cruise [with a captain](skipper=yes).
      is [kingfisher 2](boat) free to hire privately
    slots:
      boat:
        ask: Which boat would you like?
        type: text
        answers: |
          We liked the look of [Time and Tide](boat).
          the [marigold](boat)
          [Spirit of Lorne](boat), if she is free.
          [Happy Days](boat), on [Saturday the 12th](date).
          There will be [eighteen](guests=18), so the [Osprey](boat), [with crew](skipper=yes).
          [no worries](boat), its for a [stag weekend](occasion)
      occasion:
        ask: What is the occasion?
        type: text
        answers: |
          It's my niece's [graduation](occasion).
          [team outing](occasion)
          We are planning a small [memorial](occasion).
          An [engagement](occasion). We expect [twenty-five](guests=25) guests.
          a [reunion](occasion) on [sept 9th](date)
          [No need for a skipper](skipper=no). It's only a [family day out](occasion) on the [Curlew](boat).
      date:
        ask: On what date?
        type: text
        answers: |
          We were thinking of [Midsummer Day](date).
          [21/6](date)
          It has to be [a week on Friday](date).
          [May 30th](date), for a [product launch](occasion).
          [tomorrow](date), [6](guests=6) of us, [we'll drive](skipper=no)
          That depends on when [Blue Heron](boat) is free.
      guests:
        ask: How many guests will be aboard?
        type: number
        answers: |
          About [forty](guests=40), I should think.
          [15](guests=15)
          weve invited [a dozen](guests=12)
          [Nine](guests=9). We [will need someone at the helm](skipper=yes).
          It's a [wedding](occasion) with [55](guests=55) guests on [the 17th](date).
          [8](guests=8) on the [swift](boat)
      skipper:
        ask: Do you need a skipper?
        type: bool
        answers: |
          [Definitely](skipper=yes), none of us can sail.
          [no](skipper=no) ive got a licence
          [We can handle her ourselves](skipper=no).
          [Yes, please](skipper=yes). The date is [3 October](date).
          [we do](skipper=yes), its a [leaving do](occasion) for [22](guests=22)
          [No](skipper=no). We will take [Little Tern](boat), which I know well.
    corrections: |
      The numbers have gone up to [thirty-five](guests=35).
      No, it's a [christening](occasion), on [the 9th](date).
      [sea breeze](boat) instead of [marigold](-boat)
      We had better [have a skipper](skipper=yes) after all.
      Please move it to [next Saturday](date) and put [sixteen](guests=16) guests.
      [no captain](skipper=no), [7](guests=7) guests
      It isn't a [birthday](-occasion), it's a [proposal](occasion).
      We'd like [Morning Star](boat) on [June 1](date), [crewed](skipper=yes).
      date should be [the 26th](date)
      Put it down as a [client evening](occasion) aboard the [Countess](boat).
    agreements: |
      Yes, please reserve her.
      All correct. May we bring decorations?
      yep go for it
    refusals: |
      No, I need to think it over.
      forget it
    asides: |
      It's meant to be a surprise.
      do you take a deposit
      Let me find the guest list.
      How old is that boat?
  order_photos:
    description: Order prints of the souvenir photo taken on board.
    requests: |
      Someone took our picture as we boarded. Can I buy it?
      I'd like [two](copies=2) [framed](framed=yes) prints of our photo from the [Osprey](boat).
      souvenir photo
      send [3](copies=3) copies of our boat pic to [dana whitlock](recipient)
      We had a wonderful time on [Island Rose](boat). How do I order the photograph?
      Could you post an [unframed](framed=no) print to [Mrs Adeyemi](recipient)?
      want the onboard photo [in a frame](framed=yes)
      Please print [five](copies=5) of the group shot from [Wave Dancer](boat) for [Tom Okafor](recipient).
      I would like [one](copies=1) copy of the picture your crew took.
      buy my trip photo from the [pride of kent](boat), [no frame](framed=no)
    slots:
      boat:
        ask: Which boat were you on?
        type: text
        answers: |
          I believe she was called [Fair Enough](boat).
          [cormorant](boat)
          We were aboard the [Valley Queen III](boat).
          The [Skylark](boat). I'd like [four](copies=4) prints.
          [golden hour](boat), and address it to [li wen](recipient)
          [Framed would be nice](framed=yes). It was the [Maid of the Loch](boat).
      copies:
        ask: How many prints?
        type: number
        answers: |
          [One](copies=1) will be enough.
          [6](copies=6) pls
          I'd better have [three](copies=3), for the grandparents.
          [Two](copies=2), and [don't bother with frames](framed=no).
          Send [half a dozen](copies=6) to [Priya Raman](recipient).
          [10](copies=10) of the one from [sandpiper](boat), [framed](framed=yes)
      recipient:
        ask: Whose name should go on the parcel?
        type: text
        answers: |
          Please address it to [Gordon MacAuley](recipient).
          [ines duarte](recipient)
          Mine, which is [Hope Baker](recipient).
          [Dr Sato](recipient). She'd like [two](copies=2).
          my nan, [edie marsh](recipient), and [frame it](framed=yes)
          It's for [Yusuf Kaya](recipient), who was with us on the [Petrel](boat).
      framed:
        ask: Would you like them framed?
        type: bool
        answers: |
          [Yes, I would](framed=yes).
          [just the prints](framed=no)
          [No](framed=no), they're going in an album.
          [Framed is fine](framed=yes). Make it [three](copies=3).
          [no need](framed=no), send to [carl jensen](recipient)
          [Yes](framed=yes), [both](copies=2) of them. We sailed on [Northern Light](boat).
    corrections: |
      I only need [one](copies=1).
      It should go to [Anna Reilly](recipient), not [Hannah Reilly](-recipient).
      [no frames](framed=no) and [4](copies=4) copies
      Sorry, we were on the [Guillemot](boat).
      Please [do frame them](framed=yes), and send them to [Mr Petrov](recipient).
      boat was [early bird](boat) not [skylark](-boat), and i want [2](copies=2)
      Make that [eight](copies=8) [plain](framed=no) prints for [Joy Mensah](recipient).
      I'd like it [with a frame](framed=yes) after all.
      name is [sam de vries](recipient)
      No, [five](copies=5) prints, from the [Atlantic Belle](boat).
    agreements: |
      Yes, order them please.
      Good. How long will the post take?
      correct
    refusals: |
      No, I don't want them now.
      nah cancel that
    asides: |
      I hope my eyes were open.
      are they glossy or matt
      Give me a second to find the ticket.
      The photographer was very kind.
  sailing_status:
    description: Says whether boats are running in today's conditions.
    requests: |
      Are the boats going out today?
      its really windy, still sailing?
      sailing status
      We're about to drive over. Has anything been called off?
      Is the sea too rough for trips this morning?
      any cancellations cos of the fog
      Could you confirm that tours are operating as normal?
      I heard there's a gale warning. Are you still running?
      are you stuck in port today
      Has the storm stopped your departures?
unserved: |
  I'd like to sell my dinghy.
  are you hiring deckhands
  What fuel do the tour boats use?
  We don't want a charter, I was just admiring the boat.
