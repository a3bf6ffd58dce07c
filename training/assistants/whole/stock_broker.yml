flows:
  buy_shares:
    description: Place an order to buy.
    requests: |
      Get me [50](quantity=50) shares of [Halden Robotics](stock).
      i want in on [NVLX](stock)
      buy order
      I've been watching [Blue River Mining](stock) for months and I'm ready to invest.
      pick up [200](quantity=200) [ORCA](stock) [at market](order_type=market)
      Can I purchase some stock in my [ISA](account=isa)?
      id like to put my spare cash into a company
      go long [a hundred](quantity=100) [tessera](stock)
      How do I acquire shares through you?
      add [ten](quantity=10) more to my [Northern Grid](stock) position
      i want to buying some stocks
      Please place a [limit](order_type=limit) purchase for my [pension](account=pension).
    slots:
      stock:
        ask: Which company or ticker?
        type: text
        answers: |
          [KPLR](stock)
          It's called [First Light Energy](stock).
          that ferry company, [Stavanger Lines](stock), [75](quantity=75) of them
          I'm after the [Global Clean Water ETF](stock).
          do it in the [general account](account=general)
      quantity:
        ask: How many shares?
        type: number
        answers: |
          [a dozen](quantity=12) to start
          Let's have [1,500](quantity=1500).
          [40](quantity=40), [whatever the going price is](order_type=market)
          just [1](quantity=1) lol
          I can afford [sixty-five](quantity=65).
      order_type:
        ask: Market or limit order?
        type: market|limit
        answers: |
          [market](order_type=market) is fine
          I want to [set my own price](order_type=limit).
          use a [limit](order_type=limit), in the [isa](account=isa)
          [Fill it straight away at the best available](order_type=market).
          i want [300](quantity=300) shares
      account:
        ask: In which account?
        type: general|isa|pension
        answers: |
          my [SIPP](account=pension)
          The [ordinary taxable one](account=general), please.
          stick it in the [ISA](account=isa)
          [retirement](account=pension) account
          [General](account=general), and the ticker is [BRM.L](stock).
    corrections: |
      [500](quantity=500) not [50](-quantity)
      No, make it a [limit](order_type=limit) order.
      wrong ticker!! [NVLS](stock)
      Put them in my [pension](account=pension) instead.
      I meant [Halden Holdings](stock), not [Halden Robotics](-stock).
      halve it to [100](quantity=100) and go [market](order_type=market)
      no, [isa](account=isa), [25](quantity=25) shares
      Let me have the [Class B Tessera](stock) ones.
    agreements: |
      Execute.
      yes place it
      Confirmed. Will I get a contract note?
      do it, thanks. fingers crossed
    refusals: |
      No, I've lost my nerve.
      abort
    asides: |
      my brother in law tipped this one
      Is this conversation recorded?
      sec, doing the maths
      I've never done this before.
      whats a ticker
  sell_shares:
    description: Sell shares that the user holds.
    requests: |
      dump my [Corvid Media](stock)
      I'd like to take profits on [30](quantity=30) shares.
      sell
      Get me out of [PLMT](stock) before it drops further.
      It's time I let go of some holdings.
      offload [250](quantity=250) [Ashby Foods](stock) and [send the money to my bank](pay_out=yes)
      close one of my positions
      Can you liquidate [eighty](quantity=80) units of [World Small Cap Fund](stock)?
      i no want keep [zenbio](stock) anymore
      I inherited some shares and want to turn them into cash.
      trim [SOLR](stock) by [15](quantity=15), [leave the cash in the account](pay_out=no)
      Please dispose of my stake in [Good Morning Brands](stock).
    slots:
      stock:
        ask: Which holding do you want to sell?
        type: text
        answers: |
          the [Meridian Water](stock) ones
          [txq](stock)
          My [Open Road Logistics](stock), all [420](quantity=420).
          Sadly it's [Akiyama Semiconductor](stock).
          about [90](quantity=90) shares
      quantity:
        ask: How many do you want to sell?
        type: number
        answers: |
          Sell [thirty-five](quantity=35).
          all [612](quantity=612)
          [two thousand](quantity=2000) and [keep the proceeds here](pay_out=no)
          only [8](quantity=8) for now
          I think [150](quantity=150) would do.
      pay_out:
        ask: Should we send the proceeds to your bank?
        type: bool
        answers: |
          [Yes, I need the money](pay_out=yes).
          [no ill reinvest](pay_out=no)
          [please](pay_out=yes)
          [Leave it where it is](pay_out=no).
          its the [Dunlin Insurance](stock) shares im selling
    corrections: |
      only [20](quantity=20), not [30](-quantity)
      No! [Corvid Games](stock). I'm keeping the other.
      actually [pay it out to me](pay_out=yes)
      [Don't transfer the cash](pay_out=no), and make it [300](quantity=300).
      not [PLMT](-stock), [PLNT](stock)
      Up that to [a thousand](quantity=1000).
      sell [45](quantity=45) of [Ashby Retail](stock) instead
      no [hold the money on account](pay_out=no)
    agreements: |
      Yes, sell them.
      confirmed
      Go on then. Is it too late to get today's price?
      yep and good riddance, thanks
    refusals: |
      No, I'll hang on to them.
      dont, its going back up
    asides: |
      should have done this in june
      Who actually buys them from me?
      let me check with my wife
      The page is loading slowly.
      you still there?
  cancel_order:
    description: Cancel an order that has not been filled.
    requests: |
      pull my open order
      I placed a limit buy last night and I don't want it any more.
      fat fingered that trade, stop it before it fills
      Please revoke the pending instruction.
      kill order 77120
      Can I take back the sell I queued for Monday?
      remove my bid
      order is waiting still, delete it please
  order_status:
    description: Check whether an order has been filled.
    requests: |
      did my trade go through
      Has this morning's purchase executed?
      order status
      I put in a sell at ten and haven't had a confirmation.
      is my limit still pending
      How much of my order has been filled so far?
      what happened with the buy i placed
      any open orders still working?
  quote:
    description: Current share price
    requests: |
      whats KPLR trading at
      How is Halden Robotics doing today?
      price of orca
      Could you give me the bid and ask on Northern Grid?
      is tessera up or down
      Where did Ashby Foods close yesterday?
      how much cost one share of zenbio
      live quote pls
  portfolio:
    description: This flow lets users view their holdings and what they are worth.
    requests: |
      how are my investments doing
      What do I own at the moment?
      show positions
      I daren't look, but what's my account worth after this week?
      am i up overall
      Give me a breakdown of my holdings.
      total value pls
      my profit and loss so far
  price_alert:
    description: Notify the user when a share reaches a price.
    requests: |
      Tell me if [Corvid Media](stock) [drops below](direction=below) [40](level=40).
      set an alert
      ping me when [SOLR](stock) hits [120](level=120)
      I can't watch the screen all day. Can you let me know when a share moves to my target?
      watch [Blue River Mining](stock) for me and shout if it [climbs](direction=above)
      price notification to [kemi.a@example.com](email)
      I want a heads-up on [Stavanger Lines](stock).
      can you warn me about a stock reaching a certain level
      alert [over](direction=above) [9.5](level=9.5) [txq](stock)
      Email [r.voss@example.org](email) when [First Light Energy](stock) gets to [300](level=300).
      please inform me when price go [under](direction=below) [15](level=15)
      new price trigger
    slots:
      stock:
        ask: Which share should I watch?
        type: text
        answers: |
          keep an eye on [Lumen & Vale](stock)
          [QRTZ](stock)
          It's [Banco del Litoral](stock), at [22](level=22).
          the [All Weather Income Trust](stock) please
          I want to know when it [falls](direction=below).
      level:
        ask: At what price?
        type: number
        answers: |
          when it reaches [87.5](level=87.5)
          [Two hundred](level=200) dollars.
          [under](direction=below) [6](level=6)
          my target is [1340](level=1340)
          Say [55](level=55), give or take.
      direction:
        ask: When it goes above or below that?
        type: above|below
        answers: |
          if it [goes higher](direction=above)
          [Below](direction=below), I'm waiting for a dip.
          on the [way up](direction=above), send it to [dmitri77@example.net](email)
          When it [sinks past](direction=below) it.
          use [me@example.com](email) for it
      email:
        ask: Where should the alert go?
        type: text
        answers: |
          to [h.okafor@example.com](email)
          My work address, [lucy.tran@example.org](email).
          [bigbull1962@example.net](email) thanks
          Send it to [family.trust@example.com](email), would you?
          its [sanjay_p@example.org](email) all lowercase
    corrections: |
      [above](direction=above), not below
      Make the price [42](level=42).
      no use [kemi.b@example.com](email)
      It's [SOLA](stock) I care about, not [SOLR](-stock).
      [110](level=110) instead of [120](-level) and [on the way down](direction=below)
      No, [r.voss@example.org](-email) bounces. Try [voss.r@example.com](email).
      switch it to [Dunlin Insurance](stock) at [18](level=18)
      hmm lets say [95](level=95)
    agreements: |
      Yes, set it.
      exactly
      Great, thank you. Does it fire only once?
      ok. might it land in spam?
    refusals: |
      No, I get enough emails.
      never mind
    asides: |
      It's been all over the place lately.
      is that in pence or pounds
      checking the chart, one moment
      I missed it last time by an hour.
      how quick are these usually
  deposit_funds:
    description: Add cash to the account.
    requests: |
      fund my account
      I'd like to pay in 2,000 from my debit card.
      need more buying power, how do i top up
      My bonus came through and I want to move it over to you.
      deposit
      Can I wire money in today?
      put 500 cash in the isa
      i want send money to my broker account
  withdraw_cash:
    description: Send uninvested cash to the user's bank.
    requests: |
      I'd like my spare cash back in my checking account.
      withdraw 750
      theres money sitting idle, pay it out to me
      How do I get my cash balance out?
      move the dividends that have piled up to my bank
      Please transfer the uninvested funds to me.
      take money out
      need the free cash for a bill, send it over
  faq_fees:
    description: Commission and account fees
    requests: |
      What do you charge per trade?
      is there a monthly platform fee
      commission?
      I'm comparing brokers. What's your FX markup on foreign shares?
      does it cost anything to sell
      Are there any hidden charges?
      do i get billed for not trading
      how much you take from each deal
  market_hours:
    description: Say when the exchanges are open.
    requests: |
      when does the market open
      Is New York trading on Monday, or is it a holiday?
      closing bell time
      Can one deal at weekends?
      how late does after hours go
      What are the Tokyo session times in GMT?
      is the exchange shut right now
      till what hour is possible trade
  tax_statement:
    description: The user needs their annual tax documents. Covers gains and dividends.
    requests: |
      My accountant is asking for last year's gains report.
      need my 1099
      consolidated tax certificate pls
      I'm doing my return and need the dividend totals on paper.
      where are my tax forms
      Please send the year-end summary for the revenue.
      capital gains statement
      document for declare my investment income
unserved: |
  which stock should i buy to get rich
  I want to transfer my account to another broker.
  can i trade options
  How do I vote at the shareholders' meeting?
  open an account for my grandson
  I'd like to borrow on margin.
  reset my password
  Can you sell my gold coins?
  why is it called a bull market
  Who rings the opening bell?
  do most people lose money on shares
  I'm not selling, whatever happens.
  leave my order alone
  no more alerts needed from me today, just browsing
