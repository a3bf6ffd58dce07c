"""The language server: the Language Server Protocol's requests, answered from the workspace."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path, to_fs_path

from flowc.compiler.diagnostics import Diagnostic
from flowc.compiler.editor.completion import completions
from flowc.compiler.editor.fixes import fixes_for
from flowc.compiler.editor.hover import describe
from flowc.compiler.editor.renaming import rename
from flowc.compiler.editor.symbols import Occurrence, Symbol
from flowc.compiler.editor.texts import CannotEdit, Edit, require_readable
from flowc.compiler.editor.workspace import Project, Workspace
from flowc.compiler.model import Span
from flowc.compiler.model.names import asking_action, asking_response
from flowc.compiler.yaml.places import file_in, split_lines

# Keystrokes that come this close together are checked once.
QUIET_SECONDS = 0.02

_SEVERITIES = {
    "error": lsp.DiagnosticSeverity.Error,
    "warning": lsp.DiagnosticSeverity.Warning,
    "note": lsp.DiagnosticSeverity.Information,
}
_ITEM_KINDS = {
    "slot": lsp.CompletionItemKind.Variable,
    "response": lsp.CompletionItemKind.Text,
    "action": lsp.CompletionItemKind.Function,
    "flow": lsp.CompletionItemKind.Module,
}


class FlowServer(LanguageServer):
    def __init__(self) -> None:
        # pygls counts lines with `str.splitlines`, so it could put a partial change in the wrong place.
        super().__init__("flowc", version("flowc"), lsp.TextDocumentSyncKind.Full)
        self.projects = Workspace()
        self._spellings: dict[Path, str] = {}
        self._due: dict[Path, asyncio.TimerHandle] = {}
        self._shown: dict[Path, dict[str, list[lsp.Diagnostic]]] = {}

    def changed(self, uri: str, is_open: bool = True) -> None:
        text = self.workspace.get_text_document(uri).source if is_open else None
        self._spellings[_path(uri)] = uri
        if project := self.projects.change(_path(uri), text):
            if earlier := self._due.get(project.path):
                earlier.cancel()
            self._due[project.path] = asyncio.get_running_loop().call_later(QUIET_SECONDS, self._publish, project)

    def _publish(self, project: Project) -> None:
        found: dict[str, list[lsp.Diagnostic]] = {}
        with project.current():
            for each in project.diagnostics:
                if file_in(project.root, each.span.file).is_file():
                    found.setdefault(self.uri_of(project, each.span), []).append(self.diagnostic(project, each))
        shown, self._shown[project.path] = self._shown.get(project.path, {}), found
        opened = {uri for path, uri in self._spellings.items() if self.projects.project_of(path) is project}
        # Clearing goes first, as a file may have been shown under another spelling.
        for uri in sorted({*found, *shown, *opened}, key=found.__contains__):
            if uri in opened or found.get(uri) != shown.get(uri):
                self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, found.get(uri, [])))

    def uri_of(self, project: Project, span: Span) -> str:
        """An open file keeps the editor's own spelling, since one path has several."""
        path = file_in(project.root, span.file)
        return self._spellings.get(path) or from_fs_path(str(path)) or span.file

    def diagnostic(self, project: Project, finding: Diagnostic) -> lsp.Diagnostic:
        message = "\n".join(filter(None, (finding.message, finding.hint)))
        where = self.range_of(project, finding.span, widen=True)
        return lsp.Diagnostic(where, message, _SEVERITIES[finding.severity], finding.code, source="flowc")

    def range_of(self, project: Project, span: Span, widen: bool = False) -> lsp.Range:
        """Editors count columns in units of their own. With `widen`, an empty span is its whole line."""
        lines = project.symbols.sources[span.file]
        start = lsp.Position(max(span.line - 1, 0), span.column - 1)
        end = lsp.Position(max(span.end_line - 1, 0), span.end_column - 1)
        if widen and end <= start:
            end = lsp.Position(start.line, len(lines[start.line]) if start.line < len(lines) else 0)
        return self.workspace.position_codec.range_to_client_units(lines, lsp.Range(start, end))

    def edits_of(self, project: Project, edits: Iterable[Edit]) -> lsp.WorkspaceEdit:
        changes: dict[str, list[lsp.TextEdit]] = {}
        for span, text in edits:
            changes.setdefault(self.uri_of(project, span), []).append(lsp.TextEdit(self.range_of(project, span), text))
        return lsp.WorkspaceEdit(changes)

    def locations_of(self, project: Project, places: Iterable[Occurrence]) -> list[lsp.Location]:
        return [lsp.Location(self.uri_of(project, each.span), self.range_of(project, each.span)) for each in places]

    def lines_of(self, uri: str) -> list[str]:
        return split_lines(self.workspace.get_text_document(uri).source)

    def place_of(self, uri: str, position: lsp.Position) -> tuple[int, int]:
        own = self.workspace.position_codec.position_from_client_units(self.lines_of(uri), position)
        return own.line + 1, own.character + 1

    @contextmanager
    def looking_at(self, uri: str, position: lsp.Position) -> Iterator[tuple[Project, Occurrence] | None]:
        if (project := self.projects.project_of(_path(uri))) is None:
            yield None
            return
        with project.current():
            found = project.symbols.at(project.name_of(_path(uri)), *self.place_of(uri, position))
            yield found and (project, found)


