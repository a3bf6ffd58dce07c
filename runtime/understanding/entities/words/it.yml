minus: meno
below_zero: sotto zero, sottozero, gradi sotto zero
scale: {12: "dozzina, dozzine", 1000: "mila, mille"}
fraction: {1/2: "mezzo, mezza, metà", 1/4: "quarto, quarti"}
counted: quarto, quarti
vague: qualche, alcuni, centinaia, migliaia, paio, doppio
bound: più di, meno di
operator: più
point: virgola
percent: per cento
currency: {$: "dollaro, dollari", CHF: franchi}
cent: centesimo, centesimi
article: un, uno, una
weak: sei
and: e
or: o, né
of: di
to: al, fino a
from: da, dal
between: tra, fra
shift: {-1: "scorso, scorsa", 0: "questo, questa", 1: "prossimo, prossima"}
day: {2: dopodomani, 0: "stasera, stamattina, stanotte", 1: domattina}
now: adesso
in: tra, fra
after: dopo
before: prima, prima di
short_of: meno
at: alle, le, verso le, ore
half: {30: "mezza, mezzo"}
quarter: quarto, quarti
named_time: {12: mezzogiorno, 0: mezzanotte}
part: {am: "mattina, mattino, stamattina, domattina", pm: "pomeriggio, sera, stasera", night: "notte, stanotte"}
vague_time: ogni, weekend, fine, inizio, lavorativi, natale, pasqua
skip: il, la, l, di, del, della
other: buona sera, buon giorno, buona notte, a domani, buona domenica, perché no
negation: non, senza, mai, né, niente
"no": "no"
except: tranne, eccetto, invece di
but: ma
any: qualsiasi, tutto
refusal: non posso, non va
courtesy: per favore, grazie
filler: per favore, grazie, io, sono, voglio, vorrei, prendo, preferisco, con, per, solo, circa, sì, gradi
option: opzione, numero
last: ultimo, ultima
name_qualifier: nuova, nord, sud, del nord, del sud, san
