"""Each case is read twice: as a whole reply, and through every span that a reader could choose."""
# ruff: noqa: E501

from datetime import UTC, datetime
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flowc.runtime.understanding.entities import spelled
from flowc.runtime.understanding.exact import Values, expect, pick
from tests.support import compiled

WEDNESDAY = datetime(2027, 3, 10, 12, tzinfo=UTC).timestamp()
PROJECT = """
entities: [town]
nlu:
  - {lookup: town, examples: "- Bend\\n- South Bend\\n- 北京\\n- São Paulo"}
  - {synonym: large, examples: "- big"}
slots:
  amount: {type: float}
  arrival: {type: text}
  hour: {type: text}
  visit_date: {type: text}
  order_number: {type: text}
  phone: {type: text}
  email: {type: text}
  town: {type: text}
  size: {type: categorical, values: [small, medium, large]}
  country: {type: categorical, values: [Austria, Gambia, Ireland, Guinea, West Virginia, Geneva]}
  skill: {type: categorical, values: [C, C#, Java, B+, AB-]}
  extra: {type: categorical, values: [olives, dessert, no sugar, non-smoking, credit card, gift card]}
  term: {type: categorical, values: [12, 24, iPhone 15]}
responses:
  utter_ask_amount: [{text: "How many tickets?"}]
flows:
  order:
    description: Order a pizza.
    steps:
      - {collect: arrival, description: "as YYYY-MM-DD"}
      - {collect: hour, description: "as HH:MM"}
"""
SLOTS = ["amount", "visit_date", "order_number", "phone", "email", "town", "size", "country", "skill", "extra", "term"]
PROJECT += "".join(f"      - {{collect: {name}, utter: utter_ask_amount}}\n" for name in SLOTS)
PROJECT = PROJECT.replace('description: "as', 'utter: utter_ask_amount, description: "as')


@cache
def expected(slot):
    return expect(compiled(PROJECT), slot)


def answer(slot, text, language="en"):
    return Values(text, language, WEDNESDAY).answer(expected(slot))


def obtainable(slot, text, language="en"):
    """All that the slot could be given, whichever part of the text is chosen."""
    values = Values(text, language, WEDNESDAY)
    spans = [(0, len(text)), *((at, at + 1) for at in range(len(text)))]
    return {values.value(expected(slot), *span) for span in spans} - {None}


def cases(table):
    """Lines of `language text = value | text = value`, where `?` stands for asking again."""
    for line in table.strip().splitlines():
        language, _, rest = line.strip().partition(" ")
        for case in rest.split(" | "):
            text, _, value = case.rpartition(" = ")
            yield pytest.param(language, text, None if value == "?" else value, id=f"{language} {text}")


def check(slot, language, text, value):
    assert obtainable(slot, text, language) == ({value} if value is not None else set())
    assert answer(slot, text, language) == value


