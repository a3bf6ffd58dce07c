flows:
  create_listing:
    description: Put an item up for sale.
    requests: |
      I've got some stuff to get rid of and want a few quid for it
      new ad
      How do I start selling? I have the photos ready.
      clearing the loft, want to post something
      I'd like to sell my [oak bookcase](title) for [60](price=60).
      list a [kids balance bike](title), [barely used](condition=like_new), in [Didsbury](location)
      Advertise [Ticket to the Moon board game](title) at [15](price=15) dollars.
      flogging my [rowing machine](title), [collection only](will_post=no)
      My [leather satchel](title) is [pretty battered](condition=worn) but somebody might buy it.
      i have for sale one [baby stroller](title) in [Oak Park](location)
      put up my [telescope](title), [happy to ship](will_post=yes)
      Want to find a buyer for a [pine wardrobe](title), asking [eighty](price=80).
    slots:
      title:
        ask: What should the listing be called?
        type: text
        answers: |
          Call it [Vintage brass desk lamp](title).
          [box of lego, mixed](title)
          something like [Nearly new camping stove](title), for [20](price=20)
          The heading can be [Set of four dining chairs](title).
          i want [45](price=45) for it
      price:
        ask: How much are you asking?
        type: number
        answers: |
          [a tenner](price=10)
          I was hoping for [130](price=130).
          [35](price=35) ono
          Try [two hundred and fifty](price=250), it's [as good as new](condition=like_new).
          lets say $[8](price=8)
      condition:
        ask: What condition is it in?
        type: like_new|good|worn
        answers: |
          [mint](condition=like_new), never out of the box
          I'd say [good](condition=good).
          its [seen better days](condition=worn)
          [Decent](condition=good), and [I can post it](will_post=yes).
          It's over in [Leith](location).
      location:
        ask: Where is the item?
        type: text
        answers: |
          I'm in [Walthamstow](location).
          near [st albans](location)
          [Sioux Falls](location)
          At my dad's in [Newton Abbot](location), [buyer collects](will_post=no).
          postcode area [BS5](location)
      will_post:
        ask: Are you willing to post it?
        type: bool
        answers: |
          [no way](will_post=no), weighs a ton
          [Yes](will_post=yes), if they cover postage.
          [can do](will_post=yes)
          [Pickup only](will_post=no), from [Astoria](location).
          condition is [good](condition=good) btw
    corrections: |
      put [55](price=55) rather than [60](-price)
      No, title it [Solid oak bookcase](title).
      to be honest it's more [worn](condition=worn)
      I [won't post](will_post=no), come to think of it.
      its in [Chorlton](location) not [Didsbury](-location)
      Make it [25](price=25) and say [postage is available](will_post=yes).
      no, [like new](condition=like_new)
      Change the name to [Retro desk lamp](title), price [40](price=40), area [Leyton](location).
    agreements: |
      Publish it.
      yep looks good, how long does it stay up?
      That's great, thanks!
      yes post the ad
    refusals: |
      No, I can't bear to part with it.
      dont publish
    asides: |
      my photos are a bit dark
      Will people see my surname?
      let me go and look at it
      first time doing this
      It was my uncle's, originally.
  make_offer:
    description: Offer a seller less than the asking price.
    requests: |
      would they take a bit less
      I'd like to haggle on something I've seen.
      make offer
      It's overpriced but I want it. Can I propose my own figure?
      Offer [40](amount=40) for the [Victorian mirror](title).
      tell [retro_rita](seller) i'll give [25](amount=25)
      Would [Graham P](seller) accept [ninety](amount=90) for the [kayak](title)?
      i wanna put in a lower price on the [drafting table](title)
      [120](amount=120) cash is what I can do, pass that to the seller
      Please propose [15](amount=15) for [Bag of wool](title), valid until [Sunday](expires).
      cheeky offer for [loftfinds22](seller)
      I like to negotiate for the [chest freezer](title).
    slots:
      title:
        ask: Which listing is it for?
        type: text
        answers: |
          The one headed [Must go this week, corner desk](title).
          that [cast iron bench](title) from [oldbob](seller)
          [Ladies golf clubs](title)
          it's listed as [Job lot of picture frames](title)
          id go up to [70](amount=70)
      seller:
        ask: What's the seller's username?
        type: text
        answers: |
          goes by [thrifty_nina](seller)
          It's [MarkT1984](seller).
          [second time around](seller) is the shop name
          [Beata K](seller), and I'm offering [32](amount=32).
          the ad is the [tile cutter](title)
      amount:
        ask: How much do you want to offer?
        type: number
        answers: |
          start at [fifty](amount=50)
          [18](amount=18)
          I can stretch to £[210](amount=210).
          Try [65](amount=65), good until [tomorrow night](expires).
          [a hundred](amount=100) and not a penny more
      expires:
        ask: When should the offer expire?
        type: text
        answers: |
          Give them until [Friday noon](expires).
          in [48 hours](expires)
          [midnight](expires)
          leave it open till [the 11th](expires)
          I need an answer by [6pm today](expires).
    corrections: |
      [45](amount=45), [40](-amount) is a bit insulting
      No, the seller is [retro_rita2](seller).
      let it run until [monday](expires)
      Wrong ad. I want the [Edwardian mirror](title).
      go down to [55](amount=55) and end it [tonight](expires)
      not the [kayak](-title), the [canoe](title)
      No, offer [200](amount=200).
      it's [MarkT1948](seller) selling, and give him till [Saturday](expires)
    agreements: |
      send it, fingers crossed
      Yes. Will I be notified if they counter?
      That's the offer, thank you.
      yh
    refusals: |
      No, I've gone off it.
      don't send that
    asides: |
      I hate haggling
      Can other buyers see it?
      just measuring the alcove, brb
      it's been up for weeks
      What do people normally put here?
  report_user:
    description: This flow lets users report a scammer or an abusive member.
    requests: |
      someone's trying to scam me
      A buyer is sending me really nasty messages.
      report account
      I think one of your members is up to no good and moderators should look.
      [quickcash99](username) is [asking for my bank login](issue=scam)
      I want to flag [Darren W](username) for [threatening me](issue=abuse).
      this seller [luxe4less](username) is selling [knock-offs](issue=counterfeit)
      Please investigate and [block](block=yes) the member called [tina.b](username).
      got [a phishing link](issue=scam) from a so-called buyer
      Those trainers are [obviously fake](issue=counterfeit). Who do I tell?
      The user [Moto_Max](username) he behaves very bad, I make complaint.
      dodgy profile alert, [ella_8812](username)
    slots:
      username:
        ask: Who are you reporting?
        type: text
        answers: |
          Their handle is [bargain_king](username).
          [jj2020](username)
          calls himself [Honest Al](username), total [con artist](issue=scam)
          a woman with the name [Vintage Vee](username)
          it's about [harassment](issue=abuse)
      issue:
        ask: Is it a scam, abuse or counterfeit goods?
        type: scam|abuse|counterfeit
        answers: |
          [Fraud](issue=scam), I'm fairly sure.
          [the bags are replicas](issue=counterfeit)
          definitely [abuse](issue=abuse), and [block him](block=yes)
          She's been [calling me names](issue=abuse).
          [scam](issue=scam)
      details:
        ask: Tell us what happened.
        type: prose
        answers: |
          He said a courier would bring cash but I had to pay an insurance fee first.
          about thirty messages overnight, each ruder than the last
          The logo is misspelled in the third photo, and the same picture appears on five other ads.
          wanted to move to whatsapp then sent a weird payment screenshot
          i said it was sold and she went ballistic
      block:
        ask: Would you like to block them as well?
        type: bool
        answers: |
          [God, yes](block=yes).
          [not yet](block=no), i want to see what he says
          [absolutely](block=yes)
          [No](block=no), the report is enough.
          the exact name is [bargain_king_2](username)
    corrections: |
      it's [quickcash999](username), three nines
      No, file it as [abuse](issue=abuse).
      Actually [do block her](block=yes).
      not [jj2020](-username), he's fine. [jj2002](username)
      [dont block](block=no), i need the chat history
      More of a [counterfeit](issue=counterfeit) matter, and the name is [Luxe 4 Less](username).
      no put [scam](issue=scam) and [block them](block=yes)
      I got the name wrong, it's [Darren M](username).
    agreements: |
      Yes, report them.
      go ahead. they wont know it was me right?
      Please do, and thank you for taking it seriously.
      thats right
    refusals: |
      No, maybe I'm overreacting.
      forget the report
    asides: |
      I feel so stupid
      scrolling back through the chat now
      Does this happen often?
      my hands are shaking tbh
      Is this confidential?
  edit_listing:
    description: Change the price, photos or text of a live ad.
    requests: |
      knock a fiver off my lamp ad
      I need to fix the measurements in my listing.
      edit ad
      can i add more pics to something im already selling
      I wrote "dinning table" in the title. How embarrassing. Can I correct it?
      Nobody's biting, so I'd like to lower my asking price.
      put it in the wrong category, need to change
      Update the description on my pushchair.
  remove_listing:
    description: Take down an ad
    requests: |
      sold it to a neighbour so take it off
      I've decided to keep the armchair. Please delete the ad.
      unlist
      people keep messaging about something thats long gone, get rid of it
      How do I withdraw an item from sale?
      End my listing for the drill.
      pull all my ads
      I don't want my bike showing on the site any more.
  boost_listing:
    description: Pay to promote an ad.
    requests: |
      get my ad to the top
      I'd pay to have more people see my sofa.
      bump
      can i feature my listing for a week
      It's buried on page nine. Give it a spotlight, please.
      buy a promotion for my camera ad
      I want the highlighted border thing on my item.
      Sponsor my post so it gets more views.
  search_items:
    description: The user is looking for something to buy.
    requests: |
      anyone selling a cot near me
      I'm after a used lawnmower under fifty pounds.
      find desks
      Show me road bikes within ten miles.
      looking 4 a cheap fridge
      Are there any vintage typewriters listed?
      i need a second hand wetsuit size m
      Browse free stuff in Bristol.
  withdraw_earnings:
    description: Transfer sales money to the bank.
    requests: |
      cash out
      I've got £84 in my wallet and I'd like it in my bank.
      how do i get my money from what i sold
      Please pay out my balance.
      move my earnings to checking
      Three sales have cleared, so send me the proceeds.
      withdrawl pls
      I want to take out my funds.
  faq_fees:
    description: Seller fees and commission.
    requests: |
      whats your cut
      Is it free to list?
      selling fees
      If something goes for 100, how much do I keep?
      do you take commission on cash pickups
      What percentage do sellers pay?
      are there charges if it doesnt sell
      I'd like to understand the costs of selling here.
  item_not_received:
    description: Open a dispute for a paid item that never came.
    requests: |
      paid two weeks ago and nothing's come
      My purchase never arrived and I'd like my money back.
      item not received
      tracking says delivered but i dont have the jacket i bought
      I want to use buyer protection for a missing parcel.
      The seller says she posted it, but it's been a month.
      still no boots, open a case
      I bought and payed but the thing is never come.
  leave_review:
    description: Rate a buyer or seller after a deal.
    requests: |
      five stars for the lady who sold me the pram
      Where do I give feedback on my buyer?
      rate seller
      He was on time and friendly, and I'd like that on his profile.
      want to write a review
      I'd give that transaction three out of five. Can you record it?
      leave a thumbs up for yesterdays sale
      Let me score the person I bought from.
  why_ad_rejected:
    description: Explain why moderators refused or hid a listing.
    requests: |
      why was my ad taken down
      My listing says "not approved" and I don't understand.
      ad rejected?
      what rule did my post break
      You removed my car seat advert without telling me the reason.
      how come moderators hid my item
      I got an email that my listing violates policy. Which one?
      it keeps getting declined when i submit, whats wrong with it
unserved: |
  change my username
  I want to retract the offer I made.
  can you remove a bad review from my profile
  Print a shipping label for the coat I sold.
  unblock someone
  Could you tell me what my old vase is worth?
  delete my whole account
  I need a yearly statement of my sales for tax.
  How many listings go up each day?
  whats the weirdest thing anyone has sold on here
  Do people really read the reviews?
  don't take my ad down, it's still available
  I'm not reporting him, it was a misunderstanding.
  the item arrived after all
