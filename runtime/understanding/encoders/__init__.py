"""Turn text into vectors whose cosine says how alike two texts are in meaning."""
