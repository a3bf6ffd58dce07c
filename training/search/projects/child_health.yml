documents:
  symptoms.txt: |
    FEVER

    Urgent:
    Any fever in a baby under three months
    >> my newborn has a temperature
    A rash that does not fade under a glass
    >> what is the glass test
    A fit, or a stiff neck

    Advice: Go to the emergency department now.

    Mild:
    Under 39 degrees, and drinking and playing as usual

    Advice: Give fluids and paracetamol. Do not sponge with cold water.
    >> how do i bring a slight temperature down | is 38 ok if she's still playing

    COUGH

    Urgent:
    Ribs pulling in with each breath
    Blue lips
    >> when is a cough an emergency | his lips look bluish

    Advice: Call an ambulance.

    Mild:
    Runny nose, and a cough for up to three weeks

    Advice: Honey helps children over one. Antibiotics do not.
    >> does a cold need antibiotics | home remedy for a cough | how long can a cough last | can i give him medicine for a cough

    STOMACH

    Urgent:
    No wet nappy for twelve hours
    Sunken eyes
    Green vomit
    >> signs of dehydration | she threw up something green | when should i take her to the doctor for vomiting

    Advice: See a doctor today.

    Mild:
    Loose stools for up to a week

    Advice: Offer small sips often. Keep them home for 48 hours after the last bout.
    >> when can he go back to school after diarrhoea | what to give for a tummy bug
  growing.txt: |
    # Feeding

    Milk:
    - Breast milk or formula is all that is needed for six months
    - Cow's milk as a drink from one year
    >> when can she have normal milk

    Solids:
    - Begin at about six months with soft vegetables
    - Avoid honey, salt and whole nuts
    >> what age to start weaning | foods babies shouldnt eat

    # Sleep

    Safety:
    - On the back, in a clear cot, in your room for six months
    - Keep the room at 16 to 20 degrees
    >> can my baby sleep on her tummy | how to lower the risk of sids | how warm should the nursery be

    Hours:
    - Newborns: 14 to 17
    - Toddlers: 11 to 14, with naps
    >> how much should a 2 year old sleep

    # Vaccines

    Schedule:
    - 8, 12 and 16 weeks: six-in-one
    - One year: MMR
    >> when are the first jabs | what age for the measles shot | vaccination schedule

    Reactions:
    - A sore leg and a slight temperature for two days
    >> side effects of immunisation | his thigh is swollen after the injection

    # Milestones
    - Smiles at six weeks, sits at seven months, walks by 18 months
    - First words at about a year
    >> should my 14 month old be walking | when do babies talk
unanswered: |
  how do i treat head lice
  when should potty training start
  is chickenpox contagious
  what helps with teething
  how much screen time is ok
  which car seat should i buy
  what is eczema
  how do i invest in gold
  who directed jaws
flows:
  book_nurse:
    description: Schedule an appointment with a nurse or a doctor.
    requests: |
      i need an appointment for my son
      can we see the nurse
      book her jabs
  repeat_prescription:
    description: Order a repeat prescription.
    requests: |
      we need more of his inhaler
      refill a prescription
  disclaimer:
    description: Welcome the user and say that the bot is no substitute for a doctor.
    requests: |
      hi
  find_pharmacy:
    description: Find a pharmacy that is open now.
    requests: |
      which chemist is open late
      where's the nearest pharmacy
