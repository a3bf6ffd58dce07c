flows:
  report_leak:
    description: Report a water leak
    requests: |
      there's a water leak in the 3rd floor kitchen
      I want to report a leak above desk 42.
      leak under the sink in the east washroom
      a pipe has burst in the basement
      Can you send someone for a dripping ceiling in B12?
      the tap in the lab is spraying from the joint
      The carpet by the radiator is soaked and the puddle's growing.
      dripping pipe
  report_blockage:
    description: Report a blocked toilet or drain
    requests: |
      blocked toilet on level 2
      Please log a blocked drain in the loading bay.
      the gents toilet by reception is blocked again
      sink's clogged in the tea point
      Can someone plunge the second cubicle?
      shower in the bike room is backing up
      The water in the basin just sits there and won't go down.
      clogged loo
  report_light:
    description: Report a broken light
    requests: |
      the light is broken in stairwell C
      Two lights are out in meeting room 5.
      i'd like to report a flickering light over my desk
      can you change the bulb in the store cupboard
      A fluorescent tube has died on the fourth floor.
      lamp by the back entrance has blown
      The corridor to the archive is pitch dark.
      bulb gone
  report_socket:
    description: Report a dead power socket
    requests: |
      dead socket next to the printer
      The power sockets in room 210 aren't working.
      report a socket with no power, bank of desks 7
      the wall outlet in the lobby does nothing
      Could an electrician look at the floor box under my table?
      plug point by the window has packed up
      Nothing I plug in on this wall will charge.
      faulty outlet
  report_lift:
    description: Report a lift fault
    requests: |
      lift 2 is out of order
      There's a fault with the goods lift.
      the north lift keeps skipping floor 6
      elevator doors won't close
      Can you get the elevator engineer out? It's juddering.
      elevator B is stuck on ground, empty
      I've pressed the call button for ten minutes and had to take the stairs.
      elevator down
  report_pests:
    description: Report pests
    requests: |
      we have pests in the post room
      I need to report mice on the second floor.
      pest problem by the bins, rats i think
      cockroach in the ladies
      Can you get an exterminator to unit 8?
      there's a wasp nest over the side door
      Something has chewed the boxes and left droppings.
      ants everywhere
  ticket_status:
    description: Check on a maintenance job
    requests: |
      check on job 7741
      What's happening with the maintenance job I logged Monday?
      has my job been assigned to anyone
      any update on the thing i reported last week
      When is the engineer coming for WO-312?
      is my work order done yet
      I raised it ten days ago and nobody's told me anything.
      ticket status
  cancel_ticket:
    description: Cancel a maintenance job
    requests: |
      cancel job 8120
      Please cancel the maintenance visit for room 14.
      can i cancel the job i raised this morning
      withdraw my work order
      Tell the plumber not to come after all.
      scrap ticket 455, it's a duplicate
      We sorted it ourselves so the request can go.
      cancel request
  escalate_ticket:
    description: Mark a job as urgent
    requests: |
      mark job 6603 as urgent
      Can my open job be made urgent?
      the one i logged yesterday is urgent now
      bump up the priority on WO-98
      Please escalate my ticket.
      move 5510 to the top of the queue
      My request is down as routine but it can't wait past today.
      escalate
  request_key:
    description: Request a key
    requests: |
      i need a key for the plant room
      Can I request two keys for office 3.11?
      spare key for my pedestal please
      could you cut me one for the side gate padlock
      Who issues keys to the roof? I'd like one.
      get me a duplicate for the stationery cupboard lock
      I've taken over room 9 and have nothing to unlock it with.
      new key
  move_furniture:
    description: Ask porters to move furniture
    requests: |
      can the porters move a desk on Friday
      I need some furniture moved from 2A to 4C.
      please move six chairs to the boardroom
      could someone shift a filing cabinet across the hall
      We want the sofa carried up to the mezzanine.
      relocate my bookcase to the new office
      This table belongs next door and it's too heavy for us.
      porter request
  bulky_waste:
    description: Have bulky rubbish taken away
    requests: |
      can you take away some bulky rubbish
      Please have four broken chairs taken to the tip.
      rubbish pickup for a pile of pallets at dock 1
      dispose of an old fridge for us
      How do I get rid of a wrecked whiteboard?
      haul off the carpet offcuts and skip them
      There's a heap of junk from our clear-out that won't fit in the bins.
      junk removal
  spill_cleanup:
    description: Send a cleaner for a spill
    requests: |
      send a cleaner, there's a spill in the lobby
      Coffee spill outside room 12.
      can a cleaner come for spilt toner on floor 5
      someone needs to mop up the soup by the turnstiles
      Could housekeeping deal with paint tipped on the stairs?
      need a janitor, i dropped a smoothie
      A whole bottle of milk has gone over the hall floor.
      mop needed
  planned_works:
    description: List planned works and shutdowns
    requests: |
      any planned works next week
      List the shutdowns for March.
      what works are planned in block D
      is the power going off on saturday
      When's the water being turned off for the tank inspection?
      what's the scaffolding schedule
      We have clients in on the 9th and I need to know if there'll be drilling.
      upcoming shutdowns
  contractor_permit:
    description: Get a work permit for an outside contractor
    requests: |
      i need a work permit for our contractor
      Can you issue a permit for the cablers on Tuesday?
      permit for an outside firm to do hot works
      how do i get our sign fitters authorised to work on site
      Please approve our own decorator for the weekend.
      clear a third party engineer to drill in suite 6
      We've hired shopfitters and security won't let them start without paperwork.
      permit to work
  HelloFlow:
    description: Greets the user
    requests: |
      greetings
      Hello facilities!
      hi there bot
      good afternoon
      Morning, how are you?
      hey hey
      Hi, it's me from the third floor again.
      hello
unserved: |
  report a cracked window in room 7
  i need a parking space for a visitor
  Can you book the boardroom for two o'clock?
  my laptop won't connect to the printer
  there's graffiti on the back wall
  request a standing desk
  when does the post get collected
  It wasn't a leak, someone had just watered the plants.
  don't cancel the job, we still need it
  the new lobby looks nice
