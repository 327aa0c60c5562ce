"""The first run: loads the op after the libraries that it needs, as `tf.load_op_library` would."""

import ctypes
import importlib.util
from pathlib import Path

tensorflow = Path(importlib.util.find_spec("tensorflow").origin).parent
ctypes.CDLL(str(tensorflow / "libtensorflow_framework.so.2"))
ctypes.CDLL("build/libkit.so")
supports_float = ctypes.CDLL("build/libkit_op.so").kit_op_supports_float
supports_float.restype = ctypes.c_bool
assert supports_float()
