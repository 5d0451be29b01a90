import pytest

import topboard


def test_every_public_name_can_be_imported_and_no_other_is_offered():
    offered = {name for names in topboard._LAZY.values() for name in names}
    assert offered | {"__version__"} == set(topboard.__all__)
    assert all(callable(getattr(topboard, name)) for name in offered)
    with pytest.raises(AttributeError, match="Field"):
        topboard.Field  # noqa: B018
