"""How teams are chosen, named and drawn, in any lesson that has them."""
