flows:
  my_tariff:
    description: Tell which tariff the customer is on
    requests: |
      which tariff am I on
      Is my plan fixed or variable?
      my tariff
      A comparison site wants the name of my deal and I don't know it
      am i still on Saver 24
      Can you look up the plan for account 440918?
      tell me what my current package is called
      did i get put on the standard one
  list_tariffs:
    description: List the tariffs on offer
    requests: |
      list your tariffs
      What deals have you got at the moment?
      available plans
      I'm shopping around and want to see everything you offer
      any two year fixes on sale
      Show me the current range of energy plans.
      which packages are open to new customers
      can i see all the options for dual fuel
  recommend:
    description: Recommend the cheapest tariff for a household's usage
    requests: |
      recommend a tariff for a family of five
      Which plan is cheapest if I use 3,100 kWh a year?
      best for me
      I live alone, I'm out all day and I suspect another plan would suit me better
      would i save by fixing, given my usage
      Work out the best value deal for a flat with storage heaters.
      what should we pick with a heat pump
      help me choose the lowest cost option for our house
  switch_tariff:
    description: Switch to another tariff
    requests: |
      switch me to Fixed 12
      I'd like to go onto the tracker from February.
      change tariff
      I've made up my mind and the night saver is the one I want
      can you move my account to the variable plan
      Lock me in on the two year deal, please.
      how do i swap plans
      put both fuels on Green Flex
  cancel_switch:
    description: Cancel a pending tariff switch
    requests: |
      cancel my pending switch
      Can I back out of the plan change I asked for on Monday?
      undo switch
      I picked the tracker yesterday and now regret it
      stop the move to Fixed 24 before it starts
      I'm within the 14 days and want to withdraw the change.
      how do i call off my tariff change
      please scrap the request and leave me on the old plan
  switch_status:
    description: Progress of a tariff switch
    requests: |
      how is my switch progressing
      Has my plan change gone through?
      switch status
      I asked to move to Saver two weeks ago and have had no confirmation
      when does the new tariff i chose kick in
      Can you check on change request 7718?
      is my move to the fix still being processed
      any update on my tariff swap
  rate_elec:
    description: Electricity unit rate
    requests: |
      what's my electricity unit rate
      How much is a kWh of power?
      electric rate
      I'm working out what the dryer costs and need the price per unit
      is electricity still 24p a unit
      Tell me the per-kilowatt-hour price for electric on Fixed 12.
      what do you charge for each unit of leccy
      cents per kwh for power in my region please
  rate_gas:
    description: Gas unit rate
    requests: |
      what's the gas unit rate
      How much do I pay per kWh of gas?
      gas price
      I'm trying to cost an hour of the boiler and don't have the gas figure
      is gas under 7p a unit on the variable
      Tell me your price per therm.
      what does each unit of gas cost in Yorkshire
      can you give me the gas rate on my plan
  standing_charge:
    description: This flow is for when the user asks about the standing charge
    requests: |
      how much is the standing charge
      What's the fixed daily fee?
      standing charge
      The house was empty all month and I was still billed 60p every day
      why do i pay something even when i use nothing
      Explain the daily supply charge.
      is the per-day charge the same for both fuels
      what does the flat daily amount pay for
  offpeak_hours:
    description: Off-peak hours
    requests: |
      what are my off-peak hours
      When does the cheap night period start?
      off peak times
      I want to run the dishwasher when it's cheapest but don't know when that is
      does the low rate end at 7 or 7:30
      Are weekends off-peak all day?
      tell me the window for economy 7
      do the cheap hours shift when the clocks change
  contract_end:
    description: When the fixed term ends
    requests: |
      when does my fixed term end
      How many months are left on my deal?
      contract end date
      I fixed some time in 2025 and can't remember until when
      is my price locked through next winter
      Tell me the day my plan expires.
      has my fix finished already
      would you know if my contract is up in April
  exit_fee:
    description: Fee for leaving early
    requests: |
      what's the fee for leaving early
      Is there a penalty if I break my fix?
      exit fees
      I might go elsewhere before the term's up and I'm worried what it'll cost
      is it 50 per fuel to get out
      How much is the early termination charge?
      would i be charged for quitting with three months to go
      tell me the cost of ending the contract now
  export_rate:
    description: What we pay for exported solar power
    requests: |
      what do you pay for exported solar
      How much do I get for power I send to the grid?
      export rate
      My panels make more than we use and I'd like to know what the surplus earns
      is your feed-in price still 15p
      Tell me the buy-back rate per kWh.
      do you pay more for evening exports from a battery
      what's my spare generation worth to you
  fuel_mix:
    description: Where the energy comes from
    requests: |
      where does your energy come from
      Is the electricity 100% renewable?
      fuel mix
      I don't want to be funding coal and can't find your sources
      how much of your power is nuclear
      What share is wind and solar?
      tell me how the stuff you supply is generated
      is the green plan really from clean sources
  feedback:
    description: collects feedback
    requests: |
      I have some feedback
      Can I rate this chat?
      leave a review
      Your assistant was slow and I'd like someone to know
      where do i send a suggestion about the bot
      I'd give this service nine out of ten, please record that.
      is there a survey i can fill in
      let me tell you what I thought of the help today
  end_chat:
    description: Say goodbye
    requests: |
      goodbye
      That's me done, bye.
      bye bye
      i'll think it over, see you
      Good night, no more questions.
      must dash
      you can end the chat here
      Farewell, until next time
unserved: |
  I want to submit a meter reading
  there's a power cut on my street
  change my direct debit date
  Can I get a smart meter fitted?
  what's the unit rate for heating oil
  send me my last bill
  I'm moving house next month
  don't switch me, I was only asking
  My neighbour moans about his tariff all the time.
  I'm not leaving, I'm quite happy
