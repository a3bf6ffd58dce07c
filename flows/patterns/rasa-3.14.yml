# From Rasa 3.14, the assistant asks before it goes back to an interrupted flow.
flows:
  pattern_continue_interrupted:
    description: Ask whether to go back to a flow that was interrupted.
    steps:
      - noop: true
        next:
          - if: context.multiple_flows_interrupted
            then: which
          - else: whether
      - id: whether
        collect: continue_interrupted_flow_confirmation
        description: Whether the user wants to go on with the interrupted flow.
        ask_before_filling: true
        next:
          - if: slots.continue_interrupted_flow_confirmation
            then: resume
          - else: cancel
      - id: which
        collect: interrupted_flow_to_continue
        description: The id of the interrupted flow to go on with, or `none`.
        ask_before_filling: true
        next:
          - if: slots.interrupted_flow_to_continue = "none"
            then: cancel
          - else: resume
      - id: resume
        action: action_continue_interrupted_flow
        next: END
      - id: cancel
        action: action_cancel_interrupted_flows
