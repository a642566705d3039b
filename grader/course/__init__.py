"""A whole class: stored results, the roster, the teacher's word, statistics and exports."""
