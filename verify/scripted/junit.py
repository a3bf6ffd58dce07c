"""Results as JUnit XML, with a suite for each file."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from click import unstyle

from flowc.verify.scripted.cases import Result
from flowc.verify.scripted.report import details

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def junit_xml(results: Sequence[Result], folder: Path) -> bytes:
    by_file = defaultdict(list)
    for result in results:
        by_file[result.case.span.file].append(result)
    root = Element("testsuites", _totals(results), name="flowc")
    for file, members in by_file.items():
        suite = SubElement(root, "testsuite", _totals(members), name=file)
        for result in members:
            _add_case(suite, result, folder)
    indent(root)
    text = _NOT_XML.sub("\ufffd", tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode()


def _totals(results: Sequence[Result]) -> dict[str, str]:
    statuses = [result.status for result in results]
    return {
        "tests": str(len(results)),
        "failures": str(statuses.count("failed")),
        "errors": "0",
        "skipped": str(statuses.count("skipped")),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }


def _add_case(suite: Element, result: Result, folder: Path) -> None:
    case, file = result.case, result.case.span.file
    about = {"name": case.name or file, "classname": file, "file": file, "line": str(case.span.line)}
    element = SubElement(suite, "testcase", about, time=f"{result.seconds:.3f}")
    if result.status == "failed":
        message = f"expected: {result.mismatch.expected}" if result.mismatch else result.errors[0].message
        SubElement(element, "failure", message=message).text = unstyle(details(result, folder))
    elif result.status == "skipped":
        SubElement(element, "skipped", message=result.unjudged[0][1]).text = details(result, folder)
