flows:
  greeting:
    description: Say hello to the visitor.
    requests: |
      hey
      Hi!
      hello hello
      Good day to you.
      hi there, I'm Priya
      yo how's it going
      Hello, just landed on your site.
      morning, anybody home
  about_company:
    description: Answer general questions about our agency and services
    requests: |
      your services
      case studies?
      office location
      Do you build Shopify stores?
      hi how big is your team
      which industries have you worked in
      Who founded the agency?
      do u do SEO as well
  book_demo:
    description: Use this flow when the visitor wants a demo of the dashboard.
    requests: |
      demo
      book a demo
      product walkthrough
      Can someone show me the dashboard in action?
      id like to see it live before deciding
      hi I'm [Sam](name) from [Brightline Foods](company), we want a demo
      demo on [thursday at 3](slot_time)
      Could you give [Norden AB](company) a tour of the tool?
      Set up a walkthrough for [tomorrow morning](slot_time).
      [Carla Diaz](name) here, show me how the product works
    slots:
      name:
        ask: Great! May I have your name?
        type: text
        answers: |
          [Owen Price](name)
          [fatima](name)
          This is [Dr. Lena Vogt](name).
          [Raj](name) from [Tilt Labs](company)
          sure, its [Andre Baptiste](name)
      company:
        ask: Which company are you with?
        type: text
        answers: |
          [Quote Hub](company)
          [Smith, Hale & Co.](company)
          i work at [bluefin logistics](company)
          We're a startup called [Hello Garden](company).
          could we do [Monday 10am](slot_time)
      slot_time:
        ask: When suits you?
        type: text
        answers: |
          [Friday 2pm](slot_time)
          [12 Jan](slot_time)
          maybe [wednesday after lunch](slot_time)
          I'm free [next Tuesday at 9 EST](slot_time).
          [tomorrow](slot_time) works
    corrections: |
      make it [4pm Friday](slot_time)
      The company is [Tilt Laboratories](company).
      [Owain Price](name), not [Owen Price](-name)
      no, [13 Jan](slot_time) and put [Mira Shah](name) as the attendee
      can't do [tomorrow](-slot_time), try [the 18th](slot_time)
    agreements: |
      sounds good
      Yes, book it. Is it on Zoom?
    refusals: |
      no that won't work
      Negative.
    asides: |
      found you on LinkedIn btw
      can a colleague listen in?
      one sec, another call
    hedges: |
      sure, once my boss signs off
      ok is it a sales pitch though
      yeah perhaps a video would be enough
    cancels: |
      no demo, I've changed my mind
      let's drop it for now
      I'll poke around on my own, never mind
  get_quote:
    description: Collects the user's project and budget and email for a quote.
    requests: |
      quote
      get an estimate
      pricing proposal
      What would you charge for my project?
      hello we need a price for some work
      quote for a [logo redesign](project)
      I have [5000](budget=5000) dollars for a [booking website](project), send a proposal.
      email an estimate to [ops@example.com](user_email)
      Can you cost up an [Android app](project) for us?
      need a quote, budget about [12k](budget=12000)
    slots:
      project:
        ask: Exciting! What do you need built?
        type: text
        answers: |
          [newsletter signup page](project)
          [Product Demo Video](project)
          we need a [customer portal](project)
          A [brand refresh](project), for around [3000](budget=3000).
          well we have [800](budget=800) to spend
      budget:
        ask: What's your budget in dollars?
        type: number
        answers: |
          [2500](budget=2500)
          [$10,000](budget=10000)
          no more than [six thousand](budget=6000)
          Roughly [1.5k](budget=1500).
          [400](budget=400), reply to [nico@example.org](user_email)
      user_email:
        ask: And the best email for you?
        type: text
        answers: |
          [hello@example.net](user_email)
          [l.vogt@example.com](user_email)
          send it to [finance@example.org](user_email)
          You can reach me on [andre.b@example.com](user_email).
          [carla+work@example.net](user_email) is fine
    corrections: |
      budget is [3500](budget=3500)
      No, it's an [iOS app](project).
      use [accounts@example.org](user_email) rather than [finance@example.org](-user_email)
      not [800](-budget), [8000](budget=8000)
      change to [landing page](project) for [900](budget=900)
    agreements: |
      yes send it over
      Spot on, thank you.
    refusals: |
      no
      Please don't send that.
    asides: |
      we got burned by our last agency
      is that before tax?
      let me open my spreadsheet
    hedges: |
      okay but will you keep calling me
      yes in principle, need to ask finance
      yeah we might do it in house
    cancels: |
      we don't need a quote anymore
      scratch that
      project's been shelved, stop
  newsletter:
    description: newsletter
    requests: |
      subscribe
      newsletter
      mailing list
      I'd like to get your tips by email.
      hi keep me posted on new articles
      subscribe [jules@example.com](user_email)
      Sign me up for the [weekly](choice=weekly) email.
      add [t.ng@example.org](user_email) to the [monthly](choice=monthly) digest
      send me your updates [once a month](choice=monthly)
      Hello, put [bo@example.net](user_email) on your list.
    slots:
      user_email:
        ask: Yay! What's your email?
        type: text
        answers: |
          [news4me@example.com](user_email)
          [z.ahmed@example.org](user_email)
          its [pete_r@example.net](user_email)
          [ivy@example.com](user_email), [weekly](choice=weekly) please
          Go with [studio@example.org](user_email).
      choice:
        ask: Weekly or monthly?
        type: weekly|monthly
        answers: |
          [weekly](choice=weekly)
          [Monthly](choice=monthly)
          [every week](choice=weekly) is fine
          I get too much mail, so [monthly](choice=monthly).
          address is [gus@example.com](user_email)
    corrections: |
      [monthly](choice=monthly) actually
      Typo, it's [z.ahmad@example.org](user_email).
      no i said [weekly](choice=weekly)
      not [ivy@example.com](-user_email), [ivy.l@example.com](user_email)
      [pete@example.net](user_email) and [once a month](choice=monthly)
    agreements: |
      yup
      Yes please. When's the next issue?
    refusals: |
      no thanks
      nah don't add me
    asides: |
      my inbox is a mess
      who writes it?
      thinking which address to use
    hedges: |
      ok can I get off it easily
      sure, as long as there are no ads
      yeah I'd want to read a sample first
    cancels: |
      I don't want to subscribe anymore
      forget the emails
      exit
  thank_you:
    description: Handles thanks.
    requests: |
      thank you
      ta
      much appreciated
      Thanks, that answers it.
      awesome thanks for the help
      You've been very kind.
      cheers for all that info
      thank u so much
unserved: |
  unsubscribe me
  I need to pay an invoice
  reset my dashboard password
  I'm sending my CV, please forward it
  is there any risk of spam if I subscribe
  how many minutes does the demo run
  I already booked a demo
  we got your quote yesterday
  I don't want your newsletter
  not interested in a demo
