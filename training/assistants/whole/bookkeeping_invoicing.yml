flows:
  create_invoice:
    description: Raise a new invoice.
    requests: |
      Bill [Thornbury Estates](client) [1,250](amount=1250) for [March gardening](line_item).
      new invoice
      finished the job for [Pia Lindholm](client), time to charge her
      I need to ask a customer for payment for [logo design](line_item).
      invoice [acme north](client) [300](amount=300) [plus vat](add_vat=yes)
      Draw one up, payable by [the 31st](due).
      work's done, lets get paid
      Could you prepare a bill for [Two Dogs Brewing](client), due [in 14 days](due)?
      i want make invoice for my customer
      charge [ninety](amount=90) for [callout and parts](line_item)
      Start a sales invoice, please.
      put together a bill for [the parish council](client)
    slots:
      client:
        ask: Who is the invoice for?
        type: text
        answers: |
          It's for [Okonkwo & Partners LLP](client).
          [mrs dalgleish](client)
          a new one, [Up and Away Balloons](client), [480](amount=480)
          Make it out to [Riverside Primary School](client).
          its for [website maintenance](line_item)
      line_item:
        ask: What should the line say?
        type: text
        answers: |
          Put [Consulting, week 52](line_item).
          [2 days plastering](line_item)
          just say [translation services](line_item), due [end of month](due)
          It was for [repairs to the back gate](line_item).
          [Wedding photos, final instalment](line_item) will do
      amount:
        ask: How much, before tax?
        type: number
        answers: |
          [2,040](amount=2040) net
          We agreed [six fifty](amount=650).
          [75.50](amount=75.5), [no tax on it](add_vat=no)
          comes to [3800](amount=3800)
          It's $[199](amount=199) flat.
      add_vat:
        ask: Should I add VAT?
        type: bool
        answers: |
          [yes at the standard rate](add_vat=yes)
          [No, they're overseas](add_vat=no).
          [im not registered](add_vat=no)
          [Add it](add_vat=yes), and give them until [Feb 15](due).
          the customer is [Halcyon Dental Labs](client)
      due:
        ask: When is it due?
        type: text
        answers: |
          [on receipt](due)
          Give them [30 days](due).
          by [next friday](due) ideally
          They pay on [the 25th](due), so then.
          make it [1 march](due)
    corrections: |
      [1,520](amount=1520), not [1,250](-amount)
      No, address it to [Thornbury Holdings](client).
      [take the vat off](add_vat=no)
      The line should read [April gardening](line_item).
      due [in 7 days](due), theyre slow payers
      Swap [logo design](-line_item) for [brand identity](line_item) and charge [900](amount=900).
      no its [acme south](client) not [acme north](-client), [with vat](add_vat=yes)
      Not [the 31st](-due); [the 21st](due).
    agreements: |
      Yes, issue it.
      looks good
      Send away. Will my logo be on it?
      yep thanks, thats the last one today
    refusals: |
      No, I need to check my hours.
      dont send
    asides: |
      I hate doing paperwork.
      what number are we up to
      let me look at my job sheet
      Will they see that it's automated?
      best client ive got, this one
  void_invoice:
    description: Cancel an invoice issued by mistake
    requests: |
      I billed the same job twice, so get rid of the second.
      void 1043
      that invoice should never have gone out
      The customer called off the order. Please cancel the bill.
      delete inv-0088
      Can you strike out yesterday's invoice?
      wrong client got billed, kill it
      i want annul one invoice
  send_reminder:
    description: Chase a customer about an overdue invoice.
    requests: |
      [Brightwell Ltd](client) still haven't paid. Give them a nudge.
      chase [INV-0217](invoice_no)
      send a [polite](tone=gentle) prod about the late one
      I'm sick of waiting for my money. Write to them.
      [final demand](tone=final) to [Marco Bellandi](client)
      Email [accounts@example.com](send_to) that [1188](invoice_no) is overdue.
      dunning letter
      can you hassle a late payer for me
      customer not pay two months, please push him
      Follow up with [North Star Print](client), and be [firm](tone=firm).
      they ignored the bill, go after them
      A payment chaser to [j.weiss@example.org](send_to), please.
    slots:
      client:
        ask: Which customer?
        type: text
        answers: |
          [Fallow Field Farm Shop](client), again
          It's [Dr Anand](client).
          those cowboys at [kwik build](client), invoice [2204](invoice_no)
          The culprit is [Studio Eleven](client).
          its about [INV-0350](invoice_no)
      invoice_no:
        ask: Which invoice?
        type: text
        answers: |
          number [0931](invoice_no)
          It's [2026-114](invoice_no), from November.
          [si-77](invoice_no), and [go easy](tone=gentle)
          I think [A1509](invoice_no).
          [INV 402](invoice_no)
      tone:
        ask: Gentle, firm or a final notice?
        type: gentle|firm|final
        answers: |
          keep it [friendly](tone=gentle)
          [Stern](tone=firm), please.
          [last chance before court](tone=final)
          [Firm](tone=firm), and to [finance@example.net](send_to).
          send it to [bev@example.com](send_to)
      send_to:
        ask: Which email address should it go to?
        type: text
        answers: |
          [payables@example.org](send_to)
          Try the owner directly: [n.farouk@example.com](send_to).
          their bookkeeper, [books.hq@example.net](send_to)
          It's [office@example.co.uk](send_to) now.
          use [ap-team@example.com](send_to) pls
    corrections: |
      tone it down, [gentle](tone=gentle)
      No, it's [INV-0271](invoice_no).
      Send it to [billing@example.com](send_to), not [accounts@example.com](-send_to).
      wrong firm, [Brightwater Ltd](client)
      Make it the [final notice](tone=final), for [1189](invoice_no).
      not [2204](-invoice_no), thats paid. [2240](invoice_no)
      No, [Studio Twelve](client), at [hello@example.org](send_to).
      could be [tougher](tone=firm)
    agreements: |
      Yes, send it.
      fire away
      Good. Will I be copied in?
      yes ta, hopefully that does it
    refusals: |
      No, I'll phone them instead.
      hold off
    asides: |
      They've a brand-new van, so they're not short.
      is it rude to chase in january
      checking my inbox one sec
      I don't want to lose them as a customer.
      can you tell if they open it
  record_payment:
    description: Mark an invoice as paid.
    requests: |
      Brightwell's money has landed.
      mark 1043 paid
      got a cheque from mrs dalgleish today, log it
      The customer handed me cash for last week's bill.
      they paid half, can you record that
      Please close off that invoice, it's been settled.
      payment received
      client is pay already, update please
  log_expense:
    description: This flow lets users record a business cost.
    requests: |
      Spent [42.80](amount=42.8) at [Paper Mill Stationers](supplier).
      add expense
      train fare [yesterday](spent_on), put it under [travel](category=travel)
      I've a receipt here that needs to go in the books.
      bought [timber](category=materials) from [Hobbs Yard](supplier) for [310](amount=310)
      Record a purchase made on [18 December](spent_on).
      just paid for something for the business
      [twelve](amount=12) dollars [software](category=software) subscription
      i buy things for work, need write down
      Enter an outgoing to [CloudNine Hosting](supplier).
      can you book this cost for me
      Note that I shelled out [600](amount=600) on [Monday](spent_on).
    slots:
      supplier:
        ask: Who did you pay?
        type: text
        answers: |
          [Nuts & Bolts Direct](supplier)
          It was from [Yamamoto Textiles](supplier).
          the [post office](supplier), [8.95](amount=8.95)
          a place called [Just Ink](supplier), on [thursday](spent_on)
          It's a [travel](category=travel) cost.
      amount:
        ask: How much was it?
        type: number
        answers: |
          The receipt says [127.60](amount=127.6).
          [fifty](amount=50) on the nose
          [1049](amount=1049) including tax
          About [nineteen](amount=19), for [printer paper](category=office).
          cost me [236](amount=236)
      spent_on:
        ask: On what date?
        type: text
        answers: |
          [today](spent_on)
          It's dated [11/28](spent_on).
          back on [the 3rd](spent_on)
          I think [last Wednesday](spent_on).
          i paid [Coastal Ferries](supplier)
      category:
        ask: Which category?
        type: travel|materials|software|office
        answers: |
          [raw materials](category=materials)
          It's an [app licence](category=software).
          [stationery](category=office) i suppose
          File it as [travel](category=travel).
          [plane ticket](category=travel), [389](amount=389)
    corrections: |
      [48.20](amount=48.2) not [42.80](-amount)
      No, that belongs under [office](category=office).
      it was [the 17th](spent_on)
      The supplier's [Hobbs Timber Ltd](supplier).
      not [yesterday](-spent_on), [friday](spent_on), and [64](amount=64)
      Wrong receipt! [Just Ink](supplier), [22](amount=22), [Jan 1](spent_on).
      recategorise as [materials](category=materials)
      No, [CloudTen](supplier), not [CloudNine Hosting](-supplier).
    agreements: |
      Yes, save it.
      ok
      Right. Do I need to keep the paper copy?
      yep thanks, only forty more to go
    refusals: |
      No, I've already entered that one.
      discard
    asides: |
      the receipt's all faded
      I keep them in a shoebox.
      Does it matter that I used my own card?
      hang on its in the van
      everything's so expensive now
  unpaid_invoices:
    description: List who still owes money.
    requests: |
      Who hasn't paid me?
      aged debtors
      whats outstanding
      I'd like to see all the overdue bills I've sent.
      how much am i owed
      Show accounts receivable.
      which customers are late
      list of not paid invoices
  create_estimate:
    description: The user wants to send a customer a price before doing the work.
    requests: |
      A prospect wants to know what the job would cost. Write it up.
      new quote
      draft an estimate for a loft job
      I'm bidding for some work and need to send a figure.
      can you do a quotation for okonkwo
      Prepare a priced proposal, not a bill yet.
      make price offer for client
      need to quote 2k for a patio
  add_customer:
    description: Add a customer record
    requests: |
      I've got a new client to put in the system.
      add contact
      save fallow field farm as a customer
      Please set up an account for someone I'll be billing later.
      new client details
      Can you store this company's name and address?
      register one more customer
      put pia in my client book
  profit_report:
    description: Show profit and loss for a period.
    requests: |
      Did I make any money last quarter?
      p&l
      income vs outgoings this year
      The bank wants to see how the business is performing.
      whats my bottom line for december
      Run the income statement.
      how much i earn after costs
      are we in the black
  vat_return:
    description: Prepare the VAT return. Works out the tax due for the quarter.
    requests: |
      It's VAT time again.
      how much sales tax do i owe this quarter
      do my vat
      Please get the quarterly return ready to file.
      whats in box 5
      I need to work out output tax less input tax.
      prepare value added tax declaration
      vat deadline's friday, sort the figures
  connect_bank:
    description: Link a bank feed.
    requests: |
      I'm tired of typing in transactions. Can they come from my bank?
      connect bank
      feed has expired, relink it
      Hook up my business checking account.
      sync my card statements automatically
      How do I authorise open banking?
      add second bank account to the feed
      want bank movements to import alone
  faq_plans:
    description: Subscription prices
    requests: |
      How much does this software cost?
      pricing
      is there a free tier
      What do I get on Pro that I don't on Starter?
      cheaper if i pay yearly?
      What's the charge for an extra user?
      is your price going up
      how much per month your app
unserved: |
  Can you lend me money against my invoices?
  track my stock levels
  i need a contract template
  Find me an accountant nearby.
  delete a customer
  I want to take someone to small claims court.
  change the font on my invoices
  create a purchase order
  who invented double entry
  Why do big firms always pay late?
  is the word invoice french
  Don't chase them, we've had a chat.
  no need to void anything
  I'm not logging expenses tonight, too tired.
