# What holds in every language. docs/values.md lists the roles. Phrases are separated by a comma and a space.
minus: "-, minus"
percent: "%"
operator: "+, *, x, ×, ^, /, e"
bound: "<, >"
short_scale: {1000: k}
money_scale: {1000000: m}
currency:
  $: $
  ¥: ¥
  EUR: €, eur, euro, euros
  GBP: £, gbp
  USD: usd, us$
  CAD: cad, ca$, c$
  AUD: aud, au$, a$
  BRL: r$, brl
  MXN: mxn, mx$
  CHF: chf
  INR: ₹, inr, rs, rs.
  JPY: jpy
  CNY: cny, rmb
  KRW: ₩, krw
  RUB: ₽
  TRY: ₺
  UAH: ₴
  VND: ₫
  PLN: zł, pln
  IDR: rp, rp., idr
  SEK: sek
  BTC: ₿, btc
measure: kg, g, km, cm, ft, lb, lbs, oz
cent: ¢, cents, ct
meridiem: {am: "am, a.m, a.m.", pm: "pm, p.m, p.m."}
zone: utc, gmt, cet, cest, edt, pst, pdt, cst, cdt, mst, mdt, bst, jst, aest
skip: ","
filler: ok, okay
qualifier: plus, pro, max, mini, ultra, lite, extra, super, semi, xl
