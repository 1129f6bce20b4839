"""Reading and writing files: text, documents with line numbers, names, and the cache."""
