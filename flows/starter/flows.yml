flows:
  order_coffee:
    name: order coffee
    description: Order one or more cups of coffee to drink.
    steps:
      - collect: size
      - collect: cups
        rejections:
          - if: slots.cups < 1 or slots.cups > 10
            utter: utter_one_to_ten
      - collect: confirmed
        ask_before_filling: true
        next:
          - if: slots.confirmed
            then:
              - action: utter_ordered
                next: END
          - else:
              - action: utter_not_ordered
                next: END

  opening_hours:
    name: opening hours
    description: Tell when the shop opens and closes.
    steps:
      - action: utter_opening_hours
