"""What can be told about a program without running it: who reads and writes each variable, and in what order."""
