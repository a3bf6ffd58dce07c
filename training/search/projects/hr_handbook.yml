documents:
  handbook.md: |
    # Employee handbook

    ## Time off

    ### Annual leave
    Full-time staff get 25 days a year plus public holidays. Up to five unused days carry over and must be taken by 31 March.
    >> how many vacation days do we get | do i lose holiday i havent used | pto rollover | can leave be carried into next year | holiday entitlement

    ### Sick leave
    Tell your manager before 9:30. From the fourth day you need a doctor's note. We pay full salary for 20 days a year.
    >> do i need a medical certificate for two days off | am i paid when im ill | who do i call if i wake up with flu | sick pay rules | can i be off sick for a week without a note

    ### Parental leave
    Birth parents get 26 weeks on full pay, and partners get eight. Adoption counts the same.
    >> my wife is expecting, how long can i take | maternity policy | we're adopting, does that qualify | paternity leave length

    ### Bereavement
    Take up to five paid days when a close relative dies.
    >> my grandmother passed away, can i get time off | leave for a funeral

    ## Pay

    Salaries are paid on the 25th, or on the Friday before if that is a weekend. Payslips are in Workday.
    >> when is payday | where are payslips kept | what if payday is a sunday

    Pay is reviewed every April. Bonuses depend on company results and are paid in June to everyone who joined before January.
    >> when do raises happen | will i get a bonus if i started in march

    ## Benefits

    | Benefit | What you get |
    |---|---|
    | Pension | We match contributions up to 6% |
    >> does the company put anything toward retirement | 401k match?
    | Health | Private cover for you, and for family at cost |
    >> can i add my kids to the medical plan
    | Learning | 1,000 a year for courses, books and conferences |
    >> is there a training budget | will work pay for a certification
    | Cycling | An interest-free loan for a bicycle |
    >> bike scheme

    ## Working remotely
    You may work from home three days a week. Working from another country is limited to 20 days a year, for tax reasons.
    >> how often do i have to be in the office | can i work from spain for the summer | wfh rules

    ## Expenses
    Submit receipts within 30 days. Meals while travelling are covered up to 45 a day, without alcohol. Book economy class for flights under six hours.
    >> whats the per diem | am i allowed to fly business | can wine with dinner be reimbursed | deadline for expense claims | can i expense alcohol | how much can i spend on dinner on a trip

    ## Conduct

    Gifts from suppliers worth more than 50 must be declared to Compliance.
    >> a vendor sent me champagne, may i keep it

    If you experience or witness harassment, speak to any People partner or use the anonymous Speak Up line. Retaliation is a dismissal offence.
    >> my boss is bullying me who can i tell | can i report someone without giving my name

    ## Probation and notice
    Probation lasts three months, during which either side can give a week's notice. After that, notice is two months.
    >> how much notice if i quit | how long is the trial period for new hires

    ## Dress
    Wear what is comfortable. Dress smartly when you meet clients.
    >> are jeans ok | is there a dress code
unanswered: |
  can i bring my dog to the office
  is there a car allowance
  do we get stock options
  what is the wifi password
  is overtime paid
  can i take a sabbatical
  how do referrals work
  where do i park
  how do i make lasagne
  who is the president of france
flows:
  request_leave:
    description: Book time off for the employee.
    requests: |
      i'd like next friday off
      book holiday from the 3rd to the 10th
      can i take tomorrow off?
  leave_balance:
    description: Tell the employee how many days of leave they have left.
    requests: |
      how many days do i have left
      what's my holiday balance
  report_sick:
    description: Report a sick day.
    requests: |
      i'm ill and can't come in
      calling in sick today
  submit_expense:
    description: Submit an expense claim.
    requests: |
      i need to claim a taxi fare
      expense 30 for lunch
      can i submit a receipt
  get_payslip:
    description: Send the employee a payslip.
    requests: |
      send me my march payslip
      can i have my last pay stub
  public_holidays:
    description: List the public holidays of the year.
    requests: |
      when is the next bank holiday
      which days is the office closed this year
  find_colleague:
    description: Look up a colleague in the directory.
    requests: |
      who is the head of finance
      what's priya's extension
