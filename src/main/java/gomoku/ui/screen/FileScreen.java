package gomoku.ui.screen;

import gomoku.store.Disk;
import gomoku.ui.command.Command;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.View;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Walks this machine's folders to a record. Only a local player is ever shown it. */
final class FileScreen extends View {
  private final Screens screens;
  private final Menu menu = new Menu();
  private Path folder = Path.of("").toAbsolutePath();
  private List<Menu.Row> rows = List.of();

  /** The content decides the format, so every file is offered, but a low rank comes first. */
  private record Entry(Path path, String name, boolean isFolder, int rank) {
    static Entry of(Path path) {
      String name = path.getFileName().toString();
      boolean isFolder = Files.isDirectory(path);
      return new Entry(
          path, name, isFolder, isFolder ? 1 : name.matches("(?is).*\\.(sgf|psq)") ? 0 : 2);
    }
  }

  FileScreen(Screens screens) {
    this.screens = screens;
    list(folder);
  }

  @Override
  public List<Command> commands() {
    return List.of(Command.note("arrows", "choose"), Command.note("enter", "open"));
  }

  @Override
  public void draw(Canvas canvas) {
    Canvas body = canvas.page("Open a file", "SGF, .psq and move lists all open.", Ink.PLAIN);
    body.heading(0, folder.toString());
    menu.draw(body.below(1), rows);
  }

  private void list(Path target) {
    try (Stream<Path> paths = Files.list(target)) {
      List<Menu.Row> found = new ArrayList<>();
      Path parent = target.getParent();
      if (parent != null) {
        found.add(row(new Entry(parent, "..", true, 0)));
      }
      paths
          .map(Entry::of)
          .filter(
              entry ->
                  !entry.name().startsWith(".")
                      && (entry.isFolder() || Files.isRegularFile(entry.path())))
          .sorted(
              Comparator.comparingInt(Entry::rank)
                  .thenComparing(Entry::name, String.CASE_INSENSITIVE_ORDER))
          .forEach(entry -> found.add(row(entry)));
      folder = target;
      rows = found;
      menu.select(0);
    } catch (IOException e) {
      refuse(target, e);
    } catch (UncheckedIOException e) {
      refuse(target, new IOException(e));
    }
  }

  private void refuse(Path target, IOException failure) {
    news.warn("Cannot list " + target + ": " + Disk.cause(failure) + ".");
  }

  private Menu.Row row(Entry entry) {
    return new Menu.Row(
        entry.isFolder()
            ? Command.item(entry.name() + "/", () -> list(entry.path()))
            : Command.item(
                entry.name(),
                () -> screens.play(screens.player().matches().open(entry.path().toString()))));
  }
}
