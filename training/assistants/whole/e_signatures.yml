flows:
  send_for_signature:
    description: Send a document out to be signed.
    requests: |
      get [Noah Petrov](signer) to sign the [consulting agreement](document)
      I have a contract that needs the client's signature.
      new envelope
      Please send [Mutual NDA](document) to [legal@orbit.example](signer_email), due [Friday](due_date).
      need a signature from [Mrs Adeleke](signer) by [the 15th](due_date)
      How do I have someone e-sign a PDF?
      ship the [offer letter](document) out, [with an ID check](verify_id=yes)
      We've agreed terms, so let's get the paperwork over to them.
      request autograph on [change order 3](document) lol
      Could [Bea Lindholm](signer), [bea@fjord.example](signer_email), be asked to countersign?
      i want that my customer signs online
      put [Terms of Business](document) out for signing
    slots:
      document:
        ask: Which document?
        type: text
        answers: |
          [SOW_final_v4.pdf](document)
          The [share purchase agreement](document), for [Mr Cho](signer).
          its called [photo release](document)
          Use the one I uploaded, [Deed of Gift](document).
          it's going to [Ellen Marsh](signer)
      signer:
        ask: Who has to sign?
        type: text
        answers: |
          [Rafael Duarte](signer)
          Their director, [Susan Achebe](signer).
          [vik](signer), on [vik@tandem.example](signer_email)
          full name is [Anne-Marie Le Goff](signer)
          That would be [Dr. Weiss](signer).
      signer_email:
        ask: What is their e-mail address?
        type: text
        answers: |
          [r.duarte@mar.example](signer_email)
          Send it to [contracts@achebe.example](signer_email).
          she uses [amlg@breizh.example](signer_email) for work
          its [weiss@praxis.example](signer_email), give him till [monday](due_date)
          I need it back by [31 January](due_date).
      due_date:
        ask: By when should it be signed?
        type: text
        answers: |
          [end of day](due_date)
          Before [March 1](due_date), please.
          give them until [next thursday](due_date)
          [The 22nd](due_date), and [no ID check](verify_id=no).
          ideally [tomorrow](due_date)
      verify_id:
        ask: Should they have to verify their identity?
        type: bool
        answers: |
          [yes](verify_id=yes)
          [No, I've known her for years.](verify_id=no)
          [compliance requires it](verify_id=yes)
          [skip that](verify_id=no)
          [Better had](verify_id=yes).
    corrections: |
      no, [SOW_final_v5.pdf](document)
      The signer is [Nora Petrov](signer), not [Noah Petrov](-signer).
      email's [legal@orbital.example](signer_email)
      Make the deadline [Wednesday](due_date).
      [add id verification](verify_id=yes)
      [the 18th](due_date) not [the 15th](-due_date), and [drop the ID step](verify_id=no)
      Send it to [Hal Brody](signer) at [hal@tandem.example](signer_email) instead.
      not the [offer letter](-document), the [contractor agreement](document)
    agreements: |
      send
      Yes. Do they need an account?
      all good thanks
      That's correct.
    refusals: |
      no, legal has more edits
      Hold it back.
    asides: |
      does it work on phones
      Let me be sure it's the latest version.
      took six months to negotiate this
      Will they see who else is on it?
      sec
  sign_document:
    description: Sign a document that someone has sent to the user.
    requests: |
      my lawyer sent me something to sign
      I've read it and I'm ready to put my name to it.
      sign now
      where do i click to add my signature to this contract
      I got an email saying a form awaits me, and I want to complete it.
      let me do my part on the NDA
      Open the agreement so I can initial it.
      its my turn on the envelope
  decline_to_sign:
    description: Refuse a document sent to the user
    requests: |
      i dont agree with these terms, reject it
      Tell the sender I won't be signing.
      decline
      The figure is wrong, so I'm sending it back unsigned.
      this was meant for someone else, turn it down
      How do I formally say no to a request I received?
      refuse the contract they sent
      Mark that NDA from Orbit as not accepted by me.
  envelope_status:
    description: See who has signed so far.
    requests: |
      has noah signed yet
      Who are we still waiting on?
      status of the NDA
      did she even open it
      Is the contract I sent Monday complete?
      anything still outstanding from my signers
      I'd like to know how far the board resolution has got.
      all signatures in?
  nudge_signer:
    description: Chase someone who has not signed.
    requests: |
      poke them again
      It's been a week. Give Susan a prod.
      resend the link
      he says he lost the email, send it once more
      Can you chase everyone who's dragging their feet?
      nudge
      Tell the client we're still waiting for her signature.
      follow up with the signer pls
  void_envelope:
    description: Withdraw a document you sent, so that it can no longer be signed.
    requests: |
      i sent the wrong version, pull it back
      The deal's dead. Make sure nobody can sign.
      void
      recall the offer letter
      Please cancel the request I made this morning.
      kill that envelope
      How do I retract a contract that's already gone out?
      unsend the nda
  change_signer:
    description: Replace a signer on a document already sent.
    requests: |
      [Paul](old_signer) has left, [Rita Gomes](new_signer) will sign instead
      I addressed the [supply contract](document) to the wrong person.
      swap recipient
      Can someone else sign in place of [Mr Tanaka](old_signer)?
      reroute it to [Imani Cole](new_signer), [imani@delta.example](signer_email)
      Their CFO has to be the signatory, not the person I put.
      on [NDA 114](document) replace [j. hart](old_signer)
      Please pass the pending request over to [Lars Moen](new_signer).
      my signer is away for a month, redirect to her deputy
      Take [Olga](old_signer) off [Board Minutes](document) and put [Stefan](new_signer) on.
      reassign signer
      need a different name on the one i already sent
    slots:
      document:
        ask: On which document?
        type: text
        answers: |
          the [licence renewal](document)
          [MSA - Northgate](document)
          It's [Amendment No. 2](document), now with [Carl](old_signer).
          the one titled [Letter of Intent](document)
          [Wendy Ko](new_signer) is taking over
      old_signer:
        ask: Who should be taken off?
        type: text
        answers: |
          [Derek Small](old_signer)
          Remove [Ms Rahman](old_signer), please.
          [tim](old_signer), and put [asha](new_signer) there
          At the moment it's with [Henri Blanc](old_signer).
          The new person is [Yasmin Noor](new_signer).
      new_signer:
        ask: Who should sign instead?
        type: text
        answers: |
          his boss, [Carla Mendes](new_signer)
          [O. Fashola](new_signer)
          It should be [Jun Watanabe](new_signer), at [jun@kumo.example](signer_email).
          give it to [bridget](new_signer)
          [Pavel Horak](new_signer) has the authority.
      signer_email:
        ask: What is the new signer's e-mail?
        type: text
        answers: |
          [carla@mendes.example](signer_email)
          You'll get her on [b.flynn@quay.example](signer_email).
          i have [horak@vltava.example](signer_email)
          try [cfo@northgate.example](signer_email)
          It's [ynoor@atlas.example](signer_email), I think.
    corrections: |
      no, to [Rita Gomez](new_signer) with a z
      It's [Peter](old_signer) who's going, not [Paul](-old_signer).
      address is [imani.cole@delta.example](signer_email)
      You've reversed them. Remove [Stefan](old_signer), add [Olga](new_signer).
      its [Amendment No. 3](document)
      not [bridget](-new_signer), [Colm](new_signer), [colm@quay.example](signer_email)
      On [NDA 141](document) rather than [NDA 114](-document).
      take off [Mr Blanc senior](old_signer)
    agreements: |
      yes swap them
      Correct. Do the existing signatures still stand?
      thats it, thanks
      Go ahead.
    refusals: |
      no he's just signed it
      Leave it alone.
    asides: |
      Will the first person be told?
      nobody tells me anything
      looking at their out of office
      They reorganise every month.
      does the link change
  download_signed:
    description: Get a copy of a completed document.
    requests: |
      i need the final pdf
      Where's my copy of what we all signed last June?
      download
      email me the executed contract
      Can I save the finished agreement to my computer?
      lost the signed nda, get it again
      The bank wants the completed form.
      print off the countersigned version
  audit_trail:
    description: The user wants the log of who did what to a document, with times and IP addresses.
    requests: |
      she claims she never signed, i need proof
      Can I have the certificate of completion?
      audit log
      what IP address was it signed from
      Our lawyers want the full event history for that envelope.
      timestamps for every view and signature
      I need evidence for a dispute over who clicked what.
      tamper record pls
  create_template:
    description: Save a reusable template.
    requests: |
      i send the same form every week, can i save it
      Turn [waiver.docx](document) into a template called [Standard Waiver](template_name).
      new template
      make a reusable one with [two](signer_count=2) signers
      I'm tired of placing the same fields each time.
      set up [Client Onboarding](template_name) as a master, [shared with my team](team_wide=yes)
      Keep the layout of [NDA 2027.pdf](document) for future use.
      boilerplate for [3](signer_count=3) parties
      How do I build a standard form that I can reuse?
      store this as [Quick Quote](template_name)
      We need a ready-made version of the [volunteer agreement](document).
      create a preset doc [just for me](team_wide=no)
    slots:
      template_name:
        ask: What should the template be named?
        type: text
        answers: |
          [Supplier Terms](template_name)
          Call it [One Page NDA](template_name).
          [new starter pack](template_name) works
          [Consent Form](template_name), with [one](signer_count=1) signer
          base it on [consent_v2.pdf](document)
      document:
        ask: Which file is it based on?
        type: text
        answers: |
          [terms-jan.docx](document)
          The [retainer letter](document) from last week.
          use [Model Release Blank](document)
          its [scan0042.pdf](document), sorry about the name
          There'll be [four](signer_count=4) people signing.
      signer_count:
        ask: How many signers will it have?
        type: number
        answers: |
          [2](signer_count=2)
          [Only the customer](signer_count=1).
          [three](signer_count=3) with the witness
          Usually [five](signer_count=5).
          [2](signer_count=2) and [let everyone use it](team_wide=yes)
      team_wide:
        ask: Make it available to your whole team?
        type: bool
        answers: |
          [sure](team_wide=yes)
          [No, keep it to myself.](team_wide=no)
          [they all need it](team_wide=yes)
          [not till ive tested it](team_wide=no)
          [Yes please](team_wide=yes).
    corrections: |
      name it [Adult Waiver](template_name)
      No, [three](signer_count=3) signers.
      [dont share it](team_wide=no)
      Use [terms-feb.docx](document), not [terms-jan.docx](-document).
      [1](signer_count=1) not [2](-signer_count), and [open it to the team](team_wide=yes)
      [Quick Quote](-template_name) is taken, so [Fast Quote](template_name).
      the file's [scan0043.pdf](document)
      No: [Partner Terms](template_name), from [partner.pdf](document).
    agreements: |
      save it
      Yes. Can I tweak it later?
      brilliant thanks
      Exactly.
    refusals: |
      no my colleague made one already
      Forget it.
    asides: |
      should have done this ages ago
      Does a witness count?
      hunting through my downloads
      Is Word format okay?
      just a mo
  edit_my_signature:
    description: Change how the user's own signature looks
    requests: |
      my signature looks like a toddler did it, redo
      Can I upload a scan of my real one?
      change signature font
      I got married and sign with a different surname now.
      redraw my initials
      I'd prefer handwritten to typed.
      replace the squiggle saved on my profile
      update my sig style
  faq_legal:
    description: Whether electronic signatures are legally valid.
    requests: |
      is this actually binding
      Would an e-signature stand up in court?
      eIDAS compliant?
      can a will be signed this way
      Are these recognised in Japan?
      my client insists only ink counts, is he right
      What's a qualified signature, legally speaking?
      does typing my name have the same force
unserved: |
  write me a contract
  Is clause 9 fair?
  sign it for my boss while she's out
  I need a notary.
  upgrade my plan
  Convert this PDF to Word.
  change my email signature in outlook
  add a user to our account
  Why do you call them envelopes?
  when did people start signing things
  What's the most popular signature font?
  don't void it, the deal's back on
  No need to chase her, she's told me she'll do it tonight.
  that template saves me hours
