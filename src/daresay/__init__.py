"""Daresay: three games for truth-or-dare nights."""
