flows:
  find_costumes:
    description: Search costumes for hire.
    requests: |
      I'm invited to a fancy dress party and have nothing. What do you have?
      browse costumes
      Show me some [spooky](theme) outfits.
      Anything designed by [Vera Lisle](designer)?
      costumes from the [night at the opera](collection) collection under [40](max_price=40)
      I like to find [medieval](theme) costume [with a mask](has_mask=yes).
      Look for a [Tom Asher](designer) [pirate](theme) outfit.
      im really into [disco](theme) stuff
      Can you suggest something to dress up as?
      Search [funny](theme) ones, [face uncovered](has_mask=no), max [25](max_price=25).
      I can't mask my excitement. Show me [royal](theme) costumes.
      what outfits are on the rails
      [Ida Quill](designer) is my favourite designer. What's hers in [Myths & Monsters](collection)?
      Any [Lou Ferro](designer)-designed [twenties](theme) dresses?
    slots:
      theme:
        ask: What theme?
        type: text
        answers: |
          Anything [glamorous](theme) please.
          [western](theme)
          The [animal](theme) kind, [with the full head](has_mask=yes).
          some [gothic](theme) ones by [mina harte](designer)
          Something [heroic](theme) from [Caped & Ready](collection), under [30](max_price=30).
          A [Sol Brandt](designer) [Victorian](theme) suit.
      designer:
        ask: Any designer in particular?
        type: text
        answers: |
          I loved the one by [Odile Renn](designer).
          it should be from [Once Upon a Time](collection)
          [Kit Moreau](designer), in the [Stage Left](collection) range.
          [ana sato](designer), her [fairy](theme) ones
          From [Venice 1750](collection), made by [Paolo Venn](designer).
          [Rae Dunn](designer), up to [60](max_price=60).
      collection:
        ask: From which collection?
        type: text
        answers: |
          It's called [Things That Go Bump](collection).
          [class of 85](collection)
          [Kings & Fools](collection), by [Hal Weir](designer).
          [look at me](collection), something [sparkly](theme)
          [Under the Sea](collection), [no mask](has_mask=no).
          [Last Minute](collection), for [15](max_price=15) or less.
      max_price:
        ask: What's your limit?
        type: number
        answers: |
          No more than [fifty](max_price=50).
          i want something [scary](theme)
          [35](max_price=35), [mask included](has_mask=yes).
          [20](max_price=20) for a [festive](theme) one
          For a [Bea Lund](designer) gown, [120](max_price=120).
          [45](max_price=45), from [Silver Screen](collection).
      has_mask:
        ask: Should it come with a mask?
        type: bool
        answers: |
          [I don't want to be recognised](has_mask=yes).
          [face paint is fine](has_mask=no)
          [I can do without](has_mask=no), if it's [elegant](theme).
          [its a masquerade so it must](has_mask=yes), under [55](max_price=55)
          [No](has_mask=no), just one by [Eli Roux](designer).
          [Leave it on](has_mask=yes). Try [Who Goes There](collection), the [creepy](theme) ones.
    corrections: |
      No, I'd rather have [Roman](theme).
      limit [28](max_price=28) and [with a mask](has_mask=yes)
      The designer is [Vera Lyle](designer), not [Vera Lisle](-designer).
      It's one night, so only [18](max_price=18).
      I changed my mind, I want [circus](theme) ones from [Roll Up](collection).
      i wear glasses so [nothing over my face](has_mask=no)
      try [Day at the Races](collection)
      no by [cy marsh](designer), something [cute](theme)
      No Collection is [Big Top](collection), Price [70](max_price=70)
      anything [futuristic](theme) instead
      Sorry, [Scarlet Page](designer) designed it and [Scarlet](collection) is the range.
      one [jo amis](designer) made
      Make it [Viking](theme), [unmasked](has_mask=no), under [42](max_price=42).
      [33](max_price=33) not [40](-max_price)
    agreements: |
      Yes, show me.
      thats it
      Correct. Can you see through the masks?
      yes who designed the first
      That's right what sizes are there?
      Good, do you have props to match?
    refusals: |
      No, not that.
      wrong
    asides: |
      Hold on, rereading the invite.
      what day is Halloween in 2029
      I hate being the centre of attention.
      Find me a balloon shop.
      last year i went as a banana
      Who won Eurovision in 1988?
    hedges: |
      ok if they come in tall
      Sure, once I know the theme for certain.
      Yes, although I might feel silly.
      yeah I'll just cut holes in a sheet
    cancels: |
      Stop the costume search.
      quit
      Never mind, I'm not going to the party.
  hire_costume:
    description: Hire a costume by name.
    requests: |
      I've chosen my outfit and want to reserve it.
      hire costume
      I'd like to hire [The Mad Hatter](costume).
      Reserve [Queen of Hearts](costume) from [Friday](start_date) to [Monday](end_date).
      [2](quantity=2) of [agent 99](costume), [the smallest](size=small)
      I like to rent [Jekyll & Hyde](costume) [with the wig](with_wig=yes).
      Hold [Werewolf in London](costume) for me until [the 1st](end_date).
      That pirate coat I tried on, can I book it?
      [boo](costume) in [large](size=large), [no wig](with_wig=no)
      My boss will flip his wig. Hire me [The Big Cheese](costume).
      book the outfit pls
      I need [six](quantity=6) of [Elf on Duty](costume) from [Dec 12](start_date).
      Can I pay for a costume hire?
      Get me [Bitten by Night](costume) in [medium](size=medium).
    slots:
      costume:
        ask: Which costume?
        type: text
        answers: |
          The tag says [Lady of the Lake](costume).
          [not a robot](costume)
          [Salt & Pepper](costume), [two](quantity=2) of them.
          [astronaut 7](costume), from [saturday](start_date)
          [The Grim Reaper](costume) in [large](size=large), [hair included](with_wig=yes).
          Until [Sunday](end_date) I'd like [Little Devil](costume).
      size:
        ask: Small, medium or large?
        type: small|medium|large
        answers: |
          [The biggest you have](size=large).
          i need it from [the 30th](start_date)
          [Medium](size=medium), [3](quantity=3) of them.
          [petite](size=small), [without the wig](with_wig=no)
          [About average](size=medium), for [Top Hat](costume).
          [Small](size=small), back on [Tuesday](end_date).
      quantity:
        ask: How many?
        type: number
        answers: |
          [Only one](quantity=1).
          we need [4](quantity=4)
          [Five](quantity=5), all [large](size=large).
          [2](quantity=2), from [tomorrow](start_date)
          [Seven](quantity=7) of [Happy Dwarf](costume).
          [3](quantity=3), [wigs too](with_wig=yes).
      start_date:
        ask: From when?
        type: text
        answers: |
          I'll collect on [October 29th](start_date).
          make it [medium](size=medium)
          [Thursday](start_date) until [Sunday](end_date).
          [today](start_date), just [one](quantity=1)
          Back [the 9th](end_date), out [the 6th](start_date).
          [Next Friday](start_date), if [Ice Queen](costume) is in.
      end_date:
        ask: Until when?
        type: text
        answers: |
          I can return it on [November 2](end_date).
          [monday](end_date)
          [The 15th](end_date), collecting [the 13th](start_date).
          [wednesday](end_date), [both](quantity=2) of them
          [New Year's Day](end_date). [I'll use my own hair](with_wig=no).
          I'll bring [Sailor Boy](costume) back [Saturday](end_date).
      with_wig:
        ask: Would you like the wig too?
        type: bool
        answers: |
          [My own hair is fine](with_wig=no).
          [im bald so definitely](with_wig=yes)
          [They itch, so leave it](with_wig=no). Size [small](size=small).
          [throw it in](with_wig=yes), for all [4](quantity=4)
          [Yes](with_wig=yes), [Rock Star](costume) needs it.
          [I can do without](with_wig=no). From [Friday](start_date), please.
    corrections: |
      No, I'd rather have [The March Hare](costume).
      [saturday](start_date) to [tuesday](end_date)
      It was tight, so [the biggest](size=large).
      [Add the wig](with_wig=yes) and make it [2](quantity=2).
      not [agent 99](-costume), [agent 86](costume)
      I changed my mind, I want [Cat & Mouse](costume) in [small](size=small).
      one friend quit so only [3](quantity=3)
      no [skip the wig](with_wig=no)
      No Size is [medium](size=medium), return [the 4th](end_date)
      i need it sooner, [tomorrow](start_date)
      Change the costume to [King for a Day](costume), from [May 1](start_date).
      I'll keep it till [Thursday](end_date).
      Make it [five](quantity=5), [large](size=large), [with wigs](with_wig=yes).
      sorry, [the other guy](costume), just [one](quantity=1)
    agreements: |
      Yes, hire it.
      fab go ahead
      That is correct what colour is the wig?
      Fine. Who is the designer?
      yes does it come with a mask
      Good, can I swap the size later?
    refusals: |
      No, don't reserve it.
      no thats off
    asides: |
      Let me measure my chest.
      what size is Texas in square miles
      My kids will laugh at me.
      Look up when Dracula was published.
      i hope i win best dressed
      Text Noel that the party's at 8.
    hedges: |
      yes if it's been cleaned
      Okay, what's the deposit?
      Sure, after I try it on.
      right, I'll wear last year's
    cancels: |
      Cancel the hire.
      ditch it
      Party's off, so leave it.
  find_props:
    description: Search props for hire.
    requests: |
      Our stage looks bare. What props do you have?
      browse props
      Show me [rustic](theme) props.
      Any props built by [Gus Harlan](maker)?
      props used in [the tempest](production) under [20](max_price=20)
      I like to find [nautical](theme) props, [small enough to hold](scale=handheld).
      Look for a [Nell Pike](maker) piece from [Guys & Dolls](production).
      im into [steampunk](theme) stuff, any accessories
      What could we use to decorate a set?
      Search [huge](scale=scenery) props for up to [150](max_price=150).
      I have no budget to speak of. Props under [5](max_price=5) please.
      list stage props
      [Ray Okon](maker) is my favourite prop maker. What's his latest?
      Any [Stage Works](maker)-made [Egyptian](theme) things?
    slots:
      theme:
        ask: What theme?
        type: text
        answers: |
          Something [magical](theme), please.
          the [military](theme) type
          [Tropical](theme) ones, [table sized](scale=tabletop).
          anything [antique](theme) by [mo carver](maker)
          [Wintry](theme) things, under [30](max_price=30).
          Some [grisly](theme) ones from [Sweeney Todd](production).
      maker:
        ask: Any prop maker in particular?
        type: text
        answers: |
          We like [Foam & Fable](maker).
          it was in [Peter Pan](production)
          [Oliver Grant](maker), for the show [Oliver](production).
          [ida voss](maker), her [floral](theme) ones
          Seen in [Into the Woods](production), built by [Ty Wood](maker).
          [Unit 3 Props](maker), max [eighty](max_price=80).
      production:
        ask: From which production?
        type: text
        answers: |
          The one called [A Winter's Tale Retold](production).
          [42nd street](production)
          [Noises Off](production), made by [Al Dunn](maker).
          [our town](production), something [homely](theme)
          [Treasure Island](production), [the big set pieces](scale=scenery).
          [Anything Goes](production), up to [40](max_price=40).
      scale:
        ask: Handheld, tabletop or scenery?
        type: handheld|tabletop|scenery
        answers: |
          [Things the actors can carry](scale=handheld).
          keep it under [25](max_price=25)
          [Tabletop](scale=tabletop), and [scientific](theme).
          [big enough to fill the stage](scale=scenery), by [kay roth](maker)
          [Handheld](scale=handheld), from [Hamlet](production).
          [Centrepiece size](scale=tabletop), for [12](max_price=12) at most.
      max_price:
        ask: What's your price limit?
        type: number
        answers: |
          We can spare [sixty](max_price=60).
          [10](max_price=10) or so
          [200](max_price=200), for [scenery](scale=scenery).
          [15](max_price=15) for something [silly](theme)
          For [Jen Amory](maker)'s work, [90](max_price=90).
          [35](max_price=35), from [The Crucible](production).
    corrections: |
      No, I'd rather have [desert](theme).
      [tabletop](scale=tabletop) and under [22](max_price=22)
      The maker is [Gus Harmon](maker), not [Gus Harlan](-maker).
      The van is tiny, so [pocket sized](scale=handheld).
      I changed my mind, I want [regal](theme) ones from [King Lear](production).
      we only raised [45](max_price=45)
      the ones in [Twelfth Night](production)
      no built by [su lane](maker), [scenery](scale=scenery)
      No Theme is [jungle](theme), Price [65](max_price=65)
      something [modern](theme)
      Sorry, [Annie Ross](maker) made them for [Annie](production).
      ones [ed kwan](maker) built
      Make it [handheld](scale=handheld), [Greek](theme), under [8](max_price=8).
      [100](max_price=100) not [150](-max_price)
    agreements: |
      Yes, find them.
      right
      Correct. How heavy are they?
      yes who is the maker of the first
      That's it are they fireproof?
      Good, do you have costumes from that production?
    refusals: |
      No, that's wrong.
      not those
    asides: |
      Wait, rehearsal is starting.
      how many plays did Shakespeare write by 1600
      Our lead has lost her voice.
      Find me a lighting electrician.
      the bathroom scale is broken
      What's 14 times 16?
    hedges: |
      sure if you deliver
      Okay, are they fragile?
      Yes, once the director decides.
      yeah we'll make them from cardboard
    cancels: |
      Forget the props.
      strike that
      Please end the search.
  hire_prop:
    description: Hire a prop by name.
    requests: |
      I know which prop we need. Please book it.
      hire prop
      I want to hire the prop [The Sword in the Stone](prop_name).
      Book [4](quantity=4) of [Ye Olde Lantern](prop_name) for [3](number_of_days=3) days.
      send [throne no. 2](prop_name) to [the little theatre](name_of_venue)
      I like to rent [Skull & Bones](prop_name), [with delivery](delivered=yes).
      Reserve the [Gates of Troy](prop_name) prop for [a week](number_of_days=7).
      Our stage manager picked an item. Can I pay for it?
      the [open me](prop_name) chest, [we'll fetch it](delivered=no)
      He delivered his lines so well we need [Golden Trophy](prop_name). Hire it.
      book that prop for us
      [Park Hall](name_of_venue) needs [two](quantity=2) of [Pillar by Moonlight](prop_name).
      Hire the [Big Ben](prop_name) model for [one](number_of_days=1) day.
      I'd like to take out a piece of scenery.
    slots:
      prop_name:
        ask: Which prop?
        type: text
        answers: |
          It's listed as [The Wishing Well](prop_name).
          [drink me](prop_name)
          [Ball & Chain](prop_name), [three](quantity=3) of them.
          [radio 1940](prop_name) for [5](number_of_days=5) days
          [Lamp of Baghdad](prop_name), for [The Globe Annex](name_of_venue). [Bring it over](delivered=yes).
          At [Rose Hall](name_of_venue) we need [Glass Rose](prop_name).
      name_of_venue:
        ask: Where will it be used?
        type: text
        answers: |
          At [St Luke's School](name_of_venue).
          we need [6](quantity=6)
          [Studio 12](name_of_venue), for [two](number_of_days=2) days.
          [the barn](name_of_venue), its the [hay cart](prop_name)
          [Mask & Mime](name_of_venue). [We have a van](delivered=no).
          [Playhouse on the Green](name_of_venue), [one](quantity=1) only.
      quantity:
        ask: How many?
        type: number
        answers: |
          [A pair](quantity=2).
          about [10](quantity=10)
          [8](quantity=8), for [4](number_of_days=4) days.
          [one](quantity=1), [dropped off](delivered=yes)
          [Twelve](quantity=12) of [Pewter Mug](prop_name).
          [5](quantity=5), at [Town Hall](name_of_venue).
      number_of_days:
        ask: For how many days?
        type: number
        answers: |
          The run is [nine](number_of_days=9) days.
          its for [The Drum](name_of_venue)
          [3](number_of_days=3) days, [2](quantity=2) items.
          [a fortnight](number_of_days=14), [ill collect](delivered=no)
          [Six](number_of_days=6), for [Magic Mirror](prop_name).
          [1](number_of_days=1), at [Pier Pavilion](name_of_venue), [delivered](delivered=yes).
      delivered:
        ask: Shall we deliver it?
        type: bool
        answers: |
          [It won't fit in my car](delivered=yes).
          [picking up is fine](delivered=no)
          [Please do](delivered=yes), to [Arts Centre East](name_of_venue).
          [we can manage](delivered=no), its only [2](quantity=2)
          [Yes](delivered=yes), [Iron Gate](prop_name) weighs a ton.
          [I don't mind fetching it](delivered=no), for [three](number_of_days=3) days.
    corrections: |
      No, I'd rather have [The Holy Grail](prop_name).
      [6](quantity=6) for [2](number_of_days=2) days
      The van broke, so [bring it to us](delivered=yes).
      It's [The Big Theatre](name_of_venue), not [the little theatre](-name_of_venue).
      We added a show, so [8](number_of_days=8) days.
      I changed my mind, I want [three](quantity=3) of [Bow & Arrow](prop_name).
      we cut a scene so only [1](quantity=1)
      no [we'll collect](delivered=no), for [four](number_of_days=4) days
      No Prop is [Throne No. 3](prop_name), Venue [Corn Hall](name_of_venue)
      we moved to [the crypt](name_of_venue)
      Change the days to [10](number_of_days=10), [with delivery](delivered=yes).
      sorry, [eat me](prop_name)
      Make it [Tower of Pisa](prop_name), [two](quantity=2) of them.
      [5](quantity=5) not [4](-quantity)
    agreements: |
      Yes, book it.
      break a leg, yes
      That is correct what does delivery cost?
      Fine. Who is the maker?
      yes can we keep it extra days
      Good, which production was it in?
    refusals: |
      No, don't book.
      thats incorrect
    asides: |
      Let me ask the stage manager.
      where is my Argos delivery
      Opening night terrifies me.
      Look up the Tony winner for 2015.
      we've sold nine tickets so far
      Find a ladder shop in Ware.
    hedges: |
      ok if it fits through the door
      Sure, what if we scratch it?
      Yes, when the treasurer pays.
      fine, we'll mime it instead
    cancels: |
      Scrap the prop hire.
      void it
      Leave it, the show's cancelled.
unserved: |
  I want to sell you my old costumes.
  can you do my face paint
  What's the late fee on a costume?
  what happens if a prop gets damaged
  I already hired the pirate outfit.
  our director booked the props
  Don't reserve any costume.
  we don't need props
