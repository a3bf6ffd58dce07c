documents:
  vegetables.txt: |
    Tomatoes

    Sow indoors in March and plant out after the last frost. They need six hours of sun and a stake. Pinch out the shoots that grow between the stem and the branches. A black, sunken patch at the bottom of the fruit comes from uneven watering.
    >> when do i start tomato seeds | my tomatoes are rotting underneath | should i remove suckers | can tomatoes go outside before the frost ends

    Potatoes

    Let the seed tubers sprout on a windowsill, then plant them 12 cm deep. Heap soil round the stems as they grow, since light turns the tubers green and poisonous. Lift them when the leaves die back.
    >> are green spuds safe to eat | how do i know when to dig up potatoes | what is earthing up | how deep do seed potatoes go

    Carrots

    They want loose, sandy ground, and fork if they meet stones or fresh manure. A fine mesh keeps off root fly.
    >> why are my carrots twisted | maggots in my carrots
  care.txt: |
    Water deeply twice a week rather than a little every day, and do it early in the morning. Pots dry out faster and may need it daily in summer. Yellow lower leaves and soggy compost mean that you are overdoing it.
    >> best time of day to water | how do i tell if im overwatering | how often do containers need a drink

    A heap needs about equal amounts of green material, such as peelings and clippings, and brown, such as cardboard and dry leaves. Turn it monthly and it is ready in half a year. Leave out meat and dairy, which draw rats. If it smells, add more brown.
    >> what can go in compost | my compost bin stinks | can i throw chicken bones on the heap

    Slugs feed at night and after rain. Beer traps, copper tape and picking by torchlight all work. Aphids can be washed off with soapy water, and ladybirds will eat the rest. We sell no chemical pesticides, because they also kill bees.
    >> something is eating my lettuce overnight | how to get rid of greenfly | why dont you stock bug spray | do you have anything for slugs

    Prune roses in late winter, cutting just above a bud that faces outward. Shrubs that flower in spring are pruned straight after they bloom. Do not cut hedges between March and August, when birds are nesting.
    >> when should roses be cut back | is it ok to trim the hedge in may

    Mow no more than a third of the height at once. Moss means shade or poor drainage, so spike the ground in autumn and sow fresh seed on bare patches.
    >> how short should i cut the grass | lawn is full of moss

    Lilies, foxgloves and yew are dangerous to cats and dogs. Spider plants and ferns are safe.
    >> which plants are toxic to pets | will a lily hurt my kitten
  shop.txt: |
    Hardy plants are guaranteed for five years if you keep the receipt. Seeds and bedding plants are not.
    >> my shrub died after a year, do i get a refund | plant warranty | can i bring back a plant that died
unanswered: |
  how do i grow garlic
  when do i plant tulips
  how do i build a pond
  do you sell greenhouses
  why won't my orchid flower
  how do i keep deer out
  is the cafe open
  how do i tile a bathroom
  what is inflation
flows:
  order_plants:
    description: Order plants or supplies.
    requests: |
      i'd like three bags of compost
      can i buy some tomato plants
  check_stock:
    description: Check whether a product is in stock.
    requests: |
      do you have lavender in
      any seed potatoes left?
  book_consultation:
    description: Book a visit by a garden designer.
    requests: |
      i want a designer to come round
      book a consultation
  frost_forecast:
    description: Give the frost forecast for the user's area.
    requests: |
      will there be a frost tonight
      how cold will it get this week
