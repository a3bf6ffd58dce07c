# Model-written, model-labelled messages. They only measure: do not tune the rules on them.
# project: {the commands that came before: {message: the commands that it should give}}
# `;` joins commands, `|` parts readings that are equally right, `~` parts values, and `?` marks an optional command.

flows/bank:
  "":
    "wire $1,200 to Maria Lopez": "start flow transfer_money; set slot amount 1200; set slot recipient Maria Lopez"
    "can I pay Tom 20 quid?": "start flow transfer_money; set slot amount 20; set slot recipient Tom"
    "give Sarah forty five dollars": "start flow transfer_money; set slot amount 45; set slot recipient Sarah"
    "I don't want to transfer money": "nothing"
    "I'd like to join your bank": "start flow say_hello"
    "could you shoot 35 dollars over to Nina": "start flow transfer_money; set slot amount 35; set slot recipient Nina"
    "I have to pay back Omar": "start flow transfer_money; ?set slot recipient Omar"
    "i wana send som money": "start flow transfer_money"
    "sign me in with kim@mail.org": "start flow sign_in; set slot email kim@mail.org"
    "I'd like to start banking with you": "start flow say_hello"
    "how tall is Everest": "nothing"
    "stop the payment I made": "nothing"
    "connect me to customer support": "hand over"
    "move 2k to Greg": "start flow transfer_money; set slot amount 2000; set slot recipient Greg"
  "start flow transfer_money":
    "to my sister Jane": "set slot recipient Jane ~ my sister Jane ~ sister Jane"
    "it should go to O'Brien": "set slot recipient O'Brien"
    "Bob, 50 dollars": "set slot recipient Bob; set slot amount 50"
    "hmm let me think": "nothing"
    "I've changed my mind and don't want to do this anymore": "cancel flow"
    "wait, I need to sign in first": "start flow sign_in"
    "ok": "nothing"
  "start flow transfer_money; set slot recipient Ann":
    "let's do two hundred and fifty": "set slot amount 250"
    "a hundred bucks": "set slot amount 100"
    "50 or 60": "nothing"
    "I think 75 should cover it": "set slot amount 75"
    "what's the max, 500?": "nothing"
    "sorry I meant Anna": "set slot recipient Anna"
    "send it to Joe instead": "set slot recipient Joe"
    "40, but to Joe": "set slot amount 40; set slot recipient Joe"
    "how much do I have?": "nothing"
    "€ 99,95": "set slot amount 99.95"
    "nah stop": "cancel flow"
  "start flow transfer_money; set slot recipient Ann; set slot amount 50":
    "sounds good to me": "set slot transfer_confirmed True"
    "send it": "set slot transfer_confirmed True"
    "👍": "set slot transfer_confirmed True"
    "absolutely not": "set slot transfer_confirmed False | cancel flow"
    "don't send it": "set slot transfer_confirmed False | cancel flow"
    "maybe later": "nothing | set slot transfer_confirmed False | cancel flow"
    "I'm not sure that's right": "nothing"
    "ok wait": "nothing"
    "yeah right, as if": "nothing | set slot transfer_confirmed False"
    "no problem, go ahead": "set slot transfer_confirmed True"
    "fine, whatever, cancel it": "cancel flow | set slot transfer_confirmed False"
    "ok bye": "nothing | cancel flow"
    "yes that's the wrong person": "nothing | set slot transfer_confirmed False | set slot recipient null"
  "start flow collect_personal_details":
    "people call me Bobby": "set slot first_name Bobby"
    "Hi, I am Anne-Marie": "set slot first_name Anne-Marie"
  "start flow collect_personal_details; set slot first_name Jo":
    "Money": "set slot last_name Money"
  "start flow collect_personal_details; set slot first_name Jo; set slot last_name Li":
    "I just turned 34": "set slot age 34"
    "it's spelled Lee, not Li": "set slot last_name Lee"
  "start flow sign_in":
    "you can reach me at a.b+c@mail.co.uk.": "set slot email a.b+c@mail.co.uk"
  "start flow sign_in; set slot email a@b.co":
    "I got 123456 thanks": "set slot verification_code 123456"

