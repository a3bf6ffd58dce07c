flows:
  plan_trip:
    description: Use this flow when the user knows where they are going and wants a day by day itinerary. Do NOT use if they have no destination yet and want ideas, use inspire_me, or if they only need flights, use find_flights.
    requests: |
      itinerary
      plan my trip
      trip planner
      Can you map out my holiday day by day?
      hi need a sightseeing schedule
      plan [5](days=5) days in [Kyoto](destination)
      I'm going to [Peru](destination), build me an itinerary.
      a [relaxed](pace=relaxed) plan for [lisbon](destination)
      Hello, I'm Sam, organise my [three](days=3) day break.
      [packed](pace=packed) itinerary for [a week](days=7)
    slots:
      destination:
        ask: How exciting! Where to?
        type: text
        answers: |
          [Nice](destination)
          [Portland, Maine](destination)
          we're off to [sri lanka](destination)
          [Cape Town](destination), for [ten](days=10) days.
          we have [4](days=4) days
      days:
        ask: For how many days?
        type: number
        answers: |
          [6](days=6)
          [two](days=2)
          [a fortnight](days=14)
          About [9](days=9), I think.
          [8](days=8), [nice and slow](pace=relaxed)
      pace:
        ask: Relaxed or packed?
        type: relaxed|packed
        answers: |
          [relaxed](pace=relaxed)
          [Packed](pace=packed)
          [cram it all in](pace=packed)
          [Take it easy](pace=relaxed), we have a baby.
          pretty [chill](pace=relaxed) pls
    corrections: |
      [7](days=7) days not [6](-days)
      No, [Osaka](destination).
      make it [packed](pace=packed)
      [Porto](destination) for [four](days=4) days
      Actually, [relaxed](pace=relaxed).
    agreements: |
      yes plan it
      Sounds great! Will it have a map?
    refusals: |
      no
      That's not it.
    asides: |
      first holiday in years
      asking my girlfriend
      I hate queues
    hedges: |
      ok can I edit it afterwards
      yeah we might go somewhere else
      sure, once the dates are fixed
    cancels: |
      we'll wing it, never mind
      no itinerary, stop
      trip's off, forget it
  find_flights:
    description: Collects origin, destination and date and search flights.
    requests: |
      flights
      plane tickets
      search airfare
      I need to fly somewhere.
      hey whats the cheapest way by air
      flights from [Delhi](origin) to [Dubai](destination)
      Find a flight to [Rome](destination) on [May 2](date).
      anything flying out of [LHR](origin) [tomorrow](date)
      Hi, airfare to [Bogota](destination) please.
      [boston](origin) to [denver](destination) by plane
    slots:
      origin:
        ask: Okay! Flying from?
        type: text
        answers: |
          [Manchester](origin)
          [JFK](origin)
          leaving from [accra](origin)
          [Oslo](origin), heading to [Split](destination).
          i want to land in [Hanoi](destination)
      destination:
        ask: And to?
        type: text
        answers: |
          [Buenos Aires](destination)
          [sfo](destination)
          going to [Tbilisi](destination)
          To [Auckland](destination) on [the 18th](date).
          probably [Malaga](destination)
      date:
        ask: On what date?
        type: text
        answers: |
          [June 11](date)
          [next friday](date)
          around [3rd feb](date)
          We'd leave on [Christmas Eve](date).
          [20/04](date) if possible
    corrections: |
      from [Leeds](origin) not [Manchester](-origin)
      No, [June 12](date).
      to [Seville](destination) instead
      reverse it, [Dubai](origin) to [Delhi](destination)
      [Newark](origin) on [saturday](date)
    agreements: |
      search
      Yes please. Are bags included?
    refusals: |
      nope
      Wrong, don't search.
    asides: |
      I'm a nervous flyer
      what's the airport called again
      one sec
    hedges: |
      yeah the train may be easier
      ok will prices jump if I look
      sure, when my passport's back
    cancels: |
      we're driving, forget flights
      cancel search
      I'll look myself
  currency:
    description: currency
    requests: |
      convert currency
      exchange rate
      fx
      What's my money worth over there?
      hi can you do a currency conversion
      [100](amount=100) [usd](from_cur) to [yen](to_cur)
      How much is [fifty](amount=50) [euros](from_cur)?
      convert to [baht](to_cur)
      Hello, [pounds](from_cur) into [rupees](to_cur), please.
      whats [2000](amount=2000) in [pesos](to_cur)
    slots:
      amount:
        ask: Sure! What amount?
        type: number
        answers: |
          [250](amount=250)
          [one thousand](amount=1000)
          lets say [75](amount=75)
          I've got [600](amount=600) [francs](from_cur).
          just [1](amount=1) to see the rate
      from_cur:
        ask: From which currency?
        type: text
        answers: |
          [GBP](from_cur)
          [canadian dollars](from_cur)
          i have [rand](from_cur)
          From [naira](from_cur) to [euros](to_cur).
          i need [lira](to_cur) at the end
      to_cur:
        ask: Into which?
        type: text
        answers: |
          [won](to_cur)
          [AUD](to_cur)
          into [dirhams](to_cur)
          I'll be spending [Swedish krona](to_cur).
          [zloty](to_cur) pls
    corrections: |
      [350](amount=350)
      No, into [NZD](to_cur).
      from [EUR](from_cur) not [GBP](-from_cur)
      [500](amount=500) [dollars](from_cur) actually
      other way, [yen](from_cur) to [usd](to_cur)
    agreements: |
      yes convert
      Right, thanks.
    refusals: |
      no
      Not those.
    asides: |
      so many zeros
      counting my cash
      I always get ripped off
    hedges: |
      ok is that today's rate
      yeah I'll probably just use my card
      sure, once I know my budget
    cancels: |
      googled it, never mind
      skip that
      quit
  inspire_me:
    description: 'Destination ideas - "where should I go", "suggest a place"'
    requests: |
      inspire me
      destination ideas
      somewhere sunny?
      Where should I go in March?
      hi suggest a cheap country for backpacking
      no clue where to travel this year
      What's a good honeymoon spot?
      pick a city break for me
  weather:
    description: Tells how the weather are at a destination.
    requests: |
      weather
      Bali forecast
      rainy season?
      Is Iceland cold in May?
      hello how hot does cairo get
      will it snow in Prague
      What's the climate like in Quito?
      temperature in Goa now
  greet:
    description: greet user
    requests: |
      hola
      hi planner
      Hello!
      Hey, how are you doing?
      hi im Jules
      good evening travel bot
      Hi there, anybody home?
      hello from rainy Glasgow
  feedback:
    description: Handles feedback.
    requests: |
      feedback
      rate you
      leave review
      I'd like to comment on this planner.
      hi can i tell the makers what i think
      got a suggestion for the app
      Where do I give a rating?
      let me review this bot
unserved: |
  buy travel insurance
  my luggage is lost
  check me in for my flight
  apply for my visa
  is there a charge for the itinerary
  how long does the flight search take
  I already booked flights
  we've planned the trip already
  I don't need an itinerary
  don't look for flights
