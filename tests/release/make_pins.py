"""Makes pins/ and records/, and the copied games, from a checkout of the release.

python -m tests.release.make_pins CHECKOUT
"""

import subprocess
import sys
import tempfile
from pathlib import Path

RELEASE = "38a287d"


def make_pins(checkout):
    commit = subprocess.check_output(["git", "-C", checkout, "rev-parse", "HEAD"], text=True)
    if not commit.startswith(RELEASE) or subprocess.call(["git", "-C", checkout, "diff", "--quiet", "HEAD"]):
        sys.exit(f"{checkout} is not a clean checkout of {RELEASE}")
    sys.path.insert(0, str(checkout))
    from tests.release import making  # only now, so that it runs the release's rulesdsl

    assert Path(sys.modules["rulesdsl"].__file__).is_relative_to(checkout)
    with tempfile.TemporaryDirectory() as scratch:
        making.make_all(checkout, Path(scratch))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    make_pins(Path(sys.argv[1]).resolve())
