"""Prints the pieces of the diagram on standard input, then its texts, one a line."""

import sys
from xml.etree import ElementTree

SVG = "{http://www.w3.org/2000/svg}"
HREF = "{http://www.w3.org/1999/xlink}href"

root = ElementTree.parse(sys.stdin.buffer).getroot()
ids = {element.get("id") for element in root.iter()}
uses = list(root.iter(SVG + "use"))
assert root.tag == SVG + "svg" and all(use.get(HREF)[1:] in ids for use in uses)
print(*(f"{use.get(HREF)[1:]}:{use.get('data-point')}" for use in uses if use.get("data-point")))
for text in root.iter(SVG + "text"):
    print(text.text)
