"""Small edits of reasoning. Each module yields candidates, and `search.py` tries them."""
