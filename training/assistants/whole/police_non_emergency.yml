flows:
  report_theft:
    description: Report something stolen.
    requests: |
      Someone took my [bike](item) from [outside the leisure centre](place).
      report a theft
      my [phone](item) got lifted [last night](when)
      I came back and the lock was cut and it was gone.
      [parcel](item) stolen off the porch, [got it on camera](cctv=yes)
      I've had my pocket picked at [Borough Fair](place).
      thieves got in the shed on [tuesday](when) and had the [mower](item)
      A [laptop](item) worth [900](worth=900) pounds has been pinched.
      somebody steal my things
      ive been robbed, not hurt, theyre long gone
      I'd like to file a report for stolen property.
      [tools](item) nicked, about [1500](worth=1500) worth
    slots:
      item:
        ask: What was taken?
        type: text
        answers: |
          My [brown leather satchel](item).
          [patio heater and two gas bottles](item)
          a [kids scooter](item), from [the park gates](place)
          They got my late wife's [locket](item).
          it was [around 3 this afternoon](when)
      place:
        ask: Where did it happen?
        type: text
        answers: |
          at [the number 12 bus stop](place)
          In [the changing room at Hillcrest Pool](place).
          [48 Garner Street](place), my front garden
          It was on [platform 2](place), [Friday evening](when).
          somewhere along [market row](place)
      when:
        ask: When was this?
        type: text
        answers: |
          [between 9 and 11 yesterday](when)
          On [the 30th of December](when).
          must have been [overnight](when)
          [An hour ago](when). It cost me [350](worth=350).
          i noticed [sunday lunchtime](when)
      worth:
        ask: About how much is it worth?
        type: number
        answers: |
          maybe [eighty](worth=80) quid
          It was [1,100](worth=1100) new.
          [45](worth=45), its the principle
          Around [two hundred](worth=200), and [there's no footage](cctv=no).
          what they took was a [drone](item)
      cctv:
        ask: Is there any CCTV?
        type: bool
        answers: |
          [my doorbell caught it](cctv=yes)
          [None that I could see](cctv=no).
          [yes the shop opposite has one](cctv=yes)
          [The camera was broken](cctv=no), typically.
          [no](cctv=no)
    corrections: |
      It was [Monday](when), not [Tuesday](-when).
      no, an [electric bike](item)
      value's more like [1200](worth=1200)
      My neighbour says [she does have video](cctv=yes).
      not [platform 2](-place), [the ticket hall](place)
      Put [tablet](item) rather than [laptop](-item), and [400](worth=400).
      no it was at [Gorse Lane car park](place), [about 6pm](when)
      [theres no cctv](cctv=no) after all
    agreements: |
      Yes, that's my report.
      all true
      Correct. Will an officer ring me?
      yes thanks, not holding my breath
    refusals: |
      No, wait, my son had borrowed it.
      dont file it
    asides: |
      I feel so stupid.
      do people ever get stuff back
      hold on ill find the serial number
      Should I avoid touching anything?
      it was broad daylight as well
  report_damage:
    description: Report vandalism or other deliberate damage
    requests: |
      Someone has sprayed graffiti on our wall.
      brick through my window overnight
      vandalism
      Our fence was kicked in on purpose while we were out.
      kids smashed up the bus shelter last week
      The shop's shutters have been covered in paint.
      somebody break my gate for no reason
      they glued my locks, i want it recorded
  report_antisocial:
    description: The user wants to report ongoing antisocial behaviour.
    requests: |
      A gang hangs about at [the precinct](place) [every night](usual_time) intimidating people.
      asb report
      people [drinking and shouting](behaviour=drinking) in [Jubilee Gardens](place) again
      I think there's [dealing](behaviour=drugs) going on in our stairwell.
      youths keep [setting off rockets](behaviour=fireworks) [after dark](usual_time)
      We're fed up with the rowdy lot on our corner.
      id like to complain about a nuisance group
      They [ride dirt bikes](behaviour=motorbikes) across [the playing field](place) most days.
      bad boys make trouble near my house all the time
      loitering and abuse outside [Costless Wines](place)
      It's not an emergency, but the disorder on our estate is getting worse.
      same troublemakers on [friday nights](usual_time), [you can ring me about it](contact_ok=yes)
    slots:
      behaviour:
        ask: Is it drinking, drugs, fireworks or motorbikes?
        type: drinking|drugs|fireworks|motorbikes
        answers: |
          mainly [booze](behaviour=drinking)
          They're [smoking and selling weed](behaviour=drugs).
          [bangers](behaviour=fireworks), in [the underpass](place)
          It's the [scramblers](behaviour=motorbikes), up and down.
          its always [around midnight](usual_time)
      place:
        ask: Where does it happen?
        type: text
        answers: |
          [behind the garages on Tern Road](place)
          Mostly in [St Luke's churchyard](place).
          at [the skate park](place), [after school](usual_time)
          The [lobby of Nelson Tower](place).
          [9th and pine](place)
      usual_time:
        ask: When does it usually happen?
        type: text
        answers: |
          [weekends](usual_time) mostly
          From [about ten until two in the morning](usual_time).
          pretty much [all day](usual_time)
          It tends to be [Thursday evenings](usual_time).
          [please dont contact me](contact_ok=no) about this
      contact_ok:
        ask: May an officer contact you?
        type: bool
        answers: |
          [Yes, but not in uniform](contact_ok=yes).
          [id rather stay anonymous](contact_ok=no)
          [sure](contact_ok=yes)
          [No, I'm scared they'd find out](contact_ok=no).
          [by phone is fine](contact_ok=yes)
    corrections: |
      It's really more [drugs](behaviour=drugs) than drink.
      no, [Jubilee Square](place)
      on reflection [dont call me](contact_ok=no)
      Not [every night](-usual_time), just [Saturdays](usual_time).
      theyve moved from [the precinct](-place) to [the library steps](place)
      [You can get in touch](contact_ok=yes), and make the time [early evening](usual_time).
      no its [mopeds](behaviour=motorbikes) on [the towpath](place)
      time should be [2 to 4am](usual_time)
    agreements: |
      Yes, pass it on.
      thats about it yes
      Please do. Will there be more patrols?
      yeah, thanks for taking it seriously
    refusals: |
      No, I don't want any comeback.
      scrap it
    asides: |
      This used to be such a quiet area.
      should i keep a diary of it
      I don't like to make a fuss.
      wait someones at the door
      Am I the only one who's said anything?
  report_scam:
    description: Report fraud or a scam.
    requests: |
      I paid for tickets online and the seller vanished.
      been scammed
      a man rang pretending to be my bank and i gave him money
      My elderly father was conned by fake roofers.
      someone opened credit in my name
      I'd like to report a phishing text that cost me 300.
      fraud
      person on internet trick me to send money
  lost_property:
    description: Log something the user has lost. We check it against items handed in.
    requests: |
      I dropped my [wallet](item) somewhere in [the town centre](place).
      lost property
      has anyone handed in a [set of keys](item)
      I mislaid something on [Saturday](when) and hope an honest person found it.
      left my [camera bag](item) on a bench in [Queen's Park](place)
      My [hearing aid](item) must have fallen out [this morning](when).
      not stolen, just lost, can you keep a note
      i am lose my [ring](item), call me [07700 900275](phone) if found
      I need to register a missing belonging.
      cant find my [glasses](item) since the parade
      Could you check your found box for something of mine?
      lost a [rucksack](item) [yesterday](when) near [the pier](place)
    slots:
      item:
        ask: What have you lost?
        type: text
        answers: |
          A [silver charm bracelet](item).
          my [work lanyard](item), around [the bus station](place)
          [blue folder of drawings](item)
          It's only a [teddy bear](item), but she can't sleep without it.
          it went missing [friday night](when)
      place:
        ask: Where do you think you lost it?
        type: text
        answers: |
          possibly [the beach](place)
          Somewhere between [the station and Mill Road](place).
          at [Greenacre shopping centre](place) on [the 27th](when)
          I last had it in [the square](place).
          its a [walking stick](item)
      when:
        ask: When did you last have it?
        type: text
        answers: |
          [about noon](when)
          I definitely had it on [Wednesday](when).
          [3 days ago](when) maybe
          It was [New Year's Eve](when), so who knows.
          round [8.15 tonight](when)
      phone:
        ask: What number can we reach you on?
        type: text
        answers: |
          [07700 900832](phone)
          Try the house, [01632 960115](phone).
          my cell is [716-555-0109](phone)
          use my mums [07700900460](phone)
          You can leave a message on [020 7946 0388](phone).
    corrections: |
      It's a [purse](item), strictly, not a [wallet](-item).
      no, [sunday](when)
      number is [07700 900257](phone)
      Now I think, it was in [the covered market](place).
      not [the pier](-place), [the promenade](place), [around 4](when)
      Ring [716-555-0190](phone) instead of [716-555-0109](-phone).
      add the colour, [green rucksack](item)
      No: [Thursday](when), at [the ice rink](place).
    agreements: |
      Yes, please log it.
      yep
      That's right. How long do you keep things?
      correct, thanks, fingers crossed
    refusals: |
      No, it's just turned up!
      no dont worry
    asides: |
      I'd lose my head if it weren't attached.
      retracing my steps now
      Can I offer a reward?
      sorry bad signal
      It was a present from my sister.
  found_property:
    description: Hand in something found
    requests: |
      I've picked up someone's wallet in the street.
      found a phone
      theres a bag been left in my garden, not mine
      What should I do with a ring I came across on the beach?
      want to hand in some keys
      My son found a roll of banknotes.
      i find passport of other person
      someone's dropped their bank card and ive got it
  case_update:
    description: This flow lets users ask about progress on a crime already reported.
    requests: |
      Has anything happened about my burglary?
      update on my case
      reported an assault in november and heard nothing
      Have you arrested anyone yet?
      is the investigation still open
      I'd like to know where things stand with my report.
      did the officer look at the footage i sent
      any news for my complaint about stolen bike
  add_evidence:
    description: Add information or evidence to an existing report.
    requests: |
      I've remembered something else since I gave my statement.
      upload cctv for my case
      found the serial number of the stolen laptop, can you add it
      My neighbour has photos that should go on the file.
      more things are missing than i first told you
      Where do I send screenshots for the report I made?
      extra info for existing report
      i have new witness name for my case
  crime_reference:
    description: Resend a crime reference number.
    requests: |
      My insurer wants the crime number and I've lost it.
      whats my case number
      crime ref pls
      I reported it last week but never wrote down the reference.
      can you text me the incident number again
      The officer gave me a card with a code on it, which has gone through the wash.
      need report number
      i forget number of my report
  station_hours:
    description: Where and when police front desks are open
    requests: |
      Where's my nearest police station?
      is the front desk open sunday
      station opening times
      I want to speak to someone face to face. Where do I go?
      what time does the precinct close
      Is the counter at Northgate staffed at night?
      address of police office please
      can i walk in somewhere today
  police_certificate:
    description: Apply for a criminal record certificate.
    requests: |
      I need proof I have no convictions for a visa.
      background check on myself
      police clearance
      The embassy is asking for a certificate of good conduct.
      how do i get a copy of my record
      Can you issue a letter saying I'm clean?
      paper of no criminal history please
      apply for a disclosure certificate
  complain_about_officer:
    description: Make a complaint about police conduct.
    requests: |
      One of your officers was extremely rude to my mother.
      complaint against police
      i was searched for no reason and want it looked into
      Who do I go to about a constable's behaviour?
      cop shoved me and wouldnt give his badge number
      I'm unhappy with how your staff treated me in custody.
      report misconduct
      policeman was not respect me
unserved: |
  How do I join the police?
  renew my shotgun licence
  i want to pay a fine
  Can an officer give a talk at our school?
  report a broken street lamp
  I need a lawyer.
  when are visiting hours at the prison
  Can I buy unclaimed bikes from you?
  what gets stolen the most
  Why are police called bobbies?
  how do sniffer dogs get trained
  I don't want to report anything, thanks.
  no complaints, the officer was lovely
  nothing was stolen, i was just wondering who this was
