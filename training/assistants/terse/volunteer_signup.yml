flows:
  signup:
    description: Collects the volunteer's name, email, interest and driving.
    requests: |
      volunteer
      sign up
      get involved
      I have spare time and want to give something back.
      hi how do i become one of your helpers
      hi I'm [Sam](name), I'd like to volunteer
      Register me to help with [tree planting](interest).
      new volunteer, [i can drive](drives=yes)
      This is [Olga Petrenko](name), I want to join and do [tutoring](interest).
      sign up [ray@example.com](user_email) as a volunteer
    slots:
      name:
        ask: Amazing! May I have your name?
        type: text
        answers: |
          [Faith Goodwin](name)
          [jamal](name)
          I'm [Henrik Sund](name).
          [Bo Chen](name), [bo.c@example.org](user_email)
          everyone calls me [Mags](name)
      user_email:
        ask: What's your email?
        type: text
        answers: |
          [helper1@example.net](user_email)
          [f.goodwin@example.com](user_email)
          its [jamal_r@example.org](user_email)
          You can use [sund@example.com](user_email).
          i'd like [gardening](interest) by the way
      interest:
        ask: What would you like to help with?
        type: text
        answers: |
          [Shift Coordination](interest)
          [help desk](interest)
          something like [fundraising](interest)
          I'm good at [social media](interest).
          [deliveries](interest), [i have a licence](drives=yes)
      drives:
        ask: Can you drive?
        type: bool
        answers: |
          [yes](drives=yes)
          [No](drives=no)
          [still learning](drives=no)
          [I can, vans too](drives=yes).
          [bike only](drives=no) im afraid
    corrections: |
      name is [Jamal Rashid](name)
      No, I [don't drive](drives=no).
      [admin](interest) rather than [fundraising](-interest)
      email [h.sund@example.com](user_email)
      put [litter picking](interest), and [I can drive](drives=yes)
    agreements: |
      yes sign me up
      All right! Is there an induction?
    refusals: |
      no
      Not correct.
    asides: |
      just retired
      never done this before
      kettle's boiling, one sec
    hedges: |
      ok is there a minimum commitment
      yeah I'm quite busy till March
      sure, if my friend does it too
    cancels: |
      I don't want to register anymore
      overcommitted, sorry, forget it
      stop
  pick_shift:
    description: Use this flow when an already registered volunteer wants to take a shift. Do NOT use for people who are new and not on our list yet, they need signup, or for giving up a shift, which is the drop_shift flow.
    requests: |
      book shift
      take a slot
      add to rota
      I'm already registered and can do an extra session.
      hey put me on the roster
      shift on [Saturday](day) please
      I'll cover a slot at [Eastside Pantry](site).
      put me at [the warehouse](site) on [jan 9](day)
      Hi, I can do a shift [tomorrow](day).
      rota me in for [River Cleanup](site)
    slots:
      site:
        ask: Thank you! Which site?
        type: text
        answers: |
          [Drop In Centre](site)
          [north depot](site)
          at [St Luke's](site) as usual
          [Hope Garden](site), on [Sunday](day).
          im free [thursday](day)
      day:
        ask: Which day?
        type: text
        answers: |
          [Friday](day)
          [16/01](day)
          i could do [next monday](day)
          Put me down for [the 20th](day).
          [this weekend](day) ideally
    corrections: |
      [Sunday](day) not [Friday](-day)
      No, [south depot](site).
      make it [the 27th](day)
      [Town Shop](site) on [Tuesday](day)
      I meant [St Mark's](site).
    agreements: |
      yep
      See you then! Should I bring gloves?
    refusals: |
      nope
      That doesn't work.
    asides: |
      last one was fun
      is Pat on that day?
      looking at my week
    hedges: |
      sure, if I can get a lift
      ok is it heavy lifting
      yeah I'll have to see how my back is
    cancels: |
      no shift this week after all
      never mind
      I'll use the paper rota, leave it
  log_hours:
    description: log hours
    requests: |
      log hours
      timesheet
      record my time
      I'd like credit for the work I did.
      hi need to enter my volunteering time
      log [4](hours=4) hours
      I did [three](hours=3) hours [yesterday](day), please record it.
      add hours for [V-2071](vol_id)
      Hello, enter my time for [last Saturday](day).
      [v118](vol_id), put [2.5](hours=2.5) hrs on my record
    slots:
      vol_id:
        ask: Great work! Your volunteer ID?
        type: text
        answers: |
          [V-0456](vol_id)
          [88213](vol_id)
          badge says [VOL-77](vol_id)
          I'm [V-930](vol_id) and did [5](hours=5) hours.
          should be [n-4102](vol_id)
      hours:
        ask: How many hours?
        type: number
        answers: |
          [6](hours=6)
          [two](hours=2)
          about [three and a half](hours=3.5)
          A full [8](hours=8).
          it was on [wednesday](day)
      day:
        ask: On which day?
        type: text
        answers: |
          [today](day)
          [Dec 28](day)
          that was [sunday](day)
          On [New Year's Eve](day).
          [the 14th](day) i think
    corrections: |
      [7](hours=7) not [6](-hours)
      No, [Dec 29](day).
      id is [V-0465](vol_id)
      [four](hours=4) hours on [monday](day)
      Use [VOL-71](vol_id).
    agreements: |
      yes log it
      Correct, thanks.
    refusals: |
      no
      Don't record that.
    asides: |
      it's for my school award
      does travel count?
      finding my badge
    hedges: |
      yeah my team lead may have done it
      ok does someone have to verify
      right, let me check when I left
    cancels: |
      I'll log them later
      forget the timesheet
      cancel
  drop_shift:
    description: 'When volunteer says "can''t come", "cancel my shift".'
    requests: |
      cancel shift
      can't come
      drop my slot
      I'm ill and won't make it tomorrow.
      hi pls take me off saturdays rota
      need to give up my session
      Someone else will have to cover me.
      sorry have to pull out of friday
  about_us:
    description: Answer general questions about the charity
    requests: |
      your mission
      charity number
      who founded it
      How are you funded?
      hello which areas do you work in
      are you a religious group
      How many families do you support?
      where is your head office
  coordinator:
    description: Puts user in touch with the coordinators.
    requests: |
      coordinator
      real person
      talk to staff
      May I speak to whoever manages volunteers?
      hi i need a human for this
      can someone ring me
      Pass me to the team, please.
      id like a word with a supervisor
  greet:
    description: Warm greeting
    requests: |
      hi!
      hello all
      Good morning
      Hey, how are you today?
      hello, Pat here
      hi is this the volunteer bot
      Hello, lovely people.
      afternoon, anyone in
unserved: |
  I want to donate money
  write me a reference
  can I claim my bus fare
  do you have paid jobs
  does signing up cost anything
  how long does logging hours take to process
  I already signed up
  logged my hours last night
  don't cancel my shift
  I don't want to volunteer
