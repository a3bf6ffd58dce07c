flows:
  discover:
    description: Recommend audiobooks by genre, narrator and length.
    requests: |
      I've finished my book and need a new one. Any ideas?
      Could you suggest some [unabridged](unabridged=yes) [crime](genre) read by [Nora Quill](narrator)?
      [fantasy](genre) under [10](hours=10) hours
      I have a [six](hours=6)-hour flight coming up. What would you recommend?
      recommendations
      Please find me a [memoir](genre). [A shortened version would be fine](unabridged=no).
      what else has [desmond achebe](narrator) narrated
      I'm looking for [popular science](genre) that lasts no more than [twelve](hours=12) hours.
      Show me [full-length](unabridged=yes) recordings with [Iris Vale](narrator) reading.
      any good [horror](genre)
    slots:
      genre:
        ask: What kind of book do you like?
        type: text
        answers: |
          I'm fond of [travel writing](genre).
          [romance](genre)
          Lately it's been nothing but [true crime](genre).
          [Westerns](genre), up to [eight](hours=8) hours.
          [self help](genre), [abridged is ok](unabridged=no)
          If [Hal Brooks](narrator) has done any [poetry](genre), that.
      narrator:
        ask: Which narrator would you like?
        type: text
        answers: |
          I could listen to [Maeve Tolan](narrator) all day.
          [j. r. okonkwo](narrator)
          Try [Simon Lark](narrator), please.
          [Ada Finch](narrator), and [nothing cut out](unabridged=yes).
          [paolo rey](narrator) doing [history](genre)
          Keep it below [fifteen](hours=15) hours, read by [June Summers](narrator).
      hours:
        ask: What is the longest you want, in hours?
        type: number
        answers: |
          I lose the thread after [nine](hours=9).
          [20](hours=20)
          Anything up to [thirty](hours=30).
          [Four](hours=4). It's for [children's stories](genre).
          [7](hours=7) hrs, [complete text](unabridged=yes)
          [Eleven](hours=11), for a [biography](genre) read by [Tom Reed](narrator).
      unabridged:
        ask: Unabridged only?
        type: bool
        answers: |
          [Yes](unabridged=yes), I want every word.
          [dont mind](unabridged=no)
          [There's no need to limit it](unabridged=no).
          [Please](unabridged=yes), though no more than [25](hours=25) hours.
          [no](unabridged=no), just something with [spies](genre)
          [Always](unabridged=yes). I like [Greta Sol](narrator) best.
    corrections: |
      Let's try [humour](genre) instead.
      [14](hours=14) hours max and [unabridged](unabridged=yes)
      I meant [Nora Hill](narrator), not [Nora Quill](-narrator).
      [Condensed ones are fine too](unabridged=no).
      No, [nature](genre), read by [Ewan Dale](narrator).
      only [5](hours=5) hours
      Not [horror](-genre). I'd like [adventure](genre) under [sixteen](hours=16) hours.
      [lena moor](narrator), [uncut](unabridged=yes)
      Could you change the reader to [Sanjay Rao](narrator)?
      Make it [business](genre), [three](hours=3) hours, and [abridged will do](unabridged=no).
    agreements: |
      Yes, what have you got?
      yep. can i hear samples?
      That's my taste exactly, thanks.
    refusals: |
      No, I'll browse by myself.
      nah
    asides: |
      I mostly listen while gardening.
      whats his name again, hang on
      Do authors ever read their own?
      I always fall asleep halfway.
  buy_audiobook:
    description: Buy a title for your own library.
    requests: |
      I know which book I want to buy.
      Please get me [The Salt Road](title) by [Miriam Kessler](author).
      buy [what we left behind](title) with [1](credits=1) credit
      My book group has chosen [Ten Past Never](title). I'd like to purchase it [along with the ebook](ebook=yes).
      purchase book
      I want the new [Oscar Lund](author), in [Swedish](language).
      add [small hours](title) to my library, [audio only](ebook=no)
      Could I spend [two](credits=2) credits on the [German](language) edition of [A House Divided](title)?
      I'll take [Room 19](title), please.
      get the latest by [p. d. ashe](author) [plus the text version](ebook=yes)
    slots:
      title:
        ask: What is the title?
        type: text
        answers: |
          It's called [Don't Wait Up](title).
          [the year of rain](title)
          [How to Be Still](title), if you stock it.
          [Yes and No](title), by [Clara Benn](author).
          [1913](title), in [french](language)
          Use [one](credits=1) credit for [Under the Ice](title). [No need for the ebook](ebook=no).
      author:
        ask: Who wrote it?
        type: text
        answers: |
          The author is [Tobias Wren](author).
          [yuki mori](author)
          I'm fairly sure it's by [Anne-Marie Cisse](author).
          [Ray Stone](author). The book is [Last Orders at Dawn](title).
          [l. m. grady](author), and [throw in the ebook](ebook=yes)
          [Inés Roca](author), in the original [Spanish](language).
      language:
        ask: In which language?
        type: text
        answers: |
          In [English](language), please.
          [polish](language)
          I'm practising my [Portuguese](language), so that.
          [Hindi](language). I'll put [three](credits=3) credits towards it.
          [welsh](language), [just the audio](ebook=no)
          The [Dutch](language) recording of [Low Water](title).
      credits:
        ask: How many credits do you want to use?
        type: number
        answers: |
          [None](credits=0), I'll pay by card.
          [2](credits=2)
          Take [one](credits=1), please.
          [Both](credits=2), and [the ebook would be handy](ebook=yes).
          [1](credits=1) for [night shift](title)
          [Four](credits=4). It's the long one by [Victor Hale](author), in [Italian](language).
      ebook:
        ask: Add the matching ebook?
        type: bool
        answers: |
          [Yes](ebook=yes), I like to read along.
          [no ta](ebook=no)
          [I already own it in print](ebook=no).
          [Go ahead](ebook=yes), in [Turkish](language).
          [no](ebook=no), and use [2](credits=2) credits
          [Yes, please](ebook=yes). It's [Open Water Season](title) by [Dee Marlow](author).
    corrections: |
      Sorry, I want the sequel, [The Salt Sea](title).
      in [english](language), [no ebook](ebook=no)
      Use [one](credits=1) credit, not [two](-credits).
      No, it's by [Miriam Keller](author).
      I [will have the ebook](ebook=yes), and use [three](credits=3) credits.
      [far from here](title) by [sam ito](author)
      I'd prefer [Japanese](language) to [English](-language).
      Make it [Not My Day](title), in [Danish](language), [with the text](ebook=yes).
      [0](credits=0) credits
      It's the one by [Hugh Bell](author), and [the recording alone is fine](ebook=no).
    agreements: |
      Yes, buy it.
      great can i start right away
      Correct, thank you.
    refusals: |
      No, I'll wait for a sale.
      no dont buy
    asides: |
      It had a wonderful review.
      is it a big download
      Let me check the spelling.
      Will it be mine for good?
  gift_membership:
    description: Give someone a listening membership as a present.
    requests: |
      I'd like to give a subscription as a present.
      Please send [six](months=6) months to [Helen Marsh](recipient) from [Uncle Ted](sender).
      gift [3](months=3) months to [raj](recipient)
      My father's eyesight is going. Could I give him a membership starting on his birthday, [May 2](send_on)?
      gift membership
      I want to buy a [twelve](months=12)-month gift [with a printed card](card=yes).
      membership present for [ola](recipient) on [christmas eve](send_on), [no card](card=no)
      Can you treat [Mrs Park](recipient) to a subscription and say it's from [Year 6](sender)?
      I'd like a [one](months=1)-month gift pass to arrive [tomorrow](send_on).
      gift sub signed [all of us](sender)
    slots:
      recipient:
        ask: Who is the gift for?
        type: text
        answers: |
          It's for my sister, [Noreen Walsh](recipient).
          [felix](recipient)
          Please put [Grandma Jo](recipient).
          [Aziz Karim](recipient), from [Leila](sender).
          [bea](recipient), [9](months=9) months
          [Dominic Shaw](recipient). He should get it on [the 15th](send_on), [with a card](card=yes).
      sender:
        ask: Who shall we say it is from?
        type: text
        answers: |
          Say it's from [Mum and Dad](sender).
          [carlos](sender)
          Sign it [The Tuesday Walkers](sender), please.
          From [Jill](sender) to [Marcus](recipient).
          [your secret santa](sender), [email only](card=no)
          [Wen Li](sender). Make it [three](months=3) months.
      months:
        ask: For how many months?
        type: number
        answers: |
          [A full year](months=12), please.
          [6](months=6)
          I think [two](months=2) to begin with.
          [Four](months=4), beginning [next Monday](send_on).
          [3](months=3) for [tilly](recipient)
          [Eighteen](months=18). [A card would be a nice touch](card=yes).
      send_on:
        ask: When should it be sent?
        type: text
        answers: |
          On [the 8th of March](send_on), please.
          [today](send_on)
          Not until [Father's Day](send_on).
          [June 21](send_on). There's [no need for a card](card=no).
          [friday](send_on), from [nick](sender)
          Send [Hana Sato](recipient) her [six](months=6) months on [1 Feb](send_on).
      card:
        ask: Shall we post a printed card as well?
        type: bool
        answers: |
          [Yes](card=yes), she likes something to open.
          [no](card=no)
          [The email will be enough](card=no).
          [Please do](card=yes), signed [Auntie Val](sender).
          [dont bother](card=no), just send it [tonight](send_on)
          [Yes](card=yes), addressed to [George Addo](recipient), for [twelve](months=12) months.
    corrections: |
      It's from [Ted and Mary](sender).
      [12](months=12) months, sent [the 3rd](send_on)
      Her name is [Ellen Marsh](recipient), not [Helen Marsh](-recipient).
      I [would like the card](card=yes) after all.
      You've swapped them. It's for [Jill](recipient), from [Marcus](sender).
      [no card](card=no), [3](months=3) months
      Please hold it until [Sunday](send_on).
      [Six](months=6) rather than [nine](-months).
      to [abe](recipient) on [oct 30](send_on) [with card](card=yes)
      Sign it [Your Book Club](sender) and send it [the day after tomorrow](send_on).
    agreements: |
      Yes, he'll love that.
      ok will he see the price
      Please send it. Thanks very much.
    refusals: |
      No, I think she has one already.
      no hold on dont
    asides: |
      He's very hard to buy for.
      does she need a smartphone
      Let me check the date.
      What does the card look like?
  return_title:
    description: Return an audiobook you did not enjoy.
    requests: |
      I really didn't like my last book. Can I give it back?
      I'd like to return [The Ninth Wave](title), which I bought on [December 28th](bought_on).
      refund [just one more](title)
      I gave up after [two](chapters=2) chapters because of the [sound quality](reason). May I return it?
      return a book
      Please take back [Cold Comfort Lane](title). [Store credit would be fine](as_credit=yes).
      bought one [yesterday](bought_on) by [mistake](reason), want to send it back
      I want to return a title and have [the money back on my card](as_credit=no).
      Could you refund [Book 3: The Return](title)? I only heard [one](chapters=1) chapter.
      returning [all is well](title), [too slow](reason)
    slots:
      title:
        ask: Which title are you returning?
        type: text
        answers: |
          The one called [Somebody Else's Summer](title).
          [dead calm waters](title)
          It's [Think Again Tomorrow](title), sadly.
          [Paper Boats](title). I managed [five](chapters=5) chapters.
          [the long game](title) from [last week](bought_on)
          [Forty Doors](title), because of the [accent](reason). [I'll take credit](as_credit=yes).
      bought_on:
        ask: When did you buy it?
        type: text
        answers: |
          I bought it on [the 4th](bought_on).
          [nov 30](bought_on)
          It must have been [a fortnight ago](bought_on).
          [Last Sunday](bought_on), and I stopped after [three](chapters=3) chapters.
          [this morning](bought_on), [wrong language](reason)
          I got [Keep Walking](title) on [2 January](bought_on).
      reason:
        ask: In a word or two, what was wrong?
        type: text
        answers: |
          Mainly the [narration](reason).
          [boring](reason)
          I found it [too violent](reason).
          [Missing chapters](reason). I'd like [a cash refund](as_credit=no).
          [duplicate](reason), i listened to [0](chapters=0) chapters
          The [background noise](reason) all through [River Song](title).
      chapters:
        ask: How many chapters did you listen to?
        type: number
        answers: |
          I got through [seven](chapters=7).
          [4](chapters=4)
          [None at all](chapters=0).
          [Ten](chapters=10), since buying it on [Tuesday](bought_on).
          [2](chapters=2), [credit is ok](as_credit=yes)
          [Six](chapters=6) of [Mind the Gap](title). It was [confusing](reason).
      as_credit:
        ask: Would you accept the refund as store credit?
        type: bool
        answers: |
          [I don't mind that](as_credit=yes).
          [no, money pls](as_credit=no)
          [Yes](as_credit=yes), I'll choose another.
          [I'd rather not](as_credit=no). I only paid on [Friday](bought_on).
          [sure](as_credit=yes), its [east of here](title)
          [No](as_credit=no), as it was [faulty](reason) after [one](chapters=1) chapter.
    corrections: |
      It's [The Tenth Wave](title) that I'm returning.
      [3](chapters=3) chapters, bought [the 29th](bought_on)
      Please put the reason as [poor editing](reason).
      Actually, [credit suits me](as_credit=yes).
      No, [refund my card](as_credit=no), and the reason is [skipping](reason).
      [monday](bought_on) not [sunday](-bought_on)
      I heard [eight](chapters=8), not [two](-chapters).
      [stay close by](title), [too sad](reason)
      It was [Blue Monday Club](title), bought on [October 12](bought_on), and [I'll have credit](as_credit=yes).
      Say [four](chapters=4) chapters and [bad pacing](reason).
    agreements: |
      Yes, please return it.
      yes. does it vanish from my phone
      That's accurate, thanks.
    refusals: |
      No, I'll give it another chance.
      no keep it
    asides: |
      Everyone else seems to love it.
      does the author find out
      I'm opening my purchase history.
      I feel a bit guilty.
  supported_devices:
    description: Tells users which devices can play the books.
    requests: |
      What can I listen on?
      does it work on an e-reader
      supported devices
      My tablet is eight years old. Will your app run on it?
      Can I play the books on a laptop?
      is there a watch app
      Do I need any special equipment to listen?
      will it work on linux
      Which phones are compatible?
      I have an old MP3 player. Is that any use?
unserved: |
  I'd like to audition as a narrator.
  change my account email
  How are audiobooks recorded?
  Don't return it, I'm enjoying it now.
