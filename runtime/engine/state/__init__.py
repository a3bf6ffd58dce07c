"""The data of a conversation: its snapshot, its messages and its trace."""
