flows:
  balance:
    description: Tell the balance of a savings account
    requests: |
      what's the balance on my easy access
      Balance of the account ending 4471, please.
      can you tell me my savings balance
      how much have i got put away
      What's in the rainy day pot right now?
      am i over ten grand yet
      I've lost track of what I have with you.
      my total
  recent_activity:
    description: Show recent transactions
    requests: |
      show my last five transactions
      Any transactions on the ISA since 1 May?
      i need to see recent activity on my saver
      what's gone in and out this month
      Did the £300 from my aunt land on Tuesday?
      read me the latest deposits and withdrawals
      There's less than I expected and I want to see what went out.
      account movements
  current_rate:
    description: Give the current interest rate
    requests: |
      what's the interest rate on the two year bond
      Tell me your current rate for children's accounts.
      rate on my online saver?
      what percent do you pay
      How much AER would I get on a 90 day notice account?
      are you still offering 4.1%
      I'm comparing banks and need your APY.
      rates today
  interest_earned:
    description: Tell how much interest has been earned so far
    requests: |
      how much interest have I earned this year
      What did my bond earn in March?
      total interest paid to me since i joined
      what has my money made so far
      Can you add up what you've paid me on the ISA?
      how many pounds did my savings bring in last quarter
      I need the figure my deposits yielded in 2025 for my tax form.
      interest received
  open_account:
    description: Open a new savings account
    requests: |
      i want to open a savings account
      Can I open a junior saver for my grandson?
      new account please, the one year fix
      how do i start saving with you
      Sign me up for the cash ISA.
      set me up with a second saver and call it Wedding
      I've inherited £8,000 and need an account to put it in.
      become a saver
  close_account:
    description: Close an account
    requests: |
      close my bonus saver
      How do I close the account ending 0923?
      I'd like both of my accounts closed by Friday.
      shut down the old ISA
      Can you terminate my membership saver for good?
      get rid of the empty one
      I'm leaving this bank and don't want anything left open.
      account closure
  withdraw:
    description: Withdraw money to the linked account
    requests: |
      withdraw £250 please
      I need to make a withdrawal of 1,200 from the easy access.
      send 80 to my linked account
      can i take out five hundred today
      Move $75 back to my checking.
      how do i get some of my cash out
      The roofer wants paying, so I need 900 from my savings.
      take money out
  faq_withdrawal_fee:
    description: This flow is for when the user asks about early withdrawal fees
    requests: |
      what's the fee for withdrawing early
      Is there an early access fee on the three year bond?
      tell me the withdrawal fees before the term ends
      how much do i lose if i break the fix
      Would I be penalised for cashing in a CD at month eight?
      do you dock 90 days interest for dipping in
      I might need the money before the term's up and I'm worried what that costs.
      early exit penalty
  regular_deposit_setup:
    description: Set up a monthly deposit
    requests: |
      set up a monthly deposit of £100
      Can I deposit 50 automatically on the 1st of each month?
      i'd like to start paying in monthly
      take 200 from my current account every payday
      How do I start a standing order into my ISA?
      make a recurring transfer and begin it in April
      I never remember to save, so I want it to happen by itself.
      start autosave
  regular_deposit_stop:
    description: Stop a monthly deposit
    requests: |
      stop my monthly deposit
      Please cancel the £150 deposit that goes in on the 28th.
      how do I end the monthly payments into my saver
      turn off autosave
      Can you quit pulling money from my checking every month?
      no more standing order into the ISA after june
      I've lost my job and can't keep up the automatic 75.
      end recurring transfer
  maturity_date:
    description: Tell when a fixed term ends
    requests: |
      when does my fixed term end
      What date does the 18 month fix finish?
      how long is left on my term
      when does my bond mature
      Would you know what day my CD comes due?
      how many more months is the 5k locked away
      I forgot which year my money frees up.
      maturity date
  deposit_protection:
    description: Explain how deposits are protected
    requests: |
      are my deposits protected
      Up to what amount is a joint account protected?
      explain the deposit guarantee
      what happens to my money if you go bust
      Are you FDIC insured?
      is 120k safe with one bank
      The news about bank failures has me nervous about my nest egg.
      FSCS cover
  isa_allowance:
    description: Tell how much tax-free allowance is left
    requests: |
      how much allowance do i have left
      What's my remaining tax-free allowance before April?
      check if I've used up my ISA allowance
      how much more can go in my isa this year
      Have I hit the 20,000 cap?
      is there room for another 3k tax free
      I don't want to go over the yearly ISA limit by accident.
      ISA headroom
  add_holder:
    description: Add a joint holder
    requests: |
      add my wife as a joint holder
      Can I make my saver a joint account?
      how do i add a second holder
      put my partner's name on it too
      I'd like my son to co-own the bond with me.
      can the account be in both our names from now on
      We just got married and want to share my existing savings account.
      make it joint
  add_beneficiary:
    description: Name who inherits the account
    requests: |
      i want to name who inherits my savings
      Can my niece be down to inherit the account?
      name my brother as the one who gets it when i die
      add a beneficiary, my daughter
      How do I set up payable on death?
      register a nominee for the fixed deposit
      If anything happens to me, this money should go to my husband.
      nominate heir
  passbook:
    description: Replace a passbook
    requests: |
      can you replace my passbook
      I need a new passbook, every page is full.
      post a passbook to my Halifax address
      how do i get another savings book
      Please issue a duplicate of my little blue book.
      lost my bank book, send another
      My account book went through the wash and is unreadable.
      new passbook
unserved: |
  i want to open a credit card
  what's the exchange rate for euros
  Can you remove my ex-husband from the joint account?
  when does the Kendal branch close
  replace my debit card please
  how do i apply for a mortgage
  change my surname on the account
  don't withdraw anything yet
  I'm not closing it, I was only grumbling.
  my gran kept her savings in a biscuit tin
