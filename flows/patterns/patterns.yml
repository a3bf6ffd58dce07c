# The repair patterns. To override one, define a flow under its id.
flows:
  pattern_collect_information:
    description: Ask for a slot until it has a valid value. A `collect` step does the same by itself.
    steps:
      - id: validate
        action: action_run_slot_rejections
      - action: validate_{{ context.collect }}
        next:
          - if: slots.{{ context.collect }} is not null
            then: END
          - else: ask
      - id: ask
        action: "{{ context.utter }}"
      - action: "{{ context.collect_action }}"
      - action: action_listen
        next: validate

  pattern_validate_slot:
    description: Test a new value against its slot's validation, and ask again until one passes.
    steps:
      - id: validate
        action: action_run_slot_rejections
        next:
          - if: slots.{{ context.validate }} is not null
            then: END
          - else: ask
      - id: ask
        action: "{{ context.refill_utter }}"
      - action: "{{ context.refill_action }}"
      - action: action_listen
        next: validate

  pattern_correction:
    description: Change an earlier answer, and go on from its question.
    steps:
      - action: action_correct_flow_slot
        next:
          - if: context.is_reset_only
            then: END
          - else:
              - action: utter_corrected_previous_input

  pattern_correction_declined:
    description: Refuse a correction that would repeat an effect.
    steps:
      - action: utter_correction_declined

  pattern_repeat_action:
    description: Ask before a correction, or starting over, runs an action again that may be an effect.
    steps:
      - collect: repeat_action_confirmation
        confirms: true
        ask_before_filling: true
        next:
          - if: slots.repeat_action_confirmation
            then: &go_back
              - noop: true
                next:
                  - if: context.corrected_slots
                    then:
                      - action: action_correct_flow_slot
                      - action: utter_corrected_previous_input
                        next: END
                  - else:
                      - action: action_start_over
                        next: END
          - else: &leave
              - action: utter_nothing_changed
                next:
                  - if: context.corrected_slots
                    then: END
                  - else:
                      - action: action_resume_session
                        next: END

  pattern_undo_effect:
    description: Offer to undo an effect that stands in the way of a correction, or of starting over.
    steps:
      - collect: undo_effect_confirmation
        confirms: true
        ask_before_filling: true
        next:
          - if: slots.undo_effect_confirmation
            then:
              - action: action_undo_effects
              - action: utter_effect_undone
                next: *go_back
          - else: *leave

  pattern_already_done:
    description: Say what a flow had done before it was stopped.
    steps:
      - action: utter_already_done

  pattern_unknown_outcome:
    description: Say that an action which timed out, or whose process died, may have done its work.
    steps:
      - noop: true
        next:
          - if: context.is_final
            then:
              - action: utter_may_have_gone_through
                next: END
          - if: context.will_check
            then:
              - action: utter_outcome_will_be_checked
                next: END
          - else:
              - action: utter_outcome_unknown

  pattern_not_allowed:
    description: Say that a flow has been dropped, because its guard or its `requires` does not hold.
    steps:
      - noop: true
        next:
          - if: context.has_begun
            then:
              - action: utter_cannot_resume
                next: END
          - else:
              - action: utter_not_allowed

  pattern_cancel_flow:
    description: Stop the active flow.
    steps:
      - action: action_cancel_flow
      - action: utter_flow_cancelled_rasa

  pattern_continue_interrupted:
    description: Go back to the flow that was interrupted.
    steps:
      - action: utter_flow_continue_interrupted

  pattern_resume_session:
    description: Offer to go on with a flow that a timeout left unfinished.
    steps:
      - collect: resume_session_confirmation
        ask_before_filling: true
        next:
          - if: slots.resume_session_confirmation
            then:
              - action: action_resume_session
                next: END
          - else:
              - action: action_start_over

  pattern_completed:
    description: Offer more help when no flow is left.
    steps:
      - action: utter_can_do_something_else

  pattern_customer_satisfaction:
    description: Ask how the conversation went.
    steps:
      - collect: csat_score
        ask_before_filling: true
        next:
          - if: slots.csat_score = "satisfied"
            then:
              - action: utter_csat_thank_you_satisfied
                next: END
          - else:
              - action: utter_csat_thank_you_unsatisfied

  pattern_clarification:
    description: Ask which of several flows the user means.
    steps:
      - action: action_clarify_flows
        next:
          - if: context.names
            then:
              - action: utter_clarification_options_rasa
                next: END
          - else:
              - action: utter_clarification_no_options_rasa

  pattern_cannot_handle:
    description: Answer a message that led to nothing.
    steps:
      - noop: true
        next:
          - if: context.reason = "cannot_handle_courtesy"
            then:
              - action: utter_acknowledge
                next: END
          - if: context.reason = "cannot_handle_unsure"
            then:
              - action: utter_did_you_mean
                next: END
          - if: context.reason = "cannot_handle_not_allowed"
            then:
              - action: utter_request_not_allowed
                next: END
          - if: context.reason = "cannot_handle_help"
            then: offer
          - if: '{"cannot_handle_chitchat" "cannot_handle_not_supported"} contains context.reason'
            then:
              - action: utter_cannot_handle
          - if: context.reason = "cannot_handle_no_relevant_answer"
            then:
              - action: utter_no_relevant_answer_found
                next: END
          - else:
              - action: utter_ask_rephrase
      - noop: true
        next:
          - if: context.suggestions
            then: offer
          - else: END
      - id: offer
        action: utter_capabilities

  pattern_internal_error:
    description: Apologise for a failure.
    steps:
      - noop: true
        next:
          - if: context.error_type = "rasa_internal_error_user_input_too_long"
            then:
              - action: utter_user_input_too_long_error_rasa
                next: END
          - if: context.error_type = "rasa_internal_error_user_input_empty"
            then:
              - action: utter_user_input_empty_error_rasa
                next: END
          - if: context.partly_done
            then:
              - action: utter_internal_error_partly_done
                next: END
          - else:
              - action: utter_internal_error_rasa

  pattern_chitchat:
    description: Answer small talk.
    steps:
      - action: utter_cannot_handle

  pattern_search:
    description: Answer a knowledge question.
    steps:
      - action: utter_no_knowledge_base

  pattern_skip_question:
    description: Decline to skip the open question.
    steps:
      - action: utter_skip_question_answer

  pattern_human_handoff:
    description: Answer a request for a person.
    steps:
      - action: utter_human_handoff_not_available

  pattern_repeat_bot_messages:
    description: Say the last reply again.
    steps:
      - action: action_repeat_bot_messages

  pattern_code_change:
    description: Wind up flows that have changed too much to go on.
    steps:
      - noop: true
        next:
          - if: context.partly_done
            then:
              - action: utter_inform_code_change_partly_done
                next: clean
          - else:
              - action: utter_inform_code_change
      - id: clean
        action: action_clean_stack

  pattern_session_start:
    description: Open a session on `/session_start`.
    steps:
      - action: action_session_start

  pattern_restart:
    description: Forget the conversation on `/restart`.
    steps:
      - action: action_restart

  pattern_user_silence:
    description: Prompt a silent caller twice, then hang up.
    steps:
      - action: action_count_silence
        next:
          - if: slots.consecutive_silence_timeouts <= 1
            then:
              - action: action_repeat_bot_messages
                next: END
          - if: slots.consecutive_silence_timeouts = 2
            then:
              - action: utter_ask_still_there
                next: END
          - else:
              - action: utter_inform_hangup
              - action: action_hangup
