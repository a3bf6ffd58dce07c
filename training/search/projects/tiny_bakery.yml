documents:
  faqs.txt: |
    Q: How far ahead should I order a cake?
    A: Three days for a celebration cake, and six weeks for a wedding.
    >> can you do a birthday cake by tomorrow | lead time for wedding cakes | how much notice do you need | how early do cake orders have to be in

    Q: Do you have gluten-free products?
    A: Yes, but they are made in the same kitchen as wheat and nuts, so we cannot rule out traces.
    >> im coeliac, is anything safe | my son has a peanut allergy | anything without wheat | can i get a cake with no gluten

    Q: Do you deliver?
    A: Within five miles, for 6 pounds. It is free on orders over 50.
    >> can you bring it to my house | whats the delivery charge | how far do you go | can i get my cake delivered

    Q: How should I store my cake?
    A: In its box somewhere cool for up to three days. Fresh cream belongs in the fridge.
    >> how long will it keep | should it be refrigerated

    Q: Can I cancel an order?
    A: Yes, up to 48 hours before collection. After that we keep the deposit.
    >> do i lose my deposit if the party is called off | whats the cancellation policy | how late can an order be cancelled
unanswered: |
  what time do you open
  do you do vegan cakes
  do you run baking classes
  can i pay by card
  how many does an 8 inch cake feed
  do you sell coffee
  are you on instagram
  how do i fix a puncture
  what's 12 times 14
flows:
  order_cake:
    description: Take an order for a cake.
    requests: |
      i want a chocolate cake for saturday
      can i order a cake
      need a birthday cake
  cancel_order:
    description: Cancel an order.
    requests: |
      cancel my cake
      please call off order 552
  order_status:
    description: Check whether an order is ready.
    requests: |
      is my cake ready?
      when can i pick mine up
  flavours:
    description: Answer questions about the flavours and fillings on the menu.
    requests: |
      what flavours are there
      do you do red velvet
      which fillings can i choose from
