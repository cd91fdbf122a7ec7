"""Times csx beside pdfalto. Not part of any distribution."""
