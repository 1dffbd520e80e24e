"""The queue in which PDFs and exports wait, and what a person sees of it."""
