documents:
  visit.md: |
    Harwick Museum of Industry
    ==========================

    Hours
    -----
    Tuesday to Sunday, 10:00 to 17:00, and until 21:00 on the first Thursday of the month. Last entry is an hour before closing.
    >> are you open mondays | any late nights | what time do you shut

    Admission
    ---------
    | Visitor | Price |
    |---|---|
    | Adult | 14 |
    | Over 65 or student | 10 |
    | Under 16, and carers | Free |
    >> how much to get in | do pensioners get a reduction | is it free for kids | ticket prices | does my carer need a ticket

    Getting here
    ------------
    Tram 4 stops at the door. We have no car park, and the nearest is on Dock Street.
    >> where do i leave the car | public transport

    House rules
    -----------
    * Photographs are welcome, without flash or tripods.
    >> can i take pictures
    * Bags larger than a laptop go in the free lockers.
    >> somewhere to leave my suitcase?
    * Eat only in the cafe or the courtyard.
    >> can we bring a picnic

    Membership
    ----------
    For 45 a year you get unlimited entry, previews and a tenth off in the shop.
    >> is there an annual pass | what do members get | how much is membership

    Schools and groups
    ------------------
    Parties of ten or more save 20% and must book. Workshops suit ages 7 to 14.
    >> im a teacher planning a class trip | group rate | how many people make a group | do groups have to book

    Hiring the hall
    ---------------
    The Turbine Hall seats 220 for weddings and dinners.
    >> can we get married there | venue for a company party
  collection.md: |
    # The collection

    The museum occupies a cotton mill built in 1824, which employed 1,500 people, many of them children, until it closed in 1968.
    >> what did the building use to be | how old is the place

    ## Old Bess
    Our beam engine is the oldest in the country that still runs. It is steamed on Sundays at noon.
    >> when can i see the steam engine working | what is old bess

    ## The computing gallery
    See a valve computer from 1951 and play arcade games from the eighties.
    >> anything for someone into video games | do you have old computers

    ## Giving objects
    Send a photograph to the curators first. Please do not leave things at the desk. We cannot give valuations.
    >> i want to donate my grandad's lathe | can you tell me what my antique is worth
unanswered: |
  is there an audio guide
  can i volunteer
  are dogs allowed
  is there a lift
  how long does a visit take
  do you have dinosaurs
  does the cafe do vegan food
  how do i reset an iphone
  when did the romans leave
flows:
  buy_tickets:
    description: Buy admission tickets.
    requests: |
      two adults for saturday
      can i book tickets
      i'd like to come on sunday with my kids
  join_membership:
    description: Become a member.
    requests: |
      sign me up as a member
      i want the annual pass
  book_group:
    description: Book a group or school visit.
    requests: |
      book a visit for 30 pupils
      can i reserve for a coach party
  whats_on:
    description: Answer questions about current exhibitions and events.
    requests: |
      what exhibitions are on
      are there any events this weekend
      is the robot show still running
