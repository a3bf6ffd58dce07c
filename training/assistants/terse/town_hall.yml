flows:
  report_issue:
    description: Handles reports of problems in streets and parks.
    requests: |
      report a problem
      street issue
      something's broken
      There's something outside the council needs to fix.
      hi who do i tell about damage in a public place
      [graffiti](issue) on [Mill Bridge](location)
      I'd like to report a [broken streetlight](issue).
      theres a [fallen tree](issue) in [Jubilee Park](location)
      Hello, something needs repairing at [Market Square](location).
      [fly tipping](issue) again, pls send someone
    slots:
      issue:
        ask: Thanks for telling us! What's the problem?
        type: text
        answers: |
          [damaged information board](issue)
          [blocked drain](issue)
          it's a [smashed bench](issue)
          There is [broken glass](issue) at [the skate park](location).
          its on [Elm Row](location)
      location:
        ask: Where exactly?
        type: text
        answers: |
          [Council Street](location)
          [41 Weir Road, Eastside](location)
          by [the war memorial](location)
          Right outside [Holy Trinity School](location).
          on [cooper lane](location) i think
    corrections: |
      no [Elm Grove](location)
      It's a [burst pipe](issue), really.
      not [cooper lane](-location), [copper lane](location)
      say [loose paving](issue) at [14 Weir Road](location)
      Change the problem to [vandalised swing](issue).
    agreements: |
      yes report it
      Correct. Will I be told when it's fixed?
    refusals: |
      no
      That's not what I meant.
    asides: |
      been like that for weeks
      I pay enough tax
      let me read the street sign
    hedges: |
      ok will my name be on it
      yeah someone's probably told you already
      sure, once I've had another look
    cancels: |
      oh they're fixing it now, never mind
      drop the report
      can't be bothered
  certificate:
    description: Collects certificate type, name and copies for a records request.
    requests: |
      certificate
      order records
      certified copy
      I need an official extract from the register.
      hello how do i get a copy of a civil record
      [birth](kind=birth) certificate for [Amy Louise Hart](name)
      I need [2](copies=2) copies of our [marriage](kind=marriage) record.
      my dads [death](kind=death) certificate please
      Hi, could you issue a certificate for [Tomas Varga](name)?
      lost my [birth](kind=birth) cert, need [one](copies=1)
    slots:
      kind:
        ask: Certainly! Birth, marriage or death?
        type: birth|marriage|death
        answers: |
          [birth](kind=birth)
          [Marriage](kind=marriage)
          for our [wedding](kind=marriage)
          A [death](kind=death) certificate, [three](copies=3) copies.
          its for [Edna Crowe](name)
      name:
        ask: Whose name is on the record?
        type: text
        answers: |
          [Mayor, Stephen John](name)
          [isabel cruz](name)
          my mother, [Agnes Hall](name)
          It would be under [Yusuf Demir](name).
          [Noah Pratt](name), [1](copies=1) copy
      copies:
        ask: How many copies?
        type: number
        answers: |
          [2](copies=2)
          [four](copies=4)
          [a single one](copies=1) is fine
          The solicitor wants [5](copies=5).
          better get [three](copies=3)
    corrections: |
      [3](copies=3) copies
      No, [marriage](kind=marriage).
      [Isobel Cruz](name) not [isabel cruz](-name)
      maiden name, [Agnes Boyd](name), and [two](copies=2)
      I said [birth](kind=birth).
    agreements: |
      yes order
      That's right, thank you. Is it stamped?
    refusals: |
      no don't
      Incorrect.
    asides: |
      it's for probate
      was a long time ago
      checking the spelling
    hedges: |
      ok what's the charge per copy
      yeah the original might be in the loft
      yes, if the bank insists on it
    cancels: |
      found the original, stop
      I don't need it anymore
      I'll come to the counter instead
  bulky_waste:
    description: Use this flow when a resident wants a large item of their own taken away from home. Do NOT use for rubbish dumped in the street by others, that is report_issue, or for normal collection days, that is bin_days.
    requests: |
      bulky waste
      large item pickup
      furniture removal
      I've got something too big for the bin.
      hi can the council take away my old junk
      collect my [sofa](item)
      Please remove a [fridge](item) from [7 Abbey Walk](address).
      big item pickup on [thursday](day)
      Hello, I need my [mattress](item) gone by [the 15th](day).
      bulky collection at [Flat 2, 90 North St](address)
    slots:
      item:
        ask: Okay! What needs taking?
        type: text
        answers: |
          [filing cabinet](item)
          [old recycling bin](item)
          a [washing machine](item)
          It's a [double wardrobe](item).
          [treadmill](item), [monday](day) if you can
      address:
        ask: What's the address?
        type: text
        answers: |
          [3 Town Hall Mews, Ripon](address)
          [226 Birch Ave, Unit B](address)
          we're at [58 Glebe Road](address)
          Collect from [The Old Forge, Low Lane](address).
          [friday](day) would be best
      day:
        ask: Which day?
        type: text
        answers: |
          [Wednesday](day)
          [11 Feb](day)
          how about [next tues](day)
          Preferably [the 30th](day).
          [tomorrow](day) if there's space
    corrections: |
      [Friday](day) not [Wednesday](-day)
      No, [85 Glebe Road](address).
      its a [tumble dryer](item)
      [armchair](item) on [12 Feb](day)
      Move it to [the 31st](day).
    agreements: |
      book it
      Yes. Do I leave it at the kerb?
    refusals: |
      nope
      Don't book it.
    asides: |
      it weighs a ton
      my husband will help carry
      wait a tick
    hedges: |
      ok is it free for pensioners
      yeah I might sell it first
      sure, when the new one's delivered
    cancels: |
      I'll take it to the tip myself
      forget the collection
      cancel
  bin_days:
    description: bin days
    requests: |
      bin day
      recycling schedule
      trash day?
      When is the green bin emptied?
      hi which bin goes out this week
      is garbage pickup delayed by the holiday
      What day do the dustmen come?
      next garden waste round
  general:
    description: Answer general questions about the town and council
    requests: |
      office hours
      mayor's name
      next council meeting
      Who is my ward councillor?
      hello whats the population here
      where is the town hall
      When are the local elections?
      can the public read the budget
  clerk:
    description: 'Say "clerk", "human" or "staff" to reach a person'
    requests: |
      clerk
      a person please
      staff
      I wish to speak to an official.
      hi put me through to reception
      no robots, someone real
      Is an officer available to talk?
      transfer me to the front desk
  goodbye:
    description: Says goodbye to the residents who is leaving.
    requests: |
      cheerio
      bye now
      finished
      That's all I needed, goodbye.
      right im off
      Good night to you.
      no more questions bye
      I'll close this now.
unserved: |
  pay my property tax
  apply for a building permit
  register me to vote
  I need a dog licence
  what's the fee for a bulky collection
  how long do certificates take
  I already reported the streetlight
  the sofa was collected this morning
  I don't want a certificate
  I'm not reporting anything
