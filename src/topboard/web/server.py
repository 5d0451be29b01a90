"""Running the app on this machine's loopback address."""

import os
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from topboard.model.errors import FileError
from topboard.web import messages
from topboard.web.app import create_app
from topboard.web.settings import Settings

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8064


def serve(settings: Settings, port: int | None, on_ready: Callable[[str], object]) -> None:
    """Serves until interrupted. `on_ready` gets the address once requests are answered."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            if self.started:
                on_ready(f"http://{LOOPBACK}:{listener.getsockname()[1]}/")

    config = uvicorn.Config(
        create_app(settings),
        log_level="warning",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    with _listen(port) as listener, suppress(KeyboardInterrupt):
        Server(config).run([listener])


def _listen(port: int | None) -> socket.socket:
    """Without a port: the usual one or, if that is taken, any that is free."""
    wanted = USUAL_PORT if port is None else port
    try:
        listener = socket.create_server((LOOPBACK, wanted))
    except OSError as error:
        if port is None:
            return _listen(0)
        reason = os.strerror(error.errno) if error.errno else str(error)
        raise FileError(messages.PORT_UNAVAILABLE(port=port, reason=reason)) from error
    # Connections inherit this. Without it, an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
