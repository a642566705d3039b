import pytest

from grader.checks import close

question = pytest.mark.question


@question("simul_charge_reduite", weight=0)
def test_bornes(student):
    """Pour n = 1, les valeurs sont entre -√3 et √3, et s'approchent de ces deux bornes."""
    valeurs = student.simul_charge_reduite.sample(500, 1)
    assert -1.733 < min(valeurs) < -1.5
    assert 1.5 < max(valeurs) < 1.733


@question("risque_surcharge", weight=0)
@pytest.mark.parametrize(("c", "attendu"), [(1, 1), (10000, 0)])
def test_extremes(student, c, attendu):
    """Pour 100 colis, le risque est presque 1 si c = 1, et presque nul si c = 10 000."""
    close(student.risque_surcharge(100, c), attendu, abs=1e-6)


@question("nombre_maximal_colis", weight=0)
def test_aucun_colis(student):
    """Pour c = 1 et α = 0,05, aucun nombre de colis ne convient."""
    close(student.nombre_maximal_colis(1, 0.05), 0)


@question("simul_pesees_camion", weight=0)
def test_taille(student):
    """Pour N = 5, renvoie cinq valeurs distinctes."""
    assert len(set(student.simul_pesees_camion(10, 4, 5))) == 5
