flows:
  element_symbol:
    description: Give an element's symbol
    requests: |
      what's the symbol for tungsten
      Chemical symbol of antimony, please.
      can you give me the symbol for tin
      how is potassium abbreviated
      Which two letters stand for lead?
      is mercury Hg or Me
      I'm labelling a jar of manganese and only have room for the short form.
      silver symbol
  atomic_number:
    description: Give an element's atomic number
    requests: |
      atomic number of cobalt
      What is iodine's atomic number?
      which number is krypton on the table
      how many protons does zinc have
      What's Z for uranium?
      proton count in a sulfur nucleus
      Crossword clue needs the number of protons in gold.
      neon protons
  electron_configuration:
    description: Show an electron configuration
    requests: |
      show the electron configuration of iron
      What's the configuration for Cu2+?
      how are the electrons arranged in chlorine
      write out the 1s 2s 2p thing for phosphorus
      How do calcium's shells fill up?
      orbital filling for chromium
      I have to draw the shells for argon and don't know how many go in each
      bromine orbitals
  melting_point:
    description: Tell when a substance melts
    requests: |
      melting point of gallium
      At what temperature does aluminium melt?
      would you know when paraffin wax melts
      how hot must copper get to turn molten
      At what point does solid salt become liquid?
      what temp does benzoic acid liquefy from crystals
      I want to cast some pewter and need to know how hot to get it.
      naphthalene mp
  boiling_point:
    description: Tell when a substance boils
    requests: |
      what's the boiling point of acetone
      When does liquid nitrogen boil?
      tell me what ethanol boils at in fahrenheit
      at what temperature does bromine turn to gas
      How hot before toluene distils over?
      vaporisation temperature of ammonia
      I'm distilling off hexane and don't know what the thermometer should read.
      methanol bp
  density:
    description: Look up a substance's density
    requests: |
      density of mercury
      How dense is osmium?
      please look up the density for glycerol at 20 C
      what does a cubic centimetre of titanium weigh
      Grams per ml for chloroform?
      specific gravity of diesel
      I need kg per cubic metre for brass to finish this problem.
      lead density
  compound_formula:
    description: Give the formula of a compound
    requests: |
      what's the formula for sulfuric acid
      Molecular formula of caffeine, please.
      i need the formula of iron(III) oxide
      how do you write calcium carbonate in symbols
      Which atoms and how many of each are in glucose?
      ammonium nitrate is N what H what
      The question only says "slaked lime" and I need it in chemical notation.
      propane formula
  name_compound:
    description: Name a compound from its formula
    requests: |
      name the compound KMnO4
      What's the IUPAC name of CH3CH2COOH?
      can you name Na2S2O3
      what is N2O called
      Which chemical is CuSO4?
      how would i say PCl5 in words
      The bottle just says NaOCl and I don't know what that is.
      identify H2O2
  molar_mass:
    description: Calculate molar mass
    requests: |
      molar mass of NaCl
      Calculate the molar mass for C6H12O6.
      what's the mass of one mole of urea
      molecular weight of aspirin
      How many grams per mole is magnesium sulfate?
      Mr of calcium hydroxide
      I'm weighing out a mole of KBr and don't know what the balance should say
      ethanol MW
  balance_equation:
    description: Balance a chemical equation
    requests: |
      balance H2 + O2 -> H2O
      Can you balance Fe + Cl2 = FeCl3?
      is this equation balanced and if not fix it, Na + H2O > NaOH + H2
      what coefficients go in C3H8 + O2 -> CO2 + H2O
      Even up the atoms on both sides of N2 + H2 = NH3.
      put the big numbers in front for Al + O2 to Al2O3
      I keep ending up with more oxygens on the left than the right.
      balance this
  ph_of:
    description: Tell the pH of something
    requests: |
      what's the pH of vinegar
      Tell me the typical pH of seawater.
      ph of 0.1 molar HCl
      how acidic is lemon juice
      Is soap an acid or an alkali?
      how basic is oven cleaner
      I need to place rainwater on the 0 to 14 scale.
      blood pH
  solubility:
    description: Say whether something dissolves in water
    requests: |
      does barium sulfate dissolve in water
      Will chalk dissolve?
      how much borax dissolves in 100 ml of water
      is silver chloride soluble
      Is octanol miscible with water?
      would lead iodide go into aqueous solution
      I've stirred the sulfur for ages and wonder if it will ever disappear into the water.
      KNO3 solubility
  hazards:
    description: Tell the hazards of a chemical
    requests: |
      what are the hazards of sodium hydroxide
      Is benzene hazardous?
      list the hazard warnings for nitric acid
      how dangerous is formaldehyde
      Is copper sulfate toxic to touch?
      can ether catch fire easily
      I'm writing a risk assessment for silver nitrate.
      phenol risks
  how_to_store:
    description: Explain how to store a chemical
    requests: |
      how should I store sodium metal
      Storage advice for hydrogen peroxide, please.
      can acetone be stored in plastic
      where do i keep concentrated ammonia
      Does silver nitrate need a dark bottle?
      which cabinet should the oxidisers live in
      A kilo of iodine just arrived and I don't know where to put it.
      storing acids
  how_to_dispose:
    description: Explain how to dispose of a chemical
    requests: |
      how do I dispose of used acetone
      What's the proper disposal for lead nitrate solution?
      explain disposing of old photographic fixer
      can dilute HCl go down the sink
      How do we get rid of leftover bromine water?
      which waste drum takes dichloromethane
      I've got half a beaker of copper solution left and no use for it.
      mercury disposal
  uses:
    description: Tell what a substance is used for
    requests: |
      what is argon used for
      Give me three uses of sulfuric acid.
      how is lithium used in industry
      what's neodymium good for
      Which everyday products contain titanium dioxide?
      why does anyone need xenon
      My poster needs a section on real-life applications of boron.
      helium uses
unserved: |
  who discovered radium
  What's the half-life of carbon-14?
  what colour does strontium burn
  how much does platinum cost per gram
  Where can I buy a burette?
  electronegativity of fluorine
  explain how a covalent bond works
  don't balance it for me, that's cheating
  The lab smelled awful today.
  never mind the pH, I found the strips
