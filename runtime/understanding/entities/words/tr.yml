minus: eksi
fraction: {1/2: "buçuk, yarım", 1/4: çeyrek}
vague: birkaç, yüzlerce, binlerce, küsur
percent: yüzde
currency: {TRY: "tl, lira", $: dolar}
cent: kuruş
article: bir
and: ve
or: veya, ya da
shift: {-1: geçen, 0: bu, 1: "gelecek, önümüzdeki"}
day: {2: "öbür gün, yarından sonra"}
at: saat
part: {am: sabah, pm: "akşam, öğleden sonra", night: gece}
vague_time: her, haftaya, hafta sonu, buçuk, buçukta, çeyrek, geçe, kala
weak: pazar
other: iyi günler, iyi akşamlar
refusal: değil, hariç, olmaz, olmasın, istemiyorum, dışında
courtesy: lütfen, teşekkürler
filler: lütfen, teşekkürler, evet, istiyorum, olsun, yaklaşık, derece
