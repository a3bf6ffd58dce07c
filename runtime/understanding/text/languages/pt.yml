# Portuguese. en.yml says what each key is for.
cues:
  "yes": sim, claro, com certeza, confirmo, isso mesmo
  assent: certo, correto, exato, isso, pode ser, está bem, tudo bem, perfeito, continuar
  "no": não, não obrigado, não obrigada, claro que não, nunca, errado, nada, nenhum, nenhuma, só isso
  unsure: não sei, não tenho certeza, talvez, depende, sei lá
  negation: não, nunca, sem, em vez de
  reservation: mas, porém, espera, depois
  cancel: cancelar, cancela, cancele, parar, pare, esquece, deixa pra lá, sair, desisto
  repeat: repetir, repete, repita, de novo
  skip: pular, prefiro não dizer
  handoff: humano, atendente, pessoa real, falar com alguém
  help: ajuda, o que você faz, o que você pode fazer
  greeting: olá, oi, bom dia, boa tarde, boa noite
  farewell: tchau, adeus, até logo
  courtesy: obrigado, obrigada, um momento
  correction: quis dizer, quer dizer, errei, me enganei, mudar, muda, alterar, corrigir
  previous: anterior, voltar
  request: quero, preciso, gostaria, queria, posso, você pode, me mostra
  question: o que, por que, como, quando, onde, qual, quem, quanto
  filler: bom, então, desculpa, por favor, obrigado, obrigada, agora
  lead_in: é, sou, me chamo, moro em, para, pra, em
  joiner: e, depois, mas, também
kinds:
  secret: senha
  prose: descrição, motivo, comentário, problema, mensagem
  number: valor, preço, dinheiro, quanto, quantidade, quantos, quantas, idade
stop_words: >
  o, a, os, as, um, uma, de, do, da, dos, das, em, no, na, com, por, para, pra, e, ou, que, eu, você, me, meu, minha,
  meus, minhas, seu, sua, é, são, está, estou, este, esta, isso, quero, quer, preciso, gostaria, queria, posso, pode,
  favor, como, qual, fazer, usuário, fluxo, não
endings: ação, ando, endo, ado, ada, ido, ida, ar, er, ir, a, o
