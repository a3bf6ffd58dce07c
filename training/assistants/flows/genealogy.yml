flows:
  surname_meaning:
    description: Tell what a surname means
    requests: |
      what does the surname Fletcher mean
      Meaning of the surname Kowalski, please.
      can you tell me what my last name means, it's Okonkwo
      how did the family name Armstrong arise
      Is Baxter an occupational name?
      etymology of MacIntyre
      We're all called Thackeray and nobody knows what it signifies.
      Nguyen meaning
  surname_distribution:
    description: Show where a surname is common
    requests: |
      where is the surname Pritchard most common
      Is Lindqvist common outside Sweden?
      show me where the surname Doyle is found
      which counties have the most Hebblethwaites
      Map the spread of the Ferraris in Italy.
      where do people called Trevithick cluster
      I don't know which region to start in and want the hotspots for Gallagher.
      Novak distribution
  old_occupation:
    description: Explain an old occupation
    requests: |
      explain the occupation cordwainer
      What was the old job of a fellmonger?
      his occupation is given as ostler, what's that
      what did a puddler do
      What sort of work was a hurrier?
      what trade is a whitesmith
      The 1871 return has her as a "doffer" and I'm none the wiser.
      ag lab?
  old_illness:
    description: Explain an old name for an illness
    requests: |
      what illness was dropsy
      Explain the old disease name "phthisis".
      what's the modern name for the illness apoplexy
      what would we call consumption today
      What did doctors mean by "marasmus"?
      what kind of sickness is quinsy
      The certificate says he died of "Bright's" and I don't know what that is.
      lockjaw meaning
  search_births:
    description: Search birth records
    requests: |
      search birth records for Edith Marlowe, 1884
      Find the birth of Josiah Penn in Dudley.
      any births registered for Tansley around 1902
      look for a baptism of Mary Orrell in 1790
      When and where was Albert Quigg born, according to the indexes?
      christenings at St Chad's for the Hale family
      I can't prove when my great-gran Ada was born and need the entry.
      birth index
  search_marriages:
    description: Search marriage records
    requests: |
      search marriage records for Thomas Birtle
      Is there a marriage between Crewe and Ashby about 1860?
      find who Ellen Sayle married in Cork
      look up a wedding in Ripon in 1923
      Any banns for William Nott?
      check the registers for when Otto and Frieda wed
      She changes surname between 1891 and 1901 so there must be a husband on record.
      marriage index
  search_deaths:
    description: Search death records
    requests: |
      search death records for Samuel Ivers
      Find a death for Agnes Roe after 1911.
      any deaths under Pellow in Truro, 1840s
      look for the burial of Jacob Stroud
      Is there an entry for when Nora Teague passed away?
      check the registers for who was interred at Ely in 1866 named Fenn
      Great-uncle Percy vanishes after 1918 and I think he died.
      death index
  search_census:
    description: Search a census
    requests: |
      search the 1881 census for the Garsides
      Find Ida Blom in the 1940 US census.
      who was at 12 Mill Lane on census night 1911
      look up the Dunn household in 1851
      Who did the enumerator list with George Apley in 1901?
      check the 1921 returns for Bolton, name Howarth
      I need to see who was living under that roof in 1861.
      1891 census
  search_passengers:
    description: Search ships' passenger lists
    requests: |
      search passenger lists for Rosa Bellini
      Was Patrick Foyle a passenger to Boston in 1849?
      find the ship my grandfather came over on
      look through Ellis Island arrivals for Wozniak
      Any manifests showing the Tulls sailing to Sydney?
      emigrants leaving Hamburg in 1905 named Adler
      They crossed to Canada around 1912 but I have no voyage.
      ship manifests
  search_military:
    description: Search military records
    requests: |
      search military records for Harold Stipe
      Find the army record of Private Edwin Coe.
      any military service for Luis Arana in WW2
      which regiment was my great-grandad Walter in
      Is there a medal card for Frank Udall?
      look up draft registrations for 1917, surname Beck
      We've a photo of Cyril in navy uniform and nothing else on his service.
      war records
  add_person:
    description: Add a person to the family tree
    requests: |
      add Florence as Arthur's daughter
      Please add a person, Henry Voss, born 1850.
      put my aunt Jean on the family tree
      give Martha a second husband called Eli
      Enter twin boys under Robert and Ann.
      create a profile for my mother's father
      I've discovered a sister nobody knew about and she's not on there.
      add ancestor
  remove_person:
    description: Remove a person from the family tree
    requests: |
      remove John Tapp from my tree
      Can you remove the person I added yesterday?
      take Lydia off the family tree
      delete the second Elizabeth
      Erase Amos altogether.
      get rid of that profile for Silas
      Turns out this Charles isn't ours and shouldn't be there.
      delete person
  relationship:
    description: Work out how two people are related
    requests: |
      how am I related to Beatrice
      Work out the relation between Tom and old Isaac.
      how are we related if our grandmothers were sisters
      what do I call my cousin's grandson
      Is my dad's cousin my second cousin or once removed?
      what kin is Hilda to my mother
      We share a great-great-grandfather and don't know what that makes us.
      cousin calculator
  show_tree:
    description: Show the family tree
    requests: |
      show my family tree
      Can I see the tree on Dad's side?
      show five generations of the tree from Olive
      display my pedigree chart
      Draw all of Ezra's descendants.
      open the fan view of my ancestors
      Mum's here and wants to look at the whole family laid out.
      my tree
  transcribe:
    description: Transcribe old handwriting
    requests: |
      transcribe this will
      Can you read the old handwriting on this page?
      i need a transcription of the letter from 1822
      what does this scrawl say
      Type out the text in the parish entry.
      decipher the word after "widow of"
      It's all in secretary hand and I can't make out a line.
      transcribe it
  order_certificate:
    description: Order a certificate
    requests: |
      order a birth certificate for Edith
      I'd like to order the certificate, volume 8c page 214.
      can you send off for their marriage certificate
      buy an official copy of that entry
      Get me the PDF from the register office.
      request a certified copy of Samuel's death
      The index isn't enough, I need the actual document posted to me.
      order cert
unserved: |
  search prison records for Jack Mott
  How do I read my DNA results?
  does my family have a coat of arms
  colourise this old photo
  What time does the county archive open?
  hire a researcher in Poland
  export my tree as GEDCOM
  don't order it, I already have a copy
  My lot were all farm labourers.
  no, leave Lydia where she is
