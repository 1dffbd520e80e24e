"""Map Run, Jigsaw and Match: games for one child that run in the browser."""
