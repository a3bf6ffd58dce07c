flows:
  form_company:
    description: Register a new business.
    requests: |
      I'd like to incorporate [Wild Thyme Ceramics](company).
      start an [LLC](structure=limited)
      me and a mate are going into business as a [partnership](structure=partnership), make it official
      We're ready to set up a company, based at [14 Exchange Street](office).
      register [Good Egg Media](company) with [two](owners=2) owners
      I've an idea, some savings and a name. How do I make it a legal entity?
      new [nonprofit](structure=nonprofit) called [Books for the Bay](company)
      Please file formation papers.
      i want open firm, director is [Andrei Popescu](director)
      Time to go [limited](structure=limited).
      create a company for me, im [the only shareholder](owners=1)
      company formation
    slots:
      company:
        ask: What will the business be called?
        type: text
        answers: |
          We've settled on [Northern Soul Removals](company).
          [byte me repairs](company)
          its going to be [Here and There Travel](company), a [ltd](structure=limited)
          The name is [Osei & Daughters](company).
          there'll be [3](owners=3) of us owning it
      structure:
        ask: Limited company, partnership or non-profit?
        type: limited|partnership|nonprofit
        answers: |
          [private limited](structure=limited)
          An [LLP](structure=partnership), with [four](owners=4) partners.
          its [not for profit](structure=nonprofit)
          My accountant said a [corporation](structure=limited).
          a [community charity type thing](structure=nonprofit)
      office:
        ask: What's the registered address?
        type: text
        answers: |
          my house for now, [6 Tanner's Yard](office)
          [Suite 210, 455 Market St](office)
          Use [Unit 3, Riverside Business Park](office).
          It'll be [The Loft, 2 Corn Street, Bristol](office).
          [Hana Suzuki](director) will run it
      director:
        ask: Who is the first director?
        type: text
        answers: |
          Me, [Bronwen Tudor](director).
          [emeka nwachukwu](director)
          my wife [Lakshmi Iyer](director), at [90 Park Lane, Leeds](office)
          That will be [Carl-Johan Ek](director).
          put [Dee Malone](director) down
      owners:
        ask: How many owners are there?
        type: number
        answers: |
          [only me](owners=1)
          There are [five](owners=5) of us.
          [2](owners=2), equal shares
          [My brother and I](owners=2).
          [12](owners=12) incl investors
    corrections: |
      name should be [Wild Thyme Pottery](company)
      No, a [partnership](structure=partnership).
      [three](owners=3) owners, not [two](-owners)
      The office is [41 Exchange Street](office), not [14 Exchange Street](-office).
      make [Ioana Popescu](director) the director instead
      Not [Good Egg Media](-company), [Good Egg Studios](company), and [limited](structure=limited).
      no use my accountants address, [1 Ledger Court](office)
      Director [Dee Maloney](director), and [4](owners=4) owners.
    agreements: |
      Yes, register it!
      all correct
      That's right. When can I start trading?
      yes, thanks, big day
    refusals: |
      No, my partner wants to read it first.
      dont file yet
    asides: |
      I can't believe I'm doing this.
      will my home address be public
      ringing my cofounder one sec
      We argued for weeks about the name.
      do i get to call myself ceo
  check_name:
    description: Check whether a business name is free
    requests: |
      Is Blue Heron Bakery taken?
      name availability
      has anyone already got the name fixit fox
      Before I print cards, I want to know if my name's free.
      would Apex Too be too close to an existing one
      Could I use "Kinfolk Tiles", or has it gone?
      this name is free or no: Sol Verde
      see if a name's in use
  reserve_name:
    description: Reserve a name for later use.
    requests: |
      I'm not ready to incorporate, but I don't want anyone grabbing the name.
      name reservation
      hold Fixit Fox for me for 120 days
      Please set a company name aside until spring.
      call dibs on a name
      Can I lock in the name now and file later?
      keep this name for me some months
      put a hold on blue heron
  rename_company:
    description: This flow lets users change an existing company's name.
    requests: |
      We're rebranding from [Smith Digital](old_name) to [Brightside](new_name).
      change company name
      company [09912447](company_no) needs a new name
      Nobody can spell what we're called, so we're becoming [Easy Lift](new_name).
      rename my llc
      [JK Holdings 2019](old_name) was only a placeholder and I want to replace it.
      new name from [1 april](effective)
      [The shareholders have voted](approved=yes) to call the firm something else.
      i want my firm have other name, [Nova Terra](new_name)
      File a name amendment for [SC441902](company_no).
      got a legal letter, we have to stop being [Pear Computers](old_name)
      How do I retitle my business on the register?
    slots:
      company_no:
        ask: What's the company number?
        type: text
        answers: |
          [11820093](company_no)
          It's [NI 667120](company_no), that's [Lagan Glazing](old_name).
          entity id [2021-00448713](company_no)
          The certificate says [OC390118](company_no).
          dunno but we want to be [Top Drawer](new_name)
      old_name:
        ask: What is it called now?
        type: text
        answers: |
          Currently [Harper Lane Consulting Ltd](old_name).
          [a1 vans](old_name)
          its [Mind the Gap Tutors](old_name), changing to [Head Start Tutors](new_name)
          We're registered as [Zhang Brothers Inc](old_name).
          The new name is [Evergreen Works](new_name).
      new_name:
        ask: What's the new name?
        type: text
        answers: |
          [Made by Hand Limited](new_name)
          We'd like [Quill & Compass](new_name).
          going with [onwards](new_name), from [monday](effective)
          It's to be [Third Rock Analytics](new_name).
          just [HLC](new_name)
      effective:
        ask: From what date?
        type: text
        answers: |
          [today](effective) if poss
          To match our launch on [15 February](effective).
          from [the new financial year](effective)
          Let's say [March 1](effective). [Everyone's agreed](approved=yes).
          [next friday](effective)
      approved:
        ask: Have the owners approved it?
        type: bool
        answers: |
          [Unanimously](approved=yes).
          [not yet, meeting's next week](approved=no)
          [im the owner so yes](approved=yes)
          [No, one is holding out](approved=no).
          our number's [07731180](company_no)
    corrections: |
      Two words: [Bright Side](new_name).
      no the current name is [Smith Digital Services](old_name)
      number's [09912474](company_no), not [09912447](-company_no)
      Make it [1 May](effective) rather than [1 April](-effective).
      [the vote hasnt happened](approved=no) actually
      We've gone off [Easy Lift](-new_name). Use [Lift Off](new_name), from [tomorrow](effective).
      [they signed it off this morning](approved=yes)
      No, it's [Nova Terra](old_name) changing to [Terra Nova](new_name).
    agreements: |
      Yes, file it.
      spot on
      Correct. Does our number stay the same?
      yes thanks, new signs on order
    refusals: |
      No, the web address has gone.
      hold off
    asides: |
      We'll have to repaint the van.
      do capitals matter
      Let me find the certificate.
      i never liked the old one
      What do you think of it?
  change_office:
    description: Update the registered address.
    requests: |
      We've moved premises.
      change registered office
      i dont want my home as the company address anymore
      Official post should go to our accountant from now on.
      new business address
      Please record that the firm is now at Unit 9.
      company is in other street now
      update where we're registered
  add_director:
    description: Appoint a director.
    requests: |
      [Priya Nandakumar](director) is joining the board on [1 February](start_date).
      add a director
      want to make my son an officer of [Tolley Farms Ltd](company)
      We've taken on a new board member and need to notify you.
      appoint [marcus oyelaran](director)
      Our investor gets a seat at [Kite String Labs](company) from [today](start_date).
      put my wife on as co-director, [shes agreed](consented=yes)
      File an appointment of officer, please.
      i want second director in my firm, he is [Mehmet Aydin](director)
      We need another name on the board.
      new director as of [last monday](start_date)
      Register [Joy Feldman](director) as a director of [Open Door Housing](company).
    slots:
      company:
        ask: For which company?
        type: text
        answers: |
          [Redgrave Joinery Limited](company)
          It's for [Salt & Light Productions](company).
          mine, [cloud cuckoo ltd](company), starting [march](start_date)
          The company is [BVK Logistics](company).
          the new person is [Ana Sousa](director)
      director:
        ask: Who is being appointed?
        type: text
        answers: |
          Her name is [Rhiannon Teague](director).
          [wei chen](director)
          our finance guy [Tobias Krell](director), [hes signed the form](consented=yes)
          It's [Dr Olumide Bankole](director).
          They'd begin on [the 18th](start_date).
      start_date:
        ask: From what date?
        type: text
        answers: |
          as of [yesterday](start_date)
          The board resolved it starts on [6 January](start_date).
          [1/1/2027](start_date)
          From [next quarter](start_date), please.
          backdate to [dec 15](start_date)
      consented:
        ask: Have they consented to act?
        type: bool
        answers: |
          [Yes, in writing](consented=yes).
          [havent asked her yet](consented=no)
          [hes delighted](consented=yes)
          [No, he's still thinking](consented=no).
          [yep](consented=yes)
    corrections: |
      It's [Priya Nandkumar](director), one A fewer.
      no, from [8 february](start_date)
      Wrong company. It's [Tolley Estates Ltd](company), not [Tolley Farms Ltd](-company).
      [she's now said yes](consented=yes)
      not [wei chen](-director), his sister [lan chen](director)
      [He hasn't formally agreed](consented=no), so date it [next Monday](start_date).
      its the parent, [Kite String Group](company)
      [Tomorrow](start_date) instead of [today](-start_date).
    agreements: |
      Yes, appoint her.
      ok file
      Correct. Will his birth date be shown publicly?
      thats right, thanks
    refusals: |
      No, the board hasn't met.
      no cancel
    asides: |
      She practically runs it anyway.
      does it matter that he lives abroad
      Checking the minutes, hold on.
      about time i shared the load
      Do you need middle names?
  remove_director:
    description: Record that a director has left
    requests: |
      My co-founder has resigned.
      remove director
      take me off the board of my old company
      One of our officers has died and is still listed.
      we voted him out, update the record
      I'm stepping down at the end of the month.
      partner leave the company, delete his name
      terminate an appointment
  annual_filing:
    description: File the yearly confirmation statement (annual report).
    requests: |
      It's time for our yearly return.
      file confirmation statement
      nothing's changed, just need to do the annual thing
      You've emailed to say my annual report must be submitted.
      do my yearly filing
      I'd like to confirm our details for this year.
      i must send the every year form
      submit statement of information
  filing_deadlines:
    description: Tell the user when filings are due and what lateness costs.
    requests: |
      When are our accounts due?
      next filing date
      whats the fine for being late
      How long after year end do we get?
      am i overdue on anything
      Is there a grace period for the annual report?
      until when i have time for file
      due dates for my llc
  dissolve:
    description: The user wants to close a company.
    requests: |
      We've stopped trading and want to wind it up.
      strike off my company
      never used the llc, get rid of it
      I'm retiring, and there's nobody to take over the firm.
      articles of dissolution
      Please remove the business from the register.
      i want close my firm forever
      shutting down, what do i file
  restore:
    description: Bring back a company that was struck off.
    requests: |
      You dissolved my company and I'm still trading!
      reinstate llc
      missed the filings and got struck off, can it be undone
      The bank froze our account because we no longer exist. We need reviving.
      administrative restoration
      I'd like to resurrect a firm we closed in 2024.
      my company is deleted, i want again
      get us back on the register
  lookup_company:
    description: Search the public register.
    requests: |
      Who owns Redgrave Joinery?
      company search
      is this builder a real company
      I'd like to see a supplier's accounts before giving them credit.
      who are the directors of bvk logistics
      When was Open Door Housing incorporated?
      i want informations about one firm
      find a business's registered address
  order_certificate:
    description: Order an official certificate
    requests: |
      The bank wants a certificate of good standing.
      copy of incorporation certificate
      lost our formation doc, need a certified one
      An overseas client needs sealed proof that we exist.
      certificate of status pls
      Could you send a stamped copy of our articles?
      need official paper that my firm is registered
      order certified docs
  which_structure:
    description: Explain the differences between business structures.
    requests: |
      Should I be a sole trader or limited?
      llc vs corporation
      what does limited liability actually mean
      I don't know which type of entity suits a two-person shop.
      pros and cons of a partnership
      How is a non-profit different from a company?
      which form of firm is better for small
      types of business explained
unserved: |
  I want to register a trademark.
  open a business bank account
  can you write my business plan
  Register a domain name for me.
  i need a food hygiene licence
  Are there grants for start-ups?
  pay my corporation tax
  I'd like to sell my company. Find me a buyer.
  What's the oldest company on your books?
  why do most startups fail
  What's the silliest name anyone's registered?
  Don't dissolve it, we're only having a quiet year.
  we're keeping the name
  Nobody's leaving the board.
