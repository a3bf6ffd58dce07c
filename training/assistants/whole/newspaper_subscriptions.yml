flows:
  subscribe:
    description: Start a new subscription for yourself.
    requests: |
      I'd like to start getting the paper.
      sign me up
      keep hitting the paywall, fine, take my money
      I buy it at the shop every day and would sooner have it brought to the house.
      how do i become a subscriber
      I want to take up the introductory offer.
      join digital
      We've just arrived in town and would like the Sunday edition regularly.
  gift:
    description: Buy a subscription as a present for someone else.
    requests: |
      I'd like to give my father [a year](months=12) of the paper.
      gift sub
      can i buy it for a friend, her name's [Maureen Tully](recipient)
      [Six](months=6) months for [Arjun](recipient), from [Auntie Meena](sender), please.
      My neighbour is retiring and I thought the Courier would make a nice present.
      want to treat [grandad](recipient), starting [on his birthday](start_date)
      Do you do presents? It should begin on [25 December](start_date).
      get [3](months=3) months for my sister
      I wish to pay for somebody else to receive the newspaper.
      a subscription for [Eli and Noor](recipient) as a wedding present
      Send one to [Professor Lindgren](recipient) with the compliments of [the Class of 2020](sender).
      mothers day idea, the paper from [may 10](start_date)
    slots:
      recipient:
        ask: Who is the gift for?
        type: text
        answers: |
          [Walter Briggs](recipient)
          It's for my niece, [Sofia Marangos](recipient).
          [mr and mrs chaudhry](recipient), from [all at number 9](sender)
          her name is [Oona](recipient)
          I'd like it to run for [nine](months=9) months.
      sender:
        ask: Who should the card say it is from?
        type: text
        answers: |
          just put [Dad](sender)
          From [Kit and Rosalind](sender), please.
          [A Secret Admirer](sender)
          sign it [the book club](sender) and start it [next monday](start_date)
          me, [Tomasz](sender)
      months:
        ask: For how many months?
        type: number
        answers: |
          [12](months=12)
          Let's try [three](months=3) and see if he reads it.
          [half a year](months=6)
          [Two years](months=24), beginning [1st March](start_date).
          oh and it's from [Granny Jo](sender)
      start_date:
        ask: When should it begin?
        type: text
        answers: |
          on [April 9](start_date)
          She turns eighty on [the 17th](start_date), so that day.
          [right away](start_date) pls
          Not until [after Easter](start_date).
          [this sunday](start_date) if you can
    corrections: |
      Make it [twelve](months=12) months.
      no its spelled [Sophia Marangos](recipient)
      The card should say [Mum and Dad](sender), not just [Dad](-sender).
      start [april 2](start_date) instead
      You've muddled us up. It's for [Kit](recipient), from [Walter](sender).
      [6](months=6) not [3](-months), and from [the 1st](start_date)
      Not [the 17th](-start_date), [the 16th](start_date).
      actually give it to [Uncle Ray](recipient)
    agreements: |
      Lovely, yes.
      yes please go ahead
      That's right. She won't see the price, will she?
      all good thank u
    refusals: |
      No, it turns out he already gets it.
      no i'll think about it
    asides: |
      He does the crossword in pen, you know.
      is it a real card or an email
      Let me find my glasses.
      i want it to be a surprise
      Does it renew by itself afterwards?
  pause_delivery:
    description: Suspend home delivery for a while.
    requests: |
      We're away from [the 3rd](start_date) to [the 18th](resume_date), so no papers please.
      vacation hold
      dont want them piling up on the porch while im gone
      Please stop the paper from [Saturday](start_date) for a bit.
      take a break till [september](resume_date), [donate my copies](donate=yes)
      I'm going into hospital and won't be home for a fortnight.
      can u hold it starting [tomorrow](start_date)
      Skip deliveries until [5 January](resume_date).
      Is it possible to put things on ice temporarily?
      suspend [12/6](start_date) - [26/6](resume_date)
      off to spain [next week](start_date), tell the paperboy
      Nothing after [Friday](start_date), back on [the 30th](resume_date), and [credit me for them](donate=no).
    slots:
      start_date:
        ask: What is the first day without a paper?
        type: text
        answers: |
          [July 7](start_date)
          We leave on [Thursday](start_date).
          from [the 21st](start_date) and back on [the 28th](resume_date)
          better say [monday week](start_date)
          I'm home again on [2 August](resume_date).
      resume_date:
        ask: When should delivery start again?
        type: text
        answers: |
          On [the first of October](resume_date), please.
          [sunday 14th](resume_date)
          we land late so [the wednesday](resume_date)
          [March 20](resume_date), and [give the spare ones to a school](donate=yes)
          oh, [after New Year](resume_date) I should think
      donate:
        ask: Would you like to donate those copies to local schools instead of taking a credit?
        type: bool
        answers: |
          [What a nice idea, yes.](donate=yes)
          [i'll take the credit](donate=no)
          [no](donate=no)
          [sure let the kids have them](donate=yes)
          [Not this time](donate=no). And restart on [the 9th](resume_date).
    corrections: |
      No, we're back on [the 19th](resume_date).
      start it [friday](start_date) not [saturday](-start_date)
      On second thoughts, [do donate them](donate=yes).
      flights changed, [june 14](start_date) to [june 29](resume_date)
      [I want the credit](donate=no) actually
      Resume [9 August](resume_date) rather than [2 August](-resume_date).
      first day off should be [the 4th](start_date)
      no, till [november](resume_date), and [no donation](donate=no)
    agreements: |
      Quite right.
      yep thats the dates
      Yes, thank you. Can I still read online while I'm away?
      ok great
    refusals: |
      No, the trip's off.
      nah leave it running
    asides: |
      I'll just ask my wife.
      which schools are they
      We're visiting our son in Perth.
      where did i put the tickets
      You won't tell anyone the house is empty?
  cancel:
    description: End the subscription for good.
    requests: |
      I don't want the paper any more.
      unsubscribe me and stop charging
      My mother has died and I need to close her account.
      cancel
      Never get round to reading it, so I'm calling it a day.
      please dont renew when it runs out
      How do I terminate?
      after that editorial i'm done with you, take me off permanently
  change_plan:
    description: Switch between print, weekend and digital packages
    requests: |
      can i go online only
      Seven days is too much. I'd like just Saturday and Sunday from now on.
      upgrade to print
      I'd like to add the physical paper to my app subscription.
      put me on something cheaper
      switch package
      My eyes aren't what they were, so swap me to the tablet edition.
      drop the weekdays
  change_address:
    description: This flow lets subscribers have the paper delivered to a new address.
    requests: |
      We're moving house on [the 11th](move_date).
      send it to [8 Larch Close](new_address) from now on
      new address
      I've left [41 Quay Street](old_address) and now live at [2 Beacon Hill](new_address).
      papers still going to my old place at [19 Elm](old_address)
      Please redirect my delivery as of [1 May](move_date).
      ive moved
      From [Monday](move_date) I'll be at [Flat 6, Rowan Court](new_address).
      can the paper follow me to my new apartment
      How do I tell you that I live somewhere else?
      deliver to [1200 W Pine Ave](new_address) instead of [77 Lakeshore Dr](old_address)
      we sold up and are going to [The Old Forge, Ashby](new_address), update pls
    slots:
      old_address:
        ask: Where is the paper delivered now?
        type: text
        answers: |
          [5 Station Terrace](old_address)
          At present it comes to [Holly Cottage, Nether Lane](old_address).
          we're at [310 maple st apt 2](old_address) til [friday](move_date)
          It's been [64 Kings Road](old_address) for thirty years.
          the new one is [9 Orchard Way](new_address)
      new_address:
        ask: What is the new address?
        type: text
        answers: |
          It will be [23 Heron Drive, Selby](new_address).
          [4471 Camino Real](new_address)
          going to [12b victoria mansions](new_address)
          [Room 14, Sunnyside House](new_address), from [the 2nd](move_date).
          i think its written [7 Ffordd y Môr](new_address)
      move_date:
        ask: From what date?
        type: text
        answers: |
          [February 16](move_date)
          We get the keys on [Wednesday](move_date).
          as of [today](move_date), already here
          say [end of the month](move_date)
          We're leaving [88 Birch Avenue](old_address).
    corrections: |
      It's [32 Heron Drive, Selby](new_address).
      no from [the 13th](move_date)
      The old one is [14 Quay Street](old_address), not [41 Quay Street](-old_address).
      closing got delayed, [march 1](move_date) not [february 16](-move_date)
      Other way about: from [Holly Cottage](old_address) to [9 Orchard Way](new_address).
      new place is [flat 9, rowan court](new_address)
      No, [8 Larch Crescent](new_address), starting [Saturday](move_date).
      currently we're at [6 Station Terrace](old_address) sorry
    agreements: |
      That's it exactly.
      yes
      Correct. Will it be the same delivery boy?
      great, one less thing to do, thanks
    refusals: |
      No, the sale has collapsed.
      dont change it yet
    asides: |
      surrounded by boxes here
      Do you need the postcode?
      one sec, checking the letter
      It's a bungalow, thank goodness.
      there's a dog, is that an issue
  missed_paper:
    description: Report a paper that did not arrive or was unreadable.
    requests: |
      no paper today
      It's gone ten and there's nothing on the mat.
      mine was left in a puddle, totally soaked
      You skipped our house again on Sunday.
      didnt get this mornings copy
      Could someone bring a replacement? Half the sections are missing.
      missed delivery
      The neighbours have had theirs but I haven't.
  delivery_times:
    description: When and where the paper is normally delivered
    requests: |
      what time does it usually come
      Do you deliver out as far as Marsden?
      Would it be here before I leave for work at 6.30?
      is it later on weekends
      delivery hours
      Is there a round on Christmas Day?
      do you cover my zip code
      By when should I expect it on a normal weekday?
  prices:
    description: Say what each package costs.
    requests: |
      how much is digital
      What would weekend delivery set me back per month?
      rates
      is there a student discount
      What does it go up to after the trial?
      Is it cheaper to pay for the year?
      cost of 7 day print
      Do pensioners pay less?
  update_payment:
    description: Change the card or bank account used to pay.
    requests: |
      my card expired
      I've changed banks, so the direct debit needs redoing.
      use my amex instead
      You wrote to say my payment bounced. I have different details to give you.
      new card
      can i pay by paypal from now on
      The old Visa was stolen; please take it from another one.
      edit billing method
  next_bill:
    description: The user wants to know when their own subscription renews and what they owe.
    requests: |
      when do you next take money from me
      What date does my subscription run to?
      am i paid up
      Is there anything outstanding on my account?
      renewal date
      how much is coming out this month
      I've lost track of when my year is up.
      whats my balance
  digital_access:
    description: Help a subscriber who cannot get into the website or app.
    requests: |
      i pay already but it still shows the paywall
      The app won't accept my password.
      cant log in
      I take the print edition. How do I activate the online bit that comes with it?
      e-paper is locked on my ipad
      It keeps asking me to subscribe and I AM a subscriber.
      signed out and can't get back to the articles
      Website does not recognise my account.
unserved: |
  I'd like to place a death notice.
  how do i send a letter to the editor
  Can I buy a copy from the day I was born?
  i have a story for you
  There's a mistake in today's front page article.
  my son wants a paper round
  Can I tip my carrier through you?
  what's the answer to 7 down
  How many subscribers do you have?
  do the delivery people use bikes or vans
  When did the paper first go digital?
  Don't cancel, I was only grumbling.
  we're not moving after all
  My sister loved the gift, by the way.
