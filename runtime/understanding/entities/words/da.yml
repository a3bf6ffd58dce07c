fraction: {1/2: "halv, halvt", 1/4: kvart, 3/2: halvanden}
vague: par, nogle
point: komma
currency: {DKK: "kr, kroner"}
article: en, et
and: og
or: eller
to: til
from: fra
shift: {-1: sidste, 0: denne, 1: næste}
by_week: næste
at: kl, kl., klokken
half: {-30: halv}
quarter: kvart
past: over
short_of: i
part: {am: om morgenen, pm: "om eftermiddagen, om aftenen"}
vague_time: hver, weekend
skip: på, den
other: god morgen
negation: ikke, uden, ingen
except: undtagen
courtesy: tak
filler: tak, jeg, vil, gerne, have, det, er, ja, cirka
