flows:
  schedule_post:
    description: Write a post to be published later.
    requests: |
      post "[Doors open at seven](post_text)" [tomorrow at noon](publish_at)
      I want something to go up while I'm asleep.
      queue a post
      Can you publish an update for [my friends](audience=friends) on [Friday](publish_at)?
      put [we said yes!](post_text) out [publicly](audience=public) at [8pm](publish_at)
      I'd like to line up an announcement in advance.
      delayed post, [comments off](allow_comments=no)
      Have "[Happy new year, all](post_text)" appear at [midnight](publish_at).
      how do i time a status for later
      set one up for [monday 9am](publish_at), [close friends](audience=close_friends) only
      i wont have signal on the day so can i write it now and you share it then
      Schedule [New shop, same faces](post_text).
    slots:
      post_text:
        ask: What should the post say?
        type: text
        answers: |
          [Ten years today. Miss you, Gran](post_text)
          just say [back in town, who's around](post_text)
          Write "[Puppies have arrived](post_text)" and show [everyone](audience=public).
          it should read [Sale ends Sunday](post_text)
          I want it out at [6 tonight](publish_at)
      publish_at:
        ask: When should it go live?
        type: text
        answers: |
          [Saturday morning](publish_at)
          at [17:30](publish_at) pls
          On [14 Feb](publish_at), with [replies allowed](allow_comments=yes).
          hmm maybe [in two hours](publish_at)
          Hold it until [June 1st at 10](publish_at).
      audience:
        ask: Who can see it - the public, friends or close friends?
        type: public|friends|close_friends
        answers: |
          [friends](audience=friends)
          [Anyone at all](audience=public).
          just my [inner circle](audience=close_friends)
          make it [public](audience=public) but [no comments](allow_comments=no)
          Only [close friends](audience=close_friends), thanks.
      allow_comments:
        ask: Allow comments?
        type: bool
        answers: |
          [ofc](allow_comments=yes)
          [I'd rather not.](allow_comments=no)
          [yeah let people reply](allow_comments=yes)
          [lock them](allow_comments=no), ppl are mean
          keep it to [friends](audience=friends)
    corrections: |
      no [9pm](publish_at)
      Change the wording to [Doors open at eight](post_text).
      [friends](audience=friends) only not public
      [turn comments on](allow_comments=yes) actually
      Not [Friday](-publish_at), [Thursday evening](publish_at).
      make it [public](audience=public) and [disable replies](allow_comments=no)
      it should say [Sale ends Monday](post_text), not [Sale ends Sunday](-post_text)
      No: [close friends](audience=close_friends), [tomorrow at 7](publish_at).
    agreements: |
      yesss
      That's perfect, thanks.
      Yes. Will people know it was scheduled?
      k do it
    refusals: |
      no thats cringe, bin it
      I've changed my mind.
    asides: |
      do emojis work
      Let me think how to put it.
      is that my time zone
      so nervous about this lol
      Can I add a picture later?
  delete_post:
    description: Remove one of the user's own posts
    requests: |
      take down what i posted last night
      I shared the wrong photo and need it gone.
      delete post
      ugh that status was a mistake get rid of it
      How do I erase an old update of mine?
      unpublish my video
      Please wipe my rant from Tuesday.
      i dont want my birthday pic up anymore
  report_content:
    description: Report someone else's post or profile to the moderators.
    requests: |
      [@crypto_queen88](account) is running a [scam](reason=scam)
      I've seen something that shouldn't be allowed on here.
      report
      Somebody is [pretending to be me](reason=impersonation) under the name [Real Jo Baxter](account).
      flag the thing [dazza_k](account) posted [this morning](seen_at)
      there's a [racist](reason=hate) video going round, mods need to see it
      Please look into [Daily Truth Bombs](account).
      [@tina.m](account) keeps [bullying](reason=harassment) my daughter in the comments and I want it dealt with
      how do i get another persons post taken down
      A [fake giveaway](reason=scam) showed up in my feed [yesterday](seen_at).
      this profile breaks your rules
      i want to make complaint about user [lupo_77](account)
    slots:
      account:
        ask: Which account posted it?
        type: text
        answers: |
          [@sunny.deals](account)
          It's a page called [Best of Brighton](account).
          some guy, [mike_the_bike](account), like [an hour ago](seen_at)
          the handle is [@x0x0lena](account) i think
          it's [harassment](reason=harassment), plain and simple
      reason:
        ask: Is it a scam, harassment, hate or impersonation?
        type: scam|harassment|hate|impersonation
        answers: |
          [hate](reason=hate)
          They're [tricking people out of money](reason=scam).
          she's [posing as my mum](reason=impersonation)
          I'd call it [harassment](reason=harassment). It began [last week](seen_at).
          [hate speech](reason=hate) for sure
      seen_at:
        ask: When did you see it?
        type: text
        answers: |
          [just now](seen_at)
          It came up on [Sunday night](seen_at).
          around [3pm](seen_at)
          first noticed [dec 30](seen_at)
          The name on it was [Lucky Winners Club](account).
      details:
        ask: Is there anything else the moderators should know?
        type: prose
        answers: |
          They message people afterwards and ask for bank details.
          same person got removed before under another name
          she's only fourteen and its really getting to her
          All the pictures were lifted from my own profile.
          i have screenshots
    corrections: |
      no its [@sunny_deals](account) with an underscore
      Put [impersonation](reason=impersonation) instead.
      saw it [saturday](seen_at) not [sunday](-seen_at)
      Not [dazza_k](-account), he only shared it. It's from [ukbanter](account).
      more like [harassment](reason=harassment) tbh, and it was [tuesday](seen_at)
      It was [two days ago](seen_at).
      wrong one, [@lena0x0](account)
      No, [Brighton Best Bits](account), for a [scam](reason=scam).
    agreements: |
      yes report it
      Please do.
      Right. They won't know it was me?
      ya thanks
    refusals: |
      no its been deleted already
      No, I don't want to get involved.
    asides: |
      scrolling back to find it
      Does anything ever come of these?
      people are awful
      I'm shaking a bit, sorry.
      do u need a link
  block_user:
    description: Block a person.
    requests: |
      i never want to hear from my ex on here again
      Stop @gary_p from messaging me or seeing my profile.
      block
      How do I cut someone off completely?
      make it so this creep can't find me
      Add Denise to my blocked list.
      keep that guy away from my page
      ban my cousin from contacting me
  unblock_user:
    description: Lift a block on someone.
    requests: |
      we made up, let her see my stuff again
      I blocked my brother by accident.
      unblock @gary_p
      Take Denise off my blacklist.
      how do i undo a block
      I'm ready to let him message me again.
      clear everyone i've blocked
      let my old roommate back in, i shut her out last year
  privacy:
    description: This flow lets users choose who can see their profile and posts in general.
    requests: |
      make my account private
      I don't want strangers looking at my photos.
      privacy settings
      hide my friends list
      Can I keep my page out of search engines?
      go public
      From now on only people I approve should be able to follow me.
      stop randoms seeing my birthday
  create_group:
    description: Start a group
    requests: |
      make a group called [Hill Street Neighbours](group_name)
      I'd like a place where our running club can all talk.
      new community about [film cameras](topic)
      Set up a [private](private=yes) space for [Class of 09](group_name) with [Becca](co_admin) as admin too.
      how do i start my own group
      there's nothing on here for [beekeeping](topic) so i'll found one
      Please create [Swap and Share](group_name), [open to all](private=no).
      me and [@tariq](co_admin) want to run a community
      start a circle for [new dads](topic)
      Can we have a members' page for the allotment?
      group for [sea swimming](topic), name it [The Blue Tits](group_name)
      launch a forum for my fans
    slots:
      group_name:
        ask: What will the group be called?
        type: text
        answers: |
          [Knit Happens](group_name)
          I was thinking [Friends of Moor Park](group_name).
          call it [lost and found leeds](group_name), [anyone can join](private=no)
          [Wir in Wien](group_name) if its not taken
          it's about [chess](topic)
      topic:
        ask: What is its topic?
        type: text
        answers: |
          [local history](topic)
          Mostly [vintage motorbikes](topic).
          its for [learning portuguese](topic)
          [Board games](topic), and [Ollie Grant](co_admin) will help run it.
          um [houseplants](topic) basically
      private:
        ask: Should it be private?
        type: bool
        answers: |
          [yes invite only](private=yes)
          [No, the more the merrier.](private=no)
          [keep it closed](private=yes)
          [nah](private=no)
          add [@wren](co_admin) as the other admin
      co_admin:
        ask: Who will be your co-admin?
        type: text
        answers: |
          my sister [Amara](co_admin)
          [@pete_r](co_admin)
          I've asked [Lucía Ferrer](co_admin).
          [jin](co_admin) said he would, and [make it private](private=yes)
          Put down [Mrs Doyle](co_admin) for now.
    corrections: |
      name it [Knit Wits](group_name) instead
      No, [it should be open](private=no).
      co admin is [@pete_rr](co_admin)
      The topic is [family history](topic), not [local history](-topic).
      [Becca](-co_admin) backed out, use [Shan](co_admin)
      [private](private=yes) pls and call it [Class of 2009](group_name)
      change the subject to [cold water swimming](topic)
      No: [Moor Park Volunteers](group_name), with [Idris](co_admin).
    agreements: |
      love it, go
      Yes, create the group.
      yep. is there a member limit?
      Great, thanks so much.
    refusals: |
      no, found one that exists already
      Let's not.
    asides: |
      naming things is hard
      Can admins remove each other?
      texting her to ask
      I've never run one before.
      does it need a cover pic
  post_stats:
    description: Show views, likes and follower growth.
    requests: |
      how did my last video do
      How many people saw Tuesday's photo?
      insights
      am i gaining or losing followers
      Which of my posts got the most likes this month?
      whats my reach like
      I'd like to see my engagement numbers.
      did anyone share my announcement
  why_removed:
    description: Explain why the moderators took down a user's post.
    requests: |
      why did you delete my photo
      I got a notice about community standards. What did I do?
      post removed, reason?
      my video vanished and theres a strike on my account
      Which rule did my comment break?
      what was wrong with my meme
      Your moderators hid my update and I don't understand it.
      how come my story got taken down
  deactivate:
    description: Deactivate or close the account.
    requests: |
      i need a break from this app, hide me for a while
      I'm leaving. Remove my profile.
      deactivate
      shut my account down
      How do I quit this site altogether?
      Exams are coming, so switch my page off until June.
      delete me
      done with social media, close it
  download_data:
    description: Request an archive of everything the user has shared.
    requests: |
      can i get a copy of all my photos and messages
      I'd like to see everything you hold on me.
      export my data
      want to back up my whole profile
      GDPR access request
      Send me a zip of my history.
      ten years of posts, how do i save them to my laptop
      Is there a way to take all my content with me?
  faq_verification:
    description: Who qualifies for the verified badge, and what it costs
    requests: |
      how do people get the blue tick
      Is there a fee for being verified?
      checkmark requirements
      do i have enough followers for a badge
      What ID would I need to show to be marked as genuine?
      can small businesses be verified
      How long does the verification review take?
      am i eligible for the little tick
unserved: |
  change my profile picture
  I forgot my password.
  who's been looking at my profile
  Can I pay to boost a post?
  leave the hiking group
  send a message to my aunt
  How do I sell my sofa on here?
  edit the typo in yesterday's post
  what's the biggest group on the site
  Who was the first person ever to post here?
  do moderators work from home
  don't block him he's harmless
  I'm not deleting that post, I stand by it.
  my friend deactivated and says she's never been happier
