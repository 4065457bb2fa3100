package org.ripplescope.ingest.source;

import com.github.luben.zstd.ZstdInputStream;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdUtils;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * The plain files behind what the user chose: folders are walked and archives unpacked. Unpacked
 * files get temporary names of our own, so no name in an archive ever reaches the file system.
 */
public final class Sources implements AutoCloseable {
  /** What systems and programs keep for themselves, and a project's secret. */
  private static final Pattern HIDDEN =
      Pattern.compile("(^|/)(\\.[^./]|~\\$|__MACOSX/|Thumbs\\.db|desktop\\.ini|pseudonyms\\.key$)");

  private static final Pattern NOT_DATA =
      Pattern.compile(
          "(?i)(readme|licen[cs]e|copying|meta\\.).*"
              + "|.*\\.(md|pdf|docx?|pptx?|html?|png|jpe?g|gif|svg|webp|mp4|mov|py|r|m|sh|ipynb|log)");
  private static final Set<String> OF_PROJECT = Set.of("project.json", "store", "exports");

  private static final int ZSTD_WINDOW_BITS = 31;

  /** So many first bytes tell a binary format. */
  private static final int START = 512;

  private final Progress progress;
  private final List<Source> files = new ArrayList<>();
  private final List<String> leftOut = new ArrayList<>();
  private final List<Path> temporary = new ArrayList<>();
  private final Set<Path> seen = new HashSet<>();
  private final Set<String> names = new HashSet<>();
  private final Map<String, String> folders = new HashMap<>();
  private long allowance;

  public Sources(Progress progress) {
    this.progress = progress;
  }

