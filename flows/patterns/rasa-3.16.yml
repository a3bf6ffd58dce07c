# From Rasa 3.16, a conversation ends with a survey, and handoffs are counted.
flows:
  pattern_completed:
    description: Ask whether the user needs more help, and if not, how it went.
    steps:
      - collect: continue_conversation
        description: Whether the user needs anything else.
        ask_before_filling: true
        next:
          - if: slots.continue_conversation
            then:
              - action: utter_can_do_something_else
                next: END
          - else:
              - action: utter_closing_words
              - link: pattern_customer_satisfaction

  pattern_human_handoff:
    description: Answer a request for a person.
    steps:
      - action: action_handoff_metric
      - action: utter_human_handoff_not_available
