"""Marks the class files in jars and folders as those of an older Java, in place, so that its JVM loads them.

The bytecode stays that of the release. A use of an API that the older Java lacks fails when it is reached.
Usage: relabel.py JAVA_VERSION PATH...
"""

import sys
import zipfile
from pathlib import Path

MAJOR_VERSION_OF_JAVA_0 = 44


def relabelled(name, content, java):
    if not name.endswith(".class"):
        return content
    major = min(int.from_bytes(content[6:8], "big"), MAJOR_VERSION_OF_JAVA_0 + java)
    return content[:6] + major.to_bytes(2, "big") + content[8:]


def relabel_jar(path, java):
    with zipfile.ZipFile(path) as jar:
        entries = [(entry, jar.read(entry)) for entry in jar.infolist()]
    with zipfile.ZipFile(path, "w") as jar:
        for entry, content in entries:
            jar.writestr(entry, relabelled(entry.filename, content, java))


def main(java, paths):
    for path in paths:
        if path.is_file():
            relabel_jar(path, java)
        for file in path.rglob("*.class"):
            file.write_bytes(relabelled(file.name, file.read_bytes(), java))


if __name__ == "__main__":
    main(int(sys.argv[1]), map(Path, sys.argv[2:]))
