flows:
  rates:
    description: What cleaning costs.
    requests: |
      how much an hour
      What would a deep clean of a three-bed come to?
      prices
      Is it cheaper if I have someone every week?
      do you charge more on sundays
      I'm just comparing firms. What are your fees?
      cost for an oven
      Is there a minimum charge per visit?
  one_off_clean:
    description: Book a single clean.
    requests: |
      in-laws are coming and the place is a tip
      I'd like somebody to come just the once and blitz the house.
      one time clean
      We had a party last night and I can't face it.
      A [deep clean](kind=deep) at [15 Orchard Rise](address) on [Friday](date), please.
      [builders have just left](kind=after_builders), dust everywhere, need it sorted
      Could I have a one-off [four](hours=4) hours on [the 20th](date)?
      single [ordinary](kind=standard) clean [tomorrow](date)
      I want a [spring clean](kind=deep), [oven included](oven=yes).
      I need cleaning only one time in [Flat 3, 70 Dover Street](address).
      [3](hours=3) hrs, just this once
      Please send someone to [902 Laurel Ave](address) for a one-off.
    slots:
      kind:
        ask: Standard, deep or after builders?
        type: standard|deep|after_builders
        answers: |
          just a [normal](kind=standard) one
          It needs the [full top-to-bottom](kind=deep).
          [post renovation](kind=after_builders)
          [Deep](kind=deep), about [six](hours=6) hours.
          it'd be on [saturday](date)
      address:
        ask: What's the address?
        type: text
        answers: |
          It's [8 Kestrel Way, Bicester](address).
          [apt 21, 333 w 57th](address)
          my dad's bungalow, [2 Sandpiper Close](address)
          [Moss Side Farm](address), on [3 March](date).
          we're at [61 elm park](address)
      date:
        ask: Which day?
        type: text
        answers: |
          They arrive Sunday, so [Saturday](date).
          [jan 15](date)
          could you do [the day after tomorrow](date)
          [Next Monday](date) for [five](hours=5) hours.
          please [do the oven](oven=yes) as well
      hours:
        ask: How many hours?
        type: number
        answers: |
          [Three](hours=3) ought to do it.
          [8](hours=8), it's bad
          [a couple](hours=2)
          I'd guess [four](hours=4), [without the oven](oven=no).
          lets start with [5](hours=5)
      oven:
        ask: Shall we do the inside of the oven too?
        type: bool
        answers: |
          [Yes](oven=yes), if you dare.
          [no](oven=no), its brand new
          [Skip it](oven=no).
          [oh please](oven=yes)
          [yes](oven=yes), so make it [7](hours=7) hours
    corrections: |
      Better make it [five](hours=5) hours, not [four](-hours).
      no, [thursday](date)
      A [standard](kind=standard) clean will do.
      [leave the oven](oven=no)
      It's [51 Orchard Rise](address), not [15 Orchard Rise](-address).
      [the 21st](date) instead of [the 20th](-date), and [add the oven](oven=yes)
      No, it's an [after-builders](kind=after_builders) job, [6](hours=6) hours.
      wrong flat, [Flat 5, 70 Dover Street](address)
    agreements: |
      Yes, book it.
      great. do i need to be in?
      That's right. Bless you.
      yep
    refusals: |
      No, I'll roll up my sleeves.
      dont book it
    asides: |
      Please don't judge me.
      ill end up tidying before they come
      Have they seen worse?
      let me look at the state of upstairs
      We have three teenagers.
  regular_cleaner:
    description: The user wants a cleaner to come on a regular schedule.
    requests: |
      we both work and can't keep on top of the house any more, need ongoing help
      I'm looking for someone to come in routinely.
      recurring cleaning
      Since my hip operation I need a hand with the housework from now on.
      I'd like a cleaner [every week](frequency=weekly) on [Tuesdays](weekday).
      [fortnightly](frequency=fortnightly), [3](hours=3) hours a time
      Can you start a regular slot at [4 Badger Lane](address)?
      someone [once a month](frequency=monthly) from [february](start_date)
      We want a permanent [Friday](weekday) cleaner.
      I search cleaning lady for [each week](frequency=weekly), [two](hours=2) hours.
      set up a standing clean starting [the 11th](start_date)
      Please put [77 Brunswick Square](address) on your regular round.
    slots:
      frequency:
        ask: Weekly, fortnightly or monthly?
        type: weekly|fortnightly|monthly
        answers: |
          [every other week](frequency=fortnightly)
          With the dog, it had better be [weekly](frequency=weekly).
          [monthly](frequency=monthly) is all i can afford
          [Once a week](frequency=weekly), on [Mondays](weekday).
          [thursdays](weekday) are best
      weekday:
        ask: Which day of the week?
        type: text
        answers: |
          [Wednesday](weekday)
          I like it nice for the weekend, so [Fridays](weekday).
          im in the office on [tuesdays](weekday) so then
          [Saturday](weekday), for [four](hours=4) hours.
          probably [mon](weekday)
      hours:
        ask: How many hours each visit?
        type: number
        answers: |
          Our last one did [three](hours=3).
          [2](hours=2)
          its a big house so [five](hours=5)
          [Four](hours=4), beginning [next week](start_date).
          the address is [18 Copse Hill](address)
      address:
        ask: And where do you live?
        type: text
        answers: |
          At [33 Millbrook Road](address).
          [1275 Pinecrest Circle](address)
          top floor, [9 Albany Mansions](address)
          We're at [Swallow Barn, Upper Slaughter](address).
          its [6 canon street](address), and [every two weeks](frequency=fortnightly)
      start_date:
        ask: When should it begin?
        type: text
        answers: |
          [straight away](start_date)
          From [1 March](start_date), please.
          im back at work on [the 18th](start_date) so from then
          Let's start [after half term](start_date).
          [jan 25](start_date)
    corrections: |
      [Thursdays](weekday), not [Tuesdays](-weekday).
      no, [fortnightly](frequency=fortnightly)
      Let's have [4](hours=4) hours.
      start [8 March](start_date) rather than [1 March](-start_date)
      We're number [14 Badger Lane](address).
      [weekly](frequency=weekly) but only [two](hours=2) hours
      No, [Wednesdays](weekday), from [the 13th](start_date).
      [2](hours=2) is enough, [three](-hours) is too dear
    agreements: |
      Yes, set it up.
      lovely. will it be the same person each time?
      All correct, thank you. What a relief.
      sounds good
    refusals: |
      No, I need to talk to my husband.
      no not yet
    asides: |
      I've never had a cleaner, I feel a bit guilty.
      checking my rota
      Should I leave tea and biscuits out?
      the cat will supervise
      My friend Val uses you.
  update_access:
    description: Tell us how the cleaner gets in
    requests: |
      we've changed how you get into the house
      I won't be home from now on, so the cleaner needs new entry instructions.
      update key info
      The spare isn't under the pot any more.
      The key is now [in the meter cupboard](key_location).
      new door code is [4471](entry_code)
      Please tell [Agnieszka](cleaner) that the key's [with the concierge](key_location).
      keysafe number changed to [0928](entry_code)
      [Rosa](cleaner) will need the new gate code, [1966#](entry_code).
      I have put key [behind the blue pot](key_location), please inform.
      let [Dean](cleaner) know about getting in, and [the dog will be home](pet_home=yes)
      Could you amend the access notes on my account?
    slots:
      cleaner:
        ask: Who is your usual cleaner?
        type: text
        answers: |
          We have [Blessing](cleaner).
          [marta](cleaner)
          It's normally [Jean-Paul](cleaner), and the code he needs is [7302](entry_code).
          a lovely lady called [Thuy](cleaner)
          the key's [in the shed](key_location)
      key_location:
        ask: Where will the key be?
        type: text
        answers: |
          It'll be [under the boot scraper](key_location).
          [next door at number 9](key_location)
          ive left it [in the lockbox](key_location), code [5580](entry_code)
          She'll find it [on the hook in the porch](key_location).
          [at reception](key_location) from now on
      entry_code:
        ask: What code will they need?
        type: text
        answers: |
          [2580](entry_code)
          Punch in [C1479X](entry_code).
          its [0071](entry_code) then the bell button
          The code is [9031](entry_code), and [no pets in](pet_home=no).
          it's [Carmen](cleaner) who comes
      pet_home:
        ask: Will there be a pet at home?
        type: bool
        answers: |
          [Yes](pet_home=yes), a very soppy spaniel.
          [we don't have any](pet_home=no)
          [no](pet_home=no), he goes to daycare
          [two cats](pet_home=yes)
          [There will](pet_home=yes).
    corrections: |
      The code's [4417](entry_code), not [4471](-entry_code).
      no, it'll be [in the garage](key_location)
      It's [Marta](cleaner) now, [Rosa](-cleaner) left.
      [the dog won't be there](pet_home=no)
      Not [in the shed](-key_location), [under the mat](key_location).
      oh and [the cat will be in](pet_home=yes), i forgot
      No, [0982](entry_code), and tell [Blessing](cleaner).
      [with the porter](key_location) is safer
    agreements: |
      Yes, pass that on.
      thats it. is it stored securely?
      Correct, thanks.
      yes save
    refusals: |
      No, I'll tell her myself.
      dont save that
    asides: |
      The door sticks a bit in wet weather.
      let me check what i set it to
      Who else sees this?
      too many numbers to remember these days
      back in a tick
  skip_visit:
    description: Cancel one visit and keep the rest.
    requests: |
      we're away next week so no clean needed
      Please don't send anyone this Thursday. Back to normal after that.
      skip one
      We've all got flu, so best miss tomorrow.
      no cleaner over christmas week pls
      The decorators are in, so leave out the next visit.
      cancel just fridays
      I'd like to drop the clean on the 14th only.
  move_visit:
    description: Move a clean to another day or time.
    requests: |
      can she come wednesday instead this week
      I have a call at nine. Could the clean be in the afternoon?
      reschedule
      Please bring Friday's visit forward a day.
      swap my clean to the morning
      Our guests are arriving early, so I need my booking sooner.
      push tomorrows back to monday
      Is it possible other hour for my cleaning?
  end_service:
    description: Stop regular cleaning altogether.
    requests: |
      we're moving away so wont need you any more
      I'd like to give notice on our weekly clean.
      end contract
      I've retired and can do it myself now. Please stop the visits.
      cant afford it, cancel all future cleans
      Mum has gone into a care home, so the arrangement should finish.
      stop sending the cleaner for good
      Please make this month our last.
  change_cleaner:
    description: Ask for a different cleaner.
    requests: |
      can i have someone else from now on
      We haven't really clicked with our current one.
      different cleaner pls
      The lady who covered last week was wonderful. Can we switch to her?
      id prefer a female cleaner
      I'd like another person assigned to my house.
      dont send him again, send anybody else
      Could we go back to having Marta?
  reclean:
    description: The clean was not good enough. Arrange for it to be redone.
    requests: |
      bathroom wasn't touched today
      There's still dust on every shelf and I'd like it done properly.
      poor clean
      I came home to smeary mirrors and crumbs on the floor.
      they missed the whole upstairs
      I want to use your satisfaction guarantee.
      not happy with yesterday, come back and finish
      The kitchen is still dirty after your worker leave.
  report_breakage:
    description: Report something the cleaner damaged.
    requests: |
      your cleaner broke my vase
      There's a bleach mark on the carpet that wasn't there this morning.
      damage report
      The hob has been scratched with a scourer.
      she knocked the tv over
      Something acidic has been used on our marble and it's ruined.
      found my lamp cracked after the clean
      I'd like to claim for a blind that was pulled down.
  whats_included:
    description: This flow lists the tasks a clean covers.
    requests: |
      do they do ironing
      What's the difference between standard and deep?
      are windows included
      Will the cleaner change the beds?
      what do they actually do in 2 hours
      Is washing up part of it?
      anything they wont do
      Do they move furniture to vacuum behind it?
  faq_products:
    description: Products and equipment
    requests: |
      do i need to provide a hoover
      Do your staff bring their own sprays?
      eco products?
      Is what you use safe around a parrot?
      should i buy a mop
      I'm sensitive to fragrance. What brands do you use?
      do you use bleach
      Who supplies the cloths?
unserved: |
  can you clear my gutters
  I'd like to work for you as a cleaner.
  we have mice, can you deal with them
  Could the cleaner pick my kids up from school?
  i want to leave a tip for Rosa
  Update the card you charge.
  Can you haul away an old mattress?
  buy a gift voucher for a new mum
  Do cleaners have tidy houses themselves?
  why's it called spring cleaning
  How many homes does one cleaner do in a day?
  don't change my cleaner, she's a treasure
  Nothing was broken, I'd moved it myself.
  no need to skip, we'll be here after all