  /** Adds a file, an archive or a folder. A file that was added before is not added again. */
  public void add(Path chosen) {
    Path absolute = chosen.toAbsolutePath().normalize();
    String own = String.valueOf(absolute.getFileName());
    String name = names.add(own) ? own : absolute.toString().replace('\\', '/');
    folders.put(name, String.valueOf(absolute.resolveSibling("").getFileName()));
    try {
      if (!Files.isDirectory(chosen)) {
        addFile(new Source(name, chosen, false));
        return;
      }
      Path folder = chosen.toRealPath();
      Function<Path, String> inside = file -> folder.relativize(file).toString().replace('\\', '/');
      try (Stream<Path> walk = Files.walk(folder)) {
        List<Path> found =
            walk.filter(file -> !HIDDEN.matcher(inside.apply(file)).find())
                .filter(file -> Files.isRegularFile(file) && !belongsToProject(folder, file))
                .limit(Limits.FILES + 1)
                .sorted()
                .toList();
        if (found.size() > Limits.FILES) {
          throw Source.refusal(name, Message.of("ingest.limit.files", Limits.FILES));
        }
        for (Path file : found) {
          if (wanted(name, inside.apply(file))) {
            addFile(new Source(name + "/" + inside.apply(file), file, true));
          }
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw Source.unreadable(name, e);
    }
  }

  /** People keep a project beside its data; what it stores and exports is not more of that data. */
  private static boolean belongsToProject(Path folder, Path file) {
    for (Path part = file; part != null && !part.equals(folder); part = part.getParent()) {
      if (OF_PROJECT.contains(String.valueOf(part.getFileName()))
          && Files.isDirectory(part.resolveSibling("store/history"))
          && Files.exists(part.resolveSibling("project.json"))) {
        return true;
      }
    }
    return false;
  }

  public List<Source> files() {
    return files;
  }

  /** The name of the folder or the archive that holds a file. */
  public String folderOf(Source file) {
    String name = file.name();
    int end = name.lastIndexOf('/');
    return folders.getOrDefault(
        name, end < 0 ? name : name.substring(name.lastIndexOf('/', end - 1) + 1, end));
  }

  /** Documents, pictures and programs that were found beside the data. */
  public List<String> leftOut() {
    return leftOut;
  }

  private boolean wanted(String container, String inside) {
    if (HIDDEN.matcher(inside).find()) {
      return false;
    }
    boolean data = !NOT_DATA.matcher(Source.baseName(inside)).matches();
    if (!data) {
      leftOut.add(container + "/" + inside);
    }
    return data;
  }

  private void addFile(Source source) throws IOException {
    if (!seen.add(source.file().toRealPath())) {
      return;
    }
    if (!Files.isRegularFile(source.file())) {
      throw Source.refusal(source.name(), Message.of("ingest.file.not-text"));
    }
    if (source.size() > Limits.BYTES) {
      throw Source.refusal(source.name(), Message.of("ingest.limit.size", Limits.BYTES >> 30));
    }
    allowance = Limits.unpacked(source.size());
    add(source, 0);
  }

  private void add(Source source, int depth) {
    progress.checkCancelled();
    if (depth > Limits.ARCHIVE_DEPTH) {
      throw Source.refusal(source.name(), Message.of("ingest.limit.archives", depth - 1));
    }
    if (files.size() + leftOut.size() >= Limits.FILES) {
      throw Source.refusal(source.name(), Message.of("ingest.limit.files", Limits.FILES));
    }
    try (PushbackInputStream in =
        new PushbackInputStream(Files.newInputStream(source.file()), START)) {
      byte[] start = in.readNBytes(START);
      in.unread(start);
      if (GzipCompressorInputStream.matches(start, start.length)) {
        unpack(
            new GZIPInputStream(new BufferedInputStream(in), 1 << 16),
            source.name(),
            source.member(),
            depth);
      } else if (ZstdUtils.matches(start, start.length)) {
        try (InputStream zstd =
            new ZstdInputStream(new BufferedInputStream(in)).setLongMax(ZSTD_WINDOW_BITS)) {
          unpack(zstd, source.name(), source.member(), depth);
        }
      } else if (BZip2CompressorInputStream.matches(start, start.length)) {
        unpack(
            new BZip2CompressorInputStream(new BufferedInputStream(in), true),
            source.name(),
            source.member(),
            depth);
      } else if (ZipArchiveInputStream.matches(start, start.length)) {
        unzip(source, depth);
      } else if (TarArchiveInputStream.matches(start, start.length)) {
        untar(new BufferedInputStream(in), source, depth);
      } else {
        files.add(source);
      }
    } catch (IOException e) {
      throw Source.unreadable(source.name(), e);
    }
  }

  /** The file's first bytes, which tell a binary format. */
  static byte[] start(Source source) {
    try (InputStream in = Files.newInputStream(source.file())) {
      return in.readNBytes(START);
    } catch (IOException e) {
      throw Source.unreadable(source.name(), e);
    }
  }

  private void unzip(Source source, int depth) throws IOException {
    try (ZipFile zip = ZipFile.builder().setPath(source.file()).get()) {
      boolean workbook = zip.getEntry("xl/workbook.xml") != null;
      if (!workbook
          && (zip.getEntry("mimetype") != null || zip.getEntry("[Content_Types].xml") != null)) {
        throw Source.refusal(source.name(), Message.of("ingest.file.other-spreadsheet"));
      }
      List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
      entries.sort(Comparator.comparing(ZipArchiveEntry::getName));
      for (ZipArchiveEntry entry : entries) {
        try (CheckedInputStream in =
            new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
          if (workbook) {
            // Measured here, because the workbook library would unpack any amount.
            drain(in, OutputStream.nullOutputStream(), source.name());
          } else if (!entry.isDirectory() && wanted(source.name(), entry.getName())) {
            unpack(in, source.name() + "/" + entry.getName(), true, depth);
          } else {
            continue;
          }
          if (in.getChecksum().getValue() != entry.getCrc()) {
            throw Source.refusal(source.name(), Message.of("ingest.file.damaged", entry.getName()));
          }
        }
      }
      if (workbook) {
        files.add(source);
      }
    }
  }

  private void untar(InputStream in, Source source, int depth) throws IOException {
    TarArchiveInputStream tar = new TarArchiveInputStream(in, "UTF-8");
    for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
      boolean plain = entry.isFile() && !entry.isSymbolicLink() && !entry.isLink();
      if (plain && wanted(source.name(), entry.getName())) {
        unpack(tar, source.name() + "/" + entry.getName(), true, depth);
      }
    }
  }

  private void unpack(InputStream in, String name, boolean member, int depth) throws IOException {
    Path file = Files.createTempFile("ripplescope-import", null);
    temporary.add(file);
    try (OutputStream out = Files.newOutputStream(file)) {
      drain(in, out, name);
    }
    add(new Source(name, file, member), depth + 1);
  }

  private void drain(InputStream in, OutputStream out, String name) throws IOException {
    byte[] buffer = new byte[1 << 16];
    for (int n = in.read(buffer); n >= 0; n = in.read(buffer)) {
      progress.checkCancelled();
      allowance -= n;
      if (allowance < 0) {
        throw Source.refusal(name, Message.of("ingest.limit.unpacked"));
      }
      out.write(buffer, 0, n);
    }
  }

  @Override
  public void close() {
    temporary.forEach(file -> file.toFile().delete());
  }
}
