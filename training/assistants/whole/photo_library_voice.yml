flows:
  find_photos:
    description: Search the library and show matching photos.
    requests: |
      show me pictures of [Grandma](subject)
      find the ones from [Lisbon](place) [last summer](period)
      I'm looking for a photo
      Have I got any shots of [sunsets](subject)?
      pull up [Christmas 2019](period)
      [the dog](subject) at [the beach](place)
      search my pictures
      Where's that snap of [the red boat](subject)?
      let me see what I took in [Yosemite](place) [including videos](with_videos=yes)
      anything from [March](period), [stills only](with_videos=no)
      help me dig out an old picture
      bring up [Theo](subject) in [2021](period)
    slots:
      subject:
        ask: Who or what is in them?
        type: text
        answers: |
          [Auntie Bea](subject)
          it's of [a waterfall](subject)
          Ones with [the twins](subject), in [Cornwall](place).
          um [my old motorbike](subject)
          they're from [two years ago](period)
      place:
        ask: Where were they taken?
        type: text
        answers: |
          in [Kyoto](place)
          [the back garden](place)
          We were at [Lake Bled](place), in [June](period).
          somewhere near [Santa Fe](place)
          they've got [penguins](subject) in
      period:
        ask: Roughly when?
        type: text
        answers: |
          [last weekend](period)
          around [Easter](period) I think
          It would be [autumn 2015](period).
          back in [the nineties](period)
          [yesterday](period) and [clips too](with_videos=yes)
      with_videos:
        ask: Include videos?
        type: bool
        answers: |
          [yeah](with_videos=yes)
          [just photos](with_videos=no)
          [Sure, everything.](with_videos=yes)
          [no skip those](with_videos=no)
          [might as well](with_videos=yes)
    corrections: |
      no [Porto](place)
      [Grandpa](subject) not [Grandma](-subject)
      Try [2018](period) instead.
      [leave out the videos](with_videos=no)
      not [June](-period) [July](period) and it was [Lake Como](place)
      Actually [put videos in](with_videos=yes).
      I said [goats](subject)
      no [Ellie](subject) at [the zoo](place) [last spring](period)
    agreements: |
      yes show me
      That's it.
      yep will it do newest first
      go on thanks
    refusals: |
      no never mind
      No, I've found it.
    asides: |
      ooh let me think
      she had short hair then
      Can you tell faces apart?
      that was a lovely trip
      hang on I need my glasses
  photo_date:
    description: Say when the photo on screen was taken.
    requests: |
      when was this
      what year is this from
      How old is this picture?
      date on this one
      was this before or after 2020
      what time of day did I take it
      Tell me the day this was shot.
      how long ago was that
  photo_location:
    description: Say where the photo on screen was taken.
    requests: |
      where was this
      what beach is that
      Which town were we in here?
      put this one on a map
      location of this shot
      was this in France or Spain
      I don't recognise this place where is it
      Where did I take it?
  who_is_this:
    description: Name the people tagged in the current photo
    requests: |
      who's that
      who's in this picture
      What's the name of the man on the left?
      is that Ruth or her sister
      tell me who's tagged here
      I can't place that woman
      Whose baby is this?
      name everyone in the shot
  tag_person:
    description: Put a name to a face.
    requests: |
      that's Uncle Joe remember him
      tag Maya
      Label this face as Dad.
      the girl in the middle is Priya save that
      I want to name this person
      mark him as Oliver
      you've got her wrong it's Kate
      Add a name to this face.
  create_album:
    description: Make a new album.
    requests: |
      make an album called [Summer at the Lake](album)
      I want to start a new collection
      new album
      Put together a folder of [Rosie](subject) named [First Year](album).
      gather everything from [last October](period) into its own album
      can we make a [shared](shared=yes) album
      start one called [House Renovation](album), [just for me](shared=no)
      I'd like a separate place for my [birds](subject)
      Create [Best of 2026](album).
      these need an album of their own
      build an album of [the cats](subject) from [this year](period)
      set up a fresh folder
    slots:
      album:
        ask: What should I call it?
        type: text
        answers: |
          [On the Road](album)
          call it [Mum's Seventieth](album)
          How about [Little Things](album)?
          [Garden](album) and [let the family see it](shared=yes)
          it's for pictures of [Jasper](subject)
      subject:
        ask: Who or what should go in it?
        type: text
        answers: |
          all the ones of [Nina](subject)
          [lighthouses](subject)
          Anything with [the grandchildren](subject), from [last year](period).
          my [paintings](subject) mostly
          just [steam trains](subject)
      period:
        ask: From what period?
        type: text
        answers: |
          [2022](period)
          from [the past six months](period)
          Only [August](period), please.
          [Thanksgiving week](period) I guess
          name it [Golden Days](album)
      shared:
        ask: Make it a shared album?
        type: bool
        answers: |
          [no keep it private](shared=no)
          [Yes please.](shared=yes)
          [yeah so the others can add theirs](shared=yes)
          [not for now](shared=no)
          [nope](shared=no)
    corrections: |
      no call it [Lake Days](album)
      [make it private](shared=no)
      From [2023](period), not [2022](-period).
      pictures of [Josie](subject) not [Rosie](-subject)
      actually [do share it](shared=yes) and name it [Our Garden](album)
      Change [Little Things](-album) to [Small Wonders](album).
      no [September](period)
      do [both dogs](subject) from [last winter](period)
    agreements: |
      yes make it
      Lovely, thank you.
      yep can I pick the cover
      that's right
    refusals: |
      no I've got one already
      Don't bother.
    asides: |
      I'm rubbish at names
      does it make copies
      One moment.
      there must be hundreds
      what do you think love
  add_to_album:
    description: Put the current photo in an existing album.
    requests: |
      add this to Holidays
      stick it in the wedding album
      This one belongs with the garden pictures.
      file that under Work
      move these into Best of 2026
      can this go in Rosie's folder
      Drop it in the same album as the last one.
      include this in On the Road
  share_photos:
    description: Send photos to someone.
    requests: |
      send this to [Mum](recipient)
      share the last [five](count=5) with [Daniel](recipient)
      [Aunt Carol](recipient) would love this one get it to her
      [Text](channel=text) it to [Ben](recipient).
      I want to send some pictures
      [email](channel=email) [three](count=3) of these
      pass this on to [the family group](recipient) and say [look who turned up](note)
      Make a [link](channel=link) I can give people.
      forward that photo
      let [Yusuf](recipient) have a copy
      can you get these over to somebody for me
      Send it with the message [wish you were here](note).
    slots:
      recipient:
        ask: Who should I send them to?
        type: text
        answers: |
          [Harriet](recipient)
          to [my brother](recipient)
          Send them to [Coach Miller](recipient) by [email](channel=email).
          uh [Nana Pat](recipient) please
          only the last [two](count=2)
      count:
        ask: How many of the latest photos?
        type: number
        answers: |
          [just this one](count=1)
          the last [ten](count=10)
          All [fourteen](count=14).
          [four](count=4) as a [text](channel=text)
          let's do [six](count=6)
      channel:
        ask: By text, e-mail or link?
        type: text|email|link
        answers: |
          [email](channel=email)
          a [text message](channel=text) is fine
          Give her a [link](channel=link).
          [mail](channel=email) them and say [as promised](note)
          they're for [Giulia](recipient)
      note:
        ask: What should the message say?
        type: text
        answers: |
          [happy birthday](note)
          say [hasn't she grown](note)
          Just put [from Saturday's match](note).
          tell him [these made me laugh](note)
          write [love from us all](note) at the bottom
    corrections: |
      no to [Dad](recipient)
      [email](channel=email) not text
      Only [three](count=3).
      make it say [see you soon](note)
      not [Ben](-recipient) [Jen](recipient)
      [eight](count=8) not [five](-count) and use a [link](channel=link)
      Change [happy birthday](-note) to [happy anniversary](note).
      no [Danielle](recipient) by [text](channel=text)
    agreements: |
      send
      Yes, off they go.
      yeah will they be full size
      great thanks
    refusals: |
      no I look awful
      Don't send.
    asides: |
      wait a second
      he never checks his phone
      Who did you say?
      is my eye shut in that
      aw look at her
  delete_photo:
    description: Delete the photo on screen
    requests: |
      bin it
      get rid of this one
      Delete.
      that's just my thumb trash it
      I never want to see this again
      remove this picture from my library
      Too blurry, throw it out.
      erase that shot
  restore_deleted:
    description: Bring back recently deleted photos.
    requests: |
      oops I didn't mean to delete that
      get it back out of the trash
      Undelete.
      recover the ones I binned yesterday
      my toddler wiped some pictures can you rescue them
      put that photo back
      Is there a way to retrieve what I just erased?
      restore everything in recently deleted
  storage_left:
    description: Tell the user how much space the library takes and how much is free.
    requests: |
      how much room have I got
      am I running out of space
      Storage.
      how many gigs are my photos using
      will another thousand pictures fit
      is my library nearly full
      What's taking up all the space?
      how big is my collection in gigabytes
  backup_status:
    description: The user wants to know whether photos have been backed up.
    requests: |
      are my pictures safe in the cloud
      when was the last backup
      Has everything uploaded?
      if I lost my phone now would I lose today's photos
      sync status
      how many are still waiting to go up
      Did last night's upload finish?
      is this one backed up
unserved: |
  order prints of these
  make this brighter
  take a selfie
  Set this as my wallpaper.
  delete the whole album
  what kind of flower is that
  rotate it
  buy more storage
  who invented photography
  Why do old photos go yellow?
  does anyone still make paper albums
  don't delete that I like it
  I'm not sharing this with anyone
  what a gorgeous picture
