"""Prints the folder below a prefix from which this Python imports. Usage: site-folder.py PREFIX"""

import site
import sys
import sysconfig
from pathlib import Path

prefix = sys.argv[1]
usual = sysconfig.get_path("purelib", "posix_user", {"userbase": prefix})
# Debian has folders of its own, and lists /usr/local's first even for /usr.
searched = [folder for folder in site.getsitepackages([prefix]) if folder in site.getsitepackages()]
print(Path(searched[-1] if searched else usual).relative_to(prefix))
