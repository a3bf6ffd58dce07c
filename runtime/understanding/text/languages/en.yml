# What `builtin` knows of English. Each value is a list of phrases with commas between them.
# Case, accents and apostrophes do not matter. Another language's file may leave out any key.

cues:
  # Enough to agree, whatever else the message goes on to say.
  "yes": >
    yes, yeah, yep, yup, yea, yah, ya, aye, y, true, affirmative, absolutely, definitely, certainly, of course, indeed,
    sure, for sure, sure thing, go ahead, confirm, confirmed, i confirm, i agree, agreed, i accept, you bet, 👍
  # Agrees only if nothing else of substance is said.
  assent: >
    ok, okay, k, kk, alright, all right, right, correct, exactly, fine, good, great, perfect, please, please do, do it,
    do that, go for it, go on, carry on, proceed, continue, resume, keep going, sounds good, sounds great, sounds right,
    looks good, looks right, all good, that works, works for me, why not, no problem, lets do it, lets go, thats it,
    thats the one, it is, it does, it was, i am, i do, i did, i have, i would, i will, we are, we do, send it, book it,
    submit it, id like that, id love to, accept, approve, approved, deal, gladly, no worries, okey, okey dokey,
    wonderful, excellent, lovely, awesome, cool
  "no": >
    no, nope, nah, naw, n, false, negative, no way, no thanks, no thank you, not really, not at all, not now, not yet,
    not today, not anymore, not quite, not interested, rather not, better not, never, wrong, incorrect, decline, deny,
    i disagree, absolutely not, definitely not, certainly not, of course not, nothing, nothing else, none, neither,
    thats all, that is all, that will be all, thatll be all, im good, im done, im all set, start over, start again, 👎
  unsure: >
    not sure, unsure, not certain, not so sure, not too sure, not really sure, maybe, perhaps, possibly, probably,
    might, dont know, do not know, dunno, idk, no idea, no clue, cant say, cant remember, dont remember, i guess,
    i suppose, i think so, depends, let me think, let me check, let me see, let me ask, think about it, need to think,
    have to think, need to check, have to check, need to ask, have to ask, havent decided, not decided, yeah right,
    hard to say, undecided, yes and no, yes or no, kind of, sort of
  negation: >
    not, dont, doesnt, didnt, isnt, arent, wasnt, werent, wont, wouldnt, cant, cannot, couldnt, shouldnt, havent, hasnt,
    never, aint, without, rather than, instead of, anything but, except
  # Takes back a yes that it comes with.
  reservation: >
    but, however, although, though, tho, if, unless, only, except, wait, later, before, first, hold on, hang on, when,
    once, after, until, long as, provided, providing, assuming, a sec, one sec, a second, a minute, a moment,
    one moment
  # Stop words that make mere assent into something else: "I will think".
  musing: >
    think, know, try, trying, again, already, out, up, over, around, someone, somebody, something, anything, could, may,
    should, must, have to, yet, either, than, or, able, wish, wanted, need, needs, needed, had, some, too, going, sorry,
    can i, let me, im fine, im ok, im okay, im alright
  # Words that add nothing to a yes.
  emphasis: everything, said, looks, sounds, seems, totally, immediately, much, your help, sir, madam, mate
  cancel: >
    cancel, stop, abort, quit, exit, never mind, nevermind, nvm, forget it, forget that, forget about it, forget this,
    forget the whole thing, drop it, leave it, call it off, changed my mind, dont want to continue, dont want to go on,
    dont want to do this, dont want to do that, do not want to continue, dont want it anymore, dont want this anymore,
    dont bother, give up, no longer need, no longer want, dont need it anymore, lets not, not do this
  refusal: dont want, do not want, dont need, do not need, no need, not interested in, didnt ask, didnt want
  repeat: >
    repeat, say that again, say it again, say again, come again, pardon, pardon me, what was that, what did you say,
    one more time, once more, didnt catch that, didnt hear, didnt get that, what was the question, ask again, huh,
    sorry what, what do you mean
  skip: >
    skip, pass, next question, rather not say, rather not answer, prefer not to say, prefer not to answer,
    dont want to answer, dont want to say, dont want to tell, do not want to answer, wont tell you, no comment,
    prefer not to share, rather not share, dont want to share, dont want to give, none of your business
  handoff: >
    human, humans, real person, live person, actual person, live agent, agent, operator, representative, rep,
    customer service, customer support, support team, speak to someone, talk to someone, speak with someone,
    talk with someone, speak to somebody, talk to somebody, speak to a person, talk to a person, speak with a person,
    talk with a person, manager, supervisor, receptionist, employee, staff member, member of staff, colleague
  help: >
    help, what can you do, what do you do, what can you help, how can you help, what can i do, what can i ask,
    what are my options, options, menu, what else can you do, how does this work, what do you offer, who are you,
    what are you able to do
  greeting: hello, hi, hey, hiya, howdy, yo, greetings, good morning, good afternoon, good evening, whats up
  farewell: >
    bye, goodbye, bye bye, good bye, see you, see you later, see you soon, see ya, farewell, good night, take care,
    have a nice day
  courtesy: >
    thanks, thank you, thx, cheers, one moment, a moment, one second, one sec, a second, a sec, a minute, one minute,
    hold on, hang on, wait, how are you, nice, cool, great, awesome, ok, okay, i see, got it, lol, haha, hmm
  # Says that an earlier answer is to change.
  correction: >
    i meant, i mean, meant to say, didnt mean, instead, change it, change that, correct that, correct it, correction,
    scratch that, make that, should be, should have been, should say, my mistake, a mistake, made a mistake, typo,
    misspoke, mistyped, misspelled, misspelt, on second thought, on second thoughts, go back, undo
  # Says so too, unless it could be part of an answer: "oil change".
  revision: change, changed, correct the, correct my, update, edit, fix, modify, switch, wrong
  # May announce a correction, or be mere hesitation before the answer.
  hesitation: make it, hang on, hold on, actually, sorry, wait, oops, whoops, my bad, rather, no, use
  previous: previous, last answer, last input, last question, last one, go back, undo, what i said, my answer, earlier
  request: >
    i want, i wanna, i need, i would like, id like, id love to, i would love to, i wish, i have to, i must, i also want,
    i also need, i just want, i just need, we want, we need, wed like, we would like, can you, could you, would you,
    will you, can i, could i, may i, can we, let me, lets, help me, show me, tell me, give me, get me, how do i,
    how can i, im looking, i am looking, im trying, i am trying
  question: >
    what, whats, why, how, hows, when, where, wheres, which, who, whos, whom, whose, is there, are there, is it,
    is this, is that, are you, are these, are they, do you, do i, does, did you, can you tell, will it, will i, should i
  # Words that may stand before or after the point of a message.
  filler: >
    ah, oh, um, uh, er, erm, hm, hmm, well, so, okay, ok, alright, great, actually, sorry, wait, oops, whoops, please,
    pls, plz, just, then, now, and, also, btw, by the way, thanks, thank you, damn, one moment, hold on, hang on,
    you know what, for now, first, hey, hi, hello
  # What may come before the value in an answer.
  lead_in: >
    it is, its, that is, thats, it was, it would be, that would be, itd be, it should be, should be, this is, i am, im,
    call me, they call me, i go by, i live in, i live at, im in, im from, i am in, i am from, im at, to, for, from, at,
    in, with, send it to, deliver it to, deliver to, ship it to, i want, id like, i would like, ill take, ill have,
    ill go with, go with, lets go with, lets say, make it, make that, use, try, i think, i meant, i mean, meant,
    i meant to say, to say, i said, how about, what about, going to, im going, im flying, flying to, flying from,
    leaving from, i need, i like, i really like, i love, i prefer, id prefer, i choose, i pick, im into,
    im interested in, im looking for, i am looking for, i was thinking, i was thinking of, i guess, probably,
    its called, it is called, my names, im free, i am free, im available, can i get, can i have, could i get,
    could i have, can we do, could we do, can you do, lets do, show me, ill be, on
  trailer: >
    please, pls, plz, thanks, thank you, thx, then, instead, i think, i guess, for now, actually, sorry, is fine, is ok,
    is okay, is good, works for me, would work, would be fine, would be good, would be great, would be nice,
    sounds good, sounds great, is my name, if possible
  copula: is, are, was, be, to, as, of, should be, would be, will be, should have been
  preposition: by, on, in, at, to, for, from, with, about, via, under, minus, including
  # These prepositions belong to the word before them.
  complement: >
    ahead with, proceed with, continue with, happy with, fine with, thanks for, thank you for, want to, like to,
    ready to, happy to, thought about
  purpose: for, because, since, so that, as i, which
  joiner: and, then, but, also, plus
  option: option, number, choice, button, one, item
  currency: >
    dollar, dollars, usd, buck, bucks, euro, euros, eur, pound, pounds, gbp, quid, rupee, rupees, inr, yen, franc,
    francs, peso, pesos
  # Asks for something other than what was read back.
  amendment: double, twice, less, more, fewer, extra, other, another, different, else
  fraction: half, quarter, cent, cents, pence
  delay: sec, secs, seconds, min, mins, minutes
  # Words that introduce a value of that kind.
  before_person: to, for, with, named, called, name is
  before_own_name: i am, im, this is, call me
  before_place: to, in, at, near, from
  before_amount: for, worth, of, at, costing
  before_hour: at, by, until, till
  name_particle: de, del, da, di, la, las, los, van, von, der, den, al, el, bin, of, upon
  before_origin: from, leaving, departing, out of
  self: me, myself
  calendar: >
    today, tomorrow, tonight, yesterday, monday, tuesday, wednesday, thursday, friday, saturday, sunday, next, noon,
    midnight, week, weekend, month, year
  month: january, february, march, april, may, june, july, august, september, october, november, december
  subject: i, we, ive, i have, id, i would, ill, you can
  pronoun: it, its, that, thats, this, they, im, i am
  # What a cancellation or a repetition can be said of, and how a person is asked for.
  this_task: >
    question, message, last message, whole thing, everything, process, request, anymore, any more, step, part, ahead
  reach: talk, speak, chat, connect, transfer, put, get, give, contact, call, reach, real, live, actual, being
  light_verb: make, get, start, new, set, give, take, put, go, use, tell
  article: a, an, the, some
  possessive: my, our, his, her, their, the
  # Words that tell which slot of two holds where or when something starts.
  origin: origin, from, departure, depart, departing, source, pickup, start, leaving

