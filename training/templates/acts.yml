# What users say whatever the domain, and the lists that other templates draw on. All of it is model-written.
# `{do}` is a request's verb and object, `{v}` a value, `{old}` the value that it replaces, and `{l}` a slot's name.

request: >
  {do}|{do}|{do}|{do}|{do} please|please {do}|I want to {do}|I want to {do}|I'd like to {do}|I need to {do}|can you
  {do}|can I {do}?|could you {do} for me?|help me {do}|how do I {do}?|how can I {do}|I would like to {do}|i wanna
  {do}|let's {do}|I'm trying to {do}|is it possible to {do}?|I have to {do}|can you help me {do}?|let me {do}|I was
  hoping to {do}|need to {do}|want to {do}|I'd love to {do}|would you {do}|time to {do}|where do I {do}|I wish to
  {do}|don't forget to {do}|I can't figure out how to {do}|I don't know how to {do}|{do} pls|gotta {do}|can u {do}
before_request: >
  hi,|hello,|hey|ok|okay,|so|good morning,|hi there.|um|well,|thanks.|also|and|now|yes,|sorry to bother you,|quick
  one:|I'm in a hurry,|I was here last week and now|my wife told me to write.|great,|no,
after_request: >
  , thanks|thank you|asap|right now|today|if possible|for me|real quick|, it's important|because I'm going away|as soon
  as you can|again|now|, can you help?|online
before_switch: >
  wait,|actually|actually,|hold on,|first|before that,|oh and|by the way,|sorry,|hmm,|one more thing,|no wait,|btw|but first
question_about: >
  what happens if I {do}?|what happens to my {object} if I {do}?|is there a fee to {do}?|is there a fee for
  {doing}?|does it cost anything to {do}?|how long does it take to {do}?|is it safe to {do}?|why would I {do}?|what does
  it mean to {do}?|will I be charged if I {do}?|what are the risks of {doing}?|how much does it cost to {do}?|is {doing}
  free?|can it be undone if I {do}?|do I lose anything by {doing}?|is there a limit on {doing}?|what if I {do}?|are
  there any charges for {doing}?|does {doing} affect my {object}?|why did you {do}?|what are the rules for {doing}?|would
  {doing} change my {object}?|if I {do}, will I still have my {object}?|is {doing} a good idea?|should I {do} or not?
refusal: >
  don't {do}|do not {do}|I don't want to {do}|please don't {do}|I do not want to {do}|no need to {do}|I don't need to
  {do}|never {do}|don't {do}, I [found it|sorted it out|changed my mind|still need it]|I'm not trying to {do}|I didn't
  ask to {do}|I'd rather not {do}|I won't {do}|I no longer want to {do}|I decided not to {do}|I never asked you to
  {do}|you don't have to {do}|whatever you do, don't {do}|I'm not going to {do}|no {o} for me|no {o} today, thanks|I don't need [a|the|any] {o}|I'm not {doing}
instead: >
  I don't want to {other}, I want to {do}|don't {other}, just {do}|{do}, don't {other}|instead of that, {do}|not
  {other} but {do}

answer: >
  it's {v}|{v} please|{v}, thanks|{v}.|it is {v}|that would be {v}|my {l} is {v}|the {l} is {v}|{l} is {v}|{l}:
  {v}|{l} {v}|um, {v}|ok {v}|sure, {v}|sure, it's {v}|yes, {v}|I think {v}|let's go with {v}|I'd like {v}|I want {v}|{v}
  is fine|{v} would be great|use {v}|oh, it's {v}, sorry|well, {v} I guess|make it {v}|I'll go with {v}|I prefer {v}|just
  {v}|{v}!|actually {v}|of course, {v}|that's {v}|try {v}|I said {v}|{v} if possible|I'd say {v}|{v} thank you
