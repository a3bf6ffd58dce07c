flows:
  search_watches:
    description: Search the watches for sale.
    requests: |
      I'm looking for a [dress](style) watch made by [Aubert](maker).
      what watches has [lena voigt](designer) designed
      I'm retiring and would like something nice for my wrist. What is there?
      Show me a [Marc Tissier](designer) designed [diving](style) watch from the maker [Nordhavn](maker).
      anything [sporty](style) please, [nothing fancy](price_band=entry)
      Will be great a [vintage](style) watch [with original box](has_box=yes), [top of the range](price_band=luxury)
      watches
      [Calder & Finch](maker) is my favourite brand. What's their latest?
      I found Dad's empty watch box and now I want to look at [military](style) ones.
      Could I browse your timepieces?
      [mid-priced](price_band=mid) watches, [unboxed is fine](has_box=no)
      i have no watch at all, give me ideas
      I'm really into [skeleton](style) stuff. Any in stock?
      List the pieces from the [Orlo](maker) collection.
    slots:
      style:
        ask: What style of watch?
        type: text
        answers: |
          Something [slim](style).
          the [pilot](style) type
          [Classic](style) ones made by [Brandt](maker).
          [Chunky](style). [The cheapest you have](price_band=entry).
          [minimal](style) ones designed by [yuki sano](designer)
          A [Kessel](maker) made [pocket](style) watch, [boxed](has_box=yes).
      maker:
        ask: Which maker?
        type: text
        answers: |
          My father wore a [Lindqvist](maker).
          [tempo 9](maker)
          Made by [Paul Roche](maker), designed by [Ida Marr](designer).
          [Hour & Hand](maker), the [field](style) ones.
          [verano](maker), [high end](price_band=luxury)
          An [Eli Stern](designer) design built by [Meridia](maker), [mid](price_band=mid) range.
      designer:
        ask: Any particular designer?
        type: text
        answers: |
          I admire [Sofia Renn](designer).
          [g. amato](designer)
          Designed by [Tom Aker](designer) for [Halcyon](maker).
          [Noor Haas](designer)'s [square](style) ones.
          [luc perrin](designer), [box doesnt matter](has_box=no)
          The brand is [Anna Kroll](maker), the designer [Ben Oda](designer), something [bold](style).
      price_band:
        ask: Entry, mid or luxury?
        type: entry|mid|luxury
        answers: |
          [The very finest](price_band=luxury).
          [mid](price_band=mid)
          [Bottom of the range](price_band=entry), and [digital](style).
          [Luxury](price_band=luxury). It [must have its box](has_box=yes).
          [neither cheap nor dear](price_band=mid), made by [arden](maker)
          [Entry](price_band=entry), a [casual](style) one that [Kit Lowe](designer) designed.
      has_box:
        ask: Does it need its original box?
        type: bool
        answers: |
          [The watch alone is fine](has_box=no).
          [im a collector so that matters](has_box=yes)
          [I can do without](has_box=no), if it's [inexpensive](price_band=entry).
          [I want the full set](has_box=yes), for a [racing](style) watch.
          [no](has_box=no), only the maker matters, [solberg](maker)
          [Yes](has_box=yes), a [luxury](price_band=luxury) one designed by [Ava Dunn](designer).
    corrections: |
      No, I'd rather have [rugged](style) ones.
      The maker is [Castellan](maker) and the designer is [Raf Moss](designer).
      actually [i dont need the box](has_box=no)
      That's beyond me, [the lowest priced](price_band=entry).
      Change the price band to [mid](price_band=mid) and the style to [retro](style).
      not [dress](-style), [everyday](style)
      I changed my mind, designed by [Una Frey](designer).
      Maker should be [Dial 12](maker).
      nope a [tern](maker) made [nautical](style) one, [with the box](has_box=yes)
      Sorry I like [the most expensive](price_band=luxury) and [jewelled](style) ones
      The designer is [Cy Bell](designer).
      It's a gift, so [it should come boxed](has_box=yes).
      no [joe lund](maker) makes them, [may ito](designer) designs them
      Style [plain](style), [no box](has_box=no).
    agreements: |
      Yes, show me.
      thats right
      Fine. Who is the maker of the gold one?
      yes do the boxes have papers too
      Correct what do they cost and are they genuine?
      Good, can I try them on?
    refusals: |
      No, that's not right.
      no not those
    asides: |
      Who won the 1989 Monaco Grand Prix?
      find me a roofer in Truro
      What's the time in Jakarta?
      I have to watch the kids in a minute.
      no i never wear jewellery
      My wrists are quite thin.
    hedges: |
      ok are they second hand
      Sure, once my bonus lands.
      Yeah, I think I'll keep the old one.
      yes though my phone tells the time
    cancels: |
      Stop the watch search.
      wind it up, im done
      ah leave it
  buy_watch:
    description: Buy a watch by its model name.
    requests: |
      I'd like to buy [The Night Ferry](model).
      order [time & tide](model) on a [leather](strap=leather) strap
      Please get me [Deep 300](model), with [three](warranty_years=3) years of warranty, in [6](instalments=6) payments.
      I've chosen my watch and want to pay.
      I like to purchase [Never Early](model), [the metal band](strap=steel), [with engraving](is_engraved=yes)
      buy watch
      It's engraved in my memory, so I must have [Noon in Geneva](model). Order it.
      ill take it over [twelve](instalments=12) instalments, [no inscription](is_engraved=no)
      Can you ring up that timepiece?
      My wife wants [Day by Day](model). Buy it.
      [Just a Second](model), [rubber](strap=rubber)
      ready to check out with the chronograph
      Order the watch with a [5](warranty_years=5) year warranty.
      No more looking, I want [The Small Hours](model).
    slots:
      model:
        ask: Which model?
        type: text
        answers: |
          It's called [The Navigator's Friend](model).
          [about time](model)
          [Half Past](model), on [steel](strap=steel).
          I want [Mark 7](model). I'll pay in [four](instalments=4) parts.
          [sun & moon](model), [engraved](is_engraved=yes)
          [Home by Midnight](model), [2](warranty_years=2) years' cover, [one](instalments=1) payment.
      strap:
        ask: Leather, steel or rubber strap?
        type: leather|steel|rubber
        answers: |
          [The silicone sort for swimming](strap=rubber).
          [leather](strap=leather)
          [The metal bracelet](strap=steel), with [3](warranty_years=3) years of warranty.
          [Rubber](strap=rubber). [Leave the back blank](is_engraved=no).
          [the calfskin one](strap=leather) on [late shift](model)
          [Steel](strap=steel), [10](instalments=10) instalments, [with an inscription](is_engraved=yes).
      warranty_years:
        ask: How many years of warranty?
        type: number
        answers: |
          [Two](warranty_years=2) will do.
          [10](warranty_years=10)
          [Five](warranty_years=5), and [3](instalments=3) payments.
          [1](warranty_years=1) year. I'd like the [leather](strap=leather).
          [four](warranty_years=4) for [the long run](model)
          In [8](instalments=8) instalments, [three](warranty_years=3) years, [not engraved](is_engraved=no).
      instalments:
        ask: In how many instalments?
        type: number
        answers: |
          [All at once](instalments=1).
          [24](instalments=24)
          [Six](instalments=6), with a [2](warranty_years=2) year warranty.
          [9](instalments=9). The model is [First Light](model).
          [two](instalments=2), and [a metal strap](strap=steel)
          With [7](warranty_years=7) years' cover, [18](instalments=18) payments, on [rubber](strap=rubber).
      is_engraved:
        ask: Would you like it engraved?
        type: bool
        answers: |
          [Plain is fine](is_engraved=no).
          [his initials would be a nice touch](is_engraved=yes)
          [I may resell it, so better not](is_engraved=no). Use the [steel](strap=steel) strap.
          [Put a message on the back](is_engraved=yes). I'll pay in [5](instalments=5).
          [i can do without](is_engraved=no), just [any minute](model)
          [Yes](is_engraved=yes), on [leather](strap=leather), [four](warranty_years=4) years of warranty.
    corrections: |
      No, I want [The Eleventh Hour](model).
      Money is tight, so spread it over [12](instalments=12).
      change the strap to [rubber](strap=rubber) and [add engraving](is_engraved=yes)
      Actually [skip the inscription](is_engraved=no).
      The model is [Rise & Set](model) and the warranty is [five](warranty_years=5) years.
      id rather have [the hide one](strap=leather)
      I changed my mind, [Zone 24](model) on [the metal links](strap=steel).
      Warranty should be [2](warranty_years=2), not [3](-warranty_years).
      nope [3](instalments=3) payments, [1](warranty_years=1) year, [unengraved](is_engraved=no)
      Sorry is [Take Your Time](model)
      Instalments [four](instalments=4), please.
      I [do want it inscribed](is_engraved=yes), and on [steel](strap=steel).
      no [made in york](model), [6](instalments=6) payments
      Strap should be [leather](strap=leather).
    agreements: |
      Yes, buy it.
      excellent
      Correct. How long does engraving take?
      yes what does the warranty cover
      That's right is there interest on the instalments?
      Good, can the strap be shortened?
    refusals: |
      No, don't buy it.
      no thats wrong
    asides: |
      Who built Big Ben in 1859?
      text Cormac I'm 5 minutes late
      How heavy is a blue whale?
      My bag strap just snapped.
      hang on the bank is texting
      No one knows I'm doing this.
    hedges: |
      Yes, if it has been authenticated.
      ok whats each payment
      Sure, once my wife agrees.
      yeah i'll stick with grandads watch
    cancels: |
      Scrap the order.
      annul the purchase
      I've decided to stop here.
  find_repairer:
    description: Find a watch repairer.
    requests: |
      I need someone who repairs [mechanical](watch_kind) watches in [Chester](town).
      who fixes [aubert](maker) watches
      My watch has stopped. Who could look at it?
      Show me repairers for a [Nordhavn](maker) [automatic](watch_kind), rated [4](min_rating=4) or more.
      Will be great a watchmaker near [Dayton](town) with [five](min_rating=5) stars
      watch repairers
      anyone good with [antique](watch_kind) ones
      I have no idea who services watches around [Ely](town).
      Could you list some watchmakers?
      [quartz](watch_kind) repairs, [Tulsa](town)
      id like to compare repair shops
      It's a [Bern & Sons](maker) and I live in [Lincoln](town). Who can mend it?
      who is out there for a cracked crystal
      Find horologists scoring [4.5](min_rating=4.5) or better.
    slots:
      town:
        ask: Which town?
        type: text
        answers: |
          I'm in [Coventry](town).
          [waltham](town)
          [Elgin](town), for a [Preston Bell](maker).
          Near [Salem](town). It's a [solar](watch_kind) one.
          [hove](town), [4](min_rating=4) stars up
          A [Lorne](maker) [wind-up](watch_kind) watch, in [Perth](town).
      maker:
        ask: Who made the watch?
        type: text
        answers: |
          The dial says [J. Harmon](maker).
          [ostra](maker)
          [Kent & Rye](maker), and I'm in [Deal](town).
          It's a [Valois](maker) [fob](watch_kind) watch.
          [zeller](maker), so [5](min_rating=5) stars only
          In [Boise](town), someone who knows [Tick 21](maker), rated [three](min_rating=3).
      watch_kind:
        ask: What kind of watch is it?
        type: text
        answers: |
          The [self-winding](watch_kind) type.
          an [old](watch_kind) one
          A [diving](watch_kind) watch made by [Fathom](maker).
          [Digital](watch_kind). Look in [Luton](town).
          [railway](watch_kind) watch, minimum [4](min_rating=4) stars
          A [Merle](maker) [cocktail](watch_kind) watch, near [Bath](town).
      min_rating:
        ask: What minimum rating?
        type: number
        answers: |
          At least [four](min_rating=4).
          [3.5](min_rating=3.5)
          [5](min_rating=5), as it's a [rare](watch_kind) one.
          [3](min_rating=3). They should be in [Reno](town).
          [4.8](min_rating=4.8) for my [duval](maker)
          In [Cork](town), [two](min_rating=2) stars will do for a [cheap](watch_kind) watch.
    corrections: |
      No, in [Wrexham](town).
      The maker is [Aldous](maker) and the town is [Erie](town).
      its a [kinetic](watch_kind) one actually
      The rating should be [5](min_rating=5).
      Not [quartz](-watch_kind), [manual](watch_kind), and in [York](town).
      i looked again, it says [sorel](maker)
      Nope, [3](min_rating=3) stars, near [Macon](town).
      Watch type is [sports](watch_kind).
      I changed my mind, [four](min_rating=4) stars is enough.
      no a [brig](maker) [marine](watch_kind) watch
      Sorry I work in [Leeds](town) so there
      Make the rating [4.2](min_rating=4.2) and the maker [Ives](maker).
      town is [derry](town) not [derby](-town)
      It's a [Hale](maker) [nurse's](watch_kind) watch, in [Ayr](town).
    agreements: |
      Yes, find them.
      correct
      Right. Are they approved by the maker?
      yes who has the best rating
      That's it do they give free quotes?
      Good, which is nearest the town centre?
    refusals: |
      No, that's off.
      nope
    asides: |
      What's the smallest country?
      find me a glazier in Stoke
      Who won the 2001 Open?
      It went through the wash.
      no, shaking it didnt help
      It belonged to my uncle.
    hedges: |
      ok do they use original parts
      Sure, after I try a new battery.
      Yeah, I'll probably just replace it.
      yes but it may not be worth fixing
    cancels: |
      Forget the repairers.
      halt
      never mind, i'll ask the jeweller
  book_service:
    description: Book a watch service at a named workshop.
    requests: |
      Please book [Right on Time](workshop) to service my watch on [Monday](drop_date).
      book [spring & wheel](workshop) for [two](watches=2) watches
      I'd drop it at [The Watch Bench](workshop) on [May 3](drop_date) and collect on [May 17](collect_date).
      I've picked a repairer and want to book it in.
      I like to reserve [Bench 60](workshop), ready by [the 20th](collect_date)
      book a service
      My friend used [Hands of Harrow](workshop). Book them.
      can i bring [3](watches=3) in for overhaul [tomorrow](drop_date)
      Please schedule my watch's repair.
      I need it back by [Friday](collect_date). Book [Mended by Mo](workshop).
      [Still Ticking](workshop), [1](watches=1) watch
      want to fix a day to hand it in
      Arrange servicing for [four](watches=4) watches.
      No need to compare, go with [Good as Gold](workshop).
    slots:
      workshop:
        ask: Which workshop?
        type: text
        answers: |
          They're called [The Balance Wheel](workshop).
          [no time lost](workshop)
          [Case & Crown](workshop), dropping off [Tuesday](drop_date).
          [17 Jewels](workshop). I have [2](watches=2) watches.
          [second hand](workshop), ready by [june 9](collect_date)
          In on [the 2nd](drop_date), out on [the 16th](collect_date), at [Time at the Arcade](workshop).
      watches:
        ask: How many watches?
        type: number
        answers: |
          [Just mine](watches=1).
          [5](watches=5)
          [Two](watches=2), coming in [Saturday](drop_date).
          [3](watches=3). I need them by [Easter](collect_date).
          [four](watches=4) for [keep going](workshop)
          At [The Loupe](workshop), [six](watches=6), from [today](drop_date).
      drop_date:
        ask: When will you drop it off?
        type: text
        answers: |
          I can come on [the 11th](drop_date).
          [next thursday](drop_date)
          [April 4](drop_date), collecting [April 25](collect_date).
          [Wednesday](drop_date). There are [two](watches=2).
          [friday](drop_date) at [fine tuning](workshop)
          Back [the 30th](collect_date), in [the 9th](drop_date), [one](watches=1) watch.
      collect_date:
        ask: When do you want to collect?
        type: text
        answers: |
          Before my trip on [July 8](collect_date).
          [next monday](collect_date)
          [The 27th](collect_date), if I leave it [the 13th](drop_date).
          [Saturday](collect_date), all [three](watches=3).
          [dec 18](collect_date) from [small parts](workshop)
          [Hour by Hour](workshop), in [tomorrow](drop_date), out [Sunday](collect_date).
    corrections: |
      No, I'd rather use [All in Good Time](workshop).
      My wife's stopped too, so [2](watches=2).
      drop off [the 6th](drop_date), collect [the 21st](collect_date)
      I can't get there until [Thursday](drop_date) to hand it in.
      The workshop is [Cog & Coil](workshop) and there are [three](watches=3) watches.
      not back [friday](-collect_date), back [tuesday](collect_date)
      I changed my mind, [Unit 4 Horology](workshop), ready by [March 5](collect_date).
      Number of watches is [1](watches=1).
      no [4](watches=4) of them, brought in [today](drop_date)
      Sorry I would fetch it on [Wednesday](collect_date)
      Change the drop-off to [August 1](drop_date).
      Make it [five](watches=5) at [The Repair Room](workshop).
      its [watches of wells](workshop), going in [oct 2](drop_date)
      Collection date should be [November 14](collect_date).
    agreements: |
      Yes, book it.
      fine thanks
      That is correct what is the cost per watch?
      Good. Where is the workshop?
      yes can someone else collect
      Right, is the work guaranteed?
    refusals: |
      No, don't book that.
      no its mixed up
    asides: |
      How far is Cairo from Luxor?
      ring Philippa at 2
      Who won the 1974 World Cup?
      The bus service there is terrible.
      hold on looking in the drawer
      No idea when it was last opened.
    hedges: |
      Yes, if they quote first.
      ok how long will it take
      Sure, once I find the papers.
      yeah i'll keep the slot i had
    cancels: |
      Call off the service.
      revoke that
      oh leave it, it still runs
unserved: |
  Would you buy my grandfather's watch?
  can you tell me if this one is fake
  What does a service usually cost?
  what are the rules on returning a watch
  I already bought the diver.
  my son booked the repair
  Don't order any watch.
  i dont need a repairer
