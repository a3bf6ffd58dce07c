flows:
  new_claim:
    description: Make a new claim for a benefit.
    requests: |
      I've been out of work since [November](since) and need to [sign on](benefit=unemployment).
      apply for benefits
      i [look after my mum full time](benefit=carer) and want to claim for it
      This is [Leanne Okafor](claimant). I'd like to start a claim.
      put in for [disability](benefit=disability)
      I've never had to ask before, but I have no income and need to apply.
      [child benefit](benefit=child) for baby born [12 dec](since)
      How do I register for support?
      i want apply money help, my number is [QQ 12 34 56 C](ni_number)
      Please open a [jobseeker's](benefit=unemployment) claim from [today](since).
      first time claiming
      application for my husband [Derek Pyle](claimant)
    slots:
      claimant:
        ask: What is the claimant's full name?
        type: text
        answers: |
          [Shanice Marie Holder](claimant)
          It's me, [Tadeusz Wrona](claimant).
          name's [mo farouk](claimant), [QQ 40 11 87 A](ni_number)
          I'm doing it for my sister, [Bernadette Coyle](claimant).
          its the [carers](benefit=carer) one
      ni_number:
        ask: What's the National Insurance number?
        type: text
        answers: |
          its [QQ663019B](ni_number)
          On the card it says [QQ 77 20 54 D](ni_number).
          [qq 09 81 33 a](ni_number) i think
          I know it by heart: [QQ512276C](ni_number).
          ill have to look, but backdate to [the 1st](since)
      benefit:
        ask: Which benefit are you claiming?
        type: unemployment|disability|carer|child
        answers: |
          the one for [people looking for work](benefit=unemployment)
          For my [long-term illness](benefit=disability).
          [carer's allowance](benefit=carer), since [august](since)
          The money you get [for having kids](benefit=child).
          [dole](benefit=unemployment)
      since:
        ask: From what date?
        type: text
        answers: |
          from [last Friday](since)
          It all began on [9 October](since).
          [three weeks ago](since) if you can go back that far
          Start it [tomorrow](since).
          [1/1/27](since)
    corrections: |
      from [October](since), not [November](-since)
      No, it's the [disability](benefit=disability) one I need.
      last letter's wrong, [QQ 12 34 56 D](ni_number)
      My name's spelt [Lianne Okafor](claimant).
      no [carer](benefit=carer), from [5 sept](since)
      It's for [Doreen Pyle](claimant), not [Derek Pyle](-claimant).
      i gave you my wifes. mine is [QQ908812A](ni_number)
      Could you date it [Monday](since)?
    agreements: |
      Yes, put it in.
      thats correct
      Yes. Will I have to come in for an interview?
      yeah thanks love
    refusals: |
      No, I may have a job lined up.
      not yet no
    asides: |
      I never thought I'd be doing this.
      my phone credit is low, is this long
      Wait while I find the card.
      will my neighbours know
      I've paid in for thirty years.
  next_payment:
    description: When and how much the next payment will be
    requests: |
      When do I next get paid?
      next payment date
      how much am i getting this month
      Will it come early because of the bank holiday?
      what day is my money due
      I'm trying to budget. What's coming and when?
      when is come the next money
      upcoming amount pls
  missing_payment:
    description: Report a payment that was due and has not arrived.
    requests: |
      My money didn't go in today.
      not been paid
      should have had it tuesday and the account's empty
      I've checked three times and nothing has arrived.
      payment late
      You seem to have skipped me this fortnight.
      benefit no arrive this week
      card shows no deposit, it was due yesterday
  request_advance:
    description: Ask for an advance to be repaid from later payments.
    requests: |
      I can't last five weeks with nothing. Can I have some up front?
      advance pls
      need [300](amount=300) now for a [new cooker](purpose)
      Could I borrow against my next payment?
      budgeting loan for [school uniforms](purpose)
      Please lend me [150](amount=150) and take it back over [six](repay_months=6) months.
      can i get some of it early
      My [fridge](purpose) has died, and I need a loan from you to replace it.
      i need small money before, [80](amount=80), [today is urgent](urgent=yes)
      apply for an emergency advance
      Would you sub me [five hundred](amount=500)?
      upfront payment, ill repay in [12](repay_months=12) months
    slots:
      amount:
        ask: How much do you need?
        type: number
        answers: |
          [two hundred](amount=200) would get us through
          I think [348](amount=348).
          just [60](amount=60) for [gas and electric](purpose)
          As much as [800](amount=800), if I can.
          about £[125](amount=125)
      purpose:
        ask: What is it for?
        type: text
        answers: |
          [food and nappies](purpose)
          I need [a bed for my son](purpose).
          its for [interview clothes](purpose), [needed by tonight](urgent=yes)
          Mostly [bus fares](purpose).
          i could pay back over [9](repay_months=9) months
      repay_months:
        ask: Over how many months will you repay?
        type: number
        answers: |
          [two years](repay_months=24) so its small
          I'd like it cleared in [three](repay_months=3).
          [10](repay_months=10) months
          Say [eighteen](repay_months=18).
          The amount I need is [420](amount=420).
      urgent:
        ask: Do you need it today?
        type: bool
        answers: |
          [yes theres nothing in the cupboard](urgent=yes)
          [It can wait a few days](urgent=no).
          [please, if you can](urgent=yes)
          [No, next week is all right](urgent=no).
          [desperately](urgent=yes)
    corrections: |
      [250](amount=250) will do, not [300](-amount)
      Spread it over [twelve](repay_months=12) instead of [six](-repay_months).
      no its for a [washing machine](purpose)
      Actually [I do need it today](urgent=yes).
      [400](amount=400) over [20](repay_months=20) months
      Not [school uniforms](-purpose), [winter coats](purpose).
      [not urgent](urgent=no), my sisters helping till friday
      No, make it [ninety](amount=90).
    agreements: |
      Yes, please.
      ok send it
      That's right. Is there any interest on it?
      yes thank you, youve saved me
    refusals: |
      No, I can't afford the deductions.
      no forget it
    asides: |
      I hate asking.
      kids are screaming sorry
      Will this count against me?
      working it out on paper hang on
      Everything's gone up so much.
  report_change:
    description: This flow lets claimants report a change in household, health or work.
    requests: |
      My boyfriend has moved in.
      change of circs
      starting a part time job monday, thought id better say
      Our eldest has left home, and I believe you need to know.
      my condition has got worse since the assessment
      We've separated. Please update my claim.
      i have one more baby now, add to my claim
      my savings went over 6000
  change_bank:
    description: Change the account benefits are paid into.
    requests: |
      I've opened an account with [Fenland Credit Union](bank) and want my money there.
      new bank details
      pay me into [40917736](account_number) from now on
      My old account is closing, so don't send it there.
      switch direct deposit to [Prairie State Bank](bank)
      Could it go to my daughter, [Amy Tolland](holder), from [February](from_date)?
      update sort code and account
      I don't want it going in the joint account any more.
      i have other bank now, [Sunrise](bank), number [77012245](account_number)
      From [the next payment](from_date), please use a different account.
      send my benefit somewhere else, ive changed banks
      Amend where I'm paid.
    slots:
      bank:
        ask: Which bank is the new account with?
        type: text
        answers: |
          It's with [Pennine Building Society](bank).
          [moneybox one](bank)
          the [Co-operative Savings Bank](bank), in the name of [J Adeleke](holder)
          An app one called [Pocket](bank).
          number is [55290013](account_number)
      account_number:
        ask: What's the account number?
        type: text
        answers: |
          [20448719](account_number)
          The card says [6631 0082](account_number).
          ok its [00937745](account_number), two zeros first
          It's [81150362](account_number), and use it from [Thursday](from_date).
          should be [3349-2210](account_number)
      holder:
        ask: Whose name is on the account?
        type: text
        answers: |
          Mine, [Mrs P Gallagher](holder).
          [Rashid Noor](holder)
          its in my carer's name, [lynne faraday](holder)
          It reads [MISS K A DUONG](holder).
          The bank is [Harbour Mutual](bank).
      from_date:
        ask: From when should we use it?
        type: text
        answers: |
          [immediately](from_date)
          The old one shuts on the 20th, so from [the 19th](from_date).
          starting [next month](from_date)
          From [1 March](from_date), please.
          [this week](from_date) if theres time
    corrections: |
      no [40917763](account_number)
      The name should be [Amy Tolland-Price](holder).
      from [january](from_date) not [february](-from_date)
      It's [Fenland Savings](bank), sorry.
      I read out [77012245](-account_number), but it's [77012254](account_number).
      no, [Prairie National](bank), holder [T Redcloud](holder)
      Start it [after the 10th](from_date).
      not [Rashid Noor](-holder), its under [Samira Noor](holder)
    agreements: |
      Yes, change it over.
      all correct
      Right. Will it delay my money?
      yep cheers
    refusals: |
      No, keep the old one for now.
      no wait dont
    asides: |
      The print is so tiny.
      is it the long number or the short one
      getting my card
      They closed our branch, you see.
      is it safe typing this here
  challenge_decision:
    description: Ask for a decision to be looked at again.
    requests: |
      You gave me zero points and I can hardly walk.
      mandatory reconsideration
      i want to appeal
      I don't accept the refusal of my claim.
      the sanction is unfair, overturn it
      Please have someone else review your decision.
      decision is wrong, i want fight
      request a fair hearing
  why_reduced:
    description: Explain why a payment was lower than expected.
    requests: |
      Why is it 60 pounds short?
      what are these deductions
      got paid but less than normal
      Can you explain why my award has dropped?
      how come its gone down
      There's a line saying "recovery" on my statement. What's that for?
      why money is smaller this month
      only got half, whats the reason
  proof_of_benefit:
    description: Send an award letter
    requests: |
      The school needs evidence that I'm on benefits.
      award letter copy
      need something in writing showing what i get
      Could you send a verification letter?
      proof of entitlement
      I've been asked to show I receive it to get a bus discount.
      paper that say i have benefit
      lost my award notice, send another
  rebook_interview:
    description: The user cannot attend their appointment with a work coach and needs another.
    requests: |
      I can't get to the jobcentre on Wednesday.
      move my work coach meeting
      my kid's ill, can i come in another day
      My review clashes with a funeral.
      reschedule interview
      Could my sign-on time be changed this week?
      i cannot come appointment tomorrow, give other
      buses are on strike so i need a new slot
  end_claim:
    description: Close a claim.
    requests: |
      I don't need the benefit any more, so please stop it.
      sign off
      close my claim
      I'm leaving the country for good. End my payments.
      take me off benefits
      I'd like to withdraw completely.
      i want finish my claim
      back on my feet, you can shut it down
  report_fraud:
    description: Report someone suspected of benefit fraud. Reports can be anonymous.
    requests: |
      A man I know is claiming while working cash in hand.
      report a cheat
      someone is claiming in my name
      I'd like to give an anonymous tip-off.
      she says she lives alone but she doesnt, who do i tell
      They're still collecting for a relative who died.
      benefit fraud
      i know person who lie to get money
  benefit_rates:
    description: General rates of each benefit
    requests: |
      How much is carer's allowance a week?
      current rates
      whats the standard amount for under 25s
      Are benefits going up in April?
      what do people get for a second child
      What's the maximum anyone can receive?
      how much is unemployment money in general
      couple rate vs single rate
unserved: |
  Can you find me a job?
  where's the nearest food bank
  i need help writing a cv
  Apply for a disabled parking badge
  I want to renew my bus pass.
  can you pay off my credit card
  report a broken lift at your office
  I need a new National Insurance card.
  How many people are on benefits?
  who decides these rules anyway
  when did the welfare state begin
  Don't close my claim!
  i dont want an advance, ill manage
  My payment came on time, thank you.
