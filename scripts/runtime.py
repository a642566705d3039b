"""Prepare the folder that `grader site --runtime` copies: Pyodide, numpy, CodeMirror and ts-fsrs.

Run after `npm ci`. It also rewrites the pins from which the site makes its CDN addresses.
"""

import argparse
import base64
import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

from grader.publish.site import LIBRARIES
from grader.publish.site.runtime import PINS, PYODIDE_FILES

ROOT = Path(__file__).resolve().parents[1]
MODULES = ROOT / "node_modules"
NUMPY = "2.6.0"  # PyPI has no wheel for this Pyodide of the earlier one that its CDN gives


def read(path):
    return json.loads(path.read_bytes())


def closure(names, needs):
    """These names and all that they need, sorted."""
    found = list(names)
    for name in found:
        found += [other for other in needs(name) if other not in found]
    return sorted(found)


def page_modules():
    """Each package that the pages import is one ES module: its name, its version and its file."""

    def needs(name):
        return read(MODULES / name / "package.json").get("dependencies", {})

    for name in closure(read(ROOT / "package.json")["dependencies"].keys() - {"pyodide"}, needs):
        manifest = read(MODULES / name / "package.json")
        exports = manifest["exports"].get(".", manifest["exports"])
        yield name, manifest["version"], exports["import"].removeprefix("./")


def copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def copy_modules(out):
    pins = {}
    for name, version, file in page_modules():
        folder = f"{name}@{version}"
        for path in [MODULES / name / file, *(MODULES / name).glob("LICENSE*")]:
            copy(path, out / folder / path.relative_to(MODULES / name))
        digest = base64.b64encode(hashlib.sha384((out / folder / file).read_bytes()).digest())
        pins[name] = {"path": f"{folder}/{file}", "integrity": f"sha384-{digest.decode()}"}
    return pins


def copy_pyodide(source, out):
    """The lock file is cut down to the libraries that are there."""
    lock = read(source / "pyodide-lock.json")
    packages = lock["packages"]
    present = [name for name in LIBRARIES if (source / packages[name]["file_name"]).is_file()]
    kept = {name: packages[name] for name in closure(present, lambda n: packages[n]["depends"])}
    for name in [*PYODIDE_FILES, *(package["file_name"] for package in kept.values())]:
        copy(source / name, out / name)
    if "numpy" not in kept:
        kept["numpy"] = packages["numpy"] | download_numpy(lock["info"], out)
    text = json.dumps({"info": lock["info"], "packages": kept})
    (out / "pyodide-lock.json").write_text(text, encoding="utf-8")


def download_numpy(info, out):
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    target = [f"--platform=pyemscripten_{info['abi_version']}_wasm32", "--only-binary=:all:"]
    target += [f"--python-version={info['python']}", "--no-deps"]
    subprocess.run([*pip, *target, f"--dest={out}", f"numpy=={NUMPY}"], check=True)
    wheel = next(out.glob(f"numpy-{NUMPY}-*.whl"))
    digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
    return {"version": NUMPY, "file_name": wheel.name, "sha256": digest}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pyodide", type=Path, help="a full release of Pyodide, unpacked")
    source = parser.parse_args().pyodide or MODULES / "pyodide"
    out, version = ROOT / "runtime", read(MODULES / "pyodide" / "package.json")["version"]
    main_file = source / "pyodide.mjs"
    if not main_file.is_file() or f'"{version}"' not in main_file.read_text(encoding="utf-8"):
        parser.error(f"{source} does not hold Pyodide {version}")
    shutil.rmtree(out, ignore_errors=True)
    pins = {"pyodide": version, "modules": copy_modules(out / "modules")}
    copy_pyodide(source, out / "pyodide")
    PINS.write_text(json.dumps(pins, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
