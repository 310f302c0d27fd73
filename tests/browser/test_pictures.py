"""From a screenshot to the board, by every way in."""

import base64
import re
from random import Random

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from support.host import Host
from support.pages import accessibility_violations, button, fragment, settle, wait_for_element
from support.pictures import discs, drawn
from support.pictures.screens import saved
from support.pictures.tiles import DARK, Style, board_image, rows_for, side_by_side

ROWS = rows_for("forge", "crane", "south")
LINK = "v=1&guesses=crane:bybbg,south:bgbbb"
QUORDLE = "v=1&guesses=crane:bybbg;bbbbb;bbgbg;gbyyb,south:bgbbb;bbbyy;gbbby;bbbbb"
TOP, BOTTOM = (
    saved(side_by_side(answers, ["crane", "south"], 9))
    for answers in (["forge", "light"], ["shade", "canal"])
)
WORDLE = saved(board_image(ROWS, Style(DARK), typed="fo"))
HAND_OVER = """([type, encoded]) => {
  const content = Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0));
  const data = new DataTransfer();
  data.items.add(new File([content], "shot.png", {type: "image/png"}));
  const options = {bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data};
  document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
}"""


def as_files(*contents):
    return [{"name": "shot.png", "mimeType": "image/png", "buffer": one} for one in contents]


def choose(page, *contents, label="Picture or screenshot", within=None):
    with page.expect_file_chooser() as chooser:
        button(within or page, label).tap()
    chooser.value.set_files(as_files(*contents))


def hand_over(page, way, content):
    """`way` is "paste" or "drop"."""
    page.evaluate(HAND_OVER, [way, base64.b64encode(content).decode()])


def expect_link(page, link):
    expect(page).to_have_url(re.compile(re.escape(f"#{link}") + "$"))


def reader_files(server):
    return {name: size for name, size in server.log if re.search("screenshots|glyphs", name)}


def test_a_picture_waits_for_python_and_is_one_step_of_undo(page, server):
    page.goto(f"{server.url}wordle/#guesses=salet:bbbyb")
    assert reader_files(server) == {}
    choose(page, WORDLE)
    assert page.get_attribute("html", "data-engine") == "loading"
    expect_link(page, LINK)
    assert 0 < sum(reader_files(server).values()) < 300_000
    settle(page)
    expect(page.locator("#notices")).to_have_text("")
    button(page, "Undo").tap()
    expect_link(page, "v=1&guesses=salet:bbbyb")

    hand_over(page, "paste", WORDLE)
    expect_link(page, LINK)
    hand_over(page, "drop", WORDLE)
    expect(page.locator("#toast")).to_have_text("The board already matches the picture")

    refuse_what_is_no_game(page)
    close_a_message_with_a_double_tap(page)
    keep_a_doubt_until_it_is_checked(page)
    assert server.posts.empty()


def refuse_what_is_no_game(page):
    blank = Image.new("RGB", (400, 600), "white")
    for content, cause in [
        (saved(blank), "No game of Wordle was found in the picture."),
        (WORDLE[:40], "shot.png is damaged"),
        (WORDLE + bytes(25 * 2**20), "shot.png is larger than 25 MB."),
        (b"CRANE", "shot.png is damaged, or is not a picture"),
        (saved(Image.new("1", (8000, 7000))), "shot.png is larger than 50 megapixels."),
    ]:
        choose(page, content)
        expect(page.locator("#notices .problem")).to_contain_text(cause)
        expect(page.locator("#notices .problem")).to_be_in_viewport(ratio=0.99)
        button(page, "Close this message").click()


def keep_a_doubt_until_it_is_checked(page):
    image, pitch = board_image(ROWS, Style(DARK)), 66
    ImageDraw.Draw(image).rectangle((pitch, pitch, 2 * pitch, 2 * pitch), "white")
    button(page, "New").click()
    hand_over(page, "drop", saved(image))
    doubted = page.locator(".tile.doubted")
    expect(doubted).to_have_accessible_name(re.compile("Row 2, tile 2: O, .*check this"))
    assert accessibility_violations(page) == []
    button(page, "Undo").click()
    expect(doubted).to_have_count(0)
    button(page, "Redo").click()
    page.reload()
    expect(page.locator("#notices")).to_contain_text("The picture left 2 things in doubt.")
    button(page, "List them").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Tile 2 of row 2 is covered or unclear")
    page.keyboard.press("Escape")
    expect(doubted).to_have_count(1)
    button(page, "It matches").tap()
    expect(doubted).to_have_count(0)


