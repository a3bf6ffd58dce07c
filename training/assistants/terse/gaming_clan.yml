flows:
  join_clan:
    description: Collects gamertag, platform, age and mic for clan application.
    requests: |
      join
      recruit me
      clan application
      I'd like to be part of your crew.
      yo how do i get in
      hi im [xX_Vex_Xx](gamertag), wanna join
      [PC](platform=pc) player looking to apply.
      im [19](age=19) on [xbox](platform=xbox), can i join
      Add [FrostByte](gamertag) as a recruit.
      applying, [got a mic](has_mic=yes)
    slots:
      gamertag:
        ask: Let's gooo! What's your gamertag?
        type: text
        answers: |
          [ReportMe](gamertag)
          [n0va#4412](gamertag)
          its [Silent Moth](gamertag)
          I go by [Kiwi_77](gamertag) on [PS5](platform=playstation).
          im [22](age=22) btw
      platform:
        ask: PC, Xbox or PlayStation?
        type: pc|xbox|playstation
        answers: |
          [pc](platform=pc)
          [Xbox](platform=xbox)
          still on [ps4](platform=playstation) lol
          I play through [Steam](platform=pc).
          [series x](platform=xbox), [no mic](has_mic=no)
      age:
        ask: How old are you?
        type: number
        answers: |
          [18](age=18)
          [thirty one](age=31)
          just turned [24](age=24)
          I'm [45](age=45), don't laugh.
          [27](age=27) yrs
      has_mic:
        ask: Got a mic?
        type: bool
        answers: |
          [yep](has_mic=yes)
          [no](has_mic=no)
          [brand new headset](has_mic=yes)
          [Mine's broken](has_mic=no).
          [ofc](has_mic=yes)
    corrections: |
      tag is [Kiwi_777](gamertag)
      No, [PlayStation](platform=playstation).
      [28](age=28) not [27](-age)
      i [do have a mic](has_mic=yes)
      [n0va#4421](gamertag) on [pc](platform=pc)
    agreements: |
      ya send it
      Yes! Who reviews it?
    refusals: |
      nah
      Nope, wrong.
    asides: |
      my kd is trash fyi
      mid match hold on
      sick logo btw
    hedges: |
      ok do I have to quit my other clan
      sure, if my duo gets in too
      yeah idk if I'm good enough
    cancels: |
      nvm staying solo
      I don't wanna apply anymore
      cancel
  report_player:
    description: Use this flow when a member wants to report someone for cheating or toxic behaviour. Do NOT use when they simply want to chat with a moderator about something else, in that case the ping_mod flow must be used instead.
    requests: |
      report
      cheater
      report player
      Someone in the clan is harassing people.
      hey i need to flag a member
      report [DarkOwl](player)
      [Gr1mm](player) is [using aimbot](reason)
      I want to report someone for [team killing](reason).
      pls ban [tater_tot](player) for [spam](reason)
      Hi, filing a report on [Big Lag](player).
    slots:
      player:
        ask: Yikes. Who was it?
        type: text
        answers: |
          [JoinOrDie](player)
          [zz_top99](player)
          some guy called [Mako](player)
          It was [Lil Crit](player), for [slurs](reason).
          didnt catch the name but [wallhacks](reason)
      reason:
        ask: What did they do?
        type: text
        answers: |
          [leaving tournaments early](reason)
          [breaking rules](reason)
          mostly [griefing](reason)
          Put down [stealing loot](reason).
          [voice abuse](reason) all game
    corrections: |
      its [Mak0](player) with a zero
      No, for [boosting](reason).
      [zz_top98](player) not [zz_top99](-player)
      reason is [afk farming](reason)
      [LilCrit2](player), [threats](reason)
    agreements: |
      yes report
      Send it. Thanks, mods.
    refusals: |
      no dont
      Wrong person.
    asides: |
      i clipped it
      still fuming
      checking recent players
    hedges: |
      ok will he know it was me
      yeah maybe he's just good
      sure, after I rewatch the clip
    cancels: |
      he apologised, drop it
      not gonna snitch, forget it
      stop
  tournament:
    description: tournament signup
    requests: |
      tournament
      enter cup
      tourney signup
      We want to compete this weekend.
      yo put my squad in the bracket
      register [Night Shift](team) for the tournament
      We have [5](players=5) players and want to enter.
      sign us up for the [Valorant](game) cup
      Hi, enter [Soggy Waffles](team) in [Rocket League](game).
      [duo](players=2) entry for the comp pls
    slots:
      team:
        ask: Hype! Team name?
        type: text
        answers: |
          [Rage Quit](team)
          [help wanted](team)
          we're [The Leftovers](team)
          Call us [Ping Pals](team), [four](players=4) players.
          we play [Apex](game)
      game:
        ask: Which game?
        type: text
        answers: |
          [CS2](game)
          [League of Legends](game)
          the [overwatch](game) one
          We're doing [Halo Infinite](game).
          [fortnite](game) with [3](players=3) of us
      players:
        ask: How many players?
        type: number
        answers: |
          [5](players=5)
          [six](players=6)
          [just me](players=1)
          There are [four](players=4) of us.
          [7](players=7) counting subs
    corrections: |
      [4](players=4) players
      No, [Dota 2](game).
      rename us [Lag Pals](team)
      not [5](-players), [6](players=6), and its [Siege](game)
      team is [Leftovers United](team)
    agreements: |
      lock us in
      Yes. When's the seeding?
    refusals: |
      nope
      Don't enter us.
    asides: |
      we're gonna get stomped
      asking in vc
      gg in advance
    hedges: |
      sure, if our fifth shows up
      ok is there a buy in
      yeah we should scrim first
    cancels: |
      squad bailed, forget it
      not entering anymore
      exit
  rules:
    description: 'Clan rules ("rules", "code of conduct")'
    requests: |
      rules
      code of conduct
      swearing allowed?
      What gets you kicked?
      hi is there an activity requirement
      can i promote my stream in chat
      Where are the guidelines?
      are alt accounts ok
  discord_link:
    description: Sends discord invite.
    requests: |
      discord
      server link
      invite pls
      Where's your voice server?
      yo the discord link expired
      drop the disc
      Could I have the server invite?
      need the url for ur discord
  my_rank:
    description: Shows member their rank and xp.
    requests: |
      !rank
      my xp
      my level
      What rank am I?
      hey how far till my next promotion
      show my clan points
      Am I a veteran yet?
      where do i stand on the ladder
  ping_mod:
    description: Get a human moderator.
    requests: |
      mod
      admin pls
      need a human
      Is a moderator online?
      hi can i talk to the clan leader
      ping an officer for me
      I'd like a word with staff.
      any real person awake
  leave_clan:
    description: Member want to leave.
    requests: |
      leave clan
      remove me
      I resign
      Take me off the roster for good.
      hey im moving to another guild, kick me
      how do i exit the clan
      I'd like to end my membership.
      done with this clan, delete me
  greet:
    description: greet
    requests: |
      sup
      o/
      hey guys
      Hello, bot!
      yo yo whats up
      gm everyone
      Hi, I'm Nova.
      heyo hows it hanging
  bye:
    description: Handles sign off.
    requests: |
      cya
      gtg
      peace out
      Logging off, good night.
      later bot
      im out for tonight
      See you all tomorrow.
      bye bye gamers
unserved: |
  buy a clan hoodie
  recover my steam account
  best loadout for snipers
  change my gamertag on the roster
  is there a fee to join
  how long does the tournament last
  I already applied
  reported him yesterday
  I'm not leaving the clan
  don't sign us up
