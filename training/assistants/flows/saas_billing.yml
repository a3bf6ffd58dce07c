flows:
  current_plan:
    description: Show which plan the workspace is on
    requests: |
      which plan are we on
      Is our account Starter or Growth?
      my plan
      I inherited this workspace and have no idea what we subscribe to
      can you check what tier acme-labs has
      Show our current subscription.
      are we still on the free version
      tell me the package my team is using
  upgrade:
    description: Move to a higher plan
    requests: |
      move us to a higher plan
      I'd like to go from Basic to Pro.
      upgrade
      We've outgrown Starter and need the next one up today
      can you put us on the top tier
      How do I step up to Business?
      we want SSO so please bump the plan up
      switch me from free to the paid version
  downgrade:
    description: Move to a lower plan
    requests: |
      drop us to a lower plan
      Can we go back from Enterprise to Team?
      downgrade
      Pro is more than we need, the small one would do
      i want to stay but on your cheapest tier
      Please move the workspace down to Lite from March.
      how do i step down a level
      budget got cut and we need a smaller plan
  cancel_sub:
    description: Cancel the subscription
    requests: |
      cancel our subscription
      We're leaving at the end of the month, stop the service.
      unsubscribe
      The company is shutting down so we won't need the product any more
      how do i turn off auto renew for good
      Please terminate the contract for Bluefin Studio.
      i want to cancel before the trial converts
      end my membership, we've moved to another tool
  add_seats:
    description: Add seats
    requests: |
      add 5 seats
      Can we get licences for three more people?
      more users
      Two designers start on Monday and we're at our user limit
      raise our headcount from 20 to 30
      I need to buy an extra seat for a contractor.
      how do i make room for another teammate on the bill
      please increase the seat count by twelve
  remove_seats:
    description: Remove unused seats
    requests: |
      remove 4 unused seats
      Can you cut us from 50 users to 35?
      fewer seats
      The interns have gone and we're still paying for their logins
      how do i reduce the number of licences
      Take one seat off the subscription, please.
      we only need eight spots now and not ten
      release the empty user slots
  get_invoice:
    description: Send a copy of an invoice
    requests: |
      send me invoice INV-2291
      Where can I download December's bill?
      invoice pdf
      Our auditor wants the paperwork for all of Q3's charges
      can i get a receipt for the last payment
      I need a copy of the annual invoice.
      please resend the bill, it never hit my inbox
      is there a printable statement for the $348 we paid
  next_charge:
    description: Date and amount of the next charge
    requests: |
      when is our next charge
      How much will you take in February?
      renewal date
      I'm doing the cash forecast and need to know what's coming from you
      what day do we get billed again
      Tell me the amount of the upcoming payment.
      is the next debit before the 15th
      would you know what our coming bill adds up to
  dispute_charge:
    description: The user thinks they were charged wrongly and wants billing to investigate
    requests: |
      I was charged wrongly on the 3rd
      You billed us twice this month.
      dispute a charge
      There's $79 on our card that we never agreed to
      please investigate why we paid for 40 users when we have 25
      Can billing look into an overcharge?
      the amount taken doesn't match our quote and i want it corrected
      I need to contest last week's debit.
  update_card:
    description: Change the card on file
    requests: |
      change the card on file
      Can you use our new Amex from now on?
      update card
      The Visa ending 4410 expires this month.
      how do i swap my personal mastercard for the company one
      I need to enter different card details.
      our bank reissued the card and the number's changed
      replace the saved payment method please
  billing_email:
    description: Change where invoices are emailed
    requests: |
      email invoices to ap@example.com from now on
      Can future bills go to our bookkeeper instead of me?
      change billing email
      The receipts keep going to someone who left in June
      set finance@example.org as the recipient for bills
      How do I change where invoices get sent?
      we have a new accounts inbox, please use that for billing mail
      i need to switch the billing contact address to my work mailbox
  collect_info_2:
    description: Add a VAT number to the account
    requests: |
      add VAT number DE811234567
      Where do I enter our tax ID?
      vat id
      We've just registered for VAT and you don't have the number
      can you put our GSTIN on the account
      Please save our ABN in the billing profile.
      i need to give you our EU tax registration
      how do i get my company's vat no. on record with you
  apply_coupon:
    description: Apply a promo code
    requests: |
      apply promo code LAUNCH30
      Where do I type in a voucher?
      redeem coupon
      I got a code at your conference booth and haven't used it
      can you add SPRING15 to our subscription
      I have a discount code from a podcast and I'd like it applied.
      use the partner promo on my account
      please activate this coupon: YC-2027
  faq_pricing:
    description: This flow is for when the user asks what the plans cost
    requests: |
      what do the plans cost
      How much is Business per user?
      pricing
      My boss wants figures for each tier before we decide anything
      what's the monthly rate for Pro in euros
      Can you show me the price list?
      is Growth much dearer than Starter
      tell me what you charge for Enterprise
  faq_payment_methods:
    description: Accepted ways to pay
    requests: |
      what ways to pay do you accept
      Do you take PayPal?
      payment options
      We don't have a company card so I'm wondering what else works
      is SEPA direct debit supported
      Are wire transfers accepted?
      would a cheque be ok with you
      which card brands can be used
  usage:
    description: Show metered usage this period
    requests: |
      show our usage this month
      How many API calls have we made so far?
      usage meter
      I'm worried we're close to the 100 GB allowance
      how much of our quota is left
      Can I see metered usage since the 1st?
      tell me the credits we've burned this cycle
      have we gone over on events yet
unserved: |
  pause our subscription for the summer
  Can you extend my trial by a week?
  send me your SOC 2 report
  change the workspace name
  do you have a nonprofit discount
  I need to reset my two-factor device
  add a purchase order number to the account
  don't cancel, we've decided to stay
  we have enough seats for now
  Finance said the invoice looked fine.
