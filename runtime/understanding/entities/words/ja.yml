minus: マイナス, 氷点下, 零下
scale: {10: 十, 100: 百, 1000: 千, 10000: 万, 100000000: 億}
fraction: {1/2: 半}
vague: 数, 何, 分の
currency: {JPY: 円, $: ドル, EUR: ユーロ}
or: または, か
to: まで
from: から
unit: {day: 日, minute: 分, hour: 時間, week: 週間}
day: {2: "明後日, あさって", 1: "あした, あす", 0: "今夜, 今晩, 今朝"}
in: 後
ago: 前
half: {30: 半}
clock: 時
named_time: {12: 正午}
part: {am: "午前, 朝, 今朝", pm: "午後, 夕方", night: "夜, 今夜, 今晩"}
vague_time: 毎, 週末, 月末, 再
skip: の
other: 一緒, 一番, 十分, 今日は
refusal: 以外, じゃない, ではない, ではなく, じゃなくて, 抜き, なし, はだめ, は無理, はいらない
filler: です, で, を, に, は, が, お願いします, ください, はい, 度, くらい
