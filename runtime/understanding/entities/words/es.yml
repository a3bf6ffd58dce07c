minus: menos
below_zero: bajo cero, grados bajo cero, negativo
scale: {12: "docena, docenas", 1000: "mil, lucas", 1000000: "millón, millones, palos"}
fraction: {1/2: "medio, media, mitad", 1/4: "cuarto, cuartos", 1/3: "tercio, tercios"}
counted: cuarto, cuartos, tercio, tercios
vague: varios, cientos, miles, par de, y pico, y tantos, doble
bound: más de, menos de
operator: más, con
point: coma, punto
percent: por ciento
currency: {$: "peso, pesos, dólar, dólares", PEN: "soles, s/"}
cent: centavo, centavos, céntimo, céntimos
article: un, una
ordinal_ending: º, ª, ro, er, do
and: "y"
or: o, ni
of: de
to: a, al, hasta
from: desde, del, a partir de, a partir del
between: entre
shift: {-1: "pasado, pasada", 0: "este, esta", 1: "próximo, próxima, que viene, siguiente"}
period: {1 week: "semana que viene, semana próxima", 1 month: "mes que viene, mes próximo"}
day: {2: pasado mañana, 0: "esta mañana, esta tarde, esta noche"}
now: ahora
in: dentro de
after: después, después de, después del
before: antes, antes de, antes del
short_of: menos, para las, para la
at: a las, a la, las, sobre las
half: {30: media}
quarter: cuarto
clock: h, hs, en punto
named_time: {12: mediodía, 0: medianoche}
part: {am: "de la mañana, por la mañana, en la mañana, la mañana, esta mañana, madrugada", pm: "tarde, de la tarde, por la tarde, esta tarde", night: "noche, de la noche, por la noche, esta noche"}
vague_time: soy, me llamo, señor, señora, en ocho, cada, todos los, fin de semana, fin de, finales, principios, mediados, hábiles, navidad
skip: el, la, de, del
weak: mar
other: buenos días, buenas tardes, buenas noches, buena mañana, cada mañana, una mañana, hasta mañana, por qué no
negation: "no, sin, nunca, ni, tampoco, nada de"
except: excepto, salvo, en vez de, en lugar de
but: pero, sino, menos
any: cualquier, cualquiera, todo, todos
refusal: no puedo, no me va, no me viene, no me sirve
courtesy: por favor, gracias, porfa
filler: por favor, gracias, porfa, yo, es, son, quiero, quisiera, prefiero, me, gustaría, con, para, solo, unos, unas, sí, mi, los, grados
option: opción, número
last: último, última
qualifier: doble, muy
name_qualifier: nueva, nuevo, norte, sur, del norte, del sur, san, santa, baja
