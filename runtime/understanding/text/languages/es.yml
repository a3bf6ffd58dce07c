# Spanish. en.yml says what each key is for.
cues:
  "yes": sí, claro, claro que sí, por supuesto, desde luego, confirmo, afirmativo, adelante, así es
  assent: vale, de acuerdo, correcto, exacto, perfecto, bueno, está bien, dale, continuar, hazlo
  "no": no, no gracias, claro que no, para nada, nunca, incorrecto, nada, nada más, ninguno, ninguna, eso es todo
  unsure: no sé, no lo sé, no estoy seguro, no estoy segura, quizá, quizás, tal vez, a lo mejor, puede ser, depende
  negation: no, nunca, tampoco, sin, en vez de, en lugar de
  reservation: pero, aunque, espera, antes, luego
  cancel: cancelar, cancela, cancélalo, detener, olvídalo, déjalo, basta, salir, ya no quiero
  repeat: repite, repetir, repítelo, otra vez, cómo dices, qué dijiste
  skip: saltar, omitir, prefiero no decirlo, prefiero no responder
  handoff: humano, agente, operador, persona real, hablar con alguien, hablar con una persona
  help: ayuda, qué puedes hacer, opciones
  greeting: hola, buenos días, buenas tardes, buenas noches, buenas
  farewell: adiós, hasta luego, chao
  courtesy: gracias, muchas gracias, un momento
  correction: quise decir, quería decir, quiero decir, me equivoqué, mejor, que sean, cambia, cambiar, corrige, corregir
  previous: anterior, volver atrás
  request: quiero, necesito, quisiera, me gustaría, puedes, puedo, podría, deseo, muéstrame, dime
  question: qué, por qué, cómo, cuándo, dónde, cuál, quién, cuánto, cuánta
  filler: pues, bueno, perdón, por favor, gracias, entonces, ahora, oye
  lead_in: es, soy, me llamo, vivo en, a, para, en, que sean
  joiner: y, luego, pero, también
kinds:
  secret: contraseña, clave
  prose: descripción, motivo, comentario, problema, mensaje
  number: importe, monto, precio, dinero, cuánto, cantidad, cuántos, cuántas, edad
stop_words: >
  el, la, los, las, un, una, unos, unas, de, del, al, a, en, con, por, para, y, o, que, qué, mi, mis, tu, tus, su, sus,
  me, te, se, lo, le, yo, es, son, está, estoy, este, esta, eso, esto, quiero, quiere, necesito, quisiera, gustaría,
  puedes, puedo, favor, cómo, cuál, usuario, flujo, permite, hacer, ya, muy
endings: aciones, ación, ando, iendo, ado, ada, ido, ida, ar, er, ir, a, o
