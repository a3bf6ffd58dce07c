flows:
  paper_jam:
    description: Help clear jammed paper.
    requests: |
      theres a sheet stuck inside
      It crumples every page and then stops with a grinding noise.
      jam
      says paper caught at rear but i cant see any
      How do I get a torn bit out from between the rollers?
      An envelope went in and never came out.
      printer ate my homework, literally, its wedged
      The pages keep getting trapped halfway.
  print_quality:
    description: Fix streaks, fading or wrong colours.
    requests: |
      everything comes out stripy
      My photos have a pink tinge.
      faint print
      black smudges down the side of each page
      The text is blurry, as if it's been printed twice.
      pages are blank tho the cartridge is new
      Why does yellow look green?
      toner rubs off on my fingers
  connect_wifi:
    description: The user wants to get the printer onto their network.
    requests: |
      got a new router and now it says offline
      How do I make it wireless?
      wifi setup
      my phone cant find the printer
      The blue light keeps blinking and it won't join our network.
      want to print without the cable
      Where do I type in the broadband password?
      it keeps dropping off the wlan
  get_driver:
    description: Find the driver download
    requests: |
      need the software for windows 11
      It came with a CD but my laptop has no drive.
      mac driver
      computer says driver unavailable
      Is there a Linux package for this model?
      where do i download the installer
      I've a new PC and need the program that runs the printer.
      link to latest drivers pls
  order_ink:
    description: Order ink or toner.
    requests: |
      send me [two](quantity=2) [black](colour=black) cartridges
      I've run out of ink and want to buy more.
      toner for a [LaserPro 410](model) pls
      Please ship a [cyan](colour=cyan) to [17 Albion Road](address).
      reorder cartridges
      The [magenta](colour=magenta) is empty on our [OfficeMate 8020](model); can I get one from you?
      i want [3](quantity=3) refills, [XL size](high_yield=yes)
      Can I purchase supplies here?
      need more [yellow](colour=yellow)
      We go through it so fast. Put me down for [six](quantity=6) toners.
      buy ink [Home Studio 5](model)
      low ink warning again, better get some delivered
    slots:
      model:
        ask: Which printer is it for?
        type: text
        answers: |
          [MX-490](model)
          The lid says [Photo Smart Mini](model).
          its an [ecojet 2850](model), i need [black](colour=black)
          We have the [WorkLine C315dn](model).
          just [one](quantity=1) cartridge
      colour:
        ask: Black, cyan, magenta or yellow?
        type: black|cyan|magenta|yellow
        answers: |
          [yellow](colour=yellow)
          The [blue](colour=cyan) one.
          [pinky red](colour=magenta), whatever thats called
          [Black](colour=black), [four](quantity=4) of them.
          its the [cyan](colour=cyan) thats gone
      quantity:
        ask: How many?
        type: number
        answers: |
          [2](quantity=2)
          [One](quantity=1) is plenty.
          make it [five](quantity=5), [standard size](high_yield=no)
          I'll take [ten](quantity=10) for the office.
          they go to [3 Kiln Lane, Otley](address)
      high_yield:
        ask: Would you like the high-yield size?
        type: bool
        answers: |
          [yes the big ones](high_yield=yes)
          [Regular is fine.](high_yield=no)
          [no](high_yield=no), i hardly print
          [Go on then](high_yield=yes).
          [xl please](high_yield=yes)
      address:
        ask: Where should we send it?
        type: text
        answers: |
          [902 Juniper Street, Boise](address)
          To my work, [Suite 5, Corn Exchange](address).
          send to [flat 2, 66 park hill](address)
          I live at [Keizersgracht 210, Amsterdam](address).
          [8 Rectory Gardens](address) thanks
    corrections: |
      no [magenta](colour=magenta)
      Make it [three](quantity=3).
      model is [MX-492](model) not [MX-490](-model)
      [Switch to the high-yield](high_yield=yes).
      It's [71 Albion Road](address), not [17 Albion Road](-address).
      just [1](quantity=1) and [normal size](high_yield=no)
      deliver to [The Old Bank, Thirsk](address) instead
      No, [two](quantity=2) [yellow](colour=yellow) for the [EcoJet 2750](model).
    agreements: |
      order it
      Yes, thank you.
      yep, will it fit through the letterbox
      That's right. Are they the genuine ones?
    refusals: |
      no found a spare
      Not at the moment.
    asides: |
      costs more than champagne this stuff
      Let me go and look at it.
      do they dry out in the box
      What does yield mean?
      it always runs out on a sunday
  which_cartridge:
    description: Tell the user which cartridge fits their printer.
    requests: |
      what number ink does mine take
      Will a 305 fit the EcoJet 2850?
      compatible toner?
      I'm in the shop and don't know which box to pick.
      can i use third party cartridges in it
      Are 63 and 63XL interchangeable?
      part code for the black on a LaserPro
      do the ones from my old printer work in the new model
  book_repair:
    description: Arrange for an engineer to repair the printer.
    requests: |
      its completely dead, send someone
      I'd like an engineer to look at our [WorkLine C315](model) on [Thursday](visit_date).
      repair
      Can a technician come to [40 Dock Street](address)?
      ive tried everything, it needs fixing properly. serial [CN48K2201](serial)
      The scanner lid snapped off my [Home Studio 7](model) and I want it mended.
      service call for [tomorrow](visit_date)
      Who can come out and fix it?
      book a visit for unit [X5TP009812](serial)
      We need on-site help at [Greenfield Primary School](address), ideally [the 9th](visit_date).
      burning smell from the [laserpro 600](model), need a repairman
      please to send mechanic for printer
    slots:
      model:
        ask: What model is it?
        type: text
        answers: |
          a [DeskMate 3700](model)
          [TX-8 Wide](model)
          It's the [Colour Works 55](model), serial [VNB3R11](serial).
          front says [pagepro m28](model)
          Could they come on [Monday](visit_date)?
      serial:
        ask: What is the serial number?
        type: text
        answers: |
          [E78234K1N](serial)
          On the back it has [TH-0912-7745](serial).
          think its [u63885f](serial), tiny print
          S/N [AK39920014](serial)
          Here we are, [QQ71-004](serial).
      address:
        ask: Where is the printer?
        type: text
        answers: |
          at [5 Marine Parade, Hove](address)
          Our office, [2200 Commerce Drive](address).
          [unit 9 beech estate](address), any time [friday](visit_date)
          [Hauptstraße 31, Bonn](address)
          it's a [LabelJet 20](model)
      visit_date:
        ask: When should the engineer come?
        type: text
        answers: |
          [Wednesday morning](visit_date)
          I'm home on [the 23rd](visit_date).
          as soon as [today](visit_date) if you can
          How about [Feb 4](visit_date)?
          [next tuesday after 1](visit_date) works
    corrections: |
      no, [friday](visit_date)
      The serial ends differently: [E78234K1M](serial).
      [42 Dock Street](address) not [40 Dock Street](-address)
      It's a [DeskMate 3750](model).
      cant do [the 23rd](-visit_date), say [the 24th](visit_date)
      Wrong printer, sorry. [LaserPro 410](model), [CN50J1187](serial).
      come to [12 Hill Rise](address) on [saturday](visit_date) instead
      not [u63885f](-serial), [u63886f](serial)
    agreements: |
      yes book it
      All correct. Will they ring first?
      fine thanks
      That suits me.
    refusals: |
      No, I'll just buy a new one.
      no dont
    asides: |
      it weighs a ton, hang on
      Where's the label?
      only had it two years
      Should I unplug it in the meantime?
      i swear it hates me
  register_product:
    description: Register a newly bought printer.
    requests: |
      just bought an [EcoJet 4800](model) and want to register it
      The leaflet says to sign it up for the extra year.
      product registration
      Please add serial [MY21D4410](serial) to my account.
      got it from [Office Barn](retailer) on [saturday](bought_on), how do i activate the guarantee
      I'd like to put my new printer on record with you.
      register [PagePro M30](model), [K8812003](serial)
      We purchased one on [2 January](bought_on) and need to log it in our name.
      how do i tell you im the owner
      New machine from [Best Value Electronics](retailer) to enrol.
      filling in the warranty card online
      link my [Photo Go](model) to my profile
    slots:
      model:
        ask: Which model did you buy?
        type: text
        answers: |
          the [InkTank 720](model)
          [OfficeMate 9015e](model), from [Costless](retailer).
          Box says [All in One 300](model).
          [lp-2040](model)
          I got it [last week](bought_on).
      serial:
        ask: What is its serial number?
        type: text
        answers: |
          It reads [BR7719-02A](serial).
          [99104XK](serial)
          the barcode has [sg4h81100](serial) under it
          [ZD-55-1809](serial), bought [Dec 26](bought_on)
          ok so [W0P 331 872](serial)
      bought_on:
        ask: When did you buy it?
        type: text
        answers: |
          [yesterday](bought_on)
          The receipt is dated [14/11/2026](bought_on).
          on [black friday](bought_on), at [techtown](retailer)
          About [three weeks ago](bought_on).
          it came from [your website](retailer)
      retailer:
        ask: Where did you buy it?
        type: text
        answers: |
          from [Paper Plus](retailer)
          [MediaWorld](retailer)
          A local shop, [Hendry's Computers](retailer).
          online at [shopzone](retailer)
          My son picked it up at [Big Box](retailer) on [Monday](bought_on).
    corrections: |
      its the [InkTank 750](model)
      No, I bought it on [the 3rd](bought_on).
      [Paper Plus](retailer), not [Office Barn](-retailer)
      serial should be [99104KX](serial)
      [sunday](bought_on) not [saturday](-bought_on), and from [techtown](retailer)
      I misread: [BR7719-02B](serial), not [BR7719-02A](-serial).
      shop was [Gadget Hut](retailer)
      No, [LP-2045](model), [ZD-55-1908](serial).
    agreements: |
      Yes, register it.
      correct
      Right. Do I get a confirmation email?
      yes cheers
    refusals: |
      No, I may be returning it.
      skip it
    asides: |
      Where did I put the receipt?
      it was a present actually
      Will you send me adverts?
      still got the tape on it
      just a tick
  warranty_check:
    description: Say whether a printer is still under warranty and what is covered
    requests: |
      am i still covered
      When does my guarantee end?
      warranty status
      Is the print head included in the cover?
      bought it 14 months ago, would a fix be free
      does refilling void the warranty
      How many years' protection does it come with?
      is accidental damage covered
  repair_status:
    description: Find out how a booked repair is going.
    requests: |
      is my printer fixed yet
      The engineer was due at ten. Where is he?
      update on case 55120
      You've had my machine for two weeks now.
      has the part come in for my repair
      When will I get it back from the workshop?
      repair tracking
      any word from the technician
  how_to_scan:
    description: Explain how to scan.
    requests: |
      how do i get a paper into my computer
      I need to email a signed form. How do I make a PDF of it?
      scan help
      can it put several pages in one file
      Which way up does the original go for scanning?
      want to digitise old photos with the glass bit
      Steps for scan to USB, please.
      never used the scanner, show me
  recycle:
    description: This flow lets customers send back empty cartridges or an old printer for recycling.
    requests: |
      what do i do with the empties
      I have a box of used toners for you.
      recycling label
      Will you take my dead printer away?
      dont want to put cartridges in the bin
      Can I have a prepaid envelope for spent ink?
      dispose of old machine
      is there a take-back scheme
unserved: |
  which printer should i buy
  I want to order photo paper.
  how do i send a fax
  Can you print my flyers for me?
  cancel my ink subscription
  My laptop won't start.
  how to print double sided
  I'd like a refund on the printer.
  What is toner made of?
  why do printers always jam when youre in a hurry lol
  Who writes your drivers?
  don't send an engineer, it's working now
  I don't need ink, I've loads.
  The print quality on this thing is superb.
