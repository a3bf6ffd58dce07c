minus: 마이너스, 영하
scale: {10: 십, 100: 백, 1000: 천, 10000: 만, 100000000: 억}
fraction: {1/2: 반}
vague: 몇
currency: {KRW: 원, $: 달러}
unit: {day: 일, minute: 분}
day: {2: 모레}
half: {30: 반}
clock: 시
part: {am: "오전, 아침", pm: "오후, 저녁", night: 밤}
vague_time: 매주, 주말, 다다음
refusal: 말고, 빼고, 제외
filler: 요, 이요, 입니다, 주세요, 에, 로, 으로, 도