ordinals:
  "1": first, 1st, former
  "2": second, 2nd
  "3": third, 3rd
  "4": fourth, 4th
  "5": fifth, 5th
  "6": sixth, 6th
  "-1": last, latter, final

# Signs, in a yes-or-no question or its slot's name, of what hangs on the answer. Those of a fact must open it.
stakes:
  confirmation: >
    confirm, confirmed, confirmation, sure, correct, right, proceed, go ahead, shall i, should i, shall we, me to,
    agree, accept, approve, consent, ready, ok, okay, want, happy
  fact: did, have you, has, was, were, are you, is your, is the, is there, is this, does, do you have, do you own

# What a slot holds, judged by its name, else its question, else its description.
kinds:
  secret: password, passphrase, passcode, pin, secret
  yes_no: confirm, confirmed, confirmation, true or false, yes or no, boolean
  email: email, e mail, email address, mail address
  query: question, query, enquiry, inquiry, search
  prose: >
    description, describe, reason, why, feedback, comment, comments, details, info, information, message, note, notes,
    issue, problem, summary, complaint, explain, what happened, symptoms, request, topic, subject, how was, how were,
    how is, how are, how did, feel, feeling, think, thoughts, opinion, review, tell me about, tell us about
  title: title
  money: amount, price, cost, budget, money, salary, income, how much, fee, worth
  count: how many, quantity, qty, count, number of, num of, guests, party size, people, passengers
  age: age, how old, years old
  code: id, number, num, code, handle, reference, ref, username, user name, phone, zip, postcode, iban, otp
  date: date, day, when, birthday, dob, deadline
  time: time, hour
  place: city, location, destination, origin, address, country, airport, station, town, where, place, street
  person: >
    recipient, payee, person, who, whom, beneficiary, surname, first name, last name, full name, your name,
    customer name, contact name, doctor name, patient name, guest name, passenger name

