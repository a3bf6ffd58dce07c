flows:
  search_papers:
    description: Search for research papers.
    requests: |
      I'm starting a literature review. What has been published?
      paper search
      Find [climate](topic) papers for me.
      What has [Ingrid Halvorsen](author) written?
      articles published in [soil & water](journal) since [2018](since_year=2018)
      I like to find [genetics](topic) articles, [free to read](open_access=yes).
      Show me a [Kofi Mensah](author) [sleep](topic) study from [Brain Letters](journal).
      im really into [quantum](topic) stuff, what should i read
      Can you help me track down some studies?
      Search work from [2020](since_year=2020) onward. [Paywalled is fine](open_access=no).
      I have an open question about [migration](topic). Any papers?
      need sources for my thesis
      [Mei Tanaka](author) is my favourite researcher. What's her latest?
      Any [Raul Ortiz](author)-authored articles in [The Ocean Review](journal)?
    slots:
      topic:
        ask: On what topic?
        type: text
        answers: |
          Anything [statistical](topic) please.
          [coral bleaching](topic)
          The [nutrition](topic) ones, by [Ada Stern](author).
          [memory](topic) studies since [2015](since_year=2015)
          Something [economic](topic) in [Trade Today](journal), [without a paywall](open_access=yes).
          A [Lev Adler](author) [robotics](topic) paper.
      author:
        ask: Any author in particular?
        type: text
        answers: |
          My supervisor mentioned [P. K. Raman](author).
          it should be in [Open Minds](journal)
          [Sara Field](author), in [Field Notes](journal).
          [tom weiss](author), his [battery](topic) work
          Printed in [Cell & Tissue](journal) and written by [Ola Berg](author).
          [Nia Clarke](author), from [2021](since_year=2021) on.
      journal:
        ask: In which journal?
        type: text
        answers: |
          Try [The Journal of Small Things](journal).
          [physics b](journal)
          [Studies in Oslo](journal), by [Jon Vik](author).
          [first results](journal), the [clinical](topic) ones
          [Energy 21](journal). [My library pays, so anything](open_access=no).
          [Word & Text](journal), after [2010](since_year=2010).
      since_year:
        ask: Published since which year?
        type: number
        answers: |
          Nothing older than [2019](since_year=2019).
          i want [vaccine](topic) papers
          [2005](since_year=2005), by [Eli Roth](author).
          [2022](since_year=2022), [free ones only](open_access=yes)
          [1990](since_year=1990), in [Old Stones](journal).
          [2016](since_year=2016), for [urban](topic) studies.
      open_access:
        ask: Only open access papers?
        type: bool
        answers: |
          [I don't mind paying](open_access=no).
          [i have no subscription](open_access=yes)
          [Show me everything](open_access=no) since [2012](since_year=2012).
          [leave that on](open_access=yes), for [malaria](topic)
          [No](open_access=no), I need all of [Una Park](author)'s.
          [That would help](open_access=yes). Look in [Free Thought](journal) for [ethics](topic).
    corrections: |
      No, I'd rather read about [glaciers](topic).
      since [2014](since_year=2014) and [open access](open_access=yes)
      The author is [Ingrid Halvard](author), not [Ingrid Halvorsen](-author).
      That's too much, only from [2023](since_year=2023).
      I changed my mind, I want [language](topic) papers in [Speech Acts](journal).
      [paid ones too](open_access=no)
      try [Brain Reports](journal)
      no by [cy abara](author), since [2008](since_year=2008)
      No Journal is [Heat & Light](journal), topic [solar](topic)
      something [theoretical](topic) instead
      Sorry, [Rose Lancet](author) wrote it and [Rose Science](journal) ran it.
      ones [dev rao](author) wrote
      Make it [marine](topic), [free to read](open_access=yes), from [2017](since_year=2017).
      [2011](since_year=2011) not [2018](-since_year)
    agreements: |
      Yes, run the search.
      correct
      Right. How many are open access?
      yes which is most cited
      That's it is the journal peer reviewed?
      Good, is that author speaking anywhere?
    refusals: |
      No, that's not my query.
      nope
    asides: |
      Hold on, opening my notes.
      what's in the papers about the 5th of May election
      My deadline is terrifying.
      Find me a thesis binder in Leeds.
      i've had too much coffee
      What is the log of 1000?
    hedges: |
      ok if they're in English
      Sure, after I ask my supervisor.
      Yes, although that may be too narrow.
      yeah I've probably got enough sources
    cancels: |
      Stop the paper search.
      abort query
      Never mind, I'll ask the librarian.
  order_paper:
    description: Order a copy of a paper by title.
    requests: |
      I have the citation and need the full text.
      order article
      I want to buy [Why Bees Dance](title).
      Get me [The Cost of Waiting](title) by [Hana Voss](author).
      order [30 years of ozone data](title), [printed](format=print)
      I like to purchase [Sleep & Learning](title) [with the supplement](with_supplement=yes).
      Send [2](copies=2) copies of [Omar Dell](author)'s [Drought in Kenya](title).
      There is one article I must have. Can I pay for it?
      [not by chance](title) please, [as a file](format=pdf), [main text only](with_supplement=no)
      To supplement my reading I'll buy [Small Effects](title).
      get me past the paywall, ill pay
      I need [ten](copies=10) reprints of [Learning by Ear](title).
      Order the new [Li Wen](author) article for me.
      Please obtain [What Counts](title).
    slots:
      title:
        ask: What is the paper's title?
        type: text
        answers: |
          It's [A Note on Rounding Errors](title).
          [less is more](title)
          [Salt & Blood Pressure](title), by [Ivy Marsh](author).
          [study 2 revisited](title), in [pdf](format=pdf)
          [Three](copies=3) of [Traffic of Ants](title), [appendices included](with_supplement=yes).
          [Ben Okafor](author) titled it [Against the Grain](title).
      author:
        ask: Who is the first author?
        type: text
        answers: |
          The citation says [M. J. Lindgren](author).
          i need [5](copies=5) copies
          [Rita Sousa](author), on [paper](format=print).
          [cold start](title) is by [al finch](author)
          It's a [Noor Aziz](author) paper. [Skip the extras](with_supplement=no).
          [Guy Tanner](author), [one](copies=1) copy.
      format:
        ask: PDF or print?
        type: pdf|print
        answers: |
          [Email is fine](format=pdf).
          [print](format=print) please
          [Something I can scribble on](format=print), [two](copies=2) of them.
          [pdf](format=pdf), [with the data tables](with_supplement=yes)
          [Digital](format=pdf), for [Open Questions](title).
          [Hard copy](format=print), of the [Eva Kroll](author) one.
      copies:
        ask: How many copies?
        type: number
        answers: |
          [A single one](copies=1).
          the title is [Noise at Night](title)
          [20](copies=20), [printed](format=print), for my seminar.
          [4](copies=4), [no supplement](with_supplement=no)
          [Six](copies=6) of [Mind the Mean](title).
          [2](copies=2), as [PDFs](format=pdf), by [Sol Reyes](author).
      with_supplement:
        ask: Include the supplementary material?
        type: bool
        answers: |
          [The article alone is fine](with_supplement=no).
          [the methods are all in there](with_supplement=yes)
          [I can do without](with_supplement=no), just [3](copies=3) copies.
          [throw it in](with_supplement=yes), as [pdf](format=pdf)
          [Yes](with_supplement=yes), [Kim Dorsey](author) hides the good bits there.
          [Leave it out](with_supplement=no) of [Long Tails](title).
    corrections: |
      No, I'd rather have [Why Bees Sting](title).
      [print](format=print), [3](copies=3) copies
      [Add the supplement](with_supplement=yes).
      It's by [Anna Voss](author), not [Hana Voss](-author).
      I need it today, so [electronic](format=pdf).
      I changed my mind, I want [Risk & Reward](title) by [Tom Ibe](author).
      the class shrank, so [8](copies=8)
      no [drop the appendix](with_supplement=no), [one](copies=1) copy
      No Title is [40 Years of Ozone Data](title), Format [PDF](format=pdf)
      the [jo stein](author) one
      Make it [five](copies=5), [on paper](format=print), [with extras](with_supplement=yes).
      sorry, [so far so good](title)
      Change the author to [Ed Nakamura](author) and copies to [2](copies=2).
      [12](copies=12) not [ten](-copies)
    agreements: |
      Yes, order it.
      fine go
      That is correct how big is the supplement?
      Fine. Which journal is it in?
      yes what year is it from
      Good, may I share the copies?
    refusals: |
      No, don't order.
      wrong paper
    asides: |
      Let me check the reference list.
      how do I unjam an Epson 2850
      Reviewer two was so rude.
      Look up Marie Curie's birthday.
      grants never cover this
      Email Professor Hale that I'm late.
    hedges: |
      yes if it's the final version
      Okay, what does it cost?
      Sure, once the grant clears.
      right, the abstract may be enough
    cancels: |
      Scrap the article order.
      retract
      Leave it, I'll write to the author.
  find_conferences:
    description: Find academic conferences.
    requests: |
      I want to present my work somewhere. What meetings are coming?
      conference list
      Find [chemistry](topic) conferences in [Vienna](city).
      Is [Alma Reyes](keynote) giving a keynote anywhere?
      meetings between [june 1](start_date) and [july 15](end_date)
      I like to find [education](topic) congress until [December](end_date).
      Show me events headlined by [Piers Okon](keynote) in [Kyoto](city).
      im into [neural](topic) stuff, any symposia
      Where do people in my field meet?
      Search conferences after [Easter](start_date) near [Boston](city).
      I have no teaching from [May 5](start_date). Any conferences?
      upcoming academic events
      [Dr Lin Zhao](keynote) is my favourite speaker. Which meetings is she at?
      Any [applied](topic) workshops before [the 30th](end_date)?
    slots:
      topic:
        ask: In what area?
        type: text
        answers: |
          Something [mathematical](topic), please.
          it should be in [Lisbon](city)
          The [ecology](topic) kind, in [Cape Town](city).
          [medical](topic) ones with [raj patel](keynote) speaking
          [History](topic) meetings from [September](start_date).
          Anything [computational](topic) before [March 1](end_date).
      city:
        ask: In which city?
        type: text
        answers: |
          I can get funding for [Montreal](city).
          [sao paulo](city)
          [Geneva](city), from [the 4th](start_date) to [the 11th](end_date).
          a [physics](topic) one in [trieste](city)
          [Florence](city), where [Sofia Lane](keynote) is speaking.
          [Seoul](city), until [October](end_date).
      keynote:
        ask: Any keynote speaker you hope for?
        type: text
        answers: |
          I'd travel to hear [Grace Oduya](keynote).
          [prof. amsel](keynote)
          [Karl Benes](keynote), in [Prague](city).
          [yara nell](keynote), on [water](topic)
          [Hugh Tran](keynote), after [January 10](start_date).
          [Ida Cole](keynote), between [Monday](start_date) and [Friday](end_date).
      start_date:
        ask: From what date?
        type: text
        answers: |
          Term ends on [June 12th](start_date).
          i want [law](topic) meetings
          [April 2](start_date) to [April 30](end_date).
          [next month](start_date), in [delft](city)
          Up to [Aug 20](end_date), from [Aug 1](start_date).
          From [today](start_date), with [Max Orr](keynote) as keynote.
      end_date:
        ask: Until what date?
        type: text
        answers: |
          My grant runs out on [November 30](end_date).
          [the 25th](end_date)
          To [May 9](end_date), starting [May 2](start_date).
          [new year](end_date), [social](topic) ones
          By [July](end_date), in [Toronto](city).
          [Next Sunday](end_date), featuring [Bo Sato](keynote) in [Osaka](city).
    corrections: |
      No, I'd rather go to [Berlin](city).
      [sept 1](start_date) to [sept 30](end_date)
      I can go up to [February](end_date).
      not [chemistry](-topic), [biology](topic)
      The keynote is [Alba Reyes](keynote) and the city [Madrid](city).
      I changed my mind, I want [policy](topic) ones in [Brussels](city).
      no from [the 16th](start_date)
      id rather hear [ned frost](keynote)
      No End is [March 8](end_date), Area [optics](topic)
      something [experimental](topic)
      Try [Oslo](city), [Tuesday](start_date) through [Saturday](end_date).
      [june 10](start_date) not [june 1](-start_date)
      Make it [Pia Lund](keynote), before [Christmas](end_date).
      nope, [energy](topic), from [tomorrow](start_date)
    agreements: |
      Yes, find them.
      exactly
      Correct. Who is the keynote at the first?
      yes when are abstracts due
      That's right do they publish papers?
      Good, which city is cheapest?
    refusals: |
      No, that's wrong.
      not that
    asides: |
      Wait, checking my teaching load.
      who won the Eastern Conference in 2008
      I loathe poster sessions.
      Find me a passport photo booth.
      my slides arent ready
      What's the time in Lima?
    hedges: |
      sure if they offer bursaries
      Okay, would I need a visa?
      Yes, once I have results.
      yeah I'll skip this year
    cancels: |
      Forget the conferences.
      adjourn this
      Please drop the search.
  register_conference:
    description: Register for a named conference.
    requests: |
      I've chosen a conference and need to register.
      conference registration
      Register me for [The Future of Food](conference).
      Sign [Nina Roth](delegate) up for [Data & Society](conference).
      register for [optics 2028](conference), [3](number_of_days=3) days
      I like to attend [Minds in Milan](conference), I am from [Lakeside University](institution).
      Book [Ask Why](conference) [with the banquet](banquet=yes).
      My abstract was accepted, so I need a delegate place.
      [two](number_of_days=2) days at [small worlds](conference), [no dinner](banquet=no)
      Over dinner we agreed I should register for [Next Steps](conference).
      get me a delegate pass
      Register [Hill Institute](institution)'s [Tom Hill](delegate) for [Life at Sea](conference).
      This is [Dr Omar Said](delegate). Please enrol me in the congress.
      Can I pay my conference fee here?
    slots:
      conference:
        ask: Which conference?
        type: text
        answers: |
          It's [The World Forum on Sand](conference).
          [hard problems](conference)
          [Light & Matter](conference), for [Ada Lund](delegate).
          [genome 30](conference), [4](number_of_days=4) days
          [Cities by Design](conference), [dinner included](banquet=yes), from [North College](institution).
          [One](number_of_days=1) day of [Talk It Over](conference).
      delegate:
        ask: Who is attending?
        type: text
        answers: |
          My student, [Yusuf Brandt](delegate).
          we are from [Open Science Lab](institution)
          [Clare Hall](delegate), of [Queen's Institute](institution).
          me, [li park](delegate), for [2](number_of_days=2) days
          [Stanley College](institution) is sending [Eva Stanley](delegate).
          [Dr Moss](delegate), [without the banquet](banquet=no).
      institution:
        ask: From which institution?
        type: text
        answers: |
          I work at [The Centre for Better Sleep](institution).
          [lab 42](institution)
          [Coast & River Trust](institution), and the name is [Jo Reed](delegate).
          [tech north](institution), [five](number_of_days=5) days
          [University of Ely](institution), for [Deep Time](conference).
          [Marsh Labs](institution). [They'll pay for the dinner](banquet=yes).
      number_of_days:
        ask: For how many days?
        type: number
        answers: |
          All [four](number_of_days=4).
          the delegate is [Sam Ito](delegate)
          [1](number_of_days=1), so [no banquet](banquet=no).
          [three](number_of_days=3), at [big data day](conference)
          [2](number_of_days=2), for [Mia Cole](delegate) from [West Poly](institution).
          [Five](number_of_days=5), [with the gala meal](banquet=yes).
      banquet:
        ask: Will you join the banquet?
        type: bool
        answers: |
          [A sandwich is fine for me](banquet=no).
          [thats where the networking happens](banquet=yes)
          [Put me down](banquet=yes), as [Raj Bell](delegate).
          [i can do without](banquet=no), im only there [1](number_of_days=1) day
          [Yes](banquet=yes), [Food for Thought](conference) does a good one.
          [Leave it off](banquet=no), [City College](institution) won't cover it.
    corrections: |
      No, I'd rather attend [The Future of Farming](conference).
      [2](number_of_days=2) days and [no banquet](banquet=no)
      The name is [Nina Ross](delegate), not [Nina Roth](-delegate).
      I teach on Friday, so only [3](number_of_days=3).
      I changed my mind, I want [Rock & Ice](conference), [with dinner](banquet=yes).
      [add the meal](banquet=yes)
      i moved to [Hillside University](institution)
      no [ken abara](delegate) from [south tech](institution)
      No Conference is [Optics 2029](conference), days [four](number_of_days=4)
      send [lou grant](delegate) instead
      Sorry, [Wells Institute](institution) is the employer and [Ann Wells](delegate) attends.
      sorry, [think big](conference)
      Make it [one](number_of_days=1) day for [Dr Vance](delegate).
      [5](number_of_days=5) days, under [the media lab north](institution)
    agreements: |
      Yes, register me.
      all correct
      That is correct is the banquet formal?
      Fine. Who is the keynote?
      yes can you invoice my institution
      Good, which city is it in?
    refusals: |
      No, don't register.
      thats wrong
    asides: |
      Let me find the cost code.
      how many days are in February 2028
      Conference coffee is always awful.
      Look up flights to Turin on the 3rd.
      i need a new lanyard
      Call the finance office at 2.
    hedges: |
      ok if my talk is accepted
      Sure, what's the fee?
      Yes, once my head of department signs.
      fine, I'll just read the proceedings
    cancels: |
      Cancel the registration.
      rescind
      Never mind, I can't get away.
unserved: |
  Can you proofread my manuscript?
  i want to become a reviewer
  What are the copyright rules on ordered papers?
  is there a late fee for conference registration
  I already ordered that article.
  the department registered me last week
  Don't order any papers.
  i'm not going to any conference
