"""Sharing work between threads, processes and machines, and carrying it on later."""
