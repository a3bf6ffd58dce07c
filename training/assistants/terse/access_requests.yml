flows:
  request_access:
    description: Collects the system, role and reason and raise an access request.
    requests: |
      need access
      request permission
      access request
      I'm not allowed into a tool I need.
      hi can you add me to an application
      access to [Jira](system)
      I need [admin](role=admin) rights on [Grafana](system).
      [read only](role=read) access pls
      Hello, grant me [Salesforce](system) for [quarterly reporting](reason).
      give me [write](role=write) on the [finance drive](system)
    slots:
      system:
        ask: Sure! Which system?
        type: text
        answers: |
          [Password Manager](system)
          [prod-db-02](system)
          the [status dashboard](system)
          [Confluence](system), [view only](role=read).
          i need to be [admin](role=admin)
      role:
        ask: Read, write or admin?
        type: read|write|admin
        answers: |
          [read](role=read)
          [Admin](role=admin)
          i have to [edit](role=write) things
          [Viewing](role=read) is enough.
          [write](role=write), for [a data migration](reason)
      reason:
        ask: What's the business reason?
        type: text
        answers: |
          [remove old accounts](reason)
          [audit](reason)
          its for [on-call duty](reason)
          The reason is [team transfer](reason).
          im [covering for a colleague](reason)
    corrections: |
      [write](role=write) actually
      No, [prod-db-03](system).
      reason is [incident review](reason)
      [GitLab](system) not [Jira](-system), and [read](role=read)
      Downgrade that to [read](role=read).
    agreements: |
      submit
      Yes. Who has to approve?
    refusals: |
      no
      Don't raise that.
    asides: |
      it's my first week
      asking my lead what it's called
      so much red tape
    hedges: |
      ok does my manager get pinged
      yeah I might have it through my group
      sure, once the project's confirmed
    cancels: |
      I don't need access anymore
      discard the request
      a teammate will export it, never mind
  revoke_access:
    description: Use this flow when a manager wants somebody's permissions taken away, for example for a leaver. Do NOT use for giving or raising permissions, which is request_access, or for a person who is locked out, which is the reset_password flow.
    requests: |
      revoke
      remove access
      offboard user
      Someone left my team and can still log in.
      hi need to take away a contractors permissions
      remove [jdoe](username) from [GitHub](system)
      Revoke access for [Tina Marsh](username).
      kick a leaver off [the VPN](system)
      Hello, disable [m.okafor](username) on [Friday](when).
      cut [ext_4410](username) off [today](when)
    slots:
      username:
        ask: Okay! Whose access?
        type: text
        answers: |
          [Grant Reed](username)
          [svc_reset01](username)
          the intern, [apatel](username)
          It's [l.moreau](username), on [Slack](system).
          the system is [AWS](system)
      system:
        ask: From which system?
        type: text
        answers: |
          [Access Portal](system)
          [sap](system)
          just [Figma](system)
          Take them off [Tableau](system) [tonight](when).
          our [staging cluster](system)
      when:
        ask: Effective when?
        type: text
        answers: |
          [immediately](when)
          [31 Jan](when)
          from [next monday](when)
          Her last day is [the 15th](when).
          [5pm today](when) please
    corrections: |
      no [a.patel2](username)
      Make it [1 Feb](when).
      [Miro](system) not [Figma](-system)
      [kgrant](username), effective [now](when)
      It should be [Azure](system).
    agreements: |
      yes revoke
      Confirmed, thanks. Are they notified?
    refusals: |
      no wrong person
      Don't.
    asides: |
      sad to see her go
      looking up the login
      should've done this sooner
    hedges: |
      yes, after the handover's finished
      ok do their files get deleted
      yeah the contract may get extended
    cancels: |
      he's staying, forget it
      leave their access alone
      abort
  reset_password:
    description: reset password
    requests: |
      forgot password
      locked out
      pw reset
      I can't remember my login.
      hi my password expired
      reset password for [tnguyen](username)
      Send me a reset link by [email](method=email).
      im [r.silva](username) and got locked out
      Hello, [text](method=sms) me a password reset code.
      new password for [E20418](username) via [sms](method=sms)
    slots:
      username:
        ask: No problem! Your username?
        type: text
        answers: |
          [admin.help](username)
          [E77310](username)
          i log in as [bkowal](username)
          It's [s.ito](username), send it by [mail](method=email).
          [sms](method=sms) is quickest for me
      method:
        ask: Code by email or SMS?
        type: email|sms
        answers: |
          [sms](method=sms)
          [Email](method=email)
          [to my phone](method=sms)
          I can't open my inbox, so [text](method=sms).
          [email](method=email) works
    corrections: |
      [email](method=email) instead
      No, [bkowalski](username).
      [E77301](username) not [E77310](-username)
      by [text](method=sms) please
      [s.ito2](username), and [email](method=email)
    agreements: |
      yes reset
      Please do. How long is the code valid?
    refusals: |
      nope
      That's not me.
    asides: |
      happens after every holiday
      is it case sensitive?
      grabbing my phone
    hedges: |
      yeah let me try one more guess
      ok will it log me out everywhere
      sure, after this meeting
    cancels: |
      remembered it, never mind
      caps lock was on, stop
      no reset
  request_status:
    description: '"status of my request", "approved yet"'
    requests: |
      status
      approved yet?
      pending requests
      Has my access been signed off?
      hi whats holding up REQ-5521
      who is my ticket waiting on
      Any progress on the request I raised?
      did my request get rejected
  my_permissions:
    description: Lists what the user has access to.
    requests: |
      my permissions
      my roles
      current access
      Which systems can I use?
      hey what groups am i in
      am i an admin anywhere
      Show my entitlements.
      list the apps assigned to me
  it_desk:
    description: Transfers to IT peoples.
    requests: |
      helpdesk
      human
      IT person
      I need to speak with a technician.
      hi is anyone from IT online
      hand me to a real agent
      Please escalate to the service desk.
      no more bot, get a sysadmin
  thanks:
    description: Says you're welcome.
    requests: |
      thanks
      ta much
      thank you
      Great, thanks for the quick help.
      cheers bot appreciated
      That did it, thanks.
      many thanks for sorting it
      thx for your help
unserved: |
  order me a new laptop
  the printer is jammed
  I need a desk on the third floor
  report a phishing email
  how long does a password reset take
  does access cost my department anything
  I already submitted the request
  reset it myself earlier
  don't revoke anything
  I don't need admin rights
