slots:
  format: {type: categorical, values: [paper, audio]}
  title: {type: text}
  more: {type: bool}
  street: {type: text}
  town: {type: text}
  card: {type: text}

responses:
  utter_ask_format: [{text: "Paper or audio?"}]
  utter_ask_title: [{text: "Which title?"}]
  utter_ask_more: [{text: "Another one?"}]
  utter_ask_street: [{text: "Which street?"}]
  utter_ask_town: [{text: "Which town?"}]
  utter_ask_card: [{text: "Which card?"}]
  utter_by_post: [{text: Paper goes by post.}]
  utter_reserved: [{text: "Reserved {title}."}]
  utter_posted: [{text: "Posted to {street}, {town}."}]
  utter_renewed: [{text: "Renewed {card}."}]

flows:
  borrow:
    description: Borrow books.
    steps:
      - collect: format
        next:
          - if: slots.format = "paper"
            then:
              - action: utter_by_post
                next: pick
          - else: pick
      - id: pick
        collect: title
        ask_before_filling: true
      - action: utter_reserved
      - collect: more
        ask_before_filling: true
        next:
          - if: slots.more
            then: pick
          - if: not (slots.format is "audio" or slots.title matches "^e-")
            then:
              - call: address
              - action: utter_posted
                next: END
          - else: END

  address:
    description: Take an address.
    if: false
    steps:
      - collect: street
      - collect: town

  renew:
    description: Renew a library card.
    steps:
      - collect: card
      - action: utter_renewed
