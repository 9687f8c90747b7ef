"""Problem folders in testcase.ac's format: reading one, and finding one among thousands."""
