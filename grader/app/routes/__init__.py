"""One module for each screen: it reads the request, calls a service, and fills in a page."""
