"""`grader check`, as a student goes through `n_reines`."""

import os

import pytest
import watchfiles

from grader.exercise.bank import BUILT_IN
from tests.support import QUEENS, SEUIL, edited, text

SKELETON = (BUILT_IN / "exercises/n_reines/n_reines.py").read_text("utf-8")
BEGUN = edited(SKELETON, "for j in ____", "for j in range(i)")
FIRST_DONE = BEGUN.replace("if ____", "if abs(solution[i] - solution[j]) == i - j", 1)


def save(path, code, age=0):
    path.write_text(code, "utf-8")
    os.utime(path, (2e9 - age, 2e9 - age))


def flat(out):
    return " ".join(out.split())


def test_a_beginner_gets_a_line_a_question_and_one_next_step(grader, desk):
    save(desk / "tp.py", FIRST_DONE)
    done = grader("check")
    line = SKELETON.split("\n").index("    for p in ____:") + 1
    assert done.status == 1
    assert flat(done.out) == flat(f"""
        Le problème des n reines (tp.py)

          1    verifier_diagonales   réussie
          2    brute_force_n_reines  à faire
          3    est_securisee         à faire
          4    placer                à faire
          6    resultats             à faire
          7    resoudre_n_reines     à faire
          8.a  nb_permutations       à faire
          8.b  nb_cases_testees      à faire
          8.c  cout_force_brute      à faire
          8.d  memoire_ensembles     à faire

        Bilan : 1 réussie, 9 à faire.
        Prochaine étape : la question 2 (ligne {line}).
        Pour une indication : grader hint n_reines 2
        Ce ne sont que des exemples : la note dépend aussi de vérifications cachées, plus
        complètes. Ajoutez --all pour les lancer.
        """)


def test_a_question_with_a_blank_left_is_to_finish(grader, desk):
    save(desk / "tp.py", BEGUN)
    assert "verifier_diagonales à finir : il reste un trou (ligne" in flat(grader("check").out)


def test_a_mistake_is_drawn_and_what_rests_on_it_waits(grader, desk):
    save(desk / "tp.py", edited(QUEENS, "abs(solution[i] - colonne)", "colonne - solution[i]"))
    out = flat(grader("check").out)
    assert "menace la case « ? » : . Q . . . . . [Q] . . [?] ." in out
    assert "placer s'appuie sur la question 3 : commencez par là 6" in out
    assert "Prochaine étape : corriger la question 3." in out


def test_a_skipped_question_is_the_next_step_when_another_needs_it(grader, desk):
    imports, _, rest = QUEENS.split("\n\n\n", 2)
    save(desk / "tp.py", f"def verifier_diagonales(s): return ____\n{imports}\n{rest}")
    assert "Prochaine étape : la question 1 (ligne 1)." in grader("check").out


def test_a_misspelt_name_and_a_letter_without_quotes_are_pointed_out(grader, desk):
    save(
        desk / "tp.py", edited(QUEENS, "def resoudre_n_reines", "def resoudre_n_reine", '"C"', "C")
    )
    out = flat(grader("check").out)
    assert "resoudre_n_reines réussie" in out
    assert "La fonction resoudre_n_reine (ligne 53) est notée à la place de" in out
    assert 'elle s\'écrirait "C"' in out


def test_a_syntax_error_is_told_once(grader, desk):
    save(desk / "tp.py", edited(QUEENS, "== j - i:", "== j - i"))
    assert grader("check").out.count("Erreur de syntaxe") == 1


def test_only_all_gives_a_mark_and_judges_short_answers(grader, desk):
    save(desk / "tp.py", edited(QUEENS, "40320", "92"))
    public, full = grader("check"), grader("check", "--all")
    assert (public.status, full.status) == (0, 1)
    assert "nb_permutations réponse donnée, non vérifiée ici" in flat(public.out)
    assert "/ 20" not in public.out
    assert "Note : 19,5 / 20" in full.out
    assert "C'est le nombre de permutations retenues." in full.out
    assert "40320" not in public.out + full.out


def test_the_handed_out_folder_is_enough(grader, handed_out, monkeypatch):
    save(handed_out / "exercises/reines/tp.py", QUEENS)
    monkeypatch.chdir(handed_out / "exercises/reines")
    done = grader("check", "tp.py")
    assert (done.status, "--all" in done.out, "cachées" in done.out) == (0, False, True)
    done = grader("check", "--all")
    assert (done.status, "restées chez votre professeur" in done.err) == (2, True)


def test_the_work_saved_last_is_checked_and_a_scratch_file_is_not(grader, desk):
    save(desk / "ancien.py", SKELETON, age=30)
    save(desk / "mon tp.py", QUEENS, age=20)
    save(desk / "brouillon.py", "resultats = [1, 2]", age=10)
    save(desk / "random.py", "raise SystemExit")
    done = grader("check", "--lang", "en")
    assert done.out.startswith("Le problème des n reines (mon tp.py)")
    assert "There is also ancien.py: grader check ancien.py" in done.out


def test_an_exercise_without_public_checks_has_no_failure(grader, desk, bank):
    save(desk / "tp.py", text(SEUIL["solution"]))
    done = grader("check", "--bank", bank)
    assert (done.status, "non vérifiée ici" in done.out) == (0, True)
    assert "sont satisfaites" not in done.out


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ([], "aucun travail à vérifier"),
        (["vid.py"], "Vouliez-vous dire « vide.py »"),
        (["vide.py"], "le fichier est vide"),
        (["autre.py"], "aucune des fonctions"),
        (["autre.py", "--exercise", "n_reine"], "« n_reines »"),
    ],
)
def test_what_cannot_be_checked_is_named(grader, desk, words, told):
    save(desk / "vide.py", "")
    save(desk / "autre.py", "print('bonjour')")
    done = grader("check", *words)
    assert (done.status, told in done.err) == (2, True)


def test_watch_checks_once_a_save_and_outlives_an_empty_file(grader, desk, monkeypatch):
    def saves(*folders, **options):
        for age, code in [(3, SKELETON), (3, SKELETON), (2, ""), (1, FIRST_DONE)]:
            save(desk / "tp.py", code, age)
            yield set()
        raise KeyboardInterrupt

    save(desk / "tp.py", SKELETON)
    monkeypatch.setattr(watchfiles, "watch", saves)
    done = grader("check", "tp.py", "--watch")
    told = [line for line in done.out.splitlines() if line.startswith(("Bilan", "Erreur"))]
    assert done.status == 0
    assert told == [
        "Bilan : 10 à faire.",
        "Erreur : tp.py ne peut pas être vérifié : le fichier est vide.",
        "Bilan : 1 réussie, 9 à faire.",
    ]
