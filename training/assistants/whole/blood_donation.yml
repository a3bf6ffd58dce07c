flows:
  book_donation:
    description: Book a session to give blood.
    requests: |
      I'm ready to roll up my sleeve again. Have you anything on [Thursday](day)?
      book [plasma](donation_type=plasma) at [West End Donor Centre](venue)
      want to give blood
      I heard the appeal on the news and would like to come in [this week](day).
      slot at [the town hall](venue) around [5pm](time) pls
      Can I do [platelets](donation_type=platelets) on [the 18th](day) at [10.30](time)?
      i would like donate my blood [tomorrow](day)
      put me down for a pint
      Please reserve me a chair at [St Luke's Church](venue).
      new donation appt
      Could you fit me in for an [ordinary donation](donation_type=whole_blood) at [lunchtime](time)?
      got your text asking me to come in, lets set it up
    slots:
      donation_type:
        ask: Whole blood, plasma or platelets?
        type: whole_blood|plasma|platelets
        answers: |
          just the [normal kind](donation_type=whole_blood)
          I'd like to try [plasma](donation_type=plasma).
          [platelets](donation_type=platelets)
          [Whole blood](donation_type=whole_blood), at [Kingsmead Library](venue).
          it has to be on [a saturday](day)
      venue:
        ask: Where would you like to donate?
        type: text
        answers: |
          At the [Methodist Hall](venue), as last time.
          [riverside campus van](venue)
          [Plymouth](venue) is easiest, on [the 2nd](day)
          the centre on [Oak Boulevard](venue)
          I usually go to [Fairfield Community Center](venue).
      day:
        ask: Which day?
        type: text
        answers: |
          I'm free on [Monday](day).
          [nov 12](day)
          [next friday](day) at [9](time) would be great
          Shall we say [the 27th](day)?
          sometime around [3pm](time)
      time:
        ask: What time?
        type: text
        answers: |
          after work, so [6.15](time)
          [Noon](time)
          Could I come at [quarter to two](time)?
          [8am](time) before i lose my nerve
          [11:40](time), and it's for [plasma](donation_type=plasma).
    corrections: |
      No, [4.30](time) please.
      [tuesday](day) not [monday](-day)
      I'd rather give [whole blood](donation_type=whole_blood) this time.
      can it be at [the leisure centre](venue) instead
      Make it [the 28th](day) at [ten](time).
      [9am](-time) is too early, [11am](time)
      Not [Plymouth](-venue). I'll be in [Exeter](venue).
      sorry i meant [platelets](donation_type=platelets), at [Central](venue)
    agreements: |
      Yes, see you then.
      works for me
      Good, thanks. Do I need to bring ID?
      yes. are there still free biscuits
    refusals: |
      No, I've lost my nerve.
      not that, leave it
    asides: |
      i hate needles lol
      Let me see what shifts I'm on.
      My veins are rather shy.
      can i use my left arm
      my dad needed a transfusion once
  move_donation:
    description: Reschedule a booked donation.
    requests: |
      Something's come up on [Wednesday](old_day). Can I give another day?
      move my slot to [the 30th](day)
      rearrange donation
      I'm booked for [tomorrow](old_day) but [Friday](day) at [2](time) would be better.
      can i come in later than planned, like [5.45](time)
      Donor [D4471902](donor_id) here. I need a different date.
      got a cold so lets postpone
      i must change the hour of my donation
      Please shift [March 3](old_day) to [March 17](day).
      double booked myself, can we find another time
      id [88-20153](donor_id), bump me to [next month](day)
      Could I bring my session forward?
    slots:
      donor_id:
        ask: What is your donor number?
        type: text
        answers: |
          My card says [D0093318](donor_id).
          [5521 7740](donor_id)
          its [bd-61207](donor_id), im booked [the 8th](old_day)
          [R771045](donor_id), if I'm reading it properly.
          i'd like [saturday](day) instead
      old_day:
        ask: Which day are you booked for now?
        type: text
        answers: |
          It's down for [this Thursday](old_day).
          [jan 9](old_day)
          [today](old_day), sorry for the short notice
          [The 14th](old_day), and I'd like [the 21st](day).
          supposed to be [monday week](old_day)
      day:
        ask: Which day would you like?
        type: text
        answers: |
          [The following Tuesday](day) is clear.
          try [feb 2](day)
          [sunday](day) at [half ten](time)
          [6 June](day)
          My number's [D7720016](donor_id), by the way.
      time:
        ask: And at what time?
        type: text
        answers: |
          About [one o'clock](time).
          [16:20](time)
          as near [9.30](time) as you can
          I could be there for [7pm](time).
          [midday](time) works
    corrections: |
      No, the new day is [the 22nd](day).
      [3pm](time) rather than [1pm](-time)
      The one I'm moving is on [Friday](old_day), not [Thursday](-old_day).
      donor no is [D0093381](donor_id)
      [wednesday](day) at [8.15](time), sorry
      From [the 14th](old_day) to [the 28th](day), I said.
      not [R771045](-donor_id), [P771045](donor_id)
      Could it be [early evening](time) instead?
    agreements: |
      Yes, that's better.
      ok
      Thanks, do that. Will someone get my old slot?
      yep, same room as before?
    refusals: |
      No, keep the original.
      actually dont
    asides: |
      sorry to mess you about
      Where's my donor card got to?
      does this count against me
      It's been one of those weeks.
      hold on boss is here
  cancel_donation:
    description: Cancel a booked donation without rebooking.
    requests: |
      I won't be coming on Tuesday, and I don't want another date yet.
      cancel my slot
      give my chair to someone else tomorrow
      Please strike out my booking.
      cant donate friday after all, just take it off
      I'm pulling out of next week's session.
      i not come to give the blood, delete it
      call off my plasma visit
  eligibility:
    description: This flow tells people whether they are allowed to donate.
    requests: |
      I got a tattoo in May. Does that rule me out?
      can diabetics give
      minimum weight?
      I've just come back from Kenya. Am I OK to donate?
      is 68 too old
      Would being on antidepressants stop me?
      i had malaria as child, you accept me?
      who isnt allowed to give blood
  next_due:
    description: Say when the donor may next give.
    requests: |
      when can i go again
      I gave six weeks ago. Has it been long enough?
      gap between donations
      What's my earliest date after last month's?
      am i due yet
      How often may I give platelets?
      how long i must wait from last time
      days until i can donate again
  find_venue:
    description: Find a donor centre or mobile session nearby.
    requests: |
      wheres my nearest centre
      Does the van ever come to Ludlow?
      locations near 60614
      I've moved and don't know where people go round here.
      any drives close to campus
      Which places collect plasma?
      where is possible to donate in my city
      list of venues
  blood_type:
    description: The donor wants to know their blood group.
    requests: |
      what type am i
      Am I O negative?
      my blood group pls
      A form is asking for my group and I know you tested it.
      am i rhesus positive
      Could you look up which letter my blood is?
      which is my sanguine group
      did my first donation show if im A or B
  donation_history:
    description: Past donations
    requests: |
      how many times have i given
      Am I close to my fiftieth?
      my record
      I'd like a list of all my visits.
      what year did i first donate
      How many pints have you had out of me altogether?
      show previous donations
      total count so far?
  prepare:
    description: Advice on getting ready to donate.
    requests: |
      should i eat beforehand
      It's my first time tomorrow. What ought I to do tonight?
      pre donation tips
      How much water should I drink before I come?
      is coffee ok that morning
      What can I do to get my iron up ahead of the session?
      must i be fasting
      what do i wear and bring
  unwell_after:
    description: Report feeling unwell after donating. A nurse calls back.
    requests: |
      I gave [this morning](donated_on) and I'm still dizzy.
      huge bruise where the needle went
      I [passed out](fainted=yes) on the bus home from the session.
      came down with a fever after donating on [monday](donated_on), thought you should know
      My arm has been tingling ever since. Could someone ring [07700 900418](phone)?
      feel rough after giving blood
      after donation of [yesterday](donated_on) i am very weak
      [Didn't faint](fainted=no), but I've felt sick since I left [the Corn Exchange](venue).
      the puncture keeps oozing
      I donated at [Northside](venue) on [the 4th](donated_on) and something's not right.
      report a reaction, call [555-0172](phone)
      Is there a nurse I can talk to? I haven't been myself since [Saturday](donated_on)'s donation.
    slots:
      donated_on:
        ask: When did you donate?
        type: text
        answers: |
          Only [two hours ago](donated_on).
          [last wednesday](donated_on)
          on [the 11th](donated_on) at [Bay Street](venue)
          It was [yesterday afternoon](donated_on).
          i [blacked out](fainted=yes) for a moment
      venue:
        ask: Where was that?
        type: text
        answers: |
          in the [rugby club](venue)
          At [Mercy Donor Center](venue).
          [Stockport](venue)
          the bus outside [City Hall](venue)
          You can get me on [01632 960733](phone).
      symptoms:
        ask: Please describe how you feel.
        type: prose
        answers: |
          The room spins whenever I stand up.
          elbow is purple and swollen and hurts to bend
          shivery, sore throat
          I have pins and needles running down to my thumb.
          very tired and the heart goes fast on stairs
      fainted:
        ask: Did you faint at any point?
        type: bool
        answers: |
          [No](fainted=no), though it was close.
          [yeah briefly](fainted=yes)
          [I did](fainted=yes), in the kitchen.
          [stayed conscious](fainted=no)
          [nope](fainted=no). my number is [555-0109](phone)
      phone:
        ask: What number should the nurse call?
        type: text
        answers: |
          [07700 900207](phone)
          My cell is [312-555-0166](phone).
          ring my partner on [07700 900981](phone)
          Best to try [020 7946 0335](phone).
          [0491 570 110](phone) anytime
    corrections: |
      It was [Tuesday](donated_on), not [Monday](-donated_on).
      my wife says i [did pass out](fainted=yes)
      Call [07700 900270](phone) instead.
      no it was at [Bay Road](venue)
      I [never actually fainted](fainted=no).
      [555-0190](phone) not [555-0109](-phone)
      Sorry, muddled. [The 12th](donated_on), at [the scout hut](venue).
      [Salford](venue), not [Stockport](-venue)
    agreements: |
      Yes, please have them call.
      yes
      That's right, thank you. Will it be a withheld number?
      ok thanks, roughly when will they ring
    refusals: |
      No, I'm feeling better now.
      no call needed
    asides: |
      I don't want to make a fuss.
      let me sit down a sec
      The staff were lovely, it's not their fault.
      typing one handed sorry
      never happened before
  host_drive:
    description: Offer to host a blood drive at a workplace, school or club.
    requests: |
      Could you bring the van to our office?
      organise a blood drive
      we have a big hall and 80 willing staff
      Our mosque would like to hold a donor day.
      how do i get you to come to my college
      I'd like to offer our premises for a session.
      my company want make a collection event
      can we run a donation day at the factory
  stop_contact:
    description: Opt out of appeals and calls.
    requests: |
      stop ringing me
      I can't give any more, so the letters only upset me.
      unsubscribe
      Please take me off your mailing list.
      too many texts begging for blood
      I'd prefer not to be contacted about shortages.
      no more emails thank you
      do not call this number again
unserved: |
  i want to donate a kidney
  Can I give money instead?
  book a paternity test
  I'd like to work as a phlebotomist.
  can i buy blood for my dog
  Tell me who received my blood.
  I want to donate old clothes.
  check my cholesterol
  Why is blood red?
  who discovered blood groups
  how long does a bag keep in the fridge
  Don't move my slot, it's fine where it is.
  felt great after donating, no problems at all
  I don't mind the texts, keep them coming.
