"""Browser profiles like a phone's, and what must never happen in their tabs."""

from urllib.parse import urlsplit

# Generous, since a wait is no measurement and the machine may be busy.
TIMEOUT_MS = 90_000

_REPORT_IDLE_KEYS = """if (window === top) {
  const {set} = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  const report = ({data}) => {
    for (const {message} of data?.answer?.warnings ?? []) {
      if (message.includes("has no effect")) console.error(message);
    }
  };
  Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(listener) {
      this.addEventListener("message", report);
      set.call(this, listener);
    },
  });
}"""


def phone_context(browser, **options):
    """Service workers are off unless asked for."""
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
    context = browser.new_context(**(phone | {"service_workers": "block"} | options))
    context.set_default_timeout(TIMEOUT_MS)
    return context


def watch_for_problems(tab, server):
    """A list that gathers errors, requests to other origins, and keys that the solver ignores."""
    problems = []

    def check_origin(request):
        address = urlsplit(request.url.removeprefix("blob:"))
        if address.scheme != "data" and address.port != server.server_port:
            problems.append(f"request to {request.url}")

    tab.add_init_script(_REPORT_IDLE_KEYS)
    tab.on("console", lambda message: message.type == "error" and problems.append(message.text))
    tab.on("pageerror", lambda error: problems.append(str(error)))
    tab.context.on("request", check_origin)
    return problems