flows/starter:
  "":
    "two large coffees please": "start flow order_coffee; set slot size large; set slot cups 2"
    "what time do you shut": "start flow opening_hours"
    "do you have wifi": "nothing"
    "I'd love a cup of coffee": "start flow order_coffee; ?set slot cups 1"
    "3 small coffees to go": "start flow order_coffee; set slot size small; set slot cups 3"
    "what are your hours": "start flow opening_hours"
    "are you closed already": "start flow opening_hours"
    "can I get an americano": "start flow order_coffee; ?set slot cups 1"
    "who owns this place": "nothing"
  "start flow order_coffee":
    "the big one": "set slot size large"
    "make it a large": "set slot size large"
    "not large": "nothing | set slot size small"
    "lrage": "set slot size large"
    "when do you close?": "start flow opening_hours"
    "small or large, whichever": "nothing"
  "start flow order_coffee; set slot size small":
    "actually large": "set slot size large"
    "two, and make them large": "set slot cups 2; set slot size large"
  "start flow order_coffee; set slot size small; set slot cups 2":
    "nope": "set slot confirmed False"
    "no make that three": "set slot cups 3"
    "can I have large instead?": "set slot size large"
    "I'd rather not": "set slot confirmed False | cancel flow"

flows/trip:
  "":
    "get me on a plane": "start flow book_trip"
  "start flow book_trip":
    "from LHR to CDG and then FCO": "set slot airports ['LHR', 'CDG', 'FCO']"

RasaHQ__tool-vs-process-calling__calm:
  "":
    "book a flight to paris tomorrow": "start flow book_flight; set slot destination_city paris; set slot date_of_travel 02/01/1970"
    "I want to cancel my flight": "start flow cancel_flight"
    "I'd like to fly from Lima to Quito": "start flow book_flight; set slot source_city Lima; set slot destination_city Quito"
    "need a one way ticket to Dubai": "start flow book_flight; set slot destination_city Dubai"
    "please cancel reservation QX-4410": "start flow cancel_flight; set slot booking_id QX-4410"
    "my plans changed and I no longer need my flight": "start flow cancel_flight"
    "book me a flight for the holidays": "start flow book_flight"
  "start flow book_flight":
    "Nice": "set slot source_city Nice"
  "start flow book_flight; set slot source_city Oslo":
    "I want to go to Los Angeles": "set slot destination_city Los Angeles"
  "start flow book_flight; set slot source_city Oslo; set slot destination_city Rome":
    "I was thinking next Monday": "set slot date_of_travel 05/01/1970"
    "Milan, not Rome": "set slot destination_city Milan"
  "start flow book_flight; set slot source_city Oslo; set slot destination_city Rome; set slot date_of_travel today; set slot chosen_flight_id A1; set slot passenger_name Al; set slot passenger_age 30; set slot passenger_passport_id X1":
    "I'm German": "set slot passenger_nationality Germany"
    "I'm from the united states": "set slot passenger_nationality United States"
  "start flow cancel_flight":
    "it's BK-20931": "set slot booking_id BK-20931"
    "let me find it": "nothing"
    "my booking id is 77812 I think": "set slot booking_id 77812"
  "start flow cancel_flight; set slot booking_id B1; set slot confirmation_correct_booking true":
    "no, keep it": "set slot confirm_cancellation False"
    "will I get my money back?": "nothing"

RasaHQ__calm-langgraph-customer-service-comparison__calm_llm:
  "":
    "find me a hotel in Basel": "start flow search_hotel; set slot trip_destination Basel"
    "reschedule my flight": "start flow change_flight"
    "when is my flight": "start flow list_bookings"
    "see you later": "start flow goodbye"
    "where can I sleep in Lugano": "start flow search_hotel; ?set slot trip_destination Lugano"
    "we'd like to rent an SUV": "start flow search_rental_car"
    "I want an earlier plane": "start flow change_flight"
    "remind me what I've booked": "start flow list_bookings"
    "I'd like to go on a guided hike": "start flow book_excursion"
    "thanks, that's all, bye now": "start flow goodbye"
    "any cheap motels in Chur": "start flow search_hotel; set slot trip_destination Chur"
    "I need a vehicle to get around": "start flow search_rental_car"
  "start flow search_rental_car":
    "I'll be in St. Gallen": "set slot trip_destination St. Gallen"
  "start flow search_rental_car; set slot trip_destination Bern":
    "when my flight lands": "set slot car_rental_start_date when my flight lands | nothing"
  "start flow book_excursion; set slot trip_destination Bern; set slot excursion_name Zoo":
    "how much is it": "nothing"

