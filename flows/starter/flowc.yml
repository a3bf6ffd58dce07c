settings:
  session_timeout: 10m

# `flowc verify` searches for a conversation that breaks one of these.
invariants:
  only_confirmed_orders:
    before: utter_ordered
    require: slots.confirmed and slots.cups <= 10
