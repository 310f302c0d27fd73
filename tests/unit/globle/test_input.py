import pytest

import solvers
from solvers.cli import main
from solvers.globle.names import find
from solvers.globle.readings import read_direction, read_distance
from solvers.globle.world import load_world

NAMES = {
    "USA": ["USA", "u.s.a.", "us", "United States of America", "untied states"],
    "GBR": ["UK", " great  britain ", "GB"],
    "COD": ["DR Congo", "drc", "Dem. Rep. Congo", "Democratic Republic of Congo"],
    "COG": ["Congo", "Republic of the Congo"],
    "CIV": ["Ivory Coast", "Côte d'Ivoire", "cote d’ivoire", "COTE DIVOIRE"],
    "MMR": ["Burma"],
    "SWZ": ["Swaziland"],
    "TUR": ["Türkiye", "TÜRKİYE", "turkey"],
    "CZE": ["Czech Republic"],
    "CPV": ["Cape Verde"],
    "STP": ["STP", "sao tome & principe"],
    "NER": ["Niger"],
    "GIN": ["Guinea"],
    "DMA": ["Dominica"],
    "VCT": ["St. Vin. and Gren.", "st vincent"],
    "KGZ": ["kyrgystan", "Kirgizstan"],
    "PHL": ["Phillipines"],
    "CHE": ["switz", "Swtizerland"],
    "UNK": ["Kosovo", "XK", "XKX"],
}


def read(*clues, **options):
    return solvers.solve("globle", {"clues": list(clues), "check": True} | options)["clues"]


def completions(text, **options):
    answer = solvers.solve("globle", {"complete": text} | options)
    return [match["name"] for match in answer["matches"]], answer["note"]


@pytest.mark.parametrize("iso3", NAMES)
def test_names_as_people_type_them(iso3):
    assert {read({"country": name})[0]["iso3"] for name in NAMES[iso3]} == {iso3}


@pytest.mark.parametrize("game", ["globle", "worldle"])
def test_every_name_and_code_finds_its_own_place(game):
    world = load_world(game)
    for index, place in enumerate(world.places):
        for text in (place.name, place.iso2, place.iso3, *place.aliases):
            assert find(text, world) == index, text


@pytest.mark.parametrize(
    "name",
    [
        *("Greenland", "French Guiana", "Corsica", "Svalbard", "Puerto Rico", "the Andamans"),
        *("Martinique", "Kaliningrad", "Western Sahara", "the Canaries", "New Caledonia"),
    ],
)
def test_a_territory_is_explained(name):
    with pytest.raises(solvers.InputError, match="is a territory"):
        read({"country": name})
    assert "is a territory" in completions(name)[1]


def test_completion_puts_the_exact_name_first_and_forgives_a_slip():
    assert completions("niger") == (["Niger", "Nigeria"], None)
    assert completions("guinea")[0][:2] == ["Guinea", "Guinea-Bissau"]
    assert "Papua New Guinea" in completions("guinea")[0]
    assert completions("swizer")[0] == ["Switzerland"]
    assert completions("puerto", game="worldle") == (["Puerto Rico"], None)
    assert completions("qqq") == ([], "No country is called “qqq”.")


@pytest.mark.parametrize(
    "text", ["4650", "4,650", "4.650", "4 650 km", "4\u202f650KM", "4’650", "4,650.0", "4.650,00"]
)
def test_distances_as_people_type_them(text):
    assert read_distance(text, "km") == 4650


def test_a_typed_unit_beats_the_key():
    assert read({"country": "Peru", "km": "2890 mi"})[0]["km"] == 4651
    assert read({"country": "Peru", "miles": 2890})[0]["km"] == 4651
    assert read({"country": "Peru", "miles": "465 km"}, unit="miles")[0]["text"] == "289 mi"


def test_directions():
    assert {read_direction(text) for text in ("NE", "north-east", "North East", "↗️")} == {1}
    assert read_direction("west") == 6


@pytest.mark.parametrize(
    ("clues", "message"),
    [
        ([{"country": "Korea"}], "could be North Korea or South Korea"),
        ([{"country": "Irak"}], "could be Iran or Iraq"),
        ([{"country": "Narnia"}], "no country is called “Narnia”"),
        ([{"km": 5}], "needs a country"),
        ([{"country": "Peru", "km": "far"}], "not a distance"),
        ([{"country": "Peru", "km": -5}], "from 0 to 20,100 km"),
        ([{"country": "Peru", "km": 46500}], "from 0 to 20,100 km"),
        ([{"country": "Peru", "km": 5, "miles": 5}], "not both"),
        ([{"country": "Peru", "km": 50, "adjacent": True}], "distance 0"),
        ([{"country": "Peru", "closer": False}], "give its distance"),
        ([{"country": "Peru", "direction": "N"}], "choose Worldle"),
        ([{"country": "Peru"}, {"country": "PE"}], "guess 2: Peru was already guess 1"),
        ([{"country": "Peru", "correct": True}, {"country": "Chad"}], "already won"),
    ],
)
def test_bad_clues_name_their_cause(clues, message):
    with pytest.raises(solvers.InputError, match=message) as refusal:
        solvers.stream("globle", {"clues": clues})
    assert refusal.value.field == "clues"


def test_a_game_with_no_country_left_is_refused_at_the_call():
    clues = [{"country": place.iso3} for place in load_world("globle").places]
    with pytest.raises(solvers.InputError, match="every country has been guessed"):
        solvers.stream("globle", {"clues": clues})
    [last] = solvers.solve("globle", {"clues": clues[1:]})["candidates"]
    assert last["iso3"] == clues[0]["country"]


@pytest.mark.parametrize(
    ("key", "valid"),
    [("clues", [{"country": "Peru"}]), ("unit", "miles"), ("practice", 7), ("hint", True)],
)
def test_a_key_that_completion_ignores_gets_a_warning_unless_it_is_junk(key, valid):
    [warning] = solvers.solve("globle", {"complete": "per", key: valid})["warnings"]
    assert warning["field"] == key
    with pytest.raises(solvers.InputError, match=f"{key}: expected"):
        solvers.stream("globle", {"complete": "per", key: "junk"})


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("ukraine:0 romania:adjacent slovakia:0", "Hungary fits best"),
        ("brazil:6770 italy:cooler", "Lesotho fits best"),
        ("--worldle spain:2,248km:ne", "Poland"),
        ("--miles chad:900 togo:correct", "Chad: 900 mi"),
        ("--practice 7 france", "France: "),
    ],
)
def test_the_command(arguments, expected, capsys):
    assert main(["globle", *arguments.split(), "--top", "1"]) == 0
    assert expected in capsys.readouterr().out
