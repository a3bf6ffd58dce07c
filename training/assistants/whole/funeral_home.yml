flows:
  first_call:
    description: Tell us that someone has died so that we can bring them into our care.
    requests: |
      My father passed away [this morning](died_on) and I don't know what to do.
      mum has died at [Rosewood Care Home](location), can you come
      need someone collected
      The hospice said that I should contact you. It's my wife, [Eileen Garrod](deceased).
      my grandfather is dead in [the county hospital](location), please take him
      We lost [Arthur](deceased) [last night](died_on). He's still at [home](location).
      theres been a death, ring me on [07700 900391](phone)
      I'm a nurse at [Larkfield House](location), and one of our residents has just died.
      shes gone. what happens now
      Could you bring my brother [Samuel Adjei](deceased) from the mortuary?
      The coroner has released my aunt and we'd like you to fetch her.
      dad died on [sunday](died_on), we want you to look after him
    slots:
      deceased:
        ask: May I have the name of the person who has died?
        type: text
        answers: |
          His name was [Leonard Hask](deceased).
          [maria concetta russo](deceased)
          my mother, [Joyce Amankwah](deceased), [yesterday](died_on)
          She's [Dorothy Pell](deceased). Was, I mean.
          he's at [St Columba's Hospice](location)
      location:
        ask: Where are they now?
        type: text
        answers: |
          At the house, [19 Fenwick Road](location).
          [ward 7, city general](location)
          shes still in [Meadowbank Nursing Home](location)
          He's been taken to [the medical examiner's office](location).
          [4 Chapel Row](location), my number is [01632 960482](phone)
      died_on:
        ask: When did they die?
        type: text
        answers: |
          It was at [about four this morning](died_on).
          [tuesday](died_on)
          only [an hour ago](died_on)
          On [the 29th](died_on), in her sleep.
          [last night](died_on) at [Elm Lodge](location)
      phone:
        ask: What is the best number for us to call?
        type: text
        answers: |
          [07700 900764](phone)
          Please ring my sister on [555-0126](phone).
          the house phone, [020 7946 0158](phone)
          I'm on [617-555-0142](phone) all day.
          sorry, his full name is [Henry James Okell](deceased)
    corrections: |
      It's [Lennard Hask](deceased), not [Leonard Hask](-deceased).
      no, [ward 9](location), they moved him
      It was after midnight, so [Wednesday](died_on).
      call [07700 900746](phone) instead
      The house is [91 Fenwick Road](location), not [19 Fenwick Road](-location).
      [monday](died_on) not [tuesday](-died_on), sorry, i've lost track
      Her proper name is [Dorothea Pell](deceased), and use [555-0162](phone).
      [555-0126](-phone) wont be answered, try [555-0181](phone)
    agreements: |
      Yes, please come.
      yes
      That's right. Thank you for being so kind. How long will you be?
      ok. can we sit with her until then
    refusals: |
      No, not yet. My brother wants to say goodbye.
      please wait, no
    asides: |
      sorry i cant think straight
      We were married fifty-one years.
      give me a minute
      I've never had to do this before.
      it doesnt feel real
  arrange_service:
    description: Plan a funeral service.
    requests: |
      Mum is already with you, and we're ready to talk about the funeral.
      arrange a [cremation](service_type=cremation) for [Peter Vance](deceased)
      We'd like the service at [St Mark's](venue) on [Friday the 14th](service_date).
      need to organise dads send off
      She wanted a [woodland burial](service_type=burial). Can you set that up?
      book the chapel
      i must prepare the ceremony for my uncle [Goran Ilic](deceased)
      Could we hold a [memorial](service_type=memorial) for about [sixty](mourners=60)?
      family's agreed on [next thursday](service_date), can we get it planned
      It's time that we set a day for laying him to rest.
      small service, [12](mourners=12) people, at [the crematorium](venue)
      I'm the executor for [Miss Ida Crane](deceased) and have to make the arrangements.
    slots:
      deceased:
        ask: Whose funeral is it?
        type: text
        answers: |
          My husband's, [Raymond Tull](deceased).
          [nasreen akhtar](deceased)
          its for our nan [Betty Lomas](deceased), a [cremation](service_type=cremation)
          [Father Michael Doyle](deceased).
          we're expecting [eighty](mourners=80) or so
      service_type:
        ask: A burial, a cremation or a memorial service?
        type: burial|cremation|memorial
        answers: |
          He wished to be [buried](service_type=burial) beside Mum.
          [cremation](service_type=cremation)
          a [celebration of life without the coffin](service_type=memorial)
          She asked to be [cremated](service_type=cremation), at [Hill Top](venue).
          [burial](service_type=burial), its our custom
      service_date:
        ask: Which date would the family prefer?
        type: text
        answers: |
          Perhaps [the 21st](service_date), so that my son can fly in.
          [monday week](service_date)
          has to be [tomorrow](service_date) for religious reasons
          On [March 6](service_date), at [Trinity Methodist](venue).
          we thought [saturday](service_date)
      venue:
        ask: Where should it be held?
        type: text
        answers: |
          At [Our Lady of the Sea](venue), where she was christened.
          [greenacres](venue)
          in [your own chapel](venue) please
          [The Friends' Meeting House](venue), for [thirty](mourners=30).
          the date we'd like is [june 9](service_date)
      mourners:
        ask: Roughly how many people do you expect?
        type: number
        answers: |
          Only [six](mourners=6). He outlived everyone.
          [150](mourners=150)
          maybe [forty](mourners=40)
          She was well loved, so [two hundred](mourners=200).
          about [25](mourners=25) i suppose
    corrections: |
      We've found his will and it says [burial](service_type=burial).
      [the 22nd](service_date) not [the 21st](-service_date)
      Nearer [ninety](mourners=90) than [sixty](-mourners), I think.
      no, at [St Matthew's](venue)
      Please put [Elizabeth Lomas](deceased) rather than [Betty Lomas](-deceased).
      just a [memorial](service_type=memorial), on [april 4](service_date)
      [Hill Top](-venue) is too far for people. [Eastfield Chapel](venue), please.
      say [50](mourners=50)
    agreements: |
      Yes, that's what she'd have wanted.
      yes thats right
      Thank you, yes. Will someone guide us on the day?
      ok. may the grandchildren carry him?
    refusals: |
      No, I must speak to my sisters first.
      not yet please
    asides: |
      he'd hate all this fuss
      Forgive me, I need a moment.
      is it ok if people wear colours
      There's so much to decide.
      my aunt is saying something hold on
  service_details:
    description: Tell mourners when and where a funeral is.
    requests: |
      when is mr hask's funeral
      I saw the notice for an old colleague and would like to attend. Where is it?
      service time for joyce amankwah
      Is Friday's service at the church or the crematorium?
      what time should i be there tomorrow, im a neighbour
      Could you tell me where the wake is afterwards?
      i am friend of the deceased, which day is the ceremony
      details for the tull funeral
  change_service:
    description: Alter a funeral that has already been arranged.
    requests: |
      We need to put Dad's funeral back a few days.
      change the reading
      can we switch to the bigger chapel, more are coming than we told you
      The family has decided on a closed coffin after all.
      different time for thursday's service pls
      I'd like to amend what we agreed for Mum.
      we want modify the ceremony already booked
      swap one of the pallbearers
  viewing:
    description: This flow lets relatives arrange to see the person in the chapel of rest.
    requests: |
      Could I come and see her one last time?
      chapel of rest visit
      id like to sit with dad before the funeral
      My brother couldn't get there at the end and wants to say goodbye in person.
      book a viewing for tomorrow
      May we bring the children to see Grandpa?
      i want look my mother's face again
      can i spend a few minutes with him
  costs:
    description: Funeral prices
    requests: |
      how much is a simple cremation
      What does a burial come to, all in?
      price list please
      I hate to ask, but what's the least expensive option?
      what do your coffins cost
      Is the hearse charged separately?
      how much money for basic funeral
      rough idea of your fees
  financial_help:
    description: Explain grants and instalments for those who cannot afford a funeral.
    requests: |
      we just dont have the money
      Is there any government support towards it?
      can i pay in instalments
      I'm on benefits and frightened about the bill.
      bereavement grant
      Do veterans get anything towards burial?
      i cannot pay all, there is some aid?
      what happens if the family cant afford it
  order_flowers:
    description: Order a floral tribute.
    requests: |
      I'd like to send a [wreath](arrangement) for [Ken Molloy](deceased).
      flowers for the funeral
      can you do [letters spelling NAN](arrangement)
      We want something for the top of the coffin, in [white roses](blooms).
      a [posy](arrangement) from [the grandchildren](sender), about [£40](spend)
      I can't attend, but I'd like a tribute to be there from me.
      i want send crown of flowers
      Please arrange [lilies](blooms) for [Mrs Akhtar](deceased)'s service.
      order a [standing spray](arrangement), [$150](spend)
      [Everyone at the depot](sender) has clubbed together for some flowers.
      she loved [sunflowers](blooms), can we have some on the day
      floral tribute pls
    slots:
      deceased:
        ask: Who are the flowers in memory of?
        type: text
        answers: |
          My dear friend [Olive Brandreth](deceased).
          [tony marchetti](deceased)
          for [Mr Singh](deceased), from [the neighbours](sender)
          They're for [Aunt Lil](deceased).
          i can spend about [fifty pounds](spend)
      arrangement:
        ask: What kind of arrangement?
        type: text
        answers: |
          A simple [sheaf](arrangement), I think.
          [casket spray](arrangement)
          a [heart](arrangement) made of [pink carnations](blooms)
          Could it be a [cross](arrangement)?
          just a small [basket](arrangement)
      blooms:
        ask: Which flowers would you like?
        type: text
        answers: |
          He grew [dahlias](blooms), so those.
          [freesias](blooms)
          [anything yellow](blooms) really
          [Roses and eucalyptus](blooms), up to [$90](spend).
          make it a [wreath](arrangement)
      spend:
        ask: How much would you like to spend?
        type: text
        answers: |
          Around [£75](spend).
          [100](spend)
          we collected [two hundred dollars](spend)
          No more than [€60](spend), please.
          [thirty quid](spend) is all i have
      sender:
        ask: Who should the card say they are from?
        type: text
        answers: |
          From [Jean and Harold](sender).
          [your loving wife](sender)
          put [all at number 12](sender)
          Just [Mick](sender). He'll know.
          sign it [The Bowls Club](sender)
    corrections: |
      No, [white lilies](blooms), not [roses](-blooms).
      a [wreath](arrangement) rather than a [cross](-arrangement)
      We can go to [£100](spend).
      from [Jean, Harold and Sue](sender)
      They're FOR [Tony](deceased) and FROM [Mick](sender).
      [60](spend) not [100](-spend), and make it a [posy](arrangement)
      Her surname is spelt differently: [Olive Brandrith](deceased).
      actually [sweet peas](blooms) if theyre in season
    agreements: |
      Yes, that sounds beautiful.
      yes please
      Thank you. That's right. Will they go straight to the church?
      ok yes, could you send me a photo of them
    refusals: |
      No, I've just seen that it's family flowers only.
      no leave it
    asides: |
      her garden was her pride and joy
      I never know what's appropriate.
      let me ask the others
      It was such a shock.
      will they last the day
  obituary:
    description: Publish a death notice.
    requests: |
      We'd like something in the local paper.
      post an obituary
      how do we let people know online that he's passed
      I've written a few lines about Mum for your website.
      death notice for saturdays edition
      Can you put up an announcement with her photograph?
      i want publish the necrologue
      set up a tribute page
  ashes:
    description: The family wants to collect ashes or know whether they are ready.
    requests: |
      are mum's ashes back yet
      I think I'm ready to bring him home now. It's been a month since the cremation.
      collect urn
      When can we pick up the cremated remains?
      can my sister fetch dads ashes for me
      You've been keeping my wife's urn, and I'd like to come for it.
      i come take the cinders of my father
      we want to scatter them sunday, can we have them by then
  prepaid_plan:
    description: Set up a funeral plan for oneself in advance.
    requests: |
      I don't want my children to have the worry when I go.
      prepay my funeral
      im 82 and want to get my own arrangements sorted
      My husband and I would like to plan ahead for ourselves.
      pre-need plan
      Can I lock in today's price for when my time comes?
      i want pay now for my future burial
      put my wishes on file for when i die
  register_death:
    description: Explains how to register a death and get certificates.
    requests: |
      how do i get the death certificate
      What do I take to the registrar?
      registering the death
      The bank wants official proof that he has died. Where does that come from?
      how many days do i have to notify the authorities
      Can I get extra certified copies?
      which office i go for declare the death
      who does the legal paperwork, us or you
unserved: |
  can you cremate my cat
  I need help contesting a will.
  could you clear out mums house
  I'd like to train as an embalmer.
  help me trace my great grandfathers grave
  Can I hire your limousine for a prom?
  cancel his phone contract
  I want to sell a burial plot.
  Why do people wear black?
  how long has your family been doing this
  where does the word wake come from
  Don't change anything, the service is just as we want it.
  we wont be having flowers
  Thank you for yesterday, it was a lovely send-off.
