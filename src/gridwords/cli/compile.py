"""Write a word list to a compiled file, which --words and Lexicon.load open at once."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..base import extension
from ..base.files import reserved
from ..base.wording import counted, printable
from . import options
from .console import Exit, note, show

EXAMPLES = """\
  gridwords compile words.txt -o words.gwl
  gridwords compile english names.txt --clean --level standard -o family.gwl
  gridwords compile --language pl -o polish.gwl"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="word lists, as for --words")
    parser.add_argument("-o", "--output", required=True, metavar="FILE", help="the file to write")
    options.add_words(parser)


def run(args: Namespace) -> Exit:
    extension.require("compiling a list")
    args.words = [*args.files, *args.words]
    with reserved(args.output):
        lexicon = options.lexicon_from(args)
    note(lexicon.notes)
    lexicon.save(args.output)
    show(f"Wrote {counted(len(lexicon), 'word')} to {printable(args.output)}\n")
    return Exit.DONE
