"""The app of the teacher: requests in, pages out, on the loopback alone."""
