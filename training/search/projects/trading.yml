documents:
  market_basics.txt: |
    Trading hours:

    Pre-market: 7:00 - 9:30

    Regular session: 9:30 - 16:00
    >> when does the market open | can i trade before the bell | can i buy stocks at 8am

    Order types:

    Market: Filled at once at the best price available

    Limit: Filled only at your price or better
    >> market vs limit order | what is a limit order

    Stop: Becomes a market order when a price is reached
    >> how does a stop loss work

    Fees:

    Shares and funds: no commission

    Options: 0.65 per contract
    >> what do you charge per trade | options commission | is buying shares free

    Outgoing wire: 25

    Settlement:

    Trades settle one business day later (T+1)

    Cash can be withdrawn after settlement
    >> i sold today, when can i take the money out | what does t+1 mean | how soon after selling can cash be withdrawn

    Margin:

    Borrow up to 50% of a purchase

    Interest: 11% per year

    Below 25% equity we may sell your holdings
    >> what triggers a margin call | can i buy with borrowed money | leverage cost | can you sell my shares without asking

    Valuation ratios:

    P/E (price to earnings)

    ROE (return on equity)
    >> what is roe | how do i tell if a share is expensive

    Dividends:

    Own the share before the ex-date to be paid

    Reinvestment is free and optional
    >> when must i hold a stock to get the payout | do you offer drip

    Taxes:

    Gains on holdings of over a year are taxed at a lower rate

    Form 1099 is ready by 15 February
    >> when do i get my tax documents | capital gains

    Risks:

    Market risk - prices move as a whole

    Liquidity risk - few buyers when you want to sell

    Currency risk - exchange rates change
    >> what could go wrong with investing | what is liquidity risk
  funds.txt: |
    Fund | Holds | Yearly cost | Risk
    Harbor Total | 3,500 US companies | 0.04% | High
    Harbor Bond | Government debt | 0.06% | Low
    Harbor Green | Clean energy firms | 0.35% | High
    >> which fund is the safest | expense ratio of harbor total | do you have a sustainable fund
  news_q2.txt: |
    Harbor Brokers reports second quarter results:
    - Revenue up 12%
    - 80,000 new clients
    >> how did the company do last quarter
unanswered: |
  can i short sell
  do you offer an ira
  what is a stock split
  can i buy fractional shares
  should i buy tesla
  is there a minimum deposit
  do you trade forex
  how do i cook rice
  where is timbuktu
flows:
  place_order:
    description: Buy or sell shares.
    requests: |
      buy 10 apple
      sell all my tesla
      can i place a limit order
  show_portfolio:
    description: Show the user's holdings.
    requests: |
      how's my portfolio doing
      what do i own
  withdraw_cash:
    description: Withdraw cash to a bank account.
    requests: |
      take out 500
      i want to withdraw my money
  get_quote:
    description: Give the current price of a share.
    requests: |
      what's microsoft at?
      price of nvda
  market_summary:
    description: Summarise how the markets are doing today.
    requests: |
      how is the market doing
      is the nasdaq up or down
      what are today's top movers
