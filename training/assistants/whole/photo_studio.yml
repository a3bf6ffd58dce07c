flows:
  what_to_wear:
    description: Advice on clothes and preparation for a shoot.
    requests: |
      should we all match
      Are stripes a bad idea on camera?
      outfit tips
      How many changes of clothes can I bring?
      glasses on or off for headshots
      I've no idea how to dress the children for it.
      what colours work against your backdrop
      Is there anything I should do to get ready the night before?
  book_session:
    description: Book a portrait session.
    requests: |
      we haven't had a proper picture taken in years
      I'd like to come in and be photographed.
      book a shoot
      The grandparents keep asking for nice photos, so let's get some done.
      A [family](session=family) session for [five](people=5) on [Sunday at 11](when), please.
      need [something professional for linkedin](session=headshot)
      Could we book [newborn](session=newborn) pictures for [the week of the 20th](when)?
      shoot with [Marta](photographer) [friday pm](when)
      I'd like [graduation](session=graduation) portraits, [three](people=3) of us.
      We are [4](people=4) persons and want make photo in your studio.
      [headshots](session=headshot) for a team of [12](people=12)
      Is [Idris Kane](photographer) free to photograph us?
    slots:
      session:
        ask: Family, newborn, headshot or graduation?
        type: family|newborn|headshot|graduation
        answers: |
          [us and the kids](session=family)
          It's for our [two-week-old](session=newborn).
          [headshot](session=headshot), [just me](people=1)
          [Cap and gown](session=graduation) ones.
          we were hoping for [saturday](when)
      people:
        ask: How many people will be in the pictures?
        type: number
        answers: |
          [Six](people=6), counting the baby.
          [2](people=2)
          there'll be [nine](people=9) if my brother turns up
          [Only myself](people=1), and I'd like [Jun](photographer).
          we're a party of [seven](people=7)
      when:
        ask: When would you like to come?
        type: text
        answers: |
          Do you have [March 6th at 2](when)?
          [tomorrow morning](when)
          she naps at one so [tues 10am](when)
          We're all together on [Easter Saturday](when).
          id like [Priya](photographer) to take them
      photographer:
        ask: Which photographer would you like?
        type: text
        answers: |
          We had [Tomasz](photographer) last time and loved him.
          [elle](photographer)
          My friend recommended [Rhona Baird](photographer).
          [Marcus](photographer) if he can do [the 12th at 4](when)
          go with [Sunny](photographer)
    corrections: |
      There'll be [six](people=6), not [five](-people).
      no, [sunday at 3](when)
      It's a [family](session=family) one, really.
      can we have [Jun](photographer) instead of [Marta](-photographer)
      Not [Saturday](-when). [Next Monday at noon](when), with [Elle](photographer).
      [headshot](session=headshot) pls, and only [2](people=2) of us
      No, I asked for [Rhona](photographer).
      nan's coming too so [8](people=8)
    agreements: |
      Yes, book us in.
      fab. is there room for a pushchair?
      That's right, thank you, we're excited.
      yes
    refusals: |
      No, I can't pin everyone down.
      dont book it
    asides: |
      I hate having my picture taken
      My toddler won't sit still, be warned.
      checking the family group chat
      Is the studio warm?
      i always blink
  order_prints:
    description: The user wants prints of pictures from their session.
    requests: |
      we've picked our favourites and want them on paper
      I'd like some enlargements for the wall.
      order prints
      Gran doesn't do computers, so she needs a real copy of one of the shots.
      [Two](copies=2) [8x10](size) prints of [IMG_0412](image), please.
      can i get number [37](image) [framed](framed=yes)
      I want [DSC-2210](image) blown up to [A2](size).
      [6](copies=6) copies of shot [14](image) for the relatives
      Could you print one of ours at [20 by 30 inches](size), [unframed](framed=no)?
      I like to have photo [B-09](image) in paper.
      [wallet size](size) x [ten](copies=10)
      Please make me a print of [0088](image).
    slots:
      image:
        ask: Which image number?
        type: text
        answers: |
          The laughing one, [IMG_1177](image).
          [52](image)
          its labelled [final-08](image), in [5x7](size)
          We all like [C114](image) best.
          id want [three](copies=3) of it
      size:
        ask: What size?
        type: text
        answers: |
          [12x16](size)
          About [A4](size), I think.
          go big, [60 x 90 cm](size), [in a frame](framed=yes)
          Standard [six by four](size) will do.
          the picture is [IMG_0930](image)
      copies:
        ask: How many copies?
        type: number
        answers: |
          [one](copies=1) for now
          We'll need [four](copies=4).
          [15](copies=15)
          [A pair](copies=2), [no frames](framed=no).
          better do [5](copies=5) or there'll be arguments
      framed:
        ask: Would you like framing?
        type: bool
        answers: |
          [Yes](framed=yes), ready to hang.
          [got my own frames](framed=no)
          [no ta](framed=no)
          [I think so](framed=yes).
          [loose](framed=no), and make them [10x12](size)
    corrections: |
      It's [IMG_0421](image), not [IMG_0412](-image).
      no, [A3](size)
      [three](copies=3) copies please
      [Add the frame](framed=yes) after all.
      [11x14](size) instead of [8x10](-size), [without frames](framed=no)
      My eyes are shut in that. Use [53](image).
      No, [2](copies=2) rather than [four](-copies).
      change to [final-09](image) at [A5](size), [8](copies=8) of them
    agreements: |
      Yes, order those.
      lovely. they won't have the watermark?
      Just right, thanks.
      ok print
    refusals: |
      No, my husband wants a say.
      no wait dont
    asides: |
      It's so hard to choose.
      scrolling, hang on
      Will they fade in sunlight?
      can't believe how big he looks
      It's going above the fireplace.
  restore_photo:
    description: Restore an old or damaged photograph
    requests: |
      the only picture of my grandad is falling apart
      Can you bring a faded old snapshot back to life?
      photo restoration
      We found some family pictures after the flood and hope they can be saved.
      I'd like my [parents' wedding photo](photo) restored by [June 5](needed_by).
      fix a torn [army portrait](photo) and [add colour](colourise=yes)
      Could you repair a [school picture from 1961](photo)?
      need an old print mended before the funeral on [friday](needed_by)
      My [baby photo](photo) has cracked all over. [Keep it black and white](colourise=no), though.
      I have very old [picture of my village](photo), can you make like new?
      rescue a mouldy [polaroid](photo)
      Is an antique photograph repairable in time for [Christmas](needed_by)?
    slots:
      photo:
        ask: What is the photograph?
        type: text
        answers: |
          It's a [portrait of my great-aunt](photo).
          [football team line-up](photo)
          a [seaside snap](photo), needed for [the 30th](needed_by)
          Our [family group from the twenties](photo).
          id love it [in colour](colourise=yes)
      damage:
        ask: What sort of state is it in?
        type: prose
        answers: |
          There's a crease right through her face and one corner is gone.
          gone all orange
          It's stuck to the glass of the frame and I daren't pull.
          someone taped it together years ago and the tape's turned brown
          A child has drawn on it in biro.
      colourise:
        ask: Would you like it colourised?
        type: bool
        answers: |
          [No](colourise=no), leave it as it was.
          [oh wow yes](colourise=yes)
          [keep the sepia](colourise=no)
          [Yes please](colourise=yes), if it's done by [Monday week](needed_by).
          [let's try it](colourise=yes)
      needed_by:
        ask: When do you need it by?
        type: text
        answers: |
          Her ninetieth is on [2 April](needed_by).
          [end of feb](needed_by)
          within [three weeks](needed_by) if poss
          By [Father's Day](needed_by), please.
          it's a [christening photo](photo) by the way
    corrections: |
      No, I need it by [May 28](needed_by).
      [don't colour it](colourise=no)
      It's a [navy portrait](photo), not an [army portrait](-photo).
      mum says [yes to the colour](colourise=yes)
      [the 25th](needed_by) rather than [the 30th](-needed_by)
      Do the [engagement picture](photo) instead.
      no, by [thursday](needed_by), and [black and white](colourise=no)
      I meant the [cricket team photo](photo), for [March](needed_by).
    agreements: |
      Yes, please go ahead.
      yes. i do get the original back?
      That's right. Thank you, it means a great deal.
      ok
    refusals: |
      No, I'm scared to let it out of the house.
      not now
    asides: |
      I never met him.
      it was in a biscuit tin
      How on earth is it done?
      Let me get it out of the envelope.
      everyone says i have her nose
  move_session:
    description: Reschedule a booked shoot.
    requests: |
      kids have chickenpox, can we come another week
      I need a different time for my headshots.
      reschedule
      The baby hasn't arrived yet, so please push our date back.
      can saturday's shoot be an hour later
      I've got a black eye. Could we postpone?
      swap our slot to sunday
      Something's come up and I'd like to rearrange our sitting.
  cancel_session:
    description: Cancel a shoot.
    requests: |
      we won't be coming at all
      Please cancel my sitting and don't rebook.
      call off the shoot
      Work has arranged its own photographer, so I don't need my slot.
      take our booking out
      We've decided against having the portraits done.
      cancel saturday pls
      I'd like to give up my appointment.
  photos_ready:
    description: Find out whether the edited pictures are finished.
    requests: |
      are our pics done
      We came in two weeks ago and are dying to see them.
      editing status
      When will my gallery be up?
      any sneak peeks from sunday yet
      Has Marta finished with our set?
      i need my headshot by monday, is it nearly there
      How much longer until we get the results of our shoot?
  gallery_login:
    description: Help the user get back into their online gallery.
    requests: |
      the link to my photos has expired
      I've forgotten our gallery password.
      cant log in to see pics
      It asks for a PIN to download and I don't have it.
      resend the gallery link
      I could view them last month but now it says access denied.
      deleted the email with our album in
      The page with our pictures won't let my mother in.
  retouch:
    description: Ask for extra edits on session pictures.
    requests: |
      can you get rid of the spot on my chin
      Could you swap in a face where he isn't blinking?
      more retouching
      There's a bra strap showing in our favourite shot.
      make my teeth a bit whiter in number 12
      I'd like the flyaway hair tidied up.
      photoshop out the plaster on her knee
      You've smoothed me too much. Can you tone the edit down?
  passport_photos:
    description: This flow arranges passport, visa and ID pictures.
    requests: |
      need a visa photo
      The booth keeps getting mine rejected. Can you take it?
      passport pics
      My six-month-old needs a picture for her first passport.
      2x2 for a US application pls
      I'd like a digital photo code for my driving licence.
      come in today for ID shots
      I need biometric picture for residence card.
  packages:
    description: Prices and what they include
    requests: |
      how much is a family shoot
      Are the digital files included in the fee?
      price list
      What's the difference between the mini and the full package?
      cheapest option for one headshot
      Is there a sitting fee on top?
      what do canvases cost
      I'd like an idea of the total before I book.
  usage_rights:
    description: Explains copyright and how pictures may be used.
    requests: |
      can i put them on instagram
      Who owns the copyright?
      commercial use ok?
      Will you use my children's pictures in your advertising?
      do i have to credit you
      My publisher wants my headshot for a book jacket. Is that allowed?
      am i allowed to print them elsewhere
      What does the licence cover?
unserved: |
  can I rent your studio for my own shoot
  Do you teach photography?
  my camera's shutter is stuck, can you fix it
  I need drone pictures of a building site.
  can you develop a roll of 35mm
  I'd like to buy a gift voucher.
  Delete all my pictures from your servers.
  Are you looking for models?
  Why do people say cheese?
  what camera do you shoot with
  Why can't you smile in passports?
  No retouching please, I like my wrinkles.
  we're not cancelling, see you saturday
  The prints look gorgeous in the hall.
