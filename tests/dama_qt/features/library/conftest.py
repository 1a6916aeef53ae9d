import pytest

from dama_qt.features.library.feature import Library


@pytest.fixture
def library(user):
    return user.feature(Library)
