"""Each lesson's forms, wording and templates."""
