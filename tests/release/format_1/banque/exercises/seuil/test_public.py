import pytest


@pytest.mark.question("terme", weight=0)
@pytest.mark.parametrize(("n", "attendu"), [(0, 1), (2, 7)])
def test_exemples(student, n, attendu):
    """Renvoie le bon terme sur deux exemples."""
    assert student.terme(n) == attendu
