flows:
  sowing_time:
    description: Tell when to sow a crop
    requests: |
      when should I sow wheat in Punjab
      What's the best month to plant maize?
      barley sowing date
      The rains came early and I don't know if it's time for groundnuts
      is mid October too late to drill rapeseed
      Tell me the planting window for sorghum.
      when to sow chickpea after rice
      can beans go in the ground this week or should i wait
  seed_rate:
    description: How much seed per acre or hectare
    requests: |
      how much soybean seed per acre
      What quantity of oats do I drill on a hectare?
      seed rate lentils
      I have three acres for paddy and don't know how many kilos to buy
      is 100 kg of wheat seed enough for one hectare
      How many bags of seed potato for half an acre?
      tell me the seeding rate for alfalfa
      sir how much mustard seed for 2 bigha
  variety:
    description: Recommend a crop variety
    requests: |
      recommend a maize variety for dry land
      Which rice stands up to flooding?
      best cassava variety
      My season is only 90 days and my usual sorghum is too slow
      is there a wheat cultivar that resists rust
      What hybrid sunflower should I choose for sandy soil?
      suggest a high yielding type of cowpea
      which kind of onion does well in the lowlands
  harvest_time:
    description: Tell when a crop is ready to harvest
    requests: |
      when is sesame ready to harvest
      How do I know it's time to cut the paddy?
      garlic harvest time
      The maize husks have gone brown and I'm unsure whether to pick
      how many days until sweet potato can be dug
      At what moisture should I combine barley?
      tell me the signs that cotton is ready
      should i lift my groundnuts now or wait
  fertiliser_dose:
    description: Fertiliser dose for a crop
    requests: |
      fertiliser dose for sugarcane
      How much urea should I give an acre of wheat?
      NPK for tomato
      I've bought DAP for my maize but have no idea how much to spread
      is two bags of potash too much for bananas
      What nitrogen rate does canola need?
      tell me the top dressing amount for rice
      how many grams of fertilizer per coffee tree
  irrigation:
    description: How often to irrigate
    requests: |
      how often should I irrigate onions
      How many waterings does wheat need?
      irrigation schedule
      It's 40 degrees and I don't know if once a week is enough for the cotton
      should i run the drip every day on chillies
      Tell me the gap between irrigations for potato.
      how frequently do young mango trees need water
      can maize go twelve days between waterings
  pest_control:
    description: Control an insect pest
    requests: |
      how do I control fall armyworm
      What can I spray for aphids on mustard?
      whitefly control
      Caterpillars are eating holes through all my cabbages.
      is neem any use against pod borer
      Tell me how to kill the insects boring into my rice stems.
      beetles all over the potato field, what to do
      i need something for thrips in onion
  crop_disease:
    description: Treat a crop disease
    requests: |
      how to treat blight in potatoes
      Which fungicide works on wheat rust?
      rice blast cure
      There's white powdery mould spreading over my pea leaves.
      my bananas have a wilt disease, can they be saved
      What do I do about black rotting spots on tomato plants?
      tell me the remedy for mosaic virus in cassava
      fungus on the grape bunches and i need a treatment
  weed_control:
    description: Get rid of weeds
    requests: |
      how do I get rid of weeds in soybean
      Which herbicide kills wild oats?
      striga control
      Nutgrass is choking my sugarcane.
      what can i use on blackgrass
      Is there a way to clear thistles from pasture?
      tell me how to keep the paddy weed free without hand pulling
      pigweed is taking over the field and i need it gone
  soil_test_book:
    description: Request a soil test
    requests: |
      request a soil test for my north field
      Can someone come and sample my land?
      soil testing
      I've never had the pH or nutrients checked and I'd like it done
      how do i send earth to your lab
      Please book a soil analysis for 5 hectares in Nakuru.
      i want my plot's fertility tested before the season
      sign me up for a soil sample pickup
  soil_test_result:
    description: Show soil test results
    requests: |
      show my soil test results
      Is the lab report for sample 4417 back?
      soil report
      Your officer took samples three weeks ago and I've not seen the findings
      what pH did my field come out at
      Can you send the figures from my analysis?
      how was the phosphorus in the sample i gave
      i'd like to see last year's soil card again
  market_price:
    description: Today's market price for a crop
    requests: |
      market price of onions today
      What's maize fetching in Eldoret?
      cotton rate
      I have 40 bags of beans to sell and don't know the going rate
      how much per quintal for soybean at Indore mandi
      Tell me today's price for feed barley.
      what are traders paying for cocoa
      is wheat above 200 a tonne this morning
  grain_storage:
    description: How to store grain safely
    requests: |
      how do I store maize safely
      Are hermetic bags good for keeping sorghum?
      grain storage
      Last year half my wheat spoiled in the shed before I could sell
      how dry must paddy be before it goes in the bin
      What's the best way to keep millet for eight months?
      should sacks sit on pallets or the floor
      tell me how to keep barley sound in a silo
  faq_subsidy:
    description: Government subsidy schemes for farmers
    requests: |
      which subsidy schemes can I get
      Does the government help pay for drip kits?
      farm grants
      I can't afford a solar pump unless there's state support
      is there any aid for smallholders under two hectares
      Tell me about the tractor subsidy.
      who qualifies for the input voucher programme
      are there payments for young farmers
  expert:
    description: Connect to a human extension officer
    requests: |
      connect me to an extension officer
      I want to talk to a real agronomist.
      human expert
      These automatic answers aren't enough for my problem
      can a person from your office speak with me
      Please put me through to the field adviser.
      is any officer available now
      i prefer talking to someone, not machine
  about_bot:
    description: Explains what farmers can ask here
    requests: |
      what can I ask here
      How does this service help a farmer?
      options
      My neighbour gave me this number but didn't say what it does
      which topics do you know about
      Explain what you're able to do.
      show main menu
      what kind of questions do you answer
unserved: |
  how much should I feed a dairy cow
  Will it rain on Thursday?
  where can I hire a combine
  how do I prune apple trees
  I need crop insurance
  can you test my well water
  what's the price of farmland near Eldoret
  I don't need a soil test this year
  We had a fine harvest, thank God.
  I'm not going to spray anything
