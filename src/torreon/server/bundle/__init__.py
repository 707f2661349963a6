"""The page's files, joined and compressed by the server so that a visit takes few round trips."""
