flows:
  find_lectures:
    description: Search upcoming public lectures.
    requests: |
      I miss learning things. Are there any talks coming up?
      upcoming lectures
      Find [philosophy](field) lectures for me.
      Is [Miriam Castell](speaker) giving any talks?
      any talks chaired by [tom whitaker](chair)
      I like to find [climate](field) lecture between [March 1](start_date) and [March 15](end_date).
      Show me an [Idris Vane](speaker) [history](field) talk, [free ones only](free_only=yes).
      im really into [medical](field) stuff, whats on
      What is on the programme this season?
      Look for talks where [Ana Pohl](chair) moderates and [Raj Sethi](speaker) speaks.
      I am free most evenings. Find [political](field) talks from [Monday](start_date).
      could you suggest a talk to attend
      Search lectures before [the 20th](end_date). [I'm happy to pay](free_only=no).
      [Lena Ruiz](speaker) is my favourite lecturer. What is her latest?
    slots:
      field:
        ask: What field interests you?
        type: text
        answers: |
          Anything [scientific](field) please.
          [archaeology](field)
          The [legal](field) kind, given by [Judge Amory](speaker).
          some [maths](field) ones after [friday](start_date)
          [Art](field) talks, [if they cost nothing](free_only=yes).
          Something [economic](field) with [Paula Finn](chair) in the chair.
      speaker:
        ask: Any speaker in particular?
        type: text
        answers: |
          I'd love to hear [Professor Okonjo](speaker).
          it should be chaired by [Neil Barr](chair)
          [Hana Weiss](speaker), introduced by [Col Murray](chair).
          [dr. yusuf ali-khan](speaker) on [genetics](field)
          [Sara Lindt](speaker), before [June](end_date). [Paid is fine](free_only=no).
          The host should be [Eve Tran](chair) and the lecturer [Max Oduya](speaker).
      chair:
        ask: Who should be chairing?
        type: text
        answers: |
          [Bridget Noon](chair) always asks good questions.
          maybe [al fraser](chair)
          [Kit Sorensen](chair), with [Omar Dell](speaker) lecturing.
          [joan pike](chair), her [ethics](field) evenings
          Moderated by [Ravi Stone](chair), from [the 3rd](start_date) to [the 17th](end_date).
          [Liz Amato](chair), and [no ticket charge](free_only=yes).
      start_date:
        ask: From what date?
        type: text
        answers: |
          I'm back on [January 8th](start_date).
          i want [astronomy](field)
          From [today](start_date) to [next Friday](end_date).
          [the 11th](start_date), only [free](free_only=yes) ones
          Until [May 30](end_date), beginning [May 10](start_date).
          After [Tuesday](start_date), anything by [Ben Achike](speaker).
      end_date:
        ask: Up to what date?
        type: text
        answers: |
          Before [the end of term](end_date).
          [dec 12](end_date)
          [Sunday](end_date), counting from [Wednesday](start_date).
          till [easter](end_date), [literary](field) ones
          [The 28th](end_date), with [Fay Holt](chair) presiding.
          By [July](end_date). [I don't mind buying a ticket](free_only=no) for [Uma Kerr](speaker).
      free_only:
        ask: Only free lectures?
        type: bool
        answers: |
          [I don't mind paying](free_only=no).
          [im a broke student](free_only=yes)
          [Show me all of them](free_only=no), in [linguistics](field).
          [that would suit my wallet](free_only=yes), from [tomorrow](start_date)
          [No](free_only=no), [Carl Iver](speaker) is worth the money.
          [Leave that filter on](free_only=yes), up to [April 4](end_date).
    corrections: |
      No, I'd rather hear about [geology](field).
      [feb 2](start_date) to [feb 16](end_date)
      Actually [paid ones are okay](free_only=no).
      The speaker is [Marian Castell](speaker), not [Miriam Castell](-speaker).
      Other way. [Ana Pohl](speaker) speaks and [Raj Sethi](chair) chairs.
      I changed my mind, I want [social](field) talks by [Dee Lomax](speaker).
      I'm here till [the 25th](end_date) after all.
      no [just the free ones](free_only=yes), from [thursday](start_date)
      No Chair is [Piet Roos](chair) and field [engineering](field)
      id like [nora blaine](chair) to moderate
      something [religious](field) instead
      Make it [Tim Oyama](speaker), until [October](end_date), [any price](free_only=no).
      start from [the 6th](start_date) not [the 3rd](-start_date)
      Nope, [psychology](field), before [Saturday](end_date).
    agreements: |
      Yes, that's my search.
      indeed
      Correct. Which of them are free?
      yes who chairs the first one
      That's right are they recorded?
      Good, how do I reserve a seat?
    refusals: |
      No, you misheard.
      not that
    asides: |
      One second, finding my diary.
      who was the speaker of the House in 1994
      My office chair is broken.
      Find me a bookbinder.
      i always nod off in the back row
      How far away is Andromeda?
    hedges: |
      ok if they're in the evening
      Sure, once I know my timetable.
      Yes, though it may go over my head.
      yeah I'll just read the book
    cancels: |
      Stop looking for lectures.
      dismiss this
      Oh never mind the talks.
  reserve_seat:
    description: Reserve seats at a named lecture.
    requests: |
      There is a lecture I want to attend. Please reserve.
      book lecture seat
      Book me into [Why We Sleep Badly](lecture_title).
      I'd like [two](seats=2) seats for [The End of Money](lecture_title) in [Darwin Hall](hall).
      reserve [1066 revisited](lecture_title), [student](ticket_type=student) rate
      I like to attend [Life on Mars](lecture_title), [need hearing loop](hearing_loop=yes).
      Save [3](seats=3) places at the [Lecture Room B](hall) talk.
      My tutor says I must go to this talk, so get me a place.
      [one](seats=1) for [not so fast](lecture_title), [no loop needed](hearing_loop=no)
      I keep hearing about [Ice & Fire](lecture_title). Book it please.
      can you put me on the list for a talk
      Reserve [Ruled by Numbers](lecture_title) for [four](seats=4). [We pay the annual subscription](ticket_type=member).
      [The Great Hall](hall) is hosting [What Next](lecture_title) and I want to go.
      Please register me for [A Short History of Salt](lecture_title).
    slots:
      lecture_title:
        ask: What is the lecture called?
        type: text
        answers: |
          It's titled [The Trouble with Time](lecture_title).
          [who cares](lecture_title)
          [Bees & Us](lecture_title), in [The Faraday Room](hall).
          [plague in london](lecture_title), [2](seats=2) seats
          [Think Twice](lecture_title). [I'm at university](ticket_type=student) and [I use the loop](hearing_loop=yes).
          In [Theatre 1](hall), the one named [Small Is Big](lecture_title).
      hall:
        ask: Which hall is it in?
        type: text
        answers: |
          I think it's in [The Old Library](hall).
          i need [5](seats=5) seats
          [Curie Auditorium](hall), [full price](ticket_type=standard).
          [room 204](hall), for [maps that lie](lecture_title)
          [Open Questions](lecture_title) is at [Senate House](hall).
          [West Wing](hall), [three](seats=3) seats, [with the loop](hearing_loop=yes).
      seats:
        ask: How many seats?
        type: number
        answers: |
          [Only mine](seats=1).
          lets say [6](seats=6)
          [Two](seats=2), both [members](ticket_type=member).
          [4](seats=4) and [we all hear fine](hearing_loop=no)
          [Ten](seats=10) for [How Bridges Fall](lecture_title).
          [3](seats=3) in [Keynes Hall](hall), [student](ticket_type=student) tickets.
      ticket_type:
        ask: Standard, student or member?
        type: standard|student|member
        answers: |
          [Just a regular one](ticket_type=standard).
          the talk is [Deep Water](lecture_title)
          [I belong to the society](ticket_type=member). [Two](seats=2) seats.
          [student](ticket_type=student), in [the annexe](hall)
          [I'm doing my degree](ticket_type=student), and [a loop would help](hearing_loop=yes).
          [Standard](ticket_type=standard), [1](seats=1) seat for [Mind the Gap](lecture_title).
      hearing_loop:
        ask: Do you need a seat with the hearing loop?
        type: bool
        answers: |
          [Anywhere is fine](hearing_loop=no).
          [i wear hearing aids](hearing_loop=yes)
          [My father will](hearing_loop=yes), so [2](seats=2) together.
          [my ears are good](hearing_loop=no), [standard](ticket_type=standard) ticket
          [Yes](hearing_loop=yes), [Assembly Rooms](hall) echoes badly.
          [I can do without](hearing_loop=no) for [Say Less](lecture_title).
    corrections: |
      Nope. My colleague is busy, so only [1](seats=1).
      [3](seats=3) seats, [member](ticket_type=member) rate
      No, I'd rather attend [The Start of Money](lecture_title).
      [Add the loop](hearing_loop=yes), please.
      It's in [Wallace Hall](hall), not [Darwin Hall](-hall).
      I changed my mind, I want [Stars & Dust](lecture_title) in [The Dome](hall).
      i graduated, so [the normal price](ticket_type=standard)
      no [skip the loop](hearing_loop=no) and make it [two](seats=2)
      No Ticket is [student](ticket_type=student), Hall is [Room 12](hall)
      they moved it to [the chapel](hall)
      Change the lecture to [Born in Babel](lecture_title), [four](seats=4) seats.
      [5](seats=5) not [3](-seats)
      Make it [Why Bother](lecture_title), [member](ticket_type=member), [with the loop](hearing_loop=yes).
      sorry i meant [the last word](lecture_title)
    agreements: |
      Yes, reserve it.
      thats fine
      That is correct where are the loop seats?
      Good. Who is the speaker?
      yes do i need to show my student card
      Right, will there be a recording?
    refusals: |
      No, don't reserve.
      no thats not mine
    asides: |
      Hang on, I'm reading the poster.
      how many seats are in the Dutch parliament
      I have a court hearing that week, boring.
      Look up who discovered Pluto.
      i should bring a pen
      Find a shoe repair near Euston.
    hedges: |
      yes if it ends by nine
      Okay, what's the price?
      Sure, when my friend confirms.
      fine, I'll catch it some other year
    cancels: |
      Forget the reservation.
      revoke
      I won't be attending, please stop.
  search_archive:
    description: Search recordings of past lectures.
    requests: |
      I can't get to the talks in person. What old ones are recorded?
      lecture archive
      Find recorded talks by [Alan Prewitt](speaker).
      Are there [introductory](level) recordings in the [Big Ideas](series) series?
      past lectures under [40](max_minutes=40) minutes
      I like to search old lectures from [2015](year=2015).
      Show me [Gita Rao](speaker)'s recordings from [The Winter Lectures](series).
      anything [technical](level) in the archive
      What can I watch from previous seasons?
      Look for a [Joe Marsh](speaker) [popular](level) recording from [2009](year=2009), [an hour](max_minutes=60) max.
      I missed last year entirely. Let me browse the videos.
      recordings from [science & society](series)
      I only have [20](max_minutes=20) minutes. Any [light](level) past talks?
      Search the back catalogue for [Edith Vaughan](speaker).
    slots:
      speaker:
        ask: Whose lectures?
        type: text
        answers: |
          The late [Sir Hugh Tennant](speaker), please.
          [mona idris](speaker)
          [Karl Benes](speaker), in [Frontiers](series).
          [liv aker](speaker) back in [2018](year=2018)
          [Theo Park](speaker)'s [advanced](level) ones, under [50](max_minutes=50) minutes.
          From [Talks at Noon](series), those given by [Ida Noon](speaker).
      series:
        ask: From which series?
        type: text
        answers: |
          It was called [The Way We Live](series).
          the speaker was [Rob Ellis](speaker)
          [First Principles](series), the [2020](year=2020) run.
          [ten big questions](series), something [simple](level)
          [Cities & People](series), with [Amy Zhou](speaker).
          The [Founders](series) series, [45](max_minutes=45) minutes or less.
      level:
        ask: What level should they be?
        type: text
        answers: |
          Something [accessible](level), please.
          the [specialist](level) kind
          [General](level) ones from [2012](year=2012).
          anything [easy](level) by [pat doyle](speaker)
          [Academic](level), up to [90](max_minutes=90) minutes.
          Some [beginner](level) talks from [Start Here](series).
      year:
        ask: From which year?
        type: number
        answers: |
          I believe it was [2007](year=2007).
          no longer than [30](max_minutes=30) minutes
          [2021](year=2021), and under [25](max_minutes=25) minutes.
          [1999](year=1999), by [ann corey](speaker)
          [2016](year=2016), in [Out of the Lab](series).
          [2023](year=2023), the [rigorous](level) ones.
      max_minutes:
        ask: How long at most, in minutes?
        type: number
        answers: |
          [Quarter of an hour](max_minutes=15).
          [55](max_minutes=55) or so
          [35](max_minutes=35), from [2019](year=2019).
          [70](max_minutes=70) if its [gentle](level)
          For [Leo Banks](speaker) I can sit [two hours](max_minutes=120).
          [Forty](max_minutes=40), from [Short & Sharp](series), [2014](year=2014).
    corrections: |
      No, I'd rather watch [Ellen Prewitt](speaker).
      [2011](year=2011) and [30](max_minutes=30) minutes
      The series is [Small Ideas](series), not [Big Ideas](-series).
      My train ride is short, so only [18](max_minutes=18).
      I changed my mind, I want [expert](level) ones by [Sol Kramer](speaker).
      it was earlier, [2004](year=2004)
      something [basic](level) instead
      no [the summer lectures](series), [2017](year=2017)
      No Speaker is [Wen Li](speaker), level [intermediate](level), max [60](max_minutes=60)
      look in [Matters of Fact](series)
      Change the year to [2022](year=2022) and the speaker to [Dot Harlan](speaker).
      [80](max_minutes=80) not [40](-max_minutes)
      Make it [informal](level) talks from [After Hours](series).
      sorry, [cy obi](speaker) gave it, in [2010](year=2010)
    agreements: |
      Yes, search the archive.
      correct thanks
      Right. Do they have captions?
      yes how long is the newest one
      That's it who else spoke in that series?
      Good, is he lecturing live again soon?
    refusals: |
      No, that's mistaken.
      nope
    asides: |
      Wait, my tablet is updating.
      what happened on June 6 1944
      This year has flown by.
      Find me a piano mover.
      i take terrible notes
      What's 9 factorial?
    hedges: |
      sure, provided the sound is decent
      Okay, do I have to pay for those?
      Yes, but later tonight.
      right, I'd sooner wait for a live one
    cancels: |
      Close the archive search.
      abandon it
      Don't bother with the recordings.
  buy_recording:
    description: Buy the recording of one lecture.
    requests: |
      I know which recording I want. Let me pay for it.
      buy lecture video
      I want to buy [The Shape of Things](lecture_title).
      Get me the recording of [Are We Alone](lecture_title) from [Night Sky Talks](series).
      purchase [7 ways to be wrong](lecture_title), [just the sound](format=audio)
      I like to buy [War & Weather](lecture_title) [with captions](captions=yes).
      Order [3](licences=3) licences of [Made by Mistake](lecture_title) in [HD](format=hd).
      I attended a brilliant talk and want my own copy.
      the [open minds](series) talk [so what](lecture_title), ill buy it, [no subtitles](captions=no)
      The caption on your poster mentions [Rivers of Egypt](lecture_title). Sell me that recording.
      can i download a past lecture for a fee
      Buy [Nothing New](lecture_title) for [five](licences=5) viewers.
      Please order the last recording in [The Reason Lectures](series).
      I'll take the [standard video](format=sd) of [On Being Late](lecture_title).
    slots:
      lecture_title:
        ask: Which lecture?
        type: text
        answers: |
          The one called [A World Without Clocks](lecture_title).
          [good question](lecture_title)
          [Gut Feelings](lecture_title), from [Body & Mind](series).
          [the year 1848](lecture_title) in [high definition](format=hd)
          [Lost for Words](lecture_title), [2](licences=2) licences, [subtitled](captions=yes).
          In [Hard Problems](series), it's [Free Will Again](lecture_title).
      series:
        ask: Which series was it part of?
        type: text
        answers: |
          It belonged to [The Monday Club](series).
          i want [audio](format=audio) only
          [Earth Matters](series). The talk is [Running Dry](lecture_title).
          [future 50](series), for [4](licences=4) people
          [Look Up](lecture_title) was in [Look Around](series).
          [Voices from Vienna](series), and [captions off](captions=no).
      format:
        ask: Audio, SD or HD?
        type: audio|sd|hd
        answers: |
          [The sharpest picture](format=hd).
          [sd](format=sd) is enough
          [I'll only listen](format=audio), so [no captions](captions=no).
          [hd](format=hd), [6](licences=6) licences
          [Ordinary video quality](format=sd) for [The Slow Lane](lecture_title).
          [Audio](format=audio). It's from [Plain Speaking](series).
      licences:
        ask: How many viewer licences?
        type: number
        answers: |
          [Just for me](licences=1).
          the talk is [Tiny Giants](lecture_title)
          [Thirty](licences=30), for my class, [with subtitles](captions=yes).
          [2](licences=2) in [sd](format=sd)
          [Eight](licences=8) for [Fair Shares](lecture_title).
          [12](licences=12), [best quality](format=hd), from [Law in Action Now](series).
      captions:
        ask: Do you want captions?
        type: bool
        answers: |
          [Leave them on](captions=yes).
          [they distract me](captions=no)
          [They help with the jargon](captions=yes). [HD](format=hd) too.
          [i can follow without](captions=no), [1](licences=1) licence
          [Yes](captions=yes), the speaker mumbles in [Quiet Please](lecture_title).
          [Plain is fine](captions=no), for [three](licences=3) viewers.
    corrections: |
      No, I'd rather have [The Size of Things](lecture_title).
      [hd](format=hd) and [4](licences=4) licences
      [Put the captions on](captions=yes) please.
      My data is limited, so [sound only](format=audio).
      The series is [Open Doors](series), not [open minds](-series).
      I changed my mind, I want [Salt & Empire](lecture_title) from [Trade Winds](series).
      only [2](licences=2) of us will watch
      no [without subtitles](captions=no), in [sd](format=sd)
      No Licences [ten](licences=10), Title [Why Now](lecture_title)
      its from [second thoughts](series)
      Make it [one](licences=1) licence, [top quality](format=hd), [captioned](captions=yes).
      nope, [9 ways to be right](lecture_title)
      Change the format to [audio](format=audio) and the lecture to [Born in Cairo](lecture_title).
      [15](licences=15) rather than [5](-licences)
    agreements: |
      Yes, buy it.
      go for it
      That is correct what language are the captions?
      Fine. Who is the speaker?
      yes what year was it recorded
      Good, can I add licences later?
    refusals: |
      No, don't charge it.
      that is wrong
    asides: |
      Let me check my disk space.
      when does my driving licence expire
      The lecturer had such a nice voice.
      Look up the height of Kilimanjaro.
      my internet is slow today
      Message Fiona that I'll be there at 7.
    hedges: |
      ok if I can keep it forever
      Sure, how large is the file?
      Yes, once the department approves it.
      yeah my notes will probably do
    cancels: |
      Scrap the purchase.
      expunge that
      Leave the recording, I'll manage.
unserved: |
  I would like to give a lecture myself.
  can i hire one of your halls
  How long do the lectures usually run?
  am i allowed to share a recording i buy
  I already reserved my seat.
  the library bought that recording for us
  Don't reserve anything for me.
  i dont want to search the archive
