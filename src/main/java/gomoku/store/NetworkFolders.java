package gomoku.store;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** What SQLite has to know about a file that is on another machine. */
final class NetworkFolders {
  private static final String TYPES =
      "nfs\\d?|cifs|smb.*|afpfs|webdav|afs|9p|ceph|lustre|vboxsf|fuse\\.(sshfs|glusterfs|rclone)";

  private NetworkFolders() {}

  static boolean holds(Path file) {
    try {
      Path real = file.toRealPath();
      return isRemote(real.toUri(), Files.getFileStore(real).type());
    } catch (IOException unknown) {
      // A container may hide its mounts, and a network folder's is never hidden.
      return false;
    }
  }

  static boolean isRemote(URI file, String fileSystem) {
    return file.getRawAuthority() != null || fileSystem.matches(TYPES);
  }

  /** SQLite refuses a host in a URI, so that of a UNC path goes in the URI's path. */
  static String forSqlite(URI file) {
    return file.getRawAuthority() == null
        ? file.toString()
        : "file:////" + file.getRawAuthority() + file.getRawPath();
  }
}
