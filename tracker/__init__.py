"""The web: pages, the stream, the API and the command line. It changes no game state itself."""
