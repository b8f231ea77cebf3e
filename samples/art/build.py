"""Makes the parts that are named after `--`, or else all of them."""

import importlib
import pathlib
import sys

sys.dont_write_bytecode = True
sys.path.insert(0, str(pathlib.Path(__file__).resolve().parent))

named = sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else []
for part in named or ("characters", "courtyard", "vault", "sounds", "village", "beasts", "items", "pastoral", "weather"):
    importlib.import_module(part).main()
