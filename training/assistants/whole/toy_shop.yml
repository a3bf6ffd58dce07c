flows:
  gift_finder:
    description: Suggest a present for a child.
    requests: |
      no clue what kids like these days, help
      I need ideas for a birthday present.
      gift ideas
      My godson has everything already. What on earth do I get him?
      What would a [six](age=6)-year-old who loves [horses](interest) like?
      something under [20](budget=20) quid for a [3](age=3) year old
      My niece is obsessed with [outer space](interest). Any suggestions?
      best toy for age [10](age=10)
      I've [fifty](budget=50) dollars to spend and need inspiration, [nothing noisy](noisy_ok=no).
      What is good gift for boy of [8](age=8) years, he like [robots](interest)?
      recommend something for a kid into [drawing](interest)
      Help me choose for my granddaughter, who's turning [one](age=1).
    slots:
      age:
        ask: How old is the child?
        type: number
        answers: |
          She'll be [five](age=5) on Sunday.
          [7](age=7)
          he's [twelve](age=12) and only cares about [football](interest)
          Just gone [two](age=2).
          i can spend about [30](budget=30)
      interest:
        ask: What are they into?
        type: text
        answers: |
          Anything to do with [diggers](interest).
          [mermaids](interest)
          its all [magic tricks](interest) at the moment
          She adores [bugs and worms](interest), and she's [four](age=4).
          mostly [building things](interest)
      budget:
        ask: What's your budget?
        type: number
        answers: |
          [a tenner](budget=10), it's only a classmate
          Up to [75](budget=75).
          [25](budget=25)ish
          Say [forty](budget=40), and [noise is fine](noisy_ok=yes).
          he likes [pirates](interest)
      noisy_ok:
        ask: Are noisy toys all right?
        type: bool
        answers: |
          [Please, no](noisy_ok=no).
          [sure](noisy_ok=yes), not my house
          [The louder the better](noisy_ok=yes).
          [his mum would kill me](noisy_ok=no)
          [no](noisy_ok=no), and keep it under [15](budget=15)
    corrections: |
      She's [seven](age=7), not [six](-age). Time flies.
      no he's moved on to [sharks](interest)
      I can go to [35](budget=35).
      [quiet toys only](noisy_ok=no) actually
      [unicorns](interest) rather than [mermaids](-interest), budget [20](budget=20)
      No, [noisy is OK](noisy_ok=yes).
      [60](budget=60) not [75](-budget)
      Sorry, wrong grandchild. [Nine](age=9), likes [chemistry](interest).
    agreements: |
      Yes, show me.
      thats him to a tee, thanks
      Right. Will it give me a few to pick from?
      go
    refusals: |
      No, I'll just give money.
      nah dont bother
    asides: |
      texting his mum to ask
      In my day we had a hoop and a stick.
      I want to be the favourite aunt
      Do you get to play with them all?
      sorry, baby's crying
  preorder:
    description: Pre-order a toy that has not been released yet.
    requests: |
      can i put my name down for one before it comes out
      I'd like to secure a toy ahead of launch day.
      preorder
      It's going to sell out the minute it's released, so I want to pay now.
      Pre-order the [Sky Castle playset](toy) for me, please.
      [2](quantity=2) of the new [Pocket Pals series 5](toy) when they drop
      I want the upcoming [Ready Steady Robot](toy), to collect from [Guildford](store).
      advance order for [Dragon Post](toy), name [Kerrigan](name)
      Can I reserve [three](quantity=3) of next month's [mystery eggs](toy)?
      I want to buy before release the [Moon Base kit](toy).
      bagsy one of the march releases at your [Leeds](store) shop
      Put [Tanya Brooks](name) on the launch list for the [talking otter](toy).
    slots:
      toy:
        ask: Which toy?
        type: text
        answers: |
          The [Guess Again board game](toy).
          [glow racers track](toy)
          its called [My First Volcano](toy), [two](quantity=2) please
          That new [wooden fire station](toy).
          i'd pick it up in [Cardiff](store)
      quantity:
        ask: How many would you like?
        type: number
        answers: |
          [one](quantity=1)
          [Two](quantity=2), or they'll fight.
          can i have [6](quantity=6)
          I'd like [four](quantity=4), under [Osman](name).
          a full box of [12](quantity=12)
      store:
        ask: Which shop will you collect from?
        type: text
        answers: |
          The [Trafford Centre](store) one.
          [naperville](store)
          We're closest to [Bury St Edmunds](store).
          [Old Town](store), and it's for [Mrs Petrova](name)
          the toy is the [Jungle Train](toy)
      name:
        ask: And your name?
        type: text
        answers: |
          I'm [Gordon Achterberg](name).
          [bex](name)
          It's [Lucia Romano](name).
          put it under [Grandad Joe](name)
          [Hye-jin Park](name), thanks
    corrections: |
      just [one](quantity=1), not [two](-quantity)
      No, [series 6](toy).
      I'll collect from [Woking](store) instead of [Guildford](-store).
      name's [Carrigan](name) with a C
      It's the [Sky Palace](toy), not the [Sky Castle](-toy), and I want [3](quantity=3).
      no, [Aurora](store) store
      Use my husband's name, [Marco Romano](name).
      [5](quantity=5) of them, at [Swansea](store)
    agreements: |
      Yes, pre-order it.
      phew thanks. do you text when it lands?
      All correct.
      yes!!
    refusals: |
      No, she'll have changed her mind by then.
      no dont
    asides: |
      He's talked of nothing else for weeks.
      it's for me actually, don't judge
      Will there be a queue?
      hang on she's reading over my shoulder
      These adverts have a lot to answer for.
  spare_part:
    description: The user needs a missing or lost piece for a toy.
    requests: |
      one bit's missing and now the whole thing is useless
      Can I get a replacement piece?
      spare parts
      The vacuum ate a vital component and there have been tears.
      I need a [front wheel](part) for the [Zoom Trike](toy).
      our [farm jigsaw](toy) came with a piece missing
      Could you send a new [battery cover](part) to [6 Lilac Grove](address)?
      lost the [dice](part) from [Race to the Top](toy)
      The [doll's house](toy) had no [staircase](part) in the box.
      Is missing the [remote control](part), can you send only this?
      replacement [key](part) for a [wind-up train](toy)
      We're one [blue marble](part) short. Can it be posted?
    slots:
      toy:
        ask: Which toy is it from?
        type: text
        answers: |
          The [Pirate Cove set](toy).
          [marble run](toy)
          a game called [Don't Wake Grandma](toy), we need the [spinner](part)
          It's her [ride-on tractor](toy).
          the bit is a [ladder](part)
      part:
        ask: Which piece do you need?
        type: text
        answers: |
          The little [red flag](part).
          booklet calls it [part 14B](part)
          [charging cable](part)
          We need the [left arm](part), sent to [22 Dale View](address).
          just the [sticker sheet](part)
      address:
        ask: Where shall we post it?
        type: text
        answers: |
          To [90 Chestnut Avenue, Crewe](address).
          [318 Birchwood Dr](address)
          his dad's, [flat 7, 2 north quay](address)
          We live at [Pear Tree House, Ockley](address).
          it's off the [Rescue Helicopter](toy)
    corrections: |
      No, the [back wheel](part).
      its from the [Pirate Island set](toy) not the [Pirate Cove set](-toy)
      We're at [16 Lilac Grove](address).
      found the [dice](-part), its the [timer](part) we need
      No, send it to Nana's at [3 Croft Road](address).
      [part 14D](part), from the [crane](toy)
      Not [22 Dale View](-address), [22 Dale Rise](address).
      the toy's the [Zoom Scooter](toy)
    agreements: |
      Yes, send it please.
      ty, you've saved bedtime
      Correct. Will it be the same colour?
      yup
    refusals: |
      No, it's just turned up in a shoe.
      dont send it
    asides: |
      I suspect the dog.
      looking under the sofa again
      Why are the pieces always so small?
      ow, just trod on a brick
      Do you need the barcode?
  have_you_got:
    description: Stock check
    requests: |
      got any yo-yos in
      Is the big pirate ship available at the Bath shop?
      in stock?
      Everywhere's sold out of those squishy cats. Do you have one?
      do you sell kites
      Are there any paddling pools left?
      is the red scooter on the shelf today
      Before I drag three children into town, have you got the farm set?
  delivery_update:
    description: Track an online order.
    requests: |
      party's tomorrow and the present hasnt come
      Has my order been sent out?
      where's my parcel
      When will the trampoline be delivered?
      tracking no pls
      I ordered a doll on Monday and I'm getting nervous.
      is the box from you arriving today, i need to hide it
      Could you check on my delivery?
  return_toy:
    description: Return or swap a toy.
    requests: |
      he got two of the same
      I'd like a refund on an unopened puzzle.
      return
      The robot stopped working on Boxing Day and I want to bring it back.
      can we exchange a present with the gift receipt
      It's too babyish for her, so may we swap it?
      want my money back for this drone
      I bought wrong doll, I like to give back.
  cancel_preorder:
    description: Cancel a pre-order.
    requests: |
      she's gone off it, take my name off the launch list
      I no longer want the set I pre-ordered.
      cancel preorder
      The release has been delayed again, so I'd like my deposit back.
      nan's already reserved one so drop mine
      Please withdraw my advance order.
      dont need the march release any more
      Remove my reservation for the unreleased figures.
  gift_wrap:
    description: Add wrapping to an order.
    requests: |
      can you wrap it for me
      I'd like my order to come in birthday paper.
      add gift wrap
      It's going straight to my nephew, so could it arrive looking like a present?
      put a bow and tag on it pls
      I forgot to tick the wrapping box.
      im useless with sellotape, you do it
      Please do the train set up in Christmas paper.
  age_safety:
    description: Says whether a toy is safe for a given age.
    requests: |
      is this ok for an 18 month old
      Does the farm set have small parts?
      choking hazard?
      It says 3+ but he's two and a half. Is that risky?
      is the slime non toxic
      Can a baby chew the wooden rings safely?
      are the magnets dangerous for toddlers
      What's the minimum age for the chemistry kit?
  batteries:
    description: Which batteries a toy takes.
    requests: |
      does it come with batteries
      How many AAs does the fire engine need?
      battery size for the robot dog
      I don't want to be caught out on Christmas morning. What powers it?
      will rechargeables work in it
      Is it AAA or those flat round ones?
      what do i need to buy to make the keyboard turn on
      Are batteries included with the walkie-talkies?
  book_party:
    description: This flow books a children's party in the shop.
    requests: |
      can my son have his birthday at your store
      I'd like the build-a-teddy party for ten children.
      party booking
      She's turning seven and wants to celebrate in your playroom.
      reserve the party room for the 12th
      We'd like one of your after-hours birthday events.
      book a lego bash for 8 kids
      Could you host my twins' fifth?
  teddy_hospital:
    description: Repair a much-loved soft toy or doll.
    requests: |
      bunny's ear has come off
      My childhood bear needs restuffing.
      teddy repair
      The dog got hold of her favourite cuddly and it needs surgery.
      can you sew an eye back on a stuffed monkey
      I have an old doll whose limbs need restringing.
      admit a patient to your bear hospital
      His comforter elephant is threadbare. Can you patch it up?
unserved: |
  do you buy second hand lego
  I'd like to donate toys to a children's ward.
  can you come and put up the trampoline
  I've invented a board game, would you stock it?
  hire a bouncy castle
  Cancel the party I booked.
  send me your christmas catalogue
  Can my child be a toy tester?
  Why are they called teddy bears?
  whats the most returned toy
  Who does all your wrapping in December?
  don't wrap it, I want to check it first
  We found the missing piece!
  no party this year, thank god
