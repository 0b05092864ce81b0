"""What each device is shown."""
