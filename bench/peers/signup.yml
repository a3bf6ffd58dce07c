flows:
  signup:
    description: Sign up.
    run_pattern_completed: false
    steps:
      - collect: name
      - collect: age
      - collect: city
        next:
          - if: slots.age >= 18
            then:
              - action: utter_welcome
                next: END
          - else:
              - action: utter_too_young
  opening_hours:
    description: Tell the opening hours.
    steps:
      - action: utter_hours

slots:
  name: {type: text}
  age: {type: float}
  city: {type: text}

responses:
  utter_ask_name: [{text: "What is your name?"}]
  utter_ask_age: [{text: "How old are you?"}]
  utter_ask_city: [{text: "Where do you live?"}]
  utter_welcome: [{text: "Welcome, {name} from {city}."}]
  utter_too_young: [{text: "Sorry, {name}, you are too young."}]
  utter_hours: [{text: We are open from nine to five.}]
