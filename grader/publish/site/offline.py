"""The service worker, which keeps the site in the browser. static/keeper.js holds its code."""

import hashlib
import json
from urllib.parse import quote

from grader.publish.site.runtime import Runtime

SERVICE_WORKER = "offline.js"  # at the root, since it serves only the folder that it is in


def service_worker(files: dict[str, bytes], runtime: Runtime) -> bytes:
    """Its text changes with any file, which is how a browser learns that the site has changed."""
    own = {name: files[name] for name in sorted(files.keys() - runtime.files.keys())}
    site = {
        "version": _digest(own),
        "files": [quote(name) for name in own if not name.endswith(".pdf")],
        "runtimeVersion": _digest({"": repr(runtime.addresses).encode(), **runtime.files}),
        "runtime": runtime.addresses,
        "pyodide": runtime.pyodide,
    }
    return f'self.site = {json.dumps(site)};\nimportScripts("static/keeper.js");\n'.encode()


def _digest(files: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, content in files.items():
        digest.update(name.encode())
        digest.update(content)
    return digest.hexdigest()[:12]
