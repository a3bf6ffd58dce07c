flows:
  call_contact:
    description: Call someone
    requests: |
      call Mum
      Can you call Dmitri on his mobile?
      make a call to the plumber
      ring Aunt Bea
      Get Sanjay on the phone.
      dial 01632 960412
      I need to speak to Carla right now.
      phone home
  text_contact:
    description: Send a text message
    requests: |
      text Ben that I'm running late
      Send a message to Yuki saying happy birthday.
      can you text the babysitter and say 7 is fine
      tell Dad I've landed
      SMS Noor the gate code, 4471.
      drop Pete a quick line that it's cancelled
      Jo's in a meeting so she'll have to get it in writing that I've got the keys.
      message Liam
  lookup_number:
    description: Tell a contact's phone number
    requests: |
      what's Helen's phone number
      Tell me the work number for Arjun.
      read out the number I have for the vet
      what's Grandad's landline
      Have I got a mobile for Femi?
      give me Rosa's digits
      The form wants my sister's telephone and I don't know it by heart.
      Tariq's number
  lookup_address:
    description: Tell a contact's home address
    requests: |
      what's Uncle Ray's address
      Tell me the home address for Mei.
      do i have an address saved for the Bakers
      where does Colin live
      What's Ingrid's postcode?
      which street is Dana on
      I'm posting Gran's card and don't know what to put on the envelope.
      Omar's address
  lookup_email:
    description: Tell a contact's e-mail
    requests: |
      what's Paolo's email
      Read me the e-mail I have for Ms Grant.
      do I have an email saved for the accountant
      what's Nadia's gmail
      Is Rob's a hotmail or an outlook one?
      spell out Kwame's mail ID
      I have to copy Tess in and don't know what comes before her at sign.
      Viv's email
  who_called:
    description: Say who a number belongs to
    requests: |
      who does 07700 900123 belong to
      Whose number is 555-0148?
      can you say who owns the number ending 7731
      reverse lookup 020 7946 0555
      Is 555-0199 a business or a person?
      identify this caller, 0113 496 0021
      I've got 555-0112 on a scrap of paper with no name.
      whose number?
  area_code:
    description: Give the dialling code for a place
    requests: |
      what's the dialling code for Portugal
      Area code for Seattle?
      tell me the country code of Kenya
      what prefix do I need for Dublin
      Is India plus 91 or plus 92?
      which digits go first for Australia from abroad
      I've a local Naples number and don't know what to put in front.
      Norway code
  missed_calls:
    description: List missed calls
    requests: |
      any missed calls
      List the calls I missed this morning.
      did I miss a call from the school
      who rang while I was swimming
      Has anyone tried to reach me since two?
      show the ones I didn't pick up
      My phone was on silent all afternoon and someone may have rung.
      missed calls
  play_voicemail:
    description: Play voicemail
    requests: |
      play my voicemail
      Can I hear the voicemail from Sue?
      play the newest voice message
      let me listen to the answerphone
      What did the garage say after the beep?
      go through my voice mailbox
      Someone left a recording at noon and I haven't heard it.
      voicemail
  add_contact:
    description: Add a contact
    requests: |
      add a contact, Lena, 555-0133
      New contact for the window cleaner.
      can you add Marcus to my contacts
      save this number as Piano Teacher
      Put Aoife in my phone book.
      store that last caller under Gary Roofer
      I've just met Zoe and she isn't in my phone yet.
      new contact
  edit_contact:
    description: Change a contact's details
    requests: |
      change Tom's number to 555-0176
      Please change the details for Aunt Lil.
      edit the contact for Hassan, he's at 9 Elm Road now
      update Kate's surname to Moss
      Correct the spelling of Siobhan.
      swap Ed's work email for his new one
      Priya's got a new mobile and I still have the old one saved.
      edit Jake
  delete_contact:
    description: Delete a contact
    requests: |
      delete the contact Old Landlord
      Please delete Craig.
      remove Bianca from my contacts
      take the old dentist out of my phone book
      Erase Neil's card.
      get rid of the entry for Dave Gym
      I don't even know who "Steve 2" is and he needn't be there.
      remove Trish
  block_number:
    description: Block a number
    requests: |
      block this number
      Please block 555-0107.
      can you block whoever just rang
      bar calls from Wayne
      Blacklist that sales line.
      never let that caller through again
      The same scammer rings six times a day and it has to stop.
      block caller
  unblock_number:
    description: Unblock a number
    requests: |
      unblock Jenna
      Can you unblock the number ending 2208?
      take my brother off the blocked numbers
      let Ollie ring me again
      Lift the bar on 555-0161.
      allow calls from the bank once more
      I barred the school by mistake and they can't get through.
      unblock
  forward_calls:
    description: Forward calls to another number
    requests: |
      forward my calls to 555-0190
      Turn on call forwarding to the office.
      can you forward everything to my wife's phone
      divert incoming to my landline
      Redirect callers to reception until five.
      route anyone who rings to my other mobile
      I'm leaving this handset at home and need it to ring on my work one.
      call divert
  share_contact:
    description: Share a contact card
    requests: |
      share Nina's contact with Paul
      Can you share the electrician's card with Mum?
      send my own contact card to Abe
      pass Gwen's details on to Luis
      Give Fran the vCard for our cleaner.
      forward the tutor's entry to my sister
      Hugo wants my decorator's details from my phone book.
      share contact
unserved: |
  how many minutes are left on my plan
  Record this call.
  where does Helen work
  change my ringtone
  How much is it to ring Canada?
  merge my duplicate contacts
  where is Ben right now
  don't call her, it's too late
  I hate talking on the phone.
  no, don't block him
