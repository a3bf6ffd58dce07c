flows:
  find_ski_area:
    description: Compare ski areas covered by our passes.
    requests: |
      Where should we go skiing?
      Could you show me [beginner](level=beginner) areas in [Tyrol](region)?
      resorts with [night skiing](night=yes) and [20](lifts=20)+ lifts
      My teenagers want a [terrain park](feature). Which mountains have one?
      compare ski areas
      I'm [an old hand](level=expert) looking for [moguls](feature) in [Colorado](region).
      whats good in [the pyrenees](region), [daytime only is fine](night=no)
      Please list areas with at least [twelve](lifts=12) lifts.
      I'd like to find a [floodlit](night=yes) hill with [tree runs](feature).
      slopes for [intermediate](level=intermediate) skiers
    slots:
      region:
        ask: Which region?
        type: text
        answers: |
          We were thinking of [the Aosta Valley](region).
          [vermont](region)
          Anywhere in [Haute-Savoie](region).
          [Hokkaido](region), for the [powder](feature).
          [cairngorms](region), [never skied before](level=beginner)
          [Valais](region), with [thirty](lifts=30) lifts or more. [No need for night skiing](night=no).
      level:
        ask: What is your level?
        type: beginner|intermediate|expert
        answers: |
          I'm [still on the nursery slopes](level=beginner).
          [expert](level=expert)
          [Intermediate](level=intermediate), on a good day.
          [Beginner](level=beginner), so [five](lifts=5) lifts is plenty.
          [fairly average](level=intermediate), want [long runs](feature)
          [Expert](level=expert). Try [Utah](region).
      feature:
        ask: What should the area offer?
        type: text
        answers: |
          A [glacier](feature) would be wonderful.
          [sledging](feature)
          My wife wants [cross-country trails](feature).
          A [half pipe](feature), [open after dark](night=yes).
          [childcare](feature), in [andorra](region)
          [Steep gullies](feature), as I'm [very advanced](level=expert).
      lifts:
        ask: At least how many lifts?
        type: number
        answers: |
          No fewer than [fifteen](lifts=15).
          [8](lifts=8)
          I like a big area, so [fifty](lifts=50).
          [Ten](lifts=10), in [Bavaria](region).
          [6](lifts=6), [dont care about evenings](night=no)
          [Twenty-five](lifts=25), including a [cable car](feature).
      night:
        ask: Do you want night skiing?
        type: bool
        answers: |
          [Yes](night=yes), I've always wanted to try.
          [no](night=no)
          [We're worn out by four](night=no), thanks.
          [Please](night=yes), around [Quebec](region).
          [not needed](night=no), im [intermediate](level=intermediate)
          [Yes](night=yes), with [tubing](feature) and [seven](lifts=7) lifts at least.
    corrections: |
      Try [Carinthia](region) instead of [Tyrol](-region).
      [intermediate](level=intermediate), [18](lifts=18) lifts
      I'd rather have [wide pistes](feature).
      We [do want to ski at night](night=yes).
      No, [Slovenia](region), and [forget the floodlights](night=no).
      [9](lifts=9) not [20](-lifts)
      I'm [a complete novice](level=beginner), so look for a [magic carpet](feature).
      [jumps](feature) rather than [moguls](-feature)
      Make it [Idaho](region), [expert](level=expert), [with evening opening](night=yes).
      [40](lifts=40) lifts, [savoie](region)
    agreements: |
      Yes, compare them.
      yep with piste maps pls
      That's right, thank you.
    refusals: |
      No, we've decided not to go.
      no wrong
    asides: |
      I broke my wrist last time.
      do drag lifts count
      Let me ask the family.
      I hope it's a good winter.
  buy_pass:
    description: Buy lift passes.
    requests: |
      I'd like to get our lift tickets sorted.
      Please sell me [two](skiers=2) [six](days=6)-day passes for [Silver Bowl](resort).
      lift pass for [big sky ridge](resort) [tomorrow](start)
      Hello. We arrive on [February 13th](start) and need passes for [four](skiers=4), [with rescue cover](insurance=yes).
      buy pass
      I want a [three](days=3)-day ticket. [I have my own insurance](insurance=no).
      [5](skiers=5) passes at [les 2 cols](resort)
      Could I purchase [one](skiers=1) pass starting [this Saturday](start)?
      We need [a week](days=7)'s access to the lifts at [Eagle Pass](resort).
      [insured](insurance=yes) ski pass for [2](days=2) days
    slots:
      resort:
        ask: For which ski area?
        type: text
        answers: |
          We're going to [Sainte-Foy](resort).
          [white horn](resort)
          It's called [Seven Springs Peak](resort).
          [Obertal](resort), for [five](days=5) days.
          [lost trail](resort), [3](skiers=3) of us
          [Monte Alto](resort), from [the 7th](start). [Cover would be sensible](insurance=yes).
      start:
        ask: What is your first day on the slopes?
        type: text
        answers: |
          We start on [Sunday the 17th](start).
          [3 jan](start)
          It'll be [the day after tomorrow](start).
          [March 1st](start), for [four](days=4) days.
          [monday](start) at [north face](resort)
          [The 20th of this month](start), for [two](skiers=2) skiers.
      days:
        ask: For how many days?
        type: number
        answers: |
          We'll ski for [eight](days=8).
          [1](days=1)
          [A fortnight](days=14), lucky us.
          [Three](days=3) days, for [six](skiers=6) people.
          [5](days=5), [no insurance](insurance=no)
          [Ten](days=10), beginning [next Friday](start).
      skiers:
        ask: For how many people?
        type: number
        answers: |
          There are [seven](skiers=7) in the party.
          [2](skiers=2)
          [Just for myself](skiers=1).
          [Four](skiers=4) people for [two](days=2) days.
          [3](skiers=3), [all insured](insurance=yes)
          [Nine](skiers=9), at [Sun Valley East](resort).
      insurance:
        ask: Add mountain rescue insurance?
        type: bool
        answers: |
          [Yes](insurance=yes), better safe than sorry.
          [no](insurance=no)
          [Our travel policy covers that](insurance=no).
          [Please](insurance=yes), for all [five](skiers=5) of us.
          [no need](insurance=no), only [1](days=1) day
          [Yes](insurance=yes), from [December 27](start) at [Grand Combe](resort).
    corrections: |
      It's [three](skiers=3) people for [five](days=5) days.
      start [the 14th](start) not [the 13th](-start)
      No, the area is [Silver Basin](resort).
      Please [include the insurance](insurance=yes).
      [4](days=4) days, [without cover](insurance=no)
      We've switched to [High Meadow](resort), from [Tuesday](start).
      [Six](skiers=6) skiers rather than [five](-skiers).
      [jan 24](start), [2](skiers=2) passes
      Make it [nine](days=9) days at [Col Rouge](resort), [insured](insurance=yes).
      [drop the insurance](insurance=no)
    agreements: |
      Yes, buy them.
      sweet where do we pick them up
      All correct. Thanks.
    refusals: |
      No, I'll wait for more snow.
      no dont buy
    asides: |
      Do they need a photo?
      getting my wallet
      The children can't wait.
      Which pocket does it go in?
  replace_pass:
    description: Replace a lost or broken pass.
    requests: |
      I've dropped my pass somewhere on the mountain.
      Please reissue the pass of [Greta Lund](holder), number [SP-44817](pass_number).
      lost [2](count=2) passes
      My son's card snapped in half. Could we fetch a new one from [Top Station](desk)?
      replacement pass
      Mine was stolen, so [block the old one](block_old=yes) and give me another.
      new card for [olly](holder), [dont cancel the old one](block_old=no)
      Pass [901226](pass_number) won't scan any more and needs replacing.
      Can I collect [one](count=1) duplicate at [Base Camp 1](desk)?
      [mr ferreira](holder) has lost his lift card
    slots:
      holder:
        ask: Whose name is the pass in?
        type: text
        answers: |
          It's in my name, [Tobias Winter](holder).
          [ayumi](holder)
          My daughter's, [Clara Snow](holder).
          [Neil Baird](holder), number [77-3021](pass_number).
          [the kovacs family](holder), [3](count=3) cards
          [Ines Mora](holder). She'll go to [Village Square](desk). [Please stop the old card](block_old=yes).
      pass_number:
        ask: What is the number on your receipt?
        type: text
        answers: |
          The receipt shows [LP 20988](pass_number).
          [551093](pass_number)
          I photographed it. It's [A-16-447](pass_number).
          [X8820](pass_number), for [Jan Dvorak](holder).
          [sk3004](pass_number), [freeze it](block_old=yes)
          [W-615](pass_number). We're near [Middle Station](desk).
      count:
        ask: How many passes need replacing?
        type: number
        answers: |
          [Only one](count=1), thankfully.
          [2](count=2)
          All [four](count=4) were in the same bag.
          [Three](count=3), from [East Gate](desk), please.
          [1](count=1), [leave the old one active](block_old=no)
          [Two](count=2), both under [Rossi](holder).
      desk:
        ask: Which ticket desk will you collect from?
        type: text
        answers: |
          The one at [Bear Claw](desk).
          [main gondola](desk)
          We're closest to [Chair 9](desk).
          [Sunny Side](desk). Ask for [Pia Keller](holder).
          [lower car park](desk), [2](count=2) of them
          [Halfway House](desk), for pass [G7713](pass_number).
      block_old:
        ask: Shall I block the old pass right away?
        type: bool
        answers: |
          [Yes](block_old=yes), before someone uses it.
          [not yet](block_old=no)
          [No need](block_old=no), it's in pieces.
          [Please do](block_old=yes). It's [40-118](pass_number).
          [no](block_old=no), ill be at [the hub](desk)
          [Yes](block_old=yes), [both](count=2) of [Sam Hill](holder)'s.
    corrections: |
      The number is [SP-44871](pass_number).
      [2](count=2) passes, from [west gate](desk)
      It's [Greta Lind](holder), not [Greta Lund](-holder).
      Do [deactivate the old one](block_old=yes).
      No, I'll go to [Valley Floor](desk), and [don't block it yet](block_old=no).
      [1](count=1) not [3](-count)
      It's for [Max Auer](holder), pass [B2290](pass_number).
      [chair 6](desk) instead of [chair 9](-desk)
      Make it [three](count=3), [old ones cancelled](block_old=yes).
      holder is [lou marin](holder), desk [summit](desk)
    agreements: |
      Yes, reissue it.
      ok is there a charge
      That's right. Thank you so much.
    refusals: |
      No, it was in my glove.
      no found it
    asides: |
      My fingers are frozen.
      on a chairlift, bad signal
      Do people hand them in?
      It's the second time this week.
  rent_locker:
    description: The user wants a locker for skis and boots.
    requests: |
      Is there somewhere I can leave my skis overnight? I'd like to book it.
      Please reserve a [heated](heated=yes) locker at [Gondola Base](depot).
      locker for [4](pairs=4) pairs
      We're tired of carrying everything. Could we have storage from [Monday](from_date) until [Friday](to_date)?
      ski locker
      I'd like space for [two](pairs=2) [snowboards](gear). [Unheated is fine](heated=no).
      store my [boots](gear) at [depot 3](depot)
      Can I rent a locker up to [the 19th](to_date)?
      We need a locker [with boot dryers](heated=yes) starting [tonight](from_date).
      somewhere to lock up [touring skis](gear) pls
    slots:
      depot:
        ask: At which depot?
        type: text
        answers: |
          The one named [First Tracks](depot).
          [south lift](depot)
          [Snow Cellar](depot) is handiest.
          [Piste Side](depot), from [Sunday](from_date).
          [level 2](depot), [3](pairs=3) sets
          [The Boot Room](depot). [Heated would be nice](heated=yes).
      gear:
        ask: What will you store?
        type: text
        answers: |
          Mainly [children's skis](gear).
          [helmets](gear)
          Our [snowshoes](gear), for the most part.
          [Racing skis](gear), [five](pairs=5) pairs.
          [boards](gear) til [saturday](to_date)
          [Sledges](gear), so [no need for heating](heated=no).
      pairs:
        ask: For how many sets of equipment?
        type: number
        answers: |
          We have [six](pairs=6).
          [2](pairs=2)
          [Just my own](pairs=1).
          [Three](pairs=3) sets of [skis and poles](gear).
          [4](pairs=4), at [upper lodge](depot)
          [Eight](pairs=8), from [the 10th](from_date) to [the 16th](to_date).
      from_date:
        ask: From which day?
        type: text
        answers: |
          Starting [this afternoon](from_date).
          [feb 7](from_date)
          We'll need it from [next Wednesday](from_date).
          From [the 4th](from_date) through [the 9th](to_date).
          [tmrw](from_date), [warm one](heated=yes)
          [January 30](from_date), at [Red Run](depot).
      to_date:
        ask: Until which day?
        type: text
        answers: |
          We leave on [March 6th](to_date).
          [thurs](to_date)
          Keep it until [Easter Monday](to_date).
          Until [the 23rd](to_date), beginning [the 18th](from_date).
          [12/2](to_date), for [2](pairs=2)
          [Sunday week](to_date). It's for [ski boots](gear).
      heated:
        ask: Do you want a heated locker?
        type: bool
        answers: |
          [Yes](heated=yes), I hate damp boots.
          [no](heated=no)
          [I don't mind a cold one](heated=no).
          [Please](heated=yes), for [four](pairs=4) sets.
          [nah](heated=no), its only [poles](gear)
          [Yes](heated=yes), at [Lift Off](depot) until [Tuesday](to_date).
    corrections: |
      From [Tuesday](from_date) to [Saturday](to_date), please.
      [5](pairs=5) sets, [heated](heated=yes)
      I'd prefer [Gondola Top](depot).
      It's [snowboards](gear), not [skis](-gear).
      [no heating](heated=no)
      No, until [the 21st](to_date), at [Depot 1](depot).
      [Three](pairs=3) rather than [two](-pairs).
      start [the 11th](from_date) not [the 10th](-from_date)
      Make it [two](pairs=2) [splitboards](gear), [with the dryer](heated=yes).
      [east ramp](depot), from [today](from_date)
    agreements: |
      Yes, reserve it.
      good does my pass open it
      Correct, thanks.
    refusals: |
      No, we'll use the car.
      no thanks
    asides: |
      Are they tall enough for long skis?
      hang on taking my gloves off
      These boots weigh a ton.
      Is the room watched?
  snow_report:
    description: Current snow depth and open lifts.
    requests: |
      How is the snow today?
      which lifts are open
      snow report
      We're deciding whether to head up. Did any fall overnight?
      How deep is the base?
      is it icy up top
      Are the upper runs closed this morning?
      Please give me the piste conditions.
      any fresh powder
      Is the gondola running in this wind?
unserved: |
  Could you wax my skis?
  i want a job as a lift operator
  How is artificial snow made?
  I haven't lost my pass, it's right here.
