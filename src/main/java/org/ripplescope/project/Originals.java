package org.ripplescope.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.MessageDigest;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/**
 * The files that were imported into a project. Each is known by its place, which outlasts an edit,
 * and by its name, size and date, which outlast a move. Only hashes are kept, since a project is
 * passed on. No undo forgets one.
 */
record Originals(Path list) {
  private static final int DIGITS = 16;

  /** Only safe while holding the project's lock. */
  Path add(List<Path> imported) throws IOException {
    Set<String> marks = new TreeSet<>(marks());
    MessageDigest digest = Store.sha256();
    for (Path root : imported) {
      Files.walkFileTree(
          root,
          Set.of(FileVisitOption.FOLLOW_LINKS),
          Integer.MAX_VALUE,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes about) {
              boolean passedOver =
                  !folder.equals(root)
                      && (isHidden(folder) || Files.exists(folder.resolve(Project.MANIFEST)));
              return passedOver ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes about) {
              if (file.equals(root) || !isHidden(file)) {
                marks.addAll(marksOf(file, digest));
              }
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
              return FileVisitResult.CONTINUE;
            }
          });
    }
    AtomicFiles.replace(list, file -> Files.write(file, marks));
    return list;
  }

  Predicate<Path> read() {
    try {
      Set<String> marks = Set.copyOf(marks());
      return file -> !Collections.disjoint(marks, marksOf(file, Store.sha256()));
    } catch (IOException e) {
      throw new InputException(Message.of("project.manifest.unreadable", list), e);
    }
  }

  private List<String> marks() throws IOException {
    return Files.exists(list) ? Files.readAllLines(list, ISO_8859_1) : List.of();
  }

  private static boolean isHidden(Path path) {
    return String.valueOf(path.getFileName()).startsWith(".");
  }

  /** None for what is no file on a disk, such as a pipe. */
  private static List<String> marksOf(Path file, MessageDigest digest) {
    try {
      Path real = file.toRealPath();
      BasicFileAttributes about = Files.readAttributes(real, BasicFileAttributes.class);
      return List.of(
          mark(real.toString(), digest),
          mark(
              real.getFileName() + "/" + about.size() + "/" + about.lastModifiedTime().toMillis(),
              digest));
    } catch (IOException gone) {
      return List.of();
    }
  }

  private static String mark(String text, MessageDigest digest) {
    return HexFormat.of().formatHex(digest.digest(text.getBytes(UTF_8)), 0, DIGITS / 2);
  }
}
