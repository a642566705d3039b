"""What an assignment keeps: its paper, its copies, its variants and the teacher's decisions."""
