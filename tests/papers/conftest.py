import pytest

pytest.register_assert_rewrite("paper_reading")
