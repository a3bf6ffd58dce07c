# What the patterns of every release refer to. A project's slot or response of the same name replaces one.
intents: [back, nlu_fallback, out_of_scope, restart, session_end, session_start, silence_timeout]

slots:
  confirm_correction: {type: bool}
  continue_conversation: {type: bool}
  continue_interrupted_flow_confirmation: {type: bool}
  interrupted_flow_to_continue: {type: text}
  resume_session_confirmation: {type: bool}
  repeat_action_confirmation: {type: bool}
  undo_effect_confirmation: {type: bool}
  csat_score: {type: categorical, values: [satisfied, unsatisfied]}
  consecutive_silence_timeouts: {type: float, initial_value: 0.0, mappings: &controlled [{type: controlled}]}
  max_clarification_options: {type: float, initial_value: 3.0, mappings: *controlled}
  silence_timeout: {type: float, initial_value: 7.0, mappings: *controlled}
  language: {type: text, mappings: *controlled}
  mocked_datetime: {type: any, mappings: *controlled}
  session_started_metadata: {type: any, mappings: *controlled}

responses:
  utter_acknowledge:
    - text: All right.
      metadata: &rephrase {rephrase: true}
  utter_ask_continue_conversation:
    - text: Do you need anything else today?
      metadata: *rephrase
      buttons:
        - {title: "Yes", payload: /SetSlots(continue_conversation=true)}
        - {title: "No", payload: /SetSlots(continue_conversation=false)}
  utter_ask_continue_interrupted_flow_confirmation:
    - text: "Shall we go back to \"{{ context.interrupted_flow_options }}\"?"
      metadata: &jinja {template: jinja}
      buttons:
        - {title: "Yes", payload: /SetSlots(continue_interrupted_flow_confirmation=true)}
        - {title: "No", payload: /SetSlots(continue_interrupted_flow_confirmation=false)}
  utter_ask_csat_score:
    - text: How did I do?
      buttons:
        - {title: Satisfied, payload: /SetSlots(csat_score=satisfied)}
        - {title: Not satisfied, payload: /SetSlots(csat_score=unsatisfied)}
  utter_ask_interrupted_flow_to_continue:
    - text: "Which shall we go back to: {{ context.interrupted_flow_options }}? You can also say \"none\"."
      metadata: *jinja
  utter_ask_rephrase:
    - text: I didn't follow that. Could you put it another way?
      metadata: *rephrase
  utter_ask_repeat_action_confirmation:
    - text: "This has already been done, and it stands: {{ context.done }}. Going back would do it a second time. Do you want that?"
      metadata: *jinja
      buttons:
        - {title: "Yes", payload: /SetSlots(repeat_action_confirmation=true)}
        - {title: "No", payload: /SetSlots(repeat_action_confirmation=false)}
  utter_ask_undo_effect_confirmation:
    - text: >-
        This has already been done: {{ context.done }}. Shall I undo it and go back?{% if context.stays_done %}
        This would stand, and be done a second time: {{ context.stays_done }}.{% endif %}
      metadata: *jinja
      buttons:
        - {title: "Yes", payload: /SetSlots(undo_effect_confirmation=true)}
        - {title: "No", payload: /SetSlots(undo_effect_confirmation=false)}
  utter_already_done:
    - text: "This has already been done, and it stands: {{ context.done }}."
      metadata: *jinja
  utter_effect_undone:
    - text: "I've undone this: {{ context.done }}."
      metadata: *jinja
  utter_may_have_gone_through:
    - text: >-
        This may have gone through, so I haven't done it a second time: {{ context.done }}. Please check, and ask me
        afresh only if it didn't.
      metadata: *jinja
  utter_outcome_unknown:
    - text: "I didn't hear back, so this may have gone through: {{ context.done }}. Please check before you ask for it afresh."
      metadata: *jinja
  utter_outcome_will_be_checked:
    - text: "I didn't hear back, so this may have gone through: {{ context.done }}. Send me any message, and I'll find out."
      metadata: *jinja
  utter_did_you_mean:
    - text: "Did you mean \"{{ context.suggestions }}\"?"
      metadata: *jinja
  utter_request_not_allowed:
    - text: "I can't do \"{{ context.suggestions }}\" for you at the moment."
      metadata: *jinja
  utter_not_allowed:
    - text: "I can't do \"{{ context.flow_name }}\" for you at the moment."
      metadata: *jinja
  utter_nothing_changed:
    - text: All right, I've left everything as it was.
  utter_inform_code_change_partly_done:
    - text: I've been updated since we last spoke, so I can't finish the rest of that.
  utter_ask_resume_session_confirmation:
    - text: "Welcome back. We hadn't finished \"{{ context.previous_flow_name }}\". Shall we continue where we left off?"
      metadata: *jinja
      buttons:
        - {title: "Yes", payload: /SetSlots(resume_session_confirmation=true)}
        - {title: "No", payload: /SetSlots(resume_session_confirmation=false)}
  utter_ask_still_there:
    - text: Are you still with me?
  utter_boolean_slot_rejection:
    - text: I need a yes or a no here.
  utter_can_do_something_else:
    - text: What else can I do for you?
      metadata: *rephrase
  utter_cannot_handle:
    - text: That's not something I can help with.
      metadata: *rephrase
  utter_cannot_resume:
    - text: I can't go on with that any more.
  utter_capabilities:
    - text: >-
        {% if context.suggestions %}You can ask me about: {{ context.suggestions }}.{% else %}Tell me what you need.{% endif %}
      metadata: *jinja
  utter_categorical_slot_rejection:
    - text: '"{value}" isn''t one of the choices: {choices}.'
  utter_clarification_no_options_rasa:
    - text: Could you tell me a little more about what you need?
      metadata: *rephrase
  utter_clarification_options_rasa:
    - text: "Which do you mean: {{ context.clarification_options }}?"
      metadata: *jinja
  utter_closing_words:
    - text: All right. Goodbye for now.
      metadata: *rephrase
  utter_corrected_previous_input:
    - text: >-
        {% for name, value in context.corrected_slots.items() %}{{ " " if not loop.first }}Okay,
        {% if value is none %}let's redo {{ name|replace("_", " ") }}.{% elif name in (context.secret_slots or []) %}I've
        changed the {{ name|replace("_", " ") }}.{% else %}{{ name|replace("_", " ") }}
        is now {% if value is boolean %}{{ "yes" if value else "no" }}{% elif value|as_slot(name) is float %}{{ "%.15g"|format(value) }}{%
        elif value is string or value is not sequence %}{{ value|as_slot(name) }}{% else %}{{ value|join(", ") }}{% endif %}.{% endif %}{%
        endfor %}
      metadata: *jinja
  utter_correction_declined:
    - text: That part is already done, so I can't change it now.
  utter_csat_thank_you_satisfied:
    - text: Good to hear. Thank you.
  utter_csat_thank_you_unsatisfied:
    - text: I'm sorry about that. Thank you for telling me.
  utter_float_slot_rejection:
    - text: I need {expected} here.
  utter_date_slot_rejection:
    - text: I need one exact day here, such as 8 May.
  utter_time_slot_rejection:
    - text: I need one time here, with am or pm or on the 24-hour clock, such as 7:30 pm or 19:30.
  utter_money_slot_rejection:
    - text: I need {expected}.
  utter_flow_cancelled_rasa:
    - text: "Okay, I've stopped \"{{ context.canceled_name }}\"."
      metadata: *jinja
  utter_flow_continue_interrupted:
    - text: "Let's get back to \"{{ context.previous_flow_name }}\"."
      metadata: *jinja
  utter_free_chitchat_response:
    - text: I'm better at tasks than at small talk.
      metadata: *rephrase
  utter_human_handoff_not_available:
    - text: I can't put you through to a person from here.
      metadata: *rephrase
  utter_inform_code_change:
    - text: I've been updated since we last spoke, so we'll have to start that again.
  utter_inform_hangup:
    - text: I can't hear you, so I'll end the call. Goodbye.
  utter_internal_error_partly_done:
    - text: Sorry, something went wrong on my side after that, so I couldn't finish the rest.
  utter_internal_error_rasa:
    - text: Sorry, something went wrong on my side. Please try again later.
  utter_no_knowledge_base:
    - text: I have nowhere to look that up.
      metadata: *rephrase
  utter_no_relevant_answer_found:
    - text: I couldn't find an answer to that.
      metadata: *rephrase
  utter_nothing_to_cancel:
    - text: There's nothing to stop right now.
  utter_search_answer:
    - text: "{answer}\nSource: {source}"
  utter_search_doubt:
    - text: I may not have an answer to that. This is the closest that I found.
  utter_skip_question_answer:
    - text: I do need an answer to this one before we can go on.
      metadata: *rephrase
  utter_user_input_empty_error_rasa:
    - text: Your message was empty. What would you like to do?
  utter_user_input_too_long_error_rasa:
    - text: That's more than I can take in at once. Please keep it to {{ context.info.max_characters }} characters.
      metadata: *jinja
