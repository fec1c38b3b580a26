package gomoku.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.Test;

class NetworkFoldersTest {
  private static final URI LOCAL = URI.create("file:///home/ann/club.sqlite");
  private static final URI UNC = URI.create("file://nas/go%20club/club.sqlite");

  @Test
  void aMountedShareAndAUncPathAreRemote() {
    assertThat(List.of("nfs", "nfs4", "cifs", "smbfs", "fuse.sshfs"))
        .allMatch(type -> NetworkFolders.isRemote(LOCAL, type));
    assertThat(List.of("ext4", "apfs", "NTFS", "overlay"))
        .noneMatch(type -> NetworkFolders.isRemote(LOCAL, type));
    assertThat(NetworkFolders.isRemote(UNC, "NTFS")).isTrue();
  }

  @Test
  void aUncPathReachesSqliteWithNoAuthority() {
    assertThat(NetworkFolders.forSqlite(UNC)).isEqualTo("file:////nas/go%20club/club.sqlite");
    assertThat(NetworkFolders.forSqlite(LOCAL)).isEqualTo(LOCAL.toString());
  }
}
