flows:
  place_order:
    description: Order stock by the case.
    requests: |
      shelves are looking bare, need to restock
      I'd like to put this week's order through.
      new order
      We've a busy weekend coming and must get more goods in.
      [20](cases=20) cases of [blue roll](product) for [Tuesday](delivery_date), please.
      send us [six](cases=6) boxes of [nitrile gloves](product) on PO [4471](po_number)
      We need [Fresh Start laundry liquid](product) delivered on [the 9th](delivery_date).
      book in [40](cases=40) of [SKU 88210](product)
      Please supply [till rolls](product) against purchase order [PO-2027-014](po_number).
      I want to buy [hundred](cases=100) carton [paper bags](product).
      [AA batteries](product) x [12](cases=12), [no substitutes](allow_substitutes=no)
      Morning, can you put some [bin liners](product) on the next lorry for us?
    slots:
      product:
        ask: Which product?
        type: text
        answers: |
          The [5 litre hand soap](product).
          [A4 copier paper](product), [thirty](cases=30) cases
          code [HW-3302](product)
          We're out of [Bright and Early glass cleaner](product).
          needs to come [thursday](delivery_date)
      cases:
        ask: How many cases?
        type: number
        answers: |
          [15](cases=15)
          Put down [two dozen](cases=24).
          just [3](cases=3) this time
          [Fifty](cases=50), under PO [J-9920](po_number).
          we'll take [eight](cases=8)
      delivery_date:
        ask: For delivery on which day?
        type: text
        answers: |
          [Monday](delivery_date), before we open.
          any chance of [tomorrow](delivery_date)
          On [14 Jan](delivery_date), please.
          [w/c 8th](delivery_date)
          our PO is [77105](po_number)
      po_number:
        ask: What's your purchase order number?
        type: text
        answers: |
          Use [PO-5518](po_number).
          [300921](po_number)
          just put [DAVE-JAN](po_number) on it
          Finance gave me [4500018823](po_number).
          its [k/114](po_number), and [subs are ok](allow_substitutes=yes)
      allow_substitutes:
        ask: If we're short, may we substitute a similar line?
        type: bool
        answers: |
          [Yes](allow_substitutes=yes), if it's the same price.
          [no](allow_substitutes=no), customers notice
          [anything close is fine](allow_substitutes=yes)
          [That brand or nothing](allow_substitutes=no).
          [ok](allow_substitutes=yes)
    corrections: |
      [25](cases=25) cases, not [20](-cases)
      No, [Wednesday](delivery_date), we're shut [Tuesday](-delivery_date).
      its the [white roll](product) we want
      The PO should be [PO-5581](po_number).
      [no swaps](allow_substitutes=no) please
      Make it [ten](cases=10) of the [vinyl gloves](product) for [Friday](delivery_date).
      no use [300922](po_number), [300921](-po_number) is closed
      You [can substitute](allow_substitutes=yes), come to think of it.
    agreements: |
      Confirmed.
      yep. can the driver use the back door?
      All correct, thanks as ever.
      put it through
    refusals: |
      No, I've found a pallet in the back.
      dont place it
    asides: |
      customer at the till, one sec
      I'm covering for the usual buyer.
      Is Janice still our rep?
      let me check the stockroom
      It's been manic here.
  open_account:
    description: Apply to become a trade customer.
    requests: |
      I'm opening a shop and want to buy from you
      How do we get set up as a customer?
      trade application
      We're changing suppliers and would like to register with you.
      Please open an account for [Corner Stone Stores](business).
      i run [Bits and Bobs](business), a [sole trader](structure=sole_trader), sign us up
      New customer, VAT number [GB 412 7789 03](vat_number).
      This is [Meera Joshi](contact) from [Joshi Mini Market](business). We'd like to trade with you.
      we're a [limited company](structure=limited) wanting wholesale access
      My firm [Baltic Goods](business) wish to be your client.
      register my market stall, im [Col Harker](contact)
      Our [partnership](structure=partnership) would like to apply for an account.
    slots:
      business:
        ask: What's the business called?
        type: text
        answers: |
          We trade as [Open All Hours](business).
          [kwik mart](business)
          It's [Pemberton & Daughters](business), a [partnership](structure=partnership).
          the sign says [The Useful Shop](business)
          I'm the owner, [Luis Ferreira](contact).
      structure:
        ask: Sole trader, partnership or limited company?
        type: sole_trader|partnership|limited
        answers: |
          [just me, self-employed](structure=sole_trader)
          We're [Ltd](structure=limited).
          my brother and i are [partners](structure=partnership)
          [Limited](structure=limited), VAT [GB 990 1123 45](vat_number).
          [sole trader](structure=sole_trader)
      vat_number:
        ask: What's your VAT number?
        type: text
        answers: |
          [287 4410 62](vat_number)
          The certificate has [GB551209877](vat_number).
          its irish, [IE 6388047V](vat_number)
          That's [104 5532 19](vat_number), and ask for [Bev](contact).
          the company name is [Northside Supplies](business)
      contact:
        ask: Who will be the main contact?
        type: text
        answers: |
          Me, [Samira Haddad](contact).
          our manager [pete wojcik](contact)
          [Mr Chaudhry](contact)
          Please deal with [Annette Blum](contact) in purchasing.
          put [Dai](contact), he does the ordering
    corrections: |
      It's [Cornerstone Stores](business), one word.
      no we're [limited](structure=limited) now
      VAT is [287 4410 26](vat_number), not [287 4410 62](-vat_number).
      make [Raj Joshi](contact) the contact
      [Quick Mart](business) not [kwik mart](-business), and im a [sole trader](structure=sole_trader)
      No, [Bev](-contact) is leaving. Put [Carla Nunes](contact).
      wrong number, [GB551209878](vat_number)
      We're a [partnership](structure=partnership), contact [Owen Pemberton](contact).
    agreements: |
      Yes, submit the application.
      thats us. how long till we're approved?
      Correct, thank you for your help.
      yes
    refusals: |
      No, I must speak to my accountant.
      not yet no
    asides: |
      It's in the filing cabinet, hold on.
      we open in three weeks, eek
      Will you want references?
      Our last supplier was a nightmare.
      is this form long
  short_delivery:
    description: The user received fewer goods than the delivery note shows.
    requests: |
      this morning's drop was short
      We signed for more than we actually got.
      shortage
      I've checked the pallet twice and it doesn't match the paperwork.
      We're [three](cases=3) cases of [bleach](product) down on note [DN-40218](delivery_note).
      no [kitchen foil](product) on the lorry though its listed
      Delivery [771903](delivery_note) is incomplete. Please [credit us](remedy=credit).
      [2](cases=2) boxes missing, [send them on](remedy=resend)
      The [light bulbs](product) were left off today's load.
      In the delivery is lacking [five](cases=5) carton of [napkins](product).
      driver didnt leave everything on [d-1187](delivery_note)
      You've under-delivered the [sponges](product) again.
    slots:
      delivery_note:
        ask: What's the delivery note number?
        type: text
        answers: |
          [DN-51120](delivery_note)
          Top right it says [882014](delivery_note).
          note [a/3391](delivery_note), short on [cling film](product)
          I think it's [DN-50977](delivery_note), he's signed over it.
          we're [four](cases=4) cases light
      product:
        ask: Which line was short?
        type: text
        answers: |
          The [toilet rolls](product).
          [firelighters](product), by [one](cases=1) case
          it was your own brand [washing up liquid](product)
          Item [CL-0045](product).
          just [knock it off the bill](remedy=credit)
      cases:
        ask: How many cases are missing?
        type: number
        answers: |
          [2](cases=2)
          We ordered ten and we're missing [six](cases=6).
          all [12](cases=12) of them
          [Seven](cases=7), and we [still need them](remedy=resend).
          only [the one](cases=1)
      remedy:
        ask: Shall we resend them or credit you?
        type: resend|credit
        answers: |
          [credit note](remedy=credit) is fine
          [Send them](remedy=resend), we're desperate.
          [stick them on the next van](remedy=resend)
          I'd like a [credit](remedy=credit), against [DN-60012](delivery_note).
          [resend](remedy=resend)
    corrections: |
      Found one, so it's [two](cases=2), not [three](-cases).
      no, [credit](remedy=credit) it
      The note is [DN-40281](delivery_note).
      its the [baking paper](product) thats missing, the [kitchen foil](-product) is here
      [Redeliver](remedy=resend) them, and it's [5](cases=5) cases.
      No, [882014](-delivery_note) was last week's. [882390](delivery_note).
      [dishcloths](product), sorry
      Recounted. [Nine](cases=9) of the [tealights](product).
    agreements: |
      Yes, log it.
      right. will i get a reference?
      That's it, thanks for sorting it quickly.
      correct
    refusals: |
      No, they've turned up behind the door.
      scrub that
    asides: |
      second time this month
      It wasn't our regular driver.
      going out to the yard, hang on
      Do you want a photo of the pallet?
      I know it's not your fault.
  amend_order:
    description: Change quantities or lines on an open order.
    requests: |
      can you add 5 more cases to what i ordered earlier
      I keyed 100 instead of 10 on this morning's order.
      amend order
      Take the mop heads off tomorrow's load but leave the rest.
      forgot something, can it go on the same order
      Please halve the gloves on PO 4471.
      swap the large for medium on our pending one
      Is there still time to tweak Thursday's quantities?
  cancel_order:
    description: Cancel an entire order.
    requests: |
      scrap tomorrow's order, all of it
      We've been flooded and can't take the delivery. Cancel it.
      void PO 5518
      My colleague and I both ordered, so delete the duplicate.
      dont send any of it
      Please withdraw the order we placed on Friday.
      the event's off, we need none of that stock
      Kill the whole of order 90233.
  statement:
    description: Send an account statement
    requests: |
      what do we owe you at the moment
      Could you email December's statement?
      account balance
      Our bookkeeper needs a list of open invoices.
      send me the ledger for last quarter
      I'm reconciling and need all transactions since October.
      are we up to date with you
      Year-end summary of our account, please.
  raise_credit_limit:
    description: Request a higher credit limit.
    requests: |
      we keep hitting our limit
      Could you put our credit up to ten thousand?
      more credit pls
      We've opened a second shop and the current ceiling is too low.
      need extra headroom on the account for christmas
      We've always paid on time, so I'd like a bigger facility.
      review our limit
      Can we be allowed to run a larger balance?
  bulk_pricing:
    description: Quote trade prices and volume breaks.
    requests: |
      whats the pallet price on copier paper
      Do I get a better rate at 50 cases?
      trade price list
      How much is a case of bin bags these days?
      where do the volume discounts kick in
      I'm costing a tender and need your best figure on gloves.
      unit cost on AA batteries
      What would 500 boxes come to?
  stock_level:
    description: Tells the user how much of a line is in the warehouse.
    requests: |
      have you got 200 cases of hand gel
      When is the blue roll back in?
      availability on HW-3302
      Before I promise my customer, can you cover three pallets?
      are you still out of tealights
      How many of the large foil trays are you holding?
      is that line discontinued or just out
      Any de-icer left in the warehouse?
  faq_minimum_order:
    description: Minimum order rules.
    requests: |
      whats your MOQ
      Is there a smallest amount I can buy?
      minimum spend
      Would you split a case, or is it whole cases only?
      im only tiny, is £80 too small an order
      What happens if I'm under the threshold?
      do i have to take a full pallet
      Least I can order for delivery?
  request_samples:
    description: This flow sends product samples to buyers.
    requests: |
      can i try one before i take a case
      I'd like to see the quality of your own-brand cloths first.
      samples
      Could the rep drop off a few testers?
      send me one of each bag size to look at
      We're thinking of switching lines and want a trial pack.
      any freebies of the new range so we can test it
      Please post a specimen of the compostable cups.
  safety_sheet:
    description: Provide a product's safety data sheet.
    requests: |
      need the SDS for your bleach
      An inspector wants the COSHH paperwork for our cleaning chemicals.
      msds pls
      Where can I download the hazard information for the degreaser?
      data sheet for CL-0045
      Our safety file is missing the document for your drain cleaner.
      send the chemical safety pdf
      I need the official handling and first aid sheet for that descaler.
unserved: |
  I make candles, would you distribute them
  can you collect your empty pallets
  We'd like our logo printed on the packaging.
  close our trade account
  Can you ship straight to my customers?
  i want to return stock that didn't sell
  Change our delivery address.
  Could we tour the warehouse?
  How many orders do you pick a day?
  why are pallets blue
  Who writes those safety sheets?
  Delivery was complete for once!
  don't amend anything, the order's right
  We don't need more credit, thanks.
