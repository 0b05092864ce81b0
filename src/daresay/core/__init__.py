"""What every game is made of: cards, chance, rules and a match."""
