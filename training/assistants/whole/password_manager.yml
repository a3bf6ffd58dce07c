flows:
  add_login:
    description: Save a new login in the vault.
    requests: |
      save my [Northbank](site) login
      I've just signed up somewhere and want to store the details.
      new entry
      Add [forum.gardenweb.example](site), username [mossy42](username), to [Hobbies](folder).
      keep my [work vpn](site) credentials in [Office](folder)
      How do I put an account in by hand?
      store a login for [jdoe@mail.example](username)
      Please remember [City Library](site) for me and [star it](favourite=yes).
      got one on a sticky note that should be in here
      create an item under [Finance](folder)
      [the tax portal](site) isnt in my vault yet
      I'd like to record another account.
    slots:
      site:
        ask: Which site or app is it for?
        type: text
        answers: |
          [Parcel Pal](site)
          It's for [my.energyco.example](site).
          the [school portal](site), i log in as [parent0291](username)
          An app called [Daily Stretch](site).
          file it in [Shopping](folder)
      username:
        ask: What is the username?
        type: text
        answers: |
          [r.castellano](username)
          I use my email, [wen@post.example](username).
          its [BlueHeron_7](username)
          They gave me [00481927](username) as an ID.
          [admin](username), and [pin it to the top](favourite=yes)
      folder:
        ask: Which folder should it go in?
        type: text
        answers: |
          [Personal](folder)
          Under [Bills and Banking](folder), please.
          stick it in [misc](folder)
          [Kids](folder), [not a favourite](favourite=no)
          The user name is [tlarsen](username).
      favourite:
        ask: Mark it as a favourite?
        type: bool
        answers: |
          [yeah i use it daily](favourite=yes)
          [No.](favourite=no)
          [not worth it](favourite=no)
          [Please do](favourite=yes).
          [nah](favourite=no) once a year thing
    corrections: |
      username is [mossy24](username)
      No, put it in [Work](folder).
      [dont star it](favourite=no)
      The site is [Southbank](site), not [Northbank](-site).
      [Travel](folder) not [misc](-folder), and [favourite it](favourite=yes)
      I sign in with [wen.li@post.example](username) rather than [wen@post.example](-username).
      call it [County Library](site)
      No: [router page](site), [root](username), [Home](folder).
    agreements: |
      save
      Yes, that's it.
      yep, will it show on my phone too
      Good. Thank you!
    refusals: |
      no its in there already
      Don't save that.
    asides: |
      let me check which email i used
      Can your staff read this?
      i have way too many accounts
      Are usernames case sensitive?
      one sec
  find_login:
    description: Look up a saved login
    requests: |
      whats my password for the gas company
      Open the entry for Northbank.
      search vault
      which username did i use on that forum
      I need my airline login, quickly.
      copy my work email pw
      Do I have anything saved for the council website?
      show me the router credentials
  delete_login:
    description: Delete a saved item.
    requests: |
      i closed that account so remove the entry
      Get rid of the old Parcel Pal login.
      trash item
      There are two for the same site. Bin the older.
      forget my details for that shop
      How do I take something out of the vault?
      erase the ex-employer logins
      I don't want that card stored any more.
  generate_password:
    description: Make up a strong random password.
    requests: |
      give me something strong
      I need a 20-character password with symbols.
      generator
      site says mine is too weak, invent one
      Can you come up with a passphrase of five words?
      random pw no special chars
      Suggest a secure one for a new account.
      roll me a fresh password
  share_item:
    description: Share a saved item with another person.
    requests: |
      let [dana@home.example](recipient) have the [broadband](site) login
      My husband needs one of my passwords.
      share securely
      Give [Felix](recipient) [view-only](access=view) access to [Company Blog](site) for [seven](days=7) days.
      send the [payroll portal](site) creds to our bookkeeper
      How can I pass a login to a colleague without texting it?
      [amy](recipient) should be able to [change](access=edit) the [newsletter tool](site) entry
      lend a password for [2](days=2) days
      I'd like [Mr Sandhu](recipient) to get one item from my vault.
      need to hand a contractor the [hosting panel](site)
      Could my daughter use my [Daily Times](site) sign-in through this?
      one item to [ops@crew.example](recipient) pls
    slots:
      site:
        ask: Which item do you want to share?
        type: text
        answers: |
          the [Water Board](site) one
          [Shop Admin](site)
          It's saved as [Office Door Code](site).
          [club email](site), for [thirty](days=30) days
          It's going to [Nico](recipient).
      recipient:
        ask: Who should get it?
        type: text
        answers: |
          [lou@studio.example](recipient)
          My assistant, [Bronwyn Hale](recipient).
          send to [kenji](recipient), [look but not touch](access=view)
          Her address is [m.oduya@firm.example](recipient).
          [Dad](recipient) please
      access:
        ask: Can they only view it, or edit it too?
        type: view|edit
        answers: |
          [view](access=view)
          He can [edit](access=edit).
          [read only](access=view) obviously
          [Let her update it](access=edit), for [a week](days=7).
          [full control](access=edit) is fine
      days:
        ask: For how many days?
        type: number
        answers: |
          [14](days=14)
          Just [one](days=1).
          [a fortnight](days=14) should cover it
          Say [ninety](days=90) days.
          they should [only see it](access=view)
    corrections: |
      only [3](days=3) days
      No, [view only](access=view).
      to [lou@studios.example](recipient)
      Not [Shop Admin](-site), [Shop Reports](site).
      [Felix](-recipient) is off, give it to [Hana](recipient) with [edit](access=edit) rights
      [60](days=60) rather than [30](-days)
      wrong item, [guest wifi](site)
      No: [Ruth](recipient), [five](days=5) days.
    agreements: |
      share it
      Yes. Does she need her own account?
      ok thanks
      That's correct.
    refusals: |
      no i dont trust him that much
      Cancel, please.
    asides: |
      can they pass it on
      I'm looking for her address.
      beats a post-it i suppose
      Will I know when it's opened?
      hmm
  stop_sharing:
    description: Take back someone's access to a shared item.
    requests: |
      the contractor's finished, cut him off
      My ex can still see the broadband login and shouldn't.
      unshare
      revoke felix
      Kill the link I sent yesterday.
      make that item mine only again
      How do I withdraw a password I lent out?
      amy left the company, remove her access
  change_master:
    description: Change the master password when the current one is known.
    requests: |
      i want a new master password
      Someone watched me type my vault password, so I'd better replace it.
      update main pw
      The one I unlock this app with is too short. Can I pick another?
      rotate my master passphrase
      I know my current one but I'd like something easier to type for the vault.
      where do i set a different unlock password
      been using the same master for 6 years, time to swap
  locked_out:
    description: Recover the vault after forgetting the master password. Uses the recovery kit.
    requests: |
      forgot my master password
      I can't get into my vault at all.
      locked out
      it keeps rejecting what i type to unlock and everything's in there
      I have my recovery kit. How do I use it?
      mind's gone blank on the main one help
      Is there any way back in if I don't remember it?
      account recovery
  breach_check:
    description: Check saved passwords for leaks, reuse and weakness.
    requests: |
      have any of mine been leaked
      I heard about a big hack on the news. Am I affected?
      security audit
      which passwords am i reusing
      Is my email on the dark web?
      show me the weak ones
      How healthy is my vault?
      scan for compromised logins
  import_passwords:
    description: Bring in passwords from a browser or another manager
    requests: |
      all my logins are in chrome, get them over here
      I'm switching from a rival app and have an export file.
      import csv
      Do I really have to type in 300 accounts, or can you load them?
      pull in my keychain
      Migrate my old vault.
      upload a spreadsheet of passwords
      copy across what firefox has saved
  emergency_contact:
    description: This flow lets users name someone who can open the vault if they die or are incapacitated.
    requests: |
      if something happens to me i want [Miriam](recipient) to get in
      Set up emergency access.
      legacy contact
      Name my son [Callum Reid](recipient), [callum@reid.example](contact_email), as my trusted person.
      I'm making a will and need to sort out who inherits my passwords.
      add a next of kin with a [7](days=7) day wait
      Let [Joyce](recipient) [take over the account](takeover=yes) when I die.
      going in for surgery, want a backup person for my vault just in case
      Make [e.varga@law.example](contact_email) my digital executor.
      nominate [Tunde](recipient) for emergencies, [48 hours](days=2) delay
      Someone should be able to reach all this if I'm in a coma.
      appoint a trusted contact
    slots:
      recipient:
        ask: Who is your trusted person?
        type: text
        answers: |
          my wife, [Elspeth](recipient)
          [Arturo Vega](recipient)
          It'll be [Nell Okada](recipient), at [nell@okada.example](contact_email).
          probably [sunil](recipient)
          make them wait [ten](days=10) days
      contact_email:
        ask: What is their e-mail address?
        type: text
        answers: |
          [elspeth@croft.example](contact_email)
          He's on [avega@correo.example](contact_email).
          use her work one [j.lin@bank.example](contact_email)
          I believe it's [tunde77@mail.example](contact_email).
          Her name's [Philippa](recipient).
      days:
        ask: How many days should they wait before access is granted?
        type: number
        answers: |
          [3](days=3)
          [Two weeks](days=14) feels right.
          say [five](days=5), and [no takeover](takeover=no)
          Only [a day](days=1).
          lets do [21](days=21)
      takeover:
        ask: May they take over the account entirely?
        type: bool
        answers: |
          [Yes, everything.](takeover=yes)
          [no just let them look](takeover=no)
          [i trust her completely](takeover=yes)
          [I'd rather not](takeover=no).
          [they may](takeover=yes)
    corrections: |
      make the wait [30](days=30) days
      No, [Fiona Reid](recipient), not [Callum Reid](-recipient).
      email is [elspeth@crofts.example](contact_email)
      [No takeover](takeover=no), on reflection.
      [7](days=7) not [3](-days), and [allow full takeover](takeover=yes)
      Use [jlin@home.example](contact_email) instead of [j.lin@bank.example](-contact_email).
      pick my brother [Sam](recipient) instead
      No, [Inés](recipient), [ines@correo.example](contact_email).
    agreements: |
      Yes, set it up.
      right
      That's a weight off, thank you.
      yes. will she be told now?
    refusals: |
      No, I should ask him first.
      not now
    asides: |
      bit morbid this
      What's the waiting period for?
      Let me find his card.
      can i refuse if they ask while im alive
      My solicitor suggested it.
  faq_encryption:
    description: How the service protects users' data.
    requests: |
      how do i know you cant read my stuff
      What encryption do you use?
      zero knowledge?
      what happens if your servers get hacked
      Where is my data stored?
      have you been independently audited
      Is it really safe to keep everything in one place?
      could the police make you hand over my vault
unserved: |
  get me into my girlfriend's email
  Change my bank password for me.
  upgrade to the family plan
  autofill doesnt work in safari
  Can I export everything to a file?
  do you have a vpn
  I want a refund.
  turn on dark mode
  What's the most common password in the world?
  who came up with passphrases
  How many logins does the average person have?
  don't delete that one, i still use it
  I'm not locked out, just slow at typing.
  I never share passwords with anybody.
