flows:
  balance:
    description: Show points balance.
    requests: |
      how many points have i got
      What's on my card at the moment?
      balance
      I've been saving all year and wonder what it's added up to.
      am i past 5000 yet
      Could you tell me my current total?
      points check pls
      How much do I have to spend?
  join:
    description: Enrol a new member.
    requests: |
      the cashier said I should get one of your cards
      I shop with you every week, so I may as well start collecting.
      sign up
      how do i become a member
      I'd like to join. My name is [Harriet Osei](full_name).
      register me with [dev.m@example.com](email)
      New account please, [Paul Lindgren](full_name), [no marketing](marketing=no).
      can i get a rewards card, im [zara hussain](full_name), born [2 may 1998](birthday)
      Please enrol me using [cmcb@example.org](email), and [do send the offers](marketing=yes).
      I want be member, my name [Nguyen Thi Lan](full_name).
      start me off in the scheme, email [rocky5@example.net](email)
      Set up a membership for my dad, [Walter Pike](full_name).
    slots:
      full_name:
        ask: What's your full name?
        type: text
        answers: |
          I'm [Jacqueline Fournier](full_name).
          [tom o'neill](full_name)
          It's [Arjun Mehta](full_name), and my email is [arjun.m@example.com](email).
          [Grace Hope Abbott](full_name), two t's
          you can reach me at [sunny.d@example.org](email)
      email:
        ask: Which email address shall we use?
        type: text
        answers: |
          [jfournier@example.net](email)
          go with [tommo_77@example.com](email)
          My address is [g.abbott@example.org](email), but [no promotions](marketing=no).
          its [k.ivanova@example.com](email) all lowercase
          Use the family one, [thepikes@example.net](email).
      birthday:
        ask: What's your date of birth?
        type: text
        answers: |
          I was born on [14 July 1962](birthday).
          [03/09/1991](birthday)
          its [nov 30 2001](birthday)
          [New Year's Day 1980](birthday), believe it or not.
          name's actually [Thomas O'Neill](full_name) in full
      marketing:
        ask: May we send you offers?
        type: bool
        answers: |
          [sure](marketing=yes), i love a coupon
          [I'd prefer not](marketing=no).
          [no spam pls](marketing=no)
          [Yes](marketing=yes), to [deals4me@example.com](email).
          [go ahead](marketing=yes)
    corrections: |
      It's [Harriett Osei](full_name), double t.
      no, [dev.m@example.org](email)
      The year's wrong, it's [14 July 1963](birthday).
      [untick the offers](marketing=no)
      [Tomas](full_name) not [Thomas](-full_name), and [yes to emails](marketing=yes)
      Don't use [thepikes@example.net](-email), use [wpike@example.net](email).
      i'm american, so thats [March 9 1991](birthday)
      No, put my married name, [Zara Malik](full_name), with [zmalik@example.com](email).
    agreements: |
      Yes, sign me up.
      all good. can i use it straight away?
      That's me, thanks very much.
      yes ok
    refusals: |
      No, I have too many cards already.
      changed my mind, dont
    asides: |
      Why do you need that?
      my sister swears by it
      hold on im at the checkout
      You won't sell my details, will you?
      I should have done this years ago.
  missing_points:
    description: The user made a purchase but the points were not added.
    requests: |
      forgot to scan my card yesterday, can you add them
      My last shop isn't showing any points.
      claim missing points
      The till was down and the assistant said I could get them credited later.
      I spent [64](spend=64) pounds at [Harrogate](store) and got nothing for it.
      add points for receipt [0412-7781](receipt_code)
      Nothing was credited for my shop on [Saturday](shop_date).
      left my card at home on [the 3rd](shop_date), bill was [120](spend=120)
      Your [Canal Street](store) branch didn't give me my points.
      I buy in [December 22](shop_date) but points not come.
      i have a receipt [TX99104](receipt_code) for [38](spend=38) dollars that never got counted
      Can you backdate my visit to the [airport](store) store?
    slots:
      store:
        ask: Which store was it?
        type: text
        answers: |
          The big one in [Telford](store).
          [west end lane](store)
          it was [Glendale](store), [last sunday](shop_date)
          I was at your [Marina Walk](store) branch.
          i spent [52](spend=52) there
      shop_date:
        ask: What date did you shop?
        type: text
        answers: |
          [Christmas Eve](shop_date)
          That was on [28/12](shop_date).
          about [a week ago](shop_date)
          On [Tuesday](shop_date), and it came to [ninety](spend=90).
          receipt number is [5561-0093](receipt_code)
      spend:
        ask: How much did you spend, to the nearest pound?
        type: number
        answers: |
          It came to [47](spend=47).
          [eighty three](spend=83)
          a shocking [215](spend=215)
          £[19](spend=19) at [Yeovil](store)
          only about [twelve](spend=12) but still
      receipt_code:
        ask: What's the code at the bottom of the receipt?
        type: text
        answers: |
          under the barcode it has [8830 112 907](receipt_code)
          [R-20417](receipt_code)
          I think it's [QX7751](receipt_code), it's rather faded.
          Code [33-0981-4](receipt_code), dated [Jan 1](shop_date).
          that'd be [a00762](receipt_code)
    corrections: |
      It was [74](spend=74), not [47](-spend).
      no the [Shrewsbury](store) one
      Looking again, it was [Friday](shop_date).
      code's [QX7757](receipt_code)
      not [Saturday](-shop_date), [Sunday](shop_date), and it was in [Ripon](store)
      No, that's a different receipt. [R-20471](receipt_code), for [thirty](spend=30).
      total was [102](spend=102) sorry
      I said [Glendale](-store) but I meant [Pasadena](store).
    agreements: |
      Yes, add them please.
      thats right, when will they show?
      Spot on. Thanks for sorting it.
      yep
    refusals: |
      No, they've just appeared.
      no dont claim it
    asides: |
      rummaging in my bag
      Every little bit counts these days.
      does it matter that i paid cash
      The queue was enormous that day.
      Do you need a photo of it?
  transfer_points:
    description: Give points to another member
    requests: |
      can my daughter have some of my points
      I'd like to move part of my balance onto a friend's card.
      gift points
      My husband is just short of a reward and I want to top him up from mine.
      Send [2000](points=2000) points to [Leila Farouk](recipient).
      transfer [500](points=500) to card [6340 0021 88](card_number)
      I want [Marcus](recipient) to have my points.
      pass [a thousand](points=1000) over to my mum's account
      Please share some with member [M-778120](card_number) and [let them know](notify=yes).
      I like give [750](points=750) point for my friend [Joao](recipient).
      shift some points to [Aunt Dot](recipient), [keep it a surprise](notify=no)
      Could [3500](points=3500) of mine go to my partner?
    slots:
      recipient:
        ask: Who is receiving the points?
        type: text
        answers: |
          My son, [Elliot Shaw](recipient).
          [Nkechi Obi](recipient)
          they're for [pat](recipient), [800](points=800) of them
          A neighbour called [Sven Aalto](recipient).
          her card is [6340 7712 05](card_number)
      card_number:
        ask: What's their card number?
        type: text
        answers: |
          He's texted me [6340 5590 31](card_number).
          [M-104466](card_number)
          its [99812007](card_number), in the name of [R. Diaz](recipient)
          Reading it off now, [6340 1188 42](card_number).
          should be [m220913](card_number)
      points:
        ask: How many points?
        type: number
        answers: |
          [1500](points=1500)
          Give her [three hundred](points=300).
          lets do [10k](points=10000)
          [250](points=250), and [send him a text](notify=yes)
          they go to [Bea Collins](recipient)
      notify:
        ask: Shall we tell them by text?
        type: bool
        answers: |
          [No](notify=no), I'll tell her myself.
          [yes do](notify=yes)
          [shh, it's a secret](notify=no)
          [That'd be nice](notify=yes).
          [nope](notify=no), and make it [600](points=600)
    corrections: |
      only [1000](points=1000), not [2000](-points)
      No, to [Layla Farouk](recipient).
      card ends 13, so [6340 5590 13](card_number)
      [Don't text him](notify=no).
      Go on, make it [five thousand](points=5000) and [tell her](notify=yes).
      not [Elliot](-recipient), my other son [Jude](recipient)
      No, the number's [M-104646](card_number).
      give them to [Kit Rowe](recipient) instead, card [88120455](card_number)
    agreements: |
      Yes, transfer them.
      ok! is it instant?
      Correct, and thanks.
      send
    refusals: |
      No, I'll hang on to them.
      stop dont send
    asides: |
      waiting for him to reply
      She'll only spend them on chocolate.
      can this be undone
      Is that the long number on the front?
      i never use them myself
  redeem:
    description: Spend points on a voucher or reward.
    requests: |
      turn my points into a voucher
      I'd like to claim the free tote bag.
      redeem
      I've saved enough and want ten pounds off my next shop.
      cash in my points
      Use my balance for a gift card, please.
      i want to spend what ive collected
      Get me the 2,500-point reward.
  replace_card:
    description: Send a new card when one is lost, stolen or worn out.
    requests: |
      lost my card
      My purse was stolen with the loyalty card in it.
      barcode's rubbed off and wont scan
      Could I have a replacement sent out?
      new key fob pls
      The dog chewed my membership card.
      mine snapped in half
      I can't find my card anywhere and need another.
  update_details:
    description: Change the member's name, address or email.
    requests: |
      ive moved house
      Please put my new surname on the account.
      change email
      My coupons are going to an address I left years ago.
      you have my old mobile number
      I need to correct my contact information.
      my name is spelt wrong on my profile
      Can I edit the postcode you hold for me?
  close_membership:
    description: Leave the programme.
    requests: |
      delete my account
      I don't shop with you any more and want out of the scheme.
      cancel membership
      My mother has died, so please shut her loyalty account.
      how do i quit the rewards thing
      Remove me from the programme for good.
      im emigrating, close it down
      I no longer wish to be a member.
  faq_expiry:
    description: When points expire
    requests: |
      do points run out
      How long have I got to use them?
      expiry rules
      If I don't shop for a year, will I lose everything?
      do they roll over in january
      Is there a deadline on my points?
      whats the shelf life of points
      I got an email saying use them or lose them. By when?
  faq_tiers:
    description: This flow explains the Silver, Gold and Platinum levels.
    requests: |
      how do i get to gold
      What perks come with Platinum?
      tier benefits
      Why have I dropped to Silver?
      how many levels are there
      Is top status worth chasing?
      what spend keeps me at my level
      What's the difference between the coloured cards?
  how_to_earn:
    description: Ways and rates of earning points.
    requests: |
      how many points per pound
      Do I collect anything on online orders?
      earn rate
      Which partner shops give points?
      fastest way to rack them up
      Are there any double-point days?
      do sale items count
      I'm new to this. How does collecting work?
  merge_accounts:
    description: The user has two accounts of their own and wants them combined into one.
    requests: |
      i somehow have two accounts
      Can you join my app profile and my plastic card together?
      merge cards
      I signed up twice by accident and would like just one membership.
      duplicate account, pls combine
      One is in my maiden name and one in my married name. Make them the same account.
      consolidate my two memberships
      I've found an older card of mine and want it folded into the current one.
unserved: |
  can i buy extra points
  I'd like to donate my points to charity.
  the app keeps crashing
  Undo the voucher I redeemed this morning.
  send me a copy of all the data you hold on me
  Our café would like to become a partner.
  add my card to apple wallet
  I want to return a kettle.
  How does the shop make any money out of points?
  who designed the new card
  How many members have you got?
  don't close my membership, I was just grumbling
  Found my card, it was in the car.
  I'm not spending them yet.
