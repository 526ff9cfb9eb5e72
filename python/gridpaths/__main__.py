"""The `gridpaths` command, which is also `python -m gridpaths`."""

import signal
import sys

from ._native import run_command


def main() -> None:
    # Python's own handler would act only once the command was over.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(run_command(sys.argv))


if __name__ == "__main__":
    main()
