"""Practice time as the teacher sees it: the board for the class, and who has practiced."""
