flows:
  new_ticket:
    description: Collects the user's laptop model, issue and phone and opens a repair job.
    requests: |
      repair
      fix my laptop
      laptop broken
      My computer won't start and I need it looked at.
      hi can i book my notebook in
      my [ThinkPad T480](model) has a [cracked screen](issue), please fix
      I need a repair for [sticky keys](issue).
      book in a [macbook air 2020](model)
      Hello, can you sort out [overheating](issue) on a [Dell XPS 13](model)?
      need a repair, my number's [555-0126](phone)
    slots:
      model:
        ask: Let's get it fixed! What model is it?
        type: text
        answers: |
          [HP Pavilion 15](model)
          [UX425EA](model)
          it's an [acer swift go](model)
          A [Surface Book](model) with a [dead battery](issue).
          no clue, but it has a [broken hinge](issue)
      issue:
        ask: What's wrong with it?
        type: text
        answers: |
          [status light blinking](issue)
          [upgrade failed](issue)
          i think its [water damage](issue)
          The problem is [no sound](issue).
          just a [noisy fan](issue) really
      phone:
        ask: Best number to reach you?
        type: text
        answers: |
          [07700 900519](phone)
          [555-0184](phone)
          text me on [202-555-0146](phone)
          My mobile is [07700900206](phone).
          [555 0111](phone) after five
    corrections: |
      its a [Pavilion 14](model)
      No, the fault is [black screen](issue).
      [555-0148](phone), not [555-0184](-phone)
      [T490](model) and put [won't charge](issue)
      Call [07700 900591](phone) instead.
    agreements: |
      yes open it
      That's right. Do I bring the charger?
    refusals: |
      no
      Don't log that.
    asides: |
      my thesis is on there
      flipping it over to look
      it's only two years old
    hedges: |
      ok will I lose my files
      yeah might be cheaper to buy new
      sure, if my cousin can't fix it
    cancels: |
      oh it just turned on, forget it
      I'll sort it myself
      cancel the booking
  job_status:
    description: Check job status
    requests: |
      status
      ready yet?
      repair update
      Have you finished with my machine?
      hey dropped mine off tuesday, any news
      status of [JOB-771](job_id)
      Is [40912](job_id) done?
      checking on the repair for [Nakamura](surname)
      Hi, job [LR-208](job_id) under [Fox](surname), how's it going?
      can i collect [j5530](job_id) yet
    slots:
      job_id:
        ask: Sure! What's the job number?
        type: text
        answers: |
          [JOB-1093](job_id)
          [88214](job_id)
          slip says [LR-640](job_id)
          It's [A-17](job_id), name of [Costa](surname).
          lost the slip, im [Whitaker](surname)
      surname:
        ask: And your surname?
        type: text
        answers: |
          [Price](surname)
          [al-hassan](surname)
          it's under [McBride](surname)
          My last name is [Van Dyke](surname).
          [Oduya](surname) i think, my wife booked it
    corrections: |
      no [JOB-1039](job_id)
      It's [Pryce](surname), with a y.
      [88241](job_id) not [88214](-job_id)
      try [Lindo](surname) instead
      [LR-604](job_id) and [MacBride](surname)
    agreements: |
      yes
      That's me, thanks.
    refusals: |
      not mine
      No, wrong.
    asides: |
      I'm lost without it
      the handwriting is awful
      one moment
    hedges: |
      yeah that could be the old slip
      ok does this show live info
      right, let me double check first
    cancels: |
      just got your text, never mind
      I'll pop in and ask
      stop
  upgrade:
    description: Use this flow when the laptop works fine but the customer wants more RAM or a bigger SSD fitted. Do NOT use for anything faulty or broken, which belongs in new_ticket, even if the broken part is memory or disk.
    requests: |
      upgrade
      hardware upgrade please
      better specs
      It works fine but I'd like it beefed up.
      hi can you fit bigger parts in my laptop
      add more [RAM](part=ram)
      I want a [1000](size=1000) GB [SSD](part=ssd).
      upgrade my [Latitude 5420](model)
      Hello, take my [ideapad 3](model) to [16](size=16) gigs of [memory](part=ram).
      need more [storage](part=ssd) put in
    slots:
      part:
        ask: Nice! RAM or SSD?
        type: ram|ssd
        answers: |
          [ram](part=ram)
          [SSD](part=ssd)
          the [drive](part=ssd) please
          [Memory](part=ram), up to [32](size=32).
          its for a [Vivobook 15](model)
      size:
        ask: How many GB?
        type: number
        answers: |
          [512](size=512)
          [sixteen](size=16)
          go for [64](size=64)
          I think [256](size=256) is enough.
          [8](size=8) gb would do
      model:
        ask: Which laptop is it for?
        type: text
        answers: |
          [MSI Modern 14](model)
          [15-eg2009](model)
          my [legion 5](model)
          It's a [Framework 13](model).
          an old [EliteBook 840](model)
    corrections: |
      [32](size=32) not [16](-size)
      No, the [SSD](part=ssd).
      laptop is a [Legion 7](model)
      [ram](part=ram) instead, [24](size=24) gb
      Make it [2000](size=2000).
    agreements: |
      do it
      Yes please. Which brand do you use?
    refusals: |
      nah
      No, don't order it.
    asides: |
      chrome eats everything
      let me open system info
      it's for video editing
    hedges: |
      ok does that void the warranty
      yes, if it's under eighty quid
      yeah I could probably fit it myself
    cancels: |
      skip the upgrade
      I don't want it anymore
      never mind, buying a new one
  price_list:
    description: 'Repair prices. Triggers - "how much", "cost", "rates"'
    requests: |
      prices
      repair cost
      your rates
      How much is a new screen?
      hi what do u charge for diagnostics
      is a keyboard swap expensive
      What does a battery replacement run to?
      send the repair price list
  shop_location:
    description: Tell where the shop are.
    requests: |
      address
      directions
      where are you
      How do I find the workshop?
      hello which street are you on
      send me a map pin
      Are you near the bus station?
      whereabouts in the mall is the shop
  technician:
    description: talk to technician
    requests: |
      technician
      human
      speak to staff
      Can I chat with the engineer directly?
      hi i want an actual person
      get the guy at the counter for me
      Please hand this over to someone real.
      bot isnt helping, transfer me
  feedback:
    description: Lets customers rate the service.
    requests: |
      review
      give feedback
      rate you
      I'd like to say how the repair went.
      hey where do i leave stars
      got some comments on your service
      Can I write a testimonial?
      want to fill in your satisfaction form
unserved: |
  do you sell used laptops
  can you mend a PlayStation
  I need a copy of my invoice
  recycle my old monitor
  how long does an SSD upgrade take
  is my data at risk during a repair
  I already booked it in
  the RAM's been upgraded already
  I don't want it repaired
  no upgrades for me
