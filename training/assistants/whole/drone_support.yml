flows:
  send_for_repair:
    description: Send a damaged drone in for repair.
    requests: |
      flew my [Kestrel 2](model) into a tree and an arm snapped
      I need to have my drone fixed.
      repair request
      The gimbal on my [Swift Mini](model) is hanging off; serial [SM3K00912](serial).
      can your workshop mend it, [i have the care plan](care_plan=yes)
      It hit a wall and one motor is seized. Where do I send it?
      crashed, need it rebuilt and shipped back to [6 Fell View, Kendal](address)
      Please open a service case for [HX-220871](serial).
      dunked my [air pro](model) in a lake, got it back, can u fix
      The shell is cracked and I'd like a technician to see it.
      my drone is broke after fall, i want send to you
      mail-in service for a [Falcon FPV](model)
    slots:
      model:
        ask: Which model is it?
        type: text
        answers: |
          [Kestrel 3 Pro](model)
          It's the little one, the [Wren](model).
          a [sky scout 4k](model), serial [ss4-10922](serial)
          The box says [Long Range X](model).
          [I never bought the plan](care_plan=no), by the way.
      serial:
        ask: What is the serial number?
        type: text
        answers: |
          [1581F4XK22](serial)
          Inside the battery bay it says [KP3-77104](serial).
          app shows [0m6dh9a](serial)
          I can make out [WR 5502 118](serial).
          should be [FX90031](serial)
      damage:
        ask: What is wrong with it?
        type: prose
        answers: |
          Front left arm is broken and the camera won't level.
          got wet, no lights at all
          one motor grinds, sand in it probably
          The lens is shattered but it still flies.
          landing gear ripped off
      care_plan:
        ask: Do you have the care plan?
        type: bool
        answers: |
          [yes thank god](care_plan=yes)
          [No.](care_plan=no)
          [it ran out last month](care_plan=no)
          [I do](care_plan=yes), the two-year one.
          [wish i did](care_plan=no)
      address:
        ask: Where should we return it?
        type: text
        answers: |
          [118 Ridge Road, Asheville](address)
          Back to my studio, [Unit 3, Tram Sheds](address).
          to [rua do sol 44, faro](address)
          I'm at [9 Kowhai Street, Nelson](address).
          [PO Box 771, Moab](address) pls
    corrections: |
      its the [Kestrel 2S](model)
      No, the serial is [KP3-77140](serial).
      [i do have the plan](care_plan=yes), just found the email
      Return it to [16 Fell View, Kendal](address), not [6 Fell View, Kendal](-address).
      not the [Wren](-model), the [Wren Plus](model), [WR 5502 119](serial)
      Sorry, [no care plan](care_plan=no).
      [FX90013](serial) not [FX90031](-serial)
      ship to [2 Harbour Row](address) instead
    agreements: |
      yes go ahead
      Correct. Should I leave the battery out?
      thats right cheers
      Yes, thank you.
    refusals: |
      no ill try gluing it
      Not yet.
    asides: |
      that tree came out of nowhere
      Will my footage be wiped?
      need a magnifying glass for this
      Let me fetch the case.
      only my third flight
  repair_status:
    description: Check on a drone that is at the workshop
    requests: |
      is my drone fixed
      Did you receive the one I posted last week?
      case 77120 update
      I've a shoot on Saturday. Will it be back by then?
      has the tech looked at it yet
      Where's my repair up to?
      been 3 weeks since i sent it in
      Has it been shipped back?
  report_flyaway:
    description: Report a drone that was lost in flight.
    requests: |
      it just flew off and never came back
      I lost my [Swift Mini](model) over [Loch Morar](last_seen) [yesterday](lost_on).
      flyaway
      Signal dropped near [the quarry](last_seen) and it didn't return home.
      my [kestrel](model) vanished mid flight, [logs are synced](logs_synced=yes)
      I'd like to file a missing aircraft case.
      went down somewhere in [Miller's Woods](last_seen), cant find it
      On [Sunday](lost_on) it stopped responding and drifted out to sea.
      drone gone, what now
      The wind took it [this morning](lost_on) and I've searched for hours.
      [Air Pro 2](model) disappeared behind a hill
      RTH failed and I never recovered it.
    slots:
      model:
        ask: Which model was it?
        type: text
        answers: |
          a [Heron 5](model)
          [Pocket Flyer](model)
          My brand-new [Kestrel 3](model), [last night](lost_on).
          it was the [mini se](model)
          It was over [Bodega Bay](last_seen).
      last_seen:
        ask: Where was it last seen?
        type: text
        answers: |
          above [Cheddar Gorge](last_seen)
          The map shows [46.55, 7.98](last_seen).
          [north end of the reservoir](last_seen)
          heading toward [Pine Island](last_seen), at [4pm today](lost_on)
          Just past [the old lighthouse](last_seen).
      lost_on:
        ask: When did it happen?
        type: text
        answers: |
          [an hour ago](lost_on)
          On [30 December](lost_on).
          around [sunset friday](lost_on)
          It was [last Wednesday](lost_on), and [I haven't uploaded anything](logs_synced=no).
          it's a [Falcon X](model)
      logs_synced:
        ask: Have you synced your flight logs?
        type: bool
        answers: |
          [yes](logs_synced=yes)
          [Not yet.](logs_synced=no)
          [did it straight away](logs_synced=yes)
          [no](logs_synced=no), had no signal up there
          [They're all uploaded](logs_synced=yes).
    corrections: |
      no it was [saturday](lost_on)
      It's the [Heron 4](model), not the [Heron 5](-model).
      nearer [Gull Rock](last_seen) actually
      [I've synced them now](logs_synced=yes).
      not [the quarry](-last_seen), [the golf course](last_seen)
      [29 December](lost_on) rather than [30 December](-lost_on).
      [logs didnt upload](logs_synced=no) after all
      No: [Swift Max](model), over [Loch Shiel](last_seen).
    agreements: |
      yes file it
      That's right. Should I keep looking?
      correct, thanks
      Please do.
    refusals: |
      no wait a farmer just rang, he has it
      Don't file it yet.
    asides: |
      gutted
      It had all my holiday footage on it.
      opening the app
      Is this common?
      there was a seagull nearby
  order_parts:
    description: Order spare parts and accessories.
    requests: |
      need [four](quantity=4) [propellers](part)
      I'd like to buy a [spare battery](part) for my [Kestrel 2](model).
      spares
      Please send a [gimbal cover](part) to [31 Lark Rise](address).
      lost my [controller sticks](part), can i get new ones
      Where can I purchase replacement bits?
      [2](quantity=2) [ND filters](part) for the [air pro](model)
      I'll fix it myself if you sell me a [rear arm](part).
      shop accessories
      We need [ten](quantity=10) [prop guards](part) for our school.
      want to order something for my [Wren](model)
      get me another [charging hub](part)
    slots:
      part:
        ask: Which part do you need?
        type: text
        answers: |
          [low-noise props](part)
          A [carry case](part), just [one](quantity=1).
          the [usb-c controller cable](part)
          Part number [GB-114](part).
          its for a [Sky Scout](model)
      model:
        ask: For which drone?
        type: text
        answers: |
          the [Falcon FPV](model)
          [Heron 5 Enterprise](model)
          I fly a [Swift 2](model).
          [mini 3](model), original version
          I'd want [three](quantity=3).
      quantity:
        ask: How many?
        type: number
        answers: |
          [8](quantity=8)
          [A pair](quantity=2).
          [six](quantity=6), i crash a lot
          Just [1](quantity=1), to [50 Cedar Court](address).
          make it [a dozen](quantity=12)
      address:
        ask: What is the delivery address?
        type: text
        answers: |
          [7 Mast Lane, Whitby](address)
          Deliver to [410 Alamo Drive, Waco](address).
          my office, [level 2, 88 queen st](address)
          It's [Birkenweg 12, Graz](address).
          send to [Hilltop Farm, Brecon](address) thanks
    corrections: |
      [8](quantity=8) not [4](-quantity)
      No, for the [Kestrel 3](model).
      i meant the [car charger](part)
      It's [13 Lark Rise](address), not [31 Lark Rise](-address).
      [two](quantity=2) [landing pads](part) instead
      Not the [Swift 2](-model), the [Swift 2S](model).
      deliver to [5 Quay Side](address)
      swap the [carry case](-part) for the [backpack](part)
    agreements: |
      order them
      Yes. Are screws included?
      yep ta
      That's everything.
    refusals: |
      no found some in the bag
      Cancel, please.
    asides: |
      are the left and right different
      Let me check what I've got.
      expensive hobby this
      Do they come in orange?
      one sec
  firmware:
    description: Help with updating the firmware.
    requests: |
      update is stuck at 60%
      How do I install the latest software on the aircraft?
      firmware
      app says versions are inconsistent
      Can I upgrade it from a computer?
      the new release wont flash
      It insists on an update before take-off and I don't know how.
      want the newest fw
  pair_controller:
    description: Link the remote controller to the drone.
    requests: |
      remote wont talk to the drone
      I bought a second controller. How do I bind it?
      pairing
      says aircraft not connected
      The handset just beeps and never finds it.
      relink rc
      Both are on but the sticks do nothing.
      how to sync transmitter
  calibrate:
    description: Walk the user through compass, IMU or gimbal calibration.
    requests: |
      it drifts left when hovering
      My horizon is always tilted.
      compass error
      how do i do the spinny dance thing
      The app wants an IMU calibration.
      wont hold still, goes in little circles
      How do I re-level the sensors?
      calibrate gimbal
  battery_care:
    description: Advice on charging and storing batteries
    requests: |
      should i store them full or empty
      One of my packs looks swollen. Is it safe?
      lipo care
      ok to charge straight after a flight?
      How do I keep the batteries healthy over winter?
      how many cycles before i retire one
      Can I leave it on the charger overnight?
      does cold hurt the cells
  where_can_i_fly:
    description: The user asks about no-fly zones and height limits.
    requests: |
      can i fly in the park by my house
      How close to an airport am I allowed?
      no fly zones
      whats the legal max altitude
      Is the beach restricted airspace?
      are national parks off limits
      Am I permitted to go over a town?
      show me the restriction map
  licence_rules:
    description: Explains when a pilot needs a licence or must register with the authorities.
    requests: |
      do i need a licence
      Does a 249 g drone have to be registered?
      operator id rules
      i want to charge for roof photos, what certificate is required
      Is there a test I have to pass?
      can my 12 year old legally pilot it
      What paperwork does the aviation authority want from hobbyists?
      part 107 needed?
  get_footage:
    description: Get photos and video off the drone.
    requests: |
      how do i get the videos onto my phone
      The clips on my mobile are low quality. Where are the originals?
      transfer footage
      copy pics to my mac
      My computer doesn't see the files when I plug it in.
      download from internal storage
      I filmed a wedding and need to offload it.
      wheres my 4k stuff saved
  specs:
    description: Range, flight time, weight and other specifications.
    requests: |
      how far does the kestrel go
      How many minutes does it stay up?
      top speed
      what wind can it handle
      Is the Swift Mini waterproof?
      how heavy is the pro
      Does it shoot 4K at 60?
      whats the max payload
unserved: |
  i want to hire a pilot
  My neighbour's drone keeps hovering over my garden.
  trade in my old one
  Can you edit my video?
  sell me liability insurance
  I'd like to return it for a refund.
  become a dealer
  when is the next model coming out
  Why are they called drones?
  who does your repairs, robots?
  What are propellers made from?
  no repair needed, it was just a loose prop
  I haven't lost it, it was in the car.
  the latest firmware is great
