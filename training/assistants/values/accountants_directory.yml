flows:
  find_accountant:
    description: Find an accountant by town and speciality.
    requests: |
      I need to find a [tax](speciality) accountant in [Wigan](town).
      who is there near [ann arbor](town) that does [forensic](speciality) work
      My books are a mess and I don't know who to turn to.
      Show me [affordable](fee_band=low) accountants. They [must be chartered](is_chartered=yes).
      I like to find a [charity](speciality) accountant in [Stirling](town), [top tier](fee_band=high)
      accountants near me
      Is there anyone in [Provo](town) with [average fees](fee_band=medium)? [Being chartered doesn't matter](is_chartered=no).
      looking for someone good with [property](speciality) stuff
      I just opened a shop and have no accountant. Can you list a few?
      [chartered](is_chartered=yes) accountant, [Bolton](town)
      Please search the directory for me.
      I run a chartered boat business in [Falmouth](town) and want some accountants to compare.
      any [farm](speciality) specialists that [dont charge much](fee_band=low)
      Who handles [international](speciality) accounts around [El Paso](town)?
    slots:
      town:
        ask: Which town are you in?
        type: text
        answers: |
          My office is in [Kettering](town).
          [sioux falls](town)
          [Paisley](town), and I need an [audit](speciality) person.
          Around [Mesa](town). [The cheapest](fee_band=low) please.
          [newport](town), [chartered only](is_chartered=yes)
          A [premium](fee_band=high) [corporate](speciality) firm in [Hartford](town).
      speciality:
        ask: What should they specialise in?
        type: text
        answers: |
          Mostly [inheritance](speciality) matters.
          the [small business](speciality) kind
          A [VAT](speciality) expert in [Crewe](town).
          [Personal](speciality) accounts. [Any qualification is fine](is_chartered=no).
          something [retail](speciality), [mid range](fee_band=medium)
          I want a [construction](speciality) one near [Yuma](town), [fully chartered](is_chartered=yes).
      fee_band:
        ask: Low, medium or high fees?
        type: low|medium|high
        answers: |
          [I'm on a tight budget](fee_band=low).
          [medium](fee_band=medium)
          [The best money can buy](fee_band=high), for [insolvency](speciality) advice.
          [Low](fee_band=low). They [needn't be chartered](is_chartered=no).
          [middle of the road](fee_band=medium) and in [corby](town)
          [High](fee_band=high) is okay for a [trust](speciality) accountant in [Guildford](town).
      is_chartered:
        ask: Must they be chartered?
        type: bool
        answers: |
          [I don't mind either way](is_chartered=no).
          [my bank insists on it](is_chartered=yes)
          [A plain bookkeeper is fine](is_chartered=no), somewhere in [Akron](town).
          [That's essential](is_chartered=yes). I need [pension](speciality) help.
          [not important](is_chartered=no), just [low cost](fee_band=low)
          [Yes](is_chartered=yes), in [Ayr](town), with [moderate](fee_band=medium) fees.
    corrections: |
      No, I'm in [Stockport](town).
      Change the speciality to [export](speciality) and the fees to [medium](fee_band=medium).
      actually they [do have to be chartered](is_chartered=yes)
      I'd rather have [the least expensive](fee_band=low).
      Not [Salem](-town), [Eugene](town), and a [nonprofit](speciality) one.
      the town is [bury st edmunds](town)
      I changed my mind, I want a [freelance](speciality) specialist.
      Nope, [top end](fee_band=high) and [chartered](is_chartered=yes).
      [Unchartered is fine](is_chartered=no) after all.
      no a [crypto](speciality) accountant in [reno](town), [nothing pricey](fee_band=low)
      Fee band should be [high](fee_band=high).
      Sorry I moved, town is [Lisburn](town) and [no need of chartered](is_chartered=no)
      It's [estate](speciality) work, not [tax](-speciality).
      Please look in [Flint](town) with [ordinary prices](fee_band=medium).
    agreements: |
      Yes, that is all correct.
      go on then
      Right. Are they all chartered?
      yes what are their fees like
      That's it, do any open on Saturdays?
      Correct which one is closest to the town centre?
    refusals: |
      No, that's not what I need.
      wrong
    asides: |
      How tall is the Shard in metres?
      find me a tiler in Ashford
      Who won the 2004 Super Bowl?
      My last one retired to Spain.
      no idea why i left it so late
      Just a second, I have a customer.
    hedges: |
      ok will they start calling me though
      Sure, when my partner gets back.
      Yeah, I think I'll stay with my current one.
      Possibly, I'm not convinced I need one.
    cancels: |
      End the accountant search.
      leave it ill do my own books
      disregard
  book_consultation:
    description: Book a consultation at a named accounting firm.
    requests: |
      I'd like to meet [Grace Whitfield](accountant) at [Count on Us](firm).
      book me with [hale & porter](firm) on [thursday](date)
      Can I get [45](minutes=45) minutes with [Imran Sethi](accountant) [next week](date)?
      I know which firm I want. Please set up a meeting.
      I like to see [The Bottom Line](firm), the person is [Mrs Okafor](accountant), on [March 4th](date)
      schedule a consultation
      My cousin uses [Numbers by Nadia](firm). Arrange a [30](minutes=30) minute chat there.
      is [paul dreyer](accountant) free [tomorrow](date)? id like to book him
      I need to sit down with my accountant soon.
      Reserve a slot at [Ledger 21 Cardiff](firm) please.
      appointment with [Lucy Tran](accountant) of [All Square](firm)
      Could you put me in for an initial talk with them?
      I want a [sixty](minutes=60) minute consultation on [the 19th](date).
      Get me in with [In the Black](firm)'s [Owen Rees](accountant).
    slots:
      firm:
        ask: Which firm?
        type: text
        answers: |
          They are called [Books in Order](firm).
          [stone, webb & co](firm)
          [Carter Lane](firm), and ask for [Diane Fox](accountant).
          It's [No Surprises Ltd](firm). I can do [Monday](date).
          [20](minutes=20) minutes at [the tax shed](firm)
          [Ben Adler](accountant) works at [Morgan Price](firm). I'd see him on [the 7th](date).
      accountant:
        ask: Who would you like to see?
        type: text
        answers: |
          I spoke to [Helen Marsh](accountant) before, so her.
          [mr yilmaz](accountant)
          [Tariq Bell](accountant) from [Add It Up](firm).
          [Sonia Kapoor](accountant), for [90](minutes=90) minutes.
          on [friday](date) with [joe lindqvist](accountant)
          At [Accounts at No. 9](firm) I want [Faye Dunmore](accountant), [next Tuesday](date).
      date:
        ask: What day would you like?
        type: text
        answers: |
          [January 15th](date) would suit.
          maybe [this wednesday](date)
          [The 28th](date), for [half an hour](minutes=30).
          [Tomorrow](date) if [Neil Barros](accountant) is in.
          [april 2](date) at [fair share partners](firm)
          Give me [40](minutes=40) minutes with [Ada Quinn](accountant) on [Friday](date).
      minutes:
        ask: How many minutes do you need?
        type: number
        answers: |
          [15](minutes=15) should be plenty.
          [an hour](minutes=60)
          [Fifty](minutes=50), on [the 3rd](date).
          [25](minutes=25) minutes with [Victor Hsu](accountant).
          about [75](minutes=75). the firm is [plain figures](firm)
          [Thirty](minutes=30) with [Kate Lowry](accountant) over at [Brook & Daughters](firm).
    corrections: |
      No, I'd rather see [Martin Achebe](accountant).
      The firm is [Worth It](firm) and the accountant is [Jill Navarro](accountant).
      make it [60](minutes=60)
      I'm away [Monday](-date), so [Thursday](date).
      Change the date to [February 9](date) and the length to [20](minutes=20) minutes.
      no its at [penny wise leeds](firm)
      I changed my mind, [Rob Keane](accountant), [tomorrow](date).
      Wrong firm. It should be [Dale & Finch](firm).
      Nope, [45](minutes=45) minutes at [The Second Opinion](firm) on [the 11th](date).
      not [ms grant](-accountant), her colleague [ms ito](accountant)
      Sorry I need [ninety](minutes=90) minutes and with [Sara Mendes](accountant)
      date [next friday](date) please
      He has moved to [Year End 365](firm), and I can only do [Wednesday](date).
      accountant [li wen](accountant), firm [harper gray](firm), [30](minutes=30) mins
    agreements: |
      Yes, book that.
      fine by me
      That is correct is she chartered and what does she charge?
      Good. Where is the firm located?
      yes can we run over if needed
      Perfect, what papers should I bring?
    refusals: |
      No, don't set that up.
      no thats mixed up
    asides: |
      What's 350 miles in kilometres?
      show me photos from Lake Bled
      Phone Uncle Desmond.
      Give me two minutes, I'm finding the letter.
      these meetings make me nervous
      Is what I type here private?
    hedges: |
      Yes, if the first meeting is free.
      ok is it in person or by phone
      Sure, once I've gathered my receipts.
      yeah actually the old appointment suits me fine
    cancels: |
      I wish to retract the consultation request.
      skip the meeting
      nah ill ring them myself
  search_guides:
    description: Search the library of accounting guides.
    requests: |
      Do you have any [beginner](guide_kind) guides written by [Alice Renner](writer)?
      i want something to read about doing my accounts
      Show me guides published by [Northgate Press](publisher) since [2022](from_year=2022).
      I'm after a [Colin Mbeki](writer) [practical](guide_kind) handbook.
      anything [technical](guide_kind) from the [ledgerline](publisher) collection
      Will be useful a guide by the author [Petra Sand](writer), put out by [Audit House](publisher), from [2020](from_year=2020) on
      browse guides
      What is [Ray Fontaine](writer)'s latest?
      I have no training in bookkeeping. What reading material is available?
      [Illustrated](guide_kind) manuals, [2024](from_year=2024) or newer.
      which titles does [small trade books](publisher) have
      Can you help me look through the accounting handbooks?
      Find some [short](guide_kind) explainers please.
      [Mona Eze](writer) is my favourite writer on money. List her [advanced](guide_kind) ones.
    slots:
      writer:
        ask: Any particular writer?
        type: text
        answers: |
          I've heard [Dennis Pell](writer) is good.
          [h. j. sato](writer)
          Written by [Carla Boyd](writer), published by [Wren Hall](publisher).
          [Ivan Duric](writer). His [simple](guide_kind) ones.
          [amy roth](writer), nothing before [2021](from_year=2021)
          From [Keystone](publisher)'s list, a [legal](guide_kind) guide that [Sunil Rao](writer) wrote.
      publisher:
        ask: From which publisher?
        type: text
        answers: |
          Try [Open Column](publisher).
          the ones [baker & lowe](publisher) print
          [James Alder](publisher) publishes them and [Nina Frost](writer) writes them.
          [Tally Books](publisher), [2019](from_year=2019) onwards.
          a [greenmark](publisher) [reference](guide_kind) guide
          [The Traders' Institute](publisher). Author [Ed Solano](writer), since [2023](from_year=2023).
      guide_kind:
        ask: What kind of guide?
        type: text
        answers: |
          Something [basic](guide_kind), please.
          [step-by-step](guide_kind) ones
          The [exam](guide_kind) type, by the writer [Gwen Tully](writer).
          [Detailed](guide_kind) guides. No older than [2025](from_year=2025).
          [pocket](guide_kind) guides issued by [clearway](publisher)
          An [Otis Lamb](writer) authored [budgeting](guide_kind) book from publisher [Fenwick](publisher).
      from_year:
        ask: What is the earliest year you want?
        type: number
        answers: |
          [2018](from_year=2018)
          The rules changed in [2023](from_year=2023), so from then.
          [2020](from_year=2020), and only [official](guide_kind) guides.
          Go back to [2015](from_year=2015) for [Beth Carver](writer)'s writing.
          [2026](from_year=2026), from the [millbank](publisher) range
          Since [2017](from_year=2017). I want [academic](guide_kind) ones that [Oriel](publisher) brought out.
    corrections: |
      No, written by [Frank Osei](writer).
      The publisher is [Lantern Row](publisher) and the year [2021](from_year=2021).
      id rather have [visual](guide_kind) ones
      You swapped them. [Jane Holt](writer) is the writer and [Arthur Mills](publisher) the publisher.
      Those would be out of date, say [2025](from_year=2025).
      not [advanced](-guide_kind), [introductory](guide_kind), from [2022](from_year=2022)
      I changed my mind, the [Copperplate](publisher) collection.
      Change the writer to [Lara Benes](writer).
      nope a [tim ngata](writer) written [quick](guide_kind) guide
      Kind [industry](guide_kind), publisher [Quill & Sum](publisher).
      Sorry year is [2016](from_year=2016) not [2006](-from_year)
      Make it something [plain](guide_kind) put out by [Harbour Books](publisher) after [2019](from_year=2019).
      no i want [zoe park](writer)'s newest
      Please use [Gus Ferrell](writer) as author and [2024](from_year=2024) as the year.
    agreements: |
      Yes, search please.
      yup
      Fine. Who is the publisher of the top one?
      thats right are any of them free
      Correct, and how many pages are they?
      Yes has that writer done anything newer?
    refusals: |
      No, that isn't correct.
      no no
    asides: |
      When did the Berlin Wall fall, was it 1989?
      get me a quote from a fence builder
      Open the camera and take 3 photos.
      I am a slow reader, I warn you.
      this year has flown by
      Wait, I need my glasses.
    hedges: |
      ok do i need an account for that
      Sure, later tonight perhaps.
      Yes, although the one I own may be enough.
      alright only if theyre in spanish
    cancels: |
      Stop searching the guides.
      ditch it
      Never mind, I'll watch a tutorial.
  order_guide:
    description: Order one accounting guide by title.
    requests: |
      I want to order [Keep Every Receipt](title).
      buy [two](copies=2) of [tax in 10 minutes](title)
      Please send [Profit & Loss for Plumbers](title) as a [PDF](format=digital), [with the yearly updates](wants_updates=yes).
      I found the handbook I need and would like to purchase it.
      I like to get [Where Did It All Go](title) [on paper](format=print)
      order a guide
      Our office needs [12](copies=12) [printed](format=print) copies of [Close the Books](title). [No updates](wants_updates=no).
      can i buy the [spoken version](format=audio) of [don't panic yet](title)
      Quick update, I've decided on [The Year End](title). Charge me for it.
      Add that manual to my basket and check out.
      [Paid by Friday](title), [1](copies=1) copy
      im ready to pay for the guide
      I'd like to buy [five](copies=5) guides and [be sent each revision](wants_updates=yes).
      My tutor said to get [Trading in Glasgow](title). Can you order it?
    slots:
      title:
        ask: Which guide do you want?
        type: text
        answers: |
          The title is [Money In, Money Out](title).
          [not a penny more than needed](title)
          [Start at Zero](title), [3](copies=3) copies.
          I want [The 7 Ledgers](title). The [ebook](format=digital) is fine.
          [cash & carry on](title), [without the updates](wants_updates=no)
          [One](copies=1) [print](format=print) copy of [What You Owe](title).
      copies:
        ask: How many copies?
        type: number
        answers: |
          [A single one](copies=1).
          [20](copies=20) for the class
          [Four](copies=4), as [real books](format=print).
          [2](copies=2) of [Sums for Sole Traders](title).
          [six](copies=6) and [keep them updated](wants_updates=yes)
          In [audio](format=audio), [three](copies=3), and I [don't need revisions](wants_updates=no).
      format:
        ask: Print, digital or audio?
        type: print|digital|audio
        answers: |
          [Something I can listen to](format=audio).
          [digital](format=digital) pls
          [A hard copy](format=print). Well, [two](copies=2) of them.
          [Audio](format=audio), for [Mind the Gap Year](title).
          [a download](format=digital), [updates included](wants_updates=yes)
          [Print](format=print) please, [8](copies=8) copies of [By the Book](title).
      wants_updates:
        ask: Do you want the yearly updates too?
        type: bool
        answers: |
          [This edition alone is fine](wants_updates=no).
          [keep them coming](wants_updates=yes)
          [I can live without those](wants_updates=no). Send it [for my tablet](format=digital).
          [That would be handy](wants_updates=yes), for all [10](copies=10) copies.
          [leave them out](wants_updates=no), i only want [first steps in vat](title)
          [Yes](wants_updates=yes), and make it [one](copies=1) in [print](format=print).
    corrections: |
      No, I want [Small Change](title).
      We hired someone, so [4](copies=4).
      change the format to [audio](format=audio) and [drop the updates](wants_updates=no)
      Actually [sign me up for the revisions](wants_updates=yes).
      The title should be [Rates & Reliefs 2027](title), [two](copies=2) copies.
      id rather have [one i can hold](format=print)
      Not [10](-copies) copies, [1](copies=1).
      I changed my mind, [Back to Basics](title), [as a file](format=digital).
      nope [3](copies=3), [print](format=print), [with updates](wants_updates=yes)
      Sorry is wrong book, I need [The Honest Invoice](title)
      Copies [7](copies=7) and format [digital](format=digital).
      [i wont need the updates](wants_updates=no) after all
      Swap [Close the Books](-title) for [Open for Business](title) and get the [narrated one](format=audio).
      no [five](copies=5) of them and [no yearly extras](wants_updates=no)
    agreements: |
      Yes, place the order.
      thats fine thanks
      Correct. How often do updates come?
      ok good who is the writer
      That's right can I get a receipt for the business?
      Yes, and does the print one ship this week?
    refusals: |
      No, don't place it.
      nope incorrect
    asides: |
      Who invented the zip in 1913?
      directions to Larch Avenue 40
      Is it snowing in Banff?
      My laptop is doing an update, bear with me.
      no, not you, i was talking to the dog
      I hope this counts as an expense.
    hedges: |
      Sure, if it covers this year's rules.
      ok and the price is what
      Yes, but not until payday.
      yeah ill manage with last years edition
    cancels: |
      Cancel the guide order.
      annul that
      oh leave it, i'll borrow one
unserved: |
  Can you file my tax return for me?
  i want my own firm listed in the directory
  How much does a first consultation normally cost?
  what are the rules on returning a guide
  I already found an accountant through a friend.
  our secretary ordered the handbook
  Don't book any meeting for me.
  i do not want to search for guides
