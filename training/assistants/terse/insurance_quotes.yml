flows:
  get_quote:
    description: Collects the user's cover type, age, smoking and sum and gives a quote.
    requests: |
      quote
      insurance price
      new policy cost
      How much would it be to insure myself?
      hi looking for a premium estimate
      [life](cover=life) insurance quote
      I'm [41](age=41) and want a price for [health](cover=health) cover.
      quote for [250k](sum=250000) of cover
      Hello, [non-smoker](smoker=no), what would I pay?
      price up [accident](cover=accident) cover for me
    slots:
      cover:
        ask: Great! Life, health or accident?
        type: life|health|accident
        answers: |
          [life](cover=life)
          [Health](cover=health)
          the [medical](cover=health) one
          [Accident](cover=accident), for [50000](sum=50000).
          well im [33](age=33)
      age:
        ask: How old are you?
        type: number
        answers: |
          [29](age=29)
          [fifty two](age=52)
          just turned [60](age=60)
          I'm [37](age=37) and [don't smoke](smoker=no).
          [45](age=45) years young
      smoker:
        ask: Do you smoke?
        type: bool
        answers: |
          [no](smoker=no)
          [Yes](smoker=yes)
          [quit ten years ago](smoker=no)
          [A few a day](smoker=yes), sadly.
          [never have](smoker=no)
      sum:
        ask: How much cover would you like?
        type: number
        answers: |
          [100000](sum=100000)
          [half a million](sum=500000)
          around [75k](sum=75000)
          Let's say [$300,000](sum=300000).
          [20000](sum=20000) is enough
    corrections: |
      im [39](age=39) not [29](-age)
      No, [health](cover=health).
      ok honestly [i do smoke](smoker=yes)
      raise it to [150k](sum=150000)
      [life](cover=life), and [200000](sum=200000)
    agreements: |
      yes quote me
      All true. Is the price fixed?
    refusals: |
      no
      That's inaccurate.
    asides: |
      does vaping count?
      we just had a baby
      let me think
    hedges: |
      ok am I committing to anything
      yeah my work might cover me
      sure, after I talk to my husband
    cancels: |
      I don't need a quote anymore
      too many questions, stop
      I'll use a comparison site
  email_quote:
    description: Use this flow when the user already has a quote and wants a copy by email. Do NOT use it to work out a new price or for different cover, because the get_quote flow is responsible for all the calculations.
    requests: |
      email quote
      resend it
      pdf copy
      Can I have yesterday's quote in writing?
      hi i lost the estimate you gave me, send again
      mail [Q-55012](quote_id) to me
      Send my saved quote to [ren@example.com](user_email).
      forward [q7781](quote_id) to [dad@example.org](user_email)
      Hello, I need a copy of quote [30944](quote_id).
      copy of that quote to [b.lee@example.net](user_email) pls
    slots:
      quote_id:
        ask: Sure! What's the quote number?
        type: text
        answers: |
          [Q-20871](quote_id)
          [LIFE-0093](quote_id)
          i wrote down [hq4410](quote_id)
          It was [Q-618](quote_id), I think.
          send to [mina@example.com](user_email)
      user_email:
        ask: Which email?
        type: text
        answers: |
          [claims.dept@example.org](user_email)
          [o.fadel@example.com](user_email)
          use [gwen55@example.net](user_email)
          To my wife, [ilse@example.com](user_email).
          [tk@example.org](user_email), quote [9902](quote_id)
    corrections: |
      [Q-20817](quote_id)
      No, [gwen56@example.net](user_email).
      not [hq4410](-quote_id), [hq4401](quote_id)
      send to [home@example.com](user_email) instead
      [Q-681](quote_id) to [tk2@example.org](user_email)
    agreements: |
      send it
      Yes, thanks very much.
    refusals: |
      nope
      Not that address.
    asides: |
      I like things on paper
      scribbled it somewhere
      one sec
    hedges: |
      ok will you spam me after
      yeah I may have a screenshot
      sure, once my mailbox is fixed
    cancels: |
      found it, never mind
      don't email anything
      cancel
  advisor_call:
    description: talk to advisor
    requests: |
      advisor
      call me
      human
      I'd like a broker to talk me through it.
      hey can a real person phone me
      hi I'm [Sam](name), please ring me
      Have an agent call [555-0149](phone).
      [Greta Holm](name), [07700 900283](phone), want a callback
      I need a person, my number is [202-555-0115](phone).
      get someone to call [Mr Diallo](name)
    slots:
      name:
        ask: Happy to! Who should they ask for?
        type: text
        answers: |
          [Frank Cover](name)
          [yasmin](name)
          Ask for [Mrs. Oyelowo](name).
          me, [Bart Jansen](name)
          [Lee](name) on [555 0166](phone)
      phone:
        ask: And your number?
        type: text
        answers: |
          [07700900740](phone)
          [555-0120](phone)
          cell is [(202) 555-0193](phone)
          Try the office, [555 0152](phone).
          full name is [Lee Carmody](name)
    corrections: |
      [555-0121](phone)
      No, ask for [Jasmine](name).
      not [555 0152](-phone), [555 0125](phone)
      its [Bart Janssen](name)
      call [Tina](name) on [07700900704](phone) instead
    agreements: |
      yes please call
      Good. Will it be today?
    refusals: |
      no
      Don't call that.
    asides: |
      insurance confuses me
      I screen unknown numbers
      wait a moment
    hedges: |
      ok is it a hard sell
      yeah I should read up first
      sure, if it's someone local
    cancels: |
      no call, I've changed my mind
      I'll ring you myself
      leave it
  compare_plans:
    description: 'For "compare", "difference between plans", "basic vs premium".'
    requests: |
      compare plans
      basic vs gold
      plan differences
      What does Premium add over Standard?
      hi which tier has the most benefits
      show the plans side by side
      How is Silver different from Bronze?
      is the top package any better
  glossary:
    description: Explains what insurance words means.
    requests: |
      define deductible
      copay meaning
      excess?
      What is a rider?
      hello what does sum assured mean
      i dont understand the word underwriting
      Who counts as a beneficiary?
      explain waiting period
  thanks:
    description: Acknowledge thanks.
    requests: |
      thanks
      much obliged
      thank you kindly
      That's helpful, thank you.
      great stuff cheers
      Thanks for explaining.
      appreciate your time
      ty that was easy
unserved: |
  I need to make a claim
  cancel my policy
  pay this month's premium
  change the address on my policy
  does getting a quote affect my credit
  is there a fee for the advisor call
  I already got a quote
  your advisor phoned already
  don't call me
  I don't want a quote
