flows:
  share_price:
    description: Give a share's current price
    requests: |
      what's Apple's share price
      Current price of Rolls-Royce shares, please.
      can you get me the price on NVDA
      where is Tesco trading
      What's Shopify going for right now?
      quote for BHP
      I'm thinking of selling my Lloyds and need to see what they fetch this minute.
      MSFT quote
  past_share_price:
    description: Give a share's price on a past date
    requests: |
      what was Amazon's price on 3 March 2020
      Share price of BP on the last day of 2015?
      tell me the past price for Intel, ten years ago today
      where did Barclays close last Friday
      What did Netflix trade at in January 2012?
      how much was one Coca-Cola share back in 1998
      For probate I need what Diageo stood at on 14 May.
      IBM 2005 close
  dividend:
    description: Tell what dividend a company pays
    requests: |
      what dividend does Shell pay
      Does Alphabet pay a dividend?
      tell me the dividend per share for Aviva
      what's the yield on Verizon
      How much does Pepsi hand out to shareholders each quarter?
      payout on National Grid stock
      I hold 200 Pfizer and don't know what income they bring.
      GSK divi
  market_cap:
    description: Tell a company's market value
    requests: |
      what's the market value of Samsung
      Market cap for Adobe?
      give me AstraZeneca's total value on the market
      how much is the whole of Nike worth
      Is Walmart a trillion dollar company?
      capitalisation of Airbus
      I want to know what it'd take to buy every share of Greggs.
      Uber valuation
  earnings_date:
    description: Tell when a company reports earnings
    requests: |
      when does Meta report earnings
      What's the next earnings date for Costco?
      is Oracle reporting this week
      when are HSBC's half-year results
      What day do Ford's Q3 numbers come out?
      date of the next quarterly figures from ASML
      I don't want to buy Disney right before they announce results and I don't know the day.
      AMD earnings when
  ticker:
    description: Look up a company's ticker symbol
    requests: |
      what's the ticker for Berkshire Hathaway
      Look up the stock symbol of Harley-Davidson.
      ticker symbol for marks and spencer please
      what letters does Salesforce trade under
      What's Ferrari's code on the NYSE?
      how is Southwest Airlines abbreviated on the exchange
      My broker's search box wants a code and I only know the name Heineken.
      Nestle ticker
  index_level:
    description: Give the level of a stock index
    requests: |
      what level is the FTSE 100 at
      How's the Nikkei index today?
      give me the S&P 500 index
      where's the Dow
      Is the Nasdaq up or down?
      how many points is the DAX on
      I heard the Hang Seng tanked and want to see the number.
      CAC 40
  commodity_price:
    description: Give the price of a commodity
    requests: |
      what's the price of gold
      Brent crude price today?
      commodity quote for cocoa
      how much is an ounce of silver
      What's copper fetching per tonne?
      where are wheat futures
      I've a platinum bar to sell and need the spot figure.
      natural gas
  crypto_price:
    description: Give the price of a cryptocurrency
    requests: |
      what's the price of bitcoin
      Crypto price for Solana in euros, please.
      tell me ethereum's price
      how much is one dogecoin
      What's XRP at?
      is BTC above 90k
      My nephew talked me into Cardano and I daren't look what it's trading at.
      ETH now
  convert_currency:
    description: Convert money at today's exchange rate
    requests: |
      convert 250 dollars to euros
      What's today's exchange rate for pounds to rupees?
      can you convert 10,000 yen into sterling
      how many pesos is 40 bucks
      What's 75 Swiss francs in Canadian?
      how much zloty do I get for a euro
      The stall wants 900 baht and I've no idea what that is in Aussie money.
      GBP to USD
  past_exchange_rate:
    description: Give an exchange rate on a past date
    requests: |
      what was the euro dollar exchange rate on 1 July 2019
      Pound to rand rate last Christmas?
      i need the past rate for CHF to GBP, 5 April
      how many dollars did a pound buy in 2007
      What was the yen worth against the euro a year ago?
      where did the lira stand to the dollar in March 2018
      My expense claim needs krona to sterling as of the 12th of last month.
      EURUSD 2010
  market_hours:
    description: Tell when an exchange is open
    requests: |
      when is the London Stock Exchange open
      Is the Tokyo exchange open on Monday?
      opening hours of the ASX
      what time does Wall Street shut
      When does trading begin in Frankfurt?
      is there a session in Toronto on Good Friday
      I'm in Dublin and never know when the New York bell goes.
      NYSE hours
  top_movers:
    description: List the day's biggest movers
    requests: |
      list today's biggest movers
      Who are the top movers in London?
      show the movers among US tech stocks
      which shares have gained most today
      What are the worst fallers this morning?
      winners and losers of the session
      Something must be rocketing today and I want to see which stocks.
      top gainers
  watch_stock:
    description: Add a stock to the watchlist
    requests: |
      add Spotify to my watchlist
      Can you watch Rio Tinto for me?
      put TSLA and F on the watchlist
      start tracking Zoom
      Make Legal & General a favourite.
      follow Moderna from now on
      I'm curious about Lululemon and want it among the ones I monitor.
      watch BABA
  unwatch_stock:
    description: Remove a stock from the watchlist
    requests: |
      remove Peloton from my watchlist
      Please take Vodafone off the watchlist.
      stop watching GME
      quit tracking Snap
      Drop Boohoo from my favourites.
      unfollow Rivian
      I sold all my eBay so there's no point monitoring it.
      unwatch BT
  price_alert:
    description: Set a price alert
    requests: |
      set an alert for Apple at 200
      Price alert if gold drops below 2,300.
      can you alert me when sterling hits 1.35
      ping me if Tesla falls 5%
      Notify me once bitcoin passes 100k.
      let me know the moment easyJet reaches 600p
      I want to buy Nike under 60 but can't check all day.
      new alert
unserved: |
  buy 20 shares of Apple
  Who is the CEO of Intel?
  what's the UK inflation rate
  what's Amazon's P/E ratio
  Explain short selling.
  how many people does Shell employ
  cancel my gold alert
  don't add it, I was only asking
  The markets have been crazy this week.
  no alerts please
