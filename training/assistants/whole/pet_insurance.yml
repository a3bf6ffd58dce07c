flows:
  claim_vet_bill:
    description: Claim back a vet's bill.
    requests: |
      [Biscuit](pet_name) swallowed a sock and it cost me [1,400](bill=1400).
      new claim
      just paid [Oakwood Vets](practice) and want it back
      My cat had surgery on [Monday](treated_on). How do I get reimbursed?
      claim [220](bill=220) for [luna](pet_name)
      I have an invoice from the animal hospital for you.
      dog's been treated, can you [pay the clinic directly](pay_vet=yes)
      We were at [All Creatures](practice) [last night](treated_on) with [Mr Pickles](pet_name).
      i want money back for doctor of my dog
      submit vet receipt
      The X-rays came to [three hundred](bill=300) and I'd like to put in for them.
      rabbit was poorly, all better now, heres the bill
    slots:
      pet_name:
        ask: Which pet was treated?
        type: text
        answers: |
          It was [Duchess](pet_name).
          [noodle](pet_name)
          our spaniel [Captain Jack](pet_name), on [the 19th](treated_on)
          Poor old [Blue](pet_name) again.
          we went to [Parkside Animal Clinic](practice)
      practice:
        ask: Which veterinary practice?
        type: text
        answers: |
          [Paws for Thought](practice) in town
          We use [McAllister & Rowe](practice).
          the emergency one, [vets 24 northside](practice)
          At [Valley Veterinary Hospital](practice), and it was [640](bill=640).
          [The Cat Clinic](practice)
      treated_on:
        ask: When was the treatment?
        type: text
        answers: |
          on [christmas eve](treated_on), naturally
          She went in [two days ago](treated_on).
          [12 Dec](treated_on)
          It was [this morning](treated_on).
          the bill's [95](bill=95)
      bill:
        ask: How much was the bill?
        type: number
        answers: |
          [2,875](bill=2875), I nearly cried.
          only [sixty](bill=60) this time
          came to [412.30](bill=412.3) and [ive paid it so send it to me](pay_vet=no)
          They charged [780](bill=780).
          [5k](bill=5000) with the scan
      pay_vet:
        ask: Should we pay the vet directly?
        type: bool
        answers: |
          [Yes, they're waiting for it](pay_vet=yes).
          [no, pay me](pay_vet=no)
          [straight to them please](pay_vet=yes)
          [I've settled up already](pay_vet=no).
          [if you would](pay_vet=yes)
    corrections: |
      no it was [Bramble](pet_name), not [Biscuit](-pet_name)
      The total is [1,460](bill=1460) with the tablets.
      [send the money to me](pay_vet=no) instead
      It was [Sunday](treated_on), at [Oakwood Referrals](practice).
      not [Monday](-treated_on), [the friday before](treated_on)
      Actually, [do pay the surgery](pay_vet=yes).
      [202](bill=202) not [220](-bill)
      No, the practice is [Hillside Vets](practice).
    agreements: |
      Yes, submit the claim.
      all right
      That's correct. Will you ask for her notes?
      yes thanks, he's on the mend
    refusals: |
      No, there's another bill to come.
      dont put it through
    asides: |
      He looks so sad in his cone.
      sorry the cat's on the keyboard
      Is a photo of the invoice enough?
      third sock this year
      Let me find the paperwork.
  claim_status:
    description: See how a claim is getting on
    requests: |
      Has my claim been paid?
      claim update
      sent the vet bill 3 weeks ago and nothing
      My practice says they're still waiting on you.
      when do i get my money
      Did you receive the forms for Luna's operation?
      is it approved yet
      what is situation with my refund for cat
  preauthorise:
    description: Get approval for planned treatment before it goes ahead.
    requests: |
      The vet wants to do an MRI next week. Can you okay it first?
      pre-auth
      need a yes from you before the cruciate op
      The specialist won't book him in without a guarantee of payment.
      approve treatment in advance
      I have an estimate for upcoming surgery for you to sign off.
      operation is next month, please confirm before
      prior approval for hydrotherapy course
  quote_new_pet:
    description: This flow lets users get a price to insure a pet.
    requests: |
      We're picking up a [puppy](species=dog) and want to know the cost of cover.
      quote
      how much for a [4](age=4) year old [ragdoll](breed)
      I'd like a price for my [rabbit](species=rabbit), [Clover](pet_name).
      insure my [cat](species=cat)
      Just adopted a [lurcher](breed). What would you charge?
      got a second pet, what would she cost to cover
      Can you price up a policy for [Otto](pet_name)? He's [nine](age=9).
      i have new animal, want know price of insurance
      monthly premium for a [french bulldog](breed), [neutered](neutered=yes)
      Shopping around for pet cover.
      what would it be for an [indoor cat](species=cat) aged [2](age=2)
    slots:
      pet_name:
        ask: What's your pet's name?
        type: text
        answers: |
          She's called [Marmalade](pet_name).
          [sir barksalot](pet_name), dont laugh
          The kids chose [Happy](pet_name). He's a [beagle](breed).
          [Kiko](pet_name)
          its a [bunny](species=rabbit)
      species:
        ask: Is it a dog, a cat or a rabbit?
        type: dog|cat|rabbit
        answers: |
          a [kitten](species=cat)
          He's a [dog](species=dog), a [border collie](breed).
          [house rabbit](species=rabbit)
          Very much a [cat](species=cat).
          [doggo](species=dog), [3](age=3) yrs
      breed:
        ask: What breed?
        type: text
        answers: |
          [Cavalier King Charles spaniel](breed)
          just a [moggy](breed)
          We think she's a [staffie cross](breed).
          hes a [netherland dwarf](breed), [not been snipped](neutered=no)
          She's about [six](age=6).
      age:
        ask: How old, in years?
        type: number
        answers: |
          just turned [one](age=1)
          The shelter guessed [seven](age=7).
          [11](age=11) but acts like a baby
          [Five](age=5), and [spayed](neutered=yes).
          she'll be 9 in may so [8](age=8)
      neutered:
        ask: Have they been neutered?
        type: bool
        answers: |
          [yes, last spring](neutered=yes)
          [Not yet](neutered=no).
          [he's had the op](neutered=yes)
          [No, we may breed from her](neutered=no).
          [fixed](neutered=yes)
    corrections: |
      he's [5](age=5), not [4](-age)
      No, a [Birman](breed).
      she [hasnt been spayed](neutered=no) actually
      We've renamed him [Rolo](pet_name).
      no no, [rabbit](species=rabbit), a [mini lop](breed)
      Not [lurcher](-breed): the papers say [greyhound](breed), aged [three](age=3).
      its [Otter](pet_name) not [Otto](-pet_name)
      My wife says [he has been done](neutered=yes).
    agreements: |
      Yes, show me the price.
      thats him
      All correct. Am I committing to anything?
      yep thanks!
    refusals: |
      No, I'll come back later.
      nah
    asides: |
      She's chewing my shoelace as I type.
      want to see a photo?
      I'll check the adoption papers.
      never had a pet before
      Why do you need to know that?
  change_cover:
    description: Change the level of cover on a policy.
    requests: |
      Move [Pepper](pet_name) up to [lifetime](level=lifetime).
      downgrade my policy
      i want a higher vet fee limit
      It's getting pricey. Could we drop to [accident only](level=accident) from [next month](from_date)?
      switch [PI-330871](policy_no) to the [annual](level=annual) plan
      I'd like better cover now that he's getting on.
      upgrade [mochi](pet_name)
      Can I go onto a cheaper tier without leaving?
      i want more strong insurance for my dog from [1 february](from_date)
      Put policy [7719 0042](policy_no) on your [top tier](level=lifetime).
      alter level of cover
      We're underinsured and I'd like to fix that.
    slots:
      policy_no:
        ask: What's the policy number?
        type: text
        answers: |
          [PET-0092716](policy_no)
          The app shows [55 1830 27](policy_no).
          its [pi220458](policy_no), thats [Hugo](pet_name)'s
          I think it's [K9-41177](policy_no).
          cant see it, i want the [accident](level=accident) one anyway
      pet_name:
        ask: For which pet?
        type: text
        answers: |
          just [Willow](pet_name)
          The older one, [Major Tom](pet_name).
          for [bean](pet_name), from [today](from_date)
          It's [Saffron](pet_name)'s cover.
          [Ziggy](pet_name)
      level:
        ask: Accident only, annual or lifetime?
        type: accident|annual|lifetime
        answers: |
          [for life](level=lifetime) please
          The [twelve-month](level=annual) one.
          [injuries only](level=accident), its all i can manage
          [Lifetime](level=lifetime), starting at [renewal](from_date).
          from [the 15th](from_date)
      from_date:
        ask: From when?
        type: text
        answers: |
          [right away](from_date)
          From [March 1st](from_date), please.
          lets do [monday](from_date)
          Start it on her birthday, [6 June](from_date).
          as of [my next payment](from_date)
    corrections: |
      [annual](level=annual) actually
      No, it's for [Salt](pet_name), not [Pepper](-pet_name).
      from [april](from_date) rather than [next month](-from_date)
      The policy's [PI-330817](policy_no).
      go the whole hog, [lifetime](level=lifetime), from [tomorrow](from_date)
      No, that's the cat's number. Use [7719 0058](policy_no).
      other dog, [Bruno](pet_name)
      Could it wait until [the 20th](from_date)?
    agreements: |
      Yes, change it.
      sure
      Go ahead. Will new documents be sent?
      yes, thanks, she's worth it
    refusals: |
      No, keep what I have.
      on second thoughts no
    asides: |
      He costs more than my children.
      hang on she wants letting out
      Which is the most popular?
      i never read the small print
      Is it you I spoke to before?
  cancel_policy:
    description: Cancel cover for a living pet.
    requests: |
      I've found a better deal and want to leave.
      cancel insurance
      we rehomed the dog so dont need it
      I'll just put money aside myself. Please end the policy.
      stop my cover
      Don't renew, I'm finishing with you.
      i no want this insurance more
      terminate policy today
  pet_has_died:
    description: The user's pet has died. Close the policy with care.
    requests: |
      We had to put Molly to sleep on Friday.
      my cat passed away
      he's gone. what do i need to do
      I'm writing to say our dear old boy died at home.
      dog deceased
      She crossed the rainbow bridge last week.
      my rabbit is dead, i must inform
      we said goodbye to him at the vets yesterday
  missing_pet:
    description: Help with advertising and reward costs for a missing pet
    requests: |
      My cat hasn't come home for four days.
      dog stolen
      she slipped her lead and ran, can you help with posters
      I'd like to offer a reward to get him back.
      lost pet
      The hutch was open this morning and there's no sign of her.
      my dog is escape, i cannot find
      hes vanished and i want to use the advertising benefit
  vet_helpline:
    description: Connect the user with a vet nurse.
    requests: |
      He's eaten a grape. Should I worry?
      talk to a nurse
      cat keeps being sick, is there someone i can ask
      It's midnight and she's limping. I need some advice.
      24hr vet line
      Can I speak to somebody medical about a lump?
      my dog not eat two days what i do
      not sure if this rash needs a vet
  whats_covered:
    description: Explain which treatments are covered in general.
    requests: |
      Do you cover teeth?
      are vaccinations included
      pre existing conditions?
      What does the policy exclude?
      is physio something you pay for
      Does the insurance apply when we take him abroad?
      flea and worm stuff covered or not
      is included the pregnancy?
  waiting_period:
    description: How soon cover starts
    requests: |
      How long after buying before I can claim?
      waiting period
      is he covered from day one
      I took it out on Monday. When does illness cover kick in?
      whats this 14 day thing
      Is the wait shorter for accidents?
      after how many days insurance is active
      is there a delay at the start of a new policy
  update_payment:
    description: Update the card or bank account used for premiums.
    requests: |
      My card has expired.
      new bank details
      take the premium from my other account
      I've switched banks, so the Direct Debit will bounce.
      change payment method
      Could my husband's card be used from now on?
      i have other card now for monthly pay
      payment failed, need to give you a different visa
unserved: |
  Can you recommend a dog groomer?
  i need a pet sitter for august
  update my dog's microchip address
  Do you sell flea treatment?
  how do i stop my puppy biting
  I want to insure my phone.
  where can i adopt a kitten
  I'd like to refer a friend.
  Which breed lives longest?
  why are vets so expensive
  what's the oddest thing a dog has swallowed
  I'm not cancelling, don't worry.
  shes not missing, she was in the airing cupboard
  No claim this time, it was only a tenner.
