"""Reading a class list, previewing it and saving it."""
