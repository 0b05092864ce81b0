"""The site on a network: aiohttp, sockets, addresses and who may ask."""
