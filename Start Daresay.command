#!/bin/sh
# Double-click this on a Mac.
exec "${0%/*}/scripts/install" --start "$@"
