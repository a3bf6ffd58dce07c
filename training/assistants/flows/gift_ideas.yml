flows:
  gift_for_child:
    description: Suggest a gift for a child
    requests: |
      suggest a gift for a six year old
      Gift for a child who loves dinosaurs?
      i need a gift for my little niece, she's 4
      what should I get a boy turning nine
      Present ideas for toddler twins, please.
      what do eight year old girls want these days
      My son's been invited to a classmate's fifth birthday and we've nothing to take.
      kids' presents
  gift_for_partner:
    description: Suggest a gift for a partner
    requests: |
      suggest a gift for my partner
      Gift for my wife, she's into pottery.
      can you think of a gift for my boyfriend under 50
      what do I get my husband for his 40th
      Something romantic to give my fiancee?
      present for a girlfriend of three months
      Valentine's is on Friday and I have nothing for my other half.
      wife present
  gift_for_colleague:
    description: Suggest a gift for a colleague
    requests: |
      suggest a gift for a colleague
      Leaving gift for a colleague who cycles?
      i need a gift for my boss, about 20 pounds
      what can I get a coworker who's retiring
      Office Secret Santa ideas, please.
      present for our intern's last day
      We've collected 85 for Janet in accounts and can't think what to buy.
      coworker present
  gift_for_pet:
    description: Suggest a gift for a pet
    requests: |
      suggest a gift for my cat
      Any gifts for a pet rabbit?
      christmas gift for an old labrador
      what could I get the parrot as a treat
      Present ideas for a new puppy?
      something to put in the hamster's stocking
      Our spaniel turns ten and has nothing to unwrap.
      dog present
  flower_meaning:
    description: Tell what a flower symbolises
    requests: |
      what do yellow roses symbolise
      What does the flower iris symbolize?
      tell me the meaning of peonies as flowers
      what message do white lilies send
      Do carnations stand for anything?
      what would sunflowers say to someone
      He sent me purple hyacinths and I wonder what he meant.
      tulip meaning
  gem_meaning:
    description: Tell what a gemstone symbolises
    requests: |
      what does amethyst symbolise
      Meaning of the gemstone garnet?
      tell me what the stone jade symbolizes
      what do pearls stand for
      Is opal meant to be unlucky?
      what does giving a sapphire say
      I've picked a moonstone pendant and want to explain its significance.
      ruby meaning
  birthstone:
    description: Give the birthstone for a month
    requests: |
      what's the birthstone for March
      November birthstone, please.
      does June have more than one birthstone
      which gem goes with an August birthday
      Is emerald the one for May babies?
      what jewel belongs to October
      She was born on 9 February and I want the right stone.
      July stone
  anniversary_theme:
    description: Give the traditional material for an anniversary
    requests: |
      what's the traditional material for a 7th anniversary
      Which anniversary material is year 12?
      tell me the tradition for a 35th anniversary
      is ten years tin or aluminium
      What's four years married known as?
      what comes after paper and cotton, for year three
      My parents hit 45 years and I don't know which one that is.
      20th anniversary
  gift_etiquette:
    description: Explain gift customs in a country
    requests: |
      explain gift customs in Japan
      What are the gift customs in Germany?
      any gifts that are taboo in China
      is it rude to open a present straight away in India
      Should I hand things over with both hands in Korea?
      present-giving manners in Brazil
      I'm visiting a family in Morocco and don't want my offering to offend.
      Russian gift etiquette
  how_much_spend:
    description: Tell how much to spend on a gift
    requests: |
      how much should I spend on a wedding gift
      What do people spend on a teacher's gift?
      is 15 pounds enough to spend for a christening
      what's the going rate for a bar mitzvah
      How much cash goes in a graduation card?
      would 200 be over the top for a friend's 30th
      I don't want to look cheap at the baby shower but have no figure in mind.
      typical amount, engagement
  card_message:
    description: Write a message for a card
    requests: |
      write a message for a retirement card
      What can I write in Nan's 90th card?
      i need a card message for a new baby
      give me a few words for the tag
      Compose a funny birthday verse for Raj.
      a line or two to wish them a happy marriage
      I've signed my name and the rest of the card is blank.
      card wording
  thank_you_note:
    description: Write a thank-you note for a gift received
    requests: |
      write a thank-you note for the scarf Aunt May sent
      Can you do a thank you for our wedding gifts?
      i need a note thanking my boss for the hamper
      help me say I'm grateful for the voucher
      Word my appreciation to Grandpa for the cheque.
      a few lines to tell Sal I loved her present
      The neighbours gave us a vase weeks ago and I still haven't acknowledged it.
      thank-you note
  how_to_wrap:
    description: Explain how to wrap something
    requests: |
      how do I wrap a bottle
      Explain wrapping a football.
      best way to wrap a bike
      how to get paper neatly round a mug
      How do you do furoshiki on a book?
      cover a teddy in tissue without a box, how
      It's a cylinder and my paper keeps crumpling at the ends.
      wrapping tips
  where_to_buy:
    description: Tell where to buy an item
    requests: |
      where can I buy a star projector
      Where do I buy personalised mugs?
      tell me where to buy a bonsai kit in Leeds
      who sells Jellycat toys
      Which shops stock Lamy pens?
      is there a site that does engraved hip flasks
      I've settled on a weighted blanket but don't know a retailer.
      Lego stockists
  save_idea:
    description: Save a gift idea
    requests: |
      save that idea for Dad
      Please save "pasta bowls" as an idea for Mia.
      add binoculars to my ideas for Tom
      keep the second suggestion
      Bookmark the silk scarf for Christmas.
      note that Ola wants a hammock
      My sister just mentioned a telescope and I'll forget by December.
      save it
  saved_ideas:
    description: Show saved gift ideas
    requests: |
      show my saved ideas
      What ideas did I save for Mum?
      open the saved gifts for Christmas
      what had I noted for Felix
      Read back the ones I bookmarked.
      bring up everything I've kept so far
      I thought of something perfect for Jo in spring and put it in here.
      my ideas
unserved: |
  suggest a gift for my grandmother
  Track my parcel.
  what's the balance on my gift card
  draw names for Secret Santa
  How do I return a present without a receipt?
  what does the colour green symbolise
  delete the hammock idea
  don't save that, she'd hate it
  He loved the watch.
  we're not doing presents this year
