flows:
  search_runs:
    description: Search for charity runs.
    requests: |
      I'm looking for a [muddy](run_kind) charity run near [Leeds](town).
      any runs in aid of [paws first](charity)
      I want to get fit and do some good. What races are there?
      Show me runs organised by [Stride Events](organiser) raising money for [Clean Rivers](charity).
      Will be great a [flat](run_kind) run in [Cambridge](town), maximum [10](max_km=10) km
      charity runs
      anything [festive](run_kind) to run in please
      [Hope House](charity) is my favourite cause. Which runs support them?
      I have no race lined up. Could you list some?
      runs under [five](max_km=5) km
      Is there a [Fleet Feet Club](organiser) organised [trail](run_kind) race?
      id like to see what fundraising races are coming
      Find fun runs in [Tucson](town) benefiting [Books for All](charity).
      whats [run north](organiser) putting on next
    slots:
      town:
        ask: Near which town?
        type: text
        answers: |
          I live in [Stafford](town).
          [fort collins](town)
          [Bristol](town), for [Bath Cats Home](charity).
          Around [Perth](town). Something [hilly](run_kind).
          [ely](town), [8](max_km=8) km at most
          A [night](run_kind) run in [Denver](town) put on by [Peak Races](organiser).
      run_kind:
        ask: What kind of run?
        type: text
        answers: |
          The [costume](run_kind) type.
          something [scenic](run_kind)
          An [obstacle](run_kind) race near [Derby](town).
          [Beach](run_kind) ones. No more than [6](max_km=6) km.
          [colour](run_kind) runs supporting [warm homes](charity)
          A [Go Miles](organiser) organised [family](run_kind) run in [Cork](town).
      charity:
        ask: For which charity?
        type: text
        answers: |
          I'd like to help [The Lantern Trust](charity).
          [sight & sound](charity)
          In aid of [Mary Lowe Fund](charity), organised by [Tom Dale Racing](organiser).
          [Second Chance](charity), somewhere near [Hull](town).
          [trees 4 all](charity), a [forest](run_kind) run
          [Pace Co](organiser) hosts it and the money goes to [Safe Harbour](charity), up to [12](max_km=12) km.
      organiser:
        ask: Any particular organiser?
        type: text
        answers: |
          [Good Going](organiser) always run them well.
          [city harriers](organiser)
          Staged by [Mile Makers](organiser) for [Little Hearts](charity).
          [Run 26](organiser), in [Boston](town).
          [dash & co](organiser)'s [road](run_kind) races
          For [Food First](charity), hosted by [The Joggers](organiser), under [15](max_km=15) km.
      max_km:
        ask: How many kilometres at most?
        type: number
        answers: |
          [Three](max_km=3) is my limit.
          [21](max_km=21)
          [10](max_km=10), and [gentle](run_kind).
          Up to [42](max_km=42). I can get to [York](town).
          [7](max_km=7), raising for [open doors](charity)
          For a [park](run_kind) run in [Luton](town), [5](max_km=5).
    corrections: |
      No, near [Wakefield](town).
      The charity is [Bright Start](charity) and the organiser is [Trail Tribe](organiser).
      id rather do a [coastal](run_kind) one
      I'm not that fit, [4](max_km=4).
      Change the distance to [16](max_km=16) and the town to [Salem](town).
      not [muddy](-run_kind), [dry](run_kind)
      I changed my mind, I want to raise for [Shelter Me](charity).
      Organiser should be [Fast Lane](organiser).
      nope a [hare & tortoise](organiser) organised [relay](run_kind) in [ayr](town)
      Sorry I like [urban](run_kind) ones, [nine](max_km=9) km
      The town is [Macon](town).
      You swapped them. [Blue Sky](charity) gets the money, [Green Mile](organiser) runs it.
      charity [water now](charity) please
      Make it for [Old Friends](charity), under [20](max_km=20) km.
    agreements: |
      Yes, search.
      thats it
      Correct. How much goes to the charity?
      yes does the organiser give medals
      That's right can I walk the distance?
      Good, when is the next one?
    refusals: |
      No, that's wrong.
      no not that
    asides: |
      Who won the 1984 Olympic marathon?
      find me a fencing contractor
      What's 26 miles in kilometres?
      I've got to run to the shop soon.
      no trainers yet either
      I haven't jogged since school.
    hedges: |
      ok do they all need sponsorship
      Sure, once my cold clears.
      Yeah, I think I'll just donate.
      yes but im doubtful about my knees
    cancels: |
      Stop the run search.
      pull up, forget it
      I wish to discontinue.
  enter_run:
    description: Enter a charity run by name.
    requests: |
      Please enter me in [Run for Your Lunch](run_name).
      sign [two](runners=2) of us up for [mud & miles](run_name)
      I want [4](runners=4) places in [The Big 10](run_name), [in the fastest wave](wave=fast), and we'll raise [500](pledge=500).
      I've picked my race and want to register.
      I like to join [Dash by the Docks](run_name), [with the T-shirt](wants_shirt=yes), pledge [100](pledge=100)
      enter a run
      I'd bet my shirt I can finish [One More Hill](run_name). Register me.
      put [three](runners=3) of us in the [slow](wave=slow) wave, [no shirts](wants_shirt=no)
      Can I get a race number?
      My sister is doing [Santas of Swindon](run_name), so add me.
      [Not a Race](run_name), [1](runners=1) runner
      id like to pay my entry fee
      Register me and put me down to raise [250](pledge=250).
      No excuses this year. Enter me for [Keep Going](run_name).
    slots:
      run_name:
        ask: Which run?
        type: text
        answers: |
          It's called [The Last Mile](run_name).
          [catch me later](run_name)
          [Up & Running](run_name), for [5](runners=5) of us.
          [Bridges 5K](run_name). I'll aim to raise [150](pledge=150).
          [sunrise at the lido](run_name), [at the back](wave=slow)
          [Two](runners=2) for [Step by Step](run_name), [shirts included](wants_shirt=yes).
      runners:
        ask: How many runners?
        type: number
        answers: |
          [Just me](runners=1).
          [6](runners=6)
          [Three](runners=3), pledging [300](pledge=300).
          [4](runners=4). We're [middle of the pack](wave=steady).
          [ten](runners=10) for [all together](run_name)
          Raising [800](pledge=800), [eight](runners=8) of us, [without shirts](wants_shirt=no).
      pledge:
        ask: How much do you pledge to raise?
        type: number
        answers: |
          I think I can get [two hundred](pledge=200).
          [75](pledge=75)
          [1000](pledge=1000), between [5](runners=5) runners.
          [120](pledge=120). Put me in the [fast](wave=fast) wave.
          [50](pledge=50) for [round the pond](run_name)
          [Two](runners=2) runners, [400](pledge=400), and [we want the tops](wants_shirt=yes).
      wave:
        ask: Slow, steady or fast wave?
        type: slow|steady|fast
        answers: |
          [With the walkers](wave=slow).
          [steady](wave=steady)
          [Right at the front](wave=fast), [both](runners=2) of us.
          [Slow](wave=slow). I [don't need a shirt](wants_shirt=no).
          [an average jog](wave=steady) in [home straight](run_name)
          [Fast](wave=fast), [3](runners=3) runners, raising [600](pledge=600).
      wants_shirt:
        ask: Would you like the T-shirt?
        type: bool
        answers: |
          [My own top is fine](wants_shirt=no).
          [id love the souvenir](wants_shirt=yes)
          [I have a drawer full](wants_shirt=no). My pledge is [90](pledge=90).
          [Leave it on the order](wants_shirt=yes), for all [four](runners=4).
          [i can do without](wants_shirt=no), and im in the [slowest group](wave=slow)
          [Yes](wants_shirt=yes), [one](runners=1) runner in [Race the Tide](run_name).
    corrections: |
      Nope. My sister can't come, so only [2](runners=2).
      No, I'd rather do [Over the Top](run_name).
      change the pledge to [350](pledge=350) and the wave to [steady](wave=steady)
      Actually [skip the shirt](wants_shirt=no).
      The run is [Hope & Hills](run_name) and we are [five](runners=5).
      im not that quick, [the easy group](wave=slow)
      I changed my mind, [Midnight 13](run_name), [with a T-shirt](wants_shirt=yes).
      Pledge should be [150](pledge=150), not [500](-pledge).
      no [3](runners=3) runners, [450](pledge=450), [the quick lot](wave=fast)
      Sorry my work will match so [700](pledge=700)
      Number of runners is [7](runners=7).
      I [do want the top](wants_shirt=yes), and the [slow](wave=slow) wave.
      its [lap of lincoln](run_name), raising [80](pledge=80)
      Wave [fast](wave=fast), please.
    agreements: |
      Yes, enter me.
      lets go
      That is correct what colour is the shirt?
      Good. What if I miss my pledge?
      yes when does my wave start
      Right, which charity is it for?
    refusals: |
      No, don't enter me.
      no thats not right
    asides: |
      What's the fastest land animal?
      text Anya I did 3 laps
      Who was chancellor in 2005?
      There's a heat wave coming apparently.
      wait i spilled tea on my shirt
      No one thinks I'll finish.
    hedges: |
      Yes, if I can defer when injured.
      ok whats the entry fee
      Sure, once my friend signs up.
      yeah i'll stick with the one i entered
    cancels: |
      Withdraw my entry.
      scratch me
      oh forget it, i'll cheer instead
  search_fundraisers:
    description: Search runners' fundraising pages.
    requests: |
      I'm trying to find the page of [Jo Hartley](runner), who is running in memory of [Alan Hartley](honouree).
      show fundraising pages from [wigan](town)
      A colleague is running but I lost the link. Can you look?
      Find [animal](cause) fundraisers set up by [Priya Shah](runner).
      anything [environmental](cause) that i could sponsor
      I like to see pages in honour of [Grandma Rose](honouree), from [Dayton](town)
      fundraising pages
      What is [Ken Obi](runner)'s latest appeal?
      I have no one in mind. Show me runners who need sponsors.
      pages dedicated to [coach miller](honouree)
      Could I browse people's appeals?
      [medical](cause) appeals, [Cardiff](town)
      id like to see who is raising money
      Look for a tribute to [Lil Evans](honouree) run by [Dai Evans](runner).
    slots:
      runner:
        ask: Who is running?
        type: text
        answers: |
          My neighbour, [Sara Nwosu](runner).
          [mike t](runner)
          [Ben Cole](runner) is running for his late aunt [Ida Cole](honouree).
          [Lucy Tan](runner). She lives in [Epsom](town).
          [omar f](runner), its a [hospice](cause) appeal
          In memory of [Ray Dunn](honouree), the runner is [Kay Dunn](runner), from [Ayr](town).
      honouree:
        ask: In whose honour is it?
        type: text
        answers: |
          It's dedicated to [Peggy Marsh](honouree).
          [baby noah](honouree)
          For [Tom Reilly](honouree), and [Ann Reilly](runner) does the running.
          [Mrs Adams](honouree), a teacher from [Selby](town).
          [uncle vik](honouree), a [heart](cause) cause
          [Eli Roth](runner) runs it to remember [Sol Roth](honouree), in [Queens](town).
      cause:
        ask: What kind of cause?
        type: text
        answers: |
          The [children's](cause) kind.
          something [local](cause)
          [Wildlife](cause) ones in [Oban](town).
          A [rescue](cause) appeal. The runner is [Gus Lane](runner).
          [research](cause) stuff honouring [dr amin](honouree)
          A [Mia Ford](runner) run [literacy](cause) appeal from [Reno](town).
      town:
        ask: Which town are they from?
        type: text
        answers: |
          I believe [Chorley](town).
          [santa rosa](town)
          [Kendal](town). [Chester Hill](runner) is the runner.
          From [Boise](town), a [veterans'](cause) cause.
          [truro](town), in memory of [old jack](honouree)
          [Nia Rees](runner) of [Neath](town), running for a [housing](cause) cause.
    corrections: |
      No, the one running is [Dan Okoye](runner).
      The runner is [Fay Lim](runner) and the honouree is [Joy Lim](honouree).
      id rather see [education](cause) ones
      Other way round, [Alan Hartley](runner) runs in memory of [Jo Hartley](honouree).
      Change the town to [Bury](town) and the cause to [disability](cause).
      not [wigan](-town), [widnes](town)
      It's a tribute to [Nan Phillips](honouree), actually.
      Runner should be [Al Weiss](runner).
      nope a [zoe park](runner) run [ocean](cause) appeal in [hove](town)
      Sorry is [refugee](cause) cause, from [Malmo](town)
      The town is [Fargo](town).
      I changed my mind, [community](cause) ones.
      no dedicated to [little sam](honouree), from [leith](town)
      Cause [cancer](cause), runner [Ivy Bose](runner).
    agreements: |
      Yes, look for that.
      thats them
      Correct. How much has the runner raised?
      yes which race is it for
      That's right is the cause registered?
      Good, can I leave a message there?
    refusals: |
      No, that's mixed up.
      no not them
    asides: |
      How many countries are in Africa?
      find me a tiler in Slough
      Look up the 1969 moon landing crew.
      The hall runner needs a wash.
      no idea how she finds the time
      Let me check her email.
    hedges: |
      ok will they know i looked
      Sure, when I find out her surname.
      Yeah, I'll just give her cash.
      yes though the page may be closed
    cancels: |
      Forget the page search.
      dismiss this
      ah leave it, i'll ask him for the link
  sponsor_page:
    description: Donate to a fundraising page by its title.
    requests: |
      I'd like to give [20](amount=20) to [Dave Runs Again](page_title).
      sponsor [miles for mum](page_title), from [auntie pat](donor)
      Please donate [fifty](amount=50) to [Slow & Proud](page_title) and [hide the sum](show_amount=no).
      I found my friend's page and want to sponsor her.
      I like to send [15](amount=15) for [26 Miles of Regret](page_title), signed [Carlos](donor), [show how much](show_amount=yes)
      make a donation
      It's no small amount of effort, so I want to back [Never Again](page_title).
      chip in [ten](amount=10) quid for me
      Can I contribute to a runner?
      The gift is from [Class 4B](donor). Put it on [Miss Lee in London](page_title).
      [One Step for Sam](page_title), [30](amount=30)
      ready to pay my sponsorship
      Give a donation in the name of [The Patels](donor).
      My nephew's page is [Are We Nearly There](page_title). I want to give.
    slots:
      page_title:
        ask: What is the page called?
        type: text
        answers: |
          The heading is [The Long Run Home](page_title).
          [why am i doing this](page_title)
          [Blisters & Bravery](page_title), [25](amount=25) pounds.
          It's [10K by 40](page_title). Say it's from [Gran](donor).
          [go on gary](page_title), [keep the figure private](show_amount=no)
          From [Lena](donor), [forty](amount=40) to [Running for Rita](page_title).
      amount:
        ask: How much would you like to give?
        type: number
        answers: |
          Make it [a hundred](amount=100).
          [5](amount=5)
          [35](amount=35), from [Uncle Ted](donor).
          [60](amount=60) dollars. [Let everyone see it](show_amount=yes).
          [12](amount=12) to [last over the line](page_title)
          [The Book Club](donor) is giving [80](amount=80) to [Jen's Big Day](page_title).
      donor:
        ask: Whose name should go on it?
        type: text
        answers: |
          Put [Margaret and Bill](donor).
          [your old boss](donor)
          [Ravi](donor), giving [45](amount=45).
          From [all at Dock Street](donor). [Don't display the sum](show_amount=no).
          [tina](donor), on the page [tom tries hard](page_title)
          [20](amount=20) from [Coach Bell](donor), [amount visible](show_amount=yes).
      show_amount:
        ask: Should the amount be shown on the page?
        type: bool
        answers: |
          [I'd rather keep that quiet](show_amount=no).
          [i dont mind people seeing](show_amount=yes)
          [Just the name is fine](show_amount=no). It's from [Nadia](donor).
          [Leave it on](show_amount=yes), and make it [75](amount=75).
          [no](show_amount=no), not on [feet first](page_title)
          [It might encourage others](show_amount=yes). [200](amount=200) from [Hill & Co](donor).
    corrections: |
      No, it's for [Sue Goes Far](page_title).
      I can manage [40](amount=40), actually.
      change the name to [mum and dad](donor) and [hide the amount](show_amount=no)
      Actually [let it show](show_amount=yes).
      The page is [Sweat & Tears](page_title) and the amount is [25](amount=25).
      not [50](-amount), [15](amount=15)
      I changed my mind, [thirty](amount=30), from [A Friend](donor).
      Donor should be [Mrs Okafor](donor).
      nope [100](amount=100), to [5 races in 5 days](page_title), [figure hidden](show_amount=no)
      Sorry sign it [Lou and Kim](donor)
      The amount is [55](amount=55).
      Make it [Back to Brighton](page_title) and [display what I gave](show_amount=yes).
      no from [the twins](donor), [8](amount=8) pounds
      Page title is [Yes I Can Run](page_title).
    agreements: |
      Yes, donate it.
      send it
      Correct. Can the runner see the amount?
      yes will i get a receipt
      That's right which charity gets it?
      Good, can I edit the name later?
    refusals: |
      No, don't send that.
      no wrong
    asides: |
      What's the dollar worth in pesos?
      call Ingeborg at 7
      Who won Wimbledon in 1977?
      He sponsored me last year.
      hang on the page wont load
      No idea how she trains in this cold.
    hedges: |
      Yes, if it all goes to the charity.
      ok is there a card fee
      Sure, once he's actually finished.
      yeah i'll hand her cash instead
    cancels: |
      Cancel the donation.
      retract it
      oh never mind, another day
unserved: |
  I'd like to volunteer as a marshal.
  can you write me a training plan
  What are the rules about headphones in a run?
  is there a fee taken from donations
  I already entered the 10K.
  my husband sponsored her for both of us
  Do not sign me up for any race.
  i dont want to donate
