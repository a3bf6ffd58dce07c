# Numbers
minus: negative
below_zero: below zero, below freezing, degrees below, degrees below zero, below
scale: {12: "dozen, dozens", 1000: "thousand, grand", 100000: "lakh, lakhs, lac, lacs", 1000000: "million, millions, mil, mn, mio", 10000000: "crore, crores, cr", 1000000000: "billion, bn"}
money_scale: {1000000: mm, 1000000000: b}
# text2num reads these. They are listed so that a misspelt one is noticed.
numeral: >-
  eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty,
  seventy, eighty, ninety, hundred
fraction: {1/2: "half, halves", 1/4: "quarter, quarters", 1/3: thirds}
counted: quarter, quarters, halves, thirds
vague: >-
  few, couple, several, hundreds, thousands, dozens, tens, double, triple, twice, odd, something, squared,
  fifths, sixths, eighths, tenths, a third, one third, a fifth, a tenth
bound: more than, less than, fewer than
operator: plus, times, divided by
speaker: me, myself, i
point: point
percent: percent, per cent
currency: {$: "dollar, dollars, buck, bucks, peso, pesos", GBP: "pound, pounds, quid", INR: "rupee, rupees", ¥: "yen, yuan", CHF: "franc, francs"}
cent: cent, pence, penny, pennies, paise
measure: feet, foot, inch, inches, stone, ounces, kilo, kilos, grams, metre, metres, meter, meters
article: a, an
weak: one, zero, sat, sun, may, mar, march
plain: ones, o, nought
oh: oh
ordinal_ending: st, nd, rd, th
and: and, &
or: or, nor
of: of
to: to, till, until, through
from: from
between: between
lasting: for, stay, staying

# Dates and times
month: {1: "january, jan", 2: "february, feb", 3: "march, mar", 4: "april, apr", 5: may, 6: "june, jun", 7: "july, jul", 8: "august, aug", 9: "september, sep, sept", 10: "october, oct", 11: "november, nov", 12: "december, dec"}
weekday: {0: "monday, mon", 1: "tuesday, tue, tues", 2: "wednesday, wed, weds", 3: "thursday, thu, thur, thurs", 4: "friday, fri", 5: "saturday, sat", 6: "sunday, sun"}
after_verb: i, we, be, have, not, work, do, need
day:
  -2: day before yesterday
  -1: yesterday
  0: today, tonight, later today, earlier today, this morning, this afternoon, this evening
  1: tomorrow, tommorow, tomorow, tommorrow, tmrw, tmr
  2: day after tomorrow
unit: {minute: "minute, minutes, min, mins", hour: "hour, hours, hr, hrs", day: "day, days", week: "week, weeks", fortnight: "fortnight, fortnights", month: "month, months", year: "year, years"}
shift: {-1: "last, previous, this past", 0: "this, this coming, coming, upcoming", 1: "next, following", 2: after next}
now: now
in: in, within
ago: ago
after: after
before: before, prior to
past: past
at: at, @, around, by
half: {30: half}
quarter: quarter, quarters
clock: o'clock, oclock
named_time: {12: "noon, midday", 0: midnight}
part:
  am: morning, in the morning, this morning
  pm: afternoon, evening, in the afternoon, in the evening, this afternoon, this evening
  night: night, at night, in the night, tonight, last night
vague_time: >-
  every, each, weekend, weekday, weekdays, end, beginning, mid, business days, working days, business day, working day,
  christmas, easter, good friday, black friday, cyber monday, mr, mrs, ms, thanksgiving, new year, eve, or so, or later, or earlier, ish, onwards, later than, earlier than,
  week of, week commencing, week starting
zone: time, est, ist, et, pt, eastern, pacific, central time, mountain time
skip: the, of, on
other: good morning, good afternoon, good evening, good night, why not, no problem, c'mon, don't mind, not only, no one

# Refusals
negation: >-
  not, never, neither, nor, without, don't, dont, doesn't, doesnt, can't, cant, cannot, won't, wont, isn't, isnt, wouldn't,
  didn't, didnt, hate, dislike, allergic to, avoid, skip, hold the, leave out, leave off, busy, unavailable
"no": no, non
retraction: sorry, i mean, i meant, actually, oops, wait, rather
except: except, except for, other than, apart from, besides, excluding, instead of, rather than
but: but
any: any, anything, anywhere, anytime, anyone, all, every, everything, whatever, whichever, whenever
more: more, any, extra
instead: instead, so, because, actually, until, till
bridge: really, even, eat, mean, say, said, put, add, come, available, free, as, in, at, sure, about, too, that
refusal: >-
  doesn't work, doesnt work, does not work, won't work, wont work, will not work, won't do, doesn't suit, is no good,
  no good, is not, isn't, isnt, is bad, is out, is wrong, was wrong, is too, is impossible, not possible, not good,
  are not, aren't

# Choices
filler: >-
  please, pls, plz, thanks, thank you, thx, i, we, i'd, i'll, i'm, im, id, it, it's, its, that's, thats, that, is, are, be, will,
  would, want, need, like, love, prefer, take, have, get, go, going, with, for, make, do, use, choose, pick, select, let's,
  lets, just, only, my, me, our, us, to, um, uh, hmm, oh, well, yes, yeah, sure, fine, good, great, works, then, about,
  around, roughly, approximately, exactly, say, think, guess, how about, what about, give, some, sounds, should, one, ones,
  there, make that, just the, only the, of them, total, sharp, degrees, why not
option: option, number, choice, item, button
last: last, final, bottom, latter
ordinal: {1: former}
qualifier: >-
  non, half, double, triple, very, x, xx, un, anti, ex, sub, positive, negative, minus, free, less, junior, jr,
  decaf, diet, vegan, fake, almost
name_qualifier: new, north, south, east, west, northern, southern, eastern, western, central, upper, lower, equatorial, san, saint, st
courtesy: please, pls, plz, thanks, thank you, thx, ok, okay
subject: i, we
pointer: the, this, that, which, another, other, any, no, new, same, some
delay: moment, second, sec, minute, min, more, thing, question, of
