package org.ripplescope.benchmark.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.examples.Archiver;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;

/** A format that can be imported, and a way to write a dataset's reposts or follows in it. */
record FileFormat(String name, String file, Writer writer) {
  private static final long FIRST_POST = 4_900_000_000_000_001L;
  private static final long FIRST_REPOST = 4_910_000_000_000_001L;

  interface Writer {
    void write(Dataset dataset, Path file) throws IOException;
  }

  /** The lines of a text format. */
  interface Lines extends Function<Dataset, Stream<String>> {
    default Lines then(Lines next) {
      return dataset -> Stream.concat(apply(dataset), next.apply(dataset));
    }

    default Lines then(String line) {
      return then(line(line));
    }
  }

  static FileFormat text(String name, String file, Lines lines) {
    return text(name, file, UTF_8, lines);
  }

  static FileFormat text(String name, String file, Charset charset, Lines lines) {
    return new FileFormat(
        name, file, (dataset, path) -> Files.write(path, lines.apply(dataset).toList(), charset));
  }

  /** This format in one of commons-compress's streams. */
  FileFormat compressed(String packer, String extension) {
    return packed(
        extension,
        (plain, path) -> {
          try (OutputStream out =
              new CompressorStreamFactory()
                  .createCompressorOutputStream(packer, Files.newOutputStream(path))) {
            Files.copy(plain, out);
          }
        });
  }

  FileFormat archived(String extension) {
    return packed(
        extension, (plain, path) -> new Archiver().create(extension, path, plain.getParent()));
  }

  private interface Packer {
    void pack(Path plain, Path packed) throws IOException;
  }

  private FileFormat packed(String extension, Packer packer) {
    return new FileFormat(
        name + ", " + extension,
        file + "." + extension,
        (dataset, path) -> {
          Path plain = Files.createTempDirectory(path.getParent(), "plain").resolve(file);
          writer.write(dataset, plain);
          packer.pack(plain, path);
        });
  }

  /** Lines of tab-separated cells as a workbook. */
  static FileFormat workbook(String name, String file, Lines lines) {
    return new FileFormat(
        name,
        file,
        (dataset, path) -> {
          try (OutputStream out = Files.newOutputStream(path);
              Workbook book = new Workbook(out, "benchmark", null)) {
            Worksheet sheet = book.newWorksheet("Edges");
            List<String> rows = lines.apply(dataset).toList();
            for (int row = 0; row < rows.size(); row++) {
              String[] cells = rows.get(row).split("\t", -1);
              for (int column = 0; column < cells.length; column++) {
                sheet.value(row, column, cells[column]);
              }
            }
          }
        });
  }

  static Lines line(String line) {
    return _ -> Stream.of(line);
  }

  /** A line for each user, where a template may have {@code $n}, a number from 1. */
  static Lines users(String template) {
    return rows(template, data -> data.users().size(), (_, user, _) -> user + 1);
  }

  /** A line for each follow, between the numbers {@code $from} and {@code $to}. */
  static Lines follows(String template) {
    return rows(
        template,
        data -> data.follows().size(),
        (data, row, field) ->
            1
                + (field.equals("from") ? data.follows().follower() : data.follows().followee())
                    .get(row));
  }

  /** A line for each post, with the fields of {@link #field}. */
  static Lines posts(String template) {
    return rows(
        template,
        data -> data.posts().size(),
        (data, post, field) ->
            switch (field) {
              case "id" -> FIRST_POST + post;
              case "text" -> data.posts().text().get(post);
              default ->
                  field(data, data.posts().user().get(post), data.posts().time().get(post), field);
            });
  }

  /** A line for each repost, which also has its {@code $post} and its {@code $parent}. */
  static Lines reposts(String template) {
    return rows(template, data -> data.interactions().size(), FileFormat::repost);
  }

  private static Object repost(Dataset data, int row, String field) {
    Interactions acts = data.interactions();
    int parent = acts.parentUser().get(row);
    return switch (field) {
      case "id" -> FIRST_REPOST + row;
      case "post" -> FIRST_POST + acts.post().get(row);
      case "parent" -> data.users().id().get(parent);
      case "to" -> parent + 1;
      case "row" -> row;
      case "text" -> "说得好，转给大家看看//@" + data.users().name().get(parent) + ":转发微博";
      default -> field(data, acts.user().get(row), acts.time().get(row), field);
    };
  }

  private static Object field(Dataset data, int user, double time, String field) {
    return switch (field) {
      case "user" -> data.users().id().get(user);
      case "from" -> user + 1;
      case "name" -> data.users().name().get(user);
      case "unix" -> (long) time;
      case "iso" -> Instant.ofEpochSecond((long) time);
      case "date" -> Clock.UTC.format(time).replace('T', ' ').replace("Z", "");
      default -> throw new IllegalArgumentException(field);
    };
  }

  /** A line for each cascade, of its events' users and times. */
  static Lines cascades(String within) {
    return data -> {
      Cascades cascades = Cascades.of(data);
      return IntStream.range(0, cascades.count())
          .mapToObj(
              c ->
                  IntStream.range(cascades.start(c), cascades.end(c))
                      .mapToObj(
                          e ->
                              (cascades.user(e) + 1)
                                  + within
                                  + Clock.RELATIVE.format(cascades.time(e)))
                      .collect(Collectors.joining(",")));
    };
  }

  private interface Fields {
    Object of(Dataset data, int row, String field);
  }

  private static Lines rows(String template, ToIntFunction<Dataset> count, Fields fields) {
    // Text and fields take turns.
    String[] pieces = template.splitWithDelimiters("\\$[a-z]+", -1);
    return data ->
        IntStream.range(0, count.applyAsInt(data))
            .mapToObj(
                row -> {
                  StringBuilder line = new StringBuilder();
                  for (int i = 0; i < pieces.length; i++) {
                    line.append(
                        i % 2 == 0 ? pieces[i] : fields.of(data, row, pieces[i].substring(1)));
                  }
                  return line.toString();
                });
  }
}
