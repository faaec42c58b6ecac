import pytest

from tests.release.running import Engines


@pytest.fixture(scope="session")
def engines(tmp_path_factory):
    return Engines(tmp_path_factory.mktemp("released"))
