flows:
  create_issue:
    description: File a new issue in a project.
    requests: |
      new [bug](kind=bug): [Login button does nothing](title)
      I've got a piece of work that isn't tracked anywhere yet.
      Add a [story](kind=story) to [Mobile App](project) called [Save for later](title).
      make a ticket for [Imran](assignee) to [update the privacy page](title)
      can we get something in the [Atlas](project) backlog
      raise an issue
      QA found a [defect](kind=bug) and I'd like to write it up.
      open a [task](kind=task) in [infra](project), give it to [lucy](assignee)
      Please file "[Totals are off by a penny](title)".
      need a card for this before i forget
      Put [Write release notes](title) on the [Website Relaunch](project) board.
      how do i add a work item
    slots:
      title:
        ask: What should the title be?
        type: text
        answers: |
          [Search ignores accents](title)
          call it [clean up old feature flags](title)
          Something like "[Export to PDF](title)", and it's a [story](kind=story).
          [Crash when offline](title) will do
          it belongs in [Payments](project)
      project:
        ask: Which project does it go in?
        type: text
        answers: |
          [OPS](project)
          Put it under [Customer Portal](project).
          the [north star](project) one
          [Data Platform](project), for [Hye-jin](assignee) to pick up
          probably [design system](project)?
      kind:
        ask: Is it a bug, a task or a story?
        type: bug|task|story
        answers: |
          [task](kind=task)
          Definitely a [bug](kind=bug); it used to work.
          more of a [user story](kind=story)
          just a [chore](kind=task) for [ben](assignee)
          [Marta](assignee) should get it.
      assignee:
        ask: Who should it be assigned to?
        type: text
        answers: |
          give it to [Kwame](assignee)
          [@dlopez](assignee)
          [Annika Berg](assignee) knows that code best.
          [raj](assignee) i guess, as a [bug](kind=bug)
          Let's have [Tom H](assignee) look at it.
    corrections: |
      its a [task](kind=task) not a bug
      No, assign [Freya](assignee).
      title should be [Search ignores umlauts](title)
      Wrong project: [Admin Portal](project), not [Customer Portal](-project).
      [raj](-assignee) is swamped, give it to [noel](assignee)
      make it a [story](kind=story) in [Growth](project)
      Reword it to [App freezes when offline](title), please.
      no - [bug](kind=bug), [Billing](project), [Sven](assignee)
    agreements: |
      create it
      Yes, that's fine.
      yep ty. will he get pinged?
      Looks good to me, thanks!
    refusals: |
      no its a dupe
      Discard that.
    asides: |
      can i attach screenshots after
      Standup's starting, give me a minute.
      is there a length limit
      our backlog is enormous
      What's the difference between those, anyway?
  move_issue:
    description: Change an issue's status.
    requests: |
      mark APP-212 done
      I've started on the export ticket.
      drag the login bug to in review
      Please reopen WEB-90, it's happening again.
      finished OPS-7
      that card can go to QA now
      Set the migration task back to To Do.
      close 4418 as wont fix
  reassign:
    description: Give an existing issue to someone else
    requests: |
      hand APP-33 over to Lucy
      I'll take the caching ticket off Ben.
      change assignee
      Marta's out, so someone else has to own her bug.
      put my name on WEB-14
      Can Kwame have this one instead of me?
      pass 771 to the new guy
      That story is with the wrong developer.
  add_comment:
    description: Leave a comment on an issue.
    requests: |
      note on APP-9 that we're waiting for the vendor
      I'd like to reply to Annika in the thread on that bug.
      comment
      write "can't reproduce" under WEB-301
      Can I add a remark to the ticket?
      post an update on the migration card saying tests pass
      Ask the reporter on OPS-52 which browser they used.
      want to leave my two cents on that story
  log_time:
    description: Record hours worked against an issue. They appear in the project's time report.
    requests: |
      [3](hours=3) hours on [APP-118](issue)
      I need to fill in what I worked on [yesterday](work_date).
      log work
      Spent [five](hours=5) hours on [the checkout redesign](issue) on [Monday](work_date), [billable](billable=yes).
      book some time to [OPS-40](issue)
      my worklog is empty, lets fix that
      Put down [an hour](hours=1) for [today](work_date), [not chargeable](billable=no).
      track [2](hours=2)h against [web-77](issue)
      How do I enter the effort I put into a ticket?
      was on [DATA-5](issue) most of [friday](work_date), add it
      Add [eight](hours=8) hours, please.
      forgot to run the timer, can i enter it by hand
    slots:
      issue:
        ask: Which issue did you work on?
        type: text
        answers: |
          [PAY-204](issue)
          It was [Fix broken thumbnails](issue).
          [mob-19](issue), about [4](hours=4) hrs
          mostly on [#3382](issue)
          this is for [last thursday](work_date)
      hours:
        ask: How many hours?
        type: number
        answers: |
          [6](hours=6)
          Roughly [two](hours=2).
          took me [seven](hours=7) in the end
          [3](hours=3), and [the client pays](billable=yes)
          Embarrassingly, [eleven](hours=11) hours.
      work_date:
        ask: On which day?
        type: text
        answers: |
          that was [tuesday](work_date)
          [Jan 2](work_date)
          On [the 27th](work_date), for [nine](hours=9) hours.
          earlier [today](work_date)
          the ticket is [INF-61](issue)
      billable:
        ask: Is it billable?
        type: bool
        answers: |
          [yes](billable=yes)
          [No, internal.](billable=no)
          [we cant charge for that](billable=no), it was our mistake
          [It is](billable=yes), at the usual rate.
          [bill it](billable=yes)
    corrections: |
      [4](hours=4) hours not [3](-hours)
      No, it goes on [PAY-240](issue).
      [non billable](billable=no) sorry
      It was [Wednesday](work_date), and only [two](hours=2) hours.
      not [mob-19](-issue), [mob-91](issue)
      Actually [we can invoice that](billable=yes).
      day should be [the 28th](work_date)
      no, [1](hours=1) hour, [OPS-41](issue), [this morning](work_date)
    agreements: |
      yup
      Correct, save it.
      Yes. Does that reduce the remaining estimate?
      thats it cheers
    refusals: |
      no i already entered that
      Never mind, don't.
    asides: |
      do meetings count
      Let me look through my commits.
      i hate doing these
      Who sees the numbers?
      where did the week go
  my_work:
    description: List the issues assigned to the user.
    requests: |
      whats on my plate
      What should I be working on today?
      my tickets
      anything assigned to me
      I'm back after a week off. Show me my queue.
      how many open cards have i got
      Which of mine are overdue?
      do i have anything left to do
  issue_details:
    description: Show one issue's status, owner and latest activity.
    requests: |
      whats going on with APP-212
      Who has the thumbnail bug?
      open WEB-14
      Has the export story been finished?
      show me 4418
      remind me what OPS-7 is about
      What was the last comment on the migration ticket?
      is PAY-88 still blocked
  sprint_progress:
    description: The user wants to see how the current sprint is going.
    requests: |
      are we going to finish everything by friday
      Show the burndown.
      points remaining?
      How is the team doing this iteration?
      sprint health
      what percent of the commitment is done
      I need a quick picture of this cycle for standup.
      are we behind
  plan_sprint:
    description: Set up a new sprint.
    requests: |
      create [Sprint 42](sprint_name)
      We need the next iteration set up, from [Monday](start_date) to [the 22nd](end_date).
      new sprint
      start another cycle for [Mobile App](project)
      Could you open [Polish Week](sprint_name) in [Atlas](project), beginning [3 Feb](start_date)?
      planning's done, lets make the timebox
      add an iteration ending [march 31](end_date)
      How do I kick off our next two weeks?
      [payments](project) has no upcoming sprint, make one
      Schedule [Q3 S1](sprint_name) for [July 1](start_date) through [July 14](end_date).
      we need a fresh sprint from [tomorrow](start_date)
      set up the following iteration pls
    slots:
      sprint_name:
        ask: What is the sprint called?
        type: text
        answers: |
          [Sprint 18](sprint_name)
          We name them after birds, so [Kestrel](sprint_name).
          go with [the final push](sprint_name)
          [2027-W05](sprint_name), starts [wed](start_date)
          it's for the [Search](project) board
      project:
        ask: For which project?
        type: text
        answers: |
          [Onboarding](project) please
          It's in [Core API](project).
          ours, [green team](project)
          [CRM Migration](project), wrapping up on [the 12th](end_date)
          that would be [HW](project)
      start_date:
        ask: When does it start?
        type: text
        answers: |
          [next Tuesday](start_date)
          We begin on [11 January](start_date).
          from [the 4th](start_date) till [the 15th](end_date)
          [today](start_date) ideally
          It has to be over by [Good Friday](end_date).
      end_date:
        ask: When does it end?
        type: text
        answers: |
          on [jan 25](end_date)
          The demo is [Friday the 19th](end_date), so then.
          [end of feb](end_date)
          run it until [10/10](end_date)
          [The 30th](end_date), and name it [Lapwing](sprint_name).
    corrections: |
      its [Sprint 43](sprint_name)
      No, end on [the 26th](end_date).
      start [tuesday](start_date) not [monday](-start_date)
      Shift it a week: [18 January](start_date) to [1 February](end_date).
      wrong board, [Public API](project)
      We've used [Kestrel](-sprint_name). Call it [Merlin](sprint_name).
      finish [the 14th](end_date) rather than [the 15th](-end_date)
      no, [Hardening](sprint_name) in [Checkout](project)
    agreements: |
      Yes, set it up.
      +1
      right, do leftover cards roll over?
      Perfect, thank you.
    refusals: |
      No, wait for the retro.
      nope
    asides: |
      checking with the scrum master
      Are weekends counted?
      last one was brutal
      Can two overlap?
      my screen froze, sec
  invite_member:
    description: Add a person to a project
    requests: |
      our new dev cant see the board
      Please invite claire@studio.example to Atlas.
      add teammate
      The client would like guest access.
      how do i bring a contractor into the workspace
      Let Sven join the Payments project.
      got an intern starting, needs an account here
      share this project with marketing's Jo
  archive_project:
    description: Archive a finished project.
    requests: |
      we shipped, put the whole board away
      Website Relaunch is over and it's cluttering the sidebar.
      archive atlas
      Can we retire that project but keep its history?
      mothball the old intranet board
      shelve the entire hackathon workspace
      Make last year's project read-only and hide it.
      nobody uses Legacy any more, close it down
  notifications:
    description: Change which alerts the user receives.
    requests: |
      too many emails from you
      Only tell me when I'm mentioned.
      mute this project
      I'd like a daily digest instead of one message per change.
      notification settings
      im not getting pinged when stuff's assigned to me, turn that on
      Stop buzzing my phone for every comment.
      unwatch everything
unserved: |
  delete APP-12 completely
  Can you import our boards from another tool?
  add a new column to the board
  Remove Ben from the project.
  make a gantt chart
  link this up with our git repo
  How much is the enterprise tier?
  rename the project
  Why are they called sprints?
  do story points actually work
  What's the oldest issue anyone has ever had open?
  don't archive it, we still need it
  I'm not taking on that ticket.
  that comment from Raj made me laugh
