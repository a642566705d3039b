# Facultatif : des exemples que les élèves peuvent vérifier eux-mêmes. Ôtez les # pour les activer.

# import pytest


# @pytest.mark.question("capital", weight=0)
# def test_exemple_capital(student):
#     """Au bout d'un an, le capital est de 1 150 euros."""
#     assert student.capital(1) == pytest.approx(1150)


# @pytest.mark.question("duree", weight=0)
# def test_exemple_duree(student):
#     """Il faut deux ans pour atteindre 1 200 euros."""
#     assert student.duree(1200) == 2
