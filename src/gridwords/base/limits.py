"""The largest inputs that gridwords takes. docs/input.md lists them for users."""

CELLS = 200_000_000
BOARD_BYTES = 512 << 20
SPECIAL_TILES = 6_000  # different ones, on one board
TILE_LENGTH = 100
PIXELS = 70_000_000  # of a picture

# These apply to bonus cells, hints and all_paths, which visit every path of every word.
CELLS_FOR_EVERY_PATH = 40_000
PATHS_A_WORD = 1_000
PATHS = 20_000_000

WORDS = 10_000_000
WORD_LENGTH = 100_000
LIST_BYTES = 256 << 20
COMPILED_BYTES = 4 << 30
SHEET_BYTES = 8 << 30  # of memory, to read a workbook
SHEET_CELLS = 20_000_000
GAME_BYTES = 1 << 20
POINTS = 1_000_000  # any one number in a game file
THREADS = 1_024

CELLS_TO_PROVE = 16
BOARDS_TO_PROVE = 100_000  # that one proof may list

STRANDS_CELLS = 64
STRANDS_ANSWERS = 100

CELLS_TO_MAKE = 10_000
CELLS_TO_DRAW = 10_000  # in SVG; a terminal draws what fits its width
PUZZLES_IN_A_PDF = 2_000
THEME_COLUMNS = 2_000  # in a table that has a column for each puzzle
FONT_BYTES = 256 << 20
