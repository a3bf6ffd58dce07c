flows:
  find_play:
    description: Search for stage shows that are on in a town.
    requests: |
      What's on stage at the moment?
      I'm visiting my aunt in [Harrogate](town) and we would like to see something. Are there any [comedies](genre) on?
      any [captioned](captioned=yes) plays under [30](max_price=30) pounds
      Could you look for a [murder mystery](genre) in [St. Paul](town) for no more than [forty-five](max_price=45) dollars a seat?
      shows [kings lynn](town)
      We haven't been to the theatre in years. Please suggest something.
      I would like to browse [family](genre) shows. We [don't need captions](captioned=no).
      is there a [pantomime](genre) running anywhere near [stoke](town)
      Please find me a [subtitled](captioned=yes) [historical drama](genre) in [Toronto](town), [60](max_price=60) at most.
      My budget is [twenty](max_price=20) a ticket. What could I see for that?
    slots:
      town:
        ask: Which town shall I search?
        type: text
        answers: |
          Somewhere around [Bury St Edmunds](town), please.
          [leeds](town)
          We live just outside [Ann Arbor](town), so try there.
          Look in [Bath](town). I'd prefer a [farce](genre).
          It [has to be captioned](captioned=yes). I'll be in [Glasgow](town).
          [satire](genre) in [dublin](town), [35](max_price=35) euros tops
      genre:
        ask: What kind of show do you enjoy?
        type: text
        answers: |
          I am in the mood for a [tragedy](genre).
          maybe some [puppetry](genre)
          My husband only likes [thrillers](genre), I'm afraid.
          A [ghost story](genre) would be lovely, for up to [50](max_price=50) each.
          [Improv](genre). There's [no need for captions](captioned=no).
          Before that, please keep it to [Cardiff](town) and below [25](max_price=25) pounds.
      max_price:
        ask: What is the most you would pay for a seat?
        type: number
        answers: |
          I wouldn't want to go above [seventy](max_price=70).
          $[40](max_price=40)
          lets say [18](max_price=18) quid
          Up to [55](max_price=55) is fine. It should be in [Milton Keynes](town).
          [Thirty-two](max_price=32) pounds, and [with captions](captioned=yes) if you can.
          I'd like [new writing](genre), and I can stretch to [a hundred](max_price=100).
      captioned:
        ask: Do you need a captioned performance?
        type: bool
        answers: |
          [Yes](captioned=yes), my father is hard of hearing.
          [no](captioned=no) thanks
          We [can follow perfectly well without](captioned=no).
          [That would help](captioned=yes). Try [Norwich](town) first.
          [not needed](captioned=no), just a [romance](genre) under [28](max_price=28)
          [Yes please](captioned=yes), and nothing dearer than [65](max_price=65).
    corrections: |
      Sorry, could you search [Sheffield](town) instead?
      not [farce](-genre), [political drama](genre)
      I can go up to [80](max_price=80) if it is in [York](town).
      No, we [do need the captions](captioned=yes).
      Please make it [mime](genre) in [Brighton](town), and [forget the captions](captioned=no).
      [50](-max_price) is too much, say [38](max_price=38)
      I meant [Newark](town) rather than [New York](-town). Also, the limit is [ninety](max_price=90).
      [cabaret](genre), [captioned](captioned=yes)
      On reflection [an uncaptioned show would be fine](captioned=no).
      Let's try [classics](genre) at [42](max_price=42) pounds or less.
    agreements: |
      Yes, that is what I'm after.
      correct, will it show reviews too?
      That's right. Thank you for looking.
    refusals: |
      No, please don't search after all.
      nope thats wrong
    asides: |
      Let me ask my wife what she fancies.
      are captions the same as surtitles
      I used to act a little at school.
      Does it matter if I'm not local?
  buy_tickets:
    description: The user wants to buy seats for a particular play.
    requests: |
      I've chosen a play and would like to pay for seats.
      Please book [two](seats=2) [stalls](section=stalls) seats for [The Winter Orchard](play) on [the 11th of this month](date).
      [4](seats=4) tickets for [nobody home](play) [tomorrow night](date)
      Hello. It's our anniversary on [June 9th](date), and I'd love to get tickets for [Twelfth Night](play).
      Can I buy [three](seats=3) [step-free](step_free=yes) seats?
      buy tickets
      I would like [a single](seats=1) seat [right up in the gods](section=balcony) for [Letters from Room 12](play).
      get me into [hedda gabler](play), [stairs are no problem](step_free=no)
      Could you reserve [six](seats=6) places in the [circle](section=circle) for [Saturday week](date)?
      My mother [uses a wheelchair](step_free=yes). We want to purchase seats for [An Ideal Husband](play).
    slots:
      play:
        ask: Which play is it for?
        type: text
        answers: |
          It's called [What the Neighbours Saw](play).
          [uncle vanya](play)
          I think the title is [Nine Days in May](play), but do check.
          [The Long Way Down](play), please. There are [five](seats=5) of us.
          We'd like to go on [Friday](date), and the play is [Before the Rain](play).
          [2](seats=2) for [salt and smoke](play), [ground floor](section=stalls)
      date:
        ask: Which date would you like?
        type: text
        answers: |
          The [day after tomorrow](date) would suit us best.
          how about [14/3](date)
          We are only free on [the last Sunday in April](date).
          [Next Thursday](date). We will [need level access](step_free=yes).
          [oct 2](date) in the [balcony](section=balcony)
          Make it [eight](seats=8) seats for [Macbeth](play) on [the 23rd](date).
      seats:
        ask: How many seats do you need?
        type: number
        answers: |
          It's [just me](seats=1) this time.
          [7](seats=7)
          We are a party of [twelve](seats=12).
          [Three](seats=3), please. [We don't mind steps](step_free=no).
          [a pair](seats=2) for [this wednesday](date)
          The [circle](section=circle) would be nice. I need [four](seats=4), for [Small Mercies](play).
      section:
        ask: Stalls, circle or balcony?
        type: stalls|circle|balcony
        answers: |
          I'd like to be [down at stage level](section=stalls).
          [circle](section=circle) pls
          The [balcony](section=balcony) will do nicely.
          [Stalls](section=stalls), and it [must be step-free](step_free=yes).
          Put all [five](seats=5) of us in [the top tier](section=balcony).
          I'm not sure yet, but it's for [1 December](date).
      step_free:
        ask: Do you need step-free access?
        type: bool
        answers: |
          [Yes](step_free=yes), I am on crutches at present.
          [nah](step_free=no)
          [A few stairs would be fine](step_free=no).
          [We do](step_free=yes). It's for [two](seats=2), on [Monday the 6th](date).
          [No need for that](step_free=no). The [middle tier](section=circle) is where we like to sit.
          [yes](step_free=yes) and the show is [all change](play)
    corrections: |
      No, it's [five](seats=5) seats, not [four](-seats).
      Could we go on [the 19th](date) instead, and sit in the [stalls](section=stalls)?
      wrong play, i want [the glass house](play)
      I forgot that Grandad [can't manage stairs](step_free=yes).
      Please change it to [Three Sisters](play) on [Tuesday](date) for [two](seats=2).
      [upstairs at the very top](section=balcony) is fine and [no need for step free](step_free=no)
      Not [Friday](-date). I said [Saturday](date).
      [3](seats=3) seats, [circle](section=circle)
      I mixed them up. It's [King Lear](play) we want rather than [Macbeth](-play), on [August 30](date).
      One more is coming, which makes [nine](seats=9).
    agreements: |
      Yes, please buy them.
      Perfect. Is there an interval?
      yep all good thanks
    refusals: |
      No, I'd better not spend the money.
      dont buy them
    asides: |
      How long does the performance last?
      one sec getting my card
      Is the view from up there restricted?
      My sister saw it and cried all the way home.
  exchange_tickets:
    description: Swap tickets already bought for another performance.
    requests: |
      I can't make the night I booked. Could I swap?
      Please move my [two](seats=2) tickets for [The Tempest](play) from [Monday](old_date) to [Thursday](new_date).
      exchange tickets
      need to switch my [far from shore](play) seats to [the 8th](new_date)
      We hold tickets for [May 4th](old_date), but our son is ill. Can we come another day?
      I'd like to come on [Sunday](new_date) rather than [tonight](old_date), [in the same seats](same_seats=yes) if possible.
      swap [3](seats=3) tickets to another night, [any seats will do](same_seats=no)
      Good morning. I booked [Half a Chance](play) for the wrong day and need to change it.
      Could [four](seats=4) of our tickets be transferred to [next weekend](new_date)?
      change my [12 jan](old_date) tickets for [pygmalion](play) to [19 jan](new_date)
    slots:
      play:
        ask: Which play are the tickets for?
        type: text
        answers: |
          They are for [A Quiet Word](play).
          [the seagull](play) i think
          The stub says [Platform 9](play).
          [Medea](play), on [the 3rd](old_date).
          I have [six](seats=6) for [Out of Season](play) and want [Friday the 20th](new_date) instead.
          its [men at work](play), [keep our seats](same_seats=yes) pls
      old_date:
        ask: What date are they for at present?
        type: text
        answers: |
          At the moment they're for [this coming Tuesday](old_date).
          [2/17](old_date)
          I originally chose [the first of July](old_date).
          They say [March 12](old_date), and I'd like [March 26](new_date).
          [tomorrow](old_date), [both](seats=2) of them
          It's [Othello](play) on [Wednesday evening](old_date). [I don't mind where we sit](same_seats=no).
      new_date:
        ask: When would you like to come instead?
        type: text
        answers: |
          Would [the following Saturday](new_date) be possible?
          [nov 5th](new_date) works
          Let's try for [the 28th of next month](new_date).
          [Thursday](new_date), in place of [Tuesday](old_date).
          [The 15th](new_date), please. [Different seats would be fine](same_seats=no).
          i should say only [one](seats=1) ticket is moving
      seats:
        ask: How many tickets are you exchanging?
        type: number
        answers: |
          All [five](seats=5) of them.
          [2](seats=2)
          Only [one](seats=1), as the others can still go.
          There are [three](seats=3), dated [9 September](old_date).
          [four](seats=4) for [the last post](play), over to [sunday](new_date)
          [Ten](seats=10). We [want to keep our places](same_seats=yes).
      same_seats:
        ask: Must they be the same seats?
        type: bool
        answers: |
          [Yes](same_seats=yes), I chose them carefully.
          [anywhere is fine](same_seats=no)
          [No](same_seats=no), as long as we're together.
          [They must](same_seats=yes), and on [April 2nd](new_date) if you can.
          [not fussed](same_seats=no), its [3](seats=3) tickets
          [Yes please](same_seats=yes). They're the ones for [Antigone](play) on [the 10th](old_date).
    corrections: |
      The new date should be [the 22nd](new_date).
      No, they are currently for [Friday](old_date) and I want [Monday](new_date).
      only [2](seats=2) not [3](-seats)
      Actually I [don't mind moving seats](same_seats=no).
      It's [Home by Dark](play), and there are [seven](seats=7) tickets.
      Sorry, my tickets say [June 6](old_date), not [June 16](-old_date).
      go for [next sat](new_date) and [the same seats](same_seats=yes)
      The play is [Ghosts](play).
      Please swap [four](seats=4), from [the 1st](old_date) to [the 7th](new_date).
      [same row and numbers](same_seats=yes) please, and its [as you like it](play)
    agreements: |
      Yes, go ahead with the swap.
      That's it. Will I be sent new tickets?
      ok great
    refusals: |
      No, I'll keep the ones I have.
      no leave it
    asides: |
      Is there a fee for this?
      hold on the tickets are in my coat
      I'm sorry to be a nuisance.
      Will the cast be the same?
  backstage_tour:
    description: Book a guided look behind the scenes.
    requests: |
      Do you take people backstage? I'd love to sign up.
      I'd like a backstage tour of the [Theatre Royal](theatre) for [three](visitors=3).
      behind the scenes visit at [11am](time)
      My daughter is studying stage design. Could the [two](visitors=2) of us be shown round, [including the wardrobe](wardrobe=yes)?
      backstage tour
      Please put [five](visitors=5) people on the [half past 2](time) tour at [the old fire station](theatre).
      can we look round [studio 3](theatre), [no need to see the costumes](wardrobe=no)
      I want to book the [10:15](time) guided tour.
      We are [fourteen](visitors=14) retired teachers hoping to see the wings and dressing rooms.
      Could I join a tour of the [Lyric](theatre) at [noon](time) [with the costume store](wardrobe=yes)?
    slots:
      theatre:
        ask: Which theatre would you like to see?
        type: text
        answers: |
          The one called [Little Lantern](theatre).
          [corn exchange](theatre)
          I've always been curious about the [Duke of Albany's](theatre).
          The [Playhouse](theatre), at [4 in the afternoon](time).
          There are [six](visitors=6) of us, and we'd like [New Wharf](theatre).
          [the shed](theatre), [skip the wardrobe](wardrobe=no)
      time:
        ask: What time would suit you?
        type: text
        answers: |
          We could be there by [quarter to eleven](time).
          [3:30 pm](time)
          around [ten](time) if thats ok
          [One o'clock](time), for [four](visitors=4) people.
          [Seeing the costumes would be lovely](wardrobe=yes). Let's say [9.45](time).
          [2pm](time) at the [grand](theatre) for [2](visitors=2)
      visitors:
        ask: How many will be on the tour?
        type: number
        answers: |
          There will be [nine](visitors=9) altogether.
          [me and my son](visitors=2)
          I expect [11](visitors=11).
          [Three](visitors=3). We'd like the [midday](time) one.
          [8](visitors=8), [wardrobe included](wardrobe=yes)
          [Only myself](visitors=1), at [Queen's Hall](theatre).
      wardrobe:
        ask: Shall I add the wardrobe department?
        type: bool
        answers: |
          [Oh, yes please](wardrobe=yes).
          [no](wardrobe=no)
          We [can do without that](wardrobe=no), thank you.
          [Do add it](wardrobe=yes). We're a group of [seven](visitors=7).
          [dont bother](wardrobe=no), just the [5pm](time) tour
          [Yes](wardrobe=yes), if the [Hippodrome](theatre) has one.
    corrections: |
      Make it [half past three](time), please.
      We're [six](visitors=6) now, and we [would like the wardrobe](wardrobe=yes).
      not the [lyric](-theatre), the [everyman](theatre)
      Please [leave out the costumes](wardrobe=no).
      No, [Park Stage](theatre) at [11:30](time).
      [4](visitors=4) people
      I'd prefer [2 pm](time) to [noon](-time), and there will be [ten](visitors=10) of us.
      its the [round house](theatre), [3](visitors=3) of us, [no wardrobe](wardrobe=no)
      Sorry, I meant the [Civic](theatre).
      Could we start at [9 in the morning](time) and [see the wardrobe too](wardrobe=yes)?
    agreements: |
      Lovely, please book it.
      yes. can we take photos?
      All correct, thank you very much.
    refusals: |
      No, we won't do the tour.
      no scrap that
    asides: |
      Is it true the place is haunted?
      just counting heads
      Are the guides actors?
      I hope there aren't any ladders.
  latecomers:
    description: Explains the rules for arriving late.
    requests: |
      What happens if we arrive after the curtain goes up?
      running late will they let me in
      latecomer policy
      Our train is delayed. Can we still be seated once it has started?
      Do I have to wait for the interval if I miss the beginning?
      how late is too late
      Are the doors shut when the play begins?
      I finish work at seven and may miss ten minutes. Is that allowed?
      can u sneak in during act one
      Please tell me your rules on late arrival.
unserved: |
  I've written a play and would like to submit it.
  i left my scarf in row f
  Who designed the set for last year's production?
  Don't exchange anything, I was only wondering.
