"""Reasoning on labels, variables and links. docs/logic.md defines the rules."""