NUMBERS = """
en minus 7 = -7 | negative four = -4 | −3.5 = -3.5 | –2 = -2 | -$20 = -20 | 6 below zero = -6 | +5 = 5 | - 5 = ? | 5- = ?
en 2.5 million = 2500000 | 3k = 3000 | $1.2m = 1200000 | 4 lakh = 400000 | a thousand = 1000 | 2 dozen = 24 | 5m = ?
en two and a half = 2.5 | a million and a half = 1500000 | half a dozen = 6 | 1 3/4 = 1.75 | 3½ = 3.5 | ¼ = 0.25
en a quarter of a million = 250000 | half = ? | half of 80 = ? | two fifths = ? | a third of 90 = ? | 10% of 500 = ?
en 12,500.75 = 12500.75 | 1.234,50 = 1234.5 | 10 000 = 10000 | 12,34,567 = 1234567 | 1,23 = ? | 1,2345 = ? | 1.2.3 = ?
en .5 = 0.5 | 1.125 = 1.125 | 2.000 = ? | 1e6 = ? | 2x40 = ? | 40+2 = ? | 1O0 = ? | 9 minus 2 = ? | 10^3 = ? | 5² = ?
en 20 dollars and 5 cents = 20.05 | 20 dollars 50 = 20.5 | 80 cents = ? | three fifty = ? | nineteen ninety = ?
en 3 or 4 = ? | 30-40 = ? | 30 to 40 = ? | between 3 and 5 = ? | 2 to 3 thousand = ? | a few hundred = ? | more than 5 = ?
en not 40 = ? | 50, not 40 = 50 | not 40 but 50 = 50 | anything but 13 = ? | 50 instead of 40 = 50 | no, 50 = 50
en one = 1 | just one please = 1 | one ticket = 1 | 3 tickets = 3 | one moment = ? | that one = ? | the blue one = ?
en 2 million and 500 = ? | 1 million 200 thousand = 1200000 | 5 point 5 = 5.5 | May 8 = ? | 5pm = ? | 100. = 100
en 3 and 1/2 = 3.5 | 2 hours 30 minutes = ? | 6 feet 2 = ? | 4 kilos and a half = ? | 3 thousnd = ? | thrity two = ? | 2, 300 = ?
en 15, no 16 = 16 | 15, sorry, I mean 16 = 16 | 3 M = ?
fi miinus 3 = -3
ro 3 milioane și jumătate = ?
da en medarbejder = ? | tre og en halv = 3.5
de 40,- = 40 | 2.500 = 2500 | 2.500,75 = 2500.75 | 2,5 Mio = 2500000 | 12.50 = 12.5 | 3,000 = ? | minus fünf = -5 | zweieinhalb = 2.5
de ich brauche einen Berater = ? | eins = 1 | eine halbe Million = 500000 | 20 Euro 50 = 20.5 | sechseinhalb Millionen = ?
de-CH 12'345.60 = 12345.6 | 2’000 = 2000 | 1,500 = ?
fr 12 345,6 = 12345.6 | 2\u202f000 € = 2000 | moins dix = -10 | deux millions et demi = 2500000 | je veux un conseiller = ?
fr un demi-million = 500000 | 1.500 = ? | une centaine = ? | trois cents = 300 | 2 milliards = 2000000000
es tres millones y medio = 3500000 | medio millón = 500000 | menos 2 = -2 | quiero un agente = ? | $3,000 = ? | 5 mil = 5000
es mil millones = 1000000000 | millón y medio = 1500000 | 3 mil y pico = ?
es-MX $3,000 = 3000 | 1,234.50 = 1234.5 | 3.000 = ?
es-AR 3.000 = 3000
pt-BR R$ 2.500,10 = 2500.1 | meio milhão = 500000 | quero um atendente = ?
it un milione e mezzo = 1500000 | 5 mila = 5000 | meno 3 = -3 | voglio un operatore = ?
nl een = 1 | anderhalf miljoen = 1500000 | ik heb een vraag = ? | min 4 = -4
en-IN 2,50,000 = 250000 | 1.5 crore = 15000000 | Rs. 500 = 500
ja 12万円 = 120000 | 1億2000万 = 120000000 | ５００ = 500 | 二千五百円 = 2500 | マイナス3 = -3
zh 5千 = 5000 | 两万 = 20000 | 3万5 = ? | 一百零五 = 105 | 3万多 = ? | 等一下 = ? | 负5 = -5
ko 5만원 = 50000 | 오만원 = ?
ru 7 тысяч = 7000 | три тысячи двести = 3200 | 2 млн = 2000000 | 3 тысячами = ? | минус 5 = -5
tr 3 bin = 3000 | 2,5 milyon = 2500000 | eksi 4 = -4
id 2 juta = 2000000 | 75rb = 75000
vi 3 triệu = 3000000 | 3 triệu 5 = ?
hi 2 लाख = 200000 | ढाई हज़ार = 2500 | सवा 2 लाख = ? | ५०० = 500
ar ٣ آلاف = 3000 | 2 مليون = 2000000
pl 4 tysiące = 4000 | 2 mln = 2000000
sv 3 miljoner = 3000000 | 2 och en halv = ? | jag vill ha en människa = ?
cs 5 tisíc = 5000
th 5 ล้าน = 5000000
"""
DATES = """
en 2 weeks from Friday = 2027-03-26 | three days after tomorrow = 2027-03-14 | the day before 8 May = 2027-05-07
en Monday next week = 2027-03-15 | next week Friday = 2027-03-19 | Friday in two weeks = 2027-03-26 | a week today = 2027-03-17
en Friday the 26th = 2027-03-26 | Monday the 26th = ? | Friday 19 March = 2027-03-19 | Monday 19 March = ? | the 2nd = 2027-04-02
en 3 June next year = 2028-06-03 | June 3 last year = 2026-06-03 | the 5th of next month = 2027-04-05 | May twenty-first = 2027-05-21
en the last Friday of April = 2027-04-30 | second Tuesday of next month = 2027-04-13 | in 1 month and 2 days = 2027-04-12
en next week = ? | the Friday after next = ? | next weekend = ? | the last day of May = ? | before Friday = ? | every Monday = ?
en in 3 business days = ? | the Monday after Easter = ? | Monday or Tuesday = ? | 3-8 May = ? | 30 February = ? | Friday next month = ?
en any day but Friday = ? | not tomorrow = ? | I can't do Monday = ? | Monday doesn't work = ? | not Monday, Tuesday = 2027-03-16
en neither Monday nor Tuesday = ? | tomorrow, Friday = ? | Thursday, tomorrow = 2027-03-11 | in a week and a half = ? | May = ?
en 2027-04-05 = 2027-04-05 | 25/12/2027 = 2027-12-25 | 4/5/2027 = ? | 8 May 85 = ? | 8-May-2028 = 2028-05-08 | Jan. 5 = 2028-01-05
en the Monday after 8 May = ? | tomorrow week = ? | Friday week = ? | a week on Friday = 2027-03-19 | the 5th in two months = ?
en three weeks on Monday = 2027-04-05 | the second Tuesday = ? | the 3rd of Shawwal = ? | Good Friday = ? | Monday in a week = ?
en Monday, no, Tuesday = 2027-03-16
en-GB 4/5/2027 = 2027-05-04 | 4/5/85 = 1985-05-04
en-US 4/5/2027 = 2027-04-05
de übermorgen = 2027-03-12 | Guten Morgen = ? | am 4.5.2027 = 2027-05-04 | nächste Woche Montag = 2027-03-15 | nicht morgen = ?
de Freitag in zwei Wochen = 2027-03-26 | übernächsten Freitag = ? | so = ? | 8. Mai nächsten Jahres = ? | am Morgen = ?
es pasado mañana = 2027-03-12 | por la mañana = ? | el 3 de abril = 2027-04-03 | cualquier día menos el lunes = ?
fr dans trois jours = 2027-03-13 | lundi en huit = ? | la mer = ? | le 14 juillet = 2027-07-14 | sauf lundi = ?
nl goedemorgen = ? | goede morgen = ? | overmorgen = 2027-03-12
ja 来週の月曜日 = 2027-03-15 | 再来週の月曜日 = ? | 4月5日 = 2027-04-05 | 3日後 = 2027-03-13
zh 后天 = 2027-03-12 | 下周五 = 2027-03-19 | 5月8号 = 2027-05-08
sv nästa fredag = ? | fredag = 2027-03-12
"""
TIMES = """
en half past six in the evening = 18:30 | quarter to 9 pm = 20:45 | ten past 7 am = 07:10 | 20 to 5 pm = 16:40 | noon = 12:00
en quarter to midnight = 23:45 | twenty-five minutes to six pm = 17:35 | six forty-five pm = 18:45 | 6.45pm = 18:45 | 18:45 = 18:45
en 12:15 am = 00:15 | 11 at night = 23:00 | 2 at night = 02:00 | in 90 minutes = 13:30 | in half an hour = 12:30 | 06:30 = 06:30
en 10:30 = 10:30 | 6:30 = ? | at 6 = ? | six o'clock = ? | half past six = ? | 3 to 5 pm = ? | 3-5pm = ? | after 5pm = ?
en 5pm PST = ? | 25:00 = ? | 15:00 am = ? | not 5pm = ? | an hour before noon = ? | 630pm = 18:30 | half seven pm = 19:30
en 4 or 5 pm = ? | 3 hours from 2pm = ? | 9am Lima time = ? | six oh five pm = ?
nl kwart over acht 's avonds = 20:15
de halb neun abends = 20:30 | 18 Uhr = 18:00 | viertel nach acht morgens = 08:15 | 18.30 Uhr = 18:30 | fünf vor halb neun abends = ?
de dreiviertel acht abends = ?
fr 18h45 = 18:45 | sept heures et demie du soir = 19:30 | midi et quart = 12:15
es a las nueve menos cuarto de la noche = 20:45
ja 午後7時半 = 19:30
"""
CHOICES = """
size large = large | LARGE please = large | big = large | meduim = medium | a large pizza = large | extra large = ? | median = ?
size not large = ? | no large please = ? | I don't want a large = ? | anything but small = ? | small or large = ? | x-large = ?
size no, large = large | not small, large = large | large instead of small = large | no make it large = large | smell = ?
country Austira = Austria | Australia = ? | Zambia = ? | Iceland = ? | Irland = Ireland | Northern Ireland = ? | Genova = ?
country Papua New Guinea = ? | Guinea-Bissau = ? | Virginia = ? | to Ireland please = Ireland | ireland! = Ireland
skill C = C | c# = C# | C++ = ? | B- = ? | B = ? | AB+ = ? | AB− = AB- | JavaScript = ? | Java Script = ? | b+ please = B+
extra olive = olives | desert = ? | no sugar = no sugar | sugar = ? | smoking = ? | credit = credit card | card = ? | debit card = ?
extra g card = gift card | vegan dessert = ? | without olives = ? | no more olives = ? | olives are not for me = ?
term 12 = 12 | twelve = 12 | 12.5 = ? | 120 = ? | 24k = ? | -12 = ? | iphone 15 = iPhone 15 | iPhone 15 Pro = ? | iPhone 16 = ?
"""


