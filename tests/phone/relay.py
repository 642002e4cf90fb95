"""A stand-in for Wi-Fi, between a browser and the table on loopback."""

import select
import socket
import threading
from contextlib import suppress


class Relay:
    """While it is not `up` it swallows everything, and a line that it has done that to is dead."""

    def __init__(self, port):
        self.up = self.answers = True
        """Without `answers`, only what the table sends is swallowed."""
        self._table, self._open = ("127.0.0.1", port), True
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._thread = threading.Thread(target=self._accept)
        self._thread.start()

    def _accept(self):
        while self._open:
            if select.select([self._listener], [], [], 0.05)[0]:
                threading.Thread(target=self._carry, args=self._listener.accept()[:1]).start()

    def _carry(self, phone):
        with suppress(OSError), phone, socket.create_connection(self._table) as table:
            ends, dead = {phone: table, table: phone}, False
            while self._open:
                for end in select.select([*ends], [], [], 0.05)[0]:
                    dead = dead or not self.up or (end is table and not self.answers)
                    if data := end.recv(2**16):
                        ends[end].sendall(b"" if dead else data)
                    elif dead and end is table:
                        del ends[table]
                    else:
                        return

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._open = False
        self._thread.join()
        self._listener.close()
