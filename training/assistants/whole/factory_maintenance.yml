flows:
  report_breakdown:
    description: Call out maintenance to a machine that has failed.
    requests: |
      [filler 2](machine) is down
      We need a fitter on [Line 4](area) right now, [production's stopped](line_stopped=yes).
      breakdown
      The [case packer](machine) has been jamming since [6am](started_at).
      smoke coming off the motor on [conveyor C7](machine) send someone
      Something has just packed up and I can't get it going.
      [hydraulic press](machine) in [the stamping shop](area) losing pressure, [we're still running](line_stopped=no)
      need an electrician, machine keeps tripping
      Robot is not move, please come [weld cell 3](area).
      I'd like to raise an emergency job.
      [the big mixer](machine) seized [ten minutes ago](started_at)
      belt snapped
    slots:
      machine:
        ask: Which machine?
        type: text
        answers: |
          [CNC 14](machine)
          It's the [shrink tunnel](machine) on [Line 1](area).
          the old [Bridgeport mill](machine)
          plate says [INJ-0442](machine)
          we're over in [finishing](area)
      area:
        ask: Which line or area is it in?
        type: text
        answers: |
          [bottling hall](area)
          Down in [Bay 6](area), by the roller door.
          [line 9](area) and [the whole thing's stood](line_stopped=yes)
          its in [the paint shop](area)
          It went at [quarter past two](started_at).
      started_at:
        ask: When did it fail?
        type: text
        answers: |
          about [13:40](started_at)
          [Just now](started_at).
          nights said it started at [3am](started_at)
          right at [shift change](started_at)
          [Half an hour ago](started_at), but [we've bypassed it](line_stopped=no).
      line_stopped:
        ask: Has production stopped?
        type: bool
        answers: |
          [dead stop](line_stopped=yes)
          [No, we're limping along.](line_stopped=no)
          [yes](line_stopped=yes), twelve people stood about
          [not yet](line_stopped=no)
          [I'm afraid so](line_stopped=yes).
      symptoms:
        ask: What is it doing?
        type: prose
        answers: |
          Loud bang, then the drive cut out and won't reset.
          oil all over the guard
          runs for a bit then trips the overload
          The spindle squeals and the parts come out scored.
          nothing at all, screen's blank
    corrections: |
      no [filler 3](machine)
      It's [Line 5](area), not [Line 4](-area).
      [we've had to stop now](line_stopped=yes)
      more like [5:30](started_at)
      Not the [case packer](-machine), the [palletiser](machine), in [despatch](area).
      [line's running again](line_stopped=no), just slow
      It failed at [noon](started_at) rather than [13:40](-started_at).
      sorry [CNC 41](machine), [tool room](area), since [8](started_at)
    agreements: |
      yes hurry
      Correct.
      yep. who's coming?
      That's it, thanks.
    refusals: |
      no its cleared itself
      Stand down, no need.
    asides: |
      cant hear a thing in here
      Should I leave the power on?
      it did this last week too
      Let me ask the operator.
      supervisor's going spare
  schedule_service:
    description: Plan preventive maintenance for a machine.
    requests: |
      book the [air compressor](machine) in for its service
      I'd like to plan some routine work for [the shutdown week](service_date).
      schedule a PM
      Can [Marek](technician) do the [boiler](machine) inspection on [Saturday](service_date)?
      [oven 2](machine) is free for [four](hours=4) hours [thursday night](service_date), use it for the lube round
      set up a planned overhaul
      We should get the [overhead crane](machine) checked before anything goes wrong.
      put a [2](hours=2) hr service on the plan
      Arrange the annual for [Lathe 6](machine).
      need a slot for preventative work, with [jo baines](technician) if poss
      pencil in filter changes for [the 12th](service_date)
      Could we fix a date for the 500-hour check?
    slots:
      machine:
        ask: Which machine needs the service?
        type: text
        answers: |
          the [chiller](machine)
          [Extruder B](machine), on [Sunday](service_date) if possible.
          [labeller 1](machine)
          It's for the [dust extraction unit](machine).
          allow [six](hours=6) hours
      service_date:
        ask: On what date?
        type: text
        answers: |
          [March 8](service_date)
          We're not running on [Friday afternoon](service_date).
          try [the 27th](service_date), [3](hours=3) hours
          [first monday in june](service_date) suits
          I'd like [Owen](technician) on it.
      hours:
        ask: How many hours of downtime can you give?
        type: number
        answers: |
          [8](hours=8)
          [An hour](hours=1) at most.
          you can have [twelve](hours=12)
          [five](hours=5), less if [Danuta](technician) does it, so book her
          Planning will allow [three](hours=3).
      technician:
        ask: Which technician should do it?
        type: text
        answers: |
          [Big Steve](technician)
          Give it to [Ahmed Karim](technician).
          [luis](technician) knows it best
          preferably [P. Okafor](technician)
          The contractor, [Delta Air Services](technician), on [2 April](service_date).
    corrections: |
      move it to [sunday](service_date)
      No, only [three](hours=3) hours.
      [Marek](-technician) is on nights, use [Gail](technician)
      It's [Extruder A](machine).
      [the 28th](service_date) not [the 27th](-service_date), and [10](hours=10) hours
      have [tony](technician) do it
      I meant [oven 1](machine), not [oven 2](-machine).
      no, [cooling tower](machine), [May 5](service_date), [Rhys](technician)
    agreements: |
      put it in
      Yes, that works.
      good. will production get told?
      Fine by me, thank you.
    refusals: |
      no, a rush order's just come in
      Leave it off the plan.
    asides: |
      looking at the production plan now
      Does it have to cool down first?
      it's well overdue
      who did it last time
      back in two
  service_due:
    description: Say when a machine's next service is due.
    requests: |
      when's the chiller next due
      Are any PMs overdue on Line 2?
      upcoming services
      how many running hours till the compressor needs doing
      What planned work is coming up this week?
      is the crane inspection still in date
      When does the press need its next oil change?
      next pm for cnc 14?
  work_order_status:
    description: Check progress on a maintenance job
    requests: |
      is anyone coming to the filler, i called it in an hour ago
      Where are we with WO-5521?
      job status
      how long till the mixer's back up
      Has the fitter finished on Line 4?
      who picked up my callout
      Any update on the conveyor repair?
      is 7730 still waiting on parts
  close_work_order:
    description: A technician marks a job as complete.
    requests: |
      finished WO-5521
      Bearing's changed and she's running, so sign the job off.
      close out
      mark the press repair done
      I've completed the PM on the chiller.
      thats fixed, take it off my list
      How do I book a job as finished?
      wrap up 8842, tested ok
  request_part:
    description: Draw a spare part from stores.
    requests: |
      need [two](quantity=2) [6205 bearings](part)
      Can stores bring a [drive belt](part) to [Line 3](area)?
      parts request
      issue a [24V relay](part) against [WO-6610](work_order)
      I have to get some spares out for this job.
      send [10](quantity=10) [o-rings](part) up to [the boiler house](area)
      Please book out a [proximity sensor](part).
      put a [pump seal kit](part) aside for [job 4471](work_order)
      can i get something from the crib
      We'll want [four](quantity=4) [cutter blades](part) on [WO-7002](work_order).
      draw spares
      have the storeman pick some bits for me
    slots:
      part:
        ask: Which part?
        type: text
        answers: |
          [SKF 22210](part)
          A [solenoid valve](part), just [the one](quantity=1).
          stock code [EL-00981](part)
          them [10 amp fuses](part)
          it's for [WO-3318](work_order)
      quantity:
        ask: How many?
        type: number
        answers: |
          [3](quantity=3)
          [A pair](quantity=2), please.
          better give me [eight](quantity=8)
          [20](quantity=20), drop them at [the workshop](area)
          I need [six](quantity=6) in all.
      work_order:
        ask: Which work order is it for?
        type: text
        answers: |
          [WO-9014](work_order)
          Charge it to [PM-220](work_order).
          job number [55871](work_order)
          umm [b/1142](work_order) i think
          I'm working at [Press Row](area).
      area:
        ask: Where should stores bring it?
        type: text
        answers: |
          to [packing](area)
          [Line 7 infeed](area)
          I'll be in [the compressor room](area).
          leave it at [the maintenance office](area), ticket [WO-1209](work_order)
          [cell 12](area) cheers
    corrections: |
      [4](quantity=4) not [2](-quantity)
      No, the [6206 bearings](part).
      job is [WO-9041](work_order)
      Bring it to [Line 8](area) instead.
      not [10 amp fuses](-part), [16 amp fuses](part), and [five](quantity=5) of them
      wrong WO, [PM-221](work_order) not [PM-220](-work_order)
      just [one](quantity=1)
      No: [timing belt](part), to [the tool room](area).
    agreements: |
      aye
      Yes, send it over.
      right. how long will they be?
      spot on ta
    refusals: |
      no found one in my toolbox
      Cancel it.
    asides: |
      wiping the grease off to read it
      Do they want the old one back?
      doesnt have to be genuine
      I'm up a ladder, hold on.
      who's on stores today
  part_stock:
    description: Check whether a spare is in stock.
    requests: |
      have we got any 6205s
      How many drive belts are on the shelf?
      spares stock check
      do stores carry that inverter
      Is there a spare gearbox on site?
      are we out of hydraulic filters
      Just checking whether we hold seals for the pump.
      any contactors left
  machine_history:
    description: Past faults and repairs for a machine
    requests: |
      how often has filler 2 broken down this year
      What was done to the press last time?
      repair log lathe 6
      has this motor been changed before
      Show me previous jobs on the palletiser.
      when did we last replace the belt
      I want to know if this failure is a repeat.
      who's worked on the mixer in the past
  fault_code:
    description: Explain an error code shown on a machine.
    requests: |
      what does E42 mean
      The drive is showing F0003. What's that?
      alarm 1010 lookup
      HMI says err 7, meaning?
      Can you decode SRVO-062 for me?
      three red flashes on the controller signifies what
      I don't recognise this error number.
      whats OC1 on the inverter
  get_manual:
    description: Fetch a manual or drawing.
    requests: |
      wiring diagram for the case packer
      Have we got the manufacturer's handbook for the chiller?
      need the hydraulic schematic
      where's the exploded view of the gearbox
      Send me the PDF for Extruder B.
      manual pls
      I'm after the OEM documentation.
      pull up the electrical prints for line 2
  request_permit:
    description: Apply for a permit to work. Covers hot work, heights and confined spaces.
    requests: |
      i need to weld in the paint shop, sort the paperwork
      Can I get authorisation to go inside the tank?
      hot work permit
      contractors are going on the roof tomorrow and need clearance
      Raise a PTW for me.
      need sign off before i use the grinder near the solvent store
      How do I apply to work at height?
      confined space entry form
  downtime_report:
    description: The user wants downtime figures for the plant or a line.
    requests: |
      how many hours did we lose last week
      Which line had the worst availability in December?
      MTTR this month
      I need the stoppage numbers for the morning meeting.
      plant uptime
      total minutes down on nights
      Are we losing less time than last quarter?
      downtime pareto
unserved: |
  order me new safety boots
  I've cut my hand, where's first aid?
  how many cases did line 2 make today
  Can we buy a new lathe?
  book me on the forklift course
  report a bad batch to quality
  Change the recipe settings on the filler.
  the vending machine took my money, refund please
  Who invented the ball bearing?
  why are manuals always so badly translated
  do other factories have this many breakdowns
  don't close that job, I'm not finished
  No permit needed, we're doing it outside the fence.
  the press has run sweetly since its service
