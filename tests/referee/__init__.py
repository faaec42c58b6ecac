import pytest

pytest.register_assert_rewrite("tests.referee.market", "tests.referee.match", "tests.referee.referee")
