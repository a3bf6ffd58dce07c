documents:
  tenant_guide.txt: |
    Moving in. Before you get the keys we need the first month's rent and a deposit of five weeks. The deposit is held in a government scheme and returned within ten days of the end of the tenancy, less the cost of any damage beyond normal wear. Check the inventory within a week and tell us what it misses.
    >> how much do i pay upfront | when do i get my bond back | is my deposit protected

    Rent is due on the first of the month by standing order. After 14 days we add interest at 3% above the base rate. It can rise once a year, with a month's warning. Gas, electricity, water and broadband are yours to pay unless your agreement says otherwise.
    >> what if im late paying | can the landlord put the price up | are bills included | what day is rent due | is there a penalty for late rent

    We mend anything dangerous, and any loss of heating or water, within 24 hours, and other faults within two weeks. Light bulbs, smoke alarm batteries and blocked sinks are your job. If you smell gas, open the windows and ring the national emergency line before you ring us.
    >> how quickly do you fix a boiler | who changes the bulbs | theres a gas smell | how long do repairs take | is a blocked sink my problem

    You may hang pictures, but ask before you paint or put up shelves. Pets need written consent, which we seldom refuse for a cat or a small dog. Smoking indoors is forbidden, and so is letting a room to others, even for a weekend through a website.
    >> can i redecorate | am i allowed a kitten | can i put the flat on airbnb | is smoking ok

    We visit every six months and always give 24 hours' notice. We enter without it only in an emergency. If you lock yourself out in office hours you can borrow our spare key, and at other times you must pay a locksmith.
    >> can the landlord just walk in | how often are inspections | ive lost my keys

    Condensation causes most black mould. Air the rooms daily, use the extractor fans and do not dry washing on radiators.
    >> dark spots on the bathroom ceiling | how to prevent damp

    To leave after the fixed term, give one month's notice in writing. To leave sooner, you pay the rent until a new tenant moves in. Hand the home back as clean as you found it. You do not have to hire a cleaning firm.
    >> can i break the lease early | how much notice to move out | is professional cleaning required | notice period | can i leave before the year is up
  applying.txt: |
    Applicants need an income of 30 times the monthly rent a year, or a guarantor who lives in this country. We check credit and ask your last landlord for a reference. There is no application fee.
    >> how much do i have to earn | im a student with no salary, can i still rent | do you run a credit check | any agency fees | do i need a guarantor
unanswered: |
  do i need contents insurance
  who looks after the garden
  can my partner move in
  is there a parking space
  do you sell houses
  do you accept housing benefit
  when is bin day
  how do i train for a marathon
  what's the capital of canada
flows:
  report_repair:
    description: Report something that needs repair.
    requests: |
      the boiler is broken
      my tap is leaking
      can you send a plumber
  book_viewing:
    description: Book a viewing of a property.
    requests: |
      i'd like to see the flat on king street
      can i arrange a viewing
  give_notice:
    description: Give notice to end a tenancy.
    requests: |
      i'm moving out in june
      i want to hand in my notice
  rent_balance:
    description: Show what the tenant owes.
    requests: |
      am i up to date with rent?
      what do i owe
  available_homes:
    description: Answer which properties are available to rent.
    requests: |
      what flats are available
      do you have any two beds under 900
      is the house on mill road still free
