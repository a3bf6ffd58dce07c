documents:
  waste.md: |
    # Bins and recycling

    Black bins are emptied every other week and food caddies weekly. Put them out by 6 a.m. After a bank holiday, collections are a day late.
    >> how often is rubbish picked up | what time should the bin be on the kerb | do you collect on easter monday | which day do bins go out after a bank holiday | are collections weekly

    ## What goes in the blue bin
    Paper, card, tins, and plastic bottles and tubs, all rinsed. No glass, nappies, polystyrene or greasy pizza boxes.
    >> can i recycle yoghurt pots | are wine bottles allowed in the blue one | what counts as recycling

    ## Garden waste
    The brown bin costs 52 a year and is collected from March to November.
    >> how do i get rid of grass cuttings | price of the brown bin

    ## Large items
    We take up to three pieces of furniture or appliances for 30. Leave them at the front of the property.
    >> what does it cost to have an old sofa taken away | do you take fridges | how many items can go in a bulky collection | bulky waste fee

    ## The recycling centre
    Mill Lane is open daily from 9 to 5. Vans need a permit. It accepts paint, batteries and rubble.
    >> when is the tip open | where can i dump leftover paint | can i bring a van to the dump
  tax.md: |
    # Council tax

    The amount depends on your home's band, which reflects its value in 1991. Appeals go to the Valuation Office.
    >> how is the bill worked out | i think my house is in the wrong band

    ## Reductions
    - People who live alone get 25% off.
    >> im the only adult in the house, do i pay less | single person discount
    - Homes with only full-time students pay nothing.
    >> are students exempt
    - People on a low income can get up to 80% off.

    ## If you fall behind
    We send a reminder after 14 days. If you miss it, the whole year becomes due and we may go to court. Talk to us early and we can agree a plan.
    >> what happens if i dont pay | i cant afford this month | will you send bailiffs | what if i pay my council tax late
  streets.md: |
    # Parking permits
    A resident's permit costs 65 for the first car and 130 for the second. Electric cars are free. Visitors need a daily voucher.
    >> how much is a permit | my parents are staying, where can they park | do teslas pay | can i have permits for two cars | do visitors need a permit

    # Parking fines
    A fine is halved if it is paid in 14 days. You have 28 days to challenge it.
    >> is a ticket cheaper if i pay early | how long do i have to appeal a pcn

    # Noise
    Building work is allowed from 8 to 6 on weekdays and until 1 on Saturdays. For loud music or barking, keep a diary for two weeks.
    >> can builders drill on a sunday | next door's dog never shuts up

    # Planning
    Most sheds, loft conversions and rear extensions of under three metres need no permission, except in conservation areas.
    >> do i need approval for a conservatory | can i build in my attic

    # Voting
    Register twelve working days before an election. Bring photo identification to the polling station.
    >> do i need id to vote | deadline to get on the electoral roll
unanswered: |
  how do i apply for a school place
  when is the library open
  can i get an allotment
  how do i register a birth
  who is my councillor
  how do i get a blue badge
  are bonfires legal
  when do you grit the roads
  what's the best phone
  how do planes fly
flows:
  report_missed_bin:
    description: Report a bin that was not collected.
    requests: |
      you didn't empty my bin
      the binmen skipped us again
  book_bulky_collection:
    description: Book a collection of large items.
    requests: |
      come and take my mattress
      i'd like to book a bulky pickup
  pay_council_tax:
    description: Pay a council tax bill.
    requests: |
      pay my council tax
      can i pay this month's bill
  apply_permit:
    description: Apply for a parking permit.
    requests: |
      i need a parking permit
      how do i get a permit for my car
  report_pothole:
    description: Report a pothole or broken street light.
    requests: |
      huge hole in the road on elm street
      the lamp outside is out
  councillor_surgeries:
    description: Tell residents when and where council meetings are held.
    requests: |
      when is the next council meeting
      where does the planning committee meet
