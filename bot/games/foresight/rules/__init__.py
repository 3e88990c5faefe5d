"""ForeSight (1986), Travel & Vehicles. R1, R2 and so on name the bot's rulings."""
