"""Makes display.woff2 from Bricolage Grotesque. See ../README.md."""

import sys
from itertools import product
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase

from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem

CHARACTERS = ascii_uppercase + ascii_lowercase + "0123456789 !%()+,-./:;=?×·–’“”…"

# Outlines on a coarser grid take fewer bytes. No point moves by more than 0.002 em.
UNITS_PER_EM = 250

# All the kerning would be two fifths of the file. Headings are in sentence case, so only these
# pairs keep theirs, and only if it is this many thousandths of an em or more.
KERNED_PAIRS = product(ascii_uppercase + ascii_lowercase + "’", ascii_lowercase + ".,’")
LEAST_KERNING = 20


def kerning(font, left, right):
    """How far the font moves one glyph when it follows another."""
    (lookup,) = font["GPOS"].table.LookupList.Lookup
    for table in (extension.ExtSubTable for extension in lookup.SubTable):
        if left not in table.Coverage.glyphs:
            continue
        if table.Format == 2:
            row = table.Class1Record[table.ClassDef1.classDefs.get(left, 0)]
            return row.Class2Record[table.ClassDef2.classDefs.get(right, 0)].Value1.XAdvance
        for pair in table.PairSet[table.Coverage.glyphs.index(left)].PairValueRecord:
            if pair.SecondGlyph == right:
                return pair.Value1.XAdvance
    return 0


def thin_kerning(font):
    glyphs = font.getBestCmap()
    rules = []
    for pair in KERNED_PAIRS:
        left, right = (glyphs[ord(character)] for character in pair)
        distance = kerning(font, left, right)
        if abs(distance) >= LEAST_KERNING:
            rules.append(f"pos {left} {right} {distance};")
    addOpenTypeFeaturesFromString(font, f"feature kern {{ {' '.join(rules)} }} kern;")


font = TTFont(sys.argv[1], recalcTimestamp=False)

# A canvas cannot ask for tabular figures, so they become the default ones.
tabular = {code: font.getBestCmap()[code] + ".tf" for code in b"0123456789"}
for table in font["cmap"].tables:
    table.cmap.update(tabular)

subsetter = Subsetter()
subsetter.options.layout_features = ["kern"]
# It places this weight in its family, which a page does not need to know.
subsetter.options.drop_tables.append("STAT")
# The copyright, the names that a system needs, and the licence.
subsetter.options.name_IDs = [0, 1, 2, 6, 14]
subsetter.populate(text=CHARACTERS)
subsetter.subset(font)
thin_kerning(font)
scale_upem(font, UNITS_PER_EM)
font.save(Path(__file__).with_name("display.woff2"))
