documents:
  help/plans.md: |
    # Plans

    | Plan | Price per user | Storage | Boards |
    |---|---|---|---|
    | Free | $0 | 1 GB | 3 |
    | Team | $8 a month | 100 GB | Unlimited |
    | Business | $15 a month | 1 TB | Unlimited |
    >> how much is it | is there a free tier | how much space on team | pricing

    Paying yearly saves 20%. Charities and schools get half off.
    >> nonprofit discount? | is annual billing cheaper | do schools pay less

    ## Trial
    Every new workspace has Business features for 14 days. No card is needed.
    >> can i try before paying | do i have to enter a credit card to test it

    ## Downgrading
    The change takes effect at the end of the period. Boards over the limit become read-only, and nothing is deleted.
    >> will i lose my work if i go back to free | what happens when i drop to a lower plan | when does a downgrade kick in | can i downgrade without losing boards

    ## Refunds
    Yearly plans are refunded in full within 30 days. Monthly plans are not refunded.
    >> can i get my money back | refund policy | are monthly plans refundable
  help/security.md: |
    # Security

    ## Single sign-on
    SAML with Okta, Entra ID and Google is part of the Business plan.
    >> does it work with azure ad | sso?

    ## Two-step verification
    Turn it on under Profile. We support authenticator apps and hardware keys, but not SMS.
    >> can i use a yubikey | how do i enable 2fa | does login support text codes

    ## Where data is kept
    In Frankfurt or Virginia, as chosen when the workspace is made. It is encrypted at rest. We are SOC 2 audited and sign GDPR agreements.
    >> are your servers in the eu | are you gdpr compliant | is stuff encrypted

    ## Deleted items
    They stay in the bin for 30 days, where any admin can restore them.
    >> i removed a board by accident | can deleted cards be recovered
  help/using.md: |
    # Using Plankly

    ## Roles
    Admins manage billing and members. Members edit boards. Guests see only the boards that they are invited to, and are free.
    >> do clients i invite count as seats | whats the difference between admin and member | who can change billing | can i invite someone to just one board | are guests free

    ## Import
    Bring boards from Trello, Asana or a CSV file under Settings, Import.
    >> we're moving from trello | can i upload a spreadsheet

    ## Export
    Admins can download the whole workspace as JSON.
    >> how do i get my data out | backup everything

    ## Automations
    A rule has a trigger and an action, such as moving a card when its date passes.
    >> can cards move by themselves | how do rules work

    ## API
    The REST API allows 100 requests a minute per token. Webhooks report changes.
    >> im getting 429 errors | is there a developer interface | rate limit

    ## Offline
    The mobile apps keep your boards and sync when you reconnect. The web app needs a connection.
    >> does it work on a plane | no internet, can i still edit

    ## Notifications
    Choose instant, daily digest or none for each board.
    >> too many emails from you | how to mute a board
unanswered: |
  is there a gantt view
  do you have a linux app
  can i self host
  is there a dark mode
  does it integrate with jira
  can i track time
  are you hipaa compliant
  what languages is it in
  how do i lose weight
  tell me about napoleon
flows:
  upgrade_plan:
    description: Change the workspace's subscription plan.
    requests: |
      upgrade us to business
      i want to downgrade
      can we switch to yearly?
  invite_member:
    description: Invite a person to the workspace.
    requests: |
      add sam@example.com to our team
      invite a colleague
  reset_password:
    description: Help the user reset their password.
    requests: |
      forgot my password
      i can't log in
  get_invoice:
    description: Send a copy of an invoice.
    requests: |
      i need last month's invoice
      where's my receipt
  request_refund:
    description: Request a refund of a payment.
    requests: |
      refund my last payment
      i want my money back
  service_status:
    description: Tell whether the service is down or has an incident.
    requests: |
      is plankly down
      is there an outage right now
      why is everything so slow today
  affiliate_info:
    description: Explain the affiliate programme and its commission.
    requests: |
      how does the affiliate scheme work
      what commission do partners earn
