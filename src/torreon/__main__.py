from torreon.cli import main

raise SystemExit(main())
