flows:
  apply_loan:
    description: Apply for a loan
    requests: |
      i want to apply for a loan
      Can I apply for 15,000 shillings over three months?
      new loan please for my vegetable stall
      lend me 5000
      I'd like to borrow $300 for a sewing machine.
      start a credit request and make it 8k
      I need money for stock before market day.
      get loan
  loan_limit:
    description: Tell the most the user can borrow
    requests: |
      what's the most i can borrow
      How much am I allowed to borrow this time?
      tell me my maximum loan
      what is my limit
      Do I qualify for as much as 50,000?
      has my ceiling gone up since i repaid
      I don't want to ask for more than you'd give me.
      credit limit
  application_status:
    description: Check if an application was approved
    requests: |
      was my application approved
      Check application L-3092 for me.
      any news on the application i made monday
      have you decided yet
      Did I get a yes for the 10k?
      is my request still under review
      I filled in everything two days back and no SMS came.
      approval status
  outstanding:
    description: Tell how much is still owed
    requests: |
      how much do i still owe
      What's still owed on the motorbike loan?
      tell me the total i owe you
      what is my loan balance
      How much is left to clear?
      remaining debt please, in pesos
      I've been paying since June and lost count of what remains.
      outstanding amount
  next_due:
    description: Tell when the next instalment is due
    requests: |
      when is my next instalment
      Is my instalment due on the 15th?
      next due date for loan 4471
      what day must i pay
      How many days until I have to send money again?
      do i pay this friday or next
      I forgot my repayment day and don't want to be late.
      due date
  repay:
    description: Make a repayment
    requests: |
      i want to make a repayment
      Repay 1,200 from my mobile money.
      can i make this week's repayment now
      take 500 off my wallet for the loan
      Let me pay my instalment.
      sending 2k today, where do i put it
      I've sold the goats and have your money ready.
      pay now
  repayment_history:
    description: List past repayments
    requests: |
      list my past repayments
      Show the repayments I made in August.
      can i see all repayments on my first loan
      what have i paid so far and on which dates
      Did my 750 from last Tuesday get recorded?
      send a statement of my payments
      My notebook got wet and I lost the record of what I sent you.
      payment history
  extend:
    description: Ask for more time to pay
    requests: |
      can i have more time to pay
      I need two more weeks for this instalment.
      please give me time until the 30th
      extend my loan by a month
      Could you push my deadline back?
      is a grace period possible, my child is sick
      The harvest is late so I won't manage Friday.
      extension
  faq_interest:
    description: interest rates
    requests: |
      what's your interest rate
      How much interest on 10,000 for 60 days?
      is the interest flat or reducing
      what percent do you charge monthly
      What's the APR?
      how much extra do i pay back on a 200 loan
      Another lender takes 12% and I want to see if you're cheaper.
      rates
  faq_late:
    description: late payment fees
    requests: |
      what's the late fee
      Is there a fee if I pay three days late?
      tell me the charges for late payment
      what's the penalty for missing a week
      Do you fine people who are overdue?
      how much gets added each day past the deadline
      My friend was charged for being behind and I want to know that amount.
      arrears penalty
  docs_needed:
    description: List the documents needed to borrow
    requests: |
      what documents do i need
      Which documents must a first-time borrower bring?
      is a payslip needed to borrow
      do you accept a voter card as ID
      What paperwork do you ask for?
      must i show a business permit
      I only have my national ID and I'm not sure it's enough.
      required papers
  add_guarantor:
    description: Add a guarantor
    requests: |
      add my uncle as guarantor
      How do I add a guarantor?
      i have a guarantor now, her number ends 4410
      put my sister down as co-signer
      Can I register someone to back my loan?
      my employer will stand surety, enter him
      My neighbour has agreed to vouch for my debt.
      new guarantor
  join_group:
    description: Join a borrowing group
    requests: |
      i want to join a borrowing group
      Can I join the Tumaini women's group?
      is there a group in my village i can join
      put me in a lending circle
      How do I become a member of a solidarity team?
      enrol me with the fish sellers' chama
      The other traders borrow together and I'd like to be one of them.
      group membership
  clearance_letter:
    description: Send a letter confirming a loan is paid off
    requests: |
      send a letter saying my loan is paid off
      I need a letter confirming I finished paying in May.
      can you confirm in writing that loan 2208 is paid off
      give me a clearance certificate
      How do I get a no-dues document?
      email proof that i owe nothing
      The bank wants evidence I'm finished with you.
      no dues certificate
  payout_account:
    description: Change where loan money is sent
    requests: |
      change where my loan money is sent
      Send future loans to my bank, not my wallet.
      can the money be sent to my new number instead
      update my disbursement account
      I'd like payouts to go to Equity from now on.
      switch the receiving wallet to 0722 000 118
      The line you pay me on is dead and I have another.
      payout details
  find_branch:
    description: Find the nearest branch
    requests: |
      where's the nearest branch
      Is there a branch in Kisumu?
      find a branch close to the bus park
      where is your office
      Do you have a place I can walk into in Cebu?
      directions to your closest outlet
      I'd like to come in person but don't know where you are.
      branch location
unserved: |
  i want to open a savings account
  can i apply for a job as a field officer
  how do i insure my crops
  change my app language to Swahili
  Send 300 to my mother.
  what's the dollar rate
  list your business training classes
  I don't need another loan right now.
  no extension, I'll manage
  business has been good this month
