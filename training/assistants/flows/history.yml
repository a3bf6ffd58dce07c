flows:
  event_date:
    description: Tell when an event happened
    requests: |
      when did the Great Fire of London happen
      What's the date of the event known as the Boston Tea Party?
      tell me when the Berlin Wall came down
      what year was Magna Carta signed
      In which century was the Black Death?
      how long ago did the Titanic sink
      My timeline has a gap where the storming of the Bastille should go.
      Hastings year
  event_cause:
    description: Explain what caused an event
    requests: |
      what caused the First World War
      Explain the causes of the Irish famine.
      main cause of the 1929 crash
      why did Rome fall
      What sparked the Boxer Rebellion?
      what led up to the Suez crisis
      I've an essay on the reasons behind the French Revolution and no ideas.
      Crimean War why
  battle_winner:
    description: Say who won a battle or war
    requests: |
      who won the Battle of Agincourt
      Who was the winner of the Peloponnesian War?
      did the Scots win at Bannockburn
      which side came out on top at Gettysburg
      Who was victorious at Lepanto?
      was it Rome or Carthage that lost at Zama
      I know Bosworth mattered but not who beat whom.
      Trafalgar victor
  death_toll:
    description: Give the death toll of an event
    requests: |
      what was the death toll at the Somme
      Death toll of the 1918 flu?
      give me the number of deaths in the Lisbon earthquake
      how many people died at Pompeii
      How many were killed in the Blitz?
      lives lost on the Lusitania
      I need a fatality figure for the Thirty Years' War.
      Antietam casualties
  birth_date:
    description: Tell when a historical figure was born
    requests: |
      when was Napoleon born
      What's Marie Curie's date of birth?
      tell me the year Confucius was born
      what's Lincoln's birthday
      In what year did Ada Lovelace come into the world?
      on which day would Darwin have celebrated his birthday
      My poster says Gandhi, then a blank, then 1948, and I need the first year.
      Mozart DOB
  birthplace:
    description: Tell where a historical figure was born
    requests: |
      where was Columbus born
      What's the birthplace of Joan of Arc?
      which town was Isaac Newton born in
      where did Catherine the Great come from originally
      What was Bolivar's native city?
      was Stalin from Georgia or Russia
      I'd like to visit the village where Leonardo's life began.
      Mandela birthplace
  how_died:
    description: Tell how a historical figure died
    requests: |
      how did Alexander the Great die
      What did Henry VIII die of?
      tell me how Rasputin met his death
      what killed Tutankhamun
      Was Trotsky murdered?
      how did Magellan meet his end
      I've heard the snake story about Cleopatra and want the real ending.
      Socrates death
  ruler_at_time:
    description: Say who ruled a country in a given year
    requests: |
      who ruled England in 1400
      Who was the ruler of Russia in 1812?
      tell me who was ruling Egypt around 1250 BC
      who was US president in 1923
      Which king sat on the French throne in 1700?
      who was in charge of China in 1860
      I've a Spanish coin from 1788 and can't tell which monarch that would be.
      emperor, AD 64
  who_invented:
    description: Tell who invented something
    requests: |
      who invented the telephone
      Who was the inventor of dynamite?
      the spinning jenny was invented by whom
      who came up with the printing press
      Whose idea was the hot air balloon?
      who made the first battery
      My daughter asked who we have to thank for the zip.
      stethoscope inventor
  who_built:
    description: Tell who built a monument
    requests: |
      who built Machu Picchu
      Who were the builders of Stonehenge?
      tell me who had the Taj Mahal built
      which people put up Angkor Wat
      Who constructed the Alhambra?
      what civilisation is behind Petra
      I'm standing at Caernarfon Castle and wondering whose work it is.
      Colosseum builder
  who_said:
    description: Tell who said a famous quote
    requests: |
      who said I came, I saw, I conquered
      Whose quote is "Give me liberty or give me death"?
      was it really Marie Antoinette who said let them eat cake
      who's the source of "knowledge is power"
      Whose words are "we shall fight on the beaches"?
      attribute the line the die is cast
      I'm using "the only thing we have to fear is fear itself" and need the speaker.
      eureka, who?
  on_this_day:
    description: Tell what happened on this day in history
    requests: |
      what happened on this day in history
      Anything historic on 17 September?
      tell me something that happened on today's date
      what anniversaries fall today
      Which famous events share the 2nd of May?
      what went on a hundred years ago today
      I open each class with a fact tied to the date and have none for this morning.
      today in history
  daily_life:
    description: Describe daily life in a period
    requests: |
      what was daily life like in ancient Athens
      Describe everyday life for a Viking farmer.
      tell me about life for children in the Victorian period
      how did medieval peasants spend their days
      What was it like to be an ordinary Aztec?
      typical day for a Roman soldier
      My novel's set in Edo Japan and I don't know how common folk lived.
      Tudor life
  old_money_value:
    description: Work out what old money is worth today
    requests: |
      what is 100 pounds from 1850 worth today
      Work out $20 in 1932 in today's money.
      how much would five old shillings in 1910 be worth now
      what's Mr Darcy's 10,000 a year in modern terms
      Adjust 3,000 dollars from 1965 for inflation.
      present day equivalent of a guinea in 1800
      My grandparents paid 900 for their house in 1948 and I can't picture that sum now.
      $1 1900 today
  recommend_book:
    description: Recommend a history book
    requests: |
      recommend a book on the Ottomans
      What's a good history book about the Cold War?
      any books on the Silk Road for beginners
      what should I read about the Mughals
      Best biography of Elizabeth I?
      suggest further reading on the Haitian revolution
      I've a long flight and want to get properly into Byzantium on paper.
      Crusades reading
  history_quiz:
    description: Start a history quiz
    requests: |
      start a history quiz
      Quiz me on the Tudors.
      can we do a ten question quiz on ancient Egypt
      test my knowledge of the Civil War
      Ask me some questions about the Romans.
      fire some World War Two trivia at me
      My exam on Weimar Germany is tomorrow and I need testing.
      quiz time
unserved: |
  who was Henry VIII married to
  Where is Nelson buried?
  how tall was Napoleon
  show me a map of the Mongol empire
  Who painted the Night Watch?
  what language did the Incas speak
  how much is entry to the Tower of London
  no quiz, I'm too tired
  I always liked the Romans best at school.
  don't recommend any more books, I've a pile already
