flows:
  consultation:
    description: Arrange a first meeting with a planner.
    requests: |
      We just got engaged and have no idea where to start!
      intro call on [tuesday](meeting_day)?
      I'd like to sit down with one of your planners. The wedding is in [June 2028](wedding_date).
      can we talk to someone about hiring you
      My fiancé [Mattias](partner) and I would like an initial chat [by video](meeting_type=video).
      free consultation
      we marry on [9 september](wedding_date) and want meet organiser
      Could we [come to your studio](meeting_type=studio) on [Saturday](meeting_day) to discuss our day?
      she said yes!! when can we meet you
      [Phone](meeting_type=phone) consult for me and [Adaeze](partner), please.
      hoping to get a first appointment [next week](meeting_day)
      We're interviewing planners and you're on our shortlist.
    slots:
      partner:
        ask: What's your partner's name?
        type: text
        answers: |
          Her name is [Rosalind](partner).
          [joe](partner)
          im marrying [Kenji Arai](partner) on [may 20](wedding_date)
          The lucky man is [Tomasz](partner).
          we'd prefer a [phone call](meeting_type=phone)
      wedding_date:
        ask: When is the wedding?
        type: text
        answers: |
          We're thinking [next spring](wedding_date).
          [14.08.28](wedding_date)
          church is held for [October 2nd](wedding_date)
          [New Year's Eve](wedding_date), believe it or not.
          sometime in [2029](wedding_date), could we meet [thursday](meeting_day)?
      meeting_day:
        ask: When would you like to meet?
        type: text
        answers: |
          We're both off on [Friday](meeting_day).
          [the 16th](meeting_day)
          [monday evening](meeting_day), on [zoom](meeting_type=video)
          Would [January 23](meeting_day) work?
          my partner is called [Bea](partner)
      meeting_type:
        ask: At the studio, by video or by phone?
        type: studio|video|phone
        answers: |
          We'll [come in](meeting_type=studio).
          [facetime](meeting_type=video) as hes abroad
          [just ring me](meeting_type=phone)
          [Video](meeting_type=video), please.
          [at yours](meeting_type=studio), on [the 3rd](meeting_day)
    corrections: |
      No, the wedding is [May 20](wedding_date) and the meeting is [Thursday](meeting_day).
      [video](meeting_type=video) would be easier
      It's [Jo](partner), not [Joe](-partner).
      meet on [the 17th](meeting_day) instead
      We've moved the big day to [autumn 2028](wedding_date).
      not [friday](-meeting_day), [saturday](meeting_day), at the [studio](meeting_type=studio)
      his name is spelled [Matthias](partner)
      Let's do it [over the phone](meeting_type=phone) after all.
    agreements: |
      Yes! So exciting.
      i do, haha
      Perfect, thank you. Can my mother join us?
      yes, should we bring pictures
    refusals: |
      No, we might just elope.
      not yet sorry
    asides: |
      still cant stop looking at the ring
      Let me ask him, he's in the next room.
      have we left it too late?
      My mother-in-law has opinions.
      how many weddings have you done
  packages:
    description: Planning packages and fees
    requests: |
      what do you charge
      How does day-of coordination differ from full planning?
      price list
      Is your fee flat or a percentage?
      whats included in the gold tier
      We only need a bit of help. What's your cheapest option?
      how much costs your service
      Can I see the levels of service that you offer?
  add_guest:
    description: Add someone to the guest list.
    requests: |
      We forgot [Uncle Bertie](guest)!
      add [Nadia Rahimi](guest), [evening only](invited_to=evening)
      one more to invite
      Mum insists that we ask [the Pattersons](guest), and there are [four](party_size=4) of them.
      put my old roommate on the list
      Please include [Father Donal](guest) for the [ceremony](invited_to=ceremony).
      i want invite also my cousin [Ximena](guest)
      Can we squeeze in another guest?
      new invitee [greg tull](guest), [gtull@example.com](email)
      I've made up with my sister, so she should be invited after all.
      [Hye-jin Ko](guest) needs an invite for [the whole day](invited_to=all_day)
      extra name for the wedding
    slots:
      guest:
        ask: Who would you like to add?
        type: text
        answers: |
          My boss, [Carol Finnegan](guest).
          [auntie bisi](guest)
          [Dev and Mira Kapoor](guest), so [two](party_size=2)
          a friend from uni called [Sparky](guest)
          only for the [party at night](invited_to=evening)
      party_size:
        ask: How many people does that invitation cover?
        type: number
        answers: |
          [just him](party_size=1)
          With the children it's [five](party_size=5).
          [2](party_size=2)
          [three](party_size=3), there [start to finish](invited_to=all_day)
          her email is [carolf@example.org](email)
      invited_to:
        ask: Ceremony, evening or all day?
        type: ceremony|evening|all_day
        answers: |
          [Everything](invited_to=all_day), she's family.
          [evening do](invited_to=evening)
          only the [service](invited_to=ceremony), he tires easily
          [All day](invited_to=all_day), for [two](party_size=2).
          I think the [evening](invited_to=evening) is enough.
      email:
        ask: Which e-mail should the invitation go to?
        type: text
        answers: |
          [bisi.a@example.net](email)
          They share [kapoors@example.com](email).
          try [sparky99@example.org](email)
          Send it care of [janet.p@example.com](email).
          i have [nrahimi@example.net](email) for her
    corrections: |
      Make it [all day](invited_to=all_day), or I'll never hear the end of it.
      [1](party_size=1) not [2](-party_size), they split up
      Put [Simon Parkes](guest) rather than [Sparky](-guest).
      email is [bisi.ade@example.net](email)
      no, [evening](invited_to=evening), and [three](party_size=3) people
      She's [Carole Finnegan](guest), with an e.
      not [kapoors@example.com](-email), use [mira.k@example.com](email)
      They've had a baby, so [six](party_size=6).
    agreements: |
      Yes, add them.
      go on then
      That's right, thanks. When will it reach her?
      yes. he wont know he was an afterthought?
    refusals: |
      No, we're over numbers as it is.
      actually no
    asides: |
      this list never ends
      I've only met her twice.
      checking how he spells it
      Is it rude to ask so late?
      families eh
  remove_guest:
    description: Take someone off the guest list.
    requests: |
      We've fallen out with Gary, so he's not invited.
      delete a guest
      uninvite my ex colleague
      We have to cut numbers. Strike the Millers.
      aunt sue is on there twice, drop one
      Please cross Jenna off.
      i not want anymore this person at wedding
      lose tom's plus one
  rsvp_status:
    description: This flow shows who has replied to the invitations.
    requests: |
      how many have said yes
      Who still hasn't answered?
      rsvps
      Has Grandma told us whether she's coming?
      any new declines
      What's the confirmed headcount so far?
      who did respond to invitation
      did the bride's side reply yet
  seating_plan:
    description: Change who sits where.
    requests: |
      My parents are divorced and can't be at the same table.
      move lucy to table 4
      seating chart edit
      Could the children all be together near the door?
      swap ben and priya's places
      I'd like Nan closer to the top table.
      put my friends sitting in same table
      keep uncle ray well away from the bar end
  find_supplier:
    description: The couple wants recommendations for a florist, photographer or other supplier.
    requests: |
      We still need a [photographer](supplier_type).
      [florist](supplier_type) near [Bath](area) under [£1,200](budget)
      vendor recs
      Do you know a good [calligrapher](supplier_type)?
      who do you usually work with around [the Hudson Valley](area)
      Our [videographer](supplier_type) has pulled out. Help!
      i need somebody for [balloons](supplier_type), style [modern](look)
      Could you suggest some suppliers?
      after a [marquee company](supplier_type), got about [3k](budget)
      We'd love a [rustic](look) feel and need a [decorator](supplier_type) in [Kent](area).
      any trusted pros you can put us onto
      shortlist [celebrants](supplier_type) pls
    slots:
      supplier_type:
        ask: What kind of supplier?
        type: text
        answers: |
          We're after a [dressmaker](supplier_type).
          [photo booth](supplier_type)
          a [stationer](supplier_type), something [art deco](look)
          Ideally a [henna artist](supplier_type).
          they have to be near [Galway](area)
      area:
        ask: In which area?
        type: text
        answers: |
          The wedding's in [Northumberland](area).
          [austin](area)
          anywhere round [Lake Como](area)
          [South London](area), and at most [£800](budget).
          close to [Santa Fe](area) if poss
      budget:
        ask: What's your budget for this?
        type: text
        answers: |
          We've set aside [$2,500](budget).
          [600](budget)
          no more than [two grand](budget)
          About [€950](budget), I suppose.
          we like things [minimal](look)
      look:
        ask: What style do you like?
        type: text
        answers: |
          Very [relaxed and natural](look).
          [boho](look)
          think [old hollywood](look)
          We'd call it [English country garden](look).
          [bright and colourful](look), for under [£500](budget)
    corrections: |
      No, a [videographer](supplier_type), not a [photographer](-supplier_type).
      budget's [£1,500](budget) now, dad chipped in
      Search around [Bristol](area) instead.
      more [classic](look) than [boho](-look)
      [$900](budget) not [$1,900](-budget)
      It's [West Sussex](area), and the style is [vintage](look).
      lets do the [florist](supplier_type) first actually
      Not [Austin](-area), [San Antonio](area).
    agreements: |
      Yes, see who you can find.
      yes pls
      Wonderful, thanks. Will you send portfolios?
      thats it. do you get commission btw?
    refusals: |
      No, a friend has just offered.
      leave it for now
    asides: |
      everything doubles when you say wedding
      I've got 400 pins saved.
      hang on opening my notes
      My fiancé has no views whatsoever.
      is that a silly amount?
  budget_overview:
    description: Show spending against the wedding budget.
    requests: |
      how much have we spent so far
      Are we over?
      budget tracker
      I daren't look, but what's left in the pot?
      where's all the money gone
      Give me the running total by category.
      how many money remains for wedding
      whats our biggest expense
  pay_instalment:
    description: Pay the planner's invoice.
    requests: |
      I'd like to settle the second instalment.
      pay deposit
      got your bill, can i do it by card
      Our final balance is due and I want to clear it.
      let me send you what we owe
      My father would like to take care of this month's payment now.
      i want pay your facture
      ready to transfer the retainer
  day_timeline:
    description: See the running order for the wedding day.
    requests: |
      what time are the speeches
      When do I walk down the aisle?
      run sheet
      The best man wants to know the order of events.
      how long between ceremony and photos
      Could you show me the day hour by hour?
      at what hour guests must arrive
      whens the bouquet toss
  postpone:
    description: Move the wedding itself to a new date. The planner contacts every supplier.
    requests: |
      We need to put the wedding back a year.
      change our date
      hes being deployed so june wont work, we have to get married later
      I'm expecting! Can we bring the big day forward?
      postpone everything
      The barn has flooded and we must pick another weekend for the whole thing.
      we want delay the marriage to autumn
      shift the wedding from the 5th to the 26th
  legal_paperwork:
    description: Explains the legal steps for marrying.
    requests: |
      do we need a marriage license
      How far ahead must we give notice?
      how many witnesses
      I'm divorced. Which documents will the registrar want?
      is an outdoor ceremony legally binding
      My partner isn't a citizen. What's the official process?
      which papers we need for marry
      legal stuff checklist
unserved: |
  can you write my vows
  Plan my fortieth birthday.
  i need a divorce lawyer
  Where can I sell my dress afterwards?
  find me a boyfriend
  I'd like to do an internship with you.
  can you resize my ring
  Book our honeymoon flights.
  Why do brides wear white?
  where does the best man tradition come from
  is rain on your wedding day really lucky
  We're not postponing, whatever his mother says.
  dont remove anyone, i was only venting
  I actually like the seating as it is.
