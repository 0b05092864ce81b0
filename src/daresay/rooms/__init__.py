"""Seats, devices, the host and who may do what. A change is saved, then told. Nothing here knows a socket."""
