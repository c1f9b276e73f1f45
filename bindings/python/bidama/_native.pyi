"""The C library, as cffi presents it."""
from typing import Any

ffi: Any
lib: Any
