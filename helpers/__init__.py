"""The NLP workbook's implementations. Import the package that you need: `from helpers import text`."""
