"""What every feature uses: the database and its models, access, errors, i18n, assets and PDFs."""
