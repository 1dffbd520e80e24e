"""Teachers' accounts, and the administrator's care of them."""
