"""Classifies a message by the examples of each intent."""
