import shutil
import subprocess
import sys

import pytest

from torreon import compiling

pytestmark = pytest.mark.slow

KERNEL = """
from compiling import kernel
from playout.price import PRICE

@kernel
def total(count):
    return count * PRICE

print(total(2), sum(total.stats.cache_hits.values()))
"""


def test_a_kernel_is_cached_until_another_file_that_it_uses_changes(tmp_path):
    shutil.copy(compiling.__file__, tmp_path)
    (tmp_path / "playout").mkdir()
    (tmp_path / "total.py").write_text(KERNEL)

    def total_and_hits(price):
        (tmp_path / "playout" / "price.py").write_text(f"PRICE = {price}")
        command = [sys.executable, "-B", tmp_path / "total.py"]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()

    assert [total_and_hits(price) for price in (3, 3, 4)] == [["6", "0"], ["6", "1"], ["8", "0"]]
