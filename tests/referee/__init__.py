import pytest

pytest.register_assert_rewrite(*(f"tests.referee.{name}" for name in ("market", "match", "referee", "ticket_pile")))
