"""The pages of Dare!."""
