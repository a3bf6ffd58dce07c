flows:
  place_order:
    description: Handles orders.
    requests: |
      order
      buy stationery
      I need supplies
      I'd like to purchase a few things.
      hi can i order from here
      [10](qty=10) [blue gel pens](item) please
      I want an [order book](item).
      send [A4 paper](item) to [14 School Rd, Thane](address)
      Hello, I'm Sam, I'd like [three](qty=3) [ring binders](item).
      get me [sticky notes](item)
    slots:
      item:
        ask: Sure! What would you like?
        type: text
        answers: |
          [thank you cards](item)
          [stock register](item)
          some [HB pencils](item)
          I need [glue sticks](item), [six](qty=6) of them.
          the [price labels](item)
      qty:
        ask: How many?
        type: number
        answers: |
          [5](qty=5)
          [a dozen](qty=12)
          make it [50](qty=50)
          Only [two](qty=2), thanks.
          deliver to [3 Quill Court](address)
      address:
        ask: Great! Delivery address?
        type: text
        answers: |
          [Room 12, Hill School, Ooty](address)
          [480 Market St, Suite 2, Erie](address)
          its [29 paper mill lane](address)
          Send them to [6 Avon Terrace, Bath](address).
          our office, [Block C, Nova Park](address)
    corrections: |
      [15](qty=15) not [5](-qty)
      No, [black gel pens](item).
      address [92 paper mill lane](address)
      [twenty](qty=20) [2B pencils](item) instead
      Use [8 Avon Terrace, Bath](address).
    agreements: |
      yes order
      Perfect. Can I pay on delivery?
    refusals: |
      no
      Don't place it.
    asides: |
      school starts monday
      let me read the teacher's note
      I go through so many
    hedges: |
      ok whats the total
      yeah we may have some at home
      sure, once accounts approves
    cancels: |
      I don't want to order anymore
      I'll walk over and buy it, leave it
      cancel
  check_stock:
    description: Use this flow when the customer only asks if a product is available in a branch. Do NOT use when they say they want to buy it or have it delivered, then the place_order flow has to be started in its place.
    requests: |
      in stock?
      check availability
      stock check
      Can you see if you have something on the shelf?
      hi want to know if an item is available
      do you have [fountain pen ink](item)
      Is the [Casio fx-991](item) in stock at [High Street](branch)?
      any [graph paper](item) left
      Hello, check availability at the [Mall](branch) branch.
      are [washi tapes](item) back in
    slots:
      item:
        ask: Let me look! Which item?
        type: text
        answers: |
          [return address labels](item)
          [SKU 44019](item)
          a [geometry box](item)
          I'm looking for [acrylic markers](item).
          [staples](item) at [Northside](branch)
      branch:
        ask: Which branch?
        type: text
        answers: |
          [Printers Row](branch)
          [downtown](branch)
          the one at [Union Square](branch)
          [College Road](branch) is closest.
          i mean the [A5 sketchbook](item)
    corrections: |
      no [Southside](branch)
      I meant [oil pastels](item).
      [A4 sketchbook](item) not [A5 sketchbook](-item)
      try [uptown](branch)
      [paper clips](item) at [Station Road](branch)
    agreements: |
      yes check
      That's it, thank you.
    refusals: |
      nope
      Not that.
    asides: |
      sold out everywhere else
      forgot what it's called
      hmm wait
    hedges: |
      ok is your count accurate
      yeah that may be the wrong brand
      right, let me ask my daughter first
    cancels: |
      borrowed one, never mind
      don't bother looking
      stop
  print_job:
    description: Collects document, copies and colour for printing service.
    requests: |
      print
      photocopies
      printing service
      I need some pages run off.
      hey can u xerox something for me
      print my [thesis](doc)
      [100](copies=100) copies of a [flyer](doc), please.
      need a printout [in colour](colour=yes)
      Hi, print [notes.pdf](doc) in [black and white](colour=no).
      run off [thirty](copies=30) copies
    slots:
      doc:
        ask: Okay! What are we printing?
        type: text
        answers: |
          [order form](doc)
          [final_v3.docx](doc)
          its my [lab report](doc)
          A [wedding programme](doc), [80](copies=80) copies.
          needs to be [full colour](colour=yes)
      copies:
        ask: How many copies?
        type: number
        answers: |
          [2](copies=2)
          [forty](copies=40)
          just [one](copies=1)
          We need [250](copies=250).
          [12](copies=12), [greyscale](colour=no)
      colour:
        ask: In colour?
        type: bool
        answers: |
          [yes](colour=yes)
          [no](colour=no)
          [b&w](colour=no) is fine
          [Yes, it has photos](colour=yes).
          [plain black](colour=no) pls
    corrections: |
      [3](copies=3) copies
      No, [in colour](colour=yes).
      file is [final_v4.docx](doc)
      [200](copies=200) not [250](-copies), and [mono](colour=no)
      Print the [poster](doc) instead.
    agreements: |
      print it
      Yes. Could you staple them?
    refusals: |
      no don't print
      That's wrong.
    asides: |
      my printer died
      counting the class
      it's due tomorrow
    hedges: |
      ok how much per page
      yes, after I fix a typo
      yeah the library might be cheaper
    cancels: |
      they accept email, forget it
      scrap the print job
      never mind
  returns:
    description: returns
    requests: |
      return item
      refund
      faulty pen
      I'd like to give back this notebook.
      hi you sent the wrong folders, take them back
      markers were dried out, want my money
      How do I send something back?
      need to return an unopened calculator
  timings:
    description: '"open", "timings", "what time do you close"'
    requests: |
      timings
      open now?
      sunday hours
      What time do you shut?
      hello when does the shop open
      are you closed for lunch
      Will you be open on New Year's Day?
      can i come at 8 in the morning
  hello:
    description: Greet customers who says hello.
    requests: |
      hello
      hey shop
      Good afternoon
      Hi, how's it going?
      hi this is Meena
      hello is anyone there
      Greetings, stationery bot.
      morning to you
  goodbye:
    description: goodbye
    requests: |
      bye
      see ya
      nothing else
      That's all, goodbye.
      ok going now
      Have a good day, bye.
      ill be off then
      till next time
unserved: |
  where is my parcel
  do you repair printers
  I want to open a franchise
  engrave my name on a pen
  how long does printing take
  is there a delivery fee
  I already placed my order
  picked up the prints this morning
  don't print anything
  I'm not returning it
