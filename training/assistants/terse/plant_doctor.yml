flows:
  diagnose:
    description: Use this flow when a plant looks ill or damaged and the owner wants to know why. Do NOT use for routine questions on looking after a healthy plant such as light or soil, these belong to the plant_care flow instead.
    requests: |
      sick plant
      diagnose
      it's dying
      Something is wrong with my houseplant.
      hi my plant looks really sad
      my [monstera](plant) has [yellow leaves](symptom)
      What's causing [brown spots](symptom)?
      help my [peace lily](plant) is unwell
      Hello, my [outdoor](place=outdoor) [fig](plant) is struggling.
      [white fuzz](symptom) on my [indoor](place=indoor) plant
    slots:
      plant:
        ask: Poor thing! What plant is it?
        type: text
        answers: |
          [forget-me-not](plant)
          [money tree](plant)
          i think its a [pothos](plant)
          A [fiddle leaf fig](plant) with [leaf drop](symptom).
          no idea, but it has [black stems](symptom)
      symptom:
        ask: What are you seeing?
        type: text
        answers: |
          [no new growth](symptom)
          [wilting](symptom)
          lots of [tiny webs](symptom)
          It's got [crispy edges](symptom).
          [mushy roots](symptom), it lives [inside](place=indoor)
      place:
        ask: Indoor or outdoor?
        type: indoor|outdoor
        answers: |
          [indoor](place=indoor)
          [Outdoor](place=outdoor)
          in [the bathroom](place=indoor)
          It's out on [the patio](place=outdoor).
          [bedroom windowsill](place=indoor)
    corrections: |
      its a [philodendron](plant) not a [pothos](-plant)
      No, [outdoors](place=outdoor).
      more like [curling leaves](symptom)
      [calathea](plant) with [pale patches](symptom)
      It's kept [indoors](place=indoor), sorry.
    agreements: |
      yes diagnose
      That's right. I hope it's curable!
    refusals: |
      no
      Not really.
    asides: |
      I kill everything
      going to look closer
      it was my grandma's
    hedges: |
      yeah could just be winter
      ok how accurate are you
      sure, after I check the roots
    cancels: |
      binned it, never mind
      I'll ask at the nursery
      stop
  order_treatment:
    description: Collects product, qty and address for treatments order.
    requests: |
      buy treatment
      order spray
      shop
      I'd like to purchase something from your range.
      hi can you ship me a remedy
      order [neem oil](item)
      I want [2](qty=2) bottles of [Root Rescue](item).
      send [sticky traps](item) to [4 Ivy Row, Kent](address)
      Hello, I'll buy the [copper fungicide](item).
      [three](qty=3) packs of [orchid feed](item) pls
    slots:
      item:
        ask: Sure! Which product?
        type: text
        answers: |
          [Plant Care Kit](item)
          [soil test strips](item)
          the [mite killer](item)
          Some [seaweed tonic](item), [one](qty=1) bottle.
          i need [4](qty=4)
      qty:
        ask: How many?
        type: number
        answers: |
          [1](qty=1)
          [six](qty=6)
          better make it [3](qty=3)
          [A couple](qty=2), please.
          [5](qty=5), to [18 Fernhill Rd](address)
      address:
        ask: Where shall I send it?
        type: text
        answers: |
          [7 Garden Court, Flat 2, Leith](address)
          [1520 Aspen Way, Boulder, CO](address)
          i'm at [36 holly street](address)
          To [Plot 11, Green Acres](address).
          [9 Rue des Lilas, Nantes](address) thanks
    corrections: |
      [2](qty=2) not [1](-qty)
      No, the [slug pellets](item).
      its [63 holly street](address)
      [four](qty=4) of the [Leaf Shine](item)
      Send it to [81 Fernhill Rd](address).
    agreements: |
      yes order
      Go ahead. Does it come with instructions?
    refusals: |
      no thanks
      Don't order it.
    asides: |
      I have forty plants lol
      does it smell?
      checking the shed
    hedges: |
      ok is it safe for cats
      yeah I'll try soapy water first
      sure, if shipping's free
    cancels: |
      I don't want to buy it now
      found some, forget it
      cancel
  ask_botanist:
    description: human expert
    requests: |
      botanist
      real expert
      human please
      I'd like a person to look at this.
      hi can i reach an actual gardener
      I'm [Fern Lowe](name), put me in touch with your botanist
      Have an expert email [leaf@example.com](user_email).
      [Ravi](name) here, i need a human
      Hello, can a specialist write to [m.dahl@example.org](user_email)?
      staff contact for [Jo Pine](name), [jo@example.net](user_email)
    slots:
      name:
        ask: Of course! Your name?
        type: text
        answers: |
          [Lily Bush](name)
          [andres](name)
          I'm [Noriko Abe](name).
          its [Basil](name), really
          [Tom Eze](name), [teze@example.com](user_email)
      user_email:
        ask: And your email?
        type: text
        answers: |
          [sickplant@example.org](user_email)
          [n.abe@example.com](user_email)
          reach me at [andres9@example.net](user_email)
          Use [lb@example.com](user_email), please.
          surname too, [Basil Koury](name)
    corrections: |
      [Lilly Bush](name)
      No, [n.abe2@example.com](user_email).
      not [andres](-name), [Andreas](name)
      email [tom.eze@example.com](user_email) instead
      [B. Koury](name) at [bk@example.org](user_email)
    agreements: |
      yes please
      Correct, thank you so much.
    refusals: |
      nope
      That's wrong.
    asides: |
      no offence, bot
      I have photos ready
      just a sec
    hedges: |
      ok does the expert charge
      yeah it feels like a silly question
      sure, if it's worse tomorrow
    cancels: |
      don't trouble them, never mind
      my neighbour knows, leave it
      exit
  plant_care:
    description: Answer general questions about caring for plants
    requests: |
      watering cactus
      when to repot
      orchid light needs
      How often should I feed a fern?
      hi what soil do succulents like
      can i grow a cutting in water
      When is the best time to prune roses?
      does a snake plant need misting
  identify:
    description: 'Identify a plant. "what plant is this", "name this"'
    requests: |
      identify
      name this plant
      which species?
      I was given a plant with no label, what is it?
      hey whats the one with pink striped leaves called
      can you tell what it is from a photo
      Help me work out what's growing by my fence.
      id this flower for me
  goodbye:
    description: When user want to end.
    requests: |
      bye doc
      see you
      all done
      That's all, good night.
      off to the garden, bye
      Goodbye for now.
      ok im leaving
      talk another day
unserved: |
  send someone to mow my lawn
  I want to sell my cuttings
  where is my order
  design my front yard
  does a diagnosis cost anything
  how long until the botanist replies
  I already ordered the spray
  got it diagnosed last week
  I don't want to buy anything
  no need for an expert
