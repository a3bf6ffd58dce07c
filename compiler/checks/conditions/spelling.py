"""Conditions that parse, but not as their author means: bare words, mixed `and` and `or`, and pattern slips."""

import re

from flowc.compiler.analysis.index import Parsed
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.diagnostics import Hint, Respelling
from flowc.compiler.model import Predicate
from flowc.compiler.model.builtins import NAMESPACES
from flowc.grammar import tree
from flowc.grammar.conditions import condition_tokens, parse_condition
from flowc.grammar.parsers import GrammarError
from flowc.grammar.printing import print_condition

_NULL_WORDS = frozenset({"none", "nil"})
_FLAG_WORDS = {"yes": "true", "no": "false"}
_DOUBLED = re.compile(r"(?<!\\)\\\\([dws])(?![a-z])")
_SLASHED = re.compile(r"/.+/[imsxu]+|/\^.*/|/.*\$/")
_COUNTED = re.compile(r"(?:\\d|\\w|\[[^\]]+\])\{\d+(?:,\d+)?\}")
_ANCHORS = ("^", "$", r"\A", r"\Z", r"\b", "(?<", "(?!")
_LOST_TEST = re.compile(r"#\s*(?:and|or)\b|#.*\bslots\.", re.IGNORECASE)


def check_spelling(context: CheckContext) -> None:
    for each in context.index.predicates:
        condition = each.condition
        for node in each.tests:
            if isinstance(node, tree.Constant):
                _check_lone_constant(context, each, node)
        needs_tokens = "#" in condition.source
        values: set[int] = set()  # The nodes that stand where one would expect a value.
        for node in each.nodes:
            if isinstance(node, tree.Name):
                _check_name(context, condition, node, id(node) in values)
            elif isinstance(node, tree.Compare):
                if not isinstance(node.left, tree.Members):
                    values.add(id(node.right))
                _check_comparison(context, condition, node)
            elif isinstance(node, tree.Members):
                values.update(map(id, node.items))
                _check_members(context, condition, node)
            elif isinstance(node, tree.Matches) and isinstance(node.pattern, str):
                _check_pattern(context, condition, node.pattern)
                needs_tokens = True
            elif isinstance(node, tree.And):
                needs_tokens |= isinstance(node.operands[-1], tree.Or)
        if needs_tokens:
            _check_tokens(context, condition)


def _check_name(context: CheckContext, condition: Predicate, node: tree.Name, is_value: bool) -> None:
    first, slots = node.path[0], context.program.slots
    if first in NAMESPACES and (len(node.path) > 1 or first not in slots):
        return
    word = ".".join(node.path)
    if word.lower() in _NULL_WORDS:
        message = f"`{word}` is an unknown name, not null, so this comparison always comes out the same"
        context.warn_at("constant-condition", message, condition, word, "write `null`")
    elif not first:
        message = f"`{word}` is an unknown name: a number must start with a digit"
        context.warn_at("unquoted-text", message, condition, word, f"write `0{word}`")
    elif first not in slots and len(node.path) == 1 and is_value:
        fix = _FLAG_WORDS.get(word.lower())
        hint = f'write `"{word}"`' + (f" for the text, or `{fix}` for a bool slot" if fix else "")
        context.warn_at(
            "unquoted-text", f"without quotes, `{word}` is an unknown name, not text", condition, word, hint
        )
    else:
        message = f"`{word}` is always undefined: a name must start with `slots.`, `user.`, `context.` or the like"
        context.warn_at("condition-without-namespace", message, condition, word, _namespace_hint(context, node))


def _namespace_hint(context: CheckContext, node: tree.Name) -> str:
    word, slots = ".".join(node.path), context.program.slots
    if node.path[0] in slots:
        return Hint(f"write `slots.{word}`", Respelling(word, f"slots.{word}"))
    if word == "intent":
        return "ask with a `collect` step and test its slot, or test the latest message with `intents.NAME`"
    guess = context.report.suggest(node.path[0], NAMESPACES if len(node.path) > 1 else slots)
    if guess and len(node.path) == 1:
        return guess.replace("`", "`slots.", 1)
    return guess or f"for a slot, write `slots.{word}` and declare it"


def _check_lone_constant(context: CheckContext, parsed: Parsed, node: tree.Constant) -> None:
    is_whole = node is parsed.root
    # `if: false` on a flow, and `if: true` anywhere, say what they mean.
    if is_whole and (node.value is True or (node.value is False and parsed.use.role == "guard")):
        return
    text = print_condition(node)
    message = f"`{text}` stands alone, and is always {str(bool(node.value)).lower()}"
    hint = "compare a slot" if is_whole else "give each side of `and` and `or` a whole comparison"
    context.warn_at("constant-condition", message, parsed.condition, text, hint)


