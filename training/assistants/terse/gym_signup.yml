flows:
  join_gym:
    description: Collects the user's name, plan and start date and signs them up.
    requests: |
      join
      sign me up
      new membership
      I want to start working out at your place.
      hey how do i become a member
      hi I'm [Sam](name), I'd like to join
      Put me on the [annual](plan=annual) plan.
      [student](plan=student) membership starting [next monday](start_date)
      This is [Bianca Ferraro](name). Can I enrol from [1 March](start_date)?
      wanna get the [month to month](plan=monthly) deal
    slots:
      name:
        ask: Let's do this! What's your name?
        type: text
        answers: |
          [Marcus Oyelaran](name)
          [jo](name)
          call me [Dee Whitlock](name)
          I'm [Pavel Novak](name) and I want [monthly](plan=monthly).
          the name's [Yusuf](name)
      plan:
        ask: Nice! Monthly, annual or student?
        type: monthly|annual|student
        answers: |
          [annual](plan=annual)
          [Monthly](plan=monthly)
          i'm at uni so [student](plan=student)
          I'll pay for [the whole year](plan=annual).
          I'd like to begin [tomorrow](start_date)
      start_date:
        ask: When do you want to start?
        type: text
        answers: |
          [today](start_date)
          [15/02](start_date)
          from [the first of June](start_date)
          Probably [this Saturday](start_date).
          lets say [jan 20](start_date) on the [yearly](plan=annual) one
    corrections: |
      no, [monthly](plan=monthly)
      Start me on [Friday](start_date) instead.
      its [Pavel Novacek](name)
      not [today](-start_date), [next week](start_date)
      switch to [student](plan=student) from [April 2](start_date)
    agreements: |
      yes lets go
      Looks good! Do I get a key fob?
    refusals: |
      no
      Hmm, no, don't.
    asides: |
      I'm really out of shape haha
      do you need ID as well?
      brb
    hedges: |
      yeah I'm still comparing gyms
      ok am I locked in though
      sure, if my friend joins too
    cancels: |
      I don't want to sign up anymore
      nah forget it, I'll just jog
      quit
  freeze:
    description: freeze membership
    requests: |
      freeze
      pause membership
      put on hold
      I'll be away for a while and don't want to pay meanwhile.
      hi can i take a break and come back later
      freeze my account for [2](months=2) months
      Please suspend [GM-4471](member_id) temporarily.
      pause it [three](months=3) months, i'm member [90218](member_id)
      I hurt my knee, hold my plan for [a month](months=1).
      need a [6](months=6) month freeze
    slots:
      member_id:
        ask: No problem! What's your member ID?
        type: text
        answers: |
          [GM-0093](member_id)
          [551207](member_id)
          the fob says [F22-81](member_id)
          It's [GM-7310](member_id), for [four](months=4) months.
          just [one](months=1) month
      months:
        ask: For how many months?
        type: number
        answers: |
          [2](months=2)
          [five](months=5)
          about [3](months=3) i guess
          [Half a year](months=6), please.
          only [1](months=1), then i'm back
    corrections: |
      make that [4](months=4) months
      No, my ID is [GM-0039](member_id).
      [three](months=3), not [two](-months)
      wrong number, [551270](member_id)
      id [GM-7311](member_id) and only [1](months=1) month
    agreements: |
      yep freeze it
      Yes, thank you. Does it restart by itself?
    refusals: |
      no don't
      That's not right.
    asides: |
      my fob is in the other bag
      I'm going to miss it
      is that on the back of the card?
    hedges: |
      ok so is there a charge for it
      yes, provided my trip is confirmed
      yeah actually I might keep training
    cancels: |
      leave it running, never mind
      no freeze after all
      I'll ask at the desk, drop it
  cancel_membership:
    description: Use this flow when the member wants to leave the gym for good. Do NOT use it when they only want a temporary break because of travel or injury and plan to come back, for that use the freeze flow.
    requests: |
      cancel membership
      I'm quitting
      end my contract
      I never go, so I want to stop being a member.
      hello how do i leave this gym permanently
      terminate membership [GM-2205](member_id)
      I want out, reason is [moving abroad](reason).
      close [71904](member_id) for good, [too crowded](reason)
      Hi, please end my plan because of [no time](reason).
      member [gm-118](member_id) here, cancel my subscription
    slots:
      member_id:
        ask: Sad to see you go! Your member ID?
        type: text
        answers: |
          [GM-6642](member_id)
          [30077](member_id)
          should be [GM-1580](member_id)
          My number is [F19-04](member_id).
          [88410](member_id), and it's over the [dirty showers](reason)
      reason:
        ask: Mind telling us why?
        type: text
        answers: |
          [freeze fee too high](reason)
          [joining another gym](reason)
          mainly [the price](reason)
          Put down [health reasons](reason).
          cos [i train at home now](reason)
    corrections: |
      it's [GM-6624](member_id)
      Change the reason to [relocation](reason).
      not [the price](-reason), more [the parking](reason)
      no no, [30777](member_id)
      use [GM-1508](member_id), reason [new job](reason)
    agreements: |
      yes cancel it
      Confirmed, thanks for everything.
    refusals: |
      no, don't cancel
      Nope.
    asides: |
      nothing against the staff
      who reads these answers?
      let me dig out the email
    hedges: |
      yeah I think I'll stay another month
      okay, would I owe anything?
      sure, once the other place has accepted me
    cancels: |
      changed my mind, I'm staying
      stop, keep my membership
      ah let's not do this today
  get_prices:
    description: Tells what the membership plans cost.
    requests: |
      prices
      how much
      membership rates
      What does a year cost?
      hi is there a student discount
      what would i pay per month
      Which plan is the cheapest?
      show me the price list
  class_timetable:
    description: 'For "class times", "when is yoga", "timetable"'
    requests: |
      timetable
      yoga times
      classes today?
      When is the next spin session?
      do u run pilates in the evening
      Hello, what group workouts are on Sunday?
      what time does boxing start
      I'd like to see this week's classes.
  bot_capabilities:
    description: Explain what the bot can do
    requests: |
      help
      menu
      options?
      What can you do?
      hi what is this chat for
      what kind of things can i ask you
      List your features, please.
      not sure how to use this bot
  feedback:
    description: User want to give a feedback about gym.
    requests: |
      feedback
      a suggestion
      leave review
      I'd like to share my opinion of the gym.
      where can i rate you guys
      Hi, I have an idea for the weights area.
      want to leave a comment about my visit
      can I pass on some praise for the team
unserved: |
  book me a personal trainer
  I left my towel in the locker room
  update the card I pay with
  make me a workout plan
  is there a fee to freeze
  How long does a cancellation take?
  I already joined last week
  my account is paused already
  I'm not cancelling my membership
  don't sign me up
