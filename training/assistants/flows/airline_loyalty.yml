flows:
  miles_balance:
    description: Tell the current miles balance
    requests: |
      what's my miles balance
      How many points have I got?
      balance
      I've lost track of how much is in my frequent flyer account
      can you check if i'm over 50,000 yet
      Tell me the total miles on member number 7731902.
      how much do i have to spend right now
      Please look up my available miles.
  miles_activity:
    description: List miles earned and spent recently
    requests: |
      list the miles I earned in October
      Can I see my last ten transactions?
      account activity
      My total dropped by 8,000 and I want to see where they went
      show a statement for the past six months
      What have I spent miles on this year?
      i need the history of credits and debits
      what was the most recent thing posted to my account
  miles_expiry:
    description: When miles expire
    requests: |
      when do my miles expire
      Are any of my points about to run out?
      expiry date
      I haven't flown since 2024 and I'm scared of losing them all
      how long are miles good for
      Will the 12,000 from my Tokyo trip still be valid in August?
      tell me how many lapse at the end of the year
      is there an expiration on these points
  claim_missing:
    description: Claim miles missing from a past flight
    requests: |
      claim missing miles for flight 482
      I flew to Nairobi on 9 December and nothing was credited.
      retro claim
      forgot to give my number at check-in, can the trip still be added
      How do I get points for a journey I took last month?
      my Lisbon return is missing, only the outbound posted
      Please credit ticket 0742219938, I have the boarding pass.
      i need to put in a claim for two uncredited legs via Doha
  buy_miles:
    description: Buy extra miles
    requests: |
      buy 5000 miles
      Can I top up my points with a credit card?
      purchase points
      I'm 2,300 short and happy to pay for the difference
      how do i buy more miles
      Sell me a block of ten thousand, please.
      is there a way to pay cash for additional points
      I saw the 40% bonus offer and I'd like to buy some
  transfer_miles:
    description: Transfer miles to another member
    requests: |
      transfer 15,000 miles to my wife
      Can I give some of my points to a friend?
      share miles
      My son needs them more than I do, he's member 5520187.
      move half my balance over to Anjali's account
      How do I transfer to another member?
      please send 3k of mine to my brother
      i'd like my mum to have the points i've saved up
  donate_miles:
    description: Donate miles to charity
    requests: |
      donate 2000 miles
      Can my points go to a good cause?
      miles for charity
      I'll never use these and would like the earthquake appeal to have them
      give my leftover 740 to the children's hospital fund
      How do I make a donation from my miles?
      is there a nonprofit i can pledge points to
      Please put the whole balance towards disaster relief.
  redeem_flight:
    description: Book an award flight with miles
    requests: |
      book an award flight to Madrid
      I want to use my points for two tickets to Cape Town in April.
      reward booking
      Got 90k saved and a wedding in Toronto to get to
      can i pay for Dublin to Rome with miles
      Get me a one-way to Singapore on points, the 18th.
      how do i turn my miles into a plane ticket
      please reserve an award seat from Boston on friday
  redeem_upgrade:
    description: Upgrade a booked seat using miles
    requests: |
      upgrade booking KX7P2L with miles
      Can I use points to move up to business on Thursday?
      miles upgrade
      I'm in economy for 13 hours to Santiago and have points to fix that
      bump me to premium on my Seoul flight, take it from my balance
      How do I upgrade the ticket I already have?
      put 20,000 towards a better cabin for tomorrow
      i'd like to go first class on the way home instead, using miles
  cancel_award:
    description: Cancel an award ticket
    requests: |
      cancel my award ticket to Athens
      I can't take the trip I booked with points.
      cancel reward flight
      please call off redemption QW88TZ and put the miles back
      How do I undo a miles booking?
      we're not going to Bali after all, drop both reward seats
      Can you cancel the free flight on 6 June?
      i need to give back the ticket i got with my miles
  tier_status:
    description: Show the member's tier
    requests: |
      what tier am I
      Am I still Gold?
      my status level
      The gate agent said I'm Blue but I thought I was higher, can you check
      did i make platinum
      Show me my current membership tier.
      which level is account 9042216 on
      would you know if I've been moved down to silver
  tier_perks:
    description: Explain the benefits of each tier
    requests: |
      what are the benefits of Gold
      Do Silver members get into the lounge?
      tier perks
      I can't see what the point of reaching Platinum would be
      does elite status come with a free extra bag
      Explain what each tier gives you.
      is priority boarding included at bronze
      what do top level flyers get that others don't
  collect_info:
    description: Enrol a new member in the programme
    requests: |
      I'd like to enrol
      How do I join your frequent flyer scheme?
      sign me up
      I fly with you every month and still have no membership
      can you open an account for my daughter, she's 19
      Please register me as a new member, name Ilse Varga.
      i want to become a member before my Oslo trip
      is there a form to get a loyalty number for the first time
  login:
    description: Signs the member in
    requests: |
      sign in
      I want to log on to my account.
      can you sign me in as 6610245
      where do i enter my number and PIN
      It says I'm a guest but I'm already a member
      Please authenticate me.
      let me log in with my email
      i got signed out and need to get back in
  bot_help:
    description: Tells what the assistant can do
    requests: |
      what can you do
      Which things can I sort out in this chat?
      menu
      first time using this and I don't know what to ask
      Tell me what this assistant is for.
      list your features
      how can you help me
      Can you show me my options here?
  bye:
    description: End the conversation
    requests: |
      bye
      That's all for today, goodbye.
      end chat
      they're calling my flight, gotta go
      See you next time!
      you can close this conversation now
      I'm finished here and I'll log off, good night
      ok talk later
unserved: |
  is flight 219 from Lima on time
  Can I spend my miles on headphones?
  send me a replacement membership card
  how many miles would I earn flying to Sydney
  I need to change the date of my award ticket
  will you match my status from another airline
  my suitcase is missing
  don't transfer anything yet
  I'm not interested in buying miles
  My neighbour has been Gold for years, lucky man.
