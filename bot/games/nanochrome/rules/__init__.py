"""NanoChrome's vehicles chapter. N1, N2 and so on name the bot's rulings."""
