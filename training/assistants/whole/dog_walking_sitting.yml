flows:
  book_walk:
    description: Book a walk for a dog.
    requests: |
      Can someone take [Biscuit](dog) out [tomorrow at noon](walk_time)?
      need a walker
      [60](minutes=60) min walk for [luna](dog), [solo](style=solo)
      I'm in meetings all day on [Thursday](walk_time) and the dog will need some exercise.
      my pup needs to stretch his legs while im out
      Please collect [Mr Pickles](dog) from [14 Alder Close](address) for a run in the park.
      any chance of a [half hour](minutes=30) stroll [this afternoon](walk_time)
      i look for person to go outside with my dog
      Put [Nala](dog) on the [pack](style=group) walk, please.
      walkies [fri 3pm](walk_time)
      I've sprained my ankle and can't take her round the block myself.
      send someone to [220 W 9th St](address) to walk him
    slots:
      dog:
        ask: Which dog is it for?
        type: text
        answers: |
          That'll be [Rufus](dog).
          [peanut](dog)
          the greyhound, [Lady Grey](dog)
          [Moose](dog), and he has to go [on his own](style=solo).
          we're at [3 Tanner's Yard](address)
      walk_time:
        ask: When should the walker come?
        type: text
        answers: |
          Around [1pm on Monday](walk_time).
          [tomorrow first thing](walk_time)
          [wed at 11](walk_time) for [45](minutes=45) mins
          Could they do [half four today](walk_time)?
          lets say [the 7th at 10am](walk_time)
      minutes:
        ask: How many minutes should the walk be?
        type: number
        answers: |
          [an hour](minutes=60)
          She's old, so [twenty](minutes=20) is enough.
          give him [90](minutes=90), he needs tiring out
          [Thirty](minutes=30), in a [group](style=group).
          it's for [Ziggy](dog)
      style:
        ask: Solo or in a group?
        type: solo|group
        answers: |
          [one to one](style=solo), shes reactive
          He loves company, so [with the others](style=group).
          [group](style=group)
          [Alone](style=solo), please, at [2 o'clock](walk_time).
          [pack walk](style=group) is fine
      address:
        ask: Where should we pick the dog up?
        type: text
        answers: |
          From [Flat 2, 88 Cromer Road](address).
          [1507 Juniper Lane](address)
          he'll be at my mums, [6 orchard way](address)
          We live at [The Old Forge, Church Street](address).
          [41 Beacon Ave apt 5C](address), ring the bell
    corrections: |
      Make it [45](minutes=45) minutes rather than [30](-minutes).
      no [2pm](walk_time)
      She's in season, so it had better be [solo](style=solo).
      its [16 Alder Close](address) not [14 Alder Close](-address)
      other dog! [Pepper](dog)
      No, [Tuesday at ten](walk_time), for [an hour](minutes=60).
      pick up from [9 kiln street](address) and put him [with the pack](style=group)
      [Bodhi](dog), not [Buddy](-dog).
    agreements: |
      Yes please, he'll love it.
      thats it
      Great, thank you. Should I leave a towel out?
      yep, do they bring poo bags?
    refusals: |
      No, I'll take her myself.
      scratch that
    asides: |
      he heard me say the W word
      She does pull a bit, I should warn you.
      sec, he's got a sock
      Do you have a dog yourself?
      its so muddy at the moment
  book_sitter:
    description: Arrange for a sitter to look after a dog in the owner's home.
    requests: |
      We're away from [the 3rd](start_day) to [the 10th](end_day) and need someone to mind the dog.
      dog sitter needed
      can somebody stay with [Waffles](dog) while im in hospital
      I don't want to put her in kennels. Could one of you look after her at ours?
      sitting for [otis](dog) from [friday](start_day), [sleeping over](overnight=yes)
      Need [daytime-only](overnight=no) care at my house until [Sunday](end_day).
      i travel to my country and dog stays home, who can care him
      Is anyone free to dogsit from [Christmas Eve](start_day)?
      holiday cover for my lab
      [Juno](dog) can't be left alone and I've a work trip starting [March 8](start_day).
      want a minder at [27 Heath Drive](address) for a few days
      look after [Tofu](dog) [12 aug](start_day) - [19 aug](end_day)
    slots:
      dog:
        ask: What's your dog's name?
        type: text
        answers: |
          He answers to [Captain](dog).
          [mabel](dog)
          [Sir Wigglesworth](dog), dont laugh
          She's [Kiko](dog), and we leave on [Saturday](start_day).
          our beagle [Hank](dog)
      start_day:
        ask: When should the sitting start?
        type: text
        answers: |
          We set off on [May 14th](start_day).
          [next thursday](start_day) through [the monday after](end_day)
          [2 Feb](start_day)
          from [tonight](start_day) if at all possible
          We get home on [the 30th](end_day).
      end_day:
        ask: When will you be back?
        type: text
        answers: |
          Our plane lands on [Tuesday evening](end_day).
          back [the 21st](end_day)
          [jan 4](end_day)
          By [Sunday lunchtime](end_day), all being well.
          [the 9th](end_day), and [no need to stay nights](overnight=no)
      overnight:
        ask: Should the sitter stay overnight?
        type: bool
        answers: |
          [Definitely](overnight=yes), he howls otherwise.
          [no](overnight=no), my lodger is in at night
          [yes](overnight=yes) theres a spare bed
          [Days only](overnight=no), thanks.
          the house is [5 Larch Grove](address)
      address:
        ask: What is the address?
        type: text
        answers: |
          It's [902 Cypress Court](address).
          [11b marine terrace](address)
          We're out at [Hollow Farm, Wick Lane](address).
          [73 Rue Street](address), and [they should sleep here](overnight=yes)
          come to [4 The Maltings](address)
    corrections: |
      We're back on [the 11th](end_day), not [the 10th](-end_day).
      start [thursday](start_day) instead
      On reflection I [do want them there at night](overnight=yes).
      no, [june 2](start_day) until [june 9](end_day)
      The address is [920 Cypress Court](address).
      her name's [Maple](dog) not [Mabel](-dog)
      [no overnights](overnight=no), and finish [saturday](end_day)
      Not [Friday](-start_day). We need you from [Wednesday](start_day).
    agreements: |
      Yes, that's our trip.
      lovely, book
      Correct, many thanks. Will I get daily pictures?
      yes! should i leave clean sheets
    refusals: |
      No, my sister has offered to do it.
      not yet
    asides: |
      I feel so guilty leaving him.
      let me check the tickets
      She snores, by the way.
      will he forget me lol
      Do they mind stairs?
  cancel_walk:
    description: Call off a walk.
    requests: |
      I'm working from home today, so no need to come and take him out.
      cancel tmrw's walk
      shes limping, skip the walker this time
      It's far too hot. Please scrap the lunchtime outing.
      dont send anyone to walk her friday
      Take Monday's walk off, please.
      no walkies needed today
      i not need the promenade anymore
  cancel_sitting:
    description: Call off a sitting booking.
    requests: |
      Our holiday is cancelled, so we won't need the sitter.
      drop the dogsitting in august
      we're taking him with us now so nobody has to stay over
      Please tell the house sitter not to come.
      cancel sitter
      My trip's off. Remove the week of care I booked.
      mum can have her that weekend, undo the sit
      no more need for the minder at xmas
  move_walk:
    description: This flow lets owners change the time of a walk already booked.
    requests: |
      could the walker come an hour later
      I'd like Tuesday's walk on Wednesday instead.
      reschedule walk
      The plumber is here at noon, so can you take her out earlier than planned?
      push todays to 4
      Can we swap the morning slot for an afternoon one?
      booked the walk for the wrong time
      shift his outing to another day pls
  track_walk:
    description: See where the dog and walker are right now.
    requests: |
      where's my dog
      Have they set off yet?
      live gps
      I came home and he isn't here. Are they still out?
      show me where they are on the map
      How far from home are they at the moment?
      is she on her way back
      track todays walk
  walk_report:
    description: Read the walker's notes on a finished walk.
    requests: |
      how did he get on earlier
      Did she do her business this morning?
      yesterdays report card
      He's exhausted! How far did they go?
      was she good with the other dogs today
      I'd like to see the notes and pictures from Monday.
      summary of last walk
      what walker wrote about him
  add_dog:
    description: Add another dog to the account.
    requests: |
      We've got a new puppy! Her name is [Clover](dog).
      register second dog
      add [Bruno](dog), a [boxer](breed), hes [4](age=4)
      I've adopted a [lurcher](breed) and he isn't on your books yet.
      need a profile for my other pup
      Please set up [Miso](dog), who is a [shiba inu](breed).
      i have now one more dog, [two](age=2) years
      How do I put another pet on my account?
      new rescue [Dolly](dog), [already spayed](neutered=yes)
      We've inherited my aunt's [miniature schnauzer](breed), aged [eleven](age=11). Can you take down his details?
      theres a new member of the pack to enrol
      create a record for [scout](dog)
    slots:
      dog:
        ask: What is the dog called?
        type: text
        answers: |
          We've named him [Gizmo](dog).
          [Olive](dog)
          the kids chose [Chicken Nugget](dog)
          [Thor](dog), a [chihuahua](breed), believe it or not.
          shes [three](age=3)
      breed:
        ask: Which breed?
        type: text
        answers: |
          Some sort of [collie cross](breed).
          [cockapoo](breed)
          hes a [german shorthaired pointer](breed), [5](age=5) yrs old
          The shelter said [Staffie](breed).
          pure [mutt](breed)
      age:
        ask: How old, in years?
        type: number
        answers: |
          just turned [one](age=1)
          We think about [eight](age=8).
          [6](age=6)
          [Thirteen](age=13), and [he's been done](neutered=yes).
          forgot to say shes a [whippet](breed)
      neutered:
        ask: Is the dog neutered?
        type: bool
        answers: |
          [Yes](neutered=yes), last spring.
          [not yet](neutered=no)
          [he's had the snip](neutered=yes)
          [No, she's intact](neutered=no).
          [yep](neutered=yes) and hes [7](age=7)
    corrections: |
      He's [three](age=3), not [two](-age).
      no shes a [labradoodle](breed)
      I checked, and he [hasn't been neutered](neutered=no).
      name is [Ollie](dog) not [Olive](-dog)
      [Welsh terrier](breed) rather than [Airedale](-breed), and aged [9](age=9).
      wait she [is spayed](neutered=yes)
      We've decided on [Bear](dog) instead.
      nope: [pip](dog), [pug](breed), [1](age=1)
    agreements: |
      That's her!
      yes add him
      All right, thanks. Can I put a photo on later?
      correct, cheers
    refusals: |
      No, wait until the adoption is final.
      no dont
    asides: |
      he is SO cute
      Let me find the paperwork from the shelter.
      does the breed make a difference
      The cat is not impressed.
      ugh puddle on the floor, brb
  rates:
    description: Prices for walks and sitting
    requests: |
      how much is an hour
      What do you charge per night?
      is a second dog extra
      I'd like an idea of the cost before committing.
      weekend surcharge?
      Do you do a discount for five walks a week?
      ur prices
      how expensive is the service
  coverage_area:
    description: Say which neighbourhoods are served.
    requests: |
      do you come out to Bramley
      Is 97214 within your patch?
      areas covered
      We're moving across the river. Will you still reach us?
      got anyone on the north side
      How far out of town do you go?
      you work in my village?
      which postcodes do u do
  walker_vetting:
    description: The user asks how walkers and sitters are checked, trained and insured.
    requests: |
      are your people background checked
      I'm uneasy about a stranger in my house. How do you screen them?
      insured?
      Do the walkers know canine first aid?
      how do i know i can trust them
      What training does a sitter get?
      do you take up references on staff
      they have police certificate?
  entry_instructions:
    description: Update how the walker gets into the home.
    requests: |
      the lockbox code has changed
      From now on the key will be with the neighbour.
      new door code
      Please tell them to use the side gate in future.
      we changed the locks so they'll need to get in differently
      I need to edit the access notes.
      key isnt under the pot anymore
      The concierge will let them up from next week.
unserved: |
  do you groom dogs
  Can you teach my puppy to sit?
  I'd like to become a walker.
  book a vet visit
  can someone feed my horse
  Where can I adopt a spaniel?
  track my parcel of dog food
  I want to buy a harness.
  How much exercise does a husky need?
  why does my dog eat grass on walks
  do dogs know how long you've been away
  Don't cancel anything, Friday is still on.
  we're NOT getting another dog whatever the kids say
  I walked him myself today and quite enjoyed it.
