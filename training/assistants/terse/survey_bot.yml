flows:
  take_survey:
    description: Collects the user's rating, product, recommend and comments.
    requests: |
      start survey
      begin
      give feedback
      I'm ready to answer your questions.
      hi got a link asking for my opinion
      id rate you [8](rating=8)
      I want to review the [Starter Plan](product).
      survey for [mobile app](product), [nine](rating=9) out of ten
      Hello, here to say [I'd recommend you](recommend=yes).
      let me do the questionnaire on [Cloud Backup](product)
    slots:
      product:
        ask: Thanks for joining! Which product did you use?
        type: text
        answers: |
          [Rewards Card](product)
          [help center](product)
          mostly the [desktop client](product)
          I used [Photo Vault](product), a solid [7](rating=7).
          my score is [4](rating=4)
      rating:
        ask: From 0 to 10, how was it?
        type: number
        answers: |
          [10](rating=10)
          [three](rating=3)
          maybe a [6](rating=6)
          Honestly, [zero](rating=0).
          [9](rating=9), [would recommend](recommend=yes)
      recommend:
        ask: Would you recommend us?
        type: bool
        answers: |
          [yes](recommend=yes)
          [No](recommend=no)
          [already told my friends](recommend=yes)
          [Not a chance](recommend=no).
          [for sure](recommend=yes)
      details:
        ask: Any other comments?
        type: prose
        answers: |
          cancel fee too high
          hard to reach a human
          Setup was easy, but the last update moved everything around.
          too many emails and surveys tbh
          Keep doing what you're doing, the staff were lovely.
    corrections: |
      [7](rating=7) not [6](-rating)
      No, I [wouldn't recommend](recommend=no) it.
      product was [Pro Plan](product)
      give it [five](rating=5) and [yes to recommending](recommend=yes)
      It was the [web app](product).
    agreements: |
      submit
      Yes, those are my answers. Thanks!
    refusals: |
      no
      That's not what I said.
    asides: |
      is ten the best?
      hmm let me think
      how many questions left
    hedges: |
      ok will my name be attached
      yeah I was maybe too harsh
      sure, after I've used it longer
    cancels: |
      I don't want to finish this
      no time, stop
      bored now, quit the survey
  claim_reward:
    description: Use this flow when somebody has finished the survey and wants the voucher they were promised. Do NOT use if they have not answered the questions yet and want to begin, send them to take_survey first in that situation.
    requests: |
      reward
      my voucher
      claim prize
      I finished, where's the thing you promised?
      hi i want my incentive
      redeem [SV-8841](code)
      I'd like my reward as a [gift card](choice=gift_card).
      send the voucher to [pia@example.com](user_email)
      Hello, give my reward to [charity](choice=charity).
      claiming with code [done77](code)
    slots:
      code:
        ask: Yay! What's your completion code?
        type: text
        answers: |
          [THANKS10](code)
          [SV-2290](code)
          last page showed [x4k-91](code)
          It's [770213](code), and I'll take the [gift card](choice=gift_card).
          email is [ned@example.org](user_email)
      choice:
        ask: Gift card or charity donation?
        type: gift_card|charity
        answers: |
          [gift card](choice=gift_card)
          [Charity](choice=charity)
          [donate it](choice=charity) pls
          I'll have the [voucher](choice=gift_card).
          [card](choice=gift_card), to [uma@example.net](user_email)
      user_email:
        ask: Where do we send the confirmation?
        type: text
        answers: |
          [optout@example.com](user_email)
          [c.ruiz@example.org](user_email)
          to [hal9@example.net](user_email)
          My email is [esi.a@example.com](user_email).
          [wim@example.org](user_email) as before
    corrections: |
      [charity](choice=charity) actually
      No, the code is [SV-2209](code).
      [hal8@example.net](user_email) not [hal9@example.net](-user_email)
      [gift card](choice=gift_card) to [cr@example.org](user_email)
      code [THANKS20](code)
    agreements: |
      yes claim it
      Great, thanks. Which shops take it?
    refusals: |
      nope
      No, that's wrong.
    asides: |
      only reason I did it lol
      finding my screenshot
      wait
    hedges: |
      ok does it expire
      yeah I can't decide which
      sure, if it works in my country
    cancels: |
      keep it, never mind
      I'll claim later
      cancel
  opt_out:
    description: opt out
    requests: |
      unsubscribe
      opt out
      no more invites
      Stop sending me these surveys.
      hi take me off your panel
      remove [dora@example.com](user_email)
      Unsubscribe me, [too frequent](reason).
      opt out [k.b@example.org](user_email), reason [not a customer](reason)
      Hello, don't contact [finn@example.net](user_email) again.
      leaving your list due to [privacy worries](reason)
    slots:
      user_email:
        ask: Understood! Which email?
        type: text
        answers: |
          [survey.fan@example.com](user_email)
          [a_lund@example.org](user_email)
          the work one, [mj@example.net](user_email)
          It's [rocio@example.com](user_email), [no time](reason).
          its because of [spam](reason)
      reason:
        ask: Could you tell us why?
        type: text
        answers: |
          [reward too small](reason)
          [results never shared](reason)
          just [not interested](reason)
          Put [closed my account](reason).
          because [they're too long](reason)
    corrections: |
      [a.lund@example.org](user_email)
      No, say [irrelevant questions](reason).
      not [mj@example.net](-user_email), [mjay@example.net](user_email)
      reason is [moving abroad](reason)
      [ro@example.com](user_email), and [too busy](reason)
    agreements: |
      yes remove me
      Correct. Thank you.
    refusals: |
      no
      Not that address.
    asides: |
      nothing personal
      three this week alone
      checking which one you used
    hedges: |
      ok do I lose my points
      yeah fewer emails might be enough
      sure, after my voucher arrives
    cancels: |
      actually keep me on
      forget it, I'll just filter them
      never mind
  results:
    description: Shows the survey results so far.
    requests: |
      results
      see findings
      average score?
      What did other people say?
      hi is the report published
      how many have responded
      Show me the charts.
      whats the most common answer
  privacy:
    description: 'Handles "is it anonymous", "privacy", "my data"'
    requests: |
      anonymous?
      privacy
      data policy
      Who sees my answers?
      hello do you sell my responses
      how long is my data stored
      Can replies be traced to me?
      is this gdpr compliant
  greet:
    description: Greets participant when they arrives.
    requests: |
      hi
      hello surveybot
      Good day!
      Hey, how are you?
      hi my name is Ola
      hello anyone here
      Morning, nice to meet you.
      hey hey whats up
  bye:
    description: bye
    requests: |
      bye
      ciao
      gotta go
      That's everything, goodbye.
      im heading off
      See you next time.
      ok closing this now
      have a good night
unserved: |
  create my own survey
  I need a refund on my purchase
  invite my colleague to the panel
  reset my account password
  how long does the survey take
  is there a fee to redeem the voucher
  I already submitted the form
  claimed my gift card yesterday
  don't unsubscribe me
  I don't want the reward
