"""IndexedDB, localStorage and blobs."""
