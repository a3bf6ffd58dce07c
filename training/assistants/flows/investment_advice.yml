flows:
  risk_quiz:
    description: Assess the user's attitude to risk
    requests: |
      assess my attitude to risk
      Can I take the risk questionnaire?
      how much risk is right for me at 52
      am i a cautious or adventurous investor
      What type of investor am I?
      test how well i'd stomach a crash
      I don't know how big a loss I could live with.
      risk profile
  portfolio_value:
    description: Tell what the portfolio is worth now
    requests: |
      what's my portfolio worth
      Tell me the value of my portfolio this morning.
      how much is my ISA worth now
      what do my investments add up to
      Am I above 50k today?
      total of all my holdings in dollars
      The mortgage form asks how much I have invested.
      current value
  portfolio_returns:
    description: Show how the portfolio has performed
    requests: |
      how has my portfolio performed this year
      Show my performance since March 2022.
      did my portfolio do well last quarter
      am i up or down overall
      What return have I made in five years?
      percent gain since i started
      I can't tell whether I've actually made any money with you.
      my returns
  allocation:
    description: Show how the money is split between assets
    requests: |
      how is my money split
      Show the split between shares and bonds.
      which assets am i in and in what proportion
      what percent do i have in tech
      How exposed am I to emerging markets?
      give me the pie chart of my holdings
      I suspect too much of mine is in America and want to see.
      asset mix
  rebalance:
    description: Rebalance the portfolio
    requests: |
      rebalance my portfolio
      Please rebalance to 60/40.
      can you do a rebalance before the 5th
      put my weights back on target
      Reset my holdings to the model mix.
      trim the winners and bring it all back in line
      Equities have drifted to 80% and that needs correcting.
      rebalance now
  explain_term:
    description: Explain an investing term
    requests: |
      explain the term drawdown
      Can you explain what an ETF is?
      what does the term yield curve mean
      what's a P/E ratio
      Define dollar cost averaging.
      meaning of accumulation units
      I keep seeing the word gilt and don't understand it.
      REIT definition
  suggest_fund:
    description: Suggest a fund to invest in
    requests: |
      suggest a fund for £5,000
      Which fund should I invest in for ten years?
      any good ethical funds you'd suggest
      what tracker would you recommend
      Give me a few ETF ideas for Asia.
      pick me something low cost and global
      I've got a bonus sitting in cash and no idea what to put it in.
      fund ideas
  compare_funds:
    description: Compare two funds
    requests: |
      compare VWRL and SWDA
      Can you compare the Balanced fund with the Growth fund?
      how do these two funds stack up, VOO and VTI
      QQQ versus SPY
      What's the difference between Global Equity and World Index?
      put the two bond trackers side by side
      I'm torn between LifeStrategy 60 and 80.
      fund comparison
  fees:
    description: This flow is for when the user asks about our fees
    requests: |
      what are your fees
      Is there a fee on accounts under 10k?
      tell me the annual management fee
      how much do you charge for advice
      What cut do you take?
      do you get commission from me
      I want to know what using this service costs me each year.
      platform charges
  tax_gains:
    description: Explain tax on selling investments
    requests: |
      what tax do i pay when selling shares
      Explain the tax if I sell at a £9,000 profit.
      is there tax on selling a fund i've held 8 months
      how does capital gains work
      Can I offset losses against gains?
      what's the CGT allowance
      I cashed out with a big profit and I'm worried what the IRS will want.
      capital gains
  tax_dividends:
    description: Explain tax on dividends
    requests: |
      how are dividends taxed
      Do I pay tax on £700 of dividends?
      explain withholding tax on US dividends
      do i have to declare the payouts from my shares
      What does the revenue take from quarterly distributions?
      is reinvested share income taxable
      My stocks paid me income this year and I don't know what I owe on it.
      dividend allowance
  project_growth:
    description: Project what regular investing could grow to
    requests: |
      what could 200 a month grow to in 20 years
      Project £50 a week at 6 percent.
      show the growth if i invest regularly until 2045
      how much will i end up with putting in 500 monthly
      Run a compounding forecast for $100 each payday.
      where would 75 a month get me by age sixty
      I'd like to see what my small monthly habit might turn into.
      compound calculator
  market_today:
    description: Summarise today's markets
    requests: |
      how are the markets today
      Give me a summary of today's trading.
      what did the market do this morning
      is the FTSE up
      Why is Wall Street falling?
      how did the nikkei close
      I saw a scary headline about stocks and want the gist.
      market update
  scam_check:
    description: Check if an offer looks like a scam
    requests: |
      is this offer a scam, 15% a month guaranteed
      Can you check an offer I got on WhatsApp?
      does a cold call about wine bonds sound like a scam
      is this forex scheme legit
      Could my neighbour's trading club be a Ponzi?
      should i trust a firm that wants payment in gift cards
      A stranger online promises to double my money in a week.
      possible fraud
  book_adviser:
    description: Book a meeting with an adviser
    requests: |
      book a meeting with an adviser
      Can I see an adviser on Thursday afternoon?
      i'd like a video meeting next week
      schedule a consultation for me and my wife
      Set up my annual review for the 18th.
      any slots with a financial planner in May
      I need to sit down with a professional for an hour sometime soon.
      adviser appointment
  cancel_adviser:
    description: Cancel a meeting with an adviser
    requests: |
      cancel my meeting on Tuesday
      Please cancel the 3pm with my adviser.
      how do i cancel an adviser meeting
      call off my review
      Scrap tomorrow's consultation.
      take me out of the planner's diary for the 11th
      I'm ill and won't be at Friday's session.
      cancel appointment
unserved: |
  sell all my Tesla shares
  explain how inheritance tax works on a house
  Can you suggest a good credit card?
  i want to withdraw 2,000
  change my linked bank account
  compare mortgage deals for me
  send me last year's statement
  don't rebalance, I like it as it is
  Keep Tuesday's meeting, I can make it.
  my brother thinks he's a stock market genius
