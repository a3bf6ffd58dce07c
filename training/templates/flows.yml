# Flows and the ways to ask for them. All of it is model-written.
# `[a|b]` is one of its parts, and `{name}` is a line of `lists` in acts.yml or is filled in by the generator.

# Any verb goes with any object. `names` are the author's words, and `says` the user's. `{o}` is the object.
# A request is never used as a wrong one for another verb of its `group`.
verbs:
  show:
    group: look
    names: show|list|view|check|get|display|see|review
    says: "[show|show me|list|see|view|check|display|look at|pull up|get|give me|tell me|review|bring up|know|go over] [my|my|the|all my|my current|my latest|me my] {o}"
    whole: "[what's|what is|what are|whats] my {o}|my {o}|what {o} do I have|which {o} do I have|do I have any {o}|{o} [list|overview|details]|who is in my {o}|what is [on|in] my {o}|I [already|] have a {o}[,|.] [can you check it|what are the details|remind me what it says]?|I think I have a {o}, can you look it up?"
  find:
    group: look
    names: find|search|search for|look up|browse|locate|explore
    says: "[find|search|search for|look for|look up|browse|find me|locate] [a|some|the|] {o}"
    whole: "I'm looking for [a|some] {o}|[are there any|do you have any|have you got] {o}|what {o} [are available|do you have|do you offer]|available {o}|where can I find [a|the] {o}"
  track:
    group: look
    names: track|check status of|check|get status of|follow up on|status
    says: "[track|check on|trace|follow up on|check the status of|get an update on|know the status of] [my|the] {o}"
    whole: "[where is|where's|wheres|any news on|any update on|what's the status of|what's happening with|how far along is] my {o}|{o} status|my {o} [hasn't arrived|is late|has not come yet]|has my {o} [been approved|gone through|been processed]|when will my {o} [arrive|be ready]"
  explain:
    group: look
    asked: true
    names: explain|info|faq|answer questions about|provide information about|describe|about|learn about
    says: "[explain|learn about|know more about|understand|hear about|get information on|ask about] [the|your|] {o}"
    whole: "[what is|what's|what are] [a|the|your] {o}|how does [the|a|your] {o} work|tell me about [the|your|] {o}|{o} [info|information]|I have a question about [the|my|] {o}|what happens if I [cancel|lose|change] my {o}"
  price:
    group: look
    asked: true
    names: price of|cost of|fees for|quote|get pricing for|calculate cost of|rates for
    says: "[know the price of|get a quote for|see the fees for|estimate the cost of|check the rates for] [a|the|my] {o}"
    whole: "how much [is|does it cost for|do you charge for|would I pay for] [a|the] {o}|is there a [fee|charge] for [a|the|my] {o}|{o} [price|prices|cost|fees|pricing]|what does [a|the] {o} cost|is [a|the] {o} [free|expensive]"
  add:
    group: get
    names: add|create|open|register|set up|new|start|make|save
    says: "[add|create|set up|open|register|make|start|save|put in|enter|add in] [a|a new|another|new|my|] {o}"
    whole: "new {o}|I [need|want|would like] [a new|another|a] {o}|I have a new {o} to add"
  book:
    group: get
    names: book|reserve|schedule|arrange|make|plan
    says: "[book|reserve|schedule|arrange|make|set up|get|organise|plan] [a|me a|my|] {o}"
    whole: "I [need|want|would like] a {o}|{o} [booking|reservation]|can I [get|have] a {o}"
  buy:
    group: get
    names: buy|order|purchase|get|shop for
    says: "[buy|order|purchase|get|get me|pick up|place an order for] [a|some|a new|the|] {o}"
    whole: "I [need|want|would like] [a|some] {o}|I'll [take|have] a {o}|can I [get|have] a {o}"
  apply:
    group: get
    names: apply for|request|sign up for|enroll in|subscribe to|join|submit
    says: "[apply for|request|sign up for|enrol in|put in for|register for|ask for|get|submit|take out] [a|the|a new|] {o}"
    whole: "I [need|want] a {o}|{o} [application|request]|sign me up for [a|the] {o}|I'm interested in [a|getting a] {o}"
  remove:
    group: end
    names: remove|delete|drop|erase|close
    says: "[remove|delete|erase|get rid of|drop|take off|clear|wipe|close|take out] [a|my|the|one of my|an old|this] {o}"
    whole: "I [don't need|no longer need|don't want] [my|this|the] {o} anymore|{o} removal"
  cancel:
    group: end
    names: cancel|terminate|stop|end|close|unsubscribe from
    says: "[cancel|cancel|stop|end|terminate|call off|discontinue|quit|withdraw|scrap] [my|the|a|my current|] {o}"
    whole: "I [don't need|no longer need|don't want|no longer want] [my|the] {o} anymore|{o} cancellation"
  block:
    group: end
    names: block|freeze|lock|suspend|disable|pause|deactivate
    says: "[block|freeze|lock|suspend|disable|pause|deactivate|turn off|put a hold on|switch off] [my|the|a|] {o}"
    whole: "put my {o} on hold|my {o} [needs to be|should be] [blocked|frozen|locked]"
  unblock:
    group: restore
    names: unblock|unfreeze|unlock|activate|reactivate|enable|resume
    says: "[unblock|unfreeze|unlock|activate|reactivate|enable|resume|turn on|switch on|restore] [my|the|a|] {o}"
    whole: "my {o} is [blocked|locked|frozen|suspended] and I need it back|{o} activation"
  reset:
    group: restore
    names: reset|recover|restore|forgot
    says: "[reset|recover|restore|get back|retrieve] [my|the|] {o}"
    whole: "I [forgot|have forgotten|can't remember|don't remember] my {o}|{o} reset|forgot {o}"
  change:
    group: change
    names: change|update|edit|modify|manage|switch
    says: "[change|update|edit|modify|alter|amend|correct|adjust|switch|fix|make a change to] [my|the|a|] {o}"
    whole: "my {o} [has changed|is out of date|needs updating]|{o} [change|update]|I want a different {o}"
  move:
    group: change
    names: reschedule|move|postpone|rebook
    says: "[reschedule|move|postpone|push back|rebook|shift|change the date of|bring forward|delay] [my|the|] {o}"
    whole: "I can't make my {o}, is there another time|I need a different day for my {o}"
  upgrade:
    group: change
    names: upgrade|increase|extend|renew|raise
    says: "[upgrade|increase|extend|renew|raise|boost|top up|prolong] [my|the|] {o}"
    whole: "my {o} [is about to expire|runs out soon|is too small]|I need a [bigger|better|higher] {o}|{o} [renewal|upgrade]"
  replace:
    group: trouble
    names: replace|exchange|reissue|swap
    says: "[replace|exchange|swap|reissue|get a replacement for|get a replacement] [my|the|] {o}"
    whole: "my {o} is [damaged|broken|cracked|worn out], I need a new one|replacement {o}"
  report:
    group: trouble
    names: report problem with|troubleshoot|report|fix|get help with|complain about|dispute
    says: "[report a problem with|complain about|get help with|troubleshoot|report an issue with|raise a complaint about] [my|the|a] {o}"
    whole: "[my|the] {o} [isn't working|is not working|doesn't work|is broken|stopped working|keeps failing|is wrong|won't load]|[problem|issue|trouble] with [my|the] {o}|something is wrong with my {o}|I can't [use|access|open] my {o}"
  return:
    group: trouble
    names: return|refund|send back|get refund for
    says: "[return|send back|get a refund for|give back|get my money back for|be reimbursed for] [my|the|a|this] {o}"
    whole: "{o} [refund|return]|I want a refund on [my|the] {o}"
  pay:
    group: pay
    names: pay|settle|make payment for|pay for
    says: "[pay|pay for|settle|pay off|make a payment on|clear|cover] [my|the|a|] {o}"
    whole: "{o} payment|I owe money on my {o} and want to pay"
  send:
    group: send
    names: send|share|transfer|forward|email
    says: "[send|share|transfer|forward|send over|pass on|send out] [my|the|a|some|] {o}"
  download:
    group: look
    names: download|export|print|get copy of
    says: "[download|export|print|get a copy of|save a copy of|get a pdf of] [my|the|a|] {o}"
  upload:
    group: send
    names: upload|attach|submit|import
    says: "[upload|attach|submit|import|hand in|send in] [my|the|a|] {o}"
  verify:
    group: verify
    names: verify|validate|confirm|authenticate
    says: "[verify|validate|confirm|authenticate|prove] [my|the|a|] {o}"
    whole: "{o} verification|get my {o} verified"
  compare:
    group: look
    asked: true
    names: compare|recommend|suggest|advise on|choose
    says: "[compare|recommend|suggest|choose|pick|get advice on] [a|some|the|the best] {o}"
    whole: "which {o} [is best|should I get|do you recommend|is right for me]|what's the best {o}|{o} [recommendation|suggestions|advice]"
  rate:
    group: rate
    names: rate|review|give feedback on|evaluate
    says: "[rate|leave a review of|give feedback on|write a review for|share my opinion of] [my|the|a|your] {o}"

