flows:
  send_gift:
    description: Send money to someone as a present.
    requests: |
      I'd like to give someone some money as a present.
      Please send [Nathan Cole](recipient) [fifty](amount=50) dollars for his [graduation](occasion).
      gift [20](amount=20) to [ama](recipient)
      My niece gets married on [the 24th](date). I'd like a cash gift to reach her that morning.
      money gift
      Can I give [Lucia](recipient) a present of money [without my name on it](anonymous=yes)?
      [birthday](occasion) money, [30](amount=30) quid, [tomorrow](date)
      I want to make a [hundred](amount=100)-pound [christening](occasion) gift. [It's fine to show my name](anonymous=no).
      Could you treat [Mr Delgado](recipient) to a little something from my balance?
      send [secret](anonymous=yes) gift of [15](amount=15)
    slots:
      recipient:
        ask: Who is the gift for?
        type: text
        answers: |
          My godson, [Eli Stern](recipient).
          [fatou](recipient)
          It should go to [Penny Rich](recipient).
          [Harvey Liu](recipient). Make it [forty](amount=40).
          [mum](recipient), on [sunday](date)
          [Sana Malik](recipient), for her [new job](occasion). [Don't tell her who sent it](anonymous=yes).
      amount:
        ask: How much would you like to give?
        type: number
        answers: |
          I think [seventy-five](amount=75) is about right.
          $[25](amount=25)
          make it [a tenner](amount=10)
          [Two hundred](amount=200), since it's a [wedding](occasion).
          [60](amount=60) to [jo](recipient)
          [Eighty-eight](amount=88), on [February 6](date), [with my name shown](anonymous=no).
      occasion:
        ask: What's the occasion?
        type: text
        answers: |
          It's for [passing her exams](occasion).
          [new year](occasion)
          They've just had a [baby](occasion).
          His [bar mitzvah](occasion), which is [next Saturday](date).
          [good luck](occasion), [35](amount=35)
          A [farewell](occasion) for [Greg Tull](recipient).
      date:
        ask: When should it arrive?
        type: text
        answers: |
          On [the 3rd of next month](date), please.
          [today](date)
          Let it arrive [first thing Monday](date).
          [April 12](date). [Keep me anonymous](anonymous=yes).
          [fri](date), for [kiki](recipient)
          [25 December](date), [forty-five](amount=45) pounds, for [Christmas](occasion).
      anonymous:
        ask: Should it be anonymous?
        type: bool
        answers: |
          [Yes](anonymous=yes), he'd only try to pay it back.
          [no](anonymous=no)
          [I don't mind her knowing](anonymous=no).
          [Please](anonymous=yes), and make it [ninety](amount=90).
          [no sign it](anonymous=no), its for [dev](recipient)
          [It should](anonymous=yes). Send it on [the 9th](date).
    corrections: |
      Let's make it [sixty](amount=60) rather than [fifty](-amount).
      to [natalie cole](recipient), on [the 25th](date)
      Please [hide my name](anonymous=yes).
      No, it's an [engagement](occasion).
      [40](amount=40) and [show its from me](anonymous=no)
      Send it [the day after tomorrow](date).
      Not [Jo](-recipient). I meant [Joe Banks](recipient).
      It's for [Hanukkah](occasion), [thirty-six](amount=36) dollars, [anonymously](anonymous=yes).
      [housewarming](occasion), for [tess](recipient)
      I'd like [a hundred and fifty](amount=150) to go on [June 2nd](date).
    agreements: |
      Yes, send it.
      yes, will she get a notification
      That's lovely. Thanks.
    refusals: |
      No, I'll give cash in person.
      no dont send
    asides: |
      Is that too stingy?
      checking my balance hang on
      They grow up so fast.
      Does it come with a little animation?
  split_bill:
    description: Divide an expense among friends.
    requests: |
      We need to work out who owes what for something.
      Please split [ninety](total=90) pounds for [groceries](expense) [three](ways=3) ways.
      split the [electric](expense) with [flat 6](group)
      I paid for everybody last night. Could you divide [144](total=144) among the [Quiz Night](group) group, [counting me too](include_me=yes)?
      split a bill
      Share the [petrol](expense) between [four](ways=4) people. [I'm not one of them](include_me=no).
      [60](total=60) between [5](ways=5)
      I'd like to add a shared [water bill](expense) to [Home Sweet Home](group).
      Can we go [halves](ways=2) on the [paint](expense)?
      divide [220](total=220) across [lads on tour](group), [leave me out](include_me=no)
    slots:
      expense:
        ask: What was the expense?
        type: text
        answers: |
          It was for [train tickets](expense).
          [internet](expense)
          I bought the [cleaning supplies](expense).
          [Bowling](expense), which came to [seventy-two](total=72).
          [firewood](expense), [6](ways=6) ways
          [Pitch hire](expense) for [Sunday Legends](group). [I played too, so count me](include_me=yes).
      total:
        ask: What was the total?
        type: number
        answers: |
          It came to [eighty-four](total=84) in all.
          [310](total=310)
          The receipt says [56](total=56) euros.
          [Forty-eight](total=48), between [four](ways=4).
          [130](total=130) for [gas](expense)
          [Two hundred](total=200). [None of it is my share](include_me=no). The group is [Cousins](group).
      group:
        ask: Which group is it for?
        type: text
        answers: |
          The one we named [Usual Suspects](group).
          [house 2027](group)
          Put it in [Book Club Girls](group).
          [Top Floor](group), split [five](ways=5) ways.
          [ski crew](group), [me included](include_me=yes)
          [The Allotment](group). It's [thirty-three](total=33) for [seeds](expense).
      ways:
        ask: How many ways should I split it?
        type: number
        answers: |
          Between [seven](ways=7) people.
          [3](ways=3)
          [Straight down the middle](ways=2).
          [Eight](ways=8), [and I'm one of them](include_me=yes).
          [4](ways=4), total was [96](total=96)
          [Six](ways=6) ways in [Work Friends](group).
      include_me:
        ask: Are you paying a share yourself?
        type: bool
        answers: |
          [Of course](include_me=yes).
          [no i just fronted it](include_me=no)
          [Yes](include_me=yes), same as everyone.
          [I'm not](include_me=no), so it's [three](ways=3) ways.
          [yep](include_me=yes), its the [parking](expense)
          [No](include_me=no). All [sixty-six](total=66) is owed by [Team Blue](group).
    corrections: |
      The total was [ninety-six](total=96), not [ninety](-total).
      [5](ways=5) ways, [including me](include_me=yes)
      It belongs in [Old Flat](group).
      No, it was for [heating oil](expense).
      [take me out of it](include_me=no)
      It's [108](total=108) between [nine](ways=9).
      [snacks](expense) in [game night](group)
      Split it [two](ways=2) ways rather than [three](-ways).
      Call it [laundry](expense), [twenty-four](total=24) pounds, and [I'll pay my bit](include_me=yes).
      group is [the a team](group), [75](total=75) total
    agreements: |
      Yes, split it like that.
      ok what about the odd penny
      That's fair. Thank you.
    refusals: |
      No, I'll cover it myself.
      no thats wrong
    asides: |
      The receipt is all crumpled.
      can they see who added it
      I hate talking about money.
      One moment, I'm adding it up.
  start_collection:
    description: Open a pot that several people can pay into for a joint gift.
    requests: |
      We want to club together for a present.
      Please start a pot called [Farewell Frank](pot_name) with a target of [three hundred](target=300).
      whip round for [miss patel](beneficiary)
      Our coach, [Lena Ford](beneficiary), is retiring. I'd like a collection that closes on [March 31](closes).
      new money pot
      Set up a [500](target=500)-dollar group gift, and [hide what each person gives](hide_amounts=yes).
      open a kitty named [big 40](pot_name), ends [friday](closes)
      Could I collect contributions for [Arun](beneficiary)? [Everyone can see the amounts](hide_amounts=no).
      I'd like to raise [eighty](target=80) from the office by [the 14th](closes).
      create pot [thanks a million](pot_name)
    slots:
      pot_name:
        ask: What shall we call the pot?
        type: text
        answers: |
          Let's call it [New Bike Fund](pot_name).
          [shh its a secret](pot_name)
          I thought of [Class 2 Says Thanks](pot_name).
          [Bon Voyage](pot_name). It's for [Claire Dubois](beneficiary).
          [baby shower](pot_name), aiming for [150](target=150)
          [One Last Round](pot_name), closing [next Thursday](closes), [with amounts hidden](hide_amounts=yes).
      beneficiary:
        ask: Who is it for?
        type: text
        answers: |
          Our caretaker, [Mr Boateng](beneficiary).
          [hattie](beneficiary)
          The money will go to [Sven and Mia](beneficiary).
          [Rita Gomes](beneficiary). We hope for [two hundred](target=200).
          [old tom](beneficiary), close it [the 20th](closes)
          [Imran](beneficiary), and name it [Get Well Soon](pot_name).
      target:
        ask: What is the target?
        type: number
        answers: |
          We'd be pleased with [two hundred and fifty](target=250).
          [400](target=400)
          say [a grand](target=1000)
          [Ninety](target=90), by [10 May](closes).
          [120](target=120), [no need to hide anything](hide_amounts=no)
          [Six hundred](target=600), for [Nurse Adams](beneficiary).
      closes:
        ask: When should it close?
        type: text
        answers: |
          On [the last day of term](closes).
          [jan 29](closes)
          Leave it open until [a week today](closes).
          [The 7th](closes). [Keep the sums private](hide_amounts=yes).
          [sunday night](closes), target [75](target=75)
          [August 18](closes). It's [Happy Sixtieth](pot_name), for [Val](beneficiary).
      hide_amounts:
        ask: Hide how much each person gives?
        type: bool
        answers: |
          [Yes](hide_amounts=yes), so nobody feels awkward.
          [no show them](hide_amounts=no)
          [I don't mind them being visible](hide_amounts=no).
          [Please do](hide_amounts=yes). The goal is [180](target=180).
          [nah](hide_amounts=no), ends [tomorrow](closes)
          [Yes](hide_amounts=yes), especially from [Bernard](beneficiary).
    corrections: |
      Raise the target to [three hundred and fifty](target=350).
      call it [so long frank](pot_name), closes [the 28th](closes)
      It's for [Mrs Patel](beneficiary), not [Miss Patel](-beneficiary).
      Better [keep the amounts hidden](hide_amounts=yes).
      No, close it on [Monday](closes), and aim for [a hundred](target=100).
      [amounts visible](hide_amounts=no), for [jules](beneficiary)
      Rename it [Project Cake](pot_name).
      [200](target=200) not [500](-target)
      It's [Top Teacher](pot_name), for [Mr Hale](beneficiary), until [July 15](closes).
      Extend it from [Friday](-closes) to [next Wednesday](closes).
    agreements: |
      Yes, open the pot.
      great how do i share the link
      All correct, thanks.
    refusals: |
      No, someone has started one already.
      no bin it
    asides: |
      I always end up organising these.
      do people need the app
      Let me think of a good one.
      She'll be so touched.
  request_repayment:
    description: Ask one person to pay back what they owe.
    requests: |
      A friend owes me money and I'd like it back.
      Please ask [Gareth Pugh](debtor) for the [forty](amount=40) pounds I lent him.
      request [12](amount=12) from [lou](debtor) for [stamps](expense)
      This is a little awkward. [Simone](debtor) still hasn't repaid me, and I need it by [the 1st](due).
      request money
      I'd like to claim back [two hundred](amount=200). [Paying in parts would be fine](partial=yes).
      chase [big mike](debtor) for the [football boots](expense)
      Could you request my [deposit](expense) money, [all in one payment](partial=no), by [Friday](due)?
      Send a payment request for [sixty-five](amount=65) dollars.
      get [ren](debtor) to pay me back by [tmrw](due)
    slots:
      debtor:
        ask: Who owes you?
        type: text
        answers: |
          My flatmate, [Oskar Lind](debtor).
          [chloe b](debtor)
          It's [Bill Owen](debtor), I'm sorry to say.
          [Nia Harris](debtor) owes me [twenty-eight](amount=28).
          [faisal](debtor), for [textbooks](expense)
          [Aunt Lil](debtor). [She can pay bit by bit](partial=yes), until [Easter](due).
      amount:
        ask: How much do they owe?
        type: number
        answers: |
          It's [thirty-two](amount=32) exactly.
          [18](amount=18)
          only [a fiver](amount=5)
          [Ninety](amount=90), for the [vet's bill](expense).
          [140](amount=140), [in full](partial=no)
          [Seventy](amount=70), from [Marek](debtor), by [the 15th](due).
      expense:
        ask: What was it for?
        type: text
        answers: |
          I paid for her [bus pass](expense).
          [phone case](expense)
          It was for [theatre seats](expense).
          A [tent](expense), which cost [eighty-five](amount=85).
          [printing](expense), due [monday](due)
          The [locksmith](expense), when [Dara](debtor) lost the keys.
      due:
        ask: When should they pay by?
        type: text
        answers: |
          By [the end of the month](due), please.
          [feb 3](due)
          I can wait until [payday on the 28th](due).
          [Next Tuesday](due). [I don't mind instalments](partial=yes).
          [tonight](due), its only [9](amount=9)
          [Saturday](due). It's [Ewa Nowak](debtor), for [wallpaper](expense).
      partial:
        ask: May they pay in parts?
        type: bool
        answers: |
          [Yes, that's fine](partial=yes).
          [no all of it](partial=no)
          [I'd prefer a single payment](partial=no).
          [They may](partial=yes), so long as it's done by [March 1](due).
          [no](partial=no) its just [22](amount=22)
          [Yes](partial=yes), I know [Kit](debtor) is short at present.
    corrections: |
      He paid some, so it's [twenty-five](amount=25).
      from [louis](debtor), by [sunday](due)
      It was for [postage](expense), not [stamps](-expense).
      Let her [pay it gradually](partial=yes).
      No, [fifty-five](amount=55), [in one go](partial=no).
      give him til [the 10th](due)
      It's [Gareth Price](debtor) who owes it.
      Put [thirty](amount=30) for [dog food](expense), due [next week](due).
      [45](amount=45) not [54](-amount)
      Ask [Wanda](debtor) instead, and [part payments are all right](partial=yes).
    agreements: |
      Yes, send the request.
      yes. is the wording polite
      That's right, thank you.
    refusals: |
      No, I'll speak to him myself.
      no let it go
    asides: |
      I'm sure she has simply forgotten.
      scrolling back through our texts
      Can he decline it?
      I shan't lend again.
  fees_and_limits:
    description: Fees and sending limits.
    requests: |
      Do you charge for any of this?
      whats the max i can send in a day
      fees
      Before I use the app, I'd like to know whether you take a cut.
      Is there a minimum amount?
      does it cost extra with a credit card
      What percentage do you keep from a pot?
      is it free
      Could you tell me the monthly limit?
      Are there any hidden charges?
unserved: |
  Can I borrow money from you?
  i want to buy shares
  Is it rude to give cash at a wedding?
  Don't split anything, it was my treat.
