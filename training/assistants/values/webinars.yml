flows:
  search_webinars:
    description: Search upcoming live webinars.
    requests: |
      I'm looking for upcoming [marketing](topic) webinars presented by [Dana Whitlock](speaker).
      what live sessions is [sam oyelaran](moderator) moderating
      I want to learn something new at lunchtime. What is coming up?
      Show me a live [Ravi Stern](speaker) [security](topic) talk chaired by [Ann Bloom](moderator).
      anything [legal](topic) coming up please, [entry level](level=beginner)
      Will be great some [advanced](level=advanced) live webinars about [statistics](topic)
      upcoming webinars
      [Mia Kovac](speaker) is my favourite speaker. When is she next on?
      I'm really into [climate](topic) stuff. Any live talks?
      Could you list next month's online seminars?
      live talks for [people with some experience](level=intermediate)
      i have no training booked, whats scheduled
      Find a [Joe Lind](moderator) moderated panel that is still to come.
      Some [financial](topic) webinars I can attend live, please.
    slots:
      topic:
        ask: On what topic?
        type: text
        answers: |
          Something [technical](topic).
          the [leadership](topic) kind
          [Design](topic) talks given by [Ola Marsh](speaker).
          [Sales](topic). I'm [new to it](level=beginner).
          [medical](topic) ones chaired by [dr iqbal](moderator)
          A [Tom Reyes](speaker) [privacy](topic) talk, [advanced](level=advanced).
      speaker:
        ask: Any particular speaker?
        type: text
        answers: |
          I'd like to hear [Grace Amadi](speaker).
          [prof lunde](speaker)
          [Ian Cho](speaker) presenting, [Bea Ford](moderator) moderating.
          [Lena Ruiz](speaker)'s [hiring](topic) talks.
          [kai moss](speaker), [the expert ones](level=advanced)
          [Ed Park](moderator) asks the questions and [Una Das](speaker) gives the talk.
      moderator:
        ask: Do you prefer a moderator?
        type: text
        answers: |
          [Carla Finn](moderator) keeps them on time.
          [j. abbot](moderator)
          Chaired by [Nils Ek](moderator), with [Amy Roth](speaker) speaking.
          [Pat Doyle](moderator), on [retail](topic) subjects.
          [zed khan](moderator), [mid level](level=intermediate)
          A [Liz Obi](moderator) moderated [creative](topic) session for [beginners](level=beginner).
      level:
        ask: Beginner, intermediate or advanced?
        type: beginner|intermediate|advanced
        answers: |
          [Assume I know nothing](level=beginner).
          [intermediate](level=intermediate)
          [As deep as it gets](level=advanced), on [cloud](topic) stuff.
          [Beginner](level=beginner). The speaker should be [Hal Wynn](speaker).
          [past the basics](level=intermediate), moderated by [eve tan](moderator)
          [Advanced](level=advanced) [export](topic) talks presented by [Raj Bell](speaker).
    corrections: |
      No, I'd rather have [scientific](topic) ones.
      The speaker is [Nora Vale](speaker) and the moderator is [Tim Ash](moderator).
      that'd go over my head, [the simplest](level=beginner)
      Change the level to [advanced](level=advanced) and the topic to [logistics](topic).
      Not [marketing](-topic), [branding](topic).
      i want to hear [omar lee](speaker) speak
      Nope, a [Fay Gill](moderator) chaired [ethics](topic) panel.
      Moderator should be [Lou Hart](moderator).
      Sorry presenter is [Ida Novak](speaker), and [middle level](level=intermediate)
      no [energy](topic), presented by [cy dunn](speaker), [for experts](level=advanced)
      The topic is [accessibility](topic).
      I changed my mind, moderated by [Vi Soto](moderator).
      You swapped them. [Al Kerr](speaker) talks, [Jo Penn](moderator) moderates.
      level [beginner](level=beginner), topic [coding](topic)
    agreements: |
      Yes, search.
      thats right
      Fine. Who is the speaker at the next one?
      yes are they free
      Correct can I send the moderator questions?
      Good, will they be recorded?
    refusals: |
      No, that's not it.
      nope wrong
    asides: |
      Who won the 2002 Ryder Cup?
      find me a gas fitter
      What's 9 am Eastern in Berlin?
      My laptop speaker is crackling.
      no, im on mute in another call
      My boss says I need more training.
    hedges: |
      ok do i need special software
      Sure, after this project ends.
      Yeah, I think I'll read a book instead.
      yes if theyre not sales pitches
    cancels: |
      Stop the webinar search.
      log me out of this
      ah leave it
  register_webinar:
    description: Register for a live webinar by title.
    requests: |
      Please register me for [Stop Sending Slides](title).
      sign [three](seats=3) of us up for [risk & reward](title) on [tuesday](date)
      I want to attend [Zero to 100 Customers](title), [with live captions](has_captions=yes).
      I've picked a webinar and want a seat.
      I like to join [The Quiet Manager](title) on [March 5](date), [no subtitles](has_captions=no)
      register for webinar
      I saw a funny caption advertising [Ask Me Later](title). Sign me up.
      save [five](seats=5) seats at the live session [tomorrow](date)
      Can you put me on the attendee list?
      Our team at [Fern & Field](company) wants to attend [Selling in Singapore](title).
      [Lead by Listening](title), [the 12th](date), [2](seats=2) seats
      id like to rsvp for the online talk
      Register [Blue Door Ltd](company) for the live seminar.
      There's no way I'm missing [What Went Wrong](title). Book my place.
    slots:
      title:
        ask: Which webinar?
        type: text
        answers: |
          It's called [The First 90 Minutes](title).
          [just say no](title)
          [Data at Scale](title), on [Thursday](date).
          [Plan & Pivot](title). We need [4](seats=4) seats.
          [less is enough](title), [captions on](has_captions=yes)
          I'm with [Top Shelf](company) and we want [Back to the Office](title).
      company:
        ask: Which company are you with?
        type: text
        answers: |
          I work for [Good Measure](company).
          [studio 12](company)
          [Next Step](company), attending [Hire Slowly](title).
          [Mills of Leeds](company). There are [six](seats=6) of us.
          [ink & pixel](company), for [june 3](date)
          [Two](seats=2) people from [The Fix](company), [without captions](has_captions=no).
      date:
        ask: Which date?
        type: text
        answers: |
          The [April 17](date) session.
          [next monday](date)
          [The 26th](date), for [three](seats=3).
          [Friday](date). I [need subtitles](has_captions=yes).
          [today](date) for [keep it short](title)
          [Oak Bank](company) wants [8](seats=8) seats on [May 9](date).
      seats:
        ask: How many seats?
        type: number
        answers: |
          [Only mine](seats=1).
          [15](seats=15)
          [Four](seats=4), on [Wednesday](date).
          [7](seats=7), all from [Plain Sailing](company).
          [two](seats=2) for [read the room](title)
          For [October 1](date), [ten](seats=10), [captioned](has_captions=yes).
      has_captions:
        ask: Do you want live captions?
        type: bool
        answers: |
          [Audio alone is fine](has_captions=no).
          [leave them on](has_captions=yes)
          [They distract me](has_captions=no). It's [2](seats=2) seats.
          [My colleague is deaf, so we need them](has_captions=yes), on [the 8th](date).
          [i can do without](has_captions=no) for [small wins](title)
          [Yes](has_captions=yes), for [five](seats=5) at [North Star Tools](company).
    corrections: |
      No, I want [The Hard Part](title).
      Nope. Two are travelling, so only [3](seats=3).
      change the date to [the 20th](date) and [turn captions off](has_captions=no)
      Actually I [do want subtitles](has_captions=yes).
      The company is [Bright & Early](company) and the title is [Pricing 101](title).
      not [tuesday](-date), [friday](date)
      I've moved jobs, I'm at [Open Road](company) now.
      Seats should be [9](seats=9).
      no [2](seats=2) people, [tomorrow](date), [with captions](has_captions=yes)
      Sorry is [Work by Design](title), for [six](seats=6)
      The date is [July 14](date).
      I changed my mind, [Start with Less](title) on [Monday](date).
      company [unit 3 media](company), seats [4](seats=4)
      Title should be [Not Another Meeting](title).
    agreements: |
      Yes, register me.
      perfect
      Correct. Are the captions automatic?
      yes who is the speaker
      That's right does each seat get a link?
      Good, how long does it run?
    refusals: |
      No, don't register that.
      no thats off
    asides: |
      What's the population of Uruguay?
      email Tobias the 3 charts
      Who invented the web in 1989?
      Sorry, we have company over.
      hold on asking the team
      No camera on this laptop.
    hedges: |
      Yes, if I get the slides after.
      ok what time zone is that
      Sure, once my manager approves.
      yeah i'll keep the earlier session
    cancels: |
      Withdraw my registration.
      unsubscribe me from this whole thing
      oh skip it
  search_recordings:
    description: Search recordings of past webinars.
    requests: |
      Show me recordings from the [Lunch & Learn](series) series.
      any past [finance](topic) webinars under [30](max_minutes=30) minutes
      I missed a lot of sessions. What can I watch back?
      Find replays in [Office Hours](series) rated [4](min_rating=4) or better.
      anything [practical](topic) in the archive please
      I like to see recorded [management](topic) talks, maximum [45](max_minutes=45) minutes, [5](min_rating=5) stars
      webinar recordings
      [The Friday Brief](series) is my favourite series. List the old ones.
      I have no time for live events. What's on demand?
      replays no longer than [twenty](max_minutes=20) minutes
      Could I browse past sessions?
      recorded [tax](topic) talks
      id like to see the back catalogue
      What's the latest replay from [Ask the Expert](series)?
    slots:
      series:
        ask: From which series?
        type: text
        answers: |
          The one called [How We Did It](series).
          [tech in 10](series)
          [Behind the Numbers](series), the [audit](topic) ones.
          [Live from Leeds](series). Under [40](max_minutes=40) minutes.
          [first principles](series), [4](min_rating=4) stars up
          [Strategy](topic) talks in [The Long View](series), rated [3](min_rating=3).
      topic:
        ask: On what topic?
        type: text
        answers: |
          The [educational](topic) sort.
          [negotiation](topic) stuff
          [Digital](topic) ones from [Next Up](series).
          [Safety](topic). I have [15](max_minutes=15) minutes.
          [research](topic) talks with [five](min_rating=5) stars
          A [Tools & Tips](series) [spreadsheet](topic) replay under [25](max_minutes=25) minutes.
      max_minutes:
        ask: How many minutes at most?
        type: number
        answers: |
          [An hour](max_minutes=60).
          [35](max_minutes=35)
          [20](max_minutes=20), rated at least [4](min_rating=4).
          Up to [90](max_minutes=90) for [economic](topic) ones.
          [10](max_minutes=10), from [quick takes](series)
          With [5](min_rating=5) stars I'd watch [75](max_minutes=75).
      min_rating:
        ask: What minimum rating?
        type: number
        answers: |
          [Four](min_rating=4) stars.
          [3.5](min_rating=3.5)
          [3](min_rating=3), and under [50](max_minutes=50) minutes.
          [5](min_rating=5) only. The series is [Open Floor](series).
          [4.5](min_rating=4.5) for [writing](topic) ones
          Within [30](max_minutes=30) minutes, [two](min_rating=2) stars, on [travel](topic).
    corrections: |
      No, from [Monday Matters](series).
      Change the topic to [insurance](topic) and the length to [25](max_minutes=25).
      i only have [12](max_minutes=12) minutes
      The rating should be [5](min_rating=5).
      Not [finance](-topic), [funding](topic), with [4](min_rating=4) stars.
      id rather see [social](topic) ones
      Nope, [3](min_rating=3) stars and [55](max_minutes=55) minutes.
      Series is [Notes by Nadia](series).
      I changed my mind, [Build & Ship](series), the [mobile](topic) ones.
      max minutes [40](max_minutes=40) not [14](-max_minutes)
      Sorry I want [The Deep End](series)
      Make the rating [4.2](min_rating=4.2) and the series [Room 5](series).
      no something [motivational](topic) under [eighteen](max_minutes=18) minutes
      Topic should be [compliance](topic).
    agreements: |
      Yes, list them.
      ok correct
      Right. How many are in that series?
      yes who gave the ratings
      That's it can I download them?
      Good, do they have captions?
    refusals: |
      No, not those.
      thats not right
    asides: |
      Who won the 1988 World Series?
      find me a carpet cleaner
      How many minutes in 3 days?
      Give me a minute, the phone's going.
      i always fall asleep in these
      No headphones with me today.
    hedges: |
      ok are they out of date
      Sure, when I'm on wifi.
      Yeah, I think I'll wait for a live one.
      yes if there are no ads
    cancels: |
      Forget the recordings.
      eject
      I'd like to stop browsing now.
  open_recording:
    description: Open one webinar recording by its episode name.
    requests: |
      Please open the recording [Where the Money Goes](episode) from [Plain Talk](series).
      play the replay of [cash & credit](episode)
      I want to watch back [Day 1 on the Job](episode), from minute [12](start_minute=12), in [the best quality](quality=high).
      I know which recording I need. Bring it up.
      I like to see [Founders at Work](series) episode [The Second Try](episode), [low](quality=low) quality
      open recording
      My colleague said [Don't Panic](episode) was good. Put the replay on.
      resume the replay at minute [forty](start_minute=40)
      Can you start that archived session for me?
      From the series [In Brief](series), load [Trade in Tokyo](episode).
      replay [Learn by Doing](episode), [medium](quality=medium)
      id like to carry on watching the one i missed
      Stream the recording [using as little data as possible](quality=low).
      No searching, just open the recording [All Hands](episode).
    slots:
      episode:
        ask: Which episode?
        type: text
        answers: |
          It's titled [The Price of Free](episode).
          [not so fast](episode)
          [Year End](episode), in the [Money Hour](series) series.
          [Trial & Error](episode). Start at minute [5](start_minute=5).
          [7 bad habits](episode) in [hd](quality=high)
          The series is [Good Questions](series), the episode [Why Bother](episode).
      series:
        ask: Which series is it in?
        type: text
        answers: |
          I think it's part of [The Breakfast Briefing](series).
          [shop talk](series)
          [Field Notes](series), episode [Out of Stock](episode).
          [Level 2](series). Use [ordinary quality](quality=medium).
          [now & next](series), from minute [20](start_minute=20)
          [Say It Simply](episode) is from [Words at Work](series), in [high](quality=high).
      start_minute:
        ask: From which minute?
        type: number
        answers: |
          From [the very beginning](start_minute=0).
          [33](start_minute=33)
          Minute [ten](start_minute=10), in [low](quality=low) quality.
          [48](start_minute=48) minutes into [The Last Question](episode).
          [15](start_minute=15), its in the series [after hours](series)
          [As sharp as possible](quality=high), from [27](start_minute=27).
      quality:
        ask: Low, medium or high quality?
        type: low|medium|high
        answers: |
          [The lightest, my signal is weak](quality=low).
          [medium](quality=medium)
          [The crispest](quality=high), from minute [8](start_minute=8).
          [Low](quality=low). The episode is [Hold the Line](episode).
          [in between](quality=medium), from the [big ideas](series) series
          [High](quality=high), [Fresh Eyes](episode) at minute [3](start_minute=3).
    corrections: |
      No, I want the one called [After the Launch](episode).
      The series is [Real Cases](series) and the episode is [Lost & Found](episode).
      i got further, go to [36](start_minute=36)
      It keeps buffering, so [the lowest](quality=low).
      Change the quality to [high](quality=high) and the minute to [2](start_minute=2).
      its part of [table talk](series) not [plain talk](-series)
      I changed my mind, [Rule of 3](episode) from [the start](start_minute=0).
      Episode should be [One More Thing](episode).
      nope [medium](quality=medium), minute [18](start_minute=18)
      Sorry series is [Made in Madrid](series), and [top quality](quality=high)
      Start minute is [50](start_minute=50), not [15](-start_minute).
      Other way round, [Deep Dive](series) is the series, [Small Print](episode) the episode.
      quality [low](quality=low) please
      Make it [Step by Step](episode) in [middling](quality=medium) quality.
    agreements: |
      Yes, open it.
      play it
      Correct. How long is the episode?
      yes can i change quality midway
      That's right who is the speaker?
      Good, is there a next one in the series?
    refusals: |
      No, don't open that.
      no wrong one
    asides: |
      What's the area of Texas?
      call Henrietta at 5
      Who discovered radium?
      The air quality here is awful.
      wait finding my notes
      No one else on my team watched it.
    hedges: |
      Yes, if it doesn't cost extra.
      ok how much data will it use
      Sure, after my meeting.
      yeah i'll just read the summary
    cancels: |
      Cancel the replay.
      kill it
      never mind, i'll watch another day
unserved: |
  I want to host my own webinar.
  can you send my attendance certificate
  How long does a live webinar usually last?
  is there a fee to watch recordings
  I already registered yesterday.
  my assistant opened the recording for me
  Don't sign me up for anything.
  i dont want to watch any replays
