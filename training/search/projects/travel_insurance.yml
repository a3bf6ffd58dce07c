documents:
  medical.txt: |
    What does the medical section cover?
    Your policy is made of several benefits. The main ones are:
    Emergency Treatment: Hospital, surgery and ambulance costs abroad, up to 5 million.
    >> if i break my leg overseas who pays the hospital
    Repatriation: A flight home with a medical escort when doctors advise it.
    >> would you fly me back if im seriously ill
    Dental: Up to 300 for the relief of sudden pain only.
    >> toothache on holiday, covered?
    Companion Costs: A hotel and travel for one relative to stay with you.
    >> can my husband stay with me if im admitted

    Are pre-existing conditions covered?
    Only if you declared them and we accepted them in writing. This includes anything for which you took medicine or saw a doctor in the past two years.
    >> i have diabetes, does that matter | do i need to mention my blood pressure pills

    Can I travel while pregnant?
    Complications are covered up to week 32. A normal birth is not.
    >> im 6 months along, am i insured | what if the baby comes while we're away

    Which sports are included?
    Hiking below 3,000 metres, snorkelling and cycling are standard. Skiing and scuba diving need the Adventure add-on. Motor racing and base jumping are never covered.
    >> going snowboarding, do i need extra | is diving ok | trekking to everest base camp
  trip.txt: |
    When can I claim for cancellation?
    We repay what you cannot recover if you cancel because of:
    Illness or death: Yours, a companion's or a close relative's.
    >> my mother is in hospital and we cant go
    Redundancy: If you had worked there for two years.
    >> lost my job, can i get the holiday refunded
    Jury service: If you were called after booking.
    Home emergencies: A fire, flood or burglary in the week before you leave.
    Changing your mind is not covered.
    >> what if i just dont feel like going | valid reasons for cancelling

    What if my flight is delayed?
    After twelve hours we pay 30 for each further twelve, up to 150. After 24 hours you may abandon the trip.
    >> stuck at the airport all night, do i get anything | compensation for late planes | can i claim if the plane is 3 hours late

    What if my baggage is lost or stolen?
    We pay up to 1,500, with at most 300 for one item. Report theft to the police within 24 hours. Things left unattended are not covered.
    >> someone nicked my camera | airline lost my suitcase | phone taken from my towel while i swam | single item limit | can i claim for a stolen watch | do i need a police report to claim

    What if I lose my passport?
    We pay the cost of travel to the consulate and of emergency documents.
    >> my id documents went missing abroad

    What is the excess?
    It is the first 75 of each claim, which you pay yourself. You can remove it for an extra premium.
    >> is there a deductible | why was 75 taken off my payout | do i pay anything toward a claim

    How long does a claim take?
    Most are settled in ten working days once we have your receipts.
    >> when do people usually get paid | how quick are payouts | claim processing time

    How long can each trip be?
    An annual policy covers any number of trips of up to 31 days each.
    >> im backpacking for 3 months is that ok | how many holidays a year can i take | does my policy cover a six week trip

    Can I get a refund on my policy?
    Within 14 days of buying it, if you have not travelled or claimed.
    >> cooling off period | bought it yesterday and changed my mind, is that allowed | can the policy be cancelled
unanswered: |
  are cruises covered
  is there an age limit
  do you cover rental car damage
  what if the airline goes bankrupt
  do i need a visa for vietnam
  does it cover my dog
  is war excluded
  do you sell home insurance
  how do i knit a scarf
  what's the tallest building
flows:
  file_claim:
    description: This flow helps a user file a claim
    requests: |
      i want to make a claim
      need to claim for my lost bag
      how do i start a claim
  claim_status:
    description: This flow helps a user check the status of an existing claim
    requests: |
      where is my claim at
      have you paid my claim yet?
  get_quote:
    description: This flow gives a quote for a new policy
    requests: |
      how much to insure two weeks in japan
      i need a quote
  view_policy:
    description: This flow shows the user's active policies
    requests: |
      show my policy
      what cover do i have at the moment
  goodbye:
    description: Say farewell and collect feedback
    requests: |
      bye
      that's all thanks
  country_advice:
    description: This flow answers questions about official travel advice for a country
    requests: |
      is it safe to go to egypt
      are there any warnings for peru
      what's the advice on travelling to kenya
