flows:
  report_player:
    description: Report another player for breaking the rules.
    requests: |
      [xX_Reaper_Xx](player) is [aimbotting](offence=cheating)
      I want to flag someone from my last match.
      this guy [toastlord](player) kept [calling me slurs](offence=abuse) in match [88213-EU](match_id)
      How do I get a toxic teammate looked at?
      report [NoScopeNana](player)
      Somebody was [shooting through walls](offence=cheating) in game [A7F2K](match_id). Please do something.
      [Gold4Cheap](player) [wont stop posting ads](offence=spam) in world chat
      ban this dude pls
      Our healer [fed the enemy on purpose](offence=griefing) the whole round and I want a mod to see it.
      someone should check [mika#4471](player), and [block them for me](block=yes)
      player complaint
      there's a person ruining every lobby im in
    slots:
      player:
        ask: What is the player's name?
        type: text
        answers: |
          [Silent Potato](player)
          he goes by [drg0nfly](player)
          I think it was [Lady Vex](player), the one who was [speed hacking](offence=cheating).
          [ttv_bongo](player) or something like that
          it happened in match [550912](match_id)
      offence:
        ask: Was it cheating, abuse, spam or griefing?
        type: cheating|abuse|spam|griefing
        answers: |
          [griefing](offence=griefing)
          She was [threatening people on voice](offence=abuse).
          def [hacks](offence=cheating)
          [same link pasted 50 times](offence=spam), [mute him too](block=yes)
          mostly [team killing](offence=griefing)
      match_id:
        ask: What is the match ID?
        type: text
        answers: |
          history shows [NA-3391204](match_id)
          [q9x7t](match_id)
          It's [RK-20417](match_id), the ranked one.
          ok found it [7761-0042](match_id)
          his tag is [BigSoup](player) btw
      block:
        ask: Do you want to block them as well?
        type: bool
        answers: |
          [god yes](block=yes)
          [No need.](block=no)
          [i never want to see them again](block=yes)
          [nah he's in my guild](block=no), it'd be awkward
          [Please do](block=yes). The game was [EU-1187](match_id).
    corrections: |
      its [toastl0rd](player) with a zero
      No, put it under [abuse](offence=abuse).
      [dont block](block=no) actually
      match was [550921](match_id) not [550912](-match_id)
      Wrong person! Not [Lady Vex](-player), [Lord Vex](player).
      change to [cheating](offence=cheating) and [yes block him](block=yes)
      oops that was the game before, use [NA-3391377](match_id)
      no its [Krampus99](player), [spam](offence=spam), match [z41pp](match_id)
    agreements: |
      ya send it
      Yes. Will I be told if they get punished?
      thats it ty
      Confirmed.
    refusals: |
      nah forget it he apologised
      No, don't file it.
    asides: |
      is this anonymous
      where do i see match history
      Sorry, my queue just popped.
      i lost 40 points because of that game
      Do real people read these?
  appeal_ban:
    description: Appeal against a ban or suspension.
    requests: |
      i got banned for nothing, I want it lifted
      Please review my suspension. I have never used any cheats.
      unban me
      anticheat flagged my mouse software by mistake, who do i talk to
      How can I contest a chat restriction?
      my little brother was playing when it happened give me another chance
      The 30-day penalty is unfair and I'd like a human to reconsider.
      apeal
  why_banned:
    description: Explain why a penalty was given and when it ends.
    requests: |
      why am i suspended
      How long until my ban runs out?
      what did I say to get muted
      It says "account restricted" but gives no reason.
      penalty details
      which rule did i supposedly break
      Is this lockout from ranked permanent or temporary?
      when can i use chat again
  missing_item:
    description: The player paid for or earned something that never arrived.
    requests: |
      bought the [Frost Warden skin](item) and its not in my locker
      I was charged but got nothing.
      where are my [2000 gems](item)?? paid [an hour ago](bought_on) on [xbox](platform=xbox)
      Order [GX-551908](order_ref) went through, yet my inventory is empty.
      purchase not delivered
      My son got the [Season of Ash pass](item) on [Sunday](bought_on) and it still shows as locked.
      never received my [tournament banner](item)
      money left my card, no loot
      [Starter Bundle](item) didnt show up on [ps5](platform=playstation)
      hello i pay [yesterday](bought_on) but the thing is not come in game
      Can you credit the reward I should have had?
      [steam](platform=pc) receipt [4418820](order_ref), content missing
    slots:
      item:
        ask: What is missing?
        type: text
        answers: |
          the [Night Market emote pack](item)
          [Blade of the Last King](item)
          It was a mount, [Old Faithful](item), bought on [the 2nd](bought_on).
          my [500 crowns](item) lol
          I play on [PlayStation](platform=playstation).
      order_ref:
        ask: What is the order reference on your receipt?
        type: text
        answers: |
          [GPA.3310-8827](order_ref)
          email says [ord_71kd9](order_ref)
          The number is [90044172](order_ref), dated [Dec 28](bought_on).
          is it this one? [TX-0193-B](order_ref)
          here u go [MS7720145](order_ref)
      platform:
        ask: Which platform did you buy it on?
        type: pc|xbox|playstation|mobile
        answers: |
          [pc](platform=pc)
          On [my phone](platform=mobile).
          [series x](platform=xbox), like [last night](bought_on)
          through the [PSN store](platform=playstation)
          I used the [iPad](platform=mobile) that time
      bought_on:
        ask: When did you buy it?
        type: text
        answers: |
          around [9pm friday](bought_on)
          It was on [New Year's Eve](bought_on).
          literally [ten minutes ago](bought_on)
          [11/14](bought_on) according to my bank
          ref is [K-77310](order_ref) if that helps
    corrections: |
      no it was on [mobile](platform=mobile)
      The item is the [Ember Warden skin](item), not the [Frost Warden skin](-item).
      ref typo, [90044127](order_ref)
      bought it [saturday](bought_on) sorry
      Not [Dec 28](-bought_on). [Dec 27](bought_on), and on [PC](platform=pc).
      it's the [deluxe pass](item) thats missing
      ignore [ord_71kd9](-order_ref) thats an old one, use [ord_88mm2](order_ref)
      No: [1000 crowns](item), order [TX-0200-C](order_ref).
    agreements: |
      yup
      All correct, thank you!
      yes, do i need to restart the game after
      That is right.
    refusals: |
      oh wait no it just appeared
      No, cancel.
    asides: |
      digging through my inbox hold on
      would a screenshot help
      I saved up for weeks for that.
      does this happen a lot
      It's my mum's card, is that a problem?
  refund:
    description: Refund an in-game purchase
    requests: |
      misclicked and bought the wrong skin, can i get my money back
      My daughter spent £80 without asking and I'd like it returned.
      refund pls
      I haven't used the expansion and no longer want it.
      undo my last purchase
      Can I give this bundle back? It's nothing like the trailer.
      bought the pass twice, reimburse one
      regret buying that hero, reverse the charge
  recover_account:
    description: Get back into an account that is lost or stolen.
    requests: |
      i got hacked
      Someone changed my email and password and now I'm locked out.
      cant log in, forgot everything
      I last played in 2019 and no longer have that address. Can I get my old profile back?
      stolen acct
      my friends see me online but its not me playing
      Lost my authenticator, how do I get in?
      a stranger took over my login help
  transfer_character:
    description: Move a character to a different server. Takes up to a day.
    requests: |
      move [Thalindra](character) to [Iron Coast](to_server)
      My friends all play on another realm and I'd like to join them with my main.
      server transfer
      [Duskwood](from_server) is dead, get me onto [Stormreach](to_server)
      Can I take [Grumbold](character) from [EU West 2](from_server) over to [US East](to_server)?
      how do i switch worlds without starting over
      i want my mage off [Red Hollow](from_server)
      We've emigrated, so please put [Kiko](character) on [Oceania](to_server).
      migrate my toon
      send [sir bonks](character) to [world 44](to_server) [with his guild](bring_guild=yes)
      I made [Ashenvale Jo](character) on the wrong shard.
      rehome my alt to [Tidewater](to_server) pls
    slots:
      character:
        ask: Which character is moving?
        type: text
        answers: |
          [Morwenna](character)
          my paladin, [Holy Moly](character)
          She's called [Nyx](character) and she's on [Blackfen](from_server).
          the lvl 60 one, [zugzugg](character)
          destination is [Asia 1](to_server)
      from_server:
        ask: Which server are they on now?
        type: text
        answers: |
          currently [Silver Hand](from_server)
          [na-central](from_server)
          On [Broken Spire](from_server), going to [High Garden](to_server).
          stuck on [world 12](from_server) sadly
          I believe it's [Eldoria](from_server).
      to_server:
        ask: Which server should they go to?
        type: text
        answers: |
          [Frostmere](to_server) if theres room
          I'd like [The Long Night](to_server).
          to [sa-brazil](to_server), [no guild](bring_guild=no)
          everyone says [Kingsfall](to_server) so there
          right now he's on [Emberfall](from_server)
      bring_guild:
        ask: Should your guild move with you?
        type: bool
        answers: |
          [no](bring_guild=no)
          [Yes, bank and all.](bring_guild=yes)
          [just me](bring_guild=no) thanks
          [yeah we're all going](bring_guild=yes)
          [Leave it where it is](bring_guild=no).
    corrections: |
      no, to [Stormreach](to_server)
      other char, [Bramble](character)
      You have them backwards: from [Frostmere](from_server) to [Eldoria](to_server).
      [bring the guild](bring_guild=yes) after all
      not [world 44](-to_server), [world 45](to_server)
      She's actually on [Greyfen](from_server), not [Blackfen](-from_server).
      do [Pip](character) instead of [Nyx](-character) and [skip the guild](bring_guild=no)
      make the target [eu-north](to_server)
    agreements: |
      lets gooo
      Yes, please move her.
      yep. do i keep my gold?
      Good, thanks for the help.
    refusals: |
      no im staying
      Not yet, I have a raid tonight.
    asides: |
      asking my mate which one he's on
      what if the name is taken there
      I'll miss this place.
      can i play my alts meanwhile
      afk 1 min
  rename:
    description: Change the player's display name.
    requests: |
      i picked my gamertag when i was 12 and its embarrassing
      Can I be called something else in game?
      name change
      There's a typo in my handle.
      new ign pls
      My nickname has my real surname in it and I'd like that gone.
      how to edit what other players see me as
      want to add my clan's initials to my username
  server_status:
    description: Say whether the game servers are up.
    requests: |
      servers down?
      When does maintenance finish?
      is it just me or can nobody connect
      The whole guild got kicked at once. Is there an outage?
      eu status
      are you guys back online yet
      Is any downtime planned for tonight?
      matchmaking offline for everyone??
  report_bug:
    description: This flow lets players tell the developers about a glitch.
    requests: |
      i fell through the map near the lighthouse
      The quest giver in Act 2 doesn't spawn, so the mission can't be completed.
      found a bug
      game crashes every time i open crafting
      Where do I tell the devs that something's broken?
      my sword turns invisible when I jump lol, thought you should know
      subtitles overlap in the german version
      There's a glitch that duplicates potions.
  redeem_code:
    description: Redeem a gift or promo code
    requests: |
      where do i type in this key
      I got a gift card for my birthday and want to add it.
      promo code
      a streamer gave out a voucher, how to claim
      The collector's box came with a scratch-off number.
      activate my preorder token
      Can you apply WINTERLOOT to my account?
      got a coupon off an energy drink can
  faq_specs:
    description: System requirements for running the game.
    requests: |
      will it run on a gtx 1060
      How much disk space does the game take?
      min specs
      is 8gb ram enough
      Does it work on a Mac?
      I'm buying a laptop for my grandson. What does it need to have to play this?
      recommended cpu for 144fps
      can my old android handle it
unserved: |
  when is the next season coming out
  whats the best build for a rogue
  I'd like to merge my two accounts.
  transfer my skins to my friend
  Can I change my character's race?
  how do i become a moderator
  Set a daily play limit for my child.
  delete my account forever
  how many cheaters did you ban last year
  Who comes up with the server names?
  why are they called bugs anyway
  i dont want a refund, love the skin
  I'm not reporting anyone, just venting.
  glad my friend got his account back
