flows:
  set_preferences:
    description: Change who the user is shown.
    requests: |
      only show me [women](seeking=women) between [30](min_age=30) and [40](max_age=40)
      Everyone I'm seeing is far too young.
      filters
      I'd like to see people within [ten](distance=10) miles.
      switch me to [men](seeking=men)
      nobody over [55](max_age=55) please
      How do I widen my search?
      my suggestions all live hours away, tighten it to [25](distance=25) miles
      I'm open to [everyone](seeking=everyone), [45](min_age=45) and up.
      change age range
      Can I adjust what kind of people come up?
      [guys](seeking=men) [26](min_age=26)-[34](max_age=34)
    slots:
      seeking:
        ask: Would you like to see men, women or everyone?
        type: men|women|everyone
        answers: |
          [women](seeking=women)
          [Gentlemen](seeking=men), please.
          [all genders](seeking=everyone)
          [men](seeking=men), no older than [50](max_age=50)
          I'm interested in [ladies](seeking=women).
      min_age:
        ask: What is the youngest age?
        type: number
        answers: |
          [28](min_age=28)
          At least [thirty-five](min_age=35).
          say [40](min_age=40) to [52](max_age=52)
          no one under [60](min_age=60)
          top end should be [38](max_age=38)
      max_age:
        ask: And the oldest?
        type: number
        answers: |
          up to [47](max_age=47)
          [Seventy](max_age=70) or thereabouts.
          [33](max_age=33) i guess
          [65](max_age=65), within [20](distance=20) miles
          cap it at [42](max_age=42)
      distance:
        ask: Within how many miles?
        type: number
        answers: |
          [15](distance=15)
          I don't drive, so [five](distance=5).
          id travel [100](distance=100) for the right person
          About [thirty](distance=30) miles.
          oh and just [women](seeking=women)
    corrections: |
      make the max [45](max_age=45)
      No, from [32](min_age=32).
      [50](distance=50) miles not [15](-distance)
      [everyone](seeking=everyone) actually
      Let's say [36](min_age=36) to [48](max_age=48) instead.
      [55](-max_age) is a bit low, [60](max_age=60)
      no, [men](seeking=men), and [8](distance=8) miles
      The lower limit is [29](min_age=29), not [39](-min_age).
    agreements: |
      yep
      Yes. Will I keep my current matches?
      perfect ty
      That'll do nicely.
    refusals: |
      nah leave it how it was
      No, don't change it.
    asides: |
      am i being too picky
      Can other people see these?
      hmm let me think
      It's a very small town.
      is that as the crow flies
  edit_bio:
    description: Edit the text on the user's profile.
    requests: |
      my about me is so boring, i want to rewrite it
      I've changed jobs and my profile still has the old one.
      edit bio
      swap out my prompt answers
      There's a spelling mistake in my description.
      add that i have kids
      How do I update what it says about me?
      put hiking in my interests
  change_photos:
    description: Add, remove or reorder profile pictures
    requests: |
      got a better selfie to put up
      I'd like the beach one to be first.
      new pics
      take down the one with my ex cropped out
      My pictures are ten years old and need replacing.
      how do i upload another photo
      Change my main image.
      shaved my beard, time to update the shots
  who_liked_me:
    description: Show who has liked the user.
    requests: |
      anyone swipe right on me
      Have I got any admirers today?
      my likes
      it says 12 people are interested, who
      Let me see who sent the rose.
      does anybody fancy me yet
      Show the people waiting on me to like them back.
      new likes?
  unmatch:
    description: Remove a match without reporting them.
    requests: |
      no spark with dan, take him off my list
      She's perfectly nice but I'd like to end the chat for good.
      unmatch
      matched by accident, get rid
      How do I disconnect from someone quietly?
      clear out the matches who never replied
      I don't want to be paired with Chris any more.
      drop this match
  report_user:
    description: Report someone for unsafe or dishonest behaviour.
    requests: |
      [Marco](person) keeps [asking me for money](reason=scam)
      I need to tell you about someone's behaviour.
      report
      This profile, [Jenna 29](person), is [using stolen photos](reason=fake).
      a match sent me [threats](reason=abuse) [last night](happened_on)
      someone on here should be banned
      [Steve](person) got [really nasty](reason=abuse) when I said no and I want him looked at.
      flag [lily_x](person)
      I was pushed towards a [crypto scheme](reason=scam) on [Tuesday](happened_on).
      pretty sure ive been [catfished](reason=fake)
      Who do I complain to about another member?
      [Andre](person) made me feel unsafe on [saturday](happened_on)
    slots:
      person:
        ask: What name is on their profile?
        type: text
        answers: |
          [Kyle](person)
          He calls himself [Captain James](person).
          it says [Sofia, 34](person) but [shes not real](reason=fake)
          just the initials [T.J.](person)
          This was [two nights ago](happened_on).
      reason:
        ask: Is it a scam, abuse or a fake profile?
        type: scam|abuse|fake
        answers: |
          [abuse](reason=abuse)
          A [scam](reason=scam), I'm almost certain.
          [those pics are of some actor](reason=fake)
          [constant insults](reason=abuse), starting [monday](happened_on)
          she [wanted gift cards](reason=scam)
      happened_on:
        ask: When did it happen?
        type: text
        answers: |
          [today](happened_on)
          On [New Year's Day](happened_on).
          i think [the 18th](happened_on)
          It was [last weekend](happened_on).
          the name's [Big Rob](person)
      details:
        ask: Please tell us what happened.
        type: prose
        answers: |
          He said he was stuck on an oil rig and needed a loan.
          wouldnt stop messaging after i asked him to
          The person on the video call looked nothing like the photos.
          called me horrible names
          found my workplace and said he'd turn up
    corrections: |
      its [Marko](person) with a k
      No, class it as a [scam](reason=scam).
      it was [friday](happened_on) not [saturday](-happened_on)
      Not [Steve](-person), sorry, [Stuart](person).
      more [abuse](reason=abuse) really
      The date was [the 19th](happened_on).
      [fake profile](reason=fake), and the name is [Gemma 29](person)
      no, [Kai](person), [yesterday](happened_on)
    agreements: |
      yes report him
      Yes. He won't find out it was me?
      thats right, thank you
      Please send it.
    refusals: |
      no i dont want to make a fuss
      Not right now.
    asides: |
      i feel so stupid
      Can you see our messages?
      Give me a moment.
      he seemed so normal at first
      i took screenshots
  travel_mode:
    description: Show the user's profile in another city for a while.
    requests: |
      im in [Berlin](city) from [friday](start_date), show me people there
      I'd like to match with locals before my trip.
      travel mode
      Put me in [Chicago](city) from [3 May](start_date) to [10 May](end_date).
      set my location to [lisbon](city)
      I'm working away until [June](end_date) and want to meet people there.
      can i swipe in a different city
      Off to [Cape Town](city) [next week](start_date)!  Move my profile, please.
      pretend im somewhere else til [sunday](end_date)
      How do I appear in another country?
      drop my pin in [Osaka](city)
      visiting [Glasgow](city) through [the 14th](end_date), want matches there
    slots:
      city:
        ask: Which city?
        type: text
        answers: |
          [Buenos Aires](city)
          I'll be staying in [Nashville](city).
          [milan](city), from [the 2nd](start_date)
          heading to [Tel Aviv](city)
          I leave on [Thursday](start_date).
      start_date:
        ask: Starting when?
        type: text
        answers: |
          [now](start_date)
          I land on [12 August](start_date).
          from [tomorrow](start_date) until [the 9th](end_date)
          lets say [monday](start_date) so i get a head start
          I'm back home on [the 25th](end_date).
      end_date:
        ask: Until when?
        type: text
        answers: |
          [next saturday](end_date)
          I fly out on [Sept 3](end_date).
          till [the end of july](end_date)
          probably [the 30th](end_date)
          Up to [Wednesday](end_date), please.
    corrections: |
      no [Munich](city)
      From [Saturday](start_date), not [Friday](-start_date).
      staying longer, till [17 May](end_date)
      [Porto](city) rather than [Lisbon](-city).
      dates are [the 4th](start_date) to [the 11th](end_date)
      start it [today](start_date)
      Not [Sunday](-end_date), [Tuesday](end_date).
      trip changed: [Kyoto](city), until [april 6](end_date)
    agreements: |
      yes pls
      Right. Will people see I'm only visiting?
      great, thanks!
      Do it.
    refusals: |
      no trip's cancelled
      I'd better not.
    asides: |
      checking my flight
      I don't speak the language, mind you.
      does it switch back by itself
      Never been there before.
      one sec
  pause_profile:
    description: Hide the profile for now, keeping matches and chats.
    requests: |
      i need a breather from dating
      I've started seeing someone, so hide me while I see how it goes.
      snooze
      make me invisible for a bit
      Can I stop appearing without losing everything?
      too busy this month, take me out of the deck
      Put my profile to sleep.
      pause me
  delete_account:
    description: Delete the account permanently.
    requests: |
      getting married! wipe my profile
      I want all my data gone for good.
      delete me
      done with this app forever
      How do I close my account completely?
      erase everything, im not coming back
      Please remove me from your service.
      shut it down permanently
  cancel_premium:
    description: Stop the paid subscription but keep the account
    requests: |
      stop charging me
      I'd like to go back to the free version.
      cancel gold
      turn off auto renew
      It isn't worth the money, so end my plan.
      dont bill me next month
      How do I get out of the paid membership?
      downgrade pls
  premium_info:
    description: The user asks what Premium costs or includes.
    requests: |
      how much is gold
      What do I get if I pay?
      premium price
      is there a free trial
      Are six months cheaper than one at a time?
      whats the difference between the tiers
      Does the paid plan have unlimited swipes?
      is it worth upgrading, what's in it
  safety_tips:
    description: Advice on meeting people safely.
    requests: |
      meeting a stranger tomorrow, how do i stay safe
      What precautions should I take on a first date?
      safety advice
      is it ok to give out my number
      How can I spot a romance scammer?
      should i let him pick me up from home
      I'm new to this and nervous about the risks. Any guidance?
      red flags to watch for
unserved: |
  write me an opening line
  Why hasn't she replied?
  get me his phone number
  I unmatched by mistake, bring her back.
  verify my profile
  Is my husband on this app?
  buy a boost
  the app keeps crashing
  How many couples have met through you?
  do photos with dogs really get more likes
  Who reads the reports?
  don't delete my account, i was just sulking
  I'm not unmatching him, he's sweet.
  her bio made me laugh out loud