server = FlowServer()


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
def _opened(params: lsp.DidOpenTextDocumentParams) -> None:
    server.changed(params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
def _edited(params: lsp.DidChangeTextDocumentParams) -> None:
    server.changed(params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
def _saved(params: lsp.DidSaveTextDocumentParams) -> None:
    server.changed(params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def _closed(params: lsp.DidCloseTextDocumentParams) -> None:
    server.changed(params.text_document.uri, is_open=False)


@server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _changed_on_disk(params: lsp.DidChangeWatchedFilesParams) -> None:
    for change in params.changes:
        server.changed(change.uri, is_open=change.uri in server.workspace.text_documents)


@server.feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=[".", " ", "{", "(", '"']))
def _complete(params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    uri = params.text_document.uri
    if (project := server.projects.project_of(_path(uri))) is None:
        return []
    lines = server.lines_of(uri)
    with project.current():
        names = completions(
            project.readable, project.name_of(_path(uri)), lines, *server.place_of(uri, params.position)
        )
    return [_item(project, name, place) for place, name in enumerate(names)]


@server.feature(lsp.TEXT_DOCUMENT_HOVER)
def _hover(params: lsp.HoverParams) -> lsp.Hover | None:
    with server.looking_at(params.text_document.uri, params.position) as found:
        if found is None:
            return None
        project, occurrence = found
        text = describe(project.symbols.program, occurrence.symbol)
        return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.PlainText, text), server.range_of(project, occurrence.span))


@server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
def _definition(params: lsp.DefinitionParams) -> list[lsp.Location]:
    """An action's Python comes before its declaration. From a slot's declaration, it goes on to its question."""
    with server.looking_at(params.text_document.uri, params.position) as found:
        if found is None:
            return []
        project, (symbol, span, defines) = found
        wanted = [symbol]
        if defines and symbol.kind == "slot":
            wanted = [project.symbols.runnable(name(symbol.name)) for name in (asking_response, asking_action)]
        places = [each for one in wanted for each in project.symbols.of(one) if each.defines and each.span != span]
        return server.locations_of(project, sorted(places, key=lambda each: not each.span.file.endswith(".py")))


@server.feature(lsp.TEXT_DOCUMENT_REFERENCES)
def _references(params: lsp.ReferenceParams) -> list[lsp.Location]:
    with server.looking_at(params.text_document.uri, params.position) as found:
        if found is None:
            return []
        places = found[0].symbols.of(found[1].symbol)
        return server.locations_of(
            found[0], (each for each in places if params.context.include_declaration or not each.defines)
        )


@server.feature(lsp.TEXT_DOCUMENT_PREPARE_RENAME)
def _prepare_rename(params: lsp.PrepareRenameParams) -> lsp.Range | None:
    with server.looking_at(params.text_document.uri, params.position) as found:
        return found and server.range_of(found[0], found[1].span)


@server.feature(lsp.TEXT_DOCUMENT_RENAME)
def _rename(params: lsp.RenameParams) -> lsp.WorkspaceEdit | None:
    with server.looking_at(params.text_document.uri, params.position) as found:
        if found is None:
            return None
        project, occurrence = found
        try:
            require_readable(project.symbols.sources, project.diagnostics)
            return server.edits_of(project, rename(project.symbols, occurrence.symbol, params.new_name))
        except CannotEdit as reason:
            raise JsonRpcException(str(reason), lsp.LSPErrorCodes.RequestFailed.value) from None


@server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION, lsp.CodeActionOptions(code_action_kinds=[lsp.CodeActionKind.QuickFix]))
def _quick_fixes(params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    file, first, last = _path(params.text_document.uri), params.range.start.line + 1, params.range.end.line + 1
    if (project := server.projects.project_of(file)) is None:
        return []
    with project.current():
        here = (each for each in project.diagnostics if each.span.file == project.name_of(file))
        return [
            lsp.CodeAction(
                fix.title,
                lsp.CodeActionKind.QuickFix,
                diagnostics=[server.diagnostic(project, finding)],
                is_preferred=place == 0,
                edit=server.edits_of(project, [fix.edit]),
            )
            for finding in here
            if finding.span.line <= last and first <= finding.span.end_line
            for place, fix in enumerate(fixes_for(project.symbols, finding))
        ]


def _item(project: Project, name: Symbol | str, place: int) -> lsp.CompletionItem:
    if isinstance(name, str):
        return lsp.CompletionItem(name, kind=lsp.CompletionItemKind.Keyword, sort_text=f"{place:06}")
    detail, _, more = describe(project.readable.program, name).partition("\n")
    kind = _ITEM_KINDS.get(name.kind, lsp.CompletionItemKind.Reference)
    return lsp.CompletionItem(name.name, kind=kind, detail=detail, documentation=more or None, sort_text=f"{place:06}")


def _path(uri: str) -> Path:
    return Path(to_fs_path(uri) or uri).resolve()
