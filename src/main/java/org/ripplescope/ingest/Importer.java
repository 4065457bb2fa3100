package org.ripplescope.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.zip.GZIPInputStream;
import org.mozilla.universalchardet.ReaderFactory;
import org.ripplescope.data.*;
import org.ripplescope.task.*;

/** Joins files into one dataset. */
public final class Importer {
  private final Map<String, Integer> users = new LinkedHashMap<>();
  private final Map<String, Integer> posts = new LinkedHashMap<>();
  private final Map<String, Map<String, String>> records = new LinkedHashMap<>();
  private final List<Map<String, String>> acts = new ArrayList<>();
  private final Set<List<String>> follows = new LinkedHashSet<>();

  private Importer() {}

  public static Imported read(List<Path> files, ImportOptions options, Progress progress) {
    Importer importer = new Importer();
    for (Path file : files) {
      progress.checkCancelled();
      try (InputStream raw = Files.newInputStream(file);
          InputStream in = file.toString().endsWith(".gz") ? new GZIPInputStream(raw) : raw) {
        importer.read(
            ReaderFactory.createBufferedReader(in.readAllBytes(), UTF_8).lines().toList());
      } catch (IOException e) {
        throw InputException.of("ingest.unreadable", file, e.toString());
      }
    }
    return new Imported(importer.build());
  }

  private void read(List<String> lines) {
    int blank = lines.indexOf("");
    if (lines.getFirst().matches("\\d+,\\d+") && blank > 0) {
      lines.subList(0, blank).forEach(line -> row(users, line.split(",", -1)[0]));
      for (int i = blank + 1; i < lines.size(); i++) {
        String[] cells = lines.get(i).split(",", 0);
        if (cells.length == 3) {
          follows.add(List.of(cells[1], cells[0]));
        }
        for (int c = 0; cells.length % 2 == 0 && c < cells.length; c += 2) {
          event(i - blank, cells[c], cells[c + 1]);
        }
      }
    } else if (lines.getFirst().matches("\\d+ [\\d .e+]+,.*")) {
      for (int i = 0; i < lines.size(); i++) {
        for (String item : lines.get(i).split(",", 0)) {
          String[] words = item.split(" ", 0);
          for (int w = 0; w < words.length - 1; w++) {
            event(i + 1, words[w], words[words.length - 1]);
          }
        }
      }
    } else if (lines.getFirst().matches("\\d+,\\d+")) {
      lines.forEach(line -> follows.add(List.of(line.split(",", 2))));
    } else {
      table(lines);
    }
  }

  private void event(int line, String user, String time) {
    records.computeIfAbsent("" + line, _ -> new LinkedHashMap<>());
    acts.add(Map.of("post", "" + line, "user", user, "time", time));
  }

  private void table(List<String> lines) {
    CsvParserSettings settings = new CsvParserSettings();
    settings.getFormat().setDelimiter(lines.getFirst().contains("\t") ? '\t' : ',');
    settings.setMaxCharsPerColumn(-1);
    settings.setCommentProcessingEnabled(false);
    List<String[]> rows =
        new CsvParser(settings).parseAll(new java.io.StringReader(String.join("\n", lines)));
    Map<String, String> aliases =
        Map.of(
            "cascade",
            "post",
            "line",
            "post",
            "parent",
            "parent_user",
            "source",
            "follower",
            "target",
            "followee");
    for (String[] cells : rows.subList(1, rows.size())) {
      Map<String, String> row = new LinkedHashMap<>();
      for (int c = 0; c < cells.length; c++) {
        String name = rows.getFirst()[c];
        row.put(aliases.getOrDefault(name, name), Objects.requireNonNullElse(cells[c], ""));
      }
      if (row.containsKey("follower")) {
        follows.add(List.of(cell(row, "follower"), cell(row, "followee")));
      } else if (row.containsKey("user")) {
        acts.add(row);
      } else {
        records.computeIfAbsent(cell(row, "post"), _ -> new LinkedHashMap<>()).putAll(row);
      }
    }
  }

  private Dataset build() {
    records.keySet().forEach(id -> row(posts, id));
    Interactions interactions =
        new Interactions(
            texts(acts, "id"),
            ids(acts, "user", users),
            ids(acts, "post", posts),
            ids(acts, "parent_user", users),
            times(acts),
            codes(acts, "kind", Kind.class),
            Doubles.missing(acts.size()),
            texts(acts, "text"),
            codes(acts, "sentiment", Sentiment.class),
            extras(acts));
    List<Map<String, String>> rows =
        posts.keySet().stream().map(id -> records.getOrDefault(id, Map.of())).toList();
    Posts table =
        new Posts(
            records.size(),
            Texts.of(posts.keySet()),
            ids(rows, "author", users),
            times(rows),
            texts(rows, "text"),
            codes(rows, "sentiment", Sentiment.class),
            texts(rows, "location"),
            Ints.missing(rows.size()),
            extras(rows));
    follows.removeIf(pair -> pair.getFirst().equals(pair.getLast()));
    Follows pairs =
        Follows.of(
            Ints.of(follows.stream().mapToInt(p -> row(users, p.getFirst())).toArray()),
            Ints.of(follows.stream().mapToInt(p -> row(users, p.getLast())).toArray()));
    Clock clock =
        interactions.time().stream().anyMatch(time -> time < 5e8) ? Clock.RELATIVE : Clock.UNIX;
    return new Dataset(
        Users.of(Texts.of(users.keySet())), table, interactions, pairs, Tokens.NONE, clock);
  }

  private static Extras extras(List<Map<String, String>> rows) {
    Set<String> known =
        Set.of(
            "id",
            "user",
            "author",
            "post",
            "parent_user",
            "time",
            "kind",
            "text",
            "sentiment",
            "location");
    Map<String, Texts> columns = new LinkedHashMap<>();
    rows.stream()
        .flatMap(row -> row.keySet().stream())
        .distinct()
        .filter(name -> !known.contains(name))
        .forEach(name -> columns.put(name, texts(rows, name)));
    return new Extras(columns);
  }

  private static <E extends Enum<E>> Ints codes(
      List<Map<String, String>> rows, String name, Class<E> type) {
    return Ints.generate(
        rows.size(),
        i -> Names.find(type, cell(rows.get(i), name)).map(Enum::ordinal).orElse(Ints.MISSING));
  }

  private static Doubles times(List<Map<String, String>> rows) {
    return Doubles.of(
        texts(rows, "time").stream()
            .mapToDouble(text -> text.isEmpty() ? Double.NaN : Times.parse(text))
            .toArray());
  }

  private static Ints ids(List<Map<String, String>> rows, String name, Map<String, Integer> index) {
    return Ints.generate(rows.size(), i -> row(index, cell(rows.get(i), name)));
  }

  private static Texts texts(List<Map<String, String>> rows, String name) {
    return Texts.generate(rows.size(), i -> cell(rows.get(i), name));
  }

  private static String cell(Map<String, String> row, String name) {
    return row.getOrDefault(name, "");
  }

  private static int row(Map<String, Integer> index, String id) {
    return id.isEmpty() ? Ints.MISSING : index.computeIfAbsent(id, _ -> index.size());
  }
}