def _check_comparison(context: CheckContext, condition: Predicate, node: tree.Compare) -> None:
    if isinstance(node.left, tree.Name) and isinstance(node.right, tree.Constant):
        return
    for side, other in ((node.left, node.right), (node.right, node.left)):
        if isinstance(side, tree.And | tree.Or) and any(isinstance(each, tree.Constant) for each in side.operands):
            message = "the brackets give true or false, and that is what is compared"
            hint = f"write `{print_condition(tree.Compare('contains', tree.Members(side.operands), other))}`"
            context.warn_at("type-mismatch", message, condition, "", hint)
        elif isinstance(side, tree.Members) and node.operator in ("=", "!=") and not isinstance(other, tree.Members):
            hint = f"to test for a member, write `{print_condition(tree.Compare('contains', side, other))}`"
            context.warn_at("type-mismatch", "a set never equals a value or a list", condition, "", hint)


def _check_members(context: CheckContext, condition: Predicate, node: tree.Members) -> None:
    for item in node.items:
        if not isinstance(item, tree.Constant | tree.Name | tree.Hole | tree.Spliced):
            text = print_condition(item)
            message = f"a set cannot hold `{text}`, so the condition fails whenever it is tested"
            context.warn_at("invalid-set", message, condition, text, "test for it separately, with `or`")
    match node.items:
        case [tree.Constant(value=str(text))] if "," in text:
            members = tree.Members(tuple(tree.Constant(each.strip()) for each in text.split(",")))
            message = "this set has one member, with a comma in it"
            context.warn_at("invalid-set", message, condition, text, f"write `{print_condition(members)}`")


def _check_pattern(context: CheckContext, condition: Predicate, pattern: str) -> None:
    if _SLASHED.fullmatch(pattern):
        body, _, flags = pattern[1:].rpartition("/")
        hint = f'write `"{f"(?{flags})" if flags else ""}{body}"`'
        context.warn_at("pattern-trap", "the slashes are matched as ordinary characters", condition, pattern, hint)
    elif doubled := _DOUBLED.search(pattern):
        message = f"`{doubled[0]}` matches a backslash and then `{doubled[1]}`, which no real answer has"
        hint = f"write `\\{doubled[1]}`; only YAML's double quotes need the backslash twice"
        context.warn_at("pattern-trap", message, condition, "", hint)
    elif _COUNTED.search(pattern) and not any(anchor in pattern for anchor in _ANCHORS):
        message = "the pattern is searched for anywhere, so longer text matches too"
        context.warn_at("pattern-trap", message, condition, pattern, f'to match all of the text, write `"^{pattern}$"`')


def _check_tokens(context: CheckContext, condition: Predicate) -> None:
    """What the tree has forgotten: brackets, quotes and comments."""
    try:
        parse_condition(condition.source)
    except GrammarError:
        return  # A front end made this tree from something other than its text.
    after_and, previous = [False], ""
    for token in condition_tokens(condition.source):
        if token.isspace():
            continue
        if token == "(":
            after_and.append(False)
        elif token == ")":
            after_and.pop()
        elif token.type == "_AND":
            after_and[-1] = True
        elif token.type == "_OR" and after_and[-1]:
            message = "`and` does not bind tighter than `or`: `a and b or c` is read as `a and (b or c)`"
            context.warn_at("mixed-and-or", message, condition, token, "add brackets to say which you mean")
        elif token.startswith("#") and _LOST_TEST.match(token):
            message = "`#` starts a comment, so the rest of the line is not tested"
            context.warn_at("commented-test", message, condition, token, "remove the `#`, or what follows it")
        elif previous == "_MATCHES":
            _check_pattern_token(context, condition, token, token.type == "NAME")
        previous = token.type


def _check_pattern_token(context: CheckContext, condition: Predicate, token: str, is_name: bool) -> None:
    if is_name and "{{" not in token:
        message = f"the pattern is the very spelling `{token}`: a name after `matches` is not looked up"
        context.warn_at("pattern-trap", message, condition, token, "write the pattern itself, in quotes")
    elif not is_name and token[1:-1] != token.strip("\"'"):
        message = "quotes at either end of a pattern are dropped, so they are not matched"
        context.warn_at("pattern-trap", message, condition, token, "put such a quote in square brackets: `[']`")
