"""An invented exercise that varies, and the copies that students make of its skeletons."""

import re

from grader.exercise.bank import Bank
from grader.messages import Language
from grader.services.practising import exercise_for
from tests.support import write_exercise

SAY = Language()
SUITE = {
    "statement": r"""
        ---
        title: Une suite
        ---
        On pose $u_0 = <<DEBUT>>$ et $u_{n+1} = <<RAISON>> u_n + <<PAS>>$.

        ### Question {#terme points=3}
        Compléter `terme`. Par exemple, `terme(1)` vaut <<terme(1)>>.

        ::: hint
        On multiplie par <<RAISON>>.
        :::

        ### Question {#u2}
        Donner $u_2$.
        """,
    "solution": """
        # Les paramètres
        DEBUT = 1  # vary: range(1, 30)
        RAISON = 2  # vary: 2, 3, 5, 7
        PAS = 1  # vary: -3, 1
        assert RAISON * DEBUT + PAS != DEBUT  # vary


        def terme(n):
            u = DEBUT  # blank
            for k in range(n):
                u = RAISON * u + PAS  # blank
            return u


        u2 = RAISON * (RAISON * DEBUT + PAS) + PAS
        """,
    "public": """
        import pytest

        @pytest.mark.question("terme", weight=0)
        def test_debut(student, variant):
            assert student.terme(0) == variant.DEBUT
        """,
    "hidden": """
        import pytest

        @pytest.mark.question("terme")
        def test_terme(student, reference):
            for n in range(6):
                assert student.terme(n) == reference.terme(n)

        @pytest.mark.question("u2")
        def test_u2(student, reference, variant):
            assert student.u2 == variant["RAISON"] * reference.terme(1) + variant.PAS
        """,
    "answers": """
        [[mistake]]
        question = "terme"
        replace = "RAISON * u + PAS"
        by = "RAISON * (u + PAS)"
        say = "Seul u est multiplié par <<RAISON>>."
        """,
}


def suite_bank(folder, **changes):
    return write_exercise(folder / "banque", "suite", **SUITE | changes)


def values_of(bank, name):
    return exercise_for(Bank.open(bank), "suite", name).variant.as_dict()


def answered(skeleton, *, start=None, formula="{RAISON} * u + {PAS}"):
    """Filled in from what its statement says, and nothing else."""
    said = re.search(r"u_0 = (\d+) et u_\{n\+1\} = (\d+) ?u_n ([-+] \d+)", skeleton)
    first, ratio, step = (int(number.replace(" ", "")) for number in said.groups())
    fills = (
        start or first,
        formula.format(RAISON=ratio, PAS=step),
        ratio * (ratio * first + step) + step,
    )
    head, _, code = skeleton.partition("def terme")
    return head + "def terme" + code.replace("____", "{}").format(*fills)


def bare(copy):
    """As if it were typed from a printed statement."""
    return re.sub(r"(?m)^#.*\n", "", copy)