def close_a_message_with_a_double_tap(page):
    """Its button lies over Play, which the second tap must not press."""
    settle(page)
    choose(page, b"CRANE")
    close = button(page, "Close this message").bounding_box()
    x, y = close["x"] + close["width"] / 2, close["y"] + close["height"] / 2
    page.mouse.dblclick(x, y, delay=50)
    assert page.evaluate("([x, y]) => !!document.elementFromPoint(x, y).closest('.next')", [x, y])
    assert fragment(page) == LINK


def test_further_pictures_add_boards(open_solver):
    page = open_solver("multi-wordle")
    question = page.get_by_role("dialog", name="Which boards are these?")
    choose(page, TOP)
    expect(question).to_be_visible()
    page.keyboard.press("Escape")
    expect(question).to_have_count(0)
    assert "guesses" not in fragment(page)

    choose(page, BOTTOM, TOP)
    expect(page.get_by_label("Boards in the game")).to_have_value("4")
    page.get_by_label("In this picture").select_option(label="3 to 4")
    button(page, "Put them on the board").tap()
    # The other picture can only be of the boards that are left.
    expect_link(page, QUORDLE)
    expect(question).to_have_count(0)

    choose(page, TOP, TOP)
    button(page, "Put them on the board").dblclick(delay=50)
    expect(question).to_be_visible()


def test_a_picture_of_connect_4_asks_who_moves(open_solver):
    page = open_solver("connect-4", "moves=4&vs=easy&you=yellow")
    image, _ = discs.board(Random(2), ["......."] * 4 + ["...YR..", "..YRYR."])
    choose(page, saved(image))
    expect_link(page, "v=1&board=---YR--/--YRYR-&v=1")
    expect(page.locator("#advice")).to_contain_text("Who moves next?")
    expect(button(page, "Analyse")).to_have_attribute("aria-pressed", "true")


def test_offline_the_launcher_opens_the_game_of_a_chosen_or_shared_picture(new_context, server):
    page = new_context(service_workers="allow").new_page()
    page.goto(server.url)
    wait_for_element(page, "html[data-offline=ready]")
    manifest = page.request.get(f"{server.url}manifest.webmanifest").json()
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    hive = drawn("spelling-bee", 1)
    choose(page, hive.content, label="Read a screenshot")
    expect(page.locator("#letters")).to_have_value(hive.request["center"] + hive.request["letters"])
    page.go_back()
    sums = board_image(rows_for("4*7=28", "10-7=3"), Style(DARK))
    expect(page.locator("#search")).to_be_visible()
    hand_over(page, "drop", saved(sums))
    expect(page).to_have_url(re.compile("mini-nerdle/#.*guesses=10-7=3:bbbyyb"))
    button(page, "Undo").tap()
    expect(page).to_have_url(re.compile("mini-nerdle/(#v=1.{0,12})?$"))

    # The share sheet posts a form, as the manifest describes it.
    target = manifest["share_target"]
    page.goto("about:blank")
    page.set_content(
        f"""<form action="{server.url}{target["action"]}" method="{target["method"]}"
        enctype="{target["enctype"]}"><button>Share</button>
        <input type="file" multiple name="{target["params"]["files"][0]["name"]}"></form>"""
    )
    page.set_input_files("input", as_files(TOP, BOTTOM))
    button(page, "Share").click()
    button(page, "Put them on the board").tap()
    expect(page).to_have_url(f"{server.url}multi-wordle/#{QUORDLE}")
    assert not any("shared" in name for name in page.evaluate("caches.keys()"))


def test_an_embedded_solver_reads_a_picture_and_tells_its_host_nothing(new_context, server):
    page = new_context().new_page()
    host = Host(page, server, "wordle")
    choose(page, WORDLE, within=host.frame)
    expect(host.frame.get_by_role("group", name="Row 2", exact=True)).to_contain_text("south")
    assert {message["type"] for message in page.evaluate("heard")} <= {"ready", "size"}
