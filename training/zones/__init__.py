"""Trains the network that labels a paper's lines."""
