#!/usr/bin/env python3
"""Prints C that registers a GType for each enumeration of a header. Usage: enums.py HEADER"""

import re
import sys
from pathlib import Path

# The scanner takes a GType's name for that of the C type.
TEMPLATE = """
GType
cgrad_{name}_get_type (void)
{{
    static const GEnumValue values[] = {{
{values}
        {{ 0, NULL, NULL }},
    }};
    static gsize type;
    if (g_once_init_enter (&type))
        g_once_init_leave (&type, g_enum_register_static ("cgrad_{name}_t", values));
    return type;
}}"""


def registration(name: str, body: str) -> str:
    prefix = f"CGRAD_{name.upper()}_"
    values = [
        f'        {{ {prefix}{word}, "{prefix}{word}", "{word.lower().replace("_", "-")}" }},'
        for word in re.findall(rf"^ +{prefix}(\w+)", body, re.M)
    ]
    return TEMPLATE.format(name=name, values="\n".join(values))


print("#include <cgrad-gobject.h>")
header = Path(sys.argv[1]).read_text(encoding="utf-8")
for body, name in re.findall(r"typedef enum \{(.*?)\} cgrad_(\w+)_t;", header, re.S):
    print(registration(name, body))
