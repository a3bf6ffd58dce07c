minus: moins
below_zero: sous zéro, en dessous de zéro, degrés sous zéro
scale: {12: "douzaine, douzaines"}
fraction: {1/2: "demi, demie, moitié", 1/4: "quart, quarts", 1/3: tiers}
counted: quart, quarts, tiers
vague: quelques, plusieurs, dizaine, dizaines, centaine, centaines, milliers, double
bound: plus de, moins de
operator: plus, fois
point: virgule
percent: pour cent
currency: {$: "dollar, dollars", CHF: "franc, francs"}
cent: centime, centimes
article: un, une
weak: neuf
ordinal_ending: er, re, ère, ème, eme
and: et
or: ou, ni
of: de, d
to: au, jusqu'à, jusqu'au
from: du, dès, à partir de, à partir du
between: entre
shift: {-1: "dernier, dernière", 0: "ce, cette", 1: "prochain, prochaine, suivant"}
day: {0: "ce matin, ce soir, cet après-midi"}
now: maintenant
after: après
before: avant
short_of: moins
at: à, vers
half: {30: "demi, demie"}
quarter: quart
clock: h, heure, heures
named_time: {12: midi, 0: minuit}
part: {am: "matin, du matin, ce matin", pm: "après-midi, de l'après-midi, cet après-midi, soir, du soir, ce soir", night: nuit}
vague_time: chaque, tous les, week-end, weekend, fin, début, mi, ouvrés, ouvrables, noël, pâques, en huit, en quinze
skip: le, la, l, de, du
other: pourquoi pas, pas de problème, à demain, bonne nuit
negation: pas, sans, jamais, ni, aucun, aucune
"no": non
except: sauf, excepté, au lieu de, plutôt que
but: mais
any: tout, tous, n'importe
refusal: ne va pas, ne me va pas, ne convient pas, ne me convient pas, impossible
courtesy: s'il vous plaît, s'il te plaît, svp, merci
filler: s'il vous plaît, s'il te plaît, svp, merci, je, j, c'est, veux, voudrais, prends, préfère, avec, pour, environ, oui, mon, ma, les, des, degrés
option: option, numéro, choix
last: dernier, dernière
qualifier: double, très
name_qualifier: nouvelle, nord, sud, du nord, du sud, saint
