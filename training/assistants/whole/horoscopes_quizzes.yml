flows:
  daily_horoscope:
    description: Today's horoscope
    requests: |
      what do the stars say today
      I'm a Leo with an interview this afternoon. How's it looking?
      scorpio today
      Is it going to be a good day for Virgos?
      read me my stars for this morning
      Give me my daily.
      what says my sign for today
      todays horiscope pls
  year_ahead:
    description: Give a long-range forecast for the month or the year.
    requests: |
      what does 2027 hold for pisces
      How will the next few months go for me?
      monthly forecast
      Last year was dreadful. Do the planets promise anything better?
      taurus outlook for spring
      I'd like my annual predictions.
      how will be my year
      big picture for capricorns till december
  which_sign:
    description: This flow tells users their zodiac sign.
    requests: |
      born on june 21, what am i
      I don't actually know my star sign.
      what sign is oct 30
      Am I an Aries or a Taurus? I'm right on the cusp.
      my zodiac?
      Which dates does Libra cover?
      i have birthday 3 of march, which is my sign
      what will the baby be if shes due in late august
  birth_chart:
    description: Draw up a full natal chart.
    requests: |
      I'd like to know my moon and rising.
      natal chart for [14 feb 1994](birth_date), [3.20am](birth_time), [Cork](birth_place)
      do my big three
      Where were all the planets when I was born?
      i was born in [Manila](birth_place) at [noon](birth_time), map my sky
      Could you cast a chart for [Juniper](person)?
      i want my astral card complete
      What's my ascendant? My birthday is [July 9, 2001](birth_date).
      full chart pls, [vedic](system=vedic)
      I want to go deeper than my sun sign, houses and everything.
      placements for my sister [Ola](person), born [5/5/88](birth_date)
      Work out a [Western](system=western) birth chart for me.
    slots:
      person:
        ask: Whose chart is it?
        type: text
        answers: |
          It's mine. I'm [Celeste](person).
          [dominic](person)
          for my baby, [Arlo James](person), born [last tuesday](birth_date)
          Label it [Mum](person).
          birthplace is [Tucson](birth_place)
      birth_date:
        ask: What is the date of birth?
        type: text
        answers: |
          On [the 3rd of December 1985](birth_date).
          [08/27/1999](birth_date)
          im a leap baby, [29 feb 2000](birth_date)
          [1 May 1972](birth_date), at [ten past six](birth_time).
          it was [halloween 1990](birth_date)
      birth_time:
        ask: At what time?
        type: text
        answers: |
          Mum says [about 4am](birth_time).
          [23:47](birth_time)
          certificate has [9.05 pm](birth_time)
          Bang on [midnight](birth_time), in [Lagos](birth_place).
          use the [indian](system=vedic) system please
      birth_place:
        ask: And where?
        type: text
        answers: |
          In [Wellington, New Zealand](birth_place).
          [leicester](birth_place)
          a tiny place called [Bad Ischl](birth_place)
          I came into the world in [São Luís](birth_place).
          [Pune](birth_place), and do it [jyotish](system=vedic) style
      system:
        ask: Western or Vedic?
        type: western|vedic
        answers: |
          the [normal magazine kind](system=western)
          [Vedic](system=vedic), please.
          [tropical](system=western)
          I'm curious about [sidereal](system=vedic).
          [western](system=western) i guess
    corrections: |
      It was [4pm](birth_time), not [4am](-birth_time)!
      no [Lancaster](birth_place)
      The date's [13 December 1985](birth_date).
      switch to [vedic](system=vedic)
      Call it [Dom](person) rather than [Dominic](-person).
      mum just replied, [2.15am](birth_time) in [Mesa](birth_place)
      [Perth, Scotland](birth_place), not [Perth, Australia](-birth_place).
      [western](system=western) actually, and its [08/28/1999](birth_date)
    agreements: |
      Yes, reveal all.
      yesss
      That's right, thanks. Can I save it as a picture?
      ok go, will you explain the symbols
    refusals: |
      No, I'll find out the exact time first.
      nah nvm
    asides: |
      texting my mum hang on
      Does ten minutes make a difference?
      i dont even believe in this lol
      I was three weeks late, apparently.
      you wont sell my details right
  compatibility:
    description: The user wants to know how well two people match.
    requests: |
      Are a [Gemini](my_sign) and a [Capricorn](their_sign) doomed?
      love match
      im a [cancer](my_sign), is [Josh](their_name) right for me
      My new boss is a [Scorpio](their_sign). Will we get on [at work](relation=work)?
      do our signs go together
      I've met someone, and she's an [Aquarius](their_sign). Is it [romance](relation=love) material?
      i am [leo](my_sign) and he is [virgo](their_sign), is good couple?
      Check the chemistry between me and [Anneka](their_name).
      [friendship](relation=friendship) score for me and a [libra](their_sign)
      Is it written in the stars for us two?
      synastry pls
      As a [Taurus](my_sign), would I suit my crush?
    slots:
      my_sign:
        ask: What's your sign?
        type: text
        answers: |
          I'm a typical [Virgo](my_sign).
          [sag](my_sign)
          [pisces](my_sign), and hes a [leo](their_sign)
          Proud [Aries](my_sign) here.
          well she's a [gemini](their_sign)
      their_sign:
        ask: And theirs?
        type: text
        answers: |
          He's a [Libra](their_sign), I'm afraid.
          [capricorn](their_sign)
          pretty sure [Mika](their_name) is a [cancer](their_sign)
          Another [Taurus](their_sign)!
          a [scorpio](their_sign) 😬
      their_name:
        ask: What's their first name?
        type: text
        answers: |
          Let's just call him [B](their_name).
          [rosalia](their_name)
          its [Tunde](their_name), my [colleague](relation=work)
          Her name is [Saoirse](their_name).
          [Mary Jo](their_name), dont tell her
      relation:
        ask: Is this about love, friendship or work?
        type: love|friendship|work
        answers: |
          [Love](relation=love), I hope.
          we're [just mates](relation=friendship)
          [business partners](relation=work)
          We've been [dating](relation=love) for a month.
          i should say im an [aquarius](my_sign)
    corrections: |
      No, I'm the [Leo](my_sign) and he's the [Pisces](their_sign).
      shes a [virgo](their_sign) not a [libra](-their_sign)
      Make it [friendship](relation=friendship). I've been let down gently.
      try [Marco](their_name) instead of [Josh](-their_name) lol
      I'm technically [Cancer](my_sign).
      ok fine its [love](relation=love)
      It's [Rosalie](their_name), an [Aries](their_sign).
      [sagittarius](my_sign) for me, not [scorpio](-my_sign)
    agreements: |
      Yes, tell me the worst.
      go go go
      Correct, thanks. Is it out of a hundred?
      yep. he wont be notified will he
    refusals: |
      No, I'd rather not know.
      no stop
    asides: |
      my ex was one too ugh
      Let me check his profile for the birthday.
      please be good please be good
      My friends think I'm mad.
      whats your sign
  tarot:
    description: Draw tarot cards.
    requests: |
      pull a card for me
      I'd like a past, present and future spread.
      tarot
      Should I take the job? Ask the deck.
      shuffle and give me three
      Could you do a Celtic cross?
      i want you read me the cards
      what does the major arcana have for me
  lucky_numbers:
    description: Give lucky numbers and colours.
    requests: |
      what numbers should i play
      Which colour will bring me luck?
      lucky digits
      I'm picking a raffle ticket. What's my fortunate number?
      give me six for the draw
      What shade should a Libra wear for good fortune?
      which is my number of luck
      my lucky colour pls
  dream_meaning:
    description: Interpret a dream.
    requests: |
      my teeth fell out in my sleep again, whats it mean
      I dreamt that I was flying over my old school.
      dream about snakes
      What does it signify when you're chased but can't run?
      keep having this nightmare about water
      Could you decode something that I dreamed last night?
      i saw in dream my dead grandmother, why
      weird dream, need it explained
  personality_quiz:
    description: Start a personality quiz.
    requests: |
      which animal am i
      I want to find out whether I'm an introvert.
      personality test
      Give me one of those "what kind of friend are you" things.
      whats my love language, quiz me
      Ask me some questions and tell me my type.
      i want test for know my character
      do the which element are you one
  trivia:
    description: Play a general knowledge quiz.
    requests: |
      Test me on [geography](topic).
      trivia time
      [10](questions=10) [hard](difficulty=hard) questions on [ancient egypt](topic)
      I'm practising for the pub quiz. Fire away.
      bored, ask me some facts
      Could we have an [easy](difficulty=easy) round about [dinosaurs](topic) for the kids?
      i want play game of questions about [space](topic)
      Give me [five](questions=5) brain-teasers, [against the clock](timed=yes).
      bet you cant stump me on [world flags](topic)
      Let's see how much general knowledge I have.
      quick quiz, [3](questions=3) qs, [no timer](timed=no)
      I fancy a [medium](difficulty=medium) trivia round.
    slots:
      topic:
        ask: Pick a topic.
        type: text
        answers: |
          Let's have [the Tudors](topic).
          [sharks](topic)
          im good at [capital cities](topic), make it [tough](difficulty=hard)
          Something on [Greek myths](topic), please.
          just [eight](questions=8) questions tho
      difficulty:
        ask: Easy, medium or hard?
        type: easy|medium|hard
        answers: |
          [go gentle on me](difficulty=easy)
          [Fiendish](difficulty=hard).
          [in between](difficulty=medium)
          [Hard](difficulty=hard), and [time me](timed=yes).
          start with [easy](difficulty=easy)
      questions:
        ask: How many questions?
        type: number
        answers: |
          I've time for [seven](questions=7).
          [20](questions=20)
          [a dozen](questions=12) on [inventions](topic)
          Make it [fifteen](questions=15).
          id like them about [birds](topic)
      timed:
        ask: Do you want a timer?
        type: bool
        answers: |
          [yeah bring it](timed=yes)
          [No](timed=no), I panic.
          [id rather take my time](timed=no)
          [Yes](timed=yes), to stop me cheating.
          [sure](timed=yes), [six](questions=6) questions
    corrections: |
      Do [the Romans](topic) instead of [the Tudors](-topic).
      [5](questions=5) not [15](-questions)
      No, [medium](difficulty=medium).
      [lose the timer](timed=no)
      Actually [put the clock on](timed=yes) and make it [hard](difficulty=hard).
      change it to [volcanoes](topic)
      Let's go up to [thirty](questions=30).
      nah [easy](difficulty=easy), [cricket](topic), [10](questions=10)
    agreements: |
      Ready!
      hit me
      Yes, thanks. Is it multiple choice?
      yep, does spelling count
    refusals: |
      No, I've got to go.
      changed my mind
    asides: |
      no googling i promise
      Wait while I fetch my tea.
      my brother thinks hes cleverer than me
      Who writes these?
      im so rusty
  my_scores:
    description: Show past quiz scores and ranking.
    requests: |
      whats my high score
      Where am I on the leaderboard?
      my stats
      How did I do in yesterday's round?
      is my streak still going
      Have I overtaken my sister yet?
      how many points i have
      show past quiz results
  retrograde:
    description: Report the moon phase and any retrogrades.
    requests: |
      is mercury in retrograde
      When's the next full moon?
      moon phase
      Everything keeps breaking. Is some planet going backwards?
      any eclipses coming
      When does Venus go direct?
      the moon is growing or decreasing now?
      next new moon date
unserved: |
  can you read my palm
  Put a curse on my ex.
  i want to buy crystals
  Will it rain tomorrow?
  contact my dead uncle
  Which telescope should I get?
  make me a crossword
  I'd like to write horoscopes for you.
  Who invented the zodiac?
  is there any science behind astrology
  why are there 78 cards in a tarot deck
  No more quizzes, my brain hurts.
  dont tell me my horoscope, i like surprises
  Yesterday's reading was spookily accurate.
