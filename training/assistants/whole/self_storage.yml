flows:
  reserve_unit:
    description: Reserve a storage unit.
    requests: |
      I need somewhere to put my stuff for a while
      We're having building work done and want to take one of your rooms.
      new unit
      garage is overflowing, sign me up for some space
      I'd like a [medium](unit_size=medium) unit at [Wandsworth](site) from [1 March](start_date).
      got to stash my things for [six](months=6) months while i travel
      Can I take a [locker](unit_size=locker) starting [Monday](start_date)?
      book me in at your [airport road](site) place
      I'm going abroad on [the 20th](start_date) and need a [climate-controlled](climate_control=yes) space for my paintings.
      [large](unit_size=large) unit, [12](months=12) months
      I am student, I want keep my boxes in [Headingley](site) for [3](months=3) months.
      um we'd like to start storing with you [next weekend](start_date)
    slots:
      site:
        ask: Which of our sites suits you?
        type: text
        answers: |
          [Tempe](site)
          The one on [Old Kent Road](site), I think.
          im nearest to [salford quays](site)
          [North Shields](site), from [Saturday](start_date) if there's room.
          only need a [locker](unit_size=locker)
      unit_size:
        ask: What size do you need?
        type: locker|small|medium|large
        answers: |
          A [small](unit_size=small) one should do.
          [the biggest you've got](unit_size=large)
          probably [medium](unit_size=medium), for [four](months=4) months
          It's just suitcases, so a [locker](unit_size=locker).
          [large](unit_size=large) pls
      start_date:
        ask: When would you like to move in?
        type: text
        answers: |
          We get the van on [April 9th](start_date).
          [right away](start_date)
          from [the end of the month](start_date)
          On [15/02](start_date), for [a year](months=12).
          It'd be at the [Eastside](site) facility.
      months:
        ask: For how many months?
        type: number
        answers: |
          [two](months=2), maybe longer
          Put down [18](months=18).
          [half a year](months=6)
          just [one](months=1) and [no climate control](climate_control=no)
          I reckon [nine](months=9) months.
      climate_control:
        ask: Do you need climate control?
        type: bool
        answers: |
          [Yes](climate_control=yes), there are old books.
          [nah](climate_control=no) its garden stuff
          [better had](climate_control=yes)
          [I don't think so](climate_control=no).
          can i start on [the 3rd](start_date)
    corrections: |
      make it [eight](months=8) months not [six](-months)
      No, the [Battersea](site) site.
      I'd better go for [large](unit_size=large).
      move in is [8 March](start_date) now
      [skip the climate control](climate_control=no), too pricey
      Not [Monday](-start_date), [Wednesday](start_date), and a [small](unit_size=small) is enough.
      i [do want it temperature controlled](climate_control=yes)
      Could we say [Mesa](site), for [5](months=5) months?
    agreements: |
      Yes, reserve that.
      grand. do i bring my own padlock?
      That's all correct, cheers.
      go for it
    refusals: |
      No, I want to see it first.
      actually no
    asides: |
      I can't believe how much junk we own
      Are there trolleys?
      let me ask my wife
      Is there a lift to the upper floors?
      sorry, kids screaming
  give_notice:
    description: The user is moving out and wants to end their contract.
    requests: |
      I don't need my unit any more
      We've finally got a house, so we'll be clearing everything out for good.
      end contract
      how do i hand the space back
      I'm vacating [B114](unit_number) on [31 January](leave_date).
      giving notice on [207](unit_number)
      My last day will be [next Friday](leave_date). Please close the account.
      ill have it emptied by [the 28th](leave_date), stop billing me after that
      Terminate unit [C-9](unit_number) and send the final statement to [rhall@example.com](email).
      moving out of [locker 33](unit_number) [this sunday](leave_date)
      I want finish my storage in [March](leave_date).
      Consider this my notice for [D20](unit_number).
    slots:
      unit_number:
        ask: Which unit is yours?
        type: text
        answers: |
          We're in [A12](unit_number).
          [1408](unit_number)
          its [g7](unit_number), out by [tuesday](leave_date)
          The fob has [E-221](unit_number) on it.
          I'll be gone on [the 14th](leave_date).
      leave_date:
        ask: What day will it be empty?
        type: text
        answers: |
          By [Feb 28](leave_date) at the latest.
          should be done [two weeks from today](leave_date)
          [6th April](leave_date), and write to me at [t.moreau@example.org](email)
          aiming for [saturday](leave_date)
          [30/06](leave_date)
      email:
        ask: Where should we email the final statement?
        type: text
        answers: |
          use [bigdave71@example.net](email)
          To [accounts@fernandco.example](email), please.
          [lina.q@example.com](email)
          my work one, [o.sato@example.org](email)
          unit is [F3](unit_number) in case i didnt say
    corrections: |
      Give me until [7 February](leave_date).
      it's [B141](unit_number), not [B114](-unit_number)
      no send it to [lina.quist@example.com](email)
      I can't get a van on [Saturday](-leave_date), so [Monday](leave_date).
      No, unit [A21](unit_number), leaving [the 15th](leave_date).
      that email's old, [dave.m@example.net](email) is the one
      sorry [1480](unit_number)
      Change the date to [1 July](leave_date) and the address to [office@fernandco.example](email).
    agreements: |
      Correct.
      yes, thanks for looking after it all
      Yes, go ahead. Do I have to sweep it out?
      thats it
    refusals: |
      No, don't give notice yet.
      hmm no ill hang on to it
    asides: |
      Four years I've had that thing.
      who do i give the fob to
      just finding my agreement
      It'll be strange not coming here.
      can you repeat that
  add_authorised_person:
    description: Let someone else access the unit
    requests: |
      can my brother get in without me
      I'd like to put a second name on the access list.
      add keyholder
      I'm overseas and a friend has to fetch something from my space. Please allow her in.
      Please authorise [Declan Moore](person) for unit [B52](unit_number).
      let my business partner [Ana Sousa](person) in until [june](access_until)
      give [Hamid](person) access, [with his own code](own_code=yes)
      My daughter [Tess Van Dyke](person) should be able to open [310](unit_number).
      need another person approved on [k4](unit_number)
      Our new employee needs entry through [December 31](access_until).
      i want that my wife [Mei Lin](person) also can enter
      Guest access for [Rob Castellano](person), ending [Sunday](access_until).
    slots:
      person:
        ask: What is their full name?
        type: text
        answers: |
          He's called [Jonas Eriksen](person).
          [Bridget O'Hare](person)
          my nephew [kwame boateng](person), just till [friday](access_until)
          It's [Maria del Carmen Ruiz](person) on her licence.
          this is for unit [H18](unit_number)
      unit_number:
        ask: Which unit should they have access to?
        type: text
        answers: |
          mine, [C77](unit_number)
          Number [2205](unit_number) on the second floor.
          [j-6](unit_number), and [she can share my code](own_code=no)
          Only [A3](unit_number).
          the drive-up, [D1](unit_number)
      access_until:
        ask: Until when?
        type: text
        answers: |
          until [the end of August](access_until)
          Let it run to [10 May](access_until).
          [indefinitely](access_until)
          im back on [the 22nd](access_until) so till then
          His name is [Paolo Greco](person).
      own_code:
        ask: Should they get their own gate code?
        type: bool
        answers: |
          [Yes, a separate one](own_code=yes).
          [no](own_code=no) he knows mine
          [that'd be safer](own_code=yes)
          [Not necessary](own_code=no), it's only until [Thursday](access_until).
          [please](own_code=yes)
    corrections: |
      It's [Eriksson](person), not [Eriksen](-person).
      no, only until [Wednesday](access_until)
      [give her a code of her own](own_code=yes) after all
      The unit's [C71](unit_number).
      he can't make it, put [Sean Moore](person) instead
      Extend that to [September](access_until), [no separate code](own_code=no).
      not [310](-unit_number), [301](unit_number)
      No, [Abena Boateng](person), for [H19](unit_number), until [next month](access_until).
    agreements: |
      Yes, add them.
      fine. will he need photo id?
      Right on all counts, thank you.
      ok do that
    refusals: |
      No, I'd rather not after all.
      dont add anyone
    asides: |
      not sure how he spells it, hang on
      I trust her completely.
      Can you see who's been in?
      its a long story
      Why do you need to know that?
  change_unit_size:
    description: Move an existing customer to a bigger or smaller unit.
    requests: |
      I've run out of room in my unit
      Half my space is empty now. Can I switch to a smaller one?
      upsize
      cant shut the door any more, need the next one up
      I'd like to transfer from my locker to a proper room.
      downgrade my unit
      We've sold the sofa and no longer need 100 square feet. Fifty would do.
      swap mine for something bigger
  pay_bill:
    description: Take a payment.
    requests: |
      I want to pay this month
      Let me settle what I owe on my unit.
      pay now
      got an overdue letter, can i clear it by card
      I'd like to pay three months up front.
      My direct debit bounced, so I need to make it up.
      take january's money
      Where do I send the outstanding balance?
  gate_code:
    description: Reset a forgotten or non-working gate code.
    requests: |
      keypad won't let me in
      I've forgotten my PIN for the gate.
      new access code
      I'm sat at the barrier and it keeps flashing red.
      whats my entry number again
      Someone saw me type my code, so I want it changed.
      code not workin
      It's been months and I can't remember the digits for the front door.
  faq_access_hours:
    description: When customers can get to their units
    requests: |
      can i come at 10pm
      Is the site open on bank holidays?
      24 hour access?
      What time do the gates lock?
      how early can i get to my things on a sunday
      I work nights. When am I able to visit?
      gate hours
      Are you shut over Easter?
  faq_prices:
    description: Gives monthly rates for each size.
    requests: |
      how much is a 10x10
      What do you charge per month?
      rates
      Is there an introductory offer for new customers?
      whats your cheapest locker cost
      I'm only budgeting for now. What would a large room set me back?
      do ground floor units cost more
      Price list, please.
  size_estimator:
    description: Work out how much space the user's belongings need.
    requests: |
      will a two bed flat fit in 75 sq ft
      I've no idea what size I need.
      space calculator
      A sofa, a bed and about twenty boxes. How much room is that?
      how many boxes go in a locker
      Would a small be big enough for a motorbike's worth of gear?
      help me figure out the square footage
      What size holds one van load?
  faq_banned_goods:
    description: What may not be stored.
    requests: |
      can i keep petrol in there
      Am I allowed to store tinned food?
      prohibited items
      Are fireworks against the rules?
      is paint ok to leave in a unit
      I have a gas barbecue with its cylinder. Is that permitted?
      anything i cant put in
      What about tyres, do you accept those?
  insure_contents:
    description: Buy or raise insurance cover for stored goods.
    requests: |
      I want my things covered against fire and theft
      Please increase my cover to £10,000.
      add insurance
      my home policy doesnt include storage so i need yours
      I've just put an antique in there and the protection is too low now.
      sign me up for the contents plan
      Can I buy cover through you?
      bump up the insured value
  why_rate_rise:
    description: Explains why the monthly charge has gone up.
    requests: |
      why am i paying more this month
      My bill jumped from 80 to 112. What happened?
      price increase??
      I got a letter about a new rate and I'd like to know the reason.
      how come its doubled after 8 weeks
      You've put the charge up again. On what grounds?
      explain the higher debit
      It's dearer than when I signed. Why?
unserved: |
  I think there are mice in my unit
  remove my ex from the access list
  Can I buy packing boxes at reception?
  I've lost my padlock key, can you cut it off
  I need to claim on the insurance for water damage.
  when's your next auction of abandoned units
  Can you accept a courier delivery for me?
  update my phone number
  Which company underwrites your insurance?
  how many units does the site have altogether
  Who makes those gate keypads?
  I'm not moving out, just having a tidy
  the code worked fine today
  Don't take any payment, I was only looking.
