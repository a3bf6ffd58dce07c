flows:
  rsvp:
    description: RSVP
    requests: |
      rsvp
      I'm coming
      count me in
      I'd love to attend the meetup.
      hey save me a seat
      hi I'm [Sam](name), I'll be there
      RSVP for [3](guests=3) people.
      put [Gita Bose](name) down, joining [online](mode=online)
      [two](guests=2) of us will come [in person](mode=in_person)
      Register [Paul Ekwueme](name) as an attendee.
    slots:
      name:
        ask: Wonderful! What name shall I put down?
        type: text
        answers: |
          [Will May](name)
          [anneke de wit](name)
          It's [Farid Rahimi](name).
          [Lou](name), party of [4](guests=4)
          under [Prof. Ito](name) please
      guests:
        ask: How many of you in total?
        type: number
        answers: |
          [2](guests=2)
          [five](guests=5)
          [just me](guests=1)
          There'll be [six](guests=6) of us.
          we'll watch [the stream](mode=online)
      mode:
        ask: In person or online?
        type: in_person|online
        answers: |
          [online](mode=online)
          [In person](mode=in_person)
          i'll be [at the venue](mode=in_person)
          [Over Zoom](mode=online), I think.
          [in person](mode=in_person), [3](guests=3) of us
    corrections: |
      we're [3](guests=3) now
      No, [online](mode=online).
      [Louise Tran](name), not [Lou](-name)
      [one](guests=1) person, [in person](mode=in_person)
      Spell it [Fareed Rahimi](name).
    agreements: |
      yes see you there
      Confirmed! Do I get a QR code?
    refusals: |
      no
      That's not right, no.
    asides: |
      last year was great
      asking my partner, hold on
      will the name go on a badge?
    hedges: |
      yeah probably, depends on work
      ok what if I don't show up
      sure, if I get a babysitter
    cancels: |
      actually don't put me down
      forget the rsvp
      I'll reply another time
  cancel_rsvp:
    description: Use this flow when a guest who has already registered can no longer attend and wants to give up the seat. Do NOT use it for people who want to come, they should always go to the rsvp flow instead.
    requests: |
      cancel rsvp
      can't make it
      unregister
      Something came up, please free my seat.
      hi take me off the guest list
      cancel booking [EV-318](code)
      I have to pull out because of [flu](reason).
      release ticket [7K2P](code), [work trip](reason)
      Hello, I won't be using [EV-077](code) after all.
      dropping out due to [a family wedding](reason)
    slots:
      code:
        ask: What a shame! What's your booking code?
        type: text
        answers: |
          [EV-502](code)
          [RSVP19](code)
          email says [q8m4](code)
          Mine is [EV-1140](code).
          cant find it, the reason is [exams](reason)
      reason:
        ask: May I ask why?
        type: text
        answers: |
          [registered twice](reason)
          [venue too far](reason)
          because of [the rail strike](reason)
          Just say [personal reasons](reason).
          [no childcare](reason), code [EV-66](code)
    corrections: |
      code is [EV-520](code)
      No, put [illness](reason).
      not [q8m4](-code), [q8n4](code)
      the reason is really [a deadline](reason)
      [EV-1104](code), and say [travelling](reason)
    agreements: |
      yes cancel it
      Yes, sadly. Thanks for understanding.
    refusals: |
      no don't cancel
      Nope.
    asides: |
      I feel bad about this
      scrolling for the email
      hope someone else gets the seat
    hedges: |
      yeah I think I'll hang on to it
      ok could I rejoin later
      sure, unless my meeting moves
    cancels: |
      wait I can come, never mind
      keep my seat, stop this
      leave it for now
  propose_talk:
    description: Collects the speaker's talk title, length and email.
    requests: |
      submit talk
      CFP
      become a speaker
      I'd like to present something at the event.
      hi can i get a slot on stage
      I want to give a talk called [Life After Spreadsheets](title)
      Could I speak for [15](minutes=15) minutes?
      proposing [Rust for Poets](title), [30](minutes=30) mins
      Speaker application from [dev.ana@example.com](user_email).
      hello, got a [five](minutes=5) minute lightning talk to offer
    slots:
      title:
        ask: Brilliant! What's the talk called?
        type: text
        answers: |
          [Cancel Everything](title)
          [Hello, World, Again](title)
          working title is [why my tests lie](title)
          I call it [Small Data](title), about [20](minutes=20) minutes.
          its a [10](minutes=10) min one
      minutes:
        ask: How many minutes?
        type: number
        answers: |
          [25](minutes=25)
          [forty](minutes=40)
          [half an hour](minutes=30) or so
          I can fit it into [12](minutes=12).
          [45](minutes=45) with questions
      user_email:
        ask: How can the organisers email you?
        type: text
        answers: |
          [talks@example.org](user_email)
          [b.okoro@example.com](user_email)
          at [yuki@example.net](user_email)
          Write to [s.lind@example.com](user_email).
          [mo@example.org](user_email) is the one i check
    corrections: |
      make it [35](minutes=35)
      The title is [Smaller Data](title).
      no, [yuki.t@example.net](user_email)
      [20](minutes=20) instead of [45](-minutes)
      rename it [Tests That Lie](title) and use [mo2@example.org](user_email)
    agreements: |
      yep submit
      That's it. When do you decide?
    refusals: |
      no not yet
      Don't send it.
    asides: |
      first time speaking, nervous
      can I use my own laptop?
      let me think of something catchy
    hedges: |
      okay but is it recorded
      yes, provided my employer clears it
      yeah I'm not sure it's good enough
    cancels: |
      I don't want to speak anymore
      bin the proposal
      maybe next year, stop
  event_info:
    description: Answer general questions about the event
    requests: |
      venue?
      agenda
      dress code
      What time do doors open?
      hi is there wheelchair access
      who is the keynote
      Will there be wifi?
      which date is it on again
  hi:
    description: greets the guest
    requests: |
      hiya
      Good morning
      hey all
      Hello, how are you?
      hi this is Marco
      howdy event bot
      Hi there, anyone around?
      hello from Lisbon
  contact_organiser:
    description: Connect user with a organiser.
    requests: |
      organiser
      talk to human
      contact the team
      Can I speak to whoever runs this?
      hello i need a real person
      Put me in touch with the host.
      is anyone from the committee available
      pass me to someone in charge
  get_photos:
    description: 'Sends the gallery link for "photos", "pictures", "album"'
    requests: |
      photos
      gallery link
      pics please
      Where are the pictures from last time?
      hi can i see the album
      did the photographer upload anything
      I'd like to download the group shot.
      send me last year's snaps
  help:
    description: What the bot can do.
    requests: |
      help
      commands
      main menu
      What are you able to do?
      how does this chat work
      hey what can i use you for
      Show me my options.
      im lost, what do i type
unserved: |
  my company wants to sponsor you
  I'd like to order an event t-shirt
  send me an attendance certificate
  sign me up as a helper on the day
  is there a penalty for cancelling
  how long does the talk form take to fill in
  I already RSVPed
  sent my talk in last week
  don't cancel my seat
  I don't want to give a talk
