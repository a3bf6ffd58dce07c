flows:
  report_bug:
    description: Use this flow when something in the app is broken or behaves wrongly. Do NOT use when the app works as designed and the user would like something new added to it, that should go to feature_request instead of here.
    requests: |
      bug
      report an error
      app crashed
      Something isn't working the way it should.
      hi i think i found a glitch
      bug on the [login page](area)
      The [export button](area) is broken on [Android](platform=android).
      crash on my [iphone](platform=ios)
      Hello, I get a 500 in [Settings](area).
      file a defect for the [web](platform=web) version
    slots:
      area:
        ask: Ouch! Which part of the app?
        type: text
        answers: |
          [Feedback Form](area)
          [ticket status page](area)
          its in the [search bar](area)
          On the [billing tab](area), in [the browser](platform=web).
          im on [android](platform=android)
      platform:
        ask: Web, iOS or Android?
        type: web|ios|android
        answers: |
          [web](platform=web)
          [iOS](platform=ios)
          on my [Samsung phone](platform=android)
          I'm using [Firefox](platform=web).
          [ipad](platform=ios), in the [editor](area)
      details:
        ask: What happens exactly?
        type: prose
        answers: |
          cancel does nothing
          ERR_4012
          I tap save, it spins forever, and then all my changes are gone.
          says goodbye and logs me out every 2 mins
          The totals are doubled whenever I refresh.
    corrections: |
      no its [android](platform=android)
      The area is [profile page](area).
      not [search bar](-area), [filter menu](area)
      [web](platform=web), on the [dashboard](area)
      Sorry, [iOS](platform=ios).
    agreements: |
      yep file it
      Accurate. Can I add a screenshot after?
    refusals: |
      no
      Don't file that.
    asides: |
      worked fine yesterday
      trying to reproduce it
      sorry for my english
    hedges: |
      yeah could be my wifi though
      ok is the report public
      sure, after I try reinstalling
    cancels: |
      nvm it was user error
      discard the report
      works now, forget it
  feature_request:
    description: feature request
    requests: |
      feature request
      an idea
      suggest improvement
      There's something I wish the app could do.
      hey where do i pitch new functionality
      please add [dark mode](feature)
      We [badly](priority=high) need [CSV import](feature).
      would be cool to have [keyboard shortcuts](feature)
      Hi, a [low](priority=low) priority suggestion for you.
      can you build [offline sync](feature)
    slots:
      feature:
        ask: Love ideas! What should we add?
        type: text
        answers: |
          [undo cancel](feature)
          [Bug Report Templates](feature)
          i'd like [bulk delete](feature)
          Some kind of [two-factor login](feature).
          [custom tags](feature), [not urgent](priority=low)
      priority:
        ask: How important is it? Low, medium or high?
        type: low|medium|high
        answers: |
          [high](priority=high)
          [Medium](priority=medium)
          just [nice to have](priority=low)
          It's [critical](priority=high) for us.
          to be clear i mean [PDF export](feature)
    corrections: |
      [medium](priority=medium) actually
      No, call it [bulk archive](feature).
      [Excel import](feature) not [CSV import](-feature)
      raise it to [high](priority=high)
      [emoji reactions](feature), [low](priority=low)
    agreements: |
      ship it
      Yes, thanks for listening.
    refusals: |
      nope
      That's not my idea.
    asides: |
      your competitor has it
      how to phrase this
      my whole team asks
    hedges: |
      ok does anyone read these
      yeah it may exist already
      sure, once I've polled my team
    cancels: |
      dumb idea, scrap it
      I don't want to suggest it anymore
      stop
  reopen:
    description: Collects ticket id and reason to reopens a closed ticket.
    requests: |
      reopen
      reopen ticket
      closed too early
      You marked my issue fixed but it isn't.
      hi can a closed report be opened again
      reopen [BUG-482](ticket_id)
      Please revive [#1193](ticket_id), [still crashing](reason).
      unclose my ticket, reason [regression](reason)
      Hello, [APP-77](ticket_id) shouldn't have been closed.
      put [9021](ticket_id) back to open
    slots:
      ticket_id:
        ask: Sure thing! Which ticket?
        type: text
        answers: |
          [BUG-1507](ticket_id)
          [#344](ticket_id)
          i think [ios-219](ticket_id)
          It's [6610](ticket_id), [not a duplicate](reason).
          dunno but [the fix failed](reason)
      reason:
        ask: Why should it be reopened?
        type: text
        answers: |
          [new bug after patch](reason)
          [closed by mistake](reason)
          because [it came back](reason)
          Write [only half fixed](reason).
          [have logs now](reason) basically
    corrections: |
      [BUG-1570](ticket_id)
      No, the reason is [wrong version tested](reason).
      [#343](ticket_id) not [#344](-ticket_id)
      say [happens daily](reason) instead
      [ios-291](ticket_id), [still slow](reason)
    agreements: |
      yes reopen
      Do it. Same assignee?
    refusals: |
      no leave it closed
      Wrong one.
    asides: |
      third time now
      the stale bot closed it
      finding the link
    hedges: |
      yeah let me test the latest build first
      ok will that annoy the devs
      sure, if it happens again
    cancels: |
      ah it is fixed, never mind
      forget reopening
      quit
  ticket_status:
    description: '"status", "is it fixed", "any update"'
    requests: |
      status
      fixed yet?
      my tickets
      Any progress on what I reported?
      hi is someone working on BUG-610
      has my report been triaged
      Who's assigned to my issue?
      update on ticket 2284 pls
  release_notes:
    description: Shows what changed in latest version.
    requests: |
      changelog
      release notes
      latest version?
      What's new in this update?
      hey what changed in 3.2
      show me recent patches
      What went out in Tuesday's release?
      where can i read version history
  talk_to_dev:
    description: Hands the chat to a developer.
    requests: |
      human
      developer please
      live support
      Can I chat with an engineer?
      hello get me someone on the team
      id rather explain to a person
      Is a maintainer online?
      stop botting and transfer me
  what_can_you_do:
    description: Bot capabilities
    requests: |
      help
      /start
      your commands
      What is this bot for?
      hi what can you help with
      list the things you handle
      How do I use you?
      what are my options here
  thanks:
    description: Handles thank you messages.
    requests: |
      thx
      thank you
      legend, thanks
      Appreciate the quick response.
      cool thanks a bunch
      Thanks, team!
      cheers for logging that
      very helpful ty
unserved: |
  refund my subscription
  delete my account
  give me an API key
  add me to the beta programme
  how long does filing a bug take
  does a feature request cost anything
  I already reported this
  I've reopened it myself
  I don't want to file a bug
  don't reopen it
