"""The trained weights. `NOTICE.md` has their sources and licence."""
