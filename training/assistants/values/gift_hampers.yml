flows:
  hamper_ideas:
    description: Help the user choose a hamper.
    requests: |
      I don't know which hamper to choose.
      Could you suggest an [alcohol-free](alcohol=no) [new baby](occasion) hamper?
      [cheese](contents) hampers under [50](budget=50)
      My neighbours have been so kind. What do you have as a [thank you](occasion) for about [thirty-five](budget=35) pounds?
      hamper ideas
      Show me baskets by [Hill and Dale](maker). [Wine in it would be fine](alcohol=yes).
      what do you have with [chocolate](contents) for a [birthday](occasion)
      I'd like to see your [tea](contents) selections from [Two Sisters](maker).
      Please recommend something [with a bottle in it](alcohol=yes) for up to [ninety](budget=90).
      browse [christmas](occasion) baskets
    slots:
      occasion:
        ask: What is the occasion?
        type: text
        answers: |
          It's for a [housewarming](occasion).
          [get well](occasion)
          We want to mark her [promotion](occasion).
          [Diwali](occasion), so [no alcohol](alcohol=no), please.
          [apology](occasion), [40](budget=40) max
          A [retirement](occasion). He loves [pickles](contents), especially from [Old Barn Pantry](maker).
      contents:
        ask: What should it mainly contain?
        type: text
        answers: |
          Plenty of [biscuits](contents).
          [fresh fruit](contents)
          She's very keen on [bath things](contents).
          [Coffee](contents), for no more than [sixty](budget=60).
          [nuts](contents), [booze is ok](alcohol=yes)
          [Jam and honey](contents). It's for [Mother's Day](occasion).
      maker:
        ask: Which producer do you prefer?
        type: text
        answers: |
          I've enjoyed things from [Good and Proper Foods](maker).
          [mcallisters](maker)
          Try [No. 7 Larder](maker), please.
          [Wild Acre](maker), mostly their [crackers](contents).
          [the bee shed](maker), under [25](budget=25)
          [Saltmarsh](maker). It's a [sympathy](occasion) gift, and [they don't drink](alcohol=no).
      budget:
        ask: How much would you like to spend?
        type: number
        answers: |
          Around [seventy-five](budget=75).
          [30](budget=30)
          We collected [a hundred and twenty](budget=120).
          [Forty-five](budget=45), and [leave out the wine](alcohol=no).
          [80](budget=80) for an [anniversary](occasion)
          Up to [fifty-five](budget=55), on [fudge](contents) by [Sweet Nothings](maker).
      alcohol:
        ask: May it include alcohol?
        type: bool
        answers: |
          [Certainly](alcohol=yes).
          [no hes teetotal](alcohol=no)
          [I don't mind if it does](alcohol=yes).
          [Better not](alcohol=no). I'd like [sweets](contents) instead.
          [yes](alcohol=yes), up to [100](budget=100)
          [No](alcohol=no), it's for [Eid](occasion).
    corrections: |
      I can go to [sixty-five](budget=65).
      [olives](contents) not [cheese](-contents), [no booze](alcohol=no)
      It's actually a [leaving](occasion) present.
      Please try [Copper Pot](maker) instead.
      [Some wine would be nice](alcohol=yes), and the budget is [eighty-five](budget=85).
      [wedding](occasion), [150](budget=150)
      No, [shortbread](contents) from [Glen Road](maker).
      Make it [without alcohol](alcohol=no).
      [20](budget=20) not [40](-budget)
      Let's say [Easter](occasion), with [spices](contents), by [Little Market](maker).
    agreements: |
      Yes, show me some.
      yep, cheapest first pls
      That's just right, thank you.
    refusals: |
      No, I'll think of something else.
      no thanks
    asides: |
      They already have everything.
      are the baskets real wicker
      Let me ask my brother.
      I got one myself last year.
  send_hamper:
    description: Buy a hamper and have it delivered to someone.
    requests: |
      I'd like to send a hamper.
      Please send [The Night In](hamper) to [Maggie Doran](recipient).
      [2](quantity=2) [gift wrapped](wrapped=yes) [taste of wales](hamper) hampers
      Hello. My aunt is eighty on [the 16th](date), and I want to order a basket to arrive that day, from [Jess and Tom](sender).
      order hamper
      Could I buy [one](quantity=1) [Just Because](hamper)? There's [no need to wrap it](wrapped=no).
      send a basket to [ivan petrak](recipient) from [the sales team](sender)
      I'll take [three](quantity=3) of the [Picnic for 2](hamper), for [next Friday](date).
      Can you deliver a [wrapped](wrapped=yes) hamper to [Mr and Mrs Oyelowo](recipient)?
      buy [sweet tooth](hamper) for [tmrw](date)
    slots:
      hamper:
        ask: Which hamper would you like?
        type: text
        answers: |
          I've chosen [A Little of Everything](hamper).
          [the highlander](hamper)
          The one named [Feel Better Soon](hamper).
          [Rise and Shine](hamper). [Wrapped is fine](wrapped=yes).
          [big cheese](hamper) x[2](quantity=2)
          [Winter Warmer](hamper), for [Alma Ruiz](recipient), to arrive on [Monday](date).
      recipient:
        ask: Who is it going to?
        type: text
        answers: |
          To my old teacher, [Mr Fairley](recipient).
          [sunil mehra](recipient)
          It's for [Joy Chambers](recipient).
          [Bridget Kane](recipient), from [Paddy](sender).
          [nana rose](recipient), on [the 5th](date)
          [Tomasz Wolny](recipient). He'd like [Man of the House](hamper), [unwrapped](wrapped=no).
      sender:
        ask: Who is it from?
        type: text
        answers: |
          Put [Everyone at Number 12](sender).
          [kat](sender)
          It's from me, [Daniel Amoah](sender).
          From [Gran](sender), to [Ellie](recipient).
          [the hendersons](sender), [wrap it pls](wrapped=yes)
          [Mei](sender). I'd like it there by [February 14th](date).
      date:
        ask: When should it arrive?
        type: text
        answers: |
          On [the 23rd of December](date), ideally.
          [sat](date)
          Could it be [the day after tomorrow](date)?
          [March 9](date), and I want [four](quantity=4).
          [1/6](date), for [hal](recipient)
          [This Thursday](date). [Plain packaging will do](wrapped=no). Sign it [Rob](sender).
      quantity:
        ask: How many?
        type: number
        answers: |
          [Just the one](quantity=1), thanks.
          [5](quantity=5)
          I had better get [two](quantity=2).
          [Six](quantity=6), [all with ribbon and paper](wrapped=yes).
          [3](quantity=3) of [home comforts](hamper)
          [Two](quantity=2), to [Yasmin Ali](recipient) on [Wednesday](date).
      wrapped:
        ask: Would you like it gift wrapped?
        type: bool
        answers: |
          [Yes, make it pretty](wrapped=yes).
          [no](wrapped=no)
          [The basket looks fine as it is](wrapped=no).
          [Please](wrapped=yes). It's for [Lotte Visser](recipient).
          [dont bother](wrapped=no), just [1](quantity=1)
          [Yes](wrapped=yes), with a tag from [Uncle Sam](sender), for [the 30th](date).
    corrections: |
      It's for [Maddie Doran](recipient), not [Maggie Doran](-recipient).
      [3](quantity=3) of them, [wrapped](wrapped=yes)
      Could it arrive on [the 15th](date) instead?
      No, I want [The Night Out](hamper).
      It's from [Ellie](sender) to [Gran](recipient), the other way about.
      [no wrapping](wrapped=no) and deliver [tuesday](date)
      Sign it [Jess, Tom and Baby](sender).
      Change to [two](quantity=2) [Best of British](hamper) for [Colm Tracy](recipient).
      [1](quantity=1) not [2](-quantity)
      I'd prefer [Midnight Snack](hamper), on [New Year's Day](date).
    agreements: |
      Yes, please send it.
      lovely, is the price hidden
      That's all right. Thank you kindly.
    refusals: |
      No, don't place the order.
      no too dear
    asides: |
      What if she's out?
      finding my address book
      I do hope he likes it.
      Is it very heavy?
  corporate_order:
    description: A company wants many hampers for its staff or clients.
    requests: |
      We'd like hampers for our entire workforce.
      I'm ordering for [Brook & Vine](company). We need [eighty](quantity=80) [luxury](tier=luxury) hampers.
      [200](quantity=200) client hampers [with our logo](branded=yes)
      Good afternoon. We send our customers a gift each year. Could you supply a bulk order by [December 10](date)?
      corporate gifts
      Please quote [forty](quantity=40) of your [cheapest](tier=basic) staff baskets, [unbranded](branded=no).
      bulk order for [first rate plumbing](company)
      Can you do [branded](branded=yes) [standard](tier=standard) hampers for a business?
      [Studio 9](company) would like employee gifts for [the end of March](date).
      trade order, [top of the range](tier=luxury), [25](quantity=25) units
    slots:
      company:
        ask: What is the company's name?
        type: text
        answers: |
          We trade as [Safe Hands Care](company).
          [ortega logistics](company)
          It's [24 Seven Security](company).
          [Open Door Housing](company). We have [ninety](quantity=90) staff to buy for.
          [pixel and pen](company), [logo on the lid](branded=yes)
          [Marlow Steel](company), and we need [basic](tier=basic) ones by [June 1](date).
      quantity:
        ask: How many hampers?
        type: number
        answers: |
          We need [sixty-five](quantity=65).
          [300](quantity=300)
          Let's say [a hundred and ten](quantity=110).
          [Thirty](quantity=30) of [the middle range](tier=standard).
          [48](quantity=48) by [next friday](date)
          [Seventy](quantity=70), for [Evergreen Labs](company). [No need for a logo](branded=no).
      tier:
        ask: Basic, standard or luxury?
        type: basic|standard|luxury
        answers: |
          [Your very best](tier=luxury), please.
          [standard](tier=standard)
          Money is tight, so [basic](tier=basic).
          [Luxury](tier=luxury), but only [fifteen](quantity=15).
          [entry level](tier=basic), [with branding](branded=yes)
          [Standard](tier=standard), for [the 18th](date).
      date:
        ask: When do you need them by?
        type: text
        answers: |
          By [the first of November](date).
          [dec 15](date)
          Our party is [two weeks on Thursday](date), so then.
          [30 April](date). There'll be [fifty](quantity=50).
          [end of month](date), for [ab testing co](company)
          [Monday the 11th](date), [luxury](tier=luxury), and [plain boxes are fine](branded=no).
      branded:
        ask: Do you want your logo on them?
        type: bool
        answers: |
          [We do](branded=yes), in gold.
          [no](branded=no)
          [That seems a bit showy, so no](branded=no).
          [Yes](branded=yes), it should read [High Tide Media](company).
          [no logo](branded=no), [120](quantity=120) pcs
          [Yes](branded=yes), if they're still ready for [May 5](date).
    corrections: |
      The headcount is [eighty-six](quantity=86).
      [standard](tier=standard) and [no logo](branded=no)
      We need them earlier, by [December 3](date).
      It's [Brook & Pine](company), not [Brook & Vine](-company).
      Upgrade to [the premium ones](tier=luxury), and cut it to [twenty](quantity=20).
      [add our branding](branded=yes)
      No, [basic](tier=basic), by [the 27th](date).
      [250](quantity=250) not [200](-quantity)
      Invoice [Parent Group 1](company), for [ninety-five](quantity=95), [with the logo](branded=yes).
      for [lane and sons](company), due [friday week](date)
    agreements: |
      Yes, please proceed.
      fine, can we pay on invoice
      Confirmed, with thanks.
    refusals: |
      No, finance hasn't approved it.
      no pause that
    asides: |
      We used someone else last year.
      what file type for artwork
      I'm waiting on a number from upstairs.
      Do they come on a pallet?
  report_damage:
    description: Tell us a hamper arrived with damaged items.
    requests: |
      My hamper turned up in a terrible state.
      [Two](damaged=2) [jars](item) were smashed in my [Country Kitchen](hamper) hamper.
      [bottle](item) arrived broken
      I received a lovely gift on [Tuesday](date), but some of it was crushed. I'd [like a replacement](replace=yes).
      damaged hamper
      The [Festive Feast](hamper) was leaking. [I don't need another one](replace=no), but I want to report it.
      [3](damaged=3) things squashed in the box that came [today](date)
      I wish to complain about the cracked [mug](item) in [Tea Break](hamper).
      Could you [send new](replace=yes) [oatcakes](item)? They came in pieces.
      my [all things nice](hamper) basket got wrecked in the post
    slots:
      hamper:
        ask: Which hamper was it?
        type: text
        answers: |
          The card inside says [With Love from Devon](hamper).
          [the classic](hamper)
          I believe it's [Twelve Treats](hamper).
          [Good Morning](hamper). The [marmalade](item) had burst.
          [snack attack](hamper), came [monday](date)
          [Fireside](hamper), with [four](damaged=4) items spoiled. [Please replace them](replace=yes).
      item:
        ask: What was damaged?
        type: text
        answers: |
          It was the [chutney](item).
          [wine glasses](item)
          The [scented candle](item) had snapped.
          The [mince pies](item), all [six](damaged=6).
          [crisps](item), [no need to resend](replace=no)
          The [teapot](item) in [Afternoon Off](hamper).
      damaged:
        ask: How many items were damaged?
        type: number
        answers: |
          Luckily only [one](damaged=1).
          [3](damaged=3)
          I count [five](damaged=5).
          [Two](damaged=2) [tins](item).
          [4](damaged=4), delivered [the 29th](date)
          [Seven](damaged=7). [A refund would be fine instead](replace=no).
      date:
        ask: When did it arrive?
        type: text
        answers: |
          It came on [Christmas Eve](date).
          [yesterday](date)
          The driver left it [last Saturday](date).
          [January 1st](date), with [two](damaged=2) things broken.
          [this morning](date), its [bits and bobs](hamper)
          On [the 20th](date). I'd [like fresh](replace=yes) [truffles](item).
      replace:
        ask: Would you like replacements sent?
        type: bool
        answers: |
          [Yes, if you would](replace=yes).
          [no its ok](replace=no)
          [Please don't go to the trouble](replace=no).
          [Yes](replace=yes), for all [three](damaged=3).
          [yes](replace=yes) just the [honey](item)
          [No](replace=no). It came on [Friday](date) and the party is over.
    corrections: |
      I've found another, so that's [three](damaged=3).
      it was the [pesto](item), and [do replace it](replace=yes)
      No, the hamper is [Country Garden](hamper).
      It arrived on [Wednesday](date), not [Tuesday](-date).
      [dont resend](replace=no)
      It was [two](damaged=2) [saucers](item), in [High Tea](hamper).
      [1](damaged=1) item, came [the 31st](date)
      The [lid](item), rather than the [bottle](-item).
      I [would like new ones](replace=yes), [five](damaged=5) in all.
      [gold standard](hamper), delivered [dec 22](date)
    agreements: |
      Yes, that's what happened.
      yes do you want photos
      Correct. I appreciate it.
    refusals: |
      No, let's not make a fuss.
      no drop it
    asides: |
      The rest was delicious.
      mind, theres glass everywhere, one sec
      Will the sender be told?
      The box looked fine outside.
  delivery_areas:
    description: Where we deliver.
    requests: |
      Do you deliver abroad?
      can you ship to ireland
      delivery areas
      My son lives in the Shetlands. Do your vans go that far?
      Which countries do you send to?
      do u post to army addresses
      Is anywhere excluded from delivery?
      I'd like to know whether Canada is covered.
      is it uk only
      Are the Channel Islands within your range?
unserved: |
  I make jam. Would you stock it?
  can i send back the empty basket for reuse
  Where does the word hamper come from?
  Nothing was damaged, I just wanted to say so.
