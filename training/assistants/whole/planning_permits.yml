flows:
  need_permission:
    description: Advise whether a project needs planning permission.
    requests: |
      Do I need a permit for a shed?
      can i put up a 2m fence without asking
      permitted development rules
      We're thinking about a porch. Is that something you have to approve?
      is a dormer exempt
      How big can a deck be before it needs consent?
      i must have permission for garage or no?
      does paving the front garden require anything from you
  submit_application:
    description: Apply for planning permission.
    requests: |
      I'd like to apply for an [extension](work=extension) at [42 Hawthorn Road](site).
      new planning application
      drawings are ready, want to submit
      We intend to [build a house](work=new_build) on [the paddock off Drove Lane](site).
      permit to [knock down](work=demolition) a barn
      I'm lodging plans on behalf of [Mrs Eleni Vasquez](applicant).
      apply to [turn a shop into a flat](work=change_of_use), [85](floor_area=85) sqm
      Our architect says it's time to put the application in.
      i want ask permission for [add room](work=extension) to my house
      File a proposal for [Unit 7, Canal Works](site), which [is listed](listed=yes).
      need to pull a permit
      This is [Oakline Developments](applicant), seeking consent for a scheme.
    slots:
      site:
        ask: What's the site address?
        type: text
        answers: |
          [9 Vicarage Lane](site)
          It's [land north of Brook Farm](site).
          our house, [1506 elmhurst ave](site), a [rear addition](work=extension)
          The site is [Lot 14, Quarry Ridge](site).
          it'll be about [30](floor_area=30) square metres
      applicant:
        ask: Who is the applicant?
        type: text
        answers: |
          That's me, [Conrad Whitlow](applicant).
          [mr and mrs sato](applicant)
          put it in the company name, [Fresh Start Homes Ltd](applicant)
          My client, [Imani Brathwaite](applicant).
          The address is [3 The Maltings](site).
      work:
        ask: Is it an extension, a new build, a demolition or a change of use?
        type: extension|new_build|demolition|change_of_use
        answers: |
          [making the kitchen bigger](work=extension)
          A [brand-new bungalow](work=new_build), [110](floor_area=110) square metres.
          [pulling it down](work=demolition)
          We're [converting an office to a nursery](work=change_of_use).
          its an [extension](work=extension)
      floor_area:
        ask: What floor area, in square metres?
        type: number
        answers: |
          roughly [eighteen](floor_area=18)
          The plans say [242.5](floor_area=242.5).
          [60](floor_area=60) over two floors
          It's [400](floor_area=400), and [not listed](listed=no).
          [27](floor_area=27) m2
      listed:
        ask: Is the building listed?
        type: bool
        answers: |
          [Yes, Grade II](listed=yes).
          [no its a 70s box](listed=no)
          [unfortunately it is](listed=yes)
          [It isn't](listed=no).
          [nope](listed=no)
    corrections: |
      It's [24 Hawthorn Road](site), not [42 Hawthorn Road](-site).
      area should be [58](floor_area=58)
      No, it counts as a [new build](work=new_build).
      applicant is [Eleni and Marco Vasquez](applicant), both of them
      I've checked and [it's not listed](listed=no).
      [95](floor_area=95) not [85](-floor_area), and [it is on the heritage list](listed=yes)
      Use [Oakline Holdings](applicant) rather than [Oakline Developments](-applicant).
      no, [change of use](work=change_of_use) at [Unit 8, Canal Works](site)
    agreements: |
      Yes, submit it.
      all in order
      Correct. Will the neighbours be written to?
      yes thanks, fingers crossed
    refusals: |
      No, the drawings need another look.
      dont submit yet
    asides: |
      We've been saving for years.
      whats that in feet
      Let me ring the architect.
      next door did the exact same thing
      Is there much more of this?
  track_application:
    description: Check the progress of the user's own application.
    requests: |
      Has my extension been approved?
      status of my permit
      we submitted in october and heard nothing
      Is our application validated yet?
      any decision on ours
      My builder keeps asking whether we've got the go-ahead.
      my application is in which stage
      has the case officer looked at my plans
  amend_application:
    description: Change plans that have already been submitted
    requests: |
      We've moved a window and need to send revised drawings.
      amend my application
      uploaded the wrong site plan, can i swap it
      I'd like to lower the ridge height in what we submitted.
      non material amendment
      Can I alter the materials on my pending proposal?
      architect change the design, need update
      tweak our plans
  withdraw_application:
    description: Withdraw an application.
    requests: |
      We've decided not to build.
      withdraw 26/0418
      pull my application before it gets refused
      Please stop considering our proposal.
      cancel my permit request
      The money's run out, so take our plans off the table.
      i not want continue the application
      scrap the one i sent last month
  comment_on_application:
    description: This flow lets residents support or oppose someone else's application.
    requests: |
      I want to [object](stance=object) to [26/01184/FUL](app_ref).
      comment on a proposal
      next door's plans will block all my light, [im against it](stance=object)
      I'd like to write [in favour](stance=support) of the new school.
      have my say on [PA-2026-772](app_ref)
      This is [Hilary Stroud](name), responding to your consultation letter.
      where do i send my views on the flats
      I'm [neither for nor against](stance=neutral), but I have a point to make about drainage.
      i [not agree](stance=object) with building of my neighbour
      Please register a representation from [Westfield Residents' Association](name).
      saw the yellow notice on the lamppost and want to respond
      [backing](stance=support) application [0931/26](app_ref)
    slots:
      app_ref:
        ask: What's the application reference?
        type: text
        answers: |
          [26/02207/HOU](app_ref)
          The notice says [DM/4471/26](app_ref).
          its [p26-0085](app_ref) and i [oppose](stance=object) it
          I copied down [ZN 2027 003](app_ref).
          dont have it. im [Pete Lacey](name) from number 9
      name:
        ask: Your name, please?
        type: text
        answers: |
          [Dr Farah Siddiqui](name)
          I'm [Gordon McVitie](name).
          put [the kowalczyk family](name)
          It's [Annika Rowe](name), and I'm [all for it](stance=support).
          sign it [J. Amankwah](name)
      stance:
        ask: Do you support it, object, or neither?
        type: support|object|neutral
        answers: |
          [dead against](stance=object)
          I [welcome](stance=support) it.
          [just an observation](stance=neutral)
          [Strongly object](stance=object).
          The reference is [26/00990/OUT](app_ref).
      comment:
        ask: What would you like to say?
        type: prose
        answers: |
          The balcony would look straight into our daughter's bedroom.
          village needs homes young people can afford, get on with it
          too tall
          That field floods each winter, and nobody seems to have considered where the water will go.
          is very ugly and not same as other houses
    corrections: |
      The reference is [26/01148/FUL](app_ref).
      put me as [neutral](stance=neutral), dont want a feud
      It's [Hillary Stroud](name), two Ls.
      no no i [support](stance=support) it
      Not [PA-2026-772](-app_ref), [PA-2026-727](app_ref).
      use my wifes name, [Jean Lacey](name), not [Pete Lacey](-name)
      No, it's an [objection](stance=object), to [0913/26](app_ref).
      From [Westfield Action Group](name), please.
    agreements: |
      Yes, send my comment.
      thats it
      Go ahead. Will my address be published?
      yes, thanks for hearing me out
    refusals: |
      No, I'll talk to them over the fence first.
      delete it
    asides: |
      We used to get on so well.
      does anyone actually read these
      I'll nip out and read the notice.
      ive lived here 40 years
      Can I be rude?
  search_register:
    description: Look up applications near an address.
    requests: |
      What's being proposed on the old dairy site?
      planning history for 8 mill lane
      has anyone applied to build near me
      I'm buying a house and want to see what's been approved around it.
      show me the drawings for next door
      Search the public register, please.
      what they will build behind my street
      recent applications in my ward
  report_breach:
    description: Report building work that has no permission.
    requests: |
      They're putting up a [two-storey annexe](structure) at [15 Larkfield Road](site) with no consent.
      unauthorised building
      neighbour's [wall](structure) is way higher than what was approved
      I'd like enforcement to look at [the yard behind Cross Street](site).
      illegal construction, [still going on](ongoing=yes)
      A [mobile home](structure) appeared in the field in [November](began), and there's no application for it.
      someone's building without a permit
      They were refused but have gone ahead anyway.
      man is make [big garage](structure) with no papers since [last week](began)
      Report a planning violation at [2280 Orchard St](site).
      can you check on some dodgy works, [theyve finished now](ongoing=no)
      I believe the developer is ignoring his conditions.
    slots:
      site:
        ask: Where is the work?
        type: text
        answers: |
          At [6 Badger's Rise](site).
          [the corner plot on union ave](site)
          its [Hilltop Nurseries](site), since [august](began)
          Directly behind me, [31 Cliff Parade](site).
          its a [roof terrace](structure)
      structure:
        ask: What is being built?
        type: text
        answers: |
          A [concrete block workshop](structure).
          [extra floor](structure)
          some sort of [log cabin](structure), [theyre at it right now](ongoing=yes)
          It looks like a [row of lock-ups](structure).
          an enormous [illuminated sign](structure)
      began:
        ask: When did it start?
        type: text
        answers: |
          [just before christmas](began)
          The diggers came on [Monday](began).
          around [six months ago](began)
          In [spring 2025](began), I think.
          The place is [Ferry House](site).
      ongoing:
        ask: Is work still going on?
        type: bool
        answers: |
          [every day from 7](ongoing=yes)
          [No, it's complete](ongoing=no).
          [yes](ongoing=yes)
          [They've stopped](ongoing=no), but it began in [June](began).
          [i can hear them now](ongoing=yes)
    corrections: |
      It's [17 Larkfield Road](site), not [15 Larkfield Road](-site).
      more of a [summer house](structure) than a [garage](-structure)
      no, [october](began)
      [They're back at it](ongoing=yes) today.
      [works finished](ongoing=no), started in [the summer](began)
      Call it a [retaining wall](structure).
      no its [the yard behind Cross Keys Lane](site)
      Not [last week](-began), [three weeks ago](began).
    agreements: |
      Yes, report it.
      accurate
      Please do. Will they know it was me?
      yes thanks, rules are rules
    refusals: |
      No, I don't want to start a war.
      no forget i said
    asides: |
      I'm not a busybody, normally.
      ive got photos if needed
      Hang on, I'll look from upstairs.
      can you make them knock it down
      The dust is dreadful.
  appeal_refusal:
    description: The user wants to challenge a refusal.
    requests: |
      We were turned down and I want to fight it.
      planning appeal
      refused!! how do i take it higher
      I think the committee got our case wrong.
      take it to the inspector
      Can the denial of my permit be overturned?
      you say no to my house, i want contest
      lodge an appeal against the decision notice
  book_inspection:
    description: Book a building inspection
    requests: |
      The footings are dug and ready to be looked at.
      final inspection pls
      need the inspector before we pour on friday
      Could someone come to sign off the roof?
      framing is done, schedule a check
      We want our completion visit.
      inspector must come see my drains before cover
      book building control
  fees:
    description: Application fees.
    requests: |
      How much does it cost to apply?
      householder fee
      whats the charge for a new dwelling
      Is resubmitting free?
      permit price
      Does the fee depend on floor area?
      how much i pay for permission
      do you charge for amendments
  how_long:
    description: Typical time to reach a decision.
    requests: |
      How long do decisions usually take?
      is it still 8 weeks
      typical wait for a permit
      If I applied now, could we start in May?
      turnaround on major schemes
      How far ahead should one submit?
      how many time normally for answer
      are you running behind at the moment
  tree_works:
    description: Get consent to prune or fell a protected tree.
    requests: |
      I want to take down an oak with a preservation order on it.
      tpo consent
      apply to lop the beech, were in a conservation area
      Our protected ash is dying and needs to come out.
      tree removal permit
      Please authorise a crown reduction on my lime.
      i want cut big protected tree
      notice to prune a yew
unserved: |
  Can you recommend a builder?
  i need a parking permit
  Who owns the fence between us?
  apply for an alcohol licence
  draw my plans for me
  My neighbour's dog barks all night.
  how much will an extension add to my house value
  I want to rename my street.
  Why are new houses so ugly?
  how do you become a planner
  What's the oldest listed building?
  I've no objection to anything.
  dont withdraw it
  We won't appeal, life's too short.
