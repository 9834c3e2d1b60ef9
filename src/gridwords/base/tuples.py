"""A quick way to make a NamedTuple, for the few that are made once for every board."""

# `with_fields(Point, (1, 2))` equals `Point(1, 2)` in a third of the time. Give every field.
with_fields = tuple.__new__
