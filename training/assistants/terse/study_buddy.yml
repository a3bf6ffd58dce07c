flows:
  make_flashcards:
    description: make flashcards
    requests: |
      flashcards
      new deck
      make cards
      I need something to flip through for memorising.
      hey can u create revision cards
      flashcards on [cell division](topic)
      Make [20](qty=20) cards about [the French Revolution](topic).
      a deck of [ten](qty=10) pls
      Hi, I'm Sam, I want cue cards for [irregular verbs](topic).
      turn [ohms law](topic) into flashcards
    slots:
      topic:
        ask: You got it! What topic?
        type: text
        answers: |
          [Group Theory](topic)
          [feedback inhibition](topic)
          we're doing [plate tectonics](topic)
          On [Macbeth](topic), [15](qty=15) of them.
          i want [30](qty=30) cards
      qty:
        ask: How many cards?
        type: number
        answers: |
          [25](qty=25)
          [twelve](qty=12)
          like [40](qty=40)
          [Five](qty=5) to start with.
          no more than [18](qty=18)
    corrections: |
      [50](qty=50) actually
      No, [Othello](topic).
      [meiosis](topic) not [cell division](-topic)
      only [8](qty=8), on [volcanoes](topic)
      Cut it to [ten](qty=10).
    agreements: |
      yes make them
      Great, thanks! Can I print them?
    refusals: |
      nah
      Not that.
    asides: |
      my memory is awful
      checking my notes
      so tired rn
    hedges: |
      yeah writing them by hand might be better
      ok will it overwrite my old deck
      sure, after dinner
    cancels: |
      no cards, forget it
      stop
      my friend sent hers so never mind
  find_partner:
    description: Use this flow when the student wants another student to revise together with. Do NOT use it when they want a teacher or paid expert to give them lessons, because book_tutor is the flow which takes care of that case.
    requests: |
      study partner
      find a group
      revision mate
      I hate revising alone.
      hi can you match me with a classmate
      partner for [organic chemistry](subject)
      Anyone want to study [online](mode=online) with me?
      im [Zara](name), looking for a [maths](subject) study group
      Pair me with someone doing [Contract Law](subject), [on campus](mode=campus).
      hello I'm [Eli Roth](name), need a peer to work with
    slots:
      subject:
        ask: Nice! Which subject?
        type: text
        answers: |
          [Project Planning](subject)
          [PHYS 201](subject)
          mainly [statistics](subject)
          I'm taking [Human Anatomy](subject).
          [latin](subject), [over video](mode=online)
      mode:
        ask: Online or on campus?
        type: online|campus
        answers: |
          [online](mode=online)
          [Campus](mode=campus)
          [face to face](mode=campus) is better
          On [Discord](mode=online), ideally.
          my name's [Bilal](name) btw
      name:
        ask: What should they call you?
        type: text
        answers: |
          [Buddy](name)
          [chloe martin](name)
          I go by [JJ](name).
          just [Oksana](name)
          [Tiago](name), doing [economics](subject)
    corrections: |
      [campus](mode=campus) actually
      No, [PHYS 210](subject).
      call me [Oksi](name)
      [probability](subject) not [statistics](-subject)
      [online](mode=online), and the name's [Jay](name)
    agreements: |
      yes match me
      Sounds good. Will they message first?
    refusals: |
      no
      Don't post that.
    asides: |
      I'm kinda shy
      hope they're not a genius
      brb
    hedges: |
      ok can everyone see my name
      yeah I do focus better alone tho
      sure, if my roommate says no
    cancels: |
      I'll study by myself
      cancel the search
      don't want a partner anymore
  book_tutor:
    description: Collects subject and time and books a tutor session.
    requests: |
      tutor
      private lesson
      book tutoring
      I need a teacher to go through this with me.
      hey can i get one to one coaching
      tutor for [calculus](subject)
      Book a lesson [Thursday at 5](when).
      [2](hours=2) hours of [spanish](subject) tuition pls
      Hi, I need a [physics](subject) teacher [tomorrow](when).
      get me [an hour](hours=1) with a tutor
    slots:
      subject:
        ask: Good call! What subject?
        type: text
        answers: |
          [Study Skills](subject)
          [algebra 2](subject)
          im failing [accounting](subject)
          [Essay writing](subject), on [Sunday](when).
          needs to be [tonight](when)
      when:
        ask: When would you like it?
        type: text
        answers: |
          [Monday 4pm](when)
          [13 jan](when)
          maybe [friday after school](when)
          I'm free [Saturday morning](when).
          [wed 6pm](when) for [two](hours=2) hours
      hours:
        ask: How many hours?
        type: number
        answers: |
          [1](hours=1)
          [three](hours=3)
          [an hour and a half](hours=1.5)
          I think [2](hours=2) will do.
          just [one](hours=1) to try it
    corrections: |
      [Monday 5pm](when)
      No, [geometry](subject).
      [2](hours=2) hours not [1](-hours)
      [biology](subject) on [Tuesday](when)
      only [one](hours=1) hour please
    agreements: |
      yep book
      Yes, thank you. Should I prepare anything?
    refusals: |
      no don't
      Wrong.
    asides: |
      my teacher goes too fast
      looking at my timetable
      exam's so close
    hedges: |
      sure, if my parents pay
      ok is the first one free
      yeah I'll try youtube first
    cancels: |
      I get it now, never mind
      no tutor after all
      quit
  explain:
    description: Answer general questions about any school subject
    requests: |
      define osmosis
      pythagoras theorem?
      explain inflation
      Why did the Roman Empire fall?
      hi whats a prime number
      difference between mass and weight
      How do you balance a chemical equation?
      what does metaphor mean
  motivate:
    description: 'For "motivate me", "I give up", "pep talk"'
    requests: |
      motivate me
      pep talk
      need encouragement
      I feel like I'll never pass.
      hey say something to keep me going
      cant make myself open the book
      Give me an inspiring quote.
      cheer me on pls
  my_progress:
    description: Show users their streak and stats.
    requests: |
      my streak
      progress
      stats
      How much have I studied this week?
      hi how many cards have i mastered
      am i improving
      Show my learning dashboard.
      how many days in a row am i on
  bye:
    description: User is done studying and say bye.
    requests: |
      bye
      gn
      done for today
      I'm off to bed, see you.
      ok cya tomorrow
      Goodbye, buddy!
      logging off now
      thats enough for tonight bye
  thanks:
    description: thanks
    requests: |
      tysm
      thanks buddy
      Thank you.
      you're a lifesaver
      that helped loads thanks
      I really appreciate it.
      thanks for being patient
      cheers for that
unserved: |
  email my professor for an extension
  sell my old textbooks
  delete my account
  scan my essay for plagiarism
  how much does a tutor cost
  is it safe meeting a study partner
  I already booked a tutor
  made my flashcards already
  I don't want a study partner
  no pep talk please
