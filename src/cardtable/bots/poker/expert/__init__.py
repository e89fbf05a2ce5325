"""The expert at no-limit hold'em, which plays from a blueprint that self-play has trained.

`betting` and `holdings` sort every decision into a situation and a bucket. The trainer,
`cardtable.fast.training`, compiles those same functions, so they use only numbers and lists.
"""
