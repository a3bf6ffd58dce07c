flows:
  admission:
    description: Buy entry tickets.
    requests: |
      My granddaughter is desperate to see the elephants, so we'd like to come on [Sunday](date).
      [2](adults=2) adults [1](children=1) child [tomorrow](date)
      zoo tickets
      Can I pay for entry online?
      get us in on [the 15th](date), [three](adults=3) grownups
      I'd like a family day ticket, please.
      i want entrance for me and [two](children=2) kids
      We'll arrive at [10.30](arrival) on [Good Friday](date). Please book us in.
      need passes for [this wknd](date)
      Admission for [one](adults=1) at [2pm](arrival).
      id like to book a visit
      Bringing my [three](children=3) nephews on [August 8](date) and need to get tickets.
    slots:
      date:
        ask: Which day will you visit?
        type: text
        answers: |
          We thought [Saturday](date).
          [april 2](date)
          [today](date), about [noon](arrival)
          On [the last day of the holidays](date).
          its [4](adults=4) adults
      arrival:
        ask: What time will you arrive?
        type: text
        answers: |
          Not before [eleven](arrival), knowing us.
          [9:30](arrival)
          after her nap so [1.45](arrival)
          We'll be there for [10 o'clock](arrival).
          around [3](arrival), with [two](children=2) children
      adults:
        ask: How many adults?
        type: number
        answers: |
          [My husband and I](adults=2).
          [1](adults=1)
          [five](adults=5), and [no](children=0) kids
          There are [three](adults=3) over-sixteens.
          [6](adults=6) counting grandad
      children:
        ask: And how many children?
        type: number
        answers: |
          Just the [one](children=1).
          [zero](children=0)
          [4](children=4) little monkeys
          We have [three](children=3) with us.
          oh and the day is [monday](date)
    corrections: |
      [Three](adults=3) adults, not [two](-adults).
      no [sunday](date)
      We'll come at [1pm](arrival) instead.
      [2](children=2) kids, shes bringing a friend
      It's [one](adults=1) adult and [four](children=4) children.
      [the 16th](date) not [the 15th](-date), at [10](arrival)
      [9:30](-arrival) is optimistic, put [10:30](arrival)
      Can we do [next Friday](date)?
    agreements: |
      Yes, please.
      yep buy
      That's right, thanks. Do I show my phone at the gate?
      yes, what if we're a bit late
    refusals: |
      No, it's forecast to rain.
      not now thx
    asides: |
      she's already wearing her tiger costume
      Let me see whether Grandpa's coming.
      is it very hilly
      I last came as a boy.
      does it smell lol
  prices:
    description: Entry prices
    requests: |
      how much to get in
      Are under-threes free?
      senior rate?
      Is it cheaper online than at the gate?
      what would a family of 5 cost
      Do carers have to pay?
      which is the price of entrance
      is there a discount late in the day
  opening_hours:
    description: Say when the zoo is open.
    requests: |
      what time do you close
      Are you open on Christmas Day?
      last entry
      How early do the gates open in winter?
      u open mondays?
      We can't get there until four. Will you still be letting people in?
      until when is working the zoo
      hours today
  feeding_times:
    description: This flow lists the day's feeds and keeper talks.
    requests: |
      when do the penguins get their fish
      What time is the sea lion display?
      keeper talks today
      We'd like to watch the lions have lunch.
      is there a bird show this afternoon
      Have we missed the otter feed?
      at what hour eat the monkeys
      talk schedule
  find_animal:
    description: Tell visitors whether an animal is at the zoo and where.
    requests: |
      where are the giraffes
      Do you have red pandas?
      reptile house?
      We've walked round twice and can't find the sloth.
      are the tigers on show at the mo
      Which zone are the gorillas in?
      you have koala here?
      how do i get to the meerkats
  encounter:
    description: Book a close-up animal experience.
    requests: |
      Could my wife hand-feed the [giraffes](animal)?
      keeper for a day
      meet the [lemurs](animal) on [saturday](date), [2](participants=2) people
      I'd love to go behind the scenes with the [rhinos](animal).
      can we go in with the animals
      A VIP experience for [three](participants=3), please.
      i want touch a [capybara](animal)
      Book us the [penguin](animal) encounter for [June 20](date).
      something hands on for my son, hes [nine](youngest_age=9)
      It's my dream to get really close to a [tiger](animal).
      up close session [next friday](date)
      We'd like to help a keeper with the animals.
    slots:
      animal:
        ask: Which animal would you like to meet?
        type: text
        answers: |
          It has to be the [red pandas](animal).
          [meerkats](animal)
          the [giant tortoises](animal), on [the 3rd](date)
          She's obsessed with [owls](animal).
          there'd be [four](participants=4) of us
      date:
        ask: On which date?
        type: text
        answers: |
          Our anniversary, [September 12](date).
          [this sunday](date)
          any chance of [tomorrow](date)
          [May 5th](date), for [two](participants=2).
          we're down on [the 28th](date)
      participants:
        ask: How many people are taking part?
        type: number
        answers: |
          [Only her](participants=1). I'll watch.
          [3](participants=3)
          [both of us](participants=2)
          [Five](participants=5), and the youngest is [eight](youngest_age=8).
          we want the [sloth](animal) one
      youngest_age:
        ask: How old is the youngest?
        type: number
        answers: |
          He'll be [twelve](youngest_age=12).
          [7](youngest_age=7)
          thats me, [34](youngest_age=34)
          She's just turned [ten](youngest_age=10).
          [sixteen](youngest_age=16) i believe
    corrections: |
      No, the [otters](animal).
      [3](participants=3) of us not [2](-participants)
      She's [eleven](youngest_age=11), I forgot her birthday!
      do [the 13th](date) instead
      [Tapirs](animal) rather than [rhinos](-animal), on [Monday](date).
      youngest is [6](youngest_age=6), not [8](-youngest_age)
      Not [Sunday](-date) but [Saturday](date).
      add gran, so [five](participants=5)
    agreements: |
      Yes! She'll faint.
      do it
      Lovely, thanks. Can we take pictures?
      yes, do we need wellies
    refusals: |
      No, he's too scared.
      hmm no
    asides: |
      do they bite
      It's a surprise, so I'm typing quickly.
      let me check his age with my sister
      I've watched every documentary.
      do the animals enjoy it
  adopt_animal:
    description: The user wants to sponsor an animal.
    requests: |
      I'd like to adopt a [snow leopard](animal).
      sponsor an animal
      can i pay towards the upkeep of one of the [orangutans](animal)
      An adoption in the name of [Millie Shaw](adopter), [with the cuddly toy](toy=yes).
      my class wants to adopt something
      I'd like to support a particular creature, at [gold](tier=gold) level.
      i want be godfather of a [wolf](animal)
      Get [Grandad Ron](adopter) a [silver](tier=silver) [gorilla](animal) adoption.
      adoption pack
      We fell in love with the baby [zebra](animal) and want to be her sponsors.
      id like my name on the plaque by the [flamingos](animal) as a supporter
      How do I become an animal adopter?
    slots:
      animal:
        ask: Which animal?
        type: text
        answers: |
          One of the [Asian elephants](animal).
          [axolotl](animal)
          the [fruit bats](animal), nobody picks them
          A [cheetah](animal), on [bronze](tier=bronze).
          its for [Theo](adopter)
      adopter:
        ask: Whose name goes on the certificate?
        type: text
        answers: |
          Please write [Anneliese Kroll](adopter).
          [Class 2B](adopter)
          put [The Dhillon Family](adopter)
          [Baby Wren](adopter), and [include the toy](toy=yes).
          mine, [joss carver](adopter)
      tier:
        ask: Bronze, silver or gold?
        type: bronze|silver|gold
        answers: |
          the [cheapest](tier=bronze)
          Let's go for [gold](tier=gold).
          [middle one](tier=silver)
          [Silver](tier=silver), [without the toy](toy=no).
          it's the [pygmy hippo](animal) we want
      toy:
        ask: Would you like a soft toy with it?
        type: bool
        answers: |
          [obviously](toy=yes)
          [No](toy=no), the house is full of them.
          [Oh, yes please](toy=yes).
          [spend it on the animal instead](toy=no)
          [she'd love that](toy=yes)
    corrections: |
      Upgrade it to [gold](tier=gold).
      [sloth](animal) not [cheetah](-animal)
      The name should be [Theodore](adopter), not [Theo](-adopter).
      [no toy](toy=no) actually
      No, [bronze](tier=bronze), but [with the plush](toy=yes).
      make it out to [Class 2C](adopter)
      He's switched to [penguins](animal).
      [silver](tier=silver) pls and put [Mum](adopter) on it
    agreements: |
      Yes, wonderful.
      go ahead
      Perfect, thank you. Will we get updates on her?
      yes! does it last a year
    refusals: |
      No, I'll leave it until Christmas.
      no ta
    asides: |
      she thinks we get to take it home
      It's so hard to choose.
      one sec asking the kids
      Do they all have names?
      i wish i could do them all
  membership:
    description: Buy or renew an annual membership.
    requests: |
      We come so often that we may as well get a yearly pass.
      renew membership
      i want unlimited visits
      Please make us members.
      our season cards run out in may, extend them
      Can I turn today's ticket into an annual one?
      i want the card for all year
      join as a family
  school_trip:
    description: Arrange an educational group visit.
    requests: |
      I teach Year 3 and would like to bring sixty pupils.
      field trip booking
      can our scout group come for a learning session
      We're studying rainforests and want to organise a class outing.
      educational visit for a college
      Our preschool would like a day with your education team.
      i am professor and want bring my students
      homeschool co-op trip
  visitor_rules:
    description: What visitors may bring and do
    requests: |
      can i bring my dog
      Are picnics allowed?
      scooters ok?
      Is flash photography banned?
      is there anywhere im allowed to smoke
      May we bring our own carrots for the goats?
      is permitted the balloon?
      can a 14 yr old go round without an adult
  hire_wheelchair:
    description: Reserve a wheelchair or mobility scooter.
    requests: |
      My mother can't walk far. Can we borrow a chair?
      mobility scooter for sat
      need some wheels for grandad to get round
      Please put a wheelchair aside for us.
      broke my ankle, do u have something i can ride on
      I'd like to hire one of the electric carts.
      i need chair with wheels for the visit
      reserve an ecv
  animal_concern:
    description: Report a worry about an animal. A keeper is told straight away.
    requests: |
      One of the zebras is limping badly.
      someone's throwing crisps at the monkeys
      theres a plastic bag in the otter pool
      I think a bird is caught in the netting.
      the bear doesnt look well
      A child's hat has fallen in and the lemur is chewing it.
      one animal is outside of his cage
      tell a keeper the goat's head is stuck
unserved: |
  can you take my pet iguana
  I'd like to buy a parrot.
  how do i become a zookeeper
  Can we get married by the aquarium?
  i want to adopt a puppy
  Could I have some elephant dung for my roses?
  we'd like to film an advert there
  There's an injured fox in my garden.
  Why are flamingos pink?
  how much does an elephant eat a day
  are zoos ethical
  We aren't renewing, so no need to do anything.
  dont need the wheelchair, she brought her own
  The penguin feed was hilarious.
