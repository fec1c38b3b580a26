package gomoku.database;

import gomoku.store.StoreException;

/** Carries a failure of the disk out through a reader or a writer of records. */
public final class UncheckedStoreException extends RuntimeException {
  private final StoreException failure;

  public UncheckedStoreException(StoreException failure) {
    this.failure = failure;
  }

  public StoreException failure() {
    return failure;
  }
}
