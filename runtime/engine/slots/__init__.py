"""How a user's value gets into a slot: answers, validation and corrections."""
