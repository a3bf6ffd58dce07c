below_zero: unter null, grad unter null, grad minus, minusgrade
scale: {12: dutzend, 1000: "tausend, tsd", 1000000: "mio, mille"}
fraction: {1/2: "halb, halbe, halben, halbes, einhalb, hälfte", 1/4: viertel, 3/4: dreiviertel, 1/3: drittel, 3/2: "anderthalb, eineinhalb", 5/2: zweieinhalb, 7/2: dreieinhalb, 9/2: viereinhalb, 11/2: fünfeinhalb}
counted: viertel, drittel
vague: paar, einige, mehrere, hunderte, tausende, doppelte
bound: mehr als, weniger als
operator: plus, mal
point: komma
percent: prozent
currency: {$: dollar, CHF: "franken, fr, fr.", GBP: pfund}
cent: cent, rappen
article: ein, eine, einen, einem, einer
and: und
or: oder, noch
to: bis
from: von, vom, ab
between: zwischen
shift: {-1: "letzten, letzte, letzter, vergangenen", 0: "diesen, diese, dieser, dieses, kommenden, kommender", 1: "nächsten, nächste, nächster, nächstes", 2: "übernächsten, übernächste, übernächster"}
weekday: {5: sonnabend}
day: {0: "heute morgen", 1: "morgen früh"}
now: jetzt
after: nach
at: um, gegen
half: {-30: halb}
quarter: viertel
clock: uhr, h
named_time: {0: mitternacht}
part: {am: "morgens, früh, vormittag, vormittags, am morgen, heute morgen, morgen früh", noon: "mittag, mittags", pm: "nachmittag, nachmittags, abend, abends", night: "nacht, nachts"}
vague_time: herr, frau, jeden, jede, wochenende, ende, anfang, mitte, werktage, werktagen, weihnachten, ostern, dreiviertel
skip: am, den, der, dem, des
other: guten morgen, schönen morgen, einen morgen, jeden morgen, guten tag, guten abend, gute nacht, warum nicht, kein problem, morgen zusammen, morgen allerseits
negation: nicht, kein, keine, keinen, ohne, nie, weder
except: außer, statt, anstatt
but: sondern, aber
any: alles, jeder, jeden
refusal: geht nicht, passt nicht, kann ich nicht, passt mir nicht
courtesy: bitte, danke
filler: bitte, danke, ich, wir, es, ist, sind, das, die, möchte, will, hätte, gern, gerne, nehme, nehmen, mit, für, nur, etwa, circa, ca, ja, dann, mein, meine, grad
option: option, nummer
last: letzte, letzten, letzter
qualifier: doppelt, sehr
name_qualifier: nord, süd, ost, west, neu, bad
number: {1: "ein, eine, einen, einem, einer"}
