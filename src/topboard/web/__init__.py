"""The local web app.

`routes` parse a request and hand it to `views`, which call the library and fill `templates`. Views
know nothing of HTTP, so that they can run in the processes of `workers`.
"""
