flows:
  faulty_goods:
    description: Explain rights over faulty goods
    requests: |
      what are my rights over a faulty kettle
      Explain the law on faulty goods after six months.
      can I insist on a refund for a faulty laptop
      does the shop have to replace a broken blender
      Am I entitled to a repair on a defective sofa?
      who's liable when a new TV stops working
      My boots split after three weeks and the store says tough.
      defective item
  change_of_mind:
    description: Explain rights to return an unwanted purchase
    requests: |
      can I return an unwanted dress I bought online
      What are my rights if I just change my mind?
      explain returning an unwanted gift that's in perfect condition
      is there a cooling-off period on a mattress
      Must a shop take back shoes that I simply don't like?
      do I get 14 days to send back something I regret
      The lamp works fine but it's the wrong look for my room and I want my money back.
      cooling off
  flight_delay:
    description: Explain rights when a flight is delayed
    requests: |
      what are my rights for a five hour flight delay
      Is there compensation when a flight's delayed overnight?
      explain delayed flight rules from Spain
      does the airline owe me for landing late
      Can I claim under EU261?
      must they feed us while the plane's held up
      We've been sat at Gatwick since 6am waiting for Ryanair to take off.
      late flight compensation
  train_delay:
    description: Explain rights when a train is delayed
    requests: |
      what are my rights if my train is delayed
      Do I get money back for a 40 minute train delay?
      explain compensation for delayed trains on a season ticket
      how does Delay Repay work
      Does the rail company owe me for a missed connection?
      can I claim when Eurostar runs late
      The 7.52 got into Leeds an hour behind again.
      late train refund
  police_stop:
    description: Explain rights when stopped by police
    requests: |
      what are my rights if police stop me in the street
      Explain stop and search.
      do I have to give my name when stopped by police
      can an officer go through my bag without a reason
      Am I free to walk away from a cop who's asking questions?
      may they pat me down on the pavement
      My teenage son keeps getting searched on his way home.
      stop and frisk
  arrest_rights:
    description: Explain rights after an arrest
    requests: |
      what are my rights after being arrested
      Explain what I'm entitled to under arrest.
      do you get a phone call when arrested
      how long can they hold someone in custody
      Can I stay silent in the interview room?
      is a solicitor free at the station
      My brother's been in the cells since last night and we don't know what he's allowed.
      custody rights
  neighbour_noise:
    description: Explain the law on noisy neighbours
    requests: |
      what's the law on noisy neighbours
      Can my neighbour legally make noise after 11pm?
      explain what counts as a noise nuisance
      is drilling at 7am on a Sunday allowed
      What can be done legally about next door's barking dog?
      are there quiet hours by law
      The people upstairs party till four every weekend.
      noise nuisance
  neighbour_trees:
    description: Explain the law on a neighbour's trees
    requests: |
      can I cut my neighbour's tree where it overhangs
      What's the law on trees blocking my light?
      who pays if a neighbour's tree falls on my shed
      am I allowed to lop branches that come over the fence
      Is there a legal height for next door's leylandii?
      whose are the apples that drop on my side
      Their sycamore roots are lifting my patio.
      overhanging branches
  legal_age:
    description: Tell the legal age for something
    requests: |
      what's the legal age to get a tattoo
      Legal drinking age in Japan?
      at what age can you legally leave school
      how old must you be to vote in Scotland
      Can a 15 year old buy a lottery ticket?
      minimum age for marriage in Texas
      My daughter's 13 and wants a paper round, I don't know if she's old enough.
      vaping age
  penalty:
    description: Tell the penalty for an offence
    requests: |
      what's the penalty for shoplifting
      Maximum penalty for the offence of fraud?
      tell me the penalties for fly-tipping
      how big is the fine for littering
      Can you go to prison for fare dodging?
      what sentence does burglary carry
      My nephew's been charged with criminal damage and we fear what he could get.
      perjury sentence
  time_limit:
    description: Tell the time limit for a claim
    requests: |
      what's the time limit for a personal injury claim
      Is there a time limit on claiming an unpaid debt?
      time limit to contest a will
      how long have I got to sue a builder
      What's the statute of limitations on libel?
      when does the right to sue for breach of contract expire
      It happened four years ago and I worry it's too late to go to court.
      limitation period
  court_fee:
    description: Tell the court fee for a case
    requests: |
      what's the court fee for a 3,000 pound claim
      Court fees for a divorce?
      tell me the fee to lodge an appeal
      how much does it cost to file in small claims
      What does the registry charge for probate?
      price of issuing proceedings for 12k
      I'm owed 800 and don't know what I'd pay to take it before a judge.
      filing fee
  define_term:
    description: Define a legal term
    requests: |
      define the term tort
      What does the legal term "without prejudice" mean?
      can you define affidavit
      what's an injunction
      What is meant by joint and several?
      what does habeas corpus mean
      The letter says "indemnify" and I don't understand the word.
      estoppel?
  draft_complaint:
    description: Draft a complaint letter
    requests: |
      draft a complaint letter to Currys
      Can you write a complaint about my energy supplier?
      i need a letter complaining about the roofer's work
      put my grievance to the airline in writing
      Word something firm to the gym about their charges.
      compose a formal protest to the council
      They only accept complaints in writing and I'm hopeless at letters.
      complaint template
  draft_data_request:
    description: Draft a request for my personal data
    requests: |
      draft a request for my personal data from Vodafone
      Write to my bank asking for all the data they hold on me.
      i need a data request letter for my old school
      prepare a subject access request
      Word a GDPR letter to get my file.
      do me a SAR for the supermarket's CCTV of me
      I want to see everything that insurer has on me and need something to send.
      SAR template
  find_lawyer:
    description: Find a lawyer
    requests: |
      find a lawyer in Cardiff
      I need a family lawyer who speaks Urdu.
      are there any immigration lawyers near me
      recommend a solicitor for probate
      Who's a good attorney in Tampa?
      put me on to a law firm for a boundary case
      This has got beyond me and I need someone to represent me.
      solicitor nearby
unserved: |
  what are my rights if a parcel goes missing
  Draft my will.
  is it legal to fly a drone in a park
  how do I get out of jury service
  How do I register a trademark?
  how do i change my name
  what does a barrister earn
  I don't want a lawyer yet
  The shop refunded me in the end.
  don't write the letter, I'll phone them
