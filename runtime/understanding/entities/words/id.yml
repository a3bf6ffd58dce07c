minus: min, negatif
scale: {10: puluh, 100: ratus, 1000: "ribu, rb, seribu", 1000000: "juta, jt, sejuta", 1000000000: "miliar, milyar"}
fraction: {1/2: setengah, 1/4: seperempat}
vague: beberapa, ratusan, ribuan, jutaan
point: koma
currency: {IDR: rupiah, $: dolar}
article: satu
and: dan
or: atau
to: sampai
from: dari
shift: {-1: lalu, 0: ini, 1: depan}
day: {2: lusa}
at: jam, pukul
half: {-30: setengah}
part: {am: pagi, noon: siang, pm: sore, night: malam}
vague_time: setiap, akhir, awal, lewat, kurang
skip: pada, tanggal
other: selamat pagi, selamat siang, selamat malam
negation: tidak, bukan, tanpa, jangan
except: kecuali, selain
courtesy: tolong, terima kasih
filler: tolong, terima kasih, saya, mau, ingin, ya, saja, sekitar, derajat
