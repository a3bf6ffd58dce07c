minus: menos
below_zero: abaixo de zero, graus abaixo de zero, negativo, negativos, graus negativos
scale: {12: "dúzia, dúzias", 1000: mil}
fraction: {1/2: "meio, meia, metade", 1/4: "quarto de, quartos de"}
counted: quarto de, quartos de
vague: alguns, vários, centenas, milhares, e pouco, e tal, dobro
bound: mais de, menos de
operator: mais, vezes
point: vírgula
percent: por cento
currency: {BRL: "real, reais", $: "dólar, dólares"}
cent: centavo, centavos, cêntimos
article: um, uma
ordinal_ending: º, ª
and: e
or: ou, nem
of: de
to: até
from: desde, a partir de
between: entre
shift: {-1: "passado, passada", 0: "este, esta, neste, nesta", 1: "próximo, próxima, que vem"}
period: {1 week: semana que vem, 1 month: mês que vem}
day: {2: depois de amanhã}
weak: segunda, quarta, quinta, sexta
now: agora
in: daqui a, dentro de
after: depois, depois de, após
before: antes, antes de
short_of: menos, para as
at: às, à
half: {30: meia}
quarter: quarto
clock: h, hora, horas
named_time: {12: meio-dia, 0: meia-noite}
part: {am: "manhã, madrugada", pm: tarde, night: noite}
vague_time: cada, toda, todo, fim de semana, fim, final, início, meados, úteis, natal
skip: o, de, do, da, no, na, pela
other: bom dia, boa tarde, boa noite, até amanhã, por que não
negation: não, sem, nunca, nem
except: exceto, em vez de
but: mas, menos
any: qualquer, tudo
refusal: não dá, não posso
courtesy: por favor, obrigado, obrigada
filler: por favor, obrigado, obrigada, eu, são, quero, queria, prefiro, com, para, só, uns, sim, meu, minha, graus
option: opção, número
last: último, última
name_qualifier: nova, novo, norte, sul, do norte, do sul, são
