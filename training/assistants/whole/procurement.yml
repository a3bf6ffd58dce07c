flows:
  raise_requisition:
    description: Ask to buy goods or services.
    requests: |
      we need [twenty](quantity=20) [hi-vis vests](item)
      I'd like to put in a purchase request.
      new req
      Could you order [a floor polisher](item) for [the Derby site](deliver_to) by [the 20th](needed_by)?
      running out of [nitrile gloves](item), get [50](quantity=50) boxes
      How do I buy something for my department?
      Please procure [two](quantity=2) [standing desks](item) for [Room 118](deliver_to).
      need [toner cartridges](item) before [month end](needed_by)
      My team has to get hold of some kit and I'm told it goes through you.
      raise a PR for [calibration services](item)
      i want purchase [6](quantity=6) [whiteboards](item), deliver [next friday](needed_by)
      start an order for [Plant 2](deliver_to)
    slots:
      item:
        ask: What do you need to buy?
        type: text
        answers: |
          [safety goggles](item)
          We're after some [M8 stainless bolts](item), [500](quantity=500) of them.
          a [laminator](item), nothing fancy
          The catalogue calls it [Easy Reach step stool](item).
          it's going to [head office](deliver_to)
      quantity:
        ask: How many?
        type: number
        answers: |
          [30](quantity=30)
          [One](quantity=1) will do.
          lets get [a dozen](quantity=12)
          [250](quantity=250) units, wanted by [6 April](needed_by)
          I'd say [forty-five](quantity=45), to allow for spares.
      deliver_to:
        ask: Where should it be delivered?
        type: text
        answers: |
          to [Goods In, Building C](deliver_to)
          [Cork depot](deliver_to)
          Have it sent to [14 Wharf Road](deliver_to).
          [main reception](deliver_to) is easiest
          We must have it by [Thursday](needed_by).
      needed_by:
        ask: When do you need it by?
        type: text
        answers: |
          no later than [March 12](needed_by)
          [asap](needed_by)
          The audit is on [the 9th](needed_by), so by then.
          [end of next week](needed_by) at [the Tulsa warehouse](deliver_to)
          ideally [15/02](needed_by)
    corrections: |
      make it [25](quantity=25)
      No, deliver to [Building D](deliver_to).
      [latex gloves](item) not [nitrile gloves](-item)
      We need them sooner, by [the 5th](needed_by).
      [60](quantity=60) rather than [50](-quantity), to [Plant 1](deliver_to)
      it's the [A3 laminator](item) i want
      Change [Thursday](-needed_by) to [Tuesday](needed_by).
      No: [four](quantity=4) [monitor arms](item), by [1 May](needed_by).
    agreements: |
      Submit it.
      yes all correct
      That's right. Who does it go to next?
      great thx
    refusals: |
      No, we've found some in the store room.
      dont submit
    asides: |
      does the brand matter
      Bear with me, I'm counting heads.
      it used to be so much simpler
      Will I have to sign for it?
      can i add a link
  order_status:
    description: Find out where a requisition or purchase order has got to.
    requests: |
      has my req been approved yet
      Where are the chairs I asked for in November?
      status PO 4500118
      whose desk is my request sitting on
      Has the order gone out to the vendor?
      when are my goggles arriving
      It's been two weeks and I've heard nothing about PR-2291.
      chase my purchase
  approve_requisition:
    description: Approve a request that is waiting for the user's sign-off.
    requests: |
      ok PR-3310 from me
      I'm happy with Sunil's laptop request, let it through.
      approve
      sign off everything in my queue
      Give the go-ahead for the forklift hire.
      my report says theres a purchase waiting on me, its fine
      I authorise the spend on those licences.
      green light the toner req
  reject_requisition:
    description: Turn down a request awaiting sign-off
    requests: |
      decline PR-3312
      We can't afford Hannah's request. Send it back to her.
      thats a no from me on the coffee machine req
      reject
      I won't be signing off that purchase, so please refuse it.
      bounce the one from marketing, no justification
      How do I deny something in my approval queue?
      veto Sunil's second monitor
  cancel_order:
    description: Cancel one of your own purchase orders.
    requests: |
      dont need the desks i ordered any more
      Please withdraw my requisition from Monday.
      void PO 4500207
      The event is off, so tell the vendor not to ship.
      i ordered the wrong thing, stop it
      Can I pull out of a purchase I made?
      kill my order
      I raised that PO twice; scrap one of them.
  new_supplier:
    description: This flow lets buyers have a new supplier set up in the system.
    requests: |
      [Harlow Fasteners](supplier) isn't in the system, can you add them
      I want to buy from a firm we've never used.
      vendor onboarding
      Please register [Tre Fiumi Srl](supplier) from [Italy](country).
      set up [bright spark electrical](supplier), contact [jo@brightspark.example](contact_email)
      We've found a manufacturer in [Vietnam](country) who needs a vendor number.
      how do i get a freelancer on the books as a supplier
      Send the onboarding form to [sales@kanto.example](contact_email).
      create vendor [One Stop Packaging](supplier), [NDA already signed](nda_signed=yes)
      new company to put on the approved list
      Can [Meyer & Söhne](supplier) be made a payee? They're in [Austria](country).
      need a vendor record creating
    slots:
      supplier:
        ask: What is the supplier's legal name?
        type: text
        answers: |
          [Apex Coatings Ltd](supplier)
          They trade as [Fresh Start Cleaning](supplier).
          its [nordkabel as](supplier), in [norway](country)
          The letterhead says [J. R. Mbeki and Partners](supplier).
          you can write to [hello@tidy.example](contact_email)
      country:
        ask: Which country are they based in?
        type: text
        answers: |
          [Poland](country)
          They're in [South Korea](country).
          HQ is [the Netherlands](country) i believe
          [Mexico](country), and [there's no NDA yet](nda_signed=no)
          here in [Canada](country)
      contact_email:
        ask: What is their contact e-mail?
        type: text
        answers: |
          [accounts@apex.example](contact_email)
          I've been dealing with [m.rossi@trefiumi.example](contact_email).
          try [orders@onestop.example](contact_email)
          their rep is on [yuna@hanil.example](contact_email) most days
          It's a company in [Portugal](country).
      nda_signed:
        ask: Have they signed our NDA?
        type: bool
        answers: |
          [not yet](nda_signed=no)
          [Yes, last week.](nda_signed=yes)
          [legal has the signed copy](nda_signed=yes)
          [I never sent them one](nda_signed=no).
          [they have](nda_signed=yes)
    corrections: |
      It's [Apex Coatings Inc](supplier), not [Apex Coatings Ltd](-supplier).
      no, [Germany](country)
      use [finance@apex.example](contact_email)
      I've just checked and [the NDA isn't signed](nda_signed=no).
      [Sweden](country) not [norway](-country), and the name is [Nordkabel AB](supplier)
      [they did sign](nda_signed=yes) actually
      Replace [jo@brightspark.example](-contact_email) with [office@brightspark.example](contact_email).
      name should be [Fresh Start Services](supplier)
    agreements: |
      Yes, go ahead.
      correct ta
      All accurate. How long do the checks take?
      yep
    refusals: |
      No, we're going with someone else.
      hold it, no
    asides: |
      Let me open their website.
      they came highly recommended
      Will you ask them for bank details yourselves?
      it's only a one man band
      what's an NDA
  find_supplier:
    description: Search the approved suppliers.
    requests: |
      who do we use for stationery
      Is there a preferred vendor for signage?
      approved caterers list
      are Harlow Fasteners already one of ours
      Which firms can I buy lab glassware from?
      do we have a contract with any couriers
      Look up our packaging suppliers.
      know anyone on the books who does welding
  confirm_receipt:
    description: Record that ordered goods have arrived, so that the invoice can be paid.
    requests: |
      the stuff on [4500331](po_number) came [today](received_on)
      I need to do a goods receipt.
      GRN [PO-8812](po_number)
      We took delivery of [ten](quantity=10) on [Monday](received_on).
      boxes are here, mark them received
      Accounts say they can't pay until I confirm it turned up. It did.
      got [18](quantity=18) of the chairs against [77-2040](po_number)
      Please book in [P/55102](po_number); [Derek](signed_by) signed for it.
      my order arrived, what do i click
      delivered [friday](received_on), [reception](signed_by) took it in
      Acknowledge delivery of [100](quantity=100) units.
      receipt an order
    slots:
      po_number:
        ask: What is the purchase order number?
        type: text
        answers: |
          [4500419](po_number)
          The packing slip has [PO-10276](po_number).
          its [uk/3391](po_number), all [8](quantity=8) came
          I think [B-660-12](po_number).
          they dropped it off [yesterday](received_on)
      quantity:
        ask: How many did you receive?
        type: number
        answers: |
          only [7](quantity=7) so far
          All [two hundred](quantity=200).
          [16](quantity=16)
          I count [thirty-two](quantity=32).
          [3](quantity=3), and [Mina Park](signed_by) checked them
      received_on:
        ask: When did they arrive?
        type: text
        answers: |
          [this morning](received_on)
          It was on [18 December](received_on).
          sometime [last tuesday](received_on)
          [the 4th](received_on) going by the note
          It's order [4500502](po_number).
      signed_by:
        ask: Who signed for the delivery?
        type: text
        answers: |
          [Colin Frayne](signed_by) in stores
          that was [aaliyah](signed_by)
          The signature looks like [T. Nguyen](signed_by).
          [the night porter](signed_by), on [Saturday](received_on)
          Our supervisor, [Mr Baptiste](signed_by).
    corrections: |
      only [9](quantity=9), one box was empty
      No, the PO is [4500491](po_number).
      came [wednesday](received_on) not [monday](-received_on)
      [Sheila](signed_by) signed, not [Derek](-signed_by).
      [20](quantity=20) not [18](-quantity)
      Wrong order. It's [PO-10267](po_number), received [the 6th](received_on).
      put [Colm Frayne](signed_by)
      no, [twelve](quantity=12), [today](received_on), signed by [Ines](signed_by)
    agreements: |
      thats right
      Confirmed, thanks.
      Yes. Does finance get told automatically?
      ok post it
    refusals: |
      no, those were someone else's boxes
      Don't record it yet.
    asides: |
      just slitting the tape
      Should I keep the delivery note?
      driver was very rude
      Where is that number printed?
      the pallet is blocking the corridor
  invoice_status:
    description: The user wants to know whether a supplier's invoice has been paid.
    requests: |
      vendor's chasing me for money, have we paid
      When will invoice 20981 be settled?
      payment status apex
      is their bill in this week's run
      Harlow say they're 60 days overdue. True?
      why is that invoice blocked
      Did the money go out to the cleaners?
      has AP processed INV-774
  budget_left:
    description: Show remaining budget
    requests: |
      how much have i got left to spend
      Can my cost centre afford another 5k?
      budget balance
      are we overspent this quarter
      What's still uncommitted for Facilities?
      funds remaining on 7730
      I'd like to see our spend against the annual allowance.
      is there any money in the pot
  faq_thresholds:
    description: Explains the buying rules, such as approval limits and when quotes are required.
    requests: |
      do i need three quotes for 8 grand
      Above what value does it have to go to tender?
      approval limits
      how much can a manager sign off
      Am I allowed to skip the PO for small things?
      whats the policy on single sourcing
      Who has to authorise a purchase of 50,000?
      can I split an order to stay under the cap
  return_goods:
    description: Send faulty or wrong goods back to the supplier.
    requests: |
      they sent the wrong size, needs to go back
      Three of the monitors were dead on arrival and I want them collected.
      RMA
      how do i return something to a vendor
      These aren't what we ordered. Can the supplier take them away?
      ship the surplus back for credit
      The desks are scratched and we're not keeping them.
      need a returns label for PO-8812
unserved: |
  I need a company credit card.
  increase my budget
  Can you negotiate a better price with Apex?
  change a supplier's bank details
  raise an invoice to a customer
  How do we sell off old furniture?
  Review this contract for me.
  set a deputy approver while im away
  How many suppliers does the company have in total?
  who thought up the word requisition
  Is procurement a good career?
  don't cancel it, we still want the desks
  I'm not approving or rejecting anything until I've had coffee.
  that new supplier has been brilliant
