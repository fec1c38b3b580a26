package gomoku.tools.release;

import gomoku.cli.Main;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.codegen.docgen.manpage.ManPageGenerator;

/** Writes the man pages' source and the shell completion, from the commands themselves. */
public final class Manual {
  private Manual() {}

  /** Takes the folder for the pages, then the file for the completion. */
  public static void main(String[] args) throws IOException {
    CommandLine gomoku = Main.commandLine(new String[] {"--help"});
    int status =
        ManPageGenerator.generateManPage(
            new File(args[0]), null, new boolean[0], true, gomoku.getCommandSpec());
    if (status != 0) {
      throw new IOException("The man pages could not be written to " + args[0]);
    }
    Path completion = Path.of(args[1]);
    Files.createDirectories(completion.getParent());
    Files.writeString(completion, AutoComplete.bash("gomoku", gomoku));
  }
}
