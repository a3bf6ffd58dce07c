# Model-written. Documents could answer the questions. The requests need something done or looked up for the user.
questions: |
  is there a charge for rescheduling
  how late can a booking be moved
  what happens to my deposit if i reschedule
  can appointments be changed online
  rescheduling rules
  am i allowed to change the date twice
  does closing an account hurt my credit
  what do i need to open an account
  is it possible to have two accounts
  how long does it take to close one
  can foreigners open an account
  why do you need my address
  where in the app is the statement section
  how far back do statements go
  are paper statements free
  what does pending mean on a statement
  does the site show old invoices
  how often are statements issued
  are transfers instant
  can i wire to a bank in india
  whats the cutoff time for same day payments
  is it safe to send large sums
  can transfers be scheduled in advance
  how do standing orders work
  transfer limit
  is there a cap on what i can send
  can shoes be returned if worn
  do sale items qualify for a refund
  who pays to ship a return
  how many days do i get to send it back
  what if i lost the receipt
  are swimsuits returnable
  returns policy
  do refunds go back on the card
  do you ship to po boxes
  how long is standard shipping
  which courier do you use
  does someone have to sign for it
  can parcels be left with a neighbour
  what does out for delivery mean
  shipping costs
  is next day available on weekends
  can i take liquids in hand luggage
  how heavy can a suitcase be
  is a guitar allowed in the cabin
  when does check in close
  do infants need their own seat
  baggage rules
  can i bring my medication on board
  do i have to print anything
  is breakfast part of the price
  can i check out late
  do rooms have a safe
  are children allowed in the spa
  how far is the beach
  is there a fee for an extra bed
  pet policy
  what's the difference between deluxe and standard
  does roaming cost extra in turkey
  what happens when i run out of data
  can i keep my number if i leave
  is 5g included in all plans
  do unused minutes roll over
  how long is the contract
  are your phones unlocked
  what is an esim
  how are estimated bills calculated
  do i have to have a smart meter
  is there an exit fee
  what is a standing charge
  when are the cheap hours
  who is responsible for the pipe outside
  is your energy green
  what if i can't reach the meter
  does a claim raise the price
  is a cracked screen covered
  what evidence is needed for a claim
  can i claim for something that happened last year
  how are payouts decided
  my bike was stolen from the garden, is that covered
  what does third party mean
  claim deadline
  do i need a referral to see a specialist
  should i fast before a blood test
  how long do results usually take
  is it ok to drink on antibiotics
  what are the side effects
  can someone else collect a prescription
  is the flu jab free
  are video visits as good
  can membership be frozen
  is there a joining fee
  may i bring a guest
  do i need to book classes
  what should i wear to yoga
  how much notice to leave
  are lockers provided
  is the pool heated
  opening times
  does dropping a course affect my aid
  what gpa is needed for honours
  when is the last day to enrol
  can first years live off campus
  how are resits graded
  are transcripts free
  do credits from elsewhere transfer
  tuition fees
  how long can books be kept
  what's the fine if it's overdue
  can dvds be renewed
  how many items may i borrow
  who can get a card
  what if i lose a book
  how do holds work
  is there a limit on renewals
  what makes a strong password
  why do i need two factor
  how long is a reset link valid
  do you store my card details
  who can see my profile
  what happens to my data when i delete my account
  can two people share a login
  privacy
  is the crust vegan
  how big is a large
  do you use peanut oil
  what's the minimum for delivery
  do drivers get the tips
  can coupons be combined
  how spicy is the diablo
  allergens
  how is the fare worked out
  why are prices higher at night
  are drivers background checked
  can i bring a dog in the cab
  is there a fee if i cancel a ride
  do cars have baby seats
  how does pooling work
  what credit score is needed
  can a loan be repaid early
  what is apr
  does applying leave a mark
  fixed or variable, what's the difference
  what happens if i miss a repayment
  can self employed people apply
  how is interest calculated
  what kinds of apps can be made with it
  could i build a support desk with this
  how does the agent decide what to do
  can the bot be taught new things
  how to make it ask for a name
  which model powers the assistant
  is there a way to run it offline
  how do i change what it says
  does the chatbot learn from conversations
  how can i check that my bot works
  how often should a car be serviced
  what does the engine light mean
  is a courtesy car free
  does the warranty cover the clutch
  can i supply my own parts
  what's checked in an inspection
  how long do tyres last
  are tickets transferable
  what if the show is rained off
  is there an age restriction
  can i bring a camera
  when do doors open
  are there booking fees
  can i leave and come back in
  where in the app do tickets appear
  where do i find saved addresses in the app
  is it possible to have several cards on file
  does the app let you remove old devices
  which tab has the settings
  can favourites be shared
  how many contacts can be stored
  what are the steps to add a beneficiary on the website
  does the app have a dark theme
  can the app show spending by category
  why was verification introduced
  which ids are accepted
  how long does the check take
  do i have to verify
  what do i gain by upgrading
  is premium worth it
  can i go back to basic later
  what's included in gold
  a tree fell on my garage, who pays
  my dog ate grapes, is that dangerous
  i'm 17, can i still apply
  i work nights, are there late sessions
  we're a charity, do we get a discount
  i'm pregnant, is it safe
  my card expires soon, does anything change
  i paid twice by accident, what happens now
  i'm going abroad for a year, what about my plan
  my son broke it, does the guarantee apply
  i was wondering whether you charge for cancelling
  i'd like to know how refunds work
  tell me about your warranty
  explain the booking rules
  can you tell me if deposits are refundable
  i have a question about fees
  info on parking
  need to know the age limit
  curious how points are earned
  could you explain what a chargeback is
  just checking if there's a penalty for leaving
  what is a savings bond
  why do leaves change colour
  how do vaccines work
  which breed is best with children
  where does coffee come from
  what causes migraines
  are eggs healthy
  tell me about the roman empire
  difference between a visa and a permit
  how long do parrots live
  symptoms of flu
  history of the company
  cancellation fee
  refund rules
  interest rates
  delivery times
  warranty length
  student discount
  late payment penalty
  card fees abroad
  eligibility criteria
  data retention
  age limit
  payment options
  can i pay in another currency
  can i use it on two phones
  can i cancel at any time
  can i get a refund after 30 days
  can i book for somebody else
  can i order without an account
  can i send money on a sunday
  can i freeze a card more than once
  can i return something i bought in a store online
  can i change my mind after signing
  how do i know if an email is really from you
  how do i avoid fees
  how do i qualify for free shipping
  how do i choose the right size
  how do i clean it
  how do i earn more points
  how can i lower my premium
  how to prepare for the visit
  how do i read my bill
  how can i tell when it's charged
  can a permit be extended
  can i extend a visa more than once
  can a warranty be transferred to a new owner
  can i redeem vouchers in any shop
  can orders be split between addresses
  can i upgrade halfway through a month
  can i insure a car that isn't mine
  can i register without a phone number
  can i withdraw early without a penalty
  can a deleted file be restored
  can i activate it from another country
  can i pay half now and half later
  is a reservation needed on weekends
  is the deposit refundable
  is delivery tracked
  is a signature required
  is the test painful
  is membership renewed automatically
  is tax included in the price
  are refunds paid in cash
  are bookings confirmed by email
  is my data shared with advertisers
  is my laptop covered outside the home
  is my card accepted in china
  when are refunds normally issued
  when do new cards get sent out
  when does interest start
  when should a filter be replaced
  what time does support close
  how long does approval usually take
  how soon can a new member book
  how much notice is required
  how many guests are allowed
  how much does a transfer cost
  where in the app can cards be managed
  where on the site are the forms
  which menu has the export option
  what screen shows my limits
  where does the app keep receipts
  how does the booking page work
  does the website let me edit a review
  does the app list nearby stores
  is there a feature for splitting bills
  what does the blue icon mean
  what are the steps for a return
  what's the process for getting verified
  do you accept cheques
  do you ship to norway
  do you support other currencies
  do you charge for changes
  do you offer a guarantee
  do you keep my card number
  do you work with landlords
  do you cover water damage
  does it work without wifi
  does the plan include calls
  will i be charged if i don't turn up
  will i lose my points if i leave
  could this be used for a help desk
  what sort of businesses use it
  is it good for building assistants
  how do agents hand over to people in this framework
  how can i make my bot friendlier
  how do i train the assistant
  what does the support team handle
  who is the assistant made by
  what is the chatbot called
  how can i help my child read
  how do i talk to my cat
  how to get the model to follow instructions
  i only have a provisional licence, is that enough
  i live abroad, does it still apply
  my flight was cancelled, what are my rights
  my parcel was left in the rain, who is liable
  a neighbour's pipe flooded my flat, am i covered
  i missed a dose, what should i do
  my phone got wet, does the warranty count
  i sent it to the wrong address, what now
  the other driver drove off, who pays
  i'm self employed, what proof do you need
  can i send dollars to europe
  can i transfer to a credit card
  can i order from outside the city
  can i book more than a year ahead
  can i bring my own food
  can i use my own router
  can i carry scissors
  can i park there overnight
  can i get the bill on paper
  can i return food
  can i apply twice
  can i share it with family
  who do i complain to
  how are complaints handled
  what are your contact details
  what is the escalation procedure
  what if i'm not happy with the service
  how does the referral scheme work
  why are transfers sometimes delayed
  why would a card be declined
  what counts as an emergency
  which plan suits a family
