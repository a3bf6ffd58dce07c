flows:
  redirect_mail:
    description: Forward post from an old address to a new one.
    requests: |
      we're moving and I want our letters to follow us
      I need to set up mail forwarding.
      redirection
      The people in my old house are fed up with getting my post.
      Forward everything from [3 Cedar Court](old_address) to [18 Quay Road, Poole](new_address).
      send my mail on to [PO Box 77, Reno](new_address) from [march 1](start_date)
      I'd like a [six](months=6)-month redirection.
      leaving [40 Gladstone Ave](old_address) on [the 12th](start_date), need post sent on
      Please reroute the [whole family's](everyone=yes) post to [Hill House, Alnwick](new_address).
      I change my home, letters must go to [9 Ferry Lane](new_address).
      change of address for [just me](everyone=no), [12](months=12) months
      Can my letters stop going to [Flat 1, 66 Leith Walk](old_address) and come to my new place?
    slots:
      old_address:
        ask: What's the address you're leaving?
        type: text
        answers: |
          We've been at [25 Brook Street, Selby](old_address).
          [310 Sycamore Ln](old_address)
          old one is [7 mill yard](old_address), new one is [2 bank top](new_address)
          It was [The Lodge, Park Drive](old_address).
          I'm going to [14 Harbour View](new_address).
      new_address:
        ask: And the new address?
        type: text
        answers: |
          [88 Windsor Crescent, Bridlington](new_address)
          my daughter's at [5 Poplar Row](new_address)
          It'll be [Apt 902, 41 River Terrace](new_address), from [Monday](start_date).
          to [caravan 6, dunes park](new_address)
          We'll be living at [1 School Brae](new_address).
      start_date:
        ask: When should forwarding begin?
        type: text
        answers: |
          On [22 February](start_date).
          [asap](start_date)
          from [next friday](start_date) for [three](months=3) months
          We hand the keys in on [the 31st](start_date).
          it's for [all of us](everyone=yes)
      months:
        ask: For how many months?
        type: number
        answers: |
          [A year](months=12), to be safe.
          [3](months=3)
          i think [nine](months=9)
          [Six](months=6), and [only my post](everyone=no).
          as long as [24](months=24) if thats allowed
      everyone:
        ask: Is it for everyone in the household?
        type: bool
        answers: |
          [Yes, the lot of us](everyone=yes).
          [no](everyone=no), my ex is staying there
          [only me](everyone=no)
          [yep](everyone=yes)
          [It is](everyone=yes), starting [April 5](start_date).
    corrections: |
      The new house is [81 Quay Road](new_address).
      no, [12](months=12) months not [six](-months)
      Start on [1 March](start_date) rather than [22 February](-start_date).
      [just my name](everyone=no), not the others
      Those are reversed. Old is [2 Bank Top](old_address), new is [7 Mill Yard](new_address).
      we're leaving [52 Brook Street](old_address), i mistyped
      No, [include everybody](everyone=yes), for [three](months=3) months.
      begin [tomorrow](start_date)
    agreements: |
      Yes, set it up.
      correct. does it cover parcels too?
      That's all in order, thank you.
      yes
    refusals: |
      No, the sale isn't certain yet.
      no stop
    asides: |
      I haven't learnt the new postcode yet
      Thirty years in that house!
      will senders be told
      One moment, it's on the fridge.
      it's mostly bills anyway
  hold_mail:
    description: Keep the user's post at the office while they are away.
    requests: |
      going on holiday, dont want letters piling up on the mat
      Could you keep my post until I'm back?
      vacation hold
      I'll be in hospital for a fortnight and the mailbox will overflow.
      Hold my mail from [July 3](start_date) to [July 24](end_date).
      no deliveries to [16 Raven Road](address) until [the 9th](end_date)
      We're away from [Saturday](start_date), so please hang on to everything.
      keep my letters and [i'll come for them](afterwards=collect) when im home
      Stop the post for [202 Elmhurst Dr](address) while we travel.
      I visit my country until [15 April](end_date), please guard my letters.
      mail hold starting [tomorrow](start_date), [bring it all round](afterwards=deliver) after
      The house at [Fell End, Dent](address) will be empty for a month. Can you store what comes?
    slots:
      address:
        ask: For which address?
        type: text
        answers: |
          [73 Ashgrove Road](address)
          It's [12 Coronation Terrace, Truro](address).
          mine, [4417 N Kedzie](address), from [the 5th](start_date)
          For [Bramble Cottage](address), please.
          we get back on [aug 30](end_date)
      start_date:
        ask: What's the first day you're away?
        type: text
        answers: |
          We set off on [6 June](start_date).
          [this thursday](start_date)
          [Feb 2](start_date) through [Feb 16](end_date)
          my flight's on [the 18th](start_date)
          From [Good Friday](start_date).
      end_date:
        ask: And the last day of the hold?
        type: text
        answers: |
          Up to [20 June](end_date).
          im back [sunday week](end_date)
          [03/31](end_date)
          Until [the 27th](end_date), and then [deliver it](afterwards=deliver).
          the address is [9 Pump Lane](address)
      afterwards:
        ask: Will you collect it afterwards, or shall we deliver it?
        type: collect|deliver
        answers: |
          I'll [pop in](afterwards=collect).
          [deliver](afterwards=deliver) pls
          [have the carrier drop it off](afterwards=deliver)
          [Collect](afterwards=collect), I pass you every day.
          [pick up](afterwards=collect)
    corrections: |
      We're staying on until [July 31](end_date).
      no it starts [the 4th](start_date)
      [deliver it](afterwards=deliver) after all
      It's [37 Ashgrove Road](address), not [73 Ashgrove Road](-address).
      from [feb 3](start_date) to [feb 17](end_date), a day later each
      Not [20 June](-end_date), [20 July](end_date).
      No, I'll [fetch it](afterwards=collect) myself.
      wrong house, [19 Pump Lane](address), from [Monday](start_date)
    agreements: |
      That's right.
      yes ta. will i need id after?
      Please do. Thank you, that's a worry gone.
      all ok
    refusals: |
      No, my neighbour will take it in.
      dont bother
    asides: |
      first holiday in years
      Where do you keep it all?
      checking the tickets hang on
      Our postie is wonderful, by the way.
      is this the main office
  lost_post_claim:
    description: Claim compensation for something that never arrived
    requests: |
      it's been six weeks, it's clearly lost and I want paying
      I'd like to file a claim for missing mail.
      lost item compensation
      My buyer never got it and I've had to refund her. You owe me.
      Item [RM204418GB](reference) has vanished and I want to claim.
      you lost a [gold bracelet](contents) worth [150](value=150)
      I posted [football programmes](contents) on [2 December](posted_on) and they never got there. I'd like compensating.
      claim [40](value=40) dollars for a lost package
      Reimburse me for the [birthday present](contents) that went astray.
      My letter from [November](posted_on) is disappeared, I want money back.
      insurance claim on [9400 1102 33](reference), never delivered
      I need the form for a lost parcel of [wool](contents).
    slots:
      reference:
        ask: What's the reference on your proof of posting?
        type: text
        answers: |
          It reads [KL771920335GB](reference).
          [7020 0640 12](reference)
          ref [sd44810](reference), sent [dec 9](posted_on)
          I can just make out [WX-30017](reference).
          it had a [watch strap](contents) inside
      posted_on:
        ask: When was it posted?
        type: text
        answers: |
          Back on [14 November](posted_on).
          [five weeks ago](posted_on)
          stamp on the receipt says [01/12](posted_on)
          It was [the Monday before Christmas](posted_on).
          [oct 28](posted_on), worth [sixty](value=60)
      contents:
        ask: What was in it?
        type: text
        answers: |
          A hand-knitted [baby blanket](contents).
          [trading cards](contents)
          some [legal papers](contents)
          It held [two silver spoons](contents), about [90](value=90) pounds' worth.
          reference is [RM550021GB](reference)
      value:
        ask: What was it worth?
        type: number
        answers: |
          it sold for [28](value=28)
          [Seventy-five](value=75) pounds.
          $[300](value=300)
          I'd put it at [twenty](value=20).
          [110](value=110), it was a [fountain pen](contents)
    corrections: |
      It's worth [38](value=38), not [28](-value).
      no, posted [12 November](posted_on)
      The reference is [KL771920353GB](reference).
      it was a [silver bracelet](contents), not a [gold bracelet](-contents)
      No, [eighty](value=80), and it went on [Dec 10](posted_on).
      wrong receipt sorry, [SD44801](reference)
      Put [baby clothes](contents) as the contents.
      [nov 28](posted_on) i mean, not [oct 28](-posted_on)
    agreements: |
      Yes, file it.
      right. do you pay by cheque?
      That is correct, thank you.
      submit
    refusals: |
      No, I'll give it another week.
      no don't file
    asides: |
      It took me a month to make.
      where does this stuff even end up
      The receipt's gone through the wash.
      just a tick
      I've never had this happen before.
  postage_price:
    description: Work out the postage for a letter or parcel.
    requests: |
      how much is a first class stamp now
      What does it cost to send a card to New Zealand?
      postage 2kg
      Is one stamp enough for a thick A4 envelope?
      price of recorded delivery
      I have a small packet for France. What will I pay?
      whats the cheapest way to mail a book
      Current letter rates, please.
  buy_stamps:
    description: Order stamps.
    requests: |
      two books of second class please
      I'd like a sheet of the new bird stamps.
      need stamps
      I've run out and have forty cards to send. Can you post me some?
      a roll of 100 forevers
      Can I order the commemorative set here?
      get me a dozen large letter ones
      I want to purchase some airmail stamps.
  track_item:
    description: Track a registered item.
    requests: |
      has my signed-for letter got there
      I sent documents yesterday by special delivery. Where are they?
      tracking
      is my packet through customs yet
      Can you look up a barcode and tell me its status?
      where's the thing i mailed monday
      I'd like to see whether my certified letter was delivered.
      any scans on my parcel today
  rent_po_box:
    description: The user would like a PO box.
    requests: |
      I don't want customers knowing my home address, can I get a box with you
      I'd like to rent a post office box.
      po box
      I live on a boat and need somewhere permanent for letters.
      set me up with one of those little numbered doors
      Our society needs a mailbox at your branch.
      apply for a private box
      Can I take a box number for a year?
  pay_underpaid:
    description: Pay the fee on an item sent with too little postage.
    requests: |
      got a grey card saying theres £1.50 to pay
      Someone forgot the stamp and you're holding my letter. Let me pay.
      fee to pay
      I'd like to settle the postage due.
      how do i pay the surcharge so you deliver it
      The sender underpaid and I'll cover the difference.
      pay shortfall on my envelope
      A notice says insufficient postage. Take the money, please.
  last_posting:
    description: Tells users the collection times and last posting dates.
    requests: |
      when's the last collection today
      What's the final date for Christmas cards to America?
      postbox times
      If I drop it in at five, will it go tonight?
      do you empty the boxes on sundays
      What's the cutoff for next-day mail?
      have i missed todays post
      How late can I send something and still make Mother's Day?
  find_branch:
    description: Locate a branch
    requests: |
      nearest post office
      Ours has closed down. Where do I go now?
      is there a counter in Thame
      I'm at the station and need one within walking distance.
      branches near 90210
      Where's the sorting office?
      directions to your high street one
      Which branch is closest to the university?
  passport_check:
    description: Book the counter service that checks and sends a passport application.
    requests: |
      can someone look over my passport form
      I'd like a check and send appointment.
      passport appt
      My passport runs out in May and I want to renew it at your counter.
      need a slot to hand in my kid's first passport application
      I'm worried I've filled in the renewal wrongly. Can I book to have it checked?
      book me in for the passport service
      We have two passport applications to submit through you on Saturday.
  wrong_mail:
    description: Report post that keeps coming to the wrong door.
    requests: |
      i keep getting number 14's letters
      Our post is being put through next door's box.
      misdelivered mail
      The carrier mixes up Oak Road and Oak Close every week.
      got a stack of envelopes meant for another street
      My bank statement turned up at a neighbour's again.
      postman leaving flat 2's stuff with us
      I receive always letters of the other building.
unserved: |
  I'd like to order some euros
  can you value my grandad's stamp collection
  Cancel my redirection.
  I want a job as a postman
  stop the junk leaflets coming
  I've lost the key to my PO box.
  Can I pay my gas bill with you?
  buy a money order
  Why are postboxes red?
  who chooses the pictures on stamps
  How many letters get lost each year?
  don't hold my mail, we aren't going now
  It wasn't lost, it came this morning.
  I've plenty of stamps, thanks.
