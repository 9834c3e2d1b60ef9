"""Boards that have words of their own, and above all word searches.

puzzle_file.py reads one, puzzle.py solves it, maker.py makes one, and key_table.py and the folder
printing/ show it.
"""
