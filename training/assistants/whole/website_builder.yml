flows:
  add_page:
    description: Add a page to the site.
    requests: |
      i need an [About Us](page) page
      Can we have a separate section of the site for our prices, called [Rates](page)?
      new page
      Create [Our Work](page) with a [gallery](layout=gallery) layout.
      add [Meet the Team](page) under [Company](parent)
      My site only has a home page and I want more.
      make a [contact](layout=contact) page, [hidden from the menu](in_menu=no)
      How do I put in another page?
      a [blank](layout=blank) one named [Coming Soon](page) pls
      I'd like a subpage beneath [Services](parent).
      set up [FAQ](page) and [show it in the nav](in_menu=yes)
      one more tab on my website
    slots:
      page:
        ask: What is the page's title?
        type: text
        answers: |
          [Testimonials](page)
          Call it [How It Works](page).
          [find us](page), with the [contact](layout=contact) layout
          I was thinking [Behind the Scenes](page).
          it goes under [Shop](parent)
      layout:
        ask: Which layout - blank, gallery, text or contact?
        type: blank|gallery|text|contact
        answers: |
          [text](layout=text)
          The one with [a grid of photos](layout=gallery).
          [empty](layout=blank), ill do it myself
          [Gallery](layout=gallery), and [put it in the menu](in_menu=yes).
          the [enquiry form](layout=contact) one
      parent:
        ask: Which page should it sit under?
        type: text
        answers: |
          under [Home](parent)
          [Resources](parent)
          It belongs with [What We Do](parent).
          nest it in [classes](parent)
          The title is [Summer Camp](page).
      in_menu:
        ask: Show it in the menu?
        type: bool
        answers: |
          [yes](in_menu=yes)
          [No, link only.](in_menu=no)
          [keep it hidden for now](in_menu=no)
          [Of course](in_menu=yes).
          [yeah up top](in_menu=yes)
    corrections: |
      call it [Our Story](page)
      No, the [text](layout=text) layout.
      under [About](parent) not [Company](-parent)
      [Leave it out of the menu](in_menu=no).
      [Prices](page) instead of [Rates](-page), and [do show it in the menu](in_menu=yes)
      Put it beneath [Courses](parent).
      make it [blank](layout=blank)
      No: [Portfolio](page), [gallery](layout=gallery), under [Home](parent).
    agreements: |
      yes make it
      Great, thanks.
      Right. Can I rename it afterwards?
      yup
    refusals: |
      no i have one like that
      Not now.
    asides: |
      im not very techy
      Does the title affect the link?
      let me see what my friend's site has
      I haven't written the words yet.
      just a sec
  delete_page:
    description: Remove a page
    requests: |
      get rid of the christmas page
      We don't offer weddings now, so that section should go.
      delete page
      bin the duplicate about us
      How do I take one page off my site?
      the sample page from the template is still there, lose it
      Please trash Old Prices.
      dont need the careers tab any more
  change_theme:
    description: Change the site's design, colours or fonts.
    requests: |
      my site looks so dated, give it a new look
      I'd like a different template.
      switch theme
      make the headings green
      Can I use a more elegant typeface?
      want something darker and more minimal
      The colours need to match our new logo.
      restyle everything
  publish:
    description: Put the site or the latest edits live.
    requests: |
      go live
      I'm happy with it. Let the world see it.
      publish
      push my changes
      My edits are still in draft and I want visitors to get them.
      launch the site pls
      How do I make it public?
      ready to put it online
  unpublish:
    description: Take the whole site offline without deleting it.
    requests: |
      hide my website for now
      We're closed for the season, so nobody should be able to visit.
      maintenance mode
      take it down while i redo it
      It went live too early! Make it private again.
      unpublish
      Can you put up an under-construction screen over everything?
      switch the site off but keep my work
  connect_domain:
    description: Use a domain the user owns as the site's address.
    requests: |
      i bought mybakery.example, hook it up
      How do I get your name out of my web address?
      custom domain
      I want my own dot com to open this site.
      link my url
      We already have an address from another company. Can it point here?
      attach domain
      use claysbyclara.example instead of the free subdomain
  add_product:
    description: This flow lets users list a new product in their online shop.
    requests: |
      put my [lavender soap](product) on sale for [6](price=6) pounds
      I've made something new and want to sell it on the site.
      add product
      List [Morning Mist print](product) under [Wall Art](category), [ten](stock=10) in stock.
      new item for [mugs](category)
      How do I get another thing into my store?
      [gift voucher](product), $[50](price=50), add to shop
      We have [200](stock=200) [tote bags](product) to put up.
      id like customers to be able to buy my [ebook](product)
      Create a listing at [35](price=35) euros.
      stock the shop with [Hot Stuff chilli oil](product)
      one more thing for the catalogue
    slots:
      product:
        ask: What is the product called?
        type: text
        answers: |
          [Walnut Serving Board](product)
          It's the [Rainy Day candle](product), at [18](price=18).
          just [wool socks](product)
          We named it [Second Wind](product).
          it goes in [Accessories](category)
      price:
        ask: What is the price?
        type: number
        answers: |
          [24](price=24)
          I'm charging [forty-five](price=45) dollars.
          £[120](price=120) each
          [9](price=9), and ive got [30](stock=30)
          lets try [fifteen](price=15)
      stock:
        ask: How many do you have in stock?
        type: number
        answers: |
          [12](stock=12)
          It's a [one-off](stock=1).
          about [sixty](stock=60) boxed up
          [Eight](stock=8), under [Ceramics](category).
          they sell for [22](price=22)
      category:
        ask: Which category?
        type: text
        answers: |
          [Home and Garden](category)
          Put it in [New In](category).
          [kids](category) i suppose
          It fits best with [Gifts for Him](category).
          under [prints](category) pls
    corrections: |
      price is [26](price=26)
      No, only [five](stock=5) in stock.
      [rose soap](product) not [lavender soap](-product)
      File it under [Kitchen](category).
      [40](price=40) rather than [45](-price), and [20](stock=20) available
      Not [Wall Art](-category), [Limited Editions](category).
      name it [Oak Serving Board](product)
      No: [canvas tote](product), priced [14](price=14), in [Bags](category).
    agreements: |
      list it
      Yes. Can I add pictures next?
      all right thanks
      Correct.
    refusals: |
      no i havent worked out postage
      Don't add it.
    asides: |
      counting whats on the shelf
      Does that include tax?
      i never know what to charge
      They're all handmade.
      hang on
  add_redirect:
    description: Send visitors from an old URL to a new one.
    requests: |
      make [/old-menu](from_path) go to [/menu](to_path)
      I renamed a page and the old link is now a 404.
      [301](permanent=yes) redirect
      Our flyers say [/offer](from_path), which doesn't exist. Forward it somewhere.
      forward a dead link to [/shop](to_path)
      Please [temporarily](permanent=no) send [/book](from_path) to [/closed](to_path).
      url forwarding
      people still land on [/about.html](from_path) from my previous site, bounce them on
      How do I point one address on my site at another?
      want a short link that jumps to [/events/spring-fair](to_path)
      map [/blog](from_path) onto [/journal](to_path) [for good](permanent=yes)
      set up a redirect
    slots:
      from_path:
        ask: What is the old path?
        type: text
        answers: |
          [/prices-2024](from_path)
          It used to be [/our-team](from_path).
          from [/sale](from_path) to [/outlet](to_path)
          the broken one is [/index.php](from_path)
          They should end up at [/welcome](to_path).
      to_path:
        ask: Where should it lead?
        type: text
        answers: |
          to [/pricing](to_path)
          [/people](to_path)
          The new page is [/services/design](to_path).
          [/contact](to_path), [just for a few weeks](permanent=no)
          send em to [/home](to_path)
      permanent:
        ask: Is the move permanent?
        type: bool
        answers: |
          [yes](permanent=yes)
          [No, only over the holidays.](permanent=no)
          [the old one's never coming back](permanent=yes)
          [temporary](permanent=no)
          [It is](permanent=yes).
    corrections: |
      no to [/menus](to_path)
      The old one is [/offers](from_path), with an s.
      [make it temporary](permanent=no)
      Backwards! From [/journal](from_path) to [/blog](to_path).
      [/store](to_path) not [/shop](-to_path)
      [It's permanent](permanent=yes), and it should go to [/about](to_path).
      not [/sale](-from_path), [/summer-sale](from_path)
      destination [/team](to_path) please
    agreements: |
      yep add it
      That's right. Will search engines follow it?
      ok thanks
      Yes.
    refusals: |
      no ill just rename it back
      Cancel that.
    asides: |
      do i include the www
      Let me copy it from the browser.
      we printed 5000 of those flyers
      What's a path?
      oops wrong window
  visitor_stats:
    description: Show the site's traffic
    requests: |
      is anyone actually looking at my site
      How many visitors did I have last week?
      analytics
      which page is most popular
      Where are people finding us from?
      hits today
      Do most of them use phones?
      has traffic gone up since the redesign
  form_messages:
    description: Read what visitors sent through the site's forms.
    requests: |
      any enquiries come in
      A customer says she filled in the form. Where did it go?
      form submissions
      show me what people wrote on the contact page
      Has anybody left a message through the website?
      check my site inbox
      I'd like to see the RSVP responses.
      new entries on the quote form?
  restore_version:
    description: Go back to an earlier version of the site.
    requests: |
      ive messed it all up, put it back how it was
      Can I return to yesterday's save?
      undo everything
      my nephew "improved" it, revert please
      I deleted a page by accident and need it back.
      roll back to last week
      The site was better before this morning's edits. Bring that back.
      recover previous version
  seo_help:
    description: Advice on being found by search engines.
    requests: |
      why cant i find my site on google
      How do I rank higher?
      seo tips
      what should go in a meta description
      My competitor comes up first when you search for plumbers.
      do i need a sitemap
      Which keywords ought I to use?
      want to show up in search results
unserved: |
  design a logo for me
  I'd like an email address for my business.
  refund a customer's order
  How much is the business plan?
  delete my whole account
  Add my colleague as an editor.
  write my about page for me
  translate the site into welsh
  Who designs your themes?
  how many pages does the biggest site have
  Why is it called a 404?
  don't publish yet im still fiddling
  I'm keeping this theme, I like it.
  no need to delete that page after all
