"""For teaching a class: marking, and workshop sheets."""
