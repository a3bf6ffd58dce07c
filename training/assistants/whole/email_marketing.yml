flows:
  schedule_campaign:
    description: Send a finished campaign to a list at a chosen time.
    requests: |
      send [Spring Sale](campaign) to [VIP customers](list_name) [tomorrow at 9](send_at)
      The newsletter's ready and I want it to go out.
      schedule a blast
      Please queue [January Digest](campaign) for [Tuesday 10am](send_at).
      mail everyone on [Webinar Signups](list_name)
      get [last chance](campaign) out [tonight](send_at), [in each reader's own time zone](local_time=yes)
      How do I set my mailing to go later?
      time to launch the promo to [all subscribers](list_name)
      I'd like [We Miss You](campaign) to reach [Lapsed 90 days](list_name).
      line up my draft for [the 1st](send_at)
      push the announcement to my audience
      fire off [issue 48](campaign) [now](send_at)
    slots:
      campaign:
        ask: Which campaign?
        type: text
        answers: |
          [Back in Stock](campaign)
          The one titled [Hello From the Farm](campaign).
          [black friday 2](campaign), to [uk buyers](list_name)
          my draft called [oct news final](campaign)
          It should go at [noon](send_at).
      list_name:
        ask: Which list should get it?
        type: text
        answers: |
          [Main Newsletter](list_name)
          Only the people in [Trade Accounts](list_name).
          send to [donors 2026](list_name)
          [Early Access](list_name), on [Friday at 8](send_at)
          probably [friends of the museum](list_name)
      send_at:
        ask: When should it be sent?
        type: text
        answers: |
          [Thursday 7:30am](send_at)
          Let's aim for [March 3 at 11](send_at).
          [right now](send_at) pls
          [monday at 9](send_at), [their local time](local_time=yes)
          the list is [Members](list_name)
      local_time:
        ask: Deliver in each recipient's own time zone?
        type: bool
        answers: |
          [yes](local_time=yes)
          [No, all at once.](local_time=no)
          [good idea](local_time=yes), half of them are in australia
          [just use mine](local_time=no)
          [Sure, stagger it](local_time=yes).
    corrections: |
      no [10am wednesday](send_at)
      Send it to [Retail Accounts](list_name), not [Trade Accounts](-list_name).
      wrong draft! [Spring Sale v2](campaign)
      [ignore time zones](local_time=no)
      [tomorrow morning](send_at) instead of [tonight](-send_at)
      It's [issue 49](campaign), for [Paid Readers](list_name).
      [do use local time](local_time=yes) and make it [8am](send_at)
      not [Back in Stock](-campaign), [Nearly Gone](campaign)
    agreements: |
      send it
      Yes, all set.
      yep. can i still edit before then?
      Confirmed, thanks very much.
    refusals: |
      no wait theres a typo
      Don't schedule it.
    asides: |
      i always get nervous at this bit
      Is morning generally better?
      let me reread the subject line
      Do they all arrive at the same speed?
      checking with my boss
  send_test:
    description: Send a preview of a campaign to yourself or a colleague
    requests: |
      let me see it in my own inbox first
      Could you mail a proof to my manager?
      test email
      want to check how it looks on my phone, send me one
      Fire a sample over to design@shop.example.
      do a dry run just to me
      I'd like a trial copy before the customers get it.
      preview send pls
  cancel_campaign:
    description: Stop a scheduled campaign from going out.
    requests: |
      STOP the 9am email
      The sale's been postponed, so tomorrow's mailing mustn't go.
      unschedule
      pull the newsletter from the queue
      I've spotted a wrong price. Can you halt it?
      abort spring sale send
      Put Tuesday's blast back into drafts.
      call off the promo i lined up
  campaign_report:
    description: Show opens, clicks and sales for a sent campaign.
    requests: |
      how did yesterday's email do
      What was the open rate on January Digest?
      stats
      which link got clicked most
      Did the promo bring in any orders?
      how many people read the last one
      I need results for the Black Friday send.
      ctr on issue 47
  add_subscriber:
    description: Add one person to a list.
    requests: |
      add [tess@willow.example](email) to [Main Newsletter](list_name)
      A customer asked at the till to get our emails.
      new subscriber
      Please sign up [Bernard](first_name), [b.okoye@post.example](email).
      pop one more person on [Volunteers](list_name)
      [kim@lake.example](email) wants in, [she ticked the box](consent=yes)
      How do I enter someone by hand?
      put [Yara](first_name) on the mailing list
      Could you include [office@stmarks.example](email) from now on?
      got an address from a guy at the market to put in
      subscribe [Noel](first_name) to [Wine Club](list_name)
      manual signup for [d.ruiz@mail.example](email)
    slots:
      email:
        ask: What is their e-mail address?
        type: text
        answers: |
          [harriet88@inbox.example](email)
          He wrote down [joe.p@garage.example](email).
          its [ming@tea.example](email), first name [Ming](first_name)
          looks like [s_dahl@nord.example](email)
          She belongs on [Workshop Alumni](list_name).
      first_name:
        ask: What is their first name?
        type: text
        answers: |
          [Olu](first_name)
          She goes by [Mary Beth](first_name).
          just put [chris](first_name)
          It's [Søren](first_name), and [he did agree](consent=yes).
          [Anjali](first_name) i think
      list_name:
        ask: Which list?
        type: text
        answers: |
          the [weekly deals](list_name) one
          Add them to [Parents](list_name).
          [Stay in Touch](list_name)
          [stockists](list_name) please
          their name's [Fergus](first_name)
      consent:
        ask: Have they agreed to receive marketing e-mail?
        type: bool
        answers: |
          [yes in writing](consent=yes)
          [Not explicitly.](consent=no)
          [she asked for it herself](consent=yes)
          [no](consent=no), i just had his card
          [They have](consent=yes).
    corrections: |
      its [tess@willows.example](email)
      No, [Bernhard](first_name), with an h.
      [Wine Club](-list_name) is wrong, use [Beer Club](list_name)
      To be honest [he never opted in](consent=no).
      [kim@lakes.example](email) not [kim@lake.example](-email)
      name's [Christine](first_name) and list is [Monthly Deals](list_name)
      [she did consent](consent=yes), i found the form
      Put them on [Teachers](list_name) instead.
    agreements: |
      yes add
      That's right. Will she get the welcome message?
      correct thx
      Go on.
    refusals: |
      no hes already there
      Leave it, thanks.
    asides: |
      her handwriting is terrible
      Does verbal permission count?
      one moment, customer
      Do I need a surname too?
      every little helps
  remove_subscriber:
    description: Take someone off a list.
    requests: |
      a lady rang and says stop emailing her
      Please unsubscribe joe.p@garage.example.
      remove contact
      This customer has passed away and shouldn't get any more mailings.
      kick our competitor off the newsletter
      suppress this address
      How do I opt somebody out for them?
      delete ming from weekly deals
  import_contacts:
    description: Upload many contacts from a file.
    requests: |
      i have a csv with 2000 addresses
      Can I bring my audience over from my old provider?
      bulk upload
      I've a spreadsheet of everyone who came to the fair.
      load a whole excel sheet of people
      how do i get hundreds of emails in at once
      Import my shop's customer file.
      mass add contacts
  create_segment:
    description: This flow lets users define a segment of subscribers by rule.
    requests: |
      i want to target only people who bought last month
      Make a group of everyone who hasn't opened in 90 days.
      new segment
      Can I split out my Canadian readers?
      filter the list by who clicked the sale link and save it
      I'd like a sub-audience of big spenders.
      separate first time buyers from the regulars
      slice my contacts by age
  change_sender:
    description: Change the name and address that campaigns come from.
    requests: |
      emails should come from [Rosa at Bloom](sender_name)
      We've rebranded and the From line is out of date.
      change sender
      Use [hello@bloom.example](from_address) and have replies go to [care@bloom.example](reply_to).
      i dont want it to say noreply any more
      Can messages show as [The Corner Bookshop](sender_name)?
      set reply-to to [jan@atelier.example](reply_to)
      my personal address is showing to customers, switch it to [news@hop.example](from_address)
      How do I alter who the newsletter appears to be from?
      answers are going to someone who left, redirect them
      send as [Team Otter](sender_name), [team@otter.example](from_address)
      from name update
    slots:
      sender_name:
        ask: What name should readers see?
        type: text
        answers: |
          [Good Egg Bakery](sender_name)
          Make it say [Dev from Trailhead](sender_name).
          just our brand, [nuvo](sender_name)
          [City Choir](sender_name), from [sing@choir.example](from_address)
          Replies should go to [help@nuvo.example](reply_to).
      from_address:
        ask: Which address should it come from?
        type: text
        answers: |
          [offers@egg.example](from_address)
          We've just set up [letters@trail.example](from_address).
          from [hi@pip.example](from_address), replies to [pip@pip.example](reply_to)
          lets use [club@vino.example](from_address)
          the display name is [Vino Club](sender_name)
      reply_to:
        ask: Where should replies go?
        type: text
        answers: |
          to [support@egg.example](reply_to)
          [maria@choir.example](reply_to) deals with those.
          My own inbox, [t.walsh@hop.example](reply_to).
          [desk@otter.example](reply_to)
          have them land in [questions@trail.example](reply_to) pls
    corrections: |
      name should be [Rosa from Bloom](sender_name)
      No, replies to [orders@bloom.example](reply_to).
      send from [mail@hop.example](from_address), not [news@hop.example](-from_address)
      You've swapped them. From [hi@pip.example](from_address), replies to [pip@pip.example](reply_to).
      [Nuvo Studio](sender_name) rather than [nuvo](-sender_name)
      the from address is [shop@egg.example](from_address)
      Not [maria@choir.example](-reply_to), she's away. Use [ed@choir.example](reply_to).
      no, [Otter HQ](sender_name) and from [hq@otter.example](from_address)
    agreements: |
      save
      Yes, exactly like that.
      good. does it apply to drafts too?
      Perfect, ta.
    refusals: |
      No, that mailbox doesn't exist yet.
      keep the old one
    asides: |
      is a person's name better than a brand
      Let me ask IT what we have.
      can it have an emoji
      The rebrand has taken forever.
      hold on
  why_spam:
    description: Explain why mail is landing in junk or bouncing.
    requests: |
      why do my emails go to junk
      Customers say they never receive the newsletter. What's going on?
      deliverability problem
      half my last send bounced, how come
      Are we on a blacklist?
      everything ends up in the promotions tab
      What's hurting my sender reputation?
      reason for all the rejections from outlook addresses
  plan_usage:
    description: How much of the monthly allowance is left
    requests: |
      how many sends have i got left
      Am I near my contact limit?
      usage
      can i fit one more blast in this month without going over
      When does my quota reset?
      remaining email credits
      How much of our plan have we used?
      what's my cap
  welcome_automation:
    description: Set up an automatic e-mail or series that is triggered by what subscribers do.
    requests: |
      greet new signups automatically
      I'd like a drip sequence for people who join.
      autoresponder
      email people when they abandon their cart
      Can a discount go out by itself when someone makes a first order?
      build a 3 part onboarding series
      Whenever somebody downloads the guide, follow up two days later.
      set up a triggered message
unserved: |
  sell me a list of leads
  Can you design a logo for the header?
  send a text message campaign
  I want to close my account.
  make a landing page
  Translate my newsletter into French.
  export my contacts
  add my colleague as an admin
  Why is junk mail called spam?
  do people under 25 even read email
  Who sent the first newsletter?
  don't stop the send, the price was right after all
  I'm not importing anything, we're starting from scratch.
  our welcome email gets lovely replies
