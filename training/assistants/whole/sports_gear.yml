flows:
  restring:
    description: Restring a racket.
    requests: |
      popped a string mid match
      My racket feels dead and needs new strings.
      restring
      It's been two years and the thing plays like a trampoline. Can your stringer redo it?
      I'd like my [tennis](sport=tennis) racket strung at [54](tension=54) pounds.
      [badminton](sport=badminton) restring by [thursday](needed_by)
      Could you put [natural gut](string) in for me?
      need [Spin Doctor 17](string) at [fifty](tension=50)
      My [squash](sport=squash) racquet has a broken string and I play on [Saturday](needed_by).
      Please change the cords of my racket, [26](tension=26) lbs.
      fresh [poly](string) in my frame pls
      Can you do the strings before [tomorrow night](needed_by)?
    slots:
      sport:
        ask: Tennis, squash or badminton?
        type: tennis|squash|badminton
        answers: |
          It's for [squash](sport=squash).
          [tennis](sport=tennis)
          [badders](sport=badminton), at [24](tension=24)
          I play [lawn tennis](sport=tennis).
          i'd need it for [sunday](needed_by)
      string:
        ask: Which string would you like?
        type: text
        answers: |
          Just a basic [synthetic gut](string).
          [BG65](string)
          my coach says [multifilament](string) at [52](tension=52)
          I had [Soft Touch 16](string) last time and liked it.
          go with [co-poly 1.25](string)
      tension:
        ask: At what tension, in pounds?
        type: number
        answers: |
          [55](tension=55)
          Fairly loose, say [forty-eight](tension=48).
          [28](tension=28) lbs
          Try [57](tension=57), and I'll need it by [the 9th](needed_by).
          use [nylon](string)
      needed_by:
        ask: When do you need it back?
        type: text
        answers: |
          League night is [Wednesday](needed_by).
          [6pm today](needed_by)?
          by [the weekend](needed_by) is fine
          I've a tournament on [20 Feb](needed_by).
          [next monday](needed_by)
    corrections: |
      Drop it to [51](tension=51), my elbow's sore.
      no, [multifilament](string) not [poly](-string)
      It's a [squash](sport=squash) racket.
      need it [wednesday](needed_by) now
      [25](tension=25) instead of [28](-tension), with [BG80](string)
      No, [Friday](needed_by), [Saturday](-needed_by) is too late.
      its [badminton](sport=badminton), so [23](tension=23)
      Let's have the [hybrid](string) after all.
    agreements: |
      Yes, go ahead.
      nice one. can they do the stencil too?
      That's right, thanks.
      yep
    refusals: |
      No, I might just buy a new one.
      nah hold off
    asides: |
      I blame the racket for everything.
      let me read the throat
      Who does your stringing?
      i was winning too
      Is it done on a machine?
  team_kit:
    description: The user wants printed kit for a club or team.
    requests: |
      our under 11s need new strips
      I'd like to order matching shirts with our badge on.
      team kit order
      We've found a sponsor and can finally get the whole squad kitted out.
      [Sixteen](shirts=16) shirts for [Hollow Lane Rovers](team), please.
      need [royal blue](colour) jerseys, [numbered](numbers=yes)
      Can you print tops for [Not Fast Just Furious](team) by [1 March](needed_by)?
      [30](shirts=30) club vests in [orange](colour)
      I coach [Eastside Hawks](team) and we need uniforms.
      We want [12](shirts=12) same shirts for our volleyball group.
      custom kit for [the start of the season](needed_by)
      Our netball side would like a set in [black and gold](colour).
    slots:
      team:
        ask: What's the team called?
        type: text
        answers: |
          We're [Barton Ladies FC](team).
          [the late starters](team)
          It's [Real Ale Madrid](team), and there are [nine](shirts=9) of us.
          print [Kestrels U14](team)
          we play in [green](colour)
      colour:
        ask: What colour?
        type: text
        answers: |
          [Claret and blue](colour), always.
          [yellow](colour)
          we voted for [teal](colour)
          [All white](colour), [no numbers](numbers=no).
          they'd be for [april 10](needed_by)
      shirts:
        ask: How many shirts?
        type: number
        answers: |
          [Fourteen](shirts=14), including subs.
          [22](shirts=22)
          just [five](shirts=5), it's five-a-side
          Better say [20](shirts=20), in [red](colour).
          about [forty](shirts=40)
      numbers:
        ask: Numbers on the back?
        type: bool
        answers: |
          [Yes](numbers=yes), the league insists.
          [leave them plain](numbers=no)
          [no need](numbers=no)
          [yeah](numbers=yes), on all [18](shirts=18)
          [Of course](numbers=yes).
      needed_by:
        ask: When do you need them?
        type: text
        answers: |
          First match is [September 4th](needed_by).
          [three weeks' time](needed_by)
          before we go on tour on [the 26th](needed_by)
          By [half term](needed_by), ideally.
          team name's [Dockers RFC](team) btw
    corrections: |
      Two more have joined, so [eighteen](shirts=18).
      no, [navy](colour), [royal blue](-colour) clashes with the other lot
      It's [Hollow Lane Rangers](team).
      [no numbers](numbers=no) after all
      We need them by [20 February](needed_by), not [1 March](-needed_by).
      [25](shirts=25) not [22](-shirts), and [do number them](numbers=yes)
      No, we're [Kestrels U15](team) this year, in [purple](colour).
      by [august](needed_by) pls
    agreements: |
      Yes, put the order in.
      class. do we see a mock-up first?
      All correct. The kids will be thrilled, thanks.
      confirm
    refusals: |
      No, the treasurer has said no.
      dont order yet
    asides: |
      We're bottom of the league, but we'll look good.
      asking the whatsapp group
      Does the print crack in the wash?
      getting money out of parents is a nightmare
      One second, I'm on the touchline.
  rent_equipment:
    description: Rent skis, boards or camping gear
    requests: |
      I only go once a year so I'd rather hire than buy
      Can I borrow some gear for a trip?
      rental
      We want to try it before spending hundreds on our own equipment.
      I'd like to hire [skis and boots](gear) from [Feb 13](from_date) to [Feb 20](to_date).
      rent a [paddleboard](gear) [saturday](from_date)
      Could I take out a [four-man tent](gear) until [the 8th](to_date)?
      [2](sets=2) [snowboards](gear) for hire pls
      We need [three](sets=3) pairs of [snowshoes](gear) on loan.
      I like to rent [climbing harness](gear) from [tomorrow](from_date).
      book me a rental [wetsuit](gear)
      Hire for [12 July](from_date) through [19 July](to_date), please.
    slots:
      gear:
        ask: What would you like to rent?
        type: text
        answers: |
          A [sit-on-top kayak](gear).
          [crampons](gear), [4](sets=4) pairs
          some [cross-country skis](gear)
          We're after a [bouldering mat](gear).
          from [friday](from_date)
      sets:
        ask: For how many people?
        type: number
        answers: |
          [only me](sets=1)
          There are [five](sets=5) of us.
          [2](sets=2)
          [Six](sets=6), returning on [Monday](to_date).
          [both of us](sets=2)
      from_date:
        ask: When will you pick it up?
        type: text
        answers: |
          The evening before we go, [March 5](from_date).
          [thurs](from_date)
          on [the 1st](from_date), back [the 4th](to_date)
          I'll be in on [Good Friday](from_date).
          it'll come back [sunday](to_date)
      to_date:
        ask: And when will you bring it back?
        type: text
        answers: |
          We're home on [the 15th](to_date).
          [the following tuesday](to_date)
          by [aug 2](to_date)
          [10/01](to_date), all being well.
          keep it till [end of the month](to_date)
    corrections: |
      Back on [Feb 21](to_date), not [Feb 20](-to_date).
      no, a [snowboard](gear)
      It's [four](sets=4) of us now.
      collect [friday](from_date) instead of [saturday](-from_date)
      From [the 2nd](from_date) to [the 6th](to_date), sorry.
      [3](sets=3) not [5](-sets), and make it [touring skis](gear)
      No, the [two-man tent](gear).
      can i get it a day early, [march 4](from_date)
    agreements: |
      Yes, reserve it.
      sweet. do i have to dry it before i return it?
      Correct, many thanks.
      ok
    refusals: |
      No, the forecast's awful.
      no scrap it
    asides: |
      Never done it before, should be interesting.
      checking flights, sec
      Is the stuff quite new?
      my knees are not going to thank me
      It was my wife's idea.
  gait_analysis:
    description: Book a treadmill session to be fitted for running shoes.
    requests: |
      can someone watch me run and tell me what trainers i need
      I'd like to book a gait analysis.
      treadmill fitting
      I think I overpronate and want it checked in store.
      book me the video running test
      I've entered a marathon and want to be properly fitted for shoes.
      slot for a foot scan and run
      Could I come in to have my stride assessed?
  ski_service:
    description: Wax, edge and repair the user's own skis or board.
    requests: |
      my skis need a wax
      I hit a rock and there's a gouge in my snowboard's base.
      edge sharpen
      They've been in the garage since last March and we fly next week. Can you tune them?
      full service on two pairs
      Please have my bindings checked and set.
      edges are rusty, can the workshop sort it
      I'd like a base grind on my own board.
  size_advice:
    description: What size to buy.
    requests: |
      what size cricket bat for a 10 year old
      I'm 178cm. How long should my skis be?
      grip size chart
      Do these football boots come up narrow?
      how do i measure for a helmet
      Which ball size do under-nines use?
      12oz or 16oz gloves for my weight
      How tight is a wetsuit meant to be?
  availability:
    description: Is it in stock?
    requests: |
      got any shin pads in
      Do you have the trail shoes in a 10?
      stock check dumbbells
      Are left-handed golf sets available at the retail park?
      do u sell padel bats
      When will you have more yoga mats?
      any goalie gloves left
      I need a gum shield today. Does the shop have one?
  track_purchase:
    description: Track an online order.
    requests: |
      where are my boots
      The weights bench I ordered hasn't come.
      order status
      Has my parcel been shipped? The race is on Sunday.
      whens the treadmill arriving
      I've had no dispatch email yet.
      tracking for my goggles pls
      Could you tell me when to expect my delivery?
  send_back:
    description: Return goods for a refund.
    requests: |
      these trainers rub, i want to return them
      I'd like my money back on a rowing machine.
      refund pls
      The sole split after three matches, so I'm bringing them back.
      he quit karate before opening the suit, can we return it
      Please send me a returns label.
      jacket leaks, dont want it
      I bought the wrong club and would like to be reimbursed.
  club_discount:
    description: This flow explains discounts for clubs, schools and coaches.
    requests: |
      do running club members get money off
      Is there a rate for PE departments?
      coach discount?
      What do I show to get the affiliated club price?
      any deal for personal trainers
      How much do schools save with you?
      does my parkrun barcode get me 10%
      Which clubs qualify for the reduction?
  gear_care:
    description: Cleaning and maintaining kit at home.
    requests: |
      how do i get the stink out of boxing gloves
      Can running shoes go in the washing machine?
      reproofing a jacket
      How do I knock in a new cricket bat?
      best way to store a wetsuit
      What should I put on leather walking boots?
      how to wash a down sleeping bag
      My tent's gone mouldy. How do I clean it?
  trade_in_kit:
    description: Hand in outgrown or used gear for store credit.
    requests: |
      will you take my old golf clubs against new ones
      My son's outgrown his skates. Can we get credit for them?
      part exchange
      I'd like to trade in last season's skis.
      what would you give me for a used racket
      I have a barely used exercise bike to put through your buy-back.
      swap old boots for a voucher
      Can I sell you back the junior set we bought two years ago?
unserved: |
  would you sponsor our team
  I'd like to book a tennis lesson.
  can you engrave our trophies
  Someone to assemble my treadmill, please.
  keep the rental skis two more days
  I want tickets for Saturday's match.
  write me a 10k training plan
  Cancel our team's kit order.
  Is natural gut really made from gut?
  why do goalkeepers wear a different colour
  How many pairs of skis do you wax a winter?
  The strings are fine, leave them.
  im not sending them back, they just needed wearing in
  We loved the rental tent.
