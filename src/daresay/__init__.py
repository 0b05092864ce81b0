"""Daresay: two games for truth-or-dare nights."""
