flows:
  quote:
    description: Price a new life policy.
    requests: |
      We've just had a baby and I suppose I should get covered. What would it cost?
      life quote
      im [34](age=34), [non smoker](smoker=no), how much
      I'd like a price for [250,000](sum=250000) over [twenty](years=20) years.
      want the family looked after if i drop dead, give me a figure
      What would [half a million](sum=500000) of cover run me?
      [whole of life](kind=whole) price for a [61](age=61) year old
      I need a policy that [goes down with my mortgage](kind=decreasing).
      i want buy insurance of life, i have [45](age=45) years
      Shopping around for [level term](kind=level). Can you beat my bank?
      [i do smoke](smoker=yes), hit me with the premium
      Could you run some numbers for a new customer?
    slots:
      age:
        ask: How old are you?
        type: number
        answers: |
          I'm [twenty-nine](age=29).
          [52](age=52) last week
          just hit [40](age=40), [never touched a cigarette](smoker=no)
          A youthful [sixty-eight](age=68).
          id want about [300k](sum=300000)
      smoker:
        ask: Have you smoked in the last year?
        type: bool
        answers: |
          [gave up in 2015](smoker=no)
          [Only at parties, but yes](smoker=yes).
          [no](smoker=no)
          [A pack a day](smoker=yes), I'm afraid.
          [not once](smoker=no), and im [37](age=37)
      sum:
        ask: How much cover do you want?
        type: number
        answers: |
          [a hundred thousand](sum=100000)
          Enough for the house, so [185,000](sum=185000).
          [750k](sum=750000) for [30](years=30) yrs
          Just [10,000](sum=10000) for the funeral.
          lets try [1 million](sum=1000000)
      years:
        ask: For how many years?
        type: number
        answers: |
          till the kids are grown, so [18](years=18)
          [Twenty-five](years=25).
          [a decade](years=10)
          I'd say [15](years=15), with a [fixed payout](kind=level).
          the [reducing](kind=decreasing) sort
      kind:
        ask: Level, decreasing or whole of life?
        type: level|decreasing|whole
        answers: |
          one that [stays the same](kind=level)
          [Decreasing](kind=decreasing), as it's cheaper.
          [permanent](kind=whole) cover
          I think [level](kind=level), for [400,000](sum=400000).
          the type that [pays out whenever i go](kind=whole)
    corrections: |
      im [35](age=35), not [34](-age), forgot my birthday
      Try [200,000](sum=200000) instead.
      to be honest [i had a few cigars](smoker=yes)
      No, [decreasing](kind=decreasing) over [22](years=22) years.
      [30](years=30) years rather than [twenty](-years)
      You've got me as a smoker. [I'm not](smoker=no).
      [500k](-sum) is overkill, [350k](sum=350000) and [level](kind=level)
      No, my age is [forty-six](age=46).
    agreements: |
      Yes, give me the price.
      all right
      Correct. Will I need a medical?
      yep thanks, go easy on me
    refusals: |
      No, this is too gloomy for today.
      nah stop
    asides: |
      Nobody likes thinking about this.
      does vaping count
      let me check what's left on the house
      My father lived to ninety-six.
      youre not going to weigh me are you
  death_claim:
    description: Tell us that a policyholder has died and start a claim.
    requests: |
      My [husband](relation=spouse) passed away on [Tuesday](died_on).
      report a death
      [dad](relation=child) died and we found a policy with you in his desk
      I'm the [executor](relation=executor) for the late [Norman Ashcombe](deceased).
      need to claim on [LF-2209417](policy_no), she died [dec 20](died_on)
      We lost Mum last month and I don't know where to begin.
      how do i collect the death benefit
      I'm writing about [Giulia Bertolini](deceased), who is sadly no longer with us.
      my [wife](relation=spouse) is dead, she have insurance here
      The holder of [7710 4428](policy_no) is deceased.
      bereavement claim
      We've had the funeral and [I have the death certificate](has_certificate=yes), so I'd like to claim.
    slots:
      deceased:
        ask: I'm sorry for your loss. What was their full name?
        type: text
        answers: |
          Her name was [Margaret Ellen Royle](deceased).
          [samuel oyelowo](deceased)
          thank you. [Viktor Hlavac](deceased), my [father](relation=child)
          He was [Dennis Kirkbride](deceased).
          it happened on [the 27th](died_on)
      died_on:
        ask: When did they die?
        type: text
        answers: |
          On [4 December](died_on), in her sleep.
          [last friday](died_on)
          it was [three weeks ago](died_on)
          Early on [Christmas morning](died_on).
          [11/30](died_on), [certificate hasnt come yet](has_certificate=no)
      policy_no:
        ask: Do you have the policy number?
        type: text
        answers: |
          The document says [WL/55120/83](policy_no).
          [t0091447](policy_no)
          its very old, [A 402 771](policy_no)
          I believe it's [LF-6630021](policy_no).
          im only the [solicitor handling the estate](relation=executor), ill have to look
      relation:
        ask: Are you their spouse, their child or the executor?
        type: spouse|child|executor
        answers: |
          [We were married](relation=spouse) forty-one years.
          im her [son](relation=child)
          [named in the will to deal with things](relation=executor)
          His [widow](relation=spouse).
          [daughter](relation=child), and [yes ive registered it and got the certificate](has_certificate=yes)
      has_certificate:
        ask: Do you have the death certificate yet?
        type: bool
        answers: |
          [Yes, several copies](has_certificate=yes).
          [no its with the coroner](has_certificate=no)
          [picked it up today](has_certificate=yes)
          [Not until next week](has_certificate=no).
          The policy is [8841 0026](policy_no), I've just found it.
    corrections: |
      It was [Monday](died_on), not [Tuesday](-died_on). The days blur.
      no, [Norman Ashcomb](deceased), no e
      policy is [LF-2209471](policy_no)
      I'm his daughter, but put me as [executor](relation=executor).
      [we dont have the certificate](has_certificate=no), only the hospital form
      Not [Dennis Kirkbride](-deceased); his legal name was [John Dennis Kirkbride](deceased).
      [dec 21](died_on), and number [7710 4482](policy_no)
      [The certificate's just arrived](has_certificate=yes).
    agreements: |
      Yes, that's right.
      yes
      Please go ahead. Must I send the original?
      it is. thank you for being gentle
    refusals: |
      No, I can't face it today.
      not now sorry
    asides: |
      Sorry, this is hard.
      he always handled these things
      Give me a minute to find my glasses.
      there are so many people to ring
      It was very sudden.
  illness_claim:
    description: Claim on critical or terminal illness cover.
    requests: |
      I've been diagnosed with cancer and I think my policy pays out.
      critical illness claim
      had a heart attack in november, want to claim
      The doctors have given me under a year. Can I have the money early?
      accelerated benefit
      My wife has had a stroke and is recovering. How do we claim?
      i have serious sickness, need my insurance pay
      just been told its MS, start a claim pls
  claim_update:
    description: Progress of a claim
    requests: |
      When will Dad's payout arrive?
      claim status
      i sent the certificate weeks ago, any news
      The undertaker is waiting. Has our claim been settled?
      did you get the report from my consultant
      Where have you got to with my case?
      is the claim finish
      still no word on the money
  change_beneficiary:
    description: The user wants to change who receives the payout.
    requests: |
      Take [Gary Holt](old_beneficiary) off and put [Lucy Holt](new_beneficiary) on.
      change beneficiary
      i really dont want my ex getting the money
      I'd like the payout on [LF-881203](policy_no) to go to someone else.
      leave it to [Hope House Hospice](new_beneficiary) instead
      The person I named, [Irene Baptiste](old_beneficiary), has since died.
      update who inherits
      I've remarried and want [Mateus Rocha](new_beneficiary) to get [all of it](share=100).
      i want other person receive when i die
      Can I give my grandson [half](share=50)?
      swap the named person on [4409 1176](policy_no)
      My nomination is years out of date.
    slots:
      policy_no:
        ask: Which policy is this for?
        type: text
        answers: |
          [LF-0047718](policy_no)
          The term one, [T/66120](policy_no).
          its [930 114 52](policy_no), currently going to [Neil Prior](old_beneficiary)
          Number [wl20931](policy_no), I think.
          i just want [Zoe](new_beneficiary) on it
      old_beneficiary:
        ask: Who is named at the moment?
        type: text
        answers: |
          My first wife, [Carol Steadman](old_beneficiary).
          [ahmed rahimi](old_beneficiary)
          its [Paul Dacre-Lyle](old_beneficiary) but should be [Mia Lyle](new_beneficiary)
          I put down [my parents](old_beneficiary) back then.
          The new person is [Tomasz Bielak](new_beneficiary).
      new_beneficiary:
        ask: Who should be named instead?
        type: text
        answers: |
          my partner [Sunita Rao](new_beneficiary)
          [The Whitfield Family Trust](new_beneficiary)
          Please put [Jonah Eze](new_beneficiary), for [75](share=75) per cent.
          i want it to be [beth](new_beneficiary)
          It should be [Kalani Kealoha](new_beneficiary) now.
      share:
        ask: What percentage should they receive?
        type: number
        answers: |
          [the full hundred](share=100)
          Give her [sixty](share=60).
          [25](share=25)%
          [a fifth](share=20) i think
          It's [Roy Tanner](old_beneficiary) who's coming off.
    corrections: |
      No, remove [Lucy Holt](old_beneficiary) and add [Gary Holt](new_beneficiary).
      [80](share=80) not [100](-share)
      her full name is [Lucinda Holt](new_beneficiary)
      The policy is [LF-881230](policy_no).
      the current one is [Irene Baptiste-Cole](old_beneficiary)
      Not [Mateus Rocha](-new_beneficiary), [Matheus Rocha](new_beneficiary), at [fifty](share=50).
      wrong policy, [4409 1200](policy_no) not [4409 1176](-policy_no)
      Make it [everything](share=100).
    agreements: |
      Yes, make the change.
      exactly that
      Right. He won't be told, will he?
      yes thanks, long overdue
    refusals: |
      No, let me see my solicitor.
      dont change it
    asides: |
      This will cause a row.
      does it matter that shes only 12
      Looking for the policy, bear with me.
      families eh
      Does it need a witness?
  increase_cover:
    description: Raise the amount of cover.
    requests: |
      We've bought a bigger house, so 150,000 won't do any more.
      increase sum assured
      another baby on the way, top up my policy
      I'd like my existing policy to pay out more.
      add 100k to what i have
      Can I boost my death benefit?
      my cover is too small now
      double my coverage
  reduce_cover:
    description: Lower the cover to cut the premium.
    requests: |
      The children have left, so I don't need so much.
      reduce cover
      make it cheaper, ill take a smaller payout
      I'd like to bring the sum insured down to 50,000.
      halve my policy
      Could I trim the benefit rather than give it up?
      i want less insurance for pay less
      scale back my coverage
  cancel:
    description: Cancel a policy
    requests: |
      The mortgage is paid, so I'm finishing with the insurance.
      cancel my life cover
      i dont want this anymore
      Please end the policy and stop the Direct Debit.
      got cover somewhere else, close this one
      I only took it out last week, and I've changed my mind.
      terminate
      how i stop my contract
  reinstate:
    description: This flow lets users revive a policy that lapsed after missed payments.
    requests: |
      I missed a few premiums and got a letter saying I'm not covered. Can I put that right?
      reinstate policy
      my cover lapsed, i want it back
      The payments bounced while I was abroad. Please restart it.
      can i pay the arrears and carry on
      I'd like to reactivate my old plan.
      insurance stopped because no pay, open again
      undo the lapse
  cash_value:
    description: Tell the user what a policy would be worth if surrendered.
    requests: |
      What's my policy worth if I cash it in?
      surrender value
      has it built up any money
      I've paid in since 1994. Is there a cash value?
      how much would i get back, just asking
      Could you tell me the accumulated amount on my whole-life plan?
      my policy have savings inside? how much
      current cash-in figure
  my_policy:
    description: Show the details of an existing policy.
    requests: |
      How much am I insured for?
      policy summary
      when does my term end
      I can't remember who I named. Can you tell me?
      whats my monthly premium
      Remind me what I actually signed up for.
      show informations of my insurance
      is my policy single or joint
  faq_exclusions:
    description: When a policy does not pay out
    requests: |
      Are there deaths you won't pay for?
      exclusions
      is skydiving a problem
      Would it still pay if I died abroad?
      what voids a policy
      If someone forgot to mention an illness, would you refuse?
      in which case you not pay
      does it cover war zones
  faq_tax:
    description: Explain how payouts are taxed.
    requests: |
      Will my family pay tax on the money?
      inheritance tax on payout
      is the lump sum tax free
      Does the benefit count towards my estate?
      does the irs take a cut
      Would a trust keep the taxman away from it?
      government take part of the money?
      is a payout classed as income
unserved: |
  Do you do health insurance?
  help me plan a funeral
  i need a will written
  Can I insure my horse?
  change my address
  I'd like to take out a loan.
  find out if my neighbour has a policy
  I want to become one of your agents.
  How long will I live?
  what does an actuary do all day
  What's the biggest policy ever sold?
  I'm not cancelling, just tidying my papers.
  nobody's died, dont worry
  Leave the beneficiary as it is.
