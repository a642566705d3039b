"""An assignment on disk, as plain files. Nothing in it is deleted: it is only set aside."""
