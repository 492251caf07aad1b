"""The computer player. docs/strategy.md explains how it plays."""
