flows:
  pick_gpu:
    description: Recommend a graphics card
    requests: |
      recommend a graphics card for 1440p
      What graphics card should I get for £350?
      best graphics for blender on a budget
      which gpu is good for VR
      Should I go for the 4070 or the 7800 XT?
      suggest a video card with 16 gigs
      My GTX 1060 is past it and I need a successor.
      gpu advice
  pick_cpu:
    description: Recommend a processor
    requests: |
      recommend a processor for compiling code
      Which processor is best under $200?
      i need a good processor for streaming
      ryzen 7600 or i5 13400
      What CPU would you put in an editing rig?
      intel or amd chip for mostly strategy games
      I want lots of cores and can't decide what to buy.
      best cpu
  pick_monitor:
    description: Recommend a monitor
    requests: |
      can you recommend a 27 inch monitor
      What monitor is good for photo work?
      need a cheap 144hz monitor
      which screen should i buy for shooters
      IPS or OLED display for my desk?
      suggest an ultrawide around 400
      The tower's finished and I have nothing to view it on.
      monitor suggestions
  psu_wattage:
    description: Work out the power supply wattage
    requests: |
      what wattage do i need for a 4080 and 7700X
      Is a 550W power supply enough?
      work out the power draw of my build
      how big a psu should i get
      Will 650 run two cards and six drives?
      how many watts does all this pull
      I'm afraid my old Corsair unit can't feed the new card.
      psu calculator
  compat_cpu_board:
    description: Check a processor fits a motherboard
    requests: |
      does a 5800X3D fit a B450 motherboard
      Will this processor work in my Z690?
      check the i7 14700 against an H610 motherboard
      is the 7600 the right socket for an X570
      Can my Tomahawk board take a Ryzen 9?
      are the 12400F and B760M compatible
      I bought the chip and the mobo separately and I'm not sure they match.
      cpu socket match
  compat_ram:
    description: Check memory works with a motherboard
    requests: |
      will this memory work with a B650
      Does my motherboard take DDR5?
      check 3600 CL16 memory on the Prime A520
      can i use my old ddr4 sticks in a Z790
      Is a 2x48GB kit supported on the Aorus Elite?
      would laptop sodimms go in my board
      I've got spare RAM and no idea if the new mobo accepts it.
      ram compatibility
  case_clearance:
    description: Check a part fits inside a case
    requests: |
      will a 340mm card fit in the H5 Flow case
      Does the NH-D15 fit inside a Meshify?
      check if my case takes a 360 radiator
      is there room for a triple slot gpu in the NR200
      Can an ATX board go in this mini tower?
      how much cooler height does the 4000D chassis allow
      I'm worried the side panel won't shut over this heatsink.
      gpu clearance
  part_price:
    description: Tell a part's price today
    requests: |
      what's the price of a 990 Pro 2TB
      Today's price on the RX 7600, please.
      price for 32gb of corsair vengeance
      how much is a 7800X3D
      What does the Lancool 216 go for?
      what would a peerless assassin cost me right now
      I have 90 dollars and need to know if that buys a B550 board.
      4060 cost
  price_history:
    description: Show how a part's price has changed
    requests: |
      how has the 4070 price changed since launch
      Show the price history for DDR5 kits.
      price graph for the 5600X over six months
      what was the lowest the SN850X has ever been
      Were SSDs cheaper last Black Friday?
      have gpus gone up or down this year
      I suspect the shop raised it just before the sale and want to see past numbers.
      price trend
  fps_estimate:
    description: Estimate frame rates in a game
    requests: |
      what frame rate will i get in Cyberpunk on a 3060
      Estimate my frames in Fortnite at 1080p.
      frame rates for elden ring with this build
      how many fps in valorant on integrated graphics
      Will Flight Simulator run smoothly on a 6700 XT?
      can this rig hold 120 in warzone
      I need to know Starfield won't be a slideshow on my parts.
      minecraft fps
  save_build:
    description: Save the current build
    requests: |
      save this build
      Please save it as Budget Beast.
      can i save my build and come back tomorrow
      keep these parts on my account
      Store this configuration for later.
      bookmark what i've picked so far
      I have to go and don't want to lose my picks.
      save
  share_build:
    description: Get a link to share a build
    requests: |
      give me a link to this build
      How do I share my build on Reddit?
      share the white ITX one with my brother
      is there a url for these parts
      Can you make a permalink for Discord?
      i want to send this config to a mate
      My friend wants to look over what I've picked from his own computer.
      share link
  delete_build:
    description: Delete a saved build
    requests: |
      delete the build called Office Box
      Can you delete my saved builds from last year?
      how do i delete an old build
      get rid of the second config
      Remove Dream Rig from my account.
      wipe the one i stored on tuesday
      I've got a duplicate cluttering up my saved rigs.
      trash build
  no_boot:
    description: Help when a new PC won't start
    requests: |
      my new pc won't start
      I press the button and the PC doesn't start at all.
      help, first build and it won't turn on
      fans spin but no POST
      Why is there a red light and three beeps when I power up?
      it clicks on for a second and dies
      I finished assembling it an hour ago and it's completely dead.
      no boot
  overheating:
    description: Help with high temperatures
    requests: |
      my temperatures are really high
      CPU temperature hits 98 under load, what do I do?
      help me bring my gpu temps down
      why is my pc running so hot
      How do I stop thermal throttling?
      it idles at 70C and i want it cooler
      The case is like an oven after ten minutes of gaming.
      overheating
  bios_update:
    description: Explain how to update the BIOS
    requests: |
      how do i update the bios
      Walk me through a BIOS update on an MSI B550.
      can i update bios from a usb stick
      steps to flash my motherboard
      How does Q-Flash work?
      tell me how to get the latest UEFI on there
      My board's firmware is from 2021 and needs to be newer.
      bios flashback
unserved: |
  recommend a mechanical keyboard
  how do i install windows 11
  What's a good laptop for school?
  explain how to overclock my ram
  can you assemble it for me and ship it
  help, my wifi keeps dropping
  which SSD should i buy
  don't delete that one, I still like it
  it booted first time, by the way
  graphics cards are enormous these days
