package org.ripplescope.ingest.source;

import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Recognises a file's format by its content, since names are often wrong or missing. */
public final class FileFormats {
  private static final Pattern JSON = Pattern.compile("\\s*(\\{\\s*[\"}]|\\[\\s*[{\\]])");
  private static final Pattern XML = Pattern.compile("\\s*<(\\?xml|!|\\w+[\\s>]+(<|xmlns|\\w+=))");
  private static final Pattern PAJEK =
      Pattern.compile("(?i)(\\s*+(%|\\*network).*+)*+\\s*+\\*vertices");
  private static final Pattern GML =
      Pattern.compile("(?i)(\\s*+(#|creator|version).*+)*+\\s*+(?<graph>graph)\\s*\\[");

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
    String signature = HexFormat.of().formatHex(Sources.start(source));
    if (signature.startsWith("504b0304")) {
      Workbooks.open(source, hints, progress, use);
    } else if (signature.startsWith("d0cf11e0")) {
      throw Source.refusal(source.name(), Message.of("ingest.file.other-spreadsheet"));
    } else if (signature.startsWith("377abcaf") || signature.startsWith("52617221")) {
      throw Source.refusal(source.name(), Message.of("ingest.file.other-archive"));
    } else {
      try (Source.Text text = new Source.Text(source, progress)) {
        use.accept(sheets(text, hints.apply(source.name())));
      }
    }
  }

  private static List<Sheet> sheets(Source.Text text, TableHints hints) {
    String head = text.head();
    if (head.chars().limit(4096).filter(c -> c < '\t').count()
        > 2 + Math.min(head.length(), 4096) / 50) {
      throw Source.refusal(text.name(), Message.of("ingest.file.not-text"));
    }
    if (hints.plainFields() == 0 && hints.separator().isEmpty()) {
      if (JSON.matcher(JsonRecords.start(head)).lookingAt()) {
        return List.of(JsonRecords.sheet(text, hints));
      }
      if (XML.matcher(head).lookingAt()) {
        return XmlFiles.sheets(text);
      }
      if (PAJEK.matcher(head).lookingAt()) {
        return Pajek.sheets(text);
      }
      Matcher gml = GML.matcher(head);
      if (gml.lookingAt()) {
        return Gml.sheets(text, gml.start("graph"));
      }
      List<Sheet> cascades = CascadeFiles.sheets(text);
      if (!cascades.isEmpty()) {
        return cascades;
      }
    }
    return List.of(TextTables.sheet(text, hints));
  }
}
