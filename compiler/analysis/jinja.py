"""The one walk over Jinja's syntax tree. Jinja is slow to import, so `expressions` loads this on first use."""

from collections.abc import Container

from jinja2 import nodes

from flowc.compiler.analysis.uses import SCOPES, JinjaUses, Path, Variable

_DEFAULTING_FILTERS = ("default", "d")
_MAX_FIELDS = 8


def jinja_uses(root: nodes.Node, slots: Container[str] = ()) -> JinjaUses:
    """A bare name that is one of `slots` reads that slot."""
    paths, constants, writes, deletes = [], [], [], []
    names: dict[Path, int] = {}
    filters: dict[str, int] = {}
    tests: dict[str, int] = {}
    local = {"loop", "caller", "varargs", "kwargs"}
    null_safe = random = False
    pending = [root]
    while pending:
        node = pending.pop()
        if path := dotted_name(node):
            names.setdefault(path, node.lineno)
            paths.append(("slots", *path) if path[0] in slots and path[0] not in SCOPES else path)
            continue
        children = list(node.iter_child_nodes())
        match node:
            case nodes.Const():
                constants.append(node.value)
            case nodes.Assign(target=nodes.NSRef() as target, node=nodes.Const(value=None)):
                deletes.append(Variable(target.name, target.attr))
                children = []
            case nodes.NSRef():
                writes.append(Variable(node.name, node.attr))
            case nodes.Name() | nodes.Macro():
                local.add(node.name)
            case nodes.Call(node=nodes.Name(name=function)):
                paths.append((function,))
                random |= function == "lipsum"
                children = children[1:]
            case nodes.Call(node=nodes.Getattr() as method):
                children[0] = method.node  # A method's name is no field of the value that it is called on.
            case nodes.Filter():
                filters.setdefault(node.name, node.lineno)
                null_safe |= node.name in _DEFAULTING_FILTERS
                random |= node.name == "random" or (node.name == "map" and nodes.Const("random") in node.args)
            case nodes.Test():
                tests.setdefault(node.name, node.lineno)
                null_safe = True
            case nodes.If() | nodes.CondExpr() | nodes.Or() | nodes.And():
                null_safe = True
            case nodes.Import():
                local.add(node.target)
            case nodes.FromImport():
                local.update(name if isinstance(name, str) else name[1] for name in node.names)
        pending += reversed(children)
    return JinjaUses(
        tuple(paths),
        tuple(constants),
        random=random,
        names={path: line for path, line in names.items() if path[0] not in local},
        filters=filters,
        tests=tests,
        writes=tuple(writes),
        deletes=tuple(deletes),
        null_safe=null_safe,
    )


def dotted_name(node: nodes.Node) -> Path | None:
    """`a.b["c"]` as its three names, if the node is such a lookup."""
    fields: list[str] = []
    while len(fields) < _MAX_FIELDS:
        match node:
            case nodes.Name(ctx="load"):
                return node.name, *reversed(fields)
            case nodes.Getattr(attr=name) | nodes.Getitem(arg=nodes.Const(value=str(name))):
                fields.append(name)
                node = node.node
            case _:
                break
    return None
