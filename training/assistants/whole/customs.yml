flows:
  pay_charges:
    description: Pay duty and tax owed on a parcel.
    requests: |
      I got a card saying there's a fee before you'll release my package.
      pay duty
      let me settle the 23.40 so it gets delivered
      I'd like to clear the import charges on my order.
      where do i pay the customs bill
      Fine, take the money and send my box on.
      i want pay tax for my parcel
      pay import vat by card
  parcel_held:
    description: Find out where a parcel is in customs clearance.
    requests: |
      My package from [Japan](origin) has been stuck with you for a week.
      track [LX204881736JP](tracking)
      tracking just says held at customs
      Has my shipment cleared yet? It's with [Swiftpost](carrier).
      whats the holdup with [1Z 884 02X 77](tracking)
      My aunt posted something from [Lagos](origin) on [2 December](sent_on) and it's sitting at the border.
      clearance status
      When will you let my order through?
      my box from [Vietnam](origin) is in custom, why so long
      [Global Parcel Link](carrier) tell me that you have my goods.
      sent [three weeks ago](sent_on), still awaiting inspection
      Is my consignment still being examined?
    slots:
      tracking:
        ask: What's the tracking number?
        type: text
        answers: |
          [RR551902284CN](tracking)
          The email gives [7749 2210 5563](tracking).
          its [cp009177420de](tracking), from [Germany](origin)
          Air waybill [176-40918823](tracking).
          dont have one, its coming with [AeroFreight](carrier)
      carrier:
        ask: Which carrier is bringing it?
        type: text
        answers: |
          just the [regular post](carrier)
          It's with [Blue Arrow Express](carrier).
          [parcelhop](carrier) i think
          [Door to Door Cargo](carrier), shipped [Nov 28](sent_on).
          They used [Pacific Mail](carrier).
      origin:
        ask: Where was it sent from?
        type: text
        answers: |
          from [Shenzhen](origin)
          [The United States](origin).
          a seller in [south korea](origin)
          It left [São Paulo](origin) on [the 9th](sent_on).
          The number is [EE118203557BR](tracking).
      sent_on:
        ask: When was it sent?
        type: text
        answers: |
          [mid december](sent_on)
          They dispatched it on [15/12](sent_on).
          about [ten days ago](sent_on)
          On [Black Friday](sent_on), believe it or not.
          [last tues](sent_on), from [India](origin)
    corrections: |
      no, [LX204881763JP](tracking)
      It's from [Taiwan](origin), not [Japan](-origin).
      carrier is [Swiftair](carrier)
      It was posted on [12 December](sent_on), not [2 December](-sent_on).
      wrong order! [UA770012945US](tracking) from [Oregon](origin)
      Not [parcelhop](-carrier). They handed it to [City Couriers](carrier).
      sent [a month ago](sent_on) really
      No: [Abuja](origin), by [Sahel Express](carrier).
    agreements: |
      Yes, look it up.
      thats the one
      Correct. Do you open everything?
      yes please, thanks, its a birthday present
    refusals: |
      No need, it's just been delivered.
      no dont bother
    asides: |
      It's only a jumper.
      i hope nothing's melted
      Let me copy it from the email.
      are you always this busy in january
      The seller is no help at all.
  estimate_duty:
    description: This flow lets users estimate the charges before importing something.
    requests: |
      If I order a [guitar amp](goods) from [the US](origin), what will I be charged?
      duty calculator
      how much tax on [400](value=400) dollars of [trainers](goods)
      I'm thinking of buying from abroad and don't want a nasty surprise.
      import cost for [a rug](goods) from [Morocco](origin)
      What would I owe on a [present](is_gift=yes) worth [ninety](value=90)?
      work out the landed cost
      Can you estimate the charges on [machine parts](goods)?
      i will buy [phone](goods) in [Dubai](origin) and send here, how much is tax
      Roughly what does it cost to bring in an order of [1,500](value=1500)?
      ballpark duty from [china](origin)
      Before I click buy, what will customs add?
    slots:
      goods:
        ask: What are the goods?
        type: text
        answers: |
          A [leather jacket](goods).
          [loose leaf tea](goods), about [60](value=60) quids worth
          some [second hand camera lenses](goods)
          It's a [stand-up paddleboard](goods) from [Australia](origin).
          [wool yarn](goods)
      origin:
        ask: Which country are they coming from?
        type: text
        answers: |
          [Italy](origin)
          They ship from [Hong Kong](origin).
          made in and sent from [sri lanka](origin)
          From my cousin in [Canada](origin), [as a gift](is_gift=yes).
          its [2200](value=2200) all in
      value:
        ask: What's the total value?
        type: number
        answers: |
          [135](value=135) with shipping
          About [seven hundred](value=700) euros.
          $[49.99](value=49.99)
          The invoice would be [12,000](value=12000), [a straight purchase](is_gift=no).
          theyre [ceramic tiles](goods)
      is_gift:
        ask: Is it a gift?
        type: bool
        answers: |
          [no im buying it](is_gift=no)
          [Yes, from my grandmother](is_gift=yes).
          [only to myself lol](is_gift=no)
          [It's a wedding present](is_gift=yes).
          [nope](is_gift=no), from a shop in [Norway](origin)
    corrections: |
      value's [450](value=450) with postage, not [400](-value)
      No, it ships from [Mexico](origin).
      [its not a gift](is_gift=no), i paid
      They're [hiking boots](goods) rather than [trainers](-goods).
      try [Turkey](origin) instead of [Morocco](-origin), [320](value=320)
      Do it [as a present](is_gift=yes), since my aunt's sending it.
      no, a [tablet](goods)
      Make that [two thousand](value=2000) of [bicycle frames](goods).
    agreements: |
      Yes, calculate it.
      yep
      That's right. Does the courier add its own fee?
      go on then, thanks
    refusals: |
      No, I've gone off the idea.
      nvm
    asides: |
      You can't get them here.
      which exchange rate do you use
      Just checking my basket.
      its such a bargain otherwise
      I got stung last time.
  reclaim_duty:
    description: Claim back charges that were overpaid or paid on returned goods.
    requests: |
      I [sent the dress back](ground=returned), so I want the duty refunded.
      customs refund
      you [valued it at ten times the price](ground=overcharged), i paid [140](paid=140)
      I'd like to reclaim the tax on entry [IMP-6620417](entry_no).
      [charged twice](ground=paid_twice) for one parcel
      I paid [sixty-two](paid=62) pounds on [5 December](paid_on) and shouldn't have had to.
      get my import vat back
      The goods [went back to the seller](ground=returned). Can I recover the charges?
      i pay too much duty, return me please
      Repayment request for [C88/20931](entry_no).
      want the fee i paid [last week](paid_on) refunded
      How do I apply for overpaid duty?
    slots:
      entry_no:
        ask: What's the charge reference on the label?
        type: text
        answers: |
          [IMP-1100982](entry_no)
          The sticker has [26GB 4471 0093](entry_no).
          ref [cx-77120](entry_no), [38](paid=38) quid
          I can just make out [E5509/12](entry_no).
          label's gone but i paid on [monday](paid_on)
      ground:
        ask: Were the goods returned, were you overcharged, or did you pay twice?
        type: returned|overcharged|paid_twice
        answers: |
          they didnt fit so [i posted them back](ground=returned)
          You [used the wrong rate](ground=overcharged).
          [once at checkout and again at the door](ground=paid_twice)
          [Returned](ground=returned). I'd paid [115](paid=115).
          [overcharged](ground=overcharged)
      paid:
        ask: How much did you pay?
        type: number
        answers: |
          It came to [87.16](paid=87.16).
          [two hundred and ten](paid=210)
          [29](paid=29), on [the 14th](paid_on)
          A ridiculous [540](paid=540).
          about [73](paid=73) dollars
      paid_on:
        ask: When did you pay?
        type: text
        answers: |
          On [November 21st](paid_on).
          [yesterday](paid_on)
          back in [october](paid_on), hope thats not too late
          My statement says [12/09](paid_on).
          The reference is [IMP-3098871](entry_no).
    corrections: |
      [104](paid=104), not [140](-paid)
      No, the reason is that I [paid it twice](ground=paid_twice).
      paid on [6 december](paid_on)
      The entry is [IMP-6620471](entry_no).
      not [last week](-paid_on), [the week before christmas](paid_on), and it was [66](paid=66)
      I kept them; it's an [overcharge](ground=overcharged).
      no [C88/20913](entry_no) not [C88/20931](-entry_no)
      Add the second bit, so [ninety-five](paid=95) in all.
    agreements: |
      Yes, file the claim.
      right
      That's it. Does it go back on my card?
      yes, thank you kindly
    refusals: |
      No, the shop says it'll cover it.
      dont file
    asides: |
      It cost more than the thing itself.
      do you need the box
      I'm peeling the label off now.
      never ordering from there again
      Is a screenshot good enough?
  traveller_allowance:
    description: Duty-free allowances for travellers
    requests: |
      How much wine can I bring home?
      duty free limit
      how many cigarettes am i allowed in my suitcase
      I'm flying back on Sunday. What value of shopping is tax-free?
      can we pool our allowances as a couple
      Do children get an allowance?
      how many bottle i can carry without pay
      perfume limit at the airport
  banned_goods:
    description: Say whether an item is banned or restricted.
    requests: |
      Can I bring cheese into the country?
      prohibited items list
      is pepper spray legal to import
      My mother wants to carry seeds from her garden. Is that permitted?
      are samurai swords allowed in
      Do I need a licence for an ivory antique?
      dry meat is ok to bring?
      will you let cbd oil through
  declare_cash:
    description: Declare a large amount of cash at the border.
    requests: |
      I'll be carrying 15,000 in notes when I fly.
      cash declaration
      need to report the money im taking abroad
      We're bringing the proceeds of a house sale in banknotes and want to do it properly.
      currency form
      I have over ten thousand dollars on me to declare.
      i travel with much money, want tell you
      register the euros in my luggage
  declare_goods:
    description: The user is arriving with goods over the allowance and wants to declare them.
    requests: |
      I bought a watch on holiday and it's over the limit, so I'd like to own up.
      declare goods online
      got 3 extra bottles, want to declare before i land
      Can I do the red channel on my phone?
      arrival declaration for my shopping
      I have something to declare: a new laptop.
      i carry gold necklace from dubai, want declare
      need to list my purchases before i get to the border
  seized_goods:
    description: Ask for seized goods to be returned.
    requests: |
      Your officers confiscated my things and I want them back.
      seizure notice appeal
      they took my tobacco at the port, it was for me
      I've had a letter saying that my parcel has been forfeited.
      request restoration
      How do I contest a confiscation?
      officer take my medicine at airport, give back please
      dont destroy my goods, i want to challenge it
  get_trader_number:
    description: Register a business as an importer or exporter.
    requests: |
      I need an EORI number.
      importer registration
      starting to sell overseas and the courier wants my customs id
      Our company is about to import for the first time. How do we get on your system?
      apply for exporter number
      Please enrol my firm as a trader.
      my business need number for customs
      set us up to trade internationally
  commodity_code:
    description: Look up a tariff code
    requests: |
      What's the HS code for candles?
      commodity code lookup
      how do i classify bamboo socks
      The form wants a ten-digit number for the product.
      tariff heading for e-bikes
      Which chapter do wooden toys come under?
      code of goods for honey
      find the hts number for my item
  moving_belongings:
    description: Apply for relief on household goods when moving into the country.
    requests: |
      We're relocating from Singapore with a container of furniture.
      transfer of residence relief
      moving back home after 8 years, want my stuff in tax free
      I'm emigrating to you and shipping all my possessions.
      personal effects exemption
      My removers say I need approval for our household contents.
      i come to live here, bring my used things
      apply for duty relief on my house move
  report_smuggling:
    description: Give a tip about smuggling. It can be anonymous.
    requests: |
      A shop near me sells cigarettes with foreign labels under the counter.
      report smuggling
      boats keep unloading on our beach at night
      I know of a firm that lies on its import paperwork.
      anonymous tip
      Someone asked me to carry a package across for cash, and I think you should know.
      i know man who bring illegal things in truck
      counterfeits coming in through a warehouse here
unserved: |
  I need a visa.
  my suitcase didnt come off the belt
  Can you send a parcel for me?
  renew my passport
  how long is the queue at security
  I'd like to change some currency.
  Can I buy seized goods at auction?
  the courier left my box in the rain
  What's the weirdest thing you've confiscated?
  do your sniffer dogs get to retire
  Why do countries have tariffs?
  Nothing to declare.
  im not asking for a refund, just moaning
  My parcel came through fine in the end.
