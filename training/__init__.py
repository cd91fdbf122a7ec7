"""Trains the models that the plugins ship. Not part of any distribution."""
