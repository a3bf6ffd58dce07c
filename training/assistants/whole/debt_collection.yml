flows:
  pay_now:
    description: Take a payment today.
    requests: |
      I've got my card here, let's get this over with.
      pay
      can i put 40 towards it right now
      I'd like to clear the full balance this minute.
      take this months instalment
      Where do I go to make a payment?
      i pay you today
      got your text, want to pay it off
  arrange_plan:
    description: Agree an affordable repayment plan.
    requests: |
      I can do [ten](instalment=10) pounds [a week](frequency=weekly), no more.
      payment plan
      can i pay it off in bits
      I want to sort this out, but it will have to be gradual. Reference [DC-881204](case_ref).
      [50](instalment=50) [monthly](frequency=monthly) from [the 28th](first_on)?
      Would you accept instalments?
      set something up starting [next friday](first_on)
      I'd like to come to an arrangement on [7730 1148](case_ref).
      i can give little [every two weeks](frequency=fortnightly)
      Let's agree a regular amount so the letters stop.
      spread it out pls, say [25](instalment=25) a go
      My adviser said to offer you [five](instalment=5) dollars [each month](frequency=monthly).
    slots:
      case_ref:
        ask: What's the reference on our letter?
        type: text
        answers: |
          [RC/55102/9](case_ref)
          It says [40098 2217](case_ref) at the top.
          ref [dc-120976](case_ref), and i can do [15](instalment=15)
          Your text had [K7741X](case_ref).
          binned the letter. i want to pay [weekly](frequency=weekly)
      instalment:
        ask: How much can you afford each time?
        type: number
        answers: |
          [twenty](instalment=20), tops
          After bills I've about [35](instalment=35) spare.
          [12.50](instalment=12.5) [a fortnight](frequency=fortnightly)
          I could go to [a hundred](instalment=100).
          would you take [8](instalment=8)
      frequency:
        ask: Weekly, fortnightly or monthly?
        type: weekly|fortnightly|monthly
        answers: |
          [every week](frequency=weekly) is easier
          [Biweekly](frequency=fortnightly), like my money.
          [once a month](frequency=monthly), from [feb 3](first_on)
          Let's keep it [monthly](frequency=monthly).
          i cant start till [the 15th](first_on)
      first_on:
        ask: When can you start?
        type: text
        answers: |
          [this thursday](first_on)
          Not until [the end of January](first_on).
          i could do the first one [today](first_on)
          On [1st March](first_on), with [sixty](instalment=60).
          lets say [2 weeks from now](first_on)
    corrections: |
      [7](instalment=7), [ten](-instalment) is pushing it
      No, [monthly](frequency=monthly).
      start [the 5th](first_on) instead
      The reference is [DC-881240](case_ref).
      [30](instalment=30) [every other week](frequency=fortnightly) works better
      I can't do [next Friday](-first_on). Make it [the Friday after](first_on).
      no thats the other letter, this is [7730 1190](case_ref)
      Change it to [weekly](frequency=weekly), from [Monday](first_on).
    agreements: |
      Yes, I'll stick to that.
      fine
      Agreed. Will the phone calls stop now?
      yes. thanks for being decent about it
    refusals: |
      No, I can't commit.
      not agreeing to that
    asides: |
      I've been scared to open the envelopes.
      what if i miss one
      Let me add up my outgoings.
      you're not the only ones chasing me
      Is this being recorded?
  change_plan:
    description: Change an existing repayment plan.
    requests: |
      The 50 I agreed to is too much now.
      lower my instalments
      can my plan come out on a different day
      I'm doing better and would like to increase my regular payment.
      amend arrangement
      Could we switch my existing plan from weekly to monthly?
      my plan is too heavy, make smaller
      need to rework what we set up in the summer
  settlement_offer:
    description: The user offers a reduced lump sum to close the debt.
    requests: |
      Would you take [600](offer=600) and call it quits?
      full and final offer
      my [mum](source) will lend me [a grand](offer=1000) if you write off the rest
      I can't pay it all, but I could do part in one go to close [DC-300471](case_ref).
      settle for less?
      I'm offering [450](offer=450), payable by [31 January](pay_by).
      any discount if i pay a lump
      Let's make a deal and wipe the remainder.
      i give you [300](offer=300) [tomorrow](pay_by) and finish, ok?
      With my [tax refund](source) I could make a reduced settlement.
      want to negotiate a payoff
      Proposal to compromise account [9914 0032](case_ref).
    slots:
      case_ref:
        ask: Which account is the offer for?
        type: text
        answers: |
          hang on, its [DC-664018](case_ref)
          [2210 7745](case_ref)
          It's [RC/80031/2](case_ref), and I'm offering [900](offer=900).
          Your reference is [m55-2091](case_ref).
          file no [0071182](case_ref)
      offer:
        ask: How much are you offering?
        type: number
        answers: |
          [750](offer=750), take it or leave it
          I can raise [two thousand](offer=2000).
          [380](offer=380) from [selling my guitar](source)
          My best is [1,150](offer=1150).
          id have it by [friday](pay_by)
      source:
        ask: Where is the money coming from?
        type: text
        answers: |
          [a gift from my brother](source)
          It's my [redundancy money](source).
          [savings](source), whats left of them
          From [a small inheritance](source), due in [March](pay_by).
          The sum would be [520](offer=520).
      pay_by:
        ask: By when could you pay it?
        type: text
        answers: |
          by [the 20th](pay_by)
          [Within a week](pay_by) of your letter.
          i can send it [today](pay_by)
          No later than [February 14](pay_by).
          [end of the month](pay_by) probably
    corrections: |
      make it [650](offer=650)
      No, by [7 February](pay_by), not [31 January](-pay_by).
      its from my [stepdad](source) not my [mum](-source)
      The account is [DC-300417](case_ref).
      i can only get [800](offer=800), not [a grand](-offer), and by [the 10th](pay_by)
      Say it's from [family](source).
      no [9914 0023](case_ref), [275](offer=275)
      I'll need until [next Wednesday](pay_by).
    agreements: |
      Yes, put it to them.
      thats my offer yes
      Go ahead. Will I have their answer in writing?
      ok thanks, hope they bite
    refusals: |
      No, I'll speak to an adviser first.
      withdraw that
    asides: |
      I just want it gone.
      what do they normally accept
      texting my mum, wait
      It was only 400 to begin with.
      do you get commission
  dispute_debt:
    description: Dispute a debt that is not owed or is for the wrong amount.
    requests: |
      I don't owe this.
      dispute [DC-745520](case_ref)
      i [paid](ground=already_paid) [Norlight Energy](creditor) in full last year
      I've [never had an account](ground=not_mine) with [Quickbuy Catalogue](creditor).
      the [amount is way off](ground=wrong_amount), im contesting it
      This is [from over ten years ago](ground=too_old), so you can't enforce it.
      i formally challenge this debt
      [Somebody used my identity](ground=not_mine), and [I can prove it](has_proof=yes).
      this debt is mistake, number [5501 8836](case_ref)
      Your claim for [Flexi Gym](creditor) is wrong and I reject it.
      not paying, its bogus
      I want it marked as disputed.
    slots:
      case_ref:
        ask: What reference did we give you?
        type: text
        answers: |
          you put [DC-009183](case_ref)
          [6604 1127](case_ref)
          The so-called reference is [RC/31877/4](case_ref).
          its [p90-4415](case_ref), supposedly for [Telnova](creditor)
          No idea. [It's been settled](ground=already_paid), that's the point.
      creditor:
        ask: Which company is the debt said to be with?
        type: text
        answers: |
          [Easy Street Loans](creditor), apparently
          Some outfit called [Marlin Card Services](creditor).
          [county general hospital](creditor)
          It says [Park Right Ltd](creditor), but [I wasn't the customer](ground=not_mine).
          my old phone company, [Vox](creditor)
      ground:
        ask: Is it not yours, already paid, the wrong amount or too old?
        type: not_mine|already_paid|wrong_amount|too_old
        answers: |
          [i cleared it in 2024](ground=already_paid)
          It's [statute-barred](ground=too_old).
          [youve doubled it](ground=wrong_amount), and [i have the statements](has_proof=yes)
          [I never took it out](ground=not_mine).
          the company is [Homestyle Credit](creditor)
      has_proof:
        ask: Do you have any documents to support that?
        type: bool
        answers: |
          [Yes, a receipt](has_proof=yes).
          [how would i, no](has_proof=no)
          [loads](has_proof=yes)
          [Not any more](has_proof=no).
          [ive got their email](has_proof=yes)
    corrections: |
      No, it's that [the figure's wrong](ground=wrong_amount).
      company is [Norlight Gas](creditor) not [Norlight Energy](-creditor)
      [I do have a bank statement](has_proof=yes), come to think of it.
      ref [DC-745502](case_ref)
      no, [already paid](ground=already_paid), but [no paperwork](has_proof=no)
      Not [5501 8836](-case_ref), it's [5501 8863](case_ref).
      Put [Quickbuy Finance](creditor), and say [it's too old](ground=too_old).
      [cant find the receipt](has_proof=no) after all
    agreements: |
      Yes, log the dispute.
      damn right
      Correct. Is collection paused meanwhile?
      yes, thank you
    refusals: |
      No, on reflection it might be mine.
      no hold on dont
    asides: |
      This is outrageous.
      how did you even get my number
      I'm looking through old emails.
      i know my rights you know
      Who regulates you people?
  balance:
    description: Balance left to pay
    requests: |
      How much is left?
      balance pls
      what do i still owe you
      I've been paying for a year. Where's the total now?
      nearly finished?
      Tell me the outstanding figure.
      how much remain my debt
      whats it down to
  why_contacted:
    description: Explain who we are and why we have been in touch.
    requests: |
      Who are you and why are you texting me?
      whats this about
      got a letter, never heard of you
      I had a voicemail asking me to call. Regarding what?
      is this a scam
      Why am I hearing from you rather than my lender?
      why you send me message
      which company are you collecting for
  request_documents:
    description: Send a copy of the original agreement and statements.
    requests: |
      I'd like to see the credit agreement I supposedly signed.
      debt validation letter
      send me an itemised statement
      Please provide the notice of assignment.
      i want the paperwork
      Could you post copies of the original bills?
      give me contract copy
      need a full written history of the account
  breathing_space:
    description: This flow lets people in difficulty ask for collection to be paused.
    requests: |
      I'm in hospital and can't deal with this at the moment.
      30 day hold pls
      can you back off while i see a debt adviser
      My wife has just died. I need some time.
      breathing space
      I'm not coping. Please freeze things for a bit.
      i have zero money now, wait some months please
      put the account on pause
  contact_preferences:
    description: Choose how and when we get in touch.
    requests: |
      Stop ringing me at work.
      email only
      no calls before noon, i sleep days
      I'd like everything in writing from now on.
      dont send letters, my family sees them
      Could you text instead of phoning?
      please not call in weekend
      change how you contact me
  wrong_person:
    description: The user is not the person we are looking for and wants their details removed.
    requests: |
      There's no one called Darren at this number.
      wrong number
      letters keep coming for the previous owner
      The woman you want moved out years ago.
      im not him, take my phone off your list
      You've traced the wrong house.
      this person not live here
      i only just got this sim, you're after someone else
  faq_consequences:
    description: What can happen if a debt goes unpaid
    requests: |
      What happens if I don't pay?
      will bailiffs come
      can you take me to court
      Does this go on my credit file?
      could i go to jail
      Are you able to garnish my account?
      you can take my things?
      worst case if i ignore it
  free_advice:
    description: Give details of free, independent debt advice.
    requests: |
      Is there someone impartial I can talk to?
      debt charity number
      i owe eight different companies and need guidance
      Where can I get free counselling about money?
      who can help me make a budget
      I'd like independent advice on my options.
      who help people with debts for free
      point me to a credit counselor
unserved: |
  Someone owes me money. Can you collect it?
  lend me 200
  I want to check my credit score.
  are you hiring
  file bankruptcy for me
  Can I consolidate my loans with you?
  tell me what my brother owes
  I need to pay my electricity bill.
  How do you sleep at night?
  how much do you buy debts for
  when were debtors' prisons abolished
  I'm not disputing anything.
  leave my plan how it is
  I won't be making any offer.
