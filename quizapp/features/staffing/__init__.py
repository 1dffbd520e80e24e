"""Who teaches a class beside its owner: co-teachers, and the list of substitutes' links."""
