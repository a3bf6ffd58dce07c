flows:
  search_articles:
    description: Search the archive for articles.
    requests: |
      I'm looking for [travel](genre) articles written by [Edna Crowe](writer).
      any pieces with photos by [sol abrams](photographer)
      I'm researching my thesis and need old press pieces. What do you hold?
      Show me a [Hal Whitby](writer) penned [political](genre) feature, photographed by [Ina Roos](photographer).
      anything [satirical](genre) to read please, since [1970](from_year=1970)
      Will be great some [scientific](genre) essays from [1955](from_year=1955) onward
      find articles
      [Mona Farid](writer) is my favourite columnist. What of hers is archived?
      I have no references yet. Help me look for features.
      stories shot by [ken ueda](photographer) after [1988](from_year=1988)
      Could I search the old columns?
      I'm really into [crime](genre) stuff. Any articles?
      id like to dig through some old reporting
      What is the writer [Leo Banda](writer)'s latest piece?
    slots:
      writer:
        ask: Written by whom?
        type: text
        answers: |
          I think the byline was [Ruth Adler](writer).
          [c. j. okafor](writer)
          Words by [Tom Vey](writer), pictures by [Ann Lisle](photographer).
          [Nia Parry](writer), her [comic](genre) ones.
          [omar reid](writer), from [1992](from_year=1992) on
          [Bo Lund](photographer) took the photos and [Eva Marsh](writer) wrote it, a [war](genre) story.
      photographer:
        ask: Any particular photographer?
        type: text
        answers: |
          The pictures were [Gil Sorel](photographer)'s.
          [mei tan](photographer)
          Shot by [Ida Kerr](photographer), reported by [Sam Doyle](writer).
          [Raf Nunes](photographer), since [1980](from_year=1980).
          [una holt](photographer)'s [fashion](genre) spreads
          A [Joe Amato](photographer) photographed [rural](genre) feature, [1965](from_year=1965) or later.
      genre:
        ask: What kind of article?
        type: text
        answers: |
          The [investigative](genre) type.
          something [light](genre)
          [Sports](genre) pieces written by [Al Finn](writer).
          [Literary](genre) ones. Nothing before [1950](from_year=1950).
          [nature](genre) stories with pictures by [fay orr](photographer)
          A [Cy Roth](writer) authored [personal](genre) essay from [2001](from_year=2001) on.
      from_year:
        ask: From which year onward?
        type: number
        answers: |
          Go back to [1945](from_year=1945).
          [1999](from_year=1999)
          [1962](from_year=1962), for [historical](genre) pieces.
          From [1975](from_year=1975). The writer is [Vi Dunn](writer).
          [2010](from_year=2010), photographed by [ed sato](photographer)
          For [Liz Gray](writer)'s [opinion](genre) columns, [1984](from_year=1984).
    corrections: |
      No, written by [Pia Stone](writer).
      The writer is [Ian Bose](writer) and the photographer is [Kay Moor](photographer).
      go further back, to [1930](from_year=1930)
      I'd rather have [religious](genre) ones.
      Change the year to [1968](from_year=1968) and the kind to [student](genre).
      not [travel](-genre), [adventure](genre)
      I changed my mind, shot by [Lou Weiss](photographer).
      Writer should be [Tess Amadi](writer).
      nope a [max ek](writer) written [business](genre) piece
      Sorry is [1978](from_year=1978) not [1987](-from_year), and [art](genre) ones
      The photographer is [Noor Hale](photographer).
      You swapped them. [Ben Cho](writer) wrote, [Amy Ford](photographer) shot.
      article type [technical](genre) please
      Make it pictures by [Dot Lane](photographer), from [1990](from_year=1990).
    agreements: |
      Yes, search.
      thats right
      Fine. Who is the photographer on the first?
      yes did the writer use other names
      Correct are all those years scanned?
      Good, can I quote them?
    refusals: |
      No, that's not it.
      no wrong
    asides: |
      Who won the 1960 election?
      find me a loft boarder
      What's 1984 minus 37?
      My supervisor wants it by Friday.
      no wonder my eyes hurt
      This year has been so busy.
    hedges: |
      ok are they behind a paywall
      Sure, once I've narrowed my topic.
      Yeah, I think my notes are enough.
      yes but i may have the name wrong
    cancels: |
      Stop the article search.
      spike it
      ah leave it, i'll try the library
  open_article:
    description: Open one article by its headline.
    requests: |
      Please open [The Town That Moved](headline) from [Harbour Monthly](magazine).
      show me the article [bread & circuses](headline)
      I want to read [48 Hours in Lagos](headline) from page [12](page=12), [with the pictures](with_images=yes).
      I know which piece I need. Bring it up.
      I like to see [Now & Then](magazine)'s article [Not Our War](headline), [text only](with_images=no)
      open article
      I can picture the headline, it was [Saved by the Tide](headline). Open it.
      pull up the story at page [thirty](page=30)
      Can you display that feature for me?
      In [The Weekly Lens](magazine) there's a piece called [Go Home](headline). Load it.
      article [A Year of Sundays](headline)
      id like to carry on reading my piece
      Open the article and [leave out the photos](with_images=no).
      No searching, just open [What We Lost](headline).
    slots:
      headline:
        ask: What is the headline?
        type: text
        answers: |
          It was titled [The Last Lamplighter](headline).
          [why not](headline)
          [Out of Work](headline), in [City Life](magazine).
          [Coal & Smoke](headline). Start on page [4](page=4).
          [7 days at sea](headline), [photos included](with_images=yes)
          The magazine is [Look Around](magazine), the piece [After the Flood](headline).
      magazine:
        ask: In which magazine?
        type: text
        answers: |
          It ran in [The Northern Reader](magazine).
          [home & hearth](magazine)
          [Tomorrow](magazine) printed it, as [No Way Back](headline).
          [Studio 60](magazine), page [22](page=22).
          [out of doors](magazine), [just the words](with_images=no)
          [Made in Leeds](headline) appeared in [Trade Winds](magazine), on page [9](page=9).
      page:
        ask: From which page?
        type: number
        answers: |
          [The first](page=1).
          [57](page=57)
          Page [eight](page=8), [with illustrations](with_images=yes).
          [16](page=16) of [The Long Wait](headline).
          [41](page=41), in the magazine [good company](magazine)
          [Without pictures](with_images=no), from [3](page=3).
      with_images:
        ask: Do you want the pictures too?
        type: bool
        answers: |
          [Text is fine](with_images=no).
          [leave them in](with_images=yes)
          [I can do without](with_images=no). Go to page [18](page=18).
          [They're the best part](with_images=yes). It's in [Wide World](magazine).
          [they only slow it down](with_images=no), just open [small mercies](headline)
          [Yes](with_images=yes), [Up North](headline), page [6](page=6).
    corrections: |
      No, I want the piece called [The Other Shore](headline).
      The magazine is [Plain View](magazine) and the headline is [Down Tools](headline).
      i'd got further, go to [25](page=25)
      Actually [drop the photos](with_images=no).
      Change the page to [2](page=2) and [show the images](with_images=yes).
      it ran in [river weekly](magazine) not [harbour monthly](-magazine)
      I changed my mind, [Room 101 Revisited](headline) from page [11](page=11).
      Headline should be [Rise & Fall](headline).
      nope page [34](page=34), [words only](with_images=no)
      Sorry magazine is [Day by Day](magazine), and [with photos](with_images=yes)
      Page is [50](page=50), not [15](-page).
      Other way round, [New Ground](magazine) is the magazine, [Fair Play](headline) the article.
      i [do want the pictures](with_images=yes)
      Make it [Night in Naples](headline), in [The Traveller's Post](magazine).
    agreements: |
      Yes, open it.
      go on
      Correct. Are the pictures in colour?
      yes how many pages is it
      That's right who is the writer?
      Good, is that magazine still going?
    refusals: |
      No, don't open that.
      no wrong one
    asides: |
      What's the capital of Laos?
      email Corin the 2 chapters
      Who invented the radio?
      I think we're on the same page.
      wait my glasses
      No one remembers this but me.
    hedges: |
      Yes, if it's free to read.
      ok is it the whole thing
      Sure, after lunch.
      yeah i'll use the copy i have
    cancels: |
      Cancel opening it.
      kill that
      never mind the article
  search_issues:
    description: Search back issues for sale.
    requests: |
      Which back issues of [Modern Garden](magazine) are for sale?
      any old copies with [vera lisle](cover_star) on the cover
      I'd like an old magazine as a birthday present. What is there?
      Show me [mint](condition=mint) copies of [Speed & Sport](magazine) under [20](max_price=20).
      anything in back issues, [tatty is fine](condition=worn)
      I like to see [Style Now](magazine) issues fronted by [Rex Dalton](cover_star), max [35](max_price=35)
      back issues
      [Lola Finch](cover_star) is my favourite. Which covers was she on?
      I have no old copies left. Let me browse.
      issues below [ten](max_price=10)
      Could I see your printed stock?
      Find a [Max Oro](cover_star) cover in [decent shape](condition=good).
      id like to look at vintage mags
      What copies of [The Saturday Page](magazine) do you have?
    slots:
      magazine:
        ask: Which magazine?
        type: text
        answers: |
          I collect [The Modeller](magazine).
          [yes madam](magazine)
          [Clara](magazine), with [June Hart](cover_star) on the front.
          [Rod & Line](magazine). Up to [15](max_price=15).
          [track 45](magazine), [like new](condition=mint)
          A [Ned Cole](cover_star) cover of [Town Talk](magazine), [good](condition=good) condition.
      cover_star:
        ask: Who should be on the cover?
        type: text
        answers: |
          I'm after [Dina Marlowe](cover_star).
          [jack renn](cover_star)
          [Ivy Shaw](cover_star), on the front of [Nova Girl](magazine).
          [Al Torres](cover_star), for [fifty](max_price=50) at most.
          [bea knox](cover_star), [however battered](condition=worn)
          In [People at Work](magazine), featuring [Sam Idris](cover_star), [mint](condition=mint).
      condition:
        ask: Worn, good or mint?
        type: worn|good|mint
        answers: |
          [Absolutely pristine](condition=mint).
          [good](condition=good)
          [A rough reading copy](condition=worn), under [5](max_price=5).
          [Mint](condition=mint). The magazine is [Air Age](magazine).
          [reasonable](condition=good), with [eva roy](cover_star) on it
          [Worn](condition=worn), [Kitchen Table](magazine), [3](max_price=3) tops.
      max_price:
        ask: What's your limit?
        type: number
        answers: |
          [Twenty](max_price=20).
          [8](max_price=8)
          [100](max_price=100), if it's [perfect](condition=mint).
          About [30](max_price=30). I want [Hal Frost](cover_star) on the cover.
          [12](max_price=12) for [boys own world](magazine)
          For a [Mia Lund](cover_star) cover of [Front Row](magazine), [60](max_price=60).
    corrections: |
      No, issues of [Country Hours](magazine).
      The cover star is [Tia Moss](cover_star) and the magazine is [Glance](magazine).
      i can go to [45](max_price=45)
      It's a gift, so [flawless](condition=mint).
      Change the condition to [good](condition=good) and the price to [18](max_price=18).
      not [rex dalton](-cover_star), [ray dalton](cover_star)
      I changed my mind, one with [Una Best](cover_star) on the front.
      Magazine should be [Wheels & Wings](magazine).
      nope [scruffy ones](condition=worn), [6](max_price=6) max
      Sorry is [Number 10 Weekly](magazine), in [fair shape](condition=good)
      Price limit is [25](max_price=25).
      no a [lou park](cover_star) cover of [the look](magazine)
      Condition [worn](condition=worn), please.
      Make it [Joy Kemp](cover_star) on the cover, under [40](max_price=40).
    agreements: |
      Yes, show me.
      quite
      Fine. Who grades the condition?
      yes is postage in the price
      Correct are they originals?
      Good, is the cover star interviewed inside?
    refusals: |
      No, not those.
      nope
    asides: |
      When was the Suez crisis?
      find me a picture framer in Rye
      Who won the 1972 Olympics hockey?
      My back has issues today.
      no, mum threw them all out
      I used to read it under the covers.
    hedges: |
      ok do they smell musty
      Sure, once I check her birth year.
      Yeah, I'll try the flea market.
      yes if you ship abroad
    cancels: |
      Forget the back issues.
      fold it
      I'd like to end this search.
  order_issue:
    description: Order a back issue of a named magazine.
    requests: |
      I'd like to order issue [42](issue_number=42) of [The Curious Mind](magazine).
      buy [two](copies=2) copies of [stitch & story](magazine)
      Please send [Life at Sea](magazine) number [118](issue_number=118), [in a frame](is_framed=yes).
      I've found the issue and want to pay.
      I like to purchase [Radio 30](magazine), [1](copies=1) copy, [no frame](is_framed=no)
      order an issue
      I'm in a buying frame of mind, so order me [Once a Week](magazine).
      ill take [three](copies=3) of number [7](issue_number=7)
      Can you put that magazine through for me?
      Dad was in [Bristol Today](magazine). I want to buy the copy.
      [Step by Step](magazine), issue [200](issue_number=200), buy it
      ready to check out with the back number
      Order the issue and [mount it behind glass](is_framed=yes).
      No more browsing, get me [All About Town](magazine).
    slots:
      magazine:
        ask: Which magazine?
        type: text
        answers: |
          It's called [The Open Road](magazine).
          [ask me](magazine)
          [Hobby Hour](magazine), issue [55](issue_number=55).
          [Pen & Ink](magazine). [Two](copies=2) copies.
          [club 21](magazine), [framed](is_framed=yes)
          [One](copies=1) of number [90](issue_number=90) of [Far and Near](magazine).
      issue_number:
        ask: Which issue number?
        type: number
        answers: |
          [The very first](issue_number=1).
          [314](issue_number=314)
          [26](issue_number=26), and [3](copies=3) of them.
          Number [eighty](issue_number=80). [Loose is fine](is_framed=no).
          [12](issue_number=12) of [made at home](magazine)
          [Four](copies=4) copies of [63](issue_number=63), [in frames](is_framed=yes).
      copies:
        ask: How many copies?
        type: number
        answers: |
          [Only one](copies=1).
          [5](copies=5)
          [Two](copies=2), of issue [19](issue_number=19).
          [6](copies=6) of [The Parish Pump](magazine).
          [three](copies=3), [unframed](is_framed=no)
          Of number [101](issue_number=101), [a pair](copies=2), [both framed](is_framed=yes).
      is_framed:
        ask: Would you like it framed?
        type: bool
        answers: |
          [I want to read it, not hang it](is_framed=no).
          [its going on the wall](is_framed=yes)
          [A sleeve is fine](is_framed=no). Send [4](copies=4).
          [That would look lovely](is_framed=yes), for issue [33](issue_number=33).
          [i can do without](is_framed=no), just [next door](magazine) itself
          [Yes](is_framed=yes), [one](copies=1) copy of number [9](issue_number=9).
    corrections: |
      No, I want [The Sunday Sketchbook](magazine).
      My brother wants one, so [2](copies=2).
      change the issue to [48](issue_number=48) and [frame it](is_framed=yes)
      Actually [skip the frame](is_framed=no).
      The magazine is [Hill & Dale](magazine), number [15](issue_number=15).
      not [42](-issue_number), [24](issue_number=24)
      I changed my mind, [three](copies=3) of [Gallery 5](magazine).
      Copies should be [1](copies=1).
      nope issue [77](issue_number=77), [4](copies=4) copies, [no frames](is_framed=no)
      Sorry is [Here and Now](magazine)
      Issue number is [250](issue_number=250).
      I [do want it mounted](is_framed=yes), and [five](copies=5) copies.
      no [life in lyon](magazine), [framed](is_framed=yes)
      Magazine should be [Read All About It](magazine).
    agreements: |
      Yes, order it.
      super thanks
      Correct. What colour is the frame?
      yes who is on the cover
      That's right what condition is it in?
      Good, when will it come?
    refusals: |
      No, don't order that.
      no thats wrong
    asides: |
      How wide is the Atlantic?
      call Rosamund at 11
      Who won the 1966 Nobel for physics?
      There's an issue with my wifi.
      hang on wrong card
      No wall space left, really.
    hedges: |
      Yes, if no pages are missing.
      ok whats the total
      Sure, once I confirm the number.
      yeah my photocopy will do
    cancels: |
      Scrap the order.
      pulp it
      I won't be going on with this.
unserved: |
  I want to donate my old magazines.
  can i submit an article
  What are the rules on reprinting an article?
  how long does a back issue take to arrive
  I already ordered the March issue.
  my librarian opened the article for me
  Don't order any magazines.
  i dont want to search the archive
