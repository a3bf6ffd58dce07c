flows:
  register:
    description: Register to vote.
    requests: |
      I've just turned 18 and want to get on the roll.
      register
      never voted before, sign me up, im [Tariq Bellweather](full_name)
      I [became a citizen](citizen=yes) last week and I'd like to be able to vote.
      add me to the electoral register at [30 Saxon Way](address)
      I want a say in the next election. What do I fill in?
      new voter, born [2 feb 2008](dob)
      Please enrol [Agnes Mbeki-Thorne](full_name).
      i want be in list for voting
      It's about time I got myself registered.
      voter signup for [118 W Locust St](address)
      My name's [Hal Jorgensen](full_name), born [7/19/1961](dob), and I've never been on the list.
    slots:
      full_name:
        ask: What's your full name?
        type: text
        answers: |
          [Cerys Ann Bevan](full_name)
          It's [DeShawn Whitaker](full_name).
          im [li na zhou](full_name), dob [30.6.99](dob)
          Officially [Francisco Javier Ortega](full_name), but I go by Paco.
          i live at [2 Forge Row](address)
      dob:
        ask: What is your date of birth?
        type: text
        answers: |
          I was born on [11 November 1987](dob).
          [04/23/2005](dob)
          its [1st jan 1950](dob), yes really
          [May 8, 1974](dob), and [I'm a citizen](citizen=yes).
          birthday's [16 aug 02](dob)
      address:
        ask: Where do you live?
        type: text
        answers: |
          At [Flat 12, Pankhurst House](address).
          [7745 prairie view rd](address)
          with my nan at [66 Gladstone Street](address)
          Home is [Lock Cottage, Tiverton](address).
          My name is [Orla Finnegan](full_name), I should say.
      citizen:
        ask: Are you a citizen?
        type: bool
        answers: |
          [born and bred](citizen=yes)
          [No, a permanent resident](citizen=no).
          [yes since 2019](citizen=yes)
          [I am](citizen=yes).
          [not yet](citizen=no)
    corrections: |
      its [Tariq Bellwether](full_name), one less a
      No, [2 February 2007](dob).
      It's [30A Saxon Way](address), not [30 Saxon Way](-address).
      [i am a citizen](citizen=yes), hit the wrong thing
      Use [Harold Jorgensen](full_name), not [Hal Jorgensen](-full_name).
      [7/9/1961](dob) and [118 E Locust St](address)
      I misunderstood. [I don't have citizenship](citizen=no).
      no the birthday is [12 November 1987](dob)
    agreements: |
      Yes, register me.
      all true
      That's correct. Will I get something in the post?
      yes! thanks, feel like a grown up
    refusals: |
      No, I'll do it later.
      dont send
    asides: |
      My teacher told us all to do this.
      no idea who id vote for
      Why do you need my birthday?
      one sec
      Does this put me up for jury duty?
  check_registration:
    description: Find out whether the user is on the register.
    requests: |
      Am I registered?
      check my status
      not sure if i ever signed up
      I haven't voted in years. Am I still on the roll?
      did my registration go through
      Could you look me up on the list?
      my name is in the register or no
      have i been purged
  change_address:
    description: The user has moved and needs their registration updated.
    requests: |
      I've moved to [8 Chantry Close](new_address).
      update address
      im still registered at [3 Friar Gate, Derby](old_address), need to fix that
      We left [405 Birch St](old_address) on [December 1](moved_on) and now live at [92 Lakeview Ter](new_address).
      transfer my registration to my new place
      My poll card goes to the old house.
      moved [last month](moved_on), want to vote here now
      Please put me down at [Flat 1, 70 Queens Road](new_address) instead.
      i change house, must change voting also
      I'm in a different district these days.
      take me off [5 Pit Lane](old_address) and put me on where i am now
      New home since [the summer](moved_on). Can you amend the roll?
    slots:
      full_name:
        ask: What name are you registered under?
        type: text
        answers: |
          [Naomi Castellano](full_name)
          Should be [Robert J. Tull](full_name).
          under [precious adeyemi](full_name)
          I'm [Ewan Galbraith](full_name), formerly of [4 Shore Road](old_address).
          its [Thuy Pham](full_name)
      old_address:
        ask: What was your old address?
        type: text
        answers: |
          We were at [21 Colliery Row](old_address).
          [apt 3c, 88 delancey](old_address)
          used to be [The Firs, Bakewell](old_address), now [6 Dale End](new_address)
          It was [1900 Sunset Pkwy](old_address).
          the new one is [13 Cable Street](new_address)
      new_address:
        ask: And the new one?
        type: text
        answers: |
          [47 Nursery Gardens](new_address)
          Now I'm at [2 Rue Close, St Helier](new_address).
          its [650 n. canyon rd](new_address), since [oct 10](moved_on)
          I've gone to [Room 14, Abbeyfield Court](new_address).
          Before, it was [9 Tower View](old_address).
      moved_on:
        ask: When did you move?
        type: text
        answers: |
          [two weeks ago](moved_on)
          On [the 14th of November](moved_on).
          back in [2024](moved_on), oops
          We got here [Saturday](moved_on).
          around [halloween](moved_on)
    corrections: |
      No, [405 Birch St](old_address) is the old one and [92 Lakeview Ter](new_address) is the new.
      its [18 Chantry Close](new_address) not [8 Chantry Close](-new_address)
      We moved on [December 3](moved_on).
      im registered as [Naomi Castellano-Reed](full_name)
      The previous address was [15 Pit Lane](old_address), sorry.
      not [last month](-moved_on), [september](moved_on)
      No: [Rob Tull](full_name), at [Flat 7, 70 Queens Road](new_address).
      old one should be [12 Colliery Row](old_address) not [21 Colliery Row](-old_address)
    agreements: |
      Yes, update it.
      yup
      That's right. Does my wife need to do this separately?
      correct, cheers
    refusals: |
      No, I may be moving back.
      no leave it
    asides: |
      I still can't remember the postcode.
      third move in two years
      Let me check an envelope.
      will my old council be told
      It's much quieter here.
  change_name:
    description: Change of name on the register
    requests: |
      I've married and have a new surname.
      name change
      you've spelled me wrong on my poll card
      My ID no longer matches the name you have for me.
      back to my maiden name, update the roll
      I changed my first name legally last year.
      my family name is different now
      fix my name pls
  postal_vote:
    description: Apply to vote by post.
    requests: |
      I'd like my ballot sent to me.
      absentee ballot
      can i vote by mail in the [May local elections](election)
      I can't manage the walk any more, so put me down for postal voting [for good](permanent=yes).
      post my voting papers to [Hall B, Northmoor Campus](send_to)
      I'll be away for the [general election](election) and want to vote from there.
      mail in ballot for [Celeste Arnaud](full_name)
      How do I get a postal vote, [just this once](permanent=no)?
      i want vote with letter
      Please send my [primary](election) ballot to [PO Box 412, Juneau](send_to).
      id rather vote from my sofa
      vote by post application
    slots:
      full_name:
        ask: Your name as it is on the register?
        type: text
        answers: |
          It's [Mabel Thistlewood](full_name).
          [arun krishnan](full_name)
          Listed as [Joseph P. Dunne](full_name).
          im [Sanna Virtanen](full_name), its for the [referendum](election)
          [Kofi Boateng](full_name) here
      election:
        ask: Which election is it for?
        type: text
        answers: |
          the [mayoral](election) one
          For the [school board runoff](election).
          [november midterms](election), and [every one after](permanent=yes)
          The [Eastwood by-election](election).
          send it to [3 Harbour Steps](send_to)
      send_to:
        ask: Where should we send the ballot?
        type: text
        answers: |
          to [19 Primrose Bank](send_to)
          My daughter's, [804 Calloway Dr, Tampa](send_to).
          [bfpo 52](send_to)
          Post it to [Ward 6, Elmfield Care Home](send_to), please.
          [Only this election](permanent=no), mind.
      permanent:
        ask: Do you want a postal vote for all future elections too?
        type: bool
        answers: |
          [yes always](permanent=yes)
          [No, I like going in person normally](permanent=no).
          [might as well](permanent=yes)
          [just the one](permanent=no)
          [Please](permanent=yes), sent to [7 Glebe Way](send_to).
    corrections: |
      [make it permanent](permanent=yes)
      No, it's for the [county election](election).
      send to [Hall D, Northmoor Campus](send_to) not [Hall B, Northmoor Campus](-send_to)
      The name is [Celeste M. Arnaud](full_name).
      not the [primary](-election), the [runoff](election), and [one time only](permanent=no)
      I'll be home after all, so post it to [19 Primrose Bank](send_to).
      no its for my husband [Walter Thistlewood](full_name)
      [Not for future ones](permanent=no), thanks.
    agreements: |
      Yes, that's all correct.
      go ahead
      Yes. Do I need a stamp?
      great thank you, when do they get posted
    refusals: |
      No, I don't trust the post.
      nah scrap that
    asides: |
      My signature's gone very wobbly.
      ive never missed an election
      Wait, I'll get the address.
      are they counted the same
      Our postman is hopeless.
  cancel_postal_vote:
    description: Go back to voting in person.
    requests: |
      I don't want my ballot by post any more.
      cancel postal vote
      id like to go to the polling station again instead of mailing it
      Please take me off the absentee list.
      stop mailing me ballots
      My hip's mended, so I can give up the postal arrangement.
      no more vote by letter for me
      switch me back to in person
  proxy_vote:
    description: This flow lets voters appoint someone to vote for them.
    requests: |
      Can my son vote on my behalf?
      proxy
      im at sea on polling day, want my wife to cast mine
      I'd like to nominate a friend to go in my place.
      emergency proxy, im in hospital
      Please authorise my carer to mark my ballot at the station.
      other person vote for me how
      appoint a stand-in voter
  polling_place:
    description: Find the polling station
    requests: |
      Where do I vote?
      my polling place
      is it still at the church hall
      I've lost my card and don't know which building to go to.
      nearest ballot box for my address
      Which precinct location is mine?
      where i must go for voting
      has our station moved
  election_dates:
    description: Give election days and deadlines.
    requests: |
      When's the next election?
      registration deadline
      what time do polls close
      Is it too late to sign up for May?
      when does early voting start
      By what date must postal ballots be back?
      which day is the voting
      key dates this year
  id_rules:
    description: Explain what ID is accepted at the polls.
    requests: |
      Do I need to bring ID?
      is a student card ok
      accepted photo id
      My passport has expired. Will they still take it?
      what do i show at the desk
      Is a bus pass enough to prove who I am?
      which document i need for vote
      can i use a picture of my licence on my phone
  who_can_vote:
    description: Explain who is eligible to vote.
    requests: |
      Can EU nationals vote here?
      voting age
      i have a felony, am i allowed
      Are people without a fixed address entitled to vote?
      do expats keep the right
      Does a student qualify in two places?
      foreigner with visa can vote?
      eligibility rules
  remove_voter:
    description: Take someone off the register, for example after a death.
    requests: |
      My husband died in March and his poll card still comes.
      remove a name
      previous owners are still listed at my house
      I'm emigrating for good. Cancel my registration.
      deregister me
      Please delete my late mother from the roll.
      this man not live here, take out from list
      my ex moved out, get him off the register here
  opt_out_open_register:
    description: Keep details off the register that is sold to the public
    requests: |
      I don't want companies buying my address.
      opt out of open register
      make my voter record private
      My details turned up on a people-finder site. Stop publishing them.
      hide me from the edited roll
      I want to stay registered but not be publicly listed.
      not sell my information please
      keep my info confidential
unserved: |
  Who should I vote for?
  I want to stand as a candidate.
  can i work as a poll clerk
  register my baby's birth
  Who won last time?
  i want to join a political party
  stop the campaign leaflets coming
  How do I contact my representative?
  why do we vote on thursdays
  Why are the pencils on string?
  when did women get the vote
  Don't take me off the register!
  i dont need a proxy
  I haven't moved, I'm in the same house as ever.
