flows:
  start_autoship:
    description: Set up a repeat delivery of food or litter.
    requests: |
      I keep running out of dog food, can you just send it regularly
      I'd like the same order to come automatically.
      autoship
      Lugging those sacks home each month is killing my back. Put me on a schedule.
      Send [Happy Hound lamb kibble](product) every [four](weeks=4) weeks.
      [2](quantity=2) bags of [clumping litter](product) on repeat
      I'd like a standing order for [timothy hay](product), starting [Monday](first_date).
      subscribe me to [Nine Lives Left pouches](product)
      Can I have a delivery every [6](weeks=6) weeks from [1 Feb](first_date)?
      i want automatic sending of [fish flakes](product) please
      recurring [puppy pads](product), [three](quantity=3) packs a time
      Set up regular [wild bird seed](product) for me.
    slots:
      product:
        ask: Which product should we send?
        type: text
        answers: |
          The [senior salmon dry food](product).
          [wood pellet litter](product), [2](quantity=2) sacks
          he only eats [Good Boy Gravy Bites](product)
          [dental chews](product)
          every [eight](weeks=8) weeks would be right
      quantity:
        ask: How many each time?
        type: number
        answers: |
          [One](quantity=1) is enough.
          [24](quantity=24) tins
          we go through [five](quantity=5)
          [Three](quantity=3), [fortnightly](weeks=2).
          better do [a couple](quantity=2)
      weeks:
        ask: How many weeks between deliveries?
        type: number
        answers: |
          a bag lasts about [five](weeks=5)
          [4](weeks=4)
          Every [three](weeks=3) weeks, beginning [the 10th](first_date).
          [weekly](weeks=1), she's a great dane
          It's the [rabbit nuggets](product) I need.
      first_date:
        ask: When should the first one arrive?
        type: text
        answers: |
          [tomorrow](first_date), we're scraping the bottom
          On [January 20th](first_date).
          we're ok until [next weekend](first_date)
          Start on [payday](first_date).
          [fri](first_date)
    corrections: |
      every [5](weeks=5) weeks, not [4](-weeks)
      No, the [chicken kibble](product).
      just [one](quantity=1) bag
      Start it on [the 17th](first_date) instead.
      [3](quantity=3) packs every [6](weeks=6) weeks is better
      Not the [clumping litter](-product), the [crystal litter](product).
      no, first one [thursday](first_date), and [four](quantity=4) of them
      [Monday](-first_date) is no good, try [Wednesday](first_date).
    agreements: |
      Yes, set that up.
      great, will you warn me before each one ships?
      Perfect. The dog thanks you.
      yep
    refusals: |
      No, he may go off it.
      dont set it up
    asides: |
      cat just walked on the keyboard
      Let me look at the bag.
      He eats better than I do.
      does it come in a plain box
      She's staring at me as I type.
  engrave_tag:
    description: Order an engraved ID tag
    requests: |
      new puppy needs a name disc
      I'd like something for her collar with my number on it.
      id tag
      The writing has worn off his old one and I need another engraved.
      A [bone](shape=bone) tag for [Biscuit](pet_name), please.
      tag with [07700 900615](phone) on it
      Can you engrave [Sir Pounce](pet_name) on a [round](shape=round) disc?
      [heart](shape=heart) shaped collar tag, name [Luna](pet_name), number [555-0134](phone)
      My cat [Tuesday](pet_name) keeps wandering and should have a tag.
      I need medal for dog with name [Bobik](pet_name).
      do me a collar tag that [says he's chipped](chipped=yes)
      One name tag for [Mabel](pet_name), with [01632 960390](phone) on the back.
    slots:
      pet_name:
        ask: What's your pet's name?
        type: text
        answers: |
          He's called [Captain](pet_name).
          [noodle](pet_name)
          She answers to [Miss Marple](pet_name), sometimes.
          its [Ziggy](pet_name), and put [07700 900147](phone)
          i'd like the [heart](shape=heart) one
      phone:
        ask: Which phone number should go on it?
        type: text
        answers: |
          Use [07700 900982](phone).
          [(206) 555-0151](phone)
          my mobile, [07700 900333](phone), on a [circle](shape=round)
          Best put my wife's, which is [555-0118](phone).
          name's [Pickle](pet_name) btw
      shape:
        ask: Round, bone or heart?
        type: round|bone|heart
        answers: |
          plain [round](shape=round)
          A [bone](shape=bone), naturally.
          the kids want the [heart](shape=heart)
          [Circular](shape=round), and [mention the chip](chipped=yes).
          [bone](shape=bone)
      chipped:
        ask: Shall we add "I am microchipped"?
        type: bool
        answers: |
          [Yes, add that](chipped=yes).
          [no](chipped=no), she isn't yet
          [good thinking](chipped=yes)
          [Leave it off](chipped=no), the tag's tiny.
          [sure](chipped=yes)
    corrections: |
      It's [Biskit](pet_name), the children spelt it.
      no, [07700 900651](phone)
      [round](shape=round) instead
      [Don't put the microchip line](chipped=no).
      [Loona](pet_name) not [Luna](-pet_name), and a [bone](shape=bone)
      Change [555-0118](-phone) to [555-0181](phone).
      oh [do say he's chipped](chipped=yes)
      No, make it [Cap](pet_name) on a [heart](shape=heart).
    agreements: |
      Yes, engrave it.
      cute! does it come with the ring?
      Spelling's right, thank you.
      thats him
    refusals: |
      No, we haven't settled on the name.
      dont make it yet
    asides: |
      We only got him on Saturday.
      will it jingle a lot
      hang on he's eating a sock
      Don't ask about the name.
      She's a rescue.
  choose_food:
    description: The user wants help picking a suitable food for their animal.
    requests: |
      no idea what to feed him, there's so many
      Could you recommend a diet for my pet?
      food advice
      She turns her nose up at everything. What else could we try?
      What's the best food for a [beagle](animal) who's [nine](age=9)?
      what should a [guinea pig](animal) eat
      I need a [wet](texture=wet) food suggestion for my [Siamese](animal).
      good [kibble](texture=dry) for a [2](age=2) year old [husky](animal)?
      My [ferret](animal) needs a new brand. Which do you suggest?
      Which meal is correct for old [cat](animal), she has [15](age=15) years?
      help me pick a [raw](texture=raw) diet
      We've adopted a [greyhound](animal) and don't know what to buy for his dinner.
    slots:
      animal:
        ask: What kind of animal or breed is it?
        type: text
        answers: |
          She's a [cocker spaniel](animal).
          [maine coon](animal), [four](age=4) years old
          some sort of [terrier cross](animal)
          We have a [house rabbit](animal).
          he's [11](age=11)
      age:
        ask: How old, in years?
        type: number
        answers: |
          just turned [one](age=1)
          The shelter guessed [seven](age=7).
          [13](age=13)
          He's [five](age=5) and prefers [tins](texture=wet).
          about [3](age=3) we think
      texture:
        ask: Wet, dry or raw?
        type: wet|dry|raw
        answers: |
          [Dry](texture=dry) is less smelly.
          [pouches](texture=wet), shes got no teeth
          I'd like to try [raw](texture=raw).
          [biscuits](texture=dry)
          it's for a [pug](animal)
      needs:
        ask: Any sensitivities or other needs we should know about?
        type: prose
        answers: |
          Chicken makes him scratch like mad.
          bit on the chunky side
          Nothing really, she's just fussy.
          gets an upset tummy with anything rich, and awful wind
          He runs with me every day and never keeps weight on.
    corrections: |
      She's [eight](age=8), not [seven](-age).
      no a [springer spaniel](animal)
      let's look at [wet](texture=wet) instead
      He's a [lurcher](animal), really, not a [greyhound](-animal).
      [dry](texture=dry), and he's [6](age=6)
      No, she'll be [two](age=2).
      its for my other one, the [ragdoll](animal)
      I meant [raw](texture=raw), for a [ten](age=10) year old [collie](animal).
    agreements: |
      Yes, show me what you've got.
      thats her. do any come in small trial bags?
      All correct, thanks.
      go on
    refusals: |
      No, I'll stick with what he has.
      never mind no
    asides: |
      want to see a photo
      I tried a bit myself once.
      Do you have pets?
      let me check her paperwork
      The internet says ten different things.
  change_autoship:
    description: Alter the date, amount or frequency of a repeat delivery.
    requests: |
      push my next repeat order back a week
      We've a second cat now, so double the regular litter.
      edit autoship
      The food's piling up. Can it come less often?
      bring forward my scheduled kibble
      Please make my standing order every six weeks.
      one bag instead of two on my subscription
      I need this month's automatic delivery sooner.
  stop_autoship:
    description: Cancel a repeat delivery.
    requests: |
      our dog died, please stop sending the food
      I'd like to end my regular order.
      cancel autoship
      We've rehomed the rabbits and don't need the hay any more.
      no more automatic deliveries
      Take me off the litter subscription.
      turn off the repeat thing for good
      I'll buy it as I go from now on, so close the standing order.
  order_tracking:
    description: Where's my delivery?
    requests: |
      has the cat tree shipped
      We're on the last scoop and the order isn't here.
      track order
      What day will the hutch arrive?
      still no sign of my parcel
      It was due yesterday. Can you see where it is?
      eta on the dog bed
      Is my order with the courier yet?
  return_product:
    description: Return something for a refund.
    requests: |
      he won't go near the bed, can i send it back
      The harness is too small and I'd like my money back.
      refund
      I have an unopened sack she can't eat any more. Will you take it back?
      fountain pump is dead out of the box, returning it
      I ordered the wrong filter and want to return it.
      need a returns label
      The indestructible toy lasted nine minutes. Money back, please.
  sizing_help:
    description: Find the right size of harness, coat, crate or cage.
    requests: |
      what size crate for a labrador
      How do I measure her for a coat?
      harness size chart
      His chest is 58cm. Medium or large?
      is this cage big enough for two rats
      Which collar would fit a kitten?
      how tight should a muzzle be
      Would a whippet take a small in your jumpers?
  recall_check:
    description: This flow tells users whether a product has been recalled.
    requests: |
      saw something on the news about contaminated cat food, is mine affected
      Are there any current recalls?
      batch 2291 safe?
      I heard those jerky treats were withdrawn. Is that true?
      salmonella warning which brands
      Has there been a safety notice on the heat mat I bought?
      check my lot number against the recall
      Why has that brand been pulled from the shelves? Should I stop using it?
  test_water:
    description: Book a free aquarium water test.
    requests: |
      can you check my tank water
      My fish are gasping and I'd like to bring in a sample.
      water test
      I need the ammonia and nitrite measured before I add fish.
      book me in to get my pond ph checked
      The aquarium's gone cloudy. Could your staff analyse it?
      want to bring a jar from my tank on saturday
      Please test if my aquarium is cycled.
  donate:
    description: Give food or money to our partner shelters.
    requests: |
      I'd like to buy a meal for a rescue dog
      Can I add five pounds for the shelter?
      donate
      We've leftover tins and blankets that we'd like to go to homeless animals.
      want to give something to the cat rescue
      Put a sack of food in the charity bin on my behalf.
      how do i contribute to your shelter appeal
      I want to help the rehoming centre you support.
  faq_flea_products:
    description: Information on flea and worm treatments we sell
    requests: |
      how often do you use the spot on
      Is dog flea stuff safe for cats?
      wormer tablets vs liquid
      Do I need a prescription for tick collars?
      what age can kittens have flea drops
      How long after the pipette can he swim?
      do the sprays kill eggs too
      Which treatments cover tapeworm?
unserved: |
  do you have any kittens for sale
  I need someone to walk my dog on Tuesdays.
  can you look after my hamster while I'm away
  I'd like to insure my puppy.
  update the details on her microchip
  Do you run obedience classes?
  my cat's missing, can you put up a poster
  Could you come and clean out my aquarium?
  What's the most popular name on your tags?
  why do cats sit in the delivery box
  Who taste-tests dog food?
  don't stop the deliveries, she loves it
  The harness fits perfectly.
  I'm not returning it, he came round in the end
