"""Every flow of every corpus project and dialog tree draws, and every program survives machine.json."""

from flowc.compiler import check_project
from flowc.compiler.diagrams import Atlas
from flowc.compiler.machine_json import from_machine_json, to_machine_json
from tests.compiler.diagrams.reading import shown
from tests.conformance import Count, corpus


def measure(shared):
    trees = sorted(path for path in (shared / "conformance" / "maxbot").glob("*/*") if path.is_dir())
    drawn, overviews = Count("flows drawn with all their steps"), Count("overviews drawn with all their flows")
    kept = Count("programs the same after machine.json")
    for project in [*corpus(shared), *trees]:
        compilation = check_project(project)
        program = compilation.program
        atlas, flows = Atlas(program, compilation.diagnostics), list(program.own_flows())
        for flow in flows:
            drawn.record(_draws(atlas, flow.id, flow.states), f"{project.name}: {flow.id}")
        overviews.record(_draws(atlas, None, [flow.id for flow in flows]), project.name)
        if compilation.ok:
            kept.record(from_machine_json(to_machine_json(program), program.root) == program, project.name)
    return drawn, overviews, kept


def _draws(atlas, flow_id, expected):
    ids = {node.id for node in atlas.picture(flow_id).nodes}
    in_mermaid = atlas.draw(flow_id, "mermaid").count(b":::")
    return ids >= set(expected) and len(shown(atlas.svg(flow_id), "node")) == len(ids) == in_mermaid