# Words that say nothing about which flow is meant.
stop_words: >
  a, an, the, this, that, these, those, some, any, all, each, every, i, me, my, mine, myself, we, us, our, you, your,
  yours, he, him, his, she, her, it, its, they, them, their, im, ive, id, ill, youre, thats, theres, is, are, was, were,
  be, been, being, am, do, does, did, doing, done, have, has, had, having, will, would, shall, should, can, could, may,
  might, must, to, of, in, on, at, by, for, from, with, about, into, onto, over, as, than, and, or, but, so, if, then,
  also, too, very, really, just, only, still, yet, now, here, there, please, pls, plz, want, wants, wanted, wanna, need,
  needs, needed, like, wish, wishes, let, lets, going, gonna, try, trying, able, what, whats, which, who, whom, when,
  how, hows, why, ah, oh, um, uh, er, erm, hm, hmm, well, ok, okay, alright, actually, sorry, oops, thanks, thank, btw,
  one, ones, something, anything, thing, things, someone, somebody, not, no, yes, dont, doesnt, didnt, isnt, arent,
  wasnt, cant, cannot, wont, havent, either, such, via, out, up, after, before, around, again, first, think, know, lot,
  already, exactly, quickly, kindly, possible, today, user, users, flow, flows, asks, asking, allows, allow, handles,
  helps, guides, assist, assists, through, used, enable, even