choice_answer: "the {v} one|{v}, not {old}|not {old}, {v}|I don't want {old}, give me {v}|{v} rather than {old}|a {v}"
non_choice: "not {old}|anything but {old}|no {old} please|I don't want {old}|what is {old}?|is {old} any good?|what does {old} mean?|how [big|long|fast|good] is the {old} one?|what comes with {old}?|I don't like {old}|how much is {old}?"
correction: >
  sorry, I meant {v}|I meant {v}|no, I meant {v}|actually, make it {v}|no, make that {v}|not {old}, {v}|{v}, not
  {old}|wait, it's {v} not {old}|oops, {v} instead|change it to {v}|{v} instead of {old}|I said {old} but I meant
  {v}|scratch that, {v}|sorry, typo, it's {v}|it should be {v}|can you change that to {v}?|my mistake, {v}|on second
  thought, {v} instead|change {old} to {v}|no wait, I mean {v}|oh, then do {v} for now|hmm, better make it {v}
named_correction: >
  change the {l} to {v}|the {l} should be {v}|actually my {l} is {v}|sorry, the {l} is {v}|wait, wrong {l}, it's {v}|can
  you update the {l} to {v}|no, the {l} is {v}|I gave the wrong {l}, it is {v}|make the {l} {v}|please use {v} as the {l}|I want to change my {l}
  to {v}|please correct the {l}: {v}|use {v} as the {l} instead|actually {within}|{within} instead|no, {within}|sorry,
  {within} instead|actually I want it {within}|wait, make it {within} instead|oh, I meant {within}
two_corrections: "no, {v}|{v} instead|{v} instead|actually {v}|make it {v}|sorry, {v}|change it to {v}|no, I meant {v}|wait, it's {v}"
at_confirmation: "no, {v}|no {v}|yes but {v}|yes, {within}|yes, but make it {v}|no, it's {v}|{within}|almost, {within}|ok but {within}|nope, {within}|actually {v}"
withdrawal: >
  change the {l}|I want to change the {l}|the {l} is wrong|wrong {l}|can I change my {l}?|I gave you the wrong {l}|let
  me fix the {l}|I didn't mean {old}|I need to correct the {l}|go back to the {l}|that's not the right {l}|edit
  {l}|{old} is wrong|I made a mistake with the {l}|use a different {l}
going_back: >
  I need to correct my [last|previous] answer|that was wrong, let me go back|can I change what I just said?|take that
  back|I made a mistake just now|go back one step|let me redo the previous one|sorry, my last input was wrong
background: >
  {prose}.|I was out with {first} last night and my phone died, so|my {object} is fine, but|it's been a long week.|I
  called earlier and nobody answered.|my [boss|mum|neighbour] said you could sort this out.|I'm new to all this,|we just
  got back from {city} and

