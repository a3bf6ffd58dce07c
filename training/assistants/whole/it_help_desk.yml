flows:
  report_fault:
    description: Open a ticket for broken or misbehaving equipment.
    requests: |
      my [laptop](device) won't turn on
      Something's broken and I need a technician to look at it.
      The [projector](device) in [Meeting Room 4B](location) has been flickering since [Monday](since).
      log a fault
      hi, [docking station](device) is dead, tag is [AT-20931](asset_tag), [pretty urgent](priority=high)
      who do i tell about faulty kit
      Our [label printer](device) makes a grinding noise. [No rush](priority=low), we have a spare.
      spilled coffee on my [keyboard](device) [this morning](since) and half the keys are gone
      Please to open ticket, the [desk phone](device) in [reception](location) is not working
      I'd like to raise an incident about a hardware problem.
      [second monitor](device) just shows black
      asset [LT-5540](asset_tag) keeps blue screening
    slots:
      device:
        ask: Which piece of equipment is affected?
        type: text
        answers: |
          headset
          It's my [ThinkPad X1](device), the one with the sticker [LT-0087](asset_tag).
          the [big scanner](device) i think
          um, it's the [conference camera](device) that's playing up
          I'm over in [the east annex](location)
      asset_tag:
        ask: What is the asset tag on it?
        type: text
        answers: |
          [PC-77412](asset_tag)
          sticker says [mn 3302](asset_tag)
          I can just about make out [AT00561](asset_tag) on the underside.
          [D-1180-B](asset_tag), and it's been like this since [last week](since)
          should be [449021](asset_tag) unless that's the serial
      location:
        ask: Where can the technician find it?
        type: text
        answers: |
          at [desk 3.17](location)
          Send them to [the post room](location), please.
          [Leeds office, second floor](location) is where I sit
          its in [lab c](location) and [nobody can work until its fixed](priority=high)
          It started [around 9:30](since).
      since:
        ask: When did the problem start?
        type: text
        answers: |
          [yesterday afternoon](since)
          I first noticed it on [the 12th](since).
          maybe [two days ago](since)? not sure
          been doing it since [friday lunchtime](since)
          That was [an hour ago](since), right here in [Training Suite 2](location).
      priority:
        ask: Is the priority low, normal or high?
        type: low|normal|high
        answers: |
          [normal](priority=normal)
          I have a client demo at two, so [high](priority=high).
          oh [whenever you get to it](priority=low)
          put it as [medium](priority=normal) i guess
          [Critical](priority=high)! Tag is [SV-009](asset_tag) by the way.
    corrections: |
      No, the tag is [PC-77421](asset_tag).
      not the [monitor](-device), the [dock](device)
      make it [high](priority=high) actually
      I've moved, so come to [desk 5.02](location) instead of [desk 3.17](-location).
      it was [tuesday](since) it began, and [low](priority=low) is fine
      wrong room, [Boardroom](location)
      Sorry, I was reading off the wrong machine. It's the [Surface tablet](device), [TB-3310](asset_tag), in [Accounts](location).
      [LT-0078](asset_tag) not [LT-0087](-asset_tag)
    agreements: |
      yep log it
      That's all correct.
      Yes please. Will the technician ring before coming up?
      spot on, cheers
    refusals: |
      no leave it, it just started working
      Please don't submit that.
    asides: |
      where would the sticker normally be
      One moment, I need to crawl under the desk.
      this is the third time this year honestly
      Does my manager get a copy?
      am i talking to a person
  ticket_status:
    description: The user wants to know how an existing ticket is progressing.
    requests: |
      any news on my ticket
      I reported a problem on Tuesday and haven't heard a thing. Where are we with it?
      INC40213 update?
      has anyone picked up my case yet
      Who is my issue assigned to?
      just wondering how far along the repair i logged is
      Is my request still sitting in the queue?
      ticket progres
  close_ticket:
    description: Close a ticket
    requests: |
      sorted it myself, you can drop the case
      Please mark INC39980 as resolved.
      close ticket
      The problem I reported has gone away, so there's no need to send anybody.
      withdraw my request pls
      i logged the same thing twice, kill the second one
      Can you take my issue off your list? A colleague fixed it.
      all working now so that job can be signed off
  reset_password:
    description: Reset a forgotten or expired network password.
    requests: |
      cant remember my windows password
      Back from three weeks away and my mind is blank at the login screen.
      pw reset
      It says my password has expired. What now?
      could you send me a temporary one to log in with, forgot mine
      I need new password for the computer please
      How do I choose a different network password?
      forgot my pasword again sorry
  mfa_new_phone:
    description: Move the user's authenticator to another phone. The old device is unenrolled.
    requests: |
      got a new iphone and the sign-in prompts still go to the old one
      How do I set the authenticator up again?
      re-enrol mfa
      I wiped my mobile and the six-digit codes have vanished.
      need the QR code for two factor on my replacement handset
      Can you switch my 2FA over to a different device?
      traded in my phone and now I can't approve logins
      transfer verification app
  request_software:
    description: This flow lets staff ask for an application to be installed or licensed.
    requests: |
      can i get [Visio](application) on my machine
      I need a program that isn't on the standard build.
      We'd like [five](seats=5) licences of [Adobe Acrobat Pro](application), charged to [CC-4410](cost_centre).
      software request
      [Dana Whitlock](approver) said I should ask you for [Tableau](application)
      How do I go about getting an app installed?
      pls put [notepad++](application) on my pc
      My trial of [Sketch](application) runs out tomorrow and I'd like the full version.
      [2](seats=2) more [autocad](application) seats for the drawing office
      it wants admin rights to install, can you guys put it on for me
      Could the team have [Think Cell](application)? There are [eight](seats=8) of us and [Mr Osei](approver) will sign it off.
      need a licence for [stata 18](application)
    slots:
      application:
        ask: Which application do you need?
        type: text
        answers: |
          [Power BI Desktop](application)
          it's called [Beyond Compare](application)
          I'm after [Camtasia](application), for [three](seats=3) people.
          [r studio](application) if we're allowed it
          The one the designers use, [Affinity Publisher](application).
      seats:
        ask: How many licences?
        type: number
        answers: |
          [4](seats=4)
          [only mine](seats=1)
          Let's say [a dozen](seats=12) to be safe.
          we'll need [six](seats=6), bill [marketing ops](cost_centre)
          my boss is [Ingrid Solheim](approver), she'll approve
      cost_centre:
        ask: Which cost centre should be charged?
        type: text
        answers: |
          use [7730](cost_centre)
          It comes out of [R&D North](cost_centre).
          [FIN-02](cost_centre) i believe
          Charge it to [Customer Success](cost_centre) and ask [Tom Adeyemi](approver) to okay it.
          same as always, [cc 118](cost_centre)
      approver:
        ask: Who will approve this?
        type: text
        answers: |
          [Priya Raman](approver)
          that'd be [geoff](approver), my team lead
          Please send it to [l.marchetti@corp.example](approver).
          normally my manager but she's away so [Hugh O'Neill](approver)
          the budget code is [OPS-550](cost_centre)
    corrections: |
      make that [7](seats=7)
      No, [Visio Professional](application), not [Visio Standard](-application).
      approver should be [Mei Tanaka](approver)
      Hang on, [7730](-cost_centre) is closed. Use [7731](cost_centre).
      nope [two](seats=2) licences and send it to [carl](approver)
      I meant [Illustrator](application).
      we need [ten](seats=10) rather than [six](-seats), on [Sales EMEA](cost_centre)
      [geoff](-approver) has left, its [Anneke de Wit](approver) now
    agreements: |
      Go ahead.
      yes thanks a lot
      Looks right. Will it install by itself overnight?
      ok send it off
    refusals: |
      Nah, I'll manage with the free one.
      no dont
    asides: |
      what's a cost centre
      Let me ask the others who else wants it.
      is the licence yearly?
      I used it at my last job and it saved hours.
      brb phone
  folder_access:
    description: Grant someone access to a shared folder.
    requests: |
      I get "access denied" on [Finance Reports](folder)
      Please give [Yusuf Demir](colleague) [read-only](permission=read) rights to [Board Papers](folder).
      shared drive permissions
      our intern needs to get into [S:\Projects\Atlas](folder) until [end of August](until)
      Can you let a colleague into one of our team folders?
      add [jmorris](colleague) to the [legal](folder) share
      I can open [Work in Progress](folder) but I need to be able to [save changes](permission=edit) there.
      how do i get onto another department's drive
      [Chloe](colleague) is covering for me till [9 May](until) and will need my team's files.
      someone new joined and cant see any of the network folders
      [edit](permission=edit) rights for [b.nowak](colleague) pls
      Would you open up [Tender Documents](folder) for [Ravi Menon](colleague)?
    slots:
      folder:
        ask: Which folder is it?
        type: text
        answers: |
          [Brand Assets](folder)
          the path is [\\fs02\audit\2026](folder)
          It's the one named [Old Stuff Do Not Delete](folder).
          [contracts](folder), [just to look](permission=read)
          this is for [Sam Okoro](colleague)
      colleague:
        ask: Who needs the access?
        type: text
        answers: |
          my colleague [Fatima El-Sayed](colleague)
          username is [kpatel2](colleague)
          It's for [Lars](colleague), who is with us until [Christmas](until).
          [Joanna Brightwell](colleague) from compliance
          give it to [wei.zhang@corp.example](colleague) please
      permission:
        ask: Should that be read or edit access?
        type: read|edit
        answers: |
          [edit](permission=edit)
          [Viewing](permission=read) is enough.
          she'll have to [upload and change things](permission=edit)
          [read](permission=read) for now, through [next friday](until)
          Better make it [read and write](permission=edit).
      until:
        ask: Until when is it needed?
        type: text
        answers: |
          until [31 March](until)
          The project wraps up on [June 6th](until), so then.
          [end of the quarter](until) should do
          lets say [01/10](until)
          They should [only be able to view](permission=read).
    corrections: |
      no, [read only](permission=read)
      It's [Joanne](colleague), not [Joanna](-colleague).
      extend that to [30 April](until)
      Wrong folder, I wanted [Brand Archive](folder).
      actually he needs [edit](permission=edit) and only till [monday](until)
      swap [contracts](-folder) for [signed contracts](folder)
      No, give it to [Pete Lindqvist](colleague), on [Shared Templates](folder), until [the 20th](until).
      the end date is [July 6th](until), I said [June 6th](-until) by mistake
    agreements: |
      correct
      Yes, do that. Does she have to log out first?
      perfect ty
      All good, please proceed.
    refusals: |
      No, I'd better check with the owner first.
      stop, forget it
    asides: |
      does that include subfolders
      I'm just looking up how he spells it.
      Who owns that share, anyway?
      our drive is such a mess
      will they get an email
  vpn_help:
    description: Explain how to connect to the VPN.
    requests: |
      How do I get on the company network from home?
      vpn setup
      what server address goes in the remote access client
      I'm working from a client's site tomorrow and need to reach the intranet.
      instructions for connecting remotely pls
      never used the vpn, walk me through it
      Is there a guide to the secure tunnel thing?
      i want to work from abroad how to connect to office systems
  outages:
    description: Tells users whether a company system is down at the moment
    requests: |
      is email down for everyone or just me
      Are there any known issues with Teams this morning?
      system status
      nobody on our floor can load SAP, is something going on
      When is the intranet expected back?
      any outage right now
      Is the CRM having a wobble?
      are the servers ok today
  report_phishing:
    description: Report a suspicious e-mail to security.
    requests: |
      got a dodgy email asking for my login
      The "CEO" has just asked me to buy gift cards. I doubt it's really him.
      phishing
      i clicked a link in a weird message and now im worried
      Where do I forward scam mail?
      strange invoice attachment from someone I've never heard of
      I think this message from "IT Suport" is fake.
      flag a spoofed sender
  return_equipment:
    description: Arrange to hand back equipment that is no longer needed.
    requests: |
      I've got an old laptop in my drawer, do you want it back
      Friday is my last day. Where do I leave my kit?
      hand in monitor
      can someone collect three spare keyboards from us
      I've finished with the loan tablet.
      need a box to ship my work pc back
      How do I give back a phone I don't use?
      we cleared a cupboard and there's a pile of company gear for you to take
  faq_hours:
    description: Help desk opening hours
    requests: |
      what time do you lot close
      Is anyone in IT around at weekends?
      support hours
      When does the walk-up counter open?
      are you staffed on bank holidays
      I work nights. Will there be somebody on the desk at 3am?
      how early can i ring the helpdesk
      till when are technicians in today
unserved: |
  can you restore a file I deleted last week
  I need a guest wifi code for a visitor.
  increase my mailbox size
  Please set up a distribution list for the sales team.
  can i buy my old laptop off the company
  Reset my voicemail PIN.
  is there any excel training I can go on
  My door badge doesn't open the bike shed.
  Who invented the VPN?
  why is phishing spelled with a ph
  How many tickets do you people get in a day?
  don't reset my password, I've remembered it
  I don't need any new software, thanks.
  the technician who handled my ticket was lovely
