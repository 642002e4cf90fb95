"""How large a track's files may be. docs/tracks.md lists the same figures."""

MEGABYTE = 1 << 20

MAP_BYTES = 4 * MEGABYTE
"""A map, a tileset or a template."""
ELEMENTS = 50_000
NESTING = 32
LINKED_FILES = 64
"""The tilesets and templates of one map."""
LAYERS = 200
CELLS = 100_000
"""Over all the tile layers of one map, decompressed."""
CHUNKS = 2_000
OBJECTS = 5_000
STAMPS = 20_000
STAMP_SIDE = 4
"""In tiles."""
TITLE = 60
ABOUT = 400
"""In letters, for a tile and for a course."""
SPACES = 200
TERRAIN = 9
AMOUNT = 20

PICTURE_BYTES = 16 * MEGABYTE
PICTURE_SIDE = 4096
PICTURES = 500
TILE_PICTURE_PIXELS = 64_000_000
TILE_PICTURE_BYTES = 32 * MEGABYTE

COURSE_TILES = 200
