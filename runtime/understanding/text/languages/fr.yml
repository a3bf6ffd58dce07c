# French. en.yml says what each key is for.
cues:
  "yes": oui, ouais, bien sûr, absolument, tout à fait, je confirme, volontiers
  assent: d'accord, exact, exactement, c'est ça, c'est bon, parfait, très bien, allez y, vas y, continuer, ça marche
  "no": non, non merci, pas du tout, jamais, faux, rien, aucun, aucune, c'est tout, pas maintenant
  unsure: je ne sais pas, sais pas, pas sûr, pas sûre, peut être, aucune idée, ça dépend
  negation: pas, ne, jamais, sans, au lieu de
  reservation: mais, sauf, attends, attendez, plus tard
  cancel: annuler, annule, annulez, arrête, arrêtez, arrêter, laisse tomber, laissez tomber, oublie, quitter
  repeat: répéter, répète, répétez, encore une fois
  skip: passer, je préfère ne pas répondre
  handoff: humain, conseiller, opérateur, vraie personne, parler à quelqu'un
  help: aide, que peux tu faire, que pouvez vous faire
  greeting: bonjour, bonsoir, salut, coucou
  farewell: au revoir, à bientôt, bonne journée
  courtesy: merci, merci beaucoup, un instant, un moment
  correction: je voulais dire, je veux dire, plutôt, trompé, trompée, changer, change, changez, corriger, modifier
  previous: précédent, précédente, revenir
  request: je veux, je voudrais, j'aimerais, je souhaite, j'ai besoin, peux tu, pouvez vous, puis je, montre moi
  question: pourquoi, comment, quand, quel, quelle, qui, combien, est ce que, qu'est ce
  filler: euh, bon, alors, en fait, désolé, s'il vous plaît, s'il te plaît, svp, merci
  lead_in: c'est, je suis, je m'appelle, j'habite à, à, pour, plutôt
  joiner: et, puis, mais, aussi
kinds:
  secret: mot de passe
  prose: motif, raison, commentaire, problème
  number: montant, prix, somme, argent, nombre, quantité, combien de
stop_words: >
  le, la, les, un, une, des, de, du, au, aux, à, en, et, ou, je, tu, il, elle, nous, vous, me, moi, mon, ma, mes, votre,
  vos, son, sa, ses, ce, cette, ça, est, sont, suis, j'ai, c'est, pour, avec, sur, dans, que, qui, ne, pas, veux, veut,
  voudrais, j'aimerais, souhaite, besoin, peux, pouvez, faire, utilisateur, l'utilisateur, permet, s'il, plaît
endings: ement, er, ez, ir, ee
abbreviations: m., mme., mlle.
