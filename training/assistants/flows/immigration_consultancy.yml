flows:
  work_visa:
    description: Requirements for a work visa
    requests: |
      what are the requirements for a work visa in Germany
      Do I qualify to take a welding job in Canada?
      work permit criteria
      A company in Dublin offered me a position but I'm not an EU citizen
      is there a minimum salary for skilled worker sponsorship
      Can you tell me what an engineer needs to be employed in Australia?
      i am nurse from Kerala, what conditions for working in UK
      must I have a job offer first to get a work visa
  student_visa:
    description: Requirements for a student visa
    requests: |
      student visa requirements for France
      What do I need in order to do a master's in Melbourne?
      study permit rules
      I got admitted to a college in Ontario and don't know what immigration expects
      how much money must i show to study abroad in the UK
      Is an acceptance letter enough for a student visa?
      my son wants to attend university in Texas, what are the conditions
      tell me the criteria for going to Japan on a language course
  spouse_visa:
    description: Requirements for a partner visa
    requests: |
      what's required for a partner visa
      Can my wife join me in New Zealand?
      spouse visa rules
      I married a Dutch citizen and we're still living in different countries
      how much must i earn to sponsor my husband
      Do unmarried couples qualify for a partner visa?
      tell me the conditions for bringing my fiancée over
      we've lived together two years and want to know if that's enough to apply as a couple
  citizenship:
    description: Who can apply for citizenship
    requests: |
      can I apply for citizenship after five years
      Am I eligible for naturalisation in Portugal?
      citizenship eligibility
      I've had permanent residence since 2019 and I'd like to become a national
      does an Irish grandmother entitle me to nationality
      Who can become a Canadian citizen?
      how many years must i live here before naturalising
      would long trips abroad stop me qualifying as a citizen
  book_consult:
    description: Book a consultation with an adviser
    requests: |
      book a consultation for next Wednesday
      Can I get half an hour with one of your advisers?
      book appointment
      My situation is complicated and I want to set a time to go through it with an expert
      schedule a video meeting for me on the 12th
      I'd like a first consultation at your Brampton office.
      is there an opening to see a consultant this week
      please arrange a session for me and my husband
  cancel_consult:
    description: Cancel a consultation
    requests: |
      cancel my consultation on Monday
      I won't attend the meeting with Mr Haddad.
      cancel appointment
      My employer's lawyer is handling it now so Friday's call isn't needed
      please call off our 4pm video session
      How do I cancel the slot I reserved?
      take my name off tomorrow's appointments
      i no longer want the advice meeting on 3 March
  case_status:
    description: Tell the status of the client's application
    requests: |
      status of my application, file 2291-K
      Has the embassy decided on my case?
      case update
      You lodged my papers in September and I've had no word
      did you submit my forms yet
      Can you check what stage my mother's file is at?
      any news on my visa
      please tell me if mine was approved
  processing_times:
    description: Typical processing times
    requests: |
      typical processing time for a Schengen visa
      How many weeks do study permits usually take?
      processing times
      I haven't applied yet and need to know how long people normally wait
      what's the average turnaround for spouse cases
      Is the priority service generally faster than a month?
      how slow is the Lagos consulate these days
      tell me the usual wait for permanent residence decisions
  upload_docs:
    description: Upload a document to the case
    requests: |
      upload my bank statements
      Where do I send the scan of my degree?
      attach document
      My police certificate finally came and you need it for the file
      can i give you my payslips here
      I have the new passport photo page ready to submit.
      add this employer letter to case 8840
      how do i get my IELTS result over to you
  missing_docs:
    description: List documents still missing from the case
    requests: |
      which documents are still missing from my case
      Are you waiting on anything from me?
      outstanding paperwork
      I've sent so many scans that I don't know what's left
      do you still need my tenancy papers
      Please list what I haven't provided for file 5512.
      is my document checklist complete
      tell me what else i owe you before you can file
  translate_docs:
    description: Order a certified translation
    requests: |
      order a certified translation of my diploma
      Can you put my birth certificate into English officially?
      sworn translation
      My marriage papers are in Farsi and the consulate won't accept that
      i need three pages translated from Ukrainian with a stamp
      How do I get my transcripts translated through you?
      please have my police record done in French
      arrange an official Spanish version of my divorce decree
  faq_fees:
    description: This flow is for when the user asks about our own fees
    requests: |
      what are your fees
      How much does your firm charge to handle a spouse case?
      your rates
      I'm on a tight budget and need to know what hiring you costs
      is the first consultation free
      Do you bill hourly or a flat price?
      tell me your price for full representation
      what would i pay your agency, not counting the embassy
  faq_gov_fees:
    description: Government filing fees
    requests: |
      what's the government fee for a study permit
      How much does the embassy itself charge?
      official filing fees
      I need to know what goes to the immigration department on top of your bill
      how much is the health surcharge per year
      Has the Home Office raised its application fee?
      cost of biometrics at the visa centre
      tell me the state's charge for filing naturalisation
  pay_invoice:
    description: Pay an invoice
    requests: |
      pay invoice 1043
      I'd like to settle my second instalment.
      make payment
      Your bill for $600 is due today and I have my card here
      can i clear my balance with you now
      Send me a link to pay the retainer.
      how do i pay what i owe your office
      please take the remaining 250 from my debit card
  refusal_appeal:
    description: Explain the options after a visa refusal, such as appeal or review, and their deadlines
    requests: |
      what are my options after a refusal
      Can I challenge the embassy's no?
      appeal deadline
      My visitor visa was rejected yesterday and I don't know what to do.
      how many days do i have to ask for a review
      Is it better to appeal or reapply?
      they denied my brother for weak home ties, can it be overturned
      explain how to contest a negative decision
  police_cert:
    description: How to get a police clearance certificate
    requests: |
      how do I get a police clearance from India
      Who issues criminal record checks in Brazil?
      police certificate
      I lived in Dubai for three years and must prove I have no convictions there
      where to apply for good conduct letter
      Can I request a police clearance from abroad?
      tell me the steps for an FBI background check
      what's the procedure for a no-criminal-record document in Vietnam
unserved: |
  what are the requirements for an investor visa
  Can you find me a job in Toronto?
  I want to move my consultation to Thursday
  where do I take the immigration medical
  book me a language test
  how do I renew my passport
  Are your advisers licensed?
  don't cancel the consultation, I'll be there
  I'm not paying until I've spoken to my wife
  My cousin used your firm last year.
