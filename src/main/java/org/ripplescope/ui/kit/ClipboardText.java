package org.ripplescope.ui.kit;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.input.DataFormat;
import org.ripplescope.export.FigureFiles;
import org.ripplescope.export.FigureTables;
import org.ripplescope.export.TableFiles;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;

/** What goes onto the clipboard, and what it calls users. */
public final class ClipboardText {
  private ClipboardText() {}

  private record Source(Supplier<Function<Progress, Pseudonymiser>> naming) {}

  /** Decides the naming of all that is copied from within a page. */
  public static void nameUsers(Node page, Supplier<Function<Progress, Pseudonymiser>> naming) {
    page.getProperties().put(Source.class, new Source(naming));
  }

  /** The naming for a copy from this node. To be asked on the FX thread, and applied off it. */
  public static Function<Progress, Pseudonymiser> naming(Node from) {
    return Views.inherited(from, Source.class)
        .map(source -> source.naming().get())
        .orElse(_ -> Pseudonymiser.REAL);
  }

  /**
   * The nearest thing to a file of this format that other programs can paste. It is slow to make.
   */
  public static Map<DataFormat, Object> content(Item item, String extension, Progress progress) {
    if (item instanceof Figure figure && FigureFiles.EXTENSIONS.contains(extension)) {
      return extension.equals("svg")
          ? Map.of(
              DataFormat.PLAIN_TEXT,
              new String(FigureFiles.bytes(figure, "svg", progress), StandardCharsets.UTF_8))
          : Map.of(
              DataFormat.IMAGE,
              new Image(new ByteArrayInputStream(FigureFiles.bytes(figure, "png", progress))));
    }
    Table table = item instanceof Figure figure ? FigureTables.of(figure) : (Table) item;
    // Spreadsheets divide pasted text at tabs only.
    return Map.of(
        DataFormat.PLAIN_TEXT,
        TableFiles.text(table, extension.matches("md|tex") ? extension : "tsv", progress));
  }
}
