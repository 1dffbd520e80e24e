"""The rules by which the server judges Map Run, Jigsaw and Match."""
