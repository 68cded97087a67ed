"""Writes each code block of a page that follows a file name to that file."""

import re
import sys
from pathlib import Path

page, folder = map(Path, sys.argv[1:])
folder.mkdir(parents=True)
for name, text in re.findall(r"^`([\w.]+)`:\n```\w+\n(.*?)^```",
                             page.read_text(), re.MULTILINE | re.DOTALL):
    (folder / name).write_text(text)
