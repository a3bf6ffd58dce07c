flows:
  mandi_price:
    description: Gives market price for a crop.
    requests: |
      market price
      today rate
      crop prices
      What are traders paying at the moment?
      namaste, i want to know selling rate of my harvest
      [onion](crop) price in [Nashik](market)
      How much is [maize](crop) fetching?
      rates at [Kisumu](market) market pls
      hello sir what is [cotton](crop) going for
      Check [soybean](crop) at [Indore](market).
    slots:
      crop:
        ask: Sure! Which crop?
        type: text
        answers: |
          [wheat](crop)
          [Seed Potato](crop)
          i am selling [green chilli](crop)
          [Groundnut](crop), in [Rajkot](market).
          for [Guntur](market) market
      market:
        ask: Which market is nearest?
        type: text
        answers: |
          [Azadpur](market)
          [new market, Hubli](market)
          we go to [Eldoret](market)
          Usually I sell in [Karnal](market).
          [kolar](market) only
    corrections: |
      no [barley](crop)
      Market is [Panipat](market), not [Karnal](-market).
      i meant [red chilli](crop)
      check [Pune](market) instead
      [garlic](crop) at [Neemuch](market) please
    agreements: |
      yes tell
      Correct. Is it per quintal?
    refusals: |
      no no
      That is wrong.
    asides: |
      last year we got very little
      wait, network is weak
      my brother does the selling
    hedges: |
      ok but is this figure reliable
      yes maybe I will store it some more
      fine, first let me ask which market
    cancels: |
      leave it, I will phone the trader
      no need of price now
      stop
  soil_test:
    description: Collects the farmer's name, village and acres and books soil testing.
    requests: |
      soil test
      test my land
      soil health card
      Can someone come and take samples from my field?
      hi i want to know the ph of my plot
      I am [Ramesh Patil](name), I need soil testing
      soil sampling for [5](acres=5) acres in [Wadgaon](village)
      Please check the nutrients on my [twelve](acres=12) acres.
      send soil team to [Kibwezi](village)
      book earth analysis for [Lakshmi Devi](name)
    slots:
      name:
        ask: Very good! May I know your name?
        type: text
        answers: |
          [Gurmeet Singh](name)
          [mary wanjiru](name)
          myself [Suresh Yadav](name)
          I am [Bhola Nath](name) from [Rampur](village).
          land is in father's name, [K. Muniyappa](name)
      village:
        ask: Which village is the farm in?
        type: text
        answers: |
          [Khed, Pune district](village)
          [Market Weston](village)
          it is in [chandpur](village)
          We are at [Ol Kalou](village).
          total [3](acres=3) acres
      acres:
        ask: How many acres?
        type: number
        answers: |
          [8](acres=8)
          [2.5](acres=2.5)
          only [one](acres=1) acre
          Nearly [twenty](acres=20).
          [6](acres=6), all in [Sirsi](village)
    corrections: |
      [4](acres=4) acres not [8](-acres)
      No, village is [Chandanpur](village).
      name [Gurmit Singh](name)
      It is [1.5](acres=1.5) acres at [Belur](village).
      write my wife's name, [Sita Yadav](name)
    agreements: |
      yes book
      All correct, thank you. Should I be present?
    refusals: |
      no
      Do not book.
    asides: |
      the ground is very hard now
      one minute, cow is loose
      my neighbour did it also
    hedges: |
      ok how much I have to pay
      yes, after the harvest maybe
      sure, if my father agrees
    cancels: |
      I don't want the test anymore
      cancel it, I'll go to the lab myself
      leave this
  order_seeds:
    description: order_seeds
    requests: |
      buy seeds
      seed order
      need seed
      I have nothing to sow this season, can you supply?
      hello do you deliver seed packets, i want some
      [3](qty=3) bags of [paddy](crop) seed
      I want to purchase [mustard](crop) seeds.
      send [ten](qty=10) bags seed to [Bilaspur](village)
      Hi, order [sunflower](crop) seed for me.
      need [2](qty=2) sacks for sowing
    slots:
      crop:
        ask: Great! Seeds for which crop?
        type: text
        answers: |
          [sorghum](crop)
          [Hybrid 614 maize](crop)
          want to try [black gram](crop)
          [Okra](crop), [four](qty=4) bags.
          this time [pearl millet](crop)
      qty:
        ask: How many bags?
        type: number
        answers: |
          [7](qty=7)
          [two](qty=2)
          give [15](qty=15)
          [One](qty=1) bag is enough.
          deliver to [Mandya](village)
      village:
        ask: Which village should we deliver to?
        type: text
        answers: |
          [Sonpur, Saran](village)
          [naivasha](village)
          bring to [Devgad](village)
          Our village is [Little Barford](village).
          [Tenali](village), [5](qty=5) bags
    corrections: |
      make [9](qty=9) bags
      No, [green gram](crop).
      not [Mandya](-village), [Maddur](village)
      [chickpea](crop) and only [3](qty=3)
      Deliver at [Hajipur](village) instead.
    agreements: |
      ok order
      Yes please. Can I pay cash?
    refusals: |
      no dont order
      Not this.
    asides: |
      last batch sprouted well
      how big is one bag?
      asking my son, wait
    hedges: |
      ok what will be the total
      yes, if the rains come
      ya I may use my saved seed
    cancels: |
      I will buy from the local shop, leave it
      no seeds now
      cancel order
  pest_help:
    description: Use this flow when the farmer sees insects, spots or disease on plants and wants a remedy. Do NOT use it for checking the nutrients or quality of the soil, because there is the soil_test flow for this purpose.
    requests: |
      pests
      leaf disease
      whitefly attack
      Worms are eating my cabbages.
      hello my tomato leaves have black spots
      what to spray for aphids
      There is white powder all over the vines.
      stem borer in my rice, help
  schemes:
    description: 'Government schemes. "subsidy", "grant", "yojana"'
    requests: |
      subsidy
      government schemes
      any grants?
      Is there state support for drip irrigation?
      hi which yojana can small farmers get
      tell me about the solar pump scheme
      What benefits does the ministry offer growers?
      govt help for women farmers
  call_expert:
    description: Farmer want to talk to an officer.
    requests: |
      expert
      call officer
      human please
      I want to speak with an agronomist.
      connect me to real person sir
      Hello, can the extension worker phone me?
      typing is hard, let me talk to someone
      is any advisor free now
  welcome:
    description: Welcome message
    requests: |
      namaste
      hello ji
      good morning
      Hi, I am a farmer from Punjab.
      hello how are you sir
      greetings to you
      Hey, is this the farm bot?
      hi hi anyone there
unserved: |
  I want to sell my tractor
  my goat is not eating
  need labourers for harvest
  order fertiliser
  what is the fee for a soil test
  how many days does seed delivery take
  I already gave the soil sample
  seeds are ordered already
  I don't want any seeds
  no need to test my soil