@pytest.mark.parametrize(("language", "text", "value"), list(cases(NUMBERS)))
def test_numbers(language, text, value):
    check("amount", language, text, value and float(value))


@pytest.mark.parametrize(("language", "text", "value"), list(cases(DATES)))
def test_dates(language, text, value):
    check("arrival", language, text, value)


@pytest.mark.parametrize(("language", "text", "value"), list(cases(TIMES)))
def test_times(language, text, value):
    check("hour", language, text, value)


@pytest.mark.parametrize(("slot", "text", "value"), list(cases(CHOICES)))
def test_choices(slot, text, value):
    check(slot, "en", text, int(value) if value and value.isdecimal() else value)


@pytest.mark.parametrize(
    ("slot", "text", "value"),
    [
        ("order_number", "it's 00417", "00417"),
        ("order_number", "my order number is AB 1234, thanks", "AB 1234"),
        ("order_number", "zero four one seven", "0417"),
        ("order_number", "123 or 124", None),
        ("phone", "it is +44 (0)20 7946 0018", "+44 (0)20 7946 0018"),
        ("email", "use ann@example.org, not bob@example.org", "ann@example.org"),
        ("town", "south bend", "South Bend"),
        ("town", "sao paulo please", "São Paulo"),
        ("visit_date", "on Friday next week please", "Friday next week"),
        ("visit_date", "any day but Friday", None),
    ],
)
def test_a_text_slot_keeps_what_was_typed(slot, text, value):
    assert answer(slot, text) == value


