below_zero: poniżej zera
scale: {1000: "tys, tysiąc, tysiące, tysięcy"}
fraction: {1/2: "pół, połowa", 3/2: "półtora, półtorej", 1/4: ćwierć}
vague: kilka, parę, kilkaset, kilkanaście
currency: {PLN: "złoty, złote, złotych"}
cent: gr, groszy, grosze
article: jeden, jedna, jedno
and: i
or: lub, albo, ani
to: do
from: od
shift: {-1: "zeszły, zeszłą", 0: "ten, tę", 1: "przyszły, przyszłą, następny, następną"}
after: po
before: przed
at: o
half: {-30: wpół do}
quarter: kwadrans
part: {am: rano, pm: "wieczorem, po południu", night: w nocy}
vague_time: każdy, weekend, koniec, początek, roboczych
skip: w, we, na, r, roku
other: dzień dobry, dobry wieczór, do jutra
negation: nie, bez, ani
except: oprócz, zamiast
courtesy: proszę, poproszę, dziękuję
filler: proszę, poproszę, dziękuję, chcę, to, tak, około, stopni
