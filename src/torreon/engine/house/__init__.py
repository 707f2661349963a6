"""House rules are short Python classes that change a game. This package loads and combines them."""
