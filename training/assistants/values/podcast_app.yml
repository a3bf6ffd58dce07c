flows:
  discover_shows:
    description: Find podcasts that match the listener's taste.
    requests: |
      I have a long commute now. Can you recommend a podcast?
      new shows to try
      Find me some [history](topic) podcasts.
      Are there any shows hosted by [Della Marchetti](host)?
      im really into [gardening](topic) stuff, what podcasts are there
      I want to look for a [Ravi Stroud](host) [science](topic) show rated at least [4](min_rating=4).
      What podcasts does [Tin Roof Audio](network) put out?
      I like to find [comedy](topic) podcast, [clean language only](allow_explicit=no).
      I've finished everything I follow. What else is good?
      search for [wavelength media](network) shows with [jo penn](host) presenting
      Show me [true crime](topic) series. [Swearing doesn't bother me](allow_explicit=yes).
      Could you help me discover a series to listen to?
      any [5](min_rating=5) star podcasts about [language](topic)
      [Omar Tice](host) is my favourite presenter. I have no clue what shows he does, can you check?
    slots:
      topic:
        ask: What should the show be about?
        type: text
        answers: |
          Anything [nerdy](topic) please.
          [football](topic)
          I enjoy the [political](topic) kind, especially with [Greta Amos](host) hosting.
          some [relaxing](topic) ones from [blue door](network)
          [Business](topic) shows. They need [four](min_rating=4) stars and [no bad language](allow_explicit=no).
          Something [educational](topic), since I listen with my son. [Keep it clean](allow_explicit=no).
      host:
        ask: Is there a host you like?
        type: text
        answers: |
          I could listen to [Winston Adair](host) all day.
          it should be produced by [Long Table](network)
          [Priya Colt](host), on the [Overheard](network) network.
          [sam iwu](host) and his [travel](topic) stuff
          Try [Dr. Lena Fisk](host). Only shows rated [4.5](min_rating=4.5) and up.
          A [Mick Dunleavy](host)-led [boxing](topic) show, [uncensored](allow_explicit=yes).
      network:
        ask: Which network should it come from?
        type: text
        answers: |
          They are called [Say More](network).
          from [studio 12 north](network) i guess
          [Pine & Wire](network), with [Aisha Borg](host) at the mic.
          I trust [Common Ground Radio](network) for [news](topic).
          [earshot](network), [3](min_rating=3) stars minimum
          The presenter is [Hal Yoon](host) and the publisher is [Night Owl](network). [Adult content is okay](allow_explicit=yes).
      min_rating:
        ask: What is the lowest rating you would accept?
        type: number
        answers: |
          Nothing under [four](min_rating=4) stars.
          i mostly want [nature](topic) shows
          [3.5](min_rating=3.5) is okay if [Cleo Barnes](host) presents it.
          [5](min_rating=5), and [family friendly](allow_explicit=no)
          For [scary](topic) ones, [3](min_rating=3) will do.
          At least [4.2](min_rating=4.2). I prefer [Foghorn](network) productions about [sailing](topic).
      allow_explicit:
        ask: Should I include explicit shows?
        type: bool
        answers: |
          [I don't mind a bit of cursing](allow_explicit=yes).
          [i can do without](allow_explicit=no)
          [Leave them in](allow_explicit=yes). I want something [rude](topic) anyway.
          [My kids will be listening](allow_explicit=no), so look at [Acorn Audio](network).
          [no](allow_explicit=no), and [4](min_rating=4) stars or better
          [Those are fine](allow_explicit=yes), as is anything [Bex Turay](host) hosts on [economics](topic).
    corrections: |
      No, I'd rather hear about [astronomy](topic).
      make the host [tara quince](host) and the rating [4](min_rating=4)
      Actually [filter the explicit ones out](allow_explicit=no).
      That is too strict, [3](min_rating=3) is enough.
      Not [Earshot](-network), I meant [Earworks](network).
      I changed my mind, I want [inspiring](topic) shows from [Open Window](network).
      no [swearing is fine](allow_explicit=yes), and go for [wrestling](topic)
      [Nico Ferrara](host) is who I was thinking of, he presents it.
      Network should be [Two Chairs](network), host [Ian Sato](host), topic [design](topic).
      something [lighter](topic) instead
      No Please only [5](min_rating=5) stars and [not explicit](allow_explicit=no)
      swap [sam iwu](-host) for [sara iwu](host)
      Sorry, presented by [Fay Odell](host) and made by [Marlow Sound](network).
      nope, [chess](topic), [4.5](min_rating=4.5) and above
    agreements: |
      Yes, that's what I'm after.
      ok go
      That is correct how many shows are there and are any explicit?
      Great. Who hosts the top one?
      yes and how long are the episodes
      Right, which network has the best ratings?
    refusals: |
      No, that isn't what I said.
      nah
    asides: |
      Hang on, my earbuds are not connected.
      find me a locksmith in Carlow
      I never leave ratings myself.
      Who was president of Chile in 1995?
      my sister listens at double speed
      How many ounces are in 3 pounds?
    hedges: |
      sure, if they're all free
      Okay, though I doubt there will be any.
      yeah I'll just stick to my usual show
      Fine, but will that change my feed?
    cancels: |
      Stop looking for shows.
      quit
      eh forget it, I'll ask a friend for tips
  play_episode:
    description: Play one episode of a podcast.
    requests: |
      Please start an episode for me, I know which one.
      press play on my podcast
      Play [The Long Way Round the Moon](episode) from [Small Wonders](series).
      I want to listen to the episode [Not My Problem](episode).
      put on [ask a farmer](series), the one called [mud](episode)
      Can I hear [Two Old Friends](series)' latest? [Skip the intro](skip_intro=yes).
      Start the [Cold Case Cardiff](series) episode [Room 114](episode) at [double speed](speed=fast).
      I am about to go jogging. Put an episode on.
      I like to hear [Saved by the Dog](episode), [slowly](speed=slow), because my English is not so good.
      play [bits & pieces](series) podcast
      Let me hear the [Yes Please](episode) episode of [Talking Shop](series), [normal](speed=normal) speed, [intro included](skip_intro=no).
      i want to listen to one particular episode now
      I had no time yesterday for [An Introduction to Bees](episode). Play it now.
      Open [The 6 O'Clock Ramble](series) and play it [a bit quicker](speed=fast).
    slots:
      series:
        ask: Which podcast is it from?
        type: text
        answers: |
          It's from [How Things Break](series).
          [the daily puzzle](series)
          [Letters from Lisbon](series), and the episode is [Tram 28](episode).
          the show is [well actually](series), play it [fast](speed=fast)
          I want [Going Under](episode), which is part of [Deep Water](series). [Jump past the opening](skip_intro=yes).
          [Mum & Me](series) please, at [the usual pace](speed=normal).
      episode:
        ask: Which episode would you like?
        type: text
        answers: |
          The one titled [What Happened at Pier 9](episode).
          the podcast is [Odd Jobs](series)
          [Never Again](episode). It is on [Lessons Learned](series).
          [the trouble with tulips](episode) and [keep the intro](skip_intro=no)
          Play [Part 2: The Escape](episode), [slowed down](speed=slow).
          From [Night Shift](series) I'd like [All Quiet](episode), [sped up](speed=fast).
      speed:
        ask: Slow, normal or fast playback?
        type: slow|normal|fast
        answers: |
          [Just as it was recorded](speed=normal).
          [slow](speed=slow) is good for me
          [As quick as you can](speed=fast), and [cut the intro](skip_intro=yes).
          [normal](speed=normal), its the episode [paper money](episode)
          [Take it down a notch](speed=slow). They talk so quickly on [Market Minute](series).
          [Fast](speed=fast) please. I want [Lost Luggage](episode) from [Gate 42](series).
      skip_intro:
        ask: Shall I skip the intro?
        type: bool
        answers: |
          [leave it on](skip_intro=no)
          [I have heard it a hundred times](skip_intro=yes).
          [I like the intro](skip_intro=no). Play it at [regular](speed=normal) speed.
          [straight to the talking](skip_intro=yes), and [fast](speed=fast)
          [Yes](skip_intro=yes), and make sure it's the episode [One More Thing](episode).
          [From the very start is fine](skip_intro=no), I am new to [The Map Room](series).
    corrections: |
      No, I'd rather hear [The Short Way Back](episode).
      [slower](speed=slow) please and [dont skip anything](skip_intro=no)
      Wrong show. It is [Big Wonders](series).
      I changed my mind, I want [Fire at the Mill](episode) from [Local Legends](series).
      not [tram 28](-episode), [tram 15](episode)
      I only have ten minutes so [speed it up](speed=fast).
      Actually [do skip the intro](skip_intro=yes).
      The series is [Ask a Vet](series), the episode [Fleas](episode), and speed [normal](speed=normal).
      no i heard that one, play [good enough](episode)
      No Is the podcast [Word for Word](series) and [with the intro](skip_intro=no)
      [ordinary pace](speed=normal) instead
      Make it [Stand by Your Van](episode), [fast](speed=fast).
      switch the show to [after hours](series) and [lose the opening bit](skip_intro=yes)
      Sorry, [Deep Water](episode) is the episode and [Going Under](series) is the show.
    agreements: |
      Yes, play it.
      yup thats the one
      Correct. Who is the host?
      that is right how long is it and is it explicit
      Sure. Can the speed be changed later on?
      Yes thanks, what network makes it?
    refusals: |
      No, don't play that.
      wrong
    asides: |
      Just a second, I am tying my shoes.
      whats the speed of light in miles
      I wonder how they record these.
      Text Gabriel that I'm 10 minutes late.
      the volume on this phone is awful
      Look up when the Suez Canal opened.
    hedges: |
      yes once I'm on the wifi
      Okay, how much data will it use?
      Right, I may have heard that one already.
      yeah no I'd rather have some quiet
    cancels: |
      Never mind the episode.
      halt
      I don't feel like listening any more, drop it.
  find_live_recordings:
    description: Search for live podcast recordings to attend.
    requests: |
      I would love to sit in the audience of a podcast. What is coming up?
      live tapings near me
      Are there any live recordings in [Bristol](town)?
      Find [quiz](format) tapings between [May 3rd](start_date) and [May 10th](end_date).
      whats being recorded live in [austin](town) from [friday](start_date)
      I am in [Galway](town) until [the 20th](end_date). Any podcasts on stage there?
      Look for live shows with [Nora Keane](guest) as the guest.
      I like to see some [panel](format) recording with audience in [Leeds](town).
      My partner and I want a night out. Which podcasts are touring?
      any [interview](format) tapings featuring [theo baran](guest) before [june](end_date)
      Search live [storytelling](format) events in [Santa Fe](town), [next Monday](start_date) through [next Sunday](end_date).
      Can you list podcast events that are open to the public?
      Is [Lucia Grant](guest) appearing at any taping in [Perth](town)?
      live recordings after [easter](start_date)
    slots:
      town:
        ask: Which town should I look in?
        type: text
        answers: |
          I live just outside [Ann Arbor](town).
          [dundee](town)
          In [Halifax](town), starting [tomorrow](start_date).
          [milton keynes](town), the [debate](format) type
          I will be in [Tucson](town) from [the 4th](start_date) to [the 9th](end_date).
          Wherever [Ben Oyelaran](guest) is a guest in [York](town).
      start_date:
        ask: From what date?
        type: text
        answers: |
          Any time from [March 12](start_date) on.
          it has to be in [Cork](town)
          From [this Thursday](start_date) until [the end of the month](end_date).
          [today](start_date), something [improvised](format)
          I leave on [the 18th](end_date) and arrive on [the 11th](start_date).
          I get to [Omaha](town) on [July 2nd](start_date).
      end_date:
        ask: Until what date?
        type: text
        answers: |
          No later than [Saturday](end_date).
          up to [oct 30](end_date) i think
          Until [the 25th](end_date), but not before [the 21st](start_date).
          [next wednesday](end_date), thats when i leave [bath](town)
          By [August 8th](end_date). I hope to catch [Yara Simms](guest) as the guest.
          Stop at [New Year's Eve](end_date), and only [comedy](format) ones in [Reno](town).
      format:
        ask: What kind of recording?
        type: text
        answers: |
          I like the [chatty](format) kind of thing.
          the guest should be [Paul Ekdahl](guest)
          A [trivia](format) one, somewhere in [Salem](town).
          anything [interactive](format) after [the 6th](start_date)
          An [Imogen Falk](guest) [interview](format) would be ideal.
          Some [drama](format) recordings, [Monday](start_date) to [Friday](end_date).
      guest:
        ask: Is there a guest you hope to see?
        type: text
        answers: |
          It would be a dream to see [Rosa Whitlock](guest).
          that explorer, [kai mensah](guest)
          [Denise Arrow](guest), if she comes to [Norwich](town).
          [florence hart](guest) in [florence](town)
          I'd like [Tariq Bell](guest) on a [panel](format) show before [April 1st](end_date).
          From [next week](start_date), anything with [Olga Prem](guest).
    corrections: |
      No, I'd rather go to [Swansea](town).
      make it [the 5th](start_date) to [the 12th](end_date)
      I am staying longer, until [Tuesday](end_date).
      not [york](-town), [new york](town)
      I changed my mind, I want [serious](format) ones with [Anil Moor](guest).
      The guest should be [Cora Lisle](guest) and the town [Exeter](town).
      nope, something [educational](format)
      Start from [June 9th](start_date) rather than [June 2nd](-start_date).
      No the end date is [Sunday](end_date) and Start is [Thursday](start_date), in [Boise](town)
      id prefer to see [max delorme](guest)
      Try [quiz](format) tapings in [Hull](town) instead.
      [Derby](town), from [tonight](start_date)
      Sorry, my trip moved. I arrive [the 23rd](start_date).
      change the format to [debate](format) and finish on [may 30](end_date)
    agreements: |
      Yes, those details are right.
      sounds good
      Correct. How much are the tickets usually?
      yes is there step free access at those places
      That's right who else is a guest?
      Fine. Will the episode be in the app afterwards?
    refusals: |
      No, that's not correct.
      no dont
    asides: |
      Let me ask my partner which days she's free.
      how far is Saturn from the sun
      I have never been to one of these.
      Find me a roofer in Kendal.
      do they let you clap
      What did Brent crude close at on the 3rd?
    hedges: |
      ok, when my dates are fixed
      Yes, maybe, I'm still unsure about the town.
      sure but are they evening events
      Alright, I guess I'll just listen at home.
    cancels: |
      Call off the search for live shows.
      oh skip it
      Terminate this request.
  book_taping:
    description: Book seats at a live podcast recording.
    requests: |
      I want to reserve seats for a live taping.
      tickets for the podcast recording pls
      Book [two](number_of_seats=2) seats for [An Evening with the Neighbours](event_name).
      I need tickets to [Live at Last](event_name) at [The Corn Exchange](name_of_venue).
      get me into [100 Episodes & Counting](event_name), [front row](section=front)
      I like to book [4](number_of_seats=4) places in [Victoria Hall](name_of_venue) for the recording.
      My favourite show is taping next month. Please get me in.
      Reserve [Stories by Firelight](event_name) for [three](number_of_seats=3). [We need a wheelchair space](needs_wheelchair_space=yes).
      [one](number_of_seats=1) ticket for [say that again](event_name), [the cheapest](section=balcony)
      Can I buy admission to the [Old Fire Station](name_of_venue) taping of [Nobody Asked](event_name)?
      I've decided which recording to attend, so let's book.
      Please book [The Big Belfast Quiz](event_name), [5](number_of_seats=5) seats in the [middle](section=middle), [no wheelchair space](needs_wheelchair_space=no).
      seats for [wheels in motion](event_name) please, no rush
      There is a taping at [Studio 54B](name_of_venue) and I want to book it for [six](number_of_seats=6) of us.
    slots:
      event_name:
        ask: What is the event called?
        type: text
        answers: |
          It's billed as [One Night Only](event_name).
          [the great podcast picnic](event_name)
          [Tea & Scandal Live](event_name), at [The Lantern](name_of_venue).
          we are [3](number_of_seats=3) for [ask me anything](event_name)
          The [Empire Rooms](name_of_venue) is hosting it and it's called [Last Words](event_name). [Up close](section=front) please.
          [Murder at Teatime](event_name). I [use a wheelchair](needs_wheelchair_space=yes).
      name_of_venue:
        ask: Which venue is it at?
        type: text
        answers: |
          They are doing it in [St Anne's Hall](name_of_venue).
          i need [four](number_of_seats=4) seats
          At [The Hat Factory](name_of_venue), in the [balcony](section=balcony).
          [pier 3 theatre](name_of_venue), for [2](number_of_seats=2) people
          [Off the Record](event_name) is on at [The Glasshouse](name_of_venue).
          [Crown & Anchor](name_of_venue). Just [one](number_of_seats=1) seat, [an ordinary chair is fine](needs_wheelchair_space=no).
      number_of_seats:
        ask: How many seats?
        type: number
        answers: |
          There will be [seven](number_of_seats=7) of us.
          [just me](number_of_seats=1)
          [2](number_of_seats=2), [right by the stage](section=front).
          [five](number_of_seats=5) and [one of us is in a wheelchair](needs_wheelchair_space=yes)
          I need [3](number_of_seats=3) for [The Final Episode](event_name).
          [Eight](number_of_seats=8) seats at [Union Chapel Annex](name_of_venue), [upstairs](section=balcony).
      section:
        ask: Front, middle or balcony?
        type: front|middle|balcony
        answers: |
          [Not too near and not too far](section=middle).
          its at [the playhouse](name_of_venue)
          [Front](section=front) please, [two](number_of_seats=2) together.
          [up top](section=balcony), [we can all manage stairs](needs_wheelchair_space=no)
          The [middle](section=middle), with [room for my wheelchair](needs_wheelchair_space=yes).
          [The best seats you have](section=front) for [Hello Again](event_name).
      needs_wheelchair_space:
        ask: Do you need a wheelchair space?
        type: bool
        answers: |
          [Regular seats are fine](needs_wheelchair_space=no).
          [my dad will need one](needs_wheelchair_space=yes)
          [That would help a lot](needs_wheelchair_space=yes). Put us at the [front](section=front).
          [we can do without](needs_wheelchair_space=no), its [4](number_of_seats=4) of us
          [No](needs_wheelchair_space=no). The venue is [Albion Works](name_of_venue), by the way.
          [Please keep one](needs_wheelchair_space=yes), and [3](number_of_seats=3) seats in total in the [centre](section=middle).
    corrections: |
      Nope. My sister can't come, so only [2](number_of_seats=2).
      change the venue to [the drill hall](name_of_venue) and seats to [5](number_of_seats=5)
      I'd rather sit [upstairs](section=balcony).
      Actually we [do need the wheelchair space](needs_wheelchair_space=yes), and at the [front](section=front).
      No, I want [Two Nights Only](event_name).
      [6](number_of_seats=6) not [4](-number_of_seats)
      The event is [Questions from the Floor](event_name) and it's held at [Riverside 2](name_of_venue).
      [drop the wheelchair spot](needs_wheelchair_space=no)
      No we are [three](number_of_seats=3) persons, [Middle](section=middle) section, [without wheelchair](needs_wheelchair_space=no)
      it moved to [The Tabernacle](name_of_venue)
      I changed my mind, I want [Best of Brighton](event_name), [closest to the stage](section=front).
      not [the lantern](-name_of_venue) but [the lighthouse](name_of_venue)
      Make it [one](number_of_seats=1) ticket in the [balcony](section=balcony).
      sorry, [talk soon](event_name) for [nine](number_of_seats=9)
    agreements: |
      Yes, book them.
      perfect thank you
      That is correct what is the cost and is there a ramp?
      Good. Who is the guest that night?
      yes how many seats does the venue have
      Confirmed, can you see well from the balcony?
    refusals: |
      No, do not book that.
      thats not right at all
    asides: |
      Give me a moment to count heads.
      who wrote Middlemarch
      My chair at home is so uncomfortable.
      Check the status of parcel 88213.
      i hope they do a q and a
      Is it raining in Nairobi?
    hedges: |
      sure, once my brother agrees
      ok so what would that cost
      Yes, but only if we can sit together.
      Yeah, I think I'll wait for the recording to come out.
    cancels: |
      Forget the tickets.
      withdraw
      I would like to abandon this booking, thank you.
unserved: |
  I want to upload my own podcast.
  delete my listening history
  Is there a booking fee for live recordings?
  how long do tapings usually last
  I already listened to that episode.
  my wife booked the seats last night
  Don't play anything right now.
  i dont want any podcast recommendations