def test_a_span_stands_for_the_whole_value_that_it_touches():
    text = "send minus 2.5 million on Friday next week to 北京"
    values = Values(text, "en", WEDNESDAY)

    def of(slot, part):
        return values.value(expected(slot), text.index(part), text.index(part) + len(part))

    assert (of("amount", "2.5"), of("arrival", "Friday"), of("town", "北")) == (-2500000, "2027-03-19", "北京")
    assert of("visit_date", "Friday") == "Friday next week"
    assert of("amount", "send") is None
    assert values.answer(expected("amount")) is None


@pytest.mark.parametrize(
    ("text", "is_a_try"), [("1,23,4", True), ("about 30-40", True), ("Ann", False), ("30 to Ann", False)]
)
def test_a_failed_try_is_known_as_one(text, is_a_try):
    assert Values(text, "en", WEDNESDAY).attempts(expected("amount")) is is_a_try


@pytest.mark.parametrize(
    ("text", "index"),
    [
        ("hold it", 1),
        ("2", 1),
        ("the first one", 0),
        ("option 3", 2),
        ("the last", 2),
        ("number two please", 1),
        ("Do 01", None),
        ("02", None),
        ("4", None),
        ("I have 2", None),
        ("not the first", None),
        ("don't send", None),
        ("one second", None),
        ("a second", None),
        ("", None),
        ("/", None),
    ],
)
def test_picking(text, index):
    assert pick(text, ["Send", "Hold it", "Delete"], "en") == index


