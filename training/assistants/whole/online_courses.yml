flows:
  enrol:
    description: Enrol in a course.
    requests: |
      I'd like to take [Python from Scratch](course).
      sign me up for [drawing people](course), [self paced](mode=self_paced)
      enroll
      I've watched the preview and I'm sold. How do I start the full thing?
      get me into the [live](mode=live) version of [Speak Up](course)
      I have code [SPRING30](promo) and want to use it to join a course.
      i want begin the class [Excel for Accountants](course)
      Add [How Cities Work](course) to my learning, [with the certificate](certificate=yes).
      can i join the next intake
      buy [intro to statistics](course) w coupon [LEARN10](promo)
      I'm ready to become a student on one of your programmes.
      put me on [UX Basics](course), [dont need a cert](certificate=no)
    slots:
      course:
        ask: Which course?
        type: text
        answers: |
          It's called [Thinking in Systems](course).
          [machine learning 101](course)
          the [Write Your First Novel](course) one, [with live classes](mode=live)
          I had my eye on [Light and Shadow](course).
          ive got a voucher, [WELCOME5](promo)
      mode:
        ask: Self-paced or with live classes?
        type: self_paced|live
        answers: |
          [in my own time](mode=self_paced), i work shifts
          I need the discipline, so [live](mode=live).
          [self-paced](mode=self_paced)
          [With a teacher and a group](mode=live), and [yes to the certificate](certificate=yes).
          [just the recordings](mode=self_paced) thanks
      certificate:
        ask: Do you want the certificate option?
        type: bool
        answers: |
          [Yes](certificate=yes), it's for my CV.
          [nah just for fun](certificate=no)
          [might as well](certificate=yes)
          [No](certificate=no), but apply [BF2027](promo).
          the course is [Practical SQL](course) btw
      promo:
        ask: Which promo code would you like to use?
        type: text
        answers: |
          Try [NEWYEAR](promo).
          [half-off-22](promo)
          a podcast gave me [CURIOUS](promo)
          The leaflet has [EDU-7781](promo) on it.
          does [student15](promo) still work
    corrections: |
      No, the [live](mode=live) one.
      i meant [Advanced SQL](course) not [Practical SQL](-course)
      [Leave out the certificate](certificate=no).
      code should be [NEWYEAR27](promo)
      Actually I [do want the certificate](certificate=yes), and [self-paced](mode=self_paced).
      use [VIP40](promo) instead of [WELCOME5](-promo), its bigger
      Let me do [Colour Theory](course) first.
      no - [Public Speaking](course), [on demand](mode=self_paced)
    agreements: |
      Yes, enrol me.
      lets gooo
      Great, thanks. Can I start tonight?
      yes. do i keep access forever?
    refusals: |
      No, I haven't really got the time.
      not today
    asides: |
      I haven't studied in twenty years.
      brb kettle
      does anyone actually finish these
      Is the instructor the one in the trailer?
      hope my laptop copes
  find_course:
    description: Suggest courses on a subject.
    requests: |
      got anything on photography
      I want to move into data work but don't know where to begin.
      recommend a course
      What do you offer for complete beginners in coding?
      browse marketing classes
      What would be a good follow-on after the one I just finished?
      is there something about ancient rome
      search catalog for negotiation
  drop_course:
    description: Leave one course, keeping the account and subscription.
    requests: |
      The calculus one is beyond me. Take me off it.
      unenroll
      remove spanish from my dashboard
      I'd like to quit this class but carry on with my others.
      joined the wrong course get me out
      How do I withdraw from just the design module?
      i dont want continue this one class
      im dropping accounting
  my_progress:
    description: This flow shows learners how far they have got.
    requests: |
      how many lessons do i have left
      Where did I leave off?
      progress
      I've been away for a month. How much have I completed?
      what percent am i at
      Which modules are still unfinished?
      am i nearly done
      show how far i am arrived in the course
  get_certificate:
    description: Download the certificate for a finished course.
    requests: |
      I passed! Where's my diploma?
      cert pdf
      need proof i completed it for linkedin
      My employer wants to see the credential that I earned.
      finished last week and want the bit of paper
      Could you send my certificate again?
      how to print the completion document
      claim my badge of completion
  extension:
    description: Ask for more time on an assignment.
    requests: |
      I won't get [Essay 2](assignment) finished in time.
      can i have till [monday](new_due)
      extension pls
      Could the [final project](assignment) for [Web Design](course) be due on [the 20th](new_due) instead?
      been ill and im going to miss the deadline
      I need a few more days for my coursework in [Microeconomics](course).
      is it possible to deliver the homework later
      push back [lab 4](assignment) for me
      Work has gone mad. May I hand in on [Friday](new_due)?
      late submission request, [data ethics](course), [peer review task](assignment)
      Please give me longer on the [capstone](assignment).
      no way im making tonights cutoff, help
    slots:
      course:
        ask: Which course is it in?
        type: text
        answers: |
          I'm doing [The Science of Sleep](course).
          [organic chem II](course)
          its [Project Management](course), the [risk plan](assignment)
          That's in [Getting Started with R](course).
          i could have it done by [sunday night](new_due)
      assignment:
        ask: Which assignment?
        type: text
        answers: |
          The [week 3 problem set](assignment).
          [quiz 5](assignment)
          its titled [Tell Your Story](assignment)
          My [portfolio](assignment), until [June 9](new_due) ideally.
          the big one, [case study B](assignment)
      new_due:
        ask: When could you hand it in?
        type: text
        answers: |
          By [next Wednesday](new_due), I promise.
          [14 feb](new_due)
          realistically [the end of the month](new_due)
          [Tomorrow at noon](new_due) would be enough.
          this is for [Digital Marketing](course)
      reason:
        ask: Why do you need longer?
        type: prose
        answers: |
          My laptop died and took the draft with it.
          covid
          We've had a bereavement in the family and I couldn't concentrate.
          honestly i underestimated how long it would take
          no electricity in my town for three days
    corrections: |
      Could we say [Thursday](new_due) instead?
      its [quiz 6](assignment) not [quiz 5](-assignment)
      No, the course is [Organic Chem I](course).
      [the 28th](new_due), not [the 21st](-new_due)
      wrong one, [reflection journal](assignment) in [Leading Teams](course)
      I meant the [midterm paper](assignment).
      hmm safer to ask for [april 3](new_due)
      Not [Web Design](-course). It's [Web Development](course), and by [Saturday](new_due).
    agreements: |
      Yes, send the request.
      yes pls
      That's right, thank you so much. Will I lose marks?
      ok go, who decides?
    refusals: |
      No, I'll pull an all-nighter.
      dont ask them
    asides: |
      this is so embarrassing
      Let me look at the syllabus.
      will the other students know
      I'm normally very organised.
      do lots of people ask
  regrade:
    description: The learner thinks a mark is wrong and wants it looked at again.
    requests: |
      My answer was right but the quiz marked it wrong.
      appeal grade
      40% for that essay is unfair
      Could someone else take a second look at my project score?
      autograder failed me though all my tests pass
      I'd like a re-mark.
      i not agree with my note
      the peer reviewer gave me zero for no reason, pls recheck
  gift_course:
    description: Buy a course for someone else.
    requests: |
      I'd like to give [Watercolour for Beginners](course) to my mum.
      gift a course
      its [Danny](recipient)'s birthday and he'd love one of your classes
      Can I pay for a friend to take [Chess Openings](course)?
      present for [Aunt Viv](recipient) from [the twins](sender)
      send [coding for kids](course) to [nico@example.com](recipient_email) as a surprise
      i want offer a class to my girlfriend
      My colleague [Shirin](recipient) is retiring, and we want to treat her to some lessons.
      buying for somebody else not me
      Could a course be delivered as a gift on [December 25](send_on)?
      get my brother [Build a Boat](course), sign it from [Jo](sender)
      I'm after a graduation present from your catalogue.
    slots:
      course:
        ask: Which course would you like to give?
        type: text
        answers: |
          She'd like [Garden Design](course).
          [the night sky](course)
          go with [Bookkeeping Made Simple](course) for [Raj](recipient)
          I think [Poems That Matter](course).
          it needs to arrive on [tuesday](send_on)
      recipient:
        ask: Who is it for?
        type: text
        answers: |
          My niece, [Thandiwe](recipient).
          [grandpa joe](recipient)
          for [Mirela Pop](recipient), from [Andrei](sender)
          Address it to [Coach B](recipient).
          [Finn](recipient), hes at [finn.o@example.net](recipient_email)
      recipient_email:
        ask: What's their e-mail address?
        type: text
        answers: |
          [thandi@example.org](recipient_email)
          He still uses [joe1941@example.com](recipient_email).
          i think [m.pop@example.net](recipient_email)
          Send it to [hello.viv@example.com](recipient_email) on [the 4th](send_on).
          say it's from [Mum and Dad](sender)
      sender:
        ask: Who shall we say it's from?
        type: text
        answers: |
          From [all of us in Accounts](sender).
          [Kit](sender)
          put [your secret santa](sender)
          Sign it [Uncle Rob](sender), please.
          just me, [ayesha](sender)
      send_on:
        ask: When should it be sent?
        type: text
        answers: |
          Her birthday is [August 17](send_on), so then.
          [right now](send_on)
          on [mothers day](send_on)
          Hold it until [Friday morning](send_on).
          [the 1st](send_on) pls
    corrections: |
      It's FROM [Andrei](sender) and TO [Mirela](recipient).
      send on [the 16th](send_on) not [the 17th](-send_on)
      No, she's done that one. Give her [Botanical Drawing](course).
      his email is [joe1942@example.com](recipient_email)
      Sign it [Kit and Alex](sender) rather than [Kit](-sender).
      spell it [Fynn](recipient)
      oh use [work.raj@example.org](recipient_email) and send [today](send_on)
      [Chess Endgames](course) instead of [Chess Openings](-course)
    agreements: |
      Lovely, yes.
      send it!
      Perfect, thanks. She won't see the price, will she?
      yes, can he swap it if he hates it
    refusals: |
      No, I'll get flowers.
      no stop
    asides: |
      he's impossible to buy for
      Let me check my contacts.
      She's 80 but very good with her tablet.
      does it come with a nice picture
      im always last minute
  cancel_subscription:
    description: Stop the monthly subscription.
    requests: |
      I don't use the site enough to keep paying.
      end my plan
      turn off auto renew
      Please don't bill me again.
      want out before the free trial finishes
      How do I go back to a free account?
      unsubscibe from premium
      im done with the whole platform, stop the payments
  plans:
    description: Compare subscription plans and prices.
    requests: |
      whats pro cost
      Is annual billing cheaper?
      pricing
      What do I get on the paid tier that I don't get free?
      do u have a team rate
      I'm wondering whether to pay per course or subscribe. What are the figures?
      how much is per month
      is there a free trial
  video_trouble:
    description: Help with lessons that will not play.
    requests: |
      lecture keeps buffering
      There's a picture but no sound in lesson four.
      black screen
      The player spins forever and nothing loads.
      video freezes at 2:13 every time
      I press play and get an error.
      the lesson not reproduce on my tablet
      audio's out of sync w the slides
  reset_password:
    description: Regain access to an account
    requests: |
      cant log in
      I've forgotten my password.
      locked out
      It keeps saying that my credentials are invalid.
      send me a reset link
      I haven't signed in for years and have no idea what I used.
      my pasword dont work
      too many attempts it says, how do i get back in
unserved: |
  I want to publish my own course
  can you do my assignment for me
  Find me a job in data science.
  change my profile picture
  I'd like to translate your subtitles.
  cancel my broadband
  can i get the instructors phone number
  Do you have a dark mode?
  Do employers take online certificates seriously?
  who founded this site
  what camera do you record the lessons on
  I'm not dropping the course, just taking it slowly.
  dont reset my password, i remembered it
  Turns out I don't need an extension.
