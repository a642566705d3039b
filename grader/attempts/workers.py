"""The workers of an exercise: its limits, its libraries, and what they must not read."""

import ast

from grader.code.names import imported_modules, statements
from grader.exercise.model import Exercise
from grader.sandbox.transports import Transport, TransportName, open_transport
from grader.sandbox.worker.main import Setup
from grader.sandbox.worker.surroundings import libraries


def transport_for(exercise: Exercise, name: TransportName | None = None) -> Transport:
    modules = imported_modules(statements(ast.parse(exercise.solution or exercise.imports)))
    setup = Setup(exercise.limits, libraries.among(modules), (str(exercise.private.parent),))
    return open_transport(setup, name)
