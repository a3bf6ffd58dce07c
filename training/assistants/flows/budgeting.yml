flows:
  add_expense:
    description: Record an expense
    requests: |
      record an expense of 14.50 for petrol
      New expense, haircut, $30.
      can you record 62 pounds at Aldi yesterday
      log 4 euros for coffee
      Put down 120 for the vet.
      note that I paid 18 for parking
      I just blew 85 on shoes and it needs to go in.
      add expense
  add_income:
    description: Record income
    requests: |
      record income of 400 from tutoring
      Add 2,150 as income for the 28th.
      please enter some income, 60 from selling the bike
      log a 250 bonus coming in
      I received $75 in tips, put that in.
      note down the 300 my lodger paid me
      Gran gave me fifty quid and the app doesn't know yet.
      add income
  delete_entry:
    description: Delete an entry
    requests: |
      delete the last entry
      Please delete the 45 at Shell on Monday.
      remove that entry for the bookshop
      scrap the 9.99 one
      Take Friday's bus fare out.
      erase the transaction I just added
      The gym payment is in there twice.
      delete entry
  spent_on:
    description: Tell how much was spent on something
    requests: |
      how much have I spent on groceries this month
      What did I spend on clothes in 2025?
      tell me my spending at Amazon since June
      what has the cat cost me so far
      How much went on train fares last week?
      total outgoings for Christmas
      I have a feeling the coffees are adding up and I want the figure.
      fuel spend
  earned:
    description: Tell how much was earned in a period
    requests: |
      how much did I earn in March
      What have I earned from freelancing this year?
      tell me my earnings for last quarter
      how much money came in last month
      What did the Etsy shop bring in over summer?
      total incomings since April
      The mortgage form asks what I made last year and I don't know.
      May earnings
  budget_left:
    description: Tell how much of a budget is left
    requests: |
      how much is left in my food budget
      What's left for entertainment this month?
      tell me what remains of the clothes budget
      have I gone over on transport
      Is there still 40 to spare in hobbies?
      how far am I from my limit for gifts
      It's only the 19th and I fear the fun money has run out.
      remaining budget
  set_budget:
    description: Set a budget for a category
    requests: |
      set a budget of 300 for groceries
      Change my travel budget to $150 a month.
      i want a budget for the pets category, 60
      cap clothes at 80
      Limit me to 25 a week on snacks.
      allocate 500 to Christmas
      I overdo it on gadgets and need a ceiling of a hundred.
      set budget
  create_goal:
    description: Create a savings goal
    requests: |
      create a savings goal of 2000 for a laptop
      New goal, wedding, 8,000 by next June.
      can you set up a goal for an emergency fund
      start a pot for Japan
      I'd like to begin putting money aside towards a piano.
      make a target of 600 for new glasses
      The roof will need 5k in two years and I have nothing set up for it.
      new goal
  goal_progress:
    description: Show progress towards a savings goal
    requests: |
      show progress on my laptop goal
      How's my savings goal for Japan going?
      what's my progress towards the deposit
      how close am I to the 5,000
      Am I on track for the wedding fund?
      how full is the holiday pot
      I've been putting by for the bike since spring and wonder if I'm nearly there.
      goal progress
  loan_payment:
    description: Work out monthly loan repayments
    requests: |
      work out repayments on a 10,000 loan at 6% over 5 years
      What's the monthly repayment on 250k for 30 years at 4.5?
      loan of 3000 over 24 months, 9.9 APR, what per month
      what would the instalments be on a 900 sofa at 19% for a year
      If I borrow $15,000 at 7 percent, what do I pay each month?
      monthly cost of financing 4,200 over three years
      The bank's offering 8k at 11% and I don't know what that means per month.
      loan calculator
  savings_growth:
    description: Work out interest on savings
    requests: |
      how much interest on 5000 at 4% for 3 years
      Work out the interest if I save 100 a month at 3.5%.
      what would savings of 20k earn at 5 percent
      what will 1,000 grow to in ten years at 6%
      Compound 750 at 2% for 18 months.
      how much would a 4.2% bond pay me on 8000
      I've inherited 12,000 and wonder what it'd become in a 3% account.
      interest calculator
  split_bill:
    description: Split a cost between people
    requests: |
      split 184 between four people
      Can you split the 96.30 gas bill three ways?
      split the cost of a 450 boat hire among 7
      what's each person's share of 220 for five
      Divide $78 evenly between me and two friends.
      how much a head if twelve of us chip in for 300
      Six of us bought a 135 pound present and I need to tell them what they owe.
      split 60 three
  add_tax:
    description: Add sales tax to a price
    requests: |
      add 20% VAT to 340
      What's 59.99 with 8.25% sales tax?
      can you add tax at 13 percent to 1,200
      what does 85 come to including GST
      Gross up 700 net for VAT.
      final price of a $400 TV once the state's 6% goes on
      The builder quoted 2,300 plus VAT and I need the real number.
      150 plus VAT
  discount_price:
    description: Work out a price after a discount
    requests: |
      what's 80 after a 25% discount
      Work out the discounted price of 249 less 15 percent.
      10% student discount on 46, what do I pay
      30 percent off 120
      How much is a $65 jacket at a third off?
      sale price if 899 is reduced by 12%
      The tag says 54 and the sign says 40% off and I can't do it in my head.
      20% off 35
  explain_term:
    description: Explain a money term
    requests: |
      explain what APR is
      What does the term "net worth" mean?
      can you explain a sinking fund
      what's an overdraft
      What is meant by disposable income?
      define amortisation
      My statement says "AER" and I haven't a clue.
      escrow meaning
  export_data:
    description: Export my records
    requests: |
      export my records for 2025
      Can you export everything as CSV?
      i need an export of last quarter
      download my transactions
      Give me a spreadsheet file of all my entries.
      dump the lot to Excel
      My accountant wants a file with everything I've logged.
      export
unserved: |
  what's my credit score
  Transfer 50 to my sister.
  which bank has the best savings account
  how much is 200 dollars in yen
  Pay my electricity bill.
  delete my Japan goal
  should I buy shares in Tesla
  don't record that, work is paying
  Everything is so expensive now.
  I don't want a budget for books
