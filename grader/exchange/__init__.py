"""The marks on their way out: JSON, spreadsheets and Moodle."""
