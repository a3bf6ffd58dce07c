flows:
  create_server:
    description: Launch a new virtual server.
    requests: |
      spin up a [debian 12](image) box in [frankfurt](region)
      I need another machine for our staging environment.
      new vm
      Please provision [three](count=3) instances running [Ubuntu 24.04](image).
      give me a vps called [mail-relay](server) [with backups](backups=yes)
      Our Asian users are growing, so let's have a node in [Singapore](region).
      how do i get my first server going
      deploy [2](count=2) [rocky linux](image) hosts in [us-east-2](region)
      Can I have a fresh [Windows Server 2022](image) named [acct-01](server)?
      want to rent some compute
      stand up [scratchpad](server), [no backups](backups=no)
      [five](count=5) more workers pls
    slots:
      server:
        ask: What should the server be called?
        type: text
        answers: |
          [web-03](server)
          Name it [little blue](server).
          how about [api-staging](server), in [london](region)
          hostname [gandalf](server) lol
          it should run [Alpine](image)
      region:
        ask: Which region?
        type: text
        answers: |
          [São Paulo](region) is nearest our customers
          put it in [eu-west-1](region)
          [Toronto](region), and I want [four](count=4) of them.
          same as the others, [ams3](region)
          For legal reasons it must be [Zurich](region).
      image:
        ask: Which operating system image?
        type: text
        answers: |
          [Fedora 41](image)
          I'm most comfortable with [FreeBSD](image).
          just plain [ubuntu lts](image)
          use our [golden-base-v7](image) and [turn backups on](backups=yes)
          Host it in [Mumbai](region).
      count:
        ask: How many instances?
        type: number
        answers: |
          only [one](count=1)
          [A pair](count=2), for failover.
          [8](count=8)
          start with [six](count=6) and we'll see
          [3](count=3), all on [almalinux 9](image)
      backups:
        ask: Enable nightly backups?
        type: bool
        answers: |
          [yep](backups=yes)
          [No, it's disposable.](backups=no)
          [definitely](backups=yes), learned that the hard way
          [skip them](backups=no)
          [I suppose we should](backups=yes).
    corrections: |
      no, [paris](region)
      Use [Debian 13](image) rather than [Debian 12](-image).
      just [2](count=2) actually
      call it [web-04](server), [web-03](-server) is taken
      [Turn the backups off](backups=no).
      change to [tokyo](region) and [enable backups](backups=yes)
      not [8](-count), [4](count=4)
      No. [One](count=1) machine, [openSUSE](image), named [build-box](server).
    agreements: |
      ship it
      Yes, launch.
      lgtm, thanks
      Go for it. How soon can I log in?
    refusals: |
      abort
      No, I need sign-off first.
    asides: |
      are dashes allowed in the name
      Let me check what prod uses.
      can that be changed later
      we're coming over from another provider
      Does it get IPv6?
  resize_server:
    description: Give an existing server more or less CPU and memory.
    requests: |
      keep running out of ram, need a bigger box
      Please take db-01 up to eight cores.
      downsize vm
      This machine sits idle all day. Can it go on a smaller plan?
      scale up web-02 before the sale
      how do i bump the specs on my instance
      Double the memory on the API host.
      upgrade to next size
  reboot:
    description: Restart a server
    requests: |
      my box is frozen, kick it
      Could you power cycle web-01?
      reboot
      turn it off and on again pls
      The kernel update needs a restart to take effect.
      bounce the staging vm
      hard reset gandalf
      It's hung and I can't get a shell, so force it to boot again.
  destroy_server:
    description: Permanently delete a server and stop its billing.
    requests: |
      tear down the test box
      We've finished with old-api and don't want to pay for it any longer.
      terminate instance
      nuke scratchpad
      How do I get rid of a VM for good?
      decommission worker-5 please
      made a server by mistake, remove it
      That project is over; the machine can go.
  take_snapshot:
    description: Save a snapshot of a server's disk now.
    requests: |
      back up db-01 right now
      I'm about to do a risky upgrade and want a restore point.
      snapshot pls
      make an image of the disk as it is
      Can you capture the current state of web-02?
      save a copy of my vm before i break it
      Run a one-off backup.
      checkpoint the box
  restore_backup:
    description: Roll a server back to an earlier backup.
    requests: |
      put [db-01](server) back to how it was [last night](backup_time)
      I deleted the wrong directory and need yesterday's copy of the machine, from [02:00 yesterday](backup_time).
      restore
      The upgrade wrecked everything. Can we go back?
      roll back [shop-prod](server)
      recover [Sunday](backup_time)'s backup [onto a new machine](overwrite=no), and mail [ops@tern.example](notify_email) when done
      how do i revert to a snapshot
      Please rewind [wiki](server) to [December 20](backup_time), [overwriting what's there](overwrite=yes).
      data got corrupted, need an older version of the disk
      load the [6am](backup_time) snapshot
      [cms-live](server) is trashed, bring it back from backup
      Revert [node7](server) and let [sam@pixel.example](notify_email) know.
    slots:
      server:
        ask: Which server should be restored?
        type: text
        answers: |
          the one called [billing-db](server)
          [prod2](server)
          It's [files-eu](server), back to [Friday](backup_time) please.
          our forum box, [agora](server)
          i need the copy from [3 days ago](backup_time)
      backup_time:
        ask: Which backup, by date or time?
        type: text
        answers: |
          [2026-12-29 03:00](backup_time)
          Things were still fine on [Tuesday morning](backup_time).
          the one from [the 15th](backup_time)
          go with [midnight](backup_time) and [replace the disk](overwrite=yes)
          [last saturday](backup_time) to be safe
      overwrite:
        ask: Overwrite the current disk?
        type: bool
        answers: |
          [yes wipe it](overwrite=yes)
          [No, restore alongside.](overwrite=no)
          [keep the current one](overwrite=no), i want to compare
          [Sure](overwrite=yes), there's nothing worth saving.
          send the notice to [oncall@byte.example](notify_email)
      notify_email:
        ask: Who should we e-mail when it finishes?
        type: text
        answers: |
          me, [ines@lumen.example](notify_email)
          [devops@acorn.example](notify_email)
          Please write to [k.sato@hikari.example](notify_email).
          use [alerts@foo.example](notify_email) since my own mail is on that box
          [root@mesa.example](notify_email) is fine, and [don't overwrite](overwrite=no)
    corrections: |
      NO not [prod2](-server), [prod3](server)
      Go back further, to [Monday](backup_time).
      [dont overwrite](overwrite=no)!
      email [tariq@lumen.example](notify_email) instead
      use [the 14th](backup_time), [the 15th](-backup_time) was already broken
      On reflection, [replace the existing disk](overwrite=yes) and tell [team@acorn.example](notify_email).
      the server's [files-us](server)
      no, [wiki-old](server) from [1 Dec](backup_time)
    agreements: |
      yes do it
      Confirmed, thank you.
      right. will the IP stay the same?
      Proceed.
    refusals: |
      wait no, found the files
      Do not restore.
    asides: |
      my heart is pounding
      I'm checking the logs for when it broke.
      will the site be offline during this
      Are those times UTC?
      boss is standing behind me
  open_port:
    description: Add a firewall rule that lets traffic in.
    requests: |
      open [443](port=443) on [web-01](server)
      The firewall is blocking my app and I need to let it through.
      allow [udp](protocol=udp) [51820](port=51820)
      Please permit [our office network](source) to reach [db-02](server) on port [5432](port=5432).
      new inbound rule
      whitelist [203.0.113.40](source)
      friends cant join my game server, [25565](port=25565) is closed
      How do I expose a service to the outside?
      let [TCP](protocol=tcp) traffic into [bastion](server)
      poke a hole in the fw for me
      Unblock [8443](port=8443) for [198.51.100.0/24](source).
      [metrics-1](server) needs to accept connections from [the monitoring subnet](source)
    slots:
      server:
        ask: On which server?
        type: text
        answers: |
          on [edge-a](server)
          That's for [chat-prod](server), port [6667](port=6667).
          [vpn gateway](server)
          just [app5](server), not the rest
          it's [udp](protocol=udp) traffic
      port:
        ask: Which port number?
        type: number
        answers: |
          [22](port=22)
          It listens on [3000](port=3000).
          port [eighty](port=80)
          [1194](port=1194) over [UDP](protocol=udp)
          pretty sure its [9090](port=9090)
      protocol:
        ask: TCP or UDP?
        type: tcp|udp
        answers: |
          [tcp](protocol=tcp)
          The docs say [UDP](protocol=udp).
          uh [tcp](protocol=tcp) i guess, from [anywhere](source)
          It's voice, so [UDP](protocol=udp).
          only from [192.0.2.77](source)
      source:
        ask: Where should traffic be allowed from?
        type: text
        answers: |
          [anywhere](source)
          Only [203.0.113.8](source), which is my home line.
          from [the load balancer](source)
          limit it to [192.0.2.0/28](source)
          [our VPN range](source) and nothing else
    corrections: |
      port [8080](port=8080) not [80](-port)
      No, [UDP](protocol=udp).
      restrict it to [198.51.100.12](source)
      wrong host, [edge-b](server)
      [Anywhere](-source) is too broad. Use [the office subnet](source).
      should be [tcp](protocol=tcp) [2222](port=2222)
      Apply it to [app6](server) instead of [app5](-server).
      no: [db-03](server), [3306](port=3306), from [203.0.113.99](source)
    agreements: |
      apply
      Yes, that's the rule I want.
      yep thx
      Correct. Does it take effect immediately?
    refusals: |
      no leave it shut
      No, security wouldn't like it.
    asides: |
      whats the difference between those
      One moment while I look at the config.
      is that risky?
      networking is not my thing
      what's CIDR
  explain_bill:
    description: The user wants to understand the charges on their invoice.
    requests: |
      why is my bill so high this month
      What's this $42 line for egress?
      cost breakdown
      I was charged although the VM was switched off. How come?
      which of my servers is eating the money
      invoice doubled and i dont get it
      Could you talk me through December's charges?
      what am i actually paying for
  pricing:
    description: List prices for plans and storage.
    requests: |
      how much is a 4gb vm
      What's your cheapest plan?
      gpu hourly rate
      If I added a terabyte of block storage, what would it cost?
      price list
      do you discount for paying yearly
      Are some regions dearer than others?
      what do u charge per gb of bandwidth
  usage_metrics:
    description: Show CPU, memory, disk and traffic figures for a server.
    requests: |
      how busy is web-01
      Is my disk nearly full?
      cpu graph
      how much ram is the db using
      I'd like to see the load over the last 24 hours.
      was there a traffic spike overnight
      show me stats for my instance
      How much of my transfer allowance have I got through?
  add_ssh_key:
    description: Add an SSH public key to the account
    requests: |
      new laptop, need its pubkey on my account
      Where do I paste my id_ed25519.pub?
      upload ssh key
      I'd like to log in with a key rather than a password.
      authorise my colleague's public key
      generated a fresh keypair, register it pls
      Can you store another key for shell access?
      put my yubikey's ssh identity on file
  platform_status:
    description: Report incidents and planned maintenance at our data centres.
    requests: |
      is frankfurt having problems
      All our machines dropped at once. Is it on your side?
      status page
      any maintenance windows coming up
      Has this morning's network incident been resolved?
      are you guys down
      Is object storage degraded for everybody?
      outage in us-east?
unserved: |
  register a domain for me
  Can you debug my nginx config?
  update my credit card
  I need an SSL certificate.
  create a kubernetes cluster
  Move my server to another region.
  delete my old snapshots
  do you have a referral programme
  Who came up with SSH?
  why do people say the cloud when its just servers
  What brand of firewall do you use in your own office?
  don't reboot it, a job is running
  I'm not deleting anything today.
  the resize last week went really smoothly
