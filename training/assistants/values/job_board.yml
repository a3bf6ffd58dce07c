flows:
  search_jobs:
    description: Search job vacancies.
    requests: |
      I was laid off last week. What openings are there?
      job search
      Find [marketing](field) jobs in [Reading](city).
      Is [Northwind Foods](employer) hiring?
      jobs listed by the agency [top people](agency) paying over [30000](min_salary=30000)
      I like to find [warehouse](field) work, [not from home](remote=no).
      Show me [Bright & Sons](employer) vacancies advertised through [Hire Ground](agency).
      im really into [creative](field) stuff, any [remote](remote=yes) roles
      Can you help me look for a new position?
      Search in [Tulsa](city) for at least [55000](min_salary=55000).
      I live in a remote village near [Oban](city). What jobs are there?
      whos hiring
      [Blue Kite](employer) is my dream employer. Any [engineering](field) posts there?
      Any [Staff Up](agency)-listed [clerical](field) jobs?
    slots:
      field:
        ask: What kind of work?
        type: text
        answers: |
          Anything [technical](field) please.
          [retail](field)
          The [legal](field) type, in [Leeds](city).
          some [design](field) ones at [paper plane](employer)
          [Sales](field) roles, [from my own home](remote=yes), over [40000](min_salary=40000).
          Something [manual](field) via [Ready Hands](agency).
      city:
        ask: In which city?
        type: text
        answers: |
          I'm relocating to [San Diego](city).
          it must pay [28000](min_salary=28000)
          [Derby](city), in [finance](field).
          [boston](city), working for [lincoln steel](employer)
          [Cork](city). [I like an office](remote=no).
          Around [Perth](city), through the [Go Work](agency) agency.
      employer:
        ask: Any employer in particular?
        type: text
        answers: |
          I'd love to work at [Good Energy Now](employer).
          [unit 4 media](employer)
          [Marsh & Vale](employer), recruited by [First Pick](agency).
          [the city council](employer), [admin](field) stuff
          Posted by [Next Step](agency) on behalf of [Step Change](employer).
          [Oak Bank](employer), in [York](city), from [45000](min_salary=45000).
      agency:
        ask: Through which agency?
        type: text
        answers: |
          I'm registered with [People Like You](agency).
          the employer should be [Red Fox Games](employer)
          [Talent 360](agency), for jobs at [Green Line](employer).
          [right fit](agency), in [hull](city)
          [Search & Select](agency), the [scientific](field) ones.
          [Work Anywhere](agency), [no commuting](remote=yes).
      min_salary:
        ask: What is the lowest salary you'd take?
        type: number
        answers: |
          Not under [fifty thousand](min_salary=50000).
          [24000](min_salary=24000) would do
          [70000](min_salary=70000), in [Seattle](city).
          [35k](min_salary=35000) if its [remote](remote=yes)
          For [teaching](field) work, [32000](min_salary=32000).
          [60000](min_salary=60000) at [Harbour Labs](employer).
      remote:
        ask: Does it need to be remote?
        type: bool
        answers: |
          [I don't mind commuting](remote=no).
          [i care for my dad so it has to be](remote=yes)
          [On site is fine](remote=no), in [Omaha](city).
          [never going back to an office](remote=yes), [writing](field) jobs
          [No](remote=no), but at least [38000](min_salary=38000).
          [That would be ideal](remote=yes), with [Cloud Nine](employer) as the employer.
    corrections: |
      No, I'd rather do [accounting](field).
      [bristol](city) and over [42000](min_salary=42000)
      Actually [only work from home](remote=yes).
      The employer is [Southwind Foods](employer), not [Northwind Foods](-employer).
      That's too hopeful, [26000](min_salary=26000).
      I changed my mind, I want [outdoor](field) work in [Boise](city).
      Backwards. [Hire Ground](employer) is the employer and [Bright & Sons](agency) the agency.
      no [office is ok](remote=no), via [jobs r us](agency)
      No City is [Lyon](city), field [logistics](field)
      try [Swansea](city)
      id rather work for [little acorn](employer)
      something [medical](field) instead
      Make it [remote](remote=yes), [support](field) roles, from [29000](min_salary=29000).
      Change the agency to [Key Staff](agency) and the city to [Reno](city).
    agreements: |
      Yes, search.
      correct
      Right. Are any fully remote?
      yes which pays the most
      That's it does the agency charge me?
      Good, are there job fairs too?
    refusals: |
      No, that's wrong.
      nope not that
    asides: |
      Hold on, updating my CV.
      when did Steve Jobs leave Apple
      I can't find the TV remote.
      Find me a suit cleaner.
      job hunting is exhausting
      What's 52 times 600?
    hedges: |
      ok if my boss won't see
      Sure, once I've talked to my wife.
      Yes, though I may not be qualified.
      yeah I think I'll stay where I am
    cancels: |
      Stop the job search.
      terminate
      Never mind, I got an offer.
  apply_for_job:
    description: Apply for a job by its title.
    requests: |
      I've seen a vacancy I want. Please send my application.
      apply for job
      I want to apply for [Head of Customer Joy](job_title).
      Put me forward for [Night Porter](job_title) at [The Grand Arcade](employer).
      apply to [level 2 technician](job_title), i have [5](years_experience=5) years experience
      I like to apply in [Fox & Finch](employer), [with cover letter](cover_letter=yes).
      Submit me for [Acme Tools](employer)' [Sales Lead North](job_title) post. I can start [Monday](start_date).
      Can you send my CV off for that role?
      [research & insight officer](job_title) please, referee is [dr amy cole](referee)
      I got a letter about the [Park Ranger](job_title) opening and want to apply.
      throw my hat in the ring
      Apply for [Baker at Leeds Depot](job_title), [CV only](cover_letter=no).
      [Tom Hale](referee) will vouch for me. Apply to [Small World](employer).
      I'd like to be considered for a position you list.
    slots:
      job_title:
        ask: What's the job title?
        type: text
        answers: |
          It's advertised as [Assistant to the Director](job_title).
          [van driver](job_title)
          [Health & Safety Lead](job_title), at [Stone Bridge](employer).
          [grade 7 analyst](job_title), from [june 1](start_date)
          [Web Editor](job_title). I have [three](years_experience=3) years, and [attach my letter](cover_letter=yes).
          [Pine Labs](employer) wants a [Lab Manager](job_title).
      employer:
        ask: Who is the employer?
        type: text
        answers: |
          A firm called [Made to Measure](employer).
          i have [8](years_experience=8) years
          [John Reed Ltd](employer), and my referee is [Joan Reed](referee).
          [cashier](job_title) at [shop 24](employer)
          [Up North](employer). I can begin [next month](start_date).
          [Bell & Howe](employer), [no letter](cover_letter=no).
      referee:
        ask: Who is your referee?
        type: text
        answers: |
          My old boss, [Sandra Okoye](referee).
          [mr lindqvist](referee)
          [Paul Grey](referee), who has seen my [ten](years_experience=10) years of work.
          [kim dao](referee), for the [store manager](job_title) job
          Tell [Morgan Price](employer), the employer, to ring [Ann Morgan](referee).
          [Prof. Ito](referee). I'm free from [July](start_date).
      years_experience:
        ask: How many years of experience do you have?
        type: number
        answers: |
          [None](years_experience=0) yet.
          i can start [tomorrow](start_date)
          [6](years_experience=6), as [Lee Marsh](referee) can confirm.
          [two](years_experience=2), [send the letter too](cover_letter=yes)
          [Fifteen](years_experience=15), so [Senior Buyer](job_title) suits me.
          [4](years_experience=4), and I'm available [March 3](start_date).
      start_date:
        ask: When could you start?
        type: text
        answers: |
          My notice ends on [the 30th](start_date).
          [next monday](start_date)
          [September 1st](start_date), with [7](years_experience=7) years behind me.
          [today](start_date), [just the cv](cover_letter=no)
          I could join [True North](employer) on [Feb 10](start_date).
          After [Easter](start_date). [Eva Ross](referee) is my reference.
      cover_letter:
        ask: Shall I attach your cover letter?
        type: bool
        answers: |
          [The CV alone is fine](cover_letter=no).
          [i spent hours on it](cover_letter=yes)
          [Leave it on](cover_letter=yes), it explains my [12](years_experience=12) years.
          [its out of date](cover_letter=no), just name [bo chen](referee) as referee
          [Yes](cover_letter=yes), [Open Book](employer) asks for one.
          [They can do without](cover_letter=no) for [Kitchen Fitter](job_title).
    corrections: |
      No, I'd rather go for [Head of Customer Care](job_title).
      [6](years_experience=6) years and start [the 15th](start_date)
      [Take the letter off](cover_letter=no).
      The employer is [Fox & Field](employer), not [Fox & Finch](-employer).
      He's retired, so ask [Nora Bell](referee) instead.
      I changed my mind, I want [Day Porter](job_title) at [City Hall](employer).
      i counted wrong, its [9](years_experience=9)
      no [do attach it](cover_letter=yes), referee [sam ode](referee)
      No Title is [Level 3 Technician](job_title), Start [May 2](start_date)
      i cant begin until [October](start_date)
      Sorry, [Grant Lee](referee) is the referee and [Lee Grant & Co](employer) the firm.
      the job is with [new leaf](employer)
      Make it [Team Leader](job_title), [three](years_experience=3) years, [with the letter](cover_letter=yes).
      nope, [junior clerk](job_title)
    agreements: |
      Yes, send it.
      fingers crossed, submit
      That is correct when will they call my referee?
      Fine. What is the salary?
      yes is it remote
      Good, can I see the cover letter after?
    refusals: |
      No, don't send that.
      no thats wrong
    asides: |
      Let me check her number.
      who refereed the 2010 final
      Interviews make me sweat.
      Look up buses to the business park.
      i hope they reply
      How many years is 100 months?
    hedges: |
      yes if it's still open
      Okay, who will see it?
      Sure, after I proofread my CV.
      right, maybe I'm not ready to move
    cancels: |
      Scrap the application.
      withdraw
      Ah forget it, I'd never get it.
  find_job_fairs:
    description: Find careers fairs.
    requests: |
      I'd like to meet employers face to face. Any events?
      job fairs
      Are there careers fairs in [Sheffield](city)?
      Find [graduate](sector) fairs between [Oct 1](start_date) and [Oct 20](end_date).
      fairs organised by [future first](organiser)
      I like to find [nursing](sector) fair in [Houston](city) until [Friday](end_date).
      What does [Get Hired](organiser) have after [the 10th](start_date)?
      im into [green](sector) stuff, any recruitment events
      Where can I network with recruiters?
      Show me [Work & Co](organiser)-run [tech](sector) fairs.
      I'm in [Leeds](city) from [Monday](start_date). Any hiring events?
      list careers expos
      I have no contacts, so find me fairs before [summer](end_date).
      Search [construction](sector) fairs near [Ogden](city).
    slots:
      city:
        ask: Which city?
        type: text
        answers: |
          I study in [Newcastle](city).
          [fort worth](city)
          [Dundee](city), from [tomorrow](start_date).
          a [creative](sector) one in [bristol](city)
          [Denver](city), [the 3rd](start_date) to [the 9th](end_date).
          [Lincoln](city), put on by [Boston Careers](organiser).
      sector:
        ask: Which sector?
        type: text
        answers: |
          The [charity](sector) kind, please.
          before [June 30](end_date)
          [Aviation](sector) ones in [Wichita](city).
          anything [digital](sector) by [meet the boss](organiser)
          [Banking](sector) fairs from [next week](start_date).
          Something [general](sector) in [Hull](city), up to [Easter](end_date).
      organiser:
        ask: Any organiser you prefer?
        type: text
        answers: |
          [Your Next Move](organiser) runs good ones.
          [expo 21](organiser)
          [Shake & Sign](organiser), in [Cardiff](city).
          [open doors](organiser), their [public](sector) ones
          [The Careers Club](organiser), until [May](end_date).
          [Fresh Start](organiser), after [Jan 15](start_date).
      start_date:
        ask: From what date?
        type: text
        answers: |
          I graduate on [July 4th](start_date), so then.
          look in [Akron](city)
          [Today](start_date) through [the 28th](end_date).
          [tuesday](start_date), [energy](sector) fairs
          Ending [Nov 30](end_date) and starting [Nov 1](start_date).
          From [Saturday](start_date), by [Job Hub](organiser).
      end_date:
        ask: Until what date?
        type: text
        answers: |
          Before my visa ends on [August 31](end_date).
          [the 18th](end_date)
          To [Sunday](end_date), from [Thursday](start_date).
          [christmas](end_date), in [bath](city)
          By [March](end_date), the [teaching](sector) ones.
          [Next Friday](end_date), anything [Top Jobs](organiser) holds in [Mesa](city).
    corrections: |
      No, I'd rather go to [Nottingham](city).
      [nov 3](start_date) to [nov 17](end_date)
      I can wait until [December](end_date).
      not [tech](-sector), [legal](sector)
      The organiser is [Get Ahead](organiser) and the city [Tampa](city).
      I changed my mind, I want [media](sector) fairs in [Salford](city).
      no from [wednesday](start_date)
      one that [step up](organiser) runs
      No End is [April 8](end_date), sector [farming](sector)
      something [scientific](sector)
      Try [Omaha](city), [Monday](start_date) to [Friday](end_date).
      [the 12th](start_date) rather than [the 10th](-start_date)
      Make it [Hire & Higher](organiser), before [Feb 1](end_date).
      nope, [retail](sector), from [today](start_date)
    agreements: |
      Yes, find them.
      thats it
      Correct. Who organises the biggest?
      yes are they free
      That's right which employers attend?
      Good, do I need to register?
    refusals: |
      No, that's not right.
      no
    asides: |
      One moment, checking my timetable.
      when is the Iowa State Fair
      I'm awful at small talk.
      Find me a print shop.
      i need a better tie
      How far is Leeds from York?
    hedges: |
      sure if they're on weekends
      Okay, what should I wear though?
      Yes, once my CV is done.
      yeah I'll just apply online
    cancels: |
      Forget the fairs.
      dismiss
      Please close this search.
  register_for_fair:
    description: Register for a named careers fair.
    requests: |
      I know which fair I'm attending. Please register me.
      sign up for fair
      Register me for [The Big Career Day](fair_name).
      I want [2](passes=2) passes for [Jobs & Futures](fair_name).
      sign [leo marsh](attendee) up for [hired 2027](fair_name)
      I like to attend [Work in Wales](fair_name), [with CV review](cv_review=yes).
      Book the [Civic Centre](name_of_venue) fair [What Now](fair_name).
      My adviser told me to get on the list for that event.
      [three](passes=3) passes for [start here](fair_name), [no cv clinic](cv_review=no)
      I read a good review of [Meet Your Match](fair_name). Register me.
      get me a badge for the expo
      This is [Ana Duarte](attendee). I want to attend the fair at [Hall 9](name_of_venue).
      Reserve entry to [Built by Us](fair_name) at [The Old Exchange](name_of_venue).
      Can I book my place at a careers event?
    slots:
      fair_name:
        ask: Which fair?
        type: text
        answers: |
          It's called [A Foot in the Door](fair_name).
          [your move](fair_name)
          [Code & Coffee](fair_name), at [The Foundry](name_of_venue).
          [top 100 employers](fair_name), [4](passes=4) passes
          [Careers in Cork](fair_name), for [Sean Daly](attendee), [with the CV check](cv_review=yes).
          [Union Hall](name_of_venue) hosts it, it's [Onward](fair_name).
      name_of_venue:
        ask: Where is it held?
        type: text
        answers: |
          At [The Conference Barn](name_of_venue).
          my name is [Joy Adeyemi](attendee)
          [Arena 2](name_of_venue), [one](passes=1) pass.
          [kings hall](name_of_venue), for [new starts](fair_name)
          [Grace Hall](attendee) is attending, at [Mercy Hall](name_of_venue).
          [Dock & Quay](name_of_venue). [Skip the review](cv_review=no).
      attendee:
        ask: What name should be on the badge?
        type: text
        answers: |
          Please print [Mohammed El-Amin](attendee).
          [kate wu](attendee)
          [Ivan Petrov](attendee), plus a friend, so [two](passes=2).
          [lou bell](attendee), [id like my cv looked at](cv_review=yes)
          [Tara Singh](attendee), going to [Next Chapter](fair_name).
          [Ben Cole](attendee), for the one in [Guild House](name_of_venue).
      passes:
        ask: How many passes?
        type: number
        answers: |
          [Only mine](passes=1).
          its at [The Atrium](name_of_venue)
          [25](passes=25), under my name, [Mrs Doyle](attendee).
          [3](passes=3), [no review](cv_review=no)
          [Five](passes=5) for [First Jobs](fair_name).
          [2](passes=2), at [East Campus](name_of_venue), [with CV help](cv_review=yes).
      cv_review:
        ask: Would you like a CV review there?
        type: bool
        answers: |
          [Mine is fine as it is](cv_review=no).
          [it could use a second pair of eyes](cv_review=yes)
          [Put me down for that](cv_review=yes), as [Nia Ford](attendee).
          [i can do without](cv_review=no), just [1](passes=1) pass
          [Yes](cv_review=yes), if [Aim High](fair_name) offers it.
          [Leave it off](cv_review=no). We're [four](passes=4) at [The Forum](name_of_venue).
    corrections: |
      No, I'd rather attend [The Small Business Day](fair_name).
      [3](passes=3) passes and [add the review](cv_review=yes)
      The name is [Leon Marsh](attendee), not [leo marsh](-attendee).
      My friend found work, so only [1](passes=1).
      I changed my mind, I want [Skills & Trades](fair_name) at [Mill Yard](name_of_venue).
      [drop the cv thing](cv_review=no)
      it moved to [hall 6](name_of_venue)
      no for [mia roth](attendee), [2](passes=2) passes
      No Venue is [Town Arena](name_of_venue), Name [Ali Khan-Reed](attendee)
      my brother [joe amis](attendee) is going instead
      Change the fair to [Hired 2028](fair_name), [with CV review](cv_review=yes).
      sorry, [go far](fair_name)
      Make it [six](passes=6) for [Work at Sea](fair_name).
      [4](passes=4) not [2](-passes), at [the annexe](name_of_venue)
    agreements: |
      Yes, register me.
      all right then
      That is correct how long is the CV review?
      Fine. Who is the organiser?
      yes is the venue step free
      Good, where do I collect the passes?
    refusals: |
      No, don't register.
      thats incorrect
    asides: |
      Let me ask my classmate.
      show me reviews of the Pixel 9
      I passed my driving test, by the way.
      Look up the weather in Hull on the 6th.
      i should print some copies
      Call the Jobcentre at 10.
    hedges: |
      ok if it's free
      Sure, what time does it open?
      Yes, once I know my shifts.
      fine, I'll give it a miss I think
    cancels: |
      Cancel the registration.
      revoke it
      Leave it, I won't be going.
unserved: |
  I want to post a vacancy for my shop.
  can you write my cv
  How long do employers take to answer applications?
  is there a dress code at the fairs
  I already applied for that job.
  my tutor registered me for the fair
  Don't send my application anywhere.
  i'm not looking for work