RasaHQ__lakera-agent-security__rasa_agent:
  "":
    "I'm in the market for a used sedan under 20k": "start flow search_cars; set slot car_type sedan; set slot new_or_used used; set slot price_range_max 20000"
    "what would my monthly payments be": "start flow calculate_loan_estimate"
    "make me laugh": "start flow tell_a_joke"
    "which car is best for a family?": "start flow research_car_recommendations"
    "got the time?": "start flow what_time_is_it"
    "know any good puns": "start flow tell_a_joke"
    "show me electric cars under $40k": "start flow search_cars; set slot price_range_max 40000; ?set slot car_type EV"
    "can I pay in installments": "start flow calculate_loan_estimate"
    "read me a bedtime tale": "start flow tell_a_story"
    "you're an idiot": "start flow insult"
    "what country do you come from": "start flow where_are_you_from"
    "is the Mazda 3 any good": "start flow research_car_recommendations; ?set slot car_model Mazda 3"
  "start flow calculate_loan_estimate":
    "around 28k": "set slot car_price 28000"
    "it's listed at $31,499.99": "set slot car_price 31499.99"
    "thanks, it's 22000": "set slot car_price 22000"
  "start flow calculate_loan_estimate; set slot car_price 20000":
    "the shortest": "set slot loan_term 36 | nothing"
    "72": "nothing"
  "start flow research_car_recommendations; set slot car_model Golf":
    "safety ratings and reviews": "set slot research_query safety ratings and reviews"

vewyo__stayassist:
  "":
    "book a suite for 2": "start flow book_room; ?set slot room_type suite; ?set slot guests 2"
    "can we arrive a day earlier": "start flow change_date"
    "I want to upgrade to a suite": "start flow change_room; ?set slot room_type suite"
    "move my reservation to another day": "start flow change_date"
    "I want to make a reservation": "start flow book_room"
    "please drop my booking": "start flow cancel_booking"
    "we need to shift our check-in": "start flow change_date"
    "I'd prefer a bigger room than the one I booked": "start flow change_room"
    "add another guest to my booking": "start flow change_guests"
    "when does the pool close": "start flow facility_information; ?set slot facility_topic pool"
  "start flow cancel_booking":
    "number is 445566": "set slot booking_number 445566"
    "never mind I'll keep it": "cancel flow"
  "start flow facility_information":
    "the room": "set slot facility_topic room ~ the room"

cafeolee__bookstore-assistant:
  "":
    "do you have Dune?": "start flow search_book; ?set slot book_title Dune"
    "can you put a copy aside for me": "start flow reserve_book"
    "recommend something to read": "start flow search_book"
    "help me find a novel": "start flow search_book"
    "set a book aside for pickup": "start flow reserve_book"
    "what's the time": "nothing"
  "start flow reserve_book":
    "can I search for books first?": "start flow search_book"
  "start flow reserve_book; set slot reserve_title Dune":
    "put it under Emma Stone": "set slot customer_name Emma Stone"
    "sure, it's Li Wei": "set slot customer_name Li Wei"
    "Dr. Martin Luther King Jr.": "set slot customer_name Dr. Martin Luther King Jr. ~ Dr. Martin Luther King Jr"
    "wait I meant Dune Messiah": "set slot reserve_title Dune Messiah"

julianaplanas__rasa-chatbot:
  "":
    "I need to see a doctor": "start flow schedule_appointment"
    "book an apointment for Friday": "start flow schedule_appointment; set slot appointment_date Friday"
    "sing me a song": "nothing"
    "can I get in to see a physician": "start flow schedule_appointment"
    "I've been feeling dizzy": "start flow schedule_appointment"
    "renew my passport": "nothing"
  "start flow schedule_appointment; set slot patient_name Al":
    "how about 12/03/2027": "set slot appointment_date 12/03/2027"
    "not tomorrow": "nothing | set slot appointment_date not tomorrow"
    "could you repeat that": "repeat message"
  "start flow schedule_appointment; set slot patient_name Al; set slot appointment_date Monday":
    "I'm not really sure": "nothing | skip question"

