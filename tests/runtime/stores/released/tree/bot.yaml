intents:
  - {name: room, examples: [book a room]}
  - {name: agree, examples: [yes]}
entities:
  - name: size
    values: [{name: small, phrases: [small]}, {name: large, phrases: [large]}]
  - name: day
    values: [{name: Monday, phrases: [monday]}, {name: Friday, phrases: [friday]}]
dialog:
  - condition: intents.room
    label: room
    slot_filling:
      - {name: size, check_for: entities.size, prompt: "Which size?"}
      - {name: day, check_for: entities.day, prompt: "Which day?"}
    response: A {{ slots.size }} room on {{ slots.day }}?
    followup:
      - {condition: intents.agree, response: "Booked for {{ slots.day }}."}
