documents:
  patient_information.txt: |
    AFTER AN EXTRACTION

    First day:
    - Bite on the gauze for 30 minutes
    - Do not rinse, spit, smoke or use a straw
    >> can i have a cigarette after getting a tooth pulled | why no straws
    - Eat soft, cool food
    >> what can i eat after an extraction

    Warning signs:
    - Bleeding that lasts more than four hours
    >> the socket is still bleeding is that normal
    - Throbbing pain that begins on the third day, which may be a dry socket
    >> what is dry socket
    - Fever or spreading swelling

    WHITENING

    Options:
    - In the chair: one visit of 90 minutes, 395
    - Home trays: two weeks of nightly wear, 250
    >> how much to get my teeth bleached | can i whiten at home | how long is a whitening appointment

    Side effects:
    - Sensitivity to cold for a few days
    - Crowns and fillings do not change colour
    >> does whitening hurt | will bleach work on my crown

    BRACES

    Types:
    - Metal braces: 18 to 24 months, from 2,400
    - Clear aligners: worn 22 hours a day, from 3,100
    >> price of invisalign | how long does straightening take

    Aftercare:
    - A retainer is worn at night for life, or the teeth drift back
    >> will my teeth move again afterwards | how long do i need a retainer

    CHILDREN

    First visit:
    - Come when the first tooth appears, or by the first birthday
    - Check-ups are free under 18
    >> what age should my baby see a dentist | do kids pay | can i bring my one year old for a check up

    Prevention:
    - Fluoride varnish twice a year
    - Sealants on the back teeth at about six
    >> how do i stop my daughter getting cavities

    GUM DISEASE

    Early signs:
    - Red or puffy gums
    - Blood when brushing
    - Bad breath
    >> i spit blood when i brush | why does my breath smell

    Treatment:
    - Deep cleaning under local anaesthetic
    - Hygienist visits every three months
    >> can gingivitis be fixed | how is gum disease treated
  practice.txt: |
    We are open Monday to Friday from 8 to 6, and on Saturday mornings. Outside those hours, call 111 for urgent care. If an adult tooth is knocked out, keep it in milk and come within the hour.
    >> are you open weekends | toothache at 2am who do i ring | my son's front tooth got knocked out | can i be seen on a sunday | opening hours

    Please give us 24 hours' notice if you cannot come. Missed appointments cost 40, and after three we may remove you from our list. We send a reminder by text two days ahead, so please keep your number up to date with reception.
    >> what if i dont show up | is there a charge for cancelling late | will i get a reminder | how late can i cancel without paying | missed appointment fee

    Nervous patients are welcome. We offer longer appointments, headphones and sedation with gas or by injection. The surgery is on the ground floor, with a ramp and an accessible toilet. Treatment over 500 can be spread over twelve months without interest.
    >> im terrified of dentists | can i be put to sleep | wheelchair access? | can i pay in instalments | do you offer payment plans
unanswered: |
  how much is a root canal
  do you do implants
  do you take bupa
  is there parking
  which toothpaste is best
  do you fit dentures
  is an x-ray safe when pregnant
  do you do botox
  how do i renew my passport
  is it going to snow
flows:
  book_appointment:
    description: Book a dental appointment.
    requests: |
      i need a check-up
      can i come in on tuesday
      book me in for whitening
      any slots this week?
  cancel_appointment:
    description: Cancel an existing appointment.
    requests: |
      i can't make it tomorrow
      cancel my appointment
  register_patient:
    description: Register a new patient.
    requests: |
      i'd like to join the practice
      can you register my son
  next_appointment:
    description: Tell the patient when their next appointment is.
    requests: |
      when am i due in
      what time is my appointment?
  directions:
    description: Give the address of the practice and directions to it.
    requests: |
      where are you located
      how do i get to you by bus
      what's the address