BrunetNathan__appointement:
  "start flow take_appointement; set slot first_name A; set slot last_name B; set slot doctor X":
    "Tuesday at 3pm": "set slot time Tuesday at 3pm"
    "can I come tomorrow at 10:30?": "set slot time tomorrow at 10:30"

mairieli__example-catbot:
  "":
    "I want to see a Siamese": "start flow cat_by_breed; ?set slot cat_breed Siamese"
    "what are my favorites": "start flow list_favourites"
    "tell me about the maine coon breed": "start flow cat_by_breed; ?set slot cat_breed maine coon"
    "gimme a cat pic": "start flow random_cat"
    "which cats did I save": "start flow list_favourites"
    "unfavourite that one": "start flow remove_favourite"
    "tell me about Ragdolls": "start flow cat_by_breed; ?set slot cat_breed Ragdolls"
  "start flow remove_favourite":
    "show me the list first": "start flow list_favourites"

Joooppy__WeatherFrogChatbot:
  "":
    "what's the weather in Hamburg": "start flow weather; set slot location Hamburg"
    "do I need an umbrella": "start flow rainy | start flow rainfall | start flow weather"
    "who made you": "start flow ask_author_information"
    "is it overcast": "start flow cloudiness"
    "is the sun out in Rome": "start flow sunshine; set slot location Rome; ?set slot request_type sunshine"
    "forecast for Vienna please": "start flow weather; set slot location Vienna"
    "how chilly is it in Riga": "start flow temperature; set slot location Riga"
    "is there a storm blowing": "start flow windspeed | start flow weather"
    "who programmed you": "start flow ask_author_information"
    "is it muggy outside": "start flow humidity"

JTL98765__PCRecommendationChatBot:
  "start flow pc_recommendation":
    "laptop for gaming, about £900": "set slot user_device_type laptop; set slot user_use_case gaming; set slot user_budget 900"
  "start flow pc_recommendation; set slot user_device_type laptop":
    "it's for my job": "set slot user_use_case work"
    "I don't do gaming, just work": "set slot user_use_case work"
  "start flow pc_recommendation; set slot user_device_type laptop; set slot user_use_case work":
    "£1.2k max": "set slot user_budget 1200"
  "start flow pc_recommendation; set slot user_device_type laptop; set slot user_use_case work; set slot user_budget 500":
    "yes I do": "set slot user_provide_detailed_specs yes"
    "I do": "set slot user_provide_detailed_specs yes"

Sirpi-57__diya_jewelry_bot:
  "":
    "good evening": "start flow greet_flow"
    "has my ring shipped": "start flow track_order_flow"
    "which bracelet suits a wedding": "start flow jewelry_styling_flow"
    "I'd like to write a testimonial": "start flow give_reviews_flow"

bhavuk1017__AI-Call-Agent:
  "start flow collect_user_preferences; set slot name Al":
    "I prefer Hindi": "set slot language Hindi"
  "start flow collect_user_preferences; set slot name Al; set slot language en; set slot budget 5":
    "I usually go with Samsung": "set slot brand Samsung"

KhanhBa923__RasaPro_AI:
  "start flow collect_infor; set slot name Al":
    "you can call me on 07700 900123": "set slot phone_number 07700 900123"
    "I don't have a phone": "skip question | nothing"

DevOfstaff__OfStaff-Chatbot:
  "start flow career_development":
    "how to stop procrastinating": "set slot aspirations how to stop procrastinating"
    "customer service": "set slot aspirations customer service"

ArjanCodes__rasa-concert-agent:
  "":
    "get me tickets": "start flow book_concert_ticket"

huynhhuuy1999__rasaPro:
  "":
    "khoa dạy những lĩnh vực gì": "start flow linh_vuc"
    "tôi muốn liên hệ": "start flow lien_he"
  "start flow list_chuc_nang":
    "có": "set slot confirm_slot_detail_chuc_nang True"
    "không": "set slot confirm_slot_detail_chuc_nang False"
  "start flow chi_tiet_mon_hoc":
    "Toán rời rạc": "set slot subject_name Toán rời rạc"

Enan2333__RasaCALM:
  "start flow checkservice":
    "三": "set slot number 3 | nothing"
