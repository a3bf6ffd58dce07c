# From Rasa 3.15, "anything else?" is a question that waits for its answer.
flows:
  pattern_completed:
    description: Ask whether the user needs more help.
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
