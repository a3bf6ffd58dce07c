flows:
  pitch_tent:
    description: Explain how to pitch a tent
    requests: |
      how do I pitch a tunnel tent
      Explain pitching a dome in high wind.
      what order do you pitch a Vango Banshee in
      how to put up a bell tent
      Do the poles or the pegs go in first?
      erecting a tipi on my own, how
      I've a heap of nylon and three poles and it's getting dark.
      tent setup
  pack_tent:
    description: Explain how to pack a tent away
    requests: |
      how do I pack away a pop-up tent
      Explain packing a tent when it's wet.
      best way to pack the tent back into its bag
      how to take down an air tent
      Should I fold, roll or stuff the flysheet?
      how do you collapse one of those springy ones
      We leave at ten and the thing won't go back in its sack.
      tent takedown
  repair_tent:
    description: Explain how to repair a tent
    requests: |
      how do I repair a ripped tent
      Explain repairing a snapped pole.
      can a torn groundsheet be repaired in the field
      how to patch a hole in the mesh
      What's the fix for a split seam on the fly?
      mend a broken door zip on my Coleman
      A branch has gone straight through the roof.
      tent repair
  light_fire:
    description: Explain how to light a campfire
    requests: |
      how do I light a campfire
      Explain lighting a fire with damp wood.
      can you light a fire with a ferro rod, how
      how to get a blaze going without firelighters
      How should I stack tinder and kindling?
      way to start flames with no matches
      My logs just smoke and never catch.
      fire lighting
  put_out_fire:
    description: Explain how to put out a campfire
    requests: |
      how do I put out a campfire
      Explain putting the fire out without water.
      is sand ok for putting out a campfire
      how to extinguish the embers properly
      What's the safe way to douse the pit?
      how do you make sure the coals are dead
      We're off to bed and it's still glowing.
      dousing fire
  fire_ban:
    description: Say whether fires are allowed in an area
    requests: |
      are fires allowed in the New Forest
      Is there a fire ban in Yosemite?
      can we have a campfire at Loch Lomond in August
      any burn restrictions in Algonquin
      Are open flames prohibited in the Grampians today?
      is it legal to burn wood on the beach in Oregon
      It's been so dry that I doubt the park permits a fire at Zion.
      burn ban?
  wild_camping:
    description: Say whether wild camping is legal somewhere
    requests: |
      is wild camping legal in Norway
      Can I wild camp on Dartmoor?
      is it legal to camp off-site in Spain
      am I allowed to bivvy in the Lake District
      Is dispersed tenting permitted in Utah's national forests?
      could I get fined for sleeping out in the Dolomites
      We'd like to just stop anywhere in Slovenia overnight but don't know the law.
      freedom camping NZ
  sleeping_bag_rating:
    description: Recommend a sleeping bag for a temperature
    requests: |
      which sleeping bag for minus 5
      Recommend a sleeping bag for Iceland in July.
      is a two season bag enough at 4 degrees
      what comfort rating do I need for 30F nights
      Down or synthetic quilt for freezing temps?
      what should I sleep in when it drops to zero
      I shivered all night at 8C in my old bag and need a better one.
      winter bag
  tent_size:
    description: Recommend a tent size for a group
    requests: |
      what size tent for a family of five
      Recommend a tent size for two adults and a labrador.
      is a 3 man tent big enough for a group of three
      how many berths for six scouts
      Would four of us fit in a 4 metre bell?
      how roomy a shelter for a couple with a travel cot
      There are seven of us and I don't know how big to go.
      solo tent size
  gas_needed:
    description: Work out how much stove gas to bring
    requests: |
      how much gas for four days
      Work out stove gas for two people for a week.
      is a 230g gas canister enough for a weekend
      how many cartridges for ten boils a day
      What amount of butane should I carry for five nights?
      grams of fuel for a Jetboil on a 3 day trip
      I don't want the burner dying on day six of eight.
      gas calculator
  water_needed:
    description: Work out how much water to bring
    requests: |
      how much water for three people for two nights
      Work out our water for a desert weekend.
      is 20 litres of water enough for four days
      how many gallons per person per day
      How many jerrycans should a family of four fill?
      litres to carry for one dry overnight
      The field has no tap and there are six of us till Monday.
      water calculator
  purify_water:
    description: Explain how to purify water
    requests: |
      how do I purify stream water
      Explain purifying with chlorine tablets.
      does boiling purify lake water and for how long
      how to make a river safe to drink
      What's the way to use a squeeze filter?
      how do you kill giardia
      All we've got is a murky pond and we're thirsty.
      water treatment
  deter_animal:
    description: Tell how to keep an animal away
    requests: |
      how do I keep bears away
      What keeps midges away from the tent?
      tips to keep animals like raccoons out of camp
      how to deter foxes at night
      What repels mosquitoes best?
      stop ants getting into our stuff
      Mice have been in the porch two nights running.
      wasp deterrent
  identify_tracks:
    description: Identify animal tracks
    requests: |
      identify these tracks
      Which animal leaves tracks with five toes and claws?
      can you identify a hoof track about 5cm long
      whose paw prints are these
      Are these footprints dog or wolf?
      what makes little hand-shaped marks in mud
      Something walked round the tent last night and left big prints.
      track ID
  overnight_low:
    description: Tell how cold it will get overnight
    requests: |
      how cold will it get overnight in Aviemore
      Overnight low for Joshua Tree on Saturday?
      will it be cold tonight at Shell Island
      what's the minimum temperature before dawn here
      Is there going to be a frost in Edale?
      does it drop below freezing at Banff tomorrow night
      I'm deciding on extra blankets and don't know how chilly 3am will be.
      tonight's low
  find_gear_shop:
    description: Find an outdoor shop
    requests: |
      find an outdoor shop near Bala
      Is there a camping shop in Moab?
      nearest outdoor store please
      where can I buy tent pegs round here
      Who sells gas canisters in Fort William?
      any outfitters close by
      We forgot the mallet and need to buy one locally.
      gear shop
unserved: |
  how do I hang a hammock
  Is this mushroom edible?
  how do you sharpen an axe
  what's a good game for kids round the fire
  Recommend a head torch.
  how can I charge my phone off grid
  what's that bright star overhead
  we're not having a fire tonight
  The tent held up brilliantly.
  no need to find a shop, I borrowed one
