# The closed classes of English words. The reader sees them, and a message that is only one of them is read exactly.
# Each value is a list of phrases with commas between them.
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
    submit it, ill take it, id like that, id love to, accept, approve, approved, deal, gladly, no worries, okey, okey dokey,
    wonderful, excellent, lovely, awesome, cool, thats all correct, that is all correct, thats all right,
    that is all right, thats all fine, that is all fine
  "no": >
    no, nope, nah, naw, n, false, negative, no way, no thanks, no thank you, not really, not at all, not now, not yet,
    not today, not anymore, not quite, not interested, rather not, better not, never, wrong, incorrect, decline, deny,
    i disagree, absolutely not, definitely not, certainly not, of course not, nothing, nothing else, none, neither,
    thats all, that is all, that will be all, thatll be all, im good, im done, im all set, start over, start again, 👎,
    yeah no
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
    but, however, although, though, if, unless, only, except, wait, later, first, hold on, hang on, once, after,
    until, long as, provided, assuming, one moment, a moment, one sec
  cancel: cancel, stop, abort, quit, exit, never mind, nevermind, nvm, forget it, changed my mind
  # Cancels when it opens a message that gives no value.
  retraction: never mind, nevermind, nvm, forget it
  # What follows may be the opposite of a yes that comes before, as in "yeah I think I'll stay".
  intention: ill, i will, im going to, im gonna, id rather, i would rather, id prefer, i think
  repeat: repeat, say that again, say again, come again, pardon, huh
  skip: skip, pass, next question
  handoff: human, real person, live agent, agent, operator, representative
  help: help, what can you do, options, menu
  greeting: hello, hi, hey, good morning, good afternoon, good evening
  farewell: bye, goodbye, see you
  courtesy: thanks, thank you, thx, cheers, one moment, a moment, one sec, hold on, hang on, wait
  # Says that an earlier answer is to change.
  correction: meant, i mean, instead, change, correction, actually, make that, should be, mistake, typo, wrong
  previous: go back, undo, previous question, previous answer, previous input, last answer
  request: >
    i want, i wanna, i need, i would like, id like, can you, could you, would you, can i, could i, may i, let me,
    help me, show me, tell me, give me, how do i, how can i
  question: >
    what, whats, why, how, hows, when, where, wheres, which, who, whos, whom, whose, is there, are there, is it,
    is this, is that, are you, are these, are they, do you, do i, does, did you, can you tell, will it, will i, should i
  # Words that may stand before or after the point of a message.
  filler: >
    ah, oh, um, uh, er, hm, hmm, well, so, okay, ok, actually, sorry, oops, please, pls, just, then, now, and, btw,
    thanks, thank you
  # What may come before the value in an answer.
  lead_in: >
    it is, its, thats, this is, i am, im, my name is, i live in, to, for, from, in, how about, what about
  # What may come before a word of agreement.
  subject: that is, you are, youre
  joiner: and, then, but, also, plus

# Signs, in a yes-or-no question or its slot's name, of what hangs on the answer. Those of a fact must open it.
stakes:
  confirmation: >
    confirm, confirmed, confirmation, sure, correct, right, proceed, go ahead, shall i, should i, shall we, me to,
    agree, accept, approve, consent, ready
  fact: did, have you, has, was, were, are you, is your, is the, is there, is this, does, do you have, do you own

# What a text slot holds, judged by the end of its name or the start of its question.
kinds:
  secret: password, passphrase, passcode, pin, secret
  yes_no: confirm, confirmed, confirmation
  polar: do, does, did, is, are, was, have, has, would, will, shall, should, any, anything
  prose: >
    description, describe, reason, why, feedback, comment, comments, details, message, note, notes, issue, problem,
    summary, complaint, symptoms, info, information, question, query, text, what happened
  money: amount, money, price, budget
  number: quantity, count, age, how many, how old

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

# A request that opens with one of these is only for a flow that has one.
undoing: >
  cancel, cancellation, stop, end, terminate, close, delete, remove, erase, unsubscribe, undo, block, freeze, lock,
  suspend, pause, disable, deactivate

# A flow with one of these in its name takes the requests that no other flow does.
fallbacks: out of scope, off topic, offtopic, fallback, cannot handle

# Tried in this order, once each for a plural and for an ending.
plurals: ies, es, s
endings: ations, ation, ating, ated, ate, ment, ing, ied, ed, ion, ly, e, y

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

# Words of a question about the terms of doing something, and of a flow that tells them.
terms: fee, fees, charge, charges, charged, cost, costs, price, prices, quote, rate, rates, estimate, happens, risk, risks
