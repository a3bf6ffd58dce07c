# With the `documents` setting, questions are answered from that folder.
flows:
  pattern_search:
    description: Answer a knowledge question from the documents.
    steps:
      - action: action_trigger_search
