"""Tabs for the tests that need a page but not its engine, which is slow to start."""


def switch_off_python(context):
    """The engine then gives up at once, as in a browser without WebAssembly."""
    context.add_init_script("globalThis.WebAssembly = undefined")


def without_python(context):
    switch_off_python(context)
    return context.new_page()