requests: |
  move my appointment to friday
  can i reschedule
  how do i change my booking to the 5th
  is there anything free on monday
  when is my next session
  could we make it later
  what time am i booked for?
  close my account
  i'd like to open a savings account
  how do i open an account
  can you shut my old account
  which accounts do i have
  what's my account number?
  is my account active
  can i get my statement
  send me june's statement
  what were my last five payments
  did the rent go out?
  how much did i spend on food
  where's my latest invoice
  have i been paid yet
  wire 200 to my landlord
  can i transfer some money
  how do i pay my friend 30 dollars
  could you move 50 into savings
  i want to make a transfer
  let's set up a standing order
  transfer money
  is it possible to send joe 10 now
  can i return this
  i'd like to send the lamp back
  how do i return my order
  has my refund gone through
  these don't fit, i want a refund
  where is my refund?
  return an item
  may i exchange it for a medium
  where is my parcel
  when will my order get here
  can you deliver it on thursday instead
  track order 8812
  has it been dispatched
  why hasn't my package arrived
  my order is late
  what did i order last time
  can i add a bag
  check me in
  is my flight on time
  what gate am i at
  i want a window seat
  can i get on an earlier flight
  how do i check in for tomorrow
  are there flights to oslo on the 9th
  which seat do i have
  do you have a room for tonight
  can i book two nights
  bring more towels to 204
  i'd like a wake up call
  could i get a table at eight
  what's on my bill so far
  is my room ready
  the shower is broken
  how much data have i got left
  can i upgrade my plan
  add a roaming pack
  why is my bill so high this month
  i want to bring my number over
  when does my contract end
  top up 10
  my sim stopped working
  which plan am i on
  my reading is 44102
  can i give you a meter reading
  how much do i owe
  is there a power cut in my area
  i'm moving house next month
  can i pay now
  how do i tell you my new address
  when is my engineer coming
  switch my tariff
  i need to claim
  can i put in a claim
  what's the status of my claim
  how do i report the accident
  which policies am i holding
  somebody hit my car and i want to claim
  when does my policy renew
  add my daughter to the cover
  get me a quote
  can i see a doctor today
  are my results back
  i need a refill
  book a blood test
  is dr patel free tomorrow
  how do i get an appointment
  could you cancel my visit
  what medicines am i on
  freeze my membership
  put me in the 6pm spin class
  can i join
  how do i cancel my membership
  what classes am i signed up for
  i want a personal trainer
  any spaces in pilates tonight
  renew me for a year
  enrol me in chemistry
  what are my grades
  can i drop history
  i need a transcript
  what's my timetable tomorrow
  how much tuition do i still owe
  did i pass
  can i meet my adviser
  renew my books
  can i reserve dune
  when is my book due
  do you have the new king novel
  what have i got out
  can i extend my loan
  pay my fines
  is my hold in yet
  i forgot my password
  can you unlock me
  change my email
  how do i reset my pin
  delete my profile
  i can't sign in
  turn on two factor for me
  what email do you have for me
  one large pepperoni
  can i get two burgers
  where's my food
  i'd like to order
  could you add fries
  how long until my pizza comes
  cancel the order
  same as last time please
  get me a taxi
  can i have a car to the airport
  where is my driver
  how much to the station from here
  i left my bag in the cab
  cancel the ride
  who's picking me up
  i want to borrow 5000
  can i apply for a loan
  how much is left on my mortgage
  was i approved
  when's my next instalment
  can i push back this month's payment
  pay off my loan
  what rate am i paying
  can i talk to a human
  is there a real person there
  help
  what can you do for me
  are you a bot
  i need help
  connect me with an agent
  can you help me
  who am i talking to
  show me the menu
  what are my options
  book my car in for a service
  is my car ready
  can i test drive the hybrid
  i need new tyres
  what's my car worth
  send a tow truck
  when is my inspection due
  do you have it in blue
  two seats for saturday
  can i get tickets for the late show
  resend my tickets
  what's on tonight
  are there any left for friday
  can i swap my seats
  show my bookings
  i want to sell my ticket
  remove my old address
  add a new card
  list my devices
  can you show my favourites
  save this one
  who do i have saved
  take anna off my list
  can i add someone
  show me a random one
  how do i add my visa
  verify my identity
  i'd like to upgrade
  am i verified
  can i go premium
  how do i get verified
  sign me up
  unsubscribe me
  stop sending me emails
  apply this promo code
  my card was swallowed by the machine
  the internet is down
  i was overcharged
  i've changed my name
  there's a leak in the kitchen
  i never got my order
  someone used my account
  we need a bigger table
  i'm running late
  the item arrived damaged
  i was wondering if you could book me in
  i'd like to know my balance
  tell me where my order is
  can you tell me how many points i have
  would it be possible to cancel my order
  any chance of a refund
  do you mind changing my address
  is it ok if i move my booking to sunday
  would you send me a new card
  need to know when my delivery comes
  just checking if my payment arrived
  what's the weather tomorrow
  play some jazz
  set an alarm for six
  find me a recipe with leeks
  show me a picture of a poodle
  recommend a laptop for gaming
  what's the price of bitcoin now
  look up flights to rome
  remind me to call mum
  give me a quiz
  can you find a hotel near the centre
  tell me a joke
  cancel booking
  new card
  check balance
  order status
  book appointment
  change address
  my orders
  pay bill
  reset password
  report fraud
  track package
  my points
  can i pay my bill
  can i place an order
  can i cancel my booking
  can i get a refund for order 311
  can i book for tomorrow
  can i see my orders
  can i send 20 to kim
  can i freeze my card
  can i check my balance
  can i change my delivery address
  how do i book
  how do i pay this
  how can i get a new card
  how do i cancel my order
  how can i check my balance
  how do i sign up
  how to block my card
  how can i track my parcel
  how do i report a fault
  how can i update my phone number
  can i extend my permit
  can i extend my stay by a night?
  can i transfer my warranty to my brother please
  can i redeem my voucher
  can i split my order
  can i upgrade my seat?
  can i insure my new car
  can i register my daughter
  can i withdraw 100
  can i restore my backup
  can i activate my card?
  can i pay off my balance
  Can I renew my licence?
  Can I change the name on my ticket?
  can i update the address on my account
  is my reservation confirmed
  is my deposit back yet
  is my delivery on its way
  is my application approved?
  is my test result in
  is my membership still active
  is my tax return filed
  is my refund done
  are my tickets booked
  is my card blocked
  has my payment cleared
  did my order go through
  when is my refund coming
  when does my card arrive
  when is my payment due
  when was my last service
  what time is my table
  how long until my taxi gets here
  how soon can you fit me in
  how much credit do i have
  how many orders have i placed
  how much did i transfer yesterday
  where is my card
  where are my tickets
  export my data
  show my limits
  get me my receipts
  open a booking for me
  edit my review
  list nearby stores
  split this bill with tom
  start a return
  get me verified
  let me see my history
  do you have a table for four
  do you have this in stock
  do i have any messages
  do i owe anything
  do you have my new address
  will you cancel it for me
  would you change my seat
  could you check my points
  please charge my other card
  can you ship it to my office
  do i have a booking tomorrow
  got anything cheaper for me
  can i speak to an agent
  agent please
  i want customer service
  let me chat with support
  put me through to someone
  i need a representative
  what do you do
  how can you help
  hello there
  goodbye
  thanks, that's all
  i want to give feedback
  i've got a new licence to add
  i've moved abroad, update my details
  my flight was cancelled, rebook me
  my parcel is soaked and i want another
  my flat is flooded, send someone
  i've run out of tablets
  my phone is broken and needs repair
  i sent it to the wrong address, redirect it
  i had a crash and need to report it
  i'm ready to apply
  can i send my rent
  can i transfer it to savings
  can i order the usual
  can i book the blue room
  can i bring my booking forward
  can i use my credit on this order
  can i add another night
  can i park in bay 4 today, please reserve it
  can i get my bill
  can i return the kettle
  can i apply now
  can i have a copy of my contract
  i want to complain
  log a complaint about the driver
  call me back
  escalate my ticket
  refer a friend for me
  why was my transfer delayed
  why was my card declined just now
  this is an emergency
  pick a plan for me
  renew my subscription
