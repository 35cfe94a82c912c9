"""Prints the folder below a prefix from which this Python imports. Usage: site-folder.py PREFIX"""

import site
import sys
import sysconfig
from pathlib import Path

prefix = sys.argv[1]
usual = sysconfig.get_path("purelib", "posix_user", {"userbase": prefix})
# Debian has folders of its own, and lists /usr/local's even for /usr.
searched = [
    folder for folder in site.getsitepackages() if Path(folder).is_relative_to(Path(prefix, "lib"))
]
print(Path(searched[0] if searched else usual).relative_to(prefix))
