"""What conditions say, and the branches that they choose."""
