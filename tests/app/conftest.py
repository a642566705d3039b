import shutil

import pytest

from grader.services.course.folder import Course
from tests.app.classroom import SAY, marked_course, new_course


@pytest.fixture(scope="session")
def marked_once(tmp_path_factory):
    folder = marked_course(tmp_path_factory.mktemp("marked")).folder
    return folder.rename(folder.with_name("moved"))  # so that no stored path leads anywhere


@pytest.fixture
def course(marked_once, tmp_path):
    """The marked class, as if copied from a USB key."""
    return Course.open(shutil.copytree(marked_once, tmp_path / "ECG1"), SAY)


@pytest.fixture
def empty(tmp_path):
    return new_course(tmp_path)
