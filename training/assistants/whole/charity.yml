flows:
  donate_once:
    description: Make a single donation.
    requests: |
      I saw the news and want to give [50](amount=50) to the [Flood Appeal](appeal).
      donate
      here's [twenty](amount=20) quid for you
      We had a cake sale and I'd like to pay in the takings.
      can i chip in something for [Warm This Winter](appeal), just the once
      A one-off gift of [250](amount=250), [anonymously](anonymous=yes), please.
      i want give some money today
      I'd like to contribute in memory of [Edith Marlowe](in_memory_of).
      take my money for [clean water](appeal)
      Instead of flowers for [Grandad Joe](in_memory_of), we're sending you [100](amount=100).
      one time gift
      I've had a bit of luck and want to share some with you.
    slots:
      amount:
        ask: How much would you like to give?
        type: number
        answers: |
          [thirty](amount=30) dollars
          I can spare [7.50](amount=7.5).
          [500](amount=500), for [School Meals for All](appeal)
          only [5](amount=5) sorry its not more
          Put me down for [a hundred and twenty](amount=120).
      appeal:
        ask: Which appeal is it for?
        type: text
        answers: |
          the [Earthquake Response](appeal) one
          I'd like it to go to [Every Child Reads](appeal).
          [general funds](appeal)
          [A Place to Call Home](appeal), and [leave my name off](anonymous=yes).
          its in memory of [my wife Pat](in_memory_of)
      in_memory_of:
        ask: Whose name should the gift honour?
        type: text
        answers: |
          For my friend, [Kwabena Asante](in_memory_of).
          [Nonna Lucia](in_memory_of)
          our old teacher [mr fenwick](in_memory_of), he loved your work
          Please dedicate it to [Dr Miriam Szabo](in_memory_of).
          Make it [75](amount=75), by the way.
      anonymous:
        ask: Do you want to stay anonymous?
        type: bool
        answers: |
          [Yes, keep it private](anonymous=yes).
          [you can show my name](anonymous=no)
          [id prefer that](anonymous=yes)
          [No, the family should know it's from me](anonymous=no).
          [nope](anonymous=no), and its for [Night Shelter](appeal)
    corrections: |
      oh go on, [60](amount=60)
      No, to the [Famine Appeal](appeal), not the [Flood Appeal](-appeal).
      [hide my name](anonymous=yes) please
      She spelt it [Edyth Marlowe](in_memory_of).
      [25](amount=25) not [250](-amount)!!
      [Do list me](anonymous=no), and send it to [Safe Harbour](appeal).
      no, for [Grandma Rose](in_memory_of)
      Change it to [forty](amount=40) in honour of [Tam](in_memory_of).
    agreements: |
      Yes, gladly.
      go ahead
      Yes. Will the family be told?
      yep, thanks for all you do
    refusals: |
      No, not just now.
      sorry no, changed my mind
    asides: |
      Those pictures broke my heart.
      is this page secure
      fetching my purse
      I wish I could do more.
      you helped my cousin once
  start_monthly_gift:
    description: Become a regular giver.
    requests: |
      I'd like to give something every month.
      set up recurring donation
      can you take a fiver monthly
      I've given now and then, but I want to make it a habit.
      become a sustainer
      Sign me up for an ongoing Direct Debit.
      i want support you each month
      start regular giving
  change_monthly_gift:
    description: The user wants to raise or lower an existing regular donation.
    requests: |
      Put my ten a month up to fifteen.
      reduce my donation
      things are tight, can i give a bit less but keep going
      I'd like to double what I send you regularly.
      amend monthly amount
      Could you halve my Direct Debit?
      i give 20 now, make it 30 from next time
      increase my pledge
  stop_monthly_gift:
    description: Cancel regular giving
    requests: |
      I'm sorry, I can't afford to carry on donating.
      stop taking money
      cancel my direct debit
      My father has gone into care, and his monthly gift must end.
      i was signed up on the doorstep and want out
      Please end my recurring contribution.
      no more monthly payment pls
      I've decided to support a different cause, so that's my last.
  donation_receipt:
    description: Send a receipt for past gifts.
    requests: |
      I need proof of what I gave last year for my taxes.
      receipt please
      never got an acknowledgement for my 200
      Could you send a statement of my donations?
      giving summary 2026
      My company matches gifts but wants documentation.
      resend the confirmation of my gift
      paper that show i donated
  add_gift_aid:
    description: Record a Gift Aid declaration.
    requests: |
      I'm a taxpayer, so please claim the extra on my gifts.
      add gift aid
      forgot to tick the tax box when i donated
      I'd like you to get the 25% top-up from the government.
      gift aid form
      Can you backdate a declaration for me?
      yes you can reclaim tax on what i give
      want to make my donations tax efficient for you
  volunteer:
    description: This flow lets people sign up as volunteers.
    requests: |
      I've just retired and have time on my hands. Can I help?
      volunteering
      id like to help in the [shop](role=shop) in [Ludlow](town)
      My name is [Farida Haddad](name) and I'd like to offer my [Saturdays](free_when).
      got a clean licence, happy to [drive](role=driving) for you
      I've no money to give, but I could lend a hand.
      need any helpers around [Duluth](town)?
      Could I be a [phone friend](role=befriending) to someone lonely?
      i want work for free with you, [evenings](free_when)
      looking to do some unpaid hours for a good cause
      I'd love to [marshal at your events](role=events).
      sign me up to help out, im [Ollie Brandt](name)
    slots:
      name:
        ask: What's your name?
        type: text
        answers: |
          I'm [Winifred Achebe](name).
          [stefan](name)
          its [Maya Goldstein-Ruiz](name), from [Hexham](town)
          Everyone calls me [Bill Tranter](name).
          my name [Nguyen Thi Hoa](name)
      town:
        ask: Which town are you in?
        type: text
        answers: |
          just outside [Kendal](town)
          I live in [San Luis Obispo](town).
          [bury st edmunds](town), free [most mornings](free_when)
          We've recently moved to [Cork](town).
          id be best at [sorting and the till](role=shop)
      role:
        ask: Shop, driving, befriending or events?
        type: shop|driving|befriending|events
        answers: |
          the [store](role=shop) sounds fun
          I like a chat, so [befriending](role=befriending).
          [deliveries](role=driving), on [fridays](free_when)
          [Fun runs and fairs](role=events), that sort of thing.
          [van](role=driving)
      free_when:
        ask: When are you available?
        type: text
        answers: |
          [Tuesdays and Thursdays](free_when), usually.
          only [weekends](free_when)
          I can do [weekday afternoons](free_when).
          during [school hours](free_when) really
          I should mention I'm in [Perth](town).
    corrections: |
      Put me down for [events](role=events) instead.
      not [Saturdays](-free_when), [Sundays](free_when)
      It's [Fareeda Haddad](name), double e.
      no, [Leominster](town) is closer
      [driving](role=driving), on [monday mornings](free_when)
      I'm in [Superior](town), not [Duluth](-town).
      use my proper name, [Oliver Brandt](name)
      No, I'd rather [visit people](role=befriending), in [Penrith](town).
    agreements: |
      Yes, sign me up!
      all fine
      That's right. Is there any training?
      yes, thanks, looking forward to it
    refusals: |
      No, I'd be overcommitting.
      hmm not yet
    asides: |
      I'm a bit shy, mind.
      do i get a t shirt
      My knees aren't great.
      let me think a sec
      Are the others friendly?
  collect_goods:
    description: Arrange pickup of donated furniture or other goods.
    requests: |
      I have a [pine dresser](goods) you could sell. Can you fetch it?
      donation pickup
      would you come for [ten bags of clothes](goods) on [thursday](pickup_day)
      We're downsizing and have lots of good things for your shops, but no car.
      collect from [31 Laburnum Grove](address) pls
      Could your van call for a [three-piece suite](goods)?
      i want give my furniture, you come take?
      There's a [piano stool](goods) at [2 Abbey Mews](address) with your name on it.
      got stuff to give away, too big to carry in
      Please send someone on [the 16th](pickup_day) for my late mother's belongings.
      [kids bikes](goods) to donate, [theyre on the ground floor](ground_floor=yes)
      Do you pick up? I've some decent bits going spare.
    slots:
      goods:
        ask: What are you donating?
        type: text
        answers: |
          A [dining table and four chairs](goods).
          mostly [books and jigsaws](goods)
          its a [leather recliner](goods), [up two flights](ground_floor=no) im afraid
          [cot](goods)
          Could you make it [Monday](pickup_day)?
      address:
        ask: Where are the items?
        type: text
        answers: |
          At [58 Wharf Road, Stroud](address).
          [1207 s. maple st](address)
          in my garage, [4 Priory Close](address)
          They're at [Flat 11, Beaufort House](address), ready from [Friday](pickup_day).
          theres a [sewing machine](goods) to take
      pickup_day:
        ask: What day should we come?
        type: text
        answers: |
          come [tomorrow](pickup_day) if you can
          [The 24th](pickup_day) is my last day there.
          im around [next tuesday](pickup_day)
          How is [Feb 6](pickup_day) for you?
          [sat](pickup_day)
      ground_floor:
        ask: Is everything on the ground floor?
        type: bool
        answers: |
          [Yes, it's a bungalow](ground_floor=yes).
          [no, third floor](ground_floor=no)
          [all in the hall by the front door](ground_floor=yes)
          [Some is in the attic](ground_floor=no).
          [it is](ground_floor=yes)
    corrections: |
      It's an [oak dresser](goods), not a [pine dresser](-goods).
      no, [wednesday](pickup_day)
      sorry [its upstairs](ground_floor=no)
      The number's wrong: [13 Laburnum Grove](address).
      [the 18th](pickup_day) not [the 16th](-pickup_day), and [we'll bring it all down](ground_floor=yes)
      Just the [two-seater sofa](goods) now.
      come to my sisters instead, [7 Kiln Lane](address)
      No, [a desk and lamp](goods), on [Friday week](pickup_day).
    agreements: |
      Yes, see you then.
      great
      Perfect. Do the drivers do the lifting?
      yes thanks, glad its going to a good home
    refusals: |
      No, my niece wants it after all.
      dont send the van
    asides: |
      There's a small scratch on one side.
      just measuring it
      I hope someone loves it as we did.
      is the van very big? narrow lane here
      we dont smoke btw
  where_money_goes:
    description: Explain how donations are spent.
    requests: |
      How much actually reaches the people in need?
      admin costs percentage
      what do you do with the money
      Before I give, I'd like to know your overheads.
      what would 10 pounds buy
      Is it all swallowed up by advertising?
      breakdown of spending
      how you use my donation
  fundraising_pack:
    description: Send a fundraising kit to someone planning their own event.
    requests: |
      I'm running a marathon for you and need sponsor forms.
      fundraiser kit
      our school wants to hold a bake sale, got posters and tins?
      I'm shaving my head to raise money. What can you send me?
      need collection buckets
      We're organising a quiz night in your aid and would like materials.
      can i have balloons and leaflets for my event
      i want collect money for you from friends, send me things
  leave_legacy:
    description: Gifts in wills
    requests: |
      I'd like to remember you in my will.
      bequest
      what wording should my solicitor use to leave you something
      When I'm gone, I want part of my estate to come to you.
      legacy giving info
      Can I name the charity as a beneficiary?
      leaving my house to you after i die
      i write testament and want include you
  stop_mailings:
    description: Opt out of letters, calls and emails.
    requests: |
      Please stop writing to me.
      unsubscribe
      i'll keep giving but quit phoning
      Your appeals come every week and it's a waste of paper.
      take me off the mailing list
      No more texts, thank you.
      too many emails from you
      do not contact me again
unserved: |
  I need help paying my heating bill.
  where can i donate blood
  Do you have any paid jobs?
  i want to return a jumper i bought in your shop
  Can your charity sponsor my football team?
  I'd like to interview your director.
  sell me some christmas cards
  how do i set up a charity of my own
  Who was your very first volunteer?
  do people give more at christmas
  why is your logo a bird
  Don't stop my monthly gift, whatever you do.
  im not donating today
  I do enjoy your newsletters.
