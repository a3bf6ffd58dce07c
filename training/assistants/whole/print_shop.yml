flows:
  print_job:
    description: Order flyers, posters, cards or other printing.
    requests: |
      I've got a PDF that needs running off
      We'd like to place a print order for our charity fair.
      need stuff printed
      artwork's done, ready to go to press
      I need [500](quantity=500) [A5 flyers](product) by [Thursday](deadline).
      [business cards](product), [250](quantity=250), [matte](paper=matte)
      Could you do [twenty](quantity=20) [posters](product) on [gloss](paper=gloss)?
      run me off some [raffle tickets](product)
      We want [leaflets](product) on [recycled](paper=recycled) stock, [both sides](double_sided=yes).
      I like to print [80](quantity=80) [wedding invitations](product) please.
      can u knock out [postcards](product) for [tomorrow noon](deadline)
      Our club needs [a thousand](quantity=1000) [membership forms](product).
    slots:
      product:
        ask: What are we printing?
        type: text
        answers: |
          Some [tri-fold brochures](product).
          [stickers](product), about [300](quantity=300)
          it's an [order of service](product)
          [letterheads](product)
          they're needed for [friday](deadline)
      quantity:
        ask: How many?
        type: number
        answers: |
          [150](quantity=150)
          Let's go for [two thousand](quantity=2000).
          just [ten](quantity=10), [one side only](double_sided=no)
          We'll get through [750](quantity=750) easily.
          i want them [shiny](paper=gloss)
      paper:
        ask: Matte, gloss or recycled paper?
        type: matte|gloss|recycled
        answers: |
          [matt](paper=matte) looks classier
          [Glossy](paper=gloss), please.
          the [eco](paper=recycled) one
          People have to write on them, so [matte](paper=matte).
          [recycled](paper=recycled), [front and back](double_sided=yes)
      double_sided:
        ask: Double-sided?
        type: bool
        answers: |
          [Yes](double_sided=yes), there's a map on the reverse.
          [just the front](double_sided=no)
          [no](double_sided=no)
          [yep both](double_sided=yes), by [the 14th](deadline)
          [Single is fine](double_sided=no).
      deadline:
        ask: When do you need them?
        type: text
        answers: |
          The event's on Sunday, so [Saturday morning](deadline).
          by [5pm today](deadline) if humanly possible
          [Feb 11](deadline)
          No hurry, [next week](deadline).
          make it [400](quantity=400) of them btw
    corrections: |
      up it to [1000](quantity=1000)
      No, [A6 flyers](product), not [A5 flyers](-product).
      [gloss](paper=gloss) actually
      They should be [double-sided](double_sided=yes).
      need them [wednesday](deadline), [thursday](-deadline) is too late
      [200](quantity=200) rather than [250](-quantity), on [recycled](paper=recycled)
      no [blank on the back](double_sided=no)
      Make them [bookmarks](product), [sixty](quantity=60), for [Monday](deadline).
    agreements: |
      Print them.
      yes thanks! will they come boxed?
      All correct. You've saved my bacon.
      good to go
    refusals: |
      No, the committee hasn't approved it.
      dont print
    asides: |
      checking with my boss
      I made it myself, so be kind.
      our office printer died, hence all this
      Does your shop still smell of ink?
      What was the first option again?
  bind_thesis:
    description: The user needs a thesis or report bound.
    requests: |
      my dissertation is due and needs a proper cover
      Can you make these loose pages into a book for submission?
      binding
      I've finally finished my PhD and the university wants bound volumes.
      [Three](copies=3) copies of my thesis, [hardbound](binding=hard).
      [spiral](binding=spiral) bind a report for me
      Please bind [Soil and Memory](cover_title) with [Anika Rao](author_name) on the spine.
      need [2](copies=2) [softbound](binding=soft) dissertations
      I'd like my thesis, [Waiting for the Tide](cover_title), bound.
      My master work must be binded, [one](copies=1) copy.
      gold lettering [hard cover](binding=hard) job for [J. P. Whitaker](author_name)
      can you put a [coil](binding=spiral) on my manuscript
    slots:
      cover_title:
        ask: What title goes on the cover?
        type: text
        answers: |
          It's [Bees in the Built Environment](cover_title).
          [Annual Review 2026](cover_title)
          put [Who Counts and Why](cover_title), by [Lars Ekdahl](author_name)
          The short version, [On Forgetting](cover_title).
          i need [4](copies=4) of them
      author_name:
        ask: And the name, as it should appear?
        type: text
        answers: |
          [Chiamaka N. Eze](author_name)
          Please write [S. Goldberg](author_name).
          my full name, [Juan Pablo Ortega](author_name)
          just [Mhairi Kerr](author_name), and [hardback](binding=hard)
          The title is [Light at Low Temperatures](cover_title).
      binding:
        ask: Hard, soft or spiral binding?
        type: hard|soft|spiral
        answers: |
          The regulations say [hard](binding=hard).
          [soft](binding=soft) for the examiners
          [the wire one](binding=spiral)
          [Paperback style](binding=soft), [two](copies=2) copies.
          [cloth boards](binding=hard) pls
      copies:
        ask: How many copies?
        type: number
        answers: |
          [five](copies=5), my nan wants one
          Only [1](copies=1).
          [3](copies=3)
          The department asks for [two](copies=2).
          [six](copies=6), all [spiral](binding=spiral)
    corrections: |
      The title's [Soil, Memory and Place](cover_title).
      no, [Annika Rao](author_name), two n's
      [4](copies=4) copies not [3](-copies)
      Go with [soft](binding=soft), it's cheaper.
      use [Sarah Goldberg](author_name) instead of [S. Goldberg](-author_name)
      No, [hard](binding=hard), and just [one](copies=1).
      its [Annual Report 2026](cover_title), not [Annual Review 2026](-cover_title)
      I need [seven](copies=7), with the name as [Dr M. Kerr](author_name).
    agreements: |
      Yes, bind it.
      yes!! can i watch it being done?
      That's exactly right, thank you.
      ok go
    refusals: |
      No, I've just found a typo in chapter two.
      wait no, not yet
    asides: |
      four years of my life, this
      Let me check the faculty guidelines.
      i haven't slept
      Do you get lots of students at this time of year?
      my supervisor is so fussy
  order_banner:
    description: Order a large vinyl banner or sign
    requests: |
      we need something big to hang over the shop front
      I'd like a banner made.
      vinyl sign order
      The school fete needs one of those long things for the railings.
      A banner saying [Welcome Home Danny](wording), please.
      [3m x 1m](dimensions) banner [with eyelets](eyelets=yes)
      Can you make a [red](colour) sign that reads [Closing Down Sale](wording)?
      big [yellow](colour) banner, [8 by 2 feet](dimensions)
      I want [Under New Management](wording) on a PVC banner.
      Please make outdoor banner for my stall, size [200 x 80 cm](dimensions).
      banner for the finish line, text is [You Did It](wording)
      We'd like a [navy](colour) vinyl backdrop, [no holes](eyelets=no).
    slots:
      wording:
        ask: What should it say?
        type: text
        answers: |
          It should read [Happy 50th Sue](wording).
          [NOW OPEN](wording)
          just [Save Our Library](wording) on a [green](colour) background
          We'd like [Fresh Eggs Next Left](wording) in big letters.
          it's got to be [4 metres wide](dimensions)
      dimensions:
        ask: What size?
        type: text
        answers: |
          About [6ft by 3ft](dimensions).
          [2x1m](dimensions)
          the gap is [120 by 40 inches](dimensions) so that
          [5 metres by 1](dimensions), [with eyelets](eyelets=yes).
          i measured [240cm x 60cm](dimensions)
      colour:
        ask: What background colour?
        type: text
        answers: |
          plain [white](colour)
          Our club colour is [maroon](colour).
          [hot pink](colour), she'll hate it
          [Sky blue](colour), I think.
          and the words are [Go Team Go](wording)
      eyelets:
        ask: Do you want eyelets for hanging?
        type: bool
        answers: |
          [yes](eyelets=yes) its going on a fence
          [No](eyelets=no), we'll be carrying it.
          [I suppose we'll need them](eyelets=yes).
          [without](eyelets=no)
          [Yes please](eyelets=yes), and make it [black](colour).
    corrections: |
      It's [Happy 60th Sue](wording), oops.
      [orange](colour) not [yellow](-colour)
      No, [4m x 1m](dimensions).
      [leave out the eyelets](eyelets=no)
      change [NOW OPEN](-wording) to [OPENING SOON](wording)
      We [do need eyelets](eyelets=yes), and the size is [10 by 3 feet](dimensions).
      no, do it in [dark green](colour)
      Have it say [Welcome Back Danny](wording), on [gold](colour).
    agreements: |
      That's it, go ahead.
      fab. will it survive the rain?
      Yes, thank you very much indeed.
      yep make it
    refusals: |
      No, I need to measure again.
      nah cancel that
    asides: |
      It's meant to be a surprise.
      up a ladder with the tape, hang on
      How do you print something that big?
      the last one blew away
      I'm no designer.
  job_status:
    description: Is my job ready?
    requests: |
      are my flyers done
      I ordered cards on Monday. Can I come for them yet?
      order progress
      has my banner come off the machine
      Have the programmes been dispatched?
      any news on job 2241
      Just checking my thesis will be finished this afternoon as promised.
      when can i pick up my posters
  approve_proof:
    description: Sign off a proof so that printing can begin.
    requests: |
      proof looks great, go for it
      I'm happy with the mock-up you emailed.
      approve artwork
      We've checked the draft you sent and have no changes.
      signing off on version 3
      Please take this as our OK on the PDF proof.
      where do i accept the proof
      The sample you sent is spot on, you have the green light.
  replace_file:
    description: Swap the artwork on an order not yet printed.
    requests: |
      i sent you the wrong file
      There's a typo in the PDF I uploaded. Can I give you a new one?
      reupload artwork
      use final_v2 not final
      Our phone number changed, so the design on my pending order needs swapping.
      I attached last year's poster by mistake.
      got a corrected version for this mornings order
      Can I update the document before you run it?
  reorder:
    description: Repeat a previous job exactly.
    requests: |
      same again please
      We've run out of the cards you did in June.
      reorder
      Can you rerun last month's leaflets from the file you have?
      another batch of my usual labels
      I'd like a repeat of order 1187.
      more of what you printed for us last time
      Our compliment slips are getting low, so please do them as before.
  cancel_job:
    description: Stop an order.
    requests: |
      event's off, dont print the posters
      Please cancel the order I placed an hour ago.
      kill job 3302
      We no longer need the brochures.
      if you haven't started, forget my order
      The client has dropped the campaign, so pull the whole run.
      i want to withdraw my banner order
      Scrap my invitations, please, and refund me.
  file_requirements:
    description: Explains formats, bleed and resolution for artwork.
    requests: |
      how much bleed do you need
      Can you work from a Word document?
      rgb or cmyk
      Is 150 dpi good enough for a poster?
      what file types do u take
      Should I add crop marks?
      artwork specs
      I designed it on my phone. How should I export it for you?
  pricing:
    description: This flow gives prices for printing and copying.
    requests: |
      how much per colour page
      What would 1,000 leaflets cost?
      price list
      Is it cheaper if I order more?
      cost of an A1 poster
      I'm collecting quotes for business cards. What's yours?
      what do you charge for hard binding
      Is there a surcharge for rush jobs?
  quality_complaint:
    description: Complain about a finished job that came out wrong.
    requests: |
      the colours are way off on these
      You've trimmed the edge off our logo on all 500.
      bad print
      Half the booklets have their pages upside down.
      ink smudges when you touch it, want them redone
      I collected my cards and they're blurry.
      streaks across every poster
      This isn't what the proof looked like and I'm not happy.
  design_service:
    description: Ask our designer to create artwork from scratch.
    requests: |
      i dont have a design, can you make one
      Could somebody there come up with a logo for me?
      need a designer
      All I've got is a sketch on a napkin, and I'd like it made professional.
      can you lay out my brochure if i give you the words
      I'm hopeless with computers and need the artwork created for me.
      want to hire your graphics person
      Please draw up some ideas for our new flyer.
unserved: |
  can you print on t-shirts
  I need a hundred old documents scanned.
  will you deliver my flyers door to door
  Can you fix my home printer?
  i want to send a fax
  Do you do 3D printing?
  translate my leaflet into polish
  I have boxes of files to be shredded.
  Why is it called bleed?
  how old is your binding machine
  Does anyone still read flyers?
  I'm not approving anything until my boss is back.
  don't cancel, we still need them
  No complaints, the colours were gorgeous.
