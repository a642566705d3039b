"""Who may ask: a browser on this machine, with the secret that starts every address.

The secret is in the path, since a cookie would also go to every other port of the machine.
"""

import secrets
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wrappers import Response

from grader.messages import Language

HOST = "127.0.0.1"


class Guard:
    def __init__(self, app: WSGIApplication, port: int, say: Language) -> None:
        self.app, self.say, self.secret = app, say, secrets.token_urlsafe(24)
        self.hosts = (f"{HOST}:{port}", f"localhost:{port}")

    @property
    def link(self) -> str:
        return f"http://{self.hosts[0]}/{self.secret}/"

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        secret, slash, path = environ.get("PATH_INFO", "").removeprefix("/").partition("/")
        host = environ.get("HTTP_HOST", "")
        is_allowed = (
            secrets.compare_digest(secret.encode(), self.secret.encode())
            and host in self.hosts
            and environ.get("HTTP_ORIGIN") in (None, f"http://{host}")
        )
        if not is_allowed:
            refusal = Response(self.say("app.refused"), 403, mimetype="text/plain")
            return refusal(environ, start_response)
        environ |= {"SCRIPT_NAME": f"/{secret}", "PATH_INFO": slash + path}
        return self.app(environ, start_response)
