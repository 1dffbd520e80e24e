"""One package for each feature, with its operations, views, forms, templates and PDFs."""
