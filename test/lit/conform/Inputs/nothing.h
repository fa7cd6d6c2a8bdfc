// Something for another header to follow.
