flows:
  become_volunteer:
    description: Register as a new volunteer.
    requests: |
      I've got some spare time and would like to give something back.
      sign me up, im [Jade Okafor](full_name)
      new volunteer
      I'm newly retired, live in [Kendal](town) and want to get involved.
      id love to help with [animals](interest), im free [weekends](availability)
      How do I get on your books?
      i am new in [Leeds](town) and want to be voluntary
      Please register me. I care about [homelessness](interest) and I [have a car](can_drive=yes).
      never done this before but i want to start helping
      My name is [Alun Rees](full_name) and I'd like to join you.
      can offer [tuesday mornings](availability), where do i enrol
      create a volunteer profile
    slots:
      full_name:
        ask: What's your name?
        type: text
        answers: |
          I'm [Philippa Grange](full_name).
          [marcus lee](full_name)
          [Samira Boulos](full_name), from [Dayton](town)
          Everyone calls me [Bill Tozer](full_name).
          im keen on [gardening](interest) mostly
      town:
        ask: Where do you live?
        type: text
        answers: |
          Just outside [Hexham](town).
          [st paul](town)
          im in [Milton Keynes](town) and i [dont drive](can_drive=no)
          We've recently moved to [Port Talbot](town).
          i stay in [Paisley](town)
      interest:
        ask: What kind of cause interests you?
        type: text
        answers: |
          Anything to do with [older people](interest).
          [the environment](interest)
          im passionate about [adult literacy](interest)
          [Refugee support](interest), on [Fridays](availability).
          I can only do [evenings](availability).
      availability:
        ask: When are you usually free?
        type: text
        answers: |
          Most [weekday afternoons](availability).
          [sundays](availability)
          only in [school hours](availability)
          I could manage [every other Saturday](availability).
          [after 6pm](availability) generally
      can_drive:
        ask: Do you drive?
        type: bool
        answers: |
          [I do](can_drive=yes), and I have a clean licence.
          [no just a bike](can_drive=no)
          [yep](can_drive=yes)
          [Not since my eye operation](can_drive=no).
          [yes](can_drive=yes), all round [Truro](town)
    corrections: |
      It's [Philippa Granger](full_name).
      [saturdays](availability) not [sundays](-availability)
      I [can't drive](can_drive=no) at present, actually.
      no i live in [Corbridge](town)
      Put [youth work](interest) rather than [gardening](-interest).
      i [do drive](can_drive=yes), and im free [mondays](availability)
      [Minneapolis](town), not [St Paul](-town), and [food poverty](interest).
      officially im [William Tozer](full_name)
    agreements: |
      Yes, sign me up.
      thats me
      All correct, thanks. Who will be in touch?
      yes! can i bring a friend sometime
    refusals: |
      No, I'd be overcommitting.
      maybe later, no
    asides: |
      im a bit shy tbh
      My daughter suggested this.
      hang on, dog wants out
      I'm not sure that I have any skills.
      is this form long
  browse_roles:
    description: List open volunteering opportunities.
    requests: |
      what kind of things need doing
      Are there any roles that I could do from home?
      opportunities near me
      I'd just like to see what's out there at the moment.
      anything outdoors going
      Which charities are short of people?
      what possibilities you have with children
      show vacancies
  take_shift:
    description: This flow lets a volunteer claim a shift.
    requests: |
      I can do the [food bank](project) on [Thursday](shift_day).
      put me on the rota
      ill cover [saturday](shift_day) [morning](session=morning)
      I saw that [Books for All](project) is short-handed. I'll step in.
      grab a shift
      Add me to the [evening](session=evening) team at [the night shelter](project).
      i can come to work [tomorrow](shift_day) if you need
      My plans fell through, so I'm available for a slot on [the 19th](shift_day).
      [beach clean](project), count me in
      I'd like to pick up an extra session this week.
      give me the [afternoon](session=afternoon) at [the charity shop](project)
      I'll take that empty slot.
    slots:
      project:
        ask: Which project?
        type: text
        answers: |
          The [community garden](project), please.
          [Hand in Hand](project)
          my usual, [the repair cafe](project), on [sunday](shift_day)
          It's called [Warm Welcome](project).
          id want the [evening](session=evening)
      shift_day:
        ask: Which day?
        type: text
        answers: |
          I'm free on [Wednesday](shift_day).
          [dec 24](shift_day)
          [next monday](shift_day), [after lunch](session=afternoon)
          Let's go for [the 5th](shift_day).
          at the [cat rescue](project) i mean
      session:
        ask: Morning, afternoon or evening?
        type: morning|afternoon|evening
        answers: |
          I'm an early bird, so [morning](session=morning).
          [afternoon](session=afternoon)
          the [late one](session=evening)
          [Before noon](session=morning), please.
          [evening](session=evening), on [friday](shift_day)
    corrections: |
      No, the [afternoon](session=afternoon).
      [tuesday](shift_day) not [thursday](-shift_day)
      I meant [the clothes bank](project), not [the food bank](-project).
      make it [the 6th](shift_day), [morning](session=morning)
      Put me at [Second Chance](project) instead.
      cant do days that week, [evening](session=evening) pls
      Sorry, [Sunday](shift_day) at [the allotments](project).
      the date's wrong, its [jan 12](shift_day)
    agreements: |
      Yes, I'll be there.
      sure thing
      Good, thanks. Who's leading that day?
      yep, should i wear old clothes
    refusals: |
      No, I've double-booked myself.
      sorry no
    asides: |
      last time was such a laugh
      Let me look at the bus times.
      is doreen still doing it
      I can't lift anything heavy, mind.
      sec
  drop_shift:
    description: Pull out of one shift.
    requests: |
      I'm so sorry, but I can't do Thursday.
      cancel my shift
      down with flu, wont be in tomorrow
      Please find someone else for my Saturday slot.
      take me off the rota for the 9th only
      My son's school play clashes with my session.
      i cannot come this time to food bank
      need to bail on tonight
  my_rota:
    description: Upcoming shifts
    requests: |
      when am i next on
      What have I signed up for this month?
      my shifts
      I've a feeling that I'm due somewhere on Friday. Am I?
      what time do i start tomorrow
      Show me my schedule.
      which days i am working
      am i down for xmas eve
  log_hours:
    description: Record hours worked.
    requests: |
      i did 4 hours at the shop yesterday
      Please add Saturday's time to my record.
      submit timesheet
      I forgot to sign out, but I was there from nine till one.
      put down 2.5 hrs befriending
      I need to enter last week's hours.
      i want register the time i worked
      clock three more hours for me
  total_hours:
    description: The volunteer wants to know how many hours they have given.
    requests: |
      how many hours have i racked up
      Am I near my hundred yet?
      hours total
      I need forty for my school award. Where am I?
      whats my tally this year
      How much time have I put in altogether?
      how many hours i have until now
      show my logged time
  claim_expenses:
    description: Claim back out-of-pocket costs.
    requests: |
      I spent [£6.40](amount) on [bus fares](expense) getting to my shift.
      expenses
      can i get my [petrol](expense) money back
      I bought [paint brushes](expense) for [the youth club](project) out of my own pocket.
      reimburse [$18](amount) from [tuesday](spent_on)
      Being a volunteer is costing me in [parking](expense), and I'd like to claim.
      i paid myself the [train ticket](expense), you return it?
      You owe me [twelve pounds](amount) for [stamps](expense), [receipt in hand](has_receipt=yes).
      submit a claim for [march 3](spent_on)
      I'm out of pocket after last week.
      need paying back for stuff i got for [Green Streets](project)
      How do I put in for my travel costs?
    slots:
      expense:
        ask: What was the expense?
        type: text
        answers: |
          It was for [bin bags and gloves](expense).
          [mileage](expense)
          a [return tram ticket](expense), [£4.20](amount)
          I had to buy [printer ink](expense).
          this was on [the 11th](spent_on)
      amount:
        ask: How much was it?
        type: text
        answers: |
          It came to [£23.75](amount).
          [9.50](amount)
          about [fifteen dollars](amount), [lost the receipt](has_receipt=no)
          Only [€3](amount), but it adds up.
          [$42.10](amount) in all
      spent_on:
        ask: When did you spend it?
        type: text
        answers: |
          On [Monday](spent_on).
          [14 oct](spent_on)
          it was [last weekend](spent_on), for [River Watch](project)
          [Yesterday](spent_on), on my way in.
          the ticket says [02/06](spent_on)
      project:
        ask: Which project was it for?
        type: text
        answers: |
          For [the hospice shop](project).
          [Reading Buddies](project)
          that was [the toy library](project)
          I was helping at [Open Arms](project).
          it was [£8](amount) i should say
      has_receipt:
        ask: Do you have a receipt?
        type: bool
        answers: |
          [Yes](has_receipt=yes), I keep everything.
          [machine didnt give one](has_receipt=no)
          [got a photo of it](has_receipt=yes)
          [I'm afraid not](has_receipt=no).
          [yeah](has_receipt=yes), dated [friday](spent_on)
    corrections: |
      It's [£32.75](amount), not [£23.75](-amount).
      oh i [found the receipt](has_receipt=yes)
      No, it was on [Sunday](spent_on).
      [train fare](expense) not [bus fare](-expense)
      Charge it to [Park Friends](project) instead.
      [11.50](amount), and it was [the 12th](spent_on)
      I [haven't got the receipt](has_receipt=no) after all.
      no, [compost](expense) for [the school garden](project)
    agreements: |
      Yes, submit it.
      thats right
      Correct, thank you. When is it paid?
      yes, same bank account as before?
    refusals: |
      No, call it a donation.
      dont bother actually
    asides: |
      feel bad even asking
      Let me empty my handbag.
      fares have gone up so much
      Does the treasurer see this?
      the ink's faded
  background_check:
    description: See how a criminal record check is progressing.
    requests: |
      has my DBS come back
      I sent my ID a month ago. Am I cleared yet?
      vetting status
      I can't start until the police check is done. Any news?
      is my background screening through
      What's holding up my disclosure?
      my criminal certificate is arrived?
      still waiting on clearance
  book_training:
    description: Book a training session.
    requests: |
      I need to do the safeguarding course.
      first aid training pls
      put me on the next induction
      My food hygiene certificate is due for a refresher.
      can i learn manual handling with you
      I'd like a place at the listening skills workshop.
      i want make the formation for new helpers
      book me on the minibus course
  reference:
    description: Ask for a reference letter.
    requests: |
      I'm applying for a job. Could you vouch for me?
      reference pls
      need a letter for my college application about my volunteering
      Would my coordinator write a recommendation?
      can i list you as a referee
      An employer wants a character statement from you.
      i need recommendation paper
      something in writing saying im reliable
  step_down:
    description: Stop volunteering altogether. The profile is closed.
    requests: |
      After nine years, it's time for me to hang up my apron.
      i quit
      got a full time job so i cant carry on
      Please take me off your books permanently.
      resign as volunteer
      We're emigrating, so I shan't be helping any more.
      i want finish my volunteering for always
      close my profile im done
unserved: |
  i need a food parcel
  Can I donate a sofa?
  do you have any paid jobs
  I want to set up my own charity.
  can someone come and mow my lawn
  I'd like to leave you something in my will.
  claim my tax refund
  Send me a new lanyard.
  Why do people volunteer?
  who invented the word rota
  is volunteering less popular than it was
  I'm not stepping down, just grumbling.
  no expenses this month, i walked
  Yesterday's shift was really moving.
