flows:
  about_me:
    description: Answer general questions about the developer's background, skills and projects
    requests: |
      skills
      education?
      github link
      Does she know Kubernetes?
      hi how many years of experience do you have
      where are you based
      What was your most recent project?
      which languages do u code in
  hire_me:
    description: Use this flow when a visitor wants to hire me for paid freelance work. Do NOT use when they only want to say something or leave a note with no job in it, the leave_message flow is there for that.
    requests: |
      hire you
      freelance job
      need a developer
      I have some paid work you might like.
      hey can i commission you
      build me a [wedding website](project)
      Hi, we need a [Chrome extension](project) by [March](deadline).
      i can pay [900](budget=900) for a [scraper](project)
      Could you take on a contract due [next Friday](deadline)?
      got a [2k](budget=2000) gig for you
    slots:
      project:
        ask: Ooh, exciting! What's the project?
        type: text
        answers: |
          [resume builder](project)
          [Contact Form](project)
          we want an [inventory dashboard](project)
          A [Discord bot](project), needed by [Feb 10](deadline).
          budget is [600](budget=600) first off
      budget:
        ask: What budget do you have in mind?
        type: number
        answers: |
          [1200](budget=1200)
          [€350](budget=350)
          up to [four thousand](budget=4000)
          We set aside [750](budget=750).
          [500](budget=500), due [end of month](deadline)
      deadline:
        ask: When do you need it?
        type: text
        answers: |
          [ASAP](deadline)
          [30 April](deadline)
          by [mid june](deadline) ideally
          We launch on [the 21st](deadline).
          before [Easter](deadline)
    corrections: |
      budget's [1400](budget=1400)
      No, by [15 April](deadline).
      it's a [Slack bot](project), not a [Discord bot](-project)
      [800](budget=800) and [early May](deadline)
      Describe it as a [stock tracker](project).
    agreements: |
      yes pass it on
      Perfect, thanks. Will she reply herself?
    refusals: |
      no
      Don't send that.
    asides: |
      nice site by the way
      I'm not technical at all
      let me check the brief
    hedges: |
      sure, once my cofounder agrees
      ok is a deposit needed
      yeah I'm talking to two others as well
    cancels: |
      we found someone else, forget it
      not hiring after all
      cancel
  leave_message:
    description: Collects the user's name and email and message.
    requests: |
      contact
      leave a note
      send message
      I'd like to get in touch.
      hello can you pass something on to her
      hi I'm [Sam](name), can I leave a message
      Drop her a line from [Vera Kohl](name).
      want to write to you, my email is [tj@example.com](user_email)
      note from [Abe](name), reply to [abe@example.org](user_email)
      Please take a message, I'm at [lin.z@example.net](user_email).
    slots:
      name:
        ask: Of course! Who's writing?
        type: text
        answers: |
          [Mark Page](name)
          [shreya](name)
          This is [Niall O'Dowd](name).
          an old classmate, [Bea Santos](name)
          [Kai](name), [kai@example.com](user_email)
      user_email:
        ask: Where can she reply?
        type: text
        answers: |
          [hire@example.com](user_email)
          [n.odowd@example.org](user_email)
          just use [bea_s@example.net](user_email)
          My address is [shreya.k@example.com](user_email).
          oh and im [Dmitri](name)
      details:
        ask: What's your message?
        type: prose
        answers: |
          thanks for the tutorial
          hello from Berlin
          Your post on caching saved my week. Would you write a follow-up?
          the link on your second project is broken fyi
          We met at the hackathon and I still have your charger.
    corrections: |
      name's [Marc Page](name)
      No, reply to [niall@example.org](user_email).
      not [Kai](-name), [Kai Lehto](name)
      email has a typo, [bea.s@example.net](user_email)
      sign it [Dima](name), [dima@example.com](user_email)
    agreements: |
      send
      Yes, that's all. Thank you!
    refusals: |
      no don't send
      Wrong.
    asides: |
      did she build you herself?
      how do I word this
      is there a character limit
    hedges: |
      ok does she really read these
      yeah it sounds a bit silly now
      sure, let me reread it first
    cancels: |
      I'll DM her instead, never mind
      delete the message
      forget it
  get_cv:
    description: send cv
    requests: |
      cv
      resume please
      download CV
      Could I have a copy of your résumé?
      hi im a recruiter, need your cv
      email the resume to [talent@example.com](user_email)
      I'd like the CV as a [PDF](choice=pdf).
      [word](choice=word) version of your cv pls
      Send a [pdf](choice=pdf) resume to [hr@example.org](user_email).
      forward your curriculum vitae to [g.hale@example.net](user_email)
    slots:
      choice:
        ask: PDF or Word?
        type: pdf|word
        answers: |
          [pdf](choice=pdf)
          [Word](choice=word)
          our system needs [docx](choice=word)
          [PDF](choice=pdf) is fine, to [jobs@example.com](user_email).
          send it to [rec@example.org](user_email)
      user_email:
        ask: Great! Where should I send it?
        type: text
        answers: |
          [people@example.net](user_email)
          [a.novak@example.com](user_email)
          to [cto@example.org](user_email) please
          My work email, [flo@example.com](user_email).
          [team@example.net](user_email) will do
    corrections: |
      [word](choice=word) actually
      No, [a.nowak@example.com](user_email).
      i said [pdf](choice=pdf)
      not [cto@example.org](-user_email) but [ceo@example.org](user_email)
      [PDF](choice=pdf) to [flo.r@example.com](user_email) instead
    agreements: |
      yes thanks
      Please do. Is it up to date?
    refusals: |
      nope
      No, not there.
    asides: |
      our spam filter is fierce
      checking what HR prefers
      cute chatbot
    hedges: |
      ok will I end up on a mailing list
      yeah LinkedIn might be enough
      sure, when the role is approved
    cancels: |
      don't need the cv now
      stop
      role's been filled, leave it
  greet:
    description: 'Reply to "hi", "hey", "hello"'
    requests: |
      hello
      hey you
      Hi :)
      Good afternoon!
      hi, I'm Tom from Leeds
      hello there how's life
      Hey, nice to meet you.
      oh hi little bot
  goodbye:
    description: Handles when visitor leave.
    requests: |
      bye
      cya
      take care
      I've seen enough, goodbye.
      ok heading out now
      Farewell, and good luck!
      thats it from me
      until next time
unserved: |
  debug my python script
  subscribe me to the blog
  can I buy this site template
  book a mentoring session
  is it safe to give my email for the cv
  how long does the hire form take
  I already left a message
  got the resume, no need again
  I'm not looking to hire
  don't send me the cv
