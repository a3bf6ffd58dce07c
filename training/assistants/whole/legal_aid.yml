flows:
  check_eligibility:
    description: Find out whether the user qualifies for free legal help.
    requests: |
      Would I qualify?
      i make [1400](income=1400) a month, is that too much for legal aid
      means test
      I'm [on Universal Credit](on_benefits=yes). Does that entitle me to a free lawyer?
      got [3000](savings=3000) in the bank, does that rule me out
      Before I fill anything in, can you tell me if I'm likely to be accepted?
      am i poor enough for this
      Single mum, [two](dependants=2) kids, [no savings](savings=0). Am I eligible?
      i can have free lawyer or no? my money is [900](income=900) per month
      Do I meet the financial criteria?
      eligibility check, [not on any benefits](on_benefits=no)
      I support [four](dependants=4) people and wonder if I'd get it.
    slots:
      income:
        ask: What is your monthly income?
        type: number
        answers: |
          around [1,150](income=1150) after tax
          [Nothing](income=0) at present.
          it varies but call it [eight hundred](income=800)
          I bring home [2100](income=2100) and have [three](dependants=3) children.
          $[1675](income=1675)
      savings:
        ask: How much do you have in savings?
        type: number
        answers: |
          [not a penny](savings=0)
          There's [five thousand](savings=5000) put by for my funeral.
          about [260](savings=260)
          [7,900](savings=7900), and [I get Pension Credit](on_benefits=yes).
          i earn [1300](income=1300) though
      dependants:
        ask: How many people depend on you?
        type: number
        answers: |
          [just my daughter](dependants=1)
          [Nobody](dependants=0), I live alone.
          [5](dependants=5) incl my mother
          I've [two](dependants=2) boys.
          theres [3](dependants=3) of them
      on_benefits:
        ask: Do you receive any means-tested benefits?
        type: bool
        answers: |
          [yes, SNAP](on_benefits=yes)
          [I've never claimed anything](on_benefits=no).
          [i do](on_benefits=yes)
          [No, they turned me down](on_benefits=no).
          My savings are [400](savings=400), I forgot to say.
    corrections: |
      income's [1250](income=1250), not [1400](-income)
      No, [three](dependants=3) dependants.
      [i do get income support](on_benefits=yes)
      The savings are down to [1,800](savings=1800) now.
      [my benefits stopped](on_benefits=no) and i earn [1600](income=1600)
      I said [3000](-savings), but it's [300](savings=300).
      no only [one](dependants=1), the other's left home
      Put [950](income=950) a month and [zero](savings=0) saved.
    agreements: |
      Yes, check it.
      thats right
      Those are the figures. Will I have to prove them?
      yes, thank you for explaining
    refusals: |
      No, I'd rather not.
      stop pls
    asides: |
      I hate talking about money.
      is this confidential
      let me open my banking app
      Does my partner's money count?
      never needed a lawyer in my life
  apply_for_aid:
    description: Apply for legal aid for a case.
    requests: |
      I want to apply for funding for my [custody case](matter=family).
      legal aid application
      ive been [charged with shoplifting](matter=criminal), in court on [the 12th](hearing), sign me up
      My name is [Dolores Quintero](applicant) and I'd like to put in for aid.
      I've been told I qualify, so let's do the form.
      need my [asylum appeal](matter=immigration) funded
      [Apex Recovery](other_party) is [suing me over a loan](matter=debt) and I want to apply.
      start a new claim for help with legal costs
      i want make application, my court is [3 March](hearing)
      Please open a funding request for [Kieran Moss](applicant).
      where do i sign to get my lawyer paid for
      Applying for help in a dispute with [my ex-husband](other_party).
    slots:
      applicant:
        ask: What's your full name?
        type: text
        answers: |
          [Abdirahman Warsame](applicant)
          I am [Patricia Anne Loxley](applicant).
          its [jade mcnulty](applicant), its a [divorce](matter=family)
          My legal name is [Oleksandr Hrytsenko](applicant).
          im up against [the county](other_party)
      matter:
        ask: Is it a family, criminal, immigration or debt matter?
        type: family|criminal|immigration|debt
        answers: |
          its about [seeing my kids](matter=family)
          I've been [accused of assault](matter=criminal).
          [deportation](matter=immigration), hearing is [next friday](hearing)
          [Money I owe](matter=debt) to [Lendwell Finance](other_party).
          [criminal](matter=criminal) i suppose
      other_party:
        ask: Who is on the other side?
        type: text
        answers: |
          [the Home Office](other_party)
          My former partner, [Craig Dunstable](other_party).
          a company, [First Rate Credit](other_party)
          It says [the State of Ohio](other_party) on the papers.
          all i know is its listed for [feb 8](hearing)
      hearing:
        ask: When is your next hearing?
        type: text
        answers: |
          [tomorrow at 10](hearing)
          It's been set for [21 April](hearing).
          in [three weeks](hearing)
          The summons says [Monday, January 25](hearing).
          on [the 4th](hearing), im panicking
      summary:
        ask: Briefly, what is the case about?
        type: prose
        answers: |
          She's moved two hundred miles away and won't let me see the boys.
          they say i took it but i had a receipt
          my visa was refuse and i cannot go back, is dangerous
          A lender is taking me to court over money that I already repaid.
          long story, mainly a restraining order
    corrections: |
      The hearing's on [the 21st](hearing), not [the 12th](-hearing).
      no its a [debt](matter=debt) case
      It's [Dolores Quintero Vega](applicant) in full.
      other side is [Apex Legal Ltd](other_party)
      Not [Kieran Moss](-applicant), that's my son. I'm [Sheila Moss](applicant).
      [immigration](matter=immigration), and its been moved to [may 5](hearing)
      No, against [Lendwell Group](other_party) rather than [Lendwell Finance](-other_party).
      court date [this thursday](hearing) sorry
    agreements: |
      Yes, submit it.
      yes all true
      Please do. Will it be decided before my hearing?
      ok thank you, god bless
    refusals: |
      No, I want to read it over first.
      dont send it
    asides: |
      I don't understand half these words.
      will the other side find out
      Sorry, I need a moment.
      the papers are in my bag, wait
      My English is not so good, is ok?
  application_progress:
    description: Check on an application
    requests: |
      Has my funding been granted?
      any decision yet
      i applied a month ago and court is getting close
      Did you get the bank statements I sent in?
      status of my legal aid
      Is my certificate issued?
      still waiting to hear if im approved
      what happen with my form
  appeal_refusal:
    description: The user was refused legal aid and wants the decision reviewed.
    requests: |
      You turned me down and I think that's wrong.
      appeal refusal
      you counted my income twice, look again
      I'd like someone independent to review the rejection.
      denied, how do i fight it
      Please reconsider your decision not to fund me.
      letter say no but i not agree
      challenge the legal aid decision
  find_solicitor:
    description: This flow lets users find a legal aid lawyer nearby.
    requests: |
      Who does legal aid work in [Wolverhampton](town)?
      find a lawyer
      need a [family](matter=family) solicitor near me
      Is there an attorney who speaks [Spanish](language)?
      list of firms around [Fresno](town) for [criminal defence](matter=criminal)
      I've got the funding but nobody to represent me.
      i look for advocate who speak [Tigrinya](language)
      Can you point me to an [immigration](matter=immigration) specialist?
      solicitors near [LS9](town), must have [wheelchair access](step_free=yes)
      Which local practices take your clients?
      who can i go see about my [debts](matter=debt)
      names of lawyers pls
    slots:
      town:
        ask: Which town or area?
        type: text
        answers: |
          I'm in [Merthyr Tydfil](town).
          [the bronx](town)
          anywhere near [Luton](town), [Urdu](language) speaking ideally
          I can get the bus to [King's Lynn](town).
          its for a [visa problem](matter=immigration)
      matter:
        ask: What area of law?
        type: family|criminal|immigration|debt
        answers: |
          [child contact](matter=family)
          I've been [arrested and bailed](matter=criminal).
          [bankruptcy](matter=debt) stuff
          [Asylum](matter=immigration), in [Croydon](town).
          its [family](matter=family) law
      language:
        ask: Which language would you like to use?
        type: text
        answers: |
          [English](language) is fine
          I'm more comfortable in [Polish](language).
          [haitian creole](language) if possible
          My mother only has [Cantonese](language), and [she can't do stairs](step_free=yes).
          [British Sign Language](language)
      step_free:
        ask: Do you need step-free access?
        type: bool
        answers: |
          [Yes, I use a walker](step_free=yes).
          [no im fine with stairs](step_free=no)
          [it would help](step_free=yes)
          [Not needed](step_free=no).
          somewhere in [Dundee](town) would be best
    corrections: |
      try [Walsall](town) instead of [Wolverhampton](-town)
      No, it's a [criminal](matter=criminal) matter.
      [Portuguese](language), not [Spanish](-language)
      I [do need level access](step_free=yes), actually.
      [debt](matter=debt) and in [Clovis](town)
      No, [Amharic](language) would be better.
      [stairs are ok](step_free=no) if it gives more choice
      Search [Leeds city centre](town), in [English](language).
    agreements: |
      Yes, search.
      yep go
      That's it. Do I ring them myself?
      yes please, thanks a million
    refusals: |
      No, a friend has just given me a name.
      no dont
    asides: |
      I've rung six already.
      are they as good as paid ones
      just a sec, getting a pen
      Is a solicitor the same as a barrister?
      i dont drive
  change_solicitor:
    description: Transfer a funded case to a different lawyer.
    requests: |
      My solicitor never returns my calls and I want a different one.
      switch lawyer
      can i sack my attorney and keep the funding
      The firm handling my case is closing. Move my certificate, please.
      ive lost all trust in her, transfer me
      I'd like another practice to take over.
      i want other lawyer, this one not listen
      change representation
  report_change:
    description: Report a change in income or circumstances
    requests: |
      I've started a job since you granted my aid.
      income changed
      my partner moved in, do i have to tell you
      I've inherited some money and should declare it.
      my benefits stopped, update my file
      I need to let you know that my finances are different now.
      now i earn less than in application
      change of circumstances
  pay_contribution:
    description: Pay a contribution towards legal costs.
    requests: |
      I'd like to make this month's payment.
      pay contribution
      letter says i owe 85 towards my case, can i do it by card
      Where do I send my share?
      missed last instalment, want to catch up now
      Let me settle my part of the costs.
      i pay my portion today
      take my monthly 40
  faq_repay:
    description: Explain whether legal aid has to be paid back.
    requests: |
      Is it a loan or a gift?
      do i have to pay it back if i win
      statutory charge?
      Could you take the costs out of my settlement?
      will i get a bill at the end
      If I'm found guilty, must I refund you?
      is really free or i return money later
      can you put a claim on my house afterwards
  faq_case_types:
    description: Which kinds of case are funded.
    requests: |
      Does legal aid extend to divorce?
      what sort of cases do you fund
      is libel covered
      Are inquests within the scheme?
      do you do small claims
      Which areas of law are excluded?
      motoring offences in scope?
      for which problems is legal aid
  documents_needed:
    description: List the evidence an applicant must provide.
    requests: |
      What paperwork do I need?
      how many bank statements
      do you need ID
      I'm gathering my things. What proof should I include?
      evidence checklist
      Are photocopies acceptable?
      which papers i must bring
      what counts as proof of income if im paid cash
  withdraw_aid:
    description: End legal aid for a case.
    requests: |
      We've reconciled, so I don't need the funding.
      cancel my legal aid
      im going private, close my certificate
      I've dropped the case. Please end the support.
      withdraw my application
      I'll represent myself, so you can stop paying.
      no more need the aid
      discharge my funding
unserved: |
  Will I win my case?
  write my will
  can you notarise a document
  I need to get out of jury service.
  change my court date
  Can you post bail for my brother?
  pay my speeding fine
  I'm a law student looking for a placement.
  why do judges wear wigs
  How much do legal aid lawyers earn?
  when did legal aid start
  I'm happy with my solicitor, no change needed.
  im not going to appeal
  Nothing's changed since I last wrote.
