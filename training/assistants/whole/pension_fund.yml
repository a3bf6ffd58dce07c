flows:
  pot_value:
    description: Current value of the pension.
    requests: |
      whats my pot worth
      How much have I built up so far?
      balance
      The markets have wobbled and I'd like to see where my savings stand.
      how much is in there today
      Show me my fund total.
      has my pension grown since last year
      how many money i have in pension now
  retirement_forecast:
    description: Estimate income in retirement.
    requests: |
      What will I have to live on at 67?
      projection
      am i on track
      If I stopped at sixty, what would I get each month?
      will it be enough
      I'd like an illustration of my future income.
      how much pension i will receive when old
      run the numbers for retiring in ten years
  change_contribution:
    description: Raise or lower regular payments into the pension.
    requests: |
      I'd like to put in 300 a month rather than 200.
      increase contributions
      need to pay in less for a while, not stop
      I'm fifty and behind, so step up my monthly saving.
      lower my regular amount
      Can I adjust what goes in each month?
      bump it by 50 quid ongoing
      i want save more every month
  pay_lump_sum:
    description: Make a one-off payment in.
    requests: |
      I've inherited 8,000 and want to add it to my pension.
      single contribution
      can i top up before the tax year ends
      Just this once, I'd like to pay in something extra.
      put my spare savings into the pot
      Where do I send an ad hoc deposit?
      one off 2k in
      i sold my boat, want to add money one time
  switch_funds:
    description: Move savings from one investment fund to another.
    requests: |
      Move [half](percent=50) of my [Global Equity](from_fund) into [Cash Plus](to_fund).
      fund switch
      i want something less risky
      I'd like to get out of [Emerging Markets](from_fund).
      put [everything](percent=100) in the [Ethical Growth](to_fund) fund
      I don't want my pension invested in oil companies any more.
      rebalance [20](percent=20) percent to [bonds](to_fund)
      Can I choose different investments?
      go from [Steady As You Go](from_fund) to [Adventurous](to_fund), [future payments too](redirect=yes)
      i want change where my money is invest
      The default isn't doing much. Shift me into [Sharia Equity](to_fund).
      reallocate my pot
    slots:
      from_fund:
        ask: Which fund are you moving out of?
        type: text
        answers: |
          The [Balanced Managed](from_fund) one.
          [uk smaller companies](from_fund)
          out of [Target 2045](from_fund) and into [Target 2035](to_fund)
          I'm in [Property Income](from_fund) at present.
          i want to end up in [Gilts](to_fund)
      to_fund:
        ask: And which fund should it go into?
        type: text
        answers: |
          into [World Index](to_fund) please
          I like the look of [Better Tomorrow](to_fund).
          [money market](to_fund), [a quarter](percent=25) of it
          Your [Cautious 3](to_fund), I think.
          It's coming from [Asia Pacific](from_fund).
      percent:
        ask: What percentage should move?
        type: number
        answers: |
          [all of it](percent=100)
          Let's try [thirty](percent=30) per cent.
          [60](percent=60)% and [leave new payments alone](redirect=no)
          only [10](percent=10) to begin with
          About [three quarters](percent=75).
      redirect:
        ask: Should future payments go to the new fund too?
        type: bool
        answers: |
          [Yes, those as well](redirect=yes).
          [no just whats there now](redirect=no)
          [makes sense](redirect=yes)
          [Keep them as they are](redirect=no).
          [yeah](redirect=yes), and move [40](percent=40) percent
    corrections: |
      [70](percent=70) percent, not [50](-percent)
      No, into [Short Bonds](to_fund).
      its coming out of [Global Equity Hedged](from_fund)
      [Don't redirect the new money](redirect=no).
      backwards! from [Cash Plus](from_fund) to [Global Equity](to_fund)
      [Adventurous](-to_fund) scares me. Use [Moderate](to_fund).
      do [the whole lot](percent=100) and [future ones too](redirect=yes)
      no, [15](percent=15)
    agreements: |
      Yes, make the switch.
      ok do it
      Agreed. How many days am I out of the market?
      yes, thanks for walking me through
    refusals: |
      No, I'll take advice first.
      leave everything
    asides: |
      These names mean nothing to me.
      is now a bad time
      I've got the factsheet here somewhere.
      my brother says im too cautious
      What would you do?
  transfer_in:
    description: The user wants to bring another pension into this one.
    requests: |
      I've an old pot with [Albion Mutual](provider) I'd like to bring across.
      consolidate pensions
      roll over my 401k from [Granite Trust](provider), about [42k](value=42000)
      I have bits and pieces everywhere and want them all with you.
      transfer in plan [PP-6620931](plan_no)
      Can you take over the pension from my last job?
      move [eighteen thousand](value=18000) from another scheme to here
      Please fetch my savings from [Northern Provident](provider), policy [77/41902](plan_no).
      i have other pension, want join it in this one
      merge an old plan into mine
      There's a [final salary](guarantees=yes) scheme I'd like moved to you.
      bring over my [Evergreen Life](provider) one
    slots:
      provider:
        ask: Who holds the other pension?
        type: text
        answers: |
          It's with [Caledonian Assurance](provider).
          [penny wise](provider)
          used to be someone else but now its [Harland & Moss](provider)
          [The Railway Staff Scheme](provider), number [RS0041178](plan_no).
          its worth roughly [9000](value=9000)
      plan_no:
        ask: What's the plan number there?
        type: text
        answers: |
          the old statement says [G4410-277](plan_no)
          Policy [880 213 664](plan_no).
          [k19x5502](plan_no) and [no guarantees on it](guarantees=no)
          I believe it's [SIPP-30917](plan_no).
          The company is [Lighthouse Retirement](provider).
      value:
        ask: Roughly what is it worth?
        type: number
        answers: |
          [63,000](value=63000) last I looked
          Not much, maybe [twelve hundred](value=1200).
          about [210k](value=210000)
          It was [27450](value=27450) in April.
          [five grand](value=5000) with [Oak Tree Pensions](provider)
      guarantees:
        ask: Does it come with any guaranteed benefits?
        type: bool
        answers: |
          [No, it's a plain pot](guarantees=no).
          [yes a guaranteed annuity rate](guarantees=yes)
          [none](guarantees=no)
          [It does](guarantees=yes), according to the letter.
          [they told me it doesnt](guarantees=no)
    corrections: |
      It's [Albion Life](provider), not [Albion Mutual](-provider).
      plan no is [PP-6620913](plan_no)
      nearer [48000](value=48000) than [42k](-value)
      Reading the small print, [there is a guarantee](guarantees=yes).
      no the other one, [Fairfax Funds](provider), [F-20871](plan_no)
      [No special benefits](guarantees=no), I was confused.
      Value's [19,300](value=19300) and the number is [77/41920](plan_no).
      no, [6500](value=6500)
    agreements: |
      Yes, start the transfer.
      yes thats it
      Good. Do I need to tell them myself?
      go ahead, thanks, been meaning to for years
    refusals: |
      No, I'll leave it where it is.
      stop, not sure
    asides: |
      I'd forgotten I even had it.
      the paperwork's from 2009
      Will they try to talk me out of it?
      brb getting the folder
      It may be under my maiden name.
  transfer_out:
    description: Move the pension to another provider
    requests: |
      I'm taking my pension elsewhere.
      transfer out
      my adviser wants to move this pot to a different firm
      Please send discharge forms for my new scheme.
      roll it over to my IRA at another company
      I'm emigrating and want my savings in an overseas plan.
      leaving you for somewhere cheaper
      i want send my pension to other company
  nominate_beneficiary:
    description: This flow lets members say who should get their pension if they die.
    requests: |
      If anything happens to me, it should go to [Rosa Delgado](nominee).
      expression of wish
      add my [son](relationship=child) as beneficiary
      I've remarried and want my [wife](relationship=partner), [Anjali](nominee), to inherit the pot.
      leave [50](share=50) percent to [Tom Ferris](nominee)
      My ex is still named on the death benefit, and that must change.
      name a beneficiary
      I'd like my [best friend](relationship=other) to have [a quarter](share=25) when I'm gone.
      when i die give money to [Chidi Eze](nominee) born [2 may 2001](nominee_dob)
      Where do I record who gets it after me?
      update nomination
      put down my [sister](relationship=sibling) for it
    slots:
      nominee:
        ask: Who would you like to nominate?
        type: text
        answers: |
          My [daughter](relationship=child), [Eilidh Munro](nominee).
          [george papadakis](nominee)
          it should be [Marie-Claude Fontaine](nominee)
          Please name [Isaac Levy Jr](nominee), for [the full amount](share=100).
          my [husband](relationship=partner)
      relationship:
        ask: How are they related to you?
        type: partner|child|sibling|other
        answers: |
          she's my [fiancée](relationship=partner)
          He's my [younger brother](relationship=sibling).
          [my eldest](relationship=child), born [14/7/1994](nominee_dob)
          No relation, [a neighbour](relationship=other).
          [godson](relationship=other)
      nominee_dob:
        ask: What's their date of birth?
        type: text
        answers: |
          [9 October 1968](nominee_dob)
          She was born on [March 22, 1985](nominee_dob).
          um [01-11-2010](nominee_dob) i think
          His is [5th Jan 72](nominee_dob).
          i want her to get [70](share=70) percent
      share:
        ask: What percentage should they get?
        type: number
        answers: |
          [Everything](share=100).
          give him [half](share=50)
          [33](share=33)% for now
          I'd like [forty](share=40) to go to [Lotte](nominee).
          just [10](share=10)
    corrections: |
      She's [Rosa Delgado-Hart](nominee) now.
      [60](share=60) not [50](-share)
      no, born [2 may 2002](nominee_dob)
      He's my [stepson](relationship=child), not my brother.
      Not [Tom Ferris](-nominee). Put [Tim Ferrier](nominee), at [100](share=100).
      we're not married but put [partner](relationship=partner)
      Birthday's [8 October 1968](nominee_dob), not [9 October 1968](-nominee_dob).
      no make it [twenty](share=20) percent
    agreements: |
      Yes, record that.
      thats what i want
      Correct. Will she be notified?
      yes thanks, peace of mind
    refusals: |
      No, I need to think it over.
      dont save
    asides: |
      Bit morbid, isn't it?
      does this override my will
      im terrible with birthdays
      I don't plan on going anywhere soon!
      one moment please
  take_money:
    description: Start taking money from the pension.
    requests: |
      I'm retiring in June and want to begin drawing it.
      take my tax free cash
      start drawdown
      I'm 66 now and ready for my money.
      cash in the pot
      Please pay me 10,000 out of my pension.
      i finish work, want begin receive pension
      time to turn it into an income
  access_age:
    description: Explain from what age a pension can be taken.
    requests: |
      How old do I have to be to touch it?
      is it 55 or 57 now
      minimum age
      Are people ever allowed it early, say for ill health?
      whats the earliest i could get at it
      Is there an age by which one must start?
      from which age is permitted
      im 48, is it still locked
  charges:
    description: Fees and charges
    requests: |
      What am I paying you to manage this?
      annual fee
      whats this 0.45% deduction
      Are some funds dearer than others?
      is there an exit charge
      I'd like to know all the costs on my plan.
      expense ratio?
      how much commission you take
  annual_statement:
    description: Send the yearly benefit statement.
    requests: |
      This year's statement never came.
      send annual statement
      my adviser wants the last three yearly reports
      Could I have a duplicate of the April summary?
      statement pdf
      I shredded my yearly letter by mistake.
      need the official benefit document for my divorce
      post me paper of the year please
unserved: |
  How much state pension will I get?
  can i borrow against my pot
  I need to tell you my mother has died.
  change my email address
  help me trace a pension, no idea who it was with
  I'd like to stand as a trustee.
  do you sell life cover
  Can I open a pension for my grandchild?
  Who invented pensions?
  what do retired people do all day
  Do fund managers invest their own money?
  I'm not transferring anywhere.
  dont touch my contributions
  I have no wish to retire yet!
