flows:
  buy_tickets:
    description: Handles ticket purchase.
    requests: |
      tickets
      buy entry
      admission please
      We'd like to pay for our visit in advance.
      hi can i get passes online
      [2](adults=2) adult tickets for [Sunday](day)
      I need entry for [one](adults=1) adult and [three](kids=3) children.
      tickets for [tomorrow](day) pls
      Hello, admission for [4](adults=4) grown-ups.
      get us in on [April 6](day), [no kids](kids=0)
    slots:
      adults:
        ask: Great! How many adults?
        type: number
        answers: |
          [2](adults=2)
          [five](adults=5)
          [only me](adults=1)
          [Three](adults=3), plus [2](kids=2) children.
          we're coming [saturday](day)
      kids:
        ask: And children?
        type: number
        answers: |
          [0](kids=0)
          [four](kids=4)
          just [one](kids=1) toddler
          [None](kids=0) this time.
          my [two](kids=2) boys
      day:
        ask: Which day are you visiting?
        type: text
        answers: |
          [today](day)
          [24 Jan](day)
          thinking [next friday](day)
          We're in town on [the 3rd](day).
          on [Easter Monday](day)
    corrections: |
      [3](adults=3) adults
      No, [25 Jan](day).
      [one](kids=1) child, not [two](-kids)
      [2](adults=2) adults and [2](kids=2) kids on [Thursday](day)
      Make it [the 4th](day) instead.
    agreements: |
      yes buy
      Lovely. Can I show them on my phone?
    refusals: |
      no
      Don't buy them.
    asides: |
      haven't been since I was small
      counting heads, hang on
      is 16 a child?
    hedges: |
      ok are they refundable
      yeah if it rains, otherwise the beach
      sure, once grandma confirms
    cancels: |
      we'll pay at the door, never mind
      no tickets after all
      cancel
  book_tour:
    description: Use this flow when visitors want a guide to take them round. Do NOT use it for plain entrance to the museum with no guide, which is buy_tickets, or when they only ask where some object or room is located.
    requests: |
      guided tour
      book a guide
      tour
      Could someone show us around?
      hey we want a docent for our visit
      book the [Ancient Egypt](tour) tour
      A tour in [Spanish](language), please.
      guide for [12](people=12) people
      Hi, [two](people=2) places on the [Behind the Scenes](tour) walk.
      can we join a [french](language) guided visit
    slots:
      tour:
        ask: Wonderful! Which tour?
        type: text
        answers: |
          [Lost and Found](tour)
          [highlights](tour)
          the [Ticket to the Past](tour) one
          [Ships and Sailors](tour), for [six](people=6).
          anything in [German](language)
      language:
        ask: In which language?
        type: text
        answers: |
          [English](language)
          [mandarin](language)
          we speak [italian](language)
          [British Sign Language](language), if possible.
          [Polish](language), there's [8](people=8) of us
      people:
        ask: How big is your group?
        type: number
        answers: |
          [4](people=4)
          [twenty](people=20)
          a class of [28](people=28)
          We are [three](people=3).
          [me and my wife](people=2)
    corrections: |
      we're [5](people=5) now
      No, [Portuguese](language).
      [Roman Life](tour) rather than [highlights](-tour)
      [english](language) and [ten](people=10) people
      I meant the [Fossils](tour) tour.
    agreements: |
      yes book it
      Super, thanks. Where do we meet?
    refusals: |
      nope
      That's wrong.
    asides: |
      my dad walks slowly
      asking the others
      I love old maps
    hedges: |
      ok how much extra is it
      yeah we may just wander
      sure, provided there are no stairs
    cancels: |
      we'll go round on our own
      forget the tour
      stop
  membership:
    description: become member
    requests: |
      membership
      annual pass
      join friends
      We come so often, I'd like to become a member.
      hi sign me up as a supporter
      [family](tier=family) membership please
      I'm [Iris Tanaka](name) and I'd like to join.
      i want to be a [patron](tier=patron)
      Hello, a [single](tier=single) yearly pass for [Leo Brandt](name).
      make [Maud Ellis](name) a member
    slots:
      tier:
        ask: Splendid! Single, family or patron?
        type: single|family|patron
        answers: |
          [family](tier=family)
          [Patron](tier=patron)
          [just for me](tier=single)
          One for [us and the kids](tier=family).
          name's [Art Kowalski](name)
      name:
        ask: What name for the card?
        type: text
        answers: |
          [Guy Tours](name)
          [priscilla mensah](name)
          Please put [Dr. H. Lindgren](name).
          [The Ortega Family](name) if that's allowed
          [Wen Li](name), [single](tier=single)
    corrections: |
      [single](tier=single) actually
      No, [Arthur Kowalski](name).
      upgrade to [patron](tier=patron)
      not [Wen Li](-name), [Li Wen](name)
      [family](tier=family), under [P. Mensah](name)
    agreements: |
      yes join
      Delighted to. Does it start today?
    refusals: |
      no thanks
      Not that, no.
    asides: |
      we live round the corner
      is the card plastic?
      just a moment
    hedges: |
      ok does it auto renew
      yeah I'm not sure we'd use it
      sure, after this visit if we like it
    cancels: |
      I don't want to join anymore
      leave it for now
      scrap the membership
  ask_museum:
    description: Answer general questions about the museum and its collections
    requests: |
      opening hours
      toilets?
      current exhibitions
      Where is the dinosaur skeleton?
      hi is photography allowed
      who painted the big seascape upstairs
      Is there a cloakroom?
      how old is the building
  lost_property:
    description: 'When visitor says "I lost", "left behind", "lost and found".'
    requests: |
      lost property
      left my umbrella
      missing bag
      I think I dropped my glasses in gallery 4.
      hello has anyone handed in a red scarf
      my son forgot his teddy there yesterday
      Did you find a wallet?
      cant find my keys since our visit
  hello:
    description: Greets visitor.
    requests: |
      hello
      bonjour
      hi guide
      Good afternoon to you.
      hey im Felix
      Hello from Canada!
      hi how are things
      morning, is this the museum bot
  feedback:
    description: Collect feedbacks from visitor.
    requests: |
      feedback
      guest book
      leave comment
      I'd like to tell you how our visit went.
      hi where can i review the museum
      got a suggestion about your signs
      May I rate today's experience?
      want to pass on a compliment
unserved: |
  can you value my antique vase
  I want to hire the hall for a party
  order a poster from the gift shop
  I'd like to give you my coin collection
  is it safe to enter my card for tickets here
  how many minutes does the membership form take
  I already bought tickets
  we've booked our tour already
  we don't want a guide
  no membership for me
