"""Conditions that parse, but not as their author means: bare words, mixed `and` and `or`, and pattern slips."""

import re

from flowc.compiler.checks.fullness import truth_operands
from flowc.compiler.checks.survey import Survey
from flowc.compiler.model import Predicate
from flowc.grammar import tree
from flowc.grammar.conditions import condition_tokens
from flowc.grammar.printing import print_condition
from flowc.grammar.tree import Node

_NAMESPACES = frozenset({"slots", "user", "context", "message", "intents", "entities", "dialog", "rpc", "params"})
_NULL_WORDS = frozenset({"none", "nil"})
_FLAG_WORDS = {"yes": "true", "no": "false"}
_SLASHED = re.compile(r"/.+/[imsxu]+|/\^.*/|/.*\$/")
_COUNTED = re.compile(r"(?:\\d|\\w|\[[^\]]+\])\{\d+(?:,\d+)?\}")
_ANCHORS = ("^", "$", r"\A", r"\Z", r"\b", "(?<", "(?!")
_LOST_TEST = re.compile(r"#\s*(?:and|or)\b|#.*\bslots\.", re.IGNORECASE)


def check_spelling(survey: Survey) -> None:
    for site, condition, root in survey.sites.predicates:
        is_flag = isinstance(root, tree.Constant) and isinstance(root.value, bool)
        if not (is_flag and (site.role == "guard" or root == tree.Constant(True))):
            _check_lone_constants(survey, condition, root)
        needs_tokens = "#" in condition.source
        for node in tree.walk(root):
            if isinstance(node, tree.Name):
                _check_name(survey, condition, root, node)
            elif isinstance(node, tree.Compare):
                _check_comparison(survey, condition, node)
            elif isinstance(node, tree.Members):
                _check_members(survey, condition, node)
            elif isinstance(node, tree.Matches) and isinstance(node.pattern, str):
                _check_pattern(survey, condition, node.pattern)
            needs_tokens |= isinstance(node, tree.Or | tree.Matches)
        if needs_tokens:
            _check_tokens(survey, condition)


def _check_name(survey: Survey, condition: Predicate, root: Node, node: tree.Name) -> None:
    first, slots = node.path[0], survey.program.slots
    if first in _NAMESPACES and (len(node.path) > 1 or first not in slots):
        return
    word = ".".join(node.path)
    if word.lower() in _NULL_WORDS:
        message = f"`{word}` is an unknown name, not null, so this comparison always comes out the same"
        survey.doubt("constant-condition", message, condition, word, "write `null`")
    elif not first:
        message = f"`{word}` is an unknown name: a number must start with a digit"
        survey.doubt("unquoted-text", message, condition, word, f"write `0{word}`")
    elif first not in slots and len(node.path) == 1 and _stands_for_a_value(node, root):
        fix = _FLAG_WORDS.get(word.lower())
        hint = f'write `"{word}"`' + (f" for the text, or `{fix}` for a bool slot" if fix else "")
        survey.doubt("unquoted-text", f"without quotes, `{word}` is an unknown name, not text", condition, word, hint)
    else:
        message = f"`{word}` is always undefined: a name must start with `slots.`, `user.`, `context.` or the like"
        survey.doubt("condition-without-namespace", message, condition, word, _namespace_hint(survey, node))


def _stands_for_a_value(name: tree.Name, root: Node) -> bool:
    return any(
        (isinstance(node, tree.Compare) and node.right is name and not isinstance(node.left, tree.Members))
        or (isinstance(node, tree.Members) and name in node.items)
        for node in tree.walk(root)
    )


def _namespace_hint(survey: Survey, node: tree.Name) -> str:
    word, slots = ".".join(node.path), survey.program.slots
    if node.path[0] in slots:
        return f"write `slots.{word}`"
    if word == "intent":
        return "ask with a `collect` step and test its slot, or test the latest message with `intents.NAME`"
    guess = survey.report.suggest(node.path[0], _NAMESPACES if len(node.path) > 1 else slots)
    if guess and len(node.path) == 1:
        return guess.replace("`", "`slots.", 1)
    return guess or f"for a slot, write `slots.{word}` and declare it"


