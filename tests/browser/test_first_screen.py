"""The frame on a small phone. None of this needs Python, so its download is left waiting."""

import pytest
from playwright.sync_api import expect

from support.first_screen import FIRST_SCREEN, first_screen_faults, large_text_faults, out_of_sight
from support.links import follow
from support.pages import accessibility_violations, button, settings

TOOLS = ["Recent games", "Copy link", "Settings", "Undo", "Redo", "New"]
NEWER_LINK = "v=999"


@pytest.fixture
def phone(new_context):
    tab = new_context(viewport=FIRST_SCREEN).new_page()
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    held = []
    tab.route("**/assets/pyodide*", lambda route: held.append(route))
    yield tab
    for route in held:
        route.abort()


def is_within(box, top, bottom):
    return top <= box["y"] and box["y"] + box["height"] <= bottom


@pytest.mark.parametrize("address", ["multi-wordle/", "mini-bi-nerdle/", "duotrigordle/?embed"])
def test_the_tools_take_two_rows_of_the_narrowest_phone(phone, server, address):
    phone.set_viewport_size(FIRST_SCREEN | {"width": 360})
    phone.goto(server.url + address)
    for name in TOOLS:
        box = button(phone, name).bounding_box()
        assert min(box["width"], box["height"]) >= 44, name
        assert is_within(box, 0, 92), name
    assert phone.locator(".lead").bounding_box()["y"] <= 92
    assert large_text_faults(phone) == []


def test_the_tagline_and_the_progress_move_nothing_when_they_go(phone, server):
    phone.goto(f"{server.url}wordle/")
    expect(phone.locator("#status")).to_contain_text("Loading the solver")
    assert first_screen_faults(phone, ".keyboard", "#example", "#status > *") == []
    parts = [phone.locator(part).first for part in (".tile-board .tile", ".keyboard")]
    before = [part.bounding_box() for part in parts]
    button(phone, "q").tap()
    expect(phone.locator("#intro")).to_be_hidden()
    phone.evaluate("document.getElementById('status').hidden = true")
    assert [part.bounding_box() for part in parts] == before


def test_settings_open_in_one_tap_and_messages_show_over_them(phone, server):
    phone.goto(f"{server.url}wordle/")
    with settings(phone):
        assert out_of_sight(phone, "#settings .setting") == []
        assert accessibility_violations(phone) == []
        assert large_text_faults(phone) == []
        follow(phone, NEWER_LINK)
        assert out_of_sight(phone, ".notice") == []
        button(phone, "Close this message").tap()
    button(phone, "Copy link").tap()
    expect(phone.locator("body > #toast")).to_have_text("Link copied")

    button(phone, "Settings").tap()
    phone.touchscreen.tap(20, 20)
    expect(phone.get_by_role("dialog")).to_have_count(0)


def test_a_notice_floats_in_sight_until_the_player_has_carried_on(phone, server):
    phone.clock.install()
    phone.goto(f"{server.url}wordle/")
    keys, notice = phone.locator(".keyboard"), phone.locator(".notice")
    place = keys.bounding_box()
    follow(phone, NEWER_LINK)
    assert keys.bounding_box() == place
    assert is_within(notice.bounding_box(), 88, place["y"])

    phone.get_by_text("How it works").tap()
    phone.evaluate("scrollTo(0, 700)")
    assert phone.evaluate("scrollY") > 300
    assert out_of_sight(phone, ".notice") == []
    phone.evaluate("scrollTo(0, 0)")
    phone.clock.fast_forward(7000)
    assert keys.bounding_box() == place
    assert notice.bounding_box()["y"] >= place["y"] + place["height"]


def test_messages_stay_above_the_phones_keyboard(phone, server):
    phone.goto(f"{server.url}wordle/")
    # A desktop browser has no such keyboard, so report what one does to the viewport.
    phone.evaluate(
        """() => {
          Object.defineProperties(visualViewport, {offsetTop: {value: 200}, height: {value: 300}});
          visualViewport.dispatchEvent(new Event("resize"));
        }"""
    )
    button(phone, "Copy link").tap()
    assert is_within(phone.get_by_text("Link copied").bounding_box(), 200, 500)
    follow(phone, NEWER_LINK)
    assert is_within(phone.locator(".notice").bounding_box(), 200, 500)
    for name in ("Settings", "Paste a game"):
        button(phone, name).tap()
        assert is_within(phone.get_by_role("dialog").bounding_box(), 200, 500)
        phone.keyboard.press("Escape")


def test_messages_follow_the_host_of_a_tall_frame(phone, server):
    server.pages["/host"] = f"""<!doctype html><title>Host</title>
        <iframe src="{server.url}wordle/?embed&fit#v=1&mode=practice&puzzle=r1"
                width="360" height="3000"></iframe>"""
    phone.goto(server.origin.replace("127.0.0.1", "localhost") + "/host")
    frame = phone.frames[1]
    expect(frame.locator(".keyboard")).to_be_visible()
    phone.evaluate("scrollTo(0, 1500)")
    frame.locator("body").dispatch_event("keydown", {"key": "Enter"})
    expect(frame.get_by_text("Keep typing")).to_be_in_viewport(ratio=1)
    follow(frame, NEWER_LINK)
    expect(frame.locator(".notice")).to_be_in_viewport(ratio=1)
    button(frame, "Settings").dispatch_event("click")
    expect(frame.get_by_role("dialog")).to_be_in_viewport(ratio=0.99)
    assert phone.evaluate("scrollY") == 1500