def test_a_figure_is_no_place_among_figures():
    assert pick("2", ["5 kg", "10 kg"], "en") is pick("2", ["Few", "Many"], "en", by_figure=False) is None
    bookings = ["Bath, 2 March 11:00", "Order 70412"]
    assert [pick(each, bookings, "en") for each in ("1", "2", "option 2")] == [0, None, 1]


PIECES = "1 07 12 31 2027 1,5 1.000 3/4 7:30 1.2.2027 a an half quarter and or to of in ago at from after before next last the "
PIECES += "week days hour minutes Friday May 3rd tomorrow pm noon evening million k $ cents minus - . , % not but one 万 半 halb um Uhr y"


@settings(max_examples=400, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=2), max_size=7),
    st.sampled_from(["en", "de", "es", "zh", "sv"]),
)
def test_no_text_raises(pieces, language):
    values = Values(" ".join(pieces), language, WEDNESDAY)
    assert all(0 <= each.start < each.end <= len(values.text) for each in values.candidates)
    for slot in ("amount", "arrival", "hour", "size", "order_number"):
        values.answer(expected(slot))
    pick(values.text, ["Yes", "No"], language)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.integers(-(10**11), 10**11),
    st.sampled_from(["en", "en-IN", "de", "de-CH", "fr", "es-MX", "pt-BR", "ru", "sv", "ar-EG"]),
)
def test_what_a_locale_prints_is_read_back(cents, language):
    from babel.numbers import format_decimal

    text = format_decimal(cents / 100, locale=language.replace("-", "_"))
    assert answer("amount", text, language) == cents / 100


@pytest.mark.parametrize(
    ("slot", "text", "value"),
    [
        ("arrival", "a room for three days from the 19th", "2027-03-19"),
        ("amount", "a room for three days from the 19th", 3),
        ("arrival", "I'm not leaving until this March 19th", "2027-03-19"),
        ("amount", "we are a party of one", 1),
        ("size", "I fancy large", "large"),
        ("extra", "black olives", "olives"),
    ],
)
def test_the_words_around_a_value_leave_it_alone(slot, text, value):
    assert obtainable(slot, text) == {value}


def test_numbers_in_words_are_read_without_text2num(monkeypatch):
    monkeypatch.setattr(spelled, "_has_text2num", lambda language: False)
    language = "en-IE"  # No other test has loaded its lexicon.
    assert obtainable("amount", "twenty-one thousand", language) == {21000}
    assert obtainable("amount", "fifteen hundred", language) == {1500}
    assert obtainable("amount", "two hundred and five", language) <= {205}
