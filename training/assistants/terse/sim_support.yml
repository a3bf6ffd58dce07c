flows:
  activate_sim:
    description: Activates a new SIM.
    requests: |
      activate
      new sim setup
      activate my sim
      The card came in the post, how do I get it going?
      hi just bought a sim and need it switched on
      activate [8944 1100 2231](iccid)
      I'm [Tunde Bello](name), please turn on my new SIM.
      enable my new [esim](sim_type=esim)
      Start up the [plastic](sim_type=physical) SIM ending [77120](iccid).
      hello this is [Eva](name), my [eSIM](sim_type=esim) needs activating
    slots:
      iccid:
        ask: Let's get you connected! What's the SIM serial?
        type: text
        answers: |
          [89014103211](iccid)
          [8991-0042-17F](iccid)
          pack says [8944 2000 5518](iccid)
          The long number is [893301776](iccid).
          its an [esim](sim_type=esim)
      sim_type:
        ask: Physical SIM or eSIM?
        type: physical|esim
        answers: |
          [physical](sim_type=physical)
          [eSIM](sim_type=esim)
          the [little card](sim_type=physical) kind
          I got a [QR code one](sim_type=esim).
          [physical](sim_type=physical), for [Rosa Lima](name)
      name:
        ask: And the account holder's name?
        type: text
        answers: |
          [Sim Wei Jie](name)
          [peter hollis](name)
          That's me, [Aisha Noor](name).
          registered to [Goran Ilic](name)
          i'm [Beth](name)
    corrections: |
      serial is [89014103112](iccid)
      No, it's an [eSIM](sim_type=esim).
      [Elizabeth Cole](name) not [Beth](-name)
      [physical](sim_type=physical), number [893301767](iccid)
      Holder should be [Ayesha Noor](name).
    agreements: |
      yes activate
      Right. Should I restart the phone?
    refusals: |
      no
      That's not it.
    asides: |
      the print is tiny
      where's that pin thing
      bear with me
    hedges: |
      ok does billing start straight away
      yeah maybe when my old plan ends
      sure, once the new phone arrives
    cancels: |
      don't activate it after all
      I'll do it in the store
      exit
  recharge:
    description: recharge
    requests: |
      top up
      recharge
      add credit
      I've run out of airtime.
      hey need to put money on my phone
      top up [20](amount=20)
      Recharge [07700 900118](phone) with [ten](amount=10) pounds.
      load [199](amount=199) on my line
      Hi, add credit to [555-0163](phone).
      put [5](amount=5) on [0770090044](phone) pls
    slots:
      phone:
        ask: Sure! Which number?
        type: text
        answers: |
          [07700 900764](phone)
          [2025550119](phone)
          my daughter's, [555-0108](phone)
          It's [+44 7700 900250](phone), add [15](amount=15).
          i want [30](amount=30) on it
      amount:
        ask: How much?
        type: number
        answers: |
          [50](amount=50)
          [twenty five](amount=25)
          just [a tenner](amount=10)
          Let's do [$40](amount=40).
          [100](amount=100) should last me
    corrections: |
      [15](amount=15) not [50](-amount)
      No, the number is [07700 900746](phone).
      make it [35](amount=35)
      other line, [555-0181](phone)
      [60](amount=60) on [2025550191](phone) actually
    agreements: |
      yep
      Go ahead, thanks. Will I get a text?
    refusals: |
      no stop
      Don't charge that.
    asides: |
      I never remember my own number
      credit goes so fast
      getting my wallet
    hedges: |
      ok does it expire
      yes, when I get paid
      yeah I might have enough till Monday
    cancels: |
      forget the top up
      I'll get a voucher at the shop
      cancel
  block_sim:
    description: Use this flow when the phone or SIM is lost or stolen and the line must be barred. Do NOT use when the SIM is locked after wrong PIN attempts and user needs the unlock code, use get_puk for that.
    requests: |
      block sim
      phone stolen
      lost my sim
      I left my mobile on the train, stop anyone using it.
      hi pls bar my line urgently
      block [07700 900301](phone)
      I was pickpocketed. Bar it and [send a new SIM](replace=yes).
      suspend [555-0155](phone), handset is missing
      Hello, disable my lost SIM, [no replacement needed](replace=no).
      someone took my phone, number is [2025550137](phone)
    slots:
      phone:
        ask: Oh no! Which number should I block?
        type: text
        answers: |
          [07700900982](phone)
          [555-0170](phone)
          mine is [202 555 0104](phone)
          Block [07700 900627](phone) and [post me another](replace=yes).
          the work one, [555 0133](phone)
      replace:
        ask: Would you like a replacement SIM?
        type: bool
        answers: |
          [yes](replace=yes)
          [no](replace=no)
          [definitely, I need one](replace=yes)
          [Not for now](replace=no), thanks.
          number again is [555-0171](phone)
    corrections: |
      no its [07700900928](phone)
      I [do want a new one](replace=yes).
      [skip the replacement](replace=no)
      not [555-0170](-phone), [555-0107](phone)
      [202 555 0140](phone), and [yes to a new sim](replace=yes)
    agreements: |
      yes block it now
      Correct, thank you for being quick.
    refusals: |
      no dont
      Wrong line!
    asides: |
      I'm on a friend's laptop
      all my photos were on it
      should I tell the police?
    hedges: |
      yeah let me try ringing it once more
      ok can it be undone
      sure, if lost property doesn't have it
    cancels: |
      found it under the sofa, never mind
      stop, no need to block
      leave the line on
  get_puk:
    description: Gives PUK code when sim are locked.
    requests: |
      puk
      PUK code
      sim pin locked
      I entered the wrong PIN three times.
      hi my phone is asking for some unblock key
      where do i get my puk
      The screen says SIM locked, enter code.
      my kid messed up the sim pin
  balance:
    description: 'Handles "balance", "data left", "minutes left"'
    requests: |
      balance
      data left?
      remaining minutes
      How much credit do I have?
      hello have i used all my gigs
      check my allowance
      How many texts are left this month?
      whats on my account right now
  roaming_info:
    description: Roaming rates and countries.
    requests: |
      roaming
      EU data rates
      use abroad?
      Will my phone work in Turkey?
      hi what do calls cost from the USA
      going to japan, whats the data charge
      Which countries are included overseas?
      is it extra to text from spain
  agent:
    description: Transfer to live agent
    requests: |
      agent
      representative
      real human
      I want to speak to support staff.
      can a person pick this up
      Hello, put me through to the call centre.
      no more bot please
      get me an operator
  thanks:
    description: thanks
    requests: |
      thanks!
      thank u
      nice one
      Thanks for fixing that.
      ok great, appreciated
      You were really helpful.
      big thanks mate
      grateful for your help
  goodbye:
    description: Close the chat politely.
    requests: |
      bye
      good night
      end chat
      That will be all.
      im going now, see you
      Nothing further, goodbye.
      ok talk later
      have a good one
unserved: |
  port my number to another network
  set up voicemail
  I want to buy a handset
  no signal in my village
  how long does activation take
  is there a charge for blocking
  I already topped up
  my sim's been activated, all good
  don't block my number
  I do not want to recharge
