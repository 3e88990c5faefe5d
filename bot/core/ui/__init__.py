"""What players see and press: cards, buttons, forms, pictures and wording."""
