flows:
  release_date:
    description: Tell when a game is released
    requests: |
      when is the next Zelda released
      What's the release date of Hades II on Switch?
      tell me when Skyrim was released
      when does the new Fable come out
      What year did Half-Life 2 launch?
      is GTA 6 out yet
      I want to book the day off for the next Elder Scrolls but don't know when it drops.
      Silksong date
  game_price:
    description: Tell what a game costs
    requests: |
      what does Elden Ring cost
      Cost of Stardew Valley on Steam?
      tell me the price of Mario Kart
      how much is Baldur's Gate 3
      Is Celeste on sale for under a tenner?
      what are they charging for the deluxe Forza
      I've 25 dollars of credit and don't know if that covers Cuphead.
      Terraria price
  platforms:
    description: Tell which platforms a game is on
    requests: |
      what platforms is Hollow Knight on
      Which platforms have Sea of Thieves?
      list the platforms for Persona 5
      is Halo on PlayStation
      Can you get Bloodborne for PC?
      which consoles run It Takes Two
      I only own a Switch and don't know if there's a version of Hogwarts Legacy.
      Fortnite on Mac?
  time_to_beat:
    description: Tell how long a game takes to finish
    requests: |
      how long does The Witcher 3 take to finish
      How long is Portal 2?
      time to finish Hades with all the extras
      how many hours is Red Dead's story
      Can Firewatch be beaten in an evening?
      typical playtime for 100% in Spider-Man
      I've one free weekend and wonder if that's enough for Resident Evil 4.
      Okami length
  age_rating:
    description: Give a game's age rating
    requests: |
      what's the age rating for Fortnite
      Age rating of Among Us, please.
      is Call of Duty rated 18
      is Roblox suitable for a seven year old
      What PEGI is Overwatch?
      what did the ESRB give Splatoon
      My ten year old wants Apex and I don't know if he's old enough.
      Minecraft PEGI
  review_score:
    description: Give a game's review score
    requests: |
      what review score did Starfield get
      How are the reviews for Astro Bot?
      give me the average score for Disco Elysium
      what's Tunic on Metacritic
      Did critics like Days Gone?
      how many out of ten for Pikmin 4
      I'm tempted by Outer Wilds but don't know if it was well received.
      Sekiro reviews
  beat_boss:
    description: Explain how to beat a boss
    requests: |
      how do I beat Malenia
      Tips for the last boss in Cuphead?
      explain how to beat Thunderblight Ganon
      what's the strategy for the Ender Dragon
      How do you take down Ornstein and Smough?
      how to defeat Sans
      The Radiance has killed me forty times.
      Margit strategy
  find_item:
    description: Tell where to find an item in a game
    requests: |
      where do I find the Master Sword
      Where can I find that item, the Moonveil katana?
      tell me where to find diamonds in Minecraft
      which cave has iridium in Stardew
      What's the location of the shotgun in RE2?
      where does magnetite spawn in Subnautica
      I've searched the whole castle and still haven't got the rusty key.
      Hylian Shield location
  craft_item:
    description: Tell how to craft an item
    requests: |
      how do I craft a beacon
      What do you need to craft the Terra Blade?
      crafting a bronze axe in Valheim, how
      how do you make a piston in Minecraft
      Which materials go into a quality sprinkler?
      what do I combine for a first aid spray
      I'm at the workbench and don't know what a lodestone takes.
      craft anvil
  cheat_code:
    description: Give cheat codes for a game
    requests: |
      cheat codes for San Andreas
      Is there a money cheat in The Sims 4?
      give me the code for invincibility in Doom
      what's the console command for god mode in Skyrim
      What do I type for infinite gold in Age of Empires?
      button combo for 30 lives in Contra
      I can't be bothered grinding in Fallout, I just want to spawn caps.
      GTA cheats
  server_status:
    description: Say whether a game's servers are down
    requests: |
      are the Fortnite servers down
      Server status for Final Fantasy XIV?
      is Valorant down in Europe
      is there an outage on Rocket League
      Has Destiny come back from maintenance?
      is Roblox offline for everyone
      None of my squad can get into Warzone tonight.
      WoW down?
  patch_notes:
    description: Tell what changed in a game's update
    requests: |
      what changed in the latest Overwatch update
      Read me the update notes for Helldivers.
      what's in the 1.6 update of Stardew
      patch notes for League this week
      Who got nerfed in the new Apex season?
      what did yesterday's hotfix do in Diablo
      No Man's Sky just downloaded 8 gigs and I wonder what's new.
      Dota changelog
  my_playtime:
    description: Tell how long I have played a game
    requests: |
      how long have I played Civilization
      How many hours have I played this week?
      tell me my time played on Factorio
      how much of my life has gone into Animal Crossing
      What's my hour count in Rust?
      have I passed 500 hours on Skyrim
      My partner says I've sunk weeks into FIFA and I want the true number.
      my playtime
  my_achievements:
    description: Show my achievements
    requests: |
      show my achievements in Hades
      Which achievements am I missing in Halo?
      list the achievements I got this month
      how many trophies do I have
      What have I unlocked in God of War?
      how close am I to the platinum in Ghost of Tsushima
      Something popped last night and I didn't see which badge it was.
      my trophies
  friends_online:
    description: Tell which friends are online
    requests: |
      which friends are online
      Is Jonno online?
      show who's online from my friends
      anyone on right now
      Are any of the squad logged in?
      has PixelFox signed in yet
      I don't want to play alone and wonder who's around.
      who's on
  invite_friend:
    description: Invite a friend to play
    requests: |
      invite Maya to play
      Send an invite to Dex for Rocket League.
      can you invite my friend Kris to this match
      ask Toby to join my lobby
      Get Sunny into our party.
      ping NightOwl to hop in the game
      We need a fourth and Aziz would do.
      invite Leo
unserved: |
  who developed Celeste
  Refund the game I bought yesterday.
  how do I fix stick drift
  who voices Kratos
  Change my gamertag.
  will my laptop run Cyberpunk
  explain the ending of Inside
  no cheats, I want to do it properly
  That boss was ridiculous.
  don't invite him, he always quits
