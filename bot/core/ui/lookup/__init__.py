"""`/rules`: the entries, their figures, the search and the cards."""
