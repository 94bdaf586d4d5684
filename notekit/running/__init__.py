"""Running snippets and notebooks, each in a process of its own."""
