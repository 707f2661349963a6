from torreon.cli import main

# Worker processes import this module too, and must not run the command again.
if __name__ == "__main__":
    raise SystemExit(main())
