flows:
  upcoming_sales:
    description: List forthcoming auctions.
    requests: |
      when's your next sale
      Is there a silver auction coming up?
      auction dates
      I collect toy trains. Do you have anything scheduled this spring?
      whats on in march
      How often do you hold the general sale?
      any fine art auctions soon
      Could I see this season's programme of sales?
  request_valuation:
    description: Have a specialist say what an object is worth.
    requests: |
      found something in the attic and wonder if it's worth anything
      I'd like one of your experts to appraise an heirloom.
      valuation
      My aunt always said it was valuable. Could someone tell me if she was right?
      What might a [longcase clock](object) fetch?
      can you value a [bronze horse](object) by [Émile Varenne](maker)
      I need a [pearl necklace](object) assessed for [probate](purpose=probate).
      [insurance](purpose=insurance) valuation on an [oil painting](object)
      I have a [Moorcroft](maker) [vase](object) and would like an estimate.
      How much is cost my old [samovar](object)? Please expert look.
      put a figure on my [war medals](object), [thinking of selling](purpose=sale)
      Could you appraise something signed [H. Lindauer](maker)?
    slots:
      object:
        ask: What is the object?
        type: text
        answers: |
          It's a [mahogany writing desk](object).
          [pocket watch](object)
          a [tea service](object) marked [Worcester](maker)
          Some kind of [Japanese screen](object), we think.
          it's for [the insurers](purpose=insurance)
      maker:
        ask: Is there a maker or artist's name?
        type: text
        answers: |
          The base is stamped [Doulton Lambeth](maker).
          signed [a. m. thackeray](maker) in the corner
          [Omega](maker)
          It looks like [Berthe Collin](maker), and I need it for [my mother's estate](purpose=probate).
          i should say it's a [watercolour](object)
      history:
        ask: What do you know of its history?
        type: prose
        answers: |
          My great-grandfather brought it back from Shanghai in the twenties.
          car boot sale, two quid
          Nothing at all. It came with the house.
          been in the family forever, theres a letter with it somewhere
          It was a retirement gift to my father and has never left its case.
      purpose:
        ask: Is the valuation for sale, insurance or probate?
        type: sale|insurance|probate
        answers: |
          I might [sell](purpose=sale) if it's enough.
          [insurance](purpose=insurance)
          the [executors](purpose=probate) need it
          For [our home policy](purpose=insurance).
          with a view to [auctioning it](purpose=sale)
    corrections: |
      It's a [bracket clock](object), I'm told, not a [longcase clock](-object).
      no, for [probate](purpose=probate)
      With a magnifier it says [A. W. Thackeray](maker).
      make it for [sale](purpose=sale) actually
      [Minton](maker) not [Worcester](-maker), and its a [dinner service](object)
      No, a [walnut bureau](object).
      the purpose is [insurance](purpose=insurance) and the maker's [Longines](maker)
      Sorry, it's a [print](object).
    agreements: |
      Yes, please pass it on.
      right. do they want photos?
      Quite correct, and thank you.
      yes go
    refusals: |
      No, I'd rather not know.
      dont send it
    asides: |
      It's hideous, frankly.
      let me turn it over
      Should I polish it first?
      I watch all the antiques shows
      We've been using it as a doorstop.
  absentee_bid:
    description: Leave a bid for the auctioneer to place on the user's behalf.
    requests: |
      I can't be there on the day but I want to bid
      Could the auctioneer bid for me up to a limit?
      commission bid
      I'll be at work during the sale, so put my maximum on the book.
      Leave [400](max_bid=400) on lot [112](lot), please.
      bid up to [fifteen hundred](max_bid=1500) for me in [Asian Art](sale)
      I'd like to place an absentee bid on [58A](lot).
      put me on the book for lot [307](lot) in [Town and Country](sale)
      My limit is [90](max_bid=90), paddle [2214](paddle).
      I want leave offer for number [19](lot) because I am not present.
      [250](max_bid=250) max on lot [6](lot)
      Paddle [W-88](paddle) here, with a written bid for [Books and Maps](sale).
    slots:
      sale:
        ask: Which sale is it in?
        type: text
        answers: |
          The [Gentleman's Library](sale) sale.
          [modern design](sale), lot [44](lot)
          It's in [Out of the Attic](sale).
          [Winter Interiors](sale)
          its lot [230](lot)
      lot:
        ask: Which lot?
        type: text
        answers: |
          Number [171](lot), the globe.
          [92B](lot)
          lot [505](lot), up to [300](max_bid=300)
          I've circled [28](lot) in the catalogue.
          i'd go to [650](max_bid=650)
      max_bid:
        ask: What's your maximum bid?
        type: number
        answers: |
          No higher than [eight hundred](max_bid=800).
          [1200](max_bid=1200)
          £[75](max_bid=75) tops
          Stop at [2,400](max_bid=2400). My paddle's [709](paddle).
          lets say [5k](max_bid=5000)
      paddle:
        ask: What's your paddle or client number?
        type: text
        answers: |
          I'm [3318](paddle).
          [C-10442](paddle)
          you gave me [614](paddle) last time
          It should be [T207](paddle).
          the sale is [Arms and Armour](sale)
    corrections: |
      Raise it to [450](max_bid=450).
      lot [121](lot), not [112](-lot)!
      No, it's in [Spring Interiors](sale).
      my paddle is [3381](paddle)
      [700](max_bid=700) rather than [eight hundred](-max_bid), on lot [172](lot)
      not [Asian Art](-sale), [Islamic Art](sale)
      Client number [C-10424](paddle), and cap it at [a thousand](max_bid=1000).
      no no, [92A](lot)
    agreements: |
      Yes, lodge the bid.
      correct. what if someone leaves the same amount?
      That's it. Thanks, and wish me luck.
      confirm
    refusals: |
      No, I've come to my senses.
      dont place it
    asides: |
      My husband must never know.
      flicking through the catalogue
      Is there much interest in it?
      i always get carried away
      Who's on the rostrum that day?
  ship_purchase:
    description: Arrange delivery of a lot that has been won
    requests: |
      i won something but live 300 miles away
      Can you pack and send what I bought on Wednesday?
      shipping for my lots
      There's no way it will fit in my car, so I need a carrier.
      Please send lot [214](lot) to [6 Minster Yard, York](address).
      ship invoice [INV-7730](invoice) to me, [insured](insure=yes)
      I need my purchases delivered to [1100 Beacon St, Brookline](address).
      can u post [77](lot), its only small
      I'd like transport for everything on [A20931](invoice).
      I have win lot [350](lot), please to send in [Via Roma 12, Torino](address).
      courier my winnings, [no insurance](insure=no)
      Have the mirror I won, lot [41](lot), brought to my house.
    slots:
      invoice:
        ask: What's the invoice number?
        type: text
        answers: |
          [INV-8012](invoice)
          At the top it has [27/0415](invoice).
          its [b5562](invoice), lot [98](lot)
          I believe it's [660-213](invoice).
          deliver to [3 Friary Lane](address)
      lot:
        ask: Which lot are we sending?
        type: text
        answers: |
          just [133](lot)
          The pair of urns, [402](lot).
          [16C](lot)
          Lot [289](lot), and [do insure it](insure=yes).
          that was number [7](lot)
      address:
        ask: Where is it going?
        type: text
        answers: |
          To my shop, [22 Pierrepont Row](address).
          [Glebe House, Long Melford](address)
          home is [845 Chestnut Hill Rd](address)
          Send it to [Keizersgracht 90, Amsterdam](address), please.
          invoice [INV-6604](invoice), if that helps
      insure:
        ask: Do you want it insured in transit?
        type: bool
        answers: |
          [Certainly](insure=yes), it's porcelain.
          [no](insure=no), its solid iron
          [My own policy covers it](insure=no).
          [yes for the full amount](insure=yes)
          [best had](insure=yes)
    corrections: |
      No, lot [241](lot).
      send it to [8 Minster Yard](address) not [6 Minster Yard](-address)
      I'd better [have the insurance](insure=yes).
      The invoice is [INV-8021](invoice).
      [skip the cover](insure=no), and its going to [4 Silk Street](address)
      Not [133](-lot), I'm fetching that. [134](lot).
      no, invoice [B5526](invoice), lot [89](lot)
      Deliver it to my restorer at [Unit 2, Tanyard](address).
    agreements: |
      Yes, arrange it.
      good. will it be crated?
      Splendid, many thanks.
      thats right
    refusals: |
      No, I'll borrow a van.
      no hold off
    asides: |
      It's bigger than it looked online.
      finding the email now
      Which carrier do you use?
      still cant believe i won
      Heaven knows where I'll put it.
  register_bidder:
    description: Register to bid and get a paddle.
    requests: |
      never bid before, how do i get set up
      I need a paddle number for Saturday.
      register
      I'd like to open a buyer's account.
      sign me up so i can take part online
      What do I do to be approved as a bidder? I'm ready to start.
      new bidder here, want to enrol
      Please add me to your books so that I can raise my hand in the room.
  withdraw_bid:
    description: Retract a bid left earlier.
    requests: |
      take my bid off lot 88
      I left a commission yesterday and have thought better of it.
      cancel bid
      I put my maximum on the wrong lot. Please strike it out.
      dont bid for me after all
      Having seen it in person, I'd like to pull my offer.
      remove all my absentee bids
      Can I back out before the sale starts?
  condition_report:
    description: The user wants details of a lot's condition before bidding.
    requests: |
      any chips or cracks on lot 45
      Has the painting been restored?
      condition report pls
      Could you send more photographs of the underside of the table?
      does the clock in 210 actually run
      I can't view it myself. What state is it in?
      is there woodworm in that chest
      Are all the plates present in the atlas, and is there foxing?
  sale_results:
    description: Look up hammer prices.
    requests: |
      what did lot 12 go for
      Was I the winning bidder on the rug?
      results
      I missed Tuesday's sale. How much did the tiara make?
      did my vase sell
      Where can I see prices realised?
      did the big landscape beat its estimate
      Which lots went unsold yesterday?
  consign:
    description: Enter an item into an auction. This is for owners who have decided to sell.
    requests: |
      happy with the estimate, put it in the next sale
      I'd like you to auction my father's coin collection.
      consign
      We've decided to let the dresser go under the hammer.
      i want to enter three paintings
      Please include my watch in your June catalogue.
      sell my stuff for me
      Send me the seller's agreement, I'm ready to go ahead.
  faq_premium:
    description: Buyer's premium and seller's commission
    requests: |
      whats added on top of the hammer price
      What percentage do you take from vendors?
      fees
      If I bid 100, what do I really pay?
      is there vat on the premium
      Do you charge if a lot fails to sell?
      extra cost for bidding online?
      I'd like to understand your commission rates.
  pay_for_lots:
    description: Pay a buyer's invoice.
    requests: |
      I'd like to settle up for what I won
      Can I pay for lot 63 by card?
      pay invoice
      need your bank details to send the money for my lots
      I owe you £1,340 from Thursday's sale.
      send me a link so i can clear my bill
      Let me take care of the amount due.
      i bought two things and want to square up
  vendor_payout:
    description: This flow tells sellers when they will get their money.
    requests: |
      my ring sold, when do i get paid
      It's been a month since the auction and I've had no cheque.
      seller payment date
      Have the proceeds of my lots been transferred?
      chasing my settlement
      How soon after the sale will the money reach me?
      wheres the cash from my mums furniture
      I'm the vendor of lot 90 and am still awaiting funds.
unserved: |
  can you restore a torn canvas
  I want to withdraw my painting from the sale.
  could one of your auctioneers host our charity gala
  I'd like to lower the reserve on my lot.
  do you clear whole houses
  Can I book a telephone line for the sale?
  the vase I bought is a fake and I want a refund
  Are you taking on porters?
  Why do auctioneers talk so fast?
  can you really bid by scratching your nose
  What's the strangest thing you've been asked to value?
  Leave my bid where it is.
  I'm not selling, it stays in the family.
  dont ship it, i was just curious
