"""Languages, and the wording of refusals, labels and the atlas's facts."""
