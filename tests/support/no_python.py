"""Tabs for the tests that need a page but not its engine, which is slow to start."""


def without_python(context):
    """A tab in a profile where the engine never finishes downloading."""
    context.route("**/*.{wasm,gz}", lambda _: None)
    return context.new_page()
