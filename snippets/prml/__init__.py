"""The algorithms of Pattern Recognition and Machine Learning, one module a topic.

Nothing is imported here, so that a snippet depends only on the modules that it uses.
"""
