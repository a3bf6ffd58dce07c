flows:
  give_money:
    description: Handles money donations.
    requests: |
      donate money
      give cash
      make a payment
      I'd like to contribute financially.
      hi can i chip in a few dollars
      donate [25](amount=25)
      I want to give [100](amount=100) to [Flood Relief](cause).
      [ten](amount=10) pounds [every month](monthly=yes) please
      Hello, I'd like to fund [school uniforms](cause).
      a [one off](monthly=no) gift of [50](amount=50)
    slots:
      amount:
        ask: That's so kind! How much?
        type: number
        answers: |
          [30](amount=30)
          [five hundred](amount=500)
          i can spare [15](amount=15)
          Let's say [$75](amount=75), [just once](monthly=no).
          it's for [Warm Winter](cause)
      cause:
        ask: Which appeal is it for?
        type: text
        answers: |
          [Help at Home](cause)
          [volunteer training](cause)
          the [clean water](cause) one
          Put it towards [Books for All](cause).
          [earthquake fund](cause), [monthly](monthly=yes)
      monthly:
        ask: Make it monthly?
        type: bool
        answers: |
          [yes](monthly=yes)
          [no](monthly=no)
          [only this time](monthly=no)
          [Sure, keep it going](monthly=yes).
          [can't commit to that](monthly=no) sorry
    corrections: |
      make it [40](amount=40)
      No, [not monthly](monthly=no).
      [Safe Nights](cause) instead of [Warm Winter](-cause)
      [20](amount=20) not [30](-amount), but [each month](monthly=yes)
      Switch it to the [wildfire appeal](cause).
    agreements: |
      yes donate
      Gladly. Will it be anonymous?
    refusals: |
      no
      Don't take it.
    asides: |
      wish I could do more
      it's in memory of my nan
      finding my card
    hedges: |
      ok how much of it goes on admin
      sure, after my rent clears
      yeah I need to think about it
    cancels: |
      I can't donate right now, sorry
      stop the donation
      I'll put it in the tin instead, never mind
  pickup_items:
    description: Use this flow when the donor has goods such as clothes or toys and wants our van to come and collect them. Do NOT use when they will bring things to us themselves, use drop_points for that case instead.
    requests: |
      pickup
      collect my stuff
      send the van
      I have bags to give but no way to bring them.
      hey can someone fetch donations from my house
      collect some [winter coats](item)
      Please pick up [a cot](item) on [Saturday](day).
      van to [6 Hill Rise, Luton](address) pls
      Hi, could you come for my donations [tomorrow](day)?
      got [board games](item) waiting at [40 Pine St](address)
    slots:
      item:
        ask: Wonderful! What are you giving?
        type: text
        answers: |
          [receipt printer](item)
          [toy money box](item)
          mostly [baby clothes](item)
          We have [blankets and towels](item).
          [textbooks](item), ready by [Friday](day)
      address:
        ask: Where do we collect from?
        type: text
        answers: |
          [Flat 12, Charity Wharf, Hull](address)
          [305 Lake Rd, Madison, WI](address)
          im at [8 Fern Close](address)
          Come to [St Anne's Hall, Bridge St](address).
          do you do [sundays](day)? that's my free day
      day:
        ask: What day suits?
        type: text
        answers: |
          [Monday](day)
          [jan 16](day)
          any time [next wednesday](day)
          We're home on [the 22nd](day).
          [this weekend](day) if poss
    corrections: |
      [Tuesday](day) rather than [Monday](-day)
      No, [18 Fern Close](address).
      it's [school bags](item) actually
      come [the 23rd](day) to [2 Kiln Lane](address)
      Change the items to [shoes](item).
    agreements: |
      yes come
      Lovely. Will the driver ring first?
    refusals: |
      no that's off
      Please don't.
    asides: |
      it's all washed
      we're on the third floor
      just counting the bags
    hedges: |
      yeah my sister may want them though
      ok is collection free
      sure, once I've sorted through it
    cancels: |
      don't send anyone, I've given it away
      call off the pickup
      ah leave it
  tax_receipt:
    description: Collects the donor's name and reference and send receipt.
    requests: |
      receipt
      tax certificate
      proof of donation
      My accountant needs a record of what I gave.
      hi never got an acknowledgement letter for my gift
      receipt for [DN-4418](ref)
      I'm [Joan Petrie](name) and need my donation receipt.
      issue the 80G for payment [pay_91xk](ref)
      Certificate in the name of [Acorn Tools Ltd](name), please.
      [Omar Said](name), ref [20771](ref), need it for my taxes
    slots:
      name:
        ask: Certainly! Whose name goes on it?
        type: text
        answers: |
          [Grant Goodwill](name)
          [Lee, Park & Sons](name)
          mine, [Ewa Zielinska](name)
          Make it out to [The Dunn Family](name).
          the ref is [DN-702](ref)
      ref:
        ask: What's the donation reference?
        type: text
        answers: |
          [DN-9035](ref)
          [TXN448120](ref)
          bank shows [GIVE-0192](ref)
          I believe it's [61140](ref).
          [dn-88](ref), donor [Ali Raza](name)
    corrections: |
      ref [DN-9053](ref)
      No, [Ewa Zielinski](name).
      not [61140](-ref), [61410](ref)
      use the company, [Raza Imports](name)
      [J. Petrie](name) and [DN-4481](ref)
    agreements: |
      yes issue it
      Correct, many thanks.
    refusals: |
      nope
      No, that's wrong.
    asides: |
      tax season, ugh
      scrolling my statement
      is it a pdf?
    hedges: |
      ok will the tax office accept it
      yeah I might already have one
      right, let me ask whose name to use
    cancels: |
      found it in spam, never mind
      I don't need a receipt anymore
      quit this
  drop_points:
    description: drop points
    requests: |
      drop off
      donation bins
      nearest centre
      Where can I bring a box of toys?
      hi ill carry it over myself, whats the address
      is there a collection bin downtown
      List your drop-off locations.
      where do i hand in clothes
  campaign_progress:
    description: 'Answers "how much raised", "progress", "target"'
    requests: |
      progress
      total raised
      goal reached?
      How close are you to the target?
      hey hows the drive going so far
      how many people have given
      What's the running total?
      how much more do you need to raise
  greet:
    description: A friendly hello.
    requests: |
      hi
      hello friend
      Good evening
      Hey, how's your day?
      hi, Maureen here
      hello is this thing on
      Warm greetings to the team!
      heya bot how are u
unserved: |
  I need food aid for my family
  stop my existing monthly payment
  I'd like to volunteer
  can our school run a bake sale for you
  is there a card fee on donations
  how long does a receipt take
  I already donated
  the van came yesterday and took it all
  I don't want to give money
  no pickup needed
