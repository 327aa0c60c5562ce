"""A small preprocessor that follows `#include` lines, where a condition may be true, false or unknown."""
