flows:
  send_flowers:
    description: Order a bouquet for delivery.
    requests: |
      it's my wife's birthday and I've forgotten, help
      I'd like to have a bunch delivered to a friend.
      order bouquet
      My colleague has just had a baby and we want to send her something pretty.
      Please send [red roses](bouquet) to [Clara Whitfield](recipient) on [February 14](date).
      can i get the [Thinking of You](bouquet) delivered to [9 Larch Way](address)
      [sunflowers](bouquet) for [Nana Jean](recipient) [tomorrow](date)
      I want to surprise [Mateo](recipient) with a [large](size=large) arrangement.
      need some [tulips](bouquet) dropped round at [52 Albion Street](address), [with a vase](vase=yes)
      Hello, is possible to bring flowers to my teacher on [Friday](date)?
      a [small](size=small) posy to say thanks to [Mrs Adeyemi](recipient)
      I'd love to order the [Walk in the Park](bouquet) for my sister.
    slots:
      bouquet:
        ask: Which bouquet would you like?
        type: text
        answers: |
          The [First Light](bouquet) one looks lovely.
          [white lilies](bouquet)
          she likes [peonies](bouquet) so those, [the biggest you do](size=large)
          let's go with [Just Because](bouquet)
          They need to get there on [Saturday](date).
      size:
        ask: Small, medium or large?
        type: small|medium|large
        answers: |
          [middle one](size=medium)
          Go [large](size=large), I'm in trouble.
          her flat's tiny so [small](size=small)
          [Medium](size=medium), and [no vase](vase=no).
          they're for [Auntie Bea](recipient)
      recipient:
        ask: Who are they for?
        type: text
        answers: |
          My mother, [Rosalind Achebe](recipient).
          for [jess](recipient)
          [Yuki Tanabe](recipient) at [300 Harbor Blvd](address)
          Address them to [the Kowalski family](recipient).
          her name's [Oona](recipient)
      address:
        ask: Where shall we deliver them?
        type: text
        answers: |
          She lives at [Rose Cottage, Mill Lane, Bray](address).
          to her work, [4th floor, 18 King Street](address)
          [711 Magnolia Ave](address) on [the 8th](date) please
          [Ward 6, St Anne's Hospital](address)
          its [23 tennyson rd](address), blue door
      date:
        ask: On what day?
        type: text
        answers: |
          [today](date) if at all possible
          It must be [Mother's Day](date).
          the anniversary is [june 6](date) so then
          For [next Monday](date), [in a vase](vase=yes).
          oh and [include a vase](vase=yes)
      vase:
        ask: Would you like to add a vase?
        type: bool
        answers: |
          [Go on then](vase=yes).
          [no](vase=no) she's got dozens
          [Good idea](vase=yes), he won't own one.
          [just the flowers](vase=no) thanks
          [yes](vase=yes) and make the bunch [large](size=large)
    corrections: |
      [pink roses](bouquet) rather than [red roses](-bouquet)
      No, it's number [25 Tennyson Rd](address).
      [drop the vase](vase=no) and go [medium](size=medium)
      She's away Friday, so [Sunday](date).
      Her name is spelt [Klara Whitfield](recipient).
      no not [tomorrow](-date), [the day after](date)
      Let's have [the vase too](vase=yes).
      Change it to [freesias](bouquet), [small](size=small), for [Grandma Lou](recipient).
    agreements: |
      Lovely, yes.
      thats perfect thank you so much
      Yes. The price won't be shown on the parcel, will it?
      send them
    refusals: |
      No, I've thought better of it.
      dont order them
    asides: |
      She's going to cry, I know it.
      hold on, asking my brother
      are you the actual florist or a bot
      Can I come back to that one?
      I know nothing about flowers lol
  wedding_consultation:
    description: Book a meeting to plan wedding flowers.
    requests: |
      I'm getting married and need to talk flowers with someone
      bridal consult
      We've just got engaged! Could we sit down with one of your designers?
      need buttonholes, centrepieces, an arch, the lot. can we meet
      Our wedding is on [12 June](wedding_date) at [Hartley Barn](venue), and we'd like to discuss the flowers.
      can i come in [thursday at 4](meeting_time) about my bridal bouquet
      My daughter marries in [September](wedding_date) and we have [1500](budget=1500) to spend on blooms.
      looking for a florist for our big day at [the Old Town Hall](venue)
      I'd like a wedding appointment on [Saturday morning](meeting_time).
      tying the knot [next spring](wedding_date), want to go over ideas
      We make marriage party in [Villa Serena](venue), budget [3000](budget=3000), can we speak?
      wedding chat, [monday 10am](meeting_time)?
    slots:
      wedding_date:
        ask: When is the wedding?
        type: text
        answers: |
          [August 21st](wedding_date)
          We've set it for [New Year's Eve](wedding_date).
          its [3 oct](wedding_date) at [St Luke's](venue)
          The wedding's on [May 15](wedding_date), and I could meet [this Friday](meeting_time).
          not until [summer 2028](wedding_date)
      venue:
        ask: Where is it being held?
        type: text
        answers: |
          At [Thornbury Orangery](venue).
          in [my parents' garden](venue)
          we've booked [The Boathouse](venue)
          [Cedar Ridge Vineyard](venue), up past the lake
          we can spend about [800](budget=800)
      budget:
        ask: Roughly what is your flower budget?
        type: number
        answers: |
          no more than [600](budget=600)
          We were thinking [two thousand](budget=2000).
          [1250](budget=1250)
          Say [900](budget=900), and we're free to come in on [the 19th at noon](meeting_time).
          around [4k](budget=4000) all in
      meeting_time:
        ask: When would you like to come in?
        type: text
        answers: |
          How's [Wednesday after five](meeting_time)?
          [tomorrow lunchtime](meeting_time) suits us both
          i could do [jan 20, 2pm](meeting_time)
          My fiancé is only free on [Sunday afternoon](meeting_time).
          The ceremony's at [Elm Court](venue), I should say.
    corrections: |
      The wedding is [13 June](wedding_date), not [12 June](-wedding_date).
      can we meet [friday at 3](meeting_time) instead
      budget's more like [1800](budget=1800)
      No, the venue is [Hartley Manor](venue).
      my partner says [1000](budget=1000) not [600](-budget)
      Move the appointment to [next Tuesday](meeting_time), and the big day is [August 28th](wedding_date).
      no its at [the Glasshouse](venue) now
      Sorry, [Saturday at 11](meeting_time) is better for us than [Sunday afternoon](-meeting_time).
    agreements: |
      Yes, see you then!
      all right. can my mum come along too?
      Wonderful, thanks, please book it.
      yes yes
    refusals: |
      No, we're not ready to book.
      lets not, sorry
    asides: |
      I have a huge Pinterest board
      Should I bring fabric swatches?
      wait he's just ringing me
      There's so much to organise!
      how long have you been doing this
  card_message:
    description: The user wants to change the note on an order already placed.
    requests: |
      I made a typo on the card
      Can I reword the note that goes with my bouquet?
      edit gift message
      forgot to write anything on the tag when i ordered
      Please change the card on order [F-3318](order_number).
      sign the note from [all at Number 12](signed_by) instead
      The greeting on [20977](order_number) should come from [Dad and Carol](signed_by).
      i forgot to put my name on the card, its [Benji](signed_by)
      Order [BL-560](order_number) needs different wording, [handwritten](handwritten=yes) if you can.
      what i wrote for [77104](order_number) is too soppy, let me redo it
      I want other text on the little card, [printed](handwritten=no) please.
      new message for order [f9021](order_number)
    slots:
      order_number:
        ask: What's your order number?
        type: text
        answers: |
          It's [F-4471](order_number).
          [31865](order_number)
          confirmation says [bl-902](order_number), sign it [Lottie](signed_by)
          I have [W20-118](order_number) written down here.
          it should be from [Uncle Ray](signed_by)
      wording:
        ask: What should the card say?
        type: prose
        answers: |
          Happy 80th, here's to many more!
          sorry about tuesday. i was wrong
          Get well soon, the office is too quiet without you.
          Congratulations on the new house
          miss you loads xx
      signed_by:
        ask: Who should it be signed from?
        type: text
        answers: |
          From [Sam and the kids](signed_by).
          put [your secret admirer](signed_by)
          [Ingrid](signed_by)
          sign it [the Accounts team](signed_by), [by hand](handwritten=yes)
          just my initial, [M](signed_by)
      handwritten:
        ask: Would you like it handwritten?
        type: bool
        answers: |
          [Oh yes](handwritten=yes), much nicer.
          [typed is fine](handwritten=no)
          [No](handwritten=no), her eyesight's poor.
          [if you would](handwritten=yes)
          order's [F-2209](order_number) btw
    corrections: |
      sign it [Sammy](signed_by) not [Sam](-signed_by)
      No, I'd like it [written by hand](handwritten=yes).
      The order is [F-4417](order_number).
      better say from [Ingrid and Paul](signed_by)
      [print it](handwritten=no) actually
      Oops, [31865](-order_number) was last year's. It's [40212](order_number).
      no, from [Grandpa](signed_by), on order [BL-561](order_number)
      Make the name [Charlotte](signed_by) and [don't handwrite it](handwritten=no).
    agreements: |
      That reads well, go ahead.
      yes phew thank you
      Good. Will the old card be thrown away?
      👍 yes
    refusals: |
      No, leave the card as it was.
      nope
    asides: |
      I'm terrible with words
      How much room is there on it?
      give me a moment to think
      do you lot read these
      Please don't laugh.
  funeral_tribute:
    description: Arrange wreaths and casket sprays for a funeral.
    requests: |
      My father passed away and we need flowers for the service.
      wreath for a cremation
      can you make letters spelling NAN for the hearse
      I need something to lay on the coffin on Thursday.
      funeral flowers
      We're burying my aunt next week and would like a cross of white carnations.
      a standing spray sent to the funeral home pls
      I'd like to order a tribute for a memorial service.
  delivery_status:
    description: Have the flowers arrived?
    requests: |
      she hasn't said anything, did they get there
      Has the van left with my bouquet yet?
      order status
      It's gone three and my mum has had nothing.
      what time will the roses i ordered turn up
      Could you check whether today's delivery was made?
      where r my flowers
      I want to know if anyone took them in at reception.
  cancel_bouquet:
    description: Cancel a one-off order.
    requests: |
      we broke up, don't send the roses
      Please cancel the arrangement I ordered for Friday.
      stop my order
      She's been discharged early, so the flowers aren't needed.
      i'd like to call off tomorrows bouquet
      My sister already sent some. Can I withdraw mine?
      ordered by mistake pls void it
      Scrap the birthday bunch I paid for yesterday.
  report_wilted:
    description: Complain about flowers that arrived in poor condition or died early.
    requests: |
      they were dead in two days
      The roses came brown and drooping, and I'm not happy.
      wilted bouquet
      half the stems were snapped when she opened the box
      I paid sixty pounds and the petals were falling off on arrival.
      these look nothing like fresh, I want them replaced
      I'd like to claim on your seven-day freshness promise.
      flowers is rotten when they come
  flower_care:
    description: Tips for making cut flowers last.
    requests: |
      how do i keep them alive longer
      Should I trim the stems before they go in water?
      tulip care tips
      What do I do with the little sachet?
      is a sunny windowsill bad for roses
      How often does the water need changing?
      does sugar in the vase actually work
      I've just been given hydrangeas and want to look after them properly.
  in_season:
    description: Says which flowers are available at what time of year.
    requests: |
      when do peonies start
      What's in season in November?
      can you get dahlias in march
      seasonal stems right now
      Is it too early for daffodils?
      which months do you have sweet peas
      I'm curious what's at its best at the moment.
      Are sunflowers a year-round thing?
  start_subscription:
    description: Set up regular flower deliveries.
    requests: |
      I'd like fresh flowers every week
      Can you bring an arrangement to our reception each Monday?
      monthly bouquet plan
      sign my gran up for a bunch a fortnight
      I want a standing order so I never have to remember again.
      start a subscription
      Six months of regular blooms as a gift, please.
      put me on the recurring delivery thing
  faq_delivery_area:
    description: Where we deliver
    requests: |
      do you go as far as Marlow
      Which postcodes do you cover?
      delivery radius?
      My aunt lives out in the villages. Is that within your range?
      can your van get to the north side of town
      Do you deliver abroad or only locally?
      is 60614 in your zone
      How far out do your drivers travel?
  book_workshop:
    description: This flow lets users join a flower-arranging class.
    requests: |
      id love to learn to do a hand-tied
      Two places on the wreath-making evening, please.
      book a class
      Can I sign up for your beginners' floristry course?
      me and my friends want to do the flower crown session
      I'd like you to teach me arranging. Put me on the next one.
      save me a spot at saturdays workshop
      Enrol my mum in the ikebana lesson.
unserved: |
  pause my weekly flowers while I'm away
  Can you press and frame my bridal bouquet?
  I grow dahlias, would you buy some
  change the delivery address on my order
  do you sell helium balloons on their own
  I need to cancel my place on the workshop.
  can someone come and prune my roses
  Could I do work experience in your shop?
  Why do brides throw the bouquet?
  what do yellow roses symbolise
  Who started the custom of funeral wreaths?
  they haven't wilted at all, ten days and counting
  Don't touch the card, the message is fine.
  I don't want a subscription.