# Each group of words names one thing.
objects: >
  account/profile, card/bank card/debit card, contact/friend, payee/beneficiary/recipient, bill/invoice,
  statement/account statement, subscription/membership, plan/tariff, policy/insurance/insurance policy/cover,
  claim/insurance claim, loan/personal loan, mortgage/home loan, password/passcode/login, address/postal address,
  email/email address, phone number/mobile number/number, appointment/visit/consultation, meeting/call/session,
  ticket/support ticket/case, complaint/grievance, parcel/package/shipment/delivery, product/item/article,
  gift/present, voucher/coupon/promo code/discount, course/class/lesson, exam/test, grade/marks/results,
  transcript/academic record, scholarship/grant/financial aid, thesis/dissertation, timetable/schedule,
  job/vacancy/position/opening, resume/cv, interview, payslip/pay stub/salary slip, leave/time off/vacation/holiday,
  expense/expense report/reimbursement, timesheet/working hours, contract/agreement, document/file/paperwork,
  report/summary, certificate/diploma, licence/license/permit, passport, visa, id card/identity card/badge,
  laptop/computer/pc, phone/mobile/smartphone, tablet/ipad, printer, router/modem, internet/wifi/broadband/connection,
  sim/sim card, data plan/data bundle, roaming, voicemail, vpn, software/app/application, server/instance/machine,
  database, backup, domain/website/site, api key/token, user/member, team/group, project/workspace, bug/defect,
  prescription/medication/medicine, vaccine/vaccination/jab, lab result/blood test, referral, diet/meal plan,
  workout/training plan/exercise, gym pass, pet/dog/cat, plant/flowers, bike/bicycle, scooter, battery, charger,
  parking spot/parking space, parking fine/penalty, meter reading, electricity/power, gas supply, water supply,
  boiler/heating, alarm system/security system, camera, sensor, warranty/guarantee, repair/maintenance,
  installation/setup, technician/engineer, inspection/survey, donation/contribution, newsletter/mailing list,
  notification/alert, investment/portfolio, stock/shares, pension/retirement fund, tax return/taxes, budget,
  savings goal, deposit, cheque/check book, standing order/recurring payment/automatic payment, direct debit,
  transaction/payment, credit limit/limit, overdraft, wallet, points/loyalty points/rewards, cart/basket,
  wishlist/favourites, book/novel, magazine, library card, game/video game, tournament/competition, photo/picture,
  ring/necklace/jewellery, shoes/sneakers, jacket/coat, sofa/couch/furniture, mattress/bed, coffee/latte,
  cake, tour/excursion, cruise, luggage/baggage/bag, seat, boarding pass, itinerary/trip, locker, desk/workstation,
  supplier/vendor, customer/client, lead/prospect, quote/estimate, campaign, inventory/stock level, receipt,
  demo/trial, webinar/workshop, horoscope/birth chart, quiz, vocabulary/word list, requirement/specification

