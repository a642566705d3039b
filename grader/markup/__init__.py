"""Markdown and LaTeX formulas, read and turned into text, MathML, Typst or LaTeX."""
