"""What a name stands for at each place of a copy, when the student has used it for several things.

Students run a file piece by piece. So `f` is the function that was last defined above, and a
function is still there for its question once its name was given to a number.
"""

from bisect import bisect_right
from collections.abc import Mapping

from grader.code.program import Statement
from grader.locating.contents import Contents, Definition, Piece, may_give_a_function


def alias(name: str, number: int) -> str:
    """A name that nothing else has."""
    return f"{name}__{number}"


class Meanings:
    """`pieces` holds the answer that is to bear each name."""

    def __init__(self, contents: Contents, pieces: Mapping[str, Piece]) -> None:
        self.contents = contents
        self.answers = {name: d for name, d in pieces.items() if isinstance(d, Definition)}
        self.asked_as = {definition: name for name, definition in self.answers.items()}
        self.ranks = {statement: rank for rank, statement in enumerate(contents.program.statements)}
        self.binders: dict[str, list[Statement]] = {}
        for statement in contents.program.statements:
            for name in statement.now.binds:
                self.binders.setdefault(name, []).append(statement)

    def of(self, name: str, statement: Statement) -> tuple[str, str]:
        """The new name where the statement calls it, and where it uses it otherwise."""
        definitions = self.contents.by_name.get(name, [])
        if own := [d for d in definitions if d.statement is statement]:
            new = self.name_of(own[-1])
            return new, new
        definitions = [d for d in definitions if not d.is_nested]
        if not definitions and name not in self.answers:
            new = self.variable(name, statement)
            return new, new
        function = self.function(definitions, statement) if definitions else name
        return function, alias(name, 0) if self.is_variable(name, statement) else function

    def in_file(self, rank: int, name: str) -> str:
        """The new name of what importing a file gives."""
        binders = self.binders.get(name, ())
        own = [s for s in binders if self.contents.file(s.node.lineno) == rank and not s.is_import]
        return self.of(name, own[-1])[1] if own else name

    def is_bound_in_file(self, name: str, line: int) -> bool:
        """Above this line, or on it, and not by an import."""
        file, binders = self.contents.file, self.binders.get(name, ())
        lines = (statement.node.lineno for statement in binders if not statement.is_import)
        return any(file(other) == file(line) and other <= line for other in lines)

    def is_variable(self, name: str, statement: Statement) -> bool:
        binders = self.binders.get(name, [])
        above = bisect_right(binders, self.ranks[statement], key=self.ranks.__getitem__)
        if not above:
            return False
        binder = binders[above - 1]
        is_function = any(d.statement is binder for d in self.contents.by_name.get(name, ()))
        return not is_function and not may_give_a_function(binder, name)

    def function(self, definitions: list[Definition], statement: Statement) -> str:
        section, file = self.contents.section, self.contents.file
        above = bisect_right(definitions, statement.node.lineno, key=lambda d: d.first)
        index, here = max(above - 1, 0), file(statement.node.lineno)
        if file(definitions[index].first) != here and above < len(definitions):
            index = above if file(definitions[above].first) == here else index
        # A function is called later than it is written: it finds the corrected helper.
        while statement.is_definition and index + 1 < len(definitions):
            one, following = definitions[index : index + 2]
            if one in self.asked_as or section(one.first) != section(following.first):
                break
            index += 1
        meant = definitions[index]
        twins = (d for d in definitions if d in self.asked_as and meant not in self.asked_as)
        original = next((d for d in twins if d.statement.dump == meant.statement.dump), meant)
        return self.name_of(original)

    def name_of(self, definition: Definition) -> str:
        name, contents = definition.name, self.contents
        if definition in self.asked_as:
            return self.asked_as[definition]
        if answer := self.answers.get(name):
            is_draft = answer.name == name and definition.first < answer.first
            is_beside = contents.file(definition.first) == contents.file(answer.first)
            is_in_the_way = not (is_draft and is_beside) and not definition.is_nested
        else:
            last = contents.by_name[name][-1]
            is_used_again = contents.section(definition.first) != contents.section(last.first)
            is_own = name not in contents.given and name not in contents.program.asked
            is_in_the_way = is_used_again and is_own and not definition.is_nested
        return alias(name, definition.first) if is_in_the_way else name

    def variable(self, name: str, statement: Statement) -> str:
        """The functions of a file keep its variables, whatever a later file does with the names."""
        contents = self.contents
        if not contents.parsed.copy.parts or name in contents.program.asked:
            return name
        here = contents.file(statement.node.lineno)
        binders = (s for s in self.binders.get(name, ()) if not s.is_import)
        files = {contents.file(binder.node.lineno) for binder in binders}
        return alias(name, here) if here in files and here < max(files) else name
