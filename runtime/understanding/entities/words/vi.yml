minus: âm
scale: {100: trăm, 1000: "nghìn, ngàn", 1000000: "triệu, tr, củ", 1000000000: "tỷ, tỉ"}
fraction: {1/2: "rưỡi, nửa"}
vague: vài, mấy, chục
currency: {VND: "đồng, đ, vnd, vnđ", $: đô}
article: một
and: và
or: hoặc, hay
to: đến
from: từ
shift: {-1: trước, 0: này, 1: "sau, tới"}
by_week: trước, sau
at: lúc
half: {30: rưỡi}
clock: giờ, h
part: {am: sáng, noon: trưa, pm: "chiều, tối", night: đêm}
vague_time: mỗi, cuối, đầu, kém
skip: vào
negation: không, đừng
except: trừ
filler: tôi, muốn, ạ, nhé, khoảng, cảm ơn, độ
