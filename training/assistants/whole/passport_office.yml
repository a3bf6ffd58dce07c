flows:
  renew_passport:
    description: Renew an adult passport.
    requests: |
      Mine runs out in [March](expiry) and I need a fresh one.
      passport renewal
      just noticed my passport expired [last summer](expiry) oops
      I'd like to renew [533180274](passport_no), [fast track](service=fast) if possible.
      My ten years are nearly up.
      renew for [Odile Marchetti-Bain](full_name)
      the airline says i dont have enough months left on it
      Can I get my out-of-date passport replaced by the [normal service](service=standard)?
      my pasport is finish on [12 May](expiry), i need next one
      Hello, this is [Gareth Nwosu](full_name). My passport is due for renewing.
      need an [emergency same day](service=same_day) renewal
      old one is [C0447 1982](passport_no), want to extend it
    slots:
      full_name:
        ask: What is your full name, as it appears in the passport?
        type: text
        answers: |
          It's [Helena Ruth Dombrowski](full_name).
          [yusuf al-karim](full_name)
          printed as [TRAN MINH CHAU](full_name), number [N2290417](passport_no)
          My name is [Patrick O'Hallaran Jr](full_name).
          it ran out in [2025](expiry)
      passport_no:
        ask: What's the number of your current passport?
        type: text
        answers: |
          top right says [910337562](passport_no)
          That would be [LK 604 2219](passport_no).
          [a08812345](passport_no) i think thats a zero
          Number [552017743](passport_no), expiring [9 AUG 27](expiry).
          Here you are: [PB7730021](passport_no)
      expiry:
        ask: When does it expire?
        type: text
        answers: |
          it already did, on [3 november](expiry)
          It's valid until [June 30, 2027](expiry).
          [next week](expiry)!! so i need it [today](service=same_day)
          sometime in [april](expiry)
          I'll take the [regular](service=standard) service.
      service:
        ask: Standard, fast track or same day?
        type: standard|fast|same_day
        answers: |
          [no rush](service=standard)
          The [expedited](service=fast) one, please.
          it'll have to be [same day](service=same_day)
          [Standard](service=standard) is all I can afford.
          [fast track](service=fast), name's [Ines Carvalho](full_name)
    corrections: |
      Upgrade me to [fast track](service=fast).
      no the number is [533180247](passport_no)
      You've left out my middle name: [Gareth Emeka Nwosu](full_name).
      expires [may](expiry) not [march](-expiry)
      It's [Helene Dombrowski](full_name), not [Helena Dombrowski](-full_name).
      [standard](service=standard) will do, and the expiry is [1 Oct](expiry)
      I was reading my wife's! Mine is [910337588](passport_no), ending [February 2028](expiry).
      nope, [same day](service=same_day)
    agreements: |
      Yes, those are my details.
      all good
      Proceed, please. Will I get the old one back?
      yes thank u so much
    refusals: |
      No, I'll do it another time.
      dont send it off
    asides: |
      I looked so young in this picture.
      hold on its in the drawer
      Will the number stay the same?
      what colour are they these days
      I can't believe it's been a decade.
  first_passport:
    description: Apply for an adult's first passport.
    requests: |
      I'm 46 and have never had a passport.
      first time applicant
      just became a citizen, how do i get my passport
      I've never been abroad and now I need the document.
      apply for my very first one
      My husband has never held one and we'd like to start his application.
      never had pasport before, want to make
      turning 19, going overseas for the first time, dont own a passport
  child_passport:
    description: The user wants a passport for someone under 16.
    requests: |
      My baby needs a passport.
      kids passport for [Amara Lindgren](child_name)
      We're taking our son abroad. He was born on [4 June 2021](born).
      apply for a minor
      im the [dad](relation=parent), need travel papers for my little girl
      I'm [legal guardian](relation=guardian) to [Theo Baptiste](child_name) and he needs one for a school trip.
      newborn, born [last tuesday](born), how do we get her one
      Could you start an under-16 application?
      passport for my [grandson](relation=grandparent) pls
      my child [Zainab Qureshi](child_name) born [11/02/2018](born) need passport
      Our toddler's got no documents for the flight.
      one for little [Mateo](child_name), [his other parent agrees](consent=yes)
    slots:
      child_name:
        ask: What is the child's full name?
        type: text
        answers: |
          She's called [Poppy Mae Sutcliffe](child_name).
          [Jun Takeda](child_name)
          his names [oluwaseun david cole](child_name), born [xmas eve 2019](born)
          On the birth certificate it's [River Stone-Abara](child_name).
          im her [mum](relation=parent) btw
      born:
        ask: What is their date of birth?
        type: text
        answers: |
          born on [17th August 2015](born)
          [03/09/2024](born)
          He arrived [October 2nd last year](born).
          its [jan 30 2013](born) and im his [nan](relation=grandparent)
          Her birthday is [5 May 2020](born).
      relation:
        ask: How are you related to the child?
        type: parent|guardian|grandparent
        answers: |
          I'm the [mother](relation=parent).
          [court appointed carer](relation=guardian)
          her [grandpa](relation=grandparent), and [both parents have signed](consent=yes)
          He's [my son](relation=parent).
          The name is [Nell Fairweather](child_name).
      consent:
        ask: Does everyone with parental responsibility agree?
        type: bool
        answers: |
          [Yes, we both do](consent=yes).
          [no, her father wont answer me](consent=no)
          [all agreed](consent=yes)
          [Not exactly](consent=no).
          [of course](consent=yes)
    corrections: |
      Her name's spelt [Amarah Lindgren](child_name).
      no, [4 July 2021](born), not [4 June 2021](-born)
      technically im the [guardian](relation=guardian)
      His mum has just texted, so [we do have consent](consent=yes).
      not [Theo Baptiste](-child_name), full name [Theodore Baptiste](child_name)
      No, I'm the [grandmother](relation=grandparent), and the birthday is [9 March 2017](born).
      [dad hasnt actually agreed](consent=no), sorry
      year's wrong, [11/02/2019](born)
    agreements: |
      Yes, go ahead with it.
      yep thats her
      That's right. Does he need to sign anything himself?
      lovely, thanks for your patience
    refusals: |
      No, I need to talk to his father.
      no stop there
    asides: |
      sorry baby's crying
      Does it matter that we have different surnames?
      she's so excited
      Let me dig out the certificate.
      can i save this and come back
  report_lost:
    description: Report a passport lost or stolen so that it is cancelled.
    requests: |
      My bag was snatched with my passport in it.
      lost passport
      ive turned the house upside down and its gone
      I left it in the seat pocket on the plane.
      someone nicked my passport, cancel it
      It's missing and I'm afraid somebody will use it.
      i am losing my passport yesterday in station
      Burglars took all our travel documents.
  replace_damaged:
    description: Replace a damaged passport
    requests: |
      It went through the washing machine.
      dog chewed my passport
      The photo page is peeling and the border officer warned me.
      torn page need new one
      my toddler drew all over it
      Water damage has made the details unreadable.
      cover is come off from passport
      The chip is cracked. Can you reissue it?
  change_name:
    description: This flow lets users have a passport reissued in a new name.
    requests: |
      I got married and I'm now [Claire Ashworth](new_name).
      name change
      need it to say [Sam Delacroix](new_name) instead of [Samuel Pike](old_name)
      After my [divorce](reason=divorce) I've gone back to my maiden name.
      my ticket has my new surname but the passport has the old
      I have a [deed poll](reason=deed_poll) and want my passport to match.
      update surname on [608114529](passport_no)
      It still shows [Maria Kowalska](old_name), which I no longer use.
      how do i get a different name put on it
      following our [wedding](reason=marriage) we're both [Okoro-Hayes](new_name)
      I don't go by the name in my passport any more.
      i changed name by [court order](reason=deed_poll), now [Arjun Mehra](new_name)
    slots:
      old_name:
        ask: What name is in the passport now?
        type: text
        answers: |
          It says [Bethan Lloyd](old_name).
          was [katarzyna nowak](old_name), now [katarzyna bell](new_name)
          [Robert Smellie](old_name), you can see why
          My former name, [Ana Lucia Ferreira](old_name).
          i want it to read [Jo Winter](new_name)
      new_name:
        ask: What is your new name?
        type: text
        answers: |
          [Imogen Clarke-Osei](new_name)
          I'm [Daniel Rosen](new_name) these days.
          put [mei ling foster](new_name), i [got hitched](reason=marriage)
          Back to [Fiona MacAskill](new_name), thank goodness.
          it should be [Sky Evergreen](new_name) from now on
      reason:
        ask: Why has it changed?
        type: marriage|divorce|deed_poll
        answers: |
          I [married](reason=marriage) in June.
          [we split up and its finalised](reason=divorce)
          did it by [deed poll](reason=deed_poll)
          [Divorce](reason=divorce). The passport is [771902336](passport_no).
          the old name was [Tess Whitlock](old_name)
      passport_no:
        ask: And the passport number?
        type: text
        answers: |
          its [124098871](passport_no)
          The number reads [X55 201 768](passport_no).
          ok got it, [EH3301976](passport_no)
          [800263415](passport_no), issued to [Lars Henning](old_name)
          Should be [g7714420](passport_no).
    corrections: |
      no e on the end, [Clair Ashworth](new_name)
      Other way round: old is [Jo Winter](old_name), new is [Jo Summers](new_name).
      it was a [deed poll](reason=deed_poll) not marriage
      The number's [608114592](passport_no) rather than [608114529](-passport_no).
      No, the current one says [Samuel J Pike](old_name).
      hyphenate it pls, [Katarzyna Nowak-Bell](new_name)
      Reason should be [divorce](reason=divorce), passport [771902363](passport_no).
      not [Daniel Rosen](-new_name), [Daniel Rozen](new_name)
    agreements: |
      Yes, that's how it's spelled.
      go for it
      Correct, thanks. Must I post the original certificate?
      yes! finally
    refusals: |
      No, I'll wait until after the honeymoon.
      leave it as is
    asides: |
      I'm still getting used to the signature.
      so many places to tell
      Can it fit a really long surname?
      one tick
      are my old visas still ok afterwards
  track_application:
    description: Track an application.
    requests: |
      where is my passport, i applied in november
      Has mine been printed yet?
      application status
      It's been seven weeks and I've heard nothing from you.
      did you receive my documents
      Could you check what stage my renewal has reached?
      has it been posted
      i send form long ago, any news?
  withdraw_application:
    description: Withdraw an application already submitted.
    requests: |
      The trip's off, so please stop processing my form.
      cancel my application
      i applied twice by mistake, remove one
      I no longer wish to proceed with what I sent you last month.
      pull my renewal and send my papers back
      Can I retract my daughter's application?
      withdraw pls
      changed my mind about applying, scrap it
  photo_rules:
    description: Explain the requirements for photos.
    requests: |
      can i smile
      Are glasses allowed in the picture?
      photo size
      I wear a hijab. Is that all right for the photograph?
      will a selfie do
      What background do I need to stand against?
      does a baby have to have its eyes open
      how recent must be the foto
  fees:
    description: Passport prices
    requests: |
      How much is a passport these days?
      cost for a child
      is it cheaper online than on paper
      What's the surcharge for the express service?
      do pensioners pay
      I'm budgeting for a family of four. What will it come to?
      price list
      what is fee for renew
  processing_times:
    description: Tell users how long applications are currently taking.
    requests: |
      If I apply today, will it be here by Easter?
      whats the wait at the moment
      turnaround time
      How many weeks should one allow?
      is there a backlog
      Do first passports generally take longer than renewals?
      how fast is fast track
      how early before a trip should people apply
  who_can_countersign:
    description: Who may confirm an applicant's identity. Lists the accepted professions.
    requests: |
      Can my neighbour sign the back of my photo?
      countersignatory rules
      does a teacher count as a referee
      I don't know any professionals. Who else can vouch for me?
      how long must the witness have known me
      Is a relative allowed to confirm who I am?
      who can be guarantor
      would a retired police officer be ok to verify me
unserved: |
  I need a visa for India.
  renew my driving licence
  how do i apply for citizenship
  Can I get a copy of my birth certificate?
  i found a stranger's passport on the bus
  My cat needs a pet passport.
  what jabs do i need for kenya
  Can you take my photo for me?
  which country has the strongest passport
  What's stored on the chip?
  why are passports that size
  It wasn't lost after all, it was in my coat.
  dont withdraw my application
  I'm keeping my name, thanks.
