"""Playing matches: in chunks, on workers, with a cache of those that are finished."""
