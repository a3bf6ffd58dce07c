flows:
  find_architect:
    description: Find an architect.
    requests: |
      I'm looking for a [modernist](style) architect in [Norwich](town).
      who designs [barn conversions](project) near [ludlow](town)
      We want to build and need someone to draw it. Who is there?
      Show me [affordable](fee_level=low) architects for a [loft](project). They [must handle the permits](handles_permits=yes).
      Will be great a [traditional](style) architect in [Savannah](town), [top of the range](fee_level=high)
      architects near me
      I'm really into [industrial](style) stuff. Which architects do that?
      Time permitting, I'd like to see architects in [Bend](town).
      I have no architect yet. Could you list some?
      architect for an [extension](project), [ill do the planning forms myself](handles_permits=no)
      id like to compare a few design practices
      Anyone [sustainable](style) with [middling fees](fee_level=medium)?
      Please search for building designers.
      Find a [Scandinavian](style) designer for a [cabin](project) around [Duluth](town).
    slots:
      town:
        ask: Where is the project?
        type: text
        answers: |
          The plot is in [Frome](town).
          [palm desert](town)
          [Stirling](town), and it's a [garage](project).
          In [Austin](town). We like [minimal](style) work.
          [deal](town), [permits included](handles_permits=yes)
          A [low](fee_level=low) fee [rustic](style) architect near [Hexham](town).
      style:
        ask: What style do you like?
        type: text
        answers: |
          Something [contemporary](style).
          the [georgian](style) kind
          [Coastal](style), for a [bungalow](project).
          [Bold](style) ones. [Cost is no object](fee_level=high).
          [gothic](style) stuff, near [whitby](town)
          An [organic](style) designer in [Taos](town) who [deals with the council](handles_permits=yes).
      project:
        ask: What are you building?
        type: text
        answers: |
          We're planning a [garden studio](project).
          a [porch](project)
          A [new house](project) in [Oban](town).
          It's a [shop front](project). I want it [classic](style).
          [basement](project), [as cheap as possible](fee_level=low)
          A [timber](style) [boathouse](project) at [Windermere](town).
      fee_level:
        ask: Low, medium or high fees?
        type: low|medium|high
        answers: |
          [Nothing fancy](fee_level=low).
          [medium](fee_level=medium)
          [The most prestigious](fee_level=high), for a [gallery](project).
          [Low](fee_level=low). We [already have permission](handles_permits=no).
          [about average](fee_level=medium), in [york](town)
          [High](fee_level=high), a [brutalist](style) one in [Chicago](town).
      handles_permits:
        ask: Should they handle the permits?
        type: bool
        answers: |
          [I don't mind doing the forms](handles_permits=no).
          [i couldnt face that myself](handles_permits=yes)
          [Drawings alone are fine](handles_permits=no). Keep the fees [modest](fee_level=low).
          [Leave all that to them](handles_permits=yes). It's a [dormer](project).
          [no](handles_permits=no), just someone [playful](style)
          [Yes](handles_permits=yes), for a [clinic](project) in [Fresno](town).
    corrections: |
      No, in [Totnes](town).
      The project is a [conservatory](project) and the style is [Victorian](style).
      actually [we'll sort permits ourselves](handles_permits=no)
      We can't afford that, [the cheapest](fee_level=low).
      Change the fees to [medium](fee_level=medium) and the town to [Boise](town).
      not [modernist](-style), [cottage](style) style
      I changed my mind, we're building an [annexe](project).
      Style should be [eco](style).
      nope a [colonial](style) [farmhouse](project), [premium](fee_level=high)
      Sorry I [do need help with planning](handles_permits=yes)
      The town is [Rye](town).
      It's a [workshop](project), not a [loft](-project), in [Leek](town).
      no [sleek](style) ones and [they do the paperwork](handles_permits=yes)
      Fee level [high](fee_level=high), please.
    agreements: |
      Yes, find some.
      thats the plan
      Correct. How long do permits take?
      yes are the fees fixed
      That's right have they built in my town before?
      Good, can I see their work?
    refusals: |
      No, that's not right.
      no not that
    asides: |
      Who won the 1991 Tour de France?
      find me a dog walker in Hove
      How many square feet is 40 square metres?
      My parking permit ran out today, ugh.
      no room to swing a cat here
      The neighbours won't be pleased.
    hedges: |
      ok are they all registered
      Sure, once the loan is approved.
      Yeah, I think we'll just move house.
      yes although a builder might do
    cancels: |
      Stop the architect search.
      demolish that idea
      ah leave it, i'll ask around
  book_site_visit:
    description: Book a site visit from a named practice.
    requests: |
      Please book [Room to Grow](practice) to visit [12 Orchard Lane](address).
      i want [nina castell](architect) from [line & level](practice) to come out
      Can [Studio 44 Leeds](practice) come on [Tuesday](date) for [two](hours=2) hours?
      We've picked our architect and want them to see the plot.
      I like to arrange a visit of [Mr Haldane](architect) at [8 Quay Road](address) on [May 6](date)
      book site visit
      Our friends used [The Drawing Room](practice). Send them round.
      get them out to the house [tomorrow](date)
      I'd like to schedule an on-site meeting.
      Book [Built by Hand](practice)'s [Omar Reid](architect).
      [Plan B](practice), [the 14th](date), [3](hours=3) hours
      need the architect to look at the building
      Arrange a survey visit to [Hill Farm, Alston](address).
      There's no one better than [Ada Lomax](architect). Book her to come.
    slots:
      practice:
        ask: Which practice?
        type: text
        answers: |
          They're called [From the Ground Up](practice).
          [north light](practice)
          [Grace Hill Partners](practice), and ask for [Tom Vane](architect).
          [Brick & Beam](practice). They should come [Monday](date).
          [one](hours=1) hour with [office 9](practice)
          [Lia Moss](architect) works at [The Good Wall](practice). Send her to [3 Mill Row](address).
      architect:
        ask: Which architect should come?
        type: text
        answers: |
          We spoke with [Henrik Dahl](architect).
          [ms okonjo](architect)
          [Ruth Ames](architect) of [Open Plan](practice).
          [Sam Iyer](architect), on [June 20](date).
          [joe platt](architect) for [4](hours=4) hours
          To [61 Park Side](address), [Mei Lowe](architect), [next Friday](date).
      address:
        ask: What is the site address?
        type: text
        answers: |
          It's the plot at [27 Beck Lane](address).
          [940 oak street](address)
          [The Old Chapel, Wem](address), on [Thursday](date).
          [5 Dean Close](address). Allow [three](hours=3) hours.
          send [ivo marsh](architect) to [2 kiln yard](address)
          [Square One](practice) should come to [18 High View](address) on [the 2nd](date).
      date:
        ask: Which day?
        type: text
        answers: |
          We're home on [the 22nd](date).
          [this saturday](date)
          [March 9](date), for [2](hours=2) hours.
          [Tomorrow](date), if [Cal Burke](architect) is free.
          [wednesday](date) at [7 fern bank](address)
          [Inside Out](practice), [April 30](date), [an hour](hours=1).
      hours:
        ask: How many hours should we allow?
        type: number
        answers: |
          [Two](hours=2) should do.
          [1.5](hours=1.5)
          [Four](hours=4), on [July 11](date).
          [3](hours=3) hours with [Bea Nolan](architect).
          [five](hours=5), [moor house](address) is a big place
          [Six](hours=6) with [Eli Stern](architect) from [Stone by Stone](practice).
    corrections: |
      No, I'd rather have [Petra Shaw](architect).
      The practice is [Four Walls](practice) and the architect is [Dev Arora](architect).
      make it [3](hours=3)
      We're out [Tuesday](-date), so [Friday](date).
      Change the address to [40 Orchard Lane](address) and the date to [the 19th](date).
      no its [light & air](practice)
      I changed my mind, [Kit Rowan](architect), [tomorrow](date).
      Address should be [9 Canal Walk](address).
      Nope, [two](hours=2) hours at [1 Abbey Gate](address) on [October 5](date).
      the plot is actually at [lot 6 ridge road](address)
      Sorry I need [4](hours=4) hours and with [Ms Tran](architect)
      date [next monday](date) please
      He moved to [Design at the Docks](practice), and we prefer [Thursday](date).
      architect [al frey](architect), practice [no 5 studio](practice), [1](hours=1) hour
    agreements: |
      Yes, book it.
      that suits us
      That is correct are the hours charged?
      Good. Will the architect bring a surveyor?
      yes what time will they come
      Right, does the practice handle permits?
    refusals: |
      No, don't arrange that.
      no thats wrong
    asides: |
      What's the tallest tower in Asia?
      message Greta the 4 measurements
      Who won the Derby in 1981?
      My son has football practice soon.
      hold on the site is muddy, finding boots
      No fence yet, so anyone can walk in.
    hedges: |
      Yes, if the visit is free.
      ok do we both need to be there
      Sure, once we own the land.
      yeah we'll keep the first appointment
    cancels: |
      Call off the site visit.
      rescind
      nah we're not ready, drop it
  search_plans:
    description: Search ready-made house plans.
    requests: |
      Show me [farmhouse](style) plans designed by [Ellen Roos](designer).
      what house plans does [blueprint barn](publisher) publish
      I'd like to see some off-the-shelf house designs.
      I want a [Jon Akita](designer) designed [compact](style) house with [3](bedrooms=3) bedrooms and [2](storeys=2) floors.
      anything [rustic](style) in floor plans please
      I like to see plans from the [Homestead](publisher) collection, [one](storeys=1) storey
      house plans
      What is [Mara Quinn](designer)'s latest design?
      We have no budget for a custom design. What ready plans are there?
      plans with [four](bedrooms=4) bedrooms
      Could I browse the blueprints?
      Find plans drawn by [Ian Bell](designer) and sold by [Plot & Plan](publisher).
      id like ideas for a home layout
      Some [modern](style) layouts on [three](storeys=3) levels, please.
    slots:
      style:
        ask: What style of house?
        type: text
        answers: |
          The [ranch](style) type.
          something [airy](style)
          [Tudor](style) ones designed by [Col Finch](designer).
          [Alpine](style). We need [5](bedrooms=5) bedrooms.
          [narrow](style) ones published by [city lots](publisher)
          A [Uma Sen](designer) designed [courtyard](style) house on [one](storeys=1) level.
      designer:
        ask: By which designer?
        type: text
        answers: |
          We admire [Lars Wick](designer).
          [a. j. moyo](designer)
          Drawn by [Fay Orr](designer), published by [Neil Gray](publisher).
          [Rita Cho](designer)'s [solar](style) houses.
          [ben adler](designer), [2](bedrooms=2) bedrooms
          In the [Keystone](publisher) catalogue, a [two](storeys=2) storey one that [Zoe Hart](designer) drew.
      publisher:
        ask: From which publisher?
        type: text
        answers: |
          I have a catalogue from [Ready to Build](publisher).
          [plans 4 you](publisher)
          [Ann Webb](publisher) publishes, [Raj Nair](designer) designs.
          [The Plan Chest](publisher), with [3](bedrooms=3) bedrooms.
          [craftsman](style) ones put out by [oak & ash](publisher)
          From the [Gable](publisher) range, [2](storeys=2) floors, [six](bedrooms=6) bedrooms.
      bedrooms:
        ask: How many bedrooms?
        type: number
        answers: |
          We need [three](bedrooms=3).
          [1](bedrooms=1)
          [Four](bedrooms=4), over [2](storeys=2) floors.
          [2](bedrooms=2). Make it [cosy](style).
          [five](bedrooms=5), designed by [gil stone](designer)
          On [a single](storeys=1) floor, [3](bedrooms=3), from the publisher [Hearth](publisher).
      storeys:
        ask: How many storeys?
        type: number
        answers: |
          [Just one](storeys=1), for our old age.
          [3](storeys=3)
          [Two](storeys=2), with [4](bedrooms=4) bedrooms.
          [4](storeys=4) floors, something [urban](style).
          [two](storeys=2), drawn by [ola berg](designer)
          [Six](bedrooms=6) bedrooms across [three](storeys=3), in a [grand](style) style.
    corrections: |
      No, I'd rather have [Mediterranean](style) ones.
      The designer is [Tess Imai](designer) and the publisher is [Front Door](publisher).
      twins are coming, so [5](bedrooms=5) bedrooms
      Stairs are a problem, so [one](storeys=1) floor.
      Change the bedrooms to [2](bedrooms=2) and the storeys to [3](storeys=3).
      not [rustic](-style), [sleek](style)
      I changed my mind, the [Cornerstone](publisher) collection.
      Designer should be [Max Ueda](designer).
      nope a [liv dane](designer) designed [log](style) house, [4](bedrooms=4) beds
      Sorry is [two](storeys=2) levels and [Spanish](style)
      The style is [prairie](style).
      You swapped them. [Joe Lund](designer) designs, [Eva Pratt](publisher) publishes.
      publisher [draft 3](publisher) please
      Make it [three](bedrooms=3) bedrooms, drawn by [Hal Osei](designer).
    agreements: |
      Yes, show them.
      exactly right
      Fine. Who is the designer of the smallest?
      yes how big are the bedrooms
      Correct could I add a storey later?
      Good, what do they cost?
    refusals: |
      No, that's not it.
      no mistaken
    asides: |
      How old are the pyramids at Giza?
      find me a piano tuner in Ayr
      What's 45 times 32?
      We have no plans this weekend.
      its a long story why we're building
      Let me fetch my husband.
    hedges: |
      ok would they pass local codes
      Sure, once we know the plot size.
      Yeah, I think we'll hire an architect.
      yes if browsing is free
    cancels: |
      Forget the house plans.
      shelve that
      I'd like to end this search.
  buy_plan:
    description: Buy a house plan by name.
    requests: |
      I'd like to buy [The Long House](plan_name).
      order [three](sets=3) sets of [hill & hollow](plan_name)
      Please send [Model 1200](plan_name) [on paper](format=paper), [flipped left to right](is_mirrored=yes).
      We've chosen our design and want to purchase the drawings.
      I like to buy [Home at Last](plan_name), [as editable files](format=cad), [not mirrored](is_mirrored=no)
      buy a plan
      Our builder needs [5](sets=5) sets of [Cottage by the Sea](plan_name).
      ill take [room for two](plan_name) as a [pdf](format=pdf)
      I saw [The Aspen Lodge](plan_name) in the Mirror and want to order it.
      Let me pay for the blueprints.
      [Small Wonder](plan_name), [1](sets=1) set
      im ready to check out with that layout
      Order the drawings [in reverse](is_mirrored=yes), please.
      No more browsing, get me [Nothing Extra](plan_name).
    slots:
      plan_name:
        ask: Which plan?
        type: text
        answers: |
          It's called [The Quiet Corner](plan_name).
          [up on stilts](plan_name)
          [Porch & Pantry](plan_name), [2](sets=2) sets.
          I want [Type 4B](plan_name). [Printed](format=paper), please.
          [all on one level](plan_name), [mirrored](is_mirrored=yes)
          [One](sets=1) [CAD](format=cad) set of [Summer in Maine](plan_name).
      sets:
        ask: How many sets?
        type: number
        answers: |
          [One](sets=1) is enough.
          [8](sets=8)
          [Four](sets=4), as [hard copies](format=paper).
          [3](sets=3) of [The Lookout](plan_name).
          [two](sets=2), [the right way round](is_mirrored=no)
          In [PDF](format=pdf), [six](sets=6), [reversed](is_mirrored=yes).
      format:
        ask: Paper, PDF or CAD?
        type: paper|pdf|cad
        answers: |
          [Something my engineer can edit](format=cad).
          [pdf](format=pdf)
          [Rolled up in a tube](format=paper), [three](sets=3) sets.
          [CAD](format=cad). [Don't flip it](is_mirrored=no).
          [a simple file to view](format=pdf) of [first home](plan_name)
          [Paper](format=paper), [5](sets=5) sets of [Barn No. 2](plan_name).
      is_mirrored:
        ask: Do you want it mirrored?
        type: bool
        answers: |
          [As drawn is fine](is_mirrored=no).
          [the garage needs to be on the other side](is_mirrored=yes)
          [Leave it as it is](is_mirrored=no). Send [2](sets=2) sets.
          [Flip it](is_mirrored=yes), and give me [prints](format=paper).
          [no](is_mirrored=no), [south facing](plan_name) fits as it is
          [Yes](is_mirrored=yes), [four](sets=4) sets in [PDF](format=pdf).
    corrections: |
      No, I want [The Gate House](plan_name).
      The council wants copies, so [7](sets=7).
      change the format to [cad](format=cad) and [mirror it](is_mirrored=yes)
      Actually [keep the original way round](is_mirrored=no).
      The plan is [Wood & Glass](plan_name), [two](sets=2) sets.
      id rather have [real printed sheets](format=paper)
      I changed my mind, [Plot 16](plan_name), [as a PDF](format=pdf).
      Sets should be [3](sets=3), not [5](-sets).
      nope [1](sets=1) set, [pdf](format=pdf), [unflipped](is_mirrored=no)
      Sorry is [Come On In](plan_name)
      Format [paper](format=paper), please.
      The sun is on the left, so [reverse it](is_mirrored=yes), and [four](sets=4) sets.
      no [villa in devon](plan_name), [editable](format=cad)
      Plan name is [Just Enough](plan_name).
    agreements: |
      Yes, buy it.
      go for it
      Correct. Is the text readable when mirrored?
      yes who is the designer
      That's right how many sheets are in a set?
      Good, can I get another format later?
    refusals: |
      No, don't buy that.
      no incorrect
    asides: |
      Who built Hadrian's Wall, in 122?
      ring the Petersens
      What's the humidity in Houston?
      I just broke a mirror, great.
      hang on the builder is texting
      No turning back after this.
    hedges: |
      Yes, if we may alter it.
      ok whats the price
      Sure, once the builder has seen it.
      yeah we'll stick with our first design
    cancels: |
      Scrap the plan order.
      tear it up
      Please don't continue with this purchase.
unserved: |
  Can you find me a plot of land?
  i want to complain about a builder
  How much does a site visit cost?
  what are the rules on building a bought plan twice
  I already booked the architect to come.
  my wife bought the drawings
  Don't send anyone to the site.
  i dont want to look at house plans
