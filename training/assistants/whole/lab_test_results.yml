flows:
  view_results:
    description: Show a patient's test results after an identity check.
    requests: |
      I got a text saying that my [thyroid](test) results are in. Can I see them?
      show my bloodwork
      open report [L-558201](sample_id)
      What did my [cholesterol panel](test) come back as?
      this is [Ravi Menon](patient), dob [8/8/1979](birth_date), id like my numbers
      Positive or negative? Please just tell me.
      i want read my analysis of [urine](test)
      Let me have the findings for [Greta Olsen](patient).
      pull up my [a1c](test)
      I'd like to look at my latest report.
      results for sample [22-90417](sample_id) pls
      my labs
    slots:
      patient:
        ask: What is the patient's full name?
        type: text
        answers: |
          My name is [Constance Abiodun](patient).
          [luis ortega](patient)
          [Mark Feld](patient), born [3 May 1966](birth_date)
          It'll be under [Yelena Sokol](patient).
          its the [vitamin D](test) one
      birth_date:
        ask: And the date of birth?
        type: text
        answers: |
          That's [21 November 1982](birth_date).
          [07/19/1995](birth_date)
          born on [new years day 1950](birth_date)
          [2.2.2003](birth_date), sample [K77310](sample_id)
          I was born [April 6, 1971](birth_date).
      sample_id:
        ask: What is the reference on your sample slip?
        type: text
        answers: |
          The slip has [L-904416](sample_id).
          [27A00381](sample_id)
          under the barcode, [5510 2278](sample_id)
          I make it [HX-3092](sample_id), for [ferritin](test).
          my name is [Dina Haddad](patient) if that helps
      test:
        ask: Which test do you want to see?
        type: text
        answers: |
          The [full blood count](test), please.
          [PSA](test)
          just the [liver function](test)
          It was a [throat swab](test).
          the [coeliac screen](test) i had done
    corrections: |
      No, the [kidney function](test) test.
      dob is [12 November 1982](birth_date)
      It's [Luís Ortego](patient), not [Luis Ortega](-patient).
      ref [L-904461](sample_id) sorry
      [B12](test) rather than [vitamin D](-test)
      That was the old slip. Use [27A00990](sample_id), for [glucose](test).
      [09/17/1995](birth_date) not [07/19/1995](-birth_date)
      You may have me as [Connie Abiodun](patient).
    agreements: |
      Yes, show me.
      ok deep breath yes
      That's all correct, thank you. Can I print it?
      yes. does it open here?
    refusals: |
      No, I'd rather not look alone.
      no not now
    asides: |
      barely slept worrying
      Why do you need all this?
      the slip's in my coat hang on
      Is this chat private?
      her handwriting is awful
  sample_status:
    description: Find out how far along a sample is.
    requests: |
      did my sample reach you
      I had blood taken on Monday. Is it done yet?
      still pending?
      Has the lab started on my biopsy?
      posted my tube last week, has it been logged
      Why is mine taking so long?
      my analysis is ready already or no
      track specimen
  turnaround:
    description: Typical processing times for tests
    requests: |
      how long do cultures usually take
      If I test on a Friday, when would I normally hear?
      turnaround time
      Is a genetic panel a matter of days or weeks?
      do you do same day results
      What's the standard wait for a smear?
      in general how many days for hormone test
      which tests come back quickest
  explain_term:
    description: This flow explains terms, flags and ranges on a report. It gives no diagnosis.
    requests: |
      what does eGFR mean
      There's an H next to my ALT. What's that for?
      reference range?
      I can't make head or tail of these abbreviations.
      is non reactive the same as negative
      What are mmol/L?
      i not understand the word equivocal in report
      whats MCV stand for
  share_results:
    description: Send results to a doctor or clinic.
    requests: |
      Please forward my report to [Dr Abernathy](clinician).
      my specialist hasnt got a copy
      [fax](send_by=fax) my [lipids](test) to [Northside Cardiology](clinic)
      I've changed practice and the new one needs my bloods.
      can [dr wu](clinician) at [The Willows](clinic) be sent them
      share with GP
      i want that my gynecologist receive the analysis
      [Email](send_by=email) the [hormone profile](test) to [Bright Start Fertility](clinic), please.
      The surgeon wants to see my labs before the operation.
      cc [Nurse Patel](clinician) on my [INR](test)
      release my results to another provider
      Could you [post](send_by=post) a copy to my consultant?
    slots:
      clinician:
        ask: Who should receive them?
        type: text
        answers: |
          My rheumatologist, [Dr Ngozi Eze](clinician).
          [dr klein](clinician)
          [Professor Dale](clinician) at [St Brendan's](clinic)
          Mark it for [Ms Farrow](clinician).
          they prefer [fax](send_by=fax)
      clinic:
        ask: At which clinic or hospital?
        type: text
        answers: |
          She works at [Lakeview Family Medicine](clinic).
          [the royal infirmary](clinic)
          its [Park Road Surgery](clinic), by [email](send_by=email)
          A place called [One Step Health](clinic).
          the doctor is [Dr Sato](clinician)
      test:
        ask: Which results?
        type: text
        answers: |
          Only the [iron studies](test).
          [CBC](test)
          the [allergy panel](test) please
          He needs my [blood cultures](test).
          my [hep B titre](test), in the [mail](send_by=post)
      send_by:
        ask: By e-mail, fax or post?
        type: email|fax|post
        answers: |
          [Electronically](send_by=email), please.
          believe it or not they still use [fax](send_by=fax)
          [post](send_by=post)
          A [letter](send_by=post) is fine.
          [email](send_by=email) is quickest i guess
    corrections: |
      No, to [Dr Kline](clinician), not [Dr Klein](-clinician).
      [email](send_by=email) it instead
      She's moved to [Hillside Medical](clinic).
      its the [thyroid panel](test) they want
      [Park Lane Surgery](clinic), not [Park Road Surgery](-clinic), and by [fax](send_by=fax).
      send the [CRP](test) rather than the [CBC](-test)
      Make it [Dr Amari](clinician) at [County General](clinic).
      no by [post](send_by=post)
    agreements: |
      Yes, I consent.
      send away
      Correct, thanks. Will they have it today?
      yes, and only that one test right?
    refusals: |
      No, don't share it.
      hold on no
    asides: |
      I'm seeing her on Thursday.
      let me find his card
      Why can't these systems talk to each other?
      is fax even secure
      The receptionist is never any help.
  order_kit:
    description: Order a home sampling kit.
    requests: |
      Can I do the test at home?
      send a [bowel screening](test) kit to [12 Fuller Street](address)
      finger prick kit pls
      I'd like [two](kits=2) postal kits for [chlamydia](test).
      cant get to a centre, could you mail me something to do myself
      One [vitamin D](test) home test, in [plain packaging](discreet=yes).
      i want buy the box for self test
      My tube leaked, so I need another pack sent.
      post me [3](kits=3) swab kits
      Please deliver a [testosterone](test) kit.
      diy sample kit to [Unit 4, 90 Bay Rd](address)
      I'd rather collect my own specimen and send it in.
    slots:
      test:
        ask: Which test is the kit for?
        type: text
        answers: |
          It's for [HbA1c](test).
          [food intolerance](test)
          the [Well Woman](test) one, just [one](kits=1)
          I want to check my [cortisol](test).
          please [keep the box unmarked](discreet=yes)
      kits:
        ask: How many kits?
        type: number
        answers: |
          [One](kits=1) will do.
          [2](kits=2), me and my partner
          send [three](kits=3) in case i mess up
          [4](kits=4)
          They're going to [7 Heron Way](address).
      address:
        ask: Where shall we send it?
        type: text
        answers: |
          To [58 Rosebank Terrace](address).
          [2201 Elm St, Apt 3](address)
          not home, use [Locker 19, Mill Lane Depot](address)
          I'm at [Ivy Cottage, Long Marston](address).
          [14 queens road](address), and [normal packaging is fine](discreet=no)
      discreet:
        ask: Would you like unbranded packaging?
        type: bool
        answers: |
          [god yes](discreet=yes), nosy housemates
          [I don't mind the logo](discreet=no).
          [Yes please](discreet=yes).
          [no](discreet=no) i live alone
          [That would be best](discreet=yes).
    corrections: |
      [Two](kits=2) kits, not [one](-kits).
      no its for [ferritin](test)
      Send it to [85 Rosebank Terrace](address).
      actually [do make it plain](discreet=yes)
      [thyroid](test) instead of [cortisol](-test), and just [1](kits=1)
      Not [14 Queens Road](-address), [14 Queens Close](address).
      [Branded is fine](discreet=no) if it's quicker.
      make it [3](kits=3) to [9 Dock Street](address)
    agreements: |
      Yes, order it.
      fine
      Thanks, yes. Is return postage included?
      ok. does it come w instructions
    refusals: |
      No, I'd never manage the needle.
      no thanks
    asides: |
      does it hurt much
      I'm terribly squeamish.
      sec, someones here
      My sister did one of these.
      our postman is useless
  fasting:
    description: How to prepare for a test.
    requests: |
      do i have to fast
      Can I have black coffee before the glucose test?
      prep instructions
      I'm being tested at nine tomorrow. When should I stop eating?
      is water ok beforehand
      Does it need to be the first wee of the day?
      what i must do before the analysis
      should i skip the gym the night before
  find_centre:
    description: Find a collection centre and its hours.
    requests: |
      where can i get blood drawn near me
      Is there a walk-in site open on Saturdays?
      drop off point
      I have the form from my doctor. Where do I take it?
      closest lab to 30309
      What time does the Bridge Street branch open?
      in which place they take the sample
      locations
  test_prices:
    description: The user asks what a test costs.
    requests: |
      how much is a thyroid panel
      What's the self-pay rate for a blood count?
      price list
      I have no insurance. What am I looking at for an STI screen?
      is there a separate draw fee
      Is it cheaper to do several together?
      what cost the analysis of vitamins
      quote for allergy testing
  pay_bill:
    description: Pay a lab bill.
    requests: |
      I've had an invoice for $84 and want to settle it.
      pay now
      let me clear what i owe
      Can I put the outstanding amount on my card?
      got a final notice, ill do it right now
      I'd like to make a payment on my account.
      i want pay the factura of laboratory
      take the money for last months tests
  why_rejected:
    description: Explain why a sample could not be used.
    requests: |
      why do i have to give another sample
      You wrote that my specimen was unsuitable. What went wrong?
      sample rejected??
      How come the test wasn't performed?
      they want a redraw, whats the reason
      Did I not put enough in the tube?
      why you cannot use my blood
      what was the matter with the swab i sent
  report_error:
    description: Report a mistake on a lab report.
    requests: |
      These aren't my results. It's someone else's name.
      wrong dob on my report
      it lists me as male and im not
      The collection date printed here is incorrect.
      i think you mixed up my sample with another persons
      Please issue a corrected report, as my surname is misspelt.
      there is mistake in the paper of results
      report shows a test i never had
unserved: |
  do i have cancer
  Prescribe me something for low iron.
  can you test my tap water
  I want to see my ex-wife's medical history.
  where are my x ray images
  Can you make my drug screen come out clean?
  any lab technician vacancies
  I need a sick note.
  Why do the tubes have different coloured caps?
  who invented the blood test
  do robots run the samples
  Don't send anything to my doctor.
  i already paid so ignore that
  I've no need for a kit, I went in person.
