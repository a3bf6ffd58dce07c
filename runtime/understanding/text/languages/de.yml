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
  correction: ich meinte, meinte, stattdessen, korrektur, doch lieber, vertippt
  revision: ändern, ändere, korrigieren
  hesitation: eigentlich, entschuldigung, warte, doch, lieber
  previous: vorherige, zurück
  request: ich möchte, ich will, ich brauche, ich würde, kann ich, kannst du, können sie, zeig mir, zeige mir
  question: warum, wieso, wie, wann, wo, welche, welcher, wer
  filler: also, äh, ähm, bitte, danke, entschuldigung, dann, jetzt, doch
  lead_in: es ist, das ist, ich bin, ich heiße, ich wohne in, an, für, nach, von, lieber
  trailer: bitte, danke
  copula: ist, sind, lautet, auf, zu
  joiner: und, dann, aber, auch
  option: nummer
  before_person: an, für, mit, ich heiße, ich bin
  before_place: nach, in, von, ab
  before_origin: von, ab
  origin: abflug, abfahrt, von
ordinals: {"1": "erste, ersten", "2": "zweite, zweiten", "3": "dritte, dritten", "-1": "letzte, letzten"}
kinds:
  secret: passwort, kennwort
  prose: beschreibung, grund, kommentar, nachricht, anliegen
  money: betrag, preis, geld, wie viel
  count: anzahl, wie viele, alter, wie alt
  code: nummer, telefon
  date: datum, tag, wann
  time: uhrzeit, zeit
  place: stadt, ort, adresse, ziel, wo, wohin
  person: vorname, nachname, empfänger, wer, wem, wen
stop_words: >
  der, die, das, den, dem, des, ein, eine, einen, einem, einer, ich, du, sie, wir, es, mir, mich, mein, meine, meinen,
  meinem, ihr, ihre, und, oder, zu, zum, zur, von, für, mit, auf, ist, sind, bin, habe, hat, möchte, will, brauche,
  würde, gerne, gern, kann, kannst, können, bitte, wie, nicht, nutzer, benutzer, mal, noch, doch, auch
endings: ungen, ung, en, er, st, t
verbs:
  - zeigen, zeige, zeig, anzeigen, sehen, prüfen, abfragen
  - senden, schicken, überweisen, zahlen, bezahlen, überweisung
  - buchen, reservieren, vereinbaren, termin
  - kaufen, bestellen, bestellung
  - hinzufügen, erstellen, eröffnen, anlegen
  - löschen, entfernen
  - stornieren, kündigen
  - ändern, aktualisieren
abbreviations: z.b., bzw., usw., ca., nr., str.
