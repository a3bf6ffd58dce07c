flows:
  report_outage:
    description: Use this flow when the customer has no internet at all and wants to log the fault. Do NOT use when the connection works but is slow, use slow_speed for that, or when they only ask about known area problems.
    requests: |
      no internet
      report outage
      wifi dead
      Nothing will connect in my house.
      hi my broadband has gone completely
      offline since [7am](since)
      Account [AC-55120](account_no), we have no connection.
      net's been down since [last night](since), [already rebooted](restarted=yes)
      Hello, log a total loss of service on [880214](account_no).
      line died [an hour ago](since)
    slots:
      account_no:
        ask: Sorry about that! What's your account number?
        type: text
        answers: |
          [AC-70931](account_no)
          [4401876](account_no)
          bill says [fb/22019](account_no)
          It's [AC-118](account_no), down since [noon](since).
          no idea, but it went off [yesterday](since)
      since:
        ask: When did it stop?
        type: text
        answers: |
          [this morning](since)
          [21:40](since)
          since [tuesday](since)
          It dropped at [half past three](since).
          [2 days ago](since) and [i've restarted it](restarted=yes)
      restarted:
        ask: Have you restarted the router?
        type: bool
        answers: |
          [yes](restarted=yes)
          [no](restarted=no)
          [five times](restarted=yes)
          [Not yet](restarted=no), I can't reach it.
          [unplugged it and everything](restarted=yes)
    corrections: |
      account is [AC-70913](account_no)
      No, since [Monday](since).
      i [did restart it](restarted=yes)
      not [noon](-since), [10am](since)
      [4401867](account_no), and [I haven't rebooted](restarted=no)
    agreements: |
      yes log it
      Correct. Will you text updates?
    refusals: |
      no
      That's not my account.
    asides: |
      I work from home!!
      on mobile data right now
      going to look at the box
    hedges: |
      yeah wait the light just changed
      ok will I be charged if it's my fault
      sure, after one more reboot
    cancels: |
      it's back, never mind
      drop the report
      kid pulled the plug, forget it
  area_status:
    description: Checks known outages by postcode and service.
    requests: |
      network status
      outage map
      known issues?
      Is there a problem in my area?
      hey is the whole town affected or just me
      any outage in [BS5 6QF](postcode)
      Are there known [TV](service=tv) faults today?
      [broadband](service=broadband) status for [78704](postcode)
      Hi, is maintenance going on around [G12](postcode)?
      are [landlines](service=phone) down in the region
    slots:
      postcode:
        ask: Let me check! Your postcode?
        type: text
        answers: |
          [NE4 9PB](postcode)
          [10027](postcode)
          we're in [cf24](postcode)
          It's [3056](postcode), for [TV](service=tv).
          its the [internet](service=broadband) im asking about
      service:
        ask: Broadband, TV or phone?
        type: broadband|tv|phone
        answers: |
          [broadband](service=broadband)
          [Phone](service=phone)
          the [telly](service=tv)
          [Fibre](service=broadband), please.
          [landline](service=phone) at [EH7 5AA](postcode)
    corrections: |
      no [NE4 9BP](postcode)
      I meant [TV](service=tv).
      [10025](postcode) not [10027](-postcode)
      [phone](service=phone) in [CF23](postcode)
      check [broadband](service=broadband) instead
    agreements: |
      yep
      Yes, check that. Thanks.
    refusals: |
      nope
      Wrong area.
    asides: |
      big storm here last night
      only just moved in
      wait
    hedges: |
      ok is that page even current
      yeah I'm unsure of the postcode
      right, let me ask next door first
    cancels: |
      saw it on the news, never mind
      don't bother checking
      exit
  book_engineer:
    description: Collects address, day and phone for a engineer visit.
    requests: |
      engineer
      send a technician
      home visit
      Someone needs to come out and look at the cable.
      hi can i get an appointment with your repair guy
      engineer on [Friday](day) please
      Send a technician to [9 Holt Road, Wigan](address).
      need a callout [tomorrow](day), my cell is [555-0131](phone)
      Hello, book a visit for [the 11th](day).
      get someone out to [apt 6, 200 Main St](address)
    slots:
      address:
        ask: Sure! What's the address?
        type: text
        answers: |
          [1 Cable Street, London, E1 8JG](address)
          [4417 Ridge Rd, Boise](address)
          im at [23 slow lane](address)
          We're at [Flat 8, Dunn Court](address).
          [56 Kings Ave](address), on [monday](day)
      day:
        ask: Which day suits?
        type: text
        answers: |
          [Saturday](day)
          [7 Jan](day)
          i'm home [wednesday](day)
          Ideally [today](day).
          ring first on [07700 900664](phone)
      phone:
        ask: A mobile for the engineer?
        type: text
        answers: |
          [07700900152](phone)
          [555-0173](phone)
          use [202 555 0188](phone)
          My partner's, [07700 900938](phone).
          [555 0102](phone), text is better
    corrections: |
      [Sunday](day) not [Saturday](-day)
      No, [65 Kings Ave](address).
      mobile is [555-0137](phone)
      [8 Jan](day), and call [07700900125](phone)
      It's [Flat 18, Dunn Court](address).
    agreements: |
      book it
      Good. Will he need to drill?
    refusals: |
      no don't
      That doesn't work.
    asides: |
      we have a big dog
      last one never turned up
      checking my shifts
    hedges: |
      ok what's the callout charge
      sure, if I can get the morning off
      yeah it might fix itself
    cancels: |
      I don't need a visit anymore
      I'll sort the cable myself
      cancel this
  slow_speed:
    description: slow speed
    requests: |
      slow internet
      lagging
      bad speeds
      Pages take forever to load.
      hi im getting 3mb and pay for 100
      video calls keep buffering
      It connects, but it crawls every evening.
      how do i make my wifi faster
  outage_credit:
    description: 'Handles "compensation", "refund for downtime", "credit"'
    requests: |
      compensation
      downtime refund
      bill credit
      I want money back for the days without service.
      hi why should i pay for last weeks outage
      knock something off my bill for the blackout
      Am I owed anything for the interruption?
      reimburse me for 3 days offline
  human:
    description: Escalate to human agent.
    requests: |
      AGENT
      real person now
      operator
      Let me talk to somebody.
      sick of this bot, transfer me
      Hello, is live chat staffed?
      i want a supervisor
      put me through to support
unserved: |
  upgrade me to gigabit
  change my wifi password
  I'm moving house, transfer my line
  cancel my contract
  is there a fee for the engineer
  how long does a technician visit last
  I already reported it
  the engineer has been booked already
  don't send anyone
  I don't want compensation
