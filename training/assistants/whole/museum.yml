flows:
  whats_on:
    description: Current and coming exhibitions.
    requests: |
      anything special showing at the moment
      What's the big exhibition this summer?
      whats on
      Is the Viking show still running?
      what comes after the mummies
      We came last year. Is there anything new to see?
      half term activities?
      When does the space exhibition end?
  buy_tickets:
    description: Buy admission tickets.
    requests: |
      we'd like to come this weekend, can I book
      I want to reserve entry for my family.
      tickets
      My son is dinosaur mad and I've promised to take him, so let's get it booked.
      [Two](adults=2) adults and [three](children=3) children for [Saturday](visit_date), please.
      get me into [Fire and Ice](exhibition)
      I'd like [one](adults=1) adult ticket to [Before the Pharaohs](exhibition) on [9 May](visit_date).
      [4](adults=4) grown ups [tomorrow](visit_date)
      Can I book for [How We Got Here](exhibition)?
      We are [2](adults=2) parents with [1](children=1) kid, want to visit.
      timed entry for [the 27th](visit_date) pls
      Please reserve [general admission](exhibition) for [New Year's Day](visit_date).
    slots:
      exhibition:
        ask: Which exhibition?
        type: text
        answers: |
          The one called [Under the Sea Bed](exhibition).
          [romans at home](exhibition)
          just the [main galleries](exhibition), on [sunday](visit_date)
          We want to see [Small Wonders](exhibition).
          there's [two](adults=2) adults
      visit_date:
        ask: For what date?
        type: text
        answers: |
          We're in town on [February 17th](visit_date).
          [today](visit_date)
          probably [next thurs](visit_date)
          On [the 5th](visit_date), with [two](children=2) little ones.
          [04/22](visit_date) if it's not sold out
      adults:
        ask: How many adults?
        type: number
        answers: |
          [me and my wife](adults=2)
          There are [five](adults=5) of us.
          [3](adults=3), plus [4](children=4) kids
          [One](adults=1).
          it's [Clockwork](exhibition) we want to see
      children:
        ask: And how many children?
        type: number
        answers: |
          [none](children=0), thank goodness
          Just [one](children=1), she's six.
          [the twins](children=2)
          We're bringing [three](children=3).
          [5](children=5) and another adult so [3](adults=3) adults
    corrections: |
      It's [three](adults=3) adults, Grandpa's coming.
      no, [sunday](visit_date)
      only [2](children=2) kids not [3](-children)
      We want [Small Wonders](exhibition), not [Clockwork](-exhibition).
      Other way round, [four](adults=4) adults and [one](children=1) child.
      [the 28th](visit_date) instead of [the 27th](-visit_date)
      No, [no children](children=0).
      switch to [Deep Time](exhibition) on [friday](visit_date)
    agreements: |
      Yes, buy them.
      great. can i show them on my phone?
      That's correct, thank you!
      yep
    refusals: |
      No, we'll see what the weather does.
      dont book
    asides: |
      I haven't been since I was at school.
      hang on asking the kids
      Is the whale still there?
      my card's downstairs
      He knows all their Latin names.
  school_visit:
    description: A teacher wants to bring a class.
    requests: |
      I'd like to bring my Year 4s
      We're planning a field trip for the spring term.
      school booking
      My class is studying the Egyptians and I'd love them to see the real thing with your education team.
      [Thirty](pupils=30) pupils from [St Aidan's Primary](school) on [12 March](visit_date).
      class trip for [58](pupils=58) fifth graders
      I teach at [Northfield Academy](school) and want to book the [Fossil Hunters](workshop) session.
      can our school come [the last week of term](visit_date)
      We'd like the [Dig It Up](workshop) workshop for our students.
      I am teacher with [22](pupils=22) students from [Lycée Pasteur](school).
      educational visit [june 3](visit_date), [need the lunch room](lunch_room=yes)
      [Willow Bank Infants](school) would like to arrange an outing to you.
    slots:
      school:
        ask: Which school are you from?
        type: text
        answers: |
          [Lincoln Middle School](school)
          We're [Our Lady of Lourdes](school), in Leeds.
          im at [park view high](school), bringing [45](pupils=45)
          It's [The Grove](school).
          we'd like [Meet a Roman](workshop)
      pupils:
        ask: How many pupils?
        type: number
        answers: |
          [28](pupils=28) on the register
          Two classes, so [sixty-two](pupils=62).
          a small group of [nine](pupils=9)
          [90](pupils=90), on [May 14](visit_date)
          We expect [34](pupils=34).
      visit_date:
        ask: Which date would you like?
        type: text
        answers: |
          The coach is free on [Tuesday 9th](visit_date).
          [october 20](visit_date)
          ideally [the friday before half term](visit_date)
          Could we have [1 July](visit_date)?
          the school's [Hillcrest Elementary](school)
      workshop:
        ask: Which workshop would you like?
        type: text
        answers: |
          [Life in the Blitz](workshop) fits our topic.
          the [mummy wrapping](workshop) one
          [What Is It For](workshop)
          We'll do [Rocks and Volcanoes](workshop), and [we don't need the lunch room](lunch_room=no).
          last year we did [Stone Age Tools](workshop) so that again
      lunch_room:
        ask: Do you need the lunch room?
        type: bool
        answers: |
          [Yes](lunch_room=yes), in case it rains.
          [no, we'll eat in the park](lunch_room=no)
          [We'll be gone by noon](lunch_room=no).
          [please](lunch_room=yes)
          [we do](lunch_room=yes), for all [31](pupils=31)
    corrections: |
      We're [32](pupils=32) now, not [thirty](-pupils).
      no, [13 March](visit_date)
      It's [St Aidan's Junior](school).
      swap [Fossil Hunters](-workshop) for [Bones and Teeth](workshop)
      We [will need the lunch room](lunch_room=yes).
      [May 14](-visit_date) is exam week, go for [May 21](visit_date)
      No, [drop the lunch room](lunch_room=no), and it's [27](pupils=27) children.
      [Parkview High](school), doing [Victorian Schoolroom](workshop)
    agreements: |
      Yes, that's all correct.
      brilliant. do you have a risk assessment i can use?
      Please book it, and thank you.
      confirmed
    refusals: |
      No, the head hasn't signed it off.
      no hold on to that
    asides: |
      bell's about to go
      They're a lively bunch.
      Do the helpers need badges?
      let me look at the register
      The paperwork for trips is unbelievable.
  lost_property:
    description: Report something left behind
    requests: |
      I think I left something at yours
      Has anything been handed in? I came home without one of my things.
      lost and found
      My daughter is inconsolable because she dropped her toy somewhere in your building.
      I left a [green umbrella](item) in the [Egypt gallery](area).
      lost my [reading glasses](item) there [yesterday](visit_date)
      Did anyone find a [child's red mitten](item) on [Sunday](visit_date)?
      forgot my bag in the [cloakroom](area)
      My [sketchbook](item) went missing during my visit. You can reach me on [07700 900478](phone).
      I forget my [camera](item) near the [dinosaur hall](area).
      dropped an [earring](item) somewhere on your second floor, the [coin room](area) maybe
      We were in on [the 29th](visit_date) and mislaid something.
    slots:
      item:
        ask: What did you lose?
        type: text
        answers: |
          A [brown leather wallet](item).
          my [scarf](item), in the [gift shop](area)
          [stuffed rabbit](item)
          It's a [set of house keys](item).
          we were there on [tuesday](visit_date)
      area:
        ask: Where do you think you left it?
        type: text
        answers: |
          Possibly the [Textiles Room](area).
          [lecture theatre](area)
          on a bench in the [great court](area)
          I last had it by the [lockers](area), on [Friday](visit_date).
          it's a [blue water bottle](item)
      visit_date:
        ask: When did you visit?
        type: text
        answers: |
          [This morning](visit_date).
          it was [dec 28](visit_date)
          We came [last Wednesday](visit_date).
          [two days ago](visit_date), my number's [555-0172](phone)
          on [boxing day](visit_date) i think
      phone:
        ask: What number shall we ring if we find it?
        type: text
        answers: |
          [07700 900059](phone)
          Call [01632 960733](phone) and leave a message.
          my cell is [(617) 555-0145](phone)
          It's [+33 6 39 98 12 34](phone), a French number.
          try [07700 900810](phone) after 3
    corrections: |
      It's a [black umbrella](item), not a [green umbrella](-item).
      no, more likely the [mineral gallery](area)
      We came on [Saturday](visit_date), sorry.
      ring [07700 900095](phone) instead
      not the [cloakroom](-area), the [baby change](area), on [monday](visit_date)
      No, [555-0172](-phone) is my old number. It's [555-0127](phone).
      its a [teddy](item) really
      Put [prescription sunglasses](item), lost [Thursday](visit_date).
    agreements: |
      Yes, please have a look.
      thats it. could you post it if it turns up?
      Correct, thank you so much.
      yes
    refusals: |
      No, it was in my coat all along.
      dont worry about it
    asides: |
      I'd lose my head if it weren't attached.
      trying to retrace my steps
      Do you get a lot handed in?
      We had a lovely day otherwise.
      one sec
  change_tickets:
    description: Move booked tickets to a different day or time.
    requests: |
      train strike, can we use our tickets next week instead
      I booked the 10am slot but we can't get there until two.
      change date
      I clicked the wrong Saturday. Could you move us?
      swap my entry time
      We'd like to come a day later than our booking says.
      can my tickets be switched to march
      Please rebook our visit for another day.
  refund_tickets:
    description: Cancel tickets for a refund.
    requests: |
      we cant come, money back please
      I'd like to cancel my booking for Sunday.
      ticket refund
      Our trip's off altogether, so I need to return four admissions.
      booked twice by accident, refund one lot
      I'm ill and won't be able to use my ticket at all. Can I be reimbursed?
      give back my tickets
      Please undo my purchase for the Viking show.
  hours:
    description: When the museum is open.
    requests: |
      open mondays?
      What time is last entry?
      when do you close
      Is there a late night this week?
      are u open on new years day
      How early can we get in?
      opening times
      We land at four. Will you still be open at five?
  admission_prices:
    description: This flow lists prices and concessions.
    requests: |
      is it free
      How much for a pensioner?
      student discount?
      What does a family ticket cost?
      do under 5s pay
      Is the special exhibition extra?
      entry fee
      Are there any days when it's cheaper?
  accessibility:
    description: Access information for disabled visitors.
    requests: |
      is it all step free
      Can we borrow a wheelchair?
      hearing loop?
      My son is autistic. Do you have quiet times?
      are guide dogs allowed
      My mother can't stand for long. Is there seating in the galleries?
      do you have large print labels
      Is there a lift to every floor?
  become_member:
    description: Join as a Friend of the museum.
    requests: |
      we come so often we should get the annual pass
      I'd like to become a Friend.
      membership signup
      Sign me up for a year's unlimited entry.
      want to join as a family member
      How do I enrol in your supporters' scheme?
      buy a season pass
      I'd like to take out a joint membership with my husband.
  offer_object:
    description: The user wants to give an object to the collection.
    requests: |
      would you like my grandfather's uniform
      I have some Roman coins I'd like to donate.
      donate artefact
      We're clearing Mum's house and think her wartime diaries belong with you.
      can i give you a fossil i found
      I'd like to leave my collection of tools to the museum.
      got an old shop sign from the town, yours if you want it
      Who do I speak to about gifting a Victorian dress?
  photography_rules:
    description: Rules on photos and sketching
    requests: |
      can i take pictures
      Is flash permitted?
      tripods allowed?
      I'm an art student. May I draw in the galleries?
      am i ok to shoot video for my vlog
      Are selfie sticks banned?
      camera policy
      Can I photograph things in the paid exhibition too?
unserved: |
  I'd like to volunteer as a guide.
  can we get married in the great hall
  Could a curator identify a bone I found?
  cancel my membership
  I need to see a manuscript in your archive.
  can you post me a poster from the shop
  We'd like to borrow a painting for our own exhibition.
  book a sleepover for my kid's birthday
  Are the dinosaur bones real?
  how do you dust the exhibits
  How many schools come each year?
  I haven't lost anything, don't worry.
  no refund needed, we'll still come
  I don't want to become a member.
