package gomoku.lobby;

import gomoku.store.StoreException;

/** A change to the club's database, which logs its own failures for the host. */
interface ClubWrite {
  void run() throws StoreException;

  /** Returns whether it was made. */
  static boolean attempt(ClubWrite change) {
    try {
      change.run();
      return true;
    } catch (StoreException logged) {
      return false;
    }
  }
}
