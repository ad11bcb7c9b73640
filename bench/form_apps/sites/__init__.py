"""Server apps. Each runs in a process of its own, on the libraries that were installed for it."""
