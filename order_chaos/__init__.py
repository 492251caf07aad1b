"""Order and Chaos."""

__version__ = "1.0.0"
