flows:
  start_quiz:
    description: Starts a quiz.
    requests: |
      play
      quiz me
      start
      Let's have a round of trivia.
      hey im bored, ask me some questions
      quiz on [world capitals](subject)
      Give me [10](qty=10) [hard](level=hard) questions.
      hi I'm Sam, test me on [biology](subject)
      an [easy](level=easy) game please
      [five](qty=5) questions about [Ancient Rome](subject), go
    slots:
      subject:
        ask: Woohoo! Pick a topic!
        type: text
        answers: |
          [Rules of Cricket](subject)
          [high scores in sport](subject)
          lets do [space](subject)
          How about [the Cold War](subject), on [medium](level=medium)?
          something [easy](level=easy)
      level:
        ask: Easy, medium or hard?
        type: easy|medium|hard
        answers: |
          [hard](level=hard)
          [Medium](level=medium)
          keep it [simple](level=easy)
          Give me your [toughest](level=hard).
          [easy](level=easy), [8](qty=8) questions
      qty:
        ask: How many questions?
        type: number
        answers: |
          [20](qty=20)
          [six](qty=6)
          only got time for [3](qty=3)
          [A dozen](qty=12), please.
          say [15](qty=15)
    corrections: |
      no, [chemistry](subject)
      Make it [medium](level=medium).
      [7](qty=7) not [20](-qty)
      swap [space](-subject) for [dinosaurs](subject)
      [hard](level=hard) and just [five](qty=5)
    agreements: |
      bring it on
      Yes! Is there a timer?
    refusals: |
      nope
      No, not that.
    asides: |
      I'm terrible at these
      grabbing a drink
      is googling cheating lol
    hedges: |
      ok will it hurt my average
      yeah in a bit, when my brother's here
      sure, or maybe I should revise first
    cancels: |
      don't feel like playing now
      quit
      forget the quiz
  create_profile:
    description: Collects the user's nickname and email and country to make a player profile.
    requests: |
      register
      new player
      create account
      I want a profile so my points are saved.
      hello how do i sign up
      register me as [QuizWiz99](nickname)
      New profile for [ada.m@example.com](user_email), please.
      im from [Kenya](country) and want an account
      sign me up, nickname [owlbear](nickname), playing for [Wales](country)
      Hi, make me a player called [Big Brain](nickname).
    slots:
      nickname:
        ask: Cool! What nickname do you want?
        type: text
        answers: |
          [NoHints](nickname)
          [play_again_22](nickname)
          call me [Sir Guessalot](nickname)
          I'll be [tiny fox](nickname).
          [zed](nickname), from [Brazil](country)
      user_email:
        ask: What's your email?
        type: text
        answers: |
          [quizfan@example.com](user_email)
          [m.rossi7@example.org](user_email)
          it is [jk@example.net](user_email)
          Use my school one, [s1042@example.edu](user_email).
          nickname [Rook](nickname) by the way
      country:
        ask: Which country do you play for?
        type: text
        answers: |
          [India](country)
          [new zealand](country)
          I live in [Portugal](country).
          team [Canada](country)!
          put [South Korea](country) pls
    corrections: |
      nickname [Zedd](nickname)
      No, [Ireland](country).
      email's [m.rossi77@example.org](user_email)
      not [Rook](-nickname), [Raven](nickname)
      change to [Ghana](country) and [kofi@example.com](user_email)
    agreements: |
      yep create it
      All good, thanks!
    refusals: |
      no
      Don't save that.
    asides: |
      all the good names are taken
      are emojis allowed?
      hmm thinking
    hedges: |
      ok is my email public though
      yeah I might stay a guest
      sure, if mum lets me
    cancels: |
      I don't want an account anymore
      skip the signup
      ugh too many questions, leave it
  challenge_friend:
    description: Use this flow when user want to challenge a friend.
    requests: |
      challenge
      duel a friend
      1v1
      I'd like to go head to head with my mate.
      hey can i invite someone to a match
      challenge [owlbear](friend)
      Send [Maya](friend) a duel on [geography](subject).
      i wanna beat my cousin at [football trivia](subject)
      set up a battle against [dan_the_man](friend)
      Hi, invite [Prof Plum](friend) to a [maths](subject) showdown.
    slots:
      friend:
        ask: Who's your victim?
        type: text
        answers: |
          [LeaderBored](friend)
          [ravi_k](friend)
          my sister, she's [Nell04](friend)
          I want to take on [Jorge](friend).
          topic should be [flags](subject)
      subject:
        ask: On which topic?
        type: text
        answers: |
          [General Knowledge](subject)
          [feedback loops](subject)
          go with [greek myths](subject)
          He's weak on [art history](subject), so that.
          [volcanoes](subject), against [pia](friend)
    corrections: |
      its [ravi_kk](friend)
      No, make it [rivers](subject).
      [Nell05](friend) not [Nell04](-friend)
      different topic, [inventions](subject)
      send to [Tomo](friend) and make it [chess](subject)
    agreements: |
      send it!
      Yes. Will she get a notification?
    refusals: |
      nah
      No, don't invite them.
    asides: |
      he beat me last time
      let me check her username
      this'll be funny
    hedges: |
      ok do I lose points if I lose
      yeah he's probably asleep though
      sure, after I've practised
    cancels: |
      call off the challenge
      I chickened out, stop
      never mind
  leaderboard:
    description: leaderboard
    requests: |
      leaderboard
      top players
      rankings
      Who's in first place?
      hi show me this week's top ten
      who is winning overall
      Can I see the league table?
      list the best quizzers
  my_score:
    description: Tells the player their own points.
    requests: |
      my score
      my points
      score so far?
      How many did I get right?
      hey whats my total
      Show me my own stats.
      how did i do last round
      what is my personal best
  rules:
    description: 'Handles "how to play", "rules", "how does scoring work"'
    requests: |
      rules
      how to play
      instructions
      How does the scoring work?
      hello im new, explain the game
      do wrong answers lose marks
      Am I allowed to skip a question?
      whats the time limit per answer
  greet:
    description: Greets
    requests: |
      yo
      hi quizmaster
      Hello!
      hey hey how are ya
      Good evening, Quiz Master.
      hi im Bella
      sup bot, long time no see
      Hello again, it's me.
  feedback:
    description: Takes feedback about the game.
    requests: |
      feedback
      rate this game
      suggestion
      I have some thoughts on how to improve this.
      hi where can i leave a review
      Let me tell you what I think of the app.
      id like to give you five stars
      can I send a comment to the developer
unserved: |
  delete my profile
  tell me a joke
  print a certificate for me
  change my avatar
  does registering cost anything
  how long does it take to set up a profile
  I already made an account
  already challenged him yesterday
  I don't want a quiz
  don't show me the leaderboard
