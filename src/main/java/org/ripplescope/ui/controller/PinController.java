package org.ripplescope.ui.controller;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.image.Image;
import org.ripplescope.export.FigureFiles;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Pin;
import org.ripplescope.render.Styling;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Pins;

/** Gathers and arranges the pins of a report. */
public record PinController(ProjectContext context) {
  private static final String PREVIEW_DPI = "72";

  /**
   * What a pin shows of itself.
   *
   * @param picture empty for a table
   */
  public record Preview(String title, Optional<Image> picture) {}

  public void pin(Entry source, Item item) {
    context.change(
        project ->
            Pins.add(project, null, new Pins.Pick(source, item, List.of()), null, pin -> pin),
        report -> context.session().succeed("pins.pinned", report.name()));
  }

  public void addText(Entry report) {
    context.change(project -> Pins.add(project, report, null, null, pin -> pin), _ -> {});
  }

  public void revise(Entry report, Pin pin, UnaryOperator<Pin> change) {
    context.change(project -> Pins.revise(project, report, pin, change), _ -> {});
  }

  public void move(Entry report, Pin pin, int place) {
    context.change(project -> Pins.move(project, report, pin, place), _ -> {});
  }

  public void remove(Entry report, Pin pin) {
    context.change(project -> Pins.remove(project, report, pin), _ -> {});
  }

  /** The report that takes new pins, if it has any. */
  public Optional<Entry> report() {
    return Pins.of(context.manifest()).filter(entry -> !Pins.in(entry).isEmpty());
  }

  public void preview(Pin.Copy copy, Consumer<Preview> show) {
    Optional<String> source = context.manifest().withId(copy.source()).map(EntryController::title);
    context
        .jobs()
        .load(
            () -> {
              Item item = Pins.item(context.project(), copy);
              String title =
                  source
                      .map(name -> Message.of("pins.from", item.title(), name))
                      .orElse(item.title())
                      .format();
              return new Preview(
                  title,
                  item instanceof Figure figure ? Optional.of(picture(figure)) : Optional.empty());
            },
            show);
  }

  private static Image picture(Figure figure) {
    Figure small =
        new Styling(List.of()).with(figure, Map.of(StyleSettings.DPI.name(), PREVIEW_DPI));
    return new Image(new ByteArrayInputStream(FigureFiles.bytes(small, "png", Progress.NONE)));
  }
}
