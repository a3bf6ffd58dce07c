flows:
  create_survey:
    description: Start a new survey.
    requests: |
      i want to ask my customers what they think
      Create [Staff Pulse January](survey), [anonymous](anonymous=yes).
      new questionnaire
      Make one from the [Event Feedback](template) template in [Spanish](language).
      need a poll for my dissertation
      How do I begin a form from scratch?
      set up [Tell Us More](survey)
      We'd like to run an [NPS](template) study.
      build a [french](language) survey called [Votre avis](survey)
      I have to gather opinions from the parents and haven't made anything yet.
      start one using [course evaluation](template), [with names](anonymous=no)
      fresh survey pls
    slots:
      survey:
        ask: What should the survey be called?
        type: text
        answers: |
          [How Did We Do](survey)
          Call it [Member Survey 2027](survey).
          [lunch options](survey), in [english](language)
          I was thinking [Your Street, Your Say](survey).
          use the [market research](template) template
      template:
        ask: Which template would you like?
        type: text
        answers: |
          [Customer Satisfaction](template)
          the [blank](template) one
          Let's try [Quick Poll](template).
          [360 review](template), and [keep it anonymous](anonymous=yes)
          Something like [Product Feedback](template).
      language:
        ask: In which language?
        type: text
        answers: |
          [German](language)
          Most of them speak [Polish](language).
          in [british english](language)
          [Hindi](language), please.
          The title is [After the Show](survey).
      anonymous:
        ask: Should responses be anonymous?
        type: bool
        answers: |
          [yes or nobody will be honest](anonymous=yes)
          [No, I need to follow up.](anonymous=no)
          [completely](anonymous=yes)
          [i want names](anonymous=no)
          [They should](anonymous=yes).
    corrections: |
      call it [Staff Pulse February](survey)
      No, in [Portuguese](language).
      [not anonymous](anonymous=no)
      Use [Exit Interview](template) rather than [Quick Poll](-template).
      [Dutch](language) not [German](-language), and [hide who answered](anonymous=yes)
      Change [Tell Us More](-survey) to [Two Quick Questions](survey).
      template should be [website feedback](template)
      No: [Open Day](survey), [Event Feedback](template), [Welsh](language).
    agreements: |
      create it
      Yes. Can I add our logo later?
      good, thanks
      That's right.
    refusals: |
      no ill reuse last years
      Not just now.
    asides: |
      do respondents see the title
      My supervisor wants this by Friday.
      thinking
      I've never made one of these.
      what do most people go with
  add_question:
    description: Add a question to an existing survey.
    requests: |
      add "[How did you hear about us](question)" to [Customer Check-in](survey)
      I forgot to ask something.
      new question
      Put a [star rating](kind=rating) at the end of [Workshop Feedback](survey).
      also ask [what is your age group](question), [multiple choice](kind=choice)
      Can I squeeze in a [comment box](kind=open)?
      one more item, [mandatory](required=yes)
      My boss wants "[Would you come again](question)" included.
      insert something into [alumni poll](survey)
      How do I put another field on the form?
      tack on an [optional](required=no) [free text](kind=open) one
      We need an extra question about parking.
    slots:
      survey:
        ask: Which survey?
        type: text
        answers: |
          [Onboarding Week One](survey)
          It's in [Voice of the Customer](survey).
          the [gym members](survey) one
          [Spring Census](survey), as a [rating](kind=rating)
          make it [compulsory](required=yes)
      question:
        ask: What is the wording?
        type: text
        answers: |
          [What could we do better](question)
          Ask "[How easy was checkout](question)".
          something like [which day suits you](question)
          "[Rate the speaker](question)", on a [scale](kind=rating).
          It should read [Where do you live](question).
      kind:
        ask: Multiple choice, rating or open text?
        type: choice|rating|open
        answers: |
          [rating](kind=rating)
          Let them [write what they like](kind=open).
          [pick from a list](kind=choice)
          [1 to 5](kind=rating), and [they can skip it](required=no)
          [Tick boxes](kind=choice), I think.
      required:
        ask: Must it be answered?
        type: bool
        answers: |
          [yes](required=yes)
          [No, optional.](required=no)
          [dont force them](required=no)
          [It must](required=yes), that's the key one.
          it's for [Reader Poll](survey)
    corrections: |
      make it [open text](kind=open)
      Reword it: [How did you find us](question).
      [not required](required=no)
      It goes in [Autumn Census](survey), not [Spring Census](-survey).
      [multiple choice](kind=choice) and [mandatory](required=yes)
      Say [Rate the venue](question) instead of [Rate the speaker](-question).
      wrong survey, [trial users](survey)
      No, a [rating](kind=rating): [How likely are you to return](question).
    agreements: |
      add it
      Yes. Does it go at the bottom?
      yep thanks
      Exactly so.
    refusals: |
      no its long enough already
      Leave it out.
    asides: |
      is that a leading question
      Let me look at my notes.
      wording is hard
      Will it affect people who've already answered?
      brb
  edit_question:
    description: Change or remove a question that is already there
    requests: |
      theres a typo in q3
      Please take out the one about income.
      reword question 5
      add "other" to the options on the second one
      People are misreading the last question, so I want to rephrase it.
      move q7 to the top
      Make the existing email field optional.
      delete a question
  skip_logic:
    description: Set up branching, so that answers decide which questions come next.
    requests: |
      if they say no, jump to the end
      Only managers should see section three.
      branching
      show a follow up just when the score is low
      Can different answers lead to different pages?
      screen out anyone under 18
      I'd like conditional questions.
      route non-customers past the product bit
  send_invites:
    description: E-mail a survey to a list of people.
    requests: |
      send [Member Survey](survey) to [all staff](audience)
      It's ready, so let's get it into people's inboxes.
      email invitations
      Invite [December buyers](audience) on [Tuesday](send_on).
      mail out [How Did We Do](survey) [tomorrow at 9](send_on)
      Can you distribute it to [Year 10 parents](audience) with the subject "[We need your views](subject)"?
      blast the questionnaire to my contacts
      How do I have you email it to everybody?
      get [pilot feedback](survey) out to [beta testers](audience)
      Schedule the invite for [1 March](send_on).
      ask my list to take part
      first mailing to [volunteers](audience) pls
    slots:
      survey:
        ask: Which survey should go out?
        type: text
        answers: |
          [Annual Check-up](survey)
          The one called [Room for Improvement](survey).
          [q1 nps](survey), to [active accounts](audience)
          my latest, [commute study](survey)
          Send it on [Monday](send_on).
      audience:
        ask: Which contact list?
        type: text
        answers: |
          [Conference Attendees](audience)
          Everyone in [Northern Region](audience).
          just [new hires](audience)
          to [Panel B](audience), [this afternoon](send_on)
          I uploaded one called [residents](audience).
      subject:
        ask: What should the subject line be?
        type: text
        answers: |
          [Got two minutes](subject)
          Put "[Help us get better](subject)".
          maybe [your opinion matters](subject)
          Let's use [A small favour](subject).
          the list is [Lapsed Members](audience)
      send_on:
        ask: When should it be sent?
        type: text
        answers: |
          [now](send_on)
          On [Thursday at 10](send_on).
          wait til [the 6th](send_on)
          [Next Monday morning](send_on) would be best.
          after the holidays, so [jan 8](send_on)
    corrections: |
      no, [wednesday](send_on)
      It's for [Panel A](audience), not [Panel B](-audience).
      subject should be [Got one minute](subject)
      Send [q2 nps](survey) instead.
      [the 7th](send_on) not [the 6th](-send_on), to [Southern Region](audience)
      Swap [A small favour](-subject) for [Tell us what you think](subject).
      not [Member Survey](-survey), [Member Survey v2](survey)
      No: [team leads](audience), [Friday](send_on).
    agreements: |
      send them
      Yes. Does everyone get their own link?
      looks right, ta
      Go ahead, please.
    refusals: |
      no HR hasnt okayed it
      Don't send.
    asides: |
      hope someone answers
      Will it come from my address?
      double checking the list
      Are mornings better?
      everyone's sick of surveys tbh
  chase_nonresponders:
    description: Send a follow-up to invitees who have not answered.
    requests: |
      nudge the ones who havent replied
      Half the team has ignored it. Give them a prod.
      follow-up email
      resend to non responders only
      Can you chase the stragglers?
      poke people who started but didnt finish
      I'd like a last call to go to anyone outstanding.
      ask the rest again
  get_link:
    description: Get a link, QR code or embed code for a survey.
    requests: |
      whats the url
      I need a QR code for the poster.
      share link
      want to paste it in our group chat myself
      How do I embed the form in my website?
      give me a short address for it
      Something people can scan at the till, please.
      iframe snippet
  response_count:
    description: How many people have responded
    requests: |
      how many so far
      What's our response rate?
      number of completes
      has anyone filled it in yet
      Have we reached 200 replies?
      did any more come in overnight
      I just want the headcount of respondents.
      tally of submissions
  view_results:
    description: Summarise what respondents said.
    requests: |
      what are people saying
      Which option won on question 2?
      results
      whats our average score
      Show me the charts.
      main themes in the comments
      Are the staff happy, on the whole?
      break the answers down by department
  export_responses:
    description: Download the raw responses as a file.
    requests: |
      i need it in excel
      Can I get an SPSS file?
      export csv
      download all the answers
      Our analyst wants the row-level data.
      save responses to my computer
      Give me a spreadsheet with one line per person.
      raw data pls
  close_survey:
    description: Stop accepting responses.
    requests: |
      we've got enough, shut it
      The deadline has passed, so nobody else should be able to answer.
      close survey
      end the poll
      Please turn off the link.
      voting's over, lock it
      How do I stop new submissions?
      finish collecting on staff pulse
  faq_sample_size:
    description: The user asks how many responses are needed for reliable results.
    requests: |
      how many people do i need to ask
      Is 40 replies enough to mean anything?
      sample size
      whats the margin of error with 300
      We have 5,000 members. How many must answer for 95% confidence?
      minimum n for significance
      How big should my sample be?
      when is it statistically representative
unserved: |
  can i get paid for taking surveys
  Find me 500 respondents.
  make up some answers so it looks better
  I want to change a response I gave to someone's survey.
  upgrade my account
  Reopen last year's poll.
  delete the whole survey
  add a prize draw
  Who invented the Likert scale?
  why do people hate surveys
  What's the longest questionnaire you've seen?
  don't close it, replies are still trickling in
  I'm not chasing anyone, it's voluntary.
  the results went down well with the board
