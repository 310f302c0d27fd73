"""A page that embeds a solver and calls it through postMessage."""

HOST_PAGE = """<!doctype html><title>Host</title><link rel="icon" href="data:,">
<script>
  window.heard = [];
  const waiting = new Map();
  addEventListener("message", ({data}) => { heard.push(data); waiting.get(data.id)?.(data); });
  window.call = (request) => new Promise((resolve) => {
    const id = `call ${waiting.size}`;
    waiting.set(id, resolve);
    frames[0].postMessage({type: "solve", id, request}, "*");
  });
</script>
<iframe src="%s" width="400" height="700"></iframe>"""


class Host:
    """With `cross_site`, the host is on `localhost` and the solver on `127.0.0.1`."""

    def __init__(self, page, server, game, *, cross_site=True):
        self.page = page
        server.pages[f"/host-{game}"] = HOST_PAGE % f"{server.url}{game}/?embed"
        origin = server.origin.replace("127.0.0.1", "localhost") if cross_site else server.origin
        page.goto(f"{origin}/host-{game}")
        self.frame = page.frames[1]

    def wait_until_ready(self):
        self.page.wait_for_function("heard.some((message) => message.type === 'ready')")

    def call(self, request):
        """The reply, a result or an error."""
        return self.page.evaluate("(request) => call(request)", request)
