"""What is saved beside a position: the hints taken, the sort order and the trainer's record."""

from playwright.sync_api import expect

from support.pages import button, fragment, settle


def test_the_bees_clues_stay_with_their_letters(open_solver):
    page = open_solver("spelling-bee", "letters=lacfiny&found=call")
    clue = page.locator(".clue").get_by_role("img")
    button(page, "LA: 3 left").tap()
    button(page, "Next letter").tap()
    taken = clue.get_attribute("aria-label")
    button(page, "Show all the words").tap()
    page.get_by_label("Sort by").select_option("score")
    mine = fragment(page)
    assert mine == "v=1&letters=lacfiny&found=call"

    page.reload()
    expect(clue).to_have_accessible_name(taken)
    expect(page.get_by_label("Sort by")).to_have_value("score")

    def type_over(letters):
        page.locator("#letters").select_text()
        page.keyboard.type(letters)
        settle(page)

    type_over("lacbeot")
    assert fragment(page) == "v=1&letters=lacbeot"
    expect(clue).to_have_count(0)
    expect(button(page, "Show all the words")).to_be_visible()
    type_over("lynifca")
    assert fragment(page) == mine
    expect(clue).to_have_accessible_name(taken)


def test_a_deal_counts_once_and_a_cleared_record_can_be_put_back(open_solver):
    page = open_solver("blackjack", "practice=3")
    hands = page.locator(".score dd").first

    def answer(play):
        expect(page.locator(".choices [data-play=stand]")).to_have_attribute(
            "aria-disabled", "false"
        )
        button(page, play).tap()
        expect(page.locator(".values")).to_contain_text("your play")

    answer("Stand")
    expect(hands).to_have_text("1")
    button(page, "Next hand").tap()
    button(page, "Clear the record").tap()
    expect(hands).to_have_text("0")

    page.reload()
    for _ in range(2):
        button(page, "Undo").tap()
    answer("Hit")
    button(page, "Next hand").tap()
    answer("Stand")
    expect(hands).to_have_text("1")
    button(page, "Put back the 1 hand that you cleared").tap()
    expect(hands).to_have_text("2")
