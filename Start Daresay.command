#!/bin/sh
# Double-click this on a Mac.
case $0 in */*) here=${0%/*} ;; *) here=. ;; esac
exec /bin/sh "$here/scripts/install" --start "$@"
