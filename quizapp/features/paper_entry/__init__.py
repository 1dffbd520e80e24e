"""Entering the grades of papers, for worksheets and map tests alike."""
