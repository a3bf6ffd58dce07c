"""One turn in progress, and the compiled program that it runs."""
