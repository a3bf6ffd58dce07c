flows:
  order_flow:
    description: order flow
    requests: |
      buy phone
      place order
      new mobile please
      I'd like to purchase a handset.
      hi, my old phone died and i want to get one from you
      I want [2](qty=2) [Pixel 8](item)
      order a [galaxy a54](item) in [black](colour=black)
      Hello, can I buy the [Nothing Phone 2](item)?
      send [one](qty=1) [Redmi Note 13](item) to [5 Park Row, Bristol](address)
      ill take the [white](colour=white) [iPhone 15](item)
    slots:
      item:
        ask: Awesome! Which model would you like?
        type: text
        answers: |
          [Moto G Power](item)
          [order book flip case](item)
          the [OnePlus Open](item) please
          I'm after a [nokia 105](item), [three](qty=3) of them
          something in [blue](colour=blue)
      colour:
        ask: Black, white or blue?
        type: black|white|blue
        answers: |
          [blue](colour=blue)
          [Black](colour=black)
          lets go with [white](colour=white)
          The [navy](colour=blue) one looks nice.
          [black](colour=black) and just [1](qty=1)
      qty:
        ask: How many do you need?
        type: number
        answers: |
          [1](qty=1)
          [four](qty=4)
          only [one](qty=1) for now
          We need [12](qty=12) for the office.
          [a pair](qty=2), ship to [90 Elm Ave, Dayton, OH](address)
      address:
        ask: Great! Where shall we deliver?
        type: text
        answers: |
          [221 King Street, Apt 4, Toronto](address)
          [house 8, road 11, Banani, Dhaka](address)
          deliver at [6 Allen Avenue, Ikeja](address)
          My work, [Unit 2, Brook Estate, Slough](address).
          i live at [73 rue Victor Hugo, Lyon](address)
    corrections: |
      make it [3](qty=3)
      No, I wanted [white](colour=white).
      [Pixel 8a](item), not [Pixel 8](-item)
      address is wrong, its [212 King Street, Apt 4, Toronto](address)
      just [one](qty=1) and in [blue](colour=blue) pls
    agreements: |
      yes place it
      Perfect. Does a charger come with it?
    refusals: |
      no thanks
      Don't order that.
    asides: |
      it's a gift for my mum
      is the box sealed?
      wait let me ask my wife
    hedges: |
      yeah I think I'll keep my old one
      ok so what's the total
      sure, after payday
    cancels: |
      I don't want to buy anymore
      scrap the order
      ah leave it, I'll come to the shop
  trade_in:
    description: Use this flow when the customer wants to sell or exchange an old phone for credit. Do NOT use it for giving back something recently bought from us for a refund, that is handled by the return_item flow instead.
    requests: |
      trade in
      sell my phone
      exchange offer
      Do you buy used handsets?
      i have an old mobile in a drawer, what would you give me
      trade in my [iPhone XR](old_model)
      Hi, I'd like to sell a [Galaxy S10](old_model) that [still works](working=yes).
      how much for a [dead](working=no) [pixel 4](old_model)
      send a buyback quote to [leo.b@example.com](user_email)
      part exchange my [Huawei P30 Lite](old_model) pls
    slots:
      old_model:
        ask: Cool! Which phone do you have?
        type: text
        answers: |
          [iphone 11 pro max](old_model)
          [SM-A125F](old_model)
          It's an [Oppo Find X3](old_model).
          a [sony xperia 5](old_model), [runs fine](working=yes)
          well it [doesn't turn on](working=no)
      working:
        ask: Does it still work?
        type: bool
        answers: |
          [Yes](working=yes)
          [no](working=no)
          [works perfectly](working=yes), few scratches
          [Not since it fell in the sink](working=no).
          [it does](working=yes), mail me at [kimh@example.org](user_email)
      user_email:
        ask: Where can I email the offer?
        type: text
        answers: |
          [sell.it@example.com](user_email)
          [r_patel92@example.net](user_email)
          use [marta.k@example.org](user_email)
          My email is [dwayne@example.com](user_email).
          [oyin4@example.net](user_email) thanks
    corrections: |
      its the [iphone 11 pro](old_model) sorry
      Actually it [won't boot](working=no).
      no send it to [marta.kos@example.org](user_email)
      not [pixel 4](-old_model) but [pixel 4 xl](old_model)
      it [does work](working=yes), and email is [kim.h@example.org](user_email)
    agreements: |
      sure, send it
      That's right, thanks a lot.
    refusals: |
      nope
      No, that's not correct.
    asides: |
      checking the settings for it
      do I have to wipe it?
      I've had it for years
    hedges: |
      yes but I might give it to my nephew
      ok, am I bound by the offer?
      alright, once I've backed up my photos
    cancels: |
      not selling after all
      forget the trade in
      I'll list it online myself, stop this
  return_item:
    description: Collects the user's order id and reason and starts a return.
    requests: |
      return
      refund please
      send it back
      I'm not happy with the phone I bought last week.
      hello i want my money back for this mobile
      return order [PS-10442](order_id)
      I'd like a refund because of [poor battery life](reason).
      order [88213](order_id) has to go back, [wrong model](reason)
      Hi, can I return [#A7731](order_id)?
      returning my purchase, [screen flickers](reason)
    slots:
      order_id:
        ask: Sorry to hear that! What's the order ID?
        type: text
        answers: |
          [PS-20981](order_id)
          [004417](order_id)
          receipt says [ord_55k2](order_id)
          It is [PS-31007](order_id), [arrived scratched](reason).
          no idea, but the problem is [no signal](reason)
      reason:
        ask: And why are you returning it?
        type: text
        answers: |
          [changed my mind](reason)
          [want to buy another phone](reason)
          because it's [too heavy](reason)
          The reason is [faulty speaker](reason).
          mostly the [bad camera](reason) tbh
    corrections: |
      the id is [PS-20918](order_id)
      No, put [overheating](reason) as the reason.
      [88231](order_id) not [88213](-order_id)
      reason should be [ordered twice](reason)
      wrong one, it's [PS-777](order_id) and [missing cable](reason)
    agreements: |
      yes start the return
      Correct. Will you email the label?
    refusals: |
      no wait
      No, do not.
    asides: |
      I threw out the box
      where is the id printed
      just a moment please
    hedges: |
      yeah I think I'll keep it
      ok who pays the postage
      sure, unless the update fixes it
    cancels: |
      I'm keeping the phone, never mind
      cancel the return
      can't be bothered with this, drop it
  store_hours:
    description: 'Triggers on "when are you open", "opening hours", "closing time"'
    requests: |
      hours
      open today?
      closing time
      What time do you open on Saturday?
      hi are you guys open sundays
      can I still come by at 8pm
      Is the shop shut on public holidays?
      till when is the store open
  human:
    description: Hand over to a person.
    requests: |
      agent
      real person
      human please
      Can I speak to someone from the shop?
      this bot is useless get me staff
      Hi, connect me with a salesperson.
      i want to talk to your manager
      is there somebody alive I can chat to
  thanks:
    description: user says thank you
    requests: |
      thanks
      thx a lot
      Cheers!
      Thank you, that was helpful.
      really appreciate it mate
      you've been a great help
      many thanks for your time
      ty so much bot
unserved: |
  can you fix my cracked screen
  where is my delivery
  unlock my phone from its network
  Are you hiring sales staff?
  how long does a refund take
  is my data at risk in a trade in
  I already placed the order
  i sent the return back on monday
  I don't want to sell my phone
  not buying anything, only looking
