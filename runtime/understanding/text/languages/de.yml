# German. en.yml says what each key is for.
cues:
  "yes": ja, jawohl, jo, klar, natürlich, sicher, auf jeden fall, bestätigen, einverstanden
  assent: genau, richtig, stimmt, gut, gerne, gern, passt, in ordnung, weiter, mach das
  "no": nein, nee, nö, nein danke, auf keinen fall, lieber nicht, falsch, nichts, keins, das wars, das ist alles
  unsure: weiß nicht, weiß ich nicht, nicht sicher, vielleicht, eventuell, keine ahnung, kommt darauf an, jein
  negation: nicht, kein, keine, keinen, nie, ohne, statt
  reservation: aber, wenn, falls, warte, später
  cancel: abbrechen, abbruch, stopp, vergiss es, vergiss das, lass es, aufhören, beenden
  repeat: wiederholen, wiederhole, noch einmal, nochmal, wie bitte
  skip: überspringen, keine angabe
  handoff: mensch, menschen, mitarbeiter, berater, kundendienst
  help: hilfe, was kannst du, was können sie
  greeting: guten tag, guten morgen, guten abend, servus, moin
  farewell: tschüss, auf wiedersehen, bis bald
  courtesy: danke, vielen dank, moment, einen moment
  correction: ich meinte, meinte, stattdessen, korrektur, doch lieber, vertippt, ändern, ändere, korrigieren
  previous: vorherige, zurück
  request: ich möchte, ich will, ich brauche, ich würde, kann ich, kannst du, können sie, zeig mir, zeige mir
  question: warum, wieso, wie, wann, wo, welche, welcher, wer
  filler: also, äh, ähm, bitte, danke, entschuldigung, dann, jetzt, doch
  lead_in: es ist, das ist, ich bin, ich heiße, ich wohne in, an, für, nach, von, lieber
  joiner: und, dann, aber, auch
kinds:
  secret: passwort, kennwort
  prose: beschreibung, grund, kommentar, nachricht, anliegen
  number: betrag, preis, geld, wie viel, anzahl, wie viele, alter, wie alt
stop_words: >
  der, die, das, den, dem, des, ein, eine, einen, einem, einer, ich, du, sie, wir, es, mir, mich, mein, meine, meinen,
  meinem, ihr, ihre, und, oder, zu, zum, zur, von, für, mit, auf, ist, sind, bin, habe, hat, möchte, will, brauche,
  würde, gerne, gern, kann, kannst, können, bitte, wie, nicht, nutzer, benutzer, mal, noch, doch, auch
endings: ungen, ung, en, er, st, t
abbreviations: z.b., bzw., usw., ca., nr., str.
