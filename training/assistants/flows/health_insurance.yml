flows:
  submit_claim:
    description: Submit a new claim
    requests: |
      i want to submit a claim for my x-ray
      How do I claim for the £180 I paid on 4 March?
      new claim please, outpatient scan
      can i get reimbursed for my crutches
      Where do I send the hospital bill so you pay me back?
      I've got two receipts and I'd like to put them in
      I paid for my son's stitches out of my own pocket.
      file claim
  claim_status:
    description: Check the progress of a claim
    requests: |
      any progress on claim C-88231
      Check my claim from the 12th, please.
      is my knee surgery claim approved yet
      have you processed the bill I sent in
      When will I hear about the MRI reimbursement?
      where are you up to with my ambulance invoice
      I sent the paperwork three weeks ago and have heard nothing.
      claim status
  appeal:
    description: Appeal a denied claim
    requests: |
      I want to appeal the decision on claim 5512
      how do i fight a denied claim
      Please start an appeal for my wife's ER visit.
      can you get someone to reconsider the rejection
      I'm disputing your refusal to pay for the biopsy.
      overturn the no on my sleep study bill
      You turned down my $900 and I don't accept that.
      challenge denial
  is_it_covered:
    description: Say whether a treatment is covered
    requests: |
      is IVF treatment covered
      Does my plan cover cataract surgery?
      tell me if acupuncture is covered on Silver
      do you pay for hearing tests
      Are maternity scans included in my benefits?
      would a hip replacement come under my policy
      I may need my tonsils out and don't know if I'm insured for it.
      chemo coverage
  preauth:
    description: Request approval before a procedure
    requests: |
      i need approval for a procedure on 9 June
      Can you approve my hernia operation in advance?
      request prior approval for a CT scan
      get me a pre-authorisation code
      How do I get the go-ahead for my colonoscopy?
      please authorise Thursday's admission to St Anne's
      The surgeon won't operate until you've signed it off.
      prior auth
  network_hospital:
    description: Find hospitals in the network
    requests: |
      which hospitals are in network near Dayton
      Is Riverside General in your network?
      find me a hospital on your list in Pune
      where can i go for cashless admission
      Do you have a contract with Mercy Medical Center?
      list your approved facilities around 30309
      I've just moved to Bath and don't know which wards take your insurance.
      partner hospitals
  deductible:
    description: Tell how much of the deductible is met
    requests: |
      have i met my deductible
      How much of the family deductible is left for this year?
      what's counted toward my deductible so far
      how much excess do i still have to pay
      How far am I from the $1,500 before you start paying?
      is my yearly excess used up
      I need to know what more I must spend before the plan kicks in.
      deductible remaining
  premium_amount:
    description: Tell what the premium is
    requests: |
      what's my monthly premium
      How much is my premium from January?
      tell me the premium on policy H-20417
      how much do i pay you each month
      What is this plan costing me a year?
      am i still on 212 a month
      I'm doing my budget and need the price of my cover.
      premium amount
  pay_premium:
    description: Pay the premium
    requests: |
      i want to pay my premium
      Can I pay February's premium by card now?
      pay the $340 that's due
      let me settle this quarter's instalment
      Take this month's money from my checking account.
      how do i clear what i owe on the policy
      I missed the last instalment and want to catch up today.
      make payment
  add_dependant:
    description: Add a family member to the policy
    requests: |
      add my husband to the policy
      How do I add a family member?
      can my stepdaughter go on my policy from May
      enrol our newborn please
      I'd like my mother insured under me as well.
      put the twins on my plan
      We had a baby on Sunday and she needs insurance.
      new dependant
  remove_dependant:
    description: Take a family member off the policy
    requests: |
      take my ex-wife off the policy
      I need to remove a family member from 1 August.
      can you take my eldest off
      drop my son from the plan
      How do I stop insuring my partner but keep my own cover?
      delete my dad as a dependant
      My daughter has her own insurance now so she shouldn't be on mine.
      remove spouse
  member_card:
    description: Send a membership card
    requests: |
      send me a new membership card
      Can I get a digital card for my phone?
      my card snapped, please post another
      i need a copy of my insurance ID
      Where do I print the ID I show at reception?
      mail a spare member ID for my son at college
      My wallet went missing with your plastic in it.
      replacement card
  faq_waiting:
    description: This flow is for when the user asks about waiting periods
    requests: |
      what's the waiting period for maternity
      Is there a waiting period on pre-existing conditions?
      how long is the wait before a new member can claim
      how soon after joining can i use the surgery benefit
      Do I have to be with you 12 months first?
      when does the qualifying time for joint operations end
      I only signed up last week and I'm not sure benefits have started.
      waiting times new members
  upgrade_plan:
    description: Move to a higher plan
    requests: |
      move me to a higher plan
      I'd like to go from the Bronze plan to Gold.
      can i move up to Premier at renewal
      upgrade my cover please
      How do I get onto the top tier?
      bump us up to comprehensive and start it next month
      The basic level isn't enough for us any more.
      upgrade
  cancel_policy:
    description: Cancel the whole policy
    requests: |
      cancel my policy
      Please cancel policy H-77310 from 30 September.
      how do i cancel the whole thing for all of us
      I want to end my insurance with you.
      terminate my membership
      Can I leave at the end of the month?
      We're emigrating, so none of us needs this insurance any more.
      quit plan
  tax_certificate:
    description: Send the yearly tax certificate
    requests: |
      send my tax certificate for 2025
      Where's the yearly statement for my tax return?
      i need last year's tax form from you
      can i download my 1095-B
      Please email the 80D certificate.
      get me the annual proof of premiums for the revenue
      My accountant wants your end-of-year document for the deduction.
      tax letter
unserved: |
  i want to move down to a cheaper plan
  can you change my address on the policy
  is my rash anything to worry about
  send me a quote for pet cover
  withdraw the claim I sent yesterday
  How do I add a nominee for death benefit?
  find me a gym with a member discount
  I won't appeal, it's not worth the bother.
  please don't take anyone off the policy
  my knee is a lot better these days