def _check_lone_constants(survey: Survey, condition: Predicate, root: Node) -> None:
    for node in truth_operands(root):
        if isinstance(node, tree.Constant):
            text = print_condition(node)
            message = f"`{text}` stands alone, and is always {str(bool(node.value)).lower()}"
            hint = "give each side of `and` and `or` a whole comparison" if node is not root else "compare a slot"
            survey.doubt("constant-condition", message, condition, text, hint)


def _check_comparison(survey: Survey, condition: Predicate, node: tree.Compare) -> None:
    for side, other in ((node.left, node.right), (node.right, node.left)):
        if isinstance(side, tree.And | tree.Or) and any(isinstance(each, tree.Constant) for each in side.operands):
            message = "the brackets give true or false, and that is what is compared"
            hint = f"write `{print_condition(tree.Compare('contains', tree.Members(side.operands), other))}`"
            survey.doubt("type-mismatch", message, condition, "", hint)
        elif isinstance(side, tree.Members) and node.operator in ("=", "!=") and not isinstance(other, tree.Members):
            hint = f"to test for a member, write `{print_condition(tree.Compare('contains', side, other))}`"
            survey.doubt("type-mismatch", "a set never equals a value or a list", condition, "", hint)


def _check_members(survey: Survey, condition: Predicate, node: tree.Members) -> None:
    for item in node.items:
        if not isinstance(item, tree.Constant | tree.Name | tree.Hole | tree.Spliced):
            text = print_condition(item)
            message = f"a set cannot hold `{text}`, so the condition fails whenever it is tested"
            survey.doubt("invalid-set", message, condition, text, "test for it separately, with `or`")
    match node.items:
        case [tree.Constant(value=str(text))] if "," in text:
            members = tree.Members(tuple(tree.Constant(each.strip()) for each in text.split(",")))
            message = "this set has one member, with a comma in it"
            survey.doubt("invalid-set", message, condition, text, f"write `{print_condition(members)}`")


def _check_pattern(survey: Survey, condition: Predicate, pattern: str) -> None:
    if _SLASHED.fullmatch(pattern):
        body, _, flags = pattern[1:].rpartition("/")
        hint = f'write `"{f"(?{flags})" if flags else ""}{body}"`'
        survey.doubt("pattern-trap", "the slashes are matched as ordinary characters", condition, pattern, hint)
    elif _COUNTED.search(pattern) and not any(anchor in pattern for anchor in _ANCHORS):
        message = "the pattern is searched for anywhere, so longer text matches too"
        survey.doubt("pattern-trap", message, condition, pattern, f'to match all of the text, write `"^{pattern}$"`')


def _check_tokens(survey: Survey, condition: Predicate) -> None:
    """What the tree has forgotten: brackets, quotes and comments."""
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
            survey.doubt("mixed-and-or", message, condition, token, "add brackets to say which you mean")
        elif token.startswith("#") and _LOST_TEST.match(token):
            message = "`#` starts a comment, so the rest of the line is not tested"
            survey.doubt("commented-test", message, condition, token, "remove the `#`, or what follows it")
        elif previous == "_MATCHES":
            _check_pattern_token(survey, condition, token, token.type == "NAME")
        previous = token.type


def _check_pattern_token(survey: Survey, condition: Predicate, token: str, is_name: bool) -> None:
    if is_name and "{{" not in token:
        message = f"the pattern is the very spelling `{token}`: a name after `matches` is not looked up"
        survey.doubt("pattern-trap", message, condition, token, "write the pattern itself, in quotes")
    elif not is_name and token[1:-1] != token.strip("\"'"):
        message = "quotes at either end of a pattern are dropped, so they are not matched"
        survey.doubt("pattern-trap", message, condition, token, "put such a quote in square brackets: `[']`")
