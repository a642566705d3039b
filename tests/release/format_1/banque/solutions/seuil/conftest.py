import pytest

RANGS = range(8)


def pytest_configure(config):
    config.addinivalue_line("markers", "question: la question vérifiée")


@pytest.fixture
def seuils():
    return [1, 2, 3, 7, 8, 1000]