# Tried in this order, once each for a plural and for an ending.
plurals: ies, es, s
endings: ations, ation, ating, ated, ate, ment, ing, ied, ed, ion, ly, e, y

# Each line holds words that mean much the same in a request. A message that begins with a verb is a request.
verbs:
  - show, see, view, list, display, check, look, lookup, review, tell, get, give, print, provide, answer, respond
  - find, search, look, lookup, locate, browse, looking, discover
  - send, transfer, wire, pay, remit, move, owe, settle
  - book, reserve, schedule, arrange, reservation, booking, appointment, plan
  - buy, order, purchase, get, shop, acquire
  - add, create, new, open, make, register, setup, set, start, save, enrol, enroll, apply, join, become, signup
  - remove, removal, delete, drop, erase, rid, unsubscribe
  - cancel, terminate, stop, end, close, discontinue, unsubscribe, quit, cancellation, call off
  - change, update, edit, modify, switch, alter, amend, correct, adjust
  - reschedule, move, postpone, rebook
  - replace, replacement, exchange, swap, reissue
  - return, refund, reimburse, back
  - block, freeze, lock, suspend, disable, deactivate, pause
  - unblock, unfreeze, unlock, reactivate, enable, activate
  - verify, confirm, validate, verification, authenticate
  - login, log, sign, signin, authenticate
  - reset, recover, forgot, forgotten, restore
  - report, file, submit, raise, lodge, log, open, make
  - track, status, progress, update, happening
  - track, status, trace, where, wheres, progress, arrive, follow
  - talk, speak, chat, connect, call, contact, reach
  - recommend, suggest, advise, advice, recommendation, suggestion
  - renew, extend, renewal
  - calculate, compute, estimate, quote
  - explain, describe, understand, learn, information, info
  - rate, rating, feedback, review, survey, opinion
  - compare, comparison, difference, versus
  - upload, attach
  - download, export
  - rent, rental, hire, lease
  - withdraw, withdrawal
other_verbs: >
  head, heading, departing, leaving, travelling, traveling, say, take, collect, go, play, run, read, write, sell, share,
  turn, choose, select, request
