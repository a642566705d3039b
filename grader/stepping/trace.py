"""A recorded run, as `sandbox/worker/observing/recording.py` writes it."""

import json
from dataclasses import dataclass
from typing import Any

from grader.sandbox.worker.observing.snapshots import Shape, Value

Step = dict[str, Any]
_BRACKETS = {"tuple": "()", "set": "{}", "frozenset": "{}", "dict": "{}"}
_DEEPEST = 3


@dataclass(frozen=True)
class Trace:
    steps: list[Step]
    parts: list[Any]  # the frames, objects and pictures, which steps name by their index
    cut: bool  # the run went on beyond the last step
    output: str
    call: str = ""  # as the student would type it; empty for a script

    @classmethod
    def read(cls, text: str, call: str = "") -> "Trace":
        return cls(**json.loads(text), call=call)

    def frame(self, step: Step) -> dict[str, Any]:
        """The one that is running."""
        frame: dict[str, Any] = self.parts[step["frames"][0]]
        return frame

    def variables(self, step: Step) -> dict[str, str]:
        """Those of the running frame and of the top level, each as one line of text."""
        pairs = [*self.parts[step["frames"][-1]]["values"], *self.frame(step)["values"]]
        return {name: self.text(value, step) for name, value in pairs}

    def text(self, value: Value | list[str], step: Step, depth: int = 0) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, list):  # a row of a matrix
            return f"[{', '.join(value)}]"
        if depth == _DEEPEST:
            return "..."
        shape: Shape = self.parts[self.parts[step["objects"]][str(value)]]
        items = [self.text(item, step, depth + 1) for item in shape["items"]]
        if "keys" in shape:
            items = list(map("{}: {}".format, shape["keys"], items))
        if shape["more"]:
            items.append("...")
        if "keys" in shape and shape["kind"] != "dict":
            return f"{shape['kind']}({', '.join(items)})"
        if shape["kind"] == "set" and not items:
            return "set()"
        brackets = _BRACKETS.get(shape["kind"], "[]")
        return brackets[0] + ", ".join(items) + brackets[1]
