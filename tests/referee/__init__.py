import pytest

pytest.register_assert_rewrite(
    *(f"tests.referee.{name}" for name in ("event_boards", "market", "match", "referee", "ticket_pile"))
)