synonyms:
  - hello, hi, hey, hiya, howdy, greet, greeting, welcome, morning, afternoon, evening
  - goodbye, bye, farewell
  - coffee, espresso, cappuccino, americano, mocha
  - help, assistance, capabilities, abilities, skills, features
  - human, person, agent, representative, operator, staff, advisor, handoff, escalate, support
  - bot, chatbot, robot, ai, machine
  - money, cash, funds, dollars, bucks, euros, pounds, payment
  - balance, funds, much, left, remaining
  - bill, invoice, statement, receipt, charge, owe, billing
  - transaction, transfers, payments, spending, spent, history, activity, expenses, purchases
  - recurring, recurrent, regular, repeating, automatic, autopay
  - price, cost, pricing, fee, charge, rates, much, expensive
  - latest, last, recent, newest, current
  - problem, issue, trouble, error, fault, bug, broken, complaint, ticket, incident, working
  - lost, stolen, missing, misplaced
  - damaged, broken, cracked, faulty, defective
  - trip, travel, journey, flight, fly, plane, airline, airfare, holiday, vacation, itinerary
  - hotel, room, accommodation, stay, lodging
  - restaurant, table, dinner, lunch, dine, eat
  - food, meal, hungry, eat, menu
  - appointment, meeting, visit, consultation, session, slot
  - doctor, physician, gp, dentist, clinic, medical, checkup, sick, unwell, pain
  - delivery, shipment, shipping, parcel, package, order, deliver, ship
  - product, item, goods, article, catalog, catalogue
  - gift, present
  - car, vehicle, auto, automobile
  - home, house, apartment, flat, property
  - phone, mobile, cell, telephone, smartphone
  - computer, pc, laptop, desktop
  - internet, wifi, broadband, network, connection, router
  - password, passcode, pin, credentials
  - account, profile, membership
  - subscription, plan, membership, tariff
  - policy, insurance, coverage, cover
  - job, vacancy, career, position, hiring, employment, openings
  - loan, borrow, mortgage, financing, finance
  - investment, portfolio, stocks, shares
  - weather, forecast, rain, snow
  - temperature, warm, cold, hot, degrees
  - hours, opening, times, open
  - location, address, where, nearest, nearby, closest, directions
  - contact, friend, payee, recipient
  - faq, faqs, questions
  - discount, coupon, voucher, promo, promotion, offer, deal
  - course, class, lesson, training
  - movie, film, cinema
  - concert, gig, event
  - available, availability, free, stock

# Words that can stand for one another as the answer to a choice.
equivalents:
  - large, big, larger, bigger
  - small, little, smaller
  - medium, middle
  - damaged, broken
  - monthly, every month, each month, once a month
  - yearly, annual, annually, every year, once a year
  - weekly, every week, once a week
  - daily, every day
  - car, auto, automobile
  - home, house
  - pickup, pick up, takeaway, takeout
  - cheap, cheapest, inexpensive

abbreviations: >
  mr., mrs., ms., dr., prof., st., ave., rd., blvd., apt., jr., sr., vs., etc., e.g., i.e., a.m., p.m., inc., ltd., co.,
  approx., dept., jan., feb., apr., aug., sept., oct., nov., dec.

corrections:
  about: abotu, abuot
  account: acount, accont, acct, accout
  actually: actualy, acutally, actaully
  address: adress, addres
  and: adn, nad
  appointment: appt, apointment
  are: r
  because: becuase, becasue
  cancel: cancle, cancell, canel, cacnel, cansel, cncel, cancl, canecl
  change: chnage, chagne, chang
  company: compny, comapny
  correct: corect, corrct
  definitely: definately, definetly
  help: hlep, hepl, halp
  hello: helo, hallo, hullo, heloo
  instead: insted, isntead
  meant: ment, menat
  need: nede, ned
  "no": noo, nooo
  please: plese, pleas, plase, pelase
  receive: recieve
  repeat: repat, repeet, reapeat
  sorry: sory, srry, sry
  stop: stpo, sotp
  the: teh, hte
  tomorrow: tommorow, tomorow, tommorrow
  want: wnat, watn
  what: waht, wat
  with: wiht
  "yes": yse, yess, yesss, yees, eys
  you: u, yuo
  your: ur
