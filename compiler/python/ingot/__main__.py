#!python
"""Becomes the `ingot` command. It is also installed as that, and then imports nothing of ingot."""

import importlib.util
import os
import signal
import sys

package = importlib.util.find_spec("ingot")
assert package and package.origin
command = os.path.join(os.path.dirname(package.origin), "ingot")
# Python ignores it, and the command would inherit that.
signal.signal(signal.SIGPIPE, signal.SIG_DFL)
os.execv(command, [command, *sys.argv[1:]])
