"""What both front ends read in the same way."""
