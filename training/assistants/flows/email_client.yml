flows:
  compose:
    description: Write a new e-mail
    requests: |
      write an email to Priya about the budget
      New e-mail to the landlord, subject broken gate.
      i need to write to hr@example.com
      compose a message for Tom
      Drop Coach Daniels a line saying I'm ill.
      start a blank mail and address it to the whole team
      The school doesn't know we've moved and I have to tell them.
      compose
  reply:
    description: Reply to an e-mail
    requests: |
      reply to Marta and say Thursday is fine
      Can you reply to the last one from Ben?
      send a reply saying thanks, received
      answer the plumber's message
      Write back to Mum that we'll be there.
      respond to this with a polite no
      Kofi asked me a question on Monday and he's still waiting to hear.
      reply
  forward:
    description: Forward an e-mail
    requests: |
      forward this to Alan
      Please forward the invoice from Dell to accounts.
      can you forward Nina's last email to my work address
      pass that message on to my wife
      Send the ticket confirmation along to Joe.
      fwd the contract thread to legal
      Sandra wasn't copied on this and she needs to see it.
      fwd to Lee
  read_aloud:
    description: Read an e-mail aloud
    requests: |
      read me the email from Dad
      Can you read the newest one aloud?
      read out Helen's message word for word
      let me hear the one from the bank
      Speak the second message.
      say the whole of that mail out loud
      My hands are covered in paint so I'll have to listen to Raj's email.
      read it
  summarise_thread:
    description: Summarise a thread
    requests: |
      summarise the office move thread
      Give me a summary of the emails with Carla.
      can you sum up this thread in three lines
      what's the gist of the supplier conversation
      Boil down the back-and-forth about the launch.
      key points from the PTA chain
      There are 46 replies on this and I've no time to go through them.
      tl;dr
  translate_email:
    description: Translate an e-mail
    requests: |
      translate this email
      Can you translate Jurgen's message into English?
      i need a translation of the one from the Madrid office
      put that in French for me
      What does this Japanese mail say in English?
      show Ola's note in my language
      The seller wrote in Portuguese and I don't speak it.
      in English please
  unread_count:
    description: Tell how many e-mails are unread
    requests: |
      how many unread emails do I have
      Anything unread in my work account?
      tell me the unread count
      do I have new mail
      How many messages came in overnight that I haven't opened?
      number of unopened ones in the inbox
      I've been off for two weeks and dread to think how many are waiting.
      any new mail
  search_mail:
    description: Search for an e-mail
    requests: |
      search for emails about the boiler
      Search my mail for "policy number".
      can you do a search for anything from Yusuf in March
      find the message with the PDF floor plan
      Where's that receipt from IKEA?
      dig out what Anne sent me last Christmas
      I know the wifi code was mailed to me but I can't see it anywhere.
      find invoice 2291
  check_phishing:
    description: Say whether an e-mail is a scam
    requests: |
      is this email a scam
      Does the one about a customs fee look like a scam?
      check if the PayPal message is a scam or not
      is that really from my bank
      Could this be phishing?
      can i trust the link in the tax refund mail
      It says I've won an iPad and I'm suspicious.
      legit?
  delete_email:
    description: Delete an e-mail
    requests: |
      delete this email
      Delete everything from Groupon.
      can you delete the three oldest
      bin the one from Carl
      Move that message to the trash.
      get rid of yesterday's survey mail
      That one's rubbish and I never need to see it again.
      trash it
  archive_email:
    description: Archive an e-mail
    requests: |
      archive this
      Please archive all the mail from 2023.
      put Fiona's message in the archive
      file that away out of my inbox
      Clear it from the inbox but keep it.
      shelve the project thread
      I've dealt with this one and want it out of sight, not deleted.
      archive
  restore_email:
    description: Restore a deleted e-mail
    requests: |
      restore the email I just deleted
      Can you restore Pavel's message from the bin?
      bring back the deleted one about the lease
      undelete that
      Get the quote out of the trash.
      recover what I binned this morning
      I swiped my boarding pass into the bin by mistake.
      undo delete
  block_sender:
    description: Block a sender
    requests: |
      block this sender
      Please block deals@example.net.
      can you block everything coming from Darren
      blacklist that address
      Never let this person mail me again.
      ban the whole domain from my inbox
      My former neighbour keeps sending abuse and it has to stop reaching me.
      block him
  unblock_sender:
    description: Unblock a sender
    requests: |
      unblock Aunt Jo
      Can you unblock news@example.org?
      take Stefan off the blocked senders
      let mail from Kim through again
      Lift the ban on the gym's address.
      remove that domain from the blacklist
      I barred my accountant by accident and now nothing of hers arrives.
      unblock
  set_signature:
    description: Change the signature
    requests: |
      change my signature
      Add my mobile number to the signature.
      set the signature to Best, Amal
      edit the sign-off at the bottom of my mails
      Take "Sent from my phone" out of the footer.
      update the contact block under my name
      Every message I send still ends with my old job title.
      new signature
  set_auto_reply:
    description: Set an out-of-office message
    requests: |
      set my out of office until the 9th
      Turn on an out-of-office saying contact Ruth.
      i need an out of office for next week
      put an auto-responder on
      Have it answer everyone automatically that I'm travelling.
      switch on my away notice
      I'll be offline all August and anyone who writes should be told.
      OOO on
unserved: |
  print this email
  Mark that one as important.
  create a folder called Taxes
  how much mailbox space do I have left
  Change my password.
  has Priya opened my email yet
  add my Yahoo account
  don't delete it, I need that
  I get far too much email.
  no, I'll answer him myself later
