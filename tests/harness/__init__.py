import pytest

pytest.register_assert_rewrite(
    *(f"tests.harness.{name}" for name in ("invariants", "secrecy", "secrets", "stocktaking"))
)
