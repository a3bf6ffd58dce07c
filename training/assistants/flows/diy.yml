flows:
  paint_quantity:
    description: Work out how much paint is needed
    requests: |
      how much paint do I need for a 4 by 5 metre room
      Work out the paint for two coats on 30 square metres.
      is 2.5 litres of paint enough for a hallway
      how many tins of emulsion for a double bedroom
      How many gallons to cover a 12 foot ceiling?
      litres of masonry finish for a garage wall 6m x 2.4m
      I'm doing eight fence panels and don't want to run out of paint halfway.
      paint calculator
  wallpaper_quantity:
    description: Work out how much wallpaper is needed
    requests: |
      how much wallpaper for a wall 3.5m wide
      Can you work out wallpaper for a 10 by 12 bedroom?
      wallpaper needed with a 53cm pattern repeat on a chimney breast
      how many rolls for the landing
      Will four rolls do a box room?
      number of drops and rolls for a 5 metre feature wall
      I'm papering the stairs and have no idea how much to buy.
      roll count
  tile_quantity:
    description: Work out how many tiles are needed
    requests: |
      how many tiles for a 2 by 3 metre floor
      Work out the 600x300 tiles I need for a shower wall.
      tiles needed for a splashback 240 by 60
      how many boxes of porcelain for 14 square metres
      Would 80 metros cover one square metre with spares?
      quantity of mosaic sheets for a bath panel
      I'm tiling the porch and don't know what number to order.
      tile calculator
  choose_paint:
    description: Recommend a type of paint for a surface
    requests: |
      what type of paint for a radiator
      Recommend a paint for a steamy bathroom ceiling.
      which paint works on a laminate surface
      gloss or satinwood on skirting
      Can I use emulsion on bare brick?
      what primer and topcoat suit galvanised steel
      I want to recolour my uPVC door and don't know what will take.
      paint for MDF
  choose_glue:
    description: Recommend a glue for a material
    requests: |
      what glue should I use on polystyrene
      Recommend a glue for a broken china handle.
      is wood glue ok for cork
      what will stick metal to glass
      Best adhesive for a mirror on plaster?
      epoxy or contact cement for rubber
      The veneer is lifting and I need something to bond it.
      glue for leather
  choose_drill_bit:
    description: Recommend a drill bit
    requests: |
      which drill bit for porcelain
      What size bit goes with a brown wall plug?
      recommend a bit for stainless steel
      what do I put in the chuck to get through concrete
      HSS or masonry for breeze block?
      should i use a spade or a forstner for a 25mm hole in oak
      My drill just skates on the lintel, I must have the wrong thing in it.
      bit for glass
  drying_time:
    description: Tell how long something takes to dry
    requests: |
      how long does gloss take to dry
      Drying time for fresh plaster?
      will the varnish be dry by 6pm
      when can I put the second coat on
      How long before silicone cures?
      how soon can we walk on the grout
      I poured the postcrete at noon and need to know when it's set.
      filler dry time
  colour_match:
    description: Suggest colours that go together
    requests: |
      what colours go with sage green
      Suggest a wall colour for a navy sofa.
      do mustard and grey go together
      which shade would complement terracotta
      Give me a palette around dusky pink.
      what accent works with oak and cream
      My carpet's burgundy and everything I try clashes.
      teal pairings
  fix_tap:
    description: Explain how to fix a dripping tap
    requests: |
      how do I fix a dripping tap
      Can you explain mending a mixer tap that drips?
      steps to stop the bath tap dripping
      my faucet leaks, how do i repair it
      How do you change a washer on the basin?
      walk me through swapping a ceramic cartridge
      The kitchen spout goes plink plink all night even when it's off.
      leaky faucet
  fix_door:
    description: Explain how to fix a sticking door
    requests: |
      how to fix a sticking door
      Our back door sticks in wet weather, what do I do?
      explain how to ease a door that catches
      how do I plane the edge so it shuts
      What's the cure for a door rubbing on the frame?
      stop the bedroom door dragging on the carpet
      I have to shoulder-barge my way into the bathroom.
      door jams
  fix_wall_hole:
    description: Explain how to fill a hole in a wall
    requests: |
      how do i fill a hole in the wall
      Best way to fill old screw holes in plaster?
      explain filling a big hole where a socket was
      how to patch drywall
      Can you talk me through making good a gouge in plasterboard?
      repair the dents left by picture hooks
      The door handle has punched right through the partition.
      patch wall
  hang_shelf:
    description: Explain how to put up a shelf
    requests: |
      how do I put up a shelf
      Explain fitting a floating shelf on a stud wall.
      steps for putting shelves in an alcove
      how to mount a book ledge level
      What's the method for fixing shelving brackets to brick?
      install a spice ledge above the counter, how
      I've got a plank, two brackets and no idea where to begin.
      hanging shelves
  hang_curtain_pole:
    description: Explain how to put up a curtain pole
    requests: |
      how do I put up a curtain pole
      Explain how to fit a pole in a bay window.
      how high above the window should the curtain pole go
      installing a drapery rod, what are the steps
      How do you mount a rail for curtains?
      fix a rod for drapes into plasterboard
      The new curtains have come and there's nothing above the window to hold them yet.
      curtain rod install
  remove_wallpaper:
    description: Explain how to strip wallpaper
    requests: |
      how do I strip wallpaper
      What's the easiest way of stripping vinyl wallpaper?
      explain taking wallpaper off without a steamer
      how to get woodchip off
      Should I score and soak the old paper to lift it?
      remove anaglypta from a ceiling
      There are three layers of 1970s floral on this wall and I want it bare.
      wallpaper removal
  remove_paint:
    description: Explain how to strip old paint
    requests: |
      how do I strip old paint from a banister
      Explain stripping paint off a cast iron fireplace.
      best way to get old paint off floorboards
      how to take a pine chest back to bare wood
      Heat gun or chemicals for lifting gloss?
      remove flaking masonry coating from a sill
      The shutters have ten coats on them and I want to see the grain again.
      paint stripping
  job_cost:
    description: Estimate what a job will cost
    requests: |
      what will it cost to plaster a bedroom
      Estimate the cost of a 4m by 3m deck.
      rough estimate for replacing six internal doors
      how much money to retile a bathroom
      What do decorators charge for a hall and stairs?
      ballpark price of laying laminate
      I've got 500 pounds and don't know if that'll stretch to a new fence.
      loft boarding price
unserved: |
  how much concrete do I need for a shed base
  How do I bleed a radiator?
  what sandpaper should I use on oak
  explain how to wire a light switch
  Find me a plumber in Derby.
  how do i fix a squeaky floorboard
  do I need planning permission for a porch
  I'm not stripping that wallpaper, it can stay
  The paint looks great now it's dry.
  forget the shelf
