import pytest

from builder import node
from builder.generate import generate


@pytest.fixture(scope="session")
def node_program():
    """The path of Node, once the site's packages and generated modules are in place."""
    generate()
    return node.set_up()
