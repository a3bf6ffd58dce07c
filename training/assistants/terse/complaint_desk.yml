flows:
  file_complaint:
    description: Collects the user's name, category and details and logs a new complaint.
    requests: |
      complaint
      I'm unhappy
      raise a grievance
      I want to report a bad experience with your company.
      hi, where do i complain
      I'm [Rita Almeida](name) and I want to complain.
      complaint about a [rude employee](category=staff)
      I have a [billing](category=billing) issue to report.
      log a [product](category=product) complaint under [Ben Cho](name)
      hello this is [tariq](name), i need to make a formal complaint
    slots:
      name:
        ask: I'm sorry about that. May I have your name?
        type: text
        answers: |
          [Helen Marsh](name)
          [abdul karim](name)
          You can put [Mr. D. Sousa](name).
          [Ines Duarte](name), its about [billing](category=billing)
          im [Colin](name)
      category:
        ask: Is it about billing, staff or a product?
        type: billing|staff|product
        answers: |
          [staff](category=staff)
          [Product](category=product)
          it's [my invoice](category=billing)
          One of your [cashiers](category=staff).
          my name is [Wanda Pike](name) first of all
      details:
        ask: Please tell me what happened.
        type: prose
        answers: |
          charged twice
          nobody checks the status of anything
          The kettle leaked on the first day and the shop refused to look at it.
          i asked for a manager and the guy just walked off
          You took 40 pounds on the 3rd, although I had cancelled in writing.
    corrections: |
      no its about [staff](category=staff)
      My name is [Helen March](name).
      not [Colin](-name), [Collin Baird](name)
      file it under [product](category=product) instead
      [billing](category=billing), and the name is [Abdul Kareem](name)
    agreements: |
      yes file it
      That's accurate. Do I get a reference?
    refusals: |
      No.
      thats not what i said
    asides: |
      I've been a customer ten years
      is this confidential?
      give me a second to calm down
    hedges: |
      ok will anyone get fired over it
      yeah maybe I'm overreacting
      sure, after I find the receipt
    cancels: |
      forget it, not worth the bother
      I don't want to complain anymore
      stop this form
  status:
    description: status
    requests: |
      status
      any update
      track my complaint
      Has anyone looked at my case yet?
      hi whats happening with the thing i reported
      status of [CMP-2041](ticket_id)
      Where are we with ticket [7783](ticket_id)?
      check my case, email is [h.marsh@example.com](user_email)
      any news on [c-0912](ticket_id), filed from [ben@example.org](user_email)
      Hello, is [CMP-3300](ticket_id) resolved?
    slots:
      ticket_id:
        ask: Sure! What's the ticket number?
        type: text
        answers: |
          [CMP-1178](ticket_id)
          [40926](ticket_id)
          they gave me [#5521](ticket_id)
          The reference is [GR/27/014](ticket_id).
          lost it, but my email is [ines.d@example.net](user_email)
      user_email:
        ask: And the email you used?
        type: text
        answers: |
          [complaints.me@example.com](user_email)
          [tq88@example.org](user_email)
          probably [wanda@example.net](user_email)
          I used [colin.b@example.com](user_email).
          [rita_a@example.org](user_email), ticket [CMP-809](ticket_id)
    corrections: |
      no [CMP-1187](ticket_id)
      Try [tq89@example.org](user_email) instead.
      it's [40962](ticket_id), not [40926](-ticket_id)
      email was my work one, [wpike@example.com](user_email)
      sorry, [#5512](ticket_id) and [cb@example.net](user_email)
    agreements: |
      yes look it up
      Correct, thanks.
    refusals: |
      nope
      No, that's not mine.
    asides: |
      searching my inbox
      does it start with letters?
      what a week
    hedges: |
      yeah I'm not certain about that number
      ok does checking slow it down
      right, let me compare with the letter first
    cancels: |
      never mind, they just rang me
      I'll check another day
      cancel
  escalate:
    description: Use this flow when an existing complaint was handled badly and user wants it sent to a higher level. Do NOT use for a first time problem, which is file_complaint, and not for just asking about progress, which is status.
    requests: |
      escalate
      appeal the decision
      take it higher
      I don't accept the outcome of my complaint.
      hi, i want a senior to review my case
      escalate [CMP-6604](ticket_id)
      Move my ticket up a level, the reason is [no reply](reason).
      appeal on [9120](ticket_id), [refund too small](reason)
      Send [GR/27/101](ticket_id) to head office.
      i want my case escalated and [someone to ring me](callback=yes)
    slots:
      ticket_id:
        ask: Understood. Which ticket is it?
        type: text
        answers: |
          [CMP-7002](ticket_id)
          [18834](ticket_id)
          same one as before, [c-4410](ticket_id)
          Ticket [CMP-95](ticket_id), because of [a rude response](reason).
          number [66017](ticket_id)
      reason:
        ask: Why should it be escalated?
        type: text
        answers: |
          [status never changes](reason)
          [complaint withdrawn without asking](reason)
          because [nothing was fixed](reason)
          I'd say [unfair decision](reason).
          [missed deadline](reason), and [do call me](callback=yes)
      callback:
        ask: Would you like a call back?
        type: bool
        answers: |
          [yes](callback=yes)
          [No](callback=no)
          [in writing only](callback=no) please
          [A call would be good](callback=yes).
          the ticket is [CMP-7020](ticket_id)
    corrections: |
      actually [no call](callback=no)
      The ticket is [18843](ticket_id).
      reason should say [ignored for a month](reason)
      not [c-4410](-ticket_id), [c-4401](ticket_id), and [phone me](callback=yes)
      No, it's about [wrong information](reason).
    agreements: |
      yes escalate
      Do it. Who will get it?
    refusals: |
      no hold off
      That is incorrect.
    asides: |
      I know it's not your fault
      I have screenshots of it all
      wait a mo
    hedges: |
      okay and does that restart the clock
      yes, if I hear nothing by Friday
      yeah I guess I could give them another day
    cancels: |
      don't escalate after all
      leave it, I'm going to the ombudsman
      drop this please
  withdraw_complaint:
    description: Withdraw a complaint that was filed earlier.
    requests: |
      withdraw complaint
      close my ticket
      retract it
      I'd like to take back what I reported on Monday.
      hi it got sorted so you can close my case
      please delete the grievance i sent
      My complaint was a mistake, remove it.
      how do i pull out of an open case
  live_agent:
    description: 'User says "agent", "human" or "talk to someone"'
    requests: |
      human
      live agent
      operator now
      Put me through to a person.
      i refuse to talk to a machine
      Hello, is a member of staff available to chat?
      transfer me to customer service
      can somebody real take over
  bye:
    description: Ends the conversation.
    requests: |
      goodbye
      bye then
      that's all
      Nothing else, have a good day.
      im logging off now
      ok we're finished here
      See you around.
      talk to you another time
  privacy_info:
    description: Explains how personal data is store and who can see it.
    requests: |
      privacy policy
      GDPR
      data retention?
      What do you do with my personal details?
      hi do you share my info with other companies
      how long do u keep my data
      Where is my information stored?
      who has access to my records
unserved: |
  I'd like to order a replacement kettle
  change the email on my account
  what time does your store open
  send me a copy of my invoice
  does it cost money to escalate
  how many minutes does filing take
  I already submitted the form
  it was escalated last week, just so you know
  I'm not making a complaint
  don't close my ticket
