flows:
  create_campaign:
    description: Set up a new ad campaign.
    requests: |
      i want to advertise my bakery in [Bristol](location)
      Launch [Winter Boots](campaign) at [40](daily_budget=40) a day to drive [sales](objective=sales).
      new campaign
      We need more [people visiting the site](objective=traffic), so let's run some ads.
      start promoting from [monday](start_date)
      How do I get my first ad going?
      make a [lead gen](objective=leads) one for [Texas](location), [100](daily_budget=100) daily
      I'd like to create [Open Day 2027](campaign), beginning [1 March](start_date).
      got a product launch coming and need to get the word out
      set up ads for [brand awareness](objective=awareness)
      Can I put [twenty](daily_budget=20) dollars a day behind something new?
      build one called [test b](campaign)
    slots:
      campaign:
        ask: What should the campaign be called?
        type: text
        answers: |
          [Back to School](campaign)
          Name it [Q2 Retargeting](campaign).
          just [plumbing ads](campaign), for [Leeds](location)
          how about [Fresh Start](campaign)
          I can spend [15](daily_budget=15) a day.
      objective:
        ask: Is the goal awareness, traffic, leads or sales?
        type: awareness|traffic|leads|sales
        answers: |
          [leads](objective=leads)
          I want people to [buy](objective=sales).
          just [getting our name known](objective=awareness)
          [Clicks to the website](objective=traffic), starting [tomorrow](start_date).
          [enquiries](objective=leads) mostly
      daily_budget:
        ask: What is the daily budget?
        type: number
        answers: |
          [50](daily_budget=50)
          No more than £[25](daily_budget=25).
          lets try [ten](daily_budget=10) bucks
          [300](daily_budget=300), across [Germany](location)
          We've been given [1,200](daily_budget=1200) per day.
      location:
        ask: Where should the ads be shown?
        type: text
        answers: |
          [New South Wales](location)
          Only around [Ann Arbor](location).
          all of [ireland](location)
          Our customers are in [the Bay Area](location).
          kick off on [the 10th](start_date)
      start_date:
        ask: When should it start?
        type: text
        answers: |
          [today](start_date)
          On [April 2](start_date), when stock lands.
          from [next friday](start_date)
          Let's wait until [the weekend](start_date).
          [6/1](start_date) pls
    corrections: |
      make it [30](daily_budget=30) a day
      No, the goal is [leads](objective=leads).
      [Bath](location) not [Bristol](-location)
      Start on [Wednesday](start_date) instead.
      rename to [Winter Sale](campaign)
      [10](daily_budget=10), not [100](-daily_budget)! And only [Austin](location).
      go for [traffic](objective=traffic) from [march 8](start_date)
      Not [test b](-campaign), call it [Spring Test](campaign).
    agreements: |
      launch
      Yes, go live.
      looks good, when do i see results?
      Great, thank you.
    refusals: |
      no the site isnt ready
      I'll leave it for now.
    asides: |
      never done this before
      Do customers see the name?
      asking my business partner
      What do shops like mine normally choose?
      my competitor is everywhere
  pause_campaign:
    description: Pause a running campaign
    requests: |
      we've sold out, stop the ads for now
      Please put Winter Boots on hold.
      pause all
      Our site is down and I'm paying for clicks. Switch them off!
      freeze spending til i say
      closed for two weeks so halt the promo
      Can I suspend it without losing the settings?
      turn off retargeting temporarily
  resume_campaign:
    description: Restart a paused campaign.
    requests: |
      stock's back, turn them on again
      Please reactivate Winter Boots.
      unpause
      We've reopened, so the ads can carry on.
      pick up where we left off with the spring one
      How do I restart something I stopped?
      switch retargeting back on
      Take my campaigns off hold.
  change_budget:
    description: Raise or lower what an existing campaign spends.
    requests: |
      put [Summer Tents](campaign) up to [80](daily_budget=80) a day
      It's doing well and I want to put more money behind it.
      lower budget
      Cut [Brand Search](campaign) to [15](daily_budget=15) from [Monday](start_date).
      im spending too much, dial it down
      Raise the daily limit to [500](daily_budget=500) until [Christmas Eve](end_date).
      more cash on [video test](campaign)
      Can I alter how much goes out each day?
      [200](daily_budget=200) daily on my current one from [friday](start_date) to [sunday](end_date)
      We need to trim the spend on [Always On](campaign).
      adjust my cap
      boost [gift cards](campaign) through [the 31st](end_date)
    slots:
      campaign:
        ask: Which campaign?
        type: text
        answers: |
          [Local Leads](campaign)
          The one named [Made to Last](campaign).
          [app installs uk](campaign), to [60](daily_budget=60)
          it's [Clearance](campaign)
          only until [the 20th](end_date)
      daily_budget:
        ask: What should the new daily budget be?
        type: number
        answers: |
          [75](daily_budget=75)
          Drop it to [five](daily_budget=5).
          go up to [2k](daily_budget=2000)
          €[120](daily_budget=120), from [tomorrow](start_date)
          I think [ninety](daily_budget=90) is our limit.
      start_date:
        ask: From when?
        type: text
        answers: |
          [now](start_date)
          As of [1 February](start_date).
          [thursday](start_date) through [tuesday](end_date)
          beginning [next week](start_date)
          It's for [Free Trial Push](campaign).
      end_date:
        ask: Until when?
        type: text
        answers: |
          til [end of month](end_date)
          The sale finishes on [July 9](end_date).
          [28/2](end_date)
          Keep it there until [Easter](end_date).
          through [sunday night](end_date) i guess
    corrections: |
      no [70](daily_budget=70)
      It's [Winter Tents](campaign), not [Summer Tents](-campaign).
      start [tuesday](start_date)
      Run it to [July 16](end_date) instead of [July 9](-end_date).
      [200](daily_budget=200) not [2000](-daily_budget)
      From [the 5th](start_date) to [the 12th](end_date), sorry.
      wrong one, [Generic Search](campaign), at [35](daily_budget=35)
      end it [friday](end_date)
    agreements: |
      apply it
      Yes. Does it go back afterwards by itself?
      yep thanks
      That's what I want.
    refusals: |
      no finance said no
      Keep it as it was.
    asides: |
      let me get the calculator
      Is that including VAT?
      january is always slow for us
      Could it ever overshoot?
      hold on
  edit_targeting:
    description: Change who sees an existing campaign.
    requests: |
      only show it to over 35s
      We're getting enquiries from places we don't serve. Narrow the area.
      edit audience
      exclude people who already bought
      Can my ads reach dog owners too?
      add negative keywords
      I'd like to widen it to Spanish speakers.
      wrong people are seeing my ads, fix that
  performance:
    description: Report clicks, conversions and return.
    requests: |
      how are my ads doing
      What did each lead cost us last month?
      roas
      how many clicks yesterday
      Which campaign brings in the most sales?
      is any of this actually working
      I need impressions and CTR for the board.
      results for winter boots
  why_rejected:
    description: Explain why an ad was disapproved.
    requests: |
      why was my ad turned down
      It says "policy violation" and nothing else. What's wrong?
      disapproval reason
      what didnt you like about my banner
      Which rule did the video break?
      how come it failed review
      I don't understand the red warning on my creative.
      ad not approved, explain
  appeal_rejection:
    description: Ask for a rejected ad to be reviewed again.
    requests: |
      your bot got it wrong, have a human look
      I'd like to contest the disapproval.
      appeal
      its ginger beer not alcohol, please re-review
      We hold the licence, so the decision should be overturned.
      request second review
      The same ad ran last year. Reconsider, please.
      i dispute that rejection
  upload_creative:
    description: This flow lets advertisers add a new ad to a campaign they already have.
    requests: |
      add a [video](format=video) to [Made to Last](campaign)
      I've got fresh artwork to put in.
      upload creative
      New [image](format=image) ad with the headline "[Half price this week](headline)".
      another variation for [clearance](campaign), linking to [shop.example/sale](landing_page)
      People are bored of the current picture, so I want to add a second ad.
      put a [carousel](format=carousel) in my running campaign
      Where do I attach the designer's files?
      try an ad that says [Sleep better tonight](headline)
      One more ad in [Local Leads](campaign), please.
      extra ad pointing at [fixit.example/quote](landing_page)
      want to test a different visual
    slots:
      campaign:
        ask: Which campaign is it for?
        type: text
        answers: |
          [Evergreen](campaign)
          It goes in [New Year New You](campaign).
          the [students sept](campaign) one
          [Recruitment](campaign), as a [video](format=video)
          The headline is [Join our crew](headline).
      format:
        ask: Image, video or carousel?
        type: image|video|carousel
        answers: |
          [carousel](format=carousel)
          Just a [photo](format=image).
          a 15 second [clip](format=video)
          the [swipe through](format=carousel) kind
          [Image](format=image), going to [tea.example/gifts](landing_page).
      headline:
        ask: What is the headline?
        type: text
        answers: |
          [Built for the long run](headline)
          Have it say "[Free delivery on everything](headline)".
          maybe [your desk called, it wants a plant](headline)
          We've settled on [No job too small](headline).
          [Try it for 30 days](headline) in bold
      landing_page:
        ask: Which page should it link to?
        type: text
        answers: |
          [boots.example/winter](landing_page)
          Send them to [www.acme.example/demo](landing_page).
          our homepage, [leaf.example](landing_page)
          link is [go.fit.example/join](landing_page)
          it's a [still](format=image)
    corrections: |
      headline should be [Half price today](headline)
      No, it's a [video](format=video).
      link to [shop.example/outlet](landing_page) not [shop.example/sale](-landing_page)
      Put it in [Always On](campaign).
      [carousel](format=carousel), and say [Pick your colour](headline)
      Not [Evergreen](-campaign), [Evergreen US](campaign).
      Swap [No job too small](-headline) for [We fix it fast](headline).
      url is [leaf.example/shop](landing_page)
    agreements: |
      yes add it
      Spot on. How long does review take?
      good ty
      Please submit.
    refusals: |
      no the logo's wrong
      Don't add it yet.
    asides: |
      file's still exporting
      Is there a character limit?
      my niece made it
      Does square work best?
      not sure about the colours tbh
  invoices:
    description: Get invoices and receipts
    requests: |
      need december's invoice
      My accountant wants receipts for all our ad spend.
      billing statement
      where do i download the vat document
      Could you email last quarter's bills?
      pdf for the 312 dollar charge
      I need proof of payment for expenses.
      send tax receipts
  add_funds:
    description: Top up the prepaid balance.
    requests: |
      balance is empty, put 200 on
      I'd like to pay some money into the account.
      top up
      It says insufficient funds, so let me add credit.
      load another grand
      How do I recharge my wallet?
      make a deposit
      prepay for next month
  faq_ad_policy:
    description: What may and may not be advertised.
    requests: |
      can i advertise cbd
      Are political ads permitted?
      banned products list
      before i make one, are before and after photos ok
      We're a brewery. Are there restrictions on alcohol?
      am i allowed to name a competitor
      What are the rules for promoting loans?
      is gambling allowed
unserved: |
  how much is my competitor spending
  I want to earn money showing ads on my blog.
  install the tracking pixel for me
  Give my agency access to the account.
  stop showing me ads
  Can you shoot a video for us?
  delete my ad account
  book a billboard
  What was the first banner ad?
  do people really click on these things
  How many reviewers do you employ?
  don't pause anything, it's going great
  I'm not raising the budget, whatever your emails say.
  everyone at work loved the new creative
