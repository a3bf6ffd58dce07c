minus: माइनस, ऋण
scale: {100: सौ, 1000: "हजार, हज़ार, hazar, hazaar", 100000: "लाख, lakh", 10000000: "करोड़, करोड, crore"}
fraction: {1/2: "आधा, आधे", 3/2: डेढ़, 5/2: ढाई}
vague: साढ़े, साढे, सवा, पौने, कुछ, कई
currency: {INR: "रुपये, रुपए, रुपया, रु"}
cent: पैसे
article: एक
and: और
or: या
shift: {-1: पिछले, 0: इस, 1: अगले}
clock: बजे
part: {am: सुबह, noon: दोपहर, pm: शाम, night: रात}
# The words for tomorrow and for yesterday are the same.
vague_time: कल, परसों, हर, साढ़े, सवा, पौने
skip: को
refusal: नहीं, के अलावा, को छोड़कर
filler: कृपया, धन्यवाद, मुझे, चाहिए, है, हाँ, लगभग
