package org.ripplescope.ingest.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Recognises a file's format by its content, since names are often wrong or missing. */
public final class FileFormats {
  private static final Pattern JSON =
      Pattern.compile("\\s*(\\{\\s*[\"}]|\\[\\s*([{\\]]|\\[\\s*[\"\\d{]))");
  private static final Pattern XML = Pattern.compile("\\s*<(\\?xml|!|\\w+[\\s>]+(<|xmlns|\\w+=))");
  private static final Pattern WEB_PAGE = Pattern.compile("(?i)\\s*<(!doctype )?html[\\s>]");
  private static final String COMPOUND_DOCUMENT = "ÐÏ\u0011à";

  /** Each gives no sheet for a text in another format. */
  private static final List<Function<Source.Text, List<Sheet>>> READERS =
      List.of(
          Pajek::sheets,
          Gml::sheets,
          Ucinet::sheets,
          MatrixMarket::sheets,
          RecBole::sheets,
          RumourTrees::sheets,
          CascadePaths::sheets,
          EdgeLists::withAttributes,
          CascadeFiles::sheets);

  /** A binary format that is not read: how its files start, and what turns one into text. */
  private record Foreign(String start, String name, String remedy) {}

  private static final List<Foreign> FOREIGN =
      List.of(
          new Foreign("PAR1\u0015", "Parquet", "pandas.read_parquet(file).to_csv(…)"),
          new Foreign("ARROW1\0", "Feather (Arrow)", "pandas.read_feather(file).to_csv(…)"),
          new Foreign("MATLAB 5.0 MAT", "MATLAB (.mat)", "writematrix(…), scipy.io.mmwrite(…)"),
          new Foreign("MATLAB 7.3 MAT", "MATLAB (.mat)", "writematrix(…)"),
          new Foreign("\u0089HDF", "HDF5", "pandas.read_hdf(file).to_csv(…)"),
          new Foreign("\u0093NUMPY", "NumPy", "numpy.savetxt(…)"),
          new Foreign("\u0080\u0004\u0095", "pickle", "pandas.read_pickle(file).to_csv(…)"),
          new Foreign("\u0080\u0005\u0095", "pickle", "pandas.read_pickle(file).to_csv(…)"),
          new Foreign("SQLite format 3\0", "SQLite", "sqlite3 -header -csv"),
          new Foreign("X\n\0\0\0", "R (.rds)", "write.csv(readRDS(file), …)"),
          new Foreign("RDX3\n", "R (.RData)", "write.csv(…)"),
          new Foreign("\u0005DATE:", "UCINET (##h, ##d)", "Data › Export › DL"),
          new Foreign("\u0005V6404", "UCINET (##h, ##d)", "Data › Export › DL"),
          new Foreign("$FL2@", "SPSS", "pandas.read_spss(file).to_csv(…)"),
          new Foreign("<stata_dta>", "Stata", "export delimited"));

  private FileFormats() {}

  /**
   * Hands the file's sheets to {@code use}. They can be read only during that call.
   *
   * @param hints by the name of a sheet
   */
  public static void open(
      Source source,
      Function<String, TableHints> hints,
      Progress progress,
      Consumer<List<Sheet>> use) {
    open(source, Sources.start(source), hints, progress, use);
  }

  private static void open(
      Source source,
      byte[] bytes,
      Function<String, TableHints> hints,
      Progress progress,
      Consumer<List<Sheet>> use) {
    String start = new String(bytes, ISO_8859_1);
    for (Foreign foreign : FOREIGN) {
      if (start.startsWith(foreign.start)) {
        throw Source.refusal(
            source.name(), Message.of("ingest.file.foreign", foreign.name, foreign.remedy));
      }
    }
    if (ZipArchiveInputStream.matches(bytes, bytes.length)) {
      Workbooks.open(source, hints, progress, use);
    } else if (start.startsWith(COMPOUND_DOCUMENT)) {
      use.accept(OldWorkbooks.sheets(source, hints, progress));
    } else if (SevenZFile.matches(bytes, bytes.length) || start.startsWith("Rar!")) {
      throw Source.refusal(source.name(), Message.of("ingest.file.other-archive"));
    } else {
      try (Source.Text text = new Source.Text(source, progress)) {
        use.accept(sheets(text, hints.apply(source.name())));
      }
    }
  }

  /** The sheets of a text so short that they outlive its reading; empty for any other file. */
  static Optional<List<Sheet>> ofShortText(Source source, Function<String, TableHints> hints) {
    if (source.size() >= Source.Text.HEAD_CHARS) {
      return Optional.empty();
    }
    List<Sheet> found = new ArrayList<>();
    byte[] start = Sources.start(source);
    if (ZipArchiveInputStream.matches(start, start.length)) {
      return Optional.empty();
    }
    open(source, start, hints, Progress.NONE, found::addAll);
    return Optional.of(found);
  }

  private static boolean isBinary(String head) {
    int judged = Math.min(head.length(), 4096);
    int controls = 0;
    for (int i = 0; i < judged; i++) {
      controls += head.charAt(i) < '\t' ? 1 : 0;
    }
    return controls > 2 + judged / 50;
  }

  private static List<Sheet> sheets(Source.Text text, TableHints hints) {
    String head = text.head();
    if (isBinary(head)) {
      throw Source.refusal(text.name(), Message.of("ingest.file.not-text"));
    }
    if (hints.plainFields() == 0 && hints.separator().isEmpty()) {
      if (JSON.matcher(JsonRecords.start(head)).lookingAt()) {
        List<Sheet> graph = NodeLinkJson.sheets(text);
        return graph.isEmpty() ? JsonRecords.sheets(text, hints) : graph;
      }
      if (WEB_PAGE.matcher(head).lookingAt()) {
        throw Source.refusal(text.name(), Message.of("ingest.file.web-page"));
      }
      if (XML.matcher(head).lookingAt()) {
        return XmlFiles.sheets(text);
      }
      for (Function<Source.Text, List<Sheet>> reader : READERS) {
        List<Sheet> sheets = hints.shape().isEmpty() ? reader.apply(text) : List.of();
        if (!sheets.isEmpty()) {
          return sheets;
        }
      }
    }
    return TextTables.sheets(text, hints);
  }
}
