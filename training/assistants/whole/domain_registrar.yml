flows:
  check_availability:
    description: See whether a domain name is free.
    requests: |
      is bluefinch.example taken
      Has anyone got my surname as a dot com?
      domain search
      I've a few names in mind and want to know which are still going.
      anything free with "pottery" in it
      Can you see if the .io version is available?
      is that name up for grabs
      check tinyloaf.example
  register_domain:
    description: Buy a new domain name.
    requests: |
      I'll take [tinyloaf.example](domain)
      I'm starting a business and want to buy a web address.
      register [marsh-and-reed.example](domain) for [3](years=3) years
      grab [zoltan.example](domain) before someone else does, [with privacy](privacy=yes)
      Please purchase a name on behalf of [Oak Tree Nursery Ltd](owner).
      new domain
      Get me [runwithus.example](domain) for [a year](years=1), in the name of [Dee Callahan](owner).
      i want my own dot com
      ready to check out with the name i found
      secure [ferrytales.example](domain) pls
      We'd like to reserve one for [five](years=5) years.
      how i can buy [casa-lua.example](domain)
    slots:
      domain:
        ask: Which domain would you like?
        type: text
        answers: |
          [quietharbor.example](domain)
          Let's go with [the-odd-sock.example](domain).
          [k9coach.example](domain) for [two](years=2) yrs
          i settled on [madebyines.example](domain)
          It'll belong to [Rahul Bose](owner).
      years:
        ask: For how many years?
        type: number
        answers: |
          just [1](years=1) to start
          [Ten](years=10), so I can forget about it.
          [4](years=4)
          [a couple](years=2), and [hide my details](privacy=yes)
          Make it [three](years=3) years.
      owner:
        ask: Who will be the legal owner?
        type: text
        answers: |
          me, [Greta Halvorsen](owner)
          The company, [Fine Print LLC](owner).
          [St Anne's Rowing Club](owner)
          put it under [li na](owner), shes my client
          I want it for [six](years=6) years.
      privacy:
        ask: Keep your contact details out of the public record?
        type: bool
        answers: |
          [yes definitely](privacy=yes)
          [No, they can be public.](privacy=no)
          [i dont want my address out there](privacy=yes)
          [don't bother](privacy=no), we're a shop
          [Please](privacy=yes).
    corrections: |
      no hyphens, [theoddsock.example](domain)
      Only [two](years=2) years.
      owner should be [Fine Print Holdings](owner)
      [add the privacy](privacy=yes) after all
      It's [quietharbour.example](domain), not [quietharbor.example](-domain).
      [1](years=1) not [10](-years), and [no privacy](privacy=no)
      Put [Sean Callahan](owner) instead of [Dee Callahan](-owner).
      no, [k9coaching.example](domain) for [5](years=5)
    agreements: |
      buy it
      Yes, the spelling's right.
      yes! can i use it straight away?
      Wonderful, thank you.
    refusals: |
      no i'll sleep on it
      Don't buy it.
    asides: |
      do capitals matter
      I'm just running it past my partner.
      took me months to pick a name
      Would I get a lot of spam?
      ooh exciting
  renew_domain:
    description: Extend a domain the user already owns
    requests: |
      add another two years to my domain
      I had an email saying it lapses next week and I want to keep it.
      renew
      it ran out yesterday, can i still pay
      Please prolong ferrytales.example.
      top up the registration on all my names
      I'd like to pay for next year now.
      dont let me lose my address, extend it
  expiry_date:
    description: Tell the user when their domain expires.
    requests: |
      when does mine run out
      How long have I got left on casa-lua.example?
      expiry
      are any of my domains close to lapsing
      What date is the renewal due?
      did i pay through 2028 or 2029
      Until when is our name registered?
      is my domain still in date
  stop_auto_renew:
    description: Turn off automatic renewal, so that the domain lapses.
    requests: |
      dont charge me again for that domain
      The business has closed. Let the name expire.
      auto renew off
      i dont want it next year
      Stop billing my card each January.
      let oldblog.example drop
      How do I keep it from rolling over by itself?
      cancel the recurring renewal
  transfer_in:
    description: Bring a domain here from another registrar.
    requests: |
      i want to move [pixelpond.example](domain) over to you
      My name is with [NameBarn](current_registrar) and I'm fed up with them.
      transfer in
      I have the code [Xy7#pQ29](auth_code) from my old provider. Where do I enter it?
      bring [garthwaite.example](domain) across from [Easy Host](current_registrar)
      Can you take over a domain I bought elsewhere?
      switching to you guys from [domainly](current_registrar)
      Please pull in [lumo.example](domain); [it's unlocked](unlocked=yes).
      consolidating all my names into this account from other companies
      import [bikefix.example](domain), epp [88ab-41ZZ](auth_code)
      How do I make you my registrar?
      migrate [our-choir.example](domain) here
    slots:
      domain:
        ask: Which domain are you bringing over?
        type: text
        answers: |
          it's [northlight.example](domain)
          [abcplumbing.example](domain)
          Our main one, [verdant.example](domain), currently at [Web Depot](current_registrar).
          [mo-art.example](domain) for now, more later
          the code they gave me is [t5Rr!0k](auth_code)
      current_registrar:
        ask: Who is it registered with now?
        type: text
        answers: |
          [HostHive](current_registrar)
          Some outfit called [Names For Less](current_registrar).
          with [123 domains](current_registrar), [still locked](unlocked=no) though
          My designer bought it through [Kiwi Web](current_registrar).
          [regfox](current_registrar) unfortunately
      auth_code:
        ask: What is the authorisation code?
        type: text
        answers: |
          [Gh4$9LmQ](auth_code)
          They emailed [A1B2-C3D4-E5](auth_code).
          pasting it now [zq88_Pw3x](auth_code)
          It's [77TRN204](auth_code), and [I took the lock off](unlocked=yes).
          they're called [Dot Shop](current_registrar)
      unlocked:
        ask: Have you unlocked it there?
        type: bool
        answers: |
          [yep did that](unlocked=yes)
          [Not yet.](unlocked=no)
          [it shows as unlocked](unlocked=yes)
          [no](unlocked=no), couldnt find the button
          [Yes](unlocked=yes), this morning.
    corrections: |
      code is [Gh4$9LmO](auth_code), letter O
      No, the domain is [northlights.example](domain).
      its at [Web Depot](current_registrar) not [HostHive](-current_registrar)
      [I've unlocked it now](unlocked=yes).
      [77TRN204](-auth_code) expired, new one is [91KLM550](auth_code)
      oh [its still locked](unlocked=no) sorry
      Do [lumo-shop.example](domain) instead, with [pp20-xx71](auth_code).
      the registrar is [Kiwi Hosting](current_registrar)
    agreements: |
      start it
      Yes. Will my site stay up meanwhile?
      all good thanks
      That's correct.
    refusals: |
      no they've offered me a deal to stay
      Not today.
    asides: |
      logging in to the other place, sec
      Is the code case sensitive?
      their support is hopeless
      What does unlocked mean?
      will they try to stop me
  transfer_out:
    description: Get the code needed to move a domain to another registrar.
    requests: |
      i'm taking my domain elsewhere
      Please send me my EPP code.
      transfer away
      My new host wants an authorisation key from you.
      unlock it so i can leave
      How do I move my name from you to a competitor?
      release verdant.example to another provider
      We're consolidating with a different company and need the domain out of here.
  add_dns_record:
    description: This flow lets users add a DNS record to their domain.
    requests: |
      point [www](host) at [203.0.113.5](value)
      I need to add a [TXT](record_type=txt) record to prove I own [lumo.example](domain).
      new dns entry
      [cname](record_type=cname) [shop](host) to [stores.cartly.example](value)
      My mail provider told me to put in an [MX](record_type=mx).
      how do i make a subdomain go to my server
      Create [blog](host) under [garthwaite.example](domain).
      paste [v=spf1 -all](value) into my zone
      an [A record](record_type=a) for [pixelpond.example](domain) pls
      The site builder gave me a line to add to my DNS.
      send [api](host) to [198.51.100.20](value)
      need one more record in the zone file
    slots:
      domain:
        ask: On which domain?
        type: text
        answers: |
          [fernandfox.example](domain)
          It's for [skylark.example](domain).
          on [dr-wu.example](domain), host [mail](host)
          the newer one, [getsprout.example](domain)
          should be a [CNAME](record_type=cname)
      record_type:
        ask: Which type - A, CNAME, MX or TXT?
        type: a|cname|mx|txt
        answers: |
          [mx](record_type=mx)
          The instructions say [TXT](record_type=txt).
          plain [A](record_type=a), to [192.0.2.14](value)
          an [alias](record_type=cname) i think
          It's the [mail exchanger](record_type=mx) one.
      host:
        ask: What is the host name?
        type: text
        answers: |
          [_dmarc](host)
          just [@](host)
          Use [staging](host), please.
          [docs](host), going to [pages.hostly.example](value)
          they said to put [selector1._domainkey](host)
      value:
        ask: What value should it have?
        type: text
        answers: |
          [203.0.113.200](value)
          It should point to [mx1.postbox.example](value).
          copy this: [site-verify=9f8e7d](value)
          the target is [edge.cdnco.example](value) apparently
          The name part is [portal](host).
    corrections: |
      ip is [203.0.113.50](value)
      No, it's a [CNAME](record_type=cname).
      host [store](host) not [shop](-host)
      Wrong domain, use [skylark-app.example](domain).
      make it [TXT](record_type=txt) on [@](host)
      [mx2.postbox.example](value) instead of [mx1.postbox.example](-value)
      not on [lumo.example](-domain), on [lumo-shop.example](domain)
      No: [A](record_type=a), [vpn](host), [192.0.2.9](value).
    agreements: |
      yes add
      That matches, thanks.
      Right. How long until it propagates?
      ok
    refusals: |
      No, I'm scared of breaking something.
      cancel
    asides: |
      this is all greek to me
      Do I need the trailing dot?
      switching tabs one sec
      What's TTL?
      my developer usually does this
  change_nameservers:
    description: Point the domain at different nameservers.
    requests: |
      my host gave me ns1 and ns2 to put in
      I want another company to handle the DNS, but keep the domain with you.
      custom nameservers
      switch NS back to your defaults
      How do I delegate the whole zone to my CDN?
      replace the name servers on skylark.example
      We run our own DNS servers now, so use those.
      update ns
  update_contact:
    description: Change the registrant's contact details.
    requests: |
      the email on my domain is an old one
      We've moved offices, so the registrant address is out of date.
      edit whois info
      new phone number for the admin contact
      My surname has changed and the record should show it.
      fix a typo in the owner's postcode
      Where do I amend the details you hold for my domains?
      tech contact left the company, put me instead
  whois:
    description: Look up who owns a domain
    requests: |
      who's behind bluefinch.example
      Can you tell me who registered this name?
      whois lookup
      Someone has my company's name and I'd like to know who.
      whose domain is ferry.example
      find the registrant of a site
      Which person or firm holds that address?
      owner details for a domain thats not mine
  tld_prices:
    description: Prices for registering, renewing and transferring, by ending.
    requests: |
      how much is a .com
      Which extension is cheapest?
      .ai price
      does it get dearer after the first year
      What do you charge for transfers?
      whats the late fee if it lapses
      Is privacy free or extra?
      cost per year for co.uk
unserved: |
  build me a website
  I want to sell my domain at auction.
  set up a mailbox for me
  What's my domain worth?
  register a trademark
  Can I buy an SSL certificate?
  one of your customers is sending spam
  send me last year's receipt
  What was the first domain ever registered?
  why is it called dot com
  Who runs the root nameservers?
  I'm not transferring anywhere, happy here.
  dont touch the dns its finally working
  Glad I renewed when I did.
