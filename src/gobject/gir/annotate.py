#!/usr/bin/env python3
"""Prints headers with their comments in the form that g-ir-scanner reads, annotations included.

Usage: annotate.py HEADER...
"""

import re
import sys
from pathlib import Path

# The parameters that may be NULL. Functions go without "cgrad_".
NULLABLE = {
    "get_last_backend": ["cr"],
    "get_last_message": ["cr"],
    "get_last_status": ["cr"],
    "pattern_create": ["cr"],
    "pattern_create_sweep": ["cr"],
    "pattern_create_stroke": ["along", "across"],
    "radial_check_create": ["matrix"],
    "radial_check_get_picture": ["return"],
    "set_default_options": ["options"],
    "set_options": ["options"],
    "source_create_stroke": ["along", "across"],
    "source_create_triangles_flat": ["indices"],
    "source_render": ["options", "matrix"],
    "source_set_across_ramp": ["ramp"],
    "source_set_along_ramp": ["ramp"],
    "source_set_nan_color": ["color"],
    "source_set_shade": ["glsl"],
}

# Counting references is the binding's job.
HIDDEN = re.compile(r"_(reference|destroy)$")
STAND_IN = re.compile(r"_(flat|into)$")
CONSTRUCTOR = re.compile(r"(ramp|source|options|radial_check)_(create|parse)")
FUNCTION = re.compile(r"/\*\* ((?:(?!\*/).)*) \*/\nCGRAD_API ([^(;]+?)(\w+) \((.*?)\);", re.S)
TYPE = re.compile(r"/\*\* ((?:(?!\*/).)*) \*/\ntypedef [^{;]*(?:\{(.*?)\})? (\w+);", re.S)


def split_parameters(text: str) -> list[tuple[str, str]]:
    """Returns the type and name of each."""
    return re.findall(r"\s*([^,]+?) ?(\w+)(?:,|$)", text) if text != "void" else []


def annotate_value(c_type: str, following: str) -> str:
    if c_type == "cairo_bool_t":
        return "(type gboolean)"
    if c_type == "cairo_format_t":  # cairo's typelib may lack the float formats.
        return "(type gint)"
    if c_type == "int *":
        return "(out) (optional)"
    if c_type == "cgrad_color_t *":
        return "(out caller-allocates)"
    if c_type.endswith("*") and re.fullmatch(r"n(_\w+)?", following):
        return f"(array length={following})"
    return ""


def block(name: str, annotation: str, members: list[str], prose: str, result: str = "") -> str:
    text = re.sub(r"\n \* ?", "\n", prose).split("\n")
    lines = [f"{name}: {annotation}", *members, "", *text, *(["", result] if result else [])]
    return "\n".join(["/**", *(f" * {line}".rstrip() for line in lines), " */"])


def document_function(match: re.Match[str], replaced: dict[str, str]) -> str:
    prose, result_type, name, parameter_text = match.groups()
    short = name.removeprefix("cgrad_")

    def nullable(parameter: str) -> str:
        return " (nullable)" if parameter in NULLABLE.get(short, []) else ""

    parameters = split_parameters(parameter_text)
    following = [parameter for _, parameter in parameters[1:]] + [""]
    members = []
    for (c_type, parameter), after in zip(parameters, following):
        annotation = annotate_value(c_type, after) + nullable(parameter)
        members.append(f"@{parameter}: {annotation}:" if annotation else f"@{parameter}:")

    annotation = "(constructor)" if CONSTRUCTOR.match(short) else ""
    if HIDDEN.search(name) or name in replaced:
        annotation += " (skip)"
    elif STAND_IN.search(name):
        original = STAND_IN.sub("", name)
        annotation += f" (rename-to {original})"
        prose = replaced[original]

    result = ""
    if result_type.endswith("*"):
        transfer = "none" if "get_" in name or "const" in result_type else "full"
        result = f"Returns: (transfer {transfer}){nullable('return')}:"
    elif result_type.strip() == "cairo_format_t":
        result = "Returns: (type gint):"
    return block(name, annotation, members, prose, result)


def main() -> None:
    text = "\n".join(Path(path).read_text(encoding="utf-8") for path in sys.argv[1:])
    functions = list(FUNCTION.finditer(text))
    prose = {match[3]: match[1] for match in functions}
    originals = [STAND_IN.sub("", name) for name in prose if STAND_IN.search(name)]
    replaced = {name: prose[name] for name in originals}

    for match in TYPE.finditer(text):
        values = re.findall(r"(CGRAD_\w+),? +/\*\*< (.*?) \*/", match[2] or "")
        print(block(match[3], "", [f"@{value}: {note}" for value, note in values], match[1]))
    for match in functions:
        if not match[3].endswith("_get_type"):
            print(document_function(match, replaced))
    print(re.sub(r"/\*.*?\*/|#include <cgrad\.h>", "", text, flags=re.S))


main()
