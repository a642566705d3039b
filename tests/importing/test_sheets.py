"""A teacher's corrected lab sheet becomes an exercise, and marks copies."""

import json
import re
import zipfile

import pytest

from grader.exercise.bank import BUILT_IN
from tests.support import edited, lost, mark, question, text

SHEET = text("""
    # TP 3 : suites (corrigé)

    # Question 1. Écrire une fonction terme(n) qui renvoie u_n, où u_0 = 1 et u_(n+1) = 2 u_n + 3.
    def terme(n):
        u = 1
        for k in range(n):
            u = 2 * u + 3
        return u

    print(terme(5))

    # Question 2. Écrire un script qui affiche le premier rang n tel que u_n > 1000.
    n = 0
    while terme(n) <= 1000:
        n = n + 1
    print("Le rang est", n)

    # Question 3. Justifier que la boucle se termine.
    """)
COPY = text("""
    def terme(n):
        return 4 * 2**n - 3

    # Question 2
    rang, u = 0, 1
    while not u > 1000:
        rang, u = rang + 1, 2 * u + 3
    print(rang)
    """)


def notebook(*cells):
    """Markdown and code in turn."""
    kinds = ("markdown", "code")
    listed = [{"cell_type": kinds[i % 2], "source": cell} for i, cell in enumerate(cells)]
    return json.dumps({"cells": listed, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def test_a_sheet_comes_in_with_no_edit_and_is_sound(teacher, grader):
    marker = teacher.marker(SHEET)
    assert [q.kind for q in marker.exercise.questions] == ["function", "script", "written"]
    assert marker.exercise.title == "TP 3 : suites"
    assert "# domaine de terme : n entier de 0 à 10" in teacher.said
    assert lost(mark(marker, COPY)) == {"question_3": "to_review"}
    assert lost(mark(marker, edited(COPY, "- 3", "- 3 * (n > 0)"))).keys() > {"terme"}
    assert "n" in lost(mark(marker, edited(COPY, "0, 1", "1, 1")))
    assert "2 * u + 3" not in teacher.reads("tp.py")
    assert grader("verify", "tp", "--bank", teacher.bank).status == 0


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_the_way_in_which_it_was_saved_changes_nothing(teacher, encoding):
    teacher.imports(SHEET)
    made = teacher.reads(".made.json")
    assert teacher.imports(SHEET.replace("\n", "\r\n").encode(encoding)).status == 0
    assert teacher.reads(".made.json") == made


def test_the_markdown_of_a_notebook_is_the_statement(teacher):
    cells = ["**1)** Écrire `carre(x)`, qui renvoie $x^2$.", "def carre(x):\n    return x * x"]
    marker = teacher.marker(notebook(*cells, "", "carre(1.5)"), name="corrige.ipynb")
    assert "Écrire `carre(x)`, qui renvoie $x^2$." in teacher.reads("statement.md")
    assert not lost(mark(marker, "def carre(x):\n    return x**2 + 1e-13"))
    assert lost(mark(marker, "def carre(x):\n    return 2 * x"))


@pytest.mark.parametrize(
    "marked",
    [
        "    a = n + 1  # blank\n",
        "    a = n + 1  # SOLUTION\n",
        "    ### BEGIN SOLUTION\n    a = n + 1\n    ### END SOLUTION\n",
    ],
)
def test_the_teachers_markers_choose_the_blanks(teacher, marked):
    teacher.imports(f"def f(n):\n{marked}    return 3 * a + n\n\nprint(f(4))\n")
    skeleton = teacher.reads("tp.py")
    assert "n + 1" not in skeleton and "return 3 * a + n" in skeleton


def test_inputs_keep_the_sign_of_the_examples_until_one_line_changes_them(teacher):
    source = "def double(n):\n    return 2 * n\n\nprint(double(7))\n"
    for_naturals = "def double(n):\n    return sum(2 for k in range(n))"
    assert not lost(mark(teacher.marker(source), for_naturals))
    wider = teacher.marker(f"# domaine de double : n entier de -9 à 9\n{source}")
    assert "n entier de -9 à 9" in teacher.said
    assert lost(mark(wider, for_naturals))


def test_inputs_on_which_the_solution_loops_or_fails_are_dropped(teacher):
    source = """
        def moities(n):
            k = 0
            while n != 2:
                n, k = n // 2, k + 6 // (n - 3) * 0 + 1
            return k

        print(moities(16))
        """
    assert not lost(mark(teacher.marker(source), "def moities(n):\n    return n.bit_length() - 2"))


def test_a_random_function_is_compared_by_its_law(teacher):
    source = """
        import numpy.random as rd

        def meilleur():
            return max(rd.randint(1, 7), rd.randint(1, 7))

        print(meilleur())
        """
    marker = teacher.marker(source)
    copy = "import random\ndef meilleur():\n    return max(random.choices(range(1, 7), k=2))"
    assert not lost(mark(marker, copy))
    assert lost(mark(marker, edited(copy, "k=2", "k=1")))


def test_a_plot_is_compared_by_its_data(teacher):
    source = """
        import numpy as np
        import matplotlib.pyplot as plt

        # Question 1. Tracer la courbe de la fonction carré sur [0, 2].
        x = np.linspace(0, 2, 100)
        plt.plot(x, x**2)
        plt.show()
        """
    marker = teacher.marker(source)
    assert not lost(mark(marker, edited(text(source), "100", "301", "x**2", "x * x, 'r'")))
    assert lost(mark(marker, edited(text(source), "x**2", "x**3")))


def test_a_variable_that_the_statement_names_need_not_be_printed(teacher):
    source = """
        # Question 1. Construire la liste carres des carrés des entiers de 1 à 5.
        carres = []
        for k in range(1, 6):
            carres.append(k * k)
        print(carres)
        """
    marker = teacher.marker(source)
    assert not lost(mark(marker, "carres = [k**2 for k in (1, 2, 3, 4, 5)]"))
    assert lost(mark(marker, "carres = [k**2 for k in range(6)]")) == {"carres": "failed"}


def test_a_graph_is_redrawn_and_an_order_that_is_left_open_is_free(teacher):
    source = """
        G = {"A": ["B", "C"], "B": ["C"], "C": ["A"], "D": ["C"]}

        # Q1. Écrire avant(g, s) : la liste des prédécesseurs de s dans le graphe g,
        # dans un ordre quelconque.
        def avant(g, s):
            return [u for u in g if s in g[u]]

        print(avant(G, "C"))
        """
    marker = teacher.marker(source)
    copy = "def avant(g, s):\n    return [u for u in sorted(g)[::-1] if g[u].count(s)]"
    assert not lost(mark(marker, copy))
    assert lost(mark(marker, edited(copy, "g[u].count(s)", "g[u][-1:] == [s]")))


def test_what_cannot_be_checked_is_said_and_left_to_the_teacher(teacher):
    source = """
        import random

        # Question 1. Écrire un script qui affiche une estimation de pi.
        dedans = 0
        for k in range(1000):
            dedans += random.random() ** 2 + random.random() ** 2 < 1
        print(dedans / 250)
        """
    [answer] = mark(teacher.marker(source), text(source)).questions
    assert "à relire par vous" in teacher.said
    assert answer.status == "to_review" and "lu par le professeur" in answer.feedback


def test_a_table_beside_the_file_comes_in_and_typed_results_fail(teacher):
    rows = "".join(f"{'AB'[k % 2]},{k * k % 17}\n" for k in range(20))
    teacher.saves("notes.csv", f"groupe,note\n{rows}")
    source = r"""
        import pandas as pd
        df = pd.read_csv(r"C:\Users\prof\notes.csv")

        # Question 1. Stocker dans la variable total la somme des notes.
        total = df["note"].sum()

        # Question 2. Écrire moyenne(table), qui renvoie la moyenne des notes.
        def moyenne(table):
            return table["note"].mean()

        print(moyenne(df))
        """
    marker = teacher.marker(source)
    copy = edited(text(source), r"C:\Users\prof", r"D:\TP")
    assert not lost(mark(marker, copy))
    typed = edited(copy, 'df["note"].sum()', str(sum(k * k % 17 for k in range(20))))
    assert lost(mark(marker, typed)) == {"total": "failed"}
    assert "moyenne" in lost(mark(marker, edited(copy, 'return table["', 'return df["')))
    assert "prof" not in teacher.reads("tp.py")


def test_a_class_is_marked_by_what_it_does_and_not_by_how_it_keeps_its_state(teacher):
    source = """
        # Question 1. Écrire la classe Pile, avec empiler(x), depiler() et sa longueur.
        class Pile:
            def __init__(self):
                self.contenu = []

            def empiler(self, x):
                self.contenu.append(x)

            def depiler(self):
                return self.contenu.pop()

            def __len__(self):
                return len(self.contenu)

        p = Pile()
        p.empiler(3)
        p.empiler(8)
        print(p.depiler(), len(p))
        """
    marker = teacher.marker(source)
    copy = edited(text(source), "append(x)", "insert(0, x)", "pop()", "pop(0)")
    assert not lost(mark(marker, copy.replace("contenu", "tas")))
    assert question(mark(marker, edited(copy, "pop(0)", "pop()")), "Pile").score < 1


def test_a_second_run_keeps_the_teachers_changes_or_refuses(teacher):
    teacher.imports(SHEET)
    own = teacher.reads("statement.md").replace("Justifier", "Démontrer")
    teacher.path("statement.md").write_text(own, encoding="utf-8")

    again = teacher.imports(edited(SHEET, "u = 2 * u + 3", "u = u + u + 3"))
    assert again.status == 0 and "conservées" in again.out + again.err
    assert "u + u + 3" in teacher.reads("solution.py") and teacher.reads("statement.md") == own

    refused = teacher.imports(SHEET.replace("1000", "2000"))
    assert refused.status == 2 and "statement.md" in refused.err
    assert "2000" not in teacher.reads("solution.py") and teacher.reads("statement.md") == own


def test_an_exercise_written_by_hand_is_never_replaced(teacher, grader):
    grader("new", "tp", "--bank", teacher.bank)
    before = teacher.reads("solution.py")
    assert teacher.imports(SHEET).status == 2
    assert teacher.reads("solution.py") == before


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (edited(SHEET, "range(n):", "range(n)"), r"ligne 6 .*for k in range"),
        (SHEET + "assert terme(0) == 2\n", r"ligne 19 .*AssertionError"),
        ("open('absent.csv')\n" + SHEET, r"ligne 1 .*absent\.csv"),
        (SHEET + "# domaine de terme : k de 0 à 5\n", r"ligne 19 .*« k de 0 à 5 »"),
        (SHEET + "# domaine de term : n de 0 à 5\n", r"ligne 19 .*aucune fonction"),
        ("x = 1\n", "ni fonction ni script"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(teacher, source, said):
    outcome = teacher.imports(source)
    assert outcome.status == 2 and re.search(said, " ".join(outcome.err.split())), outcome.err
    assert not teacher.path("solution.py").parent.exists()


def test_the_teachers_page_leads_to_marked_copies(teacher, grader, monkeypatch):
    page = (BUILT_IN / "docs/guide-corrige.md").read_text(encoding="utf-8")
    source = re.search(r"(?s)```python\n(.*?)```", page)[1]
    teacher.saves("corrige.py", source)
    with zipfile.ZipFile(teacher.folder / "copies.zip", "w") as archive:
        archive.writestr("Élève Un.py", COPY)
    monkeypatch.chdir(teacher.folder)
    new, sheet, grade = (grader(*line.split()) for line in re.findall("py -m grader (.*)", page))
    assert re.search("# domaine de terme.*", page)[0] in new.out
    assert sheet.status == grade.status == 0 and "20" in grade.out
    assert (teacher.folder / "notes_tp3/class.html").is_file() and "pytest" not in page


def test_each_named_variable_is_a_question_and_a_helper_is_given(teacher):
    source = """
        # Question 1. Calculer `a`, le maximum de |x - 2| pour x dans 0..9, et `b`, sa racine
        # carrée à 10^-2 près.
        def ecart(x):
            return abs(x - 2)

        a = max(map(ecart, range(10)))
        b = a**0.5
        """
    marker = teacher.marker(source)
    assert [q.id for q in marker.exercise.questions] == ["a", "b"]
    assert not lost(mark(marker, "a = 9 - 2\nb = 2.65"))
    for heading in ("", "# Question 1\n"):
        assert not lost(mark(marker, f"{heading}a, b = 7, 7**0.5\nprint(a, b)"))
    assert lost(mark(marker, "a = 9 - 2\nb = 2.6")) == {"b": "failed"}


def test_a_method_that_takes_an_object_of_another_class_is_given_one(teacher):
    source = """
        # Question 1. Écrire la classe Piece, qui a un attribut valeur.
        class Piece:
            def __init__(self, valeur):
                self.valeur = valeur

        # Question 2. Écrire la classe Bourse, avec ajouter(piece) et total().
        class Bourse:
            def __init__(self):
                self.pieces = []

            def ajouter(self, piece):
                self.pieces.append(piece)

            def total(self):
                return sum(piece.valeur for piece in self.pieces)

        b = Bourse()
        b.ajouter(Piece(2))
        print(b.total())
        """
    marker = teacher.marker(source)
    copy = edited(
        text(source), "append(piece)", "append(piece.valeur)", "piece.valeur for", "piece for"
    )
    assert not lost(mark(marker, copy))
    assert lost(
        mark(marker, edited(copy, "sum(", "len(list(", "in self.pieces)", "in self.pieces))"))
    )


def test_a_straight_line_may_be_drawn_with_two_points(teacher):
    imports = "import numpy as np\nimport matplotlib.pyplot as plt\n"
    source = (
        "# Question 1. Tracer y = 2x sur [0, 4].\nx = np.linspace(0, 4, 99)\nplt.plot(x, 2 * x)"
    )
    marker = teacher.marker(imports + source)
    assert not lost(mark(marker, imports + "x = [0, 4]\nplt.plot(x, [0, 8])"))
    assert lost(mark(marker, imports + "x = [0, 4]\nplt.plot(x, [0, 4])"))


def test_an_index_stays_inside_its_list(teacher):
    source = """
        def plus_petit(L, d):
            m = d
            for i in range(d, len(L)):
                m = i if L[i] < L[m] else m
            return m

        print(plus_petit([0, 8, 3, 5], 1))
        """
    copy = "def plus_petit(L, d):\n    return L.index(min(L[d:]), d)"
    assert not lost(mark(teacher.marker(source), copy))


def test_a_function_that_takes_objects_is_given_the_students_own(teacher):
    source = """
        # Question 1. Écrire la classe Compte, qui a un attribut solde.
        class Compte:
            def __init__(self, solde):
                self.solde = solde

        # Question 2. Écrire virer(a, b, somme), qui fait passer cette somme de a à b.
        def virer(a, b, somme):
            a.solde -= somme
            b.solde += somme

        virer(Compte(50), Compte(10), 5)
        """
    marker = teacher.marker(source)
    assert not lost(mark(marker, edited(text(source), "+= somme", "= somme + b.solde")))
    assert lost(mark(marker, edited(text(source), "+= somme", "= somme"))) == {"virer": "failed"}


def test_each_script_is_listed_under_its_own_question_and_no_answer_is_given_away(teacher):
    cells = [
        "**Question 1.** Définir la liste `L` des carrés de 0, 1 et 2.",
        "L = [0,\n     1, 4]",
        "**Question 2.** Stocker dans `total` la somme de leurs doubles.",
        "# on double d'abord\ndoubles = [2 * x for x in L]\ntotal = sum(doubles)",
    ]
    teacher.imports(notebook(*cells), name="corrige.ipynb")
    first, second = teacher.reads("tp.py").split("# %% Question 2")
    assert "L = ____" in first and "doubles =" not in first
    assert "doubles = ____" in second and "on double" not in second


def test_the_symbols_on_the_line_of_a_heading_are_kept(teacher):
    teacher.imports(edited(SHEET, "Question 1.", "✏️ Question 1. Soit n ∈ ℕ, n ≥ 0."))
    assert "{#terme}\n\nSoit n ∈ ℕ, n ≥ 0. Écrire" in teacher.reads("statement.md")


def test_a_script_that_asks_for_an_integer_is_given_several(teacher):
    source = """
        # Question 1. Écrire un script qui demande n, puis affiche 1 + 2 + ... + n.
        n = int(input("n ? "))
        s = 0
        for k in range(n + 1):
            s += k
        print("Jusqu'à", n, ":", s)
        """
    marker = teacher.marker(source)
    assert not lost(mark(marker, "# 1)\nN = int(input())\nprint(sum(range(N + 1)))"))
    assert lost(mark(marker, edited(text(source), "s += k", "s = 2 * k"))) == {"s": "failed"}


def test_headings_inside_a_class_share_its_methods_out(teacher):
    source = """
        # Question 1. Écrire double(x).
        def double(x):
            return 2 * x

        class Pile:
            # Question 2. Écrire le constructeur.
            def __init__(self):
                self.contenu = []

            # Question 3. Écrire empiler(x).
            def empiler(self, x):
                self.contenu.append(x)

            # Question 4. Écrire sommet().
            def sommet(self):
                return self.contenu[-1]

        p = Pile()
        p.empiler(double(2))
        print(p.sommet())
        """
    marker = teacher.marker(source)
    ids = [q.id for q in marker.exercise.questions]
    assert ids == ["double", "__init__", "empiler", "sommet"]
    assert not lost(mark(marker, text(source)))
    assert lost(mark(marker, edited(text(source), "[-1]", "[0]"))) == {"sommet": "failed"}


def test_brackets_in_a_statement_stay_text(teacher):
    said = "Écrire premier(L), qui renvoie L[0] : premier([1, 2]) vaut 1, et F[0](x) existe."
    teacher.imports(
        f"# Question 1. {said}\ndef premier(L):\n    return L[0]\nprint(premier([4, 2]))"
    )
    skeleton = teacher.reads("tp.py")
    assert said in " ".join(skeleton.replace("#", "").split())
