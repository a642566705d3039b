"""The check of a function that takes objects: make some, use them a little, then call it."""

import ast
import re

from grader.authoring.importing.arguments.domains import classes_in, literal
from grader.authoring.importing.checking.classes import ClassChecks, InputsOf, Story
from grader.authoring.importing.checking.functions import IN_PLACE, NOT_IN_PLACE
from grader.authoring.importing.questions import NewQuestion
from grader.authoring.importing.runner import TeacherRunner
from grader.authoring.new_inputs import Arguments

_SUBJECTS = "ab"


class ObjectFunctionChecks(ClassChecks):
    """All the objects of `examples` are of the class `node`."""

    def __init__(
        self,
        runner: TeacherRunner,
        asked: NewQuestion,
        node: ast.ClassDef,
        inputs_of: InputsOf,
        examples: list[Arguments],
    ) -> None:
        super().__init__(runner, asked, node, inputs_of)
        self.examples = examples
        # A function that is there for its value may use up its arguments, unless it is told not to.
        gives_a_value = re.search(r"return (?!None|True|False)", ast.unparse(self.target))
        is_said = re.search(IN_PLACE, asked.text) or re.search(NOT_IN_PLACE, asked.text)
        self.looks_after = bool(is_said or not gives_a_value)

    def story(self) -> Story:
        self.numbers = []
        story, args, subjects = Story(), [], list[str]()
        for value in self.random.choice(self.examples):
            if isinstance(value, list) and classes_in(value):
                count = self.random.randint(0 if "vide" in self.asked.text else 1, 3)
                objects = (self.new(self.node.name) for _ in range(count))
                args.append(f"[{', '.join(objects)}]")
            elif classes_in(value) and len(subjects) < len(_SUBJECTS):
                subjects.append(_SUBJECTS[len(subjects)])
                args.append(subjects[-1])
            else:
                args.append(self.new(self.node.name) if classes_in(value) else literal(value))
        for subject in subjects:
            story.append(f"{subject} = {self.new(self.node.name)}")
            uses = self.random.choices(self.changing, k=3) if self.changing else []
            story += (self.step(method, subject) for method in uses)
        story.append(f"{self.target.name}({', '.join(args)})")
        for subject in subjects if self.looks_after else ():
            story += (self.step(method, subject) for method in self.observers)
            story += (f"{subject}.{attribute}" for attribute in self.attributes)
        return story
