minus: min
below_zero: onder nul, graden onder nul
scale: {12: dozijn, 1000: "duizend, mille", 100000: ton}
fraction: {1/2: "half, halve, helft", 1/4: kwart, 3/4: driekwart, 3/2: "anderhalf, anderhalve", 5/2: tweeënhalf, 7/2: drieënhalf}
vague: paar, enkele, honderden, duizenden, dubbele
bound: meer dan, minder dan
operator: plus, keer
point: komma
percent: procent
currency: {$: dollar}
cent: cent
article: een
ordinal_ending: e, ste, de
and: en
or: of, noch
to: tot
from: vanaf
between: tussen
shift: {-1: "vorige, afgelopen", 0: "deze, komende, aanstaande", 1: volgende}
day: {2: overmorgen, 0: "vanmorgen, vanochtend, vanmiddag, vanavond", 1: "morgenochtend, morgenmiddag, morgenavond"}
now: nu
in: over
past: over
after: na
before: voor
at: om, rond
half: {-30: half}
quarter: kwart
clock: uur, u
named_time: {0: middernacht}
part: {am: "'s ochtends, 's morgens, ochtend, vanmorgen, vanochtend, morgenochtend", pm: "'s middags, 's avonds, middag, avond, vanmiddag, vanavond, morgenmiddag, morgenavond", night: "'s nachts"}
vague_time: elke, iedere, weekend, eind, begin, werkdagen, kerst, pasen
skip: op, de, van
other: goede morgen, goeie morgen, goede avond, tot morgen, waarom niet, geen probleem
negation: niet, geen, zonder, nooit
except: behalve, in plaats van
but: maar
any: alles, elke
refusal: kan niet, kan ik niet, lukt niet
courtesy: graag, alstublieft, alsjeblieft, aub, bedankt
filler: graag, alstublieft, alsjeblieft, aub, bedankt, ik, wil, het, is, zijn, met, doe, ongeveer, ja, mijn, graden
option: optie, nummer
last: laatste
name_qualifier: nieuw, noord, zuid, oost, west
