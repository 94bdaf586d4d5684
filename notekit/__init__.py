"""The build of PRML Notes: maths, running snippets, references and languages."""
