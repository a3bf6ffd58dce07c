flows:
  new_claim:
    description: Start a claim for loss or damage at home.
    requests: |
      A [pipe burst](cause=water) [last night](incident_date) and the ceiling has come down.
      we've been [burgled](cause=theft)
      make a claim
      I need to claim on policy [HM-5520931](policy_no).
      The [gales](cause=storm) on [Sunday](incident_date) took half our tiles off. Will you pay for it?
      something awful has happened at the house and i need to report it to you
      there was a [fire](cause=fire) in the garage, [we can still live here](habitable=yes)
      Who do I tell about damage to my property?
      filing a loss, about [3000](estimate=3000) worth
      hello my home is damage on [2 january](incident_date), i need insurance pay
      id like to put in for the stuff that got ruined
      [Flooded](cause=water) downstairs, [we've had to move out](habitable=no), policy [88 1204 77](policy_no).
    slots:
      policy_no:
        ask: What's your policy number?
        type: text
        answers: |
          It says [HB/009412/C](policy_no) on the schedule.
          [hm7731002](policy_no)
          found it, [4410-226-19](policy_no)
          I think it's [P 902 665](policy_no), and this was [a break-in](cause=theft).
          cant find it but it happened [friday evening](incident_date)
      incident_date:
        ask: When did it happen?
        type: text
        answers: |
          about [4am today](incident_date)
          We found it on [December 27th](incident_date).
          [two weeks ago](incident_date), sorry for not ringing sooner
          It was [Monday](incident_date), during the [hurricane](cause=storm).
          must have been [over the weekend](incident_date)
      cause:
        ask: What caused it?
        type: fire|water|storm|theft
        answers: |
          the washing machine [leaked](cause=water)
          [Someone broke in](cause=theft) through the back door.
          [high winds](cause=storm), probably [900](estimate=900) to fix
          A candle [set the curtains alight](cause=fire).
          [the house isnt safe to sleep in](habitable=no)
      estimate:
        ask: Roughly what is the loss worth?
        type: number
        answers: |
          The builder reckons [7,500](estimate=7500).
          maybe [six hundred](estimate=600)?
          [12k](estimate=12000) at least
          around [1850](estimate=1850) dollars and [we're staying put](habitable=yes)
          I added up the receipts and got [432](estimate=432).
      habitable:
        ask: Can you still live in the property?
        type: bool
        answers: |
          [yes its only the one room](habitable=yes)
          [No, there's no power or heat](habitable=no).
          [just about](habitable=yes)
          [we're at my brothers, so no](habitable=no)
          [We can](habitable=yes). Oh, the policy is [HC-30018](policy_no).
    corrections: |
      it was [saturday](incident_date) not [sunday](-incident_date)
      No, put it down as [storm](cause=storm) damage.
      the quote just came in at [4200](estimate=4200), so change that
      Actually [we can't stay here](habitable=no), the smell is too bad.
      Policy [HM-5520931](-policy_no) is last year's. Use [HM-6104478](policy_no).
      not [600](-estimate), [6000](estimate=6000)
      Two things: it was [the 3rd](incident_date), and it was a [leak](cause=water).
      no no [house is fine to live in](habitable=yes)
    agreements: |
      Yes, please submit it.
      thats accurate
      All correct. Will somebody come out to look?
      yes. thank you, youve been kind
    refusals: |
      No, I'll pay for it myself.
      dont log it yet
    asides: |
      sorry my hands are shaking
      Should I be taking photographs?
      is it ok to start cleaning up
      The paperwork is upstairs, bear with me.
      Thank goodness nobody was hurt.
  claim_progress:
    description: Check on an existing claim.
    requests: |
      any news on my claim
      The assessor came three weeks ago and I've heard nothing.
      when do i get paid for the roof
      Has a decision been made about our break-in?
      claim status
      I sent in the photos you wanted. Where are we up to?
      still waiting on the settlement
      is my case approve or not yet
  withdraw_claim:
    description: Withdraw a claim that is under way
    requests: |
      The ring turned up, so I don't need to claim after all.
      drop my claim
      neighbour's paying for the fence so you can close the case
      I'd like to retract what I reported on Monday.
      repair costs less than the deductible, forget the claim
      Can I take a claim back?
      pls cancel claim i made, keep the policy tho
      We've decided not to pursue the carpet damage.
  get_quote:
    description: This flow lets users price up cover for a home.
    requests: |
      How much to insure a [three](bedrooms=3) bed semi?
      quote please
      We complete on [14 Larch Rise](address) on [March 5th](start_on) and need [buildings](cover=buildings) insurance.
      looking for [contents only](cover=contents)
      I'm shopping around. What could you offer me?
      price for [2208 Alder Creek Dr](address)
      just bought my first place and the lender says i need a policy
      Can you give me a figure for [buildings and contents](cover=both) from [next month](start_on)?
      i want insure my flat, [1](bedrooms=1) bedroom
      what would you charge a new customer like me
      My current insurer runs out on [31 Jan](start_on), so I'd like a price starting that day.
      homeowners estimate, [5](bedrooms=5) br, [Old Mill House, Tenbury](address)
    slots:
      address:
        ask: What's the address of the property?
        type: text
        answers: |
          We're at [7 Ropewalk Lane, Whitby](address).
          [flat 4b, 90 canning st](address)
          its [1150 NW Juniper Ave, Bend OR](address), a [four](bedrooms=4) bedroom
          The cottage is [Ty Gwyn, Llanfair Road](address).
          i only need [my belongings](cover=contents) covered
      bedrooms:
        ask: How many bedrooms?
        type: number
        answers: |
          [two](bedrooms=2) and a tiny study
          It has [6](bedrooms=6).
          [3](bedrooms=3) if you count the loft
          There's [only one](bedrooms=1), and I'd want it from [Friday](start_on).
          we've got [four](bedrooms=4) of them
      cover:
        ask: Buildings, contents or both?
        type: buildings|contents|both
        answers: |
          [the lot](cover=both)
          Just [the structure](cover=buildings), please.
          [contents](cover=contents), the freeholder does the rest
          Might as well have [both](cover=both).
          the place is [33 Quarry Bank](address)
      start_on:
        ask: When should cover begin?
        type: text
        answers: |
          from [midnight tonight](start_on)
          We get the keys on [the 18th of June](start_on).
          [feb 1](start_on) ideally
          lets say [in two weeks](start_on), for [buildings](cover=buildings)
          Closing is [10/22](start_on), so that day.
    corrections: |
      its number [41 Larch Rise](address), not [14 Larch Rise](-address)
      Make it [both](cover=both), please.
      no, [4](bedrooms=4) bedrooms
      Completion has slipped to [March 19th](start_on).
      [contents](cover=contents) only and start [today](start_on)
      I said [three](-bedrooms) but legally it's [two](bedrooms=2).
      No, the address should be [9A Station Approach](address).
      oops [april 1](start_on), [5](bedrooms=5) beds
    agreements: |
      Yes, run the quote.
      fine
      Those details are right. How long is the price valid?
      yep, ta very much
    refusals: |
      No thanks, I'll leave it.
      actually no, dont bother
    asides: |
      will this affect my credit score
      I hope I won't get endless sales calls.
      hang on asking my partner
      How many more questions are there?
      its a lovely old place
  add_valuable:
    description: Add a high-value item to the policy.
    requests: |
      I've just got engaged and want the [diamond ring](item) covered.
      add my [cello](item), worth [8000](worth=8000)
      specify an item
      I inherited something rather valuable and it should be listed.
      can you put a [carbon road bike](item) on [HM-220187](policy_no)
      Please list my [Leica camera](item), [including when I travel with it](away_cover=yes).
      bought something pricey, need it on my insurance
      We have a new [oil painting](item) valued at [fifteen thousand](worth=15000).
      i want include my [gold bangles](item) in policy
      schedule a piece of jewelry
      New [gaming pc](item), [never leaves the house](away_cover=no), needs adding.
      theres a [2400](worth=2400) pound thing i need named on my cover
    slots:
      item:
        ask: What is the item?
        type: text
        answers: |
          It's my grandfather's [pocket watch](item).
          a [pair of hearing aids](item), [3100](worth=3100) for the two
          [stamp collection](item)
          A sculpture called [Woman with a Basket](item).
          my policy is [HX 71 0045](policy_no) if you need it
      worth:
        ask: What is it worth?
        type: number
        answers: |
          valued at [5,250](worth=5250)
          I paid [two grand](worth=2000).
          [1999](worth=1999) new
          Roughly [ten thousand](worth=10000), and [it stays in the safe](away_cover=no).
          the jeweller said [3600](worth=3600)
      away_cover:
        ask: Do you want it covered outside the home?
        type: bool
        answers: |
          [Yes, I wear it every day](away_cover=yes).
          [no need](away_cover=no)
          [please do](away_cover=yes)
          [Indoors only](away_cover=no) is fine.
          i should say its worth [4700](worth=4700)
      policy_no:
        ask: Which policy should it go on?
        type: text
        answers: |
          put it on [HM-118820](policy_no)
          The number is [CT5509-2](policy_no).
          [00917733](policy_no), the only one i have
          That'd be [hb-64-221](policy_no), [with outside cover](away_cover=yes).
          my app shows [Z4471906](policy_no)
    corrections: |
      It's a [viola](item), not a [violin](-item).
      value should be [6500](worth=6500)
      no i [do want it covered when im out](away_cover=yes)
      Wrong policy, sorry. [HM-118802](policy_no).
      call it [sapphire and diamond ring](item) and put [9k](worth=9000)
      [Drop the away cover](away_cover=no), please.
      [2000](-worth) was the old valuation, its [2750](worth=2750) now
      No, on [CT7001-4](policy_no), [home only](away_cover=no).
    agreements: |
      Yes, add it on.
      correct
      Please do. Will you need the valuation certificate?
      brilliant thats a weight off, go ahead
    refusals: |
      No, I'll get it valued first.
      not today
    asides: |
      it was a present so i feel nosy looking up the price
      Does the receipt need to be in my name?
      brb doorbell
      It's more sentimental than anything.
      do you need the serial number too?
  remove_valuable:
    description: Take a listed item off the policy.
    requests: |
      I sold the piano, so it needn't be insured.
      remove the watch from my cover
      gave my ring to my daughter, take it off
      Why keep paying for a bike I no longer own? Please delete it.
      unlist an item
      The painting has gone to auction. Update my schedule to drop it.
      dont have the laptop any more
      One of my specified valuables should come off.
  renew:
    description: Renew the policy
    requests: |
      I'd like to stay with you for another year.
      my cover ends next week, keep it going
      accept renewal
      Got your letter and I'm happy with the new price. Where do I sign?
      roll it over pls
      Can we extend for twelve more months?
      policy is expire soon i want continue
      dont let my insurance lapse
  cancel_policy:
    description: The user wants to end their insurance.
    requests: |
      We've sold the house and don't need cover.
      cancel my policy
      found it cheaper elsewhere so im off
      I'm within the cooling-off period and have changed my mind.
      terminate insurance from friday
      Please stop my cover altogether.
      how do i get out of this contract
      no more want this insurance
  faq_whats_covered:
    description: Answer questions on what the policy does and does not cover.
    requests: |
      Is the shed included?
      would i be covered if a tree fell on the house
      does it include accidental damage
      What are the exclusions?
      hypothetically if the freezer died would the food count
      Am I insured while the place is empty for a month?
      subsidence covered?
      Does my policy extend to guests' belongings?
  faq_excess:
    description: Explain the excess (deductible).
    requests: |
      whats my excess
      How much do I have to pay myself before you chip in?
      deductible amount
      What's the difference between voluntary and compulsory excess?
      is the first 250 on me?
      Why is the excess higher for leaks?
      i not understand word excess
      do you knock something off every payout
  policy_documents:
    description: Send policy documents. They arrive by email within minutes.
    requests: |
      My lender wants proof of insurance.
      resend my schedule
      i need the declarations page
      Can I have a copy of the policy booklet?
      lost all the paperwork
      certificate pdf please
      The solicitor has asked for something in writing showing we're insured.
      email me my docs
  premium_went_up:
    description: Why the price has risen
    requests: |
      Why is my renewal 30% dearer?
      ive never claimed so how come it costs more
      premium hike
      Last year was 210 and now it's 340. Explain, please.
      what's behind the increase
      Did my postcode push the price up?
      why i pay more now than before
      Is inflation really the reason for this jump?
unserved: |
  do you sell travel insurance
  I'd like to add my wife as a policyholder.
  change my payment date to the 1st
  Can you recommend a good roofer?
  i want to insure my wedding
  Can you value my antique clock?
  I want to complain about a rude assessor.
  update my bank details
  What's the strangest claim you've ever had?
  how do you become a loss adjuster
  When was home insurance invented?
  I'm not making a claim, just so we're clear.
  dont cancel anything
  no need for a quote, my son is sorting it
