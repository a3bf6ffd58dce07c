flows:
  spell_word:
    description: Spell a word
    requests: |
      how do you spell necessary
      Spell "rhythm" for me, please.
      what's the correct spelling of definately
      is it one m or two in accommodate
      Give me the letters in bureaucracy.
      recieve or receive
      I can never write diarrhoea properly
      spell colonel
  pronounce_word:
    description: Say how a word is pronounced
    requests: |
      how is quinoa pronounced
      Can you pronounce "epitome"?
      american pronunciation of schedule
      How do I say Worcestershire?
      is the b silent in subtle
      which syllable is stressed in photography
      I have to read "hyperbole" aloud and don't want to get it wrong.
      pronounce niche
  define_word:
    description: Give the meaning of a word
    requests: |
      what's the meaning of ubiquitous
      What does "laconic" mean?
      tell me what the word fathom means
      define serendipity
      what is a curmudgeon
      Look up "obsequious" in the dictionary.
      My boss called my report perfunctory and I don't know that word.
      wistful definition
  word_origin:
    description: Tell the origin of a word
    requests: |
      what's the origin of the word salary
      Where did the word "robot" originate?
      origin of quarantine please
      where does ketchup come from, the word i mean
      Which language did we borrow "shampoo" from?
      does island have a latin root
      I'm curious how we ended up with a word like sabotage.
      etymology nightmare
  synonyms:
    description: Suggest synonyms
    requests: |
      give me a synonym for happy
      Are there any good synonyms of "important"?
      suggest some synonyms for walk
      what's another word for tired
      What can I use instead of "very big"?
      words similar to angry
      I've written "nice" five times in one paragraph
      thesaurus brave
  antonyms:
    description: Give the opposite of a word
    requests: |
      what's the opposite of generous
      Tell me a word opposite to "ancient".
      does shallow have an opposite
      antonym for expand
      Which word means the reverse of guilty?
      i need the contrary of optimistic
      The worksheet has hot/cold, up/down and then "scarce" with a blank.
      timid antonym
  rhymes:
    description: Find words that rhyme
    requests: |
      what rhymes with silver
      Find me a two-syllable rhyme for "station".
      is there anything that rhymes with month
      words that end with the same sound as light
      What sounds like "ocean" at the end?
      something to pair with heart at the end of a couplet
      line one of my limerick ends in Peru and I'm stuck for line two's last word
      rhyme cat
  plural_form:
    description: Give the plural of a noun
    requests: |
      what is the plural of cactus
      Plural for "mother-in-law", please.
      does sheep change in the plural
      is it octopuses or octopi
      What do you call more than one crisis?
      one goose, two what
      I need to write about several of them and only know "criterion".
      moose plural
  past_tense:
    description: Give the past tense of a verb
    requests: |
      past tense of swim
      What's "seek" in the past tense?
      can you put the verb lie into the past
      is it dreamed or dreamt
      Today I bring, yesterday I what?
      simple preterite of teach
      I want say I "catch" the bus but it was last week, which form
      fly past tense
  check_grammar:
    description: Check a text for grammar mistakes
    requests: |
      check the grammar in my cover letter
      Is "me and him was late" grammatical?
      any mistakes in this, she don't has no car
      proofread my essay
      Is it correct to say "I am agree with you"?
      look over this paragraph and flag the errors
      English is my second language and I worry my sentences are wrong.
      grammar check
  make_formal:
    description: Rewrite a text more formally
    requests: |
      make this more formal, hey can't come tmrw
      Rewrite my note to the headteacher formally.
      i need a formal version of "thanks a bunch"
      can you make it sound professional
      Put "gimme the figures" into business English.
      take the slang out of my complaint
      This is going to a judge and it reads far too chatty.
      more formal
  shorten_text:
    description: Shorten a text
    requests: |
      shorten my introduction
      Can you make this paragraph shorter?
      please shorten the bio to two sentences
      cut my statement down to 500 words
      Trim the waffle from this.
      say the same thing in half the space
      I'm 200 over the limit and it's due at noon
      condense it
  count_words:
    description: Count the words in a text
    requests: |
      count the words in my essay
      What's the word count of chapter 3?
      can you do a count on this abstract
      how long is my draft
      Have I reached 2,000 yet?
      how many words have i written
      The form asks for the length of my story and I don't know it.
      word count
  explain_punctuation:
    description: Explain how to use a punctuation mark
    requests: |
      how do I use a semicolon
      Explain the punctuation rules for quotation marks.
      what's this punctuation mark for, the long dash
      when do you need an apostrophe
      Does a comma go before "and"?
      do full stops go inside or outside brackets
      I never know where hyphens belong.
      colon rules
  save_word:
    description: Save a word to the vocabulary notebook
    requests: |
      save "ephemeral" to my notebook
      Add gregarious to my vocabulary.
      can you save that word
      keep petrichor for later
      Bookmark "sonorous", please.
      star the word candid
      I love "mellifluous" and don't want to lose it
      save zenith
  show_saved_words:
    description: Show the saved words
    requests: |
      show my saved words
      Open my vocabulary notebook.
      which words did I save in March
      what have i bookmarked so far
      Read me back the ones I starred.
      let's go through my collection of words
      I kept a lovely word last week and can't recall what it was.
      my vocab
unserved: |
  how do you say butterfly in Italian
  What's an anagram of listen?
  make this text funnier
  check my essay for plagiarism
  how do I cite a website in APA
  what's the comparative of far
  Remove "zenith" from my notebook.
  don't shorten anything, I like it long
  English spelling is ridiculous.
  I already know what it means thanks
