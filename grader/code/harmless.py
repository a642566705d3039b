"""Code that leaves no trace in its worker, so that the code after it runs as in a new one.

Such code need not be run again for another copy, and may share a worker with it. All that is not
listed here is taken to leave a trace, which costs time and nothing else.
"""

import ast
import builtins
import collections
import itertools
import math

MODULES = frozenset(
    """collections copy fractions functools heapq itertools math random
    matplotlib matplotlib.pyplot numpy numpy.linalg numpy.random scipy scipy.special""".split()  # noqa: SIM905
)
# All their public names are in ATTRIBUTES, so `import *` brings nothing else.
_WHOLE_MODULES = {"math": math, "itertools": itertools}
_OF_LIBRARIES = """
Counter Fraction cache choice deepcopy defaultdict denominator deque gauss heapify heappop heappush
lru_cache numerator randint random randrange reduce sample seed shuffle uniform
T abs all allclose any arange argmax argmin argsort array astype concatenate cumprod cumsum diag dot
eye flatten linspace max mean median min ndim ones polyfit power reshape round shape size std sum
tolist trace transpose unique var where zeros
linalg det eig inv matrix_power matrix_rank norm rank solve special ndtr
binomial exponential geometric normal permutation poisson rand
pyplot axis bar boxplot figure grid hist legend plot scatter show step title xlabel xlim ylabel ylim
"""
_VALUES = (int, float, complex, str, list, tuple, set, dict, collections.deque)
ATTRIBUTES = frozenset(_OF_LIBRARIES.split()).union(
    name
    for holder in (*_VALUES, *_WHOLE_MODULES.values())
    for name in dir(holder)
    if not name.startswith("_")
)
# These reach files, the interpreter, or an attribute or a class that the text does not show.
_BUILT_INS = frozenset(
    """breakpoint compile copyright credits delattr eval exec getattr globals help id license locals
    open setattr type vars __builtins__""".split()  # noqa: SIM905
).union(name for name in dir(builtins) if name.startswith("__") and name != "__name__")
# The code of a generator or of a class can run later, when Python frees it.
_SYNTAX = (ast.ClassDef, ast.Yield, ast.YieldFrom, ast.AsyncFunctionDef, ast.MatchClass)


def is_harmless(node: ast.AST) -> bool:
    if isinstance(node, ast.Name):
        return node.id not in _BUILT_INS
    if isinstance(node, ast.Attribute):
        return isinstance(node.ctx, ast.Load) and node.attr in ATTRIBUTES
    if isinstance(node, ast.Import):
        return all(alias.name in MODULES for alias in node.names)
    if isinstance(node, ast.ImportFrom):
        names = {alias.name for alias in node.names}
        return (node.module in _WHOLE_MODULES and names == {"*"}) or (
            node.module in MODULES and names <= ATTRIBUTES
        )
    return not isinstance(node, _SYNTAX)
