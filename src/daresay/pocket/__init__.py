"""The pocket edition: the same site, run by Pyodide inside a browser's service worker."""
