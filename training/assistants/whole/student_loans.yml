flows:
  apply_loan:
    description: Apply for student finance for a course.
    requests: |
      I've got a place at [Northmoor University](school) and need funding.
      apply for a loan
      starting [nursing](course) in [september](starts), how do i get the money
      I can't pay the tuition myself. Can I borrow it?
      student finance for [part time](study_mode=part_time) [Law](course)
      I'd like to put in my application for next year.
      need a loan for my masters at [Lakeview Tech](school)
      Going back to study at forty and want to apply.
      i am accept to [Royal College of Textiles](school), need loan from [January 2028](starts)
      new application
      Please start a request for a [full-time](study_mode=full_time) degree in [Marine Biology](course).
      off to uni!! sign me up for the loan thing
    slots:
      school:
        ask: Where will you be studying?
        type: text
        answers: |
          At [the University of East Mercia](school).
          [cedar falls community college](school)
          my firm choice is [St Brendan's](school), for [History](course)
          I've accepted [Open Learning Institute](school), [part-time](study_mode=part_time).
          the course is [civil engineering](course)
      course:
        ask: Which course?
        type: text
        answers: |
          [BSc Computer Science](course)
          I'll be reading [Politics, Philosophy and Economics](course).
          its called [Art in the Community](course)
          [midwifery](course), from [feb](starts)
          A foundation year in [Sport and Exercise](course).
      starts:
        ask: When does it start?
        type: text
        answers: |
          [this fall](starts)
          Term begins on [27 September](starts).
          in [october](starts) i think
          Induction is [Jan 18](starts).
          It's [full time](study_mode=full_time), by the way.
      study_mode:
        ask: Full-time or part-time?
        type: full_time|part_time
        answers: |
          [full](study_mode=full_time)
          [Two evenings a week](study_mode=part_time).
          [part time](study_mode=part_time) around my kids
          It's [five days a week](study_mode=full_time).
          [FT](study_mode=full_time), starting [august 30](starts)
      living_costs:
        ask: Do you also want a loan for living costs?
        type: bool
        answers: |
          [yes the max](living_costs=yes)
          [No, tuition only](living_costs=no).
          [id starve otherwise](living_costs=yes)
          [I'm staying with my parents, so no](living_costs=no).
          [Please](living_costs=yes).
    corrections: |
      It's [Northmoor Metropolitan](school), not [Northmoor University](-school).
      no, [mental health nursing](course)
      [add the maintenance loan](living_costs=yes) too
      I'm going [part-time](study_mode=part_time) now.
      starts [october](starts) not [september](-starts)
      I got in through clearing: [Westbay College](school), [Geography](course).
      [just the fees](living_costs=no) and [full time](study_mode=full_time)
      No, the course is [Criminology](course) rather than [Law](-course).
    agreements: |
      Yes, submit my application.
      yep all good
      That's right. Do my parents have to fill anything in?
      yes!! thank you
    refusals: |
      No, I might take a gap year.
      dont submit
    asides: |
      first in my family to go
      Let me check my offer letter.
      is it bad that ive left it this late
      The debt scares me a bit.
      mum's reading over my shoulder
  application_status:
    description: Status of an application
    requests: |
      Has my finance been approved?
      still says processing
      did you get my dad's income evidence
      I applied in May and haven't had a decision.
      application update pls
      Is there anything holding up my form?
      my loan is accept or no
      where's my application at
  disbursement_dates:
    description: Tell students when loan instalments are paid to them.
    requests: |
      When does my loan drop?
      next instalment date
      what day do i get the spring money
      I'm down to my last tenner. When's the next lot due in?
      disbursement schedule
      When will you pay my university?
      which date money come to me
      is it paid before term starts
  loan_balance:
    description: Show how much is owed.
    requests: |
      How much do I owe?
      balance
      go on then, whats the damage after four years
      I graduated in 2015 and have never looked at the total.
      how much left to repay
      Could you give me my outstanding amount?
      what is my total debt
      am i nearly paid off
  extra_repayment:
    description: Make a voluntary repayment.
    requests: |
      I'd like to pay 2,000 off.
      make a payment
      want to clear the whole thing today
      My gran left me some money and I'm putting it on the loan.
      pay extra
      Can I send a lump sum by card?
      i want return some of loan early
      chuck 100 at my balance
  defer_repayments:
    description: This flow lets borrowers pause repayments for a while.
    requests: |
      I'm [between jobs](why=unemployed) and can't keep up the payments.
      deferment
      pause my loan for [6](months=6) months
      I'm [going back for a PhD](why=study) in [October](pause_from), so can repayments wait?
      need a break from paying, ref [SL-4471902](ref)
      Could you suspend collections from [next month](pause_from)?
      [too ill to work](why=illness), put it on hold
      Is forbearance possible? I'd need about [a year](months=12).
      i cannot pay now, please stop for [three](months=3) month
      freeze repayments
      I'd like to postpone what I owe until things pick up.
      skip payments from [june](pause_from), account [880 4412 907](ref)
    slots:
      ref:
        ask: What's your customer reference?
        type: text
        answers: |
          [30177 45219](ref)
          I think it's [SL-0098213](ref).
          crn is [66120094471](ref), need [4](months=4) months
          The letter has [B77-20931](ref) on it.
          not sure, im [out of work](why=unemployed) is the thing
      why:
        ask: Is it because of unemployment, study or illness?
        type: unemployed|study|illness
        answers: |
          [got let go](why=unemployed)
          I'm [starting a master's](why=study).
          [health reasons](why=illness), since my accident
          [Still job hunting](why=unemployed), so from [now](pause_from).
          [grad school](why=study)
      pause_from:
        ask: When should the pause begin?
        type: text
        answers: |
          from [the 1st](pause_from)
          [February](pause_from), for [nine](months=9) months.
          [right now](pause_from) honestly
          Begin with [the March payment](pause_from).
          My reference is [SL-7710054](ref).
      months:
        ask: For how many months?
        type: number
        answers: |
          [two](months=2) should do
          The course lasts [36](months=36).
          [half a year](months=6)
          I'd ask for [eight](months=8), to be safe.
          maybe [5](months=5)
    corrections: |
      [12](months=12) rather than [6](-months)
      No, begin in [September](pause_from).
      its [illness](why=illness), not unemployment
      Reference is [SL-4471920](ref).
      from [may](pause_from) not [june](-pause_from), for [4](months=4)
      The reason is that I'm [studying again](why=study).
      no use [880 4412 970](ref)
      Just [one](months=1) month, on reflection.
    agreements: |
      Yes, pause them.
      ok
      Correct. Does interest still build up?
      yes thanks, huge help
    refusals: |
      No, I'll keep paying.
      no dont pause
    asides: |
      so much for a degree getting you a job
      Will it hurt my credit rating?
      one sec looking for the email
      I've sent out eighty applications.
      can i restart whenever
  change_course:
    description: The user is moving to another course or institution.
    requests: |
      I'm switching from [Physics](old_course) to [Maths](course).
      changed course
      transferring to [Harbourside University](school) in [January](starts)
      I hate my degree and have been offered a place on a different one. Does my loan follow?
      dropped [economics](old_course), doing [graphic design](course) now
      I need to tell you that I've moved colleges.
      new major is [Anthropology](course)
      Please update my funding, as I'm no longer on [Dentistry Foundation](old_course) but another programme.
      i change my university to [Polytechnic of the West](school)
      swap my loan over to my new degree
      From [next semester](starts) I'll be on a different programme.
      course transfer
    slots:
      old_course:
        ask: Which course are you leaving?
        type: text
        answers: |
          I was doing [Chemical Engineering](old_course).
          [french and german](old_course)
          leaving [Accounting](old_course) for [Drama](course)
          It was [BA Fine Art](old_course), sadly.
          the new one's [Social Work](course)
      course:
        ask: What's the new course?
        type: text
        answers: |
          [Environmental Science](course)
          I'm moving on to [Primary Education](course).
          its [games design](course) at [Redhill Institute](school)
          One called [People and Places](course).
          I'm coming off [Pharmacy](old_course).
      school:
        ask: At which institution?
        type: text
        answers: |
          same place, [Kingsbridge University](school)
          It's at [Mount Alder State](school).
          [glasgow school of design](school)
          [Trinity Hall College](school), from [the 11th](starts).
          over at [UNW](school)
      starts:
        ask: When do you start it?
        type: text
        answers: |
          i started [last monday](starts)
          In [the spring term](starts).
          [sept 2027](starts)
          Classes begin on [February 1](starts).
          [after easter](starts) they said
    corrections: |
      No, I'm leaving [Maths](old_course) and joining [Physics](course).
      its [Applied Maths](course) to be exact
      Start date is [February](starts), not [January](-starts).
      no, at [Harbourside College](school)
      the old one was [business economics](old_course)
      Not [Anthropology](-course), [Archaeology](course), from [next week](starts).
      uni is [Mount Alder Tech](school) not [Mount Alder State](-school)
      Make it [12 April](starts).
    agreements: |
      Yes, update it.
      thats it
      Yes. Will the college be told?
      correct, thanks, feel better already
    refusals: |
      No, it isn't confirmed yet.
      leave it for now
    asides: |
      my parents arent thrilled
      Do many people do this?
      just finding the course code
      I should have picked it to begin with.
      sorry in a lecture lol
  withdraw_from_study:
    description: Report leaving a course altogether.
    requests: |
      I've dropped out.
      quit uni, need to tell you
      I'm leaving college and won't be going to another.
      withdrawal from studies
      not going back after christmas, stop my funding
      I was asked to leave after failing my resits.
      i stop study completely
      University isn't for me, so I've packed it in.
  claim_refund:
    description: Refund repayments that should not have been taken
    requests: |
      You kept collecting after my loan was cleared.
      overpaid, want it back
      i was under the threshold all year but still repaid
      I believe I'm due a refund.
      you took it twice in june
      Please return the repayments taken before I was due to start.
      give back money i pay too much
      reclaim overpayment
  faq_interest:
    description: Explain how interest is charged.
    requests: |
      What's the interest rate?
      why does my balance keep growing
      is it linked to inflation
      Does interest build while I'm still studying?
      fixed or variable
      How is the interest worked out?
      how many percent you add
      is it compounded daily
  faq_when_repay:
    description: When repayments start and the income threshold.
    requests: |
      When do I have to start paying it back?
      repayment threshold
      how much can i earn before you take anything
      Is there a grace period after graduation?
      do i repay straight after uni
      At what income does it kick in?
      when begin the repaying
      i finish in july, when's my first bill
  faq_write_off:
    description: Explain when loans are written off or forgiven.
    requests: |
      Does it ever get wiped?
      loan forgiveness
      is it true it vanishes after 30 years
      What happens to the debt if I die?
      do teachers get theirs cancelled
      At what age is the remainder written off?
      if i never finish to pay, is deleted?
      does bankruptcy clear student debt
unserved: |
  Which university should I choose?
  help with my personal statement
  can i get a loan for a motorbike
  I need a copy of my transcript.
  find me a scholarship
  I want to appeal my exam grade.
  change my password
  Where do I get a student discount card?
  why isnt university free
  What does the average graduate owe?
  who owns the loans company
  I'm not dropping out, just fed up.
  dont pause anything
  I won't be applying this year.
