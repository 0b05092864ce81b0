"""The decks that people keep, their versions, and the cards that each browser has seen."""
