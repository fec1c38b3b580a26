package gomoku.tools.release;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * Turns a jar's Java 5 classes into Java 8 ones, with the same code and the stack maps that they
 * lack. The JVM verifies those once, into its class-data archive, and not slowly at every start.
 */
public final class StackMaps {
  private StackMaps() {}

  /** Rewrites the jar that is named, which must also be on the class path. */
  public static void main(String[] args) throws IOException {
    Path jar = Path.of(args[0]);
    Path draft = Path.of(args[0] + ".tmp");
    try (ZipFile old = new ZipFile(jar.toFile());
        ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(draft))) {
      for (ZipEntry entry : Collections.list(old.entries())) {
        ZipEntry copy = new ZipEntry(entry.getName());
        copy.setTimeLocal(entry.getTimeLocal());
        out.putNextEntry(copy);
        try (InputStream in = old.getInputStream(entry)) {
          byte[] bytes = in.readAllBytes();
          out.write(entry.getName().endsWith(".class") ? upgrade(bytes) : bytes);
        }
      }
    }
    // A game that is running keeps a jar that is replaced, but not one that is overwritten.
    Files.move(draft, jar, StandardCopyOption.REPLACE_EXISTING);
  }

  private static byte[] upgrade(byte[] bytes) {
    ClassReader reader = new ClassReader(bytes);
    int majorVersion = reader.readUnsignedShort(6);
    if (majorVersion >= Opcodes.V1_8) {
      return bytes;
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public void visit(
              int version,
              int access,
              String name,
              @Nullable String signature,
              @Nullable String parent,
              String @Nullable [] interfaces) {
            super.visit(Opcodes.V1_8, access, name, signature, parent, interfaces);
          }
        },
        0);
    return writer.toByteArray();
  }
}
