flows:
  new_pass:
    description: Use this flow when the rider has never had a pass and wants their first one. Do NOT use it when they have a pass which is expiring, that is renew_pass, or one that has gone missing, that is lost_pass.
    requests: |
      new pass
      apply
      get bus card
      I've started commuting and need a season ticket.
      hi how do i get my first pass
      [student](pass_type=student) pass please
      I'm [Harold Finn](name) and want a [senior](pass_type=senior) pass.
      pass from [Oakley](from_stop) to [City Centre](to_stop)
      Hello, I need a pass for getting to [Tech Park](to_stop).
      apply for an [adult](pass_type=adult) card
    slots:
      name:
        ask: Great! May I have your name?
        type: text
        answers: |
          [Miles Ryder](name)
          [swathi gowda](name)
          It's [Doreen Platt](name).
          [Kofi](name), im a [student](pass_type=student)
          for my daughter [Ella Novak](name)
      pass_type:
        ask: Student, adult or senior?
        type: student|adult|senior
        answers: |
          [adult](pass_type=adult)
          [Student](pass_type=student)
          im a [pensioner](pass_type=senior)
          The [regular](pass_type=adult) one.
          i get on at [Mill Cross](from_stop)
      from_stop:
        ask: Where do you get on?
        type: text
        answers: |
          [Renew Street](from_stop)
          [stop 4412](from_stop)
          usually at [West Gate](from_stop)
          From [Hebbal](from_stop) to [Majestic](to_stop).
          by [the infirmary](from_stop)
      to_stop:
        ask: And where do you get off?
        type: text
        answers: |
          [High Pass](to_stop)
          [university north](to_stop)
          at [Central Station](to_stop)
          I go to [Dock Road](to_stop).
          all the way to [Airport T2](to_stop)
    corrections: |
      [senior](pass_type=senior) not adult
      No, from [East Gate](from_stop).
      going to [Dock Lane](to_stop), not [Dock Road](-to_stop)
      other way round, [Majestic](from_stop) to [Hebbal](to_stop)
      name's [Swati Gowda](name)
    agreements: |
      yes apply
      That's right. Do you need a photo?
    refusals: |
      no
      Wrong details.
    asides: |
      singles are costing me a fortune
      what's that stop called again
      one min
    hedges: |
      yeah I might cycle instead
      ok what if I move house
      sure, when term starts
    cancels: |
      I don't want a pass anymore
      I'll apply at the depot, leave it
      stop
  renew_pass:
    description: renew pass
    requests: |
      renew
      pass expired
      extend pass
      My card runs out on Friday.
      hey need to keep my pass going
      renew [BP-30917](pass_no)
      Add [3](months=3) months to my pass.
      [six](months=6) more months on [771450](pass_no)
      Hi, extend it for [a year](months=12).
      pass [s-2208](pass_no) needs renewing
    slots:
      pass_no:
        ask: Sure! Pass number?
        type: text
        answers: |
          [BP-11842](pass_no)
          [6335 0091](pass_no)
          on the back it says [c88017](pass_no)
          It's [BP-905](pass_no), for [one](months=1) month.
          [2](months=2) months please
      months:
        ask: For how many months?
        type: number
        answers: |
          [1](months=1)
          [twelve](months=12)
          lets do [4](months=4)
          [Half a year](months=6).
          only [three](months=3) this time
    corrections: |
      [6](months=6) months instead
      No, [BP-11824](pass_no).
      [2](months=2), not [1](-months)
      number is [c88071](pass_no)
      [BP-950](pass_no) and [nine](months=9) months
    agreements: |
      yes renew
      Good, thanks. Same card?
    refusals: |
      nope
      Don't renew.
    asides: |
      number's nearly rubbed off
      I'm on the bus right now
      time flies
    hedges: |
      ok has the price gone up
      yes, once I know I'm staying in this job
      yeah I hardly use it lately
    cancels: |
      let it lapse, never mind
      cancel renewal
      I'll do it next week
  lost_pass:
    description: Collects name and address to replaces a lost pass.
    requests: |
      lost pass
      replacement card
      pass stolen
      I can't find my bus card.
      hi my pass went missing, need a duplicate
      I'm [Nell Carver](name) and I lost my pass
      Post a replacement to [5 Depot Road, Ayr](address).
      duplicate for [Ibrahim Sow](name) pls
      Hello, my pass was nicked. I live at [19 Lea Close](address).
      dropped my card somewhere, name is [vik](name)
    slots:
      name:
        ask: Oh no! Whose pass is it?
        type: text
        answers: |
          [Joyce Fare](name)
          [li na](name)
          my son's, [Callum Reid](name)
          Mine. [Estela Gomez](name).
          send it to [8 Tor View](address)
      address:
        ask: Where shall we send the new one?
        type: text
        answers: |
          [Flat 1, 62 Station Rd, Hove](address)
          [903 Cedar St, Reno, NV](address)
          to [44 brook end](address)
          I'm at [2nd Cross, Indiranagar](address).
          [7 Mead Way](address), same as before
    corrections: |
      no, [9 Tor View](address)
      It's [Calum Reid](name), one l.
      [Flat 4, 62 Station Rd, Hove](address)
      not [li na](-name), [Lina Zhou](name)
      [Stella Gomez](name) at [17 Mead Way](address)
    agreements: |
      yes send it
      Correct. Is the old one blocked?
    refusals: |
      no don't
      That's not it.
    asides: |
      I've turned the house upside down
      he loses everything
      hang on
    hedges: |
      yeah let me check my coat first
      ok is there a charge
      sure, if the depot hasn't got it
    cancels: |
      found it! forget this
      no replacement needed
      quit
  fares:
    description: '"price", "fare", "how much is a pass"'
    requests: |
      fares
      pass prices
      how much
      What does a monthly cost?
      hi whats a single to town
      are seniors cheaper
      What's the price of a student pass?
      show me the fare table
  timetable:
    description: Gives bus timings.
    requests: |
      timetable
      next bus
      last bus?
      When does the 42 leave?
      hello do buses run on sunday
      how often is the airport service
      What time is the first one in the morning?
      schedule for route 7
  greet:
    description: Say hi.
    requests: |
      hi
      hello there
      good morning
      Hey, how do you do?
      hi im Noor
      Hello, is this the bus helper?
      evening all
      hiya anyone about
  feedback:
    description: Handles comments and complaints about service.
    requests: |
      feedback
      complaint
      rude driver
      I'd like to comment on your service.
      hi the bus was filthy today and i want it noted
      want to praise a driver
      Where can I leave a review?
      i have a suggestion for you lot
unserved: |
  hire a coach for a school trip
  change the photo on my pass
  I want a refund on unused months
  pay a penalty notice
  how long does a new pass take to arrive
  is there a risk I lose days if I renew early
  I already renewed
  I sent the application yesterday
  don't renew my pass
  I don't need a replacement
