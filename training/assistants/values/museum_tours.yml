flows:
  search_tours:
    description: Find guided museum tours.
    requests: |
      I get lost in big museums. Are there tours I could choose from?
      what guided tours exist
      Find me a tour in [Athens](city).
      I'm looking for some [medieval](theme) tours, [step-free](step_free=yes).
      any tours guided by [Helena Marsh](guide)
      I like to find [science](theme) tour in [Munich](city), [a quick one](length=short).
      [Anton Reid](guide) is my favourite guide. What is he leading in [Oxford](city)?
      Can you suggest a museum tour for my parents?
      we're really into [maritime](theme) stuff, any tours
      Show me a [Bisi Clarke](guide)-led [ancient](theme) tour that lasts [all day](length=full_day).
      As a first step, I just want to see which tours there are in [Cairo](city).
      options for museum tours pls
      Search for [half day](length=half_day) tours. [Stairs are no problem](step_free=no).
      Do any museums run [gruesome](theme) tours?
    slots:
      city:
        ask: Which city are you visiting?
        type: text
        answers: |
          We'll be in [Mexico City](city).
          [york](city)
          [Berlin](city), for something [military](theme).
          in [florence](city) with [gina rossi](guide)
          [Boston](city). We have a pram so [no stairs](step_free=yes).
          I only have [an hour](length=short) in [Madrid](city).
      theme:
        ask: What theme interests you?
        type: text
        answers: |
          Anything [royal](theme) please.
          it should be in [Prague](city)
          The [dinosaur](theme) kind, and [keep it brief](length=short).
          some [fashion](theme) ones by [lucie amar](guide)
          Something [industrial](theme) in [Sheffield](city), [with lifts](step_free=yes).
          A [Tom Eze](guide) [Roman](theme) tour would be great.
      guide:
        ask: Would you like a particular guide?
        type: text
        answers: |
          Friends told me to ask for [Dr. Ilan Moss](guide).
          her name is [petra vance](guide)
          [Carlos Whitty](guide), in [Lima](city).
          [may sutton](guide) for a [whole day](length=full_day)
          [Jon Harker](guide) does good [spooky](theme) tours.
          With [Asha Bell](guide) in [Delhi](city). [Steps are fine](step_free=no).
      length:
        ask: Short, half day or full day?
        type: short|half_day|full_day
        answers: |
          [A morning's worth](length=half_day).
          i want [Rory Tate](guide) as the guide
          [Short](length=short), and [wheelchair friendly](step_free=yes).
          [the longest you have](length=full_day) in [rome](city)
          [Half day](length=half_day), on something [artistic](theme).
          [Full day](length=full_day) with [Nina Falk](guide) in [Oslo](city).
      step_free:
        ask: Does it need to be step-free?
        type: bool
        answers: |
          [I don't mind stairs](step_free=no).
          [my mum uses a walker](step_free=yes)
          [That is essential](step_free=yes), and [not long](length=short).
          [we're all fit](step_free=no), just find [viking](theme) ones
          [Yes](step_free=yes), in [Toronto](city).
          [Either is fine](step_free=no), if [Sal Medina](guide) leads it for [half a day](length=half_day).
    corrections: |
      No, I'd rather do [Egyptian](theme).
      [naples](city) and [full day](length=full_day)
      I hurt my ankle so [it must avoid steps](step_free=yes).
      Not [Anton Reid](-guide), [Antonia Reid](guide).
      The kids won't last. [The quickest one](length=short).
      I changed my mind, I want [space](theme) tours in [Houston](city).
      no [stairs are ok](step_free=no), and with [leo brand](guide)
      We are going to [Krakow](city) instead.
      No the Guide is [Mira Osei](guide), theme [textile](theme), [half day](length=half_day)
      something [quirky](theme) instead
      Change the city to [Seville](city) and make it [step-free](step_free=yes).
      id like [Walt Ingram](guide) to take us
      Sorry, [Sydney Cole](guide) is the guide and [Adelaide](city) is the city.
      nope [modern](theme), [morning to evening](length=full_day)
    agreements: |
      Yes, look for that.
      yep fine
      That is right is there a ramp at the entrance?
      Good. Who guides the shortest one?
      yes do they include audio guides
      Correct, how big are the groups?
    refusals: |
      No, I didn't say that.
      no its wrong
    asides: |
      Just a moment, I'm finding my itinerary.
      when did Napoleon die
      I did 12000 steps yesterday.
      Find me a dry cleaner in Soho.
      museums make me sleepy
      What's the dialling code for Peru?
    hedges: |
      ok if they're in English
      Sure, once our flights are booked.
      Yes, well, I'm not convinced.
      yeah we might just wander round alone
    cancels: |
      Quit the tour search.
      oh don't bother
      Suspend this, I no longer need it.
  book_tour:
    description: Book a museum tour by name.
    requests: |
      I know which tour we want. Please reserve it.
      book a guided tour
      Book [Behind Closed Doors](tour_name) for me.
      I'd like [4](party_size=4) places on [A Night at the Mint](tour_name).
      reserve [10 objects in 60 minutes](tour_name) at [the city museum](museum)
      I like to book [Kings & Queens](tour_name) on [Thursday](tour_date), [just for our group](is_private=yes).
      Get us on the [Museum of Lost Things](museum) tour [Mind the Gap](tour_name).
      We are ready to pay for the tour we discussed.
      [two](party_size=2) for [dead and buried](tour_name) [tomorrow](tour_date), [joining others is fine](is_private=no)
      Can I reserve a tour at [Harbour House](museum) for [May 6th](tour_date)?
      put our names on the tour list
      My grandad was a private in the army, so please book [Life in the Trenches](tour_name).
      Sign up [six](party_size=6) people for [The Road to Rome](tour_name).
      I want [Look Closer](tour_name), the one [The Wren Collection](museum) runs.
    slots:
      tour_name:
        ask: What is the tour called?
        type: text
        answers: |
          It's [The Best of the Basement](tour_name).
          [hands on](tour_name)
          [Gold & Glory](tour_name) at [The Treasury Museum](museum).
          [1066 and after](tour_name), for [3](party_size=3)
          On [Saturday](tour_date) we want [Mummies by Torchlight](tour_name), [privately](is_private=yes).
          [Science Works](museum) offers it as [What If](tour_name).
      museum:
        ask: At which museum?
        type: text
        answers: |
          At the [National Museum of Toys](museum).
          there are [five](party_size=5) of us
          [The Old Gaol](museum), on [the 17th](tour_date).
          [rail & sail](museum), the tour is [full steam ahead](tour_name)
          [Small Wonders](tour_name) takes place in [Ashby Hall](museum).
          [Museum 21](museum). [A shared tour is okay](is_private=no), we are [2](party_size=2).
      tour_date:
        ask: For which date?
        type: text
        answers: |
          We are free on [July 11th](tour_date).
          [next monday](tour_date) works
          [Friday](tour_date), for [eight](party_size=8) people.
          [the 2nd](tour_date) and [no strangers please](is_private=yes)
          We visit [The Clock House](museum) on [Sunday](tour_date).
          [Today](tour_date) if [Off Limits](tour_name) has room for [one](party_size=1).
      party_size:
        ask: How many people?
        type: number
        answers: |
          [Me and my two sons](party_size=3).
          we want to come on [April 19](tour_date)
          [12](party_size=12), as a [private group](is_private=yes).
          [just myself](party_size=1), on [wednesday](tour_date)
          [Four](party_size=4) for [Secrets of the Nile](tour_name).
          We are [7](party_size=7), going to [Fort Amity](museum) [this weekend](tour_date).
      is_private:
        ask: Should it be a private tour?
        type: bool
        answers: |
          [I don't mind other people](is_private=no).
          [we'd like the guide to ourselves](is_private=yes)
          [The public one is fine](is_private=no), for [2](party_size=2).
          [keep it just us](is_private=yes), on [the 30th](tour_date)
          [No](is_private=no), the usual [Start Here](tour_name) tour.
          [That would be nicer](is_private=yes), as we are [nine](party_size=9) and [The Glass Works](museum) gets crowded.
    corrections: |
      Nope. Grandma is staying home, so only [3](party_size=3).
      [sunday](tour_date) and [make it private](is_private=yes)
      No, I'd rather take [Open Doors](tour_name).
      The museum is [The County Museum](museum), not [the city museum](-museum).
      That costs too much, [we'll go with the crowd](is_private=no).
      I changed my mind, I want [Made in Sheffield](tour_name) at [Steel Yard](museum).
      [5](party_size=5) people on [the 23rd](tour_date)
      no the day after, [june 7](tour_date)
      No Date is [Tuesday](tour_date), persons [two](party_size=2), [not private](is_private=no)
      its held at [the pump room](museum)
      Change the tour to [Bones & Stones](tour_name) for [ten](party_size=10).
      [6](party_size=6) not [4](-party_size)
      Make it [Time Flies](tour_name), [exclusively for us](is_private=yes).
      sorry [war rooms north](museum), [tomorrow](tour_date)
    agreements: |
      Yes, book the tour.
      that'll do nicely
      That is correct who is the guide and is it step-free?
      Fine. How long does it last?
      yes how much more is a private one
      Great, when does the museum open?
    refusals: |
      No, don't book it.
      no thats not ours
    asides: |
      Let me check with the others.
      who won Wimbledon in 1992
      I like to keep my email private.
      Order more printer paper from Staples.
      will there be somewhere to sit
      How high is the Shard?
    hedges: |
      yes provided it's indoors
      Okay, where would we meet?
      Sure, as soon as my sister replies.
      fine, I think we'll skip the tour
    cancels: |
      Scrap the tour booking.
      retract
      leave it, I'll ask at the desk
  find_audio_guides:
    description: Search self-guided audio tours.
    requests: |
      I prefer to go round with headphones. What recordings do you have?
      browse audio guides
      Find an audio guide narrated by [Joanna Pryce](narrator).
      Are there any [funny](tone) audio tours under [30](max_minutes=30) minutes?
      audio guides written by [Malik Stone](author)
      I like to see [scholarly](tone) audio guides with [4](min_rating=4) stars.
      Show me recordings [Edwin Cho](author) wrote and [Bel Farris](narrator) reads.
      Is there something I can listen to on my phone in the galleries? Show me the choices.
      any [Ray Dunne](narrator)-voiced [dramatic](tone) guides
      I have [45](max_minutes=45) minutes. Which audio tours rated [4.5](min_rating=4.5) would fit?
      [Cleo Barr](author) is my favourite historian. Has she scripted any audio guides?
      need a recommendation for a self guided tour
      Look for something [light](tone) to listen to in the museum.
      Search audio tours read by [Sam Okoye](narrator), [an hour](max_minutes=60) at most.
    slots:
      narrator:
        ask: Whose voice would you like?
        type: text
        answers: |
          I love listening to [Fiona Blythe](narrator).
          it should be written by [Hugh Amari](author)
          [Desmond Pike](narrator), in something [serious](tone).
          [lola finn](narrator) reading a script by [ed kwan](author)
          Read by [Ines Varga](narrator), no longer than [20](max_minutes=20) minutes.
          [Otis Reed](narrator), with [five](min_rating=5) stars.
      author:
        ask: Who should have written it?
        type: text
        answers: |
          Preferably [Professor Ann Leckie-Shaw](author).
          [noel tran](author)
          [Rita Gould](author), with [Ben Achebe](narrator) narrating.
          one of [yann morel](author)'s [witty](tone) ones
          The voice should be [Kay Dorsey](narrator) and the text by [Umar Flint](author).
          By [Tess Olin](author), [3](min_rating=3) stars up, [40](max_minutes=40) minutes tops.
      tone:
        ask: What tone do you prefer?
        type: text
        answers: |
          Something [relaxed](tone), please.
          the [chatty](tone) type
          [Detailed](tone) ones, up to [90](max_minutes=90) minutes.
          anything [poetic](tone) spoken by [ava lund](narrator)
          I like [Gil Harrow](author)'s [lively](tone) scripts.
          [Simple](tone), for my kids, and rated [4](min_rating=4) or more.
      max_minutes:
        ask: How many minutes at most?
        type: number
        answers: |
          [Half an hour](max_minutes=30).
          at least [4](min_rating=4) stars
          [50](max_minutes=50) minutes, [3.5](min_rating=3.5) stars.
          [15](max_minutes=15), and [upbeat](tone)
          Up to [75](max_minutes=75) if [Nora Velde](narrator) is the voice.
          [Twenty five](max_minutes=25). I want one [Paul Esty](author) wrote.
      min_rating:
        ask: What minimum rating?
        type: number
        answers: |
          [Three](min_rating=3) would be acceptable.
          only [5](min_rating=5) star ones
          [4](min_rating=4), and under [35](max_minutes=35) minutes.
          [4.5](min_rating=4.5), something [calm](tone)
          [Two](min_rating=2) is fine when it's narrated by [Cy Walsh](narrator).
          [Four](min_rating=4) stars, authored by [Lin Baxter](author), [60](max_minutes=60) minutes.
    corrections: |
      No, I'd rather have [playful](tone).
      [25](max_minutes=25) minutes and [5](min_rating=5) stars
      The narrator should be [Joan Price](narrator), not [Joanna Pryce](-narrator).
      We are in a rush, so only [10](max_minutes=10) minutes.
      Other way round. [Bel Farris](author) wrote it and [Edwin Cho](narrator) reads.
      I changed my mind, I want [formal](tone) ones by the writer [Ida Munro](author).
      no id like to hear [gus patel](narrator)
      [3](min_rating=3) stars is enough
      No Author is [Remi Cole](author), rating [4](min_rating=4), max [55](max_minutes=55)
      something [spooky](tone) instead
      Make it [warm](tone), voiced by [Hattie Young](narrator).
      one that [omar leigh](author) penned
      Change the limit to [80](max_minutes=80) and the tone to [factual](tone).
      nope, [dina ross](narrator) narrating, [4.8](min_rating=4.8) rating
    agreements: |
      Yes, find them.
      uh huh thats right
      Correct. Who narrates the top one?
      yes do they work offline
      Good how long is the shortest?
      That's it. Is there a live tour like that too?
    refusals: |
      No, that's off.
      not right
    asides: |
      Hang on, my battery is low.
      how many minutes are in 3 days
      I hate the sound of my own voice.
      Find me a tailor in Leith.
      earbuds never stay in my ears
      Who is the mayor of Lyon?
    hedges: |
      sure if they're free
      Okay, would I need an app?
      Yes, in a bit, I'm parking.
      yeah I'll just read the signs
    cancels: |
      Never mind the audio guides.
      terminate
      I'm done looking, stop.
  buy_audio_guide:
    description: Buy a named audio guide.
    requests: |
      I've picked an audio guide and want to pay for it.
      purchase audio tour
      I want to buy [If Walls Could Talk](guide_title).
      Get me [The Story So Far](guide_title) in [Spanish](language).
      buy [room 41](guide_title) for [2](devices=2) phones
      I like to purchase the [Bronze & Iron](guide_title) audio, [with transcript](with_transcript=yes).
      Please unlock [Follow Me](guide_title), the guide for [The Maritime Hall](museum).
      Can I download one particular audio tour? I'm happy to pay.
      the [german](language) version of [a day in pompeii](guide_title) please, [no text copy](with_transcript=no)
      I need [Castle Keep](museum)'s audio guide on [three](devices=3) devices.
      ill take that recording, charge my card
      I have no guide yet, so sell me [Listen Up](guide_title).
      Order [Painted by Kings](guide_title) for [Palace Gallery](museum), [French](language), [1](devices=1) device.
      Will be great to buy [Small Talk](guide_title) for my visit.
    slots:
      guide_title:
        ask: What is the audio guide called?
        type: text
        answers: |
          Its name is [The Things They Left](guide_title).
          [come this way](guide_title)
          [Silk & Spice](guide_title), for [The Trade Museum](museum).
          [top 20 treasures](guide_title) in [italian](language)
          [Under Our Feet](guide_title), on [4](devices=4) phones, [with the text](with_transcript=yes).
          [Abbey House](museum) sells it as [Quiet Please](guide_title).
      museum:
        ask: Which museum is it for?
        type: text
        answers: |
          We're going to [The Museum of Flight and Sound](museum).
          i need it in [Korean](language)
          [Wool Hall](museum), for [two](devices=2) devices.
          [the armoury](museum), its called [on guard](guide_title)
          [Deep Time](guide_title) is the guide for [Fossil Point](museum).
          [Pier 21 North](museum), in [Dutch](language), [audio alone](with_transcript=no).
      language:
        ask: In which language?
        type: text
        answers: |
          My parents only speak [Portuguese](language).
          [english](language) is fine
          [Japanese](language), on [5](devices=5) devices.
          [polish](language) and [include the written version](with_transcript=yes)
          I want [The French Connection Room](guide_title) in [Greek](language).
          [Welsh](language), if [Slate House](museum) has it.
      devices:
        ask: On how many devices?
        type: number
        answers: |
          [Only my phone](devices=1).
          the title is [Eyes Open](guide_title)
          [3](devices=3), all in [Mandarin](language).
          [two](devices=2), [no transcript](with_transcript=no)
          [Six](devices=6) tablets for our trip to [The Mill](museum).
          [4](devices=4) copies of [Back in Time](guide_title), in [Arabic](language).
      with_transcript:
        ask: Would you like the transcript too?
        type: bool
        answers: |
          [Listening is enough](with_transcript=no).
          [i'm hard of hearing so that helps](with_transcript=yes)
          [Throw it in](with_transcript=yes), in [Turkish](language).
          [i wont read it](with_transcript=no), just [2](devices=2) phones
          [Yes](with_transcript=yes), for [Word of Mouth](guide_title).
          [I can do without](with_transcript=no). It's for [Rope Walk Museum](museum), [one](devices=1) device.
    corrections: |
      No, I'd rather have it in [Swedish](language).
      My son's phone died, so only [2](devices=2).
      [hindi](language) and [add the transcript](with_transcript=yes)
      The title is [Room 14](guide_title), not [room 41](-guide_title).
      I changed my mind, I want [Long Ago](guide_title) for [The Folk Museum](museum).
      [take the transcript off](with_transcript=no)
      its for [tower & moat](museum) actually
      No Devices is [five](devices=5) and Language [Czech](language)
      nope, [ask the curator](guide_title)
      Make it [3](devices=3) devices, [without the text](with_transcript=no).
      [danish](language) not [dutch](-language)
      Change the museum to [Canal House](museum) and the guide to [Locks at Dawn](guide_title).
      I [do want something to read along with](with_transcript=yes).
      sorry, [mind your head](guide_title), [english](language), [one](devices=1) phone
    agreements: |
      Yes, buy it.
      good to go
      That is right who is the narrator?
      Fine. How many minutes is it?
      yes can i print the transcript
      Correct, what other languages are there?
    refusals: |
      No, don't charge me.
      thats not it
    asides: |
      One sec, the queue is moving.
      what language do they speak in Suriname
      I need my college transcript sometime.
      Call the Hendersons at 5.
      is the wifi any good there
      Look up the tide times for Cromer.
    hedges: |
      ok as long as it doesn't expire
      Sure, but how big is the download?
      Yes, after I've heard a sample.
      right, I'll borrow my friend's instead
    cancels: |
      Cancel the audio guide.
      axe it
      On reflection I won't be buying it, thanks.
unserved: |
  I want to donate a fossil to the museum.
  can i become a volunteer guide
  Are bags allowed on the tours?
  how much is the refund fee on an audio guide
  I've already booked our tour.
  my daughter bought the audio guide for me
  Don't sign me up for any tour.
  i don't want an audio guide
