"""How Shopping Spree is shown."""
