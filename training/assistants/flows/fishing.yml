flows:
  best_bait:
    description: Recommend bait for a fish
    requests: |
      what's the best bait for tench
      Recommend a bait for winter cod.
      is sweetcorn good bait for bream
      what do catfish bite on
      Worms or maggots for perch?
      what should I put on the hook for mullet
      The carp here ignore my boilies and I need something else to tempt them.
      barbel bait
  hook_size:
    description: Recommend a hook size for a fish
    requests: |
      what hook size for roach
      Recommend a hook for smoothhound.
      is a size 8 hook too big for crucians
      14s or 18s for dace
      Would a 4/0 circle suit striped bass?
      how small a barbless for gudgeon
      I keep missing bluegill bites and think my hooks are the wrong size.
      trout hook size
  line_strength:
    description: Recommend a line strength for a fish
    requests: |
      what strength line for pike
      Recommend a line for 20 lb carp.
      is 6lb line strong enough for chub
      what pound test for walleye
      Which breaking strain do I want for conger?
      how heavy a braid for snook
      Salmon have snapped me off twice and I need to spool up heavier.
      zander line
  size_limit:
    description: Tell the minimum legal size of a fish
    requests: |
      what's the minimum size for sea bass
      Legal size for snapper in Victoria?
      tell me the minimum length on plaice
      how long must a flounder be to keep it
      Is a 14 inch redfish a keeper?
      is a 28cm bream undersized
      I've landed a smallish pollack and don't know if it's big enough to take.
      fluke size limit
  bag_limit:
    description: Tell how many fish may be kept
    requests: |
      how many trout may I keep
      How many mackerel can be kept per day?
      tell me the number of crappie I can keep in Texas
      what's the bag limit on whiting
      Daily quota for halibut?
      am i allowed to take home more than two bass
      There are five walleye in the cooler and I'm not sure a sixth is legal.
      creel limit
  season_dates:
    description: Tell when the season opens and closes
    requests: |
      when does the trout season open
      What are the salmon season dates on the Tay?
      when does the coarse season close on rivers
      can I fish for grayling in April
      When's opening day for muskie?
      what's the last day for red snapper
      I've a week off in May and don't know if pike are off limits then.
      close season
  licence_cost:
    description: Tell what a fishing licence costs
    requests: |
      how much is a fishing licence
      What does a non-resident license cost in Montana?
      cost of a three rod licence
      what's the fee for a one day permit
      Do seniors pay less for a rod licence?
      price of a junior annual
      I'm budgeting for Norway and don't know what they charge to fish.
      licence price
  buy_licence:
    description: Buy a fishing licence
    requests: |
      buy a fishing licence
      I'd like to buy an eight day licence from Monday.
      can you get me a two rod licence
      purchase a permit for tomorrow
      Sort me out with an annual, please.
      order a salmon and sea trout permit in my name
      I'm going on Saturday and I'm not licensed yet.
      get licence
  tide_times:
    description: Give the tide times for a place
    requests: |
      tide times for Chesil Beach
      When's high tide at Montauk tomorrow?
      what's the tide doing at Cromer on sunday
      what time is low water in Filey
      When does the flood start off Deal pier?
      is it ebbing now at Morecambe
      I want to be on the rocks at Tenby two hours before the top.
      Whitby tides
  river_level:
    description: Give the level of a river
    requests: |
      what's the level of the Wye at Ross
      River level on the Trent today?
      check the level for the Ribble
      how high is the Severn running
      Is the Tweed in spate?
      what's the gauge reading on the Deschutes
      It rained all night and the Swale may be over its banks.
      Avon level
  water_temperature:
    description: Give the water temperature at a place
    requests: |
      water temperature at Rutland
      What's the sea temperature off Brighton?
      tell me the temperature of Lake Okeechobee
      how warm is the water at Grafham
      Has Lake Erie hit 60 degrees yet?
      how cold is the Test this morning
      They won't feed under 8C and I don't know what the reservoir's at.
      sea temp
  tie_knot:
    description: Explain how to tie a knot
    requests: |
      how do I tie a palomar knot
      Explain the blood knot.
      show me how to tie a grinner
      how do you join braid to a leader
      What are the steps for an improved clinch?
      how to attach a swivel so it won't slip
      My loops keep coming undone, I must be doing the turns wrong.
      albright knot
  identify_fish:
    description: Identify a fish
    requests: |
      identify this fish
      Can you identify one with red fins and an upturned mouth?
      help me ID what's in the photo
      is this a roach or a rudd
      What species has dark stripes and a spiky back fin?
      what have i caught, it's flat with orange spots
      Something ugly with whiskers is in my net and I've never seen one before.
      fish ID
  record_weight:
    description: Tell the record weight for a species
    requests: |
      what's the record weight for a perch
      British record for barbel?
      tell me the world record largemouth
      how heavy was the biggest wels ever caught
      What's the largest tuna anyone has landed?
      heaviest pike of all time in Ireland
      A bloke claims a 70 lb carp would beat the national best and I want the figure.
      tench record
  log_catch:
    description: Log a catch
    requests: |
      log a 12 lb pike
      Add a catch, two rainbows at Bewl.
      can you log the bass I got at 6am
      put a 3lb chub in my diary
      Note down eight mackerel on feathers.
      save this one, mirror, 21 pounds 4
      Just netted a lovely bream and I want it written down.
      log catch
  catch_history:
    description: Show my past catches
    requests: |
      show my catches from July
      What have I caught at Linear in the past?
      list my past trout catches
      what's my personal best carp
      How many fish did I land last season?
      open my fishing diary
      I've forgotten what I had out of the canal last spring.
      my catches
unserved: |
  how do I gut a mackerel
  Where's the nearest tackle shop?
  how long do carp live
  book a charter boat for Saturday
  What reel should I get?
  how do you cast a fly rod
  is there mercury in swordfish
  don't log that one, it fell off
  I've already got a licence thanks
  Not a single bite all day.
