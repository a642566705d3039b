"""From a teacher's own corrected file to the files of an exercise."""
