documents:
  it.txt: |
    Passwords must have at least 14 characters and expire every 180 days. After five wrong attempts the account is locked for 15 minutes.
    >> how long does a password have to be | how often must i change it | how long does a lockout last | password rules | how many tries before i get locked out
  vpn.txt: |
    To reach internal systems from home, open GlobalConnect and approve the prompt on your phone. The session ends after twelve hours.
    >> how do i get on the intranet remotely | why does the vpn drop every evening | which client do we use for remote access
  laptops.txt: |
    Laptops are replaced every four years. Engineers may choose a Mac or a ThinkPad, and everyone else gets a Dell.
    >> when am i due a new computer | can i have a macbook | hardware refresh cycle | can i pick which laptop i get
unanswered: |
  how do i set up the printer
  can i install spotify
  how big is my mailbox
  is there a guest wifi
  can i get a second monitor
  what are the helpdesk hours
  who sang thriller
  is coffee bad for you
flows:
  create_ticket:
    description: Create a support ticket for an IT problem.
    requests: |
      my screen is broken
      open a ticket
      outlook keeps crashing, can you log it
  reset_password:
    description: Reset the user's password.
    requests: |
      reset my password
      i'm locked out
      can you give me a new password
  ticket_status:
    description: Look up the status of a ticket.
    requests: |
      any news on my ticket?
      status of INC2231
  software_catalogue:
    description: Answer which software is approved for use.
    requests: |
      is zoom approved
      what software are we allowed to use
