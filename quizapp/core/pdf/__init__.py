"""Making PDFs with Typst: plain rows in, bytes out."""
