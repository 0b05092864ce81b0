"""HTTP routes, the socket, and the pages and scripts that browsers get."""
