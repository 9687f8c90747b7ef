"""The cases of a problem: reading, generating, shrinking and storing them."""
