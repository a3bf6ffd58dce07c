flows:
  bot_name:
    description: Tell the assistant's name
    requests: |
      what's your name
      Do you have a name?
      tell me your name again
      what should I call you
      What do you go by?
      how do i address you
      I'm Greta, but I never caught what you're called.
      your name?
  bot_maker:
    description: Tell who made the assistant
    requests: |
      who made you
      Which company made this assistant?
      can you tell me who your maker is
      who built you
      Who wrote your code?
      whose creation are you
      I'd like to know which firm is behind this bot.
      your developer?
  bot_age:
    description: Tell the assistant's age
    requests: |
      what's your age
      May I ask your age?
      what age would you be now
      how old are you
      When were you first switched on?
      have you been around for many years
      My daughter is seven and wants to know if you're older.
      your age
  is_human:
    description: Say whether the assistant is human
    requests: |
      are you human
      Am I talking to a human or a machine?
      be honest, is this a human
      are you a robot
      Is there a real person typing this?
      is this an AI
      You sound so natural I can't tell if you're software.
      bot?
  tell_joke:
    description: Tell a joke
    requests: |
      tell me a joke
      Do you know any jokes about penguins?
      a knock knock joke for my nephew please
      make me laugh
      Say something funny about Mondays.
      hit me with your worst pun
      It's been a grim day and I could use a giggle.
      joke
  tell_riddle:
    description: Ask a riddle
    requests: |
      ask me a riddle
      Got a hard riddle?
      can we have a riddle for ten year olds
      give me a brain teaser
      Try to stump me with a what-am-I.
      pose a conundrum
      I'm bored and want a little puzzle to guess.
      riddle
  fun_fact:
    description: Tell a fun fact
    requests: |
      tell me a fun fact
      Any fun facts about octopuses?
      i'd like a random fact
      tell me something I don't know
      Share a bit of odd trivia.
      surprise me with something true about Iceland
      I need a did-you-know to open tomorrow's meeting.
      fun fact
  write_poem:
    description: Make up a poem
    requests: |
      make up a poem about autumn
      Can you write a poem for my cat Miso?
      a short poem on rain please
      compose a haiku about buses
      Do a limerick about a man from Crewe.
      give me four rhyming lines on the sea
      Gran loves verse and I've none about her roses.
      poem please
  speech_speed:
    description: Change how fast the assistant speaks
    requests: |
      speak faster
      Please don't speak so fast.
      change your speaking speed to 1.5
      slow down a bit
      Can you talk at a gentler pace?
      pick up the tempo when you answer
      You gabble and I can't keep up.
      slower
  speech_volume:
    description: Change how loud the assistant speaks
    requests: |
      speak louder
      You're too loud, turn it down.
      set your loudness to 4
      talk more quietly
      Can you whisper from now on?
      volume up a notch
      I can barely hear you over the fan.
      quieter
  change_voice:
    description: Change the assistant's voice
    requests: |
      change your voice
      Can you use a male voice?
      switch to the Australian voice
      talk with a Scottish accent
      I'd prefer you to sound like a woman.
      try a deeper one
      The way you sound reminds me of my old headmaster and I can't bear it.
      different voice
  change_language:
    description: Change the assistant's language
    requests: |
      change your language to Spanish
      Set the language to French, please.
      can we switch language, I prefer Urdu
      answer me in German from now on
      Go back to English.
      use Polish with me
      My father will be using you and he only understands Cantonese.
      Italian please
  set_my_name:
    description: Change what the assistant calls the user
    requests: |
      call me Sam
      Change what you call me to Dr Patel.
      please call me Captain from now on
      my name is Beatriz, use that
      Address me as Mr Holt.
      update my nickname to Jojo
      You keep saying Robert and I go by Bob.
      I'm Kit
  repeat:
    description: Repeat the last answer
    requests: |
      repeat that
      Could you repeat your last answer?
      please repeat the bit about Tuesday
      say that again
      One more time?
      what did you just say
      Sorry, a lorry went past and I missed it.
      pardon?
  show_history:
    description: Show the chat history
    requests: |
      show our chat history
      Can I see yesterday's chat?
      open the history from last week
      what did we talk about on Monday
      Pull up my earlier questions.
      let me read our old conversations
      You told me something useful in March and I want to look back at it.
      past chats
  clear_history:
    description: Clear the chat history
    requests: |
      clear our chat history
      Please clear today's chats.
      delete the history
      wipe everything we've said
      Erase my past conversations.
      forget all I've asked you
      I'm lending this tablet out and our talks mustn't be on it.
      clear chat
unserved: |
  what's your favourite colour
  Where do you live?
  are you married
  tell me my fortune
  Change your wake word.
  do you ever sleep
  give me a tongue twister
  no more jokes please
  Your voice is fine as it is.
  don't clear anything