"yes": >
  yes|yes please|yeah|yep|sure|ok|okay|correct|that's right|go ahead|do it|sounds good|absolutely|of course|confirm|I
  confirm|yes, that's correct|all good|looks good to me|perfect|fine|that works|please do|yes, go ahead|yup, thanks|why
  not|no problem|alright|exactly|definitely|yes, all the details are correct|go for it|proceed|I'd like to confirm|yes I
  do|yes I am|I do|yes it is|that's what I want|sure thing|ok, let's do it|great, thanks|yes, thank you for checking|I
  agree|fine by me|spot on|you got it|yes, I'm sure|that would be great|yes I have thought about it|no changes, go
  ahead|works for me|I'd love that|certainly|right|yes sir|everything is right|good to go|I'm happy with that|[confirm|fine|that is correct|right|yes that's it][.|,|] {follow_up}|[confirm|fine|that is correct|great|yep][.|,|] {follow_up}
two_requests: "{a}[ and| and| and|, and| and then|, then| and also|. Also,|, and after that] {do}"
introduction: "[hi|hello,|hey,|] [I'm|I am|this is|my name is] {first}[,|.| and]|{first} here,"
yes_to_it: "yes, {do}|yes please {do}|yes, go ahead and {do}|ok, {do}|yes I want to {do}|sure, {verb} it|yes, {verb} it|{verb} it|yes, go ahead with the {o}|[that is|that's|it is|this is] [right|correct|true|fine|perfect|confirmed][ and|,|.|] {follow_up}"
yes_to_fact: "yes, but it didn't help|yes, twice|I did|I have|yes I did, no luck|yes, unfortunately|yeah, a few times|yes, this morning|it was|already did"
"no": >
  no|nope|no thanks|nah|no, thank you|not really|that's wrong|that's not right|incorrect|no way|of course not|I don't
  think so|not now|not today|don't|please don't|no, don't do that|I'd rather not|absolutely not|negative|not at all|no I
  don't|no I'm not|I haven't|I don't|no, that's not what I said|not this time|no need|better not|that's not correct|no,
  it isn't|I'll pass|no, I have {small} other things to sort out|no, I'm in {city} that week and busy|not quite|I
  disagree|no, that's all|no, it's too expensive|no I changed my mind|I'm good, thanks|hell no|that is false|the answer is no|oh no, that would be awful|I would say no|that's a no|it's definitely no|[that|this|it] [is|seems|would be|looks|turns out] [false|untrue|mistaken|inaccurate]|I [don't|do not] [think|believe] [that's|that is|it is] [right|true|correct]|[a firm|a definite|my answer is|I must say] no
no_to_it: "don't {verb} it|no, don't {do}|no, I don't want to {do}|do not {verb} it|no, keep it|no, leave it as it is"
not_yes: >
  yes if it's free|yes if it's [under|less than|below] {number}|ok as long as it's before {weekday}|yes, but wait|yes and no|sure?|yes, but not now|yes, once I'm paid|yeah, let me ask my wife|ok what is
  the fee|sure what does it cost|sure, but what's the fee?|right now I am busy|absolutely terrible|I will think about
  it|ok I'll try again|right, who is that|ok tell me|yes, later|yes, in [euros|pounds|cash]|yes, but only half|yes, send
  half|yes, to my [brother|other account]|yeah right|yes, as long as it's refundable|only if I can undo it|I am sorry|is
  that correct?|ok so what now|good question|fine, whatever you say, I don't care|I guess|probably|yes, the other
  one|okay, hang on|sure, after I check|yes, but cheaper|correct me if I'm wrong|great, another question|perfect timing, my
  boss is calling|yes, double it|[ok|right|sure|fine|good|yeah][,|] [who is that|who's that|what is that|what do you mean|which one|why|what for|how so|what is this about][?|]|[right|ok][,|] [who|what] [is|was] [that|this|it][?|]|{word}|{word}|{word} {word}|[yet|year|yesterday|yeast|yell|yep no|note|now|nor]|that's right?|good morning|ok wait|I'm not sure that's right|definitely maybe|yesterday
  was bad|sure is expensive|right, I need to think|yes but a different one|okay but why
remark: >
  not sure|I'm not sure|I don't know|maybe|no idea|let me think|hmm|I can't remember|I don't remember [it|the {l}|his
  name]|I don't have it|I don't have [a|my|the] {l}|I lost it [last week|3 weeks ago]|I forgot|wait|hold on|one
  moment|hang on a second|please hold|just a minute|give me [a second|5 minutes|a moment|two minutes]|wait a
  bit|please wait for one moment|let me check|let me look it up|I'll have to find it|be right back|bear with me|hold the
  line|one sec, someone is at the door|this is [stupid|annoying|taking forever|ridiculous]|you are
  [useless|great|funny|slow]|lol|nice weather today|I'm tired|thanks|thank you|hello|hi there|good morning|how are
  you|that's a good question|I already told you|it depends|I haven't decided yet|whatever|ugh|sorry|my cat is on the
  keyboard|I love you|I'm confused|I'll tell you later|still looking|I need to ask my [wife|boss|husband]|oh no|that's a
  lot of questions|I'm so bored|bye|don't cancel|don't stop|I can't find it|hard to say|I have no clue|hold for a second
question: >
  why do you need [that|my {l}|to know]?|why?|what do you mean by {l}?|where do I find [it|my {l}|the {l}]?|what is [a|the]
  {l}?|is that required?|do I have to?|what are the options?|is it safe?|how long will this take?|does it matter?|what's
  the [maximum|minimum]?|is {small} the limit?|what's the most, {number}?|how much does it cost?|who will see this?|can I
  change it later?|what format?|which one do you recommend?|is there a fee?|what did I say before?|tell me more about
  that|explain that first|what's the difference?|do you store my data?|are you open on {weekday}?|do you have an office
  in {city}?|who is {first}?|what happens next?|I wonder why you ask|I'd like to know what this is for
cancel: >
  cancel|stop|never mind|forget it|cancel that|I changed my mind|I don't want to do this anymore|let's stop
  here|abort|quit|please cancel|stop this|I want to cancel|forget about it|actually, never mind|no, cancel|leave it|I give
  up|scrap that|drop it|I'd like to stop now|let's not do this|I don't want to continue|not anymore, forget it|call it
  off|cancel the whole thing|enough, stop|get me out of this|I'm no longer interested|end this|exit|oh forget the whole
  thing|I'll do it another time|don't bother|nah, stop it|can we cancel?|stop asking, I'm done|ignore all that|kill it|[scrap|halt|terminate|discontinue|discard|abandon|end] [that|it|the process|this task|everything]|[one moment|hang on|oh], stop that
cancel_it: "[cancel|stop|forget|never mind|forget about] [the|this] {o}|I don't want to {do} [anymore|after all|]|I changed my mind, don't {do}|I no longer want to {do}|let's not {do}"
repeat: >
  say that again|repeat|can you repeat that?|what?|pardon?|sorry, what was the question?|come again|I didn't catch
  that|one more time please|what did you say|could you say that again?|repeat the question|I missed that|ask me again
skip: >
  skip|skip this|skip this question|next question|I'd rather not say|pass|I prefer not to answer|can we skip that?|I
  don't want to tell you|none of your business|leave it blank|I won't give you my {l}|I don't want to share my {l}|move on

# Other words for a listed choice.
synonyms: {
  small: little|tiny|smallest, medium: mid size|middle, large: big|biggest|huge, regular: normal|ordinary, red: crimson,
  urgent: asap|emergency, high: top|highest, low: lowest|minor, normal: regular|usual, cash: notes|coins,
  bank transfer: wire transfer|wire, points: reward points|rewards, invoice: bill, email: e-mail, phone: call|telephone,
  text message: sms|text|texting, post: letter|snail mail, online: web|internet, pickup: collection|pick up,
  video call: video chat, basic: simple|simplest, premium: deluxe|luxury, standard: normal|regular, pro: professional,
  enterprise: corporate|business, daily: every day, weekly: every week, monthly: every month|per month,
  yearly: annually|annual|every year, laptop: notebook, desktop: pc, smart TV: television, maths: mathematics|math,
  law: legal studies, teacher: tutor|lecturer, software engineer: programmer|developer, self employed: freelancer,
  veggie: vegetarian|vegetable, dog: puppy|doggy, cat: kitten|kitty, rabbit: bunny, horse: pony, sick: ill|illness|unwell,
  parental: maternity|paternity, theft: stolen|robbery|burglary, water damage: flood damage|flooding, oak: wood|wooden,
  modern: contemporary, classic: traditional, gaming: games, work: office|job, travel: trips|travelling,
  school: studying|college, pause: suspend, edit: modify, delete: remove|erase, retry: try again, male: man, female: woman,
  human resources: HR, finance: accounting, savings: saving, outdoor: outside|outdoors, science fiction: sci-fi,
  other: "something else|some other [reason|kind|thing]|another [reason|kind]|a different one",
}

lists:
  errand: >
    haircut|massage|plumber|babysitter|parking spot|lottery ticket|gift card|birthday cake|tennis court|dentist|tattoo|boat|tent|umbrella|wedding
    dress|lawyer|locksmith|piano|horse|poem|story|sandwich|burger|newspaper|postcard|fax|telescope|helicopter|pay
    rise|divorce|tutor|moving van|storage unit|car wash|manicure|yoga class|fishing licence|costume|tyre|oil change|blood
    pressure|step count|screen time|homework|essay|crossword|golf lesson|ski pass|ferry|campsite|bouquet|passport photo
  handover: >
    I want to talk to a human|human|agent please|let me speak to a real person|can I talk to someone?|get me an
    agent|connect me to customer service|I need a representative|operator|put me through to a person|transfer me to
    support staff|I want to speak with your manager|is there a human I can chat with?|live agent|I'm done with this bot,
    give me a person|speak to somebody|real person please|can an employee help me
  help: >
    help|what can you do?|what can you help me with?|how can you help|show me the menu|what do you do|what can I
    ask?|I need help|what services do you offer|what else can you do|how does this work|can you help me?|what are your
    features|list your skills|I need some assistance
  first: >
    Ann|Bob|Carlos|Dmitri|Emma|Fatima|George|Hana|Ivan|Julia|Kwame|Li|Maria|Noah|Olga|Priya|Quentin|Rosa|Sam|Tom|Uma|Victor|Wei|Yusuf|Zoë|John|Jane|Joe|Jen|Mike|Sarah|David|Lisa|Ahmed|Chloe|Raj|Kim|Max|Lena|Ben|Alex|Mary
    Ann|Jean-Luc|José|Nguyen|Aiko|Bill|Will|May|Mark|Grace|Hope|Rob|Pat|Sue|Chase|Joy|April|Jo|Al|{rare}|{rare}|{rare}|{rare}|{rare}|{rare}|{rare}|{rare}
  last: >
    Smith|Jones|Garcia|Müller|Patel|Chen|Kowalski|O'Neil|van der Berg|de la Cruz|Okafor|Rossi|Tanaka|Brown|Young|King|Park|Lee|Cook|Price|White|Long|Singh|Doe|Johnson|Smith-Jones|Al
    Hassan|da Silva|Ng|Bell|Day|Best|{rare}|{rare}|{rare}|{rare}|{rare}|{rare}|{rare}|{rare}
  odd_name: "[So|My|Oh|An|Do|To|He|No|Hi|Will|Can|Um|In|Just|Ok|May] [{rare}|{rare} {last}|{first}|{first} {last}]"
  city: >
    Paris|London|Berlin|New York|Oslo|Rome|Madrid|Tokyo|Mumbai|Lagos|São Paulo|Rio de Janeiro|San
    Francisco|Chicago|Austin, Texas|Cape Town|Hong Kong|Zurich|Lisbon|Cairo|Sydney|Toronto|Stoke on Trent|Nice|Reading|The
    Hague|Ho Chi Minh City|Leeds|Delhi|Boston|Frankfurt am Main|St. Louis|{rare}|{rare}|{rare}|[New|San|Port|Fort] {rare}
  unit: "[Suite|Apt|Unit|Flat|Floor] {number}|\\#{number}"
  good: "{object}|{object}|{word}|{adjective} {object}|[ham|olives|onions|rice|eggs|milk|tape|paper|soap|bread|nuts|pens]"
  street: "[Main|High|Oak|Pine|Station|Church|Park|Mill|North Lake|{rare}|{rare}] [Street|Road|Avenue|St|Lane|Drive|Rd.|Way|Blvd]"
  title: >
    {Word} {Word}|The {Word}|The {Word} of {rare}|{rare} [Ltd|Inc|GmbH|Systems|Labs|University|& Sons]|{rare}|[Never|Don't|Please] [Let|Call|Stop|Leave]
    [Me|It|Us] [Go|Now|Behind]|[Where|When|How|Why] the {Word} [Sing|Ends|Began|Falls]|{Word} and {Word}|A {Word} to
    Remember|{rare} {number}|Life is {Word}|I Am {Word}|No {Word} for {Word}|{Word} in the {Word}|Area {number} {Word}
  prose: >
    [my|the] {object} [is not working|arrived broken|was wrong|is too expensive|keeps crashing|never came|stopped
    working yesterday|has been slow since {weekday}]|I [could not|can't|tried to|was unable to] [open|use|find|change|pay|cancel]
    [my|the] {object}[| and got an error|, it just hangs|, and the {object} was wrong]|too expensive|it was
    [great|fine|terrible|really helpful|not what I expected]|I [don't use it anymore|found a better deal|am moving to
    {city}|was charged {number} twice|have a headache and a sore throat|need it for work|want to lose weight|am not
    happy with the {object}]|[great|poor|friendly|slow] service[|, thanks|, but the {object} was late]|nothing
    [works|special]|the screen goes black when I [log in|press start]|{first} was very [helpful|rude] on {weekday}|please
    [leave it at the door|call before you come|make it quick]|happy birthday, see you soon|someone [hit my car|broke
    in] last night|no complaints|{adjective} {object}|personal reasons|it doesn't fit|wrong size|family trip|error
    {number} on startup|you should add a {object}|I think the {object} could be better|everything was good
  follow_up: "how long will it take?|and what does it cost?|who do I contact?|what is the reference?|where do I go?|tell me the total|can you tell me if I need anything?"
  adjective: "new|old|cheap|wireless|small|red|premium|used|electric|annual|digital|silk|wooden|basic|online|second hand"
  role: "author|designer|instructor|manager|coach|owner|photographer|speaker|supervisor|host|painter|guide|mechanic|lawyer"
  trait: "refundable|furnished|private|recurring|wireless|organic|accessible|anonymous|automatic|indoor|waterproof|unisex|public|used|shared|international"
  extra: "{word}|wheelchair access|a garden|air conditioning|live updates|insurance|gift wrap|delivery|a receipt|parking|reminders|express shipping|extra cheese|notifications|a warranty|milk|assembly|an interpreter|a paper copy"
  weekday: "Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday"
  month: "January|February|March|April|May|June|July|August|September|October|November|December|Jan|Feb|Oct|Dec"
  month_number: "01|02|03|04|5|6|07|8|09|10|11|12"
  digit: "1|2|3|4|5|6|7|8|9"
  day: "{digit}|1#|2[0|1|2|3|4|5|6|7|8]"
  date: >
    tomorrow|today|{weekday}|next {weekday}|this {weekday}|{month} {day}|{day} {month}|{month} [1st|2nd|3rd|14th|22nd]|{day}/{month_number}/202#|202#-0{digit}-1#|{month}
    {day}, 202#|{day}.{month_number}.202#|[5th|12th|21st] of {month}|day after tomorrow|next week|yesterday|{weekday} {day} {month}
  time: "{digit}[am|pm| pm| am]|{digit}:[00|15|30|45][|pm| pm| a.m.]|1#:[00|30|45]|noon|{digit} o'clock|half past [two|six|nine]|[ten|seven|three] [am|pm|in the morning]"
  small: "1|2|3|4|5|6|8|10|two|three|four|five|six|one|twelve"
  number: "{digit}|{digit}#|{digit}0|{digit}##|{digit}00"
  big: "{digit},#00|{digit}000|{digit}#.#5|fifty|twenty|two hundred|twenty five|{digit}0000"
  email: "[ann|j.smith|bob99|info|maria_g|test|li.wei]@[example.com|mail.org|gmail.com|uni.edu|firm.co.uk]"
  handle: "[\\@|\\@|][ann|jo_1|bob99|maria_g|coolcat|jsmith|the_real_li|max2000]"
