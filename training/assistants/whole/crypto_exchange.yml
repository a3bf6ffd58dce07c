flows:
  buy_crypto:
    description: Buy a coin with ordinary money.
    requests: |
      Put [200](spend=200) dollars into [bitcoin](coin).
      buy [eth](coin)
      its dipping, i want in
      I'd like to purchase my first cryptocurrency using my [debit card](funding=card).
      grab me [fifty](spend=50) quid of [SOL](coin)
      How do I get hold of some [Litecoin](coin)?
      ape [1k](spend=1000) into [doge](coin) from my [cash balance](funding=balance)
      i want to buying coins
      My nephew says I should own some crypto, so here I am.
      stack more [btc](coin), [every week](repeat=yes)
      Spend [75](spend=75) euros on tokens for me.
      buy order pls
    slots:
      coin:
        ask: Which coin?
        type: text
        answers: |
          [Cardano](coin)
          lets go with [AVAX](coin)
          The one called [Basic Attention Token](coin), [forty](spend=40) dollars' worth.
          just [bitcoin cash](coin) today
          paying by [bank](funding=bank)
      spend:
        ask: How much do you want to spend?
        type: number
        answers: |
          [25](spend=25) to dip my toe in
          I'll risk [five hundred](spend=500).
          €[120](spend=120), [just this once](repeat=no)
          like [2500](spend=2500)
          Make it [ten](spend=10) pounds.
      funding:
        ask: Card, bank transfer or your cash balance?
        type: card|bank|balance
        answers: |
          my [mastercard](funding=card)
          Use [what's already in my account here](funding=balance).
          [ACH](funding=bank)
          By [bank transfer](funding=bank), for [300](spend=300).
          its [XRP](coin) i want btw
      repeat:
        ask: Repeat this purchase every week?
        type: bool
        answers: |
          [yeah dca it](repeat=yes)
          [No, one time only](repeat=no).
          [sure why not](repeat=yes)
          [god no](repeat=no)
          [Weekly is good](repeat=yes), on the [card](funding=card).
    corrections: |
      [ethereum](coin) not [ethereum classic](-coin)
      No, only [100](spend=100).
      use my [balance](funding=balance), card fees are mad
      [Don't make it recurring](repeat=no).
      [20](spend=20) not [200](-spend) and [do repeat it](repeat=yes)
      Change that to [Polkadot](coin), by [wire](funding=bank).
      no [usdc](coin)
      Double it to [four hundred](spend=400).
    agreements: |
      Yes, buy.
      lfg
      Confirm. How long is that price held?
      yes thanks, to the moon
    refusals: |
      No, it's just jumped.
      nah ill wait
    asides: |
      my wife doesnt know about this
      Can you own less than a whole one?
      watching the chart, sec
      I don't really know what I'm doing.
      wish id done this in 2015
  sell_crypto:
    description: Sell a coin for cash
    requests: |
      I want out of bitcoin and back into dollars.
      sell eth
      dump all my doge for cash
      Time to take some profit in pounds.
      liquidate my coins
      Turn half my Solana into euros, please.
      i want sell my crypto
      its crashing get me into fiat
  swap_coins:
    description: Convert one coin directly into another.
    requests: |
      Trade my [LTC](from_coin) for [ETH](to_coin).
      swap
      convert [0.5](quantity=0.5) [bitcoin](from_coin) to [tether](to_coin)
      I'd like to exchange one token for another without going through cash.
      rotate out of [ada](from_coin) into something else
      Can I get [Chainlink](to_coin) using coins I already hold?
      [300](quantity=300) [xrp](from_coin) > [sol](to_coin)
      coin to coin trade
      i want change my [Stellar](from_coin) for other crypto
      Flip [two thousand](quantity=2000) [USDC](from_coin) into [BTC](to_coin).
      move my altcoins into [dai](to_coin)
      How do I switch between cryptocurrencies?
    slots:
      from_coin:
        ask: Which coin are you converting from?
        type: text
        answers: |
          from [Polygon](from_coin)
          My [Shiba Inu](from_coin), all [900000](quantity=900000).
          [atom](from_coin) to [near](to_coin)
          I'm holding [Monero](from_coin).
          i want to end up with [ether](to_coin)
      to_coin:
        ask: And into which coin?
        type: text
        answers: |
          into [USD Coin](to_coin) pls
          [Algorand](to_coin)
          I fancy [The Graph](to_coin).
          make it [btc](to_coin), using [12](quantity=12) of them
          It's [Tezos](from_coin) that I'm giving up.
      quantity:
        ask: How many coins do you want to convert?
        type: number
        answers: |
          [0.02](quantity=0.02)
          Let's do [a hundred and fifty](quantity=150).
          just [3](quantity=3) of them
          about [1.75](quantity=1.75) i think
          [Sixty](quantity=60), into [Uniswap](to_coin).
    corrections: |
      other way round, [ETH](from_coin) to [LTC](to_coin)
      [0.05](quantity=0.05), not [0.5](-quantity)!
      No, I want [USDC](to_coin) rather than [tether](-to_coin).
      take it from my [dot](from_coin)
      Make it [250](quantity=250) and into [Avalanche](to_coin).
      not [ada](-from_coin), [algo](from_coin)
      no [8](quantity=8)
      Sorry, the target should be [wrapped bitcoin](to_coin).
    agreements: |
      Yes, convert.
      ye
      Looks right. Is it instant?
      do it, thx
    refusals: |
      No, that rate is poor.
      cancel
    asides: |
      so many tickers look alike
      What's slippage?
      checking discord brb
      I've held these for three years.
      is this a dumb idea
  send_to_wallet:
    description: This flow lets users send crypto to an outside wallet address.
    requests: |
      I want to move my [bitcoin](coin) to my hardware wallet.
      send [2](quantity=2) [eth](coin) to [0x7a3f91c2e4](wallet)
      withdraw to cold storage
      Can I transfer coins to a friend's address?
      get my [SOL](coin) off the exchange
      Please push [500](quantity=500) [USDT](coin) out over [Tron](network).
      self custody time
      pay [bc1qx84kd02mzt](wallet) from my coins
      i want send crypto to my brother wallet
      On-chain withdrawal via [Arbitrum](network), please.
      how do i get tokens into my own wallet app
      Send [0.1](quantity=0.1) to an external address.
    slots:
      coin:
        ask: Which coin are you sending?
        type: text
        answers: |
          some [Dogecoin](coin)
          [usdc](coin) on [Base](network)
          I'm sending [Ether](coin).
          [LTC](coin)
          its going to [0x55e0b7aa19](wallet)
      quantity:
        ask: How much of it?
        type: number
        answers: |
          [0.003](quantity=0.003) as a test
          All [forty-two](quantity=42).
          send [1200](quantity=1200)
          Exactly [6.5](quantity=6.5) [AVAX](coin).
          [one](quantity=1) whole coin
      wallet:
        ask: What's the destination address?
        type: text
        answers: |
          [bc1q9v7hh3w0plx2](wallet)
          Pasting it now: [0xC41d88Fe0b72](wallet)
          send to [mywallet.eth](wallet) pls
          It's [TQ5nR8yk2LpA](wallet), on [TRC-20](network).
          use the [lightning](network) network
      network:
        ask: On which network?
        type: text
        answers: |
          [Ethereum mainnet](network)
          he said to use [polygon](network)
          Over [Optimism](network), as it's cheaper.
          the [BNB Smart Chain](network) one
          I think it's [ERC-20](network).
    corrections: |
      STOP wrong address, its [0x7a3f91c2f9](wallet)
      No, use [Base](network), not [Arbitrum](-network).
      [0.01](quantity=0.01) not [0.1](-quantity)
      It's [USDC](coin) I'm sending.
      do [50](quantity=50) first, on [solana](network)
      Replace [bc1qx84kd02mzt](-wallet) with [bc1qm20ffa7r5c](wallet).
      no [dai](coin), not [usdt](-coin)
      Make that [three](quantity=3).
    agreements: |
      Yes, I've checked it twice.
      send it
      Confirmed. Will you give me the transaction hash?
      yes ty, always scary
    refusals: |
      No, that doesn't look right.
      dont send!!
    asides: |
      my hands sweat every time
      Are addresses case sensitive?
      plugging in my device, hold on
      A friend lost everything doing this.
      do i need a memo
  cash_out:
    description: Withdraw a cash balance to a bank account.
    requests: |
      I've already sold, now send the dollars to my bank.
      withdraw gbp
      get my fiat into checking
      Please pay my euro balance to my IBAN.
      wire me the cash sitting there
      How do I move the money, not coins, back to my current account?
      payout to bank
      i want my dollars go to bank
  deposit_address:
    description: Show the user's address for receiving crypto.
    requests: |
      What's my bitcoin address?
      receive eth
      someone wants to pay me in usdc, where do they send it
      I'd like to bring coins in from another exchange.
      show deposit qr
      Give me somewhere to send my Solana to.
      need my wallet address on here
      how i put my coins inside this account
  missing_deposit:
    description: Trace a deposit that has not shown up.
    requests: |
      I sent ETH two hours ago and it isn't in my account.
      deposit missing
      explorer says confirmed but balance is zero
      My bank transfer left on Monday and you haven't credited it.
      forgot the memo, where are my coins
      I think I sent funds to you on the wrong chain.
      money not arrive in exchange
      wheres my btc i transferred in
  coin_price:
    description: Live prices
    requests: |
      btc price
      What's Ethereum at today?
      is doge up
      How much is one Solana in pounds?
      hows the market looking
      Has bitcoin moved much in the last day?
      what cost xrp now
      current rate for ada
  verify_identity:
    description: The user needs to complete identity checks.
    requests: |
      It says I have to verify before I can trade.
      kyc
      where do i upload my passport
      My selfie keeps being rejected.
      get verified
      I'd like to finish the ID check.
      you ask proof of address, how i give
      submit my driver's license
  reset_2fa:
    description: Reset two-factor authentication.
    requests: |
      I've a new phone and my authenticator codes are gone.
      2fa reset
      six digit code never works
      I lost my backup codes and can't get past the second step.
      deleted the auth app by accident
      The login texts go to my old number.
      cannot enter, no have code generator
      security key broke, need to set up another
  freeze_account:
    description: Lock an account that may be compromised. Stops all trades and withdrawals.
    requests: |
      I think I've been hacked.
      lock everything now
      got a login alert from a country ive never been to
      There are trades here that I didn't make!
      gave my password to a fake support guy
      Please suspend my account at once.
      somebody is inside my account
      clicked a dodgy link, freeze it
  stake:
    description: Stake coins to earn rewards
    requests: |
      I'd like my ETH to earn something while it sits there.
      start staking
      delegate my ada
      Put my Solana into the rewards programme.
      lock up 100 dot for yield
      How do I opt in to earning on my coins?
      i want passive income from my crypto
      enable earn
  fee_schedule:
    description: Explain trading and network fees.
    requests: |
      What's your cut on a trade?
      maker taker fees
      why is gas so high on withdrawals
      Is it dearer to pay by card?
      whats the spread
      Do you charge for deposits?
      how much is commission here
      are fees lower at higher volume
unserved: |
  Which coin will go up next?
  list my new token on your exchange
  i lost the seed phrase to my own wallet, can you recover it
  Do you sell mining rigs?
  I want to mint an NFT.
  can i buy shares here
  give me 50x leverage
  I'd like a tax report.
  Who really created bitcoin?
  how much electricity does crypto use
  why is it called a wallet
  not selling, diamond hands
  Don't freeze anything, that login was me.
  I've no interest in staking.
