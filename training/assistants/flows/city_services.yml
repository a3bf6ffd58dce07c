flows:
  report_pothole:
    description: Report a pothole
    requests: |
      report a pothole on Linden Avenue
      There's a crater in the road outside number 58.
      pothole
      the asphalt has caved in by the school crossing
      Can you send a crew to patch the hole on 5th and Pine?
      who do i tell about potholes in Mill Lane
      Our street surface has a foot-wide pit and it's getting deeper
      please fill the hole in the bus lane on Canal Road
  report_streetlight:
    description: Report a broken street light
    requests: |
      the street light outside 12 Rowan Close is broken
      Can someone change the bulb on pole 4471?
      lamp out
      Our whole block has been pitch dark at night since Sunday.
      i want to report a flickering streetlight
      lamppost by the footbridge isn't coming on
      How do I get the light on our corner fixed?
      please log three dead lamps along Quay Walk
  report_graffiti:
    description: Ask for graffiti to be removed
    requests: |
      please remove the graffiti in the Elm Street underpass
      Somebody has spray painted the war memorial.
      graffiti
      can the city scrub the tags off our bus shelter
      My kids walk past a rude word daubed on the library wall every day
      how do i get graffiti cleaned from a fence
      Vandals have scrawled all over the skate ramp and it needs washing off
      i need paint taken off the bridge at Weir Road
  report_noise:
    description: Noise complaints
    requests: |
      I want to make a noise complaint
      The bar on Dock Street is blaring until 3am.
      loud neighbours
      can't sleep, builders start drilling at five every morning
      Who deals with a dog that barks all day?
      report noise from flat 6, Alder House
      Can you do something about the racket from the scrapyard?
      please log the constant hum and banging from the factory behind us
  case_status:
    description: Check progress on a report already made
    requests: |
      check progress on report 20-8813
      Any news on the pothole I told you about last month?
      case status
      I logged a dead lamp three weeks ago and have heard nothing
      has my complaint been assigned to anyone
      Can you look up request SR4409?
      is the ticket i opened on tuesday closed yet
      tell me where things stand with my earlier report
  permit_new:
    description: Apply for a resident parking permit
    requests: |
      apply for a resident permit in zone C
      How do I get a pass to park on my own street?
      new parking permit
      We've just moved to Albion Terrace and it's permit holders only.
      i need a first permit for my Corolla
      Can I sign up for residents' parking?
      never had a zone sticker before and I'd like one
      Please start a permit application for 9 Kiln Row.
  permit_renew:
    description: Renew a resident parking permit
    requests: |
      renew permit RP30277
      Can I extend my street parking for another year?
      permit renewal
      My residents' sticker runs out on the 31st.
      i got your letter saying my zone B pass is expiring
      How do I renew my parking permit online?
      same car same address, twelve more months please
      my permit lapsed last week and i want to keep it going
  pay_property_tax:
    description: Pay property tax
    requests: |
      pay my property tax
      I'd like to settle the second instalment on parcel 118-42.
      tax payment
      The tax on my house is due tomorrow and I have my card ready
      can i put $900 towards the bill for 77 Birch Drive
      How do I pay the rates on my home?
      take this quarter's real estate tax from my checking account
      i need to clear the overdue property tax today
  property_tax_owed:
    description: Tell how much property tax is owed
    requests: |
      how much property tax do I owe
      What's outstanding on 310 Maple Court?
      tax balance
      I mislaid the bill for the house and don't know the amount
      am i behind on my rates
      Tell me this year's tax figure for parcel 90-117.
      is there anything left to pay on my home's tax account
      can you look up the sum due for my condo
  birth_cert:
    description: Order a copy of a birth certificate
    requests: |
      order my son's birth certificate
      How do I get an official record of my birth?
      birth certificate copy
      The school wants proof of when and where Lina was born and we've lost ours
      i need two certified copies, born here in 1988
      Can you mail me a long-form birth record?
      replace my water damaged birth cert
      is there a way to get a duplicate of the paper from when I was born
  marriage_cert:
    description: Order a copy of a marriage certificate
    requests: |
      I need a copy of our marriage certificate
      Can you send the official record of our 2011 wedding?
      marriage record
      The embassy wants proof that we're married and I can't find the document
      order a duplicate wedding certificate
      How do I replace lost marriage papers?
      we wed at the town hall in june and want three more certified copies
      please post me my late parents' marriage certificate
  council_meetings:
    description: Dates of public council meetings
    requests: |
      when is the next council meeting
      What day do the councillors sit in March?
      meeting dates
      I want to watch the budget debate but don't know when it's held
      is there a public session this week
      Tell me the schedule of council meetings.
      would you know when the parks committee next convenes
      what evening is the open town hall session
  find_councillor:
    description: Who represents an address
    requests: |
      who represents Harbour ward
      Which councillor covers 40 Tanner Street?
      my councillor
      I want to write to my elected member but don't know their name
      tell me the alderman for district 7
      Who's our representative in Northfield?
      can you look up who speaks for my neighbourhood on the council
      who got elected for the area around Fenwick Park
  contact_us:
    description: Gives city hall phone, email and address
    requests: |
      what's the phone number for city hall
      Where do I send a letter to the city?
      contact details
      I need to drop papers at your main office and don't know where it is
      do you have a general email
      Give me the switchboard number, please.
      how can i reach the municipality by phone
      city hall street address and zip code
  thanks:
    description: user says thank you
    requests: |
      thank you
      Thanks so much, that saved me a trip downtown.
      cheers
      much appreciated
      You've been a great help!
      ok thx a lot
      I'm very grateful for that
      many thanks from all of us on Rowan Close
  leave_feedback:
    description: Collect feedback about this chat service
    requests: |
      I'd like to give feedback on this chat
      Where can I rate this assistant?
      leave feedback
      this bot is confusing and somebody at the city should hear that
      Can I suggest an improvement to the chat?
      put me down for four stars out of five
      is there a satisfaction survey for this service
      I have a few comments about how this conversation went.
unserved: |
  report a fallen tree on Ash Grove
  I need a copy of a death certificate
  how do I pay a parking fine
  Apply for a street party permit.
  when is the next mayoral election
  I want to appeal my property valuation
  cancel my resident permit, I've sold the car
  don't report it, the neighbours have quietened down
  The new street lights look lovely.
  I'm not paying the tax today
