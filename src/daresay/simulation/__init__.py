"""Runs any game with its stand-in players."""
