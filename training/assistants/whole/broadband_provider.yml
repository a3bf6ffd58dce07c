flows:
  internet_down:
    description: Troubleshoot a connection that is not working at all.
    requests: |
      no internet
      The router has a red light and nothing will load.
      been offline since breakfast
      I work from home and the connection has just died.
      wifi says connected without internet
      None of our devices can get online.
      net is not working totally
      broadband's gone again ffs
  slow_speed:
    description: Help with slow broadband
    requests: |
      everything is buffering
      I pay for 500 and I'm getting 30.
      lag is awful in the evenings
      Pages do load, but they take an age.
      speed test terrible
      My video calls keep going blocky.
      why internet so slow
      uploads are crawling, can you do something
  order_broadband:
    description: Sign up as a new customer.
    requests: |
      I'd like to get connected at [27 Millrace Way](address).
      new customer, want the [gigabit](package=gigabit)
      sign me up
      We're with someone else but want to join you from [February](go_live).
      can i order [basic](package=basic) internet for [apt 9, 610 grand ave](address)
      I have no broadband at all and I'd like to buy yours.
      Put in an order for the [fast](package=fast) package, [with a landline](landline=yes).
      i want open internet contract
      need service installed by [the 15th](go_live)
      My parents at [Glen Cottage, Aberfoyle](address) would like to become customers.
      ready to switch to you guys, where do i start
      One new connection please, [no home phone](landline=no), starting [Monday week](go_live).
    slots:
      address:
        ask: Where do you want the service?
        type: text
        answers: |
          It's for [85 Pemberton Road](address).
          [3/2 14 dumbarton rd glasgow](address)
          our new build, [6 Skylark Rise](address), from [april](go_live)
          Install it at [2950 County Road 12](address).
          i fancy the [top speed](package=gigabit) one
      package:
        ask: Basic, Fast or Gigabit?
        type: basic|fast|gigabit
        answers: |
          [the cheapest](package=basic), i only do email
          I'll take the [middle one](package=fast).
          [1 gig](package=gigabit) baby
          [Fast](package=fast), and [a phone line too](landline=yes).
          probably [basic](package=basic)
      go_live:
        ask: When would you like it to go live?
        type: text
        answers: |
          [asap](go_live)
          My old contract ends on the 8th, so [9 January](go_live).
          from [the start of next month](go_live)
          Would [Friday](go_live) be too soon?
          Just noting the address is [40 Ferry Lane](address).
      landline:
        ask: Do you want a home phone as well?
        type: bool
        answers: |
          [who uses those, no](landline=no)
          [Yes, my mother rings it](landline=yes).
          [go on then](landline=yes)
          [Internet only](landline=no), from [the 3rd](go_live).
          [no thanks](landline=no)
    corrections: |
      go [gigabit](package=gigabit) actually
      No, number [72 Millrace Way](address).
      [take the phone line off](landline=no)
      Start on [1 March](go_live), not [February](-go_live).
      too pricey, [basic](package=basic) and [no landline](landline=no)
      it's [apt 19, 610 grand ave](address) not [apt 9, 610 grand ave](-address)
      Please [add the home phone](landline=yes) after all.
      nah make it [next thursday](go_live)
    agreements: |
      Yes, place the order.
      deal
      That's it. Will there be any drilling?
      yes please and thanks, cant wait
    refusals: |
      No, I want to compare a bit more.
      not going ahead
    asides: |
      The kids are driving me mad without it.
      is the router ugly
      just asking my flatmate
      Are you based in this country?
      i dont really understand megabits
  check_availability:
    description: This flow lets users see which services reach an address.
    requests: |
      Do you cover my area?
      is full fibre on my street yet
      postcode checker
      We're viewing a house in the hills and wonder whether you reach it.
      what speeds can be had at my address
      Has the cable got to our village?
      you have service in 97402?
      just curious if my building is wired for you
  book_engineer:
    description: Arrange an engineer visit.
    requests: |
      Please send someone out [tomorrow](visit_day).
      book a technician
      Your phone team told me to arrange a visit for account [BB-402917](account_no).
      i need a person to physically come, [saturday](visit_day) [morning](window=am)
      Can an engineer call round one [afternoon](window=pm)?
      tech appointment [jan 12](visit_day)
      I want a home visit to get the socket moved.
      get a van out here, acct [77310456](account_no)
      could somebody come look at the cable on my wall
      please technician come my house, call [07700 900583](mobile)
      I'm free on [the 19th](visit_day) if you have a man available.
      need a callout
    slots:
      account_no:
        ask: What's your account number?
        type: text
        answers: |
          sure, [BB-118305](account_no)
          According to the email it's [9902 4471](account_no).
          [c5530981](account_no)
          It's [20-664-118](account_no), and my cell is [303-555-0164](mobile).
          dunno but i need them [monday](visit_day)
      visit_day:
        ask: Which day?
        type: text
        answers: |
          im in all day [thursday](visit_day)
          Let's try [the 23rd](visit_day), [before lunch](window=am).
          [next sat](visit_day) if they do weekends
          It would have to be [February 4th](visit_day).
          on [weds](visit_day)
      window:
        ask: Morning or afternoon?
        type: am|pm
        answers: |
          [early](window=am) please
          I work nights, so [afternoon](window=pm).
          [after 1](window=pm)
          The [8 to 12](window=am) slot.
          they can reach me on [07700 900126](mobile)
      mobile:
        ask: What mobile number should we text?
        type: text
        answers: |
          text [07700900347](mobile)
          Use my partner's, [917-555-0123](mobile).
          its [+44 7700 900 808](mobile)
          [07700 900491](mobile) is best, and [pm](window=pm) please
          You can get me on [(208) 555-0145](mobile).
      job:
        ask: What does the engineer need to do?
        type: prose
        answers: |
          The cable outside has come away from the wall and hangs over the path.
          move the box from the hall to the back room
          builder cut through the wire
          Not sure. Support ran tests and said the fault is inside the property.
          the small white box is make clicking noise
    corrections: |
      cant do [tomorrow](-visit_day), [friday](visit_day)?
      Make it the [afternoon](window=pm).
      no my number is [07700 900538](mobile)
      The account is [BB-402971](account_no).
      [the 26th](visit_day) [am](window=am) instead
      Text [917-555-0132](mobile), not [917-555-0123](-mobile).
      no thats my old account, use [88204415](account_no)
      Sorry, [Tuesday](visit_day), [after lunch](window=pm), on [07700 900700](mobile).
    agreements: |
      Yes, book them.
      that'll do
      Fine. Will they ring before they arrive?
      yes cheers mate
    refusals: |
      No, I can't commit to that.
      no dont send anyone
    asides: |
      Last time nobody turned up.
      is there somewhere they need to park
      checking my shifts
      Do they wear shoe covers?
      the doorbell doesnt work btw
  rebook_engineer:
    description: Move an existing engineer appointment.
    requests: |
      I won't be in on [Tuesday](old_day) when your man is due.
      reschedule tech visit
      can we shift the appointment from [the 8th](old_day) to [the 14th](new_day)
      Something's come up. Could the engineer come [Friday](new_day) instead?
      need a different date for my callout
      Please postpone booking [ENG-55021](booking_ref).
      push the technician back to [next week](new_day)
      I'm double-booked on the day of the visit.
      bring my appointment forward to [tomorrow](new_day) [morning](window=am)
      engineer come [monday](old_day) but i am working, change please
      Is it possible to rearrange the installer?
      move [v-90817](booking_ref) to an [afternoon](window=pm)
    slots:
      booking_ref:
        ask: What's the booking reference?
        type: text
        answers: |
          The text says [ENG-71344](booking_ref).
          [wo 6620 19](booking_ref)
          ref [T88K2](booking_ref), for [thursday](old_day)
          I believe it's [APT-000731](booking_ref).
          deleted the text, it was booked for [the 10th](old_day)
      old_day:
        ask: When is it booked for now?
        type: text
        answers: |
          currently [jan 6](old_day)
          They're down for [this Wednesday](old_day).
          its [today](old_day), id like [saturday](new_day)
          It was arranged for [the 21st](old_day).
          I want it on [Monday the 18th](new_day).
      new_day:
        ask: When would you prefer?
        type: text
        answers: |
          [the following tuesday](new_day)
          Could they manage [29 January](new_day)?
          move it to [sunday](new_day), [pm](window=pm)
          I'm back on [the 2nd](new_day), so then.
          lets go with [fri](new_day)
      window:
        ask: Morning or afternoon?
        type: am|pm
        answers: |
          keep it [morning](window=am)
          [Later in the day](window=pm) is easier.
          [am](window=am)
          [Afternoon](window=pm), and actually on [the 30th](new_day).
          any time [before twelve](window=am)
    corrections: |
      no, move it TO [the 15th](new_day)
      The existing one is [Wednesday](old_day), not [Tuesday](-old_day).
      [morning](window=am) pls
      Reference should be [ENG-55012](booking_ref).
      not [friday](-new_day), [saturday](new_day) [afternoon](window=pm)
      It's from [the 9th](old_day) to [the 16th](new_day).
      oh wait [monday](new_day) is better
      No, that's the cancelled booking. [T90M4](booking_ref) is the live one.
    agreements: |
      Yes, change it.
      perfect
      That's better, thanks. Will it be the same engineer?
      yep, sorry for messing you about
    refusals: |
      No, keep the original.
      hmm no
    asides: |
      my week is chaos
      Will I get a new confirmation?
      scrolling back through my texts...
      Does an adult have to be there?
      sorry im on a bus
  wifi_password:
    description: Find or change the Wi-Fi password.
    requests: |
      whats my wifi key
      I think the neighbours know our network code. I want a new one.
      guests are here and i cant remember the password
      Where is the passphrase printed?
      reset wireless password
      My new tablet is asking for a security key.
      how to put other password on the wifi
      make the wifi code something easier
  return_router:
    description: Send equipment back
    requests: |
      What do I do with the old hub?
      need a returns label
      You've written saying I must post the router back.
      i have two of your boxes gathering dust, want them?
      where do i drop off the modem
      Please send packaging for the equipment.
      return kit
      how i give back the device
  upgrade_package:
    description: The user is an existing customer who wants a faster package.
    requests: |
      Bump me up to gigabit.
      upgrade my plan
      We've added two gamers to the household, so I'll pay for the next tier.
      can i move from basic to fast
      I'd like a higher speed package on my account.
      put me on your best one, im already with you
      want to pay more for more megabits
      Swap my current deal for full fibre.
  cancel_service:
    description: End the broadband contract.
    requests: |
      I'm giving notice.
      disconnect me
      moving abroad so i wont need you anymore
      I've had enough and I'm going to another provider.
      cancel broadband
      Please shut off the service at the end of the month.
      i want stop contract
      how do i leave
  contract_end:
    description: Say when the minimum term ends and what leaving early would cost.
    requests: |
      When is my contract up?
      am i still tied in
      early termination fee?
      How many months have I left to run?
      just wondering what the penalty would be if i left
      Did I sign for eighteen months or twenty-four?
      minimum term end date
      till when i am locked
  parental_controls:
    description: Set up content filters
    requests: |
      I don't want my ten-year-old seeing adult sites.
      block gambling websites
      turn on child safety
      Can I filter what the kids get to online?
      family filter settings
      The safe browsing thing is too strict. How do I loosen it?
      stop my teenager getting on social media
      need protect children from bad pages
unserved: |
  my printer won't print
  Do you sell mobile SIMs?
  i want to pay my bill
  Can you remove a virus from my laptop?
  I'd like a static IP address.
  recover my email account
  your green cabinet has graffiti on it
  add sports channels
  How does light carry data down a fibre?
  what does wifi stand for
  Do your engineers like their job?
  I don't want to cancel, I'm just annoyed.
  no engineer needed
  speed's been fine this week
