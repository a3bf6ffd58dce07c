flows:
  order_translation:
    description: Order a written translation.
    requests: |
      I need my [birth certificate](document) put into [German](target_language).
      translate something for me
      [Japanese](source_language) to [English](target_language), a [patent filing](document), by [Friday](deadline)
      We have a document our Brazilian partners can't read.
      can you do a [certified](certified=yes) version of my [diploma](document)
      new job: [product catalogue](document) into [Polish](target_language)
      Good day, I have papers in [Ukrainian](source_language) and the office wants them in [Dutch](target_language).
      id like to send you a text to work on
      Could you turn our [annual report](document) around by [30 April](deadline)?
      place an order
      got a [lease](document) in [greek](source_language) i need in my language
      Please localise this into [Canadian French](target_language).
    slots:
      document:
        ask: What is the document?
        type: text
        answers: |
          a [marriage certificate](document)
          It's our [employee safety handbook](document), in [Swedish](source_language).
          [bank statements](document)
          My novel, [The Salt Road](document).
          it has to be ready by [the 10th](deadline)
      source_language:
        ask: What language is it in now?
        type: text
        answers: |
          [Farsi](source_language)
          The original is in [Hungarian](source_language).
          from [spanish](source_language) into [korean](target_language)
          I think it's [Tagalog](source_language), but I can't read it.
          I want it in [Italian](target_language).
      target_language:
        ask: Which language do you need it in?
        type: text
        answers: |
          into [Arabic](target_language)
          [Simplified Chinese](target_language), please.
          [US english](target_language) and [it must be stamped](certified=yes)
          They only accept [Czech](target_language).
          [turkish](target_language)
      deadline:
        ask: When do you need it?
        type: text
        answers: |
          by [next Wednesday](deadline)
          My visa interview is [June 2](deadline), so then.
          [tomorrow 5pm](deadline) if humanly possible
          No rush. [End of March](deadline).
          [monday](deadline), [no certification](certified=no)
      certified:
        ask: Does it need to be certified?
        type: bool
        answers: |
          [Yes, it's for a court.](certified=yes)
          [no just for my own use](certified=no)
          [the embassy insists](certified=yes)
          [A plain one is fine](certified=no).
          [yes](certified=yes)
    corrections: |
      No, into [Portuguese](target_language).
      its [Slovak](source_language) not [Czech](-source_language)
      Other way round: [English](source_language) to [Japanese](target_language).
      [i do need it certified](certified=yes)
      Could it be [Thursday](deadline) rather than [Friday](-deadline)?
      the document is a [divorce decree](document)
      [skip the stamp](certified=no) and get it to me by [tuesday](deadline)
      Not the [diploma](-document), the [transcript](document).
    agreements: |
      Yes, please proceed.
      all correct
      Right. Is a scan good enough to work from?
      yes thank you very much
    refusals: |
      No, I'll hold off for now.
      no dont order
    asides: |
      some of it is handwritten
      Will it be kept confidential?
      sorry for my english
      I'm fetching it from the drawer.
      is it a human who does it
  book_interpreter:
    description: Book an interpreter for a meeting or event.
    requests: |
      We need someone who speaks [Mandarin](language) at our meeting on [Tuesday](date).
      book interpreter
      my mother has a hearing at [Leeds County Court](venue) and only speaks [Urdu](language)
      Can you send a person to translate live for [three](hours=3) hours?
      [BSL](language) for a conference on [9 October](date)
      A delegation is touring [our Dayton plant](venue) and we won't understand each other.
      need simultaneous for a summit
      someone to come with me to [the notary](venue) [tomorrow](date)
      I'd like to hire a [Somali](language) interpreter for [two](hours=2) hours.
      spoken translation for a negotiation
      Do you have anyone who could sit in on an interview and relay what's said?
      [romanian](language) speaker on site [friday 10am](date)
    slots:
      language:
        ask: For which language?
        type: text
        answers: |
          [Vietnamese](language)
          Our guests speak [Brazilian Portuguese](language).
          he's most comfortable in [tigrinya](language)
          [Russian](language), for about [four](hours=4) hours.
          it's at [City Hall](venue)
      date:
        ask: When is it?
        type: text
        answers: |
          [May 14 at 2pm](date)
          It's been set for [Thursday morning](date).
          on [the 6th](date) at [Riverside School](venue)
          [next monday](date) i'm afraid, short notice
          We start [3 Nov, 09:00](date).
      venue:
        ask: Where will it take place?
        type: text
        answers: |
          at [20 Fenwick Street](venue)
          [Hall B, Expo Centre](venue)
          In [our Manchester office](venue).
          [the immigration centre](venue), should take [an hour](hours=1)
          She speaks [Kurdish](language).
      hours:
        ask: For how many hours?
        type: number
        answers: |
          [2](hours=2)
          All day, so [eight](hours=8).
          maybe [five](hours=5) with the lunch
          No more than [three](hours=3).
          book [6](hours=6) to be safe
    corrections: |
      [Cantonese](language), not [Mandarin](-language).
      its moved to [wednesday](date)
      No, [four](hours=4) hours.
      the venue is [Hall C](venue)
      [1](hours=1) hour not [2](-hours), on [the 7th](date)
      We're now meeting at [the Guildhall](venue) instead of [City Hall](-venue).
      sorry [dari](language)
      No: [Punjabi](language), [12 June](date), [Bradford Town Hall](venue).
    agreements: |
      Book it, please.
      yes
      That's right. Will they come a bit early?
      great many thanks
    refusals: |
      No, it's been adjourned.
      no thanks
    asides: |
      Do they need the agenda beforehand?
      let me check the invitation
      it's quite technical stuff
      Are they allowed breaks?
      she's very anxious about it
  rates:
    description: Tell the customer what the agency charges.
    requests: |
      how much per word
      What would a two-page certificate cost?
      price for interpreters by the hour?
      Is there a surcharge for rush work?
      do u have a minimum fee
      I just want a rough idea of your fees.
      is japanese dearer than french
      Any discount for large volumes?
  turnaround:
    description: How long translations usually take
    requests: |
      how fast are you generally
      How many days for 10,000 words?
      typical turnaround
      do you offer same day
      If I sent a contract today, when might I see it back?
      whats the usual wait for a certificate
      Is a week realistic for a whole manual?
      lead times
  languages_offered:
    description: The user asks whether a language is covered.
    requests: |
      do you do Icelandic
      Which languages do you work with?
      language list
      have you got anyone for amharic
      Is Welsh something you handle?
      what about rare african dialects
      Do you cover sign languages at all?
      are nordic languages available
  job_status:
    description: Check on an order in progress.
    requests: |
      is my translation ready
      I sent you a contract on Monday. How's it coming along?
      status of TR-5528
      are we still on for delivery today
      Has the translator started on mine?
      still waiting for my certificate
      Any news on our brochure?
      how far have you got with it
  request_revision:
    description: Have mistakes in a delivered translation put right.
    requests: |
      you spelled my name wrong in the translation
      Our Madrid office says the wording in [TR-4410](job_number) is off.
      revision please
      There's an error on [page 3](passage) of what you delivered.
      job [88213](job_number) needs fixing by [tomorrow](deadline)
      The version you sent reads like a machine did it. I want it redone.
      a paragraph got left out of [section 4.2](passage)
      Can the translator take another look at [the cover letter](passage) before [Monday](deadline)?
      the consulate rejected it because of a wrong date, correct it pls
      not happy with order [B-771](job_number)
      You used the wrong term throughout [chapter two](passage) in [TR-6002](job_number).
      i found mistakes in your work
    slots:
      job_number:
        ask: What is the job number?
        type: text
        answers: |
          [TR-7319](job_number)
          The delivery note says [2026/1184](job_number).
          its [q5520](job_number), see [the last page](passage)
          I believe [JB-090](job_number).
          I need it back by [noon Friday](deadline).
      passage:
        ask: Where in the document is the problem?
        type: text
        answers: |
          on [page 12](passage)
          [clause 7b](passage)
          Mainly in [the table of ingredients](passage).
          right at [the heading](passage)
          It's [slides 4 to 9](passage), and we present on [Thursday](deadline).
      problem:
        ask: What is wrong with it?
        type: prose
        answers: |
          My surname has an extra letter in it.
          too informal, we never address customers like that
          It says the buyer pays, where the original says the seller does.
          day and month are swapped
          Our glossary was ignored.
      deadline:
        ask: When do you need the corrected version?
        type: text
        answers: |
          [today](deadline) please
          It goes to print on [the 16th](deadline).
          by [8 jan](deadline)
          [End of the week](deadline) is fine.
          the order was [TR-3007](job_number)
    corrections: |
      no, [page 13](passage)
      The job is [TR-7391](job_number), not [TR-7319](-job_number).
      need it by [tonight](deadline)
      [clause 7c](passage) rather than [clause 7b](-passage)
      Actually [Wednesday](deadline) would do.
      wrong order, [B-717](job_number), in [the appendix](passage)
      not [the 16th](-deadline), [the 14th](deadline)
      No, it's [the footer](passage), and by [3pm](deadline).
    agreements: |
      Yes, send that on.
      correct. this is free right?
      That's it, thank you.
      ok
    refusals: |
      No, I misread it. It's fine.
      leave it
    asides: |
      opening the file now
      Will it be the same translator?
      the rest was very good
      I don't speak it myself, a colleague told me.
      bit embarrassing for us
  proofreading:
    description: Have a text that the customer wrote or had translated elsewhere checked by a native speaker.
    requests: |
      can a native speaker polish my essay
      I wrote our French page myself and would like it checked.
      proofread
      we ran it through an online translator, could someone tidy it up
      Another agency did this and I want a second pair of eyes.
      check grammar in my english thesis
      It's already in Spanish; it only needs editing.
      look over my cv for mistakes
  cancel_order:
    description: Cancel a job or a booking.
    requests: |
      dont need the translation any more
      Please stop work on TR-5528.
      cancel the interpreter
      The deal collapsed, so that contract can stay as it is. Call it off.
      withdraw my order
      I found an English original, so scrap the job.
      meeting's off, tell your person not to come
      Is it too late to back out of my order?
  post_hard_copy:
    description: Post a paper copy of a finished translation.
    requests: |
      they wont accept a pdf, can you mail it
      I need the original with the wet stamp sent to my home.
      hard copy
      could i get two printed ones couriered
      Please put the signed version in the post.
      lost the paper one you did last year, send another
      The registry wants a physical document.
      ship me a printout of the finished job
  faq_certification:
    description: Explains certified, sworn and notarised translations and who accepts them.
    requests: |
      whats the difference between sworn and certified
      Will immigration accept your stamp?
      do i need an apostille
      What does "notarised" actually involve?
      are your translations officially recognised in spain
      Which kind do universities usually ask for?
      does a certified one expire
      what makes a translation legal
  work_for_us:
    description: Apply as a freelance linguist
    requests: |
      are you hiring translators
      I'm a Finnish to English specialist and would love to join your roster.
      where do i send my cv
      freelance application
      I have ten years of court interpreting and I'm looking for assignments.
      how to become one of your linguists
      Do you take on recent graduates?
      id like to work with your agency as a proofreader
unserved: |
  do you give spanish lessons
  Can you fill in my visa application?
  i need a voice actor
  Write a slogan for our new product.
  resend my invoice
  Can you recommend a good dictionary?
  transcribe this recording for me
  I want to order a replacement birth certificate.
  What's the hardest language to translate?
  how do interpreters listen and talk at once
  Will machines put you out of business?
  Don't cancel it, we still need the German.
  no corrections needed, it was perfect
  I won't need a paper copy.
