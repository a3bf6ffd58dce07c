flows:
  track:
    description: track parcel
    requests: |
      track
      where's my parcel
      delivery status
      My package hasn't shown up yet.
      hi has my box been dispatched
      track [PX4402918](tracking_no)
      Where is [JD0002 2851](tracking_no) right now?
      any news on the parcel going to [LS6 2QT](postcode)
      Hello, please locate [88120045](tracking_no), zip [30301](postcode).
      eta for [rr551920cn](tracking_no)
    slots:
      tracking_no:
        ask: Happy to help! What's the tracking number?
        type: text
        answers: |
          [PX9910276](tracking_no)
          [7749 0021 3380](tracking_no)
          the text says [ab-20913-z](tracking_no)
          It's [EE104477IN](tracking_no), to [560034](postcode).
          i only know the postcode, [N4 3HB](postcode)
      postcode:
        ask: And the delivery postcode?
        type: text
        answers: |
          [M14 5RT](postcode)
          [94110](postcode)
          we're at [k1a 0b1](postcode)
          The zip is [60614](postcode).
          should be [2042](postcode)
    corrections: |
      no [PX9910267](tracking_no)
      Postcode is [M14 5RJ](postcode).
      [94111](postcode), not [94110](-postcode)
      wrong parcel, i meant [PX100384](tracking_no)
      it's [ab-20931-z](tracking_no) going to [E8 1DY](postcode)
    agreements: |
      yes check
      That's the one, thanks.
    refusals: |
      no
      That isn't my number.
    asides: |
      it's a birthday present
      is that an O or a zero
      two secs
    hedges: |
      yeah I might have mistyped it
      ok will the sender see I checked
      right, let me compare with the email
    cancels: |
      oh it's just arrived, never mind
      stop tracking
      I'll look later
  redirect_parcel:
    description: Use this flow when the customer wants an incoming parcel to go to another address or come another day. Do NOT use when they only ask where it is, that is track, or want to post something, that is send_parcel.
    requests: |
      redirect
      change address
      reschedule delivery
      I won't be home when the driver comes.
      hi can you take my package somewhere else
      divert [PX220871](tracking_no) to [4 Bank St, Perth](address)
      Please deliver on [Saturday](day) instead.
      reroute my parcel to [Unit 7, Dock Road](address)
      move [66031877](tracking_no) to [next tuesday](day)
      Hello, [PX5009](tracking_no) is heading to my old house.
    slots:
      tracking_no:
        ask: Sure! Which parcel?
        type: text
        answers: |
          [PX7300412](tracking_no)
          [19004482](tracking_no)
          this one [LX-8841-GB](tracking_no)
          The card says [C55 019](tracking_no).
          [px61002](tracking_no), bring it [friday](day)
      address:
        ask: Where should it go?
        type: text
        answers: |
          [2 Track Lane, Crewe, CW1 2AB](address)
          [810 Maple Dr, Austin, TX](address)
          to my neighbour at [33 Ash Road](address)
          Take it to [Reception, Orion House, Cork](address).
          any time on [Monday](day)
      day:
        ask: Which day is good?
        type: text
        answers: |
          [Thursday](day)
          [9 Jan](day)
          im in on [the 12th](day)
          [Tomorrow](day) would be ideal.
          can u do [sunday](day)
    corrections: |
      [Wednesday](day) not [Thursday](-day)
      No, [35 Ash Road](address).
      parcel is [PX7300421](tracking_no)
      make it [the 14th](day) at [1 Quarry Hill, Leeds](address)
      Sorry, I'm only free [Saturday](day).
    agreements: |
      yes change it
      Great. Will someone need to sign?
    refusals: |
      no don't
      Incorrect.
    asides: |
      my buzzer is broken anyway
      let me see my shifts
      is it the same driver?
    hedges: |
      ok does that delay it
      sure, if the neighbour says yes
      yeah actually I could just stay in
    cancels: |
      leave the delivery as it was
      don't redirect after all
      cancel that
  send_parcel:
    description: Collects the recipient, address and weight and books a shipment.
    requests: |
      send parcel
      ship something
      new shipment
      I have a box I need to post.
      hey i want to courier some documents
      send a [2](weight=2) kg package to [Leila Haddad](recipient)
      Ship a box to [15 Rua Nova, Porto](address).
      need a label for [7.5](weight=7.5) kilos
      Hi, I'm posting a gift to [Uncle Joe](recipient).
      book a parcel for [Tan Trading](recipient) at [8 Kallang Way, Singapore](address)
    slots:
      recipient:
        ask: Great! Who's it for?
        type: text
        answers: |
          [Claims Department](recipient)
          [Maria del Carmen Ruiz](recipient)
          my friend [Ollie Grant](recipient)
          Address it to [Mrs B. Adeyemi](recipient).
          [sven](recipient), its [3](weight=3) kg
      address:
        ask: What's their address?
        type: text
        answers: |
          [77 Ocean Blvd, Apt 12, Miami](address)
          [Hauptstrasse 5, Bonn](address)
          she lives at [9 The Green, Bath](address)
          It goes to [B-40, Lajpat Nagar, Delhi](address).
          weighs [one](weight=1) kilo if that matters
      weight:
        ask: How heavy, in kg?
        type: number
        answers: |
          [4](weight=4)
          [0.8](weight=0.8)
          about [ten](weight=10)
          The scale shows [2.3](weight=2.3).
          [half a kilo](weight=0.5) tops
    corrections: |
      it's [5](weight=5) kg
      No, to [Oliver Grant](recipient).
      address should be [19 The Green, Bath](address)
      not [4](-weight), [1.4](weight=1.4)
      for [Sven Aho](recipient) at [Torggata 3, Oslo](address)
    agreements: |
      book it
      Yes, thanks. Do I print the label?
    refusals: |
      no thanks
      Don't book that.
    asides: |
      it's mostly bubble wrap
      getting the scales
      do you need their phone too?
    hedges: |
      ok so what would that cost
      yeah I may hand it over in person
      yes, when I've found a box
    cancels: |
      I'm not sending it anymore
      ah leave it, I'll use the post office
      drop the shipment
  damage_claim:
    description: Handles parcels that arrived broken.
    requests: |
      damaged parcel
      claim
      arrived smashed
      The box was crushed and the vase is in pieces.
      hi my package came soaking wet and ruined
      I want compensation for broken goods.
      your driver dropped it and now it doesnt work
      how do I report damage in transit
  find_dropoff:
    description: Find nearest drop off points
    requests: |
      nearest depot
      drop off points
      lockers nearby?
      Where is your closest parcel shop?
      hello is there a branch in Swindon
      show me a map of your locations
      Which stores near me take your parcels?
      any locker by the station
  human_handoff:
    description: 'When user types "agent" or "speak to someone".'
    requests: |
      agent
      customer service
      a human
      I'd rather talk to a person.
      get me someone real pls
      Hi, can an advisor join this chat?
      enough bot, transfer me
      Let me speak with your staff.
  bye:
    description: bye
    requests: |
      bye bye
      later
      all done
      That's everything, goodbye.
      ok im off now
      Have a nice evening, bye.
      nothing more from me
      closing the chat, see ya
unserved: |
  I need to pay a customs charge
  can I become a driver
  open a business account
  do you sell packing boxes
  is there a fee for redirecting
  how long do claims take to pay out
  I already changed the address
  I posted it yesterday, all fine
  don't redirect my parcel
  I don't need an agent
