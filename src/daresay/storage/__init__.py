"""The only SQL in Daresay, and the data folder that holds it."""