# How authors describe a flow. `{do}` is its verb and object.
descriptions: >
  {do}|{do}.|{do}|{do} for the user|This flow lets users {do}.|This flow helps a user {do}|Helps the user to {do}|User
  wants to {do}|the user needs to {do}|Let the customer {do}|Allows users to {do} by collecting the details
  needed.|Flow to {do}|Use this flow when the user asks to {do}|Guides the user through the steps to {do}, and confirms
  at the end.|Handles requests to {do}|user asks to {do}|Assist customers who would like to {do}. Ask for anything that
  is missing.

# Requests in which values stand where the object would. `{name}` is the value of that kind of slot in slots.yml.
with_values:
  - {weight: 3, names: transfer_money|send_money|make_payment|pay_someone|money_transfer, descriptions: Send money to friends and family|This flow lets users send money|Transfer funds to another person|Make a payment, slots: recipient amount, says: "[send|transfer|wire|pay|move|give] [${amount}|{amount}|{amount} dollars|{amount}$|{amount} euros|{amount} bucks] to {recipient}|[send|pay|give|wire] {recipient} [${amount}|{amount}|{amount} pounds]|[pay|send money to|make a transfer to] {recipient}|[send|transfer] [${amount}|{amount} dollars]"}
  - {names: move_funds|internal_transfer|transfer_between_accounts, descriptions: Move money between the user's accounts|Transfer funds from one account to another, slots: source_account target_account amount, says: "[move|transfer|shift] [${amount}|{amount}] from [my|] {source_account} to [my|] {target_account}|[move|transfer|put] [${amount}|{amount}] [to|into] {target_account}|transfer {amount} to {target_account} from {source_account}"}
  - {names: donate|make_donation|withdraw_cash|deposit_money|request_loan, descriptions: "{do}", slots: amount, says: "{verb} [${amount}|{amount} dollars|{amount}]"}
  - {weight: 3, names: buy_product|place_purchase|order_gift|add_to_cart|purchase_item, descriptions: "{do}|Buy something from the shop|Let the user order an item", slots: thing count recipient, says: "[buy|order|get|purchase] [a|some|] {thing}|[buy|order|get] {count} {thing}|[buy|order] [a|] {thing} for {recipient}"}
  - {names: send_present|order_flowers|buy_voucher|order_hamper, descriptions: "{do}", slots: thing amount recipient, says: "[buy|order|send] [a|some|] {thing} [worth|for] {amount} for {recipient}|{verb} [a|] {o} [worth|for] {amount} [for|to] {recipient}|[get|order] a {thing} for {recipient}"}
  - {weight: 2, names: add_friend|add_contact|invite_colleague|register_guest|add_member|block_user, descriptions: "{do}", slots: handle other_name, says: "{verb} {other_name} [as a {o}|to my {o}s|to the list|]|{verb} [a {o} called|my {o}] {other_name}|{verb} {other_name}, [username|handle|] {handle}"}
  - {names: buy_supplies|order_groceries|request_materials|order_parts, descriptions: "{do}", slots: items date, says: "[buy|order|get|{verb}] {items}|[buy|order] {items} for {date}"}
  - {names: add_contact|save_contact|new_contact|invite_member|remove_contact, descriptions: "{do}", slots: recipient phone, says: "{verb} {recipient} [as a contact|to my contacts|]|{verb} [contact|a contact called] {recipient}|{verb} {recipient}, {phone}"}
  - {names: book_appointment|schedule_visit|make_appointment, descriptions: Book an appointment|Schedule a visit with one of our staff, slots: adviser date time, says: "see {adviser} [on|] {date}|come in [on|] {date} at {time}|book {date} at {time}|get a slot with {adviser}"}
  - {names: plan_trip|book_travel|ship_parcel|get_directions, descriptions: "{do}|Arrange a journey between two places", slots: origin destination date, says: "[go|travel|get] from {origin} to {destination}|[go|travel|get] to {destination} [on|] {date}|go to {destination} from {origin}"}
  - {names: order_drink|order_coffee|order_ice_cream|order_pizza, descriptions: "{do}", slots: size flavour count, says: "[get|have|order] a {size} {flavour} {o}|[get|have|order] {count} {size} {o}s|[get|have] a {flavour} {o}"}

# Flows that people ask for in other words. Each has `names`, `descriptions` and what its users say.
# `act` is what the message means in a project that has no such flow.
others:
  - {act: remark, names: greet|greeting|hello|welcome|say_hello|greet_user, descriptions: Greet the user|Say hello and welcome the user|Respond to greetings|Flow for greeting the user when they say hi|Welcome message at the start of the conversation, says: "hi|hello|hey|hey there|good morning|hello there|hi!|good evening|hiya|yo|hello, anyone there?|hi bot"}
  - {act: remark, names: goodbye|say_goodbye|farewell|end_conversation|bye, descriptions: Say goodbye to the user|End the conversation when the user is leaving|Respond to a farewell, says: "bye|goodbye|see you|see you later|bye bye|that's all, bye|good night|talk to you later|gotta go|have a nice day"}
  - {act: remark, names: thanks|thank_you|acknowledge_thanks, descriptions: Respond when the user says thank you|Reply to gratitude, says: "thanks|thank you|thanks a lot|thank you so much|cheers|many thanks|thx|much appreciated"}
  - {act: handover, names: human_handoff|talk_to_agent|escalate|transfer_to_human|contact_support|live_agent, descriptions: Hand the conversation over to a human agent|Connect the user with a live representative|Escalate to customer support staff|The user wants to speak to a person, says: "{handover}"}
  - {act: help, names: help|capabilities|what_can_you_do|show_menu|list_skills|bot_features, descriptions: Tell the user what the assistant can do|List the available services|Explain what the bot can help with|Show the main menu of options, says: "{help}"}
  - {act: question, names: bot_challenge|are_you_a_bot|bot_identity|who_are_you, descriptions: Tell the user that they are talking to a bot|Answer when asked whether the assistant is human|Introduce the assistant, says: "are you a bot?|are you human?|am I talking to a real person?|is this a robot|are you an AI|who are you|what are you|is this a machine?"}
  - {names: check_balance|account_balance|balance|get_balance, descriptions: Check the account balance|Show how much money the user has|Tell the user their current balance, says: "how much money do I have|what's my balance|balance|how much is in my account|how much have I got left|am I overdrawn|check balance|what's left in my account|show my funds"}
  - {names: transfer_money|send_money|money_transfer|make_transfer, descriptions: Send money to friends and family|Transfer money to another account|Let users move funds to someone, says: "send money|I want to transfer money|wire some cash|I need to pay someone|make a transfer|I owe my friend some money|move some funds|transfer|pay a friend|send cash|I'd like to make a payment to somebody"}
  - {names: opening_hours|store_hours|business_hours|hours, descriptions: Give the opening hours|Tell when the shop is open|Provide business hours, says: "when do you open|what time do you close|are you open on Sunday|opening times|hours?|how late are you open|are you open now|when can I come in"}
  - {names: find_branch|store_locator|nearest_location|directions|find_store, descriptions: Find the nearest branch|Tell the user where we are located|Give the address of the closest store, says: "where are you located|nearest branch|what's your address|how do I get to you|is there a shop near me|where is the closest store|where can I find you|directions please"}
  - {names: contact_info|contact_details|contact_us, descriptions: Give our phone number and email|Provide contact information, says: "what's your phone number|how can I reach you|contact details|do you have an email address|how do I get in touch|what number can I call"}
  - {names: login|sign_in|authenticate_user|log_in, descriptions: Log the user in|Authenticate the user|Sign in to an account, says: "log in|login|sign me in|I want to sign in|let me log on|I need to access my account|authenticate me|sign in please"}
  - {names: logout|sign_out|log_out, descriptions: Log the user out|Sign out of the account, says: "log out|logout|sign me out|log me off|I want to sign out|end my session"}
  - {names: register|sign_up|create_account|onboarding|register_user, descriptions: Register a new user|Create an account for a new customer|Collect the details of a new member, says: "sign up|I want to join|I'm new here|register me|open an account|I'd like to become a customer|how do I get an account|I don't have an account yet"}
  - {names: leave_feedback|feedback|survey|collect_feedback, descriptions: Collect feedback from the user|Ask the user to rate the service|Run a short satisfaction survey, says: "I want to give feedback|feedback|can I leave a review|I have a suggestion|I'd like to rate you|let me tell you what I think|take the survey"}
  - {names: file_complaint|complaint|make_complaint, descriptions: File a complaint|Record a complaint from an unhappy customer, says: "I want to complain|I'm not happy with your service|this is unacceptable, I want to report it|complaint|your staff were rude|I had a terrible experience"}
  - {names: report_lost_card|lost_card|block_card, descriptions: Block a lost or stolen card|Report a card as lost, says: "I lost my card|my card was stolen|someone took my wallet|I can't find my card|card missing|lost card|my purse got nicked with my cards in it"}
  - {names: file_claim|report_accident|new_claim, descriptions: File an insurance claim|Help the user report an accident or damage, says: "I had an accident|someone hit my car|I need to make a claim|my basement flooded|claim|a tree fell on my roof|I want to claim for damage"}
  - {names: report_outage|internet_problem|troubleshoot_connection|slow_internet, descriptions: Troubleshoot internet problems|Help when the connection is slow or down|Report a service outage, says: "my internet is down|wifi is so slow|no signal|I can't get online|the connection keeps dropping|is there an outage|nothing loads|internet not working"}
  - {names: create_ticket|it_support|report_issue|open_ticket|technical_support, descriptions: Create a support ticket|Log a technical issue for the help desk|Report a problem, says: "I have a problem|something is broken|my computer won't start|open a ticket|I need tech support|I keep getting an error|the app crashes|raise an issue"}
  - {names: reset_password|forgot_password|password_help, descriptions: Reset a forgotten password|Help users who cannot log in, says: "I forgot my password|can't log in|I'm locked out|password reset|my password doesn't work|I need a new password"}
  - {names: request_leave|apply_leave|time_off, descriptions: Apply for leave|Request time off work, says: "I need a day off|I want to take a vacation|I'm sick and can't come in|apply for leave|book some holiday|can I take time off|pto request"}
  - {names: symptom_check|triage|health_advice|report_symptoms, descriptions: Ask about symptoms and give advice|Help users who feel unwell, says: "I have a headache|I feel sick|my throat hurts|I've had a fever since yesterday|I don't feel well|check my symptoms|I keep coughing"}
  - {names: job_openings|careers|list_vacancies, descriptions: List open jobs|Tell the user about vacancies, says: "are you hiring|any jobs|I want to work for you|careers|what positions are open|I'm looking for work"}
  - {names: admissions|admission_requirements|how_to_apply, descriptions: Explain the admission requirements|Information about applying to the university, says: "what do I need to get in|how do I apply|entry requirements|what grades do I need|I want to study here|when is the application deadline"}
  - {names: tuition_fees|fees|pricing|prices, descriptions: Give information on prices and fees|Answer questions about what it costs, says: "how much does it cost|what are your prices|pricing|is it expensive|how much do I have to pay|what do you charge|is there a fee"}
  - {names: shipping_info|delivery_options|shipping_policy, descriptions: Explain shipping options and times|Answer questions about delivery, says: "how long does delivery take|do you ship abroad|is shipping free|delivery options|do you deliver to my area|how much is postage"}
  - {names: return_policy|refund_policy, descriptions: Explain the return policy|Answer questions about refunds and returns, says: "what is your return policy|can items be returned|how long do I have to send something back|do you give refunds|what happens if I return something"}
  - {names: payment_methods|ways_to_pay, descriptions: List the accepted payment methods|Tell how customers can pay, says: "do you take paypal|how can I pay|do you accept cash|payment options|which cards do you accept"}
  - {names: promotions|offers|current_deals, descriptions: Show current offers and discounts|Tell the user about promotions, says: "any deals|do you have discounts|what's on sale|special offers|is there a promo at the moment|anything cheap today"}
  - {names: order_pizza|pizza_order|order_food, descriptions: Order a pizza|Take a food order for delivery, says: "I want a pizza|I'm hungry|pizza please|can I get something to eat|one margherita|order food|I'd like a takeaway"}
  - {names: transaction_history|recent_transactions|spending, descriptions: List recent transactions|Show what the user has spent, says: "what did I spend last month|recent activity|where did my money go|show my last payments|transactions|what have I bought lately"}
  - {names: dispute_charge|report_unknown_payment, descriptions: Dispute a charge|Report a payment that the user does not recognise, says: "I was charged twice|I don't recognise this payment|there's a charge I didn't make|I've been overcharged|dispute a transaction"}
  - {names: explain_bill|understand_bill|bill_question, descriptions: Explain the charges on a bill|Help the user understand why a bill is high, says: "why is my bill so high|I don't understand my invoice|what is this charge|my bill looks wrong|explain my bill|why am I paying more this month"}
  - {names: data_usage|check_usage|remaining_data, descriptions: Show how much data has been used|Check the remaining allowance, says: "how much data do I have left|usage|am I near my limit|how many gigabytes have I used|check my allowance"}
  - {names: change_address|moving_house|update_address, descriptions: Update the user's address|Handle a change of address, says: "I've moved|I'm moving house|new address|I live somewhere else now|update where I live"}
  - {names: tell_joke|joke, descriptions: Tell a joke|Make the user laugh, says: "tell me a joke|say something funny|make me laugh|know any jokes|joke"}
  - {names: request_callback|schedule_call|call_me_back, descriptions: Arrange a call back|Schedule a phone call with sales, says: "call me back|can someone ring me|I'd like a callback|have somebody phone me|I want sales to call me"}
  - {names: delete_my_data|privacy_request|gdpr, descriptions: Delete the user's personal data|Handle privacy requests, says: "erase my data|forget everything about me|gdpr request|remove my personal information|what do you store about me"}
  - {names: product_recommendation|recommend|gift_ideas, descriptions: Recommend a product|Suggest something based on the user's needs and budget, says: "what should I buy|I need some ideas|can you suggest something|help me choose|what do you recommend|I don't know what to get"}
  - {names: check_stock|availability|in_stock, descriptions: Check whether an item is in stock|Look up product availability, says: "is it in stock|do you have this available|is that sold out|when will it be back|any left?"}
  - {names: check_eligibility|eligibility|qualify, descriptions: Check whether the user is eligible|See if the user qualifies, says: "do I qualify|am I eligible|can I get it with my income|would I be accepted|eligibility check"}
  - {names: top_up|recharge|add_credit, descriptions: Top up a prepaid balance|Add credit to the account, says: "top up|recharge my phone|I'm out of credit|add some credit|load money|I need more minutes"}
  - {names: start_quiz|practice|play_game, descriptions: Start a quiz|Play a practice game with the user, says: "quiz me|let's play|test my knowledge|I want to practise|give me a question|start the game"}
