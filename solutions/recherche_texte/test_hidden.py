import ast

import pytest

from grader.checks import Failure, agrees, avoids, short_answer

question = pytest.mark.question

BRINS = ["T", "CG", "AAAA", "ACGT", "CACAC", "AAACAAC", "TCGTCTCGTCG"]
MOTIFS = ["A", "T", "AA", "CG", "CAC", "AAC", "TAT", "ACGT", "AGGT", "TCGTCG"]


@question("accord_du_motif")
def test_accord(student, reference):
    """Compte les lettres égales jusqu'à la première différence, ou jusqu'à la fin du motif."""
    inputs = [(b, m, i) for b in BRINS for m in MOTIFS for i in range(len(b) - len(m) + 1)]
    agrees(student.accord_du_motif, reference.accord_du_motif, inputs)


@question("positions_du_motif")
def test_positions(student, reference):
    """Renvoie toutes les positions dans l'ordre, chevauchements et fin du brin compris."""
    inputs = [(brin, motif) for brin in BRINS for motif in MOTIFS]
    agrees(student.positions_du_motif, reference.positions_du_motif, inputs)


@question("nb_comparaisons_brin")
def test_comparaisons(student, reference):
    """Donne le nombre de comparaisons."""
    short_answer(student["nb_comparaisons_brin"], reference.nb_comparaisons_brin)


@question("index_du_brin", weight=3)
def test_index(student, reference):
    """Associe à chaque motif de longueur k la liste de ses positions."""
    inputs = [(brin, k) for brin in BRINS for k in (1, 2, 3, 5)]
    agrees(student.index_du_brin, reference.index_du_brin, inputs)


def copies_to_extend(node):
    """True of `D[key] = D[key] + [i]` and the like, whose copying takes no step."""
    match node:
        case ast.Assign([ast.Subscript(ast.Name(name))], ast.BinOp(old, ast.Add(), ast.List())):
            return any(isinstance(part, ast.Name) and part.id == name for part in ast.walk(old))
    return False


@question("index_du_brin", requires="test_index")
def test_un_parcours(student):
    """Est de coût linéaire : ne parcourt le brin qu'une fois, et ne recopie pas les listes."""
    avoids(student.index_du_brin, "positions_du_motif", ".find")
    # Searching these 150 letters again for each of their motifs takes over 10 000 steps.
    brin = "".join("ACGT"[pow(3, i + 7, 1009) % 4] for i in range(150))
    if student.index_du_brin.run(brin, 4).steps > 4000:
        raise Failure("Le brin est parcouru de nombreuses fois.", behaviour="quadratic")
    if any(map(copies_to_extend, ast.walk(student.index_du_brin.tree))):
        raise Failure("Une liste de positions est recopiée à chaque ajout.", behaviour="copied")


@question("plus_longue_repetition_brin")
def test_repetition(student, reference):
    """Renvoie la plus grande longueur d'un motif répété, même si ses apparitions se chevauchent."""
    others = ["GG", "ACGA", "GACTTAC", "CGTAACGTC", "AACCGTCGT", "ACACACACA", "TGACCATGGACCAT"]
    others += ["ACAGAT", "CGACGTCG"]  # the longest repeated motif appears three times
    both = student.plus_longue_repetition_brin, reference.plus_longue_repetition_brin
    agrees(*both, BRINS + others)
