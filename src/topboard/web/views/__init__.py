"""What the pages and the API show, computed by the library. No module here imports FastAPI."""
