flows:
  adopt_pet:
    description: Use this flow when someone wants to give an animal a permanent home. Do NOT use it when they can only look after one for a few weeks or months, since temporary care belongs to the foster_signup flow instead.
    requests: |
      adopt
      adoption form
      want a pet
      We're ready to give a rescue a forever home.
      hi how do i apply for one of your animals for keeps
      I want to adopt [Biscuit](pet_name)
      hello I'm [Tess Molina](name), I'd like to adopt
      Can [Luna](pet_name) be ours? We [have a garden](has_garden=yes).
      application for [mr whiskers](pet_name) please
      This is [Arun Pillai](name), applying to adopt [Rocky](pet_name).
    slots:
      pet_name:
        ask: How wonderful! Who stole your heart?
        type: text
        answers: |
          [Foster](pet_name)
          [pepper](pet_name)
          the grey one, [Captain Socks](pet_name)
          It's [Maybe](pet_name), the little terrier.
          [Bruno](pet_name)! and i'm [Kat Ellery](name)
      name:
        ask: And what's your own name?
        type: text
        answers: |
          [Daniel Osei](name)
          [lucy van der berg](name)
          I'm [Hana Kim](name).
          put my husband, [Greg Tolley](name)
          [Zoe](name), and we have [no yard](has_garden=no)
      has_garden:
        ask: Do you have a garden?
        type: bool
        answers: |
          [yes](has_garden=yes)
          [No](has_garden=no)
          [a big fenced one](has_garden=yes)
          [Only a balcony](has_garden=no), I'm afraid.
          surname too? im [Zoe Marchetti](name)
    corrections: |
      no, [Poppy](pet_name) not [pepper](-pet_name)
      We [do have a garden](has_garden=yes).
      my name is spelt [Hanna Kim](name)
      Actually we'd like [Milo](pet_name).
      [no garden](has_garden=no), and apply as [Sue Tolley](name)
    agreements: |
      yes yes yes
      Please submit it. When will I hear?
    refusals: |
      no not that
      Don't send it.
    asides: |
      those ears!!
      my kids are so excited
      let me look at the photo again
    hedges: |
      sure, once my landlord agrees
      ok what if he doesn't settle in
      yeah it's a big step, I need to sleep on it
    cancels: |
      we can't adopt after all
      stop the application
      sorry, let's forget it
  foster_signup:
    description: Signs up temporary foster carers.
    requests: |
      foster
      fostering signup
      temporary carer
      I could look after an animal for a little while.
      hey do u need short term homes, im up for it
      I'd like to foster a [cat](animal=cat)
      can take a [puppy](animal=dog) for [6](weeks=6) weeks
      Hi, I'm [Ola Berg](name) and I want to foster.
      happy to mind a [bunny](animal=rabbit) until it's adopted
      I can offer [four](weeks=4) weeks of foster care.
    slots:
      animal:
        ask: Thank you! Dog, cat or rabbit?
        type: dog|cat|rabbit
        answers: |
          [dog](animal=dog)
          [Rabbit](animal=rabbit)
          [kittens](animal=cat) if possible
          An older [dog](animal=dog), for [eight](weeks=8) weeks.
          i can manage [3](weeks=3) weeks
      weeks:
        ask: How many weeks could you do?
        type: number
        answers: |
          [5](weeks=5)
          [twelve](weeks=12)
          up to [10](weeks=10)
          Just [two](weeks=2) to begin with.
          probably [7](weeks=7) or thereabouts
      name:
        ask: Great! Your name, please?
        type: text
        answers: |
          [Kitty Barnes](name)
          [emeka](name)
          It's [Jean-Luc Morel](name).
          my names [Ros Whitby](name)
          [Amira Saleh](name), and a [cat](animal=cat) would suit me
    corrections: |
      a [cat](animal=cat) actually
      Only [4](weeks=4) weeks, not [10](-weeks).
      name is [Emeka Nwosu](name)
      no, [rabbit](animal=rabbit) for [three](weeks=3) weeks
      I could stretch to [9](weeks=9).
    agreements: |
      count me in
      Yes. Do you supply the food?
    refusals: |
      no sorry
      That's not it.
    asides: |
      I'll probably get attached
      are they vaccinated?
      checking with my flatmate
    hedges: |
      ok who pays the vet
      yes, if my allergy test is clear
      yeah maybe in the summer
    cancels: |
      I don't want to foster anymore
      take me out of this
      never mind, bad timing
  report_stray:
    description: report stray
    requests: |
      stray
      found an animal
      abandoned pet
      There's a poor thing wandering about with no owner.
      hi i need to report a homeless animal
      stray [dog](animal=dog) near [Victoria Park](location)
      Someone dumped [kittens](animal=cat) at [the bus depot](location).
      a loose [rabbit](animal=rabbit) keeps turning up, no owner
      found a stray, ring me on [07700 900412](phone)
      abandoned animal on [Cedar Ave](location)
    slots:
      animal:
        ask: Oh dear! What kind of animal?
        type: dog|cat|rabbit
        answers: |
          [cat](animal=cat)
          [Dog](animal=dog)
          looks like a [labrador](animal=dog)
          A white [bunny](animal=rabbit), at [Moor Lane allotments](location).
          it's by [the old mill](location)
      location:
        ask: Where did you see it?
        type: text
        answers: |
          [Foster Road](location)
          [19 High St, Bangor](location)
          outside [Greenway School](location)
          It was in [the station car park](location).
          around [5th and Pine](location)
      phone:
        ask: What number can our team call?
        type: text
        answers: |
          [555-0142](phone)
          [07700900871](phone)
          my cell is [(202) 555-0177](phone)
          Try [+44 7700 900033](phone).
          [555 0190](phone), any time
    corrections: |
      it's moved to [Church Walk](location)
      No, it's a [cat](animal=cat).
      number is [555-0124](phone)
      not [Cedar Ave](-location), [Cedar Court](location)
      a [dog](animal=dog), and call [07700 900555](phone) instead
    agreements: |
      yes send someone
      Correct. How soon can they come?
    refusals: |
      no
      No, wrong details.
    asides: |
      it looks so thin
      should I give it water?
      hold on, crossing the road
    hedges: |
      yeah although it may be the neighbour's
      ok but will it be put down
      right, let me look for a tag first
    cancels: |
      owner just showed up, forget it
      cancel the report
      I'll take it to the vet myself, leave it
  list_pets:
    description: Shows which animals is available now.
    requests: |
      available pets
      show dogs
      any kittens?
      Who's at the shelter at the moment?
      hi can i see photos of your cats
      do you have any small breeds in
      Let me browse the animals.
      what rabbits have u got
  visiting_hours:
    description: 'Questions such as "when can I visit", "are you open"'
    requests: |
      visiting hours
      open sunday?
      opening times
      When can we come and look round?
      hello what time do u close
      Is the shelter open over Easter?
      can i drop in after 5
      which days do you allow visitors
  donate:
    description: Gives the donation link.
    requests: |
      donate
      give money
      donation link
      I'd like to support you financially.
      how can i chip in for the animals
      Hi, where do I send 20 pounds?
      want to make a contribution
      do you have a fundraising page
unserved: |
  I need to give up my dog
  my cat is vomiting, what do I do
  can you microchip my puppy
  do you do grooming
  how much is the adoption fee
  is fostering risky with a toddler
  I already sent my adoption form
  we reported that stray this morning
  I don't want to foster
  not donating today
