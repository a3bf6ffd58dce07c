flows:
  top_headlines:
    description: Read today's top headlines
    requests: |
      read me the headlines
      What are today's top stories?
      can I have the top five headlines this morning
      what's the big news
      What's on the front pages?
      give me the main bulletin
      I've only just woken up and have no idea what's going on in the world.
      headlines
  local_news:
    description: Give the local news for a town
    requests: |
      local news for Swindon
      What's the news in my town?
      any local stories from Boise today
      what's been happening around Dundee
      Anything reported in my neighbourhood?
      latest from the Ballarat area
      There were sirens all over our village last night and I want to know why.
      Leicester news
  company_news:
    description: Give the latest news on a company
    requests: |
      latest news on Boeing
      Any company news about Nestle?
      what's the latest with the company Ocado
      has Toyota announced anything this week
      What are the papers saying about Unilever?
      recent stories on that firm Arm
      I've an interview at Siemens and should know what they've been up to lately.
      Nokia news
  who_is:
    description: Say who a person in the news is
    requests: |
      who is Christine Lagarde
      Who's this person Guterres they keep mentioning?
      tell me who the minister in that story is
      what's Jacinda Ardern known for
      Give me a quick profile of the new archbishop.
      what job does Ursula von der Leyen do
      The name Modi keeps coming up and I can't place him.
      who's Lula
  explain_term:
    description: Explain a term used in the news
    requests: |
      explain the term quantitative easing
      What does the term "filibuster" mean?
      can you explain what a tariff is
      what's a hung parliament
      What is meant by stagflation?
      what does OPEC stand for
      They keep saying "gerrymandering" and it means nothing to me.
      define subpoena
  fact_check:
    description: Check whether a claim is true
    requests: |
      is it true that cash is being abolished
      Check the claim that crime has doubled since 2010.
      can you fact check what the mayor said about rents
      did they really ban plastic straws in Canada
      Is the story about the shark on the motorway fake?
      verify that quote about pensions
      My uncle posted that wind farms cause earthquakes and I doubt it.
      hoax or real
  election_results:
    description: Give the results of an election
    requests: |
      results of the Dutch election
      Who won the election in Chile?
      give me the by-election result for Runcorn
      how many seats did the Greens end up with
      Which way did Arizona go?
      final vote count in the mayoral race
      I went to bed before they declared and don't know who got in.
      election results
  opinion_polls:
    description: Give the latest opinion polls
    requests: |
      what do the latest polls say
      Show me opinion polls for Germany.
      how is Labour polling this month
      what's the president's approval rating
      Who's ahead in voter surveys in Ontario?
      current voting intention figures
      The referendum's a month off and I want to know which side is leading.
      poll tracker
  summarise_article:
    description: Summarise an article
    requests: |
      summarise this article
      Can I have a summary of the piece on lithium mining?
      sum up that Guardian article in two sentences
      just give me the gist
      What are the main points of the long read?
      short version of the flood story please
      It's 6,000 words and my stop is next.
      tldr
  article_author:
    description: Tell who wrote an article
    requests: |
      who wrote this article
      Who's the author of the piece about bees?
      tell me the writer of that column
      whose byline is on it
      Which journalist filed the Sudan report?
      name the reporter behind this
      I want to credit this story and need the correspondent's name.
      author?
  article_date:
    description: Tell when an article was published
    requests: |
      when was this published
      What's the publication date of the vaccine article?
      tell me when that article came out
      how old is this story
      Is the strike piece from today or last year?
      what day did they post it
      This feels like stale news and I want to see the date on it.
      date published
  save_article:
    description: Save an article for later
    requests: |
      save this for later
      Please save the article about Antarctica.
      can you save that interview
      bookmark it
      Keep the housing piece so I can finish it tonight.
      clip the one on coral reefs
      No time for this now but I don't want to lose it.
      save story
  saved_articles:
    description: Show saved articles
    requests: |
      show my saved articles
      What have I saved this week?
      open the articles I saved about Japan
      go to my bookmarks
      Which stories did I put aside?
      bring up my clippings
      I've a free hour now for all the things I kept to read.
      saved stories
  share_article:
    description: Share an article
    requests: |
      share this with Dana
      Can you share the otter article to the family chat?
      i want to share that on Mastodon
      send the link to my brother
      Email this story to Mr Okafor.
      text the rail piece to Jen
      Grandpa would love this one, he should get it.
      share it
  follow_topic:
    description: Follow a topic
    requests: |
      follow climate change
      I'd like to follow the topic of space travel.
      add archaeology to my topics
      subscribe me to stories on electric planes
      Put more cycling in my feed from now on.
      keep me up to date on Taiwan going forward
      I've got interested in AI law and want it to show up regularly.
      follow science
  mute_topic:
    description: Mute a topic
    requests: |
      mute the royal family
      Can you mute the topic of crypto?
      mute anything about golf for a month
      stop showing me celebrity gossip
      Hide all stories on the trial.
      filter politics out of my feed
      I can't face one more piece about house prices.
      mute Brexit
unserved: |
  what's the weather tomorrow
  Give me today's crossword.
  who owns the Daily Mail
  post a comment under this article
  What were last night's lottery numbers?
  read my horoscope
  cancel my subscription
  don't share that with anyone
  The news is so depressing lately.
  no need to save it, I've finished reading
