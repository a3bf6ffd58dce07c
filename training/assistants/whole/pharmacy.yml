flows:
  refill:
    description: Order a repeat of a prescription.
    requests: |
      I'm down to my last three tablets of [ramipril](medicine).
      refill pls
      need more [levothyroxine](medicine), [deliver it](deliver=yes) if you can
      Could you put through the usual repeat for [Agnes Thorburn](patient)?
      running low on my meds
      [2](months=2) months of [metformin 500mg](medicine) please
      My [blue inhaler](medicine) is nearly empty. I'll [pick the new one up](deliver=no).
      time to reorder my pills
      my husband [Karel Novy](patient) need again his [insulin pens](medicine)
      Same as last month, please.
      going away so can i have [three](months=3) months worth of my prescription
      top up [sertraline](medicine) for [jo whitlam](patient)
    slots:
      patient:
        ask: Who is the prescription for?
        type: text
        answers: |
          It's for me, [Desmond Achebe](patient).
          my daughter [lily-rose kemp](patient)
          [Farida Noor](patient)
          name on the label is [W. T. Garrity](patient), its the [warfarin](medicine)
          I'd like it [brought to the house](deliver=yes).
      medicine:
        ask: Which medicine do you need?
        type: text
        answers: |
          the [atorvastatin](medicine)
          The box says [Omeprazole 20 mg](medicine).
          just my [eye drops](medicine), [one](months=1) month
          [lisinopril](medicine)
          [amlodipeen](medicine) or however you spell it
      months:
        ask: How many months' supply?
        type: number
        answers: |
          [One](months=1) is plenty.
          can i get [3](months=3)
          [two](months=2), and [i'll come in for it](deliver=no)
          [6](months=6)
          its for [Ines Carvalho](patient) by the way
      deliver:
        ask: Would you like it delivered?
        type: bool
        answers: |
          [Yes please](deliver=yes), I don't get out much.
          [nah i pass by anyway](deliver=no)
          [if its no trouble](deliver=yes)
          [No](deliver=no), my neighbour will fetch it.
          [sure](deliver=yes), and make it [2](months=2) months
    corrections: |
      No, it's the [10mg bisoprolol](medicine).
      [three](months=3) months not [one](-months)
      Actually [I'll collect](deliver=no).
      its for [Peter Lusk](patient), not [Petra Lusk](-patient)
      not [losartan](-medicine), i was switched to [candesartan](medicine)
      Could you [send it round](deliver=yes) after all, and just [1](months=1) month?
      patient should be my mum, [rukhsana baig](patient)
      Hold on, I want the [steroid cream](medicine), [two](months=2) months of it.
    agreements: |
      Yes, order that.
      thats the one ta
      All correct, thank you. Will it be the same brand?
      yes. does it come in the easy-open bottle?
    refusals: |
      No, I've found another box.
      dont order it
    asides: |
      let me go get the packet
      These names are impossible to spell.
      is the tall pharmacist still there
      Sorry, I type slowly.
      who else can see this chat
  rx_ready:
    description: Find out whether a prescription is ready.
    requests: |
      can i come and get my tablets yet
      The surgery sent it over on Monday. Has it been made up?
      rx status
      I don't want a wasted trip. Is my bag waiting?
      is my script filled
      still no text about my order, whats going on
      How much longer until my antibiotics are done?
      my medicine is prepared already?
  transfer_rx:
    description: This flow lets users move a prescription from one pharmacy to another.
    requests: |
      I've moved house and want to collect from your [Denton](new_pharmacy) branch from now on.
      transfer rx
      bring my [gabapentin](medicine) over from [Corner Chemist](old_pharmacy)
      Can you take over my prescriptions from another store?
      switch me from [high street](old_pharmacy) to [the retail park](new_pharmacy)
      [Bellamy Drug](old_pharmacy) is closing down, so I need my scripts sent to you.
      i want change which pharmacy gets my prescription
      Please have my [Eliquis](medicine) filled at [5th and Pine](new_pharmacy) rather than [Lakeside](old_pharmacy).
      fed up with my current chemist, how do i come to you
      move prescriptions to [oak road](new_pharmacy), dob [4/7/1962](birth_date)
      My [tamoxifen](medicine) is on file at the wrong location. Can it be shifted?
      born [12 March 1990](birth_date), want to nominate a different branch
    slots:
      old_pharmacy:
        ask: Which pharmacy has it at the moment?
        type: text
        answers: |
          It's with [Good Health Pharmacy](old_pharmacy).
          [patel & sons](old_pharmacy)
          at [Market Place](old_pharmacy) now, should go to [Ferry Road](new_pharmacy)
          a little place called [The Medicine Chest](old_pharmacy)
          I want it to end up at [Southgate](new_pharmacy).
      new_pharmacy:
        ask: Which branch should it go to?
        type: text
        answers: |
          your [Albany Avenue](new_pharmacy) store
          Send it to [Headingley](new_pharmacy), please.
          [westfield mall](new_pharmacy)
          [Station Parade](new_pharmacy) is handiest. It's only the [thyroxine](medicine).
          whichever is in [Tempe](new_pharmacy)
      medicine:
        ask: Which medicine is it for?
        type: text
        answers: |
          I take [lamotrigine](medicine).
          [the pill](medicine)
          its for [montelukast chewables](medicine)
          My [HRT patches](medicine), currently at [Rowan's](old_pharmacy).
          [prednisone](medicine), nothing else
      birth_date:
        ask: What is your date of birth?
        type: text
        answers: |
          I was born on [9 June 1954](birth_date).
          [03/22/1987](birth_date)
          dob [1st feb 2001](birth_date)
          It's [October 30, 1975](birth_date), for my sins.
          the drug is [allopurinol](medicine) if that helps
    corrections: |
      No, it's going TO [Ferry Road](new_pharmacy), FROM [Market Place](old_pharmacy).
      birthday is [6 sept 1954](birth_date)
      Make it the [Chapel Allerton](new_pharmacy) branch rather than [Headingley](-new_pharmacy).
      wrong med, [citalopram](medicine)
      They've been renamed [Wellspring Drugs](old_pharmacy), so put that as the old one.
      [5/8/71](birth_date) not [8/5/71](-birth_date)
      It's [hydroxyzine](medicine), not [hydralazine](-medicine)!
      nope, send the [folic acid](medicine) to [uptown](new_pharmacy)
    agreements: |
      Yes, move it over.
      exactly
      Right, thanks. Do I have to tell the old place myself?
      ok yes, do my remaining refills come too?
    refusals: |
      No, I'll stay where I am.
      hold off for now
    asides: |
      why do you need that
      They were ever so rude to me there.
      one min someones at the door
      Will they be offended?
      didnt know you could do this by chat
  cancel_rx:
    description: Stop a prescription order.
    requests: |
      I've been taken off those tablets, so don't make them up.
      cancel my refill
      ordered the cream by accident
      Please put yesterday's request back on the shelf. I shan't need it.
      stop the order for my inhaler
      I asked for a repeat but I have loads left. Can you undo it?
      no longer want that script filled
      pls remove my pending meds order
  stock_check:
    description: Is a product in stock?
    requests: |
      do you have any infant paracetamol
      I've tried three places for my ADHD medication. Have you got it?
      covid tests available?
      Do you carry compression socks?
      is the estrogen gel back in
      Before I drive over, is there any saline spray on the shelf?
      u sell nicotine gum
      still out of amoxicillin liquid?
  drug_price:
    description: Tells the user what a medicine or prescription costs.
    requests: |
      how much is it per item now
      What would ninety days of Crestor be without insurance?
      my copay?
      Is the generic any cheaper?
      price of hayfever tablets
      I'd like to know what I'll owe at the counter.
      what costs this antibiotic
      whats the prescription charge
  interactions:
    description: Ask whether medicines can be taken together.
    requests: |
      can i take ibuprofen with my blood thinners
      Is St John's wort all right alongside the pill?
      interaction check
      I've been given an antibiotic and I'm already on statins. Will they clash?
      ok to mix cold medicine and sertraline
      Do any of my tablets react with each other?
      is safe aspirin together with naproxen
      just started iron, does it interfere w my thyroid meds
  side_effects:
    description: Information on a medicine's side effects
    requests: |
      will these make me drowsy
      I've had a dry cough since starting ramipril. Could that be the cause?
      metformin side efects
      Does this drug make you put on weight?
      what reactions should i watch out for
      is feeling sick normal on the new pills
      What are the unwanted effects of steroids?
      can it give headache this tablet
  update_insurance:
    description: Put new insurance details on the patient's record.
    requests: |
      I've changed jobs and I'm with [Harbor Mutual](insurer) now.
      new insurance card
      my member id changed to [ZKP449120](policy_no)
      You're still billing my old plan. Can I give you the new one?
      add [Evergreen Health](insurer) for [Marcus Bell](patient), id [88-20417](policy_no)
      From [January 1](cover_start) I have different coverage.
      need to update who pays for my meds
      My son [Theo Vance](patient) has gone onto his father's policy.
      switched to [blue prairie](insurer) as of [last week](cover_start)
      i have other insurer now please write it
      Please put policy [H0021873](policy_no) on my file.
      got on [Medicaid](insurer), can u note that
    slots:
      patient:
        ask: Whose record is this for?
        type: text
        answers: |
          Mine. [Loretta Spivey](patient).
          [anh dao](patient)
          its for my dad, [Gustavo Irizarry](patient)
          Look under [Chris Nakamura](patient). The plan is [Summit Care](insurer).
          should be filed as [M. Oduya](patient)
      insurer:
        ask: Who is the new insurer?
        type: text
        answers: |
          They're called [First Light Health](insurer).
          [tricare](insurer)
          we went with [Keystone Family Plan](insurer), since [november](cover_start)
          card says [UnityRx](insurer)
          The ID on it is [W7710342](policy_no).
      policy_no:
        ask: What is the member ID?
        type: text
        answers: |
          [JQD 550 918 22](policy_no)
          I see [0049-7713](policy_no) on the front.
          id is [a88213x](policy_no)
          That's [MBR60415](policy_no), effective [March 1st](cover_start).
          ok here goes, [91177402-01](policy_no)
      cover_start:
        ask: When does the cover begin?
        type: text
        answers: |
          It kicked in on [Monday](cover_start).
          [2/1](cover_start)
          not until [the 15th](cover_start)
          began [the first of the year](cover_start) i think
          this is for my wife, [Dana Kessler](patient)
    corrections: |
      The ID is [W7710324](policy_no), not [W7710342](-policy_no).
      no it starts [april 1](cover_start)
      Insurer should be [Summit Care Plus](insurer).
      put it on [Eli Kessler](patient) instead of [Dana Kessler](-patient)
      oops that was the old card. [northstar](insurer), [NS30981](policy_no)
      Not [June](-cover_start). [July](cover_start).
      my name has two t's, [Annette Roy](patient)
      No, it's [Pinewood Benefits](insurer) from [today](cover_start).
    agreements: |
      Yes, save it.
      you got it
      That's right, thanks. Should I bring the card next time?
      yes, and does that wipe the old one?
    refusals: |
      No, don't change anything yet.
      thats not right
    asides: |
      there are like five numbers on this card
      Insurance is such a headache.
      is the group number the same thing?
      Let me get my purse.
      the print is tiny
  hours:
    description: Give branch opening hours.
    requests: |
      are you open now
      What time does the counter close tonight?
      sunday hours
      Do you shut for lunch?
      i get off work at 7, will anyone still be there
      Is the dispensary working on the bank holiday?
      when u open tmrw
      how late can i come by
  dispose:
    description: The user wants to get rid of unused medicines or needles safely.
    requests: |
      what do i do with expired pills
      My late mother left a cupboard full of medication. Will you take it?
      sharps bin is full
      Can I bring back tablets I never used?
      drug take back
      I don't want to flush these old painkillers. Where should they go?
      how to throw away used needles
      got a bag of out of date syrup to get rid of
  text_alerts:
    description: Turn text notifications on or off.
    requests: |
      stop texting me
      I'd like an SMS whenever something is ready to collect.
      turn on notifications
      You send far too many messages to my phone.
      opt out of sms
      How do I sign up for the texts?
      can u switch my alerts back on
      i not want more messages on mobile
unserved: |
  do you do passport photos
  I want to return a hairdryer.
  can you prescribe me antibiotics
  How many points are on my loyalty card?
  order me a new pair of glasses
  I'd like to complain about the queue this morning.
  transfer my gift card balance
  Do you take work experience students?
  Why are prescription bottles amber?
  who comes up with drug names
  how long does it take to train as a pharmacist
  don't cancel my order, I do still want it
  My insurance is the same as ever, no need to touch it.
  i dont need a refill just saying hi
