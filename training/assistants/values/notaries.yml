flows:
  find_notary:
    description: Find a notary.
    requests: |
      I need a notary in [Fresno](town) who speaks [Spanish](language).
      who can notarise [property](matter) papers near [ealing](town)
      I've been told my document must be witnessed officially. Who does that?
      Find a [Polish](language) speaking notary for [adoption](matter) forms. They [must come to me](is_mobile=yes).
      Will be great a [commercial](matter) notary in [Jersey City](town), [I can go to the office](is_mobile=no)
      notaries near me
      anyone who does [maritime](matter) stuff
      My mobile is nearly dead, so quickly, notaries in [Leicester](town) please.
      I have no notary. Could you list some?
      [mobile](is_mobile=yes) notary, [Tampa](town)
      Is there a notary fluent in [Mandarin](language)?
      id like to compare a few notary offices
      I'm from [French Lick](town) and need a notary who knows [German](language).
      Something came up with [inheritance](matter) papers. Show me who can help.
    slots:
      town:
        ask: Which town?
        type: text
        answers: |
          I live in [High Wycombe](town).
          [san jose](town)
          [Bradford](town), and they should speak [Urdu](language).
          In [Yonkers](town). It's for [mortgage](matter) documents.
          [truro](town), [at my house](is_mobile=yes)
          A [Greek](language) speaker in [Enfield](town) for [family](matter) papers.
      language:
        ask: Which language should they speak?
        type: text
        answers: |
          My mother only understands [Tagalog](language).
          plain [english](language)
          [Italian](language), around [Bedford](town).
          [Arabic](language). They are [business](matter) papers.
          [korean](language) and [ill travel to them](is_mobile=no)
          For [visa](matter) forms in [Newark](town), [Portuguese](language).
      matter:
        ask: What kind of documents are they?
        type: text
        answers: |
          They're [academic](matter) ones.
          [marriage](matter) stuff
          [Medical](matter) papers, and I'm in [Dayton](town).
          The [financial](matter) kind. I [need a home visit](is_mobile=yes).
          [shipping](matter) forms, with a [dutch](language) speaker
          [Pension](matter) documents, a notary in [Cork](town) who has [Romanian](language).
      is_mobile:
        ask: Do you need the notary to come to you?
        type: bool
        answers: |
          [I don't mind travelling](is_mobile=no).
          [im housebound](is_mobile=yes)
          [Their office is fine](is_mobile=no), if it's in [Durham](town).
          [That would be much easier](is_mobile=yes). We need [Hindi](language).
          [no](is_mobile=no), its only [travel](matter) consent forms
          [Send them over](is_mobile=yes) to [Gary](town) for the [estate](matter) papers.
    corrections: |
      No, in [Watford](town).
      The language is [Turkish](language) and the town is [Hackney](town).
      actually [i can drive there](is_mobile=no)
      They're [corporate](matter) papers really.
      Change the document type to [legal](matter) and [have them visit me](is_mobile=yes).
      not [spanish](-language), [catalan](language)
      I changed my mind, [Oakland](town), someone with [Cantonese](language).
      The town should be [St Helens](town).
      nope [land](matter) deeds, [tulsa](town), [office visit is ok](is_mobile=no)
      Sorry my father can't walk so [they must come](is_mobile=yes)
      Language [Farsi](language), please.
      It's [divorce](matter) papers, not [marriage](-matter), and in [Russian](language).
      no id rather have [welsh](language)
      Matter [export](matter), town [Felixstowe](town).
    agreements: |
      Yes, please search.
      thats accurate
      Correct. Is there a charge for coming out?
      yes do they translate too
      That's right which is the closest?
      Fine, do any open late?
    refusals: |
      No, that's not right.
      incorrect sorry
    asides: |
      Who won the 1976 election?
      find me a boiler engineer
      How many grams in 6 ounces?
      No matter what I do the printer jams.
      this paperwork is endless
      Let me read the letter again.
    hedges: |
      ok are they all licensed
      Sure, once the forms arrive.
      Yeah, I think my bank does it free.
      yes but i may not need one
    cancels: |
      Discontinue the notary search.
      forget it
      ah leave it, my lawyer will know someone
  book_signing:
    description: Book a signing at a named notary office.
    requests: |
      Please book me at [Signed & Sealed](office) on [Tuesday](date).
      i want to see [judith crane](notary) at [the stamp office](office)
      I have [3](documents=3) documents and [2](signers=2) signers for [Witness This](office).
      I know which notary I want and need an appointment.
      I like to reserve with [Mr Adeleke](notary) for [March 12](date), [one](documents=1) document
      book a signing
      [Notary at No. 10](office) did my sister's papers. Get me a slot there.
      can [four](signers=4) of us come in to sign [tomorrow](date)
      Schedule my notarisation, please.
      Set me up with [Wellby & Sons](office), with their notary [Ida Grant](notary).
      [Right on the Line](office), [Friday](date), [5](documents=5) papers
      need to fix a time to get this stamped
      Is [Carmen Ruiz](notary) free on [the 9th](date)? Book her if so.
      There's no one else I trust, so reserve [In Good Faith](office).
    slots:
      office:
        ask: Which office?
        type: text
        answers: |
          It's called [The Dotted Line](office).
          [seal 24](office)
          [Grace Bell Associates](office), with [Tom Reilly](notary).
          [True Copy](office). I can come [Monday](date).
          [two](documents=2) documents at [oaths by the park](office)
          [Nia Shah](notary) works at [Hart & Lowe](office). We are [3](signers=3) signing.
      notary:
        ask: Which notary would you like?
        type: text
        answers: |
          Last time I had [Eleanor Voss](notary).
          [mr chen](notary)
          [Ray Dunlop](notary) of [Ink Street](office).
          [Lila Haddad](notary), on [June 4th](date).
          [ben ott](notary), for [6](documents=6) documents
          At [For the Record](office), [Sue Amari](notary), with [two](signers=2) of us signing.
      date:
        ask: What day?
        type: text
        answers: |
          It has to be [this Thursday](date).
          [the 28th](date)
          [Tomorrow](date), with [Hank Doyle](notary).
          [April 15](date). There are [four](documents=4) papers.
          [wednesday](date) at [just sign here](office)
          [One](signers=1) signer, [2](documents=2) forms, [next Friday](date).
      documents:
        ask: How many documents?
        type: number
        answers: |
          [Just the one](documents=1).
          [12](documents=12) i think
          [Three](documents=3), with [2](signers=2) people signing.
          [7](documents=7). I'd bring them [Saturday](date).
          [five](documents=5) for [ms okoro](notary)
          [4](signers=4) signers and [eight](documents=8) deeds, at [Proof Positive](office).
      signers:
        ask: How many people will sign?
        type: number
        answers: |
          [My husband and I](signers=2).
          [5](signers=5)
          [Only me](signers=1), on [9](documents=9) documents.
          [Three](signers=3). We're all free [May 2](date).
          [six](signers=6), in front of [al moreno](notary)
          At [Under Oath](office), [2](signers=2) people, [one](documents=1) contract.
    corrections: |
      No, I'd rather see [Petra Lang](notary).
      The office is [Wax & Ribbon](office) and the notary is [Joe Amato](notary).
      i found another, so [4](documents=4) papers
      Nope. My brother is abroad, so only [2](signers=2) of us.
      Change the date to [the 16th](date) and the documents to [six](documents=6).
      not [tuesday](-date), [next wednesday](date)
      I changed my mind, [Suite 200 Notaries](office) on [Friday](date).
      Signers should be [three](signers=3).
      no [1](documents=1) document, [1](signers=1) signer, [today](date)
      Sorry the office is [By My Hand](office)
      The date is [February 23](date).
      Make it [Ms Farah](notary) with [five](signers=5) signers.
      documents [10](documents=10), notary [wes king](notary)
      She moved to [The Last Page](office), and we'd come [Monday](date).
    agreements: |
      Yes, book it.
      confirmed
      That is correct what is the fee per document?
      Good. Does every signer need ID?
      yes where is the office
      Right, does the notary speak French?
    refusals: |
      No, do not book that.
      no thats in error
    asides: |
      What's the dialling code for Chile?
      email Roberta the 3 scans
      Who signed the Magna Carta in 1215?
      My signature has changed so much.
      hold on im counting pages
      No sign of my passport yet.
    hedges: |
      Yes, if an expired licence counts as ID.
      ok how long would it take
      Sure, once my solicitor has checked it.
      yeah i'll keep my original appointment
    cancels: |
      Please revoke this request.
      scrap the signing
      nah ill walk in somewhere
  search_templates:
    description: Search for legal document templates.
    requests: |
      Show me [simple](template_kind) templates drafted by [Helen Marr](drafter).
      what forms does [plain law press](publisher) publish
      I need some wording to start from. What templates exist?
      I'm after a [Roy Ingram](drafter) drafted [commercial](template_kind) form, valid in [Texas](jurisdiction).
      anything [bilingual](template_kind) in templates please
      I like to see forms from the [Statute House](publisher) collection for [Scotland](jurisdiction)
      browse templates
      What is [Anita Bose](drafter)'s latest form?
      I have no idea how to word an affidavit. Let me see examples.
      templates for [new south wales](jurisdiction)
      Could you look through the sample documents for me?
      Find [sworn](template_kind) statements written by [Carl Eze](drafter) and issued by [Formwell](publisher).
      [parental](template_kind) forms
      Which [Ontario](jurisdiction) templates does [Clause & Effect](publisher) put out?
    slots:
      template_kind:
        ask: What kind of template?
        type: text
        answers: |
          A [general](template_kind) one.
          the [statutory](template_kind) type
          [Loan](template_kind) forms for [Ohio](jurisdiction).
          Something [short](template_kind) that [Meg Tarr](drafter) drafted.
          [gift](template_kind) deeds published by [lexfold](publisher)
          A [Sid Noor](drafter) written [partnership](template_kind) form for [Wales](jurisdiction).
      drafter:
        ask: Drafted by anyone in particular?
        type: text
        answers: |
          My solicitor mentioned [Owen Blythe](drafter).
          [k. l. zhou](drafter)
          Drafted by [Ann Pryor](drafter), published by [Miles Grey](publisher).
          [Ravi Lal](drafter)'s [formal](template_kind) ones.
          [tina cobb](drafter), for use in [florida](jurisdiction)
          From [Red Tape](publisher)'s catalogue, a [joint](template_kind) form written by [Luc Roy](drafter).
      publisher:
        ask: From which publisher?
        type: text
        answers: |
          I trust [The Form Shop](publisher).
          [docs 4 all](publisher)
          [Edith Lane](publisher) publishes and [Mark Odell](drafter) drafts.
          [Small Print](publisher), for [Ireland](jurisdiction).
          [standard](template_kind) ones put out by [brief & co](publisher)
          Issued by [Quillmark](publisher), [Nevada](jurisdiction) law, the [limited](template_kind) kind.
      jurisdiction:
        ask: Where must it be valid?
        type: text
        answers: |
          It will be used in [England](jurisdiction).
          [british columbia](jurisdiction)
          [Georgia](jurisdiction), drafted by [Virginia Poole](drafter).
          In [Spain](jurisdiction). I need a [durable](template_kind) one.
          [oregon](jurisdiction), from the publisher [westgate](publisher)
          A [Jon Hume](drafter) authored [mutual](template_kind) form for [Jersey](jurisdiction).
    corrections: |
      No, for [Arizona](jurisdiction).
      The drafter is [Lena Sharp](drafter) and the publisher is [Deed Books](publisher).
      id rather have [detailed](template_kind) ones
      Other way round, [Ian West](publisher) publishes and [Fay Cole](drafter) wrote it.
      Change the jurisdiction to [Malta](jurisdiction) and the kind to [personal](template_kind).
      not [texas](-jurisdiction), [kansas](jurisdiction)
      I changed my mind, the [Open Docket](publisher) collection.
      Drafter should be [Hugo Stein](drafter).
      nope a [bo ferris](drafter) drafted [temporary](template_kind) form
      Sorry I need [informal](template_kind) type, valid in [Quebec](jurisdiction)
      The template kind is [charitable](template_kind).
      I want one written by [Uma Desai](drafter).
      no published by [pen & seal](publisher), for [alberta](jurisdiction), [blank](template_kind) ones
      Publisher [Article 7](publisher), drafter [Gil Ross](drafter).
    agreements: |
      Yes, show them.
      precisely
      Fine. Who is the publisher of the first?
      yes is the drafter a lawyer
      Correct would they be valid abroad too?
      Good, can I edit them?
    refusals: |
      No, that is mistaken.
      no not them
    asides: |
      How big is Greenland?
      find me a locksmith in Reno
      Who won the 1995 rugby World Cup?
      There's a draught in this room.
      legal language makes my head spin
      No one explained any of this.
    hedges: |
      ok are they up to date
      Sure, after I ask the consulate.
      Yeah, I think I'll reuse my old one.
      yes if previews are free
    cancels: |
      Stop the template search.
      strike it
      never mind ill write it myself
  order_template:
    description: Order a document pack by its title.
    requests: |
      I'd like to order [In My Absence](title).
      buy [two](copies=2) of [travel with a child 2027](title)
      Please send [Gifts & Loans](title) with [the fastest service](speed=urgent), [checked by a lawyer](with_review=yes).
      I found the form pack I need and want to purchase it.
      I like to get [The Last Word](title), [3](copies=3) copies, [no review](with_review=no)
      order a form pack
      I read a review of [Put It in Writing](title) and want to buy it.
      ill take [selling up in spain](title), [no hurry](speed=economy)
      Can you charge me for that template?
      Our office needs [10](copies=10) of [Sworn by Me](title) by [standard](speed=standard) delivery.
      [To Whom It May Concern](title), [1](copies=1) copy
      im ready to check out with the documents
      Order the pack [urgently](speed=urgent), please.
      Buy me the forms and [have someone look them over](with_review=yes).
    slots:
      title:
        ask: Which pack?
        type: text
        answers: |
          It's titled [All in Order](title).
          [form 12 made easy](title)
          [Yours Faithfully](title), [2](copies=2) copies.
          I want [Name & Address](title). Send it [as soon as possible](speed=urgent).
          [just in case](title), [with the legal check](with_review=yes)
          [Four](copies=4) of [The Whole Truth](title), [economy](speed=economy).
      copies:
        ask: How many copies?
        type: number
        answers: |
          [One](copies=1) is plenty.
          [5](copies=5)
          [Three](copies=3), at [normal speed](speed=standard).
          [2](copies=2) of [Between Friends](title).
          [six](copies=6), [skip the review](with_review=no)
          [Urgent](speed=urgent), [8](copies=8) copies, [reviewed](with_review=yes).
      speed:
        ask: Economy, standard or urgent?
        type: economy|standard|urgent
        answers: |
          [I needed it yesterday](speed=urgent).
          [standard](speed=standard)
          [The cheapest](speed=economy), for [two](copies=2) copies.
          [Urgent](speed=urgent). [There's no time for a check](with_review=no).
          [the usual](speed=standard) for [on my behalf](title)
          [Economy](speed=economy), [3](copies=3) of [Moving to Malta](title).
      with_review:
        ask: Would you like a lawyer to review it?
        type: bool
        answers: |
          [As it comes is fine](with_review=no).
          [id sleep better if they did](with_review=yes)
          [I can do without](with_review=no). Just [rush it](speed=urgent).
          [Leave that on](with_review=yes), for all [4](copies=4).
          [my cousin will read it instead](with_review=no), its [first things first](title)
          [Yes](with_review=yes), [one](copies=1) copy, [standard](speed=standard).
    corrections: |
      No, I want [For the Children](title).
      The bank wants one too, so [3](copies=3).
      change the speed to [urgent](speed=urgent) and [drop the review](with_review=no)
      Actually I [do want it checked](with_review=yes).
      The title is [Power & Proxy](title), [two](copies=2) copies.
      it can wait, use [the slowest](speed=economy)
      I changed my mind, [Signed in 5](title), [at regular pace](speed=standard).
      Copies should be [7](copies=7).
      nope [1](copies=1), [economy](speed=economy), [no lawyer](with_review=no)
      Sorry is [After I'm Gone](title) not [In My Absence](-title)
      Speed [standard](speed=standard), please.
      Make it [five](copies=5) and [add the lawyer](with_review=yes).
      no [the fine print](title), [quick as you can](speed=urgent)
      Pack [Word of Honour](title), quantity [9](copies=9).
    agreements: |
      Yes, order it.
      ok proceed
      Correct. How long does the review take?
      yes who drafted it
      That's right does it still need notarising?
      Fine, what day would that speed get it here?
    refusals: |
      No, don't order that.
      no, wrong
    asides: |
      What is 19 squared?
      ring Gustavo on the landline
      Look up when Alaska became a state.
      I must review my own spending too.
      wait my card expired, finding another
      I hate forms.
    hedges: |
      Yes, if it's accepted overseas.
      ok so what's the price
      Sure, once my wife has read the sample.
      yeah the free one will do i think
    cancels: |
      Annul the order.
      i dont want the pack any more
      drop it
unserved: |
  How do I become a notary myself?
  can you translate my birth certificate
  What does a signing normally cost?
  is it risky to use a template without a lawyer
  I already had the papers notarised.
  my assistant ordered the form pack
  Please don't book any appointment.
  i dont need you to find a notary
