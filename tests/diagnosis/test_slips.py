"""The idea is right and the notation is not."""

import pytest

from tests.support import blamed, kinds, share

EULER = "sommes_series", "somme_euler"
LEIBNIZ = "sommes_series", "somme_leibniz"
ECARTS = "sommes_series", "ecarts_a_pi"
SAFE = "n_reines", "est_securisee"
DIJKSTRA = "plus_courts_chemins", "durees_dijkstra"
POWER = "puissances_matrices", "puissance_par_produits"
ESSAIS = "sql_selection", "requete_essais_abordables"
REMISE = "sql_selection", "requete_remise_surstock"


@pytest.mark.parametrize(
    ("where", "right", "written", "kind"),
    [
        (SAFE, "solution[i] == colonne", "solution[i] = colonne", "single_equal"),
        (SAFE, "solution[i] == colonne", "solution(i) == colonne", "index"),
        (SAFE, "abs(solution[i] - colonne)", "|solution[i] - colonne|", "abs_bars"),
        (SAFE, "in range(ligne):", "in range(ligne)", "colon"),
        (SAFE, "in range(ligne):", "in range(ligne:", "bracket"),
        (SAFE, "in range(ligne):", "in range[ligne]:", "call_brackets"),
        (SAFE, "in range(ligne):", "in range(lignes):", "misspelt"),
        (SAFE, "if solution[i] == colonne", "If solution[i] == colonne", "keyword"),
        (EULER, "t * k / (2 * k + 1)", "t * k / (2k + 1)", "implicit_product"),
        (EULER, "t * k / (2 * k + 1)", "tk / (2 * k + 1)", "implicit_product"),
        (EULER, "t * k / (2 * k + 1)", "t * k / [2 * k + 1]", "grouping"),
        (EULER, "t * k / (2 * k + 1)", "t × k / (2 * k + 1)", "symbol"),
        (EULER, "t * k / (2 * k + 1)", "0,5 * t * k / (k + 0.5)", "comma"),
        (EULER, "        s = s + t", "          s = s + t", "indent"),
        (EULER, "        s = s + t", "        s = s + T", "misspelt"),
        (LEIBNIZ, "s + (-1) ** k", "s + (-1)^k", "caret"),
        (ECARTS, "somme_euler(n) - np.pi", "somme_euler(n) - pi", "prefix"),
        (ECARTS, "np.zeros((11, 3))", "np.zeros(11, 3)", "shape"),
        (ECARTS, "np.zeros((11, 3))", "np.zero((11, 3))", "misspelt"),
        (ECARTS, "somme_euler(n) - np.pi)", "somme_euler(n) - np.pi", "bracket"),
        (DIJKSTRA, "traite[s] = True", "traite[s] = true", "capital"),
        (DIJKSTRA, "traite[s] = True", "traite[s] == True", "comparison"),
        (DIJKSTRA, "P[s, v] > 0", "P[s, v] => 1", "inequality"),
        (POWER, "P = np.eye(n)", "P = np.eye((n, n))", "eye"),
        (ESSAIS, "'essai' AND", "essai AND", "sql_quotes"),
        (ESSAIS, "prix <= 20", "prix =< 20", "inequality"),
        (ESSAIS, "SELECT titre, prix", "SELCT titre, prix", "sql_keyword"),
        (ESSAIS, "SELECT titre, prix", "SELECT titres, prix", "misspelt"),
        (ESSAIS, "SELECT titre, prix", "SELECT titre AND prix", "sql_list"),
        (("puissances_matrices", "matrice_filiere"), "A[j + 1, j] = b", "A(j + 1, j) = b", "index"),
        (
            ("sql_selection", "requete_retrait_livres"),
            "DELETE FROM",
            "DELETE * FROM",
            "sql_keyword",
        ),
        (
            ("sql_selection", "requete_livres_en_rupture"),
            "BY ref",
            "BY ref croissant",
            "sql_keyword",
        ),
        (("temps_attente", "proba_rang_double_pile"), "p * q * a", "pqa", "implicit_product"),
        (REMISE, "0.95", "0,95", "comma"),
    ],
)
def test_a_slip_costs_a_tenth_and_is_shown_mended(marked, where, right, written, kind):
    result = marked(*where, right, written)
    assert (result.mend.kind, kinds(result), share(result)) == ("slip", [kind], 0.9)
    [line] = blamed(result)
    assert written.strip() in line and "Correction :" in result.feedback


def test_two_kinds_in_one_line_cost_two_tenths(marked):
    result = marked(*LEIBNIZ, "s + (-1) ** k / (2 * k + 1)", "s + (-1)^k / (2k + 1)")
    assert (sorted(kinds(result)), share(result)) == (["caret", "implicit_product"], 0.8)


def test_a_block_that_is_not_indented_is_one_slip(marked):
    block = "        t = t * k / (2 * k + 1)\n        s = s + t"
    result = marked(*EULER, block, block.replace("        ", "    "))
    assert (kinds(result), share(result), len(result.lines)) == (["indent"], 0.9, 2)


def test_a_slip_is_found_behind_a_wrong_blank_that_stops_the_program_first(marked):
    result = marked(*DIJKSTRA, "d[depart] = 0", "d[n] = 0", "traite[s] = True", "traite[s] = true")
    assert (result.mend.kind, share(result)) == ("blanks", 0.7)
    assert "Correction : traite[s] = True" in result.feedback
    assert "d[depart]" not in result.feedback


def test_another_letter_is_another_variable_and_no_slip(marked):
    result = marked(*EULER, "s = s + t", "s = s + u")
    assert (result.mend.kind, kinds(result)) == ("blanks", ["variable"])


@pytest.mark.parametrize(
    ("slug", "name", "right", "written"),
    [
        ("suite_recurrente", "valeur_mystere_saumons", "100.5", "100,5"),
        ("suite_recurrente", "valeur_mystere_saumons", "100.5", "201/2 = 100,5"),
        ("n_reines", "nb_cases_testees", "15720", "15 720"),
        ("n_reines", "nb_cases_testees", "15720", "15\u202f720 cases  # à la main"),
        ("n_reines", "nb_permutations", "40320", "8!"),
        ("n_reines", "cout_force_brute", '"C"', "C"),
        ("plus_courts_chemins", "ordre_villages_traites", "[0, 3, 4, 1, 2]", "[0 ; 3 ; 4 ; 1 ; 2]"),
        ("rectangles_monte_carlo", "nb_tirages_gauss", "2000000", "2×10^6"),
        ("urnes", "limite_urne_toute_rouge", "= 0.4", "= 40 %"),
    ],
)
def test_a_short_answer_is_read_as_on_paper(marked, slug, name, right, written):
    result = marked(slug, name, right, written)
    assert (result.status, share(result), result.lines, result.mend) == ("passed", 1, (), None)
    assert "comme sur papier" in result.feedback


@pytest.mark.parametrize("written", ["15 721", "15720,5", "15720 ou 15721", "7!", "15 720 - 1"])
def test_a_wrong_value_earns_nothing_however_it_is_written(marked, written):
    result = marked("n_reines", "nb_cases_testees", "15720", written)
    assert share(result) == 0 and "Correction" not in result.feedback
