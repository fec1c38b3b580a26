package gomoku.ui.screen;

import gomoku.store.Disk;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.Screen;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Walks this machine's folders to a record. Only a local player is ever shown it. */
final class FileScreen implements Screen {
  private final Navigator navigator;
  private final Menu menu = new Menu();
  private Path folder = Path.of("").toAbsolutePath();
  private List<Action> rows = List.of();
  private String warning = "";

  private record Entry(Path path, String name, boolean isFolder) {
    /** The content decides the format, so every file is offered, but likely ones come first. */
    int rank() {
      return isFolder ? 1 : name.matches("(?is).*\\.(sgf|psq)") ? 0 : 2;
    }
  }

  FileScreen(Navigator navigator) {
    this.navigator = navigator;
    enter(folder);
  }

  @Override
  public void draw(Canvas canvas) {
    List<Action> keys =
        List.of(
            Action.note("Up/Down choose"),
            Action.note("Enter or click: open"),
            Action.of("[Esc] Back", navigator.window()::pop));
    Canvas body =
        warning.isEmpty()
            ? canvas.page("Open a file", "SGF, .psq and move lists all open.", Ink.PLAIN, keys)
            : canvas.page("Open a file", warning, Ink.WARNING, keys);
    body.heading(0, folder.toString());
    menu.draw(body.below(1), rows);
  }

  private void enter(Path target) {
    try (Stream<Path> paths = Files.list(target)) {
      List<Action> found = new ArrayList<>();
      Path parent = target.getParent();
      if (parent != null) {
        found.add(Action.item("../", () -> enter(parent)));
      }
      paths
          .map(path -> new Entry(path, path.getFileName().toString(), Files.isDirectory(path)))
          .filter(entry -> !entry.name().startsWith("."))
          .filter(entry -> entry.isFolder() || Files.isRegularFile(entry.path()))
          .sorted(
              Comparator.comparingInt(Entry::rank)
                  .thenComparing(Entry::name, String.CASE_INSENSITIVE_ORDER))
          .forEach(entry -> found.add(row(entry)));
      folder = target;
      rows = found;
      warning = "";
      menu.select(0);
    } catch (IOException e) {
      refuse(target, e);
    } catch (UncheckedIOException e) {
      refuse(target, new IOException(e));
    }
  }

  private void refuse(Path target, IOException failure) {
    warning = "Cannot list " + target + ": " + Disk.cause(failure) + ".";
  }

  private Action row(Entry entry) {
    if (entry.isFolder()) {
      return Action.item(entry.name() + "/", () -> enter(entry.path()));
    }
    Navigator.Source file = () -> navigator.player().matches().open(entry.path().toString());
    return Action.item(entry.name(), () -> navigator.open(file, reason -> warning = reason));
  }
}
