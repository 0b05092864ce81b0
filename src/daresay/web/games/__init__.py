"""Each game’s templates, scripts and styles, and any routes of its own, in a folder with its name."""
