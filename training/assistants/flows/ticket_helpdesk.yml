flows:
  create_ticket:
    description: Create a new ticket
    requests: |
      create a ticket for the broken scanner on floor 2
      I need to log an issue with the invoicing system.
      new ticket
      The VPN drops every ten minutes and nobody has reported it yet
      can you raise a case about missing shared drives
      How do I file a support request?
      open one for facilities, the door badge reader is dead
      please record a new incident: checkout page gives error 500
  ticket_status:
    description: Get the status of one ticket
    requests: |
      status of ticket 4812
      Has INC-2207 been fixed?
      ticket status
      I raised the projector thing on Monday and haven't heard back
      is 3390 still in progress
      Can you tell me what stage my laptop request is at?
      any movement on HD-771
      would you know if 5104 is waiting on the vendor
  list_my_tickets:
    description: List all my open tickets
    requests: |
      list my open tickets
      What cases have I got outstanding?
      my tickets
      I've raised so many things this month that I've lost track
      show everything under my name that's unresolved
      How many requests do I have pending?
      can i see all my active issues
      give me an overview of what I've still got open
  add_comment:
    description: Add a comment to a ticket
    requests: |
      add a comment to 4471 saying it happened again
      Can you note on my case that I'm at desk 14 today?
      comment on ticket
      I forgot to mention in HD-209 that it only happens on wifi
      reply on 6002 that i've already rebooted
      I'd like to write an update on the printer ticket.
      tell the tech on 3318 the error code is 0x80
      how do i post a message on my existing request
  attach_file:
    description: Attach a file to a ticket
    requests: |
      attach a screenshot to 5520
      Where do I upload the logs for my case?
      add attachment
      The technician wants a photo of the error and I've got one now
      can you put this PDF on INC-914
      I need to include a screen recording with my request.
      here's the crash dump for 7781
      how do i attach a spreadsheet to the ticket
  close_ticket:
    description: Close a ticket
    requests: |
      close ticket 3902
      You can mark my monitor case as resolved.
      close it out
      The email problem sorted itself so 4410 needn't stay open
      please set HD-118 to done
      How do I close a request I no longer need?
      all working now, wrap up 2675
      i fixed it myself and you can shut the case
  reopen_ticket:
    description: Reopen a closed ticket
    requests: |
      reopen 2841
      They marked my case solved but it isn't.
      reopen ticket
      The fault from last week's closed ticket is back
      can you make INC-330 active again
      I closed 5017 by accident, undo that please.
      how do i revive a request that auto-closed
      bring 1998 back, the fix didn't hold
  set_priority:
    description: Change a ticket's priority
    requests: |
      change the priority of 6120 to high
      Can you make my case a P1?
      mark urgent
      4488 is down as low but the whole sales team is blocked
      drop HD-52 to minor, there's no rush
      Please raise the severity on the database ticket.
      how do i bump the urgency of my request
      set 7003 back to normal priority
  reassign:
    description: Assign a ticket to someone else
    requests: |
      assign 3561 to Beatriz
      Can you hand my case to the network team?
      reassign ticket
      Omar's away for a month and 4020 is sitting in his queue
      move INC-88 over to second line
      Give the firewall ticket to me.
      this one went to the wrong group, route it to security
      i need a different owner on 5873
  who_owns:
    description: Tell who is working on a ticket
    requests: |
      who is working on 4156
      Which technician has my case?
      ticket owner
      I want to walk over and ask about HD-640 but don't know whose it is
      is 2290 with Lars or with Nadia
      Tell me the assignee for the wifi incident.
      what team is holding my request
      can you look up who picked up 6719
  merge:
    description: Merge duplicate tickets
    requests: |
      merge 4101 and 4102
      Can you combine my two cases about the same printer?
      merge duplicates
      Three of us each logged the same fault and it should be one ticket
      fold HD-75 into HD-71
      Please mark 5590 as a duplicate of 5584.
      how do i join two requests together
      i submitted it twice, make them one
  watch_ticket:
    description: Subscribe to updates on a ticket
    requests: |
      subscribe me to updates on 3777
      Can I get an email whenever INC-402 changes?
      follow ticket
      It's my colleague's case but I need to be kept in the loop
      add me as a watcher on 6241
      CC me on the server migration ticket.
      how do i get notified about 1850
      ping me each time someone touches HD-93
  faq_sla:
    description: Response time targets
    requests: |
      what are the response time targets
      How fast are you supposed to answer a P2?
      SLA
      My manager wants to know how long low priority issues are allowed to wait
      is four hours the limit for critical incidents
      Tell me the agreed turnaround for standard requests.
      what's the service level on weekends
      how soon should a first reply normally come
  csat:
    description: Rate the support you received
    requests: |
      I want to rate the support I got
      Five stars for Ingrid on 4902.
      give feedback
      The way my case was handled was poor and I'd like that on record
      where's the satisfaction survey
      Can I leave a review of the technician?
      score my last helpdesk experience 3 out of 5
      i'd like to give a thumbs up rating for yesterday's fix
  thx:
    description: Reply to thanks
    requests: |
      thanks
      Thank you, bot, very helpful.
      ta
      brilliant, appreciate it
      Cheers for the quick answer!
      tysm
      That's kind of you, many thanks.
      great, thanks a million
  sso_login:
    description: Sign in with the company account
    requests: |
      sign in with my company account
      Can I log on through single sign-on?
      login
      It says I'm anonymous and I need it to know who I am
      authenticate me as jmoreau
      How do I sign in to this bot?
      give me the SSO link
      i was logged out and want back in
unserved: |
  export all tickets to Excel
  Rename ticket 4410 to Outlook crash.
  stop emailing me about 3777
  split 5102 into two tickets
  delete my last comment
  who is on call tonight
  add a new agent to the helpdesk
  don't close 3902 yet
  the priority is fine as it is
  Lots of tickets flying around today.
