import json
from random import Random

import pytest

from bench.projects import long_flow
from flowc.compiler import compile_project
from flowc.compiler.diagrams import Atlas, walks
from flowc.compiler.diagrams.arranging import MAX_PART_SIZE, MAX_ROWS_CROSSED, MAX_UNCUT_SIZE
from tests.compiler.diagrams.reading import atlas_of, links, shown


def project(**flows):
    return atlas_of(json.dumps({"flows": {id: {"description": "x", "steps": steps} for id, steps in flows.items()}}))


def test_a_long_flow_is_cut_into_parts_and_loses_nothing(tmp_path):
    atlas = Atlas(compile_project(long_flow(tmp_path, 400)))
    assert max(map(len, walks.groups(atlas.picture("long")))) < MAX_PART_SIZE
    svg = atlas.svg("long")
    assert len(shown(svg, "ask")) == len(shown(svg, "say")) == 200
    assert {f"if slots.value_{n} > {n}" for n in range(0, 400, 2)} <= set(shown(svg, "edge"))
    assert "part 2" in shown(svg, "jump")
    assert any(text.startswith("go to part 2") for text in shown(svg, "jump"))


def test_a_menu_runs_sideways_and_its_ways_back_are_signposts():
    options = [
        {"if": f"slots.choice = {n}", "then": [{"action": f"utter_{n}", "next": "menu"}]} for n in range(10)
    ]  # fmt: skip
    atlas = project(f=[{"id": "menu", "collect": "choice", "next": options}])
    assert atlas.picture("f").sideways
    assert shown(atlas.svg("f"), "jump") == ["go to [A] ask choice"] * 10
    assert shown(atlas.svg("f"), "ask")[0].startswith("[A] ask choice")


@pytest.mark.parametrize("count", [80, 300])
def test_a_tangle_of_flows_leaves_graphviz_little_to_do(count):
    random = Random(count)
    atlas = project(**{f"f{n}": [{"call": f"f{random.randrange(count)}"} for _ in range(3)] for n in range(count)})
    picture = atlas.picture(None)
    row = walks.rows(picture)
    assert max(map(len, walks.groups(picture))) < MAX_UNCUT_SIZE
    assert sum(max(abs(row[each.source] - row[each.target]) - 1, 0) for each in picture.arrows) < MAX_ROWS_CROSSED
    assert len(set(links(atlas.svg(None)))) == count


def test_a_step_with_thousands_of_branches_is_drawn():
    branches = [{"if": f"slots.n = {n}", "then": "END" if n % 2 else "again"} for n in range(3000)]
    svg = project(f=[{"id": "again", "collect": "n", "next": branches}]).svg("f")
    assert len(shown(svg, "end")) == 1500
    assert any(text.endswith("and 1460 more") for text in shown(svg, "edge"))
